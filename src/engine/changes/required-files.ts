import type { Tree } from '../../changes/diff.ts';
import type { Config } from '../../config/config.ts';
import { settingsOf } from '../../config/rule-settings.ts';
import { type VerificationOptions, verification } from '../../rules/verification.ts';
import type { Demands, Reviewed } from './review.ts';

/** For a run with no diff: judges the required files alone, as those of a change that touches nothing. */
export async function judgeRequiredFiles(
  { required, plans }: Demands,
  config: Config,
  checkout?: () => Promise<Tree | null>,
): Promise<Reviewed | undefined> {
  const { enabled, options } = settingsOf(verification, config.ruleLayers);
  const lists = [(options as VerificationOptions).required_files, config.plans, required, plans];
  if (!enabled || lists.every(({ length }) => length === 0)) return undefined;
  const { ChangeReview } = await import('./review.ts');
  const tree = (await checkout?.()) ?? null;
  return new ChangeReview({ files: [], unlisted: 0, tree }, config).judge({ required, plans });
}
