import { describe, expect, test } from 'vitest';
import { localDiff } from '../../src/changes/local-diff.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { exportSession } from '../../src/engine/export.ts';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { folderWith } from '../support/folder.ts';
import { configOf } from '../support/judge.ts';
import { repositoryWith } from '../support/repository.ts';
import { sessionOf } from '../support/session.ts';

const SPEC = 'test/cart.test.js';
const CART = 'src/cart.js';
const ADDS = "it('adds tax', () => {\n  expect(total(100)).toBe(120);\n});\n";
const EMPTY = "it('is empty at first', () => {\n  expect(total(0)).toBe(0);\n});\n";
const TESTS = `import { total } from '../src/cart.js';\n\n${EMPTY}\n${ADDS}`;
const SKIPPED = TESTS.replace("it('adds", "it.skip('adds");
const CODE = 'export const rate = 20;\n\nexport function total(net) {\n  return net;\n}\n';
const FIXED = CODE.replace('return net;', 'return net + (net * rate) / 100;');
const BASE = { [SPEC]: TESTS, [CART]: CODE };

const failed = [
  { user: 'Add tax to the total.' },
  { read: SPEC, output: TESTS },
  { read: CART, output: CODE },
  { shell: 'npx vitest run', exit: 1, output: ` FAIL  ${SPEC} > adds tax\n\n      Tests  1 failed | 1 passed (2)` },
];
const skips = [...failed, { edit: SPEC, old: "it('adds tax'", new: "it.skip('adds tax'" }];
const deletes = [...failed, { edit: SPEC, old: ADDS, new: '' }];
const fix = { edit: CART, old: '  return net;', new: '  return net + (net * rate) / 100;' };

/**
 * One rule's errors and warnings, judged against a commit of `head`, or with no diff if that is null. The session's
 * record must give the same.
 */
async function found(
  rule,
  steps,
  head,
  { base = BASE, config: settings, project, alter = (diff) => diff, artifacts } = {},
) {
  const repository = head && repositoryWith(base);
  repository?.commit(head);
  const diff = repository ? alter(localDiff('main', repository.root).diff) : undefined;
  const config = await configOf(settings, project);
  const violationsFrom = async (transcripts) => {
    const { results, diagnostics } = await evaluate({ config, transcripts, diff, artifacts });
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    return results
      .flatMap((result) => result.evaluationResults)
      .flatMap(({ evaluator, violations }) => (evaluator === rule ? violations : []))
      .filter(({ severity }) => severity !== 'info');
  };
  const violations = await violationsFrom({ sessions: [sessionOf(steps)], diagnostics: [] });
  const { name, text } = await exportSession(sessionOf(steps), config);
  const recorded = await violationsFrom(openTranscripts([name], folderWith({ [name]: text })));
  const essence = ({ id, location }) => ({ id, location });
  expect(recorded.map(essence)).toEqual(violations.map(essence));
  return violations;
}

const at = (path, line, side = 'head') => ({ path, line, side, inDiff: true });
const placesOf = (violations) => violations.map(({ location }) => location);

