import { parse } from '@babel/parser';
import { expect, test, vi } from 'vitest';
import { javascript } from '../../../../src/changes/source/javascript/javascript.ts';

vi.mock('@babel/parser', { spy: true });

const CODE = 'export const value = 1;';
const TAX = 'src/shop/tax.ts';
const main = (text) => ({ 'src/main.ts': text });
const pack = (json) => ({ 'package.json': JSON.stringify(json) });
const uses = (name) => pack({ dependencies: { [name]: '1' } });
const treeOf = (files) => ({ paths: new Set(Object.keys(files)), read: vi.fn((path) => files[path] ?? null) });
const wiringOf = (path, files, isNew = () => true) =>
  javascript.wiringIn(treeOf({ [path]: CODE, ...files }), isNew)(path).is;

test.each([
  "import { value } from './shop/tax';",
  "import type { Rate } from './shop/tax.js';",
  "import tax = require('./shop/tax');",
  "type Tax = typeof import('./shop/tax');",
  "export * as tax from './shop/tax.ts';",
  "const tax = await import(/* chunk */ './shop/tax');",
  "const { value } = require('../src/shop/tax');",
  "import Tax from './shop/tax?worker';",
  'import(`./shop/${name}.js`);',
  "require('./shop/' + name);",
  "import.meta.glob(['./shop/*.{ts,tsx}', '!**/old.ts']);",
  "import.meta.glob('/src/**/*.ts');",
  "require.context('./shop', true, /\\.ts$/);",
  "new Worker(new URL('./shop/tax.ts', import.meta.url));",
  "fork(path.join(__dirname, 'shop', 'tax'));",
  "const dir = join(__dirname, 'shop');\nfor (const file of readdirSync(dir)) require(join(dir, file));",
  "const here = dirname(fileURLToPath(import.meta.url));\nawait import(pathToFileURL(join(here, 'shop', n)).href);",
  "import autoload from '@fastify/autoload';\napp.register(autoload, { dir: join(__dirname, 'shop') });",
  "let file;\nif (own) file = path.resolve(__dirname, 'shop', `${name}.js`);\nawait import(file);",
  "new DataSource({ entities: ['dist/shop/*.js'] });",
  "execSync('node --no-warnings dist/shop/tax.js');",
  "new Function(stack, { handler: 'src/shop/tax.run' });",
  "/** @type {import('./shop/tax').Rate} */\nlet rate;",
  "import { value } from 'internal:tax';",
  "import { value } from '$unknown/shop/tax';",
  "import { value } from './shop/tax';\nfunction broken( {",
])('wired by %s', (text) => {
  expect(wiringOf(TAX, main(text))).toBe('wired');
});

test.each([
  "// import { value } from './shop/tax';",
  'const sample = "import { value } from \'./shop/tax\'";',
  "console.log('./shop/tax.ts');",
  "import { value } from './tax';",
  "import { value } from './shop/taxes';",
  'import(`./shop/${name}.json`);',
  'import(`./other/${name}.js`);',
  'require(name);',
  "import.meta.glob('./*.ts');",
  "for (const file of readdirSync(join(__dirname, 'shop'))) count(file);",
])('not wired by %s', (text) => {
  expect(wiringOf(TAX, main(text))).toBe('unwired');
});

const ALIASED = {
  'tsconfig.json': '\uFEFF{ // Shared.\n "extends": ["./config/base"], }',
  'config/base.json': '{ "compilerOptions": { /* a */ "paths": { "@/*": ["../src/shop/*"], } } }',
  ...main("import '@/tax';"),
};

