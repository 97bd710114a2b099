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

const BULLET = String.raw`\d{1,3}[.)]|[-*+]`;
const FENCE = `(?:(?:${BULLET}) +)?(\`{3,}(?=[^\`]*$)|~{3,})`;
const QUOTED_OR_RULED = String.raw`>|[-|:=*_\s]*$`;
const HEADING = String.raw`#{1,6}\s+|(?=\*\*[^*]*[^*.!?]\*\*:?$)`;
const ITEM = String.raw`(?:${BULLET}|•)\s+(?:\[[ xX]\]\s*)?|\[[ xX]\]\s+`;
/** What opens a line that is not prose. A row matches with no group. */
const MARK = new RegExp(String.raw`^(?:${FENCE}|(${QUOTED_OR_RULED})|(${HEADING})|(${ITEM})|\|)`);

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
// Most sentences are plain, which this tells at a fraction of the cost.
const MAY_HOLD_MARK = /["“«「‘’~*]|\b_|_\b|\B'/;
const FINAL_COLON = /:[*_]{0,6}$/;

/** Its last `words` are worked out only if a sentence under it asks for them. */
type Line = { form: Sentence['form']; body: string; words: string | null };
/** The fence that is open, and the lines that the next one may stand under. */
type Context = { fence: string } & Record<'heading' | 'colon' | 'table', Line | null>;

/**
 * Splits Markdown into the writer's sentences. Code fences and block quotes are someone else's words, and are left out.
 * So are the lines that `isWanted` turns down, which saves the work of splitting them. `start` is where a line begins.
 */
export function splitSentences(markdown: string, isWanted?: (line: string, start: number) => boolean): Sentence[] {
  const sentences: Sentence[] = [];
  const context: Context = { fence: '', heading: null, colon: null, table: null };
  for (let start = 0, end = 0, number = 0; start < markdown.length; start = end + 1, number++) {
    end = endOfLine(markdown, start);
    if (end === start) continue;
    const content = markdown.slice(start, end).trim();
    const line = lineOf(content, context);
    if (!line) continue;
    const lead = leadOf(line, context);
    if (!isWanted || isWanted(content, start)) addSentences(sentences, line, number, lead);
  }
  return sentences;
}

/** Null for a line that holds none of the writer's words. */
function lineOf(content: string, context: Context): Line | null {
  const mark = MARK.exec(content);
  if (!mark) return context.fence ? null : { form: 'prose', body: content, words: null };
  const { 1: fence, 2: isOthers, 3: heading, 4: item } = mark;
  if (fence) context.fence = fenceAfter(context.fence, fence);
  if (fence || context.fence || isOthers !== undefined) return null;
  const form = item ? formOfItem(item) : heading === undefined ? 'row' : 'heading';
  return { form, body: content.slice(mark[0].length), words: null };
}

const formOfItem = (mark: string): Sentence['form'] =>
  mark.includes('[') ? (mark.includes('[ ') ? 'unticked' : 'ticked') : 'item';

/** What a line stands under. The context then takes it in. */
function leadOf(line: Line, context: Context): Line | null {
  const { form } = line;
  const lead = (form === 'row' && context.table) || context.colon || context.heading;
  context.table = form === 'row' ? (context.table ?? line) : null;
  if (form === 'heading' || form === 'prose') context.colon = FINAL_COLON.test(line.body) ? line : null;
  if (form !== 'heading') return lead;
  context.heading = line;
  return null;
}

export function endOfLine(text: string, from: number): number {
  const newline = text.indexOf('\n', from);
  return newline < 0 ? text.length : newline;
}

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
    lead.words ??= lastWordsOf(lead);
    return lead.words;
  }
}

function addSentences(sentences: Sentence[], { form, body }: Line, line: number, lead: Line | null): void {
  if (form === 'row') {
    sentences.push(new SplitSentence(cellsOf(body).join(' | '), form, line, lead));
    return;
  }
  let start = 0;
  while (SPAN_OR_STOP.test(body)) {
    const end = SPAN_OR_STOP.lastIndex;
    if (endsSpanOnly(body, end)) continue;
    sentences.push(new SplitSentence(body.slice(start, end).trim(), form, line, lead));
    start = end;
  }
  if (start < body.length) sentences.push(new SplitSentence(body.slice(start).trim(), form, line, lead));
}

function lastWordsOf(line: Line): string {
  const sentences: Sentence[] = [];
  addSentences(sentences, line, 0, null);
  return sentences.at(-1)?.own ?? '';
}

const cellsOf = (row: string): string[] =>
  (row.endsWith('|') ? row.slice(0, -1) : row).split(/(?<!\\)\|/).map((cell) => cell.trim());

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
