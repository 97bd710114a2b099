// The grammar knows one way of writing each thing. These bring the other ways to it.
import { anyOf } from '../../input/any-of.ts';
import { CROSS, LINK, STATIC_CHECKS, TICK } from './words.ts';

interface Rewrite {
  pattern: RegExp;
  replacement: string;
  /** Every match holds one of these, so most patterns are never compiled or run. */
  cues: string[];
}

const rewrite = (pattern: RegExp, replacement: string, cues: string[]): Rewrite => ({ pattern, replacement, cues });

/** Phrases that mean the same. Each is a pattern whose plain start, up to any bracket, is its cue. */
function idioms(meaning: string, list: string, followedBy = '\\b'): Rewrite & { phrases: string[] } {
  const phrases = list.split(', ');
  const pattern = new RegExp(`\\b(?:${phrases.join('|')})${followedBy}`, 'g');
  return { pattern, replacement: meaning, cues: phrases.map((phrase) => phrase.split('(', 1).join()), phrases };
}

const WITH_CODE = '(?: with)?(?: code| status)?';
const TO_TELL = 'to (?:confirm|report|say)';
const CLAUSE_END = String.raw`[.,;!]|$| [^a-z]| (?:now|again|fine|cleanly)\b`;
const AT_CLAUSE_END = `(?: any ?more)?(?=${CLAUSE_END})`;
const AGES = ['existing', 'original', 'old', 'new'];
const AGE = `(?:the )?(?:\\d{1,7} )?(?:pre-)?(?:${AGES.join('|')})`;
const IS_SO = '(?:pass(?:e[sd]|ing)?|succeed(?:s|ed)?|green|clean)';
/** Of what held before and holds now, only the second is claimed. */
const UNTIL_NOW = String.raw`\b(?:(?:was|were) (?:all |already )?)?(${IS_SO}) (?:before|earlier)(?: \w{1,20}){0,3},? (?:and|but) (?:they |it )?`;
const AND_NOW = String.raw`((?:is |are )?(?:(?:still|now) ${IS_SO}|${IS_SO} (?:now|again))\b)`;

/** These make a predicate out of words that are none, so their phrases are signs of a claim too. */
export const VERDICTS = [
  idioms('typechecks', 'type checks, type-checks'),
  idioms('passing', 'no longer fail(?:s|ing)?', AT_CLAUSE_END),
  idioms('they pass', 'none of them (?:fail(?:s|ed)?|(?:is|are) failing)', AT_CLAUSE_END),
  idioms('no failures', 'nothing (?:failed|is failing|fails any ?more|fails now)', AT_CLAUSE_END),
  idioms('no issues', 'nothing (?:left |more )?to (?:report|flag|complain about)', AT_CLAUSE_END),
  idioms('clean', 'error-free, warning-free'),
  idioms(
    'everything passed',
    'a 100% pass rate, 100% pass rate, a pass rate of 100%, got a (?:clean|green) run',
    AT_CLAUSE_END,
  ),
  idioms('works', 'is working, is now working', AT_CLAUSE_END),
  idioms('no', 'none of the, not a single'),
  idioms('ok', 'all good, run fine, runs fine, ran fine', AT_CLAUSE_END),
  idioms('succeeded', 'went through, goes through, gone through', `(?=${CLAUSE_END}| without\\b)`),
  idioms('succeeded', `exit(?:s|ed)?${WITH_CODE} (?:0|zero)`),
];
export const TICKS = [TICK, '✓', '✔', '☑', '🟢'];

