import { styleText } from 'node:util';
import type { Report } from '../engine/report.ts';
import { openIdsOf } from '../engine/waivers.ts';
import { describeDiagnostic } from '../input/diagnostic.ts';
import { type Digest, digestOf, type Group, sizeOf } from './digest.ts';
import { type FileRow, fileRowsOf, STATUS_WORDS, tallyOf } from './file-rows.ts';
import { headlineOf } from './headline.ts';
import { logSafe, oneLine } from './log-text.ts';
import { ruleRowsOf } from './rule-rows.ts';
import { waiverLinesFor } from './waiver-lines.ts';
import {
  counted,
  findingsOf,
  listed,
  nameOf,
  placeOf,
  referenceOf,
  scopeOf,
  shortfallOf,
  waiverOf,
} from './wording.ts';

type Style = 'red' | 'yellow' | 'green' | 'cyan' | 'dim' | 'bold';
type Paint = (style: Style, text: string) => string;

const MARKS = {
  pass: ['green', '✔'],
  fail: ['red', '✖'],
  error: ['red', '✖'],
  skipped: ['dim', '–'],
  warning: ['yellow', '!'],
  info: ['cyan', 'i'],
} as const;
const MOST_SHOWN = 20;

/** For a terminal or a log: the most urgent comes first, and the verdict last, beside the prompt. */
export function renderConsole(report: Report, { colour = false }: { colour?: boolean } = {}): string {
  const paint: Paint = (style, text) => (colour ? styleText(style, text, { validateStream: false }) : text);
  const digest = digestOf(report);
  const brief =
    (kind: keyof typeof MARKS, prefix = '') =>
    (group: Group) => [
      `${marked(kind, prefix + group.first.message, paint)} ${paint('dim', tagOf(group))}`,
      ...(group.places.size > 0 ? [`    at ${placesOf(group)}`] : []),
      ...(group.first.waiver ? [`    ${plain(waiverOf(group.first.waiver))}`] : []),
    ];
  const diagnostics = digest.diagnostics.map((item) => marked(item.severity, describeDiagnostic(item), paint));
  const sections = [
    report.verdict === 'error' ? diagnostics : [],
    limited(digest.blocking, 'blocking finding', (group) => blockingLines(group, report, paint)),
    digest.shortfalls.flatMap((result) => [
      marked('fail', shortfallOf(result), paint),
      ...waiverLinesFor(openIdsOf([result]), report).map((line) => `    ${paint('cyan', 'waive')}  ${line}`),
    ]),
    report.verdict === 'error' ? [] : diagnostics,
    limited(digest.tolerated, 'tolerated error', brief('warning')),
    limited(digest.warnings, 'warning', brief('warning')),
    limited(digest.waived, 'waived finding', brief('info')),
    limited(digest.expected, 'expected violation', brief('info', 'Expected: ')),
    limited(digest.notes, 'note', brief('info')),
    fileLines(fileRowsOf(report), paint),
    failedResults(digest, paint),
    ruleTable(digest, paint),
    [marked(report.verdict, headlineOf(report, digest), paint), `  ${paint('dim', plain(scopeOf(report)))}`],
  ];
  const blocks = sections.map((lines) => lines.join('\n').trimEnd()).filter(Boolean);
  return `${blocks.join('\n\n')}\n`;
}

/** Further lines, such as a list of the folders that were searched, stay behind a bar so that none passes for ours. */
function marked(kind: keyof typeof MARKS, text: string, paint: Paint): string {
  const [style, mark] = MARKS[kind];
  return `${paint(style, mark)} ${logSafe(text).replaceAll('\n', '\n  │ ')}`;
}

function plain(sentence: string): string {
  return oneLine(sentence.replaceAll('`', ''));
}

function limited(groups: Group[], noun: string, linesOf: (group: Group) => string[]): string[] {
  const lines = groups.slice(0, MOST_SHOWN).flatMap(linesOf);
  const left = sizeOf(groups.slice(MOST_SHOWN));
  return left === 0 ? lines : [...lines, `  … and ${counted(left, `more ${noun}`)}; the JSON report lists them all.`];
}

function tagOf({ rule, first, ids }: Group): string {
  const [moment] = first.evidence.slice(-1);
  const parts = [`${rule}/${first.type}`, ids.size > 1 && `${ids.size} times`, moment && placeOf(moment)];
  return oneLine(`(${parts.filter(Boolean).join(', ')})`);
}

function placesOf({ places }: Group): string {
  return oneLine(listed([...places]));
}

function blockingLines(group: Group, report: Report, paint: Paint): string[] {
  const { message, evidence, remedy } = group.first;
  const width = evidence.reduce(
    (widest, { label }) => Math.max(widest, label.length),
    (report.waivable ? 'waive' : 'fix').length,
  );
  const row = (label: string, text: string) => `    ${paint('cyan', oneLine(label).padEnd(width))}  ${text}`;
  return [
    `${paint('red', '✖')} ${paint('bold', oneLine(message))}`,
    ...evidence.map((moment) => {
      const place = paint('dim', oneLine(placeOf(moment)));
      return row(moment.label, moment.excerpt ? `${oneLine(moment.excerpt)}  ${place}` : place);
    }),
    ...(group.places.size > 0 ? [row('at', placesOf(group))] : []),
    row('fix', oneLine(remedy)),
    ...waiverLinesFor(group.ids, report).map((line) => row('waive', line)),
    `    ${paint('dim', plain(referenceOf(group, report)))}`,
    '',
  ];
}

/** The path comes last, so that a long one does not push the other columns apart. */
function fileLines(files: FileRow[], paint: Paint): string[] {
  const shown = files.slice(0, MOST_SHOWN);
  const statusWidth = Math.max(...shown.map(({ status }) => STATUS_WORDS[status].length));
  const depthWidth = Math.max(...shown.map(({ depth }) => depth?.length ?? 1));
  const lines = shown.map(({ path, change, status, depth, severity }) => {
    const mark = severity ? marked(severity, '', paint) : '  ';
    const name = oneLine(path) + (change ? paint('dim', ` (${plain(change)})`) : '');
    return `  ${mark}${STATUS_WORDS[status].padEnd(statusWidth)}  ${oneLine(depth ?? '–').padEnd(depthWidth)}  ${name}`;
  });
  const left = files.length - shown.length;
  const more = left > 0 ? [`  … and ${counted(left, 'more file')}; the JSON report lists them all.`] : [];
  return [tallyOf(files), ...lines, ...more];
}

function failedResults({ results }: Digest, paint: Paint): string[] {
  const failed = results.length > 1 ? results.filter(({ passed }) => !passed) : [];
  const lines = failed
    .slice(0, MOST_SHOWN)
    .map(
      (result) =>
        `  ${paint('red', 'failed')}  ${plain(nameOf(result))}: ${result.score}, needs ${result.passThreshold}`,
    );
  return failed.length > MOST_SHOWN ? [...lines, `  … and ${failed.length - MOST_SHOWN} more`] : lines;
}

function ruleTable({ results }: Digest, paint: Paint): string[] {
  const rows = ruleRowsOf(results);
  const width = rows.reduce((widest, { rule }) => Math.max(widest, rule.length), 0);
  return rows.map((row) => {
    const line = `  ${oneLine(row.rule).padEnd(width)}  ${String(row.score ?? '–').padStart(3)}  ${findingsOf(row)}`;
    return row.score === null ? paint('dim', line) : line;
  });
}
