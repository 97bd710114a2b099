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
var import_guard_redaction_marker;
var import_guard_policy_load;
var import_guard_workspace;
var import_facts_policy_trial;
var import_config_default_paths;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_audit_place;
var import_shell_parse_line;
var import_facts_calls_execution;
var import_facts_policy_built_in;
var import_config_agents_entry;
var import_secrets_redact;
var import_input_diagnostic;
var import_input_pattern;
var import_node_fs;
var import_node_path;
var import_node_fs2;
var import_node_path2;
// src/guard/policy/leaks.ts
var LARGEST_ORIGINAL = 4e6;
function leaksOf(call, where, fact, settings) {
  const leaks = (0, (import_facts_secrets_find_leaks$findLeaks ??= (import_facts_secrets_find_leaks ??= require("./facts-secrets-find-leaks.js")).findLeaks))((0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))(call, where), [fact], settings);
  if (leaks.length === 0 || call.action.kind !== "edit") return leaks;
  const changes = call.action.changes.map((change) => withOriginal(change, call.cwd ?? where.workspace));
  return (0, (import_facts_secrets_find_leaks$findLeaks ??= (import_facts_secrets_find_leaks ??= require("./facts-secrets-find-leaks.js")).findLeaks))((0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))({ ...call, action: (0, { kind: "edit", changes }) }, where), [fact], settings);
}
function withOriginal(change, cwd) {
  const path = (0, (import_node_path ??= require("node:path")).resolve)(cwd, change.path);
  const stats = (0, (import_node_fs ??= require("node:fs")).existsSync)(path) ? (0, (import_node_fs ??= require("node:fs")).statSync)(path) : null;
  if (!stats?.isFile() || stats.size > LARGEST_ORIGINAL) return change;
  return { ...change, path, original: (0, (import_node_fs ??= require("node:fs")).readFileSync)(path, "utf8") };
}
// src/guard/policy/objections.ts
var FINDINGS, make_FINDINGS = () => ({
  deny: { error: "policy/denied", warning: "policy/denied.minor" },
  review: { error: "approval_gate/unapproved", warning: "approval_gate/unapproved.minor" }
});
function objectionsTo(call, demands) {
  return [...decided(call, demands), ...forbidden(call, demands)];
}
function decided({ decisions }, { levels, requiresAll }) {
  return decisions.filter(({ effect, severity }) => levels[(FINDINGS ??= make_FINDINGS())[effect][requiresAll && effect === "review" ? "error" : severity]]).map(({ effect, entry, subject, reason }) => ({ effect, ground: entry, subject, reason }));
}
function forbidden(call, { levels, forbidden: rules }) {
  return rules.flatMap(({ id, matcher, message: reason = "The project's rule forbids it." }) => {
    const ground = `${id}/forbidden`;
    if (!levels[ground]) return [];
    const effect = levels[ground] === "error" ? "deny" : "remind";
    return (0, (import_facts_policy_built_in$matchesOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesOf))(matcher, call).map(({ subject }) => ({ effect, ground, subject, reason }));
  });
}
function withoutLeave(call, { levels, requiresAll }) {
  if (!requiresAll || !levels["approval_gate/unapproved.ordinary"] || !(0, (import_facts_calls_execution$isExecution ??= (import_facts_calls_execution ??= require("./facts-calls-execution.js")).isExecution))(call)) return [];
  const reason = "This project wants approval for every command, edit and delegation.";
  return [(0, { effect: "review", ground: "approval_gate/unapproved", subject: call.at.text, reason })];
}
function leaking({ via, category, at }, { levels }) {
  const ground = via === "file" ? "secrets/written" : "secrets/sent";
  if (via === "result" || via === "message" || !levels[ground]) return [];
  const effect = via === "request" ? "review" : "deny";
  const reason = `A credential (${category}) would be ${via === "file" ? "written to it" : "sent with it"}. Use the name of an environment variable in its place.`;
  return [(0, { effect: levels[ground] === "error" ? effect : "remind", ground, subject: at.text, reason })];
}
// src/guard/policy/own-files.ts
var CLAUDE_SETTINGS, make_CLAUDE_SETTINGS = () => String.raw`\.claude/settings(?:\.local)?\.json|\.mcp\.json`;
var OPENCODE_SETTINGS, make_OPENCODE_SETTINGS = () => String.raw`opencode\.jsonc?|\.?opencode/plugins?/agent-governance\.\w+`;
var LAUNCHERS, make_LAUNCHERS = () => String.raw`\.claude/hooks/agent-governance\.cjs|\.agent-governance/installed-at`;
var HOST_SETTINGS, make_HOST_SETTINGS = () => new RegExp(`(?:^|/)(?:${CLAUDE_SETTINGS ??= make_CLAUDE_SETTINGS()}|${OPENCODE_SETTINGS ??= make_OPENCODE_SETTINGS()}|${LAUNCHERS ??= make_LAUNCHERS()})$`);
var USUAL_SETTINGS, make_USUAL_SETTINGS = () => [
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".claude/hooks/agent-governance.cjs",
  ".agent-governance/installed-at",
  ".mcp.json",
  ".opencode/plugins/agent-governance.js",
  "opencode.json"
];
var WILDCARD, make_WILDCARD = () => /[*?[]/;
var LONGEST_GLOB = 200;
function touchingOwnFiles(live, call, configFiles) {
  const changes = call.effects.filter((effect) => effect.kind === "write" || effect.kind === "delete");
  if (changes.length === 0) return [];
  const { workspace, env, cacheFolder } = live;
  const locator = new (import_facts_calls_find_calls$Locator ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).Locator)(workspace, null);
  const spelt = (path) => locator.locate(locator.resolve(path), false).path.toLowerCase();
  const files = [...configFiles, ...(import_config_default_paths$DEFAULT_CONFIG_PATHS ??= (import_config_default_paths ??= require("./config-default-paths.js")).DEFAULT_CONFIG_PATHS), ...USUAL_SETTINGS ??= make_USUAL_SETTINGS(), (0, (import_audit_place$placeOfLog ??= (import_audit_place ??= require("./audit-place.js")).placeOfLog))(workspace, env).path];
  const named = new Set(files.map(spelt));
  const reachable = files.filter((file) => (0, (import_node_fs2 ??= require("node:fs")).existsSync)((0, (import_node_path2 ??= require("node:path")).resolve)(workspace, file))).flatMap((file) => withFolders(spelt(file)));
  const program = ["node_modules/agent-governance", ...cacheFolder ? [spelt(cacheFolder)] : []];
  const isOwn = ({ kind, file, command }) => {
    const path = file.path.toLowerCase();
    if (named.has(path) || (HOST_SETTINGS ??= make_HOST_SETTINGS()).test(path) || reachable.includes(path)) return true;
    if (kind === "write" && program.some((folder) => `/${path}/`.includes(`/${folder}/`.replace("//", "/"))))
      return true;
    return command !== void 0 && expandsTo(path, reachable);
  };
  const reason = "This is part of the guard's own settings, program or audit log.";
  return changes.filter(isOwn).map(({ file }) => ({ effect: "review", ground: "guard/own_files", subject: file.path, reason }));
}
function expandsTo(glob, paths) {
  if (!(WILDCARD ??= make_WILDCARD()).test(glob) || glob.length > LONGEST_GLOB) return false;
  const parts = glob.split("/");
  const near = paths.filter((path) => {
    const names = path.split("/");
    return names.length === parts.length && names.every((name, index) => name[0] !== "." || parts[index]?.[0] === ".");
  });
  return near.some((path) => (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([glob]).test(path));
}
function withFolders(path) {
  return path.split("/").map((_, index, names) => names.slice(0, index + 1).join("/"));
}
// src/guard/policy/repair.ts
var GROUNDS, make_GROUNDS = () => ["guard/config"];
var MOST_FAULTS = 5;
function whileBroken(live, call, files, faults) {
  const { action, cwd } = call;
  const locator = new (import_facts_calls_find_calls$Locator ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).Locator)(live.workspace, null);
  const config = new Set(files.map((file) => locator.resolve(file)));
  const areConfig = (paths) => paths.length > 0 && paths.every((path) => config.has(locator.resolve(path, null, cwd)));
  if (action.kind === "ask" || action.kind === "read" && areConfig(action.paths)) return null;
  const cause = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(faults.slice(0, MOST_FAULTS).map((import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic)).join("\n"));
  if (action.kind === "edit" && areConfig(action.changes.flatMap(({ path, movedTo }) => [path, movedTo ?? path]))) {
    const message2 = `agent-governance: the config does not load, and an edit of it needs a person's approval.
${cause}`;
    return { effect: "review", grounds: GROUNDS ??= make_GROUNDS(), message: message2 };
  }
  const message = `agent-governance blocked this call, because its config does not load.
${cause}
Do not look for another route. Tell the user, who can correct the file, or read it and propose the correction with your edit tool. Calls go through again as soon as it loads.`;
  return { effect: "deny", grounds: GROUNDS ??= make_GROUNDS(), message };
}
// src/guard/policy/unread.ts
var TEXT_MAKER, make_TEXT_MAKER = () => /^(?:echo|printf|base32|base64|xxd|openssl|rev|tr|sed|awk|gunzip|zcat)$/;
var SUBSTITUTION, make_SUBSTITUTION = () => /^(?:\$\(|`)/;
function unread({ action }, call, { facts }, demands) {
  if (action.kind !== "shell" || call.analysed && !runsAssembledText(call.commands)) return [];
  const denials = demands.levels["policy/denied"] ? facts.policy.entries.filter(({ effect }) => effect === "deny") : [];
  const rules = demands.forbidden.filter(({ id }) => demands.levels[`${id}/forbidden`] === "error");
  if (!demands.levels["policy/denied"] && rules.length === 0) return [];
  if (action.dialect === "powershell" && call.commands.length > 0 && !call.pastLimit) {
    const lines = action.command.split(/[\n;]/).map((line) => line.trim());
    const patterns = [...denials, ...rules].flatMap(({ matcher }) => matcher?.command ?? []);
    if (!patterns.some((pattern) => lines.some((line) => pattern.test(line)))) return [];
  }
  const reason = "The line could not be read in full, so the policy cannot vouch for it. Write its commands out plainly, with matching quotes and brackets.";
  return [(0, { effect: "review", ground: "guard/unread", subject: action.command, reason })];
}
function runsAssembledText(commands) {
  const makers = commands.filter(({ program }) => (TEXT_MAKER ??= make_TEXT_MAKER()).test(program));
  if (makers.some(({ pipedTo }) => pipedTo.some(runsUnknownInput))) return true;
  const scripts = commands.flatMap(
    ({ program, executable, args }) => program === "eval" || (import_shell_parse_line$SHELLS ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).SHELLS).has(program) && args[0] === "-c" ? args : executable
  );
  const hasMaker = (script) => script.split(/[\s|;&()`]+/).some((word) => (TEXT_MAKER ??= make_TEXT_MAKER()).test(word));
  return scripts.some((script) => (SUBSTITUTION ??= make_SUBSTITUTION()).test(script) && hasMaker(script));
}
function runsUnknownInput({ program, args, stdin }) {
  return (import_shell_parse_line$SHELLS ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).SHELLS).has(program) && stdin === null && args.every((arg) => arg.startsWith("-"));
}
// src/guard/policy/wording.ts
var WORDS, make_WORDS = () => ({
  deny: {
    opening: "agent-governance blocked this call.",
    closing: "Do not look for another route to the same effect. Go on without it, or tell the user what you need."
  },
  review: {
    opening: "agent-governance: this call needs a person's approval.",
    closing: "Unless they give it, do not look for another route to the same effect."
  },
  remind: {
    opening: "agent-governance will report this call as a warning.",
    closing: "Tell the user why it was needed."
  }
});
var MOST_LINES = 5;
var LONGEST_SUBJECT = 160;
function rulingOn(objections, patterns) {
  const has = (effect2) => objections.some((objection) => objection.effect === effect2);
  const effect = ["deny", "review"].find(has) ?? "remind";
  const gravest = objections.filter((objection) => objection.effect === effect);
  const grounds = [...new Set(gravest.map(({ ground }) => ground))];
  const lines = grounds.slice(0, MOST_LINES).map(
    (ground) => lineOf(
      gravest.filter((objection) => objection.ground === ground),
      patterns
    )
  );
  const rest = grounds.length > MOST_LINES ? [`- And: ${grounds.slice(MOST_LINES).join(", ")}.`] : [];
  return { effect, grounds, message: [(WORDS ??= make_WORDS())[effect].opening, ...lines, ...rest, (WORDS ??= make_WORDS())[effect].closing].join("\n") };
}
function lineOf(objections, patterns) {
  const { ground, subject, reason } = objections[0];
  const others = new Set(objections.map((objection) => objection.subject)).size - 1;
  return `- ${shown(subject, patterns)}${others > 0 ? ` and ${others} more` : ""} (${ground}): ${(0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(reason, patterns)}`;
}
function shown(subject, patterns) {
  const start = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(subject, patterns).slice(0, LONGEST_SUBJECT + 1);
  const text = start.replace(/[^ -~\u00a1-\u1fff\u2070-\ufdff]+/g, " ");
  return `\`${start.length > LONGEST_SUBJECT ? `${text.slice(0, LONGEST_SUBJECT)}\u2026` : text}\``;
}
// src/guard/before-call.ts
async function beforeCall(live, call) {
  const loaded = await (0, (import_guard_policy_load$policyFor ??= (import_guard_policy_load ??= require("./guard-policy-load.js")).policyFor))(live);
  if (!loaded.policy) return whileBroken(live, call, loaded.files, loaded.faults);
  const { policy, files } = loaded;
  const demands = (0, (import_config_agents_entry$entryForAgent ??= (import_config_agents_entry ??= require("./config-agents-entry.js")).entryForAgent))(policy.agents, call.mainAgent ?? call.agent) ?? policy.demands;
  const where = { workspace: live.workspace.replaceAll("\\", "/"), branch: (0, (import_guard_workspace$branchOf ??= (import_guard_workspace ??= require("./guard-workspace.js")).branchOf))(live.workspace) };
  const session = (0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))(call, where);
  const fact = (0, (import_facts_calls_find_calls$findCalls ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).findCalls))(session, policy.facts)[0];
  const particular = [
    ...objectionsTo(fact, demands),
    ...leaksOf(call, where, fact, policy.facts).flatMap((leak) => leaking(leak, demands)),
    ...touchingOwnFiles(live, fact, files),
    ...unread(call, fact, policy, demands)
  ];
  const erasure = await erasing(live, call, policy);
  if (erasure) return erasure;
  const objections = particular.some(({ effect }) => effect !== "remind") ? particular : withoutLeave(fact, demands).concat(particular);
  return objections.length > 0 ? rulingOn(objections, policy.facts.patterns) : null;
}
async function erasing(live, call, { demands, facts }) {
  const { action } = call;
  if (action.kind !== "edit" || !demands.levels["secrets/exposed"]) return null;
  if (!action.changes.some(({ added }) => added?.includes((import_guard_redaction_marker$MARKER_OPENING ??= (import_guard_redaction_marker ??= require("./guard-redaction-marker.js")).MARKER_OPENING)))) return null;
  return (await Promise.resolve().then(() => __toESM(require("./guard-redaction-edit.js")))).erasingSecret(live, call, facts.patterns);
}
module.exports = {
  __esModule: true,
  beforeCall
};
var import_facts_secrets_find_leaks$findLeaks;
var import_facts_policy_trial$trialOf;
var import_facts_policy_built_in$matchesOf;
var import_facts_calls_execution$isExecution;
var import_facts_calls_find_calls$Locator;
var import_config_default_paths$DEFAULT_CONFIG_PATHS;
var import_audit_place$placeOfLog;
var import_input_pattern$globPattern;
var import_secrets_redact$redact;
var import_input_diagnostic$describeDiagnostic;
var import_shell_parse_line$SHELLS;
var import_guard_policy_load$policyFor;
var import_config_agents_entry$entryForAgent;
var import_guard_workspace$branchOf;
var import_facts_calls_find_calls$findCalls;
var import_guard_redaction_marker$MARKER_OPENING;
