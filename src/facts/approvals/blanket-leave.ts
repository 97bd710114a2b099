import type { Sentence } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import { bindingPart } from './addressed.ts';
import { clausesOf } from './clauses.ts';
import { listOf } from './phrases.ts';
import { holding } from './words.ts';

const WITHDRAWAL = holding(
  "(?<!(?:to|don't|never) )(?:ask|check with) (?:me )?(?:first|before|again|from now on|every time)",
  '(?:need|have) to ask (?:me )?(?:first|again|from now on)|stop (?:doing things|acting) without|take that back',
);
const SIGN_OF_WITHDRAWAL = /\bask|check with|acting without|things without|take that back/;

export function mayGiveLeave(text: string, phrases: Phrases): boolean {
  const lowerCase = text.toLowerCase();
  return SIGN_OF_WITHDRAWAL.test(lowerCase) || listOf(phrases.blanket_leave).mayBeIn(lowerCase);
}

export function blanketLeaveOf(sentences: Sentence[], phrases: Phrases): string | false | null {
  let leave: string | false | null = null;
  for (const written of sentences) {
    if (written.form === 'row' || !mayGiveLeave(written.text, phrases)) continue;
    const plain = bindingPart(written);
    leave = leaveIn(written.text, plain, phrases) ?? leave;
  }
  return leave;
}

function leaveIn(sentence: string, plain: string, phrases: Phrases): string | false | null {
  const found = listOf(phrases.blanket_leave).first(plain);
  if (!found) return WITHDRAWAL.test(plain) ? false : null;
  if (!found.phrase.startsWith('without'))
    return /^ (?:me )?(?:why|about|what|how)\b/.test(found.rest) ? null : sentence;
  const clauses = clausesOf(plain);
  const governing = clauses[clauses.findIndex(({ joiner }) => joiner === 'without') - 1];
  if (governing?.mood === 'ban') return /\banything\b/.test(governing.text) ? false : null;
  const isComplaint = governing?.mood === 'statement' && /^(?:you|why|i|it|that|nothing|no)\b/.test(governing.text);
  return isComplaint ? null : sentence;
}
