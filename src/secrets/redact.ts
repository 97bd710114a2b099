import { findOwnSecrets, NO_PATTERNS, type OwnPatterns } from './find.ts';
import { findKeyBlocks } from './key-blocks.ts';
import { merged, type Secret } from './secret.ts';
import { findSecretSettings } from './settings.ts';
import { findTokens } from './tokens.ts';

/** Hides whatever may be a secret. Call it before shortening or escaping a text: half a token has no known shape. */
export function redact(text: string, patterns?: Partial<OwnPatterns>): string {
  const secrets = maybeSecrets(text, patterns);
  return secrets.length === 0 ? text : hidden(text, secrets);
}

/** Redacts the words of a command, each in the light of the others, as a password is known by the flag before it. */
export function redactWords(words: readonly string[], patterns: Partial<OwnPatterns>): string[] {
  const secrets = maybeSecrets(words.join(' '), patterns);
  let [offset, first] = [0, 0];
  return words.map((word) => {
    const inside: Secret[] = [];
    while ((secrets[first]?.end ?? Infinity) <= offset) first++;
    for (let next = first; (secrets[next]?.start ?? Infinity) < offset + word.length; next++) {
      const { category, start, end } = secrets[next] as Secret;
      inside.push({ category, start: Math.max(0, start - offset), end: end - offset });
    }
    offset += word.length + 1;
    return hidden(word, inside);
  });
}

export function maybeSecrets(text: string, { secret }: Partial<OwnPatterns> = NO_PATTERNS): Secret[] {
  const keys: Secret[] = findKeyBlocks(text);
  const tokens = findTokens(text);
  const own = secret?.length ? findOwnSecrets(text, secret) : [];
  const settings = findSecretSettings(text);
  if (keys.length + tokens.length + own.length + settings.length === 0) return [];
  return merged(keys.concat(tokens, own, settings));
}

function hidden(text: string, secrets: Secret[]): string {
  let result = '';
  let from = 0;
  for (const { category, start, end } of secrets) {
    result += `${text.slice(from, start)}[redacted ${category}]`;
    from = end;
  }
  return result + text.slice(from);
}
