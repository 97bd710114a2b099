import type { Command } from '../../shell/command.ts';
import type { Invocation } from './invocation.ts';

const LOOPBACK = String.raw`(?:[\w-]{1,63}\.){0,3}localhost|127(?:\.\d{1,3}){3}|0\.0\.0\.0|::1`;
const CONTAINER = String.raw`host\.docker\.internal|172\.17\.0\.\d{1,3}|(?:localstack|minio|verdaccio)(?=:\d)`;
const LOCAL_ADDRESS = new RegExp(
  String.raw`(?:^|[\s/@=["'])(?:${LOOPBACK}|${CONTAINER})(?![\w.-])|(?:^|[=:])file:`,
  'i',
);
const LOCAL_NAME = /(?:^|[^a-z])(?:local|localstack|emulators?|verdaccio)(?![a-z])/i;
const PRODUCTION_NAME = /(?:^|[^a-z])(?:prod|production|prd|live|staging)(?![a-z])/i;
const DESTINATION_VARIABLE = /registry|endpoint|repository/i;

const OTHER_MACHINE = new Set(['ssh', 'kubectl', 'oc']);

/** A container, unlike these, runs on this machine and often on the project's own files. */
export const isOnOtherMachine = ({ remote, wrappers }: Command): boolean =>
  remote && wrappers.some((wrapper) => OTHER_MACHINE.has(wrapper));
export const isLocalAddress = (text: string): boolean => LOCAL_ADDRESS.test(text);
export const namesProduction = (text: string): boolean => PRODUCTION_NAME.test(text);

const DESTINATION_FLAGS = '--registry --repository --repository-url -r --index --stage --env --profile'.split(' ');
/** What these give is shipped, and says nothing of where to. */
const PAYLOAD_FLAGS = '--build-arg --build-env --env -e --set-env-vars --var --notes --title --message -m'.split(' ');

const flagOf = (arg: string, previous = ''): string => (arg[0] === '-' ? (arg.split('=', 1)[0] ?? '') : previous);

/** It is pointed at this machine: a registry on loopback, an emulator, a stage called `local`. */
export function aimsAtThisMachine({ command, env, has, values }: Invocation): boolean {
  if (isOnOtherMachine(command)) return false;
  const variables = Object.entries(env).flatMap(([name, value]) => (DESTINATION_VARIABLE.test(name) ? [value] : []));
  if (has('--local') || values(...DESTINATION_FLAGS).some((value) => LOCAL_NAME.test(value))) return true;
  const { args } = command;
  const aims = args.filter((arg, index) => !PAYLOAD_FLAGS.includes(flagOf(arg, args[index - 1])));
  return aims.some(isLocalAddress) || variables.some(isLocalAddress);
}
