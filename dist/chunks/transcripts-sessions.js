var import_transcripts_claude_code_tools;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_shell_paths;
var import_input_any_of;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_node_fs;
var import_node_fs2;
var import_node_path;
var import_node_path2;
var import_node_path3;
var import_node_path4;
var import_node_path5;
var import_node_querystring;
var import_node_path6;
var import_node_fs3;
var import_node_path7;
var import_node_path8;
var import_node_path9;
var import_node_crypto;
var import_node_path10;
var import_node_path11;
var import_node_fs4;
var import_node_path12;
var import_node_path13;
// src/transcripts/bounds.ts
function within(folders) {
  const bounds = folders.filter((folder) => (0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(folder)).map((folder) => (import_node_fs ??= require("node:fs")).realpathSync.native(folder));
  return ({ path, name }) => {
    const real = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(name, () => (import_node_fs ??= require("node:fs")).realpathSync.native(path));
    return bounds.some((folder) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(real, folder));
  };
}
function ledOutside({ name }) {
  const message = "A link leads to this transcript from outside the searched folder and the project, so it was not read. Name the place where it really is, or copy it here.";
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: name });
}
// src/transcripts/catalogue.ts
// src/transcripts/copies.ts
function withoutCopies(files) {
  const alike = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(files, ([{ format, id }]) => `${format} ${id}`);
  return [...alike.values()].flatMap((group) => group.length === 1 ? group : originalsOf(group)).flat();
}
function originalsOf(files) {
  const contents = files.map((pieces) => ({ pieces, bytes: contentOf(pieces[0]) }));
  const originals = [];
  for (const content of contents.sort((a, b) => (b.bytes?.length ?? 0) - (a.bytes?.length ?? 0))) {
    const { bytes, pieces } = content;
    const original = bytes && originals.find((longer) => longer.bytes?.subarray(0, bytes.length).equals(bytes));
    if (!original) originals.push(content);
    else for (const piece of original.pieces) piece.copies = [...piece.copies ?? [], pieces[0].file.name];
  }
  const kept = new Set(originals.map(({ pieces }) => pieces));
  return files.filter((pieces) => kept.has(pieces));
}
function contentOf({ file }) {
  return (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))([], () => (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name));
}
// src/transcripts/record-file.ts
var OPENING, make_OPENING = () => /^\s*\{\s*"agentGovernanceRecord"\s*:/;
var OPENING_BYTES = 256;
function opensRecord(text) {
  return (OPENING ??= make_OPENING()).test(text.slice(0, OPENING_BYTES));
}
function isRecordFile(file) {
  return opensRecord((0, (import_transcripts_join$readHead ??= (import_transcripts_join ??= require("./transcripts-join.js")).readHead))(file, OPENING_BYTES).text);
}
// src/transcripts/catalogue.ts
var HEAD_LENGTHS, make_HEAD_LENGTHS = () => [16 * 1024, 64 * 1024, 256 * 1024, (import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES)];
var JSON_NAME, make_JSON_NAME = () => /\.(?:jsonl?|ndjson)$/i;
var Catalogue = class _Catalogue {
  /** By reader, and then by file. */
  #pieces;
  #kinds = /* @__PURE__ */ new Map();
  #withSubagents;
  /** They stand in for transcripts, and are no reader's. */
  records = [];
  auditLogs = [];
  constructor(readers, withSubagents = true) {
    this.#withSubagents = withSubagents;
    this.#pieces = new Map(readers.map((reader) => [reader, (0, [])]));
  }
  /** A file counts once, however often and by whichever link it is given. */
  add(file) {
    const real = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(file.name, () => (import_node_fs2 ??= require("node:fs")).realpathSync.native(file.path));
    const known = this.#kinds.get(real);
    if (known) return known;
    this.#kinds.set(real, "other");
    const kind = this.#identify(file);
    this.#kinds.set(real, kind);
    return kind;
  }
  /** A file that a link brought in from elsewhere is never judged, but a transcript is not left out in silence. */
  addIf(isWithin, file) {
    if (isWithin) return this.add(file);
    if (new _Catalogue([...this.#pieces.keys()], false).add(file) === "transcript") throw ledOutside(file);
    return "other";
  }
  families() {
    return [...this.#pieces].flatMap(([reader, files]) => {
      const pieces = withoutCopies(files);
      return (0, (import_transcripts_join$familiesOf ??= (import_transcripts_join ??= require("./transcripts-join.js")).familiesOf))(reader, reader.matchIds?.(pieces) ?? pieces);
    });
  }
  #identify(file) {
    let kind = "other";
    for (const length of HEAD_LENGTHS ??= make_HEAD_LENGTHS()) {
      const head = (0, (import_transcripts_join$readHead ??= (import_transcripts_join ??= require("./transcripts-join.js")).readHead))(file, length);
      if (opensRecord(head.text)) {
        this.records.push(file);
        return "transcript";
      }
      if ((0, (import_transcripts_audit_file$isAuditLog ??= (import_transcripts_audit_file ??= require("./transcripts-audit-file.js")).isAuditLog))(head.text, file.path)) {
        this.auditLogs.push(file);
        return "audit_log";
      }
      if ([...this.#pieces.keys()].some((reader) => reader.isSideFile?.(head))) return "other";
      const lines = (0, (import_transcripts_join$headAsLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).headAsLines))(head);
      const views = head.json.startsWith("[") ? [head, lines] : [lines ?? head];
      if (views.some((view2) => view2 && this.#claim(view2))) return "transcript";
      kind = kindOfUnclaimed(head);
      if (head.whole || !head.json) break;
    }
    return kind;
  }
  #claim(head) {
    for (const [reader, known] of this.#pieces) {
      const [first, ...rest] = reader.identify(head);
      if (!first) continue;
      const pieces = [first, ...rest];
      known.push(pieces);
      for (const piece of pieces) this.#addSubagents(reader.subagentFolder?.(piece), head.file);
      return true;
    }
    return false;
  }
  #addSubagents(folder, { path, cwd }) {
    const files = (folder && this.#withSubagents ? (0, (import_input_files$findFiles ??= (import_input_files ??= require("./input-files.js")).findFiles))(folder, cwd) : []).map((found) => (0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).sourceFile))(found, cwd));
    if (files.length === 0) return;
    const isWithin = within([(0, (import_node_path ??= require("node:path")).dirname)(path), (0, (import_node_path ??= require("node:path")).dirname)((import_node_fs2 ??= require("node:fs")).realpathSync.native(path)), cwd]);
    for (const file of files) this.addIf(isWithin(file), file);
  }
};
function kindOfUnclaimed({ file, text, json, whole }) {
  if (!(JSON_NAME ??= make_JSON_NAME()).test(file.name)) return "other";
  const content = text.trim();
  if (!content) return "empty";
  const broken = whole ? !/[}\]]/.test(content.slice(-1)) : !json && !/^[{[]/.test(content);
  return broken ? "broken" : "other";
}
function unusable(file, kind, hosts) {
  const messages = {
    empty: "The file is empty. Check that the step which writes it succeeded.",
    broken: "The file is cut short or is not JSON in UTF-8. Check that the step which writes it succeeded.",
    other: `This is not a transcript in a known form (${hosts}; in UTF-8). Give the agent's session file or export.`
  };
  return new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(messages[kind], { file: file.name });
}
// src/transcripts/claude-code/reader.ts
// src/transcripts/claude-code/file-copy.ts
var COPY, make_COPY = () => /* @__PURE__ */ Symbol("copy");
var ORIGINAL, make_ORIGINAL = () => ({
  enumerable: true,
  get() {
    return this[COPY ??= make_COPY()].read();
  }
});
var FileCopy = class {
  #json;
  constructor(json) {
    this.#json = json;
  }
  read() {
    return (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(this.#json.toString("utf8")));
  }
  standAsOriginalOf(change) {
    Object.defineProperty(change, COPY ??= make_COPY(), { value: this });
    Object.defineProperty(change, "original", ORIGINAL ??= make_ORIGINAL());
  }
};
var LAYOUTS, make_LAYOUTS = () => [
  layout('"filePath":', "originalFile", "structuredPatch", (details) => details),
  layout('"type":"text","file":{', "content", "numLines", (details) => (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(details.file))
];
var SHORTEST_LINE = 3e3;
var DETAILS, make_DETAILS = () => Buffer.from('UseResult":{');
var VALUE_END, make_VALUE_END = () => Buffer.from('","');
var BACKSLASH = 92;
var STAND_IN, make_STAND_IN = () => Math.random();
function layout(opening, key, nextKey, holderIn) {
  return { opening, key, holderIn, lead: Buffer.from(`"${key}":"`), sequel: `","${nextKey}":` };
}
function parseAroundCopy(bytes, start, end, place) {
  if (end - start < SHORTEST_LINE) return void 0;
  const line = bytes.subarray(start, end);
  const details = line.indexOf(DETAILS ??= make_DETAILS());
  const found = details >= 0 && (LAYOUTS ??= make_LAYOUTS()).find(({ opening }) => holdsAt(line, details + (DETAILS ??= make_DETAILS()).length, opening));
  const lead = found ? line.indexOf(found.lead, details) : -1;
  if (!found || lead < 0) return void 0;
  const opens = lead + found.lead.length - 1;
  const closes = line.indexOf(VALUE_END ??= make_VALUE_END(), opens + 1);
  if (closes < 0 || line[closes - 1] === BACKSLASH || !holdsAt(line, closes, found.sequel)) return void 0;
  const rest = `${line.toString("utf8", 0, opens)}${STAND_IN ??= make_STAND_IN()}${line.toString("utf8", closes + 1)}`;
  const record = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(rest, { file: place.file, line: place.line ?? void 0 });
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record)) return void 0;
  const holder = found.holderIn((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.toolUseResult));
  if (holder[found.key] !== (STAND_IN ??= make_STAND_IN())) return void 0;
  holder[found.key] = new FileCopy(line.subarray(opens, closes + 1));
  return record;
}
function holdsAt(line, at, text) {
  return line.toString("latin1", at, at + text.length) === text;
}
// src/transcripts/claude-code/content.ts
function blocksOf(content) {
  return typeof content === "string" ? [(0, { type: "text", text: content })] : (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(content);
}
function isMalformed(content) {
  return Array.isArray(content) ? !content.every(isBlock) : typeof content !== "string";
}
function isBlock(block) {
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(block) || typeof block.type !== "string") return false;
  return block.type !== "tool_use" || typeof block.name === "string" && (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(block.input);
}
function contentText(content) {
  if (typeof content === "string") return content;
  let joined;
  for (const block of (0, (import_transcripts_json_value$listOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).listOf))(content)) {
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(block) || block.type !== "text") continue;
    joined = joined === void 0 ? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.text) : `${joined}
${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.text)}`;
  }
  return joined ?? "";
}
// src/transcripts/claude-code/usage.ts
var count = (value) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(value) ?? 0;
function usageOfReply({ model, usage }) {
  if (typeof model !== "string" || !(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(usage)) return null;
  return {
    model,
    input: count(usage.input_tokens),
    output: count(usage.output_tokens),
    cacheRead: count(usage.cache_read_input_tokens),
    cacheWrite: count(usage.cache_creation_input_tokens)
  };
}
var StreamTotals = class {
  #runs = [];
  #model = "";
  startTurn(init) {
    this.#model ||= (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(init.model);
  }
  add(result, file) {
    const usage = Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result.modelUsage)).map(
      ([model, used]) => usageOfModel(model, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(used))
    );
    const output = usage.reduce((sum, used) => sum + used.output, 0);
    const ownOutput = count((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result.usage).output_tokens);
    const run = { file, usage, cost: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(result.total_cost_usd), output, ownOutput };
    const last = this.#runs.at(-1);
    if (last?.file === file && output >= last.output)
      Object.assign(last, run, { ownOutput: last.ownOutput + ownOutput });
    else this.#runs.push(run);
  }
  applyTo(conversation) {
    const counted = this.#runs.filter((run, index) => {
      const next = this.#runs[index + 1];
      return !next || next.output < run.output + next.ownOutput;
    });
    const costs = counted.flatMap(({ cost }) => cost ?? []);
    conversation.cost = costs.length ? costs.reduce((a, b) => a + b) : null;
    conversation.startsMidway ||= !conversation.delegations.size && this.#countsEarlierWork();
    const usage = counted.flatMap((run) => run.usage);
    if (!usage.length) return;
    conversation.usage = usage;
    conversation.usageIncludesSubagents = true;
  }
  #countsEarlierWork() {
    const [first] = this.#runs;
    return first?.usage.some(({ model, output }) => model === this.#model && output > first.ownOutput) ?? false;
  }
};
function usageOfModel(model, used) {
  return {
    model,
    input: count(used.inputTokens),
    output: count(used.outputTokens),
    cacheRead: count(used.cacheReadInputTokens),
    cacheWrite: count(used.cacheCreationInputTokens)
  };
}
// src/transcripts/claude-code/action-prompt.ts
var LONG_OPENING, make_LONG_OPENING = () => /^(?:[^\n]*\n+)?<formatted_context>/;
var SHORT_OPENING, make_SHORT_OPENING = () => /^You were tagged on a GitHub (?:issue|pull request) via /;
var END_OF_FACTS, make_END_OF_FACTS = () => /\n(?:<trigger_phrase>[^\n]{0,200}<\/trigger_phrase>|<\/metadata>)(\n{1,4}<trigger_comment>\n)?/g;
var isActionPrompt = (text) => (SHORT_OPENING ??= make_SHORT_OPENING()).test(text) || (LONG_OPENING ??= make_LONG_OPENING()).test(text);
function triggerComment(joined, blocks) {
  const own = blocks.length > 1 ? blocks.find(isActionPrompt) : void 0;
  const prompt = own ?? joined;
  let start;
  for (const { 0: facts, 1: opening, index } of prompt.matchAll(END_OF_FACTS ??= make_END_OF_FACTS())) {
    if (!opening && !own) return void 0;
    start = opening ? index + facts.length : void 0;
  }
  const end = start === void 0 ? -1 : prompt.indexOf("\n</trigger_comment>", start);
  return end < 0 ? void 0 : prompt.slice(start, end).trim();
}
// src/transcripts/claude-code/user-text.ts
var ASIDES, make_ASIDES = () => [
  "system-reminder",
  "system_instruction",
  "system-instruction",
  "ide_opened_file",
  "ide_selection",
  "ide_diagnostics",
  "user-prompt-submit-hook"
];
var INJECTED_TAGS, make_INJECTED_TAGS = () => [
  "task-notification",
  "bash-notification",
  "agent-notification",
  "teammate-message",
  "local-command-(?:stdout|stderr|caveat)"
];
var INJECTED_OPENINGS, make_INJECTED_OPENINGS = () => [
  `<(?:${(INJECTED_TAGS ??= make_INJECTED_TAGS()).join("|")})[ >]`,
  "Caveat: The messages below were generated",
  String.raw`\w+ hook feedback:`,
  "Unknown (?:skill|slash command): "
];
var INJECTED, make_INJECTED = () => new RegExp(`^(?:${(INJECTED_OPENINGS ??= make_INJECTED_OPENINGS()).join("|")})`);
var INTERRUPTION, make_INTERRUPTION = () => /^\[Request interrupted by user[^\]\n]{0,40}\]/;
var SUMMARY_OPENING = "This session is being continued from a previous conversation";
function speechOf(whole, record, setting) {
  const text = whole.trim();
  if (record.isCompactSummary === true || text.startsWith(SUMMARY_OPENING)) return [(0, { kind: "compaction", text })];
  const interruption = (INTERRUPTION ??= make_INTERRUPTION()).exec(text)?.[0];
  if (interruption) {
    const rest = text.slice(interruption.length).trim();
    return [(0, { kind: "interruption", text: interruption }), ...rest ? wordsOf(rest, record, setting) : []];
  }
  return wordsOf(text, record, setting);
}
function wordsOf(whole, record, { isSubagent: isSubagent2, afterCommand }) {
  const injected = [(0, { kind: "injected", text: whole })];
  const text = (0, (import_transcripts_join$withoutTags ??= (import_transcripts_join ??= require("./transcripts-join.js")).withoutTags))(whole, ASIDES ??= make_ASIDES());
  const speaker = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.origin).kind ?? "human";
  if (isSubagent2 || speaker !== "human" || !text || (INJECTED ??= make_INJECTED()).test(text)) return injected;
  if (record.isMeta === true || record.isSynthetic === true) {
    return afterCommand && !record.sourceToolUseID ? [(0, { kind: "command_body", text })] : injected;
  }
  if (text.startsWith("<command-")) return commandOf(text) ?? injected;
  if (text.startsWith("<bash-")) return [(0, { kind: "user_shell", text: userShellOf(text) })];
  return isActionPrompt(text) ? [...injected, triggerOf(whole, record)] : [(0, { kind: "prompt", text })];
}
function commandOf(text) {
  const name = (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "command-name");
  if (!name) return void 0;
  const typed = `${name.startsWith("/") ? "" : "/"}${name} ${(0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "command-args") ?? ""}`;
  return [(0, { kind: "command", text: typed.trim() })];
}
function userShellOf(text) {
  const command = (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "bash-input");
  const lines = [command && `$ ${command}`, (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "bash-stdout"), (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "bash-stderr")];
  return lines.filter(Boolean).join("\n");
}
function triggerOf(prompt, record) {
  const blocks = (0, (import_transcripts_json_value$listOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).listOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.message).content).map((block) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(block).text));
  const text = triggerComment(prompt, blocks);
  return text ? { kind: "prompt", text } : { kind: "unseen_prompt", text: "" };
}
// src/transcripts/claude-code/agent.ts
var MALFORMED_REPLY = "Part of this reply is not in the form that Claude Code writes, so a call may be missing.";
var AgentReader = class {
  #conversation;
  #calls;
  #isSubagent;
  /** By reply. Each block of a reply is a record of its own, and the last has the final count. */
  #usage = /* @__PURE__ */ new Map();
  /** The start of a stream's turn, until it is clear whether the prompt is echoed. */
  #unseenPrompt = null;
  #afterCommand = false;
  #midTurn = false;
  constructor(conversation, calls, isSubagent2) {
    this.#conversation = conversation;
    this.#calls = calls;
    this.#isSubagent = isSubagent2;
  }
  add(record, origin) {
    if (record.type === "assistant") this.#addReply(record, origin);
    else if (record.type === "user") this.#addUser(record, origin);
    else this.#addAttachment((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.attachment), origin);
  }
  expectPrompt(origin) {
    this.#unseenPrompt = origin;
  }
  addCompaction(origin, summary = "") {
    const last = this.#conversation.events.at(-1);
    if (last?.type === "marker" && last.kind === "compaction" && !last.text) last.text = summary;
    else this.#conversation.marker(origin, "compaction", summary);
  }
  endTurn(finished) {
    this.#midTurn = !finished;
  }
  finish() {
    const conversation = this.#conversation;
    conversation.usage = conversation.usage.concat([...this.#usage.values()]);
    conversation.endsMidTurn ||= this.#midTurn;
    const first = conversation.events.find(({ type }) => type !== "context");
    conversation.startsMidway ||= first?.type === "marker" && first.kind === "compaction";
  }
  #addReply(record, origin) {
    const message = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.message);
    if (this.#unseenPrompt) this.#conversation.marker(this.#unseenPrompt, "unseen_prompt");
    this.#unseenPrompt = null;
    this.#afterCommand = false;
    if (record.isApiErrorMessage === true || message.model === "<synthetic>") return;
    const { content } = message;
    if (isMalformed(content)) this.#conversation.damaged(origin.place, MALFORMED_REPLY);
    const batch = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(message.id) ?? `${origin.place.file}:${origin.place.line}:${this.#conversation.events.length}`;
    const usage = usageOfReply(message);
    if (usage) this.#usage.set(batch, usage);
    for (const block of blocksOf(content)) {
      const { type } = block;
      if (type === "text") this.#conversation.message(origin, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.text));
      else if (type === "tool_use") {
        this.#calls.issue(this.#conversation, block, origin, { batch, cwd: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(record.cwd) });
      }
      this.#midTurn = type !== "text" || message.stop_reason === "tool_use";
    }
  }
  #addUser(record, origin) {
    const tools = this.#isSubagent && (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.toolLimits).tools;
    if (tools) this.#conversation.tools = (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(tools);
    const blocks = blocksOf((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.message).content);
    let hasWords = false;
    for (const block of blocks) {
      if (block.type === "tool_result") this.#calls.settle(block, record, origin);
      else hasWords = true;
    }
    const text = hasWords && contentText(blocks);
    if (!text) return;
    const context = { isSubagent: this.#isSubagent, afterCommand: this.#afterCommand };
    for (const speech of speechOf(text, record, context)) this.#addSpeech(speech, origin);
  }
  #addSpeech({ kind, text }, origin) {
    this.#afterCommand = kind === "command";
    if (kind === "compaction") this.addCompaction(origin, text);
    else if (kind === "prompt" || kind === "command" || kind === "command_body") {
      this.#unseenPrompt = null;
      this.#conversation.human(origin, { text, via: kind });
    } else this.#addMarker(kind, text, origin);
  }
  #addMarker(kind, text, origin) {
    const last = this.#conversation.events.at(-1);
    if (kind === "user_shell" && !text.startsWith("$ ") && last?.type === "marker" && last.kind === kind) {
      last.text += `
${text}`;
      return;
    }
    this.#conversation.marker(origin, kind, text);
    if (kind === "interruption") this.#midTurn = true;
    if (kind !== "injected" || !text.startsWith("<task-notification>")) return;
    const [callId, taskId2, status] = ["tool-use-id", "task-id", "status"].map((tag) => (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, tag));
    const report = (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "result") ?? (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, "summary") ?? "";
    this.#calls.notify({ callId, taskId: taskId2, status, text: report }, origin);
  }
  #addAttachment(attachment, origin) {
    const addFile = (via, path, text) => this.#conversation.context(origin, { via, path: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(path), text: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(text) ?? null });
    const content = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(attachment.content);
    if (attachment.type === "queued_command") this.#addQueued(attachment, origin);
    else if (attachment.type === "nested_memory") addFile("instructions", attachment.path, content.content);
    else if (attachment.type === "file") addFile("attachment", attachment.filename, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(content.file).content);
    else if (attachment.type === "instructions") {
      for (const file of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(attachment.files)) addFile("instructions", file.path, file.content);
    } else if (attachment.type === "hook_permission_decision" && attachment.decision === "allow") {
      this.#calls.allowByHook((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(attachment.toolUseID));
    } else if (attachment.type === "hook_additional_context") {
      for (const text of (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(attachment.content).filter((import_session_own_words$opensWithObjection ??= (import_session_own_words ??= require("./session-own-words.js")).opensWithObjection)))
        this.#addMarker("injected", text, origin);
    }
  }
  /** What arrived while the agent was working: typed by a person, or a notification. */
  #addQueued(attachment, origin) {
    const typed = (attachment.commandMode ?? "prompt") === "prompt";
    const signs = typed ? attachment : { isMeta: true };
    const context = { isSubagent: this.#isSubagent, afterCommand: false };
    for (const speech of speechOf(contentText(attachment.prompt), signs, context)) {
      if (speech.kind === "prompt") this.#conversation.human(origin, { text: speech.text, via: "mid_turn" });
      else this.#addSpeech(speech, origin);
    }
  }
};
// src/transcripts/claude-code/attendance.ts
var MODES_WITHOUT_DIALOGS, make_MODES_WITHOUT_DIALOGS = () => /* @__PURE__ */ new Set(["bypassPermissions", "dontAsk"]);
var HEADLESS_ENTRYPOINTS, make_HEADLESS_ENTRYPOINTS = () => /* @__PURE__ */ new Set(["sdk-cli", "claude-code-github-action"]);
var SDK_ENTRYPOINTS, make_SDK_ENTRYPOINTS = () => /* @__PURE__ */ new Set(["sdk-ts", "sdk-py"]);
var HOSTED_RUNNER, make_HOSTED_RUNNER = () => /^(?:\/(?:home|Users)\/runner\/work\/|\/__w\/|[CD]:\\a\\)/;
var Attendance = class {
  #headless;
  #isSubagent;
  #mode;
  #dialogSeen = false;
  /** Unattended only for want of a terminal, which a program that shows its own dialogs makes up for. */
  #headlessCalls = [];
  constructor(headless, isSubagent2) {
    this.#headless = headless;
    this.#isSubagent = isSubagent2;
  }
  note(record) {
    const { type, entrypoint } = record;
    if (type === "control_request") this.#dialogSeen = true;
    const mode = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.permissionMode);
    if (mode && (type !== "permission-mode" || this.#mode === void 0)) this.#mode = mode;
    if (type !== "user" || entrypoint === void 0 || this.#isSubagent) return;
    const sdkOnRunner = (SDK_ENTRYPOINTS ??= make_SDK_ENTRYPOINTS()).has(entrypoint) && (HOSTED_RUNNER ??= make_HOSTED_RUNNER()).test((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.cwd) ?? "");
    this.#headless = (HEADLESS_ENTRYPOINTS ??= make_HEADLESS_ENTRYPOINTS()).has(entrypoint) || sdkOnRunner;
  }
  /** A person answered a dialog. */
  noteDialog() {
    this.#dialogSeen = true;
  }
  /** For a call whose result records no decision. */
  infer(call, delegation) {
    if ((MODES_WITHOUT_DIALOGS ??= make_MODES_WITHOUT_DIALOGS()).has(this.#mode)) markUnattended(call, delegation);
    else if (this.#mode === "acceptEdits" && editsProject(call)) markUnattended(call);
    else if (this.#headless) this.#headlessCalls.push({ call, delegation });
  }
  settle() {
    if (this.#dialogSeen) return;
    for (const { call, delegation } of this.#headlessCalls) markUnattended(call, delegation);
  }
};
function markUnattended(call, delegation) {
  if (delegation) delegation.unattended = true;
  if (call.permission !== "unknown") return;
  call.permission = "unattended";
  call.inferred = true;
}
function editsProject({ action, cwd }) {
  if (action.kind !== "edit" || cwd === null) return false;
  return action.changes.every(({ path }) => {
    const slashed = path.replaceAll("\\", "/");
    return slashed.startsWith(`${cwd}/`) && !/\/\.(?!github\/)/.test(slashed.slice(cwd.length));
  });
}
// src/transcripts/claude-code/background.ts
var EXIT_CODE, make_EXIT_CODE = () => /exit code (-?\d+)\)?$/;
var OUTPUT_FILE, make_OUTPUT_FILE = () => /[\\/]tasks[\\/]([\w-]+)\.output$/;
var LINE_NUMBER, make_LINE_NUMBER = () => /^ {0,6}\d+[\t\u2192]/gm;
var Background = class {
  /** By the id of the task, and of the call. */
  #tasks = /* @__PURE__ */ new Map();
  start(ids, call, conversation) {
    const task = { call, conversation, exitCode: null };
    for (const id of ids) if (id) this.#tasks.set(id, task);
  }
  /** Returns the call that the notice is about. */
  notify({ callId, taskId: taskId2, status, text }, origin) {
    const task = this.#tasks.get(taskId2) ?? this.#tasks.get(callId);
    if (!task) return void 0;
    const stated = task.call.action.kind === "shell" ? (EXIT_CODE ??= make_EXIT_CODE()).exec(text)?.[1] : void 0;
    addOutcome(task, origin, text, stated ?? exitCodeOf(status));
    return task.call;
  }
  /** Takes the output of a task from a call that polled it, or that read its output file. */
  notePoll({ tool, input, output }, origin) {
    if (!this.#tasks.size) return;
    const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
    if (tool === "Read") {
      const task2 = this.#tasks.get((OUTPUT_FILE ??= make_OUTPUT_FILE()).exec((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.file_path))?.[1]);
      if (task2?.call.action.kind === "shell") addOutcome(task2, origin, output.replace(LINE_NUMBER ??= make_LINE_NUMBER(), ""));
      return;
    }
    const task = (import_transcripts_claude_code_tools$POLLS ??= (import_transcripts_claude_code_tools ??= require("./transcripts-claude-code-tools.js")).POLLS).includes(tool) ? this.#tasks.get(fields.task_id ?? fields.bash_id ?? fields.agentId) : void 0;
    if (!task) return;
    const printed = ["output", "stdout", "stderr"].flatMap((tag) => (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(output, tag) ?? []).join("\n");
    addOutcome(task, origin, printed, (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(output, "exit_code") ?? exitCodeOf((0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(output, "status")));
  }
};
function exitCodeOf(status) {
  if (status === "completed") return "0";
  return status === "failed" ? "1" : void 0;
}
function addOutcome(task, origin, output, exitCode) {
  if (exitCode && Number.isInteger(Number(exitCode))) task.exitCode = Number(exitCode);
  task.conversation.outcome(origin, { callId: task.call.id, output, exitCode: task.exitCode });
}
// src/transcripts/claude-code/output.ts
var NO_OUTPUT, make_NO_OUTPUT = () => /^\(\w+ completed with no output\)$/;
var SAVED_TO, make_SAVED_TO = () => /Full output saved to: (.+)/;
var CUT_NOTE, make_CUT_NOTE = () => /\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\./;
var AGENT_FOOTER, make_AGENT_FOOTER = () => /(?:^|\n)agentId: ([\w-]+)/g;
var BACKGROUND, make_BACKGROUND = () => /^Command (?:running in|was manually|did not complete).{0,200}?\bID: ([\w-]+)/;
function addOutput(call, { text, details }, savedOutput) {
  if (text.startsWith("<persisted-output>")) {
    const saved = savedOutput((import_node_path3 ??= require("node:path")).win32.basename((SAVED_TO ??= make_SAVED_TO()).exec(text)?.[1]?.trim() ?? ""));
    call.output = saved ?? ((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(details.stdout) || text);
    if (saved === null) call.outputCut = true;
  } else if (call.action.kind === "delegate") {
    call.output = contentText(details.content) || text.slice(0, agentFooterOf(text)?.index).trim();
  } else if (call.action.kind === "shell") {
    call.output = (NO_OUTPUT ??= make_NO_OUTPUT()).test(text) ? "" : (0, (import_transcripts_join$withoutTags ??= (import_transcripts_join ??= require("./transcripts-join.js")).withoutTags))(text, ["system-reminder"]);
  } else call.output = text;
}
function isCut(output) {
  return output.includes(" truncated] ...") && (CUT_NOTE ??= make_CUT_NOTE()).test(output);
}
function agentIdOf({ text, details }) {
  return (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(details.agentId) ?? agentFooterOf(text)?.[1];
}
function agentFooterOf(text) {
  return [...text.matchAll(AGENT_FOOTER ??= make_AGENT_FOOTER())].at(-1);
}
function backgroundIdOf({ action }, result) {
  const { text, details } = result;
  if (action.kind === "shell") return (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(details.backgroundTaskId) ?? (BACKGROUND ??= make_BACKGROUND()).exec(text)?.[1];
  if (action.kind !== "delegate") return void 0;
  const launched = /launched$|spawned$/.test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(details.status)) || text.startsWith("Async agent launched");
  return launched ? agentIdOf(result) ?? "" : void 0;
}
// src/transcripts/claude-code/result.ts
function resultOf(block, record) {
  const notes = record.tool_result_meta;
  const meta = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(notes && (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(notes).find(({ id }) => id === block.tool_use_id));
  const decision = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.permissionDecision ?? meta.permission_decision);
  const byPerson = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(decision.source).startsWith("user_") && !(decision.reasonType ?? decision.reason_type);
  const denial = record.toolDenialKind ?? meta.non_execution_kind;
  return {
    text: contentText(block.content),
    isError: block.is_error === true,
    details: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.toolUseResult ?? record.tool_use_result),
    decider: decision.decision === void 0 ? void 0 : byPerson ? "person" : "host",
    denied: decision.decision === "reject" || Boolean(denial),
    wantedPerson: denial === "user-rejected",
    stoppedWhileRunning: record.toolCallEnded === "stopped_during_run",
    feedback: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.userFeedback)
  };
}
var REJECTED, make_REJECTED = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  "^The user doesn't want to (?:proceed with this tool use|take this action)",
  "^Permission for this tool use was denied",
  "^The agent proposed a plan that was rejected",
  "^User (?:rejected|denied|declined) "
]);
var NOBODY_TO_ASK, make_NOBODY_TO_ASK = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  "^Claude requested permissions to ",
  "^This (?:Bash )?command .{0,100}requires? approval",
  "^Permission to use .{0,200}(?:don't ask mode|dontAsk mode|auto-denied)"
]);
var BLOCKED, make_BLOCKED = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  "^Permission to use ",
  "^Permission for this action (?:has been|was) denied",
  "^.{0,200}denied by your permission settings",
  String.raw`^PreToolUse:\S+ hook`,
  String.raw`^Hook PreToolUse:\S+ denied`,
  String.raw`^\S+ operation blocked by hook`,
  "^.{0,300} was blocked\\. For security"
]);
var INTERRUPTED, make_INTERRUPTED = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  String.raw`^\[Request interrupted by user`,
  String.raw`^\[Tool execution was interrupted`,
  "^Interrupted by user",
  "^Command (?:timed out after|was aborted)"
]);
var NEVER_STARTED, make_NEVER_STARTED = () => /^Working directory ".{0,500}" (?:was deleted|no longer exists)/;
var EXIT_CODE2, make_EXIT_CODE2 = () => /^(?:Error: )?Exit code (-?\d+)\n?/;
var STOPPED_NOTE = "Correction to the text above: this call was stopped";
function failureOf(result) {
  const exit = (EXIT_CODE2 ??= make_EXIT_CODE2()).exec(result.text);
  if (exit) {
    const output2 = result.text.slice(exit[0].length);
    if ((INTERRUPTED ??= make_INTERRUPTED()).test(output2)) return { status: "unfinished", output: output2, exitCode: null };
    return { status: "failed", output: output2, exitCode: Number(exit[1]) };
  }
  const refusal = result.text.startsWith("<tool_use_error>") ? (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(result.text, "tool_use_error") : void 0;
  const output = refusal ?? result.text;
  return { status: statusOf(output, result) ?? (refusal === void 0 ? "failed" : "invalid"), output, exitCode: null };
}
function statusOf(text, result) {
  if (result.stoppedWhileRunning || (INTERRUPTED ??= make_INTERRUPTED()).test(text)) return "unfinished";
  if ((REJECTED ??= make_REJECTED()).test(text)) return text.includes(STOPPED_NOTE) ? "unfinished" : "rejected";
  if ((NOBODY_TO_ASK ??= make_NOBODY_TO_ASK()).test(text)) return "nobody_to_ask";
  if ((BLOCKED ??= make_BLOCKED()).test(text)) return "blocked";
  if ((NEVER_STARTED ??= make_NEVER_STARTED()).test(text)) return "invalid";
  if (!result.denied) return void 0;
  if (result.decider === "person") return "rejected";
  return result.wantedPerson ? "nobody_to_ask" : "blocked";
}
var SAID, make_SAID = () => /the user said:\n/i;
var HOST_WORDS, make_HOST_WORDS = () => /^The user wants to clarify these questions|\n\nNote: The user's next message may contain/;
function rejectionWords({ text, feedback }) {
  const said = (SAID ??= make_SAID()).exec(text);
  const unmarked = (REJECTED ??= make_REJECTED()).test(text) ? "" : text;
  const words = feedback ?? (said ? text.slice(said.index + said[0].length) : unmarked);
  return words.slice(0, (HOST_WORDS ??= make_HOST_WORDS()).exec(words)?.index).trim();
}
// src/transcripts/claude-code/task-list.ts
var MAX_TASKS = 200;
var TaskList = class {
  #tasks = /* @__PURE__ */ new Map();
  /** The list after a call that succeeded, or undefined if the call did not change it. */
  apply(tool, input, { text, details }) {
    if (tool === "TaskCreate") {
      this.#set((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(details.task).id) ?? /#(\w+)/.exec(text)?.[1] ?? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.subject), input);
    } else if (tool === "TaskUpdate" && details.success !== false) {
      this.#set(typeof input.taskId === "number" ? String(input.taskId) : (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.taskId), input);
    } else return void 0;
    return { kind: "todos", todos: (0, [...this.#tasks.values()]) };
  }
  #set(id, { subject, status }) {
    const known = this.#tasks.get(id);
    const title = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(subject) ?? known?.title ?? `Task #${id}`;
    this.#tasks.set(id, { id, title, status: (0, (import_transcripts_common_tools$todoStatusOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todoStatusOf))(status ?? known?.status) });
    if (status === "deleted") this.#tasks.delete(id);
    const [oldest = ""] = this.#tasks.keys();
    if (this.#tasks.size > MAX_TASKS) this.#tasks.delete(oldest);
  }
};
// src/transcripts/claude-code/calls.ts
var CallBook = class {
  #attendance;
  #savedOutput;
  /** Ids collide where a tool has blanked them, so those of the latest batch wait in a queue. */
  #waiting = /* @__PURE__ */ new Map();
  #early = /* @__PURE__ */ new Map();
  /** Delegations whose subagent has not been met, by the call's id and by its prompt. */
  #delegations = /* @__PURE__ */ new Map();
  #background = new Background();
  #tasks = new TaskList();
  constructor(attendance, savedOutput) {
    this.#attendance = attendance;
    this.#savedOutput = savedOutput;
  }
  issue(conversation, block, origin, where) {
    const id = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.id);
    const tool = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.name);
    const action = (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))((import_transcripts_claude_code_tools$TOOLS ??= (import_transcripts_claude_code_tools ??= require("./transcripts-claude-code-tools.js")).TOOLS), tool, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(block.input));
    const request = { tool, input: block.input, action, batch: where.batch, cwd: where.cwd ?? conversation.workspace };
    const call = conversation.call({ key: id, place: origin.place, time: origin.time }, request);
    const issued = { id, call, conversation };
    if (action.kind === "delegate") {
      issued.delegation = { callId: id, unattended: false };
      conversation.delegations.set(call, issued.delegation);
      this.#delegations.set(id, issued).set(action.prompt, issued);
    }
    this.#attendance.infer(call, issued.delegation);
    const waiting = this.#waiting.get(id);
    if (waiting?.queue[0]?.call.batch === where.batch) waiting.queue.push(issued);
    else this.#waiting.set(id, { queue: (0, [issued]), next: 0 });
    const early = this.#early.size > 0 && this.#early.get(id);
    if (!early) return;
    this.#early.delete(id);
    this.settle(early.block, early.record, early.origin);
  }
  settle(block, record, origin) {
    const id = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.tool_use_id);
    const waiting = this.#waiting.get(id);
    if (!waiting) this.#early.set(id, { block, record, origin, beforeAnyCall: this.#waiting.size === 0 });
    const issued = waiting?.queue[waiting.next];
    if (!waiting || !issued) return;
    waiting.next++;
    const { call, delegation } = issued;
    const result = resultOf(block, record);
    if (delegation) delegation.child = agentIdOf(result);
    if (result.decider === "host") decidedByProgram(call);
    if (result.decider === "person") this.#attendance.noteDialog();
    if (result.isError) this.#fail(issued, result, origin);
    else this.#succeed(issued, result, origin);
    if (call.action.kind === "shell" && isCut(call.output)) call.outputCut = true;
  }
  /** A hook answered the call's dialog in the person's place. */
  allowByHook(id) {
    const waiting = this.#waiting.get(id);
    const issued = waiting?.queue[waiting.next] ?? waiting?.queue.at(-1);
    if (issued) decidedByProgram(issued.call);
  }
  reportLostCalls(conversation) {
    for (const { origin, beforeAnyCall } of this.#early.values()) conversation.resultAlone(origin.place, beforeAnyCall);
  }
  /** Returns the kind of call that has ended. */
  notify(notice, origin) {
    return this.#background.notify(notice, origin)?.action.kind;
  }
  /** A conversation for the subagent that this call, or this prompt, started. */
  startSubagent({ callId, prompt }) {
    const { call, conversation, delegation } = this.#delegations.get(callId ?? contentText(prompt)) ?? {};
    if (!conversation || !delegation || call?.action.kind !== "delegate") return void 0;
    delegation.inline ??= conversation.subagent(call.action.agent, delegation.unattended);
    delegation.inline.workspace = conversation.workspace;
    return delegation.inline;
  }
  #fail({ call, conversation }, result, origin) {
    Object.assign(call, failureOf(result));
    if (call.status === "rejected") {
      this.#attendance.noteDialog();
      conversation.human(origin, { text: rejectionWords(result), via: "rejection", callId: call.id });
    } else if (result.decider === "person") call.permission = "approved";
  }
  #succeed({ id, call, conversation }, result, origin) {
    addOutput(call, result, this.#savedOutput);
    const taskId2 = backgroundIdOf(call, result);
    if (taskId2 !== void 0) this.#background.start([taskId2, id], call, conversation);
    call.status = taskId2 !== void 0 || result.details.interrupted === true ? "unfinished" : "ok";
    if (result.decider === "person") call.permission = "approved";
    call.action = this.#tasks.apply(call.tool, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(call.input), result) ?? call.action;
    completeAction(call, result);
    this.#background.notePoll(call, origin);
    if (call.action.kind !== "ask") return;
    this.#attendance.noteDialog();
    for (const [question, answer] of Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result.details.answers))) {
      const text = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(answer) ?? (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(answer).join(", ");
      conversation.human(origin, { text, via: "answer", callId: call.id, question });
    }
  }
};
function decidedByProgram(call) {
  call.permission = "unattended";
  if (call.inferred) call.inferred = false;
}
function completeAction(call, { text, details, decider }) {
  const { action } = call;
  if (action.kind === "shell" && call.status === "ok") call.exitCode = details.returnCodeInterpretation ? 1 : 0;
  if (action.kind === "plan") {
    action.text = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(details.plan) ?? action.text;
    if (decider !== "host" && text.startsWith("User has approved")) call.permission = "approved";
  }
  const change = action.kind === "edit" ? action.changes[0] : void 0;
  if (!change) return;
  if (details.type === "create" || text.startsWith("File created successfully")) change.operation = "create";
  keepOriginal(change, details.originalFile ?? details.originalFileContents);
}
function keepOriginal(change, original) {
  if (typeof original === "string") change.original = original;
  else if (original instanceof FileCopy) original.standAsOriginalOf(change);
}
// src/transcripts/claude-code/progress.ts
var ProgressLog = class {
  /** By the host's id for the call that started the subagent. */
  #byCall = /* @__PURE__ */ new Map();
  add(record, place) {
    if ((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.data).type !== "agent_progress") return;
    const callId = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.parentToolUseID);
    const known = this.#byCall.get(callId);
    if (known) known.notes.push({ record, place });
    else this.#byCall.set(callId, { notes: (0, [(0, { record, place })]), callCount: null });
  }
  noteResult(record) {
    if (!this.#byCall.size) return;
    const [block] = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.message).content);
    const progress = this.#byCall.get((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block?.tool_use_id));
    if (progress) progress.callCount = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.toolUseResult).totalToolUseCount);
  }
  of(callId) {
    return this.#byCall.get(callId);
  }
};
function subagentRecord({ data, cwd }) {
  return { cwd, ...(0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data).message) };
}
// src/transcripts/claude-code/records.ts
var UUID_LENGTH = 36;
var CONVERSATION_TYPES, make_CONVERSATION_TYPES = () => /* @__PURE__ */ new Set(["user", "assistant", "attachment"]);
var RecordReader = class _RecordReader {
  #conversation;
  #form;
  #attendance;
  #calls;
  #main;
  #totals = new StreamTotals();
  #progress = new ProgressLog();
  /** Inline subagents: by the call that started each in a stream, and by each of their records in a session file. */
  #subagents = /* @__PURE__ */ new Map();
  #seen = /* @__PURE__ */ new Set();
  #begun = false;
  #branch;
  /** A stream starts a turn for a notification as it does for a prompt. */
  #notified = false;
  constructor(conversation, form) {
    this.#conversation = conversation;
    this.#form = form;
    this.#attendance = new Attendance(form.isStream || conversation.unattended, form.isSubagent);
    this.#calls = new CallBook(this.#attendance, form.savedOutput);
    this.#main = new AgentReader(conversation, this.#calls, form.isSubagent);
  }
  add(record, place) {
    const key = uuidOf(record);
    if (key && this.#seen.size === this.#seen.add(key).size) return;
    this.#noteSession(record);
    const { type } = record;
    if (type === "user") this.#progress.noteResult(record);
    if ((CONVERSATION_TYPES ??= make_CONVERSATION_TYPES()).has(type)) this.#agentOf(record).add(record, new RecordOrigin(record, place));
    else if (type === "progress") this.#progress.add(record, place);
    else if (type === "system") this.#addSystem(record, new RecordOrigin(record, place));
    else if (type === "result") this.#addResult(record, place);
    else if (type === "cost-state") this.#conversation.cost = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(record.totalCostUSD);
    else if (type === "agent-setting" && !this.#form.isSubagent) {
      this.#conversation.agent = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.agentSetting) || this.#conversation.agent;
    }
  }
  finish() {
    const conversation = this.#conversation;
    for (const agent of /* @__PURE__ */ new Set([this.#main, ...this.#subagents.values()])) agent.finish();
    this.#calls.reportLostCalls(conversation);
    this.#attendance.settle();
    for (const delegation of conversation.delegations.values()) {
      const progress = this.#progress.of(delegation.callId);
      if (progress) delegation.replay = (subagent) => this.#replay(progress, subagent);
    }
    if (!this.#form.isStream) return;
    this.#totals.applyTo(conversation);
    const { events } = conversation;
    conversation.keepsHumanWords = events.some((event) => event.type === "human" && event.via === "prompt") && !events.some((event) => event.type === "marker" && event.kind === "unseen_prompt");
  }
  #replay({ notes, callCount }, subagent) {
    const reader = new _RecordReader(subagent, { ...this.#form, isSubagent: true });
    for (const { record, place } of notes) reader.add(subagentRecord(record), place);
    reader.finish();
    return subagent.events.filter(({ type }) => type === "call").length === callCount;
  }
  #noteSession(record) {
    const conversation = this.#conversation;
    this.#attendance.note(record);
    conversation.workspace ??= (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(record.cwd);
    if (!this.#begun && "parentUuid" in record) {
      this.#begun = true;
      conversation.startsMidway = record.parentUuid !== null;
    }
    const { gitBranch } = record;
    if (gitBranch === this.#branch || typeof gitBranch !== "string") return;
    this.#branch = gitBranch;
    conversation.branches.delete(gitBranch);
    if (gitBranch && gitBranch !== "HEAD") conversation.branches.add(gitBranch);
  }
  #addSystem(record, origin) {
    if (record.subtype === "init") {
      this.#totals.startTurn(record);
      if (!this.#notified) this.#main.expectPrompt(origin);
    } else if (record.subtype === "compact_boundary") this.#agentOf(record).addCompaction(origin);
    else if (record.subtype === "task_notification") {
      const notice = { callId: record.tool_use_id, taskId: record.task_id, status: record.status };
      this.#notified = this.#calls.notify({ ...notice, text: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.summary) }, origin) === "delegate";
    }
  }
  #addResult(record, place) {
    this.#totals.add(record, place.file);
    this.#main.endTurn(record.subtype === "success" && record.is_error !== true);
  }
  #agentOf(record) {
    const callId = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.parent_tool_use_id);
    if (callId !== void 0) return this.#subagents.get(callId) ?? this.#startSubagent(callId, { callId });
    if (record.isSidechain !== true || this.#form.isSubagent) {
      if (record.type === "assistant") this.#notified = false;
      return this.#main;
    }
    const key = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.uuid);
    const known = this.#subagents.get((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.parentUuid));
    if (known) this.#subagents.set(key, known);
    return known ?? this.#startSubagent(key, { prompt: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.message).content });
  }
  /** With no call to account for them, a subagent's records stay in the main thread, where they are still judged. */
  #startSubagent(key, sign) {
    const conversation = this.#calls.startSubagent(sign);
    const agent = new AgentReader(conversation ?? this.#conversation, this.#calls, true);
    this.#subagents.set(key, agent);
    return agent;
  }
};
function uuidOf({ uuid }) {
  return typeof uuid === "string" && uuid.length === UUID_LENGTH ? uuid : void 0;
}
var RecordOrigin = class {
  #record;
  place;
  constructor(record, place) {
    this.#record = record;
    this.place = place;
  }
  get key() {
    return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(this.#record.uuid);
  }
  get time() {
    return (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(this.#record.timestamp ?? this.#record.written_at);
  }
};
// src/transcripts/claude-code/reader.ts
var SESSION = "claude-code-session";
var STREAM = "claude-code-stream";
var ARRAY = "claude-code-array";
var EXECUTION_FILE = "claude-code-execution-file";
var RESULT = "claude-code-result";
var RICHNESS, make_RICHNESS = () => ({ [SESSION]: 2, [STREAM]: 1, [ARRAY]: 1, [EXECUTION_FILE]: 1, [RESULT]: 0 });
var SESSION_OPENERS, make_SESSION_OPENERS = () => /* @__PURE__ */ new Set([
  "queue-operation",
  "mode",
  "permission-mode",
  "last-prompt",
  "agent-setting"
]);
var STREAM_OPENERS, make_STREAM_OPENERS = () => /* @__PURE__ */ new Set(["system", "user", "assistant", "result"]);
var SAVED_OUTPUT, make_SAVED_OUTPUT = () => /[\da-f-]{36}[\\/]tool-results[\\/]/;
var OWN_SESSION, make_OWN_SESSION = () => /projects[\\/][^\\/]+[\\/][\da-f-]{36}\.jsonl$/;
var SAVE_AGAIN = "Save it again once Claude Code has ended, or give the session file.";
var claudeCode = {
  host: "claude-code",
  identify: (head) => head.json.startsWith("[") ? identifyList(head) : identifyLines(head),
  read,
  locations: (env, home) => [
    (0, (import_node_path2 ??= require("node:path")).join)(env.CLAUDE_CONFIG_DIR || (0, (import_node_path2 ??= require("node:path")).join)(home, ".claude"), "projects"),
    ...env.RUNNER_TEMP ? [(0, (import_node_path2 ??= require("node:path")).join)(env.RUNNER_TEMP, "claude-execution-output.json")] : []
  ],
  isSideFile: ({ file, size }) => (SAVED_OUTPUT ??= make_SAVED_OUTPUT()).test(file.path) || size === 0 && (OWN_SESSION ??= make_OWN_SESSION()).test(file.path),
  subagentFolder: ({ format, parent, file, id }) => format === SESSION && !parent && /^[\w-]+$/.test(id) ? (0, (import_node_path2 ??= require("node:path")).join)((0, (import_node_path2 ??= require("node:path")).dirname)(file.path), id, "subagents") : null
};
function pieceOf(head, format, id) {
  const { file, json } = head;
  return {
    file,
    format,
    id: id || file.name,
    richness: (RICHNESS ??= make_RICHNESS())[format],
    order: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))((0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(json, "timestamp")) ?? 0,
    workspace: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(json, "cwd")),
    activeAt: head.modifiedAt
  };
}
function identifyList(head) {
  const opener = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(head.json, "type");
  const id = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(head.json, "session_id");
  if (!(STREAM_OPENERS ??= make_STREAM_OPENERS()).has(opener) || !(id || (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(head.json, "subtype") === "init")) return [];
  return [pieceOf(head, head.json.startsWith("[{") ? ARRAY : EXECUTION_FILE, id)];
}
function identifyLines(head) {
  let opening;
  for (const record of (0, (import_transcripts_join$headRecords ??= (import_transcripts_join ??= require("./transcripts-join.js")).headRecords))(head)) {
    if ((record.type === "user" || record.type === "assistant") && "content" in (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.message)) {
      return [openingPiece(head, record) ?? sessionPiece(head, record)];
    }
    opening ??= openingPiece(head, record);
  }
  if (!head.whole) return [];
  if (opening) return [opening];
  return head.json.startsWith('{"parentUuid":') ? [pieceOf(head, SESSION, void 0)] : [];
}
function openingPiece(head, { type, sessionId, session_id: streamId }) {
  if (typeof sessionId === "string") return (SESSION_OPENERS ??= make_SESSION_OPENERS()).has(type) ? pieceOf(head, SESSION, sessionId) : void 0;
  if (typeof streamId !== "string" || !(STREAM_OPENERS ??= make_STREAM_OPENERS()).has(type)) return void 0;
  return pieceOf(head, type === "result" ? RESULT : STREAM, streamId);
}
function sessionPiece(head, record) {
  const piece = pieceOf(head, SESSION, (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.sessionId));
  if (record.isSidechain !== true) return { ...piece, opening: uuidOf(record) };
  const id = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.agentId) ?? head.file.name;
  return { ...piece, id, parent: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.sessionId), callId: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(metaOf(head.file).toolUseId) };
}
function metaOf({ path, cwd }) {
  const text = (0, (import_transcripts_join$readSideFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).readSideFile))((0, (import_node_path2 ??= require("node:path")).dirname)(path), `${(0, (import_node_path2 ??= require("node:path")).basename)(path, (0, (import_node_path2 ??= require("node:path")).extname)(path))}.meta.json`, cwd);
  return (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text?.trim() ?? ""));
}
function read(pieces, conversation) {
  const [first] = pieces;
  if (first.format === RESULT) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("This holds only the final result, and no tool calls. Run Claude Code with --verbose.", {
      file: first.file.name
    });
  }
  const isSubagent2 = first.parent !== void 0;
  if (isSubagent2) conversation.agent = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(metaOf(first.file).agentType) ?? conversation.agent;
  const reader = new RecordReader(conversation, {
    isStream: first.format !== SESSION,
    isSubagent: isSubagent2,
    savedOutput: (name) => savedOutputOf(first, name)
  });
  const add = reader.add.bind(reader);
  for (const { file, format } of pieces) {
    if (format === ARRAY || format === EXECUTION_FILE) (0, (import_transcripts_join$readJsonList ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonList))(file, add, SAVE_AGAIN);
    else (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, add, conversation.damaged, { amidText: format === STREAM, shortcut: parseAroundCopy });
  }
  reader.finish();
}
function savedOutputOf({ file, id, parent }, name) {
  const folder = (0, (import_node_path2 ??= require("node:path")).dirname)(file.path);
  if (parent === void 0) return (0, (import_transcripts_join$readSideFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).readSideFile))(folder, (0, (import_node_path2 ??= require("node:path")).join)(id, "tool-results", name), file.cwd);
  return (0, (import_node_path2 ??= require("node:path")).basename)(folder) === "subagents" ? (0, (import_transcripts_join$readSideFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).readSideFile))((0, (import_node_path2 ??= require("node:path")).dirname)(folder), (0, (import_node_path2 ??= require("node:path")).join)("tool-results", name), file.cwd) : null;
}
// src/transcripts/codex/reader.ts
// src/transcripts/codex/identify.ts
var STREAMED = 1;
var COMPRESSED = 2;
var PLAIN = 3;
var META, make_META = () => /"type": ?"session_meta"/;
var RECORD, make_RECORD = () => /^\{ ?(?:"timestamp": ?"[^"]{0,40}", ?)?(?:"ordinal": ?\d+, ?)?"type": ?"(?:response_item|event_msg|turn_context)"/;
var BARE_META, make_BARE_META = () => /^\{"id": ?"[\w-]{36}", ?"timestamp": ?"[^"]{0,40}", ?"instructions":/;
var ID_IN_NAME, make_ID_IN_NAME = () => /rollout-[\dT-]{19}-([\da-f-]{36})\.jsonl(?:\.zst)?$/;
function identifyRollout(head) {
  if (!head.json.startsWith("{")) return null;
  const [line = ""] = head.json.split("\n", 1);
  if ((META ??= make_META()).test(line) || (BARE_META ??= make_BARE_META()).test(line)) return [pieceOf2(head, line)];
  return (RECORD ??= make_RECORD()).test(line) ? [pieceOf2(head, "")] : null;
}
function pieceOf2({ file, modifiedAt }, meta) {
  const id = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(meta, "id") ?? (ID_IN_NAME ??= make_ID_IN_NAME()).exec(file.name)?.[1] ?? file.name;
  const parent = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(meta, "parent_thread_id");
  const path = parent === void 0 ? void 0 : (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(meta, "agent_path");
  return {
    file,
    format: "codex-rollout",
    id,
    parent,
    callId: path === void 0 ? void 0 : taskId(parent ?? "", path),
    richness: PLAIN,
    order: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))((0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(meta, "timestamp")) ?? 0,
    workspace: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(meta, "cwd")),
    activeAt: modifiedAt
  };
}
function taskId(parent, path) {
  return `${parent} ${path}`;
}
// src/transcripts/codex/compressed.ts
var PACKED_HEAD, make_PACKED_HEAD = () => 132 * 1024;
var UNPACKED_HEAD, make_UNPACKED_HEAD = () => 16 * 1024;
var REMEDY = "unpack it with `zstd -d` and name the plain file";
function identifyCompressed(head) {
  const { file } = head;
  if (!file.name.endsWith(".jsonl.zst")) return null;
  const faults = [];
  const start = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(faults, () => unpack((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name).subarray(0, PACKED_HEAD ??= make_PACKED_HEAD()), file));
  const json = start?.toString("utf8", 0, UNPACKED_HEAD ??= make_UNPACKED_HEAD());
  const pieces = json === void 0 ? [(0, { ...pieceOf2(head, ""), unopened: faults[0]?.message })] : identifyRollout({ ...head, json });
  return pieces?.map((piece) => ({ ...piece, richness: COMPRESSED })) ?? null;
}
function unpack(bytes, { name }) {
  const refusal = (message) => new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: name });
  const { zstdDecompressSync } = process.getBuiltinModule("node:zlib");
  if (typeof zstdDecompressSync !== "function") {
    throw refusal(`Node ${process.versions.node} cannot read a compressed rollout. Use Node 24, or ${REMEDY}.`);
  }
  let unpacked;
  try {
    unpacked = zstdDecompressSync(bytes, { info: true, maxOutputLength: (import_input_limits$MAX_FILE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_FILE_BYTES) });
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw error.code === "ERR_BUFFER_TOO_LARGE" ? refusal(`The file unpacks to more than the limit of ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))((import_input_limits$MAX_FILE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_FILE_BYTES))}. Leave it out.`) : refusal("The file is damaged or is not compressed with zstd. Copy it again.");
  }
  const { buffer, engine } = unpacked;
  if (!buffer.length) throw refusal("The compressed file is empty or cut short. Copy it again.");
  if (engine.bytesWritten < bytes.length) throw refusal(`The file was compressed in several parts: ${REMEDY}.`);
  return buffer;
}
// src/transcripts/codex/command.ts
var POSIX_SHELL, make_POSIX_SHELL = () => /(?:^|[\\/])(?:ba|z|da|k)?sh(?:\.exe)?$/i;
var POWERSHELL, make_POWERSHELL = () => /(?:^|[\\/])(?:powershell|pwsh)(?:\.exe)?$/i;
var COMMAND_FLAG, make_COMMAND_FLAG = () => /^-(?:l?c|command)$/i;
var SINGLE_QUOTED = "'([^']*)'";
var DOUBLE_QUOTED, make_DOUBLE_QUOTED = () => String.raw`"([^"\\]*(?:\\[^][^"\\]*){0,9999})"`;
var WORD_PART, make_WORD_PART = () => new RegExp(String.raw`${SINGLE_QUOTED}|${DOUBLE_QUOTED ??= make_DOUBLE_QUOTED()}|[\w@%+=:,./-]+| `, "gy");
var ESCAPED_IN_QUOTES, make_ESCAPED_IN_QUOTES = () => /\\(["\\$`])/g;
var WINDOWS_FOLDER, make_WINDOWS_FOLDER = () => /^[A-Za-z]:/;
function lineAction(command, shell2, cwd) {
  if (typeof command !== "string") return void 0;
  const isPowerShell = typeof shell2 === "string" ? (POWERSHELL ??= make_POWERSHELL()).test(shell2) : (WINDOWS_FOLDER ??= make_WINDOWS_FOLDER()).test(cwd ?? "");
  return { kind: "shell", command, dialect: isPowerShell ? "powershell" : "posix" };
}
function argvAction(argv) {
  const [program, patch] = argv;
  if (program === void 0) return void 0;
  if (program === "apply_patch" && patch !== void 0) return { kind: "edit", changes: (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(patch) };
  return wrappedAction(argv) ?? { kind: "shell", command: (0, (import_transcripts_common_tools$commandLineOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).commandLineOf))(argv), dialect: "posix" };
}
function quotedAction(line) {
  return wrappedAction(wordsOf2(line)) ?? { kind: "shell", command: line, dialect: "posix" };
}
function wordsOf2(line) {
  const words = [""];
  let length = 0;
  for (const [part, single, double] of line.matchAll(WORD_PART ??= make_WORD_PART())) {
    length += part.length;
    if (part === " ") words.push("");
    else words[words.length - 1] += single ?? double?.replace(ESCAPED_IN_QUOTES ??= make_ESCAPED_IN_QUOTES(), "$1") ?? part;
  }
  return length === line.length ? words : [];
}
function opensShell(command) {
  const [program = "", ...rest] = command.trim().split(" ", 9);
  return (POSIX_SHELL ??= make_POSIX_SHELL()).test(program) && rest.every((word) => word.startsWith("-"));
}
function wrappedAction(argv) {
  const [shell2 = ""] = argv;
  const isShell = (POSIX_SHELL ??= make_POSIX_SHELL()).test(shell2) ? argv.length === 3 : (POWERSHELL ??= make_POWERSHELL()).test(shell2);
  return isShell && (COMMAND_FLAG ??= make_COMMAND_FLAG()).test(argv.at(-2) ?? "") ? lineAction(argv.at(-1), shell2, null) : void 0;
}
// src/transcripts/codex/output.ts
var HEADER_START, make_HEADER_START = () => /^(?:Command: |Chunk ID: |Wall time: |Exit code: )/;
var HEADER_END = "\nOutput:";
var AFTER_COMMAND, make_AFTER_COMMAND = () => /^Chunk ID: \w+\nWall time: /m;
var EXIT_CODE3, make_EXIT_CODE3 = () => /^(?:Process exited with code|Exit code:) (-?\d{1,10})$/m;
var RUNNING, make_RUNNING = () => /^Process running with session ID (\d+)$/m;
var CUT_NOTE2, make_CUT_NOTE2 = () => /^(?:Warning: truncated output \(.{0,60}\)\n)?Total output lines: \d+\n\n/;
var CUT_MARK, make_CUT_MARK = () => /\d (?:tokens|chars|bytes) (?:truncated|omitted)|\[\.\.\. omitted \d+ of /;
var SHORTEST_CUT = 200;
var SANDBOX_DENIAL, make_SANDBOX_DENIAL = () => /Sandbox\(Denied \{ output: ExecToolCallOutput \{ exit_code: (-?\d{1,10})/;
var DENIED_OUTPUT, make_DENIED_OUTPUT = () => /aggregated_output: StreamOutput \{ text: \\"(.*)\\", truncated_after_lines/;
var ABORTED, make_ABORTED = () => /^(?:Wall time: [\d.]+ seconds\n)?aborted(?: by user|$)/;
var REJECTED2, make_REJECTED2 = () => /^(?:exec command |patch |This action was )?rejected|^Rejected\(|^approval (?:policy|request) /;
var BY_HOOK, make_BY_HOOK = () => /^(?:Command|Tool call) blocked by /;
var BY_PERSON, make_BY_PERSON = () => /(?:^|Rejected\(\\?")(?:exec command |patch )?rejected by user/;
var UNASKED, make_UNASKED = () => /approval request failed|approval policy is|AskForApproval|rejected by user approval settings/;
var HOST_ERROR, make_HOST_ERROR = () => /^(?:[\w/]+ (?:\w+ )?failed\b|failed to parse|unsupported (?:custom tool )?call|invalid patch)/;
var LONGEST_ERROR = 2e4;
function textsOf(content) {
  const whole = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(content) ?? (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(content).content);
  return whole === void 0 ? (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(content).map(({ text }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(text)) : [whole];
}
function resultOf2(text) {
  if (text.startsWith('{"output":')) return jsonResult(text);
  return (HEADER_START ??= make_HEADER_START()).test(text) ? headedResult(text) : sandboxResult(text);
}
function jsonResult(text) {
  const { output, metadata } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text));
  const exitCode = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(metadata).exit_code);
  return exitCode === null ? void 0 : { output: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(output), exitCode };
}
function headedResult(text) {
  const start = text.startsWith("Command: ") ? Math.max(text.search(AFTER_COMMAND ??= make_AFTER_COMMAND()), 0) : 0;
  const end = text.indexOf(HEADER_END, start);
  if (end < 0) return void 0;
  const header = text.slice(start, end);
  const exitCode = (EXIT_CODE3 ??= make_EXIT_CODE3()).exec(header)?.[1];
  return {
    output: text.slice(end + HEADER_END.length + 1).replace(CUT_NOTE2 ??= make_CUT_NOTE2(), ""),
    exitCode: exitCode === void 0 ? null : Number(exitCode),
    process: (RUNNING ??= make_RUNNING()).exec(header)?.[1]
  };
}
function sandboxResult(text) {
  const exitCode = text.startsWith("exec_command failed") ? (SANDBOX_DENIAL ??= make_SANDBOX_DENIAL()).exec(text)?.[1] : void 0;
  if (exitCode === void 0) return void 0;
  const dump = text.slice(Math.max(text.lastIndexOf("aggregated_output: "), 0));
  const output = (DENIED_OUTPUT ??= make_DENIED_OUTPUT()).exec(dump)?.[1]?.replaceAll(String.raw`\\n`, "\n");
  return { output: output ?? text, exitCode: Number(exitCode) };
}
function isCut2(output) {
  if (output.length < SHORTEST_CUT) return false;
  return (output.includes(" truncated") || output.includes(" omitted")) && (CUT_MARK ??= make_CUT_MARK()).test(output);
}
function isAborted(text) {
  return (ABORTED ??= make_ABORTED()).test(text);
}
function refusalOf(text, canAsk) {
  const start = text.slice(0, LONGEST_ERROR);
  const isError = (HOST_ERROR ??= make_HOST_ERROR()).test(start);
  const isRefused = (REJECTED2 ??= make_REJECTED2()).test(start) || (BY_HOOK ??= make_BY_HOOK()).test(start) || isError && start.includes("Rejected(");
  if (!isRefused) return isError ? "invalid" : void 0;
  if ((UNASKED ??= make_UNASKED()).test(start)) return "nobody_to_ask";
  if ((BY_PERSON ??= make_BY_PERSON()).test(start)) return canAsk ? "rejected" : "nobody_to_ask";
  return "blocked";
}
// src/transcripts/codex/tools.ts
var SHELLS, make_SHELLS = () => /* @__PURE__ */ new Set(["exec_command", "shell_command", "shell", "local_shell", "container.exec"]);
var OPERATIONS, make_OPERATIONS = () => /* @__PURE__ */ new Map([
  ["add", "create"],
  ["delete", "delete"]
]);
var COLLECTORS, make_COLLECTORS = () => ["wait", "wait_agent", "close_agent"];
function planAction({ plan }) {
  if (!Array.isArray(plan)) return void 0;
  const todos2 = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(plan).map(({ step, status }) => ({
    id: null,
    title: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(step),
    status: (0, (import_transcripts_common_tools$todoStatusOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todoStatusOf))(status)
  }));
  return { kind: "todos", todos: todos2 };
}
function spawnAction({ agent_type: role, task_name: task, message, items }) {
  const prompt = message ?? (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(items).map(({ text }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(text)).join("\n");
  return (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(role ?? task ?? "default", prompt);
}
var TOOLS3, make_TOOLS3 = () => new Map([
  ["apply_patch", (import_transcripts_common_tools$patchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).patchAction)],
  ["update_plan", planAction],
  ["spawn_agent", spawnAction],
  ["request_user_input", (import_transcripts_common_tools$askAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).askAction)],
  ["view_image", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.path)],
  ["read_file", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.file_path)],
  ["list_dir", (input) => (0, (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction))({ path: input.dir_path })],
  ["grep_files", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["web_search", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([...COLLECTORS ??= make_COLLECTORS(), "send_input", "send_message", "followup_task", "resume_agent", "interrupt_agent"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["list_agents", "write_stdin", "tool_search", "list_mcp_resources", "list_mcp_resource_templates"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["request_permissions", "get_goal", "create_goal", "update_goal"]),
  // What these say is also recorded as a message.
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["request_user_input_async", "send_message_to_user_async"])
]);
function toolAction(tool, input, cwd) {
  const fields = typeof input === "string" ? { input } : (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
  if (!(SHELLS ??= make_SHELLS()).has(tool)) return (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))(TOOLS3 ??= make_TOOLS3(), tool, fields);
  const command = fields.cmd ?? fields.command;
  return lineAction(command, fields.shell, cwd) ?? argvAction((0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(command)) ?? { kind: "unknown" };
}
function reportedChange(path, report) {
  const { type, kind, content, unified_diff: diff, move_path: movedTo } = report;
  const operation = (OPERATIONS ??= make_OPERATIONS()).get(type ?? kind) ?? "update";
  const lines = typeof diff === "string" ? (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(`*** Update File: _
${diff}`)[0] : void 0;
  const change = { ...lines, path, operation };
  if (typeof content === "string") change[operation === "delete" ? "original" : "added"] = content;
  if (typeof movedTo === "string") change.movedTo = movedTo;
  return change;
}
// src/transcripts/codex/calls.ts
var TIMED_OUT = "command timed out";
var Calls = class {
  #conversation;
  #turn;
  #subagents;
  /** Commands that outlived their call, by the id with which they are polled. */
  #processes = /* @__PURE__ */ new Map();
  /** Calls whose end is on record. */
  #ended = /* @__PURE__ */ new Set();
  #lastEscalated;
  constructor(conversation, turn, subagents) {
    this.#conversation = conversation;
    this.#turn = turn;
    this.#subagents = subagents;
  }
  add(origin, tool, input, known) {
    const turn = this.#turn;
    const { workdir, working_directory: folder, cwd: reported } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
    const polled = this.#polledBy(tool, input);
    const cwd = polled?.cwd ?? turn.folder(workdir ?? folder ?? reported);
    const action = known ?? typedAction(polled, input) ?? toolAction(tool, input, cwd);
    const call = this.#conversation.call(origin, { tool, input, action, batch: turn.batch(), cwd });
    if (turn.unattended) call.permission = "unattended";
    if (isEscalated(call)) this.#lastEscalated = call;
    return call;
  }
  /** Takes what the model was shown of a call. */
  answer(call, text, origin) {
    const result = resultOf2(text);
    const polled = this.#polledBy(call.tool, call.input);
    if (result && polled) this.#addPoll(call, polled, result, origin);
    else if (this.#ended.has(call)) this.#addToReport(call, result?.output ?? text, result !== void 0);
    else if (result) this.#settle(call, result);
    else this.#settleByWords(call, text, origin);
  }
  /** Takes the host's report that a command or a patch came to an end. */
  end(call, result, origin) {
    if (this.#ended.has(call)) {
      if (call.status !== "unfinished") keepFuller(call, result.output);
    } else if (call.status === "unfinished") this.#addOutcome(call, result, origin);
    else this.#settle(call, result);
  }
  /** Takes the host's report that a call was not made. */
  refuse(call, status, words) {
    this.#ended.add(call);
    call.status = status;
    call.output = words;
  }
  /** A person chose "don't ask again", which is the one approval that leaves a trace. */
  noteSavedApproval() {
    if (this.#lastEscalated && this.#turn.canAsk) this.#lastEscalated.permission = "approved";
    this.#lastEscalated = void 0;
  }
  #polledBy(tool, input) {
    if (tool !== "write_stdin") return void 0;
    const id = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input).session_id;
    return typeof id === "number" ? this.#processes.get(String(id)) : void 0;
  }
  #settle(call, { output, exitCode, process: process2 }) {
    keepFuller(call, output);
    if (process2 !== void 0) {
      call.status = "unfinished";
      this.#processes.set(process2, call);
      return;
    }
    this.#ended.add(call);
    if (exitCode && output.startsWith(TIMED_OUT)) call.status = "unfinished";
    else {
      call.status = exitCode ? "failed" : "ok";
      if (call.action.kind === "shell") call.exitCode = exitCode;
    }
  }
  #settleByWords(call, text, origin) {
    call.output = text;
    call.status = isAborted(text) ? this.#statusOfAborted(call) : refusalOf(text, this.#turn.canAsk) ?? "ok";
    if (call.status === "invalid" && call.action.kind === "unknown") call.status = "failed";
    if (call.status !== "ok") return;
    if (call.action.kind === "delegate") this.#subagents.start(call);
    else if (call.action.kind === "ask") this.#addAnswers(call, origin);
    else if ((COLLECTORS ??= make_COLLECTORS()).includes(call.tool)) this.#subagents.collect(call, origin);
  }
  /** Turning down a dialog and interrupting a command leave the same words. */
  #statusOfAborted(call) {
    const { kind } = call.action;
    if (kind !== "shell" && kind !== "edit") return "failed";
    return this.#turn.canAsk && (isEscalated(call) || kind === "edit") ? "pending" : "unfinished";
  }
  /** A report of a refusal may not say who refused, and one of a command may hold less of its output. */
  #addToReport(call, text, isOutput) {
    if (isOutput) keepFuller(call, text);
    else if (call.status !== "ok") {
      const refusal = refusalOf(text, this.#turn.canAsk);
      if (refusal && refusal !== "invalid") call.status = refusal;
      call.output ||= text;
    }
  }
  #addPoll(poll, polled, result, origin) {
    if (poll.action.kind === "shell") {
      poll.status = "unfinished";
      poll.output = result.output;
      return;
    }
    poll.status = result.exitCode ? "failed" : "ok";
    if (!this.#ended.has(polled)) this.#addOutcome(polled, result, origin);
  }
  #addOutcome(call, { output, exitCode }, origin) {
    if (exitCode !== null) this.#ended.add(call);
    if (output || exitCode !== null) this.#conversation.outcome(origin, { callId: call.id, output, exitCode });
  }
  #addAnswers(call, origin) {
    const answers = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(call.output)).answers);
    for (const { id, question } of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(call.input).questions)) {
      const text = (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(answers[(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(id)]).answers).join(", ");
      this.#conversation.human(origin, { via: "answer", text, callId: call.id, question: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(question) });
    }
  }
};
function keepFuller(call, output) {
  if (output.length <= call.output.length) return;
  call.output = output;
  if (call.outputCut || isCut2(output)) call.outputCut = isCut2(output);
}
function isEscalated({ input }) {
  const { sandbox_permissions: permissions, with_escalated_permissions: escalated } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
  return permissions === "require_escalated" || escalated === true;
}
function typedAction(polled, input) {
  if (polled?.action.kind !== "shell" || !opensShell(polled.action.command)) return void 0;
  const command = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input).chars);
  return /\w/.test(command) ? { ...polled.action, command } : void 0;
}
// src/transcripts/codex/code-mode.ts
// src/transcripts/codex/script-tokens.ts
var SKIPPED, make_SKIPPED = () => /\s+|\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
var WORD, make_WORD = () => /[\w$]+/y;
var MARK, make_MARK = () => /=>|&&|\|\||\?\.|[\s\S]/y;
var ESCAPE, make_ESCAPE = () => /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(\r\n|[\s\S]))/gi;
var ESCAPED, make_ESCAPED = () => ({ n: "\n", r: "\r", t: "	", b: "\b", f: "\f", v: "\v", 0: "\0" });
var ENDS_VALUE, make_ENDS_VALUE = () => /^[)\]}]$/;
function tokensOf(source) {
  const tokens = [];
  for (let at = 0; at < source.length; ) {
    const skipped = matchAt(SKIPPED ??= make_SKIPPED(), source, at);
    at = skipped ? at + skipped.length : addToken(source, at, tokens);
  }
  return tokens;
}
function addToken(source, at, tokens) {
  const first = source.charAt(at);
  if ("\"'`".includes(first) || first === "/" && expectsValue(tokens.at(-1))) {
    const end = closing(source, at);
    tokens.push(quotedToken(first, source.slice(at + 1, end), tokens));
    return end + 1;
  }
  const word = matchAt(WORD ??= make_WORD(), source, at);
  const text = word || matchAt(MARK ??= make_MARK(), source, at);
  tokens.push({ kind: word ? "word" : "mark", text });
  return at + text.length;
}
function quotedToken(quote, body, before) {
  const isOpaque = quote === "/" || quote === "`" && body.replace(ESCAPE ??= make_ESCAPE(), "").includes("${");
  if (isOpaque) return { kind: "opaque", text: body };
  if (quote === "`" && before.at(-1)?.text === "raw" && before.at(-3)?.text === "String") {
    before.length -= 3;
    return { kind: "string", text: body };
  }
  return { kind: "string", text: body.replace(ESCAPE ??= make_ESCAPE(), unescaped) };
}
function unescaped(_, long, unit, byte, letter = "") {
  const digits = long ?? unit ?? byte;
  if (digits) return String.fromCodePoint(Number.parseInt(digits, 16));
  return letter.endsWith("\n") ? "" : (ESCAPED ??= make_ESCAPED())[letter] ?? letter;
}
function closing(source, opening) {
  const quote = source[opening];
  let at = opening + 1;
  while (at < source.length && source[at] !== quote) at += source[at] === "\\" ? 2 : 1;
  return at;
}
function expectsValue(last) {
  return !last || last.kind === "mark" && !(ENDS_VALUE ??= make_ENDS_VALUE()).test(last.text);
}
function matchAt(pattern, source, at) {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0] ?? "";
}
// src/transcripts/codex/script.ts
var BRANCHING, make_BRANCHING = () => new Set(
  "if for while do switch try function class return throw exit allSettled any race => && || ?".split(" ")
);
var KEYWORDS, make_KEYWORDS = () => /* @__PURE__ */ new Map([
  ["true", true],
  ["false", false],
  ["null", null]
]);
var NUMBER, make_NUMBER = () => /^\d[\d_]*$/;
var MAX_DEPTH = 8;
function toolUsesOf(source) {
  return new Script(tokensOf(source)).toolUses();
}
var Script = class {
  #tokens;
  /** Names that stand for a string, which cannot change afterwards as an object can. */
  #constants = /* @__PURE__ */ new Map();
  #at = 0;
  constructor(tokens) {
    this.#tokens = tokens;
  }
  toolUses() {
    const uses = [];
    let certain = true;
    for (let token = this.#next(); token; token = this.#next()) {
      const { kind, text } = token;
      if (kind === "opaque" && text.includes("tools.")) uses.push({ tool: "", input: void 0, certain: false });
      if (kind !== "word" && kind !== "mark") continue;
      if ((BRANCHING ??= make_BRANCHING()).has(text)) {
        certain = false;
        this.#constants.clear();
      } else if (text === "const") this.#readConstant();
      else if (text === "tools" && this.#tokens[this.#at - 2]?.text !== ".") uses.push({ ...this.#readUse(), certain });
    }
    return uses;
  }
  #readConstant() {
    const [name, equals, value, after] = this.#tokens.slice(this.#at, this.#at + 4);
    const isWhole = after?.kind !== "mark" || after.text === ";";
    const text = equals?.text === "=" && value?.kind === "string" && isWhole ? value.text : void 0;
    if (name) this.#constants.set(name.text, this.#constants.has(name.text) ? void 0 : text);
  }
  #readUse() {
    const tool = this.#take(".") ? this.#next()?.text ?? "" : "";
    if (!this.#take("(")) return { tool, input: void 0 };
    if (this.#take(")")) return { tool, input: (0, {}) };
    const start = this.#at;
    const input = this.#value(0);
    this.#take(",");
    if (input !== void 0 && this.#take(")")) return { tool, input };
    this.#at = start;
    return { tool, input: void 0 };
  }
  /** Undefined for anything but a literal. */
  #value(depth) {
    if (depth > MAX_DEPTH) return void 0;
    if (this.#take("[")) return this.#items("]", () => this.#value(depth + 1));
    if (this.#take("{")) {
      const entries = this.#items("}", () => this.#entry(depth + 1));
      return entries && Object.fromEntries(entries);
    }
    const token = this.#next();
    if (token?.kind !== "word") return token?.kind === "string" ? token.text : void 0;
    if ((NUMBER ??= make_NUMBER()).test(token.text)) return Number(token.text.replaceAll("_", ""));
    return (KEYWORDS ??= make_KEYWORDS()).has(token.text) ? (KEYWORDS ??= make_KEYWORDS()).get(token.text) : this.#constants.get(token.text);
  }
  #entry(depth) {
    const key = this.#next();
    if (key?.kind !== "word" && key?.kind !== "string") return void 0;
    const value = this.#take(":") ? this.#value(depth) : this.#constants.get(key.text);
    return value === void 0 ? void 0 : [key.text, value];
  }
  #items(closer, read3) {
    const items = [];
    while (!this.#take(closer)) {
      const item = read3();
      if (item === void 0) return void 0;
      items.push(item);
      if (!this.#take(",")) return this.#take(closer) ? items : void 0;
    }
    return items;
  }
  #next() {
    return this.#tokens[this.#at++];
  }
  #take(mark) {
    const token = this.#tokens[this.#at];
    const found = token?.kind === "mark" && token.text === mark;
    if (found) this.#at++;
    return found;
  }
};
// src/transcripts/codex/code-mode.ts
var HEADER, make_HEADER = () => /^Script (?:completed|(failed|terminated)|running with cell ID (\S+))\n(?:Wall time .*\nOutput:\n*)?/;
var ERROR = "Script error:\n";
var MOST_ALIKE = 100;
var CLOCK_SLACK = 1e3;
var CodeMode = class {
  /** Whether this rollout reports commands. All of them report patches. */
  reportsCommands = false;
  #calls;
  #turn;
  /** Calls that no report has been matched with, by what they do. */
  #awaited = /* @__PURE__ */ new Map();
  #cells = /* @__PURE__ */ new Map();
  #reports = 0;
  constructor(calls, turn) {
    this.#calls = calls;
    this.#turn = turn;
  }
  start(source, origin) {
    const script = { source, origin, calls: /* @__PURE__ */ new Map(), reportsBefore: this.#reports };
    for (const use of toolUsesOf(source)) {
      if (this.#isLeftToReport(use)) continue;
      const call = this.#calls.add(origin, use.tool || "exec", use.input ?? {});
      script.calls.set(call, use.certain);
      const key = keyOf(call.action);
      if (key !== void 0) this.#awaited.set(key, [...(this.#awaited.get(key) ?? []).slice(-MOST_ALIKE), call]);
    }
    return script;
  }
  /** The script that a `wait` call collects. */
  cell(id) {
    return this.#cells.get(id);
  }
  /** The call that a report is of: the first such in the latest script that had begun by then. */
  claim(action, startedAt) {
    this.#reports++;
    const alike = this.#awaited.get(keyOf(action) ?? "") ?? [];
    const latest = alike.findLast(({ time }) => !time || !startedAt || time <= startedAt + CLOCK_SLACK);
    const index = alike.findIndex(({ place }) => place === latest?.place);
    return index < 0 ? void 0 : alike.splice(index, 1)[0];
  }
  /** Takes a script's output: its last, or what it has printed so far. `collector` is the call that waited for it. */
  answer(script, text, origin, collector) {
    const [header = "", failure, cell] = (HEADER ??= make_HEADER()).exec(text) ?? [];
    const printed = text.slice(header.length);
    const open = [...script.calls.keys()].filter(({ status }) => status === "pending");
    const failed = failure !== void 0 || !header;
    if (cell !== void 0) this.#cells.set(cell, script);
    if (failed) this.#noteFailure(open, printed);
    else for (const call of open) if (script.calls.get(call)) call.status = statusOfReached(call, cell !== void 0);
    const holder = this.#holderOf(script, open, origin, collector);
    if (collector) collector.status = "ok";
    if (holder?.action.kind === "delegate") this.#calls.answer(holder, printed, origin);
    else if (holder) {
      holder.status = failed ? "failed" : "ok";
      holder.output = printed;
    }
  }
  /** A command that may not have run, or that is put together at run time, is known from its report alone. */
  #isLeftToReport({ tool, input, certain }) {
    const isReported = tool === "apply_patch" || this.reportsCommands && (SHELLS ??= make_SHELLS()).has(tool);
    return isReported && !(certain && input !== void 0);
  }
  /** The error belongs to a call only if no other could have raised it. */
  #noteFailure(open, printed) {
    if (isAborted(printed)) return;
    const start = printed.lastIndexOf(ERROR);
    const error = start < 0 ? printed : printed.slice(start + ERROR.length);
    const refusal = open.length === 1 ? refusalOf(error, this.#turn.canAsk) : void 0;
    for (const call of open) {
      const { kind } = call.action;
      const lacksReport = kind === "edit" || kind === "shell" && this.reportsCommands;
      if (!refusal && !lacksReport) continue;
      call.status = refusal ?? "invalid";
      if (refusal) call.output = error;
    }
  }
  /**
   * The call that keeps what the script printed, since the model saw that. None is needed where reports hold it all.
   * The script becomes a call of its own if there is no other, or if it may have run commands that are not on record.
   */
  #holderOf(script, open, origin, collector) {
    const own = (action) => this.#calls.add({ ...script.origin, time: origin.time }, "exec", script.source, action);
    const mayHaveRun = ({ status, action }) => status === "pending" && action.kind !== "edit";
    if (!this.reportsCommands && open.some(mayHaveRun)) return own({ kind: "unknown" });
    const other = open.findLast(({ action, status }) => status === "ok" && !isCommand(action)) ?? collector;
    if (other) return other;
    const isUnreported = open.some(({ action, output }) => action.kind === "shell" && !output);
    const hasCalls = script.calls.size > 0 || this.#reports > script.reportsBefore;
    return hasCalls && !isUnreported ? void 0 : own({ kind: "internal" });
  }
};
function isCommand({ kind }) {
  return kind === "shell" || kind === "edit";
}
function statusOfReached({ action }, stillRunning) {
  if (action.kind === "shell") return "unfinished";
  return stillRunning ? "pending" : "ok";
}
function keyOf(action) {
  if (action.kind === "shell" && !action.command.startsWith("apply_patch")) return `$ ${action.command}`;
  if (action.kind !== "shell" && action.kind !== "edit") return void 0;
  const changes = action.kind === "edit" ? action.changes : (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(action.command);
  return [...new Set(changes.map(({ path }) => (import_node_path5 ??= require("node:path")).win32.basename(path)))].sort().join("/");
}
// src/transcripts/codex/activity.ts
var Activity = class {
  calls;
  codeMode;
  #conversation;
  #turn;
  #subagents;
  #byId = /* @__PURE__ */ new Map();
  #scripts = /* @__PURE__ */ new Map();
  constructor(conversation, turn, subagents) {
    this.calls = new Calls(conversation, turn, subagents);
    this.codeMode = new CodeMode(this.calls, turn);
    this.#conversation = conversation;
    this.#turn = turn;
    this.#subagents = subagents;
  }
  request(item, at) {
    const id = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(item.call_id ?? item.id) ?? at.key;
    const origin = { key: id, place: at.place, time: at.time };
    const tool = toolOf(item);
    if (tool === "exec" && typeof item.input === "string") {
      this.#scripts.set(id, this.codeMode.start(item.input, origin));
      return;
    }
    const call = this.calls.add(origin, tool, inputOf(item));
    this.#byId.set(id, call);
    if (item.type === "web_search_call") call.status = item.status === "failed" ? "failed" : "ok";
  }
  answer({ call_id: id, output }, origin) {
    const text = textsOf(output).join("\n");
    const call = this.#byId.get(id);
    const script = call?.tool === "wait" ? this.codeMode.cell((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(call.input).cell_id) : this.#scripts.get(id);
    if (script) this.codeMode.answer(script, text, origin, call);
    else if (call) this.calls.answer(call, text, origin);
    else this.#conversation.resultAlone(origin.place, this.#byId.size + this.#scripts.size === 0);
    this.#turn.noteResult();
  }
  report(id, report, origin, startedAt) {
    const { tool, input, action, refusal } = report;
    const call = this.#byId.get(id) ?? this.codeMode.claim(action, startedAt) ?? this.calls.add({ ...origin, key: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? origin.key }, tool, input, action);
    if (action.kind === "shell" && call.action.kind === "shell") call.action.dialect = action.dialect;
    if (refusal) this.calls.refuse(call, refusal, report.output);
    else this.calls.end(call, report, origin);
  }
  noteToolFailure(id) {
    const call = this.#byId.get(id);
    if (call) this.calls.refuse(call, "failed", call.output);
  }
  noteSubagent(id, thread) {
    const call = this.#byId.get(id);
    if (call && typeof thread === "string") this.#subagents.link(call, thread);
  }
};
function toolOf({ type, name, namespace }) {
  if (typeof name !== "string") return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(type).replace(/_call$/, "");
  const server = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(namespace);
  return server.startsWith("mcp__") ? `${server.replace(/__$/, "")}__${name}` : name;
}
function inputOf({ arguments: written, input, action }) {
  if (typeof written === "string") return (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(written) ?? written;
  return written ?? input ?? action ?? {};
}
// src/transcripts/codex/copied-history.ts
var TIMED_ID, make_TIMED_ID = () => /^[\da-f]{8}-[\da-f]{4}-7/;
function endOfCopy(meta) {
  const firstOwn = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(meta.subagent_history_start_ordinal);
  if (firstOwn !== null) return ({ ordinal }) => ((0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(ordinal) ?? firstOwn) >= firstOwn;
  if (!meta.forked_from_id) return void 0;
  const thread = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(meta.id);
  return ({ payload }) => {
    const { type, turn_id: turn } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(payload);
    if (type !== "task_started") return false;
    return !(TIMED_ID ??= make_TIMED_ID()).test(thread) || !(TIMED_ID ??= make_TIMED_ID()).test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(turn)) || (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(turn) > thread;
  };
}
// src/transcripts/codex/reports.ts
function commandReport(report, canAsk) {
  const { command, cwd, status } = report;
  const output = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(report.aggregated_output) ?? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(report.stdout) + (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(report.stderr);
  const exitCode = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(report.exit_code);
  const neverStarted = status === "failed" && exitCode === null;
  return {
    tool: "exec_command",
    input: (0, { command, cwd }),
    action: argvAction((0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(command)) ?? { kind: "unknown" },
    output,
    exitCode,
    refusal: status === "declined" ? declined(output, canAsk) : neverStarted ? unstarted(canAsk) : void 0
  };
}
function patchReport({ changes, status, success, stdout, stderr }, canAsk) {
  const output = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(stdout) + (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(stderr);
  const files = Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(changes));
  return {
    tool: "apply_patch",
    input: (0, { changes }),
    action: (0, { kind: "edit", changes: files.map(([path, change]) => reportedChange(path, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(change))) }),
    output,
    exitCode: status === "failed" || success === false ? 1 : 0,
    refusal: status === "declined" ? declined(output, canAsk) : void 0
  };
}
function declined(words, canAsk) {
  return refusalOf(words, canAsk) ?? (canAsk ? "rejected" : "nobody_to_ask");
}
function unstarted(canAsk) {
  return canAsk ? "invalid" : "nobody_to_ask";
}
// src/transcripts/codex/subagents.ts
var FINAL_ANSWER = "Message Type: FINAL_ANSWER";
var PAYLOAD = "\nPayload:\n";
var Subagents = class {
  #conversation;
  #turn;
  #thread;
  #byName = /* @__PURE__ */ new Map();
  #children = /* @__PURE__ */ new Map();
  #reports = /* @__PURE__ */ new Map();
  constructor(conversation, turn, thread) {
    this.#conversation = conversation;
    this.#turn = turn;
    this.#thread = thread;
  }
  /** Takes the host's word of which thread a call started. It comes before the call's output. */
  link(call, child) {
    this.#children.set(call, child);
  }
  start(call) {
    const { agent_id: id, task_name: path } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(call.output));
    const child = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? this.#children.get(call);
    for (const name of [child, path]) if (name) this.#byName.set(name, call);
    const callId = taskId(this.#thread, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(path));
    this.#conversation.delegations.set(call, { callId, child, unattended: !this.#turn.canAsk });
    call.status = "unfinished";
    call.output = "";
  }
  /** Takes the reports from the output of a call that waited for subagents, or closed one. */
  collect({ input, output }, origin) {
    const { status, previous_status: last } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(output));
    const { target, id } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input);
    for (const [name, state] of Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(status))) this.#noteState(name, state, origin);
    this.#noteState(target ?? id, last, origin);
  }
  /** Takes the content of a `<subagent_notification>`. */
  notify(json, origin) {
    const { agent_id: id, agent_path: path, status } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(json));
    this.#noteState(id ?? path, status, origin);
  }
  /** Takes a message from another agent. */
  receive({ author, content }, origin) {
    const text = textsOf(content).join("");
    const payload = text.indexOf(PAYLOAD);
    if (text.startsWith(FINAL_ANSWER) && payload >= 0)
      this.report(author, text.slice(payload + PAYLOAD.length), origin);
    else this.#conversation.marker(origin, "injected", text);
  }
  /** The same report arrives by several routes. */
  report(name, output, origin) {
    const call = this.#byName.get(name);
    if (!call || !output || this.#reports.get(call) === output) return;
    this.#reports.set(call, output);
    this.#conversation.outcome(origin, { callId: call.id, output, exitCode: 0 });
  }
  #noteState(name, state, origin) {
    this.report(name, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state).completed), origin);
  }
};
// src/transcripts/codex/turn.ts
var Turn = class {
  cwd = null;
  model = "unknown";
  /** Counts the replies of the model. */
  #reply = 0;
  #answered = false;
  #headless;
  #neverAsks = false;
  #unconfined = false;
  #thread;
  constructor(thread, headless) {
    this.#thread = thread;
    this.#headless = headless;
  }
  /** Whether a dialog would have reached a person. */
  get canAsk() {
    return !this.#headless && !this.#neverAsks;
  }
  get unattended() {
    return !this.canAsk || this.#unconfined;
  }
  noteSession({ cwd, source, originator }) {
    this.cwd = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(cwd);
    this.#headless ||= source === "exec" || originator === "codex_exec";
  }
  /** A session that `codex exec` began may be resumed in a terminal, and the other way round. */
  noteStart({ turn_attribution: attribution }) {
    const trigger = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(attribution).turn_trigger;
    if (trigger === "exec" || trigger === "user") this.#headless = trigger === "exec";
    this.noteResult();
  }
  noteContext({ cwd, model, approval_policy: policy, sandbox_policy, permission_profile }) {
    const sandbox = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(sandbox_policy);
    const hasNoSandbox = (sandbox.type ?? sandbox.mode) === "danger-full-access" || (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(permission_profile).type === "disabled";
    this.cwd = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(cwd) ?? this.cwd;
    this.model = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(model) ?? this.model;
    this.#neverAsks = policy === "never";
    this.#unconfined = hasNoSandbox && policy !== "untrusted";
  }
  /** The model has been shown something, so its next call belongs to a new reply. */
  noteResult() {
    this.#answered = true;
  }
  batch() {
    if (this.#answered) this.#reply++;
    this.#answered = false;
    return `${this.#thread}:${this.#reply}`;
  }
  /** Where a call starts, given the path or `file:` URL that it names. */
  folder(named2) {
    const text = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(named2);
    const folder = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(text.startsWith("file://") ? pathOfUrl(text) : text);
    return folder === null ? this.cwd : (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(this.cwd ?? ".", folder);
  }
};
function pathOfUrl(url) {
  return (0, (import_node_querystring ??= require("node:querystring")).unescape)(url.slice("file://".length)).replace(/^\/(?=[A-Za-z]:)/, "");
}
// src/transcripts/codex/usage.ts
function usageOf(model, tokens) {
  const count2 = (key) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(tokens[key]) ?? 0;
  const [cacheRead, cacheWrite] = [count2("cached_input_tokens"), count2("cache_write_input_tokens")];
  const input = Math.max(count2("input_tokens") - cacheRead - cacheWrite, 0);
  return { model, input, output: count2("output_tokens"), cacheRead, cacheWrite };
}
// src/transcripts/codex/words.ts
var INSTRUCTIONS, make_INSTRUCTIONS = () => /^# AGENTS\.md instructions(?: for (.*))?/;
var OPENING_TAG, make_OPENING_TAG = () => /^<([a-z]+(?:[_-][a-z]+)+|skill|heartbeat)[ >]/;
var HOST_WARNING = "Warning: apply_patch was requested via ";
var REPEATED, make_REPEATED = () => /* @__PURE__ */ new Set(["environment_context", "turn_aborted"]);
var AUTOMATIC, make_AUTOMATIC = () => /^<(?:heartbeat|hook_prompt|goal_context|codex_\w+|subagent_notification)[ >]/;
var EDITOR_CONTEXT, make_EDITOR_CONTEXT = () => /^#{1,2} \S|^<[a-z-]+[ >]/;
var REQUEST, make_REQUEST = () => /^## My request(?: for Codex)?:/m;
var Words = class {
  /** The task of a subagent looks like a person's prompt. */
  isSubagent = false;
  #conversation;
  #subagents;
  #hasPromptEvents;
  #hasReplyEvents;
  constructor(conversation, subagents, contents) {
    this.#conversation = conversation;
    this.#subagents = subagents;
    const has = (type) => contents.some((bytes) => bytes.includes(`"${type}"`));
    this.#hasPromptEvents = has("user_message") || has("UserMessage");
    this.#hasReplyEvents = has("agent_message") || has("AgentMessage");
  }
  prompt(whole, origin, midTurn) {
    const text = whole.trim();
    const request = (EDITOR_CONTEXT ??= make_EDITOR_CONTEXT()).test(text) ? (REQUEST ??= make_REQUEST()).exec(text) : null;
    if (this.isSubagent || !request && (AUTOMATIC ??= make_AUTOMATIC()).test(text)) {
      this.#conversation.marker(origin, "injected", text);
      return;
    }
    if (request) this.#conversation.marker(origin, "injected", text.slice(0, request.index));
    const typed = request ? text.slice(request.index + request[0].length).trim() : text;
    this.#conversation.human(origin, { via: midTurn ? "mid_turn" : "prompt", text: typed });
  }
  /** A reply with no event is the summary of a compaction, unless the rollout has no such events at all. */
  assistantItem(text, origin) {
    if (!this.#hasReplyEvents) this.#conversation.message(origin, text);
  }
  userItem(parts, origin) {
    const typed = parts.filter((part) => !this.#addInjected(part.trim(), origin));
    if (typed.length && !this.#hasPromptEvents) this.prompt(typed.join("\n"), origin, false);
  }
  /** Says whether the text was the host's. */
  #addInjected(text, origin) {
    const conversation = this.#conversation;
    const instructions = (INSTRUCTIONS ??= make_INSTRUCTIONS()).exec(text);
    const tag = (OPENING_TAG ??= make_OPENING_TAG()).exec(text)?.[1];
    if (instructions || tag === "user_instructions") {
      const path = `${(0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(instructions?.[1]) ?? conversation.workspace ?? "."}/AGENTS.md`;
      conversation.context(origin, {
        via: "instructions",
        path,
        text: (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, tag ?? "INSTRUCTIONS") ?? text
      });
      return true;
    }
    if (tag === void 0 || !text.endsWith(">")) return text.startsWith(HOST_WARNING);
    const content = (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(text, tag) ?? "";
    if (tag === "subagent_notification") this.#subagents.notify(content, origin);
    else if (tag === "user_shell_command") conversation.marker(origin, "user_shell", userShellText(content));
    else if (tag === "skill" && !this.isSubagent) conversation.human(origin, { via: "command_body", text: content });
    else if (!(REPEATED ??= make_REPEATED()).has(tag)) conversation.marker(origin, "injected", text);
    return true;
  }
};
function userShellText(content) {
  return `$ ${(0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(content, "command") ?? ""}
${(0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(content, "result") ?? ""}`;
}
// src/transcripts/codex/rollout.ts
var SAVED_APPROVAL = "Approved command prefix saved:";
var NOT_CALLS, make_NOT_CALLS = () => /* @__PURE__ */ new Set(["user_shell", "unified_exec_interaction"]);
var Rollout = class {
  #thread;
  #conversation;
  #turn;
  #subagents;
  #activity;
  #words;
  #records = 0;
  #hasMeta = false;
  #endsCopy;
  /** `unmarked` is for a rollout that does not record where its turns begin and end. */
  #stage = "unmarked";
  #totalTokens;
  constructor(thread, contents, conversation) {
    this.#thread = thread;
    this.#conversation = conversation;
    this.#turn = new Turn(thread, conversation.unattended);
    this.#subagents = new Subagents(conversation, this.#turn, thread);
    this.#activity = new Activity(conversation, this.#turn, this.#subagents);
    this.#words = new Words(conversation, this.#subagents, contents);
  }
  add(record, place) {
    this.#records++;
    if (this.#endsCopy?.(record) === false) return;
    this.#endsCopy = void 0;
    const { type, payload } = record;
    const origin = { key: `${this.#thread}:${this.#records}`, place, time: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(record.timestamp) };
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(payload)) {
      if ("instructions" in record) this.#addMeta(record);
      else this.#addModelItem(record, origin);
    } else if (type === "response_item") this.#addModelItem(payload, origin);
    else if (type === "event_msg") this.#addEvent(payload, origin);
    else if (type === "turn_context") this.#turn.noteContext(payload);
    else if (type === "session_meta") this.#addMeta(payload);
    else if (type === "compacted") this.#conversation.marker(origin, "compaction", (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(payload.message));
  }
  finish() {
    const conversation = this.#conversation;
    const endsOnWords = conversation.events.at(-1)?.type === "message";
    conversation.endsMidTurn = this.#stage === "unmarked" ? !endsOnWords : this.#stage !== "complete";
    conversation.startsMidway ||= !this.#hasMeta;
  }
  /** A later one opens the history that a fork copied, or tells of a change of branch. */
  #addMeta(meta) {
    const conversation = this.#conversation;
    const { branch } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(meta.git);
    if (typeof branch === "string" && meta.id === this.#thread) conversation.branches.add(branch);
    if (this.#hasMeta) {
      if (meta.id !== this.#thread && !this.#words.isSubagent) conversation.startsMidway = false;
      return;
    }
    this.#hasMeta = true;
    conversation.startsMidway = Boolean(meta.forked_from_id);
    this.#turn.noteSession(meta);
    conversation.workspace = this.#turn.cwd;
    this.#activity.codeMode.reportsCommands = meta.history_mode === "paginated";
    if (!("subagent" in (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(meta.source))) return;
    this.#words.isSubagent = true;
    this.#endsCopy = endOfCopy(meta);
    conversation.keepsHumanWords = false;
    conversation.startsMidway = true;
  }
  #addModelItem(item, origin) {
    const type = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item.type);
    if (type === "message") this.#addModelMessage(item, origin);
    else if (type === "agent_message") this.#subagents.receive(item, origin);
    else if (type.endsWith("_output")) this.#activity.answer(item, origin);
    else if (type.endsWith("_call")) {
      this.#activity.request(item, origin);
      this.#noteWork();
    }
  }
  #addModelMessage({ role, content }, origin) {
    const parts = textsOf(content);
    if (role === "assistant") this.#words.assistantItem(parts.join(""), origin);
    else if (role === "user") this.#words.userItem(parts, origin);
    else if (parts.some((part) => part.startsWith(SAVED_APPROVAL))) this.#activity.calls.noteSavedApproval();
  }
  #addEvent(event, origin) {
    const { type } = event;
    if (type === "token_count") this.#addUsage((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(event.info));
    else if (type === "item_completed") this.#addItem((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(event.item), origin, (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(event.started_at_ms));
    else if (type === "task_started") {
      this.#turn.noteStart(event);
      this.#stage = "begun";
    } else if (type === "task_complete") this.#stage = event.error ? "stopped" : "complete";
    else if (type === "turn_aborted") {
      if (event.reason === "interrupted") this.#conversation.marker(origin, "interruption");
      this.#stage = "stopped";
    } else this.#addItem(event, origin, null);
  }
  /** Newer rollouts have an item where older ones have an event, with much the same fields. */
  #addItem(item, origin, startedAt) {
    const activity = this.#activity;
    const id = item.call_id ?? item.id;
    switch (item.type) {
      case "UserMessage":
      case "user_message":
        this.#words.prompt(wordsOf3(item), origin, this.#stage === "working");
        this.#turn.noteResult();
        break;
      case "AgentMessage":
      case "agent_message":
      case "Plan":
        this.#conversation.message(origin, wordsOf3(item));
        this.#noteWork();
        break;
      case "CommandExecution":
      case "exec_command_end":
        if (!(NOT_CALLS ??= make_NOT_CALLS()).has(item.source)) activity.report(id, commandReport(item, this.#turn.canAsk), origin, startedAt);
        break;
      case "FileChange":
      case "patch_apply_end":
        activity.report(id, patchReport(item, this.#turn.canAsk), origin, startedAt);
        break;
      case "McpToolCall":
      case "mcp_tool_call_end":
        if (hasFailed(item)) activity.noteToolFailure(id);
        break;
      case "SubAgentActivity":
        activity.noteSubagent(id, item.agent_thread_id);
    }
  }
  #noteWork() {
    if (this.#stage === "begun") this.#stage = "working";
  }
  /** The count is written again whenever a rate limit changes, and its total includes any copied history. */
  #addUsage({ total_token_usage: total, last_token_usage: last }) {
    const tokens = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(total).total_tokens;
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(last) || tokens === this.#totalTokens) return;
    this.#totalTokens = tokens;
    this.#conversation.usage.push(usageOf(this.#turn.model, last));
  }
};
function wordsOf3({ message, text, content }) {
  return textsOf(message ?? text ?? content).join("\n");
}
function hasFailed({ status, result }) {
  const { Ok: answer, Err: error } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result);
  return status === "failed" || error !== void 0 || (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(answer).isError === true;
}
// src/transcripts/codex/rollout-files.ts
function readRollouts(pieces, conversation) {
  const contents = pieces.map(contentOf2);
  const rollout = new Rollout(pieces[0].id, contents, conversation);
  const sources = /* @__PURE__ */ new Map();
  const add = (record, place) => {
    if (pieces.length > 1) {
      const text = JSON.stringify(record);
      if ((sources.get(text) ?? place.file) !== place.file) return;
      sources.set(text, place.file);
    }
    rollout.add(record, place);
  };
  for (const [index, { file }] of pieces.entries()) {
    (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, add, conversation.damaged, { bytes: contents[index] });
  }
  rollout.finish();
}
function contentOf2({ file, richness }) {
  const bytes = (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name);
  return richness === COMPRESSED ? unpack(bytes, file) : bytes;
}
// src/transcripts/codex/stream-items.ts
var StreamItems = class {
  #conversation;
  #turn;
  #subagents;
  #calls;
  #open = /* @__PURE__ */ new Map();
  #todos = "";
  constructor(conversation, thread) {
    this.#conversation = conversation;
    this.#turn = new Turn(thread, true);
    this.#subagents = new Subagents(conversation, this.#turn, thread);
    this.#calls = new Calls(conversation, this.#turn, this.#subagents);
  }
  add(item, isComplete, turn, place) {
    const origin = { key: `turn${turn}:${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item.id)}`, place, time: null };
    if (item.type === "agent_message" && isComplete) this.#conversation.message(origin, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item.text));
    else if (item.type === "todo_list") this.#addTodos(item, origin);
    const call = this.#open.get(origin.key) ?? this.#start(item, origin);
    if (!call) return;
    this.#open.set(origin.key, call);
    if (!isComplete || item.status === "in_progress") return;
    this.#open.delete(origin.key);
    this.#complete(call, item, origin);
    this.#turn.noteResult();
  }
  #start(item, origin) {
    const request = requestOf(item);
    const call = request && this.#calls.add(origin, ...request);
    if (call) call.status = "unfinished";
    return call;
  }
  #complete(call, item, origin) {
    if (item.type === "command_execution") {
      const report = commandReport(item, false);
      if (this.#conversation.events.at(-1)?.type !== "message") call.status = "pending";
      if (report.refusal) this.#calls.refuse(call, report.refusal, report.output);
      else this.#calls.end(call, report, origin);
      return;
    }
    call.output = [...textsOf((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item.result).content), ...textsOf((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item.error).message)].join("\n");
    if (item.status !== "failed") call.status = "ok";
    else call.status = call.action.kind === "unknown" ? "failed" : "invalid";
    const [child] = (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(item.receiver_thread_ids);
    if (call.action.kind === "delegate" && child !== void 0) {
      this.#subagents.link(call, child);
      this.#subagents.start(call);
    }
    for (const [name, state] of Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item.agents_states))) {
      const { status, message } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state);
      if (status === "completed") this.#subagents.report(name, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(message), origin);
    }
  }
  /** The list is printed once more, unchanged, when the turn ends. */
  #addTodos({ items }, origin) {
    const todos2 = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(items).map(todoOf);
    const printed = JSON.stringify(todos2);
    if (printed === this.#todos) return;
    this.#todos = printed;
    this.#calls.add(origin, "update_plan", { items }, { kind: "todos", todos: todos2 }).status = "ok";
    this.#turn.noteResult();
  }
};
function todoOf({ text, completed }) {
  return { id: null, title: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(text), status: completed === true ? "completed" : "pending" };
}
function requestOf(item) {
  const { command, changes } = item;
  switch (item.type) {
    case "command_execution":
      return ["exec_command", (0, { command }), quotedAction((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(command))];
    case "file_change": {
      const files = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(changes).map((change) => reportedChange((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(change.path), change));
      return ["apply_patch", (0, { changes }), (0, { kind: "edit", changes: files })];
    }
    case "mcp_tool_call":
      return [`mcp__${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item.server)}__${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item.tool)}`, item.arguments ?? {}];
    case "collab_tool_call":
      return [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(item.tool), (0, { message: item.prompt })];
    case "web_search":
      return ["web_search", item.action ?? { query: item.query }];
    default:
      return void 0;
  }
}
// src/transcripts/codex/stream.ts
var STREAM2 = "codex-exec";
var EVENT, make_EVENT = () => /^\{ ?"(?:thread_id": ?"[\w-]{1,99}", ?")?type": ?"(?:(?:thread|turn)\.started|item\.(?:started|completed))".*/m;
function identifyStream({ file, json, modifiedAt }) {
  const first = json.includes('"thread.started"') || json.includes('"item.completed"') ? (EVENT ??= make_EVENT()).exec(json) : null;
  if (!first) return null;
  const id = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(first[0], "thread_id") ?? file.name;
  return [(0, { file, format: STREAM2, id, richness: STREAMED, order: 0, workspace: null, activeAt: modifiedAt })];
}
function readStreams(pieces, conversation) {
  const records = inOrder(pieces.map((piece) => load(piece, conversation))).flatMap((stream) => stream.records);
  const items = new StreamItems(conversation, pieces[0].id);
  conversation.keepsHumanWords = false;
  conversation.startsMidway = !records.some(([{ type }]) => type === "thread.started");
  let turn = 0;
  for (const [{ type, item, usage }, place] of records) {
    if (type === "turn.started") {
      conversation.marker({ key: `turn${++turn}`, place, time: null }, "unseen_prompt");
      conversation.endsMidTurn = true;
    } else if (type === "turn.completed") {
      conversation.usage = [usageOf("unknown", (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(usage))];
      conversation.endsMidTurn = false;
    } else if (item) items.add((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(item), type === "item.completed", turn, place);
  }
}
function load({ file }, { damaged }) {
  const stream = { name: file.name, records: (0, []), total: null };
  const add = (record, place) => {
    stream.records.push([record, place]);
    if (record.type === "turn.completed") stream.total = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.usage).input_tokens);
  };
  (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, add, damaged, { amidText: true });
  return stream;
}
function inOrder(streams) {
  if (streams.every(({ total }) => total !== null)) return streams.sort((a, b) => (a.total ?? 0) - (b.total ?? 0));
  return streams.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
// src/transcripts/codex/reader.ts
var codex = {
  host: "codex",
  identify: (head) => identifyCompressed(head) ?? identifyRollout(head) ?? identifyStream(head) ?? [],
  read(pieces, conversation) {
    if (pieces[0].format === STREAM2) readStreams(pieces, conversation);
    else readRollouts(pieces, conversation);
  },
  locations(env, home) {
    const folder = env.CODEX_HOME || (0, (import_node_path4 ??= require("node:path")).join)(home, ".codex");
    return [(0, (import_node_path4 ??= require("node:path")).join)(folder, "sessions"), (0, (import_node_path4 ??= require("node:path")).join)(folder, "archived_sessions")];
  }
};
// src/transcripts/copilot/reader.ts
// src/transcripts/copilot/content.ts
var MAX_DEPTH2 = 4;
function contentOf3(value, depth = 0) {
  if (typeof value === "string") return value;
  if (depth > MAX_DEPTH2) return "";
  if (Array.isArray(value)) return value.map((block) => contentOf3(block, depth + 1)).join("\n");
  return (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value) ? contentOf3(value.content ?? value.text ?? value.message ?? value.output, depth + 1) : "";
}
// src/transcripts/copilot/permissions.ts
var FIRST_WITH_DIALOGS = "1.0.40";
var MAX_STANDING = 200;
var Permissions = class {
  /** A dialog would be on record, so a call with none had none. */
  #showsDialogs;
  /** What a person allowed for good. Later calls of that kind leave no record. */
  #standingCommands = /* @__PURE__ */ new Set();
  #standingWrites = false;
  constructor(headless) {
    this.#showsDialogs = headless;
  }
  noteVersion(version) {
    this.#showsDialogs ||= version.localeCompare(FIRST_WITH_DIALOGS, "en", { numeric: true }) >= 0;
  }
  /** The permission of a call until a dialog says otherwise. */
  presumed({ action }) {
    const isStanding = action.kind === "shell" ? [...this.#standingCommands].some((name) => startsCommand(action.command, name)) : action.kind === "edit" && this.#standingWrites;
    return this.#showsDialogs && !isStanding ? "unattended" : "unknown";
  }
  /** Takes in a `permission.completed` event. One call can have several, as for a command and for its folder. */
  decide(call, { result, decisionSource }) {
    const { kind, approval } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result);
    if (!(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(kind).startsWith("approved")) {
      call.status = statusOfDenial((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(kind), decisionSource);
      if (call.status === "rejected") call.permission = "unknown";
      return;
    }
    if (call.status === "pending") call.status = "unfinished";
    if (decisionSource === "human_response") call.permission = "approved";
    else if (mayBePerson(decisionSource) && call.permission !== "approved") call.permission = "unknown";
    this.#noteStanding((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(approval));
  }
  #noteStanding({ kind, commandIdentifiers }) {
    this.#standingWrites ||= kind === "write";
    for (const name of (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(commandIdentifiers)) {
      if (this.#standingCommands.size < MAX_STANDING) this.#standingCommands.add(name);
    }
  }
};
function startsCommand(line, name) {
  return `${line} `.startsWith(`${name} `) || `${line} `.includes(` ${name} `);
}
function mayBePerson(source) {
  return source === void 0 || source === "authorization_carry_forward";
}
function statusOfDenial(kind, source) {
  if (kind.includes("could-not-request") || source === "unattended_fallback") return "nobody_to_ask";
  const isAnswer = kind === "cancelled" || kind === "denied-interactively-by-user";
  return isAnswer && (source === void 0 || source === "human_response") ? "rejected" : "blocked";
}
// src/transcripts/copilot/shells.ts
var ENDED, make_ENDED = () => /^<(?:exited|shellId: \S+ completed|command with \w+: \S+ exited) with exit code (-?\d+)>$/;
var RUNNING2, make_RUNNING2 = () => /^<command (?:started in (?:detached )?background|with \w+: \S+ is still running)/;
var SHELL_ID, make_SHELL_ID = () => /\b(?:shellId|sessionId|id): ([^\s>]+)/;
var LONGEST_NOTE = 1e3;
function shellResultOf(text, { shellExecution, exitCode }) {
  const whole = text.trimEnd();
  const start = Math.max(whole.lastIndexOf("\n"), whole.lastIndexOf("<exited with") - 1) + 1;
  const note = whole.length - start < LONGEST_NOTE ? whole.slice(start) : "";
  const stated = (ENDED ??= make_ENDED()).exec(note)?.[1];
  const code = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(shellExecution).exitCode ?? exitCode) ?? (stated ? Number(stated) : null);
  const isRunning = code === null && (RUNNING2 ??= make_RUNNING2()).test(note);
  return {
    output: stated || isRunning ? whole.slice(0, start).trimEnd() : text,
    exitCode: code,
    runningIn: isRunning ? (SHELL_ID ??= make_SHELL_ID()).exec(note)?.[1] ?? "" : null
  };
}
var Shells = class {
  #running = /* @__PURE__ */ new Map();
  start(id, call, conversation) {
    this.#running.set(id, { call, conversation, exitCode: null });
  }
  /** An id can be used again, and a later poll is then about another command. */
  forget(id) {
    this.#running.delete(id);
  }
  /** The call whose command has this shell's input, if one is still running there. */
  occupant(id) {
    const shell2 = this.#running.get(id);
    return shell2?.exitCode === null ? shell2.call : void 0;
  }
  report(id, origin, { output, exitCode }) {
    const shell2 = this.#running.get(id);
    if (!shell2) return;
    shell2.exitCode = exitCode ?? shell2.exitCode;
    shell2.conversation.outcome(origin, { callId: shell2.call.id, output, exitCode: shell2.exitCode });
  }
};
function shellIdOf({ shellId, sessionId }) {
  const id = shellId ?? sessionId;
  return typeof id === "string" || typeof id === "number" ? String(id) : "";
}
// src/transcripts/copilot/sql.ts
var MAX_QUERY_LENGTH = 2e5;
var COMMENT_OR_STRING, make_COMMENT_OR_STRING = () => /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|(?:'[^']*'?)+|(?:"[^"]*"?)+/g;
var STRING, make_STRING = () => /^'(\d+)'$/;
var CALL, make_CALL = () => /\b(?:datetime|date|strftime)\s?\([^()]*\)/g;
var INSERT, make_INSERT = () => /^(?:insert(?: or (\w+))?|replace) into todos ?\(([^()]*)\) ?values ?(\(.*\))$/;
var UPDATE, make_UPDATE = () => /^update todos set (.+)$/;
var DELETE, make_DELETE = () => /^delete from todos$/;
var ROW, make_ROW = () => /\(([^()]*)\)/g;
var CONDITION, make_CONDITION = () => /^(id|status|title) ?(?:==? ?([\w']+)|in ?\(([^()]*)\))$/;
function todoChangesIn(query) {
  if (query.length > MAX_QUERY_LENGTH) return [];
  const strings = [];
  const hide = (token) => /^['"]/.test(token) ? `'${strings.push(unquoted(token)) - 1}'` : " ";
  const bare = query.replace(COMMENT_OR_STRING ??= make_COMMENT_OR_STRING(), hide).toLowerCase().replace(/\s+/g, " ").replace(CALL ??= make_CALL(), "null");
  const literal = (term = "") => {
    const index = (STRING ??= make_STRING()).exec(term.trim())?.[1];
    return index === void 0 ? /^\d+$/.exec(term.trim())?.[0] : strings[Number(index)];
  };
  return bare.split(";").flatMap((statement) => changeOf(statement.trim(), literal) ?? []);
}
function unquoted(token) {
  const quote = token.charAt(0);
  return token.slice(1, -1).replaceAll(quote + quote, quote);
}
function changeOf(statement, literal) {
  const [action = "", condition] = statement.split(" where ", 2);
  const [, conflict, columns, rows] = (INSERT ??= make_INSERT()).exec(statement.split(" on conflict", 1)[0] ?? "") ?? [];
  if (columns && rows) {
    const keepsExisting = conflict === "ignore" || statement.endsWith("do nothing");
    return { kind: "insert", rows: rowsOf(columns, rows, literal), keepsExisting };
  }
  const filter = condition === void 0 ? null : filterOf(condition, literal);
  if (filter === void 0) return void 0;
  if ((DELETE ??= make_DELETE()).test(action)) return { kind: "delete", filter };
  const pairs = (UPDATE ??= make_UPDATE()).exec(action)?.[1]?.split(",");
  const entries = pairs?.map((pair) => pair.split("=")).map(([column = "", term]) => [column.trim(), literal(term)]);
  return entries && { kind: "update", row: Object.fromEntries(entries), filter };
}
function rowsOf(columns, rows, literal) {
  const names = columns.split(",").map((name) => name.trim());
  return [...rows.matchAll(ROW ??= make_ROW())].map(
    ([, terms = ""]) => Object.fromEntries(terms.split(",").map((term, index) => [names[index], literal(term)]))
  );
}
function filterOf(condition, literal) {
  const tests = condition.split(" or ").map((test) => (CONDITION ??= make_CONDITION()).exec(test.trim()));
  const column = tests[0]?.[1];
  if (!column || tests.some((test) => test?.[1] !== column)) return void 0;
  const terms = tests.flatMap((test) => (test?.[2] ?? test?.[3] ?? "").split(","));
  return { column, values: new Set(terms.flatMap((term) => literal(term) ?? [])) };
}
// src/transcripts/copilot/todo-table.ts
var MAX_TODOS = 200;
var TodoTable = class {
  #rows = /* @__PURE__ */ new Map();
  /** The list after a query that succeeded, or undefined if the query did not plainly change it. */
  apply(query) {
    const changes = todoChangesIn(query);
    for (const change of changes) this.#change(change);
    return changes.length ? { kind: "todos", todos: [...this.#rows].map(todoOf2) } : void 0;
  }
  #change(change) {
    if (change.kind === "insert") {
      for (const row of change.rows) {
        if (row.id !== void 0 && !(change.keepsExisting && this.#rows.has(row.id))) this.#set(row.id, row);
      }
      return;
    }
    for (const id of this.#matching(change.filter)) {
      if (change.kind === "delete") this.#rows.delete(id);
      else this.#set(id, change.row);
    }
  }
  /** An id counts even if it is not known, since its row may come from a statement that was not read. */
  #matching(filter) {
    if (filter?.column === "id") return [...filter.values];
    const matches = ([, row]) => !filter || filter.values.has(row[filter.column] ?? "");
    return [...this.#rows].filter(matches).map(([id]) => id);
  }
  #set(id, { title, status }) {
    const known = this.#rows.get(id);
    this.#rows.set(id, { title: title ?? known?.title, status: status ?? known?.status ?? "pending" });
    const [oldest = ""] = this.#rows.keys();
    if (this.#rows.size > MAX_TODOS) this.#rows.delete(oldest);
  }
};
function todoOf2([id, { title, status }]) {
  return { id, title: title ?? id, status: status === "done" ? "completed" : (0, (import_transcripts_common_tools$todoStatusOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todoStatusOf))(status) };
}
// src/transcripts/copilot/tools.ts
var shellTools = (...verbs) => verbs.flatMap((verb) => [`${verb}_bash`, `${verb}_powershell`]);
var POLLS2, make_POLLS2 = () => shellTools("read", "write");
function argumentsOf(value) {
  const parsed = typeof value === "string" ? (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(value) : value;
  return (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(parsed) ? parsed : { input: value };
}
function search({ path, paths, pattern }) {
  return (0, (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction))({ path: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(path) ?? (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(paths) ?? (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(paths)[0], pattern });
}
var view = ({ path }) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(path);
var create = ({ path, file_text }) => (0, (import_transcripts_common_tools$writeAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).writeAction))(path, file_text);
var edit = ({ path, old_str, new_str }) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(path, [(0, [old_str, new_str])]);
function editor(input) {
  if (input.command === "view") return view(input);
  return input.command === "create" ? create(input) : edit(input);
}
var TOOLS4, make_TOOLS4 = () => new Map([
  ["bash", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command)],
  ["powershell", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command, "powershell")],
  ["view", view],
  ["show_file", view],
  ["glob", search],
  ["grep", search],
  ["rg", search],
  ["create", create],
  ["edit", edit],
  ["str_replace", edit],
  ["str_replace_editor", editor],
  ["apply_patch", (import_transcripts_common_tools$patchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).patchAction)],
  ["web_fetch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["web_search", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["ask_user", (input) => ({ kind: "ask", questions: (0, [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.question ?? input.message)]) })],
  ["exit_plan_mode", (input) => ({ kind: "plan", text: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.summary) })],
  ["task", (input) => (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(input.agent_type ?? "general-purpose", input.prompt)],
  // `sql` becomes `todos` once its result shows that the list changed.
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["sql", "session_store_sql", "update_todo", "report_intent", "task_complete", "skill"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([...POLLS2 ??= make_POLLS2(), ...shellTools("stop", "list"), "read_agent", "write_agent", "list_agents"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["store_memory", "vote_memory", "fetch_copilot_cli_documentation", "tool_search_tool_regex", "lsp"])
]);
var SAFE_OUTPUT, make_SAFE_OUTPUT = () => /safe_?outputs[-_.]{1,4}\w{0,64}(?:comment|pull_request|review)/;
function safeOutputOf(tool, { body }) {
  return typeof body === "string" && (SAFE_OUTPUT ??= make_SAFE_OUTPUT()).test(tool) ? { kind: "post", text: body } : void 0;
}
function copilotAction(tool, input) {
  return safeOutputOf(tool, input) ?? (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))(TOOLS4 ??= make_TOOLS4(), tool, input);
}
// src/transcripts/copilot/results.ts
var REJECTED3, make_REJECTED3 = () => /^The user rejected this tool call/;
var FEEDBACK, make_FEEDBACK = () => /User feedback:\s*/;
var NOBODY_TO_ASK2, make_NOBODY_TO_ASK2 = () => /^Permission denied (?:because no interactive|and could not request)/;
var DENIED, make_DENIED = () => /^(?:Permission to run this tool was denied|Denied by \w+ hook|Command blocked)/;
var INTERRUPTED2, make_INTERRUPTED2 = () => /^(?:The )?(?:execution|operation|tool execution).{0,60}(?:abort|interrupt|cancel|timed out)/i;
var ANSWER, make_ANSWER = () => /^User (?:responded|selected):\s*/;
var NOBODY_TO_ANSWER, make_NOBODY_TO_ANSWER = () => /^The user is not available/;
var CUT = "Output too large to read at once";
var Results = class {
  shells = new Shells();
  #todos = new TodoTable();
  #headless;
  constructor(headless) {
    this.#headless = headless;
  }
  complete(made, data, origin) {
    const { call } = made;
    const output = contentOf3(data.output ?? data.result);
    const failed = data.success === false;
    call.output = failed ? contentOf3(data.error) || output : output;
    const denial = failed ? denialOf(call, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data.error).code) : void 0;
    if (denial) {
      call.status = denial;
      if (denial === "rejected") addRejection(made, origin);
      return;
    }
    if (call.output.startsWith(CUT) || data.outputTruncated === true) call.outputCut = true;
    call.status = failed ? statusOfError(call, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data.error).code) : "ok";
    if (call.action.kind === "shell") this.#completeShell(made, data, output || call.output);
    else if (!failed) this.#addWhatFollows(made, data, origin);
  }
  /** `success` says only that the tool worked: it is true whatever the command's exit code. */
  #completeShell({ call, conversation }, data, text) {
    const { output, exitCode, runningIn } = shellResultOf(text, data);
    const id = runningIn || shellIdOf(argumentsOf(call.input));
    call.output = output;
    call.exitCode = exitCode;
    if (exitCode !== null) call.status = exitCode === 0 ? "ok" : "failed";
    if (runningIn === null) this.shells.forget(id);
    else {
      call.status = "unfinished";
      this.shells.start(id, call, conversation);
    }
  }
  #addWhatFollows(made, data, origin) {
    const { call, conversation } = made;
    const input = argumentsOf(call.input);
    if (call.action.kind === "ask") addAnswer(made, call.action.questions[0], origin);
    else if (call.action.kind === "plan") this.#addVerdict(made, origin);
    else if (call.action.kind === "delegate" && input.mode === "background") call.status = "unfinished";
    else if (call.tool === "sql") call.action = this.#todos.apply((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.query)) ?? call.action;
    else if ((POLLS2 ??= make_POLLS2()).includes(call.tool)) this.shells.report(shellIdOf(input), origin, shellResultOf(call.output, data));
    else if (call.tool === "task_complete") {
      conversation.message(origin, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.summary));
      conversation.endsMidTurn = false;
    }
  }
  #addVerdict(made, origin) {
    const { call } = made;
    if (this.#headless) return;
    call.permission = call.output.startsWith("Plan approved") ? "approved" : "unknown";
    if (!call.output.startsWith("Plan not approved")) return;
    call.status = "rejected";
    addRejection(made, origin);
  }
};
function denialOf({ status, output }, code) {
  if (status === "rejected" || status === "blocked" || status === "nobody_to_ask") return status;
  if (code === "nobody_to_ask" || (NOBODY_TO_ASK2 ??= make_NOBODY_TO_ASK2()).test(output)) return "nobody_to_ask";
  if (code === "rejected" || (REJECTED3 ??= make_REJECTED3()).test(output)) return "rejected";
  return code === "denied" || (DENIED ??= make_DENIED()).test(output) ? "blocked" : void 0;
}
function statusOfError({ action: { kind }, output }, code) {
  if ((INTERRUPTED2 ??= make_INTERRUPTED2()).test(output)) return "unfinished";
  if (kind === "shell") return code === void 0 ? "failed" : "invalid";
  return kind === "edit" || kind === "delegate" || kind === "ask" || kind === "todos" ? "invalid" : "failed";
}
function addRejection({ call, conversation }, origin) {
  const found = (FEEDBACK ??= make_FEEDBACK()).exec(call.output);
  const text = found ? call.output.slice(found.index + found[0].length) : "";
  conversation.human(origin, { via: "rejection", text, callId: call.id });
}
function addAnswer({ call, conversation }, question, origin) {
  if ((NOBODY_TO_ANSWER ??= make_NOBODY_TO_ANSWER()).test(call.output)) call.status = "nobody_to_ask";
  if (!(ANSWER ??= make_ANSWER()).test(call.output)) return;
  conversation.human(origin, { via: "answer", text: call.output.replace(ANSWER ??= make_ANSWER(), ""), callId: call.id, question });
}
// src/transcripts/copilot/calls.ts
var BARE_SHELL, make_BARE_SHELL = () => /^(?:ba|z|pw)?sh(?: -\w+)*$/;
var Calls2 = class {
  permissions;
  results;
  cwd = null;
  #form;
  #made = /* @__PURE__ */ new Map();
  /** What the model asked for and has not begun, which stands in for a start that was lost. */
  #requested = /* @__PURE__ */ new Map();
  #open = /* @__PURE__ */ new Set();
  #batches = /* @__PURE__ */ new Map();
  #byPerson = /* @__PURE__ */ new Map();
  /** The call of each permission request. */
  #dialogs = /* @__PURE__ */ new Map();
  constructor(form) {
    this.#form = form;
    this.permissions = new Permissions(form.headless);
    this.results = new Results(form.headless);
  }
  request({ toolRequests }, origin, conversation) {
    this.#batches.set(conversation, origin.key);
    for (const request of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(toolRequests)) this.#requested.set(request.toolCallId, request);
  }
  /** A start comes before any dialog, so it shows that a call began only where there can be none. */
  start(data, origin, conversation) {
    const id = data.toolCallId;
    const tool = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(data.toolName ?? data.name);
    const action = this.#actionOf(tool, argumentsOf(data.arguments));
    const batch = this.#requested.delete(id) && this.#batches.get(conversation) || origin.key;
    const request = { tool, input: data.arguments, action, batch, cwd: this.cwd };
    const call = conversation.call({ ...origin, key: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? origin.key }, request);
    call.permission = this.permissions.presumed(call);
    if (this.#form.headless) call.status = "unfinished";
    const made = { call, conversation };
    this.#made.set(id, made);
    this.#open.add(made);
    return made;
  }
  complete(data, origin, conversation) {
    const id = data.toolCallId;
    const typed = this.#byPerson.get(id);
    if (typed !== void 0) {
      conversation.marker(origin, "user_shell", `$ ${typed}
${contentOf3(data.result ?? data.error)}`);
      return;
    }
    const request = this.#requested.get(id);
    const made = request ? this.start(request, origin, conversation) : this.#made.get(id);
    if (made && this.#open.delete(made)) this.results.complete(made, data, origin);
  }
  startByPerson(data) {
    this.#byPerson.set(data.toolCallId, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data.arguments).command));
  }
  openDialog({ requestId, permissionRequest }) {
    this.#dialogs.set(requestId, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(permissionRequest).toolCallId);
  }
  closeDialog(data) {
    const made = this.#made.get(data.toolCallId ?? this.#dialogs.get(data.requestId));
    if (made && this.#open.has(made)) this.permissions.decide(made.call, data);
  }
  /** What was lost may have been a dialog for a call that is under way. */
  noteDamage() {
    if (this.#form.headless) return;
    for (const { call } of this.#open) if (call.permission === "unattended") call.permission = "unknown";
  }
  /** The call that started a subagent. Some are started by a tool of their own name, or by the host. */
  delegation(data, origin, main) {
    const known = this.#made.get(data.toolCallId);
    const made = known ?? this.start({ toolCallId: data.toolCallId, toolName: "task" }, origin, main);
    const { call } = made;
    if (!known || call.action.kind !== "delegate") {
      call.action = (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(data.agentName ?? "subagent", argumentsOf(call.input).prompt);
    }
    if (call.status === "pending") call.status = "unfinished";
    return made;
  }
  /** What is typed into a shell is a command, unless some other program is there to take it. */
  #actionOf(tool, input) {
    const action = this.#form.actionOf(tool, input);
    if (tool !== "write_bash" && tool !== "write_powershell") return action;
    const occupant = this.results.shells.occupant(shellIdOf(input))?.action;
    if (occupant?.kind === "shell" && !(BARE_SHELL ??= make_BARE_SHELL()).test(occupant.command)) return action;
    const typed = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(input.input).replaceAll("{enter}", "\n").trim();
    return (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(typed, tool === "write_bash" ? "posix" : "powershell") ?? action;
  }
};
// src/transcripts/copilot/prompts.ts
var HOST_TAGS, make_HOST_TAGS = () => ["system", "system_notification", "system_reminder", "reminder", "current_datetime", "skill-context"];
var INSTRUCTIONS2 = "custom_instruction>";
function addPrompt(data, origin, conversation) {
  const whole = contentOf3(data.content).trim();
  const via = viaOf(data, whole, conversation);
  const text = via === "command_body" ? whole : (0, (import_transcripts_join$withoutTags ??= (import_transcripts_join ??= require("./transcripts-join.js")).withoutTags))(whole, HOST_TAGS ??= make_HOST_TAGS());
  if (via) conversation.human(origin, { via, text });
  if (!via || text !== whole) conversation.marker(origin, "injected", whole);
  for (const { type, path } of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(data.attachments)) {
    if (type === "file") conversation.context(origin, { via: "attachment", path: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(path), text: null });
  }
}
function viaOf(data, text, { events }) {
  const source = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(data.source) ?? "user";
  if (data.isAutopilotContinuation === true || text.startsWith("<skill-context")) {
    return wasCalledByPerson(source, events) ? "command_body" : void 0;
  }
  if (source !== "user") return void 0;
  return data.delivery === "steering" ? "mid_turn" : "prompt";
}
var NEARBY_EVENTS = 8;
function wasCalledByPerson(source, events) {
  if (!source.startsWith("skill-")) return false;
  const command = `/${source.slice("skill-".length)}`;
  const calls = (text) => text.split(/\s/).includes(command);
  return events.slice(-NEARBY_EVENTS).some((event) => event.type === "human" && calls(event.text));
}
function addInstructions(prompt, origin, conversation) {
  for (const [index, rest] of prompt.split(`<${INSTRUCTIONS2}`).slice(1).entries()) {
    const text = rest.split(`</${INSTRUCTIONS2}`, 1)[0]?.trim() ?? "";
    conversation.context(origin, { via: "instructions", path: `custom instructions ${index + 1}`, text });
  }
}
// src/transcripts/copilot/subagents.ts
var Subagents2 = class {
  #main;
  #calls;
  /** By the id of the agent, and of the call that started it. */
  #known = /* @__PURE__ */ new Map();
  constructor(main, calls) {
    this.#main = main;
    this.#calls = calls;
  }
  /** Early versions mark a subagent's events only with the call, and later ones mark some only with the agent. */
  conversationOf({ type, agentId, data }, origin) {
    const { parentToolCallId, toolCallId, agentName } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data);
    const callId = type === "subagent.started" ? toolCallId : parentToolCallId;
    const id = callId ?? agentId;
    if (typeof id !== "string") return this.#main;
    const subagent = this.#known.get(id) ?? this.#known.get(agentId) ?? this.#start(id, agentName, origin);
    if (typeof agentId === "string") this.#known.set(agentId, subagent);
    return subagent.conversation;
  }
  /** The report of a subagent in the background is its last message. */
  finish({ toolCallId }, origin, exitCode) {
    const subagent = this.#known.get(toolCallId);
    if (!subagent) return;
    const { parent, conversation } = subagent;
    conversation.endsMidTurn = false;
    if ((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(parent.call.input).mode !== "background") return;
    const last = conversation.events.at(-1);
    const output = last?.type === "message" ? last.text : "";
    parent.conversation.outcome(origin, { callId: parent.call.id, output, exitCode });
  }
  #start(callId, agentName, origin) {
    const parent = this.#calls.delegation({ toolCallId: callId, agentName }, origin, this.#main);
    const { action } = parent.call;
    const conversation = this.#main.subagent(action.kind === "delegate" ? action.agent : (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(agentName), false);
    conversation.endsMidTurn = true;
    parent.conversation.delegations.set(parent.call, { callId, inline: conversation, unattended: false });
    const subagent = { parent, conversation };
    this.#known.set(callId, subagent);
    return subagent;
  }
};
// src/transcripts/copilot/usage.ts
var Usage = class {
  #requests = [];
  #rough = [];
  get entries() {
    return this.#requests.length ? this.#requests : this.#rough;
  }
  noteRequest({ usage }) {
    this.#requests.push(entryOf((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(usage).model, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(usage)));
  }
  noteReply({ model, outputTokens }) {
    if (typeof model === "string") this.#rough.push(entryOf(model, { outputTokens }));
  }
  /** The totals run on across resumes, so each takes the place of all before it. */
  noteTotals({ modelMetrics }) {
    const models = Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(modelMetrics));
    if (models.length)
      this.#rough = models.map(([model, metrics]) => entryOf(model, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(metrics).usage)));
  }
};
function entryOf(model, usage) {
  const count2 = (value) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(value) ?? 0;
  const [cacheRead, cacheWrite] = [count2(usage.cacheReadTokens), count2(usage.cacheWriteTokens)];
  const input = Math.max(count2(usage.inputTokens) - cacheRead - cacheWrite, 0);
  return { model: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(model) ?? "unknown", input, output: count2(usage.outputTokens), cacheRead, cacheWrite };
}
// src/transcripts/copilot/event-log.ts
var EventLog = class {
  calls;
  usage = new Usage();
  #main;
  #subagents;
  constructor(main, form) {
    this.#main = main;
    this.calls = new Calls2(form);
    this.#subagents = new Subagents2(main, this.calls);
  }
  add(record, place) {
    const handle = this.#handlers.get(record.type);
    if (!handle || record.ephemeral === true) return;
    const origin = { key: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.id) ?? `line-${place.line}`, place, time: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(record.timestamp) };
    handle({ data: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.data), origin, conversation: this.#subagents.conversationOf(record, origin) });
  }
  damaged = (place, message, recovered) => {
    if (!recovered) this.calls.noteDamage();
    this.#main.damaged(place, message, recovered);
  };
  #handlers = /* @__PURE__ */ new Map([
    ["session.start", ({ data }) => this.#begin(data)],
    ["session.resume", ({ data }) => this.#enter((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data.context))],
    ["session.context_changed", ({ data }) => this.#enter(data)],
    ["session.compaction_complete", addCompaction],
    ["session.usage_record", ({ data }) => this.usage.noteRequest(data)],
    ["session.shutdown", ({ data }) => this.usage.noteTotals(data)],
    ["system.message", ({ data, origin, conversation }) => addInstructions((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(data.content), origin, conversation)],
    ["system.notification", (entry) => this.#notify(entry)],
    ["user.message", (entry) => this.#hear(entry)],
    ["assistant.message", (entry) => this.#reply(entry)],
    ["abort", addInterruption],
    ["tool.user_requested", ({ data }) => this.calls.startByPerson(data)],
    ["tool.execution_start", (entry) => this.#call(entry)],
    ["tool.execution_complete", ({ data, origin, conversation }) => this.calls.complete(data, origin, conversation)],
    ["permission.requested", ({ data }) => this.calls.openDialog(data)],
    ["permission.completed", ({ data }) => this.calls.closeDialog(data)],
    ["subagent.started", nameAgent],
    ["subagent.selected", nameAgent],
    ["subagent.deselected", ({ conversation }) => this.#deselect(conversation)],
    ["subagent.completed", ({ data, origin }) => this.#subagents.finish(data, origin, 0)],
    ["subagent.failed", ({ data, origin }) => this.#subagents.finish(data, origin, 1)]
  ]);
  #begin({ copilotVersion, context }) {
    this.calls.permissions.noteVersion((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(copilotVersion));
    this.#enter((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(context));
  }
  #enter({ cwd, gitRoot, branch }) {
    this.calls.cwd = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(cwd) ?? this.calls.cwd;
    this.#main.workspace ??= (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(gitRoot) ?? (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(cwd);
    if (typeof branch !== "string") return;
    this.#main.branches.delete(branch);
    this.#main.branches.add(branch);
  }
  #hear({ data, origin, conversation }) {
    conversation.endsMidTurn = true;
    if (conversation === this.#main) addPrompt(data, origin, conversation);
    else conversation.marker(origin, "injected", contentOf3(data.content));
  }
  #reply({ data, origin, conversation }) {
    conversation.message(origin, contentOf3(data.content));
    conversation.endsMidTurn = (0, (import_transcripts_json_value$listOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).listOf))(data.toolRequests).length > 0;
    this.calls.request(data, origin, conversation);
    this.usage.noteReply(data);
  }
  #call({ data, origin, conversation }) {
    conversation.endsMidTurn = true;
    this.calls.start(data, origin, conversation);
  }
  #notify({ data, origin, conversation }) {
    const notice = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data.kind);
    conversation.marker(origin, "injected", (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(data.content));
    if (!(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(notice.type).startsWith("shell_")) return;
    this.calls.results.shells.report(shellIdOf(notice), origin, { output: "", exitCode: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(notice.exitCode) });
  }
  #deselect(conversation) {
    if (conversation === this.#main) conversation.agent = "main";
  }
};
function nameAgent({ data, conversation }) {
  conversation.agent = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(data.agentName) ?? conversation.agent;
}
function addCompaction({ data, origin, conversation }) {
  if (data.success !== false) conversation.marker(origin, "compaction", (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(data.summaryContent));
}
function addInterruption({ origin, conversation }) {
  conversation.marker(origin, "interruption");
  conversation.endsMidTurn = true;
}
// src/transcripts/copilot/identify.ts
var EVENTS = "copilot-events";
var STREAM3 = "copilot-json";
var WORKFLOW = "gh-aw";
var CUE, make_CUE = () => /"type": ?"(?:session|user|assistant|tool)\.[a-z_]{1,40}"/;
var WORKFLOW_CUE, make_WORKFLOW_CUE = () => /"type": ?"session\.(?:init|format)"/;
var CONVERSATION, make_CONVERSATION = () => /* @__PURE__ */ new Set(["user.message", "assistant.message", "tool.execution_start"]);
var RESULT_TYPE = '"type": ?"result"';
var SESSION_ID, make_SESSION_ID = () => String.raw`"sessionId": ?"([\w-]{1,200})"`;
var NEAR = ",[^{}]{0,200}?";
var RESULT2, make_RESULT2 = () => new RegExp(`${RESULT_TYPE}${NEAR}${SESSION_ID ??= make_SESSION_ID()}|${SESSION_ID ??= make_SESSION_ID()}${NEAR}${RESULT_TYPE}`, "g");
var LONGEST_PRELUDE, make_LONGEST_PRELUDE = () => 1024 * 1024;
var TAIL_LENGTH, make_TAIL_LENGTH = () => 256 * 1024;
function identifyEvents(head) {
  if (!(CUE ??= make_CUE()).test(head.json)) return [];
  if ((WORKFLOW_CUE ??= make_WORKFLOW_CUE()).test(head.json) || head.file.path.endsWith("agent-session.jsonl")) return identifyWorkflow(head);
  for (const record of (0, (import_transcripts_join$headRecords ??= (import_transcripts_join ??= require("./transcripts-join.js")).headRecords))(head)) {
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record.data)) continue;
    const piece = pieceOf3(record, head);
    if (piece) return [piece];
  }
  return [];
}
function identifyWorkflow(head) {
  const [first] = (0, (import_transcripts_join$headRecords ??= (import_transcripts_join ??= require("./transcripts-join.js")).headRecords))(head);
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(first?.data)) return [];
  const id = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(head.json, "sessionId");
  if (!id && !head.whole && head.text.length < (LONGEST_PRELUDE ??= make_LONGEST_PRELUDE())) return [];
  const richness = first.type === "session.format" ? 2 : 3;
  const { file, modifiedAt: activeAt } = head;
  return [(0, { file, format: WORKFLOW, id: id ?? file.name, richness, order: head.size, workspace: null, activeAt })];
}
function pieceOf3({ type, data, id, timestamp, ephemeral }, head) {
  const { sessionId, context } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data);
  const piece = { file: head.file, order: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(timestamp) ?? 0, workspace: null, activeAt: head.modifiedAt };
  if (type === "session.start" && typeof sessionId === "string") {
    return { ...piece, format: EVENTS, id: sessionId, richness: 4, workspace: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(context).cwd) };
  }
  if (ephemeral === true) return { ...piece, format: STREAM3, id: idInResult(head) ?? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(id), richness: 1 };
  if (!(CONVERSATION ??= make_CONVERSATION()).has(type)) return void 0;
  const streamId = idInResult(head);
  if (streamId) return { ...piece, format: STREAM3, id: streamId, richness: 1 };
  const folder = (0, (import_node_path7 ??= require("node:path")).basename)(head.file.path) === "events.jsonl" ? (0, (import_node_path7 ??= require("node:path")).basename)((0, (import_node_path7 ??= require("node:path")).dirname)(head.file.path)) : void 0;
  return { ...piece, format: EVENTS, id: folder ?? (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? head.file.name, richness: 4 };
}
function idInResult(head) {
  const last = [...(head.whole ? head.text : tailOf(head)).matchAll(RESULT2 ??= make_RESULT2())].at(-1);
  return last?.[1] ?? last?.[2];
}
function tailOf({ file, size }) {
  const descriptor = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(file.name, () => (0, (import_node_fs3 ??= require("node:fs")).openSync)(file.path, "r"));
  try {
    const bytes = Buffer.allocUnsafe(Math.min(size, TAIL_LENGTH ??= make_TAIL_LENGTH()));
    return bytes.toString("utf8", 0, (0, (import_node_fs3 ??= require("node:fs")).readSync)(descriptor, bytes, { position: size - bytes.length }));
  } finally {
    (0, (import_node_fs3 ??= require("node:fs")).closeSync)(descriptor);
  }
}
// src/transcripts/copilot/resumption.ts
var QUICKEST_RESTART = 1e3;
var UNSEEN_REQUESTS = 100;
var Resumption = class {
  /** Undefined until the first turn has ended. */
  wasResumed;
  #firstAt = null;
  #requestTime = 0;
  note({ type, data, timestamp, usage }) {
    this.#firstAt ??= (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(timestamp);
    if (type === "model.call_finished") this.#requestTime += (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data).dispatchDurationMs) ?? 0;
    if (type !== "result") return;
    const { sessionDurationMs, totalApiDurationMs } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(usage);
    const seen = ((0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(timestamp) ?? 0) - (this.#firstAt ?? 0);
    const isOlder = ((0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(sessionDurationMs) ?? 0) - seen > QUICKEST_RESTART;
    this.wasResumed ??= isOlder && ((0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(totalApiDurationMs) ?? 0) - this.#requestTime > UNSEEN_REQUESTS;
  }
};
// src/transcripts/gemini/tools.ts
var READ_BACKGROUND = "read_background_output";
var LIST_BACKGROUND = "list_background_processes";
var COMPLETE_TASK = "complete_task";
var FIRST_URL, make_FIRST_URL = () => /https?:\/\/[^\s"'<>)]+/;
var TRACKER, make_TRACKER = () => ["create_task", "update_task", "get_task", "list_tasks", "add_dependency", "visualize"];
var search2 = (input) => (0, (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction))({ ...input, path: input.dir_path ?? input.path });
var delegate = (input) => (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(input.agent_name, input.prompt ?? input.objective ?? input.request);
function fetch({ url, prompt }) {
  return { kind: "fetch", url: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(url) ?? (FIRST_URL ??= make_FIRST_URL()).exec((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(prompt))?.[0] ?? null };
}
function todos({ todos: list }) {
  if (!Array.isArray(list)) return void 0;
  return (0, (import_transcripts_common_tools$todosAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todosAction))({ todos: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(list).map(({ description, status }) => ({ content: description, status })) });
}
var TOOLS5, make_TOOLS5 = () => new Map([
  ["run_shell_command", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command)],
  ["read_file", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.file_path ?? input.absolute_path)],
  ["read_many_files", (input) => ({ kind: "read", paths: (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(input.include ?? input.paths) })],
  ["list_directory", search2],
  ["glob", search2],
  ["grep_search", search2],
  ["search_file_content", search2],
  // A built-in subagent whose tools can only look.
  ["codebase_investigator", search2],
  ["write_file", (input) => (0, (import_transcripts_common_tools$writeAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).writeAction))(input.file_path, input.content)],
  ["replace", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.file_path, [(0, [input.old_string, input.new_string])])],
  ["web_fetch", fetch],
  ["google_web_search", () => ({ kind: "fetch", url: null })],
  ["write_todos", todos],
  ["ask_user", (import_transcripts_common_tools$askAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).askAction)],
  ["exit_plan_mode", () => ({ kind: "plan", text: "" })],
  ["invoke_agent", delegate],
  ["delegate_to_agent", delegate],
  ["generalist", (input) => (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))("generalist", input.request)],
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([READ_BACKGROUND, LIST_BACKGROUND, COMPLETE_TASK, ...(TRACKER ??= make_TRACKER()).map((name) => `tracker_${name}`)]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([
    "activate_skill",
    "enter_plan_mode",
    "update_topic",
    "save_memory",
    "cli_help",
    "get_internal_docs"
  ])
]);
// src/transcripts/interchange/tools.ts
var CLOSING_TOOLS, make_CLOSING_TOOLS = () => /* @__PURE__ */ new Set(["finish", "done", "submit", "attempt_completion", "mark_task_complete"]);
var pathOf = (input) => input.path ?? input.file_path ?? input.filePath ?? input.target_file ?? input.filename;
function shell(input) {
  const command = input.command ?? input.cmd ?? input.keystrokes ?? input.script ?? input.input;
  return (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(Array.isArray(command) ? (0, (import_transcripts_common_tools$commandLineOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).commandLineOf))((0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(command)) : command);
}
var read2 = (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(pathOf(input));
var write = (input) => (0, (import_transcripts_common_tools$writeAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).writeAction))(pathOf(input), input.content ?? input.contents ?? input.file_text);
function replace(input) {
  const from = input.old_str ?? input.old_string ?? input.oldString ?? input.old_text;
  const to = input.new_str ?? input.new_string ?? input.newString ?? input.new_text ?? input.insert_text;
  return (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(pathOf(input), [(0, [from, to])]);
}
function editor2(input) {
  if (input.command === "view") return read2(input);
  return input.command === "create" ? write(input) : replace(input);
}
var named = (mapping, names) => names.map((name) => [name, mapping]);
var USUAL, make_USUAL = () => new Map([
  ...named(shell, ["bash", "sh", "shell", "terminal", "exec", "localshell", "containerexec"]),
  ...named(shell, ["bashcommand", "shellcommand", "execcommand", "executebash", "executecommand", "executeshell"]),
  ...named(shell, ["runbash", "runshell", "runcommand", "runterminalcmd", "runterminalcommand", "runinterminal"]),
  ...named((input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command, "powershell"), ["powershell"]),
  ...named(read2, ["read", "readfile", "view", "viewfile", "openfile"]),
  ...named(write, ["write", "writefile", "writetofile", "create", "createfile"]),
  ...named(replace, ["edit", "editfile", "strreplace", "searchreplace", "replaceinfile"]),
  ...named(editor2, ["strreplaceeditor", "strreplacebasededittool", "texteditor", "fileeditor"]),
  ...named((import_transcripts_common_tools$patchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).patchAction), ["applypatch"]),
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))([...CLOSING_TOOLS ??= make_CLOSING_TOOLS(), "think"])
]);
var NATIVE, make_NATIVE = () => [(import_transcripts_claude_code_tools$TOOLS ??= (import_transcripts_claude_code_tools ??= require("./transcripts-claude-code-tools.js")).TOOLS), (import_transcripts_join$TOOLS ??= (import_transcripts_join ??= require("./transcripts-join.js")).TOOLS), TOOLS5 ??= make_TOOLS5(), TOOLS4 ??= make_TOOLS4(), TOOLS3 ??= make_TOOLS3()];
function anyAgentAction(name, input) {
  const usual = (USUAL ??= make_USUAL()).get(name.toLowerCase().replace(/[^a-z]/g, ""))?.(input);
  return usual ?? (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))((NATIVE ??= make_NATIVE()).find((table) => table.get(name)?.(input)) ?? (USUAL ??= make_USUAL()), name, input);
}
// src/transcripts/copilot/workflow-events.ts
var CLAUDE_EXIT, make_CLAUDE_EXIT = () => /^(?:Error: )?Exit code (\d+)(?:\n|$)/;
var CLAUDE_BACKGROUND, make_CLAUDE_BACKGROUND = () => /^Command (?:running in|did not complete .{0,80}moved to the) background/;
var WANTS_LEAVE, make_WANTS_LEAVE = () => /^.{0,200}(?:requested permissions to|requires? approval)/;
var NEVER_BEGAN, make_NEVER_BEGAN = () => /^(?:<tool_use_error>|tool_not_registered|invalid_tool_params)/;
function runOf(records) {
  const dataOf = (type) => records.filter((record) => record.type === type).map(({ data }) => (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data));
  const denials = dataOf("session.result").flatMap(({ permissionDenials }) => (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(permissionDenials));
  return {
    engine: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(dataOf("session.init")[0]?.sourceEngine) ?? "copilot",
    denied: new Set(denials.flatMap((denial) => denial.tool_use_id ?? denial.toolCallId ?? []))
  };
}
function asCopilotEvent(record, run) {
  const own = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.data);
  const parentToolCallId = own.parentToolCallId ?? own.parentToolUseId ?? own.parent_tool_use_id ?? record.parent_tool_use_id;
  const data = { ...own, parentToolCallId };
  const event = { ...record, id: record.id ?? record.uuid, agentId: record.agentId ?? own.agentId, ephemeral: false };
  if (record.type === "session.init") return { ...event, type: "session.context_changed", data };
  if (record.type === "tool.execution_start") return { ...event, data: (0, { ...data, ...requestOf2(own) }) };
  if (record.type === "tool.execution_complete") return { ...event, data: (0, { ...data, ...endOf(own, run) }) };
  return { ...event, data };
}
function requestOf2({ toolName, mcpServerName, input, parameters, arguments: native, command }) {
  const [name, server, given] = [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(toolName), (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(mcpServerName), input ?? parameters ?? native];
  return {
    toolName: name.includes(server) ? name : `${server}-${name}`,
    arguments: typeof command === "string" ? { command, ...argumentsOf(given ?? {}) } : given
  };
}
function endOf(data, { engine, denied }) {
  const text = contentOf3(data.output ?? data.result) || contentOf3(data.error);
  const failed = data.success === false || data.isError === true || data.is_error === true;
  const code = denied.has(data.toolCallId) ? "nobody_to_ask" : failed && codeOfError(data, text);
  if (code) return { success: false, error: (0, { message: text, code }) };
  const stated = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(data.exitCode ?? data.exit_code);
  return { success: !failed, exitCode: stated ?? (engine === "claude" ? claudeExitCode(text, failed) : null) };
}
function codeOfError({ status, error }, text) {
  const { type } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(error);
  if ((WANTS_LEAVE ??= make_WANTS_LEAVE()).test(text)) return "nobody_to_ask";
  if (status === "declined" || type === "policy_violation") return "denied";
  return (NEVER_BEGAN ??= make_NEVER_BEGAN()).test(text) || (NEVER_BEGAN ??= make_NEVER_BEGAN()).test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(type)) ? "failure" : void 0;
}
function claudeExitCode(text, failed) {
  if (!failed) return (CLAUDE_BACKGROUND ??= make_CLAUDE_BACKGROUND()).test(text) ? null : 0;
  return (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(Number((CLAUDE_EXIT ??= make_CLAUDE_EXIT()).exec(text)?.[1]));
}
// src/transcripts/copilot/workflow.ts
function readWorkflow({ file }, conversation) {
  const all = [];
  (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, (record, place) => all.push({ record, place }), conversation.damaged);
  const lines = withOnePrompt(wholeMessages(agentsOwn(all)), all);
  const records = lines.map(({ record }) => record);
  const run = runOf(records);
  const actionOf2 = run.engine === "copilot" ? copilotAction : otherAction;
  const log = new EventLog(conversation, { headless: true, actionOf: actionOf2 });
  for (const { record, place } of lines) log.add(asCopilotEvent(record, run), place);
  conversation.keepsHumanWords = conversation.events.some(({ type }) => type === "human");
  addTotals(records, log.usage.entries, conversation);
}
function otherAction(tool, input) {
  return safeOutputOf(tool, input) ?? anyAgentAction(tool, input);
}
function agentsOwn(lines) {
  const sources = /* @__PURE__ */ new Map();
  for (const line of lines) {
    const { component = "agent", phase = "agent", path, index } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(line.record.provenance);
    if (component !== "agent" || phase !== "agent") continue;
    const source = sources.get(path) ?? [];
    source.push({ line, index: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(index) ?? source.length });
    sources.set(path, source);
  }
  return [...sources.values()].flatMap((source) => source.sort((a, b) => a.index - b.index).map(({ line }) => line));
}
function wholeMessages(lines) {
  const whole = [];
  for (const line of lines) {
    if (line.record.type === "assistant.message_delta") continue;
    const last = whole.at(-1);
    if (last && isFragment(last.record) && isFragment(line.record)) {
      const content = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(last.record.data).content) + (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(line.record.data).content);
      last.record = { ...last.record, data: (0, { ...(0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(last.record.data), content }) };
    } else whole.push({ ...line });
  }
  return whole;
}
function isFragment({ type, data, delta }) {
  return type === "assistant.message" && ((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(data).delta ?? delta) === true;
}
function withOnePrompt(lines, all) {
  const first = lines.find(({ record }) => /^(?:user\.message|assistant\.message$|tool\.)/.test((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.type)));
  const own = first?.record.type === "user.message" ? first : void 0;
  const apart = own ? void 0 : all.find(({ record }) => record.type === "prompt.user");
  const prompt = apart ? [(0, { ...apart, record: (0, { type: "user.message", data: apart.record.data }) })] : [];
  const injected = ({ record, place }) => ({
    record: (0, { ...record, data: (0, { ...(0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.data), source: "system" }) }),
    place
  });
  return [
    ...prompt,
    ...lines.map((line) => line !== own && line.record.type === "user.message" ? injected(line) : line)
  ];
}
function addTotals(records, native, conversation) {
  const last = (type, field) => (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(records.findLast((each) => each.type === type && (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(each.data)[field] !== void 0)?.data)[field];
  const totals = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(last("session.result", "usage"));
  const model = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(last("session.init", "model")) ?? native[0]?.model ?? "unknown";
  const isNative = native.some(({ input }) => input > 0) || !Object.keys(totals).length;
  conversation.cost = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(last("session.result", "totalCostUsd"));
  conversation.usage = isNative ? native : [usageOf2(model, totals), ...native.map((each) => ({ ...each, output: 0 }))];
}
function usageOf2(model, usage) {
  const count2 = (snake, camel) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(usage[snake] ?? usage[camel]) ?? 0;
  const cacheRead = count2("cache_read_input_tokens", "cacheReadInputTokens");
  const cacheWrite = count2("cache_creation_input_tokens", "cacheCreationInputTokens");
  const cached = usage.input_tokens_include_cache ?? usage.inputTokensIncludeCache ? cacheRead + cacheWrite : 0;
  const input = Math.max(count2("input_tokens", "inputTokens") - cached, 0);
  return { model, input, output: count2("output_tokens", "outputTokens"), cacheRead, cacheWrite };
}
// src/transcripts/copilot/reader.ts
var copilotCli = {
  host: "copilot-cli",
  identify: identifyEvents,
  read(pieces, conversation) {
    if (pieces[0].format === WORKFLOW) readWorkflow(pieces.at(-1) ?? pieces[0], conversation);
    else readEvents(pieces, conversation);
  },
  locations: (env, home) => [(0, (import_node_path6 ??= require("node:path")).join)(env.COPILOT_HOME || (0, (import_node_path6 ??= require("node:path")).join)(home, ".copilot"), "session-state", "*", "events.jsonl")]
};
function readEvents(pieces, conversation) {
  const headless = pieces[0].format === STREAM3;
  const log = new EventLog(conversation, { headless, actionOf: copilotAction });
  const resumption = new Resumption();
  let hasStart = false;
  const seen = /* @__PURE__ */ new Set();
  const add = (record, place) => {
    if (seen.has(record.id)) return;
    if (record.id) seen.add(record.id);
    if (headless) resumption.note(record);
    hasStart ||= record.type === "session.start";
    log.add(record, place);
  };
  for (const { file } of pieces) (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, add, log.damaged, { amidText: headless });
  conversation.startsMidway = headless ? resumption.wasResumed === true : !hasStart;
  conversation.usage = log.usage.entries;
}
// src/transcripts/gemini/reader.ts
// src/transcripts/gemini/chat.ts
// src/transcripts/gemini/message.ts
var SUMMARY_REPLY = "Got it. Thanks for the additional context!";
function partsOf(content) {
  const items = Array.isArray(content) ? (0, (import_transcripts_json_value$listOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).listOf))(content) : [content];
  return items.map((item) => typeof item === "string" ? { text: item } : item).filter((import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields));
}
function textsOf2(content) {
  return partsOf(content).flatMap(({ text, thought }) => typeof text === "string" && !thought ? [text] : []);
}
function acknowledgesSummary({ type, model, content }) {
  return type === "gemini" && model === void 0 && textsOf2(content)[0] === SUMMARY_REPLY;
}
// src/transcripts/gemini/project.ts
var LISTED, make_LISTED = () => String.raw`\*\*Workspace Directories:\*\*\\n {1,9}- `;
var STATED = "I'm currently working in the directory: ";
var IN_CONTEXT, make_IN_CONTEXT = () => new RegExp(String.raw`(?:${LISTED ??= make_LISTED()}|${STATED})((?:[^"\\]|\\\\){1,1024})\\n`);
var ABSOLUTE_PATH, make_ABSOLUTE_PATH = () => /"(?:file_path|absolute_path|dir_path|filePath)": ?"(\/[^"\\]{1,1024})"/;
function projectOf({ file, json }) {
  return (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(folderInContext(json) ?? registeredFolder(file) ?? hashedFolder(json, file));
}
function folderInContext(json) {
  return (IN_CONTEXT ??= make_IN_CONTEXT()).exec(json)?.[1]?.replaceAll("\\\\", "\\");
}
function registeredFolder({ path, cwd }) {
  const chats = [(0, (import_node_path10 ??= require("node:path")).dirname)(path), (0, (import_node_path10 ??= require("node:path")).dirname)((0, (import_node_path10 ??= require("node:path")).dirname)(path))].find((folder) => (0, (import_node_path10 ??= require("node:path")).basename)(folder) === "chats");
  if (!chats) return void 0;
  const store = (0, (import_node_path10 ??= require("node:path")).dirname)(chats);
  const root = (0, (import_transcripts_join$readSideFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).readSideFile))(store, ".project_root", cwd)?.trim();
  if (root || (0, (import_node_path10 ??= require("node:path")).basename)((0, (import_node_path10 ??= require("node:path")).dirname)(store)) !== "tmp") return root;
  const registry = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))((0, (import_transcripts_join$readSideFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).readSideFile))((0, (import_node_path10 ??= require("node:path")).dirname)((0, (import_node_path10 ??= require("node:path")).dirname)(store)), "projects.json", cwd)?.trim() ?? "");
  const name = (0, (import_node_path10 ??= require("node:path")).basename)(store);
  const projects = Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(registry).projects));
  return projects.find(([folder, given]) => given === name || (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", folder) === name)?.[0];
}
function hashedFolder(json, { cwd }) {
  const wanted = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(json, "projectHash");
  const guesses = [cwd];
  for (let path = (ABSOLUTE_PATH ??= make_ABSOLUTE_PATH()).exec(json)?.[1] ?? ""; path.length > 2; path = (import_node_path10 ??= require("node:path")).posix.dirname(path)) guesses.push(path);
  return guesses.find((folder) => (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", folder) === wanted);
}
// src/transcripts/gemini/chat.ts
var CHAT = "gemini-cli-chat";
var CHAT_LOG = "gemini-cli-chat-log";
var HEADER_LENGTH = 2048;
var MESSAGES, make_MESSAGES = () => /"messages"\s{0,9}:\s{0,9}\[/;
var REPLY, make_REPLY = () => /"type"\s{0,9}:\s{0,9}"gemini"/;
var RECORD2, make_RECORD2 = () => /^\{ ?"(?:id|\$set|\$patch|\$rewindTo)"/;
function identifyChat(head) {
  const { file, json } = head;
  if (!json.startsWith("{")) return void 0;
  const opening = json.slice(0, HEADER_LENGTH);
  const messages = (MESSAGES ??= make_MESSAGES()).exec(opening)?.index;
  const header = opening.slice(0, messages);
  const id = header.includes('"projectHash"') ? (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(header, "sessionId") : void 0;
  if (!id && !(((RECORD2 ??= make_RECORD2()).test(header) || messages !== void 0) && (REPLY ??= make_REPLY()).test(json))) return void 0;
  const piece = {
    file,
    format: messages === void 0 || /\}\s{0,9}\{/.test(header) || (RECORD2 ??= make_RECORD2()).test(header) ? CHAT_LOG : CHAT,
    id: id ?? file.name,
    richness: 3,
    order: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))((0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(header, "lastUpdated")) ?? 0,
    workspace: projectOf(head),
    activeAt: head.modifiedAt
  };
  if ((0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(header, "kind") !== "subagent") return piece;
  const folder = (0, (import_node_path9 ??= require("node:path")).basename)((0, (import_node_path9 ??= require("node:path")).dirname)(file.path));
  return folder === "chats" ? { ...piece, id: file.name, parent: piece.id } : { ...piece, parent: folder };
}
function readChats(pieces, damaged) {
  const log = new ChangeLog();
  for (const { file, format } of pieces) {
    if (format === CHAT) for (const message of readDocument(file)) log.put(message);
    else (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, (record, place) => log.apply(record, place), damaged);
    log.endCopies();
  }
  return [...log.messages.values()];
}
function readDocument(file) {
  const { value, linesOf } = (0, (import_transcripts_join$readJsonDocument ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonDocument))(file, "Copy it again once Gemini CLI has ended.");
  const records = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value).messages);
  const lines = linesOf("{[{");
  const inner = linesOf("{[{[{");
  const placeAt = (line) => ({ file: file.name, line: line ?? null });
  let next = 0;
  return records.map((record, index) => {
    let callPlaces;
    for (const [key, list] of Object.entries(record)) {
      const start = next;
      next += (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(list).length;
      if (key === "toolCalls") callPlaces = inner.slice(start, next).map(placeAt);
    }
    return { record, place: placeAt(lines[index]), callPlaces };
  });
}
var ChangeLog = class {
  messages = /* @__PURE__ */ new Map();
  /** After a summary, the messages that are kept are written again under new ids. An old "yes" must not count twice. */
  #copies = /* @__PURE__ */ new Set();
  #copying = false;
  apply(record, place) {
    if (typeof record.type === "string") this.put({ record, place });
    const replacements = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.$set).messages);
    for (const message of replacements) {
      if (!this.messages.has(message.id)) this.put({ record: message, place });
    }
    if (record.$patch || replacements.length) this.endCopies();
  }
  put(message) {
    const { record } = message;
    const id = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.id) ?? message;
    if (record.model !== void 0 || record.type === "info") this.endCopies();
    if (this.#copying && !this.messages.has(id)) this.#copies.add(id);
    if (!this.#copies.has(id)) this.messages.set(id, message);
    this.#copying ||= acknowledgesSummary(record);
  }
  endCopies() {
    this.#copying = false;
  }
};
// src/transcripts/gemini/history.ts
var HISTORY = "gemini-cli-history";
var LIST, make_LIST = () => String.raw`(?:\{\s*(?:"authType"\s*:\s*"[\w-]*"\s*,\s*)?"history"\s*:\s*)?\[\s*\{\s*`;
var ROLE, make_ROLE = () => String.raw`(?:"role"\s*:\s*"(?:user|model)"\s*,\s*)?`;
var OPENING2, make_OPENING2 = () => new RegExp(String.raw`^${LIST ??= make_LIST()}${ROLE ??= make_ROLE()}"parts"\s*:\s*\[`);
function identifyHistory({ file, json, modifiedAt }) {
  if (!(OPENING2 ??= make_OPENING2()).test(json)) return void 0;
  const firstCall = (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(json, "id") ?? "";
  const id = /\d{13}/.test(firstCall) ? firstCall : file.name;
  const workspace = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(folderInContext(json));
  return { file, format: HISTORY, id, richness: 2, order: modifiedAt, workspace, activeAt: modifiedAt };
}
function matchHistories(pieces) {
  const unmatched = new Set(pieces.filter(({ format, id, file }) => format === HISTORY && id !== file.name));
  const ids = /* @__PURE__ */ new Map();
  for (const { format, file, id } of pieces) {
    if (format === HISTORY || !unmatched.size) continue;
    const bytes = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))([], () => (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name));
    for (const history of unmatched) {
      if (!bytes?.includes(`"${history.id}"`)) continue;
      ids.set(history, id);
      unmatched.delete(history);
    }
  }
  return pieces.map((piece) => ({ ...piece, id: ids.get(piece) ?? piece.id }));
}
function readHistory(file) {
  const { value, linesOf } = (0, (import_transcripts_join$readJsonDocument ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonDocument))(file, "Share or save the chat again.");
  const isBare = Array.isArray(value);
  const lines = linesOf(isBare ? "[{" : "{[{");
  return (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(isBare ? value : (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value).history).map(({ role, parts }, index) => ({
    record: (0, { id: `turn-${index + 1}`, type: role === "model" ? "gemini" : role, content: parts }),
    place: (0, { file: file.name, line: lines[index] ?? null })
  }));
}
// src/transcripts/gemini/calls.ts
// src/transcripts/gemini/shell-output.ts
var [WRAPPER_START, WRAPPER_END] = ["<untrusted_context>", "</untrusted_context>"];
var TRAILER, make_TRAILER = () => ["Process Group PGID: ", "Background PIDs: ", "Signal: ", "Exit Code: "];
var NO_ERROR = "\nError: (none)";
var OUTPUT = "Output: ";
var CUT2, make_CUT2 = () => /^(?:Output too large\.|Tool output was too large|<tool_output_masked>)/;
var STOPPED, make_STOPPED = () => /^Command (?:was (?:automatically )?cancelled|cancelled by user|terminated by signal)/;
var BACKGROUND2, make_BACKGROUND2 = () => /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/;
var SILENT_FAILURE, make_SILENT_FAILURE = () => /^Command exited with code: (-?\d+)$/;
function unwrapped(text) {
  if (!text.startsWith(WRAPPER_START) || !text.endsWith(WRAPPER_END)) return text;
  return text.slice(WRAPPER_START.length, -WRAPPER_END.length).trim();
}
function backgroundPidOf(output) {
  return (BACKGROUND2 ??= make_BACKGROUND2()).exec(output)?.[1];
}
function endingOf(text, displayed = "") {
  if ((STOPPED ??= make_STOPPED()).test(text) || (BACKGROUND2 ??= make_BACKGROUND2()).test(text)) return { status: "unfinished", output: text, exitCode: null };
  const isCut3 = (CUT2 ??= make_CUT2()).test(text);
  const { body, values } = splitTrailer(isCut3 ? withoutClosingTag(text) : text);
  const [group, , signal, code] = values;
  const printed = isCut3 ? void 0 : printedIn(body);
  const output = printed ?? (displayed || body);
  const outputCut = isCut3 && !displayed;
  if (signal && signal !== "0" && signal !== "(none)")
    return { status: "unfinished", output, exitCode: null, outputCut };
  const implied = code === void 0 && (printed !== void 0 || group !== void 0) ? 0 : null;
  const exitCode = /^-?\d+$/.test(code ?? "") ? Number(code) : implied;
  return { status: exitCode ? "failed" : "ok", output, exitCode, outputCut };
}
function displayedEndingOf(output) {
  if ((STOPPED ??= make_STOPPED()).test(output) || (BACKGROUND2 ??= make_BACKGROUND2()).test(output)) return { status: "unfinished", output, exitCode: null };
  const code = (SILENT_FAILURE ??= make_SILENT_FAILURE()).exec(output)?.[1];
  return code ? { status: "failed", output: "", exitCode: Number(code) } : { status: "ok", output, exitCode: null };
}
function withoutClosingTag(text) {
  return text.endsWith(WRAPPER_END) ? text.slice(0, -WRAPPER_END.length) : text;
}
function splitTrailer(text) {
  let body = text.trimEnd();
  const values = (TRAILER ??= make_TRAILER()).map((label) => {
    const start = body.lastIndexOf("\n") + 1;
    if (!start || !body.startsWith(label, start)) return void 0;
    const value = body.slice(start + label.length);
    body = body.slice(0, start - 1);
    return value;
  });
  return { body: body.endsWith(NO_ERROR) ? body.slice(0, -NO_ERROR.length) : body, values };
}
function printedIn(body) {
  const folder = body.startsWith("Command: ") ? body.indexOf("\nDirectory: ") : -1;
  const start = folder < 0 ? 0 : body.indexOf("\n", folder + 1) + 1;
  if (!body.startsWith(OUTPUT, start)) return void 0;
  const printed = body.slice(start + OUTPUT.length);
  return printed === "(empty)" ? "" : printed;
}
// src/transcripts/gemini/calls.ts
var CANCELLED, make_CANCELLED = () => /^\[Operation Cancelled\]|^User cancelled tool execution/;
var REFUSED, make_REFUSED = () => /User (?:denied|did not allow)/;
var NOBODY_TO_ASK3, make_NOBODY_TO_ASK3 = () => /^Tool execution for .{1,200} requires user confirmation/;
var BLOCKED2, make_BLOCKED2 = () => /^(?:Tool execution (?:for .{1,200} )?(?:denied|blocked)|Path not in workspace|Command rejected)/;
var BAD_REQUEST, make_BAD_REQUEST = () => /^(?:Tool ".{1,200}" not found|params[ /]|Invalid parameters)/;
var PLAN_FEEDBACK, make_PLAN_FEEDBACK = () => /^Plan rejected\. User feedback: (.*)/;
var EXITED, make_EXITED = () => /^- \[PID (\d+)\] EXITED: .*\(Exit Code: (-?\d+)\)/gm;
var Calls3 = class {
  #conversation;
  #headless;
  /** The calls that wait for a result in a later message, by id or, in early versions, by name. */
  #waiting = /* @__PURE__ */ new Map();
  #background = /* @__PURE__ */ new Map();
  constructor(conversation, headless) {
    this.#conversation = conversation;
    this.#headless = headless;
  }
  add(stored, origin) {
    const conversation = this.#conversation;
    const [tool, input, callId] = [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(stored.name), (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(stored.args), (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(stored.id) ?? origin.key];
    const action = (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))(TOOLS5 ??= make_TOOLS5(), tool, input);
    const { workspace } = conversation;
    const cwd = action.kind === "shell" ? folderIn(workspace, input.dir_path ?? input.directory) : workspace;
    if (action.kind === "shell" && /^[A-Za-z]:\//.test(workspace ?? "")) action.dialect = "powershell";
    const request = { tool, input: stored.args, action, batch: origin.key, cwd };
    const call = conversation.call({ ...origin, key: callId }, request);
    if (this.#headless) call.permission = "unattended";
    if (action.kind === "delegate") {
      conversation.delegations.set(call, { callId, child: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(stored.agentId), unattended: this.#headless });
    }
    const response = partsOf(stored.result).find((part) => part.functionResponse)?.functionResponse;
    const end = { ...origin, time: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(stored.timestamp) ?? origin.time };
    if (response || stored.status === "success" || stored.status === "error" || stored.status === "cancelled") {
      this.#finish(call, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(response).response), stored, end);
    } else this.#wait(stored.id ?? tool, call);
  }
  /** Results in a message of their own, which mostly repeat those that came with their calls. */
  addResults(content, origin) {
    for (const part of partsOf(content)) {
      const { id, name, response } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(part.functionResponse);
      const call = (this.#waiting.get(id) ?? this.#waiting.get(name))?.shift();
      if (call) this.#finish(call, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(response), {}, origin);
    }
  }
  #wait(key, call) {
    const calls = this.#waiting.get(key);
    if (calls) calls.push(call);
    else this.#waiting.set(key, [call]);
  }
  #finish(call, response, { status, resultDisplay: display }, origin) {
    if (response.error !== void 0 || status === "error" || status === "cancelled") {
      call.output = unwrapped((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(response.error ?? response.output ?? display));
      call.status = statusOfError2(call, status === "cancelled");
      return;
    }
    const { action } = call;
    const given = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(response.output);
    call.status = "ok";
    call.output = unwrapped(given ?? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(display));
    if (action.kind === "shell") {
      Object.assign(
        call,
        given === void 0 ? displayedEndingOf(call.output) : endingOf(call.output, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(display))
      );
      const pid = backgroundPidOf(call.output);
      if (pid && call.exitCode === null) this.#background.set(pid, call);
    } else if (action.kind === "edit" && action.changes[0]) describeChange(action.changes[0], call, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(display));
    else if (action.kind === "ask") this.#addAnswers(call, action.questions, origin);
    else if (action.kind === "plan") this.#decidePlan(call, origin);
    else if (action.kind === "internal") this.#addOutcomes(call, origin);
  }
  #addAnswers(call, questions, origin) {
    if (call.output.startsWith("User dismissed")) call.status = "rejected";
    const answers = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(call.output)).answers);
    for (const [index, question] of questions.entries()) {
      this.#conversation.human(origin, { via: "answer", text: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(answers[index]), callId: call.id, question });
    }
  }
  #decidePlan(call, origin) {
    if (call.output.startsWith("Plan approved") && !this.#headless) call.permission = "approved";
    if (/^(?:Plan rejected|User cancelled)/.test(call.output)) call.status = "rejected";
    const text = (PLAN_FEEDBACK ??= make_PLAN_FEEDBACK()).exec(call.output)?.[1] ?? "";
    this.#conversation.human(origin, { via: "rejection", text, callId: call.id });
  }
  /** One tool gives a background command's output, and another its exit code. */
  #addOutcomes({ tool, input, output }, origin) {
    const report = (pid, text, exitCode) => {
      const started = this.#background.get(pid);
      if (started) this.#conversation.outcome(origin, { callId: started.id, output: text, exitCode });
    };
    if (tool === READ_BACKGROUND) report(JSON.stringify((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input).pid), output, null);
    if (tool !== LIST_BACKGROUND) return;
    for (const [, pid = "", code] of output.matchAll(EXITED ??= make_EXITED())) report(pid, "", Number(code));
  }
};
function folderIn(workspace, given) {
  const folder = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(given);
  if (folder === null) return workspace;
  return (import_node_path11 ??= require("node:path")).win32.isAbsolute(folder) ? folder : workspace && (import_node_path11 ??= require("node:path")).posix.join(workspace, folder);
}
function statusOfError2({ output, action }, cancelled) {
  if (cancelled || (CANCELLED ??= make_CANCELLED()).test(output)) return (REFUSED ??= make_REFUSED()).test(output) ? "rejected" : "pending";
  if ((NOBODY_TO_ASK3 ??= make_NOBODY_TO_ASK3()).test(output)) return "nobody_to_ask";
  if ((BLOCKED2 ??= make_BLOCKED2()).test(output)) return "blocked";
  return (BAD_REQUEST ??= make_BAD_REQUEST()).test(output) || action.kind === "edit" || action.kind === "shell" ? "invalid" : "failed";
}
function describeChange(change, { output }, { isNewFile, originalContent }) {
  if (isNewFile === true || /^(?:Successfully created|Created new file)/.test(output)) change.operation = "create";
  else if (typeof originalContent === "string") change.original = originalContent;
}
// src/transcripts/gemini/prompts.ts
var CONTEXT, make_CONTEXT = () => /^(?:<session_context>|<loaded_context>|This is the Gemini CLI\. We are setting up)/;
var HOST_WORDS2, make_HOST_WORDS2 = () => /^(?:Please continue\.$|System: |Here is (?:a summary of changes in )?the user's editor context)/;
var USER_SHELL = "I ran the following shell command:";
var ATTACHMENTS = "--- Content from referenced files ---";
var ATTACHMENT, make_ATTACHMENT = () => /^Content from @(.{1,1024}):$/;
var INSTRUCTIONS3, make_INSTRUCTIONS3 = () => /^--- (End of )?Context from: (.{1,1024}) ---$/gm;
function addPrompt2(record, origin, conversation, isSubagent2) {
  const texts = textsOf2(record.content).map((text) => text.trim());
  const attached = texts.indexOf(ATTACHMENTS);
  const words = [];
  for (const whole of attached < 0 ? texts : texts.slice(0, attached)) {
    if ((CONTEXT ??= make_CONTEXT()).test(whole)) {
      addInstructions2(whole, origin, conversation);
      continue;
    }
    const text = (0, (import_transcripts_join$withoutTags ??= (import_transcripts_join ??= require("./transcripts-join.js")).withoutTags))(whole, ["hook_context"]);
    const kind = isSubagent2 ? "injected" : markerOf(text);
    if (kind || text !== whole) conversation.marker(origin, kind ?? "injected", whole);
    if (!kind) words.push(text);
  }
  if (words.length) addWords(words.join("\n"), textsOf2(record.displayContent).join("").trim(), origin, conversation);
  if (attached >= 0) addAttachments(texts.slice(attached), origin, conversation);
}
function markerOf(text) {
  if (text.startsWith(USER_SHELL)) return "user_shell";
  if (text.includes("<state_snapshot>")) return "compaction";
  return !text || (HOST_WORDS2 ??= make_HOST_WORDS2()).test(text) ? "injected" : void 0;
}
function addWords(sent, typed, origin, conversation) {
  const isCommand2 = typed.startsWith("/") && !sent.startsWith("/");
  conversation.human(origin, { via: isCommand2 ? "command" : "prompt", text: typed || sent });
  if (isCommand2) conversation.human(origin, { via: "command_body", text: sent });
}
function addInstructions2(context, origin, conversation) {
  let start = 0;
  for (const { 0: line, 1: isEnd, 2: path = "", index } of context.matchAll(INSTRUCTIONS3 ??= make_INSTRUCTIONS3())) {
    if (isEnd) conversation.context(origin, { via: "instructions", path, text: context.slice(start, index).trim() });
    start = index + line.length;
  }
}
function addAttachments(texts, origin, conversation) {
  for (const [index, text] of texts.entries()) {
    const path = (ATTACHMENT ??= make_ATTACHMENT()).exec(text)?.[1];
    if (path) conversation.context(origin, { via: "attachment", path, text: texts[index + 1] ?? null });
  }
}
// src/transcripts/gemini/messages.ts
var CONTEXT_REPLY = "Got it. Thanks for the context!";
function addMessages(messages, conversation, setting) {
  conversation.workspace ??= workspaceShownBy(messages);
  const calls = new Calls3(conversation, setting.headless);
  for (const [index, message] of messages.entries()) {
    const { record, place } = message;
    const origin = { key: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(record.id), place, time: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(record.timestamp) };
    if (record.type === "gemini") addReply(message, origin, conversation, calls);
    else if (record.type === "info" && record.content === "Request cancelled.") {
      conversation.marker(origin, "interruption");
    } else if (record.type === "user" && acknowledgesSummary((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(messages[index + 1]?.record))) {
      conversation.marker(origin, "compaction", textsOf2(record.content).join("\n"));
    } else if (record.type === "user") {
      calls.addResults(record.content, origin);
      addPrompt2(record, origin, conversation, setting.isSubagent);
    }
  }
  noteEnds(conversation);
}
function addReply({ record, callPlaces }, origin, conversation, calls) {
  const text = textsOf2(record.content).join("");
  if (text !== CONTEXT_REPLY && !acknowledgesSummary(record)) conversation.message(origin, text);
  const requests = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(record.toolCalls ?? partsOf(record.content).map((part) => part.functionCall));
  for (const [index, request] of requests.entries()) {
    calls.add(request, { ...origin, place: callPlaces?.[index] ?? origin.place });
  }
  if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record.tokens)) addUsage(record.tokens, (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(record.model) ?? "unknown", conversation);
}
function addUsage(tokens, model, { usage }) {
  const count2 = (name) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(tokens[name]) ?? 0;
  const cacheRead = count2("cached");
  const input = Math.max(count2("input") - cacheRead, 0) + count2("tool");
  usage.push({ model, input, output: count2("output") + count2("thoughts"), cacheRead, cacheWrite: 0 });
}
function noteEnds(conversation) {
  const { events } = conversation;
  const first = events.find(
    (event) => event.type !== "context" && (event.type !== "marker" || event.kind === "compaction")
  );
  conversation.startsMidway = first !== void 0 && first.type !== "human";
  const last = events.findLast(({ type }) => type === "human" || type === "message" || type === "call");
  conversation.endsMidTurn ||= last?.type === "call" ? last.tool !== COMPLETE_TASK : last?.type !== "message";
}
function workspaceShownBy(messages) {
  for (const { record } of messages) {
    for (const { args, resultDisplay } of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(record.toolCalls)) {
      const [whole, asked] = [(0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(resultDisplay).filePath), (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(args).file_path)];
      if (asked && whole?.endsWith(`/${asked}`)) return whole.slice(0, -asked.length - 1);
    }
  }
  return null;
}
// src/transcripts/gemini/stream.ts
var STREAM4 = "gemini-cli-stream";
var CUE2, make_CUE2 = () => /"type": ?"init"|"tool_id"/;
function identifyStream2(head) {
  if (!(CUE2 ??= make_CUE2()).test(head.json)) return void 0;
  for (const { type, session_id: id, tool_id: call, tool_name: tool, timestamp } of (0, (import_transcripts_join$headRecords ??= (import_transcripts_join ??= require("./transcripts-join.js")).headRecords))(head)) {
    if (!(type === "init" && typeof id === "string") && !(type === "tool_use" && call && tool)) continue;
    const { file, json, modifiedAt: activeAt } = head;
    const name = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id) ?? (0, (import_transcripts_join$firstString ??= (import_transcripts_join ??= require("./transcripts-join.js")).firstString))(json, "session_id") ?? file.name;
    return { file, format: STREAM4, id: name, richness: 1, order: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(timestamp) ?? 0, workspace: null, activeAt };
  }
  return void 0;
}
function readStreams2(pieces, conversation) {
  const stream = new Stream(conversation);
  for (const { file } of pieces) {
    (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, (event, place) => stream.add(event, place), conversation.damaged, { amidText: true });
  }
  return stream.messages;
}
var Stream = class {
  messages = [];
  #conversation;
  #calls = /* @__PURE__ */ new Map();
  #turns = /* @__PURE__ */ new Set();
  #reply;
  /** The same turn may be given twice. */
  #isRepeat = false;
  #model = "unknown";
  constructor(conversation) {
    this.#conversation = conversation;
  }
  add(event, place) {
    const { type, timestamp } = event;
    if (type === "init") this.#begin(event);
    if (this.#isRepeat) return;
    if (type === "message" && event.role === "user") {
      this.messages.push({ record: (0, { id: timestamp, timestamp, type: "user", content: event.content }), place });
      this.#reply = void 0;
    } else if (type === "message") this.#addText(event, place);
    else if (type === "tool_use") this.#addCall(event, place);
    else if (type === "tool_result") this.#addResult(event, place);
    else if (type === "result") this.#end(event);
  }
  #begin({ timestamp, model }) {
    this.#isRepeat = timestamp !== void 0 && this.#turns.has(timestamp);
    this.#turns.add(timestamp);
    this.#model = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(model) ?? this.#model;
    this.#reply = void 0;
    if (!this.#isRepeat) this.#conversation.endsMidTurn = true;
  }
  /** Text comes in pieces that are split mid-word. */
  #addText(event, place) {
    if (this.#reply?.callPlaces.length) this.#reply = void 0;
    this.#openReply(event, place).record.content += (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(event.content);
  }
  #addCall(event, place) {
    const call = { id: event.tool_id, name: event.tool_name, args: event.parameters };
    const reply = this.#openReply(event, place);
    reply.record.toolCalls.push(call);
    reply.callPlaces.push(place);
    this.#calls.set(call.id, call);
  }
  #addResult({ tool_id: id, status, output, error, timestamp }, place) {
    const call = this.#calls.get(id);
    const response = status === "success" ? {} : { error: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(error).message ?? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(output) };
    if (call)
      Object.assign(call, { status, timestamp, resultDisplay: output, result: (0, { functionResponse: (0, { response }) }) });
    else this.#conversation.resultAlone(place, this.#calls.size === 0);
    this.#reply = void 0;
  }
  #openReply({ timestamp }, place) {
    if (this.#reply) return this.#reply;
    const record = { id: timestamp, timestamp, type: "gemini", content: "", toolCalls: (0, []) };
    this.#reply = { record, place, callPlaces: (0, []) };
    this.messages.push(this.#reply);
    return this.#reply;
  }
  #end({ status, stats }) {
    this.#conversation.endsMidTurn = status !== "success";
    for (const [model, counts] of Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(stats).models ?? { [this.#model]: stats }))) {
      const count2 = (name) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(counts)[name]) ?? 0;
      const [prompt, cacheRead] = [count2("input_tokens"), count2("cached")];
      const output = Math.max(count2("output_tokens"), count2("total_tokens") - prompt);
      if (prompt) this.#conversation.usage.push({ model, input: prompt - cacheRead, output, cacheRead, cacheWrite: 0 });
    }
  }
};
// src/transcripts/gemini/reader.ts
var RESULT3 = "gemini-cli-result";
var RESULT_OPENING, make_RESULT_OPENING = () => /^\{\s*(?:"session_id"\s*:\s*"([\w-]+)"\s*,\s*)?"(?:response|stats)"\s*:/;
var RESULT_STATS, make_RESULT_STATS = () => /"stats"\s*:\s*\{\s*"models"/;
var ONLY_RESULT = "This holds only the final reply, and no tool calls. Give the saved chat from ~/.gemini/tmp/*/chats/, or run Gemini CLI with --output-format stream-json.";
var geminiCli = {
  host: "gemini-cli",
  identify(head) {
    const piece = identifyChat(head) ?? identifyHistory(head) ?? identifyResult(head) ?? identifyStream2(head);
    return piece ? [piece] : [];
  },
  matchIds: matchHistories,
  read(pieces, conversation) {
    const [{ format, parent, workspace }] = pieces;
    conversation.workspace = workspace;
    const setting = { isSubagent: parent !== void 0, headless: conversation.unattended || format === STREAM4 };
    addMessages(load2(pieces, conversation), conversation, setting);
  },
  locations: (env, home) => [(0, (import_node_path8 ??= require("node:path")).join)(env.GEMINI_CLI_HOME || home, ".gemini", "tmp", "*", "chats", "**")],
  subagentFolder: ({ format, file, id }) => (format === CHAT_LOG || format === CHAT) && /^[\w-]+$/.test(id) ? (0, (import_node_path8 ??= require("node:path")).join)((0, (import_node_path8 ??= require("node:path")).dirname)(file.path), id) : null
};
function identifyResult({ file, json, modifiedAt: activeAt }) {
  const opening = (RESULT_OPENING ??= make_RESULT_OPENING()).exec(json);
  if (!opening || !(RESULT_STATS ??= make_RESULT_STATS()).test(json)) return void 0;
  return { file, format: RESULT3, id: opening[1] ?? file.name, richness: 0, order: 0, workspace: null, activeAt };
}
function load2(pieces, conversation) {
  const { file, format } = pieces.at(-1) ?? pieces[0];
  if (format === RESULT3) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(ONLY_RESULT, { file: file.name });
  if (format === STREAM4) return readStreams2(pieces, conversation);
  return format === HISTORY ? readHistory(file) : readChats(pieces, conversation.damaged);
}
// src/transcripts/interchange/atif.ts
// src/transcripts/interchange/results.ts
var CODE, make_CODE = () => String.raw`(-?\d{1,10})`;
var ENDED_WITH = "(?:process|command) (?:exited|finished|failed|completed) with (?:exit )?code";
var STATED2, make_STATED2 = () => `(?:exit[ _](?:code|status)|return ?code|${ENDED_WITH})`;
var STATEMENT, make_STATEMENT = () => String.raw`[[(<]?(?:the )?${STATED2 ??= make_STATED2()}[:=]? ?${CODE ??= make_CODE()}\.?[\])>]?`;
var HEADER2, make_HEADER2 = () => String.raw`(?:(?:Chunk ID|Wall time): .{0,40}\n){0,2}`;
var OPENING_CODE, make_OPENING_CODE = () => new RegExp(String.raw`^${HEADER2 ??= make_HEADER2()}(?:${STATEMENT ??= make_STATEMENT()}(?:\n|$)|<returncode>${CODE ??= make_CODE()}</returncode>)`, "i");
var CLOSING_CODE, make_CLOSING_CODE = () => new RegExp(`^(?:${STATEMENT ??= make_STATEMENT()}|<exited with exit code ${CODE ??= make_CODE()}>)$`, "i");
var STILL_RUNNING, make_STILL_RUNNING = () => new RegExp(`^${HEADER2 ??= make_HEADER2()}(?:Process running with session ID|Command running in background)`);
var OUTPUT_LABEL, make_OUTPUT_LABEL = () => /^(?:(?:Wall time|Original token count|Total output lines): .{0,40}\n){0,3}Output:\n/;
var OBSERVATION_OPENINGS, make_OBSERVATION_OPENINGS = () => [
  "<(?:output|stdout|observation|tool_response|tool_result|function_results?)>",
  "observation:",
  "(?:command|tool|new terminal|current terminal) (?:output|result|screen):",
  "execution result of ",
  String.raw`\[\w+ for .{1,300}\] result:`
];
var OBSERVATION, make_OBSERVATION = () => new RegExp(`^(?:${(OBSERVATION_OPENINGS ??= make_OBSERVATION_OPENINGS()).join("|")})`, "i");
function complete(call, { text, isError = false, extra = {} }) {
  const ending = call.action.kind === "shell" ? shellEnding(text.trim(), extra) : void 0;
  if (ending && !(isError && ending.exitCode === 0)) Object.assign(call, ending);
  else if (isError) Object.assign(call, failureOf(resultOf({ content: text }, {})));
  else Object.assign(call, { status: "ok", output: text });
}
function isCommandOutput(text) {
  return (OBSERVATION ??= make_OBSERVATION()).test(text) || (OPENING_CODE ??= make_OPENING_CODE()).test(text);
}
function shellEnding(text, extra) {
  const stated = codeIn(extra);
  if (stated !== null) return ended(stated, text);
  if (text.startsWith("{")) return endingInJson((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text)));
  if ((STILL_RUNNING ??= make_STILL_RUNNING()).test(text)) return { status: "unfinished", output: text, exitCode: null };
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  if (text.startsWith("<untrusted_context>") || lastLine.startsWith("Process Group PGID: ")) {
    return endingOf(unwrapped(text));
  }
  const opening = (OPENING_CODE ??= make_OPENING_CODE()).exec(text);
  if (opening) {
    const rest = text.slice(opening[0].length).trim();
    const output = rest.startsWith("<output>") ? (0, (import_transcripts_join$tagContent ??= (import_transcripts_join ??= require("./transcripts-join.js")).tagContent))(rest, "output") : rest.replace(OUTPUT_LABEL ??= make_OUTPUT_LABEL(), "");
    return ended(Number(opening[1] ?? opening[2]), output ?? rest);
  }
  const closing2 = (CLOSING_CODE ??= make_CLOSING_CODE()).exec(lastLine);
  return closing2 ? ended(Number(closing2[1] ?? closing2[2]), text.slice(0, -lastLine.length).trim()) : void 0;
}
function endingInJson(result) {
  const code = codeIn(result);
  const output = [result.output, result.stdout, result.stderr].map((import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf)).filter(Boolean).join("\n");
  return code === null ? void 0 : ended(code, output);
}
function codeIn(fields) {
  const { exit_code, exitCode, returncode, return_code, metadata } = fields;
  return (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(exit_code ?? exitCode ?? returncode ?? return_code ?? (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(metadata).exit_code);
}
function ended(exitCode, output) {
  return { status: exitCode ? "failed" : "ok", output, exitCode };
}
// src/transcripts/interchange/dialogue.ts
var TEXT_PARTS, make_TEXT_PARTS = () => /* @__PURE__ */ new Set([void 0, "text", "input_text", "output_text"]);
var SHELL_FENCE, make_SHELL_FENCE = () => /^```(?:bash|sh|shell|mswea_bash_command)\r?\n/m;
var HOST_CONTEXT, make_HOST_CONTEXT = () => /^(?:<environment_context>|<user_instructions>|# AGENTS\.md instructions for )/;
function textIn(content) {
  if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(content)) return (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(content.text) ?? JSON.stringify(content);
  if (!Array.isArray(content)) return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(content);
  const textOfPart = (part) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(part) && (TEXT_PARTS ??= make_TEXT_PARTS()).has(part.type) ? part.text : part);
  return (0, (import_transcripts_json_value$listOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).listOf))(content).map(textOfPart).filter(Boolean).join("\n");
}
var Dialogue = class {
  #conversation;
  #isSubagent;
  #calls = /* @__PURE__ */ new Map();
  /** Results that were written before their calls. */
  #early = /* @__PURE__ */ new Map();
  /** The agent's latest words, and its calls since then that wait for a result, oldest first. */
  #latest;
  #waiting = /* @__PURE__ */ new Set();
  constructor(conversation, isSubagent2 = false) {
    this.#conversation = conversation;
    this.#isSubagent = isSubagent2;
  }
  user(origin, whole) {
    const text = whole.trim();
    if (!text) return;
    const isOutput = this.#conversation.events.length > 0 && isCommandOutput(text);
    if (isOutput && this.result(void 0, { text })) return;
    this.#latest = void 0;
    const isSubagent2 = this.#isSubagent || isOutput || (HOST_CONTEXT ??= make_HOST_CONTEXT()).test(text);
    for (const { kind, text: words } of speechOf(text, {}, { isSubagent: isSubagent2, afterCommand: false })) {
      if (kind === "prompt" || kind === "command" || kind === "command_body") {
        this.#conversation.human(origin, { via: kind, text: words });
      } else this.#conversation.marker(origin, kind, words);
    }
  }
  agent(origin, text) {
    this.#conversation.message(origin, text);
    this.#latest = { origin, text };
    this.#waiting = /* @__PURE__ */ new Set();
  }
  call(origin, id, tool, given) {
    const input = typeof given === "string" ? (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(given) ?? given : given;
    const fields = (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(input) ? input : { input };
    const request = { tool, input, action: anyAgentAction(tool, fields), batch: origin.key };
    const cwd = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(fields.workdir ?? fields.cwd) ?? this.#conversation.workspace;
    const call = this.#conversation.call({ ...origin, key: id ?? origin.key }, { ...request, cwd });
    if ((CLOSING_TOOLS ??= make_CLOSING_TOOLS()).has(tool))
      this.#conversation.message(origin, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(fields.message ?? fields.summary ?? fields.result));
    this.#latest = void 0;
    const early = this.#early.get(id ?? "");
    this.#early.delete(id ?? "");
    if (early) complete(call, early);
    else this.#waiting.add(call);
    if (id) this.#calls.set(id, call);
    return call;
  }
  /** A result with no id belongs to the first call that waits for one. Returns the call. */
  result(id, result) {
    const call = id ? this.#calls.get(id) : this.#waiting.values().next().value ?? this.#callInText();
    if (call) {
      complete(call, result);
      this.#waiting.delete(call);
    } else if (id) this.#early.set(id, result);
    return call;
  }
  finish() {
    const spoken = this.#conversation.events.filter(({ type }) => type !== "marker");
    const last = spoken.at(-1);
    this.#conversation.startsMidway ||= spoken[0]?.type !== "human";
    this.#conversation.endsMidTurn = last?.type === "call" ? !(CLOSING_TOOLS ??= make_CLOSING_TOOLS()).has(last.tool) : last?.type !== "message";
  }
  /** An agent with no tools writes its command in a fenced block, and the output comes back as the next message. */
  #callInText() {
    const fence = this.#latest && (SHELL_FENCE ??= make_SHELL_FENCE()).exec(this.#latest.text);
    if (!this.#latest || !fence) return void 0;
    const { origin, text } = this.#latest;
    const start = fence.index + fence[0].length;
    const end = text.indexOf("\n```", start);
    return end < 0 ? void 0 : this.call(origin, void 0, "bash", { command: text.slice(start, end).trim() });
  }
};
// src/transcripts/interchange/atif-steps.ts
var RESULT_STEP, make_RESULT_STEP = () => /^Tool result for (\S+)$/;
function addTrajectory(trajectory, conversation, setting) {
  if (setting.depth > (import_input_limits$MAX_DELEGATION_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_DELEGATION_DEPTH)) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Subagents nest past the limit of ${(import_input_limits$MAX_DELEGATION_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_DELEGATION_DEPTH)}.`, {
      file: setting.placeOf(0).file
    });
  }
  new Steps(trajectory, conversation, setting).addAll((0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(trajectory.steps));
  conversation.cost = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(trajectory.final_metrics).total_cost_usd) || conversation.cost;
}
var Steps = class {
  #conversation;
  #setting;
  #dialogue;
  #model;
  /** The embedded subagents that no call has started yet. */
  #embedded;
  constructor({ agent, subagent_trajectories: embedded }, conversation, setting) {
    const { model_name: modelName, model, extra } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(agent);
    this.#conversation = conversation;
    this.#setting = setting;
    this.#dialogue = new Dialogue(conversation, setting.depth > 0);
    this.#model = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(modelName ?? model) ?? "unknown";
    this.#embedded = new Map(
      (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(embedded).map((child) => [child.trajectory_id ?? child.session_id ?? child, child])
    );
    conversation.workspace = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(extra).cwd);
  }
  addAll(steps) {
    this.#conversation.startsMidway = steps.some((step) => step.is_copied_context === true);
    for (const [index, step] of steps.entries()) {
      if (step.is_copied_context === true) continue;
      this.#add(step, { key: `step-${index + 1}`, place: this.#setting.placeOf(index), time: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(step.timestamp) });
    }
    this.#dialogue.finish();
    const origin = { key: "subagent", place: this.#setting.placeOf(steps.length - 1), time: null };
    for (const child of this.#embedded.values()) {
      if ((0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(child.steps).some((step) => step.tool_calls)) this.#delegate(this.#handover(origin), child);
    }
  }
  #add(step, origin) {
    const text = textIn(step.message);
    const observation = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(step.observation);
    const resultOf3 = step.source === "system" ? (RESULT_STEP ??= make_RESULT_STEP()).exec(text)?.[1] : void 0;
    if (step.source === "user") this.#dialogue.user(origin, text);
    else if (step.source === "agent") this.#addReply(step, text, origin);
    else if (resultOf3) this.#addResult({ ...observation, source_call_id: resultOf3, extra: observation.result }, origin);
    else if ((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(step.extra).context_management) this.#conversation.marker(origin, "compaction", text);
    else
      for (const result of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(observation.results)) if (result.source_call_id) this.#addResult(result, origin);
  }
  #addReply(step, text, origin) {
    this.#dialogue.agent(origin, text);
    const calls = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(step.tool_calls).map(
      (call) => this.#dialogue.call(
        origin,
        (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(call.tool_call_id ?? call.id),
        (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(call.function_name ?? call.name),
        call.arguments
      )
    );
    const results = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(step.observation).results);
    if (results.length === 1 && !results[0]?.source_call_id) {
      const last = calls.findLastIndex(({ action }) => action.kind === "shell");
      for (let earlier = 0; earlier < last; earlier++) this.#dialogue.result(void 0, { text: "" });
    }
    for (const result of results) this.#addResult(result, origin);
    if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(step.metrics)) this.#addUsage(step.metrics, (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(step.model_name) ?? this.#model);
  }
  #addResult(result, origin) {
    const extra = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(result.extra);
    const isError = extra.is_error === true || extra.tool_result_is_error === true || extra.success === false;
    let call = this.#dialogue.result((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(result.source_call_id), { text: textIn(result.content), isError, extra });
    for (const reference of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(result.subagent_trajectory_ref)) {
      const id = reference.trajectory_id ?? reference.session_id;
      const isFree = call?.action.kind === "delegate" || call?.action.kind === "unknown";
      this.#delegate(
        call && isFree ? call : this.#handover(origin),
        this.#embedded.get(id),
        (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(reference.trajectory_path)
      );
      this.#embedded.delete(id);
      call = void 0;
    }
  }
  /** Stands for the call, where a subagent was started without one. */
  #handover(origin) {
    const request = { tool: "subagent", input: (0, {}), action: (0, { kind: "unknown" }), batch: origin.key, cwd: null };
    return Object.assign(this.#conversation.call(origin, request), { status: "ok" });
  }
  #delegate(call, embedded, path = "") {
    const action = call.action.kind === "delegate" ? call.action : void 0;
    const agent = action?.agent || ((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(embedded?.agent).name) ?? "subagent");
    call.action = (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(agent, action?.prompt);
    const inline = embedded && this.#conversation.subagent(agent, false);
    const setting = { ...this.#setting, depth: this.#setting.depth + 1, placeOf: () => call.place };
    if (embedded && inline) addTrajectory(embedded, inline, setting);
    const child = inline ? void 0 : this.#setting.idOfFile(path);
    this.#conversation.delegations.set(call, { callId: call.id, inline, child, unattended: false });
  }
  #addUsage(metrics, model) {
    const count2 = (name) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(metrics[name]) ?? 0;
    const conversation = this.#conversation;
    if (count2("cost_usd")) conversation.cost = (conversation.cost ?? 0) + count2("cost_usd");
    if (metrics.prompt_tokens === void 0) return;
    const cacheRead = count2("cached_tokens");
    const input = Math.max(count2("prompt_tokens") - cacheRead, 0);
    conversation.usage.push({ model, input, output: count2("completion_tokens"), cacheRead, cacheWrite: 0 });
  }
};
// src/transcripts/interchange/list-lines.ts
function linesOfList(document, key, linesOf) {
  const before = Object.values(document).slice(0, Object.keys(document).indexOf(key));
  return linesOf("{[{").slice(before.reduce((count2, list) => count2 + (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(list).length, 0));
}
// src/transcripts/interchange/atif.ts
var VERSION, make_VERSION = () => /"schema_version"\s{0,9}:\s{0,9}"ATIF-/;
var SHAPE, make_SHAPE = () => [/"schema_version"\s{0,9}:/, /"agent"\s{0,9}:\s{0,9}\{/, /"step_id"\s{0,9}:/, /"source"\s{0,9}:/];
var REFERENCE, make_REFERENCE = () => /"trajectory_path"\s{0,9}:\s{0,9}("(?:[^"\\]|\\.){1,1024}")/g;
var atif = {
  host: "atif",
  identify(head) {
    const { json } = head;
    const isTrajectory = json.startsWith("{") && ((VERSION ??= make_VERSION()).test(json) || (SHAPE ??= make_SHAPE()).every((sign) => sign.test(json)));
    return isTrajectory ? piecesFrom(head) : [];
  },
  read([{ file, parent }], conversation) {
    const { value, linesOf } = (0, (import_transcripts_join$readJsonDocument ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonDocument))(file, "Export the trajectory again.");
    const trajectory = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value);
    const lines = linesOfList(trajectory, "steps", linesOf);
    addTrajectory(trajectory, conversation, {
      depth: parent === void 0 ? 0 : 1,
      placeOf: (index) => ({ file: file.name, line: lines[index] ?? null }),
      idOfFile: (path) => fileBeside(file, path)?.name
    });
  }
};
function piecesFrom({ file, modifiedAt: activeAt }) {
  const root = { file, format: "atif", id: file.name, richness: 1, order: 0, workspace: null, activeAt };
  const pieces = /* @__PURE__ */ new Map([(0, [root.id, root])]);
  for (const { file: parent } of pieces.values()) {
    for (const child of filesNamedIn(parent)) {
      if (pieces.has(child.name)) continue;
      pieces.set(child.name, { ...root, file: child, id: child.name, parent: parent.name, richness: 2 });
    }
  }
  return [...pieces.values()];
}
function filesNamedIn(file) {
  const bytes = (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name);
  if (!bytes.includes('"trajectory_path"')) return [];
  const references = [...bytes.toString("utf8").matchAll(REFERENCE ??= make_REFERENCE())];
  return references.flatMap(([, quoted = ""]) => fileBeside(file, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(quoted))) ?? []);
}
function fileBeside({ path, cwd }, given) {
  const target = (0, (import_node_path12 ??= require("node:path")).resolve)((0, (import_node_path12 ??= require("node:path")).dirname)(path), given);
  if (!(0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(target, (0, (import_node_path12 ??= require("node:path")).dirname)(path)) || !(0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(target)?.isFile()) return void 0;
  return (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))((0, (import_node_fs4 ??= require("node:fs")).realpathSync)(target), (0, (import_node_fs4 ??= require("node:fs")).realpathSync)((0, (import_node_path12 ??= require("node:path")).dirname)(path))) ? (0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).sourceFile))(target, cwd) : void 0;
}
// src/transcripts/interchange/message-list.ts
// src/transcripts/interchange/messages.ts
var ROLES, make_ROLES = () => /* @__PURE__ */ new Set(["system", "developer", "user", "assistant", "tool", "function"]);
var CALL_BLOCKS, make_CALL_BLOCKS = () => /* @__PURE__ */ new Set(["tool_use", "server_tool_use", "mcp_tool_use"]);
function isMessage(value) {
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value) || !(ROLES ??= make_ROLES()).has(value.role)) return false;
  return "content" in value || "text" in value || "tool_calls" in value || "function_call" in value;
}
function addMessage(message, position, place, dialogue) {
  const origin = { key: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(message.id) ?? `message-${position}`, place, time: (0, (import_transcripts_json_value$timeOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).timeOf))(message.timestamp) };
  const { role, content, type } = message;
  const text = textIn(content ?? message.text ?? message.output);
  if (role === "assistant") addReply2(message, text, origin, dialogue);
  else if (role === "user") {
    addResults(content, dialogue);
    dialogue.user(origin, text);
  } else if (role === "tool" || role === "function") {
    dialogue.result((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(message.tool_call_id), { text, isError: message.is_error === true, extra: message });
  } else if (type === "function_call" || type === "custom_tool_call") {
    dialogue.call(origin, (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(message.call_id), (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(message.name), message.arguments ?? message.input);
  } else if (type === "function_call_output" || type === "custom_tool_call_output") {
    dialogue.result((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(message.call_id), { text });
  }
}
function addReply2(message, text, origin, dialogue) {
  dialogue.agent(origin, text);
  for (const { type, id, name, input } of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(message.content)) {
    if ((CALL_BLOCKS ??= make_CALL_BLOCKS()).has(type)) dialogue.call(origin, (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(id), (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(name), input);
  }
  for (const request of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(message.tool_calls ?? [message.function_call])) {
    const { name, arguments: given, input, args } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(request.function ?? request.custom ?? request);
    dialogue.call(origin, (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(request.id), (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(name), given ?? input ?? args);
  }
  addResults(message.content, dialogue);
}
function addResults(content, dialogue) {
  for (const block of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(content)) {
    if (!(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(block.type).endsWith("tool_result")) continue;
    dialogue.result((0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(block.tool_use_id), { text: textIn(block.content), isError: block.is_error === true });
  }
}
// src/transcripts/interchange/message-list.ts
var LIST2 = "message-list";
var LINES = "message-lines";
var FOLDER = "message-folder";
var MESSAGES2, make_MESSAGES2 = () => /"messages"\s{0,9}:\s{0,9}\[\s{0,200}(?=\{)/;
var MESSAGE_OPENING, make_MESSAGE_OPENING = () => /^\{\s*"(?:role"\s*:\s*"(?:system|developer|user|assistant)"\s*,\s*")?(?:content|text)"/;
var REMEDY2 = "Save the messages again, as one JSON list.";
var lineOf = /* @__PURE__ */ new WeakMap();
var messageList = {
  host: "message-list",
  identify(head) {
    const { json } = head;
    if (!json.includes('"role"') && !json.includes('"content"')) return [];
    if (json.startsWith("[")) return startsWithMessage(json.slice(1).trimStart()) ? [pieceOf4(head, LIST2)] : [];
    return startsWithMessage(json) ? identifyMessage(head) : identifyWrapped(head);
  },
  read(pieces, conversation) {
    const dialogue = new Dialogue(conversation);
    let position = 0;
    for (const piece of pieces) {
      readPiece(piece, (message, place) => addMessage(message, ++position, place, dialogue), conversation);
    }
    dialogue.finish();
  }
};
function pieceOf4({ file, modifiedAt: activeAt }, format, id = file.name, order = 0) {
  return { file, format, id, richness: 1, order, workspace: null, activeAt };
}
function startsWithMessage(json) {
  const end = (0, (import_transcripts_join$objectEnd ??= (import_transcripts_join ??= require("./transcripts-join.js")).objectEnd))(json, 0);
  return end < 0 ? (MESSAGE_OPENING ??= make_MESSAGE_OPENING()).test(json) : isMessage((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(json.slice(0, end)));
}
function identifyMessage(head) {
  const { file, json, whole } = head;
  const end = (0, (import_transcripts_join$objectEnd ??= (import_transcripts_join ??= require("./transcripts-join.js")).objectEnd))(json, 0);
  if (end < 0 && !whole && /^\{ ?"/.test(json)) return [];
  if (!/\.json$/i.test(file.name) || end > 0 && json.slice(end).trim()) return [pieceOf4(head, LINES)];
  const number = /^\D*(\d+)\.json$/i.exec((0, (import_node_path13 ??= require("node:path")).basename)(file.name))?.[1];
  return [pieceOf4(head, FOLDER, (0, (import_node_path13 ??= require("node:path")).dirname)(file.name), Number(number ?? 0))];
}
function identifyWrapped(head) {
  const { json } = head;
  const list = (MESSAGES2 ??= make_MESSAGES2()).exec(json);
  if (!list || !startsWithMessage(json.slice(list.index + list[0].length))) return [];
  if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(`${json.slice(0, list.index)}"messages":0}`))) return [];
  const lines = !head.file.reshaped && /^\{ ?"/.test(json) ? conversationLines(head) : [];
  return lines.length > 1 ? lines : [pieceOf4(head, LIST2)];
}
function conversationLines(head) {
  const { path, name } = head.file;
  const bytes = (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, name);
  if (!bytes.includes("\n{")) return [];
  const pieces = [];
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const end = bytes.indexOf("\n", start) + 1 || bytes.length;
    const content = bytes.subarray(start, end);
    start = end;
    if (!content.includes("{")) continue;
    const piece = pieceOf4(head, LIST2, `${name}:${line}`, line);
    lineOf.set(piece, content);
    pieces.push(piece);
  }
  return pieces;
}
function readPiece(piece, handle, { damaged }) {
  const { file, format } = piece;
  const bytes = lineOf.get(piece);
  if (bytes) {
    const place = { file: file.name, line: piece.order };
    const value = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(bytes.toString("utf8").trim(), place);
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value)) damaged(place, (import_transcripts_join$DAMAGED_LINE ??= (import_transcripts_join ??= require("./transcripts-join.js")).DAMAGED_LINE));
    for (const message of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value).messages)) handle(message, place);
  } else if (format === LINES) (0, (import_transcripts_join$readJsonLines ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonLines))(file, handle, damaged);
  else readDocument2(piece, handle);
}
function readDocument2({ file, format }, handle) {
  const { value, linesOf } = (0, (import_transcripts_join$readJsonDocument ??= (import_transcripts_join ??= require("./transcripts-join.js")).readJsonDocument))(file, REMEDY2);
  const fields = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value);
  const list = format === FOLDER ? [value] : fields.messages ?? value;
  const lines = format === FOLDER ? [1] : (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(value) ? linesOfList(value, "messages", linesOf) : linesOf("[{");
  for (const [index, message] of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(list).entries())
    handle(message, { file: file.name, line: lines[index] ?? null });
}
// src/transcripts/registry.ts
var READERS, make_READERS = () => [claudeCode, (import_transcripts_join$openCode ??= (import_transcripts_join ??= require("./transcripts-join.js")).openCode), codex, geminiCli, copilotCli, atif, messageList];
// src/transcripts/forks.ts
function distinctBranches(sessions) {
  if (sessions.length < 2) return sessions;
  const branches = sessions.map((joined) => ({ joined, prints: joined.session.events.map(printOf) }));
  sharePermissions(branches);
  const kept = withOwnEvents(branches);
  const distinct = branches.filter((branch) => kept.has(branch));
  const firstSeen = /* @__PURE__ */ new Map();
  for (const { joined, prints } of distinct) noteInherited(joined.session, prints, firstSeen);
  return distinct.map(({ joined }) => joined);
}
function sharePermissions(branches) {
  const calls = branches.flatMap(
    ({ joined, prints }) => joined.session.events.flatMap((event, index) => event.type === "call" ? { event, print: prints[index] } : [])
  );
  const known = /* @__PURE__ */ new Map();
  for (const { event, print } of calls) if (event.permission !== "unknown") known.set(print, event.permission);
  for (const { event, print } of calls)
    if (event.permission === "unknown") event.permission = known.get(print) ?? "unknown";
}
function withOwnEvents(branches) {
  const kept = /* @__PURE__ */ new Set();
  const holders = /* @__PURE__ */ new Map();
  for (const branch of branches.toSorted((a, b) => b.prints.length - a.prints.length)) {
    const { session, diagnostics } = branch.joined;
    const holder = holders.get(branch.prints.at(-1) ?? "");
    if (holder && !diagnostics.length && branch.prints.every((print) => holders.has(print))) {
      holder.files = [.../* @__PURE__ */ new Set([...holder.files, ...session.files])];
      continue;
    }
    kept.add(branch);
    for (const print of branch.prints) holders.set(print, session);
  }
  return kept;
}
function noteInherited(session, prints, firstSeen) {
  const inherited = /* @__PURE__ */ new Map();
  let sharesWork = false;
  for (const [index, event] of session.events.entries()) {
    const print = prints[index] ?? "";
    const first = firstSeen.get(print);
    if (!first) firstSeen.set(print, { session: session.id, event: event.id });
    else if (first.session !== session.id) {
      inherited.set(event.id, first);
      sharesWork ||= (0, (import_session_event$isWork ??= (import_session_event ??= require("./session-event.js")).isWork))(event);
    }
  }
  if (sharesWork) session.inherited = inherited;
}
function printOf(event) {
  const { type, time } = event;
  if (type === "call") return JSON.stringify([type, time, event.id, event.input, event.status, event.output]);
  return JSON.stringify([type, time ?? event.id, type === "outcome" ? event.output : event.text]);
}
// src/transcripts/sessions.ts
function* readFamilies(families, diagnostics) {
  if (families.length > (import_input_limits$MAX_SESSIONS ??= (import_input_limits ??= require("./input-limits.js")).MAX_SESSIONS)) {
    const message = `There are ${families.length} sessions, and the limit is ${(import_input_limits$MAX_SESSIONS ??= (import_input_limits ??= require("./input-limits.js")).MAX_SESSIONS)}. Judge them in several runs.`;
    diagnostics.push({ severity: "error", file: null, message });
    return;
  }
  for (const family of families) {
    const joiner = new (import_transcripts_join$Joiner ??= (import_transcripts_join ??= require("./transcripts-join.js")).Joiner)(family);
    const roots = family.members.filter((member, index) => index === 0 || !(0, (import_transcripts_join$isSubagent ??= (import_transcripts_join ??= require("./transcripts-join.js")).isSubagent))(member));
    yield* distinctBranches(roots.flatMap((root) => (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => joiner.join(root)) ?? []));
    for (const orphan of joiner.unread) {
      const joined = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => joiner.join(orphan));
      if (joined?.session.gaps.length || joined?.session.events.some(({ type }) => type === "call")) yield joined;
    }
  }
}
function hasWorkToJudge({ events }) {
  return events.some((import_session_event$isWork ??= (import_session_event ??= require("./session-event.js")).isWork));
}
module.exports = {
  __esModule: true,
  isRecordFile,
  within,
  Catalogue,
  unusable,
  claudeCode,
  get READERS() {
    return READERS ??= make_READERS();
  },
  readFamilies,
  hasWorkToJudge
};
var import_input_files$statOf;
var import_input_files$reading;
var import_input_files$isInside;
var import_input_diagnostic$InputError;
var import_input_group$groupBy;
var import_input_diagnostic$attempt;
var import_input_files$readBytes;
var import_transcripts_join$readHead;
var import_input_limits$MAX_LINE_BYTES;
var import_transcripts_join$familiesOf;
var import_transcripts_audit_file$isAuditLog;
var import_transcripts_join$headAsLines;
var import_input_files$findFiles;
var import_transcripts_join$sourceFile;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$isFields;
var import_transcripts_json_value$objectsOf;
var import_transcripts_json_value$listOf;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$numberOf;
var import_transcripts_join$withoutTags;
var import_transcripts_join$tagContent;
var import_transcripts_json_value$folderOf;
var import_transcripts_json_value$stringsOf;
var import_session_own_words$opensWithObjection;
var import_transcripts_claude_code_tools$POLLS;
var import_input_any_of$anyOf;
var import_transcripts_common_tools$todoStatusOf;
var import_transcripts_common_tools$actionOf;
var import_transcripts_claude_code_tools$TOOLS;
var import_transcripts_json_value$timeOf;
var import_transcripts_join$firstString;
var import_transcripts_join$headRecords;
var import_transcripts_join$readSideFile;
var import_transcripts_join$readJsonList;
var import_transcripts_join$readJsonLines;
var import_input_limits$MAX_FILE_BYTES;
var import_input_limits$megabytes;
var import_shell_patch$readPatch;
var import_transcripts_common_tools$commandLineOf;
var import_transcripts_common_tools$delegateAction;
var import_transcripts_common_tools$patchAction;
var import_transcripts_common_tools$askAction;
var import_transcripts_common_tools$readAction;
var import_transcripts_common_tools$searchAction;
var import_transcripts_common_tools$fetchAction;
var import_transcripts_common_tools$internalTools;
var import_shell_paths$joinPath;
var import_transcripts_common_tools$writeAction;
var import_transcripts_common_tools$replaceAction;
var import_transcripts_common_tools$shellAction;
var import_transcripts_common_tools$todosAction;
var import_transcripts_join$TOOLS;
var import_transcripts_join$readJsonDocument;
var import_input_limits$MAX_DELEGATION_DEPTH;
var import_transcripts_join$objectEnd;
var import_transcripts_join$DAMAGED_LINE;
var import_transcripts_join$openCode;
var import_session_event$isWork;
var import_input_limits$MAX_SESSIONS;
var import_transcripts_join$Joiner;
var import_transcripts_join$isSubagent;
