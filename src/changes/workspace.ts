import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, checkoutAt } from './checkout.ts';
import { GitError } from './git.ts';

const NEVER_TRACKED = new Set(['.git', 'node_modules']);

/** What a job may have checked out: its workspace first, then each repository directly in that. */
export function checkoutsIn(workspace: string): [Checkout, ...Checkout[]] {
  const root = realpathSync.native(workspace);
  const folders = entriesIn(root).filter((entry) => entry.isDirectory());
  const inner = folders.flatMap(({ name }) => gitCheckout(join(root, name)) ?? []);
  return [gitCheckout(root) ?? plainCheckout(root), ...inner];
}

/** Only the folder's own repository will do. One further up is the runner's. */
function gitCheckout(root: string): Checkout | null {
  try {
    return existsSync(join(root, '.git')) ? checkoutAt(root) : null;
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

/** On a runner without git, a checkout is an unpacked archive. It is walked only once it is known to be one. */
function plainCheckout(root: string): Checkout {
  return {
    root,
    isSparse: existsSync(join(root, '.git/info/sparse-checkout')),
    hasGit: false,
    get tracked() {
      return new Map(filesUnder(root, '').map((path) => [path, null]));
    },
  };
}

function filesUnder(root: string, prefix: string): string[] {
  return entriesIn(join(root, prefix))
    .filter(({ name }) => !NEVER_TRACKED.has(name))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(root, `${prefix}${entry.name}/`) : prefix + entry.name));
}

/** A container may have left a folder that this user cannot read. */
function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
