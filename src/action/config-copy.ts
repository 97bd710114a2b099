import { loadConfig } from '../config/load.ts';
import type { ConfigSource } from '../config/source.ts';
import { ApiError } from '../github/failure.ts';
import { type Diagnostic, InputError } from '../input/diagnostic.ts';

/** The config as one commit has it. */
export interface ConfigCopy {
  source: ConfigSource;
  /** Null if the commit has no config. */
  path: string | null;
  /** The config file and the files that it refers to, as far as it could be loaded. */
  paths: Set<string>;
  problems: Diagnostic[];
}

/** Validates a copy. A request that fails is thrown, so that an outage is never taken for a broken config. */
export async function inspectCopy(source: ConfigSource, candidates: string[]): Promise<ConfigCopy> {
  const path = await firstPresent(source, candidates);
  const copy: ConfigCopy = { source, path, paths: new Set(), problems: [] };
  if (path === null) return copy;
  copy.paths.add(path);
  const outages: ApiError[] = [];
  const noteOutage = (error: unknown): never => {
    if (error instanceof ApiError) outages.push(error);
    throw error;
  };
  const watched: ConfigSource = {
    async read(file) {
      const text = await source.read(file).catch(noteOutage);
      copy.paths.add(file);
      return text;
    },
    find: (glob) => source.find(glob).catch(noteOutage),
  };
  try {
    await loadConfig({ source: watched, path });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    copy.problems = error.diagnostics;
  }
  if (outages.length > 0) throw outages[0];
  return copy;
}

export async function firstPresent(source: ConfigSource, candidates: string[]): Promise<string | null> {
  for (const path of candidates) {
    if ((await source.read(path)) !== null) return path;
  }
  return null;
}

/** Those of the paths whose text is not the same in both sources. */
export async function differing(paths: Iterable<string>, one: ConfigSource, other: ConfigSource): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    if ((await one.read(path)) !== (await other.read(path))) found.push(path);
  }
  return found;
}
