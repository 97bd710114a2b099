import type { Report } from '../engine/report.ts';
import { openIdsOf } from '../engine/waivers.ts';
import { type Digest, digestOf, type Group, sizeOf } from './digest.ts';
import { type FileRow, fileRowsOf, tallyOf } from './file-rows.ts';
import { headlineOf, VERDICTS } from './headline.ts';
import { diagnosticItem, findingItem, withWaiverLines } from './markdown-items.ts';
import { checkTable, fileTable, resultTable, ruleTable, usageTable } from './markdown-tables.ts';
import { prose } from './markdown-text.ts';
import { type RuleRow, ruleRowsOf } from './rule-rows.ts';
import { counted, quoted, scopeOf, shortfallOf } from './wording.ts';

export interface MarkdownOptions {
  /** In UTF-8. Detail is left out until the report fits. */
  maxBytes?: number;
  title?: string;
  runUrl?: string;
  /** A paragraph of Markdown, under what blocks. */
  note?: string;
}

/** How much is shown. Each list is cut between its items, so what remains is always well-formed. */
interface Detail {
  /** How many of the things that stop the build, and of those how many with their proof. */
  urgent: number;
  proven: number;
  /** How many ids the waiver lines of one item name. */
  ids: number;
  /** How many items in each other list or table. */
  other: number;
  otherProof: boolean;
}

interface Page extends MarkdownOptions {
  report: Report;
  digest: Digest;
  rules: RuleRow[];
  files: FileRow[];
}

const ICONS = { pass: '✅', fail: '❌', error: '❌', skipped: '⏭️' };
const ALL = Number.POSITIVE_INFINITY;
/** Blocking findings and failed results past this many are folded, to keep the scores in sight. */
const UNFOLDED = 10;

/** All that blocks, with the lines that waive it, and nothing else. */
const BARE: Detail = { urgent: ALL, proven: 0, ids: ALL, other: 0, otherProof: false };

/** From the most detail to the least. Each stage is asked for the largest count that fits. */
const STAGES: ((count: number) => Detail)[] = [
  (count) => ({ ...BARE, proven: ALL, other: count + UNFOLDED }),
  (count) => ({ ...BARE, proven: ALL, other: count }),
  (count) => ({ ...BARE, proven: count }),
  (count) => ({ ...BARE, urgent: count + 1 }),
  (count) => ({ ...BARE, urgent: UNFOLDED, ids: count + 1 }),
  (count) => ({ ...BARE, urgent: count, ids: 1 }),
];

