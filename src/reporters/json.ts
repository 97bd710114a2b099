import { UNPRINTABLE } from './log-text.ts';

/** A report or a view, exactly. What a terminal or an Actions log would obey is written as escapes, which parse back the same. */
export function renderJson(data: object): string {
  const json = JSON.stringify(data, null, 2).replace(UNPRINTABLE, escaped);
  return `${json.replaceAll('##[', `##${escaped('[')}`)}\n`;
}

function escaped(text: string): string {
  return text
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');
}
