import { expect, test, vi } from 'vitest';
import { logAnnotations } from '../../src/action/log.ts';
import { at, many, PATH, reportOn } from '../github/located.ts';
import { parseCommands } from '../support/github/runner-files.ts';

const FORK = { blocks: true, onLines: true };
const mixed = (errors, warnings) => many(errors + warnings, (n) => ({ severity: n > errors ? 'warning' : 'error' }));

function logged(report, annotating) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  logAnnotations(report, annotating);
  const text = write.mock.calls.map(([chunk]) => chunk).join('');
  write.mockRestore();
  return parseCommands(text);
}

const onLine = (level, line) => [level, `file=${PATH},line=${line}`];

test.each([
  ['with no check run', mixed(1, 1), {}, FORK, [onLine('error', 1), ['error', ''], onLine('warning', 2)]],
  ['beside a check run', mixed(1, 1), {}, { ...FORK, onLines: false }, Array(2).fill(['error', ''])],
  ['on a pass', mixed(0, 1), { verdict: 'pass' }, { ...FORK, blocks: false }, [onLine('warning', 1)]],
  ['for a removed line', [at(1, {}, { side: 'base' })], {}, FORK, Array(2).fill(['error', ''])],
])('annotations %s', (_, findings, fields, annotating, expected) => {
  const commands = logged(reportOn(findings, fields), annotating);
  expect(commands.map(({ name, properties }) => [name, properties])).toEqual(expected);
});

test.each([
  [true, 8, 8, '13 more findings'],
  [false, 0, 9, '20 more findings'],
])('they stay within the runner’s ten of a level, with blocks %s', (blocks, errors, warnings, rest) => {
  const commands = logged(reportOn(mixed(20, 20)), { ...FORK, blocks });
  const count = (level) => commands.filter(({ name }) => name === level).length;
  expect([count('error'), count('warning')]).toEqual([errors, warnings]);
  expect(commands.at(-1).message).toContain(rest);
});

test('a file’s name cannot add a property or a command', () => {
  const commands = logged(reportOn([at(1, {}, { path: 'a,line=9::b\n::add-mask::c' })]), FORK);
  expect(commands.map(({ name }) => name)).toEqual(['error', 'error']);
  expect(commands[0].properties).toMatch(/^file=[^,:]+,line=1$/);
});