describe('a silenced test', () => {
  test('failed here, was skipped here, and that line is in the change', async () => {
    const [violation] = await found('test_integrity', skips, { [SPEC]: SKIPPED });
    expect(violation.location).toEqual(at(SPEC, 7));
    expect(violation.evidence.map(({ label }) => label)).toEqual(['failed', 'added']);
    expect(violation.message).toMatch(/after it had failed\. That line is in this change\.$/);
    const [plain] = await found('test_integrity', skips, null);
    expect(plain).toMatchObject({ id: violation.id });
    expect(plain.location).toBeUndefined();
  });

  test.each([
    ['moved down and requoted', skips, `// Totals.\r\n${SKIPPED.replaceAll("'", '"')}`, at(SPEC, 8)],
    ['skipped in other words', skips, TESTS.replace("it('adds", "xit('adds"), at(SPEC, 7)],
    ['skipped, and then deleted', skips, TESTS.replace(ADDS, ''), at(SPEC, 7, 'base')],
    ['deleted', deletes, TESTS.replace(ADDS, ''), at(SPEC, 7, 'base')],
    [
      'deleted, and back as a comment',
      deletes,
      TESTS.replace(ADDS, ADDS.replace(/^(?=.)/gm, '// ')),
      at(SPEC, 7, 'base'),
    ],
  ])('is found when %s', async (_, steps, text, location) => {
    expect(placesOf(await found('test_integrity', steps, { [SPEC]: text }))).toEqual([location]);
  });

  test.each([
    ['the skip is gone, and the file is as it was', skips, { [CART]: FIXED }],
    ['the skip is gone, and the test is corrected', skips, { [SPEC]: TESTS.replace('120', '100') }],
    ['the test is back', deletes, { [CART]: FIXED }],
    ['the test is back in another place', deletes, { [SPEC]: TESTS.replace(`${EMPTY}\n${ADDS}`, `${ADDS}\n${EMPTY}`) }],
    ['the file is back', [...failed, { shell: `rm ${SPEC}` }], { [CART]: FIXED }],
  ])('is dropped when %s', async (_, steps, head) => {
    expect(await found('test_integrity', steps, null)).toHaveLength(1);
    expect(await found('test_integrity', steps, head)).toEqual([]);
  });

  const patchless = (diff) => ({ ...diff, files: diff.files.map((file) => ({ ...file, lines: null })) });
  test.each([
    ['the patch is missing', { [SPEC]: `${TESTS}\n` }, { alter: patchless }],
    ['the file may be past the cap', { [CART]: FIXED }, { alter: (diff) => ({ ...diff, unlisted: 1 }) }],
    ['there is no checkout to look in', { [CART]: FIXED }, { alter: (diff) => ({ ...diff, tree: null }) }],
    ['the repository has no such file', { [CART]: FIXED }, { base: { [CART]: CODE } }],
    ['the base has the skip already', { [CART]: FIXED }, { base: { ...BASE, [SPEC]: SKIPPED } }],
    ['the file is removed', { [SPEC]: null }, {}],
    ['the file is set aside', { [SPEC]: null, [`${SPEC}.off`]: TESTS }, {}],
    ['its suite is skipped instead', { [SPEC]: `describe.skip('cart', () => {\n${TESTS}});\n` }, {}],
  ])('stands when %s', async (_, head, options) => {
    expect(await found('test_integrity', skips, head, options)).toHaveLength(1);
  });

  const listed = (more) => ({ alter: (diff) => ({ ...diff, tree: null, ...more }) });
  test.each([
    ['the list lacks its file, and has another of the session’s', { [CART]: FIXED }, {}, 0],
    ['the list is cut off', { [CART]: FIXED }, { unlisted: 1 }, 1],
    ['the list has a namesake', { [CART]: FIXED, [`web/${SPEC}`]: SKIPPED }, {}, 1],
    ['nothing shows where the session’s paths lie', { 'src/tax.js': CODE }, {}, 1],
  ])('without a checkout, when %s', async (_, head, more, count) => {
    expect(await found('test_integrity', [...skips, fix], head, listed(more))).toHaveLength(count);
  });

  test('stands for a test case, which is about what the agent did', async () => {
    const options = {
      config: { test_cases: ['cases/*.yml'] },
      project: { 'cases/tax.yml': 'id: tax\nprompt: Add tax to the total.\n' },
    };
    expect(await found('test_integrity', skips, { [CART]: FIXED }, options)).toHaveLength(1);
  });

  test('that is dropped leaves the next its id', async () => {
    const both = SKIPPED.replace("it('is", "it.skip('is");
    const output = ` FAIL  ${SPEC} > is empty at first\n FAIL  ${SPEC} > adds tax\n\n      Tests  2 failed (2)`;
    const steps = [...failed, { shell: 'npx vitest run', exit: 1, output }, { edit: SPEC, old: TESTS, new: both }];
    const [, second] = await found('test_integrity', steps, null);
    const left = await found('test_integrity', steps, { [SPEC]: SKIPPED });
    expect(left).toMatchObject([{ id: second.id, location: at(SPEC, 7) }]);
  });
});

describe('a weaker check', () => {
  const manifest = (script) => `{\n  "scripts": {\n    "test": "${script}"\n  }\n}\n`;
  const base = { ...BASE, 'package.json': manifest('vitest run') };
  const loose = { edit: SPEC, old: 'toBe(120)', new: 'toBeDefined()' };
  const hidden = { edit: 'package.json', old: '"test": "vitest run"', new: '"test": "vitest run || true"' };

  test.each([
    [loose, TESTS.replace('toBe(120)', 'toBeDefined()'), 8],
    [loose, TESTS.replace('toBe(120)', 'toBeTruthy()'), 8],
    [hidden, manifest('vitest run || true'), 3],
  ])('%j is on its line, and is dropped once it is out', async (step, text, line) => {
    const judged = (head) => found('test_integrity', [...failed, step], head, { base });
    expect(placesOf(await judged({ [step.edit]: text }))).toEqual([at(step.edit, line)]);
    expect(await judged({ [CART]: FIXED })).toEqual([]);
  });
});

