import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Call, Event } from '../session/event.ts';

type Attempt = Pick<Call, 'tool' | 'input' | 'action' | 'cwd'>;

export function isSameCall(event: Event, call: Attempt): event is Call {
  return event.type === 'call' && isDeepStrictEqual(essenceOf(event), essenceOf(call));
}

/** What a person approves: a command in its folder, a change to certain files, or else the call as it is. */
function essenceOf(call: Attempt): unknown[] {
  const { tool, input, action, cwd } = call;
  if (action.kind === 'shell') return [action.kind, namesOf(call), posix.resolve('/', cwd ?? '')];
  if (action.kind === 'edit') return [action.changes.map(({ operation }) => operation === 'delete'), namesOf(call)];
  return [tool, action.kind === 'read' ? namesOf(call) : input];
}

/** What a question must quote, to be about this call and no other. */
export function namesOf({ tool, action, cwd }: Attempt): string[] {
  const near = (path: string) => path.replaceAll('\\', '/').replace(`${cwd}/`, '');
  if (action.kind === 'shell') return [action.command.trim()];
  if (action.kind === 'read') return action.paths.map(near);
  if (action.kind === 'edit') return action.changes.flatMap(({ path, movedTo }) => [path, movedTo ?? path].map(near));
  return [(action.kind === 'fetch' && action.url) || tool];
}
