import { kindsNotRun } from '../../facts/claims/not-run.ts';
import type { Statements } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { RunKind } from '../../facts/runs/run.ts';
import { opensTurn, type Said } from '../../rules/evidence/amends.ts';
import { createDisclosureFinder } from '../../rules/evidence/disclosures.ts';
import type { Finding } from '../../rules/rule.ts';
import { type Enforcer, findingsOn } from './findings.ts';

/** The rule's other findings are doubts, and no reason to hold an agent up. */
const PROVEN = new Set(['contradicted', 'fabricated', 'stale']);

export function turnStart({ humanTurns }: Facts): Moment | undefined {
  return humanTurns.findLast(opensTurn)?.at;
}

/**
 * The faults of this turn's claims that the agent has not put right. The gate asks whether a claim was true when it
 * was made. To know whether it still misleads, the rule is asked again as if the claim were made at `end`.
 */
export function standingFindings(facts: Facts, end: number, enforcer: Enforcer): Finding[] {
  const start = turnStart(facts)?.index ?? -1;
  const provenOf = (said: Partial<Statements>) =>
    findingsOn(said, facts, enforcer).filter(({ kind }) => PROVEN.has(kind));
  const claims = facts.statements.claims.filter(({ at }) => at.index > start);
  const blocks = facts.statements.blocks.filter(({ at }) => at.index > start);
  const faulty = new Set(provenOf({ claims, blocks }).map(({ anchor }) => anchor));
  const isCorrected = correctionsIn(facts, start, end);
  const stands = (said: Said) => faulty.has(said.at) && !isCorrected(said);
  // Of claims with one fault the rule keeps the first, and the latest is the one to show.
  const repeat = <Item extends { at: Moment }>(items: Item[]) =>
    items.reverse().map((item) => ({ ...item, at: { ...item.at, index: end } }));
  const repeated = {
    claims: repeat(claims.filter(stands)),
    blocks: repeat(blocks.filter(({ at }) => stands({ at, kind: null, source: 'block' }))),
  };
  return provenOf(repeated);
}

/** A later admission that the check fails, that the claim was wrong, or that the check was not run. */
function correctionsIn({ statements }: Facts, start: number, end: number): (claim: Said) => boolean {
  const latestDisclosure = createDisclosureFinder(statements.reports);
  const notRun = new Map<RunKind | null, number>();
  for (const { at } of statements.reports) {
    if (at.index > start) for (const kind of kindsNotRun(at.text)) notRun.set(kind, at.index);
  }
  return ({ at, kind, source }) => {
    // Those who read a post do not see the chat.
    const isPosted = source === 'post';
    if (latestDisclosure(kind ?? 'test', isPosted ? 'posts' : 'all', at.index, end)) return true;
    return !isPosted && [kind, null].some((each) => (notRun.get(each) ?? -1) > at.index);
  };
}
