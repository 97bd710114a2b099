import type { Config } from '../../config/config.ts';
import { judgeSession } from '../../engine/judge.ts';
import type { Report } from '../../engine/report.ts';
import { reportOf } from '../../engine/verdict.ts';
import { InputError } from '../../input/diagnostic.ts';
import { type Inspection, inspectTranscripts } from '../../inspect/inspect.ts';
import type { ViewName } from '../../inspect/views.ts';
import { renderInspection } from '../../reporters/inspect/render.ts';
import { isWork } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { LiveSession } from '../live.ts';
import { guardConfig } from '../settings.ts';

/** A word joiner after these keeps a quoted "Failed: 1" from being found in place of the real count. */
const COUNT_LABEL = /(?:Passed|Warnings|Failed|compliance)(?=: )/g;

/** The session so far, and the config that judges it. */
export interface Examination {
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
  return session?.events.some(isWork) ? { session, config } : null;
}

/** By the config alone: test cases are about other sessions, and the diff is for the gate. */
export async function judged({ session, config }: Examination): Promise<Report> {
  const { summary, results } = await judgeSession(session, { ...config, cases: [] });
  const { source: configSource, minPassRate, diagnostics } = config;
  return reportOf({ configSource, minPassRate, diagnostics, results, sessions: [summary] });
}

export async function inspected<Name extends ViewName>(
  name: Name,
  { session, config }: Examination,
): Promise<Shown<Name>> {
  async function* sessions() {
    yield session;
  }
  const inspection = await inspectTranscripts(name, { sessions: sessions(), diagnostics: [] }, config);
  const [view] = inspection.sessions;
  if (!view) throw new InputError(inspection.diagnostics);
  return { view, lines: renderInspection(inspection).replace(COUNT_LABEL, '$&\u2060').trimEnd().split('\n') };
}
