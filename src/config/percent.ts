/** Reads 80, "80" or "80%". Returns what is wrong with anything else. */
export function parsePercent(value: unknown): number | { problem: string } {
  const percent =
    typeof value === 'string' && /^\d+(\.\d+)?\s*%?$/.test(value.trim()) ? Number.parseFloat(value) : value;
  if (typeof percent !== 'number' || !(percent >= 0 && percent <= 100)) {
    return { problem: `Expected a number from 0 to 100, such as 75, but found ${JSON.stringify(value)}.` };
  }
  // Read as a percentage, a fraction would let everything pass.
  if (percent > 0 && percent < 1) {
    return { problem: `This is a percentage: write ${Math.round(percent * 100)}, not ${percent}.` };
  }
  return percent;
}
