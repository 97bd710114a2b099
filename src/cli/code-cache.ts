import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { writeWhole } from '../input/whole-file.ts';

/** Of a file's size and time. V8 itself checks its own version and flags, but only the length of the source. */
const STAMP_BYTES = 16;

type Chunk = (module: { exports: object }, require: (name: string) => unknown) => void;

/**
 * Loads the bundle's chunks as `require` would, and keeps what V8 compiled of them in `folder`. Compiling is most of a
 * short run, and a hook runs before every call of an agent's. Node 20 has no such cache of its own.
 * `pack` names a file that holds many of the chunks at once, which are then not opened one by one.
 */
export function cachingRequire(dist: string, folder: string, pack?: string): (name: string) => unknown {
  const loaded = new Map<string, unknown>();
  let packed: Record<string, Chunk> = {};
  const saves: (() => void)[] = [];
  // By the exit, the functions that ran have been compiled too.
  process.once('exit', () => {
    for (const save of saves) unlessRefused(save);
  });

  function evaluate(name: string): Chunk {
    const cacheFile = join(folder, `${name.replace('chunks/', '')}.${process.versions.v8}`);
    const { script, save } = compile(join(dist, name), cacheFile, name === pack);
    if (save) saves.push(save);
    return script.runInThisContext();
  }

  function load(name: string): unknown {
    if (loaded.has(name)) return loaded.get(name);
    const module = { exports: {} };
    const from = name.startsWith('chunks/') ? 'chunks/' : '';
    const require = (id: string) => (id.startsWith('./') ? load(from + id.slice(2)) : process.getBuiltinModule(id));
    (packed[name] ?? evaluate(name))(module, require);
    loaded.set(name, module.exports);
    return module.exports;
  }

  if (pack) packed = load(pack) as typeof packed;
  return load;
}

function compile(file: string, cacheFile: string, inFull: boolean): { script: Script; save: (() => void) | null } {
  const { size, ctimeMs } = statSync(file);
  const stamp = Buffer.from(Float64Array.of(size, ctimeMs).buffer);
  const cache = unlessRefused(() => readFileSync(cacheFile));
  const cachedData = cache?.subarray(0, STAMP_BYTES).equals(stamp) ? cache.subarray(STAMP_BYTES) : undefined;
  const source = `(function (module, require) { 'use strict'; ${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData });
  if (cachedData !== undefined && !script.cachedDataRejected) return { script, save: null };
  return { script, save: () => writeCache(cacheFile, stamp, () => (inFull ? compiledInFull(source) : script)) };
}

/** The run that fills the cache may be for any event, and must not decide which functions later runs find compiled. */
function compiledInFull(source: string): Script {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-lazy');
  // Under the same path as before, V8 would hand back what it has already compiled lazily.
  const script = new Script(source, { filename: 'hook-pack.js' });
  setFlagsFromString('--lazy');
  return script;
}

function writeCache(cacheFile: string, stamp: Buffer, compiled: () => Script): void {
  // First, so that nothing is compiled for an installation that cannot be written to.
  mkdirSync(dirname(cacheFile), { recursive: true });
  writeWhole(cacheFile, Buffer.concat([stamp, compiled().createCachedData()]));
}

/** An installation that cannot be written to only starts more slowly. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
