import type { Report } from '../engine/report.ts';
import { RULES } from '../rules/registry.ts';

export const HOME = { repository: 'org/agent-governance', ref: 'v1' };

/** The engine's own findings, which no rule's page describes. */
export const ENGINE_PAGES = new Map([
  ['transcript', 'waivers.md#when-there-is-no-transcript'],
  ['transcript/unrelated', 'waivers.md#when-the-transcripts-are-of-other-work'],
  ['behavior/no_session', 'test-cases.md#which-sessions-a-case-applies-to'],
  ['behavior/run_failed', 'run.md#when-a-case-cannot-be-run'],
]);

type Origin = Pick<Report, 'action'>;

/** The address of the page that explains a rule or, with `type`, one of its findings. */
export function ruleUrl(origin: Origin, rule: string, type?: string): string {
  const rulePage = RULES.some(({ id }) => id === rule) ? `rules/${rule}.md` : 'custom-rules.md';
  return pageUrl(origin, ENGINE_PAGES.get(`${rule}/${type}`) ?? ENGINE_PAGES.get(rule) ?? rulePage);
}

/** The address of a page under docs/. A stored report can name anything, and still nothing in it needs escaping. */
export function pageUrl({ action }: Origin, page: string): string {
  const { repository, ref } = action && isPlain(action.repository) && isPlain(action.ref) ? action : HOME;
  return `https://github.com/${repository}/blob/${ref}/docs/${page}`;
}

function isPlain(name: string): boolean {
  return /^\w[\w./-]{0,199}$/.test(name) && !name.includes('..');
}
