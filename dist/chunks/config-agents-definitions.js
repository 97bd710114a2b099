var import_validation_yaml_excess;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
var import_node_path;
// src/config/agents/definitions.ts
// src/config/agents/files.ts
var import_yaml;
// src/config/agents/limits.ts
var LIMIT_KEYS, make_LIMIT_KEYS = () => ["tools", "disallowedTools", "permission", "permissions"];
var WRITING_TOOL, make_WRITING_TOOL = () => /^(?:\*|all|write|(?:multi|notebook)?edit|(?:apply_)?patch)(?:\(|$)/;
var LOOKING_TOOL, make_LOOKING_TOOL = () => /^(?:read|grep|glob)$/;
var EVERY_PATH, make_EVERY_PATH = () => /^\*{1,2}(?:\/\*{1,2})?$/;
function mappingOf(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
}
function forbidsWriting({ tools, disallowedTools, permission, permissions }) {
  const [granted, withheld] = [namesIn(tools), namesIn(disallowedTools)];
  const switches = mappingOf(tools);
  const isWithheld = (tool) => withheld.includes(tool) || (switches[tool] ?? switches["*"]) === false;
  if (isWithheld("write") && isWithheld("edit")) return true;
  if (deniesEditing(permission) || deniesEditing(permissions)) return true;
  return granted.some((tool) => (LOOKING_TOOL ??= make_LOOKING_TOOL()).test(tool)) && granted.every((tool) => isWithheld(tool) || !(WRITING_TOOL ??= make_WRITING_TOOL()).test(tool));
}
function namesIn(list) {
  const text = Array.isArray(list) ? list.join() : list;
  return typeof text === "string" ? text.toLowerCase().replace(/\([^()]*\)/g, "()").split(/[\s,]+/) : [];
}
function deniesEditing(permission) {
  const rules = mappingOf(permission);
  const edit = rules.edit ?? rules["*"] ?? permission;
  if (edit === "deny") return true;
  const paths = Object.entries(mappingOf(edit));
  return paths.some(([glob]) => (EVERY_PATH ??= make_EVERY_PATH()).test(glob)) && paths.every(([, effect]) => effect === "deny");
}
// src/config/agents/files.ts
var TOP_KEY, make_TOP_KEY = () => /^["']?([\w-]+)["']?[ \t]*:(.*)/;
var BARE_STAR_KEY, make_BARE_STAR_KEY = () => /^( +)(\*[^\s:]*):/gm;
var JSON_STRING, make_JSON_STRING = () => String.raw`("(?:[^"\\\n]|\\.)*"?)`;
var JSON_COMMENT, make_JSON_COMMENT = () => new RegExp(String.raw`${JSON_STRING ??= make_JSON_STRING()}|//.*|/\*[^]*?(?:\*/|$)`, "g");
var TRAILING_COMMA, make_TRAILING_COMMA = () => new RegExp(String.raw`${JSON_STRING ??= make_JSON_STRING()}|,(?=\s*[\]}])`, "g");
var FrontMatter = class {
  #path;
  /** What follows each key's colon, line by line. */
  #values = /* @__PURE__ */ new Map();
  constructor(path, text) {
    this.#path = path;
    const [first, ...lines] = text.trimStart().split(/\r\n?|\n/);
    if (first?.trimEnd() !== "---") return;
    let value = [];
    for (const line of lines) {
      if (line.trimEnd() === "---") break;
      const [, key, rest] = (TOP_KEY ??= make_TOP_KEY()).exec(line) ?? [];
      if (key) {
        value = [];
        this.#values.set(key.toLowerCase().replace(/[-_]/g, ""), value);
      }
      value.push(rest ?? line);
    }
  }
  /** A value that stands on its key's line, without quotes or a comment. */
  word(key) {
    return this.#values.get(key.toLowerCase())?.[0]?.split(" #")[0]?.replace(/["']/g, "").trim();
  }
  fields(keys) {
    const fields = {};
    for (const key of keys) {
      const lines = this.#values.get(key.toLowerCase())?.filter((line, index) => !index || !/^\s*(?:#|$)/.test(line));
      if (!lines) continue;
      const word = this.word(key) ?? "";
      fields[key] = lines.length === 1 && !/^[[{]/.test(word) ? word : this.#parse(key, lines);
    }
    return fields;
  }
  #parse(key, lines) {
    const text = `${key}: ${lines.join("\n")}`.replaceAll("	", "  ").replace(BARE_STAR_KEY ??= make_BARE_STAR_KEY(), '$1"$2":');
    const excess = (0, (import_validation_yaml_excess$yamlExcess ??= (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).yamlExcess))(text);
    if (excess) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`\`${key}\` is past the limit of ${excess}. Shorten it.`, { file: this.#path });
    try {
      return mappingOf((0, (import_yaml ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_validation_yaml_excess ??= require("./validation-yaml-excess.js")).require_dist)(), 1)).parse)(text, { uniqueKeys: false, logLevel: "error" }))[key];
    } catch {
      const fix = "Check its indentation and brackets, and put quotes round its patterns.";
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`\`${key}\` in the front matter is not valid YAML. ${fix}`, { file: this.#path });
    }
  }
};
function agentsInJson(path, text) {
  const json = text.replace(JSON_COMMENT ??= make_JSON_COMMENT(), "$1").replace(TRAILING_COMMA ??= make_TRAILING_COMMA(), "$1").trim();
  try {
    const { mode, agent } = mappingOf(JSON.parse(json || "{}"));
    const entries = Object.entries({ ...mappingOf(mode), ...mappingOf(agent) });
    return new Map(entries.map(([name, fields]) => [name.toLowerCase(), mappingOf(fields)]));
  } catch {
    const fix = "Mend it, or list the definitions in `agent_definitions`.";
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`This is not valid JSON, so its agents cannot be read. ${fix}`, { file: path });
  }
}
// src/config/agents/definitions.ts
var CLAUDE_CODE, make_CLAUDE_CODE = () => [".claude/agents"];
var OPENCODE, make_OPENCODE = () => [
  ".opencode/agent",
  ".opencode/agents",
  "opencode.json",
  "opencode.jsonc",
  ".opencode/opencode.json",
  ".opencode/opencode.jsonc"
];
var JSON_FILE, make_JSON_FILE = () => /\.jsonc?$/i;
var MARKDOWN_FILE, make_MARKDOWN_FILE = () => /\.md$/i;
var Definitions = class {
  #source;
  #globs;
  #listings = /* @__PURE__ */ new Map();
  #texts = /* @__PURE__ */ new Map();
  #fields = /* @__PURE__ */ new Map();
  constructor(source, globs) {
    this.#source = source;
    this.#globs = globs;
  }
  /** Null where nothing describes the agent. With no file, the transcript may tell which tools it was given. */
  async forbidsWriting(agent, { host, threads }) {
    const fields = await remembered(this.#fields, `${host} ${agent}`, () => this.#find(agent.toLowerCase(), host));
    if (fields) return forbidsWriting(fields);
    const tools = threads.find((thread) => thread.agent === agent)?.tools;
    return tools ? forbidsWriting({ tools }) : null;
  }
  async #find(agent, host) {
    const usual = host === "opencode" ? [OPENCODE ??= make_OPENCODE(), CLAUDE_CODE ??= make_CLAUDE_CODE()] : [CLAUDE_CODE ??= make_CLAUDE_CODE(), OPENCODE ??= make_OPENCODE()];
    for (const globs of this.#globs ? [this.#globs] : usual) {
      const paths = (await Promise.all(globs.map((glob) => this.#list(glob)))).flat();
      const inJson = await this.#inJson(
        agent,
        paths.filter((path) => (JSON_FILE ??= make_JSON_FILE()).test(path))
      );
      const inMarkdown = await this.#inMarkdown(
        agent,
        paths.filter((path) => !(JSON_FILE ??= make_JSON_FILE()).test(path))
      );
      if (inJson || inMarkdown) return { ...inJson, ...inMarkdown };
    }
    return null;
  }
  #list(glob) {
    return remembered(this.#listings, glob, async () => {
      const paths = await this.#source.find(glob);
      if (!this.#globs) return paths.filter((path) => path === glob || (MARKDOWN_FILE ??= make_MARKDOWN_FILE()).test(path));
      if (paths.length > 0) return paths;
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`agent_definitions: \`${glob}\` matches no file. Correct it, or remove it.`);
    });
  }
  async #read(path) {
    return await remembered(this.#texts, path, () => this.#source.read(path)) ?? "";
  }
  async #inJson(agent, paths) {
    for (const path of paths) {
      const fields = agentsInJson(path, await this.#read(path)).get(agent);
      if (fields) return fields;
    }
    return void 0;
  }
  /** A file is nearly always named after its agent, so the others are read only if that one is not it. */
  async #inMarkdown(agent, paths) {
    const name = agent.slice(agent.lastIndexOf(":") + 1);
    const isNamesake = (path) => `/${(import_node_path ??= require("node:path")).posix.normalize(path).toLowerCase()}`.endsWith(`/${name}.md`);
    for (const path of [...paths.filter(isNamesake), ...paths.filter((each) => !isNamesake(each))]) {
      const matter = new FrontMatter(path, await this.#read(path));
      const declared = matter.word("name")?.toLowerCase();
      const goesByFile = isNamesake(path) && !(declared && path.includes(".claude/"));
      if (goesByFile || declared === name) return matter.fields(LIMIT_KEYS ??= make_LIMIT_KEYS());
    }
    return void 0;
  }
};
function remembered(memory, key, make) {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}
module.exports = {
  __esModule: true,
  Definitions
};
var import_validation_yaml_excess$yamlExcess;
var import_input_diagnostic$InputError;
