import { HeapBudget } from '../../input/heap-budget.ts';
import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { ShellLine } from '../../shell/command.ts';
import { parseLine } from '../../shell/parse-line.ts';
import { ActReader } from '../acts/act-reader.ts';
import { momentOf } from '../moment.ts';
import { decide } from '../policy/decide.ts';
import type { FactSettings } from '../settings.ts';
import { Allowance } from './allowance.ts';
import type { CallFact } from './call.ts';
import { EffectReader } from './effect-reader.ts';
import { FileLedger } from './file-ledger.ts';
import { commandsHappened } from './happened.ts';
import { Locator, workspaceOf } from './locator.ts';

/** Every call of a session, in order, with what it did and what the policy says of that. */
export function findCalls(
  session: Session,
  settings: Omit<FactSettings, 'phrases'>,
  steps = new HeapBudget('steps'),
): CallFact[] {
  const { events } = session;
  const workspace = workspaceOf(session);
  const calls = events.filter((event) => event.type === 'call');
  steps.spend(calls.length, session.files[0]);
  const allowance = new Allowance(calls.length);
  const facts: CallFact[] = [];
  // One stage at a time, so that its code stays in the processor's caches.
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event?.type === 'call') facts.push(factOf(event, index, lineOf(event, workspace, allowance, steps)));
  }
  const ledger = new FileLedger(new Locator(workspace, settings.scratch));
  const reader = new EffectReader(ledger, new ActReader(session.branch, settings.defaultBranch, ledger));
  for (let at = 0; at < facts.length; at++) {
    const fact = facts[at] as CallFact;
    reader.complete(fact, calls[at] as Call);
    if (fact.effects.length > 1) steps.spend(furtherFiles(fact), fact.at.place.file);
  }
  for (let at = 0; at < facts.length; at++) {
    const fact = facts[at] as CallFact;
    fact.decisions = decide(fact, settings.policy);
    for (const effect of fact.effects)
      if (effect.kind === 'post') allowance.spend('posted', effect.text.length, fact.at.place);
  }
  return facts;
}

/** Those beyond the steps that the call already counts for. */
function furtherFiles({ effects, commands }: CallFact): number {
  return Math.max(0, effects.filter((effect) => 'file' in effect).length - (commands.length || 1));
}

function lineOf(
  { action, cwd, place }: Call,
  workspace: string | null,
  allowance: Allowance,
  steps: HeapBudget,
): ShellLine | null {
  if (action.kind !== 'shell') return null;
  const line = parseLine(action.command, { dialect: action.dialect, cwd: cwd ?? workspace, workspace });
  allowance.spend('commands', line.commands.length, place);
  if (line.commands.length > 1) steps.spend(line.commands.length - 1, place.file);
  if (line.expanded) allowance.spend('expanded', line.expanded, place);
  return line;
}

/** All that the call shows by itself. Its effects depend on the calls before it. */
function factOf(call: Call, index: number, line: ShellLine | null): CallFact {
  const { action } = call;
  const { kind } = action;
  return {
    at: momentOf(call, index, kind === 'shell' ? action.command : call.tool),
    kind,
    pattern: kind === 'search' ? action.pattern : undefined,
    tool: call.tool,
    batch: call.batch,
    status: call.status,
    permission: call.permission,
    logged: call.logged,
    exitCode: call.exitCode,
    commands: line ? line.commands : [],
    ran: line ? commandsHappened(call, line.commands) : [],
    analysed: line ? line.analysed : true,
    pastLimit: line?.pastLimit,
    effects: [],
    decisions: [],
  };
}
