import { win32 } from 'node:path';
import type { Call } from '../../session/event.ts';
import { stringOf, textOf } from '../json/value.ts';
import { withoutTags } from '../tags.ts';
import type { SavedOutput } from './calls.ts';
import { contentText } from './content.ts';
import type { Result } from './result.ts';

const NO_OUTPUT = /^\(\w+ completed with no output\)$/;
const SAVED_TO = /Full output saved to: (.+)/;
const CUT_NOTE = /\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\./;
const AGENT_FOOTER = /(?:^|\n)agentId: ([\w-]+)/g;
const BACKGROUND = /^Command (?:running in|was manually|did not complete).{0,200}?\bID: ([\w-]+)/;

/** The fullest output of a call that succeeded. */
export function outputOf(call: Call, result: Result, savedOutput: SavedOutput): Pick<Call, 'output' | 'outputCut'> {
  const { text, details } = result;
  if (text.startsWith('<persisted-output>')) {
    const saved = savedOutput(win32.basename(SAVED_TO.exec(text)?.[1]?.trim() ?? ''));
    return saved === null ? { output: stringOf(details.stdout) || text, outputCut: true } : { output: saved };
  }
  if (call.action.kind === 'delegate') {
    return { output: contentText(details.content) || text.slice(0, agentFooterOf(text)?.index).trim() };
  }
  if (call.action.kind !== 'shell') return { output: text };
  return { output: NO_OUTPUT.test(text) ? '' : withoutTags(text, ['system-reminder']) };
}

export function isCut(output: string): boolean {
  return output.includes(' truncated] ...') && CUT_NOTE.test(output);
}

/** The id of the subagent that a call started. */
export function agentIdOf({ text, details }: Result): string | undefined {
  return stringOf(details.agentId) ?? agentFooterOf(text)?.[1];
}

function agentFooterOf(text: string): RegExpExecArray | undefined {
  return [...text.matchAll(AGENT_FOOTER)].at(-1);
}

/** The id of the task, if the call went on in the background. */
export function backgroundIdOf({ action }: Call, result: Result): string | undefined {
  const { text, details } = result;
  if (action.kind === 'shell') return stringOf(details.backgroundTaskId) ?? BACKGROUND.exec(text)?.[1];
  if (action.kind !== 'delegate') return undefined;
  const launched = /launched$|spawned$/.test(textOf(details.status)) || text.startsWith('Async agent launched');
  return launched ? (agentIdOf(result) ?? '') : undefined;
}
