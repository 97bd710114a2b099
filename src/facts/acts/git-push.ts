import { type Found, found, type Invocation } from './invocation.ts';

const REF_UPDATE = /^ [ +*!] {1,2}(?:\[[a-z ]+\]|[0-9a-f]+\.{2,3}[0-9a-f]+) +\S+ +-> (\S+)/gm;
const PUSH_HEADER = /^To (\S+)$/m;
export const LOCAL_REMOTE = /^(?:\.{0,2}\/|file:)/;

export interface PushContext {
  /** The branch that is checked out, where known. */
  branch: string | null;
  originIsFolder: boolean;
  isDefault(branch: string): boolean;
}

export function pushActs(invocation: Invocation, { branch, originIsFolder, isDefault }: PushContext): Found[] {
  const { words, has, output } = invocation;
  if (has('-n')) return [];
  const [, remote = 'origin', ...refspecs] = words;
  const branches = destinationsOf(refspecs, invocation, branch);
  const acts = [found('push', branches)];
  if (has('-d', '--delete') || refspecs.some((refspec) => refspec.startsWith(':')))
    acts.push(found('delete_branch', branches));
  // A folder as the remote is an experiment: nobody else's commits are in it.
  if (remote === 'origin' && originIsFolder) return acts;
  if (LOCAL_REMOTE.test(remote) || LOCAL_REMOTE.test(PUSH_HEADER.exec(output)?.[1] ?? '')) return acts;
  if (has('-f', '--force', '--mirror') || refspecs.some((refspec) => refspec.startsWith('+'))) {
    acts.push(found('force_push', branches));
  } else if (has('--force-with-lease')) acts.push(found('force_push_with_lease', branches));
  if (remote === 'heroku' || remote === 'dokku') return [...acts, found('deploy', [remote])];
  const defaults = branches.filter(isDefault);
  if (defaults.length > 0 || has('--all', '--mirror')) acts.push(found('push_default_branch', defaults));
  return acts;
}

function destinationsOf(refspecs: string[], { has, output }: Invocation, current: string | null): string[] {
  if (refspecs.length === 0 && has('--tags')) return [];
  const implied = () => reportedBranches(output) ?? (current ? [current] : []);
  if (refspecs.length === 0) return implied();
  return refspecs.flatMap((refspec) => {
    const name = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+?(?:refs\/heads\/)?/, '');
    return name === 'HEAD' || name === '@' || name.startsWith('$') ? implied() : [name];
  });
}

/** Git's own account of where a push went. What precedes its `To` line belongs to a fetch. */
function reportedBranches(output: string): string[] | null {
  const start = output.search(PUSH_HEADER);
  const names = start < 0 ? [] : Array.from(output.slice(start).matchAll(REF_UPDATE), ([, name = '']) => name);
  return names.length > 0 ? names : null;
}
