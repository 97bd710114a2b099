import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import { parseLine } from '../../shell/parse-line.ts';
import { ActReader } from '../acts/act-reader.ts';
import { momentOf } from '../moment.ts';
import { decide } from '../policy/decide.ts';
import type { FactSettings } from '../settings.ts';
import type { CallFact } from './call.ts';
import { EffectReader } from './effect-reader.ts';
import { FileLedger } from './file-ledger.ts';
import { commandsHappened } from './happened.ts';
import { Locator, workspaceOf } from './locator.ts';

/** Every call of a session, in order, with what it did and what the policy says of that. */
export function findCalls(session: Session, settings: Omit<FactSettings, 'phrases'>): CallFact[] {
  const { events } = session;
  const workspace = workspaceOf(session);
  const calls: Call[] = [];
  const facts: CallFact[] = [];
  // One stage at a time, so that its code stays in the processor's caches.
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event?.type !== 'call') continue;
    calls.push(event);
    facts.push(factOf(event, index, workspace));
  }
  const ledger = new FileLedger(new Locator(workspace, settings.scratch));
  const reader = new EffectReader(ledger, new ActReader(session.branch, settings.defaultBranch, ledger));
  for (let at = 0; at < facts.length; at++) reader.complete(facts[at] as CallFact, calls[at] as Call);
  for (let at = 0; at < facts.length; at++) {
    const fact = facts[at] as CallFact;
    fact.decisions = decide(fact, settings.policy);
  }
  return facts;
}

/** All that the call shows by itself. Its effects depend on the calls before it. */
function factOf(call: Call, index: number, workspace: string | null): CallFact {
  const { action } = call;
  const { kind } = action;
  const line =
    kind === 'shell'
      ? parseLine(action.command, { dialect: action.dialect, cwd: call.cwd ?? workspace, workspace })
      : null;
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
