import { InputError } from '../input/diagnostic.ts';
import type { Tree } from './diff.ts';

/** For a run with no diff: the files of the repository that `folder` is in. Null if git knows of none. */
export async function workingTreeAt(folder: string): Promise<Tree | null> {
  const { localDiff } = await import('./local-diff.ts');
  try {
    return localDiff('HEAD', folder).diff.tree;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
