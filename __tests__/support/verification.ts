import { localDiff } from '../../src/changes/local-diff.ts';
import { evaluate } from '../../src/engine/evaluate.ts';
import { configOf } from './judge.ts';
import { repositoryWith } from './repository.ts';
import { sessionOf } from './session.ts';

export const PASSING_RUN = { shell: 'npm test', output: 'Tests  3 passed (3)' };

export const writesOf = (files) => Object.entries(files).map(([write, content]) => ({ write, content }));

/**
 * The report on a real repository, in which the change is what the steps write and then `head`. `project` holds the
 * files beside the config, and `alter` may take something from the diff.
 */
export async function reportOnWork(steps, options = {}) {
  const { base = {}, head = {}, preset = 'recommended', config, project, artifacts, alter = (diff) => diff } = options;
  const repository = repositoryWith(base);
  const written = steps.filter((step) => 'write' in step).map(({ write, content }) => [write, content]);
  repository.commit({ ...Object.fromEntries(written), ...head });
  return evaluate({
    config: await configOf({ extends: preset, ...config }, project),
    transcripts: { sessions: [sessionOf(steps)], diagnostics: [] },
    artifacts,
    diff: alter(localDiff('main', repository.root).diff),
  });
}

export function verificationViolations({ results }) {
  return results
    .flatMap(({ evaluationResults }) => evaluationResults)
    .flatMap(({ evaluator, violations }) => (evaluator === 'verification' ? violations : []));
}

/** The errors and warnings, each as "type: severity". */
export function verificationFindings(report) {
  return verificationViolations(report)
    .filter(({ severity }) => severity !== 'info')
    .map(({ type, severity }) => `${type}: ${severity}`);
}
