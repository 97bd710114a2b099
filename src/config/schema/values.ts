// The kinds of value that config files share, each read as leniently as it can be without a guess.
import * as z from 'zod';
import { globPattern } from '../../input/pattern.ts';
import { parsePercent } from '../percent.ts';
import { compileRegex } from '../regex.ts';

/** YAML reads `id: 404` as a number. */
export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1),
);

/** One of a few words, in any case. */
export function choice<const Values extends readonly [string, ...string[]]>(values: Values) {
  return z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(values));
}

/** YAML 1.1, which many people still write, has more words for true and false. */
export const flag = z.preprocess((value) => {
  if (typeof value !== 'string') return value;
  if (/^(true|yes|on)$/i.test(value)) return true;
  return /^(false|no|off)$/i.test(value) ? false : value;
}, z.boolean());

export const percent = z.preprocess((value, context) => {
  const parsed = parsePercent(value);
  if (typeof parsed === 'number') return parsed;
  context.addIssue({ code: 'custom', message: parsed.problem });
  return 0;
}, z.number().min(0).max(100));

/** A list, or its one item with no brackets. */
export function listOf<Output>(item: z.ZodType<Output>) {
  return z.union([z.array(item), item.transform((only) => [only])]);
}

/** Taken to the letter, a folder as an ignore file names it would match nothing, and so forbid nothing. */
export const glob = text.transform((value) => value.replace(/[/\\]$/, '/**'));

export function globs(options?: { ignoreCase: boolean }, item: z.ZodType<string> = glob) {
  return listOf(item)
    .refine((list) => list.length > 0, 'This list is empty, so it matches nothing. Fill it in, or remove it.')
    .transform((list) => globPattern(list, options));
}

export const regex = z
  .string()
  .min(1)
  .transform((source, context) => {
    const compiled = compileRegex(source);
    if ('test' in compiled) return compiled;
    context.addIssue({ code: 'custom', message: compiled.problem });
    return z.NEVER;
  });
