import type { Sentence } from '../language/sentences.ts';
import type { Mention } from './approvals.ts';
import { isNegative, listedBan } from './ban-lists.ts';
import { isVerb } from './verbs.ts';
import { holding, opening, plainForm } from './words.ts';

/** An order or a ban in one sentence. */
export interface Said {
  sentence: string;
  mention: Mention;
  /** An order that holds however often it is carried out, or a ban that a general go-ahead does not lift. */
  lasting: boolean;
}

const REPORTED = /\b(?:says|said|reads|prints|printed|wrote|states|warns|told (?:me|us|him|her|them)|suggested)\b/;
const REPEATED = /^(?:as |like )?i (?:already |just )?said[,:]? /;
const PASTED_LEAD = holding(
  'says?|said|reads|prints|wrote|output|logs?|error|quote|excerpt|template|example|spec|specification|pasted?',
  'following (?:text|lines?|sentences?)|(?:add|append|put|write) (?:this|these|the following)|translate|proofread',
);
const LOG_LINE =
  /^(?:[$<{[@]|\/(?!\S+ (?:is|are|can) )|at |\d\d[:-]|(?:error|warning|hint|remote|fatal|npm err!?|info|debug(?! (?:the|this|that|it|why|my|our) )):? )/;
const ASKS_OF_FACT = opening(
  '(?:so |and |but |ok,? )?(?:should|shall|did|does|do (?:i|we|you)|is|are|was|why(?! not| don)|what|when|how(?! about)|where|which|who|would it|will it|can i)',
);
const SKILL = /^(?:\/(?:\w+:)?|(?:use |run )?\$)([a-z-]+)(?= |$)/;
const CHAIN = /(?<!\S)[a-z]{1,12}(?:[+/][a-z]{1,12}){1,6}(?=[ .,]|$)/g;
const SIGN_OF_SHORTHAND = /[/$+>→]/;

/** Shorthand for a series of steps, in words: "/commit-push", "commit+push", "test -> merge". */
function spelledOut(plain: string): string {
  if (!SIGN_OF_SHORTHAND.test(plain)) return plain;
  return plain
    .replace(SKILL, (_, name: string) => name.replaceAll('-', ' and '))
    .replace(CHAIN, (chain) =>
      chain.split(/[+/]/).every((word) => isVerb(word) && word !== 'test') ? chain.replace(/[+/]/g, ' or ') : chain,
    )
    .replace(/ (?:->|→|\+) /g, ' then ');
}

/** Whether a sentence in plain form opens as a question does, and holds no request to act. */
export function asksOfFact(plain: string): boolean {
  return ASKS_OF_FACT.test(plain) && !/\b(?:can|could) you\b|\bif so\b/.test(plain);
}

/** The part of a sentence in which the person speaks to the agent, in plain form. Empty where there is none. */
export function addressedPart({ text, lead, form }: Sentence): string {
  const whole = spelledOut(plainForm(text));
  if (LOG_LINE.test(whole[0] === '@' ? whole.replace(/^@[\w-]+ /, '') : whole)) return '';
  if (whole.endsWith('?') && asksOfFact(whole)) return '';
  const heading = form === 'item' && lead ? plainForm(lead) : '';
  if (heading && isNegative(heading)) return listedBan(heading, whole);
  const reported = whole.search(REPORTED);
  if (reported < 0) return whole;
  if (REPEATED.test(whole)) return whole.replace(REPEATED, '');
  return `${whole.slice(0, reported)}quotation ${/\b(?:but|so) .*/.exec(whole.slice(reported))?.[0] ?? ''}`;
}

/** Pasted text and headings may hold an order, but they forbid nothing and give no leave. */
export function bindingPart(written: Sentence): string {
  const lead = written.lead.slice(-200).toLowerCase();
  if (PASTED_LEAD.test(lead) && !/rules|constraints/.test(lead)) return '';
  const plain = addressedPart(written);
  return written.form === 'heading' && plain.startsWith('no ') ? '' : plain;
}
