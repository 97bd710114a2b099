import { anyOf } from '../../input/any-of.ts';
import * as idiom from './idioms.ts';

/** A test or suite as a file, or a piece of one, shows it. */
export interface Declaration {
  /** Null for the lines before the first declaration. */
  name: string | null;
  isSuite: boolean;
  /** The name of the suite or class that it stands in, where the text shows that. */
  suite?: string | null;
  /** A function that no runner would collect is not one. */
  isTest: boolean;
  heading: string;
  /** The line that skips it whatever happens at run time. */
  skip: string | null;
  annotations: string[];
  /** Without comments. */
  body: string[];
}

interface Line {
  text: string;
  indent: number;
}

export const LONGEST_LINE = 300;
/** The lines that may stand before a return that is still early. */
const LONGEST_SETUP = 50;
const COMMENT = /^(?:\/\/(?!go:build| \+build)|#(?!\[))/;
const CONDITION = /^(?:\} ?)?(?:if|else|elif|elsif|unless|except|catch|rescue|case|when|match|switch)\b/;
const BLOCK_COMMENT = /^(?:(\/\*)|("""|''')|=begin)/;
const ANY_COMMENT = anyOf([COMMENT, BLOCK_COMMENT]);
const ABOVE_DECLARATION = anyOf([idiom.ANNOTATION, idiom.OPENER]);
const LONG_QUOTE = /"""|'''/;
/** Where a piece shows no declaration, a statement any deeper than this may stand under a condition. */
const DEEPEST_BODY = 8;

const NAMELESS = { name: null, isSuite: false, isTest: false, heading: '', skip: null, annotations: [] };

export const runs = ({ isTest, skip }: Declaration): boolean => isTest && skip === null;
export const expectsPanic = ({ annotations }: Declaration): boolean => annotations.includes(idiom.ANY_PANIC);
export const codeOf = (source = ''): string[] => codeLines(source).map(({ text }) => text);
export const testsIn = (source: string): Declaration[] => outlineOf(source).filter(({ isTest }) => isTest);

/** The lines that run: no blanks, and no comments. */
export function codeLines(source: string): Line[] {
  const lines: Line[] = [];
  let closer: string | null = null;
  for (const raw of source.split('\n')) {
    if (closer === null) closer = addLine(lines, raw);
    else if (raw.includes(closer)) closer = null;
  }
  return lines;
}

/** Adds a line if it is code, and gives what closes a comment or a long string that it leaves open. */
function addLine(lines: Line[], raw: string): string | null {
  const trimmed = raw.trim();
  if (trimmed === '') return null;
  if (ANY_COMMENT.test(trimmed)) return unclosedComment(trimmed);
  lines.push({ text: trimmed.slice(0, LONGEST_LINE), indent: indentOf(raw) });
  return LONG_QUOTE.test(trimmed) ? unclosedQuote(trimmed) : null;
}

function unclosedComment(text: string): string | null {
  const block = BLOCK_COMMENT.exec(text);
  if (!block) return null;
  const end = block[1] ? '*/' : (block[2] ?? '=end');
  return text.includes(end, block[0].length) ? null : end;
}

function unclosedQuote(text: string): string | null {
  return ['"""', "'''"].find((quote) => text.split(quote).length % 2 === 0) ?? null;
}

function indentOf(raw: string): number {
  const width = raw.length - raw.trimStart().length;
  return raw[0] === '\t' ? width * DEEPEST_BODY : width;
}

/** A declaration whose body is being read. */
interface Scope {
  declaration: Declaration;
  indent: number;
  bodyIndent: number | null;
  /** The indent of the condition that the last line stood under, or was. */
  condition: number | null;
}

/** The declarations in some source text, by its indentation. The first holds what stands before any other. */
export function outlineOf(source: string): Declaration[] {
  const lead: Declaration = { ...NAMELESS, body: [] };
  const root: Scope = { declaration: lead, indent: -1, bodyIndent: DEEPEST_BODY, condition: null };
  const found = [lead];
  const open: Scope[] = [];
  let annotations: string[] = [];
  for (const line of codeLines(source)) {
    if (annotations.length > 0) dropConditional(annotations, line.text);
    const text = takeAnnotations(line.text, annotations);
    if (text === '') continue;
    const declaration = declarationOf(text, annotations);
    const scope = open[open.length - 1] ?? root;
    if (declaration) {
      enter(open, declaration, line.indent, scope.condition);
      found.push(declaration);
      annotations = [];
    } else if (line.indent === 0 && idiom.FILE_SKIP.test(line.text)) lead.skip ??= line.text;
    else addStatement(scope, line);
  }
  if (found.length === 1) lead.skip ??= annotations.find(isSkipMark) ?? null;
  return found;
}

const isSkipMark = (text: string): boolean => idiom.SKIP_MARK.test(text) && !idiom.MARK_CONDITION.test(text);

/** Moves a line's annotations to the list, and gives what follows them. */
function takeAnnotations(line: string, annotations: string[]): string {
  if (!ABOVE_DECLARATION.test(line)) return line;
  const annotation = idiom.LEADING_ANNOTATION.exec(line)?.[0] ?? line;
  annotations.push(annotation.trimEnd());
  return takeAnnotations(line.slice(annotation.length), annotations);
}

/** A marker's condition may stand on the line after its name. */
function dropConditional(annotations: string[], next: string): void {
  const last = annotations[annotations.length - 1] ?? '';
  if (last.endsWith('(') && idiom.MARK_CONDITION.test(last + next)) annotations.pop();
}

function enter(open: Scope[], declaration: Declaration, indent: number, condition: number | null): void {
  if (condition !== null && indent > condition) declaration.skip = null;
  while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
  const parent = open.at(-1)?.declaration;
  if (parent?.isSuite) {
    declaration.suite = parent.name;
    declaration.skip ??= parent.skip;
  }
  open.push({ declaration, indent, bodyIndent: null, condition: null });
}

function addStatement(scope: Scope, { text, indent }: Line): void {
  if (text === '{') return;
  const { declaration } = scope;
  scope.bodyIndent ??= indent;
  if (scope.condition !== null && indent <= scope.condition) scope.condition = null;
  if (scope.condition === null && indent <= scope.bodyIndent && skips(text, declaration)) declaration.skip ??= text;
  if (CONDITION.test(text)) scope.condition ??= indent;
  declaration.body.push(text);
}

function skips(text: string, owner: Declaration): boolean {
  if (owner.name === null && isSkipMark(text)) return true;
  if (idiom.SKIP_STATEMENT.test(text)) return !idiom.TRAILING_CONDITION.test(text.replace(/"[^"]*"|'[^']*'/g, ''));
  const isEarly = owner.isTest && owner.body.length < LONGEST_SETUP;
  return isEarly && idiom.EARLY_RETURN.test(text) && !owner.body.some((line) => idiom.ASSERTION.test(line));
}

function declarationOf(heading: string, annotations: string[]): Declaration | null {
  const isOpened = annotations.length > 0 && idiom.OPENER.test(annotations[annotations.length - 1] ?? '');
  const titled = idiom.TITLED.exec(heading) ?? (isOpened ? idiom.LONE_TITLE.exec(heading) : null);
  const suite = titled ? null : idiom.SUITE.exec(heading);
  const name = (titled ?? suite ?? idiom.FUNCTION.exec(heading))?.slice(1).find(Boolean);
  if (name === undefined) return null;
  const isMarked = annotations.some((text) => idiom.TEST_ANNOTATION.test(text));
  return {
    name,
    isSuite: suite !== null,
    isTest: !suite && (titled !== null || isMarked || /^test/i.test(name)),
    heading,
    skip: annotations.concat(heading).find(isSkipMark) ?? null,
    annotations,
    body: [],
  };
}
