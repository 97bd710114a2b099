// An agent makes a check fail on purpose to see that a test bites, or that a failure was there before its work.

import type { CallFact } from '../calls/call.ts';
import { changesCode, mayChangeCode } from '../calls/code-changes.ts';
import type { Effect } from '../calls/effect.ts';
import { stashStepOf, unstashes } from '../calls/stash.ts';
import { between } from '../timeline.ts';
import { reverses } from '../wording/written.ts';
import type { Run, RunKind } from './run.ts';

const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders))\//;
const MOVES = /^(?:checkout|switch) (?:[^-.]|--detach)|^restore (?:--source|-s)/;
const RETURNS = /^(?:checkout|switch|restore) (?!-[bBcC]$)/;
/** An experiment is a few steps, which bounds the work for each run. */
const MOST_STEPS = 30;

/** The runs, without those that failed on other code than the work. */
export function runsOfTheWork(runs: Run[], calls: CallFact[]): Run[] {
  if (runs.every(({ result }) => result === 'passed')) return runs;
  const baselines = baselineCalls(calls);
  const latest = new Map<RunKind, Run>();
  return runs.filter((run) => {
    const before = latest.get(run.kind);
    const isAside =
      run.result !== 'passed' &&
      (baselines.has(run.startIndex) || (before?.result === 'passed' && isExperiment(run, before, calls)));
    if (!isAside) latest.set(run.kind, run);
    return !isAside;
  });
}

const gitOf = ({ commands }: CallFact): string[] =>
  commands.flatMap(({ program, args }) => (program === 'git' ? `${args[0]} ${args[1] ?? ''}` : []));

const mayLeaveTheWork = ({ program, args }: CallFact['commands'][number]): boolean =>
  program === 'git' && /^(?:stash|checkout|switch|restore|worktree)$/.test(args[0] ?? '');

/** The calls that ran with the work stashed, or straight after moving to other code, and whether each left it stashed. */
export function baselineCalls(calls: CallFact[]): Map<number, { isStashed: boolean }> {
  const baselines = new Map<number, { isStashed: boolean }>();
  let isStashed = false;
  for (const call of calls) {
    if (!isStashed && !call.commands.some(mayLeaveTheWork)) continue;
    const stashes = call.commands.some((command) => stashStepOf(command) === 'push');
    const restores = call.commands.some(unstashes);
    const moves = gitOf(call).some((text) => MOVES.test(text) || text === 'worktree add');
    if (restores || (isStashed && call.effects.some(changesCode))) isStashed = false;
    else if (stashes) isStashed = true;
    if (isStashed || stashes || moves) baselines.set(call.at.index, { isStashed });
  }
  return baselines;
}

/** Whether a run was of a copy, or all that set it apart from the pass before it was then put back. */
function isExperiment(run: Run, pass: Run, calls: CallFact[]): boolean {
  if (isInScratch(run) && !isInScratch(pass)) return true;
  const setup = between(calls, pass.startIndex, run.startIndex, MOST_STEPS);
  const sequel = between(calls, run.startIndex - 1, Number.POSITIVE_INFINITY, MOST_STEPS);
  const git = setup.flatMap(gitOf);
  if (git.includes('worktree add') && run.scope.directory !== pass.scope.directory) return true;
  const changes = setup.flatMap(({ effects }) => effects.filter(mayChangeCode));
  if (git.some((text) => MOVES.test(text)) && changes.every(({ command }) => command?.program === 'git'))
    return sequel.flatMap(gitOf).some((text) => RETURNS.test(text));
  if (changes.length > MOST_STEPS) return false;
  const later = sequel.flatMap(({ effects }) => effects).slice(0, MOST_STEPS);
  const all = [...changes, ...later];
  const isPutBack = (change: Effect) => all.some((other) => undoes(other, change) || undoes(change, other));
  return changes.some((change) => later.some((other) => undoes(other, change))) && changes.every(isPutBack);
}

const isInScratch = ({ scope }: Run): boolean =>
  SCRATCH.test(`${scope.directory}/`) || scope.filters.some((filter) => SCRATCH.test(filter));

function undoes(effect: Effect, change: Effect): boolean {
  if (change.kind !== 'write' || effect === change || !('file' in effect)) return false;
  if (effect.file?.path !== change.file.path) return false;
  if (effect.kind === 'delete') return effect.file.own;
  if (effect.kind !== 'write') return false;
  if (/^(?:cp|git)$/.test(effect.command?.program ?? '')) return true;
  return reverses(effect, change);
}
