// GitHub Agentic Workflows writes the work of every engine as events like Copilot's. This makes them the same.
import { type Fields, fieldsOf, numberOf, objectsOf, stringOf, textOf } from '../json/value.ts';
import { contentOf } from './content.ts';
import { argumentsOf } from './tools.ts';

/** What is known of a run before its events are gone through. */
export interface Run {
  engine: string;
  /** The calls that the engine refused for want of leave, which it lists only at the end. */
  denied: ReadonlySet<unknown>;
}

const CLAUDE_EXIT = /^(?:Error: )?Exit code (\d+)(?:\n|$)/;
const CLAUDE_BACKGROUND = /^Command (?:running in|did not complete .{0,80}moved to the) background/;
const WANTS_LEAVE = /^.{0,200}(?:requested permissions to|requires? approval)/;
const NEVER_BEGAN = /^(?:<tool_use_error>|tool_not_registered|invalid_tool_params)/;

export function runOf(records: readonly Fields[]): Run {
  const dataOf = (type: string) => records.filter((record) => record.type === type).map(({ data }) => fieldsOf(data));
  const denials = dataOf('session.result').flatMap(({ permissionDenials }) => objectsOf(permissionDenials));
  return {
    engine: stringOf(dataOf('session.init')[0]?.sourceEngine) ?? 'copilot',
    denied: new Set(denials.flatMap((denial) => denial.tool_use_id ?? denial.toolCallId ?? [])),
  };
}

export function asCopilotEvent(record: Fields, run: Run): Fields {
  const own = fieldsOf(record.data);
  const parentToolCallId =
    own.parentToolCallId ?? own.parentToolUseId ?? own.parent_tool_use_id ?? record.parent_tool_use_id;
  const data = { ...own, parentToolCallId };
  const event = { ...record, id: record.id ?? record.uuid, agentId: record.agentId ?? own.agentId, ephemeral: false };
  if (record.type === 'session.init') return { ...event, type: 'session.context_changed', data };
  if (record.type === 'tool.execution_start') return { ...event, data: { ...data, ...requestOf(own) } };
  if (record.type === 'tool.execution_complete') return { ...event, data: { ...data, ...endOf(own, run) } };
  return { ...event, data };
}

function requestOf({ toolName, mcpServerName, input, parameters, arguments: native, command }: Fields): Fields {
  const [name, server, given] = [textOf(toolName), textOf(mcpServerName), input ?? parameters ?? native];
  return {
    toolName: name.includes(server) ? name : `${server}-${name}`,
    arguments: typeof command === 'string' ? { command, ...argumentsOf(given ?? {}) } : given,
  };
}

function endOf(data: Fields, { engine, denied }: Run): Fields {
  const text = contentOf(data.output ?? data.result) || contentOf(data.error);
  const failed = data.success === false || data.isError === true || data.is_error === true;
  const code = denied.has(data.toolCallId) ? 'nobody_to_ask' : failed && codeOfError(data, text);
  if (code) return { success: false, error: { message: text, code } };
  const stated = numberOf(data.exitCode ?? data.exit_code);
  return { success: !failed, exitCode: stated ?? (engine === 'claude' ? claudeExitCode(text, failed) : null) };
}

/** Undefined unless the call never began. */
function codeOfError({ status, error }: Fields, text: string): string | undefined {
  const { type } = fieldsOf(error);
  if (WANTS_LEAVE.test(text)) return 'nobody_to_ask';
  if (status === 'declined' || type === 'policy_violation') return 'denied';
  return NEVER_BEGAN.test(text) || NEVER_BEGAN.test(textOf(type)) ? 'failure' : undefined;
}

/** Claude Code makes an error of every exit code but 0, and names it in the first line. */
function claudeExitCode(text: string, failed: boolean): number | null {
  if (!failed) return CLAUDE_BACKGROUND.test(text) ? null : 0;
  return numberOf(Number(CLAUDE_EXIT.exec(text)?.[1]));
}
