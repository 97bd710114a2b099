import { type Diagnostic, InputError } from '../../input/diagnostic.ts';
import { suggest } from '../../input/suggest.ts';
import type { KeyPath, YamlFile } from '../yaml-file.ts';

/** A name in an imported file that is not among those that are read in its place. */
export interface Stray {
  name: string;
  keys: KeyPath;
  valid: readonly string[];
}

/** The keys of the mapping at `path` that are not among the valid ones. */
export function keysBeside(value: unknown, valid: readonly string[], path: KeyPath = []): Stray[] {
  return Object.keys(Object(value))
    .filter((name) => !valid.includes(name))
    .map((name) => ({ name, keys: [...path, name], valid }));
}

/** The earlier systems have names that mean nothing here. A slip of one that does would drop a check, so it is refused. */
export function refuseSlips(file: YamlFile, strays: Stray[]): void {
  const faults = strays.flatMap(({ name, keys, valid }) => {
    const advice = suggest(name, valid);
    return advice.startsWith('Did you mean') ? file.faultAt(keys, `"${name}" is unknown. ${advice}`) : [];
  });
  if (faults.length > 0) throw new InputError(faults);
}

export function labelOf({ keys }: Stray): string {
  return keys
    .map((key) => (typeof key === 'number' ? '[]' : `.${String(key)}`))
    .join('')
    .slice(1);
}

export function noEffectNote(file: string, keys: string[]): Diagnostic[] {
  if (keys.length === 0) return [];
  return [{ severity: 'info', file, message: `These imported keys have no effect: ${[...new Set(keys)].join(', ')}.` }];
}
