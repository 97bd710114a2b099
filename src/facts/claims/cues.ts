// What a text must hold to be worth reading. Each cue is a necessary condition, tried on lines and then on their
// sentences, so a word that the grammar learns must be matched here too.
import { CHECK_NOUNS } from './words.ts';

// One boundary before all the alternatives is over twice as fast as one for each.
const WORD_START = String.raw`\b_{0,2}`;
const PASS = 'pass(?:e[sd]|ing)?';
const STATE =
  'green|clean(?:ly)?|succe(?:ed(?:s|ed|ing)?|ss(?:ful(?:ly)?)?)|ok|happy|satisfied|works|(?:went|goes|gone) through';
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
const TICK = /[✅✓✔☑]|🟢/;
const UNNAMED =
  'type|(?:type)?check(?:s|ing|er)?|everything|gates|ci|pipeline|failures|to.end|verify|validate|preflight';
const COUNT = String.raw`all|\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const BARE_VERDICT = String.raw`(?:${COUNT})\b.{0,40}?(?:${PASS}|green)`;
const SUBJECT = new RegExp(
  `${WORD_START}(?:${[...CHECK_NOUNS, UNNAMED, KIND_VERB, BARE_VERDICT].join('|')})(?![a-z])`,
  'i',
);

export interface ClaimCue {
  isIn(sentence: string): boolean;
  /** The lines that may hold a claim, trimmed, and where the last of them ends. */
  linesIn(text: string): { lines: Set<string>; end: number };
}

/** `phrases` are patterns for wordings that are claims in themselves, and need no subject. */
export function createClaimCue(phrases: string[]): ClaimCue {
  const words = [PREDICATE, SCORE, ...phrases.filter(startsWord)];
  const others = [TICK.source, ...phrases.filter((phrase) => !startsWord(phrase))];
  const sign = new RegExp(`${WORD_START}(?:${words.join('|')})|${others.join('|')}`, 'gi');
  const whole = new RegExp(phrases.join('|'), 'i');
  const hasSubject = (text: string) => SUBJECT.test(text) || whole.test(text);
  const findSign = (text: string, from: number) => {
    sign.lastIndex = from;
    return sign.test(text);
  };
  return {
    isIn: (sentence) => findSign(sentence, 0) && hasSubject(sentence),
    linesIn(text) {
      const found = { lines: new Set<string>(), end: 0 };
      for (let end = 0; findSign(text, end); ) {
        const start = text.lastIndexOf('\n', sign.lastIndex - 1) + 1;
        const newline = text.indexOf('\n', sign.lastIndex);
        end = newline < 0 ? text.length : newline;
        const line = text.slice(start, end);
        if (!hasSubject(line)) continue;
        found.lines.add(line.trim());
        found.end = end;
      }
      return found;
    },
  };
}

const startsWord = (pattern: string): boolean => /^\w/.test(pattern);

const FAULT = String.raw`fail|error|issue|problem|violation|\bred\b|broke|breaks|flak|timed|tim(?:es|ing) out|crash|complain|hang|hung|panic|unsuccessful|timeout|\bdie[sd]|exit|(?:n.t|not) (?:work|go|get)|unable|[❌✗✘]|🔴`;
const RETRACTION = 'correct|wrong|mistaken|misspoke|too soon|retract|that back|false|premature|not true';
const ADMISSION = new RegExp(`${FAULT}|${RETRACTION}|${SCORE}|\\d%`, 'i');
const SUCCESS = /pass|green|clean|succeed|compile|tests|working/i;
const EXCEPTION = 'except|apart from|aside from|other than|save for|all but';
const SHORTFALL = new RegExp(String.raw`n['’]t|not\b|longer|most|need|require|lack|${EXCEPTION}`, 'i');

export const mayAdmit = (text: string): boolean => ADMISSION.test(text) || (SHORTFALL.test(text) && SUCCESS.test(text));
