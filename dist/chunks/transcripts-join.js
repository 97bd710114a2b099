var import_transcripts_common_tools;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_diagnostic;
var import_node_fs;
var import_node_path;
var import_node_fs2;
var import_node_path2;
var import_node_path3;
var import_node_path4;
// src/transcripts/source-file.ts
function sourceFile(path, cwd) {
  return { path, name: (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(path, cwd), cwd };
}
function readSideFile(folder, inner, cwd) {
  const path = (0, (import_node_path ??= require("node:path")).join)(folder, inner);
  if (!(0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(path)?.isFile() || !(0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))((0, (import_node_fs ??= require("node:fs")).realpathSync)(path), (0, (import_node_fs ??= require("node:fs")).realpathSync)(folder))) return null;
  return (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, (0, (import_input_files$displayPath ??= (import_input_files ??= require("./input-files.js")).displayPath))(path, cwd)).toString("utf8");
}
// src/transcripts/head.ts
// src/transcripts/json/scan.ts
var NEWLINE = 10;
var QUOTE = 34;
var BACKSLASH = 92;
var OPEN_LIST = 91;
var CLOSE_LIST = 93;
var OPEN_OBJECT = 123;
var CLOSE_OBJECT = 125;
var JSON_START, make_JSON_START = () => /(?:\[\s{0,200})?\{\s{0,200}"/;
function jsonStart(text) {
  return text.search(JSON_START ??= make_JSON_START());
}
function linesOfObjects(text, start, brackets) {
  const lines = [];
  let line = text.slice(0, start).split("\n").length;
  let depth = 0;
  let matched = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === NEWLINE) line++;
    else if (isCloser(code)) matched = Math.min(matched, --depth);
    else if (isOpener(code)) {
      const onPath = matched === depth && code === brackets.charCodeAt(depth);
      depth++;
      if (onPath && ++matched === brackets.length) lines.push(line);
    }
  }
  return lines;
}
function objectEnd(text, start) {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === OPEN_OBJECT) depth++;
    else if (code === CLOSE_OBJECT && --depth === 0) return at + 1;
  }
  return -1;
}
function lastObjectStart(text) {
  let depth = 0;
  let quoted = false;
  for (let at = text.endsWith("}") ? text.length - 1 : -1; at >= 0; at--) {
    const code = text.charCodeAt(at);
    if (code === QUOTE && !isEscaped(text, at)) quoted = !quoted;
    if (quoted) continue;
    if (code === CLOSE_OBJECT) depth++;
    else if (code === OPEN_OBJECT && --depth === 0) return at;
  }
  return -1;
}
function isOpener(code) {
  return code === OPEN_OBJECT || code === OPEN_LIST;
}
function isCloser(code) {
  return code === CLOSE_OBJECT || code === CLOSE_LIST;
}
function closingQuote(text, opening) {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && isEscaped(text, at)) at = text.indexOf('"', at + 1);
  return at < 0 ? text.length : at;
}
function isEscaped(text, at) {
  let first = at;
  while (text.charCodeAt(first - 1) === BACKSLASH) first--;
  return (at - first) % 2 === 1;
}
// src/transcripts/json/reshaped.ts
var NOT_BETWEEN, make_NOT_BETWEEN = () => /[^\s,[\]]/g;
function* reshapedRecords(text) {
  let line = 1;
  let counted = 0;
  for (let start = nextRecord(text, 0); start >= 0; ) {
    line += breaksIn(text.slice(counted, start));
    counted = start;
    const end = text[start] === "{" ? objectEnd(text, start) : -1;
    yield { text: text.slice(start, end < 0 ? void 0 : end), line };
    if (end < 0) return;
    start = nextRecord(text, end);
  }
  if (text.trimStart().startsWith("[") && !text.trimEnd().endsWith("]")) yield { text: "", line };
}
function asLines(json) {
  const isList = json.startsWith("[");
  if (!isList && !/^\{\r?\n/.test(json)) return null;
  const lines = Array.from(reshapedRecords(json), ({ text }) => text.replace(/\n\s*/g, ""));
  return isList || lines[1]?.startsWith("{") ? lines.join("\n").replaceAll("\r", "") : null;
}
function nextRecord(text, from) {
  (NOT_BETWEEN ??= make_NOT_BETWEEN()).lastIndex = from;
  return (NOT_BETWEEN ??= make_NOT_BETWEEN()).exec(text)?.index ?? -1;
}
function breaksIn(text) {
  return text.split("\n").length - 1;
}
// src/transcripts/json/spread.ts
var NEXT_RECORD = '\n{"';
var CONTROL, make_CONTROL = () => /[^ -\uffff]/g;
function spreadRecord(bytes, start) {
  if (bytes.toString("latin1", start, start + 2) !== '{"') return null;
  const next = bytes.indexOf(NEXT_RECORD, start);
  const text = bytes.toString("utf8", start, Math.min(next < 0 ? bytes.length : next, start + (import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES)));
  const end = objectEnd(text, 0);
  if (end < 0 || !/^[ \t\r\0]*(?:\n|$)/.test(text.slice(end))) return null;
  const json = text.slice(0, end);
  const record = json.includes("\0") ? void 0 : (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(withStringsEscaped(json));
  return (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record) ? { record, breaks: json.split("\n").length - 1 } : null;
}
function withStringsEscaped(json) {
  let escaped = "";
  let done = 0;
  for (let opening = json.indexOf('"'); opening >= 0; opening = json.indexOf('"', done)) {
    const end = closingQuote(json, opening) + 1;
    escaped += json.slice(done, opening);
    escaped += json.slice(opening, end).replace(CONTROL ??= make_CONTROL(), (sign) => JSON.stringify(sign).slice(1, -1));
    done = end;
  }
  return escaped + json.slice(done);
}
// src/transcripts/json/lines.ts
var DAMAGED_LINE = "The line is cut short or is not JSON, and was skipped.";
var TOO_MANY_LINES, make_TOO_MANY_LINES = () => `The file is past the limit of ${(import_input_limits$MAX_LINES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINES)} lines. Leave it out.`;
var LINE_TOO_LONG, make_LINE_TOO_LONG = () => `The line is past the limit of ${(0, (import_input_limits$megabytes ??= (import_input_limits ??= require("./input-limits.js")).megabytes))((import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES))}. Leave this file out.`;
var NEWLINE2 = 10;
function readJsonLines(file, handle, damaged, options = {}) {
  const { bytes = (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name) } = options;
  if (file.reshaped) readReshaped(bytes.toString("utf8"), file.name, handle, damaged);
  else readLines(bytes, file.name, handle, damaged, options);
}
function readReshaped(content, file, handle, damaged) {
  const start = Math.max(jsonStart(content), 0);
  const linesBefore = content.slice(0, start).split("\n").length - 1;
  for (const { text, line } of reshapedRecords(content.slice(start))) {
    const place = { file, line: linesBefore + line };
    const record = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text, place);
    if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record)) handle(record, place);
    else damaged(place, "The JSON is cut short or is not valid from here, and part of it was skipped.");
  }
}
function readLines(bytes, file, handle, damaged, options) {
  const { amidText = false, shortcut } = options;
  let begun = false;
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const place = { file, line };
    let end = lineEnd(bytes, start);
    checkLimits(end - start, place);
    let record = shortcut?.(bytes, start, end, place);
    const text = record ? "" : bytes.toString("utf8", start, end).trim();
    if (text[0] === "{") record = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text, place);
    const spread = record === void 0 && spreadRecord(bytes, start);
    if (spread) {
      record = spread.record;
      line += spread.breaks;
      end = endAfter(spread.breaks, bytes, end);
    }
    start = end + 1;
    if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record)) {
      handle(record, place);
      begun = true;
      continue;
    }
    const mayBeText = (amidText || !begun) && (text !== "{" || start < bytes.length);
    const mended = mend(text, mayBeText, place, damaged);
    for (const found of mended) handle(found, place);
    begun ||= mended.length > 0;
  }
}
function checkLimits(length, place) {
  if (place.line > (import_input_limits$MAX_LINES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINES)) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(TOO_MANY_LINES ??= make_TOO_MANY_LINES(), { file: place.file });
  if (length > (import_input_limits$MAX_LINE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_LINE_BYTES)) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(LINE_TOO_LONG ??= make_LINE_TOO_LONG(), place);
}
function endAfter(lines, bytes, from) {
  let end = from;
  for (let passed = 0; passed < lines; passed++) end = lineEnd(bytes, end + 1);
  return end;
}
function lineEnd(bytes, start) {
  const newline = bytes.indexOf(NEWLINE2, start);
  return newline < 0 ? bytes.length : newline;
}
function mend(line, mayBeText, place, damaged) {
  const padless = line.replaceAll("\0", "").trim();
  const start = mayBeText ? jsonStart(padless) : 0;
  if (!padless || start < 0) return [];
  const { records, whole } = recordsIn(padless.slice(start));
  if (start > 0 && !whole && quotesJson(padless.slice(start))) return records;
  if (whole && records.length === 1) return records;
  if (whole)
    damaged(place, `The line holds ${records.length} records with no break between them. Each was read.`, true);
  else if (records.length) damaged(place, "Part of the line is cut short and was skipped. The rest was read.");
  else damaged(place, DAMAGED_LINE);
  return records;
}
function quotesJson(text) {
  const end = objectEnd(text, 0);
  return end > 0 && (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text.slice(0, end))) && !text.includes("{", end);
}
function recordsIn(line) {
  const records = [];
  let rest = line;
  while (rest.startsWith("{")) {
    const end = objectEnd(rest, 0);
    const record = end < 0 ? void 0 : (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(rest.slice(0, end));
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record)) break;
    records.push(record);
    rest = rest.slice(end).trimStart();
  }
  const lastStart = lastObjectStart(rest);
  const last = lastStart > 0 ? (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(rest.slice(lastStart)) : void 0;
  if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(last)) records.push(last);
  return { records, whole: !rest };
}
// src/transcripts/head.ts
var MAX_LINES2 = 2e3;
var MAX_PREAMBLE = 8192;
function readHead(file, length) {
  const descriptor = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(file.name, () => (0, (import_node_fs2 ??= require("node:fs")).openSync)(file.path, "r"));
  try {
    const { size, mtimeMs: modifiedAt } = (0, (import_node_fs2 ??= require("node:fs")).fstatSync)(descriptor);
    const bytes = Buffer.allocUnsafe(Math.min(size, length));
    const count = (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(file.name, () => (0, (import_node_fs2 ??= require("node:fs")).readSync)(descriptor, bytes));
    const text = bytes.toString("utf8", 0, count);
    const start = jsonStart(text.slice(0, MAX_PREAMBLE));
    return { file, size, modifiedAt, text, json: start < 0 ? "" : text.slice(start), whole: size <= length };
  } finally {
    (0, (import_node_fs2 ??= require("node:fs")).closeSync)(descriptor);
  }
}
function headAsLines(head) {
  const json = asLines(head.json);
  return json === null ? null : { ...head, file: (0, { ...head.file, reshaped: true }), text: json, json };
}
function* headRecords({ json, whole }) {
  const lines = json.split("\n", MAX_LINES2);
  if (!whole) lines.pop();
  for (const line of lines) {
    if (!line.startsWith('{"') && !line.startsWith('{ "')) continue;
    const record = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(line);
    if ((0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(record)) yield record;
    else yield* recordsIn(line.trimEnd()).records;
  }
}
function firstString(json, key) {
  const quoted = new RegExp(String.raw`(?<!\\)"${key}"\s{0,9}:\s{0,9}("(?:[^"\\]|\\["\\/]){0,4096}")`).exec(json)?.[1];
  return structuredClone(quoted?.slice(1, -1).replace(/\\(.)/g, "$1"));
}
// src/transcripts/family.ts
function familiesOf(reader, pieces) {
  const members = [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(pieces, (piece) => piece.id).values()].map(byForm);
  const leads = new Map(members.map(([[piece]]) => [piece.id, piece]));
  const families = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(members, (member) => {
    const root = rootOf(leadOf(member).id, leads);
    const opening = leads.get(root)?.opening;
    return opening === void 0 ? `id ${root}` : `opening ${opening}`;
  });
  return [...families.values()].map((family) => ({
    reader,
    members: family.sort((a, b) => Number(isSubagent(a)) - Number(isSubagent(b)) || leadOf(a).order - leadOf(b).order)
  }));
}
function leadOf([[piece]]) {
  return piece;
}
function isSubagent(member) {
  return leadOf(member).parent !== void 0;
}
function byForm(pieces) {
  pieces.sort((a, b) => b.richness - a.richness || a.order - b.order);
  const [richest = pieces, ...poorer] = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(pieces, ({ richness }) => String(richness)).values();
  return [richest, ...poorer];
}
function rootOf(id, leads) {
  const seen = /* @__PURE__ */ new Set();
  let root = id;
  for (let above = leads.get(id)?.parent; above !== void 0 && !seen.has(above); above = leads.get(above)?.parent) {
    seen.add(above);
    root = above;
  }
  return root;
}
// src/transcripts/opencode/tools.ts
var replacementOf = (edit) => [edit.oldString, edit.newString];
var TOOLS, make_TOOLS = () => new Map([
  ["bash", (input) => (0, (import_transcripts_common_tools$shellAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).shellAction))(input.command)],
  ["read", (input) => (0, (import_transcripts_common_tools$readAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).readAction))(input.filePath)],
  ["glob", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["grep", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["list", (import_transcripts_common_tools$searchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).searchAction)],
  ["write", (input) => (0, (import_transcripts_common_tools$writeAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).writeAction))(input.filePath, input.content)],
  ["edit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.filePath, [replacementOf(input)])],
  ["multiedit", (input) => (0, (import_transcripts_common_tools$replaceAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).replaceAction))(input.filePath, (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(input.edits).map(replacementOf))],
  ["apply_patch", (import_transcripts_common_tools$patchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).patchAction)],
  ["patch", (import_transcripts_common_tools$patchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).patchAction)],
  ["webfetch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["websearch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["codesearch", (import_transcripts_common_tools$fetchAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).fetchAction)],
  ["todowrite", (import_transcripts_common_tools$todosAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).todosAction)],
  ["question", (import_transcripts_common_tools$askAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).askAction)],
  ["plan_exit", () => ({ kind: "plan", text: "" })],
  ["task", (input) => (0, (import_transcripts_common_tools$delegateAction ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).delegateAction))(input.subagent_type ?? "general", input.prompt)],
  ...(0, (import_transcripts_common_tools$internalTools ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).internalTools))(["todoread", "skill", "plan_enter", "lsp", "invalid"])
]);
// src/transcripts/opencode/reader.ts
// src/transcripts/json/document.ts
var SEVERAL = "The file holds a list or a series of transcripts. Save each one whole, in a file of its own.";
function readJsonDocument(file, remedy) {
  if (file.reshaped) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(SEVERAL, { file: file.name });
  const text = (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file.path, file.name).toString("utf8");
  const start = Math.max(jsonStart(text), 0);
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
  const value = jsonStart(text.slice(end)) < 0 ? (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text.slice(start, end), { file: file.name }) : void 0;
  if (value === void 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${faultOf(text, start)} ${remedy}`, { file: file.name });
  return { value, linesOf: (brackets) => linesOfObjects(text, start, brackets) };
}
function faultOf(text, start) {
  const cut = text[start] === "[" ? !/\}\s*\]$/.test(text.trimEnd().slice(-200)) : objectEnd(text, start) < 0;
  return cut ? `The JSON is cut short after ${Buffer.byteLength(text)} bytes.` : "The file is not one valid JSON value.";
}
function readJsonList(file, handle, remedy) {
  const { value, linesOf } = readJsonDocument(file, remedy);
  const lines = linesOf("[{");
  for (const [index, record] of (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(value).entries()) {
    handle(record, { file: file.name, line: lines[index] ?? null });
  }
}
// src/transcripts/opencode/export.ts
var WHOLE_SESSION = 2;
var EXPORT = "opencode-export";
var OPENING, make_OPENING = () => /^\{\s*"info"\s*:\s*\{/;
var MESSAGES_FIRST, make_MESSAGES_FIRST = () => /^\{\s*"messages"\s*:\s*\[\s*\{\s*"(?:info|parts)"/;
var MESSAGES, make_MESSAGES = () => /"messages"\s*:\s*\[/;
var UPDATED, make_UPDATED = () => /"updated"\s*:\s*(\d+)/;
var CREATED, make_CREATED = () => /"created"\s*:\s*(\d+)/;
var PARTS = "{[{[{";
var REMEDY = "Export it again straight to a file, as in `opencode export <id> > session.json`: a pipe can cut it.";
function identifyExport(head) {
  if (!(OPENING ??= make_OPENING()).test(head.json)) return (MESSAGES_FIRST ??= make_MESSAGES_FIRST()).test(head.json) ? identifyReordered(head) : null;
  const messages = (MESSAGES ??= make_MESSAGES()).exec(head.json);
  const piece = pieceOfInfo(head, head.json.slice(0, messages?.index), EXPORT);
  if (!messages) return piece.id.startsWith("ses_") ? [piece] : null;
  return [(0, { ...piece, opening: firstCreated(head.json.slice(messages.index)) })];
}
function identifyReordered(head) {
  if (!firstString(head.json, "sessionID")) return null;
  const info = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(readJsonDocument(head.file, REMEDY).value).info);
  return [(0, { ...pieceOfInfo(head, JSON.stringify(info), EXPORT), opening: firstCreated(head.json) })];
}
function firstCreated(json) {
  return (CREATED ??= make_CREATED()).exec(json)?.[1];
}
function pieceOfInfo({ file, modifiedAt }, info, format) {
  const directory = firstString(info, "directory");
  const updated = Number((UPDATED ??= make_UPDATED()).exec(info)?.[1] ?? modifiedAt);
  return {
    file,
    format,
    // The model has an `id` too, so the session's is told by its prefix where it has the usual one.
    id: /"id"\s*:\s*"(ses_[\w-]+)"/.exec(info)?.[1] ?? firstString(info, "id") ?? file.name,
    parent: firstString(info, "parentID"),
    richness: isSanitized(directory) ? 0 : WHOLE_SESSION,
    order: updated,
    workspace: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(directory),
    activeAt: updated
  };
}
function readExport(file) {
  const { value, linesOf } = readJsonDocument(file, REMEDY);
  const { info, messages } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(value);
  if (isSanitized((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info).directory)) {
    const message = "The export is sanitized: its words, commands and results are gone, so there is nothing to judge.";
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${message} Export it again without --sanitize.`, { file: file.name });
  }
  const lines = linesOf(PARTS).values();
  return {
    info: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info),
    messages: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(messages).map((message) => ({
      info: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(message.info),
      parts: (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(message.parts).map((part) => ({
        part,
        place: (0, { file: file.name, line: lines.next().value ?? null })
      }))
    }))
  };
}
function isSanitized(directory) {
  return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(directory).startsWith("[redacted:");
}
// src/transcripts/opencode/database.ts
var DATABASE = "opencode-database";
var TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name IN ('session', 'message', 'part')";
var OPENING2, make_OPENING2 = () => `SELECT CASE WHEN json_valid(data) THEN data ->> '$.time.created' END FROM message
  WHERE session_id = session.id ORDER BY time_created, id LIMIT 1`;
