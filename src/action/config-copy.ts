import { loadConfig } from '../config/load.ts';
import type { ConfigSource } from '../config/source.ts';
import { ApiError } from '../github/failure.ts';
import { type Diagnostic, InputError } from '../input/diagnostic.ts';

/** The config as one commit has it. */
export interface ConfigCopy {
  source: ConfigSource;
  exists: boolean;
  /** The config file and the files that it refers to, as far as it could be loaded. */
  paths: Set<string>;
  problems: Diagnostic[];
}

/** Validates a copy. A request that fails is thrown, so that an outage is never taken for a broken config. */
export async function inspectCopy(source: ConfigSource, path: string): Promise<ConfigCopy> {
  const copy: ConfigCopy = { source, exists: (await source.read(path)) !== null, paths: new Set([path]), problems: [] };
  if (!copy.exists) return copy;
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

/** Those of the paths whose text is not the same in both sources. */
export async function differing(paths: Iterable<string>, one: ConfigSource, other: ConfigSource): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    if ((await one.read(path)) !== (await other.read(path))) found.push(path);
  }
  return found;
}
