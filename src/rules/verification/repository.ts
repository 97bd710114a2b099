import { posix } from 'node:path';
import type { ChangeFacts } from '../../facts/changes/change-facts.ts';
import { groupBy } from '../../input/group.ts';
import { globPattern } from '../../input/pattern.ts';

const GLOB = /[*?[{]/;

/** The files that can be seen: all of them with a checkout, else only those that the change lists. */
export class Repository {
  readonly #facts: ChangeFacts;
  readonly #changed: Set<string>;
  readonly #removed: Set<string>;
  readonly #paths: string[];
  #byName?: Map<string, string[]>;

  constructor(facts: ChangeFacts) {
    const changes = facts.files.flatMap(({ changed }) => changed ?? []);
    this.#facts = facts;
    this.#changed = new Set(changes.filter(({ change }) => change !== 'removed').map(({ path }) => path));
    this.#paths = [...(facts.diff.tree?.paths ?? this.#changed)];
    this.#removed = new Set(
      changes.flatMap(({ change, path, previousPath }) => (change === 'removed' ? path : (previousPath ?? []))),
    );
  }

  /** The files that a path, folder or glob names, the changed ones first. Null where that cannot be told. */
  find(written: string): string[] | null {
    const { tree } = this.#facts.diff;
    const path = posix.normalize(written.replaceAll('\\', '/')).replace(/^\/|\/$/g, '');
    // Before it is tried as a glob, since routes have names such as `[id].tsx`.
    if (this.#changed.has(path) || tree?.paths.has(path)) return [path];
    if (this.#removed.has(path)) return [];
    const found = this.#matching(path).sort((a, b) => Number(this.isChanged(b)) - Number(this.isChanged(a)));
    return found.length > 0 || tree ? found : null;
  }

  isChanged(path: string): boolean {
    return this.#changed.has(path);
  }

  textOf(path: string): string | null {
    return this.#facts.source.textOf(path);
  }

  /** As in every glob of the config, a name with no slash is sought in any folder. */
  #matching(path: string): string[] {
    this.#byName ??= groupBy(this.#paths, (each) => posix.basename(each));
    const namesakes = this.#byName.get(path);
    if (namesakes) return namesakes;
    const [folder, glob] = [`${path}/`, GLOB.test(path) ? globPattern([path]) : null];
    return this.#paths.filter((each) => each.startsWith(folder) || glob?.test(each));
  }
}
