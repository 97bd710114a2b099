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
const RULED = /^[-|:=*_\s]+$/;
const BOLD_LINE = /^\*\*[^*]+\*\*:?$/;

const CODE_SPAN = '`[^`]{1,400}`';
const DOUBLE_QUOTED = '"[^"]{1,400}"|“[^“”]{1,400}”|«[^«»]{1,400}»|「[^「」]{1,400}」';
const SINGLE_QUOTED = String.raw`(?<![^\s(])['‘](?:[^'‘’]|(?<=\w)['’](?=\w)){2,200}['’](?!\w)`;
const STRUCK_OUT = '~~[^~]{1,400}~~';
const SPAN = [CODE_SPAN, DOUBLE_QUOTED, SINGLE_QUOTED, STRUCK_OUT].join('|');
const FULL_STOP = String.raw`(?<!\b(?:e\.g|i\.e|vs|cf|approx))[.!?][*_)]{0,3}(?=\s)|[。！？]`;
const SPAN_OR_STOP = new RegExp(`(${SPAN})|${FULL_STOP}`, 'g');
const SPAN_OR_MARK = new RegExp(String.raw`(${SPAN})|\*{1,3}|(?<!\w)_{1,2}|_{1,2}(?!\w)|’`, 'g');
const ENDS_QUOTED_SENTENCE = /[.!?]["”]\s[A-Z]/y;

/** Splits Markdown into the writer's sentences. Code fences and block quotes are someone else's words, and are left out. */
export function splitSentences(markdown: string): Sentence[] {
  const sentences: Sentence[] = [];
  const leads = { heading: '', colon: '', table: '' };
  for (const { content, line } of ownLines(markdown)) {
    const { form, body } = formOf(content);
    if (form !== 'row') leads.table = '';
    if (form === 'heading') leads.heading = '';
    const lead = leads.table || (form === 'heading' ? '' : leads.colon || leads.heading);
    const texts = form === 'row' ? [body] : cutAtStops(body);
    for (const text of texts) sentences.push({ text, own: ownWords(text), form, line, lead });
    noteLead(leads, form, sentences.at(-1)?.own ?? '');
  }
  return sentences;
}

/** The writer's own words as plain text, a sentence to a line. */
export function proseOf(markdown: string): string {
  return splitSentences(markdown)
    .map(({ own }) => own)
    .join('\n');
}

function noteLead(leads: Record<'heading' | 'colon' | 'table', string>, form: Sentence['form'], last: string): void {
  if (form === 'row') leads.table ||= last;
  if (form === 'heading') leads.heading = last;
  if (form === 'heading' || form === 'prose') leads.colon = last.endsWith(':') ? last : '';
}

function ownLines(markdown: string): { content: string; line: number }[] {
  const lines: { content: string; line: number }[] = [];
  let fence = '';
  markdown.split('\n').forEach((raw, line) => {
    const content = raw.trim();
    const mark = FENCE.exec(content)?.[1];
    if (fence) fence = mark?.startsWith(fence) ? '' : fence;
    else if (mark) fence = mark;
    else if (content && !content.startsWith('>') && !RULED.test(content)) lines.push({ content, line });
  });
  return lines;
}

function formOf(content: string): { form: Sentence['form']; body: string } {
  if (content.startsWith('|')) {
    const cells = content.slice(1, content.endsWith('|') ? -1 : undefined).split(/(?<!\\)\|/);
    return { form: 'row', body: cells.map((cell) => cell.trim()).join(' | ') };
  }
  if (HEADING.test(content)) return { form: 'heading', body: content.replace(HEADING, '') };
  const item = ITEM.exec(content);
  if (!item) return { form: BOLD_LINE.test(content) && !/[.!?]\*/.test(content) ? 'heading' : 'prose', body: content };
  const box = item[1] ?? item[2];
  const boxed = box === ' ' ? 'unticked' : 'ticked';
  return { form: box ? boxed : 'item', body: content.slice(item[0].length) };
}

function cutAtStops(body: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const match of body.matchAll(SPAN_OR_STOP)) {
    const end = match.index + match[0].length;
    ENDS_QUOTED_SENTENCE.lastIndex = Math.max(0, end - 2);
    if (match[1] && !ENDS_QUOTED_SENTENCE.test(body)) continue;
    pieces.push(body.slice(start, end).trim());
    start = end;
  }
  pieces.push(body.slice(start).trim());
  return pieces.filter(Boolean);
}

function ownWords(text: string): string {
  return text.replace(SPAN_OR_MARK, (mark, span: string | undefined) => {
    if (span) return span.startsWith('`') ? span : QUOTATION;
    return mark === '’' ? "'" : '';
  });
}
