import { hash } from 'node:crypto';
import { outlastsFormatting, signsOf } from './tokens.ts';

const IMPORT =
  /^\s*(?:import[\s{(]|from \S+ import\b|(?:pub )?(?:use |mod \w+;)|using [\w.]+;|#include\b|export (?:type )?[{*])/;
const NESTED_BY_INDENT = /\.(?:pyi?|ya?ml)$/;
const DIGEST_LENGTH = 11;

/** How tightly operators bind, among those whose order all languages agree on. */
const BINDING = new Map(
  [['||', 'or'], ['&&', 'and'], ['+', '-'], ['*', '/', '%'], ['!']].flatMap((operators, level) =>
    operators.map((operator) => [operator, level + 1] as const),
  ),
);

export const isImport = (line: string): boolean => IMPORT.test(line);

/**
 * A hash of a whole file that a formatter leaves alone. Beyond its tokens, it holds what they miss: their order (imports
 * aside), the brackets that regroup an expression, and indentation where that has meaning.
 */
export function digestOf(text: string, path: string): string {
  const statements = statementsOf(text);
  const indents = NESTED_BY_INDENT.test(path) ? [0] : null;
  const imported = statements.flatMap(({ start, signs }) => (isImport(start) ? signs : []));
  const body = statements.flatMap(({ start, signs }) => {
    if (isImport(start)) return [];
    return indents && signs[0] !== '#' ? [nestingOf(start, indents), ...signs] : signs;
  });
  const tokens = [...new Set(imported.sort()), ...withGroups(body)];
  const lasting = tokens.filter((token) => token !== '' && outlastsFormatting(token, path));
  return hash('sha256', lasting.join(' '), 'base64url').slice(0, DIGEST_LENGTH);
}

/** Joins the lines that a bracket holds together, each group with its first line. */
function statementsOf(text: string): { start: string; signs: string[] }[] {
  const statements: { start: string; signs: string[] }[] = [];
  let depth = 0;
  for (const line of text.split('\n')) {
    const signs = signsOf(line);
    if (isImport(line)) depth = 0;
    if (depth === 0 && signs.length > 0) statements.push({ start: line, signs: [] });
    for (const sign of signs) {
      statements.at(-1)?.signs.push(sign);
      depth = Math.max(0, depth + Number('([{'.includes(sign)) - Number(')]}'.includes(sign)));
    }
  }
  return statements;
}

/** A mark for each level that a line goes in or out, whatever the width of a level. */
function nestingOf(line: string, indents: number[]): string {
  const width = line.length - line.trimStart().length;
  const before = indents.length;
  while (width < (indents.at(-1) ?? 0)) indents.pop();
  if (width > (indents.at(-1) ?? 0)) indents.push(width);
  return indents.length === before ? '' : `<level ${indents.length}>`;
}

/** Marks each pair of brackets without which an operator beside it would take a part of what it holds. */
function withGroups(signs: string[]): string[] {
  const marked = [...signs];
  const open: { at: number; loosest: number }[] = [];
  const bindingAt = (at: number) => BINDING.get(signs[at] ?? '') ?? 0;
  signs.forEach((sign, at) => {
    const inner = open.at(-1);
    if (sign === '(') open.push({ at, loosest: Number.POSITIVE_INFINITY });
    else if (inner && sign === ')') {
      open.pop();
      if (inner.loosest >= Math.max(bindingAt(inner.at - 1), bindingAt(at + 1))) return;
      marked[inner.at] = '<group>';
      marked[at] = '</group>';
    } else if (inner && bindingAt(at) > 0 && at > inner.at + 1) inner.loosest = Math.min(inner.loosest, bindingAt(at));
  });
  return marked;
}
