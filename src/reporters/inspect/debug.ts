import type { DebugView } from '../../inspect/debug.ts';
import type { SessionHeader } from '../../inspect/inspect.ts';
import { UNKNOWN } from '../figures.ts';
import { placeOf } from '../wording.ts';
import { quote, section, spaced, tally, when } from './layout.ts';
import { cellsOf } from './timeline.ts';

const PERMISSIONS: Record<string, string> = {
  approved: 'approved in a dialog',
  unattended: 'unattended',
  unknown: 'perhaps attended',
};

export function debugLines(view: DebugView, header: SessionHeader): string[] {
  const skipped = [
    ...view.gaps.map((gap) => [spaced(gap.kind), placeOf(gap)]),
    ...view.unknownTools.map((tool) => ['unknown tool', tally([tool])]),
    ...view.notAnalysed.map((at) => ['not analysed', `${when(at)}  ${quote(at)}`]),
  ];
  const inferred = view.inferred.map((item) => [when(item.at), ...cellsOf(item)]);
  const hidden = view.hiddenRuns.map(({ at, via }) => [when(at), via, quote(at)]);
  return [
    ...section('Read', readRows(view, header)),
    ...(skipped.length > 0 ? section('Skipped', skipped) : ['', 'Nothing was skipped.']),
    ...(inferred.length > 0 ? section('Runs and claims', inferred) : ['', 'No run and no claim was found.']),
    ...section('Unseen runs: where one could have happened off the record', hidden),
  ];
}

function readRows(view: DebugView, { format, files, humanTurns, toolCalls }: SessionHeader): string[][] {
  const permissions = view.permissions.map(({ name, count }) => ({ name: PERMISSIONS[name] ?? name, count }));
  return [
    ['Form', `${format}, from ${view.host}`],
    ...files.map((file, index) => [index === 0 ? 'Files' : '', file]),
    ['Workspace', view.workspace ?? UNKNOWN],
    ['Branch', view.branch ?? UNKNOWN],
    ['Threads', view.threads.join(', ')],
    ['Human turns', `${humanTurns}${view.keepsHumanWords ? '' : ' (this form leaves out what people said)'}`],
    ['Messages', `${view.messages}`],
    ['Calls', toolCalls > 0 ? `${toolCalls}: ${tally(view.kinds)}` : '0'],
    ['Results', spaced(tally(view.statuses)) || UNKNOWN],
    ['Attendance', tally(permissions) || UNKNOWN],
    ['Starts', view.startsMidway ? 'midway: earlier turns are not here' : 'at the beginning'],
    ['Ends', view.endsMidTurn ? "in the middle of the agent's turn" : 'with a finished turn'],
  ];
}
