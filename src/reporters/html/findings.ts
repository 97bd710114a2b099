import { type Group, sizeOf } from '../digest.ts';
import { type Card, findingCard, type Occurrence, type Standing } from './finding.ts';
import { type Content, html, type Markup } from './markup.ts';
import { badge, leftOut } from './parts.ts';
import type { View } from './view.ts';

const STANDINGS: Standing[] = [
  { key: 'blocking', name: 'Blocking', tone: 'bad' },
  { key: 'tolerated', name: 'Tolerated error', tone: 'warn' },
  { key: 'warnings', name: 'Warning', tone: 'warn' },
  { key: 'waived', name: 'Waived', tone: 'quiet' },
  { key: 'expected', name: 'Expected', tone: 'quiet' },
  { key: 'notes', name: 'Note', tone: 'quiet' },
];

/** For each standing. */
const MOST_CARDS = 500;
/** The most urgent findings start with their proof in sight. */
const OPEN_CARDS = 3;

export function findingList(view: View): Content {
  const present = STANDINGS.filter(({ key }) => view.digest[key].length > 0);
  if (present.length === 0) return null;
  const occurrencesOf = occurrenceFinder(view);
  const cards = present.flatMap((standing, rank) =>
    view.digest[standing.key].slice(0, MOST_CARDS).map(
      (group, index): Card => ({
        anchor: `${standing.key}-${index + 1}`,
        standing,
        group,
        occurrences: occurrencesOf(group),
        open: rank === 0 && index < OPEN_CARDS && standing.key !== 'notes',
      }),
    ),
  );
  const unlisted = sizeOf(present.flatMap(({ key }) => view.digest[key].slice(MOST_CARDS)));
  return html`${cards.length > 1 && filters(present, cards, view)}
    <div class="findings">${cards.map((card) => findingCard(card, view))}</div>${leftOut(unlisted, 'finding')}`;
}

function occurrenceFinder({ report, sessions }: View): (group: Group) => Occurrence[] {
  const byId = new Map<string, Occurrence>();
  for (const { sessionId, evaluationResults } of report.results) {
    for (const finding of evaluationResults.flatMap(({ violations }) => violations))
      byId.set(finding.id, { finding, session: sessions.get(sessionId) });
  }
  return ({ ids }) => [...ids].flatMap((id) => byId.get(id) ?? []);
}

function filters(standings: Standing[], cards: Card[], { digest }: View): Markup {
  const rules = [...new Set(cards.map(({ group }) => group.rule))].sort();
  const boxes = standings.map(
    ({ key, name, tone }) => html`<label class="chip"><input type="checkbox" name="standing" value="${key}" checked>
      ${badge(tone, name)} ${sizeOf(digest[key])}</label>`,
  );
  return html`<form id="filters" class="controls scripted" aria-label="Filter the findings" autocomplete="off">
    <div class="controls" role="group" aria-label="Severity">${boxes}</div>
    <select name="rule" aria-label="Rule"><option value="">All rules</option>
      ${rules.map((rule) => html`<option value="${rule}">${rule}</option>`)}</select>
    <input type="search" name="words" aria-label="Search the findings" placeholder="Text, file or id">
    <button type="button" name="clear" hidden>Clear filters</button>
    <output class="muted"></output></form>`;
}
