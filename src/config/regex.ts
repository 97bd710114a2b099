import { RE2JS } from 're2js';
import type { Regex } from '../input/pattern.ts';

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
    return { test: (text) => compiled.test(text), spans: (text) => spansOf(compiled, text) };
  } catch (error) {
    const rewrite = REWRITES.find(([sign]) => sign.test(source))?.[1];
    const cause = (error as Error).message.replace('error parsing regexp: ', '');
    return {
      problem:
        rewrite ?? `This is not a valid regular expression (${cause}). Put a backslash before a literal ( [ * + or ?.`,
    };
  }
}

function spansOf(regex: RE2JS, text: string): ReturnType<Regex['spans']> {
  const spans = [];
  const matcher = regex.matcher(text);
  while (matcher.find()) spans.push({ start: matcher.start(), end: matcher.end() });
  return spans;
}
