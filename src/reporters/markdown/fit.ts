import { groupBy } from '../../input/group.ts';
import { counted } from '../wording.ts';

/** What a report that is too long gives up, from first to last. */
const SACRIFICES = ['lesser proof', 'list end', 'list start', 'proof', 'blocking end', 'waiver', 'blocking'] as const;

export type Sacrifice = (typeof SACRIFICES)[number];

/** Markdown, or parts that make some. */
export type Part = string | Block;

interface Block {
  parts: Part[];
  /** Gets the text of the parts that are kept. With fewer of them, it must be no longer. */
  join(texts: string[]): string;
  cut?: Cut;
}

interface Cut {
  as: Sacrifice;
  /** What the reader is told is missing. */
  noun: string;
  count: number;
}

/** A part that may be left out. Those inside it must be given up earlier. */
export function optional(part: Part, as: Sacrifice, noun: string, count = 1): Part {
  return { parts: [part], join: ([text = '']) => text, cut: { as, noun, count } };
}

/**
 * The text, within `maxBytes` of UTF-8, or null if nothing makes it so short. Of one sacrifice, the last parts go first.
 * Text is escaped before it comes here, and is joined a fixed number of times for each sacrifice, so the time is linear.
 */
export function fit(document: Part, maxBytes: number): string | null {
  const dropped = new Set<Block>();
  const textOf = (part: Part): string => {
    if (typeof part === 'string') return part;
    return dropped.has(part) ? '' : part.join(part.parts.map(textOf).filter(Boolean));
  };
  const candidates = groupBy(blocksOf(document).reverse(), ({ cut }) => cut?.as);
  let body = textOf(document);
  const excess = (missing: Block[]) => Buffer.byteLength(body + noticeOf(missing)) - maxBytes;

  for (const sacrifice of SACRIFICES) {
    if (excess([...dropped]) <= 0) break;
    const blocks = candidates.get(sacrifice) ?? [];
    // With room for the longest notice that this sacrifice can lead to.
    let over = excess([...dropped, ...blocks]);
    for (const block of blocks) {
      if (over <= 0) break;
      // The line break that set it apart goes with it.
      over -= Buffer.byteLength(textOf(block)) + 1;
      dropped.add(block);
    }
    body = textOf(document);
  }
  return excess([...dropped]) <= 0 ? body + noticeOf([...dropped]) : null;
}

function blocksOf(part: Part): Block[] {
  return typeof part === 'string' ? [] : [part, ...part.parts.flatMap(blocksOf)];
}

/** The gravest loss is named first. */
function noticeOf(missing: Block[]): string {
  const cuts = missing.flatMap(({ cut }) => cut ?? []).reverse();
  const losses = [...groupBy(cuts, ({ noun }) => noun)].map(([noun, some]) =>
    counted(
      some.reduce((sum, { count }) => sum + count, 0),
      noun,
    ),
  );
  return losses.length > 0 ? `\n_Left out for length: ${losses.join(', ')}. The JSON report has everything._\n` : '';
}
