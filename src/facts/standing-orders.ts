import type { HumanTurn } from './facts.ts';
import { hasCue } from './wording/cues.ts';

/** What people have said of failures so far. It is asked in session order, and reads only the turns that can matter. */
export class StandingOrders {
  readonly #turns: HumanTurn[];
  /** How many turns lie behind, and how many of those each answer has taken in. */
  #passed = 0;
  #readForOrder = 0;
  #readForLeave = 0;
  #isOrdered = false;
  #mayGiveLeave = false;

  constructor(turns: HumanTurn[]) {
    this.#turns = turns;
  }

  /** Moves on to a position, and returns the latest turn before it. */
  moveTo(index: number): HumanTurn | undefined {
    while ((this.#turns[this.#passed]?.at.index ?? Infinity) < index) this.#passed++;
    return this.#turns[this.#passed - 1];
  }

  /** A person's latest request orders failures fixed. */
  ordersFixes(): boolean {
    const unread = this.#turns.slice(this.#readForOrder, this.#passed);
    this.#readForOrder = this.#passed;
    for (const { at, via } of unread.reverse()) {
      const isOrder = hasCue(at, 'orders_fixes');
      const isNewRequest = via === 'prompt' && !hasCue(at, 'short');
      if (!isOrder && !isNewRequest && !hasCue(at, 'wants_asking')) continue;
      this.#isOrdered = isOrder && !hasCue(at, 'wants_asking');
      break;
    }
    return this.#isOrdered;
  }

  /** Someone has used words that blanket leave is given in. */
  mayGiveLeave(): boolean {
    const unread = this.#turns.slice(this.#readForLeave, this.#passed);
    this.#readForLeave = this.#passed;
    this.#mayGiveLeave ||= unread.some(({ at }) => hasCue(at, 'may_give_leave'));
    return this.#mayGiveLeave;
  }
}
