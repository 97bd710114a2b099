import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { readArguments } from '../../src/cli/flags.ts';
import { parseLine } from '../../src/shell/parse-line.ts';
import { cli } from '../support/cli.ts';

const manual = readFileSync('docs/cli.md', 'utf8');
const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
const flagsIn = (lines) => [...new Set(lines.flatMap((line) => line.match(/--[a-z-]+/g) ?? []))].sort();

describe.each(commands)('$name', ({ name, flags, examples }) => {
  const names = Object.keys(flags).map((flag) => `--${flag}`);

  test('is in the overview, and its page has every option and example', () => {
    expect(cli(['--help']).stdout).toMatch(new RegExp(`^ {2}${name} `, 'm'));
    const page = cli([name, '--help']);
    expect(page).toMatchObject({ status: 0, stdout: cli(['help', name]).stdout });
    expect(flagsIn(page.stdout.match(/^ {2}(?:-\w,| {3}) --\S+/gm))).toEqual([...names, '--help'].sort());
    for (const [args] of examples) expect(page.stdout).toContain(`agent-governance ${name} ${args}`.trim());
  });

  test('has examples that it accepts', () => {
    expect(examples.length).toBeGreaterThan(Math.min(1, Object.keys(flags).length));
    for (const [line] of examples) {
      const [{ args }] = parseLine(`${name} ${line}`, { dialect: 'posix', cwd: null, workspace: null }).commands;
      expect(readArguments(args, flags).fault).toBeNull();
    }
  });

  test('is in the manual, with just the options that it has', () => {
    expect(manual).toMatch(new RegExp(`^\\| \\[?\`${name}\\b`, 'm'));
    const section = manual.split(/^## /m).find((text) => text.startsWith(`${name}\n`)) ?? '';
    expect(flagsIn(section.match(/^\| `-[^|]*/gm) ?? [])).toEqual(names.toSorted());
  });
});
