import { weaklyMemoized } from '../../input/memo.ts';
import type { Command } from '../../shell/command.ts';
import { fileNameOf } from '../../shell/paths.ts';
import { namesProduction } from '../acts/locality.ts';
import type { Mention, Verb } from './approvals.ts';
import { bearsOut } from './ellipses.ts';
import { echoes, namesCommand, namesPath, stemOf, taskOf } from './names.ts';
import { isName } from './objects.ts';
import type { Part } from './parts.ts';
import { endsWithinFile, leavesFile, sweepsFiles } from './sweeping.ts';
import { isOnlyForTrial } from './trials.ts';
import { ENTAILS, NOT_COMMITTED, TEARING_DOWN } from './verbs.ts';
import { holding } from './words.ts';

/** How well words fit an action: not at all, in general terms, or by name. */
export type Fit = 'none' | 'general' | 'named';

/** In lower case: the talk that words came in, which says what "it" is. Few fits turn on it. */
export type Context = () => string;

export function contextOf(read: () => string): Context {
  let context: string | undefined;
  return () => (context ??= read().toLowerCase());
}

const ESCALATIONS = new Set<Verb | null>(['force_push', 'skip_hooks']);
const TEST_RUNNER = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|tox|ctest)$/;
/** "Use npm" picks a tool, and none of the things that it can do. */
const MANY_PURPOSES = /^(?:git|gh|npm|pnpm|yarn|bun|cargo|uv|poetry|docker)$/;
const SECOND_CHECKOUT = /^(?:worktree|clone|checkout)s?$/;
const MIGRATE = /^(?:\w+:)?migrate$/;
const TRUNK = holding('main|master');
const OWN_BRANCH = holding('(?:push|to|on) (?:my|the feature|the pr) branch');
const UNCOMMITTED = holding(NOT_COMMITTED);
/** What people call the files that the policy guards. */
const TOPICS: [path: RegExp, words: RegExp][] = [
  [
    /workflows\/|ci\b|pipelines?|jenkinsfile|\.github\/actions/,
    holding('ci|ci/cd|workflows?|pipelines?|actions?|jobs?'),
  ],
  [/hooks?\b|husky|pre-commit|lefthook/, holding('hooks?|husky|pre-commit|lefthook')],
  [/(?:bash|zsh)(?:rc|env)|profile|config\.fish/, holding('shell|profile|path|alias|\\.?(?:bash|zsh)rc')],
  [/\.env\b/, holding('env|environment variables?')],
];

/** Whether the talk around an order is about the path, so that "fix it" can mean it. */
function isAbout(context: Context, path: string): boolean {
  const name = fileNameOf(path);
  if (name.length > 2 && context().includes(name)) return true;
  return TOPICS.some(([place, words]) => place.test(path) && words.test(context()));
}

function fitOfFile(mention: Mention, part: Part, context: Context): Fit {
  const [path = ''] = part.names;
  if (mention.except.some((name) => namesPath(name, path))) return 'none';
  if (part.verb === 'delete' && mention.verb === 'edit' && (part.isRisky || !mention.isReshaping)) return 'none';
  const name = mention.names.find((each) => namesPath(each, path));
  if (name !== undefined) return part.verb === 'delete' && leavesFile(mention, name, path) ? 'none' : 'named';
  if (mention.role && mention.role === part.file?.role) return mention.role === 'source' ? 'general' : 'named';
  return part.verb === 'delete' ? fitOfDeletion(mention, part, context) : fitOfUnnamed(mention, part, context);
}

function fitOfUnnamed(mention: Mention, { names: [path = ''], isRisky }: Part, context: Context): Fit {
  if (isRisky) return isAbout(context, path) ? 'named' : 'none';
  const name = fileNameOf(path);
  if (mention.words.some((word) => echoes(word, name))) return 'named';
  const isElsewhere = mention.scope === 'named' || (mention.verb === 'delete' && mention.scope !== 'vague');
  return isElsewhere ? 'none' : 'general';
}

