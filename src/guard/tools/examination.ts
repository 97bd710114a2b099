import { withProjectLog } from '../../audit/project-log.ts';
import type { Config } from '../../config/config.ts';
import { evaluate } from '../../engine/evaluate.ts';
import type { Report } from '../../engine/report.ts';
import { InputError, isError } from '../../input/diagnostic.ts';
import { type Inspection, inspectTranscripts } from '../../inspect/inspect.ts';
import type { ViewName } from '../../inspect/views.ts';
import { renderInspection } from '../../reporters/inspect/render.ts';
import { isWork } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Transcripts } from '../../transcripts/transcripts.ts';
import type { LiveSession } from '../live.ts';
import { guardConfig } from '../settings.ts';

/** A word joiner after these keeps a quoted "Failed: 1" from being found in place of the real count. */
const COUNT_LABEL = /(?:Passed|Warnings|Failed|compliance)(?=: )/g;

/** The session so far, and the config that judges it. */
export interface Examination {
  live: LiveSession;
  session: Session;
  config: Config;
}

/** One view of `inspect`, as data and as the command prints it. */
export interface Shown<Name extends ViewName> {
  view: Inspection<Name>['sessions'][number];
  lines: string[];
}

/** Null while the agent has done nothing. */
export async function examine(live: LiveSession): Promise<Examination | null> {
  const config = await guardConfig(live.workspace, live.env);
  const session = await live.read();
  return session?.events.some(isWork) ? { live, session, config } : null;
}

/** By the config alone: test cases are about other sessions, and the diff is for the gate. */
export async function judged(examination: Examination): Promise<Report> {
  const config = { ...examination.config, cases: [] };
  const report = await evaluate({ config, transcripts: transcriptsOf(examination) });
  if (report.verdict === 'error') throw new InputError(report.diagnostics.filter(isError));
  return report;
}

export async function inspected<Name extends ViewName>(name: Name, examination: Examination): Promise<Shown<Name>> {
  const inspection = await inspectTranscripts(name, transcriptsOf(examination), examination.config);
  const [view] = inspection.sessions;
  if (!view) throw new InputError(inspection.diagnostics);
  return { view, lines: renderInspection(inspection).replace(COUNT_LABEL, '$&\u2060').trimEnd().split('\n') };
}

function transcriptsOf({ live, session }: Examination): Transcripts {
  async function* sessions() {
    yield session;
  }
  return withProjectLog({ sessions: sessions(), diagnostics: [] }, live.workspace, live.env);
}
