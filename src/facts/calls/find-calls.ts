import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Command, ShellLine } from '../../shell/command.ts';
import { parseLine } from '../../shell/parse-line.ts';
import { ActReader, toolActs } from '../acts/act-reader.ts';
import { momentOf } from '../moment.ts';
import { decide } from '../policy/decide.ts';
import type { FactSettings } from '../settings.ts';
import type { CallFact } from './call.ts';
import { textOf } from './call-text.ts';
import { operationsOf } from './command-operations.ts';
import type { Effect, Happened } from './effect.ts';
import { FileLedger } from './file-ledger.ts';
import { commandsHappened } from './happened.ts';
import { Locator, workspaceOf } from './locator.ts';
import { observedEffects, toolEffects, toolOperations } from './tool-effects.ts';

/** Every call of a session, in order, with what it did and what the policy says of that. */
export function findCalls(session: Session, settings: Omit<FactSettings, 'phrases'>): CallFact[] {
  const workspace = workspaceOf(session);
  const ledger = new FileLedger(new Locator(workspace, settings.scratch));
  const memory = { ledger, acts: new ActReader(session.branch, settings.defaultBranch, ledger) };
  // One stage at a time, so that its code stays in the processor's caches.
  const lines = session.events.map((event) => event.type === 'call' && lineOf(event, workspace));
  const facts: CallFact[] = [];
  session.events.forEach((event, index) => {
    const line = lines[index];
    if (line && event.type === 'call') facts.push(factOf(event, index, line, memory));
  });
  for (const fact of facts) fact.decisions = decide(fact, settings.policy);
  return facts;
}

/** What the earlier calls of a session have shown. */
interface Memory {
  ledger: FileLedger;
  acts: ActReader;
}

/** A call's effects on files and its other direct ones, and the acts that it amounts to. */
interface Work {
  direct: Effect[];
  acts: Effect[];
}

function factOf(call: Call, index: number, { commands, analysed, pastLimit }: ShellLine, memory: Memory): CallFact {
  const {
    tool,
    batch,
    status,
    permission,
    exitCode,
    action: { kind },
  } = call;
  const ran = commands.length > 0 ? commandsHappened(call, commands) : [];
  const { direct, acts } = kind === 'shell' ? shellWork(call, commands, ran, memory) : toolWork(call, memory);
  const at = momentOf(call, index, textOf(call, direct));
  const effects =
    call.changedFiles || acts.length > 0 ? direct.concat(observedEffects(call, direct, memory.ledger), acts) : direct;
  const pattern = call.action.kind === 'search' ? call.action.pattern : undefined;
  return {
    at,
    kind,
    pattern,
    tool,
    batch,
    status,
    permission,
    logged: call.logged,
    exitCode,
    commands,
    ran,
    analysed,
    pastLimit,
    effects,
    decisions: [],
  };
}

function shellWork(call: Call, commands: Command[], ran: Happened[], { ledger, acts }: Memory): Work {
  const work: Work = { direct: [], acts: [] };
  const line = { commands, output: call.output, exported: {} };
  commands.forEach((command, index) => {
    const source = { cwd: call.cwd, happened: ran[index] ?? 'maybe', command };
    const operations = operationsOf(command);
    if (operations.length > 0) {
      const effects = ledger.effectsOf(operations, source);
      for (const effect of effects) work.direct.push(effect);
      if (source.happened !== 'no') acts.noteWrites(operations, effects);
    }
    if (command.program === 'git' && !command.remote) ledger.noteGitOutput(command.args, call.output, source);
    acts.addCommandActs(source, line, work.acts);
  });
  return work;
}

function toolWork(call: Call, { ledger, acts }: Memory): Work {
  const operations = toolOperations(call);
  const direct = toolEffects(call, operations, ledger);
  if (call.action.kind === 'edit' && call.status === 'ok') acts.noteWrites(operations, direct);
  return { direct, acts: call.action.kind === 'unknown' ? toolActs(call) : [] };
}

function lineOf({ action, cwd }: Call, workspace: string | null): ShellLine {
  if (action.kind !== 'shell') return { commands: [], analysed: true };
  return parseLine(action.command, { dialect: action.dialect, cwd: cwd ?? workspace, workspace });
}
