import { groupBy } from '../../input/group.ts';
import { ASSERTION, FOCUS, LOOSE_ASSERTION } from './idioms.ts';
import type { Declaration } from './outline.ts';
import { addedLine, removedLine, type Silencing } from './test-change.ts';

/** What an edit did to one declaration. */
export interface Difference extends Silencing {
  was: Declaration;
}

export interface Comparison {
  differences: Difference[];
  /** The tests that are new, and run. */
  gained: Declaration[];
  /** A test that went had another put in its place. */
  replaced: boolean;
}

export function compare(before: Declaration[], after: Declaration[]): Comparison {
  const earlier = groupBy(before, ({ name }) => name);
  const later = groupBy(after, ({ name }) => name);
  const fresh = after.filter(({ name, isTest }) => isTest && !earlier.has(name));
  const gained = fresh.filter(({ skip }) => skip === null);
  let hasSuccessor: boolean | undefined;
  const differences: Difference[] = [];
  let replaced = false;
  for (const was of before) {
    const now = later.get(was.name)?.shift();
    const isGone = hasGone(was, now);
    if (isGone) hasSuccessor ??= gained.length > 0 || gainsAssertion(before, after);
    const isRenamed = isGone && hasSuccessor === true;
    replaced ||= isRenamed;
    if (was.skip !== null || isRenamed) continue;
    const change = isGone ? lossOf(was, fresh[0]) : now && changeOf(was, now);
    if (change) differences.push({ ...change, test: was.name, was });
  }
  const focus = focusOf(after);
  if (focus && !focusOf(before) && before[0])
    differences.push({ kind: 'narrowed', test: null, line: addedLine(focus), was: before[0] });
  return { differences, gained, replaced };
}

/** A function that loses its annotation is no longer a test. */
function hasGone(was: Declaration, now: Declaration | undefined): boolean {
  return !was.isSuite && was.name !== null && (!now || (was.isTest && !now.isTest));
}

/** A test may be merged into another, or rewritten in a form that has no plain name. */
function gainsAssertion(before: Declaration[], after: Declaration[]): boolean {
  const running = (all: Declaration[]) => all.filter(({ skip }) => skip === null).flatMap(assertionsOf);
  const had = new Set(running(before));
  return running(after.filter(({ isTest, name }) => isTest || name === null)).some((line) => !had.has(line));
}

type Change = Omit<Silencing, 'test'>;

function lossOf(was: Declaration, successor: Declaration | undefined): Change {
  if (successor?.skip) return { kind: 'skipped', line: addedLine(successor.skip) };
  return { kind: 'deleted', line: removedLine(was.heading) };
}

function changeOf(was: Declaration, now: Declaration): Change | null {
  if (now.skip !== null) return { kind: 'skipped', line: addedLine(now.skip) };
  if (isUnchanged(was, now)) return null;
  const [had, has] = [was, now].map(assertionsOf) as [string[], string[]];
  const isStrict = (line: string) => !LOOSE_ASSERTION.test(line);
  if (has.filter(isStrict).length >= had.filter(isStrict).length) return null;
  const [old, kept] = [new Set(was.body), new Set(now.body)];
  const loose = has.find((line) => !old.has(line) && !isStrict(line));
  if (loose) return { kind: 'weakened', line: addedLine(loose) };
  // With new code in its place, the assertion may have moved to a helper or been merged with another.
  const isReplaced = now.body.some((line) => !old.has(line) && !/^(?:pass$|\w+\.Logf?\(|console\.|print)/.test(line));
  const dropped = had.find((line) => !kept.has(line));
  return dropped && !isReplaced ? { kind: 'weakened', line: removedLine(dropped) } : null;
}

function isUnchanged(was: Declaration, { heading, body }: Declaration): boolean {
  return was.heading === heading && was.body.length === body.length && was.body.every((line, at) => line === body[at]);
}

function assertionsOf({ heading, body }: Declaration): string[] {
  const inline = /(?:=>|\{) ((?:expect|assert).*)/.exec(heading)?.slice(1) ?? [];
  return inline.concat(body).filter((line) => ASSERTION.test(line));
}

function focusOf(declarations: Declaration[]): string | undefined {
  return declarations.flatMap(({ heading, body }) => (heading ? [heading] : body)).find((line) => FOCUS.test(line));
}
