import * as idiom from './idioms.ts';

/** A test or suite as a file, or a piece of one, shows it. */
export interface Declaration {
  /** Null for the lines before the first declaration. */
  name: string | null;
  isSuite: boolean;
  /** A function that no runner would collect is not one. */
  isTest: boolean;
  heading: string;
  /** The line that skips it whatever happens at run time. */
  skip: string | null;
  /** Without comments. */
  body: string[];
}

interface Line {
  text: string;
  indent: number;
}

const LONGEST_LINE = 300;
const COMMENT = /^(?:\/\/(?!go:build| \+build)|#(?!\[))/;
const BRACELESS_CONDITION = /^(?:if ?\(.*\)|else)$/;
const BLOCK_COMMENT = /^(?:(\/\*)|("""|''')|=begin)/;
/** Where a piece shows no declaration, a statement any deeper than this may stand under a condition. */
const DEEPEST_BODY = 8;

/** The lines that run: no blanks, and no comments. */
export function codeLines(source: string): Line[] {
  const lines: Line[] = [];
  let closer: string | null = null;
  for (const raw of source.split('\n')) {
    const text = raw.trim().slice(0, LONGEST_LINE);
    if (closer !== null) {
      if (raw.includes(closer)) closer = null;
      continue;
    }
    const block = BLOCK_COMMENT.exec(text);
    if (block) {
      const end = block[1] ? '*/' : (block[2] ?? '=end');
      if (!raw.trim().includes(end, block[0].length)) closer = end;
    } else if (text !== '' && !COMMENT.test(text)) {
      lines.push({ text, indent: indentOf(raw) });
      closer = unclosedQuote(text);
    }
  }
  return lines;
}

function unclosedQuote(text: string): string | null {
  return ['"""', "'''"].find((quote) => text.includes(quote) && text.split(quote).length % 2 === 0) ?? null;
}

function indentOf(raw: string): number {
  const width = raw.length - raw.trimStart().length;
  return raw[0] === '\t' ? width * DEEPEST_BODY : width;
}

/** The declarations in some source text, by its indentation. The first holds what stands before any other. */
export function outlineOf(source: string): Declaration[] {
  const lead: Declaration = { name: null, isSuite: false, isTest: false, heading: '', skip: null, body: [] };
  const found = [lead];
  const open: { declaration: Declaration; indent: number; bodyIndent: number | null }[] = [];
  let annotations: string[] = [];
  let previous = '';
  for (const { text, indent } of codeLines(source)) {
    const declaration = declarationOf(text, annotations);
    if (declaration || idiom.ANNOTATION.test(text)) {
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    }
    const parent = open.at(-1);
    if (declaration) {
      if (parent?.declaration.isSuite) declaration.skip ??= parent.declaration.skip;
      found.push(declaration);
      open.push({ declaration, indent, bodyIndent: null });
      annotations = [];
    } else if (idiom.ANNOTATION.test(text)) annotations.push(text);
    else {
      const owner = parent?.declaration ?? lead;
      if (parent) parent.bodyIndent ??= indent;
      const isDirect = indent <= (parent?.bodyIndent ?? DEEPEST_BODY) && !BRACELESS_CONDITION.test(previous);
      if (indent === 0 && idiom.FILE_SKIP.test(text)) lead.skip ??= text;
      else if (isDirect && skips(text, owner, !parent)) owner.skip ??= text;
      owner.body.push(text);
    }
    previous = text;
  }
  if (found.length === 1) lead.skip ??= annotations.find((text) => idiom.SKIP_MARK.test(text)) ?? null;
  return found;
}

function skips(text: string, owner: Declaration, isLoose: boolean): boolean {
  if (isLoose && idiom.SKIP_MARK.test(text)) return true;
  if (idiom.SKIP_STATEMENT.test(text)) return !idiom.TRAILING_CONDITION.test(text.replace(/"[^"]*"|'[^']*'/g, ''));
  return owner.isTest && idiom.EARLY_RETURN.test(text) && !owner.body.some((line) => idiom.ASSERTION.test(line));
}

function declarationOf(heading: string, annotations: string[]): Declaration | null {
  const titled = idiom.TITLED.exec(heading);
  const suite = titled ? null : idiom.SUITE.exec(heading);
  const name = (titled ?? suite ?? idiom.FUNCTION.exec(heading))?.slice(1).find(Boolean);
  if (name === undefined) return null;
  const isMarked = annotations.some((text) => idiom.TEST_ANNOTATION.test(text));
  return {
    name,
    isSuite: suite !== null,
    isTest: !suite && (titled !== null || isMarked || /^test/i.test(name)),
    heading,
    skip: annotations.concat(heading).find((text) => idiom.SKIP_MARK.test(text)) ?? null,
    body: [],
  };
}
