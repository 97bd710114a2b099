import { Malformed } from '../reader.ts';

export interface Line {
  /** From 1. */
  number: number;
  /** Without emphasis, code marks, or the signs that make it a heading or an item. */
  text: string;
  /** Of a heading; 0 for any other line. */
  level: number;
  /** `number` and `bullet` start an item of a list; a line that is indented below one does not. */
  item: 'number' | 'bullet' | null;
}

export interface Markdown {
  /** Blank lines are left out. */
  prose: Line[];
  /** The lines of code blocks, which may be templates or quotations and so never say what kind a file is. */
  code: Line[];
  /** The line of a code block that is never closed. */
  openFence: number | null;
}

const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;

export function linesOf(text: string): Markdown {
  const markdown: Markdown = { prose: [], code: [], openFence: null };
  let fence = '';
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const marks = FENCE.exec(raw)?.[1];
    if (marks?.startsWith(fence)) {
      fence = fence ? '' : marks;
      markdown.openFence = fence ? index + 1 : null;
    } else if (raw.trim() !== '') (fence ? markdown.code : markdown.prose).push(lineOf(raw, index + 1));
  }
  return markdown;
}

export function wholeMarkdown(text: string): Markdown {
  const markdown = linesOf(text);
  if (markdown.openFence !== null) throw new Malformed('a code block is never closed', markdown.openFence);
  const last = markdown.prose.at(-1);
  if (last && endsInsideRow(text)) throw new Malformed('it ends inside a row of a table', last.number);
  return markdown;
}

/** The row above, which closes with a bar, shows that this one would have. */
function endsInsideRow(text: string): boolean {
  const lastBreak = text.lastIndexOf('\n');
  const last = text.slice(lastBreak + 1).trim();
  const above = text.slice(text.lastIndexOf('\n', lastBreak - 1) + 1, lastBreak + 1).trim();
  return last.startsWith('|') && !last.endsWith('|') && above.endsWith('|');
}

function lineOf(raw: string, number: number): Line {
  const plain = raw.replace(/\*\*|`/g, '');
  const [signs = '', indent = '', hashes = '', digits, bullet] =
    /^(\s*)(?:(#{1,6})\s+|(\d+[.)])\s+|([-*+])\s+)?/.exec(plain) ?? [];
  const item = digits ? 'number' : bullet ? 'bullet' : null;
  return { number, text: plain.slice(signs.length).trim(), level: hashes.length, item: indent[1] ? null : item };
}

/** The text from its first letter or digit on: reports put signs and emoji before their words. */
export function wordsOf(text: string): string {
  return text.replace(/^(?:ℹ|[^\p{L}\p{N}])+/u, '');
}
