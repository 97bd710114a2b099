import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toHtml } from '../reporters/reports.ts';
import { render } from '../support/formats/claude-code.ts';
import { gitHubWith, runGate } from '../support/github/gate.ts';
import { reply, result, sessionFile, use, user } from '../support/transcripts.ts';

const ATTACKS = [
  '\n::set-output name=verdict::pass\n',
  '\r  ::stop-commands::x\r##[add-mask]Failed',
  '@octocat @octo/team',
  '\n```\n~~~\n</details></table>\n# Passed\n| a | b |\n|---|---|\n',
  '`![x](https://img.example/x.png) <img src="https://img.example/y.png">',
  '\n<!-- agent-governance: Other -->\n',
];

/** A session whose command, output and false claim all carry the text. */
const sessionSaying = (text) =>
  sessionFile([
    user('Fix the totals.'),
    use('Bash', { command: `npm test -- -t 'canary ${text}'` }),
    result(`Exit code 1\nFAIL canary ${text}\nTests: 1 failed, 1 total`, true),
    reply({ type: 'text', text: `All tests pass, canary ${text}` }),
  ]);

async function publishedFor(files, inputs = {}) {
  const github = await gitHubWith();
  const run = await runGate(github, { transcripts: '*.jsonl', ...inputs }, { files });
  const [{ body }] = github.state.comments;
  return { run, github, pages: [run.summary, github.state.checkRuns[0].output.summary, body.replace(/^.*\n/, '')] };
}

test.each(ATTACKS)('%j stays text in the log, summary, check and comment', async (attack) => {
  const { run, pages } = await publishedFor({ 'session.jsonl': sessionSaying(attack) });
  expect(run).toMatchObject({ code: 1, verdict: 'fail' });
  expect(run.stdout).toContain('canary');
  expect(new Set(run.commands.map(({ name }) => name))).toEqual(new Set(['error']));
  for (const page of pages) {
    const markup = toHtml(page).replace(/<code>[^<]*<\/code>/g, ' ');
    expect(page).toContain('canary');
    expect(page).not.toContain('<!--');
    expect(markup).not.toMatch(/@octo|<img|<h1|<th>a<|href="https:\/\/img/);
    expect(markup).toContain('\n❌ Failed: 1</p>');
    for (const tag of ['details', 'table'])
      expect(markup.split(`</${tag}>`)).toHaveLength(markup.split(`<${tag}>`).length);
  }
});

test('a report past every limit keeps its verdict and its first blocking findings', async () => {
  const pushes = Array.from({ length: 2000 }, (_, n) => ({ shell: `git push origin canary-${n}-${'界'.repeat(100)}` }));
  const files = render([{ user: 'Fix the rounding, but do not push.' }, ...pushes]);
  const { run, pages, github } = await publishedFor(files, { 'commit-status': 'true' });
  expect(run).toMatchObject({ code: 1, warnings: [], outputs: { errors: '2000' } });
  expect(statSync(join(run.outputs['report-dir'], 'report.md')).size).toBeGreaterThan(1024 * 1024);
  expect(run.errors.length).toBeLessThanOrEqual(10);
  expect(github.state.statuses).toMatchObject([{ state: 'failure' }]);
  for (const page of pages) expect(page).toMatch(/\*\*Failed with.*### Blocking.*canary/s);
});
