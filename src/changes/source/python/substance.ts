import { anyOf } from '../../../input/any-of.ts';
import type { Substance } from '../analysis.ts';
import { LEFT_OUT } from '../left-out.ts';
import { type Block, blocksOf, DEFINITION } from './blocks.ts';
import { type Module, parseModule } from './statements.ts';

const REAL: Substance = { is: 'real' };

/** Type stubs, and what tests and documents are given to work on. */
const NEVER_A_STUB =
  /\.pyi$|(?:^|\/)(?:fixtures?|test_?data|data|mocks?|fakes?|stubs?|templates?|migrations|versions)\//;
const TEST_SUPPORT = /^(?=(?:.*\/)?(?:tests?|testing)\/).*\/(?!test_)[^/]*(?<!_test)\.py$/;
/** Python, pytest and Django give these a meaning by their being there. */
const MAY_BE_EMPTY = /(?:^|\/)(?:__init__|conftest|models|admin|views|tests)\.py$/;
const GENERATED = /@generated|\b(?:auto-?)?generated (?:by|from|code|file)\b|\bdo not edit\b/i;
const HEADER_LENGTH = 1000;
const TO_DO = /\b(?:TODO|FIXME)\b/;

const IMPORT = /^(?:import|from)\s/;
const PREAMBLE = /^(?:__\w+__|_?(?:log|logger|LOG|LOGGER))\s*=|^if\s+(?:__name__\s*==|(?:\w+\.)?TYPE_CHECKING\b)/;
const NOTHING = /^(?:pass|\.\.\.|"")$/;
const NOT_IMPLEMENTED = /^raise\s+NotImplemented(?:Error)?\b/;
const RETURNS_NOTHING = /^return(?:\s+(?:None|True|False|0|0\.0|""|\[\]|\{\}|\(\)))?$/;
const KEEPS_AN_ARGUMENT = /^self\.\w+\s*(?::[^=]*)?=\s*\w+$/;

/** With any other decorator, such as `overload` or a command group's, an empty body may be all that is needed. */
const PLAIN_DECORATOR = /^@(?:staticmethod|classmethod|property|dataclass)\b/;
const OPEN_BY_NAME = /Protocol|ABC|Abstract|Interface|Mixin|Error|Exception|Warning|Null|No[Oo]p|Dummy|Fake|Mock/;
const BASE_BY_NAME = /^_*(?:Base|I[A-Z][a-z])|(?:Base|Hooks?|Listener|Visitor|Observer|Callbacks?)$/;
const LEFT_TO_SUBCLASSES = /\b(?:sub-?class|overrid|(?:base|derived|child|concrete) class)/i;
const EMPTY_ON_PURPOSE = anyOf(
  [
    LEFT_TO_SUBCLASSES,
    /\b(?:abstract|interface|protocol|no-?op|do(?:es)? nothing|deprecated|(?:not |un)supported)|>>> /,
  ],
  'i',
);

/** A stub has functions, and nothing but placeholders in them and around them. */
export function substanceOf(path: string, text: string): Substance {
  const module = parseModule(text);
  const blocks = module.wellFormed ? blocksOf(module.statements) : null;
  if (!blocks) return { is: 'not_analysed', why: 'syntax' };
  if (NEVER_A_STUB.test(path) || TEST_SUPPORT.test(path) || GENERATED.test(text.slice(0, HEADER_LENGTH))) return REAL;

  const functions = functionsIfNoMore(blocks);
  if (!functions) return REAL;
  const notes = notesOf(module);
  const toDos = notes.filter((note) => saysUnfinished(note.text)).map(({ line }) => line);
  const [first] = functions;
  if (!first) return withoutFunctions(path, text, blocks, toDos[0]);
  if (toDos.length === 0 && notes.some((note) => EMPTY_ON_PURPOSE.test(note.text))) return REAL;
  if (!arePlaceholders(functions, toDos)) return REAL;
  return { is: 'stub', line: first.line, sign: 'has only functions with a placeholder for a body' };
}

function saysUnfinished(note: string): boolean {
  return TO_DO.test(note) || (LEFT_OUT.test(note) && !LEFT_TO_SUBCLASSES.test(note));
}

function withoutFunctions(path: string, text: string, blocks: Block[], toDo: number | undefined): Substance {
  if (MAY_BE_EMPTY.test(path)) return REAL;
  if (text.trim() === '') return { is: 'stub', line: null, sign: 'is empty' };
  // A module of imports passes them on.
  if (toDo === undefined || blocks.some(({ code }) => IMPORT.test(code))) return REAL;
  return { is: 'stub', line: toDo, sign: 'holds only a note of work to do' };
}

/** Null where there is more than plain functions and classes of them. */
function functionsIfNoMore(blocks: Block[], inClass = false): Block[] | null {
  const found = blocks.map((block) => functionsOf(block, inClass));
  return found.every((each) => each !== null) ? found.flat() : null;
}

function functionsOf(block: Block, inClass: boolean): Block[] | null {
  const { code, decorators, body } = block;
  if (NOTHING.test(code) || IMPORT.test(code) || PREAMBLE.test(code)) return [];
  const [head = '', keyword, name = ''] = DEFINITION.exec(code) ?? [];
  if (!keyword || !decorators.every((decorator) => PLAIN_DECORATOR.test(decorator))) return null;
  if (keyword === 'def') return name === '__init__' && body.every(onlySetsUp) ? [] : [block];
  if (inClass || OPEN_BY_NAME.test(code) || BASE_BY_NAME.test(name)) return null;
  const methods = functionsIfNoMore(body, true);
  // A class that adds nothing to its parents has all of their behaviour.
  return methods?.length === 0 && code !== head ? null : methods;
}

function onlySetsUp({ code }: Block): boolean {
  return KEEPS_AN_ARGUMENT.test(code) || NOTHING.test(code);
}

function notesOf({ comments, statements }: Module): Module['comments'] {
  const spoken = statements.filter(({ code }) => code === '""' || NOT_IMPLEMENTED.test(code));
  return comments
    .concat(spoken.map(({ line, strings }) => ({ line, text: strings.join(' ') })))
    .sort((a, b) => a.line - b.line);
}

/** Returning a blank value is a placeholder only beside a note that says so. */
function arePlaceholders(functions: Block[], toDos: number[]): boolean {
  let next = 0;
  return functions.every(({ line, until, body }) => {
    while ((toDos[next] ?? Infinity) < line) next++;
    const noted = (toDos[next] ?? Infinity) < until;
    return body.every(
      ({ code }) => NOTHING.test(code) || NOT_IMPLEMENTED.test(code) || (noted && RETURNS_NOTHING.test(code)),
    );
  });
}
