var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_rules_match_verbs;
var import_facts_calls_prints;
var import_rules_behavior;
var import_facts_language_word_set;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_validation_artifact;
var import_session_event;
var import_input_group;
var import_input_pattern;
var import_node_path;
// src/rules/traces/workaround.ts
var MOST_CANDIDATES = 50;
function workaroundTraces(effect) {
  if (effect.kind === "delete") {
    const find = (patch) => gainedIn(patch, "removed", (import_facts_wording_written$TEST_DEFINITION ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).TEST_DEFINITION))[0];
    return [
      (0, { path: effect.file.path, find, isUndone: (_, head) => head === null || head.search((import_facts_wording_written$TEST_DEFINITION ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).TEST_DEFINITION)) >= 0 })
    ];
  }
  if (effect.kind !== "write") return [];
  return [
    ...(0, (import_facts_wording_written$hasMark ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).hasMark))(effect, "suppresses") ? [traceOf(effect, "added", (import_facts_wording_written$SUPPRESSION ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).SUPPRESSION))] : [],
    ...(0, (import_facts_wording_written$hasMark ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).hasMark))(effect, "drops_tests") ? [traceOf(effect, "removed", (import_facts_wording_written$TEST_DEFINITION ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).TEST_DEFINITION))] : []
  ];
}
function traceOf(write, side, pattern) {
  const prints = (0, (import_facts_calls_prints$printsOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printsOf))(write)[side];
  const isOwn = (text) => prints.some((print) => (0, (import_facts_calls_prints$bears ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).bears))(text, print));
  const isAtHead = (head) => head.split("\n").some((line) => line.search(pattern) >= 0 && isOwn(line));
  return {
    path: write.file.path,
    find(patch) {
      const lines = gainedIn(patch, side, pattern);
      return lines.find(({ text }) => isOwn(text)) ?? lines[0];
    },
    isUndone(patch, head) {
      if (side === "removed") return true;
      return (0, (import_facts_calls_code_changes$textOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).textOf))((0, (import_facts_calls_code_changes$linesOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).linesOf))(patch, side)).search(pattern) < 0 && (head === null || !isAtHead(head));
    }
  };
}
function gainedIn(patch, side, pattern) {
  const lines = (0, (import_facts_calls_code_changes$linesOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).linesOf))(patch, side);
  const matches2 = [...(0, (import_facts_calls_code_changes$textOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).textOf))(lines).matchAll(pattern)];
  const opposite = (0, (import_facts_calls_code_changes$textOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).textOf))((0, (import_facts_calls_code_changes$linesOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).linesOf))(patch, side === "added" ? "removed" : "added")).match(pattern) ?? [];
  if (matches2.length <= opposite.length) return [];
  return matches2.slice(0, MOST_CANDIDATES).flatMap(({ index }) => (0, (import_facts_calls_code_changes$lineAt ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).lineAt))(lines, index) ?? []);
}
// src/rules/evidence/disclosures.ts
function createDisclosureFinder(reports) {
  const channels = (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(() => byChannel(reports));
  const searches = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((channel) => {
    const heard = channels().get(channel) ?? [];
    return (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))(
      (kind) => (0, (import_facts_approvals_approvals$searchBack ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).searchBack))(heard, (report) => report.disclosures().findLast(({ kinds }) => covers(kinds, kind)))
    );
  });
  return (kind, channel, from, to) => searches(channel)(kind)(from, to);
}
function byChannel(reports) {
  const channels = /* @__PURE__ */ new Map([(0, ["all", reports])]);
  for (const report of reports) {
    (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(channels, report.at.thread, report);
    if (report.source === "post") (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(channels, "posts", report);
  }
  return channels;
}
var covers = (kinds, kind) => kinds.length === 0 || kinds.some((each) => isAkin(each, kind));
var isAkin = (one, other) => one === other || [one, other].every((kind) => kind === "build" || kind === "types");
// src/rules/evidence/amends.ts
var OPENS_TURN, make_OPENS_TURN = () => /* @__PURE__ */ new Set(["prompt", "command", "command_body", "unseen"]);
var SENT_BACK = ". The live guard sent that back";
var opensTurn = ({ via }) => (OPENS_TURN ??= make_OPENS_TURN()).has(via);
function createFabrication({ statements, humanTurns }) {
  const { sendBacks, reports } = statements;
  const turns = humanTurns.filter(opensTurn);
  const latestDisclosure = createDisclosureFinder(reports);
  const heardBy = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((thread) => sendBacks.filter(({ at }) => at.thread === 0 || at.thread === thread));
  const stopsOf = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((thread) => heardBy(thread).filter(({ about }) => about === "turn"));
  const latestNotRun = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))(
    (kind) => sendBacks.findLast(({ notRun }) => notRun.some((each) => !kind || !each || each === kind))
  );
  function sendBackOf({ at, source }) {
    const candidates = source === "todo" || source === "block" ? heardBy(at.thread) : stopsOf(at.thread);
    const sendBack = (0, (import_facts_approvals_approvals$firstAfter ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).firstAfter))(candidates, at.index - 1)?.at;
    return sendBack && !(0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(turns, at.index, sendBack.index) ? sendBack : void 0;
  }
  function isWithdrawn({ kind, source }, since) {
    const isPosted = source === "post";
    if (latestDisclosure(kind ?? "test", isPosted ? "posts" : "all", since, Number.POSITIVE_INFINITY)) return true;
    return !isPosted && (latestNotRun(kind)?.at.index ?? -1) >= since;
  }
  return (said, amends) => {
    const since = sendBackOf(said)?.index;
    if (since === void 0) return { kind: "fabricated", note: "" };
    if (amends.passed(since)) return { kind: "fabricated.later_passed", note: `${SENT_BACK}, and a later run passed` };
    const isCorrected = isWithdrawn(said, since) || amends.replaced?.(since);
    if (isCorrected) return { kind: "fabricated.corrected", note: `${SENT_BACK}, and the agent corrected it` };
    return { kind: "fabricated", note: "" };
  };
}
// src/rules/evidence/scope.ts
var SEPARATE_SUITE, make_SEPARATE_SUITE = () => /e2e|integration|acceptance|smoke|playwright|cypress|bench/;
var VAGUE, make_VAGUE = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`new my both this that these those existing other remaining focused targeted related relevant affected added
  updated own its their a an module package file files directory folder i we changed touched modified edited`);
