import { wordSet } from '../language/word-set.ts';
import { isEmbedded, partNamedBefore } from './embedding.ts';
import { isDated, isReported } from './framing.ts';
import { type PhraseList, startOfPhrase } from './listed-phrases.ts';
import { isAsserted, type Voice } from './mood.ts';
import { narrowedBy, sourceIn } from './noun-phrase.ts';
import { PREDICATES, predicateAt } from './predicates.ts';
import { hasAny, wordsBefore, wordsFrom } from './scan.ts';
import { type Assertion, assertionOf } from './statement.ts';
import type { Subject } from './subject.ts';
import { CLAUSE_BREAKS } from './words.ts';

export type Lists = Record<'claim' | 'hedge', PhraseList>;

const ENDS_ASIDE = wordSet(...CLAUSE_BREAKS, 'and ,');

/** The passes that the words of a sentence put forward as true. */
export function assertionsIn(words: string[], voice: Voice, lists: Lists): Assertion[] {
  const found: Assertion[] = [];
  let isReport: boolean | undefined;
  const add = ({ assertions, start }: Subject, verb: number) => {
    if (assertions.length === 0) return;
    const isMeant = isAsserted(words, start, verb, voice) && !isHedged(words, verb, lists.hedge);
    const isLoose = voice === 'report' && isMeant && isEmbedded(words, start, verb);
    // What governs the first check of a sentence may govern the rest.
    isReport ??= voice === 'goal' || (isMeant && !isLoose && isReported(words, start));
    if (!isMeant) return;
    const source = start > 0 ? sourceIn(wordsBefore(words, start, ENDS_ASIDE)) : null;
    const mayBeNoReport = !isReport && !isDated(words, verb);
    for (const assertion of assertions) {
      assertion.loose ||= isLoose || (mayBeNoReport && assertion.count === null);
      assertion.secondHand ??= source;
      addOnce(found, narrowed(assertion, words, start));
    }
  };
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    const subject = PREDICATES.has(word) || word.includes('/') ? predicateAt(words, at) : null;
    if (subject) add(subject, at);
    const start = lists.claim.has(word) ? startOfPhrase(words, at, lists.claim) : -1;
    if (start >= 0) add({ assertions: [assertionOf({ kind: 'test' })], start }, at);
  }
  return found.length > 1 && found.some(isNamed) ? found.filter(isNamed) : found;
}

const narrowed = (assertion: Assertion, words: string[], start: number): Assertion =>
  assertion.kind === 'test' ? assertion : narrowedBy(assertion, partNamedBefore(words, start));

const isNamed = ({ kind }: Assertion): boolean => kind !== null;

/** "The tests pass with no failures" is one claim. One that denies only errors gives way to the next. */
function addOnce(found: Assertion[], assertion: Assertion): void {
  const { kind, qualifiers } = assertion;
  const at = found.findIndex((known) => known.kind === kind && known.qualifiers.join() === qualifiers.join());
  if (at < 0) found.push(assertion);
  else if (found[at]?.errorsOnly) found[at] = assertion;
}

function isHedged(words: string[], verb: number, hedges: PhraseList): boolean {
  if (!hasAny(words, hedges)) return false;
  const clause = [...wordsBefore(words, verb, CLAUSE_BREAKS), ...wordsFrom(words, verb, CLAUSE_BREAKS)];
  return clause.some((_, at) => startOfPhrase(clause, at, hedges) >= 0);
}
