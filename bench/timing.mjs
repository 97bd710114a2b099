const ROUNDS = 5;

/** The median seconds of each step. They take turns, so that a busy moment of the machine costs all of them alike. */
export async function medianSeconds(steps) {
  const times = steps.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, step] of steps.entries()) {
      const start = performance.now();
      await step();
      times[index].push((performance.now() - start) / 1000);
    }
  }
  return times.map((seconds) => seconds.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
}
