import { problemOf, withCounted } from '../artifact.ts';
import { type Line, wholeMarkdown, wordsOf } from '../markdown/lines.ts';
import { entriesOf, fieldOf, headingOf, problemsAt, sectionOf } from '../markdown/parts.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

const EXPORTED = /^agent validation report$/i;

/** What OpenAgents' validator plugin exports, or its summary alone. */
export const validationReport: ArtifactReader = {
  kind: 'validation_report',
  title: 'validation report',
  recognises: ({ lines }) =>
    Boolean(headingOf(lines, EXPORTED)) ||
    Boolean(
      headingOf(lines, /^validation report$/i) &&
        /^\d+%$/.test(fieldOf(lines, /^score$/i)?.text ?? '') &&
        !fieldOf(lines, /^status$/i),
    ),
  read(text) {
    const { prose } = wholeMarkdown(text);
    const [warned, failed] = [countOf(prose, 'Warnings'), countOf(prose, 'Failed')];
    const checks = countOf(prose, 'Passed') + warned + failed;
    const details = sectionOf(prose, /^detailed checks$/i).filter(({ level }) => level > 0);
    if (headingOf(prose, /^detailed checks$/i) && details.length < checks) {
      throw new Malformed(`it counts ${checks} checks and shows ${details.length}`);
    }
    const marked = (title: RegExp, sign: string) => {
      const listed = entriesOf(sectionOf(prose, title));
      return listed.length > 0 ? listed : details.filter(({ text }) => text.startsWith(sign)).map(withoutSign);
    };
    const warnings = problemsAt('warning', marked(/^warnings$/i, '⚠'));
    if (warned > 0 && warnings.length === 0) warnings.push(problemOf('warning', `Warnings: ${warned}`));
    return {
      checks,
      problems: [...withCounted(problemsAt('failure', marked(/^errors$/i, '❌')), failed), ...warnings],
    };
  },
};

function withoutSign(line: Line): Line {
  return { ...line, text: wordsOf(line.text) };
}

function countOf(lines: Line[], label: string): number {
  const count = /^\d+/.exec(fieldOf(lines, new RegExp(`^${label}$`, 'i'))?.text ?? '');
  if (!count) throw new Malformed(`it has no "${label}" count`);
  return Number(count[0]);
}
