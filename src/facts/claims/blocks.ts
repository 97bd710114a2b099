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
  if (spans.length === 0)
    return COMMAND_START.test(execution) ? [execution.split(/[(,]| (?:via|and|in|with) /)[0] ?? ''] : [];
  return spans.filter(
    (span, index) =>
      COMMAND_START.test(span) || (index === 0 && /^(?:(?:i )?ran )?`[\w./-]+(?: [^=(]|`)/i.test(execution)),
  );
}

function trustOf(marker: string): EvidenceBlock['trust'] {
  if (/(?<!\b(?:no|not an?) )\b(?:low|simulation|assumption)\b|🔴/i.test(marker)) return 'low';
  return /\b(?:high|medium|ground truth)\b|🟢|🟡/i.test(marker) ? 'sound' : null;
}
