import type { Pattern } from '../../input/pattern.js';
import type { Place } from '../../session/session.js';
import type { SchemaBuilders, ValueSchemas } from '../rule.js';
/** A file that must be in the repository, whether the config, a test case or a plan says so. */
export interface RequiredFile {
    /** A path, folder or glob. */
    path: string;
    min_lines?: number;
    contains?: string[];
    exports?: string[];
    /** Where a case or plan asks for it. */
    by?: Place;
}
/** The `must_haves` of a plan. */
export interface Plan {
    file: string;
    /** A person named it. Otherwise it was found in the change, and may be the agent's own or be for later. */
    named: boolean;
    artifacts: RequiredFile[];
    links: Link[];
    /** Its truths, and whatever else in it only a person can check. */
    prose: {
        text: string;
        by: Place;
    }[];
}
/** One file must refer to something. Either end may be a description rather than a path. */
export interface Link {
    from: string;
    to: string;
    pattern: Pattern | null;
    by: Place;
}
/** `required_files`, which the config and test cases write alike. */
export declare function requiredFilesSchema(z: Pick<SchemaBuilders, 'int' | 'strictObject' | 'union'>, { text, listOf }: Pick<ValueSchemas, 'text' | 'listOf'>): import("zod").ZodType<RequiredFile[], unknown, import("zod/v4/core").$ZodTypeInternals<RequiredFile[], unknown>>;
