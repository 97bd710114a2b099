import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { writeWhole } from '../input/whole-file.ts';

/** A file that holds many of the chunks at once, which are then not opened one by one. */
export interface Pack {
  name: string;
  /** All its functions are compiled for the cache, and not only those that ran. */
  inFull: boolean;
}

type Chunk = (module: { exports: object }, require: (name: string) => unknown) => void;

/**
 * A cache opens with three numbers: the source's size and time, since V8 checks only its length, and the CPU time of
 * the run that wrote it.
 */
const HEADER_BYTES = 24;
/** A run that did this many times the work has compiled functions that the cache lacks. */
const FAR_MORE = 3;

/**
 * Loads the bundle's chunks as `require` would, and keeps what V8 compiled of them in `folder`. Compiling is most of a
 * short run, and a hook runs before every call of an agent's. Node 20 has no such cache of its own.
 */
export function cachingRequire(dist: string, folder: string, pack?: Pack): (name: string) => unknown {
  const loaded = new Map<string, unknown>();
  const scripts: CachedScript[] = [];
  // By the exit, the functions that ran have been compiled too.
  process.once('exit', () => {
    const work = process.cpuUsage().user;
    for (const script of scripts) unlessRefused(() => script.save(work));
  });

  /** The bundle is all ASCII. */
  const textOf = (name: string) => readFileSync(join(dist, name)).toString('latin1');
  const packed: Record<string, Chunk> = pack ? evaluate(pack.name, textOf(pack.name), pack.inFull) : {};

  function evaluate<Value>(name: string, source: string, inFull = false): Value {
    const cacheFile = join(folder, `${name.replace('chunks/', '')}.${process.versions.v8}`);
    const cached = cachedScript(source, join(dist, name), cacheFile, inFull);
    scripts.push(cached);
    return cached.script.runInThisContext();
  }

  function load(name: string): unknown {
    if (loaded.has(name)) return loaded.get(name);
    const module = { exports: {} };
    const from = name.startsWith('chunks/') ? 'chunks/' : '';
    const require = (id: string) => (id.startsWith('./') ? load(from + id.slice(2)) : process.getBuiltinModule(id));
    const chunk: Chunk =
      packed[name] ?? evaluate(name, `(function (module, require) { 'use strict'; ${textOf(name)}\n})`);
    chunk(module, require);
    loaded.set(name, module.exports);
    return module.exports;
  }

  return load;
}

interface CachedScript {
  script: Script;
  /** Writes the cache, unless it is as good as this run would make it. */
  save(work: number): void;
}

function cachedScript(source: string, file: string, cacheFile: string, inFull: boolean): CachedScript {
  const { size, ctimeMs } = statSync(file);
  const headerOf = (work: number) => Buffer.from(Float64Array.of(size, ctimeMs, work).buffer);
  const cache = unlessRefused(() => readFileSync(cacheFile));
  const earlierWork = cache && cache.length > HEADER_BYTES ? cache.readDoubleLE(HEADER_BYTES - 8) : 0;
  const isCurrent = cache?.subarray(0, HEADER_BYTES).equals(headerOf(earlierWork));
  const script = new Script(source, {
    filename: file,
    cachedData: isCurrent ? cache?.subarray(HEADER_BYTES) : undefined,
  });
  const isUsed = isCurrent && !script.cachedDataRejected;
  return {
    script,
    save(work) {
      if (isUsed && (inFull || work < FAR_MORE * earlierWork)) return;
      // First, so that nothing is compiled for an installation that cannot be written to.
      mkdirSync(dirname(cacheFile), { recursive: true });
      const code = (inFull ? compiledInFull(source) : script).createCachedData();
      writeWhole(cacheFile, Buffer.concat([headerOf(work), code]));
    },
  };
}

function compiledInFull(source: string): Script {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--no-lazy');
  // Under the same path as before, V8 would hand back what it has already compiled lazily.
  const script = new Script(source, { filename: 'pack.js' });
  setFlagsFromString('--lazy');
  return script;
}

/** An installation that cannot be written to only starts more slowly. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
