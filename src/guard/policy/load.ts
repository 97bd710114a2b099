import { entryForAgent } from '../../config/agents/entry.ts';
import type { LiveCall, LiveSession } from '../live.ts';
import { placeOfConfig } from '../workspace.ts';
import { keepPolicy, keptPolicy } from './cache.ts';
import type { CallPolicy, Demands, LoadedPolicy } from './call-policy.ts';

/** The policy as the files on disk have it now. */
export async function policyFor({ workspace, env, cacheFolder }: LiveSession): Promise<LoadedPolicy> {
  const place = placeOfConfig(workspace, env);
  const kept = cacheFolder && keptPolicy(cacheFolder, place);
  if (kept) return kept;
  const { texts, ...loaded } = await (await import('./compile.ts')).compilePolicy(place);
  if (cacheFolder && loaded.policy && texts) keepPolicy(cacheFolder, place, loaded.policy, texts);
  return loaded;
}

/** The overrides of a session's main agent hold for its subagents too. */
export function demandsOn({ agent, mainAgent = agent }: LiveCall, { agents, demands }: CallPolicy): Demands {
  return entryForAgent(agents, mainAgent) ?? demands;
}
