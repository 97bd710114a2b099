import { workUnderReview } from '../changes/under-review.ts';
import { evaluate } from '../engine/evaluate.ts';
import type { Report } from '../engine/report.ts';
import { errorReport } from '../engine/verdict.ts';
import { openArtifacts } from '../validation/artifacts.ts';
import { type Command, EXIT } from './command.ts';
import { type Arguments, readArguments } from './flags.ts';
import { formatOf, OUTPUT_FLAGS, writeReport } from './output.ts';
import { withProgress } from './progress.ts';
import { projectConfig, projectTranscripts } from './project.ts';

const FLAGS = {
  config: { value: 'file', short: 'c', help: 'The config. Default: .github/agent-governance.yml, if it exists.' },
  preset: { value: 'name', help: "recommended or strict, in place of the config's." },
  'pass-threshold': { value: 'score', help: "From 0 to 100, in place of the config's. A case's own beats both." },
  'test-cases': { value: 'glob', multiple: true, help: 'Further test case files. May be repeated.' },
  test: { value: 'id', multiple: true, help: 'Only this test case, by a glob on its id or file. May be repeated.' },
  session: { value: 'id', multiple: true, help: 'Only this session, by a glob on its id or path. May be repeated.' },
  agent: { value: 'name', multiple: true, help: 'Only sessions whose main agent this is. May be repeated.' },
  validation: { value: 'path', multiple: true, help: 'Validation artifacts: a file, folder or glob. May be repeated.' },
  base: { value: 'ref', help: 'Judge the changed files too: from where the branch left this ref to the working tree.' },
  'warn-only': { help: 'Report a failed gate, but exit with 0.' },
  ...OUTPUT_FLAGS,
  'results-dir': { value: 'folder', help: 'Save the run here too, as YYYY-MM-DD/<agent>/summary.json, for "report".' },
} as const;

export const check: Command = {
  name: 'check',
  operands: '[paths…]',
  summary: 'Judge transcripts.',
  details:
    "Paths are files, folders or globs. With none: this project's and branch's sessions in the agents' own folders.",
  flags: FLAGS,
  examples: [
    ['', "Judge this branch's sessions."],
    ['.agent-sessions --base main', 'Judge the records and the changed files, as the gate will.'],
    ['sessions/ --output report.html', 'Write a report to open in a browser.'],
  ],
  async run(args) {
    const parsed = readArguments(args, FLAGS);
    const { values, fault } = parsed;
    const format = formatOf(values);
    if (fault && format === 'console') throw fault;
    const resultsDir = fault ? undefined : values['results-dir'];
    const wantsTimeline = format === 'html' || resultsDir !== undefined;
    const report = fault ? errorReport(fault) : await judge(parsed, wantsTimeline).catch(errorReport);
    await writeReport(report, format, fault ? undefined : values.output);
    if (resultsDir) (await import('../results/save.ts')).saveResults(report, resultsDir);
    if (report.verdict === 'error') return EXIT.error;
    return report.verdict === 'fail' && !values['warn-only'] ? EXIT.fail : EXIT.pass;
  },
};

async function judge({ values, operands }: Arguments<typeof FLAGS>, wantsTimeline: boolean): Promise<Report> {
  const config = await projectConfig({
    config: values.config,
    preset: values.preset,
    passThreshold: values['pass-threshold'],
    testCases: values['test-cases'],
  });
  const artifacts = values.validation && (await openArtifacts(values.validation, process.cwd()));
  const filters = { test: values.test, session: values.session, agent: values.agent };
  const work = await workUnderReview(values.base, process.cwd(), (passOver) => projectTranscripts(operands, passOver));
  return withProgress((counted) =>
    evaluate({ config, ...work, transcripts: counted(work.transcripts), artifacts, filters, timeline: wantsTimeline }),
  );
}
