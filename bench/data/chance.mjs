const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

/** The same choices for the same seed, on any machine. */
export function chanceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  function fraction() {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  }
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    below,
    pick: (items) => items[below(items.length)],
    odds: (share) => fraction() < share,
    /** Mostly less than `mean` and now and then far more, as the sizes of files and sessions are. */
    around: (mean) => Math.ceil(-Math.log(1 - fraction()) * mean) || 1,
    hex(length) {
      let digits = '';
      while (digits.length < length) digits += BYTES[below(256)];
      return digits.slice(0, length);
    },
  };
}
