import { hash } from 'node:crypto';
import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isInside } from '../input/files.ts';
import { MAX_SOURCE_BYTES } from '../input/limits.ts';

/** As far as git looks for the zero byte that makes a file binary. */
const SNIFFED_BYTES = 8000;
const SHA1_LENGTH = 40;

/** Null for what is missing, unreadable, too large, not a plain file, or outside `root`, which is a real path. */
export function readInside(root: string, path: string): Buffer | null {
  const file = join(root, path);
  try {
    const stats = lstatSync(file);
    const isReadable = stats.isFile() && stats.size <= MAX_SOURCE_BYTES && isInside(realpathSync.native(file), root);
    return isReadable ? readFileSync(file) : null;
  } catch {
    return null;
  }
}

/** Null for what is binary or too large. */
export function textOf(bytes: Buffer | null): string | null {
  if (!bytes || bytes.length > MAX_SOURCE_BYTES || bytes.subarray(0, SNIFFED_BYTES).includes(0)) return null;
  return bytes.toString();
}

/** The content that git knows by this id, if these bytes are it or a checkout's CRLF form of it. */
export function asBlob(bytes: Buffer | null, id: string): Buffer | null {
  if (!bytes || hasId(bytes, id)) return bytes;
  const converted = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return hasId(converted, id) ? converted : null;
}

export function hasId(bytes: Buffer, id: string): boolean {
  const algorithm = id.length === SHA1_LENGTH ? 'sha1' : 'sha256';
  return hash(algorithm, Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes])) === id;
}
