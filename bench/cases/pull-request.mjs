// The built Action on a large pull request: a real checkout, the fake GitHub, and a session that wrote every file.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../../__tests__/support/formats/claude-code.ts';
import { startFakeGitHub } from '../../__tests__/support/github/fake-github.ts';
import { pullFilesOf } from '../../__tests__/support/github/pull-files.ts';
import { runAction } from '../../__tests__/support/github/run-action.ts';
import { repositoryAt } from '../../__tests__/support/repository.ts';
import { counted, figure, seconds, times } from '../figures.mjs';
import { sized } from '../options.mjs';
import { ROOT } from '../process.mjs';
import { medianSeconds } from '../timing.mjs';

const SIZES = sized([600, 3000], [50, 100]);
const MAX_RATIO = 5;
const FILES_A_FOLDER = 50;
const TEST_RUN = { shell: 'npm test', output: 'Tests: 12 passed, 12 total' };

export async function run(folder) {
  const taken = await medianSeconds(SIZES.map((size) => pullRequestOf(size, join(folder, String(size)))));
  return [
    ...SIZES.map((size, index) => figure(`${counted(size)} files`, taken[index], seconds)),
    figure('Ratio', taken[1] / taken[0], times, MAX_RATIO),
  ];
}

/** Each module imports the one before it, so the last of a folder is unwired. Every third is there before. */
function moduleAt(index) {
  const position = index % FILES_A_FOLDER;
  const opening =
    position > 0 ? `import { rate0 as before } from './rate${position - 1}.ts';` : 'const before = Math.abs;';
  const rate = (step) => `export function rate${step}(sum: number) {\n  return before(sum) * ${index + step};\n}\n`;
  const text = [opening, ...Array.from({ length: 10 }, (_, step) => rate(step))].join('\n');
  const path = `src/zone${Math.floor(index / FILES_A_FOLDER)}/rate${position}.ts`;
  if (index % 3 > 0) return { path, text, step: { write: path, content: text } };
  const old = 'export const rate9 = null;\n';
  return { path, text, before: text.replace(rate(9), old), step: { edit: path, old, new: rate(9) } };
}

/** The tests run after each folder but the last, whose files each give a finding. */
function sessionFor(modules) {
  const startsFolder = (index) => index > 0 && index % FILES_A_FOLDER === 0;
  const work = modules.flatMap(({ step }, index) => (startsFolder(index) ? [TEST_RUN, step] : [step]));
  const [text] = Object.values(render([{ user: 'Add the rates of every zone.' }, ...work, { say: 'I added them.' }]));
  return text;
}

function checkoutOf(modules, root) {
  mkdirSync(root, { recursive: true });
  const repository = repositoryAt(root);
  repository.git('init', '--initial-branch', 'main');
  repository.commit(Object.fromEntries(modules.flatMap(({ path, before }) => (before ? [[path, before]] : []))));
  repository.git('switch', '--create', 'feature');
  const headSha = repository.commit(Object.fromEntries(modules.map(({ path, text }) => [path, text])));
  return { headSha, files: pullFilesOf(repository) };
}

/** Gives the step that judges it, each time on a GitHub where nothing has been posted yet. */
function pullRequestOf(size, folder) {
  const modules = Array.from({ length: size }, (_, index) => moduleAt(index));
  const [workspace, transcripts, reports] = ['checkout', 'session.jsonl', 'reports'].map((name) => join(folder, name));
  const pull = checkoutOf(modules, workspace);
  writeFileSync(transcripts, sessionFor(modules));
  const payload = { pull_request: { number: 1, head: { sha: pull.headSha, ref: 'feature' }, base: { ref: 'main' } } };
  return async () => {
    const github = await startFakeGitHub({ pulls: [pull] });
    const inputs = { transcripts, 'report-dir': reports };
    const { outputs } = await runAction({ actionDir: ROOT, workspace, payload, inputs, apiUrl: github.url }).finally(
      github.close,
    );
    const { changes } = JSON.parse(readFileSync(outputs['report-json'], 'utf8'));
    assert.equal(changes.filter(({ status }) => status === 'tested').length, size - FILES_A_FOLDER);
  };
}
