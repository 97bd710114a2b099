import type { Report } from '../engine/report.ts';
import { errorReport } from '../engine/verdict.ts';
import { InputError } from '../input/diagnostic.ts';
import { statOf } from '../input/files.ts';
import { type Command, EXIT } from './command.ts';
import { type Arguments, readArguments } from './flags.ts';
import { formatOf, OUTPUT_FLAGS, writeReport } from './output.ts';

const DEFAULT_RESULTS = 'evals/results';

const FLAGS = {
  'results-dir': { value: 'folder', help: `Where "check --results-dir" saved them. Default: ${DEFAULT_RESULTS}.` },
  date: { value: 'YYYY-MM-DD', help: 'The last run of this day (UTC), and the trend up to it. Default: the latest.' },
  agent: { value: 'name', help: "Only this main agent's runs and sessions." },
  ...OUTPUT_FLAGS,
} as const;

export const report: Command = {
  name: 'report',
  operands: '[report.json]',
  summary: 'Show a saved run again, in any format, with the trend.',
  details: 'It judges nothing, so it exits with 0 whatever the saved verdict is.',
  flags: FLAGS,
  examples: [
    ['--results-dir results', 'The latest run, and the trend of score, pass rate and cost.'],
    ['--results-dir results --agent build -o trend.html', "One agent's latest run, with charts."],
    ['report.json --format sarif', 'A JSON report in another format.'],
  ],
  async run(args) {
    const parsed = readArguments(args, FLAGS);
    const format = formatOf(parsed.values);
    const stored = await open(parsed).catch((error) => {
      if (format === 'json' && !parsed.values.output) writeReport(errorReport(error), format, undefined);
      throw error;
    });
    writeReport(stored, format, parsed.values.output);
    return EXIT.pass;
  },
};

async function open({ values, operands, fault }: Arguments<typeof FLAGS>): Promise<Report> {
  if (fault) throw fault;
  const { 'results-dir': folder, date, agent } = values;
  const [path = folder ?? DEFAULT_RESULTS, ...more] = operands;
  if (more.length > 0 || (folder && operands.length > 0))
    throw new InputError('Give one report, or one folder of results, and not several.');
  if (operands.length === 0 || statOf(path)?.isDirectory())
    return (await import('../results/reopen.ts')).reopenResults(path, { date, agent });
  if (date || agent)
    throw new InputError('--date and --agent choose among saved results. Leave them out, or give --results-dir.');
  return (await import('../results/stored.ts')).readReport(path);
}
