import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import { names, readArguments } from '../../shell/arguments.ts';
import { type Command, commandOf } from '../../shell/command.ts';
import { operationsOf } from '../calls/command-operations.ts';
import type { Effect, FileRef, Happened } from '../calls/effect.ts';
import { callHappened } from '../calls/happened.ts';
import { type Operation, operationsOfChange } from '../calls/operation.ts';
import type { FactSettings } from '../settings.ts';
import { createClusterReader } from './clusters.ts';
import { databaseActs } from './databases.ts';
import { downloadActs, fetchedUrls } from './downloads.ts';
import { forgeActs, forgeToolActs } from './forge.ts';
import { createGitReader } from './git.ts';
import type { Invocation } from './invocation.ts';
import { createPostReader } from './posts.ts';
import { isRehearsal } from './rehearsal.ts';
import { scriptActs } from './scripts.ts';
import { shippingActs } from './shipping.ts';
import { upkeepActs } from './upkeep.ts';
import { syntaxOf } from './valued-options.ts';

/** Stands where a tool, not a command, names a path. */
const NO_COMMAND = commandOf([]);
/** Most commands are these, and need no closer look. */
const ONLY_LOOKS = new Set(names('cd ls cat head tail grep rg find wc echo printf nl sort jq pwd test true sleep'));
const GIT_ONLY_LOOKS = new Set(names('log show grep blame ls-files ls-tree rev-parse rev-list merge-base fetch'));
const ASSIGNMENT = /^(\w+)=(.*)/;
/** Each command gets a copy of them, so their number must not grow with the line. */
const MOST_EXPORTS = 64;

export interface ParsedCall {
  call: Call;
  commands: Command[];
  happened(command: Command): Happened;
  fileOf(path: string, command: Command): FileRef;
}

export interface ActReader {
  /** The `act`, `post` and shell `fetch` effects of the next call. Calls must come in the session's order. */
  effectsOf(parsed: ParsedCall): Effect[];
}

export function createActReader(session: Session, settings: FactSettings): ActReader {
  const git = createGitReader(session.branch, settings.defaultBranch);
  const posts = createPostReader();
  const readers = [
    git.actsOf,
    forgeActs,
    shippingActs,
    createClusterReader(),
    databaseActs,
    scriptActs,
    upkeepActs,
    downloadActs,
  ];

  function commandEffects(invocation: Invocation, happened: Happened): Effect[] {
    if (isRehearsal(invocation)) return [];
    const base = { happened, command: invocation.command };
    const effects: Effect[] = [
      ...readers.flatMap((actsOf) => actsOf(invocation)).map((act) => ({ kind: 'act' as const, ...act, ...base })),
      ...fetchedUrls(invocation).map((url) => ({ kind: 'fetch' as const, url, ...base })),
      ...posts.postsOf(invocation).map((text) => ({ kind: 'post' as const, text, ...base })),
    ];
    if (happened !== 'no') {
      noteWrites(operationsOf(invocation.command), invocation.fileOf);
      git.note(invocation);
    }
    return effects;
  }

  function noteWrites(operations: Operation[], fileOf: Invocation['fileOf']): void {
    for (const operation of operations) {
      if (operation.kind !== 'write') continue;
      posts.noteWrite(operation);
      const { path, zone } = fileOf(operation.path);
      if (zone === 'project') git.noteChange(path);
    }
  }

  function toolEffects({ call, fileOf }: ParsedCall): Effect[] {
    const { action, status, tool, input } = call;
    if (action.kind === 'edit' && status === 'ok') {
      noteWrites(action.changes.flatMap(operationsOfChange), (path) => fileOf(path, NO_COMMAND));
    }
    const acts = action.kind === 'unknown' ? forgeToolActs(tool, input) : [];
    return acts.map((act) => ({ kind: 'act', ...act, happened: status === 'failed' ? 'no' : callHappened(call) }));
  }

  return {
    effectsOf(parsed) {
      if (parsed.call.action.kind !== 'shell') return toolEffects(parsed);
      const exported: Invocation['env'] = {};
      return parsed.commands.flatMap((command) => {
        noteExports(command, exported);
        if (onlyLooks(command)) return [];
        return commandEffects(invocationOf(command, parsed, exported), parsed.happened(command));
      });
    },
  };
}

function onlyLooks({ program, args, redirects }: Command): boolean {
  const looks = program === 'git' ? GIT_ONLY_LOOKS.has(args[0] ?? '') : ONLY_LOOKS.has(program);
  return looks && redirects.every(({ mode, target }) => mode === 'read' || target === '/dev/null');
}

function noteExports({ program, args }: Command, exported: Invocation['env']): void {
  if (program === 'unset') for (const name of args) delete exported[name];
  if (program !== 'export') return;
  for (const [, name, value] of args.map((arg) => ASSIGNMENT.exec(arg) ?? [])) {
    if (name && value !== undefined && Object.keys(exported).length < MOST_EXPORTS) exported[name] = value;
  }
}

function invocationOf(
  command: Command,
  { call, commands, fileOf }: ParsedCall,
  exported: Invocation['env'],
): Invocation {
  const { operands, ...options } = readArguments(command.args, syntaxOf(command));
  return {
    ...options,
    // `cargo +nightly` picks a toolchain.
    words: operands[0]?.startsWith('+') ? operands.slice(1) : operands,
    command,
    env: { ...exported, ...command.env },
    line: commands,
    output: call.output,
    fileOf: (path) => fileOf(path, command),
  };
}
