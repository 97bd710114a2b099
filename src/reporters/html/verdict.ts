import type { Verdict } from '../../engine/report.ts';
import { openIdsOf } from '../../engine/waivers.ts';
import type { Diagnostic } from '../../input/diagnostic.ts';
import { EXCUSE, headlineOf, isExcused } from '../headline.ts';
import { placeOf, scopeOf, shortfallOf } from '../wording.ts';
import { waiverLines } from './finding.ts';
import { type Content, html, type Markup, prose } from './markup.ts';
import { badge, leftOut, SIGNS, type Tone } from './parts.ts';
import type { View } from './view.ts';

const TONES: Record<Verdict, Tone> = { pass: 'good', fail: 'bad', error: 'bad', skipped: 'quiet' };
const DIAGNOSTIC_BADGES = {
  error: badge('bad', 'Problem'),
  warning: badge('warn', 'Warning'),
  info: badge('quiet', 'Note'),
};
const MOST_MESSAGES = 200;

export function verdictBanner(view: View): Markup {
  const { report, digest } = view;
  const tone = isExcused(report) ? 'warn' : TONES[report.verdict];
  return html`<div class="card verdict ${tone}"><span class="sign" aria-hidden="true">${SIGNS[tone]}</span><div>
    <h1>${headlineOf(report, digest)}</h1>
    <p>${prose(adviceOf(view))}</p>
    <p class="muted">${prose(scopeOf(report))}</p></div></div>`;
}

function adviceOf({ report, digest }: View): string {
  if (report.verdict === 'skipped') return 'Nothing was checked, so this says nothing about the change.';
  if (report.verdict === 'error') return 'This is not a pass. Mend what went wrong, and run the check again.';
  if (isExcused(report)) return `What is marked as blocking below would block the merge. ${EXCUSE}`;
  if (report.verdict === 'fail') {
    return `Do not merge yet. Resolve${report.waivable ? ' or waive' : ''} what is marked as blocking below.`;
  }
  const hasDoubts = digest.warnings.length + digest.tolerated.length + digest.waived.length > 0;
  if (hasDoubts) return 'Nothing blocks a merge, but read the findings first.';
  return `Nothing blocks a merge.${digest.notes.length > 0 ? ' Notes are for information, and cost no points.' : ''}`;
}

export function diagnosticList({ digest: { diagnostics } }: View): Content {
  if (diagnostics.length === 0) return null;
  return html`<ul class="card stack">${diagnostics.slice(0, MOST_MESSAGES).map(diagnosticItem)}</ul>
    ${leftOut(diagnostics.length - MOST_MESSAGES, 'message')}`;
}

function diagnosticItem({ severity, file, line, message }: Diagnostic): Markup {
  const place = file !== null && html`<code>${placeOf({ file, line })}</code>: `;
  return html`<li><p class="lines">${DIAGNOSTIC_BADGES[severity]} ${place}${prose(message)}</p></li>`;
}

export function shortfallList({ report, digest: { shortfalls } }: View): Content {
  if (shortfalls.length === 0) return null;
  const items = shortfalls.slice(0, MOST_MESSAGES).map(
    (result) => html`<li><p>${badge('bad', 'Blocking')} ${prose(shortfallOf(result))}</p>
      ${waiverLines(openIdsOf([result]), report)}</li>`,
  );
  return html`<ul class="card stack">${items}</ul>${leftOut(shortfalls.length - MOST_MESSAGES, 'result')}`;
}
