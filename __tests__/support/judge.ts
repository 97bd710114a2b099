import { loadConfig } from '../../src/config/load.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { examine } from '../../src/engine/sessions/examine.ts';
import { judgeSession } from '../../src/engine/sessions/judge.ts';
import { factsOf } from '../../src/facts/facts.ts';
import { sessionOf } from './session.ts';

/** A config source that holds the given files. */
export const sourceOf = (files) => ({
  read: async (path) => files[path] ?? null,
  find: async (glob) => Object.keys(files).filter((path) => path.startsWith(glob.replace(/\*.*/, ''))),
});

/** Loads a config, given as YAML or as an object, the way that a user's file is loaded. */
export function configOf(config = {}, files = {}) {
  const text = typeof config === 'string' ? config : JSON.stringify(config);
  return loadConfig({ source: sourceOf({ ...files, 'config.yml': text }), path: 'config.yml' });
}

const loaded = new Map();

/** Loading costs more than judging, and most tables use one config for all their rows. */
function sharedConfig(config = {}, files = {}) {
  const key = JSON.stringify([config, files]);
  if (!loaded.has(key)) loaded.set(key, configOf(config, files));
  return loaded.get(key);
}

/** The facts of a session. Beside `config`, the options are those of `sessionOf`. */
export async function factsFor(steps, { config, ...session } = {}) {
  return factsOf(sessionOf(steps, session), (await sharedConfig(config)).facts);
}

/** One rule's violations in a session, as the report gives them. `project` holds the files beside the config. */
export async function violationsOf(rule, steps, { preset = 'recommended', config, project, ...session } = {}) {
  const [judged, settings] = [sessionOf(steps, session), await sharedConfig({ extends: preset, ...config }, project)];
  const { results } = judgeSession(judged, await examine(judged, settings), settings);
  return results
    .flatMap((result) => result.evaluationResults)
    .flatMap((item) => (item.evaluator === rule ? item.violations : []));
}

/** The errors and warnings of one rule, each as "type: severity". */
export async function findingsOf(rule, steps, options = {}) {
  const violations = await violationsOf(rule, steps, options);
  return violations.filter(({ severity }) => severity !== 'info').map(({ type, severity }) => `${type}: ${severity}`);
}

/** The message of the `InputError` that a promise is rejected with. */
export async function faultOf(promise) {
  const error = await promise.then(
    () => new Error('It was accepted.'),
    (thrown) => thrown,
  );
  if (error.name !== 'InputError') throw error;
  return error.message;
}

/** The report on some sessions, each made by `sessionOf`. */
export async function reportOn(sessions, config = {}, diagnostics = []) {
  return evaluate({ config: await configOf(config), transcripts: { sessions, diagnostics } });
}
