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

const WHOLE_FOLDER = /^(?:\w[\w-]*\/)+\*\*$/;
const PLAIN_PATH = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;

/** Some milliseconds at the very worst. */
const MOST_STEPS = 5_000_000;

/** Null where only the pattern itself can tell. */
export function quickTest(recipe: Recipe, text: string): boolean | null {
  if (!SHORT_AND_PLAIN.test(text)) return null;
  if ('globs' in recipe) return isInNamedFolder(recipe.globs, text) || null;
  const source = recipe.regex.replace(/^\(\?i\)/, '');
  if (!SIMPLE.test(source) || worstSteps(source, text) > MOST_STEPS) return null;
  return new RegExp(source, recipe.ignoreCase || source !== recipe.regex ? 'i' : '').test(text);
}

/** The commonest glob, such as `db/migrations/**`, needs no library to say yes. */
function isInNamedFolder(globs: readonly string[], path: string): boolean {
  return PLAIN_PATH.test(path) && globs.some((glob) => WHOLE_FOLDER.test(glob) && path.startsWith(glob.slice(0, -2)));
}

/** The start and each repeat may stop at any character, each choice doubles the ways, and each way runs the pattern. */
function worstSteps(source: string, text: string): number {
  const count = (signs: RegExp) => source.split(signs).length - 1;
  return (text.length + 1) ** (1 + count(/[*+]/)) * 2 ** count(/[?|]/) * source.length;
}
