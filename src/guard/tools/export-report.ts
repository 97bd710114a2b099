import { VIEW_NAMES, type ViewName } from '../../inspect/views.ts';
import { code } from '../../reporters/markdown/text.ts';
import { type Examination, inspected, judged } from './examination.ts';
import { detailLines, summaryLines } from './findings.ts';
import { REPORT_TITLE, saveReport } from './report-file.ts';

const ID_LENGTH = 8;

export async function exportReport(examination: Examination, wanted = ''): Promise<string[]> {
  const { live, session } = examination;
  const report = await judged(examination);
  const lines = [
    REPORT_TITLE,
    '',
    `**Session:** ${code(report.sessions[0]?.id ?? '')}`,
    `**Generated:** ${report.createdAt}`,
    `**Messages analyzed:** ${session.events.filter(({ type }) => type === 'human' || type === 'message').length}`,
    '',
    ...summaryLines(report, true),
    ...detailLines(report),
    ...(await Promise.all(VIEW_NAMES.map((name) => viewLines(name, examination)))).flat(),
  ];
  const usual = `.tmp/validation-${session.id.replace(/[^\w-]/g, '').slice(0, ID_LENGTH)}.md`;
  const path = await saveReport(live, wanted.trim() || usual, `${lines.join('\n')}\n`);
  return [`✅ Validation report exported to: ${path}`, '', ...summaryLines(report, false)];
}

/** An indented block, which no text inside it can end. */
async function viewLines(name: ViewName, examination: Examination): Promise<string[]> {
  const { lines } = await inspected(name, examination);
  return ['', `## Inspection: ${name}`, '', ...lines.map((line) => `    ${line}`.trimEnd())];
}
