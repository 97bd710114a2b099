import type { Conversation } from './conversation.ts';
import type { Head } from './head.ts';
import type { SourceFile } from './source-file.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that is particular to one agent program. Its methods throw `InputError` for input that the user can mend. */
export interface Reader {
  /** The program's name, as `Session.host`. */
  host: string;
  /** What the file holds, or nothing if it is not this reader's. This is asked of every file, so it must be cheap. */
  identify(head: Head): Piece[];
  /** For a form that has no id: gives each such piece the id of the one among these that holds its conversation. */
  matchIds?(pieces: readonly Piece[]): readonly Piece[];
  /** Fills in one conversation, from its pieces of one richness, oldest first. */
  read(pieces: Pieces, conversation: Conversation): void;
  /** The files, folders and globs where the program keeps its sessions. */
  locations?(env: Environment, home: string): string[];
  /** Whether the program keeps this file beside its sessions, though it may look like a transcript or a failed one. */
  isSideFile?(head: Head): boolean;
  /** The folder that holds the subagents of this piece, to be read even when only the piece was named. */
  subagentFolder?(piece: Piece): string | null;
}

/** What one file holds of the conversation of one agent or subagent. */
export interface Piece {
  file: SourceFile;
  /** As `Session.format`. */
  format: string;
  /** The conversation's id. Pieces that share it are the same conversation. */
  id: string;
  /** For a subagent: the id of a conversation above it. */
  parent?: string;
  /** For a subagent: the host's id for the call that started it. */
  callId?: string;
  /** Stands for the first message, where a fork repeats that under a new id. Sessions that share it are compared. */
  opening?: string;
  /** Set by the catalogue: the names of files that hold the same, or only the start of it. */
  copies?: string[];
  /** Of several forms of one conversation the richest is read, and the others only for work that came after it. */
  richness: number;
  /** Puts pieces of equal richness in order, usually by a time. */
  order: number;
  /** These let discovery pass over a session without reading it. */
  workspace: string | null;
  activeAt: number;
  /** Why nothing could be learnt of the file, so that discovery cannot tell whose session it holds. */
  unopened?: string;
}

export type Pieces = readonly [Piece, ...Piece[]];
