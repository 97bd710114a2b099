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
var import_rules_registry;
var import_config_percent;
var import_config_phrases;
var import_config_presets;
var import_input_files;
var import_session_event;
var import_input_suggest;
var import_input_diagnostic;
var import_node_fs;
var import_node_path;
// src/config/folder-source.ts
function folderSource(root) {
  return {
    async read(path) {
      const file = (0, (import_node_path ??= require("node:path")).resolve)(root, path);
      return (0, (import_input_files$reading ??= (import_input_files ??= require("./input-files.js")).reading))(path, () => exists(file)) ? new TextDecoder().decode((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(file, path)) : null;
    },
    async find(glob) {
      const shown = (path) => (0, (import_node_path ??= require("node:path")).isAbsolute)(glob) ? path : (0, (import_node_path ??= require("node:path")).relative)(root, (0, (import_node_path ??= require("node:path")).resolve)(root, path));
      return (0, (import_input_files$findFiles ??= (import_input_files ??= require("./input-files.js")).findFiles))(glob, root).map((path) => shown(path).replaceAll("\\", "/"));
    }
  };
}
function exists(file) {
  try {
    return (0, (import_node_fs ??= require("node:fs")).statSync)(file, { throwIfNoEntry: false }) !== void 0;
  } catch (error) {
    if (error.code === "ENOTDIR") return false;
    throw error;
  }
}
// rules/agent-signals.yml
var agent_signals_default = { branches: ["claude/**", "codex/**", "copilot/**", "gemini/**", "opencode/**", "cursor/**", "devin/[0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]-*"], authors: ["claude[bot]", "chatgpt-codex-connector[bot]", "Copilot", "copilot-swe-agent[bot]", "gemini-cli[bot]", "opencode-agent[bot]", "cursor[bot]", "devin-ai-integration[bot]", "google-labs-jules[bot]"], labels: ["codex"], trailers: ["Co-authored-by: noreply@anthropic.com", "Co-authored-by: claude[bot]", "Co-authored-by: noreply@openai.com", "Co-authored-by: codex@openai.com", "Co-authored-by: 198982749+Copilot@", "Co-authored-by: 223556219+Copilot@", "Co-authored-by: gemini-cli", "Co-authored-by: noreply@opencode.ai", "Co-authored-by: opencode-agent[bot]", "Co-authored-by: cursoragent@cursor.com", "Co-authored-by: devin-ai-integration[bot]", "Co-authored-by: google-labs-jules[bot]"] };
// src/config/agent-signals.ts
var BUILT_IN_SIGNALS, make_BUILT_IN_SIGNALS = () => agent_signals_default;
// src/config/agents/profiles.ts
var BUILT_IN, make_BUILT_IN = () => /^(?:main|build|plan|explore|general|general-purpose|bash|claude-code-guide|statusline-setup)$/i;
function agentProfiler(source, agents, globs) {
  let definitions;
  return async (facts) => {
    const profiles = [];
    for (const name of activeAgents(facts)) {
      const role = agents[name.toLowerCase()]?.role;
      const mayBeDefined = !(BUILT_IN ??= make_BUILT_IN()).test(name) && (globs !== void 0 || !name.includes(":"));
      if (role) profiles.push({ name, role, forbidsWriting: false });
      else if (mayBeDefined) {
        definitions ??= Promise.resolve().then(() => __toESM(require("./config-agents-definitions.js"))).then((module2) => new module2.Definitions(source, globs));
        const forbidsWriting = await (await definitions).forbidsWriting(name, facts.session);
        if (forbidsWriting !== null) profiles.push({ name, role: null, forbidsWriting });
      }
    }
    return profiles;
  };
}
function activeAgents({ calls, delegations }) {
  const names = new Set(delegations.map(({ agent }) => agent));
  for (const { at, kind, status, effects } of calls) {
    if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status) || kind === "delegate") continue;
    if (kind === "edit" || kind === "shell" || effects.some((effect) => effect.kind === "write")) names.add(at.agent);
  }
  return names;
}
// src/config/overrides.ts
function presetOverride({ preset }) {
  if (!preset) return void 0;
  const name = (import_config_presets$PRESET_NAMES ??= (import_config_presets ??= require("./config-presets.js")).PRESET_NAMES).find((candidate) => candidate === preset.trim().toLowerCase());
  if (!name) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`preset: There is no preset "${preset}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(preset, (import_config_presets$PRESET_NAMES ??= (import_config_presets ??= require("./config-presets.js")).PRESET_NAMES))}`);
  return name;
}
function thresholdOverride({ passThreshold }) {
  if (passThreshold === void 0 || passThreshold === "") return void 0;
  const percent = (0, (import_config_percent$parsePercent ??= (import_config_percent ??= require("./config-percent.js")).parsePercent))(passThreshold);
  if (typeof percent !== "number") throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`pass-threshold: ${percent.problem}`);
  return percent;
}
// src/config/load.ts
async function loadConfig(request) {
  const { path, overrides = {} } = request;
  const [chosenPreset, chosenThreshold] = [presetOverride(overrides), thresholdOverride(overrides)];
  const { settings, rules, customRules, cases, plans, files } = await readFiles(request, [
    ...(import_rules_registry$RULES ??= (import_rules_registry ??= require("./rules-registry.js")).RULES),
    ...request.rules ?? []
  ]);
  const { agents = {}, ruleLayers = [], diagnostics = [], excerpts = "redacted" } = settings;
  const preset = chosenPreset ?? settings.preset ?? "recommended";
  return {
    source: path ?? `preset:${preset}`,
    files,
    preset,
    passThreshold: chosenThreshold ?? settings.pass_threshold ?? (import_config_presets$PRESETS ??= (import_config_presets ??= require("./config-presets.js")).PRESETS)[preset].pass_threshold,
    minPassRate: settings.min_pass_rate ?? 100,
    excerpts,
    allowAuthorWaivers: settings.waivers?.allow_author ?? false,
    agentSignals: (0, (import_config_percent$overlaid ??= (import_config_percent ??= require("./config-percent.js")).overlaid))(BUILT_IN_SIGNALS ??= make_BUILT_IN_SIGNALS(), settings.agent_signals),
    facts: factSettingsOf(settings, overrides),
    rules,
    customRules,
    ruleLayers,
    agents: chosenThreshold === void 0 ? agents : withoutThresholds(agents),
    profilesOf: agentProfiler(request.source, agents, settings.agent_definitions),
    cases,
    plans,
    caseEvaluators: settings.caseEvaluators,
    diagnostics
  };
}
function withoutThresholds(agents) {
  return Object.fromEntries(Object.entries(agents).map(([name, { role, rules }]) => [name, (0, { role, rules })]));
}
function factSettingsOf(settings, overrides) {
  const { secret = [], not_secret = [], injection = [] } = settings.patterns ?? {};
  return {
    policy: (0, { default: settings.policy?.default ?? "allow", entries: settings.policy?.entries ?? [] }),
    phrases: (settings.phraseChanges ?? []).reduce((import_config_phrases$phrasesWith ??= (import_config_phrases ??= require("./config-phrases.js")).phrasesWith), (import_config_phrases$BUILT_IN_PHRASES ??= (import_config_phrases ??= require("./config-phrases.js")).BUILT_IN_PHRASES)),
    patterns: (0, { secret, not_secret, injection }),
    scratch: settings.scratch ?? null,
    defaultBranch: settings.default_branch ?? overrides.defaultBranch ?? null
  };
}
async function readFiles(request, rules) {
  if (request.path === null && !request.cases?.globs.length)
    return { settings: (0, {}), rules, customRules: (0, []), cases: (0, []), plans: (0, []), files: (0, []) };
  const { readProjectFiles } = await Promise.resolve().then(() => __toESM(require("./config-project-files.js")));
  return readProjectFiles(request, rules);
}
module.exports = {
  __esModule: true,
  folderSource,
  loadConfig
};
var import_input_files$reading;
var import_input_files$readBytes;
var import_input_files$findFiles;
var import_session_event$hasRun;
var import_config_presets$PRESET_NAMES;
var import_input_diagnostic$InputError;
var import_input_suggest$suggest;
var import_config_percent$parsePercent;
var import_rules_registry$RULES;
var import_config_presets$PRESETS;
var import_config_percent$overlaid;
var import_config_phrases$phrasesWith;
var import_config_phrases$BUILT_IN_PHRASES;
