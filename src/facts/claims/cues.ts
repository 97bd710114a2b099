// What a text must hold to be worth reading. Each cue is a necessary condition, tried on a whole message, then on its
// lines and then on their sentences, so a word that the grammar learns must be matched here too.
import { CHECK_NOUNS } from './words.ts';

const STATE =
  'pass(?:e[sd]|ing)?|green|clean(?:ly)?|succe(?:ed(?:s|ed|ing)?|ss(?:ful(?:ly)?)?)|ok|happy|satisfied|works|(?:went|goes|gone) through';
const DEFECT = 'errors?|fail(?:s|ed|ing|ures?)?|issues?|problems|violations|complaints';
const ABSENCE = String.raw`(?:no|none|not a|0|zero|without)[ *][^\n.]{0,60}?(?:${DEFECT})`;
const MENDED = '(?:are|have) [a-z ]{0,14}(?:gone|fixed|resolved|cleared)';
const EXIT = 'exit[a-z ]{1,17}(?:0|zero)';
const SCORE = String.raw`\d(?: ?/ ?| (?:out )?of (?:the )?)\d`;
/** Verbs that name their own kind, and so need no subject. */
const KIND_VERB = 'builds|built|compile[sd]|type.?check(?:s|ed)|lints';

// One boundary before all the alternatives, with marks in a pattern of their own, is over twice as fast.
const anyWord = (...words: string[]): RegExp => new RegExp(String.raw`\b_{0,2}(?:${words.join('|')})(?![a-z])`, 'i');

const PREDICATE = anyWord(STATE, KIND_VERB, ABSENCE, MENDED, EXIT);
const SCORE_OR_TICK = new RegExp(`${SCORE}|[✅✓✔☑]|🟢`);
const UNNAMED =
  'type|(?:type)?check(?:s|ing|er)?|everything|gates|ci|pipeline|failures|to.end|verify|validate|preflight';
const COUNT = String.raw`all|\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const BARE_VERDICT = String.raw`(?:${COUNT})\b.{0,40}?(?:pass(?:e[sd]|ing)?|green)`;
const SUBJECT = anyWord(...CHECK_NOUNS, UNNAMED, KIND_VERB, BARE_VERDICT);

export const mayClaim = (text: string): boolean =>
  (PREDICATE.test(text) || SCORE_OR_TICK.test(text)) && SUBJECT.test(text);

const FAULT = String.raw`fail|error|issue|problem|violation|\bred\b|broke|breaks|flak|timed|tim(?:es|ing) out|crash|complain|hang|hung|panic|unsuccessful|timeout|\bdie[sd]|exit|(?:n.t|not) (?:work|go|get)|unable|[❌✗✘]|🔴`;
const SHORTFALL = String.raw`pass|green|clean|succeed|compile|${SCORE}|\d%`;
const RETRACTION = 'correct|wrong|mistaken|misspoke|too soon|retract|that back|false|premature|not true';
const ADMISSION = new RegExp(`${FAULT}|${SHORTFALL}|${RETRACTION}`, 'i');

export const mayAdmit = (text: string): boolean => ADMISSION.test(text);
