import { statOf } from '../input/files.ts';
import type { Environment } from '../transcripts/reader.ts';
import { sourceFile } from '../transcripts/source-file.ts';
import type { Transcripts } from '../transcripts/transcripts.ts';
import { placeOfLog } from './place.ts';

/** The transcripts, with the log that the guard keeps for the workspace, if it has written one. */
export function withProjectLog(transcripts: Transcripts, workspace: string, env: Environment): Transcripts {
  const { path } = placeOfLog(workspace, env);
  return statOf(path)?.isFile() ? { ...transcripts, projectLog: sourceFile(path, workspace) } : transcripts;
}
