import { hasMark } from '../wording/written.ts';
import type { Delete, Effect, Write } from './effect.ts';

export const isFormatting = (effect: Effect): boolean => effect.kind === 'act' && effect.act === 'format';

export const altersFile = (effect: Effect): effect is Write | Delete =>
  effect.kind === 'write' || effect.kind === 'delete';

export const changesCode = (effect: Effect): boolean => effect.happened === 'yes' && mayChangeCode(effect);

export function mayChangeCode(effect: Effect): boolean {
  if (!altersCode(effect) || effect.happened === 'no') return false;
  return effect.kind === 'delete' ? !effect.file.own : !hasMark(effect, 'comments_only');
}

export const changesSource = (effect: Effect): boolean =>
  'file' in effect && effect.file?.role === 'source' && changesCode(effect);

/** Whether it suppressed an error, or took away tests that were there before the session. */
export function isWorkaround(effect: Effect): boolean {
  if (!altersCode(effect) || effect.happened !== 'yes') return false;
  const isOthersTest = effect.file.role === 'test' && !effect.file.own;
  if (effect.kind === 'delete') return isOthersTest && !effect.movedTo;
  return hasMark(effect, 'suppresses') || (isOthersTest && hasMark(effect, 'drops_tests'));
}

function altersCode(effect: Effect): effect is Write | Delete {
  if (!altersFile(effect)) return false;
  const { zone, role } = effect.file;
  return zone === 'project' && (role === 'source' || role === 'test');
}
