import { realpathSync } from 'node:fs';
import type { Diagnostic } from '../input/diagnostic.ts';
import { displayPath, isInside } from '../input/files.ts';
import { isRecordFile } from '../transcripts/record-file.ts';
import type { SourceFile } from '../transcripts/source-file.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import type { Checkout } from './checkout.ts';
import type { Diff } from './diff.ts';
import { bringsNewWork } from './record-patch.ts';

type Committed = Pick<Checkout, 'root' | 'tracked'>;

/** What the change does to a record. To add to one counts as adding it. */
type Standing = 'added' | 'altered' | 'untouched' | 'unknown';

const UNKNOWN =
  'A committed record is judged only if the change adds it, and GitHub did not list the files that would tell. ' +
  'See why in this report, or pass the record in `artifacts`.';
const ALTERED =
  'This record is not judged: the change alters or moves it, but its session has not gone on since it was merged. ' +
  'To have it judged again, leave it as it was and export into a new folder.';

/** A record stays in the repository after its own change is merged, and must neither pass nor fail a later one. */
export class CommittedRecords {
  readonly #checkouts: Committed[];
  readonly #standingOf: (path: string) => Standing;
  /** By path in the repository. */
  readonly #passedOver = new Map<string, Standing>();

  /** With no diff, there is a change under review but its files are not known. */
  constructor(diff: Diff | null, checkouts: Committed[]) {
    this.#checkouts = checkouts;
    this.#standingOf = diff ? standingsIn(diff) : () => 'unknown';
  }

  get anyPassedOver(): boolean {
    return this.#passedOver.size > 0;
  }

  /** Whether this is a committed record that the change does not add. A new link to an old record is that record. */
  readonly passOver = (file: SourceFile): boolean => {
    const path = this.#trackedAs(realpathSync.native(file.path));
    if (path === undefined || !isRecordFile(file)) return false;
    const standing = this.#standingOf(path);
    if (standing !== 'added') this.#passedOver.set(path, standing);
    return standing !== 'added';
  };

  /** The transcripts that were opened with `passOver`, and a word on what it left out. */
  noting(transcripts: Transcripts): Transcripts {
    return withLastWord(transcripts, (isEmpty) => notesOn([...this.#passedOver], isEmpty));
  }

  #trackedAs(real: string): string | undefined {
    const homes = this.#checkouts.filter(({ root }) => isInside(real, root));
    const home = homes.find(({ root, tracked }) => tracked.has(displayPath(real, root)));
    return home && displayPath(real, home.root);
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
function standingsIn({ files, unlisted }: Diff): (path: string) => Standing {
  const listed = new Map(files.map((file) => [file.path, file]));
  const last = files.at(-1)?.path ?? '';
  return (path) => {
    const file = listed.get(path);
    if (file) return file.change === 'added' || bringsNewWork(file.lines) ? 'added' : 'altered';
    return unlisted > 0 && path > last ? 'unknown' : 'untouched';
  };
}

function notesOn(passedOver: [string, Standing][], isEmpty: boolean): Diagnostic[] {
  if (passedOver.length === 0) return [];
  if (passedOver.some(([, standing]) => standing === 'unknown'))
    return [{ severity: 'error', file: null, message: UNKNOWN }];
  const altered = passedOver.filter(([, standing]) => standing === 'altered');
  return [
    countOf(passedOver.length, isEmpty),
    ...altered.map(([file]): Diagnostic => ({ severity: 'warning', file, message: ALTERED })),
  ];
}

function countOf(count: number, isEmpty: boolean): Diagnostic {
  const records = count === 1 ? '1 committed record was' : `${count} committed records were`;
  const message = `${records} passed over: only those that the change adds are judged.`;
  if (!isEmpty) return { severity: 'info', file: null, message };
  const fix = 'Run `agent-governance export` for this change’s sessions, and commit what it writes.';
  return { severity: 'error', file: null, message: `${message} ${fix}`, absent: true };
}
