// src/shell/limits.ts
var LIMITS, make_LIMITS = () => ({
  /** Characters in a line. */
  length: 4e6,
  /** Characters read once variables, loops and nested scripts are expanded. */
  expansion: 12e6,
  /** Levels of groups, substitutions, functions and nested shells. */
  depth: 32,
  /** Substitutions that are open at once, counted before parsing and so in quoted text too. */
  brackets: 500,
  /** Commands, groups and assignments, counting each turn of a loop. */
  steps: 2e3,
  /** Parts of one pipeline. */
  stages: 64,
  /** Wrappers around one command. */
  wrappers: 16
});
module.exports = {
  __esModule: true,
  get LIMITS() {
    return LIMITS ??= make_LIMITS();
  }
};
