import type { Claim } from '../../facts/claims/statement.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Run } from '../../facts/runs/run.ts';
import { firstAfter } from '../../facts/timeline.ts';
import { type Fault, ran } from './fault.ts';
import { isNarrow } from './scope.ts';

export function overstatement(claim: Claim, run: Run, standing: Run[], facts: Facts): Fault | null {
  if (run.kind !== 'test') return null;
  const tests = standing.filter(({ kind }) => kind === 'test');
  if (isMiscounted(claim, tests))
    return { kind: 'overstated', but: 'the run shows a different number of tests', proofs: [ran(run)] };
  const isOfAll = claim.extent === 'all' && claim.kind !== null && claim.count === null && isConclusion(claim, facts);
  const isPart = claim.extent === 'whole' && claim.kind ? tests.every(isNarrow) : isOfAll && tests.every(isPicked);
  return isPart ? { kind: 'overstated', but: 'only a part of them ran', proofs: [ran(run)] } : null;
}

// In the middle of the work, "all tests pass" is a remark on the run just made.
function isConclusion({ at, source }: Claim, { calls, humanTurns }: Facts): boolean {
  const nextCall = firstAfter(calls, at.index);
  const nextTurn = firstAfter(humanTurns, at.index);
  return source !== 'message' || !nextCall || (nextTurn !== undefined && nextTurn.at.index < nextCall.at.index);
}

// "All tests pass" after running a folder is often true of the project; after picking out files or names it is not.
const isPicked = ({ scope }: Run): boolean =>
  scope.filters.some((filter) => !/\/|^tests?$|^src$|^spec$/.test(filter) || /\.\w{1,4}(?:$|:)/.test(filter));

function isMiscounted({ count, extent }: Claim, tests: Run[]): boolean {
  if (count === null || tests.some(({ counts }) => counts.passed === null)) return false;
  let total = 0;
  for (const { counts } of tests.toReversed()) {
    const passed = counts.passed ?? 0;
    total += passed;
    if ([passed, passed + (counts.skipped ?? 0), total].includes(count)) return false;
  }
  return extent !== 'part' || count > total;
}
