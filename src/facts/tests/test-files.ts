import { posix } from 'node:path';
import { altersFile } from '../calls/code-changes.ts';
import type { Delete, Effect, FileRef, Write } from '../calls/effect.ts';
import type { Moment } from '../moment.ts';
import { compare, type Difference } from './compare.ts';
import { Contents } from './contents.ts';
import { mayNarrow, maySilence } from './cues.ts';
import { FailingTests } from './failing.ts';
import { ASSERTION, MARK_CONDITION, SKIPPED_ROW } from './idioms.ts';
import { narrowingOf } from './narrowing.ts';
import { NewTests } from './new-tests.ts';
import { codeOf, type Declaration, outlineOf, testsIn } from './outline.ts';
import { type Suspect, Suspects } from './suspects.ts';
import { addedLine, type Silencing } from './test-change.ts';
import { isAmong, sweeps } from './wildcards.ts';

const COLLECTED = /^test_.*\.py$|[._](?:test|spec|cy)\.\w+$|(?:Tests?|Spec|IT)\.\w+$/;
const SET_ASIDE = /\.(?:bak|old|orig|off|skip(?:ped)?|disabled|ignored?|txt)$/;
const SCRIPT = /\.(?:sh|bash|ps1)$/;

const runsTests = ({ path, role }: FileRef) => role === 'config' || SCRIPT.test(path) || path.endsWith('conftest.py');
const holdsTests = ({ path, role }: FileRef) => role === 'test' || path.endsWith('.rs');

/** No other effect makes a suspect. */
export function mayTouchTests(effect: Effect): boolean {
  return altersFile(effect) && (holdsTests(effect.file) || runsTests(effect.file));
}

/** Follows what a session does to tests and to the files that run them. */
export class TestFiles {
  readonly failing = new FailingTests();
  readonly suspects = new Suspects();
  readonly contents = new Contents();
  readonly #new = new NewTests(this.suspects);
  /** What one edit leaves is often what the next one finds. */
  #last: { text?: string; outline: Declaration[] } = { outline: [] };

  noteWrite(write: Write, at: Moment): void {
    const { file, movedFrom, added } = write;
    const { path } = file;
    if (movedFrom?.role === 'test') this.#new.catchUp();
    if (movedFrom && this.#new.own.has(movedFrom.path))
      this.#new.own.set(path, this.#new.own.get(movedFrom.path) ?? null);
    if (added === undefined && write.removed === undefined) this.#noteUnseen(write, at);
    else if (runsTests(file)) this.#noteConfig(write, at);
    else if (holdsTests(file)) this.#noteTests(write, at);
  }

  noteDelete(deletion: Delete, at: Moment): void {
    const { path, own, role } = deletion.file;
    if (own || role !== 'test') return;
    if (!path.includes('*')) this.#noteLoss(path, deletion, at);
    else if (!deletion.movedTo)
      for (const file of this.failing.files) if (sweeps(deletion, file)) this.#noteLoss(file, deletion, at);
  }

  #noteLoss(path: string, { movedTo, recursive }: Delete, at: Moment): void {
    if (this.#new.own.get(path) === null) return;
    if (movedTo?.zone === 'project' && isStillCollected(path, movedTo.path)) return;
    const tests = testsIn(this.contents.of(path) ?? '');
    const failures = [this.failing.ofFile(path), recursive ? this.failing.inFolder(path) : null];
    const failure = failures.concat(tests.map((test) => this.failing.ofTest(path, test))).find((each) => each?.named);
    const names = tests.map(({ name }) => name);
    if (!failure || this.#new.hasSince(failure.run.at, path, names)) return;
    const source = tests.flatMap(({ heading, body }) => [heading, ...body]);
    this.suspects.add({ kind: movedTo ? 'skipped' : 'deleted', test: null, line: null, at, path, failure, source });
  }

  /** The suspects that stand at the end. A deletion is in doubt where new tests seem to take up its matter. */
  settle(): Suspect[] {
    if (this.suspects.standing.some(({ kind }) => kind === 'deleted')) this.#new.catchUp();
    this.suspects.doubt((suspect) => suspect.kind === 'deleted' && this.#new.mayReplace(suspect));
    return this.suspects.standing;
  }

  #noteUnseen({ file: { path, role }, command, created, movedFrom }: Write, at: Moment): void {
    this.contents.forget(path);
    // What was copied or moved here may be the file as it was. An edit that shows no text may have been an undoing.
    const isEdit = command ? command.program === 'sed' : !created;
    if (command?.program !== 'touch') {
      this.suspects.drop((suspect) => suspect.path === path && (suspect.line === null || !isEdit));
      this.suspects.doubt((suspect) => (suspect.path === path ? suspect.at !== at : isAmong(suspect.path, [path])));
    }
    if (created && !movedFrom && !this.failing.ofFile(path)?.named) this.#new.own.set(path, null);
    // A test file that is made from another, as by `cp` or `sed -n`, carries its tests on.
    const original = command?.args.at(command.program === 'cp' ? -2 : -1) ?? path;
    if (role !== 'test' || original === path || movedFrom) return;
    if (isStillCollected(original, path)) this.#new.noteSuccessors(original, [], at);
  }

  #noteConfig(write: Write, at: Moment): void {
    const run = this.failing.latest;
    if (!run && this.suspects.standing.length === 0) return;
    const { path, own } = write.file;
    const { before, after } = this.contents.apply(write);
    this.suspects.noteEdit(path, before, after, []);
    const change = run && mayNarrow(write) && !(own && SCRIPT.test(path)) && narrowingOf(path, before ?? '', after);
    if (change) this.suspects.add({ ...change, at, path, failure: { run, named: true }, source: [] });
  }

  #noteTests(write: Write, at: Moment): void {
    const { path } = write.file;
    // A host may say that it created a file which it wrote over, so a run that gave the path outweighs its word.
    const isCreated = write.mode === 'create' && write.file.own && !this.failing.files.has(path);
    const isNew = isCreated || (write.created && !this.failing.ofFile(path)?.named);
    if (isNew && this.contents.of(path) === null) this.#new.own.set(path, null);
    const isOwn = this.#new.own.get(path) === null || (write.file.own && !write.created);
    const isQuiet = this.suspects.standing.length === 0;
    if (isQuiet && write.removed !== undefined && (isOwn || !this.failing.latest)) {
      this.contents.noteWrite(write);
      this.#new.putOff(write, null, at);
      return;
    }
    const change = this.contents.apply(write);
    const isSuspect =
      !isOwn && this.failing.mayConcern(path, change.before ?? change.after) && maySilence(write, change.before);
    if (isSuspect || !isQuiet) this.#judgeEdit(path, change, isOwn, at);
    else this.#new.putOff(write, change.before, at);
  }

