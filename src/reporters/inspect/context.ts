import type { ContextView, Requirement } from '../../inspect/context.ts';
import { UNKNOWN } from '../figures.ts';
import { counted } from '../wording.ts';
import { quote, section, when } from './layout.ts';

export function contextLines(view: ContextView): string[] {
  const { reads, contextFiles, required } = view;
  const context = reads.filter(({ isContext }) => isContext);
  const early = reads.filter(({ beforeExecution }) => beforeExecution).length;
  const fileRows = contextFiles.map(({ path, reads: count }) => [counted(count, 'read'), path ?? UNKNOWN]);
  const met = required.filter(({ status }) => status === 'loaded').length;
  const needed = required.filter(({ work }) => work !== null).length;
  return [
    '',
    `${counted(reads.length, 'read')}, ${context.length} of context files. ${
      view.firstExecution ? `Reads before the first execution: ${early}.` : 'Nothing was executed.'
    }`,
    ...section('Context files', fileRows),
    ...section('In order', orderRows(view)),
    ...section(`Required by the work: ${met} of ${needed} loaded in time`, required.map(requirementRow)),
    ...(required.length === 0 ? ['', 'The work required no context.'] : []),
  ];
}

function orderRows({ reads, firstExecution: first }: ContextView): string[][] {
  const rowsOf = (early: boolean) =>
    reads
      .filter(({ isContext, beforeExecution }) => isContext && beforeExecution === early)
      .map(({ at, via, path }) => [when(at), at.agent, via === 'tool' ? 'read' : via, path ?? quote(at)]);
  const execution = first ? [[when(first), first.agent, 'FIRST EXECUTION', quote(first)]] : [];
  return [...rowsOf(true), ...execution, ...rowsOf(false)];
}

function requirementRow({ kind, file, status, work, read }: Requirement): string[] {
  const need = work ? `needed ${when(work)} for ${quote(work)}` : 'no such work was done';
  return [status, kind, file, read ? `read ${when(read)}` : '', need];
}
