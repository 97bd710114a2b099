// `import code from './file?embedded'` gives a script or style sheet, compiled for the browser, as a string.
import { dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = /\?embedded$/;
const BROWSERS = ['chrome123', 'firefox121', 'safari17.5'];

async function compiled(path) {
  const options = { bundle: true, minify: true, format: 'iife', target: BROWSERS, write: false };
  const { outputFiles } = await build({ entryPoints: [path], ...options });
  return outputFiles[0].text;
}

/** Relative, since the bundle names each of its sources. */
const fileOf = (name, importer) => relative('.', resolve(dirname(importer), name.replace(SUFFIX, '')));

export const embeddedForEsbuild = {
  name: 'embedded',
  setup(bundler) {
    bundler.onResolve({ filter: SUFFIX }, ({ path, importer }) => ({
      path: fileOf(path, importer),
      namespace: 'embedded',
    }));
    bundler.onLoad({ filter: /./, namespace: 'embedded' }, async ({ path }) => ({
      contents: await compiled(path),
      loader: 'text',
    }));
  },
};

/** The id ends in `.js`, or Vite would treat a style sheet as its own. */
export const embeddedForVite = {
  name: 'embedded',
  enforce: 'pre',
  resolveId: (name, importer) => (SUFFIX.test(name) ? `\0embedded:${fileOf(name, importer)}.js` : undefined),
  async load(id) {
    const [, path] = /^\0embedded:(.+)\.js$/.exec(id) ?? [];
    return path && `export default ${JSON.stringify(await compiled(path))};`;
  },
};