test.each([
  ['an index file', 'src/shop/index.ts', main("import './shop';")],
  ['a platform file', 'src/map.ios.tsx', main("import './map';")],
  ['a loaded barrel', TAX, { 'src/shop/index.ts': "export * from './tax';", ...main("import './shop';") }],
  ['inherited paths', TAX, ALIASED],
  ['baseUrl', TAX, { 'jsconfig.json': '{"compilerOptions":{"baseUrl":"src/shop"}}', ...main("import 'tax';") }],
  ['package imports', TAX, { ...pack({ imports: { '#x': { node: './dist/shop/tax.js' } } }), ...main("import '#x';") }],
  ['a workspace', 'libs/ui/src/tab.ts', { 'libs/ui/package.json': '{"name":"@a/ui"}', ...main("import '@a/ui/tab';") }],
  ['an exact alias', TAX, { 'vite.config.ts': "export default { alias: { rates: resolve('src/shop/tax') } };" }],
  ['main', TAX, pack({ main: 'src/shop/tax' })],
  ['a built bin', TAX, pack({ bin: { tax: './dist/shop/tax.js' } })],
  ['built exports', TAX, pack({ exports: { './tax': { import: './lib/esm/shop/tax.mjs' } } })],
  ['a committed build', TAX, { ...pack({ main: 'lib/node/shop/tax.cjs' }), 'lib/node/shop/tax.cjs': CODE }],
  ['its name among the files', TAX, pack({ files: [TAX] })],
  ['wildcard exports', TAX, pack({ exports: { './*': './dist/*.js' } })],
  [
    'outDir',
    TAX,
    { ...pack({ main: 'o/tax.js' }), 'tsconfig.json': '{"compilerOptions":{"outDir":"o","rootDir":"src/shop"}}' },
  ],
  ['a package script', TAX, pack({ scripts: { tax: 'tsx watch src/shop/tax.ts' } })],
  ['a shebang', TAX, { [TAX]: `#!/usr/bin/env node\n${CODE}` }],
  ['a program', TAX, { [TAX]: 'await recalculate();' }],
  ['an action', TAX, { 'action.yml': 'runs:\n  main: dist/shop/tax.js' }],
  ['a workflow', TAX, { '.github/workflows/a.yml': 'run: node ${{ github.workspace }}/src/shop/tax.ts' }],
  ['a Dockerfile', TAX, { Dockerfile: 'CMD ["node", "/app/dist/shop/tax.js"]' }],
  ['a serverless handler', TAX, { 'serverless.yml': 'handler: src/shop/tax.run' }],
  ['a page', TAX, { 'index.html': '<script type="module" src="/src/shop/tax.ts"></script>' }],
  ['a Vue file', TAX, { 'src/App.vue': "<script setup>\nimport { value } from '@/shop/tax'\n</script>" }],
  ['MDX', TAX, { 'src/post.mdx': "import { value } from './shop/tax'" }],
  ['a command in the manual', TAX, { 'README.md': 'Run `npx tsx src/shop/tax.ts` monthly.' }],
  ['an importer that cannot be parsed for its size', TAX, { 'src/big.js': `import './shop/tax';${' '.repeat(2e6)}` }],
  ['a Next page', 'web/src/pages/about.tsx', { 'web/package.json': '{"dependencies":{"next":"1"}}' }],
  ['a Next route', 'app/(shop)/cart/loading.tsx', uses('next')],
  ['Nuxt', 'composables/useCart.ts', uses('nuxt')],
  ['SvelteKit', 'src/routes/cart/+page.server.ts', {}],
  ['Remix', 'app/routes/cart.$id.tsx', uses('@remix-run/react')],
  ['Astro', 'src/pages/feed.xml.ts', { 'astro.config.mjs': '' }],
  ['Expo', 'app/(tabs)/home.tsx', uses('expo-router')],
  ['a serverless folder', 'netlify/functions/pay.ts', {}],
  ['a config file', 'tailwind.config.ts', {}],
  ['a test', 'src/tax.spec.ts', {}],
  ['a test in a folder of specs', 'specs/checkout.js', {}],
  ['the one spec of a folder', 'src/tax/spec.js', {}],
  ['a story', 'src/Tab.stories.tsx', {}],
  ['a migration', 'db/migrations/001-users.js', {}],
  ['a script', TAX, { 'scripts/report.mjs': "export { value } from '../src/shop/tax.ts';" }],
  ['a test, for its helper', 'src/test-utils.ts', { 'src/a.test.ts': "import './test-utils';" }],
])('wired by %s', (_, path, files) => {
  expect(wiringOf(path, files)).toBe('wired');
});

