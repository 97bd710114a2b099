import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { isInside } from '../input/files.ts';
import { copyRepository, worktreesOf } from './copy-repository.ts';

interface Copying {
  /** What is copied and where to: the project, then what its links reach in other checkouts of it. */
  places: [from: string, to: string][];
  checkouts: string[];
  leaveOut: string[];
  signal: AbortSignal;
}

/** Copies a project as it stands, ignored files too, so that nothing in the copy leads back to it. All paths are real. */
export async function copyProject(root: string, to: string, leaveOut: string[], signal: AbortSignal): Promise<void> {
  const isRepository = existsSync(join(root, '.git'));
  const checkouts = [root, ...(isRepository ? worktreesOf(root) : [])];
  await copyFolder(root, to, { places: [[root, to]], checkouts, leaveOut, signal });
  if (isRepository) copyRepository(root, to);
}

async function copyFolder(from: string, to: string, copying: Copying): Promise<void> {
  // A signal is heard only between turns of the event loop.
  await breathe();
  copying.signal.throwIfAborted();
  mkdirSync(to);
  for (const name of readdirSync(from)) if (name !== '.git') await copyEntry(join(from, name), join(to, name), copying);
}

/** A socket, a pipe or a device is left out. */
async function copyEntry(from: string, to: string, copying: Copying): Promise<void> {
  const stats = lstatSync(from, { throwIfNoEntry: false });
  if (!stats || copying.leaveOut.includes(from)) return;
  if (stats.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
  else if (stats.isSymbolicLink()) await copyLink(from, to, copying);
  else if (stats.isDirectory()) {
    await copyFolder(from, to, copying);
    if (existsSync(join(from, '.git'))) copyInnerRepository(from, to);
  }
}

async function copyLink(from: string, to: string, copying: Copying): Promise<void> {
  const { places, checkouts } = copying;
  const written = resolve(dirname(from), readlinkSync(from));
  const target = existsSync(from) ? realpathSync(from) : written;
  const place = places.find(([source]) => isInside(target, source));
  if (place) {
    // A link to a link in the project stays one, or git would see it as changed.
    const next = isInside(written, place[0]) ? written : target;
    symlinkSync(relative(dirname(to), join(place[1], relative(place[0], next))) || '.', to);
  } else if (checkouts.some((checkout) => isInside(target, checkout))) {
    places.push([target, to]);
    await copyEntry(target, to, copying);
  } else if (!checkouts.some((checkout) => isInside(checkout, target))) symlinkSync(target, to);
}

/** A submodule, or a worktree inside the project. One that git cannot read is left as plain files. */
function copyInnerRepository(from: string, to: string): void {
  try {
    copyRepository(from, to);
  } catch {
    rmSync(join(to, '.git'), { recursive: true, force: true });
  }
}
