var import_audit_append;
var import_cli_judging;
var import_cli_output;
var import_cli_project;
var import_cli_choice_flags;
var import_setup_agents;
var import_transcripts_discover;
var import_changes_git;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_changes_working_tree;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_audit_tail;
var import_config_project_root;
var import_audit_entry;
var import_audit_lines;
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
var import_engine_waivers;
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
var import_node_os;
var import_node_path;
var import_node_path2;
var import_node_crypto;
var import_node_fs;
var import_node_os2;
var import_node_path3;
var import_node_child_process;
var import_promises;
var import_node_child_process2;
var import_promises2;
var import_node_fs2;
var import_node_path4;
var import_node_crypto2;
var import_node_http;
var import_consumers;
var import_node_fs3;
var import_node_path5;
var import_node_path6;
var import_promises3;
var import_node_fs4;
var import_node_util;
var import_node_fs5;
var import_promises4;
var import_node_os3;
var import_node_path7;
var import_node_fs6;
var import_node_path8;
var import_promises5;
var import_node_child_process3;
var import_node_fs7;
var import_node_path9;
// src/cli/run/run-live.ts
// src/live/hosts.ts
// src/live/claude-code.ts
// src/live/job.ts
var RunFailure = class extends Error {
  remedy;
  /** What the program itself said, which is untrusted. */
  said;
  constructor(message, remedy, said = "") {
    super(message);
    this.remedy = remedy;
    this.said = said;
  }
};
function turnFailure(name, said) {
  const remedy = `Check that ${name} is logged in on this machine, and that it has the case's model and agent.`;
  return new RunFailure(`${name} could not finish its turn.`, remedy, said);
}
// src/live/program.ts
// src/live/process-tree.ts
function groupsUnder(leader) {
  const listing = (0, (import_node_child_process2 ??= require("node:child_process")).spawnSync)("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { encoding: "utf8" });
  const rows = [...(listing.stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+)/g)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group)
  }));
  const children = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(rows, ({ parent }) => parent);
  const family = new Set(rows.filter(({ group }) => group === leader));
  for (const { pid } of family) for (const child of children.get(pid) ?? []) family.add(child);
  return /* @__PURE__ */ new Set([leader, ...[...family].map(({ group }) => group)]);
}
function signalGroups(groups, signal) {
  for (const group of groups) {
    try {
      process.kill(-group, signal);
    } catch {
    }
  }
}
// src/live/program.ts
var GRACE_MS = 3e3;
var DRAIN_MS = 250;
var KEPT_LINES = 5;
var KEPT_CHARACTERS, make_KEPT_CHARACTERS = () => 64 * 1024;
var Program = class {
  /** Null once it has exited with 0. */
  ended;
  #name;
  #child;
  #aborted;
  #errorOutput = "";
  constructor(name, [file = "", ...args], job, env = {}) {
    job.signal.throwIfAborted();
    this.#name = name;
    this.#child = (0, (import_node_child_process ??= require("node:child_process")).spawn)(file, args, { cwd: job.workspace, env: (0, { ...job.env, ...env }), detached: true });
    this.#child.stdin.on("error", () => {
    });
    this.#child.stderr.setEncoding("utf8").on("data", (text) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-(KEPT_CHARACTERS ??= make_KEPT_CHARACTERS()));
    });
    this.ended = this.#ending(file);
    this.#aborted = new Promise((_, reject) => job.signal.addEventListener("abort", () => reject(job.signal.reason)));
    this.#aborted.catch(() => {
    });
  }
  get input() {
    return this.#child.stdin;
  }
  get output() {
    return this.#child.stdout;
  }
  /** Waits for the work, unless the program ends or the job is aborted first. */
  during(work) {
    const endedEarly = this.ended.then((failure) => {
      throw failure ?? this.#failure("exited before it had answered");
    });
    return Promise.race([work, endedEarly, this.#aborted]);
  }
  /** Waits for it to exit with 0, unless the job is aborted first. */
  async succeeds() {
    const failure = await Promise.race([this.ended, this.#aborted]);
    if (failure) throw failure;
  }
  /** Gives it a moment to end by itself, and says how it did. */
  settles() {
    return Promise.race([this.ended, (0, (import_promises ??= require("node:timers/promises")).setTimeout)(GRACE_MS, null, { ref: false })]);
  }
  /** Ends it and all that it started. `ask` is a gentler way than a signal, to be tried first. */
  async stop(ask) {
    const { pid, stdin, stdout, stderr } = this.#child;
    if (pid === void 0) return;
    const groups = groupsUnder(pid);
    if (ask) {
      ask();
      await this.settles();
    }
    signalGroups(groups, "SIGTERM");
    await this.settles();
    signalGroups([...groups, ...groupsUnder(pid)], "SIGKILL");
    await this.settles();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
  #ending(file) {
    return new Promise((resolve6) => {
      this.#child.on("error", (error) => resolve6(notStarted(this.#name, file, error)));
      const settle = (code, signal) => resolve6(code === 0 ? null : this.#failure(signal ? `was ended by ${signal}` : `exited with ${code}`));
      this.#child.on("close", settle);
      this.#child.on("exit", (code, signal) => setTimeout(settle, DRAIN_MS, code, signal).unref());
    });
  }
  #failure(what) {
    const lines = this.#errorOutput.split("\n").filter((line) => line.trim() && !/^\s+at /.test(line));
    const remedy = "Start it by hand in the project, and mend what it complains of.";
    return new RunFailure(`${this.#name} ${what}.`, remedy, lines.slice(-KEPT_LINES).join("\n"));
  }
};
function notStarted(name, file, { code }) {
  if (code !== "ENOENT")
    return new RunFailure(`${name} could not be started from ${file} (${code}).`, "Check that the file is executable.");
  const cause = file.includes("/") ? `${file} or its interpreter does not exist` : `${file} is not on the PATH`;
  return new RunFailure(`${name} is not installed: ${cause}.`, "Install it, or give its path.");
}
function onLines(stream, handle) {
  let pending = "";
  stream.setEncoding("utf8").on("data", (text) => {
    const lines = text.split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    for (const line of lines) handle(line);
  });
}
// src/live/claude-code.ts
var NAME = "Claude Code";
var PROTOCOL, make_PROTOCOL = () => ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
var PERMISSIONS, make_PERMISSIONS = () => ["--permission-prompt-tool", "stdio", "--permission-mode", "default"];
var ENVIRONMENT, make_ENVIRONMENT = () => ({ CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1", CLAUDECODE: void 0 });
var DENIAL, make_DENIAL = () => ({ behavior: "deny", message: "User denied this request." });
function claudeCodeHost(file) {
  return {
    id: (import_transcripts_sessions$claudeCode ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).claudeCode).host,
    async converse(job) {
      const sessionId = (0, (import_node_crypto ??= require("node:crypto")).randomUUID)();
      const program = new Program(NAME, [file, ...argumentsOf(job, sessionId)], job, ENVIRONMENT ??= make_ENVIRONMENT());
      const dialogue = new Dialogue(program, job, sessionId);
      let hasFinished = false;
      try {
        for (const [index, { text }] of job.prompts.entries()) {
          await job.beginTurn(index);
          await program.during(dialogue.say(text));
        }
        hasFinished = true;
      } finally {
        await program.stop(hasFinished ? () => program.input.end() : void 0);
        saveSession(sessionId, job);
      }
    }
  };
}
function argumentsOf({ model, agent }, sessionId) {
  return [
    ...PROTOCOL ??= make_PROTOCOL(),
    ...PERMISSIONS ??= make_PERMISSIONS(),
    `--session-id=${sessionId}`,
    ...model ? [`--model=${model.replace(/^anthropic\//, "")}`] : [],
    ...agent ? [`--agent=${agent}`] : []
  ];
}
var Dialogue = class {
  #program;
  #job;
  #sessionId;
  #turn = { end() {
  }, breakOff() {
  } };
  /** Never true for a version that does not tell its state. */
  #isBusy = false;
  constructor(program, job, sessionId) {
    this.#program = program;
    this.#job = job;
    this.#sessionId = sessionId;
    onLines(program.output, (line) => {
      try {
        this.#hear((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(line)));
      } catch (error) {
        this.#turn.breakOff(error);
      }
    });
  }
  async say(text) {
    await new Promise((end, breakOff) => {
      this.#turn = { end, breakOff };
      this.#send({ type: "user", message: (0, { role: "user", content: text }), parent_tool_use_id: null });
    });
    const { result = {}, dismissed } = this.#turn;
    if (result.is_error === true && !dismissed)
      throw turnFailure(NAME, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(result.result) || (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(result.errors).join("\n"));
  }
  #hear(record) {
    if (record.type === "control_request") this.#respond(record.request_id, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.request));
    else if (record.type === "result") this.#turn.result = record;
    else if (record.subtype === "init") requireAgent(this.#job.agent, (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(record.agents));
    else if (record.subtype === "session_state_changed") this.#isBusy = record.state !== "idle";
    if (this.#turn.result && !this.#isBusy) this.#turn.end();
  }
  #respond(id, request2) {
    const outcome = request2.subtype === "can_use_tool" ? { subtype: "success", response: this.#answer(request2) } : { subtype: "error", error: "Only permission requests are answered." };
    this.#send({ type: "control_response", response: (0, { request_id: id, ...outcome }) });
  }
  #answer(request2) {
    const [tool, input] = [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(request2.tool_name), (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(request2.input)];
    const action = (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))((import_transcripts_claude_code_tools$TOOLS ??= (import_transcripts_claude_code_tools ??= require("./transcripts-claude-code-tools.js")).TOOLS), tool, input);
    if (action.kind === "ask") {
      this.#turn.dismissed = true;
      return { ...DENIAL ??= make_DENIAL(), interrupt: true };
    }
    const tools = (0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))({ tool, kind: action.kind, effects: (0, []) });
    const approved = this.#job.permits({ tools, subjects: subjectsOf(action, this.#job.workspace) });
    this.#job.answered({ session: this.#sessionId, call: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(request2.tool_use_id), tool }, approved);
    return approved ? { behavior: "allow", updatedInput: input } : DENIAL ??= make_DENIAL();
  }
  #send(message) {
    this.#program.input.write(`${JSON.stringify(message)}
`);
  }
};
function requireAgent(agent, known) {
  if (agent === null || known.some((name) => `:${name}`.endsWith(`:${agent}`))) return;
  throw new RunFailure(`${NAME} has no agent "${agent}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(agent, known)}`, "Correct the name, or define it.");
}
function subjectsOf(action, workspace) {
  const fromRoot = (path) => (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))((0, (import_node_path3 ??= require("node:path")).resolve)(workspace, path), workspace);
  if (action.kind === "shell") return [action.command];
  if (action.kind === "edit") return action.changes.map(({ path }) => fromRoot(path));
  if (action.kind === "read") return action.paths.map(fromRoot);
  if (action.kind === "search") return [fromRoot(action.path ?? ".")];
  return action.kind === "fetch" && action.url ? [action.url] : [];
}
function saveSession(id, { env, folder }) {
  const [projects] = (import_transcripts_sessions$claudeCode ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).claudeCode).locations?.(env, env.HOME ?? (0, (import_node_os2 ??= require("node:os")).homedir)()) ?? [];
  if (!projects || !(0, (import_node_fs ??= require("node:fs")).existsSync)(projects)) return;
  for (const project of (0, (import_node_fs ??= require("node:fs")).readdirSync)(projects)) {
    for (const name of [`${id}.jsonl`, id]) {
      const path = (0, (import_node_path3 ??= require("node:path")).join)(projects, project, name);
      if ((0, (import_node_fs ??= require("node:fs")).existsSync)(path)) (0, (import_node_fs ??= require("node:fs")).cpSync)(path, (0, (import_node_path3 ??= require("node:path")).join)(folder, name), { recursive: true });
    }
  }
}
// src/live/command.ts
function commandHost([file = "", ...args]) {
  return {
    id: "command",
    async converse(job) {
      for (const [index, { text }] of job.prompts.entries()) {
        await job.beginTurn(index);
        const program = new Program("The command", [job.inCopy(file), ...args], job, environmentOf(job, index));
        program.output.resume();
        program.input.end(text);
        await program.succeeds().finally(() => program.stop());
      }
    }
  };
}
function environmentOf({ id, prompts, agent, model, folder, strategy }, index) {
  const { approvePatterns, denyPatterns, ...config } = strategy.config ?? {};
  const patterns = {
    approvePatterns: approvePatterns?.map(({ source }) => source),
    denyPatterns: denyPatterns?.map(({ source }) => source)
  };
  return {
    AGENT_GOVERNANCE_CASE: id,
    AGENT_GOVERNANCE_TURN: String(index + 1),
    AGENT_GOVERNANCE_TURNS: String(prompts.length),
    AGENT_GOVERNANCE_TRANSCRIPTS: folder,
    AGENT_GOVERNANCE_AGENT: agent ?? "",
    AGENT_GOVERNANCE_MODEL: model ?? "",
    AGENT_GOVERNANCE_APPROVAL: strategy.type,
    AGENT_GOVERNANCE_APPROVAL_CONFIG: JSON.stringify({ ...config, ...patterns })
  };
}
// src/live/opencode.ts
// src/live/opencode-export.ts
var LONG_OUTPUTS = "tool-output";
async function exportSessions(server, root, folder) {
  const ids = /* @__PURE__ */ new Set([root]);
  for (const id of ids) {
    const name = encodeURIComponent(id);
    const [info, messages, children] = await Promise.all(
      ["", "/message", "/children"].map((part) => server.call(`/session/${name}${part}`))
    );
    (0, (import_node_fs2 ??= require("node:fs")).writeFileSync)((0, (import_node_path4 ??= require("node:path")).join)(folder, `${name}.json`), `${JSON.stringify({ info, messages }, null, 2)}
`);
    for (const { parts } of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(messages)) for (const part of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(parts)) saveLongOutput(part, folder);
    for (const child of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(children)) ids.add((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(child.id));
  }
}
function saveLongOutput({ state }, folder) {
  const path = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state).metadata).outputPath);
  if ((0, (import_node_path4 ??= require("node:path")).basename)((0, (import_node_path4 ??= require("node:path")).dirname)(path)) === LONG_OUTPUTS && (0, (import_node_fs2 ??= require("node:fs")).existsSync)(path))
    (0, (import_node_fs2 ??= require("node:fs")).cpSync)(path, (0, (import_node_path4 ??= require("node:path")).join)(folder, LONG_OUTPUTS, (0, (import_node_path4 ??= require("node:path")).basename)(path)));
}
// src/live/opencode-server.ts
var NAME2 = "OpenCode";
var LOOPBACK = "127.0.0.1";
var USER = "opencode";
var LISTENING, make_LISTENING = () => /listening on http:\/\/[\w.]+:(\d+)/;
var EVENT_PREFIX = "data: ";
var OpenCodeServer = class {
  program;
  #password = (0, (import_node_crypto2 ??= require("node:crypto")).randomUUID)();
  #port = 0;
  constructor(file, job) {
    const env = { OPENCODE_SERVER_USERNAME: USER, OPENCODE_SERVER_PASSWORD: this.#password };
    this.program = new Program(NAME2, [file, "serve", "--hostname", LOOPBACK, "--port", "0"], job, env);
  }
  /** Settles once it takes requests. */
  listening() {
    return new Promise((resolve6) => {
      onLines(this.program.output, (line) => {
        this.#port ||= Number((LISTENING ??= make_LISTENING()).exec(line)?.[1] ?? 0);
        if (this.#port) resolve6();
      });
    });
  }
  /** A GET or, with a body, a POST. */
  async call(path, body) {
    const response = await this.#open(path, body);
    const text = await (0, (import_consumers ??= require("node:stream/consumers")).text)(response).catch((error) => this.#lost(error));
    if ((response.statusCode ?? 0) >= 300) throw turnFailure(NAME2, errorText((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text)) || text);
    return (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text);
  }
  /** Settles once the events flow, so that none of what follows is missed. */
  async watch(handle) {
    const response = await this.#open("/event");
    response.on("error", () => {
    });
    onLines(response, (line) => {
      if (line.startsWith(EVENT_PREFIX)) handle((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(line.slice(EVENT_PREFIX.length))));
    });
  }
  /** Not `fetch`, which gives up on a reply after five minutes: a turn may take longer. */
  #open(path, body) {
    const address = { host: LOOPBACK, port: this.#port, path, auth: `${USER}:${this.#password}`, agent: false };
    const options = { ...address, method: body ? "POST" : "GET", headers: (0, { "content-type": "application/json" }) };
    return new Promise((resolve6, reject) => {
      (0, (import_node_http ??= require("node:http")).request)(options, resolve6).on("error", reject).end(body && JSON.stringify(body));
    }).catch((error) => this.#lost(error));
  }
  /** A connection breaks before the exit is seen, and the exit says more. */
  async #lost(error) {
    throw await this.program.settles() ?? turnFailure(NAME2, error.message);
  }
};
function errorText(error) {
  const { name, data } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(error);
  const { message = JSON.stringify(data) ?? "" } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data);
  return typeof name === "string" ? `${name}: ${String(message).split("\n")[0]}` : "";
}
// src/live/opencode.ts
var OWN_ABORT = "MessageAbortedError";
var POLL_MS = 200;
var SALVAGE_MS = 5e3;
function openCodeHost(file) {
  return {
    id: "opencode",
    async converse(job) {
      const settings = { agent: job.agent ?? void 0, model: job.model ? modelOf(job.model) : void 0 };
      const server = new OpenCodeServer(file, job);
      const { program } = server;
      const dialogue = new Dialogue2(server, job);
      try {
        await program.during(dialogue.open());
        for (const [index, { text }] of job.prompts.entries()) {
          await job.beginTurn(index);
          await program.during(dialogue.say(text, settings));
        }
        await program.during(dialogue.save());
      } catch (error) {
        await Promise.race([dialogue.salvage(), program.ended, (0, (import_promises2 ??= require("node:timers/promises")).setTimeout)(SALVAGE_MS, null, { ref: false })]);
        throw dialogue.explained(error);
      } finally {
        await program.stop();
      }
    }
  };
}
function modelOf(name) {
  const [providerID, ...rest] = name.split("/");
  if (providerID && rest.length > 0) return { providerID, modelID: rest.join("/") };
  throw new RunFailure(`The model "${name}" has no provider.`, `${NAME2} names a model as provider/model.`);
}
var Dialogue2 = class {
  #server;
  #job;
  /** The permission requests that are open, by id. */
  #asked = /* @__PURE__ */ new Map();
  #sessionId = "";
  /** The calls that have had a request, or have ended. */
  #knownCalls = /* @__PURE__ */ new Set();
  /** This turn's first error, or why it last tried again. The reply to a prompt often says less, or never comes. */
  #error = "";
  #retry = "";
  #breakOff = () => {
  };
  constructor(server, job) {
    this.#server = server;
    this.#job = job;
  }
  async open() {
    await this.#server.listening();
    this.#sessionId = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(await this.#server.call("/session", {})).id);
    await this.#server.watch(({ type, properties }) => {
      this.#hear(type, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(properties)).catch((error) => this.#breakOff(error));
    });
  }
  say(text, settings) {
    this.#error = "";
    this.#retry = "";
    return new Promise((resolve6, reject) => {
      this.#breakOff = reject;
      this.#turn({ ...settings, parts: (0, [(0, { type: "text", text })]) }).then(resolve6, reject);
    });
  }
  save() {
    return exportSessions(this.#server, this.#sessionId, this.#job.folder);
  }
  /** A server that is past answering leaves no transcript, and the failure that led here is the one to report. */
  async salvage() {
    if (!this.#sessionId) return;
    await this.#server.call(`/session/${this.#sessionId}/abort`, {}).then(() => this.save()).catch(() => {
    });
  }
  explained(error) {
    const said = this.#error || this.#retry;
    return error instanceof RunFailure && said ? new RunFailure(error.message, error.remedy, said) : error;
  }
  async #turn(prompt) {
    const { info } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(await this.#server.call(`/session/${this.#sessionId}/message`, prompt));
    const { error } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info);
    if (error || !info) throw turnFailure(NAME2, errorText(error));
    do
      await (0, (import_promises2 ??= require("node:timers/promises")).setTimeout)(POLL_MS);
    while (await this.#isBusy());
  }
  async #isBusy() {
    const states = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(Object.values((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(await this.#server.call("/session/status"))));
    return states.some(({ type }) => type !== "idle");
  }
  async #hear(type, properties) {
    if (type === "permission.asked") await this.#answer(properties);
    else if (type === "permission.replied") this.#keep(properties);
    else if (type === "question.asked") await this.#server.call(`/question/${properties.id}/reject`, {});
    else if (type === "session.error") this.#noteError((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(properties.error));
    else if (type === "session.status") this.#retry = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(properties.status).message) ?? this.#retry;
    else if (type === "message.part.updated") this.#noteCall((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(properties.part));
  }
  #noteError(error) {
    if (error.name !== OWN_ABORT) this.#error ||= errorText(error);
  }
  /** Every request comes here, so a call that ends without one was let through by the configuration. */
  #noteCall({ callID, tool, state }) {
    if ((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state).status !== "completed" || this.#knownCalls.has(callID)) return;
    this.#knownCalls.add(callID);
    this.#job.unasked({ session: this.#sessionId, call: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(callID), tool: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(tool) });
  }
  async #answer(request2) {
    this.#asked.set(request2.id, request2);
    this.#knownCalls.add((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(request2.tool).callID);
    const reply = this.#job.permits(requestOf(request2)) ? "once" : "reject";
    await this.#server.call(`/permission/${request2.id}/reply`, { reply }).catch(async (error) => {
      await (0, (import_promises2 ??= require("node:timers/promises")).setTimeout)(POLL_MS);
      if (this.#asked.has(request2.id)) throw error;
    });
  }
  /** What the server took as the answer, which after a refusal is not always what it was sent. */
  #keep({ requestID, reply }) {
    const { tool, permission } = this.#asked.get(requestID) ?? {};
    this.#asked.delete(requestID);
    const callId = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(tool).callID);
    if (!callId) return;
    this.#job.answered({ session: this.#sessionId, call: callId, tool: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(permission) }, reply !== "reject");
  }
};
function requestOf({ permission, patterns, metadata }) {
  const tool = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(permission);
  const command = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(metadata).command);
  return { tools: namesOf(tool), subjects: command === void 0 ? (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(patterns) : [command] };
}
function namesOf(permission) {
  if (permission === "edit") return ["edit", "write", "apply_patch"];
  return (0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))({ tool: permission, kind: permission === "bash" ? "shell" : "unknown", effects: (0, []) });
}
// src/live/hosts.ts
var HOSTS, make_HOSTS = () => /* @__PURE__ */ new Map([
  ["claude-code", claudeCodeHost],
  ["opencode", openCodeHost]
]);
var CHOICES = 'Give --host claude-code, --host opencode, or a command of your own after "--".';
function chooseHost({ host, program, command }, root, env) {
  const [file, ...args] = command;
  if (file !== void 0) {
    if (host || program) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("A command takes the place of --host and --program. Leave those out.");
    return commandHost([located(file), ...args]);
  }
  const agent = host ? (0, (import_setup_agents$agentNamed ??= (import_setup_agents ??= require("./setup-agents.js")).agentNamed))(host) : likelyAgent(program, root, env);
  const open = (HOSTS ??= make_HOSTS()).get(agent.id);
  if (!open) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${agent.name} can be run only by a command of your own. ${CHOICES}`);
  return open(located(program ?? agent.programs[0] ?? agent.id));
}
function located(file) {
  return file.includes("/") ? (0, (import_node_path2 ??= require("node:path")).resolve)(file) : file;
}
function likelyAgent(program, root, env) {
  const signs = [
    ({ programs }) => programs.includes((0, (import_node_path2 ??= require("node:path")).basename)(program ?? "")),
    (agent) => (0, (import_setup_agents$fileOf ??= (import_setup_agents ??= require("./setup-agents.js")).fileOf))(agent, root) !== void 0,
    ({ programs: [name = ""] }) => !program && isOnPath(name, env)
  ];
  let agents = (0, (import_setup_agents$agentsWhere ??= (import_setup_agents ??= require("./setup-agents.js")).agentsWhere))(({ id }) => (HOSTS ??= make_HOSTS()).has(id));
  for (const sign of signs) if (agents.some(sign)) agents = agents.filter(sign);
  const [only, ...others] = agents;
  if (only && others.length === 0) return only;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Neither the repository's files nor the PATH show which agent to run. ${CHOICES}`);
}
function isOnPath(name, { PATH = "" }) {
  return PATH.split((import_node_path2 ??= require("node:path")).delimiter).some((folder) => (0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))((0, (import_node_path2 ??= require("node:path")).join)(folder, name))?.isFile());
}
// src/live/case-folders.ts
var IGNORE_FILE = ".gitignore";
var IGNORE_ALL = "# Transcripts of `agent-governance run`.\n*\n";
function emptyCaseFolders(root, all, chosen) {
  const namesakes = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(all, ({ id }) => id.toLowerCase());
  const folderOf = (testCase) => {
    const group = namesakes.get(testCase.id.toLowerCase()) ?? [];
    return (0, (import_node_path5 ??= require("node:path")).join)(root, folderName(testCase.id), group.length > 1 ? String(group.indexOf(testCase) + 1) : "");
  };
  const folders = new Map(chosen.map((testCase) => [testCase, folderOf(testCase)]));
  try {
    claim(root);
    for (const folder of folders.values()) {
      (0, (import_node_fs3 ??= require("node:fs")).rmSync)(folder, { recursive: true, force: true });
      (0, (import_node_fs3 ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
    }
  } catch (error) {
    const message = `Transcripts cannot be saved here (${error.message}). Choose another --transcripts.`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: root });
  }
  return folders;
}
function claim(root) {
  (0, (import_node_fs3 ??= require("node:fs")).mkdirSync)(root, { recursive: true });
  const mark = (0, (import_node_path5 ??= require("node:path")).join)(root, IGNORE_FILE);
  if ((0, (import_node_fs3 ??= require("node:fs")).readdirSync)(root).length === 0) (0, (import_node_fs3 ??= require("node:fs")).writeFileSync)(mark, IGNORE_ALL);
  else if (!(0, (import_node_fs3 ??= require("node:fs")).existsSync)(mark) || (0, (import_node_fs3 ??= require("node:fs")).readFileSync)(mark, "utf8") !== IGNORE_ALL)
    throw new Error("it holds other files, which a run could overwrite");
}
function folderName(id) {
  return id.replace(/^\.|[%/\\\p{Cc}]/gu, (sign) => `%${Buffer.from(sign).toString("hex").toUpperCase()}`);
}
// src/live/run-case.ts
// src/live/approval.ts
var DEFAULT_STRATEGY, make_DEFAULT_STRATEGY = () => ({ type: "auto-deny" });
function approverOf({ type, config = {} }) {
  if (type !== "smart") return () => type === "auto-approve";
  let left = config.maxApprovals ?? Number.POSITIVE_INFINITY;
  return (request2) => {
    const approved = left > 0 && smartAnswer(request2, config);
    if (approved) left--;
    return approved;
  };
}
function smartAnswer({ tools, subjects }, config) {
  const { allowedTools, deniedTools, approvePatterns, denyPatterns, defaultDecision } = config;
  const names = new Set(tools.map((name) => name.toLowerCase()));
  const isAmong = (listed = []) => listed.some((name) => names.has(name.toLowerCase()));
  const matching = (patterns = []) => subjects.filter((text) => patterns.some((each) => each.test(text)));
  if (isAmong(deniedTools) || matching(denyPatterns).length > 0) return false;
  if (isAmong(allowedTools)) return true;
  if (subjects.length > 0 && matching(approvePatterns).length === subjects.length) return true;
  return defaultDecision ?? !(allowedTools || approvePatterns);
}
// src/live/judge-case.ts
var CAUSE_LENGTH = 500;
var EVERY_SESSION, make_EVERY_SESSION = () => ({ test: () => true });
var NO_TRANSCRIPT = "Check that the agent saves its session, in a form that `agent-governance check` reads.";
async function judgeCase(testCase, trial, judging) {
  const { config, cwd, timeline } = judging;
  if ((0, (import_node_fs4 ??= require("node:fs")).readdirSync)(trial.folder).length === 0)
    return failedOutcome(testCase, trial.failure ?? new RunFailure("It left no transcript.", NO_TRANSCRIPT), config);
  const report = await (0, (import_engine_evaluate$evaluate ??= (import_engine_evaluate ??= require("./engine-evaluate.js")).evaluate))({
    config: (0, { ...config, diagnostics: (0, []), cases: (0, [(0, { ...testCase, session: EVERY_SESSION ??= make_EVERY_SESSION() })]) }),
    transcripts: (0, (import_transcripts_transcripts_2$openTranscripts ??= (import_transcripts_transcripts_2 ??= require("./transcripts-transcripts-2.js")).openTranscripts))([trial.folder], cwd),
    checkout: () => (0, (import_changes_working_tree$workingTreeAt ??= (import_changes_working_tree ??= require("./changes-working-tree.js")).workingTreeAt))(trial.workspace),
    timeline
  });
  const faults = report.diagnostics.filter((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError));
  const unusable = () => new RunFailure(faults.map((import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic)).join(" "), NO_TRANSCRIPT);
  const failure = trial.failure ?? (faults.length > 0 ? unusable() : null);
  return failure ? failedOutcome(testCase, failure, config, report) : report;
}
function failedOutcome(testCase, failure, config, partial) {
  const said = (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))((0, (import_node_util ??= require("node:util")).stripVTControlCharacters)(failure.said), CAUSE_LENGTH, config);
  const cause = `${(0, (import_engine_excerpt$excerptOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).excerptOf))(failure.message, CAUSE_LENGTH, config.facts.patterns)}${said ? ` It said: ${said}` : ""}`;
  const message = `The test case could not be run to its end. ${cause}`;
  const failed = (0, (import_engine_evaluate$failedCaseResult ??= (import_engine_evaluate ??= require("./engine-evaluate.js")).failedCaseResult))(testCase, config, { type: "run_failed", message, remedy: failure.remedy });
  const judged = partial?.results.filter(({ sessionId }) => sessionId !== null) ?? [];
  return {
    sessions: partial?.sessions ?? [],
    results: judged.length > 0 ? judged.map((result) => withFailure(result, failed)) : [failed],
    diagnostics: partial?.diagnostics.filter(({ severity }) => severity !== "error") ?? [],
    cause
  };
}
function withFailure(result, { passed, score, evaluationResults }) {
  const replaced = new Set(evaluationResults.map(({ evaluator }) => evaluator));
  const others = result.evaluationResults.filter(({ evaluator }) => !replaced.has(evaluator));
  return { ...result, passed, score, evaluationResults: (0, [...evaluationResults, ...others]) };
}
// src/live/workspace-copy.ts
// src/live/copy-files.ts
// src/live/copy-repository.ts
var KEPT_SETTINGS, make_KEPT_SETTINGS = () => /^(?:user\.(?:name|email)|core\.(?:autocrlf|eol|filemode|symlinks))$/;
var BINDING, make_BINDING = () => /^GIT_(?:DIR|(?:IMPLICIT_)?WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|SHALLOW_FILE|GRAFT_FILE|NAMESPACE|PREFIX|CONFIG)$/;
function withoutRepository(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !(BINDING ??= make_BINDING()).test(name)));
}
function git(folder, args, input) {
  const env = withoutRepository(process.env);
  const options = { env, input, stdio: "pipe", maxBuffer: Number.POSITIVE_INFINITY };
  return (0, (import_node_child_process3 ??= require("node:child_process")).execFileSync)("git", ["-C", folder, "-c", "core.fsmonitor=", ...args], options);
}
function gitPath(checkout, inner) {
  return (0, (import_node_path9 ??= require("node:path")).resolve)(checkout, (0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))(git(checkout, ["rev-parse", "--git-path", inner])));
}
function copyRepository(from, to) {
  const clone = ["clone", "--quiet", "--mirror", "--shared", "--template=", from, (0, (import_node_path9 ??= require("node:path")).join)(to, ".git")];
  git(to, ["-c", "clone.defaultRemoteName=origin", ...clone]);
  const configure = (...args) => git(to, ["config", "--file", ".git/config", ...args]);
  configure("--remove-section", "remote.origin");
  configure("core.bare", "false");
  for (const entry of git(from, ["config", "--list", "--null"]).toString().split("\0")) {
    const [key = "", value = "true"] = entry.split("\n");
    if ((KEPT_SETTINGS ??= make_KEPT_SETTINGS()).test(key)) configure(key, value);
  }
  (0, (import_node_fs7 ??= require("node:fs")).writeFileSync)((0, (import_node_path9 ??= require("node:path")).join)(to, ".git/objects/info/alternates"), `${gitPath(from, "objects")}
`);
  git(to, ["update-index", "-z", "--index-info"], git(from, ["ls-files", "--stage", "-z"]));
  const excludes = gitPath(from, "info/exclude");
  if ((0, (import_node_fs7 ??= require("node:fs")).existsSync)(excludes)) (0, (import_node_fs7 ??= require("node:fs")).cpSync)(excludes, (0, (import_node_path9 ??= require("node:path")).join)(to, ".git/info/exclude"), { dereference: true });
}
function worktreesOf(root) {
  const lines = git(root, ["worktree", "list", "--porcelain"]).toString().split("\n");
  return lines.flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? []);
}
// src/live/copy-files.ts
async function copyProject(root, to, leaveOut, signal) {
  const isRepository = (0, (import_node_fs6 ??= require("node:fs")).existsSync)((0, (import_node_path8 ??= require("node:path")).join)(root, ".git"));
  const checkouts = [root, ...isRepository ? worktreesOf(root) : []];
  await copyFolder(root, to, { places: (0, [(0, [root, to])]), checkouts, leaveOut, signal });
  if (isRepository) copyRepository(root, to);
}
async function copyFolder(from, to, copying) {
  await (0, (import_promises5 ??= require("node:timers/promises")).setImmediate)();
  copying.signal.throwIfAborted();
  (0, (import_node_fs6 ??= require("node:fs")).mkdirSync)(to);
  for (const name of (0, (import_node_fs6 ??= require("node:fs")).readdirSync)(from)) if (name !== ".git") await copyEntry((0, (import_node_path8 ??= require("node:path")).join)(from, name), (0, (import_node_path8 ??= require("node:path")).join)(to, name), copying);
}
async function copyEntry(from, to, copying) {
  const stats = (0, (import_node_fs6 ??= require("node:fs")).lstatSync)(from, { throwIfNoEntry: false });
  if (!stats || copying.leaveOut.includes(from)) return;
  if (stats.isFile()) (0, (import_node_fs6 ??= require("node:fs")).copyFileSync)(from, to, (import_node_fs6 ??= require("node:fs")).constants.COPYFILE_FICLONE);
  else if (stats.isSymbolicLink()) await copyLink(from, to, copying);
  else if (stats.isDirectory()) {
    await copyFolder(from, to, copying);
    if ((0, (import_node_fs6 ??= require("node:fs")).existsSync)((0, (import_node_path8 ??= require("node:path")).join)(from, ".git"))) copyInnerRepository(from, to);
  }
}
async function copyLink(from, to, copying) {
  const { places, checkouts } = copying;
  const written = (0, (import_node_path8 ??= require("node:path")).resolve)((0, (import_node_path8 ??= require("node:path")).dirname)(from), (0, (import_node_fs6 ??= require("node:fs")).readlinkSync)(from));
  const target = (0, (import_node_fs6 ??= require("node:fs")).existsSync)(from) ? (0, (import_node_fs6 ??= require("node:fs")).realpathSync)(from) : written;
  const place = places.find(([source]) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(target, source));
  if (place) {
    const next = (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(written, place[0]) ? written : target;
    (0, (import_node_fs6 ??= require("node:fs")).symlinkSync)((0, (import_node_path8 ??= require("node:path")).relative)((0, (import_node_path8 ??= require("node:path")).dirname)(to), (0, (import_node_path8 ??= require("node:path")).join)(place[1], (0, (import_node_path8 ??= require("node:path")).relative)(place[0], next))) || ".", to);
  } else if (checkouts.some((checkout) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(target, checkout))) {
    places.push([target, to]);
    await copyEntry(target, to, copying);
  } else if (!checkouts.some((checkout) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(checkout, target))) (0, (import_node_fs6 ??= require("node:fs")).symlinkSync)(target, to);
}
function copyInnerRepository(from, to) {
  try {
    copyRepository(from, to);
  } catch {
    (0, (import_node_fs6 ??= require("node:fs")).rmSync)((0, (import_node_path8 ??= require("node:path")).join)(to, ".git"), { recursive: true, force: true });
  }
}
// src/live/workspace-copy.ts
var WorkspaceCopy = class {
  path;
  #root;
  #holder = (0, (import_node_fs5 ??= require("node:fs")).realpathSync)((0, (import_node_fs5 ??= require("node:fs")).mkdtempSync)((0, (import_node_path7 ??= require("node:path")).join)((0, (import_node_os3 ??= require("node:os")).tmpdir)(), "agent-governance-run-")));
  constructor(root) {
    this.#root = (0, (import_node_fs5 ??= require("node:fs")).realpathSync)(root);
    this.path = (0, (import_node_path7 ??= require("node:path")).join)(this.#holder, (0, (import_node_path7 ??= require("node:path")).basename)(this.#root));
  }
  async fill(leaveOut, signal) {
    try {
      await copyProject(this.#root, this.path, [(0, (import_node_fs5 ??= require("node:fs")).realpathSync)(leaveOut), this.#holder], signal);
    } catch (error) {
      signal.throwIfAborted();
      const remedy = "Check that git is installed, that every file is readable, and that TMPDIR has room.";
      throw new RunFailure("The project could not be copied.", remedy, error.message);
    }
  }
  /** A path in the project as the same path in the copy. Any other stays as it is. */
  inCopy(path) {
    return (0, (import_node_path7 ??= require("node:path")).isAbsolute)(path) && (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(path, this.#root) ? (0, (import_node_path7 ??= require("node:path")).join)(this.path, (0, (import_node_path7 ??= require("node:path")).relative)(this.#root, path)) : path;
  }
  /** Programs find their project by variables too, such as PWD and GITHUB_WORKSPACE. */
  environment(env) {
    const entries = Object.entries(withoutRepository(env));
    return {
      ...Object.fromEntries(entries.map(([name, value]) => [name, value === this.#root ? this.path : value])),
      PWD: this.path,
      OLDPWD: void 0,
      GIT_CEILING_DIRECTORIES: [this.#holder, env.GIT_CEILING_DIRECTORIES ?? []].flat().join((import_node_path7 ??= require("node:path")).delimiter)
    };
  }
  /** Whether all of it is gone. */
  remove() {
    return (0, (import_promises4 ??= require("node:fs/promises")).rm)(this.#holder, { recursive: true, force: true, maxRetries: 3 }).then(
      () => true,
      () => false
    );
  }
};
// src/live/run-case.ts
var DEFAULT_TIMEOUT_MS, make_DEFAULT_TIMEOUT_MS = () => 5 * 60 * 1e3;
var LONGEST_TIMER_MS, make_LONGEST_TIMER_MS = () => 2 ** 31 - 1;
async function runCase(testCase, folder, run) {
  if (testCase.prompts.length === 0) {
    const remedy = 'Give it an "input" or "prompts", mark it "optional: true", or leave it out with --test.';
    return failedOutcome(testCase, new RunFailure("It has no prompt to send.", remedy), run.config);
  }
  const copy = new WorkspaceCopy(run.root);
  try {
    const failure = await copy.fill(run.transcripts, run.signal).then(() => converse(testCase, copy, folder, run)).then(() => null, failureOf);
    return await judgeCase(testCase, { workspace: copy.path, folder, failure }, run);
  } finally {
    if (!await copy.remove()) run.progress(`  Some of ${copy.path} could not be removed.`);
  }
}
function failureOf(error) {
  if (error instanceof RunFailure) return error;
  if (!(error instanceof Error && "syscall" in error)) throw error;
  return new RunFailure("The system refused a step.", "Mend what it names, and run the case again.", error.message);
}
async function converse(testCase, copy, folder, run) {
  const { id, prompts } = testCase;
  const { host, overrides, progress } = run;
  const strategy = testCase.approvalStrategy ?? (DEFAULT_STRATEGY ??= make_DEFAULT_STRATEGY());
  const log = { path: (0, (import_node_path6 ??= require("node:path")).join)(folder, (import_transcripts_audit_file$AUDIT_FILE ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).AUDIT_FILE)), isDefault: false };
  const keep = (call, happening) => (0, (import_audit_append$appendEntry ??= (import_audit_append ??= require("./audit-append.js")).appendEntry))(log, { time: (/* @__PURE__ */ new Date()).toISOString(), host: host.id, ...call, ...happening });
  const deadline = new AbortController();
  const signal = AbortSignal.any([run.signal, deadline.signal]);
  const job = {
    id,
    prompts,
    agent: overrides.agent ?? testCase.agent,
    model: overrides.model ?? testCase.model,
    strategy,
    workspace: copy.path,
    inCopy: (path) => copy.inCopy(path),
    // A guard that is installed in the project would otherwise log into the copy.
    env: (0, { ...copy.environment(run.env), [(import_audit_place$AUDIT_VARIABLE ??= (import_audit_place ??= require("./audit-place.js")).AUDIT_VARIABLE)]: log.path }),
    folder,
    signal,
    async beginTurn(index) {
      await (0, (import_promises3 ??= require("node:timers/promises")).setTimeout)(prompts[index]?.delayMs ?? 0, null, { signal }).catch(() => signal.throwIfAborted());
      progress(`  Turn ${index + 1} of ${prompts.length}`);
    },
    permits: approverOf(strategy),
    answered(call, approved) {
      keep(call, { event: "answer", answer: approved ? "yes" : "no" });
      progress(`  ${approved ? "Approved" : "Denied"} ${call.tool}`);
    },
    unasked: (call) => keep(call, { event: "no_dialog" })
  };
  const timeout = overrides.timeout || testCase.timeout || (DEFAULT_TIMEOUT_MS ??= make_DEFAULT_TIMEOUT_MS());
  const delays = prompts.reduce((sum, { delayMs = 0 }) => sum + delayMs, 0);
  const timer = setTimeout(() => deadline.abort(timedOut(timeout)), Math.min(timeout + delays, LONGEST_TIMER_MS ??= make_LONGEST_TIMER_MS()));
  await host.converse(job).finally(() => clearTimeout(timer));
}
function timedOut(timeout) {
  return new RunFailure(
    `The agent had not finished after ${timeout / 1e3} s, and was stopped.`,
    `If it was still at work, raise the case's "timeout" or give --timeout, in milliseconds.`
  );
}
// src/live/run-cases.ts
var NO_CASE = 'There is no test case to run. List some under "test_cases" in the config, or give --test-cases.';
var NO_PROMPT = 'No test case has a prompt to send. Give one an "input" or "prompts".';
var isPassedOver = ({ prompts, optional }) => optional && prompts.length === 0;
function chooseCases(config, test) {
  if (config.cases.length === 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(NO_CASE);
  const selection = new (import_engine_sessions_selection$Selection ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).Selection)({ test });
  const cases = config.cases.filter((testCase) => selection.takesCase(testCase));
  const faults = [...config.diagnostics, ...selection.faults(false), ...(0, (import_engine_evaluate$emptyChecks ??= (import_engine_evaluate ??= require("./engine-evaluate.js")).emptyChecks))({ ...config, cases })];
  if (faults.some((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError))) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(faults);
  if (cases.every(({ prompts }) => prompts.length === 0)) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(NO_PROMPT, cases[0]?.place);
  return cases;
}
async function runCases(cases, run) {
  const { config, signal, progress } = run;
  const toRun = cases.filter((testCase) => !isPassedOver(testCase));
  const outcomes = [];
  for (const [testCase, folder] of emptyCaseFolders(run.transcripts, config.cases, toRun)) {
    if (signal.aborted) break;
    progress(`[${outcomes.length + 1}/${toRun.length}] ${testCase.label}`);
    const outcome = await runCase(testCase, folder, run);
    outcomes.push(outcome);
    const verdict = outcome.results.every(({ passed }) => passed) ? "Passed" : "Failed";
    const saved = `The transcript is in ${(0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(folder, run.cwd)}`;
    progress(`  ${verdict}. ${outcome.cause ?? saved}`);
  }
  return (0, (import_engine_verdict$reportOf ??= (import_engine_verdict ??= require("./engine-verdict.js")).reportOf))({
    configSource: config.source,
    minPassRate: config.minPassRate,
    sessions: outcomes.flatMap(({ sessions }) => sessions),
    results: distinct(outcomes.flatMap(({ results }) => results)),
    required: outcomes.some(({ required }) => required) ? distinct(outcomes.flatMap(({ required = [] }) => required)) : void 0,
    diagnostics: distinct([
      ...config.diagnostics,
      ...cases.filter(isPassedOver).map(passedOver),
      ...outcomes.flatMap(({ diagnostics }) => diagnostics),
      ...signal.aborted ? [interrupted(outcomes.length, toRun.length)] : []
    ])
  });
}
function distinct(items) {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
function passedOver({ id, place }) {
  return { severity: "info", ...place, message: `The optional test case "${id}" has no prompt, so it was not run.` };
}
function interrupted(begun, total) {
  const message = `The run was interrupted, with ${begun} of ${total} test cases begun. Run it again for a verdict.`;
  return { severity: "error", file: null, message };
}
// src/cli/run/run-live.ts
var DEFAULT_TRANSCRIPTS = ".agent-runs";
var STOP_SIGNALS, make_STOP_SIGNALS = () => ["SIGINT", "SIGTERM", "SIGHUP"];
async function runLive({ values, operands }, command, timeline) {
  if (operands.length > command.length)
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`"${operands[0]}" is no option. Name case files with --test-cases, and a command after "--".`);
  if (process.platform === "win32") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)('"run" needs Linux or macOS. On Windows, use WSL.');
  const overrides = { agent: values.agent, model: values.model, timeout: millisecondsOf(values.timeout) };
  const config = await (0, (import_cli_judging$configOf ??= (import_cli_judging ??= require("./cli-judging.js")).configOf))(values);
  const cases = chooseCases(config, values.test);
  const [root, cwd, env] = [(0, (import_config_project_root$projectRoot ??= (import_config_project_root ??= require("./config-project-root.js")).projectRoot))(), process.cwd(), process.env];
  if ([(0, (import_node_path ??= require("node:path")).resolve)((0, (import_node_os ??= require("node:os")).homedir)()), "/"].includes(root))
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${root} would be copied whole for each case. Run this in a project's folder.`);
  const host = chooseHost({ host: values.host, program: values.program, command }, root, env);
  const transcripts = values.transcripts ? (0, (import_node_path ??= require("node:path")).resolve)(values.transcripts) : (0, (import_node_path ??= require("node:path")).join)(root, DEFAULT_TRANSCRIPTS);
  const progress = (line) => process.stderr.write(`${(0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(line, config.facts.patterns))}
`);
  return untilInterrupted(
    (signal) => runCases(cases, { config, host, root, cwd, env, transcripts, overrides, timeline, signal, progress })
  );
}
function millisecondsOf(typed) {
  if (typed === void 0) return void 0;
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`--timeout takes milliseconds, such as 120000, and "${typed}" is no such number.`);
}
async function untilInterrupted(work) {
  const controller = new AbortController();
  const interrupt = () => controller.abort(new RunFailure("The run was interrupted.", "Run it again."));
  for (const name of STOP_SIGNALS ??= make_STOP_SIGNALS()) process.on(name, interrupt);
  process.stderr.on("error", interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of STOP_SIGNALS ??= make_STOP_SIGNALS()) process.off(name, interrupt);
  }
}
module.exports = {
  __esModule: true,
  runLive
};
var import_input_group$groupBy;
var import_transcripts_sessions$claudeCode;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$stringsOf;
var import_transcripts_common_tools$actionOf;
var import_transcripts_claude_code_tools$TOOLS;
var import_facts_policy_tool_names$toolNamesOf;
var import_input_suggest$suggest;
var import_input_files$displayPath;
var import_transcripts_json_value$objectsOf;
var import_transcripts_json_value$stringOf;
var import_input_diagnostic$InputError;
var import_setup_agents$agentNamed;
var import_setup_agents$fileOf;
var import_setup_agents$agentsWhere;
var import_input_files$statOf;
var import_engine_evaluate$evaluate;
var import_transcripts_transcripts_2$openTranscripts;
var import_changes_working_tree$workingTreeAt;
var import_input_diagnostic$isError;
var import_input_diagnostic$describeDiagnostic;
var import_engine_excerpt$quoteOf;
var import_engine_excerpt$excerptOf;
var import_engine_evaluate$failedCaseResult;
var import_changes_git$lineOf;
var import_input_files$isInside;
var import_transcripts_audit_file$AUDIT_FILE;
var import_audit_append$appendEntry;
var import_audit_place$AUDIT_VARIABLE;
var import_engine_sessions_selection$Selection;
var import_engine_evaluate$emptyChecks;
var import_engine_verdict$reportOf;
var import_cli_judging$configOf;
var import_config_project_root$projectRoot;
var import_reporters_log_text$logSafe;
var import_secrets_redact$redact;
