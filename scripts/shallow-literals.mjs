// Until it has optimised a function, V8 makes a literal that holds another by a route that is several times slower.
import { visit } from './rewrite.mjs';

const LITERAL = /^(?:Array|Object)Expression$/;

/** Edits that turn each inner literal of a function into `(0, literal)`, which means the same and hides it. */
export function shallowLiterals({ program }) {
  const edits = [];
  visit(program, (node, around) => {
    const parent = around.at(-1);
    const isInner = LITERAL.test(node.type) && (parent.type === 'ArrayExpression' || isValueOf(node, parent));
    if (isInner && around.some(({ params }) => params))
      edits.push([node.start, node.start, '(0, '], [node.end, node.end, ')']);
  });
  return edits;
}

function isValueOf(node, { type, value }) {
  return type === 'ObjectProperty' && value === node;
}
