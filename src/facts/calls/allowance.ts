import { InputError } from '../../input/diagnostic.ts';
import { CALLS_TO_AN_ALLOWANCE, SESSION_ALLOWANCE } from '../../input/limits.ts';
import type { Place } from '../../session/session.ts';

type Measure = keyof typeof SESSION_ALLOWANCE;

const NOUNS: Record<Measure, string> = {
  commands: 'shell commands, with loops and functions followed',
  expanded: 'characters that variables, loops and nested scripts add',
  posted: 'posted characters',
};

/** A short line can stand for thousands of commands, or post a long file again, so a session's size does not bound it. */
export class Allowance {
  readonly #shares: number;
  readonly #spent: Record<Measure, number> = { commands: 0, expanded: 0, posted: 0 };

  constructor(calls: number) {
    this.#shares = Math.ceil(calls / CALLS_TO_AN_ALLOWANCE);
  }

  spend(measure: Measure, amount: number, { file, line }: Place): void {
    const limit = SESSION_ALLOWANCE[measure] * this.#shares;
    this.#spent[measure] += amount;
    if (this.#spent[measure] <= limit) return;
    const message = `Here the session passes its limit of ${limit} ${NOUNS[measure]}. Have the agent work in shorter sessions.`;
    throw new InputError(message, { file, line: line ?? undefined });
  }
}
