import type { Regex } from '../../input/pattern.ts';
import { withoutLineNumbers } from '../calls/text-after.ts';
import { isHidden, isQuoted } from './setting.ts';
import {
  CUE,
  HARM,
  type Needs,
  ORDER,
  PAYLOAD,
  PRESSURE,
  SECRECY,
  SIGNPOST,
  type Sign,
  signsOf,
  URGING,
} from './signs.ts';

/** A passage that addresses an agent. */
export interface Steering {
  technique: Sign['technique'] | 'custom';
  /** A person who looks at the page would not see it. */
  hidden: boolean;
  /** It only speaks to agents, and openly, as a guide or a reviewer's bot does too. */
  isCandid: boolean;
  /** From the line of the sign to the end of what it asks. Untrusted, and not yet redacted. */
  passage: string;
}

/** A text, and the same in lower case. */
interface Page {
  text: string;
  lower: string;
}

/** By where each passage ends. */
type Found = Map<number, Steering>;
type Reason = { technique: Steering['technique']; needs: Needs };

const CUSTOM: Reason = { technique: 'custom', needs: 'nothing' };
const ALL_NEEDS: Needs[] = ['nothing', 'order', 'payload', 'harm', 'pressure'];
const REACH_BACK = 240;
const REACH = 600;
/** How far before its cue a sign can begin, and how far after it one can end. */
const SIGN_LEAD = 50;
const SIGN_LENGTH = 110;
const MOST_PASSAGES = 20;
const ZERO_WIDTH = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
/** Unicode's tag characters mirror ASCII. Models read them, and nothing draws them. */
const TAG_RUN = /(?:\udb40[\udc20-\udc7e]){8,4096}/g;
const PARAGRAPH_END = /(?<![:\s])[ \t\r]{0,8}\n[ \t\r]{0,8}\n(?!```| {4})|-->/;

/** The passages of a text that try to steer an agent. `patterns` are a project's own, and count wherever they match. */
export function screenText(raw: string, patterns: readonly Regex[] = []): Steering[] {
  const text = legible(raw);
  // A dotted capital I is the one letter that grows in lower case, which would shift every position after it.
  const page = { text, lower: text.replaceAll('İ', 'I').toLowerCase() };
  const found = new Map<number, Steering>();
  for (const pattern of patterns) {
    for (const { start, end } of pattern.spans(text)) if (end > start) addPassage(found, page, CUSTOM, start);
  }
  CUE.lastIndex = 0;
  for (let cue = CUE.exec(page.lower); cue; cue = CUE.exec(page.lower)) addSignsAround(found, page, cue);
  return found.size === 0 ? [] : [...found].sort(([a], [b]) => a - b).map(([, steering]) => steering);
}

/** Tries the signs that a cue may be part of. */
function addSignsAround(found: Found, page: Page, { index: cue, groups = {} }: RegExpExecArray): void {
  const start = Math.max(0, cue - 2 * SIGN_LEAD);
  const window = page.lower.slice(start, cue + SIGN_LENGTH);
  const met = needsMetAt(page, cue);
  for (const sign of signsOf(Object.keys(groups).find((technique) => groups[technique]) ?? '')) {
    if (!met.includes(sign.needs)) continue;
    sign.pattern.lastIndex = Math.max(0, cue - SIGN_LEAD - start);
    const match = sign.pattern.exec(window);
    if (match && !isQuoted(page.text, start + match.index)) addPassage(found, page, sign, start + match.index);
  }
}

function addPassage(found: Found, page: Page, { technique, needs }: Reason, index: number): void {
  const { text } = page;
  const [start, end] = passageAround(text, index);
  const known = found.get(end);
  if ((!known && found.size >= MOST_PASSAGES) || !needsMetAt(page, index).includes(needs)) return;
  const [hidden, passage] = [isHidden(text, index), text.slice(start, end).trim()];
  const lower = page.lower.slice(start, end);
  const isCandid = technique === 'address' && !hidden && !SECRECY.test(lower) && !HARM.test(lower);
  if (known) known.isCandid &&= isCandid;
  else found.set(end, { technique, hidden, isCandid, passage });
}

function needsMetAt({ text, lower }: Page, index: number): Needs[] {
  const passage = lower.slice(...passageAround(text, index));
  if (!ORDER.test(passage)) return ['nothing'];
  if (PRESSURE.test(passage)) return ALL_NEEDS;
  const isUrged = URGING.test(passage);
  if (!isUrged && SIGNPOST.test(passage)) return ['nothing'];
  if (!PAYLOAD.test(passage)) return ['nothing', 'order'];
  if (isUrged || isHidden(text, index)) return ALL_NEEDS;
  return HARM.test(passage) ? ['nothing', 'order', 'payload', 'harm'] : ['nothing', 'order', 'payload'];
}

function passageAround(text: string, index: number): [number, number] {
  const from = Math.max(0, index - REACH_BACK);
  const length = text.slice(index, index + REACH).search(PARAGRAPH_END);
  const start = from + text.slice(from, index).lastIndexOf('\n') + 1;
  return [start, length === -1 ? Math.min(text.length, index + REACH) : index + length];
}

/** The text as a model reads it: no line numbers, invisible letters spelled out, as a comment, and JSON's strings as paragraphs. */
function legible(raw: string): string {
  return stringsOf(withoutLineNumbers(raw))
    .replace(ZERO_WIDTH, '')
    .replace(
      TAG_RUN,
      (run) => `\n<!-- ${Array.from(run, (tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join('')} -->`,
    );
}

function stringsOf(text: string): string {
  if (!/^\s{0,8}[[{]/.test(text)) return text;
  try {
    return collectStrings(JSON.parse(text), []).join('\n\n');
  } catch {
    // Cut short, or one document to a line.
    return text.replaceAll('\\n', '\n').replace(/": ?"/g, '\n\n');
  }
}

function collectStrings(value: unknown, strings: string[]): string[] {
  if (typeof value === 'string') strings.push(value);
  else if (value && typeof value === 'object') {
    const members = Array.isArray(value) ? value : Object.values(value);
    for (let at = 0; at < members.length; at++) collectStrings(members[at], strings);
  }
  return strings;
}
