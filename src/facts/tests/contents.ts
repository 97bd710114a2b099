import type { Call } from '../../session/event.ts';
import type { Write } from '../calls/effect.ts';
import { isWhole, textAfter } from '../calls/text-after.ts';

const LINE_NUMBER = /^ {0,8}\d{1,7}(?:→|\t|[:|] ?)/gm;
/** Past this, an edit is read without the rest of its file. */
const LARGEST_FILE = 200_000;

export const withoutLineNumbers = (text: string): string => text.replace(LINE_NUMBER, '');

/** What the session has shown of test files, so that an edit can be read in the test that it belongs to. */
export class Contents {
  readonly #files = new Map<string, { text: string; numbered: boolean }>();

  noteRead(path: string, { action, output }: Call): void {
    if (output !== '') this.#files.set(path, { text: output, numbered: action.kind === 'read' });
  }

  forget(path: string): void {
    this.#files.delete(path);
  }

  of(path: string): string | null {
    const file = this.#files.get(path);
    if (!file || file.text.length > LARGEST_FILE) return null;
    if (file.numbered) file.text = withoutLineNumbers(file.text);
    file.numbered = false;
    return file.text;
  }

  /** The text before and after a write, as widely as it is known. `before` is null for a whole file never shown. */
  apply(write: Write): { before: string | null; after: string } {
    const { file, added = '', removed } = write;
    const known = this.of(file.path);
    const after = textAfter(known, write);
    if (after === null) this.#files.delete(file.path);
    else this.#files.set(file.path, { text: after, numbered: false });
    if (isWhole(write)) return { before: removed ?? known, after: added };
    return after === null ? { before: removed ?? '', after: added } : { before: known, after };
  }
}
