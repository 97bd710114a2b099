import { constants, createWriteStream, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Entry } from 'yauzl';
import { InputError } from '../../input/diagnostic.ts';
import { megabytes } from '../../input/limits.ts';
import { MAX_ENTRIES, MAX_UNPACKED_BYTES } from './limits.ts';

/** What may still be written, shared by all the artifacts of a run. */
export interface Room {
  bytes: number;
}

/** An archive's first entry, or the end of an empty one. */
const ZIP_SIGNATURES = ['504b0304', '504b0506'];

/** Writes an archive's files, or else the one file that `bytes` is, into a new folder, and returns their paths. */
export async function unpack(bytes: Buffer, folder: string, room: Room): Promise<string[]> {
  mkdirSync(folder);
  if (ZIP_SIGNATURES.includes(bytes.toString('hex', 0, 4))) return unzip(bytes, folder, room);
  const path = join(folder, basename(folder));
  take(room, bytes.length);
  writeFileSync(path, bytes);
  return [path];
}

/** yauzl refuses a name that is absolute or has `..`, and an entry that is longer than it says. No link is made. */
async function unzip(bytes: Buffer, folder: string, room: Room): Promise<string[]> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > MAX_ENTRIES) {
    throw new InputError(`It has ${zip.entryCount} entries, and the limit is ${MAX_ENTRIES}.`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (isFile(entry)) entries.push(entry);
  const size = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  take(room, size);

  const paths: string[] = [];
  for (const entry of entries) {
    const path = join(folder, entry.fileName);
    mkdirSync(dirname(path), { recursive: true });
    // A second entry of one name must not replace the first.
    await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, { flags: 'wx' }));
    paths.push(path);
  }
  return paths.sort();
}

function isFile({ fileName, externalFileAttributes }: Entry): boolean {
  const unixMode = externalFileAttributes >>> 16;
  return !fileName.endsWith('/') && (unixMode & constants.S_IFMT) !== constants.S_IFLNK;
}

function take(room: Room, size: number): void {
  if (size > room.bytes) {
    const limit = megabytes(MAX_UNPACKED_BYTES);
    throw new InputError(`It unpacks to ${megabytes(size)}, and the limit for all artifacts together is ${limit}.`);
  }
  room.bytes -= size;
}
