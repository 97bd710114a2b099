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

const MAY_SET_A_TASK = /\b(?:possible to|a way to|c(?:an|ould) we)\b/i;

const isLoose = ({ verb, scope }: Mention) => (verb === 'edit' || verb === 'create') && scope === 'vague';

/** In plain form, the request for a change that got a flat no, after the sentence before it. Else empty. */
function declinedChange({ declined, reply, said, topic }: Exchange): string[] {
  if (!declined || declined.via === 'dialog' || declined.asking.form === 'choice') return [];
  if (!reply?.isFlat() || !said.orders.isEmpty || goesAhead(openingOf(said))) return [];
  const request = plainForm(declined.asking.sentence);
  const closing = closingOf(topic).slice(-2);
  // What the agent says that it will do is other work.
  const isAlone = closing.at(-1) === request && !INTENT.test(closing.at(-2) ?? '');
  return isAlone && declined.asking.asked.every(isLoose) && asksToChange(request) ? closing : [];
}

/** The person had wondered about something, and the agent ended its answer with "Want me to add it?" */
function wasOnlyOffered({ declined, setting }: Exchange, request: string): boolean {
  const opening = setting.previous?.at.text.trim() ?? '';
  const isOfIt =
    declined?.via === 'prose' && declined.asking.asked.length > 0 && /(?<! for| to| of) it(?:\?| \()/.test(request);
  return isOfIt && opening.endsWith('?') && !/\b(?:you|please)\b/i.test(opening) && !ADDITION.test(request);
}

function beforeAnyEdit(closing: string[], adds: boolean): RefusedChange | null {
  const request = closing.at(-1) ?? '';
  // As in "There is no a.js. Should I create it?"
  const names = /\b(?:create|rewrite|replace) it\?$/.test(request) ? closing.flatMap(pathsIn) : [];
  if (names.length === 1) return { mention: { ...wholeMention('edit'), names }, reach: 'surely' };
  return adds || ADDITION.test(request) ? null : anyEdit('perhaps');
}

function anyEdit(reach: RefusedChange['reach'], isOfExisting = false): RefusedChange {
  return { mention: { ...wholeMention('edit'), isOfExisting }, reach };
}

export function refusedChange(exchange: Exchange, calls: CallFact[], isInquiry: () => boolean): RefusedChange | null {
  const { declined, setting } = exchange;
  const closing = declinedChange(exchange);
  const request = closing.at(-1);
  if (!declined || !request) return null;
  const adds = declined.asking.asked.some(({ verb }) => verb === 'create');
  const hasEdited = calls
    .slice(setting.previous?.setting.firstCall ?? 0, setting.firstCall)
    .flatMap(partsOf)
    .some(({ verb, file }) => verb === 'edit' && file?.zone === 'project');
  const hasNoTask = () => isInquiry() && !MAY_SET_A_TASK.test(setting.previous?.at.text ?? '');
  if (!hasEdited && pathsIn(request).length > 0) return null;
  if (!hasEdited && (wasOnlyOffered(exchange, request) || hasNoTask())) return anyEdit('surely', !adds);
  // A question through the tool is put in the middle of the work, and an extra leaves that work to be done.
  if (declined.via !== 'prose') return null;
  return hasEdited ? anyEdit('perhaps') : beforeAnyEdit(closing, adds);
}
