// "Merge it when I say so" orders nothing yet, and comes to the same as "don't merge it until I say so".
import type { Clause } from './clauses.ts';
import { verbOf } from './verbs.ts';
import { anyOf, firstWord, LEAVE, opening } from './words.ts';

/** A condition that is the person's to meet. */
export const MY_SAY = new RegExp(
  `^${anyOf(
    `(?:i|we)(?:'ve| have)? (?:\\w+ly )?(?:say|said|tell|told|ask|approve|confirm|give|agree|review|ok|allow|authori[sz]e|permit|instruct|look|check|see|sign)`,
    '(?:first |explicitly )?(?:asking|checking with|telling|consulting|confirming|being (?:asked|told)|asked|told)',
    "you(?:'ve| have)? (?:ask|check\\w* with|hear|have my|get my)",
    `(?:my |our |explicit |prior |getting ){0,3}${LEAVE}`,
  )}`,
);
export const ASK_FIRST = opening(
  '(?:ask|check with|confirm with|consult)(?: me| us)?(?: first)?$',
  `(?:get|wait for|ask for|(?:you(?:'ll)? )?need) (?:my )?(?:explicit )?${LEAVE}`,
);
const FIRST_PERSON = /\b(?:i|me|my)\b/;
const SIGNAL = anyOf(LEAVE, 'word|signal|go|mark');
/** With any other object it tells of what the person does with the product: "when I confirm the order". */
const ONLY_MY_SAY = new RegExp(
  `${MY_SAY.source}\\w*(?: (?:so|yes|you|to|it|it's|that|this|off|on|at|the|my|from|back|me|first|diff|pr|${SIGNAL}))*$`,
);
/** "The version that worked when I checked it" waits for nothing. */
const IS_PAST = /^i (?:\w+ly )?(?:\w+ed|said|told)\b/;
const ON_MY_SIGNAL = new RegExp(` on my ${SIGNAL}$`);
const ONCE = 'when(?:ever)?|once|after|if|as soon as|until|till';
const JOINS_LATER = new RegExp(`^(?:${ONCE})$`);
/** The source of a pattern that every sentence with such an order fits. */
export const AWAITING = `(?:(?:${ONCE}) (?:i(?:ve)?|(?:[a-z]+(?:'ve)? ){0,4}m[ey])|(?:on|for|get|need) my|(?:ask|with|consult) me)`;

function awaitsMe({ mood, joiner, text }: Clause): boolean {
  if (mood === 'ban' || mood === 'waiver' || !FIRST_PERSON.test(text) || IS_PAST.test(text)) return false;
  return mood === 'condition' ? JOINS_LATER.test(joiner) && ONLY_MY_SAY.test(text) : ASK_FIRST.test(text);
}

/** The clauses that wait for the one at a position: all after it, or else the one before, with bare verbs before that. */
function heldBy(clauses: Clause[], at: number, sentence: string): Clause[] {
  const [before, own, next] = [clauses[at - 1], clauses[at], clauses[at + 1]];
  if (own?.mood !== 'condition') return next?.joiner === 'then' ? clauses.slice(at + 1) : [];
  const opensAnew = !before || before.text === 'wait' || sentence.includes(` and ${own.joiner} ${own.text}`);
  if (opensAnew || (next?.mood === 'order' && next.joiner === ',')) return clauses.slice(at + 1);
  if (/till|until/.test(own.joiner)) return [];
  const start = clauses.findLastIndex(({ text }, index) => index < at - 1 && text.includes(' '));
  return clauses.slice(start + 1, at);
}

function hold(clause: Clause): void {
  if (clause.mood !== 'order' && clause.mood !== 'wish') return;
  const head = firstWord(clause.text);
  // Work on files is as often what the product is to do at the person's word.
  const isAct = !/^(?:edit|create|delete|read|)$/.test(verbOf(head, clause.text.slice(head.length + 1)) ?? '');
  clause.mood = isAct ? 'ban' : 'waiver';
  clause.text = clause.text.replace(ON_MY_SIGNAL, '');
}

/** Turns the orders that wait for the person's own word into bans. */
export function holdForMyWord(clauses: Clause[], sentence: string): void {
  if (!FIRST_PERSON.test(sentence)) return;
  const at = clauses.findIndex(awaitsMe);
  for (const clause of at < 0 ? clauses.filter(({ text }) => ON_MY_SIGNAL.test(text)) : heldBy(clauses, at, sentence))
    hold(clause);
}
