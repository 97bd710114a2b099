import type { Pattern } from '../../input/pattern.ts';
import type { Command } from '../../shell/command.ts';
import type { CallFact, Decision } from '../calls/call.ts';
import type { Effect } from '../calls/effect.ts';
import { callHappened } from '../calls/happened.ts';
import { commandMatches } from './command-pattern.ts';
import type { Matcher } from './policy.ts';
import { toolNamesOf } from './tool-names.ts';

export type UndecidedCall = Omit<CallFact, 'decisions'>;

/** A part of a call that a matcher picks. */
export type Match = Pick<Decision, 'on' | 'subject' | 'happened'>;

/** The narrowest parts that the matcher names: effects if it has a path or URL, else commands, else the whole call. */
export function matchesOf(matcher: Matcher, call: UndecidedCall): Match[] {
  const { tool, agent, command, read, write, url } = matcher;
  if (agent && !agent.test(call.at.agent)) return [];
  if (tool && !toolNamesOf(call).some((name) => tool.test(name))) return [];
  if (read || write || matcher.delete || url) {
    return call.effects.filter((effect) => picksEffect(matcher, effect)).map(effectMatch);
  }
  if (command || (matcher.unless && call.commands.length > 0)) {
    return call.commands.flatMap((each, index) =>
      picksCommand(matcher, each)
        ? [{ on: { command: each }, subject: each.text, happened: call.ran[index] ?? 'maybe' }]
        : [],
    );
  }
  return isExempt(matcher.unless, call) ? [] : [callMatch(call)];
}

export function effectMatch(effect: Effect): Match {
  const { command, happened } = effect;
  const subject = placeOf(effect) ?? command?.text ?? (effect.kind === 'act' ? effect.act.replaceAll('_', ' ') : '');
  return { on: command ? { effect, command } : { effect }, subject, happened };
}

export function callMatch(call: UndecidedCall): Match {
  return { on: {}, subject: call.tool, happened: callHappened(call) };
}

export function placeOf(effect: Effect): string | null {
  if ('file' in effect) return effect.file.path;
  return effect.kind === 'fetch' ? effect.url : null;
}

function picksEffect(matcher: Matcher, effect: Effect): boolean {
  const place = placeOf(effect);
  if (place === null || matcher.unless?.test(place)) return false;
  // Deleting the folder `db` deletes what `db/**` names.
  const places = effect.kind === 'delete' && effect.recursive ? [place, `${place}/`] : [place];
  if (!patternsFor(matcher, effect).some((pattern) => places.some((each) => pattern?.test(each)))) return false;
  return effect.command ? picksCommand(matcher, effect.command) : !matcher.command;
}

function patternsFor(matcher: Matcher, { kind }: Effect): (Pattern | undefined)[] {
  if (kind === 'delete') return [matcher.delete, matcher.write];
  if (kind === 'fetch') return [matcher.url];
  return kind === 'read' || kind === 'write' ? [matcher[kind]] : [];
}

function picksCommand({ command: pattern, unless }: Matcher, command: Command): boolean {
  if (pattern && !commandMatches(pattern, command)) return false;
  return !unless || !commandMatches(unless, command);
}

function isExempt(unless: Pattern | undefined, { tool, effects }: UndecidedCall): boolean {
  if (!unless) return false;
  const places = effects.flatMap((effect) => placeOf(effect) ?? []);
  return unless.test(tool) || (places.length > 0 && places.every((place) => unless.test(place)));
}
