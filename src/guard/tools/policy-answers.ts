// These two answer in JSON, under the keys that scripts read.
import { excerptOf, quoteOf } from '../../engine/excerpt.ts';
import { VERSION } from '../../engine/verdict.ts';
import { screenText } from '../../facts/injections/screen.ts';
import { BUILT_IN_ENTRIES } from '../../facts/policy/built-in.ts';
import { findSecrets } from '../../secrets/find.ts';
import type { LiveSession } from '../live.ts';
import { guardConfig } from '../settings.ts';

export async function policyStatus(live: LiveSession): Promise<string> {
  const config = await guardConfig(live.workspace, live.env);
  return JSON.stringify(
    { version: VERSION, source: config.source, builtIn: BUILT_IN_ENTRIES.map(({ id }) => excerptOf(id, 80)) },
    null,
    2,
  );
}

const PASSAGE_LENGTH = 200;

export async function checkText(live: LiveSession, text: string): Promise<string> {
  const config = await guardConfig(live.workspace, live.env);
  const { patterns } = config.facts;
  const findings = screenText(text, patterns.injection).map(({ technique, hidden, passage }) => ({
    technique,
    hidden,
    excerpt: quoteOf(passage, PASSAGE_LENGTH, config),
  }));
  const categories = [...new Set(findSecrets(text, patterns).map(({ category }) => category))];
  return JSON.stringify(
    {
      promptPoisoning: { suspicious: findings.length > 0, findings },
      secrets: { found: categories.length > 0, categories },
    },
    null,
    2,
  );
}
