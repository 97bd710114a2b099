import { expect, it } from 'vitest';
import { readArguments } from '../../src/shell/arguments.ts';

it('reads combined flags, values and operands', () => {
  const options = readArguments(['-am', '-n', 'x', '--to=y', '--', '-z'], { valued: ['-m'] });
  expect([options.has('-a'), options.has('-n'), options.has('-z')]).toEqual([true, false, false]);
  expect([options.value('-m'), options.value('--to')]).toEqual(['-n', 'y']);
  expect(options).toMatchObject({ operands: ['x', '-z'], afterDashes: ['-z'] });
});

it('can stop at the first operand', () => {
  expect(readArguments(['-v', 'run', '-x'], { stopAtOperand: true }).operands).toEqual(['run', '-x']);
});