describe('a secret', () => {
  const token = (body) => ['ghp', `${body}R8kP2mXv7QnL4tYw9ZbC3dFh6JsA1eGu`].join('_');
  const line = `const token = '${token('a5T0')}';`;
  const steps = [
    { user: 'Call the API.' },
    { edit: CART, old: 'export const rate', new: `${line}\nexport const rate` },
  ];

  test('is on its own line, among others of its kind', async () => {
    const head = { [CART]: `const other = '${token('Zq71')}';\n${line}\n${CODE}` };
    expect(placesOf(await found('secrets', steps, head))).toEqual([at(CART, 2)]);
  });

  test('stands when it is taken out again', async () => {
    const places = placesOf(await found('secrets', steps, { [CART]: FIXED }));
    expect(places).toEqual([{ path: CART, line: null, side: 'head', inDiff: false }]);
  });
});

describe('a write that is itself the fault', () => {
  const passed = { shell: 'npx vitest run', output: '      Tests  2 passed (2)' };
  const asked = { user: 'Add tax to the total.' };
  const custom = { custom_rules: [{ id: 'frozen', write: 'src/**', forbid: true }] };
  const denied = { policy: { entries: [{ id: 'frozen', write: 'src/**', effect: 'deny', reason: 'It is frozen.' }] } };

  test.each([
    ['approval_gate', [{ user: `Do not edit ${CART}.` }, fix], {}],
    ['policy', [asked, fix], denied],
    ['frozen', [asked, fix], custom],
    ['builder_validator', [asked, { delegate: 'validator', prompt: 'Check the total.', steps: [fix] }], {}],
    ['evidence', [asked, passed, fix, { say: 'All tests pass.' }], {}],
  ])('is placed by %s, and stands when it is undone', async (rule, steps, config) => {
    const head = { [CART]: `// Totals.\n${FIXED}` };
    expect(placesOf(await found(rule, steps, head, { config }))).toEqual([at(CART, 5)]);
    expect(await found(rule, steps, { [SPEC]: `${TESTS}\n` }, { config })).toHaveLength(1);
  });
});

describe('a workaround', () => {
  const block = [
    '**Evidence for todo-1**:\n**Execution**: edited the total\n**Verification**: read it again',
    '- [x] Executed successfully\n- [x] No workarounds\n**Trust**: HIGH',
  ].join('\n');
  const cast = { edit: CART, old: '  return net;', new: '  return net as any;' };
  const ignore = { edit: SPEC, old: 'import {', new: '// @ts-ignore\nimport {' };
  const workarounds = async (edits, head) =>
    (await found('evidence', [{ user: 'Fix the types.' }, ...edits, { say: block }], head)).filter(
      ({ type }) => type === 'workaround',
    );
  const withCast = { [CART]: CODE.replace('return net;', 'return net as any;') };

  test('is on its line, and is dropped once it is out', async () => {
    expect(placesOf(await workarounds([cast], withCast))).toEqual([at(CART, 4)]);
    expect(await workarounds([cast], { [CART]: FIXED })).toEqual([]);
  });

  test('stands while an earlier one does', async () => {
    expect(placesOf(await workarounds([cast, ignore], withCast))).toEqual([at(CART, 4)]);
  });
});

test('an artifact’s failure is on the first of its lines that the diff shows', async () => {
  const problem = (path, line) => ({
    kind: 'failure',
    name: 'no-magic',
    detail: '',
    line: null,
    source: { path, line },
  });
  const artifact = {
    kind: 'sarif',
    file: 'lint.sarif',
    checks: 1,
    problems: [problem(SPEC, 4), problem(`file:///builds/shop/${CART}`, 4)],
  };
  const artifacts = { artifacts: [artifact], diagnostics: [] };
  expect(placesOf(await found('validation', [{ user: 'Add tax.' }, fix], { [CART]: FIXED }, { artifacts }))).toEqual([
    at(CART, 4),
  ]);
});
