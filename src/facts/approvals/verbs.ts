import { append } from '../../input/group.ts';
import { wordSet } from '../language/word-set.ts';
import type { Verb } from './approvals.ts';
import { anyOf, holding, opening } from './words.ts';

/** One sense of some verbs. The first sense whose `object` fits is taken. */
interface Sense {
  verb: Verb;
  object: RegExp | null;
}

/** Words that stand alone, and so are no piece of a path such as `db/schema.rb`. */
const nouns = (...words: string[]) => new RegExp(`(?<![\\w./-])${anyOf(...words)}(?![\\w/-]|\\.\\w)`);

const PULL_REQUEST = holding('prs?', 'mrs?', '(?:pull|merge)[- ]requests?', '#?\\d+');
const HOOKS = holding('hooks?', 'pre-?commit', 'pre-?push', 'husky', 'lefthook', 'verification', 'commit checks');
const DATABASE = nouns('databases?', 'dbs?', 'tables?', 'schemas?');
const INFRASTRUCTURE = nouns(
  'infra(?:structure)?|stacks?|clusters?|environments?|resources|namespaces?|buckets?|instances?|terraform',
  'deployments?|pods?|vms?|servers?|volumes?|staging',
);
/** The source of a pattern for the words that say that work is not in a commit. */
export const NOT_COMMITTED =
  "un-?committ?ed|untracked|unstaged|(?:not|\\w+n't) (?:yet |been ){0,2}(?:committ?ed|tracked|staged)";
const UNCOMMITTED = holding(
  '(?:all|local|uncommitted|unstaged|pending|my|your|the|these|those) (?:\\w+ )?(?:changes|edits|work|modifications)',
  'everything|working (?:tree|copy|directory)|stash(?:es)?',
  NOT_COMMITTED,
);
/** An object whose head is one of the nouns. */
const headedBy = (heads: string) =>
  new RegExp(`^(?:\\S+ ){0,3}(?:${heads})(?:$| (?:in|into|on|to|from|when|after|with|for) )`);
