import type { Config } from '../config/config.ts';
import { diagnosticsOf, redactedDiagnostic } from '../engine/faults.ts';
import type { SessionSummary } from '../engine/report.ts';
import { audited } from '../engine/sessions/audited.ts';
import { findingFactsIn, sessionsOf } from '../engine/sessions/given.ts';
import { type Filters, Selection } from '../engine/sessions/selection.ts';
import { metadataOf, summaryOf } from '../engine/sessions/summary.ts';
import { VERSION } from '../engine/version.ts';
import type { Facts } from '../facts/facts.ts';
import { type Diagnostic, isError } from '../input/diagnostic.ts';
import { finish } from '../input/steps.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import { VIEWS, type ViewName, type Views } from './views.ts';

export interface Inspection<Name extends ViewName = ViewName> {
  schemaVersion: 1;
  version: string;
  /** Null where the run stopped before it read anything. */
  view: Name | null;
  sessions: (SessionHeader & Views[Name])[];
  diagnostics: Diagnostic[];
}

/** What every view says of a session. */
export interface SessionHeader extends SessionSummary {
  /** Epoch milliseconds, milliseconds and dollars. */
  startedAt: number | null;
  duration: number | null;
  cost: number | null;
}

/** One view of each session. A session that cannot be read is an error, and the others are still shown. */
export async function inspectTranscripts<Name extends ViewName>(
  view: Name,
  transcripts: Transcripts,
  config: Config,
  filters: Omit<Filters, 'test'> = {},
): Promise<Inspection<Name>> {
  const selection = new Selection(filters);
  const sessions: Inspection<Name>['sessions'] = [];
  const faults: Diagnostic[] = [];
  for await (const session of sessionsOf(audited(transcripts), config)) {
    if (!selection.takesSession(session)) continue;
    try {
      const facts = finish(findingFactsIn(session, config));
      sessions.push({ ...headerOf(facts), ...VIEWS[view](facts, config) });
    } catch (error) {
      faults.push(...diagnosticsOf(error, session.files[0]));
    }
  }
  const all = [...config.diagnostics, ...transcripts.diagnostics, ...faults, ...selection.faults(false)];
  if (sessions.length === 0 && !all.some(isError)) {
    all.push({ severity: 'error', file: null, message: 'There is no session to show.' });
  }
  return inspectionOf(view, sessions, all);
}

export function failedInspection(error: unknown): Inspection {
  return inspectionOf<ViewName>(null, [], diagnosticsOf(error));
}

function headerOf(facts: Facts): SessionHeader {
  const { duration, cost } = metadataOf(facts);
  return { ...summaryOf(facts), startedAt: facts.session.startedAt, duration, cost };
}

function inspectionOf<Name extends ViewName>(
  view: Name | null,
  sessions: Inspection<Name>['sessions'],
  faults: Diagnostic[],
): Inspection<Name> {
  const diagnostics = faults.map(redactedDiagnostic);
  return { schemaVersion: 1, version: VERSION, view, sessions, diagnostics };
}
