import { wholeMarkdown } from '../markdown/lines.ts';
import { entriesOf, fieldOf, headingOf, isTicked, problemsAt, sectionOf } from '../markdown/parts.ts';
import { type ArtifactReader, Malformed } from '../reader.ts';

const AFTER_BLOCKERS = /^(?:concerns|nitpicks|refuted|what.s solid|needs human)/i;

/** What a plan challenger writes: an attack on a plan, with what survived. */
export const planChallenge: ArtifactReader = {
  kind: 'plan_challenge',
  title: 'plan challenge',
  recognises: ({ lines }) => Boolean(headingOf(lines, /^plan challenge\s*(?:[:–—-]|$)/i)),
  read(text) {
    const { prose } = wholeMarkdown(text);
    const entries = (title: RegExp) => entriesOf(sectionOf(prose, title)).filter((entry) => !isTicked(entry));
    const isClean = /^0\s*\//.test(fieldOf(prose, /^challenge score$/i)?.text ?? '');
    if (sectionOf(prose, /^blockers?\b/i).length === 0 && !headingOf(prose, AFTER_BLOCKERS) && !isClean) {
      throw new Malformed('it ends before its findings');
    }
    const problems = [
      ...problemsAt('failure', entries(/^blockers?\b/i)),
      ...problemsAt('warning', entries(/^concerns?\b/i)),
      ...problemsAt('human', entries(/^needs human/i)),
    ];
    return { checks: 1, problems };
  },
};
