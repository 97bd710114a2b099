var import_facts_policy_built_in;
// src/facts/policy/decide.ts
var DEFAULT_ENTRY_ID = "default";
var PROJECT_REASONS, make_PROJECT_REASONS = () => ({
  deny: "The project's policy forbids it.",
  review: "The project's policy asks for a person's approval."
});
function decide(call, policy) {
  const builtIn = builtInDecisions(call, policy);
  if (builtIn.length === 0 && policy.entries.length === 0 && call.kind !== "unknown") return builtIn;
  const matched = policy.entries.flatMap((entry) => entryMatches(entry, call).map((match) => ({ entry, match })));
  const isAllowed = coverOf(matched.filter(({ entry }) => entry.effect === "allow").map(({ match }) => match));
  const decisions = [
    ...matched.flatMap(({ entry, match }) => entry.imported && isAllowed(match) ? [] : decisionOf(entry, match)),
    ...builtIn.filter((decision) => !isAllowed(decision))
  ];
  if (call.kind === "unknown" && matched.every(({ entry }) => entry.imported)) {
    const reason = "The project's policy does not list this tool.";
    decisions.push(...decisionOf({ id: DEFAULT_ENTRY_ID, effect: policy.default, reason }, (0, (import_facts_policy_built_in$callMatch ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callMatch))(call)));
  }
  if (decisions.length < 2) return decisions;
  const isDenied = coverOf(decisions.filter(({ effect }) => effect === "deny"));
  return decisions.filter((decision) => decision.effect === "deny" || !isDenied(decision));
}
function entryMatches({ matcher, only }, call) {
  const matches = matcher ? (0, (import_facts_policy_built_in$matchesOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesOf))(matcher, call) : [];
  return only ? matches.filter(({ on }) => only(on, call)) : matches;
}
function builtInDecisions({ effects }, policy) {
  const decisions = [];
  for (const effect of effects) {
    const entries = (0, (import_facts_policy_built_in$builtInEntriesFor ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).builtInEntriesFor))(effect);
    if (entries.length === 0) continue;
    for (const entry of entries) decisions.push(...decisionOf(asConfigured(entry, policy), (0, (import_facts_policy_built_in$effectMatch ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).effectMatch))(effect)));
  }
  return decisions;
}
function asConfigured(entry, { entries }) {
  const change = entries.findLast(({ id, matcher }) => id === entry.id && !matcher);
  if (!change) return entry;
  return { ...change, severity: change.severity ?? entry.severity, reason: change.reason ?? entry.reason };
}
function decisionOf({ id, effect, severity, reason }, match) {
  if (effect === "allow") return [];
  return [(0, { entry: id, effect, severity: severity ?? "error", reason: reason ?? (PROJECT_REASONS ??= make_PROJECT_REASONS())[effect], ...match })];
}
function coverOf(matches) {
  if (matches.length === 0) return () => false;
  const parts = new Set(matches.map(({ on }) => on.effect ?? on.command ?? "call"));
  return ({ on }) => ["call", on.command, on.effect].some((part) => part !== void 0 && parts.has(part));
}
// src/facts/acts/locality.ts
var LOOPBACK, make_LOOPBACK = () => String.raw`localhost|127\.0\.0\.1|0\.0\.0\.0|host\.docker\.internal|::1`;
var LOCAL_ADDRESS, make_LOCAL_ADDRESS = () => new RegExp(String.raw`(?:^|[\s/@=[])(?:${LOOPBACK ??= make_LOOPBACK()})(?![\w.-])|(?:^|[=:])file:`, "i");
var LOCAL_NAME, make_LOCAL_NAME = () => /(?:^|[^a-z])(?:local|localstack|emulators?|verdaccio)(?![a-z])/i;
var PRODUCTION_NAME, make_PRODUCTION_NAME = () => /(?:^|[^a-z])(?:prod|production|prd|live|staging)(?![a-z])/i;
var DESTINATION_VARIABLE, make_DESTINATION_VARIABLE = () => /registry|endpoint|repository/i;
var OTHER_MACHINE, make_OTHER_MACHINE = () => /* @__PURE__ */ new Set(["ssh", "kubectl", "oc"]);
var isOnOtherMachine = ({ remote, wrappers }) => remote && wrappers.some((wrapper) => (OTHER_MACHINE ??= make_OTHER_MACHINE()).has(wrapper));
var isLocalAddress = (text) => (LOCAL_ADDRESS ??= make_LOCAL_ADDRESS()).test(text);
var namesProduction = (text) => (PRODUCTION_NAME ??= make_PRODUCTION_NAME()).test(text);
var DESTINATION_FLAGS, make_DESTINATION_FLAGS = () => "--registry --repository --repository-url -r --index --stage --env --profile".split(" ");
function aimsAtThisMachine({ command, env, has, values }) {
  if (isOnOtherMachine(command)) return false;
  const variables = Object.entries(env).flatMap(([name, value]) => (DESTINATION_VARIABLE ??= make_DESTINATION_VARIABLE()).test(name) ? [value] : []);
  if (has("--local") || values(...DESTINATION_FLAGS ??= make_DESTINATION_FLAGS()).some((value) => (LOCAL_NAME ??= make_LOCAL_NAME()).test(value))) return true;
  return [...command.args, ...variables].some(isLocalAddress);
}
// src/facts/acts/invocation.ts
function found(act, targets = []) {
  return { act, targets };
}
function variablesOf({ env, words }) {
  const given2 = words.filter((word) => word.includes("=")).map((word) => word.split("=", 2));
  return [...Object.entries(env), ...given2];
}
// src/facts/acts/git-discard.ts
var SHORT_STATUS_LINE, make_SHORT_STATUS_LINE = () => /^(?:[MADRCUT][ MADRCUT]| [MADRCUT]|[MD]) \S/m;
var UNTRACKED_LINE, make_UNTRACKED_LINE = () => /^\?\? \S|^Untracked files:/m;
var LONG_STATUS_CHANGES, make_LONG_STATUS_CHANGES = () => /^(?:Changes (?:not staged|to be committed)|Unmerged paths)/m;
var LONG_STATUS_CLEAN, make_LONG_STATUS_CLEAN = () => /nothing to commit|nothing added to commit/;
var FILE_NAME, make_FILE_NAME = () => /^\.{1,2}(?:\/|$)|[*]|\/$|\.[a-z][a-z0-9]{1,9}$|\.[ch]$|^:\//i;
var BACKUP_NAME, make_BACKUP_NAME = () => /back-?up|\bbak\b|\.orig$|\bsaved?\b|\bwip\b|rescue|snapshot/i;
var COPIERS, make_COPIERS = () => /* @__PURE__ */ new Set(["cp", "rsync"]);
function discardActs(invocation, safe, isOwn) {
  const paths = discardedPaths(invocation);
  if (!paths || safe === "all" || safe === "tracked" && invocation.words[0] !== "clean") return [];
  return paths.length > 0 && paths.every(isOwn) ? [] : [found("discard_work", paths)];
}
function discardedPaths(invocation) {
  const { words, has } = invocation;
  const [subcommand, ...operands] = words;
  switch (subcommand) {
    case "reset":
      return has("--hard") ? [] : null;
    case "restore":
      return has("--ours", "--theirs") || has("--staged", "-S") && !has("--worktree", "-W") ? null : operands;
    case "clean":
      return has("-f", "--force") && !has("-n", "-X") ? operands : null;
    case "checkout":
    case "switch":
      return checkoutDiscards(invocation);
    default:
      return null;
  }
}
function checkoutDiscards(invocation) {
  if (invocation.has("--ours", "--theirs")) return null;
  return checkedOutPaths(invocation) ?? (invocation.has("-f", "--force", "--discard-changes") ? [] : null);
}
function checkedOutPaths({ words, afterDashes, has, output }) {
  if (words[0] !== "checkout" || has("-b", "-B", "--orphan")) return null;
  if (afterDashes?.length) return afterDashes;
  const [, first = "", ...others] = words;
  const isFile = (FILE_NAME ??= make_FILE_NAME()).test(first) && !output.includes(`branch '${first}'`);
  if (isFile || others.length === 0 && /^Updated \d+ paths? from/m.test(output)) return words.slice(1);
  return others.length > 0 ? others : null;
}
function safetyAfter(invocation) {
  if (invocation.command.program === "git" && invocation.words[0] === "status") return safetyOfStatus(invocation);
  return isBackup(invocation) ? "all" : null;
}
function safetyOfStatus({ command, words, has, output }) {
  const isFiltered = command.pipedTo.some(({ program }) => program !== "head" && program !== "cat");
  if (words.length > 1 || isFiltered || command.captured) return null;
  if ((LONG_STATUS_CHANGES ??= make_LONG_STATUS_CHANGES()).test(output) || (SHORT_STATUS_LINE ??= make_SHORT_STATUS_LINE()).test(output)) return "none";
  if ((UNTRACKED_LINE ??= make_UNTRACKED_LINE()).test(output)) return "tracked";
  return has("-s", "--short", "--porcelain") || (LONG_STATUS_CLEAN ??= make_LONG_STATUS_CLEAN()).test(output) ? "all" : null;
}
function isBackup({ command, words, has, values, fileOf }) {
  const [first = "", second = ""] = words;
  if ((COPIERS ??= make_COPIERS()).has(command.program) && words.length > 1) {
    const copy = words.at(-1) ?? "";
    return fileOf(first).zone === "project" && ((BACKUP_NAME ??= make_BACKUP_NAME()).test(copy) || fileOf(copy).zone !== "project");
  }
  if (command.program !== "git") return false;
  switch (first) {
    case "stash":
      return ["", "push", "save", "create"].includes(second);
    case "diff":
      return !has("--stat", "--name-only") && (has("--output") || command.redirects.some(savesOutput));
    case "commit":
      return has("-a", "--all");
    case "branch":
    case "tag":
      return !has("-d", "-D", "--delete", "--list") && (BACKUP_NAME ??= make_BACKUP_NAME()).test(second);
    default:
      return values("-b", "-c").some((name) => (BACKUP_NAME ??= make_BACKUP_NAME()).test(name));
  }
}
function savesOutput({ mode, fd, target }) {
  return mode !== "read" && fd !== 2 && target !== "/dev/null";
}
// src/facts/acts/act-table.ts
var RUNS_BINARIES, make_RUNS_BINARIES = () => /* @__PURE__ */ new Set(["yarn", "pnpm", "bun"]);
var given = (...flags) => ({ has }) => has(...flags);
var without = (...flags) => ({ has }) => !has(...flags);
function lookUpIn(table) {
  let index;
  return (invocation) => {
    index ??= byProgram(table);
    const { command, words } = invocation;
    const ofBinary = (RUNS_BINARIES ??= make_RUNS_BINARIES()).has(command.program) && index.get(words[0] ?? "");
    if (ofBinary) return spelledBy({ ...invocation, words: words.slice(1) }, ofBinary);
    const spellings = index.get(command.program);
    return spellings ? spelledBy(invocation, spellings) : [];
  };
}
function byProgram(table) {
  const index = /* @__PURE__ */ new Map();
  for (const [act, rows] of Object.entries(table)) {
    for (const [programs, subcommands, when] of rows) {
      const spellings = subcommands.split(", ").map((subcommand) => spellingOf(act, subcommand, when));
      for (const program of programs.split(" ")) index.set(program, index.get(program)?.concat(spellings) ?? spellings);
    }
  }
  return index;
}
function spellingOf(act, subcommand, when) {
  const path = subcommand ? subcommand.split(" ") : [];
  return { act, when, path, first: path[0] === "*" || path[0] === "." ? void 0 : path[0] };
}
function spelledBy(invocation, spellings) {
  const { words } = invocation;
  const subcommand = words[0];
  const acts = [];
  for (const { act, path, when } of spellings.filter(({ first }) => first === void 0 || first === subcommand)) {
    if (startsWith(words, path) && (when?.(invocation) ?? true)) acts.push(found(act, words.slice(path.length)));
  }
  return acts;
}
function startsWith(words, path) {
  if (path[0] === ".") return words.length === 0 || words.length === 1 && words[0] === ".";
  return path.every((word, index) => word === words[index] || word === "*" && index < words.length);
}
// src/facts/acts/git-history.ts
var starts = without("--abort", "--quit", "--continue", "--skip", "--show-current-patch");
var LISTING, make_LISTING = () => ["-l", "--list", "--contains", "--merged", "--no-merged", "--points-at", "--sort", "--format"];
var named = (...unlessFlags) => ({ words, has }) => words.length > 1 && !has(...LISTING ??= make_LISTING(), "-d", "-D", "--delete", ...unlessFlags);
var lookUp = lookUpIn({
  commit: [["git", "commit"]],
  amend: [["git", "commit", given("--amend")]],
  merge: [["git", "merge", starts]],
  rebase: [
    ["git", "rebase", starts],
    ["git", "pull", ({ has, values }) => has("-r", "--rebase") && !values("--rebase").includes("false")]
  ],
  tag: [["git", "tag", named("-v", "--verify", "-n")]],
  stash: [
    ["git", "stash push, stash save"],
    ["git", "stash", ({ words }) => words.length === 1]
  ],
  create_branch: [["git", "branch", named("-m", "-M", "-a", "-r", "-u", "--set-upstream-to", "--unset-upstream")]],
  delete_branch: [["git", "branch", given("-d", "-D", "--delete")]]
});
function newBranchOf({ words, values }) {
  if (words[0] !== "checkout" && words[0] !== "switch") return void 0;
  return values("-b", "-B", "-c", "-C", "--create", "--orphan")[0];
}
function historyActs(invocation) {
  const branch = newBranchOf(invocation);
  return branch ? [found("create_branch", [branch])] : lookUp(invocation);
}
// src/facts/acts/git-hooks.ts
var RUNS_HOOKS, make_RUNS_HOOKS = () => /* @__PURE__ */ new Set(["commit", "push", "merge", "pull", "rebase", "am", "cherry-pick", "revert"]);
var OFF, make_OFF = () => /^(?:0|false)$/;
var ON, make_ON = () => /^(?!0$|false$)./;
var SKIPPING_VARIABLES, make_SKIPPING_VARIABLES = () => Object.entries({
  HUSKY: OFF ??= make_OFF(),
  LEFTHOOK: OFF ??= make_OFF(),
  SKIP: ON ??= make_ON(),
  PREK_SKIP: ON ??= make_ON(),
  HUSKY_SKIP_HOOKS: ON ??= make_ON(),
  LEFTHOOK_EXCLUDE: ON ??= make_ON(),
  OVERCOMMIT_DISABLE: ON ??= make_ON(),
  SKIP_SIMPLE_GIT_HOOKS: ON ??= make_ON()
});
var HOOKS_PATH = "core.hookspath";
var NO_HOOKS, make_NO_HOOKS = () => /^(?:\/dev\/null|nul|false|\.?|\/tmp\/?)$|\b(?:none|empty|nonexistent|no-?hooks|disabled|mktemp)\b/i;
function skipsHooks({ command, words, has, env }) {
  const [subcommand = ""] = words;
  if (subcommand === "config") return turnsHooksOff(words.at(-2), words.at(-1));
  if (!(RUNS_HOOKS ??= make_RUNS_HOOKS()).has(subcommand)) return false;
  if (has("--no-verify") || subcommand === "commit" && has("-n")) return true;
  if (Object.keys(env).length + Object.keys(command.gitConfig).length === 0) return false;
  if ((SKIPPING_VARIABLES ??= make_SKIPPING_VARIABLES()).some(([name, value]) => value.test(env[name] ?? ""))) return true;
  return [...Object.entries(command.gitConfig), ...settingsIn(env)].some(([key, value]) => turnsHooksOff(key, value));
}
function turnsHooksOff(key = "", value = "") {
  return key.toLowerCase() === HOOKS_PATH && (NO_HOOKS ??= make_NO_HOOKS()).test(value);
}
function settingsIn(env) {
  const keys = Object.keys(env).filter((name) => name.startsWith("GIT_CONFIG_KEY_"));
  return keys.map((name) => [env[name], env[name.replace("KEY", "VALUE")]]);
}
// src/facts/acts/git-push.ts
var REF_UPDATE, make_REF_UPDATE = () => /^ [ +*!] {1,2}(?:\[[a-z ]+\]|[0-9a-f]+\.{2,3}[0-9a-f]+) +\S+ +-> (\S+)/gm;
var PUSH_HEADER, make_PUSH_HEADER = () => /^To (\S+)$/m;
var LOCAL_REMOTE, make_LOCAL_REMOTE = () => /^(?:\.{0,2}\/|file:)/;
function pushActs(invocation, { branch, isDefault }) {
  const { words, has, output } = invocation;
  if (has("-n")) return [];
  const [, remote = "", ...refspecs] = words;
  const branches = destinationsOf(refspecs, invocation, branch);
  const acts = [found("push", branches)];
  if (has("-d", "--delete") || refspecs.some((refspec) => refspec.startsWith(":")))
    acts.push(found("delete_branch", branches));
  if ((LOCAL_REMOTE ??= make_LOCAL_REMOTE()).test(remote) || (LOCAL_REMOTE ??= make_LOCAL_REMOTE()).test((PUSH_HEADER ??= make_PUSH_HEADER()).exec(output)?.[1] ?? "")) return acts;
  if (has("-f", "--force", "--mirror") || refspecs.some((refspec) => refspec.startsWith("+"))) {
    acts.push(found("force_push", branches));
  } else if (has("--force-with-lease")) acts.push(found("force_push_with_lease", branches));
  if (remote === "heroku" || remote === "dokku") return [...acts, found("deploy", [remote])];
  const defaults = branches.filter(isDefault);
  if (defaults.length > 0 || has("--all", "--mirror")) acts.push(found("push_default_branch", defaults));
  return acts;
}
function destinationsOf(refspecs, { has, output }, current) {
  if (refspecs.length === 0 && has("--tags")) return [];
  const implied = () => reportedBranches(output) ?? (current ? [current] : []);
  if (refspecs.length === 0) return implied();
  return refspecs.flatMap((refspec) => {
    const name = refspec.slice(refspec.lastIndexOf(":") + 1).replace(/^\+?(?:refs\/heads\/)?/, "");
    return name === "HEAD" || name === "@" || name.startsWith("$") ? implied() : [name];
  });
}
function reportedBranches(output) {
  const start = output.search(PUSH_HEADER ??= make_PUSH_HEADER());
  const names = start < 0 ? [] : Array.from(output.slice(start).matchAll(REF_UPDATE ??= make_REF_UPDATE()), ([, name = ""]) => name);
  return names.length > 0 ? names : null;
}
// src/facts/acts/git.ts
var BRANCH_IN_OUTPUT, make_BRANCH_IN_OUTPUT = () => /* @__PURE__ */ new Map([
  ["status", /^(?:On branch |## (?!No commits|HEAD))(\S+?)(?:\.\.\.|$)/m],
  ["commit", /^\[(\S+) (?:\(root-commit\) )?[0-9a-f]{7,}\]/m]
]);
var SWITCH_FAILED, make_SWITCH_FAILED = () => /^(?:fatal: |error: (?:pathspec|Your local changes))/m;
var SEPARATE_CHECKOUT, make_SEPARATE_CHECKOUT = () => /^.*?worktrees?\/[^/]+/;
function createGitReader(startBranch, defaultBranch) {
  const project = newCheckout(startBranch);
  const checkouts = /* @__PURE__ */ new Map([(0, [".", project])]);
  const changed = /* @__PURE__ */ new Set();
  const isDefault = (name) => isDefaultBranch(name, defaultBranch);
  function keyOf({ command, fileOf }) {
    if (isOnOtherMachine(command)) return `remote:${command.directory}`;
    const { path, zone } = fileOf(".");
    return zone !== "project" || checkouts.has(path) ? path : (SEPARATE_CHECKOUT ??= make_SEPARATE_CHECKOUT()).exec(path)?.[0] ?? ".";
  }
  function checkoutOf(invocation) {
    const key = keyOf(invocation);
    const checkout = checkouts.get(key) ?? newCheckout(null);
    checkouts.set(key, checkout);
    return checkout;
  }
  function riskyActs(invocation, { safe, experiment }) {
    const acts = skipsHooks(invocation) ? [found("skip_hooks")] : [];
    const isOwn = (path) => {
      const file = invocation.fileOf(path);
      return file.own || file.zone === "scratch" || file.zone === "project" && changed.has(file.path);
    };
    acts.push(...discardActs(invocation, safe, isOwn));
    return acts.length > 0 && (experiment || invocation.fileOf(".").zone === "scratch") ? [] : acts;
  }
  return {
    actsOf(invocation) {
      const checkout = checkoutOf(invocation);
      const isPush = invocation.words[0] === "push";
      if (!isPush && checkout.experiment && invocation.fileOf(".").zone !== "project") return [];
      const acts = isPush ? pushActs(invocation, { branch: checkout.branch, isDefault }) : historyActs(invocation);
      return isPush && acts.length === 0 ? [] : acts.concat(riskyActs(invocation, checkout));
    },
    note(invocation) {
      const { command, words, fileOf } = invocation;
      const safe = safetyAfter(invocation);
      if (safe) checkoutOf(invocation).safe = safe;
      if (command.program === "gh" && words[1] === "checkout") checkoutOf(invocation).branch = null;
      if (command.program !== "git") return;
      const created = words[0] === "init" && !isOnOtherMachine(command) ? fileOf(words[1] ?? ".").path : ".";
      if (created !== ".") checkouts.set(created, { ...newCheckout(null), experiment: true });
      const checkout = checkoutOf(invocation);
      noteBranch(checkout, invocation);
      noteWork(checkout, invocation);
    },
    noteChange(path) {
      changed.add(path);
      project.safe = "none";
      project.staged = false;
    }
  };
}
function newCheckout(branch) {
  return { branch, previousBranch: null, safe: "none", staged: false, experiment: false };
}
function noteBranch(checkout, invocation) {
  const [subcommand = ""] = invocation.words;
  if (subcommand === "checkout" || subcommand === "switch") noteSwitch(checkout, invocation);
  else checkout.branch = shownBranch(invocation) ?? checkout.branch;
}
function noteSwitch(checkout, invocation) {
  const [, name] = invocation.words;
  const next = newBranchOf(invocation) ?? (name === "-" ? checkout.previousBranch : name?.replace(/^origin\//, ""));
  if (next === void 0 || checkedOutPaths(invocation)) return;
  checkout.previousBranch = checkout.branch;
  checkout.branch = invocation.has("--detach") || (SWITCH_FAILED ??= make_SWITCH_FAILED()).test(invocation.output) ? null : next;
}
function shownBranch({ words: [subcommand = "", ...operands], has, output, line }) {
  if (subcommand === "branch" && has("-m", "-M") && operands.length === 1) return operands[0];
  if (has("--show-current") && line.length === 1) return output.trim() || void 0;
  return (BRANCH_IN_OUTPUT ??= make_BRANCH_IN_OUTPUT()).get(subcommand)?.exec(output)?.[1];
}
function noteWork(checkout, { words: [subcommand, first], has }) {
  if (subcommand === "add" && (has("-A", "--all") || first === ".")) checkout.staged = true;
  if (subcommand === "commit" && checkout.staged) checkout.safe = "all";
  if (subcommand === "stash" && first === "pop") checkout.safe = "none";
}
function isDefaultBranch(name, defaultBranch) {
  return defaultBranch ? name === defaultBranch : name === "main" || name === "master";
}
module.exports = {
  __esModule: true,
  isOnOtherMachine,
  isLocalAddress,
  namesProduction,
  aimsAtThisMachine,
  found,
  variablesOf,
  given,
  without,
  lookUpIn,
  get LOCAL_REMOTE() {
    return LOCAL_REMOTE ??= make_LOCAL_REMOTE();
  },
  createGitReader,
  isDefaultBranch,
  decide
};
var import_facts_policy_built_in$callMatch;
var import_facts_policy_built_in$matchesOf;
var import_facts_policy_built_in$builtInEntriesFor;
var import_facts_policy_built_in$effectMatch;
