import { firstString, type Head } from '../head.ts';
import { folderOf, timeOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';

/** The richness of each form. Codex itself takes the plain file over a compressed one beside it. */
export const STREAMED = 1;
export const COMPRESSED = 2;
const PLAIN = 3;

const META = /"type": ?"session_meta"/;
const RECORD =
  /^\{ ?(?:"timestamp": ?"[^"]{0,40}", ?)?(?:"ordinal": ?\d+, ?)?"type": ?"(?:response_item|event_msg|turn_context)"/;
/** The first releases wrote their header, and every record after it, with no envelope. */
const BARE_META = /^\{"id": ?"[\w-]{36}", ?"timestamp": ?"[^"]{0,40}", ?"instructions":/;
const ID_IN_NAME = /rollout-[\dT-]{19}-([\da-f-]{36})\.jsonl(?:\.zst)?$/;

/** The first line holds the whole system prompt, so it is searched, not parsed: the head may end inside it. */
export function identifyRollout(head: Head): Piece[] | null {
  if (!head.json.startsWith('{')) return null;
  const [line = ''] = head.json.split('\n', 1);
  if (META.test(line) || BARE_META.test(line)) return [pieceOf(head, line)];
  return RECORD.test(line) ? [pieceOf(head, '')] : null;
}

/** `meta` is the text of the rollout's first record, or empty for want of it. */
export function pieceOf({ file, modifiedAt }: Head, meta: string): Piece {
  const id = firstString(meta, 'id') ?? ID_IN_NAME.exec(file.name)?.[1] ?? file.name;
  const parent = firstString(meta, 'parent_thread_id');
  const path = parent === undefined ? undefined : firstString(meta, 'agent_path');
  return {
    file,
    format: 'codex-rollout',
    id,
    parent,
    callId: path === undefined ? undefined : taskId(parent ?? '', path),
    richness: PLAIN,
    order: timeOf(firstString(meta, 'timestamp')) ?? 0,
    workspace: folderOf(firstString(meta, 'cwd')),
    activeAt: modifiedAt,
  };
}

/** A subagent's file does not name the call that started it, but both give the path of its task. */
export function taskId(parent: string, path: string): string {
  return `${parent} ${path}`;
}
