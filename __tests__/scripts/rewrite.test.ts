import { expect, test } from 'vitest';
import { lazyTables } from '../../scripts/lazy-tables.mjs';
import { rewritten } from '../../scripts/rewrite.mjs';
import { shallowLiterals } from '../../scripts/shallow-literals.mjs';

/** What `main` returns, and which tables were made by then. */
function run(code, origin = 'src/a.ts') {
  const made = [];
  const make = (name) => {
    made.push(name);
    return { name };
  };
  const chunk = rewritten(`// ${origin}\n${code}`, [lazyTables, shallowLiterals]);
  return [new Function('make', `${chunk}\nreturn main();`)(make), made];
}

const TABLES = 'var ONE = make("one");\nvar TWO = make("two");\n';

test.each([
  ['a use', 'var main = () => ONE.name + ONE.name;', 'oneone', ['one']],
  ['a table within a table', 'var BOTH = [TWO, ONE];\nvar main = () => BOTH.length;', 2, ['two', 'one']],
  ['a shorthand property', 'var main = () => ({ TWO });', { TWO: { name: 'two' } }, ['two']],
  ['a property of the same name', 'var main = () => ({ ONE: "TWO" }).ONE;', 'TWO', []],
  ['a computed key', 'var main = () => ({ [ONE.name]: 1 });', { one: 1 }, ['one']],
  ['an export', 'var all = { __esModule: true, ONE, other: TWO };\nvar main = () => all.other.name;', 'two', ['two']],
  ['nested literals', 'var main = () => ({ a: [[], { b: [ONE] }] });', { a: [[], { b: [{ name: 'one' }] }] }, ['one']],
  ['nested patterns', 'var main = ({ a: [b] } = { a: [1] }) => b;', 1, []],
])('%s', (_, code, result, made) => {
  expect(run(TABLES + code)).toEqual([result, made]);
});

test("a library's constants are left alone", () => {
  expect(run(`${TABLES}var main = () => 0;`, 'node_modules/a/a.js')).toEqual([0, ['one', 'two']]);
});
