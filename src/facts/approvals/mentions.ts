import type { Mention } from './approvals.ts';
import { commandMentions } from './command-mentions.ts';
import { bare, MOST_WORDS, mentionOf, wholeMention } from './objects.ts';
import { escalationsIn, isVerb, RESHAPING, TOUCHING, verbOf, withoutEnding } from './verbs.ts';
import { holding, opening } from './words.ts';

const PROGRAM = opening('git|gh|npm|pnpm|yarn|cargo|terraform|kubectl|helm|docker|npx');
const MOST_MENTIONS = 6;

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
