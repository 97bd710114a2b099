import { ExitCode, getInput } from '@actions/core';
import type { Report } from '../engine/report.ts';
import { errorReport } from '../engine/verdict.ts';
import { InputError } from '../input/diagnostic.ts';
import { connect, type WorkflowRun } from './connect.ts';
import { readInputs } from './inputs.ts';
import { judge } from './judge.ts';
import { logAnnotations, logReport } from './log.ts';
import { originOf } from './origin.ts';
import { setOutputs } from './outputs.ts';
import { publish } from './publish.ts';
import { type ReportFiles, writeReportFiles } from './report-files.ts';

/** Judges, publishes, and returns the exit code. Whatever goes wrong on the way becomes a report too. */
export async function runAction(): Promise<ExitCode> {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const { inputs, problems } = readInputs(getInput, workspace);
  let run: WorkflowRun | null = null;
  let report: Report;
  try {
    run = await connect(inputs);
    if (problems.length > 0) throw new InputError(problems);
    report = await judge(inputs, run, workspace);
  } catch (error) {
    report = errorReport(error, { headSha: run?.target.headSha });
  }

  report = { ...report, ...originOf(process.env), ...(inputs.warnOnly && { warnOnly: true }) };

  let files: ReportFiles | null = null;
  try {
    files = await writeReportFiles(report, inputs, run?.url);
  } catch (error) {
    const { verdict, score, diagnostics } = errorReport(error, { diagnostics: report.diagnostics });
    report = { ...report, verdict, score, diagnostics };
  }

  setOutputs(report, files);
  const blocks = report.verdict === 'error' || (report.verdict === 'fail' && !inputs.warnOnly);
  logReport(report);
  const { delivered, annotated } = await publish(report, inputs, run);
  logAnnotations(report, { blocks, onLines: !annotated });
  return blocks || !delivered ? ExitCode.Failure : ExitCode.Success;
}
