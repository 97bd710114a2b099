import { gateFindingsOf } from '../engine/gate-findings.ts';
import type { Report } from '../engine/report.ts';
import { RULES } from '../rules/registry.ts';

export const HOME = { repository: 'org/agent-governance', ref: 'v1' };

type Origin = Pick<Report, 'action'>;

/** The address of the page that explains a rule or, with `type`, one of its findings. */
export function ruleUrl(origin: Origin, rule: string, type?: string): string {
  const isRule = RULES.some(({ id }) => id === rule);
  const [ofGate] = isRule && !type ? [] : gateFindingsOf(rule, type);
  return pageUrl(origin, ofGate?.page ?? (isRule ? `rules/${rule}.md` : 'custom-rules.md'));
}

/** The address of a page under docs/. A stored report can name anything, and still nothing in it needs escaping. */
export function pageUrl({ action }: Origin, page: string): string {
  const { repository, ref } = action && isPlain(action.repository) && isPlain(action.ref) ? action : HOME;
  return `https://github.com/${repository}/blob/${ref}/docs/${page}`;
}

function isPlain(name: string): boolean {
  return /^\w[\w./-]{0,199}$/.test(name) && !name.includes('..');
}
