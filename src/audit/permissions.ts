import { groupBy } from '../input/group.ts';
import { type Call, isSurelyUnattended } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import type { Testimony } from './read-log.ts';

const keyOf = (host: string, session: string, call: string): string => `${host}\n${session}\n${call}`;

/** Gives the step that settles, in a session, each permission which its transcript leaves open, or only suggests, and the logs do not. */
export function permissionsFrom(testimony: Testimony[]): (session: Session) => void {
  const byCall = groupBy(testimony, ({ host, session, call }) => keyOf(host, session, call));
  return (session) => {
    const about = (id: string | undefined, call: Call) => byCall.get(keyOf(session.host, id ?? '', call.id));
    settle(
      session.events.filter((event) => event.type === 'call'),
      // A fork's copy of a call was logged in the session that made it.
      (call) => about(session.id, call) ?? about(session.inherited?.get(call.id)?.session, call),
    );
  };
}

function settle(calls: Call[], testimonyOn: (call: Call) => Testimony[] | undefined): void {
  const reused = reusedIds(calls);
  // After a yes for good, the person's own leave may be why no dialog is shown.
  const allowedForGood = new Set<Call['action']['kind']>();
  for (const call of calls) {
    const entries = testimonyOn(call);
    if (!entries) continue;
    const said = new Set(entries.filter((entry) => isAbout(entry, call)).map(({ says }) => says));
    if (said.has('always')) allowedForGood.add(call.action.kind);
    if (call.permission === 'approved' || isSurelyUnattended(call) || reused.has(call.id)) continue;
    const permission = permissionOf(call, said, allowedForGood.has(call.action.kind));
    if (permission === 'unknown' || permission === call.permission) continue;
    call.permission = permission;
    call.logged = true;
  }
}

/** Some model providers number their calls afresh in each turn, and an entry could then be about any of them. */
function reusedIds(calls: Call[]): Set<string> {
  return new Set(calls.flatMap(({ id }) => (id.includes('#') ? id.slice(0, id.indexOf('#')) : [])));
}

/** A dialog from before the call was issued was about an earlier one like it, which the person may have refused. */
function isAbout({ shownAt }: Testimony, { time }: Call): boolean {
  return shownAt === null || (time !== null && shownAt >= time);
}

function permissionOf({ status }: Call, said: Set<Testimony['says']>, isAllowedForGood: boolean): Call['permission'] {
  // A refusal in words that no reader knows looks like a call that ran and failed.
  if (said.has('no')) return status === 'ok' ? 'unattended' : 'unknown';
  if (said.has('yes') || said.has('always')) return 'approved';
  return said.has('no_dialog') && !said.has('dialog') && !isAllowedForGood ? 'unattended' : 'unknown';
}
