/** Seconds. Claude Code lets a call through when its hook runs out of time, so this is far more than one needs. */
const TIMEOUT = 60;

const TOOL_EVENTS = ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'] as const;
const TURN_EVENTS = ['UserPromptSubmit', 'Stop', 'SubagentStop', 'SessionEnd'] as const;

export type HookEvent = (typeof TOOL_EVENTS | typeof TURN_EVENTS)[number];

export interface HookGroup {
  matcher?: string;
  hooks: { type: 'command'; command: string; timeout: number }[];
}

/** The `hooks` block of Claude Code's settings. `command` is the shell line that starts `agent-governance hook`. */
export function hookSettings(command: string): Record<string, HookGroup[]> {
  const hooks: HookGroup['hooks'] = [{ type: 'command', command, timeout: TIMEOUT }];
  return Object.fromEntries([
    ...TOOL_EVENTS.map((event) => [event, [{ matcher: '*', hooks }]]),
    ...TURN_EVENTS.map((event) => [event, [{ hooks }]]),
  ]);
}
