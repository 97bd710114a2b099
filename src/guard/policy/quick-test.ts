// Starting the linear-time engine takes a third of the time that a hook may use. Most patterns and commands are so
// simple that JavaScript's own engine means the same by them, and has little to backtrack over.
import type { Recipe } from '../../input/pattern.ts';

const LITERAL = String.raw`[\w /:=@,'"~%&;<>!#-]|\\[$()*+./?[\\\]^{|}-]`;
const CLASS = String.raw`\.|\\[dDsSwW]|\[\^?[\w ./-]+\]`;
const BOUNDARY = String.raw`[$^]|\\b`;
/** A group may be optional, but is never repeated. */
const GROUPING = String.raw`\((?:\?:)?|\)\??|\|`;
const SIMPLE = new RegExp(`^(?:(?:${LITERAL}|${CLASS})[*+?]?|${BOUNDARY}|${GROUPING}){1,200}$`);
const SHORT_AND_PLAIN = /^[ -~]{0,200}$/;

/** The work grows with the text's length to the power of the repeats, and doubles at most with each choice. */
const MOST_REPEATS = 2;
const MOST_CHOICES = 6;

/** Null where only the pattern itself can tell. */
export function quickTest(recipe: Recipe, text: string): boolean | null {
  if (!('regex' in recipe) || !SHORT_AND_PLAIN.test(text)) return null;
  const source = recipe.regex.replace(/^\(\?i\)/, '');
  const count = (signs: RegExp) => source.split(signs).length - 1;
  if (!SIMPLE.test(source) || count(/[*+]/) > MOST_REPEATS || count(/[?|]/) > MOST_CHOICES) return null;
  return new RegExp(source, recipe.ignoreCase || source !== recipe.regex ? 'i' : '').test(text);
}
