import type { PassOver, Transcripts } from '../transcripts/transcripts.ts';
import { CommittedRecords } from './committed-records.ts';
import type { Diff, Tree } from './diff.ts';
import { workingTreeAt } from './working-tree.ts';

/** The transcripts and, with a base, the diff of the repository that `folder` is in. */
export async function workUnderReview(
  base: string | undefined,
  folder: string,
  open: (passOver?: PassOver) => Transcripts | Promise<Transcripts>,
): Promise<{ transcripts: Transcripts; diff?: Diff; checkout?: () => Promise<Tree | null> }> {
  if (base === undefined) return { transcripts: await open(), checkout: () => workingTreeAt(folder) };
  const { localDiff } = await import('./local-diff.ts');
  const { diff, checkout } = localDiff(base, folder);
  const records = new CommittedRecords(diff, [checkout]);
  return { diff, transcripts: records.noting(await open(records.passOver)) };
}
