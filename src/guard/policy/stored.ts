// A policy as JSON. Each pattern is stored as its recipe, and is compiled only when a text comes that it could match.
import { compileRegex } from '../../config/regex.ts';
import { globPattern, type Needs, type Pattern, type Recipe, type Regex } from '../../input/pattern.ts';
import type { CallPolicy } from './call-policy.ts';
import { quickTest } from './quick-test.ts';

/** Null where a part of it is code, as in a policy that was imported from another system. */
export function storedPolicy(policy: CallPolicy): string | null {
  let isData = true;
  const json = JSON.stringify(policy, (_, value: unknown) => {
    if (typeof value === 'function') isData = false;
    const recipe = (value as Partial<Pattern> | null)?.recipe;
    return typeof recipe === 'function' ? { $pattern: recipe() } : value;
  });
  return isData ? json : null;
}

export function restoredPolicy(json: string): CallPolicy {
  return JSON.parse(json, (_, value: { $pattern?: Recipe } | null) =>
    value?.$pattern ? deferred(value.$pattern) : value,
  );
}

function deferred(recipe: Recipe): Regex {
  let pattern: Pattern | undefined;
  const compiled = () =>
    (pattern ??= 'globs' in recipe ? globPattern(recipe.globs, recipe) : (compileRegex(recipe.regex, recipe) as Regex));
  const mayMatch = (text: string) => meets(recipe.needs, text, recipe.ignoreCase);
  return {
    test: (text) => mayMatch(text) && (quickTest(recipe, text) ?? compiled().test(text)),
    spans: (text) => (mayMatch(text) ? (compiled() as Regex).spans(text) : []),
  };
}

function meets(needs: Needs, text: string, ignoreCase: boolean): boolean {
  if (typeof needs === 'string')
    return ignoreCase ? text.toLowerCase().includes(needs.toLowerCase()) : text.includes(needs);
  const isMet = (part: Needs) => meets(part, text, ignoreCase);
  return 'all' in needs ? needs.all.every(isMet) : needs.any.some(isMet);
}
