import { quoteOf } from '../../engine/excerpt.ts';
import { screenText } from '../../facts/injections/screen.ts';
import { oneLine } from '../../reporters/log-text.ts';
import { findSecrets } from '../../secrets/find.ts';
import { redact } from '../../secrets/redact.ts';
import type { LiveSession } from '../live.ts';
import { guardConfig } from '../settings.ts';

const EXCERPT_LENGTH = 160;

/** JSON, in which scripts read `promptPoisoning`. The screen itself limits how many findings there are. */
export async function checkText({ workspace, env }: LiveSession, text: string): Promise<string> {
  const config = await guardConfig(workspace, env);
  const { patterns } = config.facts;
  const categories = [...new Set(findSecrets(text, patterns).map(({ category }) => category))];
  // A passage may end in the middle of a secret, which could then no longer be known.
  const findings = screenText(redact(text, patterns), patterns.injection).map(({ technique, hidden, passage }) => ({
    technique,
    hidden,
    excerpt: quoteOf(oneLine(passage), EXCERPT_LENGTH, config),
  }));
  const promptPoisoning = { suspicious: findings.length > 0, findings };
  return JSON.stringify({ promptPoisoning, secrets: { found: categories.length > 0, categories } }, null, 2);
}
