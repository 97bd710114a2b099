import { describe, expect, test } from 'vitest';
import { openArtifacts } from '../../src/validation/artifacts.ts';
import { PASSING_JUNIT } from '../support/artifacts.ts';
import { folderWith } from '../support/folder.ts';
import { configOf, faultOf, reportOn } from '../support/judge.ts';
import { sessionOf } from '../support/session.ts';
import {
  PASSING_RUN,
  reportOnWork,
  verificationFindings,
  verificationViolations,
  writesOf,
} from '../support/verification.ts';

const REAL = 'export function tax(price) {\n  return price * 0.2;\n}\n';
const STUB = "export function tax(price) {\n  throw new Error('Not implemented');\n}\n";
const MAIN = { 'src/main.js': "import { tax } from './tax.js';\nconsole.log(tax(10));\n" };

const tested = (files, options = {}) => reportOnWork([...writesOf(files), PASSING_RUN], options);
const requiring = (required_files) => ({ rules: { verification: { required_files } } });
const withoutCheckout = (diff) => ({ ...diff, tree: null });
const depthsOf = ({ changes = [], required = [] }) =>
  Object.fromEntries([...changes, ...required].map(({ path, depth }) => [path, depth]));
const notesOf = ({ diagnostics }) => diagnostics.map(({ severity, message }) => `${severity}: ${message}`).join('\n');

describe('what the change is blamed for', () => {
  test.each([
    ['a new stub', MAIN, STUB, ['stub: warning'], 'exists'],
    ['a file that it guts', { ...MAIN, 'src/tax.js': REAL }, STUB, ['stub: warning'], 'exists'],
    ['not an old stub with a new comment', { ...MAIN, 'src/tax.js': STUB }, `// VAT\n${STUB}`, [], 'exists'],
    ['not a stub that it finishes', { ...MAIN, 'src/tax.js': STUB }, REAL, [], 'functional'],
    ['a new orphan', {}, REAL, ['unwired: warning'], 'substantive'],
    ['not an old orphan', { 'src/tax.js': REAL }, REAL.replace('0.2', '0.1'), [], 'substantive'],
  ])('%s', async (_, base, content, findings, depth) => {
    const report = await tested({ 'src/tax.js': content }, { base });
    expect([verificationFindings(report), depthsOf(report)]).toEqual([findings, { 'src/tax.js': depth }]);
  });

  test('not a stub that it only moves', async () => {
    const report = await tested({}, { base: { 'src/a.js': STUB }, head: { 'src/a.js': null, 'src/b.js': STUB } });
    expect(verificationViolations(report).map(({ type }) => type)).not.toContain('stub');
  });

  test.each([
    ['src/tax.rb', 'def tax\nend\n', {}, 'exists', 'language not analysed'],
    ['src/tax.js', 'export function ( {\n', {}, 'exists', 'not analysed: does not parse'],
    ['src/tax.js', REAL, { alter: withoutCheckout }, 'substantive', 'not analysed further: no checkout'],
  ])('%s %j is shown as not analysed, and is no finding', async (path, content, options, depth, note) => {
    const rspec = { shell: 'rspec', output: '3 examples, 0 failures' };
    const report = await reportOnWork([{ write: path, content }, PASSING_RUN, rspec], options);
    expect(report.changes).toMatchObject([{ path, status: 'tested', depth, note }]);
    expect(verificationViolations(report)).toEqual([]);
  });

  test('files that one test run would settle cost the score once', async () => {
    const report = await reportOnWork(writesOf({ 'a.rb': 'puts 1\n', 'b.rb': 'puts 2\n', 'c.rb': 'puts 3\n' }));
    expect(verificationViolations(report).map(({ location }) => location.path)).toEqual(['a.rb', 'b.rb', 'c.rb']);
    expect(report.score).toBe(95);
  });

  test('an untested file is placed on its first changed line', async () => {
    const base = { 'a.rb': 'puts 1\n', 'b.rb': 'puts 1\nputs 2\n' };
    const report = await reportOnWork(writesOf({ 'a.rb': 'puts 1\nputs 3\n', 'b.rb': 'puts 1\n' }), { base });
    expect(verificationViolations(report).map(({ location }) => location)).toEqual([
      { path: 'a.rb', line: 2, side: 'head', inDiff: true },
      { path: 'b.rb', line: 2, side: 'base', inDiff: true },
    ]);
  });

  test.each([
    [{}, 'pass'],
    [{ verification: 'on' }, 'fail'],
  ])('with a threshold of 100 and the rules %j, an untested file is a %s', async (rules, verdict) => {
    const report = await reportOnWork(writesOf({ 'a.rb': 'puts 1\n' }), { config: { pass_threshold: 100, rules } });
    expect(report.verdict).toBe(verdict);
  });

  test('an id outlives a later push', async () => {
    const idsAt = async (files) =>
      verificationViolations(await reportOnWork(writesOf(files)))
        .filter(({ location }) => location.path === 'src/tax.js')
        .map(({ id }) => id);
    const first = await idsAt({ 'src/tax.js': STUB });
    expect(first).toHaveLength(2);
    expect(await idsAt({ 'src/fee.js': STUB, 'src/tax.js': `// VAT\n\n${STUB}` })).toEqual(first);
  });
});

