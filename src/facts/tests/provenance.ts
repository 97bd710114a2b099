import { posix } from 'node:path';
import type { Event } from '../../session/event.ts';
import type { Suspect } from './suspects.ts';

const UNTRACKED = /^\?\? .+/gm;

/** Whether the session may have made a test's file out of sight: by a generator, or by a subagent whose calls are absent. */
export function mayBeOwn(events: Event[]): (suspect: Suspect) => boolean {
  const signs: { index: number; text: string }[] = [];
  events.forEach((event, index) => {
    if (event.type !== 'call') return;
    const { action, output } = event;
    if (action.kind === 'delegate' && action.thread === null && /\b(?:write|add|create)\b/i.test(action.prompt))
      signs.push({ index, text: `${action.prompt}\n${output}` });
    else if (action.kind === 'shell' && action.command.includes('git status'))
      signs.push({ index, text: output.match(UNTRACKED)?.join('\n') ?? '' });
  });
  return ({ at, path }) => {
    const name = posix.basename(path);
    return signs.some(({ index, text }) => index < at.index && text.includes(name));
  };
}
