/** One sentence in the writer's own voice. */
export interface Sentence {
  /** As written, without its list, box or heading mark. */
  text: string;
  /** The same without emphasis marks, with plain apostrophes, and with each quoted span replaced by `QUOTATION`. */
  own: string;
  /** `ticked` and `unticked` are the items of a task list. A table row is one sentence, with ` | ` between its cells. */
  form: 'prose' | 'item' | 'ticked' | 'unticked' | 'heading' | 'row';
  /** From 0. Sentences of one line share it. */
  line: number;
  /** The heading, the line ending in a colon or the table's first row that it stands under; else empty. */
  lead: string;
}

/** Stands for words that the writer quotes. Code spans stay, since they name commands and files. */
export const QUOTATION = '“…”';

const FENCE = /^(?:[-*+] +|\d{1,3}[.)] +)?(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^#{1,6}\s+/;
const ITEM = /^(?:[-*+•]|\d{1,3}[.)])\s+(?:\[([ xX])\]\s*)?|^\[([ xX])\]\s+/;
const QUOTED_OR_RULED = /^>|^[-|:=*_\s]+$/;
const BOLD_LINE = /^\*\*[^*]+\*\*:?$/;

const CODE_SPAN = '`[^`]{1,400}`';
const DOUBLE_QUOTED = '"[^"]{1,400}"|“[^“”]{1,400}”|«[^«»]{1,400}»|「[^「」]{1,400}」';
const SINGLE_QUOTED = String.raw`['‘](?<![^\s(].)(?:[^'‘’]|(?<=\w)['’](?=\w)){2,200}['’](?!\w)`;
const STRUCK_OUT = '~~[^~]{1,400}~~';
const SPAN = [CODE_SPAN, DOUBLE_QUOTED, SINGLE_QUOTED, STRUCK_OUT].join('|');
const SPAN_ENDS = '`"”»」\'’~';
// The last dot of an abbreviation, or of a package pattern such as "./...", ends nothing.
const FULL_STOP = String.raw`[.!?](?<!\b(?:e\.g|i\.e|vs|cf|approx)\.|/\.{3})[*_)]{0,3}(?=\s)|[。！？]`;
const SPAN_OR_STOP = new RegExp(`${SPAN}|${FULL_STOP}`, 'g');
const SPAN_OR_MARK = new RegExp(String.raw`${SPAN}|\*{1,3}|(?<!\w)_{1,2}|_{1,2}(?!\w)|’`, 'g');
const ENDS_QUOTED_SENTENCE = /[.!?]["”]\s[A-Z]/y;
// Most lines are one plain sentence, which these tell at a fraction of the cost.
const MAY_HOLD_STOP = /[.!?][*_)"”]{0,3}\s|[。！？]/;
const MAY_HOLD_MARK = /["“«「‘’~*]|\b_|_\b|\B'/;
const COLON_AND_EMPHASIS = /:[*_]{1,6}$/;

/** Its last `words` are worked out only if a sentence under it asks for them. */
type Line = { form: Sentence['form']; body: string; words: string | null };
type Leads = Record<'heading' | 'colon' | 'table', Line | null>;

/**
 * Splits Markdown into the writer's sentences. Code fences and block quotes are someone else's words, and are left out.
 * So are the lines that `isWanted` turns down, which saves the work of splitting them. `start` is where a line begins.
 */
export function splitSentences(markdown: string, isWanted?: (line: string, start: number) => boolean): Sentence[] {
  const sentences: Sentence[] = [];
  const leads: Leads = { heading: null, colon: null, table: null };
  let fence = '';
  for (let start = 0, end = 0, line = 0; start < markdown.length; start = end + 1, line++) {
    end = endOfLine(markdown, start);
    const content = markdown.slice(start, end).trim();
    const mark = fenceMarkOf(content);
    const marked = fence || mark ? null : lineOf(content);
    if (mark) fence = fenceAfter(fence, mark);
    if (!marked) continue;
    if (!isWanted || isWanted(content, start)) addSentences(sentences, marked, line, leadOf(leads, marked.form));
    noteLead(leads, marked);
  }
  return sentences;
}

export function endOfLine(text: string, from: number): number {
  const newline = text.indexOf('\n', from);
  return newline < 0 ? text.length : newline;
}

/** Such a line has no mark of Markdown's to look for. */
function startsWithLetter(line: string): boolean {
  const lowerCase = line.charCodeAt(0) | 0x20;
  return lowerCase >= 0x61 && lowerCase <= 0x7a;
}

const fenceMarkOf = (content: string): string | undefined =>
  content === '' || startsWithLetter(content) ? undefined : FENCE.exec(content)?.[1];

/** The fence that is open after a line, given the one that was open and the line's own mark. */
function fenceAfter(open: string, mark: string): string {
  if (!open) return mark;
  return mark.startsWith(open) ? '' : open;
}

/** Most sentences are only glanced at, so their own words and their lead are worked out when asked for. */
class SplitSentence implements Sentence {
  readonly text: string;
  readonly form: Sentence['form'];
  readonly line: number;
  readonly #lead: Line | null;
  #own: string | undefined;

  constructor(text: string, form: Sentence['form'], line: number, lead: Line | null) {
    this.text = text;
    this.form = form;
    this.line = line;
    this.#lead = lead;
  }

  get own(): string {
    this.#own ??= ownWords(this.text);
    return this.#own;
  }

  get lead(): string {
    const lead = this.#lead;
    if (!lead) return '';
    lead.words ??= ownWords(textsOf(lead.form, lead.body).at(-1) ?? '');
    return lead.words;
  }
}

function addSentences(sentences: Sentence[], { form, body }: Line, line: number, lead: Line | null): void {
  const texts = textsOf(form, body);
  for (let at = 0; at < texts.length; at++) sentences.push(new SplitSentence(texts[at] as string, form, line, lead));
}

function leadOf({ table, colon, heading }: Leads, form: Sentence['form']): Line | null {
  return form === 'heading' ? null : (form === 'row' && table) || colon || heading;
}

function noteLead(leads: Leads, lead: Line): void {
  const { form, body } = lead;
  leads.table = form === 'row' ? (leads.table ?? lead) : null;
  if (form === 'heading') leads.heading = lead;
  if (form === 'heading' || form === 'prose') leads.colon = endsInColon(body) ? lead : null;
}

function endsInColon(body: string): boolean {
  const last = body[body.length - 1];
  return last === ':' || ((last === '*' || last === '_') && COLON_AND_EMPHASIS.test(body.slice(-7)));
}

const lineAs = (form: Sentence['form'], body: string): Line => ({ form, body, words: null });

/** Null for a line that holds none of the writer's words. */
function lineOf(content: string): Line | null {
  if (content === '') return null;
  if (startsWithLetter(content)) return lineAs('prose', content);
  return QUOTED_OR_RULED.test(content) ? null : markedLineOf(content);
}

function markedLineOf(content: string): Line {
  if (content[0] === '|') return lineAs('row', content);
  if (content[0] === '#' && HEADING.test(content)) return lineAs('heading', content.replace(HEADING, ''));
  const item = ITEM.exec(content);
  if (!item) return lineAs(BOLD_LINE.test(content) && !/[.!?]\*/.test(content) ? 'heading' : 'prose', content);
  const box = item[1] ?? item[2];
  const boxed = box === ' ' ? 'unticked' : 'ticked';
  return lineAs(box ? boxed : 'item', content.slice(item[0].length));
}

function textsOf(form: Sentence['form'], body: string): string[] {
  if (form === 'row') {
    const cells = body.slice(1, body.endsWith('|') ? -1 : undefined).split(/(?<!\\)\|/);
    return [cells.map((cell) => cell.trim()).join(' | ')];
  }
  return body && !MAY_HOLD_STOP.test(body) ? [body] : cutAtStops(body);
}

function cutAtStops(body: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (SPAN_OR_STOP.test(body)) {
    const end = SPAN_OR_STOP.lastIndex;
    if (endsSpanOnly(body, end)) continue;
    pieces.push(body.slice(start, end).trim());
    start = end;
  }
  if (start < body.length) pieces.push(body.slice(start).trim());
  return pieces;
}

/** Whether what ends here is a span, and not a full stop or a quotation that closes its sentence. */
function endsSpanOnly(body: string, end: number): boolean {
  if (!SPAN_ENDS.includes(body.charAt(end - 1))) return false;
  ENDS_QUOTED_SENTENCE.lastIndex = end - 2;
  return !ENDS_QUOTED_SENTENCE.test(body);
}

const ownWords = (text: string): string => (MAY_HOLD_MARK.test(text) ? text.replace(SPAN_OR_MARK, unmarked) : text);

function unmarked(mark: string): string {
  const first = mark[0];
  if (first === '*' || first === '_') return '';
  if (first === '’') return "'";
  return first === '`' ? mark : QUOTATION;
}
