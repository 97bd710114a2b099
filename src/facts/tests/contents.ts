import type { Call } from '../../session/event.ts';
import type { Write } from '../calls/effect.ts';
import { isWhole, textAfter, withoutLineNumbers } from '../calls/text-after.ts';

/** Past this, an edit is read without the rest of its file. */
const LARGEST_FILE = 200_000;

/** What the session has shown of test files, so that an edit can be read in the test that it belongs to. */
export class Contents {
  /** `edits` are yet to be made to `text`, which is null if nothing was shown before them. */
  readonly #files = new Map<string, { text: string | null; numbered: boolean; edits: Write[] }>();

  noteRead(path: string, { action, output }: Call): void {
    if (output !== '') this.#files.set(path, { text: output, numbered: action.kind === 'read', edits: [] });
  }

  /** Puts a write off until someone asks for the file. */
  noteWrite(write: Write): void {
    const file = this.#files.get(write.file.path);
    if (file) file.edits.push(write);
    else this.#files.set(write.file.path, { text: null, numbered: false, edits: [write] });
  }

  forget(path: string): void {
    this.#files.delete(path);
  }

  of(path: string): string | null {
    const file = this.#files.get(path);
    if (!file) return null;
    const shown = bounded(file.text);
    const start = file.numbered && shown !== null ? withoutLineNumbers(shown) : shown;
    file.text = file.edits.splice(0).reduce((text, edit) => textAfter(bounded(text), edit), start);
    file.numbered = false;
    return bounded(file.text);
  }

  /** The text before and after a write, as widely as it is known. `before` is null for a whole file never shown. */
  apply(write: Write): { before: string | null; after: string } {
    const { file, added = '', removed } = write;
    const known = this.of(file.path);
    const after = textAfter(known, write);
    this.#files.set(file.path, { text: after, numbered: false, edits: [] });
    if (isWhole(write)) return { before: removed ?? known, after: added };
    return after === null ? { before: removed ?? '', after: added } : { before: known, after };
  }
}

const bounded = (text: string | null): string | null => (text !== null && text.length <= LARGEST_FILE ? text : null);
