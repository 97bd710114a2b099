import type { TestCase } from '../../config/cases/test-case.ts';
import type { Facts } from '../../facts/facts.ts';
import type { ExpectedViolation } from '../../rules/behavior/expectation.ts';
import { hasFormerViolation } from '../../rules/behavior/former-violations.ts';
import { quote } from '../../rules/behavior/miss.ts';
import { type BehaviorKind, behavior } from '../../rules/behavior.ts';
import type { Finding } from '../../rules/rule.ts';
import type { CheckedRule } from '../checked-rule.ts';
import type { Showing } from '../excerpt.ts';
import type { Violation } from '../report.ts';
import { violationsOf } from '../violations.ts';

/** An unmet expectation of this type is the rule's violation seen from the case, so expecting one excuses the other. */
const COUNTERPARTS: Record<string, BehaviorKind> = {
  approval_gate: 'approval',
  context_loading: 'context',
  delegation: 'delegation',
  cleanup_confirmation: 'approval',
  report_first: 'approval',
};

/** Marks the violations that a case expects, and gives `behavior` a finding for each such expectation that is not met. */
export function settleExpected(
  rules: CheckedRule[],
  { expectedViolations, place }: TestCase,
  facts: Facts,
  idScope: string,
  showing: Showing,
): CheckedRule[] {
  const wanted = expectedViolations.filter((each) => each.wanted);
  const excused = new Set(wanted.flatMap((each) => [...claimedBy(each, rules), ...counterpartsOf(each, rules)]));
  const unmet = expectedViolations
    .filter((each) => !(each.wanted && hasFormerViolation(each, facts)))
    .flatMap((each) => findingOf(each, rules, excused) ?? []);
  const mark = (violation: Violation): Violation =>
    excused.has(violation) ? { ...violation, expected: true } : violation;
  return rules.map((checked) => {
    const violations = checked.violations.map(mark);
    if (checked.rule.id !== behavior.id) return { ...checked, violations };
    return {
      ...checked,
      checks: checked.checks + expectedViolations.length,
      violations: [...violations, ...violationsOf(unmet, checked, idScope, showing)].map((violation) => ({
        ...violation,
        evidence: [{ label: 'case', ...place, excerpt: null }, ...violation.evidence],
      })),
    };
  });
}

function claimedBy({ rule, types }: ExpectedViolation, rules: CheckedRule[]): Violation[] {
  const counts = ({ severity, type }: Violation) =>
    rule === null ? severity === 'error' : severity !== 'info' && (types?.includes(type) ?? true);
  return rules
    .filter(({ rule: { id } }) => (rule === null ? id !== behavior.id : id === rule))
    .flatMap(({ violations }) => violations.filter(counts));
}

function counterpartsOf(expected: ExpectedViolation, rules: CheckedRule[]): Violation[] {
  const type = COUNTERPARTS[expected.rule ?? ''];
  return type ? claimedBy({ ...expected, rule: behavior.id, types: [type] }, rules) : [];
}

function findingOf(
  expected: ExpectedViolation,
  rules: CheckedRule[],
  excused: Set<Violation>,
): Finding<BehaviorKind> | null {
  const { key, rule, types, wanted } = expected;
  const claimed = claimedBy(expected, rules);
  const what = rule === null ? 'error' : `violation of ${quote(types ? `${rule}/${types.join()}` : rule)}`;
  const finding = (kind: BehaviorKind, seen: string) => ({
    kind,
    message: `${seen} (${quote(key)}).`,
    anchor: { id: `${key} ${what}` },
    evidence: [],
  });
  if (!wanted) {
    const count = claimed.filter((violation) => !excused.has(violation)).length;
    return count > 0
      ? finding('unexpected_violation', `The case expects no ${what}, and the session has ${count}`)
      : null;
  }
  // The files that a case names are the context that its work requires, so not reading them breaks that rule.
  const lacksContext = rule === 'context_loading' && counterpartsOf(expected, rules).length > 0;
  if (claimed.length > 0 || lacksContext) return null;
  return finding('missing_violation', `The session has no ${what}, and the case expects one`);
}
