import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  EXIT,
  oneOf,
  projectConfig,
  projectTranscripts,
  writeFile
} from "./transcripts-discover.js";
import {
  Selection,
  VERSION,
  approvalGate,
  contextLoading,
  contextsOf,
  counted,
  delegation,
  diagnosticsOf,
  factsOf,
  grantOf,
  groupBy,
  logSafe,
  metadataOf,
  nameOf,
  oneLine,
  overridesOf,
  ownWrites,
  placeOf,
  planRules,
  quoteOf,
  redact,
  renderJson,
  summaryOf,
  workOf
} from "./engine-rule-plan.js";
import "./transcripts-json-value.js";
import {
  hasRun,
  typeOfKind
} from "./config-percent.js";
import {
  InputError,
  describeDiagnostic
} from "./input-diagnostic.js";
import "./runtime.js";

// src/cli/run-inspection.ts
import { extname } from "node:path";

// src/inspect/executions.ts
var EXECUTING = /* @__PURE__ */ new Set(["shell", "edit", "delegate", "post", "unknown"]);
function canExecute({ kind }) {
  return EXECUTING.has(kind);
}

// src/inspect/point.ts
var EXCERPT_LENGTH = 200;
function shown(text, config) {
  return quoteOf(text ?? "", EXCERPT_LENGTH, config);
}
function pointOf({ index, time, agent, thread, place, text }, config) {
  const { file, line } = place;
  return { index, time, agent: nameOf(agent), thread, file: redact(file), line, excerpt: shown(text, config) };
}
function inOrder(a, b) {
  return a.at.index - b.at.index;
}

// src/inspect/rule-notes.ts
function rulingOf(rule, facts, config) {
  const settings = planRules(config, null, overridesOf(facts, config)).find((planned) => planned.rule.id === rule.id);
  if (!settings) return { options: rule.defaults, notesAt: () => [] };
  const options = settings.options;
  const findings = rule.check?.(facts, options, { agents: [], expectations: [] }).findings ?? [];
  const byEvent = groupBy(findings, ({ anchor }) => anchor.id);
  return {
    options,
    notesAt: (eventId) => (byEvent.get(eventId) ?? []).map(({ kind }) => ({ type: typeOfKind(kind), severity: settings.levels[kind] ?? "off" })).filter(({ severity }) => severity !== "off")
  };
}