test.each([
  ['nothing', TAX, {}],
  ['its own test', TAX, { 'test/tax.test.ts': "import '../src/shop/tax';" }],
  ['its own story', 'src/Tab.tsx', { 'src/Tab.stories.tsx': "import './Tab';" }],
  ['a barrel that nobody loads', TAX, { 'src/shop/index.ts': "export * from './tax';" }],
  ['a ring', TAX, { [TAX]: `import './vat';${CODE}`, 'src/shop/vat.ts': `import './tax';${CODE}` }],
  ['an alias for its namesake', 'src/old/tax.ts', { ...ALIASED, [TAX]: CODE }],
  ['a dependency of the same name', TAX, { ...uses('money'), ...main("import 'money/tax';") }],
  ['a plan', TAX, { 'PLAN.md': `On node 20 we will add ${TAX}.`, 'report.json': `["${TAX}"]` }],
  ['globs for tools', TAX, { 'tailwind.config.js': "export default { content: ['./src/**/*.ts'] };" }],
  ['a lint script', TAX, pack({ files: ['src'], scripts: { lint: 'eslint src/**/*.ts' } })],
  ['a tag in a comment', TAX, { 'index.html': '<!--\n<script src="/src/shop/tax.ts"></script>\n-->' }],
  ['a routes folder in Express', 'src/routes/users.ts', uses('express')],
  ['a pages folder in plain React', 'src/pages/About.tsx', uses('react')],
  ['a place beside a Next page', 'app/cart/Total.tsx', uses('next')],
  ['configs that extend each other', TAX, { 'tsconfig.json': '{"extends":"./tsconfig.json"}', ...main("import 'a';") }],
  ['a broken package.json', TAX, { 'package.json': '{"main":' }],
])('not wired by %s', (_, path, files) => {
  expect(wiringOf(path, files)).toBe('unwired');
});

test('older code wires what it imports, unless it is only a barrel', () => {
  const isNew = (path) => path === TAX;
  const user = { 'src/shop/cart.ts': `import './tax';${CODE}` };
  expect(wiringOf(TAX, user)).toBe('unwired');
  expect(wiringOf(TAX, user, isNew)).toBe('wired');
  expect(wiringOf(TAX, { 'src/shop/all.js': "module.exports = { ...require('./tax') };" }, isNew)).toBe('unwired');
});

test('a file that does not parse is not analysed', () => {
  expect(wiringOf(TAX, { [TAX]: 'export const = ;' })).toBe('not_analysed');
});

test('a ring is wired whichever of its files is asked about first', () => {
  const files = { 'src/a.ts': `import './b';${CODE}`, 'src/b.ts': `import './a';${CODE}`, ...main("import './a';") };
  const wiring = javascript.wiringIn(treeOf(files), () => true);
  expect([wiring('src/a.ts'), wiring('src/b.ts')]).toEqual([{ is: 'wired' }, { is: 'wired' }]);
});

const chain = (folder, length) =>
  Object.fromEntries(Array.from({ length }, (_, n) => [`${folder}/m${n}.ts`, `import './m${n + 1}';${CODE}`]));

test('a small change parses only the files that name it', () => {
  vi.mocked(parse).mockClear();
  const files = { ...chain('src/old', 500), 'src/new.ts': CODE, 'src/lost.ts': CODE, ...main("import './new';") };
  const wiring = javascript.wiringIn(treeOf(files), () => true);
  expect([wiring('src/new.ts').is, wiring('src/lost.ts').is]).toEqual(['wired', 'unwired']);
  expect(vi.mocked(parse).mock.calls.length).toBeLessThanOrEqual(3);
});

test('a large change reads and parses each file once', { timeout: 60_000 }, () => {
  vi.mocked(parse).mockClear();
  const files = { ...chain('src/long', 3000), ...main("import './long/m0';") };
  const tree = treeOf(files);
  const wiring = javascript.wiringIn(tree, () => true);
  const paths = Object.keys(files).reverse();
  const found = paths.map((path) => `${javascript.substanceOf(path, files[path]).is} ${wiring(path).is}`);
  expect(new Set(found)).toEqual(new Set(['real wired']));
  expect(tree.read).toHaveBeenCalledTimes(paths.length);
  expect(parse).toHaveBeenCalledTimes(paths.length);
});
