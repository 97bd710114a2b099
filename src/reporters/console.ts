import type { Report } from '../engine/report.ts';
import { openIdsOf } from '../engine/waivers.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { findingBlocks, type Manner, waiverRows } from './console/findings.ts';
import { failedResults, fileLines, ruleLines } from './console/tables.ts';
import { Terminal, type TerminalOptions } from './console/terminal.ts';
import { trendLines } from './console/trend.ts';
import { digestOf, type Group, sizeOf } from './digest.ts';
import { fileRowsOf } from './file-rows.ts';
import { EXCUSE, headlineOf, isExcused } from './headline.ts';
import { oneLine } from './log-text.ts';
import { counted, kindOf, plain, scopeOf, shortfallOf } from './wording.ts';

/** For a terminal or a log: the most urgent comes first, and the verdict last, beside the prompt. */
export function renderConsole(report: Report, options: TerminalOptions = {}): string {
  const terminal = new Terminal(options);
  const digest = digestOf(report);
  const { blocking, tolerated, warnings, notes, results } = digest;
  const findings = (groups: Group[], manner: Manner) => findingBlocks(groups, report, manner, terminal);
  const diagnostics = digest.diagnostics.flatMap((item) => terminal.marked(item.severity, describeDiagnostic(item)));
  // Notes cost nothing, and would push what does off the screen.
  const hidesNotes = notes.length > 0 && blocking.length + tolerated.length + warnings.length > 0;
  const noteKinds = [...new Set(notes.map(kindOf))].join(', ');
  const noteCount = `${counted(sizeOf(notes), 'note')}, not scored: ${noteKinds}. See the Markdown or JSON report.`;
  const sections = [
    report.verdict === 'error' ? diagnostics : [],
    ...findings(blocking, { noun: 'blocking finding', mark: 'fail' }),
    digest.shortfalls.flatMap((result) => [
      ...terminal.marked('fail', shortfallOf(result)),
      ...waiverRows(openIdsOf([result]), report, terminal),
    ]),
    report.verdict === 'error' ? [] : diagnostics,
    ...findings(tolerated, { noun: 'tolerated error', mark: 'warning' }),
    ...findings(warnings, { noun: 'warning', mark: 'warning' }),
    ...findings(digest.waived, { noun: 'waived finding', mark: 'info' }),
    ...findings(digest.expected, { noun: 'expected violation', mark: 'info', prefix: 'Expected: ' }),
    ...(hidesNotes ? [terminal.marked('info', oneLine(noteCount))] : findings(notes, { noun: 'note', mark: 'info' })),
    fileLines(fileRowsOf(report), terminal),
    failedResults(results, terminal),
    ruleLines(results, terminal),
    trendLines(report.trend),
    [
      ...terminal.marked(report.verdict, headlineOf(report, digest), 'bold'),
      ...(isExcused(report) ? terminal.indented(plain(EXCUSE)) : []),
      ...terminal.indented(plain(scopeOf(report)), 'dim'),
    ],
  ];
  const blocks = sections.map((lines) => lines.join('\n').trimEnd()).filter(Boolean);
  return `${blocks.join('\n\n')}\n`;
}
