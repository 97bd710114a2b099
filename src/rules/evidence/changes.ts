import type { Effect } from '../../facts/calls/effect.ts';

export const isFormatting = (effect: Effect): boolean => effect.kind === 'act' && effect.act === 'format';

export const changesCode = (effect: Effect): boolean => effect.happened === 'yes' && mayChangeCode(effect);

export function mayChangeCode(effect: Effect): boolean {
  if ((effect.kind !== 'write' && effect.kind !== 'delete') || effect.happened === 'no') return false;
  const { zone, role, own } = effect.file;
  if (zone !== 'project' || (role !== 'source' && role !== 'test')) return false;
  if (effect.kind === 'delete') return !own;
  return !effect.added || !effect.removed || codeOf(effect.added) !== codeOf(effect.removed);
}

export const changesSource = (effect: Effect): boolean =>
  'file' in effect && effect.file?.role === 'source' && changesCode(effect);

const COMMENT_OR_BLANK_LINE = /\n[ \t]*(?:(?:\/\/|\/\*|\*[ /]|# ).*|\*)?\r?(?=\n|$)/g;
const codeOf = (text: string): string => `\n${text}`.replace(COMMENT_OR_BLANK_LINE, '');
