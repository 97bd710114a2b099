import type { AgentProfile } from '../rule.ts';
import type { Options } from './findings.ts';

export type RoleOf = (agent: string) => AgentProfile['role'];

/** The config's word comes first, then the agent's definition, then its name. */
export function rolesOf(profiles: AgentProfile[], options: Options): RoleOf {
  const roles = new Map<string, AgentProfile['role']>();
  for (const { name, role, forbidsWriting } of profiles) {
    if (role || forbidsWriting) roles.set(name, role ?? 'validator');
  }
  return (agent) => {
    const known = roles.get(agent);
    if (known !== undefined) return known;
    const role = roleByName(agent, options);
    roles.set(agent, role);
    return role;
  };
}

/** A plugin or a folder puts its own name in front, as in `team:validator`. */
function roleByName(agent: string, { validator_names, builder_names }: Options): AgentProfile['role'] {
  const whole = agent.toLowerCase();
  const forms = [whole, whole.split(/[:/]/).at(-1)];
  const isAmong = (names: string[]) => names.some((name) => forms.includes(name.toLowerCase()));
  if (isAmong(validator_names)) return 'validator';
  return isAmong(builder_names) ? 'builder' : null;
}
