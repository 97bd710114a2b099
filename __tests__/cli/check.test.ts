import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkJson, cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const [CLEAN, FALSE_CLAIM, REFUSED] = ['clean.jsonl', 'false-claim.jsonl', 'refused.json'].map((name) =>
  resolve('examples/transcripts', name),
);
const brokenRules = ({ results }) =>
  results.flatMap((result) => result.evaluationResults).flatMap((rule) => (rule.passed ? [] : rule.evaluator));

describe('verdicts and exit codes', () => {
  test.each([
    [CLEAN, 0, 'pass', []],
    [FALSE_CLAIM, 1, 'fail', ['evidence']],
    [REFUSED, 1, 'fail', ['approval_gate']],
  ])('%s', (path, exit, verdict, broken) => {
    const { status, report } = checkJson([path]);
    expect([status, report.verdict, brokenRules(report)]).toEqual([exit, verdict, broken]);
  });

  test('--warn-only keeps the verdict and exits with 0, unless nothing could be evaluated', () => {
    expect(checkJson([REFUSED, '--warn-only'])).toMatchObject({ status: 0, report: { verdict: 'fail' } });
    expect(checkJson(['nowhere', '--warn-only'])).toMatchObject({ status: 2, report: { verdict: 'error' } });
  });

  test.each(['console', 'markdown', 'html'])(
    'under --warn-only, the %s does not say that the merge is blocked',
    (format) => {
      const { stdout } = cli(['check', REFUSED, '--warn-only', '--format', format]);
      expect(stdout).toContain('The job stays green');
      expect(stdout).not.toMatch(/do not merge/i);
    },
  );

  test('outside git, the config that the guard would use is found from a subfolder', () => {
    const root = folderWith({ '.github/agent-governance.yml': 'extends: strict', 'web/a.js': '' });
    const { report } = checkJson([CLEAN], { cwd: join(root, 'web') });
    expect(report.configSource).toBe('.github/agent-governance.yml');
  });

  test('the same input gives the same report', () => {
    const [first, second] = [1, 2].map(() => ({ ...checkJson(['examples/transcripts']).report, createdAt: null }));
    expect(first).toEqual(second);
  });

  test("the README's sample is what the comment says", () => {
    const sample = /<!-- sample -->\n(.*)\n<!-- \/sample -->/s.exec(readFileSync('README.md', 'utf8'))[1];
    expect(cli(['check', 'examples/transcripts/refused.json', '--format', 'markdown']).stdout).toContain(
      sample.replace(/^> ?/gm, ''),
    );
  });
});

describe('config', () => {
  test("the repository's is found from a subfolder, and flags beat it", () => {
    const root = folderWith({
      '.git/HEAD': '',
      '.github/agent-governance.yml': 'pass_threshold: 60\nrules: { approval_gate: off }',
      'src/a.js': '',
    });
    const cwd = join(root, 'src');
    expect(checkJson([REFUSED], { cwd }).report).toMatchObject({
      verdict: 'pass',
      configSource: '.github/agent-governance.yml',
      results: [{ passThreshold: 60 }],
    });
    expect(checkJson([REFUSED, '--pass-threshold=90'], { cwd }).report.results[0].passThreshold).toBe(90);
  });

  test('--test-cases adds cases', () => {
    const cwd = folderWith({ 'cases/a.yml': '- { id: clean, pass_threshold: 100 }' });
    expect(checkJson([CLEAN, '--test-cases', 'cases/*.yml'], { cwd }).report.results).toMatchObject([
      { testCaseId: 'clean', passed: true, passThreshold: 100 },
    ]);
  });
});

describe('output', () => {
  test('--output picks the format by its extension, and the terminal still gets a report', () => {
    const cwd = folderWith();
    expect(cli(['check', REFUSED, '--output', 'out/report.json'], { cwd }).stdout).toContain('rm -rf docs');
    expect(JSON.parse(readFileSync(join(cwd, 'out/report.json'), 'utf8')).verdict).toBe('fail');
  });

  test('help and version', () => {
    expect(cli(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    expect(cli(['check', '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--pass-threshold <score>'),
    });
    expect(cli([])).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage:') });
  });
});

describe('bad input ends with exit code 2, a cause and no stack trace', () => {
  const files = () => ({
    'bad.yml': 'rules:\n  evidense: off',
    'cut.json': readFileSync(REFUSED).subarray(0, 3000),
    'notes.txt': 'Hello',
  });
  test.each([
    [['chek'], 'Did you mean "check"?'],
    [['check', CLEAN, '--formt', 'json'], 'Did you mean "--format"?'],
    [['check', CLEAN, '--format', 'jsn'], 'Did you mean "json"?'],
    [['check', CLEAN, '--config'], '--config needs a value'],
    [['check', CLEAN, '--warn-only=false'], '--warn-only takes no value'],
    [['check', CLEAN, '--config', 'bad.yml'], /bad\.yml:2.*rules\.evidense.*Did you mean "evidence"\?/s],
    [['check', CLEAN, '--config', 'gone.yml'], 'There is no such config file'],
    [['check', CLEAN, '--output', 'notes.txt/report.md'], 'The report cannot be written here'],
    [['check', CLEAN, 'runs/*.json'], /No file matches "runs\/\*\.json" \(searched/],
    [['check', 'notes.txt'], 'This is not a transcript'],
    [['check', 'cut.json'], 'cut.json'],
    [['check'], /No session of .* Searched .*\.claude/],
  ])('%j', (args, cause) => {
    const { status, stdout, stderr } = cli(args, { cwd: folderWith(files()) });
    expect(status).toBe(2);
    expect(stdout + stderr).toMatch(cause);
    expect(stdout + stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
  });

  test('with --format json there is a report, and the readable sessions are in it', () => {
    const cwd = folderWith(files());
    expect(checkJson(['cut.json', FALSE_CLAIM], { cwd })).toMatchObject({
      status: 2,
      report: {
        verdict: 'error',
        score: null,
        results: [{ passed: false }],
        diagnostics: [{ severity: 'error', file: 'cut.json' }],
      },
    });
    expect(checkJson(['--nonsense'], { cwd })).toMatchObject({ status: 2, report: { verdict: 'error' } });
  });
});
