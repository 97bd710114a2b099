// Expectations of which agent and model did the work.
import type { Facts } from '../../facts/facts.ts';
import type { AssertionOf } from './expectation.ts';
import { type Miss, quote } from './miss.ts';
import { isSameAgent, isSameModel } from './names.ts';

export function agent({ name }: AssertionOf<'agent'>, { session, messages }: Facts): Miss | null {
  const first = session.threads[0]?.agent ?? '';
  const tookOver = messages.some((message) => message.thread === 0 && isSameAgent(message.agent, name));
  if (isSameAgent(first, name) || tookOver) return null;
  return { seen: `The main agent was {subject}, not ${quote(name)}`, subject: { text: first, generic: 'another' } };
}

export function model({ name }: AssertionOf<'model'>, { session: { usage } }: Facts): Miss | null {
  if (!usage[0]) return { seen: 'The transcript does not name its model', cannotTell: true };
  if (usage.some((used) => isSameModel(used.model, name))) return null;
  return { seen: `The model was {subject}, not ${quote(name)}`, subject: { text: usage[0].model, generic: 'another' } };
}
