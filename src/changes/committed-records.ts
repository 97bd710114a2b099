import { realpathSync } from 'node:fs';
import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { displayPath, isInside } from '../input/files.ts';
import { isRecordFile } from '../transcripts/record-file.ts';
import type { SourceFile } from '../transcripts/source-file.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import type { Checkout } from './checkout.ts';
import type { Diff } from './diff.ts';

type Committed = Pick<Checkout, 'root' | 'tracked'>;

/** A record stays in the repository after its own change is merged, and must neither pass nor fail a later one. */
export class CommittedRecords {
  readonly #checkouts: Committed[];
  readonly #isAdded: (path: string) => boolean | null;
  readonly #passedOver = new Set<string>();

  /** With no diff, there is a change under review but its files are not known. */
  constructor(diff: Diff | null, checkouts: Committed[]) {
    this.#checkouts = checkouts;
    this.#isAdded = diff ? additionsOf(diff) : () => null;
  }

  get anyPassedOver(): boolean {
    return this.#passedOver.size > 0;
  }

  /** Whether this is a committed record that the change does not add. A new link to an old record is that record. */
  readonly passOver = (file: SourceFile): boolean => {
    const real = realpathSync.native(file.path);
    const home = this.#checkouts.find(
      ({ root, tracked }) => isInside(real, root) && tracked.has(displayPath(real, root)),
    );
    if (!home || !isRecordFile(file)) return false;
    const isAdded = this.#isAdded(displayPath(real, home.root));
    if (isAdded === null) {
      throw new InputError(
        'A committed record is judged only if the change adds it, and GitHub did not list the files that would tell. ' +
          'See why in this report, or pass the record in `artifacts`.',
      );
    }
    if (!isAdded) this.#passedOver.add(real);
    return !isAdded;
  };

  /** The transcripts that were opened with `passOver`, and a word on what it left out. */
  noting(transcripts: Transcripts): Transcripts {
    return withLastWord(transcripts, (isEmpty) => (this.anyPassedOver ? [noteOn(this.#passedOver.size, isEmpty)] : []));
  }
}

/** Adds diagnostics that depend on whether there turns out to be any session. */
export function withLastWord(transcripts: Transcripts, word: (isEmpty: boolean) => Diagnostic[]): Transcripts {
  const { diagnostics } = transcripts;
  async function* sessions() {
    let isEmpty = true;
    for await (const session of transcripts.sessions) {
      isEmpty = false;
      yield session;
    }
    diagnostics.push(...word(isEmpty && !transcripts.records?.length));
  }
  return { ...transcripts, sessions: sessions() };
}

/** A list that is cut off is in the order of its paths, so it still speaks for those before its last. */
function additionsOf({ files, unlisted }: Diff): (path: string) => boolean | null {
  const added = new Set(files.filter(({ change }) => change === 'added').map(({ path }) => path));
  const last = files.at(-1)?.path ?? '';
  return (path) => added.has(path) || (unlisted > 0 && path > last ? null : false);
}

function noteOn(count: number, isEmpty: boolean): Diagnostic {
  const records = count === 1 ? '1 committed record was' : `${count} committed records were`;
  const message = `${records} passed over: only those that the change adds are judged.`;
  if (!isEmpty) return { severity: 'info', file: null, message };
  const fix = 'Run `agent-governance export` for this change’s sessions, and commit what it writes.';
  return { severity: 'error', file: null, message: `${message} ${fix}`, absent: true };
}
