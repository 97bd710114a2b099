import { UNPRINTABLE } from '../log-text.ts';

/** Only this file can make one, so all that is not written in a template has been escaped. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Markup };

/** `false`, `null` and `undefined` stand for nothing. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Of HTML, and of the workflow commands `##[` and `::`, since the page may be printed to a job's log. */
const SYNTAX = /[&<>"'[]|:(?=\p{DI}*:)/gu;
const INDENT = /\n\s+/g;

/** A template of HTML or SVG, whose values are escaped. In a tag, a value must stand between quotes. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(linked(template.map((part, index) => part.replace(INDENT, '\n') + sourceOf(values[index]))));
}

/** An element whose content the browser does not unescape: the page's own styles or script. */
export function rawElement(tag: 'style' | 'script', code: string): Markup {
  return new Markup(`<${tag}>${code}</${tag}>`);
}

/** Data for the page's script. With no `<` in it, nothing can end the element, and with no `#` it is no command. */
export function dataElement(data: object): Markup {
  const json = JSON.stringify(data, (_, value) => (typeof value === 'string' ? printable(value) : value));
  const inert = json.replace(/[<#]/g, (sign) => (sign === '<' ? '\\u003c' : '\\u0023'));
  return new Markup(`<script type="application/json">${inert}</script>`);
}

/** What stands between backticks becomes code. */
export function prose(sentence: string): Markup {
  const pieces = sentence.split(/`([^`]+)`/);
  return html`${pieces.map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : piece))}`;
}

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return linked(content.map(sourceOf));
  return printable(String(content)).replace(SYNTAX, (character) => `&#${character.charCodeAt(0)};`);
}

/** `join` would copy a long session's megabytes at each level of the page, where `+` only links them. */
function linked(pieces: string[]): string {
  return pieces.reduce((text, piece) => text + piece, '');
}

function printable(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '\ufffd');
}
