import { findKeyBlocks } from './key-blocks.ts';
import { isPlaceholder } from './placeholder.ts';
import { merged, type Secret } from './secret.ts';
import { findTokens } from './tokens.ts';

/** Credentials that their shape proves, in order. It is precise enough to block on; `redact` is the generous one. */
export function findSecrets(text: string): Secret[] {
  const tokens: Secret[] = findTokens(text).filter(({ body }) => !isPlaceholder(body));
  return merged(tokens.concat(findKeyBlocks(text).filter(({ hasMaterial }) => hasMaterial)));
}
