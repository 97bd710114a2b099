import { dirname, join, posix, win32 } from 'node:path';
import { type Call, type CallStatus, type Event, hasRun } from '../../session/event.ts';
import { actionOf } from '../common-tools.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, folderOf, listOf, numberOf, stringOf, stringsOf, textOf } from '../json/value.ts';
import type { Piece } from '../reader.ts';
import { tagContent, withoutTags } from '../tags.ts';
import { TOOLS } from './tools.ts';

/** One reply of the model. */
interface Step {
  batch: string;
  cwd: string | null;
  headless: boolean;
  piece: Piece;
}

const REJECTED = 'The user rejected permission to use this specific tool call';
const FEEDBACK = `${REJECTED} with the following feedback:`;
const DISMISSED = 'The user dismissed this question';
const DENIED = 'The user has specified a rule which prevents you';
const BAD_ARGUMENTS = /^The \S+ tool was called with invalid arguments/;
const HOST_NOTES = ['shell_metadata', 'bash_metadata'];
/** The host keeps this many characters of a command's output for display, and marks the cut with `...`. */
const DISPLAY_LIMIT = 30_000;

export function addCall(part: Fields, origin: Origin, conversation: Conversation, step: Step): void {
  const state = fieldsOf(part.state);
  const [tool, callId, input] = [textOf(part.tool), textOf(part.callID), fieldsOf(state.input)];
  const request = { tool, input: state.input, action: actionOf(TOOLS, tool, input), batch: step.batch };
  const call = conversation.call({ ...origin, key: callId }, { ...request, cwd: cwdOf(input, step.cwd) });
  if (step.headless) call.permission = 'unattended';
  const metadata = fieldsOf(state.metadata);
  if (call.action.kind === 'delegate') {
    conversation.delegations.set(call, { callId, child: stringOf(metadata.sessionId), unattended: step.headless });
  }

  const reply = { ...origin, time: numberOf(fieldsOf(state.time).end) };
  if (state.status === 'completed') {
    complete(call, textOf(state.output), metadata, step, conversation);
    addWhatFollows(call, metadata, reply, conversation);
  } else if (state.status === 'error') {
    call.output = errorOf(state);
    call.status = statusOfError(call, step.headless);
    const words = call.output.startsWith(FEEDBACK) ? call.output.slice(FEEDBACK.length).trim() : '';
    conversation.human(reply, { via: 'rejection', text: words, callId: call.id });
  } else if (state.status === 'running') {
    // A call is also `running` while its dialog is open, so only output shows that it began.
    call.output = textOf(metadata.output);
    if (call.output || step.headless || metadata.sessionId) call.status = 'unfinished';
  }
}

/** Whether a person typed or chose something in a dialog for this part. */
export function showsDialog({ tool, state }: Fields): boolean {
  const { status } = fieldsOf(state);
  return status === 'error'
    ? errorOf(fieldsOf(state)).startsWith(FEEDBACK)
    : tool === 'question' && status === 'completed';
}

/** A patch part lists what changed during a whole step, so it is laid to each call that could have changed a file. */
export function addChangedFiles({ files }: Fields, step: readonly Event[]): void {
  const calls = step.filter((event) => event.type === 'call').filter(({ status }) => hasRun(status));
  const changed = stringsOf(files);
  const slashed = (path: string) => path.replaceAll('\\', '/');
  const edited = calls.flatMap(({ action, cwd }) =>
    action.kind === 'edit' ? action.changes.map(({ path }) => resolveIn(cwd, slashed(path))) : [],
  );
  const named = new Set(edited);
  const unnamed = changed.filter((path) => !named.has(slashed(path)));
  if (!unnamed.length) return;
  for (const call of calls) {
    const { kind } = call.action;
    if (kind === 'shell' || kind === 'delegate' || kind === 'unknown') call.changedFiles = unnamed;
  }
}

function cwdOf({ workdir }: Fields, cwd: string | null): string | null {
  const folder = folderOf(workdir);
  return folder === null ? cwd : resolveIn(cwd, folder);
}

function resolveIn(cwd: string | null, path: string): string {
  return cwd === null || win32.isAbsolute(path) ? path : posix.join(cwd, path);
}

function errorOf({ error }: Fields): string {
  return textOf(error).replace(/^Error: /, '');
}

function statusOfError({ output, action }: Call, headless: boolean): CallStatus {
  if (output.startsWith(FEEDBACK) || output.startsWith(DISMISSED)) return 'rejected';
  // `opencode run` turns down every dialog itself, in the words that it uses for a person.
  if (output.startsWith(REJECTED)) return headless ? 'nobody_to_ask' : 'rejected';
  if (output.startsWith(DENIED)) return 'blocked';
  if (output.startsWith('Tool execution aborted')) return 'unfinished';
  // A command that ran is `completed` whatever its exit code, so one that ends in an error never started.
  return BAD_ARGUMENTS.test(output) || action.kind === 'edit' || action.kind === 'shell' ? 'invalid' : 'failed';
}

function complete(call: Call, output: string, metadata: Fields, step: Step, conversation: Conversation): void {
  const { action } = call;
  call.status = call.tool === 'invalid' ? 'invalid' : 'ok';
  call.output = output;
  if (action.kind === 'shell') completeShell(call, metadata, step.piece, conversation);
  else if (action.kind === 'delegate') call.output = tagContent(output, 'task_result') ?? output;
  else if (action.kind === 'plan' && !step.headless) call.permission = 'approved';
  const change = action.kind === 'edit' ? action.changes[0] : undefined;
  if (!change) return;
  if (metadata.exists === false) change.operation = 'create';
  const original = stringOf(fieldsOf(metadata.filediff).before);
  if (original !== undefined) change.original = original;
}

function completeShell(call: Call, metadata: Fields, { file }: Piece, conversation: Conversation): void {
  call.exitCode = numberOf(metadata.exit);
  if (metadata.exit === null) call.status = 'unfinished';
  else if (call.exitCode) call.status = 'failed';
  if (metadata.truncated === true) {
    const name = win32.basename(textOf(metadata.outputPath));
    const saved = conversation.savedOutput(dirname(file.path), join('tool-output', name), file.cwd);
    const displayed = textOf(metadata.output);
    const whole = saved ?? (displayed.length < DISPLAY_LIMIT ? displayed : '');
    if (whole) call.output = whole;
    else call.outputCut = true;
  }
  if (call.output.includes('_metadata>')) call.output = withoutTags(call.output, HOST_NOTES);
  if (call.output === '(no output)') call.output = '';
}

/** A person's answers, and the instruction files that the host loaded along with a file that was read. */
function addWhatFollows(call: Call, metadata: Fields, origin: Origin, conversation: Conversation): void {
  for (const path of stringsOf(metadata.loaded))
    conversation.context(origin, { via: 'instructions', path, text: null });
  if (call.action.kind !== 'ask') return;
  for (const [index, question] of call.action.questions.entries()) {
    const text = stringsOf(listOf(metadata.answers)[index]).join(', ');
    conversation.human(origin, { via: 'answer', text, callId: call.id, question });
  }
}
