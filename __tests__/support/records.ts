import { evaluate } from '../../src/engine/evaluate.ts';
import { exportSession } from '../../src/engine/export.ts';
import { openTranscripts } from '../../src/transcripts/transcripts.ts';
import { folderWith } from './folder.ts';
import { configOf } from './judge.ts';
import { sessionOf } from './session.ts';

/** The text of a session's record. Beside `config`, the options are those of `sessionOf`. */
export async function recordText(steps, { config, ...session } = {}) {
  return (await exportSession(sessionOf(steps, session), await configOf(config))).text;
}

/** The report on a folder with these files. */
export async function reportOnFiles(files, config = {}, more = {}) {
  return evaluate({ config: await configOf(config), transcripts: openTranscripts(['.'], folderWith(files)), ...more });
}

export const violationsIn = ({ results }) =>
  results.flatMap(({ evaluationResults }) =>
    evaluationResults.flatMap(({ evaluator, violations }) => violations.map((each) => ({ evaluator, ...each }))),
  );

/** The errors and warnings, each as "rule type: severity". */
export const findingsIn = (report) =>
  violationsIn(report)
    .filter(({ severity }) => severity !== 'info')
    .map(({ evaluator, type, severity }) => `${evaluator} ${type}: ${severity}`);
