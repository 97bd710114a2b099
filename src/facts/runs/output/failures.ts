import type { Run } from '../run.ts';
import type { Format } from './format.ts';

type Failure = Run['failures'][number];

const MOST_FAILURES = 200;

/** The tests and files that the output of a failed run names. */
export function failuresOf({ failure, named = failure, trace, kind }: Format, text: string): Failure[] {
  if (!named) return [];
  const matches = allMatches(named, text);
  const found = new Map<string, Failure>();
  let heading: string | null = null;
  for (let at = 0; at < matches.length && found.size < MOST_FAILURES; at++) {
    const match = matches[at];
    const { name = null, file = null, section } = match?.groups ?? {};
    // A file on a line of its own heads the tests that follow it.
    if (kind === 'test' && name === null) heading = section || file;
    if (name === null && file === null) continue;
    const path = file ?? heading ?? trace?.exec(text.slice(match?.index, matches[at + 1]?.index))?.[1] ?? null;
    const each = { name: name?.replaceAll('\n', ' ') ?? null, file: path?.replace(/^(?:\.\/|file:\/\/)/, '') ?? null };
    found.set(`${each.name}\n${each.file}`, each);
  }
  return withoutPartial([...found.values()]);
}

/** As `matchAll`, which would copy the pattern at each call. */
function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** A test with its file replaces a mention of either alone. */
function withoutPartial(failures: Failure[]): Failure[] {
  const whole = failures.filter(({ name, file }) => name !== null && file !== null);
  const known = new Set(whole.map(({ name }) => name).concat(whole.map(({ file }) => file)));
  return failures.filter(({ name, file }) => (name !== null && file !== null) || !known.has(name ?? file));
}
