import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Command, ShellLine } from '../../shell/command.ts';
import { parseLine } from '../../shell/parse-line.ts';
import { createActReader } from '../acts/act-reader.ts';
import { momentOf } from '../moment.ts';
import { decide } from '../policy/decide.ts';
import type { FactSettings } from '../settings.ts';
import type { CallFact } from './call.ts';
import { textOf } from './call-text.ts';
import { operationsOf } from './command-operations.ts';
import { FileLedger } from './file-ledger.ts';
import { commandsHappened } from './happened.ts';
import { Locator } from './locator.ts';
import { observedEffects, toolEffects } from './tool-effects.ts';

/** A line of `git worktree list`. */
const WORKTREE_LINE = /^(\S+) +[\da-f]{7,40} [[(]/gm;

/** Every call of a session, in order, with what it did and what the policy says of that. */
export function findCalls(session: Session, settings: FactSettings): CallFact[] {
  const workspace =
    session.workspace ?? session.events.find((event): event is Call => event.type === 'call')?.cwd ?? null;
  const locator = new Locator(workspace, settings.scratch);
  const ledger = new FileLedger(locator);
  const acts = createActReader(session, settings);

  function factOf(call: Call, index: number): CallFact {
    const { tool, batch, status, permission, exitCode, cwd } = call;
    const { commands, analysed } = lineOf(call, workspace);
    const ran = commandsHappened(call, commands);
    const happened = (command: Command) => ran.get(command) ?? 'maybe';
    const fileOf = (path: string, command: Command) => ledger.fileOf(path, { cwd, command });
    const commandEffects = (command: Command) =>
      operationsOf(command).flatMap((each) => ledger.record(each, { cwd, command, happened: happened(command) }));

    const own = call.action.kind === 'shell' ? commands.flatMap(commandEffects) : toolEffects(call, ledger);
    const effects = own.concat(
      observedEffects(call, own, ledger),
      acts.effectsOf({ call, commands, happened, fileOf }),
    );
    if (commands.some(({ text }) => text === 'git worktree list')) {
      for (const [, folder = ''] of call.output.matchAll(WORKTREE_LINE)) locator.addWorktree(locator.resolve(folder));
    }
    const fact: CallFact = {
      at: momentOf(call, index, textOf(call, own)),
      kind: call.action.kind,
      tool,
      batch,
      status,
      permission,
      exitCode,
      commands,
      ran: commands.map(happened),
      analysed,
      effects,
      decisions: [],
    };
    fact.decisions = decide(fact, settings.policy);
    return fact;
  }

  return session.events.flatMap((event, index) => (event.type === 'call' ? factOf(event, index) : []));
}

function lineOf({ action, cwd }: Call, workspace: string | null): ShellLine {
  if (action.kind !== 'shell') return { commands: [], analysed: true };
  return parseLine(action.command, { dialect: action.dialect, cwd: cwd ?? workspace, workspace });
}
