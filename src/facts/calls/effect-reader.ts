import type { Call } from '../../session/event.ts';
import type { Command } from '../../shell/command.ts';
import { type ActReader, toolActs } from '../acts/act-reader.ts';
import type { CallFact } from './call.ts';
import { operationsOf } from './command-operations.ts';
import type { Effect } from './effect.ts';
import type { FileLedger, Source } from './file-ledger.ts';
import { callHappened, edgesOf, toolHappened } from './happened.ts';
import { type Operation, operationsOfChange, reading } from './operation.ts';

/** Each command of a line may search all that the line printed. Past this, they get only its start and end. */
const MOST_SEARCHED_AGAIN = 50_000_000;

/** Works out what calls do. It must be given a session's calls in their order. */
export class EffectReader {
  readonly #ledger: FileLedger;
  readonly #acts: ActReader;

  constructor(ledger: FileLedger, acts: ActReader) {
    this.#ledger = ledger;
    this.#acts = acts;
  }

  /** Gives a fact its effects, and a tool's text its main argument. */
  complete(fact: CallFact, call: Call): void {
    if (fact.kind === 'shell') this.#addOfLine(call, fact);
    else {
      const argument = this.#addOfTool(call, fact.effects);
      if (argument) fact.at.text += ` ${argument}`;
      if (call.changedFiles) this.#addObserved(call.changedFiles, call.cwd, fact.effects);
      if (fact.kind === 'unknown') fact.effects.push(...toolActs(call));
    }
  }

  /** First the direct effects, then those that only the host saw, and then the acts. */
  #addOfLine({ cwd, output: whole, changedFiles }: Call, { commands, ran, effects }: CallFact): void {
    const output = (commands.length - 1) * whole.length > MOST_SEARCHED_AGAIN ? edgesOf(whole) : whole;
    const acts: Effect[] = [];
    for (let index = 0; index < commands.length; index++) {
      const command = commands[index] as Command;
      const source = { cwd, happened: ran[index] ?? 'maybe', command, line: commands, output };
      const operations = operationsOf(command);
      if (operations.length > 0) this.#perform(operations, source, source.happened !== 'no', effects);
      if (command.program === 'git' && !command.remote) this.#ledger.noteGitOutput(command.args, output, source);
      this.#acts.addCommandActs(source, acts);
    }
    if (changedFiles) this.#addObserved(changedFiles, cwd, effects);
    if (acts.length > 0) for (const act of acts) effects.push(act);
  }

  /** Gives the tool's main argument. */
  #addOfTool(call: Call, effects: Effect[]): string | null {
    const { action } = call;
    switch (action.kind) {
      case 'read':
        this.#perform(action.paths.map(reading), sourceOf(call), false, effects);
        return pathsOf(effects);
      case 'edit':
        action.changes.forEach((change) => {
          this.#perform(operationsOfChange(change), sourceOf(call), call.status === 'ok', effects);
        });
        return pathsOf(effects);
      case 'search':
        return action.path;
      case 'fetch':
        if (action.url !== null) effects.push({ kind: 'fetch', url: action.url, happened: callHappened(call) });
        return action.url;
      case 'post':
        effects.push({ kind: 'post', text: action.text, happened: toolHappened(call) });
        return null;
      default:
        return action.kind === 'delegate' ? action.agent : null;
    }
  }

  #perform(operations: Operation[], source: Source, isLasting: boolean, effects: Effect[]): void {
    const ledger = this.#ledger;
    for (let index = 0; index < operations.length; index++) {
      const operation = operations[index] as Operation;
      const start = effects.length;
      ledger.record(operation, source, effects);
      if (isLasting && operation.kind !== 'read')
        this.#acts.noteOperation(operation, effects.length > start ? effects[effects.length - 1] : undefined);
    }
  }

  /** Writes that the host saw and that no other effect of the call accounts for. */
  #addObserved(paths: string[], cwd: string | null, effects: Effect[]): void {
    const known = effects.filter((each) => each.kind === 'write' || each.kind === 'delete');
    const changed = new Set(known.map(({ file }) => file.path));
    const folders = known.flatMap((each) =>
      each.kind === 'delete' && (each.recursive || each.movedTo) ? `${each.file.path}/` : [],
    );
    const source = { cwd, happened: 'yes', command: undefined } as const;
    const isAccountedFor = (path: string) => changed.has(path) || folders.some((folder) => path.startsWith(folder));
    const unseen = paths.filter((path) => !isAccountedFor(this.#ledger.fileOf(path, source).path));
    for (const path of unseen) this.#ledger.record({ kind: 'write', path, mode: 'update' }, source, effects);
  }
}

function sourceOf(call: Call): Source {
  return { cwd: call.cwd, happened: toolHappened(call), command: undefined };
}

function pathsOf(effects: Effect[]): string {
  const first = effects[0];
  if (effects.length === 1 && first && 'file' in first) return first.file.path;
  return [...new Set(effects.flatMap((effect) => ('file' in effect ? effect.file.path : [])))].join(', ');
}
