import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { CallFact } from '../calls/call.ts';
import type { Run } from '../runs/run.ts';
import { unseenWritesOf } from '../unseen-writes.ts';
import type { Edits } from './edits.ts';
import { SessionPaths } from './paths.ts';
import { Replay } from './replay.ts';
import { latestOf, testRunsOf } from './test-runs.ts';

const MOST_READS = 20;

export function findEdits(session: Session, calls: CallFact[], runs: Run[]): Edits {
  const paths = new SessionPaths(session, calls);
  const testRuns = testRunsOf(runs, calls, paths);
  const replay = new Replay(session, paths, testRuns);
  for (const call of calls) replay.play(call, session.events[call.at.index] as Call);
  const files = replay.files();
  return {
    workspace: paths.workspace,
    ignoresCase: paths.ignoresCase,
    files,
    read: readsOf(calls, new Set(files.map(({ path }) => path))),
    runs: latestOf(testRuns),
    unseen: unseenWritesOf(session, calls),
  };
}

function readsOf(calls: CallFact[], written: Set<string>): string[] {
  const read = new Set<string>();
  for (const effect of calls.flatMap(({ effects }) => effects)) {
    if (effect.kind !== 'read' || effect.happened !== 'yes' || effect.file.zone !== 'project') continue;
    if (read.size < MOST_READS && !written.has(effect.file.path)) read.add(effect.file.path);
  }
  return [...read];
}
