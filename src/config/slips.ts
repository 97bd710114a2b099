import type * as z from 'zod';
import type { Diagnostic } from '../input/diagnostic.ts';
import { ruleIdOf } from '../rules/rule.ts';
import { toolName } from './schema/tool-name.ts';
import { glob, percent } from './schema/values.ts';
import type { KeyPath, YamlFile } from './yaml-file.ts';

type Schema = z.core.$ZodType;

const SLIPS: { kinds: Schema[]; isIn(value: unknown): boolean; message: string }[] = [
  {
    kinds: [percent],
    isIn: (value) => value === 1,
    message: 'This is read as 1%, which nearly all passes. Write 100 for all, or 1%.',
  },
  {
    kinds: [glob, toolName],
    // `!(a|b)` is a pattern of its own.
    isIn: (value) => /^!(?!\()/.test(String(value)),
    message: 'A glob cannot exclude with "!", so this one has no effect. Narrow the others, and remove it.',
  },
];

/** Warnings of values that the schema accepts, but that are hardly what their writer meant. */
export function slipsIn(file: YamlFile, schema: Schema): Diagnostic[] {
  return valuesIn(file.data, []).flatMap(([keys, value]) => {
    const slip = SLIPS.find(({ isIn, kinds }) => isIn(value) && kinds.some((kind) => readsAs(kind, schema, keys)));
    return slip ? { ...file.faultAt(keys, slip.message), severity: 'warning' } : [];
  });
}

function valuesIn(value: unknown, keys: KeyPath): [KeyPath, unknown][] {
  if (typeof value !== 'object' || value === null) return [[keys, value]];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, item]) => valuesIn(item, [...keys, key]));
}

/** Whether the schema reads the value at `keys` as that kind. A copy with a description shares its definition. */
function readsAs(kind: Schema, schema: Schema | undefined, keys: KeyPath): boolean {
  const def = (schema as z.core.$ZodTypes | undefined)?._zod.def;
  if (!def || def === kind._zod.def) return def !== undefined;
  const key = String(keys[0]);
  if ('shape' in def) return readsAs(kind, def.shape[key] ?? def.shape[ruleIdOf(key)], keys.slice(1));
  if ('element' in def) return readsAs(kind, def.element, keys.slice(1));
  if ('valueType' in def) return readsAs(kind, def.valueType, keys.slice(1));
  if ('innerType' in def) return readsAs(kind, def.innerType, keys);
  if ('out' in def) return readsAs(kind, def.in, keys) || readsAs(kind, def.out, keys);
  return 'options' in def && def.options.some((option) => readsAs(kind, option, keys));
}
