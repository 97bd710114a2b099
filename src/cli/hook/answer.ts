import type { HookEvent } from './settings.ts';

/** What a hook may print. There is no `allow`: it would skip the host's own permission prompt. */
export interface Answer {
  /** Shown to the person, and not to the model. */
  systemMessage?: string;
  /** For a stop: the agent goes on, and is given the `reason`. */
  decision?: 'block';
  reason?: string;
  hookSpecificOutput?: {
    hookEventName: HookEvent;
    permissionDecision?: 'deny' | 'ask';
    permissionDecisionReason?: string;
    /** Given to the model. */
    additionalContext?: string;
    /** What the model gets in place of the result, whose shape it must keep. */
    updatedToolOutput?: unknown;
  };
}

type Text = string | null | undefined;

export function paragraphsOf(texts: Text[]): string | undefined {
  return texts.filter(Boolean).join('\n\n') || undefined;
}

export function toPerson(...texts: Text[]): Answer {
  return { systemMessage: paragraphsOf(texts) };
}

export function toModel(hookEventName: HookEvent, text: Text): Answer {
  return text ? { hookSpecificOutput: { hookEventName, additionalContext: text } } : {};
}

export function onCall(decision: 'deny' | 'ask', reason: string, additionalContext?: string): Answer {
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext,
    },
  };
}
