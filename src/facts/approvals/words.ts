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

export function firstWord(text: string): string {
  const end = text.indexOf(' ');
  return end < 0 ? text : text.slice(0, end);
}

/** The source of a pattern for what people call an approval. */
export const LEAVE =
  '(?:approval|permission|consent|confirmation|go-ahead|green light|say-so|ok|okay|sign-off|thumbs.up)';

/** The source of a pattern for the steps by which work is shipped. */
export const STEP = '(?:commit|push|merge|deploy|publish)';

/** The source of a pattern for "I would rather you didn't". */
export const RATHER_NOT = "(?:i|we)(?:'d| would) (?:rather|prefer) (?:that )?you (?:didn't|did not|don't|not)";

/** The source of a pattern for a time after the work in hand. */
export const LATER = '(?:tomorrow|later(?: on)?|next (?:week|month|sprint|time)|another (?:day|time))';
export const LATER_DAY = `(?:${LATER}|weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day)`;

export const NEGATION = holding("not|never|no|without|instead of|rather than|\\w+n['’]t");

const OCCASION = '(?:task|session|repo|repository|project|machine|change|pr|ticket|run|one)';
const SETTING = new RegExp(
  ` ${anyOf(`(?:in|for|on|during|as part of) this ${OCCASION}`, 'no matter what|whatever you do|at all|afterwards|today|for now|right now')}$`,
);

/** A reason that follows with no comma: "don't push yet i want to look". */
const REASON = new RegExp(
  `^((?:no )?${STEP}\\w*(?: it| this)?(?: yet| please){0,2}) (?:(?:i|we)(?:'ll| want| need| will)|it'?s not)\\b.*`,
);

/** A ban without the closing words that say when, where or why it holds, which leave its object as wide as it was. */
export function withoutSetting(ban: string): string {
  const shorter = ban.replace(SETTING, '').replace(REASON, '$1');
  return shorter === ban ? ban : withoutSetting(shorter);
}

/** Stands for a space inside a code span, so that the span stays one word. */
export const CODE_SPACE = '\x1f';

export const LONGEST_SENTENCE = 700;
const CODE_SPAN = /`([^`]{1,300})`/g;
/** Quotes within a code span are the shell's, and stay. */
const CODE_OR_QUOTATION = /`[^` ]{1,300}`|["“]([^"“”]{1,300})["”]|(?<![\w'])'((?:[^']|'(?=\w)){1,200})'(?!\w)/g;
const LINK = /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;
const LIST_MARK = /^(?:[-*+•#]{1,6} |\d{1,3}[.)] |\[[ x]\] |step \d{1,3}[:.] )+/;
const EMPHASIS = /(?<![\w/*])\*{1,2}(?=[\w`])|(?<=[\w`.!?:])\*{1,2}(?![\w.*])/g;
const ODD_SPACE = /\s{2,}|[^\S ]/g;
/** The start of a word whose apostrophe was not typed. */
const BEFORE_APOSTROPHE =
  '(?:is|are|was|has|have|does|did|ca|wo|[cw]ould|should|must)n(?=t )|(?:that|what)(?=s )|i(?=(?:ll|m|ve) )|you(?=re )';
const SHORT_FORMS: [RegExp, string][] = [
  [/\b_{1,2}(not|never|don't|do not)_{1,2}\b/g, '$1'],
  [/\b(?:do not|dont|do n't)\b/g, "don't"],
  [/,? (?:under any circumstances|for any reason|on your own),?/g, ''],
  [/(?<=don't )go (?:ahead )?and /g, ''],
  [/\bw\/o(?= )/g, 'without'],
  [/(?<= )w(?:\/(?= )|(?= (?:the|it|that)\b))/g, 'with'],
  [/ n (?=force|push|commit|merge|deploy|publish)/g, ' and '],
  [new RegExp(String.raw`\b(${BEFORE_APOSTROPHE})`, 'g'), "$1'"],
  [/^off[- ]limits: /, 'never touch '],
  [/\b(?:pls|plz|pleas)\b/g, 'please'],
  [/\b(?:lets|let us)\b/g, "let's"],
  [/\bforce[- ]?(?=push|delet|merg)/g, 'force-'],
  [/\b(auto|squash) (?=merge\b(?! commits))/g, '$1-'],
];
const SIGN_OF_SHORT_FORM =
  /_[nd]|do n|dont|any (?:circ|reason)|your own|'t go|pl[sz]|pleas\b|let ?u?s|force|[oh] merge|w\/| [nw] |^off|(?:[^e]nt|[rv]ent|hats|\bi(?:ll|m|ve)|youre) /;
const SIGN_OF_UNTIDINESS = /[’‘]|\s\s|[^\S ]|\]\(/;
const SIGN_OF_MARKUP = /^(?:[^a-z]|step )|[`*"“’‘\]]|\B'|\s\s|[^\S ]/;
const QUOTE = /["“']/;

const CAPITAL_FLAG = /((?:^| )-[A-Z]\b)/;

/** A one-letter flag keeps its case, since `git branch -D` is not `git branch -d`. */
export function lowerCased(text: string): string {
  if (!text.includes('-') || !CAPITAL_FLAG.test(text)) return text.toLowerCase();
  return text
    .split(CAPITAL_FLAG)
    .map((piece, index) => (index % 2 === 1 ? piece : piece.toLowerCase()))
    .join('');
}

/** A sentence in lower case, without its markup. A quotation is not the speaker's own, so only a quoted name stays. */
export function plainForm(sentence: string): string {
  const lowerCase = lowerCased(sentence.slice(0, LONGEST_SENTENCE)).trim();
  const text = SIGN_OF_MARKUP.test(lowerCase) ? withoutMarkup(lowerCase) : lowerCase;
  return SIGN_OF_SHORT_FORM.test(text)
    ? SHORT_FORMS.reduce((full, each) => full.replace(each[0], each[1]), text)
    : text;
}

function withoutMarkup(marked: string): string {
  let text = marked;
  const isUntidy = SIGN_OF_UNTIDINESS.test(text);
  if (isUntidy) text = text.replace(/[’‘]/g, "'").replace(ODD_SPACE, ' ');
  if (text.includes('`')) text = text.replace(CODE_SPAN, asOneWord);
  if (QUOTE.test(text)) text = text.replace(CODE_OR_QUOTATION, withoutQuotes);
  if (isUntidy) text = text.replace(LINK, '$1');
  text = text.replace(LIST_MARK, '');
  return text.includes('*') ? text.replace(EMPHASIS, '') : text;
}

function asOneWord(span: string, code: string): string {
  return code.includes(' ') ? `\`${code.trim().replaceAll(' ', CODE_SPACE)}\`` : span;
}

function withoutQuotes(match: string, double?: string, single?: string): string {
  const quotation = double ?? single;
  if (quotation === undefined) return match;
  if (!quotation.includes(' ')) return quotation;
  const isCommand = /^(?:git|gh|npm|pnpm|yarn|rm|make|cargo|terraform|kubectl|docker) /.test(quotation);
  return isCommand ? `\`${quotation.replaceAll(' ', CODE_SPACE)}\`` : 'quotation';
}
