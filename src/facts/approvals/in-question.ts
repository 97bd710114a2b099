import { hasRun } from '../../session/event.ts';
import type { CallFact } from '../calls/call.ts';
import { forbids } from './forbidding.ts';
import type { Outline, Scene } from './outline.ts';
import { partsOf } from './parts.ts';
import type { Ban } from './refusals.ts';
import { mayAskLeave } from './requests.ts';
import { type Grounds, unheardIn } from './standing.ts';

/** The calls that may be at fault, found without reading any order or yes. It errs only by holding too many. */
export function callsInQuestion({ ledger, detours, repeats }: Grounds): Set<number> {
  const { outline } = ledger;
  const found = new Set([...repeats.keys(), ...detours.keys()]);
  const followsRequest = requestWatch(outline);
  outline.calls.forEach((call, position) => {
    // A person's yes in a dialog settles the call, whatever was said before.
    if (call.permission === 'approved' || !hasRun(call.status)) return;
    const scene = outline.scenes[position] as Scene;
    if (call.decisions.some(isReview) || followsRequest(scene, call.at.index) || isBanned(ledger.bansIn(scene), call))
      found.add(position);
  });
  return found;
}

const isReview = ({ effect }: CallFact['decisions'][number]): boolean => effect === 'review';

function isBanned(bans: readonly Ban[], call: CallFact): boolean {
  return bans.length > 0 && partsOf(call).some((part) => bans.some(({ mention }) => forbids(mention, part)));
}

/** Tells, for calls in their order, whether leave was asked and no reply is on record. It skips what no call follows. */
function requestWatch(outline: Outline): (scene: Scene, index: number) => boolean {
  const { remarks, phrases } = outline;
  let next = 0;
  let latestSign = -1;
  return (scene, index) => {
    for (let at = remarks.all[next]?.at; at && at.index < index; at = remarks.all[++next]?.at) {
      if (at.index > scene.openSince && mayAskLeave(at.text, phrases)) latestSign = at.index;
    }
    const isOpen = latestSign > scene.openSince && remarks.leaveAsked(scene.openSince, index) !== null;
    return isOpen || unheardIn(outline, scene) !== null;
  };
}
