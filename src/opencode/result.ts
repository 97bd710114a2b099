// A call's result, which OpenCode takes back only if it is changed in place.
import { type Fields, fieldsOf, objectsOf } from '../transcripts/json/value.ts';
import type { CallResult } from './host.ts';

type Slot = [holder: object, key: string];

/** Where the model reads it: the output, or the blocks that an MCP server sent. */
function shownSlots(result: CallResult): Slot[] {
  const blocks = objectsOf(result.content).flatMap((block): Fields[] => [block, fieldsOf(block.resource)]);
  return [[result, 'output'], ...blocks.map((block): Slot => [block, 'text'])];
}

/** The copies that OpenCode keeps for display, and that an export holds. */
function storedSlots(result: CallResult): Slot[] {
  const metadata = fieldsOf(result.metadata);
  return [
    [metadata, 'output'],
    [metadata, 'preview'],
    [fieldsOf(metadata.display), 'text'],
  ];
}

function filled(slots: Slot[]): Slot[] {
  return slots.filter(([holder, key]) => typeof Reflect.get(holder, key) === 'string');
}

const textIn = ([holder, key]: Slot): string => Reflect.get(holder, key);

export function shownText(result: CallResult): string {
  return filled(shownSlots(result)).map(textIn).join('\n\n');
}

/** Rewrites every copy of the output. */
export async function rewriteResult(
  result: CallResult,
  rewrite: (texts: string[]) => Promise<string[]>,
): Promise<void> {
  const slots = filled([...shownSlots(result), ...storedSlots(result)]);
  const texts = await rewrite(slots.map(textIn));
  for (const [index, [holder, key]] of slots.entries()) Reflect.set(holder, key, texts[index]);
}

export function addNote(result: CallResult, note: string): void {
  if (Array.isArray(result.content)) result.content.push({ type: 'text', text: note });
  else result.output = result.output ? `${result.output}\n\n${note}` : note;
}
