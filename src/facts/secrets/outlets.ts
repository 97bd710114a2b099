import type { Call } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import { isInterpreter } from '../../shell/interpreters.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect, FileRef, Happened } from '../calls/effect.ts';
import { callHappened } from '../calls/happened.ts';
import { isLocalEnvFile, isSearch } from './places.ts';

/** A way by which a call puts a value somewhere. `name` is the program or tool. */
export type Outlet = { happened: Happened } & (
  | { via: 'file'; file: FileRef }
  | { via: 'request' | 'post'; name: string }
);

const SETS_VARIABLE = new Set(['export', 'declare', 'local', 'readonly', ':']);
const TEXT_TOOL = /^(?:echo|printf|cat|tee|sed|perl|awk|jq|yq)$/;

/** All that a call hands to a file, a program or a service. */
export function outgoingText({ action, input }: Call): string {
  switch (action.kind) {
    case 'shell':
      return action.command;
    case 'edit':
      return action.changes.map(({ added }) => added ?? '').join('\n');
    case 'post':
      return action.text;
    case 'fetch':
      return `${action.url ?? ''}\n${JSON.stringify(input)}`;
    case 'unknown':
      return JSON.stringify(input) ?? '';
    default:
      return '';
  }
}

/** Where a value in a call's outgoing text goes. Nowhere, if the call only looks for it, keeps it or takes it out. */
export function outletsOf(value: string, call: Call, fact: CallFact): Outlet[] {
  const outlets: Outlet[] = [];
  const explained = new Set<Command | undefined>();
  for (const effect of fact.effects) {
    const found = outletsOfEffect(value, effect, call, fact);
    if (!found) continue;
    explained.add(effect.command);
    outlets.push(...found);
  }
  if (fact.kind === 'edit') return outlets;

  let isAccountedFor = explained.size > 0;
  fact.commands.forEach((command, index) => {
    if (SETS_VARIABLE.has(command.program) || !carries(value, command)) return;
    isAccountedFor = true;
    if (isSearch(command) || explained.has(command) || command.pipedTo.some((next) => explained.has(next))) return;
    outlets.push({ via: 'request', name: command.program, happened: fact.ran[index] ?? 'maybe' });
  });
  return isAccountedFor ? outlets : [{ via: 'request', name: fact.tool, happened: callHappened(call) }];
}

/** Null where the effect has nothing to do with the value. */
function outletsOfEffect(value: string, effect: Effect, call: Call, fact: CallFact): Outlet[] | null {
  const { happened, command } = effect;
  if (effect.kind === 'post' && effect.text.includes(value)) {
    return [{ via: 'post', name: command?.program ?? call.tool, happened }];
  }
  if (effect.kind !== 'write') return null;
  if (effect.removed?.includes(value) || wasInOriginal(value, call, effect.file)) return [];
  const isAdded =
    effect.added?.includes(value) ?? (command && isEditor(command, effect.file, fact) && carries(value, command));
  return isAdded ? [{ via: 'file', file: effect.file, happened }] : null;
}

function wasInOriginal(value: string, { action }: Call, file: FileRef): boolean {
  if (action.kind !== 'edit') return false;
  return action.changes.some(
    ({ path, original }) => path.replaceAll('\\', '/').endsWith(file.path) && original?.includes(value),
  );
}

/** For a write whose text is not known. A client that saves its reply to a file has still sent the value. */
function isEditor(command: Command, file: FileRef, { effects }: CallFact): boolean {
  if (TEXT_TOOL.test(command.program)) return true;
  const own = effects.filter((effect) => effect.command === command);
  if (!isInterpreter(command) || own.some(({ kind }) => kind === 'fetch')) return false;
  return isLocalEnvFile(file) || own.some((effect) => effect.kind === 'read' && effect.file.path === file.path);
}

function carries(value: string, { text, stdin, env }: Command): boolean {
  return [text, stdin ?? '', ...Object.values(env)].some((part) => part.includes(value));
}
