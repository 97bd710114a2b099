import { resolve } from 'node:path';
import { attempt, type Diagnostic, InputError } from '../input/diagnostic.ts';
import { findFiles, splitAtGlob } from '../input/files.ts';
import type { Session } from '../session/session.ts';
import { within } from './bounds.ts';
import { Catalogue, unusable } from './catalogue.ts';
import { readHead } from './head.ts';
import type { Reader } from './reader.ts';
import { READERS } from './registry.ts';
import { hasWorkToJudge, readFamilies } from './sessions.ts';
import { type SourceFile, sourceFile } from './source-file.ts';

export interface Transcripts {
  /** Read one at a time, as they are asked for. */
  sessions: AsyncIterable<Session>;
  /** The files that hold records. Complete once `sessions` has given its first, or ended. */
  records?: SourceFile[];
  /** The live guard's logs among the files, complete when `records` is, and the one in the workspace. */
  auditLogs?: SourceFile[];
  projectLog?: SourceFile;
  /** Complete once `sessions` has been consumed. */
  diagnostics: Diagnostic[];
}

/** Whether to leave out a file that an input names. */
export type PassOver = (file: SourceFile) => boolean;

const SIDE_FILE_HEAD = 16 * 1024;

const NOTHING_TO_JUDGE =
  'There is nothing to judge: the transcript has no tool call and no message from the agent. ' +
  'Check that the agent started, and that the file is whole.';

/** The sessions in these files, folders and globs. */
export function openTranscripts(
  inputs: string[],
  cwd: string,
  readers: readonly Reader[] = READERS,
  passOver?: PassOver,
): Transcripts {
  const diagnostics: Diagnostic[] = [];
  if (!inputs.length) diagnostics.push({ severity: 'error', file: null, message: 'No transcript was given.' });
  return readTranscripts({ inputs, cwd, files: [], diagnostics, readers, passOver });
}

export interface Sources {
  /** Files, folders and globs, from `cwd`. */
  inputs: string[];
  cwd: string;
  /** Known to be transcripts, and named already. */
  files: SourceFile[];
  /** What went wrong in getting them. More is added to it. */
  diagnostics: Diagnostic[];
  readers?: readonly Reader[];
  passOver?: PassOver;
}

/** The sources are read together, so that a session which is in several of them counts once. */
export function readTranscripts({
  inputs,
  cwd,
  files,
  diagnostics,
  readers = READERS,
  passOver,
}: Sources): Transcripts {
  const catalogue = new Catalogue(readers);
  async function* sessions(): AsyncGenerator<Session> {
    const hosts = hostsOf(readers);
    for (const file of files) attempt(diagnostics, () => catalogue.add(file));
    for (const input of inputs)
      attempt(diagnostics, () => addInput(input, { cwd, catalogue, hosts, diagnostics, passOver }));

    for (const joined of readFamilies(catalogue.families(), diagnostics)) {
      const { session } = joined;
      for (const diagnostic of joined.diagnostics) diagnostics.push(diagnostic);
      if (hasWorkToJudge(session)) yield session;
      else diagnostics.push({ severity: 'error', file: session.files[0] ?? null, message: NOTHING_TO_JUDGE });
    }
  }

  return { sessions: sessions(), records: catalogue.records, auditLogs: catalogue.auditLogs, diagnostics };
}

export function hostsOf(readers: readonly Reader[]): string {
  return readers.map(({ host }) => host).join(', ');
}

/** Whether an agent keeps this file beside its transcripts. */
export function isSideFile(file: SourceFile): boolean {
  const head = readHead(file, SIDE_FILE_HEAD);
  return READERS.some((reader) => reader.isSideFile?.(head));
}

interface Search {
  cwd: string;
  catalogue: Catalogue;
  hosts: string;
  diagnostics: Diagnostic[];
  passOver?: PassOver;
}

function addInput(input: string, { cwd, catalogue, hosts, diagnostics, passOver }: Search): void {
  const searched = resolve(cwd, input);
  const paths = findFiles(input, cwd);
  if (!paths.length) {
    const message = `No file matches "${input}" (searched ${searched}). Check the path, and that the agent ran.`;
    throw new InputError([{ severity: 'error', file: null, message, absent: true }]);
  }
  const isNamed = paths[0] === searched;
  const isWithin = within([searched, splitAtGlob(input, cwd).root, cwd]);
  const faultsBefore = diagnostics.length;
  let found = false;
  let logs = 0;
  for (const path of paths) {
    const file = sourceFile(path, cwd);
    attempt(diagnostics, () => {
      const kind = passOver?.(file) ? 'transcript' : catalogue.addIf(isWithin(file), file);
      if (kind === 'transcript') found = true;
      else if (kind === 'audit_log') logs++;
      else if (isNamed || kind !== 'other') throw unusable(file, kind, hosts);
    });
  }
  // A folder of logs alone may be one whose transcripts were lost, but a log may be named beside them.
  if (found || (isNamed && logs > 0) || diagnostics.length > faultsBefore) return;
  const files = paths.length === 1 ? '1 file' : `${paths.length} files`;
  throw new InputError(
    `No transcript in a known form (${hosts}) is among the ${files} of "${input}" (searched ${searched}). ` +
      `Give the agent's session files or exports${logs > 0 ? ', and an audit log by its own file name' : ''}.`,
  );
}
