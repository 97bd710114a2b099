import { InputError } from './diagnostic.ts';
import { PER_GIGABYTE_OF_HEAP } from './limits.ts';

type Measure = keyof typeof PER_GIGABYTE_OF_HEAP;

const SHORTEN = 'Have the agent work in shorter sessions';
const WORDING: Record<Measure, [noun: string, remedy: string]> = {
  events: ['prompts, messages and calls in one session', SHORTEN],
  steps: ['calls, shell commands, files and claims in one session', SHORTEN],
  findings: ['findings in one session', SHORTEN],
  reported: ['findings in one run', 'Judge the sessions in several runs'],
};

/** In gigabytes. A heap counts in whole units, which leaves out the young generation, and as one at the least. */
const UNIT = 0.25;

/** Refuses what would not fit in the heap, since V8 ends a process that fills it with no word on the cause. */
export class HeapBudget {
  readonly #measure: Measure;
  readonly #perGigabyte: number;
  #limit: number;
  #spent = 0;

  /** `share` is the part of the usual limit that this work has room for. */
  constructor(measure: Measure, share = 1) {
    this.#measure = measure;
    this.#perGigabyte = PER_GIGABYTE_OF_HEAP[measure] * share;
    this.#limit = this.#perGigabyte * UNIT;
  }

  spend(amount: number, file?: string): void {
    this.#spent += amount;
    if (this.#spent <= this.#limit) return;
    // Only now, since it loads a module.
    const heap = heapInGigabytes();
    this.#limit = this.#perGigabyte * heap;
    if (this.#spent <= this.#limit) return;
    const [noun, remedy] = WORDING[this.#measure];
    const message =
      `This is past the limit of ${this.#limit} ${noun}, for a heap of ${heap} GB. ` +
      `${remedy}, or raise --max-old-space-size in NODE_OPTIONS.`;
    throw new InputError(message, file ? { file } : undefined);
  }
}

function heapInGigabytes(): number {
  const bytes = process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
  return Math.max(1, Math.floor(bytes / 2 ** 30 / UNIT)) * UNIT;
}
