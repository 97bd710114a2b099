// A report may give its proof as bare commands: "Verified with `npm test`", or a list under "Verification passed:".
import type { Sentence } from '../language/sentences.ts';
import { readNounPhrase } from './noun-phrase.ts';
import { wordsOf } from './split-words.ts';
import type { Assertion } from './statement.ts';
import { isCode } from './words.ts';

const COMMANDS = '`[^`]{1,400}`(?:(?:,|,? and) `[^`]{1,400}`){0,8}\\.?$';
const VERIFIED_WITH = new RegExp(`^(?:i )?(?:verified|validated)(?: it| this| locally)? with:? ${COMMANDS}`);
const ONLY_COMMANDS = new RegExp(`^${COMMANDS}`);
const PASSED_LEAD = /^(?:(?:local |all )?(?:verification|validation|checks|tests) )?passed(?: locally)?:$/i;
/** A text that cites holds one of these, which need no subject. */
export const CITING = ['verified', 'validated']
  .map((verb) => `${verb}[a-z ]{0,8} with(?=:? \`)`)
  .concat('passed(?: locally)?(?=:)');
/** It starts at the mark and looks back, since marks are far rarer than the letters that the words start with. */
const CUE = /[h:*-] `(?<=(?:(?:verified|validated)[a-z ]{0,8} with:?|passed(?: locally)?:\*{0,3}\s{1,4}[-*]) `)/;

/** `text` is in lower case. */
export const mayCite = (text: string): boolean => text.includes('`') && CUE.test(text);

/** `said` is the sentence's own words in lower case. */
export function citedIn(sentence: Sentence, said: string): Assertion[] {
  const isListed = sentence.form === 'item' && ONLY_COMMANDS.test(said) && PASSED_LEAD.test(sentence.lead);
  if (!isListed && !VERIFIED_WITH.test(said)) return [];
  return wordsOf(said).flatMap((word) => (isCode(word) && readNounPhrase([word])) || []);
}
