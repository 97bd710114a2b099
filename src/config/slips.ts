import type { Diagnostic } from '../input/diagnostic.ts';
import type { KeyPath, YamlFile } from './yaml-file.ts';

const PERCENT_KEY = /^(?:pass_threshold|min_pass_rate)$/;
const GLOB_KEY = /^(?:tool|agent|read|write|delete|scratch|session|reports|branches)$/;
/** `!(a|b)` is a pattern of its own. */
const EXCLUSION = /^!(?!\()/;

/** Warnings of values that are valid, but hardly what their writer meant. */
export function slipsIn(file: YamlFile): Diagnostic[] {
  return slipsAt([], file.data, file);
}

function slipsAt(keys: KeyPath, value: unknown, file: YamlFile): Diagnostic[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => slipsAt([...keys, index], item, file));
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, item]) => slipsAt([...keys, key], item, file));
  const message = slipOf(String(keys.findLast((key) => typeof key === 'string')), value);
  return message ? [{ ...file.faultAt(keys, message), severity: 'warning' }] : [];
}

function slipOf(key: string, value: unknown): string | null {
  if (value === 1 && PERCENT_KEY.test(key))
    return 'This is read as 1%, which nearly all passes. Write 100 for all, or 1%.';
  if (GLOB_KEY.test(key) && EXCLUSION.test(String(value)))
    return 'A glob cannot exclude with "!", so this one has no effect. Narrow the others, and remove it.';
  return null;
}
