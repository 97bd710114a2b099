// Some settings decide how words are read. A record has no words, so it cannot be read again with others.
import { BUILT_IN_PHRASES } from '../config/phrases.ts';
import type { FactSettings } from '../facts/settings.ts';
import { keyOf } from '../facts/wording/keys.ts';
import type { Pattern } from '../input/pattern.ts';

const sourcesOf = (patterns: Pattern[]) => patterns.map(({ source }) => source);

/** By config key. */
export function settingHashes({ phrases, patterns, scratch }: FactSettings): Record<string, string> {
  const changes = Object.entries(BUILT_IN_PHRASES).flatMap(([name, builtIn]) => {
    const list = phrases[name as keyof typeof phrases];
    const added = list.filter((phrase) => !builtIn.includes(phrase)).map((phrase) => `${name}+${phrase}`);
    return added.concat(builtIn.filter((phrase) => !list.includes(phrase)).map((phrase) => `${name}-${phrase}`));
  });
  const settings = {
    phrases: changes,
    'patterns.secret': sourcesOf(patterns.secret),
    'patterns.not_secret': sourcesOf(patterns.not_secret),
    'patterns.injection': sourcesOf(patterns.injection),
    scratch: scratch ? [scratch.source] : [],
  };
  const given = Object.entries(settings).filter(([, list]) => list.length > 0);
  return Object.fromEntries(given.map(([key, list]) => [key, keyOf(key, JSON.stringify(list.toSorted()))]));
}

/** The config keys whose values are not those that the record was written with. */
export function differingSettings(stored: Record<string, string>, settings: FactSettings): string[] {
  const wanted = settingHashes(settings);
  // Paths are kept, so more of them can still be called scratch.
  const keys = Object.keys({ ...wanted, ...stored }).filter((key) => key !== 'scratch' || stored.scratch);
  return keys.filter((key) => stored[key] !== wanted[key]);
}
