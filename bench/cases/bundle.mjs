// How much of dist/ the built Action loads, on the fake GitHub.
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { bytesOf, reachableFrom, watchLoading } from '../../__tests__/support/bundle.ts';
import { startFakeGitHub } from '../../__tests__/support/github/fake-github.ts';
import { pullFilesOf } from '../../__tests__/support/github/pull-files.ts';
import { runAction } from '../../__tests__/support/github/run-action.ts';
import { repositoryAt } from '../../__tests__/support/repository.ts';
import { figure, megabytes } from '../figures.mjs';
import { ROOT } from '../process.mjs';

const MAX_BYTES = 3e6;
const PROSE = { 'NOTES.md': 'Rates are rounded.\n' };
const SOURCE = { 'src/rate.js': 'export const rate = (sum) => sum * 2;\n' };
const CONFIG = { '.github/agent-governance.yml': 'extends: recommended\n' };

export async function run(folder) {
  const entry = join(ROOT, 'dist/index.js');
  return [
    figure('Loaded by a run with no config and no source', await loadedBy(folder, {}, PROSE), megabytes),
    figure('With a config', await loadedBy(folder, CONFIG, PROSE), megabytes),
    figure('With a config and changed JavaScript', await loadedBy(folder, CONFIG, SOURCE), megabytes),
    figure('All that any run can load', bytesOf(reachableFrom(entry)), megabytes, MAX_BYTES),
  ];
}

async function loadedBy(folder, base, change) {
  const repository = repositoryAt(mkdtempSync(join(folder, 'checkout-')));
  repository.git('init', '--initial-branch', 'main');
  const baseSha = repository.commit({ 'README.md': 'Shop\n', ...base });
  repository.git('switch', '--create', 'feature');
  const headSha = repository.commit(change);
  const pulls = [{ baseSha, headSha, files: pullFilesOf(repository) }];
  const github = await startFakeGitHub({ pulls, refs: { main: baseSha }, commits: { [baseSha]: base } });
  const { env, loaded } = watchLoading(folder);
  const { outputs } = await runAction({
    actionDir: ROOT,
    workspace: repository.root,
    payload: {
      pull_request: { number: 1, head: { sha: headSha, ref: 'feature' }, base: { sha: baseSha, ref: 'main' } },
    },
    inputs: { transcripts: join(ROOT, 'examples/transcripts/clean.jsonl') },
    apiUrl: github.url,
    env,
  }).finally(github.close);
  assert.match(outputs.verdict, /^(?:pass|fail)$/);
  return bytesOf(loaded());
}
