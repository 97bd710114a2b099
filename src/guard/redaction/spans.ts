import { findOwnSecrets, findSecrets, type OwnPatterns } from '../../secrets/find.ts';
import { findKeyBlocks } from '../../secrets/key-blocks.ts';
import { isPlaceholder } from '../../secrets/placeholder.ts';
import { merged, type Secret } from '../../secrets/secret.ts';
import { findSecretSettings } from '../../secrets/settings.ts';

const KEY_MATERIAL = /[A-Za-z0-9+/]{60}/;
const LEAD_LENGTH = 80;
/** As `env` prints it and an env file has it, after whatever line number or file name a tool puts first. */
const VARIABLE = /(?:^|[\s:→|])[A-Z0-9_]*(?:PASS(?:WORD|WD|PHRASE)?|SECRET|TOKEN|_KEY)=["']?$/;
const URL_USER = /:\/\/[^\s:/]*:$/;
const CODE = /[\s()[\]{}<>]|^[$/~.]|^[A-Za-z_]\w*(?:[?!]?\.[A-Za-z_]\w{0,30})+\W*$/;
const SHORTEST = 8;
const SHORTEST_UNMARKED = 16;

/**
 * What to hide from a working agent. A report hides whatever follows `token =`, at no cost. In source code that is an
 * expression or a type, which the agent must see to edit it, so here such a value must itself look like a secret.
 */
export function secretsToHide(text: string, patterns: OwnPatterns): Secret[] {
  const found = [
    findSecrets(text, { secret: [], not_secret: [] }),
    findKeyBlocks(text).filter(({ start, end }) => KEY_MATERIAL.test(text.slice(start, end))),
    findOwnSecrets(text, patterns.secret),
    findSecretSettings(text).filter((secret) => isLiteral(text, secret)),
  ];
  return merged(found.flat());
}

function isLiteral(text: string, { start, end }: Secret): boolean {
  const value = text.slice(start, end);
  if (value.length < SHORTEST || CODE.test(value) || isPlaceholder(value)) return false;
  const lead = text.slice(Math.max(0, start - LEAD_LENGTH), start);
  return VARIABLE.test(lead) || URL_USER.test(lead) || (value.length >= SHORTEST_UNMARKED && looksRandom(value));
}

/** A name has at most a number or two in it, as `sha256` and `oauth2` do. */
const looksRandom = (value: string): boolean => (value.match(/[A-Za-z]\d/g)?.length ?? 0) >= 3;
