import { relative, resolve } from 'node:path';
import { parsePercent } from '../config/percent.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { fromHome } from '../input/home.ts';

export interface Inputs {
  transcripts: string[];
  artifacts: string[];
  artifactsFrom: 'run' | 'repository';
  validation: string[];
  /** A number or a branch name; null for the event's. */
  pullRequest: string | null;
  /** From the workspace's root, with forward slashes; null if none was named. */
  config: string | null;
  configSource: 'base' | 'workspace';
  testCases: string[];
  preset: 'recommended' | 'strict' | undefined;
  passThreshold: number | undefined;
  onMissing: 'fail' | 'skip' | 'auto';
  warnOnly: boolean;
  comment: 'always' | 'on-findings' | 'never';
  checkRun: boolean;
  reviewComments: boolean;
  commitStatus: boolean;
  name: string;
  /** Absolute; null for a temporary folder. */
  reportDir: string | null;
  githubToken: string;
}

/** Validates every input. A wrong one is a problem and takes its default, so that the problem can still be published. */
export function readInputs(
  getInput: (name: string) => string,
  workspace: string,
): { inputs: Inputs; problems: Diagnostic[] } {
  const problems: Diagnostic[] = [];
  const { text, paths, path, choice, flag, score } = inputReaders(getInput, problems);
  const config = path('config');
  const reportDir = path('report-dir');
  const inputs: Inputs = {
    transcripts: paths('transcripts'),
    artifacts: paths('artifacts'),
    artifactsFrom: choice('artifacts-from', ['run', 'repository']) ?? 'run',
    validation: paths('validation'),
    pullRequest: text('pull-request') || null,
    config: config && fromRoot(workspace, config),
    configSource: choice('config-source', ['base', 'workspace']) ?? 'base',
    testCases: paths('test-cases'),
    preset: choice('preset', ['recommended', 'strict']),
    passThreshold: score('pass-threshold'),
    onMissing: choice('on-missing', ['fail', 'skip', 'auto']) ?? 'fail',
    warnOnly: flag('warn-only') ?? false,
    comment: choice('comment', ['always', 'on-findings', 'never']) ?? 'always',
    checkRun: flag('check-run') ?? true,
    reviewComments: flag('review-comments') ?? true,
    commitStatus: flag('commit-status') ?? false,
    name: text('name').replace(/\s+/g, ' ') || 'Agent governance report',
    reportDir: reportDir && resolve(workspace, reportDir),
    githubToken: text('github-token'),
  };
  return { inputs, problems };
}

function fromRoot(workspace: string, path: string): string {
  return relative(workspace, resolve(workspace, path)).replaceAll('\\', '/') || '.';
}

/** One reader for each kind of value. An empty input, as an unset `${{ … }}` gives, counts as left out. */
function inputReaders(getInput: (name: string) => string, problems: Diagnostic[]) {
  const text = (name: string) => getInput(name).trim();

  function reject(name: string, wanted: string): undefined {
    const given = text(name).slice(0, 80).replace(/\s+/g, ' ');
    problems.push({ severity: 'error', file: null, message: `The input \`${name}\` is \`${given}\`. Use ${wanted}.` });
  }

  function paths(name: string): string[] {
    const lines = text(name).split(/[\r\n]/);
    return lines.map((line) => fromHome(line.trim()).replaceAll('\\', '/')).filter((line) => line !== '');
  }

  function path(name: string): string | null {
    const [first, second] = paths(name);
    return (second === undefined ? first : reject(name, 'one path')) ?? null;
  }

  function choice<const T extends string>(name: string, choices: T[]): T | undefined {
    const given = text(name).toLowerCase();
    if (given === '') return undefined;
    const quoted = choices.map((one) => `\`${one}\``);
    return (
      choices.find((one) => one === given) ?? reject(name, `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`)
    );
  }

  function flag(name: string): boolean | undefined {
    const given = choice(name, ['true', 'false']);
    return given && given === 'true';
  }

  function score(name: string): number | undefined {
    const given = text(name);
    if (given === '') return undefined;
    const percent = parsePercent(given);
    return typeof percent === 'number' ? percent : reject(name, 'a percentage from 0 to 100, such as 75');
  }

  return { text, paths, path, choice, flag, score };
}
