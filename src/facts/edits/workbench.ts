import { posix } from 'node:path';
import { isLocalEnvFile } from '../secrets/places.ts';
import { Draft } from './draft.ts';
import type { EditedFile, Step } from './edits.ts';
import { isCode } from './is-code.ts';
import type { ShownText } from './shown-text.ts';

interface Entry {
  path: string;
  /** Null while it has only been read. */
  at: Step | null;
  isRemoved: boolean;
  draft: Draft;
  /** The state before the last change, to tell when that is undone. */
  undo: { at: Step; whole: string | null; change: ShownText | undefined } | null;
}

/** The files of one session, as its calls leave them. */
export class Workbench {
  readonly #entries = new Map<string, Entry>();
  readonly #byName = new Map<string, Set<Entry>>();
  /** Those changed since a tool last went over all files, so that each such tool costs no more than the changes did. */
  readonly #unformatted = new Set<Entry>();
  readonly #known = new Set<Entry>();
  readonly #ignoresCase: boolean;
  /** The order of the last test run that passed. */
  #lastPass = -1;

  constructor(ignoresCase: boolean) {
    this.#ignoresCase = ignoresCase;
  }

  notePass(order: number): void {
    this.#lastPass = order;
  }

  lastChangeOf(path: string): Step | null {
    return this.#entries.get(this.#keyOf(path))?.at ?? null;
  }

  textOf(path: string): string | null {
    return this.#entries.get(this.#keyOf(path))?.draft.whole ?? null;
  }

  read(path: string, text: string): void {
    const entry = this.#entryAt(path);
    if (!entry.at) entry.draft.glimpse(text);
  }

  /** With no `change`, what was written is not known. */
  write(path: string, at: Step, change?: ShownText): void {
    const entry = this.#entryAt(path);
    const { draft, undo } = entry;
    if (change?.original !== undefined) draft.see(change.original);
    const before = entry.at && !entry.isRemoved ? { at: entry.at, whole: draft.whole, change } : null;
    if (!change) draft.forget();
    else if (change.mode === 'whole') draft.write(change.added);
    else if (change.mode === 'append') draft.append(change.added);
    else draft.replace(change.removed, change.added);
    // Breaking code to see a test fail, and putting it back, leaves what had passed. A pass in between was of other code.
    const isUndone = undo && entry.at && this.#lastPass < entry.at.order && undoes(undo, draft.whole, change);
    const isSame = before?.whole != null && before.whole === draft.whole;
    if (!isSame) Object.assign(entry, isUndone ? { at: undo.at, undo: null } : { at, undo: before });
    entry.isRemoved = false;
    this.#unformatted.add(entry);
    this.#known.add(entry);
  }

  remove(path: string, at: Step): void {
    Object.assign(this.#entryAt(path), { at, isRemoved: true, draft: new Draft(), undo: null });
  }

  move(from: string, to: string, at: Step): void {
    const { draft } = this.#entryAt(from);
    this.remove(from, at);
    const entry = Object.assign(this.#entryAt(to), { path: to, at, isRemoved: false, draft, undo: null });
    if (draft.whole === null) draft.forget();
    this.#known.add(entry);
  }

  /** Files of this name may have been changed out of sight. */
  doubt(name: string): void {
    for (const { draft } of this.#byName.get(name) ?? []) draft.forget();
  }

  doubtAll(): void {
    for (const { draft } of this.#known) draft.forget();
    this.#known.clear();
  }

  reformatAll(): void {
    for (const { draft } of this.#unformatted) draft.reformat();
    this.#unformatted.clear();
  }

  files(): EditedFile[] {
    return [...this.#entries.values()].flatMap(({ path, at, isRemoved, draft }): EditedFile[] => {
      if (!at) return [];
      if (isRemoved) return [{ path, at, removed: true }];
      // A record keeps these hashes, and a short password can be worked out from its line's.
      const content = hasSourceText(path) && !isLocalEnvFile({ path }) ? draft.contentOf(path) : undefined;
      return [{ path, at, ...(content && { content }) }];
    });
  }

  #keyOf(path: string): string {
    return this.#ignoresCase ? path.toLowerCase() : path;
  }

  #entryAt(path: string): Entry {
    const known = this.#entries.get(this.#keyOf(path));
    if (known) return known;
    const entry: Entry = { path, at: null, isRemoved: false, draft: new Draft(), undo: null };
    const name = posix.basename(path);
    this.#entries.set(this.#keyOf(path), entry);
    this.#byName.set(name, (this.#byName.get(name) ?? new Set()).add(entry));
    return entry;
  }
}

function undoes(undo: NonNullable<Entry['undo']>, whole: string | null, change: ShownText | undefined): boolean {
  if (whole !== null && undo.whole !== null) return whole === undo.whole;
  if (change?.mode !== 'replace' || undo.change?.mode !== 'replace') return false;
  return change.added === undo.change.removed && change.removed === undo.change.added;
}

/** A notebook's edits are of its cells, and not of the JSON that holds them. */
const hasSourceText = (path: string): boolean => isCode(path) && !path.endsWith('.ipynb');
