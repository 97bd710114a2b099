import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Malformed
} from "./validation-reader.js";
import {
  require_dist
} from "./yaml.js";
import {
  fieldsOf
} from "./transcripts-json-value.js";
import {
  __toESM
} from "./runtime.js";

// src/validation/markdown/front-matter.ts
var import_yaml = __toESM(require_dist(), 1);
var FREE_TEXT = /^((?:score|status):[ \t]+)([^\s"'|>].*)$/gim;
function splitFrontMatter(text) {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") return { fields: {}, body: text };
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === "---");
  if (end < 0) throw new Malformed("its front matter is never closed", start + 1);
  const source = lines.slice(start + 1, end).join("\n");
  try {
    const quoted = source.replace(FREE_TEXT, (_, key, value) => key + JSON.stringify(value));
    const entries = Object.entries(fieldsOf((0, import_yaml.parse)(quoted, { schema: "failsafe", logLevel: "error" })));
    return {
      fields: Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value])),
      body: "\n".repeat(end + 1) + lines.slice(end + 1).join("\n")
    };
  } catch (error) {
    const line = error instanceof import_yaml.YAMLParseError ? error.linePos?.[0].line : void 0;
    throw new Malformed("its front matter is not valid YAML", start + 1 + (line ?? 0));
  }
}
export {
  splitFrontMatter
};
