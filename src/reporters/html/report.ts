import type { Report } from '../../engine/report.ts';
import { VERDICTS } from '../headline.ts';
import { fileTable } from './files.ts';
import { findingList } from './findings.ts';
import { type Content, html, type Markup } from './markup.ts';
import { renderPage } from './page.ts';
import { scoreTables } from './scores.ts';
import { sessionList } from './sessions.ts';
import { trendOf } from './trend.ts';
import { usageTables } from './usage.ts';
import { diagnosticList, shortfallList, verdictBanner } from './verdict.ts';
import { viewOf } from './view.ts';

export interface HtmlOptions {
  title?: string;
  /** The workflow run that made the report. */
  runUrl?: string;
}

type Section = [id: string, name: string, content: Content];

/** One file that works offline. Only the timelines and the filters need its script. */
export function renderHtml(report: Report, { title = 'Agent governance report', runUrl }: HtmlOptions = {}): string {
  const view = viewOf(report);
  const isError = report.verdict === 'error';
  const diagnostics = diagnosticList(view);
  const all: Section[] = [
    ['problems', 'What went wrong', isError && diagnostics],
    ['shortfalls', 'Below the threshold', shortfallList(view)],
    ['findings', 'Findings', findingList(view)],
    ['input', 'About the input', !isError && diagnostics],
    ['trend', 'Trend', trendOf(report.trend)],
    ['scores', 'Scores', scoreTables(view)],
    ['sessions', 'Sessions', sessionList(view)],
    ['files', 'Changed files', fileTable(view)],
    ['usage', 'Usage and cost', usageTables(view)],
  ];
  const sections = all.filter(([, , content]) => content);
  return renderPage({
    title,
    status: VERDICTS[report.verdict],
    sections: sections.map(([id, name]) => [id, name]),
    body: [verdictBanner(view), sections.map(sectionOf)],
    footer: footerOf(report, runUrl),
  });
}

function sectionOf([id, name, content]: Section): Markup {
  return html`<section id="${id}" aria-label="${name}"><h2>${name}</h2><div class="stack">${content}</div></section>`;
}

function footerOf({ version, createdAt, headSha }: Report, runUrl = ''): Markup {
  const commit = headSha && html` · commit <code>${headSha.slice(0, 12)}</code>`;
  const run = /^https?:\/\//.test(runUrl) && html` · <a href="${runUrl}">Workflow run</a>`;
  return html`agent-governance ${version} · <time>${createdAt}</time>${commit}${run}`;
}
