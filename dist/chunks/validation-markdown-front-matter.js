var import_validation_yaml_excess;
var import_validation_reader;
var import_transcripts_json_value;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
// src/validation/markdown/front-matter.ts
var import_yaml;
var FREE_TEXT, make_FREE_TEXT = () => /^((?:score|status):[ \t]+)([^\s"'|>].*)$/gim;
function splitFrontMatter(text) {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") return { fields: (0, {}), body: text };
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === "---");
  if (end < 0) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("its front matter is never closed", start + 1);
  const source = lines.slice(start + 1, end).join("\n");
  const quoted = source.replace(FREE_TEXT ??= make_FREE_TEXT(), (_, key, value) => key + JSON.stringify(value));
  const excess = (0, (import_validation_yaml_excess$yamlExcess ??= (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).yamlExcess))(quoted);
  if (excess) throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)(`its front matter is past the limit of ${excess}`, start + 1);
  try {
    const entries = Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).parse)(quoted, { schema: "failsafe", logLevel: "error" })));
    return {
      fields: Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value])),
      body: "\n".repeat(end + 1) + lines.slice(end + 1).join("\n")
    };
  } catch (error) {
    const line = error instanceof (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).YAMLParseError ? error.linePos?.[0].line : void 0;
    throw new (import_validation_reader$Malformed ??= (import_validation_reader ??= require("./validation-reader.js")).Malformed)("its front matter is not valid YAML", start + 1 + (line ?? 0));
  }
}
module.exports = {
  __esModule: true,
  splitFrontMatter
};
var import_validation_reader$Malformed;
var import_validation_yaml_excess$yamlExcess;
var import_transcripts_json_value$fieldsOf;
