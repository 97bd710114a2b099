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
  const facts: CallFact[] = [];
  // One stage at a time, so that its code stays in the processor's caches.
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event?.type === 'call') facts.push(factOf(event, index, workspace));
  }
  const ledger = new FileLedger(new Locator(workspace, settings.scratch));
  const reader = new EffectReader(ledger, new ActReader(session.branch, settings.defaultBranch, ledger));
  facts.forEach((fact) => {
    reader.complete(fact, events[fact.at.index] as Call);
    fact.decisions = decide(fact, settings.policy);
  });
  return facts;
}

/** All that the call shows by itself. Its effects depend on the calls before it. */
function factOf(call: Call, index: number, workspace: string | null): CallFact {
  const { action } = call;
  const line =
    action.kind === 'shell'
      ? parseLine(action.command, { dialect: action.dialect, cwd: call.cwd ?? workspace, workspace })
      : null;
  return {
    at: momentOf(call, index, ''),
    kind: action.kind,
    pattern: action.kind === 'search' ? action.pattern : undefined,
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
