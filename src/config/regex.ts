import { RE2JS } from 're2js';
import type { Needs, Regex } from '../input/pattern.ts';

type Span = ReturnType<Regex['spans']>[number];

/** What the engine has worked out that each match must hold. Its types are 1: a text, 2: all of `subs`, 3: any of them. */
interface Prefilter {
  type: number;
  str: string;
  subs: Prefilter[];
}

const WHOLE_SEARCHES = 8;
const FIRST_WINDOW = 128;

const REWRITES: [RegExp, string][] = [
  [/\(\?<?!/, 'Negative lookaround cannot run in linear time. Take it out, and put what it excludes in "unless".'],
  [/\(\?<?=/, 'Lookaround cannot run in linear time. Match that text itself: write "a(?=b)" as "ab".'],
  [/\\[1-9]|\\k</, 'A backreference cannot run in linear time. Write out the alternatives that it stands for.'],
  [/^\*|\*\*/, 'This is a regular expression, not a glob. Write ".*" for any text.'],
];

/** Compiles a user's regular expression so that it runs in linear time, or says how to rewrite it. */
export function compileRegex(source: string, { ignoreCase = false } = {}): Regex | { problem: string } {
  try {
    const compiled = RE2JS.compile(source, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    return {
      test: (text) => compiled.test(text),
      spans: (text) => spansOf(compiled, text),
      source,
      recipe: () => ({ regex: source, ignoreCase, needs: needsOf(compiled.re2().prefilter) }),
    };
  } catch (error) {
    const rewrite = REWRITES.find(([sign]) => sign.test(source))?.[1];
    const cause = (error as Error).message.replace('error parsing regexp: ', '');
    const fix = cause.includes('repeat count')
      ? 'Counts must rise, and reach 1000 at most, nested ones multiplied. Write "+" for more.'
      : 'Put a backslash before a literal ( [ * + or ?.';
    return { problem: rewrite ?? `This is not a valid regular expression (${cause}). ${fix}` };
  }
}

function needsOf(filter: Prefilter | null): Needs {
  if (filter?.type === 1) return filter.str;
  if (filter?.type === 3) return { any: filter.subs.map(needsOf) };
  return { all: filter?.type === 2 ? filter.subs.map(needsOf) : [] };
}

/** One search is linear, but may read to the end of the text before it settles on a short match, as `a.*b|a` does. */
function spansOf(regex: RE2JS, text: string): Span[] {
  const spans: Span[] = [];
  for (let from = 0; from <= text.length; ) {
    const span = nextSpan(regex, text, from, spans.length < WHOLE_SEARCHES ? text.length : FIRST_WINDOW);
    if (!span) break;
    spans.push(span);
    from = Math.max(span.end, span.start + 1);
  }
  return spans;
}

/** The window doubles until a match ends inside it, so a search costs in proportion to the ground that it gains. */
function nextSpan(regex: RE2JS, text: string, from: number, firstWindow: number): Span | null {
  // `^` and `\b` need the character before.
  const offset = Math.max(0, from - 1);
  for (let window = firstWindow; ; window *= 2) {
    const limit = from + window;
    const matcher = regex.matcher(text.slice(offset, limit));
    const span = matcher.find(from - offset) ? { start: offset + matcher.start(), end: offset + matcher.end() } : null;
    if (limit >= text.length || (span && span.end < limit)) return span;
  }
}
