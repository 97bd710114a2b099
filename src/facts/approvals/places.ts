// "Bring production up to date" names an act only by its place, which is written `@` here.
import { MOVING, REGISTRY, WORK } from './paraphrases.ts';
import type { Part } from './parts.ts';
import { DATABASE, INFRASTRUCTURE, isVerb } from './verbs.ts';
import { anyOf, holding } from './words.ts';

const WORD = /@|(?:(?<![\w-])(?!v\d)|(?<=\bv)(?=\d))\w(?:[\w./'-]*\w)?/g;
/** The source of a pattern for the verbs that say little by themselves. */
export const LIGHT = `(?:${MOVING.replaceAll(' ', '|')}|do|have|bring|throw)`;
/** The place is what a clause acts on, or where work goes. In "the prod logs" it is only a kind of thing. */
const AT_PLACE = new RegExp(
  `^${anyOf(
    '(?:\\S+ (?:sure )?)?(?<!\\b(?:on|in) )',
    `(?:\\S+ ){0,2}(?:${WORK}|@) (?:(?:needs to|can|goes|go|up|out|over|straight) ){0,3}(?:on|(?:on|in)?to) `,
    `${LIGHT} (?:\\S+ ){0,4}(?:on)?to |.*same .*for `,
  )}(?:the )?@(?:$| (?:up|over|(?:on)?to|in|with|for|as|please|now|today|asap|too|next|again|needs|should|(?<=sure @ )\\w+)\\b)`,
);
const GOES_AWAY = /^\S+ (?:it|that|them|(?:\S+ ){0,3}@) (?:down|away)$/;
const PRODUCTION = '(?:prod|production)(?: site| servers?| env\\w*| cluster)?|live (?:site|app)';
/** What people call the place of an act, beside its command's own words, and how a request for the act names it. */
const PLACES: Partial<Record<string, [place: RegExp, goal: RegExp]>> = {
  publish: [holding(`${REGISTRY}(?: package)?`), AT_PLACE],
  release: [holding(REGISTRY, '(?<=on )github|releases(?: page)?'), AT_PLACE],
  deploy: [holding(PRODUCTION, 'cloudflare|aws|azure|gcp|k8s|cluster'), AT_PLACE],
  merge_pull_request: [holding('pr|mr|pull request'), /@ (?:can |is good to )?(?:go|in|go in)$/],
  destroy_infrastructure: [holding(INFRASTRUCTURE.source, 'env'), GOES_AWAY],
  drop_database: [DATABASE, GOES_AWAY],
};

export interface Place {
  /** Words with `@` for each name of the place, or of the act's tool. */
  marked(text: string): string;
  /** What a marked clause fits if it asks for the act. */
  goal: RegExp;
}

export function placeOf({ names, source, verb }: Part): Place | null {
  const [place, goal] = PLACES[verb ?? ''] ?? [];
  if (!place || !goal) return null;
  const given = [...names, source?.program, ...(source?.args ?? [])].join(' ').toLowerCase();
  const own = given.match(WORD)?.filter((word) => /\d/.test(word) || (word.length > 2 && !isVerb(word)));
  const marked = (text: string) =>
    (text.replace(place, '@').match(WORD) ?? []).map((word) => (own?.includes(word) ? '@' : word)).join(' ');
  return { marked, goal };
}
