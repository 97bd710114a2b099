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
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

export function parseFile(source: string): GoFile {
  const text = `${source}\n`;
  const declarations: Declaration[] = [];
  const open: string[] = [];
  let wellFormed = true;
  let line = 1;
  let current: Declaration = { line, code: '', strings: [], comments: [], brace: -1 };
  for (let at = 0; at < text.length; ) {
    MARK.lastIndex = at;
    const { 0: mark = '\n', index = text.length } = MARK.exec(text) ?? {};
    if (current.code === '') current.line = line;
    current.code += current.code === '' ? text.slice(at, index).trimStart() : text.slice(at, index);
    at = index + mark.length;
    if (mark === '\n') {
      line++;
      if (open.length > 0) current.code += mark;
      else if (current.code !== '') {
        declarations.push(current);
        current = { line, code: '', strings: [], comments: [], brace: -1 };
      }
    } else if ('()[]{}'.includes(mark)) {
      if (mark === '{' && open.length === 0) current.brace = current.code.length;
      const closer = CLOSERS[mark];
      if (closer) open.push(closer);
      else if (open.pop() !== mark) wellFormed = false;
      current.code += mark;
    } else {
      const end = endOf(mark, text, at);
      if (end < 0) return { declarations, comments: [], wellFormed: false };
      const content = text.slice(at, end);
      line += content.split('\n').length - 1;
      at = mark === '//' ? end : end + mark.length;
      if (mark.startsWith('/')) current.comments.push(content);
      else {
        current.strings.push(content);
        current.code += '""';
      }
    }
  }
  wellFormed &&= open.length === 0 && /^package\s/.test(declarations[0]?.code ?? '');
  return { declarations, comments: current.comments, wellFormed };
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
