import type { Session } from '../../session/session.ts';
import type { SourceFile } from '../../transcripts/source-file.ts';
import type { Transcripts } from '../../transcripts/transcripts.ts';
import type { Artifact } from '../../validation/artifact.ts';
import type { GuardLogs } from '../../validation/guard-logs.ts';

export interface Audited extends Transcripts {
  /** One for each of the guard's logs. Complete once `sessions` has been consumed. */
  logArtifacts: Artifact[];
}

/** The same sessions, with the permissions that the guard's logs settle: those among the transcripts, and `given`. */
export function audited(transcripts: Transcripts, given: SourceFile[] = []): Audited {
  const logArtifacts: Artifact[] = [];

  /** Most runs have no log, and never load what reads one. */
  async function open(): Promise<GuardLogs['settle']> {
    const files = given.concat(transcripts.auditLogs ?? [], transcripts.projectLog ?? []);
    if (files.length === 0) return () => {};
    const { openGuardLogs } = await import('../../validation/guard-logs.ts');
    const { artifacts, settle } = openGuardLogs(files, transcripts.diagnostics);
    for (const artifact of artifacts) logArtifacts.push(artifact);
    return settle;
  }

  async function* sessions(): AsyncGenerator<Session> {
    let settle: GuardLogs['settle'] | undefined;
    for await (const session of transcripts.sessions) {
      settle ??= await open();
      settle(session);
      yield session;
    }
    if (!settle) await open();
  }

  return { ...transcripts, sessions: sessions(), logArtifacts };
}
