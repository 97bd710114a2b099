import { closeSync, openSync, readSync } from 'node:fs';
import { reading, sizeWithinLimit } from '../../input/files.ts';
import type { SourceFile } from '../source-file.ts';
import { NEXT_RECORD } from './spread.ts';

const BLOCK_BYTES = 512 * 1024;

export interface Block {
  /** Overwritten by the next block. */
  bytes: Buffer;
  isLast: boolean;
}

/** Goes from one file to the next, since fresh memory costs more than reading into it. */
let spare: Buffer | undefined;

/** A JSON Lines file in parts that each end where a record starts, so that a large one is never held whole. */
export function* blocksOf({ path, name }: SourceFile, blockBytes = BLOCK_BYTES): Generator<Block> {
  const size = sizeWithinLimit(path, name);
  const descriptor = reading(name, () => openSync(path, 'r'));
  const buffer = spare?.length === blockBytes ? spare : Buffer.allocUnsafe(blockBytes);
  spare = undefined;
  try {
    for (let start = 0, isLast = false; !isLast; ) {
      const block = reading(name, () => blockAt(descriptor, start, size - start, buffer));
      yield block;
      start += block.bytes.length;
      isLast = block.isLast;
    }
  } finally {
    spare = buffer;
    closeSync(descriptor);
  }
}

function blockAt(descriptor: number, start: number, left: number, buffer: Buffer): Block {
  const length = Math.min(buffer.length, left);
  const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, length, start));
  if (bytes.length === left || bytes.length < length) return { bytes, isLast: true };
  const end = bytes.lastIndexOf(NEXT_RECORD) + 1;
  if (end > 0) return { bytes: bytes.subarray(0, end), isLast: false };
  return blockAt(descriptor, start, left, Buffer.allocUnsafe(Math.min(length * 2, left)));
}
