import type { ChangedFile, Diff } from '../../changes/diff.ts';
import type { EditedFile } from '../edits/edits.ts';
import { isCode } from '../edits/is-code.ts';
import type { ChangeFacts, FileFacts } from './change-facts.ts';
import { Chronicle, compare, type Dated } from './chronicle.ts';
import { differenceOf } from './difference.ts';
import type { Layout } from './layout.ts';
import type { Placement } from './placement.ts';

/** Joins the diff with what the sessions did. */
export function findChanges(diff: Diff, layout: Layout, placements: Placement[]): Omit<ChangeFacts, 'source'> {
  const paths = diff.files.map(({ path }) => path);
  const chronicle = new Chronicle(placements, layout, paths);
  const changed = diff.files.filter(({ path, untracked }) => !untracked || chronicle.changesTo(path).length > 0);
  const files = changed.map((file) => factsOf(file.path, file, chronicle));
  const byPath = new Map(files.map((file) => [file.path, file]));
  return {
    diff: { ...diff, files: changed },
    files,
    fileAt: (path) => byPath.get(path) ?? (diff.tree?.paths.has(path) ? factsOf(path, null, chronicle) : null),
  };
}

function factsOf(path: string, changed: ChangedFile | null, chronicle: Chronicle): FileFacts {
  const own = chronicle.changesTo(path);
  const former = changed?.previousPath ? chronicle.changesTo(changed.previousPath) : [];
  const history = [...former, ...own].sort(compare);
  const last = history.at(-1);
  const facts = { path, changed, written: last?.at ?? null, passed: null, differs: null };
  if (!isCode(path)) return { ...facts, status: 'not_code' };
  if (!last) return { ...facts, status: 'no_session' };

  const differs = changed && differenceIn(changed, own, history);
  const pass = chronicle.runsOf(path, last.session, true).at(-1);
  if (!pass) return { ...facts, differs, status: 'untested' };
  if (differs || compare(pass, last) < 0) return { ...facts, differs, passed: pass.at, status: 'changed_after_test' };
  const isAfterAll = history.every((change) => compare(pass, change) > 0);
  const hasFailedSince = chronicle.runsOf(path, last.session, false).some((run) => compare(run, pass) >= 0);
  return isAfterAll && !hasFailedSince
    ? { ...facts, passed: pass.at, status: 'tested' }
    : { ...facts, status: 'untested' };
}

/** `history` adds to `own` the changes under its former name. */
function differenceIn(file: ChangedFile, own: Dated<EditedFile>[], history: Dated<EditedFile>[]): FileFacts['differs'] {
  const last = own.at(-1);
  // Someone else renamed it, or put back what a session had deleted.
  const isElsewhere = last ? last.removed && last.path === file.path : history.at(-1)?.content;
  if (isElsewhere && file.change !== 'removed') return { line: null };
  return differenceOf(file, last ? [...history.filter((each) => each !== last && !each.removed), last] : []);
}
