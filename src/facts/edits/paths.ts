import { posix } from 'node:path';
import type { Call } from '../../session/event.ts';
import type { Session } from '../../session/session.ts';
import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import { operationsOf } from '../calls/command-operations.ts';
import { FileLedger } from '../calls/file-ledger.ts';
import { Locator, workspaceOf } from '../calls/locator.ts';

const IGNORES_CASE = /^(?:[A-Za-z]:|\/Users\/|\/mnt\/[a-z]\/)/;

/** Spells further paths as the session's effects spell theirs, with its worktrees folded into the workspace. */
export class SessionPaths {
  readonly workspace: string | null;
  readonly ignoresCase: boolean;
  readonly #ledger: FileLedger;

  constructor(session: Session, calls: CallFact[]) {
    const folder = workspaceOf(session);
    const outside = new Locator(null, null);
    this.workspace = folder && outside.locate(outside.resolve(folder), false).path;
    this.ignoresCase =
      IGNORES_CASE.test(folder ?? '') ||
      (folder === null && calls.some(({ at }) => /(?:^| )[A-Za-z]:[/\\]/.test(at.text.slice(0, 100))));
    this.#ledger = new FileLedger(new Locator(folder, null));
    for (const { at, commands } of calls) {
      for (const command of commands) {
        if (command.program === 'git' && command.args[0] === 'worktree')
          this.#learn(command, session.events[at.index] as Call);
      }
    }
  }

  of(path: string, cwd: string | null = null, command?: Command): string {
    return this.#ledger.fileOf(path, { cwd, command, happened: 'yes' }).path;
  }

  /** A worktree's own folder is known only by what lies in it. */
  ofFolder(path: string): string {
    return posix.dirname(this.of(`${path}/file`));
  }

  #learn(command: Command, { cwd, output }: Call): void {
    const source = { cwd, command, happened: 'yes' } as const;
    for (const operation of operationsOf(command)) this.#ledger.record(operation, source, []);
    this.#ledger.noteGitOutput(command.args, output, source);
  }
}