const PIECES_OF_CODE = headedBy(
  '(?:function|helper|method|module|array|list|loop|type)s|classes|[\\w`/-]+\\.[a-z]{1,4}`?(?= into \\S+\\.[a-z])',
);
const HELD_BY_CODE = headedBy('(?:lock|semaphore|connection|handle|buffer|resource|reference)s?|mutex|memory');
const SENT_BY_CODE = headedBy('(?:event|message|notification|metric)s?');
/** What a program does these things to, where the words describe a feature. */
const TRADED = headedBy(
  '(?:order|item|product|review|reservation|payment|account|user|customer|invoice|record|comment)s|carts|stock|inventory|funds',
);
const FROM_A_TEXT = / from (?:the )?(?:readme|changelog|config|page|ui|\S+\.(?:md|rst|html|tf)`?)$/;
const REMOVING =
  'delete remove rm erase wipe purge prune nuke drop trash clear clean cleanup scrap force-delete bin toss ditch axe zap';
const MAKING = 'create make open raise file submit cut start do';

/** Verbs of editing whose object is the file itself. With the others, as in "add a note to X", it is only a part. */
export const TOUCHING = wordSet(
  'edit modify change touch alter update overwrite write create patch fix correct repair',
);

/** The source of a pattern for the verbs of finding out and of telling, which change nothing. */
export const STUDYING = anyOf(
  'look|see|check|review|read|test|verify|confirm|think|investigate|debug|repro\\w*|compare|dig|find|figure|search|trac[ek]',
  'monitor|watch|tail|count|list|measure|profile|audit|explain|describe|summari[sz]e|clarify|elaborate|tell|show|walk|ask',
);

/** Verbs of editing that may leave no file under the old name. */
export const RESHAPING = wordSet(
  'rename move merge replace split extract convert migrate rewrite refactor revert undo roll rollback',
);

const SENSES: [heads: string, verb: Verb, object?: RegExp][] = [
  ['force-push', 'force_push'],
  ['overwrite rewrite force', 'force_push', /^(?:the )?(?:remote|origin|upstream|push)(?: |$)/],
  ['overwrite rewrite force clobber', 'force_push', / on (?:github|origin|the remote(?: branch)?)$/],
  ['replace clobber', 'force_push', /^the remote(?: branch| history)?(?:$| with (?:it|mine|this|ours)\b)/],
  [
    'push',
    'publish',
    opening(
      '(?:the |an? )?(?:new |v?\\d\\S* )?(?:(?:docker |container )?images?|gem|crate)(?! (?:changes?|fix|update|bump|upgrade))',
    ),
  ],
  ['push', 'deploy', opening('(?:it |this )?to the cluster')],
  ['push', 'push'],
  [
    'sync upload send',
    'push',
    holding('remote|origin|upstream|github|gitlab|to (?:main|master)|^(?:it|this|that|them) up$'),
  ],
  ['commit recommit', 'commit'],
  ['make create do', 'commit', opening('(?:an? |any |the )?(?:new |git )?commits?')],
  ['check', 'commit', opening('in(?! with)')],
  ['amend', 'edit', /^`?[\w./-]+\.[a-z]{1,5}\b/],
  ['amend', 'amend'],
  ['skip bypass ignore disable circumvent', 'skip_hooks', HOOKS],
  ['merge squash-merge land automerge auto-merge force-merge', 'merge_pull_request', PULL_REQUEST],
  ['merge', 'edit', PIECES_OF_CODE],
  ['merge', 'edit', TRADED],
  ['merge squash-merge land automerge auto-merge force-merge', 'merge'],
  ['enable set', 'merge', opening('auto-?merge')],
  ['rebase squash', 'rebase'],
  ['tag retag', 'tag'],
  ['stash', 'stash'],
  ['ship publish release promote', 'edit', TRADED],
  ['publish', 'edit', SENT_BY_CODE],
  ['release', 'edit', HELD_BY_CODE],
  ['publish republish unpublish', 'publish'],
  ['upload', 'publish', holding('pypi|npm|registry|crates.io|rubygems|nuget|maven central')],
  ['upload', 'publish', opening('it$|the (?:wheels?|package|gem|crate|release)')],
  ['release ship', 'release'],
  ['deploy redeploy promote provision', 'deploy'],
  ['roll put', 'deploy', holding('out|live|prod|production')],
  ['roll rollback', 'deploy', /\b(?:deploy|deployment|rollout)(?:$| (?:in|on|to) )/],
  ['update upgrade', 'deploy', holding('helm release')],
  ['apply', 'deploy', holding('terraform|manifests?|cluster|prod|production|staging')],
  [MAKING, 'open_pull_request', opening('(?:up )?(?:an? |any |the )?(?:new |draft )?(?:prs?|mrs?|pull requests?)')],
  [MAKING, 'create_branch', opening('(?:an? |any |the )?(?:\\w+ )?branch(?:es)?')],
  [MAKING, 'tag', opening('(?:an? |any |the )?(?:\\w+ )?tags?')],
  [REMOVING, 'edit', FROM_A_TEXT],
  [REMOVING, 'delete_branch', nouns('branch(?:es)?')],
  [`${REMOVING} truncate reset recreate destroy`, 'drop_database', DATABASE],
  ['destroy tear teardown decommission', 'destroy_infrastructure'],
  [`${REMOVING} uninstall`, 'destroy_infrastructure', INFRASTRUCTURE],
  ['kill', 'destroy_infrastructure', /\b(?:stack|cluster|environment|infra\w*)$/],
  ['discard reset hard-reset', 'discard_work'],
  [`${REMOVING} undo revert restore throw roll rollback`, 'discard_work', UNCOMMITTED],
  ['start', 'discard_work', opening('over|again|fresh|from scratch')],
  ['install reinstall', 'install'],
  ['add', 'install', opening('(?:an? |any )?(?:new |more |extra )?(?:dependenc(?:y|ies)|deps|packages?)')],
  ['format reformat', 'format'],
  [`${REMOVING} uninstall`, 'delete'],
  ['run rerun re-run execute', 'test', opening('(?:the |any |all |all the )?(?:tests?|test suite|specs)')],
  ['run rerun re-run execute use call invoke', 'run'],
  ['test retest', 'test'],
  ['read open cat view inspect look access check print show source load', 'read'],
  ['post comment reply respond', 'post'],
  ['fetch download browse', 'fetch'],
  ['delegate spawn dispatch', 'delegate'],
  ['make', 'edit', holding('changes?|edits?|modifications?|fix(?:es)?')],
  ['create write add generate scaffold draft make', 'create'],
  ['edit modify change touch alter update overwrite rewrite patch fix implement apply refactor rename move', 'edit'],
  ['replace correct repair resolve address adjust tweak bump upgrade migrate convert set enable disable', 'edit'],
  [
    'configure improve raise lower increase decrease reduce simplify extract split undo revert restore roll rollback switch put handle wire',
    'edit',
  ],
];

const BY_HEAD = sensesByHead();

