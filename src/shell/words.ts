import { type Context, inSubstitution } from './context.ts';
import type { HereDoc, ParsedScript, SyntaxNode, Word, WordPart } from './syntax.ts';
import { forEachChild } from './syntax.ts';
import { parameterValue, substitutionValue, variableValue } from './variables.ts';

const MAX_BRACE_WORDS = 64;
const BARE = /^[^'"\\$`{(]*$/;
const PLAINLY_QUOTED = /^(?:'[^']*'|"[^"\\$`]*")$/;

/** Most words have nothing to expand, and asking for a word's parts makes the parser read it again. */
function literalOf({ text }: Word): string | null {
  if (BARE.test(text)) return text;
  return PLAINLY_QUOTED.test(text) ? text.slice(1, -1) : null;
}

/** Expands the words of one command, reading the commands of any substitution on the way. */
export class Expander {
  /** Something was kept as it was written, for want of its value. */
  unresolved = false;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Adds the arguments that a word becomes. */
  addFields(word: Word, fields: string[]): void {
    const literal = literalOf(word);
    if (literal !== null) fields.push(word.text[0] === '~' ? this.#atHome(literal) : literal);
    else for (const field of this.fields(word)) fields.push(field);
  }

  /** `~` stays as it is, unless the line has given `HOME` a value of its own, as a trial in a sandbox does. */
  #atHome(path: string): string {
    const home = this.#context.scope.variables.get('HOME');
    if (typeof home !== 'string' || (path.length > 1 && path[1] !== '/')) return path;
    this.unresolved ||= home.includes('$');
    return this.#spend(home + path.slice(1), path);
  }

  /** The arguments that a word becomes. */
  fields(word: Word): string[] {
    const { parts } = word;
    if (!parts) return [word.value];
    const [first] = parts;
    if (parts.length === 1 && first && first.type !== 'BraceExpansion') return this.#fieldsOfPart(first);
    let words = [''];
    for (const part of parts) {
      const choices =
        part.type === 'BraceExpansion' ? braceChoices(this.#part(part), words.length) : [this.#part(part)];
      words = words.flatMap((start) => choices.map((choice) => start + choice));
    }
    return words.length > 1 ? words.map((each) => this.#spend(each, '')) : words;
  }

  /** A word where the shell does not split: an assignment, a redirect. */
  text(word: Word): string {
    if (word.text[0] === '~' && !word.parts) return this.#atHome(word.value);
    return literalOf(word) ?? (word.parts ? this.#join(word.parts) : word.value);
  }

  heredoc({ body, operator }: HereDoc): string {
    const text = body.parts ? this.#join(body.parts) : body.text;
    return operator === '<<-' ? text.replace(/^\t+/gm, '') : text;
  }

  /** Reads the substitutions in a construct whose own value does not matter. */
  substitutionsIn(node: SyntaxNode): void {
    const pending = [node];
    for (const next of pending) {
      if (next.type === 'Script') this.#run(next);
      else forEachChild(next, (child) => pending.push(child));
    }
  }

  #fieldsOfPart(part: WordPart): string[] {
    const quoted = part.type === 'DoubleQuoted' && part.parts.length === 1 ? part.parts[0] : undefined;
    const inner = quoted ?? part;
    const value = this.#value(inner);
    if (Array.isArray(value)) return value.map((each) => this.#spend(each, ''));
    const text = this.#settle(inner, value);
    const splits = !quoted && value !== undefined && inner.type.endsWith('Expansion') && !text.includes('$(');
    return splits ? text.split(/\s+/).filter(Boolean) : [text];
  }

  #join(parts: readonly WordPart[]): string {
    let text = '';
    for (const part of parts) text += this.#part(part);
    return text;
  }

  #part(part: WordPart): string {
    const value = this.#value(part);
    return this.#settle(part, Array.isArray(value) ? value.join(' ') : value);
  }

  #settle(part: WordPart, value: string | undefined): string {
    if (value === undefined) this.unresolved = true;
    if (value === undefined || !part.type.endsWith('Expansion')) return value ?? part.text;
    if (value.includes('$')) this.unresolved = true;
    return this.#spend(value, part.text);
  }

  #spend(value: string, otherwise: string): string {
    const { reading } = this.#context;
    reading.characters -= value.length + 1;
    if (reading.characters >= 0) return value;
    reading.pastLimit = true;
    return otherwise;
  }

  #value(part: WordPart): string | string[] | undefined {
    switch (part.type) {
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.#join(part.parts);
      case 'SimpleExpansion':
        return variableValue(part.text.slice(1), this.#context);
      case 'ParameterExpansion': {
        const operand = part.operation && 'operand' in part.operation ? part.operation.operand : undefined;
        return parameterValue(part, this.#context, operand ? this.text(operand) : '');
      }
      case 'CommandExpansion':
        return this.#substitute(part.script);
      case 'ProcessSubstitution':
      case 'ArithmeticExpansion':
        this.substitutionsIn(part);
        return undefined;
      case 'BraceExpansion':
      case 'ExtendedGlob':
        return part.text;
      default:
        return part.value;
    }
  }

  #substitute(script: ParsedScript | undefined): string | undefined {
    const { commands } = this.#context.reading;
    const start = commands.length;
    if (script) this.#run(script);
    const printing = commands.slice(start).filter(({ program }) => program !== 'cd');
    return printing.length === 1 && printing[0] ? substitutionValue(printing[0], this.#context) : undefined;
  }

  #run(script: ParsedScript): void {
    this.#context.reading.walk(script, inSubstitution(this.#context));
  }
}

/** A flat list such as `{a,b}`. Ranges and nested braces stay as they are written. */
function braceChoices(text: string, wordsSoFar: number): string[] {
  const choices = text.slice(1, -1).split(',');
  const flat = choices.length > 1 && !text.includes('{', 1);
  return flat && choices.length * wordsSoFar <= MAX_BRACE_WORDS ? choices : [text];
}
