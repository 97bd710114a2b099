import { join } from 'node:path';
import { findFiles, readBytes } from '../../input/files.ts';
import { firstString, type Head } from '../head.ts';
import type { DamageReport } from '../json/damage.ts';
import { fieldsOf, isFields, numberOf, parseJson, textOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import { type SourceFile, sourceFile } from '../source-file.ts';
import { firstCreated, pieceOfInfo } from './export.ts';
import type { StoredPart, StoredSession } from './stored.ts';

export const STORAGE = 'opencode-storage';

const OPENING = /^\{\s*"id"\s*:\s*"ses_/;

/** The tree of early versions: `session/<project>/<id>.json`, `message/<session>/…` and `part/<message>/…`. */
export function identifyStorage(head: Head): Piece[] | null {
  const isSession = OPENING.test(head.json) && firstString(head.json, 'projectID') !== undefined;
  if (!isSession) return null;
  const piece = pieceOfInfo(head, head.json, STORAGE);
  return [{ ...piece, opening: openingOf(piece) }];
}

/** The names of messages sort by age. */
function openingOf({ file, id }: Piece): string | undefined {
  const [first] = filesOf(file, 'message', id);
  return first && firstCreated(readBytes(first, sourceFile(first, file.cwd).name).toString('utf8'));
}

/** An id becomes a folder's name, so it may be nothing but a name. */
function filesOf({ path, cwd }: SourceFile, kind: string, owner: string): string[] {
  return /^\w+$/.test(owner) ? findFiles(join(path, '../../..', kind, owner), cwd) : [];
}

export function readStorage({ file, id }: Piece, damaged: DamageReport): StoredSession {
  const readFile = (path: string): StoredPart[] => {
    const place = { file: sourceFile(path, file.cwd).name, line: 1 };
    const part = parseJson(readBytes(path, place.file).toString('utf8').trim(), { file: place.file });
    if (!isFields(part)) damaged(place, 'The file is cut short or is not JSON, and was skipped.');
    return isFields(part) ? [{ part, place }] : [];
  };
  const readFolder = (kind: string, owner: string) => filesOf(file, kind, owner).flatMap(readFile);
  const createdAt = ({ part }: StoredPart) => numberOf(fieldsOf(part.time).created) ?? 0;

  const messages = readFolder('message', id).sort((a, b) => createdAt(a) - createdAt(b));
  return {
    info: readFile(file.path)[0]?.part ?? {},
    messages: messages.map(({ part: info }) => ({ info, parts: readFolder('part', textOf(info.id)) })),
  };
}
