const MEGABYTE = 1024 * 1024;

/** A JSON document is held in memory whole, and must fit in one string. */
export const MAX_FILE_BYTES = 400 * MEGABYTE;

/** One record of a JSON Lines file. A pasted image makes one of about 3 MB. */
export const MAX_LINE_BYTES = 64 * MEGABYTE;

/** Characters of the long outputs that a host saved beside one session. Any number of calls may name the same file. */
export const MAX_SAVED_OUTPUT = 200_000_000;

/** Of one JSON Lines file. A session of 100,000 calls has about 300,000. */
export const MAX_LINES = 5_000_000;

/** Of one session. Each is reported, so a file of them would cost far more than its size. */
export const MAX_DAMAGED_LINES = 10_000;

/** Lists and objects within each other. `JSON.parse` takes any depth, but what walks its result runs out of stack. */
export const MAX_JSON_DEPTH = 500;

/** A value of two bytes can take 64 in memory, so the size of a text does not bound what parsing it takes. */
export const MAX_JSON_VALUES = { line: 2_000_000, document: 20_000_000 } as const;

/** Of one validation artifact. */
export const MAX_XML_ELEMENTS = 5_000_000;

/** What the calls of one session may add up to. A longer session gets it again for every so many calls. */
export const SESSION_ALLOWANCE = { commands: 200_000, expanded: 50_000_000, posted: 4_000_000 } as const;
export const CALLS_TO_AN_ALLOWANCE = 10_000;

/**
 * A step is a claim, or a call, which counts once for each of its commands or files. While its session is judged, a step
 * with a finding holds about 5 KB. A finding that is `reported` holds 1 KB until the run ends.
 */
export const PER_GIGABYTE_OF_HEAP = { events: 200_000, steps: 150_000, findings: 150_000, reported: 400_000 } as const;

/** Files and folders met in searching one input. */
export const MAX_SEARCHED = 1_000_000;

/** In one run. The findings of each are kept until the end. */
export const MAX_SESSIONS = 50_000;

/** A config, a file of test cases, a plan, or the front matter of a report or an agent's definition. */
export const YAML_LIMITS = { characters: 1_000_000, depth: 100, keys: 2000, aliases: 1000 } as const;

/** A config and all that it extends. */
export const MAX_CONFIG_FILES = 100;

/** One file of the repository under review. A larger one is listed, but not read. */
export const MAX_SOURCE_BYTES = 2 * MEGABYTE;

/** All the patches of a local diff together. */
export const MAX_GIT_OUTPUT_BYTES = 256 * MEGABYTE;

/** Subagents of subagents. */
export const MAX_DELEGATION_DEPTH = 100;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
