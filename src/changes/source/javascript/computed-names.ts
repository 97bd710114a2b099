import type { CallExpression, NewExpression, Node } from '@babel/types';
import { bare, nameOf } from './syntax.ts';

const UNKNOWN = '**';
/** How many nodes one name may be made from, since constants can refer to each other in a ring. */
const MAX_STEPS = 60;

export const JOINS_PATHS = /^(?:(?:\w*[pP]ath|posix)\.(?:posix\.)?)?(?:join|resolve)$/;
const KEEPS_PATH = /(?:^|\.)(?:fileURLToPath|pathToFileURL|normalize|toString)$|^require\.resolve$/;
/** `dirname(fileURLToPath(import.meta.url))` is told by its argument, which this makes a file in `./`. */
const KNOWN = new Map([
  ['__dirname', './'],
  ['import.meta.dirname', './'],
  ['import.meta.dir', './'],
  ['import.meta.url', './_'],
  ['__filename', './_'],
]);

/** The name that an expression comes to, with `**` for each part that only running it would tell. */
export function computedName(root: Node, constants: ReadonlyMap<string, Node>): string {
  let steps = 0;

  function evaluate(wrapped: Node | undefined): string {
    if (!wrapped || ++steps > MAX_STEPS) return UNKNOWN;
    const node = bare(wrapped);
    switch (node.type) {
      case 'StringLiteral':
        return node.value;
      case 'TemplateLiteral':
        return node.quasis
          .map(({ value, tail }, at) => value.raw + (tail ? '' : evaluate(node.expressions[at])))
          .join('');
      case 'BinaryExpression':
        return evaluate(node.left) + evaluate(node.right);
      case 'Identifier':
        return KNOWN.get(node.name) ?? evaluate(constants.get(node.name));
      case 'MemberExpression':
        return /^(?:href|pathname)$/.test(nameOf(node.property)) ? evaluate(node.object) : memberOf(node);
      case 'CallExpression':
      case 'NewExpression':
        return resultOf(node);
      default:
        return UNKNOWN;
    }
  }

  function resultOf(call: CallExpression | NewExpression): string {
    const callee = nameOf(call);
    const [first] = call.arguments;
    if (callee === 'process.cwd') return '';
    if (callee === 'URL')
      return call.arguments.length > 1 ? evaluate(first).replace(/^(?![./*])/, './') : evaluate(first);
    if (/(?:^|\.)dirname$/.test(callee)) return `${evaluate(first)}/..`;
    if (JOINS_PATHS.test(callee)) return call.arguments.map(evaluate).filter(Boolean).join('/');
    return KEEPS_PATH.test(callee) ? evaluate(first) : UNKNOWN;
  }

  return evaluate(root);
}

function memberOf(node: Node): string {
  return KNOWN.get(nameOf(node)) ?? UNKNOWN;
}
