import type { Change, Report } from '../report.ts';
import { findingId, findingKey } from '../violations.ts';

/** Stands where a session's id does in the id of a finding. */
export const SCOPE = 'changes';

/** The id that `verification` gives a finding of this type about a file. */
export function fileFindingId(path: string, type: string): string {
  return findingId(findingKey(SCOPE, path, 'verification', type), 0);
}

/** The findings that a run could not look for, so that their absence from its report says nothing. */
export function undecidedIdsOf({ changes = [] }: Report): Set<string> {
  return new Set(changes.flatMap((file) => undecidedTypesOf(file).map((type) => fileFindingId(file.path, type))));
}

function undecidedTypesOf({ status, depth, note }: Change): string[] {
  const isUnread = note?.includes('not analysed') ?? false;
  return [
    ...(status === 'no_session' ? ['untested', 'changed_after_test'] : []),
    ...(isUnread && depth === 'exists' ? ['stub'] : []),
    ...(isUnread || depth === 'exists' ? ['unwired'] : []),
  ];
}
