import { resolve } from 'node:path';
import { type Diagnostic, InputError } from '../input/diagnostic.ts';
import { displayPath, findFiles, readText } from '../input/files.ts';
import { isAuditLog } from '../transcripts/audit-file.ts';
import { type SourceFile, sourceFile } from '../transcripts/source-file.ts';
import type { Artifact } from './artifact.ts';
import { type Opening, readOpening } from './opening.ts';
import { isOwnReport } from './own-report.ts';
import { mustHavesIn, type PlanFile } from './plan-file.ts';
import { type ArtifactReader, Malformed } from './reader.ts';
import { readerOf } from './registry.ts';

export interface Artifacts {
  artifacts: Artifact[];
  /** They record no check, but say what `verification` is to look for. */
  plans?: PlanFile[];
  /** The live guard's logs. They are read with those that lie among the transcripts. */
  logs?: SourceFile[];
  diagnostics: Diagnostic[];
}

const WANTED = 'JUnit XML, CTRF, SARIF or another kind that docs/rules/validation.md lists';
/** Names that only an artifact has. */
const TELLING_NAMES = [
  /\.sarif(?:\.json)?$/i,
  /(?:^|[-_.])(?:junit\.xml|ctrf(?:-report)?\.json)$/i,
  /^TEST-.*\.xml$/,
  /\d-VERIFICATION\.md$/,
  /^audit-log\.json$/,
];
/** Nothing, or a few bytes that open a document and do not close it. */
const STUMP_OF_JSON = /^(?:[{[].{0,500}(?<![}\]]))?$/s;

/** Reads the artifacts in some files, folders or globs. Whatever cannot be read becomes an error that names it. */
export async function openArtifacts(inputs: string[], cwd: string): Promise<Artifacts> {
  const opened: Required<Artifacts> = { artifacts: [], plans: [], logs: [], diagnostics: [] };
  const note = (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    opened.diagnostics.push(...error.diagnostics);
  };
  const paths = new Set<string>();
  for (const input of inputs) {
    try {
      for (const path of candidatesIn(input, cwd)) paths.add(path);
    } catch (error) {
      note(error);
    }
  }
  for (const path of [...paths].sort()) {
    await readInto(opened, sourceFile(path, cwd)).catch(note);
  }
  return opened;
}

/** Whether a file is an artifact or the remains of one, by its first bytes. Throws `InputError` if it is unreadable. */
export function isArtifact(path: string, name = path): boolean {
  const opening = readOpening(path, name);
  if (isAuditLog(opening.text, path)) return true;
  return !isOwnReport(opening) && (readerOf(opening) !== undefined || isRemnant(opening));
}

/** A report can be cut before it says what it is, or be in UTF-16. Passing over it could hide a run that failed. */
function isRemnant({ fileName, root, text }: Opening): boolean {
  if (TELLING_NAMES.some((name) => name.test(fileName))) return true;
  if (/\.json$/i.test(fileName)) return STUMP_OF_JSON.test(text.trimEnd()) || text.includes('\0');
  return /\.xml$/i.test(fileName) && root === null;
}

function candidatesIn(input: string, cwd: string): string[] {
  const files = findFiles(input, cwd);
  if (files[0] === resolve(cwd, input)) return files;
  const candidates = files.filter((path) => isArtifact(path, displayPath(path, cwd)));
  if (candidates.length > 0) return candidates;
  // Beside reports, plans are passed over: a project's folder of them also holds those for past and future work.
  const plans = files.filter((path) => isPlan(readOpening(path, displayPath(path, cwd))));
  if (plans.length > 0) return plans;
  const message =
    files.length === 0
      ? 'No file matches this path of validation artifacts. Correct it, or run the step that writes them first.'
      : `No file here is a validation artifact. Point to ${WANTED}, in UTF-8.`;
  throw new InputError(message, { file: input });
}

function isPlan({ text }: Opening): boolean {
  return mustHavesIn(text) !== null;
}

async function readInto({ artifacts, plans, logs }: Required<Artifacts>, source: SourceFile): Promise<void> {
  const { path, name: file } = source;
  const opening = readOpening(path, file);
  if (isAuditLog(opening.text, path)) {
    logs.push(source);
    return;
  }
  const reader = readerOf(opening);
  if (!reader && !isPlan(opening)) throw notAnArtifact(opening, file);
  const text = readText(path, file);
  if (reader) artifacts.push(await readWith(reader, text, file));
  else plans.push({ file, text });
}

function notAnArtifact(opening: Opening, file: string): InputError {
  const message =
    opening.text === ''
      ? 'This validation artifact is empty. Run the step that writes it again.'
      : `This is not a validation artifact, or is cut short or not in UTF-8. Give ${WANTED}.`;
  return new InputError(message, { file });
}

async function readWith({ kind, title, read }: ArtifactReader, text: string, file: string): Promise<Artifact> {
  try {
    return { kind, file, ...(await read(text)) };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const message = `This ${title} is cut short or malformed: ${error.message}. Run the step that writes it again.`;
    throw new InputError(message, { file, line: error.line });
  }
}
