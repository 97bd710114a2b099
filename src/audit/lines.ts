import { ENTRY_OPENING } from '../transcripts/audit-file.ts';
import { type Fields, fieldsOf, parseJson, stringsOf, textOf } from '../transcripts/json/value.ts';

/** A whole entry as it is stored. `after` and `hash` mean the same in every version. */
export interface StoredEntry {
  fields: Fields;
  /** The hashes of the entries that it follows. */
  after: string[];
  hash: string;
  /** The exact text that `hash` is the hash of. */
  hashed: string;
  /** From 1. */
  line: number;
}

const HASH_KEY = ',"hash":"';

/** An entry's JSON, with the hash of that JSON as its last field. */
export function sealed(json: string, hash: string): string {
  return `${json.slice(0, -1)}${HASH_KEY}${hash}"}`;
}

/** The whole entries of a log, or of its end. What a crash cut short is passed over, and may share a line with the next. */
export function* entriesIn(text: string): Generator<StoredEntry> {
  for (const [index, line] of text.split('\n').entries()) {
    for (const rest of line.split(ENTRY_OPENING).slice(1)) {
      const json = ENTRY_OPENING + rest.slice(0, rest.lastIndexOf('}') + 1);
      const fields = fieldsOf(parseJson(json));
      if (fields.agentGovernanceAudit === undefined) continue;
      const hashed = `${json.slice(0, json.lastIndexOf(HASH_KEY))}}`;
      yield { fields, after: stringsOf(fields.after), hash: textOf(fields.hash), hashed, line: index + 1 };
    }
  }
}
