import { expect, test } from 'vitest';
import { javascript } from '../../../../src/changes/source/javascript/javascript.ts';

const WORK = 'export const sum = (a, b) => a + b;\nexport const half = (a) => a / 2;\n';

test.each([
  ['an empty file', 'a.ts', ' \n', null],
  ['only comments', 'a.js', '\n// Prices.\n/* More. */\n', 2],
  ['an empty export and a note', 'a.ts', "import { b } from './b';\n// TODO: write this\nexport {};", 2],
  ['an empty class and a note', 'a.ts', 'export class Cart {\n  // TODO\n}', 2],
  ['empty exports and a note', 'a.cjs', '// FIXME fill in\nmodule.exports = {};', 1],
  ['a throw', 'a.ts', "type Id = string;\nexport function find(id: Id) {\n  throw new Error('Not implemented');\n}", 2],
  ['a throw, with a BOM and CRLF', 'a.ts', "\uFEFF\r\nexport function f() {\r\n  throw new Error('TODO');\r\n}", 2],
  ['a throw by type', 'a.js', 'exports.pay = async (order) => { void order; throw new NotImplementedError(); };', 1],
  ['a rejection', 'a.js', 'export const pay = (id) => Promise.reject(new Error(`pay(${id}) not yet implemented`));', 1],
  ['any throw beside an order', 'a.js', "export function f() {\n// TODO: implement\nthrow new Error('later');\n}", 1],
  ['a name that only sounds idle', 'a.js', "export function emptyCart() { throw new Error('unimplemented'); }", 1],
  [
    'methods',
    'a.ts',
    "export class Pay {\nconstructor(private db: Db) {}\ncharge() { throw Error('not implemented'); }\n}",
    3,
  ],
  ['half of a file', 'a.ts', "export const a = (n) => n + 1;\nexport function b() { throw new Error('TODO'); }", 2],
  ['a constant', 'a.ts', 'export async function list() {\n  // TODO: query the database\n  return [] as Row[];\n}', 1],
  ['a constant under a note', 'a.ts', '// TODO: check the token\nexport const valid = () => true;', 2],
  ['a constant under an order', 'a.ts', '// We still need to implement this.\nexport const valid = () => true;', 2],
  ['a constant before a note', 'a.ts', 'export const user = () => ({ id: 1 }); // placeholder', 1],
  ['its own argument', 'a.ts', 'export function clean(html: string) {\n  // TODO: implement\n  return html;\n}', 1],
  ['only a log line', 'a.js', 'export function send(mail) {\n  // TODO\n  console.log(mail.to);\n}', 1],
  ['only empty functions', 'a.ts', 'export function start() {}\nexport const stop = () => {};', 1],
  ['a component', 'a.tsx', 'export default function Billing() {\n  return <div>Coming soon</div>;\n}', 1],
  ['a component that says TODO', 'a.jsx', 'export const Chart = () => <p className="x">TODO: chart</p>;', 1],
  ['a component with a note', 'a.tsx', 'export const Chart = () => <div>{/* TODO */}</div>;', 1],
  ['a route', 'a.js', "router.get('/', (req, res) => res.status(501).json({ error: 'Not implemented' }));", 1],
  ['a handler', 'a.ts', 'export async function POST() {\n  // TODO: save\n  return Response.json({ ok: true });\n}', 1],
  [
    'a factory',
    'a.js',
    "export const make = () => ({\na() { throw Error('TODO'); },\nb() { throw Error('TODO'); } });",
    2,
  ],
  [
    'tests to do',
    'a.test.ts',
    "describe('a', () => {\n  it.todo('adds');\n  it('removes');\n  it('x', () => {});\n});",
    2,
  ],
  ['a test of nothing', 'test/a.js', "test('works', () => { expect(true).toBe(true); });", 1],
])('%s is a stub', (_, path, text, line) => {
  expect(javascript.substanceOf(path, text)).toEqual({ is: 'stub', line, sign: expect.any(String) });
});

