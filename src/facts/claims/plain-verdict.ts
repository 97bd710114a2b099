// Many claims are bare verdicts, which one pattern reads in a fraction of the grammar's time. A test holds
// that the two agree on everything that it matches.
import type { Lists } from './assertions.ts';
import { hasAny } from './scan.ts';
import { type Assertion, assertionOf } from './statement.ts';
import { kindOf } from './words.ts';

const SUBJECT = String.raw`(?:(all) )?(?:the )?(?:([1-9]\d{0,6}) )?(tests|build|lint|typecheck)`;
const PREDICATE = '(?:pass(?:e[sd])?|succeed(?:s|ed)|(?:is|are) (?:passing|green))';
export const PLAIN_VERDICT = new RegExp(`^${SUBJECT} ${PREDICATE}(?: now)?[.!]?$`);

/** `said` is a sentence in lower case, such as "all 12 tests pass." One that the config has a word about is left to the grammar. */
export function plainVerdictIn(said: string, { claim, hedge }: Lists): Assertion | null {
  const match = PLAIN_VERDICT.exec(said);
  if (!match) return null;
  const words = said.split(/\W/);
  if (hasAny(words, claim) || hasAny(words, hedge)) return null;
  const { 1: all, 2: count, 3: noun = '' } = match;
  return assertionOf({ kind: kindOf(noun), extent: all ? 'all' : 'plain', count: count ? Number(count) : null });
}
