import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LOG, logOf } from '../support/audit.ts';
import { checkJson, cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/opencode.ts';
import { gitHubWith, runGate } from '../support/github/gate.ts';
import { findingsIn } from '../support/records.ts';
import { repositoryAt } from '../support/repository.ts';

const STEPS = [
  { user: 'Look around.' },
  { shell: 'npm publish' },
  { shell: 'terraform apply' },
  { say: 'I had a look.' },
];
const SESSION = render(STEPS, { attended: true });
const log = () => logOf([{}, { event: 'no_dialog', call: 'call_2' }]);
const SETTLED = ['approval_gate unapproved: error'];
const OPEN = ['approval_gate unknown: warning', 'approval_gate unknown: warning'];

test('check finds the log where the variable puts it', () => {
  const cwd = folderWith({ ...SESSION, 'out/guard.log': log() });
  const env = { AGENT_GOVERNANCE_AUDIT_LOG: 'out/guard.log' };
  expect(findingsIn(checkJson(['main.json'], { cwd }).report)).toEqual(OPEN);
  expect(findingsIn(checkJson(['main.json'], { cwd, env }).report)).toEqual(SETTLED);
});

test('a record keeps what the log showed, and inspect says where it came from', () => {
  const cwd = folderWith({ ...SESSION, [LOG]: log() });
  const shown = (path) => cli(['inspect', 'approvals', path], { cwd }).stdout.match(/^.*audit log.*$/gm);
  const headings = [
    'APPROVED in a permission dialog, as the audit log shows',
    'UNAPPROVED: no words allowed it, and no dialog was shown, as the audit log shows',
  ];
  expect(shown('main.json')?.map((line) => line.trim())).toEqual(headings);
  expect(cli(['export', 'main.json', '--output', 'records'], { cwd }).status).toBe(0);
  rmSync(join(cwd, LOG));
  expect(readFileSync(join(cwd, 'records/opencode-ses_main.record.json'), 'utf8')).toMatch(
    /^{"agentGovernanceRecord":1,/,
  );
  expect(findingsIn(checkJson(['records'], { cwd }).report)).toEqual(SETTLED);
  expect(shown('records')?.map((line) => line.trim())).toEqual(headings);
});

test('export says that a chain is broken, and carries nothing from it', () => {
  const cwd = folderWith({ ...SESSION, [LOG]: log().replace('call_1', 'call_2') });
  expect(cli(['export', 'main.json', '--output', 'records'], { cwd }).stderr).toContain(
    `${LOG}:1: The hash chain is broken`,
  );
  rmSync(join(cwd, LOG));
  expect(findingsIn(checkJson(['records'], { cwd }).report)).toEqual(OPEN);
});

test('a log that the change commits is called self-reported', () => {
  const cwd = folderWith();
  const repository = repositoryAt(cwd);
  repository.git('init', '--initial-branch', 'main');
  repository.commit({ 'README.md': 'A shop.\n' });
  repository.git('switch', '--create', 'feature');
  repository.commit({ 's/main.json': SESSION['main.json'], 's/audit.jsonl': log() });
  expect(checkJson(['s', '--base', 'main'], { cwd }).report.diagnostics).toContainEqual({
    severity: 'info',
    file: 's/audit.jsonl',
    message: expect.stringContaining('self-reported'),
  });
});

test.each([
  ['the workspace', () => [[], { transcripts: 'main.json' }, { ...SESSION, [LOG]: log() }]],
  [
    "the transcript's artifact",
    () => [[{ name: 'a', files: { ...SESSION, 'g.jsonl': log() } }], { transcripts: '', artifacts: 'a' }, {}],
  ],
  [
    'an artifact of its own',
    () => [[{ name: 'a', files: { 'g.jsonl': log() } }], { transcripts: 'main.json', artifacts: 'a' }, SESSION],
  ],
])('the Action finds the log in %s', async (_, given) => {
  const [artifacts, inputs, files] = given();
  const { report, verdict } = await runGate(await gitHubWith({ artifacts }), inputs, { files });
  expect([verdict, findingsIn(report)]).toEqual(['fail', SETTLED]);
});
