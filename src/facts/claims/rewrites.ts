// The grammar knows one way of writing each thing. These bring the other ways to it.
import { anyOf } from '../../input/any-of.ts';
import { CROSS, LINK, TICK } from './words.ts';

interface Rewrite {
  pattern: RegExp;
  replacement: string;
  /** Every match holds one of these, so most patterns are never compiled or run. */
  cues: string[];
}

const rewrite = (pattern: RegExp, replacement: string, cues: string[]): Rewrite => ({ pattern, replacement, cues });

/** Phrases that act as one word. */
export const COMPOUNDS: Rewrite[] = [
  rewrite(/\btype(?!checks?\b)[ -]?check(s?)(?:ing|er)?\b/g, 'typecheck$1', ['type-check', 'type check', 'typecheck']),
  rewrite(/\b(?:make|makes|making) (?:sure|certain)\b|\bthat way\b/g, 'ensure', ['sure', 'certain', 'that way']),
  rewrite(
    /\b(?:as (?:long|soon) as|in case|provided that|(?:each|every|by the) time|for (?:example|instance))\b/g,
    'if',
    ['as long', 'as soon', 'in case', 'provided', ' time', 'for example', 'for instance'],
  ),
  rewrite(/\bas (?:expected|before|well|requested|you asked)\b|\bonce (?:again|more)\b/g, 'again', [
    'as expected',
    'as before',
    'as well',
    'as requested',
    'as you',
    'once ',
  ]),
  rewrite(/\b(?:apart from|aside from|other than|save for|all but|with the exception of)\b/g, 'except', [
    'apart',
    'aside',
    'other than',
    'save for',
    'all but',
    'exception',
  ]),
  rewrite(
    /(pass(?:e[sd]|ing)?|green),? \(?(?:bar(?:ring)?|minus|besides|excluding|ignoring|save|modulo|but for|with (?:one|two|an|the|a) (?:exceptions?|caveat))\b/g,
    '$1 except',
    ['bar', 'minus', 'besides', 'excluding', 'ignoring', 'save', 'modulo', 'but for', 'exception', 'caveat'],
  ),
  rewrite(
    /(pass(?:e[sd])?|green|clean),? (?:along with|(?:as|and so) (?:do|does|did|is|are)) ([\w ]{1,40})(?=[.;!]|$)/g,
    '$1 and $2 passed',
    ['along with', 'as d', 'as is', 'as are', 'and so '],
  ),
  rewrite(/, (including [\w ]{1,40}),/g, ' ($1)', [', including']),
  rewrite(/\b(?:both )?(?:the )?(?:existing|old|new) and (?:the )?(?:existing|old|new) (?=tests)/g, '', [
    'existing and',
    'old and',
    'new and',
  ]),
  rewrite(
    /\b(?:can|happy to|glad to|pleased to) (?:confirm|report|say)\b|\b(?:made sure|as you can see)\b/g,
    'confirmed',
    ['can ', 'happy to', 'glad to', 'pleased to', 'made sure'],
  ),
  rewrite(/\b(?:continues?|back) to (?=pass|green|succeed|build|compile)/g, 'still ', ['continue', 'back to']),
  rewrite(/\b(?:so far|used to|at first)\b/g, 'previously', ['so far', 'used to', 'at first']),
  rewrite(/\b(?:were run|was run|ran|run) and (?=(?:are )?pass|succeed|came)/g, '', ['run and', 'ran and']),
  rewrite(/\b(?:were|was) (?:all )?passing\b|\bat the (?:start|outset)\b/g, 'previously passing', [
    'were pass',
    'was pass',
    'all passing',
    'the start',
    'the outset',
  ]),
  rewrite(/\b(unit|integration) and (?=(?:unit|integration|e2e) tests)/g, '$1 tests and ', [
    'unit and',
    'integration and',
  ]),
  rewrite(/\bno longer fail(?:s|ing)?(?=[.,;!]|$)/g, 'passing', ['no longer']),
  rewrite(/\bnone of them (?:fail(?:s|ed)?|(?:is|are) failing)(?=[.,;!]|$)/g, 'they pass', ['none of them']),
  rewrite(/\b(?:none of the|not a single)\b/g, 'no', ['none of', 'not a']),
  rewrite(/\bwithout (?:any|a single)\b/g, 'without', ['without a']),
  rewrite(/\b(?:all good|(?:runs?|ran) fine)(?=[.,;!]|$| [^a-z]| now)/g, 'ok', ['all good', ' fine']),
  rewrite(/\b(got [\w ]{1,30}) to pass\b/g, '$1 passing', ['got ']),
  rewrite(/\b(?:issue|ticket|reporter) report(?:s|ed) that\b/g, 'says', ['reports that', 'reported that']),
  rewrite(/\b(?:went|goes|gone) through(?=[.,;!]|$| (?:now|again|fine|cleanly|without)\b)/g, 'succeeded', ['through']),
  rewrite(/\b(?:does|do|did|is|are)(?: not|n't) (?:work(?:ing)?|go(?:ing)? through)\b/g, 'broken', [
    't work',
    'through',
  ]),
  rewrite(/\bexit(?:s|ed)(?: with)?(?: code| status)? (?:[1-9]\d{0,2}|non-?zero)\b/g, 'errored', ['exit']),
  rewrite(/\bper the (?=pr|description|author|commit|readme|issue)/g, 'according to the ', ['per the']),
  rewrite(/(\b(?:the|final|full|whole) |^)test run\b/g, '$1tests', ['test run']),
  rewrite(/\btim(?:es|ing) out\b/g, 'timed out', ['times out', 'timing out']),
  rewrite(/\b(playwright|cypress)(?= (?:is |now ){0,2}(?:green|pass|fail))/g, '$1 tests', ['playwright', 'cypress']),
  rewrite(/\btypes?-clean\b/g, 'typecheck clean', ['-clean']),
  rewrite(/\b(lint|eslint|clippy|ruff|mypy|tsc|typecheck|vet)-clean\b/g, '$1 clean', ['-clean']),
  rewrite(/\bend[ -]to[ -]end\b/g, 'e2e', ['end-to', 'end to']),
  rewrite(/\b(?:exit(?:s|ed)?(?: with)?(?: code| status)?) (?:0|zero)\b/g, 'succeeded', ['exit']),
  rewrite(/\b(\d{1,7}) (?:out )?of (?:the )?(\d{1,7})\b|\b(\d{1,7}) \/ (\d{1,7})\b/g, '$1$3/$2$4', [' of ', ' / ']),
];
/** Marks and contractions, each written in one way. */
export const SPELLINGS: Rewrite[] = [
  rewrite(/(\d),(?=\d{3}\b)/g, '$1', [',']),
  rewrite(/([a-z])\/(?=(?:tests?|lint|build|typecheck)(?![\w/.]))/g, '$1 and ', ['/']),
  rewrite(/n't\b|\b(can)not\b/g, '$1 not', ["n't", 'cannot']),
  rewrite(/'(ll|s|re|ve|m|d)\b/g, " '$1", ["'"]),
  rewrite(/[—–→|]|[-=]>|\s--?\s/g, ` ${LINK} `, ['—', '–', '→', '>', '-', '|']),
  rewrite(/[✓✔☑]|🟢/g, TICK, ['✓', '✔', '☑', '🟢']),
  rewrite(/[✗✘]|🔴/g, CROSS, ['✗', '✘', '🔴']),
];

/** `prose` is in lower case. */
export const rewritten = (prose: string): string => SPELL(COMPOUND(prose));

const COMPOUND = rewriterOf(COMPOUNDS);
const SPELL = rewriterOf(SPELLINGS);

function rewriterOf(rewrites: Rewrite[]): (text: string) => string {
  const anyCue = anyOf(rewrites.flatMap(({ cues }) => cues.map((cue) => cue.replace('|', '\\|'))));
  return (text) => (anyCue.test(text) ? rewrites.reduce(applied, text) : text);
}

function applied(text: string, { pattern, replacement, cues }: Rewrite): string {
  for (let at = 0; at < cues.length; at++)
    if (text.includes(cues[at] as string)) return text.replace(pattern, replacement);
  return text;
}
