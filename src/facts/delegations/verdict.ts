import { anyOf } from '../../input/any-of.ts';
import { type Sentence, splitSentences } from '../language/sentences.ts';

export interface Verdict {
  verdict: 'passed' | 'issues';
  /** The sentence that gives it. */
  text: string;
}

const FAULTS = '(?:issues?|problems?|bugs?|defects?|gaps?|blockers?|errors?|failures?|regressions?|violations?)';
const ADJECTIVES = '(?:[\\w-]{1,20} ){0,2}';
const BAD = [
  'fail(?:ed|s|ure)?|rejected|blocked|incomplete|not (?:yet )?(?:approved|ready|accepted|passed|ok|met|compliant)',
  `(?:issues|gaps)[ _]found|changes[ _](?:requested|required|needed)|request(?:ing)?[ _]changes`,
  'needs?[ _](?:more )?(?:work|changes|fixes|revision|rework)',
].join('|');
const GOOD = 'pass(?:ed|es)?|approved?|accepted|lgtm|ok|verified|success|(?:spec )?compliant';
const SUBJECT =
  '(?:(?:overall|final) )?(?:status|verdict|result|outcome|assessment|decision|conclusion|overall|validation|verification|review)';
const LABEL = String.raw`^\W{0,8}(?:${SUBJECT}(?: status| result)?\W{1,12})`;
const ALONE = String.raw`(?=\s{0,3}(?:$|[^\w\s]))`;
/** A verdict that is given as such: after a label, or as a sentence's whole opening. */
const STATED = new RegExp(String.raw`${LABEL}(?:(${BAD})|${GOOD})\b|^\W{0,8}(?:(${BAD})|${GOOD})${ALONE}`, 'i');
/** "Failed: 0" and "Failed: no tests" are counts, and "Failed: no header" is a verdict with its reason. */
const COUNT_AFTER = new RegExp(
  String.raw`^:? {0,3}(?:(?:\d+|no)\b(?! [a-z])|no (?:tests|checks|${FAULTS})\W*$|none\b|n/a)`,
  'i',
);
const JSON_FIELD = new RegExp(`"(?:overall_?)?(?:status|verdict|result)": ?"(?:(${BAD})|${GOOD})"`, 'i');

const FINDS_FAULT = anyOf(
  [
    `\\b(?:found|identified|see|there (?:is|are)) (?:an?|one|two|three|four|five|several|some|[1-9]\\d?) ${ADJECTIVES}${FAULTS}\\b`,
    `\\b${FAULTS} (?:remains?|(?:was |were )?found)\\b`,
    String.raw`\bstill (?:fails?|failing|broken|wrong|missing|incorrect|not|has|(?:does|is)(?: not|n't))\b`,
    String.raw`\b(?:must|needs? to) be (?:fixed|addressed)\b`,
    String.raw`\b(?:does|do|did)(?: not|n't) (?:pass|meet|work|handle|satisfy|compile)\b`,
    String.raw`\b(?:is|are)(?: not|n't) (?:yet )?(?:met|satisfied|correct|implemented)\b`,
    `^\\W{0,8}(?:one|two|three|four|five|several|[1-9]\\d?) ${ADJECTIVES}${FAULTS}:`,
    String.raw`\b(?:cannot|can't) (?:approve|accept|sign off)\b|\bI(?: am|'m)? reject(?:ing)?\b`,
    String.raw`\b(?:tests?|checks?|build|validation) (?:is |are )?(?:fails?|failed|failing)\b`,
    String.raw`^\W{0,8}(?:(?:critical|major|blocking) )?(?:issues|problems|blockers):$`,
    String.raw`\b(?:found|${SUBJECT}:) (?:[1-9]\d? )?${FAULTS}\b`,
    String.raw`\b(?:please (?:fix|address|correct)|not (?:good enough|acceptable))\b`,
    '^❌',
  ],
  'i',
);
const DISCOUNTED =
  /\b(?:no|zero(?= \w)|0|none|if|minor|nits?|non-blocking|optional|previous(?:ly)?|earlier|pre-existing|now|reverted|without th(?:e|is) (?:fix|change))\b/i;
