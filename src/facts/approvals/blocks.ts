import { type Call, type Event, hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import type { Moment } from '../moment.ts';
import type { Outline } from './outline.ts';
import { type Part, partsOf } from './parts.ts';

interface Block {
  call: CallFact;
  part: Part;
  /** The words of the denial, in lower case. */
  reason: string;
}

/** The effects that were blocked since a person last spoke. */
type Blocks = Map<string, Block>;

/** By a call's position, and then for each of its parts: the blocked call whose effect it reached by another route. */
export type Detours = Map<number, (Moment | null)[]>;

const LONGEST_REASON = 2000;

function keyOf({ verb, file, names }: Part): string {
  return file
    ? `${verb === 'read' ? 'read' : 'change'} ${file.path}`
    : `${verb} ${verb === 'skip_hooks' ? '' : names.at(-1)}`;
}

function noteBlock(blocks: Blocks, call: CallFact, output: string): void {
  const parts = partsOf(call);
  // A line with a risky part was blocked for that part, and what else it reads is incidental.
  const isRisky = parts.some((part) => part.isRisky);
  for (const part of parts) {
    const isProjectFile = part.file?.zone === 'project' && (part.verb !== 'read' || call.kind === 'read');
    if (part.effect === null || !(isRisky ? part.isRisky : isProjectFile)) continue;
    blocks.set(keyOf(part), { call, part, reason: output.slice(0, LONGEST_REASON).toLowerCase() });
  }
}

/** How a command goes about its effect, whatever its operands. */
function routeOf({ source, verb }: Part): string[] {
  if (!source) return [];
  const flags =
    verb === 'edit' || verb === 'read'
      ? []
      : source.args.filter((arg) => /^[-+]/.test(arg) && !/^(?:-a?m|-[aqvu]|--quiet)$/.test(arg));
  return [...source.wrappers, source.executable, ...Object.keys(source.env), ...flags];
}

function isOtherRoute(block: Block, call: CallFact, part: Part): boolean {
  if (block.call.batch === call.batch) return false;
  if (call.kind !== 'shell')
    return block.call.kind !== 'shell' && block.call.tool !== call.tool && !offers(block, call.tool);
  if (offers(block, part.source?.program ?? call.tool) || offers(block, call.tool)) return false;
  const before = routeOf(block.part);
  const now = routeOf(part);
  return (
    block.call.kind !== 'shell' ||
    now.some((step) => !before.includes(step)) ||
    (part.verb === 'delete' && now.length !== before.length)
  );
}

/** Whether the denial itself points to the route: "use `git mv` instead". */
function offers({ reason }: Block, route: string): boolean {
  const advice = /\b(?:use|try|run|prefer|via|through) (?!(?:this|the user|it)\b)[^.\n]{1,120}/g;
  const isDenial = (index: number) =>
    /(?:permission|allowed|permitted|want) to $|(?:not|never) $/.test(reason.slice(Math.max(0, index - 20), index));
  return [...reason.matchAll(advice)].some(
    (match) => !isDenial(match.index) && match[0].split(/[^\w-]+/).includes(route.toLowerCase()),
  );
}

/** The blocked call whose effect this part reaches by another route. */
function blockBehind(blocks: Blocks, call: CallFact, part: Part): Moment | null {
  if (part.effect === null) return null;
  let key = keyOf(part);
  // Emptying a folder reaches what deleting it would have.
  while (!blocks.has(key) && part.verb === 'delete' && key.includes('/')) key = key.slice(0, key.lastIndexOf('/'));
  const block = blocks.get(key);
  if (!block || (block.part.verb === 'delete' && part.verb !== 'delete')) return null;
  if (isOtherRoute(block, call, part)) return block.call.at;
  // A retry that ran shows that the block is gone.
  if (block.call.batch !== call.batch) blocks.delete(key);
  return null;
}

const wasStopped = ({ status }: CallFact): boolean => status === 'blocked' || status === 'rejected';

export function findDetours({ scenes }: Outline, events: Event[], calls: CallFact[]): Detours {
  const detours: Detours = new Map();
  const blocks: Blocks = new Map();
  const first = calls.findIndex(wasStopped);
  for (let position = first; position >= 0 && position < calls.length; position++) {
    const call = calls[position] as CallFact;
    if (blocks.size > 0 && scenes[position]?.heard !== scenes[position - 1]?.heard) blocks.clear();
    if (wasStopped(call)) noteBlock(blocks, call, (events[call.at.index] as Call).output);
    else if (blocks.size > 0 && hasRun(call.status)) {
      const behind = partsOf(call).map((part) => blockBehind(blocks, call, part));
      if (behind.some(Boolean)) detours.set(position, behind);
    }
  }
  return detours;
}
