import type { Function as FunctionNode, Node } from '@babel/types';
import { anyOf } from '../../../input/any-of.ts';
import { bare, childrenOf, nameOf, textOf } from './syntax.ts';

/** What the body of a function does, when that is next to nothing. */
export interface IdleBody {
  does: 'nothing' | 'throw' | 'answer' | 'render';
  /** The strings and the text of the markup in it, and the names of the errors that it throws. */
  words: string[];
}

/** Anything larger is content: a table, a page of text, a canned answer that someone wrote out. */
const MAX_NODES = 40;
const MAX_STATEMENTS = 5;
const MAX_ELEMENTS = 3;

const LOG = /^(?:console\.\w+|alert)$/;
export const THROWER = /^(?:todo|TODO|unimplemented|(?:throwN|n)ot(?:Yet)?Implemented)$/;
const FAILS = anyOf([/^Promise\.reject$/, THROWER]);
/** Calls that only wrap or send the constant that they are given. */
const PASSES_ON = anyOf([
  /^Promise\.(?:resolve|reject)$|(?:Error|Exception)$|^(?:Map|Set)$|\.preventDefault$/,
  /^(?:Next)?Response(?:\.json)?$|^json$/,
  /^(?:res|response|reply|c|ctx)(?:\.(?:status|code|json|send|sendStatus|text|end))+$/,
  LOG,
  THROWER,
]);
const CONSTANT =
  /Literal$|^(?:TemplateElement|(?:Array|Object|Unary)Expression|ObjectProperty|JSX(?!Spread|Member)\w+)$/;

/** Null for a function that does work. */
export function idleBodyOf({ body, params }: FunctionNode): IdleBody | null {
  const statements = body.type === 'BlockStatement' ? body.body : [body];
  if (statements.length > MAX_STATEMENTS) return null;
  const idle: IdleBody = { does: 'nothing', words: [] };
  for (const statement of statements.filter((one) => one.type !== 'ReturnStatement' || one.argument)) {
    const value = expressionOf(statement);
    const fails = statement.type === 'ThrowStatement' || FAILS.test(calleeOf(value));
    const parts = constantParts(value, fails || isAside(value) || isParameter(value, params));
    if (!parts) return null;
    idle.words.push(...parts.flatMap((part) => textOf(part) ?? (fails ? calleeOf(part) : [])));
    if (fails) return { ...idle, does: 'throw' };
    if (!isAside(value)) idle.does = value.type.startsWith('JSX') ? 'render' : 'answer';
  }
  return idle;
}

function expressionOf(statement: Node): Node {
  if (statement.type === 'ExpressionStatement') return bare(statement.expression);
  const gives = statement.type === 'ReturnStatement' || statement.type === 'ThrowStatement';
  return bare((gives && statement.argument) || statement);
}

function calleeOf(node: Node): string {
  return node.type === 'CallExpression' || node.type === 'NewExpression' ? nameOf(node) : '';
}

function isParameter(value: Node, params: Node[]): boolean {
  return value.type === 'Identifier' && params.some((param) => nameOf(param) === value.name);
}

/** A log line, or the `void name` that quiets a linter. */
function isAside(node: Node): boolean {
  return LOG.test(calleeOf(node)) || (node.type === 'UnaryExpression' && node.operator === 'void');
}

/** The nodes of a small value that depends on nothing, or null. What a message depends on does not matter. */
function constantParts(value: Node, mayDepend: boolean): Node[] | null {
  const parts = [value];
  for (const part of parts) {
    if (!(mayDepend || isConstant(part))) return null;
    const operands = operandsOf(part);
    if (parts.length + operands.length > MAX_NODES) return null;
    parts.push(...operands.map(bare));
  }
  return parts.filter(({ type }) => type === 'JSXElement').length > MAX_ELEMENTS ? null : parts;
}

function isConstant(node: Node): boolean {
  if (node.type === 'Identifier') return node.name === 'undefined';
  // A component, unlike a `div`, does work of its own.
  if (node.type === 'JSXOpeningElement') return /^[a-z]|^(?:Text|View)$/.test(nameOf(node.name));
  return CONSTANT.test(node.type) || PASSES_ON.test(calleeOf(node));
}

function operandsOf(node: Node): Node[] {
  if (node.type === 'ObjectProperty') return [node.value];
  // The text of `placeholder="…"` is not shown in place of anything.
  if (node.type === 'JSXAttribute') return node.value?.type === 'JSXExpressionContainer' ? [node.value] : [];
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return childrenOf(node);
  const receiver = node.callee.type === 'MemberExpression' ? node.callee.object : null;
  return receiver?.type === 'CallExpression' ? [receiver, ...node.arguments] : node.arguments;
}