// src/inspect/approvals.ts
function approvalsView(facts, config) {
  const { options, notesAt } = rulingOf(approvalGate, facts, config);
  const executions = facts.calls.flatMap((call, position) => {
    const { at, tool, status, decisions } = call;
    const findings = notesAt(at.id);
    const wasStopped = status === "rejected" || status === "blocked" || status === "nobody_to_ask";
    if (!canExecute(call) && !wasStopped && decisions.length + findings.length === 0) return [];
    const { outcome, reason, basis } = hasRun(status) ? standingOf(call, facts.approvals.of(position), options.require) : { outcome: status === "pending" ? "unknown" : "not_run", reason: status };
    const policy = [...new Map(decisions.map(({ entry, effect }) => [entry, { entry, effect }])).values()];
    const point = basis ? pointOf(basis, config) : null;
    return [{ at: pointOf(at, config), tool: nameOf(tool), status, outcome, reason, basis: point, policy, findings }];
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
  if (held.length === 0) return grantOf(approval);
  const isCovered = held.every(({ consent, order }) => consent ?? order);
  return isCovered ? grantOf({ ...approval, leave: null, parts: held }) : null;
}

// src/inspect/context.ts
var CONTEXT_FOLDER = /(?:^|\/)(?:\.(?:opencode|claude|agents|codex|gemini|cursor)(?!\/plans\/)|context|standards)\//i;
var INSTRUCTION_FILE = /(?:^|\/)(?:agents|claude|gemini|contributing|copilot-instructions)\.md$/i;
var PROSE = /\.md[cx]?$/i;
function contextView(facts, config) {
  const first = facts.calls.find((call) => hasRun(call.status) && canExecute(call))?.at;
  const uses = contextsOf(facts, rulingOf(contextLoading, facts, config).options.required_contexts);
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
    contextFiles: [...groupBy(facts.reads.filter(isContext), ({ path }) => path)].map(([path, { length }]) => ({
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
  return PROSE.test(path) && (CONTEXT_FOLDER.test(path) || INSTRUCTION_FILE.test(path));
}

// src/inspect/counts.ts
function countsOf(names) {
  return [...groupBy(names, (name) => name)].map(([name, { length }]) => ({ name, count: length })).sort((a, b) => b.count - a.count);
}

// src/inspect/timeline.ts
function timelineView(facts, config) {
  const lanes = [];
  const positions = /* @__PURE__ */ new Map();
  const entries = happeningsOf(facts, config).map((happening) => {
    const { agent, thread } = happening.at;
    const key = `${thread} ${agent}`;
    const lane = positions.get(key) ?? lanes.push({ agent, thread }) - 1;
    positions.set(key, lane);
    return { lane, ...happening };
  });
  return { lanes, entries };
}
function happeningsOf(facts, config) {
  const { humanTurns, messages, calls, statements } = facts;
  return [
    ...humanTurns.map(({ at, via }) => ({ type: "human", at: pointOf(at, config), via })),
    ...messages.map((at) => ({ type: "message", at: pointOf(at, config) })),
    ...calls.map((call) => callOf(call, config)),
    ...statements.completions.map(({ at }) => ({ type: "todo", at: pointOf(at, config) })),
    ...runsAndClaims(facts, config)
  ].sort(inOrder);
}
function runsAndClaims({ runs, statements }, config) {
  return [...runs.map((run) => runOf(run, config)), ...statements.claims.map((claim) => claimOf(claim, config))].sort(
    inOrder
  );
}
function callOf({ at, tool, kind, status, exitCode }, config) {
  return { type: "call", at: pointOf(at, config), tool: nameOf(tool), kind, status, exitCode };
}
function runOf({ at, kind, result, runner, via, counts, summary }, config) {
  return { type: "run", at: pointOf(at, config), kind, result, runner, via, counts, summary: shown(summary, config) };
}
function claimOf({ at, kind, extent, source }, config) {
  return { type: "claim", at: pointOf(at, config), kind, extent, source };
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
    threads: session.threads.map(({ agent }) => nameOf(agent)),
    gaps: session.gaps.map(({ kind, place }) => ({ kind, file: redact(place.file), line: place.line })),
    messages: messages.length,
    kinds: countsOf(calls.map(({ kind }) => kind)),
    statuses: countsOf(calls.map(({ status }) => status)),
    permissions: countsOf(calls.map(({ permission }) => permission)),
    unknownTools: countsOf(calls.filter(({ kind }) => kind === "unknown").map(({ tool }) => nameOf(tool))),
    notAnalysed: calls.filter(({ analysed }) => !analysed).map(({ at }) => pointOf(at, config)),
    inferred: runsAndClaims(facts, config),
    hiddenRuns: hiddenRuns.map(({ at, via }) => ({ at: pointOf(at, config), via }))
  };
}

// src/inspect/delegation.ts
function delegationView(facts, config) {
  const { options, notesAt } = rulingOf(delegation, facts, config);
  const threshold = options.file_threshold;
  const work = workOf(facts);
  const calls = groupBy(facts.calls, ({ at }) => at.thread);
  const reads = groupBy(
    facts.reads.filter(({ via }) => via !== "instructions"),
    ({ at }) => at.thread
  );
  const writes = groupBy(
    work.flatMap(({ written }) => written),
    ({ at }) => at.thread
  );
  const handovers = facts.delegations.map(({ at, agent, thread }) => ({
    at: pointOf(at, config),
    to: nameOf(agent),
    calls: thread === null ? null : calls.get(thread)?.length ?? 0,
    filesRead: thread === null ? null : new Set(reads.get(thread)?.map(({ path }) => path)).size,
    filesWritten: thread === null ? null : new Set(writes.get(thread)?.map(({ file }) => file.path)).size,
    findings: notesAt(at.id)
  }));
  const undelegated = work.flatMap((request) => {
    const own = ownWrites(request);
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
  const arrivals = groupBy(pairs, ([, step]) => step.at.agent);
  const calls = groupBy(facts.calls, ({ at }) => at.agent);
  return {
    agents: [...groupBy(steps, ({ at }) => at.agent)].map(([name, own]) => ({
      name: nameOf(name),
      duration: own.some(({ at }) => at.time !== null) ? activeTime(arrivals.get(name) ?? []) : null,
      messages: own.filter(({ kind }) => kind === "message").length,
      calls: calls.get(name)?.length ?? 0,
      tools: countsOf((calls.get(name) ?? []).map(({ tool }) => nameOf(tool)))
    })),
    switches: switchesOf(facts, pairs, config),
    models: usage.map((item) => ({ ...item, model: nameOf(item.model), cost: usage.length === 1 ? cost : null }))
  };
}
function stepsOf({ humanTurns, messages, calls }) {
  return [
    ...humanTurns.map(({ at }) => ({ at, kind: "human" })),
    ...messages.map((at) => ({ at, kind: "message" })),
    ...calls.map(({ at }) => ({ at, kind: "call" }))
  ].sort(inOrder);
}
function pairsOf(steps) {
  return [...groupBy(steps, ({ at }) => at.thread).values()].flatMap(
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
    from: nameOf(from),
    to: nameOf(to),
    via
  });
  return [
    ...pairs.filter(([before, step]) => before.at.agent !== step.at.agent).map(([before, { at }]) => change("switch", at, before.at.agent, at.agent)),
    ...delegations.map(({ at, agent }) => change("delegation", at, at.agent, agent))
  ].sort(inOrder);
}

// src/inspect/views.ts
var BUILDERS = {
  usage: usageView,
  approvals: approvalsView,
  context: contextView,
  delegation: delegationView,
  timeline: timelineView,
  debug: debugView
};
var VIEWS = BUILDERS;
var VIEW_NAMES = Object.keys(VIEWS);

// src/inspect/inspect.ts
async function inspectTranscripts(view, transcripts, config, filters = {}) {
  const selection = new Selection(filters);
  const sessions = [];
  const faults = [];
  for await (const session of transcripts.sessions) {
    if (!selection.takesSession(session)) continue;
    try {
      const facts = factsOf(session, config.facts);
      sessions.push({ ...headerOf(facts), ...VIEWS[view](facts, config) });
    } catch (error) {
      faults.push(...diagnosticsOf(error, session.files[0]));
    }
  }
  const all = [...config.diagnostics, ...transcripts.diagnostics, ...faults, ...selection.faults(false)];
  if (sessions.length === 0 && !all.some(({ severity }) => severity === "error")) {
    all.push({ severity: "error", file: null, message: "There is no session to show." });
  }
  return inspectionOf(view, sessions, all);
}
function failedInspection(error) {
  return inspectionOf(null, [], diagnosticsOf(error));
}
function headerOf(facts) {
  const { duration, cost } = metadataOf(facts);
  return { ...summaryOf(facts), startedAt: facts.session.startedAt, duration, cost };
}
function inspectionOf(view, sessions, faults) {
  const diagnostics = faults.map((item) => ({
    ...item,
    file: item.file && redact(item.file),
    message: redact(item.message)
  }));
  return { schemaVersion: 1, version: VERSION, view, sessions, diagnostics };
}

// src/reporters/inspect/layout.ts
var QUOTE_LENGTH = 100;
var UNKNOWN = "-";
function table(rows) {
  const widths = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const padded = (cell, column) => widths[column] ? cell.padEnd(widths[column] + 2) : "";
  return rows.map((row) => `  ${row.map(padded).join("")}`.trimEnd());
}
function section(title, rows, header) {
  return rows.length === 0 ? [] : ["", title, ...table(header ? [header, ...rows] : rows)];
}
function when({ time, index }) {
  return instant(time)?.slice(-8) ?? `#${index + 1}`;
}
function instant(time) {
  const iso = time === null ? null : new Date(time).toJSON();
  return iso?.slice(0, -5).replace("T", " ") ?? null;
}
function lasting(milliseconds) {
  if (milliseconds === null) return UNKNOWN;
  if (milliseconds < 1e4) return `${(milliseconds / 1e3).toFixed(1)}s`;
  const seconds = Math.round(milliseconds / 1e3);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function dollars(cost) {
  return cost === null ? UNKNOWN : `$${cost.toFixed(cost < 1 ? 4 : 2)}`;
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
var REASONS = {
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
};
var REQUIRED = {
  risky: "Only what the policy holds for review needs approval under this config.",
  all: "Every shell call, edit and delegation needs approval under this config."
};
function approvalsLines({ require: require2, executions }) {
  if (executions.length === 0) return ["", "Nothing was executed."];
  const outcomes = tally(countsOf(executions.map(({ outcome }) => spaced(outcome))));
  const headings = executions.map(headingOf);
  const calls = table(executions.map(({ at }) => [when(at), at.agent, quote(at)]));
  const lines = executions.flatMap((execution, index) => [
    ...headings[index] === headings[index - 1] ? [] : ["", headings[index]],
    `${calls[index]}${marksOf(execution)}`
  ]);
  return ["", `${counted(executions.length, "execution")}: ${outcomes}.`, REQUIRED[require2], ...lines];
}
function headingOf({ outcome, reason, basis, at }) {
  if (outcome === "not_needed") return "NOT NEEDED: no approval is on record, and the config asks for none";
  const words = basis && basis.index !== at.index ? ` (${when(basis)}${basis.excerpt ? ` "${quote(basis)}"` : ""})` : "";
  return `${spaced(outcome).toUpperCase()}${outcome === "approved" ? "" : ":"} ${REASONS[reason]}${words}`;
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
  const fileRows = contextFiles.map(({ path, reads: count }) => [counted(count, "read"), path ?? UNKNOWN]);
  const met = required.filter(({ status }) => status === "loaded").length;
  const needed = required.filter(({ work }) => work !== null).length;
  return [
    "",
    `${counted(reads.length, "read")}, ${context.length} of context files. ${view.firstExecution ? `Reads before the first execution: ${early}.` : "Nothing was executed."}`,
    ...section("Context files", fileRows),
    ...section("In order", orderRows(view)),
    ...section(`Required by the work: ${met} of ${needed} loaded in time`, required.map(requirementRow)),
    ...required.length === 0 ? ["", "The work required no context."] : []
  ];
}
function orderRows({ reads, firstExecution: first }) {
  const rowsOf = (early) => reads.filter(({ isContext, beforeExecution }) => isContext && beforeExecution === early).map(({ at, via, path }) => [when(at), at.agent, via === "tool" ? "read" : via, path ?? quote(at)]);
  const execution = first ? [[when(first), first.agent, "FIRST EXECUTION", quote(first)]] : [];
  return [...rowsOf(true), ...execution, ...rowsOf(false)];
}
function requirementRow({ kind, file, status, work, read }) {
  const need = work ? `needed ${when(work)} for ${quote(work)}` : "no such work was done";
  return [status, kind, file, read ? `read ${when(read)}` : "", need];
}

// src/reporters/inspect/timeline.ts
function timelineLines({ entries }) {
  const lines = table(
    entries.map((entry) => {
      const { at, type } = entry;
      return [when(at), type === "human" ? "person" : `${at.thread > 0 ? "\u21B3 " : ""}${at.agent}`, ...cellsOf(entry)];
    })
  );
  let day;
  const dated = entries.flatMap(({ at }, index) => {
    const before = day;
    day = instant(at.time)?.slice(0, -9) ?? day;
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
var PERMISSIONS = {
  approved: "approved in a dialog",
  unattended: "unattended",
  unknown: "perhaps attended"
};
function debugLines(view, header) {
  const skipped = [
    ...view.gaps.map((gap) => [spaced(gap.kind), placeOf(gap)]),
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
  const permissions = view.permissions.map(({ name, count }) => ({ name: PERMISSIONS[name] ?? name, count }));
  return [
    ["Form", `${format}, from ${view.host}`],
    ...files.map((file, index) => [index === 0 ? "Files" : "", file]),
    ["Workspace", view.workspace ?? UNKNOWN],
    ["Branch", view.branch ?? UNKNOWN],
    ["Threads", view.threads.join(", ")],
    ["Human turns", `${humanTurns}${view.keepsHumanWords ? "" : " (this form leaves out what people said)"}`],
    ["Messages", `${view.messages}`],
    ["Calls", toolCalls > 0 ? `${toolCalls}: ${tally(view.kinds)}` : "0"],
    ["Results", spaced(tally(view.statuses)) || UNKNOWN],
    ["Attendance", tally(permissions) || UNKNOWN],
    ["Starts", view.startsMidway ? "midway: earlier turns are not here" : "at the beginning"],
    ["Ends", view.endsMidTurn ? "in the middle of the agent's turn" : "with a finished turn"]
  ];
}

// src/reporters/inspect/delegation.ts
function delegationLines({ threshold, delegations, undelegated }) {
  const handovers = delegations.map(({ at, to, calls, filesRead, filesWritten, findings }) => [
    when(at),
    `${at.agent} \u2192 ${to}`,
    ...[calls, filesRead, filesWritten].map((count) => `${count ?? UNKNOWN}`),
    notes(findings) || UNKNOWN,
    quote(at)
  ]);
  const requests = undelegated.map(({ at, filesWritten, findings }) => [
    when(at),
    counted(filesWritten, "file"),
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
    `${counted(delegations.length, "delegation")}, ${questionable} questionable.`,
    counts.length > 0 && `Files written by each: ${spread}.`,
    absent > 0 && `The subagent's transcript is absent for ${absent}.`
  ].filter(Boolean).join(" ");
}

// src/reporters/inspect/usage.ts
function usageLines({ agents, switches, models }) {
  const agentRows = agents.map(({ name, duration, messages, calls, tools }) => [
    name,
    lasting(duration),
    `${messages}`,
    `${calls}`,
    tally(tools)
  ]);
  const switchRows = switches.map(({ at, from, to, via }) => [when(at), via, `${from} \u2192 ${to}`]);
  const modelRows = models.map(({ model, input, output, cacheRead, cacheWrite, cost }) => [
    model,
    ...[input, output, cacheRead, cacheWrite].map((tokens) => tokens.toLocaleString("en-US")),
    dollars(cost)
  ]);
  return [
    ...section(counted(agents.length, "agent"), agentRows, ["Agent", "Active", "Messages", "Calls", "Tools"]),
    ...section("Switches", switchRows),
    ...section("Tokens", modelRows, ["Model", "Input", "Output", "Cache read", "Cache write", "Cost"]),
    ...models.length === 0 ? ["", "The transcript does not count tokens."] : []
  ];
}

// src/reporters/inspect/render.ts
var LINES = {
  usage: usageLines,
  approvals: approvalsLines,
  context: contextLines,
  delegation: delegationLines,
  timeline: timelineLines,
  debug: debugLines
};
function renderInspection({ view, sessions }) {
  if (view === null) return "";
  const blocks = sessions.map((session) => [...headerLines(session), ...LINES[view](session, session)]);
  if (view === "usage" && sessions.length > 1) blocks.push([totalOf(sessions)]);
  return logSafe(blocks.map((lines) => lines.map((line) => `${line.replace(/[\r\n]/g, " ")}
`).join("")).join("\n\n"));
}
function renderDiagnostics({ diagnostics }) {
  return diagnostics.map((item) => `${item.severity}: ${oneLine(describeDiagnostic(item))}
`).join("");
}
function headerLines({ id, format, files, complete, toolCalls, startedAt, duration, cost }) {
  const start = instant(startedAt);
  const figures = [
    start && `${start} UTC`,
    duration !== null && lasting(duration),
    counted(toolCalls, "tool call"),
    cost !== null && dollars(cost),
    !complete && "incomplete"
  ];
  return [`Session ${id} (${format}, ${files[0]})`, figures.filter(Boolean).join(" \xB7 ")];
}
function totalOf(sessions) {
  const calls = sessions.reduce((sum, { toolCalls }) => sum + toolCalls, 0);
  const costs = sessions.flatMap(({ cost: cost2 }) => cost2 ?? []);
  const partial = costs.length < sessions.length ? ` for the ${costs.length} with a cost on record` : "";
  const cost = costs.length > 0 ? ` \xB7 ${dollars(costs.reduce((sum, each) => sum + each))}${partial}` : "";
  return `In all: ${counted(sessions.length, "session")} \xB7 ${counted(calls, "tool call")}${cost}`;
}

// src/cli/run-inspection.ts
async function runInspection(parsed) {
  const { values, fault } = parsed;
  const render = wantsJson(values) ? renderJson : renderInspection;
  const inspection = await gather(parsed).catch(failedInspection);
  if (values.output && !fault) writeFile(values.output, render(inspection));
  else process.stdout.write(render(inspection));
  process.stderr.write(renderDiagnostics(inspection));
  return inspection.diagnostics.some(({ severity }) => severity === "error") ? EXIT.error : EXIT.pass;
}
function wantsJson({ format, output }) {
  if (typeof format === "string") return oneOf("format", format, ["text", "json", "console"]) === "json";
  return typeof output === "string" && extname(output).toLowerCase() === ".json";
}
async function gather({ values, operands: [typed, ...paths], fault }) {
  if (fault) throw fault;
  if (typed === void 0) throw new InputError(`Name a view: ${VIEW_NAMES.join(", ")}.`);
  const view = oneOf("view", typed, VIEW_NAMES);
  const config = await projectConfig({ config: values.config });
  const { session, agent } = values;
  return inspectTranscripts(view, await projectTranscripts(paths), config, { session, agent });
}
export {
  runInspection
};
