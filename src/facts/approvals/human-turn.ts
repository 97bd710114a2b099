import type { Event, HumanWords, Marker } from '../../session/event.ts';

/** Whether a person spoke here, even if the words are not kept. */
export function isHumanTurn(event: Event): event is HumanWords | Marker {
  return event.type === 'human' || (event.type === 'marker' && event.kind === 'unseen_prompt');
}
