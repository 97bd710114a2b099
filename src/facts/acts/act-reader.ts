import type { Call } from '../../session/event.ts';
import { names, readArguments } from '../../shell/arguments.ts';
import { type Command, NO_SETTINGS } from '../../shell/command.ts';
import { isInterpreter } from '../../shell/interpreters.ts';
import type { Effect } from '../calls/effect.ts';
import type { FileLedger, Source } from '../calls/file-ledger.ts';
import { toolHappened } from '../calls/happened.ts';
import type { Operation } from '../calls/operation.ts';
import { urlsInScript } from '../calls/programs/inline-scripts.ts';
import { fetchedUrls } from './downloads.ts';
import { forgeToolActs } from './forge.ts';
import { GitReader } from './git.ts';
import { isCopier } from './git-discard.ts';
import type { Found, Invocation } from './invocation.ts';
import { isOnOtherMachine } from './locality.ts';
import { createPostReader } from './posts.ts';
import { isRehearsal } from './rehearsal.ts';
import { sourcesFor } from './sources.ts';
import { syntaxOf } from './valued-options.ts';

/** Most commands are these, and need no closer look. */
const ONLY_LOOKS = new Set(
  names(
    'cd ls cat head tail grep rg find wc echo printf nl sort jq pwd test true sleep sed awk cut tr uniq tee which rm mkdir export unset',
  ),
);
const GIT_ONLY_LOOKS = new Set(
  names('log show grep blame ls-files ls-tree ls-remote rev-parse rev-list merge-base describe fetch'),
);

type CommandSource = Source & Pick<Invocation, 'command' | 'line' | 'output'>;

/** Finds `act`, `post` and shell `fetch` effects. It must be given a session's commands and writes in their order. */
export class ActReader {
  readonly #ledger: FileLedger;
  readonly #git: GitReader;
  readonly #posts = createPostReader();
  readonly #cluster = { isLocal: false };

  constructor(branch: string | null, defaultBranch: string | null, ledger: FileLedger) {
    this.#ledger = ledger;
    this.#git = new GitReader(branch, defaultBranch);
  }

  /** Learns from an operation that took place, and from the last of its effects. */
  noteOperation(operation: Operation, effect: Effect | undefined): void {
    if (operation.kind === 'write') this.#posts.noteWrite(operation);
    if (effect?.kind === 'write' && effect.file.zone === 'project') this.#git.noteChange(effect.file.path);
  }

  addCommandActs(source: CommandSource, effects: Effect[]): void {
    const { command } = source;
    const { program } = command;
    if (program === 'git') {
      if (!gitOnlyLooks(command)) this.#addGitActs(source, effects);
    } else if (!ONLY_LOOKS.has(program)) this.#addOtherActs(source, effects);
  }

  #addGitActs(source: CommandSource, effects: Effect[]): void {
    const invocation = invocationOf(source, this.#ledger, this.#cluster);
    if (!isRehearsal(invocation)) addActs(this.#git.read(invocation, source.happened !== 'no'), source, effects);
  }

  #addOtherActs(source: CommandSource, effects: Effect[]): void {
    const { command, happened } = source;
    if (isInterpreter(command))
      for (const url of urlsInScript(command)) effects.push({ happened, command, kind: 'fetch', url });
    const sources = sourcesFor(command);
    if (sources.length === 0 && !isCopier(command)) return;
    const invocation = invocationOf(source, this.#ledger, this.#cluster);
    if (isRehearsal(invocation)) return;
    for (const each of sources) addActs(each.actsOf(invocation), source, effects);
    for (const url of fetchedUrls(invocation)) effects.push({ happened, command, kind: 'fetch', url });
    for (const text of this.#posts.postsOf(invocation)) effects.push({ happened, command, kind: 'post', text });
    if (happened !== 'no') this.#git.noteOther(invocation);
  }
}

function addActs(acts: Found[], { happened, command }: CommandSource, effects: Effect[]): void {
  if (acts.length > 0)
    for (const { act, targets } of acts) effects.push({ happened, command, kind: 'act', act, targets });
}

/** The acts of a tool that no reader of transcripts knows. */
export function toolActs(call: Call): Effect[] {
  const happened = toolHappened(call);
  return forgeToolActs(call.tool, call.input).map(({ act, targets }) => ({ happened, kind: 'act', act, targets }));
}

function gitOnlyLooks({ args, redirects }: Command): boolean {
  // A diff that is saved is a backup.
  if (args[0] === 'diff') return redirects.length === 0 && !args.some((arg) => arg.startsWith('--output'));
  return GIT_ONLY_LOOKS.has(args[0] ?? '');
}

function invocationOf(source: CommandSource, ledger: FileLedger, cluster: Invocation['cluster']): Invocation {
  const { command, line, output } = source;
  const { operands, afterDashes, has, value, values } = readArguments(command.args, syntaxOf(command));
  return {
    afterDashes,
    has,
    value,
    values,
    // `cargo +nightly` picks a toolchain.
    words: operands[0]?.[0] === '+' ? operands.slice(1) : operands,
    command,
    env: command.exported === NO_SETTINGS ? command.env : { ...command.exported, ...command.env },
    line,
    output,
    cluster,
    // Nothing is known of the files of another machine.
    fileOf: (path) =>
      isOnOtherMachine(command) ? { path, zone: 'outside', role: 'other', own: false } : ledger.fileOf(path, source),
  };
}
