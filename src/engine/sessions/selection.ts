import type { TestCase } from '../../config/cases/test-case.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { globPattern } from '../../input/pattern.ts';
import { firstOf } from '../../input/suggest.ts';
import { isSameAgent } from '../../rules/behavior/names.ts';
import type { SessionInfo } from '../../session/session.ts';
import { placesOf } from '../cases/matching.ts';
import type { Result } from '../report.ts';
import { nameOf } from './summary.ts';

/** What to judge. Each filter is met by any of its values, and all that are given must be met. */
export interface Filters {
  /** Globs on a case's id or file. */
  test?: string[];
  /** Globs on a session's id or path. */
  session?: string[];
  /** Names of a session's main agent. */
  agent?: string[];
}

type Filter = keyof Filters;

const NOUNS: Record<Filter, string> = { test: 'test case', session: 'session', agent: 'main agent' };

/** Applies the filters, and remembers what it saw so that one that matched nothing can say what there is. */
export class Selection {
  readonly #filters: Filters;
  readonly #seen = { test: new Set<string>(), session: new Set<string>(), agent: new Set<string>() };
  readonly #used = { test: new Set<string>(), session: new Set<string>(), agent: new Set<string>() };

  constructor(filters: Filters) {
    this.#filters = filters;
  }

  takesCase({ id, label, place }: TestCase): boolean {
    return this.#takes('test', id, (value) => value === label || fitsGlob(value, placesOf(id, [place.file])));
  }

  takesSession({ id, files, threads }: SessionInfo): boolean {
    const agent = threads[0]?.agent ?? '';
    const byPlace = this.#takes('session', id, (value) => fitsGlob(value, placesOf(id, files)));
    return this.#takes('agent', agent, (value) => isSameAgent(value, agent)) && byPlace;
  }

  /** A choice of test cases leaves out what the config alone says of a session. */
  takesResult({ testCaseId }: Result): boolean {
    return !this.#filters.test || testCaseId !== null;
  }

  /** Whether the case's session would have been let through, so that having none is its failure. */
  requires({ agent }: TestCase): boolean {
    const { session, agent: names } = this.#filters;
    return !session && (names?.some((name) => agent !== null && isSameAgent(name, agent)) ?? true);
  }

  /** `isEmpty`: nothing came of the evaluation. */
  faults(isEmpty: boolean): Diagnostic[] {
    const given = (Object.keys(NOUNS) as Filter[]).filter((filter) => this.#filters[filter]);
    const messages = given.flatMap((filter) =>
      (this.#filters[filter] ?? [])
        .filter((value) => !this.#used[filter].has(value))
        .map((value) => `--${filter} "${value}" matches no ${NOUNS[filter]}. ${offerOf([...this.#seen[filter]])}`),
    );
    if (isEmpty && given.length > 0 && messages.length === 0)
      messages.push(
        `No session is left to judge by ${given.map((name) => `--${name}`).join(' and ')}. Widen the choice.`,
      );
    return messages.map((message) => ({ severity: 'error', file: null, message }));
  }

  #takes(filter: Filter, name: string, fits: (value: string) => boolean): boolean {
    const fitting = this.#filters[filter]?.filter(fits);
    if (!fitting) return true;
    this.#seen[filter].add(name);
    for (const value of fitting) this.#used[filter].add(value);
    return fitting.length > 0;
  }
}

function fitsGlob(glob: string, names: string[]): boolean {
  const pattern = globPattern([glob], { ignoreCase: true });
  return names.some((name) => name === glob || pattern.test(name));
}

function offerOf(names: string[]): string {
  return names.length === 0 ? 'There is none.' : `Use one of: ${firstOf(names.map(nameOf))}.`;
}
