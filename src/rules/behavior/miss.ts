import type { Moment } from '../../facts/moment.ts';
import { redact } from '../../secrets/redact.ts';
import type { Finding, Proof } from '../rule.ts';
import type { Range } from './expectation.ts';

const LONGEST_QUOTE = 160;

/** Why an expectation is not met. A check that is met returns null. */
export interface Miss extends Pick<Finding, 'subject'> {
  /** What was seen instead, as a sentence without its full stop. */
  seen: string;
  proof?: Proof;
  /** The transcript does not settle it either way. */
  cannotTell?: true;
}

export function proofOf(label: string, at: Moment | undefined): Proof | undefined {
  return at && { label, at };
}

/** Words from a test case, fit to stand in a message. */
export function quote(text: string): string {
  const line = redact(text).replaceAll('`', "'").replace(/\s+/g, ' ').trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}\``;
}

export function either(names: string[]): string {
  return names.map(quote).join(' or ');
}

/** `counted` is what was counted, such as "The number of tool calls". */
export function outOfRange(counted: string, count: number, { min = 0, max = count }: Range): Miss | null {
  if (count < min) return { seen: `${counted} is ${count}, and should be at least ${min}` };
  return count > max ? { seen: `${counted} is ${count}, and should be at most ${max}` } : null;
}
