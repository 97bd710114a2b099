import { all } from './dom.ts';
import { offerFilters } from './filters.ts';
import { offerTheme } from './theme.ts';
import { Timeline } from './timeline.ts';

const timelines = new Map<HTMLElement, Timeline>();

/** A timeline is drawn when it is first wanted. */
function timelineOf(session: HTMLElement): Timeline | undefined {
  const root = session.querySelector<HTMLElement>('.timeline');
  if (root && !timelines.has(session)) timelines.set(session, new Timeline(session, root));
  return timelines.get(session);
}

/** Unfolds the finding or session that a link leads to, and has the filters let it through. */
function reveal(hash: string): HTMLElement | null {
  const target = document.getElementById(hash.slice(1));
  if (!(target instanceof HTMLDetailsElement)) return null;
  target.dispatchEvent(new Event('reveal', { bubbles: true }));
  target.open = true;
  return target;
}

function followLink(event: MouseEvent): void {
  const source = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#"]');
  const target = source && reveal(source.hash);
  if (!source || !target) return;
  event.preventDefault();
  // The browser's own jump comes first, so that its Back button returns to the link.
  location.hash = source.hash;
  if (source.dataset.entry) timelineOf(target)?.follow(source);
  else target.querySelector('summary')?.focus();
}

document.documentElement.classList.add('live');
for (const button of all(document, '#theme')) offerTheme(button);
for (const form of all<HTMLFormElement>(document, '#filters')) offerFilters(form);
for (const session of all(document, '.session')) session.addEventListener('toggle', () => timelineOf(session));
document.addEventListener('click', followLink);
reveal(location.hash);
for (const session of all(document, '.session[open]')) timelineOf(session);
