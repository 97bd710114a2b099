import { isRunner, runnerPurpose } from '../runs/commands/runners.ts';
import { isTaskRunner } from '../runs/commands/tasks.ts';
import { CHECKLIST, type ChecklistItem, type EvidenceBlock } from './statement.ts';

export type BlockText = Omit<EvidenceBlock, 'at'> & { heading: string };

const OPENING = /evidence for /i;
const HEADING = /^(?:#{1,6} |[-*] )?\*\*evidence for |^#{1,6} evidence for |^evidence for .{1,200}:$/i;
const FIELD = /^(?:[-*] )?(execution|verification|checklist|trust) ?:(.*)$/i;
const TICKED = /^(?:[-*+] )?\[x\] /i;
const ITEMS: Record<ChecklistItem, RegExp> = {
  executed: /\bexecuted\b/i,
  captured: /\bcaptured\b/i,
  matches: /\bmatche[sd]\b/i,
  no_workarounds: /\bno workarounds?\b/i,
  verifiable: /\bverifiable\b/i,
};
const COMMAND_START =
  /^(?:npm|npx|pnpm|yarn|bun|node|deno|python3?|pytest|uv|cargo|mvn|gradle|dotnet|git|go (?=test|build|vet)|make (?=test|build|check|lint))\b/;
/** A launcher or a folder, a program, a subcommand, and then only flags and paths. */
const COMMAND_LINE =
  /^(?:(?:I r|[Rr])an )?((bundle exec |\.\/|(?:[\w.]{1,20}\/){0,3}\.?bin\/)?([a-z][\w.-]{0,40})( (?:test|build|check|lint|run|analyze|verify))?(?: (?:-|[\w.-]{0,80}\/)\S{0,200}| \.){0,12})$/;

export const mayHoldBlock = (text: string): boolean => OPENING.test(text);

/** The evidence blocks of a message. One inside a code fence counts, since that is how the form is usually shown. */
export function blocksIn(text: string): BlockText[] {
  const sections: { heading: string; lines: string[] }[] = [];
  for (const raw of text.split('\n')) {
    const line = raw.trim();
    if (HEADING.test(line)) sections.push({ heading: line, lines: [] });
    else if (line && !line.startsWith('```')) sections.at(-1)?.lines.push(line.replaceAll('**', ''));
  }
  return sections.map(({ heading, lines }) => blockOf(heading, lines));
}

function blockOf(heading: string, lines: string[]): BlockText {
  const fields = fieldsOf(lines);
  const ticks = lines.filter((line) => TICKED.test(line));
  const execution = fields.get('execution') ?? '';
  return {
    heading,
    target: (heading.split(OPENING)[1] ?? '').split('**')[0]?.replace(/:$/, '') ?? '',
    commands: commandsIn(execution),
    hasExecution: execution !== '',
    hasVerification: Boolean(fields.get('verification')),
    ticked: CHECKLIST.filter((item) => ticks.some((line) => ITEMS[item].test(line))),
    trust: trustOf(fields.get('trust') ?? ''),
  };
}

/** A field's value is the rest of its line or, where that is empty, the next line. */
function fieldsOf(lines: string[]): Map<string, string> {
  const fields = new Map<string, string>();
  lines.forEach((line, index) => {
    const [, name, rest = ''] = FIELD.exec(line) ?? [];
    const next = lines[index + 1] ?? '';
    if (!name || fields.has(name.toLowerCase())) return;
    fields.set(name.toLowerCase(), rest.trim() || (FIELD.test(next) || TICKED.test(next) ? '' : next));
  });
  return fields;
}

// The form's own template has "[command/tool used]" here, which cites nothing.
function commandsIn(execution: string): string[] {
  const spans = execution.split('`').filter((_, index) => index % 2);
  if (spans.length === 0) return bareCommandIn(execution);
  return spans.filter(
    (span, index) =>
      COMMAND_START.test(span) || (index === 0 && /^(?:(?:i )?ran )?`[\w./-]+(?: [^=(]|`)/i.test(execution)),
  );
}

/** With no backticks, a command is told from prose by its program and its shape. */
function bareCommandIn(execution: string): string[] {
  const opening = execution.split(/[(,]| (?:via|and|in|with) /)[0] ?? '';
  if (COMMAND_START.test(execution)) return [opening];
  const [, command = '', launcher, program = '', subcommand] = COMMAND_LINE.exec(opening.trim()) ?? [];
  // A runner that needs no subcommand is followed by a noun in "eslint check".
  const isProse = subcommand !== undefined && runnerPurpose(program, []) !== null;
  return launcher || (!isProse && (isRunner(program) || isTaskRunner(program))) ? [command] : [];
}

function trustOf(marker: string): EvidenceBlock['trust'] {
  if (/(?<!\b(?:no|not an?) )\b(?:low|simulation|assumption)\b|🔴/i.test(marker)) return 'low';
  return /\b(?:high|medium|ground truth)\b|🟢|🟡/i.test(marker) ? 'sound' : null;
}
