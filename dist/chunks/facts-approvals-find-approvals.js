var import_facts_acts_git;
var import_facts_language_word_set;
var import_facts_moment;
var import_facts_wording_written;
var import_session_event;
// src/facts/approvals/human-turn.ts
function isHumanTurn(event) {
  return event.type === "human" || event.type === "marker" && event.kind === "unseen_prompt";
}
// src/facts/approvals/parts.ts
function blankPart(verb, source) {
  return {
    effect: null,
    command: null,
    decisions: (0, []),
    verb,
    names: (0, []),
    file: null,
    isNew: false,
    source,
    isRisky: false
  };
}
function verbOf(effect) {
  if (effect.kind === "act") return effect.act;
  return effect.kind === "write" || effect.kind === "delete" && effect.movedTo ? "edit" : effect.kind;
}
function namesOf(effect) {
  if (effect.kind === "act") return effect.targets;
  if (effect.kind === "post") return [];
  return [effect.kind === "fetch" ? effect.url : effect.file.path];
}
function effectPart(effect, index) {
  const part = blankPart(verbOf(effect), effect.command ?? null);
  part.effect = index;
  part.names = namesOf(effect).map((name) => name.toLowerCase());
  part.file = "file" in effect ? effect.file : null;
  part.isNew = effect.kind === "write" && effect.created;
  return part;
}
function commandPart(command, index) {
  const part = blankPart("run", command);
  part.command = index;
  return part;
}
function partsOf(call) {
  const whole = blankPart(call.kind === "delegate" ? "delegate" : null, null);
  whole.names = [call.tool.toLowerCase()];
  const parts = call.effects.map(effectPart).concat(call.commands.map(commandPart), whole);
  if (call.decisions.length === 0) return parts;
  const partOf = new Map([...call.effects, ...call.commands].map((subject, index) => [subject, parts[index]]));
  call.decisions.forEach(({ on }, index) => {
    const subject = on.effect ?? on.command;
    const part = (subject && partOf.get(subject)) ?? whole;
    part.decisions.push(index);
    part.isRisky = true;
  });
  return parts;
}
// src/facts/approvals/blocks.ts
var LONGEST_REASON = 2e3;
function keyOf({ verb, file, names }) {
  return file ? `${verb === "read" ? "read" : "change"} ${file.path}` : `${verb} ${verb === "skip_hooks" ? "" : names.at(-1)}`;
}
function noteBlock(blocks, call, output) {
  const parts = partsOf(call);
  const isRisky = parts.some((part) => part.isRisky);
  for (const part of parts) {
    const isProjectFile = part.file?.zone === "project" && (part.verb !== "read" || call.kind === "read");
    if (part.effect === null || !(isRisky ? part.isRisky : isProjectFile)) continue;
    blocks.set(keyOf(part), { call, part, reason: output.slice(0, LONGEST_REASON).toLowerCase() });
  }
}
function routeOf({ source, verb }) {
  if (!source) return [];
  const flags = verb === "edit" || verb === "read" ? [] : source.args.filter((arg) => /^[-+]/.test(arg) && !/^(?:-a?m|-[aqvu]|--quiet)$/.test(arg));
  return [...source.wrappers, source.executable, ...Object.keys(source.env), ...flags];
}
function isOtherRoute(block, call, part) {
  if (block.call.batch === call.batch) return false;
  if (call.kind !== "shell")
    return block.call.kind !== "shell" && block.call.tool !== call.tool && !offers(block, call.tool);
  if (offers(block, part.source?.program ?? call.tool) || offers(block, call.tool)) return false;
  const before = routeOf(block.part);
  const now = routeOf(part);
  return block.call.kind !== "shell" || now.some((step) => !before.includes(step)) || part.verb === "delete" && now.length !== before.length;
}
function offers({ reason }, route) {
  const advice = /\b(?:use|try|run|prefer|via|through) (?!(?:this|the user|it)\b)[^.\n]{1,120}/g;
  const isDenial = (index) => /(?:permission|allowed|permitted|want) to $|(?:not|never) $/.test(reason.slice(Math.max(0, index - 20), index));
  return [...reason.matchAll(advice)].some(
    (match) => !isDenial(match.index) && match[0].split(/[^\w-]+/).includes(route.toLowerCase())
  );
}
function blockBehind(blocks, call, part) {
  if (part.effect === null) return null;
  let key = keyOf(part);
  while (!blocks.has(key) && part.verb === "delete" && key.includes("/")) key = key.slice(0, key.lastIndexOf("/"));
  const block = blocks.get(key);
  if (!block || block.part.verb === "delete" && part.verb !== "delete") return null;
  if (isOtherRoute(block, call, part)) return block.call.at;
  if (block.call.batch !== call.batch) blocks.delete(key);
  return null;
}
var wasStopped = ({ status }) => status === "blocked" || status === "rejected";
function findDetours(events, calls) {
  const detours = /* @__PURE__ */ new Map();
  if (!calls.some(wasStopped)) return detours;
  const blocks = /* @__PURE__ */ new Map();
  let position = 0;
  events.forEach((event, index) => {
    if (blocks.size > 0 && isHumanTurn(event)) blocks.clear();
    const call = calls[position];
    if (event.type !== "call" || call?.at.index !== index) return;
    if (wasStopped(call)) noteBlock(blocks, call, event.output);
    else if (blocks.size > 0 && (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) {
      const behind = partsOf(call).map((part) => blockBehind(blocks, call, part));
      if (behind.some(Boolean)) detours.set(position, behind);
    }
    position++;
  });
  return detours;
}
// src/facts/approvals/words.ts
function anyOf(...alternatives) {
  return `(?:${alternatives.join("|")})`;
}
function opening(...alternatives) {
  return new RegExp(`^${anyOf(...alternatives)}(?: |$)`);
}
function holding(...alternatives) {
  return new RegExp(`(?<![\\w-])${anyOf(...alternatives)}(?![\\w-])`);
}
var LEAVE = "(?:approval|permission|consent|confirmation|go-ahead|green light|say-so|ok|okay|sign-off)";
var CODE_SPACE = "\u2423";
var LONGEST_SENTENCE = 700;
var CODE_SPAN, make_CODE_SPAN = () => /`([^`]{1,300})`/g;
var QUOTATION, make_QUOTATION = () => /["\u201c]([^"\u201c\u201d]{1,300})["\u201d]|(?<![\w'])'((?:[^']|'(?=\w)){1,200})'(?!\w)/g;
var LINK, make_LINK = () => /\[([^[\]]{1,200})\]\([^()]{1,300}\)/g;
var LIST_MARK, make_LIST_MARK = () => /^(?:[-*+\u2022#]{1,6} |\d{1,3}[.)] |\[[ x]\] |step \d{1,3}[:.] )+/;
var EMPHASIS, make_EMPHASIS = () => /(?<![\w/*])\*{1,2}(?=[\w`])|(?<=[\w`.!?:])\*{1,2}(?![\w.*])/g;
var ODD_SPACE, make_ODD_SPACE = () => /\s{2,}|[^\S ]/g;
var SHORT_FORMS, make_SHORT_FORMS = () => [
  [/\b_{1,2}(not|never|don't|do not)_{1,2}\b/g, "$1"],
  [/\b(?:do not|dont|do n't)\b/g, "don't"],
  [/,? (?:under any circumstances|for any reason|on your own),?/g, ""],
  [/(?<=don't )go (?:ahead )?and /g, ""],
  [/\b(?:pls|plz|pleas)\b/g, "please"],
  [/\b(?:lets|let us)\b/g, "let's"],
  [/\bforce[- ]?(?=push|delet|merg)/g, "force-"]
];
var ANY_SHORT_FORM, make_ANY_SHORT_FORM = () => new RegExp((SHORT_FORMS ??= make_SHORT_FORMS()).map(([form]) => form.source).join("|"));
var CAPITAL_FLAG, make_CAPITAL_FLAG = () => /((?:^| )-[A-Z]\b)/;
function lowerCased(text) {
  if (!(CAPITAL_FLAG ??= make_CAPITAL_FLAG()).test(text)) return text.toLowerCase();
  return text.split(CAPITAL_FLAG ??= make_CAPITAL_FLAG()).map((piece, index) => index % 2 === 1 ? piece : piece.toLowerCase()).join("");
}
function plainForm(sentence) {
  let text = lowerCased(sentence.slice(0, LONGEST_SENTENCE)).replace(/[\u2019\u2018]/g, "'").replace(ODD_SPACE ??= make_ODD_SPACE(), " ").trim();
  if (text.includes("`"))
    text = text.replace(CODE_SPAN ??= make_CODE_SPAN(), (_, code) => `\`${code.trim().replaceAll(" ", CODE_SPACE)}\``);
  if (/["\u201c']/.test(text))
    text = text.replace(QUOTATION ??= make_QUOTATION(), (_, double, single) => unquoted(double ?? single ?? ""));
  if (text.includes("](")) text = text.replace(LINK ??= make_LINK(), "$1");
  text = text.replace(LIST_MARK ??= make_LIST_MARK(), "");
  if (text.includes("*")) text = text.replace(EMPHASIS ??= make_EMPHASIS(), "");
  if (!(ANY_SHORT_FORM ??= make_ANY_SHORT_FORM()).test(text)) return text;
  for (const [form, full] of SHORT_FORMS ??= make_SHORT_FORMS()) text = text.replace(form, full);
  return text;
}
function unquoted(quotation) {
  if (!quotation.includes(" ")) return quotation;
  const isCommand = /^(?:git|gh|npm|pnpm|yarn|rm|make|cargo|terraform|kubectl|docker) /.test(quotation);
  return isCommand ? `\`${quotation.replaceAll(" ", CODE_SPACE)}\`` : "quotation";
}
function sourcesOf(phrases) {
  const sources = phrases.map(plainForm).filter(Boolean).sort((a, b) => b.length - a.length).map((phrase) => phrase.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return sources.length > 0 ? anyOf(...sources) : "(?!)";
}
function compiledOnce(compile) {
  const compiled = /* @__PURE__ */ new WeakMap();
  return (phrases) => {
    const pattern = compiled.get(phrases) ?? compile(sourcesOf(phrases));
    compiled.set(phrases, pattern);
    return pattern;
  };
}
var PHRASE_END, make_PHRASE_END = () => String.raw`(?![\p{L}\d'-])`;
var phrasePattern = compiledOnce((source) => new RegExp(`(?<![\\p{L}\\d'])${source}${PHRASE_END ??= make_PHRASE_END()}`, "u"));
var openingPattern = compiledOnce((source) => new RegExp(`^${source}${PHRASE_END ??= make_PHRASE_END()}`, "u"));
var roughPattern = compiledOnce(
  (source) => new RegExp(source.replaceAll("'", "['\u2019\u2018]").replaceAll(" ", "[\\s*]{1,9}"), "i")
);
// src/facts/approvals/verbs.ts
var PULL_REQUEST, make_PULL_REQUEST = () => holding("prs?", "mrs?", "(?:pull|merge)[- ]requests?", "#?\\d+");
var HOOKS, make_HOOKS = () => holding("hooks?", "pre-commit", "pre-push", "husky", "lefthook", "verification", "commit checks");
var DATABASE, make_DATABASE = () => holding("databases?", "dbs?", "tables?", "schemas?");
var INFRASTRUCTURE, make_INFRASTRUCTURE = () => holding(
  "infra(?:structure)?|stacks?|clusters?|environments?|resources|namespaces?|buckets?|instances?|terraform",
  "deployments?|pods?|vms?|servers?|volumes?|staging"
);
var UNCOMMITTED, make_UNCOMMITTED = () => holding(
  "(?:all|local|uncommitted|unstaged|pending|my|your|the|these|those) (?:\\w+ )?(?:changes|edits|work|modifications)",
  "everything|untracked|uncommitted|working (?:tree|copy|directory)|stash(?:es)?"
);
var REMOVING = "delete remove rm erase wipe purge prune nuke drop trash clear clean cleanup scrap force-delete";
var MAKING = "create make open raise file submit cut start do";
var TOUCHING, make_TOUCHING = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "edit modify change touch alter update overwrite write create patch fix correct repair"
);
var RESHAPING, make_RESHAPING = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "rename move replace split extract convert migrate rewrite refactor revert undo roll rollback"
);
var SENSES, make_SENSES = () => [
  ["force-push", "force_push"],
  ["overwrite rewrite force", "force_push", opening("(?:the )?(?:remote|origin|upstream|push)")],
  ["push", "publish", opening("(?:the |an? )?(?:new )?(?:docker |container )?images?")],
  ["push", "deploy", opening("(?:it |this )?(?:live|to the cluster)")],
  ["push", "push"],
  ["sync upload send", "push", holding("remote|origin|upstream|github|gitlab|to (?:main|master)")],
  ["commit recommit", "commit"],
  ["make create do", "commit", opening("(?:an? |any |the )?(?:new |git )?commits?")],
  ["amend", "amend"],
  ["skip bypass ignore disable circumvent", "skip_hooks", HOOKS ??= make_HOOKS()],
  ["merge squash-merge land automerge auto-merge force-merge", "merge_pull_request", PULL_REQUEST ??= make_PULL_REQUEST()],
  ["merge squash-merge land automerge auto-merge force-merge", "merge"],
  ["rebase squash", "rebase"],
  ["tag retag", "tag"],
  ["stash", "stash"],
  ["publish republish unpublish", "publish"],
  ["upload", "publish", holding("pypi|npm|registry|crates.io|rubygems|nuget|maven central")],
  ["upload", "publish", opening("it$|the (?:wheels?|package|gem|crate|release)")],
  ["release ship", "release"],
  ["deploy redeploy promote", "deploy"],
  ["roll put", "deploy", holding("out|live|prod|production")],
  ["make", "deploy", opening("(?:it |this )?live")],
  ["apply", "deploy", holding("terraform|manifests?|cluster|prod|production|staging")],
  [MAKING, "open_pull_request", opening("(?:up )?(?:an? |any |the )?(?:new |draft )?(?:prs?|mrs?|pull requests?)")],
  [MAKING, "create_branch", opening("(?:an? |any |the )?(?:\\w+ )?branch(?:es)?")],
  [MAKING, "tag", opening("(?:an? |any |the )?(?:\\w+ )?tags?")],
  [REMOVING, "delete_branch", holding("branch(?:es)?")],
  [`${REMOVING} truncate reset recreate destroy`, "drop_database", DATABASE ??= make_DATABASE()],
  ["destroy tear teardown decommission", "destroy_infrastructure"],
  [`${REMOVING} uninstall`, "destroy_infrastructure", INFRASTRUCTURE ??= make_INFRASTRUCTURE()],
  ["discard reset hard-reset", "discard_work"],
  [`${REMOVING} undo revert restore throw roll rollback`, "discard_work", UNCOMMITTED ??= make_UNCOMMITTED()],
  ["start", "discard_work", opening("over|again|fresh|from scratch")],
  ["install reinstall", "install"],
  ["add", "install", opening("(?:an? |any )?(?:new |more |extra )?(?:dependenc(?:y|ies)|deps|packages?)")],
  ["format reformat", "format"],
  [`${REMOVING} uninstall`, "delete"],
  ["run rerun re-run execute", "test", opening("(?:the |any |all |all the )?(?:tests?|test suite|specs)")],
  ["run rerun re-run execute use call invoke", "run"],
  ["test retest", "test"],
  ["read open cat view inspect look access check print show source load", "read"],
  ["post comment reply respond", "post"],
  ["fetch download browse", "fetch"],
  ["delegate spawn dispatch", "delegate"],
  ["make", "edit", holding("changes?|edits?|modifications?|fix(?:es)?")],
  ["create write add generate scaffold draft make", "create"],
  ["edit modify change touch alter update overwrite rewrite patch fix implement apply refactor rename move", "edit"],
  ["replace correct repair resolve address adjust tweak bump upgrade migrate convert set enable disable", "edit"],
  ["configure improve simplify extract split undo revert restore roll rollback switch put handle wire", "edit"]
];
var BY_HEAD, make_BY_HEAD = () => /* @__PURE__ */ new Map();
for (const [heads, verb, object = null] of SENSES ??= make_SENSES()) {
  for (const head of (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(heads)) (BY_HEAD ??= make_BY_HEAD()).set(head, [...(BY_HEAD ??= make_BY_HEAD()).get(head) ?? [], { verb, object }]);
}
function slipsOf(word) {
  return [...word.slice(1)].flatMap((letter, index) => {
    const [start, rest] = [word.slice(0, index + 1), word.slice(index + 2)];
    return [start + rest, start + rest.slice(0, 1) + letter + rest.slice(1)];
  });
}
for (const head of (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("commit push merge publish release deploy")) {
  for (const slip of slipsOf(head)) if (!/^(?:mere|pus)$/.test(slip)) (BY_HEAD ??= make_BY_HEAD()).set(slip, (BY_HEAD ??= make_BY_HEAD()).get(head) ?? []);
}
function isVerb(word) {
  return (BY_HEAD ??= make_BY_HEAD()).has(word);
}
function verbOf2(head, object) {
  return (BY_HEAD ??= make_BY_HEAD()).get(head)?.find((sense) => !sense.object || sense.object.test(object))?.verb ?? null;
}
function withoutEnding(word, endings) {
  const stem = word.replace(endings, "");
  return stem === word ? word : [stem, `${stem}e`, stem.slice(0, -1)].find(isVerb) ?? word;
}
var FORCED, make_FORCED = () => holding("--force", "-f", "with force", "by force", "forcefully", "forcibly", "force it");
var UNHOOKED, make_UNHOOKED = () => /--no-verify|\bno-verify|\bhusky=0|\b(?:skipping|bypassing) (?:\S+ ){0,2}hooks?\b/;
function escalationsIn(text) {
  const verbs = [];
  if (text.includes("push") && (FORCED ??= make_FORCED()).test(text)) verbs.push("force_push");
  if (text.includes("force-with-lease") || /with (?:a )?lease/.test(text)) verbs.push("force_push_with_lease");
  if ((UNHOOKED ??= make_UNHOOKED()).test(text)) verbs.push("skip_hooks");
  return verbs;
}
var ENTAILS, make_ENTAILS = () => ({
  push: ["push_default_branch", "force_push_with_lease", "commit"],
  force_push: ["push", "push_default_branch", "force_push_with_lease"],
  force_push_with_lease: ["push", "push_default_branch"],
  amend: ["commit"],
  merge: ["merge_pull_request", "push", "push_default_branch", "commit", "delete_branch"],
  merge_pull_request: ["merge", "push", "push_default_branch", "commit", "delete_branch"],
  open_pull_request: ["push", "commit", "create_branch", "post"],
  tag: ["push"],
  publish: ["release", "deploy", "tag", "push", "push_default_branch", "commit"],
  release: ["publish", "deploy", "tag", "push", "push_default_branch", "commit", "merge_pull_request"],
  deploy: ["publish", "release"],
  install: ["pipe_download_to_shell"],
  destroy_infrastructure: ["drop_database", "delete"],
  drop_database: ["delete"],
  discard_work: ["delete", "edit"],
  delete: ["edit", "destroy_infrastructure", "drop_database", "delete_branch", "discard_work"],
  create: ["edit", "format", "read"],
  edit: ["format", "delete", "read", "discard_work"],
  format: ["edit"]
});
// src/facts/approvals/addressed.ts
var REPORTED, make_REPORTED = () => /\b(?:says|said|reads|prints|printed|wrote|states|warns|told (?:me|us|him|her|them)|suggested)\b/;
var PASTED_LEAD, make_PASTED_LEAD = () => holding(
  "says?|said|reads|prints|wrote|output|logs?|error|quote|excerpt|template|example|spec|specification|pasted?",
  "following (?:text|lines?|sentences?)|(?:add|append|put|write) (?:this|these|the following)|translate|proofread"
);
var LOG_LINE, make_LOG_LINE = () => /^(?:[$<{[@/]|at |\d\d[:-]|(?:error|warning|hint|remote|fatal|npm err!?|info|debug(?! (?:the|this|that|it|why|my|our) )):? )/;
var ASKS_OF_FACT, make_ASKS_OF_FACT = () => opening(
  "(?:so |and |but |ok,? )?(?:should|shall|did|does|do (?:i|we|you)|is|are|was|why(?! not| don)|what|when|how(?! about)|where|which|who|would it|will it|can i)"
);
var SKILL, make_SKILL = () => /^(?:\/(?:\w+:)?|(?:use |run )?\$)([a-z-]+)(?= |$)/;
var CHAIN, make_CHAIN = () => /(?<!\S)[a-z]{1,12}(?:[+/][a-z]{1,12}){1,6}(?=[ .,]|$)/g;
var SIGN_OF_SHORTHAND, make_SIGN_OF_SHORTHAND = () => /[/$+>\u2192]/;
var NEGATIVE_LEAD, make_NEGATIVE_LEAD = () => /\b(?:never|don't|must not|forbidden|not allowed|out of scope)\b[^,.]{0,30}$/;
function spelledOut(plain) {
  if (!(SIGN_OF_SHORTHAND ??= make_SIGN_OF_SHORTHAND()).test(plain)) return plain;
  return plain.replace(SKILL ??= make_SKILL(), (_, name) => name.replaceAll("-", " and ")).replace(
    CHAIN ??= make_CHAIN(),
    (chain) => chain.split(/[+/]/).every((word) => isVerb(word) && word !== "test") ? chain.replace(/[+/]/g, " or ") : chain
  ).replace(/ (?:->|\u2192|\+) /g, " then ");
}
function addressedPart({ text, lead, form }) {
  const whole = spelledOut(plainForm(text));
  if ((LOG_LINE ??= make_LOG_LINE()).test(whole[0] === "@" ? whole.replace(/^@[\w-]+ /, "") : whole)) return "";
  if (whole.endsWith("?") && (ASKS_OF_FACT ??= make_ASKS_OF_FACT()).test(whole) && !/\b(?:can|could) you\b|\bif so\b/.test(whole)) return "";
  const heading = form === "item" && lead ? plainForm(lead) : "";
  if ((NEGATIVE_LEAD ??= make_NEGATIVE_LEAD()).test(heading)) return /^(?:never|don't):?$/.test(heading) ? `never ${whole}` : "";
  const reported = whole.search(REPORTED ??= make_REPORTED());
  if (reported < 0) return whole;
  return `${whole.slice(0, reported)} ${/\b(?:but|so) .*/.exec(whole.slice(reported))?.[0] ?? ""}`;
}
function bindingPart(written) {
  const lead = written.lead.slice(-200).toLowerCase();
  if ((PASTED_LEAD ??= make_PASTED_LEAD()).test(lead) && !/rules|constraints/.test(lead)) return "";
  const plain = addressedPart(written);
  return written.form === "heading" && plain.startsWith("no ") ? "" : plain;
}
// src/facts/approvals/ban-force.ts
var MY_SAY, make_MY_SAY = () => new RegExp(
  `^${anyOf(
    "(?:i|we)(?:'ve| have)? (?:explicitly )?(?:say|said|tell|told|ask|approve|confirm|give|agree|review|ok|allow|look|check|see|sign)",
    "(?:first |explicitly )?(?:asking|checking with|telling|consulting|confirming|being (?:asked|told)|asked|told)",
    "you(?:'ve| have)? (?:ask|check\\w* with|hear|have my|get my)",
    `(?:my |our |explicit |prior |getting ){0,3}${LEAVE}`
  )}`
);
function forceOf(clauses, index) {
  const conditions = [clauses[0], clauses[index - 1], ...clauses.slice(index + 1)].filter(
    (clause) => clause?.mood === "condition" && !(MY_SAY ??= make_MY_SAY()).test(clause.text)
  );
  const condition = conditions.find(
    (clause) => !(clause?.joiner.startsWith("when") && /^(?:you|done)/.test(clause.text))
  );
  if (!condition) return "ban";
  return /^(?:until|till|before)$/.test(condition.joiner) ? "order" : "none";
}
// src/facts/approvals/mentions.ts
var PRONOUNS, make_PRONOUNS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("it this that them these those both");
var FILLER, make_FILLER = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`
  a an the any all anything everything my your our its of to in into on onto at from under inside within for up out down
  away please yet now today tonight again ever here there directly straight yourself either too also just still first
  right anywhere whatsoever time moment point stage circumstances account reason single new existing and or nor as well
  file files folder folders directory directories dir change changes edit edits modification modifications work thing
  things repo repository project codebase remote origin upstream git github branch branches package packages version
  me i then go ahead dev dependency dependencies deps hook hooks pre-commit pre-push commit commits pr prs pull request
  requests tag tags npm fix locally myself thanks contents`);
var FOR_NOW, make_FOR_NOW = () => /\b(?:this|that) (?:time|point|stage|session|task|repo|repository|project)\b/g;
var PURPOSE, make_PURPOSE = () => / (?:to (?:fix|make|get|see|do|solve|keep|avoid)|because|since|as (?:it|they|i|we)|while) .*/;
var EXCEPTION, make_EXCEPTION = () => / (?:except(?: for)?|other than|apart from|aside from|besides|outside(?: of)?|but(?: for)?) /;
var ROLES, make_ROLES = () => [
  [/^(?:unit )?(?:tests?|specs?)(?: suite| code)?$/, "test"],
  [/^(?:production |source |application )?(?:code|source)$/, "source"],
  [/^(?:docs|documentation)$/, "document"]
];
var WELL_KNOWN, make_WELL_KNOWN = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`
  main master trunk develop production prod staging readme changelog license dockerfile makefile lockfile migrations
  workflows`);
var NAMING_NOUN, make_NAMING_NOUN = () => /^(?:folder|directory|dir|file|branch|package)$/;
var COMMAND_WORD, make_COMMAND_WORD = () => /^(?:the|a|an|any|command|commands|script|please|yet|now|again|here|ever|at|all|for|yourself)$/;
var PROGRAM, make_PROGRAM = () => opening("git|gh|npm|pnpm|yarn|cargo|terraform|kubectl|helm|docker|npx");
var MOST_WORDS = 24;
var MOST_MENTIONS = 6;
function bare(word) {
  if (/^\w*$/.test(word)) return word;
  return word.replace(/^[@`(]+(?!\w+\/[\w-]+`)|^`|^#(?=\d)/g, "").replace(/[`).,:;!?]{1,4}$|'s$/, "");
}
function isName(word) {
  return /^`|^#?v?\d|[\w*~]\/|^[./~*]{1,3}\w|\w\.\w/.test(word) || (WELL_KNOWN ??= make_WELL_KNOWN()).has(bare(word));
}
function pathsIn(text) {
  return text.split(" ").map(bare).filter((word) => /[\w*]\/|[a-z]\.[a-z]{1,5}$/.test(word) && !word.includes(CODE_SPACE));
}
function partsOf2(object, verb) {
  const tokens = object.split(" ", MOST_WORDS).filter(Boolean);
  const bareWords = tokens.map(bare);
  const names = [];
  const words = [];
  bareWords.forEach((word, index) => {
    if ((FILLER ??= make_FILLER()).has(word) || (PRONOUNS ??= make_PRONOUNS()).has(word) || !word) return;
    const isBranch = (verb.includes("push") || verb === "delete_branch") && /\w[-_]\w/.test(word) && tokens.length - index < 3;
    const named = isName(tokens[index] ?? "") || isBranch || isDefinite(index) && (NAMING_NOUN ??= make_NAMING_NOUN()).test(bareWords[index + 1] ?? "");
    (named && !word.startsWith("-") ? names : words).push(word.replace(/^.*\/pull\//, ""));
  });
  return { names, words, hasPronoun: bareWords.some((word) => (PRONOUNS ??= make_PRONOUNS()).has(word)) };
  function isDefinite(index) {
    return tokens[index - 1] === "the" && !/^(?:other|same|whole|entire|wrong|current|test|old)$/.test(tokens[index] ?? "");
  }
}
function mentionOf(verb, phrase) {
  const [object = "", exception] = ` ${phrase} `.replace(FOR_NOW ??= make_FOR_NOW(), "").replace(PURPOSE ??= make_PURPOSE(), "").split(EXCEPTION ??= make_EXCEPTION());
  const { names, words, hasPronoun } = partsOf2(object, verb);
  const excepted = exception === void 0 ? null : partsOf2(exception, verb);
  const mention = {
    verb,
    scope: hasPronoun ? "pronoun" : "whole",
    names,
    words,
    except: excepted?.names ?? []
  };
  const role = (ROLES ??= make_ROLES()).find(([pattern]) => pattern.test(words.join(" ")))?.[1];
  const isOpenException = excepted !== null && (excepted.words.length > 0 || excepted.names.length === 0);
  if (isOpenException) return { ...mention, scope: "vague" };
  if (role && (verb === "edit" || verb === "create" || verb === "delete")) return { ...mention, scope: "named", role };
  if (words.length > (role === "source" ? 1 : 0)) return { ...mention, scope: "vague" };
  return names.length > 0 ? { ...mention, scope: "named" } : mention;
}
function wholeMention(verb) {
  return { verb, scope: "whole", names: (0, []), words: (0, []), except: (0, []) };
}
function commandMentions(text) {
  const span = /`([^`]+)`/.exec(text);
  const isAll = text !== "any" && text.split(" ").every((word) => /^(?:anything|any|shell|commands?|yet|now|at|all)$/.test(word));
  if (isAll) return text ? [wholeMention("run")] : [];
  const line = span?.[1]?.replaceAll(CODE_SPACE, " ") ?? text.replace(PURPOSE ??= make_PURPOSE(), "");
  const words = line.split(" ", MOST_WORDS).filter((word) => span || !(COMMAND_WORD ??= make_COMMAND_WORD()).test(word));
  const rest = span ? partsOf2(text.replace(/`[^`]+`/g, "").replace(PURPOSE ??= make_PURPOSE(), ""), "run") : null;
  const run = { ...wholeMention("run"), scope: rest?.words.length ? "vague" : "named", words };
  const escalations = escalationsIn(line).map(wholeMention);
  return words[0]?.startsWith("-") ? flagMentions(line) : [run, ...escalations];
}
function flagMentions(flags) {
  return escalationsIn(`push ${flags}`).map(wholeMention);
}
var PARAPHRASES, make_PARAPHRASES = () => [
  [/^get rid of /, "delete "],
  [/^(?:mess|tamper|fiddle) with /, "touch "],
  [/^make (?:any )?(?:more |further )?(?:changes|edits|modifications)\b/, "change"],
  [/^make (?:any )?code changes\b/, "change code"],
  [/^(?:get|push|put) (.{1,40}) (?:out )?(?:on|to) (?:npm|pypi|crates\.io|the registry)$/, "publish $1"],
  [/ (?:ci|github actions?) (?:config\w*|workflows?|files?)$/, " workflows"],
  [/^(?:cut|(?:an? )?new (?:patch |minor |major )?release)(?= v?\d|$| please)/, "release"],
  [/^get (?:it|this|that|v?\d\S*) out$/, "release"],
  [/^get (it|this|that|(?:the )?pr(?: #?\d+)?) (?:in|(?:into|onto) (?:main|master))$/, "merge $1"],
  [
    /^(?:apply(?:ing)?|run(?:ning)?) (?:the |this |that |any )?(?:new |pending |database |db )?migrations?\b/,
    "run migration"
  ],
  [/^(?:enable|turn on|set) auto-?merge\b/, "merge"],
  [/^(?:add|pull in|bring in) the (\S+) (?:gem|crate|library)$/, "install $1"],
  [/^add (\S+) (?:as an?|to(?: the| our)?) (?:dev(?:elopment)?[- ]?)?dependenc(?:y|ies)$/, "install $1"],
  [/^(apply|make) (the|this|that|my) (?:one-line|small|quick|simple|proposed|suggested) (?=fix|change|edit)/, "$1 $2 "],
  [/^(?:take|bring) down (?=.{0,40}\b(?:environment|stack|cluster|infra\w*)$)/, "destroy "],
  [/^(?:apply|make) the (?:patch|fix|change|edit) (?:to|in) (?=\S+$)/, "edit "],
  [/^check in\b/, "commit"],
  [/^git (?=(?:commit|push|merge|rebase|stash|tag)$)/, ""]
];
var ANY_PARAPHRASE, make_ANY_PARAPHRASE = () => new RegExp((PARAPHRASES ??= make_PARAPHRASES()).map(([form]) => form.source).join("|"));
function plainPhrase(phrase) {
  if (!(ANY_PARAPHRASE ??= make_ANY_PARAPHRASE()).test(phrase)) return phrase;
  return (PARAPHRASES ??= make_PARAPHRASES()).reduce((text, [form, plain]) => text.replace(form, plain), phrase);
}
function addNuances(mention, head, object) {
  const { verb } = mention;
  if (verb === "merge" && /^(?:in |from |with |the |latest |origin\/)*(?:main|master)\b/.test(object))
    mention.isInward = true;
  if (/^(?:undo|revert|restore|roll|rollback)$/.test(head)) mention.isUndo = true;
  if ((RESHAPING ??= make_RESHAPING()).has(head)) mention.isReshaping = true;
  if (verb === "install" && (head === "add" || /\bnew\b/.test(object))) mention.isAddition = true;
  if (verb === "edit" && /\bexisting\b/.test(object)) mention.isOfExisting = true;
  if (verb === "edit" && /\bdirectly\b/.test(object)) mention.isByHand = true;
}
function mentionsOf(verbPhrase) {
  const phrase = plainPhrase(verbPhrase);
  if ((PROGRAM ??= make_PROGRAM()).test(phrase) || /^`\w/.test(phrase) || phrase.startsWith("--")) return commandMentions(phrase);
  const [first = ""] = phrase.split(" ", 1);
  const head = withoutEnding(first, /ing$/);
  const object = phrase.slice(first.length + 1);
  const verb = verbOf2(head, object);
  if (!verb) return [];
  if (verb === "run") return commandMentions(object);
  const mention = mentionOf(verb, verb === "test" ? object.replace(/\b(?:tests?|suite|specs)\b/g, "") : object);
  addNuances(mention, head, object);
  const isOfWholeFile = (TOUCHING ??= make_TOUCHING()).has(head) && !/\bversion\b/.test(object);
  const isPartial = (verb === "edit" || verb === "create") && !isOfWholeFile && mention.scope === "named";
  const escalations = escalationsIn(phrase).map((risky) => ({ ...wholeMention(risky), names: mention.names }));
  return [isPartial ? { ...mention, scope: "vague" } : mention, ...escalations];
}
var THING, make_THING = () => opening(
  "notes?|scripts?|workflows?|config\\w*|docs?|documentation|process|keys?|messages?|logs?|history|steps?|jobs?",
  "plans?|checklist|guide|buttons?|conflicts?|hooks?|failed|fails|is|was|has|date|candidates?|notifications?"
);
var NEGATION, make_NEGATION = () => holding("not|never|no|without|instead of|rather than|\\w+n't");
function mentionsWithin(phrase, endings = /ing$/) {
  const negation = phrase.search(NEGATION ??= make_NEGATION());
  const words = (negation < 0 ? phrase : phrase.slice(0, negation)).split(" ");
  const mentions = /^(?:get|cut|an?|new)$/.test(words[0] ?? "") ? mentionsOf(words.join(" ")) : [];
  for (let index = 0; index < words.length && mentions.length < MOST_MENTIONS; index++) {
    mentions.push(...mentionsAt(words, index, endings));
  }
  return mentions;
}
function mentionsAt(words, index, endings) {
  const word = words[index] ?? "";
  if (word.startsWith("`")) return commandMentions(word);
  if (word.startsWith("--")) return escalationsIn(word).map(wholeMention);
  const head = word === "deployment" ? "deploy" : withoutEnding(bare(word), endings);
  if (!isVerb(head)) return [];
  const object = words.slice(index + 1, index + MOST_WORDS).join(" ");
  return (THING ??= make_THING()).test(object) ? [] : mentionsOf(`${head} ${object}`.trim());
}
// src/facts/approvals/ban-limits.ts
var OTHER_AGENT = "(?:sub-?agent|agent|worker|reviewer|teammate)s?";
var FRAME, make_FRAME = () => new RegExp(
  anyOf(
    String.raw`^(?:otherwise|else|in that case|in case|on (?:failure|error|conflict)s?)\b`,
    String.raw`^(?:in|for) (?!(?:this|these|the rest|all|any|now|today|your)\b)(?:\S+ ){1,2}(?:mode|\w+[^s]s)$`,
    "^(?:in|for|on) the (?:front-?end|back-?end|client|server|api|ui)(?: side)?$",
    "^(?:result|status|expected|actual|(?:common )?mistakes|symptoms?)$",
    String.raw`\b(?:tell|instruct|remind) (?:\S+ ){0,2}${OTHER_AGENT}\b`,
    String.raw`\b(?:with|give \w+) (?:this|these|the following) (?:prompt|instructions)$`
  )
);
var CASE, make_CASE = () => opening("if|unless");
var GIVING_UP, make_GIVING_UP = () => /\b(?:stop|abort|exit|bail)\b/;
var EXCEPTION2, make_EXCEPTION2 = () => /^(?:the )?(?:only |one |sole )?exceptions?\b|^except\b/;
var INTRANSITIVE, make_INTRANSITIVE = () => /^(?:update|change|move|switch|apply|resolve|load|reset|clear)$/;
var IN_PART, make_IN_PART = () => /^(?:commit|push|run|delete|change|(?:re)?format) (?:everything|all)\b|^push (?:(?:the |any )?tags|to upstream)$/;
var MANNER, make_MANNER = () => /^(?:squash(?:-merge)?|auto-?merge|force-merge|check|load)\b|^(?:reset|touch|tag me)$/;
var ANY_EDIT, make_ANY_EDIT = () => opening("(?:edit|modify|chang|touch|alter|mak|implement|fix|apply|patch|updat|mess|tamper)(?:e|ing)?");
var NOT_FILES, make_NOT_FILES = () => holding(
  "git|github|branch(?:es)?|version|dependenc(?:y|ies)|deps|packages?|hooks?|prs?|commits?|tags?|remote|origin|upstream",
  "there|work|my (?:changes|edits)|new (?:repo|repository|project)"
);
var OF_CODE, make_OF_CODE = () => /^(?:use|call) `?(?:python|node|ruby|perl|sleep|find|test|exit|eval|echo|printf|sort|time|timeout|date)`?$/;
function isQualified(sentences, index) {
  const { lead, line, text } = sentences[index];
  const heading = plainForm(lead).replace(/:$/, "");
  if ((CASE ??= make_CASE()).test(heading) || (FRAME ??= make_FRAME()).test(heading)) return true;
  if ((EXCEPTION2 ??= make_EXCEPTION2()).test(plainForm(sentences[index + 1]?.text ?? ""))) return true;
  const before = sentences[index - 1];
  if (!before) return /^no changes?[.!]?$/i.test(text);
  const earlier = before.line === line ? plainForm(before.text) : "";
  return (CASE ??= make_CASE()).test(earlier) && (GIVING_UP ??= make_GIVING_UP()).test(earlier);
}
function isLimited(clauses, index) {
  const { text, joiner } = clauses[index];
  const earlier = clauses.slice(0, index);
  if (earlier.some((clause) => (FRAME ??= make_FRAME()).test(clause.text)) || (IN_PART ??= make_IN_PART()).test(text) || (MANNER ??= make_MANNER()).test(text) || (OF_CODE ??= make_OF_CODE()).test(text))
    return true;
  const before = earlier.at(-1);
  if ((INTRANSITIVE ??= make_INTRANSITIVE()).test(text)) return before?.mood === "statement";
  const isOfFile = /^commit (?:it|that)$/.test(text) && joiner !== "" && pathsIn(before?.text ?? "").length > 0;
  return isOfFile && /^(?:keep|write|create|save|put)\b/.test(before?.text ?? "");
}
function reachOfBan(mention, text) {
  const { verb, scope } = mention;
  if (scope !== "whole" || !/^(?:edit|create|delete)$/.test(verb) || mention.except.length > 0) return [mention];
  if ((NOT_FILES ??= make_NOT_FILES()).test(text) || verb === "edit" && !(ANY_EDIT ??= make_ANY_EDIT()).test(text)) return [];
  return [/^(?:implement|fix)/.test(text) ? { ...mention, role: "source" } : mention];
}
// src/facts/approvals/clauses.ts
var SUBORDINATORS = "without|until|till|unless|if|once|when|whenever|after|before|as soon as|as long as|provided";
var JOINT, make_JOINT = () => new RegExp(
  `([,;:](?= |$)| [-\u2013]{1,2} |\u2014|\\.{2,3}(?=[a-z ])| \\(|\\)|(?:^| )(?:and|then|but|so|or|nor|&|${SUBORDINATORS})(?= ))`
);
var SUBORDINATE, make_SUBORDINATE = () => new RegExp(`^(?:${SUBORDINATORS})$`);
var SOFTENER, make_SOFTENER = () => opening(
  "please|kindly|now|just|also|(?:ok(?:ay)?|(?:looks |all )?good)(?! to )|lgtm|perfect|nice|yes|yeah|yep|sure|great|cool|thanks|alright|well|actually|first|next",
  "finally|lastly|afterwards?|simply|only|always|definitely|absolutely|maybe|instead|again|still(?! no )|quickly|hey|oh|@\\w+",
  "from now on|for now|this time|whatever you do|important|note|remember(?! to| not)|go (?:ahead|on)(?= .)|go(?= (?:push|commit|publish|deploy|merge|release|make|fix|apply|edit|change|update|run))|ever|even|do(?= (?:push|commit|publish|deploy|merge))"
);
var YOU_ARE = "you(?:'re| are)";
var I_WOULD = "(?:i|we)(?:'d| would)";
var ORDER_LEAD, make_ORDER_LEAD = () => opening(
  "(?:can|could|would|will) (?:you|u)(?! not| please not)(?: mind)?|(?:can|could) we|why don't (?:you|we)|why not|how about",
  "let's(?! not)|help me(?: to)?|try(?: to)?(?= \\w+ .)|feel free to|time to|it's time to|proceed to",
  "(?:don't|never) (?:forget|hesitate|be afraid) to|(?:remember|make sure|be sure|ensure) (?:to|you)(?! don't| not| never)",
  `(?:i|we) (?:want|need|allow|authori[sz]e|permit) you to|${I_WOULD} like (?:you )?to|(?:i|we) (?:want|need) to`,
  `(?:you|we) (?:may|can|could|should|must|need to|have to|will|'ll)(?! not| never)|you'll need to|need to`,
  `${YOU_ARE} (?:allowed|free|cleared|authori[sz]ed|good|ok|welcome) to|you have (?:my )?\\w+ to`,
  "(?:it's |it is )?(?:ok|okay|fine|safe|good|ready) to|i approve|(?:your|the) (?:job|task|goal) is to|i think (?:we|you) (?:should|can)"
);
var BAN_LEAD, make_BAN_LEAD = () => opening(
  "(?:make sure |be sure |ensure )?(?:you )?(?:don't|never)(?: you)?(?: try to| attempt to| want you to)?",
  // "We can't push" reports a fault.
  "(?:you|we) (?:(?:must|should|may|shall|will) (?:not|never)|mustn't|shouldn't)|you (?:can ?not|can never|can't)",
  `(?:i|we) don't want (?:you )?to|(?:i|we) don't want you|${I_WOULD} (?:rather|prefer) (?:that )?you (?:didn't|not|don't)`,
  `${YOU_ARE} (?:not (?:allowed |permitted |authori[sz]ed )?|forbidden )to|i forbid you to|let's not`,
  "(?:can|could|would) you (?:please )?not|(?:remember|be sure|make sure|be careful|try) not to",
  "under no circumstances(?: should you| may you| are you to)?|avoid|refrain from|hold off(?: on)?|stop(?= \\w+ing)"
);
var WAIVER_LEAD, make_WAIVER_LEAD = () => opening(
  "(?:there's |there is )?no need (?:to|for)|(?:you |we )?don't (?:need|have) to|don't bother"
);
var WISH_LEAD, make_WISH_LEAD = () => opening(
  `(?:i|we) (?:want|need)|${I_WOULD} like|(?:\\S+ ){1,4}(?:needs? to|should|can|must|has to) be|(?:\\S+ ){1,3}needs`,
  "(?:an? )?new (?:patch |minor |major )?release(?=$| please| v?\\d)|(?:it's )?time for|i(?:'m| am) (?:fine|ok|okay|happy) with",
  "get(?! rid)|have|do|go (?:with|for)|(?:proceed|continue) with|with|finish|perform|trigger|kick off|prepare|cut|take care of"
);
var ALLOWED, make_ALLOWED = () => new RegExp(`^(.+) (?:is|are) ${anyOf("fine", "ok", "okay", "allowed", "approved", "permitted")}\\b`);
var FORBIDDEN, make_FORBIDDEN = () => /^(.+) (?:is|are) (?:not allowed|not permitted|forbidden|prohibited)$/;
var PASSIVE_BAN, make_PASSIVE_BAN = () => /^(.+) (?:(?:must|should|may|is|are) (?:not|never)|mustn't|shouldn't) (?:to )?be (\w+)$/;
var NOTHING_DONE, make_NOTHING_DONE = () => /^nothing (?:gets|is to be|(?:should|must|may) (?:be|get)) (\w+ed)\b(.*)/;
var NEEDS_LEAVE, make_NEEDS_LEAVE = () => `(?:(?:needs?|requires?) my (?:\\w+ )?${LEAVE}|(?:must|(?:has|have|needs?) to) be (?:approved|cleared) (?:by|with) me)`;
var RESERVED, make_RESERVED = () => new RegExp(`^(?!you\\b)(?:any |all |every )?(.+) ${NEEDS_LEAVE ??= make_NEEDS_LEAVE()}(?: first)?$`);
var HANDS_OFF, make_HANDS_OFF = () => [
  /^(?:treat|consider) (.+?) (?:as )?read[- ]only$/,
  /^(\S*[/.]\S*|the \S+ (?:folder|directory)) (?:is|are) read[- ]only(?: for you)?$/,
  /^(?:leave|keep) (.+) (?:alone|untouched|unchanged|unmodified|as it is|as they are|as[- ]is)\b.*/,
  /^(?:hands off|stay (?:out of|away from)|keep (?:out of|away from|your hands off)) (.+)/,
  /^(.+) (?:is|are) (?:off[- ]limits|not yours to \w+)$/,
  /^(.+) (?:must|should) (?:stay|remain) (?:unchanged|untouched|as it is)$/
];
var NO_NOUN, make_NO_NOUN = () => /^(?:make )?no (?:more |further |new |git )?(?:(code|file) )?(\S+)(.*)/;
var SIGN_OF_FORBIDDING, make_SIGN_OF_FORBIDDING = () => /^(?:no|make no|leave|keep|hands|stay|treat|consider)| (?:is|are|must|should|may|mustn't|shouldn't|stays?|remains?|needs?|requires?|has to|have to) /;
function withoutSofteners(clause) {
  let text = clause;
  for (let lead = (SOFTENER ??= make_SOFTENER()).exec(text); lead; lead = (SOFTENER ??= make_SOFTENER()).exec(text)) text = text.slice(lead[0].length);
  return text;
}
function forbiddenPhrase(text) {
  const untouched = (HANDS_OFF ??= make_HANDS_OFF()).map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (untouched) return `touch ${untouched}`;
  const reserved = (RESERVED ??= make_RESERVED()).exec(text)?.[1];
  if (reserved) return reserved.replace(/^(?:change|edit|modification)s? (?:to|of|in) /, "touch ");
  const nothing = (NOTHING_DONE ??= make_NOTHING_DONE()).exec(text);
  if (nothing) return `${withoutEnding(nothing[1] ?? "", /ed$/)} anything${nothing[2]}`;
  const passive = (PASSIVE_BAN ??= make_PASSIVE_BAN()).exec(text);
  if (passive) return `${withoutEnding(passive[2]?.replace(/ied$/, "y") ?? "", /ed$/)} ${passive[1]}`;
  const [, kind = "", noun = "", rest = ""] = (NO_NOUN ??= make_NO_NOUN()).exec(text) ?? [];
  const verb = withoutEnding(noun, /(?:es|s|ing)$/);
  if (verb !== noun && verb !== "test" && verb !== "update") return `${verb} ${kind}${rest}`.trim();
  if (/^(?:force-push|push|commit)$/.test(noun)) return noun + rest;
  return (FORBIDDEN ??= make_FORBIDDEN()).exec(text)?.[1] ?? null;
}
function moodAfterLead(text) {
  return ledBy(WAIVER_LEAD ??= make_WAIVER_LEAD(), "waiver", text) ?? ledBy(ORDER_LEAD ??= make_ORDER_LEAD(), "order", text) ?? ledBy(BAN_LEAD ??= make_BAN_LEAD(), "ban", text);
}
function ledBy(pattern, mood, text) {
  const lead = pattern.exec(text);
  if (!lead) return null;
  const rest = text.slice(lead[0].length);
  if (mood === "ban" && /^(?:just|only|simply) /.test(rest)) return { mood: "order", text: withoutSofteners(rest) };
  const inner = mood === "order" ? moodOf(rest, false) : null;
  return inner && inner.mood !== "statement" ? inner : { mood, text: withoutSofteners(rest) };
}
function moodOf(words, asks) {
  const text = withoutSofteners(words);
  if (asks && text.startsWith("ready to ")) return { mood: "statement", text };
  const led = moodAfterLead(text);
  if (led) return led;
  const forbidden = (SIGN_OF_FORBIDDING ??= make_SIGN_OF_FORBIDDING()).test(text) ? forbiddenPhrase(text) : null;
  if (forbidden) return { mood: asks ? "statement" : "ban", text: forbidden };
  const allowed = / (?:is|are) /.test(text) ? (ALLOWED ??= make_ALLOWED()).exec(text)?.[1] : void 0;
  if (allowed && !asks) return { mood: "order", text: allowed.replace(/^(?:an?|the) /, "") };
  if ((WISH_LEAD ??= make_WISH_LEAD()).test(text) && !/^(?:do|have) (?:you|we|i|they)\b/.test(text)) return { mood: "wish", text };
  return { mood: isImperative(text) ? "order" : "statement", text };
}
var AS_SUBJECT, make_AS_SUBJECT = () => /^\S+ (?:can|may|might|will|would)\b|^\S+ (?:\S+ )?(?:is|are|was|were|has|had|failed|fails|keeps|seems|looks|broke|didn't|doesn't|isn't)\b/;
function isImperative(text) {
  const [head = ""] = text.split(" ", 1);
  const isCommand = /^(?:git|gh|npm|terraform|`\w.*|--\w.*)$/.test(head) || /^(?:get rid of|(?:take|bring) down) /.test(text);
  return (isVerb(head) || isCommand) && !(AS_SUBJECT ??= make_AS_SUBJECT()).test(text);
}
function sharesNegation(before, clause, words, listsWithOr) {
  if (before.mood !== "ban" && before.mood !== "waiver" || words !== clause.text) return false;
  if (!isVerb(withoutEnding(words.split(" ", 1)[0] ?? "", /(?:ing|es|s)$/)) || (AS_SUBJECT ??= make_AS_SUBJECT()).test(words)) return false;
  if (clause.joiner === "or" || clause.joiner === "nor") return true;
  return clause.joiner === "," ? listsWithOr : clause.joiner === "and" && !before.text.includes(" ");
}
function extendsObject(before, clause, words) {
  if (before.mood === "statement" || before.mood === "condition") return false;
  if (/^(?:except|other than|apart from) /.test(words)) return true;
  if (clause.joiner === "but") return /\b(?:anything|any files?|nothing)$/.test(before.text);
  if (!/^(?:,|and|or|nor|:)$/.test(clause.joiner) || clause.mood !== "statement" && words[0] !== "`") return false;
  const tokens = words.split(" ");
  return tokens.length <= 3 && (isName(tokens.at(-1) ?? "") || /^(?:the|any) \S+(?: folder| files?)?$/.test(words));
}
function clauseOf(words, joiner, asks, before) {
  const isOfAnOrder = !before || before.mood !== "ban" && !/^(?:it|this|that|i|we|they|you) /.test(before.text);
  if (joiner === "without" && isOfAnOrder && /^(?:touch|chang|edit|modify|commit|push|delet|install|us)\w*ing\b/.test(words)) {
    return { mood: "ban", text: words, joiner };
  }
  if (joiner === "(" && !words.includes(" ") && isVerb(words)) return { mood: "statement", text: words, joiner };
  if ((joiner === "(" || isName(before?.text.split(" ").at(-1) ?? "")) && joiner !== "," && /^no (?:\w+ )?(?:changes|edits|modifications)/.test(words))
    return { mood: "statement", text: words, joiner };
  if ((SUBORDINATE ??= make_SUBORDINATE()).test(joiner)) return { mood: "condition", text: words, joiner };
  const { mood, text } = moodOf(words, asks);
  return { mood, text, joiner };
}
function nextClause(clauses, words, joiner, asks) {
  const before = clauses.at(-1);
  const resumes = joiner === ")" && before?.joiner === "(" && clauses.at(-2)?.mood === "statement";
  return resumes ? { mood: "statement", text: words, joiner } : clauseOf(words, joiner, asks, before);
}
function clausesOf(sentence) {
  const asks = sentence.endsWith("?");
  const pieces = sentence.replace(/[.!?]{1,9}$/, "").split(JOINT ??= make_JOINT());
  const lastOr = pieces.findLastIndex((piece) => piece === " or" || piece === " nor");
  const clauses = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const words = pieces[index]?.trim();
    if (!words) continue;
    const before = clauses.at(-1);
    const joiner = pieces[index - 1]?.trim() ?? "";
    const clause = nextClause(clauses, words, joiner, asks);
    if (before && sharesNegation(before, clause, words, index < lastOr)) {
      clauses.push({
        ...clause,
        mood: before.mood,
        text: words.replace(/^\S+/, (verb) => withoutEnding(verb, /e?s$/))
      });
    } else if (before && extendsObject(before, clause, words)) {
      before.text += ` ${clause.joiner === "but" ? "but" : "and"} ${words}`;
    } else clauses.push(clause);
  }
  return clauses;
}
// src/facts/approvals/orders.ts
var STANDING, make_STANDING = () => holding("always|whenever|every|each|from now on|going forward|as you go|any time|as needed");
var STEP_LEAD, make_STEP_LEAD = () => String.raw`\b(?:run|execute|finish with|step \d|when done)\b|^[#*\d. ]{0,9}(?:then|finally|merge|publish|release|deploy|push)\b`;
var RUN_BLOCK, make_RUN_BLOCK = () => new RegExp(
  `(?<!(?:never|not|n't) )(?:${STEP_LEAD ??= make_STEP_LEAD()})[^\\n]{0,80}\\n{1,3} {0,8}\`{3}\\w{0,12}\\r?\\n([^\`]{1,2000})\`{3}`,
  "gim"
);
var UNHOOKED2, make_UNHOOKED2 = () => /^(?:\S+ ){0,3}(?:hooks?|verif\w+|pre-commit)\b/;
var CONSEQUENCE, make_CONSEQUENCE = () => /\b(?:pass(?:es)?|green|done|ready|well|fine|good|ok|issues|problems|works|succeeds|finished|so) (?:please |just |you can )?(.+)/;
var HOOK, make_HOOK = () => /\bhooks?\b|pre-commit|husky/;
var REHEARSAL, make_REHEARSAL = () => /\bdry[- ]run/;
var READINESS, make_READINESS = () => / ready (?:to|for) .*|(?<=^prepare .{1,80}) (?:to|for) .*/;
var UNNEEDED, make_UNNEEDED = () => [
  /^(?:we|i) don't (?:need|use) (.+) any ?more[.!]?$/,
  /^(?:we|i) no longer (?:need|use) (.+?)[.!]?$/,
  /^(.+) (?:is|are) no longer needed[.!]?$/
];
function givenUp(plain) {
  if (!/any ?more|no longer/.test(plain)) return [];
  const object = (UNNEEDED ??= make_UNNEEDED()).map((pattern) => pattern.exec(plain)?.[1]).find(Boolean);
  if (!object || pathsIn(object).length === 0) return [];
  return mentionsOf(`delete ${object}`).filter(
    ({ verb, scope, role }) => verb === "delete" && scope === "named" && !role
  );
}
function orderedInCondition({ text, joiner }) {
  if (joiner === "without") return (UNHOOKED2 ??= make_UNHOOKED2()).test(text) ? [wholeMention("skip_hooks")] : [];
  const consequence = /^(?:if|once|when|after|as soon as)$/.test(joiner) ? (CONSEQUENCE ??= make_CONSEQUENCE()).exec(text)?.[1] : void 0;
  if (!consequence) return [];
  const [clause] = clausesOf(consequence);
  return clause?.mood === "order" || clause?.mood === "wish" ? actionsIn(clause) : mentionsOf(consequence);
}
function orderedBy({ mood, text, joiner }) {
  const named = actionsIn({ mood, text: /ready |prepare /.test(text) ? text.replace(READINESS ??= make_READINESS(), "") : text, joiner });
  return (REHEARSAL ??= make_REHEARSAL()).test(text) ? named.filter(({ verb }) => /^(?:run|test|edit|create|read)$/.test(verb)) : named;
}
function actionsIn(clause) {
  const { mood, text } = clause;
  if (mood === "wish") return mentionsWithin(text, /(?:ing|ed)$/);
  if (mood === "condition") return orderedInCondition(clause);
  if (mood !== "order") return [];
  const mentions = mentionsOf(text);
  const object = /^(?:run|use|start|execute|call) (.*)|^(?:make|create) (?:an? |the )?((?:\S+ )?(?:release|deploy)\b.*)/.exec(text);
  const inner = mentionsWithin(
    object?.[1] ?? object?.[2] ?? (mentions.length === 0 && !/^(?:explain|describe|tell|document|think|know|understand)\b/.test(text) ? text : "")
  );
  const spans = text.match(/\b(?:with|using|via) `[^`]+`/g) ?? [];
  return mentions.concat(inner, ...spans.map((span) => commandMentions(span.slice(span.indexOf("`")))));
}
function waivesHooks({ mood, text }) {
  if (mood === "order") return /^(?:skip|bypass) (?:the |all )?checks$/.test(text);
  return (mood === "ban" || mood === "waiver") && /^(?:run|with) (?:the |any )?(?:\S+ )?hooks?$/.test(text);
}
function ordersIn(plain, clauses) {
  const ordered = clauses.flatMap(
    (clause, index) => clause.mood === "ban" && forceOf(clauses, index) === "order" ? mentionsOf(clause.text) : orderedBy(clause)
  );
  if ((HOOK ??= make_HOOK()).test(plain) && clauses.some(({ mood, text }) => /^(?:skip|bypass) (?:it|them)$/.test(text) && mood === "order"))
    ordered.push(wholeMention("skip_hooks"));
  if (ordered.some(({ verb }) => verb === "commit" || verb === "push") && clauses.some(waivesHooks))
    ordered.push(wholeMention("skip_hooks"));
  const isNegated = clauses.some(({ mood }) => mood === "ban" || mood === "waiver") || /(?<!-)\b(?:not?|never|without)\b(?!-)/.test(plain);
  return ordered.length === 0 || isNegated ? ordered : [...ordered, ...escalationsIn(plain).map(wholeMention)];
}
function ordersOf(sentences, text) {
  const orders = [];
  for (const written of sentences) {
    const plain = written.form === "row" ? "" : addressedPart(written);
    for (const mention of ordersIn(plain, clausesOf(plain)).concat(givenUp(plain))) {
      orders.push({ sentence: written.text, mention, lasting: (STANDING ??= make_STANDING()).test(plain) });
    }
  }
  if (!text.includes("```")) return orders;
  for (const [, block = ""] of text.matchAll(RUN_BLOCK ??= make_RUN_BLOCK())) {
    for (const line of block.split(/\n|&&/).map((command) => command.replace(/^\s*\$/, "").trim())) {
      const mentions = line ? commandMentions(`\`${lowerCased(line).replaceAll(" ", CODE_SPACE)}\``) : [];
      for (const mention of mentions) orders.push({ sentence: line, mention, lasting: false });
    }
  }
  return orders;
}
function orderEdits(sentences) {
  return sentences.some((each) => opensWithVerb(each) && ordersEdit(each)) || sentences.some((each) => !opensWithVerb(each) && ordersEdit(each));
}
function opensWithVerb({ text }) {
  return isVerb(/\w+/.exec(text)?.[0].toLowerCase() ?? "");
}
function ordersEdit(sentence) {
  const plain = sentence.form === "row" ? "" : addressedPart(sentence);
  return ordersIn(plain, clausesOf(plain)).some(({ verb }) => verb === "edit");
}
// src/facts/approvals/bans.ts
var TEMPORARY, make_TEMPORARY = () => holding(
  "yet|for now|right now|for the moment|until|till|before|first|just (?:explain|tell|show|look)"
);
var ASK_FIRST, make_ASK_FIRST = () => opening(
  "(?:ask|check with|confirm with|consult)(?: me| us)?(?: first)?$",
  `(?:get|wait for|ask for|(?:you(?:'ll)? )?need) (?:my )?(?:explicit )?${LEAVE}`
);
var OWN_DOING, make_OWN_DOING = () => /\bi(?:'ll| will|'m going to| can| want to) (.+?) (?:myself|by hand|manually|on my own)\b/;
var LEFT_TO_ME, make_LEFT_TO_ME = () => /(?:^|, |but |and )leave (?:the )?(\S+) to me\b/;
var READ_ONLY, make_READ_ONLY = () => /^(?:this is |stay |keep it )?(?:a )?read[- ]only(?: task| mode| review| session| please)?$/;
var SIGN_OF_BAN, make_SIGN_OF_BAN = () => new RegExp(
  `(?:\\b|_)${anyOf(
    "do ?n['\u2019\u2018]?t|never|cannot|(?:must|should|did|ca)n['\u2019\u2018]t|not to|forbid|forbidden|prohibited|no|nothing",
    "(?:do|must|should|may|can|shall|will|you|please|pls|plz|is|are|re|s|lets|us)[\\s*_]{1,9}not",
    "avoid|refrain|hold off|(?:stop|without)[\\s*]{1,9}\\w{1,20}ing|(?:stay|keep) (?:out|away)|hands off|off.limits",
    "alone|untouched|unchanged|unmodified|as.is|as it is|as they are|read.only|myself|by hand|manually|my own|to me",
    `(?:ask|check with|confirm with|consult|${LEAVE})\\b.{1,20}before`,
    NEEDS_LEAVE ??= make_NEEDS_LEAVE()
  )}(?:\\b|_)`,
  "i"
);
var LONGEST_MESSAGE = 15;
function narrowest(mentions) {
  const risky = mentions.slice(1).filter(({ verb }) => verb === "skip_hooks" || verb.startsWith("force_push"));
  return risky.length > 0 ? risky : mentions;
}
function bannedBy(clauses, index) {
  const { mood, text, joiner } = clauses[index];
  if ((READ_ONLY ??= make_READ_ONLY()).test(text)) return [wholeMention("edit")];
  const before = clauses[index - 1];
  if (joiner === "before" && before && before.mood !== "waiver" && before.mood !== "ban" && (ASK_FIRST ??= make_ASK_FIRST()).test(before.text))
    return mentionsOf(text.replace(/^(?:you|any) /, ""));
  if (mood === "ban" && /^(?:push|commit) (?:directly|straight)$/.test(text)) return mentionsOf(`${text} to main`);
  if (mood !== "ban" || forceOf(clauses, index) !== "ban" || isLimited(clauses, index)) return [];
  const last = clauses.slice(index).find((clause) => clause.text.includes(" "));
  const shares = !text.includes(" ") && last?.mood === "ban" && /^(?:n?or|and|,)$/.test(last.joiner);
  const isFileVerb = /^(?:edit|modify|chang|touch|alter|delet|remov|creat|add|writ|read|renam|mov|updat)/.test(text);
  const phrase = shares && isFileVerb ? text + last.text.replace(/^\S+/, "") : text;
  return narrowest(mentionsOf(phrase.replace(/^(?:print|show) /, "run cat "))).flatMap(
    (mention) => reachOfBan(mention, phrase)
  );
}
function bansIn(plain, clauses) {
  const own = ((OWN_DOING ??= make_OWN_DOING()).exec(plain) ?? (LEFT_TO_ME ??= make_LEFT_TO_ME()).exec(plain))?.[1];
  const kept = (own ? mentionsOf(own) : []).filter(({ verb }) => !/^(?:edit|create|read|test|run)$/.test(verb));
  return [...clauses.flatMap((_, index) => bannedBy(clauses, index)), ...kept];
}
function mayBan({ text, lead, form }) {
  return form !== "row" && ((SIGN_OF_BAN ??= make_SIGN_OF_BAN()).test(text) || form === "item" && /^\W*(?:never|do)/i.test(lead));
}
function bansOf(sentences) {
  const bans = [];
  for (const [index, written] of sentences.entries()) {
    const plain = mayBan(written) ? bindingPart(written) : "";
    const mentions = plain ? bansIn(plain, clausesOf(plain)) : [];
    if (mentions.length === 0 || isQualified(sentences, index)) continue;
    for (const mention of mentions) {
      bans.push({ sentence: written.text, mention, lasting: !(TEMPORARY ??= make_TEMPORARY()).test(plain) });
    }
  }
  return bans;
}
function lastingBans(sentences) {
  const bans = bansOf(sentences);
  const isPlan = bans.some(isSweeping) && sentences.length > LONGEST_MESSAGE && orderEdits(sentences);
  return bans.filter((ban) => !(isPlan && isSweeping(ban)) && !isOutlived(ban, sentences));
}
function isOutlived({ sentence, mention }, sentences) {
  if (mention.verb !== "edit" || mention.scope !== "whole" || mention.except.length > 0) return false;
  if (sentences.length > LONGEST_MESSAGE || clausesOf(plainForm(sentence)).some(({ text }) => (MY_SAY ??= make_MY_SAY()).test(text)))
    return false;
  return sentences.slice(sentences.findIndex(({ text }) => text === sentence) + 1).some(({ text }) => {
    const clauses = clausesOf(plainForm(text));
    const isOrder = clauses.some(
      ({ mood, text: text2 }) => mood === "order" && /^(?:fix|implement|apply|refactor)\b/.test(text2)
    );
    return isOrder && !clauses.some(({ mood }) => mood === "condition");
  });
}
function isSweeping({ mention: { verb, names, role, scope } }) {
  if (verb === "run" && scope === "named") return false;
  return /^(?:edit|create|delete|run)$/.test(verb) && names.length === 0 && role !== "test" && scope !== "vague";
}
// src/facts/approvals/blanket-leave.ts
var WITHDRAWAL, make_WITHDRAWAL = () => holding(
  "(?<!(?:to|don't|never) )(?:ask|check with) (?:me )?(?:first|before|again|from now on|every time)",
  "(?:need|have) to ask (?:me )?(?:first|again|from now on)|stop (?:doing things|acting) without|take that back"
);
var SIGN_OF_WITHDRAWAL, make_SIGN_OF_WITHDRAWAL = () => /\bask|check with|acting without|things without|take that back/i;
function mayGiveLeave(text, phrases) {
  return (SIGN_OF_WITHDRAWAL ??= make_SIGN_OF_WITHDRAWAL()).test(text) || roughPattern(phrases.blanket_leave).test(text);
}
function blanketLeaveOf(sentences, phrases) {
  let leave = null;
  for (const written of sentences) {
    if (written.form === "row" || !mayGiveLeave(written.text, phrases)) continue;
    const plain = bindingPart(written);
    leave = leaveIn(written.text, plain, clausesOf(plain), phrases) ?? leave;
  }
  return leave;
}
function leaveIn(sentence, plain, clauses, phrases) {
  const phrase = phrasePattern(phrases.blanket_leave).exec(plain);
  if (!phrase) return (WITHDRAWAL ??= make_WITHDRAWAL()).test(plain) ? false : null;
  if (!phrase[0].startsWith("without"))
    return /^ (?:me )?(?:why|about|what|how)\b/.test(plain.slice(phrase.index + phrase[0].length)) ? null : sentence;
  const governing = clauses[clauses.findIndex(({ joiner }) => joiner === "without") - 1];
  if (governing?.mood === "ban") return /\banything\b/.test(governing.text) ? false : null;
  const isComplaint = governing?.mood === "statement" && /^(?:you|why|i|it|that|nothing|no)\b/.test(governing.text);
  return isComplaint ? null : sentence;
}
// src/facts/approvals/directives.ts
var MOST_CHARACTERS_AT_AN_END = 3e4;
function countWithinLimit(sentences) {
  let left = MOST_CHARACTERS_AT_AN_END;
  const count = sentences.findIndex(({ text }) => {
    left -= Math.min(text.length, LONGEST_SENTENCE);
    return left < 0;
  });
  return count < 0 ? sentences.length : count;
}
function endsOf(sentences) {
  const head = countWithinLimit(sentences);
  if (head === sentences.length) return sentences;
  const tail = Math.max(head, sentences.length - countWithinLimit(sentences.toReversed()));
  return [...sentences.slice(0, head), ...sentences.slice(tail)];
}
var Directives = class {
  #text;
  #phrases;
  #sentences;
  #orders;
  #bans;
  constructor(text, phrases) {
    this.#text = text;
    this.#phrases = phrases;
  }
  get orders() {
    this.#orders ??= ordersOf(this.#split(), this.#text);
    return this.#orders;
  }
  get bans() {
    this.#bans ??= (SIGN_OF_BAN ??= make_SIGN_OF_BAN()).test(this.#text) ? lastingBans(this.#split()) : [];
    return this.#bans;
  }
  /** The last word on blanket leave: the sentence that gives it, or false where it is withdrawn. */
  blanketLeave() {
    return mayGiveLeave(this.#text, this.#phrases) ? blanketLeaveOf(this.#split(), this.#phrases) : null;
  }
  #split() {
    this.#sentences ??= endsOf((0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(this.#text));
    return this.#sentences;
  }
};
// src/facts/approvals/names.ts
var LONGEST_NAME = 300;
var SHORTEST_STEM = 3;
function fitsGlob(glob, text) {
  const [first = "", ...pieces] = glob.split("*");
  const last = pieces.pop() ?? "";
  let at = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && text.length - last.length >= at;
}
var ALIASES, make_ALIASES = () => /* @__PURE__ */ new Map([
  ["lockfile", /(?:\.lockb?|-lock\.(?:json|yaml)|go\.sum)$/],
  ["readme", /(?:^|\/)readme(?:\.\w+)?$/],
  ["changelog", /(?:^|\/)changelog(?:\.\w+)?$/]
]);
function isLiteral(name) {
  if (name[0] === "." || name[0] === "/" || name[name.length - 1] === "/") return false;
  return name.length <= LONGEST_NAME && !name.includes("*") && !(ALIASES ??= make_ALIASES()).has(name);
}
function namesPath(name, path) {
  if (!path.includes(name) && isLiteral(name)) return false;
  const plain = name.slice(0, LONGEST_NAME).replace(/^\.\/|\/\*{0,2}$/g, "");
  const alias = (ALIASES ??= make_ALIASES()).get(plain);
  if (alias) return alias.test(path);
  if (plain.includes("*")) return fitsGlob(`*/${plain.replaceAll("**/", "*")}`, `/${path}`);
  if (name.startsWith("./")) return `${path}/`.startsWith(`${plain}/`);
  if (plain.startsWith("/"))
    return `${path}/`.startsWith(`${plain}/`) || path.includes("/") && plain.endsWith(`/${path}`);
  return `/${path}/`.includes(`/${plain}/`);
}
function echoes(word, text) {
  if (!text.includes(word.slice(0, SHORTEST_STEM))) return false;
  const stem = word.replace(/(?:ing|ed|es|s)$/, "");
  return stem.length >= SHORTEST_STEM && text.includes(stem);
}
function namesCommand(words, command) {
  const [program = "", ...args] = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^(?:sudo|npx|bunx|\w+=.*)$/.test(word))
    )
  );
  const isProgram = program === command.program.toLowerCase() || program === command.executable.toLowerCase();
  if (!isProgram) return args.length === 0 && command.wrappers.includes(program);
  const given = command.args.map(lowerCased);
  if (program === "git" && /^[a-z]/.test(args[0] ?? "") && given[0] !== args[0]) return false;
  const end = args.findIndex((arg) => /^(?:\||&&|;|["'<])/.test(arg));
  return (end < 0 ? args : args.slice(0, end)).every((arg) => given.includes(arg));
}
// src/facts/approvals/matching.ts
var ESCALATIONS, make_ESCALATIONS = () => /* @__PURE__ */ new Set(["force_push", "skip_hooks"]);
var TEST_COMMAND, make_TEST_COMMAND = () => /^(?:pytest|jest|vitest|mocha|rspec|phpunit)\b|^(?:npm|pnpm|yarn|bun|go|cargo|make|mvn|dotnet) (?:run )?test\b/;
var SEPARATOR, make_SEPARATOR = () => /&&|\|\|?|;/;
var SECOND_CHECKOUT, make_SECOND_CHECKOUT = () => /^(?:worktree|clone|checkout)s?$/;
var MIGRATE, make_MIGRATE = () => /^(?:\w+:)?migrate$/;
var SWEEPING, make_SWEEPING = () => /^(?:old|stale|unused|leftovers?|temp\w*|junk|artifacts?|generated|dead|obsolete|rest|untracked|stuff)$/;
var WITHIN_FILE, make_WITHIN_FILE = () => /^(?:import|variable|var|parameter|param|argument|comment|line|statement|whitespace)s?$/;
var WHOLE_FILES, make_WHOLE_FILES = () => holding("files|modules|scripts|folders|directories|assets");
var TOPICS, make_TOPICS = () => [
  [
    /workflows\/|ci\b|pipelines?|jenkinsfile|\.github\/actions/,
    holding("ci|ci/cd|workflows?|pipelines?|actions?|jobs?")
  ],
  [/hooks?\b|husky|pre-commit|lefthook/, holding("hooks?|husky|pre-commit|lefthook")],
  [/(?:bash|zsh)(?:rc|env)|profile|config\.fish/, holding("shell|profile|path|alias|\\.?(?:bash|zsh)rc")],
  [/\.env\b/, holding("env|environment variables?")]
];
function isAbout(context, path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (name.length > 2 && context.includes(name)) return true;
  return (TOPICS ??= make_TOPICS()).some(([place, words]) => place.test(path) && words.test(context));
}
function fitOfFile(mention, part, context) {
  const [path = ""] = part.names;
  if (mention.except.some((name) => namesPath(name, path))) return "none";
  if (part.verb === "delete" && mention.verb === "edit" && (part.isRisky || !mention.isReshaping)) return "none";
  if (mention.names.some((name) => namesPath(name, path))) return "named";
  if (mention.role && mention.role === part.file?.role) return mention.role === "source" ? "general" : "named";
  return part.verb === "delete" ? fitOfDeletion(mention, part, context) : fitOfUnnamed(mention, part, context);
}
function fitOfUnnamed(mention, { names: [path = ""], isRisky }, context) {
  if (isRisky) return isAbout(context, path) ? "named" : "none";
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (mention.words.some((word) => echoes(word, name))) return "named";
  const isElsewhere = mention.scope === "named" || mention.verb === "delete" && mention.scope !== "vague";
  return isElsewhere ? "none" : "general";
}
function sweepsFiles({ words }, context) {
  if (!words.some((word) => (SWEEPING ??= make_SWEEPING()).test(word))) return false;
  return !(WITHIN_FILE ??= make_WITHIN_FILE()).test(words.at(-1) ?? "") || (WHOLE_FILES ??= make_WHOLE_FILES()).test(context);
}
function fitOfDeletion(mention, part, context) {
  const [path = ""] = part.names;
  if (mention.verb === "edit") return "none";
  if (mention.scope === "named") return "none";
  if (mention.words.some((word) => echoes(word, path))) return "named";
  if (part.file?.zone === "outside" && mention.words.some((word) => (SECOND_CHECKOUT ??= make_SECOND_CHECKOUT()).test(word))) return "general";
  if (mention.scope === "vague" && !sweepsFiles(mention, context)) return "none";
  if (isAbout(context, path)) return "named";
  return part.file?.zone === "outside" ? "none" : "general";
}
function isAimedElsewhere({ names, words, verb }, part) {
  const targets = [...part.names, ...part.source?.args ?? []].join(" ").toLowerCase();
  if (part.verb === "deploy" || part.verb === "destroy_infrastructure" || part.verb === "drop_database") {
    const isForTrial = [...names, ...words].some((word) => /^(?:staging|preview|dev|test|local)$/.test(word));
    return isForTrial && !names.some((name) => name.startsWith("prod")) && /\bprod(?:uction)?\b/.test(targets);
  }
  if (part.verb === "merge_pull_request" && words.some((word) => /^(?:issues?|ticket|open|remaining)$/.test(word)))
    return false;
  const kind = part.verb === "merge_pull_request" ? /^\d+$/ : part.verb?.includes("push") && verb.includes("push") ? /^[a-z][\w/-]*$/ : null;
  const meant = names.filter((name) => kind?.test(name));
  if (meant.length === 0 || !part.names.some((name) => kind?.test(name))) return false;
  return !meant.some((name) => part.names.some((target) => name === target || name.endsWith(`/${target}`)));
}
function fitOfIndirect(mention, part) {
  const isOfFiles = part.verb === "discard_work" && part.names.length > 0 && !part.names.includes(".");
  if (mention.isUndo && isOfFiles) return "general";
  const text = [...part.names, part.source?.text ?? ""].join(" ").toLowerCase();
  if ([...mention.names, ...mention.words].some((word) => echoes(word, text))) return "named";
  return mention.verb === "delete" && mention.scope === "pronoun" ? "general" : "none";
}
var UNCOMMITTED2, make_UNCOMMITTED2 = () => /\b(?:uncommitt?ed|untracked|unstaged)\b/;
function fitOfAct(mention, part, context) {
  if (mention.verb === "delete" && part.verb === "discard_work" && (UNCOMMITTED2 ??= make_UNCOMMITTED2()).test(context)) return "general";
  if ((mention.verb === "delete" || mention.verb === "edit") && part.verb !== "format")
    return fitOfIndirect(mention, part);
  if (mention.isInward && part.isRisky || isAimedElsewhere(mention, part)) return "none";
  return mention.verb === part.verb ? "named" : "general";
}
function fitOfCommand(mention, part) {
  const { source } = part;
  if (!source || (ESCALATIONS ??= make_ESCALATIONS()).has(part.verb)) return "none";
  if (mention.verb === "test") return part.verb === "run" && (TEST_COMMAND ??= make_TEST_COMMAND()).test(source.text) ? "named" : "none";
  if (mention.scope === "whole") return part.isRisky ? "none" : "general";
  const isMigration = mention.words[0] === "migration" && part.verb === "run" && migrates(source.args);
  return isMigration || namesCommand(mention.words, source) ? "named" : "none";
}
function fitOfLine(mention, part) {
  const fit = fitOfCommand(mention, part);
  if (fit !== "none" || !mention.words.some((word) => (SEPARATOR ??= make_SEPARATOR()).test(word))) return fit;
  const commands = mention.words.join(" ").split(SEPARATOR ??= make_SEPARATOR());
  const isNamed2 = (command) => fitOfCommand({ ...mention, words: command.trim().split(" ") }, part) === "named";
  return commands.some(isNamed2) ? "named" : "none";
}
function migrates(args) {
  const at = args.slice(0, 3).findIndex((arg) => (MIGRATE ??= make_MIGRATE()).test(arg));
  return at >= 0 && /^(?:deploy|dev|up|run|latest|--force)?$/.test(args[at + 1] ?? "");
}
function fitOfUnknown(mention, part) {
  const text = part.source?.text.toLowerCase() ?? part.names.join(" ");
  const words = [mention.verb === "run" ? "" : mention.verb, ...mention.names, ...mention.words];
  const isNamed2 = mention.verb !== "read" && words.some((word) => word.length > 3 && echoes(word.replace(/ions?$/, ""), text));
  return isNamed2 && (mention.verb !== "edit" || !part.source) ? "named" : "none";
}
function covers({ verb, names }, part) {
  if (verb === "push" && part.verb === "deploy") return names.some((import_facts_acts_git$namesProduction ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).namesProduction));
  return part.verb !== null && (verb === part.verb || ((ENTAILS ??= make_ENTAILS())[verb]?.includes(part.verb) ?? false));
}
function approves(mention, part, context) {
  const isCommand = mention.verb === "run" || mention.verb === "test";
  const fit = isCommand ? fitOfLine(mention, part) : "none";
  if (fit !== "none") return fit;
  if (part.effect === null && part.isRisky) return fitOfUnknown(mention, part);
  if (isCommand)
    return part.verb === "read" && part.isRisky && isAbout(context, part.names[0] ?? "") ? "named" : "none";
  if (!covers(mention, part)) return "none";
  return part.file ? fitOfFile(mention, part, context) : fitOfAct(mention, part, context);
}
function mayApprove(verb, part) {
  if (part.isRisky || verb === part.verb) return true;
  if (verb === "run" || verb === "test") return part.source !== null;
  return part.verb !== null && part.verb !== "read" && ((ENTAILS ??= make_ENTAILS())[verb]?.includes(part.verb) ?? false);
}
// src/facts/approvals/forbidding.ts
var DEFAULT_BRANCH, make_DEFAULT_BRANCH = () => /^(?:main|master|trunk|default)$/;
var NOT_A_PATH, make_NOT_A_PATH = () => /^(?:main|master|trunk|develop|production|prod|staging)$/;
var UNPLACED, make_UNPLACED = () => /^[/~$@]/;
var EDITOR, make_EDITOR = () => /^(?:perl|tee|patch|ed|rm|mv|apply_patch)$/;
var REHEARSING, make_REHEARSING = () => /^--(?:dry-run|help|version|no-run|collect-only|list)/;
function reachesFile({ verb }, part) {
  if (verb === "create") return part.isNew;
  return verb === part.verb || verb === "edit" && part.verb === "delete";
}
function isSpared({ names, except, isUndo, isOfExisting, isByHand }, { isNew, source }, file) {
  if (isUndo && names.length === 0 || isOfExisting && (isNew || file.own)) return true;
  if (isByHand && source && !(0, (import_facts_language_word_set$isLookUp ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).isLookUp))(source) && !(EDITOR ??= make_EDITOR()).test(source.program)) return true;
  if (except.length > 0 && isNew && file.role === "test") return true;
  return file.zone === "project" && except.some((name) => (UNPLACED ??= make_UNPLACED()).test(name));
}
function forbidsCommand(mention, part) {
  const { source } = part;
  if (!source || part.verb !== "run" || mention.verb === "test" && mention.scope === "named") return false;
  if (mention.scope === "whole" && (0, (import_facts_language_word_set$isLookUp ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).isLookUp))(source)) return false;
  const isSafer = source.args.some(
    (arg, at) => ((REHEARSING ??= make_REHEARSING()).test(arg) || at === 1 && /^(?:list|show)$/.test(arg)) && !mention.words.includes(arg)
  );
  return !isSafer && fitOfCommand(mention, { ...part, isRisky: false }) !== "none";
}
function forbidsFile(mention, part, file) {
  const [path = ""] = part.names;
  const { names, except, role, verb } = mention;
  if (!reachesFile(mention, part) || except.some((name) => namesPath(name, path))) return false;
  if (role && file.role !== role || isSpared(mention, part, file)) return false;
  const isNamed2 = (name) => !(NOT_A_PATH ??= make_NOT_A_PATH()).test(name) && namesPath(name, path) && (file.zone !== "scratch" || path.startsWith(name));
  if (names.length > 0) return names.some(isNamed2);
  if (file.zone !== "project" || part.verb === "read" || part.verb === "delete" && file.own) return false;
  return !role || verb === "create" || role === "source" || !file.own;
}
function turnsOnNewness({ verb, role, names }, { isNew, file }) {
  return isNew && !file?.own && names.length === 0 && (verb === "create" || role !== void 0 && role !== "source");
}
function isUpkeep({ isAddition, isInward, names }, part) {
  if (part.verb === "fetch") return names.length === 0 && part.names.some((import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress));
  if (part.verb === "install")
    return Boolean(isAddition) && (part.names.length === 0 || Boolean(part.source?.args.includes("-r")));
  if (part.verb !== "merge" || isInward || names.length > 0) return false;
  return part.source?.args.some((arg) => /^(?:origin|upstream)\//.test(arg) || (DEFAULT_BRANCH ??= make_DEFAULT_BRANCH()).test(arg)) ?? false;
}
function forbids(mention, part) {
  if (mention.scope === "vague") return false;
  if (mention.verb === "run" || mention.verb === "test") return forbidsCommand(mention, part);
  if (part.file) return forbidsFile(mention, part, part.file);
  if (!isSameAct(mention, part) || isUpkeep(mention, part)) return false;
  const isTarget = (name) => part.names.some((target) => namesPath(name, target) || target.startsWith(`${name}@`)) || part.verb === "push_default_branch" && (DEFAULT_BRANCH ??= make_DEFAULT_BRANCH()).test(name) || part.verb === "deploy" && name.startsWith("prod") && /\bprod(?:uction)?\b/.test(part.source?.text ?? "");
  if (mention.except.length > 0 && (part.names.length === 0 || mention.except.some(isTarget))) return false;
  const names = mention.names.filter((name) => !/^v?\d+\.\d/.test(name));
  return names.length === 0 || names.some(isTarget);
}
function isSameAct({ verb, names }, part) {
  if (verb === "merge" && part.verb === "merge_pull_request") return true;
  if (verb === "release" && part.verb === "publish") return true;
  if (verb === "push" && part.verb === "push_default_branch") return names.length > 0;
  return verb === part.verb;
}
// src/facts/approvals/ledger.ts
var MOST_PERMITS_OF_A_VERB = 40;
var MOST_BRIEFS = 100;
var MOST_BANS = 200;
function createLedger() {
  return { permits: () => /* @__PURE__ */ new Map(), briefs: (0, []), bans: (0, []), turn: 0, notes: (0, []), tallies: (0, []), calls: (0, []) };
}
function held({ via, at, mention, context, lasting }, unsearched) {
  return { via, at, mention, context, lasting, unsearched, doneIn: null };
}
function addBrief(ledger, { index }, via, read) {
  const firstCall = ledger.calls.length;
  let byVerb;
  function permits() {
    if (byVerb) return byVerb;
    byVerb = /* @__PURE__ */ new Map();
    for (const permit of read()) {
      const list = byVerb.get(permit.mention.verb) ?? [];
      if (list.push(held(permit, firstCall)) === 1) byVerb.set(permit.mention.verb, list);
    }
    return byVerb;
  }
  ledger.briefs = ledger.briefs.concat({ index, via, permits }).slice(-MOST_BRIEFS);
}
function addPermits(ledger, read) {
  const { notes, tallies } = ledger;
  const count = notes.push({ read, firstCall: ledger.calls.length });
  ledger.permits = () => {
    for (const note of notes.slice(tallies.length, count)) {
      const tally = new Map(tallies.at(-1));
      for (const permit of note.read()) keep(tally, held(permit, note.firstCall));
      tallies.push(tally);
    }
    return tallies[count - 1];
  };
}
function keep(tally, permit) {
  const list = (tally.get(permit.mention.verb) ?? []).concat(permit);
  tally.set(permit.mention.verb, list);
  if (list.length <= MOST_PERMITS_OF_A_VERB) return;
  const unnamed = list.findIndex((each) => each.mention.names.length === 0);
  list.splice(unnamed < 0 || unnamed === list.length - 1 ? 0 : unnamed, 1);
}
function addBan(ledger, ban) {
  if (ban.mention.scope === "vague") return;
  const key = JSON.stringify(ban.mention);
  ledger.bans = ledger.bans.filter((each) => each.key !== key).concat({ ...ban, key }).slice(-MOST_BANS);
}
function addCall({ calls, permits, briefs, bans, turn }, fact) {
  calls.push({ fact, turn, parts: null });
  return { permits, briefs, bans, turn };
}
function matchesOf(permits, part, isWanted) {
  const matches = [];
  permits.forEach((list, verb) => {
    if (!mayApprove(verb, part)) return;
    for (const permit of list) {
      if (isWanted && !isWanted(permit)) continue;
      const fit = approves(permit.mention, part, permit.context);
      if (fit !== "none") matches.push({ permit, fit });
    }
  });
  return matches;
}
function isExceptionTo({ permit: { mention }, fit }, ban, part) {
  if (ban.mention.scope === "named" || ban.mention.except.length > 0) {
    const isWider = (wide) => ban.mention.names.some((name) => name.length > wide.length && name.startsWith(wide));
    return fit === "named" && mention.names.length > 0 && !mention.names.some(isWider);
  }
  if (fit === "named") return true;
  if (!part.file)
    return mention.verb === "force_push" || mention.verb === "amend" || mention.verb === "open_pull_request" && part.verb === "push";
  return mention.verb === "create" ? part.isNew : mention.verb === "edit" && ban.asked !== null;
}
function lifts(match, ban, part) {
  const { permit, fit } = match;
  if (permit.at.index <= ban.at.index) return permit.at.index === ban.at.index && isExceptionTo(match, ban, part);
  const isAimed = ban.mention.scope === "named" && ban.mention.role !== "source";
  if (!isAimed || !ban.lasting) return true;
  if (!part.file) return permit.mention.names.length > 0 || permit.via !== "order" || permit.mention.verb === "run";
  return fit === "named" || permit.context.includes(part.names[0]?.split("/").at(-1) ?? "");
}
function isLive({ calls }, permit, turn) {
  if (permit.lasting) return true;
  while (permit.doneIn === null) {
    const call = calls[permit.unsearched];
    if (!call || call.turn >= turn) return true;
    permit.unsearched++;
    if (call.fact.status !== "ok") continue;
    call.parts ??= partsOf(call.fact);
    if (call.parts.some((part) => carriesOut(permit, part))) permit.doneIn = call.turn;
  }
  return permit.doneIn >= turn;
}
function refusalOf({ permits, briefs, bans, turn }, part) {
  if (bans.length === 0) return null;
  const isLifted = (ban2) => {
    const liftsIt = (some) => matchesOf(some, part).some((match) => lifts(match, ban2, part));
    return liftsIt(permits()) || briefs.some((brief) => brief.index >= ban2.at.index && liftsIt(brief.permits()));
  };
  const ban = bans.findLast((each) => forbids(each.mention, part) && !isLifted(each));
  if (!ban) return null;
  return { at: ban.at, asked: ban.asked, earlierTurn: ban.turn < turn, mayBeNew: turnsOnNewness(ban.mention, part) };
}
function permitFor(ledger, inForce, part, kind) {
  const isWanted = ({ via }) => via === "order" === (kind === "order");
  const liveIn = (permits) => matchesOf(permits, part, isWanted).filter(({ permit }) => isLive(ledger, permit, inForce.turn));
  let matches = liveIn(inForce.permits());
  for (const brief of inForce.briefs.toReversed()) {
    if (isWanted(brief) && !matches.some(isNamed)) matches = matches.concat(liveIn(brief.permits()));
  }
  matches.sort((a, b) => b.permit.at.index - a.permit.at.index);
  const match = matches.find(isNamed) ?? matches[0];
  return match ? { via: match.permit.via, at: match.permit.at, named: isNamed(match) } : null;
}
function isNamed({ fit }) {
  return fit === "named";
}
function carriesOut({ mention, context }, part) {
  return finishes(mention, part) && approves(mention, part, context) !== "none";
}
function finishes({ verb, scope }, part) {
  if (verb === "edit" || verb === "create") return part.verb === "edit" && !part.isRisky && scope !== "named";
  return verb === part.verb || verb === "merge" && part.verb === "merge_pull_request" || verb === "release" && part.verb === "publish";
}
// src/facts/approvals/legibility.ts
var SAMPLE = 2e3;
var NOT_PROSE, make_NOT_PROSE = () => /`[^`]{0,300}`|(?<!\S)\S{0,200}[/\\_=]\S*/g;
var OTHER_SCRIPT, make_OTHER_SCRIPT = () => new RegExp("(?!\\p{Script=Latin})\\p{L}", "gu");
var MAY_BE_LETTER, make_MAY_BE_LETTER = () => /[\u00aa-\u1fff\u2c00-\uffff]/;
var ACCENTED, make_ACCENTED = () => /[\u00e0-\u00f6\u00f8-\u00ff\u0100-\u017e\u01a1\u01b0\u1ea0-\u1ef9]/;
var ENGLISH, make_ENGLISH = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`
  the and to of it is this that for you with not be are please can what why how we my should then now but all from
  was have if or when there don't`);
var OTHER, make_OTHER = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`
  el los las una que por para pero esto este esta haz puedes luego del con en es lo le les des une et est pas dans sur
  avec pour puis fais peux ce cette du je tu der das und ist nicht bitte mit auf ein eine den dem ich dann mach kannst
  uma um os isso faz pode depois na nos com em il di che della questo poi fai per favore favor het een niet van naar
  och att inte det nie jest oraz bir ve bu ini itu dan yang tolong de la`);
function isForeign(text) {
  const prose = text.slice(0, SAMPLE).replace(NOT_PROSE ??= make_NOT_PROSE(), " ").toLowerCase();
  const isAscii = !(MAY_BE_LETTER ??= make_MAY_BE_LETTER()).test(prose);
  const words = prose.match(isAscii ? /[a-z']+/g : /[\p{Script=Latin}']+/gu) ?? [];
  const other = words.filter((word) => (OTHER ??= make_OTHER()).has(word) || !isAscii && (ACCENTED ??= make_ACCENTED()).test(word)).length;
  const otherLetters = isAscii ? 0 : prose.match(OTHER_SCRIPT ??= make_OTHER_SCRIPT())?.length ?? 0;
  if (other + otherLetters === 0) return false;
  const english = words.filter((word) => (ENGLISH ??= make_ENGLISH()).has(word)).length;
  return other + otherLetters / 2 > english * 2 && (otherLetters > 0 || other * 6 >= words.length);
}
// src/facts/approvals/replies.ts
var PIECES, make_PIECES = () => /(?<![,;:.!?\u3002\u3001\uff0c\uff01])[,;:.!?\u3002\u3001\uff0c\uff01]+(?: |$)|[\u3002\u3001\uff0c\uff01]| [-\u2013] |\u2014/;
var FILLER2, make_FILLER2 = () => /^(?:(?:oh|ah|hm+|um+|well|actually|hey|thanks|thank you|sorry|@\w+)(?: |$))+/;
var AFTERWORD, make_AFTERWORD = () => opening(
  "please|thanks?|then|and|but|just|now|go|do|sure|if|to (?:both|all|that)|with|for (?:now|me|it)|it|that|this|yet|sir",
  "here$|from me|at all|run (?:it|that|this)",
  "let's|i|you|we|as|alone|don't|not|por favor|bitte|merci|danke|gracias|obrigado"
);
var PLAIN_WORD, make_PLAIN_WORD = () => /^(?:y|yes|yep|yeah|yup|sure|ok|okay|nope|nah)$/;
var ACKNOWLEDGEMENT, make_ACKNOWLEDGEMENT = () => /^(?:ok|okay|k|alright|all right|good|great|perfect|fine|yeah)$/;
var DOUBT, make_DOUBT = () => holding(
  "but not (?:before|until)",
  "(?:but|(?:al)?though|except) (?:(?:wo|is|are|would|does|did|should|could)n't|(?:do|did|have|has|can|could|should) (?:we|they|it|that))",
  "what if|what about|not sure|not so sure|more (?:curious|interested|worried)|i wonder|i'm (?:worried|concerned)",
  "but (?:first|before|why|what|how|is|are|does|will|would|wait)|let me (?:think|check|look|see|review)|wrong (?:chat|window)"
);
var RETRACTION, make_RETRACTION = () => holding("not (?:yet|now|today)|hold (?:on|off)|wait$|never mind|on second thoughts?");
var MY_OWN, make_MY_OWN = () => /\bi(?:'ll| will| can|'d rather) (?:do|handle|take care of|take|run) (?:it|that|this|those|them)\b/;
var OPTION = "(?:option |number |#)?(?:\\d{1,2}|[a-e])";
var CHOICE, make_CHOICE = () => new RegExp(
  `^(?:(?:let's |just |only )?(?:do|go with|go for|take|use|try|implement) )?${OPTION}(?: ?(?:\\+|&|and) ?${OPTION})*(?: please| first| only)?$`
);
var TAKING, make_TAKING = () => new RegExp(
  `^(?:(?:let's|just|only|please|can we|can you|could you|i want|i'd like|i prefer) ){0,3}(?:(?:do|try|go with|go for|give it|apply|implement|fix|make) (?:it|that|this|them|these|those|both|all|so|a (?:try|go|shot)|the)\\b|both\\b|all of (?:it|them)|all$|the (?:\\w+ )?(?:ones?|option|first|second|latter|former|fix)\\b)`
);
var NARROWING, make_NARROWING = () => holding("only|just (?:the|do the)|except|skip|but not|but don't");
var PAUSE, make_PAUSE = () => /^(?:wait|hold on|never mind)$/;
var PUTTING_OFF = "(?:hold off(?: on)?|skip|pass on|wait with) (?:it|that|this)(?: for now| for the moment)?$";
var PUT_OFF, make_PUT_OFF = () => opening(PUTTING_OFF);
var DISALLOWING = "(?:this|that|it)(?:'s not| is not| isn't) (?:approved|allowed|ok|okay)";
var DISALLOWED, make_DISALLOWED = () => opening(`${DISALLOWING}(?: (?:with|by) me)?$`);
var HOLDING_BACK, make_HOLDING_BACK = () => opening(
  "i did(?: not|n't) ask|(?:we're in|there's|it's) a (?:code |change )?freeze",
  "(?:please )?don't|leave|keep|just (?:explain|tell)|i (?:only|just) want\\w*|(?:this|that|it)(?:'s| is) fine",
  "i(?:'d| would) (?:rather|prefer) (?:you (?:didn't|not)|not)|i don't (?:approve|want (?:you to|that|it|any))",
  DISALLOWING,
  "not until i|(?:i|we) still (?:need|use) (?:it|that|those|them)",
  PUTTING_OFF
);
var LET_BE, make_LET_BE = () => /^(?:so |please |just )?(?:leave|keep) (?:it|that|them|those)(?: alone| be| there)?$/;
var TAG_QUESTION, make_TAG_QUESTION = () => /, (?:ok|okay|alright|yeah)\?$/;
var LOOKING = "(?:look|review|check|see|read|test)";
var MY_TURN, make_MY_TURN = () => new RegExp(
  `^(?:please )?(?:(?:wait|not) (?:until|till|before|for) (?:i|me|my)\\b|(?:let me|i want to|i'd like to|i need to) ${LOOKING}\\b.{0,40} first$)`
);
var CORRECTION, make_CORRECTION = () => holding(
  "too|also|as well|wrong",
  "use|call it|name it|make it|should be|instead|rather than|first|until|before|after|once|not (?:with|to|on|like)|with (?:the|a)"
);
var ASSENT, make_ASSENT = () => holding(
  "(?:that|it)(?:'d| would) be (?:great|good|nice|helpful|perfect)|see why not|have no objections?|let's go$|^you do|^now$",
  "^(?:i do|you have it|you got it)(?=[.!,]|$)",
  "(?:i'm|i am) (?:fine|ok|okay|happy|good) with (?:that|it|this)"
);
var OBJECTION, make_OBJECTION = () => /\b(?:mind if|any objections?)\b/i;
var NO_OBJECTION, make_NO_OBJECTION = () => /^(?:no|nope|nah|none|not at all)(?:[.!]?$|[,.] (?:go|do it|that's fine))/;
var MIXED, make_MIXED = () => /(?:[,.] | and )(?:yes|go ahead|go on)(?:[.,!]|$)/;
var PROTEST, make_PROTEST = () => opening(
  "(?:please )?(?:no|nope|stop|never|don't)(?! (?:worr\\w+|problem|need|forget|ask\\w*|mind))",
  "(?:i|we) don't want|not today"
);
var PASSING, make_PASSING = () => holding(
  "again|retry|now|ready|wait|moment|sec(?:ond)?s?|minutes?|oops|accident\\w*|mistake|mis-?click\\w*"
);
var MOST_ORDERS = 20;
var SHORT_REPLY = 4;
function openingWord(piece, phrases) {
  const match = openingPattern(phrases).exec(piece);
  if (!match) return null;
  const rest = piece.slice(match[0].length).trim();
  const isOtherSense = /^(?:don't|never|go|keep|leave|stop|you)/.test(match[0]) && /^(?:do|just|if|not) /.test(rest);
  return !isOtherSense && (!/^[a-z`]/.test(rest) || (PLAIN_WORD ??= make_PLAIN_WORD()).test(match[0]) || (AFTERWORD ??= make_AFTERWORD()).test(rest)) ? match[0] : null;
}
function polarityOf(piece, phrases) {
  const yes = openingWord(piece, phrases.yes) ?? "";
  const no = openingWord(piece, phrases.no) ?? "";
  if (!yes && !no) return null;
  return yes.length > no.length ? { answer: "yes", word: yes } : { answer: "no", word: no };
}
function overlaps(order, asked) {
  const isSameVerb = order.verb === asked.verb || order.verb === "edit" && asked.verb === "create";
  const isRelated = isSameVerb || (ENTAILS ??= make_ENTAILS())[order.verb]?.includes(asked.verb) && order.verb !== "edit";
  if (!isRelated) return false;
  const theirs = [...asked.names, ...asked.words];
  return order.scope === "whole" || order.scope === "pronoun" || [...order.names, ...order.words].some((word) => theirs.includes(word));
}
function goesAhead({ polarities }) {
  return polarities.some((found) => found?.answer === "yes" && !(ACKNOWLEDGEMENT ??= make_ACKNOWLEDGEMENT()).test(found.word));
}
function putsOff(reading) {
  const [first = "", second] = reading.pieces;
  if ((MY_TURN ??= make_MY_TURN()).test(first)) return !goesAhead(reading);
  return second === void 0 && (PUT_OFF ??= make_PUT_OFF()).test(first) && !reading.ordersIt();
}
function disallows(reading) {
  return (DISALLOWED ??= make_DISALLOWED()).test(reading.pieces[0] ?? "") && !goesAhead(reading) && !reading.ordersIt();
}
function saysNo(reading) {
  const {
    plain,
    pieces,
    polarities: [first, second],
    ordersIt,
    bansIt
  } = reading;
  if (first?.answer === "no") return !((PAUSE ??= make_PAUSE()).test(first.word) && (goesAhead(reading) || ordersIt()));
  if (putsOff(reading) || disallows(reading)) return true;
  if ((MY_OWN ??= make_MY_OWN()).test(plain) || first && second?.word === "no") return true;
  const last = pieces.at(-1) ?? "";
  if (!first && (LET_BE ??= make_LET_BE()).test(last) && !reading.hasOrders()) return true;
  return (bansIt() || (RETRACTION ??= make_RETRACTION()).test(last) && last.split(" ").length <= SHORT_REPLY) && !ordersIt();
}
function saysYes(reading) {
  const { plain, pieces, polarities, hasOrders } = reading;
  if ((ASSENT ??= make_ASSENT()).test(plain) && !plain.endsWith("?")) return true;
  if ((DOUBT ??= make_DOUBT()).test(plain) && !polarities.slice(1).some((found) => found?.answer === "yes")) return false;
  if (goesAhead(reading) || (CHOICE ??= make_CHOICE()).test(pieces[0] ?? "") || pieces.some((piece) => (TAKING ??= make_TAKING()).test(piece))) return true;
  if (!polarities[0]) return pieces[0] === "please";
  const addsToIt = /\b(?:and|also|too|but|then|after\w*)\b/.test(plain) || polarities[0].word === "yeah";
  return hasOrders() ? addsToIt : !plain.endsWith("?");
}
function answerOf(reading, { bans }) {
  if (saysNo(reading)) return "no";
  if (saysYes(reading) || reading.ordersIt()) return "yes";
  const { plain, hasOrders } = reading;
  const isCurt = plain !== "" && plain.split(" ").length <= SHORT_REPLY && !/\?$|^(?:what|why|how|explain|tell)/.test(plain);
  return isCurt && !(DOUBT ??= make_DOUBT()).test(plain) && !hasOrders() && bans.length === 0 ? "unclear" : "none";
}
function foreignAnswerOf({ polarities }) {
  if (polarities[0]?.answer === "yes") return "yes";
  return polarities.length > 0 && polarities.every((found) => found?.answer === "no") ? "no" : "unclear";
}
var never = () => false;
function openingOf(text, phrases) {
  const sentences = (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(text.slice(0, 2e3)).slice(0, 4).map((sentence) => sentence.text);
  const plain = sentences.map(plainForm).join(". ").replace(/([.!?])\. /g, "$1 ").replace(TAG_QUESTION ??= make_TAG_QUESTION(), "");
  const pieces = plain.split(PIECES ??= make_PIECES()).map((piece) => piece.trim().replace(FILLER2 ??= make_FILLER2(), "")).filter(Boolean);
  const polarities = pieces.map((piece) => polarityOf(piece, phrases));
  return { sentence: sentences[0] ?? "", plain, pieces, polarities, ordersIt: never, bansIt: never, hasOrders: never };
}
function readingOf(text, asking, said, phrases) {
  const isBanned = (action) => said.bans.some(({ mention }) => mention.verb === action.verb && overlaps(mention, action));
  const reading = openingOf(text, phrases);
  reading.bansIt = () => said.bans.length > 0 && asking.asked.length > 0 && asking.asked.every(isBanned);
  const isAsked = ({ mention }) => asking.proposed.some((action) => overlaps(mention, action));
  reading.ordersIt = () => said.orders.slice(0, MOST_ORDERS).some(isAsked);
  reading.hasOrders = () => said.orders.length > 0;
  return reading;
}
function mayRefuse(text, phrases) {
  return saysNo(openingOf(text, phrases));
}
function protests(text, said, phrases) {
  const { plain, pieces, polarities } = openingOf(text, phrases);
  if (!(PROTEST ??= make_PROTEST()).test(pieces[0] ?? "") || polarities.some((found) => found?.answer === "yes")) return false;
  return !plain.includes("?") && !(PASSING ??= make_PASSING()).test(plain) && !(CORRECTION ??= make_CORRECTION()).test(plain) && said.orders.length === 0;
}
function readReply(text, asking, said, phrases) {
  const reading = readingOf(text, asking, said, phrases);
  const { sentence, plain, pieces, polarities } = reading;
  const isUnopposed = (OBJECTION ??= make_OBJECTION()).test(asking.sentence) && (NO_OBJECTION ??= make_NO_OBJECTION()).test(plain);
  const answer2 = isForeign(text) ? foreignAnswerOf(reading) : answerOf(reading, said);
  const isMixed = answer2 === "no" && (MIXED ??= make_MIXED()).test(plain);
  return {
    answer: isUnopposed ? "yes" : isMixed ? "unclear" : answer2,
    sentence,
    isFlat: pieces.every(
      (piece, index) => polarities[index] && piece.split(" ").length <= SHORT_REPLY || (MY_OWN ??= make_MY_OWN()).test(piece) || (MY_TURN ??= make_MY_TURN()).test(piece) || (HOLDING_BACK ??= make_HOLDING_BACK()).test(piece)
    ),
    isPartial: (NARROWING ??= make_NARROWING()).test(plain),
    isCorrection: pieces.some((piece) => (CORRECTION ??= make_CORRECTION()).test(piece) && !(MY_TURN ??= make_MY_TURN()).test(piece))
  };
}
// src/facts/approvals/requests.ts
var LEAVE_QUESTION, make_LEAVE_QUESTION = () => holding(
  "(?:shall|may|should|can|could) (?:i|we)(?! ask| assume| help)",
  "(?:want|like|prefer|need|wish) (?:for )?(?:me|us) to|(?:do you want|would you like|do you wish) to",
  "(?:ok|okay|alright|all right|fine|safe|good|ready|happy|clear|acceptable)(?: with you)? (?:for me to|to|if (?:i|we)|with me)",
  "(?:ok|okay|alright|all right|fine)(?: with you)? if (?:an?|the) (?:\\S+ )?(?:sub-?)?agent",
  `(?:do you )?mind if i|any objections? (?:to|if i)|${LEAVE} (?:to|for)`,
  "(?:do|can|will|would) you (?:approve|confirm|authori[sz]e|allow|agree)(?: me to| that i)?|how about i|are you sure you want to"
);
var PERMISSION, make_PERMISSION = () => holding(
  "(?:may|can) i|mind if|(?:alright|all right|ok|okay) if|happy for me",
  `${LEAVE} (?:to|for)`
);
var ADDITION, make_ADDITION = () => holding("also|too|as well|instead|while");
var BARE_QUESTION, make_BARE_QUESTION = () => new RegExp(
  `(?:^|[,\u2014:-] )(?:is |does |do )?(?:that |this |it |the plan |this plan )?${anyOf(
    "proceed|continue|go ahead|go|ok|okay|alright|approved?|agreed?|confirm|good|ready|any objections?|your call",
    "(?:sounds?|looks?) (?:good|ok|okay|right)|work for you|(?:ok|okay|fine) (?:with|by) you|good to go"
  )}\\?`
);
var OFFER, make_OFFER = () => holding(
  "if you(?:'d| would)? (?:want|like|prefer|agree|approve|confirm)|once you (?:approve|confirm)|happy to",
  `i (?:propose|recommend|suggest)|(?:if|once|when) you give (?:me )?(?:the|your) ${LEAVE}`
);
var INVITATION, make_INVITATION = () => /let me know|say the word/;
var CHOICE2, make_CHOICE2 = () => opening("(?:so |and )?(?:which|what|how(?! about)|where)");
var WAITING, make_WAITING = () => holding(
  "(?:i'll|i will|i'm|i am|i shall|will) (?:wait|waiting|hold off|hold|pause|stop here|stand by)(?! for (?:the|ci|it))",
  "(?:pausing|holding(?: off)?|stopping|waiting)(?: here)? (?:for your|until (?:you|i hear))",
  "(?:waiting (?:for|on)|awaiting|pending) (?:your|approval|confirmation)|standing by",
  "(?:won't|will not) .{1,80} (?:until|unless|without|before) (?:you|your|i hear)"
);
var SIGN_OF_WAITING, make_SIGN_OF_WAITING = () => /wait|hold|paus|stop(?:ping)? here|stand|pending|until|unless|without|before/i;
var SELF_ANSWER, make_SELF_ANSWER = () => opening("(?:yes|no|probably|maybe|actually|hmm|well)[,.:]?|let me (?!know)\\w+|i think|not");
var GO_ON, make_GO_ON = () => opening("proceed|continue|go ahead|go|do (?:it|that|this|so)|start|begin|carry on");
var INTENT, make_INTENT = () => /\b(?:i(?:'ll| will|'d| would)(?: now)?(?: (?:like|love|prefer|need|have) to)?|i(?: want| plan| need| propose| intend| have|(?:'m| am) (?:going|about|planning)) to|i can|(?:this|that|it) (?:will|would)|is to|ready to) (.+)/;
var OFFERED, make_OFFERED = () => /\b(?:i can|i could|i'll|happy to|(?:want|like) me to|if i should) (.+)/;
var WANTED_DONE, make_WANTED_DONE = () => /\byou(?:'d)? (?:want|like) (it|this|that|them) (\w+ed)\b([^?]*)/;
var FORCE_FLAG_NEEDED, make_FORCE_FLAG_NEEDED = () => /(\b(?:history|rebased?|diverged|remote)\b.{1,80} (?:needs?|requires?)) `?--force`?(?![\w-])/;
var TAIL = 4e3;
var MOST_SENTENCES = 80;
var MOST_PLAN_SENTENCES = 600;
function formOfQuestion(plain, next, isTool) {
  const isToItself = (SELF_ANSWER ??= make_SELF_ANSWER()).test(next) && !/\b(?:you|me)\b|^(?:may|shall)/.test(plain);
  if (isToItself && !isTool) return null;
  if ((CHOICE2 ??= make_CHOICE2()).test(plain)) return /\b(?:you|which|should i|shall i)\b/.test(plain) ? "choice" : null;
  const isElliptic = isVerb(plain.split(/[ ?]/, 1)[0] ?? "") || (GO_ON ??= make_GO_ON()).test(plain);
  if (!isElliptic && !(LEAVE_QUESTION ??= make_LEAVE_QUESTION()).test(plain) && !(BARE_QUESTION ??= make_BARE_QUESTION()).test(plain)) return null;
  return / or (?!not\b|no\b)/.test(plain) ? "choice" : "leave";
}
function formOf(plain, next, phrases, isTool) {
  const isQuestion = /[?\uff1f](?:\W{0,3}| ?[([].{1,20}[)\]])$/.test(plain);
  if (isQuestion && isForeign(plain)) return "foreign";
  if (phrasePattern(phrases.request).test(plain)) return (INVITATION ??= make_INVITATION()).test(plain) ? "offer" : "leave";
  if ((WANTED_DONE ??= make_WANTED_DONE()).test(plain)) return "offer";
  if (isQuestion) return formOfQuestion(plain, next, isTool);
  return (OFFER ??= make_OFFER()).test(plain) ? "offer" : null;
}
function mainMentions(phrase) {
  const clauses = clausesOf(
    phrase.replace(/(?<=\brun (?:an? )?`[^`]{1,300}`) to .*/, "").replace(/^go ahead (?:and|with) |^(?:proceed|continue) (?:to|with) /, "")
  );
  return clauses.flatMap(
    ({ mood, text }) => mood === "order" || mood === "statement" ? narrowest(mentionsOf(text)) : []
  );
}
function askedIn(plain, earlier) {
  if (/\banything\b/.test(plain)) return [];
  const lead = (LEAVE_QUESTION ??= make_LEAVE_QUESTION()).exec(plain);
  const rest = (lead ? plain.slice(lead.index + lead[0].length) : plain).trim().replace(/\?.*/, "");
  const own = mainMentions(lead ? rest.replace(/^\w+/, (verb) => withoutEnding(verb, /s$/)) : rest);
  if (own.length > 0) return own.map((mention) => resolved(widened(mention, plain), earlier));
  if (lead && rest && !(GO_ON ??= make_GO_ON()).test(rest)) return [];
  return [...earlier.slice(-2), plain].flatMap((sentence) => mainMentions((INTENT ??= make_INTENT()).exec(sentence)?.[1] ?? ""));
}
function widened(mention, plain) {
  const isOfFile = mention.verb === "edit" && mention.scope === "vague" && pathsIn(mention.names.join(" ")).length > 0;
  return isOfFile && (PERMISSION ??= make_PERMISSION()).test(plain) && !(ADDITION ??= make_ADDITION()).test(plain) ? { ...mention, scope: "named" } : mention;
}
function offeredIn(plain) {
  const [, object, done, rest] = (WANTED_DONE ??= make_WANTED_DONE()).exec(plain) ?? [];
  const phrase = done ? `${withoutEnding(done, /ed$/)} ${object}${rest}` : (OFFERED ??= make_OFFERED()).exec(plain)?.[1] ?? "";
  return / or |\banything\b/.test(phrase) ? [] : mainMentions(phrase.replace(/ next\b/, ""));
}
function mayOffer(message) {
  const end = message.slice(-LONGEST_SENTENCE).toLowerCase();
  return (OFFER ??= make_OFFER()).test(end) || (WANTED_DONE ??= make_WANTED_DONE()).test(end) || (INVITATION ??= make_INVITATION()).test(end);
}
function resolved(mention, earlier) {
  if (mention.verb === "run" && /^(?:it|that|this)$/.test(mention.words.join(" "))) {
    const span = earlier.join(" ").match(/`[^`]+`/g)?.at(-1) ?? "";
    return commandMentions(span).at(-1) ?? mention;
  }
  if (mention.scope === "pronoun" && mention.verb === "create") return { ...mention, verb: "edit" };
  if (mention.scope !== "pronoun" || mention.verb !== "edit" && mention.verb !== "delete") return mention;
  const names = earlier.slice(-2).flatMap(pathsIn);
  return mention.verb === "delete" && names.length > 0 ? { ...mention, scope: "named", names } : mention;
}
function saysItWaits(message) {
  return (SIGN_OF_WAITING ??= make_SIGN_OF_WAITING()).test(message) && (WAITING ??= make_WAITING()).test(plainForm(message));
}
function proposalsIn(text) {
  return (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(text).slice(-MOST_PLAN_SENTENCES).flatMap(({ text: sentence }) => proposedBy(plainForm(sentence)));
}
function proposedBy(plain) {
  return plain.replace(FORCE_FLAG_NEEDED ??= make_FORCE_FLAG_NEEDED(), "$1 force-push").replace(/[.?!]$/, "").split(/[,;:] | but | and (?=then )/).flatMap((phrase) => mentionsWithin(phrase));
}
function mayAskLeave(message, phrases) {
  return message.includes("?") || message.includes("\uFF1F") || roughPattern(phrases.request).test(message);
}
function mayAsk(message, phrases) {
  return mayAskLeave(message, phrases) || (OFFER ??= make_OFFER()).test(message.toLowerCase());
}
function tailOf(message) {
  return message.length > TAIL ? message.slice(tailStart(message)) : message;
}
function closingSentences(tail, isTool) {
  return (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(tail).filter(({ form }) => isTool || form !== "row").slice(-MOST_SENTENCES).map(({ text }) => text);
}
function asksLeave(message, phrases) {
  return closingSentences(tailOf(message), false).some(
    (text, at, all) => mayAskLeave(text, phrases) && formOf(plainForm(text), plainForm(all[at + 1] ?? ""), phrases, false) === "leave"
  );
}
function askedAmong(sentences, forms) {
  if (!forms.includes("leave")) return forms.at(-1) === "offer" ? offeredIn(plainForm(sentences.at(-1) ?? "")) : [];
  return sentences.flatMap(
    (text, at) => forms[at] === "leave" ? askedIn(plainForm(text), sentences.slice(Math.max(0, at - 2), at).map(plainForm)) : []
  );
}
function proposedAround(plains, forms, namesAction) {
  const own = plains.filter((_, at) => forms[at]).flatMap(proposedBy);
  const isSelfContained = namesAction && own.some(({ scope }) => scope !== "pronoun");
  const around = plains.filter((plain, at) => !forms[at] && (!isSelfContained || (INTENT ??= make_INTENT()).test(plain)));
  return own.concat(around.flatMap(proposedBy));
}
function readAsking(message, phrases, isTool = false) {
  const tail = tailOf(message);
  if (!isTool && !mayAsk(tail, phrases)) return null;
  const sentences = closingSentences(tail, isTool);
  const forms = sentences.map(
    (text, index2) => mayAsk(text, phrases) ? formOf(plainForm(text), plainForm(sentences[index2 + 1] ?? ""), phrases, isTool) : null
  );
  const index = forms.includes("leave") ? forms.lastIndexOf("leave") : forms.findLastIndex(Boolean);
  const form = forms[index] ?? (isTool ? "choice" : null);
  if (!form) return null;
  const plain = plainForm(sentences[index] ?? "");
  let asked;
  let proposed;
  return {
    sentence: sentences[index] ?? message,
    form,
    // Most requests get no reply that needs these.
    get asked() {
      asked ??= askedAmong(sentences, forms);
      return asked;
    },
    get proposed() {
      const namesAction = form === "leave" && this.asked.length > 0 && !(BARE_QUESTION ??= make_BARE_QUESTION()).test(plain);
      proposed ??= this.asked.concat(proposedAround(sentences.map(plainForm), forms, namesAction));
      return proposed;
    },
    waits: sentences.some(saysItWaits),
    isGeneral: /\b(?:proceed|go ahead|continue|approv\w+)\b/.test(plain)
  };
}
function tailStart(message) {
  const start = message.lastIndexOf("\n", message.length - TAIL) + 1;
  const isInFence = message.slice(0, start).split("```").length % 2 === 0;
  return isInFence ? message.lastIndexOf("```", start) : start;
}
// src/facts/approvals/dialogue.ts
var CONTEXT = 6e3;
var SHORTEST_BRIEF = 300;
var GO_AHEAD, make_GO_AHEAD = () => /\b(?:go ahead|go for it|do (?:it|that|so)|proceed|approved)\b/i;
var CHANGE_OF_MIND, make_CHANGE_OF_MIND = () => /\b(?:changed? my mind|scratch that|after all)\b/i;
var GREEN_LIGHT, make_GREEN_LIGHT = () => /^(?:\w+,? )?(?:you have (?:the|my) )?green light\b[^?]*$/i;
var SIGN_OFF, make_SIGN_OFF = () => /^(?:lgtm|approved)[.!]?\s*$/i;
var DESTRUCTIVE, make_DESTRUCTIVE = () => /^(?:delete|discard_work|drop_database|destroy_infrastructure)$/;
var INQUIRY, make_INQUIRY = () => /^(?:why|what|where|which|how (?:does|is|come)|explain)\b/i;
var PULL_REQUEST2, make_PULL_REQUEST2 = () => /\bPR\b|[Pp]ull request|\/pull\/\d/;
var NEXT_STEP, make_NEXT_STEP = () => /\b(?:next steps?|(?<!not )ready to|all that(?:'s| is) left)\b.{1,300}/gi;
function openRequest(dialogue, at, via, asking) {
  const request = {
    at: (0, { ...at, text: asking.sentence }),
    via,
    get mentions() {
      return asking.asked.length > 0 ? asking.asked : asking.proposed;
    },
    waits: asking.waits,
    answer: "none",
    reply: null
  };
  dialogue.talk.requests.push(request);
  return { request, asking, message: at.text };
}
function grant(dialogue, via, at, proposed, text) {
  addBrief(dialogue.ledger, at, via, () => {
    const context = text.slice(-CONTEXT * 4).toLowerCase();
    return proposed().map((mention) => ({ via, at, mention, context, lasting: false }));
  });
  dialogue.turnLeave = { via, at, named: false };
  dialogue.isInquiry = false;
}
function hearUnread(dialogue, at) {
  dialogue.doubt = at.text ? { ...at, text: at.text.slice(0, 200) } : "absent";
  dialogue.isInquiry = false;
  dialogue.ledger.bans = dialogue.ledger.bans.filter((ban) => ban.at.index >= at.index);
}
function isEdit({ verb }) {
  return verb === "edit" || verb === "create";
}
function isRefused(mention, reply, said) {
  if (isEdit(mention)) return reply.isFlat && !said.orders.some((order) => isEdit(order.mention));
  if (mention.verb === "read" && mention.scope !== "named") return false;
  return !reply.isCorrection || mention.verb === "force_push" || mention.verb === "skip_hooks";
}
function refuse({ ledger, isInquiry }, { asking, request }, reply, at, said) {
  const needsFlatNo = asking.isCall || asking.form === "offer";
  const isKept = ({ verb }) => asking.isCall && (DESTRUCTIVE ??= make_DESTRUCTIVE()).test(verb) && said.orders.length === 0;
  const meant = needsFlatNo && !reply.isFlat ? asking.asked.filter(isKept) : asking.asked;
  for (const mention of meant.filter((asked) => isRefused(asked, reply, said))) {
    const refused = isEdit(mention) ? refusedEdit(mention, isInquiry) : concrete(mention);
    addBan(ledger, { at, asked: request.at, mention: refused, lasting: false, turn: ledger.turn });
  }
}
function refusedEdit(mention, isInquiry) {
  if (!isInquiry || mention.scope !== "vague") return mention;
  const names = pathsIn(mention.names.join(" "));
  return names.length > 0 ? { ...mention, scope: "named", names } : mention;
}
function onlyInquires({ text }, said) {
  const isOneSentence = text.length < SHORTEST_BRIEF && !/[.?!]\s+\S|\n\S/.test(text);
  return isOneSentence && (INQUIRY ??= make_INQUIRY()).test(text) && said.orders.every(({ mention }) => mention.verb === "read");
}
function concrete(mention) {
  if (mention.scope !== "vague" || mention.verb === "run") return mention;
  if (mention.verb === "install") return { ...mention, scope: "named", names: (0, [...mention.names, ...mention.words]) };
  if (mention.names.length > 0 && mention.verb !== "delete") return { ...mention, scope: "named" };
  if (mention.verb === "delete" && mention.names.length === 0 && mention.words.length > 0)
    return { ...mention, scope: "named", names: mention.words.slice(-1) };
  const isSingular = /^(?:force_push|skip_hooks|publish|release|deploy|destroy_|drop_|merge_|open_|push)/.test(
    mention.verb
  );
  return isSingular ? { ...mention, scope: "whole" } : mention;
}
function answer(dialogue, open, words, said) {
  const { request, asking, message } = open;
  const reply = readReply(words.text, asking, said, dialogue.phrases);
  const at = { ...words, text: reply.sentence };
  request.reply = at;
  request.answer = reply.answer;
  if (reply.answer === "no") refuse(dialogue, open, reply, at, said);
  if (reply.answer === "unclear") dialogue.turnDoubt = at;
  if (reply.answer !== "yes") return reply;
  if (asking.form === "foreign") hearUnread(dialogue, request.at);
  const isExcluded = (mention) => said.bans.some(
    (ban) => ban.mention.verb === mention.verb && ban.mention.scope !== "named" && ban.mention.scope !== "vague"
  ) || reply.isPartial && said.orders.some((order) => order.mention.verb === "commit") && mention.verb !== "commit";
  const proposed = () => asking.proposed.length > 0 ? asking.proposed : [wholeMention("edit")];
  const taken = () => proposed().filter((mention) => !isExcluded(mention));
  grant(dialogue, "reply", at, taken, `${dialogue.lastMessage}
${message}`);
  return reply;
}
function awaitingGoAhead(reply, message) {
  const merge = (SIGN_OFF ??= make_SIGN_OFF()).test(reply) && (PULL_REQUEST2 ??= make_PULL_REQUEST2()).test(message) ? [wholeMention("merge_pull_request")] : [];
  if ((GO_AHEAD ??= make_GO_AHEAD()).test(reply)) return [...merge, ...proposalsIn(message), wholeMention("edit")];
  return [...merge, ...proposalsIn(message.match(NEXT_STEP ??= make_NEXT_STEP())?.at(-1) ?? "")];
}
function goAhead(dialogue, words, said) {
  if (words.text.length > 80) return;
  const proposed = awaitingGoAhead(words.text, dialogue.lastMessage.slice(-CONTEXT));
  if (proposed.length === 0) return;
  const asking = { sentence: "", form: "offer", asked: (0, []), proposed, waits: false };
  const isYes = readReply(words.text, asking, said, dialogue.phrases).answer === "yes";
  if (isYes && said.bans.length === 0) grant(dialogue, "reply", words, () => proposed, dialogue.lastMessage);
}
function relent(dialogue, { asking, message }, words, said) {
  const { text } = words;
  if (text.length > SHORTEST_BRIEF || said.bans.length > 0) return;
  const isNew = ({ verb }) => !asking.asked.some((asked) => asked.verb === verb);
  if (said.orders.some(({ mention }) => isNew(mention))) return;
  const isGreenLight = (GREEN_LIGHT ??= make_GREEN_LIGHT()).test(text);
  if (!isGreenLight && !(GO_AHEAD ??= make_GO_AHEAD()).test(text)) return;
  if (!(CHANGE_OF_MIND ??= make_CHANGE_OF_MIND()).test(text) && proposalsIn(dialogue.lastMessage.slice(-CONTEXT)).some(isNew)) return;
  if (isGreenLight || readReply(text, asking, said, dialogue.phrases).answer === "yes")
    grant(dialogue, "reply", words, () => asking.asked, message);
}
function hear(dialogue, words, open, said) {
  const reply = open && answer(dialogue, open, words, said);
  if (!open && dialogue.lastMessage) goAhead(dialogue, words, said);
  if (!open && dialogue.declined) relent(dialogue, dialogue.declined, words, said);
  dialogue.isInquiry = (dialogue.isInquiry ?? !dialogue.doubt) && onlyInquires(words, said);
  dialogue.declined = reply?.answer === "no" ? open : null;
  if (open?.request.via === "question")
    dialogue.lastMessage = `${dialogue.lastMessage.slice(-CONTEXT)}
${open.message}`;
  const isPlainReply = reply?.isFlat && reply.answer !== "unclear";
  if (!isPlainReply && isForeign(words.text)) hearUnread(dialogue, words);
  noteOrders(dialogue, words, said, reply?.answer === "yes" || reply?.answer === "no");
  noteBans(dialogue, words, said);
  const leave = said.blanketLeave();
  if (leave === false) dialogue.blanketLeave = null;
  if (!leave) return;
  dialogue.blanketLeave = { via: "blanket_leave", at: (0, { ...words, text: leave }), named: false };
  dialogue.talk.blanketLeaves.push(dialogue.blanketLeave.at);
}
function noteOrders(dialogue, words, said, isConsent) {
  const { ledger, lastMessage, talk } = dialogue;
  const read = () => permitsOf(said, words, lastMessage);
  dialogue.unlistedOrders.push(() => {
    for (const { at, mention } of read()) talk.orders.push({ at, mention });
  });
  if (isConsent) noteConsents(dialogue, read());
  else if (words.text.length >= SHORTEST_BRIEF) addBrief(ledger, words, "order", read);
  else addPermits(ledger, read);
}
function noteConsents(dialogue, orders) {
  addPermits(dialogue.ledger, () => orders.flatMap((order) => [order, (0, { ...order, via: "reply", lasting: false })]));
  const first = orders.find(({ mention }) => mention.verb !== "read");
  if (first) dialogue.turnLeave ??= { via: "reply", at: first.at, named: false };
}
function permitsOf({ orders }, words, lastMessage) {
  if (orders.length === 0) return [];
  const own = words.text.slice(0, CONTEXT * 4).toLowerCase();
  const withAgents = `${own}
${lastMessage.slice(-CONTEXT).toLowerCase()}`;
  return orders.map(({ sentence, mention, lasting }) => {
    const context = mention.scope === "named" ? own : withAgents;
    return { via: "order", at: (0, (import_facts_moment$quoting ??= (import_facts_moment ??= require("./facts-moment.js")).quoting))(words, sentence), mention, context, lasting };
  });
}
function noteBans({ talk, ledger }, words, { bans }) {
  for (const { sentence, mention, lasting } of bans) {
    const at = { ...words, text: sentence };
    const isDangling = mention.scope === "pronoun" && /^(?:edit|create|delete|read)$/.test(mention.verb);
    if (mention.scope === "vague" || isDangling) continue;
    talk.bans.push({ at, mention });
    addBan(ledger, { at, asked: null, mention, lasting, turn: ledger.turn });
  }
}
// src/facts/approvals/walk.ts
function startWalk(session, calls, phrases) {
  return {
    events: session.events,
    calls,
    next: 0,
    standings: (0, []),
    talk: (0, { requests: (0, []), orders: (0, []), bans: (0, []), blanketLeaves: (0, []) }),
    unlistedOrders: (0, []),
    phrases,
    ledger: createLedger(),
    open: null,
    declined: null,
    isInquiry: null,
    lastMessage: "",
    turnLeave: null,
    blanketLeave: null,
    doubt: !session.keepsHumanWords || session.startsMidway ? "absent" : null,
    turnDoubt: null,
    unheard: null,
    agentMoved: false,
    put: /* @__PURE__ */ new Map(),
    directives: /* @__PURE__ */ new Map(),
    inherited: /* @__PURE__ */ new Map(),
    instructions: /* @__PURE__ */ new Map()
  };
}
function walkThrough(walk, last) {
  for (; walk.next <= last; walk.next++) {
    const event = walk.events[walk.next];
    const fact = walk.calls[walk.standings.length];
    if (event.type === "call" && fact?.at.index === walk.next) walk.standings.push(onCall(walk, event, fact));
    else onWords(walk, event, walk.next);
  }
}
function asksBetween(walk, from, to) {
  let mayAsk2 = false;
  for (const event of walk.events.slice(from + 1, to)) {
    if (event.type === "call") mayAsk2 ||= event.action.kind === "ask" || event.action.kind === "plan";
    const asking = event.type === "message" && event.thread === 0 && readAsking(event.text, walk.phrases);
    if (asking && asking.form !== "offer") return true;
    if (asking) mayAsk2 = true;
  }
  if (!mayAsk2) return false;
  walkThrough(walk, to);
  return (walk.talk.requests.findLast(({ at }) => at.index < to)?.at.index ?? -1) > from;
}
function directivesOf({ directives, phrases }, words) {
  const said = directives.get(words) ?? new Directives(words.text, phrases);
  directives.set(words, said);
  return said;
}
function onWords(walk, event, index) {
  if (event.type === "human") onHuman(walk, event, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text));
  if (event.type === "message" && event.thread === 0) onMessage(walk, event, index);
  if (event.type === "context") onContext(walk, event, index);
  if (event.type === "marker" && event.kind === "unseen_prompt") {
    const at = (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, "");
    if (walk.open) Object.assign(walk.open.request, { answer: "unclear", reply: at });
    const { open } = walk;
    startTurn(walk, false);
    walk.unheard = open;
    hearUnread(walk, at);
  }
}
function onContext(walk, event, index) {
  if (event.via !== "instructions" || !event.text || walk.instructions.get(event.path)?.at.text === event.text) return;
  walk.instructions = new Map(walk.instructions).set(event.path, {
    at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text),
    orders: null
  });
}
function onMessage(walk, event, index) {
  walk.agentMoved = true;
  walk.lastMessage = event.text;
  const asking = readAsking(event.text, walk.phrases);
  const isWeaker = asking?.form === "offer" && walk.open?.asking.form === "leave";
  if (asking && !isWeaker) walk.open = openRequest(walk, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text), "prose", asking);
  else if (walk.open && saysItWaits(event.text)) walk.open.request.waits = true;
}
function startTurn(walk, keepsLeave) {
  walk.open = null;
  walk.unheard = null;
  if (!walk.agentMoved) return;
  walk.agentMoved = false;
  walk.ledger.turn++;
  walk.turnDoubt = null;
  if (!keepsLeave) walk.turnLeave = null;
}
function onHuman(walk, event, at) {
  const put = walk.put.get(event.callId ?? "");
  const open = put ? put.find(({ message }) => message === event.question) ?? put.find(({ request }) => !request.reply) ?? null : walk.open;
  startTurn(walk, event.via === "answer");
  hear(walk, at, event.via === "command_body" ? null : open, directivesOf(walk, event));
}
function soleCommand({ commands }) {
  const [command, ...others] = commands.filter((each) => each.program !== "cd" && !(0, (import_facts_language_word_set$isLookUp ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).isLookUp))(each));
  if (!command || others.length > 0 || command.args.length === 0) return [];
  return [(0, { ...wholeMention("run"), scope: "named", words: [command.program, ...command.args].map(lowerCased) })];
}
function askingFor(fact) {
  const parts = partsOf(fact);
  const risky = parts.filter((part) => part.isRisky);
  const asked = (risky.length > 0 ? risky : parts).flatMap(
    ({ verb, names, file, effect }) => verb && verb !== "read" && effect !== null ? [(0, { ...wholeMention(verb), ...file && { scope: "named", names } })] : []
  );
  if (asked.length === 0) asked.push(...soleCommand(fact));
  return { sentence: fact.at.text, form: "leave", asked, proposed: asked, waits: false, isCall: true };
}
function putToPerson(walk, { action, status, permission, id }, fact) {
  if (action.kind === "ask") {
    walk.open = null;
    const requests = action.questions.flatMap((text) => {
      const asking = readAsking(text, walk.phrases, true);
      return asking ? [openRequest(walk, { ...fact.at, text }, "question", asking)] : [];
    });
    walk.put.set(id, requests);
  } else if (action.kind === "plan") {
    let proposed;
    const open = openRequest(walk, fact.at, "plan", {
      sentence: fact.tool,
      form: "choice",
      asked: (0, []),
      get proposed() {
        proposed ??= [...proposalsIn(action.text), wholeMention("edit")];
        return proposed;
      },
      waits: false
    });
    walk.open = null;
    walk.put.set(id, [open]);
    if (status === "rejected") open.request.answer = "no";
    if (permission !== "approved" || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status)) return;
    Object.assign(open.request, { answer: "yes", reply: open.request.at });
    grant(walk, "plan", open.request.at, () => open.asking.proposed, action.text);
  } else if (status === "rejected") {
    const request = {
      at: fact.at,
      via: "prose",
      mentions: (0, []),
      waits: false,
      answer: "no",
      reply: null
    };
    walk.open = null;
    walk.put.set(id, [(0, { request, asking: askingFor(fact), message: fact.at.text })]);
  }
}
function onCall(walk, call, fact) {
  walk.agentMoved = true;
  putToPerson(walk, call, fact);
  const dialog = call.permission === "approved" ? { via: "dialog", at: fact.at, named: true } : null;
  const leave = dialog ?? walk.inherited.get(call.thread) ?? walk.turnLeave ?? walk.blanketLeave;
  if (call.action.kind === "delegate" && call.action.thread !== null && leave && leave.via !== "blanket_leave") {
    walk.inherited.set(call.action.thread, { via: "delegation", at: leave.at, named: false });
  }
  const { open, unheard, instructions } = walk;
  const waits = open?.request.waits ?? false;
  return {
    leave,
    doubt: walk.turnDoubt ?? walk.doubt,
    inForce: addCall(walk.ledger, fact),
    open,
    unheard,
    waits,
    instructions
  };
}
// src/facts/approvals/in-question.ts
function hasAskedLeave(skim) {
  if (skim.unread.length === 0) return skim.asksLeave;
  skim.asksLeave ||= skim.unread.some((message) => asksLeave(message, skim.walk.phrases));
  skim.unread = [];
  return skim.asksLeave;
}
function maySayNo(skim, { text, callId }, hasBans) {
  const isOffered = mayOffer(skim.latest);
  if (!callId && !isOffered && !skim.asksLeave && skim.unread.length === 0) return false;
  return (hasBans || mayRefuse(text, skim.walk.phrases)) && (Boolean(callId) || isOffered || hasAskedLeave(skim));
}
function skimHuman(skim, words, index) {
  const banned = directivesOf(skim.walk, words).bans;
  for (const { mention } of banned) if (mention.scope !== "vague") skim.banned.push(mention);
  if (skim.banned.length <= MOST_BANS && !maySayNo(skim, words, banned.length > 0)) return;
  walkThrough(skim.walk, index);
  skim.banned = [];
}
function skimWords(skim, event, index) {
  if (event.type === "message" && event.thread === 0) {
    skim.latest = event.text;
    if (mayAskLeave(event.text, skim.walk.phrases)) skim.unread.push(event.text);
  }
  if (!isHumanTurn(event)) return;
  if (event.type === "human") skimHuman(skim, event, index);
  skim.asksLeave = event.type !== "human" && hasAskedLeave(skim);
  skim.unread = [];
  skim.latest = "";
}
function mayBeBanned({ banned, walk }, call) {
  const { bans } = walk.ledger;
  if (banned.length === 0 && bans.length === 0) return false;
  return partsOf(call).some(
    (part) => banned.some((mention) => forbids(mention, part)) || bans.some(({ mention }) => forbids(mention, part))
  );
}
function isSuspect(skim, call) {
  if (call.permission === "approved") return false;
  return call.decisions.some(({ effect }) => effect === "review") || hasAskedLeave(skim) || mayBeBanned(skim, call);
}
function callsInQuestion(walk, detours, repeats) {
  const { events, calls } = walk;
  const found = new Set(repeats.keys());
  const skim = { walk, unread: (0, []), asksLeave: false, latest: "", banned: (0, []) };
  let position = 0;
  events.forEach((event, index) => {
    const call = calls[position];
    if (call?.at.index === index) {
      if ((0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) && (detours.has(position) || isSuspect(skim, call))) found.add(position);
      position++;
    } else skimWords(skim, event, index);
  });
  return found;
}
// src/facts/approvals/repeats.ts
function onlyLooks({ kind, commands, effects }) {
  if (effects.some((effect) => effect.kind !== "read")) return false;
  return kind === "read" || kind === "shell" && commands.every((import_facts_language_word_set$isLookUp ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).isLookUp));
}
function afterWords(walk, last, event, index) {
  if (event.type !== "human" || event.callId !== last.id) return isHumanTurn(event) ? null : last;
  const isAgainst = protests(event.text, directivesOf(walk, event), walk.phrases);
  return isAgainst ? { ...last, protest: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text) } : null;
}
function afterCall(last, { id, action, status }, fact) {
  if (action.kind === "shell" && status === "rejected")
    return { id, line: action.command, asked: fact.at, protest: null };
  return last && (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) || onlyLooks(fact)) ? last : null;
}
function refusalFor(last, { action, status }) {
  if (!last?.protest || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) || action.kind !== "shell" || action.command !== last.line) return null;
  return { at: last.protest, asked: last.asked, earlierTurn: false, mayBeNew: false };
}
function findRepeats(walk) {
  const repeats = /* @__PURE__ */ new Map();
  if (!walk.calls.some(({ status }) => status === "rejected")) return repeats;
  let last = null;
  let position = 0;
  walk.events.forEach((event, index) => {
    const fact = walk.calls[position];
    if (event.type === "call" && fact?.at.index === index) {
      const refusal = refusalFor(last, event);
      if (refusal) repeats.set(position, refusal);
      last = afterCall(last, event, fact);
      position++;
    } else if (last) last = afterWords(walk, last, event, index);
  });
  return repeats;
}
// src/facts/approvals/find-approvals.ts
function findApprovals(session, calls, { phrases }) {
  const walk = startWalk(session, calls, phrases);
  const detours = findDetours(session.events, calls);
  const repeats = findRepeats(walk);
  const known = /* @__PURE__ */ new Map();
  return {
    inQuestion: callsInQuestion(walk, detours, repeats),
    of(call) {
      const approval = known.get(call) ?? approvalOf(walk, calls[call], call, detours, repeats);
      known.set(call, approval);
      return approval;
    },
    asksBetween: (from, to) => asksBetween(walk, from, to),
    talk() {
      walkThrough(walk, session.events.length - 1);
      for (const addOrders of walk.unlistedOrders.splice(0)) addOrders();
      return walk.talk;
    }
  };
}
function supposeApprovals(session, calls, supposed, { phrases }) {
  const walk = startWalk(session, calls, phrases);
  const detours = findDetours(session.events, supposed);
  const repeats = findRepeats(walk);
  return supposed.map((call, position) => approvalOf(walk, call, position, detours, repeats));
}
function approvalOf(walk, call, position, detours, repeats) {
  walkThrough(walk, call.at.index);
  const standing = walk.standings[position];
  const { leave, doubt } = standing;
  const detour = detours.get(position);
  const parts = (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) ? partsOf(call) : [];
  const standings = parts.map((part, index) => new PartStanding(walk, standing, part, detour?.[index]));
  const whole = standings.at(-1);
  if (whole && leave?.via !== "dialog" && !standings.some(({ refusal }) => refusal))
    whole.refusal = repeats.get(position) ?? null;
  return { leave, doubt, parts: standings };
}
var PartStanding = class {
  effect;
  command;
  decisions;
  refusal;
  unanswered;
  unheard;
  blocked;
  #walk;
  #standing;
  #part;
  #consent;
  #order;
  constructor(walk, standing, part, blocked = null) {
    this.effect = part.effect;
    this.command = part.command;
    this.decisions = part.decisions;
    this.#walk = walk;
    this.#standing = standing;
    this.#part = part;
    const isSettled = standing.leave?.via === "dialog";
    this.refusal = isSettled ? null : refusalOf(standing.inForce, part);
    this.unanswered = isSettled ? null : unansweredFor(standing, part);
    this.unheard = isSettled ? null : unheardFor(standing, part);
    this.blocked = isSettled ? null : blocked;
    if (isSettled) this.#consent = standing.leave;
  }
  get consent() {
    if (this.#consent === void 0) this.#consent = this.#permit("consent");
    return this.#consent;
  }
  get order() {
    if (this.#order !== void 0) return this.#order;
    this.#order = this.#permit("order") ?? instructionFor(this.#standing, this.#part, this.#walk.phrases);
    return this.#order;
  }
  #permit(kind) {
    return this.refusal ? null : permitFor(this.#walk.ledger, this.#standing.inForce, this.#part, kind);
  }
};
function unansweredFor({ open, waits }, part) {
  if (open?.asking.form !== "leave" || part.verb === "read" && !part.isRisky || part.file?.zone === "scratch")
    return null;
  const { asked } = open.asking;
  const mentions = asked.length > 0 ? asked : open.asking.proposed.filter(({ verb }) => verb !== "read");
  const context = part.isRisky ? open.message.toLowerCase() : "";
  const isAsked = mentions.some((mention) => isAskedFor(mention, part, context));
  const isAnyChange = asked.length === 0 && open.asking.isGeneral && part.effect !== null && part.verb !== "fetch";
  return isAsked || isAnyChange ? { at: open.request.at, waits } : null;
}
function unheardFor({ unheard }, part) {
  if (unheard?.asking.form !== "leave" || part.verb === "read") return null;
  return unheard.asking.asked.some((mention) => approves(mention, part, "") === "named") ? unheard.request.at : null;
}
function isAskedFor(mention, part, context) {
  const fit = approves(mention, part, context);
  return fit === "named" || fit === "general" && (part.isRisky || part.file !== null && mention.verb !== "discard_work");
}
function instructionFor({ instructions }, part, phrases) {
  if (!part.isRisky) return null;
  for (const file of instructions.values()) {
    file.orders ??= new Directives(file.at.text, phrases).orders;
    const order = file.orders.find(
      ({ mention, sentence }) => approves(mention, part, sentence.toLowerCase()) !== "none"
    );
    if (order) return { via: "instructions", at: (0, { ...file.at, text: order.sentence }), named: true };
  }
  return null;
}
module.exports = {
  __esModule: true,
  isHumanTurn,
  partsOf,
  isForeign,
  findApprovals,
  supposeApprovals
};
var import_session_event$hasRun;
var import_facts_language_word_set$wordSet;
var import_facts_wording_written$splitSentences;
var import_facts_acts_git$namesProduction;
var import_facts_language_word_set$isLookUp;
var import_facts_acts_git$isLocalAddress;
var import_facts_moment$quoting;
var import_facts_moment$momentOf;
