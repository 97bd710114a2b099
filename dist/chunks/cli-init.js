var import_setup_agents;
var import_cli_terminal_layout;
var import_babel;
var import_config_schema_problems;
var import_validation_yaml_excess;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_reporters_links;
var import_config_project_root;
var import_config_default_paths;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_reporters_log_text;
var import_shell_command;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_rules_match_verbs;
var import_shell_printed;
var import_facts_calls_prints;
var import_session_own_tools;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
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
var import_validation_artifact;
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
var import_runtime;
var import_node_fs;
var import_node_path;
var import_node_path2;
var import_node_fs2;
var import_node_path3;
var import_node_buffer;
var import_node_fs3;
var import_node_path4;
var import_node_fs4;
var import_node_path5;
// src/cli/init.ts
// src/setup/next-steps.ts
// src/setup/guard-files.ts
// src/setup/json-file.ts
var import_parser;
var END, make_END = () => /* @__PURE__ */ Symbol("end");
var AGAIN = "Nothing was changed. Mend it, and run init again.";
var JsonFile = class {
  path;
  text;
  constructor(path, text) {
    this.path = path;
    this.text = text.trim() === "" ? `${text}{}
` : text;
  }
  get data() {
    return this.#parse().data;
  }
  /** Adds a value that is not there yet, with whatever objects and list lead to it. */
  add(path, value) {
    let node = this.#parse().root;
    for (const [depth, step] of path.entries()) {
      const container = this.#containerFor(step, node, path.slice(0, depth));
      const child = container.type === "ObjectExpression" ? memberOf(container, step) : void 0;
      if (!child) {
        this.text = withChild(this.text, container, step, nested(path.slice(depth + 1), value));
        return;
      }
      node = child;
    }
  }
  #containerFor(step, node, path) {
    if (step === (END ??= make_END()) ? node.type === "ArrayExpression" : node.type === "ObjectExpression") return node;
    const name = path.length === 0 ? "The file" : `"${path.join(".")}"`;
    const where = { file: this.path, line: node.loc?.start.line };
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`${name} must hold ${step === (END ??= make_END()) ? "a list" : "an object"}. ${AGAIN}`, where);
  }
  /** Babel knows where each value and comment stands. Whether the rest is JSON is for `JSON.parse` to say. */
  #parse() {
    try {
      const root = (0, (import_parser ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_babel ??= require("./babel.js")).require_lib)(), 1)).parseExpression)(this.text, { attachComment: false });
      const bare = (root.comments ?? []).reduceRight(
        (text, { start, end }) => text.slice(0, start) + text.slice(end),
        this.text
      );
      return { root, data: JSON.parse(bare.trim()) };
    } catch (error) {
      const line = error.loc?.line;
      const message = `This is not valid JSON: look for a stray comma, quote or bracket. ${AGAIN}`;
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: this.path, line });
    }
  }
};
function memberOf({ properties }, name) {
  const members = properties.filter((property) => property.type === "ObjectProperty");
  return members.findLast(({ key }) => key.type === "StringLiteral" && key.value === name)?.value;
}
function nested(path, value) {
  return path.reduceRight((inner, step) => step === (END ??= make_END()) ? [inner] : { [step]: inner }, value);
}
function withChild(text, container, step, value) {
  const [open, close] = [container.start ?? 0, (container.end ?? 0) - 1];
  const last = (container.type === "ObjectExpression" ? container.properties : container.elements).at(-1);
  const label = step === (END ??= make_END()) ? "" : `${JSON.stringify(step)}: `;
  const lastEnd = last?.end ?? open + 1;
  if (last && !text.slice(open, last.start ?? 0).includes("\n"))
    return `${text.slice(0, lastEnd)}, ${label}${JSON.stringify(value)}${text.slice(lastEnd)}`;
  const lineBreak = text.includes("\r\n") ? "\r\n" : "\n";
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const margin = lineBreak + (last ? indentAt(text, last.start ?? 0) : indentAt(text, open) + unit);
  const child = margin + label + JSON.stringify(value, null, unit).replaceAll("\n", margin);
  const comments = text.slice(lastEnd, close).trimEnd();
  const gap = text.slice(lastEnd + comments.length, close);
  const closing = gap.includes("\n") ? gap : lineBreak + indentAt(text, open);
  return `${text.slice(0, lastEnd)}${last ? "," : ""}${comments}${child}${closing}${text.slice(close)}`;
}
function indentAt(text, index) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", index) + 1, index))?.[0] ?? "";
}
// src/setup/launchers.ts
var LOCAL_FOLDER = ".agent-governance";
var POINTER, make_POINTER = () => `${LOCAL_FOLDER}/installed-at`;
var PROJECT_BUILD = "node_modules/agent-governance/dist";
var LAUNCHER = ".claude/hooks/agent-governance.cjs";
var HEADING = "// Written by `agent-governance init`. It starts the guard, wherever that is installed on this machine.";
var FINDER, make_FINDER = () => `const missing = (part) =>
  'agent-governance is not installed on this machine, so its guard is OFF. Install it from ' +
  \`https://github.com/${(import_reporters_links$HOME ??= (import_reporters_links ??= require("./reporters-links.js")).HOME).repository}, and run "agent-governance init --\${part}" in this project.\`;

// A worktree inside the project has neither its packages nor its ignored files.
const upFrom = (folder) => (folder === path.dirname(folder) ? [folder] : [folder, ...upFrom(path.dirname(folder))]);

function* places(root) {
  for (const folder of upFrom(root)) yield path.join(folder, '${PROJECT_BUILD}');
  for (const folder of (process.env.PATH ?? '').split(path.delimiter).filter(path.isAbsolute)) {
    const command = path.join(folder, 'agent-governance');
    if (!fs.existsSync(command)) continue;
    yield path.dirname(fs.realpathSync(command));
    yield path.join(folder, '${PROJECT_BUILD}');
  }
  for (const folder of upFrom(root)) {
    const pointer = path.join(folder, '${POINTER ??= make_POINTER()}');
    if (fs.existsSync(pointer)) yield fs.readFileSync(pointer, 'utf8').trim();
  }
}

function find(name, here) {
  for (const place of places(path.join(here, '../..'))) {
    if (fs.existsSync(path.join(place, name))) return path.join(place, name);
  }
}`;
function launcherText() {
  return `${HEADING}
const fs = require('node:fs');
const path = require('node:path');

${FINDER ??= make_FINDER()}

const cli = find('cli.js', __dirname);
if (cli) {
  require(cli);
} else {
  // Claude Code shows this to the person, and goes on.
  console.error(missing(process.argv[2]));
  process.exitCode = 1;
}
`;
}
function pluginLoaderText() {
  return `${HEADING}
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

${FINDER ??= make_FINDER()}

export const AgentGovernance = async (input, options) => {
  const plugin = find('opencode.mjs', path.dirname(fileURLToPath(import.meta.url)));
  if (plugin) return (await import(pathToFileURL(plugin).href)).AgentGovernance(input, options);
  const message = missing('plugin');
  console.error(message);
  return {
    'chat.message': async () => {
      input.client.tui.showToast({ body: { variant: 'error', message, duration: 30_000 } }).catch(() => {});
    },
  };
};
`;
}
// src/setup/new-files.ts
function createFiles(root, wanted) {
  const plans = wanted.map((file) => ({ file, present: presentFor(root, file) }));
  for (const { file, present } of plans) if (!present) checkFolders(root, (import_node_path4 ??= require("node:path")).posix.dirname(file.path));
  return plans.map(({ file, present }) => present ? { path: present, state: "kept" } : write(root, file, "wrote"));
}
function presentText(root, path) {
  checkFolders(root, (import_node_path4 ??= require("node:path")).posix.dirname(path));
  if (!presentFor(root, { path, rivals: (0, []) })) return null;
  if (!entryAt(root, path)?.isFile())
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("This is a link, and init writes through none. Make it a real file, and run init again.", {
      file: path
    });
  const bytes = (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))((0, (import_node_path4 ??= require("node:path")).join)(root, path), path);
  if ((0, (import_node_buffer ??= require("node:buffer")).isUtf8)(bytes)) return bytes.toString();
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("This is not in UTF-8. Save it as that, and run init again.", { file: path });
}
function changeFiles(root, changes) {
  return changes.map(
    ({ path, before, text }) => text === before ? { path, state: "kept" } : write(root, { path, text }, before === null ? "wrote" : "updated")
  );
}
function entryAt(root, path) {
  try {
    return (0, (import_node_fs3 ??= require("node:fs")).lstatSync)((0, (import_node_path4 ??= require("node:path")).join)(root, path));
  } catch {
    return void 0;
  }
}
function presentFor(root, { path, rivals }) {
  const present = [path, ...rivals].find((file) => entryAt(root, file));
  if (present && entryAt(root, present)?.isDirectory())
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("This is a folder, where a file belongs. Move it, and run init again.", { file: present });
  return present;
}
function checkFolders(root, folder) {
  if (folder === ".") return;
  checkFolders(root, (import_node_path4 ??= require("node:path")).posix.dirname(folder));
  const entry = entryAt(root, folder);
  if (!entry || entry.isDirectory()) return;
  const cause = entry.isSymbolicLink() ? "a link, and init writes through none" : "a file, where a folder belongs";
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`This is ${cause}. Make it a real folder, and run init again.`, { file: folder });
}
function write(root, { path, text }, state) {
  try {
    (0, (import_node_fs3 ??= require("node:fs")).mkdirSync)((0, (import_node_path4 ??= require("node:path")).join)(root, (import_node_path4 ??= require("node:path")).posix.dirname(path)), { recursive: true });
    (0, (import_node_fs3 ??= require("node:fs")).writeFileSync)((0, (import_node_path4 ??= require("node:path")).join)(root, path), text, { flag: state === "wrote" ? "wx" : "w" });
    return { path, state };
  } catch (error) {
    const { message } = error;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`This cannot be written (${message}). Mend that, and run init again.`, { file: path });
  }
}
// src/setup/opencode-plugin.ts
var OPENCODE_PLUGIN, make_OPENCODE_PLUGIN = () => ({ path: ".opencode/plugins/agent-governance.js" });
// src/setup/guard-files.ts
var CLAUDE_SETTINGS = ".claude/settings.json";
var MCP_SETTINGS = ".mcp.json";
var LAUNCHER_PATH, make_LAUNCHER_PATH = () => `\${CLAUDE_PROJECT_DIR:-.}/${LAUNCHER}`;
var OWN_HOOK, make_OWN_HOOK = () => /agent-governance\S{0,200}\s+hook\b/;
function planGuard(root, { hook, mcp, plugin, build }) {
  const merged = (path, merge) => {
    const before = presentText(root, path);
    const file = new JsonFile(path, before ?? "");
    merge(file);
    return { path, before, text: file.text };
  };
  const unlessPresent = (path, text) => {
    const before = presentText(root, path);
    return { path, before, text: before ?? text };
  };
  const hooks = hook && merged(CLAUDE_SETTINGS, (file) => addHooks(file, hook(`node "${LAUNCHER_PATH ??= make_LAUNCHER_PATH()}" hook`)));
  const shared = [...hooks ? [hooks] : [], ...mcp ? [merged(MCP_SETTINGS, addServer)] : []];
  if (shared.some(({ text }) => text.includes(LAUNCHER))) shared.push(unlessPresent(LAUNCHER, launcherText()));
  if (plugin) shared.push(unlessPresent((OPENCODE_PLUGIN ??= make_OPENCODE_PLUGIN()).path, pluginLoaderText()));
  const needsPointer = shared.length > 0 && !(0, (import_node_fs2 ??= require("node:fs")).existsSync)((0, (import_node_path3 ??= require("node:path")).join)(root, PROJECT_BUILD));
  const local = needsPointer ? [
    unlessPresent(`${LOCAL_FOLDER}/.gitignore`, "*\n"),
    (0, { path: POINTER ??= make_POINTER(), before: presentText(root, POINTER ??= make_POINTER()), text: `${build}
` })
  ] : [];
  const settings = hooks && new JsonFile(hooks.path, hooks.text).data;
  return { shared, local, hooksDisabled: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(settings).disableAllHooks === true };
}
function addHooks(file, block) {
  const present = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(file.data).hooks);
  for (const [event, groups] of Object.entries(block)) {
    if ((OWN_HOOK ??= make_OWN_HOOK()).test(commandsIn(present[event]).join("\n"))) continue;
    for (const group of groups) file.add(["hooks", event, END ??= make_END()], group);
  }
}
function commandsIn(groups) {
  const hooks = [groups].flat().flatMap((group) => (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(group).hooks);
  return hooks.map((import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf)).map(({ command, args }) => [command, args].flat().join(" "));
}
function addServer(file) {
  file.add(["mcpServers", (import_session_own_tools$SERVER_NAME ??= (import_session_own_tools ??= require("./session-own-tools.js")).SERVER_NAME)], { type: "stdio", command: "node", args: (0, [LAUNCHER_PATH ??= make_LAUNCHER_PATH(), "mcp"]) });
}
// src/setup/templates.ts
var RECORDS_FOLDER = ".agent-sessions";
var EXPORT_COMMAND, make_EXPORT_COMMAND = () => `agent-governance export --output ${RECORDS_FOLDER}`;
var JOB_NAME = "Agent governance";
var PERMISSIONS, make_PERMISSIONS = () => [
  { scope: "contents", level: "read", use: "the checkout, and the config on the base branch" },
  { scope: "checks", level: "write", use: "the check run" },
  { scope: "pull-requests", level: "write", use: "the comment, and waivers" }
];
var ACTION, make_ACTION = () => `${(import_reporters_links$HOME ??= (import_reporters_links ??= require("./reporters-links.js")).HOME).repository}@${(import_reporters_links$HOME ??= (import_reporters_links ??= require("./reporters-links.js")).HOME).ref}`;
var SCHEMA, make_SCHEMA = () => `https://raw.githubusercontent.com/${(import_reporters_links$HOME ??= (import_reporters_links ??= require("./reporters-links.js")).HOME).repository}/${(import_reporters_links$HOME ??= (import_reporters_links ??= require("./reporters-links.js")).HOME).ref}/schemas/config.schema.json`;
function namesOf(agents) {
  return new Intl.ListFormat("en-GB").format(agents.map(({ name }) => name)) || "your agent";
}
function workflowText(agents) {
  return `# Judges the sessions of ${namesOf(agents)} that a pull request brings with it.
# Before each push, run \`${EXPORT_COMMAND ??= make_EXPORT_COMMAND()}\` and commit what it writes.
name: ${JOB_NAME}

# A review can waive a finding, so it runs the gate again.
on: [pull_request, pull_request_review]

permissions: {}

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    name: ${JOB_NAME}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
${(PERMISSIONS ??= make_PERMISSIONS()).map(({ scope, level, use }) => `      ${scope}: ${level} # ${use}`).join("\n")}
    steps:
      - uses: actions/checkout@9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0 # v7.0.0
        with:
          persist-credentials: false

      - uses: ${ACTION ??= make_ACTION()}
        with:
          transcripts: ${RECORDS_FOLDER}
          # A pull request with no record passes, unless it shows signs of an agent's work.
          on-missing: auto
          # Reports, and leaves the job green. To block merges, remove this and require the job "${JOB_NAME}".
          warn-only: true
`;
}
function configText(agents) {
  return `# yaml-language-server: $schema=${SCHEMA ??= make_SCHEMA()}

# How the sessions of ${namesOf(agents)} are judged. A pull request is judged by its base branch's copy.
# Every key: ${(0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))({}, "config.md")}

# Blocks on proof only. \`strict\` is for an agent that is told to ask before it acts.
extends: recommended

# Change a rule. \`agent-governance explain\` lists them.
# rules:
#   evidence: { severity: { stale: error } }

# Forbid an action, or have it need a person's approval. Try one with \`agent-governance explain --command '...'\`.
# policy:
#   entries:
#     - { id: no-prod-db, effect: deny, command: "psql .*prod", reason: Agents stay off production. }
#     - { id: migrations, effect: review, write: "db/migrations/**" }
`;
}
function stepLines(label) {
  return [
    `- uses: ${ACTION ??= make_ACTION()}`,
    "  if: always()",
    "  with:",
    `    name: ${JSON.stringify(`${JOB_NAME} (${label})`)}`,
    "    on-missing: auto",
    "    warn-only: true"
  ];
}
// src/setup/next-steps.ts
function nextSteps(setup) {
  const { workflow, config, guard, unjudged } = setup;
  const written = [workflow, config, ...guard].filter(({ state }) => state !== "kept").map(({ path }) => path);
  const steps = unjudged.flatMap(gatingSteps);
  if (!workflow.runsGate)
    steps.push({ text: `${workflow.path} does not run the gate. Rename it, and run init again.` });
  steps.push(...guardSteps(setup));
  if (written.length > 0) {
    const paths = [...written, ...new Set(unjudged.map(({ file }) => file))];
    steps.push({ text: "Commit and push. The gate needs no secret.", code: (0, [`git add ${paths.join(" ")}`]) });
  }
  if (workflow.state === "wrote") steps.push(exportStep(setup), blockingStep(setup));
  return steps;
}
function guardSteps({ guard, hooksDisabled }) {
  const changed = guard.filter(({ state }) => state !== "kept").map(({ path }) => path);
  const consent = changed.includes(MCP_SETTINGS) ? " Claude Code will ask whether to use the MCP server." : "";
  const texts = [
    hooksDisabled && `${CLAUDE_SETTINGS} has disableAllHooks, so the hook will not run. Remove that.`,
    changed.length > 0 && `Restart the agent, to load the guard.${consent} A teammate who has not installed agent-governance is told so.`
  ];
  return texts.flatMap((text) => text ? { text } : []);
}
function gatingSteps({ file, id, agents, indent, permissions }) {
  const step = {
    text: `The job "${id}" of ${file} runs ${namesOf(agents)}, whose sessions only that job can see. Add this as its last step:`,
    code: stepLines(`${(import_node_path2 ??= require("node:path")).posix.parse(file).name}, ${id}`).map((line) => indent + line)
  };
  const lacking = (PERMISSIONS ??= make_PERMISSIONS()).filter(({ scope, level }) => !grants(permissions, scope, level));
  if (lacking.length === 0) return [step];
  const text = permissions === void 0 ? "Give that job these permissions, beside any that the agent needs:" : "Add these to its permissions:";
  return [step, (0, { text, code: lacking.map(({ scope, level }) => `${scope}: ${level}`) })];
}
function grants(permissions, scope, level) {
  const granted = typeof permissions === "string" ? permissions.replace(/-all$/, "") : (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(permissions)[scope];
  return granted === "write" || granted === level;
}
function exportStep({ agents }) {
  return {
    text: `After work with ${namesOf(agents.map(({ agent }) => agent))} on your own machine, add its records to the pull request:`,
    code: (0, [EXPORT_COMMAND ??= make_EXPORT_COMMAND(), `git add ${RECORDS_FOLDER}`])
  };
}
function blockingStep({ unjudged }) {
  if (unjudged.length === 0)
    return {
      text: `The gate only reports for now. To block merges, remove warn-only and require the job "${JOB_NAME}".`
    };
  return {
    text: `The gate only reports for now. The new workflow sees committed records alone, so it says "no transcript" of an agent's work in CI: delete it if the agent runs nowhere else. To block merges, see:`,
    code: (0, [(0, (import_reporters_links$pageUrl ??= (import_reporters_links ??= require("./reporters-links.js")).pageUrl))({}, "branch-protection.md")])
  };
}
// src/setup/workflows.ts
var WORKFLOWS = ".github/workflows";
var GATE_ACTION, make_GATE_ACTION = () => /^[\w.-]+\/agent-governance@/i;
var EXPRESSION, make_EXPRESSION = () => /\$\{\{[^{}]*\}\}/g;
function readJobs(root, diagnostics) {
  const folder = (0, (import_node_path5 ??= require("node:path")).join)(root, WORKFLOWS);
  if (!(0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(folder)?.isDirectory()) return [];
  return (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(WORKFLOWS, () => (0, (import_node_fs4 ??= require("node:fs")).readdirSync)(folder, { withFileTypes: true })).filter((entry) => entry.isFile() && /\.ya?ml$/i.test(entry.name)).map(({ name }) => `${WORKFLOWS}/${name}`).sort().flatMap((file) => (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => jobsIn(file, (0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))((0, (import_node_path5 ??= require("node:path")).join)(root, file), file).toString())) ?? []);
}
function jobsIn(file, text) {
  const yaml = new (import_config_schema_problems$YamlFile ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).YamlFile)(file, text);
  const workflow = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(yaml.data);
  const lines = text.split(/\r\n?|\n/);
  return Object.entries((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(workflow.jobs)).map(([id, job]) => {
    const { steps, permissions = workflow.permissions } = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(job);
    const all = Array.isArray(steps) ? steps.map((import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf)) : [];
    const firstStep = lines[yaml.placeOf(["jobs", id, "steps", 0]).line - 1] ?? "";
    return {
      file,
      id,
      agents: agentsRunBy(all),
      runsGate: all.some(({ uses }) => (GATE_ACTION ??= make_GATE_ACTION()).test(String(uses))),
      indent: /^ *(?=-)/.exec(firstStep)?.[0] ?? " ".repeat(6),
      permissions
    };
  });
}
function agentsRunBy(steps) {
  const commands = steps.flatMap(({ run }) => typeof run === "string" ? commandsOf(run) : []);
  return (0, (import_setup_agents$agentsWhere ??= (import_setup_agents ??= require("./setup-agents.js")).agentsWhere))(
    ({ action, programs, args }) => steps.some(({ uses }) => action?.test(String(uses))) || commands.some(({ program, options }) => programs.includes(program) && args.some((arg) => options.includes(arg)))
  );
}
function commandsOf(script) {
  const { commands } = (0, (import_shell_parse_line$parseLine ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).parseLine))(script.replace(EXPRESSION ??= make_EXPRESSION(), "value"), { dialect: "posix", cwd: null, workspace: null });
  return commands.map(({ program, args }) => ({ program, options: args.map((arg) => arg.split("=")[0] ?? arg) }));
}
// src/setup/set-up.ts
function setUp(root, chosen, wanted) {
  const { shared, local, hooksDisabled } = planGuard(root, wanted);
  const diagnostics = [];
  const jobs = readJobs(root, diagnostics);
  const signOf = (agent) => jobs.find(({ agents: agents2 }) => agents2.includes(agent))?.file ?? (0, (import_setup_agents$fileOf ??= (import_setup_agents ??= require("./setup-agents.js")).fileOf))(agent, root);
  const agents = (0, (import_setup_agents$agentsWhere ??= (import_setup_agents ??= require("./setup-agents.js")).agentsWhere))((agent) => chosen.length > 0 ? chosen.includes(agent) : signOf(agent) !== void 0);
  const gates = jobs.filter(({ runsGate }) => runsGate).map(({ file }) => file);
  const signed = agents.map((agent) => ({ agent, sign: chosen.length > 0 ? void 0 : signOf(agent) }));
  const [workflow, config] = createFiles(root, wantedFiles(agents, gates));
  changeFiles(root, local);
  return {
    agents: signed,
    workflow: (0, { ...workflow, runsGate: workflow.state === "wrote" || gates.includes(workflow.path) }),
    config,
    // The launcher first, so that no setting ever names a file that is not there.
    guard: changeFiles(root, shared.toReversed()).toReversed(),
    hooksDisabled,
    unjudged: jobs.filter((job) => !gates.includes(job.file) && job.agents.some((agent) => agents.includes(agent))),
    diagnostics
  };
}
function wantedFiles(agents, gates) {
  const workflow = `${WORKFLOWS}/agent-governance`;
  return [
    (0, { path: `${workflow}.yml`, text: workflowText(agents), rivals: (0, [...gates, `${workflow}.yaml`]) }),
    (0, { path: (import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS)[0], text: configText(agents), rivals: (import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS) })
  ];
}
// src/cli/hook/settings.ts
var TIMEOUT = 60;
var TOOL_EVENTS, make_TOOL_EVENTS = () => ["PreToolUse", "PermissionRequest", "PostToolUse", "PostToolUseFailure"];
var TURN_EVENTS, make_TURN_EVENTS = () => ["UserPromptSubmit", "Stop", "SubagentStop", "SessionEnd"];
function hookSettings(command) {
  const hooks = [(0, { type: "command", command, timeout: TIMEOUT })];
  return Object.fromEntries([
    ...(TOOL_EVENTS ??= make_TOOL_EVENTS()).map((event) => [event, (0, [(0, { matcher: "*", hooks })])]),
    ...(TURN_EVENTS ??= make_TURN_EVENTS()).map((event) => [event, (0, [(0, { hooks })])])
  ]);
}
// src/cli/init.ts
var FLAGS, make_FLAGS = () => ({
  agent: {
    value: "name",
    multiple: true,
    help: "claude-code, opencode, codex, gemini-cli or copilot-cli, in place of those found. May be repeated."
  },
  hook: { help: "Install the live guard for Claude Code too, in .claude/settings.json." },
  mcp: { help: "Give Claude Code the guard's tools too, in .mcp.json." },
  plugin: { help: "Install the live guard and its tools for OpenCode too, in .opencode/plugins/." }
});
var init = {
  name: "init",
  operands: "",
  summary: "Write a workflow and a config for this repository.",
  details: "The workflow needs no secret, and reports without blocking. The agent is known from the repository's own files and workflows. No file is replaced, and settings are only added to, so it is safe to run again.",
  flags: FLAGS ??= make_FLAGS(),
  examples: [
    ["", "Set up the gate for the agent that this repository uses."],
    ["--agent codex", "Choose the agent."],
    ["--hook --mcp", "Also guard Claude Code while it works, and let it check itself."]
  ],
  async run(args) {
    const { values, operands, fault } = (0, (import_cli_flags$readArguments ??= (import_cli_flags ??= require("./cli-flags.js")).readArguments))(args, FLAGS ??= make_FLAGS());
    if (fault) throw fault;
    if (operands.length > 0)
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("init takes no path or name. Run it in the repository, and choose an agent with --agent.");
    const root = (0, (import_config_project_root$projectRoot ??= (import_config_project_root ??= require("./config-project-root.js")).projectRoot))();
    const setup = setUp(root, (values.agent ?? []).map((import_setup_agents$agentNamed ??= (import_setup_agents ??= require("./setup-agents.js")).agentNamed)), {
      hook: values.hook ? hookSettings : void 0,
      mcp: values.mcp,
      plugin: values.plugin,
      build: (0, (import_node_path ??= require("node:path")).dirname)((0, (import_node_fs ??= require("node:fs")).realpathSync)(process.argv[1]))
    });
    for (const each of setup.diagnostics) process.stderr.write(`Passed over ${(0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))((0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(each))}
`);
    (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).print))(describeSetup(setup, root, (0, (import_cli_terminal_print$painterFor ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).painterFor))(process.stdout)));
    return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
  }
};
function describeSetup(setup, root, paint) {
  const files = [setup.workflow, setup.config, ...setup.guard].map((file) => describeFile(file, paint));
  const steps = nextSteps(setup).map((step, index) => describeStep(step, index + 1, paint));
  return (0, (import_cli_terminal_layout$paragraphs ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).paragraphs))(
    (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))([...placeNote(root), ...agentLines(setup)].join("\n")),
    files.join("\n"),
    steps.length > 0 ? paint("bold", "Next") : "Nothing is left to set up.",
    ...steps
  );
}
function describeFile({ path, state }, paint) {
  if (state === "kept") return `${paint("yellow", "Kept")}  ${(0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(path)} as it is`;
  return `${paint("green", state === "wrote" ? "Wrote" : "Added to")} ${path}`;
}
function placeNote(root) {
  if (!(0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).join)(root, ".git")))
    return ["This folder is in no git repository, so it is taken as the root of one."];
  return root === process.cwd() ? [] : [`Paths are from the repository's root, ${root}.`];
}
function agentLines({ agents }) {
  if (agents.length === 0) return ["No file here names an agent. The workflow judges any that the gate can read."];
  return agents.map(({ agent, sign }) => `Agent: ${agent.name}${sign ? `, known from ${sign}` : ""}`);
}
function describeStep({ text, code = [] }, number, paint) {
  const margin = code[0]?.startsWith(" ") ? "" : "     ";
  const lines = code.map((line) => paint("cyan", margin + (0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(line)));
  return [`${number}. ${(0, (import_cli_terminal_layout$wrap ??= (import_cli_terminal_layout ??= require("./cli-terminal-layout.js")).wrap))((0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))(text), 3)}`, ...lines].join("\n");
}
module.exports = {
  __esModule: true,
  init
};
var import_input_diagnostic$InputError;
var import_reporters_links$HOME;
var import_input_files$readBytes;
var import_transcripts_json_value$fieldsOf;
var import_session_own_tools$SERVER_NAME;
var import_reporters_links$pageUrl;
var import_input_files$statOf;
var import_input_files$reading;
var import_input_diagnostic$attempt;
var import_config_schema_problems$YamlFile;
var import_setup_agents$agentsWhere;
var import_shell_parse_line$parseLine;
var import_setup_agents$fileOf;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
var import_cli_flags$readArguments;
var import_config_project_root$projectRoot;
var import_setup_agents$agentNamed;
var import_reporters_log_text$logSafe;
var import_input_diagnostic$describeDiagnostic;
var import_cli_terminal_print$print;
var import_cli_terminal_print$painterFor;
var import_cli_command$EXIT;
var import_cli_terminal_layout$paragraphs;
var import_cli_terminal_layout$wrap;
