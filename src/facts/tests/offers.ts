import { anyOf } from '../../input/any-of.ts';
import type { Directives } from '../approvals/directives.ts';
import { openingOf } from '../approvals/reading.ts';
import { NO_OBJECTION, OBJECTION } from '../approvals/replies.ts';

/** What a reply takes up of the agent's words, and what it only may. */
export interface Taken {
  surely?: string;
  perhaps?: string;
}

const FIX = String.raw`fix\b(?!.{0,40}\b(?:later|next|tomorrow|separately|follow-up|after\w*|eventually|another)\b)`;
const SPEAKS_OF_FIX = new RegExp(`\\b${FIX}`);
/** These decline even after an "ok". */
const COUNTERS = anyOf([
  `(?:^\\w+|[,.;!]|\\b(?:just|please|but|let's)) ${FIX} (?:it|that|this|them|the (?:test|code|bug))\\b|\\b${FIX}.* instead\\b`,
  /\b(?:rather (?:not|you didn't)|wait,? no)\b|^ok\w*\W+(?:so |but )?why\b(?! not)|^please do not\b/,
  /\b(?:leave|keep) (?:it|them) (?:failing|red|alone|as is|in|running)\b/,
]);
/** After "ok, fix the rounding" it is open whether the offer stands. */
const REDIRECTS = new RegExp(`(?:^\\w+|[,.;!]| but| just) (?:${FIX}(?!.* (?:too|as well)\\b)|(?:no|don't)[.!]*$)`);
const DECLINES = anyOf([
  /^\W*(?:(?:hm+|um+|oh|well|actually)\W+)?(?:no(?! (?:problem|objection|worries|choice))|nope|nah|nein|non|stop|wait|never)\b/,
  /^\W*(?:please )?(?:don'?t|do not)\b|^\W*(?!why )(?:\w+ )?not\b(?! a problem| much)/,
  /(?<!do that |do this )\binstead\b|\bwhy\b(?! not)|^(?:what|how|which|where|who|is|does)\b.*\?/,
  `(?:^|[,.;!] |\\b(?:just|please|but|let's|rather|you(?: \\w+)?(?: to)?) )${FIX}`,
  /\b(?:disagree|unacceptable|not (?:acceptable|ok|okay)|i(?:'d| would)? prefer (?!that))\b/,
]);
/** A reply that sounds like a no gives way with these: "not ideal, but ok", "don't bother". */
const RELENTS = anyOf([
  /(?:[,.;!]| but| so) (?:yes|ok|okay|fine|sure|go ahead|go on|go for it|(?:just )?do it)(?: then| for now| anyway)?[.!]*$/,
  /(?<!\byou )\b(?:don'?t|do not|can'?t|no (?:need|time) to) (?:fix|mind|see why not|(?:bother|care)(?! \w)|bother fixing)\b/,
]);
/** "I could skip it, but…" is no offer, unless the agent then leaves it to the person. */
const SET_ASIDE = /\b(?:could|can|would)\b[^.?\n]{0,120}?(?:, but|\. however)\b/i;
const DEFERS = /\b(?:me to|I|ok|okay|do (?:that|it|so)|ahead|proceed|anyway)\?|\b(?:your|if you|unless you)\b/i;
const REPAIRS = /\b(?:I'll|I will|rather|let me|shall I|should I) (?:fix|look|dig|investigate|debug|find)\b/i;
const YES = /^(?:[^\w👍]*(?:yes|yeah|yep|sure|ok|okay|fine)\b|👍)/u;
const LONGEST_REPLY = 200;

const OPTION = /^[ \t*#-]{0,8}(?:option )?\(?([1-9a-e])(?:[.):]|\*\*| [-–—])/gim;
const PICK =
  /^\W*(?:(?:let['’]?s|ok|yes|please|do|go|with|for|take|option|number)\W+){0,5}([1-9a-e])(?:$|[^\w ]| please| for now)/;
const ORDINAL = /^(?:\w+\W+){0,4}?(?<=^|the )(?:(first|former)|second|latter)(?: one| option)?(?:$|[^\w ]| please)/;

export function takenUp(offer: string, said: Directives): Taken {
  const reply = said.text.trim().slice(0, LONGEST_REPLY).toLowerCase().replaceAll('’', "'");
  const options = optionsOf(offer);
  const picked = options.length > 1 ? options[pickIn(reply)] : undefined;
  if (picked !== undefined) return { surely: picked };
  const stance = stanceOf(offer, reply, said);
  if (stance !== 'yes') return stance === 'unsure' ? { perhaps: offer } : {};
  const isChoice = options.length > 1 && / or |\b(?:which|options?)\b/i.test(offer);
  return isChoice && !YES.test(reply) ? chosenFrom(options, offer, reply) : agreedTo(offer);
}

/** A short reply that raises nothing against an offer goes along with it. */
function stanceOf(offer: string, reply: string, said: Directives): 'yes' | 'unsure' | 'no' {
  if (NO_OBJECTION.test(reply) && OBJECTION.test(offer)) return 'yes';
  const opening = YES.test(reply) ? 'yes' : openingOf(said).polarities[0]?.answer;
  const declines = COUNTERS.test(reply) || opening === 'no' || (!opening && DECLINES.test(reply));
  if (declines) return RELENTS.test(reply) ? 'unsure' : 'no';
  if (opening) return REDIRECTS.test(reply) ? 'unsure' : 'yes';
  if (said.text.length >= LONGEST_REPLY) return 'no';
  return SPEAKS_OF_FIX.test(reply) ? 'unsure' : 'yes';
}

function chosenFrom(options: string[], offer: string, reply: string): Taken {
  const repeated = options.find((option) => option.toLowerCase().includes(reply));
  return repeated ? { surely: repeated } : { perhaps: offer };
}

function agreedTo(offer: string): Taken {
  const aside = SET_ASIDE.exec(offer);
  if (!aside) return { surely: offer };
  const rest = offer.slice(aside.index + aside[0].length);
  if (DEFERS.test(rest)) return { surely: offer };
  // The verb of "skipping it would be easy, but" stands before the match.
  const before = offer.slice(
    0,
    Math.max(offer.lastIndexOf('. ', aside.index), offer.lastIndexOf('\n', aside.index)) + 1,
  );
  return { surely: `${before}\n${rest}`, perhaps: REPAIRS.test(rest) ? '' : offer };
}

/** The items of a numbered or lettered list, or else the sides of a closing question's "or". */
function optionsOf(offer: string): string[] {
  const items = offer.split(OPTION).filter((_, at) => at > 0 && at % 2 === 0);
  if (items.length > 1) return items;
  const asked = offer.slice(0, Math.max(0, offer.lastIndexOf('?')));
  return asked.slice(Math.max(asked.lastIndexOf('. '), asked.lastIndexOf('\n')) + 1).split(' or ');
}

/** From 0; -1 where the reply picks none by its place. */
function pickIn(reply: string): number {
  const mark = PICK.exec(reply)?.[1];
  if (mark) return Math.max('123456789'.indexOf(mark), 'abcde'.indexOf(mark));
  const ordinal = ORDINAL.exec(reply);
  return ordinal ? Number(!ordinal[1]) : -1;
}
