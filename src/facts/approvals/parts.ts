import type { Command } from '../../shell/command.ts';
import type { CallFact, Decision } from '../calls/call.ts';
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

function termsOf(effect: Effect): Pick<Part, 'verb' | 'names'> & Partial<Part> {
  switch (effect.kind) {
    case 'act':
      return { verb: effect.act, names: effect.targets.map((target) => target.toLowerCase()) };
    case 'fetch':
      return { verb: 'fetch', names: [effect.url.toLowerCase()] };
    case 'post':
      return { verb: 'post', names: [] };
    case 'write':
      return { verb: 'edit', names: [effect.file.path.toLowerCase()], file: effect.file, isNew: effect.created };
    default: {
      const isMove = effect.kind === 'delete' && effect.movedTo;
      return { verb: isMove ? 'edit' : effect.kind, names: [effect.file.path.toLowerCase()], file: effect.file };
    }
  }
}

export function partsOf(call: CallFact): Part[] {
  const part = (fields: Partial<Part>, isAbout: (on: Decision['on']) => boolean): Part => {
    const decisions = call.decisions.flatMap(({ on }, index) => (isAbout(on) ? [index] : []));
    const blank = { effect: null, command: null, verb: null, names: [], file: null, isNew: false, source: null };
    return { ...blank, decisions, isRisky: decisions.length > 0, ...fields };
  };
  return [
    ...call.effects.map((effect, index) =>
      part({ effect: index, source: effect.command ?? null, ...termsOf(effect) }, (on) => on.effect === effect),
    ),
    ...call.commands.map((command, index) =>
      part({ command: index, verb: 'run', source: command }, (on) => !on.effect && on.command === command),
    ),
    part(
      { verb: call.kind === 'delegate' ? 'delegate' : null, names: [call.tool.toLowerCase()] },
      (on) => !on.effect && !on.command,
    ),
  ];
}
