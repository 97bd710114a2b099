// Commands that change files without saying which, or how.
import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import { isFormatting } from '../calls/code-changes.ts';
import { isRunner } from '../runs/commands/runners.ts';

const TASK_RUNNER = /^(?:npm|pnpm|yarn|bun|deno|make|just|task|mise|rake|composer|turbo|nx|tox|nox|poe|hatch)$/;
const INTERPRETER = /^(?:python[\d.]*|py|node|tsx|ts-node|bun|deno|ruby|php|perl|bash|sh|zsh|pwsh)$/;
const FORMAT_TASK = /(?:^|[:_-])(?:format|fmt|prettier)(?:$|[:_-])/;
const FIXING = /(?:^|[:_-])(?:fix|autocorrect(?:-all)?|unsafe)(?:$|[:_-])/;
const FIXER = /^(?:goimports|rubocop|php-cs-fixer|pint|pre-commit|autoflake|pyupgrade|rector)$/;
const REWRITING_NAME =
  /(?:^|[/:_.-])(?:codemod|jscodeshift|gen|generate|codegen|rewrite|rename|replace|bump)(?:$|[:_.-])/;
const WRITES_FILES = /write|\bopen\(|\bsed\b|\bperl\b|\bdump\(|Set-Content/i;
const FILE_NAME = /[\w.-]+/g;

/** Whether a call only lays code out anew or fixes lint, as a commit's hook may. */
export function tidies({ effects, commands }: CallFact): boolean {
  return (
    effects.some((effect) => isFormatting(effect) || (effect.kind === 'act' && effect.act === 'commit')) ||
    commands.some((command) => isTask(command, FORMAT_TASK) || fixes(command))
  );
}

/** A fixer or a generator may change the very tokens of any file. */
export function rewritesAnything(command: Command): boolean {
  const script = scriptOf(command) ?? command.program;
  return fixes(command) || isTask(command, REWRITING_NAME) || REWRITING_NAME.test(script);
}

/** The script that a command runs, as it names it. */
export function scriptOf({ program, executable, args }: Command): string | null {
  if (isRunner(program) && args.includes('test')) return null;
  if (INTERPRETER.test(program)) return args.find((arg) => !arg.startsWith('-')) ?? '-';
  return executable.startsWith('.') || executable.startsWith('scripts/') ? executable : null;
}

/** The names of the files that a script may change: those that it is given and, if it writes at all, those in its source. */
export function namesChangedBy(command: Command, file: string | null): string[] {
  const script = scriptOf(command);
  const source = file ?? command.stdin ?? script ?? '';
  // After a flag, as in `node --test a.js` or `python -m pytest a.py`, they are the interpreter's own.
  const given = command.args[0]?.startsWith('-') ? [] : command.args.filter((arg) => arg !== script);
  return [WRITES_FILES.test(source) ? source : '', ...given].join(' ').match(FILE_NAME) ?? [];
}

function fixes(command: Command): boolean {
  const { program, args } = command;
  return FIXER.test(program) || isTask(command, FIXING) || args.some((arg) => arg.startsWith('--') && FIXING.test(arg));
}

function isTask({ program, args }: Command, name: RegExp): boolean {
  return TASK_RUNNER.test(program) && args.slice(0, 4).some((arg) => name.test(arg));
}
