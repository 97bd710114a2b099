import type { Evidence, Report } from '../../engine/report.ts';
import { digestOf, type Group } from '../../reporters/digest.ts';
import { headlineOf } from '../../reporters/headline.ts';
import { code, prose } from '../../reporters/markdown/text.ts';
import { ruleRowsOf } from '../../reporters/rule-rows.ts';
import { findingsOf, scopeOf } from '../../reporters/wording.ts';

/** Scripts search for the heading, the score and the counts, down to the two spaces before "Warnings". */
export function summaryLines(report: Report, withProof: boolean): string[] {
  const digest = digestOf(report);
  const { passed, warnings, failed } = digest.counts;
  return [
    '## Validation Report',
    '',
    `**Score:** ${report.score}%`,
    `- ✅ Passed: ${passed}`,
    `- ⚠️  Warnings: ${warnings}`,
    `- ❌ Failed: ${failed}`,
    '',
    prose(`${headlineOf(report, digest)}. So far: ${scopeOf(report)}`),
    ...section('### ❌ Errors', findingLines(digest.blocking, withProof)),
    ...section('### ⚠️  Warnings', findingLines([...digest.tolerated, ...digest.warnings], withProof)),
  ];
}

/** What costs nothing, and how each rule fared. */
export function detailLines(report: Report): string[] {
  const scores = ruleRowsOf(report.results).map(
    (row) => `- ${row.rule}: ${row.score === null ? '' : `${row.score}, `}${findingsOf(row)}`,
  );
  return [...section('### Notes', findingLines(digestOf(report).notes, false)), ...section('### Rules', scores)];
}

/** What one rule found, the gravest first. */
export function groupsOf(rule: string, report: Report): Group[] {
  const { blocking, tolerated, warnings, notes } = digestOf(report);
  return [...blocking, ...tolerated, ...warnings, ...notes].filter((group) => group.rule === rule);
}

/** A remedy is given once, with the first finding that it answers. */
export function findingLines(groups: Group[], withProof: boolean): string[] {
  const given = new Set<string>();
  return groups.flatMap(({ rule, first: { message, remedy, evidence }, ids }) => {
    const advice = given.has(remedy) ? '' : ` ${remedy}`;
    given.add(remedy);
    const sentence = `${message}${ids.size > 1 ? ` (${ids.size} times)` : ''}${advice}`;
    return [`- **${rule}**: ${prose(sentence)}`, ...(withProof ? evidence.flatMap(proofLine) : [])];
  });
}

function proofLine({ label, excerpt }: Evidence): string[] {
  return excerpt === null ? [] : [`  - ${prose(label)}: ${code(excerpt)}`];
}

export function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', heading, ...lines];
}
