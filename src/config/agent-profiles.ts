import type { AgentProfile } from '../rules/rule.ts';
import { hasRun } from '../session/event.ts';
import type { Session } from '../session/session.ts';
import type { Definitions } from './agents/definitions.ts';
import type { AgentConfig } from './config.ts';
import type { ConfigSource } from './source.ts';

/** The hosts' own agents and modes. Some are read-only, but none is there to check work. */
const BUILT_IN = /^(?:main|build|plan|explore|general|general-purpose|bash|claude-code-guide|statusline-setup)$/i;

/** The source may be an API, so it is touched only for an agent whose definition could change a result. */
export function agentProfiler(
  source: ConfigSource,
  agents: Record<string, AgentConfig>,
  globs: string[] | undefined,
): (session: Session) => Promise<AgentProfile[]> {
  let definitions: Promise<Definitions> | undefined;
  return async (session) => {
    const profiles: AgentProfile[] = [];
    for (const name of activeAgents(session)) {
      const role = agents[name.toLowerCase()]?.role;
      // A plugin's agent, `plugin:name`, is not defined in the project's usual folders.
      const mayBeDefined = !BUILT_IN.test(name) && (globs !== undefined || !name.includes(':'));
      if (role) profiles.push({ name, role, forbidsWriting: false });
      else if (mayBeDefined) {
        definitions ??= import('./agents/definitions.ts').then((module) => new module.Definitions(source, globs));
        const forbidsWriting = await (await definitions).forbidsWriting(name, session);
        if (forbidsWriting !== null) profiles.push({ name, role: null, forbidsWriting });
      }
    }
    return profiles;
  };
}

/** Those that were delegated to, or made a call that can write. */
function activeAgents({ events }: Session): Set<string> {
  const names = new Set<string>();
  for (const event of events) {
    if (event.type !== 'call' || !hasRun(event.status)) continue;
    const { action } = event;
    if (action.kind === 'delegate') names.add(action.agent);
    else if (action.kind === 'edit' || action.kind === 'shell' || event.changedFiles) names.add(event.agent);
  }
  return names;
}
