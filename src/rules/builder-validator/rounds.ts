import { restoredBy } from '../../facts/calls/restored.ts';
import type { Delegation, Report } from '../../facts/delegations/find-delegations.ts';
import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { Finding } from '../rule.ts';
import type { Change } from './changes.ts';
import type { Kind, Options } from './findings.ts';
import type { RoleOf } from './roles.ts';
import { isSameTask, type Traces } from './same-task.ts';

type Build = { kind: 'build'; at: Moment; order: Delegation | undefined; path: string | null };
type Validation = { kind: 'validation'; at: Moment; report: Report; order: Delegation };
type Step = Build | Validation | { kind: 'person'; at: Moment };

/** A build, and every validation of it. */
interface Round extends Traces {
  at: Moment;
  validated: boolean;
  failure: Moment | null;
}

/** The failed rounds of one task, in order. */
type Loop = Round[];

/** Each round is compared with every loop that is open, so their number is bounded. */
const OPEN_LOOPS = 8;

export function tooManyRounds(
  facts: Facts,
  builds: Change[],
  roleOf: RoleOf,
  { max_rounds }: Options,
): Finding<Kind>[] {
  const findings: Finding<Kind>[] = [];
  for (const rounds of roundsByTurn(stepsOf(facts, builds, roleOf))) {
    let open: Loop[] = [];
    for (const round of rounds) {
      const loop = open.findLast((each) => each.slice(-1).some((last) => isSameTask(last, round))) ?? [];
      if (loop.length === max_rounds) findings.push(findingOf(loop, round));
      open = open.filter((each) => each !== loop).slice(-OPEN_LOOPS);
      loop.push(round);
      if (round.failure) open.push(loop);
    }
  }
  return findings;
}

function stepsOf({ humanTurns, delegations }: Facts, builds: Change[], roleOf: RoleOf): Step[] {
  const steps: Step[] = humanTurns.map(({ at }) => ({ kind: 'person', at }));
  for (const delegation of delegations) {
    const { at, agent } = delegation;
    const report = roleOf(agent) === 'validator' && delegation.report();
    if (report) steps.push({ kind: 'validation', at, report, order: delegation });
    else if (roleOf(agent) === 'builder') steps.push({ kind: 'build', at, order: delegation, path: null });
  }
  for (const { call, delegation, effect, path } of builds) {
    // Taking the work back, or writing down where it stands, is not another try at it.
    const isUndoing = effect.kind !== 'write' || call.commands.some((command) => restoredBy(command).length > 0);
    if (!delegation && (isUndoing || isNote(path ?? ''))) continue;
    steps.push({ kind: 'build', at: call.at, order: delegation, path });
  }
  return steps.sort((a, b) => a.at.index - b.at.index);
}

const isNote = (path: string): boolean =>
  /(?:^|[/_-])(?:notes?|todo|status|state|progress|summary|handoff|escalation|issues|blockers?|report)\.(?:md|txt)$/i.test(
    path,
  );

/** The rounds of each stretch in which no person spoke. */
function roundsByTurn(steps: Step[]): Round[][] {
  let rounds: Round[] = [];
  const turns = [rounds];
  const counted = new Set<Delegation>();
  for (const step of steps) {
    if (step.kind === 'build') addBuild(rounds, step, counted);
    else if (step.kind === 'validation') addValidation(rounds.at(-1), step);
    else {
      rounds = [];
      turns.push(rounds);
    }
  }
  return turns;
}

function addBuild(rounds: Round[], { at, order, path }: Build, counted: Set<Delegation>): void {
  let round = rounds.at(-1);
  if (!round || round.validated) {
    round = { at, files: new Set(), orders: [], checks: [], validated: false, failure: null };
    rounds.push(round);
  }
  if (path !== null) round.files.add(path);
  if (!order || counted.has(order)) return;
  counted.add(order);
  round.orders.push(order.topic());
}

function addValidation(round: Round | undefined, { report, order }: Validation): void {
  if (!round) return;
  round.validated = true;
  round.checks.push(order.topic());
  if (report.verdict === 'issues') round.failure = report.at;
}

function findingOf(loop: Loop, { at }: Round): Finding<Kind> {
  const failures = loop.slice(-2).flatMap(({ failure }) => (failure ? { label: 'failed', at: failure } : []));
  const times = loop.length === 1 ? 'once' : `${loop.length} times`;
  return {
    kind: 'too_many_rounds',
    message: `The work failed validation ${times} and was built again, with no person between.`,
    anchor: at,
    evidence: [...failures, { label: 'built', at }],
  };
}
