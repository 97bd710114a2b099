import type { Report } from '../engine/report.ts';
import type { Diagnostic } from '../input/diagnostic.ts';
import { groupBy } from '../input/group.ts';
import { digestOf } from './digest.ts';
import { headlineOf } from './headline.ts';
import { renderJson } from './json.ts';
import { pageUrl } from './links.ts';
import { prose } from './markdown/text.ts';
import { type Alert, type AlertRule, alertsOf, LEVELS } from './sarif/alerts.ts';
import { asCode, literal, physicalLocationOf, URI_BASES } from './sarif/text.ts';
import { counted } from './wording.ts';

/** Code scanning keeps 5,000 results, and refuses a file with 25,000 or of 10 MB when compressed. */
const MOST_RESULTS = 5000;
const MOST_MOMENTS = 10;
/** Its limits are 255 for a name and 1,024 for a description, and escapes can double a text. */
const NAME_LENGTH = 255;
const DESCRIPTION_LENGTH = 500;

/** SARIF 2.1.0, within what GitHub code scanning accepts. */
export function renderSarif(report: Report): string {
  const digest = digestOf(report);
  const all = alertsOf(report, digest);
  const alerts = all.slice(0, MOST_RESULTS);
  const rules = [...groupBy(alerts, ({ rule }) => rule.id).values()].map(([{ rule }]) => rule);
  const ruleIndexes = new Map(rules.map(({ id }, index) => [id, index]));
  const driver = {
    name: 'agent-governance',
    semanticVersion: report.version,
    informationUri: pageUrl(report, 'reports.md#sarif'),
    rules: rules.map(descriptorOf),
  };
  const invocation = {
    // Code scanning then keeps the earlier alerts open, where it would close all that this run could not see.
    executionSuccessful: report.verdict !== 'error',
    exitCodeDescription: headlineOf(report, digest),
    toolExecutionNotifications: [...leftOut(all.length - alerts.length), ...digest.diagnostics].map(notificationOf),
  };
  const run = {
    tool: { driver },
    invocations: [invocation],
    originalUriBaseIds: URI_BASES,
    results: alerts.map((alert) => resultOf(alert, ruleIndexes.get(alert.rule.id))),
    properties: { verdict: report.verdict, score: report.score },
  };
  return renderJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}

function descriptorOf({ id, question, remedy, url }: AlertRule) {
  const help = `${question} ${remedy}`.trim();
  return {
    id,
    name: id.slice(0, NAME_LENGTH),
    shortDescription: { text: literal(id.replace('/', ': ').replaceAll('_', ' '), DESCRIPTION_LENGTH) },
    fullDescription: { text: literal(question, DESCRIPTION_LENGTH) },
    help: {
      text: `${literal(help)} See ${url}`,
      markdown: `${prose(help).replace(/[{}]/g, '$&$&')}\n\n[About this rule](${url})`,
    },
    helpUri: url,
  };
}

function resultOf({ id, rule, level, message, place, evidence, suppression }: Alert, ruleIndex: number | undefined) {
  const moments = evidence.slice(0, MOST_MOMENTS);
  // Code scanning shows a related location only where the message links to it, and cannot open a transcript.
  const proof = moments.map(
    ({ label, excerpt }, index) => `[${literal(label)}](${index + 1})${excerpt ? `: ${literal(asCode(excerpt))}` : ''}`,
  );
  return {
    ruleId: rule.id,
    ruleIndex,
    level,
    message: { text: [literal(message), ...proof, literal(suppression ?? rule.remedy)].filter(Boolean).join('\n') },
    locations: [{ physicalLocation: physicalLocationOf(place) }],
    relatedLocations: moments.map((moment, index) => ({
      id: index + 1,
      physicalLocation: physicalLocationOf(moment),
      message: { text: literal(moment.label) },
    })),
    // The only fingerprint that code scanning reads. A hash of the line would merge the findings of a one-line export.
    partialFingerprints: { primaryLocationLineHash: `${id}:1` },
    suppressions: suppression ? [{ kind: 'external', status: 'accepted', justification: suppression }] : [],
    properties: { id },
  };
}

function leftOut(count: number): Diagnostic[] {
  const message = `Code scanning keeps ${MOST_RESULTS} results, so this leaves out ${counted(count, 'finding')}, the least grave. The JSON report has them all.`;
  return count > 0 ? [{ severity: 'warning', file: null, message }] : [];
}

function notificationOf({ severity, file, line, message }: Diagnostic) {
  return {
    level: LEVELS[severity],
    message: { text: literal(message) },
    ...(file && { locations: [{ physicalLocation: physicalLocationOf({ file, line }) }] }),
  };
}