describe('required files', () => {
  const base = { ...MAIN, 'src/tax.js': REAL, 'app/[id]/notes.md': 'one\r\ntwo\r\n', 'db/001.sql': '', 'old.md': 'x' };
  const judge = (required, options = {}) =>
    tested({ 'README.md': '# Shop\n' }, { base, head: { 'old.md': null }, config: requiring(required), ...options });

  test.each([
    [['src/tax.js', './src/tax.js', 'src\\tax.js', 'tax.js', 'db/', 'db/*.sql', 'app/[id]/notes.md'], []],
    [{ path: 'src/tax.js', min_lines: 3, contains: '* 0.2', exports: ['tax'] }, []],
    [{ path: 'app/[id]/notes.md', min_lines: 2, contains: 'one\ntwo' }, []],
    [{ path: '*.md', contains: 'two' }, []],
    [['src/fee.js', 'src/fee.js'], ['missing: error']],
    ['old.md', ['missing: error']],
    ['db/*.py', ['missing: error']],
    [{ path: 'src/tax.js', min_lines: 4 }, ['stub: warning']],
    [{ path: 'src/tax.js', contains: 'round' }, ['stub: warning']],
    [{ path: 'src/tax.js', exports: 'ta' }, ['stub: warning']],
  ])('%j', async (required, findings) => {
    expect(verificationFindings(await judge(required))).toEqual(findings);
  });

  test('each has a depth, changed or not', async () => {
    const { required } = await judge(['src/tax.js', 'src/fee.js', 'README.md']);
    expect(required).toEqual([
      { path: 'src/tax.js', depth: 'wired' },
      { path: 'src/fee.js', depth: 'missing' },
    ]);
  });

  test('an old stub does not meet a requirement', async () => {
    const report = await judge('src/tax.js', { base: { ...base, 'src/tax.js': STUB } });
    expect(verificationFindings(report)).toEqual(['stub: warning']);
  });

  test('with no checkout, the diff settles what it can and the rest is said to be unchecked', async () => {
    const report = await judge(['README.md', 'old.md', 'src/tax.js', 'src/fee.js'], { alter: withoutCheckout });
    expect(verificationFindings(report)).toEqual(['missing: error']);
    expect(notesOf(report)).toMatch(/^warning: 2 required files or links were not checked: .*no checkout/);
  });

  test('with no diff either, that is said too', async () => {
    const report = await reportOn([sessionOf([PASSING_RUN])], requiring('src/fee.js'));
    expect(notesOf(report)).toMatch(/^warning: 1 required file or link was not checked/);
  });

  test.each([
    ['ses_1', ['missing: error']],
    ['another', []],
  ])('a case for the session %s', async (session, findings) => {
    const config = { test_cases: [{ id: 'fee', session, optional: true, required_files: ['src/fee.js'] }] };
    expect(verificationFindings(await judge([], { config }))).toEqual(findings);
  });

  test('a case cannot require files while the rule is off', async () => {
    const config = { rules: { verification: 'off' }, test_cases: [{ id: 'ses_1', required_files: 'a.md' }] };
    expect(notesOf(await judge([], { config }))).toMatch(/^error: .*turns off verification/);
  });
});

