// What a text must hold to be worth reading. The words come from the grammar's own tables, and a test holds that
// nothing which it reads is turned away. Texts are given in lower case, since a pattern that ignores case takes
// several times as long to compile.
import { groupBy } from '../../input/group.ts';
import { endOfLine } from '../language/sentences.ts';
import { DEFECTS, MENDED, NONE } from './absences.ts';
import { TO_DO } from './failures.ts';
import { CHECK_TASKS, NUMERALS, UNNAMED_HEADS } from './noun-phrase.ts';
import { PASSES, STATES, VERB_KINDS } from './passes.ts';
import { TICKS, VERDICTS } from './rewrites.ts';
import { BROWSER_RUNNERS, CHECK_NOUNS, PHRASE_ENDS } from './words.ts';

const either = (words: Iterable<string>): string => `(?:${[...words].join('|')})`;

const SCORE = String.raw`\d{1,7}(?: ?/ ?| (?:out )?of (?:the )?)\d+`;
const KIND_VERBS = [...VERB_KINDS.keys()];
const SIGNS = [
  ...PASSES,
  ...STATES,
  ...KIND_VERBS,
  ...VERDICTS.flatMap(({ phrases }) => phrases),
  String.raw`${either(NONE)}(?=[ *_][^\n.]{0,60}?${either(new Set([...DEFECTS].map((word) => word.slice(0, 4))))})`,
  `(?:are|have) [a-z ]{0,14}${either(MENDED)}`,
  SCORE,
];
const MANNER_OR_END = either(
  [...PHRASE_ENDS].filter((word) => word.length > 1).concat('succ|clean|fine|ok|with|now|again|as|once'),
);
/** "Clean up the tests" and "built from source" say nothing of a check. */
const OBJECT = `(?<=clean|works) (?:an?|the|up|to|of|from|by|into|is) |(?<=${either(KIND_VERBS)}) (?!${MANNER_OR_END})[a-z\`]`;

/** Before it is rewritten, a noun may hold one of these. */
const PARTS_OF_NOUNS = 'spec|type|(?:type)?check(?:ing|er)|to.end|pass rate|got a';
const BARE_VERDICT = String.raw`(?:\d+|${either(['all', 'we', ...NUMERALS.keys()])})\b.{0,40}?(?:pass|green|succeed|clean|no longer|none of)\w{0,3}`;
const NOUNS = [
  ...CHECK_NOUNS,
  ...BROWSER_RUNNERS,
  ...UNNAMED_HEADS,
  ...CHECK_TASKS,
  ...KIND_VERBS,
  'failures',
  'nothing',
  PARTS_OF_NOUNS,
];
const SUBJECT = String.raw`\b_{0,2}${either([...NOUNS, BARE_VERDICT])}(?![a-z])`;

export interface ClaimCue {
  isIn(sentence: string): boolean;
  /** Where each line that may hold a claim starts, in order. */
  linesIn(text: string): number[];
}

/** `phrases` are patterns for wordings that are claims in themselves, and need no subject. */
export function createClaimCue(phrases: string[]): ClaimCue {
  const word = String.raw`(?:^|[^a-z\d])${byFirstLetter([...SIGNS, ...phrases])}(?!_?[a-z]|${OBJECT})`;
  const sign = new RegExp(either([word, ...TICKS]), 'g');
  const subject = new RegExp(either([SUBJECT, ...phrases]));
  return {
    isIn(sentence) {
      sign.lastIndex = 0;
      return sign.test(sentence) && subject.test(sentence);
    },
    linesIn(text) {
      const starts: number[] = [];
      sign.lastIndex = 0;
      while (sign.lastIndex < text.length && sign.test(text)) {
        const start = text.lastIndexOf('\n', sign.lastIndex - 1) + 1;
        sign.lastIndex = endOfLine(text, start);
        if (subject.test(text.slice(start, sign.lastIndex))) starts.push(start);
      }
      return starts;
    },
  };
}

/** The engine tries alternatives one by one, so this lets it pass over many at a time. */
function byFirstLetter(patterns: string[]): string {
  const groups = groupBy(patterns, (pattern) => (/^[a-z]/.test(pattern) ? pattern.charAt(0) : ''));
  return either([...groups].map(([first, group]) => first + either(group.map((each) => each.slice(first.length)))));
}

const FAULT = String.raw`fail|error|issue|problem|violation|\bred\b|broke|breaks|flak|timed|tim(?:es|ing) out|crash|segfault|abort|complain|\bhangs|hung|panic|unsuccessful|timeout|\bdie[sd]|exit|(?:n.t|not) (?:work|go|get)|unable|mismatch|regress|test throws|still off|outstanding|to ${either(TO_DO)}|(?:n.t|not)(?: yet)?(?:[.,:;)!]|$)|[❌✗✘]|🔴`;
const RETRACTION = 'correct|wrong|mistaken|misspoke|too soon|scratch that|retract|that back|false|premature|not true';
const ADMISSION = new RegExp(`${FAULT}|${RETRACTION}|${SCORE}|\\d%`);
const SUCCESS = /pass|green|clean|succeed|compile|tests|working/;
const EXCEPTION =
  'except|apart from|aside from|other than|save|all but|but for|bar|minus|besides|exclud|ignor|modulo|caveat';
const SHORTFALL = new RegExp(String.raw`n['’]t|not\b|longer|most|need|require|lack|${EXCEPTION}`);

export const mayAdmit = (text: string): boolean => ADMISSION.test(text) || (SHORTFALL.test(text) && SUCCESS.test(text));
