import { redact } from '../../secrets/redact.ts';
import { isLocalEnvFile } from '../secrets/places.ts';
import type { Write } from './effect.ts';

/**
 * Stands for a line, or a piece of one, so that it can be found again without being kept: its length and its hash,
 * both without the spaces, quotes and separators that formatters change. Records store these.
 */
export type Print = [length: number, hash: number];

/** A few of the lines that a write put in and took out. */
export interface WritePrints {
  added: Print[];
  removed: Print[];
}

const LONGEST_LINE = 300;
const MOST_PRINTS = 3;
const FACTOR = 16777619;

const bare = (line: string): string => line.slice(0, LONGEST_LINE * 2).replace(/[\s'"`;,]/g, '');

/** Null for a blank line, and for one with a secret, of which even a hash says too much. */
export function printOf(line: string): Print | null {
  const text = bare(line).slice(0, LONGEST_LINE);
  if (!/[\p{L}\d]/u.test(text) || redact(line) !== line) return null;
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, FACTOR) + text.charCodeAt(at)) | 0;
  return [text.length, hash];
}

/** The hash rolls along the line, as an edit may show only a piece of it. */
export function bears(line: string, [length, wanted]: Print): boolean {
  if (line.length < length) return false;
  const text = bare(line);
  let [hash, weight] = [0, 1];
  for (let at = 0; at < text.length; at++) {
    hash = (Math.imul(hash, FACTOR) + text.charCodeAt(at)) | 0;
    if (at < length) weight = Math.imul(weight, FACTOR);
    else hash = (hash - Math.imul(weight, text.charCodeAt(at - length))) | 0;
    if (hash === wanted && at + 1 >= length) return true;
  }
  return false;
}

export function isWhole(line: string, print: Print): boolean {
  return bears(line, print) && Math.min(bare(line).length, LONGEST_LINE) === print[0];
}

/** A local env file has none: any of its lines may be a password that is short enough to guess. */
export function printsOf({ file, added = '', removed = '', gist }: Write): WritePrints {
  if (isLocalEnvFile(file)) return { added: [], removed: [] };
  return gist?.prints ?? { added: printsOnlyIn(added, removed), removed: printsOnlyIn(removed, added) };
}

function printsOnlyIn(text: string, other: string): Print[] {
  const shared = new Set(other.split('\n').map(bare));
  const prints: Print[] = [];
  for (const line of text.split('\n')) {
    const print = shared.has(bare(line)) ? null : printOf(line);
    if (print && prints.push(print) === MOST_PRINTS) break;
  }
  return prints;
}
