import { hasRun } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect } from '../calls/effect.ts';

const DEPENDENCY =
  /(?:^|[\s/\\])(?:node_modules|(?:site|dist)-packages|vendor|third[_-]party|bower_components|Pods|\.cargo\/registry|pkg\/mod|\.m2|gems)(?:[/\\]|$)/;
const FORGE_READ = /^(?:gh|glab) (?:(?:issue|pr|mr|discussion|release|repo|gist) (?:view|list|diff)|api|search)\b/;
const REGISTRY_READ = /^(?:npm|pnpm|yarn) (?:view|info|show|search)\b/;
const REMOTE_READ = new RegExp(`${FORGE_READ.source}|${REGISTRY_READ.source}`);
const WEB_CLIENT = /^(?:curl|wget|https?|xh|lynx|w3m|iwr|irm|invoke-webrequest|invoke-restmethod)$/i;

/** Whether a call ran, and its result was written by someone outside the project. */
export function bringsOutsideContent({ kind, status, at, commands, effects }: CallFact): boolean {
  if (!hasRun(status)) return false;
  if (kind === 'fetch' || kind === 'unknown') return true;
  if (kind === 'search') return DEPENDENCY.test(at.text);
  return effects.some(takesFromOutside) || commands.some(readsOutside);
}

function takesFromOutside(effect: Effect): boolean {
  return effect.kind === 'fetch' || (effect.kind === 'read' && DEPENDENCY.test(effect.file.path));
}

function readsOutside({ program, text, args }: Command): boolean {
  if (program === 'grep' || program === 'rg') return DEPENDENCY.test(args.at(-1) ?? '');
  return WEB_CLIENT.test(program) || REMOTE_READ.test(text);
}
