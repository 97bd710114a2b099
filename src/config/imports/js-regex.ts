// JavaScript's regular expressions, run in linear time.
import { RE2JS } from 're2js';
import type { Pattern, Regex } from '../../input/pattern.ts';
import { compileRegex } from '../regex.ts';

type Compiled<Kind> = Kind | { problem: string };

/** A class that is never closed takes the rest, which is then not searched again. */
const TOKEN = /\\[\s\S]|\[(?:\\[\s\S]|[^\]\\])*\]?|[\s\S]/g;
const LOOKAHEAD = /^\(\?[!=]/;
const WIDE_TOKEN = /^\.$|\\[SW]\]?$|^\[\^/;
/** Each place costs a pass over the text. A text with more of them counts as a match, so padding hides nothing. */
const MAX_PLACES = 64;
const UNTRANSLATABLE =
  'This look-ahead cannot run in linear time. Move it out of any group and before any ".*", as in "^(?!.*staging)deploy", or write the rule as a policy entry with "unless".';

export function compileJsRegex(source: string, flags: string): Compiled<Regex> {
  const modes = [...'ims'].filter((mode) => flags.includes(mode)).join('');
  const translated = RE2JS.translateRegExp(source.replace(TOKEN, (token) => (token === '[^]' ? '[\\s\\S]' : token)));
  const compiled = compileRegex(modes ? `(?${modes})${translated}` : translated);
  return 'problem' in compiled && /\(\?[!=]/.test(source) ? { problem: UNTRANSLATABLE } : compiled;
}

/** Also takes look-aheads that stand outside any group: each becomes a test of its own on the text that follows. */
export function compileJsPattern(source: string, flags: string): Compiled<Pattern> {
  const alternatives = alternativesOf(source);
  if (!alternatives.flat().some((part) => LOOKAHEAD.test(part))) return compileJsRegex(source, flags);
  const patterns: Pattern[] = [];
  for (const parts of alternatives) {
    const compiled = compileSequence(parts, flags);
    if ('problem' in compiled) return compiled;
    patterns.push(compiled);
  }
  return { ...anyOf(patterns), source: `/${source}/${flags}` };
}

export function anyOf(patterns: Pattern[]): Pattern {
  const source = patterns.map((pattern) => pattern.source).join('|');
  return { test: (text) => patterns.some((pattern) => pattern.test(text)), source };
}

/** The top-level alternatives, each as its characters, classes and whole groups. */
export function alternativesOf(source: string): string[][] {
  let parts: string[] = [];
  const alternatives = [parts];
  let depth = 0;
  for (const token of source.match(TOKEN) ?? []) {
    if (depth > 0) parts[parts.length - 1] += token;
    else if (token !== '|') parts.push(token);
    else {
      parts = [];
      alternatives.push(parts);
    }
    if (token === '(') depth++;
    else if (token === ')') depth--;
  }
  return alternatives;
}

function compileSequence(parts: string[], flags: string): Compiled<Pattern> {
  const at = parts.findIndex((part) => LOOKAHEAD.test(part));
  const look = parts[at];
  if (look === undefined) return compileJsRegex(parts.join(''), flags);
  // A leading "(?!.*x)" is meant for the whole text.
  if (at === 0 && look.startsWith('.*', 3)) return compileSequence(fromStart(parts), flags);
  const before = parts.slice(0, at).join('');
  if (at === 0 || hasWildcard(before) || !look.endsWith(')')) return { problem: UNTRANSLATABLE };
  const head = compileJsRegex(before, flags);
  const ahead = compileJsRegex(`^(?:${look.slice(3, -1)})`, flags);
  const tail = compileSequence(['^', ...parts.slice(at + 1)], flags);
  if ('problem' in head) return head;
  if ('problem' in ahead) return ahead;
  if ('problem' in tail) return tail;
  const fits = (rest: string) => ahead.test(rest) === look.startsWith('(?=') && tail.test(rest);
  return {
    test(text) {
      const places = head.spans(text);
      return places.length > MAX_PLACES || places.some(({ end }) => fits(text.slice(end)));
    },
  };
}

function hasWildcard(source: string): boolean {
  const tokens = source.match(TOKEN) ?? [];
  return tokens.some((token, at) => /^[*+]$/.test(token) && WIDE_TOKEN.test(tokens[at - 1] ?? ''));
}

function fromStart(parts: string[]): string[] {
  const body = parts.findIndex((part) => !LOOKAHEAD.test(part));
  return body < 0 ? ['^', ...parts] : ['^', ...parts.slice(0, body), '.*', ...parts.slice(body)];
}
