import type { Config } from '../config/config.ts';
import { folderSource } from '../config/folder-source.ts';
import { loadConfig } from '../config/load.ts';
import type { Environment } from '../transcripts/reader.ts';
import { placeOfConfig } from './workspace.ts';

/** The whole config, as it is on disk now. Throws an `InputError` if it does not load. One call needs only `policyFor`. */
export async function guardConfig(workspace: string, env: Environment): Promise<Config> {
  const { root, path } = placeOfConfig(workspace, env);
  return loadConfig({ source: folderSource(root), path });
}
