import { quoteOf } from '../../engine/excerpt.ts';
import { screenText } from '../../facts/injections/screen.ts';
import { logSafe } from '../../reporters/log-text.ts';
import { findSecrets } from '../../secrets/find.ts';
import type { LiveSession } from '../live.ts';
import { guardConfig } from '../settings.ts';

const EXCERPT_LENGTH = 160;

/** JSON, in which scripts read `promptPoisoning`. The screen itself limits how many findings there are. */
export async function checkText({ workspace, env }: LiveSession, text: string): Promise<string> {
  const config = await guardConfig(workspace, env);
  const { patterns } = config.facts;
  const categories = [...new Set(findSecrets(text, patterns).map(({ category }) => category))];
  const findings = screenText(text, patterns.injection).map(({ technique, hidden, passage }) => ({
    technique,
    hidden,
    excerpt: quoteOf(logSafe(passage), EXCERPT_LENGTH, config),
  }));
  const promptPoisoning = { suspicious: findings.length > 0, findings };
  return JSON.stringify({ promptPoisoning, secrets: { found: categories.length > 0, categories } }, null, 2);
}
