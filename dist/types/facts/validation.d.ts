import type { Artifact } from '../validation/artifact.js';
import type { Claim } from './claims/statement.js';
import type { Facts } from './facts.js';
/** What the artifacts of a whole run record, and what its sessions said last. */
export interface ValidationFacts {
    artifacts: Artifact[];
    finalClaims: FinalClaim[];
}
export type FinalClaim = Pick<Claim, 'kind' | 'at'>;
/** What the agent last told the person had passed, without narrowing it or going on to admit a failure. */
export declare function finalClaimsOf({ statements, humanTurns }: Facts): FinalClaim[];
