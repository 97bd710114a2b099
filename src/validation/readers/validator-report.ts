import { problemOf } from '../artifact.ts';
import { type Line, wholeMarkdown, wordsOf } from '../markdown/lines.ts';
import { entriesOf, fieldOf, headingOf, isTicked, problemsAt, sectionOf } from '../markdown/parts.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

const PART = /^(?:checks performed|files inspected|commands run|summary|issues found)\b[^:]{0,20}:/i;
const FAILED_CHECK = /❌|✗|(?:[-–—:]\s|\()fail(?:ed|s)?(?:[:).]|$)/i;

/** What the validator of a builder and validator team writes about one task. */
export const validatorReport: ArtifactReader = {
  kind: 'validator_report',
  title: 'validator report',
  recognises: ({ lines }) =>
    headingOf(lines, /^validation report\b/i) !== undefined &&
    (fieldOf(lines, /^task$/i) !== undefined || /\b(?:pass|fail)/i.test(fieldOf(lines, /^status$/i)?.text ?? '')),
  read(text) {
    const lines = wholeMarkdown(text).prose.flatMap(withPartAsHeading);
    const statuses = lines.flatMap((line) => (line.item ? [] : (fieldOf([line], /^status$/i) ?? [])));
    const verdicts = statuses.length > 0 ? statuses : [fieldOf(lines, /^status$/i)];
    const failed = verdicts.filter((status) => !passes(status));
    const checks = sectionOf(lines, /^checks performed/i).filter(({ item }) => item);
    const failing = checks.filter((check) => FAILED_CHECK.test(check.text));
    const undone = checks.filter(({ text }) => text.startsWith('[ ]') && !FAILED_CHECK.test(text));
    const issues = entriesOf(sectionOf(lines, /^issues found/i)).filter((issue) => !isTicked(issue));
    const saysPassed = failed.length === 0;
    const problems = [
      ...problemsAt('failure', failing),
      ...problemsAt(saysPassed ? 'warning' : 'failure', [...undone, ...issues]),
    ];
    if (!saysPassed && problems.length === 0) problems.push(problemOf('failure', 'Status: FAIL', failed[0]?.number));
    return { checks: checks.length, problems, saysPassed };
  },
};

/** Its parts start with a label in bold as often as with a heading. */
function withPartAsHeading(line: Line): Line[] {
  const label = line.item ? undefined : PART.exec(line.text)?.[0];
  if (!label) return [line];
  return [
    { ...line, text: label, level: line.level || 6 },
    { ...line, text: line.text.slice(label.length).trim(), level: 0 },
  ];
}

function passes(status: Line | undefined): boolean {
  const words = wordsOf(status?.text ?? '');
  if (/^fail/i.test(words)) return false;
  if (/^pass(?:ed)?\b/i.test(words) && !/[|/]\W{0,9}fail/i.test(words)) return true;
  throw new Malformed('its status is neither PASS nor FAIL', status?.number);
}
