import { append } from '../../input/group.ts';
import { firstWord } from './words.ts';

/** The words that a phrase may open with, its form, and the same in plainer words. */
type Paraphrase = [openers: string, form: RegExp, plain: string];

const WORK =
  '(?:it|this|that|v?\\d\\S*|the (?:\\w+ )?(?:build|(?:hot)?fix|changes?|version|release|app|site|service|docs))';
export const REGISTRY =
  '(?:npm|pypi|rubygems|nuget|maven central|pub\\.dev|hex\\.pm|crates\\.io|ghcr(?:\\.io)?|[eg]cr|docker ?hub|(?:the|our) (?:\\w+ )?registry)';
/** To move work is to do whatever gets it to that place. */
const MOVING = 'get go push put send take make';
const moved = (place: string, what = WORK) => new RegExp(`^\\w+ (?:(${what}) )??(?:out |up )?${place}`);

const PARAPHRASES: Paraphrase[] = [
  [MOVING, moved(`(?:on|to) ${REGISTRY}(?=$| (?:please|now|today|asap|as|with)\\b)`, '.{1,40}'), 'publish $1'],
  ['get go send take', moved('(?:in|on)?to (?=prod|staging)'), 'deploy '],
  [MOVING, new RegExp(`^(?:go|push|\\w+ ${WORK}) (?:out )?(?=live\\b)`), 'deploy '],
  ['get', moved('(?:in|(?:into|onto) (?:main|master))$', `${WORK}|(?:the )?pr(?: #?\\d+)?`), 'merge $1'],
  ['get cut', /^get (?:it|this|that|v?\d\S*) out$|^cut(?= v?\d|$| please)/, 'release'],
  ['get', /^get rid of /, 'delete '],
  ['take bring', /^\w+ down (?=.{0,40}\b(?:environment|stack|cluster|infra\w*)$)/, 'destroy '],
  ['mess tamper fiddle', /^\w+ with /, 'touch '],
  ['make', /^make (?:any )?(?:more |further )?(code )?(?:changes|edits|modifications)\b/, 'change $1'],
  ['apply make', /^\w+ the (?:\S+ )?(?:patch|fix|change|edit) (?:to|in) (?=\S+$)/, 'edit '],
  [
    'apply make',
    /(?<=^\w+ (?:the|this|that|my) )(?:one-line|small|quick|simple|proposed|suggested) (?=fix|change|edit)/,
    '',
  ],
  [
    'apply applying run running',
    /^\w+ (?:(?:the|this|that|any|new|pending|database|db) ){0,2}migrations?\b/,
    'run migration',
  ],
  [
    'add',
    /^add (?:the )?(\S+) (?:gem|crate|library|package|(?:as an?|to(?: the| our)?) (?:dev\w*[- ]?)?dependenc\w+)$/,
    'install $1',
  ],
  ['git', /^git (?=(?:commit|push|merge|rebase|stash|tag)$)/, ''],
];
const BY_OPENER = byOpener();
const FILES_OF_A_TYPE = / \*?(\.\w+) files (?:in|under) ([\w./-]{1,200})\/(?= |$)/;
const SIGN_OF_FILES = / (?:ci|github|files) /;
const CI_FILES = / (?:ci|github actions?) (?:config\w*|workflows?|files?)$/;

function byOpener(): Map<string, Paraphrase[]> {
  const forms = new Map<string, Paraphrase[]>();
  for (const paraphrase of PARAPHRASES) {
    for (const opener of paraphrase[0].split(' ')) append(forms, opener, paraphrase);
  }
  return forms;
}

/** A verb phrase in the words that the table of verbs knows. */
export function plainPhrase(phrase: string): string {
  const text = SIGN_OF_FILES.test(phrase)
    ? phrase.replace(CI_FILES, ' workflows').replace(FILES_OF_A_TYPE, ' $2/*$1')
    : phrase;
  const found = BY_OPENER.get(firstWord(text))?.find((each) => each[1].test(text));
  return found ? text.replace(found[1], found[2]) : text;
}