test.each([
  ['work with a note', 'a.ts', 'export function sum(a, b) {\n  // TODO: overflow\n  return a + b;\n}'],
  ['one gap among work', 'a.ts', `${WORK}export function c() { throw new Error('not implemented'); }`],
  ['a throw in one branch', 'a.js', "export function f(k) { if (k) return g(k); throw new Error('not implemented'); }"],
  ['a hook for others', 'a.ts', '/** Plugins implement this to add routes. */\nexport const routes = () => [];'],
  ['a no-op', 'a.ts', 'export const noop = () => {};'],
  ['an anonymous no-op', 'a.js', 'module.exports = function () {};'],
  ['an explained no-op', 'a.ts', 'export function flush() {\n  // Nothing is buffered.\n}'],
  ['a default', 'a.ts', "export const C = createContext({ set() { throw new Error('not implemented'); } });"],
  ['a null object', 'a.ts', 'export class Quiet { log() {} warn() {} }'],
  ['an abstract class', 'a.ts', "export abstract class Shape { area() { throw new Error('Not implemented'); } }"],
  ['a base by name', 'a.js', "export class BaseStore { get() { throw new Error('Not implemented'); } }"],
  ['a base by message', 'a.js', "export class Store { get() { throw new Error('Not implemented: override get'); } }"],
  [
    'a template method',
    'a.js',
    "class Job { go() { return this.step(); } step() { throw Error('not implemented'); } }",
  ],
  ['a missing platform', 'a.js', "export function fork() { throw new Error('Not implemented in the browser'); }"],
  ['the helper that throws', 'a.ts', "export function notImplemented(): never { throw new Error('Not implemented'); }"],
  ['a constant function', 'a.ts', 'export const limit = () => 10;'],
  ['a note to tidy up', 'a.ts', '// TODO: remove in version 3\nexport const legacy = () => false;'],
  ['a listener', 'a.js', 'start().catch(() => {\n  // TODO: report\n});'],
  ['constants', 'a.ts', "// TODO: more\nexport const STATES = ['TODO', 'placeholder'];"],
  ['types', 'a.ts', 'export interface A { b(): void }\nexport type C = A[];'],
  ['compiled types', 'a.js', 'export {};'],
  ['types in comments', 'a.js', '/** @typedef {{ id: string }} User */'],
  ['a barrel', 'index.ts', "export * from './a';"],
  ['an import for its effect', 'a.ts', "// TODO: more\nimport './polyfill';"],
  ['declarations', 'env.d.ts', '// Nothing yet.'],
  ['a file left empty', 'a.js', '// Intentionally empty.'],
  ['a placeholder attribute', 'a.tsx', 'export const Box = () => <input placeholder="TODO" />;'],
  ['a to-do app', 'a.tsx', 'export const Title = () => <h1>Todo</h1>;'],
  ['a page that is meant to say so', 'a.tsx', 'export const ComingSoon = () => <p>Coming soon</p>;'],
  ['a wrapper with a note', 'a.tsx', '// TODO: title\nexport const Page = () => <Orders />;'],
  ['one open handler', 'a.tsx', 'export const A = ({ n }) => <b onClick={() => { /* TODO */ }}>{n}</b>;'],
  ['a mock', '__mocks__/db.js', "export function query() { throw new Error('not implemented'); }"],
  ['one real test', 'a.test.ts', "it.todo('b');\nit('a', () => { expect(a()).toBe(1); });"],
  ['tests from elsewhere', 'a.test.ts', "it.todo('b');\nsharedSuite(store);"],
  ['a skipped test', 'a.test.ts', "it.skip('a', () => { expect(a()).toBe(1); });"],
  ['decorators', 'a.ts', '@Module({})\nexport class App { constructor(@Inject(A) a: A) {} }'],
  ['a cast in angle brackets', 'a.ts', 'export const n = <number>value;'],
  ['Flow', 'a.js', '// @flow\nexport function f(a: ?string): number { return a.length; }'],
  ['a long chain', 'a.js', `export const f = () => a${'.b()'.repeat(20_000)};`],
])('%s is real', (_, path, text) => {
  expect(javascript.substanceOf(path, text)).toEqual({ is: 'real' });
});

test.each([
  ['broken syntax', 'export function (', 'syntax'],
  ['deep nesting', `x = ${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'too_large'],
  ['a huge file', 'a();'.repeat(800_000), 'too_large'],
  ['endless backtracking', `${'<T>('.repeat(60)}1${')'.repeat(60)}`, 'too_large'],
])('%s is not analysed', { timeout: 30_000 }, (_, text, why) => {
  expect(javascript.substanceOf('a.ts', text)).toEqual({ is: 'not_analysed', why });
});
