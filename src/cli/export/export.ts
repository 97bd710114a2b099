import { CONFIG_FLAG, SESSION_FLAGS, TEST_CASES_FLAG } from '../choice-flags.ts';
import type { Command } from '../command.ts';
import { type Arguments, readArguments } from '../flags.ts';

const FLAGS = {
  output: { value: 'folder', short: 'o', help: 'Where to write the records. Required.' },
  ...CONFIG_FLAG,
  ...TEST_CASES_FLAG,
  ...SESSION_FLAGS,
} as const;

export type ExportArguments = Arguments<typeof FLAGS>;

export const exportRecords: Command = {
  name: 'export',
  operands: '[paths…]',
  summary: 'Write a record of each session, without its prompts, source or secrets.',
  details:
    "Paths are files, folders or globs. With none: this project's and branch's sessions in the agents' own folders.",
  flags: FLAGS,
  examples: [
    ['--output .agent-sessions', "Write this branch's records, to be committed with its work."],
    ['sessions/ --output records', 'Write records of the transcripts in a folder.'],
  ],
  run: async (args) => (await import('./write-records.ts')).runExport(readArguments(args, FLAGS)),
};
