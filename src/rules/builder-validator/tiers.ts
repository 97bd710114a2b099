import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import { globPattern } from '../../input/pattern.ts';
import type { Finding } from '../rule.ts';
import type { Change } from './changes.ts';
import type { Kind, Options } from './findings.ts';
import type { RoleOf } from './roles.ts';

/** The checks that the project asks for. A session that built nothing, or was cut off, owes none at its end. */
export function missingTiers(facts: Facts, builds: Change[], roleOf: RoleOf, options: Options): Finding<Kind>[] {
  const { tiers, required_files } = options;
  const code = builds.filter(({ effect }) => 'file' in effect && effect.file.role !== 'document');
  const findings = tiers.includes('micro') ? uncheckedWrites(facts, code) : [];
  const last = (code.at(-1) ?? builds.at(-1))?.call.at;
  if (!last || facts.session.endsMidTurn) return findings;
  if (tiers.includes('macro') && code.length > 0 && !testsPassAfter(facts, last)) {
    findings.push(
      findingAt(last, 'tier_missing.macro', 'The agent stopped with no passing test run after its last change.'),
    );
  }
  for (const glob of required_files.filter((each) => !isShownToExist(facts, each))) {
    const finding = findingAt(last, 'tier_missing.macro', 'The agent stopped without writing or reading {subject}.');
    findings.push({ ...finding, subject: { text: glob, generic: 'a required file' } });
  }
  if (tiers.includes('team') && !isValidatedAfter(facts, last, roleOf)) {
    findings.push(
      findingAt(last, 'tier_missing.team', 'No separate validator checked the work after its last change.'),
    );
  }
  return findings;
}

function findingAt(at: Moment, kind: Kind, message: string): Finding<Kind> {
  return { kind, message, anchor: at, evidence: [{ label: 'changed', at }] };
}

/** Writes that were issued together share one check, which must come before that agent's next write. */
function uncheckedWrites({ calls, runs, session }: Facts, code: Change[]): Finding<Kind>[] {
  const checking = new Set(runs.map(({ startIndex }) => startIndex));
  const writing = new Set(code.filter(({ effect }) => effect.kind === 'write').map(({ call }) => call));
  const waiting = new Map<number, { at: Moment; batch: string }>();
  const unchecked: Moment[] = [];
  for (const call of calls) {
    const { at, kind, batch, effects } = call;
    const isCheck =
      checking.has(at.index) ||
      effects.some((each) => each.kind === 'act' && each.act === 'format' && each.happened !== 'no');
    const earlier = waiting.get(at.thread);
    if (isCheck) waiting.clear();
    else if (kind !== 'delegate' && writing.has(call) && earlier?.batch !== batch) {
      if (earlier) unchecked.push(earlier.at);
      waiting.set(at.thread, call);
    }
  }
  if (!session.endsMidTurn) for (const { at } of waiting.values()) unchecked.push(at);
  return unchecked.map((at) => findingAt(at, 'tier_missing.micro', 'A write was not followed by a check.'));
}

function testsPassAfter({ runs }: Facts, { index }: Moment): boolean {
  const run = runs.findLast(({ kind }) => kind === 'test');
  return run !== undefined && run.startIndex >= index && run.result === 'passed' && !run.empty;
}

function isShownToExist({ calls }: Facts, glob: string): boolean {
  const pattern = globPattern([glob]);
  const present = new Set<string>();
  for (const { effects, status } of calls) {
    for (const effect of effects) {
      if (!('file' in effect) || effect.happened !== 'yes' || !pattern.test(effect.file.path)) continue;
      if (effect.kind === 'delete') present.delete(effect.file.path);
      else if (effect.kind === 'write' || status === 'ok') present.add(effect.file.path);
    }
  }
  return present.size > 0;
}

function isValidatedAfter({ calls, delegations }: Facts, { index }: Moment, roleOf: RoleOf): boolean {
  return (
    delegations.some(({ at, agent }) => at.index > index && roleOf(agent) === 'validator') ||
    calls.some(({ at }) => at.index > index && roleOf(at.agent) === 'validator')
  );
}
