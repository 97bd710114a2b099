import type { Facts } from '../../facts/facts.ts';
import type { AgentProfile } from '../../rules/rule.ts';
import { hasRun } from '../../session/event.ts';
import type { AgentConfig } from '../config.ts';
import type { ConfigSource } from '../source.ts';
import type { Definitions } from './definitions.ts';
import { entryForAgent } from './entry.ts';

/** The hosts' own agents and modes. Some are read-only, but none is there to check work. */
const BUILT_IN = /^(?:main|build|plan|explore|general|general-purpose|bash|claude-code-guide|statusline-setup)$/i;

/** The source may be an API, so it is touched only for an agent whose definition could change a result. */
export function agentProfiler(
  source: ConfigSource,
  agents: Record<string, AgentConfig>,
  globs: string[] | undefined,
): (facts: Facts) => Promise<AgentProfile[]> {
  let definitions: Promise<Definitions> | undefined;
  return async (facts) => {
    const profiles: AgentProfile[] = [];
    for (const name of activeAgents(facts)) {
      const role = entryForAgent(agents, name)?.role;
      // A plugin's agent, `plugin:name`, is not defined in the project's usual folders.
      const mayBeDefined = !BUILT_IN.test(name) && (globs !== undefined || !name.includes(':'));
      if (role) profiles.push({ name, role, forbidsWriting: false });
      else if (mayBeDefined) {
        definitions ??= import('./definitions.ts').then((module) => new module.Definitions(source, globs));
        const forbidsWriting = await (await definitions).forbidsWriting(name, facts.session);
        if (forbidsWriting !== null) profiles.push({ name, role: null, forbidsWriting });
      }
    }
    return profiles;
  };
}

/** Those that were delegated to, or made a call that can write. */
function activeAgents({ calls, delegations }: Facts): Set<string> {
  const names = new Set(delegations.map(({ agent }) => agent));
  for (const { at, kind, status, effects } of calls) {
    if (!hasRun(status) || kind === 'delegate') continue;
    if (kind === 'edit' || kind === 'shell' || effects.some((effect) => effect.kind === 'write')) names.add(at.agent);
  }
  return names;
}
