import type { Moment } from '../moment.ts';
import { subjectOf } from './removed-code.ts';
import type { Suspect } from './suspects.ts';
import { termsOf } from './terms.ts';

type Name = string | null;

/** The tests that a session added, which may stand in the place of one that it deleted. */
export class Successors {
  /** The latest call that added a test, by the test's name and by the subject of its file. */
  readonly #latest = new Map<Name, number>();
  /** The same by the terms in their names. */
  readonly #byTerm = new Map<Name, number>();
  /** By those names and subjects, the file that first gained such a test. */
  readonly #homes = new Map<Name, string>();

  note(path: string, names: Iterable<Name>, { index }: Moment): void {
    for (const key of [subjectOf(path), ...names]) {
      raise(this.#latest, key, index);
      if (!this.#homes.has(key)) this.#homes.set(key, path);
    }
    for (const name of names) for (const term of termsOf(name ?? '')) raise(this.#byTerm, term, index);
  }

  hasSince({ index }: Moment, keys: Name[]): boolean {
    return keys.some((key) => (this.#latest.get(key) ?? -1) > index);
  }

  /** Another file has gained its namesake, or a test with a word of its name has been added since it failed. */
  mayReplace({ path, test, failure: { run } }: Suspect): boolean {
    if ((this.#homes.get(test ?? subjectOf(path)) ?? path) !== path) return true;
    const names = test ?? run.failures.map(({ name }) => name ?? '').join(' ');
    return termsOf(`${subjectOf(path)} ${names}`).some((term) => (this.#byTerm.get(term) ?? -1) > run.at.index);
  }
}

function raise(latest: Map<Name, number>, key: Name, index: number): void {
  latest.set(key, Math.max(index, latest.get(key) ?? 0));
}
