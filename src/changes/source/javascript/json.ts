import { type Fields, fieldsOf, parseJson } from '../../../transcripts/json/value.ts';

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const STRING_OR_LAST_COMMA = /("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[}\]])/g;

/** The object in a file that may have comments and closing commas, as a tsconfig does. Empty if it does not parse. */
export function parseSettings(text: string): Fields {
  return fieldsOf(parseJson(text.replace(STRING_OR_COMMENT, '$1').replace(STRING_OR_LAST_COMMA, '$1').trim()));
}

/** Every string in a value, however it is nested in conditions and lists. */
export function stringsIn(value: unknown): string[] {
  const values = [value];
  for (const one of values) {
    if (typeof one === 'object' && one !== null) for (const inner of Object.values(one)) values.push(inner);
  }
  return values.filter((one) => typeof one === 'string');
}
