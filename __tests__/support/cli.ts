import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const CLI = resolve('dist/cli.js');

/** Runs the built command line as a user would, with the test's temporary HOME. */
export function cli(args, { cwd = process.cwd(), env = {}, input = '' } = {}) {
  const { PATH, HOME, USERPROFILE } = process.env;
  const options = { cwd, input, env: { PATH, HOME, USERPROFILE, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** Runs `check` and parses its report. */
export function checkJson(args, options = {}) {
  const { status, stdout, stderr } = cli(['check', ...args, '--format', 'json'], options);
  return { status, stderr, report: JSON.parse(stdout) };
}

export function commandsInHelp() {
  return [...cli(['--help']).stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
}

/** The options on a command's help page, each with its long name last. */
export function flagsInHelp(command) {
  const options = cli([command, '--help']).stdout.matchAll(/^ {2}(?:(-\w),| {3}) (--[\w-]+)( <)?/gm);
  return [...options].map(([, short, long, value]) => ({ names: short ? [short, long] : [long], takesValue: !!value }));
}
