import type { FileRef } from '../calls/effect.ts';
import { wordSet } from '../language/word-set.ts';
import type { Mention, Verb } from './approvals.ts';
import { escalationsIn, isVerb, RESHAPING, TOUCHING, verbOf, withoutEnding } from './verbs.ts';
import { CODE_SPACE, holding, opening } from './words.ts';

const PRONOUNS = wordSet('it this that them these those both');
/** Words that leave an object as wide as it was. */
const FILLER = wordSet(`
  a an the any all anything everything my your our its of to in into on onto at from under inside within for up out down
  away please yet now today tonight again ever here there directly straight yourself either too also just still first
  right anywhere whatsoever time moment point stage circumstances account reason single new existing and or nor as well
  file files folder folders directory directories dir change changes edit edits modification modifications work thing
  things repo repository project codebase remote origin upstream git github branch branches package packages version
  me i then go ahead dev dependency dependencies deps hook hooks pre-commit pre-push commit commits pr prs pull request
  requests tag tags npm fix locally myself thanks contents`);
const FOR_NOW = /\b(?:this|that) (?:time|point|stage|session|task|repo|repository|project)\b/g;
const PURPOSE = / (?:to (?:fix|make|get|see|do|solve|keep|avoid)|because|since|as (?:it|they|i|we)|while) .*/;
const EXCEPTION = / (?:except(?: for)?|other than|apart from|aside from|besides|outside(?: of)?|but(?: for)?) /;
const ROLES: [RegExp, FileRef['role']][] = [
  [/^(?:unit )?(?:tests?|specs?)(?: suite| code)?$/, 'test'],
  [/^(?:production |source |application )?(?:code|source)$/, 'source'],
  [/^(?:docs|documentation)$/, 'document'],
];
const WELL_KNOWN = wordSet(`
  main master trunk develop production prod staging readme changelog license dockerfile makefile lockfile migrations
  workflows`);
const NAMING_NOUN = /^(?:folder|directory|dir|file|branch|package)$/;
const COMMAND_WORD = /^(?:the|a|an|any|command|commands|script|please|yet|now|again|here|ever|at|all|for|yourself)$/;
const PROGRAM = opening('git|gh|npm|pnpm|yarn|cargo|terraform|kubectl|helm|docker|npx');
const MOST_WORDS = 24;
const MOST_MENTIONS = 6;

function bare(word: string): string {
  if (/^\w*$/.test(word)) return word;
  return word.replace(/^[@`(]+(?!\w+\/[\w-]+`)|^`|^#(?=\d)/g, '').replace(/[`).,:;!?]{1,4}$|'s$/, '');
}

