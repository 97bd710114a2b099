import type { File, Node, Program } from '@babel/types';
import { anyOf } from '../../../input/any-of.ts';
import type { NotAnalysed, Substance } from '../analysis.ts';
import { loadsIn } from './loads.ts';
import { parseSource } from './parse.ts';
import { moduleNamed, type Reference } from './reference.ts';
import { substanceIn } from './substance.ts';
import { bare, nameOf } from './syntax.ts';

/** All that is kept of a file once it is parsed. */
export interface Module {
  is: 'module';
  substance: Substance;
  references: Reference[];
  /** It is there to be run, not imported. */
  isProgram: boolean;
  /** It only passes on what other files export. */
  isBarrel: boolean;
}

const RUNS_AS_MAIN = anyOf([/require\.main\s{0,9}[=!]==?\s{0,9}module|import\.meta\.main\b/, /process\.argv\[1\]/]);
const EXPORTS = /\bmodule\.exports\b|\bexports[.[,]/;
const TYPE_COMMENT = /(?:\bimport\(|@import\b[^'"]{1,300}|<reference path=)['"]([^'"\n]{1,300})['"]/g;

type Parsed = Map<string, { text: string; module: Module | NotAnalysed }>;
/** Both depths ask for a file, which is parsed once. The hold is weak, so that no text outlives the run. */
let recent: WeakRef<Parsed> | undefined;

export function moduleOf(path: string, text: string): Module | NotAnalysed {
  const parsed: Parsed = recent?.deref() ?? new Map();
  recent = new WeakRef(parsed);
  const known = parsed.get(path);
  if (known?.text === text) return known.module;
  const source = text.replace(/^\uFEFF/, '');
  const file = parseSource(path, source);
  const module = 'is' in file ? file : summarised(path, file, source);
  parsed.set(path, { text, module });
  return module;
}

function summarised(path: string, file: File, text: string): Module {
  const { program, comments } = file;
  const types = (comments ?? [])
    .filter(({ value }) => /^[*/]/.test(value))
    .flatMap(({ value }) => [...value.matchAll(TYPE_COMMENT)].flatMap(([, name = '']) => moduleNamed(name)));
  return {
    is: 'module',
    substance: substanceIn(path, file, text),
    references: [...loadsIn(program), ...types],
    isProgram: Boolean(program.interpreter) || RUNS_AS_MAIN.test(text) || (onlyActs(program) && !EXPORTS.test(text)),
    isBarrel: program.body.every(passesOn),
  };
}

/** With nothing exported, a file that does something can only be meant to be run. */
function onlyActs({ body }: Program): boolean {
  const acts = ({ type }: Node) => type.endsWith('Statement') && type !== 'EmptyStatement';
  return body.some(acts) && !body.some(({ type }) => type.includes('Export'));
}

function passesOn(node: Node): boolean {
  if (node.type === 'ExportNamedDeclaration') return !node.declaration;
  if (node.type === 'ExportAllDeclaration' || node.type === 'ImportDeclaration') return true;
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return false;
  const value = bare(node.expression.right);
  const values = value.type === 'ObjectExpression' ? value.properties.map(propertyValue) : [value];
  return values.every((one) => /^require\b/.test(nameOf(one)));
}

function propertyValue(node: Node): Node {
  if (node.type === 'SpreadElement') return node.argument;
  return node.type === 'ObjectProperty' ? node.value : node;
}
