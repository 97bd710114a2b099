import { append } from '../../../input/group.ts';
import { folderOfWildcard, hasWildcard, matches } from './keys.ts';
import { foldersAbove } from './paths.ts';

/** Which files name each key. */
export class KeyIndex {
  readonly #namers = new Map<string, string[]>();
  readonly #wildcardsIn = new Map<string, string[]>();

  constructor(files: readonly string[], keysIn: (file: string) => Iterable<string>) {
    for (const file of files) for (const key of new Set(keysIn(file))) append(this.#namers, key, file);
    for (const key of this.#namers.keys()) if (hasWildcard(key)) append(this.#wildcardsIn, folderOfWildcard(key), key);
  }

  /** The keys here that one of a file's own keys meets. */
  meeting(own: readonly string[]): string[] {
    return own.flatMap((key) => [
      ...(this.#namers.has(key) ? [key] : []),
      ...foldersAbove(key).flatMap((folder) => this.#wildcardsIn.get(folder)?.filter((one) => matches(one, key)) ?? []),
    ]);
  }

  namersOf(key: string): readonly string[] {
    return this.#namers.get(key) ?? [];
  }
}
