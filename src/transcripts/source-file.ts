import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { displayPath, isInside, readBytes, statOf } from '../input/files.ts';

export interface SourceFile {
  /** Absolute. */
  path: string;
  /** As the user would type it. */
  name: string;
  /** The folder that `name` is relative to. */
  cwd: string;
  /** Set by the catalogue: the records are not one to a line, but indented or in a list. */
  reshaped?: boolean;
}

export function sourceFile(path: string, cwd: string): SourceFile {
  return { path, name: displayPath(path, cwd), cwd };
}

/**
 * The text of a file that a host keeps beside a transcript, or null. Its name comes from the transcript, so neither
 * `..` nor a link may lead out of `folder`.
 */
export function readSideFile(folder: string, inner: string, cwd: string): string | null {
  const path = join(folder, inner);
  if (!statOf(path)?.isFile() || !isInside(realpathSync(path), realpathSync(folder))) return null;
  return readBytes(path, displayPath(path, cwd)).toString('utf8');
}
