import type { Class, Program } from '@babel/types';
import { anyOf } from '../../../input/any-of.ts';
import type { Substance } from '../analysis.ts';
import { type IdleBody, idleBodyOf, THROWER } from './bodies.ts';
import { type Comments, saysUnfinished } from './comments.ts';
import { functionsIn, type PlacedFunction } from './functions.ts';
import { lineOf, nameOf } from './syntax.ts';

const NOT_IMPLEMENTED = anyOf(
  [/not[ _-]?(?:yet[ _-]?)?(?:been )?implemented|unimplemented|to be implemented/, /\bimplement (?:me|this)\b/],
  'i',
);
/** `Todo` alone is as likely to be a heading in an app of to-do lists. */
const TO_DO = anyOf([/\b(?:TODO|FIXME)(?:[:(]| -| implement|$)/, /^(?:todo|TBD|WIP|[Ss]tub)(?::|$)/]);
const FILLER = /\b(?:coming soon|under construction|goes here|work in progress)\W{0,3}$|^(?:\w+ ){0,3}placeholder$/i;
/** The author says that it is left out on purpose. */
const BY_DESIGN = anyOf(
  [
    /sub-?class|overrid|abstract|derived|base class|child class|inherit|must (?:be )?implement|implemented by/,
    /\b(?:un|not )supported|intentional|deliberate|on purpose|by design|\bno-?op\b/,
    /implemented (?:on|in|for) (?:this |the )?(?:platform|browser|web|windows|node|server|environment)/,
  ],
  'i',
);
const IDLE_BY_NAME = /no_?op|^(?:nothing|ignore)$|^(?:null|silent|dummy|fake|mock)/i;
const FILLER_BY_NAME = /placeholder|coming_?soon|construction|skeleton|empty/i;
const BASE_BY_NAME = /^(?:Base|Abstract|I(?=[A-Z][a-z]))|(?:Base|Interface)$/;

const SIGNS = {
  throws: 'has a function that only throws "not implemented"',
  placeholder: 'has a function that only gives placeholder text',
  nothing: 'has an empty function beside a note that it is unfinished',
  constant: 'has a function that only returns a constant, beside a note that it is unfinished',
  empty: 'exports only empty functions',
};

interface Judged extends PlacedFunction {
  idle: IdleBody | null;
}

/** A stub where placeholders are at least half of the functions that are meant to do something. */
export function placeholdersIn(program: Program, comments: Comments): Substance {
  const functions = functionsIn(program).map((placed) => ({ ...placed, idle: idleBodyOf(placed.node) }));
  const working = functions.filter(({ idle, name }) => !idle && name !== 'constructor');
  const bases = baseClasses(functions, working, comments);
  const placeholders = functions.flatMap((one) => {
    const sign = signOf(one, comments, one.owner !== null && bases.has(one.owner));
    return sign ? [{ ...one, sign }] : [];
  });
  // One unfinished callback does not outweigh the function around it.
  const weight = placeholders.length - (placeholders.every(({ nested }) => nested) ? 1 : 0);
  const [first] = placeholders;
  if (first && weight >= working.length) return { is: 'stub', line: lineOf(first.node), sign: first.sign };
  const [only] = functions;
  const allEmpty = functions.every((one) => isBlankExport(one, comments)) && countValues(program) === functions.length;
  return only && allEmpty ? { is: 'stub', line: lineOf(only.node), sign: SIGNS.empty } : { is: 'real' };
}

function signOf(judged: Judged, comments: Comments, inBase: boolean): string | null {
  const { node, name, idle } = judged;
  if (!idle || mayBeIdle(judged)) return null;
  const notes = comments.beside(node);
  const words = idle.words.map((word) => word.trim());
  if ([...notes, ...words].some((text) => BY_DESIGN.test(text))) return null;
  const noted = notes.some(saysUnfinished);
  const marked = words.some((word) => TO_DO.test(word));
  if (inBase && !noted && !marked) return null;
  if (marked || words.some((word) => NOT_IMPLEMENTED.test(word)))
    return idle.does === 'throw' ? SIGNS.throws : SIGNS.placeholder;
  if (idle.does === 'render' && !FILLER_BY_NAME.test(name) && words.some((word) => FILLER.test(word)))
    return SIGNS.placeholder;
  return noted ? notedSignOf(idle, notes) : null;
}

function mayBeIdle({ name, owner, optional }: Judged): boolean {
  return optional || THROWER.test(name) || IDLE_BY_NAME.test(name) || IDLE_BY_NAME.test(nameOf(owner?.id));
}

function notedSignOf({ does }: IdleBody, notes: string[]): string | null {
  // Some functions are there to throw, and a note on one may be about anything.
  if (does === 'throw') return notes.some((note) => /implement/i.test(note)) ? SIGNS.throws : null;
  return does === 'nothing' ? SIGNS.nothing : SIGNS.constant;
}

/** Classes whose methods may throw so that a subclass must supply them. */
function baseClasses(functions: Judged[], working: Judged[], comments: Comments): Set<Class> {
  const classes = new Set(functions.flatMap(({ owner }) => owner ?? []));
  const extended = new Set([...classes].map(({ superClass }) => nameOf(superClass)).filter(Boolean));
  const atWork = new Set(working.map(({ owner }) => owner));
  const isBase = (one: Class) =>
    ('abstract' in one && one.abstract) ||
    BASE_BY_NAME.test(nameOf(one.id)) ||
    extended.has(nameOf(one.id)) ||
    comments.above(one).some((note) => BY_DESIGN.test(note) || /\b(?:interface|extend)\b/i.test(note)) ||
    (atWork.has(one) && !one.implements?.length);
  return new Set([...classes].filter(isBase));
}

/** Any comment at all may be the reason why it is empty. */
function isBlankExport({ node, name, exported }: Judged, comments: Comments): boolean {
  const isEmpty = node.body.type === 'BlockStatement' && node.body.body.length === 0;
  return exported && isEmpty && !IDLE_BY_NAME.test(name) && comments.beside(node).length === 0;
}

function countValues({ body }: Program): number {
  const isType = (statement: Program['body'][number]) =>
    statement.type.startsWith('TS') || ('exportKind' in statement && statement.exportKind === 'type');
  return body.filter((statement) => statement.type !== 'ImportDeclaration' && !isType(statement)).length;
}
