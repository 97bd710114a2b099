import { names, readArguments } from '../../../shell/arguments.ts';
import { madeFolder, type Operation } from '../operation.ts';
import type { ProgramReader, Programs } from './program.ts';

const SYNTAX = { valued: names('-p --python -t --template --name --org --vcs --edition -d --database') };

/** `skipped` operands stand before the folder. */
function folderIn(args: string[], skipped: number): Operation[] {
  return readArguments(args, SYNTAX)
    .operands.slice(skipped, skipped + 1)
    .map(madeFolder);
}

function after(subcommands: string, skipped = 1): ProgramReader {
  const making = names(subcommands);
  return ({ args }) => (making.includes(args[0] ?? '') ? folderIn(args, skipped) : []);
}

/** Programs that make a new project or environment in a folder that they are given. */
export const SCAFFOLDS: Programs = {
  'venv virtualenv create-next-app create-react-app create-vite create-expo-app': ({ args }) => folderIn(args, 0),
  'cargo rails mix poetry ng nest gleam': after('new'),
  'flutter dart': after('create'),
  uv: after('venv init'),
  'npm pnpm yarn': after('create', 2),
};
