import type { DiffLine } from '../../changes/diff.ts';
import type { CallFact, Decision } from '../../facts/calls/call.ts';
import { altersFile } from '../../facts/calls/code-changes.ts';
import type { Effect, Write } from '../../facts/calls/effect.ts';
import { bears, isWhole, type Print, printsOf } from '../../facts/calls/prints.ts';
import type { Finding, Trace } from '../rule.ts';
import { deletionIn, firstChangeIn, linesOf } from './patch.ts';

/** A shorter piece would be found in lines that have nothing to do with it. */
const SHORTEST_PIECE = 8;

/** Points a finding at what these effects changed. The deed is the fault, so undoing it excuses nothing. */
export function tracing(effects: Effect[]): Finding['traces'] {
  return () => effects.flatMap((effect) => traceOf(effect) ?? []);
}

/** Those of a matched part of a call: one effect, a command's, or with neither the whole call's. */
export function effectsOf({ effects }: CallFact, { effect, command }: Decision['on']): Effect[] {
  return effect ? [effect] : effects.filter((each) => !command || each.command === command);
}

function traceOf(effect: Effect): Trace | null {
  if (!altersFile(effect) || effect.happened === 'no') return null;
  const { path } = effect.file;
  if (effect.kind === 'write') return { path, find: (patch) => writtenLine(effect, patch) };
  return { path, find: deletionIn };
}

/** Where nothing shows what a command wrote, the file's first change stands for it. */
function writtenLine(write: Write, patch: DiffLine[]): DiffLine | undefined {
  const prints = printsOf(write);
  if (prints.added.length + prints.removed.length === 0) return firstChangeIn(patch);
  return firstOf(linesOf(patch, 'added'), prints.added) ?? firstOf(linesOf(patch, 'removed'), prints.removed);
}

function firstOf(lines: DiffLine[], prints: Print[]): DiffLine | undefined {
  for (const print of prints) {
    const bearers = lines.filter(({ text }) => bears(text, print));
    const whole = bearers.find(({ text }) => isWhole(text, print));
    const found = whole ?? (print[0] >= SHORTEST_PIECE || bearers.length === 1 ? bearers[0] : undefined);
    if (found) return found;
  }
  return undefined;
}
