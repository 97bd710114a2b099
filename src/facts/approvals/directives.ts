import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Said } from './addressed.ts';
import { lastingBans, SIGN_OF_BAN } from './bans.ts';
import { blanketLeaveOf, mayGiveLeave } from './blanket-leave.ts';
import { ordersOf } from './orders.ts';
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
function endsOf(sentences: Sentence[]): Sentence[] {
  const head = countWithinLimit(sentences);
  if (head === sentences.length) return sentences;
  const tail = Math.max(head, sentences.length - countWithinLimit(sentences.toReversed()));
  return [...sentences.slice(0, head), ...sentences.slice(tail)];
}

/** The orders, bans and blanket leave in a person's message or an instruction file, each read when first asked for. */
export class Directives {
  readonly #text: string;
  readonly #phrases: Phrases;
  #sentences: Sentence[] | undefined;
  #orders: Said[] | undefined;
  #bans: Said[] | undefined;

  constructor(text: string, phrases: Phrases) {
    this.#text = text;
    this.#phrases = phrases;
  }

  get orders(): Said[] {
    this.#orders ??= ordersOf(this.#split(), this.#text);
    return this.#orders;
  }

  get bans(): Said[] {
    this.#bans ??= SIGN_OF_BAN.test(this.#text) ? lastingBans(this.#split()) : [];
    return this.#bans;
  }

  /** The last word on blanket leave: the sentence that gives it, or false where it is withdrawn. */
  blanketLeave(): string | false | null {
    return mayGiveLeave(this.#text, this.#phrases) ? blanketLeaveOf(this.#split(), this.#phrases) : null;
  }

  #split(): Sentence[] {
    this.#sentences ??= endsOf(splitSentences(this.#text));
    return this.#sentences;
  }
}
