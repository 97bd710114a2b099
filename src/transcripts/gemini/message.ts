import type { Place } from '../../session/session.ts';
import { type Fields, isFields, listOf } from '../json/value.ts';

/** A message as a saved chat has it, which is what each of Gemini CLI's forms is brought to. */
export interface ChatMessage {
  record: Fields;
  place: Place;
  /** Where each of its `toolCalls` is, if not on the message's own line. */
  callPlaces?: Place[];
}

/** What the host makes the model say after a summary of the conversation. */
const SUMMARY_REPLY = 'Got it. Thanks for the additional context!';

/** Content is a string, a part, or a list of either. */
export function partsOf(content: unknown): Fields[] {
  const items = Array.isArray(content) ? listOf(content) : [content];
  return items.map((item) => (typeof item === 'string' ? { text: item } : item)).filter(isFields);
}

/** The model's reasoning is left out. */
export function textsOf(content: unknown): string[] {
  return partsOf(content).flatMap(({ text, thought }) => (typeof text === 'string' && !thought ? [text] : []));
}

export function acknowledgesSummary({ type, model, content }: Fields): boolean {
  return type === 'gemini' && model === undefined && textsOf(content)[0] === SUMMARY_REPLY;
}
