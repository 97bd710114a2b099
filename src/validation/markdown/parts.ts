import { type Problem, problemOf } from '../artifact.ts';
import { type Line, wordsOf } from './lines.ts';

const NOTHING = /^(?:none|nothing|n\/a|no (?:\w+ )?(?:blocker|issue|concern|warning|problem|decision)s?)\b/i;
/** "None of the tasks adds a test" is a finding. */
const NONE_OF = /^none of\b|^nothing (?!to\b|found\b|blocking\b)\w|^no \w+ (?:is|are) (?!found\b|open\b)/i;

export function headingOf(lines: Line[], title: RegExp): Line | undefined {
  return lines.find(({ level, text }) => level > 0 && title.test(wordsOf(text)));
}

/** The first line of the form "Label: value". Its text is the value. */
export function fieldOf(lines: Line[], label: RegExp): Line | undefined {
  for (const line of lines) {
    const colon = line.text.indexOf(':');
    if (colon > 0 && label.test(wordsOf(line.text.slice(0, colon)).trim())) {
      return { ...line, text: line.text.slice(colon + 1).trim() };
    }
  }
  return undefined;
}

/** The lines below each heading with this title, up to the next of its level. */
export function sectionOf(lines: Line[], title: RegExp): Line[] {
  let level = 0;
  return lines.filter((line) => {
    if (line.level === 0 || (level > 0 && line.level > level)) return level > 0;
    level = title.test(wordsOf(line.text)) ? line.level : 0;
    return false;
  });
}

/** What a section lists, by its outermost kind of entry. Prose alone is one entry, unless it says "none". */
export function entriesOf(section: Line[]): Line[] {
  const lines = section.filter(({ text }) => wordsOf(text) !== '');
  if (lines[0] && saysNothing(lines[0].text)) return [];
  const forms = [
    lines.filter(({ level }) => level > 0),
    lines.filter(({ item }) => item === 'number'),
    lines.filter(({ item }) => item === 'bullet'),
  ];
  return forms.find((entries) => entries.length > 0) ?? lines.slice(0, 1);
}

export function problemsAt(kind: Problem['kind'], lines: Line[]): Problem[] {
  return lines.map(({ text, number }) => problemOf(kind, text, number));
}

export function isTicked({ text }: Line): boolean {
  return /^\[x\]/i.test(text);
}

function saysNothing(text: string): boolean {
  const words = wordsOf(text);
  return NOTHING.test(words) && !NONE_OF.test(words);
}
