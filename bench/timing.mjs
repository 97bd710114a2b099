/** The median seconds of each step. */
export async function medianSeconds(steps) {
  return (await sortedSeconds(steps, 5)).map((seconds) => seconds[2]);
}

/** The least seconds of each step, for those so short that any other process disturbs them. */
export async function leastSeconds(steps) {
  return (await sortedSeconds(steps, 25)).map(([least]) => least);
}

/** The steps take turns, so that a busy moment of the machine costs all of them alike. */
async function sortedSeconds(steps, rounds) {
  const times = steps.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, step] of steps.entries()) {
      const start = performance.now();
      await step();
      times[index].push((performance.now() - start) / 1000);
    }
  }
  return times.map((seconds) => seconds.sort((a, b) => a - b));
}
