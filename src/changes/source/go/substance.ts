import { anyOf } from '../../../input/any-of.ts';
import type { Substance } from '../analysis.ts';
import { LEFT_OUT } from '../left-out.ts';
import { type Declaration, type GoFile, isImport, parseFile } from './declarations.ts';

const REAL: Substance = { is: 'real' };

const NEVER_A_STUB =
  /(?:^|\/)(?:testdata\/|mocks?\/|fakes?\/|doc\.go$)|(?:mock|fake|noop|unimplemented|unsupported)[^/]{0,100}$/;
const SYSTEMS =
  'aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris wasip1 windows zos';
const PROCESSORS = '386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm';
/** What one platform cannot do is rightly left unimplemented there. */
const FOR_ONE_PLATFORM = new RegExp(`_(?:${`${SYSTEMS} ${PROCESSORS}`.replaceAll(' ', '|')})(?:_test)?\\.go$`);
const DIRECTIVE = /^go:|^ \+build |^ Code generated /;

const TO_DO = anyOf([/\b(?:TODO|FIXME)\b(?!\()/, LEFT_OUT], 'im');
const BLANK = String.raw`(?:nil|0|""|true|false|&?[\w.[\]]+\{\})`;
const ERROR = String.raw`(?:(?:errors\.New|fmt\.Errorf)\(""\)|(?:\w+\.)?[Ee]rrNotImplemented)`;
const GIVES_UP = String.raw`(?:panic|t\.Skip)\((?:""|${ERROR})\)`;
const DOES_NOTHING = new RegExp(`^(?:${GIVES_UP}|return(?: (?:${BLANK}, ){0,9}(?:${BLANK}|${ERROR}))?)?$`);
/** What a stub declares so as to have something to hang its methods on. */
const SCAFFOLD = /^type \w+ struct\b|^var _ /;
const CONSTRUCTOR = /^func New\w*\(/;
const BUILDS_A_VALUE = /^return &?\w+\{[^{}()]*\}(?:, nil)?$/;

/** An empty body is common in finished Go, so a function is a placeholder only where it says that it is. */
export function substanceOf(path: string, text: string): Substance {
  if (text.trim() === '' && !NEVER_A_STUB.test(path)) return { is: 'stub', line: null, sign: 'is empty' };
  const file = parseFile(text);
  if (!file.wellFormed) return { is: 'not_analysed', why: 'syntax' };
  const comments = commentsOf(file);
  if (NEVER_A_STUB.test(path) || FOR_ONE_PLATFORM.test(path) || comments.some((each) => DIRECTIVE.test(each)))
    return REAL;

  const [clause, ...declarations] = file.declarations;
  if (clause && declarations.length === 0) {
    if (comments.length === 0) return { is: 'stub', line: clause.line, sign: 'holds only its package clause' };
    if (!file.comments.some((each) => TO_DO.test(each))) return REAL;
    return { is: 'stub', line: clause.line, sign: 'holds only a note of work to do' };
  }
  const work = declarations.filter((each) => !isImport(each) && !isScaffold(each));
  if (!work[0] || !work.every(isPlaceholder)) return REAL;
  return { is: 'stub', line: work[0].line, sign: 'has only functions with a placeholder for a body' };
}

function commentsOf({ declarations, comments }: GoFile): string[] {
  return declarations.flatMap((each) => each.comments).concat(comments);
}

function isScaffold(declaration: Declaration): boolean {
  const { code } = declaration;
  return SCAFFOLD.test(code) || (CONSTRUCTOR.test(code) && BUILDS_A_VALUE.test(bodyOf(declaration)));
}

function isPlaceholder(declaration: Declaration): boolean {
  const { code, brace, strings, comments } = declaration;
  if (!/^func\b/.test(code) || brace < 0) return false;
  const body = bodyOf(declaration);
  return (
    DOES_NOTHING.test(body) &&
    (body.includes('NotImplemented') || strings.concat(comments).some((each) => TO_DO.test(each)))
  );
}

function bodyOf({ code, brace }: Declaration): string {
  return code
    .slice(brace + 1, code.lastIndexOf('}'))
    .replace(/\s+/g, ' ')
    .trim();
}
