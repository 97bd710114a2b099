import type { TestCase } from '../config/cases/test-case.ts';
import type { Config } from '../config/config.ts';
import { emptyChecks } from '../engine/empty-checks.ts';
import type { Report } from '../engine/report.ts';
import { Selection } from '../engine/sessions/selection.ts';
import { reportOf } from '../engine/verdict.ts';
import { type Diagnostic, InputError, isError } from '../input/diagnostic.ts';
import { displayPath } from '../input/files.ts';
import { emptyCaseFolders } from './case-folders.ts';
import type { Outcome } from './judge-case.ts';
import { type Run, runCase } from './run-case.ts';

const NO_CASE = 'There is no test case to run. List some under "test_cases" in the config, or give --test-cases.';
const NO_PROMPT = 'No test case has a prompt to send. Give one an "input" or "prompts".';

/** A case that is there only to judge sessions made elsewhere. */
const isPassedOver = ({ prompts, optional }: TestCase) => optional && prompts.length === 0;

/** The cases that `--test` leaves. All that is wrong with them is said now, before an agent has cost anything. */
export function chooseCases(config: Config, test: string[] | undefined): TestCase[] {
  if (config.cases.length === 0) throw new InputError(NO_CASE);
  const selection = new Selection({ test });
  const cases = config.cases.filter((testCase) => selection.takesCase(testCase));
  const faults = [...config.diagnostics, ...selection.faults(false), ...emptyChecks({ ...config, cases })];
  if (faults.some(isError)) throw new InputError(faults);
  if (cases.every(({ prompts }) => prompts.length === 0)) throw new InputError(NO_PROMPT, cases[0]?.place);
  return cases;
}

/** Runs the cases one after another. */
export async function runCases(cases: TestCase[], run: Run): Promise<Report> {
  const { config, signal, progress } = run;
  const toRun = cases.filter((testCase) => !isPassedOver(testCase));
  const outcomes: Outcome[] = [];
  for (const [testCase, folder] of emptyCaseFolders(run.transcripts, config.cases, toRun)) {
    if (signal.aborted) break;
    progress(`[${outcomes.length + 1}/${toRun.length}] ${testCase.label}`);
    const outcome = await runCase(testCase, folder, run);
    outcomes.push(outcome);
    const verdict = outcome.results.every(({ passed }) => passed) ? 'Passed' : 'Failed';
    const saved = `The transcript is in ${displayPath(folder, run.cwd)}`;
    progress(`  ${verdict}. ${outcome.cause ?? saved}`);
  }
  return reportOf({
    configSource: config.source,
    minPassRate: config.minPassRate,
    sessions: outcomes.flatMap(({ sessions }) => sessions),
    results: distinct(outcomes.flatMap(({ results }) => results)),
    required: outcomes.some(({ required }) => required)
      ? distinct(outcomes.flatMap(({ required = [] }) => required))
      : undefined,
    diagnostics: distinct([
      ...config.diagnostics,
      ...cases.filter(isPassedOver).map(passedOver),
      ...outcomes.flatMap(({ diagnostics }) => diagnostics),
      ...(signal.aborted ? [interrupted(outcomes.length, toRun.length)] : []),
    ]),
  });
}

/** What the config asks of every case, such as a required file, is reported once. */
function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function passedOver({ id, place }: TestCase): Diagnostic {
  return { severity: 'info', ...place, message: `The optional test case "${id}" has no prompt, so it was not run.` };
}

function interrupted(begun: number, total: number): Diagnostic {
  const message = `The run was interrupted, with ${begun} of ${total} test cases begun. Run it again for a verdict.`;
  return { severity: 'error', file: null, message };
}
