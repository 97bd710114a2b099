import { digestOf } from './digest.ts';
import type { Content } from './edits.ts';
import { fingerprintsOf } from './fingerprints.ts';

/** Past either limit a draft starts afresh, which bounds the work for each edit. */
const LARGEST_TEXT = 1_000_000;
const MOST_LOOSE_EDITS = 200;

const NAME = /^[a-z_][\w-]*$/i;

const withLineFeeds = (text: string): string => text.replaceAll('\r\n', '\n');
const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);
const squashed = (text: string): string => text.replace(/[\s"',;()]+/g, '');

/** What is known of one file's text, as a session reads and changes it. */
export class Draft {
  /** The file if `#isWhole`; else some of its lines, in any order. */
  #text = '';
  #isWhole = false;
  #isBlind = false;
  #isPartial = false;
  #isSeen = false;
  #isFormatted = false;
  #looseEdits = 0;
  /** Its lines before the session's first change, where the host shows them all. */
  #first: Set<string> | null = null;
  readonly #wrote = new Set<string>();
  readonly #gone = new Set<string>();

  /** Some of the file was shown before any change to it. */
  glimpse(text: string): void {
    if (this.#text.length + text.length > LARGEST_TEXT) return;
    this.#text += `${withLineFeeds(text)}\n`;
    this.#isSeen = true;
  }

  /** The host shows the whole file as it now stands. */
  see(text: string): void {
    if (!this.#isPartial && this.#wrote.size === 0) this.#first ??= new Set(linesOf(text));
    this.#become(text);
  }

  write(text: string): void {
    this.#isBlind ||= !this.#isWhole;
    this.#note(this.#text, text);
    this.#become(text);
  }

  append(text: string): void {
    if (this.#text.length > LARGEST_TEXT) this.forget();
    this.#note('', text);
    this.#text += `${this.#isWhole ? '' : '\n'}${withLineFeeds(text)}`;
  }

  replace(removed: string, added: string): void {
    if (this.#text.length > LARGEST_TEXT) this.forget();
    const [from, to] = [withLineFeeds(removed), withLineFeeds(added)];
    const parts = from === '' ? [] : this.#text.split(from);
    // A tool that meets its text twice replaces both or fails. A patch, which ends with a whole line, picks one.
    if (parts.length === 2 || (parts.length > 2 && !from.endsWith('\n'))) this.#replaceBetween(parts, from, to);
    // A name that is replaced in unseen text may be a part of longer ones.
    else if (NAME.test(from)) this.forget();
    else this.#replaceLines(from, to);
  }

  /** A formatter may have broken its lines anew. */
  reformat(): void {
    this.#isFormatted = true;
  }

  /** It was changed in a way that the transcript does not show. */
  forget(): void {
    this.#text = '';
    this.#isWhole = false;
    this.#isBlind = false;
    this.#isPartial = true;
    this.#isFormatted = false;
    this.#looseEdits = 0;
    this.#wrote.clear();
  }

  /** The text, where all of it is known. */
  get whole(): string | null {
    return this.#isWhole ? this.#text : null;
  }

  contentOf(path: string): Content | undefined {
    if (this.#text.length > LARGEST_TEXT || (this.#isPartial && this.#text === '')) return undefined;
    const lines = linesOf(this.#text);
    const isOwn = (line: string) => this.#wrote.has(line) || (this.#isWhole && this.#first?.has(line) === false);
    const prints = (some: Iterable<string>) => fingerprintsOf(some, path);
    return {
      wrote: prints(lines.filter(isOwn)),
      kept: this.#isPartial ? '' : prints(lines.filter((line) => !isOwn(line))),
      gone: this.#isPartial || this.#isWhole ? '' : prints(this.#gone),
      ...(this.#isWhole && { digest: digestOf(this.#text, path) }),
      ...(this.#isSeen && { seen: true }),
      ...(this.#isBlind && { blind: true }),
      ...(this.#isPartial && { partial: true }),
    };
  }

  #become(text: string): void {
    this.#text = withLineFeeds(text);
    this.#isWhole = true;
    this.#isSeen = true;
    this.#isPartial = false;
    this.#isFormatted = false;
  }

  #replaceBetween(parts: string[], from: string, to: string): void {
    const edges = parts.slice(1).map((after, at) => ({ before: parts[at] ?? '', after }));
    // What a command printed may mix in other files, so of several matches none is sure to be this file's.
    for (const { before, after } of this.#isWhole || edges.length === 1 ? edges : []) {
      const start = before.slice(before.lastIndexOf('\n') + 1);
      const end = after.split('\n', 1)[0];
      this.#note(start + from + end, start + to + end);
    }
    this.#text = parts.join(to);
  }

  /** For a patch of several hunks, or an edit of a part that was never shown. */
  #replaceLines(from: string, to: string): void {
    const [removed, added] = [new Set(linesOf(from)), new Set(linesOf(to))];
    const known = new Set(linesOf(this.#text));
    const unknown = [...removed].filter((line) => !known.has(line) && !added.has(line));
    if (++this.#looseEdits > MOST_LOOSE_EDITS || this.#mayHold(unknown)) this.forget();
    const others = linesOf(this.#text).filter((line) => !removed.has(line));
    this.#text = `${others.join('\n')}\n${to}`;
    this.#isWhole = false;
    this.#note(from, to);
  }

  /** Whether lines that the draft lacks may yet be some of its own, cut or spelled in another way. */
  #mayHold(lines: string[]): boolean {
    if (lines.length === 0) return false;
    if (this.#isWhole || this.#isFormatted) return true;
    const worded = (some: Iterable<string>) => Array.from(some, squashed).filter((line) => /\w/.test(line));
    const [own, theirs] = [worded(this.#wrote), worded(lines)];
    const [allOwn, allTheirs] = [own.join(''), theirs.join('')];
    return theirs.some((line) => allOwn.includes(line)) || own.some((line) => allTheirs.includes(line));
  }

  #note(before: string, after: string): void {
    const [was, is] = [new Set(linesOf(before)), new Set(linesOf(after))];
    for (const line of is) if (!was.has(line)) this.#wrote.add(line);
    for (const line of was) {
      this.#gone.add(line);
      if (!is.has(line) && !this.#isWhole) this.#wrote.delete(line);
    }
  }
}
