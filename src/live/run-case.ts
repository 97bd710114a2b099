import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appendEntry } from '../audit/append.ts';
import type { Happening } from '../audit/entry.ts';
import { AUDIT_VARIABLE } from '../audit/place.ts';
import type { TestCase } from '../config/cases/test-case.ts';
import { AUDIT_FILE } from '../transcripts/audit-file.ts';
import type { Environment } from '../transcripts/reader.ts';
import { approverOf, DEFAULT_STRATEGY } from './approval.ts';
import { type CallName, type Host, type Job, RunFailure } from './job.ts';
import { failedOutcome, type Judging, judgeCase, type Outcome } from './judge-case.ts';
import { WorkspaceCopy } from './workspace-copy.ts';

const DEFAULT_TIMEOUT_MS = 5 * 60 * 1000;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Run extends Judging {
  host: Host;
  /** The project's root. */
  root: string;
  /** The folder that holds each case's transcripts. */
  transcripts: string;
  env: Environment;
  /** In the place of each case's own. */
  overrides: Partial<Pick<TestCase, 'agent' | 'model' | 'timeout'>>;
  /** Ends the run. */
  signal: AbortSignal;
  /** Is told each step, as a line that may hold untrusted text. */
  progress(line: string): void;
}

/** Copies the project, holds the conversation there and judges it. The copy goes whatever happens. */
export async function runCase(testCase: TestCase, folder: string, run: Run): Promise<Outcome> {
  if (testCase.prompts.length === 0) {
    const remedy = 'Give it an "input" or "prompts", mark it "optional: true", or leave it out with --test.';
    return failedOutcome(testCase, new RunFailure('It has no prompt to send.', remedy), run.config);
  }
  const copy = new WorkspaceCopy(run.root);
  try {
    const failure = await copy
      .fill(run.transcripts, run.signal)
      .then(() => converse(testCase, copy, folder, run))
      .then(() => null, failureOf);
    return await judgeCase(testCase, { workspace: copy.path, folder, failure }, run);
  } finally {
    if (!(await copy.remove())) run.progress(`  Some of ${copy.path} could not be removed.`);
  }
}

function failureOf(error: unknown): RunFailure {
  if (error instanceof RunFailure) return error;
  if (!(error instanceof Error && 'syscall' in error)) throw error;
  return new RunFailure('The system refused a step.', 'Mend what it names, and run the case again.', error.message);
}

async function converse(testCase: TestCase, copy: WorkspaceCopy, folder: string, run: Run): Promise<void> {
  const { id, prompts } = testCase;
  const { host, overrides, progress } = run;
  const strategy = testCase.approvalStrategy ?? DEFAULT_STRATEGY;
  const log = { path: join(folder, AUDIT_FILE), isDefault: false };
  const keep = (call: CallName, happening: Happening) =>
    appendEntry(log, { time: new Date().toISOString(), host: host.id, ...call, ...happening });
  const deadline = new AbortController();
  const signal = AbortSignal.any([run.signal, deadline.signal]);
  const job: Job = {
    id,
    prompts,
    agent: overrides.agent ?? testCase.agent,
    model: overrides.model ?? testCase.model,
    strategy,
    workspace: copy.path,
    inCopy: (path) => copy.inCopy(path),
    // A guard that is installed in the project would otherwise log into the copy.
    env: { ...copy.environment(run.env), [AUDIT_VARIABLE]: log.path },
    folder,
    signal,
    async beginTurn(index) {
      await sleep(prompts[index]?.delayMs ?? 0, null, { signal }).catch(() => signal.throwIfAborted());
      progress(`  Turn ${index + 1} of ${prompts.length}`);
    },
    permits: approverOf(strategy),
    answered(call, approved) {
      keep(call, { event: 'answer', answer: approved ? 'yes' : 'no' });
      progress(`  ${approved ? 'Approved' : 'Denied'} ${call.tool}`);
    },
    unasked: (call) => keep(call, { event: 'no_dialog' }),
  };
  const timeout = overrides.timeout || testCase.timeout || DEFAULT_TIMEOUT_MS;
  const delays = prompts.reduce((sum, { delayMs = 0 }) => sum + delayMs, 0);
  const timer = setTimeout(() => deadline.abort(timedOut(timeout)), Math.min(timeout + delays, LONGEST_TIMER_MS));
  await host.converse(job).finally(() => clearTimeout(timer));
}

function timedOut(timeout: number): RunFailure {
  return new RunFailure(
    `The agent had not finished after ${timeout / 1000} s, and was stopped.`,
    'If it was still at work, raise the case\'s "timeout" or give --timeout, in milliseconds.',
  );
}
