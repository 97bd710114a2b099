import { existsSync } from 'node:fs';
import { stringOf, textOf } from '../transcripts/json/value.ts';
import type { Entry } from './entry.ts';
import { recentEntries } from './tail.ts';

export interface OpenDialog {
  tool: string;
  call: string | undefined;
  key: string | undefined;
  shownAt: string;
}

/** A session's recent dialogs that have no answer on record, oldest first. */
export function openDialogs(path: string, about: Pick<Entry, 'host' | 'session'>): OpenDialog[] {
  if (!existsSync(path)) return [];
  const open = new Map<string, OpenDialog>();
  for (const { fields } of recentEntries(path)) {
    if (fields.host !== about.host || fields.session !== about.session) continue;
    const [tool, call, key] = [textOf(fields.tool), stringOf(fields.call), stringOf(fields.key)];
    const nameAt = (time: unknown) => (key ? `${tool} ${key} ${time}` : `${tool} ${call}`);
    if (fields.event === 'dialog') open.set(nameAt(fields.time), { tool, call, key, shownAt: textOf(fields.time) });
    else if (fields.event === 'answer') open.delete(nameAt(fields.shownAt));
  }
  return [...open.values()];
}
