import { posix } from 'node:path';
import type { Place } from '../../session/session.ts';
import type { Finding } from '../rule.ts';
import { findingAbout, type Kind, requiredAt } from './findings.ts';
import type { Repository } from './repository.ts';
import type { Link, Plan } from './requirements.ts';

/** A change may only write a plan down, for later. It carries one out if it touches a file that the plan lists. */
export function isInForce({ named, artifacts }: Plan, repository: Repository): boolean {
  return named || artifacts.some(({ path }) => repository.find(path)?.some((each) => repository.isChanged(each)));
}

export function notChecked(text: string, by: Place): Finding<Kind> {
  return {
    kind: 'not_checked',
    message: 'A plan asks for {subject}, which was not checked.',
    subject: { text, generic: 'something' },
    anchor: { id: `${by.file}\n${text}` },
    evidence: requiredAt(by),
  };
}

/** Its pattern is sought at either end. With none, the first file must name the second. */
export function linkFindings(link: Link, repository: Repository): Finding<Kind>[] | 'unknown' {
  const { from, to, pattern, by } = link;
  const [sources, targets] = [repository.find(from), repository.find(to)];
  if (sources === null) return 'unknown';
  const [source] = sources;
  const words = `${from} → ${to}`;
  if (source === undefined || (!pattern && !targets?.length && /\s/.test(to))) return [notChecked(words, by)];
  const ends = pattern ? [...sources, ...(targets ?? [])] : sources;
  const texts = ends.map((path) => repository.textOf(path));
  const name = targets?.length ? importedNameOf(to) : to;
  if (texts.some((text) => text !== null && (pattern ? pattern.test(text) : text.includes(name)))) return [];
  if (targets === null || texts.includes(null)) return 'unknown';
  const finding = findingAbout(source, 'unwired.link', 'A plan asks for {subject}, which was not found.');
  const subject = { text: words, generic: 'a link from the file' };
  return [{ ...finding, subject, anchor: { id: words }, evidence: requiredAt(by) }];
}

/** What an import of a file, or a request to a route, is sure to spell out. */
function importedNameOf(path: string): string {
  const { dir, name } = posix.parse(path);
  return ['index', '__init__', 'mod', 'route'].includes(name) && dir ? posix.basename(dir) : name;
}
