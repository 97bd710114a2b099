import type { Call } from '../../session/event.ts';
import type { Effect } from './effect.ts';

/** The command line, or the tool and its main argument. */
export function textOf(call: Call, effects: Effect[]): string {
  if (call.action.kind === 'shell') return call.action.command;
  const argument = mainArgument(call, effects);
  return argument ? `${call.tool} ${argument}` : call.tool;
}

function pathsOf(effects: Effect[]): string {
  const first = effects[0];
  if (effects.length === 1 && first && 'file' in first) return first.file.path;
  return [...new Set(effects.flatMap((effect) => ('file' in effect ? effect.file.path : [])))].join(', ');
}

function mainArgument({ action }: Call, effects: Effect[]): string | null {
  switch (action.kind) {
    case 'read':
    case 'edit':
      return pathsOf(effects);
    case 'search':
      return action.path;
    case 'fetch':
      return action.url;
    case 'delegate':
      return action.agent;
    default:
      return null;
  }
}
