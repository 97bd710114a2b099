import { hash } from 'node:crypto';
import { outlastsFormatting, signsOf } from './tokens.ts';

const IMPORT =
  /^\s*(?:import[\s{(]|from \S+ import\b|(?:pub )?(?:use |mod \w+;)|using [\w.]+;|#include\b|export (?:type )?[{*])/;
const NESTED_BY_INDENT = /\.(?:pyi?|ya?ml)$/;
/** Its lines are prose, which a formatter may indent anew. */
const LONG_STRING = /("""|''')[\s\S]*?(?:\1|$)/g;
const DIGEST_LENGTH = 11;

/** How tightly operators bind, among those whose order all languages agree on. */
const BINDING = new Map(
  [
    ['||', 'or'],
    ['&&', 'and'],
    ['+', '-'],
    ['*', '/', '%'],
  ].flatMap((operators, level) => operators.map((operator) => [operator, level + 1] as const)),
);

interface Statement {
  /** Its first line. */
  start: string;
  signs: string[];
}

const TIGHTEST = 5;
const OPENING = '([{';
const CLOSING = ')]}';

export const isImport = (line: string): boolean => IMPORT.test(line);

/**
 * A hash of a whole file that a formatter leaves alone. Beyond its tokens, it holds what they miss: their order (imports
 * aside), the brackets that regroup an expression, and indentation where that has meaning.
 */
export function digestOf(text: string, path: string): string {
  const isNested = NESTED_BY_INDENT.test(path);
  const statements = statementsOf(isNested ? text.replace(LONG_STRING, (all) => all.replaceAll('\n', ' ')) : text);
  const imported = statements.flatMap(({ start, signs }) => (isImport(start) ? signs : []));
  const others = statements.filter(({ start }) => !isImport(start));
  const body = isNested ? withNesting(others) : others.flatMap(({ signs }) => signs);
  const tokens = [...new Set(imported.sort()), ...withGroups(body)];
  const lasting = tokens.filter((token) => token !== '' && outlastsFormatting(token, path));
  return hash('sha256', lasting.join(' '), 'base64url').slice(0, DIGEST_LENGTH);
}

/** Joins the lines that a bracket or a backslash holds together. */
function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let depth = 0;
  for (const line of text.replace(/\\\r?\n/g, ' ').split('\n')) {
    const signs = signsOf(line);
    if (isImport(line)) depth = 0;
    if (depth === 0 && signs.length > 0) statements.push({ start: line, signs: [] });
    for (const sign of signs) {
      statements.at(-1)?.signs.push(sign);
      depth = Math.max(0, depth + Number(OPENING.includes(sign)) - Number(CLOSING.includes(sign)));
    }
  }
  return statements;
}

/** Marks each change of level, whatever its width. A block's first statement has none, as it may share its opener's line. */
function withNesting(statements: Statement[]): string[] {
  const indents = [0];
  let marked = 1;
  let opens = false;
  return statements.flatMap(({ start, signs }) => {
    if (signs[0] === '#') return signs;
    const width = start.length - start.trimStart().length;
    while (width < (indents.at(-1) ?? 0)) indents.pop();
    if (width > (indents.at(-1) ?? 0)) indents.push(width);
    const isMarked = !opens && indents.length !== marked;
    if (isMarked) marked = indents.length;
    opens = (signs.includes('#') ? signs[signs.indexOf('#') - 1] : signs.at(-1)) === ':';
    return isMarked ? [`<level ${marked}>`, ...signs] : signs;
  });
}

/** Marks each pair of brackets without which an operator beside it would take a part of what it holds. */
function withGroups(signs: string[]): string[] {
  const marked = [...signs];
  const open: { at: number; loosest: number; isPlain: boolean }[] = [];
  const bindingAt = (at: number) => BINDING.get(signs[at] ?? '') ?? 0;
  const close = (at: number) => {
    const pair = open.pop();
    if (!pair?.isPlain || signs[at] !== ')') return;
    const before = signs[pair.at - 1] === '!' ? TIGHTEST : bindingAt(pair.at - 1);
    if (pair.loosest < Math.max(before, bindingAt(at + 1))) [marked[pair.at], marked[at]] = ['<group>', '</group>'];
  };
  signs.forEach((sign, at) => {
    const inner = open.at(-1);
    if (OPENING.includes(sign)) open.push({ at, loosest: TIGHTEST, isPlain: true });
    else if (CLOSING.includes(sign)) close(at);
    // In markup and templates a sign may be mere text.
    else if (inner && (sign === '`' || (sign === '<' && at === inner.at + 1))) inner.isPlain = false;
    else if (inner && bindingAt(at) > 0 && at > inner.at + 1) inner.loosest = Math.min(inner.loosest, bindingAt(at));
  });
  return marked;
}
