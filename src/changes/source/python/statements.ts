import { Brackets } from '../brackets.ts';

/** A logical line of Python, or a part of one between semicolons. */
export interface Statement {
  line: number;
  indent: number;
  /** On one line, with `""` for each string and no comment. */
  code: string;
  strings: string[];
}

export interface Module {
  statements: Statement[];
  comments: { line: number; text: string }[];
  /** Every string and bracket is closed. */
  wellFormed: boolean;
}

const MARK = /[#"'()[\]{}\n;]|\\\n/g;
const STRING_PREFIX = /(?<!\w)[rbuft]{1,2}$/i;

export function parseModule(source: string): Module {
  return new Scanner(`${source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')}\n`).scan();
}

class Scanner {
  readonly #text: string;
  readonly #module: Module = { statements: [], comments: [], wellFormed: true };
  readonly #brackets = new Brackets();
  #line = 1;
  /** Its indent is -1 until it is measured. */
  #current: Statement = { line: 1, indent: -1, code: '', strings: [] };

  constructor(text: string) {
    this.#text = text;
  }

  scan(): Module {
    for (let at = 0; at < this.#text.length; ) {
      MARK.lastIndex = at;
      const { 0: mark = '\n', index = this.#text.length } = MARK.exec(this.#text) ?? {};
      const before = this.#text.slice(at, index);
      const quoted = mark === '"' || mark === "'";
      this.#current.code += quoted ? before.replace(STRING_PREFIX, '') : before;
      at = quoted ? this.#string(mark, index) : this.#mark(mark, index);
    }
    this.#endStatement(false);
    this.#module.wellFormed &&= this.#brackets.areBalanced;
    return this.#module;
  }

  #string(mark: string, index: number): number {
    const { content, end, closed } = stringAt(this.#text, index, mark);
    this.#current.code += '""';
    this.#current.strings.push(content);
    this.#line += content.split('\n').length - 1;
    this.#module.wellFormed &&= closed;
    return end;
  }

  #mark(mark: string, index: number): number {
    if (mark === '#') {
      const end = this.#text.indexOf('\n', index);
      this.#module.comments.push({ line: this.#line, text: this.#text.slice(index, end) });
      return end;
    }
    if (mark.endsWith('\n')) this.#line++;
    if ('()[]{}'.includes(mark)) {
      this.#brackets.note(mark);
      this.#current.code += mark;
    } else if (mark === '\\\n' || this.#brackets.areOpen) this.#current.code += ' ';
    else this.#endStatement(mark === ';');
    return index + mark.length;
  }

  #endStatement(lineGoesOn: boolean): void {
    const { line, code, strings, indent: known } = this.#current;
    const indent = known < 0 ? code.length - code.trimStart().length : known;
    if (code.trim()) this.#module.statements.push({ line, indent, code: code.trim(), strings });
    this.#current = { line: this.#line, indent: lineGoesOn ? indent : -1, code: '', strings: [] };
  }
}

function stringAt(text: string, start: number, mark: string): { content: string; end: number; closed: boolean } {
  const quote = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
  const from = start + quote.length;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '\n' && quote === mark) return { content: text.slice(from, at), end: at, closed: false };
    else if (character === mark && text.startsWith(quote, at)) {
      return { content: text.slice(from, at), end: at + quote.length, closed: true };
    }
  }
  return { content: text.slice(from), end: text.length, closed: false };
}
