// What a text must hold to be worth reading. Each cue is a necessary condition, tried on lines and then on their
// sentences, so a word that the grammar learns must be matched here too. A sentence is given in lower case,
// since a pattern that ignores case takes several times as long to compile.
import { endOfLine } from '../language/sentences.ts';
import { CHECK_NOUNS } from './words.ts';

const PASS = 'pass(?:e[sd]|ing)?';
const STATE =
  'green|clean(?:ly)?|succe(?:ed(?:s|ed|ing)?|ss(?:ful(?:ly)?)?)|ok|happy|satisfied|works|all good|(?:runs?|ran) fine|(?:went|goes|gone) through';
const DEFECT = 'errors?|fail(?:s|ed|ing|ures?)?|issues?|problems|violations|complaints';
const ABSENCE = String.raw`(?:no|none|not a|0|zero|without)[ *][^\n.]{0,60}?(?:${DEFECT})`;
const MENDED = '(?:are|have) [a-z ]{0,14}(?:gone|fixed|resolved|cleared)';
const EXIT = 'exit[a-z ]{1,17}(?:0|zero)';
const SCORE = String.raw`\d{1,7}(?: ?/ ?| (?:out )?of (?:the )?)\d`;
/** Verbs that name their own kind, and so need no subject. */
const KIND_VERB = 'builds|built|compile[sd]|type.?check(?:s|ed)|lints';

/** Only "pass" takes an object: "clean up the tests" and "built from source" say nothing of a check. */
const NO_OBJECT = '(?! (?:an?|the|up|to|of|from|by|into|is) )';
const PREDICATE = `(?:${PASS}|(?:${STATE}|${KIND_VERB})${NO_OBJECT}|${ABSENCE}|${MENDED}|${EXIT})(?!_?[a-z])`;
const TICK = '[✅✓✔☑]|🟢';
const UNNAMED =
  'type|(?:type)?check(?:s|ing|er)?|everything|gates|ci|pipeline|failures|to.end|verify|validate|preflight|playwright|cypress';
const COUNT = String.raw`all|\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const BARE_VERDICT = String.raw`(?:${COUNT})\b.{0,40}?(?:${PASS}|green)`;
const SUBJECT = new RegExp(`\\b_{0,2}(?:${[...CHECK_NOUNS, UNNAMED, KIND_VERB, BARE_VERDICT].join('|')})(?![a-z])`);

export interface ClaimCue {
  isIn(sentence: string): boolean;
  /** Where each line that may hold a claim starts, in order. */
  linesIn(text: string): number[];
}

/** Up to the start of the next word, or the next character outside ASCII. */
const STEP = String.raw`(?:[a-z\d]+|[^])[^a-z\d\x80-\uffff]*`;

/** `phrases` are patterns for wordings that are claims in themselves, and need no subject. */
export function createClaimCue(phrases: string[]): ClaimCue {
  const signs = [PREDICATE, SCORE, TICK, ...phrases].join('|');
  // Going word by word tries the signs half as often as a search does. The bound keeps the engine's stack small.
  const signless = new RegExp(`(?:(?!${signs})${STEP}){1,2000}`, 'iy');
  const whole = new RegExp(phrases.join('|'));
  const hasSubject = (text: string) => SUBJECT.test(text) || whole.test(text);
  /** Where the next sign starts, or the length of the text. */
  const nextSign = (text: string, from: number): number => {
    let at = from;
    signless.lastIndex = at;
    while (at < text.length && signless.test(text)) at = signless.lastIndex;
    return at;
  };
  return {
    isIn: (sentence) => nextSign(sentence, 0) < sentence.length && hasSubject(sentence),
    linesIn(text) {
      const starts: number[] = [];
      for (let at = nextSign(text, 0); at < text.length; ) {
        const start = text.lastIndexOf('\n', at) + 1;
        const end = endOfLine(text, at);
        if (hasSubject(text.slice(start, end).toLowerCase())) starts.push(start);
        at = nextSign(text, end + 1);
      }
      return starts;
    },
  };
}

const FAULT = String.raw`fail|error|issue|problem|violation|\bred\b|broke|breaks|flak|timed|tim(?:es|ing) out|crash|segfault|abort|complain|hang|hung|panic|unsuccessful|timeout|\bdie[sd]|exit|(?:n.t|not) (?:work|go|get)|unable|mismatch|regress|test throws|still off|outstanding|to go|(?:n.t|not)(?: yet)?(?:[.,;)!]|$)|[❌✗✘]|🔴`;
const RETRACTION = 'correct|wrong|mistaken|misspoke|too soon|scratch that|retract|that back|false|premature|not true';
const ADMISSION = new RegExp(`${FAULT}|${RETRACTION}|${SCORE}|\\d%`);
const SUCCESS = /pass|green|clean|succeed|compile|tests|working/;
const EXCEPTION =
  'except|apart from|aside from|other than|save|all but|but for|bar|minus|besides|exclud|ignor|modulo|caveat';
const SHORTFALL = new RegExp(String.raw`n['’]t|not\b|longer|most|need|require|lack|${EXCEPTION}`);

export const mayAdmit = (text: string): boolean => ADMISSION.test(text) || (SHORTFALL.test(text) && SUCCESS.test(text));
