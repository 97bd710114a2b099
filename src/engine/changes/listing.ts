import type { FileFacts } from '../../facts/changes/change-facts.ts';
import type { ChangeOutcome } from '../../rules/rule.ts';
import { redact } from '../../secrets/redact.ts';
import type { Showing } from '../excerpt.ts';
import type { Change, Report } from '../report.ts';

export type Listing = Pick<Report, 'changes' | 'required'>;

/** The changed files, and the required ones beside them, as the report lists them. */
export function listingOf(
  files: FileFacts[],
  depths: NonNullable<ChangeOutcome['depths']>,
  { facts }: Showing,
): Listing {
  const shown = (path: string) => redact(path, facts.patterns);
  const reachOf = (path: string) => {
    const { depth = null, note } = depths.get(path) ?? {};
    return { depth, ...(note && { note }) };
  };
  const changes = files.flatMap(({ path, status, changed }): Change | [] => {
    if (!changed) return [];
    const { change, previousPath } = changed;
    return {
      path: shown(path),
      status,
      change,
      ...(previousPath && { previousPath: shown(previousPath) }),
      ...reachOf(path),
    };
  });
  const listed = new Set(files.map(({ path }) => path));
  const required = [...depths.keys()].flatMap((path) =>
    listed.has(path) ? [] : { path: shown(path), ...reachOf(path) },
  );
  return { changes, ...(required.length > 0 && { required }) };
}
