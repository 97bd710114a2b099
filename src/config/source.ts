/** Where a config and the files that it refers to come from: a folder on disk, or a branch on GitHub. */
export interface ConfigSource {
  /** The file's text; null only if there is no such file. Any other failure throws an `InputError`. */
  read(path: string): Promise<string | null>;
  /** The files that a path, folder or glob names, sorted. Paths are relative to the project's root. */
  find(glob: string): Promise<string[]>;
}
