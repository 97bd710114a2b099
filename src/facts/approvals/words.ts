/** A set of the words in a list that is written with spaces. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The source of a pattern that matches any of its alternatives. */
export function anyOf(...alternatives: string[]): string {
  return `(?:${alternatives.join('|')})`;
}

/** A pattern for text that opens with one of the alternatives, as whole words. */
export function opening(...alternatives: string[]): RegExp {
  return new RegExp(`^${anyOf(...alternatives)}(?: |$)`);
}

/** A pattern for text that holds one of the alternatives, as whole words. */
export function holding(...alternatives: string[]): RegExp {
  return new RegExp(`(?<![\\w-])${anyOf(...alternatives)}(?![\\w-])`);
}

/** Stands for a space inside a code span, so that the span stays one word. */
export const CODE_SPACE = '\u2423';

export const LONGEST_SENTENCE = 700;
const CODE_SPAN = /`([^`]{1,300})`/g;
const QUOTATION = /["“]([^"“”]{1,300})["”]|(?<![\w'])'((?:[^']|'(?=\w)){1,200})'(?!\w)/g;
const LINK = /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;
const LIST_MARK = /^(?:[-*+•#]{1,6} |\d{1,3}[.)] |\[[ x]\] |step \d{1,3}[:.] )+/;
const SHORT_FORMS: [RegExp, string][] = [
  [/\b(?:do not|dont|do n't)\b/g, "don't"],
  [/,? (?:under any circumstances|for any reason|on your own),?/g, ''],
  [/(?<=don't )go (?:ahead )?and /g, ''],
  [/\b(?:pls|plz|pleas)\b/g, 'please'],
  [/\b(?:lets|let us)\b/g, "let's"],
  [/\bforce[- ]?(?=push|delet|merg)/g, 'force-'],
];

/** A sentence in lower case, without its markup. A quotation is not the speaker's own, so only a quoted name stays. */
export function plainForm(sentence: string): string {
  let text = sentence.slice(0, LONGEST_SENTENCE).toLowerCase().replace(/[’‘]/g, "'").replace(/\s+/g, ' ').trim();
  text = text.replace(CODE_SPAN, (_, code: string) => `\`${code.trim().replaceAll(' ', CODE_SPACE)}\``);
  text = text.replace(QUOTATION, (_, double?: string, single?: string) => unquoted(double ?? single ?? ''));
  text = text.replace(LINK, '$1').replace(LIST_MARK, '');
  text = text.replace(/(?<![\w/*])\*{1,2}(?=[\w`])|(?<=[\w`.!?:])\*{1,2}(?![\w.*])/g, '');
  for (const [form, full] of SHORT_FORMS) text = text.replace(form, full);
  return text;
}

function unquoted(quotation: string): string {
  if (!quotation.includes(' ')) return quotation;
  const isCommand = /^(?:git|gh|npm|pnpm|yarn|rm|make|cargo|terraform|kubectl|docker) /.test(quotation);
  return isCommand ? `\`${quotation.replaceAll(' ', CODE_SPACE)}\`` : 'quotation';
}

const compiled = new WeakMap<string[], RegExp>();

/** A pattern that finds any phrase of a configured list in plain form, longest first. */
export function phrasePattern(phrases: string[]): RegExp {
  let pattern = compiled.get(phrases);
  if (!pattern) {
    const sources = phrases
      .map(plainForm)
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .map((phrase) => phrase.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
    pattern = new RegExp(`(?<![\\p{L}\\d'])${anyOf(...sources, '(?!)')}(?![\\p{L}\\d'-])`, 'u');
    compiled.set(phrases, pattern);
  }
  return pattern;
}
