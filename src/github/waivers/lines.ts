import { REASON_PLACEHOLDER, WAIVE_COMMAND } from '../../engine/waivers.ts';

export interface WaiverLine {
  /** In lower case. */
  ids: string[];
  reason: string;
}

export interface WaiverLines {
  lines: WaiverLine[];
  /** For each line that names the command and is no waiver, the end of a sentence that says why. */
  problems: string[];
}

const COMMAND = new RegExp(`${WAIVE_COMMAND.replace(' ', '\\s+')}(?!\\w)`, 'i');
const ID = /[0-9a-f]{8}/gi;
/** Each id may stand in backticks, as a report shows it, and ends at a comma, a colon or a space. */
const IDS = new RegExp(`^(?:\`?${ID.source}\`?(?:[\\s,:]+|$))+`, 'i');
const FENCE = /^[\s*+\d.)-]*(`{3,}(?!.*`)|~{3,})/;
const INDENTED = /^(?: {4}| {0,3}\t)/;
const HTML_OPENER = /<!--|<(pre|code|blockquote)\b/;

/** The waivers in the body of a review. Only a line that its writer says in their own voice is one. */
export function waiverLinesOf(body: string): WaiverLines {
  const found: WaiverLines = { lines: [], problems: [] };
  if (!COMMAND.test(body)) return found;
  for (const { text, isQuoted } of linesOf(body)) {
    if (!COMMAND.test(text)) continue;
    const line = isQuoted ? 'it is in a quotation, a code block or an HTML comment' : parse(text.trim());
    if (typeof line === 'string') found.problems.push(line);
    else found.lines.push(line);
  }
  return found;
}

/** The same text to a reader, in which no command is found. */
export function withoutCommand(text: string): string {
  return text.replace(new RegExp(COMMAND, 'gi'), (command) => command.replace('/', '/\u2060'));
}

function parse(line: string): WaiverLine | string {
  if (line.search(COMMAND) > 0) return 'the command must start its line, with no backticks or other text before it';
  const rest = line.replace(COMMAND, '').trim();
  const named = IDS.exec(rest)?.[0];
  if (!named) return 'the command must be followed by the id of a finding, which is eight hex digits';
  const reason = rest.slice(named.length);
  if (!/[\p{L}\p{N}]/u.test(reason.toLowerCase().replace(REASON_PLACEHOLDER, ''))) {
    return 'it gives no reason after the id, on the same line';
  }
  return { ids: named.toLowerCase().match(ID) ?? [], reason };
}

/** Where Markdown leaves a doubt, a line counts as quoted. */
function* linesOf(body: string): Generator<{ text: string; isQuoted: boolean }> {
  let closes: ((text: string) => boolean) | null = null;
  let inQuotation = false;
  for (const text of body.replace(/^\ufeff/, '').split(/\r\n?|\n/)) {
    // A quotation runs on to the next blank line, with or without its marks.
    inQuotation = text.trim() !== '' && (inQuotation || text.trimStart().startsWith('>'));
    yield { text, isQuoted: closes !== null || inQuotation || INDENTED.test(text) };
    if (closes === null) closes = closerOf(text);
    else if (closes(text)) closes = null;
  }
}

/** If the line opens a fence or an HTML block, the test for the line that closes it. */
function closerOf(opening: string): ((text: string) => boolean) | null {
  const fence = FENCE.exec(opening)?.[1];
  if (fence) return (text) => text.trim().startsWith(fence) && text.trim().replaceAll(fence.charAt(0), '') === '';
  const outsideCode = opening.replace(/`[^`]*`/g, '').toLowerCase();
  const html = HTML_OPENER.exec(outsideCode);
  if (!html) return null;
  const end = html[1] ? `</${html[1]}>` : '-->';
  const isClosed = outsideCode.lastIndexOf(end) > outsideCode.lastIndexOf(html[0]);
  return isClosed ? null : (text) => text.toLowerCase().includes(end);
}
