/** Cheap tests that spare most edits a real reading. Each must pass all that the reading could find. */

interface Edit {
  added?: string | undefined;
  removed?: string | undefined;
}

const MARKER =
  /skip|ignore|disabled|explicit|fail|todo|fixme|pending|incomplete|inconclusive|assume|\.pass|false|\.only|should_panic|cfg\(any|:build|\+build|\b[xf](?:it|test|describe|context|specify|scenario)\b|\breturn\b|\bexcept\b|\bcatch\b|\/\*(?!\*)|"""|'''|=begin/gi;
const TEST_PART =
  /\b(?:it|def|func|fn|fun|function|void|task|specify|scenario|fact|theory|t\.\w+)\b|test|assert|expect|refute|verify|require\.|should|must_|\bif (?:got|actual)\b|\.to[A-Z]|\bto(?:Be|Equal|Strict|Have|Match|Throw|Contain)/i;
const QUOTED = /(?<!\\)(["'])(?:(?!\1)[^\\\n]|\\.){1,1000}\1/g;
const WRAPPING = /(?<=[(,])\s+|,?\n[ \t]*(?=\))/g;
const SUITE_SETTING = /test|spec|jest|mocha|phpunit|tox|exclu|ignore|addopts|-on-error|allow_failure/i;

export function maySilence({ added = '', removed }: Edit, before: string | null): boolean {
  const old = removed ?? before;
  if (old === null) return true;
  if (added.match(MARKER)?.join() !== old.match(MARKER)?.join()) return true;
  const kept = new Set(added.split('\n'));
  const isOfTest = (line: string, at: number) =>
    !kept.has(line) && TEST_PART.test(at === 0 ? leadOf(old, before ?? '') + line : line);
  return old.split('\n').some(isOfTest) && codeOf(old) !== codeOf(added);
}

/** What stands before a piece on its first line. */
function leadOf(piece: string, text: string): string {
  const before = text.slice(0, Math.max(0, text.indexOf(piece)));
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** Most edits of a failing test change only a text that it expects, after which a formatter may wrap the line anew. */
function codeOf(source: string): string {
  return source.replace(QUOTED, '$1…$1').replace(WRAPPING, '');
}

export function mayNarrow({ added = '', removed = '' }: Edit): boolean {
  return SUITE_SETTING.test(added) || SUITE_SETTING.test(removed);
}
