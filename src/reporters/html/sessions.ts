import type { Timeline } from '../../engine/report.ts';
import { counted, listed, quoted } from '../wording.ts';
import { MARKS } from './marks.ts';
import { type Content, dataElement, html, type Markup, prose } from './markup.ts';
import { badge, outcomeBadge } from './parts.ts';
import { timelineData } from './timeline-data.ts';
import type { SessionView, View } from './view.ts';

/** The name of each choice, and the marks that it keeps. */
const CHOICES = {
  'Requests and replies': 'human request reply',
  'Edits, runs and claims': 'edit red green unread claim',
  'Runs and claims': 'red green unread claim',
  'Proof of findings': 'proof',
};

export function sessionList({ sessions }: View): Content {
  const all = [...sessions.values()];
  if (all.length === 0) return null;
  const drawn = all.some(({ timeline }) => timeline) && [
    html`<noscript><p class="muted">Timelines need JavaScript. Each finding above shows its proof without it.</p></noscript>`,
    timelineTemplate(),
  ];
  return html`${drawn}${all.map((session, index) => sessionCard(session, index === 0))}`;
}

export function sessionLink({ anchor, name }: SessionView): Markup {
  return html`<a href="#${anchor}">${name}</a>`;
}

function sessionCard(
  { anchor, id, name, format, files, complete, toolCalls, results, timeline }: SessionView,
  open: boolean,
): Markup {
  const [worst] = results;
  const cases = results.flatMap(({ testCaseId }) => testCaseId ?? []);
  const facts = [worst && `score ${worst.score}`, listed(cases), format, counted(toolCalls, 'tool call')];
  return html`<details class="card session" id="${anchor}" ${open && 'open'}>
    <summary>${worst && outcomeBadge(worst.passed)} <strong>${name}</strong>
      <span class="muted">${facts.filter(Boolean).join(' · ')}</span> ${!complete && badge('warn', 'incomplete')}</summary>
    <div class="stack">
      ${timeline ? timelineSlot(timeline) : html`<p class="muted">This report holds no timeline of the session.</p>`}
      <p class="muted small">Session <code>${id}</code>, from ${prose(listed(files.map(quoted)))}</p>
    </div></details>`;
}

/** The script reads the data only when its session is opened. */
function timelineSlot(timeline: Timeline): Markup {
  const omitted = `Left out for size: ${counted(timeline.omitted, 'moment')}. None is the proof of a finding.`;
  return html`<div class="timeline scripted stack">${dataElement(timelineData(timeline))}</div>
    ${timeline.omitted > 0 && html`<p class="muted small">${omitted}</p>`}`;
}

function timelineTemplate(): Markup {
  const legend = Object.entries(MARKS).map(
    ([mark, { sign, name }]) => html`<li data-mark="${mark}"><span class="mark ${mark}">${sign}</span> ${name}</li>`,
  );
  const choices = Object.entries(CHOICES).map(([name, marks]) => html`<option value="${marks}">${name}</option>`);
  return html`<template id="timeline">
    <div class="trail" hidden></div>
    <div class="lanes" role="slider" tabindex="0" aria-label="Moment of the session" aria-valuemin="1"></div>
    <ul class="legend muted small" aria-hidden="true">${legend}
      <li data-mark="proof"><span class="mark call proves">${MARKS.call.sign}</span> proof of a finding</li>
      <li data-mark="time">Times are in UTC</li></ul>
    <div class="controls">
      <select aria-label="Moments to show"><option value="">All moments</option>${choices}</select>
      <button type="button" name="earlier">Earlier</button><button type="button" name="later">Later</button>
      <output class="muted"></output>
    </div>
    <ol class="moments" tabindex="0" aria-label="Moments"></ol></template>`;
}
