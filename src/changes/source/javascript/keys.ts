import { folderOf, withoutExtension } from './paths.ts';

/**
 * A file and a name for it meet at a key. `/src/a` is the module at that place, and `…/src/a` is any module whose
 * path ends so. A key with a wildcard in it is met by every key that it matches.
 */
export const placeKey = (path: string) => `/${withoutExtension(path)}`;

/** The longest first. */
export function endingKeys(path: string): string[] {
  const parts = withoutExtension(path).split('/');
  return parts.map((_, index) => `…/${parts.slice(index).join('/')}`);
}

/** A bundler picks `a.ios.ts` for an import of `a`. */
const PLATFORM = /\.(?:ios|android|native|web|browser|node|windows|macos)$/;

export function keysOfFile(path: string): string[] {
  const plain = withoutExtension(path).replace(PLATFORM, '');
  const names = new Set([withoutExtension(path), plain]);
  if (/(?:^|\/)index$/.test(plain)) names.add(folderOf(plain));
  // With its extension back on, `a.js.ts` keeps its `.js`.
  return [...names].flatMap((name) => [placeKey(`${name}.js`), ...endingKeys(`${name}.js`)]);
}

export const hasWildcard = (key: string) => key.includes('*');

/** The folder that all of a wildcard's matches are in. */
export const folderOfWildcard = (key: string) => folderOf(key.slice(0, key.indexOf('*')));

export function matches(wildcard: string, key: string): boolean {
  const before = wildcard.slice(0, wildcard.indexOf('*'));
  const after = wildcard.slice(wildcard.lastIndexOf('*') + 1);
  if (!key.startsWith(before) || !key.slice(before.length).endsWith(after)) return false;
  return wildcard.includes('**') || !key.slice(before.length, key.length - after.length).includes('/');
}
