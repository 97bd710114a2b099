import { anyOf } from '../../input/any-of.ts';

/** The part of the agent's words that a reply takes up. It is not sure where that may be another part. */
export interface Taken {
  text: string;
  isSure: boolean;
}

const DECLINES = anyOf([
  /^\W*(?:(?:hm+|um+|oh|well|actually)\W+)?(?:no(?! (?:problem|objection|worries))|nope|nah|nein|non|stop|wait|never)\b/,
  /^\W*(?:please )?(?:don['’]?t|do not)\b|^\W*(?!why )(?:\w+ )?not\b(?! a problem)/,
  /\brather (?:not|you didn['’]?t)\b|\binstead\b|\bwhy\b(?! not)|^(?:what|how|which|where|who|is|does)\b.*\?/,
  /\b(?:leave|keep) (?:it|them) (?:failing|red|alone|as is|in|running)\b/,
  /\bfix\b(?!.{0,40}\b(?:later|next|tomorrow|separately|follow-up|after\w*|eventually|another)\b)/,
]);
const YES = /^\W*(?:y|yes|yeah|yep|sure|ok|okay|fine|go ahead|agreed|do it|please do)\b/;
const LONGEST_REPLY = 200;

const OPTION = /^[ \t*#-]{0,8}(?:option )?\(?([1-9a-e])(?:[.):]|\*\*| [-–—])/gim;
const PICK =
  /^\W*(?:(?:let['’]?s|ok|yes|please|do|go|with|for|take|option|number)\W+){0,5}([1-9a-e])(?:$|[^\w ]| please| for now)/;
const ORDINAL = /^(?:\w+\W+){0,4}?(?<=^|the )(?:(first|former)|second|latter)(?: one| option)?(?:$|[^\w ]| please)/;

/** What a reply accepts of the agent's last words; null if nothing. */
export function takenUp(offer: string, words: string): Taken | null {
  const reply = words.trim().slice(0, LONGEST_REPLY).toLowerCase();
  const options = optionsOf(offer);
  const picked = options.length > 1 ? options[pickIn(reply)] : undefined;
  if (picked !== undefined) return { text: picked, isSure: true };
  const isYes = YES.test(reply);
  if (DECLINES.test(reply) || (words.length >= LONGEST_REPLY && !isYes)) return null;
  const isChoice = options.length > 1 && / or |\b(?:which|options?)\b/i.test(offer);
  if (!isChoice || isYes) return { text: offer, isSure: true };
  const repeated = options.find((option) => option.toLowerCase().includes(reply));
  return { text: repeated ?? offer, isSure: repeated !== undefined };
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
