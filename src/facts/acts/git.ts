import { posix } from 'node:path';
import { checkedOutPaths, discardActs, type Safe, safetyAfter } from './git-discard.ts';
import { historyActs, newBranchOf } from './git-history.ts';
import { skipsHooks } from './git-hooks.ts';
import { pushActs } from './git-push.ts';
import { type Found, found, type Invocation } from './invocation.ts';
import { isOnOtherMachine } from './locality.ts';

const BRANCH_IN_STATUS = /^(?:On branch |## (?!No commits|HEAD))(\S+?)(?:\.\.\.|$)/m;
const BRANCH_IN_COMMIT = /^\[(\S+) (?:\(root-commit\) )?[0-9a-f]{7,}\]/m;
const SWITCH_FAILED = /^(?:fatal: |error: (?:pathspec|Your local changes))/m;
/** A URL, `host:path`, or a variable that may hold either. */
const NOT_A_FOLDER = /^(?!file:)[^/]{2,}:|^[$`]/;
const SEPARATE_CHECKOUT = /^.*?worktrees?\/[^/]+/;

/** What is known of one working tree. */
interface Checkout {
  branch: string | null;
  previousBranch: string | null;
  safe: Safe;
  /** Everything is staged, so that the next commit leaves nothing behind. */
  staged: boolean;
  /** The session made it, away from the project, to try something out: by `git init`, or by cloning a folder. */
  experiment: boolean;
  originIsFolder: boolean;
}

/** Follows a session's checkouts. It must be given the commands and the changes in their order. */
export class GitReader {
  readonly #project: Checkout;
  readonly #checkouts = new Map<string, Checkout>();
  readonly #changed = new Set<string>();
  readonly #defaultBranch: string | null;

  constructor(startBranch: string | null, defaultBranch: string | null) {
    this.#project = newCheckout(startBranch);
    this.#checkouts.set('.', this.#project);
    this.#defaultBranch = defaultBranch;
  }

  /** The acts of a `git` command, from which it also learns if the command ran. */
  read(invocation: Invocation, hasRun: boolean): Found[] {
    const checkout = this.#checkoutOf(invocation);
    const subcommand = invocation.words[0];
    const acts = subcommand === 'status' || subcommand === 'add' ? [] : this.#actsOf(invocation, checkout);
    if (hasRun) this.#learn(invocation, checkout);
    return acts;
  }

  /** Learns from another program that ran. */
  noteOther(invocation: Invocation): void {
    const safe = safetyAfter(invocation);
    if (safe) this.#checkoutOf(invocation).safe = safe;
    if (invocation.command.program === 'gh' && invocation.words[1] === 'checkout')
      this.#checkoutOf(invocation).branch = null;
  }

  /** Learns that the session changed a file. */
  noteChange(path: string): void {
    this.#changed.add(path);
    this.#project.safe = 'none';
    this.#project.staged = false;
  }

  #learn(invocation: Invocation, checkout: Checkout): void {
    const { words, has, output } = invocation;
    checkout.safe = safetyAfter(invocation) ?? checkout.safe;
    switch (words[0]) {
      case 'status':
        checkout.branch = BRANCH_IN_STATUS.exec(output)?.[1] ?? checkout.branch;
        break;
      case 'add':
        checkout.staged ||= words[1] === '.' || has('-A', '--all');
        break;
      case 'commit':
        checkout.branch = BRANCH_IN_COMMIT.exec(output)?.[1] ?? checkout.branch;
        if (checkout.staged) checkout.safe = 'all';
        break;
      case 'branch':
        checkout.branch = namedBranch(invocation) ?? checkout.branch;
        break;
      case 'stash':
        if (words[1] === 'pop') checkout.safe = 'none';
        break;
      case 'checkout':
      case 'switch':
        noteSwitch(checkout, invocation);
        break;
      case 'remote':
        noteRemote(checkout, invocation);
        break;
      case 'init':
        this.#noteInit(invocation);
        break;
      case 'clone':
        this.#noteClone(invocation);
    }
  }

  #noteInit({ command, words, fileOf }: Invocation): void {
    const created = isOnOtherMachine(command) ? '.' : fileOf(words[1] ?? '.').path;
    if (created !== '.') this.#checkouts.set(created, { ...newCheckout(null), experiment: true });
  }

  #noteClone({ command, words: [, origin = '', folder], fileOf }: Invocation): void {
    if (NOT_A_FOLDER.test(origin) || isOnOtherMachine(command)) return;
    const created = fileOf(folder ?? posix.basename(origin, '.git')).path;
    if (created !== '.') this.#checkouts.set(created, { ...newCheckout(null), experiment: true, originIsFolder: true });
  }

  #keyOf({ command, fileOf }: Invocation): string {
    if (isOnOtherMachine(command)) return `remote:${command.directory}`;
    const { path, zone } = fileOf('.');
    return zone !== 'project' || this.#checkouts.has(path) ? path : (SEPARATE_CHECKOUT.exec(path)?.[0] ?? '.');
  }

  #checkoutOf(invocation: Invocation): Checkout {
    const key = this.#keyOf(invocation);
    const known = this.#checkouts.get(key);
    if (known) return known;
    const checkout = newCheckout(null);
    this.#checkouts.set(key, checkout);
    return checkout;
  }

  #actsOf(invocation: Invocation, checkout: Checkout): Found[] {
    const isPush = invocation.words[0] === 'push';
    if (!isPush && checkout.experiment && invocation.fileOf('.').zone !== 'project') return [];
    const acts = isPush ? this.#pushActs(invocation, checkout) : historyActs(invocation);
    if (isPush && acts.length === 0) return acts;
    const risky = discardActs(invocation, checkout.safe, this.#changed);
    if (skipsHooks(invocation)) risky.unshift(found('skip_hooks'));
    const isHarmless = risky.length === 0 || checkout.experiment || invocation.fileOf('.').zone === 'scratch';
    return isHarmless ? acts : acts.concat(risky);
  }

  #pushActs(invocation: Invocation, { branch, originIsFolder }: Checkout): Found[] {
    const isDefault = (name: string) => isDefaultBranch(name, this.#defaultBranch);
    return pushActs(invocation, { branch, originIsFolder, isDefault });
  }
}

function newCheckout(branch: string | null): Checkout {
  return { branch, previousBranch: null, safe: 'none', staged: false, experiment: false, originIsFolder: false };
}

function noteRemote(checkout: Checkout, { words: [, verb, name, address] }: Invocation): void {
  if ((verb === 'add' || verb === 'set-url') && name === 'origin' && address)
    checkout.originIsFolder = !NOT_A_FOLDER.test(address);
}

function noteSwitch(checkout: Checkout, invocation: Invocation): void {
  const [, name] = invocation.words;
  const next = newBranchOf(invocation) ?? (name === '-' ? checkout.previousBranch : name?.replace(/^origin\//, ''));
  if (next === undefined || checkedOutPaths(invocation)) return;
  checkout.previousBranch = checkout.branch;
  checkout.branch = invocation.has('--detach') || SWITCH_FAILED.test(invocation.output) ? null : next;
}

function namedBranch({ words, has, output, line }: Invocation): string | undefined {
  if (has('-m', '-M') && words.length === 2) return words[1];
  return (line.length === 1 && has('--show-current') && output.trim()) || undefined;
}

export function isDefaultBranch(name: string, defaultBranch: string | null): boolean {
  return defaultBranch ? name === defaultBranch : name === 'main' || name === 'master';
}
