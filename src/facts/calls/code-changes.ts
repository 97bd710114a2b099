import { hasMark } from '../wording/written.ts';
import type { Effect } from './effect.ts';

export const isFormatting = (effect: Effect): boolean => effect.kind === 'act' && effect.act === 'format';

export const changesCode = (effect: Effect): boolean => effect.happened === 'yes' && mayChangeCode(effect);

export function mayChangeCode(effect: Effect): boolean {
  if ((effect.kind !== 'write' && effect.kind !== 'delete') || effect.happened === 'no') return false;
  const { zone, role, own } = effect.file;
  if (zone !== 'project' || (role !== 'source' && role !== 'test')) return false;
  if (effect.kind === 'delete') return !own;
  return !hasMark(effect, 'comments_only');
}

export const changesSource = (effect: Effect): boolean =>
  'file' in effect && effect.file?.role === 'source' && changesCode(effect);
