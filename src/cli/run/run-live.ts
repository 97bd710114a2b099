import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { projectRoot } from '../../config/project-root.ts';
import type { Report } from '../../engine/report.ts';
import { InputError } from '../../input/diagnostic.ts';
import { chooseHost } from '../../live/hosts.ts';
import { RunFailure } from '../../live/job.ts';
import { chooseCases, runCases } from '../../live/run-cases.ts';
import { logSafe } from '../../reporters/log-text.ts';
import { redact } from '../../secrets/redact.ts';
import { configOf } from '../judging.ts';
import { printAside } from '../terminal/print.ts';
import type { RunArguments } from './run.ts';

const DEFAULT_TRANSCRIPTS = '.agent-runs';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function runLive(
  { values, operands }: RunArguments,
  command: string[],
  timeline: boolean,
): Promise<Report> {
  if (operands.length > command.length)
    throw new InputError(`"${operands[0]}" is no option. Name case files with --test-cases, and a command after "--".`);
  if (process.platform === 'win32') throw new InputError('"run" needs Linux or macOS. On Windows, use WSL.');
  const overrides = { agent: values.agent, model: values.model, timeout: millisecondsOf(values.timeout) };
  const config = await configOf(values);
  const cases = chooseCases(config, values.test);
  const [root, cwd, env] = [projectRoot(), process.cwd(), process.env];
  if ([resolve(homedir()), '/'].includes(root))
    throw new InputError(`${root} would be copied whole for each case. Run this in a project's folder.`);
  const host = chooseHost({ host: values.host, program: values.program, command }, root, env);
  const transcripts = values.transcripts ? resolve(values.transcripts) : join(root, DEFAULT_TRANSCRIPTS);
  const progress = (line: string) => printAside(`${logSafe(redact(line, config.facts.patterns))}\n`);
  return untilInterrupted((signal) =>
    runCases(cases, { config, host, root, cwd, env, transcripts, overrides, timeline, signal, progress }),
  );
}

function millisecondsOf(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new InputError(`--timeout takes milliseconds, such as 120000, and "${typed}" is no such number.`);
}

/** The agent is in a process group of its own and hears no Ctrl-C, so this process must live to stop it. */
async function untilInterrupted(work: (signal: AbortSignal) => Promise<Report>): Promise<Report> {
  const controller = new AbortController();
  const interrupt = () => controller.abort(new RunFailure('The run was interrupted.', 'Run it again.'));
  for (const name of STOP_SIGNALS) process.on(name, interrupt);
  // As when the terminal closes.
  process.stderr.on('error', interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, interrupt);
  }
}
