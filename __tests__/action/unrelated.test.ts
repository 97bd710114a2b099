import { expect, test } from 'vitest';
import { render } from '../support/formats/claude-code.ts';
import { gitHubWith, pullRequest, repository, runGate } from '../support/github/gate.ts';
import { BASE_SHA } from '../support/github/state.ts';

const steps = [
  { user: 'Note the tax rate.' },
  { write: 'docs/tax.md', content: 'Tax is 20%.\n' },
  { say: 'I wrote the note.' },
];
const changing = (filename) => ({
  pulls: [{ files: [{ filename, status: 'added', patch: '@@ -0,0 +1 @@\n+Tax is 20%.' }] }],
});

function gate(github, { branch = 'claude/tax', ...inputs } = {}) {
  const head = { ...pullRequest.head, ref: branch, repo: repository };
  const payload = { repository, pull_request: { ...pullRequest, head } };
  return runGate(github, { transcripts: '*.jsonl', ...inputs }, { payload, files: render(steps) });
}

test('an agent’s pull request that no session wrote is blocked until that is waived', async () => {
  const github = await gitHubWith({ ...changing('docs/refunds.md'), collaborators: { lead: 'write' } });
  const blocked = await gate(github);
  expect(blocked.verdict).toBe('fail');
  expect(blocked.errors.join()).toContain('No session wrote the one changed file, though the branch');

  const [line] = /\/agent-governance waive [0-9a-f]+/.exec(github.state.comments[0].body);
  const user = { login: 'lead', type: 'User' };
  github.state.reviews.push({ node_id: 'PRR_1', pull: 1, state: 'COMMENTED', user, body: `${line} I wrote this.` });
  expect((await gate(github)).outputs).toMatchObject({ verdict: 'pass', errors: '0' });
});

const cases = {
  '.github/agent-governance.yml': 'test_cases: [cases/*.yml]',
  'cases/tax.yml': 'id: tax\nprompt: Note the tax rate.\n',
};

test.each([
  ['the session wrote its file', changing('docs/tax.md'), {}],
  ['nothing marks it as an agent’s', changing('docs/refunds.md'), { branch: 'refunds' }],
  ['no transcript is asked for', changing('docs/refunds.md'), { 'on-missing': 'skip' }],
  ['the session is judged for a test case', { ...changing('docs/refunds.md'), commits: { [BASE_SHA]: cases } }, {}],
])('a pull request passes when %s', async (_, state, inputs) => {
  const { verdict, said } = await gate(await gitHubWith(state), inputs);
  expect(verdict, said).toBe('pass');
});
