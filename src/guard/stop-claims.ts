import type { Claim } from '../facts/claims/statement.ts';
import { kindsIn, wordsOf } from '../facts/claims/words.ts';
import type { Facts, HumanTurn } from '../facts/facts.ts';
import { splitSentences } from '../facts/language/sentences.ts';
import type { Moment } from '../facts/moment.ts';
import type { RunKind } from '../facts/runs/run.ts';
import { createDisclosureFinder } from '../rules/evidence/disclosures.ts';
import type { Finding } from '../rules/rule.ts';
import { type Enforcer, findingsOn } from './level-findings.ts';

/** The rule's other findings are doubts, and no reason to hold an agent up. */
const PROVEN = new Set(['contradicted', 'fabricated', 'stale']);
const OPENS_TURN = new Set<HumanTurn['via']>(['prompt', 'command', 'command_body', 'unseen']);

const NEGATION = String.raw`(?:\bnot|n['’]t|\bnever|\bcannot|\bunable to)`;
const NOT_RUN = new RegExp(
  String.raw`${NEGATION} (?:(?:actually|yet|really|been|able to) ){0,3}(?:re-?)?(?:run|ran|verif(?:y|ied)|tested)\b`,
  'i',
);

/** An answer, a refusal or a remark typed meanwhile goes on with the turn. */
export function turnStart({ humanTurns }: Facts): Moment | undefined {
  return humanTurns.findLast(({ via }) => OPENS_TURN.has(via))?.at;
}

/**
 * The faults of this turn's claims that the agent has not put right. The gate asks whether a claim was true when it
 * was made. To know whether it still misleads, the rule is asked again as if the claim were made at `end`.
 */
export function standingFindings(facts: Facts, end: number, enforcer: Enforcer): Finding[] {
  const start = turnStart(facts)?.index ?? -1;
  const provenOf = (claims: Claim[]) => findingsOn(claims, facts, enforcer).filter(({ kind }) => PROVEN.has(kind));
  const claims = facts.statements.claims.filter(({ at }) => at.index > start);
  const faulty = new Set(provenOf(claims).map(({ anchor }) => anchor));
  const isCorrected = correctionsIn(facts, start, end);
  const standing = claims.filter((claim) => faulty.has(claim.at) && !isCorrected(claim));
  // Of claims with one fault the rule keeps the first, and the latest is the one to show.
  const repeated = standing.reverse().map((claim) => ({ ...claim, at: { ...claim.at, index: end } }));
  const anchors = new Set<Finding['anchor']>(repeated.map(({ at }) => at));
  return provenOf(repeated).filter(({ anchor }) => anchors.has(anchor));
}

/** A later admission that the check fails, that the claim was wrong, or that the check was not run. */
function correctionsIn({ statements }: Facts, start: number, end: number): (claim: Claim) => boolean {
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

/** Null stands for a sentence that does not say which check, such as "I did not run them". */
function kindsNotRun(text: string): (RunKind | null)[] {
  const sentences = splitSentences(text, (line) => NOT_RUN.test(line)).filter(({ own }) => NOT_RUN.test(own));
  return sentences.flatMap(({ own }) => {
    const kinds = kindsIn(wordsOf(own));
    return kinds.length > 0 ? kinds : [null];
  });
}