var SESSIONS, make_SESSIONS = () => `SELECT id, parent_id, directory, time_updated, (${OPENING2 ??= make_OPENING2()}) opening FROM session
  ORDER BY time_created, id`;
var PERMISSION = "SELECT permission FROM session WHERE id = ?";
var MESSAGES2 = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id";
var PARTS2 = "SELECT id, message_id, data FROM part WHERE session_id = ? ORDER BY id";
var REMEDY2 = "export each session with `opencode export <id> > session.json` and give those files, without the database";
var WITHOUT_SQLITE, make_WITHOUT_SQLITE = () => `It may hold sessions that no other file has. Use Node 24, or ${REMEDY2}. If the exports are already beside it, give a glob such as "<folder>/*.json" instead of the folder.`;
function identifyDatabase({ file, text }) {
  if (!text.startsWith("SQLite format 3\0")) return null;
  const pieceOf = (row) => ({
    file,
    format: DATABASE,
    id: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(row.id),
    parent: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(row.parent_id),
    opening: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(row.opening)?.toString(),
    richness: WHOLE_SESSION,
    order: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(row.time_updated) ?? 0,
    workspace: (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(row.directory),
    activeAt: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(row.time_updated) ?? 0
  });
  return querying(
    file,
    (database) => database.prepare(TABLES).all().length === 3 ? database.prepare(SESSIONS ??= make_SESSIONS()).all().map(pieceOf) : null
  );
}
function readDatabase({ file, id }, damaged) {
  const place = { file: file.name, line: null };
  const dataOf = (row) => {
    const data = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(row.data), { file: file.name });
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(data)) damaged(place, "A message of the session is not JSON, and was skipped.");
    return (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(data) ? { ...data, id: row.id } : {};
  };
  return querying(file, (database) => {
    const messages = /* @__PURE__ */ new Map();
    for (const row of database.prepare(MESSAGES2).all(id)) messages.set(row.id, { info: dataOf(row), parts: (0, []) });
    for (const row of database.prepare(PARTS2).all(id)) {
      messages.get(row.message_id)?.parts.push({ part: dataOf(row), place });
    }
    const permission = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(database.prepare(PERMISSION).get(id)?.permission));
    return { info: (0, { permission }), messages: (0, [...messages.values()]) };
  });
}
function querying(file, query) {
  const sqlite = process.getBuiltinModule("node:sqlite");
  if (!sqlite) {
    const cause = `Node ${process.versions.node} cannot read a SQLite database such as OpenCode's.`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${cause} ${WITHOUT_SQLITE ??= make_WITHOUT_SQLITE()}`, { file: file.name });
  }
  let database;
  try {
    database = new sqlite.DatabaseSync(file.path, { readOnly: true });
    return query(database);
  } catch (error) {
    if (!(error instanceof Error && "code" in error && error.code === "ERR_SQLITE_ERROR")) throw error;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The database cannot be read (${error.message}). Instead, ${REMEDY2}.`, { file: file.name });
  } finally {
    database?.close();
  }
}
// src/transcripts/opencode/calls.ts
// src/transcripts/tags.ts
function tagContent(text, tag) {
  const start = text.indexOf(`<${tag}>`);
  const end = start < 0 ? -1 : text.lastIndexOf(`</${tag}>`);
  return end > start ? text.slice(start + tag.length + 2, end).trim() : void 0;
}
function withoutTags(text, tags) {
  return (text.includes("</") ? tags.reduce(withoutTag, text) : text).trim();
}
function withoutTag(text, tag) {
  const [opening, closing] = [`<${tag}>`, `</${tag}>`];
  let kept = "";
  let from = 0;
  for (let start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, from)) {
    const end = text.indexOf(closing, start);
    if (end < 0) break;
    kept += text.slice(from, start);
    from = end + closing.length;
  }
  return kept + text.slice(from);
}
// src/transcripts/opencode/calls.ts
var REJECTED = "The user rejected permission to use this specific tool call";
var FEEDBACK, make_FEEDBACK = () => `${REJECTED} with the following feedback:`;
var DISMISSED = "The user dismissed this question";
var DENIED = "The user has specified a rule which prevents you";
var BAD_ARGUMENTS, make_BAD_ARGUMENTS = () => /^The \S+ tool was called with invalid arguments/;
var HOST_NOTES, make_HOST_NOTES = () => ["shell_metadata", "bash_metadata"];
var DISPLAY_LIMIT = 3e4;
function addCall(part, origin, conversation, step) {
  const state = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(part.state);
  const [tool, callId, input] = [(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.tool), (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.callID), (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state.input)];
  const request = { tool, input: state.input, action: (0, (import_transcripts_common_tools$actionOf ??= (import_transcripts_common_tools ??= require("./transcripts-common-tools.js")).actionOf))(TOOLS ??= make_TOOLS(), tool, input), batch: step.batch };
  const call = conversation.call({ ...origin, key: callId }, { ...request, cwd: cwdOf(input, step.cwd) });
  if (step.headless) call.permission = "unattended";
  const metadata = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state.metadata);
  if (call.action.kind === "delegate") {
    conversation.delegations.set(call, { callId, child: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(metadata.sessionId), unattended: step.headless });
  }
  const reply = { ...origin, time: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state.time).end) };
  if (state.status === "completed") {
    complete(call, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(state.output), metadata, step);
    addWhatFollows(call, metadata, reply, conversation);
  } else if (state.status === "error") {
    call.output = errorOf(state);
    call.status = statusOfError(call, step.headless);
    const words = call.output.startsWith(FEEDBACK ??= make_FEEDBACK()) ? call.output.slice((FEEDBACK ??= make_FEEDBACK()).length).trim() : "";
    conversation.human(reply, { via: "rejection", text: words, callId: call.id });
  } else if (state.status === "running") {
    call.output = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(metadata.output);
    if (call.output || step.headless || metadata.sessionId) call.status = "unfinished";
  }
}
function showsDialog({ tool, state }) {
  const { status } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state);
  return status === "error" ? errorOf((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(state)).startsWith(FEEDBACK ??= make_FEEDBACK()) : tool === "question" && status === "completed";
}
function addChangedFiles({ files }, step) {
  const calls = step.filter((event) => event.type === "call").filter(({ status }) => (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status));
  const changed = (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(files);
  const slashed = (path) => path.replaceAll("\\", "/");
  const edited = calls.flatMap(
    ({ action, cwd }) => action.kind === "edit" ? action.changes.map(({ path }) => resolveIn(cwd, slashed(path))) : []
  );
  const named = new Set(edited);
  const unnamed = changed.filter((path) => !named.has(slashed(path)));
  if (!unnamed.length) return;
  for (const call of calls) {
    const { kind } = call.action;
    if (kind === "shell" || kind === "delegate" || kind === "unknown") call.changedFiles = unnamed;
  }
}
function cwdOf({ workdir }, cwd) {
  const folder = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))(workdir);
  return folder === null ? cwd : resolveIn(cwd, folder);
}
function resolveIn(cwd, path) {
  return cwd === null || (import_node_path3 ??= require("node:path")).win32.isAbsolute(path) ? path : (import_node_path3 ??= require("node:path")).posix.join(cwd, path);
}
function errorOf({ error }) {
  return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(error).replace(/^Error: /, "");
}
function statusOfError({ output, action }, headless) {
  if (output.startsWith(FEEDBACK ??= make_FEEDBACK()) || output.startsWith(DISMISSED)) return "rejected";
  if (output.startsWith(REJECTED)) return headless ? "nobody_to_ask" : "rejected";
  if (output.startsWith(DENIED)) return "blocked";
  if (output.startsWith("Tool execution aborted")) return "unfinished";
  return (BAD_ARGUMENTS ??= make_BAD_ARGUMENTS()).test(output) || action.kind === "edit" || action.kind === "shell" ? "invalid" : "failed";
}
function complete(call, output, metadata, step) {
  const { action } = call;
  call.status = call.tool === "invalid" ? "invalid" : "ok";
  call.output = output;
  if (action.kind === "shell") completeShell(call, metadata, step.piece);
  else if (action.kind === "delegate") call.output = tagContent(output, "task_result") ?? output;
  else if (action.kind === "plan" && !step.headless) call.permission = "approved";
  const change = action.kind === "edit" ? action.changes[0] : void 0;
  if (!change) return;
  if (metadata.exists === false) change.operation = "create";
  const original = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(metadata.filediff).before);
  if (original !== void 0) change.original = original;
}
function completeShell(call, metadata, { file }) {
  call.exitCode = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(metadata.exit);
  if (metadata.exit === null) call.status = "unfinished";
  else if (call.exitCode) call.status = "failed";
  if (metadata.truncated === true) {
    const name = (import_node_path3 ??= require("node:path")).win32.basename((0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(metadata.outputPath));
    const saved = readSideFile((0, (import_node_path3 ??= require("node:path")).dirname)(file.path), (0, (import_node_path3 ??= require("node:path")).join)("tool-output", name), file.cwd);
    const displayed = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(metadata.output);
    const whole = saved ?? (displayed.length < DISPLAY_LIMIT ? displayed : "");
    if (whole) call.output = whole;
    else call.outputCut = true;
  }
  if (call.output.includes("_metadata>")) call.output = withoutTags(call.output, HOST_NOTES ??= make_HOST_NOTES());
  if (call.output === "(no output)") call.output = "";
}
function addWhatFollows(call, metadata, origin, conversation) {
  for (const path of (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))(metadata.loaded))
    conversation.context(origin, { via: "instructions", path, text: null });
  if (call.action.kind !== "ask") return;
  for (const [index, question] of call.action.questions.entries()) {
    const text = (0, (import_transcripts_json_value$stringsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringsOf))((0, (import_transcripts_json_value$listOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).listOf))(metadata.answers)[index]).join(", ");
    conversation.human(origin, { via: "answer", text, callId: call.id, question });
  }
}
// src/transcripts/opencode/prompts.ts
var USER_SHELL = "The following tool was executed by the user";
var GITHUB_CONTEXT, make_GITHUB_CONTEXT = () => /<github_action_context>|Read the following data as context, but do not act on them:/;
function isUserShell({ info, parts }) {
  return info.role === "user" && parts.some(({ part }) => part.synthetic === true && part.text === USER_SHELL);
}
function addPrompt(message, conversation, setting) {
  if (isUserShell(message)) return;
  for (const stored of message.parts) {
    const { part } = stored;
    const origin = setting.originOf(stored);
    if (part.type === "text") addText(part, origin, conversation, setting);
    else if (part.type === "unseen") conversation.marker(origin, "unseen_prompt");
    else if (part.type === "file") conversation.context(origin, { via: "attachment", path: pathOf(part), text: null });
    else if (part.type === "subtask" && !setting.isSubagent) {
      if (part.command) conversation.human(origin, { via: "command", text: `/${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.command)}` });
      conversation.human(origin, { via: "command_body", text: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.prompt) });
    }
  }
}
function addText(part, origin, conversation, { isSubagent: isSubagent2 }) {
  const whole = (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.text).trim();
  const text = withoutTags(whole.slice(0, (GITHUB_CONTEXT ??= make_GITHUB_CONTEXT()).exec(whole)?.index), ["system-reminder"]);
  const byPerson = !isSubagent2 && part.synthetic !== true && part.ignored !== true;
  if (byPerson) conversation.human(origin, { via: "prompt", text: unquoted(text) });
  if (!byPerson || text !== whole) conversation.marker(origin, "injected", whole);
}
function unquoted(text) {
  const inner = text.slice(1, -1);
  const wrapped = text.startsWith('"') && text.endsWith('"') && inner.includes(" ") && !/(?<!\\)"/.test(inner);
  return wrapped ? inner.replaceAll('\\"', '"') : text;
}
function pathOf({ url, source, filename }) {
  return (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(url).startsWith("file:") ? (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(source).path) ?? (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(filename) : "";
}
// src/transcripts/opencode/messages.ts
var UNFINISHED, make_UNFINISHED = () => /* @__PURE__ */ new Set(["tool-calls", "unknown"]);
function addSession(session, piece, conversation) {
  const { messages, isStream = false } = session;
  const isSubagent2 = piece.parent !== void 0;
  const headless = conversation.unattended || isStream || !isSubagent2 && beganHeadless(session);
  conversation.keepsHumanWords = !isStream;
  conversation.workspace = workspaceOf(session, piece);
  conversation.startsMidway = session.resumed === true || messages[0]?.info.role === "assistant";
  let byUser = false;
  for (const message of messages) {
    const { info } = message;
    if (info.summary !== true) conversation.agent = (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(info.agent ?? info.mode) ?? conversation.agent;
    const originOf = (stored) => originOfPart(stored, info);
    if (info.role === "user") addPrompt(message, conversation, { originOf, isSubagent: isSubagent2 });
    else if (byUser) addUserShell(message, conversation);
    else addReply(message, conversation, { headless, piece });
    byUser = isUserShell(message);
  }
}
function workspaceOf({ messages }, { workspace }) {
  const cwd = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(messages.find(({ info }) => info.path)?.info.path).cwd);
  return cwd === null || `${cwd}/`.startsWith(`${workspace}/`) ? workspace : cwd;
}
function beganHeadless({ info, messages }) {
  const cannotAsk = (0, (import_transcripts_json_value$objectsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).objectsOf))(info.permission).some((rule) => rule.permission === "question" && rule.action === "deny");
  return cannotAsk && !messages.some(({ parts }) => parts.some(({ part }) => showsDialog(part)));
}
function originOfPart({ part, place }, info) {
  const started = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(part.state).time ?? part.time).start;
  return { key: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.id), place, time: (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(started ?? (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info.time).created) };
}
function addReply(message, conversation, setting) {
  const { info, parts } = message;
  addUsage(info, conversation);
  if (info.summary === true) return addSummary(message, conversation);
  const first = conversation.events.length;
  const cwd = (0, (import_transcripts_json_value$folderOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).folderOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info.path).cwd) ?? conversation.workspace;
  const step = { ...setting, cwd, batch: `${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(info.id)}@${first}` };
  for (const stored of parts) {
    const { part } = stored;
    const origin = originOfPart(stored, info);
    if (part.type === "tool") addCall(part, origin, conversation, step);
    else if (part.type === "patch") addChangedFiles(part, conversation.events.slice(first));
    else if (part.type === "text" && part.synthetic === true)
      conversation.marker(origin, "injected", (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.text));
    else if (part.type === "text") conversation.message(origin, (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.text));
  }
  noteEnding(message, conversation);
}
function noteEnding({ info, parts }, conversation) {
  const last = parts.at(-1);
  if (last && (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info.error).name === "MessageAbortedError") {
    conversation.marker({ ...originOfPart(last, info), key: (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(info.id) }, "interruption");
  }
  const lastPart = parts.findLast(({ part }) => part.type === "text" || part.type === "tool")?.part;
  const ended = info.finish === void 0 ? (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info.time).completed !== void 0 : !(UNFINISHED ??= make_UNFINISHED()).has(info.finish);
  conversation.endsMidTurn = info.error !== void 0 || !ended || lastPart?.type === "tool";
}
function addSummary({ info, parts }, conversation) {
  const texts = parts.filter(({ part }) => part.type === "text");
  const text = texts.map(({ part }) => (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.text)).join("\n");
  if (texts[0]) conversation.marker(originOfPart(texts[0], info), "compaction", text);
}
function addUserShell({ info, parts }, conversation) {
  for (const stored of parts.filter(({ part }) => part.type === "tool")) {
    const { input, output } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(stored.part.state);
    const text = `$ ${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(input).command)}
${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(output)}`;
    conversation.marker(originOfPart(stored, info), "user_shell", text);
  }
}
function addUsage(info, conversation) {
  const cost = (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(info.cost);
  if (cost) conversation.cost = (conversation.cost ?? 0) + cost;
  const count = (value) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(value) ?? 0;
  const { input, output, reasoning, cache } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info.tokens);
  if (input === void 0) return;
  conversation.usage.push({
    model: (0, (import_transcripts_json_value$stringOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).stringOf))(info.modelID) ?? "unknown",
    input: count(input),
    output: count(output) + count(reasoning),
    cacheRead: count((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(cache).read),
    cacheWrite: count((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(cache).write)
  });
}
// src/transcripts/opencode/run-stream.ts
var RUN_STREAM = "opencode-run";
var ID_PERIOD, make_ID_PERIOD = () => 2 ** 36;
var LONGEST_START, make_LONGEST_START = () => 2 * 6e4;
var LONGEST_LIFE, make_LONGEST_LIFE = () => 30 * 24 * 36e5;
var EVENTS, make_EVENTS = () => /* @__PURE__ */ new Set(["step_start", "text", "reasoning", "tool_use", "step_finish", "error"]);
function identifyRunStream(head) {
  if (!firstString(head.json, "sessionID")) return null;
  for (const { type, sessionID: id, timestamp, part, error } of headRecords(head)) {
    if (!(EVENTS ??= make_EVENTS()).has(type) || typeof id !== "string" || !(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(part ?? error)) continue;
    const [order, activeAt] = [(0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(timestamp) ?? 0, head.modifiedAt];
    return [(0, { file: head.file, format: RUN_STREAM, id, richness: 1, order, workspace: null, activeAt })];
  }
  return null;
}
function readRunStreams(pieces, damaged) {
  const messages = [];
  const seen = /* @__PURE__ */ new Set();
  for (const { file } of pieces) {
    let reply;
    const add = (record, place) => {
      const { part, timestamp } = record;
      if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(part)) return;
      const key = `${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(part.id)} ${(0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))(timestamp)}`;
      if (!key.startsWith("prt_") || !seen.has(key)) reply = addPart(record, place, reply, messages);
      seen.add(key);
    };
    readJsonLines(file, add, damaged, { amidText: true });
  }
  return { info: (0, {}), messages, isStream: true, resumed: wasResumed(pieces[0]) };
}
function wasResumed({ id, order: firstEventAt }) {
  const inverted = /^ses_([0-9a-f]{9})/.exec(id)?.[1];
  if (!inverted) return false;
  const age = (firstEventAt + Number.parseInt(inverted, 16) + 1) % (ID_PERIOD ??= make_ID_PERIOD());
  return age > (LONGEST_START ??= make_LONGEST_START()) && age < (LONGEST_LIFE ??= make_LONGEST_LIFE());
}
function addPart(record, place, last, messages) {
  const part = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(record.part);
  const time = { created: record.timestamp };
  const newTurn = !last || startsTurn(part, last.info);
  if (newTurn) messages.push({ info: (0, { role: "user", time }), parts: (0, [(0, { part: (0, { type: "unseen" }), place })]) });
  const reply = !newTurn && last.info.id === part.messageID ? last : { info: (0, { role: "assistant", id: part.messageID, time }), parts: (0, []) };
  if (reply !== last) messages.push(reply);
  reply.parts.push({ part, place });
  reply.info = { ...reply.info, ...totalsOf(part) };
  markSummary(part, messages);
  return reply;
}
function startsTurn(part, previous) {
  return part.type === "step-start" && previous.finish === "stop";
}
function totalsOf({ type, reason, cost, tokens }) {
  return type === "step-finish" ? { finish: reason, cost, tokens } : {};
}
function markSummary(part, messages) {
  const summary = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(part.metadata).compaction_continue === true ? messages.at(-2) : void 0;
  if (summary) summary.info = { ...summary.info, summary: true };
}
// src/transcripts/opencode/snapshots.ts
function mergeSnapshots(pieces, read) {
  const snapshots = pieces.map((piece) => {
    const faults = [];
    return { piece, faults, session: (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(faults, () => read(piece)) };
  });
  const latest = snapshots.findLast(({ session }) => session);
  const lost = snapshots.filter(({ piece }) => !latest || piece.order > latest.piece.order);
  if (!latest?.session || lost.length) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(lost.flatMap(({ faults }) => faults));
  if (snapshots.length === 1) return latest.session;
  return { info: latest.session.info, messages: allMessages(snapshots.flatMap(({ session }) => session ?? [])) };
}
function allMessages(sessions) {
  const messages = /* @__PURE__ */ new Map();
  for (const message of sessions.flatMap((session) => session.messages)) {
    const key = `${(0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(message.info.id)} ${createdAt(message)}`;
    if (message.parts.length >= (messages.get(key)?.parts.length ?? 0)) messages.set(key, message);
  }
  return [...messages.values()].sort((a, b) => createdAt(a) - createdAt(b));
}
function createdAt({ info }) {
  return (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(info.time).created) ?? 0;
}
// src/transcripts/opencode/storage.ts
var STORAGE = "opencode-storage";
var OPENING3, make_OPENING3 = () => /^\{\s*"id"\s*:\s*"ses_/;
function identifyStorage(head) {
  const isSession = (OPENING3 ??= make_OPENING3()).test(head.json) && firstString(head.json, "projectID") !== void 0;
  if (!isSession) return null;
  const piece = pieceOfInfo(head, head.json, STORAGE);
  return [(0, { ...piece, opening: openingOf(piece) })];
}
function openingOf({ file, id }) {
  const [first] = filesOf(file, "message", id);
  return first && firstCreated((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(first, sourceFile(first, file.cwd).name).toString("utf8"));
}
function filesOf({ path, cwd }, kind, owner) {
  return /^\w+$/.test(owner) ? (0, (import_input_files$findFiles ??= (import_input_files ??= require("./input-files.js")).findFiles))((0, (import_node_path4 ??= require("node:path")).join)(path, "../../..", kind, owner), cwd) : [];
}
function readStorage({ file, id }, damaged) {
  const readFile = (path) => {
    const place = { file: sourceFile(path, file.cwd).name, line: 1 };
    const part = (0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, place.file).toString("utf8").trim(), { file: place.file });
    if (!(0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(part)) damaged(place, "The file is cut short or is not JSON, and was skipped.");
    return (0, (import_transcripts_json_value$isFields ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).isFields))(part) ? [(0, { part, place })] : [];
  };
  const readFolder = (kind, owner) => filesOf(file, kind, owner).flatMap(readFile);
  const createdAt2 = ({ part }) => (0, (import_transcripts_json_value$numberOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).numberOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(part.time).created) ?? 0;
  const messages = readFolder("message", id).sort((a, b) => createdAt2(a) - createdAt2(b));
  return {
    info: readFile(file.path)[0]?.part ?? {},
    messages: messages.map(({ part: info }) => ({ info, parts: readFolder("part", (0, (import_transcripts_json_value$textOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).textOf))(info.id)) }))
  };
}
// src/transcripts/opencode/reader.ts
var SAVED_OUTPUT, make_SAVED_OUTPUT = () => /tool-output[\\/]tool_\w+$/;
var openCode = {
  host: "opencode",
  identify: (head) => identifyDatabase(head) ?? identifyExport(head) ?? identifyStorage(head) ?? identifyRunStream(head) ?? [],
  read(pieces, conversation) {
    addSession(load(pieces, conversation), pieces[0], conversation);
  },
  isSideFile: ({ file }) => (SAVED_OUTPUT ??= make_SAVED_OUTPUT()).test(file.path),
  locations(env, home) {
    const data = (0, (import_node_path2 ??= require("node:path")).join)(env.XDG_DATA_HOME || (0, (import_node_path2 ??= require("node:path")).join)(home, ".local", "share"), "opencode");
    return [(0, (import_node_path2 ??= require("node:path")).join)(data, "opencode.db"), (0, (import_node_path2 ??= require("node:path")).join)(data, "storage", "session")];
  }
};
function load(pieces, { damaged }) {
  if (pieces[0].format === RUN_STREAM) return readRunStreams(pieces, damaged);
  return mergeSnapshots(pieces, (piece) => {
    if (piece.format === DATABASE) return readDatabase(piece, damaged);
    return piece.format === STORAGE ? readStorage(piece, damaged) : readExport(piece.file);
  });
}
// src/transcripts/conversation.ts
var Conversation = class _Conversation {
  events = [];
  delegations = /* @__PURE__ */ new Map();
  /** Every branch on record, the latest last. */
  branches = /* @__PURE__ */ new Set();
  /** One entry for each reply of a model. */
  usage = [];
  usageIncludesSubagents = false;
  cost = null;
  /** The agent that is active now. */
  agent;
  tools;
  workspace = null;
  keepsHumanWords = true;
  startsMidway = false;
  endsMidTurn = false;
  /** Inherited from the delegation, for a subagent. */
  unattended;
  #reading;
  constructor(reading2, agent = "main", unattended = false) {
    this.#reading = reading2;
    this.agent = agent;
    this.unattended = unattended;
  }
  /** A conversation for a subagent whose records are among this one's. */
  subagent(agent, unattended) {
    return new _Conversation(this.#reading, agent, unattended);
  }
  human(origin, words) {
    if (words.text.trim()) this.events.push(Object.assign(this.#event("human", origin), words));
  }
  message({ key, place, time }, text) {
    if (!text.trim()) return;
    this.events.push({ type: "message", id: this.#idOf(key), thread: 0, agent: this.agent, place, time, text });
  }
  marker(origin, kind, text = "") {
    this.events.push(Object.assign(this.#event("marker", origin), { kind, text }));
  }
  context(origin, file) {
    if (file.path) this.events.push(Object.assign(this.#event("context", origin), file));
  }
  outcome(origin, outcome) {
    this.events.push(Object.assign(this.#event("outcome", origin), outcome));
  }
  /** A call with no result yet. The reader fills that in. Its fields are written out, since spreading is slow. */
  call({ key, place, time }, request) {
    const call = {
      type: "call",
      id: this.#idOf(key),
      thread: 0,
      agent: this.agent,
      place,
      time,
      tool: request.tool,
      input: request.input,
      action: request.action,
      batch: request.batch,
      cwd: request.cwd,
      status: "pending",
      permission: "unknown",
      output: "",
      exitCode: null
    };
    this.events.push(call);
    return call;
  }
  damaged = (place, message, recovered = false) => {
    if (this.#reading.diagnostics.length >= (import_input_limits$MAX_DAMAGED_LINES ??= (import_input_limits ??= require("./input-limits.js")).MAX_DAMAGED_LINES)) {
      const refusal = `The session is past the limit of ${(import_input_limits$MAX_DAMAGED_LINES ??= (import_input_limits ??= require("./input-limits.js")).MAX_DAMAGED_LINES)} damaged lines. Copy or export it again.`;
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(refusal, { file: place.file });
    }
    if (!recovered) this.#reading.gaps.push({ kind: "damaged", place });
    const line = place.line === null ? {} : { line: place.line };
    this.#reading.diagnostics.push({ severity: "warning", file: place.file, ...line, message });
  };
  /** A result with no call shows that a call was lost, unless it opens a transcript that is known to start midway. */
  resultAlone(place, beforeAnyCall) {
    if (!(beforeAnyCall && this.startsMidway))
      this.damaged(place, "This is the result of a call that is not on record.");
  }
  #event(type, { key, place, time }) {
    return { type, id: this.#idOf(key), thread: 0, agent: this.agent, place, time };
  }
  /** Ids follow the host's own, so that they stay the same as a transcript grows. Repeats are numbered. */
  #idOf(key) {
    const stem = (key.includes("#") ? key.replaceAll("#", "") : key) || "event";
    const uses = (this.#reading.keys.get(stem) ?? 0) + 1;
    this.#reading.keys.set(stem, uses);
    return uses === 1 ? stem : `${stem}#${uses}`;
  }
};
// src/transcripts/later-work.ts
var CLOCK_SLACK = 1e3;
function addLaterWork(conversation, other) {
  const end = conversation.events.reduce((latest, { time }) => Math.max(latest, time ?? 0), 0) || Infinity;
  const { twins, rest } = align(conversation.events, other.events, end);
  const settled = [...twins].filter(([own, twin]) => settle(own, twin));
  const isLater = ({ time }) => time === null || end === Infinity || time >= end;
  if (!rest.some((event) => (0, (import_session_event$isWork ??= (import_session_event ??= require("./session-event.js")).isWork))(event) && isLater(event))) return settled.length > 0;
  for (const event of rest) {
    conversation.events.push(event);
    const delegation = event.type === "call" && other.delegations.get(event);
    if (delegation) conversation.delegations.set(event, delegation);
    if (event.type === "marker" && event.kind === "unseen_prompt") conversation.keepsHumanWords = false;
  }
  conversation.endsMidTurn = other.endsMidTurn;
  return true;
}
function align(own, others, end) {
  const unmatched = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(own.filter((import_session_event$isWork ??= (import_session_event ??= require("./session-event.js")).isWork)).reverse(), gistOf);
  const twins = /* @__PURE__ */ new Map();
  let next = 0;
  for (const [index, event] of others.entries()) {
    const alike = (0, (import_session_event$isWork ??= (import_session_event ??= require("./session-event.js")).isWork))(event) ? unmatched.get(gistOf(event)) : void 0;
    const match = alike?.at(-1);
    if (!match || !(isSameId(match, event) || mayBeSame(match, event, end))) continue;
    alike?.pop();
    if (match.type === "call" && event.type === "call" && isSameId(match, event)) twins.set(match, event);
    next = index + 1;
  }
  return { twins, rest: others.slice(next) };
}
function gistOf(event) {
  if (event.type !== "call") return event.type === "message" ? `said ${event.text.trim()}` : "";
  return event.action.kind === "shell" ? `ran ${event.action.command}` : event.action.kind;
}
function isSameId(own, other) {
  return other.id.startsWith(`${own.id}#`);
}
function mayBeSame(own, other, end) {
  if (other.time === null || other.time <= end) return true;
  return own.time !== null && other.time - own.time <= CLOCK_SLACK;
}
function settle(own, { status, output, outputCut, exitCode }) {
  if (own.status !== "pending" || status === "pending") return false;
  Object.assign(own, { status, output, outputCut, exitCode });
  return true;
}
// src/transcripts/forms.ts
function readMember(reader, member, reading2, start) {
  const faults = [];
  for (const [index, pieces] of member.entries()) {
    const conversation = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(faults, () => readForm(reader, pieces, reading2, start));
    if (!conversation) continue;
    reading2.diagnostics.push(...faults);
    const added = member.slice(index + 1).flatMap((poorer) => addForm(reader, poorer, conversation, reading2, start));
    return { conversation, pieces: (0, [...pieces, ...added]) };
  }
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(faults);
}
function readForm(reader, pieces, reading2, { agent, unattended }) {
  const conversation = new Conversation(reading2, agent, unattended);
  reader.read(pieces, conversation);
  return conversation;
}
function addForm(reader, pieces, to, reading2, start) {
  const trial = { keys: new Map(reading2.keys), gaps: (0, []), diagnostics: (0, []) };
  const other = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))([], () => readForm(reader, pieces, trial, start));
  if (!other || !addLaterWork(to, other)) return [];
  for (const [key, uses] of trial.keys) reading2.keys.set(key, uses);
  for (const gap of trial.gaps) reading2.gaps.push(gap);
  for (const diagnostic of trial.diagnostics) reading2.diagnostics.push(diagnostic);
  return pieces;
}
// src/transcripts/totals.ts
function totalsOf2(conversations, events) {
  const costs = conversations.flatMap(({ cost }) => cost ?? []);
  const counted = conversations[0]?.usageIncludesSubagents ? conversations.slice(0, 1) : conversations;
  let startedAt = null;
  let endedAt = null;
  for (const { time } of events) {
    if (time === null) continue;
    if (startedAt === null || time < startedAt) startedAt = time;
    if (endedAt === null || time > endedAt) endedAt = time;
  }
  return {
    startedAt,
    endedAt,
    cost: costs.length ? costs.reduce((a, b) => a + b) : null,
    usage: usageByModel(counted)
  };
}
function usageByModel(conversations) {
  const totals = /* @__PURE__ */ new Map();
  const add = (entry) => {
    const total = totals.get(entry.model);
    if (!total) {
      totals.set(entry.model, { ...entry });
      return;
    }
    total.input += entry.input;
    total.output += entry.output;
    total.cacheRead += entry.cacheRead;
    total.cacheWrite += entry.cacheWrite;
  };
  for (const { usage } of conversations) usage.forEach(add);
  return [...totals.values()];
}
// src/transcripts/join.ts
var Joiner = class {
  #family;
  #unread;
  #byId = /* @__PURE__ */ new Map();
  #byCall = /* @__PURE__ */ new Map();
  constructor(family) {
    this.#family = family;
    this.#unread = new Set(family.members);
    for (const member of family.members) {
      const { id, callId } = leadOf(member);
      this.#byId.set(id, member);
      if (callId) this.#byCall.set(callId, member);
    }
  }
  /** Once the main conversations are joined, these are the subagents' that no call accounts for. */
  get unread() {
    return this.#unread;
  }
  join(root) {
    const reading2 = { keys: /* @__PURE__ */ new Map(), gaps: (0, []), diagnostics: (0, []) };
    const tree = { reading: reading2, files: /* @__PURE__ */ new Set(), conversations: (0, []), threads: (0, []), threadOf: /* @__PURE__ */ new Map(), timeline: (0, []) };
    const { conversation: main, pieces } = this.#read(root, tree);
    const [lead] = pieces;
    this.#addThread(main, null, tree, { time: 0, depth: 0 });
    const events = tree.threads.length === 1 ? main.events : inOrder(tree.timeline);
    const session = {
      id: lead.id,
      format: lead.format,
      host: this.#family.reader.host,
      files: (0, [...tree.files]),
      workspace: main.workspace ?? lead.workspace,
      branch: [...main.branches].at(-1) ?? null,
      threads: tree.threads,
      keepsHumanWords: main.keepsHumanWords && lead.parent === void 0,
      startsMidway: main.startsMidway || lead.parent !== void 0,
      endsMidTurn: main.endsMidTurn,
      gaps: reading2.gaps,
      ...totalsOf2(tree.conversations, events),
      events
    };
    return { session, branches: main.branches, diagnostics: reading2.diagnostics };
  }
  #read(member, tree, agent, unattended) {
    this.#unread.delete(member);
    tree.threadOf.set(member, null);
    const read = readMember(this.#family.reader, member, tree.reading, { agent, unattended });
    for (const { file, copies = [] } of read.pieces) for (const name of [file.name, ...copies]) tree.files.add(name);
    return read;
  }
  /**
   * A subagent's events go straight after the call, and are then sorted by a time that never runs backwards within a
   * thread. So work in the background falls where it happened, and events with no time stay where they are.
   */
  #addThread(conversation, delegatedBy, tree, start) {
    const { events, tools } = conversation;
    const agent = events[0]?.agent ?? conversation.agent;
    const thread = tree.threads.push({ agent, delegatedBy, ...tools && { tools } }) - 1;
    tree.conversations.push(conversation);
    let { time } = start;
    for (const event of events) {
      event.thread = thread;
      time = Math.max(time, event.time ?? 0);
      tree.timeline.push({ event, time });
      if (event.type !== "call" || event.action.kind !== "delegate") continue;
      const delegation = conversation.delegations.get(event);
      const below = { time, depth: start.depth + 1 };
      if (delegation) event.action.thread = this.#addSubagent(event, event.action.agent, delegation, tree, below);
      if (event.action.thread === null && (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(event.status)) {
        tree.reading.gaps.push({ kind: "missing_subagent", place: event.place });
      }
    }
    return thread;
  }
  #addSubagent(call, agent, delegation, tree, start) {
    if (start.depth > (import_input_limits$MAX_DELEGATION_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_DELEGATION_DEPTH)) {
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Subagents nest past the limit of ${(import_input_limits$MAX_DELEGATION_DEPTH ??= (import_input_limits ??= require("./input-limits.js")).MAX_DELEGATION_DEPTH)}.`, { file: call.place.file });
    }
    const member = this.#byId.get(delegation.child ?? "") ?? this.#byCall.get(delegation.callId);
    if (member && tree.threadOf.has(member)) return tree.threadOf.get(member) ?? null;
    const child = member ? (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(tree.reading.diagnostics, () => this.#read(member, tree, agent, delegation.unattended))?.conversation : fromParent(call, delegation, new Conversation(tree.reading, agent, delegation.unattended), tree);
    if (!child) return null;
    if (member) tree.threadOf.set(member, tree.threads.length);
    return this.#addThread(child, call.id, tree, start);
  }
};
function fromParent(call, { inline, replay }, fresh, tree) {
  const isPartial = inline ? call.status === "unfinished" && inline.endsMidTurn : replay?.(fresh) === false;
  if (isPartial) tree.reading.gaps.push({ kind: "missing_subagent", place: call.place });
  return inline ?? (replay && fresh);
}
function inOrder(timeline) {
  return timeline.sort((a, b) => a.time - b.time).map(({ event }) => event);
}
module.exports = {
  __esModule: true,
  sourceFile,
  readSideFile,
  objectEnd,
  DAMAGED_LINE,
  readJsonLines,
  readHead,
  headAsLines,
  headRecords,
  firstString,
  familiesOf,
  isSubagent,
  readJsonDocument,
  readJsonList,
  tagContent,
  withoutTags,
  get TOOLS() {
    return TOOLS ??= make_TOOLS();
  },
  WHOLE_SESSION,
  addSession,
  openCode,
  Joiner
};
var import_input_files$displayPath;
var import_input_files$statOf;
var import_input_files$isInside;
var import_input_files$readBytes;
var import_input_limits$MAX_LINE_BYTES;
var import_transcripts_json_value$parseJson;
var import_transcripts_json_value$isFields;
var import_input_limits$MAX_LINES;
var import_input_limits$megabytes;
var import_input_diagnostic$InputError;
var import_input_files$reading;
var import_input_group$groupBy;
var import_transcripts_common_tools$shellAction;
var import_transcripts_common_tools$readAction;
var import_transcripts_common_tools$searchAction;
var import_transcripts_common_tools$writeAction;
var import_transcripts_common_tools$replaceAction;
var import_transcripts_json_value$objectsOf;
var import_transcripts_common_tools$patchAction;
var import_transcripts_common_tools$fetchAction;
var import_transcripts_common_tools$todosAction;
var import_transcripts_common_tools$askAction;
var import_transcripts_common_tools$delegateAction;
var import_transcripts_common_tools$internalTools;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$folderOf;
var import_transcripts_json_value$textOf;
var import_transcripts_json_value$stringOf;
var import_transcripts_json_value$numberOf;
var import_transcripts_common_tools$actionOf;
var import_session_event$hasRun;
var import_transcripts_json_value$stringsOf;
var import_transcripts_json_value$listOf;
var import_input_diagnostic$attempt;
var import_input_files$findFiles;
var import_input_limits$MAX_DAMAGED_LINES;
var import_session_event$isWork;
var import_input_limits$MAX_DELEGATION_DEPTH;
