import { attempt, type Diagnostic, InputError } from '../../input/diagnostic.ts';
import { readBytes } from '../../input/files.ts';
import { MAX_FILE_BYTES, megabytes } from '../../input/limits.ts';
import type { Head } from '../head.ts';
import type { Piece } from '../reader.ts';
import type { SourceFile } from '../source-file.ts';
import { COMPRESSED, identifyRollout, pieceOf } from './identify.ts';

interface Unpacked {
  buffer: Buffer;
  engine: { bytesWritten: number };
}

/** Enough for one block of zstd, which is the least that can be unpacked. */
const PACKED_HEAD = 132 * 1024;
const UNPACKED_HEAD = 16 * 1024;
const REMEDY = 'unpack it with `zstd -d` and name the plain file';

/** A file that cannot be unpacked is claimed by its name, so that it is an error only if it comes to be read. */
export function identifyCompressed(head: Head): Piece[] | null {
  const { file } = head;
  if (!file.name.endsWith('.jsonl.zst')) return null;
  const faults: Diagnostic[] = [];
  const start = attempt(faults, () => unpack(readBytes(file.path, file.name).subarray(0, PACKED_HEAD), file));
  const json = start?.toString('utf8', 0, UNPACKED_HEAD);
  const pieces =
    json === undefined ? [{ ...pieceOf(head, ''), unopened: faults[0]?.message }] : identifyRollout({ ...head, json });
  return pieces?.map((piece) => ({ ...piece, richness: COMPRESSED })) ?? null;
}

export function unpack(bytes: Buffer, { name }: SourceFile): Buffer {
  const refusal = (message: string) => new InputError(message, { file: name });
  const { zstdDecompressSync } = process.getBuiltinModule('node:zlib');
  if (typeof zstdDecompressSync !== 'function') {
    throw refusal(`Node ${process.versions.node} cannot read a compressed rollout. Use Node 24, or ${REMEDY}.`);
  }
  let unpacked: Unpacked;
  try {
    // Node's types do not know that `info` changes the result.
    unpacked = zstdDecompressSync(bytes, { info: true, maxOutputLength: MAX_FILE_BYTES }) as unknown as Unpacked;
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw error.code === 'ERR_BUFFER_TOO_LARGE'
      ? refusal(`The file unpacks to more than the limit of ${megabytes(MAX_FILE_BYTES)}. Leave it out.`)
      : refusal('The file is damaged or is not compressed with zstd. Copy it again.');
  }
  const { buffer, engine } = unpacked;
  if (!buffer.length) throw refusal('The compressed file is empty or cut short. Copy it again.');
  // Node stops after the first frame without a word.
  if (engine.bytesWritten < bytes.length) throw refusal(`The file was compressed in several parts: ${REMEDY}.`);
  return buffer;
}