/** The pull request comment, the check's summary and the job summary. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const page = {
    ...options,
    report,
    digest: digestOf(report),
    rules: ruleRowsOf(report.results),
    files: fileRowsOf(report),
  };
  const { maxBytes = ALL } = options;
  const fits = (text: string) => Buffer.byteLength(text) <= maxBytes;
  const whole = render(page, { ...BARE, proven: ALL, other: ALL, otherProof: true });
  if (fits(whole)) return whole;
  const stage = STAGES.find((detailOf) => fits(render(page, detailOf(0))));
  if (!stage)
    return (
      [`${headlineOf(report)}\n\n${countLines(page.digest)}\n`, headlineOf(report), VERDICTS[report.verdict]].find(
        fits,
      ) ?? ''
    );
  // No item is shorter than a byte, which bounds the search.
  return render(page, stage(largest(maxBytes, (count) => fits(render(page, stage(count))))));
}

/** The largest count up to `limit` that holds, given that zero does. */
function largest(limit: number, holds: (count: number) => boolean): number {
  let [low, high] = [0, Math.floor(limit)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function render(page: Page, detail: Detail): string {
  const { report, digest, title = 'Agent governance report' } = page;
  const diagnostics = diagnosticBlocks(page, detail);
  const blocks = [
    `## ${ICONS[report.verdict]} ${prose(title)}`,
    `**${headlineOf(report, digest)}**`,
    ...(report.verdict === 'error' ? diagnostics : []),
    ...blockingBlocks(page, detail),
    page.note,
    ...(report.verdict === 'error' ? [] : diagnostics),
    ...waivedBlocks(page, detail),
    ...(detail.other > 0 ? scoreBlocks(page, detail) : []),
    ...(detail.other > 0 ? fileBlocks(page, detail) : []),
    countLines(digest),
    ...(detail.other > 0 ? foldedBlocks(page, detail) : ['_Scores, warnings and notes are left out for length._']),
    footer(page),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** Scripts search for these lines, so each is a paragraph with nothing else in it. */
function countLines({ counts }: Digest): string {
  return [`✅ Passed: ${counts.passed}`, `⚠️ Warnings: ${counts.warnings}`, `❌ Failed: ${counts.failed}`].join('\n\n');
}

function leftOut(count: number, noun: string): string {
  return count > 0 ? `_${counted(count, `more ${noun}`)} left out for length. The JSON report has everything._` : '';
}

function folded(summary: string, ...blocks: string[]): string {
  const body = blocks.filter(Boolean).join('\n\n');
  return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

function diagnosticBlocks({ report, digest: { diagnostics } }: Page, { urgent, other }: Detail): string[] {
  if (diagnostics.length === 0) return [];
  const shown = diagnostics.filter(({ severity }, index) => index < (severity === 'error' ? urgent : other));
  const items = shown.map(diagnosticItem);
  return [
    report.verdict === 'error' ? '### What went wrong' : '### About the input',
    items.slice(0, UNFOLDED).join('\n'),
    folded(counted(items.length - UNFOLDED, 'more message'), items.slice(UNFOLDED).join('\n')),
    leftOut(diagnostics.length - shown.length, 'message'),
  ];
}

function blockingBlocks({ report, digest: { blocking, shortfalls } }: Page, { urgent, proven, ids }: Detail): string[] {
  if (blocking.length + shortfalls.length === 0) return [];
  const items = blocking
    .slice(0, urgent)
    .map((group, index) => withWaiverLines(findingItem(group, report, index < proven), [...group.ids], report, ids));
  const short = shortfalls
    .slice(0, urgent)
    .map((result) => withWaiverLines(`- ${prose(shortfallOf(result))}`, [...openIdsOf([result])], report, ids));
  const unlisted = new Set([
    ...blocking.slice(urgent).flatMap((group) => [...group.ids]),
    ...openIdsOf(shortfalls.slice(urgent)),
  ]);
  const rest = [...items.slice(UNFOLDED), ...short.slice(UNFOLDED)];
  return [
    '### Blocking',
    [...items.slice(0, UNFOLDED), ...short.slice(0, UNFOLDED)].join('\n'),
    folded(`${rest.length} more`, rest.join('\n')),
    leftOut(sizeOf(blocking.slice(urgent)), 'blocking finding'),
    leftOut(shortfalls.length - short.length, 'failed result'),
    report.waivable && unlisted.size > 0
      ? withWaiverLines('- Those that are left out:', [...unlisted], report, ids)
      : '',
  ];
}

/** Not folded: whoever merges should see what was let through, and on whose word. */
function waivedBlocks({ report, digest: { waived } }: Page, { other }: Detail): string[] {
  if (waived.length === 0 || other === 0) return [];
  const items = waived.slice(0, other).map((group) => findingItem(group, report, false));
  return [
    '### Waived',
    items.slice(0, UNFOLDED).join('\n'),
    folded(`${items.length - UNFOLDED} more`, items.slice(UNFOLDED).join('\n')),
    leftOut(sizeOf(waived.slice(other)), 'waived finding'),
  ];
}

function scoreBlocks({ digest: { results }, rules }: Page, { other }: Detail): string[] {
  if (results.length === 0) return [];
  const failed = results.length > 1 ? results.filter(({ passed }) => !passed) : [];
  return ['### Scores', ruleTable(rules), failed.length <= UNFOLDED ? resultTable(failed.slice(0, other)) : ''];
}

function fileBlocks({ files }: Page, { other }: Detail): string[] {
  if (files.length === 0) return [];
  const shown = files.slice(0, other);
  return [
    '### Changed files',
    tallyOf(files),
    fileTable(shown.slice(0, UNFOLDED)),
    folded(counted(shown.length - UNFOLDED, 'more file'), fileTable(shown.slice(UNFOLDED))),
    leftOut(files.length - shown.length, 'file'),
  ];
}

function foldedBlocks({ report, digest, rules }: Page, { other, otherProof }: Detail): string[] {
  const { results, counts } = digest;
  const findings = (groups: Group[], noun: string, proof: boolean) => {
    const items = groups.slice(0, other).map((group) => findingItem(group, report, proof));
    return folded(counted(sizeOf(groups), noun), items.join('\n'), leftOut(sizeOf(groups.slice(other)), noun));
  };
  const hasList = results.length > 1 || results.some(({ testCaseId }) => testCaseId !== null);
  return [
    findings(digest.tolerated, 'tolerated error', otherProof),
    findings(digest.warnings, 'warning', otherProof),
    findings(digest.expected, 'expected violation', otherProof),
    findings(digest.notes, 'note', false),
    folded(counted(counts.passed, 'passed check'), checkTable(rules.filter(({ clean }) => clean > 0))),
    hasList
      ? folded(
          counted(results.length, 'result'),
          resultTable(results.slice(0, other)),
          leftOut(results.length - other, 'result'),
        )
      : '',
    folded(
      'Usage',
      usageTable(report.sessions.slice(0, other), results),
      leftOut(report.sessions.length - other, 'session'),
    ),
  ];
}

function footer({ report, runUrl }: Page): string {
  const parts = [
    prose(scopeOf(report)),
    report.headSha && `commit ${prose(quoted(report.headSha.slice(0, 7)))}`,
    runUrl && `[workflow run](<${runUrl.replace(/[\s<>\\]/g, encodeURIComponent)}>)`,
    prose(`agent-governance ${report.version}`),
  ];
  return `<sub>${parts.filter(Boolean).join(' · ')}</sub>`;
}
