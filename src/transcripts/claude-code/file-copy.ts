// The host's account of a read or an edit holds a copy of the whole file. Such copies are a quarter of a session's
// bytes and are seldom looked at, so they are left undecoded.
import type { FileChange } from '../../session/action.ts';
import type { Place } from '../../session/session.ts';
import { type Fields, fieldsOf, isFields, parseJson, stringOf } from '../json/value.ts';

const COPY = Symbol('copy');

/** One getter for all: V8 keeps a getter among its long-lived objects, and with a closure it would keep the file's bytes. */
const ORIGINAL = {
  enumerable: true,
  get(this: { [COPY]: FileCopy }) {
    return this[COPY].read();
  },
};

/** A JSON string that is decoded only when it is asked for. */
export class FileCopy {
  readonly #json: Buffer;

  constructor(json: Buffer) {
    this.#json = json;
  }

  read(): string | undefined {
    return stringOf(parseJson(this.#json.toString('utf8')));
  }

  standAsOriginalOf(change: FileChange): void {
    Object.defineProperty(change, COPY, { value: this });
    Object.defineProperty(change, 'original', ORIGINAL);
  }
}

/** Where a copy stands in `toolUseResult`, by how that opens and by the keys at and after the copy. */
const LAYOUTS = [
  layout('"filePath":', 'originalFile', 'structuredPatch', (details) => details),
  layout('"type":"text","file":{', 'content', 'numLines', (details) => fieldsOf(details.file)),
];

const SHORTEST_LINE = 3000;
/** The search for it is quick because it starts with a rare letter. */
const DETAILS = Buffer.from('UseResult":{');
/** No string holds this, since its quotes would be escaped. So it ends a value, or lies in another record. */
const VALUE_END = Buffer.from('","');
const BACKSLASH = 92;
/** Takes the copy's place while the rest is parsed. A transcript cannot foresee it, so it proves where the cut was. */
const STAND_IN = Math.random();

function layout(opening: string, key: string, nextKey: string, holderIn: (details: Fields) => Fields) {
  return { opening, key, holderIn, lead: Buffer.from(`"${key}":"`), sequel: `","${nextKey}":` };
}

/** The record of a line, with a `FileCopy` for its copy. Undefined unless the line is laid out just as the host does it. */
export function parseAroundCopy(bytes: Buffer, start: number, end: number, place: Place): Fields | undefined {
  if (end - start < SHORTEST_LINE) return undefined;
  const line = bytes.subarray(start, end);
  const details = line.indexOf(DETAILS);
  const found = details >= 0 && LAYOUTS.find(({ opening }) => holdsAt(line, details + DETAILS.length, opening));
  const lead = found ? line.indexOf(found.lead, details) : -1;
  if (!found || lead < 0) return undefined;
  const opens = lead + found.lead.length - 1;
  const closes = line.indexOf(VALUE_END, opens + 1);
  if (closes < 0 || line[closes - 1] === BACKSLASH || !holdsAt(line, closes, found.sequel)) return undefined;

  const rest = `${line.toString('utf8', 0, opens)}${STAND_IN}${line.toString('utf8', closes + 1)}`;
  const record = parseJson(rest, { file: place.file, line: place.line ?? undefined });
  if (!isFields(record)) return undefined;
  const holder: Record<string, unknown> = found.holderIn(fieldsOf(record.toolUseResult));
  if (holder[found.key] !== STAND_IN) return undefined;
  holder[found.key] = new FileCopy(line.subarray(opens, closes + 1));
  return record;
}

function holdsAt(line: Buffer, at: number, text: string): boolean {
  return line.toString('latin1', at, at + text.length) === text;
}