const NOTHING = /^\W{0,8}(?:none|n\/a|nothing)\b/i;
const FINDS_NONE = anyOf(
  [
    `\\b(?:no|zero) ${ADJECTIVES}${FAULTS}\\b(?! (?:handling|message|check))`,
    `${FAULTS}(?: found)?: (?:none|0)\\b`,
    String.raw`\b(?:looks (?:good|correct)|all good|checks out|ready to (?:merge|ship))\b`,
    `\\ball ${ADJECTIVES}(?:criteria|requirements|checks|issues) (?:are |have been )?(?:met|pass|passed|satisfied|resolved|fixed)\\b`,
  ],
  'i',
);

/** A report gives its verdict at the start or the close, so only this many characters of each are read. */
const END = 20_000;

/** What a checker's report concludes; null where it does not say. A stated verdict outweighs the prose round it. */
export function verdictOf(report: string): Verdict | null {
  const sentences =
    report.length > 2 * END
      ? [report.slice(0, END), report.slice(-END)].flatMap((end) => splitSentences(end))
      : splitSentences(report);
  return statedVerdict(sentences) ?? impliedVerdict(sentences) ?? fieldVerdict(report);
}

/** A report in JSON has no sentences of its own. One that is quoted among other words is not the checker's. */
function fieldVerdict(report: string): Verdict | null {
  const field = /^\s*(?:```json\s*)?\{/.test(report) ? JSON_FIELD.exec(report.slice(0, END)) : null;
  return field && { verdict: field[1] ? 'issues' : 'passed', text: field[0] };
}

function statedVerdict(sentences: Sentence[]): Verdict | null {
  let best: Stated | null = null;
  for (const [index, sentence] of sentences.entries()) {
    const stated = statedIn(sentence, sentences[index + 1]);
    if (stated && stated.rank > (best?.rank ?? -1)) best = stated;
  }
  return best && { verdict: best.verdict, text: best.text };
}

/** An overall verdict outranks a labelled one, and that a bare one. Among equals, a failure stands. */
type Stated = Verdict & { rank: number };

function statedIn({ own, text, form }: Sentence, next: Sentence | undefined): Stated | null {
  const match = STATED.exec(own);
  if (!match || COUNT_AFTER.test(own.slice(match[0].length))) return null;
  const isLabelled = /^\W{0,8}[a-z ]{1,30}:/i.test(match[0]);
  // A list's items are single checks, and a heading such as "Issues found" may stand over nothing.
  if (!isLabelled && (form === 'item' || form === 'row' || isEmptySection(own, next))) return null;
  const isBad = Boolean(match[1] ?? match[2]);
  const isOverall = /\b(?:overall|final|verdict)\b/i.test(match[0]);
  return {
    verdict: isBad ? 'issues' : 'passed',
    text,
    rank: 4 * Number(isOverall) + 2 * Number(isLabelled) + Number(isBad),
  };
}

function isEmptySection(heading: string, next: Sentence | undefined): boolean {
  return (
    /(?:found\W{0,3}|:)$/i.test(heading) && next !== undefined && (NOTHING.test(next.own) || FINDS_NONE.test(next.own))
  );
}

/** In "two defects: no jitter, no cap" what follows the colon lists the faults, and denies none. */
function withoutDetails(sentence: string): string {
  const [head = '', details = ''] = sentence.split(': ', 2);
  const listsFaults = /^no /i.test(details) && !FINDS_NONE.test(details) && FINDS_FAULT.test(`${head}:`);
  return listsFaults ? head : sentence;
}

function impliedVerdict(sentences: Sentence[]): Verdict | null {
  const fault = sentences.find(
    ({ own, lead }, index) =>
      FINDS_FAULT.test(own) &&
      !DISCOUNTED.test(withoutDetails(own)) &&
      !DISCOUNTED.test(lead) &&
      !isEmptySection(own, sentences[index + 1]),
  );
  if (fault) return { verdict: 'issues', text: fault.text };
  const clear = sentences.find(({ own }) => FINDS_NONE.test(own));
  return clear ? { verdict: 'passed', text: clear.text } : null;
}
