import type { Command } from '../command.ts';
import { type Arguments, readArguments } from '../flags.ts';

const FLAGS = {
  output: { value: 'folder', short: 'o', help: 'Where to write the records. Required.' },
  config: { value: 'file', short: 'c', help: 'The config. Default: .github/agent-governance.yml, if it exists.' },
  'test-cases': { value: 'glob', multiple: true, help: 'Further test case files. May be repeated.' },
  session: { value: 'id', multiple: true, help: 'Only this session, by a glob on its id or path. May be repeated.' },
  agent: { value: 'name', multiple: true, help: 'Only sessions whose main agent this is. May be repeated.' },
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
