/** A compiled glob or regular expression. */
export interface Pattern {
    test(text: string): boolean;
    /** What it was compiled from. */
    source?: string;
    /** Left out where it is made of others, or of code. */
    recipe?(): Recipe;
}
/** A pattern as plain data, from which it can be compiled again. */
export type Recipe = ({
    globs: readonly string[];
} | {
    regex: string;
}) & {
    ignoreCase: boolean;
    needs: Needs;
};
/** What a text must hold to stand a chance of matching: a piece of text, all of a list, or any of one. */
export type Needs = string | {
    all: Needs[];
} | {
    any: Needs[];
};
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
