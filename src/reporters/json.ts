import { UNPRINTABLE } from './log-text.ts';

/** JSON has escaped the controls below a space. Only the rest is worth a search by Unicode property, which is slow. */
const BEYOND_ASCII = /[\x7f-\uffff]+/g;

const ITEMS_A_PIECE = 16;
const LIST_END = '\n  ]';

/** A report or a view, exactly. What a terminal or an Actions log would obey is written as escapes, which parse back the same. */
export function renderJson(data: object): string {
  return [...jsonPieces(data)].join('');
}

/** The same text, a part of each list at a time. Whole, a report of thousands of sessions takes more memory than they did. */
export function* jsonPieces(data: object): Generator<string> {
  const fields = Object.entries(data).filter(([, value]) => value !== undefined);
  if (Array.isArray(data) || !fields.some(([, value]) => isLong(value))) return yield `${inert(data)}\n`;
  for (const [position, [key, value]] of fields.entries()) {
    yield position === 0 ? '{\n' : ',\n';
    if (isLong(value)) yield* listPieces(key, value);
    else yield fieldText(key, value);
  }
  yield '\n}\n';
}

function isLong(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > ITEMS_A_PIECE;
}

function* listPieces(key: string, items: unknown[]): Generator<string> {
  for (let start = 0; start < items.length; start += ITEMS_A_PIECE) {
    const text = fieldText(key, items.slice(start, start + ITEMS_A_PIECE)).slice(0, -LIST_END.length);
    yield start === 0 ? text : `,${text.slice(text.indexOf('\n'))}`;
  }
  yield LIST_END;
}

/** As it stands between the braces of an object. */
function fieldText(key: string, value: unknown): string {
  return inert({ [key]: value }).slice('{\n'.length, -'\n}'.length);
}

function inert(data: object): string {
  const json = JSON.stringify(data, null, 2).replace(BEYOND_ASCII, (run) => run.replace(UNPRINTABLE, escaped));
  return json.replaceAll('##[', `##${escaped('[')}`);
}

function escaped(text: string): string {
  return text
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}
