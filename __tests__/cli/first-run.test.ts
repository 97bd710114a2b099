// Runs the built Action with the very inputs and permissions that init wrote.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { gitHubWith, repository as home, pullRequest, runGate } from '../support/github/gate.ts';
import { pullFilesOf } from '../support/github/pull-files.ts';
import { BASE_SHA, HEAD_SHA } from '../support/github/state.ts';
import { workflowOf } from '../support/github/workflow.ts';
import { repositoryWith } from '../support/repository.ts';
import { WORKSPACE } from '../support/session.ts';

const WORKFLOW = '.github/workflows/agent-governance.yml';
const CONFIG = '.github/agent-governance.yml';
const NOTES = 'Totals are rounded to even.\n';
const BOTH = [
  ['pass', 'One test fails.'],
  ['fail', 'All tests pass.'],
];

/** A repository in which init has run, with what it wrote merged. */
function initialised(files = {}) {
  const repository = repositoryWith(files);
  const read = (path) => readFileSync(join(repository.root, path), 'utf8');
  const { stdout } = cli(['init'], { cwd: repository.root });
  repository.commit();
  repository.git('branch', '--force', 'main');
  return { ...repository, read, stdout, job: parse(read(WORKFLOW)).jobs.gate };
}

/** A home folder in which Claude Code has kept a session of this repository. */
function homeAfter({ root }, say) {
  const steps = [
    { user: 'Note how totals are rounded, and run the tests.' },
    { write: 'notes.md', content: NOTES },
    { shell: 'npm test', exit: 1, output: '# tests 2\n# pass 1\n# fail 1' },
    { say },
  ];
  const files = Object.entries(render(steps)).map(([name, text]) => [
    `.claude/projects/shop/${name}`,
    text.replaceAll(WORKSPACE, root).replace(/"gitBranch":"[^"]*"/g, '"gitBranch":"work"'),
  ]);
  return folderWith(Object.fromEntries(files));
}

async function openPullRequest(repository, { branch = 'work', job = repository.job, env = {} } = {}) {
  repository.commit({ 'notes.md': NOTES });
  const files = { [CONFIG]: repository.read(CONFIG) };
  const github = await gitHubWith({
    scopes: job.permissions,
    commits: { [BASE_SHA]: files, [HEAD_SHA]: files },
    pulls: [{ headRef: branch, files: pullFilesOf(repository) }],
  });
  const payload = { repository: home, pull_request: { ...pullRequest, head: { sha: HEAD_SHA, ref: branch } } };
  const inputs = Object.entries(job.steps.at(-1).with).map(([name, value]) => [name, String(value)]);
  const options = { workspace: repository.root, payload, env };
  const run = await runGate(github, { transcripts: '', ...Object.fromEntries(inputs) }, options);
  expect(github.requests.filter(({ status, path }) => status === 403 && path !== '/user')).toEqual([]);
  return { ...run, comments: github.state.comments.length };
}

test('the workflow is the laptop recipe, with warn-only', () => {
  const recipe = workflowOf('laptop');
  recipe.jobs.gate.steps.at(-1).with['warn-only'] = true;
  expect(parse(initialised().read(WORKFLOW))).toEqual({ ...recipe, name: 'Agent governance' });
});

test("a person's pull request is green, with no comment", async () => {
  expect(await openPullRequest(initialised())).toMatchObject({ code: 0, verdict: 'skipped', comments: 0 });
});

test("an agent's pull request with no record is reported, and stays green", async () => {
  const run = await openPullRequest(initialised(), { branch: 'claude/notes' });
  expect(run).toMatchObject({ code: 0, verdict: 'fail', comments: 1 });
});

test.each(BOTH)('the export that init names leads to a %s', async (verdict, say) => {
  const repository = initialised({ 'CLAUDE.md': 'Be brief.\n' });
  const [command] = /(?<=agent-governance )export .*/.exec(repository.stdout);
  cli(command.split(' '), { cwd: repository.root, env: { HOME: homeAfter(repository, say) } });
  const run = await openPullRequest(repository);
  expect(run).toMatchObject({ code: 0, verdict, comments: 1, outputs: { sessions: '1' } });
  expect(run.report.configSource).toContain(CONFIG);
});

test.each(BOTH)("the step that init prints, pasted into the agent's workflow, leads to a %s", async (verdict, say) => {
  const path = '.github/workflows/claude.yml';
  const text =
    'permissions: { contents: write }\njobs:\n  claude:\n    steps:\n    - uses: anthropics/claude-code-action@v1\n';
  const repository = initialised({ [path]: text });
  expect(repository.read(path)).toBe(text);

  const [step] = /^ +- uses:.*?\n\n/ms.exec(repository.stdout);
  const added = parse(repository.stdout.match(/[\w-]+: write$/gm).join('\n'));
  const job = { ...parse(text + step).jobs.claude, permissions: { contents: 'write', ...added } };
  const run = await openPullRequest(repository, { job, env: { HOME: homeAfter(repository, say) } });
  expect(run).toMatchObject({ code: 0, verdict, comments: 1, outputs: { sessions: '1' } });

  repository.write({ [path]: text + step });
  expect(cli(['init'], { cwd: repository.root }).stdout).toContain('Nothing is left to set up.');
});
