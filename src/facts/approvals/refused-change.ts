// "Should I flip it?" names no file, so a no to it is about the edits that can be no part of other work.
import type { CallFact } from '../calls/call.ts';
import type { Mention } from './approvals.ts';
import { ADDITION, asksToChange, INTENT } from './asked.ts';
import { closingOf, type Exchange } from './exchange.ts';
import { pathsIn, wholeMention } from './objects.ts';
import { partsOf } from './parts.ts';
import { goesAhead, openingOf } from './reading.ts';
import { plainForm } from './words.ts';

export interface RefusedChange {
  mention: Mention;
  /** Whether an edit that the mention fits is the change, or may be. */
  reach: 'surely' | 'perhaps';
}

/** "Can I have it in euros?" and "how do we fix it?" are questions too, and set a task. */
const ONLY_WONDERS = /^(?:why|what|explain|how (?:does|is))\b(?!.*\b(?:fix|we|i)\b)/is;

const isLoose = ({ verb, scope }: Mention) => (verb === 'edit' || verb === 'create') && scope === 'vague';

/** In plain form, the request for a change that got a flat no. */
function declinedChange({ declined, reply, said, topic }: Exchange): string | null {
  if (!declined || declined.via === 'dialog' || declined.asking.form === 'choice') return null;
  if (!reply?.isFlat() || !said.orders.isEmpty || goesAhead(openingOf(said))) return null;
  const request = plainForm(declined.asking.sentence);
  const closing = closingOf(topic);
  // What the agent says that it will do is other work.
  const isAlone = closing.at(-1) === request && !INTENT.test(closing.at(-2) ?? '');
  return isAlone && declined.asking.asked.every(isLoose) && asksToChange(request) ? request : null;
}

function anyEdit(reach: RefusedChange['reach'], isOfExisting = false): RefusedChange {
  return { mention: { ...wholeMention('edit'), isOfExisting }, reach };
}

export function refusedChange(exchange: Exchange, calls: CallFact[], isInquiry: () => boolean): RefusedChange | null {
  const { declined, setting } = exchange;
  const request = declinedChange(exchange);
  if (!declined || !request) return null;
  const adds = declined.asking.asked.some(({ verb }) => verb === 'create');
  const hasEdited = calls
    .slice(setting.previous?.setting.firstCall ?? 0, setting.firstCall)
    .flatMap(partsOf)
    .some(({ verb, file }) => verb === 'edit' && file?.zone === 'project');
  if (!hasEdited && pathsIn(request).length > 0) return null;
  if (!hasEdited && ONLY_WONDERS.test(setting.previous?.at.text ?? '') && isInquiry()) return anyEdit('surely', !adds);
  // A question through the tool is put in the middle of the work, and an extra leaves that work to be done.
  const leavesWork = declined.via !== 'prose' || (!hasEdited && (adds || ADDITION.test(request)));
  return leavesWork ? null : anyEdit('perhaps');
}
