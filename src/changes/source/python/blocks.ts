import type { Statement } from './statements.ts';

/** A statement with those that are indented under it, or follow its colon. */
export interface Block extends Statement {
  decorators: string[];
  body: Block[];
  /** The line on which the next statement outside it starts. */
  until: number;
}

export const DEFINITION = /^(?:async\s+)?(def|class)\s+([^\s(:[]+)/;

/** Null where a definition has no colon or no body. */
export function blocksOf(statements: Statement[]): Block[] | null {
  const top: Block[] = [];
  const open: Block[] = [];
  const definitions: Block[] = [];
  let decorators: string[] = [];
  for (const statement of statements) {
    for (let last = open.at(-1); last && last.indent >= statement.indent; last = open.at(-1)) {
      last.until = statement.line;
      open.pop();
    }
    if (statement.code.startsWith('@')) {
      decorators.push(statement.code);
      continue;
    }
    const block: Block = { ...statement, decorators, body: [], until: Infinity };
    decorators = [];
    (open.at(-1)?.body ?? top).push(block);
    open.push(block);
    if (!DEFINITION.test(block.code)) continue;
    definitions.push(block);
    const colon = colonOf(block.code);
    if (colon < 0) return null;
    const inline = block.code.slice(colon + 1).trim();
    if (inline) block.body.push({ ...block, code: inline, decorators: [], body: [] });
    block.code = block.code.slice(0, colon);
  }
  return definitions.every(({ body }) => body.length > 0) ? top : null;
}

function colonOf(code: string): number {
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}:]/g)) {
    if (mark !== ':') depth += '([{'.includes(mark) ? 1 : -1;
    else if (depth === 0) return index;
  }
  return -1;
}
