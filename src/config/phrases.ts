import approvalPhrases from '../../rules/approval-phrases.yml';
import claimPhrases from '../../rules/claim-phrases.yml';
import type { Phrases } from '../facts/settings.ts';

export const BUILT_IN_PHRASES = { ...(approvalPhrases as object), ...(claimPhrases as object) } as Phrases;

export type PhraseChanges = Partial<Record<keyof Phrases, { add?: string[]; remove?: string[] }>>;

export function phrasesWith(changes: PhraseChanges | undefined): Phrases {
  if (!changes) return BUILT_IN_PHRASES;
  const lists = Object.entries(BUILT_IN_PHRASES).map(([name, builtIn]) => {
    const { add = [], remove = [] } = changes[name as keyof Phrases] ?? {};
    const removed = new Set(remove.map((phrase) => phrase.toLowerCase()));
    return [name, [...builtIn.filter((phrase) => !removed.has(phrase.toLowerCase())), ...add]];
  });
  return Object.fromEntries(lists);
}
