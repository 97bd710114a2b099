// Git's own files are read here, since starting git would take longer than the whole decision.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DEFAULT_CONFIG_PATHS } from '../config/default-paths.ts';
import type { Environment } from '../transcripts/reader.ts';

/** Names the config, from the project's root, as the Action's `config` does. */
const CONFIG_VARIABLE = 'AGENT_GOVERNANCE_CONFIG';
const LARGEST_FILE = 8 * 1024 * 1024;

export interface ConfigPlace {
  /** The folder that the config's paths start from. */
  root: string;
  /** Null: the preset alone. */
  path: string | null;
}

/** A worktree lacks a config that is not committed yet, and must not go unguarded for that. */
export function placeOfConfig(workspace: string, env: Environment): ConfigPlace {
  const named = env[CONFIG_VARIABLE]?.trim().replaceAll('\\', '/');
  const placeIn = (root: string | null) => {
    const path = root && (named ? [named] : DEFAULT_CONFIG_PATHS).find((each) => existsSync(resolve(root, each)));
    return root && path ? { root, path } : null;
  };
  return placeIn(workspace) ?? placeIn(mainCheckoutOf(workspace)) ?? { root: workspace, path: named || null };
}

/** Null outside a repository, on a detached head, and where git keeps its references in a table. */
export function branchOf(workspace: string): string | null {
  const head = textOf(join(gitFolderOf(workspace), 'HEAD'));
  return /^ref: refs\/heads\/([^.\s]\S*)/.exec(head)?.[1] ?? null;
}

function mainCheckoutOf(workspace: string): string | null {
  const folder = gitFolderOf(workspace);
  const link = textOf(join(folder, 'commondir'));
  const common = resolve(folder, link);
  return link !== '' && basename(common) === '.git' ? dirname(common) : null;
}

/** In a worktree or a submodule, .git is a file that names the folder. */
function gitFolderOf(workspace: string): string {
  return resolve(workspace, /^gitdir: (.+)/.exec(textOf(join(workspace, '.git')))?.[1] ?? '.git');
}

function textOf(path: string): string {
  return plainText(path)?.trim() ?? '';
}

/** Null for what is missing or too large, and for a pipe or a device, whose reading may never end. */
export function plainText(path: string): string | null {
  const stats = existsSync(path) ? statSync(path) : null;
  return stats?.isFile() && stats.size <= LARGEST_FILE ? readFileSync(path, 'utf8') : null;
}
