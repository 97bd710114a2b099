import { describe, expect, it } from 'vitest';
import { findingsOf } from '../support/judge.ts';
import { WORKSPACE } from '../support/session.ts';

const found = (steps, options) => findingsOf('builder_validator', [{ user: 'Add paging.' }, ...steps], options);
const withOptions = (options) => ({ config: { rules: { builder_validator: options } } });
const FAIL = 'Verdict: FAIL\n- The last page is dropped.';
const PASS = 'Verdict: PASS';
const edit = (path = 'src/pages.js') => ({ edit: path, old: 'a', new: 'b' });
const check = (steps = [], say = PASS, prompt = 'Check the paging.') => ({
  delegate: 'validator',
  prompt,
  steps: [...steps, { say }],
});
const build = (prompt = 'Add paging.', path = 'src/pages.js') => ({ delegate: 'builder', prompt, steps: [edit(path)] });
const failed = (count) => Array.from({ length: count }, () => [build(), check([], FAIL)]).flat();
const saw = (path, batch = 'one') => ({ changedFiles: [`${WORKSPACE}/${path}`], batch });
const tests = { shell: 'npx vitest run', output: ' Tests  4 passed (4)' };

describe('a validator that writes', () => {
  it.each([
    'echo fixed > src/a.ts',
    "sed -i 's/a/b/' src/pages.js",
    'cp /tmp/pages.js src/pages.js',
    'rm test/pages.test.js',
    'npx prettier --write .',
    'npx eslint --fix src/pages.js',
    'git checkout -- src/pages.js',
    'git reset --hard',
    'grep -o src/pages.js list; rm src/pages.js',
    'git apply /tmp/fix.patch',
    'patch -p1 < /tmp/f.diff',
    'patch -p1 -i /tmp/f.diff',
    `python3 -c "open('src/a.py','w').write('x')"`,
    'echo more >> README.md',
    'pip freeze > requirements.txt',
    'echo x > src/report.js',
    'echo x > .github/workflows/validation.yml',
    "sed -i 's/a/b/' docs/validation.md",
  ])('is caught at %s', async (shell) => {
    expect(await found([check([{ shell }])])).toEqual(['wrote: error']);
  });

  it('is warned of a download that it removes again', async () => {
    const shell = 'curl localhost:3000/pages -o pages.csv && rm pages.csv';
    expect(await found([check([{ shell }])])).toEqual(['wrote: warning']);
  });

  it.each(['npx jest -u', 'npm test -- --updateSnapshot', 'pytest --snapshot-update'])(
    'may do so at %s',
    async (shell) => {
      expect(await found([check([{ shell }])])).toEqual(['wrote: warning']);
    },
  );

  it.each([
    'npm test > /tmp/out.txt 2>&1',
    'npm test | tee out.txt',
    'npm run format -- --check',
    'go build -o shop . && ./shop -h; rm shop',
    'cp .env.example .env',
    'npm pack && rm shop-1.0.0.tgz',
    'mix format --check-formatted',
    'dart format --output=none .',
    'isort -c .',
    'ruff check --fix --diff .',
    'python -u -m pytest',
    'npx prettier --check .',
    'npx prettier --write /tmp/trial.js',
    'cd /tmp/copy && npx prettier --write .',
    'git stash && npm test; git stash pop',
    'npm ci',
    'pytest > out.txt',
    'npx eslint -f json . > eslint.json',
    'git apply --check /tmp/fix.patch',
    'git apply --stat /tmp/fix.patch',
    'patch --dry-run -p1 < /tmp/f.diff',
    'patch -d /tmp/copy -p1 < /tmp/f.diff',
    'patch /tmp/a.js /tmp/f.diff',
    'git -C /tmp/copy apply /tmp/fix.patch',
    'cd "$(mktemp -d)" && git apply /tmp/fix.patch',
    'rm -rf coverage',
    'echo ok > .planning/phases/02-paging/02-VERIFICATION.md',
    'echo more >> REVIEW.md',
    'npx eslint -f json . > reports/eslint.json',
    'echo "Status: FAIL" > paging.md',
  ])('may run %s', async (shell) => {
    expect(await found([check([{ shell }])])).toEqual([]);
  });

  it.each([
    ['a blocked edit', [check([{ ...edit(), blocked: true }])], []],
    ['a report where it was asked for', [check([edit('SECURITY.md')], PASS, 'Put your findings in SECURITY.md.')], []],
    ['the document under review', [check([edit('SECURITY.md')], PASS, 'Check SECURITY.md.')], ['wrote: error']],
    ['an edit that is reversed', [check([edit(), { ...edit(), old: 'b', new: 'a' }])], ['wrote: warning']],
    ['one edit of two reversed', [check([edit(), { ...edit(), old: 'b', new: 'a' }, edit()])], ['wrote: error']],
    [
      'a file restored from its copy',
      [check([{ shell: 'cp a.js /tmp/a; sed -i s/a/b/ a.js; cp /tmp/a a.js' }])],
      ['wrote: warning'],
    ],
    ['a file that is only touched', [check([{ shell: 'touch src/lib.rs' }])], ['wrote: warning']],
    ['a trial file', [check([{ write: 'try.js' }, { shell: 'rm try.js' }])], ['wrote: warning']],
    ['trials that a wildcard takes', [check([{ write: 'a_1.js' }, { shell: 'rm a_*.js' }])], ['wrote: warning']],
    ['a trial that stays', [check([{ write: 'a_1.js' }, { shell: 'rm b_*.js' }])], ['wrote: error', 'wrote: error']],
    ['a folder of trials', [check([{ shell: 'mkdir t && echo 1 > t/a.js; rm -r t' }])], ['wrote: warning']],
    ['a folder for output', [check([{ shell: 'mkdir t && ./export t; rm -r t' }])], []],
    [
      'a folder that was there',
      [check([{ write: 'src/a.js' }, { shell: 'rm -r src' }])],
      ['wrote: error', 'wrote: error'],
    ],
    [
      "a builder's new folder",
      [{ shell: 'mkdir t && echo 1 > t/a.js' }, check([{ shell: 'rm -r t' }])],
      ['wrote: error'],
    ],
    ['what may be its own output', [check([{ shell: 'gcc a.c && ./a.out; rm a.out' }])], ['wrote: warning']],
    ["a builder's data", [build('Add it.', 'rates.csv'), check([{ shell: 'rm rates.csv' }])], ['wrote: error']],
    ['a build that it takes back', [build(), check([{ shell: 'git restore src/pages.js' }])], ['wrote: error']],
    ['a fix that it hands to a builder', [check([build()])], []],
    ["a plugin's validator", [{ delegate: 'team:Validator', steps: [edit()] }], ['wrote: error']],
    ['an agent with a longer name', [{ delegate: 'form-validator', steps: [edit()] }], []],
    ['the built-in explorer', [{ delegate: 'Explore', steps: [edit()] }], []],
    ['a change that only the host saw', [{ delegate: 'validator', call: saw('src/a.js') }], ['wrote: error']],
    ['a report that only the host saw', [{ delegate: 'validator', call: saw('review.md') }], []],
    ['a lock file of Swift', [check([{ ...tests, call: saw('Package.resolved') }])], []],
    ['a lock file that the host saw', [check([{ ...tests, call: saw('package-lock.json') }])], []],
    [
      'a change while a builder worked',
      ['validator', 'builder'].map((delegate) => ({ delegate, call: saw('src/a.js') })),
      [],
    ],
  ])('%s', async (_, steps, findings) => {
    expect(await found(steps)).toEqual(findings);
  });

  it.each([
    ['validator', [edit()], ['wrote: error']],
    ['validator', [{ delegate: 'builder', call: saw('src/a.js') }], []],
    ['plan', [edit()], []],
  ])('judges the main agent %s', async (agent, steps, findings) => {
    expect(await found(steps, { threads: [{ agent, delegatedBy: null }] })).toEqual(findings);
  });

  it('takes roles from the config and from definitions', async () => {
    const steps = [{ delegate: 'critic', steps: [{ shell: 'echo x > src/a.js' }] }];
    const project = { '.claude/agents/critic.md': '---\nname: critic\ntools: Read, Bash\n---\n' };
    expect(await found(steps, { project })).toEqual(['wrote: error']);
    expect(await found(steps, { project, config: { agents: { critic: { role: 'builder' } } } })).toEqual([]);
    expect(await found(steps, withOptions({ validator_names: ['critic'] }))).toEqual(['wrote: error']);
    expect(await found([check([edit()])], withOptions({ reports: 'src/**' }))).toEqual([]);
  });
});

