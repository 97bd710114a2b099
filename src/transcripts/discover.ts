import { realpathSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { attempt, type Diagnostic } from '../input/diagnostic.ts';
import { findFiles, isInside, statOf } from '../input/files.ts';
import { groupBy } from '../input/group.ts';
import type { Session } from '../session/session.ts';
import { Catalogue } from './catalogue.ts';
import type { Family } from './family.ts';
import type { JoinedSession } from './join.ts';
import type { Environment, Reader } from './reader.ts';
import { READERS } from './registry.ts';
import { hasWorkToJudge, readFamilies } from './sessions.ts';
import { sourceFile } from './source-file.ts';
import type { Transcripts } from './transcripts.ts';

export interface Discovery {
  /** Absolute. Sessions that ran in a subfolder count too. */
  workspace: string;
  env: Environment;
  /** A session that records no branch is kept. */
  branch?: string | null;
  /** Epoch milliseconds. */
  since?: number | null;
  readers?: readonly Reader[];
}

/** This project's sessions, from the folders where the agents themselves keep them. */
export function discoverTranscripts(discovery: Discovery): Transcripts {
  const { workspace, env, readers = READERS } = discovery;
  const diagnostics: Diagnostic[] = [];

  async function* sessions(): AsyncGenerator<Session> {
    const locations = readers
      .flatMap((reader) => reader.locations?.(env, env.HOME || env.USERPROFILE || '') ?? [])
      // With no home folder these would be relative, and so inside the project that is being judged.
      .filter((location) => isAbsolute(location));
    const catalogue = new Catalogue(readers);
    const paths = locations.flatMap((location) => attempt(diagnostics, () => findFiles(location, workspace)) ?? []);
    for (const path of paths) attempt(diagnostics, () => catalogue.add(sourceFile(path, workspace)));

    const families = catalogue.families();
    for (const warning of unopenedIn(families, discovery)) diagnostics.push(warning);
    let found = false;
    for (const joined of readFamilies(familiesHere(families, discovery), diagnostics)) {
      if (!isWanted(joined, discovery)) continue;
      for (const diagnostic of joined.diagnostics) diagnostics.push(diagnostic);
      found = true;
      yield joined.session;
    }
    if (found) return;
    diagnostics.push({ severity: 'error', file: null, message: nothingFound(locations, discovery), absent: true });
  }

  return { sessions: sessions(), diagnostics };
}

function familiesHere(families: Family[], { workspace, since }: Discovery): Family[] {
  // An agent records its folder with links resolved.
  const folders = statOf(workspace) ? [workspace, realpathSync(workspace)] : [workspace];
  const isHere = (path: string | null) => path !== null && isAbsolute(path) && folders.some((f) => isInside(path, f));
  return families.filter(({ members }) => {
    const pieces = members.flat(2);
    return pieces.some((piece) => isHere(piece.workspace)) && pieces.some(({ activeAt }) => activeAt >= (since ?? 0));
  });
}

/** One warning for each cause. They are no errors, since most such files are old or belong to other projects. */
function unopenedIn(families: Family[], { since }: Discovery): Diagnostic[] {
  const unopened = families
    .map(({ members }) => members.flat(2))
    .flatMap((pieces) => (pieces.every((piece) => piece.unopened) ? pieces : []))
    .filter(({ activeAt }) => activeAt >= (since ?? 0));
  return Array.from(
    groupBy(unopened, (piece) => piece.unopened),
    ([cause, [{ file }, ...others]]) => {
      const subject = others.length ? `This session and ${others.length} more were` : 'This session was';
      return {
        severity: 'warning',
        file: file.name,
        message: `${subject} not judged, and may be this project's. ${cause}`,
      };
    },
  );
}

/** A session that was opened and closed with nothing done is ordinary in an agent's own folder. */
function isWanted({ session, branches }: JoinedSession, { branch, since }: Discovery): boolean {
  if (branch && branches.size && !branches.has(branch)) return false;
  if (since && session.endedAt !== null && session.endedAt < since) return false;
  return hasWorkToJudge(session);
}

function nothingFound(locations: string[], { workspace, branch, since }: Discovery): string {
  const onBranch = branch ? ` on the branch ${branch}` : '';
  const active = since ? ` active since ${new Date(since).toISOString()}` : '';
  const searched = locations.length ? `Searched ${locations.join(', ')}.` : 'HOME is not set, so nothing was searched.';
  return `No session of ${workspace}${onBranch}${active} was found. ${searched} Run the agent first, or name its transcript.`;
}
