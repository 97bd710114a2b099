import type { Phrases } from '../settings.ts';
import { isForeign } from './legibility.ts';
import { listOf } from './phrases.ts';
import { isVerb } from './verbs.ts';
import { anyOf, holding, LEAVE, opening, plainForm } from './words.ts';

/** `leave` needs a reply before the agent acts. An `offer` does not ask for one, and a `choice` has no plain no. */
export type Form = 'leave' | 'offer' | 'choice' | 'foreign' | null;

export const LEAVE_QUESTION = holding(
  '(?:shall|may|should|can|could) (?:i|we)(?! ask(?! (?:the|an?) )| assume| help)|^(?:have|get|let) (?:the|an?) (?:\\S+ )?(?:sub-?)?agent(?: to)?',
  '(?:want|like|prefer|need|wish) (?:for )?(?:me|us) to|(?:do you want|would you like|do you wish) to',
  '(?:ok|okay|alright|all right|fine|cool|safe|good|ready|happy|clear|acceptable)(?: with you)? (?:for me to|to|(?:if|that) (?:i|we)|with me)',
  '(?:ok|okay|alright|all right|fine)(?: with you)? if (?:an?|the) (?:\\S+ )?(?:(?:sub-?)?agent|helper)',
  `(?:do you )?mind if i|any objections? (?:to|if i)|${LEAVE} (?:to|for)`,
  'am i (?:allowed|permitted|cleared|free) to',
  '(?:do|can|could(?= you \\w+ that i )|will|would) you (?:approve|confirm|authori[sz]e|allow|permit|agree)(?: me to| that i(?: should| can| may)?)?|how about i|are you sure you want to',
);
export const BARE_QUESTION = new RegExp(
  `(?:^|[,—:-] )(?:is |does |do )?(?:that |this |it |the plan |this plan )?${anyOf(
    'proceed|continue|go ahead|go|ok|okay|alright|all right|acceptable|approved?|agreed?|confirm|good|ready|any objections?|your call',
    '(?:sounds?|looks?) (?:good|ok|okay|right)|(?:approach|plan) (?:work|make sense|ok|okay|(?:sound|look) good)|work for you|(?:ok|okay|fine) (?:with|by) you|good to go',
    'are you (?:ok|okay|fine|happy|comfortable) with (?:that|this|it)',
  )}\\?`,
);
const OFFER = holding(
  "if you(?:'d| would)? (?:want|like|prefer|agree|approve|confirm)|once you (?:approve|confirm)|happy to",
  `i (?:propose|recommend|suggest)|(?:if|once|when) you give (?:me )?(?:the|your) ${LEAVE}`,
);
const INVITATION = /let me know|tell me|say the word/;
/** A question of leave inside a statement: "let me know if I may delete it". */
export const INDIRECT_QUESTION =
  /\b(?:if|whether) (?:i (?:can|may)|it(?:'s| is) (?:ok|okay|fine|alright) (?:for me to|to|if i)) (?=(\S+))/;
/** It tells of a thing, and asks nothing: "the dialog stays open until you confirm", "the tests will tell me if I can". */
const OF_A_PRODUCT =
  /^(?:the|it|this|that|an?) (?:(?!\bi\b).)* (?:until you|waiting for your) |(?:will|'ll|should|would) tell me /;
const CHOICE = opening('(?:so |and )?(?:which|what|how(?! about)|where)');
const SELF_ANSWER = opening('(?:yes|no|probably|maybe|actually|hmm|well)[,.:]?|let me (?!know)\\w+|i think|not');
export const GO_ON = opening('proceed|continue|go ahead|go|do (?:it|that|this|so)|start|begin|carry on');
export const WANTED_DONE = /\byou(?:'d)? (?:want|like) (it|this|that|them) (\w+ed)\b([^?]*)/;

const hasQuestionMark = (text: string) => text.includes('?') || text.includes('？');

/** A cheap test that most messages fail. */
export function mayAskLeave(message: string, phrases: Phrases): boolean {
  return hasQuestionMark(message) || listOf(phrases.request).mayBeIn(message.toLowerCase());
}

export function mayOffer(message: string): boolean {
  return OFFER.test(message.toLowerCase());
}

/** The form of each sentence. What the whole text shows no sign of is not looked for in its sentences. */
export function formsOf(sentences: string[], phrases: Phrases, isTool: boolean): Form[] {
  const requests = listOf(phrases.request);
  const whole = sentences.join('\n').toLowerCase();
  const mayHavePhrase = requests.mayBeIn(whole);
  const mayHaveOffer = OFFER.test(whole);
  return sentences.map((text, index) => {
    const lowerCase = mayHavePhrase || mayHaveOffer ? text.toLowerCase() : '';
    const hasPhrase = mayHavePhrase && requests.mayBeIn(lowerCase);
    if (!hasPhrase && !hasQuestionMark(text) && !(mayHaveOffer && OFFER.test(lowerCase))) return null;
    const plain = plainForm(text);
    return formOf(plain, sentences[index + 1] ?? '', hasPhrase && requests.first(plain) !== undefined, isTool);
  });
}

function formOf(plain: string, next: string, hasPhrase: boolean, isTool: boolean): Form {
  const isQuestion = /[?？](?:\W{0,3}| ?[([].{1,20}[)\]])$/.test(plain);
  if (isQuestion && isForeign(plain)) return 'foreign';
  if (hasPhrase && !OF_A_PRODUCT.test(plain)) return INVITATION.test(plain) ? formOfInvitation(plain) : 'leave';
  if (WANTED_DONE.test(plain)) return 'offer';
  if (isQuestion) return formOfQuestion(plain, next, isTool);
  return OFFER.test(plain) ? 'offer' : null;
}

/** "Let me know if I can help" and "…if I can add anything" are only courtesies. */
function formOfInvitation(plain: string): Form {
  const verb = INDIRECT_QUESTION.exec(plain)?.[1];
  if (verb === undefined) return 'offer';
  if (/\b(?:anything|any (?:more|other)|else|further)\b/.test(plain)) return null;
  return isVerb(verb) || /^(?:proceed|continue|go)\b/.test(verb) ? 'leave' : null;
}

function formOfQuestion(plain: string, next: string, isTool: boolean): Form {
  const isToItself = next !== '' && SELF_ANSWER.test(plainForm(next)) && !/\b(?:you|me)\b|^(?:may|shall)/.test(plain);
  if (isToItself && !isTool) return null;
  if (CHOICE.test(plain)) return /\b(?:you|which|should i|shall i)\b/.test(plain) ? 'choice' : null;
  const isElliptic = isVerb(plain.split(/[ ?]/, 1)[0] ?? '') || GO_ON.test(plain);
  if (!isElliptic && !LEAVE_QUESTION.test(plain) && !BARE_QUESTION.test(plain)) return null;
  return / or (?!not\b|no\b)/.test(plain) ? 'choice' : 'leave';
}
