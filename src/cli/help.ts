import type { Command } from './command.ts';

const EXIT_CODES = 'Exit codes: 0 passed, 1 the gate failed, 2 could not evaluate.';

export function generalHelp(commands: Command[]): string {
  return paragraphs(
    'Judges what a coding agent really did, from its session transcripts.',
    'Usage: agent-governance <command> [options]',
    columns(commands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary])),
    'Run "agent-governance <command> --help" for its options, or "agent-governance --version".',
    EXIT_CODES,
  );
}

export function commandHelp({ name, operands, summary, details, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { short, value, help }]): [string, string] => [
    `${short ? `-${short}, ` : ''}--${flag}${value ? ` <${value}>` : ''}`,
    help,
  ]);
  return paragraphs(
    `Usage: agent-governance ${name} ${operands} [options]`,
    summary,
    details,
    columns(rows),
    EXIT_CODES,
  );
}

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function paragraphs(...texts: (string | undefined)[]): string {
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
