import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { withProjectLog } from '../audit/project-log.ts';
import type { Config } from '../config/config.ts';
import { DEFAULT_CONFIG_PATHS } from '../config/default-paths.ts';
import { folderSource } from '../config/folder-source.ts';
import { loadConfig } from '../config/load.ts';
import type { Overrides } from '../config/overrides.ts';
import { projectRoot } from '../config/project-root.ts';
import { discoverTranscripts } from '../transcripts/discover.ts';
import { READERS } from '../transcripts/registry.ts';
import { openTranscripts, type PassOver, type Transcripts } from '../transcripts/transcripts.ts';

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
  const workspace = projectRoot();
  const found = paths.length > 0 ? openTranscripts(paths, process.cwd(), READERS, passOver) : await discover(workspace);
  return withProjectLog(found, workspace, process.env);
}

async function discover(workspace: string): Promise<Transcripts> {
  const { currentBranch } = await import('./git.ts');
  return discoverTranscripts({ workspace, env: process.env, branch: currentBranch(workspace) ?? undefined });
}
