import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from '../folder.ts';
import { startFakeGitHub } from './fake-github.ts';
import { runAction } from './run-action.ts';
import { BASE_SHA, HEAD_SHA } from './state.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const CLEAN = join(ROOT, 'examples/transcripts/clean.jsonl');
export const FALSE_CLAIM = join(ROOT, 'examples/transcripts/false-claim.jsonl');

export const repository = { full_name: 'octo/demo', default_branch: 'main' };
export const pullRequest = {
  number: 1,
  user: { login: 'author' },
  head: { sha: HEAD_SHA, ref: 'feature' },
  base: { sha: BASE_SHA, ref: 'main' },
};

/** A fake GitHub that stops when the test ends. */
export async function gitHubWith(options = {}) {
  const github = await startFakeGitHub(options);
  onTestFinished(github.close);
  return github;
}

/** Runs the built Action on pull request 1, by default with a clean session, and checks what holds for every run. */
export async function runGate(github, inputs = {}, { files = {}, ...options } = {}) {
  const temp = folderWith();
  const run = await runAction({
    actionDir: ROOT,
    apiUrl: github.url,
    workspace: folderWith(files),
    payload: { repository, pull_request: pullRequest },
    inputs: { transcripts: CLEAN, ...inputs },
    ...options,
    env: { RUNNER_TEMP: temp, ...options.env },
  });
  expect(run.stderr).toBe('');
  expect(run.stdout).not.toMatch(/^\s+at .*:\d+:\d+\)?$/m);
  expect(run.summary).not.toBe('');
  const mistakes = github.state.plain ? [422] : [422, 501];
  expect(github.requests.filter(({ status }) => mistakes.includes(status))).toEqual([]);

  const json = run.outputs['report-json'];
  const report = existsSync(json) ? JSON.parse(readFileSync(json, 'utf8')) : null;
  const logged = (level) => run.commands.filter(({ name }) => name === level).map(({ message }) => message);
  return {
    ...run,
    report,
    verdict: run.outputs.verdict,
    errors: logged('error'),
    warnings: logged('warning'),
    said: report?.diagnostics.map(({ message }) => message).join('\n'),
  };
}
