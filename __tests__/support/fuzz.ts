// FUZZ_SCALE multiplies the number of runs, and FUZZ_SEED gives other inputs. A failure prints its seed and input.
import fc from 'fast-check';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 20_260_101);

export const holds = (runs, arbitrary, check) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => {
      await check(value);
    }),
    { seed: SEED, numRuns: Math.ceil(runs * SCALE), endOnFailure: true },
  );

const position = fc.noBias(fc.nat());

/** Texts made of these pieces, in any order. */
export const soupOf = (pieces, maxLength = 30) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((some) => some.join(''));

const SIGNS = [...'"\'\\{}[]<>&*#:,-`$\n\r\t\0 ', '\u2028', '\ud800', '\ufeff', '\u001b[31m', '---\n', '__proto__'];

const EDITS = [
  (text, at) => text.slice(0, at),
  (text, at) => text.slice(at),
  (text, at, other) => text.slice(0, at) + text.slice(at + 1 + (other % 40)),
  (text, at, other) => text.slice(0, at) + SIGNS[other % SIGNS.length] + text.slice(at),
  (text, at, other) => text.slice(0, at) + text.slice(other % text.length),
];

/** The text after it was cut, thinned, added to or spliced, up to three times. */
export const damaged = (text) =>
  fc
    .array(fc.tuple(fc.constantFrom(...EDITS), position, position), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((left, [edit, at, other]) => left && edit(left, at % left.length, other), text));

const ODD_TEXTS = ['', '__proto__', 'constructor', 'toString', '../..', '\0', '{', '[]', '*', '\\'];
const ODD_SHAPES = [[], [null], [[]], [''], {}, { toString: 1, length: 1e9 }, [{ toString: 1 }]];
const oddValue = fc.constantFrom(undefined, null, true, 0, -1, 0.5, 1e308, 9e15, ...ODD_TEXTS, ...ODD_SHAPES);

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** A copy of the data in which some values are missing, odd or of another type. */
export const confused = (data, most = 12) =>
  fc.array(fc.tuple(position, fc.noBias(oddValue)), { minLength: 1, maxLength: most, size: 'max' }).map((changes) => {
    const copy = structuredClone(data);
    const slots = slotsOf(copy);
    for (const [at, value] of changes) {
      const [parent, key] = slots[at % slots.length];
      parent[key] = structuredClone(value);
    }
    return copy;
  });

export const parsedLines = (text) =>
  text
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));

/** JSON or JSON Lines that still parses, with some values confused. */
export function confusedJson(text, most) {
  const isLines = /^\{".*\}\r?\n\{"/m.test(text);
  if (!isLines) return confused(JSON.parse(text), most).map((value) => JSON.stringify(value));
  return confused(parsedLines(text), most).map((records) => records.map((one) => `${JSON.stringify(one)}\n`).join(''));
}
