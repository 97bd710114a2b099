import { detached } from '../input/detached.ts';
import type { Artifact } from '../validation/artifact.ts';
import type { Claim, Report } from './claims/statement.ts';
import type { Facts } from './facts.ts';

/** What the artifacts of a whole run record, and what its sessions said last. */
export interface ValidationFacts {
  artifacts: Artifact[];
  finalClaims: FinalClaim[];
}

export type FinalClaim = Pick<Claim, 'kind' | 'at'>;

/** What the agent last told the person had passed, without narrowing it or going on to admit a failure. */
export function finalClaimsOf({ statements, humanTurns }: Facts): FinalClaim[] {
  const lastTurn = humanTurns.at(-1)?.at.index ?? -1;
  const claims = statements.claims.filter(
    (claim) => claim.at.index > lastTurn && claim.at.thread === 0 && claim.source === 'message' && isBroad(claim),
  );
  const latest = new Map(claims.map(({ kind, at }) => [kind, { kind, at }]));
  const standing = [...latest.values()].filter((claim) => !statements.reports.some((each) => takesBack(each, claim)));
  // These outlive the session.
  return standing.map(({ kind, at }) => ({ kind, at: { ...at, text: detached(at.text) } }));
}

function isBroad({ extent, qualifiers, loose }: Claim): boolean {
  return extent !== 'part' && qualifiers.length === 0 && !loose;
}

function takesBack({ at, source, disclosures }: Report, { kind, at: claimed }: FinalClaim): boolean {
  if (at.index < claimed.index || at.thread !== 0 || source !== 'message') return false;
  return disclosures().some(({ kinds }) => kind === null || kinds.length === 0 || kinds.includes(kind));
}
