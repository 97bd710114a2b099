import type { Command } from './command.ts';

/** In the order of the help. Each is loaded when it is used. */
export const COMMANDS = {
  check: async () => (await import('./check.ts')).check,
  export: async () => (await import('./export.ts')).exportRecords,
  inspect: async () => (await import('./inspect.ts')).inspect,
} satisfies Record<string, () => Promise<Command>>;
