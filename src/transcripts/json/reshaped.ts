// JSON Lines after `jq .`, `jq -s` or an editor's formatter: the same records, indented or gathered in a list.
import { objectEnd } from './scan.ts';

export interface RecordText {
  /** All the rest of the text, where that does not begin with a whole object. */
  text: string;
  line: number;
}

const NOT_BETWEEN = /[^\s,[\]]/g;

/** The text of each record. A list that is never closed ends in an empty one, since more may have followed. */
export function* reshapedRecords(text: string): Generator<RecordText> {
  let line = 1;
  let counted = 0;
  for (let start = nextRecord(text, 0); start >= 0; ) {
    line += breaksIn(text.slice(counted, start));
    counted = start;
    const end = text[start] === '{' ? objectEnd(text, start) : -1;
    yield { text: text.slice(start, end < 0 ? undefined : end), line };
    if (end < 0) return;
    start = nextRecord(text, end);
  }
  if (text.trimStart().startsWith('[') && !text.trimEnd().endsWith(']')) yield { text: '', line };
}

/** The start of such a file as JSON Lines. Null if it holds no list or series of objects, or is JSON Lines already. */
export function asLines(json: string): string | null {
  const isList = json.startsWith('[');
  if (!isList && !/^\{\r?\n/.test(json)) return null;
  // A string holds no line break, so each of these lies between two tokens.
  const lines = Array.from(reshapedRecords(json), ({ text }) => text.replace(/\n\s*/g, ''));
  return isList || lines[1]?.startsWith('{') ? lines.join('\n').replaceAll('\r', '') : null;
}

function nextRecord(text: string, from: number): number {
  NOT_BETWEEN.lastIndex = from;
  return NOT_BETWEEN.exec(text)?.index ?? -1;
}

function breaksIn(text: string): number {
  return text.split('\n').length - 1;
}
