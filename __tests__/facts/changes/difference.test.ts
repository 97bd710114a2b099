import { describe, expect, it } from 'vitest';
import { diffOf, passing, sessionAt, statusesOf } from '../../support/changes.ts';
import { factsFor } from '../../support/judge.ts';
import { sessionOf } from '../../support/session.ts';

const PATH = 'src/cart.js';
const OLD = '  return sum(items);\n';
const NEW =
  "  const net = (sum(items) - discount) * 1.2;\n  log('total', items.map(item => item.id));\n  return net;\n";
const cart = (body) =>
  `import { sum, log } from './math.js';\n\nexport const CURRENCY = 'EUR';\nexport const LIMIT = 50;\n\nexport function empty() {\n  return [];\n}\n\nexport function total(items, discount) {\n${body}}\n`;
const [BASE, LEFT] = [cart(OLD), cart(NEW)];
const marked = (mark, text) => text.replace(/^(?=.)/gm, mark);
const changing = (change) => ({ edit: PATH, call: { action: { kind: 'edit', changes: [{ path: PATH, ...change }] } } });
const edit = { edit: PATH, old: OLD, new: NEW };

const WAYS = {
  'a whole write': [{ write: PATH, content: LEFT }],
  'a heredoc': [{ shell: `cat > ${PATH} <<'END'\n${LEFT}END` }],
  'an edit with its original': [changing({ operation: 'update', removed: OLD, added: NEW, original: BASE })],
  'an edit after a read': [{ read: PATH, output: BASE.replace(/^/gm, '     1\t') }, edit],
  'an edit alone': [edit],
  'an edit of an edit': [
    { ...edit, new: NEW.replace('1.2', '7') },
    { edit: PATH, old: '* 7', new: '* 1.2' },
  ],
  'a patch': [
    {
      shell: `apply_patch <<'END'\n*** Begin Patch\n*** Update File: ${PATH}\n@@\n${marked('-', OLD)}${marked('+', NEW)} }\n*** End Patch\nEND`,
    },
  ],
};

const statusOf = async (steps, base, head, path = PATH) =>
  (
    await statusesOf(
      [sessionOf([...steps, { shell: 'make test' }])],
      diffOf(base === null ? {} : { [path]: base }, { [path]: head }),
    )
  )[path];

describe.each(Object.entries(WAYS))('the head against %s', (_, steps) => {
  const wrapped = LEFT.replace(
    "log('total', items.map(item => item.id));",
    'log(\n    "total",\n    items.map((item) => item.id),\n  );',
  );
  const moved = (text) => text.replace('LIMIT = 50', 'LIMIT = 80');
  it.each([
    ['the same', BASE, LEFT],
    ['CRLF and no final newline', BASE, LEFT.trimEnd().replaceAll('\n', '\r\n')],
    ['re-wrapped', BASE, wrapped],
    [
      'other quotes, tabs and no semicolons',
      BASE,
      LEFT.replaceAll("'", '"').replaceAll(';', '').replaceAll('  ', '\t'),
    ],
    ['sorted imports', BASE, LEFT.replace('sum, log', 'log, sum')],
    ['a base that moved on', moved(BASE), moved(LEFT)],
  ])('stays tested: %s', async (_, base, head) => {
    expect(await statusOf(steps, base, head)).toBe('tested');
  });

  it.each([
    ['a changed constant', BASE, LEFT.replace('1.2', '1.3')],
    ['a changed constant elsewhere', BASE, moved(LEFT)],
    ['an added line', BASE, `${LEFT}export const DEBUG = true;\n`],
    ['one of its lines removed', BASE, LEFT.replace(/ {2}log.*\n/, '')],
    ['an older line removed', BASE, LEFT.replace("export const CURRENCY = 'EUR';\n", '')],
    ['a change on a base that moved on', moved(BASE), moved(LEFT).replace('- discount', '+ discount')],
  ])('is not: %s', async (_, base, head) => {
    expect(await statusOf(steps, base, head)).toBe('changed_after_test');
  });
});

