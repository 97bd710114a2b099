// Expectations of a file's content, judged by replaying the session's writes: the disk may have changed since.

import { isWhole, textAfter } from '../../facts/calls/text-after.ts';
import type { Facts } from '../../facts/facts.ts';
import { NOT_IN_RECORD } from '../../facts/wording/search.ts';
import type { AssertionOf, ContentTest } from './expectation.ts';
import { type Change, changesOf } from './files.ts';
import { type Miss, outOfRange, proofOf, quote } from './miss.ts';
import { pathEndsWith } from './names.ts';

interface Content {
  text: string;
  /** Otherwise the text is only the part that the session is seen to have put in. */
  isWhole: boolean;
}

const UNSEEN: Content = { text: '', isWhole: false };

export function content({ path, test }: AssertionOf<'content'>, facts: Facts): Miss | null {
  const changes = changesOf(facts).filter(({ effect }) => pathEndsWith(effect.file.path, path));
  const last = changes.at(-1);
  if (!last) return { seen: `The session did not write ${quote(path)}` };
  if (last.effect.kind === 'delete')
    return { seen: `The session deleted ${quote(path)}`, proof: proofOf('deleted', last.call.at) };
  const ofOneFile = changes.filter(({ effect }) => effect.file.path === last.effect.file.path);
  const question = `content ${JSON.stringify([path, { ...test, matches: undefined }])}`;
  const measures = facts.search(question, () => measuresOf(test, ofOneFile.reduce(applied, UNSEEN)));
  const miss = measures ? missOf(test, measures, quote(path)) : { seen: NOT_IN_RECORD, cannotTell: true as const };
  return miss && { ...miss, proof: proofOf('wrote', last.call.at) };
}

function applied(before: Content, { effect }: Change): Content {
  if (effect.kind === 'delete' || effect.added === undefined) return UNSEEN;
  const text = textAfter(before.text, effect);
  // Where it is not known what the change replaced, the earlier text may be gone.
  return text === null ? { text: effect.added, isWhole: false } : { text, isWhole: before.isWhole || isWhole(effect) };
}

/** Whether the text is whole, whether it holds what is sought, and its length. */
function measuresOf(test: ContentTest, seen: Content): number[] {
  return [Number(seen.isWhole), Number(holdsSought(test, seen.text)), seen.text.length];
}

function holdsSought(test: ContentTest, text: string): boolean {
  if ('matches' in test) return test.matches.test(text);
  return 'has' in test ? text.includes(test.has) : 'lacks' in test && text.includes(test.lacks);
}

function missOf(test: ContentTest, [isAll, isFound, length = 0]: number[], name: string): Miss | null {
  const unlessPartial = (miss: Miss | null): Miss | null =>
    isAll ? miss : { seen: `The transcript does not show all of ${name}`, cannotTell: true };
  if ('has' in test) return isFound ? null : unlessPartial({ seen: `${name} does not contain ${quote(test.has)}` });
  if ('lacks' in test) return isFound ? { seen: `${name} contains ${quote(test.lacks)}` } : unlessPartial(null);
  if ('matches' in test)
    return isFound ? null : unlessPartial({ seen: `${name} does not match ${quote(test.source)}` });
  return unlessPartial(outOfRange(`The length of ${name}`, length, test));
}