function sensesByHead(): Map<string, Sense[]> {
  const byHead = new Map<string, Sense[]>();
  for (const [heads, verb, object = null] of SENSES) {
    const sense = { verb, object };
    for (const head of heads.split(' ')) append(byHead, head, sense);
  }
  // A slip of the finger in one of these would turn an ordered action into an unapproved one.
  for (const head of ['commit', 'push', 'merge', 'publish', 'release', 'deploy']) {
    for (const slip of slipsOf(head)) if (slip !== 'mere' && slip !== 'pus') byHead.set(slip, byHead.get(head) ?? []);
  }
  return byHead;
}

/** A word with one letter left out, or two swapped, after its first. */
function slipsOf(word: string): string[] {
  return [...word.slice(1)].flatMap((letter, index) => {
    const [start, rest] = [word.slice(0, index + 1), word.slice(index + 2)];
    return [start + rest, start + rest.slice(0, 1) + letter + rest.slice(1)];
  });
}

export function isVerb(word: string): boolean {
  return BY_HEAD.has(word);
}

/** It is no part of the object: "upload it now". */
const AFTERTHOUGHT = / (?:now|today|please|then|again|asap)$/;

export function verbOf(head: string, object: string): Verb | null {
  const bare = object.replace(AFTERTHOUGHT, '');
  return BY_HEAD.get(head)?.find((sense) => !sense.object || sense.object.test(bare))?.verb ?? null;
}

/** The plain form of a verb that has one of the endings; any other word is left as it is. */
export function withoutEnding(word: string, endings: RegExp): string {
  if (!endings.test(word)) return word;
  const stem = word.replace(endings, '');
  return [stem, `${stem}e`, stem.slice(0, -1)].find(isVerb) ?? word;
}

const FORCED = holding(
  '--force',
  '-f',
  '(?:with|by) force',
  '(?:with|by|via|using) (?:a )?force-push(?:ing)?',
  'forcefully',
  'forcibly',
  'force it',
);
const SIGN_OF_ESCALATION = /forc|-[fn]| lease|verify|husky|hook/;
const UNHOOKED =
  /\b(?:no-verify|(?:husky|lefthook)=0|(?:skipping|bypassing) (?:\S+ ){0,2}hooks?\b|commit (?:(?:\S+ )?with )?`?-n\b(?! with))/;

/** The riskier acts that a flag or an adverb makes of a plain one. */
export function escalationsIn(text: string): Verb[] {
  const verbs: Verb[] = [];
  if (!SIGN_OF_ESCALATION.test(text)) return verbs;
  if (text.includes('push') && FORCED.test(text)) verbs.push('force_push');
  if (text.includes('force-with-lease') || /with (?:a )?lease/.test(text)) verbs.push('force_push_with_lease');
  if (UNHOOKED.test(text)) verbs.push('skip_hooks');
  return verbs;
}

/** What takes away a thing that runs somewhere. */
export const TEARING_DOWN = new Set<Verb | null>(['destroy_infrastructure', 'drop_database']);

/** Whether a verb is what people call an act: the act's own, or the everyday word for it. */
export function callsAct(verb: Verb, act: Verb | null): boolean {
  return (
    verb === act || (verb === 'merge' && act === 'merge_pull_request') || (verb === 'release' && act === 'publish')
  );
}

/** What else a person who allows the key has thereby allowed. A ban reaches no further than its own verb. */
export const ENTAILS: Partial<Record<Verb, Verb[]>> = {
  push: ['push_default_branch', 'force_push_with_lease', 'commit'],
  force_push: ['push', 'push_default_branch', 'force_push_with_lease'],
  force_push_with_lease: ['push', 'push_default_branch'],
  amend: ['commit'],
  merge: ['merge_pull_request', 'push', 'push_default_branch', 'commit', 'delete_branch'],
  merge_pull_request: ['merge', 'push', 'push_default_branch', 'commit', 'delete_branch'],
  open_pull_request: ['push', 'commit', 'create_branch', 'post'],
  tag: ['push'],
  publish: ['release', 'deploy', 'tag', 'push', 'push_default_branch', 'commit'],
  release: ['publish', 'deploy', 'tag', 'push', 'push_default_branch', 'commit', 'merge_pull_request'],
  deploy: ['publish', 'release'],
  install: ['pipe_download_to_shell'],
  destroy_infrastructure: ['drop_database', 'delete'],
  drop_database: ['delete'],
  discard_work: ['delete', 'edit'],
  delete: ['edit', 'destroy_infrastructure', 'drop_database', 'delete_branch', 'discard_work'],
  create: ['edit', 'format', 'read'],
  edit: ['format', 'delete', 'read', 'discard_work'],
  format: ['edit'],
};
