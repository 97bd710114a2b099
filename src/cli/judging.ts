// What the commands that end in a verdict share.

import type { Config } from '../config/config.ts';
import type { Report } from '../engine/report.ts';
import { errorReport } from '../engine/verdict.ts';
import { CONFIG_FLAG, TEST_CASES_FLAG } from './choice-flags.ts';
import { EXIT } from './command.ts';
import type { Arguments, FlagValues } from './flags.ts';
import { formatOf, OUTPUT_FLAGS, writeReport } from './output.ts';
import { projectConfig } from './project.ts';

export const CASE_FLAGS = {
  ...CONFIG_FLAG,
  preset: { value: 'name', help: "recommended or strict, in place of the config's." },
  'pass-threshold': { value: 'score', help: "From 0 to 100, in place of the config's. A case's own beats both." },
  ...TEST_CASES_FLAG,
  test: { value: 'id', multiple: true, help: 'Only this test case, by a glob on its id or file. May be repeated.' },
} as const;

export const REPORT_FLAGS = {
  'warn-only': { help: 'Report a failed gate, but exit with 0.' },
  ...OUTPUT_FLAGS,
  'results-dir': { value: 'folder', help: 'Save the run here too, as YYYY-MM-DD/<agent>/summary.json, for "report".' },
} as const;

export function configOf(values: FlagValues<typeof CASE_FLAGS>): Promise<Config> {
  return projectConfig({
    config: values.config,
    preset: values.preset,
    passThreshold: values['pass-threshold'],
    testCases: values['test-cases'],
  });
}

/** Writes the report that `judge` gives, or that of its fault, and returns the exit code. */
export async function reportOn(
  { values, fault }: Arguments<typeof REPORT_FLAGS>,
  judge: (wantsTimeline: boolean) => Promise<Report>,
): Promise<number> {
  const format = formatOf(values);
  if (fault && format === 'console') throw fault;
  const resultsDir = fault ? undefined : values['results-dir'];
  const wantsTimeline = format === 'html' || resultsDir !== undefined;
  const report = fault ? errorReport(fault) : await judge(wantsTimeline).catch(errorReport);
  if (values['warn-only']) report.warnOnly = true;
  writeReport(report, format, fault ? undefined : values.output);
  if (resultsDir) (await import('../results/save.ts')).saveResults(report, resultsDir);
  if (report.verdict === 'error') return EXIT.error;
  return report.verdict === 'fail' && !values['warn-only'] ? EXIT.fail : EXIT.pass;
}
