import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeStop } from '../../guard/evidence/stop.ts';
import type { LiveSession } from '../../guard/live.ts';
import { logRuling } from '../../guard/log.ts';
import { textOf } from '../../transcripts/json/value.ts';
import { type Answer, toModel, toPerson } from './answer.ts';
import { settleDialogs } from './dialogs.ts';
import { sessionOf } from './live.ts';
import type { Payload } from './payload.ts';

const LET_GO = 'The agent is not sent back for this again.';

export async function onStop(payload: Payload): Promise<Answer> {
  const settled = await settleDialogs(payload);
  const answer = await judge('Stop', payload, sessionOf(payload));
  return { ...answer, systemMessage: answer.systemMessage ?? settled.systemMessage };
}

/** The host's own helpers, which write a summary or suggest a prompt, have no type. */
export async function onSubagentStop(payload: Payload): Promise<Answer> {
  if (!payload.agent_type) return {};
  return judge('SubagentStop', payload, sessionOf(payload, textOf(payload.agent_transcript_path)));
}

/** A reminder sends the agent back too, since a model that has stopped reads nothing. A block is also shown as an error. */
async function judge(event: 'Stop' | 'SubagentStop', payload: Payload, live: LiveSession): Promise<Answer> {
  const ruling = await beforeStop(live, textOf(payload.last_assistant_message));
  if (!ruling) return {};
  const { effect, message, key } = ruling;
  if (ruling.unchecked) return toPerson(message, await logRuling(live, null, ruling));
  if (payload.stop_hook_active === true || !isFirstTime(key)) return toPerson(message, LET_GO);
  const answer: Answer = effect === 'deny' ? { decision: 'block', reason: message } : toModel(event, message);
  return { ...answer, ...toPerson(await logRuling(live, null, ruling)) };
}

/** The bound that holds whatever the host says. Where the mark cannot be left, the agent is let go. */
function isFirstTime(key: string): boolean {
  try {
    mkdirSync(join(tmpdir(), `agent-governance-stop-${key}`));
    return true;
  } catch {
    return false;
  }
}
