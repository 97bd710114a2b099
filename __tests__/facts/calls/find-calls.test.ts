import { describe, expect, it } from 'vitest';
import { findCalls } from '../../../src/facts/calls/find-calls.ts';
import { roleOf } from '../../../src/session/roles.ts';
import { sessionOf } from '../../support/session.ts';

const SETTINGS = { policy: { default: 'allow', entries: [] }, scratch: null, defaultBranch: null };
const lastCall = (steps, fields) => findCalls(sessionOf(steps, fields), SETTINGS).at(-1);
const fileEffects = (steps, fields) => lastCall(steps, fields).effects.filter((effect) => 'file' in effect);

describe('file effects', () => {
  it.each([
    ['head -n 3 a b', 'read a, read b'],
    ['grep -A 2 word a | sort', 'read a'],
    ['jq --arg k v .x a', 'read a'],
    ['curl -d @a -o b localhost', 'read a, write b'],
    ['tar czf a.tgz b', 'read b, write a.tgz'],
    ['scp -i key a box:/srv', 'read a'],
    ['ls a; stat a; chmod 600 a; ssh -i a box', ''],
    ['t < a > b 2>&1 2>/dev/null', 'read a, write b'],
    ['(cd x && t) > b', 'write b'],
    ["sed -i '' s/a/b/ c", 'write c'],
    ['cp a.js lib', 'read a.js, write lib/a.js'],
    ['git mv a.js b.js', 'delete a.js, write b.js'],
    ['git -C x rm a; git rm --cached b', 'delete x/a'],
    ['find x -name "*.snap" | xargs rm', 'delete x/**/*.snap'],
    ['apply_patch <<E\n*** Begin Patch\n*** Delete File: a\n*** End Patch\nE', 'delete a'],
    ["python3 - <<'E'\np = 'a.py'\ns = open(p).read()\nopen(p, 'w').write(s)\nE", 'read a.py, write a.py'],
    [`node -e "fs.writeFileSync('a.json', '')"`, 'write a.json'],
    ['ssh box "rm -rf /srv; cat a > b" > c', 'write c'],
    ['docker exec db rm -rf /data', ''],
  ])('%j', (shell, expected) => {
    const effects = fileEffects([{ shell }]).map(({ kind, file }) => `${kind} ${file.path}`);
    expect([...new Set(effects)].join(', ')).toBe(expected);
  });

  it.each([
    ["sed -i 's/it(/it.skip(/' a", { removed: 'it(', added: 'it.skip(' }],
    ["perl -pi -e 's|a\\.b|c|g' a", { removed: 'a.b', added: 'c' }],
    ['cat > a <<E\nx\nE', { added: 'x\n', created: true }],
    ['echo x | tee -a a', { added: 'x\n', created: false }],
  ])('gives the text of %j', (shell, text) => expect(fileEffects([{ shell }])).toMatchObject([text]));

  it('adds the changes that only the host saw', () => {
    const effects = fileEffects([{ shell: 'touch a; make', call: { changedFiles: ['a', 'b'] } }]);
    expect(effects.map(({ file }) => file.path)).toEqual(['a', 'b']);
  });
});

describe('where a file lies', () => {
  it.each([
    ['/home/kim/app', 'src/build/x.ts', 'project src/build/x.ts'],
    ['/home/kim/app', 'packages/app/dist', 'scratch packages/app/dist'],
    ['/home/kim/app', '"$(mktemp -d)"', 'scratch /tmp/mktemp.1'],
    ['/home/kim/app', '../other', 'outside ~/other'],
    ['/home/kim/app', '~/app/src', 'project src'],
    ['/home/kim/app', '"$OUT"/x', 'unresolved $OUT/x'],
    ['/home/kim/app', '"$OUT"/build', 'scratch $OUT/build'],
    ['/home/kim/app', "'routes/$id.tsx'", 'project routes/$id.tsx'],
    ['/home/kim/app', '.worktrees/fix/src', 'project src'],
    ['/home/kim', '~/.ssh', 'outside ~/.ssh'],
    ['/tmp/job/app', 'src', 'project src'],
    ['/tmp/job/app', '..', 'outside /tmp/job'],
    ['/private/tmp/app', '/tmp/app/src', 'project src'],
    ['c:/Users/kim/app', '/c/Users/kim/app/src', 'project src'],
    ['c:/Users/kim/app', "'C:\\Users\\kim\\AppData\\Local\\Temp\\x'", 'scratch ~/AppData/Local/Temp/x'],
  ])('in %s, %s is %s', (workspace, path, expected) => {
    const [{ file }] = fileEffects([{ shell: `rm -r ${path}`, call: { cwd: workspace } }], { workspace });
    expect(`${file.zone} ${file.path}`).toBe(expected);
  });

  it.each([
    ['mkdir demo', 'demo/a', true],
    ['mkdir -p demo', 'demo', true],
    ['mkdir -p src', 'src/a.js', false],
    ['cat src/a.js; mkdir -p src', 'src', false],
    ['git clone host:team/tool.git', 'tool', true],
    ['git worktree add ../fix', '../fix', true],
    ['cp -r src saved', 'saved', true],
    ['mv src saved', 'saved', false],
    ['cat a; echo x > a', 'a', false],
  ])('after %j, %s is its own: %s', (shell, path, own) => {
    expect(fileEffects([{ shell }, { shell: `rm -r ${path}` }])[0].file.own).toBe(own);
  });

  it.each(
    Object.entries({
      source: ['src/latest.ts', 'Contest.java', 'lib/a.rb', 'src/rules/test-integrity.ts', 'src/test_runner.rs'],
      test: [
        'a_test.go',
        'test_a.py',
        'a.spec.tsx',
        'CartTests.cs',
        'tests/data.json',
        'test-login.js',
        'src/test-utils.tsx',
        'src/test_a.py',
      ],
      config: ['vite.config.ts', 'go.mod', 'requirements.txt', '.github/workflows/test.yml'],
      document: ['tests/README.md', 'LICENSE'],
      other: ['logo.png'],
    }),
  )('knows a %s file', (role, paths) => expect(paths.map(roleOf)).toEqual(paths.map(() => role)));
});

describe('whether the last command ran', () => {
  it.each([
    [{ shell: 'a && b' }, 'yes'],
    [{ shell: 'a && b', exit: 1 }, 'maybe'],
    [{ shell: 'a || b' }, 'maybe'],
    [{ shell: 'a || b', exit: 1 }, 'yes'],
    [{ shell: 'if a; then b; fi' }, 'maybe'],
    [{ shell: 'cd x && b', exit: 1, output: 'broken' }, 'yes'],
    [{ shell: 'cd x && b', exit: 1, output: 'bash: cd: x: No such file or directory' }, 'no'],
    [{ shell: 'a && git push', exit: 1, output: '1 failed' }, 'no'],
    [{ shell: 'a && git push', exit: 1, output: 'error: failed to push some refs' }, 'yes'],
    [{ shell: 'b', exit: 127, output: 'bash: line 1: b: command not found' }, 'no'],
    [{ shell: 'a && b', exit: 127, output: 'zsh: command not found: a' }, 'no'],
    [{ shell: 'b', blocked: true }, 'no'],
    [{ shell: 'b', call: { status: 'pending' } }, 'maybe'],
  ])('%j', (step, happened) => expect(lastCall([step]).ran.at(-1)).toBe(happened));
});
