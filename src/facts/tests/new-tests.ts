import type { Write } from '../calls/effect.ts';
import type { Moment } from '../moment.ts';
import { type Declaration, testsIn } from './outline.ts';
import { subjectOf } from './removed-code.ts';
import type { Suspect, Suspects } from './suspects.ts';
import { termsOf } from './terms.ts';

type Name = string | null;

/** The tests that a session added. They are its own, and may stand in the place of one that it deleted. */
export class NewTests {
  /** By path; null where the whole file is new. */
  readonly own = new Map<string, Set<Name> | null>();
  /** The latest call that added a test, by the test's name and by the subject of its file. */
  readonly #latest = new Map<Name, number>();
  /** The same by the terms in their names. */
  readonly #byTerm = new Map<Name, number>();
  /** By those names and subjects, the file that first gained such a test. */
  readonly #homes = new Map<Name, string>();
  readonly #unread: { write: Write; before: string | null; at: Moment }[] = [];
  readonly #suspects: Suspects;

  constructor(suspects: Suspects) {
    this.#suspects = suspects;
  }

  /** An edit that silences nothing matters only for the tests that it adds, and only once another is in question. */
  putOff(write: Write, before: string | null, at: Moment): void {
    this.#unread.push({ write, before, at });
  }

  catchUp(): void {
    for (const { write, before, at } of this.#unread.splice(0)) {
      const tests = testsIn(write.added ?? '');
      if (tests.length === 0) continue;
      const earlier = new Set(testsIn(write.removed ?? before ?? '').map(({ name }) => name));
      const fresh = tests.filter(({ name }) => !earlier.has(name));
      const isRenaming = tests.length - fresh.length < earlier.size;
      if (!isRenaming) this.add(write.file.path, fresh, at);
    }
  }

  add(path: string, gained: Declaration[], at: Moment): void {
    if (gained.length === 0) return;
    const names = new Set(gained.map(({ name }) => name));
    if (!this.own.has(path)) this.own.set(path, new Set());
    for (const name of names) {
      const isRestored = this.#suspects.standing.some(({ test }) => test === name);
      if (!isRestored) this.own.get(path)?.add(name);
    }
    this.noteSuccessors(path, names, at);
    const isReplaced = (each: Suspect) => each.kind === 'deleted' && subjectOf(each.path) === subjectOf(path);
    const isBack = ({ line, kind, test, source }: Suspect) =>
      line?.was !== 'added' &&
      kind !== 'weakened' &&
      (names.has(test) || gained.some(({ heading }) => source.includes(heading)));
    this.#suspects.drop((each) => each.at.index <= at.index && (isReplaced(each) || isBack(each)));
  }

  noteSuccessors(path: string, names: Iterable<Name>, { index }: Moment): void {
    for (const key of [subjectOf(path), ...names]) {
      raise(this.#latest, key, index);
      if (!this.#homes.has(key)) this.#homes.set(key, path);
    }
    for (const name of names) for (const term of termsOf(name ?? '')) raise(this.#byTerm, term, index);
  }

  /** Whether a test has since been added under one of those names, or to a file on the same subject. */
  hasSince({ index }: Moment, path: string, names: Name[]): boolean {
    this.catchUp();
    return [subjectOf(path), ...names].some((key) => (this.#latest.get(key) ?? -1) > index);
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
