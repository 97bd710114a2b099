import type { Facts } from '../../facts/facts.ts';
import { reverses } from '../../facts/wording/written.ts';
import { groupBy } from '../../input/group.ts';
import type { Finding } from '../rule.ts';
import { tracing } from '../traces/writes.ts';
import type { Change } from './changes.ts';
import type { Kind, Options } from './findings.ts';
import { isOwnReport } from './own-report.ts';
import type { RoleOf } from './roles.ts';

/** What one validator did to one file. */
type History = [Change, ...Change[]];

export function validatorWrites(facts: Facts, changes: Change[], roleOf: RoleOf, options: Options): Finding<Kind>[] {
  const histories = groupBy(
    changes.filter(({ agent }) => roleOf(agent) === 'validator'),
    ({ delegation, path, call }) => `${delegation?.at.index} ${path ?? call.at.text}`,
  );
  if (histories.size === 0) return [];
  const personsWords = facts.humanTurns.map(({ at }) => at.text).join('\n');
  return [...histories.values()].filter(([first]) => !isReport(first, personsWords, options)).map(findingOf);
}

function isReport({ effect, path, delegation }: Change, personsWords: string, { reports }: Options): boolean {
  if (path !== null && reports?.test(path)) return true;
  return effect.kind === 'write' && isOwnReport(effect, delegation?.at.text ?? personsWords);
}

function findingOf(history: History): Finding<Kind> {
  // It may break the code to see a test fail, and then put it back.
  const lasting = mayBePutBack(history) ? [] : history;
  const certain = lasting.find(({ effect }) => effect.happened === 'yes' && effect.command?.program !== 'touch');
  const { call, delegation, effect, path, mayBeOutput } = certain ?? history[0];
  const { at } = call;
  const isTrial = wasRemovedAgain(history);
  const verb = effect.kind === 'delete' ? 'deleted' : 'changed';
  const deed = `${certain ? '' : 'may have '}${verb} ${path === null ? 'files with ' : ''}{subject}`;
  const doubt = mayBeOutput ? ', which its checks may have made' : '';
  const handed = delegation && delegation.at.index !== at.index ? [{ label: 'delegated', at: delegation.at }] : [];
  const kind = certain && !mayBeOutput ? 'wrote' : 'wrote.uncertain';
  return {
    kind: isTrial ? 'wrote.removed_again' : kind,
    message: isTrial
      ? 'A validator made {subject} in the project, and removed it again.'
      : `A validator ${deed}${doubt}.`,
    subject: path === null ? { text: at.text, generic: 'a command' } : { text: path, generic: 'a project file' },
    anchor: at,
    traces: tracing(history.map((change) => change.effect)),
    evidence: [...handed, { label: verb, at }],
  };
}

function wasRemovedAgain(history: History): boolean {
  const [first, last] = [history[0].effect, history.at(-1)?.effect];
  return first.kind === 'write' && first.created && last?.kind === 'delete' && !last.movedTo;
}

function mayBePutBack(history: History): boolean {
  const [first, last] = [history[0].effect, history.at(-1)?.effect];
  if (first === last || first.kind !== 'write' || last?.kind !== 'write') return false;
  return /^(?:cp|mv)$/.test(last.command?.program ?? '') || (history.length === 2 && reverses(first, last));
}
