/** A JSON document is held in memory whole, and must fit in one string. */
export declare const MAX_FILE_BYTES: number;
/** One record of a JSON Lines file. A pasted image makes one of about 3 MB. */
export declare const MAX_LINE_BYTES: number;
/** Characters of the long outputs that a host saved beside one session. Any number of calls may name the same file. */
export declare const MAX_SAVED_OUTPUT = 200000000;
/** Of one JSON Lines file. A session of 100,000 calls has about 300,000. */
export declare const MAX_LINES = 5000000;
/** Of one session. Each is reported, so a file of them would cost far more than its size. */
export declare const MAX_DAMAGED_LINES = 10000;
/** Lists and objects within each other. `JSON.parse` takes any depth, but what walks its result runs out of stack. */
export declare const MAX_JSON_DEPTH = 500;
/** A value of two bytes can take 64 in memory, so the size of a text does not bound what parsing it takes. */
export declare const MAX_JSON_VALUES: {
    readonly line: 2000000;
    readonly document: 20000000;
};
/** Of one validation artifact. */
export declare const MAX_XML_ELEMENTS = 5000000;
/** What the calls of one session may add up to. A longer session gets it again for every so many calls. */
export declare const SESSION_ALLOWANCE: {
    readonly commands: 200000;
    readonly expanded: 50000000;
    readonly posted: 4000000;
};
export declare const CALLS_TO_AN_ALLOWANCE = 10000;
/**
 * A step is a claim, or a call, which counts once for each of its commands or files. While its session is judged, a step
 * with a finding holds about 5 KB. A finding that is `reported` holds 1 KB until the run ends.
 */
export declare const PER_GIGABYTE_OF_HEAP: {
    readonly events: 200000;
    readonly steps: 150000;
    readonly findings: 150000;
    readonly reported: 400000;
};
/** Files and folders met in searching one input. */
export declare const MAX_SEARCHED = 1000000;
/** In one run. The findings of each are kept until the end. */
export declare const MAX_SESSIONS = 50000;
/** A config, a file of test cases, a plan, or the front matter of a report or an agent's definition. */
export declare const YAML_LIMITS: {
    readonly characters: 1000000;
    readonly depth: 100;
    readonly keys: 2000;
    readonly aliases: 1000;
};
/** A config and all that it extends. */
export declare const MAX_CONFIG_FILES = 100;
/** One file of the repository under review. A larger one is listed, but not read. */
export declare const MAX_SOURCE_BYTES: number;
/** All the patches of a local diff together. */
export declare const MAX_GIT_OUTPUT_BYTES: number;
/** Subagents of subagents. */
export declare const MAX_DELEGATION_DEPTH = 100;
export declare function megabytes(bytes: number): string;
