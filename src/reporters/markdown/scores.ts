import type { Report, Result } from '../../engine/report.ts';
import { groupBy } from '../../input/group.ts';
import { ruleUrl } from '../links.ts';
import { hasFindings, type RuleRow } from '../rule-rows.ts';
import { findingsOf, quoted, shortened, shortNameOf } from '../wording.ts';
import { folded, foldedPast, framed, lesser, paragraphs, UNFOLDED } from './blocks.ts';
import type { Part } from './fit.ts';
import { row, table, UNKNOWN } from './table.ts';
import { cell, link } from './text.ts';

/** The rules that found something and, where there are many results, those that failed. */
export function scoreSection(report: Report, rules: RuleRow[], results: Result[]): Part {
  const failed = isListed(report) && results.length > 1 ? results.filter(({ passed }) => !passed) : [];
  const rows = resultRows(failed, report);
  const tables = [
    ruleTable(rules.filter(hasFindings), report),
    foldedPast(UNFOLDED, rows, (some) => resultTable(some, report), `${rows.length - UNFOLDED} more that failed`),
  ];
  return framed('### Scores\n\n', paragraphs(tables));
}

/** The other rules and results. */
export function passedFolds(report: Report, rules: RuleRow[], results: Result[]): Part {
  const quiet = rules.filter((rule) => !hasFindings(rule));
  const passed = isListed(report) ? results.filter((result) => result.passed) : [];
  return paragraphs([
    folded(quiet.length < rules.length ? 'Scores of the other rules' : 'Scores of the rules', ruleTable(quiet, report)),
    folded(
      `${hasCases(report) ? 'Test cases' : 'Sessions'} that passed`,
      resultTable(resultRows(passed, report), report),
    ),
  ]);
}

/** With one session and no case, a list of results only says again what the rules' scores do. */
function isListed(report: Report): boolean {
  return report.sessions.length > 1 || hasCases(report);
}

function hasCases({ results }: Report): boolean {
  return results.some(({ testCaseId }) => testCaseId !== null);
}

function ruleTable(rules: RuleRow[], report: Report): Part {
  const rows = rules.map((each, index) => {
    const name =
      link(quoted(each.rule), ruleUrl(report, each.rule)) + (each.question ? `<br>${cell(each.question)}` : '');
    return lesser(row([name, String(each.score ?? UNKNOWN), `${iconOf(each)}${findingsOf(each)}`]), index, 'rule');
  });
  return table(['Rule', 'Score', 'Result'], 'lrl', rows);
}

function iconOf({ score, errors, warnings, waived, noted }: RuleRow): string {
  if (score === null) return '';
  if (errors > 0) return '❌ ';
  if (warnings > 0) return '⚠️ ';
  return noted || waived > 0 ? 'ℹ️ ' : '✅ ';
}

function resultTable(rows: Part[], report: Report): Part {
  return table([hasCases(report) ? 'Test case' : 'Session', 'Score', 'Needs'], 'lrr', rows);
}

/** A case's session is named only where it has several. */
function resultRows(results: Result[], report: Report): Part[] {
  const byCase = groupBy(report.results, ({ testCaseId }) => testCaseId);
  return results.map((result, index) => {
    const { testCaseId, sessionId, passed, score, passThreshold } = result;
    const isShared = testCaseId !== null && (byCase.get(testCaseId)?.length ?? 0) > 1;
    const session = isShared && sessionId !== null ? ` in ${quoted(shortened(sessionId))}` : '';
    const name = cell(`${passed ? '✅' : '❌'} ${shortNameOf(result)}${session}`);
    return lesser(row([name, String(score), String(passThreshold)]), index, 'result');
  });
}
