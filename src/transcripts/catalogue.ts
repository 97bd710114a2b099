import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../input/diagnostic.ts';
import { findFiles, reading } from '../input/files.ts';
import { MAX_LINE_BYTES } from '../input/limits.ts';
import { isAuditLog } from './audit-file.ts';
import { ledOutside, within } from './bounds.ts';
import { withoutCopies } from './copies.ts';
import { type Family, familiesOf } from './family.ts';
import { type Head, headAsLines, readHead } from './head.ts';
import type { Pieces, Reader } from './reader.ts';
import { isRecordFile, opensRecord } from './record-file.ts';
import { type SourceFile, sourceFile } from './source-file.ts';

/** Most files are known by their first few records, but the first prompt may hold an image of several megabytes. */
const HEAD_LENGTHS = [16 * 1024, 64 * 1024, 256 * 1024, MAX_LINE_BYTES];
const JSON_NAME = /\.(?:jsonl?|ndjson)$/i;

/** `empty` and `broken` are files that have too little content to show what they were meant to be. */
export type FileKind = 'transcript' | 'audit_log' | 'other' | 'empty' | 'broken';

/** The first pass: learns from the head of each file which conversation it holds, and keeps nothing else. */
export class Catalogue {
  /** By reader, and then by file. */
  readonly #pieces: Map<Reader, Pieces[]>;
  readonly #kinds = new Map<string, FileKind>();
  readonly #withSubagents: boolean;
  /** They stand in for transcripts, and are no reader's. */
  readonly records: SourceFile[] = [];
  readonly auditLogs: SourceFile[] = [];

  constructor(readers: readonly Reader[], withSubagents = true) {
    this.#withSubagents = withSubagents;
    this.#pieces = new Map(readers.map((reader) => [reader, []]));
  }

  /** A file counts once, however often and by whichever link it is given. */
  add(file: SourceFile): FileKind {
    const real = reading(file.name, () => realpathSync.native(file.path));
    const known = this.#kinds.get(real);
    if (known) return known;
    this.#kinds.set(real, 'other');
    const kind = this.#identify(file);
    this.#kinds.set(real, kind);
    return kind;
  }

  /** A file that a link brought in from elsewhere is never judged, but a transcript is not left out in silence. */
  addIf(isWithin: boolean, file: SourceFile): FileKind {
    if (isWithin) return this.add(file);
    if (new Catalogue([...this.#pieces.keys()], false).add(file) === 'transcript') throw ledOutside(file);
    return 'other';
  }

  families(): Family[] {
    return [...this.#pieces].flatMap(([reader, files]) => {
      const pieces = withoutCopies(files);
      return familiesOf(reader, reader.matchIds?.(pieces) ?? pieces);
    });
  }

  #identify(file: SourceFile): FileKind {
    let kind: FileKind = 'other';
    for (const length of HEAD_LENGTHS) {
      const head = readHead(file, length);
      if (opensRecord(head.text)) return this.#addRecord(file);
      if (isAuditLog(head.text, file.path)) {
        this.auditLogs.push(file);
        return 'audit_log';
      }
      if ([...this.#pieces.keys()].some((reader) => reader.isSideFile?.(head))) return 'other';
      const lines = headAsLines(head);
      // Some forms are lists to begin with, but none is a series of indented objects.
      const views = head.json.startsWith('[') ? [head, lines] : [lines ?? head];
      if (views.some((view) => view && this.#claim(view))) return 'transcript';
      kind = kindOfUnclaimed(head);
      if (head.whole || !head.json) break;
    }
    return this.#identifyUnclaimed(file, kind);
  }

  #identifyUnclaimed(file: SourceFile, kind: FileKind): FileKind {
    return kind === 'other' && isRecordFile(file) ? this.#addRecord(file) : kind;
  }

  #addRecord(file: SourceFile): FileKind {
    this.records.push(file);
    return 'transcript';
  }

  #claim(head: Head): boolean {
    for (const [reader, known] of this.#pieces) {
      const [first, ...rest] = reader.identify(head);
      if (!first) continue;
      const pieces: Pieces = [first, ...rest];
      known.push(pieces);
      for (const piece of pieces) this.#addSubagents(reader.subagentFolder?.(piece), head.file);
      return true;
    }
    return false;
  }

  #addSubagents(folder: string | null | undefined, { path, cwd }: SourceFile): void {
    const files = (folder && this.#withSubagents ? findFiles(folder, cwd) : []).map((found) => sourceFile(found, cwd));
    if (files.length === 0) return;
    // A transcript that was named by a link may have its subagents linked beside it.
    const isWithin = within([dirname(path), dirname(realpathSync.native(path)), cwd]);
    for (const file of files) this.addIf(isWithin(file), file);
  }
}

/** With no content to go by, the name is the only sign that a failed export is not some side file. */
function kindOfUnclaimed({ file, text, json, whole }: Head): FileKind {
  if (!JSON_NAME.test(file.name)) return 'other';
  const content = text.trim();
  if (!content) return 'empty';
  const broken = whole ? !/[}\]]/.test(content.slice(-1)) : !json && !/^[{[]/.test(content);
  return broken ? 'broken' : 'other';
}

export function unusable(
  file: SourceFile,
  kind: Exclude<FileKind, 'transcript' | 'audit_log'>,
  hosts: string,
): InputError {
  const messages = {
    empty: 'The file is empty. Check that the step which writes it succeeded.',
    broken: 'The file is cut short or is not JSON in UTF-8. Check that the step which writes it succeeded.',
    other: `This is not a transcript in a known form (${hosts}; in UTF-8). Give the agent's session file or export.`,
  };
  return new InputError(messages[kind], { file: file.name });
}
