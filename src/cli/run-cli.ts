import { diagnosticsOf, VERSION } from '../engine/verdict.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { logSafe } from '../reporters/log-text.ts';
import { redact } from '../secrets/redact.ts';
import { check } from './check.ts';
import { type Command, EXIT } from './command.ts';
import { exportRecords } from './export.ts';
import { oneOf } from './flags.ts';
import { commandHelp, generalHelp } from './help.ts';
import { inspect } from './inspect.ts';

const COMMANDS: Command[] = [check, exportRecords, inspect];

const asksForHelp = (arg: string) => arg === '--help' || arg === '-h';

/** Returns the exit code. Whatever goes wrong is a message and exit code 2, never a stack trace. */
export async function runCli(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    for (const fault of diagnosticsOf(error)) process.stderr.write(`${logSafe(redact(describeDiagnostic(fault)))}\n`);
    return EXIT.error;
  }
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    process.stderr.write(generalHelp(COMMANDS));
    return EXIT.error;
  }
  if (name === '--version' || name === '-v') return print(`${VERSION}\n`);
  if (name === 'help' || asksForHelp(name))
    return print(args[0] ? commandHelp(commandNamed(args[0])) : generalHelp(COMMANDS));
  const command = commandNamed(name);
  return args.some(asksForHelp) ? print(commandHelp(command)) : command.run(args);
}

function commandNamed(typed: string): Command {
  const name = oneOf(
    'command',
    typed,
    COMMANDS.map((command) => command.name),
  );
  return COMMANDS.find((command) => command.name === name) as Command;
}

function print(text: string): number {
  process.stdout.write(text);
  return EXIT.pass;
}
