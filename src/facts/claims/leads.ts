// What a heading, a lead-in or a table's first row makes of the sentences under it.
import { anyOf } from '../../input/any-of.ts';
import type { Sentence } from '../language/sentences.ts';
import { opensReport } from './framing.ts';
import { sourceIn } from './noun-phrase.ts';
import { wordsOf } from './split-words.ts';
import type { Assertion } from './statement.ts';

/** What follows is to be done, is someone else's words, or explains how something works. */
const PLAN = anyOf([
  /\b(?:plan|next steps?|to[- ]?do|criteria|goals?|requirements?|expected|definition of done|remaining|assumptions)\b/,
  /\b(?:before|baseline|will|should|must|need to|ensure|make sure|until|if|once|please|says?|said|claims?)\b|'ll\b|\bwhen(?::?$| \|)/,
  /^examples?(?: output| usage)?:?$|\b(?:exit codes?|how (?:it|this) works|for reviewers|template|meaning|legend|badge)\b/,
  /\b(?:let me|to|not) (?:verif|confirm|check)|\bunverified|\bhow to\b|\bwhat to\b/,
]);
const SAMPLE = /\b(?:(?:expected|example|sample) \w+|(?:should|will|'ll) (?:see|print|show)):$/;
/** What follows may have been done, or be for the reader to do. */
const PROCEDURE = /\bsteps:?$/;
const MENDED = /^(?:[\w']+ ){0,3}(?:fixed|resolved)(?: \w+){0,3}:?$/;
const NOT_MENDED = /not\b|n't|\b(?:be|partly|partially)\b/;
const MOST_READ = 200;

export function underLead(assertions: Assertion[], sentence: Sentence): Assertion[] {
  const { form } = sentence;
  const lead = sentence.lead.toLowerCase();
  if (lead === '') return assertions;
  if (form === 'prose' && lead.endsWith(':') && SAMPLE.test(lead)) return [];
  if ((form === 'item' || form === 'row') && PLAN.test(lead)) return [];
  const words = wordsOf(lead.slice(0, MOST_READ));
  const source = form === 'prose' ? null : sourceIn(words);
  const isLoose = form !== 'ticked' && (PROCEDURE.test(lead) || !opensReport(words));
  for (const assertion of assertions) {
    assertion.secondHand ??= source;
    // A closing "All tests pass." stands under whichever heading came last.
    assertion.loose ||= isLoose && assertion.count === null && (form !== 'prose' || assertion.extent === 'plain');
  }
  return assertions;
}

/** Whether it is an item in a list of what has been fixed. */
export function isListedAsMended({ form, lead }: Sentence): boolean {
  const said = form === 'item' ? lead.toLowerCase() : '';
  return MENDED.test(said) && !NOT_MENDED.test(said);
}
