import type { TestCase } from '../config/cases/test-case.ts';
import type { Config } from '../config/config.ts';
import { PRESETS } from '../config/presets.ts';
import { type RuleSettings, settingsOf } from '../config/rule-settings.ts';

/** The rules that judge a session, for a test case or for none. */
export function planRules(config: Config, testCase: TestCase | null): RuleSettings[] {
  const picked = testCase?.evaluators ?? null;
  return config.rules.flatMap((rule) => {
    const isPicked = picked?.includes(rule.id) ?? false;
    const settings = settingsOf(rule, [PRESETS[isPicked ? 'strict' : config.preset].rules, ...config.ruleLayers]);
    return settings.enabled && (picked === null || isPicked || settings.critical) ? [settings] : [];
  });
}
