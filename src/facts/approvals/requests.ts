import { lazily } from '../../input/memo.ts';
import { splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Mention } from './approvals.ts';
import { narrowest } from './bans.ts';
import { clausesOf } from './clauses.ts';
import { commandMentions } from './command-mentions.ts';
import { isForeign } from './legibility.ts';
import { mentionsOf } from './mentions.ts';
import { pathsIn } from './objects.ts';
import { Passages } from './passages.ts';
import { listOf } from './phrases.ts';
import { proposedBy } from './proposals.ts';
import { isVerb, withoutEnding } from './verbs.ts';
import { anyOf, holding, LEAVE, opening, plainForm } from './words.ts';

/** A request as the agent worded it. */
export interface Asking {
  sentence: string;
  /** `leave` needs a reply before the agent acts. An `offer` does not ask for one, and a `choice` has no plain no. */
  form: 'leave' | 'offer' | 'choice' | 'foreign';
  /** What a no refuses: the actions that the question itself is about. */
  asked: Mention[];
  /** What a yes approves: those, and whatever else the agent proposed with them. */
  proposed: Passages<Mention>;
  waits: boolean;
  /** It asks leave to go on, and names no action: "OK to proceed?" */
  isGeneral: boolean;
}

type Form = Asking['form'] | null;

interface Signs {
  hasPhrase: boolean;
  hasOffer: boolean;
}

