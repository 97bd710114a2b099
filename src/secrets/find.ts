import type { Regex } from '../input/pattern.ts';
import { findKeyBlocks, mayHoldKeyBlock } from './key-blocks.ts';
import { isPlaceholder } from './placeholder.ts';
import { merged, type Secret } from './secret.ts';
import { findTokens, mayHoldToken } from './tokens.ts';

/** A project's own regular expressions. `not_secret` is tried on each value that is found, and never lifts redaction. */
export interface OwnPatterns {
  secret: readonly Regex[];
  not_secret: readonly Regex[];
}

export const NO_PATTERNS: OwnPatterns = { secret: [], not_secret: [] };

/** Rules out nearly every text, at no more cost than the scan. */
export function mayHoldSecret(text: string, patterns: OwnPatterns): boolean {
  return patterns.secret.length > 0 || mayHoldToken(text) || mayHoldKeyBlock(text);
}

/** Credentials that their shape proves, in order. It is precise enough to block on; `redact` is the generous one. */
export function findSecrets(text: string, patterns = NO_PATTERNS): Secret[] {
  const secrets = [
    findTokens(text).filter(({ body }) => !isPlaceholder(body)),
    findKeyBlocks(text).filter(({ hasMaterial }) => hasMaterial),
    findOwnSecrets(text, patterns.secret),
  ].flat();
  return merged(secrets).filter(({ start, end }) => !patterns.not_secret.some((it) => it.test(text.slice(start, end))));
}

export function findOwnSecrets(text: string, patterns: readonly Regex[]): Secret[] {
  const secrets: Secret[] = [];
  for (const pattern of patterns) {
    for (const { start, end } of pattern.spans(text)) if (end > start) secrets.push({ category: 'custom', start, end });
  }
  return secrets;
}
