import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createClusterReader } from '../../../src/facts/acts/clusters.ts';
import { databases } from '../../../src/facts/acts/databases.ts';
import { downloads } from '../../../src/facts/acts/downloads.ts';
import { forge } from '../../../src/facts/acts/forge.ts';
import { shipping } from '../../../src/facts/acts/shipping.ts';
import { upkeep } from '../../../src/facts/acts/upkeep.ts';
import { syntaxOf } from '../../../src/facts/acts/valued-options.ts';
import { readArguments } from '../../../src/shell/arguments.ts';
import { commandOf } from '../../../src/shell/command.ts';

const oneOf = (list) => fc.constantFrom(...list.split(' '));
const program = oneOf('npm yarn pnpm cargo go gh helm kubectl prisma dropdb psql vercel black wget node');
const word = oneOf(
  'publish deploy install fmt apply wrangler helm gh pr merge migrate reset . x -q --prod -C -- +beta',
);
const commands = fc.sample(fc.tuple(program, fc.array(word, { maxLength: 3 })), { seed: 3, numRuns: 6000 });

function invocationOf(command) {
  const options = readArguments(command.args, syntaxOf(command));
  const words = options.operands.slice(options.operands[0]?.startsWith('+') ? 1 : 0);
  return { ...options, words, command, env: {}, line: [command], output: '' };
}

test.each(Object.entries({ forge, shipping, clusters: createClusterReader(), databases, upkeep, downloads }))(
  'a command that does not concern %s has none of its acts',
  (_, source) => {
    const spared = commands.map(([name, args]) => commandOf([name, ...args])).filter((each) => !source.concerns(each));
    expect(spared.length).toBeGreaterThan(1000);
    expect(spared.filter((each) => source.actsOf(invocationOf(each)).length > 0).map(({ text }) => text)).toEqual([]);
  },
);
