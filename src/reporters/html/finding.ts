import type { Evidence, Report, Violation } from '../../engine/report.ts';
import { type Group, isNoted } from '../digest.ts';
import { ruleUrl } from '../links.ts';
import { waiverLinesFor } from '../waiver-lines.ts';
import { counted, fileNameOf, listed, placeOf, quoted, referenceOf, waiverOf } from '../wording.ts';
import { type Content, html, type Markup, prose } from './markup.ts';
import { badge, leftOut, type Tone } from './parts.ts';
import type { SessionView, View } from './view.ts';

const MOST_REPEATS = 10;
const MOST_MOMENTS = 20;

export interface Standing {
  key: 'blocking' | 'tolerated' | 'warnings' | 'waived' | 'expected' | 'notes';
  name: string;
  tone: Tone;
}

/** One of the findings of a group. */
export interface Occurrence {
  finding: Violation;
  session: SessionView | undefined;
}

export interface Card {
  anchor: string;
  standing: Standing;
  group: Group;
  occurrences: Occurrence[];
  open: boolean;
}

export function findingCard({ anchor, standing, group, occurrences, open }: Card, view: View): Markup {
  const { rule, first, ids, places } = group;
  // The badge says so already.
  const message = isNoted(first) ? first.message.replace(/^Noted: /, '') : first.message;
  const [proof, ...repeats] = occurrences.slice(0, 1 + MOST_REPEATS).map((each) => proofOf(each, view));
  return html`<details class="card finding ${standing.tone}" id="${anchor}" data-rule="${rule}"
    data-standing="${standing.key}" data-ids="${[...ids].join(' ')}" ${open && 'open'}>
    <summary>${badge(standing.tone, standing.name)} <span class="message">${prose(message)}</span>
      <span class="muted rule">${ids.size > 1 && `${ids.size} times · `}${rule}</span></summary>
    <div class="stack">
      ${places.size > 0 && html`<p>At ${prose(listed([...places].map(quoted)))}</p>`}
      ${proof}
      ${
        repeats.length > 0 &&
        html`<details><summary>${counted(ids.size - 1, 'more time')}</summary>
          <div class="stack">${repeats}${leftOut(ids.size - 1 - MOST_REPEATS, 'time')}</div></details>`
      }
      <p>${first.waiver ? prose(waiverOf(first.waiver)) : html`<strong>What to do:</strong> ${prose(first.remedy)}`}</p>
      ${standing.key === 'blocking' && waiverLines(ids, view.report)}
      <p class="muted small"><a href="${ruleUrl(view.report, rule, first.type)}">${rule}/${first.type}</a> ·
        ${prose(referenceOf(group, view.report))}</p>
    </div></details>`;
}

export function waiverLines(ids: Iterable<string>, report: Report): Content {
  return waiverLinesFor(ids, report).map(
    (line) => html`<p><strong>To waive</strong>, in a review: <code class="whole">${line}</code></p>`,
  );
}

function proofOf({ finding: { evidence }, session }: Occurrence, { sessions }: View): Content {
  if (evidence.length === 0) return null;
  const name = sessions.size > 1 && session && `, in session ${session.name}`;
  const moments = evidence.slice(0, MOST_MOMENTS).map((moment) => momentItem(moment, session));
  return html`<ol class="proof" aria-label="Proof${name}">${moments}</ol>${leftOut(evidence.length - MOST_MOMENTS, 'moment')}`;
}

/** With scripts off, the link leads to the session. */
function momentItem({ label, file, line, excerpt, entry }: Evidence, session: SessionView | undefined): Markup {
  const place = placeOf({ file: fileNameOf(file), line });
  const link =
    entry !== undefined &&
    session?.timeline &&
    html`<a class="scripted" href="#${session.anchor}" data-entry="${entry}" data-label="${label}">Show in
      timeline<span class="spoken">: ${label}</span></a>`;
  return html`<li><span class="label">${label}</span> <code>${excerpt}</code>
    <span class="small"><span class="muted" title="${file}">${place}</span> ${link}</span></li>`;
}
