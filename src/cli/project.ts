import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Config } from '../config/config.ts';
import { folderSource } from '../config/folder-source.ts';
import { DEFAULT_CONFIG_PATHS, loadConfig } from '../config/load.ts';
import type { Overrides } from '../config/overrides.ts';
import { discoverTranscripts } from '../transcripts/discover.ts';
import { READERS } from '../transcripts/registry.ts';
import { openTranscripts, type PassOver, type Transcripts } from '../transcripts/transcripts.ts';

/** The repository that the command was run in or, outside one, the current folder. */
export function projectRoot(cwd = process.cwd()): string {
  for (let folder = cwd; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return cwd;
  }
}

interface ConfigFlags extends Overrides {
  config?: string;
  testCases?: string[];
}

export function projectConfig({ config, testCases = [], ...overrides }: ConfigFlags): Promise<Config> {
  const root = projectRoot();
  const path = config ? fromRoot(root, config) : DEFAULT_CONFIG_PATHS.find((each) => existsSync(join(root, each)));
  const source = folderSource(root);
  const globs = testCases.map((glob) => fromRoot(root, glob));
  return loadConfig({ source, path: path ?? null, overrides, cases: { source, globs } });
}

function fromRoot(root: string, path: string): string {
  return (isAbsolute(path) ? path : relative(root, resolve(path)) || '.').replaceAll('\\', '/');
}

/** The transcripts at the paths or, with none, this project's and branch's in the agents' own folders. */
export async function projectTranscripts(paths: string[], passOver?: PassOver): Promise<Transcripts> {
  if (paths.length > 0) return openTranscripts(paths, process.cwd(), READERS, passOver);
  const { currentBranch } = await import('./git.ts');
  const workspace = projectRoot();
  return discoverTranscripts({ workspace, env: process.env, branch: currentBranch(workspace) ?? undefined });
}
