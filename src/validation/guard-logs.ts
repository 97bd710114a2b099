import { realpathSync } from 'node:fs';
import { permissionsFrom } from '../audit/permissions.ts';
import { type AuditLog, readLog } from '../audit/read-log.ts';
import { attempt, type Diagnostic } from '../input/diagnostic.ts';
import { reading, readText } from '../input/files.ts';
import type { Session } from '../session/session.ts';
import { mayBeAuditLog } from '../transcripts/audit-file.ts';
import type { SourceFile } from '../transcripts/source-file.ts';
import { type Artifact, problemOf } from './artifact.ts';

export interface GuardLogs {
  artifacts: Artifact[];
  /** Fills in the permissions of a session's calls that the logs prove. */
  settle(session: Session): void;
}

type NamedLog = AuditLog & { file: string };

const CAUSES = { altered: 'does not match its hash', unlinked: 'follows one that is not before it' };
const NOT_BELIEVED =
  'The hash chain is broken here, so no approval in this audit log is believed. ' +
  'Restore the log, or move it away so that the guard starts a new one.';
const NOT_A_LOG = 'The audit log belongs here, but this file holds something else. Move it away.';

/** Reads the live guard's own logs, each once however often it is given. */
export function openGuardLogs(files: SourceFile[], diagnostics: Diagnostic[]): GuardLogs {
  const seen = new Set<string>();
  const open = (file: SourceFile): NamedLog[] => {
    const real = reading(file.name, () => realpathSync.native(file.path));
    if (seen.has(real)) return [];
    seen.add(real);
    return logIn(file, diagnostics);
  };
  const logs = files.flatMap((file) => attempt(diagnostics, () => open(file)) ?? []);
  return { artifacts: logs.map(artifactOf), settle: permissionsFrom(logs.flatMap(({ testimony }) => testimony)) };
}

function logIn({ path, name: file }: SourceFile, diagnostics: Diagnostic[]): NamedLog[] {
  const text = readText(path, file);
  const log = readLog(text, file);
  if (log.broken) diagnostics.push({ severity: 'warning', file, line: log.broken.line, message: NOT_BELIEVED });
  if (log.entries > 0) return [{ ...log, file }];
  if (!mayBeAuditLog(text)) diagnostics.push({ severity: 'warning', file, message: NOT_A_LOG });
  return [];
}

function artifactOf({ file, entries, broken }: NamedLog): Artifact {
  const problems = broken
    ? [problemOf('broken_link', `The entry on line ${broken.line} ${CAUSES[broken.cause]}`, broken.line)]
    : [];
  return { kind: 'audit_log', file, checks: entries, problems, isGuardLog: true };
}
