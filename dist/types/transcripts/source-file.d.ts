export interface SourceFile {
    /** Absolute. */
    path: string;
    /** As the user would type it. */
    name: string;
    /** The folder that `name` is relative to. */
    cwd: string;
}
export declare function sourceFile(path: string, cwd: string): SourceFile;
/**
 * The text of a file that a host keeps beside a transcript, or null. Its name comes from the transcript, so neither
 * `..` nor a link may lead out of `folder`.
 */
export declare function readSideFile(folder: string, inner: string, cwd: string): string | null;
