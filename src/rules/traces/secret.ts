import type { DiffLine } from '../../changes/diff.ts';
import { bears } from '../../facts/calls/prints.ts';
import type { Leak } from '../../facts/secrets/find-leaks.ts';
import { findSecrets } from '../../secrets/find.ts';
import type { Trace } from '../rule.ts';
import { lineAt, linesOf, textOf } from './patch.ts';

/** Each costs a pass over the patch. */
const MOST_CANDIDATES = 50;

/** Nothing of the value is kept, so it is found anew by its category. It is never undone: it may be in history. */
export function secretTraces({ file, category }: Leak): Trace[] {
  if (!file) return [];
  const { path, lead } = file;
  const isLed = (line: DiffLine | undefined) => Boolean(line && lead && bears(line.text, lead));
  const find = (patch: DiffLine[]) => {
    const added = linesOf(patch, 'added');
    // A project's own patterns are not at hand here, so only what stood before such a value can find it.
    if (category === 'custom') return added.find(isLed);
    const secrets = findSecrets(textOf(added)).filter((secret) => secret.category === category);
    const lines = secrets.slice(0, MOST_CANDIDATES).map(({ start }) => lineAt(added, start));
    return lines.find(isLed) ?? lines[0];
  };
  return [{ path, find }];
}