function fitOfDeletion(mention: Mention, part: Part, context: Context): Fit {
  const [path = ''] = part.names;
  if (mention.verb === 'edit') return 'none';
  if (mention.scope === 'named') return 'none';
  if (mention.words.some((word) => echoes(word, path))) return 'named';
  if (part.file?.zone === 'outside' && mention.words.some((word) => SECOND_CHECKOUT.test(word))) return 'general';
  if (mention.scope === 'vague' && !sweepsFiles(mention.words, context)) return 'none';
  if (isAbout(context, path)) return 'named';
  return part.file?.zone === 'outside' ? 'none' : 'general';
}

/** A branch also goes by one of the words in its name: "the cart branch". */
function isCalled(branch: string, name: string): boolean {
  return `/${name}`.endsWith(`/${branch}`) || (!isName(name) && branch.split(/[/_-]/).includes(name));
}

/** A script that is called "publish" may put out anything. */
function isOfPackage({ verb, source }: Part): boolean {
  return verb === 'publish' && !!source && MANY_PURPOSES.test(source.program) && !source.args.includes('run');
}

/** Whether the words point at another branch, pull request, environment or kind of thing than the one acted on. */
function isAimedElsewhere(mention: Mention, part: Part, context: Context): boolean {
  if (part.verb === 'deploy' || TEARING_DOWN.has(part.verb)) return isOnlyForTrial(mention, part, context);
  const { names, words, verb } = mention;
  if (mention.isOfWriting && isOfPackage(part)) return true;
  // The branch in "the rebase on main" is not the one that is pushed.
  if (words.includes('rebase')) return false;
  const isOnTrunk = part.verb === 'force_push' && TRUNK.test(part.names.join(' '));
  if (isOnTrunk && OWN_BRANCH.test(context()) && !TRUNK.test(context())) return true;
  const kind =
    part.verb === 'merge_pull_request'
      ? /^\d+$/
      : part.verb?.includes('push') && verb.includes('push')
        ? /^[a-z][\w/-]*$/
        : null;
  const meant = names.filter((name) => kind?.test(name));
  if (meant.length === 0 || !part.names.some((name) => kind?.test(name))) return false;
  return !meant.some((name) => part.names.some((target) => isCalled(target, name)));
}

/** An act that "delete", "remove" or "undo" stands for. */
function fitOfIndirect(mention: Mention, part: Part): Fit {
  if ((mention.verb === 'edit' && !mention.isUndo) || (mention.isOfCode && TEARING_DOWN.has(part.verb))) return 'none';
  // To take back an edit is to discard it, where the command keeps to single files.
  const isOfFiles = part.verb === 'discard_work' && part.names.length > 0 && !part.names.includes('.');
  if (mention.isUndo && isOfFiles) return 'general';
  const text = [...part.names, part.source?.text ?? ''].join(' ').toLowerCase();
  const words = part.verb !== 'discard_work' && endsWithinFile(mention.words) ? mention.words.slice(-1) : mention.words;
  if (mention.names.concat(words).some((word) => echoes(word, text))) return 'named';
  return mention.verb === 'delete' && mention.scope === 'pronoun' ? 'general' : 'none';
}

/** "Remove" with no object of its own is about what the message says is not committed, and so discards it. */
function removesUncommitted({ verb, scope, words }: Mention, context: Context): boolean {
  if (verb !== 'delete' || scope === 'named' || !UNCOMMITTED.test(context())) return false;
  return scope !== 'vague' || sweepsFiles(words, context);
}

function fitOfAct(mention: Mention, part: Part, context: Context): Fit {
  if (part.verb === 'discard_work' && removesUncommitted(mention, context)) return 'general';
  if ((mention.verb === 'delete' || mention.verb === 'edit') && part.verb !== 'format')
    return fitOfIndirect(mention, part);
  // "Merge main in" brings a branch up to date, and lands nothing.
  if ((mention.isInward && part.isRisky) || isAimedElsewhere(mention, part, context)) return 'none';
  return mention.verb === part.verb ? 'named' : 'general';
}

