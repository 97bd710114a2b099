import { workUnderReview } from '../changes/under-review.ts';
import { evaluate } from '../engine/evaluate.ts';
import type { Report } from '../engine/report.ts';
import { openArtifacts } from '../validation/artifacts.ts';
import { SESSION_FLAGS } from './choice-flags.ts';
import type { Command } from './command.ts';
import { type Arguments, readArguments } from './flags.ts';
import { CASE_FLAGS, configOf, REPORT_FLAGS, reportOn } from './judging.ts';
import { projectTranscripts } from './project.ts';
import { withProgress } from './terminal/progress.ts';

const FLAGS = {
  ...CASE_FLAGS,
  ...SESSION_FLAGS,
  validation: { value: 'path', multiple: true, help: 'Validation artifacts: a file, folder or glob. May be repeated.' },
  base: { value: 'ref', help: 'Judge the changed files too: from where the branch left this ref to the working tree.' },
  ...REPORT_FLAGS,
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
  run(args) {
    const parsed = readArguments(args, FLAGS);
    return reportOn(parsed, (wantsTimeline) => judge(parsed, wantsTimeline));
  },
};

async function judge({ values, operands }: Arguments<typeof FLAGS>, wantsTimeline: boolean): Promise<Report> {
  const config = await configOf(values);
  const artifacts = values.validation && (await openArtifacts(values.validation, process.cwd()));
  const filters = { test: values.test, session: values.session, agent: values.agent };
  const work = await workUnderReview(values.base, process.cwd(), (passOver) => projectTranscripts(operands, passOver));
  return withProgress((counted) =>
    evaluate({ config, ...work, transcripts: counted(work.transcripts), artifacts, filters, timeline: wantsTimeline }),
  );
}
