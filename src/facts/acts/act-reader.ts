import type { Call } from '../../session/event.ts';
import { names, readArguments } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';
import type { Effect } from '../calls/effect.ts';
import type { FileLedger, Source } from '../calls/file-ledger.ts';
import { callHappened } from '../calls/happened.ts';
import type { Operation } from '../calls/operation.ts';
import { createClusterReader } from './clusters.ts';
import { databaseActs } from './databases.ts';
import { downloadActs, fetchedUrls } from './downloads.ts';
import { forgeActs, forgeToolActs } from './forge.ts';
import { createGitReader, type GitReader } from './git.ts';
import type { Found, Invocation } from './invocation.ts';
import { isOnOtherMachine } from './locality.ts';
import { createPostReader } from './posts.ts';
import { isRehearsal } from './rehearsal.ts';
import { scriptActs } from './scripts.ts';
import { shippingActs } from './shipping.ts';
import { upkeepActs } from './upkeep.ts';
import { syntaxOf } from './valued-options.ts';

/** Most commands are these, and need no closer look. */
const ONLY_LOOKS = new Set(
  names(
    'cd ls cat head tail grep rg find wc echo printf nl sort jq pwd test true sleep sed awk cut tr uniq tee which rm mkdir',
  ),
);
const GIT_ONLY_LOOKS = new Set(names('log show grep blame ls-files ls-tree rev-parse rev-list merge-base fetch'));
const ASSIGNMENT = /^(\w+)=(.*)/;
/** Each command gets a copy of them, so their number must not grow with the line. */
const MOST_EXPORTS = 64;

/** The shell line that a command stands in. */
interface Line {
  commands: Command[];
  output: string;
  /** What its commands have exported so far. */
  exported: Invocation['env'];
}

type CommandSource = Source & { command: Command };

/** Finds `act`, `post` and shell `fetch` effects. It must be given a session's commands and writes in their order. */
export class ActReader {
  readonly #ledger: FileLedger;
  readonly #git: GitReader;
  readonly #posts = createPostReader();
  readonly #otherReaders = [
    forgeActs,
    shippingActs,
    createClusterReader(),
    databaseActs,
    scriptActs,
    upkeepActs,
    downloadActs,
  ];

  constructor(branch: string | null, defaultBranch: string | null, ledger: FileLedger) {
    this.#ledger = ledger;
    this.#git = createGitReader(branch, defaultBranch);
  }

  /** Learns from operations that took place, and from their effects. */
  noteWrites(operations: Operation[], effects: Effect[]): void {
    for (const operation of operations) if (operation.kind === 'write') this.#posts.noteWrite(operation);
    for (const effect of effects) {
      if (effect.kind === 'write' && effect.file.zone === 'project') this.#git.noteChange(effect.file.path);
    }
  }

  addCommandActs(source: CommandSource, line: Line, effects: Effect[]): void {
    const { command, happened } = source;
    if (onlyLooks(command)) return;
    noteExports(command, line.exported);
    const invocation = invocationOf(source, line, this.#ledger);
    if (isRehearsal(invocation)) return;
    for (const { act, targets } of this.#actsOf(invocation))
      effects.push({ happened, command, kind: 'act', act, targets });
    for (const url of fetchedUrls(invocation)) effects.push({ happened, command, kind: 'fetch', url });
    for (const text of this.#posts.postsOf(invocation)) effects.push({ happened, command, kind: 'post', text });
    if (happened !== 'no') this.#git.note(invocation);
  }

  #actsOf(invocation: Invocation): Found[] {
    if (invocation.command.program === 'git') return this.#git.actsOf(invocation);
    return this.#otherReaders.flatMap((read) => read(invocation));
  }
}

/** The acts of a tool that no reader of transcripts knows. */
export function toolActs(call: Call): Effect[] {
  const happened = call.status === 'failed' ? 'no' : callHappened(call);
  return forgeToolActs(call.tool, call.input).map(({ act, targets }) => ({ happened, kind: 'act', act, targets }));
}

function onlyLooks({ program, args, redirects }: Command): boolean {
  if (program !== 'git') return ONLY_LOOKS.has(program);
  // A diff that is saved is a backup.
  if (args[0] === 'diff') return redirects.length === 0 && !args.some((arg) => arg.startsWith('--output'));
  return GIT_ONLY_LOOKS.has(args[0] ?? '');
}

function noteExports({ program, args }: Command, exported: Invocation['env']): void {
  if (program === 'unset') for (const name of args) delete exported[name];
  if (program !== 'export') return;
  for (const [, name, value] of args.map((arg) => ASSIGNMENT.exec(arg) ?? [])) {
    if (name && value !== undefined && Object.keys(exported).length < MOST_EXPORTS) exported[name] = value;
  }
}

function invocationOf(source: CommandSource, { commands, output, exported }: Line, ledger: FileLedger): Invocation {
  const { command } = source;
  const { operands, afterDashes, has, value, values } = readArguments(command.args, syntaxOf(command));
  return {
    afterDashes,
    has,
    value,
    values,
    // `cargo +nightly` picks a toolchain.
    words: operands[0]?.startsWith('+') ? operands.slice(1) : operands,
    command,
    env: Object.assign({}, exported, command.env),
    line: commands,
    output,
    // Nothing is known of the files of another machine.
    fileOf: (path) =>
      isOnOtherMachine(command) ? { path, zone: 'outside', role: 'other', own: false } : ledger.fileOf(path, source),
  };
}
