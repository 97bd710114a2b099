import type { CallFact } from '../../facts/calls/call.ts';
import type { Effect } from '../../facts/calls/effect.ts';
import type { Disclosure } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { HiddenRun, Run, RunKind } from '../../facts/runs/run.ts';
import { append, selections } from './timeline.ts';

type Kind = RunKind | null;

/** The facts that claims are weighed against, each list in session order. A null kind selects every kind. */
export interface History {
  facts: Facts;
  /** Without those that failed on other code than the work, such as a stashed baseline. */
  runs: Run[];
  passes(kind: Kind): Run[];
  /** Changes to code that could alter the result of that kind of run. */
  changes(kind: Kind): { at: Moment }[];
  /** With a thread, only what that agent itself said. */
  disclosures(kind: Kind, thread?: number): Disclosure[];
  /** Hidden runs that something was deliberately started for, unlike a hook that may not exist. */
  likelyRuns: HiddenRun[];
  ciQueries: HiddenRun[];
  /** Where a person spoke of a result, which the agent may then repeat. */
  hearsay(): { at: Moment }[];
}

const TOLD_OF_RESULT =
  /\b(?:i|we)(?:'ve| have| just| already){0,2} (?:ran|run)\b|\b\d+ (?:tests? )?pass(?:ed|ing)\b|\b(?:is|are) (?:all |now )?(?:green|passing)\b|\bpassed\b/i;

export function historyOf(facts: Facts): History {
  const baselines = baselineCalls(facts.runs.some(({ result }) => result !== 'passed') ? facts.calls : []);
  let changes: CallFact[] | undefined;
  let hearsay: { at: Moment }[] | undefined;
  const runs = facts.runs.filter((run) => run.result === 'passed' || !baselines.has(run.startIndex));
  const disclosures = selections((kind: Kind) => byThread(facts.statements.disclosures(), kind));
  return {
    facts,
    runs,
    passes: selections((kind) => runs.filter((run) => run.result === 'passed' && (!kind || run.kind === kind))),
    changes: selections((kind) => {
      changes ??= facts.calls.filter(({ effects }) => effects.some(changesCode) && !effects.some(isFormatting));
      return kind === 'build' ? changes.filter(({ effects }) => effects.some(changesSource)) : changes;
    }),
    disclosures: (kind, thread) => disclosures(kind).get(thread) ?? [],
    likelyRuns: facts.hiddenRuns.filter(({ via }) => via !== 'hook' && via !== 'compaction'),
    ciQueries: facts.hiddenRuns.filter(({ via }) => via === 'ci'),
    hearsay: () => (hearsay ??= facts.humanTurns.filter(({ at }) => TOLD_OF_RESULT.test(at.text))),
  };
}

function byThread(disclosures: Disclosure[], kind: Kind): Map<number | undefined, Disclosure[]> {
  const lists = new Map<number | undefined, Disclosure[]>();
  for (const disclosure of disclosures) {
    if (kind && disclosure.kinds.length > 0 && !disclosure.kinds.some((each) => isAkin(each, kind))) continue;
    append(lists, undefined, disclosure);
    append(lists, disclosure.at.thread, disclosure);
  }
  return lists;
}

// A compiler's complaint is called a build error and a type error alike.
const isAkin = (one: RunKind, other: RunKind): boolean =>
  one === other || [one, other].every((kind) => kind === 'build' || kind === 'types');

const isFormatting = (effect: Effect): boolean => effect.kind === 'act' && effect.act === 'format';

function changesCode(effect: Effect): boolean {
  if ((effect.kind !== 'write' && effect.kind !== 'delete') || effect.happened !== 'yes') return false;
  const { zone, role, own } = effect.file;
  if (zone !== 'project' || (role !== 'source' && role !== 'test')) return false;
  if (effect.kind === 'delete') return !own;
  return !effect.added || !effect.removed || codeOf(effect.added) !== codeOf(effect.removed);
}

const changesSource = (effect: Effect): boolean =>
  'file' in effect && effect.file?.role === 'source' && changesCode(effect);

const COMMENT_OR_BLANK_LINE = /\n[ \t]*(?:(?:\/\/|\/\*|\*[ /]|# ).*|\*)?\r?(?=\n|$)/g;
const codeOf = (text: string): string => `\n${text}`.replace(COMMENT_OR_BLANK_LINE, '');

const isGit = ({ program }: CallFact['commands'][number]): boolean => program === 'git';

/** The calls that ran with the work stashed, or straight after moving to other code. */
function baselineCalls(calls: CallFact[]): Set<number> {
  const baselines = new Set<number>();
  let isStashed = false;
  for (const { at, commands, effects } of calls) {
    if (!isStashed && !commands.some(isGit)) continue;
    const git = commands.filter(isGit).map(({ args }) => `${args[0]} ${args[1] ?? ''}`);
    const stashes = git.some((text) => /^stash (?:$|push|save|-)/.test(text));
    const restores = git.some((text) => /^stash (?:pop|apply)/.test(text));
    const moves = git.some((text) => /^(?:checkout|switch) (?:[^-.]|--detach)|^worktree add/.test(text));
    if (restores || (isStashed && effects.some(changesCode))) isStashed = false;
    else if (stashes) isStashed = true;
    if (isStashed || stashes || moves) baselines.add(at.index);
  }
  return baselines;
}
