import { readBytes } from '../../input/files.ts';
import type { Conversation } from '../conversation.ts';
import { type RecordHandler, readJsonLines } from '../json/lines.ts';
import type { Piece, Pieces } from '../reader.ts';
import { unpack } from './compressed.ts';
import { COMPRESSED } from './identify.ts';
import { Rollout } from './rollout.ts';

/** A thread has one file. Where copies of it went different ways, each record is read from the first that has it. */
export function readRollouts(pieces: Pieces, conversation: Conversation): void {
  const contents = pieces.map(contentOf);
  const rollout = new Rollout(pieces[0].id, contents, conversation);
  const sources = new Map<string, string>();
  const add: RecordHandler = (record, place) => {
    if (pieces.length > 1) {
      const text = JSON.stringify(record);
      if ((sources.get(text) ?? place.file) !== place.file) return;
      sources.set(text, place.file);
    }
    rollout.add(record, place);
  };
  for (const [index, { file }] of pieces.entries()) {
    readJsonLines(file, add, conversation.damaged, { bytes: contents[index] });
  }
  rollout.finish();
}

function contentOf({ file, richness }: Piece): Buffer {
  const bytes = readBytes(file.path, file.name);
  return richness === COMPRESSED ? unpack(bytes, file) : bytes;
}
