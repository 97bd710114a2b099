import type { Violation } from '../../engine/report.ts';
import { factsOf } from '../../facts/facts.ts';
import { keyOf } from '../../facts/wording/keys.ts';
import type { Message } from '../../session/event.ts';
import { OBJECTIONS } from '../../session/own-words.ts';
import type { Session } from '../../session/session.ts';
import type { LiveSession } from '../live.ts';
import type { Ruling } from '../ruling.ts';
import { guardConfig } from '../settings.ts';
import { enforcerOf, groundsOf, listOf, mayEnforce, shown, unchecked } from './findings.ts';
import { readSettled } from './settled-session.ts';
import { standingFindings, turnStart } from './stop-claims.ts';

export interface StopRuling extends Ruling {
  /**
   * The same for the same kinds of fault in the same turn, however the agent rewords its claim, and so one of a few
   * values in any turn. A shell that raises each key only once cannot keep an agent from stopping.
   */
  key: string;
  /** Nothing was checked. That is for the person to know and to mend, so the agent is not sent back. */
  unchecked?: true;
}

const WAY_FORWARD =
  'Run the check now and report its real result. If you cannot, or it does not pass, say so in a message that begins "Correction:".';

const NOT_CHECKED =
  'agent-governance: the claims of this turn were not checked, since its transcript is absent, unreadable or incomplete. "agent-governance check" judges them, or says what is wrong.';

/** Judges the claims of the turn that is ending. `lastMessage` is the agent's final text, as the host gives it. */
export async function beforeStop(live: LiveSession, lastMessage = ''): Promise<StopRuling | null> {
  const config = await guardConfig(live.workspace, live.env);
  if (!mayEnforce(config, live.env)) return null;
  const session = await readSettled(live, (each) => endsWith(each, lastMessage));
  if (!session || awaitsResult(session)) {
    const ruling = unchecked(NOT_CHECKED, enforcerOf(config, live.env));
    return ruling && { ...ruling, key: 'unchecked', unchecked: true };
  }

  const ended = { ...session, events: [...session.events, ...unrecorded(session, lastMessage)], endsMidTurn: false };
  const facts = factsOf(ended, config.facts);
  const enforcer = enforcerOf(config, live.env, facts);
  const violations = enforcer ? shown(standingFindings(facts, ended.events.length, enforcer), facts, enforcer) : [];
  if (!enforcer || violations.length === 0) return null;

  const grounds = groundsOf(violations);
  // The gate only warns of a stale claim since it is too late to run the check again. Here it is not.
  const blocks = violations.some(({ severity, type }) => severity === 'error' || type === 'stale');
  return {
    effect: enforcer.level === 'strict' && blocks ? 'deny' : 'remind',
    message: [`${OBJECTIONS.stop}\n${listOf(violations, lineOf)}`, WAY_FORWARD, enforcer.complaint]
      .filter(Boolean)
      .join('\n\n'),
    grounds,
    key: keyOf(session.id, [turnStart(facts)?.id, ...grounds.toSorted()].join('\n')),
  };
}

/** A host may join the last reply's parts, which the transcript keeps apart. */
function endsWith({ events }: Session, lastMessage: string): boolean {
  const last = events.findLast(({ thread, type }) => thread === 0 && type !== 'context' && type !== 'outcome');
  return !lastMessage.trim() || (last?.type === 'message' && lastMessage.trim().endsWith(last.text.trim()));
}

/** The agent has seen the result of its last call. If the transcript has not, it may lack the very run. */
function awaitsResult({ events }: Session): boolean {
  const last = events.findLast(({ type }) => type === 'call' || type === 'human');
  return last?.type === 'call' && last.status === 'pending';
}

function unrecorded(session: Session, text: string): Message[] {
  if (endsWith(session, text)) return [];
  const agent = session.events.findLast(({ thread }) => thread === 0)?.agent ?? 'main';
  const place = { file: session.files[0] ?? '', line: null };
  return [{ type: 'message', id: 'live', thread: 0, agent, place, time: null, text }];
}

function lineOf({ message, evidence }: Violation): string {
  const moments = evidence.flatMap(({ label, excerpt }) => (excerpt ? `\n  ${label}: "${excerpt}"` : []));
  return message + moments.join('');
}
