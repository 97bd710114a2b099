import type { Call } from '../../session/event.ts';
import type { Effect } from './effect.ts';

/** The command line, or the tool and its main argument. */
export function textOf(call: Call, effects: Effect[]): string {
  if (call.action.kind === 'shell') return call.action.command;
  const argument = mainArgument(call, effects);
  return argument ? `${call.tool} ${argument}` : call.tool;
}

function pathsOf(effects: Effect[]): string {
  const paths: string[] = [];
  for (const effect of effects) if ('file' in effect) paths.push(effect.file.path);
  return (paths.length > 1 ? [...new Set(paths)] : paths).join(', ');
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
