// Records are untrusted and change from version to version, so every field is read through one of these.
import { InputError } from '../../input/diagnostic.ts';
import { MAX_JSON_DEPTH } from '../../input/limits.ts';

export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = Object.freeze({});

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : NO_FIELDS;
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objectsOf(value: unknown): Fields[] {
  return listOf(value).filter(isFields);
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === 'string');
}

export function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function numberOf(value: unknown): number | null {
  return typeof value === 'number' && Number.isFinite(value) ? value : null;
}

/** Epoch milliseconds, from those or from an ISO date. */
export function timeOf(value: unknown): number | null {
  return numberOf(typeof value === 'string' ? Date.parse(value) : value);
}

/** A path on the agent's machine, with forward slashes. */
export function folderOf(value: unknown): string | null {
  if (typeof value !== 'string' || value === '') return null;
  return value.includes('\\') ? value.replaceAll('\\', '/') : value;
}

/**
 * Undefined, which JSON cannot hold, if the text is not JSON or nests too deeply. Given `where`, the text is input in
 * its own right, and nesting too deeply is refused instead.
 */
export function parseJson(text: string, where?: { file: string; line?: number }): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (text.length <= 2 * MAX_JSON_DEPTH || typeof value !== 'object' || fits(value, MAX_JSON_DEPTH)) return value;
  if (!where) return undefined;
  throw new InputError(`The JSON nests past the limit of ${MAX_JSON_DEPTH} levels. Leave it out.`, where);
}

function fits(value: object | null, levels: number): boolean {
  if (value === null) return true;
  if (levels === 0) return false;
  if (Array.isArray(value)) return value.every((item) => typeof item !== 'object' || fits(item, levels - 1));
  // This runs for most records, and `Object.values` would cost a tenth of what parsing them did.
  for (const key in value) {
    const item = (value as Fields)[key];
    if (typeof item === 'object' && !fits(item, levels - 1)) return false;
  }
  return true;
}