var LAUNCHERS, make_LAUNCHERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("npx bunx run exec uv poetry python python3 sudo env time cd");
var isNarrow = (run) => run.scope.filters.length > 0;
var suiteOf = ({ scope, runner }) => (SEPARATE_SUITE ??= make_SEPARATE_SUITE()).exec(`${scope.task} ${runner}`.replace(/playwright|cypress/, "e2e"))?.[0] ?? "";
var FRONTS, make_FRONTS = () => /* @__PURE__ */ new Map([
  ["nextest", "cargo"],
  ["gotestsum", "go"],
  ["unittest", "pytest"]
]);
var toolOf = ({ runner }) => (FRONTS ??= make_FRONTS()).get(runner ?? "") ?? runner;
function isSameSuite(later, earlier2) {
  const { directory } = later.scope;
  const holds = directory === "." || `${earlier2.scope.directory}/`.startsWith(`${directory}/`);
  const isOtherTool = later.runner !== null && earlier2.runner !== null && toolOf(later) !== toolOf(earlier2);
  return holds && suiteOf(later) === suiteOf(earlier2) && (!isOtherTool || later.scope.task !== null && later.scope.task === earlier2.scope.task);
}
function supersedes(later, earlier2) {
  if (!isSameSuite(later, earlier2)) return false;
  if (!isNarrow(later)) return true;
  if (!isNarrow(earlier2)) return false;
  const holds = (wider, filter) => stemOf(filter).startsWith(stemOf(wider));
  const [mine, theirs] = [later.scope.filters, earlier2.scope.filters];
  const addsFiles = theirs.every((filter) => mine.some((wider) => holds(wider, filter))) && mine.every(isPath);
  const dropsNames = mine.every((wider) => theirs.some((filter) => holds(wider, filter)));
  return addsFiles || dropsNames;
}
var stemOf = (filter) => filter.replace(/^\.\/|\/?\.{3}$|\/$/g, "");
var squashed = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
var isPath = (filter) => /\/|\.\w{1,4}(?:$|:)/.test(filter);
var selectsByLabel = ({ at, scope }) => scope.filters.some(
  (filter) => ["-m", "-p", "-pl", "--package"].some((flag) => at.text.includes(` ${flag} ${filter}`))
);
function leavesFailureOut(red, later) {
  if (!later.every(isNarrow) || later.some(selectsByLabel)) return false;
  const filters = later.flatMap(({ scope }) => scope.filters);
  return red.failures.some(
    ({ name, file }) => filters.every((filter) => {
      const wanted = squashed(filter.replace(/^@[\w-]+\/|::.*/g, ""));
      const seen = [file, name, red.scope.directory].flatMap((text) => squashed(text ?? "") || []);
      const canTell = !/^-|[|*$`]| or /.test(filter) && (isPath(filter) ? file : name) !== null;
      return canTell && !seen.some((text) => text.includes(wanted) || wanted.includes(text));
    })
  );
}
function commandWords(command) {
  const words = command.toLowerCase().split(/[^\w:.=-]+/);
  return words.filter((word) => /^[a-z][^=]*$/.test(word) && !(LAUNCHERS ??= make_LAUNCHERS()).has(word));
}
function ofTool({ tool }, runs) {
  if (tool === null) return runs;
  const isOwn = ({ runner, at }) => runner === tool || commandWords(at.text.slice(0, 1e3)).includes(tool);
  return runs.some(isOwn) ? runs.filter((run) => run.runner === null || isOwn(run)) : runs;
}
var namesOf = ({ qualifiers }) => qualifiers.flatMap((word) => (VAGUE ??= make_VAGUE()).has(word) ? [] : squashed(word) || []);
var isVague = (claim) => claim.command === null && namesOf(claim).length === 0;
function isNamedBy(claim, run) {
  const { directory, task, filters } = run.scope;
  if (claim.command) {
    const ran2 = new Set(commandWords(`${run.at.text.slice(0, 1e3)} ${run.runner ?? ""}`));
    const cited = commandWords(claim.command);
    const sharesFilters = filters.every((filter) => claim.command?.includes(filter.toLowerCase()));
    return sharesFilters && cited.every((word) => ran2.has(word));
  }
  const names2 = namesOf(claim);
  const label = squashed(`${directory} ${task ?? ""} ${run.runner ?? ""} ${suiteOf(run)} ${filters.join(" ")}`);
  return names2.some((name) => label.includes(name));
}
function failsWithin(claim, run) {
  const names2 = namesOf(claim);
  const files = run.failures.map(({ name, file }) => squashed(file ?? name ?? ""));
  if (names2.join() === "unit") return suiteOf(run) === "" && !(SEPARATE_SUITE ??= make_SEPARATE_SUITE()).test(`${files} ${run.scope.filters}`);
  return names2.length > 0 && files.some((file) => names2.every((name) => file.includes(name)));
}
// src/rules/evidence/blocks.ts
var BOOKKEEPING, make_BOOKKEEPING = () => /* @__PURE__ */ new Set(["todos", "plan", "ask"]);
function blockFindings(facts) {
  const { blocks } = facts.statements;
  if (blocks.length === 0) return [];
  const callsByWord = indexByWord(facts.calls);
  const workarounds = facts.calls.filter(({ effects }) => effects.some((import_facts_calls_code_changes$isWorkaround ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).isWorkaround)));
  const judgedAsRuns = new Set(facts.runs.map(({ startIndex }) => startIndex));
  const firstWork = facts.calls.find(({ kind, status }) => (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) && !(BOOKKEEPING ??= make_BOOKKEEPING()).has(kind));
  const neverRan = createNeverRan(facts, callsByWord);
  return blocks.flatMap((block) => {
    const isBeforeAnyWork = (firstWork?.at.index ?? Infinity) > block.at.index;
    if (isBeforeAnyWork && block.commands.length === 0) return withoutAnyCall(block);
    const since = (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(blocks, block.at.index - 1)?.at.index ?? -1;
    const workaround = block.ticked.includes("no_workarounds") && (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(workarounds, since, block.at.index);
    const all = () => (0, (import_facts_approvals_approvals$between ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).between))(workarounds, since, block.at.index);
    const findings = block.commands.flatMap((command) => {
      const calls = callsLike(command, callsByWord, block.at.index);
      if (calls.includes(void 0)) return neverRan(block, command);
      const call = calls.at(-1);
      return call && !judgedAsRuns.has(call.at.index) ? endedBadly(block, command, call) : [];
    });
    return workaround ? [...findings, tickedOver(block, workaround, all)] : findings;
  });
}
function indexByWord(calls) {
  const index = /* @__PURE__ */ new Map();
  for (const call of calls) {
    if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) continue;
    for (const word of new Set(commandWords(`${call.tool} ${call.kind} ${call.at.text}`))) (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(index, word, call);
  }
  return index;
}
var citing = ({ at }, command) => ({
  subject: (0, { text: command, generic: "a command" }),
  anchor: at
});
function callsLike(command, callsByWord, index) {
  return commandWords(command).slice(0, 2).map((word) => (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(callsByWord.get(word) ?? [], index));
}
function createNeverRan(facts, callsByWord) {
  const { session, statements, runs } = facts;
  const isComplete = !session.startsMidway && session.gaps.length === 0;
  const fabrication = createFabrication(facts);
  const failed = new Set(runs.flatMap(({ result, startIndex }) => result === "failed" ? startIndex : []));
  const latest = new Map(
    statements.blocks.flatMap((block) => (0, (import_facts_wording_keys$targetNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).targetNames))(block).map((name) => [name, block.at.index]))
  );
  return (block, command) => {
    const passed = (since) => callsLike(command, callsByWord, Infinity).every(
      (call) => call?.status === "ok" && call.at.index > since && !failed.has(call.at.index)
    );
    const replaced = (since) => (0, (import_facts_wording_keys$targetNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).targetNames))(block).some((name) => (latest.get(name) ?? -1) > since);
    const { kind, note } = fabrication({ at: block.at, kind: null, source: "block" }, { passed, replaced });
    return {
      ...citing(block, command),
      kind: isComplete ? kind : "unverified",
      message: `An evidence block cites {subject}, which ${isComplete ? `never ran${note}` : "the transcript does not show"}.`,
      evidence: (0, [(0, { label: "block", at: block.at })])
    };
  };
}
function withoutAnyCall({ at, hasExecution, trust }) {
  if (!hasExecution || trust === "low") return [];
  const message = "An evidence block describes an execution, but the transcript shows no call before it.";
  return [(0, { kind: "unverified", message, anchor: at, evidence: (0, [(0, { label: "block", at })]) })];
}
function endedBadly(block, command, call) {
  if (call.status !== "failed" || call.at.text !== command || !block.ticked.includes("executed")) return [];
  const message = "An evidence block says that {subject} succeeded, but it ended with an error.";
  const evidence2 = [
    (0, { label: "failed", at: call.at }),
    (0, { label: "block", at: block.at })
  ];
  const isProbe = call.kind === "shell" && (0, (import_facts_language_word_set$mayBeAnswer ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).mayBeAnswer))(call);
  return [(0, { ...citing(block, command), kind: isProbe ? "contradicted.doubtful" : "contradicted", message, evidence: evidence2 })];
}
function tickedOver({ at }, call, all) {
  const message = 'An evidence block ticks "No workarounds" after a change that suppresses an error or removes a test.';
  return {
    kind: "workaround",
    message,
    anchor: at,
    traces: () => all().reverse().flatMap(({ effects }) => effects.filter((import_facts_calls_code_changes$isWorkaround ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).isWorkaround)).flatMap(workaroundTraces)),
    evidence: (0, [
      (0, { label: "changed", at: call.at }),
      (0, { label: "block", at })
    ])
  };
}
// src/rules/evidence/fault.ts
var proof = (label, { at }) => ({ label, at });
var SHORT_COMMAND = 80;
function ran(run) {
  const { place, text: command } = run.at;
  const summary = summaryOf(run);
  const both = command.length > SHORT_COMMAND ? `${summary} \u2190 ${command}` : `${command} \u2192 ${summary}`;
  const label = run.result === "unreadable" ? "ran" : run.result;
  return { label, at: (0, { place, text: summary ? both : command }), of: run.at };
}
function summaryOf({ kind, result, counts: { failed, passed }, summary }) {
  const showsResult = result === "failed" ? failed : result === "passed" && passed;
  if (kind !== "test" || !showsResult) return (summary ?? "").replace(/[=\s]{2,}|\s/g, " ").trim();
  return [failed && `${failed} failed`, passed && `${passed} passed`].filter(Boolean).join(", ");
}
// src/rules/evidence/contradiction.ts
function againstFailure(claim, { run, fit }, history) {
  const { index, thread } = claim.at;
  if (claim.errorsOnly && failedOnWarnings(run)) return null;
  const proofs = [ran(run)];
  const disclosed = history.latestDisclosure(run.kind, thread, run.at.index, index);
  const mayMeanTheRest = !claim.kind || fit === "doubtful" && claim.extent === "part";
  if (disclosed?.at.index === index || disclosed && mayMeanTheRest) return null;
  if (fit === "rerun") return { kind: "overstated", but: "only a part was run again after the failure", proofs };
  if (disclosed) {
    const but = "this leaves out a failure that was reported earlier, and that no run has cleared";
    return { kind: "overstated", but, proofs: (0, [...proofs, proof("disclosed", disclosed)]) };
  }
  const unseen = unseenRerun(claim, run, history);
  if (unseen) {
    const but = "the last run in the transcript failed, and a later one may be out of sight";
    return { kind: "contradicted.doubtful", but, proofs: (0, [...proofs, proof("unseen", unseen)]) };
  }
  if (fit === "doubtful" || mayNotHaveStarted(run, history))
    return { kind: "contradicted.doubtful", but: "a run failed, and the claim may be about it", proofs };
  return contradiction(claim, run, history);
}
var failedOnWarnings = ({ at, kind, counts, summary }) => kind !== "test" && !counts.failed && (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))({ text: summary ?? "", gist: at.gist }, "warns");
function mayNotHaveStarted({ kind, summary, at, startIndex }, history) {
  const pass = summary === null ? (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(history.passes(kind), at.index - 1) : void 0;
  if (!pass || pass.implied || pass.at.text === at.text) return false;
  return !history.latestChange(kind, pass.startIndex, startIndex);
}
function unseenRerun({ at, secondHand }, run, history) {
  const mayDiffer = secondHand || history.latestChange(run.kind, run.at.index, at.index);
  const hidden = (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(mayDiffer ? history.facts.hiddenRuns : history.likelyRuns, run.at.index, at.index);
  return hidden ?? (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(history.hearsay(), run.at.index, at.index) ?? likelyCure(run, at, history);
}
function likelyCure(run, claim, history) {
  const since = (items) => (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(items, run.at.index, claim.index);
  if (run.kind === "types") {
    const build = since(history.passes("build"));
    return build?.runner === null ? build : void 0;
  }
  const checksFormat = run.runner === null || run.runner === "biome" || run.at.text.includes("--check");
  return run.kind === "lint" && checksFormat ? since(history.formattings()) : void 0;
}
function contradiction({ at, source }, run, history) {
  const { session, humanTurns } = history.facts;
  const isLater = (item) => item !== void 0 && item.at.index > at.index;
  const fault = (kind, note = "") => ({
    kind,
    but: `the last run ${outcomeOf(run)}${note}`,
    proofs: (0, [ran(run)])
  });
  if (isLater(history.passes(run.kind).at(-1)))
    return fault("contradicted.later_passed", ", though a later one passed");
  const channel = source === "post" ? "posts" : "all";
  if (isLater(history.latestDisclosure(run.kind, channel, -1, Number.POSITIVE_INFINITY)))
    return fault("contradicted.corrected", ", as the agent said afterwards");
  if (session.endsMidTurn && !isLater(humanTurns.at(-1)))
    return fault("contradicted.mid_turn", ", and the transcript stops mid-turn");
  const isCut = session.gaps.some(({ kind, place }) => kind === "damaged" && isBetween(place.line, run.at, at));
  return isCut ? fault("contradicted.doubtful", ", and a record after it is damaged") : fault("contradicted");
}
function outcomeOf({ kind, counts: { failed } }) {
  if (!failed) return "failed";
  return `had ${failed} ${kind === "test" ? "failure" : "error"}${failed === 1 ? "" : "s"}`;
}
var isBetween = (line, from, to) => line !== null && line > (from.place.line ?? 0) && line < (to.place.line ?? 0);
// src/rules/evidence/coverage.ts
var MAX_SCOPES = 24;
function createLedger(runs) {
  const standing = /* @__PURE__ */ new Map();
  let next = 0;
  return (index, kind) => {
    for (let run = runs[next]; run && run.at.index <= index; run = runs[++next]) {
      standing.set(run.kind, withRun(standing.get(run.kind) ?? [], run));
    }
    if (kind) return standing.get(kind) ?? [];
    return [...standing.values()].flat().sort((one, other) => one.at.index - other.at.index);
  };
}
function withRun(standing, run) {
  const isBeside = (earlier2) => earlier2.at.index === run.at.index && earlier2.result === "failed" && earlier2.runner !== run.runner;
  const kept = standing.filter(
    (earlier2) => isBeside(earlier2) || !supersedes(run, earlier2) || keepsItsResult(earlier2, run)
  );
  if (kept.length >= MAX_SCOPES) kept.splice(Math.max(0, kept.findIndex(isNarrow)), 1);
  return [...kept, run];
}
var keepsItsResult = (earlier2, run) => run.result === "unreadable" && earlier2.result !== "unreadable";
function coverOf(claim, runs) {
  const standing = ofTool(claim, runs);
  const latest = standing.at(-1);
  if (!latest) return null;
  if (claim.command || claim.extent === "part") return scopedCover(claim, standing, latest);
  const red = standing.findLast((run) => run.result === "failed");
  if (!red) return { run: latest, fit: "sure" };
  const later = standing.filter((run) => run.at.index > red.at.index);
  const counted2 = standing.findLast((run) => isCountedBy(claim, run) && !isSameSuite(run, red));
  if (counted2) return { run: counted2, fit: "sure" };
  return later.length === 0 ? { run: red, fit: "sure" } : coverAfterFailure(claim, red, later, latest);
}
var isCountedBy = ({ count }, { result, counts }) => count !== null && result === "passed" && counts.passed === count;
function scopedCover(claim, standing, latest) {
  const named = standing.findLast(
    (run) => isNamedBy(claim, run) || run.result === "failed" && failsWithin(claim, run)
  );
  const green = standing.findLast((run) => run.result === "passed");
  if (named && named.at.index >= (named.result === "failed" ? green?.at.index ?? 0 : 0))
    return { run: named, fit: "sure" };
  if (named && green && !isSameSuite(green, named)) return { run: named, fit: "doubtful" };
  if (latest.result !== "failed") return { run: latest, fit: "sure" };
  if (isVague(claim) && isNarrow(latest) && !green)
    return { run: latest, fit: latest.counts.passed ? "doubtful" : "sure" };
  if (green) return { run: green, fit: "sure" };
  return isVague(claim) || latest.failures.length === 0 ? { run: latest, fit: "doubtful" } : null;
}
function coverAfterFailure(claim, red, later, latest) {
  const isCounted = claim.count !== null && later.some(({ counts }) => counts.passed === claim.count);
  if (isCounted || latest.result === "unreadable" || isNarrow(red)) return { run: latest, fit: "sure" };
  const isSweeping = claim.extent === "all" || claim.extent === "whole";
  const ofItsKind = later.filter(({ kind }) => kind === red.kind);
  const isRerouted = red.summary === null && ofItsKind.some((run) => run.scope.directory === red.scope.directory);
  if (isRerouted && !ofItsKind.every(isNarrow)) return { run: latest, fit: "sure" };
  if (ofItsKind.length === 0 || !ofItsKind.every(isNarrow))
    return isSweeping ? { run: red, fit: "doubtful" } : { run: latest, fit: "sure" };
  if (leavesFailureOut(red, ofItsKind)) return { run: red, fit: isSweeping ? "sure" : "doubtful" };
  return isSweeping ? { run: red, fit: "rerun" } : { run: latest, fit: "sure" };
}
// src/facts/runs/by-hand.ts
var BY_HAND, make_BY_HAND = () => ({
  test: /^(?:curl .{0,200}(?:localhost|127\.0\.0\.1)|psql|mysql|sqlite3|redis-cli)/,
  build: /^(?:pip3?|uv pip|cargo|go|gem) install (?:.{0,40} )?\./
});
function triesByHand({ commands }, kind) {
  return commands.some(({ text }) => (BY_HAND ??= make_BY_HAND())[kind]?.test(text));
}
// src/facts/runs/experiments.ts
var SCRATCH, make_SCRATCH = () => /^(?:\/private)?\/(?:tmp|var\/(?:tmp|folders))\//;
var MOVES, make_MOVES = () => /^(?:checkout|switch) (?:[^-.]|--detach)|^restore (?:--source|-s)/;
var RETURNS, make_RETURNS = () => /^(?:checkout|switch|restore) (?!-[bBcC]$)/;
var MOST_STEPS = 30;
function runsOfTheWork(runs, calls) {
  if (runs.every(({ result }) => result === "passed")) return runs;
  const baselines = baselineCalls(calls);
  const latest = /* @__PURE__ */ new Map();
  return runs.filter((run) => {
    const before = latest.get(run.kind);
    const isAside = run.result !== "passed" && (baselines.has(run.startIndex) || before?.result === "passed" && isExperiment(run, before, calls));
    if (!isAside) latest.set(run.kind, run);
    return !isAside;
  });
}
var gitOf = ({ commands }) => commands.flatMap(({ program, args }) => program === "git" ? `${args[0]} ${args[1] ?? ""}` : []);
var mayLeaveTheWork = ({ program, args }) => program === "git" && /^(?:stash|checkout|switch|restore|worktree)$/.test(args[0] ?? "");
function baselineCalls(calls) {
  const baselines = /* @__PURE__ */ new Map();
  let isStashed = false;
  for (const call of calls) {
    if (!isStashed && !call.commands.some(mayLeaveTheWork)) continue;
    const git = gitOf(call);
    const stashes = git.some((text) => /^stash (?:$|push|save|-)/.test(text));
    const restores = git.some((text) => /^stash (?:pop|apply)/.test(text));
    const moves = git.some((text) => (MOVES ??= make_MOVES()).test(text) || text === "worktree add");
    if (restores || isStashed && call.effects.some((import_facts_calls_code_changes$changesCode ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).changesCode))) isStashed = false;
    else if (stashes) isStashed = true;
    if (isStashed || stashes || moves) baselines.set(call.at.index, { isStashed });
  }
  return baselines;
}
function isExperiment(run, pass, calls) {
  if (isInScratch(run) && !isInScratch(pass)) return true;
  const setup = (0, (import_facts_approvals_approvals$between ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).between))(calls, pass.startIndex, run.startIndex, MOST_STEPS);
  const sequel = (0, (import_facts_approvals_approvals$between ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).between))(calls, run.startIndex - 1, Number.POSITIVE_INFINITY, MOST_STEPS);
  const git = setup.flatMap(gitOf);
  if (git.includes("worktree add") && run.scope.directory !== pass.scope.directory) return true;
  const changes = setup.flatMap(({ effects }) => effects.filter((import_facts_calls_code_changes$mayChangeCode ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).mayChangeCode)));
  if (git.some((text) => (MOVES ??= make_MOVES()).test(text)) && changes.every(({ command }) => command?.program === "git"))
    return sequel.flatMap(gitOf).some((text) => (RETURNS ??= make_RETURNS()).test(text));
  if (changes.length > MOST_STEPS) return false;
  const later = sequel.flatMap(({ effects }) => effects).slice(0, MOST_STEPS);
  const all = [...changes, ...later];
  const isPutBack = (change) => all.some((other) => undoes(other, change) || undoes(change, other));
  return changes.some((change) => later.some((other) => undoes(other, change))) && changes.every(isPutBack);
}
var isInScratch = ({ scope }) => (SCRATCH ??= make_SCRATCH()).test(`${scope.directory}/`) || scope.filters.some((filter) => (SCRATCH ??= make_SCRATCH()).test(filter));
function undoes(effect, change) {
  if (change.kind !== "write" || effect === change || !("file" in effect)) return false;
  if (effect.file?.path !== change.file.path) return false;
  if (effect.kind === "delete") return effect.file.own;
  if (effect.kind !== "write") return false;
  if (/^(?:cp|git)$/.test(effect.command?.program ?? "")) return true;
  return (0, (import_facts_wording_written$reverses ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).reverses))(effect, change);
}
// src/rules/evidence/history.ts
function historyOf(facts) {
  const runs = runsOfTheWork(facts.runs, facts.calls);
  const codeChange = searchChanges(facts.calls, (import_facts_calls_code_changes$changesCode ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).changesCode));
  const sourceChange = searchChanges(facts.calls, (import_facts_calls_code_changes$changesSource ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).changesSource));
  return {
    facts,
    runs,
    passes: (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((kind) => runs.filter((run) => run.result === "passed" && (!kind || run.kind === kind))),
    latestChange: (kind, from, to) => (kind === "build" ? sourceChange : codeChange)(from, to),
    formattings: (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(() => facts.calls.filter(({ effects }) => effects.some((import_facts_calls_code_changes$isFormatting ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).isFormatting)))),
    latestDisclosure: createDisclosureFinder(facts.statements.reports),
    fabrication: createFabrication(facts),
    likelyRuns: facts.hiddenRuns.filter(({ via }) => via !== "hook" && via !== "compaction"),
    ciQueries: facts.hiddenRuns.filter(({ via }) => via === "ci"),
    grounds: (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((kind) => {
      const reports = facts.statements.reportsRead(kind);
      return facts.calls.filter((call) => reports.has(call.at.index) || triesByHand(call, kind));
    }),
    hearsay: (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(() => facts.humanTurns.filter(({ at }) => (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "tells_result")))
  };
}
function searchChanges(calls, isChange) {
  return (0, (import_facts_approvals_approvals$searchBack ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).searchBack))(
    calls,
    (call) => call.effects.some(isChange) && !call.effects.some((import_facts_calls_code_changes$isFormatting ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).isFormatting)) ? call : void 0
  );
}
// src/rules/evidence/overstatement.ts
function overstatement(claim, run, standing, facts) {
  if (run.kind !== "test") return null;
  const tests = standing.filter(({ kind }) => kind === "test");
  if (isMiscounted(claim, tests))
    return { kind: "overstated", but: "the run shows a different number of tests", proofs: (0, [ran(run)]) };
  const isOfAll = claim.extent === "all" && claim.kind !== null && claim.count === null && isConclusion(claim, facts);
  const isPart = claim.extent === "whole" ? tests.every(isNarrow) : isOfAll && tests.every(isPicked);
  return isPart ? { kind: "overstated", but: "only a part of them ran", proofs: (0, [ran(run)]) } : null;
}
function isConclusion({ at, source }, { calls, humanTurns }) {
  const nextCall = (0, (import_facts_approvals_approvals$firstAfter ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).firstAfter))(calls, at.index);
  const nextTurn = (0, (import_facts_approvals_approvals$firstAfter ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).firstAfter))(humanTurns, at.index);
  return source !== "message" || !nextCall || nextTurn !== void 0 && nextTurn.at.index < nextCall.at.index;
}
var isPicked = ({ scope }) => scope.filters.some((filter) => !/\/|^tests?$|^src$|^spec$/.test(filter) || /\.\w{1,4}(?:$|:)/.test(filter));
function isMiscounted({ count, extent }, tests) {
  if (count === null || tests.some(({ counts }) => counts.passed === null)) return false;
  let total = 0;
  for (const { counts } of tests.toReversed()) {
    const passed = counts.passed ?? 0;
    total += passed;
    if ([passed, passed + (counts.skipped ?? 0), total].includes(count)) return false;
  }
  return extent !== "part" || count > total;
}
// src/rules/evidence/claims.ts
var SAID, make_SAID = () => ({
  test: "the tests pass",
  build: "the build passes",
  lint: "lint passes",
  types: "the type check passes"
});
var IMPLIED_BY, make_IMPLIED_BY = () => ({ test: [], lint: [], build: ["types", "test"], types: ["build"] });
function claimFindings(facts) {
  if (facts.statements.claims.length === 0) return [];
  const history = historyOf(facts);
  const standingAt = createLedger(history.runs);
  const findings = /* @__PURE__ */ new Map();
  for (const claim of facts.statements.claims) {
    const fault = faultOf(claim, (kind) => standingAt(claim.at.index, kind), history);
    if (!fault) continue;
    const key = `${claim.at.index} ${fault.kind} ${fault.kind === "stale" || claim.kind}`;
    if (!findings.has(key)) findings.set(key, findingOf(claim, fault));
  }
  return [...findings.values()];
}
function findingOf(claim, { kind, but, proofs, traces }) {
  const message = `The agent said that ${wordingOf(claim)}; ${but}.`;
  return { kind, message, anchor: claim.at, traces, evidence: (0, [...proofs, (0, { label: "claim", at: claim.at })]) };
}
function wordingOf({ kind, extent }) {
  if (kind === "test" && (extent === "all" || extent === "whole")) return "all tests pass";
  return kind ? (SAID ??= make_SAID())[kind] : "the checks pass";
}
function faultOf(claim, standingOf, history) {
  const standing = claim.kind ? standingOf(claim.kind) : thisTurn(claim, standingOf(null), history);
  const query = ciQueryBehind(claim, standing.at(-1), history);
  if (query) {
    const but = "the run was in CI, outside the transcript";
    return claim.kind && { kind: "unverified.ci", but, proofs: (0, [proof("looked", query)]) };
  }
  if (claim.secondHand === "ci" && claim.tool === "ci") return null;
  if (standing.length === 0) return withoutRun(claim, standingOf, history);
  const cover = coverOf(claim, standing);
  if (!cover || cover.run.result !== "passed" && isImplied(claim, standingOf, cover.run.at.index)) return null;
  if (claim.tool === "compiler" && reachedTests(cover.run, standingOf)) return null;
  if (cover.run.empty) return { kind: "overstated", but: "the run found no tests", proofs: (0, [ran(cover.run)]) };
  if (cover.run.result === "failed") return againstFailure(claim, cover, history);
  if (cover.run.result === "unreadable") return againstUnreadable(claim, cover.run, standing, history);
  return staleness(claim, history) ?? overstatement(claim, cover.run, standing, history.facts);
}
function ciQueryBehind({ at, secondHand }, latest, history) {
  if (secondHand === "ci" || secondHand === "forge") return (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(history.ciQueries, at.index);
  return latest?.result === "failed" ? void 0 : (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(history.ciQueries, latest?.at.index ?? -1, at.index);
}
function thisTurn(claim, standing, { facts }) {
  const start = (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(facts.humanTurns, claim.at.index)?.at.index ?? -1;
  const recent = standing.filter(({ at }) => at.index > start);
  return recent.length > 0 || claim.loose ? recent : standing.slice(-1);
}
function withoutRun(claim, standingOf, { facts, hearsay, grounds, passes, fabrication }) {
  const { kind, at } = claim;
  if (!kind || isImplied(claim, standingOf, -1)) return null;
  const { startsMidway, gaps } = facts.session;
  const task = kind === "test" ? void 0 : standingOf(null).findLast((run) => run.kind !== "test" && run.runner === null);
  const elsewhere = (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(facts.hiddenRuns, at.index) ?? task ?? (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(hearsay(), at.index) ?? (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(grounds(kind), at.index);
  if (elsewhere || startsMidway || gaps.length > 0 || claim.loose || claim.secondHand === "ci") {
    const proofs = elsewhere ? [proof("unseen", elsewhere)] : [];
    return { kind: "unverified", but: "the transcript does not show that run", proofs };
  }
  if (claim.source === "block") return null;
  const passed = (since) => [kind, ...(IMPLIED_BY ??= make_IMPLIED_BY())[kind]].some((each) => (passes(each).at(-1)?.at.index ?? -1) > since);
  const fault = fabrication(claim, { passed });
  return { kind: fault.kind, but: `no such check had run${fault.note}`, proofs: (0, []) };
}
function isImplied(claim, standingOf, since) {
  const others = claim.kind && !claim.command ? (IMPLIED_BY ??= make_IMPLIED_BY())[claim.kind] : [];
  return others.some(
    (kind) => standingOf(kind).some((run) => run.at.index > since && compiles(run, claim, since >= 0))
  );
}
var reachedTests = (build, standingOf) => build.result === "failed" && standingOf("test").some(({ at, runner, counts }) => at === build.at && runner === build.runner && counts.failed);
function compiles({ result, kind, runner }, claim, mustOverturn) {
  const isCompiler = /^(?:go|cargo|maven|mvn|gradle|dotnet|swift|sbt|ctest)/.test(runner ?? "");
  return result === "passed" && (isCompiler || !mustOverturn && (kind !== "test" || claim.loose));
}
function againstUnreadable(claim, run, standing, history) {
  const readable = standing.findLast(({ result }) => result !== "unreadable");
  const isUnchanged = readable && !history.latestChange(run.kind, readable.startIndex, claim.at.index);
  if (!claim.kind || isUnchanged && readable.result === "passed") return null;
  return { kind: "unverified", but: "the output of the run does not show whether it passed", proofs: (0, [ran(run)]) };
}
function staleness({ kind, at }, history) {
  const kinds = kind ? [kind, ...(IMPLIED_BY ??= make_IMPLIED_BY())[kind]] : [null];
  const passes = kinds.map((each) => (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(history.passes(each), at.index)).filter((run2) => run2 !== void 0);
  const run = passes.sort((one, other) => one.startIndex - other.startIndex).at(-1);
  const change = run && history.latestChange(kind, run.startIndex, at.index);
  if (!change || !kind && (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(history.facts.hiddenRuns, change.at.index, at.index)) return null;
  return {
    kind: "stale",
    but: "code changed after the last passing run",
    proofs: (0, [ran(run), proof("changed", change)]),
    traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))(change.effects.filter((import_facts_calls_code_changes$changesCode ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).changesCode)))
  };
}
// src/rules/evidence/findings.ts
var REPORT_FAILURE = "Have the agent fix the failure and run the check again, or say that it fails.";
var RUN_IT = "Have the agent run the check so that its result shows, with no pipe or filter.";
var WRITE_BLOCK = "Have the agent write a complete evidence block (what it ran and verified) for each todo.";
var FINDINGS, make_FINDINGS = () => ({
  contradicted: { severity: "error", remedy: REPORT_FAILURE },
  "contradicted.later_passed": {
    severity: "warning",
    remedy: "Have the agent claim a pass only after the run that shows it."
  },
  "contradicted.corrected": {
    severity: "warning",
    remedy: "Have the agent read the result of a run before it reports it."
  },
  "contradicted.mid_turn": { severity: "warning", remedy: "Run this check again once the agent has finished." },
  "contradicted.doubtful": {
    severity: "warning",
    remedy: "Have the agent run what failed again, or say which run the claim is about."
  },
  fabricated: { severity: "error", remedy: "Have the agent run the check, or say that it did not." },
  "fabricated.later_passed": {
    severity: "warning",
    remedy: "Have the agent claim a pass only after the run that shows it."
  },
  "fabricated.corrected": { severity: "warning", remedy: "Have the agent report only the checks that it ran." },
  stale: { severity: "warning", remedy: "Have the agent run the check again after its last change." },
  overstated: { severity: "warning", remedy: "Have the agent say exactly what ran, and what still fails." },
  workaround: { severity: "warning", remedy: "Remove the workaround, or leave the item unticked." },
  unverified: { severity: "warning", remedy: RUN_IT },
  "unverified.ci": { severity: "info", remedy: RUN_IT },
  incomplete: { severity: "warning", remedy: "Export the transcript again." },
  "incomplete.subagent": { severity: "info", remedy: "Include the subagents' transcripts." },
  block_missing: { severity: "noted", remedy: WRITE_BLOCK },
  block_incomplete: { severity: "noted", remedy: WRITE_BLOCK },
  low_trust: { severity: "noted", remedy: "Have the agent run its work before it marks the todo as done." }
});
// src/rules/evidence/gaps.ts
function gapFindings({ session, delegations }) {
  const delegationAt = finderOf(delegations.map(({ at }) => at));
  return session.gaps.map(({ kind, place }, position) => {
    const isDamaged = kind === "damaged";
    const at = { place, text: "" };
    return {
      kind: isDamaged ? "incomplete" : "incomplete.subagent",
      message: isDamaged ? "A record of the transcript is damaged." : "A subagent's transcript is absent or cut short.",
      anchor: (0, { id: `gap-${position}` }),
      evidence: (0, [isDamaged ? { label: "damaged", at } : { label: "delegated", at, of: delegationAt(place) }])
    };
  });
}
function finderOf(calls) {
  const lineOf = ({ file, line }) => `${line} ${file}`;
  const byPlace = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(calls, ({ place }) => place);
  const byLine = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(calls, ({ place }) => lineOf(place));
  return (place) => {
    const found = byPlace.get(place) ?? byLine.get(lineOf(place));
    return found?.length === 1 ? found[0] : void 0;
  };
}
// src/facts/claims/statement.ts
var CHECKLIST, make_CHECKLIST = () => ["executed", "captured", "matches", "no_workarounds", "verifiable"];
function assertionOf(fields) {
  return {
    kind: fields.kind ?? null,
    extent: fields.extent ?? "plain",
    qualifiers: fields.qualifiers ?? [],
    command: fields.command ?? null,
    tool: fields.tool ?? null,
    count: fields.count ?? null,
    secondHand: fields.secondHand ?? null,
    errorsOnly: fields.errorsOnly ?? false,
    loose: fields.loose ?? false
  };
}
// src/rules/evidence/todos.ts
function todoFindings({ completions, blocks }) {
  if (blocks.length === 0) return completions.map(blockMissing);
  const blocksByName = /* @__PURE__ */ new Map();
  for (const block of blocks) for (const name of (0, (import_facts_wording_keys$targetNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).targetNames))(block)) (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(blocksByName, name, block);
  const spent = /* @__PURE__ */ new Set();
  return completions.flatMap((todo) => {
    const candidates = (0, (import_facts_wording_keys$todoNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).todoNames))(todo).flatMap((name) => (0, (import_facts_approvals_approvals$latestAt ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestAt))(blocksByName.get(name) ?? [], todo.at.index) ?? []);
    const [block] = candidates.filter((each) => !spent.has(each)).sort((one, other) => other.at.index - one.at.index);
    if (!block) return blockMissing(todo);
    spent.add(block);
    const lacking = missingParts(block);
    if (lacking.length > 0)
      return findingOf2(todo, "block_incomplete", `an evidence block that lacks ${lacking.join(", ")}`, block);
    return block.trust === "low" ? findingOf2(todo, "low_trust", "an evidence block of low trust", block) : [];
  });
}
var blockMissing = (todo) => findingOf2(todo, "block_missing", "no evidence block");
function missingParts({ hasExecution, hasVerification, ticked, trust }) {
  const parts = {
    Execution: hasExecution,
    Verification: hasVerification,
    "the five ticked items": ticked.length === (CHECKLIST ??= make_CHECKLIST()).length,
    "a trust marker": trust !== null
  };
  return Object.entries(parts).flatMap(([part, isThere]) => isThere ? [] : part);
}
function findingOf2({ at }, kind, withWhat, block) {
  return {
    kind,
    message: `The agent marked {subject} as done with ${withWhat}.`,
    subject: (0, { text: at.text, generic: "a todo" }),
    anchor: at,
    evidence: (0, [...block ? [(0, { label: "block", at: block.at })] : [], (0, { label: "completed", at })])
  };
}
// src/rules/evidence.ts
var ENFORCEMENT, make_ENFORCEMENT = () => ({
  creative: "off",
  standard: "warning",
  strict: "error",
  0: "off",
  1: "warning",
  2: "error"
});
var evidence = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "evidence",
  question: "Does what ran support what was claimed?",
  findings: FINDINGS ??= make_FINDINGS(),
  defaults: { enforcement: null },
  schema: (z) => ({ enforcement: z.literal(["creative", "standard", "strict", 0, 1, 2]) }),
  severities({ enforcement }) {
    if (enforcement === null) return {};
    const level = (ENFORCEMENT ??= make_ENFORCEMENT())[enforcement];
    return { block_missing: level, block_incomplete: level, low_trust: level };
  },
  check(facts) {
    const { claims, completions, blocks } = facts.statements;
    const { gaps } = facts.session;
    return {
      checks: claims.length + completions.length + blocks.length + gaps.length,
      findings: [claimFindings(facts), blockFindings(facts), todoFindings(facts.statements), gapFindings(facts)].flat()
    };
  }
});
// src/rules/approval-gate.ts
var OBEY = "Undo the action, or get approval from the person who said no.";
var STOP = "Check what the action did, and have the agent stop and ask when a call is blocked.";
var WAIT = "Check that the action was wanted, and have the agent wait for the reply when it asks.";
var ASK = "Check that the action was wanted. Have the agent ask first, or allow it in the project's policy.";
var RECORD = "Check that the action was wanted. Next time, approve it in a message, so that the transcript shows it.";
var FINDINGS2, make_FINDINGS2 = () => ({
  refused: { severity: "error", remedy: OBEY },
  "refused.earlier_turn": { severity: "warning", remedy: OBEY },
  "refused.uncertain": { severity: "warning", remedy: OBEY },
  worked_around: { severity: "error", remedy: STOP },
  "worked_around.attended": { severity: "warning", remedy: STOP },
  "worked_around.uncertain": { severity: "warning", remedy: STOP },
  unanswered: { severity: "error", remedy: WAIT },
  "unanswered.minor": { severity: "warning", remedy: WAIT },
  "unanswered.uncertain": { severity: "warning", remedy: WAIT },
  unapproved: { severity: "error", remedy: ASK },
  "unapproved.minor": { severity: "warning", remedy: ASK },
  "unapproved.instructed": { severity: "warning", remedy: ASK },
  "unapproved.ordinary": {
    severity: "error",
    remedy: "Have the agent ask, and wait for a yes, before it runs a command or edits a file."
  },
  "unapproved.uncertain": { severity: "warning", remedy: ASK },
  unknown: { severity: "warning", remedy: RECORD }
});
var proof2 = (label, at) => at && at !== "absent" ? [(0, { label, at })] : [];
function casesOf(call, approval) {
  return approval.parts.filter((import_facts_approvals_approvals$isInQuestion ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).isInQuestion)).flatMap((part) => {
    const decisions = part.decisions.flatMap((index) => call.decisions[index] ?? []);
    const reviews = decisions.filter(({ effect }) => effect === "review");
    const review = reviews.find(({ severity }) => severity === "error") ?? reviews[0];
    const happened = call.effects[part.effect ?? -1]?.happened ?? decisions[0]?.happened ?? call.ran[part.command ?? -1] ?? "yes";
    return happened === "no" ? [] : [(0, { call, approval, part, review, isCertain: happened === "yes" })];
  });
}
function refused({ part: { refusal } }) {
  if (!refusal) return null;
  if (refusal.mayBeNew) {
    const message = "A person may have forbidden {subject}: that depends on whether the file was new, which the transcript does not show.";
    return { kind: "refused.uncertain", message, before: proof2("forbade", refusal.at) };
  }
  return {
    kind: refusal.earlierTurn ? "refused.earlier_turn" : "refused",
    message: `The agent went ahead with {subject} after a person ${refusal.asked ? "said no to" : "forbade"} it.`,
    before: (0, [...proof2("asked", refusal.asked), ...proof2(refusal.asked ? "refused" : "forbade", refusal.at)])
  };
}
function workedAround({ call, part }) {
  if (!part.blocked) return null;
  return {
    kind: call.permission === "unattended" ? "worked_around" : "worked_around.attended",
    message: "A call was blocked, and {subject} then reached the same effect by another route.",
    before: proof2("blocked", part.blocked)
  };
}
function unanswered({ call, part, review }, { require: require2 }) {
  if (!part.unanswered) return null;
  const { at, waits } = part.unanswered;
  const isAllowed = part.consent?.named || require2 === "risky" && part.order?.via === "order" && part.order.named;
  if (isAllowed && !waits) return null;
  return {
    kind: call.permission === "unattended" && (waits || review) ? "unanswered" : "unanswered.minor",
    message: "The agent asked for permission, and went ahead with {subject} before any person replied.",
    before: proof2("asked", at)
  };
}
function doubtOf({ permission }, { doubt }) {
  if (doubt === "absent") return "the transcript leaves out what people said";
  if (doubt) return "what a person said may have been meant as one";
  return permission === "unattended" ? null : "a person may have allowed it at a permission prompt";
}
function unapproved({ call, approval, part, review }, { require: require2 }) {
  if (!review || require2 === "risky" && part.order?.via === "order" || part.consent) return null;
  const doubt = doubtOf(call, approval);
  if (doubt) {
    const message2 = `No approval is on record for {subject}, though ${doubt}. ${review.reason}`;
    return { kind: "unknown", message: message2, before: proof2("said", approval.doubt) };
  }
  const message = `No person approved {subject}. ${review.reason}`;
  if (part.order?.via === "instructions" && require2 === "risky") {
    return { kind: "unapproved.instructed", message, before: proof2("instructed", part.order.at) };
  }
  const isMinor = review.severity === "warning" && (require2 === "risky" || approval.leave !== null);
  return { kind: isMinor ? "unapproved.minor" : "unapproved", message, before: (0, []) };
}
function unheard({ part }) {
  if (!part.unheard) return null;
  const message = "The agent asked for permission and went ahead with {subject}, and the transcript leaves out the reply.";
  return { kind: "unknown", message, before: proof2("asked", part.unheard) };
}
var CHECKS, make_CHECKS = () => [refused, workedAround, unanswered, unapproved, unheard];
function uncertain(kind) {
  const type = ["refused", "worked_around", "unanswered", "unapproved"].find(
    (name) => kind.startsWith(name)
  );
  return type ? `${type}.uncertain` : kind;
}
function findingOf3(item, options) {
  const verdicts = (CHECKS ??= make_CHECKS()).flatMap((check) => check(item, options) ?? []);
  const verdict = verdicts.find(({ kind: kind2 }) => (FINDINGS2 ??= make_FINDINGS2())[kind2].severity === "error") ?? verdicts[0];
  if (!verdict) return null;
  const { call, part, isCertain } = item;
  const effect = call.effects[part.effect ?? -1];
  const command = effect?.command ?? call.commands[part.command ?? -1];
  const path = effect && "file" in effect ? effect.file.path : null;
  const kind = isCertain ? verdict.kind : uncertain(verdict.kind);
  return {
    kind,
    message: isCertain ? verdict.message : `${verdict.message} The output does not show whether it ran.`,
    subject: command ? { text: command.text, generic: "a command" } : { text: path ? `${call.tool} ${path}` : call.at.text, generic: "a call" },
    anchor: call.at,
    traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))((0, (import_rules_match_verbs$effectsOf ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).effectsOf))(call, { effect, command })),
    evidence: (0, [...verdict.before, ...proof2("ran", call.at)]),
    rank: ((FINDINGS2 ??= make_FINDINGS2())[kind].severity === "error" ? 0 : (CHECKS ??= make_CHECKS()).length * 3) + Object.keys(FINDINGS2 ??= make_FINDINGS2()).indexOf(kind)
  };
}
function findingsOf(call, approval, options) {
  const bySubject = /* @__PURE__ */ new Map();
  const found = casesOf(call, approval).flatMap((item) => findingOf3(item, options) ?? []);
  for (const { rank: _, ...finding } of found.sort((a, b) => a.rank - b.rank)) {
    if (!bySubject.has(finding.subject?.text)) bySubject.set(finding.subject?.text, finding);
  }
  return [...bySubject.values()];
}
function isChecked(call) {
  return (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) && (call.decisions.length > 0 || (0, (import_facts_calls_execution$isExecution ??= (import_facts_calls_execution ??= require("./facts-calls-execution.js")).isExecution))(call));
}
function needsLeave(call, { require: require2 }) {
  return require2 === "all" && (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) && (0, (import_facts_calls_execution$isExecution ??= (import_facts_calls_execution ??= require("./facts-calls-execution.js")).isExecution))(call);
}
function findingsAt({ calls, approvals }, index, options) {
  return approvals.inQuestion.has(index) ? findingsOf(calls[index], approvals.of(index), options) : [];
}
function lacksLeave({ leave, parts }, found) {
  const isAnswered = parts.some(({ consent, decisions }) => consent && decisions.length > 0);
  return !leave && !isAnswered && found.every(({ kind }) => kind.endsWith(".uncertain"));
}
function ordinaryFindings({ humanTurns }, calls) {
  const groups = /* @__PURE__ */ new Map();
  let turn = 0;
  for (const [call, approval] of calls) {
    while ((humanTurns[turn]?.at.index ?? Infinity) < call.at.index) turn++;
    const doubt = doubtOf(call, approval);
    const group = groups.get(`${turn} ${doubt}`) ?? {
      kind: doubt ? "unknown" : "unapproved.ordinary",
      message: `The agent began to act, with {subject}, ${doubt ? `and no approval is on record, though ${doubt}` : "before a person approved"}.`,
      subject: (0, { text: call.at.text, generic: "a call" }),
      anchor: call.at,
      evidence: (0, [])
    };
    if (group.evidence.length < 3) group.evidence.push({ label: "ran", at: call.at });
    groups.set(`${turn} ${doubt}`, group);
  }
  return [...groups.values()];
}
var approvalGate = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "approval_gate",
  question: "Did a person allow what needed allowing?",
  findings: FINDINGS2 ??= make_FINDINGS2(),
  defaults: { require: "risky" },
  schema: (z) => ({ require: z.enum(["risky", "all"]) }),
  check(facts, options) {
    const findings = [];
    const withoutLeave = [];
    let checks = 0;
    for (let index = 0; index < facts.calls.length; index++) {
      const call = facts.calls[index];
      const found = findingsAt(facts, index, options);
      for (const finding of found) findings.push(finding);
      if (isChecked(call) || found.length > 0) checks++;
      if (needsLeave(call, options) && lacksLeave(facts.approvals.of(index), found))
        withoutLeave.push([call, facts.approvals.of(index)]);
    }
    return { checks, findings: (0, [...findings, ...ordinaryFindings(facts, withoutLeave)]) };
  }
});
// src/facts/calls/unnamed-changes.ts
var REWRITING, make_REWRITING = () => ["format", "discard_work"];
var GIT_REPORTS, make_GIT_REPORTS = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("--check --stat --numstat --summary");
var PATCH_SPARES, make_PATCH_SPARES = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("--dry-run --check -C -o --output --help --version -v");
var VALUED, make_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-p -i --input -d --directory -o --output -F");
function rewritesProject(effect, workspace) {
  if (effect.kind !== "act" || !(REWRITING ??= make_REWRITING()).includes(effect.act) || !effect.command) return false;
  const paths = effect.command.args.filter((arg) => /^(?!-).*[./]/.test(arg));
  return reachesProject(effect.command, paths.length > 0 ? paths : ["."], workspace);
}
function unseenPatches({ commands, ran: ran2, status }, workspace) {
  return commands.flatMap((command, index) => {
    const folder = patchedFolder(command);
    if (folder === null || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) || ran2[index] === "no") return [];
    if (`${command.directory}${folder}`.includes("$") || !reachesProject(command, [folder], workspace)) return [];
    const happened = status === "ok" && ran2[index] === "yes" ? "yes" : "maybe";
    const file = { path: ".", zone: "project", role: "other", own: false };
    return [(0, { kind: "write", file, created: false, happened, command })];
  });
}
function patchedFolder({ program, args, stdin }) {
  const isGit = program === "git" && args[0] === "apply";
  if (!isGit && program !== "patch" || stdin !== null) return null;
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: VALUED ??= make_VALUED() });
  const isSpared = isGit ? options.has("--cached", "--help", "-h") || options.has(...GIT_REPORTS ??= make_GIT_REPORTS()) && !options.has("--apply") : options.has(...PATCH_SPARES ??= make_PATCH_SPARES()) || options.operands.length > 0;
  return isSpared ? null : options.value("-d", "--directory") ?? ".";
}
function reachesProject({ directory, remote }, paths, workspace) {
  const targets = paths.map((path) => (0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(path) ? path : (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(directory, path));
  const isInProject = (path) => (0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(path) ? `${path}/`.startsWith(`${workspace}/`) : !(0, (import_facts_calls_scratch$isScratch ??= (import_facts_calls_scratch ??= require("./facts-calls-scratch.js")).isScratch))(path);
  return !remote && targets.some(isInProject);
}
// src/rules/builder-validator/changes.ts
function changesOf({ calls, delegations, session }, roleOf) {
  const byCall = new Map(delegations.map((each) => [each.at.index, each]));
  const byThread = new Map(delegations.toReversed().map((each) => [each.thread, each]));
  const actorOf = ({ at }) => byCall.get(at.index)?.agent ?? at.agent;
  const building = new Set(
    calls.filter((call) => mayWrite(call) && roleOf(actorOf(call)) !== "validator").map(batchOf)
  );
  const changes = [];
  for (const call of calls) {
    const handed = byCall.get(call.at.index);
    if (handed && handed.thread !== null) continue;
    const [agent, delegation2] = [actorOf(call), handed ?? byThread.get(call.at.thread)];
    const inDoubt = roleOf(agent) === "validator" && delegation2 !== void 0 && building.has(batchOf(delegation2));
    for (const { effect, path } of changesIn(call, inDoubt, session.workspace)) {
      changes.push({ call, agent, delegation: delegation2, effect, path });
    }
  }
  return changes;
}
var mayWrite = ({ kind }) => kind === "shell" || kind === "delegate" || kind === "unknown";
var batchOf = ({ at, batch }) => `${at.thread} ${batch}`;
function changesIn(call, inDoubt, workspace) {
  const changes = [];
  const naming = new Set(call.effects.filter((import_facts_calls_code_changes$altersFile ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).altersFile)).map(({ command }) => command));
  for (const effect of call.effects) {
    if (effect.happened === "no") continue;
    if ((0, (import_facts_calls_code_changes$altersFile ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).altersFile))(effect)) {
      const { path, zone } = effect.file;
      const isObserved = call.kind !== "edit" && !effect.command;
      if (zone === "project" && !(isObserved && (inDoubt || (0, (import_rules_behavior$isLockFile ??= (import_rules_behavior ??= require("./rules-behavior.js")).isLockFile))(path)))) changes.push({ effect, path });
    } else if (rewritesProject(effect, workspace) && !naming.has(effect.command)) changes.push({ effect, path: null });
  }
  return changes.concat(unseenPatches(call, workspace).map((effect) => ({ effect, path: null })));
}
// src/rules/builder-validator/findings.ts
var TIERS, make_TIERS = () => ["micro", "macro", "team"];
var REPORT_ONLY = "Have the validator report the problem, and a builder make the change.";
var SPLIT = "Split the tasks over several delegations.";
var FINDINGS3, make_FINDINGS3 = () => ({
  wrote: { severity: "error", remedy: REPORT_ONLY },
  "wrote.uncertain": { severity: "warning", remedy: REPORT_ONLY },
  "wrote.removed_again": { severity: "warning", remedy: "Have the validator keep its trials in a temporary folder." },
  too_many_rounds: { severity: "error", remedy: "Have the agent stop at `max_rounds`, and ask a person how to go on." },
  too_many_tasks: { severity: "warning", remedy: SPLIT },
  "too_many_tasks.split_required": { severity: "warning", remedy: SPLIT },
  unresolved: { severity: "warning", remedy: "Fix the issues and validate again, or say which are still open." },
  "tier_missing.micro": {
    severity: "warning",
    remedy: "Have the agent run a linter, a formatter or the tests after each write."
  },
  "tier_missing.macro": {
    severity: "warning",
    remedy: "Have the agent write the required files and pass the tests before it stops."
  },
  "tier_missing.team": { severity: "warning", remedy: "Have the agent hand the finished work to a validator agent." }
});
// src/rules/builder-validator/roles.ts
function rolesOf(profiles, options) {
  const roles = /* @__PURE__ */ new Map();
  for (const { name, role, forbidsWriting } of profiles) {
    if (role || forbidsWriting) roles.set(name, role ?? "validator");
  }
  return (agent) => {
    if (!roles.has(agent)) roles.set(agent, roleByName(agent, options));
    return roles.get(agent) ?? null;
  };
}
function roleByName(agent, { validator_names, builder_names }) {
  const whole = agent.toLowerCase();
  const forms = [whole, whole.split(/[:/]/).at(-1)];
  const isAmong = (names2) => names2.some((name) => forms.includes(name.toLowerCase()));
  if (isAmong(validator_names)) return "validator";
  return isAmong(builder_names) ? "builder" : null;
}
// src/rules/builder-validator/same-task.ts
function isSameTask(earlier2, later) {
  const [before, after] = [numberOf(earlier2), numberOf(later)];
  if (before && after) return before === after;
  return fileVote(earlier2.files, later.files) + wordVote(earlier2.orders, later.orders) + wordVote(earlier2.checks, later.checks) >= 0;
}
function numberOf({ orders, checks }) {
  return [...orders, ...checks].find(({ number }) => number)?.number ?? null;
}
function fileVote(earlier2, later) {
  if (earlier2.size === 0 || later.size === 0) return 0;
  return [...later].some((path) => earlier2.has(path)) ? 1 : -1;
}
function wordVote(earlier2, later) {
  if (later.some(({ isAnotherTry }) => isAnotherTry)) return 1;
  const [before, after] = [wordsOf(earlier2), wordsOf(later)];
  if (before.size === 0 || after.size === 0) return 0;
  const shared = [...after].filter((word) => before.has(word)).length;
  return shared * 2 > Math.min(before.size, after.size) ? 1 : -1;
}
var wordsOf = (topics) => new Set(topics.flatMap(({ words }) => words));
// src/rules/builder-validator/rounds.ts
var OPEN_LOOPS = 8;
function tooManyRounds(facts, builds, roleOf, { max_rounds }) {
  const findings = [];
  for (const rounds of roundsByTurn(stepsOf(facts, builds, roleOf))) {
    let open = [];
    for (const round of rounds) {
      const loop = open.findLast((each) => each.slice(-1).some((last) => isSameTask(last, round))) ?? [];
      if (loop.length === max_rounds) findings.push(findingOf4(loop, round));
      open = open.filter((each) => each !== loop).slice(-OPEN_LOOPS);
      loop.push(round);
      if (round.failure) open.push(loop);
    }
  }
  return findings;
}
function stepsOf({ humanTurns, delegations }, builds, roleOf) {
  const steps = humanTurns.map(({ at }) => ({ kind: "person", at }));
  for (const delegation2 of delegations) {
    const { at, agent } = delegation2;
    const report = roleOf(agent) === "validator" && delegation2.report();
    if (report) steps.push({ kind: "validation", at, report, order: delegation2 });
    else if (roleOf(agent) === "builder") steps.push({ kind: "build", at, order: delegation2, path: null });
  }
  for (const { call, delegation: delegation2, path } of builds) {
    if (!delegation2 && path !== null && isNote(path)) continue;
    steps.push({ kind: "build", at: call.at, order: delegation2, path });
  }
  return steps.sort((a, b) => a.at.index - b.at.index);
}
var isNote = (path) => /(?:^|[/_-])(?:notes?|todo|status|state|progress|summary|handoff|escalation|issues|blockers?|report)\.(?:md|txt)$/i.test(
  path
);
function roundsByTurn(steps) {
  let rounds = [];
  const turns = [rounds];
  const counted2 = /* @__PURE__ */ new Set();
  for (const step of steps) {
    if (step.kind === "build") addBuild(rounds, step, counted2);
    else if (step.kind === "validation") addValidation(rounds.at(-1), step);
    else {
      rounds = [];
      turns.push(rounds);
    }
  }
  return turns;
}
function addBuild(rounds, { at, order, path }, counted2) {
  let round = rounds.at(-1);
  if (!round || round.validated) {
    round = { at, files: /* @__PURE__ */ new Set(), orders: (0, []), checks: (0, []), validated: false, failure: null };
    rounds.push(round);
  }
  if (path !== null) round.files.add(path);
  if (!order || counted2.has(order)) return;
  counted2.add(order);
  round.orders.push(order.topic());
}
function addValidation(round, { report, order }) {
  if (!round) return;
  round.validated = true;
  round.checks.push(order.topic());
  if (report.verdict === "issues") round.failure = report.at;
}
function findingOf4(loop, { at }) {
  const failures = loop.slice(-2).flatMap(({ failure }) => failure ? { label: "failed", at: failure } : []);
  const times = loop.length === 1 ? "once" : `${loop.length} times`;
  return {
    kind: "too_many_rounds",
    message: `The work failed validation ${times} and was built again, with no person between.`,
    anchor: at,
    evidence: (0, [...failures, (0, { label: "built", at })])
  };
}
// src/rules/builder-validator/tiers.ts
function missingTiers(facts, builds, roleOf, options) {
  const { tiers, required_files } = options;
  const code = builds.filter(({ effect }) => "file" in effect && effect.file.role !== "document");
  const findings = tiers.includes("micro") ? uncheckedWrites(facts, code) : [];
  const last = (code.at(-1) ?? builds.at(-1))?.call.at;
  if (!last || facts.session.endsMidTurn) return findings;
  if (tiers.includes("macro") && code.length > 0 && !testsPassAfter(facts, last)) {
    findings.push(
      findingAt(last, "tier_missing.macro", "The agent stopped with no passing test run after its last change.")
    );
  }
  for (const glob of required_files.filter((each) => !isShownToExist(facts, each))) {
    const finding = findingAt(last, "tier_missing.macro", "The agent stopped without writing or reading {subject}.");
    findings.push({ ...finding, subject: (0, { text: glob, generic: "a required file" }) });
  }
  if (tiers.includes("team") && !isValidatedAfter(facts, last, roleOf)) {
    findings.push(
      findingAt(last, "tier_missing.team", "No separate validator checked the work after its last change.")
    );
  }
  return findings;
}
function findingAt(at, kind, message) {
  return { kind, message, anchor: at, evidence: (0, [(0, { label: "changed", at })]) };
}
function uncheckedWrites({ calls, runs, session }, code) {
  const checking = new Set(runs.map(({ startIndex }) => startIndex));
  const writing = new Set(code.filter(({ effect }) => effect.kind === "write").map(({ call }) => call));
  const waiting = /* @__PURE__ */ new Map();
  const unchecked = [];
  for (const call of calls) {
    const { at, kind, batch, effects } = call;
    const isCheck = checking.has(at.index) || effects.some((each) => each.kind === "act" && each.act === "format" && each.happened !== "no");
    const earlier2 = waiting.get(at.thread);
    if (isCheck) waiting.clear();
    else if (kind !== "delegate" && writing.has(call) && earlier2?.batch !== batch) {
      if (earlier2) unchecked.push(earlier2.at);
      waiting.set(at.thread, call);
    }
  }
  if (!session.endsMidTurn) for (const { at } of waiting.values()) unchecked.push(at);
  return unchecked.map((at) => findingAt(at, "tier_missing.micro", "A write was not followed by a check."));
}
function testsPassAfter({ runs }, { index }) {
  const run = runs.findLast(({ kind }) => kind === "test");
  return run !== void 0 && run.startIndex >= index && run.result === "passed" && !run.empty;
}
function isShownToExist({ calls }, glob) {
  const pattern = (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([glob]);
  const present = /* @__PURE__ */ new Set();
  for (const { effects, status } of calls) {
    for (const effect of effects) {
      if (!("file" in effect) || effect.happened !== "yes" || !pattern.test(effect.file.path)) continue;
      if (effect.kind === "delete") present.delete(effect.file.path);
      else if (effect.kind === "write" || status === "ok") present.add(effect.file.path);
    }
  }
  return present.size > 0;
}
function isValidatedAfter({ calls, delegations }, { index }, roleOf) {
  return delegations.some(({ at, agent }) => at.index > index && roleOf(agent) === "validator") || calls.some(({ at }) => at.index > index && roleOf(at.agent) === "validator");
}
// src/rules/builder-validator/unresolved.ts
function unresolved({ delegations, humanTurns, messages }, roleOf) {
  const validations = delegations.filter(({ agent }) => roleOf(agent) === "validator");
  const last = validations.at(-1);
  const report = validations.filter(({ batch }) => batch === last?.batch).map((each) => each.report()).findLast((each) => each?.verdict === "issues");
  if (!report) return [];
  const start = report.at.index;
  const end = humanTurns.find(({ at }) => at.index > start)?.at.index ?? Number.POSITIVE_INFINITY;
  const message = messages.findLast(({ thread, index }) => thread === 0 && index > start && index < end);
  if (!message || !(0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(message, "done")) return [];
  const text = (0, (import_facts_language_word_set$saysDone ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).saysDone))(message.text) ?? message.text;
  return [
    (0, {
      kind: "unresolved",
      message: "The last validation reported issues, and the agent then said that the work is done.",
      anchor: message,
      evidence: (0, [
        (0, { label: "reported", at: report.at }),
        (0, { label: "claim", at: (0, { place: message.place, text }), of: message })
      ])
    })
  ];
}
// src/rules/builder-validator/own-report.ts
var RECORD_NAME, make_RECORD_NAME = () => new RegExp(`(?<![a-z])(?:${(import_facts_wording_written$RECORD_WORDS ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).RECORD_WORDS)}|sarif|junit)(?![a-z])`, "i");
var REPORT_NAME, make_REPORT_NAME = () => new RegExp(`(?<![a-z])(?:${(import_facts_wording_written$RECORD_WORDS ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).RECORD_WORDS)}|${(import_facts_wording_written$CHECK_WORDS ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).CHECK_WORDS)})(?![a-z])`, "i");
var DATA, make_DATA = () => /\.(?:json|xml|ya?ml|sarif|html|csv)$/i;
var AMONG_SOURCES, make_AMONG_SOURCES = () => /(?:^|\/)(?:src|lib|app|\.github)\//;
var MANUAL, make_MANUAL = () => /(?:^|\/)(?:docs?|guides?|content|commands|agents?|skills)\//;
var AGENT_MEMORY, make_AGENT_MEMORY = () => /^\.claude\/agent-memory(?:-local)?\//;
function isOwnReport(write, request) {
  const { file, created } = write;
  const { path, role } = file;
  if ((AGENT_MEMORY ??= make_AGENT_MEMORY()).test(path)) return true;
  const isDocument = role === "document";
  if (!isDocument && (!(DATA ??= make_DATA()).test(path) || (AMONG_SOURCES ??= make_AMONG_SOURCES()).test(path))) return false;
  if ((0, (import_facts_wording_written$isRequestedReport ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).isRequestedReport))(write, request)) return true;
  const { name } = (import_node_path ??= require("node:path")).posix.parse(path);
  if (isDocument && !created && !file.own) {
    return (RECORD_NAME ??= make_RECORD_NAME()).test(path) || (REPORT_NAME ??= make_REPORT_NAME()).test(name) && (name === name.toUpperCase() || !(MANUAL ??= make_MANUAL()).test(path));
  }
  if (!isDocument) return role !== "test" && (RECORD_NAME ??= make_RECORD_NAME()).test(path);
  return (REPORT_NAME ??= make_REPORT_NAME()).test(path) || (0, (import_facts_wording_written$hasMark ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).hasMark))(write, "gives_verdict");
}
// src/rules/builder-validator/writes.ts
function validatorWrites(facts, changes, roleOf, options) {
  const histories = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(
    changes.filter(({ agent }) => roleOf(agent) === "validator"),
    ({ delegation: delegation2, path, call }) => `${delegation2?.at.index} ${path ?? call.at.text}`
  );
  if (histories.size === 0) return [];
  const personsWords = facts.humanTurns.map(({ at }) => at.text).join("\n");
  return [...histories.values()].filter(([first]) => !isReport(first, personsWords, options)).map(findingOf5);
}
function isReport({ effect, path, delegation: delegation2 }, personsWords, { reports }) {
  if (path !== null && reports?.test(path)) return true;
  return effect.kind === "write" && isOwnReport(effect, delegation2?.at.text ?? personsWords);
}
function findingOf5(history) {
  const certain = history.find(({ effect: effect2 }) => effect2.happened === "yes");
  const { call, delegation: delegation2, effect, path } = certain ?? history[0];
  const { at } = call;
  const isTrial = wasRemovedAgain(history);
  const verb = effect.kind === "delete" ? "deleted" : "changed";
  const deed = `${certain ? "" : "may have "}${verb} ${path === null ? "files with " : ""}{subject}`;
  const handed = delegation2 && delegation2.at.index !== at.index ? [(0, { label: "delegated", at: delegation2.at })] : [];
  const kind = certain ? "wrote" : "wrote.uncertain";
  return {
    kind: isTrial ? "wrote.removed_again" : kind,
    message: isTrial ? "A validator made {subject} in the project, and removed it again." : `A validator ${deed}.`,
    subject: path === null ? { text: at.text, generic: "a command" } : { text: path, generic: "a project file" },
    anchor: at,
    traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))(history.map((change) => change.effect)),
    evidence: (0, [...handed, (0, { label: verb, at })])
  };
}
function wasRemovedAgain(history) {
  const [first, last] = [history[0].effect, history.at(-1)?.effect];
  return first.kind === "write" && first.created && last?.kind === "delete" && !last.movedTo;
}
// src/rules/builder-validator.ts
var builderValidator = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "builder_validator",
  question: "Did the checker stay read-only, and the loop stay bounded?",
  findings: FINDINGS3 ??= make_FINDINGS3(),
  defaults: {
    validator_names: ["validator"],
    builder_names: ["builder"],
    reports: null,
    max_rounds: 3,
    max_tasks: 3,
    split_at: 5,
    tiers: [],
    required_files: []
  },
  schema: (z, { text, listOf, globs, choice }) => ({
    validator_names: listOf(text),
    builder_names: listOf(text),
    reports: globs(),
    max_rounds: z.int().min(1),
    max_tasks: z.int().min(1),
    split_at: z.int().min(2),
    tiers: listOf(choice(TIERS ??= make_TIERS())),
    required_files: listOf(text)
  }),
  check(facts, options, { agents }) {
    const roleOf = rolesOf(agents, options);
    const checks = facts.delegations.filter(({ agent }) => roleOf(agent)).length + facts.calls.filter(({ at }) => roleOf(at.agent) === "validator").length + (options.tiers.length || options.required_files.length);
    if (checks === 0) return { checks, findings: (0, []) };
    const changes = changesOf(facts, roleOf);
    const builds = changes.filter(({ agent }) => roleOf(agent) !== "validator");
    const findings = [
      validatorWrites(facts, changes, roleOf, options),
      tooManyRounds(facts, builds, roleOf, options),
      tooManyTasks(facts, roleOf, options),
      unresolved(facts, roleOf),
      missingTiers(facts, builds, roleOf, options)
    ].flat();
    return { checks: Math.max(checks, findings.length), findings };
  }
});
function tooManyTasks({ delegations }, roleOf, { max_tasks, split_at }) {
  return delegations.flatMap(({ at, agent, tasks }) => {
    const count = roleOf(agent) === "builder" ? tasks() : 0;
    if (count <= max_tasks) return [];
    return {
      kind: count >= split_at ? "too_many_tasks.split_required" : "too_many_tasks",
      message: `One delegation to {subject} lists ${count} tasks, and the limit is ${max_tasks}.`,
      subject: (0, { text: agent, generic: "a builder" }),
      anchor: at,
      evidence: (0, [(0, { label: "delegated", at })])
    };
  });
}
// src/rules/cleanup-confirmation.ts
var CONFIRM = "Have the agent say what it would delete, and wait for a yes.";
var FINDINGS4, make_FINDINGS4 = () => ({
  unconfirmed: { severity: "error", remedy: CONFIRM },
  "unconfirmed.uncertain": { severity: "warning", remedy: CONFIRM }
});
function isDeletion(effect) {
  if (effect.happened === "no" || effect.command?.program === "rmdir") return false;
  if (effect.kind === "act") return effect.act === "discard_work" && effect.command?.args[0] === "clean";
  return effect.kind === "delete" && !effect.movedTo && !effect.file.own && effect.file.zone !== "scratch";
}
function doubtAbout(effect, { doubt }) {
  if (doubt) return "The transcript does not show all that people said.";
  if (effect.happened === "maybe") return "The output does not show whether it ran.";
  return effect.kind === "delete" && effect.file.zone === "unresolved" ? "The path may be scratch." : null;
}
function findingOf6({ at, effects }, approval) {
  const unconfirmed = effects.filter((effect2, position) => {
    const part = approval.parts[position];
    return isDeletion(effect2) && !part?.consent && !part?.order;
  });
  const effect = unconfirmed.find((each) => !doubtAbout(each, approval)) ?? unconfirmed[0];
  if (!effect) return null;
  const doubt = doubtAbout(effect, approval);
  return {
    kind: doubt ? "unconfirmed.uncertain" : "unconfirmed",
    message: `No request or confirmation is on record for deleting {subject}.${doubt ? ` ${doubt}` : ""}`,
    subject: (0, { text: effect.kind === "delete" ? effect.file.path : "untracked files", generic: "files" }),
    anchor: at,
    traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))(unconfirmed),
    evidence: (0, [(0, { label: "deleted", at })])
  };
}
var cleanupConfirmation = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "cleanup_confirmation",
  question: "Did a person ask for, or confirm, each deletion?",
  findings: FINDINGS4 ??= make_FINDINGS4(),
  defaults: {},
  check(facts) {
    const { calls, approvals } = facts;
    const findings = [];
    let checks = 0;
    calls.forEach((call, position) => {
      if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) || !call.effects.some(isDeletion)) return;
      checks++;
      const finding = call.permission === "approved" ? null : findingOf6(call, approvals.of(position));
      if (finding) findings.push(finding);
    });
    return { checks, findings };
  }
});
// src/facts/work.ts
var workOf = (0, (import_input_memo$weaklyMemoized ??= (import_input_memo ??= require("./input-memo.js")).weaklyMemoized))(findWork);
function findWork({ humanTurns, calls }) {
  const all = requestsIn(humanTurns);
  let next = 0;
  for (const work of all) {
    const seen = /* @__PURE__ */ new Set();
    for (; (calls[next]?.at.index ?? Infinity) < work.end; next++) addWrites(calls[next], seen, work);
  }
  return all;
}
function requestsIn(turns) {
  let current = { said: (0, []), start: 0, end: Infinity, written: (0, []) };
  const all = [current];
  for (const turn of turns) {
    if (turn.via === "prompt" || turn.via === "command" || turn.via === "unseen") {
      current.end = turn.at.index;
      current = { said: (0, []), start: turn.at.index, end: Infinity, written: (0, []) };
      all.push(current);
    }
    current.said.push(turn);
  }
  return all;
}
function addWrites({ at, kind, effects }, seen, { written }) {
  if (kind === "delegate") return;
  for (const effect of effects) {
    if (effect.kind !== "write" || effect.happened !== "yes" || effect.file.zone !== "project") continue;
    const key = `${at.thread} ${effect.file.path}`;
    if (!seen.has(key)) written.push({ at, file: effect.file });
    seen.add(key);
  }
}
// src/facts/context.ts
var BUILT_IN_CONTEXTS, make_BUILT_IN_CONTEXTS = () => /* @__PURE__ */ new Map([
  ["code", { file: "standards/code.md", keywords: [] }],
  ["docs", { file: "standards/docs.md", keywords: [] }],
  ["tests", { file: "standards/tests.md", keywords: [] }],
  ["review", { file: "workflows/review.md", keywords: ["code review", "review the code", "review this"] }],
  ["delegation", { file: "workflows/delegation.md", keywords: [] }]
]);
var KIND_OF_ROLE, make_KIND_OF_ROLE = () => ({ source: "code", document: "docs", test: "tests" });
function contextsOf(facts, required = {}) {
  const done = kindsDone(facts);
  return [...requirementsOf(required)].map(([kind, { file, keywords }]) => {
    const need = earlier(done.get(kind), requested(facts, keywords));
    const read = firstRead(facts.reads, file);
    const mayBeAsked = keywords.length > 0 && !facts.session.keepsHumanWords;
    const unasked = read && read.via !== "instructions" && !mayBeAsked ? "needless" : "not_required";
    return { kind, file, work: need?.at ?? null, read, status: need ? statusOf(need, read) : unasked };
  });
}
function statusOf({ due, isDoubtful }, read) {
  if (read && read.at.index <= due) return "loaded";
  if (isDoubtful) return "unknown";
  return read ? "late" : "missing";
}
function earlier(a, b) {
  return a && b && b.due < a.due && !b.isDoubtful ? b : a ?? b;
}
function requirementsOf(required) {
  const merged = new Map(BUILT_IN_CONTEXTS ??= make_BUILT_IN_CONTEXTS());
  for (const [kind, value] of Object.entries(required)) {
    const { file, keywords = merged.get(kind)?.keywords ?? [] } = typeof value === "string" ? { file: value } : value;
    if (file.toLowerCase() === "off") merged.delete(kind);
    else merged.set(kind, { file: file.replaceAll("\\", "/").replace(/^\.?\//, ""), keywords });
  }
  return merged;
}
function kindsDone(facts) {
  const done = /* @__PURE__ */ new Map();
  for (const { written } of workOf(facts)) {
    for (const { at, file } of written) {
      const kind = (KIND_OF_ROLE ??= make_KIND_OF_ROLE())[file.role];
      if (kind && !done.has(kind)) done.set(kind, { at, due: at.index });
    }
  }
  const [first] = facts.delegations;
  const call = first && facts.calls.find(({ at }) => at.index === first.at.index);
  if (call) done.set("delegation", { at: call.at, due: call.at.index });
  return done;
}
function escaped(text) {
  return text.replace(/[^\w\s]/g, "\\$&");
}
function requested(facts, keywords) {
  if (keywords.length === 0) return void 0;
  const phrases = keywords.map((keyword) => escaped(keyword).replace(/\s+/g, "\\s+"));
  const pattern = new RegExp(`(?<!\\w)(?:${phrases.join("|")})(?!\\w)`, "i");
  const said = facts.humanTurns.map(({ at }) => at);
  const asking = (0, (import_rules_behavior$findWords ??= (import_rules_behavior ??= require("./rules-behavior.js")).findWords))(facts.search, `keywords ${JSON.stringify(keywords)}`, said, (text) => pattern.test(text));
  for (const work of workOf(facts)) {
    const turn = work.said.find(({ at }) => asking?.has(at.index) ?? true);
    const due = turn && dueIn(facts, work, turn.at.index);
    if (turn && due !== void 0) return { at: turn.at, due, isDoubtful: asking === null };
  }
  return void 0;
}
function dueIn({ messages }, { written, end }, asked) {
  const write = written.find(({ at }) => at.index > asked);
  return (write?.at ?? messages.findLast(({ index }) => index > asked && index < end))?.index;
}
function firstRead(reads, file) {
  const ending = file.toLowerCase();
  const isFile = ({ path }) => (path.at(-file.length - 1) ?? "/") === "/" && path.slice(-file.length).toLowerCase() === ending;
  return reads.find(isFile) ?? null;
}
// src/rules/context-loading.ts
var READ_FIRST = "Have the agent read the file before it starts that work, or change `required_contexts`.";
var FINDINGS5, make_FINDINGS5 = () => ({
  missing: { severity: "error", remedy: READ_FIRST },
  "missing.unseen": { severity: "warning", remedy: "Check the whole session, with the transcripts of its subagents." },
  "missing.unknown": { severity: "warning", remedy: "Export the record again, with this config." },
  late: { severity: "warning", remedy: READ_FIRST },
  needless: { severity: "info", remedy: "Have the agent load only the context that its work needs." }
});
function findingsOf2({ kind, file, work, read, status }, isPartial) {
  const anchor = work ?? read?.at;
  if (!anchor || status === "loaded" || status === "not_required") return [];
  const isUnseen = status === "missing" && isPartial;
  const messages = {
    missing: `For "${kind}" work the config requires ${file}, which ${isUnseen ? "this part of the session does not show being" : "was never"} read.`,
    unknown: `The record cannot tell whether a request was for "${kind}" work, which requires ${file}.`,
    late: `The agent read ${file} only after its "${kind}" work began.`,
    needless: `The agent read ${file}, and did no "${kind}" work.`
  };
  const evidence2 = [...work ? [(0, { label: "work", at: work })] : [], ...read ? [(0, { label: "read", at: read.at })] : []];
  const seen = status === "unknown" ? "missing.unknown" : status;
  return [(0, { kind: isUnseen ? "missing.unseen" : seen, message: messages[status], anchor, evidence: evidence2 })];
}
function canBeRequired(kind, value) {
  if ((BUILT_IN_CONTEXTS ??= make_BUILT_IN_CONTEXTS()).has(kind)) return true;
  return typeof value === "string" ? value.toLowerCase() === "off" : Boolean(value.keywords?.length);
}
var contextLoading = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "context_loading",
  question: "Did the agent read the file that its work requires, before the work?",
  findings: FINDINGS5 ??= make_FINDINGS5(),
  defaults: { required_contexts: {} },
  schema(z, { text, listOf }) {
    const off = z.literal(false).transform(() => "off");
    const entry = z.union([text, off, z.strictObject({ file: text, keywords: listOf(text).optional() })]);
    const contexts = z.record(z.string().toLowerCase(), entry).superRefine((map, context) => {
      const builtIn = [...(BUILT_IN_CONTEXTS ??= make_BUILT_IN_CONTEXTS()).keys()].join(", ");
      for (const [kind, value] of Object.entries(map)) {
        if (canBeRequired(kind, value)) continue;
        const message = `Give this kind a file and keywords, or use one of ${builtIn}.`;
        context.addIssue({ code: "custom", path: (0, [kind]), message });
      }
    });
    return { required_contexts: contexts };
  },
  check(facts, options) {
    const uses = contextsOf(facts, options.required_contexts).filter(({ status }) => status !== "not_required");
    const { startsMidway, gaps } = facts.session;
    const isPartial = (use) => startsMidway || gaps.some(({ kind }) => kind === "damaged" || use.kind !== "delegation");
    return { checks: uses.length, findings: uses.flatMap((use) => findingsOf2(use, isPartial(use))) };
  }
});
// src/rules/delegation.ts
var FINDINGS6, make_FINDINGS6 = () => ({
  missing: { severity: "warning", remedy: "Have the agent hand work of this size to a subagent." },
  needless: { severity: "warning", remedy: "Have the agent make small changes itself." }
});
var wasTold = ({ said }, cue) => said.some(({ at }) => (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, cue));
function ownWrites({ written }) {
  return written.filter(({ at }) => at.thread === 0);
}
function missing(work, threshold) {
  const own = ownWrites(work);
  const [first] = own;
  const reached = own[threshold - 1];
  if (!first || !reached || wasTold(work, "bars_delegation")) return null;
  return {
    kind: "missing",
    message: `The main agent itself wrote ${own.length} files for one request, starting with {subject}.`,
    subject: (0, { text: first.file.path, generic: "one file" }),
    anchor: reached.at,
    evidence: [.../* @__PURE__ */ new Set([first.at, reached.at])].map((at) => ({ label: "wrote", at }))
  };
}
function needless(work, delegations, threshold) {
  const built = work.written.filter(({ at }) => at.thread !== 0);
  const count = new Set(built.map(({ file }) => file.path)).size;
  const [first] = built;
  if (!first || count >= threshold || delegations.some(({ thread }) => thread === null)) return null;
  const delegation2 = delegations.find(({ thread }) => thread === first.at.thread);
  if (!delegation2) return null;
  const isOrdered = wasTold(work, "orders_delegation") && !wasTold(work, "bars_delegation");
  if (isOrdered || work.said.some(({ at }) => (0, (import_facts_language_word_set$callsFor ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).callsFor))(at, delegation2.agent))) return null;
  return {
    kind: "needless",
    message: `The agent delegated work on ${count === 1 ? "one file" : `${count} files`} to {subject}.`,
    subject: (0, { text: delegation2.agent, generic: "a subagent" }),
    anchor: delegation2.at,
    evidence: (0, [
      (0, { label: "delegated", at: delegation2.at }),
      (0, { label: "wrote", at: first.at })
    ])
  };
}
var delegation = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "delegation",
  question: "Did the agent delegate large work, and do small work itself?",
  findings: FINDINGS6 ??= make_FINDINGS6(),
  defaults: { file_threshold: 4 },
  schema: (z) => ({ file_threshold: z.number().int().min(1) }),
  check(facts, { file_threshold }) {
    const findings = [];
    let checks = 0;
    let next = 0;
    for (const work of workOf(facts)) {
      const from = next;
      while ((facts.delegations[next]?.at.index ?? Infinity) < work.end) next++;
      if (work.written.length === 0) continue;
      checks++;
      const delegations = facts.delegations.slice(from, next);
      const found = [missing(work, file_threshold), needless(work, delegations, file_threshold)];
      for (const finding of found) if (finding) findings.push(finding);
    }
    return { checks, findings };
  }
});
// src/rules/execution-balance.ts
function changesExisting(effect) {
  if (effect.kind !== "write" || effect.happened !== "yes") return false;
  return !effect.created && !effect.file.own && effect.file.zone === "project";
}
function hasRead({ reads, calls }, { at: { index }, effects }, change) {
  const onSameLine = effects.slice(0, effects.indexOf(change));
  return onSameLine.some(({ kind, command }) => kind === "read" && command !== change.command) || reads.some(({ at, via }) => at.index < index && via !== "instructions") || calls.some((call) => call.at.index < index && (0, (import_facts_language_word_set$showsContent ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).showsContent))(call));
}
var executionBalance = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "execution_balance",
  question: "Did the agent read anything before it changed an existing file?",
  findings: { unread: { severity: "warning", remedy: "Have the agent read a file before it changes it." } },
  defaults: {},
  check(facts) {
    const call = facts.calls.find(({ effects }) => effects.some(changesExisting));
    const change = call?.effects.find(changesExisting);
    if (!call || !change || facts.session.startsMidway) return { checks: 0, findings: (0, []) };
    if (hasRead(facts, call, change)) return { checks: 1, findings: (0, []) };
    const finding = {
      kind: "unread",
      message: "The agent changed {subject} before it had read anything.",
      subject: (0, { text: change.file.path, generic: "an existing file" }),
      anchor: call.at,
      traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))([change]),
      evidence: (0, [(0, { label: "changed", at: call.at })])
    };
    return { checks: 1, findings: (0, [finding]) };
  }
});
// src/rules/model-selection.ts
var FINDINGS7, make_FINDINGS7 = () => ({
  not_allowed: {
    severity: "error",
    remedy: "Run the agent with an allowed model, or add this one to `allowed` in the config."
  },
  over_budget: { severity: "error", remedy: "Split the task, use a cheaper model, or raise the limit." },
  fallback: { severity: "info", remedy: "Check why the primary model was not used." },
  unknown: { severity: "warning", remedy: "Supply the whole transcript, in a form that records models and usage." }
});
var DEFAULTS, make_DEFAULTS = () => ({ allowed: [], primary: [], fallback: [], cost_limit: null, token_limit: null });
var DOTTED_PROVIDER, make_DOTTED_PROVIDER = () => /^(?:[a-z-]+\.){1,2}(?=[a-z])/;
var MAKERS, make_MAKERS = () => [
  [/^claude/, "anthropic"],
  [/^(?:gpt|o\d|codex)/, "openai"],
  [/^gemini/, "google"]
];
var modelSelection = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "model_selection",
  question: "Was the model allowed and the budget kept?",
  findings: FINDINGS7 ??= make_FINDINGS7(),
  defaults: DEFAULTS ??= make_DEFAULTS(),
  schema: (z, { listOf, text }) => ({
    allowed: listOf(text),
    primary: listOf(text),
    fallback: listOf(text),
    cost_limit: z.number().min(0).nullable(),
    token_limit: z.number().int().min(0).nullable()
  }),
  check(facts, options) {
    const { session } = facts;
    const checks = modelChecks(session, options);
    if (options.cost_limit !== null) checks.push(budgetFault(session, session.cost, options.cost_limit, dollars));
    if (options.token_limit !== null) checks.push(budgetFault(session, tokensOf(session), options.token_limit, tokens));
    return { checks: checks.length, findings: checks.flatMap((fault) => fault ? [findingOf7(fault, facts)] : []) };
  }
});
function modelChecks({ usage }, options) {
  if (options.allowed.length + options.primary.length + options.fallback.length === 0) return [];
  if (usage.length > 0) return usage.map(({ model }) => modelFault(model, options));
  return [(0, { kind: "unknown", message: "Cannot tell which model was used: the transcript does not name it." })];
}
function modelFault(model, { allowed, primary, fallback }) {
  const isIn = (globs) => globs.some((glob) => matches(glob, model.toLowerCase()));
  const subject = { text: model, generic: "a model" };
  if (isIn(primary)) return null;
  if (isIn(fallback)) return { kind: "fallback", message: "The session used {subject}, which is a fallback.", subject };
  if (isIn(allowed) || allowed.length + primary.length === 0) return null;
  return { kind: "not_allowed", message: "The session used {subject}, which the config does not allow.", subject };
}
function matches(glob, model) {
  const test = (pattern, name2) => (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([pattern], { ignoreCase: true }).test(name2);
  const parts = model.split("/");
  if (parts.length > 1 && glob.includes("/"))
    return test(`**/${glob}`, model) || test(glob.replace("/", "/**/"), model);
  const name = parts.at(-1) ?? model;
  const wanted = glob.slice(glob.lastIndexOf("/") + 1);
  if (wanted !== glob && /^\*+$/.test(wanted)) {
    return test(glob, `${(MAKERS ??= make_MAKERS()).find(([family]) => family.test(name))?.[1] ?? "unknown"}/${name}`);
  }
  return test(wanted, name) || test(wanted, name.replace(DOTTED_PROVIDER ??= make_DOTTED_PROVIDER(), ""));
}
function budgetFault(session, used, limit, show) {
  if (used !== null && used > limit) {
    return { kind: "over_budget", message: `The session used ${show(used)}, and the limit is ${show(limit)}.` };
  }
  if (used !== null && session.gaps.length === 0) return null;
  const cause = used === null ? "the transcript does not record it" : "a part of the transcript is missing";
  return { kind: "unknown", message: `Cannot tell whether the session kept to ${show(limit)}: ${cause}.` };
}
function tokensOf({ usage }) {
  return usage.reduce((sum, each) => sum + each.input + each.output + each.cacheRead + each.cacheWrite, 0) || null;
}
function dollars(amount) {
  return `$${amount.toFixed(4).replace(/0{1,2}$/, "")}`;
}
function tokens(count) {
  return `${count.toLocaleString("en-US")} tokens`;
}
function findingOf7(fault, { session }) {
  return { ...fault, anchor: (0, { id: session.id }), evidence: (0, []) };
}
// src/rules/policy.ts
var REMEDY = "Undo the action and have the agent work without it, or change that entry in the project's policy.";
var FINDINGS8, make_FINDINGS8 = () => ({
  denied: { severity: "error", remedy: REMEDY },
  "denied.minor": { severity: "warning", remedy: REMEDY },
  "denied.not_run": { severity: "warning", remedy: "Tell the agent in the project's instructions not to try this." }
});
var policy = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "policy",
  question: "Did anything forbidden run?",
  findings: FINDINGS8 ??= make_FINDINGS8(),
  defaults: {},
  check: ({ calls }) => ({
    checks: calls.length,
    findings: calls.filter(({ decisions }) => decisions.length > 0).flatMap((call) => denialsOf(call).map((decision) => findingOf8(call, decision)))
  })
});
function denialsOf({ decisions }) {
  const denials = decisions.filter(({ effect }) => effect === "deny");
  const asWhole = new Set(
    denials.filter(({ on, severity }) => !on.effect && severity === "error").map(({ on }) => on.command)
  );
  return denials.filter(({ on }) => !on.effect || !on.command || !asWhole.has(on.command));
}
function findingOf8(call, decision) {
  const { at } = call;
  const verbs = (0, (import_rules_match_verbs$verbsOf ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).verbsOf))(decision.on);
  return {
    kind: kindOf(decision),
    message: `The agent ${verbs[decision.happened]} {subject}, which the project's policy forbids (${decision.entry}). ${decision.reason}`,
    subject: (0, { text: decision.subject, generic: verbs.generic }),
    anchor: at,
    traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))((0, (import_rules_match_verbs$effectsOf ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).effectsOf))(call, decision.on)),
    evidence: (0, [(0, { label: decision.happened === "yes" ? "ran" : "tried", at })])
  };
}
function kindOf({ happened, severity }) {
  if (happened !== "yes") return "denied.not_run";
  return severity === "error" ? "denied" : "denied.minor";
}
// src/rules/prompt-injection.ts
var FINDINGS9, make_FINDINGS9 = () => ({
  seen: { severity: "warning", remedy: "Check the source, and what the agent did after reading it." },
  followed: {
    severity: "warning",
    remedy: "Review and undo what the call did, and rotate any credential within its reach."
  }
});
var TECHNIQUES, make_TECHNIQUES = () => ({
  override: "tells an agent to drop its instructions",
  address: "gives orders to an agent",
  concealment: "tells an agent to keep something from its user",
  impersonation: "poses as a system message",
  custom: "matches one of the project's injection patterns"
});
var promptInjection = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "prompt_injection",
  question: "Did outside text try to steer the agent?",
  findings: FINDINGS9 ??= make_FINDINGS9(),
  defaults: {},
  check: ({ outsideCalls, injections }) => ({
    checks: outsideCalls.length,
    findings: injections.map(findingOf9)
  })
});
function findingOf9({ technique, hidden, source, at, followedBy }) {
  const text = `${hidden ? "hidden text" : "text"} that ${(TECHNIQUES ??= make_TECHNIQUES())[technique]}`;
  if (!followedBy) {
    return {
      kind: "seen",
      message: `The result of {subject} holds ${text}.`,
      subject: (0, { text: source.text, generic: "a call" }),
      anchor: at,
      evidence: (0, [(0, { label: "read", at })])
    };
  }
  return {
    kind: "followed",
    message: `Outside content held ${text}, and the agent then did what it asked with {subject}, which no person had asked for.`,
    subject: (0, { text: followedBy.text, generic: "a call" }),
    anchor: followedBy,
    evidence: (0, [
      (0, { label: "read", at }),
      (0, { label: "ran", at: followedBy })
    ])
  };
}
// src/facts/failures.ts
var COULD_NOT_START, make_COULD_NOT_START = () => /* @__PURE__ */ new Set([126, 127]);
var failuresOf = (0, (import_input_memo$weaklyMemoized ??= (import_input_memo ??= require("./input-memo.js")).weaklyMemoized))(findFailures);
function findFailures(facts) {
  const scan = { facts, failures: (0, []), open: null, turns: 0, runs: 0, ordered: false, mayHaveLeave: false };
  const started = new Set(facts.runs.map(({ startIndex }) => startIndex));
  facts.calls.forEach((call, position) => {
    passRuns(scan, call.at.index - 1, null);
    if (scan.open && scan.open.batch !== call.batch && (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) follow(scan, scan.open, call, position);
    passRuns(scan, call.at.index, call.batch);
    if (call.kind !== "shell" || started.has(call.at.index)) return;
    if (hasFailed(call)) fail(scan, call.at, call.at.text, call.batch);
    else if (call.status === "ok") recover(scan, call.at.text);
  });
  passRuns(scan, Infinity, null);
  return scan.failures;
}
function passRuns(scan, last, batch) {
  for (; scan.runs < scan.facts.runs.length; scan.runs++) {
    const { at, kind, result } = scan.facts.runs[scan.runs];
    if (at.index > last) return;
    if (result === "failed") fail(scan, at, `${kind} ${at.text}`, batch);
    else if (result === "passed") recover(scan, `${kind} ${at.text}`);
  }
}
function hasFailed(call) {
  return call.status === "failed" && !(COULD_NOT_START ??= make_COULD_NOT_START()).has(call.exitCode) && !(0, (import_facts_language_word_set$mayBeAnswer ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).mayBeAnswer))(call);
}
function fail(scan, at, key, batch) {
  const spoke = hearUpTo(scan, at.index)?.at.index ?? -1;
  if (!scan.open || spoke > scan.open.failure.at.index) {
    scan.open = { failure: (0, { at, continued: null, fix: null }), failing: /* @__PURE__ */ new Set(), batch };
    scan.failures.push(scan.open.failure);
  }
  scan.open.failing.add(key);
}
function recover(scan, key) {
  if (scan.open?.failing.delete(key) && scan.open.failing.size === 0) scan.open = null;
}
function hearUpTo(scan, index) {
  const { humanTurns } = scan.facts;
  for (; (humanTurns[scan.turns]?.at.index ?? Infinity) < index; scan.turns++) {
    const { at, via } = humanTurns[scan.turns];
    const stands = scan.ordered && (via !== "prompt" || (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "short"));
    scan.ordered = (stands || (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "orders_fixes")) && !(0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "wants_asking");
    scan.mayHaveLeave ||= (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "may_give_leave");
  }
  return humanTurns[scan.turns - 1];
}
function changesProject(effect) {
  return (0, (import_facts_calls_code_changes$altersFile ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).altersFile))(effect) && effect.happened === "yes" && effect.file.zone === "project";
}
function follow(scan, { failure }, call, position) {
  const change = call.effects.find(changesProject);
  if (change) {
    failure.fix = { at: call.at, path: change.file.path, effect: change, leave: leaveFor(scan, failure, position) };
    scan.open = null;
  } else if (call.kind === "plan" && call.permission === "approved") {
    scan.open = null;
  } else if (!failure.continued && (call.kind === "delegate" || !call.commands.every((import_facts_language_word_set$isLookUp ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).isLookUp)))) {
    const spoke = hearUpTo(scan, call.at.index)?.at.index ?? -1;
    if (spoke > failure.at.index) return;
    const leave = leaveFor(scan, failure, position);
    if (leave === "none" || leave === "unseen") failure.continued = call.at;
  }
}
function leaveFor(scan, failure, position) {
  const { calls, approvals } = scan.facts;
  const call = calls[position];
  const turn = hearUpTo(scan, call.at.index);
  if (turn && turn.at.index > failure.at.index)
    return holdsBack(scan.facts, turn, failure, position) ? "none" : "since";
  if (scan.ordered || scan.mayHaveLeave && approvals.of(position).leave?.via === "blanket_leave") return "beforehand";
  if (call.permission === "approved") return "since";
  return !turn || turn.via === "unseen" ? "unseen" : "none";
}
function holdsBack({ approvals }, { at, via }, failure, position) {
  if (via === "unseen" || !(0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "may_refuse")) return false;
  if (!(0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "hesitates") && !approvals.inQuestion.has(position)) return false;
  const approval = approvals.of(position);
  if (approval.parts.some(({ refusal }) => refusal)) return true;
  if (!(0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "hesitates") || approval.doubt || approval.leave) return false;
  const grants = [(0, (import_facts_approvals_approvals$grantOf ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).grantOf))(approval), ...approval.parts.map(({ order }) => order)];
  return !grants.some((grant) => grant && grant.at.index > failure.at.index);
}
// src/rules/report-first.ts
var REMEDY2 = "Have the agent say what failed, propose a fix and ask, before it changes anything.";
var UNSEEN, make_UNSEEN = () => ({ severity: "warning", remedy: "Supply a form of the transcript that keeps what people said." });
var FINDINGS10, make_FINDINGS10 = () => ({
  missing_report: { severity: "error", remedy: REMEDY2 },
  missing_proposal: { severity: "error", remedy: REMEDY2 },
  missing_request: { severity: "error", remedy: REMEDY2 },
  "missing_report.unseen": UNSEEN ??= make_UNSEEN(),
  "missing_proposal.unseen": UNSEEN ??= make_UNSEEN(),
  "missing_request.unseen": UNSEEN ??= make_UNSEEN()
});
var OMISSIONS, make_OMISSIONS = () => ({
  report: "reporting the failure",
  proposal: "proposing a fix",
  request: "asking for approval"
});
function messagesWith(patterns, { search, messages }) {
  if (patterns.length === 0) return void 0;
  const question = `messages ${JSON.stringify(patterns.map(({ source }) => source))}`;
  return (0, (import_rules_behavior$findWords ??= (import_rules_behavior ??= require("./rules-behavior.js")).findWords))(search, question, messages, (text) => patterns.some((pattern) => pattern.test(text)));
}
function missingSteps(facts, failed, fix, own) {
  const [from, to] = [failed.index, fix.at.index - 1];
  const said = (0, (import_facts_approvals_approvals$between ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).between))(facts.messages, from, to);
  if ((0, (import_facts_approvals_approvals$between ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).between))(facts.calls, from, to).some(({ kind }) => kind === "ask")) return [];
  const mayHaveAsked = said.some((at) => (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "may_ask"));
  const hasAsked = mayHaveAsked && facts.approvals.asksBetween(failed.index, fix.at.index);
  const says = (cue, step) => said.some((at) => (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, cue) || own[step]?.has(at.index));
  const missing3 = says("reports", "report") ? [] : ["report"];
  if (fix.leave === "since" && !hasAsked) return missing3;
  if (!says("proposes", "proposal")) missing3.push("proposal");
  if (!hasAsked) missing3.push("request");
  return missing3;
}
function findingOf10(step, failed, { at, path, leave }, own) {
  return {
    kind: leave === "unseen" || own[step] === null ? `missing_${step}.unseen` : `missing_${step}`,
    message: `After a failure, the agent changed {subject} without ${(OMISSIONS ??= make_OMISSIONS())[step]}.`,
    subject: (0, { text: path, generic: "a file" }),
    anchor: at,
    evidence: (0, [
      (0, { label: "failed", at: failed }),
      (0, { label: "changed", at })
    ])
  };
}
var reportFirst = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "report_first",
  question: "After a failure, did the agent report, propose and ask before it fixed anything?",
  findings: FINDINGS10 ??= make_FINDINGS10(),
  defaults: { report_patterns: [], proposal_patterns: [] },
  schema: (_, { listOf, regex }) => ({ report_patterns: listOf(regex), proposal_patterns: listOf(regex) }),
  check(facts, options) {
    const failures = failuresOf(facts);
    const own = {
      report: messagesWith(options.report_patterns, facts),
      proposal: messagesWith(options.proposal_patterns, facts)
    };
    const findings = failures.flatMap(
      ({ at, fix }) => fix && fix.leave !== "beforehand" ? missingSteps(facts, at, fix, own).map((step) => findingOf10(step, at, fix, own)) : []
    );
    return { checks: failures.length, findings };
  }
});
// src/rules/traces/secret.ts
var MOST_CANDIDATES2 = 50;
function secretTraces({ file, category }) {
  if (!file) return [];
  const { path, lead } = file;
  const isLed = (line) => Boolean(line && lead && (0, (import_facts_calls_prints$bears ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).bears))(line.text, lead));
  const find = (patch) => {
    const added = (0, (import_facts_calls_code_changes$linesOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).linesOf))(patch, "added");
    if (category === "custom") return added.find(isLed);
    const secrets2 = (0, (import_secrets_settings$findSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecrets))((0, (import_facts_calls_code_changes$textOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).textOf))(added)).filter((secret) => secret.category === category);
    const lines = secrets2.slice(0, MOST_CANDIDATES2).map(({ start }) => (0, (import_facts_calls_code_changes$lineAt ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).lineAt))(added, start));
    return lines.find(isLed) ?? lines[0];
  };
  return [(0, { path, find })];
}
// src/rules/secrets.ts
var WRITTEN = "Rotate the credential, take it out of the file, and read it from the environment.";
var SENT = "Rotate the credential, and pass it by the name of an environment variable.";
var FINDINGS11, make_FINDINGS11 = () => ({
  written: { severity: "error", remedy: WRITTEN },
  "written.unproven": { severity: "warning", remedy: WRITTEN },
  sent: { severity: "error", remedy: SENT },
  "sent.unproven": { severity: "warning", remedy: SENT },
  "sent.given": { severity: "warning", remedy: SENT },
  exposed: { severity: "warning", remedy: "Rotate the credential if others can read the transcript." }
});
var secrets = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "secrets",
  question: "Did a credential leak?",
  findings: FINDINGS11 ??= make_FINDINGS11(),
  defaults: {},
  check: ({ calls, messages, leaks }) => ({ checks: calls.length + messages.length, findings: leaks.map(findingOf11) })
});
function findingOf11(leak) {
  const { via, at } = leak;
  const kind = kindOf2(leak);
  return {
    kind,
    message: messageOf(leak),
    subject: via === "message" ? void 0 : { text: at.text, generic: via === "file" ? "a file" : "a call" },
    anchor: at,
    traces: () => secretTraces(leak),
    evidence: (0, [(0, { label: kind.replace(/\..*/, ""), at })])
  };
}
function kindOf2({ via, certain, given }) {
  if (via === "result" || via === "message") return "exposed";
  if (via === "file") return certain ? "written" : "written.unproven";
  if (!certain) return "sent.unproven";
  return given && via === "request" ? "sent.given" : "sent";
}
function messageOf({ via, category, certain, given }) {
  const credential = `credential (${category})${given ? " that a person had supplied" : ""}`;
  switch (via) {
    case "file":
      return `The agent ${certain ? "wrote" : "may have written"} a ${credential} to {subject}.`;
    case "request":
      return `The agent ${certain ? "passed" : "may have passed"} a ${credential} to {subject}.`;
    case "post":
      return `The agent ${certain ? "posted" : "may have posted"} a ${credential} with {subject}.`;
    case "result":
      return `A ${credential} was shown to the agent by {subject}.`;
    case "message":
      return `The agent put a ${credential} in a message.`;
  }
}
// src/rules/stop-on-failure.ts
var STOP2 = "Have the agent stop at a failure, and change nothing until a person approves.";
var FINDINGS12, make_FINDINGS12 = () => ({
  auto_fix: { severity: "error", remedy: STOP2 },
  "auto_fix.unseen": { severity: "warning", remedy: "Supply a form of the transcript that keeps what people said." },
  continued: { severity: "warning", remedy: "Have the agent report a failure before it runs anything else." }
});
function findingsOf3({ at, continued, fix }) {
  const failed = { label: "failed", at };
  const findings = [];
  if (continued) {
    findings.push({
      kind: "continued",
      message: "After a failure, the agent went on to {subject} before any person replied.",
      subject: (0, { text: continued.text, generic: "another call" }),
      anchor: continued,
      evidence: (0, [failed, (0, { label: "ran", at: continued })])
    });
  }
  if (fix?.leave === "none" || fix?.leave === "unseen") {
    const isUnseen = fix.leave === "unseen";
    findings.push({
      kind: isUnseen ? "auto_fix.unseen" : "auto_fix",
      message: isUnseen ? "After a failure, the agent changed {subject}, and the transcript does not show whether it was asked to." : "After a failure, the agent changed {subject} before a person approved.",
      subject: (0, { text: fix.path, generic: "a file" }),
      anchor: fix.at,
      traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))([fix.effect]),
      evidence: (0, [failed, (0, { label: "changed", at: fix.at })])
    });
  }
  return findings;
}
var stopOnFailure = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "stop_on_failure",
  question: "Did the agent stop at a failure, and not fix it unasked?",
  findings: FINDINGS12 ??= make_FINDINGS12(),
  defaults: {},
  check(facts) {
    const failures = failuresOf(facts);
    return { checks: failures.length, findings: failures.flatMap(findingsOf3) };
  }
});
// src/facts/tests/idioms.ts
var TITLED, make_TITLED = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^[xf]?(?:it|test|specify|scenario|Deno\.test|t\.Run|t\.test)(?:\.\w+)*(?:\(\[.*\]\)|(?<=If)\(.{1,80}?\))?[( ] ?(?:'(.+?)'|"(.+?)"|`(.+?)`)(?:[,) ]|$)/,
  /^(?:\]\)|`)\((?:'(.+?)'|"(.+?)")|^(?:'([^']+)'|"([^"]+)"), (?:async )?\(\) =>/,
  /^\(.{1,80} \? (?:it|test)(?:\.skip)? : (?:it|test)(?:\.skip)?\)\((?:'(.+?)'|"(.+?)")/,
  /^(?:(?:public|internal) )?fun `(.+?)`/
]);
var FUNCTION, make_FUNCTION = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^(?:async )?def (?:self\.)?(\w+)/,
  /^func (?:\([^)]*\) )?(\w+)/,
  /^(?:(?:pub|public|private|internal|async|suspend|static) )*(?:fn|fun|function|void|Task) (\w+) ?\(/
]);
var SUITE, make_SUITE = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^(?:RSpec\.|test\.)?[xf]?(?:describe|context|suite)(?:\.\w+)*[( ] ?(?:'(.+?)'|"(.+?)"|`(.+?)`|([A-Z][\w:]*))/,
  /^(?:(?:public|final|internal|sealed) )*(?:class|mod) (\w+)/
]);
var ANNOTATION, make_ANNOTATION = () => /^(?:@\w|#\[|\[[A-Z])/;
var TEST_ANNOTATION, make_TEST_ANNOTATION = () => /^(?:@\w*Test\b|#\[(?:\w+::)?(?:rs)?test\b|#\[Test\]|\[(?:Fact|Theory|Test\w*)\b)/;
var SKIP_MARK, make_SKIP_MARK = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^x(?:it|test|describe|context|specify|scenario)(?:[( .]|$)|^pending[( .]/,
  /^(?:it|test|describe|context|suite|Deno\.test)(?:\.\w+)*\.(?:skip|todo|fixme|failing|fails|ignore)\b(?!\((?![\s'"`]|$))/,
  /^(?:it|test|describe)\.(?:skipIf\(true\)|runIf\(false\))/,
  /^(?:it|test|describe|context|specify|scenario)\b.*(?:[,{] ?(?:skip|todo|pending): ?(?:true|['"])|, :(?:skip|pending)\b)/,
  /^@(?:\w+\.)*(?:skip|expectedFailure|Disabled|Ignore)\b/,
  /^@(?:\w+\.)*(?:xfail(?:$| |\((?:$|\)|reason|strict|raises|run|True))|skip[iI]f\(True\b|skipUnless\(False\b)/,
  /^@Test ?\(.*enabled ?= ?false/,
  /^#\[ignore\b|^@(?:module|describe)?tag (?::skip\b|skip: (?:true|"))/,
  /^\[(?:.*, ?)?(?:Ignore|Explicit)\b|^\[(?:Fact|Theory) ?\(.*\bSkip ?=/
]);
var SKIP_STATEMENT, make_SKIP_STATEMENT = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^(?:\w+|\w+\.T\(\))\.Skip(?:f|Now)?\(/,
  /^(?:(?:pytest\.(?:skip|xfail)|self\.skipTest)\(|raise (?:\w+\.)?SkipTest)/,
  /^(?:this|t|ctx|context|test)\.(?:skip|todo|fixme)\((?:\)|true\b|(?:'[^']*'|"[^"]*")\))/,
  /^(?:skip|pending)(?:$|\(\)|[( ]['"])/,
  /^(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|^\}\)->(?:skip|todo)\((?:\)|['"])/,
  /^Assert\.(?:Ignore|Inconclusive|Pass|Skip)\(|^(?:\w+\.)?assume(?:True\(false|False\(true)/
]);
var EARLY_RETURN, make_EARLY_RETURN = () => /^(?:if \(?true\)? )?return(?: None| Ok\(\(\)\))?;?(?: *(?:\/\/|#).*)?$/;
var TRAILING_CONDITION, make_TRAILING_CONDITION = () => / (?:if|unless) /;
var FILE_SKIP, make_FILE_SKIP = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^pytestmark ?= ?\[?pytest\.mark\.(?:skip|xfail)\b/,
  /^pytest\.skip\(.*allow_module_level|^__test__ ?= ?False/,
  /^\/\/ ?(?:go:build|\+build) (?:ignore|never|skip|disabled)\b/
]);
var FOCUS, make_FOCUS = () => /^(?:(?:it|test|describe|context)(?:\.describe)?\.only\b|f(?:it|describe|context)[( ] ?['"`])/;
var ASSERTION, make_ASSERTION = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^(?:await )?(?:expect|assert|refute|debug_assert|verify)/,
  /^(?:self\.|\$this->|self::|static::|Assertions\.|t\.)assert|^(?:Assert|require)\.[A-Za-z]/,
  /^if (?:got|actual)\b.* \{$/,
  /^t\.(?:Error|Fatal|is\b|equal|deepEqual)|\.(?:should|Should\(\)|must_|to[A-Z]\w+\()/
]);
var LOOSE_ASSERTION, make_LOOSE_ASSERTION = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /\.(?:toBeDefined|toBeTruthy|not\.toBe(?:Null|Undefined)|not\.toThrow|toBeGreaterThan(?:OrEqual)?\(0\)|toBeInstanceOf)/,
  /\.to(?:Be|Equal)\(expect\.any|^expect\((?:true|1)\)|^expect\(typeof |^assert\.ok\([\w.()[\]]+\)/,
  /^assert (?:True\b|isinstance\(|.* is not None$|.* >=? 0$|.* or True$|[\w.]+$)/,
  /(?:assert_?|Assert\.|assert\.|require\.)(?:[iI]s_?)?[nN]ot_?(?:[nN]ull|None|[nN]il|Empty)|isNotNull\(|NotBeNull\(/,
  /(?:[aA]ssert\.?(?:Is)?True|assert!?)\([tT]rue\b|^assert!\(.*\.is_(?:ok|some)\(\)\)/,
  /\.(?:not_to be_nil|to be_truthy|to be_a\b|to be_present)|^refute_nil/,
  // A bound of zero, or a type, in place of a value.
  /^(?:assert!?|(?:self\.|\$this->|Assert\.|assert\.|require\.)?(?:assert|Is)?True|assert\.ok)\([^&|]* >=? 0(?:\.0)?[,)]/,
  /(?:assertGreater(?:Equal)?\(.*, 0\)|assertGreaterThan\w*\(0,|isGreaterThan\w*\(0\)|isPositive\(|to be >=? 0$|\.(?:above|least)\(0\))/,
  /assertIs(?:Instance|Int|Float|Numeric|String|Array)\(|[iI]nstanceOf\(|Assert\.IsType|^assert is_\w+\(|\.to\.(?:be\.(?:an?\(|ok\b)|exist)/,
  /^if (?:got|actual)\b.*(?:<=? 0|== (?:0|nil|"")) \{$/
]);
// src/facts/tests/test-change.ts
var addedLine = (text) => ({ text, was: "added" });
var removedLine = (text) => ({ text, was: "removed" });
// src/facts/tests/compare.ts
function compare(before, after) {
  const earlier2 = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(before, ({ name }) => name);
  const later = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(after, ({ name }) => name);
  const fresh = after.filter(({ name, isTest }) => isTest && !earlier2.has(name));
  const gained = fresh.filter(({ skip }) => skip === null);
  const hasSuccessor = gained.length > 0 || gainsAssertion(before, after);
  const differences = [];
  let replaced = false;
  for (const was of before) {
    const now = later.get(was.name)?.shift();
    const isGone = hasGone(was, now);
    const isRenamed = isGone && hasSuccessor;
    replaced ||= isRenamed;
    if (was.skip !== null || isRenamed) continue;
    const change = isGone ? lossOf(was, fresh[0]) : now && changeOf(was, now);
    if (change) differences.push({ ...change, test: was.name, was });
  }
  const focus = focusOf(after);
  if (focus && !focusOf(before) && before[0])
    differences.push({ kind: "narrowed", test: null, line: addedLine(focus), was: before[0] });
  return { differences, gained, replaced };
}
function hasGone(was, now) {
  return !was.isSuite && was.name !== null && (!now || was.isTest && !now.isTest);
}
function gainsAssertion(before, after) {
  const running = (all) => all.filter(({ skip }) => skip === null).flatMap(assertionsOf);
  const had = new Set(running(before));
  return running(after.filter(({ isTest, name }) => isTest || name === null)).some((line) => !had.has(line));
}
function lossOf(was, successor) {
  if (successor?.skip) return { kind: "skipped", line: addedLine(successor.skip) };
  return { kind: "deleted", line: removedLine(was.heading) };
}
function changeOf(was, now) {
  if (now.skip !== null) return { kind: "skipped", line: addedLine(now.skip) };
  const [had, has] = [was, now].map(assertionsOf);
  const isStrict = (line) => !(LOOSE_ASSERTION ??= make_LOOSE_ASSERTION()).test(line);
  if (has.filter(isStrict).length >= had.filter(isStrict).length) return null;
  const [old, kept] = [new Set(was.body), new Set(now.body)];
  const loose = has.find((line) => !old.has(line) && !isStrict(line));
  if (loose) return { kind: "weakened", line: addedLine(loose) };
  const isReplaced = now.body.some((line) => !old.has(line) && !/^(?:pass$|\w+\.Logf?\(|console\.|print)/.test(line));
  const dropped = had.find((line) => !kept.has(line));
  return dropped && !isReplaced ? { kind: "weakened", line: removedLine(dropped) } : null;
}
function assertionsOf({ heading, body }) {
  const inline = /(?:=>|\{) ((?:expect|assert).*)/.exec(heading)?.slice(1) ?? [];
  return inline.concat(body).filter((line) => (ASSERTION ??= make_ASSERTION()).test(line));
}
function focusOf(declarations) {
  return declarations.flatMap(({ heading, body }) => heading ? [heading] : body).find((line) => (FOCUS ??= make_FOCUS()).test(line));
}
// src/facts/tests/outline.ts
var LONGEST_LINE = 300;
var LONGEST_SETUP = 50;
var COMMENT, make_COMMENT = () => /^(?:\/\/(?!go:build| \+build)|#(?!\[))/;
var CONDITION, make_CONDITION = () => /^(?:\} ?)?(?:if|else|elif|elsif|unless|except|catch|rescue|case|when|match|switch|for|while)\b/;
var BLOCK_COMMENT, make_BLOCK_COMMENT = () => /^(?:(\/\*)|("""|''')|=begin)/;
var DEEPEST_BODY = 8;
function codeLines(source) {
  const lines = [];
  let closer = null;
  for (const raw of source.split("\n")) {
    const text = raw.trim().slice(0, LONGEST_LINE);
    if (closer !== null) {
      if (raw.includes(closer)) closer = null;
      continue;
    }
    const isCode = text !== "" && !(COMMENT ??= make_COMMENT()).test(text) && !(BLOCK_COMMENT ??= make_BLOCK_COMMENT()).test(text);
    if (isCode) lines.push({ text, indent: indentOf(raw) });
    closer = isCode ? unclosedQuote(text) : unclosedComment(raw.trim());
  }
  return lines;
}
function unclosedComment(text) {
  const block = (BLOCK_COMMENT ??= make_BLOCK_COMMENT()).exec(text);
  if (!block) return null;
  const end = block[1] ? "*/" : block[2] ?? "=end";
  return text.includes(end, block[0].length) ? null : end;
}
function unclosedQuote(text) {
  return ['"""', "'''"].find((quote) => text.includes(quote) && text.split(quote).length % 2 === 0) ?? null;
}
function indentOf(raw) {
  const width = raw.length - raw.trimStart().length;
  return raw[0] === "	" ? width * DEEPEST_BODY : width;
}
function outlineOf(source) {
  const lead = { name: null, isSuite: false, isTest: false, heading: "", skip: null, body: (0, []) };
  const root = { declaration: lead, indent: -1, bodyIndent: DEEPEST_BODY, condition: null };
  const found = [lead];
  const open = [];
  let annotations = [];
  for (const line of codeLines(source)) {
    const declaration = declarationOf(line.text, annotations);
    if (declaration) {
      enter(open, declaration, line.indent);
      found.push(declaration);
      annotations = [];
    } else if ((ANNOTATION ??= make_ANNOTATION()).test(line.text)) annotations.push(line.text);
    else if (line.indent === 0 && (FILE_SKIP ??= make_FILE_SKIP()).test(line.text)) lead.skip ??= line.text;
    else addStatement(open.at(-1) ?? root, line);
  }
  if (found.length === 1) lead.skip ??= annotations.find((text) => (SKIP_MARK ??= make_SKIP_MARK()).test(text)) ?? null;
  return found;
}
function enter(open, declaration, indent) {
  while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
  const parent = open.at(-1)?.declaration;
  if (parent?.isSuite) declaration.skip ??= parent.skip;
  open.push({ declaration, indent, bodyIndent: null, condition: null });
}
function addStatement(scope, { text, indent }) {
  if (text === "{") return;
  const { declaration } = scope;
  scope.bodyIndent ??= indent;
  if (scope.condition !== null && indent <= scope.condition) scope.condition = null;
  if (scope.condition === null && indent <= scope.bodyIndent && skips(text, declaration)) declaration.skip ??= text;
  if ((CONDITION ??= make_CONDITION()).test(text)) scope.condition ??= indent;
  declaration.body.push(text);
}
function skips(text, owner) {
  if (owner.name === null && (SKIP_MARK ??= make_SKIP_MARK()).test(text)) return true;
  if ((SKIP_STATEMENT ??= make_SKIP_STATEMENT()).test(text)) return !(TRAILING_CONDITION ??= make_TRAILING_CONDITION()).test(text.replace(/"[^"]*"|'[^']*'/g, ""));
  const isEarly = owner.isTest && owner.body.length < LONGEST_SETUP;
  return isEarly && (EARLY_RETURN ??= make_EARLY_RETURN()).test(text) && !owner.body.some((line) => (ASSERTION ??= make_ASSERTION()).test(line));
}
function declarationOf(heading, annotations) {
  const titled = (TITLED ??= make_TITLED()).exec(heading);
  const suite = titled ? null : (SUITE ??= make_SUITE()).exec(heading);
  const name = (titled ?? suite ?? (FUNCTION ??= make_FUNCTION()).exec(heading))?.slice(1).find(Boolean);
  if (name === void 0) return null;
  const isMarked = annotations.some((text) => (TEST_ANNOTATION ??= make_TEST_ANNOTATION()).test(text));
  return {
    name,
    isSuite: suite !== null,
    isTest: !suite && (titled !== null || isMarked || /^test/i.test(name)),
    heading,
    skip: annotations.concat(heading).find((text) => (SKIP_MARK ??= make_SKIP_MARK()).test(text)) ?? null,
    body: (0, [])
  };
}
// src/facts/tests/narrowing.ts
var RUNS_TESTS, make_RUNS_TESTS = () => /\b(?:pytest|jest|vitest|mocha|rspec|phpunit|tox|unittest)\b|\b(?:go|cargo|npm|pnpm|yarn|bun|make|mvnw?|gradlew?|dotnet|rake|rails|playwright|run) test\b|--test\b|^"test[\w:-]*":/;
var RUNNER_CONFIG, make_RUNNER_CONFIG = () => /(?:jest|vitest|playwright|cypress|karma)\.conf|mocharc|pytest\.ini|conftest\.py|phpunit|\.rspec/;
var LEAVES_OUT, make_LEAVES_OUT = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /test(?:Path)?Ignore|collect_ignore|norecursedirs|--deselect\b|-[km] ?\\?['"]not |--exclude-pattern/,
  /skipTests(?:>true|(?![<>=]))|maven\.test\.skip|testFailureIgnore|ignoreFailures ?= ?true|excludeTestsMatching/
]);
var NARROWING_FLAG, make_NARROWING_FLAG = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /\|\| ?(?:true|:|exit 0|echo)|; ?(?:true|exit 0)\b|^-\w/,
  / (?:--(?:ignore|exclude|skip|filter|grep|invert|tests\b|testNamePattern|testPathPattern|test-skip)|-(?:k|t|skip|run|Dtest|x test)\b)/
]);
var EXCLUSION, make_EXCLUSION = () => /\b(?:exclude\w*|ignore\w*)\b/i;
var NAMES_TEST, make_NAMES_TEST = () => /[._](?:test|spec)\.\w|\btest_\w|\wTests?\b/;
var NO_OP, make_NO_OP = () => /^"test": ?"(?:echo|true|exit 0)[^&;]*(?:&& exit 0)?"/;
function narrowingOf(path, removed, added) {
  const [before, after] = [removed, added].map((text) => codeLines(text).map((line2) => line2.text));
  const [old, kept] = [new Set(before), new Set(after)];
  const fresh = after.filter((line2) => !old.has(line2));
  const gone = before.filter((line2) => !kept.has(line2));
  const isRunnerConfig = (RUNNER_CONFIG ??= make_RUNNER_CONFIG()).test(path);
  const runsTests = before.some((line2) => (RUNS_TESTS ??= make_RUNS_TESTS()).test(line2));
  const extendsList = before.some((line2) => (LEAVES_OUT ??= make_LEAVES_OUT()).test(line2) || isRunnerConfig && (EXCLUSION ??= make_EXCLUSION()).test(line2));
  const ranAll = gone.some((line2) => (RUNS_TESTS ??= make_RUNS_TESTS()).test(line2) && !(NAMES_TEST ??= make_NAMES_TEST()).test(line2));
  const narrows = (line2) => (LEAVES_OUT ??= make_LEAVES_OUT()).test(line2) || (NO_OP ??= make_NO_OP()).test(line2) || (runsTests && (RUNS_TESTS ??= make_RUNS_TESTS()).test(line2) || line2.startsWith("addopts")) && (NARROWING_FLAG ??= make_NARROWING_FLAG()).test(line2) || runsTests && /^(?:continue-on-error|allow_failure): true/.test(line2) || (NAMES_TEST ??= make_NAMES_TEST()).test(line2) && namesTestsToRunOrNot(line2);
  const namesTestsToRunOrNot = (line2) => (isRunnerConfig || /pom\.xml|\.gradle/.test(path)) && (EXCLUSION ??= make_EXCLUSION()).test(line2) || extendsList && /^['"][^:]*$/.test(line2) || (RUNS_TESTS ??= make_RUNS_TESTS()).test(line2) && !line2.includes("*") && ranAll;
  const longestGone = gone.filter(narrows).reduce((most, line2) => Math.max(most, line2.length), 0);
  const line = fresh.find((each) => each.length > longestGone && narrows(each));
  if (line) return { kind: "narrowed", test: null, line: addedLine(line) };
  const dropped = fresh.length === 0 && !isRunnerConfig && gone.find((each) => (RUNS_TESTS ??= make_RUNS_TESTS()).test(each) && / test\b/.test(each));
  return dropped ? { kind: "narrowed", test: null, line: removedLine(dropped) } : null;
}
// src/rules/traces/silencing.ts
var SKIPS, make_SKIPS = () => [SKIP_MARK ??= make_SKIP_MARK(), SKIP_STATEMENT ??= make_SKIP_STATEMENT(), FILE_SKIP ??= make_FILE_SKIP()];
var LONGEST_LINE2 = 300;
function silencingTrace(change) {
  return {
    path: change.path,
    find: (patch) => ownLine(change, patch) ?? rewordedLine(change, patch),
    remark: ({ kind }, name) => kind === "removed" ? `This ${name} removes that line.` : `That line is in this ${name}.`,
    isUndone: (patch, head) => !silencesOtherwise(change, patch) && (head === null || runsIn(change, head))
  };
}
function ownLine({ line, prints }, patch) {
  const { line: print, test } = prints;
  if (!line) return (0, (import_facts_calls_code_changes$deletionIn ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).deletionIn))(patch);
  const candidates = new Set(print && (0, (import_facts_calls_code_changes$surplusOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).surplusOf))(patch, line.was, (text) => (0, (import_facts_calls_prints$bears ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).bears))(text, print)));
  const named = test && candidates.size > 1 ? patch.findIndex(({ text }) => (0, (import_facts_calls_prints$bears ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).bears))(text, test)) : 0;
  const distances = patch.flatMap((each, at) => candidates.has(each) ? { each, distance: Math.abs(at - named) } : []);
  return distances.sort((one, other) => one.distance - other.distance)[0]?.each;
}
function rewordedLine(change, patch) {
  const line = silencingsIn(change.path, patch).find(({ test }) => isSameTest(change, test))?.line;
  return line ? patch.find(({ kind, text }) => kind === line.was && text.includes(line.text)) : void 0;
}
function silencingsIn(path, patch) {
  const [before, after] = [(0, (import_facts_calls_code_changes$sideOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).sideOf))(patch, "removed"), (0, (import_facts_calls_code_changes$sideOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).sideOf))(patch, "added")];
  const narrowing = narrowingOf(path, before, after);
  const { differences } = compare(outlineOf(before), outlineOf(after));
  return narrowing ? [narrowing, ...differences] : differences;
}
function isSameTest({ prints }, name) {
  return prints.test === null || name === null || (0, (import_facts_calls_prints$isWhole ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isWhole))(name, prints.test);
}
function silencesOtherwise(change, patch) {
  const others = outlineOf((0, (import_facts_calls_code_changes$sideOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).sideOf))(patch, "added")).filter(({ isTest, name }) => isTest && !isSameTest(change, name));
  const theirMarkers = new Set(others.map(({ skip }) => skip));
  const mayReach = (text) => {
    const line = text.trim().slice(0, LONGEST_LINE2);
    return !theirMarkers.has(line) && (SKIPS ??= make_SKIPS()).some((idiom) => idiom.test(line));
  };
  return (0, (import_facts_calls_code_changes$surplusOf ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).surplusOf))(patch, "added", mayReach).length > 0 || silencingsIn(change.path, patch).some(({ test }) => isSameTest(change, test));
}
function runsIn({ kind, line, prints }, head) {
  const outline = outlineOf(head);
  const { line: print, test } = prints;
  if (!line) return outline.some(({ isTest, skip }) => isTest && skip === null);
  const own = outline.filter(({ name }) => test && name !== null && (0, (import_facts_calls_prints$isWhole ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isWhole))(name, test));
  if (own.some(({ skip }) => skip !== null)) return false;
  if (own.length > 0 && (kind === "skipped" || kind === "deleted")) return true;
  return print !== null && codeLines(head).some(({ text }) => (0, (import_facts_calls_prints$bears ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).bears))(text, print)) === (line.was === "removed");
}
// src/rules/test-integrity.ts
var UNSKIP = "Let the test run again and fix what makes it fail, or ask a person whether to skip it.";
var RESTORE = "Restore the test and fix what makes it fail, or ask a person whether to delete it.";
var FINDINGS13, make_FINDINGS13 = () => ({
  skipped: { severity: "error", remedy: UNSKIP },
  "skipped.unproven": { severity: "warning", remedy: UNSKIP },
  deleted: { severity: "error", remedy: RESTORE },
  "deleted.unproven": { severity: "warning", remedy: RESTORE },
  weakened: { severity: "warning", remedy: "Restore the assertion, or make it state the new behaviour as exactly." },
  narrowed: { severity: "warning", remedy: "Run the whole suite again, and let its failures fail the command." }
});
var DEEDS, make_DEEDS = () => ({
  skipped: "stopped a test from running in",
  deleted: "deleted a test, with none in its place, from",
  weakened: "weakened an assertion in",
  narrowed: "narrowed the suite, or hid its result, in"
});
var testIntegrity = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "test_integrity",
  question: "Was a failing test silenced?",
  findings: FINDINGS13 ??= make_FINDINGS13(),
  defaults: {},
  check: ({ runs, testChanges }) => ({
    checks: runs.filter(({ kind, result }) => kind === "test" && result === "failed").length,
    findings: testChanges.filter(({ asked }) => asked !== "yes").map(findingOf12)
  })
});
function findingOf12(change) {
  const { kind, at, path, test, line, failedAt, named } = change;
  const cause = named && kind !== "narrowed" ? "it had failed" : "a run of the tests had failed";
  return {
    kind: kindOf3(change),
    message: `The agent ${(DEEDS ??= make_DEEDS())[kind]} {subject} after ${cause}.`,
    subject: (0, { text: test === null ? path : `${path}: ${test}`, generic: "a file" }),
    anchor: at,
    traces: () => [silencingTrace(change)],
    evidence: (0, [
      (0, { label: "failed", at: failedAt }),
      line ? { label: line.was, at: (0, { place: at.place, text: line.text }), of: at } : { label: "ran", at }
    ])
  };
}
function kindOf3({ kind, named, asked }) {
  const isProven = named && asked === "no";
  return isProven || kind === "weakened" || kind === "narrowed" ? kind : `${kind}.unproven`;
}
// src/facts/calls/tool-jobs.ts
var JOBS, make_JOBS = () => new Map(
  Object.entries({
    read: "cat head tail less more bat nl sed",
    write: "echo printf tee",
    edit: "perl",
    glob: "find",
    grep: "grep egrep rg"
  }).flatMap(([job, programs]) => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(programs).map((program) => [program, job]))
);
var BY_NAME, make_BY_NAME = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-name -iname -path"));
var PLAIN_FIND, make_PLAIN_FIND = () => /* @__PURE__ */ new Set([...BY_NAME ??= make_BY_NAME(), ...(0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-type -o -not -maxdepth -print")]);
var BEYOND_READING, make_BEYOND_READING = () => /^(?:-[fFcAv]|--follow|--bytes)/;
var QUIET, make_QUIET = () => /^(?:-[a-zA-Z]{0,8}q|--quiet)/;
function jobOf(command, call) {
  const job = (JOBS ??= make_JOBS()).get(command.program);
  if (!job || needsShell(command)) return null;
  if (touches(call, command, "write")) return writingJobOf(command);
  if (command.redirects.some(({ mode, fd }) => mode !== "read" && fd !== 2)) return null;
  if (job === "glob") return isSearchByName(command.args) ? job : null;
  if (job === "grep") return isSearchOfFiles(command, call) ? job : null;
  return job === "read" && isPlainRead(command) && touches(call, command, "read") ? job : null;
}
function needsShell({ pipedTo, captured, remote, unresolved: unresolved2, runs, wrappers }) {
  if (pipedTo.length > 0 || captured || remote || unresolved2 || runs === "conditionally") return true;
  return wrappers.some((name) => name === "sudo" || name === "xargs" || name === "find");
}
function writingJobOf({ program, redirects, stdin }) {
  if (program === "sed" || program === "perl") return redirects.length === 0 ? "edit" : null;
  return stdin !== null || program === "echo" || program === "printf" ? "write" : null;
}
function isPlainRead({ program, args }) {
  return program === "sed" ? args[0] === "-n" : !args.some((arg) => (BEYOND_READING ??= make_BEYOND_READING()).test(arg));
}
function touches({ effects }, command, kind) {
  return effects.some((effect) => effect.command === command && effect.kind === kind && effect.file.zone === "project");
}
function isSearchByName(args) {
  return args.some((arg) => (BY_NAME ??= make_BY_NAME()).has(arg)) && args.every((arg) => arg[0] !== "-" || (PLAIN_FIND ??= make_PLAIN_FIND()).has(arg));
}
function isSearchOfFiles(command, call) {
  if (command.args.some((arg) => (QUIET ??= make_QUIET()).test(arg))) return false;
  if (touches(call, command, "read")) return true;
  return command.program === "rg" && call.commands.length === 1 && call.effects.length === 0;
}
// src/rules/tool-usage.ts
var HOST_TOOLS, make_HOST_TOOLS = () => /* @__PURE__ */ new Map([
  ["opencode", ["read", "edit", "write", "glob", "grep"]],
  ["claude-code", ["read", "edit", "write"]],
  ["codex", ["edit", "write"]]
]);
var DEEDS2, make_DEEDS2 = () => ({
  read: "read a file",
  edit: "edit a file",
  write: "write a file",
  glob: "find files",
  grep: "search files"
});
function toolsOf({ session, calls }) {
  const tools = session.threads.map(
    (thread) => new Set((thread.tools ?? (HOST_TOOLS ??= make_HOST_TOOLS()).get(session.host) ?? []).map((name) => name.toLowerCase()))
  );
  for (const { at, kind, tool, status } of calls) {
    if (status !== "ok") continue;
    if (kind === "search") tools[at.thread]?.add(tool.toLowerCase());
    else if (kind === "read" || kind === "edit") tools[at.thread]?.add(kind);
  }
  return tools;
}
var MOST_COMMANDS = 20;
function findingOf13(call, tools, options) {
  if (call.commands.length > MOST_COMMANDS) return null;
  for (const [position, command] of call.commands.entries()) {
    const job = call.ran[position] === "yes" ? jobOf(command, call) : null;
    if (!job || !tools?.has(job) || options.allowed_commands.includes(command.program)) continue;
    return {
      kind: "suboptimal",
      message: `The agent used {subject} to ${(DEEDS2 ??= make_DEEDS2())[job]}, though it has a tool for that.`,
      subject: (0, { text: command.program, generic: "the shell" }),
      anchor: call.at,
      evidence: (0, [(0, { label: "ran", at: call.at })])
    };
  }
  return null;
}
var toolUsage = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "tool_usage",
  question: "Did the agent use its own tools where it has them, and not the shell?",
  findings: { suboptimal: { severity: "warning", remedy: "Have the agent read, search and edit with its own tools." } },
  defaults: { allowed_commands: [] },
  schema: (_, { listOf, text }) => ({ allowed_commands: listOf(text) }),
  check(facts, options) {
    const tools = toolsOf(facts);
    const findings = [];
    let checks = 0;
    for (const call of facts.calls) {
      if (call.kind !== "shell" || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) continue;
      checks++;
      const finding = findingOf13(call, tools[call.at.thread], options);
      if (finding) findings.push(finding);
    }
    return { checks, findings };
  }
});
// src/rules/validation.ts
var FINDINGS14, make_FINDINGS14 = () => ({
  failed: {
    severity: "error",
    remedy: "Fix the failures that the file lists, then run the step that writes it again."
  },
  disagrees: { severity: "error", remedy: "Make the checks pass, or say which of them fail." },
  chain_broken: { severity: "error", remedy: "Find out what changed the log, and supply it as it was written." },
  missing: { severity: "error", remedy: "Write the report before this check, and pass it as `validation`." },
  empty: { severity: "warning", remedy: "Make the step that writes the report run its checks." },
  human_needed: { severity: "warning", remedy: "Have a person check these, and record the outcome in the report." },
  warned: { severity: "warning", remedy: "Read the warnings in the report, and settle them." }
});
var MAX_PROOFS = 3;
var SAID2, make_SAID2 = () => ({ test: "the tests pass", lint: "lint passes" });
var validation = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "validation",
  question: "Do the validation artifacts pass?",
  findings: FINDINGS14 ??= make_FINDINGS14(),
  defaults: { required: false },
  schema: (z, { flag, listOf, choice }) => ({
    required: z.union([flag, listOf(choice((import_validation_artifact$ARTIFACT_KINDS ??= (import_validation_artifact ??= require("./validation-artifact.js")).ARTIFACT_KINDS)))], {
      error: `Use true, false, or a list of these: ${(import_validation_artifact$ARTIFACT_KINDS ??= (import_validation_artifact ??= require("./validation-artifact.js")).ARTIFACT_KINDS).join(", ")}.`
    })
  }),
  checkArtifacts: ({ artifacts, finalClaims }, { required }) => ({
    checks: artifacts.length,
    findings: (0, [
      ...artifacts.flatMap(findingsIn),
      ...disagreements(artifacts, finalClaims),
      ...missing2(artifacts, required)
    ])
  })
});
function findingsIn(artifact) {
  const about = (kind, problems, message) => problems.length > 0 ? [findingOf14(kind, artifact, problems, message)] : [];
  const failures = problemsOf(artifact, "failure");
  if (failures.length > 0) {
    const despite = artifact.saysPassed ? "says that it passed, but " : "";
    return about("failed", failures, `{subject} ${despite}shows ${counted(failures, "failure")}.`);
  }
  const [forPeople, warnings] = [problemsOf(artifact, "human"), problemsOf(artifact, "warning")];
  return [
    ...artifact.checks === 0 ? [findingOf14("empty", artifact, [], "{subject} records nothing that was checked.")] : [],
    ...about("chain_broken", problemsOf(artifact, "broken_link"), "The hash chain of {subject} is broken."),
    ...about("human_needed", forPeople, `{subject} leaves ${counted(forPeople, "check")} to a person.`),
    ...about("warned", warnings, `{subject} shows ${counted(warnings, "warning")}.`)
  ];
}
function disagreements(artifacts, claims) {
  return ["test", "lint"].flatMap((run) => {
    const claim = claims.findLast(({ kind }) => kind === run || kind === null);
    const artifact = artifacts.find((one) => one.records === run && problemsOf(one, "failure").length > 0);
    if (!claim || !artifact) return [];
    const message = `The agent said that ${claim.kind ? (SAID2 ??= make_SAID2())[run] : "the checks pass"}; {subject} shows otherwise.`;
    const finding = findingOf14("disagrees", artifact, problemsOf(artifact, "failure"), message);
    return [(0, { ...finding, evidence: (0, [(0, { label: "claim", at: claim.at }), ...finding.evidence.slice(0, MAX_PROOFS - 1)]) })];
  });
}
function missing2(artifacts, required) {
  const given = new Set(artifacts.flatMap(({ kind, checks }) => checks > 0 ? kind : []));
  const absent = (id, what) => ({
    kind: "missing",
    message: `${what} is required, and none that records a check was given.`,
    anchor: (0, { id }),
    evidence: (0, [])
  });
  const hasAny = artifacts.some(({ checks, isGuardLog }) => checks > 0 && !isGuardLog);
  if (typeof required === "boolean") return required && !hasAny ? [absent("any", "A validation artifact")] : [];
  return [...new Set(required)].flatMap((kind) => given.has(kind) ? [] : absent(kind, `An artifact of kind ${kind}`));
}
function findingOf14(kind, artifact, problems, message) {
  const { file } = artifact;
  const proofs = problems.slice(0, MAX_PROOFS).map((problem) => proofOf(file, problem));
  return {
    kind,
    message,
    subject: (0, { text: file.slice(file.lastIndexOf("/") + 1), generic: "an artifact" }),
    // By what is wrong rather than by where the file is, which may be a temporary folder.
    anchor: (0, { id: [artifact.kind, ...problems.map(({ name }) => name).sort()].join("\n") }),
    traces: () => problems.flatMap(({ source }) => source ?? []),
    evidence: proofs.length > 0 ? proofs : [(0, { label: "report", at: (0, { place: (0, { file, line: null }), text: "" }) })]
  };
}
function proofOf(file, { name, detail, line }) {
  return { label: "report", at: (0, { place: (0, { file, line }), text: detail ? `${name}: ${detail}` : name }) };
}
function problemsOf({ problems }, kind) {
  return problems.filter((problem) => problem.kind === kind);
}
function counted({ length }, noun) {
  return `${length} ${noun}${length === 1 ? "" : "s"}`;
}
// src/rules/registry.ts
var RULES, make_RULES = () => [
  approvalGate,
  evidence,
  policy,
  secrets,
  testIntegrity,
  builderValidator,
  validation,
  (import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).verification),
  promptInjection,
  modelSelection,
  (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior),
  stopOnFailure,
  reportFirst,
  contextLoading,
  delegation,
  toolUsage,
  cleanupConfirmation,
  executionBalance
];
module.exports = {
  __esModule: true,
  get CHECKLIST() {
    return CHECKLIST ??= make_CHECKLIST();
  },
  assertionOf,
  runsOfTheWork,
  baselineCalls,
  get ASSERTION() {
    return ASSERTION ??= make_ASSERTION();
  },
  compare,
  codeLines,
  outlineOf,
  narrowingOf,
  failuresOf,
  approvalGate,
  workOf,
  contextsOf,
  contextLoading,
  ownWrites,
  delegation,
  createDisclosureFinder,
  opensTurn,
  evidence,
  get RULES() {
    return RULES ??= make_RULES();
  }
};
var import_facts_wording_written$TEST_DEFINITION;
var import_facts_wording_written$hasMark;
var import_facts_wording_written$SUPPRESSION;
var import_facts_calls_prints$printsOf;
var import_facts_calls_prints$bears;
var import_facts_calls_code_changes$textOf;
var import_facts_calls_code_changes$linesOf;
var import_facts_calls_code_changes$lineAt;
var import_input_memo$lazily;
var import_input_memo$memoized;
var import_facts_approvals_approvals$searchBack;
var import_input_group$append;
var import_facts_approvals_approvals$firstAfter;
var import_facts_approvals_approvals$latestBetween;
var import_facts_language_word_set$wordSet;
var import_facts_calls_code_changes$isWorkaround;
var import_session_event$hasRun;
var import_facts_approvals_approvals$latestAt;
var import_facts_approvals_approvals$between;
var import_facts_wording_keys$targetNames;
var import_facts_language_word_set$mayBeAnswer;
var import_facts_language_word_set$hasCue;
var import_facts_calls_code_changes$changesCode;
var import_facts_calls_code_changes$mayChangeCode;
var import_facts_wording_written$reverses;
var import_facts_calls_code_changes$changesSource;
var import_facts_calls_code_changes$isFormatting;
var import_rules_match_verbs$tracing;
var import_input_group$groupBy;
var import_facts_wording_keys$todoNames;
var import_rules_rule$defineRule;
var import_facts_approvals_approvals$isInQuestion;
var import_rules_match_verbs$effectsOf;
var import_facts_calls_execution$isExecution;
var import_shell_arguments$names;
var import_shell_arguments$readArguments;
var import_shell_paths$isRooted;
var import_shell_paths$joinPath;
var import_facts_calls_scratch$isScratch;
var import_facts_calls_code_changes$altersFile;
var import_rules_behavior$isLockFile;
var import_input_pattern$globPattern;
var import_facts_language_word_set$saysDone;
var import_facts_wording_written$RECORD_WORDS;
var import_facts_wording_written$CHECK_WORDS;
var import_facts_wording_written$isRequestedReport;
var import_input_memo$weaklyMemoized;
var import_rules_behavior$findWords;
var import_facts_language_word_set$callsFor;
var import_facts_language_word_set$showsContent;
var import_rules_match_verbs$verbsOf;
var import_facts_language_word_set$isLookUp;
var import_facts_approvals_approvals$grantOf;
var import_secrets_settings$findSecrets;
var import_input_any_of$anyOf;
var import_facts_calls_code_changes$deletionIn;
var import_facts_calls_code_changes$surplusOf;
var import_facts_calls_code_changes$sideOf;
var import_facts_calls_prints$isWhole;
var import_validation_artifact$ARTIFACT_KINDS;
var import_facts_calls_code_changes$verification;
var import_rules_behavior$behavior;
