// Where a PowerShell word ends, and what it stands for.

export interface Word {
  type: 'word';
  /** Without quotes and escapes. A `$` that is only a character is `LITERAL_DOLLAR`, until the word is expanded. */
  text: string;
  quoted: boolean;
}

const LITERAL_DOLLAR = '\uE000';
const HERE_STRING = /@(['"])[ \t]*\n/y;
const BARE = /\$\{[^}\s]{0,200}\}|\$|[^\s'"`|;&(){}>$]+/y;
const IN_DOUBLE_QUOTES = /`[\s\S]|\$\(|[()"]/g;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', $: LITERAL_DOLLAR };
const VARIABLE = /\$(?:\(\$([\w:]+)\)|\{([\w:]+)\}|((?:env:)?\w+))/gi;
/** The names that the facts know these by. */
const WELL_KNOWN = new Map([
  ['home', '~'],
  ['env:home', '~'],
  ['env:userprofile', '~'],
  ['env:temp', '/tmp'],
  ['env:tmp', '/tmp'],
  ['null', '/dev/null'],
]);

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** A word may be several parts with no space between them, as in `--message="a b"`. */
export function readWord(line: string, start: number): { word: Word; end: number } {
  const quoted = /^(?:['"]|@['"])/.test(line.slice(start, start + 2));
  let text = '';
  let end = start;
  for (let part = partAt(line, end); part; part = partAt(line, end)) {
    text += part.text;
    end = part.end;
  }
  return { word: { type: 'word', text, quoted }, end };
}

function partAt(line: string, at: number): { text: string; end: number } | undefined {
  const here = matchAt(HERE_STRING, line, at);
  if (here) {
    const close = endOf(line, `\n${here[1]}@`, at + here[0].length - 1);
    const body = line.slice(at + here[0].length, close);
    return { text: here[1] === "'" ? literal(body) : unescaped(body), end: close + 3 };
  }
  const first = line[at];
  if (first === "'" || first === '"') {
    const close = first === "'" ? endOf(line, "'", at + 1) : closingQuote(line, at + 1);
    const body = line.slice(at + 1, close);
    // A doubled quote stands for itself, and opens the next part.
    const doubled = line[close + 1] === first ? first : '';
    return { text: (first === "'" ? literal(body) : unescaped(body)) + doubled, end: close + 1 };
  }
  if (first === '`') return line[at + 1] === '\n' ? undefined : { text: literal(line.charAt(at + 1)), end: at + 2 };
  const bare = matchAt(BARE, line, at)?.[0];
  return bare ? { text: bare, end: at + bare.length } : undefined;
}

function endOf(line: string, closing: string, from: number): number {
  const at = line.indexOf(closing, from);
  return at < 0 ? line.length : at;
}

/** Quotes inside `$(…)` do not end the string. */
function closingQuote(line: string, from: number): number {
  let depth = 0;
  for (let found = matchAt(IN_DOUBLE_QUOTES, line, from); found; found = IN_DOUBLE_QUOTES.exec(line)) {
    const [mark] = found;
    if (mark === '"' && depth === 0) return found.index;
    if (mark === '$(' || (mark === '(' && depth > 0)) depth++;
    else if (mark === ')' && depth > 0) depth--;
  }
  return line.length;
}

function literal(text: string): string {
  return text.replaceAll('$', LITERAL_DOLLAR);
}

function unescaped(text: string): string {
  return text.replace(/`([\s\S])/g, (_, character: string) => ESCAPES[character] ?? character);
}

/** `variables` is by name in lower case. One that is not known keeps its `$`. */
export function expand({ text }: Word, variables: ReadonlyMap<string, string>): { text: string; unresolved: boolean } {
  const fill = (whole: string, ...names: (string | undefined)[]) => {
    const name = names[0] ?? names[1] ?? names[2] ?? whole;
    const value = variables.get(name.toLowerCase()) ?? WELL_KNOWN.get(name.toLowerCase());
    return value ?? `$${name.replace(/^env:/i, '')}`;
  };
  const filled = text.replace(VARIABLE, fill);
  return { text: filled.replaceAll(LITERAL_DOLLAR, '$'), unresolved: filled.includes('$') };
}
