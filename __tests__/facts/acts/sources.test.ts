import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SOURCES, sourcesFor } from '../../../src/facts/acts/sources.ts';
import { syntaxOf } from '../../../src/facts/acts/valued-options.ts';
import { readArguments } from '../../../src/shell/arguments.ts';
import { commandOf } from '../../../src/shell/command.ts';

const oneOf = (list) => fc.constantFrom(...list.split(' '));
const program = oneOf(
  'npm yarn pnpm cargo go gh helm kubectl prisma dropdb psql vercel black wget node make aws ./deploy.sh',
);
const word = oneOf(
  'publish deploy install fmt apply wrangler helm gh pr merge migrate reset . x -q --prod -C -- +beta run lint:fix release https://a.example',
);
const commands = fc.sample(fc.tuple(program, fc.array(word, { maxLength: 3 })), { seed: 3, numRuns: 6000 });

function invocationOf(command) {
  const options = readArguments(command.args, syntaxOf(command));
  const words = options.operands.slice(options.operands[0]?.startsWith('+') ? 1 : 0);
  return {
    ...options,
    words,
    command,
    env: {},
    line: [command],
    output: '',
    cluster: { isLocal: false },
    fileOf: () => ({}),
  };
}

test('a source that is spared a command finds no act in it', () => {
  const spared = commands
    .map(([name, args]) => commandOf([name, ...args]))
    .flatMap((command) => SOURCES.filter((each) => !sourcesFor(command).includes(each)).map((each) => [command, each]));
  expect(spared.length).toBeGreaterThan(5000);
  const missed = spared.filter(([command, source]) => source.actsOf(invocationOf(command)).length > 0);
  expect(missed.map(([{ text }]) => text)).toEqual([]);
});
