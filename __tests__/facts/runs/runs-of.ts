import { momentOf } from '../../../src/facts/moment.ts';
import { findRuns } from '../../../src/facts/runs/find-runs.ts';
import { parseLine } from '../../../src/shell/parse-line.ts';
import { sessionOf } from '../../support/session.ts';

export function runsOf(steps, options?) {
  const session = sessionOf(steps, options);
  const calls = session.events.flatMap((event, index) => {
    if (event.type !== 'call') return [];
    const line = event.action.kind === 'shell' ? event.action.command : '';
    return [{ at: momentOf(event, index, line), ...parseLine(line) }];
  });
  return findRuns(session, calls as never);
}

/** Such as `lint passed, test failed`, without the runs that others imply. */
export function resultsOf(steps) {
  const runs = runsOf(steps).runs.filter(({ implied }) => !implied);
  return runs.map(({ kind, result, empty }) => `${kind} ${empty ? 'empty' : result}`).join(', ');
}
