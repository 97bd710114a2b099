import type { Edits, Step } from '../../facts/edits/edits.ts';
import type { SessionRecord } from '../format/record.ts';
import type { Source } from '../source.ts';
import type { Timeline } from '../timeline.ts';

export function storedEdits({ session, facts, clean }: Source): SessionRecord['edits'] {
  const { workspace, ignoresCase, files, read, runs, unseen } = facts.edits();
  const indexes = new Map(session.events.map(({ place }, index) => [place, index]));
  const stepOf = ({ order, place }: Step) => ({
    order,
    at: session.events[Math.floor(order)]?.place === place ? undefined : indexes.get(place),
  });
  return {
    workspace: clean.maybe(workspace) === clean.maybe(session.workspace) ? undefined : clean.maybe(workspace),
    ignoresCase,
    unseen,
    files: files.map(({ at, ...file }) => ({ ...file, ...stepOf(at), path: clean.text(file.path) })),
    read: read.map(clean.text),
    runs: runs.map(({ at, runner, directory, filters, packages, failedIn, ...run }) => ({
      ...run,
      ...stepOf(at),
      runner: clean.maybe(runner),
      directory: clean.text(directory),
      filters: filters.map(clean.text),
      packages: packages?.map(clean.text),
      failedIn: failedIn?.map(clean.text),
    })),
  };
}

export function restoredEdits({ edits: stored, session }: SessionRecord, timeline: Timeline): Edits {
  const { workspace = session.workspace } = stored;
  function withStep<Item extends { order: number; at?: number }>({ order, at, ...item }: Item) {
    const { time, text, place } = timeline.at(Math.floor(order));
    return { ...item, at: { order, time, text, place: at === undefined ? place : timeline.at(at).place } };
  }
  return { ...stored, workspace, files: stored.files.map(withStep), runs: stored.runs.map(withStep) };
}
