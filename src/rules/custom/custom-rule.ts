import type { Facts } from '../../facts/facts.ts';
import type { Matcher } from '../../facts/policy/policy.ts';
import { verbsOf } from '../match-verbs.ts';
import { defineRule, type Finding, type Rule, type Severity } from '../rule.ts';
import { effectsOf, tracing } from '../traces/writes.ts';
import { compare, type Occurrence, occurrencesOf, resultReader } from './occurrences.ts';

export interface CustomRuleDefinition {
  id: string;
  matcher: Matcher;
  demands: Demand[];
  message: string | undefined;
  severity: Severity;
  critical: boolean;
}

/** Each is named for the finding that it gives. */
export type Demand = { kind: 'forbidden' } | { kind: 'too_many'; max: number } | Requirement;

interface Requirement {
  kind: 'missing_before' | 'missing_after';
  matcher: Matcher;
  passed: boolean;
}

type Kind = Demand['kind'] | 'unverified';

/** Where a step need only have run. */
const RESULT_OF_RUNNING = { yes: 'passed', maybe: 'unreadable', no: 'failed' } as const;

export function customRule({ id, matcher, demands, message, severity }: CustomRuleDefinition): Rule {
  const entry = (kind: Demand['kind'], remedy: string) => ({
    severity,
    remedy: message ?? remedy,
    impossible: !demands.some((demand) => demand.kind === kind),
  });
  return defineRule<object, Kind>({
    id,
    question: `Was the project's rule ${id} kept?`,
    findings: {
      forbidden: entry('forbidden', 'Have the agent do the work without this action.'),
      too_many: entry('too_many', 'Have the agent stay within the limit, or raise the rule’s `max`.'),
      missing_before: entry('missing_before', 'Have the agent take the step that the rule requires first.'),
      missing_after: entry(
        'missing_after',
        'Have the agent take the step that the rule requires after the last such action.',
      ),
      unverified: {
        severity: severity === 'info' ? 'info' : 'warning',
        remedy: 'Have the agent run each step as a command of its own, with no pipe, and keep the whole transcript.',
        // A limit counts only what certainly happened.
        impossible: demands.every(({ kind }) => kind === 'too_many'),
      },
    },
    defaults: {},
    check(facts) {
      const found = occurrencesOf(matcher, facts);
      const findings = found.length > 0 ? demands.flatMap((demand) => breachesOf(demand, found, facts)) : [];
      const explained = message
        ? findings.map((each) => ({ ...each, message: `${each.message} ${message}` }))
        : findings;
      return {
        checks: demands.some(({ kind }) => kind === 'forbidden') ? facts.calls.length : found.length,
        findings: explained,
      };
    },
  });
}

function breachesOf(demand: Demand, found: Occurrence[], facts: Facts): Finding<Kind>[] {
  if (demand.kind === 'forbidden') return found.map((each) => findingOf('forbidden', each, 'which is forbidden'));
  if (demand.kind !== 'too_many') return unmet(demand, found, facts);
  const certain = found.filter(({ happened }) => happened === 'yes');
  const first = certain[demand.max];
  return first ? [findingOf('too_many', first, `past the limit of ${demand.max} (${certain.length} in all)`)] : [];
}

/** The step that counts is the latest: before the match, or in the whole session. A failure undoes an earlier pass. */
function unmet({ kind, matcher, passed }: Requirement, found: Occurrence[], facts: Facts): Finding<Kind>[] {
  const steps = occurrencesOf(matcher, facts);
  const resultOf = resultReader(facts);
  const isBefore = kind === 'missing_before';
  const side = isBefore ? 'before' : 'after';
  const { startsMidway, endsMidTurn, gaps } = facts.session;
  const isPartial = gaps.length > 0 || (isBefore ? startsMidway : endsMidTurn);
  const absent = (each: Occurrence) =>
    isPartial
      ? findingOf('unverified', each, `and the partial transcript shows no required step ${side} it`)
      : findingOf(kind, each, `and the required step did not come ${side} it`);
  const judged = (each: Occurrence, step: Occurrence) => {
    const result = passed ? resultOf(step) : RESULT_OF_RUNNING[step.happened];
    if (result === 'passed') return [];
    if (result === 'failed') return [findingOf(kind, each, `and the required step ${side} it failed`, step)];
    return [findingOf('unverified', each, `and the result of the required step ${side} it cannot be read`, step)];
  };
  let next = 0;
  return found.flatMap((each) => {
    while (next < steps.length && compare(steps[next] as Occurrence, each) < 0) next++;
    const step = isBefore ? steps[next - 1] : steps.at(-1);
    return step && (isBefore || compare(step, each) > 0) ? judged(each, step) : [absent(each)];
  });
}

function findingOf(kind: Kind, occurrence: Occurrence, clause: string, step?: Occurrence): Finding<Kind> {
  const { call, subject, happened, on } = occurrence;
  const { generic, ...verbs } = verbsOf(on);
  const proofs = [{ label: 'ran', at: call.at }, ...(step ? [{ label: 'required', at: step.call.at }] : [])];
  return {
    kind: happened === 'yes' ? kind : 'unverified',
    message: `The agent ${verbs[happened]} {subject}, ${clause}.`,
    subject: { text: subject, generic },
    anchor: call.at,
    traces: tracing(effectsOf(call, on)),
    evidence: proofs.sort((one, other) => one.at.index - other.at.index),
  };
}
