import { createHash } from 'node:crypto';

const BASE62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** Random to look at, and the same on every run. */
export function random(length, alphabet = BASE62, seed = '') {
  const bytes = createHash('shake256', { outputLength: length }).update(`${length}${seed}`).digest();
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('');
}

export const hex = (length) => random(length, '0123456789abcdef');
export const upper = (length) => random(length, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567');
export const armour = (edge, kind = 'RSA ') => `-----${edge} ${kind}PRIVATE ${'KEY'}-----`;
export const github = `ghp_${random(36)}`;
export const keyLines = [1, 2, 3].map((seed) => random(64, BASE62, seed)).join('\n');
