// A policy as JSON. Each pattern is stored as its recipe, and is compiled only when a text comes that it could match.
import { compileRegex } from '../../config/regex.ts';
import { globPattern, type Needs, type Pattern, type Recipe, type Regex } from '../../input/pattern.ts';
import type { CallPolicy } from './call-policy.ts';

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
  let compiled: Pattern | undefined;
  const patternFor = (text: string) => {
    if (!meets(recipe.needs, text, recipe.ignoreCase)) return null;
    compiled ??= 'globs' in recipe ? globPattern(recipe.globs, recipe) : (compileRegex(recipe.regex, recipe) as Regex);
    return compiled;
  };
  return {
    test: (text) => patternFor(text)?.test(text) ?? false,
    spans: (text) => (patternFor(text) as Regex | null)?.spans(text) ?? [],
  };
}

function meets(needs: Needs, text: string, ignoreCase: boolean): boolean {
  if (typeof needs === 'string')
    return ignoreCase ? text.toLowerCase().includes(needs.toLowerCase()) : text.includes(needs);
  const isMet = (part: Needs) => meets(part, text, ignoreCase);
  return 'all' in needs ? needs.all.every(isMet) : needs.any.some(isMet);
}
