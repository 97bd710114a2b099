import type { Config } from '../config/config.ts';
import { nameOf } from '../engine/sessions/summary.ts';
import type { Facts } from '../facts/facts.ts';
import type { HiddenRun } from '../facts/runs/run.ts';
import { redact } from '../secrets/redact.ts';
import type { Gap, Place, SessionInfo } from '../session/session.ts';
import { type Count, countsOf } from './counts.ts';
import { type Point, pointOf, shown } from './point.ts';
import { runsAndClaims, type ShownHappening } from './timeline.ts';

export interface DebugView
  extends Pick<SessionInfo, 'host' | 'workspace' | 'branch' | 'keepsHumanWords' | 'startsMidway' | 'endsMidTurn'> {
  /** The agent that each began with, the main one first. */
  threads: string[];
  gaps: (Pick<Gap, 'kind'> & Place)[];
  messages: number;
  /** Of the calls. */
  kinds: Count[];
  statuses: Count[];
  permissions: Count[];
  /** Tools that no reader knows, whose effects are therefore unknown. */
  unknownTools: Count[];
  /** Command lines that could not be understood in full. */
  notAnalysed: Point[];
  inferred: ShownHappening[];
  hiddenRuns: { at: Point; via: HiddenRun['via'] }[];
}

export function debugView(facts: Facts, config: Config): DebugView {
  const { session, calls, messages, hiddenRuns } = facts;
  return {
    host: session.host,
    workspace: shown(session.workspace, config),
    branch: shown(session.branch, config),
    keepsHumanWords: session.keepsHumanWords,
    startsMidway: session.startsMidway,
    endsMidTurn: session.endsMidTurn,
    threads: session.threads.map(({ agent }) => nameOf(agent)),
    gaps: session.gaps.map(({ kind, place }) => ({ kind, file: redact(place.file), line: place.line })),
    messages: messages.length,
    kinds: countsOf(calls.map(({ kind }) => kind)),
    statuses: countsOf(calls.map(({ status }) => status)),
    permissions: countsOf(calls.map(({ permission }) => permission)),
    unknownTools: countsOf(calls.filter(({ kind }) => kind === 'unknown').map(({ tool }) => nameOf(tool))),
    notAnalysed: calls.filter(({ analysed }) => !analysed).map(({ at }) => pointOf(at, config)),
    inferred: runsAndClaims(facts, config),
    hiddenRuns: hiddenRuns.map(({ at, via }) => ({ at: pointOf(at, config), via })),
  };
}