describe('a file that is known whole', () => {
  const PYTHON = "import sys, os\n\ndef total(items):\n    for item in items:\n        add(item, 'net')\n    save()\n";
  it.each([
    ['cart.js', LEFT, LEFT.replace('(sum(items) - discount)', 'sum(items) - discount'), 'changed_after_test'],
    ['cart.js', 'open();\nsave();\n', 'save();\nopen();\n', 'changed_after_test'],
    ['cart.js', 'next();\n', 'next();\nnext();\n', 'changed_after_test'],
    ['cart.js', "text.split(',');\n", "text.split(';');\n", 'changed_after_test'],
    ['cart.js', 'x = a * b / c + .50;\n', 'x = (a * b) / c + 0.5;\n', 'tested'],
    ['cart.ts', "type A = 'x' | 'y'\n", 'type A =\n  | "x"\n  | "y";\n', 'tested'],
    ['cart.py', PYTHON, PYTHON.replace('    save', '        save'), 'changed_after_test'],
    [
      'cart.py',
      PYTHON,
      PYTHON.replace('import sys, os', 'import os\nimport sys').replace("item, 'net'", '\n  item,\n  "net",\n'),
      'tested',
    ],
    ['cart.js', 'all.sort((a, b) => a - b);\n// Next.\n', 'all.sort(\n  (a, b) => a - b,\n)\n// Next.\n', 'tested'],
    ['cart.py', 'if done: stop()\nsave()\n', 'if done:\n    stop()\nsave()\n', 'tested'],
    [
      'cart.py',
      'def f():\n  """Add.\n\n     Twice.\n  """\n',
      'def f():\n    """Add.\n\n    Twice.\n    """\n',
      'tested',
    ],
    ['cart.rs', 'let f = |x| x + 1;\n', 'let f = |x| {\n    x + 1\n};\n', 'tested'],
  ])('%s: %j, then %j', async (path, content, head, status) => {
    expect(await statusOf([{ write: path, content }], null, head, path)).toBe(status);
  });
});

describe('content that cannot be known', () => {
  const write = { write: PATH, content: LEFT };
  it.each([
    ['sed', [write, { shell: `sed -i 's/1.2/1.3/' ${PATH}` }]],
    ['a name replaced in unseen text', [{ edit: PATH, old: 'count', new: 'rebate' }]],
    [
      'sed, then an edit',
      [{ shell: `sed -i 's/50/80/' ${PATH}` }, { edit: PATH, old: OLD, new: NEW.replace('1.2', '1.3') }],
    ],
    ['a script that is given the file', [write, { shell: `python3 tools/tune.py ${PATH}` }]],
    [
      'a script that names it',
      [write, { write: '/tmp/t.py', content: `for p in ['${PATH}']: open(p, 'w')` }, { shell: 'python3 /tmp/t.py' }],
    ],
    ['a linter’s fixes', [write, { shell: 'npx eslint --fix .' }]],
    ['a heredoc that expands', [{ shell: `cat > ${PATH} <<END\n${LEFT.replace('1.2', '$(cat rate)')}END` }]],
  ])('claims no difference after %s', async (_, steps) => {
    expect(await statusOf(steps, BASE, LEFT.replace('1.2', '1.3').replace('50', '80'))).toBe('tested');
  });
});

it('accepts the lines of an earlier session', async () => {
  const first = sessionAt([{ edit: PATH, old: '50', new: '80' }], { id: 'first' });
  const second = sessionAt([edit, passing()], { id: 'second', start: 9e6 });
  const diff = diffOf({ [PATH]: BASE }, { [PATH]: LEFT.replace('50', '80') });
  expect(await statusesOf([second, first], diff)).toEqual({ [PATH]: 'tested' });
});

it('keeps plain data with no source in it', async () => {
  const edits = (await factsFor([...WAYS['an edit with its original'], passing()])).edits();
  expect(JSON.parse(JSON.stringify(edits))).toEqual(edits);
  expect(JSON.stringify(edits)).not.toMatch(/discount|CURRENCY/);
});
