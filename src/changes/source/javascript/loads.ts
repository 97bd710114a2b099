import type { CallExpression, NewExpression, Node, Program } from '@babel/types';
import { anyOf } from '../../../input/any-of.ts';
import { computedName, JOINS_PATHS } from './computed-names.ts';
import { handlersIn, namesInString } from './mentions.ts';
import { moduleNamed, pathNamed, type Reference, widened } from './reference.ts';
import { nameOf, textOf, walk } from './syntax.ts';

const REQUIRES = /^(?:module\.)?_{0,2}require(?:\.resolve)?$|^import\.meta\.resolve$/;
const BUNDLER_GLOB = /^import\.meta\.glob(?:Eager)?$/;
const LOADS_FOLDER =
  /^require\.context$|^import\.meta\.webpackContext$|^(?:require|import)(?:Dir|Directory|All)$|\.commandDir$/;
const LISTS_FOLDER = /(?:^|\.)readdir(?:Sync)?$/;
const LISTS_GLOB = /(?:^|\.)(?:glob|globby|fg|fastGlob)(?:\.?[sS]ync)?$/;
/** Options by which a bundler or a framework is given many modules at once. */
const TAKES_GLOBS = /^(?:entry|entries|entryPoints|input|entities|migrations|subscribers|controllers|resolvers)$/;
const LOADS_BY_OPTION = /autoload|require-?all/i;

/** A cheap test for a file in which `loadsIn` may find more than its quoted names show. */
export const MAY_COMPUTE_NAMES = anyOf([
  /\b(?:import|require)\s{0,9}\(\s{0,80}(?:[^\s'"]|['"][^'"\n]{0,300}['"]\s{0,9}\+)/,
  /__dirname|import\.meta\.(?!env)|require\.context|(?:require|import|command)(?:Dir|All)/,
  /['"`][^\s'"`*]{1,300}\*[^\s'"`]{0,80}[jt]sx?\}?['"`]/,
]);

/** All that a program loads, or names as something to load. */
export function loadsIn(program: Program): Reference[] {
  const nodes: Node[] = [];
  const constants = new Map<string, Node>();
  const printed = new Set<Node | null>();
  walk(program, (node, parent) => {
    if (node.type === 'VariableDeclarator' && node.init) constants.set(nameOf(node.id), node.init);
    if (node.type === 'CallExpression' && nameOf(node).startsWith('console.')) printed.add(node);
    if (!(printed.has(parent) && textOf(node) !== null) && !isSpecifier(node, parent)) nodes.push(node);
  });
  const nameIn = (node: Node | undefined) => (node ? computedName(node, constants) : '');
  const loaded = nodes.flatMap((node) => specifierOf(node) ?? []).map(nameIn);
  const named = nodes.flatMap((node) => namedBy(node, nameIn));
  // A file that loads names it does not spell out takes them from the folders that it lists and the paths it builds.
  const isLoader = loaded.some((name) => name.includes('*') || LOADS_BY_OPTION.test(name));
  const listed = isLoader ? nodes.flatMap((node) => listedBy(node, nameIn)) : [];
  return [...loaded.flatMap((name) => moduleNamed(widened(name))), ...named, ...listed];
}

type NameIn = (node: Node | undefined) => string;

function isSpecifier(node: Node, parent: Node | null): boolean {
  return node.type === 'StringLiteral' && parent !== null && specifierOf(parent) === node;
}

function specifierOf(node: Node): Node | null | undefined {
  switch (node.type) {
    case 'ImportDeclaration':
    case 'ImportExpression':
    case 'ExportAllDeclaration':
    case 'ExportNamedDeclaration':
      return node.source;
    case 'TSImportType':
      return node.argument;
    case 'TSExternalModuleReference':
      return node.expression;
    case 'CallExpression':
      return REQUIRES.test(nameOf(node.callee)) && node.callee.type !== 'CallExpression' ? node.arguments[0] : null;
    default:
      return null;
  }
}

function namedBy(node: Node, nameIn: NameIn): Reference[] {
  if (node.type === 'CallExpression' || node.type === 'NewExpression') return namedByCall(node, nameIn);
  if (node.type !== 'ObjectProperty') return namesInString(textOf(node) ?? '');
  const key = nameOf(node.key);
  if (key === 'handler') return handlersIn(`handler: ${textOf(node.value)}`);
  return TAKES_GLOBS.test(key) ? itemsOf(node.value).flatMap((item) => pathNamed(widened(nameIn(item)))) : [];
}

function namedByCall(call: CallExpression | NewExpression, nameIn: NameIn): Reference[] {
  const callee = nameOf(call);
  const [first, second] = call.arguments;
  if (BUNDLER_GLOB.test(callee)) return itemsOf(first).flatMap((item) => moduleNamed(widened(nameIn(item))));
  if (LOADS_FOLDER.test(callee)) {
    const isShallow = second?.type === 'BooleanLiteral' && !second.value;
    return moduleNamed(widened(`${nameIn(first).replace(/^(?=\w)/, './')}/${isShallow ? '*' : '**'}`));
  }
  const name = callee === 'URL' || JOINS_PATHS.test(callee) ? nameIn(call) : '';
  return name.includes('*') ? [] : pathNamed(name);
}

function listedBy(node: Node, nameIn: NameIn): Reference[] {
  const folder = (named: Node | undefined) => pathNamed(widened(`${nameIn(named)}/**`));
  if (node.type === 'ObjectProperty') return /^dir(?:name)?$/.test(nameOf(node.key)) ? folder(node.value) : [];
  if (node.type !== 'CallExpression') return [];
  const [first] = node.arguments;
  if (JOINS_PATHS.test(nameOf(node))) return pathNamed(widened(nameIn(node)));
  if (LISTS_FOLDER.test(nameOf(node))) return folder(first);
  return LISTS_GLOB.test(nameOf(node)) ? itemsOf(first).flatMap((item) => pathNamed(widened(nameIn(item)))) : [];
}

function itemsOf(node: Node | undefined): Node[] {
  if (node?.type === 'ArrayExpression') return node.elements.flatMap((element) => element ?? []);
  return node ? [node] : [];
}