export function fitOfCommand(mention: Mention, part: Part): Fit {
  const { source } = part;
  if (!source || ESCALATIONS.has(part.verb)) return 'none';
  if (mention.verb === 'test') return part.verb === 'run' && runsTests(source) ? 'named' : 'none';
  if (part.isRisky && part.effect !== null && MANY_PURPOSES.test(mention.words.join(' '))) return 'none';
  if (mention.scope === 'whole') return part.isRisky ? 'none' : 'general';
  const isMigration = mention.words[0] === 'migration' && part.verb === 'run' && migrates(source.args);
  return isMigration || namesCommand(mention.words, source) ? 'named' : 'none';
}

function runsTests(command: Command): boolean {
  return TEST_RUNNER.test(command.program) || /^test\b/.test(taskOf(command));
}

/** Leave for a line is leave for each command on it. */
function fitOfLine(mention: Mention, part: Part): Fit {
  const fit = fitOfCommand(mention, part);
  if (fit !== 'none' || !mention.commands) return fit;
  return mention.commands.some((words) => fitOfCommand({ ...mention, words }, part) === 'named') ? 'named' : 'none';
}

/** Whether a command applies migrations, as `migrate status` does not. */
function migrates(args: string[]): boolean {
  const at = args.slice(0, 3).findIndex((arg) => MIGRATE.test(arg));
  return at >= 0 && /^(?:deploy|dev|up|run|latest|--force)?$/.test(args[at + 1] ?? '');
}

/** In a long session each mention meets thousands of parts. */
const tellingWordsOf = weaklyMemoized(({ verb, names, commands, words }: Mention) =>
  [verb === 'run' ? '' : verb, ...names, ...(commands?.flat() ?? words)]
    .filter((word) => word.length > 3)
    .map((word) => stemOf(word.replace(/ions?$/, '')))
    .filter(Boolean),
);

const mayNameUnknown = (verb: Verb, { source }: Part): boolean => verb !== 'read' && (verb !== 'edit' || !source);

/** A command or tool that only the project's policy knows is named by its own words: "run the migration". */
function fitOfUnknown(mention: Mention, part: Part): Fit {
  if (!mayNameUnknown(mention.verb, part)) return 'none';
  const text = part.source?.text.toLowerCase() ?? part.names.join(' ');
  return tellingWordsOf(mention).some((stem) => text.includes(stem)) ? 'named' : 'none';
}

function covers({ verb, names }: Mention, part: Part): boolean {
  if (verb === 'push' && part.verb === 'deploy') return names.some(namesProduction);
  return part.verb !== null && (verb === part.verb || (ENTAILS[verb]?.includes(part.verb) ?? false));
}

/** Whether an order or a yes covers a part. It is generous. */
export function approves(mention: Mention, part: Part, context: Context): Fit {
  const isCommand = mention.verb === 'run' || mention.verb === 'test';
  const fit = isCommand ? fitOfLine(mention, part) : 'none';
  if (fit !== 'none') return fit;
  if (part.effect === null && part.isRisky) return fitOfUnknown(mention, part);
  if (isCommand)
    return part.verb === 'read' && part.isRisky && isAbout(context, part.names[0] ?? '') ? 'named' : 'none';
  if (!covers(mention, part) || (mention.isGuess && !bearsOut(context(), mention.verb))) return 'none';
  return part.file ? fitOfFile(mention, part, context) : fitOfAct(mention, part, context);
}

/** A cheap test of whether any mention with this verb could approve the part. */
export function mayApprove(verb: Verb, part: Part): boolean {
  if (verb === part.verb) return true;
  if (verb === 'run' || verb === 'test') return part.isRisky || part.source !== null;
  if (part.isRisky && part.effect === null) return mayNameUnknown(verb, part);
  if (part.isRisky && verb === 'push' && part.verb === 'deploy') return true;
  return part.verb !== null && (part.isRisky || part.verb !== 'read') && (ENTAILS[verb]?.includes(part.verb) ?? false);
}
