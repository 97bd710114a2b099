var import_input_suggest;
var import_input_diagnostic;
var import_node_fs;
var import_node_os;
var import_node_path;
// src/setup/agents.ts
var AGENTS, make_AGENTS = () => [
  {
    id: "claude-code",
    name: "Claude Code",
    files: ["CLAUDE.md", ".claude"],
    action: /^anthropics\/claude-code(?:-base)?-action[@/]/i,
    programs: ["claude", "claude-code"],
    args: ["-p", "--print"]
  },
  {
    id: "opencode",
    name: "OpenCode",
    files: ["opencode.json", "opencode.jsonc", ".opencode"],
    action: /^(?:sst|anomalyco)\/opencode\/github@/i,
    programs: ["opencode", "opencode-ai"],
    args: ["run"]
  },
  {
    id: "codex",
    name: "Codex",
    files: [".codex"],
    action: /^openai\/codex-action@/i,
    programs: ["codex"],
    args: ["exec", "e"]
  },
  {
    id: "gemini-cli",
    name: "Gemini CLI",
    files: ["GEMINI.md", ".gemini"],
    action: /^google-github-actions\/run-gemini-cli@/i,
    programs: ["gemini", "gemini-cli"],
    args: ["-p", "--prompt", "-y", "--yolo", "--approval-mode"]
  },
  {
    id: "copilot-cli",
    name: "Copilot CLI",
    files: [".github/copilot-instructions.md", ".github/instructions"],
    programs: ["copilot"],
    args: ["-p", "--prompt"]
  }
];
function agentNamed(typed) {
  const wanted = typed.trim().toLowerCase().replace(/[\s_]/g, "-");
  const agent = (AGENTS ??= make_AGENTS()).find(({ id, programs }) => id === wanted || programs.includes(wanted));
  if (agent) return agent;
  const ids = (AGENTS ??= make_AGENTS()).map(({ id }) => id);
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Unknown agent "${typed}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(typed, ids)}`);
}
function agentsWhere(isUsed) {
  return (AGENTS ??= make_AGENTS()).filter(isUsed);
}
function fileOf({ files }, root) {
  const isHome = (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_os ??= require("node:os")).homedir)()) && (0, (import_node_fs ??= require("node:fs")).realpathSync)((0, (import_node_os ??= require("node:os")).homedir)()) === (0, (import_node_fs ??= require("node:fs")).realpathSync)(root);
  return isHome ? void 0 : files.find((file) => (0, (import_node_fs ??= require("node:fs")).existsSync)((0, (import_node_path ??= require("node:path")).join)(root, file)));
}
module.exports = {
  __esModule: true,
  agentNamed,
  agentsWhere,
  fileOf
};
var import_input_diagnostic$InputError;
var import_input_suggest$suggest;
