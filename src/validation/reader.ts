import type { ArtifactKind, Content } from './artifact.ts';
import type { Opening } from './opening.ts';

export interface ArtifactReader {
  kind: ArtifactKind;
  /** How a message names a file of this kind. */
  title: string;
  /** Must hold for a file that is cut short, so that the cut is reported. */
  recognises(opening: Opening): boolean;
  /** Throws `Malformed`. A parser is imported here, so that a run with no artifact never loads it. */
  read(text: string): Content | Promise<Content>;
}

/** The message is a clause, such as "it has no status". */
export class Malformed extends Error {
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }
}
