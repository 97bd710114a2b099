import type { Command } from '../../../shell/command.ts';
import type { Operation } from '../operation.ts';

export type ProgramReader = (command: Command) => Operation[];

/** The programs named in one key, with spaces between them, share a reader. */
export type Programs = Record<string, ProgramReader>;
