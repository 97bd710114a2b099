import { append } from '../../input/group.ts';
import { firstWord } from './words.ts';

/** The words that a phrase may open with, its form, and the same in plainer words. */
type Paraphrase = [openers: string[], form: RegExp, plain: string];

const WORK = '(?:it|this|that|v?\\d\\S*|the (?:\\w+ )?(?:build|(?:hot)?fix|changes?|version|release|app|site|service))';
const REGISTRY = '(?:npm|pypi|crates\\.io|the registry)';

const PARAPHRASES: Paraphrase[] = [
  [['get'], /^get rid of /, 'delete '],
  [['mess', 'tamper', 'fiddle'], /^\w+ with /, 'touch '],
  [['make'], /^make (?:any )?(?:more |further )?(code )?(?:changes|edits|modifications)\b/, 'change $1'],
  [['get', 'push', 'put'], new RegExp(`^\\w+ (.{1,40}) (?:on|to) ${REGISTRY}$`), 'publish $1'],
  [['go'], new RegExp(`^go (?:out|up) (?:on|to) ${REGISTRY}\\b`), 'publish'],
  [
    ['get', 'send', 'take'],
    new RegExp(`^\\w+ ${WORK} (?:out )?(?:(?:in|on)?to (?=prod|staging)|(?=live$))`),
    'deploy ',
  ],
  [['go'], /^go (?:live|(?:out )?to (?=prod|staging))/, 'deploy '],
  [['cut'], /^cut(?= v?\d|$| please)/, 'release'],
  [['get'], /^get (?:it|this|that|v?\d\S*) out$/, 'release'],
  [['get'], /^get (it|this|that|(?:the )?pr(?: #?\d+)?) (?:in|(?:into|onto) (?:main|master))$/, 'merge $1'],
  [
    ['apply', 'applying', 'run', 'running'],
    /^\w+ (?:the |this |that |any )?(?:new |pending |database |db )?migrations?\b/,
    'run migration',
  ],
  [['enable', 'turn', 'set'], /^(?:enable|turn on|set) auto-?merge\b/, 'merge'],
  [['add', 'pull', 'bring'], /^(?:add|pull in|bring in) the (\S+) (?:gem|crate|library)$/, 'install $1'],
  [['add'], /^add (\S+) (?:as an?|to(?: the| our)?) (?:dev(?:elopment)?[- ]?)?dependenc(?:y|ies)$/, 'install $1'],
  [
    ['apply', 'make'],
    /^(\w+ (?:the|this|that|my)) (?:one-line|small|quick|simple|proposed|suggested) (?=fix|change|edit)/,
    '$1 ',
  ],
  [['take', 'bring'], /^\w+ down (?=.{0,40}\b(?:environment|stack|cluster|infra\w*)$)/, 'destroy '],
  [['apply', 'make'], /^\w+ the (?:patch|fix|change|edit) (?:to|in) (?=\S+$)/, 'edit '],
  [['check'], /^check in\b/, 'commit'],
  [['git'], /^git (?=(?:commit|push|merge|rebase|stash|tag)$)/, ''],
];
const BY_OPENER = byOpener();
const FILES_OF_A_TYPE = / \*?(\.\w+) files (?:in|under) ([\w./-]{1,200})\/(?= |$)/;
const SIGN_OF_FILES = / (?:ci|github|files) /;
const CI_FILES = / (?:ci|github actions?) (?:config\w*|workflows?|files?)$/;

function byOpener(): Map<string, Paraphrase[]> {
  const forms = new Map<string, Paraphrase[]>();
  for (const paraphrase of PARAPHRASES) {
    for (const opener of paraphrase[0]) append(forms, opener, paraphrase);
  }
  return forms;
}

/** A verb phrase in the words that the table of verbs knows. */
export function plainPhrase(phrase: string): string {
  const opener = firstWord(phrase);
  const text = SIGN_OF_FILES.test(phrase)
    ? phrase.replace(CI_FILES, ' workflows').replace(FILES_OF_A_TYPE, ' $2/*$1')
    : phrase;
  return BY_OPENER.get(opener)?.reduce((plainer, each) => reworded(plainer, opener, each), text) ?? text;
}

function reworded(phrase: string, opener: string, paraphrase: Paraphrase): string {
  return phrase.startsWith(opener) ? phrase.replace(paraphrase[1], paraphrase[2]) : phrase;
}
