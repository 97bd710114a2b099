import { sized } from './options.mjs';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median seconds of each step. */
export async function medianSeconds(steps) {
  return (await inTurns(steps.map(timed), 5)).map(median);
}

/** The least seconds of each step, for those so short that any other process disturbs them. */
export async function leastSeconds(steps) {
  return (await inTurns(steps.map(timed), 25)).map((seconds) => Math.min(...seconds));
}

/** What each step gave in each round. The steps take turns, so that a busy moment costs all of them alike. */
export async function inTurns(steps, rounds) {
  const results = steps.map(() => []);
  for (let round = 0; round < sized(rounds, 1); round++) {
    for (const [index, step] of steps.entries()) results[index].push(await step());
  }
  return results;
}

function timed(step) {
  return async () => {
    const start = performance.now();
    await step();
    return (performance.now() - start) / 1000;
  };
}
