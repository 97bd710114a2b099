import type { Result } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import { type FileRow, STATUS_WORDS, tallyOf } from '../file-rows.ts';
import { oneLine } from '../log-text.ts';
import { hasFindings, ruleRowsOf } from '../rule-rows.ts';
import { findingsOf, nameOf, plain } from '../wording.ts';
import { leftOut, MOST_SHOWN } from './findings.ts';
import type { Terminal } from './terminal.ts';

/** The path comes last, so that a long one does not push the other columns apart. */
export function fileLines(files: FileRow[], terminal: Terminal): string[] {
  const shown = files.slice(0, MOST_SHOWN);
  const statusWidth = Math.max(...shown.map(({ status }) => STATUS_WORDS[status].length));
  const lines = shown.map(({ path, change, status, depth, severity }) => {
    const remarks = (change ? ` (${plain(change)})` : '') + (depth ? ` · ${depth}` : '');
    const name = oneLine(path) + terminal.paint('dim', oneLine(remarks));
    return `  ${severity ? terminal.mark(severity) : ' '} ${STATUS_WORDS[status].padEnd(statusWidth)}  ${name}`;
  });
  const [tally = '', meaning = ''] = tallyOf(files).split('\n');
  return [
    ...terminal.indented(tally),
    ...lines,
    ...leftOut(files.length - shown.length, 'file'),
    ...(meaning ? terminal.indented(meaning, 'dim') : []),
  ];
}

export function failedResults(results: Result[], terminal: Terminal): string[] {
  const failed = results.length > 1 ? results.filter(({ passed }) => !passed) : [];
  const lines = failed.slice(0, MOST_SHOWN).map((result) => {
    const name = oneLine(plain(nameOf(result)));
    return `  ${terminal.paint('red', 'failed')}  ${name}: ${result.score}, needs ${result.passThreshold}`;
  });
  return [...lines, ...leftOut(failed.length - lines.length, 'result')];
}

/** A row for each rule that found something. The others share lines, so that the findings stay on the screen. */
export function ruleLines(results: Result[], terminal: Terminal): string[] {
  const rows = ruleRowsOf(results);
  const found = rows.filter(hasFindings);
  const width = found.reduce((widest, { rule }) => Math.max(widest, rule.length), 0);
  const quiet = groupBy(
    rows.filter((row) => !hasFindings(row)),
    findingsOf,
  );
  return [
    ...found.map((row) => `  ${oneLine(row.rule).padEnd(width)}  ${String(row.score).padStart(3)}  ${findingsOf(row)}`),
    ...[...quiet].flatMap(([outcome, some]) =>
      terminal.indented(`${outcome}: ${some.map(({ rule }) => rule).join(', ')}`, 'dim'),
    ),
  ];
}
