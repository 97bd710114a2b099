import type { LiveCall, LiveSession } from '../../guard/live.ts';
import { logRuling } from '../../guard/log.ts';
import { redactOutput } from '../../guard/redaction/redaction.ts';
import type { Ruling } from '../../guard/ruling.ts';
import { screenOutput, screenPrompt } from '../../guard/screening/screen.ts';
import { textOf } from '../../transcripts/json/value.ts';
import { type Answer, toModel, toPerson } from './answer.ts';
import { callOf, sessionOf } from './live.ts';
import type { Payload } from './payload.ts';
import type { HookEvent } from './settings.ts';

export async function onPrompt(payload: Payload): Promise<Answer> {
  const live = sessionOf(payload);
  return reminding('UserPromptSubmit', live, null, await screenPrompt(live, textOf(payload.prompt)));
}

/** The host does not let a hook change the output of a call that failed. */
export async function afterFailure(payload: Payload): Promise<Answer> {
  const [live, call] = [sessionOf(payload), callOf(payload)];
  return reminding('PostToolUseFailure', live, call, await screenOutput(live, call, payload.error));
}

export async function afterTool(payload: Payload): Promise<Answer> {
  const [live, call, output] = [sessionOf(payload), callOf(payload), payload.tool_response];
  // The model is told only that an edit was made. The file's text in the result is for the transcript.
  if (call.action.kind === 'edit') return {};
  const redacted = await redactOutput(live, call, output);
  const answer = await reminding('PostToolUse', live, call, await screenOutput(live, call, output));
  if (redacted === output) return answer;
  const said = answer.hookSpecificOutput;
  return { ...answer, hookSpecificOutput: { ...said, hookEventName: 'PostToolUse', updatedToolOutput: redacted } };
}

async function reminding(
  event: HookEvent,
  live: LiveSession,
  call: LiveCall | null,
  ruling: Ruling | null,
): Promise<Answer> {
  return ruling ? { ...toModel(event, ruling.message), ...toPerson(await logRuling(live, call, ruling)) } : {};
}
