export const EXIT = { pass: 0, fail: 1, error: 2 } as const;

export interface Flag {
  /** What its value is called in the help. A flag without one is a switch. */
  value?: string;
  multiple?: true;
  short?: string;
  help: string;
}

export interface Command {
  name: string;
  /** What follows the name in the help, such as `[paths…]`. */
  operands: string;
  summary: string;
  /** More for its own help page. */
  details?: string;
  flags: Record<string, Flag>;
  /** For its own help page: what follows the command's name, and what that does. */
  examples: [args: string, meaning: string][];
  /** Returns the exit code. */
  run(args: string[]): Promise<number>;
}
