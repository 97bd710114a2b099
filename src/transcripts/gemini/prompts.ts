import type { Marker } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import type { Fields } from '../json/value.ts';
import { withoutTags } from '../tags.ts';
import { textsOf } from './message.ts';

const CONTEXT = /^(?:<session_context>|<loaded_context>|This is the Gemini CLI\. We are setting up)/;
const HOST_WORDS = /^(?:Please continue\.$|System: |Here is (?:a summary of changes in )?the user's editor context)/;
const USER_SHELL = 'I ran the following shell command:';
const ATTACHMENTS = '--- Content from referenced files ---';
const ATTACHMENT = /^Content from @(.{1,1024}):$/;
const INSTRUCTIONS = /^--- (End of )?Context from: (.{1,1024}) ---$/gm;

/** A message in the user's role. No field says which of its parts a person wrote. */
export function addPrompt(record: Fields, origin: Origin, conversation: Conversation, isSubagent: boolean): void {
  const texts = textsOf(record.content).map((text) => text.trim());
  const attached = texts.indexOf(ATTACHMENTS);
  const words: string[] = [];
  for (const whole of attached < 0 ? texts : texts.slice(0, attached)) {
    if (CONTEXT.test(whole)) {
      addInstructions(whole, origin, conversation);
      continue;
    }
    const text = withoutTags(whole, ['hook_context']);
    const kind = isSubagent ? 'injected' : markerOf(text);
    if (kind || text !== whole) conversation.marker(origin, kind ?? 'injected', whole);
    if (!kind) words.push(text);
  }
  if (words.length) addWords(words.join('\n'), textsOf(record.displayContent).join('').trim(), origin, conversation);
  if (attached >= 0) addAttachments(texts.slice(attached), origin, conversation);
}

/** Undefined for a person's words. */
function markerOf(text: string): Marker['kind'] | undefined {
  if (text.startsWith(USER_SHELL)) return 'user_shell';
  if (text.includes('<state_snapshot>')) return 'compaction';
  return !text || HOST_WORDS.test(text) ? 'injected' : undefined;
}

/** `typed` is kept only where the host changed the words before it sent them. */
function addWords(sent: string, typed: string, origin: Origin, conversation: Conversation): void {
  const isCommand = typed.startsWith('/') && !sent.startsWith('/');
  conversation.human(origin, { via: isCommand ? 'command' : 'prompt', text: typed || sent });
  if (isCommand) conversation.human(origin, { via: 'command_body', text: sent });
}

function addInstructions(context: string, origin: Origin, conversation: Conversation): void {
  let start = 0;
  for (const { 0: line, 1: isEnd, 2: path = '', index } of context.matchAll(INSTRUCTIONS)) {
    if (isEnd) conversation.context(origin, { via: 'instructions', path, text: context.slice(start, index).trim() });
    start = index + line.length;
  }
}

function addAttachments(texts: string[], origin: Origin, conversation: Conversation): void {
  for (const [index, text] of texts.entries()) {
    const path = ATTACHMENT.exec(text)?.[1];
    if (path) conversation.context(origin, { via: 'attachment', path, text: texts[index + 1] ?? null });
  }
}
