import { fstatSync, readSync } from 'node:fs';
import { InputError } from '../../input/diagnostic.ts';
import { MAX_LINE_BYTES, megabytes } from '../../input/limits.ts';
import { type Fields, fieldsOf, parseJson } from '../../transcripts/json/value.ts';

/** One event, as Claude Code sends it. Its other fields differ by event and by version. */
export type Payload = Fields & { hook_event_name: string };

const STDIN = 0;
const CHUNK_BYTES = 64 * 1024;

const PURPOSE =
  'Claude Code runs "agent-governance hook" and gives it one event as JSON on standard input. ' +
  'To install it, run "agent-governance init --hook". To try the policy, run "agent-governance explain --command <line>".';

export function readPayload(): Payload {
  // A terminal would wait for ever.
  const text = fstatSync(STDIN).isCharacterDevice() ? '' : new TextDecoder().decode(readInput());
  if (text.trim() === '') throw new InputError(`There is no event on standard input. ${PURPOSE}`);
  const value = parseJson(text, { file: 'Standard input' });
  if (value === undefined) throw new InputError(`Standard input is not JSON, or is cut short. ${PURPOSE}`);
  const fields = fieldsOf(value);
  const { hook_event_name } = fields;
  if (typeof hook_event_name !== 'string') throw new InputError(`The input has no "hook_event_name". ${PURPOSE}`);
  return { ...fields, hook_event_name };
}

/** An event becomes one record of the transcript, and has the same limit. */
function readInput(): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= MAX_LINE_BYTES; ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(STDIN, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  throw new InputError(`The event is over ${megabytes(MAX_LINE_BYTES)}, too large to check. Do it in smaller steps.`);
}
