import { setTimeout } from 'node:timers/promises';
import { nameOf } from '../../engine/sessions/summary.ts';
import { type Diagnostic, InputError, isError } from '../../input/diagnostic.ts';
import { oneLine } from '../../reporters/log-text.ts';
import { counted, listed } from '../../reporters/wording.ts';
import type { Session } from '../../session/session.ts';
import { discoverTranscripts } from '../../transcripts/discover.ts';
import { READERS } from '../../transcripts/registry.ts';
import type { Caller } from './caller.ts';

const MINUTE = 60_000;
/** How far back to look, in turn, so that a project's old sessions are read only when no recent one will do. */
const AGES = [5 * MINUTE, 24 * 60 * MINUTE, null] as const;
/** Milliseconds before each look for the call. Claude Code writes its transcript a moment after it calls. */
const PAUSES = [0, 150, 500];

export interface Current {
  /** Null where the caller's own session has nothing on record yet. */
  session: Session | null;
  /** For the model, where the session is a guess. */
  note: string | null;
}

interface Search {
  /** The most recently active of those that fit. */
  found: Session | null;
  /** The ids of all that were seen. */
  seen: string[];
  faults: Diagnostic[];
}

/** Found afresh at each call, since a server outlives the session that started it. */
export async function currentSession(caller: Caller, chosen: string | undefined): Promise<Current> {
  if (chosen) return { session: await chosenSession(caller, chosen), note: null };
  const calling = await sessionWithCall(caller);
  if (calling) return { session: calling, note: null };
  const { sessionId } = caller;
  const { found, faults } = await widening(caller, ({ id }) => sessionId === undefined || id === sessionId);
  const unread = faults.filter(({ absent }) => !absent);
  if (found) return { session: found, note: sessionId ? null : guessNote(found, unread) };
  if (sessionId && unread.length === 0) return { session: null, note: null };
  throw new InputError(unread.length > 0 ? unread : faults);
}

function guessNote({ id, host }: Session, unread: Diagnostic[]): string {
  const caveat = unread.length > 0 ? ` ${counted(unread.length, 'transcript')} could not be read.` : '';
  return oneLine(
    `This is about ${host} session ${nameOf(id)}, the most recently active in this project: the agent program did ` +
      `not say which is calling.${caveat} Give the session argument for another.`,
  );
}

async function chosenSession(caller: Caller, chosen: string): Promise<Session> {
  const { found, seen, faults } = await widening({ ...caller, host: null }, ({ id }) => id === chosen);
  if (found) return found;
  const offer = seen.length > 0 ? `Leave it out, or use one of: ${listed(seen.map(nameOf))}.` : 'Leave it out.';
  const message = `This project has no session "${nameOf(chosen)}". ${offer}`;
  throw new InputError([{ severity: 'error', file: null, message }, ...faults]);
}

async function sessionWithCall(caller: Caller): Promise<Session | null> {
  const hasCall = ({ events }: Session) => events.findLast(({ id }) => id === caller.callId) !== undefined;
  for (const pause of caller.callId ? PAUSES : []) {
    await setTimeout(pause);
    const { found } = await search(caller, AGES[0], hasCall);
    if (found) return found;
  }
  return null;
}

async function widening(caller: Caller, fits: (session: Session) => boolean, step = 0): Promise<Search> {
  const age = AGES[step] ?? null;
  const result = await search(caller, age, fits);
  return result.found || age === null ? result : widening(caller, fits, step + 1);
}

async function search(caller: Caller, age: number | null, fits: (session: Session) => boolean): Promise<Search> {
  const { sessions, diagnostics } = discoverTranscripts({
    workspace: caller.workspace,
    env: caller.env,
    since: age && Date.now() - age,
    readers: READERS.filter(({ host }) => host === (caller.host ?? host)),
  });
  let found: Session | null = null;
  const seen: string[] = [];
  for await (const session of sessions) {
    seen.push(session.id);
    if (fits(session) && (session.endedAt ?? 0) >= (found?.endedAt ?? 0)) found = session;
  }
  return { found, seen, faults: diagnostics.filter(isError) };
}
