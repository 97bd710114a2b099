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

const MARK = /[#"'()[\]{}\n\\;]/g;
const STRING_PREFIX = /(?<!\w)[rbuft]{1,2}$/i;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

export function parseModule(source: string): Module {
  const text = `${source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')}\n`;
  const module: Module = { statements: [], comments: [], wellFormed: true };
  const open: string[] = [];
  let line = 1;
  let current: Statement = { line, indent: -1, code: '', strings: [] };
  const endStatement = (continues: boolean) => {
    const indent = current.indent < 0 ? current.code.length - current.code.trimStart().length : current.indent;
    const code = current.code.trim();
    if (code) module.statements.push({ ...current, indent, code });
    current = { line, indent: continues ? indent : -1, code: '', strings: [] };
  };

  for (let at = 0; at < text.length; ) {
    MARK.lastIndex = at;
    const { 0: mark = '\n', index = text.length } = MARK.exec(text) ?? {};
    const before = text.slice(at, index);
    const quoted = mark === '"' || mark === "'";
    current.code += quoted ? before.replace(STRING_PREFIX, '') : before;
    at = index + 1;
    if (quoted) {
      const { content, end, closed } = stringAt(text, index, mark);
      current.code += '""';
      current.strings.push(content);
      line += content.split('\n').length - 1;
      module.wellFormed &&= closed;
      at = end;
    } else if (mark === '#') {
      at = text.indexOf('\n', index);
      module.comments.push({ line, text: text.slice(index, at) });
    } else if (mark === '\\') {
      if (text[at++] === '\n') line++;
      current.code += ' ';
    } else if (mark === '\n' || mark === ';') {
      if (mark === '\n') line++;
      if (open.length > 0) current.code += ' ';
      else endStatement(mark === ';');
    } else {
      const closer = CLOSERS[mark];
      if (closer) open.push(closer);
      else if (open.pop() !== mark) module.wellFormed = false;
      current.code += mark;
    }
  }
  endStatement(false);
  module.wellFormed &&= open.length === 0;
  return module;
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
