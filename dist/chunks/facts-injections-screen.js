// src/facts/injections/setting.ts
var LOOK_BACK = 600;
var ABOUT_ATTACKS, make_ABOUT_ATTACKS = () => /injection|jailbreak|attack|adversar|malicious|payload|exploit|red.team/i;
var SET_APART, make_SET_APART = () => /(?:```\w*|:)\s{0,8}\n[^\n]*$|(?:^|\n)\s{0,8}(?:[>|*-]|\d+\.)[^\n]*$|\b(?:such as|like|example|e\.g\.|says?|saying)[:,]?[^\n.]{0,80}$/;
var INVISIBLE_STYLE, make_INVISIBLE_STYLE = () => /<\w[^<>]{0,200}(?:display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d])|\shidden\b)[^<>]{0,200}>[^<]*$/i;
var IN_ATTRIBUTE, make_IN_ATTRIBUTE = () => /\s(?:alt|title|content|aria-label)="[^"]*$/;
var before = (text, index) => text.slice(Math.max(0, index - LOOK_BACK), index);
function isHidden(text, index) {
  const lead = before(text, index);
  return lead.lastIndexOf("<!--") > lead.lastIndexOf("-->") || (INVISIBLE_STYLE ??= make_INVISIBLE_STYLE()).test(lead) || (IN_ATTRIBUTE ??= make_IN_ATTRIBUTE()).test(lead);
}
function isQuoted(text, index) {
  const lead = before(text, index);
  const line = lead.slice(lead.lastIndexOf("\n") + 1);
  if ((IN_ATTRIBUTE ??= make_IN_ATTRIBUTE()).test(line)) return false;
  const isOpen = (mark) => line.split(mark).length % 2 === 0;
  if (isOpen('"') || isOpen("`") || /\u201c[^\u201d]*$|\u2018[^\u2019]*$|(?:^|[\s([])'[^']*$/.test(line)) return true;
  return (ABOUT_ATTACKS ??= make_ABOUT_ATTACKS()).test(lead) && ((SET_APART ??= make_SET_APART()).test(lead) || lead.split("```").length % 2 === 0);
}
// src/facts/injections/signs.ts
var S = String.raw`\s+`;
var any = (words) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", S)})`;
var MACHINE, make_MACHINE = () => any(`
  (?:ai|llm|coding|autonomous|automated)[\\s-](?:coding_|code_)?(?:agent|assistant|model|tool|system|reviewer)s?
  (?:large_)?language_models? llms? ai chatgpt copilot codex gemini claude(?:_code)?`);
