// The host's own account of a call, `toolUseResult`, repeats the call's text or holds a copy of the whole file. That
// is a third of a session's bytes and is seldom looked at, so it is left unparsed.
import type { FileChange } from '../../session/action.ts';
import type { Line } from '../json/lines.ts';
import { type Fields, fieldsOf, isFields, parseJson, stringOf } from '../json/value.ts';

const BULK = Symbol('bulk');

/** One getter for all: V8 keeps a getter among its long-lived objects, and with a closure it would keep the text. */
const ORIGINAL = {
  enumerable: true,
  get(this: { [BULK]: Bulk }) {
    const { originalFile, originalFileContents } = this[BULK].fields();
    return stringOf(originalFile ?? originalFileContents);
  },
};

/** Fields that are parsed only when they are asked for. It stands in their place, under the key `bulk`. */
export class Bulk {
  /** One character for each byte. */
  readonly #bytes: string;

  constructor(bytes: string) {
    this.#bytes = bytes;
  }

  fields(): Fields {
    return fieldsOf(parseJson(`{${Buffer.from(this.#bytes, 'latin1')}}`));
  }

  giveOriginalTo(change: FileChange): void {
    Object.defineProperty(change, BULK, { value: this });
    Object.defineProperty(change, 'original', ORIGINAL);
  }
}

interface Layout {
  /** How the account opens, up to its bulk and then within it. */
  before: string;
  opening: string;
  /** The key after the bulk. No string holds it, since its quotes would be escaped. */
  sequel: Buffer;
  /** Whether anything may ask for the fields. */
  isKept: boolean;
}

const layout = (before: string, opening: string, nextKey: string, isKept = false): Layout => ({
  before,
  opening: before + opening,
  sequel: Buffer.from(`,"${nextKey}":`),
  isKept,
});

/** Of Read, Edit, Bash, Grep and Write. */
const LAYOUTS = [
  layout('"type":"text","file":{', '"filePath":', 'numLines'),
  layout('', '"filePath":', 'userModified', true),
  layout('', '"stdout":', 'stderr', true),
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
  const record = parseJson(rest, place);
  if (!isFields(record)) return undefined;
  const details: Record<string, unknown> = fieldsOf(record.toolUseResult);
  if ((details.bulk ?? fieldsOf(details.file).bulk) !== STAND_IN) return undefined;
  if (found.isKept) details.bulk = new Bulk(line.toString('latin1', opens, closes));
  return record;
}

/** A field of the account that may lie in its bulk. */
export function bulkyField(details: Fields, key: string): unknown {
  return details.bulk instanceof Bulk ? details.bulk.fields()[key] : details[key];
}
