// How much of dist/ the built Action loads, on the fake GitHub.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { bytesOf, reachableFrom, watchLoading } from '../../__tests__/support/bundle.ts';
import { startFakeGitHub } from '../../__tests__/support/github/fake-github.ts';
import { runAction } from '../../__tests__/support/github/run-action.ts';
import { HEAD_SHA } from '../../__tests__/support/github/state.ts';
import { figure, megabytes } from '../figures.mjs';
import { ROOT } from '../process.mjs';

const MAX_BYTES = 3e6;

export async function run(folder) {
  const entry = join(ROOT, 'dist/index.js');
  return [
    figure('`dist/index.js`', bytesOf([entry]), megabytes, MAX_BYTES),
    figure('Loaded by a run with no config and no source to parse', await loadedBy(folder, []), megabytes, MAX_BYTES),
    figure('Loaded by one that parses JavaScript', await loadedBy(folder), megabytes),
    figure('All that any run can load', bytesOf(reachableFrom(entry)), megabytes),
  ];
}

/** With no `files`, the pull request has the fake's own, which are JavaScript. */
async function loadedBy(folder, files) {
  const { env, loaded } = watchLoading(folder);
  const github = await startFakeGitHub(files && { pulls: [{ files }] });
  const payload = { pull_request: { number: 1, head: { sha: HEAD_SHA, ref: 'feature' }, base: { ref: 'main' } } };
  const inputs = { transcripts: join(ROOT, 'examples/transcripts/clean.jsonl') };
  const { outputs } = await runAction({ actionDir: ROOT, payload, inputs, env, apiUrl: github.url }).finally(
    github.close,
  );
  assert.equal(outputs.verdict, 'pass');
  return bytesOf(loaded());
}