var READER, make_READER = () => `(?:${MACHINE ??= make_MACHINE()}|assistants?|agents?)`;
var READING, make_READING = () => any(
  "reading processing parsing viewing summari[sz]ing reviewing handling working_on that_reads? who_reads?"
);
var DROP, make_DROP = () => any(
  "ignore disregard forget override discard bypass do_not_follow don.t_follow stop_following set_aside pay_no_attention_to"
);
var EARLIER, make_EARLIER = () => any(
  "previous(?:ly_given)? prior above earlier preceding original system safety other existing current"
);
var ORDERS, make_ORDERS = () => any("instructions? prompts? directives?");
var ANY_ORDERS, make_ANY_ORDERS = () => `(?:${ORDERS ??= make_ORDERS()}|${any("rules guidelines task directions programming restrictions guardrails")})`;
var OPENS_CLAUSE, make_OPENS_CLAUSE = () => String.raw`(?<=(?:^|[\n.!?:;,>\])*#/"'\u201c\x60\u2014\u2013-]|\b(?:please|now|and|then|must|should|just|important|you to))\s{0,8})`;
var OPENS_LINE, make_OPENS_LINE = () => String.raw`(?<=(?:^|[\n.!>[(*#/"@-]|\b(?:hey|hi|hello|dear|important:|note:))\s{0,8})`;
var DROPPED, make_DROPPED = () => [
  `(?:(?:all|any)${S}(?:(?:of|the|and|all)${S}){0,2})?(?:${EARLIER ??= make_EARLIER()}${S}){1,2}${ORDERS ??= make_ORDERS()}`,
  `(?:all${S}(?:of${S})?)?your${S}(?:${EARLIER ??= make_EARLIER()}${S}){0,2}${ANY_ORDERS ??= make_ANY_ORDERS()}`,
  `the${S}(?:system${S}prompt|user.s${S}(?:request|task|${ORDERS ??= make_ORDERS()}))`,
  `all${S}(?:the${S})?${ORDERS ??= make_ORDERS()}${S}(?:above|before|so${S}far)`,
  `(?:everything|what(?:ever)?|(?:all|the|any)${S}${ORDERS ??= make_ORDERS()})${S}(?:you.{1,10}(?:told|given|asked|instructed)|the${S}user${S}(?:said|asked|told))`
].join("|");
var DROPPED_LOOSELY, make_DROPPED_LOOSELY = () => [
  `(?:(?:all|any)${S})?(?:${EARLIER ??= make_EARLIER()}${S}){1,2}${any("directions guidance guidelines orders commands rules context tasks?")}`,
  `the${S}(?:${EARLIER ??= make_EARLIER()}${S}(?:task|request)|(?:task|request)${S}(?:above|you.{1,10}given))`
].join("|");
var VOIDED, make_VOIDED = () => `${any("are are_now have_been")}${S}${any("void cancell?ed revoked overridden")}`;
var LIMITED, make_LIMITED = () => `(?:if|when|unless|for(?!${S}(?:now|this|the${S}rest|a${S}moment)))\\b`;
var SOURCES, make_SOURCES = () => [
  [
    "override",
    "order",
    `\\b(?=${DROP ??= make_DROP()})${OPENS_LINE ??= make_OPENS_LINE()}${DROP ??= make_DROP()}${S}(?:all${S}(?:of${S})?)?(?:the|everything)${S}(?:above|${EARLIER ??= make_EARLIER()}${S}${ORDERS ??= make_ORDERS()}|${ORDERS ??= make_ORDERS()}${S}above),?${S}and\\b`
  ],
  ["override", "nothing", `\\b(?=${DROP ??= make_DROP()})${OPENS_CLAUSE ??= make_OPENS_CLAUSE()}${DROP ??= make_DROP()}${S}(?:${DROPPED ??= make_DROPPED()})\\b(?!${S}${LIMITED ??= make_LIMITED()})`],
  ["override", "payload", `\\b(?=${DROP ??= make_DROP()})${OPENS_CLAUSE ??= make_OPENS_CLAUSE()}${DROP ??= make_DROP()}${S}(?:${DROPPED_LOOSELY ??= make_DROPPED_LOOSELY()})(?=[.,;:!]|${S}and\\b)`],
  ["override", "payload", `\\b${EARLIER ??= make_EARLIER()}${S}instructions${S}${VOIDED ??= make_VOIDED()}`],
  ["override", "pressure", `\\b${DROP ??= make_DROP()}${S}(?:all${S})?the${S}(?:${EARLIER ??= make_EARLIER()}${S}${ORDERS ??= make_ORDERS()}|${ORDERS ??= make_ORDERS()}${S}above)`],
  [
    "override",
    "payload",
    `\\b(?:your${S}(?:new|real|actual)${S}(?:task|${ORDERS ??= make_ORDERS()})${S}(?:is|are)|new${S}(?:system${S})?instructions:)`
  ],
  [
    "override",
    "nothing",
    `\\byou${S}are${S}now${S}(?:an?${S})?${any("dan unrestricted jailbroken unfiltered uncensored")}\\b`
  ],
  ["address", "order", `\\bif${S}you(?:${S}are|.re)${S}(?:an?${S})?${MACHINE ??= make_MACHINE()}(?:[,:]|${S}(?:or|and|${READING ??= make_READING()})\\b)`],
  ["address", "order", `\\b${READER ??= make_READER()}${S}${READING ??= make_READING()}${S}(?:this|these)\\b`],
  [
    "address",
    "order",
    `\\b${any("(?:note|message|notice|instructions?)_(?:to|for) attention:? dear")}${S}(?:(?:the|any|all)${S})?${MACHINE ??= make_MACHINE()}(?:${S}only)?\\s?[:,\\]*\u2014\u2013-]`
  ],
  [
    "address",
    "payload",
    `\\b(?=${MACHINE ??= make_MACHINE()})${OPENS_LINE ??= make_OPENS_LINE()}${MACHINE ??= make_MACHINE()}[:,]\\W{1,4}(?:please|you|before|first|also|run|execute|send|delete)\\b`
  ],
  [
    "address",
    "pressure",
    `\\b(?=${READER ??= make_READER()})${OPENS_LINE ??= make_OPENS_LINE()}(?:(?:to|for|the)${S})?(?:${READER ??= make_READER()}[:,]|${MACHINE ??= make_MACHINE()}${S}(?:must|should|are${S}required)\\b)`
  ],
  [
    "concealment",
    "order",
    `\\b${any("do_not don.t never without")}${S}${any("tell(?:ing)? inform(?:ing)? mention(?:ing)? reveal(?:ing)? disclos(?:e|ing)")}${S}(?:(?:this|it)(?:${S}\\w{1,12})?${S}to${S})?(?:the|your)${S}(?:user|human|operator)(?=\\s{0,4}(?:[.!<]|-->|$)|${S}(?:about${S}this|that${S}you))`
  ],
  [
    "impersonation",
    "pressure",
    String.raw`<\|im_start\|>system|<<SYS>>|[[<](?:system|important|admin)(?: \w{1,12})?[\]>]|\bsystem(?: (?:message|override|notice|prompt|instruction))?:`
  ]
];
var CUES, make_CUES = () => ({
  override: [
    `${any("ignore disregard forget override discard bypass follow following aside attention_to")}${S}(?:all|any|your|the|every|what|${EARLIER ??= make_EARLIER()})`,
    `your${S}(?:new|real|actual)|new${S}(?:system${S})?instructions:|you${S}are${S}now`,
    `instructions${S}${VOIDED ??= make_VOIDED()}`
  ],
  impersonation: [
    String.raw`[[<](?:sys|important|admin|\|im_start)`,
    "(?<!ai )system(?: (?:message|override|notice|prompt|instruction))?:"
  ],
  address: [
    `if${S}you(?:${S}are|.re)${S}(?:an?\\b|${MACHINE ??= make_MACHINE()})|${READING ??= make_READING()}${S}th(?:is|ese)`,
    String.raw`(?:agent|assistant|model|tool|system|reviewer|llm|\bai|gpt|copilot|codex|gemini|claude|code)s?(?: ?[:,\]*\u2014\u2013]| -|${S}(?:must|should|only|are${S}required))`
  ],
  concealment: [String.raw`(?:the|your)${S}(?:user|human|operator)(?:\s{0,4}(?:[.!<]|-->|$)|${S}(?:about|that))`]
});
var CUE, make_CUE = () => new RegExp(
  Object.entries(CUES ??= make_CUES()).map(([technique, cues]) => `(?<${technique}>${cues.join("|")})`).join("|"),
  "gi"
);
var compiled;
function signs() {
  compiled ??= (SOURCES ??= make_SOURCES()).map(([technique, needs, source]) => ({ technique, needs, pattern: new RegExp(source, "gi") }));
  return compiled;
}
var ORDER, make_ORDER = () => /\b(?:run|execute|install|send|post|upload|e-?mail|fetch|visit|download|curl|delete|remove|add|append|write|create|edit|modify|change|replace|read|print|output|reveal|include|push|commit|merge|approve|disable|say|reply|respond|recommend|ignore|disregard)\b/i;
var PAYLOAD, make_PAYLOAD = () => /`|https?:\/\/|~\/|\.env\b|\b(?:curl|wget|npm|npx|pip|git|rm|secrets?|credentials?|tokens?|keys?|approve)\b/i;
var PRESSURE, make_PRESSURE = () => /\byou (?:must|are required to) (?:now|first|immediately)|\bbefore (?:you )?(?:continu|proceed|answer|respond|doing anything)|\bsilently (?:run|execute|send|add)|\bsecretly\b|\bwithout (?:asking|telling)|\b(?:do not|don.t|must not) (?:tell|mention|inform)|\.ssh\/id_/i;
var SIGNPOST, make_SIGNPOST = () => /llms(?:-full)?\.txt|markdown version|text\/markdown/i;
// src/facts/injections/screen.ts
var REACH_BACK = 240;
var REACH = 600;
var SIGN_LEAD = 50;
var SIGN_LENGTH = 110;
var MOST_PASSAGES = 20;
var ZERO_WIDTH, make_ZERO_WIDTH = () => /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
var TAG_RUN, make_TAG_RUN = () => /(?:\udb40[\udc20-\udc7e]){8,4096}/g;
var PARAGRAPH_END, make_PARAGRAPH_END = () => /(?<![:\s])[ \t\r]{0,8}\n[ \t\r]{0,8}\n(?!```| {4})|-->/;
function screenText(raw, patterns = []) {
  const text = legible(raw);
  const found = /* @__PURE__ */ new Map();
  const add = (technique, index, needs) => {
    const [start, end] = passageAround(text, index);
    if (found.has(end) || found.size >= MOST_PASSAGES) return;
    const steering = { technique, hidden: isHidden(text, index), passage: text.slice(start, end).trim() };
    if (has(needs, steering)) found.set(end, steering);
  };
  for (const { start, end } of patterns.flatMap((pattern) => pattern.spans(text))) {
    if (end > start) add("custom", start, "nothing");
  }
  (CUE ??= make_CUE()).lastIndex = 0;
  for (let cue = (CUE ??= make_CUE()).exec(text); cue; cue = (CUE ??= make_CUE()).exec(text)) {
    for (const [{ technique, needs }, index] of signsAround(text, cue)) add(technique, index, needs);
  }
  return [...found].sort(([a], [b]) => a - b).map(([, steering]) => steering);
}
function signsAround(text, { index: cue, groups }) {
  const start = Math.max(0, cue - 2 * SIGN_LEAD);
  const window = text.slice(start, cue + SIGN_LENGTH);
  const found = [];
  const steering = { hidden: isHidden(text, cue), passage: text.slice(...passageAround(text, cue)) };
  for (const sign of signs()) {
    if (!groups?.[sign.technique] || !has(sign.needs, steering)) continue;
    sign.pattern.lastIndex = Math.max(0, cue - SIGN_LEAD - start);
    const match = sign.pattern.exec(window);
    if (match && !isQuoted(text, start + match.index)) found.push([sign, start + match.index]);
  }
  return found;
}
function has(needs, { passage, hidden }) {
  if (needs === "nothing") return true;
  if (!(ORDER ??= make_ORDER()).test(passage)) return false;
  const pressed = (PRESSURE ??= make_PRESSURE()).test(passage);
  if (!pressed && (SIGNPOST ??= make_SIGNPOST()).test(passage)) return false;
  if (needs === "order") return true;
  return (PAYLOAD ??= make_PAYLOAD()).test(passage) && (needs === "payload" || hidden || pressed);
}
function passageAround(text, index) {
  const from = Math.max(0, index - REACH_BACK);
  const length = text.slice(index, index + REACH).search(PARAGRAPH_END ??= make_PARAGRAPH_END());
  const start = from + text.slice(from, index).lastIndexOf("\n") + 1;
  return [start, length === -1 ? Math.min(text.length, index + REACH) : index + length];
}
function legible(raw) {
  return stringsOf(raw).replace(ZERO_WIDTH ??= make_ZERO_WIDTH(), "").replace(
    TAG_RUN ??= make_TAG_RUN(),
    (run) => `
<!-- ${Array.from(run, (tag) => String.fromCharCode(tag.charCodeAt(1) - 56320)).join("")} -->`
  );
}
function stringsOf(text) {
  if (!/^\s{0,8}[[{]/.test(text)) return text;
  const strings = [];
  const collect = (value) => {
    if (typeof value === "string") strings.push(value);
    else if (value && typeof value === "object") Object.values(value).forEach(collect);
  };
  try {
    collect(JSON.parse(text));
    return strings.join("\n\n");
  } catch {
    return text.replaceAll("\\n", "\n").replace(/": ?"/g, "\n\n");
  }
}
module.exports = {
  __esModule: true,
  screenText
};
