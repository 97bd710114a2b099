import { anyOf } from '../../input/any-of.ts';
import type { Call, CallStatus } from '../../session/event.ts';
import { type Fields, fieldsOf, objectsOf, stringOf, textOf } from '../json/value.ts';
import { tagContent } from '../tags.ts';
import { contentText } from './content.ts';

/** A tool's result, in the same terms for session files and streams, which spell its fields differently. */
export interface Result {
  text: string;
  isError: boolean;
  /** The tool's own account of what it did. A subagent's results have none. */
  details: Fields;
  /** Undefined where no decision is on record. */
  decider: 'person' | 'host' | undefined;
  denied: boolean;
  /** The host needed a person's leave and did not get it. It says the same when there was nobody to ask. */
  wantedPerson: boolean;
  stoppedWhileRunning: boolean;
  feedback: string | undefined;
}

export function resultOf(block: Fields, record: Fields): Result {
  const notes = record.tool_result_meta;
  const meta = fieldsOf(notes && objectsOf(notes).find(({ id }) => id === block.tool_use_id));
  const decision = fieldsOf(record.permissionDecision ?? meta.permission_decision);
  // A headless run gives a rule's decision the source `user_…` too, but only a person's has no reason.
  const byPerson = textOf(decision.source).startsWith('user_') && !(decision.reasonType ?? decision.reason_type);
  const denial = record.toolDenialKind ?? meta.non_execution_kind;
  return {
    text: contentText(block.content),
    isError: block.is_error === true,
    details: fieldsOf(record.toolUseResult ?? record.tool_use_result),
    decider: decision.decision === undefined ? undefined : byPerson ? 'person' : 'host',
    denied: decision.decision === 'reject' || Boolean(denial),
    wantedPerson: denial === 'user-rejected',
    stoppedWhileRunning: record.toolCallEnded === 'stopped_during_run',
    feedback: stringOf(record.userFeedback),
  };
}

const REJECTED = anyOf([
  "^The user doesn't want to (?:proceed with this tool use|take this action)",
  '^Permission for this tool use was denied',
  '^The agent proposed a plan that was rejected',
  '^User (?:rejected|denied|declined) ',
]);
const NOBODY_TO_ASK = anyOf([
  '^Claude requested permissions to ',
  '^This (?:Bash )?command .{0,100}requires? approval',
  "^Permission to use .{0,200}(?:don't ask mode|dontAsk mode|auto-denied)",
]);
const BLOCKED = anyOf([
  '^Permission to use ',
  '^Permission for this action (?:has been|was) denied',
  '^.{0,200}denied by your permission settings',
  String.raw`^PreToolUse:\S+ hook`,
  String.raw`^Hook PreToolUse:\S+ denied`,
  String.raw`^\S+ operation blocked by hook`,
  '^.{0,300} was blocked\\. For security',
]);
const INTERRUPTED = anyOf([
  String.raw`^\[Request interrupted by user`,
  String.raw`^\[Tool execution was interrupted`,
  '^Interrupted by user',
  '^Command (?:timed out after|was aborted)',
]);
const NEVER_STARTED = /^Working directory ".{0,500}" (?:was deleted|no longer exists)/;
const EXIT_CODE = /^(?:Error: )?Exit code (-?\d+)\n?/;
const STOPPED_NOTE = 'Correction to the text above: this call was stopped';

/** What became of a call whose result is an error. */
export function failureOf(result: Result): Pick<Call, 'status' | 'output' | 'exitCode'> {
  const exit = EXIT_CODE.exec(result.text);
  if (exit) {
    const output = result.text.slice(exit[0].length);
    if (INTERRUPTED.test(output)) return { status: 'unfinished', output, exitCode: null };
    return { status: 'failed', output, exitCode: Number(exit[1]) };
  }
  const refusal = result.text.startsWith('<tool_use_error>') ? tagContent(result.text, 'tool_use_error') : undefined;
  const output = refusal ?? result.text;
  return { status: statusOf(output, result) ?? (refusal === undefined ? 'failed' : 'invalid'), output, exitCode: null };
}

function statusOf(text: string, result: Result): CallStatus | undefined {
  if (result.stoppedWhileRunning || INTERRUPTED.test(text)) return 'unfinished';
  if (REJECTED.test(text)) return text.includes(STOPPED_NOTE) ? 'unfinished' : 'rejected';
  if (NOBODY_TO_ASK.test(text)) return 'nobody_to_ask';
  if (BLOCKED.test(text)) return 'blocked';
  if (NEVER_STARTED.test(text)) return 'invalid';
  if (!result.denied) return undefined;
  if (result.decider === 'person') return 'rejected';
  return result.wantedPerson ? 'nobody_to_ask' : 'blocked';
}

const SAID = /the user said:\n/i;
/** The host's own words, in the place of a person's. */
const HOST_WORDS = /^The user wants to clarify these questions|\n\nNote: The user's next message may contain/;

/** What a person typed when they refused a call. */
export function rejectionWords({ text, feedback }: Result): string {
  const said = SAID.exec(text);
  // A program that shows its own dialogs passes on the person's reason with nothing around it.
  const unmarked = REJECTED.test(text) ? '' : text;
  const words = feedback ?? (said ? text.slice(said.index + said[0].length) : unmarked);
  return words.slice(0, HOST_WORDS.exec(words)?.index).trim();
}
