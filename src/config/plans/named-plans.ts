import { InputError } from '../../input/diagnostic.ts';
import type { Plan } from '../../rules/verification/requirements.ts';
import { type VerificationOptions, verification } from '../../rules/verification.ts';
import { mustHavesIn } from '../../validation/plan-file.ts';
import type { RuleLayer } from '../config.ts';
import { settingsOf } from '../rule-settings.ts';
import type { ConfigSource } from '../source.ts';
import { readPlan } from './read-plan.ts';

/** The plans that the config names. They come from where it does, so a pull request cannot lower its own bar. */
export async function readNamedPlans(layers: RuleLayer[], source: ConfigSource, config: string): Promise<Plan[]> {
  const { enabled, options } = settingsOf(verification, layers);
  const plans = new Map<string, Plan>();
  for (const glob of enabled ? (options as VerificationOptions).plans : []) {
    const paths = (await source.find(glob)).filter((path) => /\.md$/i.test(path));
    const files = await Promise.all(paths.map(async (file) => ({ file, text: (await source.read(file)) ?? '' })));
    const found = files.filter(({ text }) => mustHavesIn(text) !== null);
    if (found.length === 0) {
      const message = `rules.verification.plans: No file at "${glob}" has must_haves in its front matter. Correct the path, or remove it.`;
      throw new InputError(message, { file: config });
    }
    for (const each of found) plans.set(each.file, readPlan(each, true));
  }
  return [...plans.values()];
}
