import { evaluate } from '../../src/engine/evaluate.ts';
import { openArtifacts } from '../../src/validation/artifacts.ts';
import { folderWith } from './folder.ts';
import { configOf } from './judge.ts';
import { sessionOf } from './session.ts';

export const PASSING_JUNIT = '<testsuite tests="1"><testcase name="adds"/></testsuite>';
export const FAILING_JUNIT =
  '<testsuite tests="1" failures="1">\n<testcase name="adds"><failure message="3 is not 4"/></testcase></testsuite>';

/** The report on one session and some artifacts, which are given as file names and texts. */
export async function reportWith(steps, { artifacts = {}, preset = 'recommended', config } = {}) {
  const folder = folderWith(artifacts);
  return evaluate({
    config: await configOf({ extends: preset, ...config }),
    transcripts: { sessions: [sessionOf(steps)], diagnostics: [] },
    artifacts: await openArtifacts(
      Object.keys(artifacts).map((name) => `${folder}/${name}`),
      process.cwd(),
    ),
  });
}

export function artifactViolations({ results }) {
  return results
    .filter(({ kind }) => kind === 'validation')
    .flatMap(({ evaluationResults }) => evaluationResults)
    .flatMap(({ violations }) => violations);
}

/** Each finding as "type: severity", or "unreadable" for a file that is refused. */
export async function artifactFindingsOf(steps, options) {
  const report = await reportWith(steps, options);
  if (report.verdict === 'error') return ['unreadable'];
  return artifactViolations(report).map(({ type, severity }) => `${type}: ${severity}`);
}
