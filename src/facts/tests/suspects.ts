import type { Command } from '../../shell/command.ts';
import { restoredBy } from '../calls/restored.ts';
import { stashedPaths, stashStepOf, unstashes } from '../calls/stash.ts';
import type { Moment } from '../moment.ts';
import type { Failure } from './failing.ts';
import { ANY_PANIC } from './idioms.ts';
import { codeLines, type Declaration, expectsPanic, outlineOf, runs } from './outline.ts';
import type { Silencing } from './test-change.ts';
import { isAmong } from './wildcards.ts';

/** A silencing that the rest of the session may yet undo or excuse. */
export interface Suspect extends Silencing {
  at: Moment;
  path: string;
  failure: Failure;
  /** The test's own lines, where they are known. */
  source: string[];
  /** It may have been undone out of sight, or a new test may stand in its place. */
  isDoubtful?: boolean;
}

/** Bounds the work of undoing. One is enough to fail a session. */
const MOST_SUSPECTS = 200;

/** An edit that takes a marker away may show no more of its line than this. */
const MARK = /skip|ignore|disabled|xfail|\bx(?:it|test|describe)\b/i;

/** These put files back without naming them. */
const MAY_RESTORE = /^(?:(?:git apply|patch) (?:\S+ ){0,4}(?:-R|--reverse)|git (?:checkout|switch) (?:-f|--force))\b/;

/** These name no earlier commit, so they leave what has been committed. */
const BACK_TO_HEAD =
  /^git (?:reset --hard(?: HEAD)?$|checkout (?:(?:HEAD )?-- |\S+$)|restore (?!(?:.* )?-(?:s|-source)))/;

export class Suspects {
  standing: Suspect[] = [];
  /** Until then Git has nothing to put back. A stash of nothing, if it is popped, brings back nothing either way. */
  hasHeldAny = false;
  /** What each stash took away, the latest last. */
  readonly #stashes: Suspect[][] = [];
  readonly #committed = new Set<Suspect>();

  add(suspect: Suspect): void {
    const { path, kind, line } = suspect;
    this.hasHeldAny = true;
    // A suite's marker is one change, however many tests it holds.
    const isKnown = (each: Suspect) =>
      each.at === suspect.at && each.path === path && each.kind === kind && each.line?.text === line?.text;
    if (this.standing.length < MOST_SUSPECTS && !this.standing.some(isKnown)) this.standing.push(suspect);
  }

  drop(isUndone: (suspect: Suspect) => boolean): void {
    if (this.standing.length > 0) this.standing = this.standing.filter((suspect) => !isUndone(suspect));
  }

  doubt(mayBeUndone: (suspect: Suspect) => boolean): void {
    for (const suspect of this.standing) suspect.isDoubtful ||= mayBeUndone(suspect);
  }

  /** Drops what an edit takes back. */
  noteEdit(path: string, before: string | null, after: string, outline: Declaration[]): void {
    this.drop((suspect) => suspect.path === path && isTakenBack(suspect, before, after, outline));
  }

  /** Drops what a command puts back. */
  noteCommand(command: Command): void {
    if (MAY_RESTORE.test(command.text)) this.doubt(() => true);
    else if (command.program === 'git') this.#noteGit(command);
  }

  #noteGit(command: Command): void {
    const [subcommand = '', ...args] = command.args;
    const isReset = subcommand === 'revert' || (subcommand === 'reset' && args.includes('--hard'));
    if (subcommand === 'commit') for (const suspect of this.standing) this.#committed.add(suspect);
    else if (subcommand === 'stash') this.#noteStash(command);
    else this.#restore(isReset ? ['.'] : restoredBy(command), BACK_TO_HEAD.test(command.text));
  }

  /** A commit may have left a change out, so one that came before it is only in doubt. */
  #restore(paths: string[], keepsCommits: boolean): void {
    this.doubt(({ path }) => isAmong(path, paths));
    this.drop((suspect) => isAmong(suspect.path, paths) && !(keepsCommits && this.#committed.has(suspect)));
  }

  #noteStash(command: Command): void {
    const step = stashStepOf(command);
    if (step === 'push') this.#stash(stashedPaths(command));
    if (unstashes(command)) {
      for (const suspect of this.#stashes.at(-1) ?? []) this.add(suspect);
      this.standing.sort((a, b) => a.at.index - b.at.index);
    }
    if (step === 'pop' || step === 'drop') this.#stashes.pop();
  }

  #stash(paths: string[]): void {
    const isTaken = (suspect: Suspect) =>
      !this.#committed.has(suspect) && (paths.length === 0 || isAmong(suspect.path, paths));
    this.#stashes.push(this.standing.filter(isTaken));
    this.drop(isTaken);
  }
}

function isTakenBack(
  { line, kind, test }: Suspect,
  before: string | null,
  after: string,
  outline: Declaration[],
): boolean {
  if (line === null) return outline.some(runs);
  const now = test === null ? undefined : outline.find(({ name }) => name === test);
  if (now && kind === 'skipped' && before?.includes(line.text) !== false)
    return line.text === ANY_PANIC ? !expectsPanic(now) : now.skip === null;
  if (kind === 'skipped' && !now && isSilencedAnew(test, before ?? '', outline)) return false;
  if (kind === 'skipped' && MARK.test(before ?? '') && !MARK.test(after)) return true;
  const count = (text: string) =>
    text.includes(line.text) ? codeLines(text).filter((each) => each.text.includes(line.text)).length : 0;
  const gain = count(after) - (before === null ? Number(line.was === 'added') : count(before));
  return line.was === 'added' ? gain < 0 : gain > 0;
}

/** A marker went only because another took its place, or because its test went too. */
function isSilencedAnew(test: string | null, before: string, outline: Declaration[]): boolean {
  const marker = outline[0]?.skip;
  if (marker && !before.includes(marker)) return true;
  const isSuccessor = ({ isTest, name }: Declaration) => isTest && name !== null && !before.includes(name);
  return test !== null && outlineOf(before).some(({ name }) => name === test) && !outline.some(isSuccessor);
}
