/** What the MCP server calls itself, and what `init` registers it as. */
export const SERVER_NAME = 'agent-governance';

/** The tools that the plugin and the MCP server give an agent. */
export const OWN_TOOLS = [
  'validate_session',
  'check_approval_gates',
  'analyze_agent_usage',
  'analyze_context_reads',
  'check_context_compliance',
  'analyze_delegation',
  'debug_validator',
  'export_validation_report',
  'agt_policy_status',
  'agt_policy_check_text',
] as const;

export type OwnTool = (typeof OWN_TOOLS)[number];

/** Each host joins a server's name to its tools' in its own way. */
const SERVER_PREFIX = `(?:mcp_{1,2})?${SERVER_NAME.replace('-', '[-_]')}(?:__|[-_./])`;
const OWN_NAME = new RegExp(`^(?:${SERVER_PREFIX})?(?:${OWN_TOOLS.join('|')})$`, 'i');

/** By a host's name for it. Another server's `validate_session` is not one. */
export function isOwnTool(name: string): boolean {
  return OWN_NAME.test(name);
}
