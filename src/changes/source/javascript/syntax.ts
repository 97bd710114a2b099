import type { Node } from '@babel/types';

/** Visits every node in no set order. It keeps its own stack, as a long chain of `+` or `.then` is a very deep tree. */
export function walk(root: Node, visit: (node: Node, parent: Node | null) => void): void {
  visit(root, null);
  const pending = [root];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    for (const child of childrenOf(parent)) {
      visit(child, parent);
      pending.push(child);
    }
  }
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children;
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

const MAX_NAME_PARTS = 6;

/** `import.meta.glob`, `res.status.json` for `res.status(1).json`, or a key's name. Empty for anything else. */
export function nameOf(node: Node | null | undefined, parts = MAX_NAME_PARTS): string {
  if (!node || parts === 0) return '';
  switch (node.type) {
    case 'Identifier':
    case 'JSXIdentifier':
      return node.name;
    case 'StringLiteral':
      return node.value;
    case 'MetaProperty':
      return `${node.meta.name}.${node.property.name}`;
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return `${nameOf(node.object, parts - 1)}.${nameOf(node.property, 1)}`;
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return nameOf(node.callee, parts - 1);
    default:
      return '';
  }
}

/** A value without the `await`, `as` and `!` around it. */
export function bare(node: Node): Node {
  let inner = node;
  for (;;) {
    if (inner.type === 'AwaitExpression') inner = inner.argument;
    else if (isTypeAssertion(inner)) inner = inner.expression;
    else return inner;
  }
}

function isTypeAssertion(node: Node) {
  return node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression' || node.type === 'TSNonNullExpression';
}

/** The words that a node spells out itself. */
export function textOf(node: Node): string | null {
  if (node.type === 'StringLiteral' || node.type === 'JSXText') return node.value;
  return node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.raw).join('*') : null;
}

export function lineOf(node: Pick<Node, 'loc'>): number {
  return node.loc?.start.line ?? 1;
}
