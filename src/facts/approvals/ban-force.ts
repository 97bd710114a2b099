import type { Clause } from './clauses.ts';
import { MY_SAY } from './my-word.ts';

/** What a ban comes to, given its conditions: one that ends at a milestone is leave to act from then on. */
export function forceOf(clauses: Clause[], index: number): 'ban' | 'order' | 'none' {
  const conditions = [clauses[0], clauses[index - 1], ...clauses.slice(index + 1)].filter(
    (clause) => clause?.mood === 'condition' && !MY_SAY.test(clause.text),
  );
  const condition = conditions.find(
    (clause) => !(clause?.joiner.startsWith('when') && /^(?:you|done)/.test(clause.text)),
  );
  if (!condition) return 'ban';
  return /^(?:until|till|before)$/.test(condition.joiner) ? 'order' : 'none';
}
