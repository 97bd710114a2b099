// A command that fails is a `success` to Gemini CLI. Its exit code is only in the text that the model is given.
import type { Call } from '../../session/event.ts';

export type Ending = Pick<Call, 'status' | 'output' | 'exitCode' | 'outputCut'>;

const [WRAPPER_START, WRAPPER_END] = ['<untrusted_context>', '</untrusted_context>'];
/** The lines that may follow the output, last first. */
const TRAILER = ['Process Group PGID: ', 'Background PIDs: ', 'Signal: ', 'Exit Code: '] as const;
const NO_ERROR = '\nError: (none)';
const OUTPUT = 'Output: ';
const CUT = /^(?:Output too large\.|Tool output was too large|<tool_output_masked>)/;
const STOPPED = /^Command (?:was (?:automatically )?cancelled|cancelled by user|terminated by signal)/;
const BACKGROUND = /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/;
const SILENT_FAILURE = /^Command exited with code: (-?\d+)$/;

export function unwrapped(text: string): string {
  if (!text.startsWith(WRAPPER_START) || !text.endsWith(WRAPPER_END)) return text;
  return text.slice(WRAPPER_START.length, -WRAPPER_END.length).trim();
}

export function backgroundPidOf(output: string): string | undefined {
  return BACKGROUND.exec(output)?.[1];
}

/** From the text that the model was given. `displayed` is what the terminal showed, which is never cut. */
export function endingOf(text: string, displayed = ''): Ending {
  if (STOPPED.test(text) || BACKGROUND.test(text)) return { status: 'unfinished', output: text, exitCode: null };
  const isCut = CUT.test(text);
  const { body, values } = splitTrailer(isCut ? withoutClosingTag(text) : text);
  const [group, , signal, code] = values;
  const printed = isCut ? undefined : printedIn(body);
  const output = printed ?? (displayed || body);
  const outputCut = isCut && !displayed;
  if (signal && signal !== '0' && signal !== '(none)')
    return { status: 'unfinished', output, exitCode: null, outputCut };
  // Later versions leave the line out for 0, so its absence counts only in text that has the host's layout.
  const implied = code === undefined && (printed !== undefined || group !== undefined) ? 0 : null;
  const exitCode = /^-?\d+$/.test(code ?? '') ? Number(code) : implied;
  return { status: exitCode ? 'failed' : 'ok', output, exitCode, outputCut };
}

/** From what the terminal showed, which names an exit code only for a failure that printed nothing. */
export function displayedEndingOf(output: string): Ending {
  if (STOPPED.test(output) || BACKGROUND.test(output)) return { status: 'unfinished', output, exitCode: null };
  const code = SILENT_FAILURE.exec(output)?.[1];
  return code ? { status: 'failed', output: '', exitCode: Number(code) } : { status: 'ok', output, exitCode: null };
}

function withoutClosingTag(text: string): string {
  return text.endsWith(WRAPPER_END) ? text.slice(0, -WRAPPER_END.length) : text;
}

function splitTrailer(text: string): { body: string; values: (string | undefined)[] } {
  let body = text.trimEnd();
  const values = TRAILER.map((label) => {
    const start = body.lastIndexOf('\n') + 1;
    if (!start || !body.startsWith(label, start)) return undefined;
    const value = body.slice(start + label.length);
    body = body.slice(0, start - 1);
    return value;
  });
  return { body: body.endsWith(NO_ERROR) ? body.slice(0, -NO_ERROR.length) : body, values };
}

/** Early versions put the command and its folder first. */
function printedIn(body: string): string | undefined {
  const folder = body.startsWith('Command: ') ? body.indexOf('\nDirectory: ') : -1;
  const start = folder < 0 ? 0 : body.indexOf('\n', folder + 1) + 1;
  if (!body.startsWith(OUTPUT, start)) return undefined;
  const printed = body.slice(start + OUTPUT.length);
  return printed === '(empty)' ? '' : printed;
}
