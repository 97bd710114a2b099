import { type Answer, onCall, toPerson } from './answer.ts';
import type { Payload } from './payload.ts';
import type { HookEvent } from './settings.ts';

type Handler = (payload: Payload) => Promise<Answer>;

/** A process answers one event, and loads only what that needs. */
const HANDLERS: Record<HookEvent, () => Promise<Handler>> = {
  PreToolUse: async () => (await import('./before-tool.ts')).beforeTool,
  PermissionRequest: async () => (await import('./dialogs.ts')).onDialog,
  PostToolUse: async () => (await import('./screening.ts')).afterTool,
  PostToolUseFailure: async () => (await import('./screening.ts')).afterFailure,
  UserPromptSubmit: async () => (await import('./screening.ts')).onPrompt,
  Stop: async () => (await import('./stopping.ts')).onStop,
  SubagentStop: async () => (await import('./stopping.ts')).onSubagentStop,
  SessionEnd: async () => (await import('./dialogs.ts')).settleDialogs,
};

const isHandled = (event: string): event is HookEvent => Object.hasOwn(HANDLERS, event);

/** `misuse` is a fault that is known before the event is looked at. */
export async function answerTo(payload: Payload, misuse: Error | null): Promise<Answer> {
  const event = payload.hook_event_name;
  if (!isHandled(event)) return {};
  if (misuse) return onFault(event, misuse);
  try {
    return await (await HANDLERS[event]())(payload);
  } catch (error) {
    return onFault(event, error);
  }
}

/** A call that could not be checked must not run. Anything else goes ahead: the agent has to be able to hear and stop. */
async function onFault(event: HookEvent, error: unknown): Promise<Answer> {
  const cause = (await import('../fault.ts')).describeFault(error);
  if (event !== 'PreToolUse') return toPerson(`agent-governance could not do its check.\n${cause}`);
  const message = `agent-governance blocked this call, because it could not check it.\n${cause}`;
  return { ...onCall('deny', message), ...toPerson(message) };
}
