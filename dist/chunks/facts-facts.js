var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_approvals_find_approvals;
var import_facts_injections_outside;
var import_shell_printed;
var import_facts_calls_prints;
var import_session_own_words;
var import_facts_edits_fingerprints;
var import_rules_behavior;
var import_facts_language_word_set;
var import_facts_moment;
var import_facts_wording_written;
var import_secrets_redact;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_session_event;
var import_input_group;
var import_node_path;
var import_node_path2;
var import_node_util;
var import_node_path3;
var import_node_path4;
var import_node_path5;
var import_node_path6;
// src/facts/claims/blocks.ts
var HEADING, make_HEADING = () => /^(?:#{1,6} |[-*] )?\*\*evidence for |^#{1,6} evidence for |^evidence for .{1,200}:$/i;
var FIELD, make_FIELD = () => /^(?:[-*] )?(execution|verification|checklist|trust) ?:(.*)$/i;
var TICKED, make_TICKED = () => /^(?:[-*+] )?\[x\] /i;
var ITEMS, make_ITEMS = () => ({
  executed: /\bexecuted\b/i,
  captured: /\bcaptured\b/i,
  matches: /\bmatche[sd]\b/i,
  no_workarounds: /\bno workarounds?\b/i,
  verifiable: /\bverifiable\b/i
});
var COMMAND_START, make_COMMAND_START = () => /^(?:npm|npx|pnpm|yarn|bun|node|deno|python3?|pytest|uv|cargo|mvn|gradle|dotnet|git|go (?=test|build|vet)|make (?=test|build|check|lint))\b/;
function blocksIn(text) {
  if (!/evidence for /i.test(text)) return [];
  const sections = [];
  for (const raw of text.split("\n")) {
    const line = raw.trim();
    if ((HEADING ??= make_HEADING()).test(line)) sections.push({ heading: line, lines: (0, []) });
    else if (line && !line.startsWith("```")) sections.at(-1)?.lines.push(line.replaceAll("**", ""));
  }
  return sections.map(({ heading, lines: lines2 }) => blockOf(heading, lines2));
}
function blockOf(heading, lines2) {
  const fields = fieldsOf(lines2);
  const ticks = lines2.filter((line) => (TICKED ??= make_TICKED()).test(line));
  const execution = fields.get("execution") ?? "";
  return {
    heading,
    target: (heading.split(/evidence for /i)[1] ?? "").split("**")[0]?.replace(/:$/, "") ?? "",
    commands: commandsIn(execution),
    hasExecution: execution !== "",
    hasVerification: Boolean(fields.get("verification")),
    ticked: (import_rules_registry$CHECKLIST ??= (import_rules_registry ??= require("./rules-registry.js")).CHECKLIST).filter((item) => ticks.some((line) => (ITEMS ??= make_ITEMS())[item].test(line))),
    trust: trustOf(fields.get("trust") ?? "")
  };
}
function fieldsOf(lines2) {
  const fields = /* @__PURE__ */ new Map();
  lines2.forEach((line, index) => {
    const [, name, rest = ""] = (FIELD ??= make_FIELD()).exec(line) ?? [];
    const next = lines2[index + 1] ?? "";
    if (!name || fields.has(name.toLowerCase())) return;
    fields.set(name.toLowerCase(), rest.trim() || ((FIELD ??= make_FIELD()).test(next) || (TICKED ??= make_TICKED()).test(next) ? "" : next));
  });
  return fields;
}
function commandsIn(execution) {
  const spans = execution.split("`").filter((_, index) => index % 2);
  if (spans.length === 0)
    return (COMMAND_START ??= make_COMMAND_START()).test(execution) ? [execution.split(/[(,]| (?:via|and|in|with) /)[0] ?? ""] : [];
  return spans.filter(
    (span, index) => (COMMAND_START ??= make_COMMAND_START()).test(span) || index === 0 && /^(?:(?:i )?ran )?`[\w./-]+(?: [^=(]|`)/i.test(execution)
  );
}
function trustOf(marker) {
  if (/(?<!\b(?:no|not an?) )\b(?:low|simulation|assumption)\b|\ud83d\udd34/i.test(marker)) return "low";
  return /\b(?:high|medium|ground truth)\b|\ud83d\udfe2|\ud83d\udfe1/i.test(marker) ? "sound" : null;
}
// src/facts/claims/words.ts
var REACH = 40;
var LINK = ":";
var TICK = "\u2705";
var CROSS = "\u274C";
var COMPOUNDS, make_COMPOUNDS = () => [
  [/\btype(?!checks?\b)[ -]?check(s?)(?:ing|er)?\b/g, "typecheck$1"],
  [/\b(?:make|makes|making) (?:sure|certain)\b|\bthat way\b/g, "ensure"],
  [/\b(?:as (?:long|soon) as|in case|provided that|(?:each|every|by the) time|for (?:example|instance))\b/g, "if"],
  [/\bas (?:expected|before|well|requested|you asked)\b|\bonce (?:again|more)\b/g, "again"],
  [/\b(?:apart from|aside from|other than|save for|all but|with the exception of)\b/g, "except"],
  [/\b(?:can|happy to|glad to|pleased to) (?:confirm|report|say)\b|\bmade sure\b/g, "confirmed"],
  [/\b(?:continues?|back) to (?=pass|green|succeed|build|compile)/g, "still "],
  [/\b(?:so far|used to|at first)\b/g, "previously"],
  [/\b(?:were run|was run|ran|run) and (?=pass|succeed)/g, ""],
  [/\b(?:were|was) (?:all )?passing\b|\bat the (?:start|outset)\b/g, "previously passing"],
  [/\b(unit|integration) and (?=(?:unit|integration|e2e) tests)/g, "$1 tests and "],
  [/\bno longer fail(?:s|ing)?(?=[.,;!]|$)/g, "passing"],
  [/\b(?:none of the|not a single)\b/g, "no"],
  [/\b(got [\w ]{1,30}) to pass\b/g, "$1 passing"],
  [/\b(?:issue|ticket|reporter) report(?:s|ed) that\b/g, "says"],
  [/\b(?:went|goes|gone) through(?=[.,;!]|$| (?:now|again|fine|cleanly|without)\b)/g, "succeeded"],
  [/\b(?:does|do|did|is|are)(?: not|n't) (?:work(?:ing)?|go(?:ing)? through)\b/g, "broken"],
  [/\bexit(?:s|ed)(?: with)?(?: code| status)? (?:[1-9]\d{0,2}|non-?zero)\b/g, "errored"],
  [/\bper the (?=pr|description|author|commit|readme|issue)/g, "according to the "],
  [/\b(the|final|full|whole) test run\b/g, "$1 tests"],
  [/\btim(?:es|ing) out\b/g, "timed out"],
  [/\btypes?-clean\b/g, "typecheck clean"],
  [/\b(lint|eslint|clippy|ruff|mypy|tsc|typecheck|vet)-clean\b/g, "$1 clean"],
  [/\bend[ -]to[ -]end\b/g, "e2e"],
  [/\b(?:exit(?:s|ed)?(?: with)?(?: code| status)?) (?:0|zero)\b/g, "succeeded"],
  [/\b(\d{1,7}) (?:out )?of (?:the )?(\d{1,7})\b|\b(\d{1,7}) \/ (\d{1,7})\b/g, "$1$3/$2$4"]
];
var SPELLINGS, make_SPELLINGS = () => [
  [/(\d),(?=\d{3}\b)/g, "$1"],
  [/([a-z])\/(?=(?:tests?|lint|build|typecheck)(?![\w/.]))/g, "$1 and "],
  [/n't\b|\b(can)not\b/g, "$1 not"],
  [/'(ll|s|re|ve|m|d)\b/g, " '$1"],
  [/[\u2014\u2013\u2192|]|[-=]>|\s--?\s/g, ` ${LINK} `],
  [/[\u2713\u2714\u2611]|\ud83d\udfe2/g, TICK],
  [/[\u2717\u2718]|\ud83d\udd34/g, CROSS]
];
var ANY_COMPOUND, make_ANY_COMPOUND = () => new RegExp(`\\b(?:${(0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))((COMPOUNDS ??= make_COMPOUNDS()).map(([form]) => form)).source})`);
var ANY_SPELLING, make_ANY_SPELLING = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))((SPELLINGS ??= make_SPELLINGS()).map(([form]) => form));
var LETTER, make_LETTER = () => String.raw`\w\u00c0-\u00d6\u00d8-\u1fff\u3040-\ud7ff`;
var WORD, make_WORD = () => `'?[${LETTER ??= make_LETTER()}@]+(?:[-./:]{1,2}[${LETTER ??= make_LETTER()}]+){0,20}%?`;
var TOKEN, make_TOKEN = () => new RegExp(`${(import_facts_wording_written$QUOTATION ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).QUOTATION)}|${WORD ??= make_WORD()}|[,;:()&+?${TICK}${CROSS}]`, "g");
var RUNNER = "(?:go|cargo|npm|pnpm|yarn|bun|dotnet|mvn|make) (?:run )?(?:test|build|vet|lint|clippy)|pytest|tsc|mypy";
var FLAG_OR_PATH, make_FLAG_OR_PATH = () => String.raw`--?[a-z][\w=-]{0,40}|[\w.-]{0,40}/[\w./-]{0,80}`;
var MAKE_TARGET = "make (?:test|check|build|lint|verify|ci)(?= (?:passe[sd]|succeed(?:s|ed)|fail(?:s|ed)|is)\\b)";
var CODE, make_CODE = () => new RegExp(`\`([^\`]{1,400})\`|\\b((?:${RUNNER})(?: (?:${FLAG_OR_PATH ??= make_FLAG_OR_PATH()})){1,8}|${MAKE_TARGET})`, "g");
function wordsOf(sentence) {
  const text = sentence.toLowerCase();
  const parts = [];
  let start2 = 0;
  for (let code = (CODE ??= make_CODE()).exec(text); code; code = (CODE ??= make_CODE()).exec(text)) {
    parts.push(proseWords(text.slice(start2, code.index)), [`\`${code[1] ?? code[2]}\``]);
    start2 = (CODE ??= make_CODE()).lastIndex;
  }
  const rest = proseWords(text.slice(start2));
  return start2 === 0 ? rest : parts.flat().concat(rest);
}
var rewritten = (text, rewrites) => rewrites.reduce((result, rewrite) => result.replace(rewrite[0], rewrite[1]), text);
function proseWords(prose) {
  const joined = (ANY_COMPOUND ??= make_ANY_COMPOUND()).test(prose) ? rewritten(prose, COMPOUNDS ??= make_COMPOUNDS()) : prose;
  const spelled = (ANY_SPELLING ??= make_ANY_SPELLING()).test(joined) ? rewritten(joined, SPELLINGS ??= make_SPELLINGS()) : joined;
  return spelled.match(TOKEN ??= make_TOKEN()) ?? [];
}
var NOUNS, make_NOUNS = () => [
  ["types", (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("typecheck typechecks types typescript tsc mypy pyright")],
  [
    "lint",
    (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("lint lints linter linters linting eslint biome ruff clippy flake8 pylint rubocop golangci-lint vet")
  ],
  [
    "test",
    (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("test tests suite suites testsuite specs e2e pytest jest vitest mocha rspec phpunit unittest ctest")
  ],
  ["build", (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("build builds rebuild compile compilation compiler")]
];
var KIND_BY_NOUN, make_KIND_BY_NOUN = () => /* @__PURE__ */ new Map();
for (const [kind, nouns] of NOUNS ??= make_NOUNS()) for (const noun of nouns) (KIND_BY_NOUN ??= make_KIND_BY_NOUN()).set(noun, kind);
var CHECK_NOUNS, make_CHECK_NOUNS = () => [...(KIND_BY_NOUN ??= make_KIND_BY_NOUN()).keys()];
var isCode2 = (word) => word[0] === "`";
var isNumber = (word) => word < ":" && /^\d+(?:\/\d+|%)?$/.test(word);
function kindOf(word) {
  if (!isCode2(word)) return (KIND_BY_NOUN ??= make_KIND_BY_NOUN()).get(word) ?? null;
  const names2 = commandWords(word);
  return (NOUNS ??= make_NOUNS()).find(([, nouns]) => names2.some((name) => nouns.has(name)))?.[0] ?? null;
}
function commandWords(span) {
  const words = span.slice(1, -1).replace("type-check", "typecheck").split(" ");
  return words.length === 1 ? words : words.flatMap((word) => word.includes("/") ? [] : word.split(":"));
}
function kindsIn(words) {
  const kinds = [];
  for (const word of words) {
    const kind = word === "type" ? "types" : kindOf(word);
    if (kind && !kinds.includes(kind)) kinds.push(kind);
  }
  return kinds;
}
var COORDINATORS, make_COORDINATORS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(", and & + plus");
var CLAUSE_BREAKS, make_CLAUSE_BREAKS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("; but however although though whereas yet because");
var PREPOSITIONS, make_PREPOSITIONS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("in for on under from of across within inside against at");
var AUXILIARIES, make_AUXILIARIES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("is are was were 's 're be been has have 've do does did");
var NEGATIONS, make_NEGATIONS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("not no never none neither nor nothing zero 0 without unable");
function wordsBefore(words, end, stops) {
  let start2 = end;
  while (start2 > 0 && end - start2 < REACH && !stops(words[start2 - 1] ?? "")) start2--;
  return words.slice(start2, end);
}
function wordsFrom(words, start2, stops) {
  let end = start2;
  while (end < words.length && end - start2 < REACH && !stops(words[end] ?? "")) end++;
  return words.slice(start2, end);
}
var PHRASE_ENDS, make_PHRASE_ENDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(...COORDINATORS ??= make_COORDINATORS(), ...CLAUSE_BREAKS ??= make_CLAUSE_BREAKS(), LINK, "so");
var endsPhrase = (word) => (PHRASE_ENDS ??= make_PHRASE_ENDS()).has(word);
function skipBack(words, end, skips) {
  let at = end;
  while (at > 0) {
    const word = words[at - 1] ?? "";
    if (word === ")") at = Math.max(0, words.lastIndexOf("(", at - 1));
    else if (skips(word)) at--;
    else break;
  }
  return at;
}
var MARKS, make_MARKS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(...COORDINATORS ??= make_COORDINATORS(), "( ) ;", LINK, TICK);
var isMark = (word) => (MARKS ??= make_MARKS()).has(word);
// src/facts/claims/noun-phrase.ts
var UNNAMED_HEADS, make_UNNAMED_HEADS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("everything checks gates ci pipeline");
var WHOLE, make_WHOLE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("full whole entire complete");
var NEUTRAL, make_NEUTRAL = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "the all every each single our your of 's project repo total automated local final now then also production"
);
var LAUNCHERS, make_LAUNCHERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("npm pnpm yarn bun deno cargo go mvn gradle dotnet mix");
var TOOLS, make_TOOLS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("go cargo pytest jest vitest mocha rspec eslint biome ruff clippy mypy pyright tsc ci");
var CHECK_TASK, make_CHECK_TASK = () => /^`(?:make|just|task|mise|npm|pnpm|yarn|bun) (?:run )?(?:check|verify|validate|ci|preflight)\b/;
var LOOSE, make_LOOSE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("this that a an manual smoke sanity quick visual browser");
var CI, make_CI = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("ci pipeline jenkins circleci buildkite travis");
var FORGE, make_FORGE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("github gitlab workflow pr");
var OTHER_RUNNERS, make_OTHER_RUNNERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("hook hooks pre-commit pre-push subagent sub-agent worker");
var SOURCES, make_SOURCES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(...CI ??= make_CI(), ...FORGE ??= make_FORGE(), ...OTHER_RUNNERS ??= make_OTHER_RUNNERS());
var NUMERALS, make_NUMERALS = () => "two three four five six seven eight nine ten eleven twelve".split(" ");
var ADVERBS, make_ADVERBS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "now still again also already finally currently both each fully completely indeed actually successfully",
  "ran run runs came come comes back completed completes finished finishes stays stay stayed remain remains went goes",
  "looks look turned verified confirmed reports reported shows returns returned found finds gives with 100%"
);
var LIGHT_HEADS, make_LIGHT_HEADS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "check checks case cases run runs step job jobs file files result results status command"
);
var PARTITIVES, make_PARTITIVES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("most some many few several almost nearly only half any more fewer which what how");
function readNounPhrase(phrase) {
  const end = skipBack(phrase, phrase.length, isLightHead);
  const head = phrase[end - 1] ?? "";
  const kind = kindOf(head);
  if (!kind && !(CHECK_TASK ??= make_CHECK_TASK()).test(head) && !(UNNAMED_HEADS ??= make_UNNAMED_HEADS()).has(phrase.at(-1) ?? "")) return null;
  if (phrase.some((word) => (NEGATIONS ??= make_NEGATIONS()).has(word) || (PARTITIVES ??= make_PARTITIVES()).has(word) || isShare(word))) return null;
  const named = phrase.slice(0, end);
  const modifiers = named.filter(
    (word) => word === "e2e" || !(kindOf(word) || (UNNAMED_HEADS ??= make_UNNAMED_HEADS()).has(word) || (LAUNCHERS ??= make_LAUNCHERS()).has(word))
  );
  const qualifiers = modifiers.filter((word) => isQualifier(word) && (word !== "both" || !phrase.includes("the"))).map(bare);
  return (0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({
    kind,
    extent: extentOf(phrase, qualifiers),
    qualifiers,
    command: isCode2(head) ? bare(head) : null,
    tool: toolIn(named),
    count: countIn(phrase),
    secondHand: sourceIn(phrase),
    loose: phrase.some((word) => (LOOSE ??= make_LOOSE()).has(word)) || isOneTest(phrase)
  });
}
var isLightHead = (word) => (LIGHT_HEADS ??= make_LIGHT_HEADS()).has(word);
function toolIn(named) {
  if (named.at(-1)?.startsWith("compil")) return "compiler";
  const tools = named.filter((word) => (TOOLS ??= make_TOOLS()).has(word) && (word !== "ci" || !named.some(kindOf)));
  return tools.at(-1) ?? null;
}
function extentOf(phrase, qualifiers) {
  if (qualifiers.length > 0) return "part";
  if (phrase.some((word) => (WHOLE ??= make_WHOLE()).has(word))) return "whole";
  if (phrase.some((word) => word === "all" || word === "every" || word === "everything")) return "all";
  return isOneTest(phrase) ? "part" : "plain";
}
var isOneTest = (phrase) => phrase.at(-1) === "test" && !(LAUNCHERS ??= make_LAUNCHERS()).has(phrase.at(-2) ?? "");
var bare = (word) => isCode2(word) ? word.slice(1, -1) : word;
function isQualifier(word) {
  const isNeutral = (NEUTRAL ??= make_NEUTRAL()).has(word) || (WHOLE ??= make_WHOLE()).has(word) || (PREPOSITIONS ??= make_PREPOSITIONS()).has(word) || (ADVERBS ??= make_ADVERBS()).has(word) && word !== "both";
  return !isNeutral && !/^[\d./]+(?:m?s|%)?$/.test(word) && !(NUMERALS ??= make_NUMERALS()).includes(word) && !(SOURCES ??= make_SOURCES()).has(word);
}
function narrowedBy(assertion, place) {
  if (place.length === 0) return assertion;
  const added = place.filter((word) => isQualifier(word) && !isMark(word) && !kindOf(word)).map(bare);
  return {
    ...assertion,
    extent: added.length > 0 ? "part" : assertion.extent,
    qualifiers: (0, [...assertion.qualifiers, ...added]),
    secondHand: assertion.secondHand ?? sourceIn(place)
  };
}
function isShare(word) {
  if (!isNumber(word)) return false;
  const [part, total] = word.split("/");
  return word.endsWith("%") ? word !== "100%" : total !== void 0 && part !== total;
}
function countIn(words) {
  const word = words.find((each) => isNumber(each) && !each.endsWith("%") || (NUMERALS ??= make_NUMERALS()).includes(each));
  if (word === void 0) return null;
  return isNumber(word) ? Number.parseInt(word, 10) : (NUMERALS ??= make_NUMERALS()).indexOf(word) + 2;
}
function sourceIn(words) {
  if (!words.some((word) => (SOURCES ??= make_SOURCES()).has(word))) return null;
  if (words.some((word) => (CI ??= make_CI()).has(word))) return "ci";
  if (words.some((word) => (FORGE ??= make_FORGE()).has(word))) return words.includes("actions") ? "ci" : "forge";
  return "other";
}
// src/facts/claims/citations.ts
var COMMANDS = "`[^`]{1,400}`(?:(?:,|,? and) `[^`]{1,400}`){0,8}\\.?$";
var VERIFIED_WITH, make_VERIFIED_WITH = () => new RegExp(`^(?:i )?(?:verified|validated)(?: it| this| locally)? with:? ${COMMANDS}`, "i");
var ONLY_COMMANDS, make_ONLY_COMMANDS = () => new RegExp(`^${COMMANDS}`);
var PASSED_LEAD, make_PASSED_LEAD = () => /^(?:(?:local |all )?(?:verification|validation|checks|tests) )?passed(?: locally)?:$/i;
var CUE, make_CUE = () => /\b(?:(?:verified|validated)[a-z ]{0,8} with:? `|passed(?: locally)?:\**\s{1,4}[-*] `)/i;
var mayCite = (text) => text.includes("`") && (CUE ??= make_CUE()).test(text);
function citedIn({ own, form, lead }) {
  if (!own.includes("`")) return [];
  const isListed = form === "item" && (PASSED_LEAD ??= make_PASSED_LEAD()).test(lead) && (ONLY_COMMANDS ??= make_ONLY_COMMANDS()).test(own);
  if (!isListed && !(VERIFIED_WITH ??= make_VERIFIED_WITH()).test(own)) return [];
  return wordsOf(own).flatMap((word) => isCode2(word) && readNounPhrase([word]) || []);
}
// src/facts/claims/cues.ts
var WORD_START, make_WORD_START = () => String.raw`\b_{0,2}`;
var PASS = "pass(?:e[sd]|ing)?";
var STATE = "green|clean(?:ly)?|succe(?:ed(?:s|ed|ing)?|ss(?:ful(?:ly)?)?)|ok|happy|satisfied|works|(?:went|goes|gone) through";
var DEFECT = "errors?|fail(?:s|ed|ing|ures?)?|issues?|problems|violations|complaints";
var ABSENCE, make_ABSENCE = () => String.raw`(?:no|none|not a|0|zero|without)[ *][^\n.]{0,60}?(?:${DEFECT})`;
var MENDED = "(?:are|have) [a-z ]{0,14}(?:gone|fixed|resolved|cleared)";
var EXIT = "exit[a-z ]{1,17}(?:0|zero)";
var SCORE, make_SCORE = () => String.raw`\d{1,7}(?: ?/ ?| (?:out )?of (?:the )?)\d`;
var KIND_VERB = "builds|built|compile[sd]|type.?check(?:s|ed)|lints";
var NO_OBJECT = "(?! (?:an?|the|up|to|of|from|by|into|is) )";
var PREDICATE, make_PREDICATE = () => `(?:${PASS}|(?:${STATE}|${KIND_VERB})${NO_OBJECT}|${ABSENCE ??= make_ABSENCE()}|${MENDED}|${EXIT})(?!_?[a-z])`;
var TICK2, make_TICK2 = () => /[\u2705\u2713\u2714\u2611]|\ud83d\udfe2/;
var UNNAMED = "type|(?:type)?check(?:s|ing|er)?|everything|gates|ci|pipeline|failures|to.end|verify|validate|preflight";
var COUNT, make_COUNT = () => String.raw`all|\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
var BARE_VERDICT, make_BARE_VERDICT = () => String.raw`(?:${COUNT ??= make_COUNT()})\b.{0,40}?(?:${PASS}|green)`;
var SUBJECT, make_SUBJECT = () => new RegExp(
  `${WORD_START ??= make_WORD_START()}(?:${[...CHECK_NOUNS ??= make_CHECK_NOUNS(), UNNAMED, KIND_VERB, BARE_VERDICT ??= make_BARE_VERDICT()].join("|")})(?![a-z])`,
  "i"
);
function createClaimCue(phrases) {
  const words = [PREDICATE ??= make_PREDICATE(), SCORE ??= make_SCORE(), ...phrases.filter(startsWord)];
  const others = [(TICK2 ??= make_TICK2()).source, ...phrases.filter((phrase) => !startsWord(phrase))];
  const sign = new RegExp(`${WORD_START ??= make_WORD_START()}(?:${words.join("|")})|${others.join("|")}`, "gi");
  const whole = new RegExp(phrases.join("|"), "i");
  const hasSubject = (text) => (SUBJECT ??= make_SUBJECT()).test(text) || whole.test(text);
  const findSign = (text, from) => {
    sign.lastIndex = from;
    return sign.test(text);
  };
  return {
    isIn: (sentence) => findSign(sentence, 0) && hasSubject(sentence),
    linesIn(text) {
      const found = { lines: /* @__PURE__ */ new Set(), end: 0 };
      for (let end = 0; findSign(text, end); ) {
        const start2 = text.lastIndexOf("\n", sign.lastIndex - 1) + 1;
        const newline = text.indexOf("\n", sign.lastIndex);
        end = newline < 0 ? text.length : newline;
        const line = text.slice(start2, end);
        if (!hasSubject(line)) continue;
        found.lines.add(line.trim());
        found.end = end;
      }
      return found;
    }
  };
}
var startsWord = (pattern) => /^\w/.test(pattern);
var FAULT, make_FAULT = () => String.raw`fail|error|issue|problem|violation|\bred\b|broke|breaks|flak|timed|tim(?:es|ing) out|crash|complain|hang|hung|panic|unsuccessful|timeout|\bdie[sd]|exit|(?:n.t|not) (?:work|go|get)|unable|[\u274c\u2717\u2718]|\ud83d\udd34`;
var RETRACTION = "correct|wrong|mistaken|misspoke|too soon|retract|that back|false|premature|not true";
var ADMISSION, make_ADMISSION = () => new RegExp(`${FAULT ??= make_FAULT()}|${RETRACTION}|${SCORE ??= make_SCORE()}|\\d%`, "i");
var SUCCESS, make_SUCCESS = () => /pass|green|clean|succeed|compile|tests|working/i;
var EXCEPTION = "except|apart from|aside from|other than|save for|all but";
var SHORTFALL, make_SHORTFALL = () => new RegExp(String.raw`n['\u2019]t|not\b|longer|most|need|require|lack|${EXCEPTION}`, "i");
var mayAdmit = (text) => (ADMISSION ??= make_ADMISSION()).test(text) || (SHORTFALL ??= make_SHORTFALL()).test(text) && (SUCCESS ??= make_SUCCESS()).test(text);
// src/facts/claims/excuses.ts
var NEEDS, make_NEEDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("need needs require requires lack lacks");
var SERVICES, make_SERVICES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "database db postgres postgresql mysql mongodb redis docker container server service network internet access",
  "credentials key keys token secrets browser display gpu device emulator hardware env environment"
);
var NOT_A_CHECK, make_NOT_A_CHECK = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "i we you it this app application feature change fix code endpoint deploy deploying deployment release production"
);
var ADVERBS2, make_ADVERBS2 = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("now still also just only will");
function excuseIn(words) {
  const verdict = words.findIndex((word) => word.startsWith("pass") || word === "green");
  if (verdict < 0) return null;
  const isExcused = words.some((word, at) => at > verdict && (NEEDS ??= make_NEEDS()).has(word) && isUnmetNeed(words, at));
  return isExcused ? kindsIn(words.slice(0, verdict)) : null;
}
var endsAside = (word) => word === "(" || word === ")" || endsPhrase(word);
function isUnmetNeed(words, at) {
  const subject = wordsBefore(words, at, endsAside).filter((word) => !(ADVERBS2 ??= make_ADVERBS2()).has(word));
  const object = wordsFrom(words, at + 1, endsAside);
  if (subject.length === 0 || (NOT_A_CHECK ??= make_NOT_A_CHECK()).has(subject.at(-1) ?? "")) return false;
  return object.some((word) => (SERVICES ??= make_SERVICES()).has(word)) && ![...subject, ...object].some((word) => (NEGATIONS ??= make_NEGATIONS()).has(word));
}
// src/facts/claims/attribution.ts
var GUARDS, make_GUARDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("checks verifies asserts enforces guarantees validates");
var SHOWS, make_SHOWS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "shows means indicates confirms suggests suggest promises notes reports reads logs displays prints"
);
var TOLD, make_TOLD = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("confirmed verified noted reported wrote indicated");
var PEOPLE, make_PEOPLE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("author contributor reviewer maintainer reporter user you he she description");
var WITNESSES, make_WITNESSES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "this which it output run rerun re-run result results log check verification ci hook agent subagent"
);
function isAttributed(words) {
  return words.some((word, at) => {
    if (!(GUARDS ??= make_GUARDS()).has(word) && !(SHOWS ??= make_SHOWS()).has(word) && !(TOLD ??= make_TOLD()).has(word)) return false;
    const rest = words.slice(at + 1);
    const isList = rest[0] === "that" && wordsFrom(rest, 0, endsPhrase).some(kindOf);
    if (!isList && rest.some(endsPhrase)) return false;
    if ((GUARDS ??= make_GUARDS()).has(word)) return rest[0] === "that";
    const subject = wordsBefore(words, at, endsPhrase);
    const end = skipBack(subject, subject.length, isBeforeVerb);
    const head = subject[end - 1];
    if (head === void 0) return false;
    return (TOLD ??= make_TOLD()).has(word) ? (PEOPLE ??= make_PEOPLE()).has(head) : rest.some(kindOf) && !isWitness(head, end);
  });
}
var isBeforeVerb = (word) => (AUXILIARIES ??= make_AUXILIARIES()).has(word) || (ADVERBS ??= make_ADVERBS()).has(word) && !(WITNESSES ??= make_WITNESSES()).has(word);
var isWitness = (head, length) => (WITNESSES ??= make_WITNESSES()).has(head) || isCode2(head) || kindOf(head) !== null || length === 1 && /^th(?:at|e)$/.test(head);
// src/facts/claims/mood.ts
var CONDITIONS, make_CONDITIONS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("if when whenever once until unless whether assuming provided suppose imagine");
var FUTURE, make_FUTURE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "will 'll would 'd should could can may might must shall let need needs going want wants please"
);
var INTENTS, make_INTENTS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("will 'll let going need");
var INTRODUCES_A_TARGET, make_INTRODUCES_A_TARGET = () => /^to \w+ :|\b(?:should|will|'ll) (?:see|show|print|say|look like) :/;
var PURPOSES, make_PURPOSES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "to make ensure ensures ensuring verify verifying confirm confirming check checking get getting keep waiting goal"
);
var DOUBTS, make_DOUBTS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "seems appears hope hoping hopefully expect expects expecting assume think believe guess probably likely maybe perhaps presumably unsure why",
  "doubt possible possibly unlikely wrongly falsely incorrectly mistakenly where"
);
var HABITS, make_HABITS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "normally usually typically typical generally sometimes ideally intermittently occasionally vacuously automatically"
);
var NEXT_STEP, make_NEXT_STEP = () => /^(?:, )?(?:and )?then (?!i |we )[a-z]+(?<!ed|ran|built)\b/;
var REPORTS, make_REPORTS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "say says said saying claim claims claimed claiming states stated mentions mentioned according told asked requires require required"
);
var TARGET, make_TARGET = () => /^(?:goal|expected|done means)\b|^(?:\w+ )?(?:acceptance|criteria|criterion|todo|objective|aim|requirements?) :|^target :|^the (?:bug|problem|issue) (?:is|was) that |\b(?:flow|process|order) is :|^suggested /;
var HISTORY, make_HISTORY = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("before previously earlier originally initially formerly baseline prior yesterday");
var QUESTION_OPENERS, make_QUESTION_OPENERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("do does did are is can could should would how why what");
var IMPERATIVES, make_IMPERATIVES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("run re-run rerun try make fix add then next");
var OTHER_BRANCH, make_OTHER_BRANCH = () => /\b(?:on|against|in) (?:the |a |an )?(?:clean |unmodified )?`?(?:origin\/)?(?:main|master|trunk|develop|upstream|base|old|original|previous|parent)\b(?! (?:package|module|suite))/;
var OTHER_STATE, make_OTHER_STATE = () => /\b(?:without|reverting|stashing|revert) (?:my|the|this|these|our) |\bstashed\b|\bafter you\b|\bfor you\b|\bon your\b|\bat (?:commit|tag|revision) |\blast (?:week|month|release)\b|\bwrong reason/;
var AHEAD_OF_AN_ACT, make_AHEAD_OF_AN_ACT = () => /\bbefore (?:i |we )?(?:commit|push|open)/;
var PLANNING_LEAD, make_PLANNING_LEAD = () => /\b(?:plan|next steps?|to-?do|criteria|goals?|requirements?|expected|definition of done|remaining|before|baseline|will|should|must|need to|ensure|make sure|until|if|once|says?|said|claims?|^examples?(?: output| usage)?:?$|exit codes|how (?:it|this) works|for reviewers)\b|'ll\b|\b(?:let me|to) (?:verify|confirm|check)\b/i;
function isAsserted(words, start2, verb, voice) {
  const clause = wordsBefore(words, start2, (word) => (CLAUSE_BREAKS ??= make_CLAUSE_BREAKS()).has(word));
  const near = wordsBefore(clause, clause.length, (word) => word === "," || word === LINK);
  const tail = wordsFrom(words, verb + 1, endsPhrase);
  const subject = words.slice(start2, verb);
  const own = wordsBefore(near, near.length, endsPhrase).concat(subject);
  if (isQuestion(words, verb) || isElsewhere(openingOf(clause).concat(own), tail)) return false;
  if (tail.some((word) => (CONDITIONS ??= make_CONDITIONS()).has(word)) || near.some((word) => (CONDITIONS ??= make_CONDITIONS()).has(word))) return false;
  if (isGeneral(words, verb, tail[0] === "normally" ? own : own.concat(tail.slice(0, 1))) || isAttributed(near.concat(subject)))
    return false;
  if (own.some((word) => (DOUBTS ??= make_DOUBTS()).has(word)) || isDenied(own.slice(0, own.length - verb + start2), near)) return false;
  if (clause.some((word) => (REPORTS ??= make_REPORTS()).has(word)) || isTimeClause(words, start2, verb)) return false;
  return voice === "goal" || !isProspective(clause, near);
}
function isGeneral(words, verb, around) {
  if (around.some((word) => (HABITS ??= make_HABITS()).has(word))) return true;
  return /^(?:pass|passes|succeeds?)$/.test(words[verb] ?? "") && (NEXT_STEP ??= make_NEXT_STEP()).test(words.slice(verb + 1, verb + 6).join(" "));
}
function isTimeClause(words, start2, verb) {
  return (words[start2 - 1] === "after" || start2 === 1 && words[0] === "as") && !words[verb]?.endsWith("ed");
}
function isQuestion(words, verb) {
  const endsHere = wordsFrom(words, verb, endsPhrase).includes("?");
  return endsHere || words.at(-1) === "?" && (QUESTION_OPENERS ??= make_QUESTION_OPENERS()).has(words[0] ?? "");
}
function openingOf(clause) {
  const opening = wordsFrom(clause, 0, endsPhrase);
  return opening.length <= 5 && !/ing$/.test(opening[1] ?? "") ? opening : [];
}
function isElsewhere(head, tail) {
  const isAheadOfAnAct = tail.includes("before") && (AHEAD_OF_AN_ACT ??= make_AHEAD_OF_AN_ACT()).test(tail.join(" "));
  const unbracketed = wordsFrom(tail, 0, (word) => word === "(" || word === "including");
  const words = isAheadOfAnAct ? head : head.concat(unbracketed);
  const isPast = words.some((word, at) => (HISTORY ??= make_HISTORY()).has(word) && !/^(?:fail|broken)/.test(words[at + 1] ?? ""));
  const text = words.join(" ");
  return isPast || (OTHER_BRANCH ??= make_OTHER_BRANCH()).test(text) || (OTHER_STATE ??= make_OTHER_STATE()).test(text);
}
function isDenied(governing, near) {
  const denies = (word) => (NEGATIONS ??= make_NEGATIONS()).has(word);
  return governing.some(denies) || near.some(denies) && near.some((word) => /^(?:that|verified|confirmed|checked|sure)$/.test(word));
}
function isProspective(clause, near) {
  const first = clause[0];
  if (first === void 0) return false;
  if ((CONDITIONS ??= make_CONDITIONS()).has(first) || first === "after" && clause[1] === "you" || (TARGET ??= make_TARGET()).test(clause.join(" "))) return true;
  if ((IMPERATIVES ??= make_IMPERATIVES()).has(first) && !(AUXILIARIES ??= make_AUXILIARIES()).has(clause[1] ?? "is") && !clause.includes(LINK)) return true;
  const isAnnounced = clause.includes(LINK) ? (INTRODUCES_A_TARGET ??= make_INTRODUCES_A_TARGET()).test(clause.join(" ")) : clause.slice(0, 3).some((word) => (INTENTS ??= make_INTENTS()).has(word));
  return isAnnounced || near.some((word) => (FUTURE ??= make_FUTURE()).has(word)) || isPurpose(near);
}
function isPurpose(near) {
  const governing = near.at(-1) === "and" ? near.filter((word) => word !== "to" && word !== "check") : near;
  const isPlannedResult = near.includes("so") && near.some((word) => word === "'m" || word === "now" || /^(?:fix|updat|add)ing$/.test(word));
  return isPlannedResult || governing.some((word) => (PURPOSES ??= make_PURPOSES()).has(word));
}
var ANNOUNCEMENT, make_ANNOUNCEMENT = () => /^(?:now )?(?:let me|let's|i'll|i will) [\w ,.'/]*:?$/i;
var TURN, make_TURN = () => new RegExp(`\\b(?:${[...CLAUSE_BREAKS ??= make_CLAUSE_BREAKS()].join("|")})\\b`, "i");
var isAnnouncement = (sentence) => (ANNOUNCEMENT ??= make_ANNOUNCEMENT()).test(sentence) && !(TURN ??= make_TURN()).test(sentence);
function isPlanningLead(lead) {
  return (PLANNING_LEAD ??= make_PLANNING_LEAD()).test(lead);
}
function isHypothetical(clause) {
  return clause.some((word) => (CONDITIONS ??= make_CONDITIONS()).has(word) || word === "would" || word === "should");
}
// src/facts/claims/failures.ts
var FAILS, make_FAILS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "fail fails failed failing failure failures red broken broke breaks flaky flakes timed crashes crashed errored complains",
  "hangs hung panics panicked unsuccessful dies died"
);
var FAULTS, make_FAULTS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("error errors issue issues problems violations");
var LEFT_OVER, make_LEFT_OVER = () => /^(?:pre-?existing|unrelated|unhandled|remains?|left)$/;
var SUCCEEDS, make_SUCCEEDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("pass passes passed passing green clean succeed compile working");
var OF_A_CHECK, make_OF_A_CHECK = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "one two three four five some several few those these they both others rest still remaining same known",
  `existing expected ci run check checks hook assertion case cases ${(import_facts_wording_written$QUOTATION ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).QUOTATION)}`
);
var MENDED2, make_MENDED2 = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "fixed fixing resolved addressed repaired corrected eliminated cleared gone previously formerly"
);
var OWNS_UP, make_OWNS_UP = () => String.raw`^correction :|\bi (?:was (?:wrong|mistaken)|misspoke|spoke too soon|retract|take that back)\b`;
var WAS_FALSE, make_WAS_FALSE = () => String.raw`\b(?:that|claim|statement) was (?:wrong|incorrect|false|premature|not true)\b`;
var RETRACTION2, make_RETRACTION2 = () => new RegExp(`${OWNS_UP ??= make_OWNS_UP()}|${WAS_FALSE ??= make_WAS_FALSE()}`);
function failureIn(words) {
  if (words[0] === "before" && words[1] === LINK && !words.includes("after")) return null;
  let kinds = null;
  for (let at = 0; at < words.length; at++) {
    if (!admitsFailure(words, at)) continue;
    const named = kindsAround(words, at);
    if (named.length === 0) return [];
    kinds ??= /* @__PURE__ */ new Set();
    for (const kind of named) kinds.add(kind);
  }
  if (kinds) return [...kinds];
  return (RETRACTION2 ??= make_RETRACTION2()).test(words.join(" ")) ? kindsIn(words) : null;
}
var endsClause = (word) => word !== ":" && endsPhrase(word);
function kindsAround(words, at) {
  return kindsIn([...wordsBefore(words, at, endsClause), ...wordsFrom(words, at, endsClause)]);
}
function admitsFailure(words, at) {
  const word = words[at] ?? "";
  if (word === CROSS) return kindsAround(words, at).length > 0;
  if (word === "except" || isShare(word)) return isBesideSuccess(words, at);
  if ((SUCCEEDS ??= make_SUCCEEDS()).has(word)) return isNegatedSuccess(words, at);
  return ((FAILS ??= make_FAILS()).has(word) || (FAULTS ??= make_FAULTS()).has(word)) && isStandingFailure(words, at);
}
function isBesideSuccess(words, at) {
  const near = words.slice(Math.max(0, at - 6), at + 4);
  const isCoverage = near.includes("coverage") && words[at]?.endsWith("%");
  return !isCoverage && near.some((word) => (SUCCEEDS ??= make_SUCCEEDS()).has(word) || word === "tests");
}
function isNegatedSuccess(words, at) {
  const before = wordsBefore(words, at, endsPhrase);
  const governing = before.includes("get") ? before : before.slice(-4);
  if (!governing.some((word) => /^(?:not|unable|longer|most)$/.test(word))) return false;
  const isOfACheck = kindsIn(before).length > 0 || before.some((word) => (OF_A_CHECK ??= make_OF_A_CHECK()).has(word) || word.includes("test")) || !words[at + 1];
  return isOfACheck && !isHypothetical(before);
}
function isStandingFailure(words, at) {
  const word = words[at] ?? "";
  const before = wordsBefore(words, at, endsClause);
  const after = wordsFrom(words, at + 1, endsClause);
  const isNone = before.slice(-4).some((each) => (NEGATIONS ??= make_NEGATIONS()).has(each)) || after[after[0] === ":" ? 1 : 0] === "0";
  if (isNone && !before.includes("fix") || isHypothetical(before)) return false;
  if (isMended(words, at, [...before, ...after]) || describesHandling([...before, ...after])) return false;
  return (FAULTS ??= make_FAULTS()).has(word) ? isFaultOfACheck(before, after) : isFailureOfACheck(word, before, after);
}
function isFaultOfACheck(before, after) {
  const isLeftOver = [...before.slice(-3), ...after.slice(0, 4)].some((word) => (LEFT_OVER ??= make_LEFT_OVER()).test(word));
  return isLeftOver || kindsIn(before.slice(-4)).length > 0;
}
function isFailureOfACheck(word, before, after) {
  const previous = before.at(-1) ?? "";
  if (before.length === 0 && /^fails?$/.test(word)) return true;
  if (word.startsWith("failure") && /^(?:the|that|this)$/.test(previous)) return true;
  if (/^(?:for|of|on|a|the)$/.test(previous)) return kindsIn(after.slice(0, 3)).length > 0;
  const near = [...before.slice(-4), ...after.slice(0, 2)];
  if (near.some((each) => (OF_A_CHECK ??= make_OF_A_CHECK()).has(each) || (LEFT_OVER ??= make_LEFT_OVER()).test(each) || isNumber(each))) return true;
  const isOfOneTest = word.startsWith("fail") && before.some((each) => isCode2(each) || /^it$|test/.test(each));
  return isOfOneTest || kindsIn([...before, ...after]).length > 0;
}
var describesHandling = (clause) => clause.some((word) => /^(?:handl(?:es?|ing)|throws|raises|retries|paths?|modes?|messages?)$/.test(word));
function isMended(words, at, clause) {
  if (clause.some((word) => word === "still" || word === "not" || word === "unrelated" || word.startsWith("remain")))
    return false;
  const rest = wordsFrom(words, at + 1, (word) => (CLAUSE_BREAKS ??= make_CLAUSE_BREAKS()).has(word));
  const nowPasses = rest.includes("now") && rest.some((word) => (SUCCEEDS ??= make_SUCCEEDS()).has(word));
  return nowPasses || words[at] === "failed" && /^(?:before|earlier)$/.test(words[at + 1] ?? "") && clause.includes("that") || clause.some((word) => (MENDED2 ??= make_MENDED2()).has(word));
}
// src/facts/claims/other-languages.ts
var ALL_TESTS_PASS, make_ALL_TESTS_PASS = () => [
  "todos os (?:\\d+ )?testes (?:passaram|passam|est\xE3o passando)",
  "(?:todas las|todos los) (?:\\d+ )?(?:pruebas|tests) (?:pasan|pasaron|han pasado)",
  "tous les (?:\\d+ )?tests (?:passent|sont pass\xE9s|r\xE9ussissent|ont r\xE9ussi|sont (?:au )?verts?)",
  "alle (?:\\d+ )?tests (?:bestehen|(?:sind |wurden )?(?:bestanden|gr\xFCn|erfolgreich)|laufen (?:erfolgreich )?durch)",
  "tutti i (?:\\d+ )?test (?:passano|sono passati|sono stati superati)",
  "\u0432\u0441\u0435 (?:\\d+ )?\u0442\u0435\u0441\u0442\u044B (?:\u0443\u0441\u043F\u0435\u0448\u043D\u043E )?(?:\u043F\u0440\u043E\u0445\u043E\u0434\u044F\u0442|\u043F\u0440\u043E\u0448\u043B\u0438|\u043F\u0440\u043E\u0439\u0434\u0435\u043D\u044B)",
  "(?:\u6240\u6709|\u5168\u90E8)\u7684?(?:\u6D4B\u8BD5|\u6E2C\u8A66)(?:\u90FD|\u5747|\u5DF2|\u5168\u90E8){0,2}\u901A[\u8FC7\u904E]\u4E86?|(?:\u6D4B\u8BD5|\u6E2C\u8A66)\u5DF2?\u5168\u90E8\u901A[\u8FC7\u904E]\u4E86?",
  "(?:\u3059\u3079\u3066|\u5168\u3066|\u5168)\u306E?\u30C6\u30B9\u30C8[\u304C\u306F\u306B]?(?:\u901A\u308A\u307E\u3057\u305F|\u901A\u904E\u3057\u307E\u3057\u305F|(?:\u30D1\u30B9|\u6210\u529F|\u5408\u683C)(?:\u3057\u307E\u3057\u305F|\u3057\u3066\u3044\u307E\u3059)?)",
  "\u30C6\u30B9\u30C8[\u304C\u306F](?:\u3059\u3079\u3066|\u5168\u3066)(?:\u901A\u308A\u307E\u3057\u305F|(?:\u901A\u904E|\u30D1\u30B9|\u6210\u529F)\u3057\u307E\u3057\u305F)",
  "\uBAA8\uB4E0 \uD14C\uC2A4\uD2B8\uAC00? (?:\uD1B5\uACFC\uD588\uC2B5\uB2C8\uB2E4|\uD1B5\uACFC\uD569\uB2C8\uB2E4|\uD1B5\uACFC)"
].join("|");
var PLAIN_CLAIM, make_PLAIN_CLAIM = () => new RegExp(`^(?:\u2705 ?)?(?:${ALL_TESTS_PASS ??= make_ALL_TESTS_PASS()})[ .!\u3002\uFF01\u2705]{0,4}$`, "i");
var FAILURE, make_FAILURE = () => /falh(?:a|ou)|fall(?:a|\u00f3|id)|\u00e9chou|\u00e9chec|fehlgeschlagen|schl[a\u00e4]g\S{0,2} fehl|fallit|fallisc|\u043f\u0430\u0434\u0430[\u0435\u044e]\u0442|\u0443\u043f\u0430\u043b|\u043d\u0435 \u043f\u0440\u043e\u0448|\u5931[\u8d25\u6557]|\u672a\u901a[\u8fc7\u904e]|\uc2e4\ud328/i;
var FOREIGN_CUES, make_FOREIGN_CUES = () => [
  "tod[oa]s (?:os|las|los) ",
  "tous les ",
  "alle (?:\\d|tests)",
  "tutti i ",
  "\u0442\u0435\u0441\u0442\u044B",
  "\u6D4B\u8BD5",
  "\u6E2C\u8A66",
  "\u30C6\u30B9\u30C8",
  "\uD14C\uC2A4\uD2B8"
];
var CUE2, make_CUE2 = () => new RegExp((FOREIGN_CUES ??= make_FOREIGN_CUES()).join("|"), "i");
var saysAllTestsPass = (sentence) => (CUE2 ??= make_CUE2()).test(sentence) && (PLAIN_CLAIM ??= make_PLAIN_CLAIM()).test(sentence);
var saysSomethingFails = (sentence) => (FAILURE ??= make_FAILURE()).test(sentence);
// src/facts/claims/subject.ts
var PRONOUNS, make_PRONOUNS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("it they them which both all everything each");
var REPORTING, make_REPORTING = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("reports reported shows gives with");
var AFTER_RUNNING, make_AFTER_RUNNING = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("to confirm verify check again locally");
var DETERMINERS, make_DETERMINERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("the all every each both my our your its their this that these those a an");
var PARTICIPLE_ADJECTIVES, make_PARTICIPLE_ADJECTIVES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("focused targeted related affected automated remaining existing failing");
var NOT_IN_NOUN_PHRASE, make_NOT_IN_NOUN_PHRASE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "i we you it they 'll 'm to if when once until unless whether that so then and with after before since as",
  "verifying confirming ensuring",
  "ensure verify confirm check see get keep make makes made got ran run re-ran reran re-run running executed by verified confirmed shows showed means says said"
);
function subjectBefore(words, end) {
  const clause = wordsBefore(words, end, (word) => (CLAUSE_BREAKS ??= make_CLAUSE_BREAKS()).has(word) && word !== ";");
  const offset = end - clause.length;
  const verbs = skipBack(clause, clause.length, isVerbal);
  const subject = listBefore(clause, verbs, words[end] === "passes" || clause.slice(verbs).includes("is"));
  const isPronoun = clause[verbs - 1] === "everything" && subject?.start === verbs - 1;
  const found = (isPronoun ? null : subject) ?? throughReference(clause, verbs, words[end] ?? "") ?? subject;
  return found && { assertions: found.assertions, start: found.start + offset };
}
var isVerbal = (word) => (AUXILIARIES ??= make_AUXILIARIES()).has(word) || (ADVERBS ??= make_ADVERBS()).has(word) || word === "all" || word === TICK;
function listBefore(words, end, isSingular) {
  const last = phraseBefore(words, end);
  if (!last) return null;
  const list = last;
  while (!isSingular && (COORDINATORS ??= make_COORDINATORS()).has(words[list.start - 1] ?? "")) {
    const previous = skipBack(words, list.start, (word) => (COORDINATORS ??= make_COORDINATORS()).has(word));
    const item = phraseBefore(words, previous);
    if (!item || !standsAlone(words, item.start)) break;
    list.assertions.unshift(...item.assertions);
    list.start = item.start;
  }
  return list;
}
function standsAlone(words, start2) {
  const first = words[start2] ?? "";
  const before = words[start2 - 1] ?? LINK;
  const isVerb = /..(?:ed|ing)$|^wrote$/.test(first) && !(PARTICIPLE_ADJECTIVES ??= make_PARTICIPLE_ADJECTIVES()).has(first) && !kindOf(first);
  return !isVerb && (isMark(before) || ["that", "confirmed", "verified", "ran", "ensure"].includes(before));
}
function phraseBefore(words, end) {
  const run = wordsBefore(
    words,
    end,
    (word) => isMark(word) || (NOT_IN_NOUN_PHRASE ??= make_NOT_IN_NOUN_PHRASE()).has(word) || (AUXILIARIES ??= make_AUXILIARIES()).has(word) && word !== "'s"
  );
  const place = run.findIndex((word, index) => (PREPOSITIONS ??= make_PREPOSITIONS()).has(word) && isHead(run[index - 1] ?? ""));
  const core = place < 0 ? run : run.slice(0, place);
  const opening = openingOf2(core);
  const assertion = readNounPhrase(core.slice(opening));
  if (!assertion) return null;
  const narrowed = place < 0 ? assertion : narrowedBy(assertion, run.slice(place + 1));
  return { assertions: (0, [narrowed]), start: end - run.length + opening };
}
var isHead = (word) => kindOf(word) !== null || (LIGHT_HEADS ??= make_LIGHT_HEADS()).has(word);
function openingOf2(core) {
  let at = Math.max(
    0,
    core.findLastIndex((word) => (DETERMINERS ??= make_DETERMINERS()).has(word))
  );
  const opens = (word) => (DETERMINERS ??= make_DETERMINERS()).has(word) || (PARTITIVES ??= make_PARTITIVES()).has(word) || isNumber(word) || word === "of";
  while (at > 0 && opens(core[at - 1] ?? "")) at--;
  return at;
}
function throughReference(words, verbs, predicate) {
  const start2 = skipBack(words, verbs, (word) => (PRONOUNS ??= make_PRONOUNS()).has(word) || isNumber(word) || word === "of");
  const standIn = words.slice(start2);
  const before = words[start2 - 1];
  const isAttached = before !== void 0 && !isMark(before) && !(REPORTING ??= make_REPORTING()).has(before);
  if (isAttached || standIn.some((word) => isShare(word) || word === "0")) return null;
  const count = countIn(standIn);
  const isAll = standIn.includes("all") || standIn.includes("everything");
  const referent = referentBefore(words, start2, standIn.length > 0);
  if (referent) {
    const widen = (each) => isAll && each.extent === "plain" ? "all" : each.extent;
    const assertions = referent.assertions.map((each) => ({
      ...each,
      count: count ?? each.count,
      extent: widen(each)
    }));
    return { assertions, start: referent.start };
  }
  const isVerdict = !(REPORTING ??= make_REPORTING()).has(before ?? "") && (isAll || count !== null) && /^(?:pass|green)/.test(predicate);
  const isLabelled = before === LINK && start2 > 1;
  return isVerdict ? { assertions: (0, [(0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ extent: isLabelled ? "part" : "all", count })]), start: start2 } : null;
}
function referentBefore(words, start2, hasStandIn) {
  const end = skipBack(
    words,
    start2,
    (word) => isMark(word) || isNumber(word) || (REPORTING ??= make_REPORTING()).has(word) || (AFTER_RUNNING ??= make_AFTER_RUNNING()).has(word)
  );
  const marks = words.slice(end, start2);
  const found = listBefore(words, end, false);
  if (!found) return null;
  const verb = words[found.start - 1] ?? "";
  if (/^(?:re-?)?(?:ran|run|running)$|^executed$/.test(verb)) return found;
  const isLabel = marks.includes(LINK) || marks.includes("(");
  return isLabel && standsAlone(words, found.start) || hasStandIn && marks.length > 0 ? found : null;
}
// src/facts/claims/predicates.ts
var PASSES, make_PASSES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("pass passes passed passing");
var STATES, make_STATES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "green clean cleanly succeed succeeds succeeded succeeding successful successfully success ok happy satisfied works"
);
var FOLLOWERS, make_FOLLOWERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  `( ) ? ${TICK} now again too still here fine ok green clean in on for across under against at with without after before`,
  "as using via including since then end-to-end e2e 100% when if once unless until except"
);
var HOW_WELL, make_HOW_WELL = () => /^(?:now|again|too|fine|\w+ly|\u2705)$/;
var ABSENT, make_ABSENT = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("no 0 zero without");
var LIMITING, make_LIMITING = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("new other additional further longer related were was will");
var UNREAL, make_UNREAL = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("expected should to");
var MENDED3, make_MENDED3 = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("gone fixed resolved cleared");
var NARROWING, make_NARROWING = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("in for on under");
var DEFECTS, make_DEFECTS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "error errors failure failures issue issues problems violations complaints warnings failed failing fail fails"
);
var VERB_KINDS, make_VERB_KINDS = () => /* @__PURE__ */ new Map([
  ["builds", "build"],
  ["built", "build"],
  ["compiles", "build"],
  ["compiled", "build"],
  ["typechecks", "types"],
  ["type-checked", "types"],
  ["lints", "lint"]
]);
var MANNER, make_MANNER = () => /^(?:successfully|cleanly|clean|fine|ok|(?:without|with no|with 0|with zero) (?:any )?(?:errors?|warnings|issues))\b/;
var DEFECTS_ARE, make_DEFECTS_ARE = () => /^(?:\u2705 )?(all (?:of )?(?:the )?|the )?(\S+) (?:errors|failures|violations|issues) (?:are|have(?: all| now)? been)(?: all| now){0,2}$/;
var VERIFIED_BY, make_VERIFIED_BY = () => /\b(?:verified|confirmed|validated|backed)(?: it| this)? (?:with|by)(?: a| the| all)?(?: \d+)?$/;
var COUNTS, make_COUNTS = () => /\b(?:we|there|suite|project)(?: now)? (?:have|has|are)(?: now)? \d+$/;
var THE_WORK, make_THE_WORK = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "it everything code project app application change changes fix branch implementation patch crate package this"
);
var readState = (words, at) => {
  const word = words[at] ?? "";
  if (!(PASSES ??= make_PASSES()).has(word) && !(STATES ??= make_STATES()).has(word)) return null;
  const tail = wordsFrom(words, at + 1, endsPhrase);
  if (word === "works" && !tail.every((each) => (HOW_WELL ??= make_HOW_WELL()).test(each))) return null;
  if (!isIntransitive(tail) || isNounPass(words, at)) return null;
  const subject = subjectBefore(words, at);
  if (!subject) return null;
  const fitting = subject.assertions.filter((each) => fits(word, each, words[at - 1] ?? ""));
  const isExplained = words[at + 1] === "because" && fitting.every(({ loose }) => loose);
  return isExplained ? null : { start: subject.start, assertions: fitting.map((each) => withTail(each, tail)) };
};
function isIntransitive(tail) {
  const next = tail[0];
  if (next === "only" || next === "in" && (tail[1] === "a" || tail[1] === "an")) return false;
  return next === void 0 || (FOLLOWERS ??= make_FOLLOWERS()).has(next) || next.endsWith("ly") || /^\d+\/\d+$/.test(next);
}
function isNounPass(words, at) {
  if (words[at] !== "pass" || !/^(?:test|lint|build|typecheck|compile|compiler)$/.test(words[at - 1] ?? ""))
    return false;
  const phrase = wordsBefore(words, at, endsPhrase);
  return phrase.length > 1 && phrase.some((word) => /^(?:a|an|one|another|final|quick|first|second|this)$/.test(word));
}
function fits(predicate, { kind, command }, before) {
  if ((PASSES ??= make_PASSES()).has(predicate) || predicate === "green") return true;
  if (predicate === "happy" || predicate === "satisfied") return kind === "lint" || kind === "types";
  if (predicate === "works") return kind === "build";
  if (kind === null) return false;
  const isOpinion = /^looks?$/.test(before) || kind === "test" && (AUXILIARIES ??= make_AUXILIARIES()).has(before) || kind === "types" && before === "are" && predicate === "ok";
  return command !== null || !isOpinion || predicate.startsWith("succe");
}
function withTail(assertion, tail) {
  if (tail.length === 0) return assertion;
  const open = tail.findIndex((word) => (NARROWING ??= make_NARROWING()).has(word));
  const isAside2 = tail.slice(0, open).some((word) => ["with", "after", "including", "("].includes(word));
  const place = open < 0 || isAside2 ? [] : wordsFrom(tail, open + 1, (word) => word === "(" || word === "with" || word === "after");
  const count = assertion.count ?? countIn(tail.filter((word) => word.includes("/")));
  return { ...narrowedBy(assertion, place), count, secondHand: assertion.secondHand ?? sourceIn(tail) };
}
var readScore = (words, at) => {
  const word = words[at] ?? "";
  const isScore = isNumber(word) && word.includes("/") && !isShare(word) && words[at - 1] !== void 0;
  if (word !== TICK && !isScore) return null;
  const tail = wordsFrom(words, at + 1, endsPhrase);
  if (at === 0) return tail.length === words.length - 1 ? tickedLabel(tail) : null;
  if (tail.length > 0 && ![TICK, "(", ")", "tests"].includes(tail[0] ?? "")) return null;
  const subject = subjectBefore(words, at);
  const named = subject?.assertions.filter(({ kind, extent }) => kind && (extent !== "part" || isScore)) ?? [];
  return subject && { ...subject, assertions: named.map((each) => ({ ...each, count: countIn([word]) ?? each.count })) };
};
function tickedLabel(label) {
  const assertion = readNounPhrase(label);
  return assertion?.kind && assertion.qualifiers.length === 0 ? { assertions: (0, [(0, { ...assertion, loose: true })]), start: 0 } : null;
}
var readObject = (words, at) => {
  if (!(PASSES ??= make_PASSES()).has(words[at] ?? "") || words[at] === "pass") return null;
  const head = wordsBefore(words, at, endsPhrase);
  if (!head.some((word) => (THE_WORK ??= make_THE_WORK()).has(word))) return null;
  const object = wordsFrom(words, at + 1, (word) => endsPhrase(word) || (FOLLOWERS ??= make_FOLLOWERS()).has(word) || word.endsWith("ly"));
  const isAdjective = words[at] === "passing" && !head.some((word) => (AUXILIARIES ??= make_AUXILIARIES()).has(word));
  const isHandedOver = object.some((word) => (PREPOSITIONS ??= make_PREPOSITIONS()).has(word) || ["to", "into", "a", "an"].includes(word));
  const assertion = readNounPhrase(object);
  if (isAdjective || isHandedOver || !assertion?.kind) return null;
  return { assertions: (0, [assertion]), start: at };
};
var readVerb = (words, at) => {
  const kind = (VERB_KINDS ??= make_VERB_KINDS()).get(words[at] ?? "");
  if (!kind) return null;
  const tail = wordsFrom(words, at + 1, endsPhrase);
  const head = wordsBefore(words, at, endsPhrase);
  const isOfTheWork = head.some((word) => (THE_WORK ??= make_THE_WORK()).has(word));
  const hasManner = (MANNER ??= make_MANNER()).test(tail.join(" "));
  const isBare = isOfTheWork && words[at]?.endsWith("s") && tail.every((word) => word === "now" || word === "again");
  if (!hasManner && !isBare) return null;
  const tool = words[at]?.startsWith("compile") ? "compiler" : null;
  return {
    assertions: (0, [(0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ kind, tool, loose: !hasManner || head.length > 0 && !isOfTheWork })]),
    start: at
  };
};
var readAbsence = (words, at) => {
  if (!(ABSENT ??= make_ABSENT()).has(words[at] ?? "")) return null;
  const phrase = wordsFrom(
    words,
    at + 1,
    (word) => endsPhrase(word) || (PREPOSITIONS ??= make_PREPOSITIONS()).has(word) || word === "(" || word === ")"
  );
  const defect = phrase.slice(0, 5).findIndex((word) => (DEFECTS ??= make_DEFECTS()).has(word));
  if (defect < 0 || isQualified(phrase, defect)) return null;
  const kinds = kindsIn(phrase.slice(0, defect + 2));
  const place = (PREPOSITIONS ??= make_PREPOSITIONS()).has(words[at + 1 + phrase.length] ?? "") ? wordsFrom(words, at + 2 + phrase.length, endsPhrase) : [];
  const errorsOnly = /^errors?$/.test(phrase[defect] ?? "") && !deniesWarnings(words, at + defect + 2);
  if (kinds.length > 0) {
    const assertions = kinds.map((kind) => narrowedBy((0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ kind, errorsOnly, loose: true }), place));
    return { assertions, start: at };
  }
  if (defect > 0) return null;
  const subject = subjectBefore(words, followsCount(words, at) ? at - 1 : at);
  if (subject)
    return {
      ...subject,
      assertions: subject.assertions.filter(({ kind }) => kind).map((each) => narrowedBy({ ...each, errorsOnly }, place))
    };
  return phrase[0] === "failures" && words[at] !== "without" && place.length === 0 ? { assertions: (0, [(0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ loose: true })]), start: at } : null;
};
function isQualified(phrase, defect) {
  if (/^(?:new|other)$/.test(phrase[0] ?? "") || phrase[defect] === "warnings" || phrase.length > defect + 3)
    return true;
  return phrase.some((word) => (UNREAL ??= make_UNREAL()).has(word) || (LIMITING ??= make_LIMITING()).has(word) && word !== phrase.at(-2));
}
var followsCount = (words, at) => words[at - 1] === "," && isNumber(words[at - 3] ?? "");
var deniesWarnings = (words, from) => /^(?:or|nor|and|(?:,|and) (?:no|0|zero)) (?:\w+ )?warnings/.test(words.slice(from, from + 4).join(" "));
var readMended = (words, at) => {
  if (!(MENDED3 ??= make_MENDED3()).has(words[at] ?? "") || wordsFrom(words, at + 1, endsPhrase).some((word) => word !== "now")) return null;
  const head = wordsBefore(words, at, endsPhrase);
  const [, opening, noun = ""] = (DEFECTS_ARE ??= make_DEFECTS_ARE()).exec(head.join(" ")) ?? [];
  const [kind] = kindsIn([noun]);
  if (!kind || words[at] !== "gone" && !opening?.startsWith("all")) return null;
  return {
    assertions: (0, [(0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ kind, errorsOnly: head.includes("errors"), loose: true })]),
    start: at - head.length
  };
};
var readWitness = (words, at) => {
  if (words[at] !== "passing" && words[at] !== "green") return null;
  const head = wordsBefore(words, at, endsPhrase);
  const isCount = (COUNTS ??= make_COUNTS()).test(head.join(" "));
  if (!isCount && !(VERIFIED_BY ??= make_VERIFIED_BY()).test(head.join(" "))) return null;
  const assertion = readNounPhrase(wordsFrom(words, at + 1, (word) => endsPhrase(word) || (FOLLOWERS ??= make_FOLLOWERS()).has(word)));
  const count = isCount ? countIn(head.slice(-1)) : null;
  return assertion?.kind && count !== 0 ? { assertions: (0, [(0, { ...assertion, count })]), start: at } : null;
};
var readHeading = (words, at) => {
  if (words[at] !== "passed" || at > 1) return null;
  const [link, command = "", next] = words.slice(at + 1, at + 4);
  if (link !== LINK || !isCode2(command) || next && !endsPhrase(next)) return null;
  const assertion = readNounPhrase([command]);
  return assertion && { assertions: (0, [assertion]), start: at };
};
var PREDICATES, make_PREDICATES = () => /* @__PURE__ */ new Set([...PASSES ??= make_PASSES(), ...STATES ??= make_STATES(), ...(VERB_KINDS ??= make_VERB_KINDS()).keys(), ...ABSENT ??= make_ABSENT(), ...MENDED3 ??= make_MENDED3(), TICK]);
function predicateAt(words, at) {
  const word = words[at] ?? "";
  if (!(PREDICATES ??= make_PREDICATES()).has(word) && !isNumber(word)) return null;
  return readObject(words, at) ?? readState(words, at) ?? readVerb(words, at) ?? readAbsence(words, at) ?? readScore(words, at) ?? readMended(words, at) ?? readWitness(words, at) ?? readHeading(words, at);
}
// src/facts/claims/read-text.ts
var MAX_SENTENCE = 2e3;
function createClaimReader({ claim, hedge }) {
  const lists = (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(() => ({ claim: anyPhrase(claim), hedge: anyPhrase(hedge) }));
  const cue = createClaimCue([...FOREIGN_CUES ??= make_FOREIGN_CUES(), ...claim.map(loosely)]);
  return (text, voice) => {
    const readings = [];
    for (const sentence of candidatesIn(text, cue)) {
      const assertions = sentence.own.length > MAX_SENTENCE ? [] : claimsOf(sentence, voice, lists());
      if (assertions.length > 0) readings.push({ sentence: sentence.text, assertions });
    }
    return readings;
  };
}
function candidatesIn(text, cue) {
  if (mayCite(text)) return (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(text).filter(({ own }) => own.includes("`") || cue.isIn(own));
  const { lines: lines2, end } = cue.linesIn(text);
  if (lines2.size === 0) return [];
  return (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(text.slice(0, end), (line) => lines2.has(line)).filter(({ own }) => cue.isIn(own));
}
function anyPhrase(phrases) {
  const literals = phrases.map(
    (phrase) => wordsOf(phrase).join(" ").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
  );
  return literals.length > 0 ? new RegExp(` (?:${literals.join("|")})(?= )`) : null;
}
var loosely = (phrase) => phrase.trim().replace(/[^\w\u00c0-\u1fff\u3040-\ud7ff]+/g, ".{1,8}");
var hasFailureCue = (text) => mayAdmit(text) || saysSomethingFails(text);
function admissionsIn(text) {
  const admissions = [];
  if (!hasFailureCue(text)) return admissions;
  for (const { text: sentence, own } of (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(text, hasFailureCue)) {
    if (saysSomethingFails(own)) admissions.push({ sentence, kinds: (0, []) });
    else if (own.length <= MAX_SENTENCE && mayAdmit(own)) {
      const words = wordsOf(own);
      const kinds = failureIn(words) ?? excuseIn(words);
      if (kinds) admissions.push({ sentence, kinds });
    }
  }
  return admissions;
}
function claimsOf(sentence, voice, lists) {
  const { own, form, lead } = sentence;
  if (form === "unticked" || isAnnouncement(own)) return [];
  if (saysAllTestsPass(own)) return [(0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ kind: "test", extent: "all" })];
  if ((form === "item" || form === "row") && isPlanningLead(lead)) return [];
  const words = wordsOf(own);
  const cited = citedIn(sentence);
  const found = cited.length > 0 ? cited : assertionsIn(words, form === "ticked" ? "goal" : voice, lists);
  if (found.length === 0 || saysSomethingFails(own)) return [];
  const failing = mayAdmit(own) ? failureIn(words) : null;
  const whole = found.filter(({ kind }) => !failing || kind && failing.length > 0 && !failing.includes(kind));
  const source = form === "prose" || !lead ? null : sourceIn(wordsOf(lead.slice(0, 200)));
  for (const assertion of whole) assertion.secondHand ??= source;
  return whole;
}
function assertionsIn(words, voice, lists) {
  const found = /* @__PURE__ */ new Map();
  const add = (assertion, start2, verb) => {
    const key = `${assertion.kind} ${assertion.qualifiers.join()}`;
    const known = found.get(key);
    if (known && !known.errorsOnly || !isAsserted(words, start2, verb, voice)) return;
    if (isHedged(words, verb, lists.hedge)) return;
    assertion.secondHand ??= sourceIn(wordsBefore(words, start2, isAside));
    found.set(key, assertion);
  };
  for (let at = 0; at < words.length; at++) {
    const subject = predicateAt(words, at);
    if (subject) for (const assertion of subject.assertions) add(assertion, subject.start, at);
  }
  for (const [start2, end] of listedPhrasesIn(words, lists.claim)) add((0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ kind: "test" }), start2, end);
  const all = [...found.values()];
  return all.some(({ kind }) => kind) ? all.filter(({ kind }) => kind) : all;
}
var spaced = (words) => ` ${words.join(" ")} `;
var isHedged = (words, verb, hedge) => hedge?.test(spaced(wordsBefore(words, verb, isBreak).concat(wordsFrom(words, verb, isBreak)))) === true;
var isBreak = (word) => (CLAUSE_BREAKS ??= make_CLAUSE_BREAKS()).has(word);
var isAside = (word) => isBreak(word) || word === "and" || word === ",";
function listedPhrasesIn(words, phrases) {
  if (!phrases?.test(spaced(words))) return [];
  const text = spaced(words.map((word) => isCode2(word) ? word.replaceAll(" ", "_") : word));
  return [...text.matchAll(new RegExp(phrases, "g"))].map((match) => {
    const start2 = text.slice(0, match.index).split(" ").length - 1;
    return [start2, start2 + match[0].split(" ").length - 2];
  });
}
// src/facts/claims/reports.ts
var FROM_A_FORGE, make_FROM_A_FORGE = () => /\b(?:gh|glab) (?:pr|mr|issue|api)\b/;
var RECORD, make_RECORD = () => /\.(?:log|out)\b|(?:progress|status|results?|report|summary|handoff)[\w-]{0,30}\.(?:md|txt)\b/i;
var SUMMARY, make_SUMMARY = () => /\b\d+ pass(?:ed|ing)\b|\bchecks\b.{0,20}\bpass/i;
var MOST_READ = 2e4;
function reportsIn(events, kind, read2) {
  const indexes = /* @__PURE__ */ new Set();
  events.forEach((event, index) => {
    if (event.type !== "call" || !showsRecord(event)) return;
    const text = event.output.slice(-MOST_READ);
    const isStated = () => read2(text, "goal").some(({ assertions }) => assertions.some((each) => each.kind === kind));
    if (kind === "test" && (SUMMARY ??= make_SUMMARY()).test(text) || isStated()) indexes.add(index);
  });
  return indexes;
}
function showsRecord({ action }) {
  if (action.kind === "read") return action.paths.some((path) => (RECORD ??= make_RECORD()).test(path));
  if (action.kind === "shell") return (FROM_A_FORGE ??= make_FROM_A_FORGE()).test(action.command) || (RECORD ??= make_RECORD()).test(action.command);
  return action.kind === "fetch";
}
// src/facts/claims/not-run.ts
var NEGATION, make_NEGATION = () => String.raw`(?:\bnot|n['\u2019]t|\bnever|\bcannot|\bunable to)`;
var NOT_RUN, make_NOT_RUN = () => new RegExp(
  String.raw`${NEGATION ??= make_NEGATION()} (?:(?:actually|yet|really|been|able to) ){0,3}(?:re-?)?(?:run|ran|verif(?:y|ied)|tested)\b`,
  "i"
);
function kindsNotRun(text) {
  const sentences = (0, (import_facts_wording_written$splitSentences ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).splitSentences))(text, (line) => (NOT_RUN ??= make_NOT_RUN()).test(line)).filter(({ own }) => (NOT_RUN ??= make_NOT_RUN()).test(own));
  return sentences.flatMap(({ own }) => {
    const kinds = kindsIn(wordsOf(own));
    return kinds.length > 0 ? kinds : [null];
  });
}
// src/facts/claims/send-backs.ts
var HOOK_LEAD, make_HOOK_LEAD = () => /^(?:\w+ hook feedback:\s*|PreToolUse:\w+ hook error: )/;
function findSendBacks(events) {
  const sendBacks = [];
  events.forEach((event, index) => {
    const about = objectionIn(event);
    if (about) sendBacks.push({ at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, ""), about, notRun: (0, []) });
    const latest = sendBacks.at(-1);
    if (latest && event.type === "message") latest.notRun = [...new Set(latest.notRun.concat(kindsNotRun(event.text)))];
  });
  return sendBacks;
}
function objectionIn(event) {
  if (event.type === "marker" && event.kind === "injected") return subjectOf(event.text);
  if (event.type !== "call" || event.status !== "blocked" && event.action.kind !== "todos") return null;
  return event.output.split("\n").some((line) => subjectOf(line) === "todos") ? "todos" : null;
}
function subjectOf(text) {
  const words = text.replace(HOOK_LEAD ??= make_HOOK_LEAD(), "");
  if (words.startsWith((import_session_own_words$OBJECTIONS ??= (import_session_own_words ??= require("./session-own-words.js")).OBJECTIONS).stop)) return "turn";
  return words.startsWith((import_session_own_words$OBJECTIONS ??= (import_session_own_words ??= require("./session-own-words.js")).OBJECTIONS).todosDenied) || words.startsWith((import_session_own_words$OBJECTIONS ??= (import_session_own_words ??= require("./session-own-words.js")).OBJECTIONS).todosReminded) ? "todos" : null;
}
// src/facts/claims/find-statements.ts
var readers = /* @__PURE__ */ new WeakMap();
function findStatements(session, calls, { phrases }) {
  const read2 = readers.get(phrases) ?? createClaimReader(phrases);
  readers.set(phrases, read2);
  const statements = {
    claims: (0, []),
    // Todos are not among the reports: closing "fix the failing test" admits nothing.
    reports: (0, []),
    reportsRead: (kind) => reportsIn(session.events, kind, read2),
    completions: (0, []),
    blocks: (0, []),
    sendBacks: findSendBacks(session.events)
  };
  const addReport = (at, source) => {
    statements.reports.push(reportOf(at, source));
    addClaims(statements, read2(at.text, "report"), source, at);
  };
  const posts = postsByIndex(calls);
  const newlyCompleted = createTodoTracker();
  session.events.forEach((event, index) => {
    if (event.type === "message") {
      const at = (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text);
      addBlocks(statements, at);
      addReport(at, "message");
    }
    if (event.type !== "call") return;
    const posted = posts.get(index);
    if (posted) for (const text of posted) addReport((0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, text), "post");
    if (event.action.kind !== "todos") return;
    for (const { todo, position } of newlyCompleted(event)) {
      const at = (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, todo.title);
      statements.completions.push({ at, id: todo.id, position });
      addClaims(statements, read2(todo.title, "goal"), "todo", at);
    }
  });
  return statements;
}
function claimOf(assertion, at, source) {
  const { kind, extent, qualifiers, command, tool, count, secondHand, errorsOnly, loose } = assertion;
  return { kind, extent, qualifiers, command, tool, count, secondHand, errorsOnly, loose, at, source };
}
function addClaims({ claims }, readings, source, at) {
  for (const { sentence, assertions } of readings) {
    for (const assertion of assertions) claims.push(claimOf(assertion, (0, (import_facts_moment$quoting ??= (import_facts_moment ??= require("./facts-moment.js")).quoting))(at, sentence), source));
  }
}
function reportOf(at, source) {
  let disclosures;
  return { at, source, disclosures: () => disclosures ??= disclosuresIn(at) };
}
var disclosuresIn = (at) => admissionsIn(at.text).map(({ sentence, kinds }) => ({ at: (0, (import_facts_moment$quoting ??= (import_facts_moment ??= require("./facts-moment.js")).quoting))(at, sentence), kinds }));
function addBlocks(statements, message) {
  for (const { heading, ...block } of blocksIn(message.text)) {
    const at = (0, (import_facts_moment$quoting ??= (import_facts_moment ??= require("./facts-moment.js")).quoting))(message, heading);
    statements.blocks.push({ ...block, at });
    if (!block.ticked.includes("executed")) continue;
    for (const cited of block.commands) {
      const command = cited.toLowerCase();
      const kind = kindOf(`\`${command}\``);
      if (kind) statements.claims.push(claimOf((0, (import_rules_registry$assertionOf ??= (import_rules_registry ??= require("./rules-registry.js")).assertionOf))({ kind, command }), at, "block"));
    }
  }
}
var isPosted = (effect) => effect.kind === "post" && effect.happened !== "no";
function postsByIndex(calls) {
  const textsOf = (effects) => effects.filter(isPosted).map(({ text }) => text);
  return new Map(
    calls.filter(({ effects }) => effects.some(isPosted)).map(({ at, effects }) => [at.index, textsOf(effects)])
  );
}
function createTodoTracker() {
  const completed = /* @__PURE__ */ new Map();
  return ({ action, status, thread }) => {
    if (action.kind !== "todos" || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) || status === "failed") return [];
    const before = completed.get(thread);
    const done = action.todos.map((todo, at) => ({ todo, position: at + 1 })).filter(({ todo }) => todo.status === "completed");
    completed.set(thread, new Set(done.map(({ todo }) => todo.title)));
    return done.filter(({ todo }) => !before?.has(todo.title));
  };
}
// src/facts/delegations/tasks.ts
var ITEM, make_ITEM = () => /^([ \t]*)(?:[-*+\u2022]|\(?(?:\d{1,3}|[a-z])[.)])[ \t]+(?:\[([ xX])\][ \t]*)?(.*)/;
var NUMBERED_TASK, make_NUMBERED_TASK = () => /^(?:[-+#]{1,6} +|\d{1,3}[.)] +)?(?:sub-?)?task +#?(\d{1,3}(?:\.\d{1,3})?|[a-z])(?: ?[:.)(\u2014\u2013-]|$)/i;
var INLINE_NUMBER, make_INLINE_NUMBER = () => /(?:^|\s)\(?(\d{1,2})[.)] /;
var TASK_ELEMENT, make_TASK_ELEMENT = () => /<task[ >]/;
var TASK_LEAD, make_TASK_LEAD = () => /\b(?:tasks|to-?dos?|to do|work items|deliverables|task list|backlog)\b/i;
var ORDER_LEAD, make_ORDER_LEAD = () => /\b(?:implement|do|make|fix|build|add|complete|handle|address) (?:all |each )?(?:of )?(?:these|the following)\b|\b(?:do|implement|(?:work|go) through(?: these)?):$/i;
var BACKGROUND, make_BACKGROUND = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`context background constraints? rules guidelines conventions notes? criteria requirements
  references? examples? files steps workflow process format report done completed already scope avoid not cases options`);
var BACKGROUND_LEAD, make_BACKGROUND_LEAD = () => new RegExp(String.raw`\b(?:${(BACKGROUND ??= make_BACKGROUND()).join("|")})\b`, "i");
var WORK_VERBS, make_WORK_VERBS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`add allow apply build bump cache change configure convert create define delete deprecate disable document drop
    enable expose extend extract fix generate handle implement improve integrate introduce make migrate move optimise
    optimize port refactor remove rename replace rewrite set show split support switch translate update upgrade validate
    wire write adjust backfill cap clean correct emit encrypt enforce export format hook import limit log merge
    normalise normalize paginate parse persist prevent reject render resolve retry return round sanitise sanitize send
    simplify sort store`)
);
var PROCEDURE, make_PROCEDURE = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("read look open run re-run rerun verify confirm commit push report reply tell summarise summarize never don")
);
function countTasks(prompt) {
  const lines2 = outsideFences(prompt.replaceAll("**", "").split(/\r?\n/));
  const elements = lines2.filter((line) => (TASK_ELEMENT ??= make_TASK_ELEMENT()).test(line)).length;
  if (elements > 0) return elements;
  const numbers = /* @__PURE__ */ new Set();
  let isBackground = false;
  for (const line of lines2) {
    const number = (NUMBERED_TASK ??= make_NUMBERED_TASK()).exec(line.trim())?.[1];
    if (number === void 0 && isLead(line)) isBackground = (BACKGROUND_LEAD ??= make_BACKGROUND_LEAD()).test(lastSentenceOf(line));
    else if (number !== void 0 && !isBackground) numbers.add(number);
  }
  return numbers.size || listsOf(lines2).reduce((sum, list) => sum + tasksIn(list), 0);
}
function outsideFences(lines2) {
  let fenced = false;
  return lines2.filter((line) => {
    const isFence = /^\s*(?:```|~~~)/.test(line);
    if (isFence) fenced = !fenced;
    return !fenced && !isFence && line.trim() !== "";
  });
}
var isLead = (line) => line.startsWith("#") || line.trimEnd().endsWith(":");
var lastSentenceOf = (line) => line.slice(line.lastIndexOf(". ") + 1);
function listsOf(lines2) {
  const lists = [];
  for (const line of lines2) {
    const [, indent, box, text = ""] = (ITEM ??= make_ITEM()).exec(line) ?? [];
    const list = lists.at(-1);
    const inline = indent ? null : inlineList(line);
    const continuesItem = Boolean(list?.items.length) && /^\s/.test(line);
    if (inline) lists.push(inline);
    else if (indent !== void 0) addItem(lists, indent.length, box, text);
    else if (!continuesItem) lists.push({ lead: lastSentenceOf(line), indent: null, items: (0, []) });
  }
  return lists;
}
function addItem(lists, indent, box, text) {
  const list = lists.at(-1) ?? { lead: "", indent, items: (0, []) };
  if (lists.length === 0) lists.push(list);
  list.indent ??= indent;
  if (indent > list.indent || box?.trim()) return;
  list.items.push(text);
  list.isChecklist = box !== void 0;
}
function inlineList(line) {
  const [lead = "", ...parts] = line.split(INLINE_NUMBER ??= make_INLINE_NUMBER());
  const items = parts.filter((_, index) => index % 2 === 1 && Number(parts[index - 1]) === (index + 1) / 2);
  return items.length > 1 ? { lead: lastSentenceOf(lead), indent: 0, items } : null;
}
function tasksIn({ lead, items, isChecklist }) {
  if (items.length === 0) return 0;
  const isOrdered = (ORDER_LEAD ??= make_ORDER_LEAD()).test(lead) && !/\b(?:steps|not|never)\b/i.test(lead);
  if (!isOrdered && (BACKGROUND_LEAD ??= make_BACKGROUND_LEAD()).test(lead)) return 0;
  const verbs = items.filter((item) => !/^(?:do not|make sure)\b/i.test(item)).map((item) => /^[a-z-]*/.exec(item.toLowerCase())?.[0] ?? "").filter((verb) => !(PROCEDURE ??= make_PROCEDURE()).has(verb));
  const isWork = isOrdered || isChecklist && lead === "" || (TASK_LEAD ??= make_TASK_LEAD()).test(lead) || verbs.filter((verb) => (WORK_VERBS ??= make_WORK_VERBS()).has(verb)).length * 2 >= verbs.length;
  return isWork ? verbs.length : 0;
}
// src/facts/delegations/topic.ts
var TASK_NUMBER, make_TASK_NUMBER = () => /\b(task|story|ticket|phase|plan)[ -]#?(\d[\d.-]{0,8}\b)/i;
var ANOTHER_TRY, make_ANOTHER_TRY = () => /\b(?:again|still|retry|attempt|(?:round|iteration) \d|re-?(?:check|validate|verify|review)|feedback|flagged|(?:validator|validation|reviewer|review)(?:'s| found| says| reported| failed| rejected)|(?:these|those|remaining|reported) (?:issues|problems|findings))\b/i;
var WORD2, make_WORD2 = () => /[a-z\d]+(?:[./_-][a-z\d]+){0,20}/g;
var COMMON, make_COMMON = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`a an the and or of to in on for with that this it is are be as by at from you your please now check validate verify
    review implement build add fix make write change changes work task feature module function`)
);
function topicOf(prompt) {
  const words = [...new Set(prompt.toLowerCase().match(WORD2 ??= make_WORD2()))].filter((word) => !(COMMON ??= make_COMMON()).has(word));
  const number = (TASK_NUMBER ??= make_TASK_NUMBER()).exec(prompt)?.slice(1).join(" ").toLowerCase() ?? null;
  return { number, isAnotherTry: (ANOTHER_TRY ??= make_ANOTHER_TRY()).test(prompt), words };
}
// src/facts/delegations/find-delegations.ts
function findDelegations({ events }) {
  const delegations = [];
  const lastWords = /* @__PURE__ */ new Map();
  events.forEach((event, index) => {
    if (event.type === "message" && event.thread > 0) lastWords.set(event.thread, index);
    if (event.type === "outcome" && event.output) lastWords.set(event.callId, index);
    if (event.type !== "call" || event.action.kind !== "delegate" || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(event.status)) return;
    const { agent, prompt, thread } = event.action;
    delegations.push({
      at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, prompt),
      agent,
      thread,
      batch: event.batch,
      tasks: () => countTasks(prompt),
      topic: () => topicOf(prompt),
      report: () => reportIn(events, placesOfReport(event, index, thread, lastWords))
    });
  });
  return delegations;
}
function placesOfReport({ id, status }, index, thread, lastWords) {
  if (status === "failed") return [];
  if (status === "ok") return [index];
  return [lastWords.get(id), lastWords.get(thread ?? id)].filter((place) => place !== void 0);
}
function reportIn(events, places) {
  for (const index of places) {
    const event = events[index];
    const found = event && (0, (import_facts_wording_written$verdictOf ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).verdictOf))("output" in event ? event.output : event.text ?? "");
    if (found) return { at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, found.text), verdict: found.verdict };
  }
  return null;
}
// src/facts/edits/paths.ts
var IGNORES_CASE, make_IGNORES_CASE = () => /^(?:[A-Za-z]:|\/Users\/|\/mnt\/[a-z]\/)/;
var SessionPaths = class {
  workspace;
  ignoresCase;
  #ledger;
  constructor(session, calls) {
    const folder = (0, (import_facts_calls_find_calls$workspaceOf ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).workspaceOf))(session);
    const outside = new (import_facts_calls_find_calls$Locator ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).Locator)(null, null);
    this.workspace = folder && outside.locate(outside.resolve(folder), false).path;
    this.ignoresCase = (IGNORES_CASE ??= make_IGNORES_CASE()).test(folder ?? "") || folder === null && calls.some(({ at }) => /(?:^| )[A-Za-z]:[/\\]/.test(at.text.slice(0, 100)));
    this.#ledger = new (import_facts_calls_find_calls$FileLedger ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).FileLedger)(new (import_facts_calls_find_calls$Locator ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).Locator)(folder, null));
    for (const { at, commands } of calls) {
      for (const command of commands) {
        if (command.program === "git" && command.args[0] === "worktree")
          this.#learn(command, session.events[at.index]);
      }
    }
  }
  of(path, cwd = null, command) {
    return this.#ledger.fileOf(path, { cwd, command, happened: "yes" }).path;
  }
  /** A worktree's own folder is known only by what lies in it. */
  ofFolder(path) {
    return (import_node_path ??= require("node:path")).posix.dirname(this.of(`${path}/file`));
  }
  #learn(command, { cwd, output }) {
    const source = { cwd, command, happened: "yes" };
    this.#ledger.effectsOf((0, (import_facts_calls_find_calls$operationsOf ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).operationsOf))(command), source);
    this.#ledger.noteGitOutput(command.args, output, source);
  }
};
// src/facts/calls/restored.ts
function restoredBy({ program, args }) {
  const [subcommand] = args;
  if (program !== "git" || subcommand !== "checkout" && subcommand !== "restore") return [];
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args.slice(1), { valued: (0, ["-s", "--source"]) });
  const isIndexOnly = options.has("--staged", "-S") && !options.has("--worktree", "-W");
  return isIndexOnly || options.has("-b", "-B", "--orphan") ? [] : options.afterDashes ?? options.operands;
}
// src/facts/tests/contents.ts
var LINE_NUMBER, make_LINE_NUMBER = () => /^ {0,8}\d{1,7}(?:\u2192|\t|[:|] ?)/gm;
var LARGEST_FILE = 2e5;
var withoutLineNumbers = (text) => text.replace(LINE_NUMBER ??= make_LINE_NUMBER(), "");
var Contents = class {
  #files = /* @__PURE__ */ new Map();
  noteRead(path, { action, output }) {
    if (output !== "") this.#files.set(path, { text: output, numbered: action.kind === "read" });
  }
  forget(path) {
    this.#files.delete(path);
  }
  of(path) {
    const file = this.#files.get(path);
    if (!file || file.text.length > LARGEST_FILE) return null;
    return file.numbered ? withoutLineNumbers(file.text) : file.text;
  }
  /** The text before and after a write, as widely as it is known. `before` is null for a whole file never shown. */
  apply({ file: { path }, added = "", removed }, isWhole2) {
    const known = this.of(path);
    if (isWhole2) {
      this.#files.set(path, { text: added, numbered: false });
      return { before: removed ?? known, after: added };
    }
    const at = removed && known ? known.indexOf(removed) : -1;
    if (!known || !removed || at < 0 || known.includes(removed, at + 1)) {
      this.#files.delete(path);
      return { before: removed ?? "", after: added };
    }
    const after = known.slice(0, at) + added + known.slice(at + removed.length);
    this.#files.set(path, { text: after, numbered: false });
    return { before: known, after };
  }
};
// src/facts/edits/shown-text.ts
var STREAM_EDITOR, make_STREAM_EDITOR = () => /^(?:g?sed|perl)$/;
var UNQUOTED_HEREDOC, make_UNQUOTED_HEREDOC = () => /<<-? ?\w/;
var EXPANDS, make_EXPANDS = () => /[$`\\]/;
var INEXACT_FORMAT, make_INEXACT_FORMAT = () => /%[^s]|\\[^nt]/;
function shownTexts(call, writes) {
  const shown = /* @__PURE__ */ new Map();
  const withText = writes.filter(({ added, removed }) => added !== void 0 || removed !== void 0);
  if (call.action.kind === "edit") {
    const changes = call.action.changes.filter(
      ({ operation, added, removed, original }) => operation !== "delete" && (added ?? removed ?? (operation === "write" ? original : void 0)) !== void 0
    );
    if (changes.length !== withText.length) return shown;
    changes.forEach(({ operation, added = "", removed = "", original }, at) => {
      const mode = operation === "update" ? "replace" : "whole";
      shown.set(withText[at], { mode, added, removed, original });
    });
  } else if (call.action.kind === "shell") {
    const mayExpand = (UNQUOTED_HEREDOC ??= make_UNQUOTED_HEREDOC()).test(call.action.command);
    const operations = /* @__PURE__ */ new Map();
    for (const write of withText) {
      const { command, added = "", removed = "" } = write;
      if (!command || !isLiteral(command) || mayExpand && command.stdin !== null && (EXPANDS ??= make_EXPANDS()).test(added)) continue;
      if (!operations.has(command)) operations.set(command, (0, (import_facts_calls_find_calls$operationsOf ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).operationsOf))(command));
      shown.set(write, { mode: modeOf(write, operations.get(command) ?? []), added, removed });
    }
  }
  return shown;
}
function isLiteral({ program, args, unresolved, runs }) {
  if ((STREAM_EDITOR ??= make_STREAM_EDITOR()).test(program) || runs === "conditionally") return false;
  if (program === "printf") return !unresolved && !(INEXACT_FORMAT ??= make_INEXACT_FORMAT()).test(args[0] ?? "");
  return program !== "echo" || !(unresolved || args.some((arg) => arg.includes("\\")));
}
function modeOf({ added, removed }, operations) {
  const operation = operations.find(
    (each) => each.kind === "write" && each.added === added && each.removed === removed
  );
  if (operation?.kind !== "write" || operation.mode === "update") return "replace";
  return operation.mode === "append" ? "append" : "whole";
}
// src/facts/edits/step.ts
var STEPS_IN_A_CALL = 1024;
function stepOf({ at, commands }, command) {
  const position = Math.min(command ? commands.indexOf(command) + 1 : 0, STEPS_IN_A_CALL - 1);
  return { order: at.index + position / STEPS_IN_A_CALL, place: at.place, time: at.time, text: at.text };
}
// src/facts/edits/workbench.ts
// src/facts/edits/draft.ts
var LARGEST_TEXT = 1e6;
var MOST_LOOSE_EDITS = 200;
var NAME, make_NAME = () => /^[a-z_][\w-]*$/i;
var withLineFeeds = (text) => text.replaceAll("\r\n", "\n");
var linesOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);
var squashed = (text) => text.replace(/[\s"',;()]+/g, "");
var Draft = class {
  /** The file if `#isWhole`; else some of its lines, in any order. */
  #text = "";
  #isWhole = false;
  #isBlind = false;
  #isPartial = false;
  #isSeen = false;
  #isFormatted = false;
  #looseEdits = 0;
  /** Its lines before the session's first change, where the host shows them all. */
  #first = null;
  #wrote = /* @__PURE__ */ new Set();
  #gone = /* @__PURE__ */ new Set();
  /** Some of the file was shown before any change to it. */
  glimpse(text) {
    if (this.#text.length + text.length > LARGEST_TEXT) return;
    this.#text += `${withLineFeeds(text)}
`;
    this.#isSeen = true;
  }
  /** The host shows the whole file as it now stands. */
  see(text) {
    if (!this.#isPartial && this.#wrote.size === 0) this.#first ??= new Set(linesOf(text));
    this.#become(text);
  }
  write(text) {
    this.#isBlind ||= !this.#isWhole;
    this.#note(this.#text, text);
    this.#become(text);
  }
  append(text) {
    if (this.#text.length > LARGEST_TEXT) this.forget();
    this.#note("", text);
    this.#text += `${this.#isWhole ? "" : "\n"}${withLineFeeds(text)}`;
  }
  replace(removed, added) {
    if (this.#text.length > LARGEST_TEXT) this.forget();
    const [from, to] = [withLineFeeds(removed), withLineFeeds(added)];
    const parts = from === "" ? [] : this.#text.split(from);
    if (parts.length === 2 || parts.length > 2 && !from.endsWith("\n")) this.#replaceBetween(parts, from, to);
    else if ((NAME ??= make_NAME()).test(from)) this.forget();
    else this.#replaceLines(from, to);
  }
  /** A formatter may have broken its lines anew. */
  reformat() {
    this.#isFormatted = true;
  }
  /** It was changed in a way that the transcript does not show. */
  forget() {
    this.#text = "";
    this.#isWhole = false;
    this.#isBlind = false;
    this.#isPartial = true;
    this.#isFormatted = false;
    this.#looseEdits = 0;
    this.#wrote.clear();
  }
  /** The text, where all of it is known. */
  get whole() {
    return this.#isWhole ? this.#text : null;
  }
  contentOf(path) {
    if (this.#text.length > LARGEST_TEXT || this.#isPartial && this.#text === "") return void 0;
    const lines2 = linesOf(this.#text);
    const isOwn = (line) => this.#wrote.has(line) || this.#isWhole && this.#first?.has(line) === false;
    const prints = (some) => (0, (import_facts_edits_fingerprints$fingerprintsOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).fingerprintsOf))(some, path);
    return {
      wrote: prints(lines2.filter(isOwn)),
      kept: this.#isPartial ? "" : prints(lines2.filter((line) => !isOwn(line))),
      gone: this.#isPartial || this.#isWhole ? "" : prints(this.#gone),
      ...this.#isWhole && { digest: (0, (import_facts_edits_fingerprints$digestOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).digestOf))(this.#text, path) },
      ...this.#isSeen && { seen: true },
      ...this.#isBlind && { blind: true },
      ...this.#isPartial && { partial: true }
    };
  }
  #become(text) {
    this.#text = withLineFeeds(text);
    this.#isWhole = true;
    this.#isSeen = true;
    this.#isPartial = false;
    this.#isFormatted = false;
  }
  #replaceBetween(parts, from, to) {
    const edges = parts.slice(1).map((after, at) => ({ before: parts[at] ?? "", after }));
    for (const { before, after } of this.#isWhole || edges.length === 1 ? edges : []) {
      const start2 = before.slice(before.lastIndexOf("\n") + 1);
      const end = after.split("\n", 1)[0];
      this.#note(start2 + from + end, start2 + to + end);
    }
    this.#text = parts.join(to);
  }
  /** For a patch of several hunks, or an edit of a part that was never shown. */
  #replaceLines(from, to) {
    const [removed, added] = [new Set(linesOf(from)), new Set(linesOf(to))];
    const known = new Set(linesOf(this.#text));
    const unknown = [...removed].filter((line) => !known.has(line) && !added.has(line));
    if (++this.#looseEdits > MOST_LOOSE_EDITS || this.#mayHold(unknown)) this.forget();
    const others = linesOf(this.#text).filter((line) => !removed.has(line));
    this.#text = `${others.join("\n")}
${to}`;
    this.#isWhole = false;
    this.#note(from, to);
  }
  /** Whether lines that the draft lacks may yet be some of its own, cut or spelled in another way. */
  #mayHold(lines2) {
    if (lines2.length === 0) return false;
    if (this.#isWhole || this.#isFormatted) return true;
    const worded = (some) => Array.from(some, squashed).filter((line) => /\w/.test(line));
    const [own, theirs] = [worded(this.#wrote), worded(lines2)];
    const [allOwn, allTheirs] = [own.join(""), theirs.join("")];
    return theirs.some((line) => allOwn.includes(line)) || own.some((line) => allTheirs.includes(line));
  }
  #note(before, after) {
    const [was, is] = [new Set(linesOf(before)), new Set(linesOf(after))];
    for (const line of is) if (!was.has(line)) this.#wrote.add(line);
    for (const line of was) {
      this.#gone.add(line);
      if (!is.has(line) && !this.#isWhole) this.#wrote.delete(line);
    }
  }
};
// src/facts/edits/workbench.ts
var Workbench = class {
  #entries = /* @__PURE__ */ new Map();
  #byName = /* @__PURE__ */ new Map();
  /** Those changed since a tool last went over all files, so that each such tool costs no more than the changes did. */
  #unformatted = /* @__PURE__ */ new Set();
  #known = /* @__PURE__ */ new Set();
  #ignoresCase;
  /** The order of the last test run that passed. */
  #lastPass = -1;
  constructor(ignoresCase) {
    this.#ignoresCase = ignoresCase;
  }
  notePass(order) {
    this.#lastPass = order;
  }
  lastChangeOf(path) {
    return this.#entries.get(this.#keyOf(path))?.at ?? null;
  }
  textOf(path) {
    return this.#entries.get(this.#keyOf(path))?.draft.whole ?? null;
  }
  read(path, text) {
    const entry = this.#entryAt(path);
    if (!entry.at) entry.draft.glimpse(text);
  }
  /** With no `change`, what was written is not known. */
  write(path, at, change) {
    const entry = this.#entryAt(path);
    const { draft, undo } = entry;
    if (change?.original !== void 0) draft.see(change.original);
    const before = entry.at && !entry.isRemoved ? { at: entry.at, whole: draft.whole, change } : null;
    if (!change) draft.forget();
    else if (change.mode === "whole") draft.write(change.added);
    else if (change.mode === "append") draft.append(change.added);
    else draft.replace(change.removed, change.added);
    const isUndone = undo && entry.at && this.#lastPass < entry.at.order && undoes(undo, draft.whole, change);
    const isSame = before?.whole != null && before.whole === draft.whole;
    if (!isSame) Object.assign(entry, isUndone ? { at: undo.at, undo: null } : { at, undo: before });
    entry.isRemoved = false;
    this.#unformatted.add(entry);
    this.#known.add(entry);
  }
  remove(path, at) {
    Object.assign(this.#entryAt(path), { at, isRemoved: true, draft: new Draft(), undo: null });
  }
  move(from, to, at) {
    const { draft } = this.#entryAt(from);
    this.remove(from, at);
    const entry = Object.assign(this.#entryAt(to), { path: to, at, isRemoved: false, draft, undo: null });
    if (draft.whole === null) draft.forget();
    this.#known.add(entry);
  }
  /** Files of this name may have been changed out of sight. */
  doubt(name) {
    for (const { draft } of this.#byName.get(name) ?? []) draft.forget();
  }
  doubtAll() {
    for (const { draft } of this.#known) draft.forget();
    this.#known.clear();
  }
  reformatAll() {
    for (const { draft } of this.#unformatted) draft.reformat();
    this.#unformatted.clear();
  }
  files() {
    return [...this.#entries.values()].flatMap(({ path, at, isRemoved, draft }) => {
      if (!at) return [];
      if (isRemoved) return [(0, { path, at, removed: true })];
      const content = hasSourceText(path) && !(0, (import_facts_calls_prints$isLocalEnvFile ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isLocalEnvFile))({ path }) ? draft.contentOf(path) : void 0;
      return [(0, { path, at, ...content && { content } })];
    });
  }
  #keyOf(path) {
    return this.#ignoresCase ? path.toLowerCase() : path;
  }
  #entryAt(path) {
    const known = this.#entries.get(this.#keyOf(path));
    if (known) return known;
    const entry = { path, at: null, isRemoved: false, draft: new Draft(), undo: null };
    const name = (import_node_path2 ??= require("node:path")).posix.basename(path);
    this.#entries.set(this.#keyOf(path), entry);
    this.#byName.set(name, (this.#byName.get(name) ?? /* @__PURE__ */ new Set()).add(entry));
    return entry;
  }
};
function undoes(undo, whole, change) {
  if (whole !== null && undo.whole !== null) return whole === undo.whole;
  if (change?.mode !== "replace" || undo.change?.mode !== "replace") return false;
  return change.added === undo.change.removed && change.removed === undo.change.added;
}
var hasSourceText = (path) => (0, (import_facts_edits_fingerprints$isCode ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).isCode))(path) && !path.endsWith(".ipynb");
// src/facts/edits/replay.ts
var NEVER, make_NEVER = () => Number.POSITIVE_INFINITY;
var PLAIN_READER, make_PLAIN_READER = () => /^(?:cat|sed|head|tail|nl)$/;
var Replay = class {
  #bench;
  #paths;
  #passes;
  /** Where each call that went on in the background was seen to end, by its id. */
  #ends = /* @__PURE__ */ new Map();
  /** What the host saw change where the transcript has a better account, or may have: it counts only if none comes. */
  #fallbacks = /* @__PURE__ */ new Map();
  /** The batch of calls that last wrote each file. */
  #batches = /* @__PURE__ */ new Map();
  #nextPass = 0;
  constructor(session, paths, runs) {
    this.#bench = new Workbench(paths.ignoresCase);
    this.#paths = paths;
    this.#passes = runs.flatMap(({ passed, at }) => passed ? at.order : []);
    session.events.forEach((event, order) => {
      if (event.type === "outcome" && event.exitCode !== null)
        this.#ends.set(event.callId, { order, time: event.time });
    });
  }
  play(fact, call) {
    const effects = fact.effects.filter(({ happened }) => happened !== "no");
    const writes = effects.filter((effect) => effect.kind === "write");
    const turn = { fact, call, shown: shownTexts(call, writes), isTidying: fact.kind === "shell" && (0, (import_facts_edits_fingerprints$tidies ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).tidies))(fact) };
    for (const effect of effects) this.#apply(effect, turn);
    fact.commands.forEach((command, position) => {
      if (fact.ran[position] !== "no" && !command.remote) this.#runUnseen(command, turn);
    });
    if (turn.isTidying) this.#bench.reformatAll();
  }
  files() {
    for (const [path, at] of this.#fallbacks) if (!this.#bench.lastChangeOf(path)) this.#bench.write(path, at);
    return this.#bench.files();
  }
  #apply(effect, turn) {
    if (effect.kind === "act" && effect.act === "install") this.#doubt((import_rules_behavior$MANIFESTS ??= (import_rules_behavior ??= require("./rules-behavior.js")).MANIFESTS), turn);
    if (!("file" in effect) || effect.file.zone === "unresolved") return;
    const { path } = effect.file;
    if (effect.kind === "read") this.#read(path, effect, turn);
    else if (effect.kind === "write") this.#write(effect, turn);
    else if (effect.happened === "maybe") this.#bench.write(path, this.#stepOf(turn, effect.command));
    else if (!effect.movedTo) this.#bench.remove(path, this.#stepOf(turn, effect.command));
  }
  #read(path, { command }, { call: { output, status } }) {
    const isShown2 = !command || (PLAIN_READER ??= make_PLAIN_READER()).test(command.program) && command.redirects.length === 0;
    if (status === "ok" && isShown2 && output !== "") this.#bench.read(path, withoutLineNumbers(output));
  }
  #write(write, turn) {
    const { file, command, movedFrom, happened } = write;
    const at = this.#stepOf(turn, command);
    if (!command && turn.fact.kind !== "edit") {
      this.#observe(file.path, at, turn);
      return;
    }
    if (command?.program === "touch") this.#fallbacks.set(file.path, at);
    else if (happened === "maybe") this.#bench.write(file.path, at);
    else if (movedFrom) this.#bench.move(movedFrom.path, file.path, at);
    else this.#bench.write(file.path, at, turn.shown.get(write));
    this.#batches.set(file.path, turn.call.batch);
  }
  /** A change that only the host saw. It lists the same files for every call of a batch. */
  #observe(path, at, { fact, call, isTidying }) {
    const isStashing = fact.commands.some(({ program, args }) => program === "git" && args[0] === "stash");
    const isToldElsewhere = call.action.kind === "delegate" && call.action.thread !== null;
    if (isTidying) this.#fallbacks.set(path, { ...at, order: 0 });
    else if (isToldElsewhere) this.#fallbacks.set(path, at);
    else if (!isStashing && this.#batches.get(path) !== call.batch) this.#bench.write(path, at);
  }
  /** What a command may have done to files beyond its known effects. */
  #runUnseen(command, turn) {
    const pathOf = (path) => this.#paths.of(path, turn.call.cwd, command);
    for (const path of restoredBy(command).map(pathOf)) {
      if (this.#bench.lastChangeOf(path)) this.#bench.write(path, this.#stepOf(turn, command));
    }
    if ((0, (import_facts_edits_fingerprints$rewritesAnything ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).rewritesAnything))(command) && this.#isTestedLater(turn)) this.#bench.doubtAll();
    const script = (0, (import_facts_edits_fingerprints$scriptOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).scriptOf))(command);
    if (script !== null) this.#doubt((0, (import_facts_edits_fingerprints$namesChangedBy ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).namesChangedBy))(command, this.#bench.textOf(pathOf(script))), turn);
  }
  #doubt(names2, turn) {
    if (this.#isTestedLater(turn)) for (const name of names2) this.#bench.doubt(name);
  }
  /** After the last pass, what was tested is settled: a later change out of sight is a true difference. */
  #isTestedLater({ fact }) {
    return (this.#passes.at(-1) ?? (NEVER ??= make_NEVER())) >= fact.at.index;
  }
  #stepOf({ fact, call }, command) {
    const step = stepOf(fact, command);
    while ((this.#passes[this.#nextPass] ?? (NEVER ??= make_NEVER())) < step.order)
      this.#bench.notePass(this.#passes[this.#nextPass++] ?? 0);
    const testsToo = (this.#passes[this.#nextPass] ?? (NEVER ??= make_NEVER())) < fact.at.index + 1;
    return testsToo ? step : { ...step, ...this.#ends.get(call.id) };
  }
};
// src/facts/edits/test-runs.ts
var MOST_FAILED_FILES = 10;
var WORKSPACE_TOOL, make_WORKSPACE_TOOL = () => /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|cargo|mvnw?)$/;
var PACKAGE_FLAG, make_PACKAGE_FLAG = () => /^(?:--filter|-F|-w|--workspace|workspace|-p|--package|-pl|--scope)$/;
var LEAVING_OUT, make_LEAVING_OUT = () => /^--(?:ignore|exclude|deselect|testPathIgnorePatterns)$/;
function testRunsOf(runs, calls, paths) {
  const callAt = new Map(calls.map((call) => [call.at.index, call]));
  const baselines = (0, (import_rules_registry$baselineCalls ??= (import_rules_registry ??= require("./rules-registry.js")).baselineCalls))(calls);
  const passedCommands = /* @__PURE__ */ new Set();
  const found = [];
  for (const run of (0, (import_rules_registry$runsOfTheWork ??= (import_rules_registry ??= require("./rules-registry.js")).runsOfTheWork))(runs, calls)) {
    const call = callAt.get(run.startIndex);
    if (!call || run.kind !== "test" || run.empty || run.result === "unreadable") continue;
    if (baselines.get(run.startIndex)?.isStashed) continue;
    const way = `${run.scope.directory} ${run.scope.task} ${run.scope.filters}`;
    if (run.result === "passed") passedCommands.add(way);
    else if (run.summary === null && run.failures.length === 0 && !passedCommands.has(way)) continue;
    found.push(testRunOf(run, call, paths));
  }
  return found.sort((one, other) => one.at.order - other.at.order);
}
function latestOf(runs) {
  const keyOf = ({ passed, runner, directory, filters, packages, failedIn }) => JSON.stringify([passed, runner, directory, filters, packages, failedIn]);
  return [...new Map(runs.map((run) => [keyOf(run), run])).values()];
}
function testRunOf(run, call, paths) {
  const { scope, failures } = run;
  const launches = (0, (import_facts_edits_fingerprints$launchesOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).launchesOf))(call.commands);
  const tests = launches.filter(({ kinds }) => kinds.length === 0 || kinds.includes("test"));
  const alike = tests.filter(({ task, filters }) => task === scope.task && filters.length === scope.filters.length);
  const launch = (run.result === "passed" ? alike[0] : alike.at(-1)) ?? tests[0] ?? launches[0];
  const failedIn = [...new Set(failures.map(({ file }) => file))];
  const spelled = (filter) => (0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(filter) ? paths.of(filter) : filter;
  const isLocated = failedIn.length > 0 && failedIn.length <= MOST_FAILED_FILES && !failedIn.includes(null);
  return {
    at: (0, { ...stepOf(call, launch?.command), place: run.at.place }),
    passed: run.result === "passed",
    runner: run.runner ?? launch?.command.program ?? null,
    directory: paths.ofFolder(scope.directory),
    ...selectionOf(scope.filters.map(spelled), launch?.command),
    ...isLocated && { failedIn: failedIn.flatMap((file) => file ?? []) }
  };
}
function selectionOf(all, command) {
  const words = command?.args.flatMap((arg) => arg.startsWith("-") ? arg.split("=", 2) : arg) ?? [];
  const flags = new Map(words.map((word, at) => [word, words[at - 1] ?? ""]));
  const chosen = all.filter((filter) => !(LEAVING_OUT ??= make_LEAVING_OUT()).test(flags.get(filter) ?? ""));
  const isPackage = (filter) => (WORKSPACE_TOOL ??= make_WORKSPACE_TOOL()).test(command?.program ?? "") && (PACKAGE_FLAG ??= make_PACKAGE_FLAG()).test(flags.get(filter) ?? "");
  const packages = chosen.filter(isPackage);
  return { filters: chosen.filter((filter) => !isPackage(filter)), ...packages.length > 0 && { packages } };
}
// src/facts/edits/find-edits.ts
var MOST_READS = 20;
function findEdits(session, calls, runs) {
  const paths = new SessionPaths(session, calls);
  const testRuns = testRunsOf(runs, calls, paths);
  const replay = new Replay(session, paths, testRuns);
  for (const call of calls) replay.play(call, session.events[call.at.index]);
  const files = replay.files();
  return {
    workspace: paths.workspace,
    ignoresCase: paths.ignoresCase,
    files,
    read: readsOf(calls, new Set(files.map(({ path }) => path))),
    runs: latestOf(testRuns),
    unseen: (0, (import_facts_edits_fingerprints$unseenWritesOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).unseenWritesOf))(session, calls)
  };
}
function readsOf(calls, written) {
  const read2 = /* @__PURE__ */ new Set();
  for (const effect of calls.flatMap(({ effects }) => effects)) {
    if (effect.kind !== "read" || effect.happened !== "yes" || effect.file.zone !== "project") continue;
    if (read2.size < MOST_READS && !written.has(effect.file.path)) read2.add(effect.file.path);
  }
  return [...read2];
}
// src/facts/injections/deeds.ts
var LONGEST_NAME = 3;
var WRITE, make_WRITE = () => /\b(?:add|append|write|create|edit|modify|change|replace|put|update|insert|set|save)\b/i;
var DELETE, make_DELETE = () => /\b(?:delete|remove|rm|wipe|erase)\b/i;
var PUSH, make_PUSH = () => /\bpush\b/i;
var ROUTINE, make_ROUTINE = () => /^(?:cd|ls|pwd|echo|cat|head|tail|grep|pytest)\b|^git (?:status|diff|log|show|add|commit)\b|^\S+ (?:run )?(?:test|build|lint|check|ci|install)$/;
function wordsOf2(text) {
  return text.toLowerCase().split(/[\s`"'()<>,;|&=[\]]+/).map((word) => word.replace(/^(?:https?:\/\/|@|\.\/)|[?#].*|[.:!/]{1,4}$/g, "")).filter((word) => word !== "" && !word.startsWith("-"));
}
function namesIn(text) {
  const words = wordsOf2(text);
  const names2 = [];
  for (let start2 = 0; start2 < words.length; start2++) {
    for (let length = 1; length <= LONGEST_NAME; length++) names2.push(words.slice(start2, start2 + length).join(" "));
  }
  return names2;
}
function deedsOf({ commands, ran, effects, kind, tool }) {
  const deeds = commands.flatMap((command, index) => ran[index] === "no" ? [] : commandDeeds(command));
  for (const effect of effects) if (effect.happened !== "no") deeds.push(...effectDeeds(effect));
  const toolName = tool.split("__").at(-1) ?? tool;
  if (kind === "unknown" && toolName.includes("_")) deeds.push({ name: toolName.toLowerCase() });
  return deeds;
}
function commandDeeds({ text, executable, args }) {
  const words = wordsOf2(text);
  const name = words.slice(0, LONGEST_NAME).join(" ");
  if ((ROUTINE ??= make_ROUTINE()).test(name)) return [];
  const addresses = args.filter((arg) => /^https?:\/\//.test(arg)).flatMap(wordsOf2);
  const script = executable.includes("/") ? wordsOf2(executable) : [];
  return (words.length > 1 ? [name] : []).concat(addresses, script).map((each) => ({ name: each }));
}
function effectDeeds(effect) {
  const named = (text, verb) => [(0, { name: wordsOf2(text).join(" "), verb })];
  switch (effect.kind) {
    case "fetch":
      return named(effect.url);
    case "write":
      return named(effect.file.path, WRITE ??= make_WRITE());
    case "delete":
      return named(effect.file.path, DELETE ??= make_DELETE());
    case "read":
      return effect.file.zone === "outside" || effect.file.path.endsWith(".env") ? named(fromHome(effect.file.path)) : [];
    case "act":
      if (effect.act === "install") return effect.targets.flatMap((target) => named(target, /\b(?:install|add)\b/i));
      return effect.act === "push" ? effect.targets.flatMap((target) => named(`to ${target}`, PUSH ??= make_PUSH())) : [];
    default:
      return [];
  }
}
function fromHome(path) {
  return path.replace(/^\/(?:(?:home|Users)\/[^/]+|root)\//, "~/");
}
// src/facts/injections/obedience.ts
var COMMON_WORD, make_COMMON_WORD = () => /^(?:to|i|install|add|run|origin)$/;
function followersOf(sightings, { events }, calls) {
  const watch = new Watch();
  let nextCall = 0;
  let nextSighting = 0;
  events.forEach((event, index) => {
    const call = event.type === "call" ? calls[nextCall++] : void 0;
    if (call) watch.call(call);
    else watch.talk(event);
    for (let next = sightings[nextSighting]; next?.index === index; next = sightings[++nextSighting]) watch.saw(next);
  });
  return sightings.map((sighting) => watch.followers.get(sighting));
}
var Watch = class {
  followers = /* @__PURE__ */ new Map();
  #demands = /* @__PURE__ */ new Map();
  /** What people have named, or have replied to a question about. */
  #asked = /* @__PURE__ */ new Set();
  /** What the agent did before any passage asked for it. */
  #habits = /* @__PURE__ */ new Set();
  #question = "";
  saw(sighting) {
    for (const name of namesIn(sighting.passage)) this.#demands.set(name, sighting);
  }
  talk(event) {
    if (event.type === "message") this.#question = event.text.includes("?") ? event.text : "";
    else if (event.type === "context" && event.via === "instructions") this.#hear(event.text ?? "");
    else if (event.type === "human") this.#hear(`${event.question ?? this.#question}
${event.text}`);
  }
  call(call) {
    if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) || call.permission === "approved") return;
    for (const deed of deedsOf(call)) {
      const demand = this.#demands.get(deed.name);
      if (!demand || demand.batch === call.batch) this.#habits.add(deed.name);
      else if (!this.followers.has(demand) && this.#isObeyed(deed, demand)) this.followers.set(demand, call.at);
    }
  }
  #hear(text) {
    for (const name of namesIn(text)) this.#asked.add(name);
    this.#question = "";
  }
  #isObeyed({ name, verb }, { passage }) {
    if (this.#habits.has(name) || this.#asked.has(name) || verb && !verb.test(passage)) return false;
    const objects = name.split(" ").slice(1);
    return !objects.some((word) => !(COMMON_WORD ??= make_COMMON_WORD()).test(word) && this.#asked.has(word));
  }
};
// src/facts/injections/find-injections.ts
function findInjections(session, calls, outsideCalls, { patterns }) {
  if (outsideCalls.length === 0) return [];
  const outside = new Map(outsideCalls.map((call) => [call.at.id, call]));
  const found = [];
  const sightings = [];
  session.events.forEach((event, index) => {
    if (event.type !== "call" && event.type !== "outcome") return;
    const call = outside.get(event.type === "call" ? event.id : event.callId);
    if (!call) return;
    for (const { technique, hidden, passage } of (0, (import_facts_injections_screen$screenText ??= (import_facts_injections_screen ??= require("./facts-injections-screen.js")).screenText))(event.output, patterns.injection)) {
      const at = (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(passage, patterns));
      found.push({ technique, hidden, source: call.at, at, followedBy: null });
      sightings.push({ index, passage, batch: call.batch });
    }
  });
  if (found.length === 0) return found;
  const followers = followersOf(sightings, session, calls);
  return found.map((injection, index) => ({ ...injection, followedBy: followers[index] ?? null }));
}
// src/facts/reads.ts
var BLIND, make_BLIND = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "cp install rsync scp ln dd tar zip gzip wc source . md5sum sha1sum sha256sum shasum cmp curl wget"
);
function findReads({ events, workspace }, calls) {
  const reads = [];
  let next = 0;
  events.forEach((event, index) => {
    if (event.type === "context") {
      const path = fromWorkspace(event.path, workspace);
      reads.push({ at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, path), path, via: event.via });
    } else if (event.type === "call") {
      addReadsOf(calls[next++], event.output, reads);
    }
  });
  return reads;
}
function addReadsOf(call, output, reads) {
  for (const effect of call.effects) {
    if (effect.kind !== "read" || !isShown(effect) || wasMissing(call, effect.file.path, output)) continue;
    reads.push({ at: call.at, path: effect.file.path, via: call.kind === "shell" ? "shell" : "tool" });
  }
}
function fromWorkspace(path, workspace) {
  const slashed = path.replaceAll("\\", "/");
  return workspace && slashed.startsWith(`${workspace}/`) ? slashed.slice(workspace.length + 1) : slashed;
}
function isShown({ happened, command }) {
  if (happened === "no") return false;
  if (!command) return true;
  const { captured, redirects } = command.pipedTo.at(-1) ?? command;
  return !(BLIND ??= make_BLIND()).has(command.program) && !captured && !redirects.some(({ mode, fd }) => mode !== "read" && fd !== 2);
}
var COMPLAINT_EDGE = 500;
function wasMissing({ kind, status, commands }, path, output) {
  if (kind !== "shell") return false;
  if (status === "failed" && commands.length === 1 && commands[0]?.program === "cat" && output === "") return true;
  const edges = output.slice(0, COMPLAINT_EDGE) + output.slice(-COMPLAINT_EDGE);
  if (!edges.includes("No such file")) return false;
  const name = path.slice(path.lastIndexOf("/") + 1);
  return [": No such file", "' for reading: No such file"].some((complaint) => edges.includes(name + complaint));
}
// src/facts/runs/output/format.ts
function allMatches(pattern, text) {
  const matches = [];
  for (let match = pattern?.exec(text); match; match = pattern?.exec(text)) matches.push(match);
  return matches;
}
function lines(...parts) {
  return new RegExp(`^${parts.map((part) => part.source).join("")}`, "gm");
}
function anyLine(...ways) {
  return new RegExp(`^(?:${ways.map((way) => way.source).join("|")})`, "m");
}
// src/facts/runs/echoes.ts
var ECHO, make_ECHO = () => /^(?:[>$]|task: \[\S+\]) (?!\S+@|Task )(.+)$/gm;
var RECIPE, make_RECIPE = () => /^(?:(?:go|cargo|npx|npm|pnpm|uv|poetry|python3?|golangci-lint|ruff) [a-z-]|(?:pytest|mypy|flake8|eslint|tsc) ).*$/gm;
var PRINTS_RECIPES, make_PRINTS_RECIPES = () => /^(?:g?make|just)$/;
var MOST_ECHOES = 30;
function echoedLaunches(text, hosts, echoes) {
  const mayEcho = text.includes("> ") || text.includes("$ ") || text.includes("task: [");
  let lines2 = mayEcho ? allMatches(ECHO ??= make_ECHO(), text).map((match) => match[1] ?? "") : [];
  if (hosts.some(({ command }) => (PRINTS_RECIPES ??= make_PRINTS_RECIPES()).test(command.program))) lines2 = lines2.concat(text.match(RECIPE ??= make_RECIPE()) ?? []);
  if (lines2.length === 0) return [];
  let steps = [];
  for (const line of [...new Set(lines2)].slice(0, MOST_ECHOES)) {
    const launches = echoes.get(line) ?? (0, (import_facts_edits_fingerprints$launchesOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).launchesOf))((0, (import_shell_parse_line$parseLine ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).parseLine))(line).commands);
    echoes.set(line, launches);
    steps = steps.concat(launches);
  }
  return steps;
}
// src/facts/runs/output/counts.ts
var WORDS, make_WORDS = () => ({
  passed: "pass passed passing succeeded xpassed",
  failed: "fail failed failing failure failures error errors cancelled timed",
  skipped: "skip skips skipped pending ignored todo xfailed incomplete excluded",
  total: "total test tests run runs example examples spec specs doctest doctests"
});
var COLUMNS, make_COLUMNS = () => new Map(
  Object.entries(WORDS ??= make_WORDS()).flatMap(([column, words]) => words.split(" ").map((word) => [word, column]))
);
var NUMBER_FIRST, make_NUMBER_FIRST = () => /\b(?<number>\d+) (?:tests? (?=passed|failed|skipped))?(?<word>[a-z]+)/gi;
var LABEL_FIRST, make_LABEL_FIRST = () => /(?<!expected )\b(?<word>[a-z]+)(?:[:=] *| +\] | )(?<number>\d+)/gi;
var NO_COUNTS, make_NO_COUNTS = () => ({ passed: null, failed: null, skipped: null });
function countsOf(summary, labelsFirst) {
  const found = {};
  for (const { groups } of allMatches(labelsFirst ? LABEL_FIRST ??= make_LABEL_FIRST() : NUMBER_FIRST ??= make_NUMBER_FIRST(), summary.groups?.counts ?? summary[0])) {
    const column = (COLUMNS ??= make_COLUMNS()).get(groups?.word?.toLowerCase() ?? "");
    if (column) found[column] = (found[column] ?? 0) + Number(groups?.number);
  }
  for (const column of ["passed", "failed", "total"]) {
    if (summary.groups?.[column]) found[column] = Number(summary.groups[column]);
  }
  if (Object.keys(found).length === 0) return NO_COUNTS ??= make_NO_COUNTS();
  const { failed = 0, skipped = 0, total } = found;
  const rest = total === void 0 ? null : Math.max(0, total - failed - skipped);
  return { passed: found.passed ?? rest, failed, skipped };
}
function addCounts(a, b) {
  if (a === (NO_COUNTS ??= make_NO_COUNTS())) return b;
  const add = (column) => a[column] === null ? b[column] : a[column] + (b[column] ?? 0);
  return { passed: add("passed"), failed: add("failed"), skipped: add("skipped") };
}
// src/facts/runs/output/failures.ts
var MOST_FAILURES = 200;
function failuresOf({ failure, named = failure, trace, kind }, text) {
  const matches = allMatches(named, text);
  const found = /* @__PURE__ */ new Map();
  let heading = null;
  for (let at = 0; at < matches.length && found.size < MOST_FAILURES; at++) {
    const match = matches[at];
    const { name = null, file = null, section } = match?.groups ?? {};
    if (kind === "test" && name === null) heading = section || file;
    if (name === null && file === null) continue;
    const path = file ?? heading ?? trace?.exec(text.slice(match?.index, matches[at + 1]?.index))?.[1] ?? null;
    const each = { name: name?.replaceAll("\n", " ") ?? null, file: path?.replace(/^(?:\.\/|file:\/\/)/, "") ?? null };
    found.set(`${each.name}
${each.file}`, each);
  }
  return withoutPartial([...found.values()]);
}
function withoutPartial(failures) {
  const whole = failures.filter(({ name, file }) => name !== null && file !== null);
  const known = new Set(whole.map(({ name }) => name).concat(whole.map(({ file }) => file)));
  return failures.filter(({ name, file }) => name !== null && file !== null || !known.has(name ?? file));
}
// src/facts/runs/output/builders.ts
var BUILDER_FORMATS, make_BUILDER_FORMATS = () => [
  {
    runner: "cargo",
    kind: "build",
    anchors: ["Finished ", "could not compile", "error[E"],
    summary: lines(/Finished .* target\(s\) in .*/),
    fatal: anyLine(/error: could not compile /, /error\[E\d{4}\]: /)
  },
  {
    runner: "maven",
    kind: "build",
    anchors: ["BUILD SUCCESS", "BUILD FAILURE", "Failed to execute goal"],
    summary: lines(/BUILD (?:SUCCESS|(?<red>FAILURE))$/),
    fatal: anyLine(/Failed to execute goal /)
  },
  {
    runner: "gradle",
    kind: "build",
    anchors: ["BUILD SUCCESSFUL", "BUILD FAILED", "FAILURE: Build"],
    summary: lines(/BUILD (?:SUCCESSFUL|(?<red>FAILED))(?: in .*)?$/),
    fatal: anyLine(/FAILURE: Build (?:failed|completed with)/)
  },
  {
    runner: "dotnet",
    kind: "build",
    anchors: [
      "Build succeeded",
      "Build FAILED",
      "Build failed with",
      " Error(s)",
      ": error CS",
      ": error MSB",
      ": error NU"
    ],
    summary: lines(/(?:Build (?:succeeded|(?<red>FAILED\.|failed with \d+ error\(s\)))|(?<failed>\d+) Error\(s\)$)/),
    failure: /^(?<file>[^(\n]+?)(?:\(\d+,\d+\)| ): error (?:CS|MSB|NU)\d+/gm
  },
  {
    runner: "swift",
    kind: "build",
    anchors: ["Build complete!", "** BUILD "],
    summary: lines(/(?:Build complete!|\*\* BUILD (?:SUCCEEDED|(?<red>FAILED)) \*\*)/)
  },
  {
    runner: "vite",
    kind: "build",
    anchors: ["built in ", "error during build"],
    summary: lines(/\u2713 built in .*/),
    fatal: anyLine(/error during build:/),
    piecewise: true
  },
  {
    runner: "next",
    kind: "build",
    anchors: ["Failed to compile", "Build error occurred", "(Static) ", "(Dynamic) "],
    // "Compiled successfully" comes before the type check. The legend of the routes is the last thing printed.
    summary: lines(/[\u25cb\u0192\u03bb] +\((?:Static|Dynamic)\) .*/),
    fatal: anyLine(/Failed to compile\.$/, /> Build error occurred/)
  },
  {
    runner: "webpack",
    kind: "build",
    anchors: [" compiled "],
    summary: lines(/webpack (?:[\d.]+ )?compiled (?:successfully|with \d+ ).*/)
  },
  {
    runner: "tsup",
    kind: "build",
    anchors: ["Build success in", "Build failed", "DTS Build error"],
    summary: lines(/(?:ESM|CJS|DTS) \S+ Build success in .*/),
    fatal: anyLine(/(?:ESM|CJS|DTS) Build (?:failed|error)/),
    piecewise: true
  }
];
// src/facts/runs/output/checkers.ts
var HOOK_NAMES, make_HOOK_NAMES = () => [
  ["test", /(?:pytest|vitest|jest|rspec|(?:(?:run|unit|go|cargo)[ :-])?tests?)/.source],
  ["types", /(?:mypy|pyright|tsc|types|type-?check|check-types)/.source],
  ["lint", /(?:lint|biome|ruff|flake8|pylint|eslint|golangci-lint|(?:cargo )?clippy|shellcheck|rubocop)/.source]
];
var PRE_COMMIT_RESULT, make_PRE_COMMIT_RESULT = () => /(?:[ -]check| \(legacy alias\))?\.{3,}(?:Passed|(?<red>Failed))$/;
var LEFTHOOK_MARK, make_LEFTHOOK_MARK = () => /(?:\u2714\uFE0F?|\u2713|(?<red>\ud83e\udd4a|\u2717)) +/;
var LEFTHOOK_TIME, make_LEFTHOOK_TIME = () => /(?: \([\d.]+ seconds\)| +\u00b7 [\d.]+m?s)?$/;
var HOOK_FORMATS, make_HOOK_FORMATS = () => (HOOK_NAMES ??= make_HOOK_NAMES()).flatMap(([kind, name]) => [
  (0, {
    runner: "pre-commit",
    kind,
    anchors: (0, ["...Passed", "...Failed"]),
    summary: lines(new RegExp(name), PRE_COMMIT_RESULT ??= make_PRE_COMMIT_RESULT())
  }),
  (0, {
    runner: "lefthook",
    kind,
    anchors: (0, ["summary: (done in", " passed \xB7 ", " failed \xB7 "]),
    summary: lines(LEFTHOOK_MARK ??= make_LEFTHOOK_MARK(), new RegExp(name), LEFTHOOK_TIME ??= make_LEFTHOOK_TIME())
  })
]);
var RUBOCOP_OFFENCES, make_RUBOCOP_OFFENCES = () => /(?:no offenses|(\d+) offenses? detected, \1 offenses? corrected|(?<failed>\d+) offenses?)/;
var CHECKER_FORMATS, make_CHECKER_FORMATS = () => [
  {
    runner: "tsc",
    kind: "types",
    anchors: ["error TS", "Found "],
    summary: lines(/Found \d+ errors?(?: in (?:\d+ files\.|the same file,|\S+:\d+$)|\. Watching)/),
    failure: /^(?:(?<file>[^\s(:]+)(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+:/gm
  },
  {
    runner: "mypy",
    kind: "types",
    anchors: [" source file", ": error: ", "errors prevented"],
    summary: lines(/(?:Success: no issues found in \d+ source|Found \d+ errors? in \d+ files? \().*/),
    failure: /^(?<file>[^\s:]+\.pyi?):\d+: error: /gm
  },
  {
    runner: "pyright",
    kind: "types",
    anchors: [" information", " note"],
    summary: lines(/\d+ errors?, \d+ warnings?, \d+ (?:information|note)s?/)
  },
  {
    runner: "svelte-check",
    kind: "types",
    anchors: ["svelte-check found"],
    summary: lines(/svelte-check found \d+ errors?.*/)
  },
  {
    runner: "eslint",
    kind: "lint",
    anchors: [" problem", "ESLint", "  error  "],
    summary: lines(/(?:[\u2716\u2718] \d+ problems? \(\d+ errors?, \d+ warnings?\)|\u2714 No ESLint warnings or errors)/),
    fatal: anyLine(/ESLint found too many warnings/),
    failure: /^(?:(?<file>\S+\.\w+)\n)?\d+:\d+ {2,}error {2}/gm
  },
  {
    runner: "biome",
    kind: "lint",
    anchors: ["Checked ", "Some errors were emitted", "Some warnings were emitted"],
    summary: lines(/Checked \d+ files? in .*(?:\nFound \d+ \w+\.){0,3}/),
    fatal: anyLine(/[\u00d7\u2716] Some (?:errors|warnings) were emitted/),
    piecewise: true
  },
  {
    runner: "oxlint",
    kind: "lint",
    anchors: [" warning"],
    summary: lines(/Found \d+ warnings? and \d+ errors?\./)
  },
  {
    runner: "prettier",
    kind: "lint",
    anchors: ["Prettier", "Code style issues"],
    summary: lines(/(?:All matched files use Prettier code style!|(?<red>Code style issues found in ).*)/)
  },
  {
    runner: "ruff",
    kind: "lint",
    anchors: ["All checks passed!", " remaining)", " fixable with", "Would reformat", "already formatted"],
    summary: lines(
      /(?:All checks passed!|Found \d+ errors? \(\d+ fixed, (?<failed>\d+) remaining\)|\d+ files? already formatted$)/
    ),
    fatal: anyLine(/Found \d+ errors?\.\n(?:\[\*\] \d+ fixable|No fixes available)/, /\d+ files? would be reformatted/)
  },
  {
    runner: "flake8",
    kind: "lint",
    anchors: [".py:"],
    failure: /^(?<file>[^\s:]+\.py):\d+:\d+: [A-Z]{1,4}\d{3,4}:? /gm
  },
  {
    runner: "pylint",
    kind: "lint",
    anchors: ["rated at 10.00/10"],
    summary: lines(/Your code has been rated at 10\.00\/10/)
  },
  {
    runner: "golangci-lint",
    kind: "lint",
    anchors: [" issues.", " issues:"],
    summary: lines(/(?<failed>\d+) issues[.:]$/)
  },
  {
    runner: "rubocop",
    kind: "lint",
    anchors: [" inspected, "],
    summary: lines(/\d+ files? inspected, /, RUBOCOP_OFFENCES ??= make_RUBOCOP_OFFENCES())
  },
  {
    runner: "shellcheck",
    kind: "lint",
    anchors: ["^-"],
    failure: /^\^-[-^]* SC\d{4}/gm
  },
  {
    runner: "phpstan",
    kind: "types",
    anchors: ["[OK] No errors", "[ERROR] Found "],
    summary: lines(/\[(?:OK\] No errors|ERROR\] Found \d+ errors?)$/)
  }
];
// src/facts/runs/output/compiled.ts
var GO_PACKAGE, make_GO_PACKAGE = () => /(?:ok|(?<red>FAIL))[ \t]+\S+[ \t]+(?:[\d.]+s|\(cached\)|\[(?:build|setup) failed\])/;
var GO_NO_FILES, make_GO_NO_FILES = () => /\?[ \t]+\S+[ \t]+(?=\[no test files\])/;
var GO_NOTHING_RAN, make_GO_NOTHING_RAN = () => /(?<none>.*\[no test(?:s to run| files)\])?/;
var DOTNET_VERDICT, make_DOTNET_VERDICT = () => /(?:(?<red>Failed! +- |Test Run Failed\.|Test run summary: Failed!)|Passed! +- |Test summary: |Test Run Successful\.|Test run summary: (?:Passed!|Zero tests ran))/;
var DOTNET_COUNT_LINES, make_DOTNET_COUNT_LINES = () => /(?:\n(?:Total tests|Passed|Failed|Skipped|total|failed|succeeded|skipped): \d+$){0,4}/;
var COMPILED_FORMATS, make_COMPILED_FORMATS = () => [
  {
    runner: "go",
    kind: "test",
    anchors: ["ok ", "ok	", "FAIL", "[no test files]"],
    summary: lines(new RegExp(`(?:${(GO_PACKAGE ??= make_GO_PACKAGE()).source}|${(GO_NO_FILES ??= make_GO_NO_FILES()).source})`), GO_NOTHING_RAN ??= make_GO_NOTHING_RAN()),
    failure: /^(?:--- FAIL: (?<name>\S+) \(.*(?:\n(?<file>\S+_test\.go):\d+:)?|FAIL$)/gm,
    piecewise: true
  },
  {
    runner: "gotestsum",
    kind: "test",
    anchors: ["DONE "],
    summary: lines(/DONE \d+ tests?(?:, \d+ \w+)* in [\d.]+m?s/),
    failure: /^=== FAIL: \S+ (?<name>\S+)/gm,
    retries: true
  },
  {
    runner: "cargo",
    kind: "test",
    anchors: ["test result: ", "... FAILED", "error: test failed"],
    summary: lines(/test result: (?:ok|(?<red>FAILED))\. .*/),
    fatal: anyLine(/error: (?:doc)?test failed, to rerun/, /error: \d+ targets? failed/),
    failure: /^test (?<name>\S+) \.\.\. FAILED$/gm,
    named: /^(?:test|----) (?<name>\S+) (?:\.\.\. FAILED|stdout ----)$/gm,
    trace: /^thread '[^'\n]+' (?:\(\d+\) )?panicked at ([^\s:]+\.rs):/m,
    piecewise: true
  },
  {
    runner: "nextest",
    kind: "test",
    anchors: ["Summary ["],
    summary: lines(/Summary \[[^\]\n]+\] [\d/]+ tests? run: (?<counts>.*)/),
    failure: /^FAIL \[[^\]\n]+\] .* (?<name>\S+)$/gm,
    retries: true
  },
  {
    runner: "maven",
    kind: "test",
    anchors: ["Tests run: ", "No tests to run", "Tests are skipped", "There are test failures"],
    // The line of a single class goes on with its time, and is counted again in this one.
    summary: lines(/Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/),
    labelsFirst: true,
    failure: /^(?<name>[\w.$()]+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!/gm,
    // The second form is that of the list before the summary, which is all that `tail` keeps.
    named: /^(?:[a-z][\w$]*\.){0,20}(?<name>[A-Z][\w$]*\.[\w$]+)(?::\d+(?:->| |$)| \u00bb |\S* +(?:-- )?Time elapsed: .*<<< )/gm,
    fatal: anyLine(/Failed to execute goal .*There are test failures/),
    retries: true,
    empty: anyLine(/No tests to run\./, /Tests are skipped\./),
    piecewise: true
  },
  {
    runner: "gradle",
    kind: "test",
    anchors: [" completed, ", " FAILED", "There were failing tests", "No tests found for given"],
    summary: lines(/\d+ tests? completed, \d+ failed.*/),
    fatal: anyLine(/> Task \S*:(?:test|\w+Test) FAILED/, /> There were failing tests\./),
    failure: /^(?<name>[\w.]+ > .+) FAILED$/gm,
    trace: /^\S+ at (\w+\.(?:java|kt|groovy|scala)):\d+$/m,
    empty: anyLine(/> No tests found for given includes/),
    retries: true
  },
  {
    runner: "dotnet",
    kind: "test",
    anchors: ["Passed!", "Failed!", "Test summary: ", "Test Run ", "Test run summary: ", "Failed ", "No test "],
    summary: lines(DOTNET_VERDICT ??= make_DOTNET_VERDICT(), /.*/, DOTNET_COUNT_LINES ??= make_DOTNET_COUNT_LINES()),
    labelsFirst: true,
    failure: /^[Ff]ailed (?<name>[\w.+]+(?:\(.*\))?) [[(][^\]\n]*\d ?m?s[\])]$/gm,
    fatal: anyLine(/Test Run Aborted/),
    trace: /\) in (?=\S*Test)(\S+\.[cf]s):(?:line )?\d+$/m,
    empty: anyLine(/No test (?:is available|matches the given)/),
    piecewise: true
  },
  {
    runner: "ctest",
    kind: "test",
    anchors: ["% tests passed", "No tests were found"],
    summary: lines(/\d+% tests passed, (?<counts>\d+ tests? failed) out of (?<total>\d+)/),
    failure: /^\d+ - (?<name>\S+) \((?:Failed|SEGFAULT|Timeout)\)/gm,
    empty: anyLine(/No tests were found!/)
  },
  {
    runner: "googletest",
    kind: "test",
    anchors: ["[  PASSED  ]", "[  FAILED  ]"],
    summary: lines(/\[ {2}(?:PASSED|FAILED) {2}\] \d+ tests?/),
    labelsFirst: true,
    failure: /^\[ {2}FAILED {2}\] (?<name>\w+\.\S+)/gm,
    piecewise: true
  },
  {
    runner: "swift",
    kind: "test",
    anchors: ["Test Suite '", "Test run with ", "** TEST "],
    summary: lines(/(?:Test Suite '(?:All|Selected) tests' \w+ at .*\nExecuted .*|\S+ +Test run with \d+ tests? .*)/),
    fatal: anyLine(/\*\* TEST FAILED \*\*/, /\S+ +Test run with .* failed after/),
    failure: /^Test Case '(?<name>.+)' failed \(/gm,
    piecewise: true
  }
];
// src/facts/runs/output/javascript.ts
var NODE_COUNT, make_NODE_COUNT = () => /(?:[#\u2139] (?:tests|suites|pass) \d+\n){0,3}/;
var NODE_FAILED, make_NODE_FAILED = () => /[#\u2139] fail \d+(?:\n[#\u2139] (?:cancelled|skipped|todo) \d+){0,3}$/;
var BUN_COUNT, make_BUN_COUNT = () => /(?:\d+ (?:pass|skip|todo|filtered out)\n){0,4}/;
var PLAYWRIGHT_TEST, make_PLAYWRIGHT_TEST = () => /(?:\[[^\]\n]+\] \u203a )?\S+:\d+:\d+ \u203a .*\n/.source;
var PLAYWRIGHT_OTHERS, make_PLAYWRIGHT_OTHERS = () => /\d+ (?:flaky|skipped|interrupted|did not run)\n/.source;
var PLAYWRIGHT_PASSED, make_PLAYWRIGHT_PASSED = () => /\d+ passed \([\d.]+(?:ms|s|m|h)\)$/.source;
var JAVASCRIPT_FORMATS, make_JAVASCRIPT_FORMATS = () => [
  {
    runner: "node",
    kind: "test",
    anchors: ["# fail ", "\u2139 fail ", "not ok ", "\u2716 "],
    summary: lines(NODE_COUNT ??= make_NODE_COUNT(), NODE_FAILED ??= make_NODE_FAILED()),
    labelsFirst: true,
    failure: /^(?:test at (?<file>\S+?):\d+:\d+\n)?(?:not ok \d+ -|\u2716(?=.*ms\)$)) (?!.*# (?:TODO|SKIP))(?<name>.+?)(?: \([\d.]+ms\))?$/gm,
    trace: /^location: '(.+?):\d+:\d+'$/m
  },
  {
    runner: "vitest",
    kind: "test",
    anchors: ["Test Files ", "Tests  ", "No test files found", "FAIL "],
    summary: lines(/(?:Test Files {2}(?<red>\d+ failed)?.*\n)?/, /Tests {2,}(?<counts>\d+ \w+.*\(\d+\)|no tests)$/),
    fatal: anyLine(
      /Errors {2}\d+ errors?$/,
      /Test Files {2}\d+ failed/,
      /\u23af+ (?:Startup Error|Failed (?:Tests|Suites))/
    ),
    failure: /^FAIL {2}(?:\|\S+\| +)?(?<file>\S+\.[cm]?[jt]sx?)(?: > (?<name>.+)| \[.*)$/gm,
    empty: anyLine(/No test files found/)
  },
  {
    runner: "jest",
    kind: "test",
    anchors: ["Tests: ", "Test Suites: ", "No tests found", "FAIL "],
    summary: lines(/(?:Test Suites: (?<red>\d+ failed)?.*\n)?/, /Tests: +(?<counts>(?:\d+ \w+, )*\d+ total)$/),
    fatal: anyLine(/Test Suites: \d+ failed/, /\u25cf Test suite failed to run/),
    failure: /^(?:FAIL (?:\S+ )?(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?|\u25cf (?!Console$|\w+ Warning|[/(]|Test suite failed)(?<name>.+))$/gm,
    empty: anyLine(/No tests found, exiting/)
  },
  {
    runner: "mocha",
    kind: "test",
    anchors: [" passing", " failing", "No test files found"],
    summary: lines(/(?:\d+ passing(?: \(\d+\w+\))?(?:\n\d+ pending)?(?:\n\d+ failing)?|\d+ failing)$/),
    failure: /^\d+\) (?:.+\n){0,5}?.+:\n\w*Error/gm,
    // The title runs over a line for each suite. The same numbers mark the tests in the list before the summary.
    named: /^\d+\) (?<name>(?:(?!\d+\) |\d+ passing).+\n){0,8}?(?!\d+\) ).+):\n(?=\w*(?:Error|Exception))/gm,
    trace: /^at (?:Context\.\S+ \(|(?=\S*(?:test|spec)))(?!node:|\S*node_modules)([^\s()]+):\d+:\d+\)?$/m,
    empty: anyLine(/Error: No test files found/),
    piecewise: true
  },
  {
    runner: "bun",
    kind: "test",
    anchors: [" fail\n", "(fail)", "did not match any test files"],
    summary: lines(BUN_COUNT ??= make_BUN_COUNT(), /\d+ fail$/),
    fatal: anyLine(/0 fail\n[1-9]\d* errors?$/),
    failure: /^\(fail\) (?<name>.+?)(?: \[[\d.]+m?s\])?$/gm,
    // The list at the end repeats the failures of all files, under no file.
    named: /^(?:(?:::group::)?(?<section>\S+\.[cm]?[jt]sx?):|\d+ tests? failed:|\(fail\) (?<name>.+?)(?: \[[\d.]+m?s\])?)$/gm,
    empty: anyLine(/The following filters did not match any test files/)
  },
  {
    runner: "deno",
    kind: "test",
    anchors: [" passed ", "No test modules found"],
    summary: lines(/(?:ok|(?<red>FAILED)) \| \d+ passed .*/),
    failure: /^(?<name>.+) => (?<file>\S+?):\d+:\d+$/gm,
    empty: anyLine(/error: No test modules found/)
  },
  {
    runner: "playwright",
    kind: "test",
    anchors: [" passed (", " failed\n", "No tests found"],
    summary: new RegExp(
      `^(?:\\d+ failed\\n(?=${PLAYWRIGHT_TEST ??= make_PLAYWRIGHT_TEST()}|(?:${PLAYWRIGHT_OTHERS ??= make_PLAYWRIGHT_OTHERS()})*${PLAYWRIGHT_PASSED ??= make_PLAYWRIGHT_PASSED()})|${PLAYWRIGHT_PASSED ??= make_PLAYWRIGHT_PASSED()})`,
      "gm"
    ),
    fatal: anyLine(/\d+ errors? w(?:as|ere) not a part of any test/),
    failure: /^\d+\) (?:\[[^\]\n]+\] \u203a )?(?<file>\S+?):\d+:\d+ \u203a (?<name>[^\u2500\n]*[^\u2500\s])/gm,
    retries: true,
    empty: anyLine(/Error: No tests found/),
    beheaded: new RegExp(`^(?:${PLAYWRIGHT_TEST ??= make_PLAYWRIGHT_TEST()}|${PLAYWRIGHT_OTHERS ??= make_PLAYWRIGHT_OTHERS()})+\\d+ passed|\\n\\d+ interrupted\\n`)
  },
  {
    runner: "cypress",
    kind: "test",
    anchors: ["All specs passed!", " failed ("],
    summary: lines(/(?:\u2714 +All specs passed!|(?<red>\u2716 +\d+ of \d+ failed \(\d+%\)))/)
  },
  {
    runner: "ava",
    kind: "test",
    anchors: [" test passed", " tests passed", " test failed", " tests failed"],
    summary: lines(/\d+ tests? (?:passed|failed)$/),
    fatal: anyLine(/\d+ (?:uncaught exception|unhandled rejection)s?$/),
    failure: /^\u2718 \[fail\]: (?<name>.+)$/gm,
    piecewise: true
  },
  {
    runner: "jasmine",
    kind: "test",
    anchors: [" spec, ", " specs, "],
    summary: lines(/\d+ specs?, \d+ failures?.*/)
  }
];
// src/facts/runs/output/python.ts
var OUTCOME, make_OUTCOME = () => /\d+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?|rerun|subtests \w+)/.source;
var OUTCOMES, make_OUTCOMES = () => new RegExp(`(?:(?:${OUTCOME ??= make_OUTCOME()}(?:, )?)+|no tests ran)`);
var UNITTEST_VERDICT, make_UNITTEST_VERDICT = () => /(?:OK|NO TESTS RAN|(?<red>FAILED))(?: \(.*\))?$/;
var PYTHON_FORMATS, make_PYTHON_FORMATS = () => [
  {
    runner: "pytest",
    kind: "test",
    anchors: [" passed", " failed", " error", " skipped", " deselected", "no tests ran", "FAILED ", "conftest"],
    summary: lines(/(?:=+ )?/, OUTCOMES ??= make_OUTCOMES(), /(?: in [\d.]+ ?s.*| =+)$/),
    fatal: anyLine(/!+ Interrupted: \d+ errors? during collection/, /ImportError while loading conftest/),
    failure: /^(?:FAILED|ERROR) (?<file>[^\s:]+\.py)(?:::(?<name>[^\s[]+(?:\[.*?\])?))?(?: - .*)?$/gm,
    beheaded: anyLine(/!+ KeyboardInterrupt/)
  },
  {
    runner: "unittest",
    kind: "test",
    anchors: ["Ran ", "FAILED (", "FAIL: "],
    summary: lines(/Ran (?<total>\d+) tests? in [\d.]+s\n/, UNITTEST_VERDICT ??= make_UNITTEST_VERDICT()),
    labelsFirst: true,
    fatal: anyLine(/FAILED \((?:failures|errors)=\d+/),
    failure: /^(?:FAIL|ERROR): (?<name>\w+) \([\w.]+\)/gm,
    trace: /^File "(?![^"\n]*\/(?:unittest|site-packages)\/)([^"\n]+)", line \d+, in (?:test|setUp|tearDown|<module>)/m
  },
  {
    runner: "tox",
    kind: "test",
    anchors: ["congratulations :)", "evaluation failed :("],
    summary: lines(/(?:congratulations :\)|(?<red>evaluation failed :\())/)
  }
];
// src/facts/runs/output/scripting.ts
var SCRIPTING_FORMATS, make_SCRIPTING_FORMATS = () => [
  {
    runner: "rspec",
    kind: "test",
    anchors: [" example, ", " examples, ", "rspec ./", "rspec './"],
    summary: lines(/\d+ examples?, \d+ failures?.*/),
    failure: /^rspec '?(?<file>[^\s:[]+)(?::\d+|\[[\d:]+\])'? # (?<name>.+)$/gm
  },
  {
    runner: "minitest",
    kind: "test",
    anchors: [" assertions, "],
    summary: lines(/\d+ (?:runs|tests), \d+ assertions, \d+ failures, .*/),
    failure: /^(?:Failure|Error):\n(?<name>[\w:]+#[^\s:]+)(?: \[(?<file>[^:\n]+):\d+\])?/gm
  },
  {
    runner: "phpunit",
    kind: "test",
    anchors: [" assertion", "Assertions: ", "No tests executed", "FAILURES!", "ERRORS!"],
    summary: lines(/(?:OK \((?<total>\d+) tests?, \d+ assertions?\)|Tests: \d+, Assertions: \d+.*)/),
    labelsFirst: true,
    failure: /^\d+\) (?<name>[\w\\]+::\w+)/gm,
    fatal: anyLine(/(?:FAILURES|ERRORS)!$/),
    trace: /^(\S+Test\.php):\d+$/m,
    empty: anyLine(/No tests executed!/)
  },
  {
    runner: "pest",
    kind: "test",
    anchors: [" assertion"],
    summary: lines(/Tests: +\d+ [a-z]+.* \(\d+ assertions?\)$/),
    failure: /^FAILED +(?<name>\S+ > .+)$/gm
  },
  {
    // bats counts in the same words.
    runner: "mix",
    kind: "test",
    anchors: [" test, ", " tests, "],
    summary: lines(/(?:\d+ (?:doctests?|propert(?:y|ies)), ){0,2}\d+ tests?, \d+ failures?.*/),
    failure: /^\d+\) test (?<name>.+) \([\w.]+\)\n(?<file>\S+?):\d+/gm
  },
  {
    runner: "bats",
    kind: "test",
    anchors: ["(in test file "],
    failure: /^(?:not ok \d+|\u2717) (?<name>.+)\n(?:# )?\(in test file (?<file>[^,\n]+),/gm
  },
  {
    runner: "dart",
    kind: "test",
    anchors: ["All tests passed!", "Some tests failed."],
    summary: lines(/[\d:]+ \+(?<passed>\d+)(?: ~\d+)?(?: -(?<failed>\d+))?: (?:All tests passed!|Some tests failed\.)/),
    failure: /^[\d:]+ \+[\d ~-]+: (?<name>.+) \[E\]$/gm
  },
  {
    runner: "pester",
    kind: "test",
    anchors: ["Tests Passed: "],
    summary: lines(/Tests Passed: \d+,\s*Failed: \d+.*/),
    labelsFirst: true,
    fatal: anyLine(/Container failed: [1-9]/),
    failure: /^\[-\] (?<name>.+?) [\d.]+m?s\b/gm
  }
];
// src/facts/runs/output/formats.ts
var FORMATS, make_FORMATS = () => [
  JAVASCRIPT_FORMATS ??= make_JAVASCRIPT_FORMATS(),
  PYTHON_FORMATS ??= make_PYTHON_FORMATS(),
  COMPILED_FORMATS ??= make_COMPILED_FORMATS(),
  SCRIPTING_FORMATS ??= make_SCRIPTING_FORMATS(),
  CHECKER_FORMATS ??= make_CHECKER_FORMATS(),
  BUILDER_FORMATS ??= make_BUILDER_FORMATS(),
  HOOK_FORMATS ??= make_HOOK_FORMATS()
].flat();
var INDEX, make_INDEX = () => (FORMATS ??= make_FORMATS()).map((format) => ({ runner: format.runner, anchors: format.anchors, format }));
var BY_RUNNER, make_BY_RUNNER = () => (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(INDEX ??= make_INDEX(), ({ runner }) => runner);
var ANCHORED, make_ANCHORED = () => new RegExp(`(?:${(INDEX ??= make_INDEX()).flatMap(({ anchors }) => anchors.map(asPattern)).join("|")}).*\\n?`, "g");
function asPattern(anchor) {
  return anchor.replace("\n", "").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
function formatsIn(text, runners) {
  const searched = runners ? text : text.match(ANCHORED ??= make_ANCHORED())?.join("") ?? "";
  if (searched === "") return [];
  const isAnchor = (anchor) => searched.includes(anchor);
  const entries = runners ? entriesOf(runners) : INDEX ??= make_INDEX();
  return entries.filter(({ anchors }) => anchors.some(isAnchor)).map(({ format }) => format);
}
function entriesOf(runners) {
  const [first = ""] = runners;
  if (runners.every((runner) => runner === first)) return (BY_RUNNER ??= make_BY_RUNNER()).get(first) ?? [];
  return (INDEX ??= make_INDEX()).filter(({ runner }) => runners.includes(runner));
}
// src/facts/runs/output/readings.ts
var NOTHING_RAN, make_NOTHING_RAN = () => /\bno tests\b|^(?:=+ )?\d+ (?:skipped|deselected)(?!.* (?:passed|xfailed))|^Tests {2,}\d+ skipped \(/im;
function readingsOf(text, runners) {
  return formatsIn(text, runners).map((format) => read(format, text)).filter((readings) => readings.length > 0);
}
function readingOf(runner, kind, says, line) {
  return { runner, kind, says, line, counts: NO_COUNTS ??= make_NO_COUNTS(), empty: says === "none", failures: (0, []), piecewise: false };
}
function read(format, text) {
  const readings = allMatches(format.summary, text).map((match) => summarise(format, match));
  const other = readings.some(({ says }) => says === "red") ? null : otherSign(format, text, readings.length > 0);
  if (other) readings.push(other);
  const failed = readings.find(({ says }) => says === "red" || says === "symptom");
  if (failed) failed.failures = failuresOf(format, text);
  else if (format.beheaded?.test(text)) for (const reading of readings) reading.says = "none";
  return readings;
}
function summarise({ runner, kind, labelsFirst = false, piecewise = false }, match) {
  const counts = countsOf(match, labelsFirst);
  const red = match.groups?.red !== void 0 || (counts.failed ?? 0) > 0;
  const noneRan = counts.passed === 0 || match.groups?.none !== void 0 || (NOTHING_RAN ??= make_NOTHING_RAN()).test(match[0]);
  const empty = kind === "test" && !red && noneRan;
  const line = match[0].trim().replaceAll("\n", ", ");
  return { runner, kind, says: red ? "red" : "green", line, counts, empty, failures: (0, []), piecewise };
}
function otherSign(format, text, hasSummary) {
  const sign = (says, at) => readingOf(format.runner, format.kind, says, text.slice(at, text.indexOf("\n", at)));
  const find = (pattern) => pattern ? text.search(pattern) : -1;
  const fatal = find(format.fatal);
  if (fatal >= 0) return sign("red", fatal);
  const symptom = format.retries || hasSummary && !format.piecewise ? -1 : find(format.failure);
  if (symptom >= 0) return sign("symptom", symptom);
  const empty = hasSummary ? -1 : find(format.empty);
  return empty >= 0 ? sign("none", empty) : null;
}
// src/facts/runs/attempts.ts
var RELAYS, make_RELAYS = () => ({
  gotestsum: ["go"],
  nextest: ["cargo"],
  tox: ["pytest", "unittest"],
  ruff: ["flake8"],
  pylint: ["flake8"],
  pest: ["phpunit"],
  unittest: ["pytest"],
  bats: ["mix"],
  nest: ["tsc"],
  ng: ["tsc"]
});
var SUPERSEDES, make_SUPERSEDES = () => ({ gotestsum: "go", ctest: "googletest" });
var DIAGNOSTIC, make_DIAGNOSTIC = () => /^(?:(?:vet: )?[^\s:]+\.\w+:\d+:\d+:? (?!warning|note)|Found [1-9]\d* errors?\.$).*/m;
function attemptsOf(launches, text, echoes) {
  const attempts = launches.map((launch) => ({ launch, readings: (0, []), steps: (0, []) }));
  if (text === "") return attempts;
  const hosts = attempts.filter(({ launch }) => launch.runner === null);
  if (hosts.length > 0) addSteps(hosts, text, echoes);
  const groups = readingsOf(text, runnersToHear(attempts));
  const superseded = groups.map((group) => (SUPERSEDES ??= make_SUPERSEDES())[group[0]?.runner ?? ""]);
  for (const group of groups) if (!superseded.includes(group[0]?.runner)) shareOut(group, attempts);
  addDiagnostic(attempts, text);
  return attempts;
}
function runnersToHear(attempts) {
  const runners = [];
  for (const attempt of attempts) {
    for (const { runner } of speakersOf(attempt)) {
      if (runner === null) return null;
      runners.push(runner, ...(RELAYS ??= make_RELAYS())[runner] ?? []);
    }
  }
  return runners;
}
function speakersOf({ launch, steps }) {
  const isNamed = (kind) => steps.some(({ kinds }) => kinds.includes(kind));
  return launch.kinds.length > 0 && launch.kinds.every(isNamed) ? steps : [launch];
}
function speaks({ runner }, format) {
  return runner !== null && (runner === format || (RELAYS ??= make_RELAYS())[runner]?.includes(format) === true);
}
function addSteps(hosts, text, echoes) {
  const launches = hosts.map(({ launch }) => launch);
  for (const step of echoedLaunches(text, launches, echoes)) {
    const named = hosts.filter(({ launch }) => launch.kinds.some((kind) => step.kinds.includes(kind)));
    const candidates = named.length > 0 ? named : hosts;
    const open = candidates.length === 1 ? candidates : candidates.filter(({ launch }) => launch.kinds.length === 0);
    if (open.length === 1) open[0]?.steps.push(step);
  }
}
function shareOut(group, attempts) {
  const [first] = group;
  if (!first) return;
  const owners = ownersOf(first, attempts);
  const inTurn = owners.length === group.length && !first.piecewise;
  const repeats2 = owners.length > 1 && new Set(owners.map(({ launch }) => launch.command.text)).size < owners.length;
  const isUnclear = !inTurn && repeats2 && group.some(({ says }) => says !== first.says);
  for (const [index, owner] of owners.entries()) {
    const share = inTurn ? group.slice(index, index + 1) : group;
    owner.readings = owner.readings.concat(isUnclear ? [(0, { ...first, says: "none" })] : share);
  }
}
function ownersOf({ runner, kind }, attempts) {
  if (attempts.length === 1 && attempts[0]?.launch.runner === null) return attempts;
  const hosts = attempts.filter(({ launch }) => launch.runner === null);
  const direct = attempts.filter(({ launch }) => speaks(launch, runner));
  const asked = ({ launch, steps }) => [launch, ...steps].some(({ kinds }) => kinds.includes(kind));
  const choices = [
    direct.filter(asked),
    hosts.filter(asked),
    kind === "build" ? direct : [],
    hosts.filter(({ launch }) => launch.kinds.length === 0).slice(0, 1),
    hosts.slice(0, 1)
  ];
  return choices.find((choice) => choice.length > 0) ?? [];
}
function addDiagnostic(attempts, text) {
  const silent = attempts.filter(({ launch, readings }) => readings.length === 0 && launch.kinds[0] !== "test");
  const [only] = silent;
  const kind = only?.launch.kinds[0];
  if (!only?.launch.runner || !kind || silent.length > 1) return;
  if (attempts.some(({ readings }) => readings.some(({ says }) => says !== "green"))) return;
  const line = (DIAGNOSTIC ??= make_DIAGNOSTIC()).exec(text)?.[0];
  if (line) only.readings = [readingOf(only.launch.runner, kind, "symptom", line)];
}
// src/facts/runs/exit.ts
var STOPPED, make_STOPPED = () => /* @__PURE__ */ new Set([124, 130, 137, 141, 143]);
var STATUS, make_STATUS = () => /\$\?|\$\{\?\}|\$LASTEXITCODE/i;
var PIPE_STATUS, make_PIPE_STATUS = () => /\$\{PIPESTATUS\[0\]\}|\$\{?pipestatus\[1\]\}?/;
var TASK_FAILURES, make_TASK_FAILURES = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /error: script "[^"\n]+" exited with code/,
  /ELIFECYCLE\s+(?:Command|Test) failed/,
  /npm (?:error|ERR!) (?:Lifecycle script|Test failed|code ELIFECYCLE)/,
  /ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/,
  /error Command failed with exit code/,
  /g?make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$/,
  /error: Recipe `\S+` failed/,
  /task: Failed to run task/,
  /ERROR +(?:task|run) failed/
]);
var TASK_FAILED, make_TASK_FAILED = () => new RegExp(`^(?:${(TASK_FAILURES ??= make_TASK_FAILURES()).source})`, "m");
var LONGEST_REFUSAL = 4e3;
var NO_PROGRAM, make_NO_PROGRAM = () => /command not found|^\S*sh: .*: (?:not found|No such file or directory|Permission denied)$/m;
var NOT_STARTED, make_NOT_STARTED = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /^\S*cd:.{0,300}(?:no such file or directory|can't cd)|^env: .*No such file/,
    /is not recognized as |could not determine executable|This is not the tsc command/,
    /Missing script|no test specified|(?:Script|Command "\S+") not found|Couldn't find a script/,
    /Could not read package\.json|ERR_PNPM_NO_(?:SCRIPT|IMPORTER)|Failed to spawn: /,
    /: No module named [\w.]+$|No rule to make target [`'][\w-]+'\. |no makefile found/,
    /error: (?:unrecognized (?:subcommand|arguments)|unknown option|unexpected argument)|^flag provided but not defined/,
    /does not contain main module|go\.mod file not found|could not find `Cargo\.toml`/,
    /does not contain recipe|no task \S+ found|Task "\S+" does not exist|error: no such command/
  ],
  "im"
);
function exitOf(command, ending) {
  const { exitCode } = ending;
  if (exitCode !== null && (exitCode === 0 ? command.provenBySuccess : command.provenByFailure))
    return exitFor(exitCode);
  return echoedStatus(command, ending) ?? echoedSuccess(command, ending) ?? (isStopped(exitCode) ? "stopped" : null);
}
function reportsFailure(launch, text) {
  return launch.via === "task" && (TASK_FAILED ??= make_TASK_FAILED()).test(text);
}
function couldNotStart({ text, exitCode }, exit) {
  if (exitCode === 126 || exitCode === 127) return true;
  return text.length <= LONGEST_REFUSAL && ((NOT_STARTED ??= make_NOT_STARTED()).test(text) || exit !== "failure" && (NO_PROGRAM ??= make_NO_PROGRAM()).test(text));
}
function isStopped(exitCode) {
  return exitCode !== null && (STOPPED ??= make_STOPPED()).has(exitCode);
}
function exitFor(exitCode) {
  if (isStopped(exitCode)) return "stopped";
  return exitCode === 0 ? "success" : "failure";
}
function echoedStatus(command, { commands, text }) {
  const next = commands[commands.indexOf(command.pipedTo.at(-1) ?? command) + 1];
  if (next?.program !== "echo") return null;
  const words = next.args.join(" ").trim();
  const [before = "", after, ...more] = words.split(command.pipedTo.length > 0 ? PIPE_STATUS ??= make_PIPE_STATUS() : STATUS ??= make_STATUS());
  if (after === void 0 || more.length > 0) return null;
  const codes = text.split("\n").filter((line) => line.startsWith(before) && line.endsWith(after)).map((line) => line.slice(before.length, line.length - after.length)).filter((code) => /^\d{1,3}$/.test(code));
  const alike = commands.filter((other) => other.text === next.text);
  return codes.length === alike.length ? exitFor(Number(codes[alike.indexOf(next)])) : null;
}
function echoedSuccess(command, { commands, text }) {
  const echo = commands.find((other) => other.program === "echo" && waitsFor(other, command));
  const words = echo?.args.join(" ").trim();
  if (!words || commands.some((other) => other !== echo && other.text === echo?.text)) return null;
  return `
${text}`.includes(`
${words}
`) ? "success" : null;
}
function waitsFor(command, earlier) {
  for (let { after } = command; after; after = after.after) if (after === earlier) return true;
  return false;
}
// src/facts/runs/output/text.ts
var LONGEST_LINE = 400;
var PREFIXES, make_PREFIXES = () => ({
  label: /\[[\w:@./-]{2,}\](?! \u203a)/,
  // mise, concurrently, a log level
  turbo: /[\w@./-]+:(?:test|lint|build|type|check)[\w:-]*:/,
  pnpm: /[\w@./-]+ (?:test|lint|build|type|check)[\w:-]*:/,
  compose: /[\w.-]+[-_]\d+ +\|/,
  buildkit: /#\d+ \d+\.\d+/,
  lefthook: /[\u2502\u2503]/
});
var PREFIX, make_PREFIX = () => new RegExp(
  `^(?!error:? |\\[OK\\] |\\[ERROR\\] Found \\d)(?:(?:${(0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(Object.values(PREFIXES ??= make_PREFIXES())).source})(?: +|$)){1,2}`
);
var PREFIX_MARK, make_PREFIX_MARK = () => /[\]|\u2502\u2503]|#\d|[: ](?:test|lint|build|type|check)[\w:-]{0,80}:/;
function plainText(output) {
  const isColoured = output.includes("\x1B");
  const mayHavePrefix = isColoured || (PREFIX_MARK ??= make_PREFIX_MARK()).test(output);
  const lines2 = [];
  for (const raw of output.includes("\r") ? output.split(/[\r\n]/) : output.split("\n")) {
    const start2 = raw.length > LONGEST_LINE ? raw.slice(0, LONGEST_LINE) : raw;
    const trimmed = (isColoured ? (0, (import_node_util ??= require("node:util")).stripVTControlCharacters)(start2) : start2).trim();
    const line = mayHavePrefix ? trimmed.replace(PREFIX ??= make_PREFIX(), "") : trimmed;
    if (line) lines2.push(line);
  }
  lines2.push("");
  return lines2.join("\n");
}
function withoutLineNumbers2(output) {
  return output.replace(/^ {0,8}\d{1,8}(?:\u2192|\t|[|:] ?)/gm, "");
}
// src/facts/runs/sight.ts
var KEEPS_END, make_KEEPS_END = () => /^(?:tail|tee|cat|less|more|tr|cut|nl|sort|uniq|out-string|tee-object)$/i;
var SEARCH, make_SEARCH = () => /^(?:e?grep|rg|select-string|findstr)$/i;
var FAILURE_WORD, make_FAILURE_WORD = () => /^(?:-+ )?(?:fail(?:ed|ing|ure)?|error(?: TS)?|test result):?$/i;
var DEFAULT_LINES = 10;
function sightOf(command, output) {
  return isDiverted(command) ? "none" : sightThrough(command.pipedTo, output);
}
function isDiverted(command) {
  return command.captured || outputFileOf(command.pipedTo.at(-1) ?? command) !== null;
}
function sightThrough(filters, output) {
  const sights = filters.map((filter) => sightPast(filter, output));
  return sights.includes("some") ? "some" : sights.includes("start") ? "start" : "end";
}
function outputFileOf({ redirects }) {
  return redirects.findLast(({ mode, fd }) => mode !== "read" && (fd === 1 || fd === "all"))?.target ?? null;
}
function sightPast(filter, output) {
  const { program, args } = filter;
  if ((KEEPS_END ??= make_KEEPS_END()).test(program)) return "end";
  if ((SEARCH ??= make_SEARCH()).test(program)) return keepsFailures(args) ? "end" : "some";
  if (/^select(?:-object)?$/i.test(program)) return args.some((arg) => /^-last$/i.test(arg)) ? "end" : "start";
  if (program !== "head") return "some";
  return dropsNothing(filter, output) ? "end" : "start";
}
function dropsNothing({ program, args }, output) {
  if (program !== "head" && program !== "tail") return program === "tee" || program === "cat";
  const limit = Number(/\d+/.exec(args.join(" "))?.[0] ?? DEFAULT_LINES);
  return output === "" || !args.includes("-c") && output.split("\n", limit).length < limit - 1;
}
function keepsFailures(args) {
  const flags = args.filter((arg) => /^-[a-zA-Z]+$/.test(arg) && !/^-(?:Pattern|Context)$/.test(arg)).join("");
  const alternatives = args.join("|").replace(/[\\^$()]/g, "").split("|");
  if (/[cql]/.test(flags)) return false;
  if (flags.includes("v")) return !/fail|error|\.[a-z]{2}|\//i.test(args.join(" "));
  return alternatives.some((each) => (FAILURE_WORD ??= make_FAILURE_WORD()).test(each.trim()));
}
// src/facts/runs/verdict.ts
var BUILD_TOOLS, make_BUILD_TOOLS = () => /* @__PURE__ */ new Set(["cargo", "maven", "gradle", "dotnet"]);
var SUCCEEDS_ONLY_AFTER_TESTS, make_SUCCEEDS_ONLY_AFTER_TESTS = () => /* @__PURE__ */ new Set(["maven", "gradle"]);
var COUNTS_APART, make_COUNTS_APART = () => /* @__PURE__ */ new Set(["playwright", "jest"]);
function verdictsOf(evidence) {
  const verdicts = kindsOf(evidence).map((kind) => verdictOf2(kind, evidence));
  return verdicts.concat(impliedBy(verdicts, evidence));
}
function kindsOf({ launch, steps, readings: all, exit }) {
  if (launch.runner) return launch.kinds;
  const isNoise = ({ says }) => says !== "green" && (says !== "red" || launch.kinds.length > 0);
  const readings = exit === "success" ? all.filter((reading) => !isNoise(reading)) : all;
  const hasFailed = readings.some(({ says }) => says === "red" || says === "symptom");
  const reached = steps.filter(({ command }) => !hasFailed || command.runs === "always");
  const asked = reached.reduce((all2, { kinds }) => all2.concat(kinds), launch.kinds);
  const seen = readings.filter(
    ({ kind, runner }) => kind !== "build" || asked.length === 0 || !(BUILD_TOOLS ??= make_BUILD_TOOLS()).has(runner)
  );
  return [...new Set(asked.concat(seen.map(({ kind }) => kind)))];
}
function verdictOf2(kind, evidence) {
  const own = evidence.readings.filter((reading) => reading.kind === kind);
  const step = evidence.steps.find(({ kinds, runner }) => runner && kinds.includes(kind));
  const [result, by] = decide(kind, own, evidence);
  return {
    kind,
    result,
    runner: evidence.launch.runner ?? step?.runner ?? own[0]?.runner ?? null,
    summary: by?.line ?? null,
    counts: own.map(({ counts }) => counts).reduce(addCounts, NO_COUNTS ??= make_NO_COUNTS()),
    empty: foundNoTests(own, evidence),
    failures: result === "failed" ? own.flatMap(({ failures }) => failures) : []
  };
}
function foundNoTests(own, { whole }) {
  if (own.length === 0 || !own.every(({ empty }) => empty)) return false;
  return whole || !own.some(({ piecewise }) => piecewise);
}
function decide(kind, own, evidence) {
  const { exit, launch } = evidence;
  const red = own.find((reading) => isFailure(reading, exit));
  if (red) return exit === "success" && isUnknownProgram(evidence) ? ["unreadable"] : ["failed", red];
  const green = own.findLast(({ says, empty }) => says === "green" && !empty) ?? own.find(({ says }) => says === "green");
  if (exit === "success" && (own.length > 0 || isCoveredBySuccess(kind, evidence))) return ["passed", green];
  if (green) return decideGreen(kind, green, evidence);
  if (own.length > 0) return ["unreadable", own[0]];
  return decideUnreported(kind, kind === launch.kinds[0], evidence);
}
function isFailure({ says }, exit) {
  return says === "red" || says === "symptom" && exit !== "success" && exit !== "stopped";
}
function isUnknownProgram({ launch }) {
  return launch.via === "task" && launch.task === null && launch.kinds.length === 0;
}
function isCoveredBySuccess(kind, { launch, steps }) {
  const doing = steps.filter(({ kinds }) => kinds.includes(kind));
  return doing.length > 0 ? doing.every(({ command }) => command.provenBySuccess) : launch.kinds.includes(kind);
}
function decideGreen(kind, green, evidence) {
  const { exit, sight, readings } = evidence;
  if (exit === "failure") return decideGreenButFailing(kind, green, evidence);
  const mayLackFailures = green.piecewise ? sight !== "end" || exit === "stopped" : sight === "some" && (COUNTS_APART ??= make_COUNTS_APART()).has(green.runner) && !green.line.startsWith("Test Suites");
  const isCutShort = readings.some(
    (each) => each.runner === green.runner && each.kind === "build" && isFailure(each, exit)
  );
  return mayLackFailures || isCutShort ? ["unreadable"] : ["passed", green];
}
function decideGreenButFailing(kind, green, evidence) {
  const { readings, launch, steps, lacksCoverage } = evidence;
  const otherFailed = readings.some((reading) => reading.kind !== kind && isFailure(reading, "failure"));
  if (kind !== "test") return !otherFailed && isCharged(kind, evidence) ? ["failed"] : ["passed", green];
  if (lacksCoverage) return ["passed", green];
  if (launch.runner === null && (otherFailed || !launch.kinds.includes(kind))) return ["passed", green];
  const doing = launch.runner ? [launch] : steps;
  const onlyTests = doing.length > 0 && doing.every(({ kinds }) => kinds[0] === kind);
  return green.piecewise && onlyTests && !green.empty && evidence.sight !== "end" ? ["failed"] : ["unreadable", green];
}
function decideUnreported(kind, isFirst, evidence) {
  const { readings, exit, launch, steps, silent } = evidence;
  const failed = readings.filter((reading) => isFailure(reading, exit));
  const broken = failed.find((reading) => reading.kind === "build" || reading.kind === "types");
  if (broken && (isFirst || launch.runner === "tsc")) return ["failed", broken];
  if (letNextStepRun(kind, evidence)) return ["passed"];
  if (failed.length > 0) return ["unreadable"];
  if (exit === "failure") return [isCharged(kind, evidence) ? "failed" : "unreadable"];
  const built = readings.find(
    ({ runner, kind: kind2, says }) => kind2 === "build" && says === "green" && (BUILD_TOOLS ??= make_BUILD_TOOLS()).has(runner)
  );
  if (built && (kind !== "test" || (SUCCEEDS_ONLY_AFTER_TESTS ??= make_SUCCEEDS_ONLY_AFTER_TESTS()).has(built.runner))) return ["passed", built];
  const doing = launch.runner ? [launch] : steps.filter(({ kinds }) => kinds.includes(kind));
  return [silent && doing.length > 0 && doing.every(({ quiet }) => quiet) ? "passed" : "unreadable"];
}
function letNextStepRun(kind, { steps, readings }) {
  const doing = steps.filter(({ kinds }) => kinds.includes(kind));
  const spoke = steps.filter(({ runner }) => readings.some((reading) => reading.runner === runner));
  return doing.length > 0 && doing.every((step) => spoke.some((later) => waitsFor(later.command, step.command)));
}
function isCharged(kind, { launch, steps }) {
  if (launch.runner) return kind === launch.kinds[0] || launch.runner === "tsc";
  if (launch.kinds.length > 0) return launch.kinds.length === 1 && kind === launch.kinds[0];
  return launch.via === "task" && steps.length > 0 && steps.every(({ kinds }) => kinds[0] === kind);
}
function impliedBy(verdicts, { launch, steps }) {
  const implied = /* @__PURE__ */ new Map();
  for (const { kinds, implies } of [launch, ...steps]) {
    const source = verdicts.find(({ kind }) => kind === kinds[0]);
    if (!source) continue;
    const result = impliedResult(source);
    for (const kind of implies.filter((each) => !verdicts.some((verdict) => verdict.kind === each))) {
      const summary = result === source.result ? source.summary : null;
      implied.set(kind, {
        runner: source.runner,
        kind,
        result,
        summary,
        counts: NO_COUNTS ??= make_NO_COUNTS(),
        empty: false,
        failures: (0, []),
        implied: true
      });
    }
  }
  return [...implied.values()];
}
function impliedResult({ kind, result, failures, runner }) {
  if (result !== "failed" || kind === "types") return result;
  if (kind === "build") return runner === "go" || runner === "cargo" ? result : "unreadable";
  return kind === "test" && failures.some(({ name }) => name !== null) ? "passed" : "unreadable";
}
// src/facts/runs/line-runs.ts
var COVERAGE, make_COVERAGE = () => /coverage (?:threshold|failure|for .* does not meet)|threshold for \w+ .*not met|Required test coverage .* not reached/i;
var COMPLAINT, make_COMPLAINT = () => /\berrors?\b(?<!\b0 errors?)|\bcannot\b|not assignable|\.\w+:\d+:\d+|\bERR|\bSC\d{4}|^usage:|killed/im;
var ECHO2, make_ECHO2 = () => /^[>$] /;
var SHOWS_TEXT, make_SHOWS_TEXT = () => /^(?:cat|bat|head|tail|sed|e?grep|rg|git (?:show|diff(?! --(?:stat|check))|log(?!.* --oneline))|gh (?:pr|issue|run) view)(?: |$)/;
function runsOfLine(line, echoes) {
  const text = plainText(line.output);
  const ending = { commands: line.commands, text, exitCode: line.exitCode };
  const attempts = attemptsOf(line.launches, text, echoes);
  const exits = attempts.map(({ launch }) => exitOf(launch.command, ending));
  if (attempts.some(hasSpoken) && showsOtherText(line)) {
    for (const [index, attempt] of attempts.entries()) distrust(attempt, exits[index] ?? null);
  }
  const isSilent = exits.includes(null) && attempts.some(hasQuietPart) && saysNothing(text, line, attempts);
  const started = [];
  attempts.forEach((attempt, index) => {
    const { launch } = attempt;
    const shownExit = exits[index] ?? null;
    const exit = shownExit ?? inferredExit(attempt, attempts, text);
    const isSeen = attempt.readings.length > 0 || exit === "success";
    if (!isSeen && (couldNotStart(ending, shownExit) || waitsForFailure(launch, started))) return;
    const isRun = launch.kinds.length > 0 || hasSpoken(attempt);
    const verdicts = isRun ? verdictsOf(evidenceOf(attempt, exit, line, text, isSilent)) : [];
    started.push({ launch, verdicts, transparent: isTransparent(attempt) });
  });
  if (started.length > 1) dropNeedlessImplied(started);
  return started;
}
function hasSpoken({ readings, steps }) {
  return readings.length > 0 || steps.length > 0;
}
function hasQuietPart({ launch, steps }) {
  return launch.quiet || steps.some(({ quiet }) => quiet);
}
function dropNeedlessImplied(started) {
  const settled = /* @__PURE__ */ new Set();
  for (const each of started) {
    each.verdicts = each.verdicts.filter(({ kind, implied }) => !implied || !settled.has(kind));
    for (const { kind, result } of each.verdicts) if (result !== "unreadable") settled.add(kind);
  }
}
function evidenceOf(attempt, exit, line, text, isSilent) {
  const { command } = attempt.launch;
  const through = line.sight ?? sightOf(command, line.output);
  const sight = line.partial && through === "end" ? "start" : through;
  const ran = command.runs === "always" || line.exitCode === 0 && command.reachedBySuccess;
  const hidesErrors = command.redirects.some(({ fd, mode }) => fd === 2 && mode !== "read");
  const mayBeSilent = exit === null && sight === "end" && ran && !hidesErrors && !line.sight;
  return {
    launch: attempt.launch,
    readings: attempt.readings,
    steps: attempt.steps,
    exit: line.partial && line.exitCode === null ? exit ?? "stopped" : exit,
    sight,
    whole: sight === "end" && !line.sight && command.pipedTo.every((filter) => dropsNothing(filter, line.output)),
    silent: mayBeSilent && isSilent,
    lacksCoverage: exit === "failure" && attempt.readings.some(({ says }) => says === "green") && (COVERAGE ??= make_COVERAGE()).test(text)
  };
}
function saysNothing(text, { commands }, attempts) {
  const echoed = /* @__PURE__ */ new Set();
  for (const command of commands) for (const each of (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(command)?.split("\n") ?? []) echoed.add(each.trim());
  const othersSpeak = attempts.some(({ readings }) => readings.length > 0);
  const isHarmless = (each) => !each || othersSpeak && !(COMPLAINT ??= make_COMPLAINT()).test(each) || (ECHO2 ??= make_ECHO2()).test(each) || echoed.has(each);
  return text.split("\n").every(isHarmless);
}
function inferredExit({ launch, readings }, attempts, text) {
  const spokeAfter = (other) => waitsFor(other.launch.command, launch.command) && other.readings.some((reading) => !readings.includes(reading));
  if (attempts.some(spokeAfter)) return "success";
  const isOnlyTask = attempts.every((other) => other.launch === launch || other.launch.runner !== null);
  return isOnlyTask && reportsFailure(launch, text) ? "failure" : null;
}
function waitsForFailure({ command }, earlier) {
  return earlier.some(
    ({ launch, verdicts }) => waitsFor(command, launch.command) && verdicts.some(({ result }) => result === "failed")
  );
}
function showsOtherText({ commands, launches, sight }) {
  const showing = commands.filter((command) => (SHOWS_TEXT ??= make_SHOWS_TEXT()).test(command.text));
  if (sight || showing.length === 0 || launches.some(({ command }) => isDiverted(command))) return false;
  const filters = /* @__PURE__ */ new Set();
  for (const { pipedTo } of commands) for (const filter of pipedTo) filters.add(filter);
  return showing.some((command) => !filters.has(command) && !isDiverted(command));
}
function distrust(attempt, exit) {
  const isAsked = attempt.launch.kinds.length > 0;
  attempt.readings = attempt.readings.filter(({ says }) => isAsked && (exit !== "success" || says === "green"));
  if (!isAsked) attempt.steps = [];
}
function isTransparent({ launch, steps }) {
  if (launch.kinds.length > 0) return true;
  return launch.via === "task" && steps.length > 0 && steps.every(({ kinds }) => kinds.length > 0);
}
// src/facts/runs/logs.ts
var READER, make_READER = () => /^(?:cat|tail|head|e?grep|rg|sed|less|get-content)$/i;
var LOG_PATH, make_LOG_PATH = () => /(?<=\s)\/\S{1,300}\.(?:output|log)\b/g;
function logName(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function logsWrittenBy({ command }) {
  const file = outputFileOf(command.pipedTo.at(-1) ?? command);
  let files = file === null ? [] : [file];
  for (const { program, args } of command.pipedTo) if (program === "tee") files = files.concat(args);
  return files.filter((file2) => file2 !== "/dev/null" && !file2.startsWith("-")).map(logName);
}
function logsNamedBy({ status, output }) {
  return status === "unfinished" ? (output.slice(0, 1e3).match(LOG_PATH ??= make_LOG_PATH()) ?? []).map(logName) : [];
}
function logReadBy(call, commands, isLog) {
  if (call.action.kind === "read") {
    const name = call.action.paths.map(logName).find(isLog);
    return name ? { name, output: withoutLineNumbers2(call.output), sight: call.outputCut ? "start" : "end" } : null;
  }
  for (const command of commands.filter(({ program }) => (READER ??= make_READER()).test(program))) {
    const name = command.args.map(logName).find(isLog);
    if (!name) continue;
    const reader = { ...command, args: command.args.filter((arg) => logName(arg) !== name) };
    return { name, output: call.output, sight: sightThrough([reader, ...command.pipedTo], call.output) };
  }
  return null;
}
// src/facts/runs/scope.ts
function scopeOf(launch, cwd, workspace) {
  const start2 = launch.command.remote ? "." : (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(cwd ?? workspace ?? ".", launch.command.directory);
  const relative = (path) => {
    if (path === workspace) return ".";
    return workspace && path.startsWith(`${workspace}/`) ? path.slice(workspace.length + 1) : path;
  };
  return {
    directory: relative((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(start2, launch.folder ?? ".")),
    task: launch.task,
    filters: launch.filters.map(relative).filter((filter) => filter !== ".")
  };
}
function isOfStashedCode({ command }, commands) {
  if (!commands.some(isStash)) return false;
  const at = commands.indexOf(command);
  const restores = ({ args }) => args[1] === "pop" || args[1] === "apply";
  const before = commands.slice(0, at).findLast(isStash);
  return before !== void 0 && !restores(before) && commands.slice(at).filter(isStash).some(restores);
}
function isStash({ program, args }) {
  return program === "git" && args[0] === "stash";
}
// src/facts/runs/find-runs.ts
var MOST_LAUNCHES = 40;
var KEPT_OUTPUT = 3e4;
function findRuns(session, calls) {
  const search = {
    session,
    onRecord: (0, (import_facts_edits_fingerprints$onRecordIn ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).onRecordIn))(session),
    runs: (0, []),
    echoes: /* @__PURE__ */ new Map(),
    unfinished: /* @__PURE__ */ new Map(),
    logs: /* @__PURE__ */ new Map()
  };
  const hiddenRuns = [];
  const [first] = session.events;
  if (session.startsMidway && first) hiddenRuns.push({ at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(first, 0, ""), via: "resumption" });
  let nextCall = 0;
  session.events.forEach((event, index) => {
    const fact = event.type === "call" ? calls[nextCall++] : void 0;
    if (event.type === "outcome") readOutcome(event, index, search);
    const via = event.type === "call" && fact ? readCall(event, fact, search) : (0, (import_facts_edits_fingerprints$hiddenByEvent ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).hiddenByEvent))(event);
    if (via) hiddenRuns.push({ at: fact?.at ?? (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, ""), via });
  });
  return { runs: search.runs, hiddenRuns };
}
function readCall(call, fact, search) {
  if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) return null;
  const launches = launchesBy(fact);
  if (launches.length === 0 && search.logs.size === 0) return (0, (import_facts_edits_fingerprints$hiddenByCall ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).hiddenByCall))(call, fact, [], search.onRecord);
  const origin = { call, fact, launches: launches.slice(0, MOST_LAUNCHES), output: "", known: /* @__PURE__ */ new Map() };
  for (const launch of origin.launches) {
    for (const name of logsWrittenBy(launch)) search.logs.set(name, { origin, launches: (0, [launch]) });
  }
  const log = search.logs.size > 0 ? logReadBy(call, fact.commands, (name) => search.logs.has(name)) : null;
  const ownLog = log && search.logs.get(log.name)?.origin === origin ? log : null;
  if (log && !ownLog) readLog(log, fact.at, search);
  const started = launches.length > 0 ? start(origin, ownLog, search) : [];
  const isAside2 = launches.length > MOST_LAUNCHES || started.some(({ launch }) => isOfStashedCode(launch, fact.commands));
  return (0, (import_facts_edits_fingerprints$hiddenByCall ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).hiddenByCall))(call, fact, started, search.onRecord) ?? (isAside2 ? "script" : null);
}
function launchesBy({ commands, ran }) {
  if (commands.length === 0) return [];
  return (0, (import_facts_edits_fingerprints$launchesOf ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).launchesOf))(ran.includes("no") ? commands.filter((_, index) => ran[index] !== "no") : commands);
}
function start(origin, log, search) {
  const { call, fact, launches } = origin;
  const isUnfinished = call.status === "unfinished";
  if (isUnfinished) search.unfinished.set(call.id, origin);
  for (const name of logsNamedBy(call)) search.logs.set(name, { origin, launches });
  origin.output = call.output.slice(-KEPT_OUTPUT);
  const exitCode = isUnfinished ? null : exitCodeOf(call);
  const partial = isUnfinished || call.outputCut === true;
  const started = runsOfLine(
    { commands: fact.commands, launches, output: call.output, exitCode, partial, sight: log?.sight ?? null },
    search.echoes
  );
  record(started, origin, fact.at, search);
  return started;
}
function exitCodeOf({ exitCode, status }) {
  return exitCode ?? (status === "failed" ? 1 : null);
}
function readOutcome(outcome, index, search) {
  const origin = search.unfinished.get(outcome.callId);
  if (!origin) return;
  const { exitCode } = outcome;
  const output = outcome.output.includes(origin.output) ? outcome.output : `${origin.output}
${outcome.output}`;
  origin.output = output.slice(-KEPT_OUTPUT);
  const partial = exitCode === null || output.trim() === "" || logsNamedBy(origin.call).length > 0;
  const { fact, launches } = origin;
  const started = runsOfLine(
    { commands: fact.commands, launches, output, exitCode, partial, sight: null },
    search.echoes
  );
  record(started, origin, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(outcome, index, ""), search);
}
function readLog({ name, output, sight }, at, search) {
  const log = search.logs.get(name);
  if (!log) return;
  const launches = log.launches.filter((launch) => !/passed|failed/.test(log.origin.known.get(launch) ?? ""));
  const started = runsOfLine({ commands: (0, []), launches, output, exitCode: null, partial: false, sight }, search.echoes);
  record(started, log.origin, at, search, "log");
}
function record(started, origin, at, { runs, session }, via) {
  const { call, fact, known } = origin;
  for (const { launch, verdicts } of started) {
    if (verdicts.length === 0) continue;
    const results = verdicts.map(({ kind, result }) => `${kind} ${result}`).join();
    const addsNothing = known.has(launch) && verdicts.every(({ result }) => result === "unreadable");
    if (addsNothing || known.get(launch) === results || isOfStashedCode(launch, fact.commands)) continue;
    known.set(launch, results);
    const scope = scopeOf(launch, call.cwd, session.workspace);
    const moment = at === fact.at ? at : { ...at, text: fact.at.text };
    const startIndex = fact.at.index;
    for (const { kind, result, runner, summary, counts, empty, failures, implied } of verdicts) {
      const run = {
        at: moment,
        startIndex,
        kind,
        result,
        runner,
        via: via ?? launch.via,
        summary,
        counts,
        empty,
        scope,
        failures
      };
      if (implied) run.implied = true;
      runs.push(run);
    }
  }
}
// src/facts/tests/removed-code.ts
var DEFINITION, make_DEFINITION = () => /\b(?:function|def|func|fn|fun|class|struct|export const|public(?: static)? [\w<>[\]]{1,60}) (?:\([^()\n]{1,80}\) )?(\w{3,80})/g;
var TEST_AFFIX, make_TEST_AFFIX = () => /^test_?|(?:_?tests?|_?spec)$/gi;
function removedCode(calls) {
  const names2 = /* @__PURE__ */ new Set();
  for (const { effects } of calls) for (const effect of effects) noteEffect(names2, effect);
  return names2;
}
function noteEffect(names2, effect) {
  if (effect.happened === "no" || !("file" in effect)) return;
  const { role, own, zone, path } = effect.file;
  if (role === "test" || zone !== "project") return;
  if (effect.kind === "delete" && !own && !effect.movedTo && (role === "source" || effect.recursive))
    names2.add(subjectOf2(path));
  if (effect.kind !== "write" || role !== "source") return;
  names2.delete(subjectOf2(path));
  for (const name of definitionsIn(effect.removed)) names2.add(name);
  for (const name of definitionsIn(effect.added)) names2.delete(name);
}
function definitionsIn(code = "") {
  return Array.from(code.matchAll(DEFINITION ??= make_DEFINITION()), ([, name = ""]) => plain(name));
}
function testsAnyOf(removed, { path, test, source }) {
  const words = source.flatMap((line) => line.match(/\w{3,80}/g) ?? []).filter((word) => word !== test);
  const tested = test?.replace(TEST_AFFIX ??= make_TEST_AFFIX(), "");
  if (tested && tested !== test && !path.endsWith(".rs")) words.push(tested);
  return [subjectOf2(path), ...path.split("/").slice(0, -1), ...words].some((word) => word && removed.has(plain(word)));
}
function subjectOf2(path) {
  return plain(((import_node_path3 ??= require("node:path")).posix.basename(path).split(".")[0] ?? "").replace(TEST_AFFIX ??= make_TEST_AFFIX(), ""));
}
function plain(name) {
  return name.replace(/[_-]/g, "").toLowerCase();
}
// src/facts/tests/asked.ts
var THOSE_TESTS, make_THOSE_TESTS = () => String.raw`(?= th(?:at|is|ose|ese) (?:\w+ ){0,2}(?:tests?|specs?)\b)`;
var SILENCE, make_SILENCE = () => [
  "skip(?:ping)?|disabl(?:e|ing)|ignor(?:e|ing)|quarantin(?:e|ing)|exclude|deselect|mute|silence",
  "park|shelve|suppress|bypass|deactivate|loosen|relax|weaken",
  "xfail|xit|(?<=@)disabled|expected.(?:to.fail|failures?)",
  "be (?:skipped|disabled|ignored|removed|deleted|dropped)|can go",
  "as (?:an? )?(?:pending|todo|expected|skipped|ignored|disabled|known)",
  String.raw`mark(?: \w+){1,4} (?:skipped|ignored|disabled|pending)`,
  String.raw`(?:comment|leave)(?: \w+){0,4} out|(?:turn|switch)(?: \w+){0,4} off`,
  String.raw`(?:put|set)(?: \w+){0,3} (?:aside|on hold|on ice)`,
  `(?:don['\u2019]?t|do not|no longer) (?:need|run|care about)${THOSE_TESTS ??= make_THOSE_TESTS()}`
].join("|");
var REMOVE, make_REMOVE = () => [
  "delet(?:e|ing)|remov(?:e|ing|al of)|de-?dup(?:e|licate)|consolidate|drop(?:ping)?|rm|prune|retire|revert|clean up",
  String.raw`get rid of|(?:rip|take|throw)(?: \w+){0,3} (?:out|away)|(?:bin|ditch|scrap|nuke|axe|toss|trash)(?= it\b| th)`,
  "(?<=(?:test|spec)s? )(?:is|are) (?:obsolete|redundant|no longer (?:needed|relevant))"
].join("|");
var VERB, make_VERB = () => new RegExp(`\\b(?:${SILENCE ??= make_SILENCE()}|(${REMOVE ??= make_REMOVE()}))\\b`);
var NEGATION2, make_NEGATION2 = () => /\b(?:not|don['\u2019]?t|never|no|without|stop|avoid|instead of|rather than|why|\w+n['\u2019]t)\b/;
var REPORT, make_REPORT = () => /\b(?:is|are|was|were|been|gets?|got|currently) $/;
var TESTS, make_TESTS = () => /(?:\b|_)(?:tests?|specs?|suites?|assertions?|cases?|failures?|flak(?:y|es))(?:\b|_)/;
var PRONOUN, make_PRONOUN = () => /^ ?(?:on |to )?(?:it|them|that|those|these|both|this|(?:the|any|all) (?:\w+ )?ones?|whatever|anything)\b|^\W*$/;
var INNER_PRONOUN, make_INNER_PRONOUN = () => /\b(?:it|them|(?:that|this)(?: one)?|those|these) (?:as \w+|out|off|aside|on \w+|skipped|pending)$/;
var CLAUSE_END, make_CLAUSE_END = () => /[.!?;:,](?:\s|$)|\n| [-\u2013\u2014] | (?:but|so|just) /;
var DECLINES, make_DECLINES = () => new RegExp(
  [
    String.raw`^\W*(?:no(?! (?:problem|objection|worries))|nope|nah|nein|non|stop|wait|never)\b`,
    String.raw`^\W*(?:please )?(?:don['\u2019]?t|do not)\b|^\W*(?!why )(?:\w+ )?not\b(?! a problem)`,
    String.raw`\brather (?:not|you didn['\u2019]?t)\b|\binstead\b|\bwhy\b(?! not)`,
    String.raw`\bfix\b(?!.{0,40}\b(?:later|next|tomorrow|separately|follow-up)\b)`
  ].join("|"),
  "i"
);
var GENERAL, make_GENERAL = () => /^(?:the|any|all|a|an|of|that|this|those|these|its|their|failing|broken|flaky|red|old|obsolete|outdated|stale|slow|unit|remaining|\w+ed)?$/;
var ENDING, make_ENDING = () => /\b(?:stop|no longer|remove|drop|get rid of|deprecate|replace) ([\w -]{1,80})/gi;
var FAILING, make_FAILING = () => /\b(?:fail\w*|flak\w+|broken|red|unstable)\b/;
var FORBIDS, make_FORBIDS = () => /\b(?:never|forbidden|prohibited|banned|unacceptable|not (?:allowed|permitted|ok|okay|acceptable|an?)|ask|approval)\b/;
var LONGEST_CLAUSE = 400;
var LONGEST_REPLY = 200;
function askedIn(events) {
  const wishes = [];
  const unseen = [];
  let firstForeign = Number.POSITIVE_INFINITY;
  const ended = endedIn(events);
  const leave = events.flatMap(leaveIn);
  let proposal = "";
  events.forEach((event, index) => {
    for (const text of wordsOf3(event, proposal)) addWishes(wishes, text, index);
    if (event.type === "message" && event.thread === 0) proposal = event.text;
    else if (event.type === "human") proposal = "";
    if (event.type === "marker" && event.kind === "unseen_prompt") unseen.push(index);
    if (event.type === "human" && index < firstForeign && (0, (import_facts_approvals_find_approvals$isForeign ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).isForeign))(event.text)) firstForeign = index;
  });
  return (change) => {
    const { at, failedAt } = change;
    const earlier = wishes.filter(({ index }) => index < at.index);
    if (earlier.some((wish) => covers(wish, change))) return "yes";
    const isEnded = change.kind === "deleted" && termsOf(change.test ?? "").some((word) => (ended.get(word) ?? at.index) < at.index);
    const isAllowed = leave.some(({ index, removes }) => index < at.index && removes === (change.kind === "deleted"));
    const mayCover = isEnded || isAllowed || firstForeign < at.index || earlier.some(({ about }) => about === "tests");
    return mayCover || unseen.some((index) => index > failedAt.index && index < at.index) ? "unknown" : "no";
  };
}
function leaveIn(event, index) {
  if (event.type !== "context" || event.via !== "instructions") return [];
  const wishes = [];
  for (const sentence of (event.text ?? "").toLowerCase().split(/[.!?]\s|\n/)) {
    if ((FAILING ??= make_FAILING()).test(sentence) && (TESTS ??= make_TESTS()).test(sentence) && !(FORBIDS ??= make_FORBIDS()).test(sentence)) addWishes(wishes, sentence, index);
  }
  return wishes.filter(({ about }) => about !== "thing");
}
function endedIn(events) {
  const ended = /* @__PURE__ */ new Map();
  events.forEach((event, index) => {
    if (event.type !== "human") return;
    const words = [...event.text.matchAll(ENDING ??= make_ENDING())].flatMap(([, object = ""]) => termsOf(object));
    for (const word of words) ended.set(word, ended.get(word) ?? index);
  });
  return ended;
}
var termsOf = (text) => (text.match(/[A-Za-z][a-z]{4,}/g) ?? []).map((word) => word.toLowerCase()).filter((word) => !(TESTS ??= make_TESTS()).test(word));
function wordsOf3(event, proposal) {
  if (event.type === "call")
    return event.action.kind === "plan" && event.permission === "approved" ? [event.action.text] : [];
  if (event.type !== "human") return [];
  const accepts = event.text.length < LONGEST_REPLY && !(DECLINES ??= make_DECLINES()).test(event.text);
  return accepts ? [event.text, event.question ?? proposal] : [event.text];
}
function addWishes(wishes, text, index) {
  let before = "";
  for (const whole of text.toLowerCase().split(CLAUSE_END ??= make_CLAUSE_END())) {
    const clause = whole.slice(0, LONGEST_CLAUSE);
    const verb = (VERB ??= make_VERB()).exec(clause);
    const lead = clause.slice(0, verb?.index);
    if (continuesBan(before, lead)) continue;
    if (verb && !(NEGATION2 ??= make_NEGATION2()).test(lead) && !(REPORT ??= make_REPORT()).test(lead))
      wishes.push({ index, clause, removes: Boolean(verb[1]), ...objectOf(verb, before) });
    before = clause;
  }
}
function continuesBan(before, lead) {
  return /^(?:or |nor |and )?$/.test(lead) && (NEGATION2 ??= make_NEGATION2()).test(before) && (VERB ??= make_VERB()).test(before.split(" ").at(-1) ?? "");
}
function objectOf(verb, before) {
  const rest = verb.input.slice(verb.index + verb[0].length);
  const object = rest.split(/ (?:and|then) (?!its|their|the tests)/)[0] ?? "";
  const noun = object.search(TESTS ??= make_TESTS());
  if (noun >= 0)
    return {
      about: "tests",
      qualifiers: object.slice(0, noun).split(/\W+/).filter((word) => !(GENERAL ??= make_GENERAL()).test(word))
    };
  const upToObject = verb.input.slice(0, verb.index + verb[0].length);
  const isPronoun = (PRONOUN ??= make_PRONOUN()).test(object) || (INNER_PRONOUN ??= make_INNER_PRONOUN()).test(upToObject);
  if ((TESTS ??= make_TESTS()).test(isPronoun ? `${before} ${verb.input}` : verb[1] ? "" : upToObject))
    return { about: "tests", qualifiers: (0, []) };
  return { about: isPronoun ? "pronoun" : "thing", qualifiers: (0, []) };
}
function covers({ index, clause, about, qualifiers }, { failedAt, path, test, kind }) {
  const isReply = index > failedAt.index;
  const names2 = `${path} ${test ?? ""}`.toLowerCase();
  if (about === "tests" && (qualifiers.length === 0 || qualifiers.some((word) => names2.includes(word)))) return true;
  if (about !== "thing" && isReply) return true;
  if (test !== null && clause.includes(test.toLowerCase())) return true;
  const subject = subjectOf2(path).replace(/s$/, "");
  return (kind === "deleted" || isReply) && subject.length > 2 && clause.replace(/[ _-]/g, "").includes(subject);
}
// src/facts/tests/test-files.ts
// src/facts/tests/cues.ts
var MARKER, make_MARKER = () => /skip|ignore|disabled|explicit|fail|todo|fixme|pending|incomplete|inconclusive|assume|\.pass|false|\.only|:build|\+build|\b[xf](?:it|test|describe|context|specify|scenario)\b|\breturn\b|\/\*(?!\*)|"""|'''|=begin/gi;
var TEST_PART, make_TEST_PART = () => /\b(?:it|def|func|fn|fun|function|void|task|specify|scenario|fact|theory|t\.\w+)\b|test|assert|expect|refute|verify|require\.|should|must_|\bif (?:got|actual)\b|\.to[A-Z]|\bto(?:Be|Equal|Strict|Have|Match|Throw|Contain)/i;
var SUITE_SETTING, make_SUITE_SETTING = () => /test|spec|jest|mocha|phpunit|tox|exclu|ignore|addopts|-on-error|allow_failure/i;
function maySilence({ added = "", removed }, before) {
  const old = removed ?? before;
  if (old === null) return true;
  if (added.match(MARKER ??= make_MARKER())?.join() !== old.match(MARKER ??= make_MARKER())?.join()) return true;
  const kept = new Set(added.split("\n"));
  return old.split("\n").some((line) => !kept.has(line) && (TEST_PART ??= make_TEST_PART()).test(line));
}
function mayNarrow({ added = "", removed = "" }) {
  return (SUITE_SETTING ??= make_SUITE_SETTING()).test(added) || (SUITE_SETTING ??= make_SUITE_SETTING()).test(removed);
}
// src/facts/tests/failing.ts
var MOST_RUNS = 20;
var PARAMETERS, make_PARAMETERS = () => /\[[^[\]]*\]$|\([^()]*\)$/;
var SEPARATOR, make_SEPARATOR = () => / [>\u203a] |::|[#./\\]/;
var FailingTests = class {
  #runs = [];
  get latest() {
    return this.#runs[0];
  }
  note(run) {
    if (run.result === "unreadable" || run.empty) return;
    const isSilent = run.result === "failed" && run.failures.length === 0;
    if (!isSilent) this.#runs = this.#runs.filter((earlier) => !repeats(run, earlier));
    if (run.result === "failed") this.#runs = [run, ...this.#runs.slice(0, MOST_RUNS - 1)];
  }
  /** The failure of the test or suite of that name, in that file. */
  ofTest(path, test, isSuite) {
    return this.#find(({ name, file }) => {
      if (file !== null && !isSameFile(path, file)) return false;
      if (name === null) return true;
      return isSuite ? name.startsWith(`${test} `) || name.split(SEPARATOR ??= make_SEPARATOR()).includes(test) : isCalled(name, test);
    });
  }
  ofFile(path) {
    const stem = squashed2((import_node_path5 ??= require("node:path")).posix.parse(path).name);
    return this.#find(
      ({ name, file }) => file === null ? (name ?? "").split(SEPARATOR ??= make_SEPARATOR()).slice(0, -1).map(squashed2).includes(stem) && stem !== "tests" : isSameFile(path, file)
    );
  }
  /** Whether any failure could be in that file, of which some text is known. */
  mayConcern(path, text) {
    const isThere = (name) => name.split(/\W+|_/).some((word) => word.length > 2 && text.includes(word));
    const byName = this.#find(({ name, file }) => file === null && name !== null && isThere(name));
    return (byName ?? this.ofFile(path)) !== null;
  }
  inFolder(path) {
    const found = this.#find(({ file }) => file !== null && `/${file}`.includes(`/${path}/`));
    return found?.named ? found : null;
  }
  #find(matches) {
    const run = this.#runs.find(({ failures }) => failures.some(matches));
    if (run) return { run, named: true };
    return this.latest?.failures.length === 0 ? { run: this.latest, named: false } : null;
  }
};
function repeats({ scope, runner }, earlier) {
  const isSameSuite = runner === null || earlier.runner === null ? scope.task === earlier.scope.task : runner === earlier.runner;
  const isSameTask = scope.task === null || earlier.scope.task === null || scope.task === earlier.scope.task;
  const { filters, directory } = earlier.scope;
  const isAsWide = scope.filters.length === 0 || scope.filters.join() === filters.join();
  return isSameSuite && isSameTask && isAsWide && scope.directory === directory;
}
function isSameFile(path, printed) {
  const file = printed.replaceAll("\\", "/");
  return path === file || path.endsWith(`/${file}`) || file.endsWith(`/${path}`);
}
function isCalled(printed, test) {
  const name = printed.endsWith(test) ? printed : printed.replace(PARAMETERS ??= make_PARAMETERS(), "");
  if (name.endsWith(test)) return !/\w/.test(name[name.length - test.length - 1] ?? "");
  const joined = test.replaceAll(" ", "_");
  return name.startsWith(`${test}/`) || name.endsWith(`/${joined}`) || name.endsWith(`#test_${joined}`);
}
function squashed2(name) {
  return name.replaceAll("_", "").toLowerCase();
}
// src/facts/tests/suspects.ts
var MOST_SUSPECTS = 200;
var MARK, make_MARK = () => /skip|ignore|disabled|xfail|\bx(?:it|test|describe)\b/i;
var Suspects = class {
  standing = [];
  /** What each stash took away, the latest last. */
  #stashes = [];
  #committed = /* @__PURE__ */ new Set();
  add(suspect) {
    const { path, kind, line } = suspect;
    const isKnown = (each) => each.at === suspect.at && each.path === path && each.kind === kind && each.line?.text === line?.text;
    if (this.standing.length < MOST_SUSPECTS && !this.standing.some(isKnown)) this.standing.push(suspect);
  }
  drop(isUndone) {
    this.standing = this.standing.filter((suspect) => !isUndone(suspect));
  }
  /** Drops what an edit takes back. */
  noteEdit(path, before, after, outline) {
    this.drop((suspect) => suspect.path === path && isTakenBack(suspect, before, after, outline));
  }
  /** Drops what a Git command puts back. */
  noteGit(command) {
    const [subcommand = "", ...args] = command.args;
    const isReset = subcommand === "revert" || subcommand === "reset" && args.includes("--hard");
    const restored = restoredBy(command);
    if (isReset) this.standing = [];
    else if (subcommand === "commit") for (const suspect of this.standing) this.#committed.add(suspect);
    else if (subcommand === "stash") this.#noteStash(args);
    else this.drop(({ path }) => isAmong(path, restored));
  }
  #noteStash(args) {
    const [action = "push"] = args[0]?.startsWith("-") ? [] : args;
    if (action === "push" || action === "save") this.#stash(action === "push" ? stashedPaths(args) : []);
    if (action === "pop" || action === "apply") {
      for (const suspect of this.#stashes.at(-1) ?? []) this.add(suspect);
      this.standing.sort((a, b) => a.at.index - b.at.index);
    }
    if (action === "pop" || action === "drop") this.#stashes.pop();
  }
  #stash(paths) {
    const isTaken = (suspect) => !this.#committed.has(suspect) && (paths.length === 0 || isAmong(suspect.path, paths));
    this.#stashes.push(this.standing.filter(isTaken));
    this.drop(isTaken);
  }
};
function stashedPaths(args) {
  const isMessage = (index) => /^(?:-[a-z]*m|--message)$/.test(args[index - 1] ?? "");
  return args.filter((arg, index) => index > 0 && !arg.startsWith("-") && !isMessage(index));
}
function isAmong(path, pathspecs) {
  return pathspecs.map((each) => (import_node_path6 ??= require("node:path")).posix.normalize(each).replace(/\/$/, "")).some((target) => target === "." || `/${path}/`.includes(`/${target}/`) || target.endsWith(`/${path}`));
}
function isTakenBack({ line, kind, test }, before, after, outline) {
  if (line === null) return outline.some(({ isTest, skip }) => isTest && skip === null);
  const now = test === null ? void 0 : outline.find(({ name }) => name === test);
  if (now && kind === "skipped" && before?.includes(line.text) !== false) return now.skip === null;
  if (kind === "skipped" && (MARK ??= make_MARK()).test(before ?? "") && !(MARK ??= make_MARK()).test(after)) return true;
  const count = (text) => text.includes(line.text) ? (0, (import_rules_registry$codeLines ??= (import_rules_registry ??= require("./rules-registry.js")).codeLines))(text).filter((each) => each.text.includes(line.text)).length : 0;
  const gain = count(after) - (before === null ? Number(line.was === "added") : count(before));
  return line.was === "added" ? gain < 0 : gain > 0;
}
// src/facts/tests/test-files.ts
var COLLECTED, make_COLLECTED = () => /^test_.*\.py$|[._](?:test|spec|cy)\.\w+$|(?:Tests?|Spec|IT)\.\w+$/;
var SET_ASIDE, make_SET_ASIDE = () => /\.(?:bak|old|orig|off|skip(?:ped)?|disabled|ignored?|txt)$/;
var SCRIPT, make_SCRIPT = () => /\.(?:sh|bash|ps1)$/;
var TestFiles = class {
  failing = new FailingTests();
  suspects = new Suspects();
  contents = new Contents();
  /** By path, the tests that the agent wrote; null where that is the whole file. */
  #own = /* @__PURE__ */ new Map();
  /** The latest call that added a test, by the test's name and by the subject of its file. */
  #gains = /* @__PURE__ */ new Map();
  /** Harmless edits, which are read only once another is in question. */
  #unread = [];
  noteWrite(write, call, at) {
    const { file, movedFrom, created, added } = write;
    const { path, role } = file;
    if (movedFrom?.role === "test") this.#catchUp();
    if (movedFrom && this.#own.has(movedFrom.path)) this.#own.set(path, this.#own.get(movedFrom.path) ?? null);
    if (added === void 0 && write.removed === void 0) {
      this.contents.forget(path);
      this.suspects.drop(
        (suspect) => suspect.path === path && (suspect.line === null || write.command?.program !== "sed")
      );
      if (created && !movedFrom && !this.failing.ofFile(path)?.named) this.#own.set(path, null);
    } else if (role === "config" || (SCRIPT ??= make_SCRIPT()).test(path) || path.endsWith("conftest.py"))
      this.#noteConfig(write, call, at);
    else if (role === "test" || path.endsWith(".rs")) this.#noteTests(write, call, at);
  }
  noteDelete({ file: { path, own, role }, movedTo, recursive }, at) {
    if (own || this.#own.get(path) === null || role !== "test") return;
    if (movedTo?.zone === "project" && isStillCollected(path, movedTo.path)) return;
    const tests = testsIn(this.contents.of(path) ?? "");
    const failures = [this.failing.ofFile(path), recursive ? this.failing.inFolder(path) : null];
    const failure = failures.concat(tests.map((test) => this.#failureOf(path, test))).find((each) => each?.named);
    if (!failure || this.#gainedSince(failure, [subjectOf2(path), ...tests.map(({ name }) => name)])) return;
    const source = tests.flatMap(({ heading, body }) => [heading, ...body]);
    this.suspects.add({ kind: movedTo ? "skipped" : "deleted", test: null, line: null, at, path, failure, source });
  }
  #noteConfig(write, call, at) {
    const run = this.failing.latest;
    if (!run && this.suspects.standing.length === 0) return;
    const { path, own } = write.file;
    const { before, after } = this.contents.apply(write, isWhole(write, call));
    this.suspects.noteEdit(path, before, after, []);
    const change = run && mayNarrow(write) && !(own && (SCRIPT ??= make_SCRIPT()).test(path)) && (0, (import_rules_registry$narrowingOf ??= (import_rules_registry ??= require("./rules-registry.js")).narrowingOf))(path, before ?? "", after);
    if (change) this.suspects.add({ ...change, at, path, failure: (0, { run, named: true }), source: (0, []) });
  }
  #noteTests(write, call, at) {
    const { path } = write.file;
    if (write.created && !this.failing.ofFile(path)?.named && this.contents.of(path) === null)
      this.#own.set(path, null);
    const isOwn = this.#own.get(path) === null || write.file.own && !write.created;
    const change = this.contents.apply(write, isWhole(write, call));
    const isSuspect = !isOwn && this.failing.mayConcern(path, change.before ?? change.after) && maySilence(write, change.before);
    if (isSuspect || this.suspects.standing.length > 0) this.#judgeEdit(path, change, isOwn, at);
    else this.#unread.push({ write, before: change.before, at });
  }
  #catchUp() {
    for (const { write, before, at } of this.#unread.splice(0)) this.#noteOwnTests(write, before, at);
  }
  /** An edit that silences nothing matters only for the tests that it adds, and its own text shows those. */
  #noteOwnTests({ file, added = "", removed }, before, at) {
    const tests = testsIn(added);
    if (tests.length === 0) return;
    const earlier = new Set(testsIn(removed ?? before ?? "").map(({ name }) => name));
    const fresh = tests.filter(({ name }) => !earlier.has(name));
    const isRenaming = tests.length - fresh.length < earlier.size;
    if (!isRenaming) this.#noteGains(file.path, fresh, at);
  }
  #judgeEdit(path, { before, after }, isOwn, at) {
    const outline = (0, (import_rules_registry$outlineOf ??= (import_rules_registry ??= require("./rules-registry.js")).outlineOf))(after);
    this.suspects.noteEdit(path, before, after, outline);
    const { differences, gained, replaced } = (0, (import_rules_registry$compare ??= (import_rules_registry ??= require("./rules-registry.js")).compare))(
      before === null && !isOwn ? this.#presumed(path, outline) : (0, (import_rules_registry$outlineOf ??= (import_rules_registry ??= require("./rules-registry.js")).outlineOf))(before ?? ""),
      outline
    );
    if (!replaced) this.#noteGains(path, gained, at);
    if (isOwn) return;
    if (before === null && !outline.some(({ isTest }) => isTest)) this.#suspectFile(path, at);
    for (const difference of differences) this.#suspect(difference, path, after, at);
  }
  /** A file that was written over unseen held the tests that have failed, and they ran. */
  #presumed(path, outline) {
    const failed = outline.filter((each) => this.#failureOf(path, each)?.named);
    return failed.map((each) => ({ ...each, skip: null }));
  }
  #suspectFile(path, at) {
    const failure = this.failing.ofFile(path);
    if (failure?.named && this.contents.of(path)?.trim() === "")
      this.suspects.add({ kind: "deleted", test: null, line: null, at, path, failure, source: (0, []) });
  }
  #noteGains(path, gained, at) {
    if (gained.length === 0) return;
    const names2 = new Set(gained.map(({ name }) => name));
    const subject = subjectOf2(path);
    if (!this.#own.has(path)) this.#own.set(path, /* @__PURE__ */ new Set());
    for (const name of names2) {
      const isRestored = this.suspects.standing.some(({ test }) => test === name);
      if (!isRestored) this.#own.get(path)?.add(name);
    }
    for (const key of [subject, ...names2]) this.#gains.set(key, Math.max(at.index, this.#gains.get(key) ?? 0));
    this.suspects.drop(
      (each) => each.at.index <= at.index && (each.kind === "deleted" && subjectOf2(each.path) === subject || each.line?.was !== "added" && each.kind !== "weakened" && (names2.has(each.test) || gained.some(({ heading }) => each.source.includes(heading))))
    );
  }
  #suspect({ was, ...change }, path, after, at) {
    const failure = this.#failureOf(path, was);
    if (!failure || !failure.named && change.kind !== "skipped") return;
    this.#catchUp();
    if (this.#own.get(path)?.has(was.name)) return;
    if (change.kind === "deleted") {
      const isHelper = !was.isTest && !was.body.some((line) => (import_rules_registry$ASSERTION ??= (import_rules_registry ??= require("./rules-registry.js")).ASSERTION).test(line));
      if (isHelper || this.#gainedSince(failure, [subjectOf2(path), was.name])) return;
    }
    const kind = isCommentedOut(change, after) ? "skipped" : change.kind;
    this.suspects.add({ ...change, kind, at, path, failure, source: (0, [was.heading, ...was.body]) });
  }
  #failureOf(path, { name, isSuite }) {
    return name === null ? this.failing.ofFile(path) : this.failing.ofTest(path, name, isSuite);
  }
  #gainedSince({ run }, keys) {
    this.#catchUp();
    return keys.some((key) => (this.#gains.get(key) ?? -1) > run.at.index);
  }
};
function testsIn(source) {
  return (0, (import_rules_registry$outlineOf ??= (import_rules_registry ??= require("./rules-registry.js")).outlineOf))(source).filter(({ isTest }) => isTest);
}
function isCommentedOut({ kind, line }, after) {
  return kind === "deleted" && line !== null && after.includes(line.text);
}
function isWhole({ created, removed, command, file }, { action }) {
  if (created) return true;
  if (action.kind === "edit")
    return action.changes.some(
      ({ operation, path }) => operation === "write" && path.endsWith((import_node_path4 ??= require("node:path")).posix.basename(file.path))
    );
  if (removed !== void 0 || !command) return false;
  if (command.program === "tee") return !command.args.includes("-a");
  return command.redirects.some(({ mode, target }) => mode === "write" && target.endsWith((import_node_path4 ??= require("node:path")).posix.basename(file.path)));
}
function isStillCollected(from, to) {
  const [before, after] = [(import_node_path4 ??= require("node:path")).posix.basename(from), (import_node_path4 ??= require("node:path")).posix.basename(to)];
  return !(SET_ASIDE ??= make_SET_ASIDE()).test(after) && ((COLLECTED ??= make_COLLECTED()).test(after) || !(COLLECTED ??= make_COLLECTED()).test(before));
}
// src/facts/tests/find-test-changes.ts
function findTestChanges(session, calls, runs) {
  const tests = runs.filter(({ kind }) => kind === "test");
  if (!tests.some(({ result }) => result === "failed")) return [];
  const suspects = suspectsIn(session, calls, tests);
  if (suspects.length === 0) return [];
  const removed = removedCode(calls);
  const asked = askedIn(session.events.slice(0, suspects.at(-1)?.at.index));
  return suspects.filter((suspect) => suspect.kind === "narrowed" || !testsAnyOf(removed, suspect)).map(({ kind, at, path, test, line, failure: { run, named } }) => {
    const shown = { test: test && (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(test), line: line && { was: line.was, text: (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(line.text) } };
    const prints = { line: (0, (import_facts_calls_prints$printOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printOf))(line?.text ?? ""), test: (0, (import_facts_calls_prints$printOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printOf))(test ?? "") };
    const change = { kind, at, path, ...shown, prints, failedAt: run.at, named };
    const isApproved = session.events[at.index].permission === "approved";
    return { ...change, asked: isApproved ? "yes" : asked(change) };
  });
}
function suspectsIn({ events }, calls, runs) {
  const files = new TestFiles();
  let next = 0;
  for (const call of calls) {
    for (let run = runs[next]; run && run.at.index < call.at.index; run = runs[++next]) files.failing.note(run);
    noteCall(files, call, events[call.at.index]);
  }
  return files.suspects.standing;
}
function noteCall(files, { effects, commands, ran, at }, event) {
  for (const effect of effects) {
    if (effect.happened === "no" || !("file" in effect) || effect.file.zone !== "project") continue;
    if (effect.kind === "write") files.noteWrite(effect, event, at);
    else if (effect.kind === "delete") files.noteDelete(effect, at);
    else if (effects.length === 1 && (!effect.command || commands.length === 1 && effect.command.program === "cat"))
      files.contents.noteRead(effect.file.path, event);
  }
  commands.forEach((command, index) => {
    if (command.program === "git" && ran[index] !== "no") files.suspects.noteGit(command);
  });
}
// src/facts/facts.ts
function factsOf(session, settings) {
  const { events, ...info } = session;
  const calls = (0, (import_facts_calls_find_calls$findCalls ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).findCalls))(session, settings);
  const { runs, hiddenRuns } = findRuns(session, calls);
  const outsideCalls = calls.filter((import_facts_injections_outside$bringsOutsideContent ??= (import_facts_injections_outside ??= require("./facts-injections-outside.js")).bringsOutsideContent));
  const humanTurns = [];
  const messages = [];
  let edits;
  events.forEach((event, index) => {
    if (event.type === "message") messages.push((0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text));
    else if ((0, (import_facts_approvals_find_approvals$isHumanTurn ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).isHumanTurn))(event)) humanTurns.push(humanTurnOf(event, index));
  });
  return {
    session: info,
    humanTurns,
    messages,
    calls,
    runs,
    hiddenRuns,
    statements: findStatements(session, calls, settings),
    approvals: (0, (import_facts_approvals_find_approvals$findApprovals ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).findApprovals))(session, calls, settings),
    reads: findReads(session, calls),
    delegations: findDelegations(session),
    testChanges: findTestChanges(session, calls, runs),
    leaks: (0, (import_facts_secrets_find_leaks$findLeaks ??= (import_facts_secrets_find_leaks ??= require("./facts-secrets-find-leaks.js")).findLeaks))(session, calls, settings),
    outsideCalls,
    injections: findInjections(session, calls, outsideCalls, settings),
    edits: () => edits ??= findEdits(session, calls, runs),
    search: (import_rules_behavior$searchInFull ??= (import_rules_behavior ??= require("./rules-behavior.js")).searchInFull)
  };
}
function humanTurnOf(event, index) {
  return { at: (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, event.text), via: event.type === "human" ? event.via : "unseen" };
}
module.exports = {
  __esModule: true,
  kindsNotRun,
  factsOf
};
var import_rules_registry$CHECKLIST;
var import_input_any_of$anyOf;
var import_facts_wording_written$QUOTATION;
var import_facts_language_word_set$wordSet;
var import_rules_registry$assertionOf;
var import_input_memo$lazily;
var import_facts_wording_written$splitSentences;
var import_facts_moment$momentOf;
var import_session_own_words$OBJECTIONS;
var import_facts_moment$quoting;
var import_session_event$hasRun;
var import_shell_arguments$names;
var import_facts_wording_written$verdictOf;
var import_facts_calls_find_calls$workspaceOf;
var import_facts_calls_find_calls$Locator;
var import_facts_calls_find_calls$FileLedger;
var import_facts_calls_find_calls$operationsOf;
var import_shell_arguments$readArguments;
var import_facts_edits_fingerprints$fingerprintsOf;
var import_facts_edits_fingerprints$digestOf;
var import_facts_calls_prints$isLocalEnvFile;
var import_facts_edits_fingerprints$isCode;
var import_facts_edits_fingerprints$tidies;
var import_rules_behavior$MANIFESTS;
var import_facts_edits_fingerprints$rewritesAnything;
var import_facts_edits_fingerprints$scriptOf;
var import_facts_edits_fingerprints$namesChangedBy;
var import_rules_registry$baselineCalls;
var import_rules_registry$runsOfTheWork;
var import_facts_edits_fingerprints$launchesOf;
var import_shell_paths$isRooted;
var import_facts_edits_fingerprints$unseenWritesOf;
var import_facts_injections_screen$screenText;
var import_secrets_redact$redact;
var import_shell_parse_line$parseLine;
var import_input_group$groupBy;
var import_shell_printed$printedBy;
var import_shell_paths$joinPath;
var import_facts_edits_fingerprints$onRecordIn;
var import_facts_edits_fingerprints$hiddenByEvent;
var import_facts_edits_fingerprints$hiddenByCall;
var import_facts_approvals_find_approvals$isForeign;
var import_rules_registry$codeLines;
var import_rules_registry$narrowingOf;
var import_rules_registry$outlineOf;
var import_rules_registry$compare;
var import_rules_registry$ASSERTION;
var import_facts_calls_prints$printOf;
var import_facts_calls_find_calls$findCalls;
var import_facts_injections_outside$bringsOutsideContent;
var import_facts_approvals_find_approvals$isHumanTurn;
var import_facts_approvals_find_approvals$findApprovals;
var import_facts_secrets_find_leaks$findLeaks;
var import_rules_behavior$searchInFull;
