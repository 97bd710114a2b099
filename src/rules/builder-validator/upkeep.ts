import type { CallFact } from '../../facts/calls/call.ts';
import type { Delete, Effect, FileRef } from '../../facts/calls/effect.ts';
import { isLocalEnvFile } from '../../facts/secrets/places.ts';
import { sweeps } from '../../facts/tests/wildcards.ts';
import { joinPath } from '../../shell/paths.ts';

export interface Deed {
  effect: Effect;
  /** Null where a command rewrites files that it does not name. */
  path: string | null;
  /** It deletes a file that a check may have left. */
  mayBeOutput?: boolean;
}

/** A package or a trial database in the project's root. */
const BY_PRODUCT = /^(?:[^/]+\.(?:tgz|whl|gem)|te(?:st|mp)[^/]*\.(?:db|sqlite3?))$/;
const OUTPUT_OPTION = / --?(?:o|out\w*|\w+profile|junit-?xml)[= ](\S+)/g;
/** Bounds the work of telling what a wildcard or a folder holds. */
const MOST_WRITTEN = 1000;

/** What it takes for validators to run their checks: copying an env file into place, and clearing up afterwards. */
export class Upkeep {
  /** What anyone has written so far. */
  readonly #written: ReadonlyMap<string, FileRef>;
  /** The files that a command was told to leave its output in, as by `go build -o app`. */
  readonly #outputs = new Set<string>();
  /** The files that validators made. */
  readonly #trials = new Set<string>();

  constructor(written: ReadonlyMap<string, FileRef>) {
    this.#written = written;
  }

  /** The deeds of a validator's call that are more than that. */
  sift({ commands }: CallFact, deeds: Deed[]): Deed[] {
    for (const { text, directory } of commands)
      for (const [, path = ''] of text.matchAll(OUTPUT_OPTION)) this.#outputs.add(joinPath(directory, path));
    return deeds.flatMap((deed) => {
      const { effect } = deed;
      if (effect.kind === 'delete') return this.#deleted(effect);
      if (effect.kind !== 'write' || !effect.created) return deed;
      this.#trials.add(effect.file.path);
      return effect.command?.program === 'cp' && isLocalEnvFile(effect.file) ? [] : deed;
    });
  }

  #deleted(effect: Delete): Deed[] {
    const { path, role, own } = effect.file;
    if (this.#written.has(path) || effect.movedTo) return [{ effect, path }];
    if (role !== 'source' && role !== 'test' && (this.#outputs.has(path) || BY_PRODUCT.test(path))) return [];
    const isMany = path.includes('*') || (own && effect.recursive);
    if (isMany && this.#written.size <= MOST_WRITTEN) {
      const swept = [...this.#written.keys()].filter((each) => sweeps(effect, each));
      const isOfTrials = (swept.length > 0 || !path.includes('*')) && swept.every((each) => this.#trials.has(each));
      if (isOfTrials) return swept.map((each) => ({ effect, path: each }));
    }
    return [{ effect, path, mayBeOutput: role === 'other' && !effect.recursive && !isMany }];
  }
}
