import { join } from 'node:path';
import { statOf } from '../input/files.ts';
import { type Checkout, pathsVacatedBy, treeOf } from './checkout.ts';
import { asBlob, readInside, textOf } from './content.ts';
import type { ChangedFile, Diff } from './diff.ts';
import { askGit } from './git.ts';
import { agreesWithPatch, textOfPatch } from './patch.ts';

/** A change as a server lists it, without the files themselves. */
export interface Listing {
  files: ListedFile[];
  unlisted: number;
}

export interface ListedFile extends Omit<ChangedFile, 'text'> {
  /** The patch of an added file, which holds all of it. */
  wholePatch: string | null;
}

const OBJECT_ID = /^[0-9a-f]{40,64}$/;
const PARENT = /^parent (\w+)$/gm;

/** Adds what can be had from a checkout that holds the change, as it is at one of `heads` or as it would be merged. */
export function listedDiff({ files: listed, unlisted }: Listing, checkouts: Checkout[], heads: string[]): Diff {
  const holder = checkouts.find((each) => isAt(each, heads)) ?? checkouts.find((each) => holds(each, listed));
  const files = listed.map(({ wholePatch, ...file }) => ({
    ...file,
    text: () => textAtHead(file, wholePatch, holder),
  }));
  return { files, unlisted, tree: holder ? treeOf(holder, files) : null, isPullRequest: true };
}

/** A test merge is known by its second parent, since a file that both sides changed has neither's id. */
function isAt({ root, hasGit }: Checkout, heads: string[]): boolean {
  const commit = hasGit && askGit(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  if (!commit) return false;
  // The commit itself names its parents, even in a shallow clone.
  const [header = ''] = String(askGit(root, ['cat-file', 'commit', 'HEAD'])).split('\n\n', 1);
  const [, merged] = Array.from(header.matchAll(PARENT), ([, id]) => id);
  return heads.some((head) => head === commit.toString().trim() || head === merged);
}

function holds(checkout: Checkout, files: ListedFile[]): boolean {
  const { root, hasGit } = checkout;
  const kept = files.filter(({ change }) => change !== 'removed');
  const isThere = (file: ListedFile) =>
    (hasGit && checkout.tracked.get(file.path) === file.blob) || bytesAtHead(file, root) !== null;
  return (
    kept.length > 0 && kept.every(isThere) && !pathsVacatedBy(files).some((path) => statOf(join(root, path))?.isFile())
  );
}

/** The folder's copy, if it is the head's. Without an id, the patch is all that there is to go by. */
function bytesAtHead({ path, blob, lines }: Omit<ChangedFile, 'text'>, root: string): Buffer | null {
  const bytes = readInside(root, path);
  if (blob !== null) return asBlob(bytes, blob);
  return bytes && agreesWithPatch(bytes.toString(), lines ?? []) ? bytes : null;
}

function textAtHead(file: Omit<ChangedFile, 'text'>, wholePatch: string | null, holder?: Checkout): string | null {
  if (file.change === 'removed') return null;
  const patched = wholePatch === null ? null : textOfPatch(wholePatch);
  if (patched !== null || !holder) return patched;
  return textOf(bytesAtHead(file, holder.root) ?? storedBlob(file.blob, holder));
}

/** For a file that the merge or the job has changed since. A shallow clone may not have it. */
function storedBlob(id: string | null, { root, hasGit }: Checkout): Buffer | null {
  return hasGit && id !== null && OBJECT_ID.test(id) ? askGit(root, ['cat-file', 'blob', id]) : null;
}
