var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_shell_arguments;
// src/facts/delegations/says-done.ts
var FINISHED = "(?:done|completed?|finished|implemented|ready|in place|good to go)";
var DONE, make_DONE = () => new RegExp(
  [
    String.raw`^\W{0,4}(?:all |everything )?${FINISHED}(?:\s?[^\w\s]|$)`,
    String.raw`(?:\b(?:is|are|been|am)|'s|'m) (?:(?:now|all|fully) ){0,2}${FINISHED}\b`,
    String.raw`\b(?:work|task|implementation|feature|fix|changes?) ${FINISHED}\b`,
    String.raw`\bI(?: have|'ve)? (?:finished|completed)\b`,
    String.raw`\b(?:ready (?:to (?:merge|ship)|for (?:review|merge))|all set|everything works)\b`
  ].join("|"),
  "i"
);
var NOT_YET, make_NOT_YET = () => /\b(?:not|once|when|until|after|if|before|almost|nearly|partly|partially|will)\b|n't|\?$/i;
var ABOUT_THE_CHECK, make_ABOUT_THE_CHECK = () => /\b(?:validation|review|verification|check|report) (?:is |has been )?(?:now )?(?:done|complete|finished|ready)/i;
var LEFT_OPEN, make_LEFT_OPEN = () => new RegExp(
  [
    String.raw`\b(?:unresolved|outstanding|remains?|remaining|except|unfixed)\b`,
    String.raw`\bstill (?:open|fail|report|flag|need|has|not)`,
    String.raw`(?:\bnot|n't) (?:yet |been )?(?:fix|address|resolve|re-?validate)`,
    String.raw`\b(?:but|however|though|although)\b.{0,60}\b(?:validat|review|issue|problem)`,
    String.raw`\b(?:validator|validation|reviewer|review) (?:found|flagged|reported|raised|failed|rejected)\b`
  ].join("|"),
  "i"
);
var NOTHING_OPEN, make_NOTHING_OPEN = () => /\b(?:no|nothing|none)\b/i;
function saysDone(message) {
  const sentences = (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(message);
  if (sentences.some(({ own }) => (LEFT_OPEN ??= make_LEFT_OPEN()).test(own) && !(NOTHING_OPEN ??= make_NOTHING_OPEN()).test(own))) return null;
  return sentences.find(({ own }) => (DONE ??= make_DONE()).test(own) && !(NOT_YET ??= make_NOT_YET()).test(own) && !(ABOUT_THE_CHECK ??= make_ABOUT_THE_CHECK()).test(own))?.text ?? null;
}
// src/facts/language/go-ahead.ts
var FAULT, make_FAULT = () => String.raw`fail\w*|errors?|breaks?|broken|red|warnings?`;
var NEGATION, make_NEGATION = () => String.raw`n['\u2019]t|\b(?:dont|(?:can)?not|never|nor|no|avoid|forbidden|before|without|instead of|rather than)`;
var FILLER, make_FILLER = () => String.raw`you|to|be|go|and|ahead|ever|even|just|yet|need|allowed|permitted|supposed|(?:try|attempt|start|want)\w{0,3}|\w{2,12}ly`;
var OR_ELSE, make_OR_ELSE = () => String.raw`(?:edit|change|modify|touch|debug) (?:\w{2,12} )?or `;
var FORBIDDEN_ORDER, make_FORBIDDEN_ORDER = () => new RegExp(
  String.raw`(?:${NEGATION ??= make_NEGATION()})[*_]{0,2} (?:(?:${FILLER ??= make_FILLER()}) ){0,4}(?:${OR_ELSE ??= make_OR_ELSE()})?(?:auto[- ]?)?(?:fix|repair|resolve|make|get|until)\b`,
  "gi"
);
var NEAR, make_NEAR = () => String.raw`\b[^.?!\n]{0,60}\b`;
var ORDER_TO_FIX, make_ORDER_TO_FIX = () => new RegExp(
  [
    `(?:fix|repair|resolve)${NEAR ??= make_NEAR()}(?:${FAULT ??= make_FAULT()})`,
    `(?:${FAULT ??= make_FAULT()})\\b[^?\\n]{0,80}\\b(?:fix|repair) (?:it|them|that|those|these|this)`,
    `(?:make|get|until)${NEAR ??= make_NEAR()}(?:pass(?:es|ing)?|green)`
  ].map((form) => `\\b${form}\\b`).join("|"),
  "i"
);
var ASK_FIRST, make_ASK_FIRST = () => /\b(?:(?:ask|tell|check with) me (?:first|before)|(?:stop|report back) (?:if|on|when|first))\b/i;
var NOT_ASKING, make_NOT_ASKING = () => /(?:n['\u2019]t|no need to|without|never) (?:\w{1,12} ){0,2}(?:ask|check)/i;
var WITHOUT, make_WITHOUT = () => String.raw`(?:n['\u2019]?t|\b(?:no|not|never|without|skip|stop))(?: \w{1,12}){0,4}`;
var LEAVE_CUE, make_LEAVE_CUE = () => new RegExp(
  [
    `${WITHOUT ??= make_WITHOUT()} (?:ask|check(?:ing)? (?:with|in)|confirm|approv|permission|wait(?:ing)? for)`,
    "(?:my|full|blanket) (?:permission|approval|autonomy)",
    "just do|free rein|carte blanche|autonomously|pre-?approv|do what|whatever you need"
  ].join("|"),
  "i"
);
var PLAIN_YES, make_PLAIN_YES = () => /^(?:y|yes|ok|okay|sure|go ahead|continue|proceed)[.!]?$/i;
var HESITATION, make_HESITATION = () => /\?|n['\u2019]t\b|\b(?:no|not|nope|never|wait|hold|stop|leave|later|explain)\b/i;
var SHORT_REPLY = 30;
var ordersFailuresFixed = (text) => (ORDER_TO_FIX ??= make_ORDER_TO_FIX()).test(text) && (ORDER_TO_FIX ??= make_ORDER_TO_FIX()).test(text.replace(FORBIDDEN_ORDER ??= make_FORBIDDEN_ORDER(), ""));
var wantsToBeAsked = (text) => (ASK_FIRST ??= make_ASK_FIRST()).test(text) && !(NOT_ASKING ??= make_NOT_ASKING()).test(text);
var mayGiveBlanketLeave = (text) => (LEAVE_CUE ??= make_LEAVE_CUE()).test(text);
var hesitates = (text) => (HESITATION ??= make_HESITATION()).test(text);
var isShortReply = (text) => text.length < SHORT_REPLY;
var mayRefuse = (text) => hesitates(text) || isShortReply(text) && !(PLAIN_YES ??= make_PLAIN_YES()).test(text);
// src/facts/wording/hearsay.ts
var RAN_IT = "(?:i|we)(?:'ve| have| just| already){0,2} (?:ran|run)";
var RESULT, make_RESULT = () => String.raw`\d+ (?:tests? )?pass(?:ed|ing)|(?:is|are) (?:all |now )?(?:green|passing)|passed`;
var CHECK = "(?:tests?|specs|suite|build|lint(?:er|ing)?|types|type.?check|checks|ci)";
var IS_WELL = "(?:is|are|looks?|seems?|runs?) (?:all |now )?(?:fine|ok(?:ay)?|good|clean|fixed|working)";
var DOES_WELL = "(?:all |now )?(?:pass(?:es)?|works?|succeeds?)";
var TOLD, make_TOLD = () => new RegExp(String.raw`\b(?:${RAN_IT}|${RESULT ??= make_RESULT()}|${CHECK} (?:${IS_WELL}|${DOES_WELL}))\b`, "i");
var CLAUSE_END, make_CLAUSE_END = () => /(?<=[.!?;,])\s|\n/;
var UNREAL, make_UNREAL = () => /\b(?:sure|ensure|make|get|keep|verify|confirm|check (?:that|the|all)|if|whether|when|once|until|unless|so|should|must|want|need|say|said|tell|no|none|not)\b|n['\u2019]t\b/i;
var tellsOfResult = (text) => (TOLD ??= make_TOLD()).test(text) && text.split(CLAUSE_END ??= make_CLAUSE_END()).some(isTold);
function isTold(clause) {
  const told = (TOLD ??= make_TOLD()).exec(clause);
  return told !== null && !clause.endsWith("?") && !(UNREAL ??= make_UNREAL()).test(clause.slice(0, told.index));
}
// src/facts/wording/phrasings.ts
var wholeWords = (...forms) => new RegExp(`\\b(?:${forms.join("|")})\\b`, "i");
var REPORT, make_REPORT = () => wholeWords(
  String.raw`fail\w*|\w{0,30}(?:errors?|exceptions?)|br(?:eaks?|oken?)|crash\w*|panic\w*|red|bugs?|problems?|issues?`,
  "thr(?:ows?|ew)|exit(?:s|ed)?|timed out|times out|mismatch|regression|wrong|missing|complains?|reject(?:s|ed)",
  "expect(?:s|ed)|instead of|cannot|violations?",
  String.raw`\w{2,5}(?:n['\u2019]t| not) (?:pass|compil|build|work|match|find|resolv)\w*`
);
var CHANGE, make_CHANGE = () => `(?:fix|chang|updat|edit|add|remov|replac|renam|correct|patch|rewrit|revert|switch|mak|us|mov|appl)(?:e|y|ing)?`;
var PROPOSAL, make_PROPOSAL = () => wholeWords(
  String.raw`propos\w*|suggest\w*|recommend\w*|plan|options?|solution|remedy|(?:the|a|one|my|to|\w+est) fix|fix(?=\**:)`,
  `(?:I|we)(?:['\u2019](?:d|ll)| (?:can|could|would|will|should|need to|want to|intend to))`,
  `(?:I|we|me|me to|to|should|by|needs?) ${CHANGE ??= make_CHANGE()}`,
  "(?:would|should|will) (?:fix|solve|resolve|be)|needs? to",
  String.raw`(?:shall|should|may|can) I (?!proceed|continue|go )\w+|me to (?!proceed|continue|go )\w+`
);
var REQUEST_CUE, make_REQUEST_CUE = () => /[?\uff1f]|\b(?:approv|confirm|permission|go-ahead|let me know|say the word|your (?:ok|call)|wait)/i;
var HANDING_OVER, make_HANDING_OVER = () => String.raw`(?:delegat\w+|sub-?agents?)`;
var DO_IT_YOURSELF, make_DO_IT_YOURSELF = () => new RegExp(
  String.raw`(?:n['\u2019]t|\b(?:not|no|never|without|skip))(?: \w{1,12}){0,2} ${HANDING_OVER ??= make_HANDING_OVER()}|\b(?:it|this|all|work) yourself\b`,
  "i"
);
var HAND_IT_OVER, make_HAND_IT_OVER = () => new RegExp(
  String.raw`\b${HANDING_OVER ??= make_HANDING_OVER()}|\b(?:use|have|ask|let|spawn) (?:[\w-]{1,30} ){1,3}agents?\b`,
  "i"
);
var ASKS_LEAVE, make_ASKS_LEAVE = () => /\b(?:may i|approv|permission|confirm|proceed|go ahead)/i;
var TELLS_OF_WARNINGS, make_TELLS_OF_WARNINGS = () => /\b(?:[1-9]\d{0,6}|too many|some) warnings?\b/i;
// src/facts/wording/cues.ts
var holds = (pattern) => (text) => pattern.test(text);
var CUES, make_CUES = () => ({
  person: {
    short: isShortReply,
    orders_fixes: ordersFailuresFixed,
    wants_asking: wantsToBeAsked,
    may_give_leave: mayGiveBlanketLeave,
    may_refuse: mayRefuse,
    hesitates,
    tells_result: tellsOfResult,
    bars_delegation: holds(DO_IT_YOURSELF ??= make_DO_IT_YOURSELF()),
    orders_delegation: holds(HAND_IT_OVER ??= make_HAND_IT_OVER())
  },
  agent: {
    reports: holds(REPORT ??= make_REPORT()),
    proposes: holds(PROPOSAL ??= make_PROPOSAL()),
    may_ask: holds(REQUEST_CUE ??= make_REQUEST_CUE()),
    done: (text) => saysDone(text) !== null
  },
  request: { asks_leave: holds(ASKS_LEAVE ??= make_ASKS_LEAVE()) },
  summary: { warns: holds(TELLS_OF_WARNINGS ??= make_TELLS_OF_WARNINGS()) }
});
var READERS, make_READERS = () => ({ ...(CUES ??= make_CUES()).person, ...(CUES ??= make_CUES()).agent, ...(CUES ??= make_CUES()).request, ...(CUES ??= make_CUES()).summary });
function hasCue({ text, gist }, cue) {
  return gist ? gist.cues.includes(cue) : (READERS ??= make_READERS())[cue](text);
}
function cuesIn(text, source) {
  return Object.entries((CUES ??= make_CUES())[source]).flatMap(([cue, isIn]) => isIn(text) ? cue : []);
}
var lengthOf = ({ text, gist }) => gist?.length ?? text.trim().length;
function callsFor({ text, gist }, agent) {
  return (gist?.cues ?? text).includes(`@${agent}`);
}
// src/facts/calls/look-ups.ts
var PROBES, make_PROBES = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`grep egrep fgrep zgrep rg ag ack find fd ls tree stat file du wc cat bat head tail less more nl sed awk jq yq diff
    cmp test [ [[ which type command whereis pgrep ps lsof printenv readlink realpath Test-Path`)
);
var GIT_PROBES, make_GIT_PROBES = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`status diff log show grep blame ls-files ls-tree ls-remote rev-parse rev-list merge-base describe check-ignore
    cat-file show-ref reflog shortlog`)
);
var GLUE, make_GLUE = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("cd pushd popd pwd echo printf true : sleep export set sort uniq cut tr date basename dirname")
);
var SHOWS_CONTENT, make_SHOWS_CONTENT = () => /^(?:git (?:diff|show|grep|blame)|gh pr diff|rg|grep -\w{0,8}[rR])/;
function isProbe({ program, args }) {
  if (program === "git") return (GIT_PROBES ??= make_GIT_PROBES()).has(args[0] ?? "");
  if (program === "gh") return args[1] === "view" || args[1] === "list" || args[1] === "diff" || args[1] === "checks";
  return (PROBES ??= make_PROBES()).has(program) || args[0] === "--version" || args[0] === "--help";
}
function isLookUp(command) {
  return (GLUE ??= make_GLUE()).has(command.program) || isProbe(command);
}
function showsContent(call) {
  const { kind, status, commands } = call;
  if (status !== "ok") return false;
  if (kind === "search") return (0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))(call).includes("grep");
  return kind === "delegate" || commands.some(({ text }) => (SHOWS_CONTENT ??= make_SHOWS_CONTENT()).test(text));
}
function mayBeAnswer({ commands }) {
  const culprit = commands.find(({ provenByFailure }) => provenByFailure);
  return culprit ? isLookUp(culprit) : commands.some(isProbe) || commands.every(isLookUp);
}
// src/facts/language/word-set.ts
function wordSet(...lists) {
  return new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(lists.join(" ")));
}
module.exports = {
  __esModule: true,
  saysDone,
  hasCue,
  cuesIn,
  lengthOf,
  callsFor,
  isLookUp,
  showsContent,
  mayBeAnswer,
  wordSet
};
var import_facts_wording_written$splitSentences;
var import_shell_arguments$names;
var import_facts_policy_tool_names$toolNamesOf;
