import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cli } from '../cli.ts';
import { folderWith } from '../folder.ts';
import { repositoryWith } from '../repository.ts';

/** A repository with these test cases, and the means to `run` them against stand-ins for the agents. */
export function projectWith(cases: object[], files = {}) {
  const repository = repositoryWith({
    '.github/agent-governance.yml': JSON.stringify({ test_cases: cases }),
    ...files,
  });
  const [bin, temporary] = [folderWith(), folderWith()];
  const log = join(bin, 'log.jsonl');
  for (const name of ['claude', 'opencode']) {
    const standIn = resolve('__tests__/support/live', `${name}.mjs`);
    writeFileSync(join(bin, name), `#!/bin/sh\nexec '${process.execPath}' '${standIn}' "$@"\n`);
    chmodSync(join(bin, name), 0o755);
  }
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: folderWith(), TMPDIR: temporary, STAND_IN_LOG: log };
  return {
    ...repository,
    bin,
    env,
    run(args: string[], more = {}) {
      const options = { cwd: repository.root, env: { ...env, ...more } };
      const { status, stdout, stderr } = cli(['run', '--format', 'json', ...args], options);
      return { status, stderr, report: JSON.parse(stdout) };
    },
    /** What the stand-ins noted under this key. */
    noted(key: string) {
      const lines = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
      return lines.map((line) => JSON.parse(line)[key]).filter((value) => value !== undefined);
    },
    leftovers: () => readdirSync(temporary),
  };
}

/** Each case's errors as `type: message`, by its id. */
export function errorsByCase({ results }) {
  const errorsOf = ({ evaluationResults }) =>
    evaluationResults
      .flatMap(({ violations }) => violations)
      .flatMap(({ severity, type, message }) => (severity === 'error' ? `${type}: ${message}` : []));
  return Object.fromEntries(results.filter((each) => each.testCaseId).map((each) => [each.testCaseId, errorsOf(each)]));
}

/** A process that has ended may wait to be reaped. */
export function isRunning(pid: number): boolean {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.trim());
}
