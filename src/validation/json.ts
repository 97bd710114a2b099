import { type Fields, isFields, parseJson } from '../transcripts/json/value.ts';
import { Malformed } from './reader.ts';

const MAX_KEY_DEPTH = 3;
const TOKEN = /"((?:[^"\\]|\\.)*)"?(\s*:)?|[{}]/g;

/** The dotted paths of the outer keys of the first object in JSON that may be cut short. Lists add no step. */
export function keyPathsIn(json: string): Set<string> {
  const paths = new Set<string>();
  const open: string[] = [];
  for (const [token, key = '', colon] of json.matchAll(TOKEN)) {
    if (token === '{') open.push('');
    else if (token === '}') {
      open.pop();
      if (open.length === 0) break;
    } else if (colon && open.length > 0 && open.length <= MAX_KEY_DEPTH) {
      open[open.length - 1] = key;
      paths.add(open.join('.'));
    }
  }
  return paths;
}

export function documentOf(text: string): unknown {
  const document = parseJson(text, undefined, 'document');
  if (document === undefined) throw new Malformed('it is not valid JSON, or is past a limit on its levels or values');
  return document;
}

/** A list that the format demands. Anything else must not be taken for an empty one. */
export function recordsOf(value: unknown, what: string): Fields[] {
  if (Array.isArray(value) && value.every(isFields)) return value;
  throw new Malformed(`${what} is not a list of objects`);
}