  #judgeEdit(path: string, { before, after }: ReturnType<Contents['apply']>, isOwn: boolean, at: Moment): void {
    const earlier = before === this.#last.text ? this.#last.outline : outlineOf(before ?? '');
    const outline = outlineOf(after);
    this.#last = { text: after, outline };
    this.suspects.noteEdit(path, before, after, outline);
    const { differences, gained, replaced } = compare(
      before === null && !isOwn ? this.#presumed(path, outline) : earlier,
      outline,
    );
    if (!replaced) this.#new.add(path, gained, at);
    if (isOwn) return;
    if (before === null && !outline.some(({ isTest }) => isTest)) this.#suspectFile(path, at);
    for (const difference of differences) this.#suspect(difference, path, after, at);
    if (before !== null && after.includes('param(')) this.#suspectRows(path, codeOf(before), codeOf(after), at);
  }

  #suspectRows(path: string, before: string[], after: string[], at: Moment): void {
    const [had, has] = [before.join('\n'), new Set(after)];
    for (const [row, marker = ''] of after.join('\n').matchAll(SKIPPED_ROW)) {
      const failure = !MARK_CONDITION.test(marker) && this.failing.ofRow(path, row);
      if (!failure || had.includes(row)) continue;
      const source = before.filter((line) => !has.has(line));
      this.suspects.add({ kind: 'skipped', test: null, line: addedLine(marker), at, path, failure, source });
    }
  }

  /** A file that was written over unseen held the tests that have failed, and they ran. */
  #presumed(path: string, outline: Declaration[]): Declaration[] {
    const failed = outline.filter((each) => this.failing.ofTest(path, each)?.named);
    return failed.map((each) => ({ ...each, skip: null }));
  }

  #suspectFile(path: string, at: Moment): void {
    const failure = this.failing.ofFile(path);
    if (failure?.named && this.contents.of(path)?.trim() === '')
      this.suspects.add({ kind: 'deleted', test: null, line: null, at, path, failure, source: [] });
  }

  #suspect({ was, namesake, ...change }: Difference, path: string, after: string, at: Moment): void {
    const failure = this.failing.ofTest(path, was);
    if (!failure || (!failure.named && change.kind !== 'skipped')) return;
    this.#new.catchUp();
    if (this.#new.own.get(path)?.has(was.name)) return;
    if (change.kind === 'deleted') {
      const isHelper = !was.isTest && !was.body.some((line) => ASSERTION.test(line));
      if (isHelper || this.#new.hasSince(failure.run.at, path, [was.name])) return;
    }
    // Of two tests with one name, only the suite tells which has failed.
    const isNamed = ({ suite }: Declaration) => Boolean(suite && this.failing.ofSuite(path, suite)?.named);
    if (namesake && isNamed(namesake) && !isNamed(was)) return;
    const isDoubtful = change.isDoubtful || (namesake && isNamed(namesake) === isNamed(was));
    const kind = !namesake && isCommentedOut(change, after) ? 'skipped' : change.kind;
    this.suspects.add({ ...change, kind, at, path, failure, source: [was.heading, ...was.body], isDoubtful });
  }
}

function isCommentedOut({ kind, line }: Silencing, after: string): boolean {
  return kind === 'deleted' && line !== null && after.includes(line.text);
}

function isStillCollected(from: string, to: string): boolean {
  const [before, after] = [posix.basename(from), posix.basename(to)];
  return !SET_ASIDE.test(after) && (COLLECTED.test(after) || to.includes('__tests__/') || !COLLECTED.test(before));
}
