import { readFileSync } from 'node:fs';
import { appendEntry } from '../../src/audit/append.ts';
import { placeOfLog } from '../../src/audit/place.ts';
import { folderWith } from './folder.ts';

export const LOG = '.agent-governance/audit.jsonl';

/** By default a yes to the first call of the OpenCode session that `render` writes. */
export const entryOf = (fields = {}) => ({
  time: '2026-01-01T00:00:06.000Z',
  host: 'opencode',
  session: 'ses_main',
  call: 'call_1',
  tool: 'bash',
  ...('event' in fields ? {} : { event: 'answer', answer: 'yes' }),
  ...fields,
});

/** The text of a log to which these entries were appended. */
export function logOf(entries) {
  const place = placeOfLog(folderWith(), {});
  for (const fields of entries) appendEntry(place, entryOf(fields));
  return readFileSync(place.path, 'utf8');
}
