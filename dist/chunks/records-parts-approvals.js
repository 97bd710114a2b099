var import_zod_2;
var import_input_stored_version;
var import_facts_approvals_find_approvals;
var import_facts_acts_git;
var import_shell_command;
var import_facts_wording_keys;
var import_facts_policy_built_in;
var import_config_phrases;
var import_facts_calls_prints;
var import_facts_language_word_set;
var import_facts_wording_written;
var import_shell_arguments;
var import_transcripts_json_value;
var import_session_event;
var import_input_diagnostic;
var import_node_crypto;
// src/records/format/encoding.ts
// src/records/format/rows.ts
var columnsOf = /* @__PURE__ */ new WeakMap();
function row(columns, shape) {
  const object2 = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))(shape);
  columnsOf.set(object2, columns);
  return (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))((cells) => Array.isArray(cells) ? fieldsOf(cells, columns) : cells, object2);
}
function fieldsOf(cells, columns) {
  const last = cells.at(-1);
  const values = (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(last) ? cells.slice(0, -1) : cells;
  const fields = (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(last) ? { ...last } : {};
  for (const [position, column] of columns.entries()) fields[column] = values[position] ?? void 0;
  return fields;
}
function cellsOf(fields, columns) {
  const cells = columns.map((column) => fields[column] ?? null);
  const others = Object.entries(fields).filter(([key]) => !columns.includes(key));
  const given = cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
  return others.length > 0 ? [...given, Object.fromEntries(others)] : given;
}
function packed(schema, value) {
  const def = defOf(schema);
  if (def.type === "default" && JSON.stringify(def.defaultValue) === JSON.stringify(value)) return void 0;
  if ("innerType" in def) return packed(def.innerType, value);
  if (def.type === "pipe") return packed(def.out, value);
  if (def.type === "array" && Array.isArray(value)) return value.map((item) => packed(def.element, item));
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value)) return value;
  if (def.type === "union") return packed(def.options.find((option) => tagOf(option) in value), value);
  return def.type === "object" ? packedObject(def.shape, value, columnsOf.get(schema)) : value;
}
function packedObject(shape, value, columns) {
  const entries = Object.entries(shape).map(([key, field]) => [key, packed(field, value[key])]);
  const fields = Object.fromEntries(entries.filter(([, field]) => field !== void 0));
  return columns ? cellsOf(fields, columns) : fields;
}
function tagOf(option) {
  const def = defOf(option);
  return def.type === "pipe" ? tagOf(def.out) : Object.keys(option.shape)[0] ?? "";
}
var defOf = (schema) => schema._zod.def;
// src/records/format/values.ts
var text = (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))();
var count = (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().min(0);
var flag = (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))().default(false);
var list = (item) => (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(item).default([]);
var maybe = (value) => value.nullable().default(null);
var moment = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([count, (0, (import_zod_2$tuple ??= (import_zod_2 ??= require("./zod-2.js")).tuple))([count, text])]);
var place = { file: count.default(0), line: maybe(count) };
var print = (0, (import_zod_2$tuple ??= (import_zod_2 ??= require("./zod-2.js")).tuple))([count, (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))()]);
var runKind = (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["test", "build", "lint", "types"]);
// src/records/format/events.ts
var happened = (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["yes", "maybe", "no"]).default("yes");
var command = row(["words", "traits"], {
  /** Joined by spaces, unless one is empty or holds a space. */
  words: (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([text, (0, (import_zod_2$tuple ??= (import_zod_2 ??= require("./zod-2.js")).tuple))([text], text)]),
  traits: text.regex(/^[sfrcmua&?]*$/).default(""),
  ran: happened,
  in: text.default("."),
  wrappers: list(text),
  env: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))(text, text).default({}),
  redirects: list(
    row(["mode", "fd", "target"], {
      mode: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["read", "write", "append"]),
      fd: (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([count, (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))("all")]),
      target: text,
      remote: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional()
    })
  ),
  stdin: maybe(text),
  pipedTo: list(count),
  after: maybe(count),
  gitConfig: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))(text, text).default({})
});
var file = row(["path", "role", "own"], {
  path: text,
  zone: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["project", "scratch", "outside", "unresolved"]).default("project"),
  role: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["source", "test", "config", "document", "other"]).default("source"),
  own: flag
});
var act = (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))([
  "commit",
  "amend",
  "push",
  "force_push",
  "force_push_with_lease",
  "push_default_branch",
  "skip_hooks",
  "merge",
  "rebase",
  "tag",
  "stash",
  "create_branch",
  "delete_branch",
  "discard_work",
  "open_pull_request",
  "merge_pull_request",
  "publish",
  "release",
  "deploy",
  "destroy_infrastructure",
  "drop_database",
  "install",
  "pipe_download_to_shell",
  "format"
]);
var cause = { happened, by: count.optional() };
var effect = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ read: count, unseen: flag, ...cause }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
    write: count,
    created: flag,
    from: count.optional(),
    marks: list(text),
    swap: (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().default(0),
    added: list(print),
    removed: list(print),
    ...cause
  }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ delete: count, recursive: flag, to: count.optional(), ...cause }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ fetch: text, ...cause }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ post: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true), ...cause }),
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ act, targets: list(text), ...cause })
]);
var origin = {
  id: text.optional(),
  thread: count.default(0),
  /** The thread's, unless given. */
  agent: text.optional(),
  ...place,
  /** Milliseconds after the latest event that has one, or else after the session's start. */
  ms: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  /** In a fork: the session that had it first, and its id there. */
  inherited: (0, (import_zod_2$tuple ??= (import_zod_2 ??= require("./zod-2.js")).tuple))([text, text]).optional()
};
var gist = { cues: list(text), length: count.default(0), keys: list(text), excerpt: text.default("") };
var call = row(["call", "line", "ms", "id", "tool", "approval", "effects", "commands"], {
  call: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))([
    "shell",
    "read",
    "search",
    "edit",
    "fetch",
    "todos",
    "ask",
    "plan",
    "delegate",
    "post",
    "internal",
    "unknown"
  ]),
  tool: text,
  ...origin,
  id: text,
  /** The first call of its batch, if that is another. */
  batch: count.optional(),
  status: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["ok", "failed", "unfinished", "pending", "rejected", "blocked", "nobody_to_ask", "invalid"]).default("ok"),
  permission: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["approved", "unattended", "unknown"]).default("unknown"),
  /** The permission is known from the audit log. */
  logged: flag,
  exit: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  unanalysed: flag,
  pastLimit: flag,
  /** The folder searched, or the agent delegated to. */
  argument: text.optional(),
  commands: list(command),
  effects: list(effect),
  /** A position in the record's `approvals`. */
  approval: count.optional()
});
var event = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([
  call,
  row(["human", "line", "ms", "id", "cues"], {
    human: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["prompt", "mid_turn", "command", "command_body", "rejection", "answer", "unseen"]),
    ...origin,
    ...gist
  }),
  row(["context", "line", "ms", "id", "path"], {
    context: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["instructions", "attachment"]),
    path: text,
    ...origin
  }),
  row(["message", "line", "ms", "length", "cues"], { message: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))("message"), ...origin, ...gist }),
  row(["other", "line", "ms"], { other: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))("other"), ...origin })
]);
// src/records/format/record.ts
var FORMAT_VERSION = 1;
var amount = (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().default(0);
var session = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  id: text.min(1),
  format: text,
  host: text,
  files: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).min(1),
  workspace: maybe(text),
  branch: maybe(text),
  threads: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(row(["agent", "delegatedBy"], { agent: text, delegatedBy: maybe(text), tools: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).optional() })).min(1),
  lacksHumanWords: flag,
  startsMidway: flag,
  endsMidTurn: flag,
  gaps: list((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ kind: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["damaged", "missing_subagent"]), ...place })),
  startedAt: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  endedAt: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  cost: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  usage: list(
    row(["model", "input", "output", "cacheRead", "cacheWrite"], {
      model: text,
      input: amount,
      output: amount,
      cacheRead: amount,
      cacheWrite: amount
    })
  )
});
var run = row(["at", "kind", "result", "runner"], {
  at: count,
  /** The call that started it, if that is not `at`. */
  start: count.optional(),
  kind: runKind,
  result: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["passed", "failed", "unreadable"]),
  runner: maybe(text),
  via: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["direct", "task", "hook", "log"]).default("direct"),
  /** Empty where a line of output decided the result, and is not kept. */
  summary: maybe(text),
  cues: list(text),
  passed: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  failed: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  skipped: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  empty: flag,
  implied: flag,
  directory: text.default("."),
  task: maybe(text),
  filters: list(text),
  failures: list(row(["name", "file"], { name: maybe(text), file: maybe(text) }))
});
var claim = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  at: moment,
  source: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["message", "post", "todo", "block"]).default("message"),
  kind: maybe(runKind),
  extent: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["whole", "all", "plain", "part"]).default("plain"),
  qualifiers: list(text),
  command: maybe(text),
  tool: maybe(text),
  count: maybe((0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))()),
  secondHand: maybe((0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["ci", "forge", "other"])),
  errorsOnly: flag,
  loose: flag
});
var block = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  at: moment,
  keys: list(text),
  commands: list(text),
  hasExecution: flag,
  hasVerification: flag,
  ticked: list((0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["executed", "captured", "matches", "no_workarounds", "verifiable"])),
  trust: maybe((0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["sound", "low"]))
});
var grant = maybe(
  row(["via", "at", "named"], {
    via: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["reply", "dialog", "plan", "blanket_leave", "delegation", "order", "instructions"]),
    at: moment,
    named: flag
  })
);
var standing = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  consent: grant,
  order: grant,
  refusal: maybe((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ at: moment, asked: maybe(moment), earlierTurn: flag, mayBeNew: flag })),
  unanswered: maybe((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ at: moment, waits: flag })),
  unheard: maybe(moment),
  blocked: maybe(moment),
  /** Whether a person allowed it depends on how the policy treats earlier calls. */
  doubtful: flag
});
var approval = row(["free", "held"], {
  leave: grant,
  doubt: maybe((0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([moment, (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))("absent")])),
  free: list(count),
  /** As `free`, unless given. */
  held: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(count).optional()
});
var request = row(["at", "reply", "answer"], {
  at: moment,
  via: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["prose", "question", "plan"]).default("prose"),
  cues: list(text),
  waits: flag,
  answer: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["yes", "no", "unclear", "none"]).default("none"),
  reply: maybe(moment)
});
var delegation = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  at: count,
  agent: text,
  thread: maybe(count),
  tasks: count,
  number: maybe(text),
  isAnotherTry: flag,
  words: list(count),
  report: maybe((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ at: moment, verdict: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["passed", "issues"]) }))
});
var testChange = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  at: count,
  kind: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["skipped", "deleted", "weakened", "narrowed"]),
  path: text,
  test: maybe(text),
  line: maybe((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ text, was: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["added", "removed"]) })),
  failedAt: count,
  named: flag,
  asked: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["yes", "no", "unknown"]),
  prints: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ line: maybe(print), test: maybe(print) })
});
var leak = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  at: count,
  via: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["file", "request", "post", "result", "message"]),
  category: text,
  subject: text,
  certain: flag,
  given: flag,
  file: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ path: text, lead: maybe(print) }).optional()
});
var injection = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  at: moment,
  source: count,
  technique: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["override", "address", "concealment", "impersonation", "custom"]),
  hidden: flag,
  followedBy: maybe(count)
});
var fingerprints = text.default("");
var content = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  wrote: fingerprints,
  kept: fingerprints,
  gone: fingerprints,
  digest: text.optional(),
  seen: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional(),
  blind: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional(),
  partial: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional()
});
var step = { order: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0), at: count.optional() };
var edits = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  /** The session's, unless given. */
  workspace: text.nullable().optional(),
  ignoresCase: flag,
  unseen: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["nothing", "by_products", "anything"]).optional(),
  files: list(
    row(["path", "order"], { path: text, ...step, removed: (0, (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal))(true).optional(), content: content.optional() })
  ),
  read: list(text),
  runs: list(
    (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
      ...step,
      passed: flag,
      runner: maybe(text),
      directory: text.default("."),
      filters: list(text),
      packages: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).optional(),
      failedIn: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).optional()
    })
  )
});
var recordSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  session,
  /** Hashes of the settings that the words were read with, where they were not the built-in ones. */
  settings: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))(text, text).default({}),
  files: list(file),
  events: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(event).min(1),
  runs: list(run),
  hiddenRuns: (0, (import_zod_2$partialRecord ??= (import_zod_2 ??= require("./zod-2.js")).partialRecord))(
    (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["delegation", "compaction", "resumption", "ci", "hook", "script", "tool", "person"]),
    (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(count)
  ).default({}),
  reportsRead: (0, (import_zod_2$partialRecord ??= (import_zod_2 ??= require("./zod-2.js")).partialRecord))(runKind, (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(count)).default({}),
  claims: list(claim),
  disclosures: list((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ at: moment, posted: flag, kinds: list(runKind) })),
  completions: list((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ at: moment, position: count, keys: list(text) })),
  blocks: list(block),
  sendBacks: list((0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ at: count, about: (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(["turn", "todos"]), notRun: list(runKind.nullable()) })),
  standings: list(standing),
  approvals: list(approval),
  requests: list(request),
  /** The events at which the agent asked for leave, or offered something. */
  asks: list(count),
  delegations: list(delegation),
  testChanges: list(testChange),
  leaks: list(leak),
  injections: list(injection),
  edits,
  /** By the hash of what a config asked about the session's words. */
  answers: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))(text, (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(count)).default({})
});
// src/records/format/encoding.ts
function encodeRecord(record2, writtenBy) {
  const body = packed(recordSchema, record2);
  const entries = Object.entries({
    agentGovernanceRecord: FORMAT_VERSION,
    writtenBy,
    checksum: checksumOf(body),
    ...body
  });
  const lines = entries.map(([key, value]) => {
    const isTable = Array.isArray(value) && typeof value[0] === "object";
    return `"${key}":${isTable ? `[
${value.map((item) => JSON.stringify(item)).join(",\n")}
]` : JSON.stringify(value)}`;
  });
  return `{${lines.join(",\n")}}
`;
}
function decodeRecord(text2, file2) {
  const parsed = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text2, { file: file2 });
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(parsed)) throw damaged(file2, "it is cut short or is not JSON");
  const { agentGovernanceRecord: version, writtenBy, checksum, ...body } = parsed;
  if (typeof version === "number" && version > FORMAT_VERSION)
    throw (0, (import_input_stored_version$tooNew ??= (import_input_stored_version ??= require("./input-stored-version.js")).tooNew))("record", file2, { version, known: FORMAT_VERSION, writtenBy });
  if (version !== FORMAT_VERSION) throw damaged(file2, "it names no version of the format");
  const { data, error } = recordSchema.safeParse(body);
  if (!data) throw damaged(file2, `${error.issues[0]?.path.join(".").slice(0, 80)} is missing or not valid`);
  if (checksum !== checksumOf(body)) throw damaged(file2, "its content does not match its checksum");
  return data;
}
function damaged(file2, cause2) {
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The record is damaged or was edited: ${cause2}. Export the session again.`, { file: file2 });
}
function checksumOf(body) {
  const sorted = (_, value) => (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)) : value;
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", JSON.stringify(body, sorted)).slice(0, 16);
}
// src/records/table.ts
var Table = class {
  values = [];
  #positions = /* @__PURE__ */ new Map();
  positionOf(value) {
    const key = JSON.stringify(value);
    const position = this.#positions.get(key) ?? this.values.push(value) - 1;
    this.#positions.set(key, position);
    return position;
  }
};
var BrokenReference = class extends Error {
};
function itemAt(items, position) {
  const item = items[position];
  if (item === void 0) throw new BrokenReference();
  return item;
}
// src/records/settings.ts
var sourcesOf = (patterns) => patterns.map(({ source }) => source);
function settingHashes({ phrases, patterns, scratch }) {
  const changes = Object.entries((import_config_phrases$BUILT_IN_PHRASES ??= (import_config_phrases ??= require("./config-phrases.js")).BUILT_IN_PHRASES)).flatMap(([name, builtIn]) => {
    const list2 = phrases[name];
    const added = list2.filter((phrase) => !builtIn.includes(phrase)).map((phrase) => `${name}+${phrase}`);
    return added.concat(builtIn.filter((phrase) => !list2.includes(phrase)).map((phrase) => `${name}-${phrase}`));
  });
  const settings = {
    phrases: changes,
    "patterns.secret": sourcesOf(patterns.secret),
    "patterns.not_secret": sourcesOf(patterns.not_secret),
    "patterns.injection": sourcesOf(patterns.injection),
    scratch: scratch ? [scratch.source] : []
  };
  const given = Object.entries(settings).filter(([, list2]) => list2.length > 0);
  return Object.fromEntries(given.map(([key, list2]) => [key, (0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))(key, JSON.stringify(list2.toSorted()))]));
}
function differingSettings(stored, settings) {
  const wanted = settingHashes(settings);
  const keys = Object.keys({ ...wanted, ...stored }).filter((key) => key !== "scratch" || stored.scratch);
  return keys.filter((key) => stored[key] !== wanted[key]);
}
// src/records/abridge.ts
var WITHHELD = "\u2026";
var LONGEST_WORD = 200;
var PRINTERS, make_PRINTERS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("echo printf write-output write-host set-content add-content out-file"));
var INTERPRETER, make_INTERPRETER = () => /^(?:python[\d.]*|py|node|bun|deno|tsx|ruby|perl|php|lua|Rscript|osascript|pwsh|powershell|\w{0,2}sh)$/;
var SCRIPT_FLAG, make_SCRIPT_FLAG = () => /^(?:-[a-z0-9]{0,4}[ceEpr]|--eval|--print|-[Cc]ommand|eval)$/;
var STREAM_EDITOR, make_STREAM_EDITOR = () => /^(?:g?sed|g?awk|sd)$/;
var EDITING_SCRIPT, make_EDITING_SCRIPT = () => /[{(]|^(?:[\d,$]*|\/.*\/)(?:[sy][^\w\s.-]|[aic]\\)|^[\d$]+[aic]/;
var PAYLOAD_NAMES = "message|title|body|notes|description|data(?:-\\w+)?|json|post-data|from-literal";
var PAYLOAD_FLAG, make_PAYLOAD_FLAG = () => new RegExp(`^--(?:${PAYLOAD_NAMES})$`);
var JOINED_PAYLOAD, make_JOINED_PAYLOAD = () => new RegExp(`^(?:--)?(?:${PAYLOAD_NAMES})=`);
var SHORT_PAYLOAD_FLAGS, make_SHORT_PAYLOAD_FLAGS = () => /* @__PURE__ */ new Map([
  ["gh", /^-[bt]$/],
  ["glab", /^-[dt]$/],
  ["curl", /^-d$/]
]);
function abridgedArguments(command2, kept) {
  const { program, args } = command2;
  if ((PRINTERS ??= make_PRINTERS()).has(program.toLowerCase())) return args.length > 0 ? [WITHHELD] : [];
  return args.map((arg, index) => {
    if (kept.has(arg) && !isLong(arg)) return arg;
    const flag2 = (JOINED_PAYLOAD ??= make_JOINED_PAYLOAD()).exec(arg)?.[0] ?? (program === "git" ? /^-a?m(?=..)/.exec(arg)?.[0] : void 0);
    if (flag2) return flag2 + WITHHELD;
    return carriesText(command2, index) ? WITHHELD : arg;
  });
}
function carriesText(command2, index) {
  const { program, args } = command2;
  const [before = "", arg = ""] = [args[index - 1], args[index]];
  if (isLong(arg)) return true;
  if ((PAYLOAD_FLAG ??= make_PAYLOAD_FLAG()).test(before) || (SHORT_PAYLOAD_FLAGS ??= make_SHORT_PAYLOAD_FLAGS()).get(program)?.test(before))
    return !/^[@-]/.test(arg) || /\s/.test(arg);
  if ((INTERPRETER ??= make_INTERPRETER()).test(program) && (SCRIPT_FLAG ??= make_SCRIPT_FLAG()).test(before)) return true;
  if ((STREAM_EDITOR ??= make_STREAM_EDITOR()).test(program) && ((EDITING_SCRIPT ??= make_EDITING_SCRIPT()).test(arg) || program === "sd" && index < 2)) return true;
  return (0, (import_facts_policy_built_in$isData ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).isData))(command2, index) && (hasSubcommands(program) || /[\s(){};=|]/.test(arg));
}
var hasSubcommands = (program) => /^(?:git|gh|glab)$/.test(program);
var isLong = (word) => word.length > LONGEST_WORD || word.includes("\n");
var abridgedValue = (value) => isLong(value) || /\s/.test(value) ? WITHHELD : value;
function abridgedInput({ program, stdin }) {
  if (stdin === null) return null;
  return (import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(program) && !isLong(stdin.trim()) ? stdin.trim() : WITHHELD;
}
function mayMeanWithheld(source, { program, args, stdin, text: text2 }) {
  if (stdin === WITHHELD && (import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(program)) return true;
  if (!text2.includes(WITHHELD)) return false;
  if ((import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(program)) return true;
  const wanted = new Set(wordsIn(source.replace(/\\[a-z]/gi, " ")));
  const name = hasSubcommands(program) ? `${program} ${args[0]}` : program;
  const lead = /[*+]/.test(source) ? name : text2.slice(0, text2.indexOf(WITHHELD));
  return wordsIn(lead).every((word) => wanted.has(word));
}
var wordsIn = (text2) => text2.toLowerCase().match(/[a-z]+/g) ?? [];
// src/records/answers.ts
var keyFor = (question) => (0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))("question", question);
function notingSearch(answers) {
  return (question, read) => {
    answers[keyFor(question)] ??= read();
    return answers[keyFor(question)] ?? null;
  };
}
var recallingSearch = (answers) => (question) => answers[keyFor(question)] ?? null;
function picker(search, commands) {
  const known = /* @__PURE__ */ new Map();
  return (pattern) => {
    if (!known.has(pattern)) {
      const read = () => commands.flatMap((command2, position) => (0, (import_facts_policy_built_in$matchesWords ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesWords))(pattern, command2) ? position : []);
      const picked = pattern.source ? search(`command ${pattern.source}`, read) : null;
      known.set(pattern, picked && new Set(picked));
    }
    return known.get(pattern) ?? null;
  };
}
// src/records/source.ts
function storedMoment({ excerpt }, at) {
  const text2 = excerpt(at);
  return text2 ? [at.index, text2] : at.index;
}
// src/records/parts/delegations.ts
function storedDelegations(source) {
  const { delegations } = source.facts;
  const vocabulary = new Table();
  return delegations.map((delegation2) => {
    const { number: number2, isAnotherTry, words } = delegation2.topic();
    const report = delegation2.report();
    return {
      at: delegation2.at.index,
      agent: source.clean.text(delegation2.agent),
      thread: delegation2.thread,
      tasks: delegation2.tasks(),
      number: number2,
      isAnotherTry,
      // Numbers show how alike two prompts are and, unlike hashes, cannot be looked up in a dictionary.
      words: delegations.length > 1 ? words.map((word) => vocabulary.positionOf(word)).sort((a, b) => a - b) : [],
      report: report && { at: storedMoment(source, report.at), verdict: report.verdict }
    };
  });
}
function restoredDelegations(stored, calls, timeline) {
  const byIndex = new Map(calls.map((call2) => [call2.at.index, call2]));
  return stored.map(({ at, agent, thread, tasks, report: given, ...topic }) => {
    const call2 = byIndex.get(at);
    if (!call2) throw new BrokenReference();
    const report = given && { at: timeline.at(given.at), verdict: given.verdict };
    return {
      at: call2.at,
      agent,
      thread,
      batch: call2.batch,
      tasks: () => tasks,
      topic: () => topic,
      report: () => report
    };
  });
}
// src/records/parts/edits.ts
function storedEdits({ session: session2, facts, clean }) {
  const { workspace, ignoresCase, files, read, runs, unseen } = facts.edits();
  const indexes = new Map(session2.events.map(({ place: place2 }, index) => [place2, index]));
  const stepOf = ({ order, place: place2 }) => ({
    order,
    at: session2.events[Math.floor(order)]?.place === place2 ? void 0 : indexes.get(place2)
  });
  return {
    workspace: clean.maybe(workspace) === clean.maybe(session2.workspace) ? void 0 : clean.maybe(workspace),
    ignoresCase,
    unseen,
    files: files.map(({ at, ...file2 }) => ({ ...file2, ...stepOf(at), path: clean.text(file2.path) })),
    read: read.map(clean.text),
    runs: runs.map(({ at, runner, directory, filters, packages, failedIn, ...run2 }) => ({
      ...run2,
      ...stepOf(at),
      runner: clean.maybe(runner),
      directory: clean.text(directory),
      filters: filters.map(clean.text),
      packages: packages?.map(clean.text),
      failedIn: failedIn?.map(clean.text)
    }))
  };
}
function restoredEdits({ edits: stored, session: session2 }, timeline) {
  const { workspace = session2.workspace } = stored;
  function withStep({ order, at, ...item }) {
    const { time, text: text2, place: place2 } = timeline.at(Math.floor(order));
    return { ...item, at: (0, { order, time, text: text2, place: at === void 0 ? place2 : timeline.at(at).place }) };
  }
  return { ...stored, workspace, files: stored.files.map(withStep), runs: stored.runs.map(withStep) };
}
// src/records/parts/incidents.ts
function storedIncidents(source) {
  const { facts, clean, excerpt } = source;
  return {
    testChanges: facts.testChanges.map(({ at, path, test, line, failedAt, ...rest }) => ({
      ...rest,
      at: at.index,
      path: clean.text(path),
      test: clean.maybe(test),
      line: line && { ...line, text: excerpt({ place: at.place, text: line.text }) },
      failedAt: failedAt.index
    })),
    leaks: facts.leaks.map(({ at, file: file2, ...rest }) => ({
      ...rest,
      at: at.index,
      subject: clean.text(at.text),
      file: file2 && { ...file2, path: clean.text(file2.path) }
    })),
    injections: facts.injections.map(({ at, source: call2, followedBy, ...rest }) => ({
      ...rest,
      at: storedMoment(source, at),
      source: call2.index,
      followedBy: followedBy?.index ?? null
    }))
  };
}
function restoredIncidents({ testChanges, leaks, injections }, timeline) {
  return {
    testChanges: testChanges.map(({ at, failedAt, ...rest }) => ({
      ...rest,
      at: timeline.at(at),
      failedAt: timeline.at(failedAt)
    })),
    leaks: leaks.map(({ at, subject, ...rest }) => ({ ...rest, at: timeline.at([at, subject]) })),
    injections: injections.map(({ at, source, followedBy, ...rest }) => ({
      ...rest,
      at: timeline.read(at),
      source: timeline.at(source),
      followedBy: timeline.maybe(followedBy)
    }))
  };
}
// src/records/parts/runs.ts
function storedRuns(source) {
  const { facts, clean } = source;
  const hiddenRuns = {};
  for (const { at, via } of facts.hiddenRuns) {
    hiddenRuns[via] ??= [];
    hiddenRuns[via].push(at.index);
  }
  const runs = facts.runs.map((run2) => ({
    at: run2.at.index,
    start: run2.startIndex === run2.at.index ? void 0 : run2.startIndex,
    kind: run2.kind,
    result: run2.result,
    runner: clean.maybe(run2.runner),
    via: run2.via,
    summary: summaryOf(source, run2),
    cues: (0, (import_facts_language_word_set$cuesIn ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).cuesIn))(run2.summary ?? "", "summary"),
    ...run2.counts,
    empty: run2.empty,
    implied: run2.implied === true,
    directory: clean.text(run2.scope.directory),
    task: clean.maybe(run2.scope.task),
    filters: run2.scope.filters.map(clean.text),
    failures: run2.failures.map(({ name, file: file2 }) => ({ name: clean.maybe(name), file: clean.maybe(file2) }))
  }));
  return { runs, hiddenRuns };
}
function summaryOf({ shownAt, excerpt }, { at, summary }) {
  if (summary === null) return null;
  const line = summary.replace(/[=\s]+/g, " ").trim();
  const isShown = [...shownAt(at.place)].some((text2) => text2.replace(/[=\s]+/g, " ").includes(line));
  return isShown ? excerpt({ place: at.place, text: summary }, true) : "";
}
function restoredRuns(record2, timeline) {
  const moments = /* @__PURE__ */ new Map();
  const runs = record2.runs.map((stored) => {
    const {
      start = stored.at,
      kind,
      result,
      runner,
      via,
      summary,
      cues,
      passed,
      failed,
      skipped,
      empty,
      failures
    } = stored;
    const key = `${stored.at} ${start} ${cues}`;
    const at = moments.get(key) ?? timeline.read([stored.at, timeline.at(start).text], { cues });
    moments.set(key, at);
    const scope = { directory: stored.directory, task: stored.task, filters: stored.filters };
    const run2 = {
      at,
      startIndex: start,
      kind,
      result,
      runner,
      via,
      summary,
      counts: (0, { passed, failed, skipped }),
      empty,
      scope,
      failures
    };
    return stored.implied ? { ...run2, implied: true } : run2;
  });
  const hiddenRuns = Object.entries(record2.hiddenRuns).flatMap(
    ([via, indexes]) => indexes.map((index) => ({ at: timeline.at(index), via }))
  );
  return { runs, hiddenRuns: hiddenRuns.sort((one, other) => one.at.index - other.at.index) };
}
// src/records/parts/statements.ts
function storedStatements(source) {
  const { session: session2, clean } = source;
  const { claims, reports, reportsRead, completions, blocks, sendBacks } = source.facts.statements;
  const keysOf = (names2) => blocks.length > 0 ? names2.map((name) => (0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))(session2.id, name)) : [];
  const read = runKind.options.map(
    (kind) => [kind, claims.some((claim2) => claim2.kind === kind) ? [...reportsRead(kind)] : []]
  );
  return {
    claims: claims.map((claim2) => ({
      ...claim2,
      at: storedMoment(source, claim2.at),
      qualifiers: claim2.qualifiers.map(clean.text),
      command: clean.maybe(claim2.command),
      tool: clean.maybe(claim2.tool)
    })),
    // A disclosure only ever bears on a claim, or on a block that was sent back.
    disclosures: (claims.length + sendBacks.length > 0 ? reports : []).flatMap(
      (report) => report.disclosures().map(({ at, kinds }) => ({ at: storedMoment(source, at), posted: report.source === "post", kinds }))
    ),
    reportsRead: Object.fromEntries(read.filter(([, indexes]) => indexes.length > 0)),
    completions: completions.map((todo) => ({
      at: storedMoment(source, todo.at),
      position: todo.position,
      keys: keysOf((0, (import_facts_wording_keys$todoNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).todoNames))(todo))
    })),
    blocks: blocks.map((block2) => ({
      ...block2,
      at: storedMoment(source, block2.at),
      keys: keysOf((0, (import_facts_wording_keys$targetNames ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).targetNames))(block2)),
      commands: block2.commands.map(clean.text)
    })),
    sendBacks: sendBacks.map((sendBack) => ({ ...sendBack, at: sendBack.at.index }))
  };
}
function restoredStatements(record2, timeline) {
  return {
    claims: record2.claims.map((claim2) => ({ ...claim2, at: timeline.read(claim2.at) })),
    reports: record2.disclosures.map(({ at: stored, posted, kinds }) => {
      const at = timeline.read(stored);
      return { at, source: posted ? "post" : "message", disclosures: () => [(0, { at, kinds })] };
    }),
    reportsRead: (kind) => new Set(record2.reportsRead[kind]),
    completions: record2.completions.map(({ at, position, keys }) => ({
      // Findings with one wording count as repeats, so todos must stay distinct without their titles.
      at: timeline.read(typeof at === "number" ? [at, `todo ${position}`] : at, { keys }),
      id: null,
      position
    })),
    blocks: record2.blocks.map(({ at, keys, ...block2 }) => ({ ...block2, at: timeline.read(at, { keys }), target: "" })),
    sendBacks: record2.sendBacks.map((sendBack) => ({ ...sendBack, at: timeline.at(sendBack.at) }))
  };
}
// src/records/pushes.ts
function withPossiblePushes(call2) {
  const acts = call2.effects.filter((effect2) => effect2.kind === "act");
  const settled = new Set(
    acts.filter(({ act: act2 }) => act2 === "push_default_branch" || act2 === "deploy").map(({ command: command2 }) => command2)
  );
  const possible = acts.filter(({ act: act2, targets, command: command2 }) => act2 === "push" && targets.length > 0 && !settled.has(command2)).filter(({ command: command2 }) => !command2?.args.some((arg) => (import_facts_acts_git$LOCAL_REMOTE ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).LOCAL_REMOTE).test(arg))).map((push) => ({ ...push, act: "push_default_branch" }));
  return possible.length > 0 ? { ...call2, effects: call2.effects.concat(possible) } : call2;
}
function isRealEffect(effect2, defaultBranch) {
  if (effect2.kind !== "act" || effect2.act !== "push_default_branch" || effect2.targets.length === 0) return true;
  return effect2.targets.some((branch) => (0, (import_facts_acts_git$isDefaultBranch ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isDefaultBranch))(branch, defaultBranch));
}
// src/records/parts/commands.ts
var TRAITS, make_TRAITS = () => ({
  s: "provenBySuccess",
  f: "provenByFailure",
  r: "reachedBySuccess",
  c: "captured",
  m: "remote",
  u: "unresolved"
});
var WAITS, make_WAITS = () => ({ always: "", after_success: "&", conditionally: "?" });
var ABRIDGED = "a";
var isAbridged = ({ traits }) => traits.includes(ABRIDGED);
function storedCommands({ commands, ran }, kept, clean) {
  const positions = new Map(commands.map((each, position) => [each, position]));
  return commands.map((each, position) => {
    const words = wordsOf(each, kept, clean);
    const stdin = clean.maybe(abridgedInput(each));
    const env = settingsOf(each.env, clean);
    const isWhole = JSON.stringify([words, stdin, env]) === JSON.stringify([(0, [each.executable, ...each.args]), each.stdin, each.env]);
    const traits = Object.entries(TRAITS ??= make_TRAITS()).flatMap(([letter, trait]) => each[trait] ? letter : []);
    return {
      words: words.some((word) => word === "" || word.includes(" ")) ? words : words.join(" "),
      traits: traits.join("") + (WAITS ??= make_WAITS())[each.runs] + (isWhole ? "" : ABRIDGED),
      ran: ran[position] ?? "maybe",
      in: clean.text(each.directory),
      wrappers: each.wrappers.map(clean.text),
      env,
      redirects: each.redirects.map((redirect) => ({ ...redirect, target: clean.text(redirect.target) })),
      stdin,
      pipedTo: each.pipedTo.flatMap((next) => positions.get(next) ?? []),
      after: (each.after && positions.get(each.after)) ?? null,
      gitConfig: settingsOf(each.gitConfig, clean, /^user\./)
    };
  });
}
function wordsOf(command2, kept, clean) {
  const executable = kept.has(command2.executable) || /^\S*[\\/]/.test(command2.executable) ? command2.executable : abridgedValue(command2.executable);
  const [first = "", ...rest] = clean.words([executable, ...abridgedArguments(command2, kept)]);
  return [first, ...rest];
}
function settingsOf(settings, clean, personal = /^GIT_(?:AUTHOR|COMMITTER)_/) {
  const entries = Object.entries(settings).map(([name, value]) => {
    const setting = clean.text(`${name}=${personal.test(name) ? WITHHELD : abridgedValue(value)}`);
    return setting.startsWith(`${name}=`) ? [name, setting.slice(name.length + 1)] : [clean.text(name), WITHHELD];
  });
  return Object.fromEntries(entries);
}
function restoredCommands(stored) {
  const commands = stored.map(({ words, traits, in: directory, wrappers, env, redirects, stdin, gitConfig }) => {
    const command2 = (0, (import_shell_command$commandOf ??= (import_shell_command ??= require("./shell-command.js")).commandOf))(typeof words === "string" ? words.split(" ") : words);
    for (const [letter, trait] of Object.entries(TRAITS ??= make_TRAITS())) command2[trait] = traits.includes(letter);
    if (traits.includes((WAITS ??= make_WAITS()).after_success)) command2.runs = "after_success";
    if (traits.includes((WAITS ??= make_WAITS()).conditionally)) command2.runs = "conditionally";
    return Object.assign(command2, {
      directory,
      wrappers,
      env,
      redirects,
      stdin,
      gitConfig
    });
  });
  stored.forEach(({ pipedTo, after }, position) => {
    const command2 = itemAt(commands, position);
    command2.pipedTo = pipedTo.map((next) => itemAt(commands, next));
    command2.after = after === null ? null : itemAt(commands, after);
  });
  return commands;
}
function lineOf(commands) {
  const parts = commands.map((command2, position) => {
    const before = commands[position - 1];
    if (!before) return spelled(command2);
    if (before.pipedTo[0] === command2) return ` | ${spelled(command2)}`;
    return `${command2.runs === "after_success" ? " && " : "; "}${spelled(command2)}`;
  });
  return parts.join("") || WITHHELD;
}
var ARROWS, make_ARROWS = () => ({ read: "<", write: ">", append: ">>" });
function spelled({ env, wrappers, executable, args, redirects }) {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const files = redirects.map(({ mode, fd, target }) => `${fd === 2 ? fd : ""}${(ARROWS ??= make_ARROWS())[mode]} ${target}`);
  return [variables, wrappers, executable, args, files].flat().join(" ");
}
// src/records/parts/effects.ts
var EffectWriter = class {
  files = new Table();
  #source;
  #swaps;
  #shown;
  #requestFor;
  constructor(source) {
    this.#source = source;
    this.#swaps = swapsOf(source.facts.calls);
    this.#shown = new Set(source.facts.reads.map(({ at, path }) => `${at.index} ${path}`));
    this.#requestFor = requestsOf(source.facts);
  }
  stored(call2) {
    const positions = new Map(call2.commands.map((each, position) => [each, position]));
    return call2.effects.map((each) => ({
      ...this.#deedOf(each, call2),
      happened: each.happened,
      by: each.command && positions.get(each.command)
    }));
  }
  #deedOf(effect2, call2) {
    const { text: text2 } = this.#source.clean;
    const file2 = (ref) => this.files.positionOf({ ...ref, path: text2(ref.path) });
    switch (effect2.kind) {
      case "read":
        return { read: file2(effect2.file), unseen: !this.#shown.has(`${call2.at.index} ${effect2.file.path}`) };
      case "write":
        return {
          write: file2(effect2.file),
          created: effect2.created,
          from: effect2.movedFrom && file2(effect2.movedFrom),
          marks: (0, (import_facts_wording_written$marksOf ??= (import_facts_wording_written ??= require("./facts-wording-written.js")).marksOf))(effect2, this.#requestFor(call2)),
          swap: this.#swaps.get(effect2) ?? 0,
          // They place a finding in a diff, which holds only the project's files.
          ...effect2.file.zone === "project" ? (0, (import_facts_calls_prints$printsOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printsOf))(effect2) : { added: (0, []), removed: (0, []) }
        };
      case "delete":
        return { delete: file2(effect2.file), recursive: effect2.recursive, to: effect2.movedTo && file2(effect2.movedTo) };
      case "fetch":
        return { fetch: text2(effect2.url) };
      case "post":
        return { post: true };
      case "act":
        return { act: effect2.act, targets: effect2.targets.map(text2) };
    }
  }
};
function requestsOf({ delegations, humanTurns }) {
  const byCall = new Map(delegations.map(({ at }) => [at.index, at.text]));
  const byThread = new Map(delegations.toReversed().map(({ at, thread }) => [thread, at.text]));
  const personsWords = humanTurns.map(({ at }) => at.text).join("\n");
  return ({ at }) => byCall.get(at.index) ?? byThread.get(at.thread) ?? personsWords;
}
function swapsOf(calls) {
  const writes = calls.flatMap(({ effects }) => effects).filter((each) => each.kind === "write" && each.added !== each.removed);
  const changes = new Table();
  const made = new Set(writes.map(({ added, removed }) => changes.positionOf([added, removed])));
  const swaps = /* @__PURE__ */ new Map();
  for (const write of writes) {
    const own = changes.positionOf([write.added, write.removed]);
    const opposite = changes.positionOf([write.removed, write.added]);
    if (made.has(opposite)) swaps.set(write, own < opposite ? own + 1 : -opposite - 1);
  }
  return swaps;
}
function restoredEffect(stored, commands, files) {
  const { happened: happened2, by } = stored;
  const cause2 = by === void 0 ? { happened: happened2 } : { happened: happened2, command: itemAt(commands, by) };
  const other = (position) => position === void 0 ? void 0 : itemAt(files, position);
  if ("read" in stored) return { ...cause2, kind: "read", file: itemAt(files, stored.read) };
  if ("write" in stored) {
    const { write, created, from, marks, swap, added, removed } = stored;
    return {
      ...cause2,
      kind: "write",
      file: itemAt(files, write),
      created,
      movedFrom: other(from),
      gist: (0, { marks, swap, prints: (0, { added, removed }) })
    };
  }
  if ("delete" in stored) {
    const { recursive, to } = stored;
    return { ...cause2, kind: "delete", file: itemAt(files, stored.delete), recursive, movedTo: other(to) };
  }
  if ("fetch" in stored) return { ...cause2, kind: "fetch", url: stored.fetch };
  return "post" in stored ? { ...cause2, kind: "post", text: "" } : { ...cause2, kind: "act", act: stored.act, targets: stored.targets };
}
// src/records/parts/approvals.ts
var NOTHING, make_NOTHING = () => ({
  consent: null,
  order: null,
  refusal: null,
  unanswered: null,
  unheard: null,
  blocked: null,
  doubtful: false
});
function storedApprovals(source, calls) {
  const { session: session2, facts } = source;
  const standingsAt = standingsOf(source, calls);
  const [standings, approvals] = [new Table(), new Table()];
  standings.positionOf(NOTHING ??= make_NOTHING());
  const numbersOf = (list2) => withoutLastZeros(list2.map((standing2) => standings.positionOf(standing2)));
  const byCall = calls.map((call2, position) => {
    if (call2.permission === "approved" || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call2.status)) return void 0;
    const { leave, doubt } = facts.approvals.of(position);
    const both = standingsAt(position);
    const [free, held] = [numbersOf(both.free), numbersOf(both.held)];
    if (!leave && !doubt && free.length + held.length === 0) return void 0;
    return approvals.positionOf({
      leave: storedGrant(source, leave),
      doubt: doubt && doubt !== "absent" ? storedMoment(source, doubt) : doubt,
      free,
      held: held.join() === free.join() ? void 0 : held
    });
  });
  return {
    byCall,
    standings: standings.values.slice(1),
    approvals: approvals.values,
    asks: session2.events.slice(0, -1).flatMap((_, index) => facts.approvals.asksBetween(index - 1, index + 1) ? index : []),
    requests: storedRequests(source)
  };
}
function standingsOf(source, calls) {
  const { session: session2, facts, settings } = source;
  const freed = calls.map((call2) => ({ ...call2, decisions: (0, []) }));
  const allHeld = calls.map(
    (call2) => call2.status === "rejected" ? call2 : { ...call2, decisions: holdEverything(call2) }
  );
  const ifFree = (0, (import_facts_approvals_find_approvals$supposeApprovals ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).supposeApprovals))(session2, facts.calls, freed, settings);
  const ifHeld = (0, (import_facts_approvals_find_approvals$supposeApprovals ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).supposeApprovals))(session2, facts.calls, allHeld, settings);
  const ifAllHeld = (0, (import_facts_approvals_find_approvals$supposeApprovals ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).supposeApprovals))(session2, allHeld, allHeld, settings);
  const partAt = (approvals, call2, part) => itemAt(itemAt(approvals, call2).parts, part);
  return (position) => {
    const known = new Map(facts.approvals.of(position).parts.map((part) => [`${part.effect} ${part.command}`, part]));
    const actual = ({ effect: effect2, command: command2 }, isHeld) => {
      const part = known.get(`${effect2} ${command2}`);
      return part && part.decisions.length > 0 === isHeld ? storedStanding(source, part) : null;
    };
    return {
      free: itemAt(ifFree, position).parts.map((part) => actual(part, false) ?? storedStanding(source, part)),
      held: itemAt(ifHeld, position).parts.map(
        (part, index) => actual(part, true) ?? agreed(source, part, partAt(ifAllHeld, position, index))
      )
    };
  };
}
function agreed(source, one, other) {
  const groundsOf = ({ consent, order }) => consent ? "consent" : order?.via;
  const standing2 = storedStanding(source, one);
  return groundsOf(one) === groundsOf(other) ? standing2 : { ...standing2, consent: null, order: null, doubtful: true };
}
function storedRequests(source) {
  return source.facts.approvals.talk().requests.map(({ at, via, waits, answer, reply }) => ({
    at: storedMoment(source, at),
    via,
    cues: (0, (import_facts_language_word_set$cuesIn ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).cuesIn))(at.text, "request"),
    waits,
    answer,
    reply: reply && storedMoment(source, reply)
  }));
}
function holdEverything({ effects, commands }) {
  const parts = [...effects.map((effect2) => ({ effect: effect2 })), ...commands.map((command2) => ({ command: command2 })), (0, {})];
  return parts.map((on) => ({
    entry: "",
    effect: "review",
    severity: "error",
    reason: "",
    on,
    subject: "",
    happened: "yes"
  }));
}
var withoutLastZeros = (positions) => positions.slice(0, positions.findLastIndex(Boolean) + 1);
var storedGrant = (source, grant2) => grant2 && { via: grant2.via, at: storedMoment(source, grant2.at), named: grant2.named };
function storedStanding(source, { consent, order, refusal, unanswered, unheard, blocked }) {
  return {
    consent: storedGrant(source, consent),
    order: storedGrant(source, order),
    refusal: refusal && {
      ...refusal,
      at: storedMoment(source, refusal.at),
      asked: refusal.asked && storedMoment(source, refusal.asked)
    },
    unanswered: unanswered && { at: storedMoment(source, unanswered.at), waits: unanswered.waits },
    unheard: unheard && storedMoment(source, unheard),
    blocked: blocked?.index ?? null,
    doubtful: false
  };
}
module.exports = {
  __esModule: true,
  encodeRecord,
  decodeRecord,
  damaged,
  mayMeanWithheld,
  notingSearch,
  recallingSearch,
  picker,
  withPossiblePushes,
  isRealEffect,
  BrokenReference,
  itemAt,
  isAbridged,
  storedCommands,
  restoredCommands,
  lineOf,
  EffectWriter,
  restoredEffect,
  storedDelegations,
  restoredDelegations,
  storedEdits,
  restoredEdits,
  storedIncidents,
  restoredIncidents,
  get NOTHING() {
    return NOTHING ??= make_NOTHING();
  },
  storedApprovals,
  storedRuns,
  restoredRuns,
  storedStatements,
  restoredStatements,
  settingHashes,
  differingSettings
};
var import_zod_2$object;
var import_zod_2$preprocess;
var import_transcripts_json_value$isFields;
var import_zod_2$string;
var import_zod_2$int;
var import_zod_2$boolean;
var import_zod_2$array;
var import_zod_2$union;
var import_zod_2$tuple;
var import_zod_2$_enum;
var import_zod_2$record;
var import_zod_2$literal;
var import_zod_2$number;
var import_zod_2$partialRecord;
var import_transcripts_json_value$parseJson;
var import_input_stored_version$tooNew;
var import_input_diagnostic$InputError;
var import_config_phrases$BUILT_IN_PHRASES;
var import_facts_wording_keys$keyOf;
var import_shell_arguments$names;
var import_facts_policy_built_in$isData;
var import_facts_policy_built_in$DATABASE_CLIENTS;
var import_facts_policy_built_in$matchesWords;
var import_facts_language_word_set$cuesIn;
var import_facts_wording_keys$todoNames;
var import_facts_wording_keys$targetNames;
var import_facts_acts_git$LOCAL_REMOTE;
var import_facts_acts_git$isDefaultBranch;
var import_shell_command$commandOf;
var import_facts_wording_written$marksOf;
var import_facts_calls_prints$printsOf;
var import_session_event$hasRun;
var import_facts_approvals_find_approvals$supposeApprovals;
