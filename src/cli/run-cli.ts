import { type Command, EXIT } from './command.ts';
import { COMMANDS } from './commands.ts';
import { oneOf } from './flags.ts';
import { painterFor } from './terminal/colour.ts';
import { print, printAside } from './terminal/print.ts';

const asksForHelp = (arg: string) => arg === '--help' || arg === '-h';

/** Returns the exit code. Whatever goes wrong is a message and exit code 2, never a stack trace. */
export async function runCli(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    (await import('./fault.ts')).printFault(error);
    return EXIT.error;
  }
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    printAside(await overview(process.stderr));
    return EXIT.error;
  }
  if (name === '--version' || name === '-v') return answer(`${(await import('../engine/version.ts')).VERSION}\n`);
  if (name === 'help' || asksForHelp(name))
    return answer(await (args[0] ? pageOf(await commandNamed(args[0])) : overview(process.stdout)));
  const command = await commandNamed(name);
  return args.some(asksForHelp) ? answer(await pageOf(command)) : command.run(args);
}

function commandNamed(typed: string): Promise<Command> {
  return COMMANDS[oneOf('command', typed, Object.keys(COMMANDS) as (keyof typeof COMMANDS)[])]();
}

async function pageOf(command: Command): Promise<string> {
  return (await import('./help.ts')).commandHelp(command, painterFor(process.stdout));
}

async function overview(stream: NodeJS.WriteStream): Promise<string> {
  const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
  return (await import('./help.ts')).generalHelp(commands, painterFor(stream));
}

function answer(text: string): number {
  print(text);
  return EXIT.pass;
}
