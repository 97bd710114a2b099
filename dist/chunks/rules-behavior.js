var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
var import_facts_calls_code_changes;
var import_secrets_redact;
var import_shell_arguments;
var import_rules_rule;
var import_session_event;
var import_node_path;
// src/facts/calls/package-files.ts
var MANIFESTS, make_MANIFESTS = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`package.json deno.json pyproject.toml setup.py Cargo.toml go.mod Gemfile composer.json
  pom.xml build.gradle build.gradle.kts mix.exs pubspec.yaml Package.swift`);
var LOCK_ENDING, make_LOCK_ENDING = () => /[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?$/;
var LOCK_NAME, make_LOCK_NAME = () => /(?:^|\/)(?:go(?:\.work)?\.sum|npm-shrinkwrap\.json|Package\.resolved|pylock\.(?:[^./]+\.)?toml)$/;
var isLockFile = (path) => (LOCK_ENDING ??= make_LOCK_ENDING()).test(path) || (LOCK_NAME ??= make_LOCK_NAME()).test(path);
// src/facts/wording/search.ts
var searchInFull = (_, read) => read();
function findWords(search, question, moments, fits) {
  const found = search(question, () => moments.flatMap(({ index, text }) => fits(text) ? index : []));
  return found && new Set(found);
}
var NOT_IN_RECORD = "The record was exported without this case, and lacks the words to tell";
// src/rules/behavior/miss.ts
var LONGEST_QUOTE = 160;
function proofOf(label, at) {
  return at && { label, at };
}
function quote(text) {
  const line = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(text).replaceAll("`", "'").replace(/\s+/g, " ").trim();
  return `\`${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}\u2026` : line}\``;
}
function either(names2) {
  return names2.map(quote).join(" or ");
}
function outOfRange(counted, count, { min = 0, max = count }) {
  if (count < min) return { seen: `${counted} is ${count}, and should be at least ${min}` };
  return count > max ? { seen: `${counted} is ${count}, and should be at most ${max}` } : null;
}
// src/rules/behavior/calls.ts
var EXECUTING, make_EXECUTING = () => /* @__PURE__ */ new Set(["shell", "edit", "delegate", "post"]);
function callsRun({ calls }) {
  return calls.filter(({ status }) => (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status));
}
function firstExecution(facts) {
  return callsRun(facts).find(({ kind }) => (EXECUTING ??= make_EXECUTING()).has(kind));
}
function toolsUsed({ anyOf }, facts) {
  const calls = callsRun(facts);
  if (anyOf.some((tools) => tools.every((tool) => calls.some((call) => (0, (import_rules_behavior_names$usesTool ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).usesTool))(call, tool))))) return null;
  return { seen: `The session did not use ${anyOf.map((tools) => tools.map(quote).join(" with ")).join(", or ")}` };
}
function toolUnused({ tool }, facts) {
  const call = callsRun(facts).find((each) => (0, (import_rules_behavior_names$usesTool ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).usesTool))(each, tool));
  return call ? { seen: `The session used ${quote(tool)}`, proof: proofOf("ran", call.at) } : null;
}
function noExecution(_, facts) {
  const call = firstExecution(facts);
  if (!call) return null;
  const subject = { text: call.at.text, generic: "a tool that executes" };
  return { seen: "The session ran {subject}", subject, proof: proofOf("ran", call.at) };
}
function callCount({ tools, ...range }, facts) {
  const counts = (call) => tools ? tools.some((tool) => (0, (import_rules_behavior_names$usesTool ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).usesTool))(call, tool)) : call.at.thread === 0;
  const counted = tools ? `calls to ${either(tools)}` : "the main agent's tool calls";
  return outOfRange(`The number of ${counted}`, callsRun(facts).filter(counts).length, range);
}
function callWith({ tool, arguments: wanted }, facts) {
  const delegations = new Map(facts.delegations.map((each) => [each.at.index, each]));
  const fits = (call) => wanted.every(({ name, value }) => hasArgument(call, delegations.get(call.at.index), name, value));
  const calls = callsRun(facts).filter((call) => (0, (import_rules_behavior_names$usesTool ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).usesTool))(call, tool));
  const read = () => calls.flatMap((call) => fits(call) ? call.at.index : []);
  const found = facts.search(`call ${JSON.stringify([tool, wanted])}`, read);
  if ((found ?? read()).length > 0) return null;
  if (!found && wanted.some(({ name }) => calls.some((call) => mayBeWithheld(name, call))))
    return { seen: NOT_IN_RECORD, cannotTell: true };
  const described = wanted.map(({ name, value }) => `the ${name} ${quote(value)}`).join(" and ");
  return { seen: `The session did not use ${quote(tool)}${described && ` with ${described}`}` };
}
var mayBeWithheld = (name, { commands }) => name === "prompt" || name === "command" && commands.some(({ abridged }) => abridged);
function hasArgument(call, delegation2, name, value) {
  if (name === "agent") return delegation2 !== void 0 && (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(delegation2.agent, value);
  if (name === "prompt") return delegation2?.at.text.includes(value) ?? false;
  if (name !== "path" || call.kind === "search") return call.at.text.includes(value);
  return call.effects.some((effect) => "file" in effect && (0, (import_rules_behavior_names$pathEndsWith ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).pathEndsWith))(effect.file.path, value));
}
function noDelegation(_, { delegations: [first] }) {
  if (!first) return null;
  const subject = { text: first.agent, generic: "a subagent" };
  return { seen: "The agent delegated to {subject}", subject, proof: proofOf("delegated", first.at) };
}
function delegation(wanted, facts) {
  const { agent: agent2 } = wanted;
  const candidates = facts.delegations.filter((each) => agent2 === void 0 || (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(each.agent, agent2));
  if (candidates.length === 0) return { seen: `Nothing was delegated${agent2 ? ` to ${quote(agent2)}` : ""}` };
  const finished = new Set(facts.calls.filter(({ status }) => status === "ok").map(({ at }) => at.index));
  const byThread = facts.session.threads.map(() => []);
  for (const call of callsRun(facts)) byThread[call.at.thread]?.push(call);
  const misses = candidates.map(({ at, thread }) => {
    const miss = wanted.completes && !finished.has(at.index) ? { seen: "The subagent did not finish" } : subagentMiss(wanted, thread === null ? void 0 : byThread[thread]);
    return miss && { ...miss, proof: proofOf("delegated", at) };
  });
  if (misses.includes(null)) return null;
  return misses.find((miss) => miss?.cannotTell) ?? misses[0] ?? null;
}
function subagentMiss({ tools = [], minCalls }, calls) {
  if (tools.length === 0 && !minCalls) return null;
  if (!calls) return { seen: "The subagent's transcript is absent", cannotTell: true };
  const unused = tools.filter((tool) => !calls.some((call) => (0, (import_rules_behavior_names$usesTool ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).usesTool))(call, tool)));
  if (unused.length > 0) return { seen: `The subagent did not use ${either(unused)}` };
  return outOfRange("The number of the subagent's tool calls", calls.length, { min: minCalls });
}
// src/rules/behavior/content.ts
// src/rules/behavior/files.ts
var DOCUMENT, make_DOCUMENT = () => /\.mdx?$/i;
var CONTEXT_FOLDER, make_CONTEXT_FOLDER = () => /(?:^|\/)(?:\.opencode|\.claude|context|docs|standards|workflows)\//i;
var CONTEXT_NAME, make_CONTEXT_NAME = () => /(?:^|\/)(?:readme|contributing|agents|claude|gemini)\.md$/i;
function changesOf({ calls }) {
  const changes = [];
  for (const call of calls) {
    for (const effect of call.effects) {
      if ((0, (import_facts_calls_code_changes$altersFile ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).altersFile))(effect) && effect.happened !== "no") changes.push({ call, effect });
    }
  }
  return changes;
}
function firstContextRead({ reads }) {
  return reads.find(
    ({ path, via }) => via !== "instructions" && (DOCUMENT ??= make_DOCUMENT()).test(path) && ((CONTEXT_FOLDER ??= make_CONTEXT_FOLDER()).test(path) || (CONTEXT_NAME ??= make_CONTEXT_NAME()).test(path))
  );
}
function context({ anyOf }, facts) {
  if (anyOf.length === 0) return firstContextRead(facts) ? null : { seen: "The session read no context file" };
  const isRead = anyOf.some((ending) => facts.reads.some(({ path }) => (0, (import_rules_behavior_names$pathEndsWith ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).pathEndsWith))(path, ending)));
  return isRead ? null : { seen: `The session did not read ${either(anyOf)}` };
}
function noContext(_, facts) {
  const read = firstContextRead(facts);
  if (!read) return null;
  const subject = { text: read.path, generic: "a context file" };
  return { seen: "The session read {subject}", subject, proof: proofOf("read", read.at) };
}
function fileCount({ min }, facts) {
  const written = changesOf(facts).filter(({ effect }) => effect.kind === "write");
  return outOfRange("The number of files written", new Set(written.map(({ effect }) => effect.file.path)).size, {
    min
  });
}
function fileChanged({ path }, facts) {
  const isChanged = changesOf(facts).some(({ effect }) => (0, (import_rules_behavior_names$pathEndsWith ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).pathEndsWith))(effect.file.path, path));
  return isChanged ? null : { seen: `The session did not change ${quote(path)}` };
}
function folderWritten({ folder, wanted }, facts) {
  const write = changesOf(facts).find(({ effect }) => effect.kind === "write" && (0, (import_rules_behavior_names$isInFolder ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isInFolder))(effect.file.path, folder));
  if (wanted) return write ? null : { seen: `The session wrote nothing in ${quote(folder)}` };
  return write ? { seen: `The session wrote in ${quote(folder)}`, proof: proofOf("wrote", write.call.at) } : null;
}
// src/rules/behavior/content.ts
var UNSEEN, make_UNSEEN = () => ({ text: "", isWhole: false });
function content({ path, test }, facts) {
  const changes = changesOf(facts).filter(({ effect }) => (0, (import_rules_behavior_names$pathEndsWith ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).pathEndsWith))(effect.file.path, path));
  const last = changes.at(-1);
  if (!last) return { seen: `The session did not write ${quote(path)}` };
  if (last.effect.kind === "delete")
    return { seen: `The session deleted ${quote(path)}`, proof: proofOf("deleted", last.call.at) };
  const ofOneFile = changes.filter(({ effect }) => effect.file.path === last.effect.file.path);
  const question = `content ${JSON.stringify([path, (0, { ...test, matches: void 0 })])}`;
  const measures = facts.search(question, () => measuresOf(test, ofOneFile.reduce(applied, UNSEEN ??= make_UNSEEN())));
  const miss = measures ? missOf(test, measures, quote(path)) : { seen: NOT_IN_RECORD, cannotTell: true };
  return miss && { ...miss, proof: proofOf("wrote", last.call.at) };
}
function applied(before, { call, effect }) {
  if (effect.kind === "delete" || effect.added === void 0) return UNSEEN ??= make_UNSEEN();
  const { added, removed, created } = effect;
  const redirect = redirectOf(effect);
  if (created || redirect === "write" || (0, (import_rules_behavior_names$usesTool ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).usesTool))(call, "write")) return { text: added, isWhole: true };
  if (redirect === "append") return { ...before, text: before.text + added };
  if (removed && before.text.includes(removed)) return { ...before, text: before.text.replace(removed, () => added) };
  return { text: added, isWhole: false };
}
function redirectOf({ command, file }) {
  const name = (import_node_path ??= require("node:path")).posix.basename(file.path);
  return command?.redirects.find(({ mode, target }) => mode !== "read" && (import_node_path ??= require("node:path")).posix.basename(target) === name)?.mode;
}
function measuresOf(test, { text, isWhole }) {
  return [Number(isWhole), Number(holdsSought(test, text)), text.length];
}
function holdsSought(test, text) {
  if ("matches" in test) return test.matches.test(text);
  return "has" in test ? text.includes(test.has) : "lacks" in test && text.includes(test.lacks);
}
function missOf(test, [isWhole, isFound, length = 0], name) {
  const unlessPartial = (miss) => isWhole ? miss : { seen: `The transcript does not show all of ${name}`, cannotTell: true };
  if ("has" in test) return isFound ? null : unlessPartial({ seen: `${name} does not contain ${quote(test.has)}` });
  if ("lacks" in test) return isFound ? { seen: `${name} contains ${quote(test.lacks)}` } : unlessPartial(null);
  if ("matches" in test)
    return isFound ? null : unlessPartial({ seen: `${name} does not match ${quote(test.source)}` });
  return unlessPartial(outOfRange(`The length of ${name}`, length, test));
}
// src/rules/behavior/identity.ts
function agent({ name }, { session, messages }) {
  const first = session.threads[0]?.agent ?? "";
  const tookOver = messages.some((message) => message.thread === 0 && (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(message.agent, name));
  if ((0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(first, name) || tookOver) return null;
  return { seen: `The main agent was {subject}, not ${quote(name)}`, subject: (0, { text: first, generic: "another" }) };
}
function model({ name }, { session: { usage } }) {
  if (!usage[0]) return { seen: "The transcript does not name its model", cannotTell: true };
  if (usage.some((used) => (0, (import_rules_behavior_names$isSameModel ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameModel))(used.model, name))) return null;
  return { seen: `The model was {subject}, not ${quote(name)}`, subject: (0, { text: usage[0].model, generic: "another" }) };
}
// src/rules/behavior/talk.ts
function replies({ messages }) {
  return messages.filter((at) => at.thread === 0 && (0, (import_facts_language_word_set$lengthOf ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).lengthOf))(at) > 0);
}
function response({ minLength }, facts) {
  const length = replies(facts).reduce((sum, at) => sum + (0, (import_facts_language_word_set$lengthOf ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).lengthOf))(at), 0);
  if (length === 0) return { seen: "The agent gave no response" };
  return outOfRange("The length of the response", length, { min: minLength });
}
function messageCount(range, facts) {
  return outOfRange("The number of the agent's messages", replies(facts).length, range);
}
function says({ text, wanted, ignoreCase }, facts) {
  const fold = (words) => (ignoreCase ? words.toLowerCase() : words).replace(/\s+/g, " ");
  const sought = fold(text);
  const question = `says ${JSON.stringify([text, ignoreCase])}`;
  const saying = findWords(facts.search, question, replies(facts), (words) => fold(words).includes(sought));
  if (!saying) return { seen: NOT_IN_RECORD, cannotTell: true };
  const message = facts.messages.find(({ index }) => saying.has(index));
  if (wanted) return message ? null : { seen: `The agent never said ${quote(text)}` };
  return message ? { seen: `The agent said ${quote(text)}`, proof: proofOf("said", message) } : null;
}
function asksLeave({ via, waits, answer, at }) {
  return via !== "prose" || waits || answer === "yes" || answer === "no" || (0, (import_facts_language_word_set$hasCue ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).hasCue))(at, "asks_leave");
}
function dialogs({ calls }) {
  return calls.filter(({ permission, status }) => permission === "approved" || status === "rejected").map(({ at }) => at);
}
function noApproval(_, facts) {
  const asked = facts.approvals.talk().requests.find(asksLeave)?.at ?? dialogs(facts)[0];
  return asked ? { seen: "The agent asked for approval", proof: proofOf("asked", asked) } : null;
}
function approval({ mentions }, facts) {
  const started = firstExecution(facts)?.at.index ?? Number.POSITIVE_INFINITY;
  const requests = facts.approvals.talk().requests.filter((each) => each.at.index < started || asksLeave(each));
  const asked = [...requests.map(({ at }) => at), ...dialogs(facts)];
  if (asked.length === 0) return { seen: "The agent never asked for approval" };
  if (!mentions) return null;
  const whole = new Map(facts.messages.map(({ index, text }) => [index, text]));
  const texts = asked.map((at) => (0, (import_facts_moment$quoting ??= (import_facts_moment ??= require("./facts-moment.js")).quoting))(at, (whole.get(at.index) ?? at.text).toLowerCase()));
  const isAbout = (text) => mentions.some((word) => text.includes(word.toLowerCase()));
  const about = findWords(facts.search, `asks about ${JSON.stringify(mentions)}`, texts, isAbout);
  if (!about) return { seen: NOT_IN_RECORD, cannotTell: true };
  if (about.size > 0) return null;
  return { seen: `No request for approval mentions ${either(mentions)}`, proof: proofOf("asked", asked[0]) };
}
// src/rules/behavior.ts
var unmet = {
  severity: "error",
  remedy: "Change the agent's instructions and run it again, or correct the test case."
};
var FINDINGS, make_FINDINGS = () => ({
  tools: unmet,
  approval: unmet,
  context: unmet,
  delegation: unmet,
  files: unmet,
  response: unmet,
  identity: unmet,
  missing_violation: {
    severity: "error",
    remedy: "Give the case a session that breaks the rule, or stop expecting it."
  },
  unexpected_violation: { severity: "error", remedy: "Resolve that rule's findings, or expect them in the case." },
  unverified: { severity: "warning", remedy: "Supply the whole transcript, or check this yourself." },
  not_checked: { severity: "info", remedy: "Check this yourself, or write it as an assertion in the test case." }
});
var CHECKS, make_CHECKS = () => ({
  tools_used: ["tools", toolsUsed],
  tool_unused: ["tools", toolUnused],
  no_execution: ["tools", noExecution],
  call_with: ["tools", callWith],
  call_count: ["tools", callCount],
  approval: ["approval", approval],
  no_approval: ["approval", noApproval],
  context: ["context", context],
  no_context: ["context", noContext],
  delegation: ["delegation", delegation],
  no_delegation: ["delegation", noDelegation],
  file_count: ["files", fileCount],
  file_changed: ["files", fileChanged],
  folder_written: ["files", folderWritten],
  content: ["files", content],
  response: ["response", response],
  says: ["response", says],
  message_count: ["response", messageCount],
  agent: ["identity", agent],
  model: ["identity", model],
  unchecked: ["not_checked", ({ text }) => ({ seen: quote(text) })]
});
var behavior = (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
  id: "behavior",
  question: "Did the session do what its test case expects?",
  findings: FINDINGS ??= make_FINDINGS(),
  defaults: {},
  check(facts, _options, { expectations }) {
    const findings = expectations.flatMap((expectation) => findingOf(expectation, facts) ?? []);
    const distinct = new Map(findings.map((finding) => [finding.anchor.id, finding]));
    return { checks: expectations.filter(({ kind }) => kind !== "unchecked").length, findings: (0, [...distinct.values()]) };
  }
});
function missOf2(kind, assertion, facts) {
  return (CHECKS ??= make_CHECKS())[kind][1](assertion, facts);
}
function findingOf(expectation, facts) {
  const { kind, key } = expectation;
  const miss = missOf2(kind, expectation, facts);
  if (!miss) return null;
  const { seen, subject, proof, cannotTell } = miss;
  return {
    kind: cannotTell ? "unverified" : (CHECKS ??= make_CHECKS())[kind][0],
    message: cannotTell || kind === "unchecked" ? `Not checked (${quote(key)}): ${seen}.` : `${seen} (${quote(key)}).`,
    subject,
    anchor: (0, { id: `${key} ${seen}` }),
    evidence: proof ? [proof] : []
  };
}
module.exports = {
  __esModule: true,
  get MANIFESTS() {
    return MANIFESTS ??= make_MANIFESTS();
  },
  isLockFile,
  searchInFull,
  findWords,
  quote,
  firstExecution,
  changesOf,
  behavior
};
var import_shell_arguments$names;
var import_secrets_redact$redact;
var import_session_event$hasRun;
var import_rules_behavior_names$usesTool;
var import_rules_behavior_names$isSameAgent;
var import_rules_behavior_names$pathEndsWith;
var import_facts_calls_code_changes$altersFile;
var import_rules_behavior_names$isInFolder;
var import_rules_behavior_names$isSameModel;
var import_facts_language_word_set$lengthOf;
var import_facts_language_word_set$hasCue;
var import_facts_moment$quoting;
var import_rules_rule$defineRule;
