import { type CallToolResult, CLIENT_INFO_META_KEY, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { excerptOf } from '../../engine/excerpt.ts';
import { VERSION } from '../../engine/version.ts';
import type { LiveSession } from '../../guard/live.ts';
import { describeFault, type Tool, type ToolArgument, type ToolValues } from '../../guard/tools/tool.ts';
import { TOOLS } from '../../guard/tools/tools.ts';
import { InputError } from '../../input/diagnostic.ts';
import { SERVER_NAME } from '../../session/own-tools.ts';
import { fieldsOf, stringOf } from '../../transcripts/json/value.ts';
import { printFault } from '../fault.ts';
import { type Caller, callerOf } from './caller.ts';
import { currentSession } from './current-session.ts';

const LONGEST_COMPLAINT = 300;
const SESSION_ARGUMENT: ToolArgument = {
  type: 'string',
  description: "The id of another of this project's sessions. Leave it out for the current one.",
};

/** Standard input alone keeps the process alive. `pinned` is the session that the command line names. */
export function serve(pinned: string | undefined): void {
  serveStdio(() => serverFor(pinned), {
    onerror: ({ message }) => printFault(new InputError(excerptOf(message, LONGEST_COMPLAINT))),
  });
}

function serverFor(pinned: string | undefined): McpServer {
  const server = new McpServer({ name: SERVER_NAME, version: VERSION });
  for (const tool of TOOLS) {
    const { name, title, description, writes } = tool;
    const annotations = { readOnlyHint: !writes, destructiveHint: false, idempotentHint: true, openWorldHint: false };
    server.registerTool(
      name,
      { title, description, annotations, inputSchema: schemaOf(tool) },
      (values, { mcpReq }) => {
        // The client is named in each request or, before the protocol of 2026, once at the start.
        const client = fieldsOf(mcpReq.envelope)[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion();
        const caller = callerOf(stringOf(fieldsOf(client).name), mcpReq._meta, process.env);
        return answer(tool, values, caller, stringOf(values.session)?.trim() || pinned);
      },
    );
  }
  return server;
}

function schemaOf({ arguments: own, sessionless }: Tool) {
  const all = Object.entries(sessionless ? own : { ...own, session: SESSION_ARGUMENT });
  return fromJsonSchema<ToolValues>({
    type: 'object',
    properties: Object.fromEntries(all.map(([name, { type, description }]) => [name, { type, description }])),
    required: all.flatMap(([name, { required }]) => (required ? name : [])),
  });
}

async function answer(tool: Tool, values: ToolValues, caller: Caller, chosen?: string): Promise<CallToolResult> {
  try {
    const { session = null, note = null } = tool.sessionless ? {} : await currentSession(caller, chosen);
    const { workspace, env } = caller;
    const [host, id] = [session?.host ?? caller.host ?? '', session?.id ?? ''];
    const live: LiveSession = { host, id, workspace, env, read: async () => session };
    return said([await tool.run(live, values), note].filter(Boolean).join('\n\n'));
  } catch (error) {
    return { ...said(describeFault(error)), isError: true };
  }
}

function said(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
