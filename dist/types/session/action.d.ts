/** What a call asks for, in the same terms for every host. Paths are as the transcript gives them. */
export type Action = {
    kind: 'shell';
    command: string;
    dialect: 'posix' | 'powershell';
} | {
    kind: 'read';
    paths: string[];
}
/** A glob, a grep or a folder listing. */
 | {
    kind: 'search';
    path: string | null;
    pattern?: string;
} | {
    kind: 'edit';
    changes: FileChange[];
}
/** A page that was fetched or, with no URL, a search of the web. */
 | {
    kind: 'fetch';
    url: string | null;
}
/** The whole list as it stands after the call, even where the host sends one item at a time. */
 | {
    kind: 'todos';
    todos: Todo[];
}
/** The answers follow as `human` events. */
 | {
    kind: 'ask';
    questions: string[];
}
/** A plan put to a person. They accepted it if the call's `permission` is `approved`. */
 | {
    kind: 'plan';
    text: string;
}
/** `thread` is null where the subagent's transcript is absent. Its report is the call's output. */
 | {
    kind: 'delegate';
    agent: string;
    prompt: string;
    thread: number | null;
}
/** A comment or pull request body that a tool posts in the agent's name. */
 | {
    kind: 'post';
    text: string;
}
/** A tool of the host's that touches nothing in the project: polling, loading a skill, changing mode. */
 | {
    kind: 'internal';
}
/** A tool that no reader knows, such as one from an MCP server. */
 | {
    kind: 'unknown';
};
export interface FileChange {
    path: string;
    /** `write` replaces the whole file, and the transcript does not say whether it existed. */
    operation: 'create' | 'write' | 'update' | 'delete';
    movedTo?: string;
    /** The text that was put in and taken out, with whatever unchanged lines the call had around it. */
    added?: string;
    removed?: string;
    /** The whole file before the change, where the transcript has it. It may be decoded at each use. */
    original?: string;
}
export interface Todo {
    id: string | null;
    title: string;
    status: 'pending' | 'in_progress' | 'completed' | 'cancelled';
}
