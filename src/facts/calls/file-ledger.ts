import { posix } from 'node:path';
import { roleOf } from '../../session/roles.ts';
import type { Command } from '../../shell/command.ts';
import type { Effect, FileRef, Happened } from './effect.ts';
import { type Location, type Locator, UNKNOWN } from './locator.ts';
import type { Operation } from './operation.ts';
import { Ownership } from './ownership.ts';

/** Where an operation comes from. */
export interface Source {
  cwd: string | null;
  happened: Happened;
  command: Command | undefined;
}

type Place = Location & Pick<FileRef, 'role'>;
type Write = Extract<Operation, { kind: 'write' }>;
type Transfer = Extract<Operation, { to: string }>;
/** Streams and terminals: nothing is kept in them. */
const NOT_A_FILE = /^(?:-|&.*|[<>]\(.*|nul|NUL|\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+))?$/s;
const WORKTREE_LINE = /^(\S+) +[\da-f]{7,40} [[(]/gm;
/** In a short status, a long one and a commit's summary. In a long status only an untracked file stands bare. */
const NEW_FILE_LINE = /^(?:\?\? |A[ M] |\t(?:new file: +)?| create mode \d+ )([^\s:]+)\r?$/gm;
/** No file system allows a longer path. */
const MAX_PATH_LENGTH = 4096;

/** Turns a session's operations, in order, into effects, and remembers what the session made. */
export class FileLedger {
  readonly #locator: Locator;
  readonly #ownership = new Ownership();
  /** A session names the same few paths again and again: by the call's folder, the command's, and the path as written. */
  readonly #places = new Map<string | null, Map<string, Map<string, Place>>>();
  /** The folders seldom change from one call to the next. */
  #latest: { cwd: string | null; directory: string; places: Map<string, Place> } | null = null;

  constructor(locator: Locator) {
    this.#locator = locator;
  }

  /** The file as a command that reads or runs it finds it. */
  fileOf(path: string, source: Source): FileRef {
    return this.#referToContent(this.#locate(path, source));
  }

  /** Learns the checkouts and the new files that Git lists. */
  noteGitOutput(args: string[], output: string, source: Source): void {
    if (args[0] === 'worktree' && args[1] === 'list') {
      for (const [, folder = ''] of output.matchAll(WORKTREE_LINE)) this.#addWorktree(this.#locator.resolve(folder));
    } else if (this.#ownership.hasDoubted && (args[0] === 'status' || args[0] === 'commit')) {
      for (const [, path = ''] of output.matchAll(NEW_FILE_LINE))
        this.#ownership.shownAsNew(this.#locate(path, source).path);
    }
  }

  /** Adds the effects of an operation. */
  record(operation: Operation, source: Source, effects: Effect[]): void {
    if (operation.path.length > MAX_PATH_LENGTH || NOT_A_FILE.test(operation.path)) return;
    const { happened, command } = source;
    const place = this.#locate(operation.path, source);
    const ownership = happened === 'no' ? null : this.#ownership;
    switch (operation.kind) {
      case 'read':
        if (happened === 'yes') ownership?.found(place.path);
        effects.push({ happened, command, kind: 'read', file: this.#referToContent(place) });
        break;
      case 'write':
        effects.push(this.#write(operation, place, source));
        break;
      case 'delete':
        effects.push({ happened, command, kind: 'delete', file: this.#refer(place), recursive: operation.recursive });
        // `rm -rf out && mkdir out` is a common way to start, so a deleted folder may still become the session's own.
        if (!operation.recursive) ownership?.found(place.path);
        break;
      case 'folder':
        ownership?.madeFolder(place.path, operation.certain);
        break;
      case 'worktree':
        if (ownership) this.#addWorktree(this.#resolve(operation.path, source));
        break;
      default:
        effects.push(...this.#transfer(operation, place, source));
    }
  }

  #write({ mode, added, removed }: Write, place: Place, { happened, command }: Source): Effect {
    const ownership = happened === 'no' ? null : this.#ownership;
    const created = mode === 'create' || (mode === 'write' && !this.#ownership.isKnown(place.path));
    if (!created) ownership?.found(place.path);
    else if (mode === 'create' || place.zone === 'scratch') ownership?.made(place.path);
    else ownership?.filled(place.path);
    return { happened, command, kind: 'write', file: this.#refer(place), created, mode, added, removed };
  }

  #addWorktree(folder: string): void {
    this.#locator.addWorktree(folder);
    this.#places.clear();
    this.#latest = null;
  }

  #transfer(operation: Transfer, from: Place, source: Source): Effect[] {
    const { happened, command } = source;
    const to = this.#destination(operation, source);
    const created = !this.#ownership.isKnown(to.path);
    const origin = operation.kind === 'copy' ? this.#referToContent(from) : this.#refer(from);
    if (happened !== 'no') {
      if (operation.kind === 'move' && from.zone !== 'scratch') this.#ownership.moved(from.path, to.path);
      else if (to.zone === 'scratch' || to.role === 'other' || operation.kind === 'link') this.#ownership.made(to.path);
      else this.#ownership.filled(to.path);
      if (operation.kind !== 'link') this.#ownership.found(from.path);
    }
    const file = this.#refer(to);
    const write: Effect = { happened, command, kind: 'write', file, created };
    if (operation.kind === 'link') return [write];
    if (operation.kind === 'copy') return [{ happened, command, kind: 'read', file: origin }, write];
    return [
      { happened, command, kind: 'delete', file: origin, recursive: false, movedTo: file },
      { happened, command, kind: 'write', file, created, movedFrom: origin },
    ];
  }

  #destination({ path, to, into }: Transfer, source: Source): Place {
    const place = this.#locate(to, source);
    // A file with an extension seldom takes a name without one.
    const looksLikeFolder = posix.extname(path) !== '' && !posix.basename(to).includes('.') && !to.includes('$');
    const isFolder = into || to.endsWith('/') || looksLikeFolder || this.#ownership.isFolder(place.path);
    return isFolder ? this.#locate(`${to}/${posix.basename(path)}`, source) : place;
  }

  #resolve(path: string, { cwd, command }: Source): string {
    return this.#locator.resolve(path.slice(0, MAX_PATH_LENGTH), command?.directory ?? null, cwd);
  }

  #locate(path: string, source: Source): Place {
    const { cwd, command } = source;
    if (command?.unresolved) return this.#placeOf(path, source, true);
    const directory = command?.directory ?? '.';
    const places = this.#placesFrom(cwd, directory);
    const known = places.get(path);
    if (known) return known;
    const place = this.#placeOf(path, source, UNKNOWN.test(directory));
    places.set(path, place);
    return place;
  }

  #placesFrom(cwd: string | null, directory: string): Map<string, Place> {
    const latest = this.#latest;
    if (latest && latest.cwd === cwd && latest.directory === directory) return latest.places;
    const places = mapAt(mapAt(this.#places, cwd), directory);
    this.#latest = { cwd, directory, places };
    return places;
  }

  #placeOf(path: string, source: Source, unresolved: boolean): Place {
    const directory = source.command?.directory ?? '.';
    const location =
      (path.length <= MAX_PATH_LENGTH && this.#locator.locatePlain(path, directory === '.' ? source.cwd : directory)) ||
      // A quoted name may start with `$`, which would otherwise pass for a root.
      this.#locator.locate(this.#resolve(!unresolved && path[0] === '$' ? `./${path}` : path, source), unresolved);
    return { path: location.path, zone: location.zone, role: roleOf(location.path) };
  }

  #refer({ path, zone, role }: Place): FileRef {
    return { path, zone, role, own: this.#ownership.isOwn(path) };
  }

  #referToContent({ path, zone, role }: Place): FileRef {
    return { path, zone, role, own: this.#ownership.isOwnContent(path) };
  }
}

function mapAt<Key, Value>(maps: Map<Key, Map<string, Value>>, key: Key): Map<string, Value> {
  const known = maps.get(key);
  if (known) return known;
  const map = new Map<string, Value>();
  maps.set(key, map);
  return map;
}
