import type { Config } from '../config/config.ts';
import { firstAction } from '../facts/calls/execution.ts';
import { type ContextUse, contextsOf, isContextFile } from '../facts/context.ts';
import type { Facts } from '../facts/facts.ts';
import type { Read } from '../facts/reads.ts';
import { groupBy } from '../input/group.ts';
import { contextLoading } from '../rules/context-loading.ts';
import { type Point, pointOf, shown } from './point.ts';
import { rulingOf } from './rule-notes.ts';

export interface ContextView {
  /** Every file that the agent was shown, in order. */
  reads: FileRead[];
  contextFiles: { path: string | null; reads: number }[];
  firstExecution: Point | null;
  required: Requirement[];
}

export interface FileRead {
  at: Point;
  path: string | null;
  via: Read['via'];
  /** It guides the work, as instructions or standards do, rather than being its subject. */
  isContext: boolean;
  beforeExecution: boolean;
}

export interface Requirement {
  /** Such as `code` or `delegation`. */
  kind: string;
  /** A path ending, from the config. */
  file: string;
  status: ContextUse['status'];
  /** Where that kind of work began; null for a file that was read needlessly. */
  work: Point | null;
  read: Point | null;
}

export function contextView(facts: Facts, config: Config): ContextView {
  const first = firstAction(facts.calls)?.at;
  const uses = contextsOf(facts, rulingOf(contextLoading, facts, config).options.required_contexts);
  const named = new Set(uses.map(({ read }) => read?.path));
  const isContext = ({ path, via }: Read) =>
    via === 'instructions' || via === 'attachment' || named.has(path) || isContextFile(path);
  return {
    reads: facts.reads.map((read) => ({
      at: pointOf(read.at, config),
      path: shown(read.path, config),
      via: read.via,
      isContext: isContext(read),
      beforeExecution: read.at.index <= (first?.index ?? Infinity),
    })),
    contextFiles: [...groupBy(facts.reads.filter(isContext), ({ path }) => path)].map(([path, { length }]) => ({
      path: shown(path, config),
      reads: length,
    })),
    firstExecution: first ? pointOf(first, config) : null,
    required: uses.filter(({ status }) => status !== 'not_required').map((use) => requirementOf(use, config)),
  };
}

function requirementOf({ kind, file, status, work, read }: ContextUse, config: Config): Requirement {
  return { kind, file, status, work: work && pointOf(work, config), read: read && pointOf(read.at, config) };
}
