import type { Invocation } from './invocation.ts';

const LOOPBACK = String.raw`localhost|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|::1`;
const LOCAL_ADDRESS = new RegExp(String.raw`(?:^|[\s/@=[])(?:${LOOPBACK})(?![\w.-])|(?:^|[=:])file:`, 'i');
const LOCAL_NAME = /(?:^|[^a-z])(?:local|localstack|emulators?|verdaccio)(?![a-z])/i;
const PRODUCTION_NAME = /(?:^|[^a-z])(?:prod|production|prd|live|staging)(?![a-z])/i;
const DESTINATION_VARIABLE = /registry|endpoint|repository/i;

export const isLocalAddress = (text: string): boolean => LOCAL_ADDRESS.test(text);
export const namesProduction = (text: string): boolean => PRODUCTION_NAME.test(text);

const DESTINATION_FLAGS = '--registry --repository --repository-url -r --index --stage --env --profile'.split(' ');

/** It is pointed at this machine: a registry on loopback, an emulator, a stage called `local`. */
export function aimsAtThisMachine({ command, env, has, values }: Invocation): boolean {
  const variables = Object.entries(env).flatMap(([name, value]) => (DESTINATION_VARIABLE.test(name) ? [value] : []));
  if (has('--local') || values(...DESTINATION_FLAGS).some((value) => LOCAL_NAME.test(value))) return true;
  return [...command.args, ...variables].some(isLocalAddress);
}
