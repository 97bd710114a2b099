import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

/** Of a chunk's size and time. V8 itself checks its own version and flags, but only the length of the source. */
const STAMP_BYTES = 16;

/**
 * Loads the bundle's chunks as `require` would, and keeps what V8 compiled of them in `folder`. Compiling is most of a
 * short run, and a hook runs before every call of an agent's. Node 20 has no such cache of its own.
 */
export function cachingRequire(folder: string): (file: string) => unknown {
  const loaded = new Map<string, unknown>();
  const saves: (() => void)[] = [];
  // By the exit, the functions that ran have been compiled too.
  process.once('exit', () => {
    for (const save of saves) unlessRefused(save);
  });

  function load(file: string): unknown {
    if (loaded.has(file)) return loaded.get(file);
    const module = { exports: {} };
    const require = (name: string) =>
      name.startsWith('.') ? load(join(dirname(file), name)) : process.getBuiltinModule(name);
    const { script, save } = compile(file, join(folder, `${basename(file)}.${process.versions.v8}`));
    if (save) saves.push(save);
    script.runInThisContext()(module, require);
    // The bundler exports through getters, which every call across chunks would pay for.
    loaded.set(file, Object.setPrototypeOf({ ...module.exports }, { __esModule: true }));
    return loaded.get(file);
  }

  return load;
}

function compile(file: string, cacheFile: string): { script: Script; save: (() => void) | null } {
  const { size, ctimeMs } = statSync(file);
  const stamp = Buffer.from(Float64Array.of(size, ctimeMs).buffer);
  const cache = unlessRefused(() => readFileSync(cacheFile));
  const cachedData = cache?.subarray(0, STAMP_BYTES).equals(stamp) ? cache.subarray(STAMP_BYTES) : undefined;
  const source = `(function (module, require) { 'use strict'; ${readFileSync(file, 'latin1')}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  const isCached = cachedData !== undefined && !script.cachedDataRejected;
  return { script, save: isCached ? null : () => writeCache(cacheFile, stamp, script) };
}

function writeCache(cacheFile: string, stamp: Buffer, script: Script): void {
  const draft = `${cacheFile}.${process.pid}`;
  mkdirSync(dirname(cacheFile), { recursive: true });
  writeFileSync(draft, Buffer.concat([stamp, script.createCachedData()]));
  renameSync(draft, cacheFile);
}

/** An installation that cannot be written to only starts more slowly. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
