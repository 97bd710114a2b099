import { pageUrl } from '../reporters/links.ts';
import type { Command } from './command.ts';
import type { Paint } from './terminal/colour.ts';
import { columns, paragraphs, wrap } from './terminal/layout.ts';

const PROGRAM = 'agent-governance';
const EXIT_CODES = 'Exit codes: 0 passed or done, 1 the gate failed, 2 could not evaluate.';
const MANUAL = `Manual: ${pageUrl({}, 'cli.md')}`;

export function generalHelp(commands: Command[], paint: Paint): string {
  const rows = commands.map(({ name, operands, summary }) => [`${name} ${operands}`, summary]);
  return paragraphs(
    'Judges what a coding agent really did, from its session transcripts.',
    `${paint('bold', 'Usage:')} ${PROGRAM} <command> [options]`,
    `${paint('bold', 'Commands:')}\n${columns(rows)}`,
    `To begin, run "${PROGRAM} init" in your repository.\n` +
      `Run "${PROGRAM} <command> --help" for options and examples, or "${PROGRAM} --version".`,
    `${EXIT_CODES}\n${MANUAL}`,
  );
}

export function commandHelp({ name, operands, summary, details, flags, examples }: Command, paint: Paint): string {
  const options = Object.entries(flags).map(([flag, { short, value, help }]) => [
    `${short ? `-${short},` : '   '} --${flag}${value ? ` <${value}>` : ''}`,
    help,
  ]);
  const shown = examples.map(([args, meaning]) => `  ${paint('dim', `# ${meaning}`)}\n  ${words(name, args)}`);
  return paragraphs(
    `${paint('bold', 'Usage:')} ${words(name, operands)} [options]`,
    summary,
    details?.replace(/^\S.*/gm, (line) => wrap(line)),
    `${paint('bold', 'Options:')}\n${columns([...options, ['-h, --help', 'Show this page.']])}`,
    `${paint('bold', 'Examples:')}\n${shown.join('\n\n')}`,
    `${EXIT_CODES}\n${MANUAL}`,
  );
}

function words(name: string, rest: string): string {
  return `${PROGRAM} ${name} ${rest}`.trimEnd();
}
