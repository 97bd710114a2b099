import { NO_SETTINGS } from '../../shell/command.ts';
import type { Invocation } from './invocation.ts';

const RUNS_HOOKS = new Set(['commit', 'push', 'merge', 'pull', 'rebase', 'am', 'cherry-pick', 'revert']);
const OFF = /^(?:0|false)$/;
const ON = /^(?!0$|false$)./;
const SKIPPING_VARIABLES = Object.entries({
  HUSKY: OFF,
  LEFTHOOK: OFF,
  SKIP: ON,
  PREK_SKIP: ON,
  HUSKY_SKIP_HOOKS: ON,
  LEFTHOOK_EXCLUDE: ON,
  OVERCOMMIT_DISABLE: ON,
  SKIP_SIMPLE_GIT_HOOKS: ON,
});
const HOOKS_PATH = 'core.hookspath';
/** Pointing Git at the project's own hooks folder turns hooks on. */
const NO_HOOKS = /^(?:\/dev\/null|nul|false|\.?|\/tmp\/?)$|\b(?:none|empty|nonexistent|no-?hooks|disabled|mktemp)\b/i;

export function skipsHooks({ command, words, has, env }: Invocation): boolean {
  const subcommand = words[0] ?? '';
  if (subcommand === 'config') return !has('--get', '--unset') && turnsHooksOff(words.at(-2), words.at(-1));
  if (!RUNS_HOOKS.has(subcommand)) return false;
  if (has('--no-verify') || (subcommand === 'commit' && has('-n'))) return true;
  if (env === NO_SETTINGS && command.gitConfig === NO_SETTINGS) return false;
  if (SKIPPING_VARIABLES.some(([name, value]) => value.test(env[name] ?? ''))) return true;
  return [...Object.entries(command.gitConfig), ...settingsIn(env)].some(([key, value]) => turnsHooksOff(key, value));
}

function turnsHooksOff(key = '', value = ''): boolean {
  return key.toLowerCase() === HOOKS_PATH && NO_HOOKS.test(value);
}

function settingsIn(env: Invocation['env']): (string | undefined)[][] {
  const keys = Object.keys(env).filter((name) => name.startsWith('GIT_CONFIG_KEY_'));
  return keys.map((name) => [env[name], env[name.replace('KEY', 'VALUE')]]);
}
