// A bare argument has no name to say that it is a password. Leaving out one that is none costs little: the paths and
// branches that a call touched are stored with its effects.

const SHORTEST = 8;
/** The name of a flag, a variable or a user. */
const LEAD = /^(?:[A-Za-z_-]{1,64}[=:]){1,2}/;
/** A flag, a path or URL, a phrase, or the name of a file or host. */
const OTHER = /^-|[\\/\s]|\.[a-z]{2,5}$/;
const JOINT = /[-_.@:,+~^=]/;
/** A commit or a part of an id, a number with its unit, or a word with at most a version, as in `python3`. */
const ORDINARY_PART = /^(?:.{0,5}|[\da-f]{6,12}|[\da-f]{40}|\d+[a-z]{0,2}|\D+\d?)$/;

/** The word with `gap` in place of a value that mixes letters and digits as names seldom do. */
export function withoutPassword(word: string, gap: string): string {
  const lead = LEAD.exec(word)?.[0] ?? '';
  const value = word.slice(lead.length);
  const isName = value.length < SHORTEST || OTHER.test(value) || value.split(JOINT).every(isOrdinary);
  return isName ? word : lead + gap;
}

/** Whether the source of a pattern spells out a word that would be left out. */
export function spellsPassword(source: string): boolean {
  const words = source.replace(/\\[a-z]/gi, ' ').match(/\w[\w-]*/g) ?? [];
  return words.some((word) => withoutPassword(word, '') !== word);
}

const isOrdinary = (part: string): boolean => ORDINARY_PART.test(part);