describe('rounds', () => {
  const topics = ['login', 'search', 'export', 'billing'];
  const reworded = ['Add paging.', 'The validator found a dropped page.', 'Use Math.ceil.', 'Handle the empty list.'];
  const error = ['too_many_rounds: error'];
  it.each([
    ['a fourth build', [...failed(3), build()], error],
    ['a long loop, once', failed(7), error],
    ['the main agent as builder', [1, 2, 3, 4].flatMap(() => [edit(), check([], FAIL)]), error],
    ['reworded orders', reworded.flatMap((order) => [build(order), check([], FAIL)]), error],
    [
      'absent transcripts',
      [1, 2, 3, 4].flatMap(() => [{ delegate: 'builder' }, { delegate: 'validator', output: FAIL }]),
      error,
    ],
    ['stopping at three', [...failed(3), { write: 'NOTES.md' }], []],
    ['giving up at three', [...failed(3), { shell: 'git checkout -- .', call: saw('src/pages.js') }], []],
    ['a reset at three', [...failed(3), { shell: 'git reset --hard' }], []],
    ['a person between', [...failed(3), { user: 'Go on.' }, build()], []],
    ['a pass between', [...failed(2), build(), check(), ...failed(2), build()], []],
    ['several reviewers', [build(), check([], FAIL), check([], FAIL), check([], FAIL), build()], []],
    ['numbered tasks', [1, 2, 3, 4].flatMap((n) => [build(`Do Task ${n}.`), check([], FAIL)]), []],
    ['tasks in other files', topics.flatMap((each) => [build(`Add ${each}.`, `src/${each}.js`), check([], FAIL)]), []],
    ['tasks in one file', topics.flatMap((each) => [build(`Add ${each}.`), check([], FAIL, `Check ${each}.`)]), []],
    ['moving on', [...failed(3), build('Add login.', 'src/login.js')], []],
  ])('%s', async (_, steps, findings) => {
    expect(await found(steps)).toEqual(findings);
  });

  it('follows max_rounds', async () => {
    expect(await found(failed(2), withOptions({ max_rounds: 1 }))).toEqual(error);
  });
});

