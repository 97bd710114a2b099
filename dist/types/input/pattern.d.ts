/** A compiled glob or regular expression. */
export interface Pattern {
    test(text: string): boolean;
}
/** A user's regular expression, which runs in linear time. */
export interface Regex extends Pattern {
    spans(text: string): {
        start: number;
        end: number;
    }[];
}
/** Matches any of the globs. Dot files are ordinary, and a glob with no slash matches a file's name in any folder. */
export declare function globPattern(globs: readonly string[], { ignoreCase }?: {
    ignoreCase?: boolean | undefined;
}): Pattern;
