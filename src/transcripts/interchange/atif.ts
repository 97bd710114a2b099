// The Agent Trajectory Interchange Format.
import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isInside, readBytes, statOf } from '../../input/files.ts';
import type { Head } from '../head.ts';
import { readJsonDocument } from '../json/document.ts';
import { fieldsOf, parseJson, textOf } from '../json/value.ts';
import type { Piece, Reader } from '../reader.ts';
import { type SourceFile, sourceFile } from '../source-file.ts';
import { addTrajectory } from './atif-steps.ts';
import { linesOfList } from './list-lines.ts';

const VERSION = /"schema_version"\s{0,9}:\s{0,9}"ATIF-/;
/** Some writers give only the version's number. */
const SHAPE = [/"schema_version"\s{0,9}:/, /"agent"\s{0,9}:\s{0,9}\{/, /"step_id"\s{0,9}:/, /"source"\s{0,9}:/];
const REFERENCE = /"trajectory_path"\s{0,9}:\s{0,9}("(?:[^"\\]|\\.){1,1024}")/g;

export const atif: Reader = {
  host: 'atif',
  identify(head) {
    const { json } = head;
    const isTrajectory = json.startsWith('{') && (VERSION.test(json) || SHAPE.every((sign) => sign.test(json)));
    return isTrajectory ? piecesFrom(head) : [];
  },
  read([{ file, parent }], conversation) {
    const { value, linesOf } = readJsonDocument(file, 'Export the trajectory again.');
    const trajectory = fieldsOf(value);
    const lines = linesOfList(trajectory, 'steps', linesOf);
    addTrajectory(trajectory, conversation, {
      depth: parent === undefined ? 0 : 1,
      placeOf: (index) => ({ file: file.name, line: lines[index] ?? null }),
      idOfFile: (path) => fileBeside(file, path)?.name,
    });
  },
};

/**
 * A subagent's file does not name its parent, so the parent's file claims it, and outranks its claim to stand alone.
 * Files are known by name, since every trajectory of a run may have the same `session_id`.
 */
function piecesFrom({ file, modifiedAt: activeAt }: Head): Piece[] {
  const root: Piece = { file, format: 'atif', id: file.name, richness: 1, order: 0, workspace: null, activeAt };
  const pieces = new Map([[root.id, root]]);
  for (const { file: parent } of pieces.values()) {
    for (const child of filesNamedIn(parent)) {
      if (pieces.has(child.name)) continue;
      pieces.set(child.name, { ...root, file: child, id: child.name, parent: parent.name, richness: 2 });
    }
  }
  return [...pieces.values()];
}

function filesNamedIn(file: SourceFile): SourceFile[] {
  const bytes = readBytes(file.path, file.name);
  if (!bytes.includes('"trajectory_path"')) return [];
  const references = [...bytes.toString('utf8').matchAll(REFERENCE)];
  return references.flatMap(([, quoted = '']) => fileBeside(file, textOf(parseJson(quoted))) ?? []);
}

/** The path comes from the transcript, so neither `..` nor a link may lead out of its folder. */
function fileBeside({ path, cwd }: SourceFile, given: string): SourceFile | undefined {
  const target = resolve(dirname(path), given);
  if (!isInside(target, dirname(path)) || !statOf(target)?.isFile()) return undefined;
  return isInside(realpathSync(target), realpathSync(dirname(path))) ? sourceFile(target, cwd) : undefined;
}
