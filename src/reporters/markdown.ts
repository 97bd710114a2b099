import type { Report, Verdict } from '../engine/report.ts';
import { isError } from '../input/diagnostic.ts';
import { type Digest, digestOf, type Group, sizeOf } from './digest.ts';
import { EXCUSE, headlineOf, isExcused, VERDICTS } from './headline.ts';
import { pageUrl } from './links.ts';
import { blockingSection } from './markdown/blocking.ts';
import { folded, framed, paragraphs } from './markdown/blocks.ts';
import { diagnosticList } from './markdown/diagnostics.ts';
import { fileSection } from './markdown/files.ts';
import { findingList, type Manner } from './markdown/findings.ts';
import { fit, type Part } from './markdown/fit.ts';
import { passedFolds, scoreSection } from './markdown/scores.ts';
import { link, prose } from './markdown/text.ts';
import { trendSection } from './markdown/trend.ts';
import { usageFold } from './markdown/usage.ts';
import { ruleRowsOf } from './rule-rows.ts';
import { configOf, counted, judgedOf, quoted } from './wording.ts';

export interface MarkdownOptions {
  /** In UTF-8. Detail is left out until the report fits. */
  maxBytes?: number;
  title?: string;
  runUrl?: string;
  /** A line of Markdown, in small type at the end. */
  note?: string;
}

const ADVICE: Record<Verdict, [icon: string, advice: string]> = {
  pass: ['✅', 'nothing blocks the merge'],
  fail: ['❌', 'do not merge yet'],
  error: ['❌', 'do not merge yet'],
  skipped: ['⏭️', 'nothing was checked'],
};

/** The pull request comment, the check's summary and the job summary. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes = Number.POSITIVE_INFINITY } = options;
  const digest = digestOf(report);
  const headline = headlineOf(report, digest);
  const bare = [`${headline}\n\n${countLines(digest)}\n`, headline, VERDICTS[report.verdict]];
  const document = framed('', paragraphs(sectionsOf(report, digest, options)), '\n');
  return fit(document, maxBytes) ?? bare.find((text) => Buffer.byteLength(text) <= maxBytes) ?? '';
}

/** Whether to merge, then why and what to do, then the rest. */
function sectionsOf(report: Report, digest: Digest, options: MarkdownOptions): Part[] {
  const rules = ruleRowsOf(report.results);
  // With no verdict on the work, what is said of the input is the reason.
  const isReason = digest.diagnostics.map((each) => report.verdict === 'skipped' || isError(each));
  const reasons = digest.diagnostics.filter((_, index) => isReason[index]);
  const remarks = digest.diagnostics.filter((_, index) => !isReason[index]);
  const fold = (icon: string, groups: Group[], manner: Manner, rest: string) =>
    folded(`${icon}${counted(sizeOf(groups), manner.noun)}, ${rest}`, findingList(groups, report, manner));
  return [
    ...opening(report, digest, options),
    framed(report.verdict === 'error' ? '### What went wrong\n\n' : '', diagnosticList(reasons)),
    framed('### Blocking\n\n', blockingSection(report, digest)),
    // Not folded: whoever merges should see what was let through, and on whose word.
    framed('### Waived\n\n', findingList(digest.waived, report, { noun: 'waived finding' })),
    fold('⚠️ ', digest.tolerated, { noun: 'tolerated error' }, 'let through by a lower threshold'),
    fold('⚠️ ', digest.warnings, { noun: 'warning' }, 'worth a look'),
    framed('### About the input\n\n', diagnosticList(remarks)),
    scoreSection(report, rules, digest.results),
    fileSection(report),
    trendSection(report),
    countLines(digest),
    fold('', digest.expected, { noun: 'expected violation' }, 'asked for by a test case'),
    fold('', digest.notes, { noun: 'note', isFree: true }, 'not scored'),
    passedFolds(report, rules, digest.results),
    usageFold(report),
    framed('<sub>', options.note ?? '', '</sub>'),
    footer(report, options),
  ];
}

function opening(report: Report, digest: Digest, options: MarkdownOptions): string[] {
  const { title = 'Agent governance report' } = options;
  const [icon, advice] = isExcused(report) ? ['⚠️', 'would block the merge'] : ADVICE[report.verdict];
  const source = report.sessions.length > 0 ? `<br>${prose(`From the coding agent's log: ${judgedOf(report)}`)}` : '';
  return [
    `## ${icon} ${prose(title)}: ${advice}`,
    `**${headlineOf(report, digest)}**${source}`,
    isExcused(report) ? EXCUSE : '',
  ];
}

/** Scripts search for these lines, so each has nothing else on it. */
function countLines({ counts }: Digest): string {
  return [`✅ Passed: ${counts.passed}`, `⚠️ Warnings: ${counts.warnings}`, `❌ Failed: ${counts.failed}`].join('\n');
}

function footer(report: Report, { runUrl }: MarkdownOptions): string {
  const parts = [
    prose(configOf(report)),
    report.headSha && `commit ${prose(quoted(report.headSha.slice(0, 7)))}`,
    runUrl && link('workflow run', runUrl),
    link('how to read this', pageUrl(report, 'reports.md#reading-a-report')),
    prose(`agent-governance ${report.version}`),
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
