var import_input_any_of;
var import_node_path;
// src/facts/language/sentences.ts
var QUOTATION = "\u201C\u2026\u201D";
var FENCE, make_FENCE = () => /^(?:[-*+] +|\d{1,3}[.)] +)?(`{3,}(?=[^`]*$)|~{3,})/;
var HEADING, make_HEADING = () => /^#{1,6}\s+/;
var ITEM, make_ITEM = () => /^(?:[-*+\u2022]|\d{1,3}[.)])\s+(?:\[([ xX])\]\s*)?|^\[([ xX])\]\s+/;
var QUOTED_OR_RULED, make_QUOTED_OR_RULED = () => /^>|^[-|:=*_\s]+$/;
var BOLD_LINE, make_BOLD_LINE = () => /^\*\*[^*]+\*\*:?$/;
var CODE_SPAN = "`[^`]{1,400}`";
var DOUBLE_QUOTED = '"[^"]{1,400}"|\u201C[^\u201C\u201D]{1,400}\u201D|\xAB[^\xAB\xBB]{1,400}\xBB|\u300C[^\u300C\u300D]{1,400}\u300D';
var SINGLE_QUOTED, make_SINGLE_QUOTED = () => String.raw`['\u2018](?<![^\s(].)(?:[^'\u2018\u2019]|(?<=\w)['\u2019](?=\w)){2,200}['\u2019](?!\w)`;
var STRUCK_OUT = "~~[^~]{1,400}~~";
var SPAN, make_SPAN = () => [CODE_SPAN, DOUBLE_QUOTED, SINGLE_QUOTED ??= make_SINGLE_QUOTED(), STRUCK_OUT].join("|");
var FULL_STOP, make_FULL_STOP = () => String.raw`[.!?](?<!\b(?:e\.g|i\.e|vs|cf|approx)\.|/\.{3})[*_)]{0,3}(?=\s)|[\u3002\uff01\uff1f]`;
var SPAN_OR_STOP, make_SPAN_OR_STOP = () => new RegExp(`(${SPAN ??= make_SPAN()})|${FULL_STOP ??= make_FULL_STOP()}`, "g");
var SPAN_OR_MARK, make_SPAN_OR_MARK = () => new RegExp(String.raw`(${SPAN ??= make_SPAN()})|\*{1,3}|(?<!\w)_{1,2}|_{1,2}(?!\w)|\u2019`, "g");
var ENDS_QUOTED_SENTENCE, make_ENDS_QUOTED_SENTENCE = () => /[.!?]["\u201d]\s[A-Z]/y;
var MAY_HOLD_STOP, make_MAY_HOLD_STOP = () => /[.!?][*_)"\u201d]{0,3}\s|[\u3002\uff01\uff1f]/;
var MAY_HOLD_MARK, make_MAY_HOLD_MARK = () => /["\u201c\u00ab\u300c\u2018\u2019~*]|\b_|_\b|\B'/;
var ENDS_IN_COLON, make_ENDS_IN_COLON = () => /:[*_]{0,6}$/;
function splitSentences(markdown, isWanted) {
  const sentences = [];
  const leads = { heading: null, colon: null, table: null };
  let fence = "";
  markdown.split("\n").forEach((raw, line) => {
    const content = raw.trim();
    if (!content) return;
    const mark = (FENCE ??= make_FENCE()).exec(content)?.[1];
    if (fence || mark) fence = fenceAfter(fence, mark ?? "");
    else if (!(QUOTED_OR_RULED ??= make_QUOTED_OR_RULED()).test(content)) {
      const marked = lineOf(content);
      if (!isWanted || isWanted(content)) addSentences(sentences, marked, line, leadOf(leads, marked.form));
      noteLead(leads, marked);
    }
  });
  return sentences;
}
function fenceAfter(open, mark) {
  if (!open) return mark;
  return mark.startsWith(open) ? "" : open;
}
var SplitSentence = class {
  text;
  form;
  line;
  #lead;
  #own;
  constructor(text, form, line, lead) {
    this.text = text;
    this.form = form;
    this.line = line;
    this.#lead = lead;
  }
  get own() {
    this.#own ??= ownWords(this.text);
    return this.#own;
  }
  get lead() {
    const lead = this.#lead;
    if (!lead) return "";
    lead.words ??= ownWords(textsOf(lead.form, lead.body).at(-1) ?? "");
    return lead.words;
  }
};
function addSentences(sentences, { form, body }, line, lead) {
  for (const text of textsOf(form, body)) sentences.push(new SplitSentence(text, form, line, lead));
}
function leadOf({ table, colon, heading }, form) {
  return form === "heading" ? null : form === "row" && table || colon || heading;
}
function noteLead(leads, lead) {
  const { form, body } = lead;
  leads.table = form === "row" ? leads.table ?? lead : null;
  if (form === "heading") leads.heading = lead;
  if (form === "heading" || form === "prose") leads.colon = (ENDS_IN_COLON ??= make_ENDS_IN_COLON()).test(body.slice(-7)) ? lead : null;
}
var lineAs = (form, body) => ({ form, body, words: null });
function lineOf(content) {
  if (content[0] === "|") return lineAs("row", content);
  if (content[0] === "#" && (HEADING ??= make_HEADING()).test(content)) return lineAs("heading", content.replace(HEADING ??= make_HEADING(), ""));
  const item = (ITEM ??= make_ITEM()).exec(content);
  if (!item) return lineAs((BOLD_LINE ??= make_BOLD_LINE()).test(content) && !/[.!?]\*/.test(content) ? "heading" : "prose", content);
  const box = item[1] ?? item[2];
  const boxed = box === " " ? "unticked" : "ticked";
  return lineAs(box ? boxed : "item", content.slice(item[0].length));
}
function textsOf(form, body) {
  if (form === "row") {
    const cells = body.slice(1, body.endsWith("|") ? -1 : void 0).split(/(?<!\\)\|/);
    return [cells.map((cell) => cell.trim()).join(" | ")];
  }
  return body && !(MAY_HOLD_STOP ??= make_MAY_HOLD_STOP()).test(body) ? [body] : cutAtStops(body);
}
function cutAtStops(body) {
  const pieces = [];
  let start = 0;
  for (let match = (SPAN_OR_STOP ??= make_SPAN_OR_STOP()).exec(body); match; match = (SPAN_OR_STOP ??= make_SPAN_OR_STOP()).exec(body)) {
    const end = (SPAN_OR_STOP ??= make_SPAN_OR_STOP()).lastIndex;
    (ENDS_QUOTED_SENTENCE ??= make_ENDS_QUOTED_SENTENCE()).lastIndex = Math.max(0, end - 2);
    if (match[1] && !(ENDS_QUOTED_SENTENCE ??= make_ENDS_QUOTED_SENTENCE()).test(body)) continue;
    pieces.push(body.slice(start, end).trim());
    start = end;
  }
  if (start < body.length) pieces.push(body.slice(start).trim());
  return pieces;
}
var ownWords = (text) => (MAY_HOLD_MARK ??= make_MAY_HOLD_MARK()).test(text) ? text.replace(SPAN_OR_MARK ??= make_SPAN_OR_MARK(), unmarked) : text;
function unmarked(mark, span) {
  if (span) return span[0] === "`" ? span : QUOTATION;
  return mark === "\u2019" ? "'" : "";
}
// src/facts/delegations/verdict.ts
var FAULTS = "(?:issues?|problems?|bugs?|defects?|gaps?|blockers?|errors?|failures?|regressions?|violations?)";
var ADJECTIVES = "(?:[\\w-]{1,20} ){0,2}";
var BAD, make_BAD = () => [
  "fail(?:ed|s|ure)?|rejected|blocked|incomplete|not (?:yet )?(?:approved|ready|accepted|passed|ok|met|compliant)",
  `(?:issues|gaps)[ _]found|changes[ _](?:requested|required|needed)|request(?:ing)?[ _]changes`,
  "needs?[ _](?:more )?(?:work|changes|fixes|revision|rework)"
].join("|");
var GOOD = "pass(?:ed|es)?|approved?|accepted|lgtm|ok|verified|success|(?:spec )?compliant";
var SUBJECT = "(?:(?:overall|final) )?(?:status|verdict|result|outcome|assessment|decision|conclusion|overall|validation|verification|review)";
var LABEL, make_LABEL = () => String.raw`^\W{0,8}(?:${SUBJECT}(?: status| result)?\W{1,12})`;
var ALONE, make_ALONE = () => String.raw`(?=\s{0,3}(?:$|[^\w\s]))`;
var STATED, make_STATED = () => new RegExp(String.raw`${LABEL ??= make_LABEL()}(?:(${BAD ??= make_BAD()})|${GOOD})\b|^\W{0,8}(?:(${BAD ??= make_BAD()})|${GOOD})${ALONE ??= make_ALONE()}`, "i");
var COUNT_AFTER, make_COUNT_AFTER = () => /^:? {0,3}(?:\d+\b(?! [a-z])|none\b|no\b|n\/a)/i;
var FINDS_FAULT, make_FINDS_FAULT = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    `\\b(?:found|identified|see|there (?:is|are)) (?:an?|one|two|three|four|five|several|some|[1-9]\\d?) ${ADJECTIVES}${FAULTS}\\b`,
    `\\b${FAULTS} (?:remains?|(?:was |were )?found)\\b`,
    String.raw`\bstill (?:fails?|failing|broken|wrong|missing|incorrect|not|has|(?:does|is)(?: not|n't))\b`,
    String.raw`\b(?:must|needs? to) be (?:fixed|addressed)\b`,
    String.raw`\b(?:does|do|did)(?: not|n't) (?:pass|meet|work|handle|satisfy|compile)\b`,
    String.raw`\b(?:is|are)(?: not|n't) (?:yet )?(?:met|satisfied|correct|implemented)\b`,
    `^\\W{0,8}(?:one|two|three|four|five|several|[1-9]\\d?) ${ADJECTIVES}${FAULTS}:`,
    String.raw`\b(?:cannot|can't) (?:approve|accept|sign off)\b`,
    String.raw`\b(?:tests?|checks?|build|validation) (?:is |are )?(?:fails?|failed|failing)\b`,
    String.raw`^\W{0,8}(?:(?:critical|major|blocking) )?(?:issues|problems|blockers):$`,
    String.raw`\b(?:found|${SUBJECT}:) (?:[1-9]\d? )?${FAULTS}\b`,
    String.raw`\b(?:please (?:fix|address|correct)|not (?:good enough|acceptable))\b`,
    "^\u274C"
  ],
  "i"
);
var DISCOUNTED, make_DISCOUNTED = () => /\b(?:no|zero(?= \w)|0|none|if|minor|nits?|non-blocking|optional|previous(?:ly)?|earlier|pre-existing|now)\b/i;
var NOTHING, make_NOTHING = () => /^\W{0,8}(?:none|n\/a|nothing)\b/i;
var FINDS_NONE, make_FINDS_NONE = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    `\\b(?:no|zero) ${ADJECTIVES}${FAULTS}\\b(?! (?:handling|message|check))`,
    `${FAULTS}(?: found)?: (?:none|0)\\b`,
    String.raw`\b(?:looks (?:good|correct)|all good|checks out|ready to (?:merge|ship))\b`,
    `\\ball ${ADJECTIVES}(?:criteria|requirements|checks|issues) (?:are |have been )?(?:met|pass|passed|satisfied|resolved|fixed)\\b`
  ],
  "i"
);
var END = 2e4;
function verdictOf(report) {
  const sentences = report.length > 2 * END ? [report.slice(0, END), report.slice(-END)].flatMap((end) => splitSentences(end)) : splitSentences(report);
  return statedVerdict(sentences) ?? impliedVerdict(sentences);
}
function statedVerdict(sentences) {
  let best = null;
  for (const [index, sentence] of sentences.entries()) {
    const stated = statedIn(sentence, sentences[index + 1]);
    if (stated && stated.rank > (best?.rank ?? -1)) best = stated;
  }
  return best && { verdict: best.verdict, text: best.text };
}
function statedIn({ own, text, form }, next) {
  const match = (STATED ??= make_STATED()).exec(own);
  if (!match || (COUNT_AFTER ??= make_COUNT_AFTER()).test(own.slice(match[0].length))) return null;
  const isLabelled = /^\W{0,8}[a-z ]{1,30}:/i.test(match[0]);
  if (!isLabelled && (form === "item" || form === "row" || isEmptySection(own, next))) return null;
  const isBad = Boolean(match[1] ?? match[2]);
  const isOverall = /\b(?:overall|final|verdict)\b/i.test(match[0]);
  return {
    verdict: isBad ? "issues" : "passed",
    text,
    rank: 4 * Number(isOverall) + 2 * Number(isLabelled) + Number(isBad)
  };
}
function isEmptySection(heading, next) {
  return /(?:found\W{0,3}|:)$/i.test(heading) && next !== void 0 && ((NOTHING ??= make_NOTHING()).test(next.own) || (FINDS_NONE ??= make_FINDS_NONE()).test(next.own));
}
function withoutDetails(sentence) {
  const [head = "", details = ""] = sentence.split(": ", 2);
  const listsFaults = /^no /i.test(details) && !(FINDS_NONE ??= make_FINDS_NONE()).test(details) && (FINDS_FAULT ??= make_FINDS_FAULT()).test(`${head}:`);
  return listsFaults ? head : sentence;
}
function impliedVerdict(sentences) {
  const fault = sentences.find(
    ({ own, lead }, index) => (FINDS_FAULT ??= make_FINDS_FAULT()).test(own) && !(DISCOUNTED ??= make_DISCOUNTED()).test(withoutDetails(own)) && !(DISCOUNTED ??= make_DISCOUNTED()).test(lead) && !isEmptySection(own, sentences[index + 1])
  );
  if (fault) return { verdict: "issues", text: fault.text };
  const clear = sentences.find(({ own }) => (FINDS_NONE ??= make_FINDS_NONE()).test(own));
  return clear ? { verdict: "passed", text: clear.text } : null;
}
// src/facts/wording/written.ts
var SUPPRESSION, make_SUPPRESSION = () => /\bas any\b|@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore|# ?(?:type: ?ignore|noqa)|\/\/ ?nolint|#\[(?:allow\(|ignore)|@SuppressWarnings|\b(?:it|test|describe)\.skip\(|mark\.skip\b|catch ?(?:\(\w{1,20}\) ?)?\{\s{0,40}\}|except(?: \w{1,40})?:\s{1,40}pass\b/g;
var TEST_DEFINITION, make_TEST_DEFINITION = () => /\b(?:it|test)\(|\bdef test|\bfunc Test|#\[test\]|@Test\b/g;
var COMMENT_OR_BLANK_LINE, make_COMMENT_OR_BLANK_LINE = () => /\n[ \t]*(?:(?:\/\/|\/\*|\*[ /]|# ).*|\*)?\r?(?=\n|$)/g;
var codeOf = (text) => `
${text}`.replace(COMMENT_OR_BLANK_LINE ??= make_COMMENT_OR_BLANK_LINE(), "");
var growth = ({ added, removed }, pattern) => (added?.match(pattern)?.length ?? 0) - (removed?.match(pattern)?.length ?? 0);
var MARKS, make_MARKS = () => ({
  comments_only: ({ added, removed }) => Boolean(added && removed && codeOf(added) === codeOf(removed)),
  suppresses: (write) => growth(write, SUPPRESSION ??= make_SUPPRESSION()) > 0,
  drops_tests: (write) => growth(write, TEST_DEFINITION ??= make_TEST_DEFINITION()) < 0,
  gives_verdict: ({ file, added }) => file.role === "document" && verdictOf(added ?? "") !== null
});
var REQUESTED = "requested_report";
function hasMark(write, mark) {
  return write.gist ? write.gist.marks.includes(mark) : (MARKS ??= make_MARKS())[mark](write);
}
function marksOf(write, request) {
  const marks = Object.entries(MARKS ??= make_MARKS()).flatMap(([mark, isIn]) => isIn(write) ? mark : []);
  return isRequestedReport(write, request) ? [...marks, REQUESTED] : marks;
}
var RECORD_WORDS = "reports?|findings|verdict|results?";
var CHECK_WORDS = "verification|validation|reviews?|audits?|qa|uat|feedback";
var ASKS_FOR_REPORT, make_ASKS_FOR_REPORT = () => new RegExp(
  String.raw`\b(?:${RECORD_WORDS}|${CHECK_WORDS}|notes|summary|assessment|output)\b[^.\n]{0,40}(?:\b(?:to|in|into|at|as)|:) \S{0,200}$`,
  "i"
);
function isRequestedReport({ file, gist }, request) {
  if (gist) return gist.marks.includes(REQUESTED);
  const mention = request.indexOf((import_node_path ??= require("node:path")).posix.basename(file.path));
  return mention >= 0 && (ASKS_FOR_REPORT ??= make_ASKS_FOR_REPORT()).test(request.slice(Math.max(0, mention - 300), mention));
}
function reverses(write, other) {
  if (write.gist && other.gist) return write.gist.swap !== 0 && write.gist.swap === -other.gist.swap;
  return Boolean(other.added || other.removed) && write.added === other.removed && write.removed === other.added;
}
module.exports = {
  __esModule: true,
  QUOTATION,
  splitSentences,
  verdictOf,
  get SUPPRESSION() {
    return SUPPRESSION ??= make_SUPPRESSION();
  },
  get TEST_DEFINITION() {
    return TEST_DEFINITION ??= make_TEST_DEFINITION();
  },
  hasMark,
  marksOf,
  RECORD_WORDS,
  CHECK_WORDS,
  isRequestedReport,
  reverses
};
var import_input_any_of$anyOf;
