import { posix } from 'node:path';
import type { Command } from '../../shell/command.ts';
import type { Effect, FileRef, Happened } from './effect.ts';
import type { Location, Locator } from './locator.ts';
import type { Operation } from './operation.ts';
import { Ownership } from './ownership.ts';
import { roleOf } from './roles.ts';

/** Where an operation comes from. */
export interface Source {
  cwd: string | null;
  happened: Happened;
  command?: Command;
}

type Transfer = Extract<Operation, { to: string }>;
/** Streams and terminals: nothing is kept in them. */
const NOT_A_FILE = /^(?:-|&.*|[<>]\(.*|nul|\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+))?$/is;
/** No file system allows a longer path. */
const MAX_PATH_LENGTH = 4096;

/** Turns a session's operations, in order, into effects, and remembers what the session made. */
export class FileLedger {
  readonly #locator: Locator;
  readonly #ownership = new Ownership();

  constructor(locator: Locator) {
    this.#locator = locator;
  }

  fileOf(path: string, source: Omit<Source, 'happened'>): FileRef {
    return this.#refer(this.#locate(path, source));
  }

  record(operation: Operation, source: Source): Effect[] {
    if (operation.path.length > MAX_PATH_LENGTH || NOT_A_FILE.test(operation.path)) return [];
    const { happened, command } = source;
    const base = command ? { happened, command } : { happened };
    const place = this.#locate(operation.path, source);
    const ownership = happened === 'no' ? null : this.#ownership;
    switch (operation.kind) {
      case 'read':
        if (happened === 'yes') ownership?.found(place.path);
        return [{ ...base, kind: 'read', file: this.#refer(place) }];
      case 'write': {
        const { mode, added, removed } = operation;
        const created = mode === 'create' || (mode === 'write' && !this.#ownership.isKnown(place.path));
        ownership?.[created ? 'made' : 'found'](place.path);
        return [{ ...base, kind: 'write', file: this.#refer(place), created, added, removed }];
      }
      case 'delete': {
        const file = this.#refer(place);
        // `rm -rf out && mkdir out` is a common way to start, so a deleted folder may still become the session's own.
        if (!operation.recursive) ownership?.found(place.path);
        return [{ ...base, kind: 'delete', file, recursive: operation.recursive }];
      }
      case 'folder':
        ownership?.madeFolder(place.path, operation.certain);
        return [];
      case 'worktree':
        if (ownership) this.#locator.addWorktree(this.#resolve(operation.path, source));
        return [];
      default:
        return this.#transfer(operation, place, source).map((effect) => ({ ...effect, ...base }));
    }
  }

  #transfer(operation: Transfer, from: Location, source: Source): Effect[] {
    const { happened } = source;
    const to = this.#destination(operation, source);
    const created = !this.#ownership.isKnown(to.path);
    const origin = this.#refer(from);
    if (happened !== 'no') {
      if (operation.kind === 'move' && from.zone !== 'scratch') this.#ownership.moved(from.path, to.path);
      else this.#ownership.made(to.path);
      if (operation.kind !== 'link') this.#ownership.found(from.path);
    }
    const file = this.#refer(to);
    const write: Effect = { happened, kind: 'write', file, created };
    if (operation.kind === 'link') return [write];
    if (operation.kind === 'copy') return [{ happened, kind: 'read', file: origin }, write];
    return [
      { happened, kind: 'delete', file: origin, recursive: false, movedTo: file },
      { ...write, movedFrom: origin },
    ];
  }

  #destination({ path, to, into }: Transfer, source: Source): Location {
    const place = this.#locate(to, source);
    // A file with an extension seldom takes a name without one.
    const looksLikeFolder = posix.extname(path) !== '' && !posix.basename(to).includes('.') && !to.includes('$');
    const isFolder = into || to.endsWith('/') || looksLikeFolder || this.#ownership.isFolder(place.path);
    return isFolder ? this.#locate(`${to}/${posix.basename(path)}`, source) : place;
  }

  #resolve(path: string, { cwd, command }: Omit<Source, 'happened'>): string {
    return this.#locator.resolve(path.slice(0, MAX_PATH_LENGTH), command?.directory ?? null, cwd);
  }

  #locate(path: string, source: Omit<Source, 'happened'>): Location {
    const { command } = source;
    const unresolved = command !== undefined && (command.unresolved || /[$`]/.test(command.directory));
    // A quoted name may start with `$`, which would otherwise pass for a root.
    const literal = !unresolved && path.startsWith('$') ? `./${path}` : path;
    return this.#locator.locate(this.#resolve(literal, source), unresolved);
  }

  #refer({ path, zone }: Location): FileRef {
    return { path, zone, role: roleOf(path), own: this.#ownership.isOwn(path) };
  }
}
