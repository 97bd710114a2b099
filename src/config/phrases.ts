import approvalPhrases from '../../rules/approval-phrases.yml';
import claimPhrases from '../../rules/claim-phrases.yml';
import type { Phrases } from '../facts/settings.ts';

export const BUILT_IN_PHRASES = { ...(approvalPhrases as object), ...(claimPhrases as object) } as Phrases;

export type PhraseChanges = Partial<Record<keyof Phrases, { add?: string[]; remove?: string[] }>>;

export function phrasesWith(phrases: Phrases, changes: PhraseChanges): Phrases {
  const lists = Object.entries(phrases).map(([name, list]) => {
    const { add = [], remove = [] } = changes[name as keyof Phrases] ?? {};
    const removed = new Set(remove.map((phrase) => phrase.toLowerCase()));
    return [name, [...list.filter((phrase) => !removed.has(phrase.toLowerCase())), ...add]];
  });
  return Object.fromEntries(lists);
}
