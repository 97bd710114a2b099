import { fileURLToPath } from 'node:url';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { folderWith } from './folder.ts';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

export async function collect({ sessions: source, diagnostics }) {
  const sessions = [];
  for await (const session of source) sessions.push(session);
  const eventsOf = (type) => sessions[0]?.events.filter((event) => event.type === type);
  return { sessions, session: sessions[0], calls: eventsOf('call'), words: eventsOf('human'), diagnostics };
}

export const readFixtures = (...inputs) => collect(openTranscripts(inputs, FIXTURES));
export const readFiles = (files, inputs = ['.']) => collect(openTranscripts(inputs, folderWith(files)));

export const user = (content, more = {}) => ({ type: 'user', message: { content }, ...more });
export const reply = (block) => ({ type: 'assistant', message: { content: [block] } });
export const use = (name, input, id = 't1') => reply({ type: 'tool_use', id, name, input });
export const result = (content, is_error = false, more = {}) =>
  user([{ type: 'tool_result', tool_use_id: 't1', content, is_error }], more);

/** A Claude Code session file. */
export const sessionFile = (records, common = {}) =>
  records.map((record) => `${JSON.stringify({ sessionId: 's1', ...common, ...record })}\n`).join('');
