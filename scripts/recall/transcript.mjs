import { claudeCode } from './formats/claude-code.mjs';
import { codex } from './formats/codex.mjs';
import { copilot } from './formats/copilot.mjs';
import { gemini } from './formats/gemini.mjs';
import { parseLines, tryJson } from './formats/lines.mjs';
import { opencode } from './formats/opencode.mjs';

const FORMATS = [claudeCode, opencode, codex, copilot, gemini];

/** A transcript to edit, read without the product's help; undefined in a format that cannot be edited. */
export function open(text) {
  const whole = tryJson(text);
  const file = whole ? { whole, records: whole.messages ?? [] } : parseLines(text);
  const format = FORMATS.find(({ matches }) => matches(file));
  if (!format) return undefined;
  const calls = new Map();
  const stepsAt = (record, at) => format.steps(record, calls, file.records).map((step) => ({ ...step, at }));
  return {
    agent: format.name,
    extension: whole ? 'json' : 'jsonl',
    steps: file.records.flatMap(stepsAt),
    insertAfter: ({ at }, step) => format.insert(file, at + 1, step),
    append(steps) {
      for (const step of steps) format.insert(file, file.records.length, step);
    },
    print: () => format.print(file),
  };
}

/** Copies that share ids would be merged as duplicates or forks. */
export function withOwnIds(text, copy) {
  const tag = copy.toString(16).padStart(4, '0');
  return (
    text
      .replace(/(?<=\b[0-9a-f]{8}-)[0-9a-f]{4}(?=-[0-9a-f]{4}-)/g, tag)
      .replace(/"(ses|msg|prt|req|toolu|tooluse|call)_(?!id")/g, `"$1_${tag}`)
      .replace(/"(sessionId|session_id)": ?"(?!ses_|[0-9a-f]{8}-)/g, `$&${tag}`)
      // A copy that opened at the same moment would be taken for a fork.
      .replace(/(?<="created": ?)\d{13}/g, (time) => String(Number(time) - copy))
  );
}
