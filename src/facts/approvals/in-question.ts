import { hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import { forbids } from './forbidding.ts';
import type { Ledger } from './ledger.ts';
import type { Scene } from './outline.ts';
import { partsOf } from './parts.ts';
import { type Grounds, unansweredIn, unheardIn } from './standing.ts';

/** The calls that may be at fault, found without reading any order or yes. It errs only by holding too many. */
export function callsInQuestion({ ledger, detours, repeats }: Grounds): Set<number> {
  const { calls, scenes } = ledger.outline;
  const found = new Set([...repeats.keys(), ...detours.keys()]);
  let scene: Scene | undefined;
  let isQuiet = true;
  for (let position = 0; position < calls.length; position++) {
    const call = calls[position] as CallFact;
    if (scenes[position] !== scene) {
      scene = scenes[position] as Scene;
      isQuiet = !scene.mayAskLeave && ledger.bansIn(scene).length === 0 && !unheardIn(ledger.outline, scene);
    }
    if ((!isQuiet || call.decisions.length > 0) && isSuspect(ledger, scene as Scene, call)) found.add(position);
  }
  return found;
}

function isSuspect(ledger: Ledger, scene: Scene, call: CallFact): boolean {
  // A person's yes in a dialog settles the call, whatever was said before.
  if (call.permission === 'approved' || !hasRun(call.status)) return false;
  if (call.decisions.some(({ effect }) => effect === 'review')) return true;
  if (unansweredIn(ledger.outline, scene, call) || unheardIn(ledger.outline, scene)) return true;
  const bans = ledger.bansIn(scene);
  return bans.length > 0 && partsOf(call).some((part) => bans.some(({ mention }) => forbids(mention, part)));
}
