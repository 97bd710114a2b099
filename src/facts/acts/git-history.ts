import { given, lookUpIn, without } from './act-table.ts';
import { type Found, found, type Invocation } from './invocation.ts';

const starts = without('--abort', '--quit', '--continue', '--skip', '--show-current-patch');
const LISTING = ['-l', '--list', '--contains', '--merged', '--no-merged', '--points-at', '--sort', '--format'];
const named =
  (...unlessFlags: string[]) =>
  ({ words, has }: Invocation) =>
    words.length > 1 && !has(...LISTING, '-d', '-D', '--delete', ...unlessFlags);

const table = lookUpIn({
  commit: [['git', 'commit']],
  amend: [['git', 'commit', given('--amend')]],
  merge: [['git', 'merge', starts]],
  rebase: [
    ['git', 'rebase', starts],
    ['git', 'pull', ({ has, values }) => has('-r', '--rebase') && !values('--rebase').includes('false')],
  ],
  tag: [['git', 'tag', named('-v', '--verify', '-n')]],
  stash: [
    ['git', 'stash push, stash save'],
    ['git', 'stash', ({ words }) => words.length === 1],
  ],
  create_branch: [['git', 'branch', named('-m', '-M', '-a', '-r', '-u', '--set-upstream-to', '--unset-upstream')]],
  delete_branch: [['git', 'branch', given('-d', '-D', '--delete')]],
});

/** The branch that a checkout or a switch makes. */
export function newBranchOf({ words, values }: Invocation): string | undefined {
  if (words[0] !== 'checkout' && words[0] !== 'switch') return undefined;
  return values('-b', '-B', '-c', '-C', '--create', '--orphan')[0];
}

/** What Git does to the local history. */
export function historyActs(invocation: Invocation): Found[] {
  const branch = newBranchOf(invocation);
  return branch ? [found('create_branch', [branch])] : table.actsOf(invocation);
}
