/** Past any of these a line is not analysed. */
export const LIMITS = {
  /** Characters in a line. */
  length: 4_000_000,
  /** Characters read once variables, loops and nested scripts are expanded. */
  expansion: 12_000_000,
  /** Levels of groups, substitutions, functions and nested shells. */
  depth: 32,
  /** Substitutions that are open at once, counted before parsing and so in quoted text too. */
  brackets: 500,
  /** Backticks and opening brackets of substitutions in all, counted in the same way. */
  substitutions: 50_000,
  /** Commands, groups and assignments, counting each turn of a loop. */
  steps: 2000,
  /** Parts of one pipeline. */
  stages: 64,
  /** Wrappers around one command. */
  wrappers: 16,
} as const;
