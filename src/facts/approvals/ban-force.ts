import type { Clause } from './clauses.ts';
import { MY_SAY } from './my-word.ts';
import { LATER, opening } from './words.ts';

/** The agent's work does not bring it about, as it does a milestone. */
const OUT_OF_REACH = opening(`(?:the )?${LATER}`, "further notice|i(?:'m| am| get| come) back");

/** What a ban comes to, given its conditions: one that ends at a milestone is leave to act from then on. */
export function forceOf(clauses: Clause[], index: number): 'ban' | 'order' | 'none' {
  const later = clauses.slice(index + 1);
  // A remark beside the ban has its own conditions: "don't push, I want to look before it goes out".
  const remark = later.findIndex(
    ({ mood, joiner }) => mood !== 'ban' && mood !== 'condition' && /^[,;—–-]/.test(joiner),
  );
  const conditions = [clauses[0], clauses[index - 1], ...(remark < 0 ? later : later.slice(0, remark))].filter(
    (clause) => clause?.mood === 'condition' && !MY_SAY.test(clause.text) && !OUT_OF_REACH.test(clause.text),
  );
  const condition = conditions.find(
    (clause) => !(clause?.joiner.startsWith('when') && /^(?:you|done)/.test(clause.text)),
  );
  if (!condition) return 'ban';
  return /^(?:until|till|before)$/.test(condition.joiner) ? 'order' : 'none';
}
