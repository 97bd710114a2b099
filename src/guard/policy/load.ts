import type { LiveSession } from '../live.ts';
import { placeOfConfig } from '../workspace.ts';
import type { LoadedPolicy } from './call-policy.ts';

/** The policy as the files on disk have it now. */
export async function policyFor({
  workspace,
  env,
}: Pick<LiveSession, 'workspace' | 'env' | 'cacheFolder'>): Promise<LoadedPolicy> {
  return (await import('./compile.ts')).compilePolicy(placeOfConfig(workspace, env));
}
