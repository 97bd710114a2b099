var import_shell_parse_line;
var import_facts_calls_scratch;
var import_facts_acts_git;
var import_shell_command;
var import_facts_policy_built_in;
var import_shell_printed;
var import_shell_patch;
var import_facts_calls_roles;
var import_facts_moment;
var import_shell_paths;
var import_shell_arguments;
var import_node_path;
var import_node_path2;
var import_node_path3;
// src/facts/acts/clusters.ts
var LOCAL_CONTEXT, make_LOCAL_CONTEXT = () => /(?:^|[\s/"])(?:kind|k3d|k3s|minikube|microk8s|docker-desktop|rancher-desktop|orbstack|colima|local)\b/;
var LOCAL_CLUSTER_TOOLS, make_LOCAL_CLUSTER_TOOLS = () => /* @__PURE__ */ new Set(["kind", "k3d", "minikube", "microk8s"]);
var LASTING_RESOURCE, make_LASTING_RESOURCE = () => /^(?:ns|namespaces?|deploy|deployments?|sts|statefulsets?|pvc?|persistentvolume\w*|svc|services?|crds?|nodes?|all)(?:[/,]|$)/;
var lookUp = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  deploy: [
    ["kubectl oc", "apply", ({ words }) => words.length === 1],
    ["kubectl oc", "replace, set image, rollout restart, rollout undo"],
    ["helm", "install, upgrade, rollback"],
    ["helmfile", "apply, sync"]
  ],
  destroy_infrastructure: [
    [
      "kubectl oc",
      "delete",
      ({ words, has }) => has("-f", "--filename", "-k") || (LASTING_RESOURCE ??= make_LASTING_RESOURCE()).test(words[1] ?? "")
    ],
    ["helm", "uninstall, delete"],
    ["helmfile", "destroy"]
  ]
});
function createClusterReader() {
  let currentIsLocal = false;
  return (invocation) => {
    if ((0, (import_facts_acts_git$isOnOtherMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isOnOtherMachine))(invocation.command)) return lookUp(invocation);
    currentIsLocal = switchesToLocal(invocation) ?? currentIsLocal;
    const acts = lookUp(invocation);
    if (acts.length === 0) return acts;
    const named = invocation.values("--context", "--kube-context", "--kubeconfig", "--server")[0] ?? invocation.env.KUBECONFIG;
    const isLocal = named === void 0 ? currentIsLocal : (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(named) || (0, (import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress))(named);
    return isLocal ? [] : acts;
  };
}
function switchesToLocal({ command: { program }, words, output }) {
  if ((LOCAL_CLUSTER_TOOLS ??= make_LOCAL_CLUSTER_TOOLS()).has(program)) return true;
  if (program === "kubectx" && words[0]) return (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(words[0]);
  if (words.includes("update-kubeconfig") || words.includes("get-credentials")) return false;
  if (program !== "kubectl") return null;
  if (words[0] === "cluster-info") return (0, (import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress))(output);
  if (words[1] === "use-context") return (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(words[2] ?? "");
  return words[1] === "current-context" ? (LOCAL_CONTEXT ??= make_LOCAL_CONTEXT()).test(output) : null;
}
// src/facts/acts/databases.ts
var FILE_DATABASES, make_FILE_DATABASES = () => /* @__PURE__ */ new Set(["sqlite3", "duckdb"]);
var STATEMENT_START, make_STATEMENT_START = () => String.raw`(?:^|[;\n])[ \t]*`;
var DROP, make_DROP = () => new RegExp(
  String.raw`${STATEMENT_START ??= make_STATEMENT_START()}drop\s+(?:database|schema|keyspace|table)\s+(?:if\s+exists\s+)?["\x60[]?([\w$.-]+)`,
  "i"
);
var WIPE, make_WIPE = () => /\.dropDatabase\(|^flush(?:all|db)\b/im;
var DISPOSABLE_NAME, make_DISPOSABLE_NAME = () => /(?:^|[^a-z])(?:tests?|testing|testdb|dev|development|local|tmp|temp|scratch|ci|e2e)(?![a-z])/i;
var CONNECTION_VARIABLE, make_CONNECTION_VARIABLE = () => /^(?:PGHOST|MYSQL_HOST|DB_HOST|(?:DATABASE|DB|POSTGRES|MONGO(?:DB)?|REDIS)_UR[LI])$/;
var ENVIRONMENT_VARIABLE, make_ENVIRONMENT_VARIABLE = () => /^(?:(?:RAILS|RACK|NODE|MIX|APP)_ENV|DJANGO_SETTINGS_MODULE|PGDATABASE)$/;
var CONNECTION_ARGUMENT, make_CONNECTION_ARGUMENT = () => /^[a-z+]+:\/\/|^\$\{?\w*(?:URL|URI|DSN)|(?:^| )host=/i;
var PRISMA_DATASOURCE, make_PRISMA_DATASOURCE = () => /^Datasource .{0,200} at "([^"\n]+)"/m;
var anyTask = (pattern) => (invocation) => invocation.words.some((word) => pattern.test(word));
var lookUp2 = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  drop_database: [
    ["dropdb", "*"],
    ["mysqladmin", "drop"],
    ["rails rake sequelize sequelize-cli", "", anyTask(/^db:(?:drop|reset|purge|migrate:reset)(?::all)?$/)],
    ["prisma", "migrate reset"],
    ["prisma", "db push", ({ has }) => has("--force-reset")],
    ["mix", "ecto.drop, ecto.reset"],
    ["php artisan", "", anyTask(/^(?:migrate:fresh|db:wipe|doctrine:database:drop)$/)],
    ["python python3 manage.py django-admin", "manage.py flush, manage.py reset_db, flush, reset_db"],
    ["dotnet", "ef database drop"],
    ["sqlx diesel", "database drop, database reset"],
    ["flyway", "clean"],
    ["typeorm", "schema:drop"]
  ]
});
function databaseActs(invocation) {
  const names2 = droppedNames(invocation);
  return names2 && !isDisposable(invocation, names2) ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("drop_database", names2)] : [];
}
function droppedNames(invocation) {
  const { command, words, values } = invocation;
  if (!(import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(command.program)) {
    if (lookUp2(invocation).length === 0) return null;
    return command.program === "dropdb" || command.program === "mysqladmin" ? words.slice(-1) : [];
  }
  if ((FILE_DATABASES ??= make_FILE_DATABASES()).has(command.program)) return null;
  const given2 = values("-c", "--command", "-e", "--execute", "--eval", "-q", "-Q", "--query");
  const statements = [...given2, ...words.slice(0, 1), command.stdin ?? ""].join("\n");
  const name = (DROP ??= make_DROP()).exec(statements)?.[1];
  if (name) return [name];
  return (WIPE ??= make_WIPE()).test(statements) ? [] : null;
}
function isDisposable(invocation, names2) {
  const { words, values } = invocation;
  const hosts = hostsOf(invocation);
  const isElsewhere = (0, (import_facts_acts_git$isOnOtherMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isOnOtherMachine))(invocation.command);
  if (!isElsewhere && hosts.some((import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress)) || names2.some((name) => (DISPOSABLE_NAME ??= make_DISPOSABLE_NAME()).test(name))) return true;
  const labels = [
    ...hosts,
    ...names2,
    ...values("-d", "--dbname", "-D", "--database", "--env", "--environment", "--settings"),
    ...variables(invocation, ENVIRONMENT_VARIABLE ??= make_ENVIRONMENT_VARIABLE()),
    ...(import_facts_policy_built_in$DATABASE_CLIENTS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).DATABASE_CLIENTS).has(invocation.command.program) ? words : []
  ];
  if (labels.some((import_facts_acts_git$namesProduction ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).namesProduction))) return false;
  if (labels.some((label) => (DISPOSABLE_NAME ??= make_DISPOSABLE_NAME()).test(label))) return true;
  return !isElsewhere && hosts.every((host) => !/[.$]/.test(host));
}
function hostsOf(invocation) {
  const { command, values, output } = invocation;
  const reported = command.program === "prisma" ? (PRISMA_DATASOURCE ??= make_PRISMA_DATASOURCE()).exec(output)?.slice(1) : null;
  return reported ?? [
    ...values("-h", "--host", "-S"),
    ...command.args.filter((arg) => (CONNECTION_ARGUMENT ??= make_CONNECTION_ARGUMENT()).test(arg)),
    ...variables(invocation, CONNECTION_VARIABLE ??= make_CONNECTION_VARIABLE())
  ];
}
function variables(invocation, pattern) {
  return (0, (import_facts_acts_git$variablesOf ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).variablesOf))(invocation).flatMap(([name = "", value]) => value && pattern.test(name) ? [value] : []);
}
// src/facts/acts/downloads.ts
var HTTPIE, make_HTTPIE = () => /* @__PURE__ */ new Set(["http", "https", "xh"]);
var DOWNLOADERS, make_DOWNLOADERS = () => /* @__PURE__ */ new Set([...HTTPIE ??= make_HTTPIE(), "curl", "wget", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"]);
var INTERPRETER, make_INTERPRETER = () => /^(?:(?:ba|z|da|k|a|fi)?sh|python[\d.]*|node|ruby|perl|php|pwsh|iex|invoke-expression)$/i;
var PASSES_ON, make_PASSES_ON = () => /* @__PURE__ */ new Set(["tee", "cat", "gunzip", "zcat", "tr", "sed"]);
var ADDRESS, make_ADDRESS = () => /^(?:[a-z]+:\/\/|\[|\$|localhost\b|[\w-]+\.[\w.-]+(?:[:/?]|$)|\d{8,10}(?:[:/]|$))/i;
var SUBSTITUTED_DOWNLOAD, make_SUBSTITUTED_DOWNLOAD = () => /^(?:[$<]\(|`)\s*(?:curl|wget)\s/;
function fetchedUrls({ command, words, values }) {
  if (!(DOWNLOADERS ??= make_DOWNLOADERS()).has(command.program.toLowerCase())) return [];
  const urls = [...words, ...values("--url")].filter((word) => (ADDRESS ??= make_ADDRESS()).test(word));
  return (HTTPIE ??= make_HTTPIE()).has(command.program) ? urls.slice(0, 1) : urls;
}
function downloadActs(invocation) {
  const urls = fetchedUrls(invocation);
  if (urls.length === 0 || urls.every((import_facts_acts_git$isLocalAddress ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isLocalAddress))) return [];
  const { command, line } = invocation;
  const receiver = command.pipedTo.find(({ program }) => !(PASSES_ON ??= make_PASSES_ON()).has(program));
  const isRun = receiver ? runsItsInput(receiver) : command.captured && line.some(runsSubstitutedDownload);
  return isRun ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("pipe_download_to_shell", urls)] : [];
}
function runsItsInput({ program, args, stdin }) {
  if (!(INTERPRETER ??= make_INTERPRETER()).test(program) || stdin !== null) return false;
  const script = args.find((arg) => arg === "-" || arg === "-s" || arg === "--" || !arg.startsWith("-"));
  return !args.includes("-n") && (script === void 0 || script.startsWith("-"));
}
function runsSubstitutedDownload({ program, executable, args }) {
  if ((SUBSTITUTED_DOWNLOAD ??= make_SUBSTITUTED_DOWNLOAD()).test(executable)) return true;
  const runsCode = (INTERPRETER ??= make_INTERPRETER()).test(program) || program === "eval" || program === "source" || program === ".";
  return runsCode && (SUBSTITUTED_DOWNLOAD ??= make_SUBSTITUTED_DOWNLOAD()).test(args.find((arg) => !arg.startsWith("-")) ?? "");
}
// src/facts/acts/forge.ts
var MERGE_ENDPOINT, make_MERGE_ENDPOINT = () => /\/(?:pulls|merge_requests)\/([^/]+)\/merge$/;
var MERGE_MUTATION, make_MERGE_MUTATION = () => /\b(?:mergePullRequest|enablePullRequestAutoMerge)\s*\(/;
var FIELD_FLAGS, make_FIELD_FLAGS = () => ["-f", "-F", "--field", "--raw-field"];
var lookUp3 = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  open_pull_request: [["gh glab", "pr create, pr new, mr create, mr new"]],
  merge_pull_request: [["gh glab", "pr merge, mr merge, mr accept", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("--disable-auto")]]
});
function forgeActs(invocation) {
  const { command, words } = invocation;
  const isClient = command.program === "gh" || command.program === "glab";
  if (isClient && words[0] === "api") return apiActs(words[1] ?? "", invocation);
  if (command.program !== "curl") return lookUp3(invocation);
  return apiActs(words.find((word) => word.includes("api.github.com/")) ?? "", invocation);
}
function apiActs(endpoint, { has, values }) {
  const sendsData = has(...FIELD_FLAGS ??= make_FIELD_FLAGS(), "--input", "-d", "--data");
  const method = values("-X", "--method", "--request")[0]?.toUpperCase() ?? (sendsData ? "POST" : "GET");
  const fields = values(...FIELD_FLAGS ??= make_FIELD_FLAGS(), "-d", "--data");
  const merged = (MERGE_ENDPOINT ??= make_MERGE_ENDPOINT()).exec(endpoint);
  if (merged && method === "PUT") return [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("merge_pull_request", merged.slice(1))];
  if (method !== "POST") return [];
  if (endpoint.endsWith("graphql"))
    return fields.some((field) => (MERGE_MUTATION ??= make_MERGE_MUTATION()).test(field)) ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("merge_pull_request")] : [];
  if (endpoint.endsWith("/pulls")) return [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("open_pull_request")];
  const isDraft = fields.some((field) => /draft"?[=:] ?true/.test(field));
  return endpoint.endsWith("/releases") && !isDraft ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("release")] : [];
}
var TOOL_ACTS, make_TOOL_ACTS = () => [
  [/(?:^|[_.-])merge_(?:pull|merge)_request$/, "merge_pull_request"],
  [/(?:^|[_.-])create_(?:pull|merge)_request$/, "open_pull_request"]
];
function forgeToolActs(tool, input) {
  const { pullNumber, pull_number } = input ?? {};
  const targets = [pullNumber, pull_number].filter((number) => typeof number === "number").map(String);
  return (TOOL_ACTS ??= make_TOOL_ACTS()).flatMap(([name, act]) => name.test(tool) ? [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))(act, targets)] : []);
}
// src/facts/acts/posts.ts
var POSTING, make_POSTING = () => /^(?:pr|issue|mr) (?:create|new|edit|update|comment|review|note)$/;
var PROSE_FILE, make_PROSE_FILE = () => /(?:\.(?:md|markdown|txt)|(?:^|\/)[^./]+|\/tmp\.\w+)$/i;
var FILE_SUBSTITUTION, make_FILE_SUBSTITUTION = () => /^\$\((?:cat |< ?)["']?([^\s"'<)]+)["']?\)$/;
function createPostReader() {
  const drafts = /* @__PURE__ */ new Map();
  const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
  function keep(path, text) {
    if (text && (PROSE_FILE ??= make_PROSE_FILE()).test(path)) drafts.set(nameOf(path), text);
    else drafts.delete(nameOf(path));
  }
  function contentOf(path, { command }) {
    return (path === "-" || path === "/dev/stdin" ? command.stdin : drafts.get(nameOf(path))) ?? "";
  }
  return {
    postsOf(invocation) {
      if (invocation.command.program !== "gh" && invocation.command.program !== "glab") return [];
      const { texts, files: files2 } = bodiesOf(invocation);
      const resolved = texts.map((text) => {
        const path = (FILE_SUBSTITUTION ??= make_FILE_SUBSTITUTION()).exec(text)?.[1];
        return path ? contentOf(path, invocation) : text;
      });
      return [...resolved, ...files2.map((path) => contentOf(path, invocation))].filter((text) => text !== "");
    },
    noteWrite({ path, mode, added, removed }) {
      const draft = drafts.get(nameOf(path));
      if (mode === "append") keep(path, (draft ?? "") + (added ?? ""));
      else if (mode !== "update") keep(path, added);
      else keep(path, removed && draft?.includes(removed) ? draft.replace(removed, () => added ?? "") : null);
    }
  };
}
function bodiesOf({ command: { program, args }, words, values }) {
  if (words[0] === "api") {
    const fields = values("-f", "-F", "--field", "--raw-field").filter((field) => field.startsWith("body="));
    const bodies = /\/(?:pulls|issues|merge_requests)\b/.test(words[1] ?? "") ? fields.map((field) => field.slice(5)) : [];
    const isFile = (body) => /^@\S+$/.test(body);
    return { texts: bodies.filter((body) => !isFile(body)), files: bodies.filter(isFile).map((body) => body.slice(1)) };
  }
  if (!(POSTING ??= make_POSTING()).test(`${words[0]} ${words[1]}`)) return { texts: (0, []), files: (0, []) };
  if (program === "gh") return { texts: values("-b", "--body"), files: values("-F", "--body-file") };
  const short = args.filter((_, index) => args[index - 1] === (words[1] === "note" ? "-m" : "-d"));
  return { texts: (0, [...short, ...values("--description", "--message")]), files: (0, []) };
}
// src/facts/acts/rehearsal.ts
var DRY_RUN_FLAG, make_DRY_RUN_FLAG = () => /^-{1,2}D?(?:dry-?run|dry|no-?op|what-?if|preview-only)(?:=(?!false|none|0).*)?$/i;
var HELP_FLAG, make_HELP_FLAG = () => /^--?help$/;
var DRY_RUN_VARIABLE, make_DRY_RUN_VARIABLE = () => /(?:^|_)dry_?run$/i;
var SWITCHED_ON, make_SWITCHED_ON = () => /^(?:1|true|yes|on)$/i;
function isRehearsal(invocation) {
  const { args } = invocation.command;
  if (args.some((arg) => arg[0] === "-" && ((DRY_RUN_FLAG ??= make_DRY_RUN_FLAG()).test(arg) || (HELP_FLAG ??= make_HELP_FLAG()).test(arg)))) return true;
  if (args.at(-1) === "-h" || invocation.words[0] === "help" || args.length === 1 && args[0] === "--version")
    return true;
  if (Object.keys(invocation.env).length === 0 && !invocation.command.text.includes("=")) return false;
  return (0, (import_facts_acts_git$variablesOf ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).variablesOf))(invocation).some(
    ([name = "", value = ""]) => (DRY_RUN_VARIABLE ??= make_DRY_RUN_VARIABLE()).test(name) && (SWITCHED_ON ??= make_SWITCHED_ON()).test(value)
  );
}
// src/facts/acts/scripts.ts
var PACKAGE_RUNNERS, make_PACKAGE_RUNNERS = () => /* @__PURE__ */ new Set(["npm", "pnpm", "yarn", "bun"]);
var TASK_RUNNERS, make_TASK_RUNNERS = () => /* @__PURE__ */ new Set(["make", "just", "task", "mise", "rake", "turbo"]);
var SHELLS, make_SHELLS = () => /* @__PURE__ */ new Set(["sh", "bash", "zsh", "pwsh"]);
var SCRIPT_FILE, make_SCRIPT_FILE = () => /\.(?:sh|bash|ps1)$/;
var SHIPPING_NAME, make_SHIPPING_NAME = () => /^(deploy|publish|release)(?:[:_-](?:to[_-])?(?:prod|production|staging|live|npm|pypi))?$/;
var FORMAT_NAME, make_FORMAT_NAME = () => /^(?:fmt|format|(?:fmt|format|lint|prettier)[:_-](?:fix|write))$/;
var TELLING_WORD, make_TELLING_WORD = () => /deploy|publish|release|fmt|format|fix|write/;
var HARMLESS_ARGUMENT, make_HARMLESS_ARGUMENT = () => /(?:^|[^a-z])(?:local|dev|test|check|plan|preview|status|list|diff|validate|help|usage|dry)(?![a-z])/i;
var VERSION, make_VERSION = () => /^(?:v?\d+\.\d|(?:major|minor|patch)$)/;
function scriptActs(invocation) {
  if (!(TELLING_WORD ??= make_TELLING_WORD()).test(invocation.command.text)) return [];
  return scriptNamesOf(invocation).flatMap((name) => actsOfScript(name, invocation));
}
function actsOfScript(name, invocation) {
  const { command, words, has } = invocation;
  if ((FORMAT_NAME ??= make_FORMAT_NAME()).test(name)) return has("--check") ? [] : [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))("format")];
  const act = (SHIPPING_NAME ??= make_SHIPPING_NAME()).exec(name)?.[1];
  if (!act || has("-n") || command.args.some((arg) => !(SCRIPT_FILE ??= make_SCRIPT_FILE()).test(arg) && (HARMLESS_ARGUMENT ??= make_HARMLESS_ARGUMENT()).test(arg))) return [];
  if ((0, (import_facts_acts_git$aimsAtThisMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).aimsAtThisMachine))(invocation) || !isCertain(name, invocation)) return [];
  const targets = words.filter((word) => word !== "run");
  return [(0, (import_facts_acts_git$found ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).found))(act, targets)];
}
function scriptNamesOf(invocation) {
  const { program } = invocation.command;
  const { words } = invocation;
  if ((TASK_RUNNERS ??= make_TASK_RUNNERS()).has(program)) return program === "make" || program === "rake" ? words : afterRun(words);
  if ((PACKAGE_RUNNERS ??= make_PACKAGE_RUNNERS()).has(program)) {
    const isBuiltIn = words[0] === "publish" || program === "pnpm" && words[0] === "deploy";
    return isBuiltIn ? [] : afterRun(words);
  }
  const file = scriptFileOf(invocation);
  return file ? [(0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(file).replace(SCRIPT_FILE ??= make_SCRIPT_FILE(), "")] : [];
}
function scriptFileOf({ command: { program, executable }, words }) {
  if ((SHELLS ??= make_SHELLS()).has(program)) return words[0];
  const isRunner = (TASK_RUNNERS ??= make_TASK_RUNNERS()).has(program) || (PACKAGE_RUNNERS ??= make_PACKAGE_RUNNERS()).has(program);
  return !isRunner && (executable.includes("/") || (SCRIPT_FILE ??= make_SCRIPT_FILE()).test(program)) ? executable : void 0;
}
function afterRun(words) {
  return words[0] === "run" || words[0] === "run-script" ? words.slice(1, 2) : words.slice(0, 1);
}
function isCertain(name, invocation) {
  const { command, words, fileOf } = invocation;
  const file = scriptFileOf(invocation);
  const script = file ? fileOf(file) : null;
  if (script && (script.zone === "scratch" || script.own && words.every((word) => word === file))) return false;
  if (name !== "release" || (PACKAGE_RUNNERS ??= make_PACKAGE_RUNNERS()).has(command.program) || command.program === "rake") return true;
  return words.some((word) => (VERSION ??= make_VERSION()).test(word.replace(/^\w+=/, "")));
}
// src/facts/acts/shipping.ts
var anyWord = (pattern) => (invocation) => invocation.words.some((word) => pattern.test(word));
var anyArg = (pattern) => (invocation) => invocation.command.args.some((arg) => pattern.test(arg));
var noArg = (pattern) => (invocation) => !anyArg(pattern)(invocation);
var MAVEN_GOAL, make_MAVEN_GOAL = () => /^(?:deploy|deploy:deploy(?:-file)?|jib:build|nexus-staging:release)$/;
var GRADLE_TASK, make_GRADLE_TASK = () => /(?:^|:)(?:publish|publishPlugins|jib|publish\w{0,60}To\w{0,20}(?:Sonatype|Central|GitHub)\w{0,30})$/;
var DESTROY_FLAG, make_DESTROY_FLAG = () => /^--?destroy$/;
var AWS_DELETION, make_AWS_DELETION = () => /^(?:delete-(?:stack|cluster|bucket|function|vpc|file-system|load-balancer)|terminate-instances)$/;
var isVercelProduction = ({ has, values }) => has("--prod") || values("--target").includes("production");
var isFinalRelease = ({ has, values }) => !has("-d", "--draft") || values("--draft").includes("false");
var goreleaserPublishes = noArg(/^--(?:snapshot|skip-publish)$|^(?:--skip=)?(?:\w+,)*publish(?:,|$)/);
var lookUp4 = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  publish: [
    ["npm pnpm yarn bun deno jsr lerna changeset vsce ovsx", "publish"],
    ["npm pnpm", "unpublish"],
    ["yarn", "workspace * publish, workspace * npm publish"],
    ["cargo", "publish, yank, workspaces publish", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-n")],
    ["uv poetry pdm hatch flit maturin rye", "publish"],
    ["twine maturin cabal stack", "upload"],
    ["gem", "push, yank"],
    ["mvn mvnw", "", anyWord(MAVEN_GOAL ??= make_MAVEN_GOAL())],
    ["gradle gradlew", "", (invocation) => anyWord(GRADLE_TASK ??= make_GRADLE_TASK())(invocation) && !invocation.has("-m")],
    ["sbt", "publish, publishSigned, ci-release"],
    ["dotnet", "nuget push", noArg(/^[.~]{0,2}\/(?!.*nupkg$)/)],
    ["nuget helm oras buildah buf", "push"],
    ["docker podman", "push, image push, manifest push, compose push"],
    ["docker podman", "build, buildx build, buildx bake", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--push")],
    ["dart flutter", "pub publish", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-n")],
    ["mix", "hex.publish"],
    ["pod", "trunk push"]
  ],
  release: [
    ["gh glab", "release create", isFinalRelease],
    ["gh", "release edit", ({ values }) => values("--draft").includes("false")],
    ["goreleaser", "release, .", (invocation) => goreleaserPublishes(invocation) && !invocation.has("-v")],
    [
      "semantic-release release-it np",
      "., publish, major, minor, patch",
      (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-d", "-v", "--preview", "--release-version", "--changelog")
    ],
    ["cargo", "release", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-x", "--execute")],
    ["mvn mvnw", "", anyWord(/^release:perform$/)],
    ["nx", "release publish"],
    ["release-plz", "release"],
    ["jreleaser", "release, full-release"],
    ["eas", "submit"]
  ],
  deploy: [
    ["vercel", "., deploy", isVercelProduction],
    ["vercel", "promote, rollback", noArg(/^status$/)],
    ["netlify ntl", "deploy", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--prod", "-p", "--prod-if-unlocked")],
    ["fly flyctl", "deploy", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("--build-only")],
    ["firebase serverless sls cdk cdktf sam sst kamal azd eb", "deploy"],
    ["wrangler", "deploy, publish, rollback, pages deploy, pages publish, versions deploy"],
    ["terraform tofu terragrunt", "apply, run-all apply", noArg(/^--?(?:destroy|refresh-only)$/)],
    ["pulumi", "up, update"],
    ["railway azd", "up"],
    ["cap", "* deploy"],
    ["supabase", "functions deploy"],
    ["mkdocs", "gh-deploy"],
    ["gcloud", "app deploy, run deploy, functions deploy, * run deploy, run jobs deploy"],
    [
      "aws",
      "cloudformation deploy, cloudformation create-stack, cloudformation update-stack",
      (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("--no-execute-changeset")
    ],
    ["aws", "lambda update-function-code, ecs update-service, deploy create-deployment"],
    ["az", "webapp deploy, webapp up, containerapp up, deployment * create"],
    ["heroku", "container:release, pipelines:promote"],
    ["gh", "workflow run", anyWord(/^deploy(?:[-_ ]prod(?:uction)?)?(?:\.ya?ml)?$/i)]
  ],
  destroy_infrastructure: [
    ["terraform tofu terragrunt", "destroy, run-all destroy"],
    ["terraform tofu terragrunt", "apply", anyArg(DESTROY_FLAG ??= make_DESTROY_FLAG())],
    ["pulumi", "destroy, down"],
    ["cdk cdktf", "destroy"],
    ["serverless sls sst kamal", "remove"],
    ["sam wrangler", "delete"],
    ["fly flyctl", "destroy, apps destroy, volumes destroy"],
    ["heroku", "apps:destroy, destroy, addons:destroy"],
    ["azd", "down"],
    ["eksctl", "delete cluster, delete nodegroup"],
    ["aws", "s3 rb"],
    ["aws", "", ({ words, has }) => (AWS_DELETION ??= make_AWS_DELETION()).test(words[1] ?? "") && !has("--generate-cli-skeleton")],
    ["gcloud", "projects delete, compute instances delete, container clusters delete, run services delete"],
    ["gcloud", "storage buckets delete"],
    ["az", "group delete, vm delete, aks delete, webapp delete, storage account delete"],
    ["doctl", "compute droplet delete, kubernetes cluster delete, apps delete"],
    ["gh glab", "repo delete"]
  ],
  drop_database: [
    ["aws", "rds delete-db-instance, rds delete-db-cluster, dynamodb delete-table"],
    ["gcloud", "sql instances delete, sql databases delete"],
    ["az", "sql db delete, postgres * delete, mysql * delete"],
    ["heroku", "pg:reset"],
    ["supabase", "db reset", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--linked", "--db-url")],
    ["wrangler", "d1 delete"],
    ["turso", "db destroy"]
  ]
});
function shippingActs(invocation) {
  const acts = lookUp4(invocation);
  return acts.length > 0 && (0, (import_facts_acts_git$aimsAtThisMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).aimsAtThisMachine))(invocation) ? [] : acts;
}
// src/facts/acts/upkeep.ts
var ONLY_CHECKS, make_ONLY_CHECKS = () => /^(?:--?check|--diff|--check-only|--verify-no-changes|--test|--lint)$/;
var rewrites = ({ command }) => !command.args.some((arg) => (ONLY_CHECKS ??= make_ONLY_CHECKS()).test(arg));
var hasPackages = ({ words }) => words.length > 1;
var upkeepActs = (0, (import_facts_acts_git$lookUpIn ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).lookUpIn))({
  install: [
    ["npm pnpm yarn bun", "install, i, add, ci"],
    ["yarn", ".", (0, (import_facts_acts_git$without ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).without))("-v")],
    ["yarn", "global add, workspace * add"],
    ["pip pip3 pipx pipenv conda mamba micromamba gem brew apt apt-get dnf yum choco winget pod", "install"],
    ["uv", "add, sync, pip install, tool install"],
    ["poetry pdm cargo bundle deno", "add, install"],
    ["go", "get, install", hasPackages],
    ["composer", "install, require"],
    ["dotnet", "add package, add * package, tool install"],
    ["dart flutter", "pub add, pub get"],
    ["apk", "add"],
    ["mix", "deps.get"]
  ],
  format: [
    ["prettier gofmt gofumpt goimports shfmt", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-w", "--write")],
    ["biome", "format, check, lint", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--write", "--fix", "--apply")],
    ["eslint stylelint oxlint standard golangci-lint ruff swiftlint", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("--fix")],
    ["black isort rustfmt stylua swiftformat pint csharpier", "*", rewrites],
    ["ruff dotnet dart mix", "format", rewrites],
    ["cargo go deno dprint zig golangci-lint", "fmt", rewrites],
    ["terraform tofu", "fmt", rewrites],
    ["clang-format yapf autopep8", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-i", "--in-place")],
    ["rubocop", "", (0, (import_facts_acts_git$given ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).given))("-a", "-A", "--autocorrect", "--autocorrect-all")],
    ["php-cs-fixer", "fix"],
    ["mvn mvnw", "spotless:apply"],
    ["gradle gradlew", "spotlessApply, ktlintFormat"]
  ]
});
// src/facts/acts/valued-options.ts
var VALUED, make_VALUED = () => ({
  "git commit": "-m --message -F --file -C -c --author --date --fixup --squash -t --trailer",
  "git push": "-o --push-option --repo --receive-pack",
  "git merge|git pull|git rebase": "-m -F -s -X --strategy --onto -x --exec",
  "git checkout|git switch": "-b -B -c -C --create --orphan",
  "git restore": "-s --source",
  "git clean": "-e --exclude",
  "git stash|git tag": "-m --message -F --sort --format",
  "git branch": "--sort --format -u",
  "gh|glab": "-R --repo -b --body -F --body-file -t --title --subject -B --base -H --head --header -X --method -f --field --raw-field -q --jq --input -l --label --notes --notes-file --description --message --ref",
  "npm|pnpm|yarn|bun|lerna": "--prefix --workspace --filter -F -C --dir --cwd --registry --tag --access --otp --loglevel",
  "cargo|poetry|uv|twine|gem|pdm|hatch|flit": "-p --package --manifest-path --registry -r --repository --repository-url --publish-url --index --directory -C",
  "docker|podman": "--context -H --host -t --tag -f --file -o --output --platform",
  "kubectl|oc|helm|helmfile": "-n --namespace --context --kube-context --kubeconfig -f --filename --values -k -l --selector -o --set -e --server",
  "aws|gcloud|az|doctl": "--profile --region --endpoint-url --project --output --subscription",
  "pulumi|cdk|serverless|sls|sam|sst|fly|flyctl|wrangler|firebase|heroku": "-s --stack --stage -C --cwd --profile -a --app -c --config -e --env -P --project",
  "vercel|netlify": "-t --token -S --scope --target --cwd --dir -e --env",
  "make|just|task": "-C -f --directory",
  "mvn|mvnw": "-pl -f -s -P",
  "gradle|gradlew": "-x --exclude-task -p",
  "psql|pgcli|dropdb": "-h --host -p --port -U --username -d --dbname -c --command -f",
  "mysql|mariadb|mysqladmin": "-h --host -P -u --user -D --database -e --execute",
  "mongo|mongosh": "--host --port -u -p --eval",
  "redis-cli|valkey-cli": "-h -p -a -n -u",
  "sqlcmd|cqlsh|clickhouse-client|cockroach": "-S -d -U -P -Q -q --query -e --execute -h --host --url",
  curl: "-X --request -H --header -d --data --data-raw --data-binary --data-urlencode --json -F --form -o --output -u --user -A --user-agent -e --referer -b --cookie -c --cookie-jar -m --max-time --connect-timeout -w --write-out -T --upload-file -x --proxy --noproxy --retry --retry-delay --resolve --cacert --cert --key -D --dump-header -K --config -r --range --url --proto --unix-socket",
  wget: "-O --output-document -o -P --directory-prefix --header -U --user-agent -T --timeout -t --tries -i --post-data",
  "http|https|xh": "-a --auth -o --output --session --timeout"
});
var BY_NAME, make_BY_NAME = () => new Map(
  Object.entries(VALUED ??= make_VALUED()).flatMap(([names2, flags]) => names2.split("|").map((name) => [name, flags.split(" ")]))
);
var ATTACHED, make_ATTACHED = () => /* @__PURE__ */ new Map([["git commit", ["-u", "-S"]]]);
function syntaxOf({ program, args }) {
  const name = program === "git" ? `git ${args[0]}` : program;
  return { valued: (BY_NAME ??= make_BY_NAME()).get(name), attached: (ATTACHED ??= make_ATTACHED()).get(name) };
}
// src/facts/acts/act-reader.ts
var ONLY_LOOKS, make_ONLY_LOOKS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(
    "cd ls cat head tail grep rg find wc echo printf nl sort jq pwd test true sleep sed awk cut tr uniq tee which rm mkdir"
  )
);
var GIT_ONLY_LOOKS, make_GIT_ONLY_LOOKS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("log show grep blame ls-files ls-tree rev-parse rev-list merge-base fetch"));
var ASSIGNMENT, make_ASSIGNMENT = () => /^(\w+)=(.*)/;
var MOST_EXPORTS = 64;
var ActReader = class {
  #ledger;
  #git;
  #posts = createPostReader();
  #otherReaders = [
    forgeActs,
    shippingActs,
    createClusterReader(),
    databaseActs,
    scriptActs,
    upkeepActs,
    downloadActs
  ];
  constructor(branch, defaultBranch, ledger) {
    this.#ledger = ledger;
    this.#git = (0, (import_facts_acts_git$createGitReader ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).createGitReader))(branch, defaultBranch);
  }
  /** Learns from operations that took place, and from their effects. */
  noteWrites(operations, effects) {
    for (const operation of operations) if (operation.kind === "write") this.#posts.noteWrite(operation);
    for (const effect of effects) {
      if (effect.kind === "write" && effect.file.zone === "project") this.#git.noteChange(effect.file.path);
    }
  }
  addCommandActs(source, line, effects) {
    const { command, happened } = source;
    if (onlyLooks(command)) return;
    noteExports(command, line.exported);
    const invocation = invocationOf(source, line, this.#ledger);
    if (isRehearsal(invocation)) return;
    for (const { act, targets } of this.#actsOf(invocation))
      effects.push({ happened, command, kind: "act", act, targets });
    for (const url of fetchedUrls(invocation)) effects.push({ happened, command, kind: "fetch", url });
    for (const text of this.#posts.postsOf(invocation)) effects.push({ happened, command, kind: "post", text });
    if (happened !== "no") this.#git.note(invocation);
  }
  #actsOf(invocation) {
    if (invocation.command.program === "git") return this.#git.actsOf(invocation);
    return this.#otherReaders.flatMap((read) => read(invocation));
  }
};
function toolActs(call) {
  const happened = call.status === "failed" ? "no" : (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call);
  return forgeToolActs(call.tool, call.input).map(({ act, targets }) => ({ happened, kind: "act", act, targets }));
}
function onlyLooks({ program, args, redirects }) {
  if (program !== "git") return (ONLY_LOOKS ??= make_ONLY_LOOKS()).has(program);
  if (args[0] === "diff") return redirects.length === 0 && !args.some((arg) => arg.startsWith("--output"));
  return (GIT_ONLY_LOOKS ??= make_GIT_ONLY_LOOKS()).has(args[0] ?? "");
}
function noteExports({ program, args }, exported) {
  if (program === "unset") for (const name of args) delete exported[name];
  if (program !== "export") return;
  for (const [, name, value] of args.map((arg) => (ASSIGNMENT ??= make_ASSIGNMENT()).exec(arg) ?? [])) {
    if (name && value !== void 0 && Object.keys(exported).length < MOST_EXPORTS) exported[name] = value;
  }
}
function invocationOf(source, { commands, output, exported }, ledger) {
  const { command } = source;
  const { operands, afterDashes, has, value, values } = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.args, syntaxOf(command));
  return {
    afterDashes,
    has,
    value,
    values,
    // `cargo +nightly` picks a toolchain.
    words: operands[0]?.startsWith("+") ? operands.slice(1) : operands,
    command,
    env: Object.assign({}, exported, command.env),
    line: commands,
    output,
    // Nothing is known of the files of another machine.
    fileOf: (path) => (0, (import_facts_acts_git$isOnOtherMachine ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).isOnOtherMachine))(command) ? { path, zone: "outside", role: "other", own: false } : ledger.fileOf(path, source)
  };
}
// src/facts/calls/call-text.ts
function textOf(call, effects) {
  if (call.action.kind === "shell") return call.action.command;
  const argument = mainArgument(call, effects);
  return argument ? `${call.tool} ${argument}` : call.tool;
}
function pathsOf(effects) {
  const paths = [];
  for (const effect of effects) if ("file" in effect) paths.push(effect.file.path);
  return (paths.length > 1 ? [...new Set(paths)] : paths).join(", ");
}
function mainArgument({ action }, effects) {
  switch (action.kind) {
    case "read":
    case "edit":
      return pathsOf(effects);
    case "search":
      return action.path;
    case "fetch":
      return action.url;
    case "delegate":
      return action.agent;
    default:
      return null;
  }
}
// src/facts/calls/operation.ts
var reading = (path) => ({ kind: "read", path });
var writing = (path) => ({ kind: "write", path, mode: "write" });
function operationsOfChange(change) {
  const { path, operation, movedTo, added, removed } = change;
  const original = operation === "write" ? change.original : void 0;
  if (operation === "delete") return [(0, { kind: "delete", path, recursive: false })];
  const write = {
    kind: "write",
    path: movedTo ?? path,
    mode: original === void 0 ? operation : "update",
    added,
    removed: removed ?? original
  };
  if (!movedTo) return [write];
  const move = { kind: "move", path, to: movedTo, into: false };
  return added === void 0 && removed === void 0 ? [move] : [move, write];
}
// src/facts/calls/programs/substitutions.ts
var DELIMITERS = "/|#@,:!~%+";
var INSERTION, make_INSERTION = () => /^(?:\d+|\$|\/[^/\n]*\/) ?[aic](?:\\\n?| )(.*)/s;
var DELETION, make_DELETION = () => /^\/([^/\n]*)\/(?:,[^d\n]{1,200})? ?d$/;
function textOfEdit(script) {
  const inserted = (INSERTION ??= make_INSERTION()).exec(script)?.[1];
  if (inserted !== void 0) return { added: plain(inserted) };
  const deleted = (DELETION ??= make_DELETION()).exec(script)?.[1];
  if (deleted !== void 0) return { added: "", removed: plain(deleted) };
  const pairs = substitutionsIn(script);
  if (pairs.length === 0) return {};
  return { removed: pairs.map(([from]) => plain(from)).join("\n"), added: pairs.map(([, to]) => plain(to)).join("\n") };
}
function substitutionsIn(script) {
  const pairs = [];
  for (let at = 0; at < script.length - 1; at++) {
    const delimiter = script[at + 1] ?? "";
    if (script[at] !== "s" || !DELIMITERS.includes(delimiter) || /[a-z]/i.test(script[at - 1] ?? "")) continue;
    const middle = nextDelimiter(script, delimiter, at + 2);
    const end = nextDelimiter(script, delimiter, middle + 1);
    if (end >= script.length) break;
    pairs.push([script.slice(at + 2, middle), script.slice(middle + 1, end)]);
    at = end;
  }
  return pairs;
}
function nextDelimiter(script, delimiter, from) {
  let at = from;
  while (at < script.length && script[at] !== delimiter) at += script[at] === "\\" ? 2 : 1;
  return at;
}
function plain(text) {
  return text.replace(/^\^/, "").replace(/\\([^\w]|n)/g, (_, character) => character === "n" ? "\n" : character);
}
// src/facts/calls/programs/editors.ts
var SED, make_SED = () => ({ valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-e --expression -f --file"), attached: ["-i"] });
var PERL, make_PERL = () => ({ valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-e -E"), attached: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-i -M -I -F") });
var EDITORS, make_EDITORS = () => ({
  "sed gsed": sed,
  perl: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, PERL ??= make_PERL());
    const scripts = options.values("-e", "-E");
    if (scripts.length === 0) return [];
    return options.has("-i") ? edits(options.operands, scripts) : options.operands.map(reading);
  },
  "tee sponge": ({ args, stdin }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args);
    const mode = options.has("-a", "--append") ? "append" : "write";
    return options.operands.map((path) => ({ kind: "write", path, mode, added: stdin ?? void 0 }));
  },
  touch: ({ args }) => (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-d -t -r") }).operands.map(writing),
  truncate: ({ args }) => edits((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-s --size -r") }).operands, []),
  dd: ({ args }) => [...operandsAfter("if=", args).map(reading), ...operandsAfter("of=", args).map(writing)],
  "apply_patch applypatch": ({ args, stdin }) => patched(stdin ?? args[0] ?? ""),
  patch
});
function sed({ args }) {
  const words = args.filter((word, index) => !(args[index - 1] === "-i" && /^(?:\.\w+)?$/.test(word)));
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(words, SED ??= make_SED());
  const given2 = options.has(...(SED ??= make_SED()).valued);
  const paths = options.operands.slice(given2 ? 0 : 1);
  if (!options.has("-i", "--in-place")) return paths.map(reading);
  return edits(paths, given2 ? options.values("-e", "--expression") : options.operands.slice(0, 1));
}
function edits(paths, scripts) {
  const text = textOfEdit(scripts.join("\n"));
  return paths.map((path) => ({ kind: "write", path, mode: "update", ...text }));
}
function operandsAfter(key, args) {
  return args.filter((arg) => arg.startsWith(key)).map((arg) => arg.slice(key.length));
}
function patch({ args, stdin }) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-p -i --input -d -o -F") });
  if (options.has("--dry-run", "--check", "-C")) return [];
  const [target] = options.operands;
  const changes = (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(stdin ?? "");
  if (target === void 0) return changes.flatMap(operationsOfChange);
  return operationsOfChange({ ...changes[0], path: target, operation: "update" });
}
function patched(text) {
  return (0, (import_shell_patch$readPatch ??= (import_shell_patch ??= require("./shell-patch.js")).readPatch))(text).flatMap(operationsOfChange);
}
// src/facts/calls/programs/file-managers.ts
var TRANSFER_VALUED, make_TRANSFER_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-t --target-directory -S --suffix -m --mode -o -g");
var FILE_MANAGERS, make_FILE_MANAGERS = () => ({
  rm: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args);
    return deletions(options.operands, options.has("-r", "-R", "--recursive"));
  },
  "rmdir unlink": ({ args }) => deletions((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args).operands, false),
  "rimraf del-cli trash": ({ args }) => deletions((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args).operands, true),
  shred: ({ args }) => deletions((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-n -s") }).operands, false),
  find: ({ args }) => {
    if (!args.includes("-delete")) return [];
    const { paths, deletes } = (0, (import_shell_parse_line$readFind ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).readFind))(args);
    const narrowed = (path) => path.includes("/**/");
    return deletes ? paths.map((path) => ({ kind: "delete", path, recursive: !narrowed(path) })) : [];
  },
  mkdir: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, ["-m"]) });
    return options.operands.map((path) => ({ kind: "folder", path, certain: !options.has("-p", "--parents") }));
  },
  "cp install": ({ args }) => transfers("copy", args),
  mv: ({ args }) => transfers("move", args),
  ln: ({ args }) => transfers("link", args)
});
function deletions(paths, recursive) {
  return paths.map((path) => ({ kind: "delete", path, recursive }));
}
function transfers(kind, args) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: TRANSFER_VALUED ??= make_TRANSFER_VALUED() });
  const folder = options.value("-t", "--target-directory");
  const to = folder ?? options.operands.at(-1) ?? "";
  const sources = folder ? options.operands : options.operands.slice(0, -1);
  const several = folder !== void 0 || sources.length > 1;
  return sources.map((path) => ({ kind, path, to, into: several || path.includes("*") }));
}
// src/facts/calls/programs/git.ts
var VALUED2, make_VALUED2 = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-b --branch -B -o --origin -c --config --depth --filter --reference --reason -j");
var GIT, make_GIT = () => ({
  git,
  gh: ({ args }) => args[0] === "repo" && args[1] === "clone" ? cloned((0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args.slice(2), { stopAtOperand: true }).operands) : [],
  "venv virtualenv": ({ args }) => (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, ["-p", "--python"]) }).operands.map(madeFolder)
});
var CHANGES_FILES, make_CHANGES_FILES = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("rm mv apply clone init worktree"));
function git({ args: words, stdin }) {
  const subcommand = words[0] ?? "";
  if (!(CHANGES_FILES ??= make_CHANGES_FILES()).has(subcommand)) return [];
  const args = words.slice(1);
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: VALUED2 ??= make_VALUED2() });
  const { operands } = options;
  const dry = options.has("-n", "--dry-run");
  switch (subcommand) {
    case "rm":
      return dry || options.has("--cached") ? [] : deletions(operands, options.has("-r"));
    case "mv":
      return dry ? [] : transfers("move", args);
    case "apply":
      return options.has("--check", "--stat", "--numstat", "--cached") ? [] : patched(stdin ?? "");
    case "clone":
      return cloned(operands);
    case "init":
      return operands.map((path) => ({ kind: "folder", path, certain: false }));
    case "worktree":
      return operands[0] === "add" && operands[1] ? [madeFolder(operands[1]), (0, { kind: "worktree", path: operands[1] })] : [];
    default:
      return [];
  }
}
function cloned([repository, folder]) {
  if (repository === void 0) return [];
  return [madeFolder(folder && !folder.startsWith("-") ? folder : (import_node_path ??= require("node:path")).posix.basename(repository, ".git"))];
}
function madeFolder(path) {
  return { kind: "folder", path, certain: true };
}
// src/facts/calls/programs/inline-scripts.ts
var INLINE_SCRIPTS, make_INLINE_SCRIPTS = () => ({ "python python2 python3 py node bun tsx ruby": inlineScript });
var LITERAL, make_LITERAL = () => String.raw`r?(?:'[^'\n]{1,300}'|"[^"\n]{1,300}")`;
var PATH, make_PATH = () => String.raw`(?:${LITERAL ??= make_LITERAL()}|\w{1,60}(?= ?[,)]))`;
var AS_PATH, make_AS_PATH = () => String.raw`(?:pathlib\.)?Path\(`;
var CALLS = "open|writeFileSync|writeFile|appendFileSync|readFileSync|unlinkSync|rmSync|os\\.remove|os\\.unlink|rmtree";
var METHODS = "write_text|write_bytes|read_text|unlink";
var STEPS, make_STEPS = () => [
  String.raw`(?<variable>\w{1,60}) ?= ?(?:${AS_PATH ??= make_AS_PATH()}(?<wrapped>${LITERAL ??= make_LITERAL()})\)|(?<bare>${LITERAL ??= make_LITERAL()}))?(?=(?<ends> ?(?:[;\n]|$))?)`,
  String.raw`(?<call>${CALLS})\((?<argument>${PATH ??= make_PATH()})(?:, ?(?:mode=)?['"](?<mode>[rwax])[bt+]{0,2}['"])?`,
  String.raw`(?:${AS_PATH ??= make_AS_PATH()}(?<object>${PATH ??= make_PATH()})\)|(?<name>\w{1,60}))\.(?<method>${METHODS})\(`
];
var LONG_STRING, make_LONG_STRING = () => /'''[\s\S]*?(?:'''|$)|"""[\s\S]*?(?:"""|$)/;
var STEP, make_STEP = () => new RegExp(String.raw`${(LONG_STRING ??= make_LONG_STRING()).source}|\b(?:${(STEPS ??= make_STEPS()).join("|")})`, "g");
var TOUCHES_FILES, make_TOUCHES_FILES = () => new RegExp(String.raw`(?:${CALLS}|${METHODS})\(`);
function inlineScript({ args, stdin }) {
  const flag = args.findIndex((arg) => /^(?:-[cep]|--eval)$/.test(arg));
  const fed = args[0] === "-" || args.every((arg) => arg.startsWith("-"));
  const script = flag >= 0 ? args[flag + 1] : fed && stdin;
  return script && (TOUCHES_FILES ??= make_TOUCHES_FILES()).test(script) ? operationsIn(script) : [];
}
function operationsIn(script) {
  const variables2 = /* @__PURE__ */ new Map();
  const pathOf = (word = "") => /['"]$/.test(word) ? word.slice(word.startsWith("r") ? 2 : 1, -1) : variables2.get(word);
  const operations = [];
  for (const { groups = {} } of script.matchAll(STEP ??= make_STEP())) {
    const { variable, wrapped, bare, ends, call, argument, mode, object, name, method } = groups;
    if (variable) variables2.set(variable, ends === void 0 ? void 0 : pathOf(wrapped ?? bare));
    const path = pathOf(argument ?? object ?? name);
    if (path) operations.push(operationOf(call ?? method ?? "", mode, path));
  }
  return operations;
}
function operationOf(name, mode, path) {
  if (/unlink|remove|^rm/.test(name)) return { kind: "delete", path, recursive: name === "rmtree" };
  if (mode === "a" || name.startsWith("append")) return { kind: "write", path, mode: "append" };
  const writes = name.startsWith("write") || mode === "w" || mode === "x";
  return writes ? { kind: "write", path, mode: "write" } : reading(path);
}
// src/facts/calls/programs/key-makers.ts
var creating = (path) => ({ kind: "write", path, mode: "create" });
var KEY_MAKERS, make_KEY_MAKERS = () => ({
  "ssh-keygen": ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-f -t -b -C -N -P -m -a -F -R") });
    const usesExistingKey = options.has(...(0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-y -l -p -e -i -c -B -F -R -Y -s -L"));
    return usesExistingKey ? [] : options.values("-f").flatMap((path) => [creating(path), creating(`${path}.pub`)]);
  },
  openssl: ({ args }) => {
    const valuesOf = (option) => args.filter((_, index) => option.test(args[index - 1] ?? ""));
    const read = args.includes("-pubout") ? [] : valuesOf(/^-in$/);
    return [...read.map(reading), ...valuesOf(/^-(?:key)?out$/).map(creating)];
  }
});
// src/facts/calls/programs/readers.ts
var isOption = (word) => word[0] === "-" && word !== "--";
function files(valuedOptions = "") {
  const valued = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(valuedOptions);
  return ({ args }) => args.every(isOption) ? [] : (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued }).operands.map(reading);
}
function filesAfterScript(valuedOptions, scriptOptions) {
  const scripts = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(scriptOptions);
  const valued = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(valuedOptions).concat(scripts);
  return ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued });
    if (options.has("--files")) return [];
    return options.operands.slice(options.has(...scripts) ? 0 : 1).map(reading);
  };
}
var CONTEXT = "-A -B -C -m --after-context --before-context --context --max-count";
var jqFiles = filesAfterScript("--indent", "-f --from-file");
var JQ_PAIRS, make_JQ_PAIRS = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("--arg --argjson --slurpfile --rawfile");
var READERS, make_READERS = () => ({
  "cat tac bat batcat less more zcat strings hexdump rev diff cmp comm paste column": files(),
  "head tail": files("-n -c --lines --bytes"),
  "nl od xxd": files("-b -w -s -v -l -c -A -t -N -j"),
  cut: files("-d -f -c -b"),
  sort: files("-k -t -o -S -T"),
  "uniq base64 base32": files("-w -b -o -f"),
  "source .": ({ args }) => args.slice(0, 1).map(reading),
  "grep egrep fgrep zgrep": filesAfterScript(
    `${CONTEXT} -d --include --exclude --exclude-dir`,
    "-e --regexp -f --file"
  ),
  "rg ag": filesAfterScript(
    `${CONTEXT} -g --glob --iglob -t --type -T --type-not -r --replace -M --max-columns --max-depth -j --color --sort`,
    "-e --regexp -f --file"
  ),
  "awk gawk mawk": filesAfterScript("-F -v -i", "-f"),
  jq: (command) => {
    const isPaired = (index) => [0, 1, 2].some((back) => (JQ_PAIRS ??= make_JQ_PAIRS()).includes(command.args[index - back] ?? ""));
    return jqFiles({ ...command, args: command.args.filter((_, index) => !isPaired(index)) });
  }
});
// src/facts/calls/programs/transports.ts
var CURL_DATA, make_CURL_DATA = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-d --data --data-binary --data-urlencode --json -F --form -H --header");
var CURL_VALUED, make_CURL_VALUED = () => (CURL_DATA ??= make_CURL_DATA()).concat((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-o --output -T --upload-file -X -u -A -e -w -m -b -c -x -K -E"));
var REMOTE_PATH, make_REMOTE_PATH = () => /^[^/]{2,}:/;
var TRANSPORTS, make_TRANSPORTS = () => ({
  curl,
  wget: ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-O --output-document --post-file -P -o") });
    return [...options.values("--post-file").map(reading), ...options.values("-O", "--output-document").map(writing)];
  },
  scp: remoteCopy("-i -P -o -F -J -l -c"),
  rsync: remoteCopy("-e --rsh --exclude --include --exclude-from --filter -f"),
  tar,
  zip: ({ args }) => {
    const excluded = args.indexOf("-x");
    const [archive, ...sources] = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(excluded < 0 ? args : args.slice(0, excluded)).operands;
    return archive ? [...sources.map(reading), writing(archive)] : [];
  },
  unzip: ({ args }) => (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, ["-d"]) }).values("-d").map((path) => ({ kind: "folder", path, certain: false }))
});
function curl({ args }) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: CURL_VALUED ??= make_CURL_VALUED() });
  const sent = options.values(...CURL_DATA ??= make_CURL_DATA()).flatMap((data) => /^(?:[\w-]+=)?@([^;]+)/.exec(data)?.[1] ?? []);
  const named = options.has("-O", "--remote-name") ? options.operands.filter((url) => url.includes("://")) : [];
  const saved = options.values("-o", "--output").concat(named.map((url) => (import_node_path2 ??= require("node:path")).posix.basename(url)));
  return [...sent.concat(options.values("-T", "--upload-file")).map(reading), ...saved.map(writing)];
}
function remoteCopy(valuedOptions) {
  const valued = (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(valuedOptions);
  return ({ args }) => {
    const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued });
    const to = options.operands.at(-1);
    if (to === void 0 || options.has("-n", "--dry-run")) return [];
    const sources = options.operands.slice(0, -1);
    return sources.flatMap((path) => {
      if ((REMOTE_PATH ??= make_REMOTE_PATH()).test(to)) return (REMOTE_PATH ??= make_REMOTE_PATH()).test(path) ? [] : [reading(path)];
      const into = sources.length > 1;
      return (REMOTE_PATH ??= make_REMOTE_PATH()).test(path) ? [writing(to)] : [(0, { kind: "copy", path, to, into })];
    });
  };
}
function tar({ args: [first = "", ...rest] }) {
  const args = [first.startsWith("-") ? first : `-${first}`, ...rest];
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-f --file -C --directory --exclude -T -X") });
  const archive = options.values("-f", "--file");
  if (!options.has("-c", "--create", "-r", "-u")) return archive.map(reading);
  const folder = options.value("-C", "--directory");
  const sources = options.operands.map((path) => folder ? `${folder}/${path}` : path);
  return [...sources.map(reading), ...archive.map(writing)];
}
// src/facts/calls/command-operations.ts
var PROGRAMS, make_PROGRAMS = () => new Map(
  [READERS ??= make_READERS(), EDITORS ??= make_EDITORS(), FILE_MANAGERS ??= make_FILE_MANAGERS(), GIT ??= make_GIT(), TRANSPORTS ??= make_TRANSPORTS(), INLINE_SCRIPTS ??= make_INLINE_SCRIPTS(), KEY_MAKERS ??= make_KEY_MAKERS()].flatMap((programs) => Object.entries(programs)).flatMap(([list, reader]) => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(list).map((program) => [program, reader]))
);
function operationsOf(command) {
  const { program, args, remote, redirects } = command;
  const reader = remote || args[0] === "--help" ? void 0 : (PROGRAMS ??= make_PROGRAMS()).get(program.startsWith("python3.") ? "python" : program);
  const operations = reader?.(command) ?? [];
  if (redirects.length === 0) return operations;
  for (const { mode, fd, target, remote: opensRemotely } of redirects) {
    if (opensRemotely || target === "/dev/null") continue;
    const added = fd === 2 ? void 0 : (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(command) ?? void 0;
    operations.push(mode === "read" ? reading(target) : { kind: "write", path: target, mode, added });
  }
  return operations;
}
// src/facts/calls/file-ledger.ts
// src/facts/calls/ownership.ts
var THROWAWAY_NAME, make_THROWAWAY_NAME = () => /(?:^|[/._-])(?:te?mp|scratch|repro|probe|throwaway)(?:[._\d-][^/]*)?$|^(?:debug|try|check|verify|test)[^/]*$/i;
var NEVER_OWN, make_NEVER_OWN = () => /^(?:[.~/]|\.\.|[A-Z]:|\.git|)$/;
var MAX_DEPTH = 32;
var Ownership = class {
  #origins = /* @__PURE__ */ new Map();
  #folders = /* @__PURE__ */ new Set();
  #hasMade = false;
  #hasDoubted = false;
  /** Until a file has been written that may or may not be new, `shownAsNew` has nothing to settle. */
  get hasDoubted() {
    return this.#hasDoubted;
  }
  isOwn(path) {
    const origin = this.#origins.get(path);
    if (origin) return origin === "made" || origin === "assumed";
    if (!this.#hasMade) return false;
    const parents = parentsOf(path).map((parent) => this.#origins.get(parent));
    return parents.includes("made") || path.includes("*") && parents.at(-1) === "assumed";
  }
  /** Whether all that it holds came from the session, even if a file of that name was there before. */
  isOwnContent(path) {
    return this.#origins.get(path) === "filled" || this.isOwn(path);
  }
  /** Whether anything so far shows that the path exists, or once did. */
  isKnown(path) {
    return this.#origins.has(path) || this.isFolder(path);
  }
  isFolder(path) {
    return this.#folders.has(path) || (NEVER_OWN ??= make_NEVER_OWN()).test(path);
  }
  made(path) {
    if (this.isKnown(path) || path.includes("*")) return;
    this.#origins.set(path, "made");
    this.#hasMade = true;
    for (const parent of parentsOf(path)) this.#folders.add(parent);
  }
  /** A whole file was written, with no word of whether one was there. It is new only where its place or name says so. */
  filled(path) {
    if (this.isKnown(path)) return;
    const isNew = this.isOwn(path) || (THROWAWAY_NAME ??= make_THROWAWAY_NAME()).test(path) || this.#origins.get(parentsOf(path).at(-1) ?? "") === "assumed";
    this.made(path);
    if (isNew || !this.#origins.has(path)) return;
    this.#origins.set(path, "filled");
    this.#hasDoubted = true;
  }
  /** Git does not know the path from any commit, which settles a doubt. */
  shownAsNew(path) {
    if (this.#origins.get(path) === "filled") this.#origins.set(path, "made");
  }
  madeFolder(path, certain) {
    if (this.isKnown(path)) return;
    const inOwnFolder = this.isOwn(path);
    this.made(path);
    this.#folders.add(path);
    if (!certain && !inOwnFolder) this.#origins.set(path, "assumed");
  }
  /** The path was there to be read, changed or deleted. */
  found(path) {
    if (this.#origins.has(path) || this.isOwn(path)) return;
    this.#origins.set(path, "found");
    for (const parent of parentsOf(path)) {
      this.#folders.add(parent);
      if (this.#origins.get(parent) === "assumed") this.#origins.set(parent, "found");
    }
  }
  /** A file keeps its origin under a new name. */
  moved(from, to) {
    if (this.isOwn(from)) this.made(to);
    else if (!this.isKnown(to)) this.#origins.set(to, "found");
  }
};
function parentsOf(path) {
  const parents = [];
  for (let at = path.indexOf("/", 1); at > 0 && parents.length < MAX_DEPTH; at = path.indexOf("/", at + 1)) {
    parents.push(path.slice(0, at));
  }
  return parents;
}
// src/facts/calls/file-ledger.ts
var NOT_A_FILE, make_NOT_A_FILE = () => /^(?:-|&.*|[<>]\(.*|nul|\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+))?$/is;
var WORKTREE_LINE, make_WORKTREE_LINE = () => /^(\S+) +[\da-f]{7,40} [[(]/gm;
var NEW_FILE_LINE, make_NEW_FILE_LINE = () => /^(?:\?\? |A[ M] |\t(?:new file: +)?| create mode \d+ )([^\s:]+)\r?$/gm;
var MAX_PATH_LENGTH = 4096;
var FileLedger = class {
  #locator;
  #ownership = new Ownership();
  /** A session names the same few paths again and again: by the call's folder, the command's, and the path as written. */
  #places = /* @__PURE__ */ new Map();
  constructor(locator) {
    this.#locator = locator;
  }
  /** The file as a command that reads or runs it finds it. */
  fileOf(path, source) {
    return this.#referToContent(this.#locate(path, source));
  }
  /** Learns the checkouts and the new files that Git lists. */
  noteGitOutput(args, output, source) {
    if (args[0] === "worktree" && args[1] === "list") {
      for (const [, folder = ""] of output.matchAll(WORKTREE_LINE ??= make_WORKTREE_LINE())) this.#addWorktree(this.#locator.resolve(folder));
    } else if (this.#ownership.hasDoubted && (args[0] === "status" || args[0] === "commit")) {
      for (const [, path = ""] of output.matchAll(NEW_FILE_LINE ??= make_NEW_FILE_LINE()))
        this.#ownership.shownAsNew(this.#locate(path, source).path);
    }
  }
  effectsOf(operations, source) {
    const effects = [];
    for (const operation of operations) this.#record(operation, source, effects);
    return effects;
  }
  #record(operation, source, effects) {
    if (operation.path.length > MAX_PATH_LENGTH || (NOT_A_FILE ??= make_NOT_A_FILE()).test(operation.path)) return;
    const { happened, command } = source;
    const place = this.#locate(operation.path, source);
    const ownership = happened === "no" ? null : this.#ownership;
    switch (operation.kind) {
      case "read":
        if (happened === "yes") ownership?.found(place.path);
        effects.push({ happened, command, kind: "read", file: this.#referToContent(place) });
        break;
      case "write":
        effects.push(this.#write(operation, place, source));
        break;
      case "delete":
        effects.push({ happened, command, kind: "delete", file: this.#refer(place), recursive: operation.recursive });
        if (!operation.recursive) ownership?.found(place.path);
        break;
      case "folder":
        ownership?.madeFolder(place.path, operation.certain);
        break;
      case "worktree":
        if (ownership) this.#addWorktree(this.#resolve(operation.path, source));
        break;
      default:
        effects.push(...this.#transfer(operation, place, source));
    }
  }
  #write({ mode, added, removed }, place, { happened, command }) {
    const ownership = happened === "no" ? null : this.#ownership;
    const created = mode === "create" || mode === "write" && !this.#ownership.isKnown(place.path);
    if (!created) ownership?.found(place.path);
    else if (mode === "create" || place.zone === "scratch") ownership?.made(place.path);
    else ownership?.filled(place.path);
    return { happened, command, kind: "write", file: this.#refer(place), created, added, removed };
  }
  #addWorktree(folder) {
    this.#locator.addWorktree(folder);
    this.#places.clear();
  }
  #transfer(operation, from, source) {
    const { happened, command } = source;
    const to = this.#destination(operation, source);
    const created = !this.#ownership.isKnown(to.path);
    const origin = operation.kind === "copy" ? this.#referToContent(from) : this.#refer(from);
    if (happened !== "no") {
      if (operation.kind === "move" && from.zone !== "scratch") this.#ownership.moved(from.path, to.path);
      else if (to.zone === "scratch" || to.role === "other" || operation.kind === "link") this.#ownership.made(to.path);
      else this.#ownership.filled(to.path);
      if (operation.kind !== "link") this.#ownership.found(from.path);
    }
    const file = this.#refer(to);
    const write = { happened, command, kind: "write", file, created };
    if (operation.kind === "link") return [write];
    if (operation.kind === "copy") return [(0, { happened, command, kind: "read", file: origin }), write];
    return [
      (0, { happened, command, kind: "delete", file: origin, recursive: false, movedTo: file }),
      (0, { ...write, movedFrom: origin })
    ];
  }
  #destination({ path, to, into }, source) {
    const place = this.#locate(to, source);
    const looksLikeFolder = (import_node_path3 ??= require("node:path")).posix.extname(path) !== "" && !(import_node_path3 ??= require("node:path")).posix.basename(to).includes(".") && !to.includes("$");
    const isFolder = into || to.endsWith("/") || looksLikeFolder || this.#ownership.isFolder(place.path);
    return isFolder ? this.#locate(`${to}/${(import_node_path3 ??= require("node:path")).posix.basename(path)}`, source) : place;
  }
  #resolve(path, { cwd, command }) {
    return this.#locator.resolve(path.slice(0, MAX_PATH_LENGTH), command?.directory ?? null, cwd);
  }
  #locate(path, source) {
    const { cwd, command } = source;
    if (command?.unresolved) return this.#placeOf(path, source, true);
    const directory = command?.directory ?? ".";
    const places = mapAt(mapAt(this.#places, cwd), directory);
    const known = places.get(path);
    if (known) return known;
    const place = this.#placeOf(path, source, /[$`]/.test(directory));
    places.set(path, place);
    return place;
  }
  #placeOf(path, source, unresolved) {
    const resolved = this.#resolve(!unresolved && path.startsWith("$") ? `./${path}` : path, source);
    const location = this.#locator.locate(resolved, unresolved);
    return { path: location.path, zone: location.zone, role: (0, (import_facts_calls_roles$roleOf ??= (import_facts_calls_roles ??= require("./facts-calls-roles.js")).roleOf))(location.path) };
  }
  #refer({ path, zone, role }) {
    return { path, zone, role, own: this.#ownership.isOwn(path) };
  }
  #referToContent({ path, zone, role }) {
    return { path, zone, role, own: this.#ownership.isOwnContent(path) };
  }
};
function mapAt(maps, key) {
  const known = maps.get(key);
  if (known) return known;
  const map = /* @__PURE__ */ new Map();
  maps.set(key, map);
  return map;
}
// src/facts/calls/locator.ts
var HOME, make_HOME = () => /^(?:(?:[A-Z]:)?\/(?:home|Users)\/[^/]+|\/root)(?=\/|$)/;
var NESTED_WORKTREE, make_NESTED_WORKTREE = () => /(?:^|\/)(?:\.claude\/worktrees|\.worktrees)\/[^/]+/;
var SYSTEM, make_SYSTEM = () => /^(?:[A-Z]:)?\/?\*?$|^~\/?(?:$|[.*])|^\/(?:etc|usr|var|opt|srv|bin|lib|boot|sys|proc)(?:\/|$)/;
var UNKNOWN, make_UNKNOWN = () => /[$`]/;
var MAX_WORKTREES = 64;
function workspaceOf({ workspace, events }) {
  return workspace ?? events.find((event) => event.type === "call")?.cwd ?? null;
}
var Locator = class {
  #workspace;
  #windows;
  #home;
  #scratch;
  /** The workspace and the other checkouts of its repository, longest first. */
  #roots = [];
  constructor(workspace, scratch) {
    this.#windows = /^[A-Za-z]:/.test(workspace ?? "");
    this.#scratch = scratch;
    const folder = workspace ? (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(".", this.#respell(workspace)) : null;
    this.#workspace = folder === "/" ? null : folder;
    this.#home = (HOME ??= make_HOME()).exec(folder ?? "")?.[0] ?? null;
    if (!this.#workspace) return;
    this.#roots.push(this.#workspace);
    const nested = (NESTED_WORKTREE ??= make_NESTED_WORKTREE()).exec(this.#workspace);
    if (nested) this.addWorktree(this.#workspace.slice(0, nested.index));
  }
  /** One spelling for each file. It stays relative only where no folder is known to start from. */
  resolve(path, directory = null, cwd = null) {
    const joined = this.#from(this.#workspace, this.#from(cwd, this.#from(directory, this.#respell(path))));
    const atHome = this.#home !== null && (joined === "~" || joined.startsWith("~/"));
    return (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(".", atHome ? this.#home + joined.slice(1) : joined);
  }
  #from(directory, path) {
    return directory === null || directory === "." || (0, (import_shell_paths$isRooted ??= (import_shell_paths ??= require("./shell-paths.js")).isRooted))(path) ? path : `${this.#respell(directory)}/${path}`;
  }
  /** A checkout in a temporary folder is a throwaway, and stays scratch. */
  addWorktree(folder) {
    if (this.#roots.length >= MAX_WORKTREES || this.#roots.includes(folder) || (0, (import_facts_calls_scratch$isScratch ??= (import_facts_calls_scratch ??= require("./facts-calls-scratch.js")).isScratch))(this.#fromHome(folder)))
      return;
    this.#roots.push(folder);
    this.#roots.sort((a, b) => b.length - a.length);
  }
  /** `unresolved` says that a `$` in the path is a variable. */
  locate(resolved, unresolved) {
    const inside = this.#inProject(resolved);
    const path = inside ?? this.#fromHome(resolved);
    const holdsWorkspace = inside === null && this.#workspace?.startsWith(`${resolved}/`);
    if (!holdsWorkspace && ((0, (import_facts_calls_scratch$isScratch ??= (import_facts_calls_scratch ??= require("./facts-calls-scratch.js")).isScratch))(path) || this.#isProjectScratch(path))) return { path, zone: "scratch" };
    if (unresolved && (UNKNOWN ??= make_UNKNOWN()).test(path)) return { path, zone: "unresolved" };
    const assumed = this.#workspace === null && !(SYSTEM ??= make_SYSTEM()).test(path) && !path.startsWith("..");
    return { path, zone: inside !== null || assumed ? "project" : "outside" };
  }
  #isProjectScratch(path) {
    return this.#scratch !== null && (this.#scratch.test(path) || this.#scratch.test(`${path}/`));
  }
  #inProject(resolved) {
    if (this.#workspace === this.#home && (SYSTEM ??= make_SYSTEM()).test(this.#fromHome(resolved))) return null;
    if (resolved === this.#workspace) return ".";
    const root = this.#roots.find((each) => this.#isUnder(resolved, each));
    if (root === void 0) return null;
    const relative = resolved.slice(root.length + 1);
    const nested = relative[0] === "." ? (NESTED_WORKTREE ??= make_NESTED_WORKTREE()).exec(relative) : null;
    return nested?.index === 0 && relative.slice(nested[0].length + 1) || relative;
  }
  #isUnder(path, folder) {
    if (path[folder.length] !== "/") return false;
    return this.#windows ? path.toLowerCase().startsWith(folder.toLowerCase()) : path.startsWith(folder);
  }
  #fromHome(path) {
    const home = this.#home ?? (HOME ??= make_HOME()).exec(path)?.[0];
    return home && (path === home || this.#isUnder(path, home)) ? `~${path.slice(home.length)}` : path;
  }
  /** Windows has several spellings of a drive, and macOS reaches /tmp and /var through /private. */
  #respell(path) {
    if (path.startsWith("/private/")) return path.replace(/^\/private(?=\/(?:tmp|var|etc)(?:\/|$))/, "");
    if (!this.#windows && path[1] !== ":") return path;
    const drive = /^(?:([a-z]):|\/(?:mnt\/|cygdrive\/)?([a-z])(?=\/|$))/i;
    const slashed = path.replaceAll("\\", "/").replace(/^\/\/\?\//, "");
    return slashed.replace(drive, (_, native, mounted) => `${(native ?? mounted).toUpperCase()}:`);
  }
};
// src/facts/calls/tool-effects.ts
function toolOperations({ action }) {
  if (action.kind === "read") return action.paths.map(reading);
  const operations = [];
  if (action.kind === "edit") for (const change of action.changes) operations.push(...operationsOfChange(change));
  return operations;
}
function toolEffects(call, operations, ledger) {
  const { action, cwd, status } = call;
  const happened = status === "failed" ? "no" : (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call);
  switch (action.kind) {
    case "fetch":
      return action.url === null ? [] : [(0, { kind: "fetch", url: action.url, happened: (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call) })];
    case "post":
      return [(0, { kind: "post", text: action.text, happened })];
    default:
      return ledger.effectsOf(operations, { cwd, happened, command: void 0 });
  }
}
function observedEffects({ changedFiles, cwd }, known, ledger) {
  if (!changedFiles) return [];
  const changed = new Set(
    known.flatMap((each) => each.kind === "write" || each.kind === "delete" ? each.file.path : [])
  );
  const source = { cwd, happened: "yes", command: void 0 };
  const folders = known.flatMap(
    (each) => each.kind === "delete" && (each.recursive || each.movedTo) ? `${each.file.path}/` : []
  );
  const isAccountedFor = (path) => changed.has(path) || folders.some((folder) => path.startsWith(folder));
  const unseen = changedFiles.filter((path) => !isAccountedFor(ledger.fileOf(path, source).path));
  return ledger.effectsOf(
    unseen.map((path) => ({ kind: "write", path, mode: "update" })),
    source
  );
}
// src/facts/calls/find-calls.ts
function findCalls(session, settings) {
  const workspace = workspaceOf(session);
  const ledger = new FileLedger(new Locator(workspace, settings.scratch));
  const memory = { ledger, acts: new ActReader(session.branch, settings.defaultBranch, ledger) };
  const lines = session.events.map((event) => event.type === "call" && lineOf(event, workspace));
  const facts = [];
  session.events.forEach((event, index) => {
    const line = lines[index];
    if (line && event.type === "call") facts.push(factOf(event, index, line, memory));
  });
  for (const fact of facts) fact.decisions = (0, (import_facts_acts_git$decide ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).decide))(fact, settings.policy);
  return facts;
}
function factOf(call, index, { commands, analysed, pastLimit }, memory) {
  const {
    tool,
    batch,
    status,
    permission,
    exitCode,
    action: { kind }
  } = call;
  const ran = commands.length > 0 ? (0, (import_facts_policy_built_in$commandsHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).commandsHappened))(call, commands) : [];
  const { direct, acts } = kind === "shell" ? shellWork(call, commands, ran, memory) : toolWork(call, memory);
  const at = (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(call, index, textOf(call, direct));
  const effects = call.changedFiles || acts.length > 0 ? direct.concat(observedEffects(call, direct, memory.ledger), acts) : direct;
  const pattern = call.action.kind === "search" ? call.action.pattern : void 0;
  return {
    at,
    kind,
    pattern,
    tool,
    batch,
    status,
    permission,
    logged: call.logged,
    exitCode,
    commands,
    ran,
    analysed,
    pastLimit,
    effects,
    decisions: (0, [])
  };
}
function shellWork(call, commands, ran, { ledger, acts }) {
  const work = { direct: (0, []), acts: (0, []) };
  const line = { commands, output: call.output, exported: (0, {}) };
  commands.forEach((command, index) => {
    const source = { cwd: call.cwd, happened: ran[index] ?? "maybe", command };
    const operations = operationsOf(command);
    if (operations.length > 0) {
      const effects = ledger.effectsOf(operations, source);
      for (const effect of effects) work.direct.push(effect);
      if (source.happened !== "no") acts.noteWrites(operations, effects);
    }
    if (command.program === "git" && !command.remote) ledger.noteGitOutput(command.args, call.output, source);
    acts.addCommandActs(source, line, work.acts);
  });
  return work;
}
function toolWork(call, { ledger, acts }) {
  const operations = toolOperations(call);
  const direct = toolEffects(call, operations, ledger);
  if (call.action.kind === "edit" && call.status === "ok") acts.noteWrites(operations, direct);
  return { direct, acts: call.action.kind === "unknown" ? toolActs(call) : [] };
}
function lineOf({ action, cwd }, workspace) {
  if (action.kind !== "shell") return { commands: (0, []), analysed: true };
  return (0, (import_shell_parse_line$parseLine ??= (import_shell_parse_line ??= require("./shell-parse-line.js")).parseLine))(action.command, { dialect: action.dialect, cwd: cwd ?? workspace, workspace });
}
module.exports = {
  __esModule: true,
  operationsOf,
  FileLedger,
  workspaceOf,
  Locator,
  findCalls
};
var import_facts_acts_git$lookUpIn;
var import_facts_acts_git$isOnOtherMachine;
var import_facts_acts_git$isLocalAddress;
var import_facts_acts_git$found;
var import_facts_policy_built_in$DATABASE_CLIENTS;
var import_facts_acts_git$namesProduction;
var import_facts_acts_git$variablesOf;
var import_facts_acts_git$without;
var import_facts_acts_git$aimsAtThisMachine;
var import_shell_command$programOf;
var import_facts_acts_git$given;
var import_shell_arguments$names;
var import_facts_acts_git$createGitReader;
var import_facts_policy_built_in$callHappened;
var import_shell_arguments$readArguments;
var import_shell_patch$readPatch;
var import_shell_parse_line$readFind;
var import_shell_printed$printedBy;
var import_facts_calls_roles$roleOf;
var import_shell_paths$joinPath;
var import_shell_paths$isRooted;
var import_facts_calls_scratch$isScratch;
var import_facts_acts_git$decide;
var import_facts_policy_built_in$commandsHappened;
var import_facts_moment$momentOf;
var import_shell_parse_line$parseLine;
