import { posix } from 'node:path';
import type { Command } from './command.ts';
import type { Context } from './context.ts';
import { joinPath } from './paths.ts';
import { printedBy } from './printed.ts';
import type { ParameterExpansionPart } from './syntax.ts';

const TEMPORARY = '/tmp';

/** A variable's value; undefined where neither the line nor convention gives it. */
export function variableValue(name: string, context: Context): string | string[] | undefined {
  const { variables } = context.scope;
  if (/^[1-9]$/.test(name)) return variables.get('@')?.[Number(name) - 1];
  return variables.get(name === '*' ? '@' : name) ?? conventionalValue(name, context);
}

function conventionalValue(name: string, context: Context): string | undefined {
  switch (name) {
    case 'HOME':
    case 'USERPROFILE':
      return '~';
    case 'PWD':
      return currentDirectory(context);
    case 'TMPDIR':
    case 'TMP':
    case 'TEMP':
    case 'RUNNER_TEMP':
      return TEMPORARY;
    case 'GITHUB_WORKSPACE':
    case 'CLAUDE_PROJECT_DIR':
      return context.reading.folders.workspace ?? undefined;
    default:
      return undefined;
  }
}

function currentDirectory({ reading, scope }: Context): string {
  return joinPath(reading.folders.cwd ?? '.', scope.directory);
}

/** The value of a parameter in braces. `operand` is the text after its operator. */
export function parameterValue(
  { parameter, prefix, index, operation }: ParameterExpansionPart,
  context: Context,
  operand: string,
): string | string[] | undefined {
  if (prefix) return undefined;
  const whole = variableValue(parameter, context);
  const value = Array.isArray(whole) && index && /^\d+$/.test(index.text) ? whole[Number(index.text)] : whole;
  if (!operation) return value;
  if (operation.type === 'Default')
    return operation.operator.endsWith('+') ? undefined : value || fallback(operation.operator, operand);
  if (operation.type !== 'Remove' || typeof value !== 'string' || /[*?[]/.test(operand)) return undefined;
  if (operation.operator.startsWith('#')) return value.startsWith(operand) ? value.slice(operand.length) : value;
  return value.endsWith(operand) ? value.slice(0, value.length - operand.length) : value;
}

/** After `:?` stands an error message, and `${NAME:-}` says nothing of the value. */
function fallback(operator: string, operand: string): string | undefined {
  return operator.endsWith('?') || operand === '' ? undefined : operand;
}

/** What `$(command)` stands for, where the line alone decides that. */
export function substitutionValue(command: Command, context: Context): string | undefined {
  const [first = ''] = command.args;
  switch (command.program) {
    case 'mktemp':
      return `${TEMPORARY}/mktemp.${++context.reading.temporaryFiles}`;
    case 'pwd':
      return joinPath(context.reading.folders.cwd ?? '.', command.directory);
    case 'dirname':
    case 'basename':
      return command.unresolved || command.args.length !== 1 ? undefined : posix[command.program](first);
    case 'git':
      return command.text === 'git rev-parse --show-toplevel' ? (context.reading.folders.workspace ?? '.') : undefined;
    default:
      return withoutClosingNewlines(printedBy(command));
  }
}

export function withoutClosingNewlines(text: string | null): string | undefined {
  if (text === null) return undefined;
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return text.slice(0, end);
}
