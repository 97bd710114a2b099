export type Fields = Readonly<Record<string, unknown>>;
export declare function isFields(value: unknown): value is Fields;
export declare function fieldsOf(value: unknown): Fields;
export declare function listOf(value: unknown): readonly unknown[];
export declare function objectsOf(value: unknown): Fields[];
export declare function stringsOf(value: unknown): string[];
export declare function stringOf(value: unknown): string | undefined;
export declare function textOf(value: unknown): string;
export declare function numberOf(value: unknown): number | null;
/** Epoch milliseconds, from those or from an ISO date. */
export declare function timeOf(value: unknown): number | null;
/** A path on the agent's machine, with forward slashes. */
export declare function folderOf(value: unknown): string | null;
/** Undefined, which JSON cannot hold, if the text is not JSON. */
export declare function parseJson(text: string): unknown;
