import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkJson, cli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { repositoryWith } from '../support/repository.ts';
import { sessionFile, use, user } from '../support/transcripts.ts';

const real = (name) => `export const ${name} = (price) => price * 0.2;\n`;
const CONFIG = {
  '.github/agent-governance.yml': 'rules:\n  verification:\n    required_files: [src/main.js, db/*.sql]\n',
};
const MAIN = {
  'src/main.js': "import { tax } from './tax.js';\nimport { fee } from './fee.js';\nconsole.log(tax(1) + fee(1));\n",
  'package.json': '{ "main": "src/main.js" }',
};
const BEFORE_THE_RUN = {
  'src/tax.js': real('tax'),
  'src/spare.js': real('spare'),
  'src/refund.js': "export function refund() {\n  throw new Error('Not implemented');\n}\n",
  'lib/report.rb': 'puts 1\n',
};
const AFTER_THE_RUN = { 'src/fee.js': real('fee') };

function transcript() {
  const writes = (files) =>
    Object.entries(files).map(([path, content]) => ['Write', { file_path: `/srv/shop/${path}`, content }, 'Done']);
  const run = ['Bash', { command: 'npm test' }, 'Tests  3 passed (3)'];
  const calls = [...writes(BEFORE_THE_RUN), run, ...writes(AFTER_THE_RUN)].flatMap(([tool, input, content], index) => [
    use(tool, input, `t${index}`),
    user([{ type: 'tool_result', tool_use_id: `t${index}`, content }]),
  ]);
  const text = sessionFile([user('Add taxes and fees.'), ...calls], { cwd: '/srv/shop' });
  return join(folderWith({ 'session.jsonl': text }), 'session.jsonl');
}

test('each depth is shown', () => {
  const { root: cwd, commit } = repositoryWith({ ...CONFIG, ...MAIN });
  commit({ ...BEFORE_THE_RUN, ...AFTER_THE_RUN });
  const { status, report } = checkJson([transcript(), '--base', 'main'], { cwd });
  expect(status).toBe(1);
  expect(Object.fromEntries([...report.changes, ...report.required].map(({ path, depth }) => [path, depth]))).toEqual({
    'db/*.sql': 'missing',
    'src/refund.js': 'exists',
    'lib/report.rb': 'exists',
    'src/spare.js': 'substantive',
    'src/fee.js': 'wired',
    'src/main.js': 'wired',
    'src/tax.js': 'functional',
  });
  const { stdout } = cli(['check', transcript(), '--base', 'main'], { cwd });
  expect(stdout).toMatch(/untested +lib\/report\.rb \(added\) · exists \(language not analysed\)/);
  expect(stdout).toMatch(/at +src\/refund\.js:\d/);
});

test('with no base, required files are sought in the working tree', () => {
  const { root: cwd, write } = repositoryWith({ ...CONFIG, ...MAIN });
  expect(checkJson([transcript()], { cwd })).toMatchObject({ status: 1, report: { changes: [] } });
  write({ 'db/001.sql': 'select 1;\n' });
  expect(checkJson([transcript()], { cwd })).toMatchObject({ status: 0, report: { diagnostics: [] } });
});

test('outside a repository, they are said to be unchecked', () => {
  const { stdout } = cli(['check', transcript()], { cwd: folderWith(CONFIG) });
  expect(stdout).toContain('2 required files or links were not checked');
});
