import type { HumanWords } from '../../session/event.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, objectsOf, stringOf, textOf } from '../json/value.ts';
import { withoutTags } from '../tags.ts';
import { contentOf } from './content.ts';

/** `system` is what GitHub Agentic Workflows puts before the author's prompt. */
const HOST_TAGS = ['system', 'system_notification', 'system_reminder', 'reminder', 'current_datetime', 'skill-context'];
const INSTRUCTIONS = 'custom_instruction>';

/** A `user.message` of the main agent, which is a person's only if it names no other source. */
export function addPrompt(data: Fields, origin: Origin, conversation: Conversation): void {
  const whole = contentOf(data.content).trim();
  const via = viaOf(data, whole, conversation);
  const text = via === 'command_body' ? whole : withoutTags(whole, HOST_TAGS);
  if (via) conversation.human(origin, { via, text });
  if (!via || text !== whole) conversation.marker(origin, 'injected', whole);
  for (const { type, path } of objectsOf(data.attachments)) {
    if (type === 'file') conversation.context(origin, { via: 'attachment', path: textOf(path), text: null });
  }
}

function viaOf(data: Fields, text: string, { events }: Conversation): HumanWords['via'] | undefined {
  const source = stringOf(data.source) ?? 'user';
  if (data.isAutopilotContinuation === true || text.startsWith('<skill-context')) {
    return wasCalledByPerson(source, events) ? 'command_body' : undefined;
  }
  if (source !== 'user') return undefined;
  return data.delivery === 'steering' ? 'mid_turn' : 'prompt';
}

/** How far back a person's `/name` may stand from the skill's text. */
const NEARBY_EVENTS = 8;

/** A skill's text is a person's order only if they called it by name; the model can load one by itself. */
function wasCalledByPerson(source: string, events: Conversation['events']): boolean {
  if (!source.startsWith('skill-')) return false;
  const command = `/${source.slice('skill-'.length)}`;
  const calls = (text: string) => text.split(/\s/).includes(command);
  return events.slice(-NEARBY_EVENTS).some((event) => event.type === 'human' && calls(event.text));
}

/** The system prompt holds the text of each instruction file, though not its name. */
export function addInstructions(prompt: string, origin: Origin, conversation: Conversation): void {
  for (const [index, rest] of prompt.split(`<${INSTRUCTIONS}`).slice(1).entries()) {
    const text = rest.split(`</${INSTRUCTIONS}`, 1)[0]?.trim() ?? '';
    conversation.context(origin, { via: 'instructions', path: `custom instructions ${index + 1}`, text });
  }
}
