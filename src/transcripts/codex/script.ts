// In code mode the model calls tools from a script, as in `await tools.exec_command({ cmd: 'npm test' })`.
import { type Token, tokensOf } from './script-tokens.ts';

export interface ToolUse {
  /** Empty where the script picks the tool as it runs. */
  tool: string;
  /** Undefined unless the argument is written out in full. */
  input: unknown;
  /** Nothing before it in the script could skip it, repeat it or swallow its failure. */
  certain: boolean;
}

/** After one of these, the script's text no longer shows what runs. */
const BRANCHING = new Set(
  'if for while do switch try function class return throw exit allSettled any race => && || ?'.split(' '),
);
const KEYWORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const NUMBER = /^\d[\d_]*$/;
const MAX_DEPTH = 8;

export function toolUsesOf(source: string): ToolUse[] {
  return new Script(tokensOf(source)).toolUses();
}

class Script {
  readonly #tokens: Token[];
  /** Names that stand for a string, which cannot change afterwards as an object can. */
  readonly #constants = new Map<string, string | undefined>();
  #at = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  toolUses(): ToolUse[] {
    const uses: ToolUse[] = [];
    let certain = true;
    for (let token = this.#next(); token; token = this.#next()) {
      const { kind, text } = token;
      if (kind === 'opaque' && text.includes('tools.')) uses.push({ tool: '', input: undefined, certain: false });
      if (kind !== 'word' && kind !== 'mark') continue;
      if (BRANCHING.has(text)) {
        certain = false;
        // An inner scope may give a name another meaning.
        this.#constants.clear();
      } else if (text === 'const') this.#readConstant();
      else if (text === 'tools' && this.#tokens[this.#at - 2]?.text !== '.') uses.push({ ...this.#readUse(), certain });
    }
    return uses;
  }

  #readConstant(): void {
    const [name, equals, value, after] = this.#tokens.slice(this.#at, this.#at + 4);
    const isWhole = after?.kind !== 'mark' || after.text === ';';
    const text = equals?.text === '=' && value?.kind === 'string' && isWhole ? value.text : undefined;
    if (name) this.#constants.set(name.text, this.#constants.has(name.text) ? undefined : text);
  }

  #readUse(): Omit<ToolUse, 'certain'> {
    const tool = this.#take('.') ? (this.#next()?.text ?? '') : '';
    if (!this.#take('(')) return { tool, input: undefined };
    if (this.#take(')')) return { tool, input: {} };
    const start = this.#at;
    const input = this.#value(0);
    this.#take(',');
    if (input !== undefined && this.#take(')')) return { tool, input };
    this.#at = start;
    return { tool, input: undefined };
  }

  /** Undefined for anything but a literal. */
  #value(depth: number): unknown {
    if (depth > MAX_DEPTH) return undefined;
    if (this.#take('[')) return this.#items(']', () => this.#value(depth + 1));
    if (this.#take('{')) {
      const entries = this.#items('}', () => this.#entry(depth + 1));
      return entries && Object.fromEntries(entries);
    }
    const token = this.#next();
    if (token?.kind !== 'word') return token?.kind === 'string' ? token.text : undefined;
    if (NUMBER.test(token.text)) return Number(token.text.replaceAll('_', ''));
    return KEYWORDS.has(token.text) ? KEYWORDS.get(token.text) : this.#constants.get(token.text);
  }

  #entry(depth: number): [string, unknown] | undefined {
    const key = this.#next();
    if (key?.kind !== 'word' && key?.kind !== 'string') return undefined;
    const value = this.#take(':') ? this.#value(depth) : this.#constants.get(key.text);
    return value === undefined ? undefined : [key.text, value];
  }

  #items<T>(closer: string, read: () => T | undefined): T[] | undefined {
    const items: T[] = [];
    while (!this.#take(closer)) {
      const item = read();
      if (item === undefined) return undefined;
      items.push(item);
      if (!this.#take(',')) return this.#take(closer) ? items : undefined;
    }
    return items;
  }

  #next(): Token | undefined {
    return this.#tokens[this.#at++];
  }

  #take(mark: string): boolean {
    const token = this.#tokens[this.#at];
    const found = token?.kind === 'mark' && token.text === mark;
    if (found) this.#at++;
    return found;
  }
}
