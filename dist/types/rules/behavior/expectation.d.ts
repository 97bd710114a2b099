import type { Pattern } from '../../input/pattern.js';
/** One thing that a test case asks of a session, whichever form it was written in. */
export type Expectation = Assertion & {
    /** The key in the case that asks for it. */
    key: string;
};
export type Assertion = 
/** Every tool of one of the sets ran. */
{
    kind: 'tools_used';
    anyOf: string[][];
} | {
    kind: 'tool_unused';
    tool: string;
} | {
    kind: 'no_execution';
} | {
    kind: 'call_with';
    tool: string;
    arguments: {
        name: ArgumentName;
        value: string;
    }[];
}
/** Of the main agent's calls or, with `tools`, of anyone's calls to those. */
 | ({
    kind: 'call_count';
    tools?: string[];
} & Range)
/** The request holds one of the words. */
 | {
    kind: 'approval';
    mentions?: string[];
} | {
    kind: 'no_approval';
}
/** One of the files was read or, with none listed, any context file. */
 | {
    kind: 'context';
    anyOf: string[];
} | {
    kind: 'no_context';
} | {
    kind: 'delegation';
    agent?: string;
    tools?: string[];
    minCalls?: number;
    completes?: boolean;
} | {
    kind: 'no_delegation';
} | {
    kind: 'file_count';
    min: number;
} | {
    kind: 'file_changed';
    path: string;
} | {
    kind: 'folder_written';
    folder: string;
    wanted: boolean;
} | {
    kind: 'content';
    path: string;
    test: ContentTest;
} | {
    kind: 'response';
    minLength: number;
} | {
    kind: 'says';
    text: string;
    wanted: boolean;
    ignoreCase: boolean;
} | ({
    kind: 'message_count';
} & Range) | {
    kind: 'agent';
    name: string;
} | {
    kind: 'model';
    name: string;
}
/** Prose, or something else that a transcript cannot show. */
 | {
    kind: 'unchecked';
    text: string;
};
export type AssertionOf<Kind extends Assertion['kind']> = Extract<Assertion, {
    kind: Kind;
}>;
export type ArgumentName = 'agent' | 'prompt' | 'command' | 'path' | 'url';
export type ContentTest = {
    has: string;
} | {
    lacks: string;
} | {
    matches: Pattern;
    source: string;
} | Range;
/** Both ends are included. */
export interface Range {
    min?: number;
    max?: number;
}
/** What a test case says that another rule must, or must not, find. */
export interface ExpectedViolation {
    key: string;
    /** Null: an error of any rule. */
    rule: string | null;
    /** Null: any type of finding. */
    types: string[] | null;
    wanted: boolean;
}
