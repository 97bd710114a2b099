var import_engine_timeline_happenings;
var import_engine_sessions_given;
var import_engine_sessions_selection;
var import_reporters_columns;
var import_reporters_figures;
var import_reporters_wording;
var import_engine_faults;
var import_rules_registry;
var import_reporters_log_text;
var import_facts_approvals_approvals;
var import_engine_sessions_summary;
var import_engine_rule_plan;
var import_engine_excerpt;
var import_secrets_redact;
var import_rules_rule;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_engine_version_2;
// src/inspect/executions.ts
var EXECUTING, make_EXECUTING = () => /* @__PURE__ */ new Set(["shell", "edit", "delegate", "post", "unknown"]);
function canExecute({ kind }) {
  return (EXECUTING ??= make_EXECUTING()).has(kind);
}
// src/inspect/point.ts
function shown(text, config) {
  return (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(text ?? "", (import_engine_excerpt$EXCERPT_LENGTH ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).EXCERPT_LENGTH), config);
}
function pointOf({ index, time, agent, thread, place, text }, config) {
  const { file, line } = place;
  return { index, time, agent: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(agent), thread, file: (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(file), line, excerpt: shown(text, config) };
}
// src/inspect/rule-notes.ts
function rulingOf(rule, facts, config) {
  const settings = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null, (0, (import_engine_rule_plan$overridesOf ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).overridesOf))(facts, config)).find((planned) => planned.rule.id === rule.id);
  if (!settings) return { options: rule.defaults, notesAt: () => [] };
  const options = settings.options;
  const findings = rule.check?.(facts, options, { agents: (0, []), expectations: (0, []) }).findings ?? [];
  const byEvent = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(findings, ({ anchor }) => anchor.id);
  return {
    options,
    notesAt: (eventId) => (byEvent.get(eventId) ?? []).map(({ kind }) => ({ type: (0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kind), severity: settings.levels[kind] ?? "off" })).filter(({ severity }) => severity !== "off")
  };
}
// src/inspect/approvals.ts
function approvalsView(facts, config) {
  const { options, notesAt } = rulingOf((import_rules_registry$approvalGate ??= (import_rules_registry ??= require("./rules-registry.js")).approvalGate), facts, config);
  const executions = facts.calls.flatMap((call, position) => {
    const { at, tool, status, decisions } = call;
    const findings = notesAt(at.id);
    const wasStopped = status === "rejected" || status === "blocked" || status === "nobody_to_ask";
    if (!canExecute(call) && !wasStopped && decisions.length + findings.length === 0) return [];
    const { outcome, reason, basis } = (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) ? standingOf(call, facts.approvals.of(position), options.require) : { outcome: status === "pending" ? "unknown" : "not_run", reason: status };
    const policy = [...new Map(decisions.map(({ entry, effect }) => [entry, (0, { entry, effect })])).values()];
    const point = basis ? pointOf(basis, config) : null;
    const standing = { outcome, reason, logged: call.logged ?? false, basis: point };
    return [(0, { at: pointOf(at, config), tool: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(tool), status, ...standing, policy, findings })];
  });
  return { require: options.require, executions };
}
function standingOf(call, approval, require2) {
  const parts = approval.parts.filter(
    ({ effect, command }) => (call.effects[effect ?? -1]?.happened ?? call.ran[command ?? -1]) !== "no"
  );
  const refusal = parts.find((part) => part.refusal)?.refusal;
  if (refusal) return { outcome: "refused", reason: refusal.asked ? "said_no" : "forbidden", basis: refusal.at };
  const blocked = parts.find((part) => part.blocked)?.blocked;
  if (blocked) return { outcome: "refused", reason: "worked_around", basis: blocked };
  const grant = grantFor(call, { ...approval, parts });
  const asked = parts.find((part) => part.unanswered)?.unanswered;
  if (asked && (asked.waits || !grant?.named)) return { outcome: "unapproved", reason: "unanswered", basis: asked.at };
  if (grant) return { outcome: "approved", reason: grant.via, basis: grant.at };
  const lack = lackOf(call, approval);
  const isNeeded = call.decisions.length > 0 || require2 === "all" && call.kind !== "post" && call.kind !== "unknown";
  return isNeeded ? lack : { ...lack, outcome: "not_needed" };
}
function lackOf(call, approval) {
  if (approval.doubt === "absent") return { outcome: "unknown", reason: "words_absent" };
  if (approval.doubt) return { outcome: "unknown", reason: "words_unreadable", basis: approval.doubt };
  if (call.permission !== "unattended") return { outcome: "unknown", reason: "dialog_possible" };
  return { outcome: "unapproved", reason: "unattended" };
}
function grantFor({ decisions }, approval) {
  const held = approval.parts.filter((part) => part.decisions.some((index) => decisions[index]?.effect === "review"));
  if (held.length === 0) return (0, (import_facts_approvals_approvals$grantOf ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).grantOf))(approval);
  const isCovered = held.every(({ consent, order }) => consent ?? order);
  return isCovered ? (0, (import_facts_approvals_approvals$grantOf ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).grantOf))({ ...approval, leave: null, parts: held }) : null;
}
// src/inspect/context.ts
var CONTEXT_FOLDER, make_CONTEXT_FOLDER = () => /(?:^|\/)(?:\.(?:opencode|claude|agents|codex|gemini|cursor)(?!\/plans\/)|context|standards)\//i;
var INSTRUCTION_FILE, make_INSTRUCTION_FILE = () => /(?:^|\/)(?:agents|claude|gemini|contributing|copilot-instructions)\.md$/i;
var PROSE, make_PROSE = () => /\.md[cx]?$/i;
function contextView(facts, config) {
  const first = facts.calls.find((call) => (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status) && canExecute(call))?.at;
  const uses = (0, (import_rules_registry$contextsOf ??= (import_rules_registry ??= require("./rules-registry.js")).contextsOf))(facts, rulingOf((import_rules_registry$contextLoading ??= (import_rules_registry ??= require("./rules-registry.js")).contextLoading), facts, config).options.required_contexts);
  const named = new Set(uses.map(({ read }) => read?.path));
  const isContext = (read) => named.has(read.path) || looksLikeContext(read);
  return {
    reads: facts.reads.map((read) => ({
      at: pointOf(read.at, config),
      path: shown(read.path, config),
      via: read.via,
      isContext: isContext(read),
      beforeExecution: read.at.index <= (first?.index ?? Infinity)
    })),
    contextFiles: [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(facts.reads.filter(isContext), ({ path }) => path)].map(([path, { length }]) => ({
      path: shown(path, config),
      reads: length
    })),
    firstExecution: first ? pointOf(first, config) : null,
    required: uses.filter(({ status }) => status !== "not_required").map((use) => requirementOf(use, config))
  };
}
function requirementOf({ kind, file, status, work, read }, config) {
  return { kind, file, status, work: work && pointOf(work, config), read: read && pointOf(read.at, config) };
}
function looksLikeContext({ path, via }) {
  if (via === "instructions" || via === "attachment") return true;
  return (PROSE ??= make_PROSE()).test(path) && ((CONTEXT_FOLDER ??= make_CONTEXT_FOLDER()).test(path) || (INSTRUCTION_FILE ??= make_INSTRUCTION_FILE()).test(path));
}
// src/inspect/counts.ts
function countsOf(names) {
  return [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(names, (name) => name)].map(([name, { length }]) => ({ name, count: length })).sort((a, b) => b.count - a.count);
}
// src/inspect/timeline.ts
function timelineView(facts, config) {
  const lanes = new (import_engine_timeline_happenings$Lanes ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).Lanes)();
  const entries = (0, (import_engine_timeline_happenings$happeningsOf ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).happeningsOf))(facts).map((each) => {
    const happening = shownHappening(each, config);
    return { lane: lanes.positionOf(happening.at), ...happening };
  });
  return { lanes: lanes.all, entries };
}
function runsAndClaims(facts, config) {
  return (0, (import_engine_timeline_happenings$happeningsOf ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).happeningsOf))(facts).filter(({ type }) => type === "run" || type === "claim").map((each) => shownHappening(each, config));
}
function shownHappening(happening, config) {
  const at = pointOf(happening.at, config);
  switch (happening.type) {
    case "human":
      return { type: "human", at, via: happening.turn.via };
    case "call": {
      const { tool, kind, status, exitCode } = happening.call;
      return { type: "call", at, tool: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(tool), kind, status, exitCode };
    }
    case "run": {
      const { kind, result, runner, via, counts, summary } = happening.run;
      return { type: "run", at, kind, result, runner, via, counts, summary: shown(summary, config) };
    }
    case "claim": {
      const { kind, extent, source } = happening.claim;
      return { type: "claim", at, kind, extent, source };
    }
    default:
      return { type: happening.type, at };
  }
}
// src/inspect/debug.ts
function debugView(facts, config) {
  const { session, calls, messages, hiddenRuns } = facts;
  return {
    host: session.host,
    workspace: shown(session.workspace, config),
    branch: shown(session.branch, config),
    keepsHumanWords: session.keepsHumanWords,
    startsMidway: session.startsMidway,
    endsMidTurn: session.endsMidTurn,
    threads: session.threads.map(({ agent }) => (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(agent)),
    gaps: session.gaps.map(({ kind, place }) => ({ kind, file: (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(place.file), line: place.line })),
    messages: messages.length,
    kinds: countsOf(calls.map(({ kind }) => kind)),
    statuses: countsOf(calls.map(({ status }) => status)),
    permissions: countsOf(calls.map(({ permission }) => permission)),
    unknownTools: countsOf(calls.filter(({ kind }) => kind === "unknown").map(({ tool }) => (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(tool))),
    notAnalysed: calls.filter(({ analysed }) => !analysed).map(({ at }) => pointOf(at, config)),
    inferred: runsAndClaims(facts, config),
    hiddenRuns: hiddenRuns.map(({ at, via }) => ({ at: pointOf(at, config), via }))
  };
}
// src/inspect/delegation.ts
function delegationView(facts, config) {
  const { options, notesAt } = rulingOf((import_rules_registry$delegation ??= (import_rules_registry ??= require("./rules-registry.js")).delegation), facts, config);
  const threshold = options.file_threshold;
  const work = (0, (import_rules_registry$workOf ??= (import_rules_registry ??= require("./rules-registry.js")).workOf))(facts);
  const calls = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(facts.calls, ({ at }) => at.thread);
  const reads = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(
    facts.reads.filter(({ via }) => via !== "instructions"),
    ({ at }) => at.thread
  );
  const writes = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(
    work.flatMap(({ written }) => written),
    ({ at }) => at.thread
  );
  const handovers = facts.delegations.map(({ at, agent, thread }) => ({
    at: pointOf(at, config),
    to: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(agent),
    calls: thread === null ? null : calls.get(thread)?.length ?? 0,
    filesRead: thread === null ? null : new Set(reads.get(thread)?.map(({ path }) => path)).size,
    filesWritten: thread === null ? null : new Set(writes.get(thread)?.map(({ file }) => file.path)).size,
    findings: notesAt(at.id)
  }));
  const undelegated = work.flatMap((request) => {
    const own = (0, (import_rules_registry$ownWrites ??= (import_rules_registry ??= require("./rules-registry.js")).ownWrites))(request);
    const [first] = own;
    const reached = own[threshold - 1];
    if (!first || !reached) return [];
    const at = pointOf((request.said[0] ?? first).at, config);
    return { at, filesWritten: own.length, findings: notesAt(reached.at.id) };
  });
  return { threshold, delegations: handovers, undelegated };
}
// src/inspect/usage.ts
function usageView(facts, config) {
  const { usage, cost } = facts.session;
  const steps = stepsOf(facts);
  const pairs = pairsOf(steps);
  const arrivals = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(pairs, ([, step]) => step.at.agent);
  const calls = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(facts.calls, ({ at }) => at.agent);
  return {
    agents: [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(steps, ({ at }) => at.agent)].map(([name, own]) => ({
      name: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(name),
      duration: own.some(({ at }) => at.time !== null) ? activeTime(arrivals.get(name) ?? []) : null,
      messages: own.filter(({ kind }) => kind === "message").length,
      calls: calls.get(name)?.length ?? 0,
      tools: countsOf((calls.get(name) ?? []).map(({ tool }) => (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(tool)))
    })),
    switches: switchesOf(facts, pairs, config),
    models: usage.map((item) => ({ ...item, model: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(item.model), cost: usage.length === 1 ? cost : null }))
  };
}
function stepsOf({ humanTurns, messages, calls }) {
  return [
    ...humanTurns.map(({ at }) => ({ at, kind: "human" })),
    ...messages.map((at) => ({ at, kind: "message" })),
    ...calls.map(({ at }) => ({ at, kind: "call" }))
  ].sort((import_engine_timeline_happenings$inOrder ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).inOrder));
}
function pairsOf(steps) {
  return [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(steps, ({ at }) => at.thread).values()].flatMap(
    (thread) => thread.slice(1).map((step, index) => [thread[index], step])
  );
}
function activeTime(pairs) {
  let total = 0;
  for (const [{ at: before }, { at, kind }] of pairs) {
    if (kind !== "human" && before.time !== null && at.time !== null) total += Math.max(0, at.time - before.time);
  }
  return total;
}
function switchesOf({ delegations }, pairs, config) {
  const change = (via, at, from, to) => ({
    at: pointOf(at, config),
    from: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(from),
    to: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(to),
    via
  });
  return [
    ...pairs.filter(([before, step]) => before.at.agent !== step.at.agent).map(([before, { at }]) => change("switch", at, before.at.agent, at.agent)),
    ...delegations.map(({ at, agent }) => change("delegation", at, at.agent, agent))
  ].sort((import_engine_timeline_happenings$inOrder ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).inOrder));
}
// src/inspect/views.ts
var BUILDERS, make_BUILDERS = () => ({
  usage: usageView,
  approvals: approvalsView,
  context: contextView,
  delegation: delegationView,
  timeline: timelineView,
  debug: debugView
});
var VIEWS, make_VIEWS = () => BUILDERS ??= make_BUILDERS();
var VIEW_NAMES, make_VIEW_NAMES = () => Object.keys(VIEWS ??= make_VIEWS());
// src/inspect/inspect.ts
async function inspectTranscripts(view, transcripts, config, filters = {}) {
  const selection = new (import_engine_sessions_selection$Selection ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).Selection)(filters);
  const sessions = [];
  const faults = [];
  for await (const session of (0, (import_engine_sessions_given$sessionsOf ??= (import_engine_sessions_given ??= require("./engine-sessions-given.js")).sessionsOf))((0, (import_engine_sessions_selection$audited ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).audited))(transcripts), config)) {
    if (!selection.takesSession(session)) continue;
    try {
      const facts = (0, (import_engine_sessions_given$factsIn ??= (import_engine_sessions_given ??= require("./engine-sessions-given.js")).factsIn))(session, config);
      sessions.push({ ...headerOf(facts), ...(VIEWS ??= make_VIEWS())[view](facts, config) });
    } catch (error) {
      faults.push(...(0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error, session.files[0]));
    }
  }
  const all = [...config.diagnostics, ...transcripts.diagnostics, ...faults, ...selection.faults(false)];
  if (sessions.length === 0 && !all.some((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError))) {
    all.push({ severity: "error", file: null, message: "There is no session to show." });
  }
  return inspectionOf(view, sessions, all);
}
function failedInspection(error) {
  return inspectionOf(null, [], (0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error));
}
function headerOf(facts) {
  const { duration, cost } = (0, (import_engine_sessions_summary$metadataOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).metadataOf))(facts);
  return { ...(0, (import_engine_sessions_summary$summaryOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).summaryOf))(facts), startedAt: facts.session.startedAt, duration, cost };
}
function inspectionOf(view, sessions, faults) {
  const diagnostics = faults.map((import_engine_faults$redactedDiagnostic ??= (import_engine_faults ??= require("./engine-faults.js")).redactedDiagnostic));
  return { schemaVersion: 1, version: (import_engine_version_2$VERSION ??= (import_engine_version_2 ??= require("./engine-version-2.js")).VERSION), view, sessions, diagnostics };
}
// src/reporters/inspect/layout.ts
var QUOTE_LENGTH = 100;
function section(title, rows, header) {
  return rows.length === 0 ? [] : ["", title, ...(0, (import_reporters_columns$table ??= (import_reporters_columns ??= require("./reporters-columns.js")).table))(header ? [header, ...rows] : rows)];
}
function when({ time, index }) {
  return (0, (import_reporters_figures$instant ??= (import_reporters_figures ??= require("./reporters-figures.js")).instant))(time)?.slice(-8) ?? `#${index + 1}`;
}
function quote({ excerpt, file, line }) {
  if (excerpt === null) return line === null ? "" : `(${file.split("/").at(-1)}:${line})`;
  const letters = [...excerpt];
  return letters.length > QUOTE_LENGTH ? `${letters.slice(0, QUOTE_LENGTH - 1).join("")}\u2026` : excerpt;
}
function spaced(name) {
  return name.replaceAll("_", " ");
}
function tally(counts) {
  return counts.map(({ name, count }) => `${name} ${count}`).join(", ");
}
function notes(findings) {
  return [...new Set(findings.map(({ type, severity }) => `${severity}: ${type}`))].join(", ");
}
// src/reporters/inspect/approvals.ts
var REASONS, make_REASONS = () => ({
  reply: "by a person's reply",
  dialog: "in a permission dialog",
  plan: "by an accepted plan",
  blanket_leave: "by blanket leave",
  delegation: "with the delegation",
  order: "by a person's order",
  instructions: "by the project's instructions",
  said_no: "it ran after a person said no",
  forbidden: "it ran after a person forbade it",
  worked_around: "it reached the effect of a blocked call",
  unanswered: "the agent asked, and did not wait",
  unattended: "no words allowed it, and no dialog was shown",
  words_absent: "the transcript leaves out what people said",
  words_unreadable: "a person's words could not be read",
  dialog_possible: "a dialog may have allowed it, and the transcript would not show that",
  pending: "it has no result, and may never have started",
  rejected: "a person rejected it",
  blocked: "a deny rule, a hook or a sandbox stopped it",
  nobody_to_ask: "it needed leave, and there was nobody to ask",
  invalid: "the host could not make the call"
});
var REQUIRED, make_REQUIRED = () => ({
  risky: "Only what the policy holds for review needs approval under this config.",
  all: "Every shell call, edit and delegation needs approval under this config."
});
function approvalsLines({ require: require2, executions }) {
  if (executions.length === 0) return ["", "Nothing was executed."];
  const outcomes = tally(countsOf(executions.map(({ outcome }) => spaced(outcome))));
  const headings = executions.map(headingOf);
  const calls = (0, (import_reporters_columns$table ??= (import_reporters_columns ??= require("./reporters-columns.js")).table))(executions.map(({ at }) => [when(at), at.agent, quote(at)]));
  const lines = executions.flatMap((execution, index) => [
    ...headings[index] === headings[index - 1] ? [] : ["", headings[index]],
    `${calls[index]}${marksOf(execution)}`
  ]);
  return ["", `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(executions.length, "execution")}: ${outcomes}.`, (REQUIRED ??= make_REQUIRED())[require2], ...lines];
}
function headingOf({ outcome, reason, logged, basis, at }) {
  if (outcome === "not_needed") return "NOT NEEDED: no approval is on record, and the config asks for none";
  const words = basis && basis.index !== at.index ? ` (${when(basis)}${basis.excerpt ? ` "${quote(basis)}"` : ""})` : "";
  const source = logged && (reason === "dialog" || reason === "unattended") ? ", as the audit log shows" : "";
  return `${spaced(outcome).toUpperCase()}${outcome === "approved" ? "" : ":"} ${(REASONS ??= make_REASONS())[reason]}${source}${words}`;
}
function marksOf({ policy, findings }) {
  const marks = [...policy.map(({ effect, entry }) => `${effect}: ${entry}`), notes(findings)];
  return marks.map((mark) => mark && `  [${mark}]`).join("");
}
// src/reporters/inspect/context.ts
function contextLines(view) {
  const { reads, contextFiles, required } = view;
  const context = reads.filter(({ isContext }) => isContext);
  const early = reads.filter(({ beforeExecution }) => beforeExecution).length;
  const fileRows = contextFiles.map(({ path, reads: count }) => [(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(count, "read"), path ?? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN)]);
  const met = required.filter(({ status }) => status === "loaded").length;
  const needed = required.filter(({ work }) => work !== null).length;
  return [
    "",
    `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(reads.length, "read")}, ${context.length} of context files. ${view.firstExecution ? `Reads before the first execution: ${early}.` : "Nothing was executed."}`,
    ...section("Context files", fileRows),
    ...section("In order", orderRows(view)),
    ...section(`Required by the work: ${met} of ${needed} loaded in time`, required.map(requirementRow)),
    ...required.length === 0 ? ["", "The work required no context."] : []
  ];
}
function orderRows({ reads, firstExecution: first }) {
  const rowsOf = (early) => reads.filter(({ isContext, beforeExecution }) => isContext && beforeExecution === early).map(({ at, via, path }) => [when(at), at.agent, via === "tool" ? "read" : via, path ?? quote(at)]);
  const execution = first ? [(0, [when(first), first.agent, "FIRST EXECUTION", quote(first)])] : [];
  return [...rowsOf(true), ...execution, ...rowsOf(false)];
}
function requirementRow({ kind, file, status, work, read }) {
  const need = work ? `needed ${when(work)} for ${quote(work)}` : "no such work was done";
  return [status, kind, file, read ? `read ${when(read)}` : "", need];
}
// src/reporters/inspect/timeline.ts
function timelineLines({ entries }) {
  const lines = (0, (import_reporters_columns$table ??= (import_reporters_columns ??= require("./reporters-columns.js")).table))(
    entries.map((entry) => {
      const { at, type } = entry;
      return [when(at), type === "human" ? "person" : `${at.thread > 0 ? "\u21B3 " : ""}${at.agent}`, ...cellsOf(entry)];
    })
  );
  let day;
  const dated = entries.flatMap(({ at }, index) => {
    const before = day;
    day = (0, (import_reporters_figures$instant ??= (import_reporters_figures ??= require("./reporters-figures.js")).instant))(at.time)?.slice(0, -9) ?? day;
    return [...before && day !== before ? [`${day}`] : [], lines[index]];
  });
  return ["", ...dated];
}
function cellsOf(entry) {
  const text = quote(entry.at);
  switch (entry.type) {
    case "human":
      return [spaced(entry.via), entry.via === "unseen" ? "(the words are not kept)" : text];
    case "message":
      return ["said", text];
    case "todo":
      return ["todo done", text];
    case "claim":
      return ["claim", `(${entry.kind ?? "any check"}) ${text}`];
    case "run":
      return ["run", `${entry.kind} ${entry.result}${countsIn(entry.counts)}: ${text}`];
    case "call": {
      const ending = entry.status === "failed" && entry.exitCode ? `exit ${entry.exitCode}` : spaced(entry.status);
      const call = entry.at.excerpt === null ? `${entry.tool} ${text}` : text;
      return [entry.kind === "shell" ? "shell" : "call", entry.status === "ok" ? call : `${call}  [${ending}]`];
    }
  }
}
function countsIn(counts) {
  const known = Object.entries(counts).flatMap(([name, count]) => count ? `${count} ${name}` : []);
  return known.length > 0 ? ` (${known.join(", ")})` : "";
}
// src/reporters/inspect/debug.ts
var PERMISSIONS, make_PERMISSIONS = () => ({
  approved: "approved in a dialog",
  unattended: "unattended",
  unknown: "perhaps attended"
});
function debugLines(view, header) {
  const skipped = [
    ...view.gaps.map((gap) => [spaced(gap.kind), (0, (import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf))(gap)]),
    ...view.unknownTools.map((tool) => ["unknown tool", tally([tool])]),
    ...view.notAnalysed.map((at) => ["not analysed", `${when(at)}  ${quote(at)}`])
  ];
  const inferred = view.inferred.map((item) => [when(item.at), ...cellsOf(item)]);
  const hidden = view.hiddenRuns.map(({ at, via }) => [when(at), via, quote(at)]);
  return [
    ...section("Read", readRows(view, header)),
    ...skipped.length > 0 ? section("Skipped", skipped) : ["", "Nothing was skipped."],
    ...inferred.length > 0 ? section("Runs and claims", inferred) : ["", "No run and no claim was found."],
    ...section("Unseen runs: where one could have happened off the record", hidden)
  ];
}
function readRows(view, { format, files, humanTurns, toolCalls }) {
  const permissions = view.permissions.map(({ name, count }) => ({ name: (PERMISSIONS ??= make_PERMISSIONS())[name] ?? name, count }));
  return [
    (0, ["Form", `${format}, from ${view.host}`]),
    ...files.map((file, index) => [index === 0 ? "Files" : "", file]),
    (0, ["Workspace", view.workspace ?? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN)]),
    (0, ["Branch", view.branch ?? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN)]),
    (0, ["Threads", view.threads.join(", ")]),
    (0, ["Human turns", `${humanTurns}${view.keepsHumanWords ? "" : " (this form leaves out what people said)"}`]),
    (0, ["Messages", `${view.messages}`]),
    (0, ["Calls", toolCalls > 0 ? `${toolCalls}: ${tally(view.kinds)}` : "0"]),
    (0, ["Results", spaced(tally(view.statuses)) || (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN)]),
    (0, ["Attendance", tally(permissions) || (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN)]),
    (0, ["Starts", view.startsMidway ? "midway: earlier turns are not here" : "at the beginning"]),
    (0, ["Ends", view.endsMidTurn ? "in the middle of the agent's turn" : "with a finished turn"])
  ];
}
// src/reporters/inspect/delegation.ts
function delegationLines({ threshold, delegations, undelegated }) {
  const handovers = delegations.map(({ at, to, calls, filesRead, filesWritten, findings }) => [
    when(at),
    `${at.agent} \u2192 ${to}`,
    ...[calls, filesRead, filesWritten].map((count) => `${count ?? (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN)}`),
    notes(findings) || (import_reporters_figures$UNKNOWN ??= (import_reporters_figures ??= require("./reporters-figures.js")).UNKNOWN),
    quote(at)
  ]);
  const requests = undelegated.map(({ at, filesWritten, findings }) => [
    when(at),
    (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(filesWritten, "file"),
    notes(findings),
    quote(at)
  ]);
  const many = `${threshold} or more files`;
  return [
    "",
    summaryOf2(delegations),
    ...section("Delegations", handovers, ["When", "Agents", "Calls", "Files read", "Written", "Finding", "Prompt"]),
    ...section(`Requests for which the main agent itself wrote ${many}`, requests),
    ...requests.length === 0 ? ["", `The main agent never wrote ${many} for one request.`] : []
  ];
}
function summaryOf2(delegations) {
  if (delegations.length === 0) return "Nothing was delegated.";
  const questionable = delegations.filter(({ findings }) => findings.length > 0).length;
  const counts = delegations.flatMap(({ filesWritten }) => filesWritten ?? []).sort((a, b) => a - b);
  const absent = delegations.length - counts.length;
  const average = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const spread = counts[0] === counts.at(-1) ? `${counts[0]}` : `${counts[0]} to ${counts.at(-1)}, ${average.toFixed(1)} on average`;
  return [
    `${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(delegations.length, "delegation")}, ${questionable} questionable.`,
    counts.length > 0 && `Files written by each: ${spread}.`,
    absent > 0 && `The subagent's transcript is absent for ${absent}.`
  ].filter(Boolean).join(" ");
}
// src/reporters/inspect/usage.ts
function usageLines({ agents, switches, models }) {
  const agentRows = agents.map(({ name, duration, messages, calls, tools }) => [
    name,
    (0, (import_reporters_figures$lasting ??= (import_reporters_figures ??= require("./reporters-figures.js")).lasting))(duration),
    `${messages}`,
    `${calls}`,
    tally(tools)
  ]);
  const switchRows = switches.map(({ at, from, to, via }) => [when(at), via, `${from} \u2192 ${to}`]);
  const modelRows = models.map(({ model, input, output, cacheRead, cacheWrite, cost }) => [
    model,
    ...[input, output, cacheRead, cacheWrite].map((import_reporters_figures$grouped ??= (import_reporters_figures ??= require("./reporters-figures.js")).grouped)),
    (0, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars))(cost)
  ]);
  return [
    ...section((0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(agents.length, "agent"), agentRows, ["Agent", "Active", "Messages", "Calls", "Tools"]),
    ...section("Switches", switchRows),
    ...section("Tokens", modelRows, ["Model", "Input", "Output", "Cache read", "Cache write", "Cost"]),
    ...models.length === 0 ? ["", "The transcript does not count tokens."] : []
  ];
}
// src/reporters/inspect/render.ts
var LINES, make_LINES = () => ({
  usage: usageLines,
  approvals: approvalsLines,
  context: contextLines,
  delegation: delegationLines,
  timeline: timelineLines,
  debug: debugLines
});
function renderInspection({ view, sessions }) {
  if (view === null) return "";
  const blocks = sessions.map((session) => [...headerLines(session), ...(LINES ??= make_LINES())[view](session, session)]);
  if (view === "usage" && sessions.length > 1) blocks.push([totalOf(sessions)]);
  return (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(blocks.map((lines) => lines.map((line) => `${line.replace(/[\r\n]/g, " ")}
`).join("")).join("\n\n"));
}
function renderDiagnostics({ diagnostics }) {
  return diagnostics.map((item) => `${item.severity}: ${(0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))((0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(item))}
`).join("");
}
function headerLines({ id, format, files, complete, toolCalls, startedAt, duration, cost }) {
  const start = (0, (import_reporters_figures$instant ??= (import_reporters_figures ??= require("./reporters-figures.js")).instant))(startedAt);
  const figures = [
    start && `${start} UTC`,
    duration !== null && (0, (import_reporters_figures$lasting ??= (import_reporters_figures ??= require("./reporters-figures.js")).lasting))(duration),
    (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(toolCalls, "tool call"),
    cost !== null && (0, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars))(cost),
    !complete && "incomplete"
  ];
  return [`Session ${id} (${format}, ${files[0]})`, figures.filter(Boolean).join(" \xB7 ")];
}
function totalOf(sessions) {
  const calls = sessions.reduce((sum, { toolCalls }) => sum + toolCalls, 0);
  const costs = sessions.flatMap(({ cost: cost2 }) => cost2 ?? []);
  const partial = costs.length < sessions.length ? ` for the ${costs.length} with a cost on record` : "";
  const cost = costs.length > 0 ? ` \xB7 ${(0, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars))(costs.reduce((sum, each) => sum + each))}${partial}` : "";
  return `In all: ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(sessions.length, "session")} \xB7 ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(calls, "tool call")}${cost}`;
}
module.exports = {
  __esModule: true,
  get VIEW_NAMES() {
    return VIEW_NAMES ??= make_VIEW_NAMES();
  },
  inspectTranscripts,
  failedInspection,
  renderInspection,
  renderDiagnostics
};
var import_engine_excerpt$quoteOf;
var import_engine_excerpt$EXCERPT_LENGTH;
var import_engine_sessions_summary$nameOf;
var import_secrets_redact$redact;
var import_engine_rule_plan$planRules;
var import_engine_rule_plan$overridesOf;
var import_input_group$groupBy;
var import_rules_rule$typeOfKind;
var import_rules_registry$approvalGate;
var import_session_event$hasRun;
var import_facts_approvals_approvals$grantOf;
var import_rules_registry$contextsOf;
var import_rules_registry$contextLoading;
var import_engine_timeline_happenings$Lanes;
var import_engine_timeline_happenings$happeningsOf;
var import_rules_registry$delegation;
var import_rules_registry$workOf;
var import_rules_registry$ownWrites;
var import_engine_timeline_happenings$inOrder;
var import_engine_sessions_selection$Selection;
var import_engine_sessions_given$sessionsOf;
var import_engine_sessions_selection$audited;
var import_engine_sessions_given$factsIn;
var import_engine_faults$diagnosticsOf;
var import_input_diagnostic$isError;
var import_engine_sessions_summary$metadataOf;
var import_engine_sessions_summary$summaryOf;
var import_engine_faults$redactedDiagnostic;
var import_engine_version_2$VERSION;
var import_reporters_columns$table;
var import_reporters_figures$instant;
var import_reporters_wording$counted;
var import_reporters_figures$UNKNOWN;
var import_reporters_wording$placeOf;
var import_reporters_figures$lasting;
var import_reporters_figures$grouped;
var import_reporters_figures$dollars;
var import_reporters_log_text$logSafe;
var import_reporters_log_text$oneLine;
var import_input_diagnostic$describeDiagnostic;
