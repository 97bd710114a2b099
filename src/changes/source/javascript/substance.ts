import type { Comment, File, Node } from '@babel/types';
import { anyOf } from '../../../input/any-of.ts';
import type { Substance } from '../analysis.ts';
import { Comments, saysUnfinished } from './comments.ts';
import { DECLARATION, isBuilt, isConfig, isStandIn, isTest } from './paths.ts';
import { pendingTestsIn } from './pending-tests.ts';
import { placeholdersIn } from './placeholders.ts';
import { bare, lineOf, nameOf } from './syntax.ts';

/** What a bundler is given in place of a module, and what a compiler leaves of a file of types. */
const EMPTY_BY_NAME = /(?:^|[/._-])(?:noop|shim|empty-module)\.\w+$|(?:^|\/)types(?:\/[^/]{1,80})?\.[cm]?js$/i;
/** Comments that a tool reads, or that say why there is nothing else. */
const SPEAKS_FOR_ITSELF = anyOf(
  [
    /^\/ ?<reference |^# sourceMappingURL=|^= require/,
    /@(?:typedef|callback|module|packageDocumentation|swagger|openapi|api)\b/,
    /intentional|deliberate|on purpose|\bno-?op\b|\b(?:left|kept|stays?) (?:empty|blank)/,
  ],
  'i',
);

export function substanceIn(path: string, { program, comments }: File, text: string): Substance {
  if (DECLARATION.test(path) || isStandIn(path) || isBuilt(path) || EMPTY_BY_NAME.test(path)) return { is: 'real' };
  const statements = program.body.filter(({ type }) => type !== 'EmptyStatement');
  if (statements.every(isHollow)) return hollowFile(statements.length + program.directives.length, comments ?? []);
  if (isTest(path)) return pendingTestsIn(program);
  return isConfig(path) ? { is: 'real' } : placeholdersIn(program, new Comments(comments ?? [], text));
}

/** `export {}` and `'use strict'` are what a compiler leaves of a file of types, so alone they prove nothing. */
function hollowFile(statements: number, comments: Comment[]): Substance {
  if (comments.some(({ value }) => SPEAKS_FOR_ITSELF.test(value))) return { is: 'real' };
  const note = comments.find(({ value }) => saysUnfinished(value));
  if (note) return { is: 'stub', line: lineOf(note), sign: 'holds little but a note that it is unfinished' };
  if (statements > 0) return { is: 'real' };
  const [first] = comments;
  return first
    ? { is: 'stub', line: lineOf(first), sign: 'holds only comments' }
    : { is: 'stub', line: null, sign: 'is empty' };
}

/** Whether a statement gives the file nothing: an import of names, or an empty object or class. */
function isHollow(node: Node): boolean {
  switch (node.type) {
    case 'ImportDeclaration':
      return node.specifiers.length > 0;
    case 'ExportNamedDeclaration':
      return node.declaration ? isHollow(node.declaration) : node.specifiers.length === 0;
    case 'ExportDefaultDeclaration':
      return isHollow(node.declaration);
    case 'ExpressionStatement':
      return isHollow(node.expression);
    case 'AssignmentExpression':
      return nameOf(node.left) === 'module.exports' && isHollow(node.right);
    case 'VariableDeclaration':
      return node.declarations.every(({ init }) => init && isHollow(bare(init)));
    case 'ClassDeclaration':
      return node.body.body.length === 0 && !node.superClass && !node.decorators?.length;
    default:
      return node.type === 'ObjectExpression' && node.properties.length === 0;
  }
}
