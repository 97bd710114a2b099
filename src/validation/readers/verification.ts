import { frontMatterOf } from '../../input/front-matter.ts';
import { type Fields, fieldsOf, isFields, textOf } from '../../transcripts/json/value.ts';
import { type Problem, problemOf } from '../artifact.ts';
import { type Line, wholeMarkdown, wordsOf } from '../markdown/lines.ts';
import { fieldOf, headingOf, problemsAt, sectionOf } from '../markdown/parts.ts';
import { type StatusRow, statusRowsOf } from '../markdown/status-rows.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

type Status = 'passed' | 'gaps_found' | 'human_needed';

const STATUSES: [Status, RegExp][] = [
  ['passed', /^(?:pass(?:ed)?|verified)(?![a-z])/i],
  ['gaps_found', /^(?:gaps?[ _-]found|fail(?:ed)?)\b/i],
  ['human_needed', /^(?:human[ _-]needed|needs[ _-]human)\b/i],
];
const FAILED_ROW =
  /^(?:fail(?:ed)?|missing|stub|hollow|not[ _](?:wired|verified|satisfied)|disconnected|block(?:ed|er))(?![a-z-])/i;
const DOUBTFUL_ROW = /^(?:partial|orphaned)\b/i;
const UNCHECKED_ROW = /^(?:uncertain|needs[ _]human|human[ _]needed)\b/i;
const SETTLING = '(?:resolved|closed|fixed|deferred|overridden|accepted|override(?! rejected))';
/** "resolved", "MISSING (deferred to phase 4)" or "FAILED → fixed", but not "FAILED, must be fixed". */
const SETTLED = new RegExp(String.raw`(?:^|[(→>—]\W{0,3})${SETTLING}\b`, 'i');
const NO_ITEM = /^(?:none|null|~|n\/a|false|0|)$/i;

/** The VERIFICATION.md that GSD's verifier writes for a phase. */
export const verification: ArtifactReader = {
  kind: 'verification',
  title: 'verification report',
  recognises({ text, lines }) {
    const frontMatter = frontMatterOf(text)?.lines.join('\n') ?? '';
    const hasKey = (key: string) => new RegExp(`^${key}:`, 'im').test(frontMatter);
    const isTitled = lines.some(
      ({ level, text }) => level === 1 && /^phase\b.*\bverification(?: report)?$/i.test(text),
    );
    const hasTruths = headingOf(lines, /^observable truths/i) && headingOf(lines, /verification/i)?.level === 1;
    return (
      (hasKey('status') && hasKey('score') && hasKey('(?:phase|verified)')) ||
      (hasKey('phase') && hasKey('verified')) ||
      isTitled ||
      Boolean(hasTruths)
    );
  },
  async read(text) {
    const { splitFrontMatter } = await import('../markdown/front-matter.ts');
    const { fields, body } = splitFrontMatter(text);
    const { prose } = wholeMarkdown(body);
    const statuses = statusesOf(fields, prose);
    const rows = statusRowsOf(prose);
    const score = /(?<!\d)(\d+)\s?\/\s?(\d+)/.exec(textOf(fields.score) || (fieldOf(prose, /^score$/i)?.text ?? ''));
    const gaps = openGaps(fields);
    // The tables repeat the gaps of the front matter, where it has any.
    const problems = [...(gaps.length > 0 ? gaps : rows.flatMap(rowProblems)), ...humanChecks(fields, prose)];
    const lacks = (kind: Problem['kind']) => !problems.some((problem) => problem.kind === kind);

    if (statuses.includes('gaps_found') && lacks('failure')) problems.push(problemOf('failure', 'status: gaps_found'));
    if (statuses.includes('human_needed') && lacks('human')) problems.push(problemOf('human', 'status: human_needed'));
    // What is deferred, overridden or left to a person counts against the score, but is no gap.
    const excused = [fields.deferred, fields.overrides].flatMap(itemsOf).length;
    const isShort = score && Number(score[1]) + excused < Number(score[2]);
    const awaitsPerson = statuses.includes('human_needed') || rows.some((row) => has(row, UNCHECKED_ROW));
    if (isShort && !awaitsPerson && lacks('failure')) problems.push(problemOf('failure', `score: ${score[0]}`));
    return { checks: score ? Number(score[2]) : rows.length, problems, saysPassed: statuses[0] === 'passed' };
  },
};

/** The front matter's, then the body's. Either may be absent. */
function statusesOf(fields: Fields, prose: Line[]): Status[] {
  const firstSection = prose.findIndex(({ level }) => level > 1);
  const inBody =
    fieldOf(prose, /^overall (?:status|verdict)$/i) ??
    fieldOf(fields.status && firstSection >= 0 ? prose.slice(0, firstSection) : prose, /^(?:status|verdict)$/i);
  const [first, second] = [textOf(fields.status), inBody?.text ?? '']
    .filter(Boolean)
    .map((text) => STATUSES.find(([, pattern]) => pattern.test(wordsOf(text)))?.[0]);
  if (!first) throw new Malformed('it has no status of passed, gaps_found or human_needed');
  return second ? [first, second] : [first];
}

function openGaps({ gaps, re_verification }: Fields): Problem[] {
  const { gaps_remaining, regressions } = fieldsOf(re_verification);
  const listed = itemsOf(gaps).filter((gap) => !SETTLED.test(textOf(fieldsOf(gap).status)));
  const open = listed.length > 0 ? listed : [gaps_remaining, regressions].flatMap(itemsOf);
  return open.map((gap) => problemOf('failure', nameOf(gap, 'truth'), null, textOf(fieldsOf(gap).reason)));
}

function humanChecks({ human_verification }: Fields, prose: Line[]): Problem[] {
  const items = itemsOf(human_verification).filter((item) => {
    const { status, result } = fieldsOf(item);
    return !/^(?:pass|verified|done|approved|confirmed)/i.test(textOf(status ?? result));
  });
  if (human_verification !== undefined) return items.map((item) => problemOf('human', nameOf(item, 'test')));
  const section = sectionOf(prose, /^human verification required$/i);
  return problemsAt(
    'human',
    section.flatMap((line) => fieldOf([line], /^test$/i) ?? []),
  );
}

function rowProblems(row: StatusRow): Problem[] {
  if (row.statuses.some((status) => SETTLED.test(status))) return [];
  const at = (kind: Problem['kind']) => [problemOf(kind, row.name, row.line, row.statuses.join(' '))];
  if (has(row, FAILED_ROW)) return at('failure');
  if (has(row, UNCHECKED_ROW)) return at('human');
  if (has(row, DOUBTFUL_ROW)) return at('warning');
  return /^[✗❌]/.test(row.statuses[0] ?? '') ? at('failure') : [];
}

/** A cell may give one status for each of several things, with a slash between them. */
function has({ statuses }: StatusRow, pattern: RegExp): boolean {
  return statuses.some((cell) => cell.split(' / ').some((status) => pattern.test(wordsOf(status))));
}

function itemsOf(value: unknown): unknown[] {
  const items = [value].flat();
  return items.filter((item) => isFields(item) || !NO_ITEM.test(textOf(item).trim()));
}

function nameOf(item: unknown, key: string): string {
  return textOf(item) || textOf(fieldsOf(item)[key] ?? Object.values(fieldsOf(item))[0]) || 'unnamed';
}
