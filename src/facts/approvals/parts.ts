import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import type { Effect, FileRef } from '../calls/effect.ts';
import type { PartApproval, Verb } from './approvals.ts';

/** One thing in a call that can be allowed or forbidden, in the terms that a mention is matched against. */
export interface Part extends Pick<PartApproval, 'effect' | 'command' | 'decisions'> {
  /** Null for a call as a whole, unless it delegates. */
  verb: Verb | null;
  /** In lower case: the path, the URL, an act's targets, or the tool. */
  names: string[];
  file: FileRef | null;
  isNew: boolean;
  source: Command | null;
  /** The policy holds it for review, or denies it. */
  isRisky: boolean;
}

function blankPart(verb: Verb | null, source: Command | null): Part {
  return {
    effect: null,
    command: null,
    decisions: [],
    verb,
    names: [],
    file: null,
    isNew: false,
    source,
    isRisky: false,
  };
}

function verbOf(effect: Effect): Verb {
  if (effect.kind === 'act') return effect.act;
  return effect.kind === 'write' || (effect.kind === 'delete' && effect.movedTo) ? 'edit' : effect.kind;
}

function namesOf(effect: Effect): string[] {
  if (effect.kind === 'act') return effect.targets;
  if (effect.kind === 'post') return [];
  return [effect.kind === 'fetch' ? effect.url : effect.file.path];
}

function effectPart(effect: Effect, index: number): Part {
  const part = blankPart(verbOf(effect), effect.command ?? null);
  part.effect = index;
  part.names = namesOf(effect).map((name) => name.toLowerCase());
  part.file = 'file' in effect ? effect.file : null;
  part.isNew = effect.kind === 'write' && effect.created;
  return part;
}

function commandPart(command: Command, index: number): Part {
  const part = blankPart('run', command);
  part.command = index;
  return part;
}

/** One part for each effect, then one for each command, then one for the call itself. */
export function partsOf(call: CallFact): Part[] {
  const whole = blankPart(call.kind === 'delegate' ? 'delegate' : null, null);
  whole.names = [call.tool.toLowerCase()];
  const parts = call.effects.map(effectPart).concat(call.commands.map(commandPart), whole);
  if (call.decisions.length === 0) return parts;
  const partOf = new Map([...call.effects, ...call.commands].map((subject, index) => [subject, parts[index]]));
  call.decisions.forEach(({ on }, index) => {
    const subject = on.effect ?? on.command;
    const part = (subject && partOf.get(subject)) ?? whole;
    part.decisions.push(index);
    part.isRisky = true;
  });
  return parts;
}
