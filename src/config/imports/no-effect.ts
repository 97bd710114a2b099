import type { Diagnostic } from '../../input/diagnostic.ts';

/** The keys of a mapping that are not among the used ones, each after the prefix. */
export function keysBeside(value: unknown, used: readonly string[], prefix = ''): string[] {
  return Object.keys(Object(value))
    .filter((key) => !used.includes(key))
    .map((key) => prefix + key);
}

export function noEffectNote(file: string, keys: string[]): Diagnostic[] {
  if (keys.length === 0) return [];
  return [{ severity: 'info', file, message: `These imported keys have no effect: ${[...new Set(keys)].join(', ')}.` }];
}
