import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { parse } from 'yaml';
import { embeddedForVite } from './scripts/embedded.mjs';

export default defineConfig({
  plugins: [
    embeddedForVite,
    {
      name: 'yaml-tables',
      transform: (text, id) => (id.endsWith('.yml') ? `export default ${JSON.stringify(parse(text))};` : undefined),
    },
  ],
  test: {
    include: ['__tests__/**/*.test.ts'],
    setupFiles: ['__tests__/support/isolate.ts'],
    // Vitest leaves one core idle, which on two doubles the time. Most tests here wait for a child process.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
