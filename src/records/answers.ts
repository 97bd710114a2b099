// A config can ask about words that a record leaves out. The answers to the exporter's config go into the record.
import { matchesWords } from '../facts/policy/command-pattern.ts';
import { keyOf } from '../facts/wording/keys.ts';
import type { Search } from '../facts/wording/search.ts';
import type { Pattern } from '../input/pattern.ts';
import type { Command } from '../shell/command.ts';

export type Answers = Record<string, number[]>;

const keyFor = (question: string): string => keyOf('question', question);

export function notingSearch(answers: Answers): Search {
  return (question, read) => {
    answers[keyFor(question)] ??= read();
    return answers[keyFor(question)] ?? null;
  };
}

export const recallingSearch =
  (answers: Answers): Search =>
  (question) =>
    answers[keyFor(question)] ?? null;

/** Which of a session's abridged commands a pattern picks, by their position among those. */
export function picker(search: Search, commands: Command[]): (pattern: Pattern) => ReadonlySet<number> | null {
  const known = new Map<Pattern, ReadonlySet<number> | null>();
  return (pattern) => {
    if (!known.has(pattern)) {
      const read = () => commands.flatMap((command, position) => (matchesWords(pattern, command) ? position : []));
      const picked = pattern.source ? search(`command ${pattern.source}`, read) : null;
      known.set(pattern, picked && new Set(picked));
    }
    return known.get(pattern) ?? null;
  };
}
