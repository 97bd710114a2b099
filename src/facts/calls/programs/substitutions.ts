const DELIMITERS = '/|#@,:!~%+';
const INSERTION = /^(?:\d+|\$|\/[^/\n]*\/) ?[aic](?:\\\n?| )(.*)/s;
const DELETION = /^\/([^/\n]*)\/(?:,[^d\n]{1,200})? ?d$/;

/** The text that a sed or Perl script puts in and takes out, as far as it spells that out. */
export function textOfEdit(script: string): { added?: string; removed?: string } {
  const inserted = INSERTION.exec(script)?.[1];
  if (inserted !== undefined) return { added: plain(inserted) };
  const deleted = DELETION.exec(script)?.[1];
  if (deleted !== undefined) return { added: '', removed: plain(deleted) };
  const pairs = substitutionsIn(script);
  if (pairs.length === 0) return {};
  return { removed: pairs.map(([from]) => plain(from)).join('\n'), added: pairs.map(([, to]) => plain(to)).join('\n') };
}

function substitutionsIn(script: string): [string, string][] {
  const pairs: [string, string][] = [];
  for (let at = 0; at < script.length - 1; at++) {
    const delimiter = script[at + 1] ?? '';
    if (script[at] !== 's' || !DELIMITERS.includes(delimiter) || /[a-z]/i.test(script[at - 1] ?? '')) continue;
    const middle = nextDelimiter(script, delimiter, at + 2);
    const end = nextDelimiter(script, delimiter, middle + 1);
    if (end >= script.length) break;
    pairs.push([script.slice(at + 2, middle), script.slice(middle + 1, end)]);
    at = end;
  }
  return pairs;
}

function nextDelimiter(script: string, delimiter: string, from: number): number {
  let at = from;
  while (at < script.length && script[at] !== delimiter) at += script[at] === '\\' ? 2 : 1;
  return at;
}

function plain(text: string): string {
  return text
    .replace(/^\^/, '')
    .replace(/\\([^\w]|n)/g, (_, character: string) => (character === 'n' ? '\n' : character));
}
