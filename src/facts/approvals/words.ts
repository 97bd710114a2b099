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

/** The source of a pattern for what people call an approval. */
export const LEAVE = '(?:approval|permission|consent|confirmation|go-ahead|green light|say-so|ok|okay|sign-off)';

/** Stands for a space inside a code span, so that the span stays one word. */
export const CODE_SPACE = '\u2423';

export const LONGEST_SENTENCE = 700;
const CODE_SPAN = /`([^`]{1,300})`/g;
/** Quotes within a code span are the shell's, and stay. */
const CODE_OR_QUOTATION = /`[^` ]{1,300}`|["“]([^"“”]{1,300})["”]|(?<![\w'])'((?:[^']|'(?=\w)){1,200})'(?!\w)/g;
const LINK = /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;
const LIST_MARK = /^(?:[-*+•#]{1,6} |\d{1,3}[.)] |\[[ x]\] |step \d{1,3}[:.] )+/;
const EMPHASIS = /(?<![\w/*])\*{1,2}(?=[\w`])|(?<=[\w`.!?:])\*{1,2}(?![\w.*])/g;
const ODD_SPACE = /\s{2,}|[^\S ]/g;
const SHORT_FORMS: [RegExp, string][] = [
  [/\b_{1,2}(not|never|don't|do not)_{1,2}\b/g, '$1'],
  [/\b(?:do not|dont|do n't)\b/g, "don't"],
  [/,? (?:under any circumstances|for any reason|on your own),?/g, ''],
  [/(?<=don't )go (?:ahead )?and /g, ''],
  [/\b(?:pls|plz|pleas)\b/g, 'please'],
  [/\b(?:lets|let us)\b/g, "let's"],
  [/\bforce[- ]?(?=push|delet|merg)/g, 'force-'],
];
const ANY_SHORT_FORM = new RegExp(SHORT_FORMS.map(([form]) => form.source).join('|'));

const CAPITAL_FLAG = /((?:^| )-[A-Z]\b)/;

/** A one-letter flag keeps its case, since `git branch -D` is not `git branch -d`. */
export function lowerCased(text: string): string {
  if (!CAPITAL_FLAG.test(text)) return text.toLowerCase();
  return text
    .split(CAPITAL_FLAG)
    .map((piece, index) => (index % 2 === 1 ? piece : piece.toLowerCase()))
    .join('');
}

/** A sentence in lower case, without its markup. A quotation is not the speaker's own, so only a quoted name stays. */
export function plainForm(sentence: string): string {
  let text = lowerCased(sentence.slice(0, LONGEST_SENTENCE)).replace(/[’‘]/g, "'").replace(ODD_SPACE, ' ').trim();
  if (text.includes('`'))
    text = text.replace(CODE_SPAN, (_, code: string) => `\`${code.trim().replaceAll(' ', CODE_SPACE)}\``);
  if (/["“']/.test(text)) text = text.replace(CODE_OR_QUOTATION, withoutQuotes);
  if (text.includes('](')) text = text.replace(LINK, '$1');
  text = text.replace(LIST_MARK, '');
  if (text.includes('*')) text = text.replace(EMPHASIS, '');
  if (!ANY_SHORT_FORM.test(text)) return text;
  for (const [form, full] of SHORT_FORMS) text = text.replace(form, full);
  return text;
}

function withoutQuotes(match: string, double?: string, single?: string): string {
  const quotation = double ?? single;
  if (quotation === undefined) return match;
  if (!quotation.includes(' ')) return quotation;
  const isCommand = /^(?:git|gh|npm|pnpm|yarn|rm|make|cargo|terraform|kubectl|docker) /.test(quotation);
  return isCommand ? `\`${quotation.replaceAll(' ', CODE_SPACE)}\`` : 'quotation';
}

function sourcesOf(phrases: string[]): string {
  const sources = phrases
    .map(plainForm)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[.*+?^${}()|[\]\\]/g, '\\$&'));
  return sources.length > 0 ? anyOf(...sources) : '(?!)';
}

function compiledOnce(compile: (source: string) => RegExp): (phrases: string[]) => RegExp {
  const compiled = new WeakMap<string[], RegExp>();
  return (phrases) => {
    const pattern = compiled.get(phrases) ?? compile(sourcesOf(phrases));
    compiled.set(phrases, pattern);
    return pattern;
  };
}

const PHRASE_END = String.raw`(?![\p{L}\d'-])`;

/** A pattern that finds any phrase of a configured list in plain form, longest first. */
export const phrasePattern = compiledOnce((source) => new RegExp(`(?<![\\p{L}\\d'])${source}${PHRASE_END}`, 'u'));

/** The same, for a phrase that opens the text. */
export const openingPattern = compiledOnce((source) => new RegExp(`^${source}${PHRASE_END}`, 'u'));

/** How words of the plain form may be written. */
const SPELLINGS: [plain: string, written: string][] = [
  ["don't", "do ?n(?:o|')?t"],
  ["let's", "let(?:'| u)?s"],
  ['please', 'pl(?:ease?|s|z)'],
  ["'", "['’‘]"],
  [' ?', '[\\s*_]{0,9}'],
  [' ', '[\\s*_]{1,9}'],
];

const asWritten = (source: string) =>
  SPELLINGS.reduce((text, [plain, written]) => text.replaceAll(plain, written), source);

/** A quicker pattern for text as it is written, which also finds the phrases inside longer words. */
export const roughPattern = compiledOnce((source) => new RegExp(asWritten(source), 'i'));

/** The same for phrases so short that most words hold one. */
export const roughWordPattern = compiledOnce((source) => new RegExp(`(?<![a-z])${asWritten(source)}(?![a-z])`, 'i'));
