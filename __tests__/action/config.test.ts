import { describe, expect, test } from 'vitest';
import { render } from '../support/formats/opencode.ts';
import { FALSE_CLAIM, gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const PATH = '.github/agent-governance.yml';
const OLD_SHA = 'd'.repeat(40);
const FIRM = { [PATH]: 'pass_threshold: 80\n' };
const LAX = { [PATH]: 'rules:\n  evidence: off\n' };
const BROKEN = { [PATH]: 'extends: recommended\npass_treshold: 80\n' };
const PRESET = 'preset:recommended';

const gitHubAt = (base, head, options = {}) =>
  gitHubWith({ commits: { [BASE_SHA]: base, [HEAD_SHA]: head }, ...options });
const judgeFalseClaim = (github, inputs = {}, options = {}) =>
  runGate(github, { transcripts: FALSE_CLAIM, ...inputs }, options);
const caseFile = (id) => `- { id: ${id}, session: '**', evaluators: [evidence] }\n`;

describe('the base branch decides', () => {
  test.each([
    ['both lax', LAX, LAX, 'pass', PATH, /^$/],
    ['saved with a BOM and CRLF', { [PATH]: '\ufeffrules:\r\n  evidence: off\r\n' }, LAX, 'pass', PATH, /differs/],
    ['the pull request loosens it', FIRM, LAX, 'fail', PATH, /differs/],
    ['the pull request deletes it', FIRM, {}, 'fail', PATH, /Deleted/],
    ['the pull request breaks it', LAX, BROKEN, 'error', PATH, /pass_threshold.*in this pull request/],
    ['there is none', {}, {}, 'fail', PRESET, /Not on `main`, so the `recommended` preset judged\.$/],
    ['the pull request adds it', {}, LAX, 'fail', PRESET, /applies once it is merged/],
    ['the pull request adds a broken one', {}, BROKEN, 'error', PRESET, /pass_threshold/],
    ['the pull request repairs it', BROKEN, LAX, 'fail', PRESET, /repaired/],
    ['the pull request deletes a broken one', BROKEN, {}, 'fail', PRESET, /repaired/],
    ['it stays broken', BROKEN, BROKEN, 'error', 'none', /pass_threshold.*on `main`/],
    ['the repair fails', BROKEN, { [PATH]: 'extends: lax\n' }, 'error', 'none', /in this pull request/],
  ])('%s', async (_, base, head, verdict, configSource, said) => {
    const run = await judgeFalseClaim(await gitHubAt(base, head), {}, { files: head });
    expect(run.report).toMatchObject({ verdict, configSource });
    expect(run.said).toMatch(said);
  });

  test.each([
    ['an old broken copy is not held against it', LAX, BROKEN, 'pass'],
    ['an old valid copy is no repair', BROKEN, LAX, 'error'],
  ])('a branch that is only behind: %s', async (_, base, old, verdict) => {
    const commits = { [BASE_SHA]: base, [HEAD_SHA]: old, [OLD_SHA]: old };
    const run = await judgeFalseClaim(await gitHubWith({ commits, mergeBases: { [HEAD_SHA]: OLD_SHA } }));
    expect(run.verdict).toBe(verdict);
    expect(run.said).not.toContain('this pull request');
  });

  test('its newest commit is read, not the one in the event nor the default branch', async () => {
    const commits = { [BASE_SHA]: LAX, [HEAD_SHA]: LAX, [OLD_SHA]: FIRM };
    const github = await gitHubWith({ commits, refs: { main: BASE_SHA, 'release/2': OLD_SHA } });
    const payload = { repository, pull_request: { ...pullRequest, base: { ref: 'release/2', sha: BASE_SHA } } };
    expect(await judgeFalseClaim(github, {}, { payload })).toMatchObject({ verdict: 'fail' });
  });

  test('case files come from it too', async () => {
    const config = { [PATH]: 'test_cases: [cases/*.yml]\n' };
    const head = { ...config, 'cases/a.yml': caseFile('edited') };
    const github = await gitHubAt({ ...config, 'cases/a.yml': caseFile('agreed') }, head);
    const run = await runGate(github, {}, { files: head });
    expect(run.report.results.map(({ testCaseId }) => testCaseId)).toEqual(['agreed']);
    expect(run.said).toContain('differs');
  });

  test('a glob may count from the config’s folder, as it may on disk', async () => {
    const files = { [PATH]: 'test_cases: [../cases/*.yml]\n', 'cases/a.yml': caseFile('agreed') };
    const run = await runGate(await gitHubAt(files, files));
    expect(run.report).toMatchObject({ diagnostics: [], results: [{ testCaseId: 'agreed' }] });
  });

  test.each([
    ['a config that is a link to nothing', { [PATH]: { target: 'gone.yml' } }],
    ['a case file that is one', { [PATH]: 'test_cases: [cases]', 'cases/a.yml': { target: 'gone.yml' } }],
    ['case files outside the repository', { [PATH]: 'test_cases: [../../cases]', 'cases/a.yml': caseFile('a') }],
    ['a parent outside the repository', { [PATH]: 'extends: /etc/gate.yml', 'etc/gate.yml': '' }],
  ])('%s is an error', async (_, files) => {
    expect(await runGate(await gitHubAt(files, files))).toMatchObject({ verdict: 'error' });
  });
});

describe('agent definitions come from the base branch', () => {
  const definition = (edit) => ({ '.opencode/agent/checker.md': `---\npermission:\n  edit: ${edit}\n---\nCheck.\n` });
  const [exported] = Object.values(render([{ user: 'Check the cart.' }, { edit: 'src/cart.ts', old: 'a', new: 'b' }]));
  const session = exported.replace(/"agent":\s*"build"/g, '"agent":"checker"');

  test.each([
    ['a validator that the pull request lets write', 'deny', 'allow', [], 'fail'],
    ['a writer that it would make a validator', 'allow', 'deny', [], 'pass'],
    ['a definition that cannot be read', 'deny', 'deny', [{ path: /checker\.md/, status: 403 }], 'error'],
  ])('%s', async (_, base, head, faults, verdict) => {
    const github = await gitHubAt(definition(base), definition(head), { faults });
    const run = await runGate(github, { transcripts: 's.json' }, { files: { ...definition(head), 's.json': session } });
    expect(run.verdict).toBe(verdict);
    expect(run.errors.some((error) => error.startsWith('builder_validator'))).toBe(verdict === 'fail');
  });

  test.each([
    ['a linked folder', '.opencode/agent'],
    ['a link to nothing', '.opencode/agent/checker.md'],
  ])('%s defines no agent, and hides none', async (_, path) => {
    const verdictWith = async (edit) => {
      const files = {
        [path]: { target: '../shared' },
        '.opencode/agents/team.md': `---\nname: checker\n${edit}\n---\n`,
      };
      const github = await gitHubAt(files, files);
      return (await runGate(github, { transcripts: 's.json' }, { files: { 's.json': session } })).verdict;
    };
    expect([await verdictWith(''), await verdictWith('permission: { edit: deny }')]).toEqual(['pass', 'fail']);
  });
});

describe('a failure to read is never taken for a missing or broken config', () => {
  const base = { [PATH]: 'test_cases: [cases]\n', 'cases/a.yml': caseFile('agreed') };
  test.each([
    ['a server error', { faults: [{ path: /contents/, status: 500, times: 9 }] }, '500'],
    ['a dropped connection', { faults: [{ path: /contents/, drop: true, times: 9 }] }, 'did not answer'],
    ['a rate limit', { faults: [{ path: /contents/, rateLimit: 'primary', retryAfter: 3600 }] }, 'rate limit'],
    ['a fault on the list of files', { faults: [{ path: /trees/, times: 9 }] }, '502'],
    ['a fault on a case file', { faults: [{ path: /a\.yml/, times: 9 }] }, '502'],
    ['a base branch that is gone', { refs: {} }, 'the branch `main`'],
    ['a token that may not read', { scopes: { checks: 'write', 'pull-requests': 'write' } }, '`contents: read`'],
  ])('%s', async (_, options, cause) => {
    const github = await gitHubAt(base, LAX, options);
    const run = await runGate(github);
    expect(run).toMatchObject({ code: 1, verdict: 'error', said: expect.stringContaining(cause) });
    expect(github.state.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
  });
});

describe('inputs', () => {
  const named = { 'ci/gate.yml': LAX[PATH] };
  test.each([
    ['a named config on the base', { config: '.\\ci\\gate.yml' }, named, named, {}, 'pass'],
    ['a named config that the pull request adds', { config: 'ci/gate.yml' }, {}, named, named, 'fail'],
    ['a named config that is nowhere', { config: 'ci/gaet.yml' }, named, named, named, 'error'],
    ['the usual path, named and missing', { config: PATH }, {}, {}, {}, 'error'],
    ['a folder as the config', { config: 'ci' }, named, named, named, 'error'],
    ['a config outside the repository', { config: '../gate.yml' }, {}, {}, {}, 'error'],
    ['the checkout, when asked', { 'config-source': 'workspace' }, FIRM, FIRM, LAX, 'pass'],
    ['a checkout with none', { 'config-source': 'workspace' }, LAX, LAX, {}, 'fail'],
    ['a checkout without the named one', { 'config-source': 'workspace', config: 'x.yml' }, {}, {}, {}, 'error'],
  ])('%s', async (_, inputs, base, head, files, verdict) => {
    const run = await judgeFalseClaim(await gitHubAt(base, head), inputs, { files });
    expect(run.verdict).toBe(verdict);
  });

  test('pass-threshold overrides the config, and test-cases come from the checkout', async () => {
    const inputs = { 'pass-threshold': '60', 'test-cases': 'more/*.yml' };
    const run = await runGate(await gitHubAt(FIRM, FIRM), inputs, { files: { 'more/a.yml': caseFile('local') } });
    expect(run.report.results).toMatchObject([{ testCaseId: 'local', passThreshold: 60 }]);
  });

  test('preset stands in where there is no config', async () => {
    const run = await runGate(await gitHubWith(), { preset: 'Strict' });
    expect(run.report.configSource).toBe('preset:strict');
    expect(run.said).toContain('`strict` preset');
  });
});
