import { InputError } from '../input/diagnostic.ts';
import { readText } from '../input/files.ts';
import type { Conversation, Origin } from '../transcripts/conversation.ts';
import type { Reader } from '../transcripts/reader.ts';
import type { SourceFile } from '../transcripts/source-file.ts';
import type { Transcript, TranscriptEvent, TranscriptReader } from './transcript.ts';

export function readerFor(own: TranscriptReader): Reader {
  return {
    host: own.name,
    identify({ file, text, modifiedAt }) {
      if (!own.detect(text)) return [];
      return [{ file, format: own.name, id: file.name, richness: 0, order: 0, workspace: null, activeAt: modifiedAt }];
    },
    read([{ file }], conversation) {
      const { workspace, agent, events } = transcriptIn(file, own);
      conversation.workspace = workspace ?? null;
      conversation.agent = agent ?? conversation.agent;
      conversation.keepsHumanWords = events.some(({ type }) => type === 'human');
      for (const [index, event] of events.entries()) {
        const place = { file: file.name, line: event.line ?? null };
        addEvent(conversation, event, { key: String(index), place, time: event.time ?? null });
      }
    },
  };
}

function transcriptIn(file: SourceFile, reader: TranscriptReader): Transcript {
  const text = readText(file.path, file.name);
  try {
    return reader.read(text);
  } catch (error) {
    throw new InputError(`The reader ${reader.name} cannot read this: ${error}`, { file: file.name });
  }
}

function addEvent(conversation: Conversation, event: TranscriptEvent, origin: Origin): void {
  if (event.type === 'call') {
    const { tool, action, exitCode = null, output = '', permission = 'unknown' } = event;
    const call = conversation.call(origin, {
      tool,
      action,
      input: action,
      batch: origin.key,
      cwd: conversation.workspace,
    });
    Object.assign(call, { status: event.status ?? (exitCode ? 'failed' : 'ok'), permission, output, exitCode });
  } else if (event.type === 'human') conversation.human(origin, { text: event.text, via: 'prompt' });
  else conversation.message(origin, event.text);
}
