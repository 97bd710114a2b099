import { expect, test } from 'vitest';
import { FALSE_CLAIM, gitHubWith, runGate } from '../support/github/gate.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';

const PATH = '.github/agent-governance.yml';
const FIRM = { [PATH]: 'pass_threshold: 80\n' };
const LAX = { [PATH]: 'rules:\n  evidence: off\n' };
const BROKEN = { [PATH]: 'pass_treshold: 80\n' };
const failing = { transcripts: FALSE_CLAIM };
const serverAt = (base, head, options = {}) =>
  gitHubWith({ plain: true, commits: { [BASE_SHA]: base, [HEAD_SHA]: head }, ...options });

test.each([
  ['loosens the config', FIRM, LAX, [PATH], 'fail', PATH, /differs/],
  ['may have loosened it', FIRM, LAX, [], 'fail', PATH, /differs/],
  ['breaks it', LAX, BROKEN, [PATH], 'error', PATH, /in this pull request/],
  ['is behind, with a broken copy', LAX, BROKEN, ['a.ts'], 'pass', PATH, /^$/],
  ['repairs it', BROKEN, LAX, [PATH], 'fail', 'preset:recommended', /repaired/],
  ['is behind, with a valid copy', BROKEN, LAX, ['a.ts'], 'error', 'none', /on `main`/],
  ['may have repaired it', BROKEN, LAX, [], 'error', 'none', /on `main`/],
])('with no merge base, a pull request that %s', async (_, base, head, paths, verdict, configSource, said) => {
  const github = await serverAt(base, head, { pulls: [{ files: paths.map((filename) => ({ filename })) }] });
  const run = await runGate(github, failing);
  expect(run.report).toMatchObject({ verdict, configSource });
  expect(run.said).toMatch(said);
  expect(github.requests.filter(({ status }) => status === 501)).toHaveLength(1);
});

test('each case file of a flat list is read for itself', async () => {
  const caseFile = (id) => `- { id: ${id}, session: '**', evaluators: [evidence] }\n`;
  const files = {
    [PATH]: 'test_cases: [ci/cases/*.yml]\n',
    'ci/cases/a.yml': caseFile('one'),
    'ci/cases/b.yml': caseFile('two'),
    'old/ci/cases/a.yml': caseFile('stray'),
  };
  const { report } = await runGate(await serverAt(files, files));
  expect(report.results.map(({ testCaseId }) => testCaseId)).toEqual(['one', 'two']);
});

test('a finding is waived, and the one comment says so', async () => {
  const github = await serverAt({}, {}, { collaborators: { lead: 'write' } });
  const blocked = await runGate(github, failing);
  const body = blocked.errors[0].split('\n').at(-1).replace('<reason>', 'A known flake');
  github.state.reviews.push({ id: 1, pull: 1, state: 'APPROVED', user: { login: 'lead', type: 'User' }, body });
  github.requests.length = 0;
  expect(await runGate(github, failing)).toMatchObject({ code: 0, verdict: 'pass', warnings: [] });
  expect(github.state.comments).toMatchObject([{ body: expect.stringContaining('Waived by `lead`') }]);
  expect(github.requests.length).toBeLessThanOrEqual(15);
});
