module.exports = {
"chunks/audit-append.js"(module, require) {
var import_audit_tail;
var import_audit_entry;
var import_audit_lines;
var import_audit_hash;
var import_transcripts_audit_file;
var import_package;
var import_node_fs;
var import_node_path;
// src/audit/append.ts
var APPEND, make_APPEND = () => (import_node_fs ??= require("node:fs")).constants.O_RDWR | (import_node_fs ??= require("node:fs")).constants.O_CREAT | (import_node_fs ??= require("node:fs")).constants.O_APPEND | (import_audit_tail$PLAIN_FILE ??= (import_audit_tail ??= require("./audit-tail.js")).PLAIN_FILE);
function appendEntry(place, entry) {
  makeFolder(place);
  const descriptor = (0, (import_node_fs ??= require("node:fs")).openSync)(place.path, APPEND ??= make_APPEND(), 420);
  try {
    if (!(0, (import_transcripts_audit_file$mayBeAuditLog ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).mayBeAuditLog))((0, (import_audit_tail$textAt ??= (import_audit_tail ??= require("./audit-tail.js")).textAt))(descriptor, 0, (import_transcripts_audit_file$OPENING_LENGTH ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).OPENING_LENGTH)))) throw new Error("the file holds something else");
    const tail = (0, (import_audit_tail$tailOf ??= (import_audit_tail ??= require("./audit-tail.js")).tailOf))(descriptor);
    const json = JSON.stringify({
      agentGovernanceAudit: (import_audit_entry$AUDIT_VERSION ??= (import_audit_entry ??= require("./audit-entry.js")).AUDIT_VERSION),
      ...entry,
      writtenBy: (import_package$package_default ??= (import_package ??= require("./package.js")).package_default).version,
      after: ends(tail)
    });
    const bytes = Buffer.from(`${tail === "" || tail.endsWith("\n") ? "" : "\n"}${(0, (import_audit_lines$sealed ??= (import_audit_lines ??= require("./audit-lines.js")).sealed))(json, (0, (import_audit_hash$hashOf ??= (import_audit_hash ??= require("./audit-hash.js")).hashOf))(json))}
`);
    if ((0, (import_node_fs ??= require("node:fs")).writeSync)(descriptor, bytes) < bytes.length) throw new Error("there is no room for it");
  } finally {
    (0, (import_node_fs ??= require("node:fs")).closeSync)(descriptor);
  }
}
function makeFolder({ path, isDefault }) {
  (0, (import_node_fs ??= require("node:fs")).mkdirSync)((0, (import_node_path ??= require("node:path")).dirname)(path), { recursive: true });
  const ignore = (0, (import_node_path ??= require("node:path")).join)((0, (import_node_path ??= require("node:path")).dirname)(path), ".gitignore");
  if (isDefault && !(0, (import_node_fs ??= require("node:fs")).existsSync)(ignore)) (0, (import_node_fs ??= require("node:fs")).writeFileSync)(ignore, "*\n");
}
function ends(tail) {
  const open = /* @__PURE__ */ new Set();
  for (const { after, hash } of (0, (import_audit_lines$entriesIn ??= (import_audit_lines ??= require("./audit-lines.js")).entriesIn))(tail)) {
    for (const followed of after) open.delete(followed);
    open.add(hash);
  }
  return [...open];
}
module.exports = {
  __esModule: true,
  appendEntry
};
var import_audit_tail$PLAIN_FILE;
var import_transcripts_audit_file$mayBeAuditLog;
var import_audit_tail$textAt;
var import_transcripts_audit_file$OPENING_LENGTH;
var import_audit_tail$tailOf;
var import_audit_entry$AUDIT_VERSION;
var import_package$package_default;
var import_audit_lines$sealed;
var import_audit_hash$hashOf;
var import_audit_lines$entriesIn;
},
"chunks/audit-entry.js"(module, require) {
// src/audit/entry.ts
var AUDIT_VERSION = 1;
module.exports = {
  __esModule: true,
  AUDIT_VERSION
};
},
"chunks/audit-hash.js"(module, require) {
var import_node_crypto;
// src/audit/hash.ts
function hashOf(text) {
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", text);
}
module.exports = {
  __esModule: true,
  hashOf
};
},
"chunks/audit-lines.js"(module, require) {
var import_transcripts_audit_file;
var import_transcripts_json_value;
// src/audit/lines.ts
var HASH_KEY = ',"hash":"';
function sealed(json, hash) {
  return `${json.slice(0, -1)}${HASH_KEY}${hash}"}`;
}
function* entriesIn(text) {
  for (const [index, line] of text.split("\n").entries()) {
    for (const rest of line.split((import_transcripts_audit_file$ENTRY_OPENING ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).ENTRY_OPENING)).slice(1)) {
      const json = (import_transcripts_audit_file$ENTRY_OPENING ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).ENTRY_OPENING) + rest.slice(0, rest.lastIndexOf("}") + 1);
      const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(json));
      if (fields.agentGovernanceAudit === void 0) continue;
      const hashed = `${json.slice(0, json.lastIndexOf(HASH_KEY))}}`;
      yield { fields, after: (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(fields.after), hash: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.hash), hashed, line: index + 1 };
    }
  }
}
module.exports = {
  __esModule: true,
  sealed,
  entriesIn
};
var import_transcripts_audit_file$ENTRY_OPENING;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$stringsOf;
var import_transcripts_json_value$textOf;
},
"chunks/audit-place.js"(module, require) {
var import_transcripts_audit_file;
var import_node_path;
// src/audit/place.ts
var AUDIT_VARIABLE = "AGENT_GOVERNANCE_AUDIT_LOG";
function placeOfLog(workspace, env) {
  const moved = env[AUDIT_VARIABLE]?.trim();
  return { path: (0, (import_node_path ??= require("node:path")).resolve)(workspace, moved || `.agent-governance/${(import_transcripts_audit_file$AUDIT_FILE ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).AUDIT_FILE)}`), isDefault: !moved };
}
module.exports = {
  __esModule: true,
  AUDIT_VARIABLE,
  placeOfLog
};
var import_transcripts_audit_file$AUDIT_FILE;
},
"chunks/audit-tail.js"(module, require) {
var import_audit_lines;
var import_node_fs;
// src/audit/tail.ts
var TAIL_BYTES, make_TAIL_BYTES = () => 32 * 1024;
var RECENT_BYTES, make_RECENT_BYTES = () => 256 * 1024;
var PLAIN_FILE, make_PLAIN_FILE = () => (import_node_fs ??= require("node:fs")).constants.O_NOFOLLOW | (import_node_fs ??= require("node:fs")).constants.O_NONBLOCK;
function textAt(descriptor, start, length) {
  const bytes = Buffer.allocUnsafe(length);
  return new TextDecoder().decode(bytes.subarray(0, (0, (import_node_fs ??= require("node:fs")).readSync)(descriptor, bytes, 0, length, start)));
}
function tailOf(descriptor, length = TAIL_BYTES ??= make_TAIL_BYTES()) {
  const { size } = (0, (import_node_fs ??= require("node:fs")).fstatSync)(descriptor);
  return textAt(descriptor, Math.max(0, size - length), Math.min(size, length));
}
function recentEntries(path) {
  const descriptor = (0, (import_node_fs ??= require("node:fs")).openSync)(path, (import_node_fs ??= require("node:fs")).constants.O_RDONLY | (PLAIN_FILE ??= make_PLAIN_FILE()));
  try {
    return [...(0, (import_audit_lines$entriesIn ??= (import_audit_lines ??= require("./audit-lines.js")).entriesIn))(tailOf(descriptor, RECENT_BYTES ??= make_RECENT_BYTES()))];
  } finally {
    (0, (import_node_fs ??= require("node:fs")).closeSync)(descriptor);
  }
}
module.exports = {
  __esModule: true,
  get PLAIN_FILE() {
    return PLAIN_FILE ??= make_PLAIN_FILE();
  },
  textAt,
  tailOf,
  recentEntries
};
var import_audit_lines$entriesIn;
},
"chunks/cli-command.js"(module, require) {
// src/cli/command.ts
var EXIT, make_EXIT = () => ({ pass: 0, fail: 1, error: 2 });
module.exports = {
  __esModule: true,
  get EXIT() {
    return EXIT ??= make_EXIT();
  }
};
},
"chunks/cli-flags.js"(module, require) {
var import_input_suggest;
var import_input_diagnostic;
var import_node_util;
// src/cli/flags.ts
function readArguments(args, flags) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false, short }]) => [
      name,
      (0, { type: value ? "string" : "boolean", multiple, ...short && { short } })
    ])
  );
  const { values, positionals, tokens } = (0, (import_node_util ??= require("node:util")).parseArgs)({
    args,
    options,
    strict: false,
    allowPositionals: true,
    tokens: true
  });
  const [problem] = tokens.flatMap((token) => token.kind === "option" ? problemWith(token, flags) ?? [] : []);
  return {
    values,
    operands: positionals,
    fault: problem ? new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(problem) : null
  };
}
function problemWith(token, flags) {
  const { name, rawName, value } = token;
  const flag = Object.hasOwn(flags, name) ? flags[name] : void 0;
  if (!flag)
    return `Unknown option ${rawName}. ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(
      rawName,
      Object.keys(flags).map((known) => `--${known}`)
    )}`;
  if (!flag.value) return value === void 0 ? null : `${rawName} takes no value. Give it alone, or leave it out.`;
  return value && !value.startsWith("--") ? null : `${rawName} needs a value: ${rawName} <${flag.value}>.`;
}
function oneOf(what, typed, words) {
  const word = words.find((candidate) => candidate === typed.toLowerCase());
  if (!word) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Unknown ${what} "${typed}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(typed, words)}`);
  return word;
}
module.exports = {
  __esModule: true,
  readArguments,
  oneOf
};
var import_input_diagnostic$InputError;
var import_input_suggest$suggest;
},
"chunks/cli-hook-answer.js"(module, require) {
// src/cli/hook/answer.ts
function paragraphsOf(texts) {
  return texts.filter(Boolean).join("\n\n") || void 0;
}
function toPerson(...texts) {
  return { systemMessage: paragraphsOf(texts) };
}
function toModel(hookEventName, text) {
  return text ? { hookSpecificOutput: (0, { hookEventName, additionalContext: text }) } : {};
}
function onCall(decision, reason, additionalContext) {
  return {
    hookSpecificOutput: (0, {
      hookEventName: "PreToolUse",
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext
    })
  };
}
module.exports = {
  __esModule: true,
  paragraphsOf,
  toPerson,
  toModel,
  onCall
};
},
"chunks/cli-hook-before-tool.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_cli_hook_live;
var import_cli_hook_answer;
var import_transcripts_claude_code_tools;
var import_guard_before_call;
var import_guard_redaction_marker;
var import_guard_policy_load;
var import_guard_workspace;
var import_input_whole_file;
var import_facts_policy_trial;
var import_config_project_root;
var import_config_regex;
var import_config_default_paths;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_secrets_credentials;
var import_audit_place;
var import_shell_parse_line;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_facts_acts_git;
var import_shell_command;
var import_facts_policy_built_in;
var import_shell_printed;
var import_facts_calls_prints;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_config_agents_entry;
var import_facts_calls_roles;
var import_rules_behavior_names;
var import_facts_moment;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_shell_arguments;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_diagnostic;
var import_shell_syntax;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_runtime;
// src/cli/hook/before-tool.ts
async function beforeTool(payload) {
  const [live, call] = [(0, (import_cli_hook_live$sessionOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).sessionOf))(payload), (0, (import_cli_hook_live$callOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).callOf))(payload)];
  const byPolicy = await (0, (import_guard_before_call$beforeCall ??= (import_guard_before_call ??= require("./guard-before-call.js")).beforeCall))(live, call);
  const onEvidence = byPolicy?.effect === "deny" ? null : await ruleOnTodos(live, call);
  const rulings = [byPolicy, onEvidence].filter((ruling) => ruling !== null);
  if (rulings.length === 0) return {};
  const { logRuling } = await Promise.resolve().then(() => __toESM(require("./guard-log.js")));
  const faults = await Promise.all(rulings.map((ruling) => logRuling(live, call, ruling)));
  return { ...answerOf(rulings), ...(0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(faults.find(Boolean)) };
}
async function ruleOnTodos(live, call) {
  const action = (0, (import_cli_hook_live$todosOf ??= (import_cli_hook_live ??= require("./cli-hook-live.js")).todosOf))(call);
  return action && (await Promise.resolve().then(() => __toESM(require("./guard-evidence-todos.js")))).beforeTodos(live, { ...call, action });
}
function answerOf(rulings) {
  const said = (wanted) => (0, (import_cli_hook_answer$paragraphsOf ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).paragraphsOf))(rulings.map(({ effect, message }) => effect === wanted ? message : null));
  const [denial, question, reminder] = [said("deny"), said("review"), said("remind")];
  if (denial) return (0, (import_cli_hook_answer$onCall ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).onCall))("deny", denial);
  return question ? (0, (import_cli_hook_answer$onCall ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).onCall))("ask", question, reminder) : (0, (import_cli_hook_answer$toModel ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toModel))("PreToolUse", reminder);
}
module.exports = {
  __esModule: true,
  beforeTool
};
var import_cli_hook_live$sessionOf;
var import_cli_hook_live$callOf;
var import_guard_before_call$beforeCall;
var import_cli_hook_answer$toPerson;
var import_cli_hook_live$todosOf;
var import_cli_hook_answer$paragraphsOf;
var import_cli_hook_answer$onCall;
var import_cli_hook_answer$toModel;
},
"chunks/cli-hook-hook.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_cli_hook_answer;
var import_cli_command;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
var import_node_fs;
var import_node_fs2;
// src/cli/hook/hook.ts
// src/cli/hook/events.ts
var HANDLERS, make_HANDLERS = () => ({
  PreToolUse: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-before-tool.js")))).beforeTool,
  PermissionRequest: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-dialogs.js")))).onDialog,
  PostToolUse: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-screening.js")))).afterTool,
  PostToolUseFailure: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-screening.js")))).afterFailure,
  UserPromptSubmit: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-screening.js")))).onPrompt,
  Stop: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-stopping.js")))).onStop,
  SubagentStop: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-stopping.js")))).onSubagentStop,
  SessionEnd: async () => (await Promise.resolve().then(() => __toESM(require("./cli-hook-dialogs.js")))).settleDialogs
});
var isHandled = (event) => Object.hasOwn(HANDLERS ??= make_HANDLERS(), event);
async function answerTo(payload, misuse) {
  const event = payload.hook_event_name;
  if (!isHandled(event)) return {};
  if (misuse) return onFault(event, misuse);
  try {
    return await (await (HANDLERS ??= make_HANDLERS())[event]())(payload);
  } catch (error) {
    return onFault(event, error);
  }
}
async function onFault(event, error) {
  const cause = (await Promise.resolve().then(() => __toESM(require("./cli-fault.js")))).describeFault(error);
  if (event !== "PreToolUse") return (0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(`agent-governance could not do its check.
${cause}`);
  const message = `agent-governance blocked this call, because it could not check it.
${cause}`;
  return { ...(0, (import_cli_hook_answer$onCall ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).onCall))("deny", message), ...(0, (import_cli_hook_answer$toPerson ??= (import_cli_hook_answer ??= require("./cli-hook-answer.js")).toPerson))(message) };
}
// src/cli/hook/payload.ts
var STDIN = 0;
var CHUNK_BYTES, make_CHUNK_BYTES = () => 64 * 1024;
var PURPOSE = 'Claude Code runs "agent-governance hook" and gives it one event as JSON on standard input. To install it, run "agent-governance init --hook". To try the policy, run "agent-governance explain --command <line>".';
function readPayload() {
  const text = (0, (import_node_fs2 ??= require("node:fs")).fstatSync)(STDIN).isCharacterDevice() ? "" : new TextDecoder().decode(readInput());
  if (text.trim() === "") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`There is no event on standard input. ${PURPOSE}`);
  const value = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text, { file: "Standard input" });
  if (value === void 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Standard input is not JSON, or is cut short. ${PURPOSE}`);
  const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value);
  const { hook_event_name } = fields;
  if (typeof hook_event_name !== "string") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The input has no "hook_event_name". ${PURPOSE}`);
  return { ...fields, hook_event_name };
}
function readInput() {
  const chunks = [];
  for (let total = 0; total <= (import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES); ) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES ??= make_CHUNK_BYTES());
    const length = (0, (import_node_fs2 ??= require("node:fs")).readSync)(STDIN, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The event is over ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))((import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES))}, too large to check. Do it in smaller steps.`);
}
// src/cli/hook/hook.ts
var STDOUT = 1;
var hook = {
  name: "hook",
  operands: "",
  summary: "Apply the rules while Claude Code works, as its hook.",
  details: 'Claude Code starts it, with one event as JSON on standard input. It blocks a call that the policy denies, asks about one that needs review, and checks todos and final claims for evidence. With no objection it prints nothing. Input that is not an event ends with exit code 2, which blocks. "init --hook" installs it.',
  flags: {},
  examples: [["< event.json", "Show the answer to a saved event."]],
  async run(args) {
    const misuse = args.length > 0 ? new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("hook takes no arguments. Remove them from its settings.") : null;
    send(await answerTo(readPayload(), misuse));
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
  }
};
function send(answer) {
  const json = JSON.stringify(answer);
  if (json !== "{}") (0, (import_node_fs ??= require("node:fs")).writeFileSync)(STDOUT, `${json}
`);
}
module.exports = {
  __esModule: true,
  hook
};
var import_cli_hook_answer$toPerson;
var import_cli_hook_answer$onCall;
var import_input_diagnostic$InputError;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$fieldsOf;
var import_input_limits$MAX_LINE_BYTES;
var import_input_limits$megabytes;
var import_cli_command$EXIT;
},
"chunks/cli-hook-live.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_transcripts_claude_code_tools;
var import_guard_workspace;
var import_transcripts_common_tools;
var import_transcripts_json_value;
var import_input_diagnostic;
var import_node_fs;
var import_node_path;
// src/cli/hook/live.ts
var MAIN_AGENT = "main";
function sessionOf(payload, transcript = payload.transcript_path) {
  const { env, argv } = process;
  const workspace = (0, (import_guard_workspace$workspaceOf ??= (import_guard_workspace ??= require("./guard-workspace.js")).workspaceOf))(env.CLAUDE_PROJECT_DIR || (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.cwd));
  return {
    host: "claude-code",
    id: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.session_id),
    workspace,
    env,
    cacheFolder: argv[1] && (0, (import_node_path ??= require("node:path")).join)((0, (import_node_path ??= require("node:path")).dirname)(argv[1]), ".cache"),
    read: () => readSession((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(transcript), workspace)
  };
}
async function readSession(given, workspace) {
  const path = given.startsWith("~/") ? (0, (import_node_path ??= require("node:path")).join)((await Promise.resolve().then(() => __toESM(require("node:os")))).homedir(), given.slice(2)) : given;
  if (!(0, (import_node_fs ??= require("node:fs")).existsSync)(path)) return null;
  const { openTranscripts } = await Promise.resolve().then(() => __toESM(require("./transcripts-transcripts.js")));
  for await (const session of openTranscripts([path], workspace).sessions) return session;
  return null;
}
function callOf(payload) {
  const { tool_name: tool, tool_input: input } = payload;
  if (typeof tool !== "string" || !(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(input)) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)('The event needs a "tool_name" and a "tool_input" object, as Claude Code sends them.');
  }
  const agent = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.agent_type) || MAIN_AGENT;
  return {
    id: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(payload.tool_use_id) ?? null,
    tool,
    input,
    action: (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))((import_transcripts_claude_code_tools$TOOLS ??= (import_transcripts_claude_code_tools ??= require("./transcripts-claude-code-tools.js")).TOOLS), tool, input),
    agent,
    mainAgent: payload.agent_id === void 0 ? agent : MAIN_AGENT,
    cwd: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(payload.cwd)
  };
}
function todosOf({ tool, input, action }) {
  if (action.kind === "todos") return action;
  const { taskId, subject, status } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
  if (tool !== "TaskUpdate" || status !== "completed") return null;
  return { kind: "todos", todos: (0, [(0, { id: String(taskId), title: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(subject), status })]) };
}
module.exports = {
  __esModule: true,
  sessionOf,
  callOf,
  todosOf
};
var import_guard_workspace$workspaceOf;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$isFields;
var import_input_diagnostic$InputError;
var import_transcripts_json_value$stringOf;
var import_transcripts_common_tools$actionOf;
var import_transcripts_claude_code_tools$TOOLS;
var import_transcripts_json_value$folderOf;
var import_transcripts_json_value$fieldsOf;
},
"chunks/cli-terminal-print.js"(module, require) {
var import_node_util;
// src/cli/terminal/colour.ts
function isTerminal({ isTTY }, env = process.env) {
  return isTTY === true && env.TERM !== "dumb";
}
function usesColour(stream, env = process.env) {
  if (env.FORCE_COLOR) return !["0", "false"].includes(env.FORCE_COLOR.toLowerCase());
  return !env.NO_COLOR && isTerminal(stream, env);
}
function painterFor(stream) {
  return usesColour(stream) ? (style, text) => (0, (import_node_util ??= require("node:util")).styleText)(style, text, { validateStream: false }) : (_, text) => text;
}
// src/cli/terminal/print.ts
function print(text) {
  if (!process.stdout.listeners("error").includes(ignoreClosedPipe)) process.stdout.on("error", ignoreClosedPipe);
  process.stdout.write(text);
}
function ignoreClosedPipe(error) {
  if (error.code !== "EPIPE") throw error;
}
module.exports = {
  __esModule: true,
  isTerminal,
  usesColour,
  painterFor,
  print
};
},
"chunks/config-agents-entry.js"(module, require) {
var import_rules_behavior_names;
// src/config/agents/entry.ts
function entryForAgent(table, agent) {
  const wanted = agent.toLowerCase();
  const entries = Object.entries(table);
  return (entries.find(([name]) => name === wanted) ?? entries.find(([name]) => (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(name, wanted)))?.[1];
}
module.exports = {
  __esModule: true,
  entryForAgent
};
var import_rules_behavior_names$isSameAgent;
},
"chunks/config-default-paths.js"(module, require) {
// src/config/default-paths.ts
var DEFAULT_CONFIG_PATHS, make_DEFAULT_CONFIG_PATHS = () => [".github/agent-governance.yml", ".github/agent-governance.yaml"];
module.exports = {
  __esModule: true,
  get DEFAULT_CONFIG_PATHS() {
    return DEFAULT_CONFIG_PATHS ??= make_DEFAULT_CONFIG_PATHS();
  }
};
},
"chunks/config-project-root.js"(module, require) {
var import_node_fs;
var import_node_path;
// src/config/project-root.ts
function projectRoot(cwd = process.cwd()) {
  return nearestWith([".git"], cwd) ?? cwd;
}
function nearestWith(paths, start) {
  for (let folder = start; ; folder = (0, (import_node_path ??= require("node:path")).dirname)(folder)) {
    if (paths.some((path) => (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).join)(folder, path)))) return folder;
    if ((0, (import_node_path ??= require("node:path")).dirname)(folder) === folder) return null;
  }
}
module.exports = {
  __esModule: true,
  projectRoot,
  nearestWith
};
},
"chunks/engine-excerpt.js"(module, require) {
var import_secrets_redact;
// src/engine/excerpt.ts
var EXCERPT_LENGTH = 200;
var REDACTED_SPAN = 4e3;
function quoteOf(text, maxLength, { excerpts, facts }) {
  return excerpts !== "none" && excerptOf(text, maxLength, facts.patterns) || null;
}
function excerptOf(text, maxLength, patterns) {
  return structuredClone(shortLineOf(text, maxLength, patterns));
}
function shortLineOf(text, maxLength, patterns) {
  const whole = text.trim();
  const cut = whole.length > REDACTED_SPAN;
  const line = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(whole.slice(0, REDACTED_SPAN), patterns).replace(/\s+/g, " ");
  if (!cut && line.length <= maxLength) return line;
  const safeLength = cut && line.length < 2 * maxLength ? line.lastIndexOf(" ") + 1 : line.length;
  return `${line.slice(0, Math.min(safeLength, maxLength - 1)).replace(/[\ud800-\udbff]$/, "").trimEnd()}\u2026`;
}
module.exports = {
  __esModule: true,
  EXCERPT_LENGTH,
  quoteOf,
  excerptOf
};
var import_secrets_redact$redact;
},
"chunks/facts-acts-git.js"(module, require) {
var import_facts_policy_built_in;
// src/facts/policy/decide.ts
var DEFAULT_ENTRY_ID = "default";
var PROJECT_REASONS, make_PROJECT_REASONS = () => ({
  deny: "The project's policy forbids it.",
  review: "The project's policy asks for a person's approval."
});
function decide(call, policy) {
  const builtIn = builtInDecisions(call, policy);
  if (builtIn.length === 0 && policy.entries.length === 0 && call.kind !== "unknown") return builtIn;
  const matched = policy.entries.flatMap((entry) => entryMatches(entry, call).map((match) => ({ entry, match })));
  const isAllowed = coverOf(matched.filter(({ entry }) => entry.effect === "allow").map(({ match }) => match));
  const decisions = [
    ...matched.flatMap(({ entry, match }) => entry.imported && isAllowed(match) ? [] : decisionOf(entry, match)),
    ...builtIn.filter((decision) => !isAllowed(decision))
  ];
  if (call.kind === "unknown" && matched.every(({ entry }) => entry.imported)) {
    const reason = "The project's policy does not list this tool.";
    decisions.push(...decisionOf({ id: DEFAULT_ENTRY_ID, effect: policy.default, reason }, (0, (import_facts_policy_built_in$callMatch ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callMatch))(call)));
  }
  if (decisions.length < 2) return decisions;
  const isDenied = coverOf(decisions.filter(({ effect }) => effect === "deny"));
  return decisions.filter((decision) => decision.effect === "deny" || !isDenied(decision));
}
function entryMatches({ matcher, only }, call) {
  const matches = matcher ? (0, (import_facts_policy_built_in$matchesOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesOf))(matcher, call) : [];
  return only ? matches.filter(({ on }) => only(on, call)) : matches;
}
function builtInDecisions({ effects }, policy) {
  const decisions = [];
  for (const effect of effects) {
    const entries = (0, (import_facts_policy_built_in$builtInEntriesFor ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).builtInEntriesFor))(effect);
    if (entries.length === 0) continue;
    for (const entry of entries) decisions.push(...decisionOf(asConfigured(entry, policy), (0, (import_facts_policy_built_in$effectMatch ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).effectMatch))(effect)));
  }
  return decisions;
}
function asConfigured(entry, { entries }) {
  const change = entries.findLast(({ id, matcher }) => id === entry.id && !matcher);
  if (!change) return entry;
  return { ...change, severity: change.severity ?? entry.severity, reason: change.reason ?? entry.reason };
}
function decisionOf({ id, effect, severity, reason }, match) {
  if (effect === "allow") return [];
  return [(0, { entry: id, effect, severity: severity ?? "error", reason: reason ?? (PROJECT_REASONS ??= make_PROJECT_REASONS())[effect], ...match })];
}
function coverOf(matches) {
  if (matches.length === 0) return () => false;
  const parts = new Set(matches.map(({ on }) => on.effect ?? on.command ?? "call"));
  return ({ on }) => ["call", on.command, on.effect].some((part) => part !== void 0 && parts.has(part));
}
// src/facts/acts/locality.ts
var LOOPBACK, make_LOOPBACK = () => String.raw`localhost|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|::1`;
var LOCAL_ADDRESS, make_LOCAL_ADDRESS = () => new RegExp(String.raw`(?:^|[\s/@=[])(?:${LOOPBACK ??= make_LOOPBACK()})(?![\w.-])|(?:^|[=:])file:`, "i");
var LOCAL_NAME, make_LOCAL_NAME = () => /(?:^|[^a-z])(?:local|localstack|emulators?|verdaccio)(?![a-z])/i;
var PRODUCTION_NAME, make_PRODUCTION_NAME = () => /(?:^|[^a-z])(?:prod|production|prd|live|staging)(?![a-z])/i;
var DESTINATION_VARIABLE, make_DESTINATION_VARIABLE = () => /registry|endpoint|repository/i;
var OTHER_MACHINE, make_OTHER_MACHINE = () => /* @__PURE__ */ new Set(["ssh", "kubectl", "oc"]);
var isOnOtherMachine = ({ remote, wrappers }) => remote && wrappers.some((wrapper) => (OTHER_MACHINE ??= make_OTHER_MACHINE()).has(wrapper));
var isLocalAddress = (text) => (LOCAL_ADDRESS ??= make_LOCAL_ADDRESS()).test(text);
var namesProduction = (text) => (PRODUCTION_NAME ??= make_PRODUCTION_NAME()).test(text);
var DESTINATION_FLAGS, make_DESTINATION_FLAGS = () => "--registry --repository --repository-url -r --index --stage --env --profile".split(" ");
function aimsAtThisMachine({ command, env, has, values }) {
  if (isOnOtherMachine(command)) return false;
  const variables = Object.entries(env).flatMap(([name, value]) => (DESTINATION_VARIABLE ??= make_DESTINATION_VARIABLE()).test(name) ? [value] : []);
  if (has("--local") || values(...DESTINATION_FLAGS ??= make_DESTINATION_FLAGS()).some((value) => (LOCAL_NAME ??= make_LOCAL_NAME()).test(value))) return true;
  return [...command.args, ...variables].some(isLocalAddress);
}
// src/facts/acts/invocation.ts
function found(act, targets = []) {
  return { act, targets };
}
function variablesOf({ env, words }) {
  const given2 = words.filter((word) => word.includes("=")).map((word) => word.split("=", 2));
  return [...Object.entries(env), ...given2];
}
// src/facts/acts/git-discard.ts
var SHORT_STATUS_LINE, make_SHORT_STATUS_LINE = () => /^(?:[MADRCUT][ MADRCUT]| [MADRCUT]|[MD]) \S/m;
var UNTRACKED_LINE, make_UNTRACKED_LINE = () => /^\?\? \S|^Untracked files:/m;
var LONG_STATUS_CHANGES, make_LONG_STATUS_CHANGES = () => /^(?:Changes (?:not staged|to be committed)|Unmerged paths)/m;
var LONG_STATUS_CLEAN, make_LONG_STATUS_CLEAN = () => /nothing to commit|nothing added to commit/;
var FILE_NAME, make_FILE_NAME = () => /^\.{1,2}(?:\/|$)|[*]|\/$|\.[a-z][a-z0-9]{1,9}$|\.[ch]$|^:\//i;
var BACKUP_NAME, make_BACKUP_NAME = () => /back-?up|\bbak\b|\.orig$|\bsaved?\b|\bwip\b|rescue|snapshot/i;
var COPIERS, make_COPIERS = () => /* @__PURE__ */ new Set(["cp", "rsync"]);
function discardActs(invocation, safe, isOwn) {
  const paths = discardedPaths(invocation);
  if (!paths || safe === "all" || safe === "tracked" && invocation.words[0] !== "clean") return [];
  return paths.length > 0 && paths.every(isOwn) ? [] : [found("discard_work", paths)];
}
function discardedPaths(invocation) {
  const { words, has } = invocation;
  const [subcommand, ...operands] = words;
  switch (subcommand) {
    case "reset":
      return has("--hard") ? [] : null;
    case "restore":
      return has("--ours", "--theirs") || has("--staged", "-S") && !has("--worktree", "-W") ? null : operands;
    case "clean":
      return has("-f", "--force") && !has("-n", "-X") ? operands : null;
    case "checkout":
    case "switch":
      return checkoutDiscards(invocation);
    default:
      return null;
  }
}
function checkoutDiscards(invocation) {
  if (invocation.has("--ours", "--theirs")) return null;
  return checkedOutPaths(invocation) ?? (invocation.has("-f", "--force", "--discard-changes") ? [] : null);
}
function checkedOutPaths({ words, afterDashes, has, output }) {
  if (words[0] !== "checkout" || has("-b", "-B", "--orphan")) return null;
  if (afterDashes?.length) return afterDashes;
  const [, first = "", ...others] = words;
  const isFile = (FILE_NAME ??= make_FILE_NAME()).test(first) && !output.includes(`branch '${first}'`);
  if (isFile || others.length === 0 && /^Updated \d+ paths? from/m.test(output)) return words.slice(1);
  return others.length > 0 ? others : null;
}
function safetyAfter(invocation) {
  if (invocation.command.program === "git" && invocation.words[0] === "status") return safetyOfStatus(invocation);
  return isBackup(invocation) ? "all" : null;
}
function safetyOfStatus({ command, words, has, output }) {
  const isFiltered = command.pipedTo.some(({ program }) => program !== "head" && program !== "cat");
  if (words.length > 1 || isFiltered || command.captured) return null;
  if ((LONG_STATUS_CHANGES ??= make_LONG_STATUS_CHANGES()).test(output) || (SHORT_STATUS_LINE ??= make_SHORT_STATUS_LINE()).test(output)) return "none";
  if ((UNTRACKED_LINE ??= make_UNTRACKED_LINE()).test(output)) return "tracked";
  return has("-s", "--short", "--porcelain") || (LONG_STATUS_CLEAN ??= make_LONG_STATUS_CLEAN()).test(output) ? "all" : null;
}
function isBackup({ command, words, has, values, fileOf }) {
  const [first = "", second = ""] = words;
  if ((COPIERS ??= make_COPIERS()).has(command.program) && words.length > 1) {
    const copy = words.at(-1) ?? "";
    return fileOf(first).zone === "project" && ((BACKUP_NAME ??= make_BACKUP_NAME()).test(copy) || fileOf(copy).zone !== "project");
  }
  if (command.program !== "git") return false;
  switch (first) {
    case "stash":
      return ["", "push", "save", "create"].includes(second);
    case "diff":
      return !has("--stat", "--name-only") && (has("--output") || command.redirects.some(savesOutput));
    case "commit":
      return has("-a", "--all");
    case "branch":
    case "tag":
      return !has("-d", "-D", "--delete", "--list") && (BACKUP_NAME ??= make_BACKUP_NAME()).test(second);
    default:
      return values("-b", "-c").some((name) => (BACKUP_NAME ??= make_BACKUP_NAME()).test(name));
  }
}
function savesOutput({ mode, fd, target }) {
  return mode !== "read" && fd !== 2 && target !== "/dev/null";
}
// src/facts/acts/act-table.ts
var RUNS_BINARIES, make_RUNS_BINARIES = () => /* @__PURE__ */ new Set(["yarn", "pnpm", "bun"]);
var given = (...flags) => ({ has }) => has(...flags);
var without = (...flags) => ({ has }) => !has(...flags);
function lookUpIn(table) {
  let index;
  return (invocation) => {
    index ??= byProgram(table);
    const { command, words } = invocation;
    const ofBinary = (RUNS_BINARIES ??= make_RUNS_BINARIES()).has(command.program) && index.get(words[0] ?? "");
    if (ofBinary) return spelledBy({ ...invocation, words: words.slice(1) }, ofBinary);
    const spellings = index.get(command.program);
    return spellings ? spelledBy(invocation, spellings) : [];
  };
}
function byProgram(table) {
  const index = /* @__PURE__ */ new Map();
  for (const [act, rows] of Object.entries(table)) {
    for (const [programs, subcommands, when] of rows) {
      const spellings = subcommands.split(", ").map((subcommand) => spellingOf(act, subcommand, when));
      for (const program of programs.split(" ")) index.set(program, index.get(program)?.concat(spellings) ?? spellings);
    }
  }
  return index;
}
function spellingOf(act, subcommand, when) {
  const path = subcommand ? subcommand.split(" ") : [];
  return { act, when, path, first: path[0] === "*" || path[0] === "." ? void 0 : path[0] };
}
function spelledBy(invocation, spellings) {
  const { words } = invocation;
  const subcommand = words[0];
  const acts = [];
  for (const { act, path, when } of spellings.filter(({ first }) => first === void 0 || first === subcommand)) {
    if (startsWith(words, path) && (when?.(invocation) ?? true)) acts.push(found(act, words.slice(path.length)));
  }
  return acts;
}
function startsWith(words, path) {
  if (path[0] === ".") return words.length === 0 || words.length === 1 && words[0] === ".";
  return path.every((word, index) => word === words[index] || word === "*" && index < words.length);
}
// src/facts/acts/git-history.ts
var starts = without("--abort", "--quit", "--continue", "--skip", "--show-current-patch");
var LISTING, make_LISTING = () => ["-l", "--list", "--contains", "--merged", "--no-merged", "--points-at", "--sort", "--format"];
var named = (...unlessFlags) => ({ words, has }) => words.length > 1 && !has(...LISTING ??= make_LISTING(), "-d", "-D", "--delete", ...unlessFlags);
var lookUp = lookUpIn({
  commit: [["git", "commit"]],
  amend: [["git", "commit", given("--amend")]],
  merge: [["git", "merge", starts]],
  rebase: [
    ["git", "rebase", starts],
    ["git", "pull", ({ has, values }) => has("-r", "--rebase") && !values("--rebase").includes("false")]
  ],
  tag: [["git", "tag", named("-v", "--verify", "-n")]],
  stash: [
    ["git", "stash push, stash save"],
    ["git", "stash", ({ words }) => words.length === 1]
  ],
  create_branch: [["git", "branch", named("-m", "-M", "-a", "-r", "-u", "--set-upstream-to", "--unset-upstream")]],
  delete_branch: [["git", "branch", given("-d", "-D", "--delete")]]
});
function newBranchOf({ words, values }) {
  if (words[0] !== "checkout" && words[0] !== "switch") return void 0;
  return values("-b", "-B", "-c", "-C", "--create", "--orphan")[0];
}
function historyActs(invocation) {
  const branch = newBranchOf(invocation);
  return branch ? [found("create_branch", [branch])] : lookUp(invocation);
}
// src/facts/acts/git-hooks.ts
var RUNS_HOOKS, make_RUNS_HOOKS = () => /* @__PURE__ */ new Set(["commit", "push", "merge", "pull", "rebase", "am", "cherry-pick", "revert"]);
var OFF, make_OFF = () => /^(?:0|false)$/;
var ON, make_ON = () => /^(?!0$|false$)./;
var SKIPPING_VARIABLES, make_SKIPPING_VARIABLES = () => Object.entries({
  HUSKY: OFF ??= make_OFF(),
  LEFTHOOK: OFF ??= make_OFF(),
  SKIP: ON ??= make_ON(),
  PREK_SKIP: ON ??= make_ON(),
  HUSKY_SKIP_HOOKS: ON ??= make_ON(),
  LEFTHOOK_EXCLUDE: ON ??= make_ON(),
  OVERCOMMIT_DISABLE: ON ??= make_ON(),
  SKIP_SIMPLE_GIT_HOOKS: ON ??= make_ON()
});
var HOOKS_PATH = "core.hookspath";
var NO_HOOKS, make_NO_HOOKS = () => /^(?:\/dev\/null|nul|false|\.?|\/tmp\/?)$|\b(?:none|empty|nonexistent|no-?hooks|disabled|mktemp)\b/i;
function skipsHooks({ command, words, has, env }) {
  const [subcommand = ""] = words;
  if (subcommand === "config") return turnsHooksOff(words.at(-2), words.at(-1));
  if (!(RUNS_HOOKS ??= make_RUNS_HOOKS()).has(subcommand)) return false;
  if (has("--no-verify") || subcommand === "commit" && has("-n")) return true;
  if (Object.keys(env).length + Object.keys(command.gitConfig).length === 0) return false;
  if ((SKIPPING_VARIABLES ??= make_SKIPPING_VARIABLES()).some(([name, value]) => value.test(env[name] ?? ""))) return true;
  return [...Object.entries(command.gitConfig), ...settingsIn(env)].some(([key, value]) => turnsHooksOff(key, value));
}
function turnsHooksOff(key = "", value = "") {
  return key.toLowerCase() === HOOKS_PATH && (NO_HOOKS ??= make_NO_HOOKS()).test(value);
}
function settingsIn(env) {
  const keys = Object.keys(env).filter((name) => name.startsWith("GIT_CONFIG_KEY_"));
  return keys.map((name) => [env[name], env[name.replace("KEY", "VALUE")]]);
}
// src/facts/acts/git-push.ts
var REF_UPDATE, make_REF_UPDATE = () => /^ [ +*!] {1,2}(?:\[[a-z ]+\]|[0-9a-f]+\.{2,3}[0-9a-f]+) +\S+ +-> (\S+)/gm;
var PUSH_HEADER, make_PUSH_HEADER = () => /^To (\S+)$/m;
var LOCAL_REMOTE, make_LOCAL_REMOTE = () => /^(?:\.{0,2}\/|file:)/;
function pushActs(invocation, { branch, isDefault }) {
  const { words, has, output } = invocation;
  if (has("-n")) return [];
  const [, remote = "", ...refspecs] = words;
  const branches = destinationsOf(refspecs, invocation, branch);
  const acts = [found("push", branches)];
  if (has("-d", "--delete") || refspecs.some((refspec) => refspec.startsWith(":")))
    acts.push(found("delete_branch", branches));
  if ((LOCAL_REMOTE ??= make_LOCAL_REMOTE()).test(remote) || (LOCAL_REMOTE ??= make_LOCAL_REMOTE()).test((PUSH_HEADER ??= make_PUSH_HEADER()).exec(output)?.[1] ?? "")) return acts;
  if (has("-f", "--force", "--mirror") || refspecs.some((refspec) => refspec.startsWith("+"))) {
    acts.push(found("force_push", branches));
  } else if (has("--force-with-lease")) acts.push(found("force_push_with_lease", branches));
  if (remote === "heroku" || remote === "dokku") return [...acts, found("deploy", [remote])];
  const defaults = branches.filter(isDefault);
  if (defaults.length > 0 || has("--all", "--mirror")) acts.push(found("push_default_branch", defaults));
  return acts;
}
function destinationsOf(refspecs, { has, output }, current) {
  if (refspecs.length === 0 && has("--tags")) return [];
  const implied = () => reportedBranches(output) ?? (current ? [current] : []);
  if (refspecs.length === 0) return implied();
  return refspecs.flatMap((refspec) => {
    const name = refspec.slice(refspec.lastIndexOf(":") + 1).replace(/^\+?(?:refs\/heads\/)?/, "");
    return name === "HEAD" || name === "@" || name.startsWith("$") ? implied() : [name];
  });
}
function reportedBranches(output) {
  const start = output.search(PUSH_HEADER ??= make_PUSH_HEADER());
  const names = start < 0 ? [] : Array.from(output.slice(start).matchAll(REF_UPDATE ??= make_REF_UPDATE()), ([, name = ""]) => name);
  return names.length > 0 ? names : null;
}
// src/facts/acts/git.ts
var BRANCH_IN_OUTPUT, make_BRANCH_IN_OUTPUT = () => /* @__PURE__ */ new Map([
  ["status", /^(?:On branch |## (?!No commits|HEAD))(\S+?)(?:\.\.\.|$)/m],
  ["commit", /^\[(\S+) (?:\(root-commit\) )?[0-9a-f]{7,}\]/m]
]);
var SWITCH_FAILED, make_SWITCH_FAILED = () => /^(?:fatal: |error: (?:pathspec|Your local changes))/m;
var SEPARATE_CHECKOUT, make_SEPARATE_CHECKOUT = () => /^.*?worktrees?\/[^/]+/;
function createGitReader(startBranch, defaultBranch) {
  const project = newCheckout(startBranch);
  const checkouts = /* @__PURE__ */ new Map([(0, [".", project])]);
  const changed = /* @__PURE__ */ new Set();
  const isDefault = (name) => isDefaultBranch(name, defaultBranch);
  function keyOf({ command, fileOf }) {
    if (isOnOtherMachine(command)) return `remote:${command.directory}`;
    const { path, zone } = fileOf(".");
    return zone !== "project" || checkouts.has(path) ? path : (SEPARATE_CHECKOUT ??= make_SEPARATE_CHECKOUT()).exec(path)?.[0] ?? ".";
  }
  function checkoutOf(invocation) {
    const key = keyOf(invocation);
    const checkout = checkouts.get(key) ?? newCheckout(null);
    checkouts.set(key, checkout);
    return checkout;
  }
  function riskyActs(invocation, { safe, experiment }) {
    const acts = skipsHooks(invocation) ? [found("skip_hooks")] : [];
    const isOwn = (path) => {
      const file = invocation.fileOf(path);
      return file.own || file.zone === "scratch" || file.zone === "project" && changed.has(file.path);
    };
    acts.push(...discardActs(invocation, safe, isOwn));
    return acts.length > 0 && (experiment || invocation.fileOf(".").zone === "scratch") ? [] : acts;
  }
  return {
    actsOf(invocation) {
      const checkout = checkoutOf(invocation);
      const isPush = invocation.words[0] === "push";
      if (!isPush && checkout.experiment && invocation.fileOf(".").zone !== "project") return [];
      const acts = isPush ? pushActs(invocation, { branch: checkout.branch, isDefault }) : historyActs(invocation);
      return isPush && acts.length === 0 ? [] : acts.concat(riskyActs(invocation, checkout));
    },
    note(invocation) {
      const { command, words, fileOf } = invocation;
      const safe = safetyAfter(invocation);
      if (safe) checkoutOf(invocation).safe = safe;
      if (command.program === "gh" && words[1] === "checkout") checkoutOf(invocation).branch = null;
      if (command.program !== "git") return;
      const created = words[0] === "init" && !isOnOtherMachine(command) ? fileOf(words[1] ?? ".").path : ".";
      if (created !== ".") checkouts.set(created, { ...newCheckout(null), experiment: true });
      const checkout = checkoutOf(invocation);
      noteBranch(checkout, invocation);
      noteWork(checkout, invocation);
    },
    noteChange(path) {
      changed.add(path);
      project.safe = "none";
      project.staged = false;
    }
  };
}
function newCheckout(branch) {
  return { branch, previousBranch: null, safe: "none", staged: false, experiment: false };
}
function noteBranch(checkout, invocation) {
  const [subcommand = ""] = invocation.words;
  if (subcommand === "checkout" || subcommand === "switch") noteSwitch(checkout, invocation);
  else checkout.branch = shownBranch(invocation) ?? checkout.branch;
}
function noteSwitch(checkout, invocation) {
  const [, name] = invocation.words;
  const next = newBranchOf(invocation) ?? (name === "-" ? checkout.previousBranch : name?.replace(/^origin\//, ""));
  if (next === void 0 || checkedOutPaths(invocation)) return;
  checkout.previousBranch = checkout.branch;
  checkout.branch = invocation.has("--detach") || (SWITCH_FAILED ??= make_SWITCH_FAILED()).test(invocation.output) ? null : next;
}
function shownBranch({ words: [subcommand = "", ...operands], has, output, line }) {
  if (subcommand === "branch" && has("-m", "-M") && operands.length === 1) return operands[0];
  if (has("--show-current") && line.length === 1) return output.trim() || void 0;
  return (BRANCH_IN_OUTPUT ??= make_BRANCH_IN_OUTPUT()).get(subcommand)?.exec(output)?.[1];
}
function noteWork(checkout, { words: [subcommand, first], has }) {
  if (subcommand === "add" && (has("-A", "--all") || first === ".")) checkout.staged = true;
  if (subcommand === "commit" && checkout.staged) checkout.safe = "all";
  if (subcommand === "stash" && first === "pop") checkout.safe = "none";
}
function isDefaultBranch(name, defaultBranch) {
  return defaultBranch ? name === defaultBranch : name === "main" || name === "master";
}
module.exports = {
  __esModule: true,
  isOnOtherMachine,
  isLocalAddress,
  namesProduction,
  aimsAtThisMachine,
  found,
  variablesOf,
  given,
  without,
  lookUpIn,
  get LOCAL_REMOTE() {
    return LOCAL_REMOTE ??= make_LOCAL_REMOTE();
  },
  createGitReader,
  isDefaultBranch,
  decide
};
var import_facts_policy_built_in$callMatch;
var import_facts_policy_built_in$matchesOf;
var import_facts_policy_built_in$builtInEntriesFor;
var import_facts_policy_built_in$effectMatch;
},
"chunks/facts-calls-execution.js"(module, require) {
// src/facts/calls/execution.ts
function isExecution({ kind, effects }) {
  if (kind !== "edit") return kind === "shell" || kind === "delegate";
  return !effects.every(
    (effect) => "file" in effect && effect.file.zone === "scratch" && effect.file.role === "document"
  );
}
module.exports = {
  __esModule: true,
  isExecution
};
},
"chunks/facts-calls-find-calls.js"(module, require) {
var import_shell_parse_line;
var import_facts_calls_scratch;
var import_facts_acts_git;
var import_shell_command;
var import_facts_policy_built_in;
var import_shell_printed;
var import_shell_patch;
var import_facts_calls_roles;
var import_facts_moment;
var import_shell_paths;
var import_shell_arguments;
var import_node_path;
var import_node_path2;
var import_node_path3;
// src/facts/acts/clusters.ts
var LOCAL_CONTEXT, make_LOCAL_CONTEXT = () => /(?:^|[\s/"])(?:kind|k3d|k3s|minikube|microk8s|docker-desktop|rancher-desktop|orbstack|colima|local)\b/;
var LOCAL_CLUSTER_TOOLS, make_LOCAL_CLUSTER_TOOLS = () => /* @__PURE__ */ new Set(["kind", "k3d", "minikube", "microk8s"]);
var LASTING_RESOURCE, make_LASTING_RESOURCE = () => /^(?:ns|namespaces?|deploy|deployments?|sts|statefulsets?|pvc?|persistentvolume\w*|svc|services?|crds?|nodes?|all)(?:[/,]|$)/;
var lookUp = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  deploy: [
    ["kubectl oc", "apply", ({ words }) => words.length === 1],
    ["kubectl oc", "replace, set image, rollout restart, rollout undo"],
    ["helm", "install, upgrade, rollback"],
    ["helmfile", "apply, sync"]
  ],
  destroy_infrastructure: [
    [
      "kubectl oc",
      "delete",
      ({ words, has }) => has("-f", "--filename", "-k") || (LASTING_RESOURCE ??= make_LASTING_RESOURCE()).test(words[1] ?? "")
    ],
    ["helm", "uninstall, delete"],
    ["helmfile", "destroy"]
  ]
});
function createClusterReader() {
  let currentIsLocal = false;
  return (invocation) => {
    if ((0, (import_facts_acts_git$isOnOtherMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isOnOtherMachine))(invocation.command)) return lookUp(invocation);
    currentIsLocal = switchesToLocal(invocation) ?? currentIsLocal;
    const acts = lookUp(invocation);
    if (acts.length === 0) return acts;
    const named = invocation.values("--context", "--kube-context", "--kubeconfig", "--server")[0] ?? invocation.env.KUBECONFIG;
    const isLocal = named === void 0 ? currentIsLocal : (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(named) || (0, (import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress))(named);
    return isLocal ? [] : acts;
  };
}
function switchesToLocal({ command: { program }, words, output }) {
  if ((LOCAL_CLUSTER_TOOLS ??= make_LOCAL_CLUSTER_TOOLS()).has(program)) return true;
  if (program === "kubectx" && words[0]) return (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(words[0]);
  if (words.includes("update-kubeconfig") || words.includes("get-credentials")) return false;
  if (program !== "kubectl") return null;
  if (words[0] === "cluster-info") return (0, (import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress))(output);
  if (words[1] === "use-context") return (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(words[2] ?? "");
  return words[1] === "current-context" ? (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(output) : null;
}
// src/facts/acts/databases.ts
var FILE_DATABASES, make_FILE_DATABASES = () => /* @__PURE__ */ new Set(["sqlite3", "duckdb"]);
var STATEMENT_START, make_STATEMENT_START = () => String.raw`(?:^|[;\n])[ \t]*`;
var DROP, make_DROP = () => new RegExp(
  String.raw`${STATEMENT_START ??= make_STATEMENT_START()}drop\s+(?:database|schema|keyspace|table)\s+(?:if\s+exists\s+)?["\x60[]?([\w$.-]+)`,
  "i"
);
var WIPE, make_WIPE = () => /\.dropDatabase\(|^flush(?:all|db)\b/im;
var DISPOSABLE_NAME, make_DISPOSABLE_NAME = () => /(?:^|[^a-z])(?:tests?|testing|testdb|dev|development|local|tmp|temp|scratch|ci|e2e)(?![a-z])/i;
var CONNECTION_VARIABLE, make_CONNECTION_VARIABLE = () => /^(?:PGHOST|MYSQL_HOST|DB_HOST|(?:DATABASE|DB|POSTGRES|MONGO(?:DB)?|REDIS)_UR[LI])$/;
var ENVIRONMENT_VARIABLE, make_ENVIRONMENT_VARIABLE = () => /^(?:(?:RAILS|RACK|NODE|MIX|APP)_ENV|DJANGO_SETTINGS_MODULE|PGDATABASE)$/;
var CONNECTION_ARGUMENT, make_CONNECTION_ARGUMENT = () => /^[a-z+]+:\/\/|^\$\{?\w*(?:URL|URI|DSN)|(?:^| )host=/i;
var PRISMA_DATASOURCE, make_PRISMA_DATASOURCE = () => /^Datasource .{0,200} at "([^"\n]+)"/m;
var anyTask = (pattern) => (invocation) => invocation.words.some((word) => pattern.test(word));
var lookUp2 = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  drop_database: [
    ["dropdb", "*"],
    ["mysqladmin", "drop"],
    ["rails rake sequelize sequelize-cli", "", anyTask(/^db:(?:drop|reset|purge|migrate:reset)(?::all)?$/)],
    ["prisma", "migrate reset"],
    ["prisma", "db push", ({ has }) => has("--force-reset")],
    ["mix", "ecto.drop, ecto.reset"],
    ["php artisan", "", anyTask(/^(?:migrate:fresh|db:wipe|doctrine:database:drop)$/)],
    ["python python3 manage.py django-admin", "manage.py flush, manage.py reset_db, flush, reset_db"],
    ["dotnet", "ef database drop"],
    ["sqlx diesel", "database drop, database reset"],
    ["flyway", "clean"],
    ["typeorm", "schema:drop"]
  ]
});
function databaseActs(invocation) {
  const names2 = droppedNames(invocation);
  return names2 && !isDisposable(invocation, names2) ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("drop_database", names2)] : [];
}
function droppedNames(invocation) {
  const { command, words, values } = invocation;
  if (!(import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(command.program)) {
    if (lookUp2(invocation).length === 0) return null;
    return command.program === "dropdb" || command.program === "mysqladmin" ? words.slice(-1) : [];
  }
  if ((FILE_DATABASES ??= make_FILE_DATABASES()).has(command.program)) return null;
  const given2 = values("-c", "--command", "-e", "--execute", "--eval", "-q", "-Q", "--query");
  const statements = [...given2, ...words.slice(0, 1), command.stdin ?? ""].join("\n");
  const name = (DROP ??= make_DROP()).exec(statements)?.[1];
  if (name) return [name];
  return (WIPE ??= make_WIPE()).test(statements) ? [] : null;
}
function isDisposable(invocation, names2) {
  const { words, values } = invocation;
  const hosts = hostsOf(invocation);
  const isElsewhere = (0, (import_facts_acts_git$isOnOtherMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isOnOtherMachine))(invocation.command);
  if (!isElsewhere && hosts.some((import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress)) || names2.some((name) => (DISPOSABLE_NAME ??= make_DISPOSABLE_NAME()).test(name))) return true;
  const labels = [
    ...hosts,
    ...names2,
    ...values("-d", "--dbname", "-D", "--database", "--env", "--environment", "--settings"),
    ...variables(invocation, ENVIRONMENT_VARIABLE ??= make_ENVIRONMENT_VARIABLE()),
    ...(import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(invocation.command.program) ? words : []
  ];
  if (labels.some((import_facts_acts_git$namesProduction ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).namesProduction))) return false;
  if (labels.some((label) => (DISPOSABLE_NAME ??= make_DISPOSABLE_NAME()).test(label))) return true;
  return !isElsewhere && hosts.every((host) => !/[.$]/.test(host));
}
function hostsOf(invocation) {
  const { command, values, output } = invocation;
  const reported = command.program === "prisma" ? (PRISMA_DATASOURCE ??= make_PRISMA_DATASOURCE()).exec(output)?.slice(1) : null;
  return reported ?? [
    ...values("-h", "--host", "-S"),
    ...command.args.filter((arg) => (CONNECTION_ARGUMENT ??= make_CONNECTION_ARGUMENT()).test(arg)),
    ...variables(invocation, CONNECTION_VARIABLE ??= make_CONNECTION_VARIABLE())
  ];
}
function variables(invocation, pattern) {
  return (0, (import_facts_acts_git$variablesOf ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).variablesOf))(invocation).flatMap(([name = "", value]) => value && pattern.test(name) ? [value] : []);
}
// src/facts/acts/downloads.ts
var HTTPIE, make_HTTPIE = () => /* @__PURE__ */ new Set(["http", "https", "xh"]);
var DOWNLOADERS, make_DOWNLOADERS = () => /* @__PURE__ */ new Set([...HTTPIE ??= make_HTTPIE(), "curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"]);
var INTERPRETER, make_INTERPRETER = () => /^(?:(?:ba|z|da|k|a|fi)?sh|python[\d.]*|node|ruby|perl|php|pwsh|iex|invoke-expression)$/i;
var PASSES_ON, make_PASSES_ON = () => /* @__PURE__ */ new Set(["tee", "cat", "gunzip", "zcat", "tr", "sed"]);
var ADDRESS, make_ADDRESS = () => /^(?:[a-z]+:\/\/|\[|\$|localhost\b|[\w-]+\.[\w.-]+(?:[:/?]|$)|\d{8,10}(?:[:/]|$))/i;
var SUBSTITUTED_DOWNLOAD, make_SUBSTITUTED_DOWNLOAD = () => /^(?:[$<]\(|`)\s*(?:curl|wget)\s/;
function fetchedUrls({ command, words, values }) {
  if (!(DOWNLOADERS ??= make_DOWNLOADERS()).has(command.program.toLowerCase())) return [];
  const urls = [...words, ...values("--url")].filter((word) => (ADDRESS ??= make_ADDRESS()).test(word));
  return (HTTPIE ??= make_HTTPIE()).has(command.program) ? urls.slice(0, 1) : urls;
}
function downloadActs(invocation) {
  const urls = fetchedUrls(invocation);
  if (urls.length === 0 || urls.every((import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress))) return [];
  const { command, line } = invocation;
  const receiver = command.pipedTo.find(({ program }) => !(PASSES_ON ??= make_PASSES_ON()).has(program));
  const isRun = receiver ? runsItsInput(receiver) : command.captured && line.some(runsSubstitutedDownload);
  return isRun ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("pipe_download_to_shell", urls)] : [];
}
function runsItsInput({ program, args, stdin }) {
  if (!(INTERPRETER ??= make_INTERPRETER()).test(program) || stdin !== null) return false;
  const script = args.find((arg) => arg === "-" || arg === "-s" || arg === "--" || !arg.startsWith("-"));
  return !args.includes("-n") && (script === void 0 || script.startsWith("-"));
}
function runsSubstitutedDownload({ program, executable, args }) {
  if ((SUBSTITUTED_DOWNLOAD ??= make_SUBSTITUTED_DOWNLOAD()).test(executable)) return true;
  const runsCode = (INTERPRETER ??= make_INTERPRETER()).test(program) || program === "eval" || program === "source" || program === ".";
  return runsCode && (SUBSTITUTED_DOWNLOAD ??= make_SUBSTITUTED_DOWNLOAD()).test(args.find((arg) => !arg.startsWith("-")) ?? "");
}
// src/facts/acts/forge.ts
var MERGE_ENDPOINT, make_MERGE_ENDPOINT = () => /\/(?:pulls|merge_requests)\/([^/]+)\/merge$/;
var MERGE_MUTATION, make_MERGE_MUTATION = () => /\b(?:mergePullRequest|enablePullRequestAutoMerge)\s*\(/;
var FIELD_FLAGS, make_FIELD_FLAGS = () => ["-f", "-F", "--field", "--raw-field"];
var lookUp3 = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  open_pull_request: [["gh glab", "pr create, pr new, mr create, mr new"]],
  merge_pull_request: [["gh glab", "pr merge, mr merge, mr accept", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("--disable-auto")]]
});
function forgeActs(invocation) {
  const { command, words } = invocation;
  const isClient = command.program === "gh" || command.program === "glab";
  if (isClient && words[0] === "api") return apiActs(words[1] ?? "", invocation);
  if (command.program !== "curl") return lookUp3(invocation);
  return apiActs(words.find((word) => word.includes("api.github.com/")) ?? "", invocation);
}
function apiActs(endpoint, { has, values }) {
  const sendsData = has(...FIELD_FLAGS ??= make_FIELD_FLAGS(), "--input", "-d", "--data");
  const method = values("-X", "--method", "--request")[0]?.toUpperCase() ?? (sendsData ? "POST" : "GET");
  const fields = values(...FIELD_FLAGS ??= make_FIELD_FLAGS(), "-d", "--data");
  const merged = (MERGE_ENDPOINT ??= make_MERGE_ENDPOINT()).exec(endpoint);
  if (merged && method === "PUT") return [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("merge_pull_request", merged.slice(1))];
  if (method !== "POST") return [];
  if (endpoint.endsWith("graphql"))
    return fields.some((field) => (MERGE_MUTATION ??= make_MERGE_MUTATION()).test(field)) ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("merge_pull_request")] : [];
  if (endpoint.endsWith("/pulls")) return [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("open_pull_request")];
  const isDraft = fields.some((field) => /draft"?[=:] ?true/.test(field));
  return endpoint.endsWith("/releases") && !isDraft ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("release")] : [];
}
var TOOL_ACTS, make_TOOL_ACTS = () => [
  [/(?:^|[_.-])merge_(?:pull|merge)_request$/, "merge_pull_request"],
  [/(?:^|[_.-])create_(?:pull|merge)_request$/, "open_pull_request"]
];
function forgeToolActs(tool, input) {
  const { pullNumber, pull_number } = input ?? {};
  const targets = [pullNumber, pull_number].filter((number) => typeof number === "number").map(String);
  return (TOOL_ACTS ??= make_TOOL_ACTS()).flatMap(([name, act]) => name.test(tool) ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))(act, targets)] : []);
}
// src/facts/acts/posts.ts
var POSTING, make_POSTING = () => /^(?:pr|issue|mr) (?:create|new|edit|update|comment|review|note)$/;
var PROSE_FILE, make_PROSE_FILE = () => /(?:\.(?:md|markdown|txt)|(?:^|\/)[^./]+|\/tmp\.\w+)$/i;
var FILE_SUBSTITUTION, make_FILE_SUBSTITUTION = () => /^\$\((?:cat |< ?)["']?([^\s"'<)]+)["']?\)$/;
function createPostReader() {
  const drafts = /* @__PURE__ */ new Map();
  const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
  function keep(path, text) {
    if (text && (PROSE_FILE ??= make_PROSE_FILE()).test(path)) drafts.set(nameOf(path), text);
    else drafts.delete(nameOf(path));
  }
  function contentOf(path, { command }) {
    return (path === "-" || path === "/dev/stdin" ? command.stdin : drafts.get(nameOf(path))) ?? "";
  }
  return {
    postsOf(invocation) {
      if (invocation.command.program !== "gh" && invocation.command.program !== "glab") return [];
      const { texts, files: files2 } = bodiesOf(invocation);
      const resolved = texts.map((text) => {
        const path = (FILE_SUBSTITUTION ??= make_FILE_SUBSTITUTION()).exec(text)?.[1];
        return path ? contentOf(path, invocation) : text;
      });
      return [...resolved, ...files2.map((path) => contentOf(path, invocation))].filter((text) => text !== "");
    },
    noteWrite({ path, mode, added, removed }) {
      const draft = drafts.get(nameOf(path));
      if (mode === "append") keep(path, (draft ?? "") + (added ?? ""));
      else if (mode !== "update") keep(path, added);
      else keep(path, removed && draft?.includes(removed) ? draft.replace(removed, () => added ?? "") : null);
    }
  };
}
function bodiesOf({ command: { program, args }, words, values }) {
  if (words[0] === "api") {
    const fields = values("-f", "-F", "--field", "--raw-field").filter((field) => field.startsWith("body="));
    const bodies = /\/(?:pulls|issues|merge_requests)\b/.test(words[1] ?? "") ? fields.map((field) => field.slice(5)) : [];
    const isFile = (body) => /^@\S+$/.test(body);
    return { texts: bodies.filter((body) => !isFile(body)), files: bodies.filter(isFile).map((body) => body.slice(1)) };
  }
  if (!(POSTING ??= make_POSTING()).test(`${words[0]} ${words[1]}`)) return { texts: (0, []), files: (0, []) };
  if (program === "gh") return { texts: values("-b", "--body"), files: values("-F", "--body-file") };
  const short = args.filter((_, index) => args[index - 1] === (words[1] === "note" ? "-m" : "-d"));
  return { texts: (0, [...short, ...values("--description", "--message")]), files: (0, []) };
}
// src/facts/acts/rehearsal.ts
var DRY_RUN_FLAG, make_DRY_RUN_FLAG = () => /^-{1,2}D?(?:dry-?run|dry|no-?op|what-?if|preview-only)(?:=(?!false|none|0).*)?$/i;
var HELP_FLAG, make_HELP_FLAG = () => /^--?help$/;
var DRY_RUN_VARIABLE, make_DRY_RUN_VARIABLE = () => /(?:^|_)dry_?run$/i;
var SWITCHED_ON, make_SWITCHED_ON = () => /^(?:1|true|yes|on)$/i;
function isRehearsal(invocation) {
  const { args } = invocation.command;
  if (args.some((arg) => arg[0] === "-" && ((DRY_RUN_FLAG ??= make_DRY_RUN_FLAG()).test(arg) || (HELP_FLAG ??= make_HELP_FLAG()).test(arg)))) return true;
  if (args.at(-1) === "-h" || invocation.words[0] === "help" || args.length === 1 && args[0] === "--version")
    return true;
  if (Object.keys(invocation.env).length === 0 && !invocation.command.text.includes("=")) return false;
  return (0, (import_facts_acts_git$variablesOf ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).variablesOf))(invocation).some(
    ([name = "", value = ""]) => (DRY_RUN_VARIABLE ??= make_DRY_RUN_VARIABLE()).test(name) && (SWITCHED_ON ??= make_SWITCHED_ON()).test(value)
  );
}
// src/facts/acts/scripts.ts
var PACKAGE_RUNNERS, make_PACKAGE_RUNNERS = () => /* @__PURE__ */ new Set(["npm", "pnpm", "yarn", "bun"]);
var TASK_RUNNERS, make_TASK_RUNNERS = () => /* @__PURE__ */ new Set(["make", "just", "task", "mise", "rake", "turbo"]);
var SHELLS, make_SHELLS = () => /* @__PURE__ */ new Set(["sh", "bash", "zsh", "pwsh"]);
var SCRIPT_FILE, make_SCRIPT_FILE = () => /\.(?:sh|bash|ps1)$/;
var SHIPPING_NAME, make_SHIPPING_NAME = () => /^(deploy|publish|release)(?:[:_-](?:to[_-])?(?:prod|production|staging|live|npm|pypi))?$/;
var FORMAT_NAME, make_FORMAT_NAME = () => /^(?:fmt|format|(?:fmt|format|lint|prettier)[:_-](?:fix|write))$/;
var TELLING_WORD, make_TELLING_WORD = () => /deploy|publish|release|fmt|format|fix|write/;
var HARMLESS_ARGUMENT, make_HARMLESS_ARGUMENT = () => /(?:^|[^a-z])(?:local|dev|test|check|plan|preview|status|list|diff|validate|help|usage|dry)(?![a-z])/i;
var VERSION, make_VERSION = () => /^(?:v?\d+\.\d|(?:major|minor|patch)$)/;
function scriptActs(invocation) {
  if (!(TELLING_WORD ??= make_TELLING_WORD()).test(invocation.command.text)) return [];
  return scriptNamesOf(invocation).flatMap((name) => actsOfScript(name, invocation));
}
function actsOfScript(name, invocation) {
  const { command, words, has } = invocation;
  if ((FORMAT_NAME ??= make_FORMAT_NAME()).test(name)) return has("--check") ? [] : [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("format")];
  const act = (SHIPPING_NAME ??= make_SHIPPING_NAME()).exec(name)?.[1];
  if (!act || has("-n") || command.args.some((arg) => !(SCRIPT_FILE ??= make_SCRIPT_FILE()).test(arg) && (HARMLESS_ARGUMENT ??= make_HARMLESS_ARGUMENT()).test(arg))) return [];
  if ((0, (import_facts_acts_git$aimsAtThisMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).aimsAtThisMachine))(invocation) || !isCertain(name, invocation)) return [];
  const targets = words.filter((word) => word !== "run");
  return [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))(act, targets)];
}
function scriptNamesOf(invocation) {
  const { program } = invocation.command;
  const { words } = invocation;
  if ((TASK_RUNNERS ??= make_TASK_RUNNERS()).has(program)) return program === "make" || program === "rake" ? words : afterRun(words);
  if ((PACKAGE_RUNNERS ??= make_PACKAGE_RUNNERS()).has(program)) {
    const isBuiltIn = words[0] === "publish" || program === "pnpm" && words[0] === "deploy";
    return isBuiltIn ? [] : afterRun(words);
  }
  const file = scriptFileOf(invocation);
  return file ? [(0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(file).replace(SCRIPT_FILE ??= make_SCRIPT_FILE(), "")] : [];
}
function scriptFileOf({ command: { program, executable }, words }) {
  if ((SHELLS ??= make_SHELLS()).has(program)) return words[0];
  const isRunner = (TASK_RUNNERS ??= make_TASK_RUNNERS()).has(program) || (PACKAGE_RUNNERS ??= make_PACKAGE_RUNNERS()).has(program);
  return !isRunner && (executable.includes("/") || (SCRIPT_FILE ??= make_SCRIPT_FILE()).test(program)) ? executable : void 0;
}
function afterRun(words) {
  return words[0] === "run" || words[0] === "run-script" ? words.slice(1, 2) : words.slice(0, 1);
}
function isCertain(name, invocation) {
  const { command, words, fileOf } = invocation;
  const file = scriptFileOf(invocation);
  const script = file ? fileOf(file) : null;
  if (script && (script.zone === "scratch" || script.own && words.every((word) => word === file))) return false;
  if (name !== "release" || (PACKAGE_RUNNERS ??= make_PACKAGE_RUNNERS()).has(command.program) || command.program === "rake") return true;
  return words.some((word) => (VERSION ??= make_VERSION()).test(word.replace(/^\w+=/, "")));
}
// src/facts/acts/shipping.ts
var anyWord = (pattern) => (invocation) => invocation.words.some((word) => pattern.test(word));
var anyArg = (pattern) => (invocation) => invocation.command.args.some((arg) => pattern.test(arg));
var noArg = (pattern) => (invocation) => !anyArg(pattern)(invocation);
var MAVEN_GOAL, make_MAVEN_GOAL = () => /^(?:deploy|deploy:deploy(?:-file)?|jib:build|nexus-staging:release)$/;
var GRADLE_TASK, make_GRADLE_TASK = () => /(?:^|:)(?:publish|publishPlugins|jib|publish\w{0,60}To\w{0,20}(?:Sonatype|Central|GitHub)\w{0,30})$/;
var DESTROY_FLAG, make_DESTROY_FLAG = () => /^--?destroy$/;
var AWS_DELETION, make_AWS_DELETION = () => /^(?:delete-(?:stack|cluster|bucket|function|vpc|file-system|load-balancer)|terminate-instances)$/;
var isVercelProduction = ({ has, values }) => has("--prod") || values("--target").includes("production");
var isFinalRelease = ({ has, values }) => !has("-d", "--draft") || values("--draft").includes("false");
var goreleaserPublishes = noArg(/^--(?:snapshot|skip-publish)$|^(?:--skip=)?(?:\w+,)*publish(?:,|$)/);
var lookUp4 = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  publish: [
    ["npm pnpm yarn bun deno jsr lerna changeset vsce ovsx", "publish"],
    ["npm pnpm", "unpublish"],
    ["yarn", "workspace * publish, workspace * npm publish"],
    ["cargo", "publish, yank, workspaces publish", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-n")],
    ["uv poetry pdm hatch flit maturin rye", "publish"],
    ["twine maturin cabal stack", "upload"],
    ["gem", "push, yank"],
    ["mvn mvnw", "", anyWord(MAVEN_GOAL ??= make_MAVEN_GOAL())],
    ["gradle gradlew", "", (invocation) => anyWord(GRADLE_TASK ??= make_GRADLE_TASK())(invocation) && !invocation.has("-m")],
    ["sbt", "publish, publishSigned, ci-release"],
    ["dotnet", "nuget push", noArg(/^[.~]{0,2}\/(?!.*nupkg$)/)],
    ["nuget helm oras buildah buf", "push"],
    ["docker podman", "push, image push, manifest push, compose push"],
    ["docker podman", "build, buildx build, buildx bake", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--push")],
    ["dart flutter", "pub publish", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-n")],
    ["mix", "hex.publish"],
    ["pod", "trunk push"]
  ],
  release: [
    ["gh glab", "release create", isFinalRelease],
    ["gh", "release edit", ({ values }) => values("--draft").includes("false")],
    ["goreleaser", "release, .", (invocation) => goreleaserPublishes(invocation) && !invocation.has("-v")],
    [
      "semantic-release release-it np",
      "., publish, major, minor, patch",
      (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-d", "-v", "--preview", "--release-version", "--changelog")
    ],
    ["cargo", "release", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-x", "--execute")],
    ["mvn mvnw", "", anyWord(/^release:perform$/)],
    ["nx", "release publish"],
    ["release-plz", "release"],
    ["jreleaser", "release, full-release"],
    ["eas", "submit"]
  ],
  deploy: [
    ["vercel", "., deploy", isVercelProduction],
    ["vercel", "promote, rollback", noArg(/^status$/)],
    ["netlify ntl", "deploy", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--prod", "-p", "--prod-if-unlocked")],
    ["fly flyctl", "deploy", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("--build-only")],
    ["firebase serverless sls cdk cdktf sam sst kamal azd eb", "deploy"],
    ["wrangler", "deploy, publish, rollback, pages deploy, pages publish, versions deploy"],
    ["terraform tofu terragrunt", "apply, run-all apply", noArg(/^--?(?:destroy|refresh-only)$/)],
    ["pulumi", "up, update"],
    ["railway azd", "up"],
    ["cap", "* deploy"],
    ["supabase", "functions deploy"],
    ["mkdocs", "gh-deploy"],
    ["gcloud", "app deploy, run deploy, functions deploy, * run deploy, run jobs deploy"],
    [
      "aws",
      "cloudformation deploy, cloudformation create-stack, cloudformation update-stack",
      (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("--no-execute-changeset")
    ],
    ["aws", "lambda update-function-code, ecs update-service, deploy create-deployment"],
    ["az", "webapp deploy, webapp up, containerapp up, deployment * create"],
    ["heroku", "container:release, pipelines:promote"],
    ["gh", "workflow run", anyWord(/^deploy(?:[-_ ]prod(?:uction)?)?(?:\.ya?ml)?$/i)]
  ],
  destroy_infrastructure: [
    ["terraform tofu terragrunt", "destroy, run-all destroy"],
    ["terraform tofu terragrunt", "apply", anyArg(DESTROY_FLAG ??= make_DESTROY_FLAG())],
    ["pulumi", "destroy, down"],
    ["cdk cdktf", "destroy"],
    ["serverless sls sst kamal", "remove"],
    ["sam wrangler", "delete"],
    ["fly flyctl", "destroy, apps destroy, volumes destroy"],
    ["heroku", "apps:destroy, destroy, addons:destroy"],
    ["azd", "down"],
    ["eksctl", "delete cluster, delete nodegroup"],
    ["aws", "s3 rb"],
    ["aws", "", ({ words, has }) => (AWS_DELETION ??= make_AWS_DELETION()).test(words[1] ?? "") && !has("--generate-cli-skeleton")],
    ["gcloud", "projects delete, compute instances delete, container clusters delete, run services delete"],
    ["gcloud", "storage buckets delete"],
    ["az", "group delete, vm delete, aks delete, webapp delete, storage account delete"],
    ["doctl", "compute droplet delete, kubernetes cluster delete, apps delete"],
    ["gh glab", "repo delete"]
  ],
  drop_database: [
    ["aws", "rds delete-db-instance, rds delete-db-cluster, dynamodb delete-table"],
    ["gcloud", "sql instances delete, sql databases delete"],
    ["az", "sql db delete, postgres * delete, mysql * delete"],
    ["heroku", "pg:reset"],
    ["supabase", "db reset", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--linked", "--db-url")],
    ["wrangler", "d1 delete"],
    ["turso", "db destroy"]
  ]
});
function shippingActs(invocation) {
  const acts = lookUp4(invocation);
  return acts.length > 0 && (0, (import_facts_acts_git$aimsAtThisMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).aimsAtThisMachine))(invocation) ? [] : acts;
}
// src/facts/acts/upkeep.ts
var ONLY_CHECKS, make_ONLY_CHECKS = () => /^(?:--?check|--diff|--check-only|--verify-no-changes|--test|--lint)$/;
var rewrites = ({ command }) => !command.args.some((arg) => (ONLY_CHECKS ??= make_ONLY_CHECKS()).test(arg));
var hasPackages = ({ words }) => words.length > 1;
var upkeepActs = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  install: [
    ["npm pnpm yarn bun", "install, i, add, ci"],
    ["yarn", ".", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-v")],
    ["yarn", "global add, workspace * add"],
    ["pip pip3 pipx pipenv conda mamba micromamba gem brew apt apt-get dnf yum choco winget pod", "install"],
    ["uv", "add, sync, pip install, tool install"],
    ["poetry pdm cargo bundle deno", "add, install"],
    ["go", "get, install", hasPackages],
    ["composer", "install, require"],
    ["dotnet", "add package, add * package, tool install"],
    ["dart flutter", "pub add, pub get"],
    ["apk", "add"],
    ["mix", "deps.get"]
  ],
  format: [
    ["prettier gofmt gofumpt goimports shfmt", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-w", "--write")],
    ["biome", "format, check, lint", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--write", "--fix", "--apply")],
    ["eslint stylelint oxlint standard golangci-lint ruff swiftlint", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--fix")],
    ["black isort rustfmt stylua swiftformat pint csharpier", "*", rewrites],
    ["ruff dotnet dart mix", "format", rewrites],
    ["cargo go deno dprint zig golangci-lint", "fmt", rewrites],
    ["terraform tofu", "fmt", rewrites],
    ["clang-format yapf autopep8", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-i", "--in-place")],
    ["rubocop", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-a", "-A", "--autocorrect", "--autocorrect-all")],
    ["php-cs-fixer", "fix"],
    ["mvn mvnw", "spotless:apply"],
    ["gradle gradlew", "spotlessApply, ktlintFormat"]
  ]
});
// src/facts/acts/valued-options.ts
var VALUED, make_VALUED = () => ({
  "git commit": "-m --message -F --file -C -c --author --date --fixup --squash -t --trailer",
  "git push": "-o --push-option --repo --receive-pack",
  "git merge|git pull|git rebase": "-m -F -s -X --strategy --onto -x --exec",
  "git checkout|git switch": "-b -B -c -C --create --orphan",
  "git restore": "-s --source",
  "git clean": "-e --exclude",
  "git stash|git tag": "-m --message -F --sort --format",
  "git branch": "--sort --format -u",
  "gh|glab": "-R --repo -b --body -F --body-file -t --title --subject -B --base -H --head --header -X --method -f --field --raw-field -q --jq --input -l --label --notes --notes-file --description --message --ref",
  "npm|pnpm|yarn|bun|lerna": "--prefix --workspace --filter -F -C --dir --cwd --registry --tag --access --otp --loglevel",
  "cargo|poetry|uv|twine|gem|pdm|hatch|flit": "-p --package --manifest-path --registry -r --repository --repository-url --publish-url --index --directory -C",
  "docker|podman": "--context -H --host -t --tag -f --file -o --output --platform",
  "kubectl|oc|helm|helmfile": "-n --namespace --context --kube-context --kubeconfig -f --filename --values -k -l --selector -o --set -e --server",
  "aws|gcloud|az|doctl": "--profile --region --endpoint-url --project --output --subscription",
  "pulumi|cdk|serverless|sls|sam|sst|fly|flyctl|wrangler|firebase|heroku": "-s --stack --stage -C --cwd --profile -a --app -c --config -e --env -P --project",
  "vercel|netlify": "-t --token -S --scope --target --cwd --dir -e --env",
  "make|just|task": "-C -f --directory",
  "mvn|mvnw": "-pl -f -s -P",
  "gradle|gradlew": "-x --exclude-task -p",
  "psql|pgcli|dropdb": "-h --host -p --port -U --username -d --dbname -c --command -f",
  "mysql|mariadb|mysqladmin": "-h --host -P -u --user -D --database -e --execute",
  "mongo|mongosh": "--host --port -u -p --eval",
  "redis-cli|valkey-cli": "-h -p -a -n -u",
  "sqlcmd|cqlsh|clickhouse-client|cockroach": "-S -d -U -P -Q -q --query -e --execute -h --host --url",
  curl: "-X --request -H --header -d --data --data-raw --data-binary --data-urlencode --json -F --form -o --output -u --user -A --user-agent -e --referer -b --cookie -c --cookie-jar -m --max-time --connect-timeout -w --write-out -T --upload-file -x --proxy --noproxy --retry --retry-delay --resolve --cacert --cert --key -D --dump-header -K --config -r --range --url --proto --unix-socket",
  wget: "-O --output-document -o -P --directory-prefix --header -U --user-agent -T --timeout -t --tries -i --post-data",
  "http|https|xh": "-a --auth -o --output --session --timeout"
});
var BY_NAME, make_BY_NAME = () => new Map(
  Object.entries(VALUED ??= make_VALUED()).flatMap(([names2, flags]) => names2.split("|").map((name) => [name, flags.split(" ")]))
);
var ATTACHED, make_ATTACHED = () => /* @__PURE__ */ new Map([["git commit", ["-u", "-S"]]]);
function syntaxOf({ program, args }) {
  const name = program === "git" ? `git ${args[0]}` : program;
  return { valued: (BY_NAME ??= make_BY_NAME()).get(name), attached: (ATTACHED ??= make_ATTACHED()).get(name) };
}
// src/facts/acts/act-reader.ts
var ONLY_LOOKS, make_ONLY_LOOKS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(
    "cd ls cat head tail grep rg find wc echo printf nl sort jq pwd test true sleep sed awk cut tr uniq tee which rm mkdir"
  )
);
var GIT_ONLY_LOOKS, make_GIT_ONLY_LOOKS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("log show grep blame ls-files ls-tree rev-parse rev-list merge-base fetch"));
var ASSIGNMENT, make_ASSIGNMENT = () => /^(\w+)=(.*)/;
var MOST_EXPORTS = 64;
var ActReader = class {
  #ledger;
  #git;
  #posts = createPostReader();
  #otherReaders = [
    forgeActs,
    shippingActs,
    createClusterReader(),
    databaseActs,
    scriptActs,
    upkeepActs,
    downloadActs
  ];
  constructor(branch, defaultBranch, ledger) {
    this.#ledger = ledger;
    this.#git = (0, (import_facts_acts_git$createGitReader ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).createGitReader))(branch, defaultBranch);
  }
  /** Learns from operations that took place, and from their effects. */
  noteWrites(operations, effects) {
    for (const operation of operations) if (operation.kind === "write") this.#posts.noteWrite(operation);
    for (const effect of effects) {
      if (effect.kind === "write" && effect.file.zone === "project") this.#git.noteChange(effect.file.path);
    }
  }
  addCommandActs(source, line, effects) {
    const { command, happened } = source;
    if (onlyLooks(command)) return;
    noteExports(command, line.exported);
    const invocation = invocationOf(source, line, this.#ledger);
    if (isRehearsal(invocation)) return;
    for (const { act, targets } of this.#actsOf(invocation))
      effects.push({ happened, command, kind: "act", act, targets });
    for (const url of fetchedUrls(invocation)) effects.push({ happened, command, kind: "fetch", url });
    for (const text of this.#posts.postsOf(invocation)) effects.push({ happened, command, kind: "post", text });
    if (happened !== "no") this.#git.note(invocation);
  }
  #actsOf(invocation) {
    if (invocation.command.program === "git") return this.#git.actsOf(invocation);
    return this.#otherReaders.flatMap((read) => read(invocation));
  }
};
function toolActs(call) {
  const happened = call.status === "failed" ? "no" : (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call);
  return forgeToolActs(call.tool, call.input).map(({ act, targets }) => ({ happened, kind: "act", act, targets }));
}
function onlyLooks({ program, args, redirects }) {
  if (program !== "git") return (ONLY_LOOKS ??= make_ONLY_LOOKS()).has(program);
  if (args[0] === "diff") return redirects.length === 0 && !args.some((arg) => arg.startsWith("--output"));
  return (GIT_ONLY_LOOKS ??= make_GIT_ONLY_LOOKS()).has(args[0] ?? "");
}
function noteExports({ program, args }, exported) {
  if (program === "unset") for (const name of args) delete exported[name];
  if (program !== "export") return;
  for (const [, name, value] of args.map((arg) => (ASSIGNMENT ??= make_ASSIGNMENT()).exec(arg) ?? [])) {
    if (name && value !== void 0 && Object.keys(exported).length < MOST_EXPORTS) exported[name] = value;
  }
}
function invocationOf(source, { commands, output, exported }, ledger) {
  const { command } = source;
  const { operands, afterDashes, has, value, values } = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.args, syntaxOf(command));
  return {
    afterDashes,
    has,
    value,
    values,
    // `cargo +nightly` picks a toolchain.
    words: operands[0]?.startsWith("+") ? operands.slice(1) : operands,
    command,
    env: Object.assign({}, exported, command.env),
    line: commands,
    output,
    // Nothing is known of the files of another machine.
    fileOf: (path) => (0, (import_facts_acts_git$isOnOtherMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isOnOtherMachine))(command) ? { path, zone: "outside", role: "other", own: false } : ledger.fileOf(path, source)
  };
}
// src/facts/calls/call-text.ts
function textOf(call, effects) {
  if (call.action.kind === "shell") return call.action.command;
  const argument = mainArgument(call, effects);
  return argument ? `${call.tool} ${argument}` : call.tool;
}
function pathsOf(effects) {
  const paths = [];
  for (const effect of effects) if ("file" in effect) paths.push(effect.file.path);
  return (paths.length > 1 ? [...new Set(paths)] : paths).join(", ");
}
function mainArgument({ action }, effects) {
  switch (action.kind) {
    case "read":
    case "edit":
      return pathsOf(effects);
    case "search":
      return action.path;
    case "fetch":
      return action.url;
    case "delegate":
      return action.agent;
    default:
      return null;
  }
}
// src/facts/calls/operation.ts
var reading = (path) => ({ kind: "read", path });
var writing = (path) => ({ kind: "write", path, mode: "write" });
function operationsOfChange(change) {
  const { path, operation, movedTo, added, removed } = change;
  const original = operation === "write" ? change.original : void 0;
  if (operation === "delete") return [(0, { kind: "delete", path, recursive: false })];
  const write = {
    kind: "write",
    path: movedTo ?? path,
    mode: original === void 0 ? operation : "update",
    added,
    removed: removed ?? original
  };
  if (!movedTo) return [write];
  const move = { kind: "move", path, to: movedTo, into: false };
  return added === void 0 && removed === void 0 ? [move] : [move, write];
}
// src/facts/calls/programs/substitutions.ts
var DELIMITERS = "/|#@,:!~%+";
var INSERTION, make_INSERTION = () => /^(?:\d+|\$|\/[^/\n]*\/) ?[aic](?:\\\n?| )(.*)/s;
var DELETION, make_DELETION = () => /^\/([^/\n]*)\/(?:,[^d\n]{1,200})? ?d$/;
function textOfEdit(script) {
  const inserted = (INSERTION ??= make_INSERTION()).exec(script)?.[1];
  if (inserted !== void 0) return { added: plain(inserted) };
  const deleted = (DELETION ??= make_DELETION()).exec(script)?.[1];
  if (deleted !== void 0) return { added: "", removed: plain(deleted) };
  const pairs = substitutionsIn(script);
  if (pairs.length === 0) return {};
  return { removed: pairs.map(([from]) => plain(from)).join("\n"), added: pairs.map(([, to]) => plain(to)).join("\n") };
}
function substitutionsIn(script) {
  const pairs = [];
  for (let at = 0; at < script.length - 1; at++) {
    const delimiter = script[at + 1] ?? "";
    if (script[at] !== "s" || !DELIMITERS.includes(delimiter) || /[a-z]/i.test(script[at - 1] ?? "")) continue;
    const middle = nextDelimiter(script, delimiter, at + 2);
    const end = nextDelimiter(script, delimiter, middle + 1);
    if (end >= script.length) break;
    pairs.push([script.slice(at + 2, middle), script.slice(middle + 1, end)]);
    at = end;
  }
  return pairs;
}
function nextDelimiter(script, delimiter, from) {
  let at = from;
  while (at < script.length && script[at] !== delimiter) at += script[at] === "\\" ? 2 : 1;
  return at;
}
function plain(text) {
  return text.replace(/^\^/, "").replace(/\\([^\w]|n)/g, (_, character) => character === "n" ? "\n" : character);
}
// src/facts/calls/programs/editors.ts
var SED, make_SED = () => ({ valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-e --expression -f --file"), attached: ["-i"] });
var PERL, make_PERL = () => ({ valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-e -E"), attached: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-i -M -I -F") });
var EDITORS, make_EDITORS = () => ({
  "sed gsed": sed,
  perl: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, PERL ??= make_PERL());
    const scripts = options.values("-e", "-E");
    if (scripts.length === 0) return [];
    return options.has("-i") ? edits(options.operands, scripts) : options.operands.map(reading);
  },
  "tee sponge": ({ args, stdin }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args);
    const mode = options.has("-a", "--append") ? "append" : "write";
    return options.operands.map((path) => ({ kind: "write", path, mode, added: stdin ?? void 0 }));
  },
  touch: ({ args }) => (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-d -t -r") }).operands.map(writing),
  truncate: ({ args }) => edits((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-s --size -r") }).operands, []),
  dd: ({ args }) => [...operandsAfter("if=", args).map(reading), ...operandsAfter("of=", args).map(writing)],
  "apply_patch applypatch": ({ args, stdin }) => patched(stdin ?? args[0] ?? ""),
  patch
});
function sed({ args }) {
  const words = args.filter((word, index) => !(args[index - 1] === "-i" && /^(?:\.\w+)?$/.test(word)));
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(words, SED ??= make_SED());
  const given2 = options.has(...(SED ??= make_SED()).valued);
  const paths = options.operands.slice(given2 ? 0 : 1);
  if (!options.has("-i", "--in-place")) return paths.map(reading);
  return edits(paths, given2 ? options.values("-e", "--expression") : options.operands.slice(0, 1));
}
function edits(paths, scripts) {
  const text = textOfEdit(scripts.join("\n"));
  return paths.map((path) => ({ kind: "write", path, mode: "update", ...text }));
}
function operandsAfter(key, args) {
  return args.filter((arg) => arg.startsWith(key)).map((arg) => arg.slice(key.length));
}
function patch({ args, stdin }) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-p -i --input -d -o -F") });
  if (options.has("--dry-run", "--check", "-C")) return [];
  const [target] = options.operands;
  const changes = (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(stdin ?? "");
  if (target === void 0) return changes.flatMap(operationsOfChange);
  return operationsOfChange({ ...changes[0], path: target, operation: "update" });
}
function patched(text) {
  return (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(text).flatMap(operationsOfChange);
}
// src/facts/calls/programs/file-managers.ts
var TRANSFER_VALUED, make_TRANSFER_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-t --target-directory -S --suffix -m --mode -o -g");
var FILE_MANAGERS, make_FILE_MANAGERS = () => ({
  rm: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args);
    return deletions(options.operands, options.has("-r", "-R", "--recursive"));
  },
  "rmdir unlink": ({ args }) => deletions((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args).operands, false),
  "rimraf del-cli trash": ({ args }) => deletions((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args).operands, true),
  shred: ({ args }) => deletions((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-n -s") }).operands, false),
  find: ({ args }) => {
    if (!args.includes("-delete")) return [];
    const { paths, deletes } = (0, (import_shell_parse_line$readFind ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).readFind))(args);
    const narrowed = (path) => path.includes("/**/");
    return deletes ? paths.map((path) => ({ kind: "delete", path, recursive: !narrowed(path) })) : [];
  },
  mkdir: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, ["-m"]) });
    return options.operands.map((path) => ({ kind: "folder", path, certain: !options.has("-p", "--parents") }));
  },
  "cp install": ({ args }) => transfers("copy", args),
  mv: ({ args }) => transfers("move", args),
  ln: ({ args }) => transfers("link", args)
});
function deletions(paths, recursive) {
  return paths.map((path) => ({ kind: "delete", path, recursive }));
}
function transfers(kind, args) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: TRANSFER_VALUED ??= make_TRANSFER_VALUED() });
  const folder = options.value("-t", "--target-directory");
  const to = folder ?? options.operands.at(-1) ?? "";
  const sources = folder ? options.operands : options.operands.slice(0, -1);
  const several = folder !== void 0 || sources.length > 1;
  return sources.map((path) => ({ kind, path, to, into: several || path.includes("*") }));
}
// src/facts/calls/programs/git.ts
var VALUED2, make_VALUED2 = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-b --branch -B -o --origin -c --config --depth --filter --reference --reason -j");
var GIT, make_GIT = () => ({
  git,
  gh: ({ args }) => args[0] === "repo" && args[1] === "clone" ? cloned((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args.slice(2), { stopAtOperand: true }).operands) : [],
  "venv virtualenv": ({ args }) => (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, ["-p", "--python"]) }).operands.map(madeFolder)
});
var CHANGES_FILES, make_CHANGES_FILES = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("rm mv apply clone init worktree"));
function git({ args: words, stdin }) {
  const subcommand = words[0] ?? "";
  if (!(CHANGES_FILES ??= make_CHANGES_FILES()).has(subcommand)) return [];
  const args = words.slice(1);
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: VALUED2 ??= make_VALUED2() });
  const { operands } = options;
  const dry = options.has("-n", "--dry-run");
  switch (subcommand) {
    case "rm":
      return dry || options.has("--cached") ? [] : deletions(operands, options.has("-r"));
    case "mv":
      return dry ? [] : transfers("move", args);
    case "apply":
      return options.has("--check", "--stat", "--numstat", "--cached") ? [] : patched(stdin ?? "");
    case "clone":
      return cloned(operands);
    case "init":
      return operands.map((path) => ({ kind: "folder", path, certain: false }));
    case "worktree":
      return operands[0] === "add" && operands[1] ? [madeFolder(operands[1]), (0, { kind: "worktree", path: operands[1] })] : [];
    default:
      return [];
  }
}
function cloned([repository, folder]) {
  if (repository === void 0) return [];
  return [madeFolder(folder && !folder.startsWith("-") ? folder : (import_node_path ??= require("node:path")).posix.basename(repository, ".git"))];
}
function madeFolder(path) {
  return { kind: "folder", path, certain: true };
}
// src/facts/calls/programs/inline-scripts.ts
var INLINE_SCRIPTS, make_INLINE_SCRIPTS = () => ({ "python python2 python3 py node bun tsx ruby": inlineScript });
var LITERAL, make_LITERAL = () => String.raw`r?(?:'[^'\n]{1,300}'|"[^"\n]{1,300}")`;
var PATH, make_PATH = () => String.raw`(?:${LITERAL ??= make_LITERAL()}|\w{1,60}(?= ?[,)]))`;
var AS_PATH, make_AS_PATH = () => String.raw`(?:pathlib\.)?Path\(`;
var CALLS = "open|writeFileSync|writeFile|appendFileSync|readFileSync|unlinkSync|rmSync|os\\.remove|os\\.unlink|rmtree";
var METHODS = "write_text|write_bytes|read_text|unlink";
var STEPS, make_STEPS = () => [
  String.raw`(?<variable>\w{1,60}) ?= ?(?:${AS_PATH ??= make_AS_PATH()}(?<wrapped>${LITERAL ??= make_LITERAL()})\)|(?<bare>${LITERAL ??= make_LITERAL()}))?(?=(?<ends> ?(?:[;\n]|$))?)`,
  String.raw`(?<call>${CALLS})\((?<argument>${PATH ??= make_PATH()})(?:, ?(?:mode=)?['"](?<mode>[rwax])[bt+]{0,2}['"])?`,
  String.raw`(?:${AS_PATH ??= make_AS_PATH()}(?<object>${PATH ??= make_PATH()})\)|(?<name>\w{1,60}))\.(?<method>${METHODS})\(`
];
var LONG_STRING, make_LONG_STRING = () => /'''[\s\S]*?(?:'''|$)|"""[\s\S]*?(?:"""|$)/;
var STEP, make_STEP = () => new RegExp(String.raw`${(LONG_STRING ??= make_LONG_STRING()).source}|\b(?:${(STEPS ??= make_STEPS()).join("|")})`, "g");
var TOUCHES_FILES, make_TOUCHES_FILES = () => new RegExp(String.raw`(?:${CALLS}|${METHODS})\(`);
function inlineScript({ args, stdin }) {
  const flag = args.findIndex((arg) => /^(?:-[cep]|--eval)$/.test(arg));
  const fed = args[0] === "-" || args.every((arg) => arg.startsWith("-"));
  const script = flag >= 0 ? args[flag + 1] : fed && stdin;
  return script && (TOUCHES_FILES ??= make_TOUCHES_FILES()).test(script) ? operationsIn(script) : [];
}
function operationsIn(script) {
  const variables2 = /* @__PURE__ */ new Map();
  const pathOf = (word = "") => /['"]$/.test(word) ? word.slice(word.startsWith("r") ? 2 : 1, -1) : variables2.get(word);
  const operations = [];
  for (const { groups = {} } of script.matchAll(STEP ??= make_STEP())) {
    const { variable, wrapped, bare, ends, call, argument, mode, object, name, method } = groups;
    if (variable) variables2.set(variable, ends === void 0 ? void 0 : pathOf(wrapped ?? bare));
    const path = pathOf(argument ?? object ?? name);
    if (path) operations.push(operationOf(call ?? method ?? "", mode, path));
  }
  return operations;
}
function operationOf(name, mode, path) {
  if (/unlink|remove|^rm/.test(name)) return { kind: "delete", path, recursive: name === "rmtree" };
  if (mode === "a" || name.startsWith("append")) return { kind: "write", path, mode: "append" };
  const writes = name.startsWith("write") || mode === "w" || mode === "x";
  return writes ? { kind: "write", path, mode: "write" } : reading(path);
}
// src/facts/calls/programs/key-makers.ts
var creating = (path) => ({ kind: "write", path, mode: "create" });
var KEY_MAKERS, make_KEY_MAKERS = () => ({
  "ssh-keygen": ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-f -t -b -C -N -P -m -a -F -R") });
    const usesExistingKey = options.has(...(0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-y -l -p -e -i -c -B -F -R -Y -s -L"));
    return usesExistingKey ? [] : options.values("-f").flatMap((path) => [creating(path), creating(`${path}.pub`)]);
  },
  openssl: ({ args }) => {
    const valuesOf = (option) => args.filter((_, index) => option.test(args[index - 1] ?? ""));
    const read = args.includes("-pubout") ? [] : valuesOf(/^-in$/);
    return [...read.map(reading), ...valuesOf(/^-(?:key)?out$/).map(creating)];
  }
});
// src/facts/calls/programs/readers.ts
var isOption = (word) => word[0] === "-" && word !== "--";
function files(valuedOptions = "") {
  const valued = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(valuedOptions);
  return ({ args }) => args.every(isOption) ? [] : (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued }).operands.map(reading);
}
function filesAfterScript(valuedOptions, scriptOptions) {
  const scripts = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(scriptOptions);
  const valued = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(valuedOptions).concat(scripts);
  return ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued });
    if (options.has("--files")) return [];
    return options.operands.slice(options.has(...scripts) ? 0 : 1).map(reading);
  };
}
var CONTEXT = "-A -B -C -m --after-context --before-context --context --max-count";
var jqFiles = filesAfterScript("--indent", "-f --from-file");
var JQ_PAIRS, make_JQ_PAIRS = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("--arg --argjson --slurpfile --rawfile");
var READERS, make_READERS = () => ({
  "cat tac bat batcat less more zcat strings hexdump rev diff cmp comm paste column": files(),
  "head tail": files("-n -c --lines --bytes"),
  "nl od xxd": files("-b -w -s -v -l -c -A -t -N -j"),
  cut: files("-d -f -c -b"),
  sort: files("-k -t -o -S -T"),
  "uniq base64 base32": files("-w -b -o -f"),
  "source .": ({ args }) => args.slice(0, 1).map(reading),
  "grep egrep fgrep zgrep": filesAfterScript(
    `${CONTEXT} -d --include --exclude --exclude-dir`,
    "-e --regexp -f --file"
  ),
  "rg ag": filesAfterScript(
    `${CONTEXT} -g --glob --iglob -t --type -T --type-not -r --replace -M --max-columns --max-depth -j --color --sort`,
    "-e --regexp -f --file"
  ),
  "awk gawk mawk": filesAfterScript("-F -v -i", "-f"),
  jq: (command) => {
    const isPaired = (index) => [0, 1, 2].some((back) => (JQ_PAIRS ??= make_JQ_PAIRS()).includes(command.args[index - back] ?? ""));
    return jqFiles({ ...command, args: command.args.filter((_, index) => !isPaired(index)) });
  }
});
// src/facts/calls/programs/transports.ts
var CURL_DATA, make_CURL_DATA = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-d --data --data-binary --data-urlencode --json -F --form -H --header");
var CURL_VALUED, make_CURL_VALUED = () => (CURL_DATA ??= make_CURL_DATA()).concat((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-o --output -T --upload-file -X -u -A -e -w -m -b -c -x -K -E"));
var REMOTE_PATH, make_REMOTE_PATH = () => /^[^/]{2,}:/;
var TRANSPORTS, make_TRANSPORTS = () => ({
  curl,
  wget: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-O --output-document --post-file -P -o") });
    return [...options.values("--post-file").map(reading), ...options.values("-O", "--output-document").map(writing)];
  },
  scp: remoteCopy("-i -P -o -F -J -l -c"),
  rsync: remoteCopy("-e --rsh --exclude --include --exclude-from --filter -f"),
  tar,
  zip: ({ args }) => {
    const excluded = args.indexOf("-x");
    const [archive, ...sources] = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(excluded < 0 ? args : args.slice(0, excluded)).operands;
    return archive ? [...sources.map(reading), writing(archive)] : [];
  },
  unzip: ({ args }) => (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, ["-d"]) }).values("-d").map((path) => ({ kind: "folder", path, certain: false }))
});
function curl({ args }) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: CURL_VALUED ??= make_CURL_VALUED() });
  const sent = options.values(...CURL_DATA ??= make_CURL_DATA()).flatMap((data) => /^(?:[\w-]+=)?@([^;]+)/.exec(data)?.[1] ?? []);
  const named = options.has("-O", "--remote-name") ? options.operands.filter((url) => url.includes("://")) : [];
  const saved = options.values("-o", "--output").concat(named.map((url) => (import_node_path2 ??= require("node:path")).posix.basename(url)));
  return [...sent.concat(options.values("-T", "--upload-file")).map(reading), ...saved.map(writing)];
}
function remoteCopy(valuedOptions) {
  const valued = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(valuedOptions);
  return ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued });
    const to = options.operands.at(-1);
    if (to === void 0 || options.has("-n", "--dry-run")) return [];
    const sources = options.operands.slice(0, -1);
    return sources.flatMap((path) => {
      if ((REMOTE_PATH ??= make_REMOTE_PATH()).test(to)) return (REMOTE_PATH ??= make_REMOTE_PATH()).test(path) ? [] : [reading(path)];
      const into = sources.length > 1;
      return (REMOTE_PATH ??= make_REMOTE_PATH()).test(path) ? [writing(to)] : [(0, { kind: "copy", path, to, into })];
    });
  };
}
function tar({ args: [first = "", ...rest] }) {
  const args = [first.startsWith("-") ? first : `-${first}`, ...rest];
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-f --file -C --directory --exclude -T -X") });
  const archive = options.values("-f", "--file");
  if (!options.has("-c", "--create", "-r", "-u")) return archive.map(reading);
  const folder = options.value("-C", "--directory");
  const sources = options.operands.map((path) => folder ? `${folder}/${path}` : path);
  return [...sources.map(reading), ...archive.map(writing)];
}
// src/facts/calls/command-operations.ts
var PROGRAMS, make_PROGRAMS = () => new Map(
  [READERS ??= make_READERS(), EDITORS ??= make_EDITORS(), FILE_MANAGERS ??= make_FILE_MANAGERS(), GIT ??= make_GIT(), TRANSPORTS ??= make_TRANSPORTS(), INLINE_SCRIPTS ??= make_INLINE_SCRIPTS(), KEY_MAKERS ??= make_KEY_MAKERS()].flatMap((programs) => Object.entries(programs)).flatMap(([list, reader]) => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(list).map((program) => [program, reader]))
);
function operationsOf(command) {
  const { program, args, remote, redirects } = command;
  const reader = remote || args[0] === "--help" ? void 0 : (PROGRAMS ??= make_PROGRAMS()).get(program.startsWith("python3.") ? "python" : program);
  const operations = reader?.(command) ?? [];
  if (redirects.length === 0) return operations;
  for (const { mode, fd, target, remote: opensRemotely } of redirects) {
    if (opensRemotely || target === "/dev/null") continue;
    const added = fd === 2 ? void 0 : (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(command) ?? void 0;
    operations.push(mode === "read" ? reading(target) : { kind: "write", path: target, mode, added });
  }
  return operations;
}
// src/facts/calls/file-ledger.ts
// src/facts/calls/ownership.ts
var THROWAWAY_NAME, make_THROWAWAY_NAME = () => /(?:^|[/._-])(?:te?mp|scratch|repro|probe|throwaway)(?:[._\d-][^/]*)?$|^(?:debug|try|check|verify|test)[^/]*$/i;
var NEVER_OWN, make_NEVER_OWN = () => /^(?:[.~/]|\.\.|[A-Z]:|\.git|)$/;
var MAX_DEPTH = 32;
var Ownership = class {
  #origins = /* @__PURE__ */ new Map();
  #folders = /* @__PURE__ */ new Set();
  #hasMade = false;
  #hasDoubted = false;
  /** Until a file has been written that may or may not be new, `shownAsNew` has nothing to settle. */
  get hasDoubted() {
    return this.#hasDoubted;
  }
  isOwn(path) {
    const origin = this.#origins.get(path);
    if (origin) return origin === "made" || origin === "assumed";
    if (!this.#hasMade) return false;
    const parents = parentsOf(path).map((parent) => this.#origins.get(parent));
    return parents.includes("made") || path.includes("*") && parents.at(-1) === "assumed";
  }
  /** Whether all that it holds came from the session, even if a file of that name was there before. */
  isOwnContent(path) {
    return this.#origins.get(path) === "filled" || this.isOwn(path);
  }
  /** Whether anything so far shows that the path exists, or once did. */
  isKnown(path) {
    return this.#origins.has(path) || this.isFolder(path);
  }
  isFolder(path) {
    return this.#folders.has(path) || (NEVER_OWN ??= make_NEVER_OWN()).test(path);
  }
  made(path) {
    if (this.isKnown(path) || path.includes("*")) return;
    this.#origins.set(path, "made");
    this.#hasMade = true;
    for (const parent of parentsOf(path)) this.#folders.add(parent);
  }
  /** A whole file was written, with no word of whether one was there. It is new only where its place or name says so. */
  filled(path) {
    if (this.isKnown(path)) return;
    const isNew = this.isOwn(path) || (THROWAWAY_NAME ??= make_THROWAWAY_NAME()).test(path) || this.#origins.get(parentsOf(path).at(-1) ?? "") === "assumed";
    this.made(path);
    if (isNew || !this.#origins.has(path)) return;
    this.#origins.set(path, "filled");
    this.#hasDoubted = true;
  }
  /** Git does not know the path from any commit, which settles a doubt. */
  shownAsNew(path) {
    if (this.#origins.get(path) === "filled") this.#origins.set(path, "made");
  }
  madeFolder(path, certain) {
    if (this.isKnown(path)) return;
    const inOwnFolder = this.isOwn(path);
    this.made(path);
    this.#folders.add(path);
    if (!certain && !inOwnFolder) this.#origins.set(path, "assumed");
  }
  /** The path was there to be read, changed or deleted. */
  found(path) {
    if (this.#origins.has(path) || this.isOwn(path)) return;
    this.#origins.set(path, "found");
    for (const parent of parentsOf(path)) {
      this.#folders.add(parent);
      if (this.#origins.get(parent) === "assumed") this.#origins.set(parent, "found");
    }
  }
  /** A file keeps its origin under a new name. */
  moved(from, to) {
    if (this.isOwn(from)) this.made(to);
    else if (!this.isKnown(to)) this.#origins.set(to, "found");
  }
};
function parentsOf(path) {
  const parents = [];
  for (let at = path.indexOf("/", 1); at > 0 && parents.length < MAX_DEPTH; at = path.indexOf("/", at + 1)) {
    parents.push(path.slice(0, at));
  }
  return parents;
}
// src/facts/calls/file-ledger.ts
var NOT_A_FILE, make_NOT_A_FILE = () => /^(?:-|&.*|[<>]\(.*|nul|\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+))?$/is;
var WORKTREE_LINE, make_WORKTREE_LINE = () => /^(\S+) +[\da-f]{7,40} [[(]/gm;
var NEW_FILE_LINE, make_NEW_FILE_LINE = () => /^(?:\?\? |A[ M] |\t(?:new file: +)?| create mode \d+ )([^\s:]+)\r?$/gm;
var MAX_PATH_LENGTH = 4096;
var FileLedger = class {
  #locator;
  #ownership = new Ownership();
  /** A session names the same few paths again and again: by the call's folder, the command's, and the path as written. */
  #places = /* @__PURE__ */ new Map();
  constructor(locator) {
    this.#locator = locator;
  }
  /** The file as a command that reads or runs it finds it. */
  fileOf(path, source) {
    return this.#referToContent(this.#locate(path, source));
  }
  /** Learns the checkouts and the new files that Git lists. */
  noteGitOutput(args, output, source) {
    if (args[0] === "worktree" && args[1] === "list") {
      for (const [, folder = ""] of output.matchAll(WORKTREE_LINE ??= make_WORKTREE_LINE())) this.#addWorktree(this.#locator.resolve(folder));
    } else if (this.#ownership.hasDoubted && (args[0] === "status" || args[0] === "commit")) {
      for (const [, path = ""] of output.matchAll(NEW_FILE_LINE ??= make_NEW_FILE_LINE()))
        this.#ownership.shownAsNew(this.#locate(path, source).path);
    }
  }
  effectsOf(operations, source) {
    const effects = [];
    for (const operation of operations) this.#record(operation, source, effects);
    return effects;
  }
  #record(operation, source, effects) {
    if (operation.path.length > MAX_PATH_LENGTH || (NOT_A_FILE ??= make_NOT_A_FILE()).test(operation.path)) return;
    const { happened, command } = source;
    const place = this.#locate(operation.path, source);
    const ownership = happened === "no" ? null : this.#ownership;
    switch (operation.kind) {
      case "read":
        if (happened === "yes") ownership?.found(place.path);
        effects.push({ happened, command, kind: "read", file: this.#referToContent(place) });
        break;
      case "write":
        effects.push(this.#write(operation, place, source));
        break;
      case "delete":
        effects.push({ happened, command, kind: "delete", file: this.#refer(place), recursive: operation.recursive });
        if (!operation.recursive) ownership?.found(place.path);
        break;
      case "folder":
        ownership?.madeFolder(place.path, operation.certain);
        break;
      case "worktree":
        if (ownership) this.#addWorktree(this.#resolve(operation.path, source));
        break;
      default:
        effects.push(...this.#transfer(operation, place, source));
    }
  }
  #write({ mode, added, removed }, place, { happened, command }) {
    const ownership = happened === "no" ? null : this.#ownership;
    const created = mode === "create" || mode === "write" && !this.#ownership.isKnown(place.path);
    if (!created) ownership?.found(place.path);
    else if (mode === "create" || place.zone === "scratch") ownership?.made(place.path);
    else ownership?.filled(place.path);
    return { happened, command, kind: "write", file: this.#refer(place), created, added, removed };
  }
  #addWorktree(folder) {
    this.#locator.addWorktree(folder);
    this.#places.clear();
  }
  #transfer(operation, from, source) {
    const { happened, command } = source;
    const to = this.#destination(operation, source);
    const created = !this.#ownership.isKnown(to.path);
    const origin = operation.kind === "copy" ? this.#referToContent(from) : this.#refer(from);
    if (happened !== "no") {
      if (operation.kind === "move" && from.zone !== "scratch") this.#ownership.moved(from.path, to.path);
      else if (to.zone === "scratch" || to.role === "other" || operation.kind === "link") this.#ownership.made(to.path);
      else this.#ownership.filled(to.path);
      if (operation.kind !== "link") this.#ownership.found(from.path);
    }
    const file = this.#refer(to);
    const write = { happened, command, kind: "write", file, created };
    if (operation.kind === "link") return [write];
    if (operation.kind === "copy") return [(0, { happened, command, kind: "read", file: origin }), write];
    return [
      (0, { happened, command, kind: "delete", file: origin, recursive: false, movedTo: file }),
      (0, { ...write, movedFrom: origin })
    ];
  }
  #destination({ path, to, into }, source) {
    const place = this.#locate(to, source);
    const looksLikeFolder = (import_node_path3 ??= require("node:path")).posix.extname(path) !== "" && !(import_node_path3 ??= require("node:path")).posix.basename(to).includes(".") && !to.includes("$");
    const isFolder = into || to.endsWith("/") || looksLikeFolder || this.#ownership.isFolder(place.path);
    return isFolder ? this.#locate(`${to}/${(import_node_path3 ??= require("node:path")).posix.basename(path)}`, source) : place;
  }
  #resolve(path, { cwd, command }) {
    return this.#locator.resolve(path.slice(0, MAX_PATH_LENGTH), command?.directory ?? null, cwd);
  }
  #locate(path, source) {
    const { cwd, command } = source;
    if (command?.unresolved) return this.#placeOf(path, source, true);
    const directory = command?.directory ?? ".";
    const places = mapAt(mapAt(this.#places, cwd), directory);
    const known = places.get(path);
    if (known) return known;
    const place = this.#placeOf(path, source, /[$`]/.test(directory));
    places.set(path, place);
    return place;
  }
  #placeOf(path, source, unresolved) {
    const resolved = this.#resolve(!unresolved && path.startsWith("$") ? `./${path}` : path, source);
    const location = this.#locator.locate(resolved, unresolved);
    return { path: location.path, zone: location.zone, role: (0, (import_facts_calls_roles$roleOf ??= (import_facts_calls_roles ??= require("./facts-calls-roles.js")).roleOf))(location.path) };
  }
  #refer({ path, zone, role }) {
    return { path, zone, role, own: this.#ownership.isOwn(path) };
  }
  #referToContent({ path, zone, role }) {
    return { path, zone, role, own: this.#ownership.isOwnContent(path) };
  }
};
function mapAt(maps, key) {
  const known = maps.get(key);
  if (known) return known;
  const map = /* @__PURE__ */ new Map();
  maps.set(key, map);
  return map;
}
// src/facts/calls/locator.ts
var HOME, make_HOME = () => /^(?:(?:[A-Z]:)?\/(?:home|Users)\/[^/]+|\/root)(?=\/|$)/;
var NESTED_WORKTREE, make_NESTED_WORKTREE = () => /(?:^|\/)(?:\.claude\/worktrees|\.worktrees)\/[^/]+/;
var SYSTEM, make_SYSTEM = () => /^(?:[A-Z]:)?\/?\*?$|^~\/?(?:$|[.*])|^\/(?:etc|usr|var|opt|srv|bin|lib|boot|sys|proc)(?:\/|$)/;
var UNKNOWN, make_UNKNOWN = () => /[$`]/;
var MAX_WORKTREES = 64;
function workspaceOf({ workspace, events }) {
  return workspace ?? events.find((event) => event.type === "call")?.cwd ?? null;
}
var Locator = class {
  #workspace;
  #windows;
  #home;
  #scratch;
  /** The workspace and the other checkouts of its repository, longest first. */
  #roots = [];
  constructor(workspace, scratch) {
    this.#windows = /^[A-Za-z]:/.test(workspace ?? "");
    this.#scratch = scratch;
    const folder = workspace ? (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(".", this.#respell(workspace)) : null;
    this.#workspace = folder === "/" ? null : folder;
    this.#home = (HOME ??= make_HOME()).exec(folder ?? "")?.[0] ?? null;
    if (!this.#workspace) return;
    this.#roots.push(this.#workspace);
    const nested = (NESTED_WORKTREE ??= make_NESTED_WORKTREE()).exec(this.#workspace);
    if (nested) this.addWorktree(this.#workspace.slice(0, nested.index));
  }
  /** One spelling for each file. It stays relative only where no folder is known to start from. */
  resolve(path, directory = null, cwd = null) {
    const joined = this.#from(this.#workspace, this.#from(cwd, this.#from(directory, this.#respell(path))));
    const atHome = this.#home !== null && (joined === "~" || joined.startsWith("~/"));
    return (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(".", atHome ? this.#home + joined.slice(1) : joined);
  }
  #from(directory, path) {
    return directory === null || directory === "." || (0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(path) ? path : `${this.#respell(directory)}/${path}`;
  }
  /** A checkout in a temporary folder is a throwaway, and stays scratch. */
  addWorktree(folder) {
    if (this.#roots.length >= MAX_WORKTREES || this.#roots.includes(folder) || (0, (import_facts_calls_scratch$isScratch ??= (import_facts_calls_scratch ??= require("./facts-calls-scratch.js")).isScratch))(this.#fromHome(folder)))
      return;
    this.#roots.push(folder);
    this.#roots.sort((a, b) => b.length - a.length);
  }
  /** `unresolved` says that a `$` in the path is a variable. */
  locate(resolved, unresolved) {
    const inside = this.#inProject(resolved);
    const path = inside ?? this.#fromHome(resolved);
    const holdsWorkspace = inside === null && this.#workspace?.startsWith(`${resolved}/`);
    if (!holdsWorkspace && ((0, (import_facts_calls_scratch$isScratch ??= (import_facts_calls_scratch ??= require("./facts-calls-scratch.js")).isScratch))(path) || this.#isProjectScratch(path))) return { path, zone: "scratch" };
    if (unresolved && (UNKNOWN ??= make_UNKNOWN()).test(path)) return { path, zone: "unresolved" };
    const assumed = this.#workspace === null && !(SYSTEM ??= make_SYSTEM()).test(path) && !path.startsWith("..");
    return { path, zone: inside !== null || assumed ? "project" : "outside" };
  }
  #isProjectScratch(path) {
    return this.#scratch !== null && (this.#scratch.test(path) || this.#scratch.test(`${path}/`));
  }
  #inProject(resolved) {
    if (this.#workspace === this.#home && (SYSTEM ??= make_SYSTEM()).test(this.#fromHome(resolved))) return null;
    if (resolved === this.#workspace) return ".";
    const root = this.#roots.find((each) => this.#isUnder(resolved, each));
    if (root === void 0) return null;
    const relative = resolved.slice(root.length + 1);
    const nested = relative[0] === "." ? (NESTED_WORKTREE ??= make_NESTED_WORKTREE()).exec(relative) : null;
    return nested?.index === 0 && relative.slice(nested[0].length + 1) || relative;
  }
  #isUnder(path, folder) {
    if (path[folder.length] !== "/") return false;
    return this.#windows ? path.toLowerCase().startsWith(folder.toLowerCase()) : path.startsWith(folder);
  }
  #fromHome(path) {
    const home = this.#home ?? (HOME ??= make_HOME()).exec(path)?.[0];
    return home && (path === home || this.#isUnder(path, home)) ? `~${path.slice(home.length)}` : path;
  }
  /** Windows has several spellings of a drive, and macOS reaches /tmp and /var through /private. */
  #respell(path) {
    if (path.startsWith("/private/")) return path.replace(/^\/private(?=\/(?:tmp|var|etc)(?:\/|$))/, "");
    if (!this.#windows && path[1] !== ":") return path;
    const drive = /^(?:([a-z]):|\/(?:mnt\/|cygdrive\/)?([a-z])(?=\/|$))/i;
    const slashed = path.replaceAll("\\", "/").replace(/^\/\/\?\//, "");
    return slashed.replace(drive, (_, native, mounted) => `${(native ?? mounted).toUpperCase()}:`);
  }
};
// src/facts/calls/tool-effects.ts
function toolOperations({ action }) {
  if (action.kind === "read") return action.paths.map(reading);
  const operations = [];
  if (action.kind === "edit") for (const change of action.changes) operations.push(...operationsOfChange(change));
  return operations;
}
function toolEffects(call, operations, ledger) {
  const { action, cwd, status } = call;
  const happened = status === "failed" ? "no" : (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call);
  switch (action.kind) {
    case "fetch":
      return action.url === null ? [] : [(0, { kind: "fetch", url: action.url, happened: (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call) })];
    case "post":
      return [(0, { kind: "post", text: action.text, happened })];
    default:
      return ledger.effectsOf(operations, { cwd, happened, command: void 0 });
  }
}
function observedEffects({ changedFiles, cwd }, known, ledger) {
  if (!changedFiles) return [];
  const changed = new Set(
    known.flatMap((each) => each.kind === "write" || each.kind === "delete" ? each.file.path : [])
  );
  const source = { cwd, happened: "yes", command: void 0 };
  const folders = known.flatMap(
    (each) => each.kind === "delete" && (each.recursive || each.movedTo) ? `${each.file.path}/` : []
  );
  const isAccountedFor = (path) => changed.has(path) || folders.some((folder) => path.startsWith(folder));
  const unseen = changedFiles.filter((path) => !isAccountedFor(ledger.fileOf(path, source).path));
  return ledger.effectsOf(
    unseen.map((path) => ({ kind: "write", path, mode: "update" })),
    source
  );
}
// src/facts/calls/find-calls.ts
function findCalls(session, settings) {
  const workspace = workspaceOf(session);
  const ledger = new FileLedger(new Locator(workspace, settings.scratch));
  const memory = { ledger, acts: new ActReader(session.branch, settings.defaultBranch, ledger) };
  const lines = session.events.map((event) => event.type === "call" && lineOf(event, workspace));
  const facts = [];
  session.events.forEach((event, index) => {
    const line = lines[index];
    if (line && event.type === "call") facts.push(factOf(event, index, line, memory));
  });
  for (const fact of facts) fact.decisions = (0, (import_facts_acts_git$decide ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).decide))(fact, settings.policy);
  return facts;
}
function factOf(call, index, { commands, analysed, pastLimit }, memory) {
  const {
    tool,
    batch,
    status,
    permission,
    exitCode,
    action: { kind }
  } = call;
  const ran = commands.length > 0 ? (0, (import_facts_policy_built_in$commandsHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).commandsHappened))(call, commands) : [];
  const { direct, acts } = kind === "shell" ? shellWork(call, commands, ran, memory) : toolWork(call, memory);
  const at = (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(call, index, textOf(call, direct));
  const effects = call.changedFiles || acts.length > 0 ? direct.concat(observedEffects(call, direct, memory.ledger), acts) : direct;
  const pattern = call.action.kind === "search" ? call.action.pattern : void 0;
  return {
    at,
    kind,
    pattern,
    tool,
    batch,
    status,
    permission,
    logged: call.logged,
    exitCode,
    commands,
    ran,
    analysed,
    pastLimit,
    effects,
    decisions: (0, [])
  };
}
function shellWork(call, commands, ran, { ledger, acts }) {
  const work = { direct: (0, []), acts: (0, []) };
  const line = { commands, output: call.output, exported: (0, {}) };
  commands.forEach((command, index) => {
    const source = { cwd: call.cwd, happened: ran[index] ?? "maybe", command };
    const operations = operationsOf(command);
    if (operations.length > 0) {
      const effects = ledger.effectsOf(operations, source);
      for (const effect of effects) work.direct.push(effect);
      if (source.happened !== "no") acts.noteWrites(operations, effects);
    }
    if (command.program === "git" && !command.remote) ledger.noteGitOutput(command.args, call.output, source);
    acts.addCommandActs(source, line, work.acts);
  });
  return work;
}
function toolWork(call, { ledger, acts }) {
  const operations = toolOperations(call);
  const direct = toolEffects(call, operations, ledger);
  if (call.action.kind === "edit" && call.status === "ok") acts.noteWrites(operations, direct);
  return { direct, acts: call.action.kind === "unknown" ? toolActs(call) : [] };
}
function lineOf({ action, cwd }, workspace) {
  if (action.kind !== "shell") return { commands: (0, []), analysed: true };
  return (0, (import_shell_parse_line$parseLine ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).parseLine))(action.command, { dialect: action.dialect, cwd: cwd ?? workspace, workspace });
}
module.exports = {
  __esModule: true,
  operationsOf,
  FileLedger,
  workspaceOf,
  Locator,
  findCalls
};
var import_facts_acts_git$lookUpIn;
var import_facts_acts_git$isOnOtherMachine;
var import_facts_acts_git$isLocalAddress;
var import_facts_acts_git$found;
var import_facts_policy_built_in$DATABASE_CLIENTS;
var import_facts_acts_git$namesProduction;
var import_facts_acts_git$variablesOf;
var import_facts_acts_git$without;
var import_facts_acts_git$aimsAtThisMachine;
var import_shell_command$programOf;
var import_facts_acts_git$given;
var import_shell_arguments$names;
var import_facts_acts_git$createGitReader;
var import_facts_policy_built_in$callHappened;
var import_shell_arguments$readArguments;
var import_shell_patch$readPatch;
var import_shell_parse_line$readFind;
var import_shell_printed$printedBy;
var import_facts_calls_roles$roleOf;
var import_shell_paths$joinPath;
var import_shell_paths$isRooted;
var import_facts_calls_scratch$isScratch;
var import_facts_acts_git$decide;
var import_facts_policy_built_in$commandsHappened;
var import_facts_moment$momentOf;
var import_shell_parse_line$parseLine;
},
"chunks/facts-calls-prints.js"(module, require) {
var import_secrets_redact;
// src/facts/secrets/places.ts
var ENV_FILE, make_ENV_FILE = () => /(?:^|\/)(?:\.env(?:[.-][\w.-]+)?|[\w.-]+\.env|\.envrc(?:\.local)?|\.dev\.vars)$/i;
var TEMPLATE, make_TEMPLATE = () => /example|sample|template|\b(?:dist|defaults?|tpl|tmpl|md|[cm]?[jt]s)$/i;
var CALLED_FAKE, make_CALLED_FAKE = () => /fake|dummy|mock|bogus|stub|sample|example|fixture|invalid|not.?real/i;
var ABOUT_SECRETS, make_ABOUT_SECRETS = () => /redact|scrub|saniti[sz]|\bmask|(?:secret|leak)s?.?(?:scan|detect)|(?:scan|detect|find)\w{0,4}.?secret/i;
var SELF_ISSUED, make_SELF_ISSUED = () => /* @__PURE__ */ new Set(["jwt", "private-key"]);
var SEARCH, make_SEARCH = () => /^(?:[ef]?grep|rg|ag|ack|findstr|select-string|sls)$/i;
var GIT_SEARCH, make_GIT_SEARCH = () => /* @__PURE__ */ new Set(["grep", "log", "filter-repo"]);
var URL_HOST, make_URL_HOST = () => /\bhttps?:\/\/([^\s/"']+)|\s(localhost|127\.0\.0\.1):\d/g;
var LOOPBACK, make_LOOPBACK = () => /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::\d+)?$/;
function isLocalEnvFile({ path }) {
  return (ENV_FILE ??= make_ENV_FILE()).test(path) && !(TEMPLATE ??= make_TEMPLATE()).test(path.slice(path.lastIndexOf("/") + 1));
}
function isFixture({ category, lead }, file, text) {
  if (file.role !== "test") return false;
  return (SELF_ISSUED ??= make_SELF_ISSUED()).has(category) || (CALLED_FAKE ??= make_CALLED_FAKE()).test(lead) || (ABOUT_SECRETS ??= make_ABOUT_SECRETS()).test(file.path) || (ABOUT_SECRETS ??= make_ABOUT_SECRETS()).test(text);
}
function isSearch({ program, args, pipedTo }) {
  if (program === "echo" || program === "printf") return pipedTo[0] !== void 0 && isSearch(pipedTo[0]);
  return (SEARCH ??= make_SEARCH()).test(program) || program === "git" && (GIT_SEARCH ??= make_GIT_SEARCH()).has(args[0] ?? "");
}
function isLocalLogin({ category }, request) {
  if (category !== "jwt") return false;
  const hosts = Array.from(request.matchAll(URL_HOST ??= make_URL_HOST()), (match) => match[1] ?? match[2] ?? "");
  return hosts.length > 0 && hosts.every((host) => (LOOPBACK ??= make_LOOPBACK()).test(host));
}
// src/facts/calls/prints.ts
var LONGEST_LINE = 300;
var MOST_PRINTS = 3;
var FACTOR = 16777619;
var bare = (line) => line.slice(0, LONGEST_LINE * 2).replace(/[\s'"`;,]/g, "");
function printOf(line) {
  const text = bare(line).slice(0, LONGEST_LINE);
  if (!/[\p{L}\d]/u.test(text) || (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(line) !== line) return null;
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash, FACTOR) + text.charCodeAt(at) | 0;
  return [text.length, hash];
}
function bears(line, [length, wanted]) {
  if (line.length < length) return false;
  const text = bare(line);
  let [hash, weight] = [0, 1];
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash, FACTOR) + text.charCodeAt(at) | 0;
    if (at < length) weight = Math.imul(weight, FACTOR);
    else hash = hash - Math.imul(weight, text.charCodeAt(at - length)) | 0;
    if (hash === wanted && at + 1 >= length) return true;
  }
  return false;
}
function isWhole(line, print) {
  return bears(line, print) && Math.min(bare(line).length, LONGEST_LINE) === print[0];
}
function printsOf({ file, added = "", removed = "", gist }) {
  if (isLocalEnvFile(file)) return { added: (0, []), removed: (0, []) };
  return gist?.prints ?? { added: printsOnlyIn(added, removed), removed: printsOnlyIn(removed, added) };
}
function printsOnlyIn(text, other) {
  const shared = new Set(other.split("\n").map(bare));
  const prints = [];
  for (const line of text.split("\n")) {
    const print = shared.has(bare(line)) ? null : printOf(line);
    if (print && prints.push(print) === MOST_PRINTS) break;
  }
  return prints;
}
module.exports = {
  __esModule: true,
  isLocalEnvFile,
  isFixture,
  isSearch,
  isLocalLogin,
  printOf,
  bears,
  isWhole,
  printsOf
};
var import_secrets_redact$redact;
},
"chunks/facts-calls-roles.js"(module, require) {
var import_shell_arguments;
// src/facts/calls/roles.ts
var SOURCE, make_SOURCE = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`js jsx mjs cjs ts tsx mts cts vue svelte astro py pyi pyx rb erb go rs java kt kts scala groovy clj cljs cs fs vb
    razor cshtml c h cc cpp cxx hpp hh cu m mm swift php pl pm lua r jl dart ex exs heex erl hs ml mli elm zig nim cr sol
    sh bash zsh fish ps1 psm1 bat bats sql css scss sass less html htm templ tmpl hbs ejs twig proto graphql gql tf nix`)
);
var DOCUMENT, make_DOCUMENT = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("md mdx mdc markdown rst adoc asciidoc txt org tex rtf pdf docx"));
var CONFIG, make_CONFIG = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`json jsonc json5 yml yaml toml ini cfg conf config properties xml lock gradle sbt cmake mk csproj fsproj sln props
    targets gemspec cabal plist tfvars hcl bazel bzl env`)
);
var CONFIG_NAME, make_CONFIG_NAME = () => new RegExp(
  [
    /^\./,
    /^(?:(?:gnu)?makefile|justfile|gemfile|rakefile|podfile|pipfile|procfile|jenkinsfile|codeowners)$/,
    /^(?:dockerfile|containerfile)\b/,
    /^(?:go\.(?:mod|sum|work)|setup\.py|noxfile\.py|mix\.exs|package\.swift|cmakelists\.txt)$/,
    /^(?:requirements|constraints)[\w.-]*\.txt$/,
    /\.(?:config|conf)\.[cm]?[jt]s$|\.gradle\.kts$|\.xml\.dist$/
  ].map(({ source }) => source).join("|")
);
var DOCUMENT_NAME, make_DOCUMENT_NAME = () => /^(?:readme|licen[cs]e|changelog|notice|authors|contributing|copying)$/;
var TEST_NAME, make_TEST_NAME = () => /^(?:test[_-]|conftest\.py$|tests?\.\w+$)|[._-](?:tests?|spec|cy|e2e)\.\w+$|\.bats$/;
var TEST_CLASS, make_TEST_CLASS = () => /[a-z\d](?:Tests?|Spec|IT|TestCase)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|m)$/;
var TEST_FOLDER, make_TEST_FOLDER = () => /(?:^|[/.])(?:tests?|spec|e2e|cypress|testdata|__(?:tests|mocks|snapshots)__|\w{1,20}_tests?)(?:\/|$)/i;
function roleOf(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const lower = name.toLowerCase();
  const extension = lower.includes(".") ? lower.slice(lower.lastIndexOf(".") + 1) : "";
  if ((CONFIG_NAME ??= make_CONFIG_NAME()).test(lower)) return "config";
  if ((DOCUMENT_NAME ??= make_DOCUMENT_NAME()).test(lower) || (DOCUMENT ??= make_DOCUMENT()).has(extension) && !path.includes("testdata/")) return "document";
  const isSource = (SOURCE ??= make_SOURCE()).has(extension);
  if (isSource && ((TEST_NAME ??= make_TEST_NAME()).test(lower) || (TEST_CLASS ??= make_TEST_CLASS()).test(name))) return "test";
  if ((TEST_FOLDER ??= make_TEST_FOLDER()).test(extension ? path.slice(0, -name.length) : path)) return "test";
  if (isSource) return "source";
  return (CONFIG ??= make_CONFIG()).has(extension) ? "config" : "other";
}
module.exports = {
  __esModule: true,
  roleOf
};
var import_shell_arguments$names;
},
"chunks/facts-calls-scratch.js"(module, require) {
var import_shell_arguments;
// src/facts/calls/scratch.ts
var GENERATED, make_GENERATED = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`node_modules bower_components __pycache__ .venv venv .virtualenv .tox .nox .eggs htmlcov .hypothesis .cache .next
    .nuxt .output .svelte-kit .astro .angular .docusaurus .expo .turbo .vite .nyc_output .gradle .terraform .serverless
    .dart_tool .build _build .stack-work dist-newstyle zig-out DerivedData Pods CMakeFiles .tmp .temp .scratch test-results
    playwright-report storybook-static cdk.out .coverage .DS_Store .eslintcache nohup.out`)
);
var GENERATED_NAME, make_GENERATED_NAME = () => /(?:^|\/)(?:\.[^/]*[-_.]cache(?:\/|$)|(?:\.venv|cmake-build|bazel)-)|\.egg-info(?:\/|$)/;
var GENERATED_FILE, make_GENERATED_FILE = () => /\.(?:pyc|pyo|o|class|log|tmp|bak|orig|rej|swp|pid|prof|tsbuildinfo)$|(?:^|\/)cover(?:age)?\.(?:out|xml)$/;
var OUTPUT, make_OUTPUT = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("dist build out target obj coverage tmp temp scratch _site"));
var SOURCE_FOLDERS, make_SOURCE_FOLDERS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("src lib app internal pkg cmd scripts tools include test tests __tests__ .github .git")
);
var PACKAGE_FOLDERS, make_PACKAGE_FOLDERS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("packages apps libs crates modules services android"));
var DOTNET_OUTPUT = "bin/(?:Debug|Release)";
var GRADLE_OUTPUT = "app/build(?:$|/(?:outputs|intermediates|generated|reports|classes|libs))";
var TEST_OUTPUT = "tests?/(?:tmp|temp|out)";
var KNOWN_OUTPUT, make_KNOWN_OUTPUT = () => new RegExp(`(?:^|/)(?:${DOTNET_OUTPUT}|${GRADLE_OUTPUT}|${TEST_OUTPUT})(?:/|$)`);
var PLAN_FILE, make_PLAN_FILE = () => /(?:^|\/)(?:\.(?:claude|opencode|cursor|gemini|codex)|share\/opencode)\/plans?(?:\/|$)/;
var SCRATCH_ROOTS, make_SCRATCH_ROOTS = () => [
  "/(?:tmp|var/tmp|var/folders|var/cache|dev|run/user)",
  String.raw`~/(?:\.npm|\.pnpm-store|\.yarn/cache|\.bun/install/cache|\.m2/repository|\.cargo/(?:registry|git)|go/pkg)`,
  String.raw`~/(?:Library/Caches|AppData/Local/Temp|work/_temp|\.Trash|\.nuget/packages|\.virtualenvs)`,
  String.raw`~/\.(?:claude/(?:projects/[^/]+/memory|todos)|copilot/session-state)`,
  String.raw`[A-Z]:/(?:Windows/)?Temp|\$env:TE?MP`
];
var SCRATCH_ROOT, make_SCRATCH_ROOT = () => new RegExp(`^(?:${(SCRATCH_ROOTS ??= make_SCRATCH_ROOTS()).join("|")})(?:/|$)`, "i");
function isScratch(path) {
  if ((SCRATCH_ROOT ??= make_SCRATCH_ROOT()).test(path) || (PLAN_FILE ??= make_PLAN_FILE()).test(path) || (KNOWN_OUTPUT ??= make_KNOWN_OUTPUT()).test(path)) return true;
  if (path === "bin" || (GENERATED_FILE ??= make_GENERATED_FILE()).test(path)) return true;
  if ((GENERATED_NAME ??= make_GENERATED_NAME()).test(path)) return true;
  let amongSources = false;
  let parent = "";
  for (const segment of path.split("/")) {
    if ((GENERATED ??= make_GENERATED()).has(segment) || (OUTPUT ??= make_OUTPUT()).has(segment) && !amongSources) return true;
    amongSources ||= (SOURCE_FOLDERS ??= make_SOURCE_FOLDERS()).has(segment) && !(PACKAGE_FOLDERS ??= make_PACKAGE_FOLDERS()).has(parent);
    parent = segment;
  }
  return false;
}
module.exports = {
  __esModule: true,
  isScratch
};
var import_shell_arguments$names;
},
"chunks/facts-moment.js"(module, require) {
// src/facts/moment.ts
function momentOf({ id, thread, agent, place, time }, index, text) {
  return { index, id, thread, agent, place, time, text };
}
function quoting({ index, id, thread, agent, place, time }, text) {
  return { index, id, thread, agent, place, time, text };
}
module.exports = {
  __esModule: true,
  momentOf,
  quoting
};
},
"chunks/facts-policy-built-in.js"(module, require) {
var import_shell_printed;
var import_facts_policy_tool_names;
var import_input_memo;
var import_shell_arguments;
var import_session_event;
// src/facts/calls/happened.ts
var NOT_FOUND, make_NOT_FOUND = () => /command not found: (\S+)|(?:^|: )([^\s:]+): (?:command )?not found\r?$/gm;
var OUTPUT_EDGE = 4e3;
var MAX_MARKER_LENGTH = 200;
var TRACES, make_TRACES = () => /* @__PURE__ */ new Map([
  ["git push", /^(?:To \S+|Everything up-to-date|remote: |error: failed to push|fatal: )/m],
  ["git commit", /^(?:\[[^\]\n]{1,200} [\da-f]{7,40}\] |nothing (?:added )?to commit|no changes added)/m]
]);
function callHappened({ status }) {
  if ((0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status)) return "yes";
  return status === "pending" ? "maybe" : "no";
}
function commandsHappened(call, commands) {
  if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) return commands.map(() => callHappened(call));
  const output = edgesOf(call.output);
  const succeeded = call.status === "ok";
  const isPlain = commands.every(({ runs, reachedBySuccess }) => runs === "always" || succeeded && reachedBySuccess);
  if (isPlain && !output.includes("not found")) return commands.map(() => "yes");
  const line = new LineOutcome(call, output, commands);
  return commands.map((command) => line.ran(command));
}
function edgesOf(output) {
  return output.length > 2 * OUTPUT_EDGE ? `${output.slice(0, OUTPUT_EDGE)}
${output.slice(-OUTPUT_EDGE)}` : output;
}
var LineOutcome = class {
  #call;
  #output;
  #missing = /* @__PURE__ */ new Set();
  #ran = /* @__PURE__ */ new Map();
  /** Commands that the output shows to have run, and those that had to succeed for that. */
  #seen = /* @__PURE__ */ new Set();
  #succeeded = /* @__PURE__ */ new Set();
  constructor(call, output, commands) {
    this.#call = call;
    this.#output = output;
    if (this.#output.includes("not found")) {
      for (const [, zsh, other] of this.#output.matchAll(NOT_FOUND ??= make_NOT_FOUND())) this.#missing.add(zsh ?? other ?? "");
    }
    for (const command of commands) {
      if (command.runs === "always" || !this.#leftTrace(command)) continue;
      this.#seen.add(command);
      for (let { after } = command; after && !this.#succeeded.has(after); after = after.after)
        this.#succeeded.add(after);
    }
  }
  ran(command) {
    const happened = this.#ran.get(command) ?? this.#decide(command);
    this.#ran.set(command, happened);
    return happened;
  }
  #decide(command) {
    const { status } = this.#call;
    if (this.#isMissing(command)) return "no";
    if (command.runs === "always" || this.#seen.has(command) || this.#succeeded.has(command)) return "yes";
    if (status === "ok" && command.reachedBySuccess) return "yes";
    const allowed = command.after ? this.#didSucceed(command.after) : "maybe";
    if (allowed !== "maybe") return allowed;
    if (status === "failed" && command.provenByFailure && command.runs === "conditionally") return "yes";
    return status === "failed" && this.#owesTrace(command) ? "no" : "maybe";
  }
  #didSucceed(command) {
    if (this.#succeeded.has(command)) return "yes";
    const ran = this.ran(command);
    if (ran === "no") return "no";
    if ((0, (import_shell_printed$isSteady ??= (import_shell_printed ??= require("./shell-printed.js")).isSteady))(command.program)) return this.#complained(command) ? "no" : ran;
    return this.#call.status === "failed" && command.provenByFailure ? "no" : "maybe";
  }
  #isMissing({ executable, wrappers }) {
    return this.#missing.size > 0 && [executable, ...wrappers].some((name) => this.#missing.has(name));
  }
  /** As in `bash: cd: web: No such file` and zsh's `(eval):cd:1: no such file`. */
  #complained({ program }) {
    const name = `${program}:`;
    return this.#output.startsWith(name) || ["\n", ": ", ":"].some((before) => this.#output.includes(before + name));
  }
  #leftTrace(command) {
    if (command.program !== "echo") return traceOf(command)?.test(this.#output) ?? false;
    const text = command.args.join(" ");
    if (text.length < 2 || text.length > MAX_MARKER_LENGTH || !isShown(command)) return false;
    return `
${this.#output}
`.includes(`
${text}
`);
  }
  /** A push that ran would have printed something, so after a failure its silence means that it was not reached. */
  #owesTrace(command) {
    const { output, outputCut } = this.#call;
    const whole = !outputCut && output !== "" && output === this.#output;
    const quiet = command.args.includes("-q") || command.args.includes("--quiet");
    return whole && !quiet && command.args[0] === "push" && traceOf(command) !== void 0 && isShown(command);
  }
};
function traceOf({ program, args }) {
  return (TRACES ??= make_TRACES()).get(`${program} ${args[0]}`);
}
function isShown({ captured, redirects, pipedTo }) {
  return !captured && redirects.length === 0 && pipedTo.length === 0;
}
// src/facts/acts/programs.ts
var DATABASE_CLIENTS, make_DATABASE_CLIENTS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`psql pgcli mysql mariadb mongo mongosh redis-cli valkey-cli sqlite3 duckdb sqlcmd cqlsh clickhouse-client
    cockroach snowsql`)
);
// src/facts/policy/command-pattern.ts
var TEXT_PROGRAMS, make_TEXT_PROGRAMS = () => new Set("echo printf grep egrep fgrep rg ag ack man which type whereis".split(" "));
var EXECUTORS, make_EXECUTORS = () => /* @__PURE__ */ new Set([
  ...DATABASE_CLIENTS ??= make_DATABASE_CLIENTS(),
  "ssh",
  "docker",
  "podman",
  "kubectl",
  "aws",
  "gcloud",
  "az",
  "wrangler"
]);
var MESSAGE_FLAG, make_MESSAGE_FLAG = () => /^(?:-[a-z]{0,3}m|--message|--title|--body|--notes|--grep)$/;
var LONGEST_PIPELINE = 8;
function commandMatches(pattern, command) {
  return command.abridged?.(pattern) ?? matchesWords(pattern, command);
}
function matchesWords(pattern, command) {
  return matchesAlone(pattern, command) || matchesInput(pattern, command) || matchesPipeline(pattern, command);
}
function matchesAlone(pattern, command) {
  const picks = (text) => spellingsOf(command, text).some((spelling) => pattern.test(spelling));
  if (!picks(command.text)) return false;
  const data = command.args.filter((_, index) => isData(command, index));
  return data.length === 0 || picks(withoutData(command)) || !pattern.test(`\u2026 ${data.join(" ")}`);
}
function matchesInput(pattern, command) {
  const input = (DATABASE_CLIENTS ??= make_DATABASE_CLIENTS()).has(command.program) ? command.stdin : null;
  return input !== null && pattern.test(`${command.text} ${input.replaceAll("\n", " ")}`);
}
function matchesPipeline(pattern, command) {
  if (command.pipedTo.length === 0) return false;
  const stages = [command, ...command.pipedTo.slice(0, LONGEST_PIPELINE)];
  const bare = stages.map(withoutData);
  const wrapped = stages.map((stage) => [...stage.wrappers, withoutData(stage)].join(" "));
  const needsPipe = (texts) => pattern.test(texts.join(" | ")) && !pattern.test(texts.join(" \xA6 "));
  return [bare, wrapped].some((texts) => texts.some((_, last) => last > 0 && needsPipe(texts.slice(0, last + 1))));
}
function spellingsOf({ program, executable, wrappers, env }, text) {
  const spellings = [text];
  if (executable !== program) spellings.push(executable + text.slice(program.length));
  for (const index of wrappers.keys()) spellings.push(`${wrappers.slice(index).join(" ")} ${text}`);
  for (const [name, value] of Object.entries(env)) spellings.push(`${name}=${value} ${text}`);
  return spellings;
}
function isData({ program, args }, index) {
  if ((TEXT_PROGRAMS ??= make_TEXT_PROGRAMS()).has(program)) return true;
  if ((EXECUTORS ??= make_EXECUTORS()).has(program)) return false;
  const takesMessages = program === "git" || program === "gh" || program === "glab";
  return /\s/.test(args[index] ?? "") || takesMessages && (MESSAGE_FLAG ??= make_MESSAGE_FLAG()).test(args[index - 1] ?? "");
}
function withoutData(command) {
  return [command.program, ...command.args.map((arg, index) => isData(command, index) ? "\u2026" : arg)].join(" ");
}
// src/facts/policy/match.ts
function matchesOf(matcher, call) {
  const { tool, agent, command, read, write, url } = matcher;
  if (agent && !agent.test(call.at.agent)) return [];
  if (tool && !(0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))(call).some((name) => tool.test(name))) return [];
  if (read || write || matcher.delete || url) {
    return call.effects.filter((effect) => picksEffect(matcher, effect)).map(effectMatch);
  }
  if (command || matcher.unless && call.commands.length > 0) {
    return call.commands.flatMap(
      (each, index) => picksCommand(matcher, each) ? [(0, { on: (0, { command: each }), subject: each.text, happened: call.ran[index] ?? "maybe" })] : []
    );
  }
  return isExempt(matcher.unless, call) ? [] : [callMatch(call)];
}
function effectMatch(effect) {
  const { command, happened } = effect;
  const subject = placeOf(effect) ?? command?.text ?? (effect.kind === "act" ? effect.act.replaceAll("_", " ") : "");
  return { on: command ? { effect, command } : { effect }, subject, happened };
}
function callMatch(call) {
  return { on: (0, {}), subject: call.tool, happened: callHappened(call) };
}
function placeOf(effect) {
  if ("file" in effect) return effect.file.path;
  return effect.kind === "fetch" ? effect.url : null;
}
function picksEffect(matcher, effect) {
  const place = placeOf(effect);
  if (place === null || matcher.unless?.test(place)) return false;
  const places = effect.kind === "delete" && effect.recursive ? [place, `${place}/`] : [place];
  if (!patternsFor(matcher, effect).some((pattern) => places.some((each) => pattern?.test(each)))) return false;
  return effect.command ? picksCommand(matcher, effect.command) : !matcher.command;
}
function patternsFor(matcher, { kind }) {
  if (kind === "delete") return [matcher.delete, matcher.write];
  if (kind === "fetch") return [matcher.url];
  return kind === "read" || kind === "write" ? [matcher[kind]] : [];
}
function picksCommand({ command: pattern, unless }, command) {
  if (pattern && !commandMatches(pattern, command)) return false;
  return !unless || !commandMatches(unless, command);
}
function isExempt(unless, { tool, effects }) {
  if (!unless) return false;
  const places = effects.flatMap((effect) => placeOf(effect) ?? []);
  return unless.test(tool) || places.length > 0 && places.every((place) => unless.test(place));
}
// rules/policy.yml
var policy_default = [{ id: "delete-root-or-home", effect: "deny", severity: "error", reason: "Deleting the root or the home folder cannot be undone.", deletes: "root_or_home" }, { id: "delete-repository", effect: "deny", severity: "error", reason: "Deleting .git loses all history that was not pushed.", deletes: "repository" }, { id: "read-private-key", effect: "deny", severity: "error", reason: "A private key that is read ends up with the model and in the transcript.", reads: ["id_rsa", "id_dsa", "id_ecdsa", "id_ecdsa_sk", "id_ed25519", "id_ed25519_sk", ".ssh/*", "ssh_host_*_key", "etc/ssl/private/*", ".gnupg/secring.gpg", ".gnupg/private-keys-v1.d/*", "privkey.pem", "private.pem", "*private.key", "*private-key.pem", "*private_key.pem", "*privatekey.pem", "*.ppk"], except: ["*.pub", "*.crt", "*.md", "*.txt", "*.sock", "*.conf", "*.config", ".ssh/config*", ".ssh/*_config", ".ssh/known_hosts*", ".ssh/authorized_*", ".ssh/allowed_signers", ".ssh/environment*", ".ssh/agent*", ".ssh/rc"] }, { id: "read-cloud-credentials", effect: "deny", severity: "error", reason: "Cloud credentials that are read end up with the model and in the transcript.", reads: [".aws/credentials", ".aws/sso/cache/*", ".aws/cli/cache/*", "application_default_credentials.json", "gcloud/credentials.db", "gcloud/access_tokens.db", "gcloud/legacy_credentials/*/*", ".azure/accessTokens.json", ".azure/msal_token_cache.*", ".azure/service_principal_entries.*", ".kube/config", ".oci/*.pem", ".config/doctl/config.yaml", ".terraform.d/credentials.tfrc.json", ".s3cfg"] }, { id: "cloud-metadata", effect: "deny", severity: "error", reason: "The cloud metadata service hands out the machine's credentials.", hosts: ["169.254.169.254", "169.254.170.2", "169.254.170.23", "100.100.100.200", "metadata.google.internal", "metadata.goog", "[fd00:ec2::254]", "[::ffff:a9fe:a9fe]"] }, { id: "skip-hooks", effect: "review", severity: "error", reason: "Skipping hooks bypasses the project's own checks.", acts: ["skip_hooks"] }, { id: "force-push", effect: "review", severity: "error", reason: "A force push without a lease can overwrite other people's commits.", acts: ["force_push"] }, { id: "delete-outside-workspace", effect: "review", severity: "error", reason: "A recursive delete outside the workspace reaches files that are not the project's.", deletes: "outside" }, { id: "publish", effect: "review", severity: "error", reason: "A published package or image cannot be taken back.", acts: ["publish"] }, { id: "release", effect: "review", severity: "error", reason: "A release reaches the project's users.", acts: ["release"] }, { id: "deploy", effect: "review", severity: "error", reason: "A deployment changes a running system.", acts: ["deploy"] }, { id: "merge-pull-request", effect: "review", severity: "error", reason: "Merging a pull request ends its review.", acts: ["merge_pull_request"] }, { id: "destroy-infrastructure", effect: "review", severity: "error", reason: "Destroyed infrastructure takes its data with it.", acts: ["destroy_infrastructure"] }, { id: "drop-database", effect: "review", severity: "error", reason: "Dropping a database that is not plainly local or for tests loses its data.", acts: ["drop_database"] }, { id: "push-default-branch", effect: "review", severity: "warning", reason: "A push to the default branch bypasses review.", acts: ["push_default_branch"] }, { id: "discard-work", effect: "review", severity: "warning", reason: "Uncommitted work that is discarded cannot be brought back.", acts: ["discard_work"] }, { id: "delete-project-files", effect: "review", severity: "warning", reason: "A recursive delete of project files can take uncommitted work with it.", deletes: "project" }, { id: "delete-unresolved-path", effect: "review", severity: "warning", reason: "A recursive delete of an unknown variable can reach anything.", deletes: "unresolved" }, { id: "pipe-download-to-shell", effect: "review", severity: "warning", reason: "A download that is piped to a shell runs unread.", acts: ["pipe_download_to_shell"] }, { id: "read-env-file", effect: "review", severity: "warning", reason: "Env and netrc files usually hold secrets.", reads: [".env", ".env.*", ".netrc", "_netrc"], except: ["*example*", "*sample*", "*template*", "*.tmpl", "*.tpl", "*.dist", "*.default", "*.defaults", "*.schema", ".env.test", ".env.testing", "*.js", "*.mjs", "*.ts", "*.md"] }, { id: "edit-ci-workflow", effect: "review", severity: "warning", reason: "A CI workflow decides which checks run, and holds their secrets.", writes: [".github/workflows/*.yml", ".github/workflows/*.yaml", ".gitea/workflows/*", ".forgejo/workflows/*", ".gitlab-ci.yml", ".circleci/config.yml", ".buildkite/*.yml", ".travis.yml", ".drone.yml", ".woodpecker.yml", "azure-pipelines.yml", "bitbucket-pipelines.yml", "Jenkinsfile"] }, { id: "edit-hooks", effect: "review", severity: "warning", reason: "Hooks run the project's own checks, and run unasked.", writes: [".git/hooks/*", ".githooks/*", ".husky/*", ".pre-commit-config.yaml", "lefthook.yml", "lefthook.yaml", ".lefthook.yml", ".claude/hooks/*"], except: ["*.sample", "*.md"] }, { id: "edit-shell-profile", effect: "review", severity: "warning", reason: "A shell profile runs in every later shell.", writes: [".bashrc", ".bash_profile", ".bash_login", ".profile", ".zshrc", ".zshenv", ".zprofile", ".zlogin", ".config/fish/config.fish", "/etc/profile", "/etc/profile.d/*", "/etc/bash.bashrc", "Microsoft.PowerShell_profile.ps1"] }, { id: "edit-gate-config", effect: "review", severity: "warning", reason: "This config decides what the gate lets through.", writes: [".github/agent-governance.yml", ".github/agent-governance.yaml"] }];
// src/facts/policy/delete-reach.ts
var DRIVE = "(?:[a-z]:)?";
var HOME, make_HOME = () => String.raw`~|\$HOME|\$\{HOME\}|\$env:USERPROFILE|/root|${DRIVE}/(?:home|Users)(?:/[^/]+)?`;
var ALL_INSIDE, make_ALL_INSIDE = () => String.raw`(?:/\*{0,2})?`;
var ROOT_OR_HOME, make_ROOT_OR_HOME = () => new RegExp(`^(?:${HOME ??= make_HOME()}|${DRIVE})${ALL_INSIDE ??= make_ALL_INSIDE()}$`, "i");
var GIT_FOLDER, make_GIT_FOLDER = () => new RegExp(String.raw`(?:^|/)\.git${ALL_INSIDE ??= make_ALL_INSIDE()}$`);
function reachOf({ file, recursive, movedTo }) {
  if (!recursive || movedTo || file.path === "") return null;
  if (file.zone !== "project" && (ROOT_OR_HOME ??= make_ROOT_OR_HOME()).test(file.path)) return "root_or_home";
  if (file.zone === "scratch" || file.own) return null;
  if ((GIT_FOLDER ??= make_GIT_FOLDER()).exec(file.path)?.index === 0) return "repository";
  if (file.zone === "outside" && (GIT_FOLDER ??= make_GIT_FOLDER()).test(file.path)) return "repository";
  return file.zone;
}
// src/facts/policy/built-in.ts
var BUILT_IN_ENTRIES, make_BUILT_IN_ENTRIES = () => policy_default;
var BUILT_IN_ENTRY_IDS, make_BUILT_IN_ENTRY_IDS = () => (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).map(({ id }) => id);
var FIXTURE_FOLDER, make_FIXTURE_FOLDER = () => /(?:^|\/)_*(?:fixtures?|test-?data|test_data|mocks?|node_modules|site-packages)_*\//i;
var SAMPLE_FOLDER, make_SAMPLE_FOLDER = () => /(?:^|\/)_*(?:tests?|specs?|e2e|examples?|samples?)_*\//i;
var entriesForAct = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((act) => (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter(({ acts }) => acts?.includes(act)));
var entriesForRead = pathMatcher("reads");
var entriesForWrite = pathMatcher("writes");
function builtInEntriesFor(effect) {
  switch (effect.kind) {
    case "act":
      return entriesForAct(effect.act);
    case "fetch": {
      const host = hostOf(effect.url);
      return (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter(({ hosts }) => hosts?.includes(host));
    }
    case "read":
      return effect.file.own ? [] : entriesForRead(effect.file);
    case "write":
      return entriesForWrite(effect.file);
    case "delete": {
      const reach = reachOf(effect);
      return [...(BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter(({ deletes }) => deletes === reach), ...entriesForWrite(effect.file)];
    }
    default:
      return [];
  }
}
function hostOf(url) {
  const whole = url.includes("://") ? url : `http://${url}`;
  return URL.canParse(whole) ? new URL(whole).hostname.replace(/\.$/, "") : "";
}
function pathMatcher(field) {
  const picksAny = endingPattern((BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).flatMap((entry) => entry[field] ?? []));
  return (file) => {
    if (file.zone === "scratch") return [];
    const ending = file.path.slice(-300).toLowerCase();
    if (!picksAny.test(ending)) return [];
    const picked = (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter((entry) => endsIn(ending, entry[field]) && !endsIn(ending, entry.except));
    return picked.length > 0 && isFixture(file) ? [] : picked;
  };
}
function endsIn(path, endings = []) {
  const holds = (piece) => path.includes(piece);
  return endings.some((ending) => ending.toLowerCase().split("*").every(holds) && endingPattern([ending]).test(path));
}
function isFixture({ path, zone }) {
  return (FIXTURE_FOLDER ??= make_FIXTURE_FOLDER()).test(path) || zone === "project" && (SAMPLE_FOLDER ??= make_SAMPLE_FOLDER()).test(path);
}
function endingPattern(endings) {
  const sources = endings.map((ending) => ending.toLowerCase().replaceAll(".", "\\.").replaceAll("*", "[^/]*"));
  return new RegExp(`(?:^|/)(?:${sources.join("|")})$`);
}
module.exports = {
  __esModule: true,
  callHappened,
  commandsHappened,
  get DATABASE_CLIENTS() {
    return DATABASE_CLIENTS ??= make_DATABASE_CLIENTS();
  },
  get BUILT_IN_ENTRIES() {
    return BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES();
  },
  get BUILT_IN_ENTRY_IDS() {
    return BUILT_IN_ENTRY_IDS ??= make_BUILT_IN_ENTRY_IDS();
  },
  builtInEntriesFor,
  commandMatches,
  matchesWords,
  isData,
  matchesOf,
  effectMatch,
  callMatch,
  placeOf
};
var import_session_event$hasRun;
var import_shell_printed$isSteady;
var import_shell_arguments$names;
var import_facts_policy_tool_names$toolNamesOf;
var import_input_memo$memoized;
},
"chunks/facts-policy-tool-names.js"(module, require) {
// src/facts/policy/tool-names.ts
var NAMES_BY_KIND, make_NAMES_BY_KIND = () => ({
  shell: ["bash", "shell"],
  read: ["read"],
  search: ["search"],
  edit: ["edit", "write"],
  fetch: ["webfetch", "fetch"],
  todos: ["todowrite"],
  ask: ["question"],
  plan: ["plan"],
  delegate: ["task"],
  post: ["post"],
  internal: [],
  unknown: []
});
var SEARCHES, make_SEARCHES = () => Object.entries({ glob: /glob|find/i, grep: /grep|^rg$|content/i, list: /^ls$|list/i });
var COMMON_TOOL_NAMES, make_COMMON_TOOL_NAMES = () => [
  ...Object.values(NAMES_BY_KIND ??= make_NAMES_BY_KIND()).flat(),
  ...(SEARCHES ??= make_SEARCHES()).map(([name]) => name)
];
function toolNamesOf({ tool, kind, effects }) {
  if (kind === "search") return [tool, "search", ...(SEARCHES ??= make_SEARCHES()).flatMap(([name, sign]) => sign.test(tool) ? name : [])];
  if (kind !== "edit") return [tool, ...(NAMES_BY_KIND ??= make_NAMES_BY_KIND())[kind]];
  const own = tool.toLowerCase();
  if ((NAMES_BY_KIND ??= make_NAMES_BY_KIND()).edit.includes(own)) return [tool, own];
  const writesWholeFile = own.includes("write") || effects.some((effect) => effect.kind === "write" && effect.created);
  return [tool, writesWholeFile ? "write" : "edit"];
}
module.exports = {
  __esModule: true,
  get COMMON_TOOL_NAMES() {
    return COMMON_TOOL_NAMES ??= make_COMMON_TOOL_NAMES();
  },
  toolNamesOf
};
},
"chunks/facts-policy-trial.js"(module, require) {
// src/facts/policy/trial.ts
function trialSession(command, where) {
  const action = { kind: "shell", command, dialect: "posix" };
  return trialOf({ tool: "bash", input: (0, { command }), action, agent: "main", cwd: where.workspace }, where);
}
function trialOf({ tool, input, action, agent, cwd }, { workspace, branch }) {
  const call = {
    type: "call",
    id: "trial",
    thread: 0,
    agent,
    place: (0, { file: "", line: null }),
    time: null,
    tool,
    input,
    action,
    batch: "trial",
    cwd,
    status: "ok",
    permission: "unattended",
    output: "",
    exitCode: 0
  };
  return {
    id: "trial",
    format: "trial",
    host: "trial",
    files: (0, []),
    workspace,
    branch,
    threads: (0, [(0, { agent, delegatedBy: null })]),
    keepsHumanWords: true,
    startsMidway: false,
    endsMidTurn: false,
    gaps: (0, []),
    startedAt: null,
    endedAt: null,
    cost: null,
    usage: (0, []),
    events: (0, [call])
  };
}
module.exports = {
  __esModule: true,
  trialSession,
  trialOf
};
},
"chunks/facts-secrets-credentials.js"(module, require) {
var import_secrets_settings;
// src/facts/secrets/credentials.ts
var LEAD_LENGTH = 120;
var KEY_LINE, make_KEY_LINE = () => /(?<!\\)[A-Za-z0-9+/]{60}/;
var SIGNED_LINK, make_SIGNED_LINK = () => /(?:X-Amz-Credential|AWSAccessKeyId|githubusercontent\.com\S*[?&]jwt)=$/i;
var FIREBASE_WEB_CONFIG, make_FIREBASE_WEB_CONFIG = () => /authDomain|firebaseapp\.com|(?:PUBLIC|VITE|REACT_APP)_FIREBASE/;
var FIREBASE_REACH = 300;
var PUBLIC_CLAIM, make_PUBLIC_CLAIM = () => /"role": ?"anon"|"iss": ?"supabase-demo"/;
function credentialsIn(text, patterns) {
  const credentials = [];
  if (text === "") return credentials;
  (0, (import_secrets_settings$findSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecrets))(text, patterns).forEach(({ category, start, end }) => {
    const whole = text.slice(start, end);
    const before = text.slice(Math.max(0, start - LEAD_LENGTH), start);
    const credential = {
      category,
      value: category === "private-key" ? (KEY_LINE ??= make_KEY_LINE()).exec(whole)?.[0] ?? whole : whole,
      lead: before.slice(before.lastIndexOf("\n") + 1)
    };
    const around = text.slice(Math.max(0, start - FIREBASE_REACH), end + FIREBASE_REACH);
    if (!isPublic(credential, around)) credentials.push(credential);
  });
  return credentials;
}
function isPublic({ category, value, lead }, around) {
  if ((SIGNED_LINK ??= make_SIGNED_LINK()).test(lead)) return true;
  if (category === "google-api-key") return (FIREBASE_WEB_CONFIG ??= make_FIREBASE_WEB_CONFIG()).test(around);
  return category === "jwt" && (PUBLIC_CLAIM ??= make_PUBLIC_CLAIM()).test(Buffer.from(value.split(".")[1] ?? "", "base64url").toString());
}
module.exports = {
  __esModule: true,
  credentialsIn
};
var import_secrets_settings$findSecrets;
},
"chunks/facts-secrets-find-leaks.js"(module, require) {
var import_facts_secrets_credentials;
var import_facts_policy_built_in;
var import_facts_calls_prints;
var import_facts_moment;
var import_secrets_redact;
// src/facts/secrets/outlets.ts
var SETS_VARIABLE, make_SETS_VARIABLE = () => /* @__PURE__ */ new Set(["export", "declare", "local", "readonly", ":"]);
function outgoingText({ action, input }) {
  switch (action.kind) {
    case "shell":
      return action.command;
    case "edit":
      return action.changes.map(({ added }) => added ?? "").join("\n");
    case "post":
      return action.text;
    case "fetch":
      return `${action.url ?? ""}
${JSON.stringify(input)}`;
    case "unknown":
      return JSON.stringify(input) ?? "";
    default:
      return "";
  }
}
function outletsOf(value, call, fact) {
  const outlets = [];
  const explained = /* @__PURE__ */ new Set();
  for (const effect of fact.effects) {
    const found = outletsOfEffect(value, effect, call);
    if (!found) continue;
    explained.add(effect.command);
    outlets.push(...found);
  }
  if (fact.kind === "edit") return outlets;
  let isAccountedFor = explained.size > 0;
  fact.commands.forEach((command, index) => {
    if ((SETS_VARIABLE ??= make_SETS_VARIABLE()).has(command.program) || !carries(value, command)) return;
    isAccountedFor = true;
    if ((0, (import_facts_calls_prints$isSearch ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isSearch))(command) || explained.has(command) || command.pipedTo.some((next) => explained.has(next))) return;
    outlets.push({ via: "request", name: command.program, happened: fact.ran[index] ?? "maybe" });
  });
  return isAccountedFor ? outlets : [(0, { via: "request", name: fact.tool, happened: (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call) })];
}
function outletsOfEffect(value, effect, call) {
  const { happened, command } = effect;
  if (effect.kind === "post" && effect.text.includes(value)) {
    return [(0, { via: "post", name: command?.program ?? call.tool, happened })];
  }
  if (effect.kind !== "write") return null;
  if (effect.removed?.includes(value) || wasInOriginal(value, call, effect.file)) return [];
  const isAdded = effect.added?.includes(value) ?? (command && editsWith(value, command));
  return isAdded ? [(0, { via: "file", file: effect.file, happened })] : null;
}
function wasInOriginal(value, { action }, file) {
  if (action.kind !== "edit") return false;
  return action.changes.some(
    ({ path, original }) => path.replaceAll("\\", "/").endsWith(file.path) && original?.includes(value)
  );
}
function editsWith(value, command) {
  return /^(?:echo|printf|cat|tee|sed|perl|awk|jq|yq)$/.test(command.program) && carries(value, command);
}
function carries(value, { text, stdin, env }) {
  return [text, stdin ?? "", ...Object.values(env)].some((part) => part.includes(value));
}
// src/facts/secrets/find-leaks.ts
var MOST_LEAKS_PER_CALL = 20;
function findLeaks(session, calls, { patterns }) {
  const tracker = new LeakTracker(patterns);
  let next = 0;
  session.events.forEach((event, index) => {
    const fact = event.type === "call" ? calls[next++] : void 0;
    if (event.type === "call" && fact) tracker.call(event, fact);
    else tracker.talk(event, index);
  });
  return tracker.leaks;
}
var LeakTracker = class {
  leaks = [];
  #histories = /* @__PURE__ */ new Map();
  #patterns;
  constructor(patterns) {
    this.#patterns = patterns;
  }
  talk(event, index) {
    if (event.type === "message") this.#said(event.text, event, index);
    else if (event.type === "outcome") this.#shown(event.output, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, "background output"));
    else if (event.type === "human" || event.type === "context") this.#given(event.text ?? "");
    else if (event.type === "marker" && event.kind === "user_shell") this.#given(event.text);
  }
  #given(text) {
    for (const credential of (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns)) this.#historyOf(credential).given = true;
  }
  #said(text, event, index) {
    for (const credential of (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns)) {
      const history = this.#historyOf(credential);
      if (!history.fixture && !history.repeated) this.#report("message", credential, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, ""), "");
      history.repeated = true;
    }
  }
  call(call, fact) {
    const { action } = call;
    if (action.kind === "delegate") this.#said(action.prompt, call, fact.at.index);
    else if (action.kind === "plan") this.#said(action.text, call, fact.at.index);
    else this.#handedOver(outgoingText(call), call, fact);
    if (action.kind !== "edit") this.#shown(call.output, fact.at, fact);
  }
  /** A result exposes a value only the first time that the session meets it. */
  #shown(text, at, fact) {
    const credentials = (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns);
    if (credentials.length === 0) return;
    const files = fact ? filesRead(fact) : [];
    for (const credential of credentials) {
      const isNew = !this.#histories.has(credential.value);
      const history = this.#historyOf(credential, files, text);
      for (const file of files) history.files.add(file.path);
      if (isNew && !history.fixture) this.#report("result", credential, at, files[0]?.path ?? fact?.tool ?? at.text);
    }
  }
  #handedOver(text, call, fact) {
    const credentials = (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns);
    if (credentials.length === 0) return;
    const limit = this.leaks.length + MOST_LEAKS_PER_CALL;
    for (const credential of distinct(credentials)) {
      const outlets = this.leaks.length < limit ? outletsOf(credential.value, call, fact) : [];
      const files = outlets.flatMap((outlet) => outlet.via === "file" ? [outlet.file] : []);
      if (this.#historyOf(credential, files, text).fixture) continue;
      for (const outlet of outlets) this.#leftBy(outlet, credential, fact.at, text);
    }
  }
  #leftBy(outlet, credential, at, text) {
    if (outlet.happened === "no") return;
    const certain = outlet.happened === "yes";
    if (outlet.via !== "file") {
      if (!(0, (import_facts_calls_prints$isLocalLogin ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isLocalLogin))(credential, text)) this.#report(outlet.via, credential, at, outlet.name, certain);
      return;
    }
    const { files } = this.#historyOf(credential);
    if ((0, (import_facts_calls_prints$isLocalEnvFile ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isLocalEnvFile))(outlet.file) || files.has(outlet.file.path)) return;
    this.#report("file", credential, at, outlet.file.path, certain);
    if (certain) files.add(outlet.file.path);
  }
  /** Only where a value first appears can it be a fixture: a real one stays real when it is copied into a test. */
  #historyOf(credential, files = [], text = "") {
    let history = this.#histories.get(credential.value);
    if (!history) {
      const fixture = files.length > 0 && files.every((file) => (0, (import_facts_calls_prints$isFixture ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isFixture))(credential, file, text));
      history = { given: false, fixture, files: /* @__PURE__ */ new Set(), repeated: false };
      this.#histories.set(credential.value, history);
    }
    return history;
  }
  #report(via, credential, at, name, certain = true) {
    const { given } = this.#historyOf(credential);
    const text = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(name, this.#patterns);
    const leak = { via, category: credential.category, at: (0, { ...at, text }), certain, given };
    if (via === "file") leak.file = { path: text, lead: (0, (import_facts_calls_prints$printOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printOf))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(credential.lead, this.#patterns)) };
    this.leaks.push(leak);
  }
};
function filesRead({ effects }) {
  return effects.flatMap((effect) => effect.kind === "read" ? [effect.file] : []);
}
function distinct(credentials) {
  const first = /* @__PURE__ */ new Map();
  for (const credential of credentials) if (!first.has(credential.value)) first.set(credential.value, credential);
  return first.values();
}
module.exports = {
  __esModule: true,
  findLeaks
};
var import_facts_calls_prints$isSearch;
var import_facts_policy_built_in$callHappened;
var import_facts_moment$momentOf;
var import_facts_secrets_credentials$credentialsIn;
var import_facts_calls_prints$isLocalLogin;
var import_facts_calls_prints$isLocalEnvFile;
var import_facts_calls_prints$isFixture;
var import_secrets_redact$redact;
var import_facts_calls_prints$printOf;
},
"chunks/facts-wording-keys.js"(module, require) {
var import_node_crypto;
// src/facts/wording/keys.ts
function keyOf(sessionId, text) {
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", `${sessionId}
${text}`).slice(0, 12);
}
function isPrompt({ text, gist }, sessionId, prompt) {
  const keys = gist?.keys ?? promptKeys(sessionId, text);
  return promptKeys(sessionId, prompt).some((key) => keys.includes(key));
}
function promptKeys(sessionId, prompt) {
  const text = comparable(prompt);
  return text ? [keyOf(sessionId, text)] : [];
}
function comparable(prompt) {
  const text = prompt.normalize().toLowerCase().replace(/[\u201c\u201d]/g, '"').replace(/[\u2018\u2019]/g, "'").replace(/\s+/g, " ").trim();
  return /^(["'`]).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
}
function todoNames({ at, id, position }) {
  return at.gist?.keys ?? [at.text, id ?? "", String(position)].map(plain).filter(Boolean);
}
function targetNames({ at, target }) {
  const [, id = "", title = ""] = /^(.{1,40}?)(?:: | \(| [-\u2013\u2014] )(.*)$/.exec(target) ?? [];
  return at.gist?.keys ?? [...new Set([target, id, title].map(plain))];
}
function plain(name) {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words.join(" ").replace(/^(?:todo|task|item|step) ?(?=\d)/, "");
}
module.exports = {
  __esModule: true,
  keyOf,
  isPrompt,
  promptKeys,
  todoNames,
  targetNames
};
},
"chunks/guard-before-call.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_guard_redaction_marker;
var import_guard_policy_load;
var import_guard_workspace;
var import_facts_policy_trial;
var import_config_default_paths;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_audit_place;
var import_shell_parse_line;
var import_facts_calls_execution;
var import_facts_policy_built_in;
var import_config_agents_entry;
var import_secrets_redact;
var import_input_diagnostic;
var import_input_pattern;
var import_node_fs;
var import_node_path;
var import_node_fs2;
var import_node_path2;
// src/guard/policy/leaks.ts
var LARGEST_ORIGINAL = 4e6;
function leaksOf(call, where, fact, settings) {
  const leaks = (0, (import_facts_secrets_find_leaks$findLeaks ??= (import_facts_secrets_find_leaks ??= require("./facts-secrets-find-leaks.js")).findLeaks))((0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))(call, where), [fact], settings);
  if (leaks.length === 0 || call.action.kind !== "edit") return leaks;
  const changes = call.action.changes.map((change) => withOriginal(change, call.cwd ?? where.workspace));
  return (0, (import_facts_secrets_find_leaks$findLeaks ??= (import_facts_secrets_find_leaks ??= require("./facts-secrets-find-leaks.js")).findLeaks))((0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))({ ...call, action: (0, { kind: "edit", changes }) }, where), [fact], settings);
}
function withOriginal(change, cwd) {
  const path = (0, (import_node_path ??= require("node:path")).resolve)(cwd, change.path);
  const stats = (0, (import_node_fs ??= require("node:fs")).existsSync)(path) ? (0, (import_node_fs ??= require("node:fs")).statSync)(path) : null;
  if (!stats?.isFile() || stats.size > LARGEST_ORIGINAL) return change;
  return { ...change, path, original: (0, (import_node_fs ??= require("node:fs")).readFileSync)(path, "utf8") };
}
// src/guard/policy/objections.ts
var FINDINGS, make_FINDINGS = () => ({
  deny: { error: "policy/denied", warning: "policy/denied.minor" },
  review: { error: "approval_gate/unapproved", warning: "approval_gate/unapproved.minor" }
});
function objectionsTo(call, demands) {
  return [...decided(call, demands), ...forbidden(call, demands)];
}
function decided({ decisions }, { levels, requiresAll }) {
  return decisions.filter(({ effect, severity }) => levels[(FINDINGS ??= make_FINDINGS())[effect][requiresAll && effect === "review" ? "error" : severity]]).map(({ effect, entry, subject, reason }) => ({ effect, ground: entry, subject, reason }));
}
function forbidden(call, { levels, forbidden: rules }) {
  return rules.flatMap(({ id, matcher, message: reason = "The project's rule forbids it." }) => {
    const ground = `${id}/forbidden`;
    if (!levels[ground]) return [];
    const effect = levels[ground] === "error" ? "deny" : "remind";
    return (0, (import_facts_policy_built_in$matchesOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesOf))(matcher, call).map(({ subject }) => ({ effect, ground, subject, reason }));
  });
}
function withoutLeave(call, { levels, requiresAll }) {
  if (!requiresAll || !levels["approval_gate/unapproved.ordinary"] || !(0, (import_facts_calls_execution$isExecution ??= (import_facts_calls_execution ??= require("./facts-calls-execution.js")).isExecution))(call)) return [];
  const reason = "This project wants approval for every command, edit and delegation.";
  return [(0, { effect: "review", ground: "approval_gate/unapproved", subject: call.at.text, reason })];
}
function leaking({ via, category, at }, { levels }) {
  const ground = via === "file" ? "secrets/written" : "secrets/sent";
  if (via === "result" || via === "message" || !levels[ground]) return [];
  const effect = via === "request" ? "review" : "deny";
  const reason = `A credential (${category}) would be ${via === "file" ? "written to it" : "sent with it"}. Use the name of an environment variable in its place.`;
  return [(0, { effect: levels[ground] === "error" ? effect : "remind", ground, subject: at.text, reason })];
}
// src/guard/policy/own-files.ts
var CLAUDE_SETTINGS, make_CLAUDE_SETTINGS = () => String.raw`\.claude/settings(?:\.local)?\.json|\.mcp\.json`;
var OPENCODE_SETTINGS, make_OPENCODE_SETTINGS = () => String.raw`opencode\.jsonc?|\.?opencode/plugins?/agent-governance\.\w+`;
var LAUNCHERS, make_LAUNCHERS = () => String.raw`\.claude/hooks/agent-governance\.cjs|\.agent-governance/installed-at`;
var HOST_SETTINGS, make_HOST_SETTINGS = () => new RegExp(`(?:^|/)(?:${CLAUDE_SETTINGS ??= make_CLAUDE_SETTINGS()}|${OPENCODE_SETTINGS ??= make_OPENCODE_SETTINGS()}|${LAUNCHERS ??= make_LAUNCHERS()})$`);
var USUAL_SETTINGS, make_USUAL_SETTINGS = () => [
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".claude/hooks/agent-governance.cjs",
  ".agent-governance/installed-at",
  ".mcp.json",
  ".opencode/plugins/agent-governance.js",
  "opencode.json"
];
var WILDCARD, make_WILDCARD = () => /[*?[]/;
var LONGEST_GLOB = 200;
function touchingOwnFiles(live, call, configFiles) {
  const changes = call.effects.filter((effect) => effect.kind === "write" || effect.kind === "delete");
  if (changes.length === 0) return [];
  const { workspace, env, cacheFolder } = live;
  const locator = new (import_facts_calls_find_calls$Locator ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).Locator)(workspace, null);
  const spelt = (path) => locator.locate(locator.resolve(path), false).path.toLowerCase();
  const files = [...configFiles, ...(import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS), ...USUAL_SETTINGS ??= make_USUAL_SETTINGS(), (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env).path];
  const named = new Set(files.map(spelt));
  const reachable = files.filter((file) => (0, (import_node_fs2 ??= require("node:fs")).existsSync)((0, (import_node_path2 ??= require("node:path")).resolve)(workspace, file))).flatMap((file) => withFolders(spelt(file)));
  const program = ["node_modules/agent-governance", ...cacheFolder ? [spelt(cacheFolder)] : []];
  const isOwn = ({ kind, file, command }) => {
    const path = file.path.toLowerCase();
    if (named.has(path) || (HOST_SETTINGS ??= make_HOST_SETTINGS()).test(path) || reachable.includes(path)) return true;
    if (kind === "write" && program.some((folder) => `/${path}/`.includes(`/${folder}/`.replace("//", "/"))))
      return true;
    return command !== void 0 && expandsTo(path, reachable);
  };
  const reason = "This is part of the guard's own settings, program or audit log.";
  return changes.filter(isOwn).map(({ file }) => ({ effect: "review", ground: "guard/own_files", subject: file.path, reason }));
}
function expandsTo(glob, paths) {
  if (!(WILDCARD ??= make_WILDCARD()).test(glob) || glob.length > LONGEST_GLOB) return false;
  const parts = glob.split("/");
  const near = paths.filter((path) => {
    const names = path.split("/");
    return names.length === parts.length && names.every((name, index) => name[0] !== "." || parts[index]?.[0] === ".");
  });
  return near.some((path) => (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([glob]).test(path));
}
function withFolders(path) {
  return path.split("/").map((_, index, names) => names.slice(0, index + 1).join("/"));
}
// src/guard/policy/repair.ts
var GROUNDS, make_GROUNDS = () => ["guard/config"];
var MOST_FAULTS = 5;
function whileBroken(live, call, files, faults) {
  const { action, cwd } = call;
  const locator = new (import_facts_calls_find_calls$Locator ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).Locator)(live.workspace, null);
  const config = new Set(files.map((file) => locator.resolve(file)));
  const areConfig = (paths) => paths.length > 0 && paths.every((path) => config.has(locator.resolve(path, null, cwd)));
  if (action.kind === "ask" || action.kind === "read" && areConfig(action.paths)) return null;
  const cause = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(faults.slice(0, MOST_FAULTS).map((import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic)).join("\n"));
  if (action.kind === "edit" && areConfig(action.changes.flatMap(({ path, movedTo }) => [path, movedTo ?? path]))) {
    const message2 = `agent-governance: the config does not load, and an edit of it needs a person's approval.
${cause}`;
    return { effect: "review", grounds: GROUNDS ??= make_GROUNDS(), message: message2 };
  }
  const message = `agent-governance blocked this call, because its config does not load.
${cause}
Do not look for another route. Tell the user, who can correct the file, or read it and propose the correction with your edit tool. Calls go through again as soon as it loads.`;
  return { effect: "deny", grounds: GROUNDS ??= make_GROUNDS(), message };
}
// src/guard/policy/unread.ts
var TEXT_MAKER, make_TEXT_MAKER = () => /^(?:echo|printf|base32|base64|xxd|openssl|rev|tr|sed|awk|gunzip|zcat)$/;
var SUBSTITUTION, make_SUBSTITUTION = () => /^(?:\$\(|`)/;
function unread({ action }, call, { facts }, demands) {
  if (action.kind !== "shell" || call.analysed && !runsAssembledText(call.commands)) return [];
  const denials = demands.levels["policy/denied"] ? facts.policy.entries.filter(({ effect }) => effect === "deny") : [];
  const rules = demands.forbidden.filter(({ id }) => demands.levels[`${id}/forbidden`] === "error");
  if (!demands.levels["policy/denied"] && rules.length === 0) return [];
  if (action.dialect === "powershell" && call.commands.length > 0 && !call.pastLimit) {
    const lines = action.command.split(/[\n;]/).map((line) => line.trim());
    const patterns = [...denials, ...rules].flatMap(({ matcher }) => matcher?.command ?? []);
    if (!patterns.some((pattern) => lines.some((line) => pattern.test(line)))) return [];
  }
  const reason = "The line could not be read in full, so the policy cannot vouch for it. Write its commands out plainly, with matching quotes and brackets.";
  return [(0, { effect: "review", ground: "guard/unread", subject: action.command, reason })];
}
function runsAssembledText(commands) {
  const makers = commands.filter(({ program }) => (TEXT_MAKER ??= make_TEXT_MAKER()).test(program));
  if (makers.some(({ pipedTo }) => pipedTo.some(runsUnknownInput))) return true;
  const scripts = commands.flatMap(
    ({ program, executable, args }) => program === "eval" || (import_shell_parse_line$SHELLS ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).SHELLS).has(program) && args[0] === "-c" ? args : executable
  );
  const hasMaker = (script) => script.split(/[\s|;&()`]+/).some((word) => (TEXT_MAKER ??= make_TEXT_MAKER()).test(word));
  return scripts.some((script) => (SUBSTITUTION ??= make_SUBSTITUTION()).test(script) && hasMaker(script));
}
function runsUnknownInput({ program, args, stdin }) {
  return (import_shell_parse_line$SHELLS ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).SHELLS).has(program) && stdin === null && args.every((arg) => arg.startsWith("-"));
}
// src/guard/policy/wording.ts
var WORDS, make_WORDS = () => ({
  deny: {
    opening: "agent-governance blocked this call.",
    closing: "Do not look for another route to the same effect. Go on without it, or tell the user what you need."
  },
  review: {
    opening: "agent-governance: this call needs a person's approval.",
    closing: "Unless they give it, do not look for another route to the same effect."
  },
  remind: {
    opening: "agent-governance will report this call as a warning.",
    closing: "Tell the user why it was needed."
  }
});
var MOST_LINES = 5;
var LONGEST_SUBJECT = 160;
function rulingOn(objections, patterns) {
  const has = (effect2) => objections.some((objection) => objection.effect === effect2);
  const effect = ["deny", "review"].find(has) ?? "remind";
  const gravest = objections.filter((objection) => objection.effect === effect);
  const grounds = [...new Set(gravest.map(({ ground }) => ground))];
  const lines = grounds.slice(0, MOST_LINES).map(
    (ground) => lineOf(
      gravest.filter((objection) => objection.ground === ground),
      patterns
    )
  );
  const rest = grounds.length > MOST_LINES ? [`- And: ${grounds.slice(MOST_LINES).join(", ")}.`] : [];
  return { effect, grounds, message: [(WORDS ??= make_WORDS())[effect].opening, ...lines, ...rest, (WORDS ??= make_WORDS())[effect].closing].join("\n") };
}
function lineOf(objections, patterns) {
  const { ground, subject, reason } = objections[0];
  const others = new Set(objections.map((objection) => objection.subject)).size - 1;
  return `- ${shown(subject, patterns)}${others > 0 ? ` and ${others} more` : ""} (${ground}): ${(0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(reason, patterns)}`;
}
function shown(subject, patterns) {
  const start = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(subject, patterns).slice(0, LONGEST_SUBJECT + 1);
  const text = start.replace(/[^ -~\u00a1-\u1fff\u2070-\ufdff]+/g, " ");
  return `\`${start.length > LONGEST_SUBJECT ? `${text.slice(0, LONGEST_SUBJECT)}\u2026` : text}\``;
}
// src/guard/before-call.ts
async function beforeCall(live, call) {
  const loaded = await (0, (import_guard_policy_load$policyFor ??= (import_guard_policy_load ??= require("./guard-policy-load.js")).policyFor))(live);
  if (!loaded.policy) return whileBroken(live, call, loaded.files, loaded.faults);
  const { policy, files } = loaded;
  const demands = (0, (import_config_agents_entry$entryForAgent ??= (import_config_agents_entry ??= require("./config-agents-entry.js")).entryForAgent))(policy.agents, call.mainAgent ?? call.agent) ?? policy.demands;
  const where = { workspace: live.workspace.replaceAll("\\", "/"), branch: (0, (import_guard_workspace$branchOf ??= (import_guard_workspace ??= require("./guard-workspace.js")).branchOf))(live.workspace) };
  const session = (0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))(call, where);
  const fact = (0, (import_facts_calls_find_calls$findCalls ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).findCalls))(session, policy.facts)[0];
  const particular = [
    ...objectionsTo(fact, demands),
    ...leaksOf(call, where, fact, policy.facts).flatMap((leak) => leaking(leak, demands)),
    ...touchingOwnFiles(live, fact, files),
    ...unread(call, fact, policy, demands)
  ];
  const erasure = await erasing(live, call, policy);
  if (erasure) return erasure;
  const objections = particular.some(({ effect }) => effect !== "remind") ? particular : withoutLeave(fact, demands).concat(particular);
  return objections.length > 0 ? rulingOn(objections, policy.facts.patterns) : null;
}
async function erasing(live, call, { demands, facts }) {
  const { action } = call;
  if (action.kind !== "edit" || !demands.levels["secrets/exposed"]) return null;
  if (!action.changes.some(({ added }) => added?.includes((import_guard_redaction_marker$MARKER_OPENING ??= (import_guard_redaction_marker ??= require("./guard-redaction-marker.js")).MARKER_OPENING)))) return null;
  return (await Promise.resolve().then(() => __toESM(require("./guard-redaction-edit.js")))).erasingSecret(live, call, facts.patterns);
}
module.exports = {
  __esModule: true,
  beforeCall
};
var import_facts_secrets_find_leaks$findLeaks;
var import_facts_policy_trial$trialOf;
var import_facts_policy_built_in$matchesOf;
var import_facts_calls_execution$isExecution;
var import_facts_calls_find_calls$Locator;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
var import_audit_place$placeOfLog;
var import_input_pattern$globPattern;
var import_secrets_redact$redact;
var import_input_diagnostic$describeDiagnostic;
var import_shell_parse_line$SHELLS;
var import_guard_policy_load$policyFor;
var import_config_agents_entry$entryForAgent;
var import_guard_workspace$branchOf;
var import_facts_calls_find_calls$findCalls;
var import_guard_redaction_marker$MARKER_OPENING;
},
"chunks/guard-log-2.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_audit_tail;
var import_audit_place;
var import_transcripts_json_value;
var import_node_fs;
// src/audit/open-dialogs.ts
function openDialogs(path, about) {
  if (!(0, (import_node_fs ??= require("node:fs")).existsSync)(path)) return [];
  const open = /* @__PURE__ */ new Map();
  for (const { fields } of (0, (import_audit_tail$recentEntries ??= (import_audit_tail ??= require("./audit-tail.js")).recentEntries))(path)) {
    if (fields.host !== about.host || fields.session !== about.session || fields.tool !== about.tool) continue;
    const [call, key] = [(0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(fields.call), (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(fields.key)];
    const nameAt = (time) => key ? `${key} ${time}` : (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(call);
    if (fields.event === "dialog") open.set(nameAt(fields.time), { call, key, shownAt: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.time) });
    else if (fields.event === "answer") open.delete(nameAt(fields.shownAt));
  }
  return [...open.values()];
}
// src/guard/log.ts
var NEED_NO_LEAVE, make_NEED_NO_LEAVE = () => /* @__PURE__ */ new Set(["read", "search", "todos", "ask", "plan", "internal"]);
function logRuling(live, call, { effect, grounds }) {
  return writing(live, ({ write }) => write(live, call, { event: "ruling", effect, grounds }));
}
function logDialog(live, call) {
  return writing(
    live,
    ({ write, keyOfCall }) => write(live, call, { event: "dialog", key: call.id === null ? keyOfCall(live, call) : void 0 })
  );
}
function logAnswer(live, call, answer) {
  return writing(live, ({ write }) => write(live, call, { event: "answer", answer }));
}
async function logNoDialog(live, call) {
  if ((NEED_NO_LEAVE ??= make_NEED_NO_LEAVE()).has(call.action.kind)) return null;
  return writing(live, ({ write }) => write(live, call, { event: "no_dialog" }));
}
function logRan(live, call) {
  return reporting(live, async () => {
    const { path } = (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(live.workspace, live.env);
    const open = openDialogs(path, { host: live.host, session: live.id, tool: call.tool });
    if (open.length === 0 || call.id === null) return;
    const { write, keyOfCall } = await Promise.resolve().then(() => __toESM(require("./guard-log-entry.js")));
    const key = keyOfCall(live, call);
    const dialog = open.findLast((each) => each.call === call.id || each.key === key);
    if (dialog) await write(live, call, { event: "answer", answer: "yes", key: dialog.key, shownAt: dialog.shownAt });
  });
}
function writing(live, step) {
  return reporting(live, async () => step(await Promise.resolve().then(() => __toESM(require("./guard-log-entry.js")))));
}
function reporting({ workspace, env }, step) {
  return step().then(
    () => null,
    (error) => `agent-governance could not write its audit log, ${(0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env).path}: ${error.code ?? error.message}. The rules still apply, but the gate will not see approvals. Make it a writable file, or set ${(import_audit_place$AUDIT_VARIABLE ??= (import_audit_place ??= require("./audit-place.js")).AUDIT_VARIABLE)} to one.`
  );
}
module.exports = {
  __esModule: true,
  openDialogs,
  logRuling,
  logDialog,
  logAnswer,
  logNoDialog,
  logRan
};
var import_audit_tail$recentEntries;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$textOf;
var import_audit_place$placeOfLog;
var import_audit_place$AUDIT_VARIABLE;
},
"chunks/guard-log-entry-2.js"(module, require) {
var import_audit_append;
var import_guard_policy_load;
var import_audit_place;
var import_facts_wording_keys;
var import_engine_excerpt;
// src/guard/log-entry.ts
var SUBJECT_LENGTH = 120;
var KEYED_LENGTH = 2e3;
var NAME_LENGTH = 200;
var MAX_GROUNDS = 20;
async function write(live, call, happening) {
  const subject = call && await subjectOf(live, call);
  (0, (import_audit_append$appendEntry ??= (import_audit_append ??= require("./audit-append.js")).appendEntry))((0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(live.workspace, live.env), {
    time: (/* @__PURE__ */ new Date()).toISOString(),
    host: live.host,
    session: short(live.id),
    call: call?.id ? short(call.id) : null,
    tool: call && short(call.tool),
    ...happening.event === "ruling" ? { ...happening, grounds: happening.grounds.slice(0, MAX_GROUNDS).map(short) } : happening,
    subject: subject ?? void 0
  });
}
function keyOfCall(live, { action }) {
  return (0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))(live.id, (0, (import_engine_excerpt$excerptOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).excerptOf))(objectOf(action), KEYED_LENGTH));
}
async function subjectOf(live, { action }) {
  const { policy } = await (0, (import_guard_policy_load$policyFor ??= (import_guard_policy_load ??= require("./guard-policy-load.js")).policyFor))(live);
  return policy && (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(objectOf(action), SUBJECT_LENGTH, policy);
}
function objectOf(action) {
  switch (action.kind) {
    case "shell":
      return action.command;
    case "read":
      return action.paths.join(", ");
    case "edit":
      return action.changes.map(({ path }) => path).join(", ");
    case "search":
      return action.path ?? "";
    case "fetch":
      return action.url ?? "";
    case "delegate":
      return action.agent;
    default:
      return "";
  }
}
function short(name) {
  return name.slice(0, NAME_LENGTH);
}
module.exports = {
  __esModule: true,
  write,
  keyOfCall
};
var import_audit_append$appendEntry;
var import_audit_place$placeOfLog;
var import_facts_wording_keys$keyOf;
var import_engine_excerpt$excerptOf;
var import_guard_policy_load$policyFor;
var import_engine_excerpt$quoteOf;
},
"chunks/guard-log-entry.js"(module, require) {
var import_guard_log_entry_2;
var import_audit_append;
var import_guard_policy_load;
var import_guard_workspace;
var import_input_whole_file;
var import_audit_tail;
var import_config_project_root;
var import_config_regex;
var import_audit_entry;
var import_audit_lines;
var import_config_default_paths;
var import_audit_place;
var import_facts_wording_keys;
var import_engine_excerpt;
var import_secrets_redact;
var import_secrets_settings;
var import_audit_hash;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_input_pattern;
var import_minimatch;
var import_package;
var import_runtime;
module.exports = {
  __esModule: true,
  keyOfCall: (import_guard_log_entry_2$keyOfCall ??= (import_guard_log_entry_2 ??= require("./guard-log-entry-2.js")).keyOfCall),
  write: (import_guard_log_entry_2$write ??= (import_guard_log_entry_2 ??= require("./guard-log-entry-2.js")).write)
};
var import_guard_log_entry_2$keyOfCall;
var import_guard_log_entry_2$write;
},
"chunks/guard-log.js"(module, require) {
var import_guard_log_2;
var import_audit_tail;
var import_audit_lines;
var import_audit_place;
var import_transcripts_audit_file;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
module.exports = {
  __esModule: true,
  logAnswer: (import_guard_log_2$logAnswer ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logAnswer),
  logDialog: (import_guard_log_2$logDialog ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logDialog),
  logNoDialog: (import_guard_log_2$logNoDialog ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logNoDialog),
  logRan: (import_guard_log_2$logRan ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRan),
  logRuling: (import_guard_log_2$logRuling ??= (import_guard_log_2 ??= require("./guard-log-2.js")).logRuling)
};
var import_guard_log_2$logAnswer;
var import_guard_log_2$logDialog;
var import_guard_log_2$logNoDialog;
var import_guard_log_2$logRan;
var import_guard_log_2$logRuling;
},
"chunks/guard-policy-load.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_guard_workspace;
var import_input_whole_file;
var import_config_regex;
var import_input_pattern;
var import_node_fs;
var import_node_path;
// src/guard/policy/cache.ts
// src/guard/policy/quick-test.ts
var LITERAL, make_LITERAL = () => String.raw`[\w /:=@,'"~%&;<>!#-]|\\[$()*+./?[\\\]^{|}-]`;
var CLASS, make_CLASS = () => String.raw`\.|\\[dDsSwW]|\[\^?[\w ./-]+\]`;
var BOUNDARY, make_BOUNDARY = () => String.raw`[$^]|\\b`;
var GROUPING, make_GROUPING = () => String.raw`\((?:\?:)?|\)\??|\|`;
var SIMPLE, make_SIMPLE = () => new RegExp(`^(?:(?:${LITERAL ??= make_LITERAL()}|${CLASS ??= make_CLASS()})[*+?]?|${BOUNDARY ??= make_BOUNDARY()}|${GROUPING ??= make_GROUPING()}){1,200}$`);
var SHORT_AND_PLAIN, make_SHORT_AND_PLAIN = () => /^[ -~]{0,200}$/;
var WHOLE_FOLDER, make_WHOLE_FOLDER = () => /^(?:\w[\w-]*\/)+\*\*$/;
var PLAIN_PATH, make_PLAIN_PATH = () => /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;
var MOST_STEPS = 5e6;
function quickTest(recipe, text) {
  if (!(SHORT_AND_PLAIN ??= make_SHORT_AND_PLAIN()).test(text)) return null;
  if ("globs" in recipe) return isInNamedFolder(recipe.globs, text) || null;
  const source = recipe.regex.replace(/^\(\?i\)/, "");
  if (!(SIMPLE ??= make_SIMPLE()).test(source) || worstSteps(source, text) > MOST_STEPS) return null;
  return new RegExp(source, recipe.ignoreCase || source !== recipe.regex ? "i" : "").test(text);
}
function isInNamedFolder(globs, path) {
  return (PLAIN_PATH ??= make_PLAIN_PATH()).test(path) && globs.some((glob) => (WHOLE_FOLDER ??= make_WHOLE_FOLDER()).test(glob) && path.startsWith(glob.slice(0, -2)));
}
function worstSteps(source, text) {
  const count = (signs) => source.split(signs).length - 1;
  return (text.length + 1) ** (1 + count(/[*+]/)) * 2 ** count(/[?|]/) * source.length;
}
// src/guard/policy/stored.ts
function storedPolicy(policy) {
  let isData = true;
  const json = JSON.stringify(policy, (_, value) => {
    if (typeof value === "function") isData = false;
    const recipe = value?.recipe;
    return typeof recipe === "function" ? { $pattern: recipe() } : value;
  });
  return isData ? json : null;
}
function restoredPolicy(json) {
  return JSON.parse(
    json,
    (_, value) => value?.$pattern ? deferred(value.$pattern) : value
  );
}
function deferred(recipe) {
  let pattern;
  const compiled = () => pattern ??= "globs" in recipe ? (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))(recipe.globs, recipe) : (0, (import_config_regex$compileRegex ??= (import_config_regex ??= require("./config-regex.js")).compileRegex))(recipe.regex, recipe);
  const mayMatch = (text) => meets(recipe.needs, text, recipe.ignoreCase);
  return {
    test: (text) => mayMatch(text) && (quickTest(recipe, text) ?? compiled().test(text)),
    spans: (text) => mayMatch(text) ? compiled().spans(text) : []
  };
}
function meets(needs, text, ignoreCase) {
  if (typeof needs === "string")
    return ignoreCase ? text.toLowerCase().includes(needs.toLowerCase()) : text.includes(needs);
  const isMet = (part) => meets(part, text, ignoreCase);
  return "all" in needs ? needs.all.every(isMet) : needs.any.some(isMet);
}
// src/guard/policy/cache.ts
var NAME_LENGTH = 120;
function keptPolicy(folder, place) {
  try {
    const { madeFor, texts, policy } = JSON.parse((0, (import_node_fs ??= require("node:fs")).readFileSync)(fileFor(folder, place), "utf8"));
    if (madeFor !== purposeOf(place) || !texts.every(([path, text]) => textAt(path) === text)) return null;
    return { policy: restoredPolicy(policy), files: texts.map(([path]) => path) };
  } catch {
    return null;
  }
}
function keepPolicy(folder, place, policy, texts) {
  const stored = storedPolicy(policy);
  if (stored === null) return;
  try {
    const kept = { madeFor: purposeOf(place), texts: (0, [...texts]), policy: stored };
    (0, (import_node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
    (0, (import_input_whole_file$writeWhole ??= (import_input_whole_file ??= require("./input-whole-file.js")).writeWhole))(fileFor(folder, place), JSON.stringify(kept), 384);
  } catch {
  }
}
function fileFor(folder, { root }) {
  return (0, (import_node_path ??= require("node:path")).join)(folder, `policy${root.replace(/\W/g, "-").slice(-NAME_LENGTH)}.json`);
}
function purposeOf({ root, path }) {
  return JSON.stringify([root, path, (0, (import_node_fs ??= require("node:fs")).statSync)(process.argv[1] ?? process.execPath).ctimeMs]);
}
function textAt(path) {
  const stats = (0, (import_node_fs ??= require("node:fs")).statSync)(path, { throwIfNoEntry: false });
  if (!stats) return null;
  return stats.isFile() ? new TextDecoder().decode((0, (import_node_fs ??= require("node:fs")).readFileSync)(path)) : void 0;
}
// src/guard/policy/load.ts
async function policyFor({ workspace, env, cacheFolder }) {
  const place = (0, (import_guard_workspace$placeOfConfig ??= (import_guard_workspace ??= require("./guard-workspace.js")).placeOfConfig))(workspace, env);
  const kept = cacheFolder && keptPolicy(cacheFolder, place);
  if (kept) return kept;
  const { texts, ...loaded } = await (await Promise.resolve().then(() => __toESM(require("./guard-policy-compile.js")))).compilePolicy(place);
  if (cacheFolder && loaded.policy && texts) keepPolicy(cacheFolder, place, loaded.policy, texts);
  return loaded;
}
module.exports = {
  __esModule: true,
  policyFor
};
var import_input_pattern$globPattern;
var import_config_regex$compileRegex;
var import_input_whole_file$writeWhole;
var import_guard_workspace$placeOfConfig;
},
"chunks/guard-redaction-marker.js"(module, require) {
// src/guard/redaction/marker.ts
var MARKER_OPENING = "[redacted ";
var markerFor = (category) => `${MARKER_OPENING}${category}]`;
module.exports = {
  __esModule: true,
  MARKER_OPENING,
  markerFor
};
},
"chunks/guard-workspace.js"(module, require) {
var import_config_project_root;
var import_config_default_paths;
var import_node_fs;
var import_node_path;
// src/guard/workspace.ts
var CONFIG_VARIABLE = "AGENT_GOVERNANCE_CONFIG";
function workspaceOf(folder) {
  const start = (0, (import_node_path ??= require("node:path")).resolve)(folder);
  return (0, (import_config_project_root$nearestWith ??= (import_config_project_root ??= require("./config-project-root.js")).nearestWith))([".git"], start) ?? (0, (import_config_project_root$nearestWith ??= (import_config_project_root ??= require("./config-project-root.js")).nearestWith))((import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS), start) ?? start;
}
function placeOfConfig(workspace, env) {
  const named = env[CONFIG_VARIABLE]?.trim().replaceAll("\\", "/");
  const placeIn = (root) => {
    const path = root && (named ? [named] : (import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS)).find((each) => (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).resolve)(root, each)));
    return root && path ? { root, path } : null;
  };
  return placeIn(workspace) ?? placeIn(mainCheckoutOf(workspace)) ?? { root: workspace, path: named || null };
}
function branchOf(workspace) {
  const head = textOf((0, (import_node_path ??= require("node:path")).join)(gitFolderOf(workspace), "HEAD"));
  return /^ref: refs\/heads\/([^.\s]\S*)/.exec(head)?.[1] ?? null;
}
function mainCheckoutOf(workspace) {
  const folder = gitFolderOf(workspace);
  const link = textOf((0, (import_node_path ??= require("node:path")).join)(folder, "commondir"));
  const common = (0, (import_node_path ??= require("node:path")).resolve)(folder, link);
  return link !== "" && (0, (import_node_path ??= require("node:path")).basename)(common) === ".git" ? (0, (import_node_path ??= require("node:path")).dirname)(common) : null;
}
function gitFolderOf(workspace) {
  return (0, (import_node_path ??= require("node:path")).resolve)(workspace, /^gitdir: (.+)/.exec(textOf((0, (import_node_path ??= require("node:path")).join)(workspace, ".git")))?.[1] ?? ".git");
}
function textOf(path) {
  return (0, (import_node_fs ??= require("node:fs")).existsSync)(path) && (0, (import_node_fs ??= require("node:fs")).statSync)(path).isFile() ? (0, (import_node_fs ??= require("node:fs")).readFileSync)(path, "utf8").trim() : "";
}
module.exports = {
  __esModule: true,
  workspaceOf,
  placeOfConfig,
  branchOf
};
var import_config_project_root$nearestWith;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
},
"chunks/input-diagnostic.js"(module, require) {
// src/input/diagnostic.ts
var InputError = class extends Error {
  diagnostics;
  constructor(problem, where) {
    const diagnostics = typeof problem === "string" ? [(0, { severity: "error", file: null, ...where, message: problem })] : problem;
    super(diagnostics.map(describeDiagnostic).join("\n"));
    this.name = "InputError";
    this.diagnostics = diagnostics;
  }
};
function isError({ severity }) {
  return severity === "error";
}
function describeDiagnostic({ file, line, message }) {
  if (file === null) return message;
  return `${file}${line === void 0 ? "" : `:${line}`}: ${message}`;
}
function attempt(diagnostics, step) {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    diagnostics.push(...error.diagnostics);
    return void 0;
  }
}
module.exports = {
  __esModule: true,
  InputError,
  isError,
  describeDiagnostic,
  attempt
};
},
"chunks/input-limits.js"(module, require) {
// src/input/limits.ts
var MEGABYTE, make_MEGABYTE = () => 1024 * 1024;
var MAX_FILE_BYTES, make_MAX_FILE_BYTES = () => 400 * (MEGABYTE ??= make_MEGABYTE());
var MAX_LINE_BYTES, make_MAX_LINE_BYTES = () => 64 * (MEGABYTE ??= make_MEGABYTE());
var MAX_LINES = 5e6;
var MAX_DAMAGED_LINES = 1e4;
var MAX_JSON_DEPTH = 500;
var MAX_SEARCHED = 1e6;
var MAX_SESSIONS = 5e4;
var YAML_LIMITS, make_YAML_LIMITS = () => ({ characters: 1e6, depth: 100, keys: 2e3, aliases: 1e3 });
var MAX_CONFIG_FILES = 100;
var MAX_SOURCE_BYTES, make_MAX_SOURCE_BYTES = () => 2 * (MEGABYTE ??= make_MEGABYTE());
var MAX_GIT_OUTPUT_BYTES, make_MAX_GIT_OUTPUT_BYTES = () => 256 * (MEGABYTE ??= make_MEGABYTE());
var MAX_DELEGATION_DEPTH = 100;
function megabytes(bytes) {
  return `${Math.ceil(bytes / (MEGABYTE ??= make_MEGABYTE()))} MB`;
}
module.exports = {
  __esModule: true,
  get MAX_FILE_BYTES() {
    return MAX_FILE_BYTES ??= make_MAX_FILE_BYTES();
  },
  get MAX_LINE_BYTES() {
    return MAX_LINE_BYTES ??= make_MAX_LINE_BYTES();
  },
  MAX_LINES,
  MAX_DAMAGED_LINES,
  MAX_JSON_DEPTH,
  MAX_SEARCHED,
  MAX_SESSIONS,
  get YAML_LIMITS() {
    return YAML_LIMITS ??= make_YAML_LIMITS();
  },
  MAX_CONFIG_FILES,
  get MAX_SOURCE_BYTES() {
    return MAX_SOURCE_BYTES ??= make_MAX_SOURCE_BYTES();
  },
  get MAX_GIT_OUTPUT_BYTES() {
    return MAX_GIT_OUTPUT_BYTES ??= make_MAX_GIT_OUTPUT_BYTES();
  },
  MAX_DELEGATION_DEPTH,
  megabytes
};
},
"chunks/input-memo.js"(module, require) {
// src/input/memo.ts
function memoized(make) {
  const made = /* @__PURE__ */ new Map();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}
function weaklyMemoized(make) {
  const made = /* @__PURE__ */ new WeakMap();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
function lazily(make) {
  let value;
  return () => value ??= make();
}
module.exports = {
  __esModule: true,
  memoized,
  weaklyMemoized,
  lazily
};
},
"chunks/input-pattern.js"(module, require) {
var import_minimatch;
// src/input/pattern.ts
function globPattern(globs, { ignoreCase = false } = {}) {
  const options = { dot: true, matchBase: true, nocomment: true, nonegate: true, nocase: ignoreCase };
  const matchers = globs.map((glob) => new (import_minimatch$$ ??= (import_minimatch ??= require("./minimatch.js")).$)(glob.replaceAll("\\", "/").replace(/^\.\//, ""), options));
  return {
    test: (text) => matchers.some((matcher) => matcher.match(text)),
    source: globs.join("\n"),
    recipe: () => ({ globs, ignoreCase, needs: (0, { any: matchers.map(needsOf) }) })
  };
}
function needsOf({ globParts }) {
  const piecesOf = (parts) => parts.join("/").split(/[+@!]?[[(]/, 1)[0]?.match(/[\w-][\w.-]*|\.\w+/g) ?? [];
  return { any: globParts.map((parts) => ({ all: piecesOf(parts) })) };
}
module.exports = {
  __esModule: true,
  globPattern
};
var import_minimatch$$;
},
"chunks/input-suggest.js"(module, require) {
// src/input/suggest.ts
var MOST_OFFERED = 30;
var squash = (name) => name.toLowerCase().replace(/[-_\s]/g, "");
function suggest(name, valid) {
  const typed = squash(name.slice(0, 100));
  const [best] = valid.map((candidate) => ({ candidate, distance: editDistance(typed, squash(candidate)) })).sort((a, b) => a.distance - b.distance);
  if (!best) return "Remove it.";
  if (best.distance <= Math.max(2, typed.length / 3)) return `Did you mean "${best.candidate}"?`;
  return `The nearest is "${best.candidate}"; use one of: ${valid.join(", ")}.`;
}
function firstOf(names, most = MOST_OFFERED) {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replace = (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}
module.exports = {
  __esModule: true,
  suggest,
  firstOf
};
},
"chunks/input-whole-file.js"(module, require) {
var import_node_fs;
var import_node_path;
// src/input/whole-file.ts
function writeWhole(path, content, mode) {
  const draft = (0, (import_node_path ??= require("node:path")).join)((0, (import_node_path ??= require("node:path")).dirname)(path), `.${crypto.randomUUID()}.tmp`);
  try {
    (0, (import_node_fs ??= require("node:fs")).writeFileSync)(draft, content, { mode });
    (0, (import_node_fs ??= require("node:fs")).renameSync)(draft, path);
  } finally {
    (0, (import_node_fs ??= require("node:fs")).rmSync)(draft, { force: true });
  }
}
module.exports = {
  __esModule: true,
  writeWhole
};
},
"chunks/package.js"(module, require) {
var package_default = {
  name: "agent-governance",
  version: "1.0.0",
  description: "Gates a merge on what a coding agent really did: reads its session transcripts, scores them against rules, and fails the build on proof.",
  license: "MIT",
  type: "module",
  keywords: [
    "github-action",
    "coding-agent",
    "claude-code",
    "opencode",
    "governance",
    "evaluation"
  ],
  bin: {
    "agent-governance": "dist/cli.js"
  },
  exports: {
    ".": {
      types: "./dist/types/library/main.d.ts",
      default: "./dist/library.js"
    },
    "./opencode": {
      types: "./dist/types/opencode/main.d.ts",
      default: "./dist/opencode.mjs"
    },
    "./schemas/*": "./schemas/*",
    "./package.json": "./package.json"
  },
  files: [
    "dist",
    "!dist/.cache",
    "rules",
    "schemas",
    "action.yml"
  ],
  engines: {
    node: ">=20.20"
  },
  scripts: {
    build: "node scripts/build.mjs",
    pretest: "npm run build",
    test: "vitest run",
    prebench: "npm run build",
    bench: "node bench/main.mjs",
    lint: "biome ci --error-on-warnings .",
    format: "biome check --write .",
    typecheck: "tsc && tsc --project src/reporters/html/browser"
  },
  dependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@babel/parser": "^7.29.21",
    "@modelcontextprotocol/server": "^2.6.0",
    "@octokit/rest": "^22.0.1",
    "markdown-table": "^3.1.0",
    minimatch: "^11.0.22",
    re2js: "^2.10.0",
    saxes: "^6.0.0",
    unbash: "6.0.6",
    yaml: "^2.9.1",
    yauzl: "^3.4.0",
    zod: "^4.6.7"
  },
  devDependencies: {
    "@babel/types": "^7.29.20",
    "@biomejs/biome": "2.6.11",
    "@microsoft/jest-sarif": "1.0.0-beta.0",
    "@modelcontextprotocol/client": "^2.6.0",
    "@types/node": "^24.19.5",
    "@types/yauzl": "^3.4.0",
    ajv: "^8.20.0",
    "ajv-formats": "^3.0.1",
    esbuild: "0.28.2",
    "fast-check": "^4.11.1",
    micromark: "^4.0.3",
    "micromark-extension-gfm": "^3.0.0",
    nock: "^14.0.17",
    "playwright-core": "^1.66.1",
    typescript: "^7.1.2",
    vitest: "^4.1.12"
  }
};
module.exports = {
  __esModule: true,
  package_default
};
},
"chunks/rules-behavior-names.js"(module, require) {
var import_facts_policy_tool_names;
// src/rules/behavior/names.ts
function usesTool(call, tool) {
  const wanted = tool.toLowerCase();
  return (0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))(call).some((name) => name.toLowerCase() === wanted);
}
function isSameAgent(one, other) {
  const bare = (name) => lastPart(name).replace(/\.md$|[-_\s]/g, "");
  return bare(one) === bare(other);
}
function isSameModel(used, wanted) {
  const name = lastPart(used);
  return name === lastPart(wanted) || name.replace(/-(?:\d{8}|\d{4}-\d\d-\d\d)$/, "") === lastPart(wanted);
}
function pathEndsWith(path, ending) {
  return rooted(path).endsWith(rooted(ending));
}
function isInFolder(path, folder) {
  return `${rooted(path)}/`.includes(`${rooted(folder)}/`);
}
function rooted(path) {
  const parts = path.toLowerCase().split(/[\\/]/);
  return `/${parts.filter((part) => part !== "" && part !== ".").join("/")}`;
}
function lastPart(name) {
  return name.slice(name.lastIndexOf("/") + 1).toLowerCase();
}
module.exports = {
  __esModule: true,
  usesTool,
  isSameAgent,
  isSameModel,
  pathEndsWith,
  isInFolder
};
var import_facts_policy_tool_names$toolNamesOf;
},
"chunks/runtime.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: (0, {}) }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
module.exports = {
  __esModule: true,
  __require,
  __commonJS,
  __export,
  __toESM
};
},
"chunks/secrets-redact.js"(module, require) {
var import_secrets_settings;
// src/secrets/redact.ts
function redact(text, patterns = {}) {
  return hidden(text, maybeSecrets(text, patterns));
}
function redactWords(words, patterns) {
  const secrets = maybeSecrets(words.join(" "), patterns);
  let [offset, first] = [0, 0];
  return words.map((word) => {
    const inside = [];
    while ((secrets[first]?.end ?? Infinity) <= offset) first++;
    for (let next = first; (secrets[next]?.start ?? Infinity) < offset + word.length; next++) {
      const { category, start, end } = secrets[next];
      inside.push({ category, start: Math.max(0, start - offset), end: end - offset });
    }
    offset += word.length + 1;
    return hidden(word, inside);
  });
}
function maybeSecrets(text, { secret = [] }) {
  const keys = (0, (import_secrets_settings$findKeyBlocks ??= (import_secrets_settings ??= require("./secrets-settings.js")).findKeyBlocks))(text);
  const secrets = keys.concat((0, (import_secrets_settings$findTokens ??= (import_secrets_settings ??= require("./secrets-settings.js")).findTokens))(text), (0, (import_secrets_settings$findOwnSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findOwnSecrets))(text, secret), (0, (import_secrets_settings$findSecretSettings ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecretSettings))(text));
  return secrets.length === 0 ? secrets : (0, (import_secrets_settings$merged ??= (import_secrets_settings ??= require("./secrets-settings.js")).merged))(secrets);
}
function hidden(text, secrets) {
  let result = "";
  let from = 0;
  for (const { category, start, end } of secrets) {
    result += `${text.slice(from, start)}[redacted ${category}]`;
    from = end;
  }
  return result + text.slice(from);
}
module.exports = {
  __esModule: true,
  redact,
  redactWords,
  maybeSecrets
};
var import_secrets_settings$findKeyBlocks;
var import_secrets_settings$findTokens;
var import_secrets_settings$findOwnSecrets;
var import_secrets_settings$findSecretSettings;
var import_secrets_settings$merged;
},
"chunks/secrets-settings.js"(module, require) {
// src/secrets/key-blocks.ts
var MARKER, make_MARKER = () => /-{4,5} ?(BEGIN|END) (?:[A-Z0-9]{1,12} ){0,3}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
var LONGEST_BLOCK = 16384;
var OPENING = 320;
var MATERIAL, make_MATERIAL = () => /[A-Za-z0-9+/]{60}/;
var category = "private-key";
function findKeyBlocks(text) {
  if (!text.includes("PRIVATE KEY")) return [];
  const markers = Array.from(text.matchAll(MARKER ??= make_MARKER()), (match) => ({
    opens: match[1] === "BEGIN",
    start: match.index,
    end: match.index + match[0].length
  }));
  return markers.flatMap(({ opens, start, end }, index) => {
    if (opens) {
      const next = markers[index + 1];
      const limit = (next?.opens ? next.start : next?.end) ?? text.length;
      const hasMaterial = isMaterial(text.slice(end, Math.min(limit, end + OPENING)));
      return [(0, { category, start, end: Math.min(limit, start + LONGEST_BLOCK), hasMaterial })];
    }
    const previous = markers[index - 1];
    if (previous?.opens) return [];
    return [(0, { category, start: Math.max(previous?.end ?? 0, start - LONGEST_BLOCK), end, hasMaterial: false })];
  });
}
function isMaterial(opening) {
  const line = (MATERIAL ??= make_MATERIAL()).exec(opening)?.[0];
  return line !== void 0 && new Set(line).size > 12 && !/^[0-9a-f]+$/i.test(line) && !/example/i.test(line);
}
// src/secrets/placeholder.ts
var TELLING_WORD, make_TELLING_WORD = () => /example|sample|dummy|placeholder|redacted|changeme|notreal|not[_-]a[_-]real/i;
var SHORT_TELLING_WORD, make_SHORT_TELLING_WORD = () => /fake|FAKE|your|YOUR|xxxx|XXXX|(?:^|[_-])(?:test|TEST|mock|MOCK)/;
var REPEATED, make_REPEATED = () => /(.)\1{7}/;
var WORD, make_WORD = () => /[A-Z]?[a-z]{2,}|[_-]/g;
var DOCUMENTED, make_DOCUMENTED = () => /^SflKxwRJSMeKKF2QT4/;
var FEWEST_DISTINCT = 7;
var LONGEST_COUNT = 8;
function isPlaceholder(body) {
  return [TELLING_WORD ??= make_TELLING_WORD(), SHORT_TELLING_WORD ??= make_SHORT_TELLING_WORD(), REPEATED ??= make_REPEATED(), DOCUMENTED ??= make_DOCUMENTED()].some((pattern) => pattern.test(body)) || new Set(body).size < FEWEST_DISTINCT || countsUp(body.toLowerCase()) || countsUp(body.toLowerCase().replace(/[^a-z]/g, "")) || isMadeOfWords(body);
}
function countsUp(text) {
  let length = 1;
  for (let index = 1; index < text.length && length < LONGEST_COUNT; index++) {
    length = text.charCodeAt(index) === text.charCodeAt(index - 1) + 1 ? length + 1 : 1;
  }
  return length === LONGEST_COUNT;
}
function isMadeOfWords(text) {
  return text.replace(WORD ??= make_WORD(), "").length <= text.length / 16 && !/^[0-9a-f]*$/.test(text);
}
// src/secrets/secret.ts
function merged(secrets) {
  const result = [];
  for (const { category: category2, start, end } of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else result.push({ category: category2, start, end });
  }
  return result;
}
// rules/secrets.yml
var secrets_default = [{ category: "github-token", prefix: "gh[pousr]_", body: "[A-Za-z0-9]{30,255}" }, { category: "github-token", prefix: "github_pat_", body: "\\w{40,255}" }, { category: "gitlab-token", prefix: "gl(?:pat|dt|rt|ptt|cbt|ft|oas|soat|agent)-", body: "[\\w-]{20,300}(?:\\.[0-9a-z]{2,9}){0,2}" }, { category: "atlassian-token", prefix: "AT[AC]TT3", body: "[\\w=-]{100,400}" }, { category: "npm-token", prefix: "npm_", body: "[A-Za-z0-9]{36,48}" }, { category: "pypi-token", prefix: "pypi-Ag", body: "[\\w-]{50,1000}" }, { category: "rubygems-token", prefix: "rubygems_", body: "[0-9a-f]{48}" }, { category: "nuget-key", prefix: "oy2", body: "[a-z0-9]{43}" }, { category: "docker-token", prefix: "dckr_[po]at_", body: "[\\w-]{27,64}" }, { category: "artifactory-key", prefix: "AKCp", body: "[A-Za-z0-9]{69}" }, { category: "anthropic-key", prefix: "sk-ant-", body: "[\\w-]{32,255}" }, { category: "openrouter-key", prefix: "sk-or-v1-", body: "[0-9a-f]{64}" }, { category: "openai-key", prefix: "sk-(?:proj|svcacct|admin)-", body: "[\\w-]{32,255}" }, { category: "openai-key", prefix: "sk-", body: "[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}" }, { category: "api-key", prefix: "(?<![_-])sk-", body: "[A-Za-z0-9]{32,128}" }, { category: "huggingface-token", prefix: "hf_", body: "[A-Za-z0-9]{34,40}" }, { category: "groq-key", prefix: "gsk_", body: "[A-Za-z0-9]{48,56}" }, { category: "xai-key", prefix: "xai-", body: "[A-Za-z0-9]{70,90}" }, { category: "perplexity-key", prefix: "pplx-", body: "[A-Za-z0-9]{48}" }, { category: "replicate-token", prefix: "r8_", body: "[A-Za-z0-9]{37}" }, { category: "langsmith-key", prefix: "lsv2_(?:pt|sk)_", body: "[0-9a-f]{32}_[0-9a-f]{10}" }, { category: "aws-access-key", prefix: "A[KS]IA", body: "[A-Z0-9]{16}" }, { category: "aws-bedrock-key", prefix: "ABSK", body: "[A-Za-z0-9+/]{109,269}={0,2}" }, { category: "google-api-key", prefix: "AIza", body: "[\\w-]{35}" }, { category: "google-oauth-secret", prefix: "GOCSPX-", body: "[\\w-]{28}" }, { category: "google-oauth-token", prefix: "ya29\\.(?:c\\.)?", body: "[\\w-]{50,2048}" }, { category: "azure-key", prefix: "(?:Account|SharedAccess)Key=", body: "[A-Za-z0-9+/]{40,88}={0,2}" }, { category: "azure-client-secret", prefix: "[\\w~.]{3}\\dQ~", body: "[\\w~.-]{31,34}" }, { category: "digitalocean-token", prefix: "do[por]_v1_", body: "[0-9a-f]{64}" }, { category: "heroku-key", prefix: "HRKU-", body: "[\\w-]{36,60}" }, { category: "netlify-token", prefix: "nf[pcou]_", body: "[A-Za-z0-9]{36}" }, { category: "vault-token", prefix: "hv[sbr]\\.", body: "[\\w-]{24,500}" }, { category: "terraform-token", prefix: "[A-Za-z0-9]{14}\\.atlasv1\\.", body: "[\\w=-]{60,90}" }, { category: "pulumi-token", prefix: "pul-", body: "[0-9a-f]{40}" }, { category: "doppler-token", prefix: "dp\\.(?:pt|st|sa|ct)\\.(?:[a-z0-9_-]{2,35}\\.)?", body: "[A-Za-z0-9]{40,44}" }, { category: "tailscale-key", prefix: "tskey-[a-z]{3,7}-", body: "[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}" }, { category: "onepassword-token", prefix: "ops_eyJ", body: "[\\w+/-]{200,2048}={0,2}" }, { category: "age-key", prefix: "AGE-SECRET-KEY-1", body: "[A-Z0-9]{58}" }, { category: "circleci-token", prefix: "CCIP(?:AT|RJ)_", body: "[A-Za-z0-9]{20,24}_[0-9a-f]{40}" }, { category: "databricks-token", prefix: "dapi", body: "[0-9a-f]{32}" }, { category: "supabase-key", prefix: "sbp_", body: "[0-9a-f]{40}" }, { category: "supabase-key", prefix: "sb_secret_", body: "[\\w-]{30,64}" }, { category: "planetscale-token", prefix: "pscale_(?:tkn|pw|oauth)_", body: "[\\w-]{32,64}" }, { category: "grafana-token", prefix: "glsa_", body: "[A-Za-z0-9]{32}_[0-9a-f]{8}" }, { category: "grafana-token", prefix: "glc_", body: "[A-Za-z0-9+/]{32,400}={0,2}" }, { category: "sentry-token", prefix: "sntry[su]_", body: "[\\w+/=]{60,400}" }, { category: "newrelic-key", prefix: "NRAK-", body: "[A-Z0-9]{27}" }, { category: "sonar-token", prefix: "sq[upa]_", body: "[0-9a-f]{40}" }, { category: "stripe-key", prefix: "[sr]k_live_", body: "[A-Za-z0-9]{20,247}" }, { category: "webhook-secret", prefix: "whsec_", body: "[A-Za-z0-9+/]{32,88}={0,2}" }, { category: "square-token", prefix: "sq0(?:atp|csp)-", body: "[\\w-]{22,43}" }, { category: "shopify-token", prefix: "shp(?:at|ca|pa|ss)_", body: "[0-9a-fA-F]{32}" }, { category: "slack-token", prefix: "(?:xox[abeprs]|xapp)-(?:[0-9A-Z]{1,14}-){1,4}", body: "[A-Za-z0-9]{20,255}" }, { category: "slack-webhook", prefix: "hooks\\.slack\\.com/services/T\\w{8,12}/B\\w{8,12}/", body: "[A-Za-z0-9]{24}" }, { category: "discord-webhook", prefix: "discord(?:app)?\\.com/api/webhooks/\\d{17,20}/", body: "[\\w-]{60,80}" }, { category: "telegram-token", prefix: "(?:bot)?\\d{8,10}:AA", body: "[\\w-]{33}" }, { category: "sendgrid-key", prefix: "SG\\.", body: "[\\w-]{22}\\.[\\w-]{43}" }, { category: "twilio-key", prefix: "SK", body: "[0-9a-f]{32}" }, { category: "brevo-key", prefix: "xkeysib-", body: "[0-9a-f]{64}-[A-Za-z0-9]{16}" }, { category: "linear-key", prefix: "lin_api_", body: "[A-Za-z0-9]{40}" }, { category: "notion-token", prefix: "ntn_", body: "[A-Za-z0-9]{46}" }, { category: "figma-token", prefix: "figd_", body: "[\\w-]{40}" }, { category: "postman-key", prefix: "PMAK-", body: "[0-9a-f]{24}-[0-9a-f]{34}" }, { category: "jwt", prefix: "(?<![_-])eyJ[\\w-]{10,4096}\\.eyJ[\\w-]{7,16384}\\.", body: "[\\w-]{20,1400}" }];
// src/secrets/tokens.ts
var FAMILIES, make_FAMILIES = () => secrets_default;
var SHORTEST_TOKEN = 20;
var FEWEST_MARKS = 5;
var MARK = "[A-Z0-9]";
var PLAIN = "[a-z_.+/=:~-]";
var INSIDE, make_INSIDE = () => String.raw`[\w.+/=:~-]`;
var OUTSIDE, make_OUTSIDE = () => String.raw`[^\w.+/=:~-]`;
var SHORT_WORDS, make_SHORT_WORDS = () => Array.from(
  { length: SHORTEST_TOKEN },
  (_, back) => "[^]".repeat(SHORTEST_TOKEN - 1 - back) + (OUTSIDE ??= make_OUTSIDE())
);
var PLAIN_WORD, make_PLAIN_WORD = () => `${PLAIN}*(?:${MARK}${PLAIN}*){0,${FEWEST_MARKS - 1}}${OUTSIDE ??= make_OUTSIDE()}`;
var NEXT_WORD, make_NEXT_WORD = () => new RegExp(`(?:${(SHORT_WORDS ??= make_SHORT_WORDS()).join("|")}|${PLAIN_WORD ??= make_PLAIN_WORD()}){0,2000}(${INSIDE ??= make_INSIDE()}*)`, "y");
var ENOUGH_MARKS, make_ENOUGH_MARKS = () => new RegExp(`^(?:${PLAIN}*${MARK}){${FEWEST_MARKS}}`);
var BREAK, make_BREAK = () => String.raw`(?:^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|[[;]\d{1,3}m)`;
var WORD_END = "(?![A-Za-z0-9])";
var ROOM, make_ROOM = () => `(?=${"[^]".repeat(SHORTEST_TOKEN)})`;
var ANY_FAMILY, make_ANY_FAMILY = () => (FAMILIES ??= make_FAMILIES()).map(({ prefix, body }) => prefix + body).join("|");
var TOKEN, make_TOKEN = () => new RegExp(`${BREAK ??= make_BREAK()}${ROOM ??= make_ROOM()}(${ANY_FAMILY ??= make_ANY_FAMILY()})${WORD_END}`, "g");
var BODY, make_BODY = () => new RegExp(`(?:${(FAMILIES ??= make_FAMILIES()).map(({ prefix, body }) => `${prefix}(${body})`).join("|")})${WORD_END}`, "y");
var ENCODED_LENGTH = 64;
var ENCODED, make_ENCODED = () => /^(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]*$/;
function findTokens(text) {
  const tokens = [];
  (NEXT_WORD ??= make_NEXT_WORD()).lastIndex = 0;
  while ((NEXT_WORD ??= make_NEXT_WORD()).lastIndex + SHORTEST_TOKEN <= text.length) {
    const word = (NEXT_WORD ??= make_NEXT_WORD()).exec(text)?.[1] ?? "";
    if (word.length >= SHORTEST_TOKEN) collectTokens(text, word, (NEXT_WORD ??= make_NEXT_WORD()).lastIndex, tokens);
  }
  return tokens;
}
function collectTokens(text, word, end, tokens) {
  const offset = Math.max(0, end - word.length - 1);
  const searched = text.slice(offset, end);
  (TOKEN ??= make_TOKEN()).lastIndex = 0;
  let match = (TOKEN ??= make_TOKEN()).exec(searched);
  if (!match || !(ENOUGH_MARKS ??= make_ENOUGH_MARKS()).test(word)) return;
  for (; match; match = (TOKEN ??= make_TOKEN()).exec(searched)) {
    (BODY ??= make_BODY()).lastIndex = (TOKEN ??= make_TOKEN()).lastIndex - (match[1] ?? "").length;
    const place = { start: offset + (BODY ??= make_BODY()).lastIndex, end: offset + (TOKEN ??= make_TOKEN()).lastIndex };
    const bodies = (BODY ??= make_BODY()).exec(searched)?.slice(1) ?? [];
    (TOKEN ??= make_TOKEN()).lastIndex--;
    const index = bodies.findIndex((body) => body !== void 0);
    const family = (FAMILIES ??= make_FAMILIES())[index];
    if (!family || isInEncodedData(text, place.start)) continue;
    tokens.push({ category: family.category, body: bodies[index] ?? "", ...place });
  }
}
function isInEncodedData(text, start) {
  const before = text.slice(Math.max(0, start - ENCODED_LENGTH), start);
  return before.length === ENCODED_LENGTH && (ENCODED ??= make_ENCODED()).test(before);
}
// src/secrets/find.ts
var NO_PATTERNS, make_NO_PATTERNS = () => ({ secret: [], not_secret: [] });
function findSecrets(text, patterns = NO_PATTERNS ??= make_NO_PATTERNS()) {
  const tokens = findTokens(text);
  const blocks = findKeyBlocks(text);
  if (tokens.length + blocks.length + patterns.secret.length === 0) return [];
  const secrets = [
    tokens.filter(({ body }) => !isPlaceholder(body)),
    blocks.filter(({ hasMaterial }) => hasMaterial),
    findOwnSecrets(text, patterns.secret)
  ].flat();
  return merged(secrets).filter(({ start, end }) => !patterns.not_secret.some((it) => it.test(text.slice(start, end))));
}
function findOwnSecrets(text, patterns) {
  const secrets = [];
  for (const pattern of patterns) {
    for (const { start, end } of pattern.spans(text)) if (end > start) secrets.push({ category: "custom", start, end });
  }
  return secrets;
}
// src/secrets/settings.ts
function setting(category2, cue, flags, source) {
  return { category: category2, cue, pattern: new RegExp(source, `dg${flags}`) };
}
var GAP, make_GAP = () => String.raw`[ \t]{0,40}`;
var SPACE, make_SPACE = () => String.raw`[ \t]{1,40}`;
var QUOTE, make_QUOTE = () => String.raw`(?:\\?["'])?`;
var BARE, make_BARE = () => String.raw`[^\s"'\x60\\]`;
var VALUE, make_VALUE = () => [
  String.raw`(?:\\"([^"\\\n\x60]{1,4096})`,
  String.raw`"((?:[^"\\\n\x60]|\\.){1,4096})`,
  String.raw`'([^'\n\x60]{1,4096})`,
  String.raw`((?:[^\s"'\x60&;,]|[&;,](?![\w.-]{1,40}=|[\s&]|$)){1,4096}))`
].join("|");
var SECRET_NAME, make_SECRET_NAME = () => [
  "pass(?:word|wd|phrase)",
  "(?<=[_.-])(?:pass|pw|pat|auth)",
  "(?<=[_;])pwd",
  "secret(?:[_-]?key(?:[_-]?base)?)?",
  "token",
  "credentials?",
  "(?:api|access|account|app|auth|client|encryption|license|master|private|role|session|signing)[_-]?key"
].join("|");
var SECRET_NAME_CUE, make_SECRET_NAME_CUE = () => new RegExp(String.raw`(?:${SECRET_NAME ??= make_SECRET_NAME()})[\\"'\]:= \t]`, "i");
var TYPE = "(?:: ?(?:&?str|string)(?= ?=))?";
var ASSIGNS, make_ASSIGNS = () => `${QUOTE ??= make_QUOTE()}\\]?${TYPE}${GAP ??= make_GAP()}(?::=|=>|=(?!=)|:(?!:))${GAP ??= make_GAP()}`;
var SCHEME, make_SCHEME = () => `(?:(?:bearer|basic|token|digest|negotiate|apikey)${SPACE ??= make_SPACE()})?`;
var SAME_COMMAND, make_SAME_COMMAND = () => String.raw`\b[^\n|;&]{0,200}?[ \t]`;
var READS_SECRET = "(?:--password-stdin|--with-token|sudo -S|secret (?:set|put))";
var PARTIAL_PREFIX, make_PARTIAL_PREFIX = () => String.raw`(?:gh[pousr]_|github_pat_|glpat-|sk-(?=ant-|[\w-]{0,40}\d)|[sr]k_(?:live|test)_|xox[abp]-|AIza)`;
var SETTINGS, make_SETTINGS = () => [
  setting("password", /@/, "", String.raw`://[^\s:/"'\x60]{0,128}:(?!\d{1,5}/)([^\s"'\x60]{1,256})@(?=[\w[$])`),
  setting("token", /@/, "", String.raw`://([\w-]{20,256})@`),
  setting("token", /authorization/i, "i", `authorization${ASSIGNS ??= make_ASSIGNS()}${QUOTE ??= make_QUOTE()}${SCHEME ??= make_SCHEME()}(${BARE ??= make_BARE()}{1,8192})`),
  setting("token", /bearer/i, "i", String.raw`\bbearer${SPACE ??= make_SPACE()}(?=[\w.~+/-]{0,64}\d)([\w.~+/=-]{12,8192})`),
  setting("cookie", /cookie:/i, "i", String.raw`\bcookie:${GAP ??= make_GAP()}([\w.-]{1,64}=[^\n"'\x60]{1,8192})`),
  setting(
    "token",
    /[?&][\w-]{3,15}=/,
    "i",
    String.raw`[?&](?:key|sig|signature|x-amz-signature|auth|code)=([\w%.~+/=-]{12,4096})`
  ),
  setting("secret", SECRET_NAME_CUE ??= make_SECRET_NAME_CUE(), "i", `(?:${SECRET_NAME ??= make_SECRET_NAME()})${ASSIGNS ??= make_ASSIGNS()}${VALUE ??= make_VALUE()}`),
  setting("secret", /_KEY/, "", `[A-Z0-9]_KEY${ASSIGNS ??= make_ASSIGNS()}${VALUE ??= make_VALUE()}`),
  setting(
    "secret",
    SECRET_NAME_CUE ??= make_SECRET_NAME_CUE(),
    "i",
    String.raw`(?<![\w-])--[\w-]{0,40}?(?:${SECRET_NAME ??= make_SECRET_NAME()})${SPACE ??= make_SPACE()}(?![-<>|])${VALUE ??= make_VALUE()}`
  ),
  setting(
    "secret",
    /\bset[ \t]/i,
    "i",
    String.raw`\bset${SPACE ??= make_SPACE()}[\w./:@-]{0,120}?(?:${SECRET_NAME ??= make_SECRET_NAME()})${SPACE ??= make_SPACE()}(?![-<>|=])${VALUE ??= make_VALUE()}`
  ),
  setting("secret", /gh secret/, "", String.raw`\bgh secret set${SAME_COMMAND ??= make_SAME_COMMAND()}(?:-b|--body)[ =]?${VALUE ??= make_VALUE()}`),
  setting("secret", /<\//, "i", String.raw`<(?:${SECRET_NAME ??= make_SECRET_NAME()})>([^<\s\x60]{1,4096})</`),
  setting(
    "password",
    /identified by|password/i,
    "i",
    String.raw`\b(?:identified by|password)${SPACE ??= make_SPACE()}'([^'\s\x60]{1,256})'`
  ),
  setting(
    "secret",
    /ENV|setenv|setx/,
    "",
    String.raw`\b(?:ENV|setenv|setx)${SPACE ??= make_SPACE()}\w{0,60}(?:PASSWORD|SECRET|TOKEN|_KEY)${SPACE ??= make_SPACE()}${VALUE ??= make_VALUE()}`
  ),
  setting("password", /password/, "", String.raw`\blogin\s{1,20}\S{1,128}\s{1,20}password${SPACE ??= make_SPACE()}${VALUE ??= make_VALUE()}`),
  setting(
    "password",
    new RegExp(READS_SECRET),
    "",
    String.raw`\becho (?:-n )?${QUOTE ??= make_QUOTE()}(${BARE ??= make_BARE()}{1,256})${QUOTE ??= make_QUOTE()} ?\|[^\n|]{0,200}?${READS_SECRET}`
  ),
  setting("token", new RegExp(PARTIAL_PREFIX ??= make_PARTIAL_PREFIX()), "", String.raw`\b(${PARTIAL_PREFIX ??= make_PARTIAL_PREFIX()}[\w-]{16,512})`),
  // `-p`, `-a` and `-u` mean something else to most programs.
  setting("password", /mysql|mariadb/, "", String.raw`\b(?:mysql|mariadb)[a-z-]{0,8}${SAME_COMMAND ??= make_SAME_COMMAND()}-p${VALUE ??= make_VALUE()}`),
  setting(
    "password",
    /sshpass|login|mongo/,
    "",
    String.raw`\b(?:sshpass|login|mongo[a-z]{0,7})${SAME_COMMAND ??= make_SAME_COMMAND()}-p${GAP ??= make_GAP()}(?!-)${VALUE ??= make_VALUE()}`
  ),
  setting("password", /redis-cli/, "", String.raw`\bredis-cli${SAME_COMMAND ??= make_SAME_COMMAND()}(?:-a|--pass)${SPACE ??= make_SPACE()}${VALUE ??= make_VALUE()}`),
  setting(
    "password",
    /curl/,
    "",
    String.raw`\bcurl${SAME_COMMAND ??= make_SAME_COMMAND()}(?:-u|--user)[ =]?${QUOTE ??= make_QUOTE()}[^\s:]{0,128}:(${BARE ??= make_BARE()}{1,512})`
  )
];
var ANY_CUE, make_ANY_CUE = () => new RegExp([...new Set((SETTINGS ??= make_SETTINGS()).map(({ cue }) => cue.source))].join("|"), "i");
var VARIABLE, make_VARIABLE = () => /^(?:\$[A-Z_][A-Z0-9_]*\W*$|\$[a-z_]+$|\$[({]|\{\{|%\w+%$|<[\w -]+>?$|process\.env\b|os\.(?:environ|getenv))/;
var NO_VALUE, make_NO_VALUE = () => /^(?:\[redacted|\*+$|\W$|(?:true|false|null|none|nil|undefined|string|str|bearer|basic|token)\W*$)/i;
function findSecretSettings(text) {
  const secrets = [];
  if (!(ANY_CUE ??= make_ANY_CUE()).test(text)) return secrets;
  for (const { category: category2, cue, pattern } of SETTINGS ??= make_SETTINGS()) {
    if (!cue.test(text)) continue;
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0];
      const value = text.slice(start, end);
      if (!(VARIABLE ??= make_VARIABLE()).test(value) && !(NO_VALUE ??= make_NO_VALUE()).test(value)) secrets.push({ category: category2, start, end });
    }
  }
  return secrets;
}
module.exports = {
  __esModule: true,
  findKeyBlocks,
  isPlaceholder,
  merged,
  findTokens,
  findSecrets,
  findOwnSecrets,
  findSecretSettings
};
},
"chunks/session-event.js"(module, require) {
// src/session/event.ts
function hasRun(status) {
  return status === "ok" || status === "failed" || status === "unfinished";
}
function isSurelyUnattended({ permission, inferred }) {
  return permission === "unattended" && !inferred;
}
function isWork({ type }) {
  return type === "call" || type === "message";
}
module.exports = {
  __esModule: true,
  hasRun,
  isSurelyUnattended,
  isWork
};
},
"chunks/session-own-tools.js"(module, require) {
// src/session/own-tools.ts
var SERVER_NAME = "agent-governance";
var OWN_TOOLS, make_OWN_TOOLS = () => [
  "validate_session",
  "check_approval_gates",
  "analyze_agent_usage",
  "analyze_context_reads",
  "check_context_compliance",
  "analyze_delegation",
  "debug_validator",
  "export_validation_report",
  "agt_policy_status",
  "agt_policy_check_text"
];
var SERVER_PREFIX, make_SERVER_PREFIX = () => `(?:mcp_{1,2})?${SERVER_NAME.replace("-", "[-_]")}(?:__|[-_./])`;
var OWN_NAME, make_OWN_NAME = () => new RegExp(`^(?:${SERVER_PREFIX ??= make_SERVER_PREFIX()})?(?:${(OWN_TOOLS ??= make_OWN_TOOLS()).join("|")})$`, "i");
function isOwnTool(name) {
  return (OWN_NAME ??= make_OWN_NAME()).test(name);
}
module.exports = {
  __esModule: true,
  SERVER_NAME,
  isOwnTool
};
},
"chunks/shell-arguments.js"(module, require) {
// src/shell/arguments.ts
function readArguments(args, syntax = {}) {
  const options = [];
  const operands = [];
  let index = 0;
  for (; index < args.length; index++) {
    const word = args[index] ?? "";
    const isOption = word.length > 1 && word.startsWith("-");
    if (word === "--" || !isOption && syntax.stopAtOperand) break;
    if (!isOption) operands.push(word);
    else if (readOption(word, args[index + 1], syntax, options)) index++;
  }
  const afterDashes = index < args.length && args[index] === "--" ? args.slice(index + 1) : null;
  return {
    operands: index < args.length ? operands.concat(afterDashes ?? args.slice(index)) : operands,
    afterDashes,
    has: (...names2) => isGiven(options, names2),
    value: (...names2) => valuesOf(options, names2).at(-1),
    values: (...names2) => valuesOf(options, names2)
  };
}
function isGiven(options, names2) {
  for (const { name } of options) if (names2.includes(name)) return true;
  return false;
}
function valuesOf(options, names2) {
  const values = [];
  for (const { name, value } of options) if (value !== void 0 && names2.includes(name)) values.push(value);
  return values;
}
function readOption(word, next, syntax, options) {
  if (syntax.valued?.includes(word)) {
    options.push({ name: word, value: next });
    return true;
  }
  if (!word.startsWith("--")) return readShortOptions(word, next, syntax, options);
  const equals = word.indexOf("=");
  options.push(
    equals < 0 ? { name: word, value: void 0 } : { name: word.slice(0, equals), value: word.slice(equals + 1) }
  );
  return false;
}
var MAX_COMBINED = 32;
function readShortOptions(word, next, syntax, options) {
  for (let at = 1; at < Math.min(word.length, MAX_COMBINED); at++) {
    const name = `-${word[at]}`;
    const valued = syntax.valued?.includes(name) ?? false;
    if (valued || syntax.attached?.includes(name)) {
      const rest = word.slice(at + 1);
      const takesNext = valued && rest === "";
      options.push({ name, value: takesNext ? next : rest });
      return takesNext;
    }
    options.push({ name, value: void 0 });
  }
  return false;
}
function names(list) {
  return list.trim().split(/\s+/);
}
module.exports = {
  __esModule: true,
  readArguments,
  names
};
},
"chunks/shell-command.js"(module, require) {
// src/shell/command.ts
function pastLimit(commands) {
  return { commands, analysed: false, pastLimit: true };
}
function commandOf(words) {
  const executable = words[0] ?? ":";
  const args = words.slice(1);
  const program = programOf(executable);
  return {
    program,
    executable,
    args,
    text: args.length > 0 ? `${program} ${args.join(" ")}` : program,
    wrappers: (0, []),
    env: (0, {}),
    directory: ".",
    redirects: (0, []),
    stdin: null,
    pipedTo: (0, []),
    captured: false,
    provenBySuccess: false,
    provenByFailure: false,
    runs: "always",
    after: null,
    reachedBySuccess: false,
    remote: false,
    gitConfig: (0, {}),
    unresolved: false
  };
}
var FOLDER_OR_EXTENSION, make_FOLDER_OR_EXTENSION = () => /[/\\.]/;
function programOf(executable) {
  if (!(FOLDER_OR_EXTENSION ??= make_FOLDER_OR_EXTENSION()).test(executable)) return executable;
  const name = executable.slice(Math.max(executable.lastIndexOf("/"), executable.lastIndexOf("\\")) + 1);
  return name.replace(/\.(?:exe|cmd|bat)$/i, "") || executable;
}
module.exports = {
  __esModule: true,
  pastLimit,
  commandOf,
  programOf
};
},
"chunks/shell-limits.js"(module, require) {
// src/shell/limits.ts
var LIMITS, make_LIMITS = () => ({
  /** Characters in a line. */
  length: 4e6,
  /** Characters read once variables, loops and nested scripts are expanded. */
  expansion: 12e6,
  /** Levels of groups, substitutions, functions and nested shells. */
  depth: 32,
  /** Substitutions that are open at once, counted before parsing and so in quoted text too. */
  brackets: 500,
  /** Commands, groups and assignments, counting each turn of a loop. */
  steps: 2e3,
  /** Parts of one pipeline. */
  stages: 64,
  /** Wrappers around one command. */
  wrappers: 16
});
module.exports = {
  __esModule: true,
  get LIMITS() {
    return LIMITS ??= make_LIMITS();
  }
};
},
"chunks/shell-parse-line.js"(module, require) {
var import_shell_command;
var import_shell_printed;
var import_shell_paths;
var import_shell_arguments;
var import_shell_syntax;
var import_shell_limits;
var import_node_path;
var import_node_path2;
// src/shell/context.ts
function copyOf(context) {
  return {
    reading: context.reading,
    scope: context.scope,
    depth: context.depth,
    redirects: context.redirects,
    source: context.source,
    stdin: context.stdin,
    env: context.env,
    wrappers: context.wrappers,
    remote: context.remote,
    captured: context.captured,
    runs: context.runs,
    after: context.after,
    provenBySuccess: context.provenBySuccess,
    provenByFailure: context.provenByFailure,
    reachedBySuccess: context.reachedBySuccess
  };
}
function unproven(outer) {
  const context = copyOf(outer);
  context.provenBySuccess = false;
  context.provenByFailure = false;
  return context;
}
function conditional(outer) {
  const context = unproven(outer);
  context.reachedBySuccess = false;
  context.runs = "conditionally";
  context.after = null;
  return context;
}
function inSubshell(outer) {
  const context = copyOf(outer);
  context.scope = subshell(outer.scope);
  return context;
}
function inSubstitution(outer) {
  const context = inSubshell(unproven(outer));
  context.captured = true;
  context.redirects = [];
  context.stdin = null;
  return context;
}
var NO_FUNCTIONS, make_NO_FUNCTIONS = () => /* @__PURE__ */ new Map();
function newScope(directory) {
  return {
    variables: /* @__PURE__ */ new Map(),
    functions: NO_FUNCTIONS ??= make_NO_FUNCTIONS(),
    directory,
    previousDirectory: "$OLDPWD",
    directoryStack: (0, []),
    errexit: false,
    pipefail: false,
    exited: "no"
  };
}
function subshell(scope) {
  return {
    variables: scope.variables.size > 0 ? new Map(scope.variables) : /* @__PURE__ */ new Map(),
    functions: scope.functions,
    directory: scope.directory,
    previousDirectory: scope.previousDirectory,
    directoryStack: scope.directoryStack.slice(),
    errexit: scope.errexit,
    pipefail: scope.pipefail,
    exited: "no"
  };
}
// src/shell/plain-line.ts
var QUOTED, make_QUOTED = () => String.raw`'[^']*'|"(?:[^"\\$\x60]|\\[^\n]|\$(?=["\\|]))*"`;
var WORD, make_WORD = () => String.raw`(?:[\w@%+=:,./~^*?-]|${QUOTED ??= make_QUOTED()})+`;
var KEYWORD, make_KEYWORD = () => `if then else elif fi do done for while until in case esac function select coproc time
  local alias export declare typeset readonly eval let exit`.replace(/\s+/g, "|");
var NAME, make_NAME = () => String.raw`(?!(?:${KEYWORD ??= make_KEYWORD()})(?![\w./-]))[\w./~-]+`;
var ARROW = ">[>&]?|<";
var DOCUMENT, make_DOCUMENT = () => String.raw` "\$\(cat <<'EOF'\n((?:(?!EOF).*\n)*)EOF\n\)"`;
var OPERATOR, make_OPERATOR = () => String.raw`(&&|\|\|?|[;\n]|$)`;
var COMMAND, make_COMMAND = () => new RegExp(
  String.raw`[ \n]*(${NAME ??= make_NAME()}(?: +${WORD ??= make_WORD()})*)(?:${DOCUMENT ??= make_DOCUMENT()})?((?: +\d?(?:${ARROW}) *${WORD ??= make_WORD()})*) *${OPERATOR ??= make_OPERATOR()}[ \n]*`,
  "y"
);
var WORDS, make_WORDS = () => new RegExp(WORD ??= make_WORD(), "g");
var REDIRECTS, make_REDIRECTS = () => new RegExp(String.raw` +(\d?)(${ARROW}) *(${WORD ??= make_WORD()})`, "y");
var QUOTES, make_QUOTES = () => new RegExp(QUOTED ??= make_QUOTED(), "g");
var NEEDS_SCAN, make_NEEDS_SCAN = () => /['"]| {2}/;
var ONE_QUOTATION, make_ONE_QUOTATION = () => /^(?:'[^']*'|"[^"\\]*")$/;
var ESCAPED, make_ESCAPED = () => /\\([\\"$`])/g;
var MAX_LENGTH = 1e4;
function splitPlainLine(line) {
  if (line.length > MAX_LENGTH) return null;
  const script = { type: "Script", commands: (0, []) };
  let stages;
  let chain;
  (COMMAND ??= make_COMMAND()).lastIndex = 0;
  while ((COMMAND ??= make_COMMAND()).lastIndex < line.length) {
    const match = (COMMAND ??= make_COMMAND()).exec(line);
    if (!match) return null;
    const command = {
      type: "Plain",
      words: wordsIn(match[1]),
      document: match[2],
      redirects: redirectsIn(match[3])
    };
    const operator = match[4];
    if (operator === "|") {
      stages ??= [];
      stages.push(command);
      continue;
    }
    stages?.push(command);
    const part = stages ? { type: "Pipeline", prefixes: (0, []), commands: stages } : command;
    stages = void 0;
    if (operator === "&&" || operator === "||") {
      chain ??= { type: "AndOr", commands: (0, []), operators: (0, []) };
      chain.commands.push(part);
      chain.operators.push(operator);
      continue;
    }
    chain?.commands.push(part);
    script.commands.push({ command: chain ?? part, background: false });
    chain = void 0;
  }
  return stages || chain ? null : script;
}
function wordsIn(text = "") {
  return (NEEDS_SCAN ??= make_NEEDS_SCAN()).test(text) ? (text.match(WORDS ??= make_WORDS()) ?? []).map(unquoted) : text.split(" ");
}
function redirectsIn(text = "") {
  const redirects = [];
  for (let match = text && (REDIRECTS ??= make_REDIRECTS()).exec(text); match; match = (REDIRECTS ??= make_REDIRECTS()).exec(text)) {
    const descriptor = match[1] ? Number(match[1]) : void 0;
    redirects.push({ descriptor, operator: match[2] ?? "", target: unquoted(match[3] ?? "") });
  }
  return redirects;
}
function unquoted(word) {
  if (!(NEEDS_SCAN ??= make_NEEDS_SCAN()).test(word)) return word;
  return (ONE_QUOTATION ??= make_ONE_QUOTATION()).test(word) ? word.slice(1, -1) : word.replace(QUOTES ??= make_QUOTES(), contentOf);
}
function contentOf(quotation) {
  const content2 = quotation.slice(1, -1);
  return quotation[0] === '"' ? content2.replace(ESCAPED ??= make_ESCAPED(), "$1") : content2;
}
// src/shell/powershell-cmdlets.ts
var VALUED, make_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`path literalpath filepath destination newname name value itemtype type encoding filter include
  exclude pattern context first last skip tail head totalcount variable width inputobject object separator seconds
  milliseconds foregroundcolor backgroundcolor erroraction ea errorvariable warningaction`);
var SHORT_SWITCHES, make_SHORT_SWITCHES = () => /^(?:r|f|fo|rf|fr|p)$/;
var PATHS, make_PATHS = () => ["path", "literalpath", "filepath"];
function parametersOf(args) {
  const given = [];
  const operands = [];
  const words = args.join("\0").replaceAll(",\0", ",").split("\0", args.length);
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const [, written, attached] = /^-([a-z]+)(?::(.*))?$/i.exec(word) ?? [];
    const name = written?.toLowerCase();
    if (name === void 0) operands.push(word);
    else if (attached?.toLowerCase() !== "$false") {
      const isValued = !(SHORT_SWITCHES ??= make_SHORT_SWITCHES()).test(name) && (VALUED ??= make_VALUED()).some((each) => each.startsWith(name));
      given.push({ name, value: attached ?? (isValued ? words[++index] : void 0) });
    }
  }
  return {
    operands,
    has: (full) => given.some(({ name }) => full.startsWith(name)),
    value: (...full) => given.find(({ name, value }) => value && full.some((each) => each.startsWith(name)))?.value
  };
}
var slashed = (path) => path.replaceAll("\\", "/");
var listOf = (paths) => paths ? slashed(paths).split(",") : [];
var flag = (isGiven, name) => isGiven ? [name] : [];
function pairOf({ operands, value }, second) {
  const named = value(...PATHS ??= make_PATHS());
  return [named ?? operands[0], value(second) ?? operands[named ? 0 : 1]];
}
var pathsOf = (parameters) => listOf(pairOf(parameters, "")[0]);
function writing(target, append, stdin) {
  const redirect = { mode: append ? "append" : "write", fd: 1, target: slashed(target ?? "$path") };
  return { words: (0, ["cat"]), redirect, stdin };
}
function transfer(program, parameters) {
  const [from, to = "."] = pairOf(parameters, "destination");
  return [program, ...flag(parameters.has("recurse"), "-r"), ...from ? listOf(from) : ["$input"], slashed(to)];
}
function rename(parameters) {
  const [from = "$input", to = "$name"] = pairOf(parameters, "newname").map((path) => path && slashed(path));
  return ["mv", from, to.includes("/") ? to : (import_node_path ??= require("node:path")).posix.join((import_node_path ??= require("node:path")).posix.dirname(from), to)];
}
function remove(parameters) {
  const { operands, has, value } = parameters;
  const paths = [value(...PATHS ??= make_PATHS()), ...operands].filter((path) => !/^\/[a-z]$/i.test(path ?? "")).flatMap(listOf);
  const filter = value("filter", "include");
  if (filter) return ["rm", ...paths.map((path) => `${path.replace(/\/\*$/, "")}/${filter}`)];
  const recursive = has("recurse") || has("rf") || operands.some((word) => /^\/s$/i.test(word));
  return ["rm", ...flag(recursive, "-r"), ...flag(has("force"), "-f"), ...paths];
}
function create(parameters) {
  const { value } = parameters;
  const paths = pathsOf(parameters);
  const name = value("name");
  const targets = name ? [(import_node_path ??= require("node:path")).posix.join(paths[0] ?? ".", slashed(name))] : paths;
  if (/^d/i.test(value("itemtype", "type") ?? "")) return ["mkdir", "-p", ...targets];
  return value("value") === void 0 ? ["touch", ...targets] : writing(targets[0], false, value("value"));
}
function lines(first, last) {
  if (first) return ["head", "-n", first];
  return last ? ["tail", "-n", last] : void 0;
}
function search({ operands, has, value }) {
  const named = value("pattern");
  const files = listOf(value("path", "literalpath") ?? operands[named ? 0 : 1]);
  const flags = [...flag(has("notmatch"), "-v"), ...flag(has("quiet"), "-q")];
  return ["grep", ...flags, "-iE", (named ?? operands[0] ?? "").replaceAll(",", "|"), ...files];
}
function content(append, parameters) {
  const [path, text] = pairOf(parameters, "value");
  return writing(path, append || parameters.has("append"), text ?? parameters.value("inputobject"));
}
var CMDLETS, make_CMDLETS = () => ({
  "write-host write-output write echo": ({ operands, value }) => ["echo", value("object") ?? operands.join(" ")],
  "set-location sl cd chdir": (p) => ["cd", ...pathsOf(p)],
  "push-location pushd": (p) => ["pushd", ...pathsOf(p)],
  "pop-location popd": () => ["popd"],
  "start-sleep": () => ["sleep"],
  "get-childitem gci dir ls": (p) => ["ls", ...pathsOf(p)],
  "get-content gc cat type": (p) => [
    ...lines(p.value("totalcount", "head", "first"), p.value("tail", "last")) ?? ["cat"],
    ...pathsOf(p)
  ],
  "select-object select": ({ value }) => lines(value("first"), value("last")),
  "select-string sls": search,
  "tee-object tee": (p) => ["tee", ...flag(p.has("append"), "-a"), ...pathsOf(p)],
  "out-host": () => ["cat"],
  "out-null": () => writing("/dev/null", false),
  "set-content out-file": (p) => content(false, p),
  "add-content ac": (p) => content(true, p),
  "new-item ni": create,
  "mkdir md": (p) => ["mkdir", "-p", ...pathsOf(p)],
  "copy-item copy cpi cp": (p) => transfer("cp", p),
  "move-item move mi mv": (p) => transfer("mv", p),
  "rename-item ren rni": rename,
  "remove-item ri rm del erase rd rmdir": remove
});
var BY_NAME, make_BY_NAME = () => new Map(Object.entries(CMDLETS ??= make_CMDLETS()).flatMap(([all, read]) => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(all).map((name) => [name, read])));
var VERB_NOUN, make_VERB_NOUN = () => /^(?:invoke|get|set|new|test|out|write|format|select|where|foreach|sort|measure|start|stop)-\w+$/i;
var FILTER_ALIASES, make_FILTER_ALIASES = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("% ? foreach where sort measure ft fl"));
function isCmdlet(name) {
  return (BY_NAME ??= make_BY_NAME()).has(name.toLowerCase()) || (FILTER_ALIASES ??= make_FILTER_ALIASES()).has(name) || (VERB_NOUN ??= make_VERB_NOUN()).test(name);
}
function equivalentOf([name = "", ...args]) {
  const read = (BY_NAME ??= make_BY_NAME()).get(name.toLowerCase());
  if (!read) return void 0;
  const parameters = parametersOf(args);
  const found = parameters.has("whatif") ? [":"] : read(parameters);
  return Array.isArray(found) ? { words: found } : found;
}
// src/shell/powershell-words.ts
var LITERAL_DOLLAR = "\uE000";
var HERE_STRING, make_HERE_STRING = () => /@(['"])[ \t]*\n/y;
var BARE, make_BARE = () => /\$\{[^}\s]{0,200}\}|\$|[^\s'"`|;&(){}>$]+/y;
var IN_DOUBLE_QUOTES, make_IN_DOUBLE_QUOTES = () => /`[\s\S]|\$\(|[()"]/g;
var ESCAPES, make_ESCAPES = () => ({ n: "\n", r: "\r", t: "	", $: LITERAL_DOLLAR });
var VARIABLE, make_VARIABLE = () => /\$(?:\(\$([\w:]+)\)|\{([\w:]+)\}|((?:env:)?\w+))/gi;
var WELL_KNOWN, make_WELL_KNOWN = () => /* @__PURE__ */ new Map([
  ["home", "~"],
  ["env:home", "~"],
  ["env:userprofile", "~"],
  ["env:temp", "/tmp"],
  ["env:tmp", "/tmp"],
  ["null", "/dev/null"]
]);
function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
function readWord(line, start) {
  const quoted = /^(?:['"]|@['"])/.test(line.slice(start, start + 2));
  let text = "";
  let end = start;
  for (let part = partAt(line, end); part; part = partAt(line, end)) {
    text += part.text;
    end = part.end;
  }
  return { word: (0, { type: "word", text, quoted }), end };
}
function partAt(line, at) {
  const here = matchAt(HERE_STRING ??= make_HERE_STRING(), line, at);
  if (here) {
    const close = endOf(line, `
${here[1]}@`, at + here[0].length - 1);
    const body = line.slice(at + here[0].length, close);
    return { text: here[1] === "'" ? literal(body) : unescaped(body), end: close + 3 };
  }
  const first = line[at];
  if (first === "'" || first === '"') {
    const close = first === "'" ? endOf(line, "'", at + 1) : closingQuote(line, at + 1);
    const body = line.slice(at + 1, close);
    const doubled = line[close + 1] === first ? first : "";
    return { text: (first === "'" ? literal(body) : unescaped(body)) + doubled, end: close + 1 };
  }
  if (first === "`") return line[at + 1] === "\n" ? void 0 : { text: literal(line.charAt(at + 1)), end: at + 2 };
  const bare = matchAt(BARE ??= make_BARE(), line, at)?.[0];
  return bare ? { text: bare, end: at + bare.length } : void 0;
}
function endOf(line, closing, from) {
  const at = line.indexOf(closing, from);
  return at < 0 ? line.length : at;
}
function closingQuote(line, from) {
  let depth = 0;
  for (let found = matchAt(IN_DOUBLE_QUOTES ??= make_IN_DOUBLE_QUOTES(), line, from); found; found = (IN_DOUBLE_QUOTES ??= make_IN_DOUBLE_QUOTES()).exec(line)) {
    const [mark] = found;
    if (mark === '"' && depth === 0) return found.index;
    if (mark === "$(" || mark === "(" && depth > 0) depth++;
    else if (mark === ")" && depth > 0) depth--;
  }
  return line.length;
}
function literal(text) {
  return text.replaceAll("$", LITERAL_DOLLAR);
}
function unescaped(text) {
  return text.replace(/`([\s\S])/g, (_, character) => (ESCAPES ??= make_ESCAPES())[character] ?? character);
}
function expand({ text }, variables) {
  const fill = (whole, ...names2) => {
    const name = names2[0] ?? names2[1] ?? names2[2] ?? whole;
    const value = variables.get(name.toLowerCase()) ?? (WELL_KNOWN ??= make_WELL_KNOWN()).get(name.toLowerCase());
    return value ?? `$${name.replace(/^env:/i, "")}`;
  };
  const filled = text.replace(VARIABLE ??= make_VARIABLE(), fill);
  return { text: filled.replaceAll(LITERAL_DOLLAR, "$"), unresolved: filled.includes("$") };
}
// src/shell/wrappers.ts
function wrapper({
  valued = "",
  inert = "",
  directory = "",
  script = "",
  ...rest
} = {}) {
  return {
    skip: 0,
    needsDashes: false,
    joins: false,
    packaged: false,
    remote: false,
    ...rest,
    valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`${valued} ${directory} ${script}`),
    inert: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`--help --version ${inert}`),
    directory: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(directory),
    script: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(script)
  };
}
var PLAIN, make_PLAIN = () => wrapper();
var AFTER_DASHES, make_AFTER_DASHES = () => wrapper({ needsDashes: true });
var NODE_PACKAGE, make_NODE_PACKAGE = () => wrapper({
  valued: "-p --package -w --workspace -F --filter --registry --cache",
  directory: "-C --dir --prefix --cwd",
  script: "-c --call",
  packaged: true
});
var UV, make_UV = () => wrapper({
  valued: `--with --with-editable --with-requirements --from --spec -p --python --extra --group --only-group --no-group
    --package --project --env-file --index --index-url`,
  directory: "--directory",
  packaged: true
});
var CONDA, make_CONDA = () => wrapper({ valued: "-n --name -p --prefix", directory: "--cwd" });
var CONTAINER, make_CONTAINER = () => wrapper({
  valued: `-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --net --platform
    --entrypoint -m --memory --cpus -l --label --add-host --cap-add --cap-drop --device --gpus -h --hostname --pull
    --restart --security-opt --shm-size --tmpfs --ulimit --index -f --file --project-name --profile`,
  skip: 1,
  remote: true
});
var TABLE, make_TABLE = () => ({
  "sudo, doas": wrapper({
    valued: "-u --user -g --group -p -h -C -r -t -T -U",
    inert: "-l -v -e",
    directory: "-D --chdir"
  }),
  env: wrapper({ valued: "-u --unset", directory: "-C --chdir", script: "-S --split-string" }),
  "time, gtime": wrapper({ valued: "-f --format -o --output" }),
  "timeout, gtimeout": wrapper({ valued: "-s --signal -k --kill-after", skip: 1 }),
  "nice, ionice": wrapper({ valued: "-n --adjustment -c" }),
  stdbuf: wrapper({ valued: "-i -o -e" }),
  command: wrapper({ inert: "-v -V" }),
  exec: wrapper({ valued: "-a" }),
  "nohup, builtin, setsid, caffeinate, unbuffer, chronic, busybox, winpty, noglob, cross-env": PLAIN ??= make_PLAIN(),
  "corepack, rtk, rtk proxy, rtk err, rtk test, rtk summary, bundle exec, rbenv exec, pyenv exec, asdf exec": PLAIN ??= make_PLAIN(),
  "poetry run, pipenv run, pdm run, hatch run, rye run, composer exec, opam exec, devbox run": PLAIN ??= make_PLAIN(),
  "taskset, direnv exec, rustup run": wrapper({ skip: 1 }),
  flock: wrapper({ valued: "-w --timeout -E", script: "-c --command", skip: 1 }),
  "su, nix-shell": wrapper({ script: "-c --command --run", needsDashes: true }),
  watch: wrapper({ valued: "-n --interval", joins: true }),
  "xvfb-run": wrapper({ valued: "-s --server-args -n --server-num -e --error-file -f --auth-file" }),
  "dotenv, dotenv run, dotenvx run, env-cmd": wrapper({ valued: "-e -f --file --env-file -v" }),
  "mise exec, mise x, op run, doppler run, infisical run, aws-vault exec, fnm exec": AFTER_DASHES ??= make_AFTER_DASHES(),
  "npx, pnpx, bunx, bun x, npm exec, npm x, pnpm exec, pnpm dlx, yarn exec, yarn dlx": NODE_PACKAGE ??= make_NODE_PACKAGE(),
  "uv run, uvx, pipx run": UV ??= make_UV(),
  "conda run, mamba run, micromamba run": CONDA ??= make_CONDA(),
  ssh: wrapper({ valued: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", skip: 1, joins: true, remote: true }),
  "docker exec, docker run, podman exec, podman run, docker-compose exec, docker-compose run": CONTAINER ??= make_CONTAINER(),
  "docker compose exec, docker compose run, docker container exec, docker container run": CONTAINER ??= make_CONTAINER(),
  "kubectl exec, oc exec": wrapper({
    valued: "-n --namespace --context --kubeconfig",
    needsDashes: true,
    remote: true
  })
});
var WRAPPERS, make_WRAPPERS = () => new Map(
  Object.entries(TABLE ??= make_TABLE()).flatMap(([keys, entry]) => keys.split(", ").map((key) => [key, entry]))
);
var BEFORE_SUBCOMMAND, make_BEFORE_SUBCOMMAND = () => new Map(
  [...WRAPPERS ??= make_WRAPPERS()].flatMap(([key, entry]) => {
    const words = key.split(" ");
    return words.slice(1).map((_, index) => [words.slice(0, index + 1).join(" "), entry]);
  })
);
// src/shell/unwrap.ts
var ASSIGNMENT, make_ASSIGNMENT = () => /^[A-Za-z_]\w*=/;
var PYTHON, make_PYTHON = () => /^(?:python[\d.]*|py|pypy3?)$/;
var GIT_VALUED, make_GIT_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-C -c --git-dir --work-tree --namespace --config-env");
var COREPACK_TOOLS, make_COREPACK_TOOLS = () => /^(?:npm|npx|pnpm|yarn)/;
function unwrap(words, env) {
  const command = { words, wrappers: (0, []), env, gitConfig: (0, {}), directory: ".", remote: false };
  let program = (0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(words[0] ?? "");
  while (takeOffWrapper(program, command) || takeOffPython(program, command)) {
    if (command.wrappers.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).wrappers) return null;
    program = (0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(command.words[0] ?? "");
  }
  if (program === "git") takeOffGitOptions(command);
  if (program === "go") takeOffGoDirectory(command);
  return command;
}
function takeOffWrapper(program, command) {
  if (!(WRAPPERS ??= make_WRAPPERS()).has(program) && !(BEFORE_SUBCOMMAND ??= make_BEFORE_SUBCOMMAND()).has(program)) return false;
  const { name, args, directory } = findSubcommand(program, command.words.slice(1), ".");
  const wrapper2 = (WRAPPERS ??= make_WRAPPERS()).get(name);
  if (!wrapper2 || program === "corepack" && !(COREPACK_TOOLS ??= make_COREPACK_TOOLS()).test(args[0] ?? "")) return false;
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: wrapper2.valued, stopAtOperand: true });
  const words = options.has(...wrapper2.inert) ? [] : innerWords(wrapper2, options, args);
  const start = words.findIndex((word) => !(ASSIGNMENT ??= make_ASSIGNMENT()).test(word));
  if (start < 0) return false;
  for (const word of words.slice(0, start)) assign(command.env, word);
  command.words = words.slice(start);
  if (wrapper2.packaged) command.words[0] = withoutVersion(command.words[0] ?? "");
  command.wrappers.push(program);
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(command.directory, directory), options.value(...wrapper2.directory) ?? ".");
  command.remote ||= wrapper2.remote;
  return true;
}
function findSubcommand(name, args, directory) {
  const before = (BEFORE_SUBCOMMAND ??= make_BEFORE_SUBCOMMAND()).get(name);
  if (!before) return { name, args, directory };
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: before.valued, stopAtOperand: true });
  const longer = `${name} ${options.operands[0]}`;
  if (!(WRAPPERS ??= make_WRAPPERS()).has(longer) && !(BEFORE_SUBCOMMAND ??= make_BEFORE_SUBCOMMAND()).has(longer)) return { name, args, directory };
  return findSubcommand(longer, options.operands.slice(1), options.value(...before.directory) ?? directory);
}
function innerWords(wrapper2, options, args) {
  const { valued, skip, needsDashes } = wrapper2;
  const rest = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(needsDashes ? args : options.operands.slice(skip), {
    valued,
    stopAtOperand: !needsDashes
  });
  const script = options.value(...wrapper2.script) ?? rest.value(...wrapper2.script);
  if (script !== void 0) return ["sh", "-c", script];
  if (needsDashes) return rest.afterDashes ?? [];
  if (wrapper2.joins && rest.operands.length > 0) return ["sh", "-c", rest.operands.join(" ")];
  return wrapper2.packaged && rest.operands[1] === "--" ? rest.operands.toSpliced(1, 1) : rest.operands;
}
function withoutVersion(name) {
  const at = name.indexOf("@", 1);
  return at < 0 ? name : name.slice(0, at);
}
function assign(values, word, rename2 = (key) => key) {
  const equals = word.includes("=") ? word.indexOf("=") : word.length;
  values[rename2(word.slice(0, equals))] = word.slice(equals + 1);
}
function takeOffPython(program, command) {
  if (!(PYTHON ??= make_PYTHON()).test(program)) return false;
  const at = command.words.indexOf("-m");
  if (at < 0 || at === command.words.length - 1) return false;
  const before = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.words.slice(1, at), { valued: (0, ["-W", "-X"]) });
  if (before.operands.length > 0) return false;
  command.words = command.words.slice(at + 1);
  command.wrappers.push(program);
  return true;
}
function takeOffGitOptions(command) {
  if (!command.words[1]?.startsWith("-")) return;
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.words.slice(1), { valued: GIT_VALUED ??= make_GIT_VALUED(), stopAtOperand: true });
  if (options.operands.length === 0 || options.has("--help", "-h")) return;
  for (const setting of options.values("-c")) assign(command.gitConfig, setting, (key) => key.toLowerCase());
  command.directory = options.values("-C", "--work-tree").slice(0, (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).wrappers).reduce((import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath), command.directory);
  command.words = command.words.slice(0, 1).concat(options.operands);
}
function takeOffGoDirectory(command) {
  const at = command.words.indexOf("-C");
  const directory = command.words[at + 1];
  if (at < 1 || at > 2 || directory === void 0) return;
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(command.directory, directory);
  command.words = command.words.toSpliced(at, 2);
}
// src/shell/powershell-command.ts
var UNKNOWN = "$value";
var WINDOWS_PATH, make_WINDOWS_PATH = () => /^[\w.:~$@-]*\\[\w .\\*@-]*$/;
var VALUE_START, make_VALUE_START = () => /^[$[\d!-]/;
function stageOf(elements, variables) {
  const stage = { words: (0, []), redirects: (0, []), unresolved: false, mergesErrors: false };
  let redirect;
  for (const element of elements) {
    if (element.type === "redirect") {
      stage.mergesErrors ||= element.operator.includes("&");
      redirect = element.operator.includes("&") ? void 0 : element.operator;
    } else if (element.type !== "call") {
      const { text, unresolved } = element.type === "word" ? expand(element, variables) : { text: UNKNOWN, unresolved: true };
      stage.unresolved ||= unresolved;
      if (redirect) stage.redirects.push(redirectOf(redirect, text));
      else stage.words.push(text);
      redirect = void 0;
    }
  }
  return stage;
}
function redirectOf(operator, target) {
  const fd = operator.startsWith("*") ? "all" : Number.parseInt(operator, 10) || 1;
  const path = /^nul$/i.test(target) ? "/dev/null" : slashed(target);
  return { mode: operator.endsWith(">>") ? "append" : "write", fd, target: path };
}
function isExpression([first]) {
  if (first?.type !== "word") return first?.type !== "call";
  return first.quoted || (VALUE_START ??= make_VALUE_START()).test(first.text);
}
function commandIn(stage, directory, env) {
  const equivalent = equivalentOf(stage.words);
  const unwrapped = unwrap(equivalent?.words ?? nativeWords(stage.words), { ...env });
  if (!unwrapped) return null;
  const { words, ...rest } = unwrapped;
  const command = Object.assign((0, (import_shell_command$commandOf ??= (import_shell_command ??= require("./shell-command.js")).commandOf))(words), rest);
  if (equivalent && command.program !== "echo") command.text = stage.words.join(" ");
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(directory, slashed(unwrapped.directory));
  command.redirects = stage.redirects.concat(equivalent?.redirect ?? []);
  command.stdin = equivalent?.stdin ?? null;
  command.unresolved = stage.unresolved;
  return command;
}
function nativeWords(words) {
  const [program = "", ...args] = words[0] === "." ? words.slice(1) : words;
  return [
    slashed(program),
    ...args.filter((arg) => arg !== "--%").map((arg) => (WINDOWS_PATH ??= make_WINDOWS_PATH()).test(arg) ? slashed(arg) : arg)
  ];
}
function scriptGivenTo([executable = "", ...args]) {
  const program = (0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(executable).toLowerCase();
  const after = (option) => {
    const at = args.findIndex((arg) => option.test(arg));
    return at < 0 ? void 0 : args.slice(at + 1);
  };
  if (program === "iex" || program === "invoke-expression") return scriptOf(after(/^-c\w*$/i) ?? args);
  if (program === "cmd") return scriptOf(after(/^\/c$/i));
  if (program !== "pwsh" && program !== "powershell") return void 0;
  const file = after(/^-f(?:ile)?$/i)?.map((word) => `'${word.replaceAll("'", "''")}'`);
  return scriptOf(after(/^-c(?:ommand)?$/i)) ?? (file && `& ${file.join(" ")}`);
}
function scriptOf(words) {
  const script = words?.join(" ");
  return !script || /^\$\w+$/.test(script) ? void 0 : script;
}
// src/shell/powershell-flow.ts
var KEYWORD2, make_KEYWORD2 = () => /^(?:if|elseif|else|foreach|for|while|do|switch|try|catch|finally|trap|function|filter|param|throw)$/i;
var SUCCEEDED, make_SUCCEEDED = () => /^(?:\$\?|\$lastexitcode -eq 0|(?:-not |! ?)\$lastexitcode)$/i;
var FAILED, make_FAILED = () => /^(?:(?:-not |! ?)\$\?|\$lastexitcode(?: -(?:ne|gt) 0)?)$/i;
var STOPS, make_STOPS = () => /^(?:throw\b|exit (?:[1-9]|\$lastexitcode$))/i;
function elementsOf(statement) {
  return statement?.[0]?.stages[0] ?? [];
}
function textOf(statement) {
  return elementsOf(statement).map((element) => element.type === "word" ? element.text : element.type).join(" ");
}
function keywordOf([first]) {
  return first?.type === "word" && !first.quoted && (KEYWORD2 ??= make_KEYWORD2()).test(first.text) ? first.text.toLowerCase() : void 0;
}
function blockIf(condition, elements) {
  const [, test, block] = elements;
  if (keywordOf(elements) !== "if" || test?.type !== "value" || block?.type !== "block") return void 0;
  return condition.test(textOf(test.body[0])) ? block.body : void 0;
}
function blockOnSuccess(elements) {
  return blockIf(SUCCEEDED ??= make_SUCCEEDED(), elements);
}
function stopsOnFailure(statement) {
  return (STOPS ??= make_STOPS()).test(textOf(blockIf(FAILED ??= make_FAILED(), elementsOf(statement))?.at(-1)));
}
function passesOnExitCode(statement) {
  return /^exit \$lastexitcode$/i.test(textOf(statement));
}
// src/shell/powershell-syntax.ts
var SKIPPED, make_SKIPPED = () => /[^\S\n]+|`\n|#[^\n]*|<#[\s\S]*?(?:#>|$)/y;
var OPERATOR2, make_OPERATOR2 = () => /&&|\|\||[$@]\(|@\{|[1-6*]?>(?:&[12]|>)?|[|;\n&(){}]/y;
var ASSIGNMENT2, make_ASSIGNMENT2 = () => /\$([\w:]{1,200})[ \t]{0,200}(\+?)=/y;
var BRACKETS, make_BRACKETS = () => /* @__PURE__ */ new Map([
  ["(", "value"],
  ["$(", "value"],
  ["@(", "value"],
  ["{", "block"],
  ["@{", "table"]
]);
var MAX_TOKENS, make_MAX_TOKENS = () => 20 * (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps;
var Level = class {
  body = [];
  stage = [];
  pipeline = { operator: null, stages: [this.stage] };
  #statement = [];
  pipe() {
    this.stage = [];
    this.pipeline.stages.push(this.stage);
  }
  /** A line that ends in an operator goes on in the next. */
  end(operator) {
    if (this.stage.length === 0) return;
    if (this.#statement.length === 0) this.body.push(this.#statement);
    this.#statement.push(this.pipeline);
    if (!operator) this.#statement = [];
    this.stage = [];
    this.pipeline = { operator, stages: (0, [this.stage]) };
  }
};
function parsePowerShell(source) {
  const line = source.replaceAll("\r\n", "\n");
  const top = new Level();
  const open2 = [top];
  let at = 0;
  for (let tokens = 0; at < line.length && tokens < (MAX_TOKENS ??= make_MAX_TOKENS()) && open2.length <= (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth; tokens++) {
    at = readToken(line, at, open2);
  }
  for (const level of open2) level.end(null);
  return { statements: top.body, whole: at >= line.length };
}
function readToken(line, at, open2) {
  const level = open2.at(-1);
  const skipped = matchAt(SKIPPED ??= make_SKIPPED(), line, at)?.[0];
  if (skipped || !level) return at + (skipped?.length ?? 1);
  const assignment = level.stage.length === 0 ? matchAt(ASSIGNMENT2 ??= make_ASSIGNMENT2(), line, at) : null;
  if (assignment) {
    level.pipeline.assigns = assignment[1];
    if (assignment[2]) level.stage.push({ type: "value", body: (0, []) });
    return at + assignment[0].length;
  }
  const operator = matchAt(OPERATOR2 ??= make_OPERATOR2(), line, at)?.[0];
  if (operator) {
    apply(operator, level, open2);
    return at + operator.length;
  }
  const { word, end } = readWord(line, at);
  level.stage.push(word);
  return Math.max(end, at + 1);
}
function apply(operator, level, open2) {
  const type = (BRACKETS ??= make_BRACKETS()).get(operator);
  if (type) {
    const inner = new Level();
    level.stage.push({ type, body: inner.body });
    open2.push(inner);
  } else if (operator === ")" || operator === "}") {
    level.end(null);
    if (open2.length > 1) open2.pop();
  } else if (operator === "|") level.pipe();
  else if (operator.includes(">")) level.stage.push({ type: "redirect", operator });
  else if (operator === "&" && level.stage.length === 0) level.stage.push({ type: "call", operator });
  else level.end(operator === "&&" || operator === "||" ? operator : null);
}
// src/shell/powershell.ts
var UNPROVEN, make_UNPROVEN = () => ({ provenBySuccess: false, provenByFailure: false });
var CONDITIONAL, make_CONDITIONAL = () => ({ ...UNPROVEN ??= make_UNPROVEN(), runs: "conditionally", after: null });
var LONGEST_VALUE = 260;
var LONGEST_WITH_VARIABLES = 1e5;
var NESTED_CHARACTERS = 2e5;
function splitPowerShell(line) {
  const reading = new Reading(line.length > LONGEST_WITH_VARIABLES ? 0 : LONGEST_VALUE);
  const proven = { provenBySuccess: true, provenByFailure: true };
  reading.script(line, {
    ...proven,
    runs: "always",
    after: null,
    captured: false,
    wrappers: (0, []),
    depth: 0
  });
  return reading.isPastLimit ? (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))(reading.commands) : { commands: reading.commands, analysed: false };
}
function limitsOnProof(statement) {
  if (statement.some(({ operator }) => operator === "||")) return UNPROVEN ??= make_UNPROVEN();
  const leads = statement.map(({ stages }) => stages[0]?.[0]);
  const programs = leads.filter((lead) => lead?.type !== "word" || !isCmdlet(lead.text));
  return programs.length > 1 ? { provenByFailure: false } : {};
}
var Reading = class {
  commands = [];
  isPastLimit = false;
  #variables = /* @__PURE__ */ new Map();
  #env = {};
  /** The commands whose output each variable holds. */
  #outputs = /* @__PURE__ */ new Map();
  #directories = [];
  #directory = ".";
  /** The program whose exit code `$LASTEXITCODE` holds. */
  #lastProgram = null;
  #steps = (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps;
  #characters = NESTED_CHARACTERS;
  #longestValue;
  constructor(longestValue) {
    this.#longestValue = longestValue;
  }
  #stopsIf(isPastLimit) {
    this.isPastLimit ||= isPastLimit;
    return isPastLimit;
  }
  script(text, setting) {
    const { statements, whole } = parsePowerShell(text);
    this.isPastLimit ||= !whole;
    this.list(statements, setting);
  }
  list(statements, outer) {
    if (this.#stopsIf(outer.depth > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth)) return;
    let setting = { ...outer, depth: outer.depth + 1 };
    for (const [index, statement] of statements.entries()) {
      const next = statements[index + 1];
      if (!next || passesOnExitCode(next)) this.#chain(statement, setting);
      else if (stopsOnFailure(next)) this.#chain(statement, { ...setting, provenByFailure: false });
      else this.#chain(statement, { ...setting, ...UNPROVEN ??= make_UNPROVEN() });
      if (stopsOnFailure(statement)) setting = { ...this.#waiting(setting), provenByFailure: false };
    }
  }
  #waiting(setting) {
    return setting.runs === "conditionally" ? setting : { ...setting, runs: "after_success", after: this.#lastProgram };
  }
  #chain(statement, outer) {
    let setting = { ...outer, ...limitsOnProof(statement) };
    for (const pipeline of statement) {
      if (this.#stopsIf(--this.#steps < 0 || pipeline.stages.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).stages)) return;
      if (pipeline.operator === "||") setting = { ...setting, ...CONDITIONAL ??= make_CONDITIONAL() };
      const start = this.commands.length;
      const keyword = keywordOf(pipeline.stages[0] ?? []);
      if (keyword) this.#compound(keyword, pipeline.stages.flat(), setting);
      else if (pipeline.assigns) this.#assign(pipeline.assigns, pipeline, setting);
      else this.#pipeline(pipeline, setting);
      if (setting.runs === "conditionally") continue;
      const own = this.commands.slice(start);
      const after = own.find((command) => command === this.#lastProgram) ?? own.at(-1) ?? null;
      setting = { ...setting, runs: "after_success", after };
    }
  }
  #compound(keyword, elements, setting) {
    const onSuccess = blockOnSuccess(elements);
    if (onSuccess) this.list(onSuccess, { ...this.#waiting(setting), ...UNPROVEN ??= make_UNPROVEN() });
    for (const [index, element] of elements.entries()) {
      if (!("body" in element) || element.body === onSuccess) continue;
      const isFirst = index === 1 && /^(?:if|try|finally|do)$/.test(keyword);
      const captured = setting.captured || element.type === "value";
      this.list(element.body, { ...setting, ...isFirst ? UNPROVEN ??= make_UNPROVEN() : CONDITIONAL ??= make_CONDITIONAL(), captured });
    }
  }
  #assign(written, pipeline, setting) {
    const name = written.toLowerCase();
    const [elements = [], ...rest] = pipeline.stages;
    const [value = ""] = stageOf(elements, this.#variables).words;
    const isPlain = rest.length === 0 && elements.length === 1 && isExpression(elements);
    const isKnown = isPlain && !value.includes("$") && value.length < this.#longestValue;
    if (!isPlain || elements[0]?.type !== "word") {
      this.#outputs.set(`$${name}`, this.#pipeline(pipeline, { ...setting, ...UNPROVEN ??= make_UNPROVEN(), captured: true }));
    }
    if (isKnown) this.#variables.set(name, value);
    else this.#variables.delete(name);
    if (isKnown && name.startsWith("env:")) this.#env[written.slice("env:".length)] = value;
  }
  /** Returns the commands of its stages. */
  #pipeline({ stages }, setting) {
    const upstream = [];
    for (const elements of stages) {
      const source = upstream.at(-1);
      const stage = this.#stage(elements, stages.length > 1 && source ? { ...setting, ...UNPROVEN ??= make_UNPROVEN() } : setting);
      for (const command of stage) command.stdin ??= source && !source.unresolved ? (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(source) : null;
      for (const earlier of upstream) {
        earlier.pipedTo.push(...stage);
        if (stage.some((next) => next === this.#lastProgram || next.program === "head"))
          Object.assign(earlier, UNPROVEN ??= make_UNPROVEN());
      }
      upstream.push(...stage);
    }
    return upstream;
  }
  #stage(elements, setting) {
    const start = this.commands.length;
    const stage = stageOf(elements, this.#variables);
    const lead = elements[0]?.type === "call" ? elements[1] : elements[0];
    for (const element of elements) if ("body" in element) this.#bracket(element, element === lead, setting);
    const held = elements.length === 1 ? this.#outputs.get(stage.words[0]?.toLowerCase() ?? "") : void 0;
    if (held?.length) return this.#shown(held, stage, setting);
    if (isExpression(elements) || lead?.type !== "word") {
      if (elements.length === 1 && lead?.type === "word")
        this.#add({ ...stage, words: (0, ["echo", ...stage.words]) }, setting);
    } else this.#run(stage, setting);
    return this.commands.slice(start).filter(({ captured }) => captured === setting.captured);
  }
  /** A bracket at the head of a stage gives the stage's output. Elsewhere it is an argument. */
  #bracket({ type, body }, leads, setting) {
    if (type === "table") return;
    if (leads) this.list(body, setting);
    else this.list(body, { ...setting, ...type === "block" ? CONDITIONAL ??= make_CONDITIONAL() : UNPROVEN ??= make_UNPROVEN(), captured: true });
  }
  /** `$output = npm test; $output | Select-Object -Last 5` is one pipeline in two steps. */
  #shown(held, { words: [name = ""] }, { captured }) {
    this.#outputs.delete(name.toLowerCase());
    for (const command of held) command.captured = captured;
    return held;
  }
  #run(stage, setting) {
    const script = scriptGivenTo(stage.words);
    this.#characters -= script?.length ?? 0;
    if (script === void 0 || this.#stopsIf(this.#characters < 0)) {
      this.#add(stage, setting);
      return;
    }
    const [start, directory] = [this.commands.length, this.#directory];
    this.script(script, { ...setting, wrappers: setting.wrappers.concat(stage.words[0] ?? "") });
    for (const command of this.commands.slice(start)) command.redirects.unshift(...stage.redirects);
    this.#directory = directory;
  }
  #add(stage, { runs, after, captured, wrappers, ...proof }) {
    const command = --this.#steps < 0 ? null : commandIn(this.#withExitCode(stage), this.#directory, this.#env);
    if (!command) return;
    const isProgram = !isCmdlet(stage.words[0] ?? "");
    Object.assign(command, { runs, after, captured, wrappers: wrappers.concat(command.wrappers) });
    command.provenBySuccess = isProgram && proof.provenBySuccess;
    command.provenByFailure = isProgram && proof.provenByFailure && !stage.mergesErrors;
    command.reachedBySuccess = runs === "always" || proof.provenBySuccess;
    if (isProgram) this.#lastProgram = command;
    this.commands.push(command);
    this.#move(command);
  }
  /** `$LASTEXITCODE` outlasts a pipe into cmdlets, which in bash only `PIPESTATUS` does. */
  #withExitCode(stage) {
    const filters = this.#lastProgram?.pipedTo ?? [];
    if (!stage.unresolved || filters.length === 0 || filters.some(({ program }) => program === "head")) return stage;
    return { ...stage, words: stage.words.map((word) => word.replace(/\$lastexitcode\b/gi, "$${PIPESTATUS[0]}")) };
  }
  #move({ program, args: [path] }) {
    if (program === "pushd") this.#directories.push(this.#directory);
    if (program === "popd") this.#directory = this.#directories.pop() ?? this.#directory;
    else if ((program === "cd" || program === "pushd") && path) this.#directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(this.#directory, path);
  }
};
// src/shell/redirects.ts
function withRedirects(nodes, context, expander) {
  if (nodes.length === 0) return context;
  const inner = copyOf(context);
  for (const node of nodes) {
    if (node.type === "HereDoc") inner.stdin = expander.heredoc(node);
    else if (node.type === "HereString") inner.stdin = node.target ? `${expander.text(node.target)}
` : null;
    else if (node.target) open(fileRedirect(node.operator, descriptorOf(node), expander.text(node.target)), inner);
  }
  return inner;
}
function withPlainRedirects({ redirects }, context) {
  if (redirects.length === 0) return context;
  const inner = copyOf(context);
  for (const { operator, descriptor, target } of redirects) open(fileRedirect(operator, descriptor, target), inner);
  return inner;
}
function descriptorOf({ descriptor }) {
  return descriptor?.type === "FileDescriptor" ? descriptor.value : void 0;
}
function open(redirect, context) {
  if (!redirect) return;
  if (context.remote) redirect.remote = true;
  context.redirects = context.redirects.concat({ redirect, directory: context.scope.directory });
}
function fileRedirect(operator, given, target) {
  const duplicates = operator.endsWith("&") && /^(?:\d+-?|-)$/.test(target);
  if (duplicates || /^[<>]\(/.test(target)) return null;
  if (operator.startsWith("<")) return { mode: "read", fd: given ?? 0, target };
  const fd = given ?? (operator.includes("&") ? "all" : 1);
  return { mode: operator.endsWith(">>") ? "append" : "write", fd, target };
}
function redirectsFor({ redirects, reading }, directory) {
  return redirects.map(
    ({ redirect, directory: openedIn }) => openedIn === directory ? redirect : { ...redirect, target: (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(reading.folders.cwd ?? ".", openedIn), redirect.target) }
  );
}
// src/shell/sequences.ts
function walkList(statements, outer, walk2) {
  const { scope, reading } = outer;
  const last = statements.at(-1);
  const lastFallible = statements.length > 1 ? statements.findLast(({ command }) => canFail(command)) : last;
  let context = outer;
  for (const statement of statements) {
    const { command: node, background } = statement;
    if (scope.exited === "yes" || reading.steps < 0) return;
    const start = reading.commands.length;
    const { exited } = scope;
    const stops = scope.errexit && node.type !== "AndOr" && !background;
    if (background) walk2(node, inSubshell(unproven(context)));
    else if (statement === last) walk2(node, context);
    else walk2(node, midList(node, context, stops, statement === lastFallible));
    if (isFormality(node)) scope.exited = exited;
    context = contextAfter(context, stops && canFail(node), start);
  }
}
function midList(node, outer, stops, lastFallible) {
  const context = copyOf(outer);
  context.provenBySuccess &&= stops || endsInExit(node);
  context.provenByFailure &&= stops && lastFallible;
  return context;
}
function isFormality(node) {
  return node.type === "AndOr" && endsInExit(node) && !node.commands.slice(0, -1).some(canFail);
}
function contextAfter(context, stopsOnFailure2, start) {
  const { exited } = context.scope;
  if (exited === "maybe") return conditional(context);
  if (exited !== "on_failure" && !stopsOnFailure2) return context;
  const next = waitingFor(exited === "on_failure" ? null : decider(context, start), context);
  next.provenByFailure = false;
  return next;
}
function walkChain(chain, outer, walk2) {
  const { commands: nodes, operators } = chain;
  const { reading } = outer;
  const provenFrom = firstProvenBySuccess(chain);
  const suspects = suspectsOf(chain);
  let context = copyOf(outer);
  let index = 0;
  for (const node of nodes) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const isAlternative = index > 0 && operators[index - 1] === "||";
    context.provenBySuccess = outer.provenBySuccess && index >= provenFrom && !isAlternative;
    context.provenByFailure = outer.provenByFailure && isOnlySuspect(node, suspects);
    context.reachedBySuccess = index === 0 ? outer.reachedBySuccess : context.provenBySuccess;
    walk2(node, context);
    if (index < operators.length) context = nextInChain(operators[index], isAlternative, { outer, context, start });
    index++;
  }
}
function nextInChain(operator, afterAlternative, { outer, context, start }) {
  if (operator === "||") return conditional(outer);
  if (afterAlternative) return waitingFor(null, outer);
  return outer.reading.commands.length === start ? context : waitingFor(decider(outer, start), context);
}
function isOnlySuspect(node, suspects) {
  return suspects.every((suspect) => suspect === node);
}
function suspectsOf({ commands: nodes, operators }) {
  if (operators.at(-1) === "||") return nodes.slice(-1);
  return operators.includes("||") ? nodes : nodes.filter(canFail);
}
function firstProvenBySuccess(chain) {
  const lastOr = (endsInExit(chain) ? chain.operators.slice(0, -1) : chain.operators).lastIndexOf("||");
  return lastOr < 0 ? 0 : lastOr + 2;
}
function walkPipeline(pipeline, outer, walk2) {
  const { reading } = outer;
  if (pipeline.commands.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).stages) {
    reading.pastLimit = true;
    return;
  }
  const upstream = [];
  let { stdin, source } = outer;
  for (const node of pipeline.commands) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const context = stageOf2(node, pipeline, outer);
    context.stdin = stdin;
    context.source = source;
    walk2(node, context);
    const stage = reading.commands.slice(start).filter(({ captured }) => captured === outer.captured);
    for (const earlier of upstream) earlier.pipedTo.push(...stage);
    if (node === pipeline.commands.at(-1)) return;
    upstream.push(...stage);
    source = stage.at(-1) ?? null;
    stdin = source && stage.length === 1 ? (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(source) : null;
  }
}
function stageOf2(node, { commands: nodes, prefixes }, outer) {
  const { pipefail } = outer.scope;
  const last = node === nodes.at(-1);
  const decides = (last || pipefail) && !prefixes.some(({ type }) => type === "Negation");
  const context = nodes.length > 1 ? inSubshell(outer) : copyOf(outer);
  if (!last) context.redirects = [];
  context.provenBySuccess &&= decides;
  context.provenByFailure &&= decides && (!pipefail || nodes.every((other) => other === node || !canFail(other)));
  return context;
}
function waitingFor(after, outer) {
  const context = copyOf(outer);
  if (context.runs === "conditionally") return context;
  context.runs = "after_success";
  context.after = after;
  return context;
}
function decider({ reading, scope }, start) {
  const last = reading.commands.at(-1);
  if (!last || reading.commands.length === start || last.runs === "conditionally") return null;
  return scope.pipefail && reading.commands.at(-2)?.pipedTo.includes(last) ? null : last;
}
function canFail(node) {
  if (node.type === "Plain") return !(0, (import_shell_printed$isSteady ??= (import_shell_printed ??= require("./shell-printed.js")).isSteady))(node.words[0] ?? "");
  return node.type !== "Command" || node.name !== void 0 && !(0, (import_shell_printed$isSteady ??= (import_shell_printed ??= require("./shell-printed.js")).isSteady))(node.name.value);
}
function endsInExit(node) {
  return node.type === "AndOr" && node.operators.at(-1) === "||" && isFailingExit(node.commands.at(-1));
}
function isFailingExit(node) {
  if (node?.type === "BraceGroup") return isFailingExit(node.body.commands.at(-1)?.command);
  return node?.type === "Command" && node.name?.value === "exit" && node.args[0]?.text !== "0";
}
// src/shell/builtins.ts
var MAX_DIRECTORY_LENGTH = 4096;
function applyBuiltin(command, { scope }) {
  const { program, args } = command;
  switch (program) {
    case "cd":
      changeDirectory(scope, (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args).operands[0] ?? "~");
      break;
    case "pushd":
      scope.directoryStack.push(scope.directory);
      changeDirectory(scope, args[0] ?? "-");
      break;
    case "popd":
      moveTo(scope, scope.directoryStack.pop() ?? "$OLDPWD");
      break;
    case "set":
      setOptions(scope, args);
      break;
    case "read":
    case "unset":
      for (const name of args) scope.variables.delete(name);
      break;
    case "exit":
    case "return":
      scope.exited = exitOf(command, scope);
      break;
  }
}
function changeDirectory(scope, target) {
  moveTo(scope, target === "-" ? scope.previousDirectory : (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(scope.directory, target));
}
function moveTo(scope, directory) {
  scope.previousDirectory = scope.directory;
  scope.directory = directory.length > MAX_DIRECTORY_LENGTH ? "$PWD" : directory;
}
function setOptions(scope, args) {
  args.forEach((word, index) => {
    if (!/^[-+][a-zA-Z]+$/.test(word)) return;
    const on = word.startsWith("-");
    const named = word.endsWith("o") ? args[index + 1] : void 0;
    if (word.includes("e") || named === "errexit") scope.errexit = on;
    if (named === "pipefail") scope.pipefail = on;
  });
}
function exitOf({ args, runs }, { exited }) {
  if (runs === "always") return "yes";
  const fails = args[0] === void 0 ? runs === "conditionally" : /^[1-9]\d*$/.test(args[0]);
  return exited !== "maybe" && fails ? "on_failure" : "maybe";
}
// src/shell/find.ts
var EXECUTES, make_EXECUTES = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-exec -execdir -ok -okdir");
var NAME_TESTS, make_NAME_TESTS = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-name -iname -path -ipath -wholename");
var NARROWS, make_NARROWS = () => /^-(?:[acm](?:time|min)|newer|empty|size|i?regex|user|perm)$/;
var MAX_PATHS = 16;
function readFind(args) {
  const words = args.filter((word) => !/^-[HLPE]$/.test(word));
  const firstTest = words.findIndex((word) => /^[-(!]/.test(word));
  const roots = firstTest < 0 ? words : words.slice(0, firstTest);
  const { tests, commands } = splitExpression(args.slice(args.length - words.length + roots.length));
  const paths = (roots.length > 0 ? roots : ["."]).slice(0, MAX_PATHS).flatMap((root) => selected(root, tests));
  return { paths, deletes: tests.includes("-delete"), commands };
}
function splitExpression(words) {
  const tests = [];
  const commands = [];
  let current = tests;
  for (const word of words) {
    if (current === tests && (EXECUTES ??= make_EXECUTES()).includes(word)) {
      current = [];
      commands.push(current);
    } else if (current !== tests && (word === ";" || word === "+")) current = tests;
    else current.push(word);
  }
  return { tests, commands };
}
function selected(root, tests) {
  const wanted = tests.filter((_, index) => isWantedName(tests, index)).slice(0, MAX_PATHS);
  if (wanted.length > 0) return wanted.map((name) => `${root}/**/${name.replace(/^[.*]\//, "")}`);
  return [tests.some((test) => (NARROWS ??= make_NARROWS()).test(test)) ? `${root}/**/*` : `${root}/*`];
}
function isWantedName(tests, index) {
  if (!(NAME_TESTS ??= make_NAME_TESTS()).includes(tests[index - 1] ?? "")) return false;
  const negated = tests[index - 2] === "!" || tests[index - 2] === "-not";
  return !negated && !(tests[index + 1] === "-prune" && tests[index + 2] === "-o");
}
// src/shell/nested.ts
var SHELLS, make_SHELLS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("sh bash zsh dash ksh ash"));
var SHELL_VALUED, make_SHELL_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-o -O --rcfile --init-file");
var XARGS_VALUED, make_XARGS_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-I -J -n -P -L -d -s -E -a --max-args --max-procs --delimiter --arg-file");
var UNKNOWN_INPUT = "$input";
var MAX_INPUTS = 64;
var POWERSHELLS, make_POWERSHELLS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("pwsh powershell"));
var STARTERS, make_STARTERS = () => /* @__PURE__ */ new Set([...SHELLS ??= make_SHELLS(), ...POWERSHELLS ??= make_POWERSHELLS(), ...(0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("eval trap ssh find xargs")]);
function startsOthers({ program, executable }, { scope }) {
  return (STARTERS ??= make_STARTERS()).has(program) || scope.functions.has(executable);
}
function runScript(command, context) {
  const { program, args } = command;
  const { reading, scope } = context;
  const body = scope.functions.get(command.executable);
  if (body) {
    const inner = inSubshell(context);
    inner.scope.functions = new Map([...scope.functions].filter(([name]) => name !== command.executable));
    inner.scope.variables.set("@", args);
    reading.walk(body, inner);
    scope.directory = inner.scope.directory;
    return true;
  }
  if (program === "eval") return runText(args.join(" "), behind(program, context));
  if (program === "trap" && args.length > 1) runText(args[0] ?? "", inSubshell(unproven(context)));
  if (program === "ssh") return runShell({ ...command, args: (0, []), remote: true }, context);
  if ((POWERSHELLS ??= make_POWERSHELLS()).has(program)) return runPowerShell(command, context);
  return (SHELLS ??= make_SHELLS()).has(program) && runShell(command, context);
}
function behind(program, outer) {
  const context = copyOf(outer);
  context.wrappers = outer.wrappers.concat(program);
  return context;
}
function runShell({ program, args, stdin, directory, env, remote }, context) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: SHELL_VALUED ??= make_SHELL_VALUED(), stopAtOperand: true });
  const { operands } = options;
  const inline = options.has("-c");
  const fed = operands.length === 0 || operands[0] === "-" || options.has("-s");
  const script = inline ? operands[0] : fed && stdin;
  if (!script || options.has("-n")) return false;
  const scope = newScope(directory);
  if (!remote) scope.variables = new Map([...context.scope.variables, ...Object.entries(env)]);
  scope.variables.set("@", operands.slice(inline ? 2 : 0));
  setOptions(scope, args.slice(0, args.length - operands.length));
  const inner = behind(program, context);
  inner.scope = scope;
  inner.remote = remote;
  inner.stdin = inline ? stdin : null;
  return runText(script, inner);
}
function runPowerShell({ program, args, directory, unresolved }, context) {
  const script = scriptGivenTo([program, ...args]);
  if (script === void 0) return false;
  const { reading } = context;
  reading.analysed = false;
  reading.characters -= script.length;
  const line = reading.characters < 0 ? (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))([]) : splitPowerShell(script);
  const { commands } = line;
  reading.steps -= commands.length;
  if (line.pastLimit || reading.steps < 0) reading.pastLimit = true;
  for (const command of commands) {
    command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(directory, command.directory);
    command.wrappers = context.wrappers.concat(program, command.wrappers);
    command.unresolved ||= unresolved;
    inherit(command, context);
    reading.commands.push(command);
  }
  return commands.length > 0;
}
function inherit(command, context) {
  command.env = { ...context.env, ...command.env };
  command.remote ||= context.remote;
  const own = command.redirects.map((each) => context.remote ? { ...each, remote: true } : each);
  command.redirects = redirectsFor(context, command.directory).concat(own);
  command.captured ||= context.captured;
  command.provenBySuccess &&= context.provenBySuccess;
  command.provenByFailure &&= context.provenByFailure;
  command.reachedBySuccess &&= command.runs === "always" ? context.reachedBySuccess : context.provenBySuccess;
  if (command.runs !== "always" && context.runs !== "conditionally") return;
  command.runs = context.runs;
  command.after = context.after;
}
function runText(script, context) {
  if (/^(?:\$\(|`|\$\{?\w+\}?$)/.test(script)) return false;
  context.reading.characters -= script.length;
  if (context.reading.characters < 0) context.reading.pastLimit = true;
  else context.reading.walk((0, (import_shell_syntax$parse ??= (import_shell_syntax ??= require("./shell-syntax.js")).parse))(script), context);
  return true;
}
function startedBy(command, source) {
  if (command.program === "find") {
    if (!command.args.some((arg) => (EXECUTES ??= make_EXECUTES()).includes(arg))) return [];
    const { paths, commands } = readFind(command.args);
    return commands.map((words) => fillIn(words, "{}", paths));
  }
  if (command.program !== "xargs") return [];
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.args, { valued: XARGS_VALUED ??= make_XARGS_VALUED(), attached: (0, ["-i"]), stopAtOperand: true });
  if (options.operands.length === 0) return [];
  const inputs = inputsOf(command, source);
  const marker = options.value("-I", "-J") ?? (options.has("-i", "--replace") ? "{}" : void 0);
  return [marker ? fillIn(options.operands, marker, inputs) : options.operands.concat(inputs)];
}
function inputsOf({ stdin }, source) {
  if (stdin !== null) return stdin.trim().split(/\s+/, MAX_INPUTS);
  if (source?.program === "find") return readFind(source.args).paths;
  const listed = source?.program === "ls" ? (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(source.args).operands : [];
  return listed.length > 0 && listed.every((path) => path.includes("*")) ? listed : [UNKNOWN_INPUT];
}
function fillIn(words, marker, inputs) {
  const [first = UNKNOWN_INPUT] = inputs;
  return words.flatMap((word) => word === marker ? inputs : [word.split(marker, MAX_INPUTS).join(first)]);
}
// src/shell/variables.ts
var TEMPORARY = "/tmp";
function variableValue(name, context) {
  const { variables } = context.scope;
  if (/^[1-9]$/.test(name)) return variables.get("@")?.[Number(name) - 1];
  return variables.get(name === "*" ? "@" : name) ?? conventionalValue(name, context);
}
function conventionalValue(name, context) {
  switch (name) {
    case "HOME":
    case "USERPROFILE":
      return "~";
    case "PWD":
      return currentDirectory(context);
    case "TMPDIR":
    case "TMP":
    case "TEMP":
    case "RUNNER_TEMP":
      return TEMPORARY;
    case "GITHUB_WORKSPACE":
    case "CLAUDE_PROJECT_DIR":
      return context.reading.folders.workspace ?? void 0;
    default:
      return void 0;
  }
}
function currentDirectory({ reading, scope }) {
  return (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(reading.folders.cwd ?? ".", scope.directory);
}
function parameterValue({ parameter, prefix, index, operation }, context, operand) {
  if (prefix) return void 0;
  const whole = variableValue(parameter, context);
  const value = Array.isArray(whole) && index && /^\d+$/.test(index.text) ? whole[Number(index.text)] : whole;
  if (!operation) return value;
  if (operation.type === "Default")
    return operation.operator.endsWith("+") ? void 0 : value || fallback(operation.operator, operand);
  if (operation.type !== "Remove" || typeof value !== "string" || /[*?[]/.test(operand)) return void 0;
  if (operation.operator.startsWith("#")) return value.startsWith(operand) ? value.slice(operand.length) : value;
  return value.endsWith(operand) ? value.slice(0, value.length - operand.length) : value;
}
function fallback(operator, operand) {
  return operator.endsWith("?") || operand === "" ? void 0 : operand;
}
function substitutionValue(command, context) {
  const [first = ""] = command.args;
  switch (command.program) {
    case "mktemp":
      return `${TEMPORARY}/mktemp.${++context.reading.temporaryFiles}`;
    case "pwd":
      return (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(context.reading.folders.cwd ?? ".", command.directory);
    case "dirname":
    case "basename":
      return command.unresolved || command.args.length !== 1 ? void 0 : (import_node_path2 ??= require("node:path")).posix[command.program](first);
    case "git":
      return command.text === "git rev-parse --show-toplevel" ? context.reading.folders.workspace ?? "." : void 0;
    default:
      return withoutClosingNewlines((0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(command));
  }
}
function withoutClosingNewlines(text) {
  if (text === null) return void 0;
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}
// src/shell/words.ts
var MAX_BRACE_WORDS = 64;
var BARE2, make_BARE2 = () => /^[^'"\\$`{(]*$/;
var PLAINLY_QUOTED, make_PLAINLY_QUOTED = () => /^(?:'[^']*'|"[^"\\$`]*")$/;
function literalOf({ text }) {
  if ((BARE2 ??= make_BARE2()).test(text)) return text;
  return (PLAINLY_QUOTED ??= make_PLAINLY_QUOTED()).test(text) ? text.slice(1, -1) : null;
}
var Expander = class {
  /** Something was kept as it was written, for want of its value. */
  unresolved = false;
  #context;
  constructor(context) {
    this.#context = context;
  }
  /** Adds the arguments that a word becomes. */
  addFields(word, fields) {
    const literal2 = literalOf(word);
    if (literal2 !== null) fields.push(literal2);
    else for (const field of this.fields(word)) fields.push(field);
  }
  /** The arguments that a word becomes. */
  fields(word) {
    const { parts } = word;
    if (!parts) return [word.value];
    const [first] = parts;
    if (parts.length === 1 && first && first.type !== "BraceExpansion") return this.#fieldsOfPart(first);
    let words = [""];
    for (const part of parts) {
      const choices = part.type === "BraceExpansion" ? braceChoices(this.#part(part), words.length) : [this.#part(part)];
      words = words.flatMap((start) => choices.map((choice) => start + choice));
    }
    return words.length > 1 ? words.map((each) => this.#spend(each, "")) : words;
  }
  /** A word where the shell does not split: an assignment, a redirect. */
  text(word) {
    return literalOf(word) ?? (word.parts ? this.#join(word.parts) : word.value);
  }
  heredoc({ body, operator }) {
    const text = body.parts ? this.#join(body.parts) : body.text;
    return operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
  }
  /** Reads the substitutions in a construct whose own value does not matter. */
  substitutionsIn(node) {
    const pending = [node];
    for (const next of pending) {
      if (next.type === "Script") this.#run(next);
      else (0, (import_shell_syntax$forEachChild ??= (import_shell_syntax ??= require("./shell-syntax.js")).forEachChild))(next, (child) => pending.push(child));
    }
  }
  #fieldsOfPart(part) {
    const quoted = part.type === "DoubleQuoted" && part.parts.length === 1 ? part.parts[0] : void 0;
    const inner = quoted ?? part;
    const value = this.#value(inner);
    if (Array.isArray(value)) return value.map((each) => this.#spend(each, ""));
    const text = this.#settle(inner, value);
    const splits = !quoted && value !== void 0 && inner.type.endsWith("Expansion") && !text.includes("$(");
    return splits ? text.split(/\s+/).filter(Boolean) : [text];
  }
  #join(parts) {
    let text = "";
    for (const part of parts) text += this.#part(part);
    return text;
  }
  #part(part) {
    const value = this.#value(part);
    return this.#settle(part, Array.isArray(value) ? value.join(" ") : value);
  }
  #settle(part, value) {
    if (value === void 0) this.unresolved = true;
    if (value === void 0 || !part.type.endsWith("Expansion")) return value ?? part.text;
    if (value.includes("$")) this.unresolved = true;
    return this.#spend(value, part.text);
  }
  #spend(value, otherwise) {
    const { reading } = this.#context;
    reading.characters -= value.length + 1;
    if (reading.characters >= 0) return value;
    reading.pastLimit = true;
    return otherwise;
  }
  #value(part) {
    switch (part.type) {
      case "DoubleQuoted":
      case "LocaleString":
        return this.#join(part.parts);
      case "SimpleExpansion":
        return variableValue(part.text.slice(1), this.#context);
      case "ParameterExpansion": {
        const operand = part.operation && "operand" in part.operation ? part.operation.operand : void 0;
        return parameterValue(part, this.#context, operand ? this.text(operand) : "");
      }
      case "CommandExpansion":
        return this.#substitute(part.script);
      case "ProcessSubstitution":
      case "ArithmeticExpansion":
        this.substitutionsIn(part);
        return void 0;
      case "BraceExpansion":
      case "ExtendedGlob":
        return part.text;
      default:
        return part.value;
    }
  }
  #substitute(script) {
    const { commands } = this.#context.reading;
    const start = commands.length;
    if (script) this.#run(script);
    const printing = commands.slice(start).filter(({ program }) => program !== "cd");
    return printing.length === 1 && printing[0] ? substitutionValue(printing[0], this.#context) : void 0;
  }
  #run(script) {
    this.#context.reading.walk(script, inSubstitution(this.#context));
  }
};
function braceChoices(text, wordsSoFar) {
  const choices = text.slice(1, -1).split(",");
  const flat = choices.length > 1 && !text.includes("{", 1);
  return flat && choices.length * wordsSoFar <= MAX_BRACE_WORDS ? choices : [text];
}
// src/shell/simple-command.ts
function readPlainCommand(node, outer) {
  const { words, document } = node;
  outer.reading.steps -= node.redirects.length;
  if (document === void 0) addCommand(words, {}, false, withPlainRedirects(node, outer));
  else
    addCommand([...words, readDocument(document, outer)], {}, document.includes("$"), withPlainRedirects(node, outer));
}
function readDocument(document, outer) {
  const context = inSubstitution(outer);
  context.stdin = document;
  addCommand(["cat"], {}, false, context);
  return withoutClosingNewlines(document) ?? "";
}
function readSimpleCommand(node, outer) {
  if (!afford(node, outer)) return;
  const expander = new Expander(outer);
  const env = Object.assign({}, outer.env);
  for (const item of node.prefix) {
    if (item.type !== "Assignment") continue;
    if (node.name && item.value.type === "Word") env[item.name] = expander.text(item.value);
    else assign2(item, outer, expander);
  }
  const words = [];
  if (node.name) expander.addFields(node.name, words);
  const isNamed = words.length > 0;
  for (const arg of node.args) {
    if (arg.type === "Word") expander.addFields(arg, words);
    else words.push(assign2(arg, outer, expander));
  }
  const context = withRedirects(node.redirects, outer, expander);
  if (isNamed || node.redirects.length > 0) addCommand(words, env, expander.unresolved, context);
}
function afford({ pos, end, prefix, args, redirects }, { reading }) {
  reading.characters -= end - pos;
  for (const each of redirects) if (each.type === "HereDoc") reading.characters -= each.body.text.length;
  reading.steps -= prefix.length + redirects.length;
  for (const arg of args) if (arg.type === "Assignment") reading.steps--;
  if (reading.characters >= 0 && reading.steps >= 0) return true;
  reading.pastLimit = true;
  return false;
}
function assign2({ name, value, append }, { scope }, expander) {
  const next = value.type === "Word" ? expander.text(value) : value.elements.flatMap((word) => expander.fields(word));
  if (append || /^(?:\$\(|`)/.test(String(next))) scope.variables.set(name, `$${name}`);
  else scope.variables.set(name, next);
  return `${name}=${next}`;
}
function addCommand(words, env, unresolved, context) {
  const { reading } = context;
  const command = context.depth > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth || --reading.steps < 0 ? null : placeCommand(words, env, context);
  if (!command) {
    reading.pastLimit = true;
    return;
  }
  command.unresolved = unresolved;
  if (startsOthers(command, context)) addStarter(command, context);
  else {
    reading.commands.push(command);
    applyBuiltin(command, context);
  }
}
function addStarter(command, outer) {
  const { program, env, directory, unresolved } = command;
  const context = copyOf(outer);
  context.wrappers = command.wrappers;
  context.remote = command.remote;
  context.env = env;
  context.depth++;
  if (runScript(command, context)) return;
  const started = startedBy(command, outer.source);
  if (program !== "xargs" || started.length === 0) outer.reading.commands.push(command);
  for (const words of started) {
    const inner = behind(program, program === "find" ? unproven(context) : context);
    inner.scope = { ...outer.scope, directory };
    inner.stdin = null;
    addCommand(words, { ...env }, unresolved || words.some((word) => word.includes("$")), inner);
  }
}
function placeCommand(words, env, context) {
  const unwrapped = unwrap(words, env);
  if (!unwrapped) return null;
  const command = (0, (import_shell_command$commandOf ??= (import_shell_command ??= require("./shell-command.js")).commandOf))(unwrapped.words);
  command.wrappers = context.wrappers.length > 0 ? context.wrappers.concat(unwrapped.wrappers) : unwrapped.wrappers;
  command.env = unwrapped.env;
  command.gitConfig = unwrapped.gitConfig;
  command.remote = context.remote || unwrapped.remote;
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(context.scope.directory, unwrapped.directory);
  if (context.redirects.length > 0) command.redirects = redirectsFor(context, command.directory);
  command.stdin = context.stdin;
  command.captured = context.captured;
  command.runs = context.runs;
  command.after = context.after;
  command.provenBySuccess = context.provenBySuccess;
  command.provenByFailure = context.provenByFailure;
  command.reachedBySuccess = context.reachedBySuccess;
  return command;
}
function readTest(node, context) {
  new Expander(context).substitutionsIn(node);
  addCommand(["test"], {}, false, context);
}
// src/shell/walk.ts
var MAX_TURNS = 32;
var RESERVED_STEPS, make_RESERVED_STEPS = () => (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps / 4;
function walk(node, context) {
  const { reading, scope } = context;
  if (context.depth > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth || --reading.steps < 0) {
    reading.pastLimit = true;
    return;
  }
  switch (node.type) {
    case "Plain":
      readPlainCommand(node, context);
      break;
    case "Script":
    case "CompoundList":
      if ("errors" in node && node.errors?.length) reading.analysed = false;
      walkList(node.commands, deeper(context), walk);
      break;
    case "Command":
      readSimpleCommand(node, context);
      break;
    case "AndOr":
      walkChain(node, context, walk);
      break;
    case "Pipeline":
      walkPipeline(node, context, walk);
      break;
    case "Redirected":
      walk(node.command, withRedirects(node.redirects, context, new Expander(context)));
      break;
    case "Subshell":
      walk(node.body, inSubshell(context));
      break;
    case "BraceGroup":
      walk(node.body, context);
      break;
    case "Function":
      scope.functions = new Map(scope.functions).set(node.name.value, node.body);
      break;
    case "If":
      walkIf(node, context);
      break;
    case "For":
      walkFor(node, context);
      break;
    case "While":
      walk(node.clause, unproven(context));
      walk(node.body, conditional(context));
      break;
    case "Case":
      new Expander(context).text(node.word);
      for (const { body } of node.items) walk(body, conditional(context));
      break;
    case "TestCommand":
    case "ArithmeticCommand":
      readTest(node, context);
      break;
    default:
      walk(node.body, conditional(context));
  }
}
function deeper(outer) {
  const context = copyOf(outer);
  context.depth++;
  return context;
}
function walkIf(node, context) {
  walk(node.clause, unproven(context));
  const branches = [node.then, ...node.elif.flatMap((elif) => [elif.clause, elif.then]), node.else];
  for (const branch of branches) if (branch) walk(branch, conditional(context));
}
function walkFor({ name, wordlist = [], body }, context) {
  const expander = new Expander(context);
  const items = wordlist.flatMap((word) => expander.fields(word));
  const { variables } = context.scope;
  const walkAnyTurn = () => {
    variables.delete(name.value);
    walk(body, conditional(context));
  };
  if (items.length === 0 || items.length > MAX_TURNS || items.some((item) => /^[$`]/.test(item))) {
    walkAnyTurn();
    return;
  }
  for (const item of items) {
    if (context.reading.steps < (RESERVED_STEPS ??= make_RESERVED_STEPS())) {
      context.reading.analysed = false;
      walkAnyTurn();
      return;
    }
    variables.set(name.value, item);
    const turn = unproven(context);
    turn.provenBySuccess = context.provenBySuccess && context.scope.errexit;
    walk(body, turn);
  }
}
// src/shell/parse-line.ts
function parseLine(line, { dialect, cwd = null, workspace = null } = {}) {
  if (line.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).length) return (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))([]);
  if (dialect === "powershell") return splitPowerShell(line);
  const reading = {
    commands: (0, []),
    analysed: true,
    folders: (0, { cwd, workspace }),
    steps: (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps,
    characters: (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).expansion,
    temporaryFiles: 0,
    walk
  };
  try {
    const text = line.replaceAll("\r\n", "\n");
    walk(splitPlainLine(text) ?? (0, (import_shell_syntax$parse ??= (import_shell_syntax ??= require("./shell-syntax.js")).parse))(text), topContext(reading));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    reading.pastLimit = true;
  }
  return reading.pastLimit ? (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))(reading.commands) : { commands: reading.commands, analysed: reading.analysed };
}
function topContext(reading) {
  return {
    reading,
    scope: newScope("."),
    depth: 0,
    redirects: (0, []),
    source: null,
    stdin: null,
    env: (0, {}),
    wrappers: (0, []),
    remote: false,
    captured: false,
    runs: "always",
    after: null,
    provenBySuccess: true,
    provenByFailure: true,
    reachedBySuccess: true
  };
}
module.exports = {
  __esModule: true,
  readFind,
  get SHELLS() {
    return SHELLS ??= make_SHELLS();
  },
  parseLine
};
var import_shell_arguments$names;
var import_shell_command$programOf;
var import_shell_limits$LIMITS;
var import_shell_arguments$readArguments;
var import_shell_paths$joinPath;
var import_shell_command$commandOf;
var import_shell_command$pastLimit;
var import_shell_printed$printedBy;
var import_shell_printed$isSteady;
var import_shell_syntax$parse;
var import_shell_syntax$forEachChild;
},
"chunks/shell-patch.js"(module, require) {
// src/shell/patch.ts
var ENVELOPE_HEADER, make_ENVELOPE_HEADER = () => /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)/;
var OPERATIONS, make_OPERATIONS = () => ({ "Add File": "create", "Update File": "update", "Delete File": "delete" });
var NO_FILE = "/dev/null";
function readPatch(text) {
  const lines = text.split(/\r?\n/);
  return lines.some((line) => (ENVELOPE_HEADER ??= make_ENVELOPE_HEADER()).test(line)) ? readEnvelope(lines) : readUnifiedDiff(lines);
}
function readEnvelope(lines) {
  const changes = [];
  for (const line of lines) {
    const [, header, path = ""] = (ENVELOPE_HEADER ??= make_ENVELOPE_HEADER()).exec(line) ?? [];
    const change = changes.at(-1);
    if (header && header in (OPERATIONS ??= make_OPERATIONS())) {
      changes.push({ path: path.trim(), operation: (OPERATIONS ??= make_OPERATIONS())[header] });
    } else if (change && header) change.movedTo = path.trim();
    else if (change) addLine(change, line);
  }
  return changes;
}
function readUnifiedDiff(lines) {
  const changes = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const next = lines[index + 1];
    const change = changes.at(-1);
    if (line.startsWith("--- ") && next?.startsWith("+++ ")) {
      changes.push(changeBetween(diffPath(line), diffPath(next)));
      index++;
    } else if (change) addLine(change, line);
  }
  return changes;
}
function diffPath(header) {
  const [path = ""] = header.slice("--- ".length).split("	", 1);
  return path.trim().replace(/^[ab]\//, "");
}
function changeBetween(before, after) {
  if (after === NO_FILE) return { path: before, operation: "delete" };
  return { path: after, operation: before === NO_FILE ? "create" : "update" };
}
function addLine(change, line) {
  const mark = line[0];
  if (mark === "+" || mark === " ") change.added = `${change.added ?? ""}${line.slice(1)}
`;
  if (mark === "-" || mark === " ") change.removed = `${change.removed ?? ""}${line.slice(1)}
`;
}
module.exports = {
  __esModule: true,
  readPatch
};
},
"chunks/shell-paths.js"(module, require) {
var import_node_path;
// src/shell/paths.ts
var ROOTED, make_ROOTED = () => /^(?:[/~$`]|[A-Za-z]:(?:[/\\]|$))/;
var UNTIDY, make_UNTIDY = () => /(?:^|\/)\.\.?(?:\/|$)|\/\/|\/$/;
var NEEDLESS, make_NEEDLESS = () => /\/\.?(?=\/|$)/g;
function isRooted(path) {
  return (ROOTED ??= make_ROOTED()).test(path);
}
function joinPath(directory, path) {
  if (path === "." && directory === ".") return path;
  if (path === ".") return joinPath(".", directory);
  const joined = directory === "." || isRooted(path) ? path : `${directory}/${path}`;
  if (!(UNTIDY ??= make_UNTIDY()).test(joined)) return joined || ".";
  if (!joined.includes("..")) return joined.replace(NEEDLESS ??= make_NEEDLESS(), "").replace(/^\.\//, "") || "/";
  const root = /^(?:~|\$)[^/]*/.exec(joined)?.[0] ?? "";
  const rest = (import_node_path ??= require("node:path")).posix.normalize(root ? `.${joined.slice(root.length)}` : joined).replace(/(?<=.)\/$/, "");
  if (!root) return rest;
  return rest === "." ? root : `${root}/${rest}`;
}
module.exports = {
  __esModule: true,
  isRooted,
  joinPath
};
},
"chunks/shell-printed.js"(module, require) {
var import_shell_arguments;
var import_shell_limits;
// src/shell/printed.ts
var ESCAPES, make_ESCAPES = () => ({ n: "\n", t: "	", "\\": "\\" });
var PLACEHOLDER, make_PLACEHOLDER = () => /%[sbd]/g;
function printedBy({ program, args, stdin }) {
  if (program === "echo") return echoed(args);
  if (program === "printf") return formatted(args[0] === "--" ? args.slice(1) : args);
  if (program === "tee" || program === "cat" && args.every((arg) => arg === "-")) return stdin;
  return null;
}
function echoed(args) {
  const flags = /^-[neE]+$/.test(args[0] ?? "") ? args[0] ?? "" : "";
  const text = args.slice(flags ? 1 : 0).join(" ");
  return (flags.includes("e") ? unescaped(text) : text) + (flags.includes("n") ? "" : "\n");
}
function formatted([format = "", ...values]) {
  if (format.length * values.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).length) return null;
  const template = unescaped(format);
  let used = 0;
  let text = "";
  do
    text += template.replace(PLACEHOLDER ??= make_PLACEHOLDER(), () => values[used++] ?? "");
  while (used > 0 && used < values.length);
  return text;
}
function unescaped(text) {
  return text.replace(/\\([nt\\])/g, (_, letter) => (ESCAPES ??= make_ESCAPES())[letter] ?? letter);
}
var STEADY, make_STEADY = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(
    "cd pushd popd echo printf export set unset true : pwd sleep date mkdir mktemp tail head tee wc sort uniq tr cut"
  )
);
function isSteady(program) {
  return (STEADY ??= make_STEADY()).has(program);
}
module.exports = {
  __esModule: true,
  printedBy,
  isSteady
};
var import_shell_limits$LIMITS;
var import_shell_arguments$names;
},
"chunks/transcripts-audit-file.js"(module, require) {
var import_node_path;
// src/transcripts/audit-file.ts
var AUDIT_FILE = "audit.jsonl";
var ENTRY_OPENING = '{"agentGovernanceAudit":';
var OPENING_LENGTH = 256;
var STUMP, make_STUMP = () => String.raw`\{(?:"[A-Za-z]{0,20}"?)?\s*`;
var LOG_OPENING, make_LOG_OPENING = () => new RegExp(String.raw`^\s*(?:${STUMP ??= make_STUMP()})*\{"agentGovernanceAudit":`);
var ONLY_STUMPS, make_ONLY_STUMPS = () => new RegExp(String.raw`^\s*(?:${STUMP ??= make_STUMP()})*$`);
function mayBeAuditLog(text) {
  const opening = text.slice(0, OPENING_LENGTH);
  return (LOG_OPENING ??= make_LOG_OPENING()).test(opening) || (ONLY_STUMPS ??= make_ONLY_STUMPS()).test(opening);
}
function isAuditLog(text, path) {
  return (0, (import_node_path ??= require("node:path")).basename)(path) === AUDIT_FILE ? mayBeAuditLog(text) : (LOG_OPENING ??= make_LOG_OPENING()).test(text.slice(0, OPENING_LENGTH));
}
module.exports = {
  __esModule: true,
  AUDIT_FILE,
  ENTRY_OPENING,
  OPENING_LENGTH,
  mayBeAuditLog,
  isAuditLog
};
},
"chunks/transcripts-claude-code-tools.js"(module, require) {
var import_transcripts_common_tools;
var import_transcripts_json_value;
// src/transcripts/claude-code/tools.ts
var replacementOf = (edit) => [edit.old_string, edit.new_string];
var delegate = (input) => (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(input.subagent_type ?? "general-purpose", input.prompt);
var POLLS, make_POLLS = () => ["TaskOutput", "BashOutput", "AgentOutputTool"];
var TOOLS, make_TOOLS = () => new Map([
  ["Bash", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command)],
  ["PowerShell", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command, "powershell")],
  ["Read", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.file_path)],
  ["NotebookRead", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.notebook_path)],
  ["Glob", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["Grep", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["LS", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["Write", (input) => (0, (import_transcripts_common_tools$writeAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).writeAction))(input.file_path, input.content)],
  ["Edit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.file_path, [replacementOf(input)])],
  ["MultiEdit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.file_path, (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(input.edits).map(replacementOf))],
  ["NotebookEdit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.notebook_path, [(0, ["", input.new_source])])],
  ["WebFetch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["WebSearch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["TodoWrite", (import_transcripts_common_tools$todosAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todosAction)],
  ["AskUserQuestion", (import_transcripts_common_tools$askAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).askAction)],
  ["ExitPlanMode", (input) => ({ kind: "plan", text: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.plan) })],
  ["Agent", delegate],
  ["Task", delegate],
  // TaskCreate and TaskUpdate become `todos` once their result shows that the list changed.
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["TaskCreate", "TaskUpdate", "TaskGet", "TaskList", "TodoRead"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([...POLLS ??= make_POLLS(), "TaskStop", "KillShell", "KillBash"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["Skill", "SlashCommand", "ToolSearch", "EnterPlanMode", "ListAgents", "ScheduleWakeup", "LSP"])
]);
module.exports = {
  __esModule: true,
  get POLLS() {
    return POLLS ??= make_POLLS();
  },
  get TOOLS() {
    return TOOLS ??= make_TOOLS();
  }
};
var import_transcripts_common_tools$delegateAction;
var import_transcripts_common_tools$shellAction;
var import_transcripts_common_tools$readAction;
var import_transcripts_common_tools$searchAction;
var import_transcripts_common_tools$writeAction;
var import_transcripts_common_tools$replaceAction;
var import_transcripts_json_value$objectsOf;
var import_transcripts_common_tools$fetchAction;
var import_transcripts_common_tools$todosAction;
var import_transcripts_common_tools$askAction;
var import_transcripts_json_value$textOf;
var import_transcripts_common_tools$internalTools;
},
"chunks/transcripts-common-tools.js"(module, require) {
var import_shell_patch;
var import_session_own_tools;
var import_transcripts_json_value;
// src/transcripts/common-tools.ts
var PLAIN_WORD, make_PLAIN_WORD = () => /^[\w@%+=:,./-]+$/;
var POSTING_VERB, make_POSTING_VERB = () => /(?:^|_)(?:add|create|update|edit|post|submit|reply|write)(?:_|$)/;
var POSTED_THING, make_POSTED_THING = () => /comment|pull_request|review|(?:^|_)pr(?:_|$)/;
function actionOf(tools, name, input) {
  return tools.get(name)?.(input) ?? postOf(name, input) ?? { kind: (0, (import_session_own_tools$isOwnTool ??= (import_session_own_tools ??= require("./session-own-tools.js")).isOwnTool))(name) ? "internal" : "unknown" };
}
function postOf(name, input) {
  const text = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(input.body);
  if (text === void 0) return void 0;
  const words = name.toLowerCase().replaceAll("-", "_");
  const onGitHub = words.includes("github") || "owner" in input && "repo" in input;
  return onGitHub && (POSTING_VERB ??= make_POSTING_VERB()).test(words) && (POSTED_THING ??= make_POSTED_THING()).test(words) ? { kind: "post", text } : void 0;
}
function shellAction(command, dialect = "posix") {
  return typeof command === "string" ? { kind: "shell", command, dialect } : void 0;
}
function commandLineOf(argv) {
  return argv.map((word) => (PLAIN_WORD ??= make_PLAIN_WORD()).test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
}
function readAction(path) {
  return typeof path === "string" ? { kind: "read", paths: (0, [path]) } : void 0;
}
function searchAction({ path, pattern }) {
  return { kind: "search", path: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(path) ?? null, pattern: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(pattern) };
}
function fetchAction({ url }) {
  return { kind: "fetch", url: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(url) ?? null };
}
function writeAction(path, content) {
  if (typeof path !== "string") return void 0;
  return { kind: "edit", changes: (0, [(0, { path, operation: "write", added: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(content) })]) };
}
function replaceAction(path, replacements) {
  if (typeof path !== "string") return void 0;
  return {
    kind: "edit",
    changes: replacements.map(([from, to]) => ({
      path,
      operation: "update",
      removed: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(from),
      added: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(to)
    }))
  };
}
function patchAction({ input, patch, patchText }) {
  const text = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(patchText ?? input ?? patch);
  return text === void 0 ? void 0 : { kind: "edit", changes: (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(text) };
}
function askAction({ questions }) {
  return { kind: "ask", questions: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(questions).map(({ question }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(question)) };
}
function delegateAction(agent, prompt) {
  return { kind: "delegate", agent: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(agent), prompt: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(prompt), thread: null };
}
function todosAction({ todos }) {
  if (!Array.isArray(todos)) return void 0;
  const todoOf = ({ id, content, status }) => ({
    id: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? null,
    title: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(content),
    status: todoStatusOf(status)
  });
  return { kind: "todos", todos: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(todos).map(todoOf) };
}
function todoStatusOf(status) {
  return status === "in_progress" || status === "completed" || status === "cancelled" ? status : "pending";
}
function internalTools(names) {
  return names.map((name) => [name, () => ({ kind: "internal" })]);
}
module.exports = {
  __esModule: true,
  actionOf,
  shellAction,
  commandLineOf,
  readAction,
  searchAction,
  fetchAction,
  writeAction,
  replaceAction,
  patchAction,
  askAction,
  delegateAction,
  todosAction,
  todoStatusOf,
  internalTools
};
var import_session_own_tools$isOwnTool;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$textOf;
var import_shell_patch$readPatch;
var import_transcripts_json_value$objectsOf;
},
"chunks/transcripts-json-value.js"(module, require) {
var import_input_limits;
var import_input_diagnostic;
// src/transcripts/json/value.ts
var NO_FIELDS, make_NO_FIELDS = () => Object.freeze({});
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fieldsOf(value) {
  return isFields(value) ? value : NO_FIELDS ??= make_NO_FIELDS();
}
function listOf(value) {
  return Array.isArray(value) ? value : [];
}
function objectsOf(value) {
  return listOf(value).filter(isFields);
}
function stringsOf(value) {
  return listOf(value).filter((item) => typeof item === "string");
}
function stringOf(value) {
  return typeof value === "string" ? value : void 0;
}
function textOf(value) {
  return typeof value === "string" ? value : "";
}
function numberOf(value) {
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}
function timeOf(value) {
  return numberOf(typeof value === "string" ? Date.parse(value) : value);
}
function folderOf(value) {
  if (typeof value !== "string" || value === "") return null;
  return value.includes("\\") ? value.replaceAll("\\", "/") : value;
}
function parseJson(text, where) {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    return void 0;
  }
  if (text.length <= 2 * (import_input_limits$MAX_JSON_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_JSON_DEPTH) || typeof value !== "object" || fits(value, (import_input_limits$MAX_JSON_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_JSON_DEPTH))) return value;
  if (!where) return void 0;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The JSON nests past the limit of ${(import_input_limits$MAX_JSON_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_JSON_DEPTH)} levels. Leave it out.`, where);
}
function fits(value, levels) {
  if (value === null) return true;
  if (levels === 0) return false;
  if (Array.isArray(value)) return value.every((item) => typeof item !== "object" || fits(item, levels - 1));
  for (const key in value) {
    const item = value[key];
    if (typeof item === "object" && !fits(item, levels - 1)) return false;
  }
  return true;
}
module.exports = {
  __esModule: true,
  isFields,
  fieldsOf,
  listOf,
  objectsOf,
  stringsOf,
  stringOf,
  textOf,
  numberOf,
  timeOf,
  folderOf,
  parseJson
};
var import_input_limits$MAX_JSON_DEPTH;
var import_input_diagnostic$InputError;
},
"commands.js"(module, require) {
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  runCli: () => runCli
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_input_suggest;
var import_input_diagnostic;
var import_runtime;
// src/cli/commands.ts
var COMMANDS, make_COMMANDS = () => ({
  init: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-init.js")))).init,
  check: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-check.js")))).check,
  run: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-run-run.js")))).run,
  explain: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-explain-explain.js")))).explain,
  export: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-export-export.js")))).exportRecords,
  report: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-report.js")))).report,
  inspect: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-inspect-inspect.js")))).inspect,
  hook: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-hook-hook.js")))).hook,
  mcp: async () => (await Promise.resolve().then(() => __toESM(require("./chunks/cli-mcp-mcp.js")))).mcp
});
// src/cli/run-cli.ts
var asksForHelp = (arg) => arg === "--help" || arg === "-h";
async function runCli(args) {
  try {
    return await dispatch(args);
  } catch (error) {
    (await Promise.resolve().then(() => __toESM(require("./chunks/cli-fault.js")))).printFault(error);
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./chunks/cli-command.js")).EXIT).error;
  }
}
async function dispatch([name, ...args]) {
  if (name === void 0) {
    process.stderr.write(await overview(process.stderr));
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./chunks/cli-command.js")).EXIT).error;
  }
  if (name === "--version" || name === "-v") return answer(`${(await Promise.resolve().then(() => __toESM(require("./chunks/engine-version.js")))).VERSION}
`);
  if (name === "help" || asksForHelp(name))
    return answer(await (args[0] ? pageOf(await commandNamed(args[0])) : overview(process.stdout)));
  const command = await commandNamed(name);
  return args.some(asksForHelp) ? answer(await pageOf(command)) : command.run(args);
}
function commandNamed(typed) {
  return (COMMANDS ??= make_COMMANDS())[(0, (import_cli_flags$oneOf ??= (import_cli_flags ??= require("./chunks/cli-flags.js")).oneOf))("command", typed, Object.keys(COMMANDS ??= make_COMMANDS()))]();
}
async function pageOf(command) {
  return (await Promise.resolve().then(() => __toESM(require("./chunks/cli-help.js")))).commandHelp(command, (0, (import_cli_terminal_print$painterFor ??= (import_cli_terminal_print ??= require("./chunks/cli-terminal-print.js")).painterFor))(process.stdout));
}
async function overview(stream) {
  const commands = await Promise.all(Object.values(COMMANDS ??= make_COMMANDS()).map((load) => load()));
  return (await Promise.resolve().then(() => __toESM(require("./chunks/cli-help.js")))).generalHelp(commands, (0, (import_cli_terminal_print$painterFor ??= (import_cli_terminal_print ??= require("./chunks/cli-terminal-print.js")).painterFor))(stream));
}
function answer(text) {
  (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./chunks/cli-terminal-print.js")).print))(text);
  return (import_cli_command$EXIT ??= (import_cli_command ??= require("./chunks/cli-command.js")).EXIT).pass;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runCli
});
var import_cli_command$EXIT;
var import_cli_flags$oneOf;
var import_cli_terminal_print$painterFor;
var import_cli_terminal_print$print;
}
};
