import { parseArgs } from 'node:util';

const flag = { type: 'boolean', default: false };

export const { values: options, positionals: named } = parseArgs({
  allowPositionals: true,
  options: { record: flag, tiny: flag },
});

/** `--tiny` only shows that a benchmark runs. */
export const sized = (full, tiny) => (options.tiny ? tiny : full);