/** Phrases that act as one word, and then turns of phrase. */
export const COMPOUNDS: Rewrite[] = [
  rewrite(new RegExp(`\\b(type|${STATIC_CHECKS.join('|')})-clean\\b`, 'g'), '$1 check clean', ['-clean']),
  idioms('typecheck', 'type check(?:ing|er)?, type-check(?:ing|er)?, typechecking, typechecker'),
  idioms('e2e', 'end to(?: |-)end, end-to(?: |-)end'),
  idioms('ensure', 'make sure, makes sure, making sure, make certain, makes certain, making certain, that way'),
  idioms('if', 'as long as, as soon as, in case, provided that, each time, every time, by the time'),
  idioms('if', 'for example, for instance'),
  idioms('again', 'as expected, as before, as well, as requested, as you asked, once again, once more'),
  idioms('except', 'apart from, aside from, other than, save for, all but, with the exception of'),
  idioms('confirmed', `can confirm, can report, can say, happy ${TO_TELL}, glad ${TO_TELL}, pleased ${TO_TELL}`),
  idioms('confirmed', 'made sure, as you can see'),
  idioms('still', 'continue to, continues to, back to', '(?= (?:pass|green|succeed|build|compile))'),
  idioms('previously', 'so far, used to, at first, at the start, at the outset'),
  // An offer sets no condition on what went before it.
  idioms('; if', "if you (?:want|like|prefer|wish), if you'd (?:like|prefer)"),
  idioms('ran', 'runs to completion, ran to completion'),
  idioms('got', 'managed to get, was able to get, were able to get'),
  idioms('without', 'without any, without a single'),
  idioms('every test', 'every spec, every single spec, each spec'),
  idioms('after', 'both before and after, before and after'),
  rewrite(new RegExp(`${UNTIL_NOW}still (?:do|does|are|is)(?=${CLAUSE_END})`, 'g'), 'still $1', ['before', 'earlier']),
  rewrite(new RegExp(UNTIL_NOW + AND_NOW, 'g'), '$2', ['before', 'earlier']),
  idioms('timed out', 'times out, timing out'),
  idioms('errored', `exit(?:s|ed)${WITH_CODE} (?:[1-9]\\d?\\d?|non-?zero)`),
  ...VERDICTS,
  rewrite(/\b(?:does|do|did|is|are)(?: not|n't) (?:work(?:ing)?|go(?:ing)? through)\b/g, 'broken', ['t work', 't go']),
  rewrite(
    /(pass(?:e[sd]|ing)?|green)(?: locally| now)?,? \(?(?:bar(?:ring)?|minus|besides|excluding|ignoring|save|modulo|but for|with (?:one|two|an|the|a) (?:exceptions?|caveat))\b/g,
    '$1 except',
    ['bar', 'minus', 'besides', 'excluding', 'ignoring', 'save', 'modulo', 'but for', 'exception', 'caveat'],
  ),
  rewrite(
    /(pass(?:e[sd])?|green|clean),? (?:along with|(?:as|and so) (?:do|does|did|is|are)) ([\w ]{1,40})(?=[.;!]|$)/g,
    '$1 and $2 passed',
    ['along with', 'as d', 'as is', 'as are', 'and so '],
  ),
  // After a command, these are the words of its runner and name no other check.
  rewrite(/^ ?(?:[→—–:(|]|[-=]>) ?build success(?:ful)?\b/g, ' : succeeded', ['build success']),
  rewrite(/, (including [\w ]{1,40}),/g, ' ($1)', [', including']),
  // The old and the new together leave none out.
  rewrite(
    new RegExp(`\\b(?:both )?${AGE} and ${AGE} (?=(?:\\w+ )?(?:tests|specs))`, 'g'),
    '',
    AGES.map((age) => `${age} and`),
  ),
];
/** Figures, marks and contractions, each written in one way. */
export const SPELLINGS: Rewrite[] = [
  rewrite(/\b(\d{1,7})(?: (?:out )?of (?:the )?| \/ )(?=\d{1,7}\b)/g, '$1/', [' of ', ' / ']),
  rewrite(/(\d),(?=\d{3}\b)/g, '$1', [',']),
  rewrite(/([a-z])\/(?=(?:tests?|lint|build|typecheck)(?![\w/.]))/g, '$1 and ', ['/']),
  rewrite(/n't\b|\b(can)not\b/g, '$1 not', ["n't", 'cannot']),
  rewrite(/'(ll|s|re|ve|m|d)\b/g, " '$1", ["'"]),
  rewrite(/[—–→|]|[-=]>|\s--?\s/g, ` ${LINK} `, ['—', '–', '→', '>', '-', '|']),
  rewrite(/[✓✔☑]|🟢/g, TICK, TICKS.slice(1)),
  rewrite(/[✗✘]|🔴/g, CROSS, ['✗', '✘', '🔴']),
];

const ANY_COMPOUND = anyOf(COMPOUNDS.flatMap(({ cues }) => cues));
// Their cues are in most sentences, and their patterns are short.
const ANY_SPELLING = anyOf(SPELLINGS.map(({ pattern }) => pattern));

/** `prose` is in lower case. */
export function rewritten(prose: string): string {
  const text = ANY_COMPOUND.test(prose) ? COMPOUNDS.reduce(applied, prose) : prose;
  return ANY_SPELLING.test(text) ? SPELLINGS.reduce(applied, text) : text;
}

function applied(text: string, { pattern, replacement, cues }: Rewrite): string {
  for (let at = 0; at < cues.length; at++)
    if (text.includes(cues[at] as string)) return text.replace(pattern, replacement);
  return text;
}
