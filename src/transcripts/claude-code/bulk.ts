// The host's own account of a call, `toolUseResult`, repeats the call's text or holds a copy of the whole file. That
// is a third of a session's bytes and is seldom looked at, so it is left unparsed.
import type { FileChange } from '../../session/action.ts';
import type { Line } from '../json/lines.ts';
import { type Fields, fieldsOf, isFields, parseJson, stringOf } from '../json/value.ts';

const BULK = Symbol('bulk');

/** One getter for all: V8 keeps a getter among its long-lived objects, and with a closure it would keep the text. */
const ORIGINAL = {
  enumerable: true,
  get(this: { [BULK]: string }) {
    return originalIn(fieldsOf(parseJson(`{${Buffer.from(this[BULK], 'latin1')}}`)));
  },
};

/** The start of a result whose text was saved in a file. If that is gone, the account has the fullest output. */
export const SAVED_OUTPUT = '<persisted-output>';

interface Layout {
  /** How the account opens, up to its bulk and then within it. */
  before: string;
  opening: string;
  /** The key after the bulk. No string holds it, since its quotes would be escaped. */
  sequel: Buffer;
}

const layout = (before: string, opening: string, nextKey: string): Layout => ({
  before,
  opening: before + opening,
  sequel: Buffer.from(`,"${nextKey}":`),
});

const EDIT = layout('', '"filePath":', 'userModified');
const BASH = layout('', '"stdout":', 'stderr');
/** The others are of Read, Grep and Write. */
const LAYOUTS = [
  EDIT,
  BASH,
  layout('"type":"text","file":{', '"filePath":', 'numLines'),
  layout('', '"mode":"content"', 'numLines'),
  layout('"type":"create",', '"filePath":', 'originalFile'),
];

/** The searches for these are quick because they start with a rare letter. */
const ACCOUNT = Buffer.from('UseResult":{');
const RECORD = Buffer.from('Uuid":');
const NUL = 0;
const LONGEST_OPENING = 40;
/** Takes the bulk's place while the rest is parsed. A transcript cannot foresee it, so it proves where the cut was. */
const STAND_IN = Math.ceil(Math.random() * 2 ** 52);
const STAND_IN_FIELD = `"bulk":${STAND_IN}`;

/** The record of a line, without its bulk. Undefined unless the line is laid out just as the host does it. */
export function parseAroundBulk(line: Buffer, place: Line): Fields | undefined {
  const account = line.indexOf(ACCOUNT) + ACCOUNT.length;
  if (account < ACCOUNT.length) return undefined;
  const opening = line.toString('latin1', account, account + LONGEST_OPENING);
  const found = LAYOUTS.find((each) => opening.startsWith(each.opening));
  if (!found) return undefined;
  const opens = account + found.before.length;
  const closes = line.lastIndexOf(found.sequel);
  const nextRecord = line.indexOf(RECORD, opens);
  // The line may be cut within its bulk, with another record glued to it.
  if (closes < opens || (nextRecord >= 0 && nextRecord < closes)) return undefined;
  // A crash leaves NUL in place of lost text, which may reach from this bulk into that of a later record.
  if (line.includes(NUL, opens)) return undefined;

  const rest = line.toString('utf8', 0, opens) + STAND_IN_FIELD + line.toString('utf8', closes);
  if (found === BASH && rest.includes(SAVED_OUTPUT)) return undefined;
  const record = parseJson(rest, place);
  if (!isFields(record)) return undefined;
  const details: Record<PropertyKey, unknown> = fieldsOf(record.toolUseResult);
  if ((details.bulk ?? fieldsOf(details.file).bulk) !== STAND_IN) return undefined;
  // One character for each byte.
  if (found === EDIT) details[BULK] = line.toString('latin1', opens, closes);
  return record;
}

/** Gives a change the file as it was before, which is parsed only when it is asked for if it lies in the bulk. */
export function keepOriginal(change: FileChange, details: Fields): void {
  const original = originalIn(details);
  if (original !== undefined) change.original = original;
  else if (BULK in details)
    Object.defineProperty(Object.defineProperty(change, BULK, { value: details[BULK] }), 'original', ORIGINAL);
}

function originalIn(details: Fields): string | undefined {
  return stringOf(details.originalFile ?? details.originalFileContents);
}
