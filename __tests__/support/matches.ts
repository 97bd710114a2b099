import fc from 'fast-check';

/** Without its assertions a pattern matches all that it did, and texts can be drawn from it. */
const widened = ({ source }) => new RegExp(`^(?:${source.replace(/\\b|\(\?[=!](?:[^()]|\([^()]*\))*\)/g, '')})$`);

export const matchesOf = (pattern, count) =>
  fc.sample(fc.stringMatching(widened(pattern)), { numRuns: count, seed: 1 });
