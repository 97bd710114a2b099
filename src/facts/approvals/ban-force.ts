import type { Clause } from './clauses.ts';
import { anyOf, LATER_DAY, LEAVE, opening } from './words.ts';

export const MY_SAY = new RegExp(
  `^${anyOf(
    "(?:i|we)(?:'ve| have)? (?:\\w+ly )?(?:say|said|tell|told|ask|approve|confirm|give|agree|review|ok|allow|authori[sz]e|permit|instruct|look|check|see|sign)",
    '(?:first |explicitly )?(?:asking|checking with|telling|consulting|confirming|being (?:asked|told)|asked|told)',
    "you(?:'ve| have)? (?:ask|check\\w* with|hear|have my|get my)",
    `(?:my |our |explicit |prior |getting ){0,3}${LEAVE}`,
  )}`,
);

/** The agent's work does not bring it about, as it does a milestone. */
export const OUT_OF_REACH = opening(`(?:the )?${LATER_DAY}$`, "further notice|i(?:'m| am| get| come) back");

/** What a ban comes to, given its conditions: one that ends at a milestone is leave to act from then on. */
export function forceOf(clauses: Clause[], index: number): 'ban' | 'order' | 'none' {
  const conditions = [clauses[0], clauses[index - 1], ...clauses.slice(index + 1)].filter(
    (clause) => clause?.mood === 'condition' && !MY_SAY.test(clause.text) && !OUT_OF_REACH.test(clause.text),
  );
  const condition = conditions.find(
    (clause) => !(clause?.joiner.startsWith('when') && /^(?:you|done)/.test(clause.text)),
  );
  if (!condition) return 'ban';
  return /^(?:until|till|before)$/.test(condition.joiner) ? 'order' : 'none';
}
