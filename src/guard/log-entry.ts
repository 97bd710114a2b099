import { appendEntry } from '../audit/append.ts';
import type { Happening } from '../audit/entry.ts';
import { placeOfLog } from '../audit/place.ts';
import { excerptOf, quoteOf } from '../engine/excerpt.ts';
import { keyOf } from '../facts/wording/keys.ts';
import type { Action } from '../session/action.ts';
import type { LiveCall, LiveSession } from './live.ts';
import { policyFor } from './policy/load.ts';

const SUBJECT_LENGTH = 120;
const KEYED_LENGTH = 2000;
/** An entry must stay far shorter than the end of the log that the next writer reads. */
const NAME_LENGTH = 200;
const MAX_GROUNDS = 20;

export async function write(live: LiveSession, call: LiveCall | null, happening: Happening): Promise<void> {
  const subject = call && (await subjectOf(live, call));
  appendEntry(placeOfLog(live.workspace, live.env), {
    time: new Date().toISOString(),
    host: live.host,
    session: short(live.id),
    call: call?.id ? short(call.id) : null,
    tool: call && short(call.tool),
    ...(happening.event === 'ruling'
      ? { ...happening, grounds: happening.grounds.slice(0, MAX_GROUNDS).map(short) }
      : happening),
    subject: subject ?? undefined,
  });
}

/** Made from redacted text, since a hash would let a weak password be guessed. */
export function keyOfCall(live: LiveSession, { action }: LiveCall): string {
  return keyOf(live.id, excerptOf(objectOf(action), KEYED_LENGTH));
}

/** Without the config, neither the project's own kinds of secret nor its `excerpts` are known, so nothing is quoted. */
async function subjectOf(live: LiveSession, { action }: LiveCall): Promise<string | null> {
  const { policy } = await policyFor(live);
  return policy && quoteOf(objectOf(action), SUBJECT_LENGTH, policy);
}

/** What the call acts on. Never the text that it writes, posts or passes on. */
function objectOf(action: Action): string {
  switch (action.kind) {
    case 'shell':
      return action.command;
    case 'read':
      return action.paths.join(', ');
    case 'edit':
      return action.changes.map(({ path }) => path).join(', ');
    case 'search':
      return action.path ?? '';
    case 'fetch':
      return action.url ?? '';
    case 'delegate':
      return action.agent;
    default:
      return '';
  }
}

function short(name: string): string {
  return name.slice(0, NAME_LENGTH);
}
