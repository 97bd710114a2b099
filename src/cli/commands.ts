import type { Command } from './command.ts';

/** In the order of the help. Each is loaded when it is used. */
export const COMMANDS = {
  init: async () => (await import('./init.ts')).init,
  check: async () => (await import('./check.ts')).check,
  run: async () => (await import('./run/run.ts')).run,
  explain: async () => (await import('./explain/explain.ts')).explain,
  export: async () => (await import('./export/export.ts')).exportRecords,
  report: async () => (await import('./report.ts')).report,
  inspect: async () => (await import('./inspect/inspect.ts')).inspect,
  hook: async () => (await import('./hook/hook.ts')).hook,
  mcp: async () => (await import('./mcp/mcp.ts')).mcp,
} satisfies Record<string, () => Promise<Command>>;
