import type { Class, Function as FunctionNode, Node, Program } from '@babel/types';
import { nameOf, walk } from './syntax.ts';

/** A function, and what its place in the file says of it. */
export interface PlacedFunction {
  node: FunctionNode;
  name: string;
  /** The class that it is a member of. */
  owner: Class | null;
  /** Within another function. */
  nested: boolean;
  /** Declared by name at the top of the file, and exported there. */
  exported: boolean;
  /** A default value, a listener or a constructor: finished code leaves these empty all the time. */
  optional: boolean;
}

/** Callbacks that are the whole of what a route or a wrapped export does. */
const TAKES_HANDLER =
  /\.(?:get|post|put|patch|delete|all|route|query|mutation|action)$|[hH]andler$|^(?:memo|useCallback)$/;
const HOLDS_DEFAULTS = /^(?:default|DEFAULT|initial)|\.defaultProps$|[cC]reateContext$/;
const MAX_ANCESTORS = 8;

export function functionsIn(program: Program): PlacedFunction[] {
  const parents = new Map<Node, Node | null>();
  const inFunction = new Set<Node | null>();
  const found: FunctionNode[] = [];
  walk(program, (node, parent) => {
    parents.set(node, parent);
    if (inFunction.has(parent) || isFunction(node)) inFunction.add(node);
    if (isFunction(node)) found.push(node);
  });
  return found
    .sort((one, other) => (one.start ?? 0) - (other.start ?? 0))
    .map((node) => {
      const above: Node[] = [];
      for (let up = parents.get(node); up && above.length < MAX_ANCESTORS; up = parents.get(up)) above.push(up);
      return placed(node, above, inFunction.has(parents.get(node) ?? null));
    });
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(?:Function(?:Declaration|Expression)|ArrowFunctionExpression|(?:Object|Class|ClassPrivate)Method)$/.test(
    node.type,
  );
}

function placed(node: FunctionNode, above: Node[], nested: boolean): PlacedFunction {
  const [parent] = above;
  const name = labelOf(node) || (parent ? labelOf(parent) : '');
  const statement = parent?.type === 'VariableDeclarator' ? above[2] : parent;
  const owner = above.slice(0, 3).find((up) => up.type === 'ClassDeclaration' || up.type === 'ClassExpression');
  return {
    node,
    name,
    owner: owner ?? null,
    nested,
    exported: name !== '' && /^Export(?:Named|Default)Declaration$/.test(statement?.type ?? ''),
    optional: name === 'constructor' || isListener(parent) || above.some(holdsDefault),
  };
}

function labelOf(node: Node): string {
  if (node.type === 'AssignmentExpression') return nameOf(node.left);
  if ('key' in node) return nameOf(node.key);
  return 'id' in node ? nameOf(node.id) : '';
}

function isListener(parent: Node | undefined): boolean {
  return parent?.type === 'CallExpression' && !TAKES_HANDLER.test(nameOf(parent));
}

function holdsDefault(node: Node): boolean {
  if (node.type === 'AssignmentPattern' || node.type === 'LogicalExpression') return true;
  return HOLDS_DEFAULTS.test(node.type === 'CallExpression' ? nameOf(node) : labelOf(node));
}
