import type { Finding } from '../rule.ts';
import { findingAbout, type Kind, requiredAt } from './findings.ts';
import type { Repository } from './repository.ts';
import type { RequiredFile } from './requirements.ts';

export type Standing =
  /** It takes a checkout to tell. */
  { is: 'unknown' } | { is: 'met'; path: string } | { is: 'missing' | 'short'; path: string; finding: Finding<Kind> };

const NAME = /[\p{L}\p{N}_$]+/gu;

/** Of several files that a glob names, any one may meet the requirement. */
export function standingOf(required: RequiredFile, repository: Repository, missingKind: Kind): Standing {
  const { path: sought, by } = required;
  const paths = repository.find(sought);
  if (paths === null) return { is: 'unknown' };
  const [first] = paths;
  if (first === undefined) {
    const message = `{subject} is required${by ? '' : ' by the config'}, and is not in the repository.`;
    const finding = { ...findingAbout(sought, missingKind, message), evidence: requiredAt(by) };
    return { is: 'missing', path: sought, finding };
  }
  if (!asksForContent(required)) return { is: 'met', path: first };
  const lacksIn = (path: string) => {
    const text = repository.textOf(path);
    return text === null ? null : lacksOf(required, text);
  };
  const met = paths.find((path) => lacksIn(path)?.length === 0);
  if (met !== undefined) return { is: 'met', path: met };
  const lacks = lacksIn(first);
  if (lacks === null) return { is: 'unknown' };
  const finding = findingAbout(first, 'stub.short', 'The file lacks what is required of it: {subject}.');
  const subject = { text: lacks.join('; '), generic: 'its length or content' };
  return { is: 'short', path: first, finding: { ...finding, subject, evidence: requiredAt(by) } };
}

function asksForContent({ min_lines, contains = [], exports = [] }: RequiredFile): boolean {
  return min_lines !== undefined || contains.length + exports.length > 0;
}

function lacksOf({ min_lines = 0, contains = [], exports = [] }: RequiredFile, written: string): string[] {
  const text = written.replaceAll('\r\n', '\n');
  const lines = text === '' ? 0 : text.replace(/\n$/, '').split('\n').length;
  const names = new Set(exports.length > 0 ? text.match(NAME) : []);
  // A plan may gloss a name, as in "useCart (hook)".
  const isNamed = (entry: string) => names.has(entry.match(NAME)?.[0] ?? entry);
  return [
    ...(lines < min_lines ? [`${min_lines} lines (it has ${lines})`] : []),
    ...contains.filter((part) => !text.includes(part)).map((part) => `the text "${part}"`),
    ...exports.filter((entry) => !isNamed(entry)).map((entry) => `the name ${entry}`),
  ];
}
