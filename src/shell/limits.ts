/** Past any of these a line is not analysed. */
export const LIMITS = {
  /** Characters in a line. */
  length: 4_000_000,
  /** Characters that its variables and braces expand to. */
  expansion: 4_000_000,
  /** Levels of groups, substitutions, functions and nested shells. */
  depth: 32,
  /** Commands and groups, counting each turn of a loop. */
  steps: 2000,
  /** Wrappers around one command. */
  wrappers: 16,
} as const;
