import { Brackets } from '../brackets.ts';

/** A declaration at the top level of a Go file, its package clause included. */
export interface Declaration {
  line: number;
  /** With `""` for each string and no comment. */
  code: string;
  strings: string[];
  /** Those in it, and those between it and the declaration before. */
  comments: string[];
  /** Where its last outermost brace opens in `code`; -1 if it has none. */
  brace: number;
}

export interface GoFile {
  declarations: Declaration[];
  /** Those after the last declaration. */
  comments: string[];
  /** It has a package clause, and every string, comment and bracket is closed. */
  wellFormed: boolean;
}

const MARK = /\/[/*]|["'`()[\]{}\n]/g;

export function parseFile(source: string): GoFile {
  return new Scanner(`${source}\n`).scan();
}

class Scanner {
  readonly #text: string;
  readonly #declarations: Declaration[] = [];
  readonly #brackets = new Brackets();
  #line = 1;
  #current = emptyDeclaration();

  constructor(text: string) {
    this.#text = text;
  }

  scan(): GoFile {
    let at = 0;
    while (at >= 0 && at < this.#text.length) at = this.#step(at);
    const hasClause = /^package\s/.test(this.#declarations[0]?.code ?? '');
    const wellFormed = at >= 0 && this.#brackets.areBalanced && hasClause;
    return { declarations: this.#declarations, comments: this.#current.comments, wellFormed };
  }

  /** Reads up to the next mark and past it. Gives where to go on, or -1 if something is never closed. */
  #step(at: number): number {
    MARK.lastIndex = at;
    const { 0: mark = '\n', index = this.#text.length } = MARK.exec(this.#text) ?? {};
    const before = this.#text.slice(at, index);
    if (this.#current.code === '') Object.assign(this.#current, { line: this.#line, code: before.trimStart() });
    else this.#current.code += before;
    if (mark === '\n') this.#endLine();
    else if ('()[]{}'.includes(mark)) this.#bracket(mark);
    else return this.#enclosed(mark, index + mark.length);
    return index + 1;
  }

  #endLine(): void {
    this.#line++;
    if (this.#brackets.areOpen) this.#current.code += '\n';
    else if (this.#current.code !== '') {
      this.#declarations.push(this.#current);
      this.#current = emptyDeclaration();
    }
  }

  #bracket(mark: string): void {
    if (mark === '{' && !this.#brackets.areOpen) this.#current.brace = this.#current.code.length;
    this.#brackets.note(mark);
    this.#current.code += mark;
  }

  #enclosed(mark: string, from: number): number {
    const end = endOf(mark, this.#text, from);
    if (end < 0) return end;
    const content = this.#text.slice(from, end);
    this.#line += content.split('\n').length - 1;
    if (mark.startsWith('/')) this.#current.comments.push(content);
    else {
      this.#current.strings.push(content);
      this.#current.code += '""';
    }
    return mark === '//' ? end : end + mark.length;
  }
}

function emptyDeclaration(): Declaration {
  return { line: 0, code: '', strings: [], comments: [], brace: -1 };
}

/** Where the comment or string that `mark` opened is closed; -1 if it never is. */
function endOf(mark: string, text: string, from: number): number {
  if (mark === '//') return text.indexOf('\n', from);
  if (mark === '/*') return text.indexOf('*/', from);
  if (mark === '`') return text.indexOf(mark, from);
  for (let at = from; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === mark) return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

export function packageOf({ declarations: [clause] }: GoFile): string {
  return /^package\s+(\w+)/.exec(clause?.code ?? '')?.[1] ?? '';
}

export function isImport({ code }: Declaration): boolean {
  return /^import\b/.test(code);
}
