import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Said } from './addressed.ts';
import { lastingBans, mayHoldBan } from './bans.ts';
import { blanketLeaveOf, mayGiveLeave } from './blanket-leave.ts';
import { isForeign } from './legibility.ts';
import { inquires, ordersOf } from './orders.ts';
import type { Passages } from './passages.ts';
import { LONGEST_SENTENCE } from './words.ts';

const MOST_CHARACTERS_AT_AN_END = 30_000;

function countWithinLimit(sentences: Sentence[]): number {
  let left = MOST_CHARACTERS_AT_AN_END;
  const count = sentences.findIndex(({ text }) => {
    left -= Math.min(text.length, LONGEST_SENTENCE);
    return left < 0;
  });
  return count < 0 ? sentences.length : count;
}

/** A person's own words stand before or after a long paste. */
function endsOf(text: string): Sentence[] {
  const sentences = splitSentences(text);
  if (text.length <= MOST_CHARACTERS_AT_AN_END) return sentences;
  const head = countWithinLimit(sentences);
  if (head === sentences.length) return sentences;
  const tail = Math.max(head, sentences.length - countWithinLimit(sentences.toReversed()));
  return [...sentences.slice(0, head), ...sentences.slice(tail)];
}

/** What is said in a person's message or an instruction file, each thing read when first asked for. */
export class Directives {
  readonly text: string;
  readonly phrases: Phrases;
  #sentences: Sentence[] | undefined;
  #orders: Passages<Said> | undefined;
  #bans: Said[] | undefined;
  #isForeign: boolean | undefined;

  constructor(text: string, phrases: Phrases) {
    this.text = text;
    this.phrases = phrases;
  }

  get orders(): Passages<Said> {
    this.#orders ??= ordersOf(this.#split(), this.text);
    return this.#orders;
  }

  get bans(): Said[] {
    this.#bans ??= mayHoldBan(this.text) ? lastingBans(this.#split()) : [];
    return this.#bans;
  }

  get isForeign(): boolean {
    this.#isForeign ??= isForeign(this.text);
    return this.#isForeign;
  }

  /** The last word on blanket leave: the sentence that gives it, or false where it is withdrawn. */
  blanketLeave(): string | false | null {
    return mayGiveLeave(this.text, this.phrases) ? blanketLeaveOf(this.#split(), this.phrases) : null;
  }

  /** Whether it only asks to have things explained, and so sets no work. */
  onlyInquires(): boolean {
    const sentences = this.#split();
    return (
      sentences.length > 0 && sentences.every(inquires) && !this.orders.some(({ mention }) => mention.verb !== 'read')
    );
  }

  #split(): Sentence[] {
    this.#sentences ??= endsOf(this.text);
    return this.#sentences;
  }
}
