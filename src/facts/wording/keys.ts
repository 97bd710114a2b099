// The forms in which one text is compared with another. A record keeps their hashes.
import { hash } from 'node:crypto';
import type { Completion, EvidenceBlock } from '../claims/statement.ts';
import type { Moment } from '../moment.ts';

/** The session's id goes into it, so that one text cannot be traced across records. */
export function keyOf(sessionId: string, text: string): string {
  return hash('sha256', `${sessionId}\n${text}`).slice(0, 12);
}

/** Whether a person's words are this prompt, whatever their case, spacing and wrapping quotes. */
export function isPrompt({ text, gist }: Moment, sessionId: string, prompt: string): boolean {
  const keys = gist?.keys ?? promptKeys(sessionId, text);
  return promptKeys(sessionId, prompt).some((key) => keys.includes(key));
}

export function promptKeys(sessionId: string, prompt: string): string[] {
  const text = comparable(prompt);
  return text ? [keyOf(sessionId, text)] : [];
}

function comparable(prompt: string): string {
  const text = prompt.normalize().toLowerCase().replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();
  return /^(["'`]).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
}

export function todoNames({ at, id, position }: Completion): readonly string[] {
  return at.gist?.keys ?? [at.text, id ?? '', String(position)].map(plain).filter(Boolean);
}

/** The names of the todo that a block is for. It may give two, as in "todo-1: Count quantity". */
export function targetNames({ at, target }: EvidenceBlock): readonly string[] {
  const [, id = '', title = ''] = /^(.{1,40}?)(?:: | \(| [-–—] )(.*)$/.exec(target) ?? [];
  return at.gist?.keys ?? [...new Set([target, id, title].map(plain))];
}

/** "[Todo-1]", "task #1" and "1" are one name. */
function plain(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.join(' ').replace(/^(?:todo|task|item|step) ?(?=\d)/, '');
}
