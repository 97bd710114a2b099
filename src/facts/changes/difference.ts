import type { ChangedFile, DiffLine } from '../../changes/diff.ts';
import { digestOf } from '../edits/digest.ts';
import type { Content, EditedFile } from '../edits/edits.ts';
import { type Fingerprint, readFingerprints } from '../edits/fingerprints.ts';
import type { FileFacts } from './change-facts.ts';
import { firstUnmatched, search, type Token, tokensIn } from './token-row.ts';

type Difference = FileFacts['differs'];

const SOMEWHERE: Difference = { line: null };

/** A changed file, as tokens. */
interface Sides {
  /** Only what the patch shows, unless `isWhole`. */
  head: Token[];
  isWhole: boolean;
  added: Token[];
  /** The removed lines with their context. */
  base: Token[];
  removed: Token[];
}

/** How the head differs from what the sessions left in a file, given their last changes to it in order. */
export function differenceOf(file: ChangedFile, history: EditedFile[]): Difference {
  const last = history.at(-1);
  if (file.change === 'removed') return last?.content ? SOMEWHERE : null;
  if (!last?.content) return null;
  const text = file.text() ?? addedTextOf(file);
  const { digest } = last.content;
  if (digest && text !== null && digestOf(text, file.path) === digest) return null;
  const sides = sidesOf(file, text);
  if (digest) return fromWhole(file, last.content, sides);
  const since = Math.max(
    0,
    history.findLastIndex(({ content }) => content?.digest),
  );
  return fromParts(last.content, history.slice(since), sides);
}

/** The head is not the file that the session left. That is a difference, unless the base has moved on under it. */
function fromWhole({ change }: ChangedFile, content: Content, sides: Sides): Difference {
  const [wrote, kept] = [readFingerprints(content.wrote), readFingerprints(content.kept)];
  const { found, unknown } = search(sides.head, new Set([...wrote, ...kept]));
  const foreign = firstUnmatched(unknown.filter(isAdded), sides.removed);
  if (foreign) return { line: foreign.line.line };
  if (!sides.isWhole) return null;
  const isLost = (each: Fingerprint) => !found.has(each);
  if (isRemoved([...wrote, ...kept].filter(isLost), sides) || (!content.blind && wrote.some(isLost))) return SOMEWHERE;
  const hasBaseMoved = change !== 'added' && (!unknown.every(isAdded) || kept.some(isLost));
  return hasBaseMoved ? null : { line: unknown[0]?.line.line ?? null };
}

/** Only some lines are known. They must be there, and the patch must hold no change that no session made. */
function fromParts(last: Content, history: EditedFile[], sides: Sides): Difference {
  const contents = history.flatMap(({ content }) => content ?? []);
  const all = (part: 'wrote' | 'kept' | 'gone') => contents.flatMap((content) => readFingerprints(content[part]));
  const { found, unknown } = search(sides.head, new Set([...all('wrote'), ...all('kept')]));
  const lost = (text: string) => (sides.isWhole ? readFingerprints(text).filter((each) => !found.has(each)) : []);
  const isAllShown = contents.length === history.length && !contents.some(({ partial }) => partial);
  const foreign = isAllShown ? firstUnmatched(unknown.filter(isAdded), sides.removed) : undefined;
  if (foreign) return { line: foreign.line.line };
  if (!last.blind && lost(last.wrote).length > 0) return SOMEWHERE;
  if (!isAllShown) return null;
  const gone = new Set(all('gone'));
  // A session that saw the file shows which lines were still there, and so which someone had removed before it.
  if (contents.some(({ seen }) => seen)) {
    const missed = lost(last.wrote + last.kept).filter((each) => !gone.has(each));
    return isRemoved(missed, sides) ? SOMEWHERE : null;
  }
  const unexplained = search(sides.base, gone).unknown.filter(({ line }) => line.kind === 'removed');
  return firstUnmatched(unexplained, sides.added) ? SOMEWHERE : null;
}

const isAdded = ({ line }: Token): boolean => line.kind === 'added';

const isRemoved = (lost: Fingerprint[], { removed }: Sides): boolean =>
  lost.length > 0 && search(removed, new Set(lost)).found.size > 0;

function addedTextOf({ change, lines }: ChangedFile): string | null {
  return change === 'added' && lines ? lines.map(({ text }) => text).join('\n') : null;
}

function sidesOf({ path, change, lines }: ChangedFile, text: string | null): Sides {
  const patch = lines ?? [];
  const added = new Set(patch.flatMap(({ kind, line }) => (kind === 'added' ? line : [])));
  const lineOf = (text: string, at: number): DiffLine => ({
    kind: change === 'added' || added.has(at + 1) ? 'added' : 'context',
    line: at + 1,
    text,
  });
  const head = tokensIn(text?.split('\n').map(lineOf) ?? patch.filter(({ kind }) => kind !== 'removed'), path);
  const base = tokensIn(
    patch.filter(({ kind }) => kind !== 'added'),
    path,
  );
  const removed = base.filter(({ line }) => line.kind === 'removed');
  return { head, isWhole: text !== null, added: head.filter(isAdded), base, removed };
}
