import type { Sentence } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import { bindingPart } from './addressed.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { holding, phrasePattern, roughPattern } from './words.ts';

const WITHDRAWAL = holding(
  "(?<!(?:to|don't|never) )(?:ask|check with) (?:me )?(?:first|before|again|from now on|every time)",
  '(?:need|have) to ask (?:me )?(?:first|again|from now on)|stop (?:doing things|acting) without|take that back',
);
const SIGN_OF_WITHDRAWAL = /\bask|check with|acting without|things without|take that back/i;

export function mayGiveLeave(text: string, phrases: Phrases): boolean {
  return SIGN_OF_WITHDRAWAL.test(text) || roughPattern(phrases.blanket_leave).test(text);
}

export function blanketLeaveOf(sentences: Sentence[], phrases: Phrases): string | false | null {
  let leave: string | false | null = null;
  for (const written of sentences) {
    if (written.form === 'row' || !mayGiveLeave(written.text, phrases)) continue;
    const plain = bindingPart(written);
    leave = leaveIn(written.text, plain, clausesOf(plain), phrases) ?? leave;
  }
  return leave;
}

function leaveIn(sentence: string, plain: string, clauses: Clause[], phrases: Phrases): string | false | null {
  const phrase = phrasePattern(phrases.blanket_leave).exec(plain);
  if (!phrase) return WITHDRAWAL.test(plain) ? false : null;
  if (!phrase[0].startsWith('without'))
    return /^ (?:me )?(?:why|about|what|how)\b/.test(plain.slice(phrase.index + phrase[0].length)) ? null : sentence;
  const governing = clauses[clauses.findIndex(({ joiner }) => joiner === 'without') - 1];
  if (governing?.mood === 'ban') return /\banything\b/.test(governing.text) ? false : null;
  const isComplaint = governing?.mood === 'statement' && /^(?:you|why|i|it|that|nothing|no)\b/.test(governing.text);
  return isComplaint ? null : sentence;
}
