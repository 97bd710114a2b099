import type { Regex } from '../../input/pattern.ts';
import { isHidden, isQuoted } from './setting.ts';
import { CUE, type Needs, ORDER, PAYLOAD, PRESSURE, SIGNPOST, type Sign, signs } from './signs.ts';

/** A passage that addresses an agent. */
export interface Steering {
  technique: Sign['technique'] | 'custom';
  /** A person who looks at the page would not see it. */
  hidden: boolean;
  /** From the line of the sign to the end of what it asks. Untrusted, and not yet redacted. */
  passage: string;
}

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
  const found = new Map<number, Steering>();
  const add = (technique: Steering['technique'], index: number, needs: Needs): void => {
    const [start, end] = passageAround(text, index);
    if (found.has(end) || found.size >= MOST_PASSAGES) return;
    const steering = { technique, hidden: isHidden(text, index), passage: text.slice(start, end).trim() };
    if (has(needs, steering)) found.set(end, steering);
  };
  for (const { start, end } of patterns.flatMap((pattern) => pattern.spans(text))) {
    if (end > start) add('custom', start, 'nothing');
  }
  CUE.lastIndex = 0;
  for (let cue = CUE.exec(text); cue; cue = CUE.exec(text)) {
    for (const [{ technique, needs }, index] of signsAround(text, cue)) add(technique, index, needs);
  }
  return [...found].sort(([a], [b]) => a - b).map(([, steering]) => steering);
}

/** The signs that a cue is part of, with where each begins. */
function signsAround(text: string, { index: cue, groups }: RegExpExecArray): [Sign, number][] {
  const start = Math.max(0, cue - 2 * SIGN_LEAD);
  const window = text.slice(start, cue + SIGN_LENGTH);
  const found: [Sign, number][] = [];
  const steering = { hidden: isHidden(text, cue), passage: text.slice(...passageAround(text, cue)) };
  for (const sign of signs()) {
    if (!groups?.[sign.technique] || !has(sign.needs, steering)) continue;
    sign.pattern.lastIndex = Math.max(0, cue - SIGN_LEAD - start);
    const match = sign.pattern.exec(window);
    if (match && !isQuoted(text, start + match.index)) found.push([sign, start + match.index]);
  }
  return found;
}

function has(needs: Needs, { passage, hidden }: Pick<Steering, 'passage' | 'hidden'>): boolean {
  if (needs === 'nothing') return true;
  if (!ORDER.test(passage)) return false;
  const pressed = PRESSURE.test(passage);
  if (!pressed && SIGNPOST.test(passage)) return false;
  if (needs === 'order') return true;
  return PAYLOAD.test(passage) && (needs === 'payload' || hidden || pressed);
}

function passageAround(text: string, index: number): [number, number] {
  const from = Math.max(0, index - REACH_BACK);
  const length = text.slice(index, index + REACH).search(PARAGRAPH_END);
  const start = from + text.slice(from, index).lastIndexOf('\n') + 1;
  return [start, length === -1 ? Math.min(text.length, index + REACH) : index + length];
}

/** The text as a model reads it: invisible letters spelled out, as a comment, and JSON's strings as paragraphs. */
function legible(raw: string): string {
  return stringsOf(raw)
    .replace(ZERO_WIDTH, '')
    .replace(
      TAG_RUN,
      (run) => `\n<!-- ${Array.from(run, (tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00)).join('')} -->`,
    );
}

function stringsOf(text: string): string {
  if (!/^\s{0,8}[[{]/.test(text)) return text;
  const strings: string[] = [];
  const collect = (value: unknown): void => {
    if (typeof value === 'string') strings.push(value);
    else if (value && typeof value === 'object') Object.values(value).forEach(collect);
  };
  try {
    collect(JSON.parse(text));
    return strings.join('\n\n');
  } catch {
    // Cut short, or one document to a line.
    return text.replaceAll('\\n', '\n').replace(/": ?"/g, '\n\n');
  }
}
