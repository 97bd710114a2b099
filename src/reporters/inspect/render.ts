import { describeDiagnostic } from '../../input/diagnostic.ts';
import type { Inspection, SessionHeader } from '../../inspect/inspect.ts';
import type { ViewName, Views } from '../../inspect/views.ts';
import { dollars, instant, lasting } from '../figures.ts';
import { logSafe, oneLine } from '../log-text.ts';
import { counted } from '../wording.ts';
import { approvalsLines } from './approvals.ts';
import { contextLines } from './context.ts';
import { debugLines } from './debug.ts';
import { delegationLines } from './delegation.ts';
import { timelineLines } from './timeline.ts';
import { usageLines } from './usage.ts';

const LINES: { [Name in ViewName]: (view: Views[Name], header: SessionHeader) => string[] } = {
  usage: usageLines,
  approvals: approvalsLines,
  context: contextLines,
  delegation: delegationLines,
  timeline: timelineLines,
  debug: debugLines,
};

export function renderInspection<Name extends ViewName>({ view, sessions }: Inspection<Name>): string {
  if (view === null) return '';
  const blocks = sessions.map((session) => [...headerLines(session), ...LINES[view](session, session)]);
  if (view === 'usage' && sessions.length > 1) blocks.push([totalOf(sessions)]);
  // A file's name may hold a line break, which must not start a line of its own.
  return logSafe(blocks.map((lines) => lines.map((line) => `${line.replace(/[\r\n]/g, ' ')}\n`).join('')).join('\n\n'));
}

export function renderDiagnostics({ diagnostics }: Inspection): string {
  return diagnostics.map((item) => `${item.severity}: ${oneLine(describeDiagnostic(item))}\n`).join('');
}

function headerLines({ id, format, files, complete, toolCalls, startedAt, duration, cost }: SessionHeader): string[] {
  const start = instant(startedAt);
  const figures = [
    start && `${start} UTC`,
    duration !== null && lasting(duration),
    counted(toolCalls, 'tool call'),
    cost !== null && dollars(cost),
    !complete && 'incomplete',
  ];
  return [`Session ${id} (${format}, ${files[0]})`, figures.filter(Boolean).join(' · ')];
}

function totalOf(sessions: SessionHeader[]): string {
  const calls = sessions.reduce((sum, { toolCalls }) => sum + toolCalls, 0);
  const costs = sessions.flatMap(({ cost }) => cost ?? []);
  const partial = costs.length < sessions.length ? ` for the ${costs.length} with a cost on record` : '';
  const cost = costs.length > 0 ? ` · ${dollars(costs.reduce((sum, each) => sum + each))}${partial}` : '';
  return `In all: ${counted(sessions.length, 'session')} · ${counted(calls, 'tool call')}${cost}`;
}
