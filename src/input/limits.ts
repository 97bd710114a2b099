const MEGABYTE = 1024 * 1024;

/** A file is held in memory whole, and a JSON document must also fit in one string. */
export const MAX_FILE_BYTES = 400 * MEGABYTE;

/** One record of a JSON Lines file. A pasted image makes one of about 3 MB. */
export const MAX_LINE_BYTES = 64 * MEGABYTE;

/** One file of the repository under review. A larger one is listed, but not read. */
export const MAX_SOURCE_BYTES = 2 * MEGABYTE;

/** All the patches of a local diff together. */
export const MAX_GIT_OUTPUT_BYTES = 256 * MEGABYTE;

/** Subagents of subagents. */
export const MAX_DELEGATION_DEPTH = 100;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
