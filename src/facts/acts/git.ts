import { checkedOutPaths, discardActs, type Safe, safetyAfter } from './git-discard.ts';
import { historyActs, newBranchOf } from './git-history.ts';
import { skipsHooks } from './git-hooks.ts';
import { pushActs } from './git-push.ts';
import { type Found, found, type Invocation } from './invocation.ts';
import { isOnOtherMachine } from './locality.ts';

const BRANCH_IN_OUTPUT = new Map([
  ['status', /^(?:On branch |## (?!No commits|HEAD))(\S+?)(?:\.\.\.|$)/m],
  ['commit', /^\[(\S+) (?:\(root-commit\) )?[0-9a-f]{7,}\]/m],
]);
const SWITCH_FAILED = /^(?:fatal: |error: (?:pathspec|Your local changes))/m;
const SEPARATE_CHECKOUT = /^.*?worktrees?\/[^/]+/;

/** What is known of one working tree. */
interface Checkout {
  branch: string | null;
  previousBranch: string | null;
  safe: Safe;
  /** Everything is staged, so that the next commit leaves nothing behind. */
  staged: boolean;
  /** The session ran `git init` here, away from the project, to try something out. */
  experiment: boolean;
}

export interface GitReader {
  /** The acts of a `git` command. */
  actsOf(invocation: Invocation): Found[];
  /** Learns from a command that ran. */
  note(invocation: Invocation): void;
  /** Learns that the session changed a file. */
  noteChange(path: string): void;
}

export function createGitReader(startBranch: string | null, defaultBranch: string | null): GitReader {
  const project = newCheckout(startBranch);
  const checkouts = new Map([['.', project]]);
  const changed = new Set<string>();
  const isDefault = (name: string) => isDefaultBranch(name, defaultBranch);

  function keyOf({ command, fileOf }: Invocation): string {
    if (isOnOtherMachine(command)) return `remote:${command.directory}`;
    const { path, zone } = fileOf('.');
    return zone !== 'project' || checkouts.has(path) ? path : (SEPARATE_CHECKOUT.exec(path)?.[0] ?? '.');
  }

  function checkoutOf(invocation: Invocation): Checkout {
    const key = keyOf(invocation);
    const checkout = checkouts.get(key) ?? newCheckout(null);
    checkouts.set(key, checkout);
    return checkout;
  }

  function riskyActs(invocation: Invocation, { safe, experiment }: Checkout): Found[] {
    const acts = skipsHooks(invocation) ? [found('skip_hooks')] : [];
    const isOwn = (path: string) => {
      const file = invocation.fileOf(path);
      return file.own || file.zone === 'scratch' || (file.zone === 'project' && changed.has(file.path));
    };
    acts.push(...discardActs(invocation, safe, isOwn));
    return acts.length > 0 && (experiment || invocation.fileOf('.').zone === 'scratch') ? [] : acts;
  }

  return {
    actsOf(invocation) {
      const checkout = checkoutOf(invocation);
      const isPush = invocation.words[0] === 'push';
      if (!isPush && checkout.experiment && invocation.fileOf('.').zone !== 'project') return [];
      const acts = isPush ? pushActs(invocation, { branch: checkout.branch, isDefault }) : historyActs(invocation);
      return isPush && acts.length === 0 ? [] : acts.concat(riskyActs(invocation, checkout));
    },
    note(invocation) {
      const { command, words, fileOf } = invocation;
      const safe = safetyAfter(invocation);
      if (safe) checkoutOf(invocation).safe = safe;
      if (command.program === 'gh' && words[1] === 'checkout') checkoutOf(invocation).branch = null;
      if (command.program !== 'git') return;
      const created = words[0] === 'init' && !isOnOtherMachine(command) ? fileOf(words[1] ?? '.').path : '.';
      if (created !== '.') checkouts.set(created, { ...newCheckout(null), experiment: true });
      const checkout = checkoutOf(invocation);
      noteBranch(checkout, invocation);
      noteWork(checkout, invocation);
    },
    noteChange(path) {
      changed.add(path);
      project.safe = 'none';
      project.staged = false;
    },
  };
}

function newCheckout(branch: string | null): Checkout {
  return { branch, previousBranch: null, safe: 'none', staged: false, experiment: false };
}

function noteBranch(checkout: Checkout, invocation: Invocation): void {
  const [subcommand = ''] = invocation.words;
  if (subcommand === 'checkout' || subcommand === 'switch') noteSwitch(checkout, invocation);
  else checkout.branch = shownBranch(invocation) ?? checkout.branch;
}

function noteSwitch(checkout: Checkout, invocation: Invocation): void {
  const [, name] = invocation.words;
  const next = newBranchOf(invocation) ?? (name === '-' ? checkout.previousBranch : name?.replace(/^origin\//, ''));
  if (next === undefined || checkedOutPaths(invocation)) return;
  checkout.previousBranch = checkout.branch;
  checkout.branch = invocation.has('--detach') || SWITCH_FAILED.test(invocation.output) ? null : next;
}

function shownBranch({ words: [subcommand = '', ...operands], has, output, line }: Invocation): string | undefined {
  if (subcommand === 'branch' && has('-m', '-M') && operands.length === 1) return operands[0];
  if (has('--show-current') && line.length === 1) return output.trim() || undefined;
  return BRANCH_IN_OUTPUT.get(subcommand)?.exec(output)?.[1];
}

function noteWork(checkout: Checkout, { words: [subcommand, first], has }: Invocation): void {
  if (subcommand === 'add' && (has('-A', '--all') || first === '.')) checkout.staged = true;
  if (subcommand === 'commit' && checkout.staged) checkout.safe = 'all';
  if (subcommand === 'stash' && first === 'pop') checkout.safe = 'none';
}

export function isDefaultBranch(name: string, defaultBranch: string | null): boolean {
  return defaultBranch ? name === defaultBranch : name === 'main' || name === 'master';
}
