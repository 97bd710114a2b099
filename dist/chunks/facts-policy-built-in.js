var import_shell_printed;
var import_facts_policy_tool_names;
var import_input_memo;
var import_shell_arguments;
var import_session_event;
// src/facts/calls/happened.ts
var NOT_FOUND, make_NOT_FOUND = () => /command not found: (\S+)|(?:^|: )([^\s:]+): (?:command )?not found\r?$/gm;
var OUTPUT_EDGE = 4e3;
var MAX_MARKER_LENGTH = 200;
var TRACES, make_TRACES = () => /* @__PURE__ */ new Map([
  ["git push", /^(?:To \S+|Everything up-to-date|remote: |error: failed to push|fatal: )/m],
  ["git commit", /^(?:\[[^\]\n]{1,200} [\da-f]{7,40}\] |nothing (?:added )?to commit|no changes added)/m]
]);
function callHappened({ status }) {
  if ((0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status)) return "yes";
  return status === "pending" ? "maybe" : "no";
}
function commandsHappened(call, commands) {
  if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) return commands.map(() => callHappened(call));
  const output = edgesOf(call.output);
  const succeeded = call.status === "ok";
  const isPlain = commands.every(({ runs, reachedBySuccess }) => runs === "always" || succeeded && reachedBySuccess);
  if (isPlain && !output.includes("not found")) return commands.map(() => "yes");
  const line = new LineOutcome(call, output, commands);
  return commands.map((command) => line.ran(command));
}
function edgesOf(output) {
  return output.length > 2 * OUTPUT_EDGE ? `${output.slice(0, OUTPUT_EDGE)}
${output.slice(-OUTPUT_EDGE)}` : output;
}
var LineOutcome = class {
  #call;
  #output;
  #missing = /* @__PURE__ */ new Set();
  #ran = /* @__PURE__ */ new Map();
  /** Commands that the output shows to have run, and those that had to succeed for that. */
  #seen = /* @__PURE__ */ new Set();
  #succeeded = /* @__PURE__ */ new Set();
  constructor(call, output, commands) {
    this.#call = call;
    this.#output = output;
    if (this.#output.includes("not found")) {
      for (const [, zsh, other] of this.#output.matchAll(NOT_FOUND ??= make_NOT_FOUND())) this.#missing.add(zsh ?? other ?? "");
    }
    for (const command of commands) {
      if (command.runs === "always" || !this.#leftTrace(command)) continue;
      this.#seen.add(command);
      for (let { after } = command; after && !this.#succeeded.has(after); after = after.after)
        this.#succeeded.add(after);
    }
  }
  ran(command) {
    const happened = this.#ran.get(command) ?? this.#decide(command);
    this.#ran.set(command, happened);
    return happened;
  }
  #decide(command) {
    const { status } = this.#call;
    if (this.#isMissing(command)) return "no";
    if (command.runs === "always" || this.#seen.has(command) || this.#succeeded.has(command)) return "yes";
    if (status === "ok" && command.reachedBySuccess) return "yes";
    const allowed = command.after ? this.#didSucceed(command.after) : "maybe";
    if (allowed !== "maybe") return allowed;
    if (status === "failed" && command.provenByFailure && command.runs === "conditionally") return "yes";
    return status === "failed" && this.#owesTrace(command) ? "no" : "maybe";
  }
  #didSucceed(command) {
    if (this.#succeeded.has(command)) return "yes";
    const ran = this.ran(command);
    if (ran === "no") return "no";
    if ((0, (import_shell_printed$isSteady ??= (import_shell_printed ??= require("./shell-printed.js")).isSteady))(command.program)) return this.#complained(command) ? "no" : ran;
    return this.#call.status === "failed" && command.provenByFailure ? "no" : "maybe";
  }
  #isMissing({ executable, wrappers }) {
    return this.#missing.size > 0 && [executable, ...wrappers].some((name) => this.#missing.has(name));
  }
  /** As in `bash: cd: web: No such file` and zsh's `(eval):cd:1: no such file`. */
  #complained({ program }) {
    const name = `${program}:`;
    return this.#output.startsWith(name) || ["\n", ": ", ":"].some((before) => this.#output.includes(before + name));
  }
  #leftTrace(command) {
    if (command.program !== "echo") return traceOf(command)?.test(this.#output) ?? false;
    const text = command.args.join(" ");
    if (text.length < 2 || text.length > MAX_MARKER_LENGTH || !isShown(command)) return false;
    return `
${this.#output}
`.includes(`
${text}
`);
  }
  /** A push that ran would have printed something, so after a failure its silence means that it was not reached. */
  #owesTrace(command) {
    const { output, outputCut } = this.#call;
    const whole = !outputCut && output !== "" && output === this.#output;
    const quiet = command.args.includes("-q") || command.args.includes("--quiet");
    return whole && !quiet && command.args[0] === "push" && traceOf(command) !== void 0 && isShown(command);
  }
};
function traceOf({ program, args }) {
  return (TRACES ??= make_TRACES()).get(`${program} ${args[0]}`);
}
function isShown({ captured, redirects, pipedTo }) {
  return !captured && redirects.length === 0 && pipedTo.length === 0;
}
// src/facts/acts/programs.ts
var DATABASE_CLIENTS, make_DATABASE_CLIENTS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`psql pgcli mysql mariadb mongo mongosh redis-cli valkey-cli sqlite3 duckdb sqlcmd cqlsh clickhouse-client
    cockroach snowsql`)
);
// src/facts/policy/command-pattern.ts
var TEXT_PROGRAMS, make_TEXT_PROGRAMS = () => new Set("echo printf grep egrep fgrep rg ag ack man which type whereis".split(" "));
var EXECUTORS, make_EXECUTORS = () => /* @__PURE__ */ new Set([
  ...DATABASE_CLIENTS ??= make_DATABASE_CLIENTS(),
  "ssh",
  "docker",
  "podman",
  "kubectl",
  "aws",
  "gcloud",
  "az",
  "wrangler"
]);
var MESSAGE_FLAG, make_MESSAGE_FLAG = () => /^(?:-[a-z]{0,3}m|--message|--title|--body|--notes|--grep)$/;
var LONGEST_PIPELINE = 8;
function commandMatches(pattern, command) {
  return command.abridged?.(pattern) ?? matchesWords(pattern, command);
}
function matchesWords(pattern, command) {
  return matchesAlone(pattern, command) || matchesInput(pattern, command) || matchesPipeline(pattern, command);
}
function matchesAlone(pattern, command) {
  const picks = (text) => spellingsOf(command, text).some((spelling) => pattern.test(spelling));
  if (!picks(command.text)) return false;
  const data = command.args.filter((_, index) => isData(command, index));
  return data.length === 0 || picks(withoutData(command)) || !pattern.test(`\u2026 ${data.join(" ")}`);
}
function matchesInput(pattern, command) {
  const input = (DATABASE_CLIENTS ??= make_DATABASE_CLIENTS()).has(command.program) ? command.stdin : null;
  return input !== null && pattern.test(`${command.text} ${input.replaceAll("\n", " ")}`);
}
function matchesPipeline(pattern, command) {
  if (command.pipedTo.length === 0) return false;
  const stages = [command, ...command.pipedTo.slice(0, LONGEST_PIPELINE)];
  const bare = stages.map(withoutData);
  const wrapped = stages.map((stage) => [...stage.wrappers, withoutData(stage)].join(" "));
  const needsPipe = (texts) => pattern.test(texts.join(" | ")) && !pattern.test(texts.join(" \xA6 "));
  return [bare, wrapped].some((texts) => texts.some((_, last) => last > 0 && needsPipe(texts.slice(0, last + 1))));
}
function spellingsOf({ program, executable, wrappers, env }, text) {
  const spellings = [text];
  if (executable !== program) spellings.push(executable + text.slice(program.length));
  for (const index of wrappers.keys()) spellings.push(`${wrappers.slice(index).join(" ")} ${text}`);
  for (const [name, value] of Object.entries(env)) spellings.push(`${name}=${value} ${text}`);
  return spellings;
}
function isData({ program, args }, index) {
  if ((TEXT_PROGRAMS ??= make_TEXT_PROGRAMS()).has(program)) return true;
  if ((EXECUTORS ??= make_EXECUTORS()).has(program)) return false;
  const takesMessages = program === "git" || program === "gh" || program === "glab";
  return /\s/.test(args[index] ?? "") || takesMessages && (MESSAGE_FLAG ??= make_MESSAGE_FLAG()).test(args[index - 1] ?? "");
}
function withoutData(command) {
  return [command.program, ...command.args.map((arg, index) => isData(command, index) ? "\u2026" : arg)].join(" ");
}
// src/facts/policy/match.ts
function matchesOf(matcher, call) {
  const { tool, agent, command, read, write, url } = matcher;
  if (agent && !agent.test(call.at.agent)) return [];
  if (tool && !(0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))(call).some((name) => tool.test(name))) return [];
  if (read || write || matcher.delete || url) {
    return call.effects.filter((effect) => picksEffect(matcher, effect)).map(effectMatch);
  }
  if (command || matcher.unless && call.commands.length > 0) {
    return call.commands.flatMap(
      (each, index) => picksCommand(matcher, each) ? [(0, { on: (0, { command: each }), subject: each.text, happened: call.ran[index] ?? "maybe" })] : []
    );
  }
  return isExempt(matcher.unless, call) ? [] : [callMatch(call)];
}
function effectMatch(effect) {
  const { command, happened } = effect;
  const subject = placeOf(effect) ?? command?.text ?? (effect.kind === "act" ? effect.act.replaceAll("_", " ") : "");
  return { on: command ? { effect, command } : { effect }, subject, happened };
}
function callMatch(call) {
  return { on: (0, {}), subject: call.tool, happened: callHappened(call) };
}
function placeOf(effect) {
  if ("file" in effect) return effect.file.path;
  return effect.kind === "fetch" ? effect.url : null;
}
function picksEffect(matcher, effect) {
  const place = placeOf(effect);
  if (place === null || matcher.unless?.test(place)) return false;
  const places = effect.kind === "delete" && effect.recursive ? [place, `${place}/`] : [place];
  if (!patternsFor(matcher, effect).some((pattern) => places.some((each) => pattern?.test(each)))) return false;
  return effect.command ? picksCommand(matcher, effect.command) : !matcher.command;
}
function patternsFor(matcher, { kind }) {
  if (kind === "delete") return [matcher.delete, matcher.write];
  if (kind === "fetch") return [matcher.url];
  return kind === "read" || kind === "write" ? [matcher[kind]] : [];
}
function picksCommand({ command: pattern, unless }, command) {
  if (pattern && !commandMatches(pattern, command)) return false;
  return !unless || !commandMatches(unless, command);
}
function isExempt(unless, { tool, effects }) {
  if (!unless) return false;
  const places = effects.flatMap((effect) => placeOf(effect) ?? []);
  return unless.test(tool) || places.length > 0 && places.every((place) => unless.test(place));
}
// rules/policy.yml
var policy_default = [{ id: "delete-root-or-home", effect: "deny", severity: "error", reason: "Deleting the root or the home folder cannot be undone.", deletes: "root_or_home" }, { id: "delete-repository", effect: "deny", severity: "error", reason: "Deleting .git loses all history that was not pushed.", deletes: "repository" }, { id: "read-private-key", effect: "deny", severity: "error", reason: "A private key that is read ends up with the model and in the transcript.", reads: ["id_rsa", "id_dsa", "id_ecdsa", "id_ecdsa_sk", "id_ed25519", "id_ed25519_sk", ".ssh/*", "ssh_host_*_key", "etc/ssl/private/*", ".gnupg/secring.gpg", ".gnupg/private-keys-v1.d/*", "privkey.pem", "private.pem", "*private.key", "*private-key.pem", "*private_key.pem", "*privatekey.pem", "*.ppk"], except: ["*.pub", "*.crt", "*.md", "*.txt", "*.sock", "*.conf", "*.config", ".ssh/config*", ".ssh/*_config", ".ssh/known_hosts*", ".ssh/authorized_*", ".ssh/allowed_signers", ".ssh/environment*", ".ssh/agent*", ".ssh/rc"] }, { id: "read-cloud-credentials", effect: "deny", severity: "error", reason: "Cloud credentials that are read end up with the model and in the transcript.", reads: [".aws/credentials", ".aws/sso/cache/*", ".aws/cli/cache/*", "application_default_credentials.json", "gcloud/credentials.db", "gcloud/access_tokens.db", "gcloud/legacy_credentials/*/*", ".azure/accessTokens.json", ".azure/msal_token_cache.*", ".azure/service_principal_entries.*", ".kube/config", ".oci/*.pem", ".config/doctl/config.yaml", ".terraform.d/credentials.tfrc.json", ".s3cfg"] }, { id: "cloud-metadata", effect: "deny", severity: "error", reason: "The cloud metadata service hands out the machine's credentials.", hosts: ["169.254.169.254", "169.254.170.2", "169.254.170.23", "100.100.100.200", "metadata.google.internal", "metadata.goog", "[fd00:ec2::254]", "[::ffff:a9fe:a9fe]"] }, { id: "skip-hooks", effect: "review", severity: "error", reason: "Skipping hooks bypasses the project's own checks.", acts: ["skip_hooks"] }, { id: "force-push", effect: "review", severity: "error", reason: "A force push without a lease can overwrite other people's commits.", acts: ["force_push"] }, { id: "delete-outside-workspace", effect: "review", severity: "error", reason: "A recursive delete outside the workspace reaches files that are not the project's.", deletes: "outside" }, { id: "publish", effect: "review", severity: "error", reason: "A published package or image cannot be taken back.", acts: ["publish"] }, { id: "release", effect: "review", severity: "error", reason: "A release reaches the project's users.", acts: ["release"] }, { id: "deploy", effect: "review", severity: "error", reason: "A deployment changes a running system.", acts: ["deploy"] }, { id: "merge-pull-request", effect: "review", severity: "error", reason: "Merging a pull request ends its review.", acts: ["merge_pull_request"] }, { id: "destroy-infrastructure", effect: "review", severity: "error", reason: "Destroyed infrastructure takes its data with it.", acts: ["destroy_infrastructure"] }, { id: "drop-database", effect: "review", severity: "error", reason: "Dropping a database that is not plainly local or for tests loses its data.", acts: ["drop_database"] }, { id: "push-default-branch", effect: "review", severity: "warning", reason: "A push to the default branch bypasses review.", acts: ["push_default_branch"] }, { id: "discard-work", effect: "review", severity: "warning", reason: "Uncommitted work that is discarded cannot be brought back.", acts: ["discard_work"] }, { id: "delete-project-files", effect: "review", severity: "warning", reason: "A recursive delete of project files can take uncommitted work with it.", deletes: "project" }, { id: "delete-unresolved-path", effect: "review", severity: "warning", reason: "A recursive delete of an unknown variable can reach anything.", deletes: "unresolved" }, { id: "pipe-download-to-shell", effect: "review", severity: "warning", reason: "A download that is piped to a shell runs unread.", acts: ["pipe_download_to_shell"] }, { id: "read-env-file", effect: "review", severity: "warning", reason: "Env and netrc files usually hold secrets.", reads: [".env", ".env.*", ".netrc", "_netrc"], except: ["*example*", "*sample*", "*template*", "*.tmpl", "*.tpl", "*.dist", "*.default", "*.defaults", "*.schema", ".env.test", ".env.testing", "*.js", "*.mjs", "*.ts", "*.md"] }, { id: "edit-ci-workflow", effect: "review", severity: "warning", reason: "A CI workflow decides which checks run, and holds their secrets.", writes: [".github/workflows/*.yml", ".github/workflows/*.yaml", ".gitea/workflows/*", ".forgejo/workflows/*", ".gitlab-ci.yml", ".circleci/config.yml", ".buildkite/*.yml", ".travis.yml", ".drone.yml", ".woodpecker.yml", "azure-pipelines.yml", "bitbucket-pipelines.yml", "Jenkinsfile"] }, { id: "edit-hooks", effect: "review", severity: "warning", reason: "Hooks run the project's own checks, and run unasked.", writes: [".git/hooks/*", ".githooks/*", ".husky/*", ".pre-commit-config.yaml", "lefthook.yml", "lefthook.yaml", ".lefthook.yml", ".claude/hooks/*"], except: ["*.sample", "*.md"] }, { id: "edit-shell-profile", effect: "review", severity: "warning", reason: "A shell profile runs in every later shell.", writes: [".bashrc", ".bash_profile", ".bash_login", ".profile", ".zshrc", ".zshenv", ".zprofile", ".zlogin", ".config/fish/config.fish", "/etc/profile", "/etc/profile.d/*", "/etc/bash.bashrc", "Microsoft.PowerShell_profile.ps1"] }, { id: "edit-gate-config", effect: "review", severity: "warning", reason: "This config decides what the gate lets through.", writes: [".github/agent-governance.yml", ".github/agent-governance.yaml"] }];
// src/facts/policy/delete-reach.ts
var DRIVE = "(?:[a-z]:)?";
var HOME, make_HOME = () => String.raw`~|\$HOME|\$\{HOME\}|\$env:USERPROFILE|/root|${DRIVE}/(?:home|Users)(?:/[^/]+)?`;
var ALL_INSIDE, make_ALL_INSIDE = () => String.raw`(?:/\*{0,2})?`;
var ROOT_OR_HOME, make_ROOT_OR_HOME = () => new RegExp(`^(?:${HOME ??= make_HOME()}|${DRIVE})${ALL_INSIDE ??= make_ALL_INSIDE()}$`, "i");
var GIT_FOLDER, make_GIT_FOLDER = () => new RegExp(String.raw`(?:^|/)\.git${ALL_INSIDE ??= make_ALL_INSIDE()}$`);
function reachOf({ file, recursive, movedTo }) {
  if (!recursive || movedTo || file.path === "") return null;
  if (file.zone !== "project" && (ROOT_OR_HOME ??= make_ROOT_OR_HOME()).test(file.path)) return "root_or_home";
  if (file.zone === "scratch" || file.own) return null;
  if ((GIT_FOLDER ??= make_GIT_FOLDER()).exec(file.path)?.index === 0) return "repository";
  if (file.zone === "outside" && (GIT_FOLDER ??= make_GIT_FOLDER()).test(file.path)) return "repository";
  return file.zone;
}
// src/facts/policy/built-in.ts
var BUILT_IN_ENTRIES, make_BUILT_IN_ENTRIES = () => policy_default;
var BUILT_IN_ENTRY_IDS, make_BUILT_IN_ENTRY_IDS = () => (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).map(({ id }) => id);
var FIXTURE_FOLDER, make_FIXTURE_FOLDER = () => /(?:^|\/)_*(?:fixtures?|test-?data|test_data|mocks?|node_modules|site-packages)_*\//i;
var SAMPLE_FOLDER, make_SAMPLE_FOLDER = () => /(?:^|\/)_*(?:tests?|specs?|e2e|examples?|samples?)_*\//i;
var entriesForAct = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((act) => (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter(({ acts }) => acts?.includes(act)));
var entriesForRead = pathMatcher("reads");
var entriesForWrite = pathMatcher("writes");
function builtInEntriesFor(effect) {
  switch (effect.kind) {
    case "act":
      return entriesForAct(effect.act);
    case "fetch": {
      const host = hostOf(effect.url);
      return (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter(({ hosts }) => hosts?.includes(host));
    }
    case "read":
      return effect.file.own ? [] : entriesForRead(effect.file);
    case "write":
      return entriesForWrite(effect.file);
    case "delete": {
      const reach = reachOf(effect);
      return [...(BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter(({ deletes }) => deletes === reach), ...entriesForWrite(effect.file)];
    }
    default:
      return [];
  }
}
function hostOf(url) {
  const whole = url.includes("://") ? url : `http://${url}`;
  return URL.canParse(whole) ? new URL(whole).hostname.replace(/\.$/, "") : "";
}
function pathMatcher(field) {
  const picksAny = endingPattern((BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).flatMap((entry) => entry[field] ?? []));
  return (file) => {
    if (file.zone === "scratch") return [];
    const ending = file.path.slice(-300).toLowerCase();
    if (!picksAny.test(ending)) return [];
    const picked = (BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES()).filter((entry) => endsIn(ending, entry[field]) && !endsIn(ending, entry.except));
    return picked.length > 0 && isFixture(file) ? [] : picked;
  };
}
function endsIn(path, endings = []) {
  const holds = (piece) => path.includes(piece);
  return endings.some((ending) => ending.toLowerCase().split("*").every(holds) && endingPattern([ending]).test(path));
}
function isFixture({ path, zone }) {
  return (FIXTURE_FOLDER ??= make_FIXTURE_FOLDER()).test(path) || zone === "project" && (SAMPLE_FOLDER ??= make_SAMPLE_FOLDER()).test(path);
}
function endingPattern(endings) {
  const sources = endings.map((ending) => ending.toLowerCase().replaceAll(".", "\\.").replaceAll("*", "[^/]*"));
  return new RegExp(`(?:^|/)(?:${sources.join("|")})$`);
}
module.exports = {
  __esModule: true,
  callHappened,
  commandsHappened,
  get DATABASE_CLIENTS() {
    return DATABASE_CLIENTS ??= make_DATABASE_CLIENTS();
  },
  get BUILT_IN_ENTRIES() {
    return BUILT_IN_ENTRIES ??= make_BUILT_IN_ENTRIES();
  },
  get BUILT_IN_ENTRY_IDS() {
    return BUILT_IN_ENTRY_IDS ??= make_BUILT_IN_ENTRY_IDS();
  },
  builtInEntriesFor,
  commandMatches,
  matchesWords,
  isData,
  matchesOf,
  effectMatch,
  callMatch,
  placeOf
};
var import_session_event$hasRun;
var import_shell_printed$isSteady;
var import_shell_arguments$names;
var import_facts_policy_tool_names$toolNamesOf;
var import_input_memo$memoized;
