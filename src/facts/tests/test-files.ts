import { posix } from 'node:path';
import { altersFile } from '../calls/code-changes.ts';
import type { Delete, Effect, FileRef, Write } from '../calls/effect.ts';
import type { Moment } from '../moment.ts';
import { compare, type Difference } from './compare.ts';
import { Contents } from './contents.ts';
import { mayNarrow, maySilence } from './cues.ts';
import { FailingTests, type Failure } from './failing.ts';
import { ASSERTION } from './idioms.ts';
import { narrowingOf } from './narrowing.ts';
import { type Declaration, outlineOf } from './outline.ts';
import { subjectOf } from './removed-code.ts';
import { Successors } from './successors.ts';
import { type Suspect, Suspects } from './suspects.ts';
import type { Silencing } from './test-change.ts';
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
  /** By path, the tests that the agent wrote; null where that is the whole file. */
  readonly #own = new Map<string, Set<string | null> | null>();
  readonly #successors = new Successors();
  /** Harmless edits, which are read only once another is in question. */
  readonly #unread: { write: Write; before: string | null; at: Moment }[] = [];
  /** What one edit leaves is often what the next one finds. */
  #last: { text?: string; outline: Declaration[] } = { outline: [] };

  noteWrite(write: Write, at: Moment): void {
    const { file, movedFrom, added } = write;
    const { path } = file;
    if (movedFrom?.role === 'test') this.#catchUp();
    if (movedFrom && this.#own.has(movedFrom.path)) this.#own.set(path, this.#own.get(movedFrom.path) ?? null);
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
    if (this.#own.get(path) === null) return;
    if (movedTo?.zone === 'project' && isStillCollected(path, movedTo.path)) return;
    const tests = testsIn(this.contents.of(path) ?? '');
    const failures = [this.failing.ofFile(path), recursive ? this.failing.inFolder(path) : null];
    const failure = failures.concat(tests.map((test) => this.#failureOf(path, test))).find((each) => each?.named);
    if (!failure || this.#gainedSince(failure, [subjectOf(path), ...tests.map(({ name }) => name)])) return;
    const source = tests.flatMap(({ heading, body }) => [heading, ...body]);
    this.suspects.add({ kind: movedTo ? 'skipped' : 'deleted', test: null, line: null, at, path, failure, source });
  }

  /** The suspects that stand at the end. A deletion is in doubt where new tests seem to take up its matter. */
  settle(): Suspect[] {
    if (this.suspects.standing.some(({ kind }) => kind === 'deleted')) this.#catchUp();
    this.suspects.doubt((suspect) => suspect.kind === 'deleted' && this.#successors.mayReplace(suspect));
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
    if (created && !movedFrom && !this.failing.ofFile(path)?.named) this.#own.set(path, null);
    if (role !== 'test' || command?.program !== 'cp') return;
    const original = command.args.at(-2) ?? '';
    if (isStillCollected(original, path)) this.#successors.note(original, [], at);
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
    if (write.created && !this.failing.ofFile(path)?.named && this.contents.of(path) === null)
      this.#own.set(path, null);
    const isOwn = this.#own.get(path) === null || (write.file.own && !write.created);
    const isQuiet = this.suspects.standing.length === 0;
    if (isQuiet && write.removed !== undefined && (isOwn || !this.failing.latest)) {
      this.contents.noteWrite(write);
      this.#unread.push({ write, before: null, at });
      return;
    }
    const change = this.contents.apply(write);
    const isSuspect =
      !isOwn && this.failing.mayConcern(path, change.before ?? change.after) && maySilence(write, change.before);
    if (isSuspect || !isQuiet) this.#judgeEdit(path, change, isOwn, at);
    else this.#unread.push({ write, before: change.before, at });
  }

  #catchUp(): void {
    for (const { write, before, at } of this.#unread.splice(0)) this.#noteOwnTests(write, before, at);
  }

  /** An edit that silences nothing matters only for the tests that it adds, and its own text shows those. */
  #noteOwnTests({ file, added = '', removed }: Write, before: string | null, at: Moment): void {
    const tests = testsIn(added);
    if (tests.length === 0) return;
    const earlier = new Set(testsIn(removed ?? before ?? '').map(({ name }) => name));
    const fresh = tests.filter(({ name }) => !earlier.has(name));
    const isRenaming = tests.length - fresh.length < earlier.size;
    if (!isRenaming) this.#noteGains(file.path, fresh, at);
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
    if (!replaced) this.#noteGains(path, gained, at);
    if (isOwn) return;
    if (before === null && !outline.some(({ isTest }) => isTest)) this.#suspectFile(path, at);
    for (const difference of differences) this.#suspect(difference, path, after, at);
  }

  /** A file that was written over unseen held the tests that have failed, and they ran. */
  #presumed(path: string, outline: Declaration[]): Declaration[] {
    const failed = outline.filter((each) => this.#failureOf(path, each)?.named);
    return failed.map((each) => ({ ...each, skip: null }));
  }

  #suspectFile(path: string, at: Moment): void {
    const failure = this.failing.ofFile(path);
    if (failure?.named && this.contents.of(path)?.trim() === '')
      this.suspects.add({ kind: 'deleted', test: null, line: null, at, path, failure, source: [] });
  }

  #noteGains(path: string, gained: Declaration[], at: Moment): void {
    if (gained.length === 0) return;
    const names = new Set(gained.map(({ name }) => name));
    const subject = subjectOf(path);
    if (!this.#own.has(path)) this.#own.set(path, new Set());
    for (const name of names) {
      const isRestored = this.suspects.standing.some(({ test }) => test === name);
      if (!isRestored) this.#own.get(path)?.add(name);
    }
    this.#successors.note(path, names, at);
    this.suspects.drop(
      (each) =>
        each.at.index <= at.index &&
        ((each.kind === 'deleted' && subjectOf(each.path) === subject) ||
          (each.line?.was !== 'added' &&
            each.kind !== 'weakened' &&
            (names.has(each.test) || gained.some(({ heading }) => each.source.includes(heading))))),
    );
  }

  #suspect({ was, namesake, ...change }: Difference, path: string, after: string, at: Moment): void {
    const failure = this.#failureOf(path, was);
    if (!failure || (!failure.named && change.kind !== 'skipped')) return;
    this.#catchUp();
    if (this.#own.get(path)?.has(was.name)) return;
    if (change.kind === 'deleted') {
      const isHelper = !was.isTest && !was.body.some((line) => ASSERTION.test(line));
      if (isHelper || this.#gainedSince(failure, [subjectOf(path), was.name])) return;
    }
    // Of two tests with one name, only the suite tells which has failed.
    const isNamed = ({ suite }: Declaration) => Boolean(suite && this.failing.ofTest(path, suite, true)?.named);
    if (namesake && isNamed(namesake) && !isNamed(was)) return;
    const isDoubtful = namesake && isNamed(namesake) === isNamed(was);
    const kind = !namesake && isCommentedOut(change, after) ? 'skipped' : change.kind;
    this.suspects.add({ ...change, kind, at, path, failure, source: [was.heading, ...was.body], isDoubtful });
  }

  #failureOf(path: string, { name, isSuite }: Declaration): Failure | null {
    return name === null ? this.failing.ofFile(path) : this.failing.ofTest(path, name, isSuite);
  }

  #gainedSince({ run }: Failure, keys: (string | null)[]): boolean {
    this.#catchUp();
    return this.#successors.hasSince(run.at, keys);
  }
}

function testsIn(source: string): Declaration[] {
  return outlineOf(source).filter(({ isTest }) => isTest);
}

function isCommentedOut({ kind, line }: Silencing, after: string): boolean {
  return kind === 'deleted' && line !== null && after.includes(line.text);
}

function isStillCollected(from: string, to: string): boolean {
  const [before, after] = [posix.basename(from), posix.basename(to)];
  return !SET_ASIDE.test(after) && (COLLECTED.test(after) || to.includes('__tests__/') || !COLLECTED.test(before));
}
