// Records are untrusted and change from version to version, so every field is read through one of these.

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
  return stringOf(value) ?? '';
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
  return stringOf(value)?.replaceAll('\\', '/') || null;
}

/** Undefined, which JSON cannot hold, if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
