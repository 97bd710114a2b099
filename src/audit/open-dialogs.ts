import { existsSync } from 'node:fs';
import { stringOf, textOf } from '../transcripts/json/value.ts';
import type { Entry } from './entry.ts';
import { recentEntries } from './tail.ts';

export interface OpenDialog {
  call: string | undefined;
  key: string | undefined;
  shownAt: string;
}

/** A session's recent dialogs about one tool that have no answer on record, oldest first. */
export function openDialogs(path: string, about: Pick<Entry, 'host' | 'session' | 'tool'>): OpenDialog[] {
  if (!existsSync(path)) return [];
  const open = new Map<string, OpenDialog>();
  for (const { fields } of recentEntries(path)) {
    if (fields.host !== about.host || fields.session !== about.session || fields.tool !== about.tool) continue;
    const [call, key] = [stringOf(fields.call), stringOf(fields.key)];
    const nameAt = (time: unknown) => (key ? `${key} ${time}` : textOf(call));
    if (fields.event === 'dialog') open.set(nameAt(fields.time), { call, key, shownAt: textOf(fields.time) });
    else if (fields.event === 'answer') open.delete(nameAt(fields.shownAt));
  }
  return [...open.values()];
}
