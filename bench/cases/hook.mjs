// The built hook deciding on a call, beside the start of a Node process that does nothing.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../../__tests__/support/formats/claude-code.ts';
import { repositoryAt } from '../../__tests__/support/repository.ts';
import { placeOfLog } from '../../src/audit/place.ts';
import { counted, figure, milliseconds, times } from '../figures.mjs';
import { sized } from '../options.mjs';
import { CLI } from '../process.mjs';
import { leastSeconds } from '../timing.mjs';

const MAX_RATIO = 2;
const LONG = sized(100_000, 100);

const ENTRIES = `policy:
  entries:
    - { id: no-prod-db, effect: deny, command: 'psql .*prod', reason: Agents stay off production. }
    - { id: migrations, effect: review, write: 'db/migrations/**' }
    - { id: canary, effect: allow, command: '^npm publish --tag canary$' }
`;

const bash = (command) => ['Bash', { command }];
const edit = (file_path) => ['Edit', { file_path, old_string: 'const rate = 1;', new_string: 'const rate = 2;' }];
/** The tool, its input, and the decision that it must get. */
const CALLS = {
  allowed: bash('npm test'),
  piped: bash('for file in $(git ls-files src); do wc -l "$file"; done | sort -n | tail -5'),
  edit: edit('src/cart.ts'),
  denied: [...bash('cat ~/.ssh/id_rsa'), 'deny'],
};
const ENTRY_CALLS = {
  ...CALLS,
  'denied by an entry': [...bash('psql -h prod.internal'), 'deny'],
  'edit under review': [...edit('db/migrations/7.sql'), 'ask'],
};

export async function run(folder) {
  const env = { PATH: process.env.PATH, HOME: folder };
  const node = (args, options) => spawnSync(process.execPath, args, { env, encoding: 'utf8', ...options });
  const [bare, initial, short, long] = ['bare', 'initial', 'short', 'long'].map((name) =>
    projectAt(join(folder, name)),
  );
  assert.equal(node([CLI, 'init', '--agent', 'claude-code'], { cwd: initial.root }).status, 0);
  for (const project of [short, long]) project.write({ '.github/agent-governance.yml': ENTRIES });
  lengthen(long.root, hookStep(node, long.root, CALLS.denied));

  const rows = [
    ['No config', bare, CALLS],
    ["`init`'s config", initial, CALLS],
    ['Three entries', short, ENTRY_CALLS],
    [`Three entries, after ${counted(LONG)} calls`, long, ENTRY_CALLS],
  ].flatMap(([setting, { root }, calls]) =>
    Object.entries(calls).map(([name, call]) => [`${setting}, ${name}`, hookStep(node, root, call)]),
  );
  writeFileSync(join(folder, 'empty.js'), '');
  const [empty, ...seconds] = await leastSeconds([
    () => node([join(folder, 'empty.js')]),
    ...rows.map(([, step]) => step),
  ]);
  return [
    figure('Empty Node process', empty, milliseconds),
    ...rows.map(([label], index) => figure(label, seconds[index] / empty, times, MAX_RATIO)),
  ];
}

function projectAt(root) {
  mkdirSync(root);
  const repository = repositoryAt(root);
  repository.git('init', '--quiet', '--initial-branch', 'work');
  writeTranscript(root, 10);
  return repository;
}

function writeTranscript(root, calls) {
  const steps = Array.from({ length: calls }, (_, index) => ({
    shell: `cat src/rate${index}.ts`,
    output: 'export {};',
  }));
  for (const text of Object.values(render([{ user: 'Read the rates.' }, ...steps])))
    writeFileSync(transcriptOf(root), text);
}

const transcriptOf = (root) => `${root}.jsonl`;

/** The log repeats one real entry. A writer never checks the chain, so that costs it the same. */
function lengthen(root, deny) {
  writeTranscript(root, LONG);
  deny();
  const { path } = placeOfLog(root, {});
  writeFileSync(path, readFileSync(path, 'utf8').repeat(LONG));
}

function hookStep(node, cwd, [tool_name, tool_input, decision]) {
  const event = { hook_event_name: 'PreToolUse', session_id: 'bench', tool_use_id: 'toolu_1', tool_name, tool_input };
  const input = JSON.stringify({ ...event, cwd, transcript_path: transcriptOf(cwd) });
  return () => {
    const { status, stdout } = node([CLI, 'hook'], { cwd, input });
    const { hookSpecificOutput, systemMessage } = JSON.parse(stdout || '{}');
    assert.deepEqual([status, hookSpecificOutput?.permissionDecision, systemMessage], [0, decision, undefined]);
  };
}
