import type { Fit } from './matching.ts';
import type { Part } from './parts.ts';
import type { Permit } from './permits.ts';
import type { Ban } from './refusals.ts';

/** A permit, and how well it fits a part of a call. */
export interface Match {
  permit: Permit;
  fit: Fit;
}

/** Within one message, the narrower of an order and a ban is the exception to the other. */
function isExceptionTo({ permit: { mention }, fit }: Match, ban: Ban, part: Part): boolean {
  if (ban.mention.scope === 'named' || ban.mention.except.length > 0) {
    const isWider = (wide: string) =>
      ban.mention.names.some((name) => name.length > wide.length && name.startsWith(wide));
    return fit === 'named' && mention.names.length > 0 && !mention.names.some(isWider);
  }
  if (fit === 'named') return true;
  // None of these can be done without the step that is banned.
  if (!part.file)
    return (
      mention.verb === 'force_push' ||
      mention.verb === 'amend' ||
      (mention.verb === 'open_pull_request' && part.verb === 'push')
    );
  return mention.verb === 'create' ? part.isNew : mention.verb === 'edit' && ban.asked !== null;
}

/** Whether a permit for a part outweighs a ban on it. */
export function lifts(match: Match, ban: Ban, part: Part): boolean {
  const { permit, fit } = match;
  if (permit.at.index <= ban.at.index) return permit.at.index === ban.at.index && isExceptionTo(match, ban, part);
  const isAimed = ban.mention.scope === 'named' && ban.mention.role !== 'source';
  if (!isAimed || !ban.lasting) return true;
  if (!part.file) return permit.mention.names.length > 0 || permit.via !== 'order' || permit.mention.verb === 'run';
  return fit === 'named' || permit.context().includes(part.names[0]?.split('/').at(-1) ?? '');
}
