import type { Config } from '../config/config.ts';
import type { FinalClaim } from '../facts/validation.ts';
import type { Artifact } from '../validation/artifact.ts';
import type { Locate } from './changes/locate.ts';
import { checkedRule, resultsOfRun } from './checked-rule.ts';
import type { Result } from './report.ts';
import { planRules } from './rule-plan.ts';
import { violationsOf } from './violations.ts';

/** Stands where a session's id does in the id of a finding. */
const SCOPE = 'validation';

/** One result for the artifacts of the whole run; none if there are none and none is required. */
export function judgeArtifacts(
  artifacts: Artifact[],
  finalClaims: FinalClaim[],
  config: Config,
  locate?: Locate,
): Result[] {
  const facts = { artifacts, finalClaims };
  const rules = planRules(config, null).flatMap((settings) => {
    if (!settings.rule.checkArtifacts) return [];
    const { checks, findings } = settings.rule.checkArtifacts(facts, settings.options);
    return checkedRule(settings, checks, violationsOf(findings, settings, SCOPE, config, locate));
  });
  return resultsOfRun('validation', rules, config.passThreshold);
}
