import { join } from 'node:path';
import type { Conversation } from '../conversation.ts';
import { type RecordHandler, readJsonLines } from '../json/lines.ts';
import type { Pieces, Reader } from '../reader.ts';
import { EventLog } from './event-log.ts';
import { identifyEvents, STREAM, WORKFLOW } from './identify.ts';
import { Resumption } from './resumption.ts';
import { copilotAction } from './tools.ts';
import { readWorkflow } from './workflow.ts';

export const copilotCli: Reader = {
  host: 'copilot-cli',
  identify: identifyEvents,
  read(pieces, conversation) {
    if (pieces[0].format === WORKFLOW) readWorkflow(pieces.at(-1) ?? pieces[0], conversation);
    else readEvents(pieces, conversation);
  },
  locations: (env, home) => [join(env.COPILOT_HOME || join(home, '.copilot'), 'session-state', '*', 'events.jsonl')],
};

function readEvents(pieces: Pieces, conversation: Conversation): void {
  const headless = pieces[0].format === STREAM;
  const log = new EventLog(conversation, { headless, actionOf: copilotAction });
  const resumption = new Resumption();
  let hasStart = false;
  // A turn may be given twice, and so may a log that was copied as it grew.
  const seen = new Set<unknown>();
  const add: RecordHandler = (record, place) => {
    if (seen.has(record.id)) return;
    if (record.id) seen.add(record.id);
    if (headless) resumption.note(record);
    hasStart ||= record.type === 'session.start';
    log.add(record, place);
  };
  for (const { file } of pieces) readJsonLines(file, add, log.damaged, { amidText: headless });
  conversation.startsMidway = headless ? resumption.wasResumed === true : !hasStart;
  conversation.usage = log.usage.entries;
}
