// These forms have no field for an exit code. It is known only where the agent's host put it in the text.
import type { Call } from '../../session/event.ts';
import { failureOf, resultOf } from '../claude-code/result.ts';
import { type Ending, endingOf, unwrapped } from '../gemini/shell-output.ts';
import { type Fields, fieldsOf, numberOf, parseJson, textOf } from '../json/value.ts';
import { tagContent } from '../tags.ts';

export interface ToolResult {
  text: string;
  isError?: boolean;
  /** Whatever else the form keeps with the result. */
  extra?: Fields;
}

const CODE = String.raw`(-?\d{1,10})`;
const ENDED_WITH = '(?:process|command) (?:exited|finished|failed|completed) with (?:exit )?code';
const STATED = `(?:exit[ _](?:code|status)|return ?code|${ENDED_WITH})`;
const STATEMENT = String.raw`[[(<]?(?:the )?${STATED}[:=]? ?${CODE}\.?[\])>]?`;
/** The lines that Codex puts before the one with the code. */
const HEADER = String.raw`(?:(?:Chunk ID|Wall time): .{0,40}\n){0,2}`;
const OPENING_CODE = new RegExp(String.raw`^${HEADER}(?:${STATEMENT}(?:\n|$)|<returncode>${CODE}</returncode>)`, 'i');
const CLOSING_CODE = new RegExp(`^(?:${STATEMENT}|<exited with exit code ${CODE}>)$`, 'i');
const STILL_RUNNING = new RegExp(`^${HEADER}(?:Process running with session ID|Command running in background)`);
const OUTPUT_LABEL = /^(?:(?:Wall time|Original token count|Total output lines): .{0,40}\n){0,3}Output:\n/;
const OBSERVATION_OPENINGS = [
  '<(?:output|stdout|observation|tool_response|tool_result|function_results?)>',
  'observation:',
  '(?:command|tool|new terminal|current terminal) (?:output|result|screen):',
  'execution result of ',
  String.raw`\[\w+ for .{1,300}\] result:`,
];
const OBSERVATION = new RegExp(`^(?:${OBSERVATION_OPENINGS.join('|')})`, 'i');

export function complete(call: Call, { text, isError = false, extra = {} }: ToolResult): void {
  const ending = call.action.kind === 'shell' ? shellEnding(text.trim(), extra) : undefined;
  if (ending && !(isError && ending.exitCode === 0)) Object.assign(call, ending);
  else if (isError) Object.assign(call, failureOf(resultOf({ content: text }, {})));
  else Object.assign(call, { status: 'ok', output: text });
}

/** Some agents hand a command's output back in the user's role. */
export function isCommandOutput(text: string): boolean {
  return OBSERVATION.test(text) || OPENING_CODE.test(text);
}

function shellEnding(text: string, extra: Fields): Ending | undefined {
  const stated = codeIn(extra);
  if (stated !== null) return ended(stated, text);
  if (text.startsWith('{')) return endingInJson(fieldsOf(parseJson(text)));
  if (STILL_RUNNING.test(text)) return { status: 'unfinished', output: text, exitCode: null };
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  if (text.startsWith('<untrusted_context>') || lastLine.startsWith('Process Group PGID: ')) {
    return endingOf(unwrapped(text));
  }
  const opening = OPENING_CODE.exec(text);
  if (opening) {
    const rest = text.slice(opening[0].length).trim();
    const output = rest.startsWith('<output>') ? tagContent(rest, 'output') : rest.replace(OUTPUT_LABEL, '');
    return ended(Number(opening[1] ?? opening[2]), output ?? rest);
  }
  const closing = CLOSING_CODE.exec(lastLine);
  return closing ? ended(Number(closing[1] ?? closing[2]), text.slice(0, -lastLine.length).trim()) : undefined;
}

function endingInJson(result: Fields): Ending | undefined {
  const code = codeIn(result);
  const output = [result.output, result.stdout, result.stderr].map(textOf).filter(Boolean).join('\n');
  return code === null ? undefined : ended(code, output);
}

function codeIn(fields: Fields): number | null {
  const { exit_code, exitCode, returncode, return_code, metadata } = fields;
  return numberOf(exit_code ?? exitCode ?? returncode ?? return_code ?? fieldsOf(metadata).exit_code);
}

function ended(exitCode: number, output: string): Ending {
  return { status: exitCode ? 'failed' : 'ok', output, exitCode };
}
