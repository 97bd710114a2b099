// Reading YAML against the schemas takes several times as long as all else that a hook does before a call.

import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../input/whole-file.ts';
import type { ConfigPlace } from '../workspace.ts';
import type { CallPolicy, LoadedPolicy, Texts } from './call-policy.ts';
import { restoredPolicy, storedPolicy } from './stored.ts';

const NAME_LENGTH = 120;

interface Kept {
  madeFor: string;
  /** Whole, so that no edit can go unnoticed, whatever its size and time. */
  texts: [path: string, text: string | null][];
  policy: string;
}

/** Null unless this very program made it, from files that all still hold the same text. */
export function keptPolicy(folder: string, place: ConfigPlace): LoadedPolicy | null {
  try {
    const { madeFor, texts, policy }: Kept = JSON.parse(readFileSync(fileFor(folder, place), 'utf8'));
    if (madeFor !== purposeOf(place) || !texts.every(([path, text]) => textAt(path) === text)) return null;
    return { policy: restoredPolicy(policy), files: texts.map(([path]) => path) };
  } catch {
    // It is absent or damaged, or a file cannot be read: loading the config afresh settles each of those.
    return null;
  }
}

export function keepPolicy(folder: string, place: ConfigPlace, policy: CallPolicy, texts: Texts): void {
  const stored = storedPolicy(policy);
  if (stored === null) return;
  try {
    const kept: Kept = { madeFor: purposeOf(place), texts: [...texts], policy: stored };
    mkdirSync(folder, { recursive: true });
    writeWhole(fileFor(folder, place), JSON.stringify(kept), 0o600);
  } catch {
    // An installation that cannot be written to only decides more slowly.
  }
}

/** Two projects that come to one name only take turns, since `madeFor` tells them apart. */
function fileFor(folder: string, { root }: ConfigPlace): string {
  return join(folder, `policy${root.replace(/\W/g, '-').slice(-NAME_LENGTH)}.json`);
}

/** Each installation and each build writes the program's file anew. */
function purposeOf({ root, path }: ConfigPlace): string {
  return JSON.stringify([root, path, statSync(process.argv[1] ?? process.execPath).ctimeMs]);
}

/** Undefined, which matches nothing that was kept, for a pipe or a device: reading one may never end. */
function textAt(path: string): string | null | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return null;
  return stats.isFile() ? new TextDecoder().decode(readFileSync(path)) : undefined;
}