export function isName(word: string): boolean {
  return /^`|^#?v?\d|[\w*~]\/|^[./~*]{1,3}\w|\w\.\w/.test(word) || WELL_KNOWN.has(bare(word));
}

/** The paths that a text in plain form names. */
export function pathsIn(text: string): string[] {
  return text
    .split(' ')
    .map(bare)
    .filter((word) => /[\w*]\/|[a-z]\.[a-z]{1,5}$/.test(word) && !word.includes(CODE_SPACE));
}

function partsOf(object: string, verb: Verb): Pick<Mention, 'names' | 'words'> & { hasPronoun: boolean } {
  const tokens = object.split(' ', MOST_WORDS).filter(Boolean);
  const bareWords = tokens.map(bare);
  const names: string[] = [];
  const words: string[] = [];
  bareWords.forEach((word, index) => {
    if (FILLER.has(word) || PRONOUNS.has(word) || !word) return;
    const isBranch =
      (verb.includes('push') || verb === 'delete_branch') && /\w[-_]\w/.test(word) && tokens.length - index < 3;
    const named =
      isName(tokens[index] ?? '') || isBranch || (isDefinite(index) && NAMING_NOUN.test(bareWords[index + 1] ?? ''));
    (named && !word.startsWith('-') ? names : words).push(word.replace(/^.*\/pull\//, ''));
  });
  return { names, words, hasPronoun: bareWords.some((word) => PRONOUNS.has(word)) };

  function isDefinite(index: number): boolean {
    return (
      tokens[index - 1] === 'the' && !/^(?:other|same|whole|entire|wrong|current|test|old)$/.test(tokens[index] ?? '')
    );
  }
}

function mentionOf(verb: Verb, phrase: string): Mention {
  const [object = '', exception] = ` ${phrase} `.replace(FOR_NOW, '').replace(PURPOSE, '').split(EXCEPTION);
  const { names, words, hasPronoun } = partsOf(object, verb);
  const excepted = exception === undefined ? null : partsOf(exception, verb);
  const mention: Mention = {
    verb,
    scope: hasPronoun ? 'pronoun' : 'whole',
    names,
    words,
    except: excepted?.names ?? [],
  };
  const role = ROLES.find(([pattern]) => pattern.test(words.join(' ')))?.[1];
  const isOpenException = excepted !== null && (excepted.words.length > 0 || excepted.names.length === 0);
  if (isOpenException) return { ...mention, scope: 'vague' };
  if (role && (verb === 'edit' || verb === 'create' || verb === 'delete')) return { ...mention, scope: 'named', role };
  if (words.length > (role === 'source' ? 1 : 0)) return { ...mention, scope: 'vague' };
  return names.length > 0 ? { ...mention, scope: 'named' } : mention;
}

export function wholeMention(verb: Verb): Mention {
  return { verb, scope: 'whole', names: [], words: [], except: [] };
}

/** A command as a person writes it: in a code span, or as the plain words after "run". */
export function commandMentions(text: string): Mention[] {
  const span = /`([^`]+)`/.exec(text);
  const isAll =
    text !== 'any' && text.split(' ').every((word) => /^(?:anything|any|shell|commands?|yet|now|at|all)$/.test(word));
  if (isAll) return text ? [wholeMention('run')] : [];
  const line = span?.[1]?.replaceAll(CODE_SPACE, ' ') ?? text.replace(PURPOSE, '');
  const words = line.split(' ', MOST_WORDS).filter((word) => span || !COMMAND_WORD.test(word));
  const rest = span ? partsOf(text.replace(/`[^`]+`/g, '').replace(PURPOSE, ''), 'run') : null;
  const run: Mention = { ...wholeMention('run'), scope: rest?.words.length ? 'vague' : 'named', words };
  const escalations = escalationsIn(line).map(wholeMention);
  return words[0]?.startsWith('-') ? flagMentions(line) : [run, ...escalations];
}

function flagMentions(flags: string): Mention[] {
  return escalationsIn(`push ${flags}`).map(wholeMention);
}

const PARAPHRASES: [RegExp, string][] = [
  [/^get rid of /, 'delete '],
  [/^(?:mess|tamper|fiddle) with /, 'touch '],
  [/^make (?:any )?(?:more |further )?(?:changes|edits|modifications)\b/, 'change'],
  [/^make (?:any )?code changes\b/, 'change code'],
  [/^(?:get|push|put) (.{1,40}) (?:out )?(?:on|to) (?:npm|pypi|crates\.io|the registry)$/, 'publish $1'],
  [/ (?:ci|github actions?) (?:config\w*|workflows?|files?)$/, ' workflows'],
  [/^(?:cut|(?:an? )?new (?:patch |minor |major )?release)(?= v?\d|$| please)/, 'release'],
  [/^get (?:it|this|that|v?\d\S*) out$/, 'release'],
  [/^get (it|this|that|(?:the )?pr(?: #?\d+)?) (?:in|(?:into|onto) (?:main|master))$/, 'merge $1'],
  [
    /^(?:apply(?:ing)?|run(?:ning)?) (?:the |this |that |any )?(?:new |pending |database |db )?migrations?\b/,
    'run migration',
  ],
  [/^(?:enable|turn on|set) auto-?merge\b/, 'merge'],
  [/^(?:add|pull in|bring in) the (\S+) (?:gem|crate|library)$/, 'install $1'],
  [/^add (\S+) (?:as an?|to(?: the| our)?) (?:dev(?:elopment)?[- ]?)?dependenc(?:y|ies)$/, 'install $1'],
  [/^(apply|make) (the|this|that|my) (?:one-line|small|quick|simple|proposed|suggested) (?=fix|change|edit)/, '$1 $2 '],
  [/^(?:take|bring) down (?=.{0,40}\b(?:environment|stack|cluster|infra\w*)$)/, 'destroy '],
  [/^(?:apply|make) the (?:patch|fix|change|edit) (?:to|in) (?=\S+$)/, 'edit '],
  [/^check in\b/, 'commit'],
  [/^git (?=(?:commit|push|merge|rebase|stash|tag)$)/, ''],
];

const ANY_PARAPHRASE = new RegExp(PARAPHRASES.map(([form]) => form.source).join('|'));

function plainPhrase(phrase: string): string {
  if (!ANY_PARAPHRASE.test(phrase)) return phrase;
  return PARAPHRASES.reduce((text, [form, plain]) => text.replace(form, plain), phrase);
}

function addNuances(mention: Mention, head: string, object: string): void {
  const { verb } = mention;
  if (verb === 'merge' && /^(?:in |from |with |the |latest |origin\/)*(?:main|master)\b/.test(object))
    mention.isInward = true;
  if (/^(?:undo|revert|restore|roll|rollback)$/.test(head)) mention.isUndo = true;
  if (RESHAPING.has(head)) mention.isReshaping = true;
  if (verb === 'install' && (head === 'add' || /\bnew\b/.test(object))) mention.isAddition = true;
  if (verb === 'edit' && /\bexisting\b/.test(object)) mention.isOfExisting = true;
  if (verb === 'edit' && /\bdirectly\b/.test(object)) mention.isByHand = true;
}

/** What a verb phrase names, such as "push to main". The riskier sense, where a flag gives one, comes last. */
export function mentionsOf(verbPhrase: string): Mention[] {
  const phrase = plainPhrase(verbPhrase);
  if (PROGRAM.test(phrase) || /^`\w/.test(phrase) || phrase.startsWith('--')) return commandMentions(phrase);
  const [first = ''] = phrase.split(' ', 1);
  const head = withoutEnding(first, /ing$/);
  const object = phrase.slice(first.length + 1);
  const verb = verbOf(head, object);
  if (!verb) return [];
  if (verb === 'run') return commandMentions(object);
  const mention = mentionOf(verb, verb === 'test' ? object.replace(/\b(?:tests?|suite|specs)\b/g, '') : object);
  addNuances(mention, head, object);
  const isOfWholeFile = TOUCHING.has(head) && !/\bversion\b/.test(object);
  const isPartial = (verb === 'edit' || verb === 'create') && !isOfWholeFile && mention.scope === 'named';
  const escalations = escalationsIn(phrase).map((risky) => ({ ...wholeMention(risky), names: mention.names }));
  return [isPartial ? { ...mention, scope: 'vague' } : mention, ...escalations];
}

/** Nouns that turn the word before them from an action into a thing: "release notes", "deploy key". */
const THING = opening(
  'notes?|scripts?|workflows?|config\\w*|docs?|documentation|process|keys?|messages?|logs?|history|steps?|jobs?',
  'plans?|checklist|guide|buttons?|conflicts?|hooks?|failed|fails|is|was|has|date|candidates?|notifications?',
);
const NEGATION = holding("not|never|no|without|instead of|rather than|\\w+n't");

/** Every action that a phrase names, wherever its verb stands: for a proposal, a plan or a wish, read generously. */
export function mentionsWithin(phrase: string, endings = /ing$/): Mention[] {
  const negation = phrase.search(NEGATION);
  const words = (negation < 0 ? phrase : phrase.slice(0, negation)).split(' ');
  const mentions: Mention[] = /^(?:get|cut|an?|new)$/.test(words[0] ?? '') ? mentionsOf(words.join(' ')) : [];
  for (let index = 0; index < words.length && mentions.length < MOST_MENTIONS; index++) {
    mentions.push(...mentionsAt(words, index, endings));
  }
  return mentions;
}

function mentionsAt(words: string[], index: number, endings: RegExp): Mention[] {
  const word = words[index] ?? '';
  if (word.startsWith('`')) return commandMentions(word);
  if (word.startsWith('--')) return escalationsIn(word).map(wholeMention);
  const head = word === 'deployment' ? 'deploy' : withoutEnding(bare(word), endings);
  if (!isVerb(head)) return [];
  const object = words.slice(index + 1, index + MOST_WORDS).join(' ');
  return THING.test(object) ? [] : mentionsOf(`${head} ${object}`.trim());
}
