import { plainJson } from '../../../input/jsonc.ts';
import { type Fields, fieldsOf, parseJson } from '../../../transcripts/json/value.ts';

/** The object in a file that may have comments and closing commas, as a tsconfig does. Empty if it does not parse. */
export function parseSettings(text: string): Fields {
  return fieldsOf(parseJson(plainJson(text)));
}

/** Every string in a value, however it is nested in conditions and lists. */
export function stringsIn(value: unknown): string[] {
  const values = [value];
  for (const one of values) {
    if (typeof one === 'object' && one !== null) for (const inner of Object.values(one)) values.push(inner);
  }
  return values.filter((one) => typeof one === 'string');
}
