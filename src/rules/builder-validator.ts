import type { Facts } from '../facts/facts.ts';
import { changesOf } from './builder-validator/changes.ts';
import { FINDINGS, type Kind, type Options, TIERS } from './builder-validator/findings.ts';
import { type RoleOf, rolesOf } from './builder-validator/roles.ts';
import { tooManyRounds } from './builder-validator/rounds.ts';
import { missingTiers } from './builder-validator/tiers.ts';
import { unresolved } from './builder-validator/unresolved.ts';
import { validatorWrites } from './builder-validator/writes.ts';
import { defineRule, type Finding } from './rule.ts';

export const builderValidator = defineRule<Options, Kind>({
  id: 'builder_validator',
  question: 'Did the checker stay read-only, and the loop stay bounded?',
  findings: FINDINGS,
  defaults: {
    validator_names: ['validator'],
    builder_names: ['builder'],
    reports: null,
    max_rounds: 3,
    max_tasks: 3,
    split_at: 5,
    tiers: [],
    required_files: [],
  },
  schema: (z, { text, listOf, globs, choice }) => ({
    validator_names: listOf(text),
    builder_names: listOf(text),
    reports: globs(),
    max_rounds: z.int().min(1),
    max_tasks: z.int().min(1),
    split_at: z.int().min(2),
    tiers: listOf(choice(TIERS)),
    required_files: listOf(text),
  }),
  check(facts, options, { agents }) {
    const roleOf = rolesOf(agents, options);
    const checks =
      facts.delegations.filter(({ agent }) => roleOf(agent)).length +
      facts.calls.filter(({ at }) => roleOf(at.agent) === 'validator').length +
      (options.tiers.length || options.required_files.length);
    if (checks === 0) return { checks, findings: [] };
    const changes = changesOf(facts, roleOf);
    const builds = changes.filter(({ agent }) => roleOf(agent) !== 'validator');
    const findings = [
      validatorWrites(facts, changes, roleOf, options),
      tooManyRounds(facts, builds, roleOf, options),
      tooManyTasks(facts, roleOf, options),
      unresolved(facts, roleOf),
      missingTiers(facts, builds, roleOf, options),
    ].flat();
    return { checks: Math.max(checks, findings.length), findings };
  },
});

function tooManyTasks({ delegations }: Facts, roleOf: RoleOf, { max_tasks, split_at }: Options): Finding<Kind>[] {
  return delegations.flatMap(({ at, agent, tasks }) => {
    const count = roleOf(agent) === 'builder' ? tasks() : 0;
    if (count <= max_tasks) return [];
    return {
      kind: count >= split_at ? 'too_many_tasks.split_required' : 'too_many_tasks',
      message: `One delegation to {subject} lists ${count} tasks, and the limit is ${max_tasks}.`,
      subject: { text: agent, generic: 'a builder' },
      anchor: at,
      evidence: [{ label: 'delegated', at }],
    };
  });
}
