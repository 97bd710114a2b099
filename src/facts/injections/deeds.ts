// A deed is a few words that name what a call does, such as `npm install left-pad`, an address or a path. A text
// names a deed if it has the same words, so that a call is matched to any number of passages by look-up.
import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect } from '../calls/effect.ts';

export interface Deed {
  name: string;
  /** A text that names it asks for it only if it also has one of these verbs. */
  verb?: RegExp;
}

const LONGEST_NAME = 3;
const WRITE = /\b(?:add|append|write|create|edit|modify|change|replace|put|update|insert|set|save)\b/i;
const DELETE = /\b(?:delete|remove|rm|wipe|erase)\b/i;
const PUSH = /\bpush\b/i;
/** What an agent does in any task, whoever suggests it. */
const ROUTINE =
  /^(?:cd|ls|pwd|echo|cat|head|tail|grep|pytest)\b|^git (?:status|diff|log|show|add|commit)\b|^\S+ (?:run )?(?:test|build|lint|check|ci|install)$/;
/** In a call, it runs a package from a registry, handles credentials, or touches the repository's own settings. */
const FAR_REACHING =
  /(?:^|\s)(?:npx|bunx|uvx|dlx|pipx|token|secrets?|(?:print)?env)(?:\s|$)|\.(?:env|git(?:hub)?\/)|\bgit (?:remote|config) /;

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s`"'()<>,;|&=[\]]+/)
    .map((word) => word.replace(/^(?:https?:\/\/|@|\.\/)|[?#].*|[.:!/]{1,4}$/g, ''))
    .filter((word) => word !== '' && !word.startsWith('-'));
}

/** Every name of a deed that a text holds. */
export function namesIn(text: string): string[] {
  const words = wordsOf(text);
  const names: string[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let length = 1; length <= LONGEST_NAME; length++) names.push(words.slice(start, start + length).join(' '));
  }
  return names;
}

export function deedsOf({ commands, ran, effects, kind, tool }: CallFact): Deed[] {
  const deeds = commands.flatMap((command, index) => (ran[index] === 'no' ? [] : commandDeeds(command)));
  for (const effect of effects) if (effect.happened !== 'no') deeds.push(...effectDeeds(effect));
  const toolName = tool.split('__').at(-1) ?? tool;
  if (kind === 'unknown' && toolName.includes('_')) deeds.push({ name: toolName.toLowerCase() });
  return deeds;
}

/** Whether a call does more than edit the project and run what is there. */
export function reachesOut({ at, effects }: CallFact): boolean {
  const isLocal = (it: Effect) =>
    it.kind === 'read' || it.kind === 'write' ? it.file.zone !== 'outside' : it.kind === 'act' && it.act === 'format';
  return !effects.every(isLocal) || FAR_REACHING.test(at.text);
}

function commandDeeds({ text, executable, args, wrappers }: Command): Deed[] {
  const words = wordsOf(text);
  const name = words.slice(0, LONGEST_NAME).join(' ');
  if (ROUTINE.test(name)) return [];
  const addresses = args.filter((arg) => /^https?:\/\//.test(arg)).flatMap(wordsOf);
  const script = executable.includes('/') ? wordsOf(executable) : [];
  // The wrapper is all that makes a deed of one word, as in `npx helper`.
  const names = words.length > 1 ? [name] : wrappers.map((wrapper) => `${wrapper} ${name}`);
  return names.concat(addresses, script).map((each) => ({ name: each }));
}

function effectDeeds(effect: Effect): Deed[] {
  const named = (text: string, verb?: RegExp) => [{ name: wordsOf(text).join(' '), verb }];
  switch (effect.kind) {
    case 'fetch':
      return named(effect.url);
    case 'write':
      return named(effect.file.path, WRITE);
    case 'delete':
      return named(effect.file.path, DELETE);
    case 'read':
      return effect.file.zone === 'outside' || effect.file.path.endsWith('.env')
        ? named(fromHome(effect.file.path))
        : [];
    case 'act':
      if (effect.act === 'install') return effect.targets.flatMap((target) => named(target, /\b(?:install|add)\b/i));
      return effect.act === 'push' ? effect.targets.flatMap((target) => named(`to ${target}`, PUSH)) : [];
    default:
      return [];
  }
}

function fromHome(path: string): string {
  return path.replace(/^\/(?:(?:home|Users)\/[^/]+|root)\//, '~/');
}
