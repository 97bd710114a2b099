// What a tool hands back to the model: a header of the host's and then the output, or the words of an error.
import type { CallStatus } from '../../session/event.ts';
import { fieldsOf, numberOf, objectsOf, parseJson, stringOf, textOf } from '../json/value.ts';

export interface Result {
  output: string;
  exitCode: number | null;
  /** The id by which a command that is still running is polled. */
  process?: string;
}

const HEADER_START = /^(?:Command: |Chunk ID: |Wall time: |Exit code: )/;
const HEADER_END = '\nOutput:';
/** The header may begin by quoting the command, which can hold anything. Its own lines follow these. */
const AFTER_COMMAND = /^Chunk ID: \w+\nWall time: /m;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d{1,10})$/m;
const RUNNING = /^Process running with session ID (\d+)$/m;
const CUT_NOTE = /^(?:Warning: truncated output \(.{0,60}\)\n)?Total output lines: \d+\n\n/;
const CUT_MARK = /\d (?:tokens|chars|bytes) (?:truncated|omitted)|\[\.\.\. omitted \d+ of /;
/** The host cuts only long output. */
const SHORTEST_CUT = 200;
const SANDBOX_DENIAL = /Sandbox\(Denied \{ output: ExecToolCallOutput \{ exit_code: (-?\d{1,10})/;
const DENIED_OUTPUT = /aggregated_output: StreamOutput \{ text: \\"(.*)\\", truncated_after_lines/;

const ABORTED = /^(?:Wall time: [\d.]+ seconds\n)?aborted(?: by user|$)/;
const REJECTED = /^(?:exec command |patch |This action was )?rejected|^Rejected\(|^approval (?:policy|request) /;
const BY_HOOK = /^(?:Command|Tool call) blocked by /;
const BY_PERSON = /(?:^|Rejected\(\\?")(?:exec command |patch )?rejected by user/;
const UNASKED = /approval request failed|approval policy is|AskForApproval|rejected by user approval settings/;
const HOST_ERROR = /^(?:[\w/]+ (?:\w+ )?failed\b|failed to parse|unsupported (?:custom tool )?call|invalid patch)/;
const LONGEST_ERROR = 20_000;

/** The text of a message's or an output's content, which is a string or a list of parts. */
export function textsOf(content: unknown): string[] {
  const whole = stringOf(content) ?? stringOf(fieldsOf(content).content);
  return whole === undefined ? objectsOf(content).map(({ text }) => textOf(text)) : [whole];
}

/** Undefined if the text has none of the host's wrappings. Only the wrapping is believed about the exit code. */
export function resultOf(text: string): Result | undefined {
  if (text.startsWith('{"output":')) return jsonResult(text);
  return HEADER_START.test(text) ? headedResult(text) : sandboxResult(text);
}

function jsonResult(text: string): Result | undefined {
  const { output, metadata } = fieldsOf(parseJson(text));
  const exitCode = numberOf(fieldsOf(metadata).exit_code);
  return exitCode === null ? undefined : { output: textOf(output), exitCode };
}

function headedResult(text: string): Result | undefined {
  const start = text.startsWith('Command: ') ? Math.max(text.search(AFTER_COMMAND), 0) : 0;
  const end = text.indexOf(HEADER_END, start);
  if (end < 0) return undefined;
  const header = text.slice(start, end);
  const exitCode = EXIT_CODE.exec(header)?.[1];
  return {
    output: text.slice(end + HEADER_END.length + 1).replace(CUT_NOTE, ''),
    exitCode: exitCode === undefined ? null : Number(exitCode),
    process: RUNNING.exec(header)?.[1],
  };
}

/** Older releases dump the result of a command that the sandbox seems to have hindered. Newer ones show it as any. */
function sandboxResult(text: string): Result | undefined {
  const exitCode = text.startsWith('exec_command failed') ? SANDBOX_DENIAL.exec(text)?.[1] : undefined;
  if (exitCode === undefined) return undefined;
  const dump = text.slice(Math.max(text.lastIndexOf('aggregated_output: '), 0));
  const output = DENIED_OUTPUT.exec(dump)?.[1]?.replaceAll(String.raw`\\n`, '\n');
  return { output: output ?? text, exitCode: Number(exitCode) };
}

export function isCut(output: string): boolean {
  if (output.length < SHORTEST_CUT) return false;
  return (output.includes(' truncated') || output.includes(' omitted')) && CUT_MARK.test(output);
}

export function isAborted(text: string): boolean {
  return ABORTED.test(text);
}

/** Why a call was not made, if the text is the host's word that it was not. */
export function refusalOf(text: string, canAsk: boolean): CallStatus | undefined {
  const start = text.slice(0, LONGEST_ERROR);
  const isError = HOST_ERROR.test(start);
  const isRefused = REJECTED.test(start) || BY_HOOK.test(start) || (isError && start.includes('Rejected('));
  if (!isRefused) return isError ? 'invalid' : undefined;
  if (UNASKED.test(start)) return 'nobody_to_ask';
  if (BY_PERSON.test(start)) return canAsk ? 'rejected' : 'nobody_to_ask';
  return 'blocked';
}
