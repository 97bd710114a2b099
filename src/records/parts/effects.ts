import { posix } from 'node:path';
import type * as z from 'zod';
import type { CallFact } from '../../facts/calls/call.ts';
import type { Effect, FileRef, Write } from '../../facts/calls/effect.ts';
import { printsOf } from '../../facts/calls/prints.ts';
import type { Facts } from '../../facts/facts.ts';
import { marksOf, mayAskForReport } from '../../facts/wording/written.ts';
import type { Command } from '../../shell/command.ts';
import type { effect } from '../format/events.ts';
import type { Source } from '../source.ts';
import { itemAt, Table } from '../table.ts';

export type StoredEffect = z.output<typeof effect>;

/** Stores the effects of one session's calls, and gathers the files that they name. */
export class EffectWriter {
  readonly files = new Table<FileRef>();
  readonly #source: Source;
  readonly #swaps: Map<Effect, number>;
  readonly #shown: Set<string>;
  readonly #requestFor: (call: CallFact, write: Write) => string;

  constructor(source: Source) {
    this.#source = source;
    this.#swaps = swapsOf(source.facts.calls);
    this.#shown = new Set(source.facts.reads.map(({ at, path }) => `${at.index} ${path}`));
    this.#requestFor = requestsOf(source.facts);
  }

  stored(call: CallFact): StoredEffect[] {
    const positions = new Map(call.commands.map((each, position) => [each, position]));
    return call.effects.map((each) => ({
      ...this.#deedOf(each, call),
      happened: each.happened,
      by: each.command && positions.get(each.command),
    }));
  }

  #deedOf(effect: Effect, call: CallFact) {
    const { text } = this.#source.clean;
    const file = (ref: FileRef) => this.files.positionOf({ ...ref, path: text(ref.path) });
    switch (effect.kind) {
      case 'read':
        return { read: file(effect.file), unseen: !this.#shown.has(`${call.at.index} ${effect.file.path}`) };
      case 'write':
        return {
          write: file(effect.file),
          created: effect.created,
          from: effect.movedFrom && file(effect.movedFrom),
          marks: marksOf(effect, this.#requestFor(call, effect)),
          swap: this.#swaps.get(effect) ?? 0,
          // They place a finding in a diff, which holds only the project's files.
          ...(effect.file.zone === 'project' ? printsOf(effect) : { added: [], removed: [] }),
        };
      case 'delete':
        return { delete: file(effect.file), recursive: effect.recursive, to: effect.movedTo && file(effect.movedTo) };
      case 'fetch':
        return { fetch: text(effect.url) };
      case 'post':
        return { post: true as const };
      case 'act':
        return { act: effect.act, targets: effect.targets.map(text) };
    }
  }
}

/** What the agent that made a write was asked to do, as far as that may make the write a report. */
function requestsOf({ delegations, humanTurns }: Facts): (call: CallFact, write: Write) => string {
  const byCall = new Map(delegations.map(({ at }) => [at.index, at.text]));
  const byThread = new Map(delegations.toReversed().map(({ at, thread }) => [thread, at.text]));
  const turns = humanTurns.map(({ at }) => at.text);
  const [all, asking] = [turns.join('\n'), turns.filter(mayAskForReport).join('\n')];
  // All that a person said is too much to search for each write.
  const personsWords = ({ file }: Write) => (asking.includes(posix.basename(file.path)) ? all : '');
  return ({ at }, write) => byCall.get(at.index) ?? byThread.get(at.thread) ?? personsWords(write);
}

/** Gives writes that reverse each other opposite numbers. */
function swapsOf(calls: CallFact[]): Map<Effect, number> {
  const writes = calls
    .flatMap(({ effects }) => effects)
    .filter((each): each is Write => each.kind === 'write' && each.added !== each.removed);
  const changes = new Table<unknown>();
  const made = new Set(writes.map(({ added, removed }) => changes.positionOf([added, removed])));
  const swaps = new Map<Effect, number>();
  for (const write of writes) {
    const own = changes.positionOf([write.added, write.removed]);
    const opposite = changes.positionOf([write.removed, write.added]);
    if (made.has(opposite)) swaps.set(write, own < opposite ? own + 1 : -opposite - 1);
  }
  return swaps;
}

export function restoredEffect(stored: StoredEffect, commands: Command[], files: FileRef[]): Effect {
  const { happened, by } = stored;
  const cause = by === undefined ? { happened } : { happened, command: itemAt(commands, by) };
  const other = (position: number | undefined) => (position === undefined ? undefined : itemAt(files, position));
  if ('read' in stored) return { ...cause, kind: 'read', file: itemAt(files, stored.read) };
  if ('write' in stored) {
    const { write, created, from, marks, swap, added, removed } = stored;
    return {
      ...cause,
      kind: 'write',
      file: itemAt(files, write),
      created,
      movedFrom: other(from),
      gist: { marks, swap, prints: { added, removed } },
    };
  }
  if ('delete' in stored) {
    const { recursive, to } = stored;
    return { ...cause, kind: 'delete', file: itemAt(files, stored.delete), recursive, movedTo: other(to) };
  }
  if ('fetch' in stored) return { ...cause, kind: 'fetch', url: stored.fetch };
  return 'post' in stored
    ? { ...cause, kind: 'post', text: '' }
    : { ...cause, kind: 'act', act: stored.act, targets: stored.targets };
}
