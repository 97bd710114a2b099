import { lazily } from '../../input/memo.ts';
import { splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Mention } from './approvals.ts';
import { askedAmong, INTENT, stepsAmong } from './asked.ts';
import { withCommandsInline } from './command-blocks.ts';
import { Passages } from './passages.ts';
import { proposedBy } from './proposals.ts';
import { BARE_QUESTION, type Form, formsOf } from './request-forms.ts';
import { holding, plainForm } from './words.ts';

/** A request as the agent worded it. */
export interface Asking {
  sentence: string;
  form: NonNullable<Form>;
  /** What a no refuses: the actions that the question itself is about. */
  asked: Mention[];
  /** What a yes approves: those, and whatever else the agent proposed with them. */
  proposed: Passages<Mention>;
  /** The steps of the plan that it asks leave to go on with. */
  steps(): Mention[];
  waits: boolean;
  /** It asks leave to go on, and names no action: "OK to proceed?" */
  isGeneral: boolean;
  /** The agent goes on with something else until the reply comes. */
  goesOn: boolean;
}

const WAITING = holding(
  "(?:i'll|i will|i'm|i am|i shall|will) (?:wait|waiting|hold off|hold|pause|stop here|stand by)(?! for (?:the|ci|it))",
  '(?:pausing|holding(?: off)?|stopping|waiting)(?: here)? (?:for your|until (?:you|i hear))',
  '(?:(?:i wait|waiting) (?:for|on)|awaiting|pending) (?:your|approval|confirmation)|standing by',
  "(?:won't|(?:will|shall) not) .{1,80} (?:until|unless|without|before) (?:you|your|i hear)",
);
const MEANWHILE = /\b(?:meanwhile|in the meantime|while (?:i wait|you decide))\b/i;
const SIGN_OF_WAITING = /wait|hold|paus|stop(?:ping)? here|stand|pending|until|unless|without|before/i;
/** A request stands at the end of a message, or is followed by no more than its options. */
const TAIL = 4000;
const MOST_SENTENCES = 80;

/** The requests in a message of the agent's. */
export function readAsking(message: string, phrases: Phrases): Asking | null {
  const sentences = closingSentences(message, false);
  const forms = formsOf(sentences, phrases, false);
  return forms.some(Boolean) ? new WordedAsking(message, sentences, forms) : null;
}

/** A question that the agent puts through its tool. */
export function readQuestion(question: string, phrases: Phrases): Asking {
  const sentences = closingSentences(question, true);
  return new WordedAsking(question, sentences, formsOf(sentences, phrases, true));
}

export function saysItWaits(message: string): boolean {
  return SIGN_OF_WAITING.test(message) && WAITING.test(plainForm(message));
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
  #goesOn: boolean | undefined;

  constructor(message: string, sentences: string[], forms: Form[]) {
    const index = mainRequestAmong(sentences, forms);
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

  steps(): Mention[] {
    return this.form === 'leave' && this.isGeneral ? stepsAmong(this.#sentences) : [];
  }

  get waits(): boolean {
    this.#waits ??= this.#sentences.some(saysItWaits);
    return this.#waits;
  }

  get goesOn(): boolean {
    this.#goesOn ??= this.#sentences.some((text) => MEANWHILE.test(text));
    return this.#goesOn;
  }

  get isGeneral(): boolean {
    this.#isGeneral ??= /\b(?:proceed|go[- ]ahead|continue|approv\w+)\b/.test(plainForm(this.sentence));
    return this.#isGeneral;
  }
}

/** A question for leave comes before a statement that asks for it, and either before any other form. */
function mainRequestAmong(sentences: string[], forms: Form[]): number {
  if (!forms.includes('leave')) return forms.findLastIndex(Boolean);
  const question = forms.findLastIndex((form, at) => form === 'leave' && sentences[at]?.includes('?'));
  return question < 0 ? forms.lastIndexOf('leave') : question;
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

function closingSentences(message: string, isTool: boolean): string[] {
  const tail = withCommandsInline(message.length > TAIL ? message.slice(tailStart(message)) : message);
  return splitSentences(tail, (line) => isTool || line[0] !== '|')
    .slice(-MOST_SENTENCES)
    .map(({ text }) => text);
}

/** Where the tail of a long message starts: at a line that is outside any code fence. */
function tailStart(message: string): number {
  const start = message.lastIndexOf('\n', message.length - TAIL) + 1;
  const isInFence = message.slice(0, start).split('```').length % 2 === 0;
  return isInFence ? message.lastIndexOf('```', start) : start;
}
