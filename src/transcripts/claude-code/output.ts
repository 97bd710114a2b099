import { win32 } from 'node:path';
import type { Call } from '../../session/event.ts';
import { stringOf, textOf } from '../json/value.ts';
import { withoutTags } from '../tags.ts';
import { SAVED_OUTPUT } from './bulk.ts';
import type { SavedOutput } from './calls.ts';
import { contentText } from './content.ts';
import type { Result } from './result.ts';

const NO_OUTPUT = /^\(\w+ completed with no output\)$/;
const SAVED_TO = /Full output saved to: (.+)/;
const CUT_NOTE = /\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\./;
const AGENT_FOOTER = /(?:^|\n)agentId: ([\w-]+)/g;
const BACKGROUND = /^Command (?:running in|was manually|did not complete).{0,200}?\bID: ([\w-]+)/;

/** Gives a call that succeeded its fullest output. */
export function addOutput(call: Call, { text, details }: Result, savedOutput: SavedOutput): void {
  if (text.startsWith(SAVED_OUTPUT)) {
    const saved = savedOutput(win32.basename(SAVED_TO.exec(text)?.[1]?.trim() ?? ''));
    call.output = saved ?? (stringOf(details.stdout) || text);
    if (saved === null) call.outputCut = true;
  } else if (call.action.kind === 'delegate') {
    call.output = contentText(details.content) || text.slice(0, agentFooterOf(text)?.index).trim();
  } else if (call.action.kind === 'shell') {
    call.output = NO_OUTPUT.test(text) ? '' : withoutTags(text, ['system-reminder']);
  } else call.output = text;
}

export function isCut(output: string): boolean {
  return output.includes('] ...') && CUT_NOTE.test(output);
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
