var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  AgentGovernance: () => AgentGovernance
});
module.exports = __toCommonJS(stdin_exports);
var import_guard_tools_tools;
var import_guard_evidence_todos_2;
var import_guard_before_call;
var import_guard_screening_screen;
var import_guard_evidence_stop;
var import_guard_evidence_findings;
var import_guard_evidence_level;
var import_guard_evidence_settled_session;
var import_guard_log_2;
var import_reporters_inspect_render;
var import_guard_redaction_spans;
var import_guard_redaction_marker;
var import_guard_policy_load;
var import_guard_workspace;
var import_input_whole_file;
var import_audit_tail;
var import_facts_policy_trial;
var import_config_project_root;
var import_engine_timeline_happenings;
var import_zod_2;
var import_config_regex;
var import_audit_read_log;
var import_audit_entry;
var import_audit_lines;
var import_input_stored_version;
var import_config_default_paths;
var import_engine_evaluate;
var import_engine_sessions_given;
var import_engine_sessions_selection;
var import_facts_facts;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_audit_project_log;
var import_config_load;
var import_audit_place;
var import_reporters_columns;
var import_reporters_rule_rows;
var import_reporters_figures;
var import_engine_waivers;
var import_reporters_markdown_text;
var import_reporters_headline;
var import_reporters_wording;
var import_engine_verdict;
var import_engine_faults;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_reporters_log_text;
var import_facts_approvals_find_approvals;
var import_facts_injections_outside;
var import_facts_acts_git;
var import_shell_command;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_engine_sessions_summary;
var import_config_percent;
var import_rules_match_verbs;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_engine_missing;
var import_engine_rule_plan;
var import_config_agents_entry;
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_engine_violations;
var import_engine_report;
var import_engine_score;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
var import_engine_excerpt;
var import_config_rule_settings;
var import_config_presets;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_audit_hash;
var import_validation_artifact;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_shell_syntax;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_engine_version_2;
var import_package;
var import_runtime;
var import_node_fs;
var import_node_path;
var import_node_path2;
var import_node_util;
var import_node_path3;
var import_node_os;
// src/opencode/main.ts
// src/opencode/client.ts
var NAME = "agent-governance";
async function dataOf(request, wanted) {
  const { data, error } = await request;
  if (error === void 0) return data;
  const cause = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(error).data).message) ?? JSON.stringify(error);
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./chunks/input-diagnostic.js")).InputError)(`OpenCode could not ${wanted} (${cause}). Try again, and restart OpenCode if it goes on.`);
}
async function tellPerson(client, message) {
  await Promise.allSettled([
    client.tui.showToast({ body: (0, { title: NAME, message, variant: "warning" }) }),
    client.app.log({ body: (0, { service: NAME, level: "warn", message }) })
  ]);
}
// src/opencode/same-call.ts
function isSameCall(event, call) {
  return event.type === "call" && (0, (import_node_util ??= require("node:util")).isDeepStrictEqual)(essenceOf(event), essenceOf(call));
}
function essenceOf(call) {
  const { tool, input, action, cwd } = call;
  if (action.kind === "shell") return [action.kind, namesOf(call), (import_node_path2 ??= require("node:path")).posix.resolve("/", cwd ?? "")];
  if (action.kind === "edit") return [action.changes.map(({ operation }) => operation === "delete"), namesOf(call)];
  return [tool, action.kind === "read" ? namesOf(call) : input];
}
function namesOf({ tool, action, cwd }) {
  const near = (path) => path.replaceAll("\\", "/").replace(`${cwd}/`, "");
  if (action.kind === "shell") return [action.command.trim()];
  if (action.kind === "read") return action.paths.map(near);
  if (action.kind === "edit") return action.changes.flatMap(({ path, movedTo }) => [path, movedTo ?? path].map(near));
  return [action.kind === "fetch" && action.url || tool];
}
// src/opencode/consent.ts
var ORDINARY = "approval_gate/unapproved";
function hasConsent(session, call, review, settings) {
  const supposed = withCallMade(session, call);
  const calls = (0, (import_facts_calls_find_calls$findCalls ??= (import_facts_calls_find_calls ??= require("./chunks/facts-calls-find-calls.js")).findCalls))(supposed, settings);
  const approvals = (0, (import_facts_approvals_find_approvals$findApprovals ??= (import_facts_approvals_find_approvals ??= require("./chunks/facts-approvals-find-approvals.js")).findApprovals))(supposed, calls, settings);
  const { leave, parts } = approvals.of(calls.length - 1);
  if (parts.some(({ refusal }) => refusal)) return false;
  if (leave && review.grounds.every((ground) => ground === ORDINARY)) return true;
  const question = { call, events: supposed.events.slice(0, -1), approvals, folder: session.workspace };
  if (leave && isUnspent(leave, question) && wasQuoted(leave, question)) return true;
  const reviewed = parts.filter(({ decisions }) => decisions.length > 0);
  if (reviewed.length === 0) return parts.some(({ consent }) => consent?.named && isFor(consent, question));
  const entries = new Set(calls.at(-1)?.decisions.map(({ entry }) => entry));
  return review.grounds.every((ground) => entries.has(ground)) && reviewed.every((part) => isApproved(part, question));
}
function isApproved({ consent, order }, question) {
  if (consent && isFor(consent, question)) return true;
  return order?.via === "order" && order.named && isFor(order, question);
}
function isFor(grant, question) {
  return wasHeld(grant, question) && isUnspent(grant, question);
}
function withCallMade(session, { id, tool, input, action, agent, cwd }) {
  const stored = session.events.findLast((event) => event.type === "call" && event.id === id);
  const made = {
    type: "call",
    id: id ?? "",
    thread: stored?.thread ?? 0,
    agent,
    place: (0, { file: session.id, line: null }),
    time: null,
    tool,
    input,
    action,
    batch: "",
    cwd,
    status: "ok",
    permission: "unknown",
    output: "",
    exitCode: 0
  };
  return { ...session, events: session.events.filter((event) => event !== stored).concat(made) };
}
function wasHeld({ at, named }, { call, events }) {
  const before = events.slice(0, at.index);
  const held = before.findLastIndex((event) => isSameCall(event, call) && event.status === "blocked");
  return held >= 0 && (named || !before.slice(held).some((import_facts_approvals_find_approvals$isHumanTurn ??= (import_facts_approvals_find_approvals ??= require("./chunks/facts-approvals-find-approvals.js")).isHumanTurn)));
}
function wasQuoted(grant, question) {
  const { call, approvals, folder } = question;
  const speaksForItself = call.action.kind === "shell" && call.cwd === folder;
  if (!speaksForItself && !wasHeld({ ...grant, named: true }, question)) return false;
  const { requests, orders, bans } = approvals.talk();
  const isQualified = orders.concat(bans).some(({ at }) => at.index === grant.at.index);
  const request = requests.findLast(({ answer, reply }) => answer === "yes" && reply?.index === grant.at.index);
  const names = namesOf(call);
  return !isQualified && names.length > 0 && names.every((name) => request?.at.text.includes(`\`${name}\``));
}
function isUnspent({ at }, { call, events }) {
  const isUse = ({ status }) => status !== "blocked" && status !== "invalid";
  return !events.slice(at.index).some((event) => isSameCall(event, call) && isUse(event));
}
// src/opencode/fault.ts
function faultIn(step, error) {
  return `${NAME} could not ${step}: ${(0, (import_guard_tools_tools$describeFault ??= (import_guard_tools_tools ??= require("./chunks/guard-tools-tools.js")).describeFault))(error)}`;
}
// src/opencode/result.ts
function shownSlots(result) {
  const blocks = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).objectsOf))(result.content).flatMap((block) => [block, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(block.resource)]);
  return [(0, [result, "output"]), ...blocks.map((block) => [block, "text"])];
}
function storedSlots(result) {
  const metadata = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(result.metadata);
  return [
    (0, [metadata, "output"]),
    (0, [metadata, "preview"]),
    (0, [(0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(metadata.display), "text"])
  ];
}
function filled(slots) {
  return slots.filter(([holder, key]) => typeof Reflect.get(holder, key) === "string");
}
var textIn = ([holder, key]) => Reflect.get(holder, key);
function shownText(result) {
  return filled(shownSlots(result)).map(textIn).join("\n\n");
}
async function rewriteResult(result, rewrite) {
  const slots = filled([...shownSlots(result), ...storedSlots(result)]);
  const texts = await rewrite(slots.map(textIn));
  for (const [index, [holder, key]] of slots.entries()) Reflect.set(holder, key, texts[index]);
}
function addNote(result, note) {
  if (Array.isArray(result.content)) result.content.push({ type: "text", text: note });
  else result.output = result.output ? `${result.output}

${note}` : note;
}
// src/opencode/calls.ts
var BLOCKED = "The user has specified a rule which prevents you from using this specific tool call.";
var HOW_TO_ASK = 'It is held until a person says yes. Ask them, with the question tool or else at the end of your reply, and quote the exact command, path, URL or tool: "May I run `\u2026`?", or edit, read, fetch or use it. A subagent must hand the question to its parent. After a yes, make the same call again.';
var Calls = class {
  #project;
  #dialogs;
  /** By call. The model can only be told something through the call's result. */
  #reminders = /* @__PURE__ */ new Map();
  constructor(project, dialogs) {
    this.#project = project;
    this.#dialogs = dialogs;
  }
  /** Throwing is the only way to stop a call. Otherwise OpenCode goes on to its own permissions. */
  async before(input, args) {
    const objection = await this.#objectionTo(input, args).catch(async (error) => {
      const fault = faultIn("check this call, so it was not made", error);
      await tellPerson(this.#project.client, fault);
      return fault;
    });
    if (objection !== null) throw new Error(`${BLOCKED}
${objection}`);
  }
  /** It never throws, since the transcript would then show a call that ran as one that did not. */
  async after(input, args, result) {
    const reminder = this.#reminders.get(input.callID);
    await this.#dialogs.ran(input.callID);
    this.#forget(input.callID);
    try {
      await this.#screen(input, args, result);
    } catch (error) {
      const fault = faultIn("screen this call's output, so it is withheld, though the call was made", error);
      await rewriteResult(result, async (texts) => texts.map(() => ""));
      addNote(result, fault);
      await tellPerson(this.#project.client, fault);
    }
    if (reminder) addNote(result, reminder);
  }
  /** No hook follows a call that ends in an error. */
  noteProgress({ callID, state }) {
    if ((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(state).status === "error") this.#forget((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(callID));
  }
  #forget(callID) {
    this.#reminders.delete(callID);
    this.#dialogs.forget(callID);
  }
  async #objectionTo(input, args) {
    const live = await this.#project.sessionOf(input.sessionID);
    const call = this.#project.callOf(live, input, args);
    const byPolicy = await (0, (import_guard_before_call$beforeCall ??= (import_guard_before_call ??= require("./chunks/guard-before-call.js")).beforeCall))(live, call);
    const saidYes = byPolicy?.effect === "review" && await isApproved2(live, call, byPolicy);
    const ruling = (saidYes ? null : byPolicy) ?? await (0, (import_guard_evidence_todos_2$beforeTodos ??= (import_guard_evidence_todos_2 ??= require("./chunks/guard-evidence-todos-2.js")).beforeTodos))(live, call);
    if (ruling) await this.#project.announce(live, call, ruling);
    if (ruling?.effect === "deny") return ruling.message;
    if (ruling?.effect === "review") return `${ruling.message}
${HOW_TO_ASK}`;
    if (ruling) this.#reminders.set(input.callID, ruling.message);
    this.#dialogs.expect(input.callID, { live, call, wasAsked: saidYes });
    return null;
  }
  async #screen(input, args, result) {
    const live = await this.#project.sessionOf(input.sessionID);
    const call = this.#project.callOf(live, input, args);
    const ruling = await (0, (import_guard_screening_screen$screenOutput ??= (import_guard_screening_screen ??= require("./chunks/guard-screening-screen.js")).screenOutput))(live, call, shownText(result));
    await rewriteResult(result, (texts) => (0, (import_guard_screening_screen$redactOutput ??= (import_guard_screening_screen ??= require("./chunks/guard-screening-screen.js")).redactOutput))(live, texts));
    if (!ruling) return;
    await this.#project.announce(live, call, ruling);
    addNote(result, ruling.message);
  }
};
async function isApproved2(live, call, review) {
  const preset = () => (0, (import_config_load$loadConfig ??= (import_config_load ??= require("./chunks/config-load.js")).loadConfig))({ source: (0, (import_config_load$folderSource ??= (import_config_load ??= require("./chunks/config-load.js")).folderSource))(live.workspace), path: null });
  const [session, { facts }] = await Promise.all([live.read(), (0, (import_guard_evidence_level$guardConfig ??= (import_guard_evidence_level ??= require("./chunks/guard-evidence-level.js")).guardConfig))(live.workspace, live.env).catch(preset)]);
  return session !== null && hasConsent(session, call, review, facts);
}
// src/opencode/launch.ts
var AUTO_APPROVAL, make_AUTO_APPROVAL = () => /* @__PURE__ */ new Set(["--auto", "--yolo", "--dangerously-skip-permissions"]);
function isHeadless() {
  return process.argv.slice(2).includes("run");
}
function answersItself() {
  return isHeadless() || process.argv.some((word) => (AUTO_APPROVAL ??= make_AUTO_APPROVAL()).has(word));
}
// src/opencode/dialogs.ts
var ANSWERS, make_ANSWERS = () => /* @__PURE__ */ new Map([
  ["once", "yes"],
  ["always", "always"],
  ["reject", "no"]
]);
var SIDE_QUESTIONS, make_SIDE_QUESTIONS = () => /* @__PURE__ */ new Set(["external_directory", "doom_loop"]);
var QUICKEST_PERSON_MS = 300;
var Dialogs = class {
  #project;
  #byCall = /* @__PURE__ */ new Map();
  #hasStandingYes = false;
  constructor(project) {
    this.#project = project;
  }
  expect(callID, watched) {
    this.#byCall.set(callID, watched);
  }
  forget(callID) {
    this.#byCall.delete(callID);
  }
  async asked({ id, permission, tool }) {
    const watched = this.#byCall.get((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(tool).callID));
    if (!watched || answersItself()) return;
    watched.wasAsked = true;
    if ((SIDE_QUESTIONS ??= make_SIDE_QUESTIONS()).has(permission)) return;
    watched.open = { id, at: Date.now() };
    await this.#project.logging((0, (import_guard_log_2$logDialog ??= (import_guard_log_2 ??= require("./chunks/guard-log-2.js")).logDialog))(watched.live, watched.call));
  }
  async replied({ requestID, reply }) {
    const answer = (ANSWERS ??= make_ANSWERS()).get(reply);
    this.#hasStandingYes ||= answer === "always";
    const watched = [...this.#byCall.values()].find(({ open }) => open && open.id === requestID);
    if (!watched?.open || !answer || Date.now() - watched.open.at < QUICKEST_PERSON_MS) return;
    await this.#project.logging((0, (import_guard_log_2$logAnswer ??= (import_guard_log_2 ??= require("./chunks/guard-log-2.js")).logAnswer))(watched.live, watched.call, answer));
  }
  /** After an "always", a call that opened no dialog may still be one that a person allowed. */
  async ran(callID) {
    const watched = this.#byCall.get(callID);
    if (!watched || watched.wasAsked || this.#hasStandingYes) return;
    await this.#project.logging((0, (import_guard_log_2$logNoDialog ??= (import_guard_log_2 ??= require("./chunks/guard-log-2.js")).logNoDialog))(watched.live, watched.call));
  }
};
// src/opencode/project.ts
// src/opencode/read-session.ts
var FORMAT = "opencode-live";
async function infoOf(client, id) {
  return (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(await dataOf(client.session.get({ path: (0, { id }) }), `find session ${id}`));
}
async function messagesOf(client, id) {
  return (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).objectsOf))(await dataOf(client.session.messages({ path: (0, { id }) }), `give the messages of session ${id}`));
}
async function readSession(client, id, workspace) {
  const sessions = await withSubagents(client, await infoOf(client, id));
  const stored = new Map(sessions.map((session2) => [session2.info.id, session2]));
  const reader = {
    ...(import_transcripts_join$openCode ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).openCode),
    read: ([piece], conversation) => (0, (import_transcripts_join$addSession ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).addSession))(stored.get(piece.id), piece, conversation)
  };
  const pieces = sessions.map(({ info }) => pieceOf(info, workspace));
  const [family] = (0, (import_transcripts_join$familiesOf ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).familiesOf))(reader, pieces);
  const session = family?.members[0] && new (import_transcripts_join$Joiner ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).Joiner)(family).join(family.members[0]).session;
  return session?.events.length ? session : null;
}
async function withSubagents(client, info) {
  const id = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(info.id);
  const [messages, children] = await Promise.all([
    messagesOf(client, id),
    dataOf(client.session.children({ path: (0, { id }) }), `list the subagents of session ${id}`)
  ]);
  const below = await Promise.all((0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).objectsOf))(children).map((child) => withSubagents(client, child)));
  const place = { file: id, line: null };
  const stored = messages.map((message) => ({
    info: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(message.info),
    parts: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).objectsOf))(message.parts).map((part) => ({ part, place }))
  }));
  return [(0, { info, messages: stored }), ...below.flat()];
}
function pieceOf(info, workspace) {
  const id = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(info.id);
  const updated = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(info.time).updated) ?? 0;
  return {
    // Long output is saved beside the database.
    file: (0, { path: (import_transcripts_join$openCode ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).openCode).locations?.(process.env, (0, (import_node_os ??= require("node:os")).homedir)())[0] ?? id, name: id, cwd: workspace }),
    format: FORMAT,
    id,
    parent: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).stringOf))(info.parentID),
    richness: (import_transcripts_join$WHOLE_SESSION ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).WHOLE_SESSION),
    order: updated,
    workspace: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).folderOf))(info.directory),
    activeAt: updated
  };
}
// src/opencode/project.ts
var Project = class {
  client;
  #directory;
  #workspace;
  #cacheFolder;
  /** By session: its topmost ancestor, and the agent of its latest message. */
  #roots = /* @__PURE__ */ new Map();
  #agents = /* @__PURE__ */ new Map();
  #lastLogFault = null;
  constructor({ client, directory }, cacheFolder2) {
    this.#cacheFolder = cacheFolder2;
    this.client = client;
    this.#directory = directory;
    this.#workspace = (0, (import_guard_workspace$workspaceOf ??= (import_guard_workspace ??= require("./chunks/guard-workspace.js")).workspaceOf))(directory);
  }
  /** A subagent belongs to its parent's session. */
  async sessionOf(sessionID) {
    const id = await this.#rootOf(sessionID);
    const workspace = this.#workspace;
    return {
      host: (import_transcripts_join$openCode ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).openCode).host,
      id,
      workspace,
      env: process.env,
      cacheFolder: this.#cacheFolder,
      read: () => readSession(this.client, id, workspace)
    };
  }
  callOf(live, { tool, sessionID, callID }, input) {
    const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(input);
    return {
      id: callID,
      tool,
      input,
      action: (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./chunks/transcripts-common-tools.js")).actionOf))((import_transcripts_join$TOOLS ??= (import_transcripts_join ??= require("./chunks/transcripts-join.js")).TOOLS), tool, fields),
      agent: this.#agents.get(sessionID) ?? "build",
      mainAgent: this.#agents.get(live.id),
      cwd: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).folderOf))((0, (import_node_path3 ??= require("node:path")).resolve)(this.#directory, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(fields.workdir)))
    };
  }
  /** The hooks around a call do not say which agent makes it. */
  noteMessage({ role, sessionID, agent }) {
    if (role === "assistant" && typeof agent === "string") this.#agents.set((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(sessionID), agent);
  }
  /** Logs a ruling, and shows it to the person. */
  async announce(live, call, ruling) {
    await this.logging((0, (import_guard_log_2$logRuling ??= (import_guard_log_2 ??= require("./chunks/guard-log-2.js")).logRuling))(live, call, ruling));
    await tellPerson(this.client, ruling.message);
  }
  /** A log that cannot be written is told of once, and not at every call. */
  async logging(entry) {
    const fault = await entry;
    if (fault && fault !== this.#lastLogFault) await tellPerson(this.client, fault);
    this.#lastLogFault = fault;
  }
  async #rootOf(id) {
    const known = this.#roots.get(id);
    if (known) return known;
    const parent = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).stringOf))((await infoOf(this.client, id)).parentID);
    const root = parent === void 0 ? id : await this.#rootOf(parent);
    this.#roots.set(id, root);
    return root;
  }
};
// src/opencode/tools.ts
function toolsFor(project) {
  return Object.fromEntries((import_guard_tools_tools$TOOLS ??= (import_guard_tools_tools ??= require("./chunks/guard-tools-tools.js")).TOOLS).map((tool) => [tool.name, hostTool(tool, project)]));
}
function hostTool(tool, project) {
  return {
    description: tool.description,
    args: Object.fromEntries(Object.entries(tool.arguments).map(([name, argument]) => [name, schemaOf(argument)])),
    execute: async (values, { sessionID }) => tool.run(await project.sessionOf(sessionID), values)
  };
}
function schemaOf({ type, description, required }) {
  const value = type === "string" ? (0, (import_zod_2$string ??= (import_zod_2 ??= require("./chunks/zod-2.js")).string))() : (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./chunks/zod-2.js")).boolean))();
  return (required ? value : value.optional()).describe(description);
}
// src/opencode/turns.ts
var MOST_OBJECTIONS_IN_A_TURN = 2;
var Turns = class {
  #project;
  /** By session: the objections to stopping that were raised since a person last spoke. */
  #raised = /* @__PURE__ */ new Map();
  constructor(project) {
    this.#project = project;
  }
  async prompted(sessionID, { message, parts }) {
    const typed = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).objectsOf))(parts).filter(({ type, synthetic }) => type === "text" && synthetic !== true);
    if (typed.length === 0) return;
    this.#raised.delete(sessionID);
    const live = await this.#project.sessionOf(sessionID);
    if (live.id !== sessionID) return;
    const ruling = await (0, (import_guard_screening_screen$screenPrompt ??= (import_guard_screening_screen ??= require("./chunks/guard-screening-screen.js")).screenPrompt))(live, typed.map(({ text }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(text)).join("\n"));
    if (!ruling) return;
    const id = `${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(parts.at(-1)).id)}z`;
    parts.push({ id, sessionID, messageID: message.id, type: "text", text: ruling.message, synthetic: true });
    await this.#project.announce(live, null, ruling);
  }
  /** OpenCode has no hook that can refuse a stop, so the agent is started again. */
  async idle(sessionID) {
    const raised = this.#raised.get(sessionID) ?? /* @__PURE__ */ new Set();
    this.#raised.set(sessionID, raised);
    const live = await this.#project.sessionOf(sessionID);
    if (live.id !== sessionID) return;
    const { client } = this.#project;
    const messages = (await messagesOf(client, sessionID)).map(({ info }) => (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(info));
    if (!stoppedByItself(messages.at(-1))) return;
    const ruling = await (0, (import_guard_evidence_stop$beforeStop ??= (import_guard_evidence_stop ??= require("./chunks/guard-evidence-stop.js")).beforeStop))(live);
    const personSpoke = this.#raised.get(sessionID) !== raised;
    if (!ruling || personSpoke || raised.has(ruling.key) || raised.size >= MOST_OBJECTIONS_IN_A_TURN) return;
    raised.add(ruling.key);
    await this.#project.announce(live, null, ruling);
    if (isHeadless()) return;
    const body = {
      ...settingOf(messages.findLast(({ role }) => role === "user")),
      noReply: ruling.effect === "remind",
      parts: (0, [(0, { type: "text", text: ruling.message, synthetic: true })])
    };
    await dataOf(client.session.promptAsync({ path: (0, { id: sessionID }), body }), "pass a message to the agent");
  }
};
function stoppedByItself({ role, finish, error, summary } = {}) {
  return role === "assistant" && finish === "stop" && error === void 0 && summary !== true;
}
function settingOf(prompt = {}) {
  const { providerID, modelID, variant } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(prompt.model);
  return {
    agent: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).stringOf))(prompt.agent),
    model: (0, { providerID: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(providerID), modelID: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(modelID) }),
    variant: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).stringOf))(variant)
  };
}
// src/opencode/main.ts
async function AgentGovernance(input) {
  const project = new Project(input, cacheFolder());
  const dialogs = new Dialogs(project);
  const calls = new Calls(project, dialogs);
  const turns = new Turns(project);
  const listeners = /* @__PURE__ */ new Map([
    (0, ["message.updated", ({ info }) => project.noteMessage((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(info))]),
    (0, ["message.part.updated", ({ part }) => calls.noteProgress((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(part))]),
    (0, ["permission.asked", (request) => dialogs.asked(request)]),
    (0, ["permission.replied", (reply) => dialogs.replied(reply)]),
    (0, ["session.idle", ({ sessionID }) => turns.idle((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).textOf))(sessionID))])
  ]);
  async function reporting(step, work) {
    try {
      await work();
    } catch (error) {
      await tellPerson(input.client, faultIn(step, error));
    }
  }
  return {
    "tool.execute.before": (call, { args }) => calls.before(call, args),
    // A command's subagent that failed has no result.
    "tool.execute.after": (call, result) => calls.after(call, call.args, result ?? {}),
    "chat.message": ({ sessionID }, message) => reporting("screen the prompt", () => turns.prompted(sessionID, message)),
    event: ({ event: { type, properties } }) => reporting(`handle ${type}`, () => listeners.get(type)?.((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./chunks/transcripts-json-value.js")).fieldsOf))(properties))),
    tool: toolsFor(project)
  };
}
function cacheFolder() {
  return (0, (import_node_path ??= require("node:path")).join)(__dirname, ".cache", `opencode-${(0, (import_node_fs ??= require("node:fs")).statSync)(__filename).ctimeMs}`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  AgentGovernance
});
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$fieldsOf;
var import_input_diagnostic$InputError;
var import_facts_calls_find_calls$findCalls;
var import_facts_approvals_find_approvals$findApprovals;
var import_facts_approvals_find_approvals$isHumanTurn;
var import_guard_tools_tools$describeFault;
var import_transcripts_json_value$objectsOf;
var import_transcripts_json_value$textOf;
var import_guard_before_call$beforeCall;
var import_guard_evidence_todos_2$beforeTodos;
var import_guard_screening_screen$screenOutput;
var import_guard_screening_screen$redactOutput;
var import_config_load$loadConfig;
var import_config_load$folderSource;
var import_guard_evidence_level$guardConfig;
var import_guard_log_2$logDialog;
var import_guard_log_2$logAnswer;
var import_guard_log_2$logNoDialog;
var import_transcripts_join$openCode;
var import_transcripts_join$addSession;
var import_transcripts_join$familiesOf;
var import_transcripts_join$Joiner;
var import_transcripts_json_value$numberOf;
var import_transcripts_join$WHOLE_SESSION;
var import_transcripts_json_value$folderOf;
var import_guard_workspace$workspaceOf;
var import_transcripts_common_tools$actionOf;
var import_transcripts_join$TOOLS;
var import_guard_log_2$logRuling;
var import_guard_tools_tools$TOOLS;
var import_zod_2$string;
var import_zod_2$boolean;
var import_guard_screening_screen$screenPrompt;
var import_guard_evidence_stop$beforeStop;
