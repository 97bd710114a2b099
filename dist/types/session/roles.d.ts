export type Role = 'source' | 'test' | 'config' | 'document' | 'other';
/** A key in such a folder is there for tests: the project's, or a dependency's. */
export declare const isAmongFixtures: (path: string) => boolean;
export declare function roleOf(path: string): Role;
