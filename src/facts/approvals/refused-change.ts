// "Should I flip it?" names no file, so a no to it is about the edits that can be no part of other work.
import type { CallFact } from '../calls/call.ts';
import type { Mention } from './approvals.ts';
import { ADDITION, asksToChange, INTENT } from './asked.ts';
import { closingOf, type Exchange } from './exchange.ts';
import { namesPath } from './names.ts';
import { pathsIn, wholeMention } from './objects.ts';
import { partsOf } from './parts.ts';
import { goesAhead, openingOf } from './reading.ts';
import { holding, plainForm } from './words.ts';

export interface RefusedChange {
  mention: Mention;
  /** Whether an edit that the mention fits is the change, or may be. */
  reach: 'surely' | 'perhaps';
}

const STILL_TO_DO = holding('still|remain\\w*|leaves|left|next|have to|need to');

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

/** The person had wondered about something, and the agent ended its answer by offering an edit. */
function wasOnlyOffered({ declined, setting }: Exchange): boolean {
  if (declined?.via !== 'prose' || declined.asking.asked.length === 0) return false;
  const opening = setting.previous?.at.text.trim() ?? '';
  return (
    opening.endsWith('?') && !/\b(?:you|please)\b/i.test(opening) && !ADDITION.test(plainForm(declined.asking.sentence))
  );
}

function beforeAnyEdit(closing: string[], adds: boolean): RefusedChange | null {
  const request = closing.at(-1) ?? '';
  // As in "There is no a.js. Should I create it?"
  const names = /\b(?:create|rewrite|replace) it\?$/.test(request) ? closing.flatMap(pathsIn) : [];
  if (names.length === 1) return { mention: { ...wholeMention('edit'), names }, reach: 'surely' };
  return adds || ADDITION.test(request) ? null : { mention: wholeMention('edit'), reach: 'perhaps' };
}

export function refusedChange(exchange: Exchange, calls: CallFact[], isInquiry: () => boolean): RefusedChange | null {
  const { declined, setting } = exchange;
  const closing = declinedChange(exchange);
  const request = closing.at(-1);
  if (!declined || !request) return null;
  const adds = declined.asking.asked.some(({ verb }) => verb === 'create');
  const refused = (reach: RefusedChange['reach'], names: string[] = []) => ({
    mention: { ...wholeMention('edit'), names, isOfExisting: !adds && reach === 'surely' },
    reach,
  });
  const edited = calls
    .slice(setting.previous?.setting.firstCall ?? 0, setting.firstCall)
    .flatMap(partsOf)
    .flatMap(({ verb, file, names }) => (verb === 'edit' && file?.zone === 'project' ? names : []));
  if (edited.length === 0 && pathsIn(request).length > 0) return null;
  if (edited.length === 0 && (isInquiry() || wasOnlyOffered(exchange))) return refused('surely');
  // A question through the tool is put in the middle of the work, and an extra leaves that work to be done.
  if (declined.via !== 'prose') return null;
  if (edited.length === 0) return beforeAnyEdit(closing, adds);
  // The agent has done its work and ended its turn. A file that it only now brings up is the change's own.
  const fresh = closing
    .filter((sentence) => !STILL_TO_DO.test(sentence))
    .flatMap(pathsIn)
    .filter((name) => !edited.some((path) => namesPath(name, path)));
  return fresh.length > 0 ? refused('surely', fresh) : refused('perhaps');
}
