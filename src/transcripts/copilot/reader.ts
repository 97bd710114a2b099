import { join } from 'node:path';
import { actionOf } from '../common-tools.ts';
import type { Conversation } from '../conversation.ts';
import { type RecordHandler, readJsonLines } from '../json/lines.ts';
import type { Pieces, Reader } from '../reader.ts';
import { EventLog } from './event-log.ts';
import { identifyEvents, STREAM } from './identify.ts';
import { TOOLS } from './tools.ts';

export const copilotCli: Reader = {
  host: 'copilot-cli',
  identify: identifyEvents,
  read: readEvents,
  locations: (env, home) => [join(env.COPILOT_HOME || join(home, '.copilot'), 'session-state', '*', 'events.jsonl')],
};

function readEvents(pieces: Pieces, conversation: Conversation): void {
  const headless = pieces[0].format === STREAM;
  const log = new EventLog(conversation, { headless, actionOf: (tool, input) => actionOf(TOOLS, tool, input) });
  // A turn may be given twice, and so may a log that was copied as it grew.
  const seen = new Set<unknown>();
  const add: RecordHandler = (record, place) => {
    if (seen.has(record.id)) return;
    if (record.id) seen.add(record.id);
    log.add(record, place);
  };
  for (const { file } of pieces) readJsonLines(file, add, log.damaged, { amidText: headless });
  conversation.usage = log.usage.entries;
}
