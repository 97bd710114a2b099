import { CONFIG_FLAG, SESSION_FLAGS } from '../choice-flags.ts';
import type { Command } from '../command.ts';
import { type Arguments, readArguments } from '../flags.ts';

const FLAGS = {
  ...CONFIG_FLAG,
  ...SESSION_FLAGS,
  format: { value: 'name', short: 'f', help: 'text or json. Default: json if --output ends in .json, else text.' },
  output: { value: 'file', short: 'o', help: 'Write to this file.' },
} as const;

export type InspectArguments = Arguments<typeof FLAGS>;

const DETAILS = `Views:
  usage       Agents and switches, with time and tool counts; tokens and cost.
  approvals   Each execution, and what approved or refused it.
  context     Context files in the order read, and those that the work required.
  delegation  Delegations with file counts, and large requests without one.
  timeline    Words, calls, runs and claims.
  debug       What was read, skipped and inferred.

Paths are as for "check". Nothing is judged, so the exit code is never 1.`;

export const inspect: Command = {
  name: 'inspect',
  operands: '<view> [paths…]',
  summary: 'Show what happened in transcripts.',
  details: DETAILS,
  flags: FLAGS,
  examples: [
    ['timeline', "Follow what this branch's sessions did."],
    ['usage sessions/ --format json', 'Get the tokens and cost of the transcripts in a folder.'],
  ],
  async run(args) {
    // Loaded on demand, so that other commands do not start more slowly.
    const { runInspection } = await import('./show-view.ts');
    return runInspection(readArguments(args, FLAGS));
  },
};
