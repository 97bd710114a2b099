import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = resolve('src');
const LAYERS =
  'input session secrets shell transcripts audit validation changes facts rules config records engine results inspect reporters github setup guard live'.split(
    ' ',
  );
const SHELLS = ['action', 'cli', 'library', 'opencode'];

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts') && !name.endsWith('.d.ts'))
  .map((name) => join(SOURCE, name));
const folderOf = (file) => relative(SOURCE, file).split(sep)[0];

function importsOf(file, pattern) {
  return [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, name]) =>
    name.startsWith('.') ? resolve(dirname(file), name) : name,
  );
}
const allImports = (file) => importsOf(file, /(?:\bfrom |\bimport\()'([^']+)'/g);
const loadedAtStart = (file) => importsOf(file, /^(?:import|export) (?!type\b)[^;']*from '([^']+)'/gm);

test('a folder imports only from the layers before it, and no shell from another', () => {
  const rank = (file) => (SHELLS.includes(folderOf(file)) ? LAYERS.length : LAYERS.indexOf(folderOf(file)));
  expect(files.filter((file) => rank(file) < 0)).toEqual([]);
  const upward = files.flatMap((file) =>
    allImports(file)
      .filter(
        (target) => target.startsWith(SOURCE) && folderOf(target) !== folderOf(file) && rank(target) >= rank(file),
      )
      .map((target) => `${relative(SOURCE, file)} imports ${relative(SOURCE, target)}`),
  );
  expect(upward).toEqual([]);
});

test('facts, rules and reporters know no transcript format and touch no file', () => {
  const impure = files
    .filter((file) => ['facts', 'rules', 'reporters'].includes(folderOf(file)))
    .filter((file) =>
      allImports(file).some(
        (name) => /^node:(fs|child_process|http)/.test(name) || name.startsWith(join(SOURCE, 'transcripts')),
      ),
    );
  expect(impure).toEqual([]);
});

test('check starts without the GitHub client or the config parsers', () => {
  const loaded = new Set([join(SOURCE, 'cli', 'check.ts')]);
  for (const name of loaded) if (name.endsWith('.ts')) for (const target of loadedAtStart(name)) loaded.add(target);
  expect(loaded).toContain(join(SOURCE, 'engine', 'evaluate.ts'));
  expect([...loaded].filter((name) => /^(@actions|@octokit|zod$|yaml$|re2js$)/.test(name))).toEqual([]);
});

test('the Action cannot reach the code that starts an agent', () => {
  const reached = new Set(files.filter((file) => folderOf(file) === 'action'));
  for (const name of reached) if (name.endsWith('.ts')) for (const target of allImports(name)) reached.add(target);
  expect(reached).toContain(join(SOURCE, 'engine', 'evaluate.ts'));
  expect([...reached].filter((name) => name.startsWith(join(SOURCE, 'live')))).toEqual([]);
});
