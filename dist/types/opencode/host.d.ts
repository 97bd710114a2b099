/** The client does not reject when a request fails. */
export interface Reply {
    data?: unknown;
    error?: unknown;
}
interface OfSession {
    path: {
        id: string;
    };
}
export interface Prompt {
    agent?: string;
    model?: {
        providerID: string;
        modelID: string;
    };
    variant?: string;
    /** The message is stored, and the model reads it in its next turn. */
    noReply: boolean;
    parts: {
        type: 'text';
        text: string;
        synthetic: true;
    }[];
}
export interface Client {
    session: {
        get(request: OfSession): Promise<Reply>;
        messages(request: OfSession): Promise<Reply>;
        children(request: OfSession): Promise<Reply>;
        promptAsync(request: OfSession & {
            body: Prompt;
        }): Promise<Reply>;
    };
    tui: {
        showToast(request: {
            body: {
                title: string;
                message: string;
                variant: 'warning';
            };
        }): Promise<Reply>;
    };
    app: {
        log(request: {
            body: {
                service: string;
                level: 'warn';
                message: string;
            };
        }): Promise<Reply>;
    };
}
export interface PluginInput {
    client: Client;
    /** Where OpenCode was started. */
    directory: string;
}
export interface CallInput {
    tool: string;
    sessionID: string;
    callID: string;
}
/** An MCP server's tool has `content` in place of `output`. */
export interface CallResult {
    output?: unknown;
    content?: unknown;
    metadata?: unknown;
}
export interface UserMessage {
    message: {
        id: string;
    };
    parts: object[];
}
export interface HostEvent {
    type: string;
    properties?: unknown;
}
export interface HostTool {
    description: string;
    /** Zod schemas, by name. */
    args: Record<string, object>;
    execute(values: Record<string, unknown>, context: {
        sessionID: string;
    }): Promise<string>;
}
/** OpenCode waits for each but `event`. What one of them throws stops the call or the prompt. */
export interface Hooks {
    'tool.execute.before'(input: CallInput, output: {
        args: unknown;
    }): Promise<void>;
    'tool.execute.after'(input: CallInput & {
        args?: unknown;
    }, output: CallResult | undefined): Promise<void>;
    'chat.message'(input: {
        sessionID: string;
    }, output: UserMessage): Promise<void>;
    event(input: {
        event: HostEvent;
    }): Promise<void>;
    tool: Record<string, HostTool>;
}
export {};
