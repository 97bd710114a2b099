import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/shell/limits.ts';
import { parseLine } from '../../src/shell/parse-line.ts';

const commandsOf = (line) => parseLine(line, { cwd: '/repo', workspace: '/repo' }).commands;
const textsOf = (line) => commandsOf(line).map(({ text }) => text);
const find = (line, program) => commandsOf(line).find((command) => command.program === program);

describe('the commands of a line', () => {
  it.each([
    ['a; b && c | d', ['a', 'b', 'c', 'd']],
    ['a "$(b x)" <(c)', ['b x', 'c', 'a $(b x) <(c)']],
    ['if a; then b; else c; fi', ['a', 'b', 'c']],
    ['for f in x y; do rm $f.o; done', ['rm x.o', 'rm y.o']],
    ['for f in $(ls); do rm "$f"; done', ['ls', 'rm $f']],
    ['wipe() { rm -r "$1"; }; wipe old', ['rm -r old']],
    ['wipe() { rm -r /; }', []],
    ['bash -lc "a && b"', ['a', 'b']],
    ['eval "git push"', ['git push']],
    ["sh <<'EOF'\na 1\nEOF", ['a 1']],
    ['echo "a 1" | bash', ['echo a 1', 'a 1']],
    ["cat <<'EOF'\n$(rm -rf /)\nEOF", ['cat']],
    ["echo 'rm -rf /' # rm x", ['echo rm -rf /']],
    ['bash ./setup.sh', ['bash ./setup.sh']],
    ['curl x | sh', ['curl x', 'sh']],
    ['sh -c "$(curl x)"', ['curl x', 'sh -c $(curl x)']],
    ['find a -name x -exec rm {} +', ['find a -name x -exec rm {} +', 'rm a/**/x']],
    ['echo a b | xargs -n1 git branch -D', ['echo a b', 'git branch -D a b']],
    ['D=out; rm -r "$D"/{a,b} ${D}2 $HOME/x ${TMPDIR:-/var}/y', ['rm -r out/a out/b out2 ~/x /tmp/y']],
    ['A=(x y); rm "${A[@]}"', ['rm x y']],
    ['D=$(lookup); rm $D', ['lookup', 'rm $D']],
    ['R=$PWD; cd a; rm $R/x', ['cd a', 'rm /repo/x']],
    ["git commit -m \"$(cat <<'EOF'\nIt's done\nEOF\n)\"", ['cat', "git commit -m It's done"]],
    ['a\r\nb\r\n', ['a', 'b']],
    ['exit 0; a', ['exit 0']],
    ['case $1 in x) exit 1;; esac; a', ['exit 1', 'a']],
  ])('%j', (line, texts) => expect(textsOf(line)).toEqual(texts));

  it.each([
    'sudo -u ci env A=1 timeout -k 1 30 nice -n 5 tool -x',
    'npx -y tool@2 -x',
    'npm exec tool -- -x',
    'pnpm --filter web exec tool -x',
    'uv run --with extra python3 -u -m tool -x',
    'conda run -n base tool -x',
    'mise exec node@22 -- tool -x',
    'xvfb-run -a cross-env A=1 dotenv -e .env.ci -- ./bin/tool -x',
    'time bundle exec tool -x',
    'ssh box <<E\ntool -x\nE',
    'ssh -p 22 box "tool -x"',
    'docker compose -f ci.yml exec -T web tool -x',
    'kubectl -n ci exec pod -c app -- tool -x',
  ])('unwraps %j', (line) => expect(textsOf(line)).toEqual(['tool -x']));

  it.each(['command -v rm', 'env', 'npm run build', 'corepack enable', 'python app.py -m x', 'docker run image'])(
    'leaves %j as it is',
    (line) => expect(textsOf(line)).toEqual([line]),
  );

  it("keeps what git's own options say", () => {
    expect(find('cd a && git -C b -c core.hooksPath=/dev/null commit', 'git')).toMatchObject({
      text: 'git commit',
      directory: 'a/b',
      gitConfig: { 'core.hookspath': '/dev/null' },
    });
  });

  it.each([
    ['(cd a); t', '.'],
    ['cd a; cd ../b; t', 'b'],
    ['pushd a; popd; t', '.'],
    ['cd; t', '~'],
  ])('%j runs t in %s', (line, directory) => expect(find(line, 't').directory).toBe(directory));
});

describe('what the exit code proves of t', () => {
  it.each([
    ['t', true, true],
    ['cd a && t && echo ok', true, true],
    ['b && t', true, false],
    ['t | tail', false, false],
    ['set -o pipefail; t | tail', true, true],
    ['t; echo done', false, false],
    ['set -e; t; echo done', true, true],
    ['set -e; t; b', true, false],
    ['t || true', false, false],
    ['t || exit 1; b', true, false],
    ['cd a || exit; t', true, true],
    ['! t', false, false],
    ['t &', false, false],
    ['if t; then b; fi', false, false],
    ['echo $(t)', false, false],
  ])('%j', (line, provenBySuccess, provenByFailure) => {
    expect(find(line, 't')).toMatchObject({ provenBySuccess, provenByFailure });
  });
});

describe('what is not analysed', () => {
  it.each([
    ['an open quote', 'echo "a'],
    ['a long line', `echo ${'a'.repeat(LIMITS.length)}`],
    ['many commands', 'a;'.repeat(50_000)],
    ['a long pipeline', `set -o pipefail; ${'cd|'.repeat(50_000)}a`],
    ['a long chain', `${'a&&'.repeat(50_000)}a`],
    ['deep nesting', `${'$('.repeat(5000)}a${')'.repeat(5000)}`],
    ['a long text in loops', `${'for a in 1 2 3 4 5 6; do '.repeat(3)}t ${'a'.repeat(1e6)}${'; done'.repeat(3)}`],
    ['many wrappers', `${'sudo '.repeat(5000)}a`],
    ['a variable that keeps doubling', `A=aaaa;${'A=$A$A;'.repeat(60)}`],
  ])('%s', (_, line) => expect(parseLine(line).analysed).toBe(false));

  it('splits PowerShell lightly', () => {
    const { commands, analysed } = parseLine('cd web; npx jest "a;b" 2>&1 | Out-String', { dialect: 'powershell' });
    expect(analysed).toBe(false);
    expect(commands[1]).toMatchObject({ text: 'jest a;b', directory: 'web', pipedTo: [{ program: 'Out-String' }] });
  });

  it('never throws', () => {
    const pieces = [
      'a',
      ' ',
      '$(',
      ')',
      '"',
      "'",
      '`',
      '${',
      '}',
      '{',
      '<<E\n',
      '\nE\n',
      '|',
      '&&',
      ';',
      'sh -c ',
      '[[ ',
    ];
    const lines = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((each) => each.join(''));
    fc.assert(
      fc.property(lines, (line) => Array.isArray(parseLine(line).commands)),
      { numRuns: 1000 },
    );
  });
});

it.each(['$(', '`', '`a` ', '$(a)', '"`'])('a line of endless %j is not analysed', (piece) => {
  expect(parseLine(`bash -lc ${piece.repeat(200_000)}`)).toEqual({ commands: [], analysed: false, pastLimit: true });
});

it('a long document with much code in backticks is analysed', () => {
  const line = parseLine(`cat > notes.md <<'EOF'\n${'Call `run` first.\n'.repeat(20_000)}EOF`);
  expect(line).toMatchObject({ commands: [{ program: 'cat' }], analysed: true });
});
