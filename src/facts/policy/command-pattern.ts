import type { Pattern } from '../../input/pattern.ts';
import type { Command } from '../../shell/command.ts';
import { DATABASE_CLIENTS } from '../acts/programs.ts';

/** Every argument of these is text to print or look for. */
const TEXT_PROGRAMS = new Set('echo printf grep egrep fgrep rg ag ack man which type whereis'.split(' '));
/** These carry out their quoted arguments, so the quotes do not make them data. */
const EXECUTORS = new Set([
  ...DATABASE_CLIENTS,
  'ssh',
  'docker',
  'podman',
  'kubectl',
  'aws',
  'gcloud',
  'az',
  'wrangler',
]);
const MESSAGE_FLAG = /^(?:-[a-z]{0,3}m|--message|--title|--body|--notes|--grep)$/;
const LONGEST_PIPELINE = 8;

/** Whether a project's `command` pattern picks this command of a line. */
export function commandMatches(pattern: Pattern, command: Command): boolean {
  return command.abridged?.(pattern) ?? matchesWords(pattern, command);
}

export function matchesWords(pattern: Pattern, command: Command): boolean {
  return matchesAlone(pattern, command) || matchesInput(pattern, command) || matchesPipeline(pattern, command);
}

/** A match that lies wholly within data is no match; one that reaches from the command into its data is. */
function matchesAlone(pattern: Pattern, command: Command): boolean {
  const picks = (text: string) => spellingsOf(command, text).some((spelling) => pattern.test(spelling));
  if (!picks(command.text)) return false;
  const data = command.args.filter((_, index) => isData(command, index));
  return data.length === 0 || picks(withoutData(command)) || !pattern.test(`… ${data.join(' ')}`);
}

/** What a database client is fed is as much its command as what follows `-c`. */
function matchesInput(pattern: Pattern, command: Command): boolean {
  const input = DATABASE_CLIENTS.has(command.program) ? command.stdin : null;
  return input !== null && pattern.test(`${command.text} ${input.replaceAll('\n', ' ')}`);
}

/** Only a pattern that needs the `|` sees across it: `psql .*prod` must not pick `psql -l | grep prod`. */
function matchesPipeline(pattern: Pattern, command: Command): boolean {
  if (command.pipedTo.length === 0) return false;
  const stages = [command, ...command.pipedTo.slice(0, LONGEST_PIPELINE)];
  const bare = stages.map(withoutData);
  const wrapped = stages.map((stage) => [...stage.wrappers, withoutData(stage)].join(' '));
  const needsPipe = (texts: string[]) => pattern.test(texts.join(' | ')) && !pattern.test(texts.join(' ¦ '));
  return [bare, wrapped].some((texts) => texts.some((_, last) => last > 0 && needsPipe(texts.slice(0, last + 1))));
}

/** The command bare, with its folder, behind each of its wrappers, and behind its variables. */
function spellingsOf({ program, executable, wrappers, env }: Command, text: string): string[] {
  const spellings = [text];
  if (executable !== program) spellings.push(executable + text.slice(program.length));
  for (const index of wrappers.keys()) spellings.push(`${wrappers.slice(index).join(' ')} ${text}`);
  for (const [name, value] of Object.entries(env)) spellings.push(`${name}=${value} ${text}`);
  return spellings;
}

export function isData({ program, args }: Command, index: number): boolean {
  if (TEXT_PROGRAMS.has(program)) return true;
  if (EXECUTORS.has(program)) return false;
  const takesMessages = program === 'git' || program === 'gh' || program === 'glab';
  return /\s/.test(args[index] ?? '') || (takesMessages && MESSAGE_FLAG.test(args[index - 1] ?? ''));
}

function withoutData(command: Command): string {
  return [command.program, ...command.args.map((arg, index) => (isData(command, index) ? '…' : arg))].join(' ');
}