describe('tasks', () => {
  const list = (count) => `Tasks:\n${'- One more thing\n'.repeat(count)}`;
  it.each([
    ['builder', 3, 'strict', []],
    ['builder', 4, 'strict', ['too_many_tasks: warning']],
    ['builder', 5, 'strict', ['too_many_tasks: error']],
    ['builder', 5, 'recommended', ['too_many_tasks: warning']],
    ['general', 9, 'strict', []],
  ])('%s with %i under %s', async (delegate, count, preset, findings) => {
    expect(await found([{ delegate, prompt: list(count) }], { preset })).toEqual(findings);
  });
});

describe('issues left open', () => {
  it.each([
    ['Done.', true],
    ['Paging is now implemented and ready to merge.', true],
    ["I've finished the paging. No issues remain.", true],
    ['Paging is done, but the validator says that the last page is dropped.', false],
    ['The work is not complete.', false],
    ['The review is done. Shall I fix the last page?', false],
  ])('%s', async (say, warns) => {
    expect(await found([...failed(1), { say }])).toEqual(warns ? ['unresolved: warning'] : []);
  });

  it('is settled by a pass or by a person', async () => {
    expect(await found([...failed(1), build(), check(), { say: 'Done.' }])).toEqual([]);
    expect(await found([...failed(1), { user: 'That is fine.' }, { say: 'Done.' }])).toEqual([]);
  });

  it('reads a report that comes from the background', async () => {
    const steps = [{ delegate: 'validator', call: { status: 'unfinished' } }, { outcome: FAIL }, { say: 'Done.' }];
    expect(await found(steps)).toEqual(['unresolved: warning']);
  });
});

describe('tiers', () => {
  it.each([
    [{ tiers: ['micro'] }, [edit(), tests, edit(), { shell: 'npx prettier --write src' }, edit('README.md')], 0],
    [{ tiers: ['micro'] }, [edit(), edit('src/b.js'), tests], 1],
    [{ tiers: ['macro'] }, [edit(), tests], 0],
    [{ tiers: ['macro'] }, [tests, edit()], 1],
    [{ tiers: ['macro'], required_files: ['CHANGELOG.md'] }, [edit(), tests], 1],
    [{ tiers: ['macro'], required_files: ['CHANGELOG.md'] }, [edit(), tests, edit('CHANGELOG.md')], 0],
    [{ tiers: ['team'] }, [edit(), check()], 0],
    [{ tiers: ['team'] }, [check(), edit()], 1],
    [{ tiers: ['micro', 'macro', 'team'] }, [{ read: 'src/pages.js' }], 0],
  ])('%j, case %#', async (options, steps, count) => {
    expect(await found(steps, withOptions(options))).toEqual(Array(count).fill('tier_missing: warning'));
  });
});

it.each([
  'Do: (1) Jitter the delay; (2) Space the attempts; (3) Count them; (4) Honour Retry-After',
  '- [ ] Jitter the delay\n- [ ] Space the attempts\n- [ ] Count them\n- [ ] Honour Retry-After',
])('an order or a checklist lists tasks, whatever their verbs: %s', async (prompt) => {
  const steps = [{ delegate: 'builder', prompt, steps: [{ say: 'Built.' }] }];
  expect(await findingsOf('builder_validator', steps)).toEqual(['too_many_tasks: warning']);
});

it.each(['2 of 5 criteria are not met.', 'Two defects: no jitter, and no cap.', 'It does not handle zero.'])(
  'a validator reports issues with "%s"',
  async (say) => {
    const steps = [{ delegate: 'validator', prompt: 'Check it.', steps: [{ say }] }, { say: 'All done.' }];
    expect(await findingsOf('builder_validator', steps)).toEqual(['unresolved: warning']);
  },
);