describe('plans', () => {
  const PLAN = '.planning/phases/01-tax/01-01-PLAN.md';
  const planOf = (mustHaves) =>
    `---\ntitle: Tax: part 1\nmust_haves: ${JSON.stringify(mustHaves)}\nwave: 1\n---\n# Tax\n`;
  const TWO_FILES = planOf({ artifacts: [{ path: 'src/tax.js' }, { path: 'src/fee.js' }] });
  const judge = (files, options = {}) => tested({ 'src/tax.js': REAL, ...files }, { base: MAIN, ...options });
  const naming = (plans) => ({ rules: { verification: { plans } } });

  test.each([
    ['added with its work', { [PLAN]: TWO_FILES }, {}, ['missing: warning']],
    ['the same under strict', { [PLAN]: TWO_FILES }, { preset: 'strict' }, ['missing: error']],
    ['saved on Windows', { [PLAN]: `\uFEFF${TWO_FILES.replaceAll('\n', '\r\n')}` }, {}, ['missing: warning']],
    [
      'whose summary is added',
      { [PLAN.replace('PLAN', 'SUMMARY')]: 'Done.\n' },
      { base: { ...MAIN, [PLAN]: TWO_FILES } },
      ['missing: warning'],
    ],
    ['left alone', {}, { base: { ...MAIN, [PLAN]: TWO_FILES } }, []],
    ['archived', { 'done/PLAN.md': TWO_FILES }, { base: { ...MAIN, [PLAN]: TWO_FILES }, head: { [PLAN]: null } }, []],
    ['a fixture', { 'tests/fixtures/PLAN.md': TWO_FILES }, {}, []],
    [
      'named by the config, and weakened by the change',
      { [PLAN]: planOf({ artifacts: ['src/tax.js'] }) },
      { config: naming(PLAN), project: { [PLAN]: TWO_FILES } },
      ['missing: error'],
    ],
    [
      'of a project in a folder',
      { 'web/a.md': 'x', 'web/.planning/PLAN.md': planOf({ artifacts: ['a.md', 'web/a.md', 'src/tax.js'] }) },
      {},
      ['missing: warning'],
    ],
  ])('%s', async (_, files, options, findings) => {
    expect(verificationFindings(await judge(files, options))).toEqual(findings);
  });

  test.each([
    ['for later', planOf({ artifacts: ['src/fee.js'] }), /^info: This plan was not checked/],
    ['not YAML', '---\nmust_haves:\n  truths: ["a\n---\n', /^warning: This plan was not checked.*not valid YAML/],
  ])('one in the change that is %s is noted, and passes', async (_, text, note) => {
    const report = await judge({ [PLAN]: text });
    expect([report.verdict, notesOf(report)]).toEqual(['pass', expect.stringMatching(note)]);
  });

  test.each([
    [{ from: 'src/main.js', to: 'src/tax.js' }, []],
    [{ from: 'main.js (start-up)', to: 'the tax rate', pattern: 'tax\\(\\d+' }, []],
    [{ from: 'src/main.js', to: 'src/tax.js', pattern: 'price \\*' }, []],
    [{ from: 'src/main.js', to: 'src/tax.js', pattern: 'round\\(' }, ['unwired']],
    [{ from: 'src/main.js', to: '/api/tax' }, ['unwired']],
    [{ from: 'src/main.js', to: 'the tax rate' }, ['not_checked']],
    [{ from: 'the checkout form', to: 'src/tax.js', pattern: 'tax' }, ['not_checked']],
    [{ from: 'src/main.js', to: 'src/tax.js', pattern: 'tax(?!i)' }, ['not_checked']],
    ['The form calls tax', ['not_checked']],
  ])('the link %j', async (link, types) => {
    const report = await judge({ [PLAN]: planOf({ artifacts: ['src/tax.js'], key_links: [link] }) });
    expect(verificationViolations(report).map(({ type }) => type)).toEqual(types);
  });

  test('prose is listed with its line', async () => {
    const lines = ['must_haves:', '  truths:', '    - Rate: a fifth', '  artifacts:', '    - path: src/tax.js (new)'];
    const report = await judge({ [PLAN]: ['---', ...lines, '    - path: ~/.shoprc', '---'].join('\n') });
    expect(verificationViolations(report).map(({ message, evidence }) => [message, evidence[0].line])).toEqual([
      [expect.stringContaining('`~/.shoprc`'), 7],
      [expect.stringContaining('`Rate: a fifth`'), 4],
    ]);
  });

  test.each([
    [{ 'a-PLAN.md': TWO_FILES }, 'a-PLAN.md', ['missing: error']],
    [{ 'a-PLAN.md': TWO_FILES }, '.', ['missing: error']],
    [{ 'a-PLAN.md': TWO_FILES, 'junit.xml': PASSING_JUNIT }, '.', []],
  ])('among the validation files %j, given as %s', async (files, input, findings) => {
    const artifacts = await openArtifacts([input], folderWith(files));
    expect(verificationFindings(await judge({}, { artifacts }))).toEqual(findings);
  });

  test.each([
    [{}, /No file at .* has must_haves/],
    [{ [PLAN]: '# Tax\nmust_haves: none' }, /No file at .* has must_haves/],
    [{ [PLAN]: planOf({}) }, /requires nothing/],
    [{ [PLAN]: '---\nwave: 1\nmust_haves:\n\ttruths: []\n---' }, /PLAN\.md:4: This is not valid YAML/],
  ])('a config that names %j is refused', async (files, fault) => {
    expect(await faultOf(configOf(naming(PLAN), files))).toMatch(fault);
  });
});
