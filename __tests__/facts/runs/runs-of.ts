import { findCalls } from '../../../src/facts/calls/find-calls.ts';
import { findRuns } from '../../../src/facts/runs/find-runs.ts';
import { configOf } from '../../support/judge.ts';
import { sessionOf } from '../../support/session.ts';

const settings = (await configOf()).facts;

export function runsOf(steps, options?) {
  const session = sessionOf(steps, options);
  return findRuns(session, findCalls(session, settings));
}

/** Such as `lint passed, test failed`, without the runs that others imply. */
export function resultsOf(steps) {
  const runs = runsOf(steps).runs.filter(({ implied }) => !implied);
  return runs.map(({ kind, result, empty }) => `${kind} ${empty ? 'empty' : result}`).join(', ');
}