const LEAVE_QUESTION = holding(
  '(?:shall|may|should|can|could) (?:i|we)(?! ask| assume| help)',
  '(?:want|like|prefer|need|wish) (?:for )?(?:me|us) to|(?:do you want|would you like|do you wish) to',
  '(?:ok|okay|alright|all right|fine|safe|good|ready|happy|clear|acceptable)(?: with you)? (?:for me to|to|if (?:i|we)|with me)',
  '(?:ok|okay|alright|all right|fine)(?: with you)? if (?:an?|the) (?:\\S+ )?(?:sub-?)?agent',
  `(?:do you )?mind if i|any objections? (?:to|if i)|${LEAVE} (?:to|for)`,
  '(?:do|can|will|would) you (?:approve|confirm|authori[sz]e|allow|agree)(?: me to| that i)?|how about i|are you sure you want to',
);
/** It asks whether the agent may act, and not which way the work should go. */
const PERMISSION = holding(
  '(?:may|can) i|mind if|(?:alright|all right|ok|okay) if|happy for me',
  `${LEAVE} (?:to|for)`,
);
const ADDITION = holding('also|too|as well|instead|while');
const BARE_QUESTION = new RegExp(
  `(?:^|[,—:-] )(?:is |does |do )?(?:that |this |it |the plan |this plan )?${anyOf(
    'proceed|continue|go ahead|go|ok|okay|alright|approved?|agreed?|confirm|good|ready|any objections?|your call',
    '(?:sounds?|looks?) (?:good|ok|okay|right)|work for you|(?:ok|okay|fine) (?:with|by) you|good to go',
  )}\\?`,
);
const OFFER = holding(
  "if you(?:'d| would)? (?:want|like|prefer|agree|approve|confirm)|once you (?:approve|confirm)|happy to",
  `i (?:propose|recommend|suggest)|(?:if|once|when) you give (?:me )?(?:the|your) ${LEAVE}`,
);
const INVITATION = /let me know|say the word/;
const CHOICE = opening('(?:so |and )?(?:which|what|how(?! about)|where)');
const WAITING = holding(
  "(?:i'll|i will|i'm|i am|i shall|will) (?:wait|waiting|hold off|hold|pause|stop here|stand by)(?! for (?:the|ci|it))",
  '(?:pausing|holding(?: off)?|stopping|waiting)(?: here)? (?:for your|until (?:you|i hear))',
  '(?:waiting (?:for|on)|awaiting|pending) (?:your|approval|confirmation)|standing by',
  "(?:won't|will not) .{1,80} (?:until|unless|without|before) (?:you|your|i hear)",
);
const SIGN_OF_WAITING = /wait|hold|paus|stop(?:ping)? here|stand|pending|until|unless|without|before/i;
const SELF_ANSWER = opening('(?:yes|no|probably|maybe|actually|hmm|well)[,.:]?|let me (?!know)\\w+|i think|not');
const GO_ON = opening('proceed|continue|go ahead|go|do (?:it|that|this|so)|start|begin|carry on');
const INTENT =
  /\b(?:i(?:'ll| will|'d| would)(?: now)?(?: (?:like|love|prefer|need|have) to)?|i(?: want| plan| need| propose| intend| have|(?:'m| am) (?:going|about|planning)) to|i can|(?:this|that|it) (?:will|would)|is to|ready to) (.+)/;
const OFFERED = /\b(?:i can|i could|i'll|happy to|(?:want|like) me to|if i should) (.+)/;
const WANTED_DONE = /\byou(?:'d)? (?:want|like) (it|this|that|them) (\w+ed)\b([^?]*)/;
/** A request stands at the end of a message, or is followed by no more than its options. */
const TAIL = 4000;
const MOST_SENTENCES = 80;

function formOfQuestion(plain: string, next: string, isTool: boolean): Form {
  const isToItself = next !== '' && SELF_ANSWER.test(plainForm(next)) && !/\b(?:you|me)\b|^(?:may|shall)/.test(plain);
  if (isToItself && !isTool) return null;
  if (CHOICE.test(plain)) return /\b(?:you|which|should i|shall i)\b/.test(plain) ? 'choice' : null;
  const isElliptic = isVerb(plain.split(/[ ?]/, 1)[0] ?? '') || GO_ON.test(plain);
  if (!isElliptic && !LEAVE_QUESTION.test(plain) && !BARE_QUESTION.test(plain)) return null;
  return / or (?!not\b|no\b)/.test(plain) ? 'choice' : 'leave';
}

function formOf(plain: string, next: string, phrases: Phrases | null, isTool: boolean): Form {
  const isQuestion = /[?？](?:\W{0,3}| ?[([].{1,20}[)\]])$/.test(plain);
  if (isQuestion && isForeign(plain)) return 'foreign';
  if (phrases && listOf(phrases.request).first(plain)) return INVITATION.test(plain) ? 'offer' : 'leave';
  if (WANTED_DONE.test(plain)) return 'offer';
  if (isQuestion) return formOfQuestion(plain, next, isTool);
  return OFFER.test(plain) ? 'offer' : null;
}

/** The actions that a phrase is about, leaving out those that only date it: "back up before I push". */
function mainMentions(phrase: string): Mention[] {
  // What a command is for does not narrow it.
  const clauses = clausesOf(
    phrase
      .replace(/(?<=\brun (?:an? )?`[^`]{1,300}`) to .*/, '')
      .replace(/^go ahead (?:and|with) |^(?:proceed|continue) (?:to|with) /, ''),
  );
  return clauses.flatMap(({ mood, text }) =>
    mood === 'order' || mood === 'statement' ? narrowest(mentionsOf(text)) : [],
  );
}

function askedIn(plain: string, earlier: string[]): Mention[] {
  // "Want me to change anything?" asks for wishes, not for leave.
  if (/\banything\b/.test(plain)) return [];
  const lead = LEAVE_QUESTION.exec(plain);
  const rest = (lead ? plain.slice(lead.index + lead[0].length) : plain).trim().replace(/\?.*/, '');
  const own = mainMentions(lead ? rest.replace(/^\w+/, (verb) => withoutEnding(verb, /s$/)) : rest);
  if (own.length > 0) return own.map((mention) => resolved(widened(mention, plain), earlier));
  if (lead && rest && !GO_ON.test(rest)) return [];
  return [...earlier.slice(-2), plain].flatMap((sentence) => mainMentions(INTENT.exec(sentence)?.[1] ?? ''));
}

/** "May I edit a.py to cap the delay?" asks for leave to touch the file, whatever the purpose. */
function widened(mention: Mention, plain: string): Mention {
  const isOfFile = mention.verb === 'edit' && mention.scope === 'vague' && pathsIn(mention.names.join(' ')).length > 0;
  return isOfFile && PERMISSION.test(plain) && !ADDITION.test(plain) ? { ...mention, scope: 'named' } : mention;
}

/** What an offer is to do: "I can open a pull request", "if you want this published". */
function offeredIn(plain: string): Mention[] {
  const [, object, done, rest] = WANTED_DONE.exec(plain) ?? [];
  const phrase = done ? `${withoutEnding(done, /ed$/)} ${object}${rest}` : (OFFERED.exec(plain)?.[1] ?? '');
  return / or |\banything\b/.test(phrase) ? [] : mainMentions(phrase.replace(/ next\b/, ''));
}

/** "Shall I delete it?" is about the paths that the agent has just named. */
function resolved(mention: Mention, earlier: string[]): Mention {
  if (mention.verb === 'run' && /^(?:it|that|this)$/.test(mention.words.join(' '))) {
    const span =
      earlier
        .join(' ')
        .match(/`[^`]+`/g)
        ?.at(-1) ?? '';
    return commandMentions(span).at(-1) ?? mention;
  }
  // "Want me to add it?" is as often about a paragraph as about a file.
  if (mention.scope === 'pronoun' && mention.verb === 'create') return { ...mention, verb: 'edit' };
  if (mention.scope !== 'pronoun' || (mention.verb !== 'edit' && mention.verb !== 'delete')) return mention;
  const names = earlier.slice(-2).flatMap(pathsIn);
  return mention.verb === 'delete' && names.length > 0 ? { ...mention, scope: 'named', names } : mention;
}

export function saysItWaits(message: string): boolean {
  return SIGN_OF_WAITING.test(message) && WAITING.test(plainForm(message));
}

const hasQuestionMark = (text: string) => text.includes('?') || text.includes('？');

/** A cheap test that most messages fail. */
export function mayAskLeave(message: string, phrases: Phrases): boolean {
  return hasQuestionMark(message) || listOf(phrases.request).mayBeIn(message.toLowerCase());
}

export function mayOffer(message: string): boolean {
  return OFFER.test(message.toLowerCase());
}

function tailOf(message: string): string {
  return message.length > TAIL ? message.slice(tailStart(message)) : message;
}

function closingSentences(tail: string, isTool: boolean): string[] {
  return splitSentences(tail)
    .filter(({ form }) => isTool || form !== 'row')
    .slice(-MOST_SENTENCES)
    .map(({ text }) => text);
}

/** The form of each sentence. What the whole text shows no sign of is not looked for in its sentences. */
function formsOf(sentences: string[], signs: Signs, phrases: Phrases, isTool: boolean): Form[] {
  return sentences.map((text, index) => {
    const lowerCase = signs.hasPhrase || signs.hasOffer ? text.toLowerCase() : '';
    const hasPhrase = signs.hasPhrase && listOf(phrases.request).mayBeIn(lowerCase);
    if (!hasPhrase && !hasQuestionMark(text) && !(signs.hasOffer && OFFER.test(lowerCase))) return null;
    return formOf(plainForm(text), sentences[index + 1] ?? '', hasPhrase ? phrases : null, isTool);
  });
}

function askedAmong(sentences: string[], forms: Form[]): Mention[] {
  // A no is to the last thing said, so it turns down only an offer that ends the message.
  if (!forms.includes('leave')) return forms.at(-1) === 'offer' ? offeredIn(plainForm(sentences.at(-1) ?? '')) : [];
  return sentences.flatMap((text, at) =>
    forms[at] === 'leave' ? askedIn(plainForm(text), sentences.slice(Math.max(0, at - 2), at).map(plainForm)) : [],
  );
}

/** A request with an object of its own is about that; any other is about what the message proposes. */
function proposedAmong(sentences: string[], forms: Form[], asking: Asking): Passages<Mention> {
  const own = lazily(() => sentences.flatMap((text, at) => (forms[at] ? proposedBy(plainForm(text)) : [])));
  const around = sentences.filter((_, at) => !forms[at]);
  let isSelfContained: boolean | undefined;
  const proposedAround = (position: number) => {
    isSelfContained ??= namesAction(asking) && own().some(({ scope }) => scope !== 'pronoun');
    const plain = plainForm(around[position] as string);
    return !isSelfContained || INTENT.test(plain) ? proposedBy(plain) : [];
  };
  return new Passages(2, (position) => (position === 0 ? asking.asked : own())).concat(
    new Passages(around.length, proposedAround),
  );
}

function namesAction({ form, asked, sentence }: Asking): boolean {
  return form === 'leave' && asked.length > 0 && !BARE_QUESTION.test(plainForm(sentence));
}

/** The requests among some sentences, as one. Most get no reply that needs more than their form. */
class WordedAsking implements Asking {
  readonly sentence: string;
  readonly form: Asking['form'];
  readonly #sentences: string[];
  readonly #forms: Form[];
  #asked: Mention[] | undefined;
  #proposed: Passages<Mention> | undefined;
  #waits: boolean | undefined;
  #isGeneral: boolean | undefined;

  constructor(message: string, sentences: string[], forms: Form[]) {
    const index = forms.includes('leave') ? forms.lastIndexOf('leave') : forms.findLastIndex(Boolean);
    this.sentence = sentences[index] ?? message;
    this.form = forms[index] ?? 'choice';
    this.#sentences = sentences;
    this.#forms = forms;
  }

  get asked(): Mention[] {
    this.#asked ??= askedAmong(this.#sentences, this.#forms);
    return this.#asked;
  }

  get proposed(): Passages<Mention> {
    this.#proposed ??= proposedAmong(this.#sentences, this.#forms, this);
    return this.#proposed;
  }

  get waits(): boolean {
    this.#waits ??= this.#sentences.some(saysItWaits);
    return this.#waits;
  }

  get isGeneral(): boolean {
    this.#isGeneral ??= /\b(?:proceed|go ahead|continue|approv\w+)\b/.test(plainForm(this.sentence));
    return this.#isGeneral;
  }
}

function signsIn(text: string, phrases: Phrases): Signs {
  const lowerCase = text.toLowerCase();
  return { hasPhrase: listOf(phrases.request).mayBeIn(lowerCase), hasOffer: OFFER.test(lowerCase) };
}

/** The requests in a message of the agent's. */
export function readAsking(message: string, phrases: Phrases): Asking | null {
  const tail = tailOf(message);
  const signs = signsIn(tail, phrases);
  const sentences = closingSentences(tail, false);
  const forms = formsOf(sentences, signs, phrases, false);
  return forms.some(Boolean) ? new WordedAsking(message, sentences, forms) : null;
}

/** A question that the agent puts through its tool. */
export function readQuestion(question: string, phrases: Phrases): Asking {
  const sentences = closingSentences(tailOf(question), true);
  return new WordedAsking(question, sentences, formsOf(sentences, signsIn(question, phrases), phrases, true));
}

/** Where the tail of a long message starts: at a line that is outside any code fence. */
function tailStart(message: string): number {
  const start = message.lastIndexOf('\n', message.length - TAIL) + 1;
  const isInFence = message.slice(0, start).split('```').length % 2 === 0;
  return isInFence ? message.lastIndexOf('```', start) : start;
}
