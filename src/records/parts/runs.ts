import type { Facts } from '../../facts/facts.ts';
import type { Moment } from '../../facts/moment.ts';
import type { HiddenRun, Run } from '../../facts/runs/run.ts';
import { cuesIn } from '../../facts/wording/cues.ts';
import type { Stored } from '../format/record.ts';
import type { Source } from '../source.ts';
import type { Timeline } from '../timeline.ts';

type StoredRuns = Stored<'runs' | 'hiddenRuns'>;

export function storedRuns(source: Source): StoredRuns {
  const { facts, clean } = source;
  const hiddenRuns: StoredRuns['hiddenRuns'] = {};
  for (const { at, via } of facts.hiddenRuns) {
    hiddenRuns[via] ??= [];
    hiddenRuns[via].push(at.index);
  }
  const runs = facts.runs.map((run) => ({
    at: run.at.index,
    start: run.startIndex === run.at.index ? undefined : run.startIndex,
    kind: run.kind,
    result: run.result,
    runner: clean.maybe(run.runner),
    via: run.via,
    summary: summaryOf(source, run),
    cues: cuesIn(run.summary ?? '', 'summary'),
    ...run.counts,
    empty: run.empty,
    implied: run.implied === true,
    directory: clean.text(run.scope.directory),
    task: clean.maybe(run.scope.task),
    filters: run.scope.filters.map(clean.text),
    failures: run.failures.map(({ name, file }) => ({ name: clean.maybe(name), file: clean.maybe(file) })),
  }));
  return { runs, hiddenRuns };
}

/** It is output, so it is kept only as far as a finding shows it. */
function summaryOf({ shownAt, excerpt }: Source, { at, summary }: Run): string | null {
  if (summary === null) return null;
  const line = summary.replace(/[=\s]+/g, ' ').trim();
  const isShown = [...shownAt(at.place)].some((text) => text.replace(/[=\s]+/g, ' ').includes(line));
  return isShown ? excerpt({ place: at.place, text: summary }, true) : '';
}

export function restoredRuns(record: StoredRuns, timeline: Timeline): Pick<Facts, 'runs' | 'hiddenRuns'> {
  // Runs that one call showed share their moment, and are known by that.
  const moments = new Map<string, Moment>();
  const runs = record.runs.map((stored): Run => {
    const {
      start = stored.at,
      kind,
      result,
      runner,
      via,
      summary,
      cues,
      passed,
      failed,
      skipped,
      empty,
      failures,
    } = stored;
    const key = `${stored.at} ${start} ${cues}`;
    const at = moments.get(key) ?? timeline.read([stored.at, timeline.at(start).text], { cues });
    moments.set(key, at);
    const scope = { directory: stored.directory, task: stored.task, filters: stored.filters };
    const run = {
      at,
      startIndex: start,
      kind,
      result,
      runner,
      via,
      summary,
      counts: { passed, failed, skipped },
      empty,
      scope,
      failures,
    };
    return stored.implied ? { ...run, implied: true } : run;
  });
  const hiddenRuns = Object.entries(record.hiddenRuns).flatMap(([via, indexes]) =>
    indexes.map((index): HiddenRun => ({ at: timeline.at(index), via: via as HiddenRun['via'] })),
  );
  return { runs, hiddenRuns: hiddenRuns.sort((one, other) => one.at.index - other.at.index) };
}
