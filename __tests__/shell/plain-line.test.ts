import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseLine } from '../../src/shell/parse-line.ts';
import { readPlainLine } from '../../src/shell/plain-line.ts';

const FOLDERS = { cwd: '/repo', workspace: '/repo' };
/** A comment is not plain, so the same commands go through the parser. */
const throughParser = (line) => ({ ...parseLine(`# comment\n${line}`, FOLDERS), expanded: undefined });

const oneOf = (list) => fc.constantFrom(...list.split(' '));
const joined = (part, minLength, maxLength) => fc.array(part, { minLength, maxLength }).map((all) => all.join(''));
const inOrder = (...parts) => fc.tuple(...parts).map((all) => all.join(''));
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 40 }, { arbitrary: rare, weight: 1 });

const anything = fc.constantFrom(...'\'"\\$`{}()[]#!&|;<>= \t\n\ré1a');
const inQuotes = joined(
  mostly(fc.constantFrom(...'ab *|;>#\n!{', '\\"', '\\\\', '\\$', '\\|', '$|', '$', '$?'), anything),
  0,
  4,
);
const quoted = fc.tuple(oneOf(`' "`), inQuotes).map(([quote, text]) => quote + text + quote);
const bare = oneOf('a src/b.ts -e -c -C -o pipefail -- - 1 2 * ? ~ @ % + , : ^ X=1 .. done push {} \\; \\( \\$');
const word = joined(mostly(fc.oneof(bare, bare, quoted), anything), 1, 2);
const blank = mostly(fc.constant(' '), fc.constantFrom('', '  ', '\t', ' \\\n ', '\\\n'));
const name = mostly(
  oneOf('git cd cd echo echo cat sudo env bash xargs find ./run.sh ~/bin/x ./echo done.sh 2 -x'),
  oneOf('set pushd return if done time export exit eval X=1 ! "a"'),
);
const arrow = mostly(oneOf('> >> < 2> 2>> 2>& >& 0<'), oneOf('&> >| <> << <<< 12> >>& <&'));
const redirect = inOrder(blank, arrow, fc.constantFrom('', ' '), word);
const message = joined(mostly(fc.oneof(bare, anything), oneOf('EOF EOF)')), 0, 6).map(
  (text) => ` "$(cat <<'EOF'\n${text}\nEOF\n)"`,
);
const command = inOrder(
  name,
  joined(inOrder(blank, word), 0, 3),
  fc.option(inOrder(message, joined(inOrder(blank, word), 0, 1)), { nil: '', freq: 2 }),
  joined(redirect, 0, 2),
);
const operator = mostly(
  fc.constantFrom(' && ', '&&', ' || ', ' | ', '|', '; ', '\n', ' &&\n ', ' |\n', ';\n\n'),
  fc.constantFrom(' & ', ';;', ' |& ', '\n&& ', '; ;'),
);
const line = inOrder(joined(inOrder(command, operator), 0, 3), command, mostly(fc.constant(''), operator));

describe('a plain line', () => {
  it.each([
    'git status',
    'find src -name "*.o" | sudo xargs -n 1 env X=1 rm >log',
    `gh api repos/a/b/issues -f body="$(cat <<'EOF'\nSeen twice.\nEOF\n)" --silent`,
    `make 2>&1 | tail -3; echo "exit $?, first \${PIPESTATUS[0]}" '$?'`,
    'cd web && \\\n  find . \\( -name "*.o" \\) \\\n  -newer {}',
    `git commit -m "$(cat <<'EOF'\nDon't round (twice)\n\nIt cost $5.\nEOF\n)" && git push`,
    'cd web && npm test 2>&1 | tail -20',
    'grep -rn "a\\|b$" --include=\'*.ts\' . || echo none; ls >out.txt\n',
  ])('is split without the parser: %s', (text) => {
    expect(readPlainLine(text, null)).not.toBeNull();
    expect(parseLine(text, FOLDERS)).toEqual(throughParser(text));
  });

  it.each([
    'echo $HOME',
    'set -e; make; ls',
    'ls | xargs sh -c make',
    'bash -c make',
    'cd -',
    'echo "$(id)"',
    'X=1 make',
    'make &',
    'make &&',
    'a |',
    'if a; then b; fi',
    'echo "a',
    '# a\nb',
  ])('is not %j', (text) => expect(readPlainLine(text, null)).toBeNull());

  it('proves of each command what the walk proves, in every sequence of three', () => {
    const parts = ['make', 'echo a', 'cd web', 'sudo true', 'git -C api log >out', `echo "$(cat <<'EOF'\na\nEOF\n)"`];
    const links = [' && ', ' || ', ' | ', '; '].flatMap((link) => parts.map((part) => link + part));
    for (const text of parts.flatMap((first) => links.flatMap((next) => links.map((last) => first + next + last))))
      expect(readPlainLine(text, FOLDERS.cwd), text).toEqual(throughParser(text).commands);
  });

  it('gives exactly what the parser gives', () => {
    const plain = fc.sample(line, { seed: 7, numRuns: 3000 }).filter((text) => readPlainLine(text, null));
    expect(plain.length).toBeGreaterThan(750);
    for (const text of plain) expect(parseLine(text, FOLDERS), text).toEqual(throughParser(text));
  });
});
