import { closeSync, openSync, readSync } from 'node:fs';
import { readBytes, reading, statOf } from '../../input/files.ts';
import { MAX_FILE_BYTES } from '../../input/limits.ts';
import type { SourceFile } from '../source-file.ts';
import { NEXT_RECORD } from './spread.ts';

const BLOCK_BYTES = 8 * 1024 * 1024;

export interface Block {
  bytes: Buffer;
  isLast: boolean;
}

/** A JSON Lines file in parts that each end where a record starts, so that a large one is never held whole. */
export function blocksOf(file: SourceFile, blockBytes = BLOCK_BYTES): Iterable<Block> {
  const size = statOf(file.path)?.size ?? 0;
  if (size > blockBytes && size <= MAX_FILE_BYTES) return readBlocks(file, size, blockBytes);
  return [{ bytes: readBytes(file.path, file.name), isLast: true }];
}

function* readBlocks({ path, name }: SourceFile, size: number, blockBytes: number): Generator<Block> {
  const descriptor = reading(name, () => openSync(path, 'r'));
  try {
    for (let start = 0, isLast = false; !isLast; ) {
      const block = reading(name, () => blockAt(descriptor, start, size - start, blockBytes));
      yield block;
      start += block.bytes.length;
      isLast = block.isLast;
    }
  } finally {
    closeSync(descriptor);
  }
}

function blockAt(descriptor: number, start: number, left: number, length: number): Block {
  const buffer = Buffer.allocUnsafe(Math.min(length, left));
  const bytes = buffer.subarray(0, readSync(descriptor, buffer, { position: start }));
  if (bytes.length === left || bytes.length < buffer.length) return { bytes, isLast: true };
  const end = bytes.lastIndexOf(NEXT_RECORD) + 1;
  return end > 0 ? { bytes: bytes.subarray(0, end), isLast: false } : blockAt(descriptor, start, left, length * 2);
}
