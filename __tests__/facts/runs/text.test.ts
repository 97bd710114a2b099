import { expect, it } from 'vitest';
import { plainText } from '../../../src/facts/runs/output/text.ts';

const LONGEST = 'x'.repeat(400);

it.each([
  ['nothing', ' \n\t\n', ''],
  ['indentation and blank lines', '\n  a\n\n \n\tb c', 'a\nb c\n'],
  ['spaces at the end', 'a  \t\nb \n \n', 'a\nb\n'],
  ['carriage returns', '10%\r100%\r\ndone\r\n', '10%\n100%\ndone\n'],
  ['colours', '\u001b[32m ok \u001b[0m\n\u001b[2K\nend', 'ok\nend\n'],
  ['prefixes that start with a mark', '[unit] a\n  #4 0.31 b\n│ [INFO] c', 'a\nb\nc\n'],
  ['prefixes that start with a word', 'a\n web:test: b\npackages/ui build: c\ndb-1  | d', 'a\nb\nc\nd\n'],
  ['lines with only a prefix', '[INFO]\n[INFO] \na\n[INFO]\nweb:test:', 'a\n'],
  ['white space after a prefix', '[INFO]\t\n[INFO] \ta \nb', 'a\nb\n'],
  ['a prefix alone', '[INFO]', ''],
  [
    'what only looks like a prefix',
    '[OK] fine\nerror test: no\n[webkit] › a',
    '[OK] fine\nerror test: no\n[webkit] › a\n',
  ],
  ['long lines', `${LONGEST}y\na\n${LONGEST}\n${LONGEST}yy`, `${LONGEST}\na\n${LONGEST}\n${LONGEST}\n`],
])('tidies %s', (_, output, text) => {
  expect(plainText(output)).toBe(text);
});
