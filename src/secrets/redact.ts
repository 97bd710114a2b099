import { findOwnSecrets, type OwnPatterns } from './find.ts';
import { findKeyBlocks } from './key-blocks.ts';
import { merged, type Secret } from './secret.ts';
import { findSecretSettings } from './settings.ts';
import { findTokens } from './tokens.ts';

/** Hides whatever may be a secret. Call it before shortening or escaping a text: half a token has no known shape. */
export function redact(text: string, { secret = [] }: Partial<OwnPatterns> = {}): string {
  const keys: Secret[] = findKeyBlocks(text);
  const secrets = keys.concat(findTokens(text), findOwnSecrets(text, secret), findSecretSettings(text));
  if (secrets.length === 0) return text;
  let result = '';
  let from = 0;
  for (const { category, start, end } of merged(secrets)) {
    result += `${text.slice(from, start)}[redacted ${category}]`;
    from = end;
  }
  return result + text.slice(from);
}
