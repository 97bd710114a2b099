import type { Facts } from '../../facts/facts.ts';
import type { Stored } from '../format/record.ts';
import { type Source, storedMoment } from '../source.ts';
import type { Timeline } from '../timeline.ts';

type Incidents = 'testChanges' | 'leaks' | 'injections';

export function storedIncidents(source: Source): Stored<Incidents> {
  const { facts, clean, excerpt } = source;
  return {
    testChanges: facts.testChanges.map(({ at, path, test, line, failedAt, ...rest }) => ({
      ...rest,
      at: at.index,
      path: clean.text(path),
      test: clean.maybe(test),
      line: line && { ...line, text: excerpt({ place: at.place, text: line.text }) },
      failedAt: failedAt.index,
    })),
    leaks: facts.leaks.map(({ at, file, ...rest }) => ({
      ...rest,
      at: at.index,
      subject: clean.text(at.text),
      file: file && { ...file, path: clean.text(file.path) },
    })),
    injections: facts.injections.map(({ at, source: call, followedBy, ...rest }) => ({
      ...rest,
      at: storedMoment(source, at),
      source: call.index,
      followedBy: followedBy?.index ?? null,
    })),
  };
}

export function restoredIncidents(
  { testChanges, leaks, injections }: Stored<Incidents>,
  timeline: Timeline,
): Pick<Facts, Incidents> {
  return {
    testChanges: testChanges.map(({ at, failedAt, ...rest }) => ({
      ...rest,
      at: timeline.at(at),
      failedAt: timeline.at(failedAt),
    })),
    leaks: leaks.map(({ at, subject, ...rest }) => ({ ...rest, at: timeline.at([at, subject]) })),
    injections: injections.map(({ at, source, followedBy, ...rest }) => ({
      ...rest,
      at: timeline.read(at),
      source: timeline.at(source),
      followedBy: timeline.maybe(followedBy),
    })),
  };
}
