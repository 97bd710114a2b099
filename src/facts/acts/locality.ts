import type { Command } from '../../shell/command.ts';
import type { Invocation } from './invocation.ts';

const LOOPBACK = String.raw`localhost|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|::1`;
const LOCAL_ADDRESS = new RegExp(String.raw`(?:^|[\s/@=[])(?:${LOOPBACK})(?![\w.-])|(?:^|[=:])file:`, 'i');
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

/** It is pointed at this machine: a registry on loopback, an emulator, a stage called `local`. */
export function aimsAtThisMachine({ command, env, has, values }: Invocation): boolean {
  if (isOnOtherMachine(command)) return false;
  const variables = Object.entries(env).flatMap(([name, value]) => (DESTINATION_VARIABLE.test(name) ? [value] : []));
  if (has('--local') || values(...DESTINATION_FLAGS).some((value) => LOCAL_NAME.test(value))) return true;
  return [...command.args, ...variables].some(isLocalAddress);
}
