import type * as z from 'zod';
import type { CallFact } from '../../facts/calls/call.ts';
import { type Command, commandOf } from '../../shell/command.ts';
import { abridgedArguments, abridgedInput, abridgedValue, abridgedWord, WITHHELD } from '../abridge.ts';
import type { command } from '../format/events.ts';
import type { Cleaner } from '../privacy.ts';
import { itemAt } from '../table.ts';

export type StoredCommand = z.output<typeof command>;

const TRAITS = {
  s: 'provenBySuccess',
  f: 'provenByFailure',
  r: 'reachedBySuccess',
  c: 'captured',
  m: 'remote',
  u: 'unresolved',
} as const;
const WAITS = { always: '', after_success: '&', conditionally: '?' };
const ABRIDGED = 'a';

export const isAbridged = ({ traits }: StoredCommand): boolean => traits.includes(ABRIDGED);

/** `kept` are arguments that are known to be names. */
export function storedCommands(
  { commands, ran }: CallFact,
  kept: ReadonlySet<string>,
  clean: Cleaner,
): StoredCommand[] {
  const positions = new Map(commands.map((each, position) => [each, position]));
  return commands.map((each, position) => {
    const words = wordsOf(each, kept, clean);
    const stdin = clean.maybe(abridgedInput(each));
    const env = settingsOf(each.env, clean);
    const isWhole =
      JSON.stringify([words, stdin, env]) === JSON.stringify([[each.executable, ...each.args], each.stdin, each.env]);
    const traits = Object.entries(TRAITS).flatMap(([letter, trait]) => (each[trait] ? letter : []));
    return {
      words: words.some((word) => word === '' || word.includes(' ')) ? words : words.join(' '),
      traits: traits.join('') + WAITS[each.runs] + (isWhole ? '' : ABRIDGED),
      ran: ran[position] ?? 'maybe',
      in: clean.text(each.directory),
      wrappers: each.wrappers.map(clean.text),
      env,
      redirects: each.redirects.map((redirect) => ({ ...redirect, target: clean.text(redirect.target) })),
      stdin,
      pipedTo: each.pipedTo.flatMap((next) => positions.get(next) ?? []),
      after: (each.after && positions.get(each.after)) ?? null,
      gitConfig: settingsOf(each.gitConfig, clean, /^user\./),
    };
  });
}

function wordsOf(command: Command, kept: ReadonlySet<string>, clean: Cleaner): [string, ...string[]] {
  const executable =
    kept.has(command.executable) || /^\S*[\\/]/.test(command.executable)
      ? command.executable
      : abridgedWord(command.executable);
  const [first = '', ...rest] = clean.words([executable, ...abridgedArguments(command, kept)]);
  return [first, ...rest];
}

function settingsOf(
  settings: Record<string, string>,
  clean: Cleaner,
  personal = /^GIT_(?:AUTHOR|COMMITTER)_/,
): Record<string, string> {
  const entries = Object.entries(settings).map(([name, value]) => {
    const setting = clean.text(`${name}=${personal.test(name) ? WITHHELD : abridgedValue(value)}`);
    return setting.startsWith(`${name}=`) ? [name, setting.slice(name.length + 1)] : [clean.text(name), WITHHELD];
  });
  return Object.fromEntries(entries);
}

export function restoredCommands(stored: StoredCommand[]): Command[] {
  const commands = stored.map(({ words, traits, in: directory, wrappers, env, redirects, stdin, gitConfig }) => {
    const command = commandOf(typeof words === 'string' ? words.split(' ') : words);
    for (const [letter, trait] of Object.entries(TRAITS)) command[trait] = traits.includes(letter);
    if (traits.includes(WAITS.after_success)) command.runs = 'after_success';
    if (traits.includes(WAITS.conditionally)) command.runs = 'conditionally';
    return Object.assign(command, {
      directory,
      wrappers,
      env,
      redirects,
      stdin,
      gitConfig,
    });
  });
  stored.forEach(({ pipedTo, after }, position) => {
    const command = itemAt(commands, position);
    command.pipedTo = pipedTo.map((next) => itemAt(commands, next));
    command.after = after === null ? null : itemAt(commands, after);
  });
  return commands;
}

/** The line as far as its commands show it. The line itself is not kept: its comments and variables may hold anything. */
export function lineOf(commands: Command[]): string {
  const parts = commands.map((command, position) => {
    const before = commands[position - 1];
    if (!before) return spelled(command);
    if (before.pipedTo[0] === command) return ` | ${spelled(command)}`;
    return `${command.runs === 'after_success' ? ' && ' : '; '}${spelled(command)}`;
  });
  return parts.join('') || WITHHELD;
}

const ARROWS = { read: '<', write: '>', append: '>>' };

function spelled({ env, wrappers, executable, args, redirects }: Command): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const files = redirects.map(({ mode, fd, target }) => `${fd === 2 ? fd : ''}${ARROWS[mode]} ${target}`);
  return [variables, wrappers, executable, args, files].flat().join(' ');
}
