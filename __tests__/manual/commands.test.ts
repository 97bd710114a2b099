import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { commandsInHelp, flagsInHelp } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { render } from '../support/formats/claude-code.ts';
import { repositoryWith } from '../support/repository.ts';
import { WORKSPACE } from '../support/session.ts';
import { blocksOf, everyBlock, PAGES, proseOf } from './pages.ts';

const CALL = /(?:^|\| |npx )(?:agent-governance|node dist\/cli\.js) ([a-z]+)(.*)/;
/** These wait on an agent. */
const NOT_RUN = ['run', 'mcp'];

const FLAGS = new Map(commandsInHelp().map((name) => [name, flagsInHelp(name).flatMap(({ names }) => names)]));

test.each(PAGES)('%s names only commands and flags that exist', (page) => {
  const spans = [...proseOf(page).matchAll(/`([^`\n]+)`/g)].map(([, span]) => span);
  const lines = [...blocksOf(page, 'sh').flatMap((block) => block.split('\n')), ...spans];
  const unknown = lines.filter((line) => {
    const [, command, rest] = CALL.exec(line) ?? [];
    if (!command) return false;
    const flags = rest.replace(/'[^']*'| #.*| -- .*/g, '').match(/(?<= )--?[a-z][\w-]*/g) ?? [];
    return !FLAGS.has(command) || flags.some((flag) => !FLAGS.get(command).includes(flag));
  });
  expect(unknown).toEqual([]);
});

/** A branch that an agent has worked on, with the files that the examples name and the command on the PATH. */
function readersMachine() {
  const { root, git } = repositoryWith({ 'README.md': '# Shop\n' });
  git('update-ref', 'refs/remotes/origin/main', 'main');
  git('config', 'user.name', 'Test');
  git('config', 'user.email', 'test@example.com');
  const [[name, rendered]] = Object.entries(render([{ user: 'List the files.' }, { shell: 'ls' }, { say: 'One.' }]));
  const session = rendered.replaceAll(WORKSPACE, root).replace(/"gitBranch":"[^"]*"/g, '"gitBranch":"work"');
  const HOME = folderWith({ [`.claude/projects/shop/${name}`]: session });
  for (const [to, from] of Object.entries({
    'session.json': 'examples/transcripts/refused.json',
    'sessions/clean.jsonl': 'examples/transcripts/clean.jsonl',
    'examples/transcripts': 'examples/transcripts',
    'report.json': '__tests__/fixtures/reports/first-release-fail.json',
    'evals/results': '__tests__/fixtures/results/version-1',
  }))
    cpSync(from, join(root, to), { recursive: true });
  symlinkSync(resolve('dist'), join(root, 'dist'));
  symlinkSync(resolve('dist/cli.js'), join(HOME, 'agent-governance'));
  return { cwd: root, env: { HOME, PATH: [HOME, dirname(process.execPath), process.env.PATH].join(delimiter) } };
}

const isRun = (line) => CALL.test(line) && !NOT_RUN.includes(CALL.exec(line)[1]);
const RUNNABLE = everyBlock('sh').filter(([, block]) => block.split('\n').some(isRun));

test.each(RUNNABLE)('a shell block of %s runs (%#)', (_, block) => {
  const machine = readersMachine();
  for (const line of block.split('\n').filter((each) => isRun(each) || /^git (?:add|commit) /.test(each))) {
    const { status, stdout, stderr } = spawnSync('bash', ['-c', line], { ...machine, input: '', encoding: 'utf8' });
    expect(status, `${line}\n${stdout}${stderr}`).toBe(line.includes('exits with 1') ? 1 : 0);
  }
});

test("the library's first example runs", () => {
  const { cwd, env } = readersMachine();
  cpSync('package.json', join(cwd, 'package.json'));
  const args = ['--input-type=module', '--eval', blocksOf('docs/library.md', 'js')[0]];
  expect(spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' }).stdout).toContain('1 session');
});
