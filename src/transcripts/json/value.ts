// Records are untrusted and change from version to version, so every field is read through one of these.
import { InputError } from '../../input/diagnostic.ts';
import { MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../../input/limits.ts';
import { holdsMoreValues } from './scan.ts';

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

interface Where {
  file: string;
  line?: number;
}

/**
 * Undefined, which JSON cannot hold, if the text is not JSON or is past a limit. Given `where`, the text is input in its
 * own right, and is refused instead if it is past a limit.
 */
export function parseJson(text: string, where?: Where, kind: keyof typeof MAX_JSON_VALUES = 'line'): unknown {
  const isLong = text.length > 2 * MAX_JSON_DEPTH;
  if (isLong && text.length > MAX_JSON_VALUES[kind] && holdsMoreValues(text, MAX_JSON_VALUES[kind]))
    return refuse(`The JSON is past the limit of ${MAX_JSON_VALUES[kind]} values.`, where);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isLong || typeof value !== 'object' || fits(value, MAX_JSON_DEPTH)) return value;
  return refuse(`The JSON nests past the limit of ${MAX_JSON_DEPTH} levels.`, where);
}

function refuse(cause: string, where: Where | undefined): undefined {
  if (where) throw new InputError(`${cause} Leave it out.`, where);
}

function fits(value: object | null, levels: number): boolean {
  if (value === null) return true;
  if (levels === 0) return false;
  // This runs for most records, so it allocates neither a list of values nor a callback.
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === 'object' && !fits(item, levels - 1)) return false;
    return true;
  }
  for (const key in value) {
    const item = (value as Fields)[key];
    if (typeof item === 'object' && !fits(item, levels - 1)) return false;
  }
  return true;
}
