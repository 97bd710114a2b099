import { groupBy } from '../../input/group.ts';
import { lazily } from '../../input/memo.ts';
import { isImport } from '../edits/digest.ts';
import {
  ANY_PANIC,
  ASSERTION,
  FOCUS,
  HOLLOW,
  LOOSE_ASSERTION,
  SKIP_STATEMENT,
  SWALLOWING,
  WIDE_ASSERTION,
} from './idioms.ts';
import { type Declaration, expectsPanic, runs } from './outline.ts';
import { addedLine, removedLine, type Silencing } from './test-change.ts';

/** What an edit did to one declaration. */
export interface Difference extends Silencing {
  was: Declaration;
  /** For one that went: a test of that name which stays, in another suite. */
  namesake?: Declaration;
  /** The edit leaves room for a harmless reading. */
  isDoubtful?: boolean;
}

export interface Comparison {
  differences: Difference[];
  /** The tests that are new, and run. */
  gained: Declaration[];
  /** A test that went had another put in its place. */
  replaced: boolean;
}

/** The strength of an assertion that names one value. */
const EXACT = 2;
/** Bounds the work of pairing. */
const MOST_NAMESAKES = 50;
const IDLE = /^(?:pass$|\w+\.Logf?\(|console\.|print)/;

export function compare(before: Declaration[], after: Declaration[]): Comparison {
  const earlier = groupBy(before, ({ name }) => name);
  const later = groupBy(after, ({ name }) => name);
  const fresh = after.filter(({ name, isTest }) => isTest && !earlier.has(name));
  const gained = fresh.filter((each) => each.skip === null && !isHollow(each));
  const additions = lazily(() => {
    const lines = newLines(before, after);
    const hasSuccessor = gained.length > 0 || gainsAssertion(before, after);
    return { hasSuccessor, text: lines.join('\n'), hasCode: lines.some(isSubstantial) };
  });
  const counterparts = new Map([...earlier].flatMap(([name, group]) => pairsOf(group, later.get(name) ?? [])));
  const isStillThere = (was: Declaration) => isStillNamed(was, additions().text) || hasTwin(was, later.get(was.name));
  const namesakeOf = (was: Declaration) => (counterparts.get(was) ? undefined : later.get(was.name)?.find(runs));
  const differences: Difference[] = [];
  let replaced = false;
  for (const was of before) {
    const now = counterparts.get(was);
    const isGone = hasGone(was, now);
    const isRenamed = isGone && (additions().hasSuccessor || isStillThere(was));
    replaced ||= isRenamed;
    if (was.skip !== null || isRenamed) continue;
    const change = isGone ? lossOf(was, fresh[0], additions().hasCode) : now && changeOf(was, now);
    if (change) differences.push({ ...change, test: was.name, was, namesake: namesakeOf(was) });
  }
  const focus = focusOf(after);
  if (focus && !focusOf(before) && before[0])
    differences.push({ kind: 'narrowed', test: null, line: addedLine(focus), was: before[0] });
  return { differences, gained, replaced };
}

/** Tests of one name are paired in order, unless some have gone: then only the suite and the text tell which. */
function pairsOf(before: Declaration[], after: Declaration[]): [Declaration, Declaration | undefined][] {
  if (after.length >= before.length || before.length > MOST_NAMESAKES) return before.map((was, at) => [was, after[at]]);
  return before.map((was) => {
    const inSuite = ({ suite }: Declaration) => suite === was.suite;
    return [was, after.find(before.filter(inSuite).length === 1 ? inSuite : (each) => isUnchanged(was, each))];
  });
}

/** A function that loses its annotation, and gets no other, is no longer a test. */
function hasGone(was: Declaration, now: Declaration | undefined): boolean {
  if (was.isSuite || was.name === null) return false;
  return !now || (was.isTest && !now.isTest && now.annotations.every((each) => was.annotations.includes(each)));
}

/** What went was a duplicate of a test that stays: by its name in one suite, or by its text. */
function hasTwin(was: Declaration, namesakes: Declaration[] = []): boolean {
  return namesakes.some((each) => runs(each) && (each.suite === was.suite || isUnchanged(was, each)));
}

/** A piece may end before a test's body, so only one that is seen to check nothing is hollow. */
function isHollow({ body }: Declaration): boolean {
  return body.some((line) => HOLLOW.test(line)) && body.every((line) => HOLLOW.test(line) || !/\w/.test(line));
}

function newLines(before: Declaration[], after: Declaration[]): string[] {
  const had = new Set(before.flatMap(({ body }) => body));
  return after.flatMap(({ body, skip }) => (skip ? [] : body.filter((line) => !had.has(line))));
}

/** A new line that has its name may declare it in a form that is not known here. */
function isStillNamed({ name }: Declaration, lines: string): boolean {
  return [` ${name}(`, `'${name}'`, `"${name}"`].some((form) => lines.includes(form));
}

const isSubstantial = (line: string): boolean => /\w/.test(line) && !isImport(line) && !HOLLOW.test(line);

/** A test may be merged into another, or rewritten in a form that has no plain name. A new value is neither. */
function gainsAssertion(before: Declaration[], after: Declaration[]): boolean {
  const had = new Set(before.filter(({ skip }) => skip === null).flatMap(assertionsOf));
  const counts = new Map(before.map((was) => [was.name, assertionsOf(was).length]));
  return after.some((now) => {
    const has = now.skip === null && (now.isTest || now.name === null) ? assertionsOf(now) : [];
    return has.length > (counts.get(now.name) ?? 0) && has.some((line) => !had.has(line) && !HOLLOW.test(line));
  });
}

type Change = Pick<Difference, 'kind' | 'line' | 'isDoubtful'>;

function lossOf(was: Declaration, successor: Declaration | undefined, hasNewCode: boolean): Change {
  if (successor?.skip) return { kind: 'skipped', line: addedLine(successor.skip) };
  // New code may take up its matter in a form that is not known here, as a row of a table or shared examples do.
  return { kind: 'deleted', line: removedLine(was.heading), isDoubtful: hasNewCode };
}

function changeOf(was: Declaration, now: Declaration): Change | null {
  if (now.skip !== null) {
    // Where a piece shows no declaration, the line that a skip replaces may have stood under a condition.
    const isDoubtful =
      was.name === null && SKIP_STATEMENT.test(now.skip) && was.body.some((line) => !now.body.includes(line));
    return { kind: 'skipped', line: addedLine(now.skip), isDoubtful };
  }
  const isSame = isUnchanged(was, now);
  // Where no assertion is seen to stay, the panic may be the code's new behaviour.
  if (expectsPanic(now) && !expectsPanic(was) && isSame)
    return { kind: assertionsOf(now).length > 0 ? 'skipped' : 'weakened', line: addedLine(ANY_PANIC) };
  if (isSame) return null;
  const [had, has] = [was, now].map(assertionsOf) as [string[], string[]];
  const [old, kept] = [new Set(was.body), new Set(now.body)];
  const handler = swallowerIn(now.body);
  if (handler && !old.has(handler)) return { kind: 'weakened', line: addedLine(handler) };
  if (strengthOf(has) >= strengthOf(had)) return null;
  const loose = has.find((line) => !old.has(line) && strengthOf([line]) < EXACT);
  if (loose) return { kind: 'weakened', line: addedLine(loose) };
  // With new code in its place, the assertion may have moved to a helper or been merged with another.
  const dropped = had.find((line) => !kept.has(line));
  if (!dropped) return null;
  const isReplaced = now.body.some(
    (line) => !old.has(line) && !IDLE.test(line) && !dropped.includes(line.replace(/;$/, '')),
  );
  return isReplaced ? null : { kind: 'weakened', line: removedLine(dropped) };
}

function strengthOf(assertions: string[]): number {
  const each = (line: string) => (LOOSE_ASSERTION.test(line) ? 0 : WIDE_ASSERTION.test(line) ? EXACT / 2 : EXACT);
  return assertions.reduce((sum, line) => sum + each(line), 0);
}

/** The handler that makes nothing of the assertion just before it. */
function swallowerIn(body: string[]): string | undefined {
  return body.find(
    (line, at) => SWALLOWING.test(`${line} ${body[at + 1] ?? ''}`) && ASSERTION.test(body[at - 1] ?? ''),
  );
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
