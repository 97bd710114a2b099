var import_reporters_log_text;
// src/reporters/json.ts
var BEYOND_ASCII, make_BEYOND_ASCII = () => /[\x7f-\uffff]+/g;
var ITEMS_A_PIECE = 16;
var LIST_END = "\n  ]";
function renderJson(data) {
  return [...jsonPieces(data)].join("");
}
function* jsonPieces(data) {
  const fields = Object.entries(data).filter(([, value]) => value !== void 0);
  if (Array.isArray(data) || !fields.some(([, value]) => isLong(value))) return yield `${inert(data)}
`;
  for (const [position, [key, value]] of fields.entries()) {
    yield position === 0 ? "{\n" : ",\n";
    if (isLong(value)) yield* listPieces(key, value);
    else yield fieldText(key, value);
  }
  yield "\n}\n";
}
function isLong(value) {
  return Array.isArray(value) && value.length > ITEMS_A_PIECE;
}
function* listPieces(key, items) {
  for (let start = 0; start < items.length; start += ITEMS_A_PIECE) {
    const text = fieldText(key, items.slice(start, start + ITEMS_A_PIECE)).slice(0, -LIST_END.length);
    yield start === 0 ? text : `,${text.slice(text.indexOf("\n"))}`;
  }
  yield LIST_END;
}
function fieldText(key, value) {
  return inert({ [key]: value }).slice("{\n".length, -"\n}".length);
}
function inert(data) {
  const json = JSON.stringify(data, null, 2).replace(BEYOND_ASCII ??= make_BEYOND_ASCII(), (run) => run.replace((import_reporters_log_text$UNPRINTABLE ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).UNPRINTABLE), escaped));
  return json.replaceAll("##[", `##${escaped("[")}`);
}
function escaped(text) {
  return text.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
}
module.exports = {
  __esModule: true,
  renderJson,
  jsonPieces
};
var import_reporters_log_text$UNPRINTABLE;
