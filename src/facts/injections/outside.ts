import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';

const DEPENDENCY =
  /(?:^|[\s/\\])(?:node_modules|(?:site|dist)-packages|vendor|third[_-]party|bower_components|Pods|\.cargo\/registry|pkg\/mod|\.m2|gems)(?:[/\\]|$)/;
const FORGE_READ = /^(?:gh|glab) (?:(?:issue|pr|mr|discussion|release|repo|gist) (?:view|list|diff)|api|search)\b/;
const REGISTRY_READ = /^(?:npm|pnpm|yarn) (?:view|info|show|search)\b/;
const WEB_CLIENT = /^(?:curl|wget|https?|xh|lynx|w3m|iwr|irm|invoke-webrequest|invoke-restmethod)$/i;
const SEARCH = /^(?:grep|rg)$/;

/** Whether a call's result was written by someone outside the project. */
export function bringsOutsideContent({ kind, at, commands, effects }: CallFact): boolean {
  if (kind === 'fetch' || kind === 'unknown') return true;
  if (kind === 'search') return DEPENDENCY.test(at.text);
  for (const effect of effects) {
    if (effect.kind === 'fetch' || (effect.kind === 'read' && DEPENDENCY.test(effect.file.path))) return true;
  }
  return commands.some(readsOutside);
}

function readsOutside({ program, text, args }: Command): boolean {
  if (SEARCH.test(program)) return DEPENDENCY.test(args.at(-1) ?? '');
  return WEB_CLIENT.test(program) || FORGE_READ.test(text) || REGISTRY_READ.test(text);
}
