// What the built Action is made of: the files that a run did load, and those that any run could.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const bytesOf = (files) => files.reduce((sum, file) => sum + statSync(file).size, 0);

export function reachableFrom(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/\brequire\("(\.\/[^"]+)"\)/g))
      files.add(join(dirname(file), path));
  }
  return [...files];
}

/** A Node process that is given `env` notes its modules as it exits. */
export function watchLoading(folder) {
  const [probe, list] = [join(folder, 'probe.cjs'), join(folder, 'loaded.json')];
  const note = `require('node:fs').writeFileSync(${JSON.stringify(list)}, JSON.stringify(Object.keys(require.cache)))`;
  writeFileSync(probe, `delete require.cache[__filename];\nprocess.on('exit', () => ${note});`);
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` },
    loaded: () => JSON.parse(readFileSync(list, 'utf8')),
  };
}
