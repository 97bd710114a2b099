var import_guard_before_call;
var import_guard_evidence_level;
var import_reporters_inspect_render;
var import_audit_read_log;
var import_engine_evaluate;
var import_facts_injections_screen;
var import_audit_project_log;
var import_audit_place;
var import_reporters_rule_rows;
var import_reporters_markdown_text;
var import_reporters_headline;
var import_reporters_wording;
var import_engine_faults;
var import_rules_registry;
var import_reporters_log_text;
var import_engine_sessions_summary;
var import_facts_policy_built_in;
var import_engine_rule_plan;
var import_engine_excerpt;
var import_secrets_redact;
var import_secrets_settings;
var import_input_files;
var import_session_event;
var import_input_diagnostic;
var import_engine_version_2;
var import_node_fs;
var import_node_path;
// src/guard/tools/tool.ts
function guarded(tool) {
  return {
    ...tool,
    async run(live, values) {
      try {
        checkValues(tool, values);
        return await tool.run(live, values);
      } catch (error) {
        throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(describeFault(error));
      }
    }
  };
}
var MOST_FAULTS = 10;
function describeFault(error) {
  const faults = (0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error).slice(0, MOST_FAULTS);
  return faults.map((fault) => (0, (import_reporters_log_text$oneLine ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).oneLine))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))((0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(fault)))).join("\n");
}
function checkValues({ name, arguments: wanted }, values) {
  for (const [key, { type, required }] of Object.entries(wanted)) {
    const value = values[key] ?? void 0;
    if (value === void 0 ? required : typeof value !== type)
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${name} requires a ${type} '${key}' argument. Call it again with one.`);
  }
}
// src/guard/tools/examination.ts
var COUNT_LABEL, make_COUNT_LABEL = () => /(?:Passed|Warnings|Failed|compliance)(?=: )/g;
async function examine(live) {
  const config = await (0, (import_guard_evidence_level$guardConfig ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).guardConfig))(live.workspace, live.env);
  const session = await live.read();
  return session?.events.some((import_session_event$isWork ??= (import_session_event ??= require("./session-event.js")).isWork)) ? { live, session, config } : null;
}
async function judged(examination) {
  const config = { ...examination.config, cases: (0, []) };
  const report = await (0, (import_engine_evaluate$evaluate ??= (import_engine_evaluate ??= require("./engine-evaluate.js")).evaluate))({ config, transcripts: transcriptsOf(examination) });
  if (report.verdict === "error") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(report.diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError)));
  return report;
}
async function inspected(name, examination) {
  const inspection = await (0, (import_reporters_inspect_render$inspectTranscripts ??= (import_reporters_inspect_render ??= require("./reporters-inspect-render.js")).inspectTranscripts))(name, transcriptsOf(examination), examination.config);
  const [view] = inspection.sessions;
  if (!view) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(inspection.diagnostics);
  return { view, lines: (0, (import_reporters_inspect_render$renderInspection ??= (import_reporters_inspect_render ??= require("./reporters-inspect-render.js")).renderInspection))(inspection).replace(COUNT_LABEL ??= make_COUNT_LABEL(), "$&\u2060").trimEnd().split("\n") };
}
function transcriptsOf({ live, session }) {
  async function* sessions() {
    yield session;
  }
  return (0, (import_audit_project_log$withProjectLog ??= (import_audit_project_log ??= require("./audit-project-log.js")).withProjectLog))({ sessions: sessions(), diagnostics: (0, []) }, live.workspace, live.env);
}
// src/guard/tools/findings.ts
function summaryLines(report, withProof) {
  const digest = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  const { passed, warnings, failed } = digest.counts;
  return [
    "## Validation Report",
    "",
    `**Score:** ${report.score}%`,
    `- \u2705 Passed: ${passed}`,
    `- \u26A0\uFE0F  Warnings: ${warnings}`,
    `- \u274C Failed: ${failed}`,
    "",
    (0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(`${(0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest)}. So far: ${(0, (import_reporters_wording$scopeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).scopeOf))(report)}`),
    ...section("### \u274C Errors", findingLines(digest.blocking, withProof)),
    ...section("### \u26A0\uFE0F  Warnings", findingLines([...digest.tolerated, ...digest.warnings], withProof))
  ];
}
function detailLines(report) {
  const scores = (0, (import_reporters_rule_rows$ruleRowsOf ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).ruleRowsOf))(report.results).map(
    (row) => `- ${row.rule}: ${row.score === null ? "" : `${row.score}, `}${(0, (import_reporters_wording$findingsOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).findingsOf))(row)}`
  );
  return [...section("### Notes", findingLines((0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report).notes, false)), ...section("### Rules", scores)];
}
function groupsOf(rule, report) {
  const { blocking, tolerated, warnings, notes } = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  return [...blocking, ...tolerated, ...warnings, ...notes].filter((group) => group.rule === rule);
}
function findingLines(groups, withProof) {
  const given = /* @__PURE__ */ new Set();
  return groups.flatMap(({ rule, first: { message, remedy, evidence: evidence2 }, ids }) => {
    const advice = given.has(remedy) ? "" : ` ${remedy}`;
    given.add(remedy);
    const sentence = `${message}${ids.size > 1 ? ` (${ids.size} times)` : ""}${advice}`;
    return [`- **${rule}**: ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(sentence)}`, ...withProof ? evidence2.flatMap(proofLine) : []];
  });
}
function proofLine({ label, excerpt }) {
  return excerpt === null ? [] : [`  - ${(0, (import_reporters_markdown_text$prose ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).prose))(label)}: ${(0, (import_reporters_markdown_text$code ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).code))(excerpt)}`];
}
function section(heading, lines) {
  return lines.length === 0 ? [] : ["", heading, ...lines];
}
// src/guard/tools/answers.ts
async function validation(examination, withDetails) {
  const report = await judged(examination);
  return [...summaryLines(report, withDetails), ...withDetails ? detailLines(report) : []];
}
async function approvalGates(examination) {
  const { view, lines } = await inspected("approvals", examination);
  if (view.executions.length === 0) return ["No execution operations tracked in this session."];
  const report = await judged(examination);
  const rule = report.results.flatMap(({ evaluationResults }) => evaluationResults).find(({ evaluator }) => evaluator === (import_rules_registry$approvalGate ??= (import_rules_registry ??= require("./rules-registry.js")).approvalGate).id);
  const groups = groupsOf((import_rules_registry$approvalGate ??= (import_rules_registry ??= require("./rules-registry.js")).approvalGate).id, report);
  const has = (severity) => groups.some(({ first }) => first.severity === severity);
  const verdict = (icon, words) => `${icon} Approval gate compliance: ${words}`;
  const passed = has("warning") ? verdict("\u26A0\uFE0F", "PASSED, with warnings") : verdict("\u2705", "PASSED");
  const failed = [verdict("\u26A0\uFE0F", "FAILED"), `${rule?.critical ? "Critical rule" : "Rule"} violated: ${(import_rules_registry$approvalGate ??= (import_rules_registry ??= require("./rules-registry.js")).approvalGate).id}`];
  return [
    ...has("error") ? failed : [rule ? passed : verdict("\u26A0\uFE0F", `NOT CHECKED, since ${(import_rules_registry$approvalGate ??= (import_rules_registry ??= require("./rules-registry.js")).approvalGate).id} is off`)],
    ...section("### Findings", findingLines(groups, false)),
    "",
    ...lines
  ];
}
async function agentUsage(examination) {
  const { view, lines } = await inspected("usage", examination);
  const events = view.agents.reduce((sum, { messages, calls }) => sum + messages + calls, 0);
  const figures = [`**Agents detected:** ${view.agents.length}`, `**Total events:** ${events}`];
  return ["## Agent Usage Report", "", ...figures, "", ...lines];
}
async function contextReads(examination) {
  const { view, lines } = await inspected("context", examination);
  const reads = view.reads.filter(({ isContext }) => isContext).length;
  return ["## Context Files Read", "", `**Total reads:** ${reads}`, "", ...lines];
}
async function contextCompliance(examination) {
  const { view, lines } = await inspected("context", examination);
  const needed = view.required.filter(({ work }) => work !== null);
  const met = needed.filter(({ status }) => status === "loaded").length;
  return [
    "## Context Loading Compliance",
    "",
    `**Score:** ${needed.length === 0 ? 100 : Math.round(100 * met / needed.length)}%`,
    `- \u2705 Compliant: ${met}`,
    `- \u26A0\uFE0F  Non-compliant: ${needed.length - met}`,
    ...section("### Findings", findingLines(groupsOf((import_rules_registry$contextLoading ??= (import_rules_registry ??= require("./rules-registry.js")).contextLoading).id, await judged(examination)), false)),
    "",
    ...lines
  ];
}
async function delegations(examination) {
  const { view, lines } = await inspected("delegation", examination);
  const questionable = view.delegations.filter(({ findings }) => findings.length > 0).length;
  return [
    "## Delegation Analysis",
    "",
    `**Total delegations:** ${view.delegations.length}`,
    `- \u2705 Appropriate: ${view.delegations.length - questionable}`,
    `- \u26A0\uFE0F  Questionable: ${questionable}`,
    `- Threshold: ${view.threshold}+ files`,
    "",
    ...lines
  ];
}
async function debugging(examination) {
  return ["## Debug Information", "", ...(await inspected("debug", examination)).lines];
}
// src/guard/tools/bounded.ts
var LONGEST_ANSWER = 8e3;
var LONGEST_LINE = 600;
function bounded(lines) {
  const short = lines.map(clipped);
  if (fitting(short, LONGEST_ANSWER) === short.length) return short.join("\n").trimEnd();
  const room = LONGEST_ANSWER - LONGEST_LINE;
  const first = fitting(short, room * 0.7);
  const last = short.length - fitting(short.toReversed(), room * 0.3);
  const gap = `\u2026 ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(last - first, "line")} left out. export_validation_report writes all of it to a file.`;
  return [...short.slice(0, first), gap, ...short.slice(last)].join("\n").trimEnd();
}
function clipped(line) {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : line;
}
function fitting(lines, room) {
  let used = 0;
  const over = lines.findIndex(({ length }) => {
    used += length + 1;
    return used > room;
  });
  return over === -1 ? lines.length : over;
}
// src/guard/tools/check-text.ts
var EXCERPT_LENGTH = 160;
async function checkText({ workspace, env }, text) {
  const config = await (0, (import_guard_evidence_level$guardConfig ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).guardConfig))(workspace, env);
  const { patterns } = config.facts;
  const categories = [...new Set((0, (import_secrets_settings$findSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecrets))(text, patterns).map(({ category }) => category))];
  const findings = (0, (import_facts_injections_screen$screenText ??= (import_facts_injections_screen ??= require("./facts-injections-screen.js")).screenText))(text, patterns.injection).map(({ technique, hidden, passage }) => ({
    technique,
    hidden,
    excerpt: (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))((0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(passage), EXCERPT_LENGTH, config)
  }));
  const promptPoisoning = { suspicious: findings.length > 0, findings };
  return JSON.stringify({ promptPoisoning, secrets: (0, { found: categories.length > 0, categories }) }, null, 2);
}
// src/guard/tools/report-file.ts
var REPORT_TITLE = "# Agent Validation Report";
var REPORT_OPENING, make_REPORT_OPENING = () => new RegExp(String.raw`^\ufeff?${REPORT_TITLE}\s+\*\*Session:\*\*`);
var ANY_EDIT = "approval_gate/unapproved";
var GIT_FOLDER, make_GIT_FOLDER = () => /(?:^|\/)\.git\//i;
async function saveReport(live, wanted, text) {
  const root = (0, (import_node_fs ??= require("node:fs")).realpathSync)(live.workspace);
  const asked = (0, (import_node_path ??= require("node:path")).resolve)(root, wanted.replaceAll("\\", "/"));
  const target = (0, (import_node_path ??= require("node:path")).join)(withoutLinks((0, (import_node_path ??= require("node:path")).dirname)(asked)), (0, (import_node_path ??= require("node:path")).basename)(asked));
  const path = (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(target, root);
  const objection = objectionTo(target, root) ?? await policyObjection(live, path);
  if (objection) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${objection} Give another output_path, or none.`, { file: wanted });
  try {
    (0, (import_node_fs ??= require("node:fs")).mkdirSync)((0, (import_node_path ??= require("node:path")).dirname)(target), { recursive: true });
    (0, (import_node_fs ??= require("node:fs")).rmSync)(target, { force: true });
    (0, (import_node_fs ??= require("node:fs")).writeFileSync)(target, text, { flag: "wx" });
  } catch (error) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`This cannot be written (${error.message}). Give another output_path.`, {
      file: wanted
    });
  }
  return path;
}
function withoutLinks(folder) {
  if ((0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(folder)) return (0, (import_node_fs ??= require("node:fs")).realpathSync)(folder);
  return (0, (import_node_path ??= require("node:path")).dirname)(folder) === folder ? folder : (0, (import_node_path ??= require("node:path")).join)(withoutLinks((0, (import_node_path ??= require("node:path")).dirname)(folder)), (0, (import_node_path ??= require("node:path")).basename)(folder));
}
function objectionTo(target, root) {
  if (!(0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(target, root)) return "This is outside the workspace.";
  if ((GIT_FOLDER ??= make_GIT_FOLDER()).test((0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(target, root))) return "This is in git's own folder.";
  if ((0, (import_node_path ??= require("node:path")).extname)(target).toLowerCase() !== ".md") return "The report is Markdown, so its name must end in .md.";
  const present = (0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))((0, (import_node_path ??= require("node:path")).dirname)(target))?.isDirectory() && (0, (import_node_fs ??= require("node:fs")).lstatSync)(target, { throwIfNoEntry: false });
  if (!present) return null;
  const isReport = present.isFile() && (REPORT_OPENING ??= make_REPORT_OPENING()).test((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(target, target).toString("utf8", 0, 200));
  return isReport ? null : "This exists and is not a validation report, so it is kept.";
}
async function policyObjection(live, path) {
  const ruling = await (0, (import_guard_before_call$beforeCall ??= (import_guard_before_call ??= require("./guard-before-call.js")).beforeCall))(live, {
    id: null,
    tool: "export_validation_report",
    input: (0, { output_path: path }),
    action: (0, { kind: "edit", changes: (0, [(0, { path, operation: "write" })]) }),
    agent: "main",
    cwd: live.workspace
  });
  const grounds = ruling && ruling.effect !== "remind" ? ruling.grounds.filter((each) => each !== ANY_EDIT) : [];
  return grounds.length > 0 ? `The policy does not let an agent write here by itself (${grounds.join(", ")}).` : null;
}
// src/guard/tools/export-report.ts
var ID_LENGTH = 8;
async function exportReport(examination, wanted = "") {
  const { live, session } = examination;
  const report = await judged(examination);
  const lines = [
    REPORT_TITLE,
    "",
    `**Session:** ${(0, (import_reporters_markdown_text$code ??= (import_reporters_markdown_text ??= require("./reporters-markdown-text.js")).code))(report.sessions[0]?.id ?? "")}`,
    `**Generated:** ${report.createdAt}`,
    `**Messages analyzed:** ${session.events.filter(({ type }) => type === "human" || type === "message").length}`,
    "",
    ...summaryLines(report, true),
    ...detailLines(report),
    ...(await Promise.all((import_reporters_inspect_render$VIEW_NAMES ??= (import_reporters_inspect_render ??= require("./reporters-inspect-render.js")).VIEW_NAMES).map((name) => viewLines(name, examination)))).flat()
  ];
  const usual = `.tmp/validation-${session.id.replace(/[^\w-]/g, "").slice(0, ID_LENGTH)}.md`;
  const path = await saveReport(live, wanted.trim() || usual, `${lines.join("\n")}
`);
  return [`\u2705 Validation report exported to: ${path}`, "", ...summaryLines(report, false)];
}
async function viewLines(name, examination) {
  const { lines } = await inspected(name, examination);
  return ["", `## Inspection: ${name}`, "", ...lines.map((line) => `    ${line}`.trimEnd())];
}
// src/guard/tools/policy-status.ts
var MOST_ENTRIES = 40;
async function policyStatus(live) {
  const policy = await (0, (import_guard_evidence_level$guardConfig ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).guardConfig))(live.workspace, live.env).then((config) => statusOf(config, live), faultOf);
  const status = { version: (import_engine_version_2$VERSION ??= (import_engine_version_2 ??= require("./engine-version-2.js")).VERSION), mode: "enforce", denyOnPolicyError: true, ...policy, ...logStatus(live) };
  return JSON.stringify(status, null, 2);
}
function faultOf(error) {
  if (!(error instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError))) throw error;
  return { configuredPolicyError: describeFault(error) };
}
function statusOf(config, { env }) {
  const rules = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null);
  const { level, complaint } = (0, (import_guard_evidence_level$enforcementOf ??= (import_guard_evidence_level ??= require("./guard-evidence-level.js")).enforcementOf))(
    rules.find(({ rule }) => rule.id === (import_rules_registry$evidence ??= (import_rules_registry ??= require("./rules-registry.js")).evidence).id),
    env
  );
  return {
    source: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(config.source),
    preset: config.preset,
    defaultEffect: config.facts.policy.default,
    deny: entriesWith("deny", config),
    review: entriesWith("review", config),
    allow: entriesWith("allow", config),
    rulesOff: config.rules.filter((each) => !rules.some(({ rule }) => rule === each)).map(({ id }) => id),
    enforcement: level ?? "default",
    enforcementError: complaint ?? void 0
  };
}
function entriesWith(effect, { facts: { policy } }) {
  const changed = new Set(policy.entries.filter(({ matcher }) => !matcher).map(({ id }) => id));
  const entries = [...policy.entries, ...(import_facts_policy_built_in$BUILT_IN_ENTRIES ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).BUILT_IN_ENTRIES).filter(({ id }) => !changed.has(id))];
  const ids = [...new Set(entries.filter((entry) => entry.effect === effect).map(({ id }) => id))];
  const more = ids.length > MOST_ENTRIES ? [`and ${ids.length - MOST_ENTRIES} more`] : [];
  return [...ids.slice(0, MOST_ENTRIES).map((import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf)), ...more];
}
function logStatus({ workspace, env }) {
  const { path } = (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env);
  const auditPath = (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(path, workspace);
  const { entries, broken } = (0, (import_audit_read_log$readLog ??= (import_audit_read_log ??= require("./audit-read-log.js")).readLog))((0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(path)?.isFile() ? (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, auditPath).toString() : "", auditPath);
  return { auditPath, auditEntries: entries, auditValid: broken === null };
}
// src/guard/tools/tools.ts
var NO_ACTIVITY = "No agent activity tracked yet in this session. Do some work, and ask again.";
function aboutSession(answer) {
  return async (live, values) => {
    const examination = await examine(live);
    return examination ? bounded(await answer(examination, values)) : NO_ACTIVITY;
  };
}
var DEFINITIONS, make_DEFINITIONS = () => [
  {
    name: "validate_session",
    title: "Validate the session",
    description: "Judge this session so far by the project's rules, as the merge gate will: the score, and each error and warning with its remedy. Use it before you say that the work is done.",
    arguments: {
      include_details: { type: "boolean", description: "Add each finding's proof, the notes and each rule's score." }
    },
    run: aboutSession((examination, values) => validation(examination, values.include_details === true))
  },
  {
    name: "check_approval_gates",
    title: "Check approvals",
    description: "Show whether each command, edit and delegation of this session had the approval that it needed.",
    arguments: {},
    run: aboutSession(approvalGates)
  },
  {
    name: "analyze_agent_usage",
    title: "Show agent usage",
    description: "Show which agents worked in this session, for how long, with which tools and how many tokens.",
    arguments: {},
    run: aboutSession(agentUsage)
  },
  {
    name: "analyze_context_reads",
    title: "Show context reads",
    description: "List the instruction and standards files that were read in this session, in order.",
    arguments: {},
    run: aboutSession(contextReads)
  },
  {
    name: "check_context_compliance",
    title: "Check context loading",
    description: "Check that each kind of work in this session began only after its required context file was read.",
    arguments: {},
    run: aboutSession(contextCompliance)
  },
  {
    name: "analyze_delegation",
    title: "Show delegation",
    description: "Show what this session handed to subagents, and which large requests it did not.",
    arguments: {},
    run: aboutSession(delegations)
  },
  {
    name: "debug_validator",
    title: "Debug the validator",
    description: "Show what was read, skipped and inferred of this session. Use it when another answer looks wrong.",
    arguments: {},
    run: aboutSession(debugging)
  },
  {
    name: "export_validation_report",
    title: "Export the validation report",
    description: "Write the full validation report of this session to a Markdown file in the workspace. It replaces nothing but an earlier report.",
    arguments: {
      output_path: {
        type: "string",
        description: "A .md file, from the project's root. Default: .tmp/validation-<start of the session id>.md"
      }
    },
    writes: true,
    run: aboutSession((examination, values) => exportReport(examination, String(values.output_path ?? "")))
  },
  {
    name: "agt_policy_status",
    title: "Show the policy",
    description: "Show, as JSON, the policy in force: its source, what it denies or holds for review, and the audit log.",
    arguments: {},
    sessionless: true,
    run: policyStatus
  },
  {
    name: "agt_policy_check_text",
    title: "Screen a text",
    description: "Screen a text for prompt injection and secrets, and answer in JSON. Nothing in the text is run.",
    arguments: { text: { type: "string", description: "The text to screen.", required: true } },
    sessionless: true,
    run: (live, values) => checkText(live, String(values.text))
  }
];
var TOOLS, make_TOOLS = () => (DEFINITIONS ??= make_DEFINITIONS()).map(guarded);
module.exports = {
  __esModule: true,
  describeFault,
  get TOOLS() {
    return TOOLS ??= make_TOOLS();
  }
};
var import_input_diagnostic$InputError;
var import_engine_faults$diagnosticsOf;
var import_reporters_log_text$oneLine;
var import_secrets_redact$redact;
var import_input_diagnostic$describeDiagnostic;
var import_guard_evidence_level$guardConfig;
var import_session_event$isWork;
var import_engine_evaluate$evaluate;
var import_input_diagnostic$isError;
var import_reporters_inspect_render$inspectTranscripts;
var import_reporters_inspect_render$renderInspection;
var import_audit_project_log$withProjectLog;
var import_reporters_headline$digestOf;
var import_reporters_markdown_text$prose;
var import_reporters_headline$headlineOf;
var import_reporters_wording$scopeOf;
var import_reporters_rule_rows$ruleRowsOf;
var import_reporters_wording$findingsOf;
var import_reporters_markdown_text$code;
var import_rules_registry$approvalGate;
var import_rules_registry$contextLoading;
var import_reporters_wording$counted;
var import_secrets_settings$findSecrets;
var import_facts_injections_screen$screenText;
var import_engine_excerpt$quoteOf;
var import_reporters_log_text$logSafe;
var import_input_files$displayPath;
var import_input_files$statOf;
var import_input_files$isInside;
var import_input_files$readBytes;
var import_guard_before_call$beforeCall;
var import_reporters_inspect_render$VIEW_NAMES;
var import_engine_version_2$VERSION;
var import_engine_rule_plan$planRules;
var import_guard_evidence_level$enforcementOf;
var import_rules_registry$evidence;
var import_engine_sessions_summary$nameOf;
var import_facts_policy_built_in$BUILT_IN_ENTRIES;
var import_audit_place$placeOfLog;
var import_audit_read_log$readLog;
