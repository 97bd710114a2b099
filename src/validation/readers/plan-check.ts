import { type Problem, problemOf } from '../artifact.ts';
import { type Line, wholeMarkdown, wordsOf } from '../markdown/lines.ts';
import { entriesOf, fieldOf, headingOf, problemsAt, sectionOf } from '../markdown/parts.ts';
import type { ArtifactReader } from '../reader.ts';

const VERDICT = /^(?:verification passed|issues found)$/i;
const PLANS = /^plans (?:checked|verified)$/i;

/** What GSD's plan checker returns. */
export const planCheck: ArtifactReader = {
  kind: 'plan_check',
  title: 'plan check',
  recognises({ lines }) {
    const verdict = headingOf(lines, VERDICT);
    if (!verdict) return false;
    // Many documents have a section of issues found, but do not open with it in capitals.
    const opens = verdict === lines[0] && (!/[a-z]/.test(verdict.text) || fieldOf(lines, /^phase$/i));
    return Boolean(opens || fieldOf(lines, PLANS));
  },
  read(text) {
    const { prose, code } = wholeMarkdown(text);
    // A file that keeps every round is judged by its last.
    const verdict = prose.findLast(({ level, text }) => level > 0 && level < 3 && VERDICT.test(wordsOf(text)));
    const { number: start = 0, text: title = '' } = verdict ?? headingOf(prose, VERDICT) ?? {};
    const inRound = ({ number }: Line) => number >= start;
    const [lines, data] = [prose.filter(inRound), code.filter(inRound)];
    const blockers = issuesOf('failure', 'blocker', lines, data);
    const warnings = issuesOf('warning', 'warning', lines, data);
    const saysPassed = /passed/i.test(title);
    const isExplained = blockers.length + warnings.length > 0 || countedIn(lines, 'blocker') === 0;
    if (!saysPassed && !isExplained) blockers.push(problemOf('failure', title, start));
    const plans = /^\d+/.exec(fieldOf(lines, PLANS)?.text ?? '')?.[0];
    return { checks: Number(plans ?? Math.min(1, lines.length - 1)), problems: [...blockers, ...warnings], saysPassed };
  },
};

/** An issue may be given three times over: in a section, in YAML, and in a count. The fullest is taken. */
function issuesOf(kind: Problem['kind'], severity: string, lines: Line[], data: Line[]): Problem[] {
  const listed = entriesOf(sectionOf(lines, new RegExp(String.raw`^${severity}s?\b`, 'i')));
  if (listed.length > 0) return problemsAt(kind, listed);
  const marker = new RegExp(String.raw`^severity:\s*["']?${severity}`, 'i');
  const structured = [...lines, ...data].filter(({ text }) => marker.test(text));
  if (structured.length > 0) return problemsAt(kind, structured);
  const count = countedIn(lines, severity);
  return count ? [problemOf(kind, `${count} ${severity}(s)`)] : [];
}

function countedIn(lines: Line[], severity: string): number | null {
  const count = new RegExp(String.raw`\b(\d+) ${severity}`, 'i').exec(fieldOf(lines, /^issues$/i)?.text ?? '');
  return count && Number(count[1]);
}
