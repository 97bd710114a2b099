var import_shell_command;
var import_shell_printed;
var import_shell_paths;
var import_shell_arguments;
var import_shell_syntax;
var import_shell_limits;
var import_node_path;
var import_node_path2;
// src/shell/context.ts
function copyOf(context) {
  return {
    reading: context.reading,
    scope: context.scope,
    depth: context.depth,
    redirects: context.redirects,
    source: context.source,
    stdin: context.stdin,
    env: context.env,
    wrappers: context.wrappers,
    remote: context.remote,
    captured: context.captured,
    runs: context.runs,
    after: context.after,
    provenBySuccess: context.provenBySuccess,
    provenByFailure: context.provenByFailure,
    reachedBySuccess: context.reachedBySuccess
  };
}
function unproven(outer) {
  const context = copyOf(outer);
  context.provenBySuccess = false;
  context.provenByFailure = false;
  return context;
}
function conditional(outer) {
  const context = unproven(outer);
  context.reachedBySuccess = false;
  context.runs = "conditionally";
  context.after = null;
  return context;
}
function inSubshell(outer) {
  const context = copyOf(outer);
  context.scope = subshell(outer.scope);
  return context;
}
function inSubstitution(outer) {
  const context = inSubshell(unproven(outer));
  context.captured = true;
  context.redirects = [];
  context.stdin = null;
  return context;
}
var NO_FUNCTIONS, make_NO_FUNCTIONS = () => /* @__PURE__ */ new Map();
function newScope(directory) {
  return {
    variables: /* @__PURE__ */ new Map(),
    functions: NO_FUNCTIONS ??= make_NO_FUNCTIONS(),
    directory,
    previousDirectory: "$OLDPWD",
    directoryStack: (0, []),
    errexit: false,
    pipefail: false,
    exited: "no"
  };
}
function subshell(scope) {
  return {
    variables: scope.variables.size > 0 ? new Map(scope.variables) : /* @__PURE__ */ new Map(),
    functions: scope.functions,
    directory: scope.directory,
    previousDirectory: scope.previousDirectory,
    directoryStack: scope.directoryStack.slice(),
    errexit: scope.errexit,
    pipefail: scope.pipefail,
    exited: "no"
  };
}
// src/shell/plain-line.ts
var QUOTED, make_QUOTED = () => String.raw`'[^']*'|"(?:[^"\\$\x60]|\\[^\n]|\$(?=["\\|]))*"`;
var WORD, make_WORD = () => String.raw`(?:[\w@%+=:,./~^*?-]|${QUOTED ??= make_QUOTED()})+`;
var KEYWORD, make_KEYWORD = () => `if then else elif fi do done for while until in case esac function select coproc time
  local alias export declare typeset readonly eval let exit`.replace(/\s+/g, "|");
var NAME, make_NAME = () => String.raw`(?!(?:${KEYWORD ??= make_KEYWORD()})(?![\w./-]))[\w./~-]+`;
var ARROW = ">[>&]?|<";
var DOCUMENT, make_DOCUMENT = () => String.raw` "\$\(cat <<'EOF'\n((?:(?!EOF).*\n)*)EOF\n\)"`;
var OPERATOR, make_OPERATOR = () => String.raw`(&&|\|\|?|[;\n]|$)`;
var COMMAND, make_COMMAND = () => new RegExp(
  String.raw`[ \n]*(${NAME ??= make_NAME()}(?: +${WORD ??= make_WORD()})*)(?:${DOCUMENT ??= make_DOCUMENT()})?((?: +\d?(?:${ARROW}) *${WORD ??= make_WORD()})*) *${OPERATOR ??= make_OPERATOR()}[ \n]*`,
  "y"
);
var WORDS, make_WORDS = () => new RegExp(WORD ??= make_WORD(), "g");
var REDIRECTS, make_REDIRECTS = () => new RegExp(String.raw` +(\d?)(${ARROW}) *(${WORD ??= make_WORD()})`, "y");
var QUOTES, make_QUOTES = () => new RegExp(QUOTED ??= make_QUOTED(), "g");
var NEEDS_SCAN, make_NEEDS_SCAN = () => /['"]| {2}/;
var ONE_QUOTATION, make_ONE_QUOTATION = () => /^(?:'[^']*'|"[^"\\]*")$/;
var ESCAPED, make_ESCAPED = () => /\\([\\"$`])/g;
var MAX_LENGTH = 1e4;
function splitPlainLine(line) {
  if (line.length > MAX_LENGTH) return null;
  const script = { type: "Script", commands: (0, []) };
  let stages;
  let chain;
  (COMMAND ??= make_COMMAND()).lastIndex = 0;
  while ((COMMAND ??= make_COMMAND()).lastIndex < line.length) {
    const match = (COMMAND ??= make_COMMAND()).exec(line);
    if (!match) return null;
    const command = {
      type: "Plain",
      words: wordsIn(match[1]),
      document: match[2],
      redirects: redirectsIn(match[3])
    };
    const operator = match[4];
    if (operator === "|") {
      stages ??= [];
      stages.push(command);
      continue;
    }
    stages?.push(command);
    const part = stages ? { type: "Pipeline", prefixes: (0, []), commands: stages } : command;
    stages = void 0;
    if (operator === "&&" || operator === "||") {
      chain ??= { type: "AndOr", commands: (0, []), operators: (0, []) };
      chain.commands.push(part);
      chain.operators.push(operator);
      continue;
    }
    chain?.commands.push(part);
    script.commands.push({ command: chain ?? part, background: false });
    chain = void 0;
  }
  return stages || chain ? null : script;
}
function wordsIn(text = "") {
  return (NEEDS_SCAN ??= make_NEEDS_SCAN()).test(text) ? (text.match(WORDS ??= make_WORDS()) ?? []).map(unquoted) : text.split(" ");
}
function redirectsIn(text = "") {
  const redirects = [];
  for (let match = text && (REDIRECTS ??= make_REDIRECTS()).exec(text); match; match = (REDIRECTS ??= make_REDIRECTS()).exec(text)) {
    const descriptor = match[1] ? Number(match[1]) : void 0;
    redirects.push({ descriptor, operator: match[2] ?? "", target: unquoted(match[3] ?? "") });
  }
  return redirects;
}
function unquoted(word) {
  if (!(NEEDS_SCAN ??= make_NEEDS_SCAN()).test(word)) return word;
  return (ONE_QUOTATION ??= make_ONE_QUOTATION()).test(word) ? word.slice(1, -1) : word.replace(QUOTES ??= make_QUOTES(), contentOf);
}
function contentOf(quotation) {
  const content2 = quotation.slice(1, -1);
  return quotation[0] === '"' ? content2.replace(ESCAPED ??= make_ESCAPED(), "$1") : content2;
}
// src/shell/powershell-cmdlets.ts
var VALUED, make_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`path literalpath filepath destination newname name value itemtype type encoding filter include
  exclude pattern context first last skip tail head totalcount variable width inputobject object separator seconds
  milliseconds foregroundcolor backgroundcolor erroraction ea errorvariable warningaction`);
var SHORT_SWITCHES, make_SHORT_SWITCHES = () => /^(?:r|f|fo|rf|fr|p)$/;
var PATHS, make_PATHS = () => ["path", "literalpath", "filepath"];
function parametersOf(args) {
  const given = [];
  const operands = [];
  const words = args.join("\0").replaceAll(",\0", ",").split("\0", args.length);
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const [, written, attached] = /^-([a-z]+)(?::(.*))?$/i.exec(word) ?? [];
    const name = written?.toLowerCase();
    if (name === void 0) operands.push(word);
    else if (attached?.toLowerCase() !== "$false") {
      const isValued = !(SHORT_SWITCHES ??= make_SHORT_SWITCHES()).test(name) && (VALUED ??= make_VALUED()).some((each) => each.startsWith(name));
      given.push({ name, value: attached ?? (isValued ? words[++index] : void 0) });
    }
  }
  return {
    operands,
    has: (full) => given.some(({ name }) => full.startsWith(name)),
    value: (...full) => given.find(({ name, value }) => value && full.some((each) => each.startsWith(name)))?.value
  };
}
var slashed = (path) => path.replaceAll("\\", "/");
var listOf = (paths) => paths ? slashed(paths).split(",") : [];
var flag = (isGiven, name) => isGiven ? [name] : [];
function pairOf({ operands, value }, second) {
  const named = value(...PATHS ??= make_PATHS());
  return [named ?? operands[0], value(second) ?? operands[named ? 0 : 1]];
}
var pathsOf = (parameters) => listOf(pairOf(parameters, "")[0]);
function writing(target, append, stdin) {
  const redirect = { mode: append ? "append" : "write", fd: 1, target: slashed(target ?? "$path") };
  return { words: (0, ["cat"]), redirect, stdin };
}
function transfer(program, parameters) {
  const [from, to = "."] = pairOf(parameters, "destination");
  return [program, ...flag(parameters.has("recurse"), "-r"), ...from ? listOf(from) : ["$input"], slashed(to)];
}
function rename(parameters) {
  const [from = "$input", to = "$name"] = pairOf(parameters, "newname").map((path) => path && slashed(path));
  return ["mv", from, to.includes("/") ? to : (import_node_path ??= require("node:path")).posix.join((import_node_path ??= require("node:path")).posix.dirname(from), to)];
}
function remove(parameters) {
  const { operands, has, value } = parameters;
  const paths = [value(...PATHS ??= make_PATHS()), ...operands].filter((path) => !/^\/[a-z]$/i.test(path ?? "")).flatMap(listOf);
  const filter = value("filter", "include");
  if (filter) return ["rm", ...paths.map((path) => `${path.replace(/\/\*$/, "")}/${filter}`)];
  const recursive = has("recurse") || has("rf") || operands.some((word) => /^\/s$/i.test(word));
  return ["rm", ...flag(recursive, "-r"), ...flag(has("force"), "-f"), ...paths];
}
function create(parameters) {
  const { value } = parameters;
  const paths = pathsOf(parameters);
  const name = value("name");
  const targets = name ? [(import_node_path ??= require("node:path")).posix.join(paths[0] ?? ".", slashed(name))] : paths;
  if (/^d/i.test(value("itemtype", "type") ?? "")) return ["mkdir", "-p", ...targets];
  return value("value") === void 0 ? ["touch", ...targets] : writing(targets[0], false, value("value"));
}
function lines(first, last) {
  if (first) return ["head", "-n", first];
  return last ? ["tail", "-n", last] : void 0;
}
function search({ operands, has, value }) {
  const named = value("pattern");
  const files = listOf(value("path", "literalpath") ?? operands[named ? 0 : 1]);
  const flags = [...flag(has("notmatch"), "-v"), ...flag(has("quiet"), "-q")];
  return ["grep", ...flags, "-iE", (named ?? operands[0] ?? "").replaceAll(",", "|"), ...files];
}
function content(append, parameters) {
  const [path, text] = pairOf(parameters, "value");
  return writing(path, append || parameters.has("append"), text ?? parameters.value("inputobject"));
}
var CMDLETS, make_CMDLETS = () => ({
  "write-host write-output write echo": ({ operands, value }) => ["echo", value("object") ?? operands.join(" ")],
  "set-location sl cd chdir": (p) => ["cd", ...pathsOf(p)],
  "push-location pushd": (p) => ["pushd", ...pathsOf(p)],
  "pop-location popd": () => ["popd"],
  "start-sleep": () => ["sleep"],
  "get-childitem gci dir ls": (p) => ["ls", ...pathsOf(p)],
  "get-content gc cat type": (p) => [
    ...lines(p.value("totalcount", "head", "first"), p.value("tail", "last")) ?? ["cat"],
    ...pathsOf(p)
  ],
  "select-object select": ({ value }) => lines(value("first"), value("last")),
  "select-string sls": search,
  "tee-object tee": (p) => ["tee", ...flag(p.has("append"), "-a"), ...pathsOf(p)],
  "out-host": () => ["cat"],
  "out-null": () => writing("/dev/null", false),
  "set-content out-file": (p) => content(false, p),
  "add-content ac": (p) => content(true, p),
  "new-item ni": create,
  "mkdir md": (p) => ["mkdir", "-p", ...pathsOf(p)],
  "copy-item copy cpi cp": (p) => transfer("cp", p),
  "move-item move mi mv": (p) => transfer("mv", p),
  "rename-item ren rni": rename,
  "remove-item ri rm del erase rd rmdir": remove
});
var BY_NAME, make_BY_NAME = () => new Map(Object.entries(CMDLETS ??= make_CMDLETS()).flatMap(([all, read]) => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(all).map((name) => [name, read])));
var VERB_NOUN, make_VERB_NOUN = () => /^(?:invoke|get|set|new|test|out|write|format|select|where|foreach|sort|measure|start|stop)-\w+$/i;
var FILTER_ALIASES, make_FILTER_ALIASES = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("% ? foreach where sort measure ft fl"));
function isCmdlet(name) {
  return (BY_NAME ??= make_BY_NAME()).has(name.toLowerCase()) || (FILTER_ALIASES ??= make_FILTER_ALIASES()).has(name) || (VERB_NOUN ??= make_VERB_NOUN()).test(name);
}
function equivalentOf([name = "", ...args]) {
  const read = (BY_NAME ??= make_BY_NAME()).get(name.toLowerCase());
  if (!read) return void 0;
  const parameters = parametersOf(args);
  const found = parameters.has("whatif") ? [":"] : read(parameters);
  return Array.isArray(found) ? { words: found } : found;
}
// src/shell/powershell-words.ts
var LITERAL_DOLLAR = "\uE000";
var HERE_STRING, make_HERE_STRING = () => /@(['"])[ \t]*\n/y;
var BARE, make_BARE = () => /\$\{[^}\s]{0,200}\}|\$|[^\s'"`|;&(){}>$]+/y;
var IN_DOUBLE_QUOTES, make_IN_DOUBLE_QUOTES = () => /`[\s\S]|\$\(|[()"]/g;
var ESCAPES, make_ESCAPES = () => ({ n: "\n", r: "\r", t: "	", $: LITERAL_DOLLAR });
var VARIABLE, make_VARIABLE = () => /\$(?:\(\$([\w:]+)\)|\{([\w:]+)\}|((?:env:)?\w+))/gi;
var WELL_KNOWN, make_WELL_KNOWN = () => /* @__PURE__ */ new Map([
  ["home", "~"],
  ["env:home", "~"],
  ["env:userprofile", "~"],
  ["env:temp", "/tmp"],
  ["env:tmp", "/tmp"],
  ["null", "/dev/null"]
]);
function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
function readWord(line, start) {
  const quoted = /^(?:['"]|@['"])/.test(line.slice(start, start + 2));
  let text = "";
  let end = start;
  for (let part = partAt(line, end); part; part = partAt(line, end)) {
    text += part.text;
    end = part.end;
  }
  return { word: (0, { type: "word", text, quoted }), end };
}
function partAt(line, at) {
  const here = matchAt(HERE_STRING ??= make_HERE_STRING(), line, at);
  if (here) {
    const close = endOf(line, `
${here[1]}@`, at + here[0].length - 1);
    const body = line.slice(at + here[0].length, close);
    return { text: here[1] === "'" ? literal(body) : unescaped(body), end: close + 3 };
  }
  const first = line[at];
  if (first === "'" || first === '"') {
    const close = first === "'" ? endOf(line, "'", at + 1) : closingQuote(line, at + 1);
    const body = line.slice(at + 1, close);
    const doubled = line[close + 1] === first ? first : "";
    return { text: (first === "'" ? literal(body) : unescaped(body)) + doubled, end: close + 1 };
  }
  if (first === "`") return line[at + 1] === "\n" ? void 0 : { text: literal(line.charAt(at + 1)), end: at + 2 };
  const bare = matchAt(BARE ??= make_BARE(), line, at)?.[0];
  return bare ? { text: bare, end: at + bare.length } : void 0;
}
function endOf(line, closing, from) {
  const at = line.indexOf(closing, from);
  return at < 0 ? line.length : at;
}
function closingQuote(line, from) {
  let depth = 0;
  for (let found = matchAt(IN_DOUBLE_QUOTES ??= make_IN_DOUBLE_QUOTES(), line, from); found; found = (IN_DOUBLE_QUOTES ??= make_IN_DOUBLE_QUOTES()).exec(line)) {
    const [mark] = found;
    if (mark === '"' && depth === 0) return found.index;
    if (mark === "$(" || mark === "(" && depth > 0) depth++;
    else if (mark === ")" && depth > 0) depth--;
  }
  return line.length;
}
function literal(text) {
  return text.replaceAll("$", LITERAL_DOLLAR);
}
function unescaped(text) {
  return text.replace(/`([\s\S])/g, (_, character) => (ESCAPES ??= make_ESCAPES())[character] ?? character);
}
function expand({ text }, variables) {
  const fill = (whole, ...names2) => {
    const name = names2[0] ?? names2[1] ?? names2[2] ?? whole;
    const value = variables.get(name.toLowerCase()) ?? (WELL_KNOWN ??= make_WELL_KNOWN()).get(name.toLowerCase());
    return value ?? `$${name.replace(/^env:/i, "")}`;
  };
  const filled = text.replace(VARIABLE ??= make_VARIABLE(), fill);
  return { text: filled.replaceAll(LITERAL_DOLLAR, "$"), unresolved: filled.includes("$") };
}
// src/shell/wrappers.ts
function wrapper({
  valued = "",
  inert = "",
  directory = "",
  script = "",
  ...rest
} = {}) {
  return {
    skip: 0,
    needsDashes: false,
    joins: false,
    packaged: false,
    remote: false,
    ...rest,
    valued: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`${valued} ${directory} ${script}`),
    inert: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`--help --version ${inert}`),
    directory: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(directory),
    script: (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(script)
  };
}
var PLAIN, make_PLAIN = () => wrapper();
var AFTER_DASHES, make_AFTER_DASHES = () => wrapper({ needsDashes: true });
var NODE_PACKAGE, make_NODE_PACKAGE = () => wrapper({
  valued: "-p --package -w --workspace -F --filter --registry --cache",
  directory: "-C --dir --prefix --cwd",
  script: "-c --call",
  packaged: true
});
var UV, make_UV = () => wrapper({
  valued: `--with --with-editable --with-requirements --from --spec -p --python --extra --group --only-group --no-group
    --package --project --env-file --index --index-url`,
  directory: "--directory",
  packaged: true
});
var CONDA, make_CONDA = () => wrapper({ valued: "-n --name -p --prefix", directory: "--cwd" });
var CONTAINER, make_CONTAINER = () => wrapper({
  valued: `-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --net --platform
    --entrypoint -m --memory --cpus -l --label --add-host --cap-add --cap-drop --device --gpus -h --hostname --pull
    --restart --security-opt --shm-size --tmpfs --ulimit --index -f --file --project-name --profile`,
  skip: 1,
  remote: true
});
var TABLE, make_TABLE = () => ({
  "sudo, doas": wrapper({
    valued: "-u --user -g --group -p -h -C -r -t -T -U",
    inert: "-l -v -e",
    directory: "-D --chdir"
  }),
  env: wrapper({ valued: "-u --unset", directory: "-C --chdir", script: "-S --split-string" }),
  "time, gtime": wrapper({ valued: "-f --format -o --output" }),
  "timeout, gtimeout": wrapper({ valued: "-s --signal -k --kill-after", skip: 1 }),
  "nice, ionice": wrapper({ valued: "-n --adjustment -c" }),
  stdbuf: wrapper({ valued: "-i -o -e" }),
  command: wrapper({ inert: "-v -V" }),
  exec: wrapper({ valued: "-a" }),
  "nohup, builtin, setsid, caffeinate, unbuffer, chronic, busybox, winpty, noglob, cross-env": PLAIN ??= make_PLAIN(),
  "corepack, rtk, rtk proxy, rtk err, rtk test, rtk summary, bundle exec, rbenv exec, pyenv exec, asdf exec": PLAIN ??= make_PLAIN(),
  "poetry run, pipenv run, pdm run, hatch run, rye run, composer exec, opam exec, devbox run": PLAIN ??= make_PLAIN(),
  "taskset, direnv exec, rustup run": wrapper({ skip: 1 }),
  flock: wrapper({ valued: "-w --timeout -E", script: "-c --command", skip: 1 }),
  "su, nix-shell": wrapper({ script: "-c --command --run", needsDashes: true }),
  watch: wrapper({ valued: "-n --interval", joins: true }),
  "xvfb-run": wrapper({ valued: "-s --server-args -n --server-num -e --error-file -f --auth-file" }),
  "dotenv, dotenv run, dotenvx run, env-cmd": wrapper({ valued: "-e -f --file --env-file -v" }),
  "mise exec, mise x, op run, doppler run, infisical run, aws-vault exec, fnm exec": AFTER_DASHES ??= make_AFTER_DASHES(),
  "npx, pnpx, bunx, bun x, npm exec, npm x, pnpm exec, pnpm dlx, yarn exec, yarn dlx": NODE_PACKAGE ??= make_NODE_PACKAGE(),
  "uv run, uvx, pipx run": UV ??= make_UV(),
  "conda run, mamba run, micromamba run": CONDA ??= make_CONDA(),
  ssh: wrapper({ valued: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", skip: 1, joins: true, remote: true }),
  "docker exec, docker run, podman exec, podman run, docker-compose exec, docker-compose run": CONTAINER ??= make_CONTAINER(),
  "docker compose exec, docker compose run, docker container exec, docker container run": CONTAINER ??= make_CONTAINER(),
  "kubectl exec, oc exec": wrapper({
    valued: "-n --namespace --context --kubeconfig",
    needsDashes: true,
    remote: true
  })
});
var WRAPPERS, make_WRAPPERS = () => new Map(
  Object.entries(TABLE ??= make_TABLE()).flatMap(([keys, entry]) => keys.split(", ").map((key) => [key, entry]))
);
var BEFORE_SUBCOMMAND, make_BEFORE_SUBCOMMAND = () => new Map(
  [...WRAPPERS ??= make_WRAPPERS()].flatMap(([key, entry]) => {
    const words = key.split(" ");
    return words.slice(1).map((_, index) => [words.slice(0, index + 1).join(" "), entry]);
  })
);
// src/shell/unwrap.ts
var ASSIGNMENT, make_ASSIGNMENT = () => /^[A-Za-z_]\w*=/;
var PYTHON, make_PYTHON = () => /^(?:python[\d.]*|py|pypy3?)$/;
var GIT_VALUED, make_GIT_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-C -c --git-dir --work-tree --namespace --config-env");
var COREPACK_TOOLS, make_COREPACK_TOOLS = () => /^(?:npm|npx|pnpm|yarn)/;
function unwrap(words, env) {
  const command = { words, wrappers: (0, []), env, gitConfig: (0, {}), directory: ".", remote: false };
  let program = (0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(words[0] ?? "");
  while (takeOffWrapper(program, command) || takeOffPython(program, command)) {
    if (command.wrappers.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).wrappers) return null;
    program = (0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(command.words[0] ?? "");
  }
  if (program === "git") takeOffGitOptions(command);
  if (program === "go") takeOffGoDirectory(command);
  return command;
}
function takeOffWrapper(program, command) {
  if (!(WRAPPERS ??= make_WRAPPERS()).has(program) && !(BEFORE_SUBCOMMAND ??= make_BEFORE_SUBCOMMAND()).has(program)) return false;
  const { name, args, directory } = findSubcommand(program, command.words.slice(1), ".");
  const wrapper2 = (WRAPPERS ??= make_WRAPPERS()).get(name);
  if (!wrapper2 || program === "corepack" && !(COREPACK_TOOLS ??= make_COREPACK_TOOLS()).test(args[0] ?? "")) return false;
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: wrapper2.valued, stopAtOperand: true });
  const words = options.has(...wrapper2.inert) ? [] : innerWords(wrapper2, options, args);
  const start = words.findIndex((word) => !(ASSIGNMENT ??= make_ASSIGNMENT()).test(word));
  if (start < 0) return false;
  for (const word of words.slice(0, start)) assign(command.env, word);
  command.words = words.slice(start);
  if (wrapper2.packaged) command.words[0] = withoutVersion(command.words[0] ?? "");
  command.wrappers.push(program);
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(command.directory, directory), options.value(...wrapper2.directory) ?? ".");
  command.remote ||= wrapper2.remote;
  return true;
}
function findSubcommand(name, args, directory) {
  const before = (BEFORE_SUBCOMMAND ??= make_BEFORE_SUBCOMMAND()).get(name);
  if (!before) return { name, args, directory };
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: before.valued, stopAtOperand: true });
  const longer = `${name} ${options.operands[0]}`;
  if (!(WRAPPERS ??= make_WRAPPERS()).has(longer) && !(BEFORE_SUBCOMMAND ??= make_BEFORE_SUBCOMMAND()).has(longer)) return { name, args, directory };
  return findSubcommand(longer, options.operands.slice(1), options.value(...before.directory) ?? directory);
}
function innerWords(wrapper2, options, args) {
  const { valued, skip, needsDashes } = wrapper2;
  const rest = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(needsDashes ? args : options.operands.slice(skip), {
    valued,
    stopAtOperand: !needsDashes
  });
  const script = options.value(...wrapper2.script) ?? rest.value(...wrapper2.script);
  if (script !== void 0) return ["sh", "-c", script];
  if (needsDashes) return rest.afterDashes ?? [];
  if (wrapper2.joins && rest.operands.length > 0) return ["sh", "-c", rest.operands.join(" ")];
  return wrapper2.packaged && rest.operands[1] === "--" ? rest.operands.toSpliced(1, 1) : rest.operands;
}
function withoutVersion(name) {
  const at = name.indexOf("@", 1);
  return at < 0 ? name : name.slice(0, at);
}
function assign(values, word, rename2 = (key) => key) {
  const equals = word.includes("=") ? word.indexOf("=") : word.length;
  values[rename2(word.slice(0, equals))] = word.slice(equals + 1);
}
function takeOffPython(program, command) {
  if (!(PYTHON ??= make_PYTHON()).test(program)) return false;
  const at = command.words.indexOf("-m");
  if (at < 0 || at === command.words.length - 1) return false;
  const before = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.words.slice(1, at), { valued: (0, ["-W", "-X"]) });
  if (before.operands.length > 0) return false;
  command.words = command.words.slice(at + 1);
  command.wrappers.push(program);
  return true;
}
function takeOffGitOptions(command) {
  if (!command.words[1]?.startsWith("-")) return;
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.words.slice(1), { valued: GIT_VALUED ??= make_GIT_VALUED(), stopAtOperand: true });
  if (options.operands.length === 0 || options.has("--help", "-h")) return;
  for (const setting of options.values("-c")) assign(command.gitConfig, setting, (key) => key.toLowerCase());
  command.directory = options.values("-C", "--work-tree").slice(0, (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).wrappers).reduce((import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath), command.directory);
  command.words = command.words.slice(0, 1).concat(options.operands);
}
function takeOffGoDirectory(command) {
  const at = command.words.indexOf("-C");
  const directory = command.words[at + 1];
  if (at < 1 || at > 2 || directory === void 0) return;
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(command.directory, directory);
  command.words = command.words.toSpliced(at, 2);
}
// src/shell/powershell-command.ts
var UNKNOWN = "$value";
var WINDOWS_PATH, make_WINDOWS_PATH = () => /^[\w.:~$@-]*\\[\w .\\*@-]*$/;
var VALUE_START, make_VALUE_START = () => /^[$[\d!-]/;
function stageOf(elements, variables) {
  const stage = { words: (0, []), redirects: (0, []), unresolved: false, mergesErrors: false };
  let redirect;
  for (const element of elements) {
    if (element.type === "redirect") {
      stage.mergesErrors ||= element.operator.includes("&");
      redirect = element.operator.includes("&") ? void 0 : element.operator;
    } else if (element.type !== "call") {
      const { text, unresolved } = element.type === "word" ? expand(element, variables) : { text: UNKNOWN, unresolved: true };
      stage.unresolved ||= unresolved;
      if (redirect) stage.redirects.push(redirectOf(redirect, text));
      else stage.words.push(text);
      redirect = void 0;
    }
  }
  return stage;
}
function redirectOf(operator, target) {
  const fd = operator.startsWith("*") ? "all" : Number.parseInt(operator, 10) || 1;
  const path = /^nul$/i.test(target) ? "/dev/null" : slashed(target);
  return { mode: operator.endsWith(">>") ? "append" : "write", fd, target: path };
}
function isExpression([first]) {
  if (first?.type !== "word") return first?.type !== "call";
  return first.quoted || (VALUE_START ??= make_VALUE_START()).test(first.text);
}
function commandIn(stage, directory, env) {
  const equivalent = equivalentOf(stage.words);
  const unwrapped = unwrap(equivalent?.words ?? nativeWords(stage.words), { ...env });
  if (!unwrapped) return null;
  const { words, ...rest } = unwrapped;
  const command = Object.assign((0, (import_shell_command$commandOf ??= (import_shell_command ??= require("./shell-command.js")).commandOf))(words), rest);
  if (equivalent && command.program !== "echo") command.text = stage.words.join(" ");
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(directory, slashed(unwrapped.directory));
  command.redirects = stage.redirects.concat(equivalent?.redirect ?? []);
  command.stdin = equivalent?.stdin ?? null;
  command.unresolved = stage.unresolved;
  return command;
}
function nativeWords(words) {
  const [program = "", ...args] = words[0] === "." ? words.slice(1) : words;
  return [
    slashed(program),
    ...args.filter((arg) => arg !== "--%").map((arg) => (WINDOWS_PATH ??= make_WINDOWS_PATH()).test(arg) ? slashed(arg) : arg)
  ];
}
function scriptGivenTo([executable = "", ...args]) {
  const program = (0, (import_shell_command$programOf ??= (import_shell_command ??= require("./shell-command.js")).programOf))(executable).toLowerCase();
  const after = (option) => {
    const at = args.findIndex((arg) => option.test(arg));
    return at < 0 ? void 0 : args.slice(at + 1);
  };
  if (program === "iex" || program === "invoke-expression") return scriptOf(after(/^-c\w*$/i) ?? args);
  if (program === "cmd") return scriptOf(after(/^\/c$/i));
  if (program !== "pwsh" && program !== "powershell") return void 0;
  const file = after(/^-f(?:ile)?$/i)?.map((word) => `'${word.replaceAll("'", "''")}'`);
  return scriptOf(after(/^-c(?:ommand)?$/i)) ?? (file && `& ${file.join(" ")}`);
}
function scriptOf(words) {
  const script = words?.join(" ");
  return !script || /^\$\w+$/.test(script) ? void 0 : script;
}
// src/shell/powershell-flow.ts
var KEYWORD2, make_KEYWORD2 = () => /^(?:if|elseif|else|foreach|for|while|do|switch|try|catch|finally|trap|function|filter|param|throw)$/i;
var SUCCEEDED, make_SUCCEEDED = () => /^(?:\$\?|\$lastexitcode -eq 0|(?:-not |! ?)\$lastexitcode)$/i;
var FAILED, make_FAILED = () => /^(?:(?:-not |! ?)\$\?|\$lastexitcode(?: -(?:ne|gt) 0)?)$/i;
var STOPS, make_STOPS = () => /^(?:throw\b|exit (?:[1-9]|\$lastexitcode$))/i;
function elementsOf(statement) {
  return statement?.[0]?.stages[0] ?? [];
}
function textOf(statement) {
  return elementsOf(statement).map((element) => element.type === "word" ? element.text : element.type).join(" ");
}
function keywordOf([first]) {
  return first?.type === "word" && !first.quoted && (KEYWORD2 ??= make_KEYWORD2()).test(first.text) ? first.text.toLowerCase() : void 0;
}
function blockIf(condition, elements) {
  const [, test, block] = elements;
  if (keywordOf(elements) !== "if" || test?.type !== "value" || block?.type !== "block") return void 0;
  return condition.test(textOf(test.body[0])) ? block.body : void 0;
}
function blockOnSuccess(elements) {
  return blockIf(SUCCEEDED ??= make_SUCCEEDED(), elements);
}
function stopsOnFailure(statement) {
  return (STOPS ??= make_STOPS()).test(textOf(blockIf(FAILED ??= make_FAILED(), elementsOf(statement))?.at(-1)));
}
function passesOnExitCode(statement) {
  return /^exit \$lastexitcode$/i.test(textOf(statement));
}
// src/shell/powershell-syntax.ts
var SKIPPED, make_SKIPPED = () => /[^\S\n]+|`\n|#[^\n]*|<#[\s\S]*?(?:#>|$)/y;
var OPERATOR2, make_OPERATOR2 = () => /&&|\|\||[$@]\(|@\{|[1-6*]?>(?:&[12]|>)?|[|;\n&(){}]/y;
var ASSIGNMENT2, make_ASSIGNMENT2 = () => /\$([\w:]{1,200})[ \t]{0,200}(\+?)=/y;
var BRACKETS, make_BRACKETS = () => /* @__PURE__ */ new Map([
  ["(", "value"],
  ["$(", "value"],
  ["@(", "value"],
  ["{", "block"],
  ["@{", "table"]
]);
var MAX_TOKENS, make_MAX_TOKENS = () => 20 * (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps;
var Level = class {
  body = [];
  stage = [];
  pipeline = { operator: null, stages: [this.stage] };
  #statement = [];
  pipe() {
    this.stage = [];
    this.pipeline.stages.push(this.stage);
  }
  /** A line that ends in an operator goes on in the next. */
  end(operator) {
    if (this.stage.length === 0) return;
    if (this.#statement.length === 0) this.body.push(this.#statement);
    this.#statement.push(this.pipeline);
    if (!operator) this.#statement = [];
    this.stage = [];
    this.pipeline = { operator, stages: (0, [this.stage]) };
  }
};
function parsePowerShell(source) {
  const line = source.replaceAll("\r\n", "\n");
  const top = new Level();
  const open2 = [top];
  let at = 0;
  for (let tokens = 0; at < line.length && tokens < (MAX_TOKENS ??= make_MAX_TOKENS()) && open2.length <= (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth; tokens++) {
    at = readToken(line, at, open2);
  }
  for (const level of open2) level.end(null);
  return { statements: top.body, whole: at >= line.length };
}
function readToken(line, at, open2) {
  const level = open2.at(-1);
  const skipped = matchAt(SKIPPED ??= make_SKIPPED(), line, at)?.[0];
  if (skipped || !level) return at + (skipped?.length ?? 1);
  const assignment = level.stage.length === 0 ? matchAt(ASSIGNMENT2 ??= make_ASSIGNMENT2(), line, at) : null;
  if (assignment) {
    level.pipeline.assigns = assignment[1];
    if (assignment[2]) level.stage.push({ type: "value", body: (0, []) });
    return at + assignment[0].length;
  }
  const operator = matchAt(OPERATOR2 ??= make_OPERATOR2(), line, at)?.[0];
  if (operator) {
    apply(operator, level, open2);
    return at + operator.length;
  }
  const { word, end } = readWord(line, at);
  level.stage.push(word);
  return Math.max(end, at + 1);
}
function apply(operator, level, open2) {
  const type = (BRACKETS ??= make_BRACKETS()).get(operator);
  if (type) {
    const inner = new Level();
    level.stage.push({ type, body: inner.body });
    open2.push(inner);
  } else if (operator === ")" || operator === "}") {
    level.end(null);
    if (open2.length > 1) open2.pop();
  } else if (operator === "|") level.pipe();
  else if (operator.includes(">")) level.stage.push({ type: "redirect", operator });
  else if (operator === "&" && level.stage.length === 0) level.stage.push({ type: "call", operator });
  else level.end(operator === "&&" || operator === "||" ? operator : null);
}
// src/shell/powershell.ts
var UNPROVEN, make_UNPROVEN = () => ({ provenBySuccess: false, provenByFailure: false });
var CONDITIONAL, make_CONDITIONAL = () => ({ ...UNPROVEN ??= make_UNPROVEN(), runs: "conditionally", after: null });
var LONGEST_VALUE = 260;
var LONGEST_WITH_VARIABLES = 1e5;
var NESTED_CHARACTERS = 2e5;
function splitPowerShell(line) {
  const reading = new Reading(line.length > LONGEST_WITH_VARIABLES ? 0 : LONGEST_VALUE);
  const proven = { provenBySuccess: true, provenByFailure: true };
  reading.script(line, {
    ...proven,
    runs: "always",
    after: null,
    captured: false,
    wrappers: (0, []),
    depth: 0
  });
  return reading.isPastLimit ? (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))(reading.commands) : { commands: reading.commands, analysed: false };
}
function limitsOnProof(statement) {
  if (statement.some(({ operator }) => operator === "||")) return UNPROVEN ??= make_UNPROVEN();
  const leads = statement.map(({ stages }) => stages[0]?.[0]);
  const programs = leads.filter((lead) => lead?.type !== "word" || !isCmdlet(lead.text));
  return programs.length > 1 ? { provenByFailure: false } : {};
}
var Reading = class {
  commands = [];
  isPastLimit = false;
  #variables = /* @__PURE__ */ new Map();
  #env = {};
  /** The commands whose output each variable holds. */
  #outputs = /* @__PURE__ */ new Map();
  #directories = [];
  #directory = ".";
  /** The program whose exit code `$LASTEXITCODE` holds. */
  #lastProgram = null;
  #steps = (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps;
  #characters = NESTED_CHARACTERS;
  #longestValue;
  constructor(longestValue) {
    this.#longestValue = longestValue;
  }
  #stopsIf(isPastLimit) {
    this.isPastLimit ||= isPastLimit;
    return isPastLimit;
  }
  script(text, setting) {
    const { statements, whole } = parsePowerShell(text);
    this.isPastLimit ||= !whole;
    this.list(statements, setting);
  }
  list(statements, outer) {
    if (this.#stopsIf(outer.depth > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth)) return;
    let setting = { ...outer, depth: outer.depth + 1 };
    for (const [index, statement] of statements.entries()) {
      const next = statements[index + 1];
      if (!next || passesOnExitCode(next)) this.#chain(statement, setting);
      else if (stopsOnFailure(next)) this.#chain(statement, { ...setting, provenByFailure: false });
      else this.#chain(statement, { ...setting, ...UNPROVEN ??= make_UNPROVEN() });
      if (stopsOnFailure(statement)) setting = { ...this.#waiting(setting), provenByFailure: false };
    }
  }
  #waiting(setting) {
    return setting.runs === "conditionally" ? setting : { ...setting, runs: "after_success", after: this.#lastProgram };
  }
  #chain(statement, outer) {
    let setting = { ...outer, ...limitsOnProof(statement) };
    for (const pipeline of statement) {
      if (this.#stopsIf(--this.#steps < 0 || pipeline.stages.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).stages)) return;
      if (pipeline.operator === "||") setting = { ...setting, ...CONDITIONAL ??= make_CONDITIONAL() };
      const start = this.commands.length;
      const keyword = keywordOf(pipeline.stages[0] ?? []);
      if (keyword) this.#compound(keyword, pipeline.stages.flat(), setting);
      else if (pipeline.assigns) this.#assign(pipeline.assigns, pipeline, setting);
      else this.#pipeline(pipeline, setting);
      if (setting.runs === "conditionally") continue;
      const own = this.commands.slice(start);
      const after = own.find((command) => command === this.#lastProgram) ?? own.at(-1) ?? null;
      setting = { ...setting, runs: "after_success", after };
    }
  }
  #compound(keyword, elements, setting) {
    const onSuccess = blockOnSuccess(elements);
    if (onSuccess) this.list(onSuccess, { ...this.#waiting(setting), ...UNPROVEN ??= make_UNPROVEN() });
    for (const [index, element] of elements.entries()) {
      if (!("body" in element) || element.body === onSuccess) continue;
      const isFirst = index === 1 && /^(?:if|try|finally|do)$/.test(keyword);
      const captured = setting.captured || element.type === "value";
      this.list(element.body, { ...setting, ...isFirst ? UNPROVEN ??= make_UNPROVEN() : CONDITIONAL ??= make_CONDITIONAL(), captured });
    }
  }
  #assign(written, pipeline, setting) {
    const name = written.toLowerCase();
    const [elements = [], ...rest] = pipeline.stages;
    const [value = ""] = stageOf(elements, this.#variables).words;
    const isPlain = rest.length === 0 && elements.length === 1 && isExpression(elements);
    const isKnown = isPlain && !value.includes("$") && value.length < this.#longestValue;
    if (!isPlain || elements[0]?.type !== "word") {
      this.#outputs.set(`$${name}`, this.#pipeline(pipeline, { ...setting, ...UNPROVEN ??= make_UNPROVEN(), captured: true }));
    }
    if (isKnown) this.#variables.set(name, value);
    else this.#variables.delete(name);
    if (isKnown && name.startsWith("env:")) this.#env[written.slice("env:".length)] = value;
  }
  /** Returns the commands of its stages. */
  #pipeline({ stages }, setting) {
    const upstream = [];
    for (const elements of stages) {
      const source = upstream.at(-1);
      const stage = this.#stage(elements, stages.length > 1 && source ? { ...setting, ...UNPROVEN ??= make_UNPROVEN() } : setting);
      for (const command of stage) command.stdin ??= source && !source.unresolved ? (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(source) : null;
      for (const earlier of upstream) {
        earlier.pipedTo.push(...stage);
        if (stage.some((next) => next === this.#lastProgram || next.program === "head"))
          Object.assign(earlier, UNPROVEN ??= make_UNPROVEN());
      }
      upstream.push(...stage);
    }
    return upstream;
  }
  #stage(elements, setting) {
    const start = this.commands.length;
    const stage = stageOf(elements, this.#variables);
    const lead = elements[0]?.type === "call" ? elements[1] : elements[0];
    for (const element of elements) if ("body" in element) this.#bracket(element, element === lead, setting);
    const held = elements.length === 1 ? this.#outputs.get(stage.words[0]?.toLowerCase() ?? "") : void 0;
    if (held?.length) return this.#shown(held, stage, setting);
    if (isExpression(elements) || lead?.type !== "word") {
      if (elements.length === 1 && lead?.type === "word")
        this.#add({ ...stage, words: (0, ["echo", ...stage.words]) }, setting);
    } else this.#run(stage, setting);
    return this.commands.slice(start).filter(({ captured }) => captured === setting.captured);
  }
  /** A bracket at the head of a stage gives the stage's output. Elsewhere it is an argument. */
  #bracket({ type, body }, leads, setting) {
    if (type === "table") return;
    if (leads) this.list(body, setting);
    else this.list(body, { ...setting, ...type === "block" ? CONDITIONAL ??= make_CONDITIONAL() : UNPROVEN ??= make_UNPROVEN(), captured: true });
  }
  /** `$output = npm test; $output | Select-Object -Last 5` is one pipeline in two steps. */
  #shown(held, { words: [name = ""] }, { captured }) {
    this.#outputs.delete(name.toLowerCase());
    for (const command of held) command.captured = captured;
    return held;
  }
  #run(stage, setting) {
    const script = scriptGivenTo(stage.words);
    this.#characters -= script?.length ?? 0;
    if (script === void 0 || this.#stopsIf(this.#characters < 0)) {
      this.#add(stage, setting);
      return;
    }
    const [start, directory] = [this.commands.length, this.#directory];
    this.script(script, { ...setting, wrappers: setting.wrappers.concat(stage.words[0] ?? "") });
    for (const command of this.commands.slice(start)) command.redirects.unshift(...stage.redirects);
    this.#directory = directory;
  }
  #add(stage, { runs, after, captured, wrappers, ...proof }) {
    const command = --this.#steps < 0 ? null : commandIn(this.#withExitCode(stage), this.#directory, this.#env);
    if (!command) return;
    const isProgram = !isCmdlet(stage.words[0] ?? "");
    Object.assign(command, { runs, after, captured, wrappers: wrappers.concat(command.wrappers) });
    command.provenBySuccess = isProgram && proof.provenBySuccess;
    command.provenByFailure = isProgram && proof.provenByFailure && !stage.mergesErrors;
    command.reachedBySuccess = runs === "always" || proof.provenBySuccess;
    if (isProgram) this.#lastProgram = command;
    this.commands.push(command);
    this.#move(command);
  }
  /** `$LASTEXITCODE` outlasts a pipe into cmdlets, which in bash only `PIPESTATUS` does. */
  #withExitCode(stage) {
    const filters = this.#lastProgram?.pipedTo ?? [];
    if (!stage.unresolved || filters.length === 0 || filters.some(({ program }) => program === "head")) return stage;
    return { ...stage, words: stage.words.map((word) => word.replace(/\$lastexitcode\b/gi, "$${PIPESTATUS[0]}")) };
  }
  #move({ program, args: [path] }) {
    if (program === "pushd") this.#directories.push(this.#directory);
    if (program === "popd") this.#directory = this.#directories.pop() ?? this.#directory;
    else if ((program === "cd" || program === "pushd") && path) this.#directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(this.#directory, path);
  }
};
// src/shell/redirects.ts
function withRedirects(nodes, context, expander) {
  if (nodes.length === 0) return context;
  const inner = copyOf(context);
  for (const node of nodes) {
    if (node.type === "HereDoc") inner.stdin = expander.heredoc(node);
    else if (node.type === "HereString") inner.stdin = node.target ? `${expander.text(node.target)}
` : null;
    else if (node.target) open(fileRedirect(node.operator, descriptorOf(node), expander.text(node.target)), inner);
  }
  return inner;
}
function withPlainRedirects({ redirects }, context) {
  if (redirects.length === 0) return context;
  const inner = copyOf(context);
  for (const { operator, descriptor, target } of redirects) open(fileRedirect(operator, descriptor, target), inner);
  return inner;
}
function descriptorOf({ descriptor }) {
  return descriptor?.type === "FileDescriptor" ? descriptor.value : void 0;
}
function open(redirect, context) {
  if (!redirect) return;
  if (context.remote) redirect.remote = true;
  context.redirects = context.redirects.concat({ redirect, directory: context.scope.directory });
}
function fileRedirect(operator, given, target) {
  const duplicates = operator.endsWith("&") && /^(?:\d+-?|-)$/.test(target);
  if (duplicates || /^[<>]\(/.test(target)) return null;
  if (operator.startsWith("<")) return { mode: "read", fd: given ?? 0, target };
  const fd = given ?? (operator.includes("&") ? "all" : 1);
  return { mode: operator.endsWith(">>") ? "append" : "write", fd, target };
}
function redirectsFor({ redirects, reading }, directory) {
  return redirects.map(
    ({ redirect, directory: openedIn }) => openedIn === directory ? redirect : { ...redirect, target: (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))((0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(reading.folders.cwd ?? ".", openedIn), redirect.target) }
  );
}
// src/shell/sequences.ts
function walkList(statements, outer, walk2) {
  const { scope, reading } = outer;
  const last = statements.at(-1);
  const lastFallible = statements.length > 1 ? statements.findLast(({ command }) => canFail(command)) : last;
  let context = outer;
  for (const statement of statements) {
    const { command: node, background } = statement;
    if (scope.exited === "yes" || reading.steps < 0) return;
    const start = reading.commands.length;
    const { exited } = scope;
    const stops = scope.errexit && node.type !== "AndOr" && !background;
    if (background) walk2(node, inSubshell(unproven(context)));
    else if (statement === last) walk2(node, context);
    else walk2(node, midList(node, context, stops, statement === lastFallible));
    if (isFormality(node)) scope.exited = exited;
    context = contextAfter(context, stops && canFail(node), start);
  }
}
function midList(node, outer, stops, lastFallible) {
  const context = copyOf(outer);
  context.provenBySuccess &&= stops || endsInExit(node);
  context.provenByFailure &&= stops && lastFallible;
  return context;
}
function isFormality(node) {
  return node.type === "AndOr" && endsInExit(node) && !node.commands.slice(0, -1).some(canFail);
}
function contextAfter(context, stopsOnFailure2, start) {
  const { exited } = context.scope;
  if (exited === "maybe") return conditional(context);
  if (exited !== "on_failure" && !stopsOnFailure2) return context;
  const next = waitingFor(exited === "on_failure" ? null : decider(context, start), context);
  next.provenByFailure = false;
  return next;
}
function walkChain(chain, outer, walk2) {
  const { commands: nodes, operators } = chain;
  const { reading } = outer;
  const provenFrom = firstProvenBySuccess(chain);
  const suspects = suspectsOf(chain);
  let context = copyOf(outer);
  let index = 0;
  for (const node of nodes) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const isAlternative = index > 0 && operators[index - 1] === "||";
    context.provenBySuccess = outer.provenBySuccess && index >= provenFrom && !isAlternative;
    context.provenByFailure = outer.provenByFailure && isOnlySuspect(node, suspects);
    context.reachedBySuccess = index === 0 ? outer.reachedBySuccess : context.provenBySuccess;
    walk2(node, context);
    if (index < operators.length) context = nextInChain(operators[index], isAlternative, { outer, context, start });
    index++;
  }
}
function nextInChain(operator, afterAlternative, { outer, context, start }) {
  if (operator === "||") return conditional(outer);
  if (afterAlternative) return waitingFor(null, outer);
  return outer.reading.commands.length === start ? context : waitingFor(decider(outer, start), context);
}
function isOnlySuspect(node, suspects) {
  return suspects.every((suspect) => suspect === node);
}
function suspectsOf({ commands: nodes, operators }) {
  if (operators.at(-1) === "||") return nodes.slice(-1);
  return operators.includes("||") ? nodes : nodes.filter(canFail);
}
function firstProvenBySuccess(chain) {
  const lastOr = (endsInExit(chain) ? chain.operators.slice(0, -1) : chain.operators).lastIndexOf("||");
  return lastOr < 0 ? 0 : lastOr + 2;
}
function walkPipeline(pipeline, outer, walk2) {
  const { reading } = outer;
  if (pipeline.commands.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).stages) {
    reading.pastLimit = true;
    return;
  }
  const upstream = [];
  let { stdin, source } = outer;
  for (const node of pipeline.commands) {
    if (reading.steps < 0) return;
    const start = reading.commands.length;
    const context = stageOf2(node, pipeline, outer);
    context.stdin = stdin;
    context.source = source;
    walk2(node, context);
    const stage = reading.commands.slice(start).filter(({ captured }) => captured === outer.captured);
    for (const earlier of upstream) earlier.pipedTo.push(...stage);
    if (node === pipeline.commands.at(-1)) return;
    upstream.push(...stage);
    source = stage.at(-1) ?? null;
    stdin = source && stage.length === 1 ? (0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(source) : null;
  }
}
function stageOf2(node, { commands: nodes, prefixes }, outer) {
  const { pipefail } = outer.scope;
  const last = node === nodes.at(-1);
  const decides = (last || pipefail) && !prefixes.some(({ type }) => type === "Negation");
  const context = nodes.length > 1 ? inSubshell(outer) : copyOf(outer);
  if (!last) context.redirects = [];
  context.provenBySuccess &&= decides;
  context.provenByFailure &&= decides && (!pipefail || nodes.every((other) => other === node || !canFail(other)));
  return context;
}
function waitingFor(after, outer) {
  const context = copyOf(outer);
  if (context.runs === "conditionally") return context;
  context.runs = "after_success";
  context.after = after;
  return context;
}
function decider({ reading, scope }, start) {
  const last = reading.commands.at(-1);
  if (!last || reading.commands.length === start || last.runs === "conditionally") return null;
  return scope.pipefail && reading.commands.at(-2)?.pipedTo.includes(last) ? null : last;
}
function canFail(node) {
  if (node.type === "Plain") return !(0, (import_shell_printed$isSteady ??= (import_shell_printed ??= require("./shell-printed.js")).isSteady))(node.words[0] ?? "");
  return node.type !== "Command" || node.name !== void 0 && !(0, (import_shell_printed$isSteady ??= (import_shell_printed ??= require("./shell-printed.js")).isSteady))(node.name.value);
}
function endsInExit(node) {
  return node.type === "AndOr" && node.operators.at(-1) === "||" && isFailingExit(node.commands.at(-1));
}
function isFailingExit(node) {
  if (node?.type === "BraceGroup") return isFailingExit(node.body.commands.at(-1)?.command);
  return node?.type === "Command" && node.name?.value === "exit" && node.args[0]?.text !== "0";
}
// src/shell/builtins.ts
var MAX_DIRECTORY_LENGTH = 4096;
function applyBuiltin(command, { scope }) {
  const { program, args } = command;
  switch (program) {
    case "cd":
      changeDirectory(scope, (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args).operands[0] ?? "~");
      break;
    case "pushd":
      scope.directoryStack.push(scope.directory);
      changeDirectory(scope, args[0] ?? "-");
      break;
    case "popd":
      moveTo(scope, scope.directoryStack.pop() ?? "$OLDPWD");
      break;
    case "set":
      setOptions(scope, args);
      break;
    case "read":
    case "unset":
      for (const name of args) scope.variables.delete(name);
      break;
    case "exit":
    case "return":
      scope.exited = exitOf(command, scope);
      break;
  }
}
function changeDirectory(scope, target) {
  moveTo(scope, target === "-" ? scope.previousDirectory : (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(scope.directory, target));
}
function moveTo(scope, directory) {
  scope.previousDirectory = scope.directory;
  scope.directory = directory.length > MAX_DIRECTORY_LENGTH ? "$PWD" : directory;
}
function setOptions(scope, args) {
  args.forEach((word, index) => {
    if (!/^[-+][a-zA-Z]+$/.test(word)) return;
    const on = word.startsWith("-");
    const named = word.endsWith("o") ? args[index + 1] : void 0;
    if (word.includes("e") || named === "errexit") scope.errexit = on;
    if (named === "pipefail") scope.pipefail = on;
  });
}
function exitOf({ args, runs }, { exited }) {
  if (runs === "always") return "yes";
  const fails = args[0] === void 0 ? runs === "conditionally" : /^[1-9]\d*$/.test(args[0]);
  return exited !== "maybe" && fails ? "on_failure" : "maybe";
}
// src/shell/find.ts
var EXECUTES, make_EXECUTES = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-exec -execdir -ok -okdir");
var NAME_TESTS, make_NAME_TESTS = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-name -iname -path -ipath -wholename");
var NARROWS, make_NARROWS = () => /^-(?:[acm](?:time|min)|newer|empty|size|i?regex|user|perm)$/;
var MAX_PATHS = 16;
function readFind(args) {
  const words = args.filter((word) => !/^-[HLPE]$/.test(word));
  const firstTest = words.findIndex((word) => /^[-(!]/.test(word));
  const roots = firstTest < 0 ? words : words.slice(0, firstTest);
  const { tests, commands } = splitExpression(args.slice(args.length - words.length + roots.length));
  const paths = (roots.length > 0 ? roots : ["."]).slice(0, MAX_PATHS).flatMap((root) => selected(root, tests));
  return { paths, deletes: tests.includes("-delete"), commands };
}
function splitExpression(words) {
  const tests = [];
  const commands = [];
  let current = tests;
  for (const word of words) {
    if (current === tests && (EXECUTES ??= make_EXECUTES()).includes(word)) {
      current = [];
      commands.push(current);
    } else if (current !== tests && (word === ";" || word === "+")) current = tests;
    else current.push(word);
  }
  return { tests, commands };
}
function selected(root, tests) {
  const wanted = tests.filter((_, index) => isWantedName(tests, index)).slice(0, MAX_PATHS);
  if (wanted.length > 0) return wanted.map((name) => `${root}/**/${name.replace(/^[.*]\//, "")}`);
  return [tests.some((test) => (NARROWS ??= make_NARROWS()).test(test)) ? `${root}/**/*` : `${root}/*`];
}
function isWantedName(tests, index) {
  if (!(NAME_TESTS ??= make_NAME_TESTS()).includes(tests[index - 1] ?? "")) return false;
  const negated = tests[index - 2] === "!" || tests[index - 2] === "-not";
  return !negated && !(tests[index + 1] === "-prune" && tests[index + 2] === "-o");
}
// src/shell/nested.ts
var SHELLS, make_SHELLS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("sh bash zsh dash ksh ash"));
var SHELL_VALUED, make_SHELL_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-o -O --rcfile --init-file");
var XARGS_VALUED, make_XARGS_VALUED = () => (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("-I -J -n -P -L -d -s -E -a --max-args --max-procs --delimiter --arg-file");
var UNKNOWN_INPUT = "$input";
var MAX_INPUTS = 64;
var POWERSHELLS, make_POWERSHELLS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("pwsh powershell"));
var STARTERS, make_STARTERS = () => /* @__PURE__ */ new Set([...SHELLS ??= make_SHELLS(), ...POWERSHELLS ??= make_POWERSHELLS(), ...(0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("eval trap ssh find xargs")]);
function startsOthers({ program, executable }, { scope }) {
  return (STARTERS ??= make_STARTERS()).has(program) || scope.functions.has(executable);
}
function runScript(command, context) {
  const { program, args } = command;
  const { reading, scope } = context;
  const body = scope.functions.get(command.executable);
  if (body) {
    const inner = inSubshell(context);
    inner.scope.functions = new Map([...scope.functions].filter(([name]) => name !== command.executable));
    inner.scope.variables.set("@", args);
    reading.walk(body, inner);
    scope.directory = inner.scope.directory;
    return true;
  }
  if (program === "eval") return runText(args.join(" "), behind(program, context));
  if (program === "trap" && args.length > 1) runText(args[0] ?? "", inSubshell(unproven(context)));
  if (program === "ssh") return runShell({ ...command, args: (0, []), remote: true }, context);
  if ((POWERSHELLS ??= make_POWERSHELLS()).has(program)) return runPowerShell(command, context);
  return (SHELLS ??= make_SHELLS()).has(program) && runShell(command, context);
}
function behind(program, outer) {
  const context = copyOf(outer);
  context.wrappers = outer.wrappers.concat(program);
  return context;
}
function runShell({ program, args, stdin, directory, env, remote }, context) {
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(args, { valued: SHELL_VALUED ??= make_SHELL_VALUED(), stopAtOperand: true });
  const { operands } = options;
  const inline = options.has("-c");
  const fed = operands.length === 0 || operands[0] === "-" || options.has("-s");
  const script = inline ? operands[0] : fed && stdin;
  if (!script || options.has("-n")) return false;
  const scope = newScope(directory);
  if (!remote) scope.variables = new Map([...context.scope.variables, ...Object.entries(env)]);
  scope.variables.set("@", operands.slice(inline ? 2 : 0));
  setOptions(scope, args.slice(0, args.length - operands.length));
  const inner = behind(program, context);
  inner.scope = scope;
  inner.remote = remote;
  inner.stdin = inline ? stdin : null;
  return runText(script, inner);
}
function runPowerShell({ program, args, directory, unresolved }, context) {
  const script = scriptGivenTo([program, ...args]);
  if (script === void 0) return false;
  const { reading } = context;
  reading.analysed = false;
  reading.characters -= script.length;
  const line = reading.characters < 0 ? (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))([]) : splitPowerShell(script);
  const { commands } = line;
  reading.steps -= commands.length;
  if (line.pastLimit || reading.steps < 0) reading.pastLimit = true;
  for (const command of commands) {
    command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(directory, command.directory);
    command.wrappers = context.wrappers.concat(program, command.wrappers);
    command.unresolved ||= unresolved;
    inherit(command, context);
    reading.commands.push(command);
  }
  return commands.length > 0;
}
function inherit(command, context) {
  command.env = { ...context.env, ...command.env };
  command.remote ||= context.remote;
  const own = command.redirects.map((each) => context.remote ? { ...each, remote: true } : each);
  command.redirects = redirectsFor(context, command.directory).concat(own);
  command.captured ||= context.captured;
  command.provenBySuccess &&= context.provenBySuccess;
  command.provenByFailure &&= context.provenByFailure;
  command.reachedBySuccess &&= command.runs === "always" ? context.reachedBySuccess : context.provenBySuccess;
  if (command.runs !== "always" && context.runs !== "conditionally") return;
  command.runs = context.runs;
  command.after = context.after;
}
function runText(script, context) {
  if (/^(?:\$\(|`|\$\{?\w+\}?$)/.test(script)) return false;
  context.reading.characters -= script.length;
  if (context.reading.characters < 0) context.reading.pastLimit = true;
  else context.reading.walk((0, (import_shell_syntax$parse ??= (import_shell_syntax ??= require("./shell-syntax.js")).parse))(script), context);
  return true;
}
function startedBy(command, source) {
  if (command.program === "find") {
    if (!command.args.some((arg) => (EXECUTES ??= make_EXECUTES()).includes(arg))) return [];
    const { paths, commands } = readFind(command.args);
    return commands.map((words) => fillIn(words, "{}", paths));
  }
  if (command.program !== "xargs") return [];
  const options = (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(command.args, { valued: XARGS_VALUED ??= make_XARGS_VALUED(), attached: (0, ["-i"]), stopAtOperand: true });
  if (options.operands.length === 0) return [];
  const inputs = inputsOf(command, source);
  const marker = options.value("-I", "-J") ?? (options.has("-i", "--replace") ? "{}" : void 0);
  return [marker ? fillIn(options.operands, marker, inputs) : options.operands.concat(inputs)];
}
function inputsOf({ stdin }, source) {
  if (stdin !== null) return stdin.trim().split(/\s+/, MAX_INPUTS);
  if (source?.program === "find") return readFind(source.args).paths;
  const listed = source?.program === "ls" ? (0, (import_shell_arguments$readArguments ??= (import_shell_arguments ??= require("./shell-arguments.js")).readArguments))(source.args).operands : [];
  return listed.length > 0 && listed.every((path) => path.includes("*")) ? listed : [UNKNOWN_INPUT];
}
function fillIn(words, marker, inputs) {
  const [first = UNKNOWN_INPUT] = inputs;
  return words.flatMap((word) => word === marker ? inputs : [word.split(marker, MAX_INPUTS).join(first)]);
}
// src/shell/variables.ts
var TEMPORARY = "/tmp";
function variableValue(name, context) {
  const { variables } = context.scope;
  if (/^[1-9]$/.test(name)) return variables.get("@")?.[Number(name) - 1];
  return variables.get(name === "*" ? "@" : name) ?? conventionalValue(name, context);
}
function conventionalValue(name, context) {
  switch (name) {
    case "HOME":
    case "USERPROFILE":
      return "~";
    case "PWD":
      return currentDirectory(context);
    case "TMPDIR":
    case "TMP":
    case "TEMP":
    case "RUNNER_TEMP":
      return TEMPORARY;
    case "GITHUB_WORKSPACE":
    case "CLAUDE_PROJECT_DIR":
      return context.reading.folders.workspace ?? void 0;
    default:
      return void 0;
  }
}
function currentDirectory({ reading, scope }) {
  return (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(reading.folders.cwd ?? ".", scope.directory);
}
function parameterValue({ parameter, prefix, index, operation }, context, operand) {
  if (prefix) return void 0;
  const whole = variableValue(parameter, context);
  const value = Array.isArray(whole) && index && /^\d+$/.test(index.text) ? whole[Number(index.text)] : whole;
  if (!operation) return value;
  if (operation.type === "Default")
    return operation.operator.endsWith("+") ? void 0 : value || fallback(operation.operator, operand);
  if (operation.type !== "Remove" || typeof value !== "string" || /[*?[]/.test(operand)) return void 0;
  if (operation.operator.startsWith("#")) return value.startsWith(operand) ? value.slice(operand.length) : value;
  return value.endsWith(operand) ? value.slice(0, value.length - operand.length) : value;
}
function fallback(operator, operand) {
  return operator.endsWith("?") || operand === "" ? void 0 : operand;
}
function substitutionValue(command, context) {
  const [first = ""] = command.args;
  switch (command.program) {
    case "mktemp":
      return `${TEMPORARY}/mktemp.${++context.reading.temporaryFiles}`;
    case "pwd":
      return (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(context.reading.folders.cwd ?? ".", command.directory);
    case "dirname":
    case "basename":
      return command.unresolved || command.args.length !== 1 ? void 0 : (import_node_path2 ??= require("node:path")).posix[command.program](first);
    case "git":
      return command.text === "git rev-parse --show-toplevel" ? context.reading.folders.workspace ?? "." : void 0;
    default:
      return withoutClosingNewlines((0, (import_shell_printed$printedBy ??= (import_shell_printed ??= require("./shell-printed.js")).printedBy))(command));
  }
}
function withoutClosingNewlines(text) {
  if (text === null) return void 0;
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}
// src/shell/words.ts
var MAX_BRACE_WORDS = 64;
var BARE2, make_BARE2 = () => /^[^'"\\$`{(]*$/;
var PLAINLY_QUOTED, make_PLAINLY_QUOTED = () => /^(?:'[^']*'|"[^"\\$`]*")$/;
function literalOf({ text }) {
  if ((BARE2 ??= make_BARE2()).test(text)) return text;
  return (PLAINLY_QUOTED ??= make_PLAINLY_QUOTED()).test(text) ? text.slice(1, -1) : null;
}
var Expander = class {
  /** Something was kept as it was written, for want of its value. */
  unresolved = false;
  #context;
  constructor(context) {
    this.#context = context;
  }
  /** Adds the arguments that a word becomes. */
  addFields(word, fields) {
    const literal2 = literalOf(word);
    if (literal2 !== null) fields.push(literal2);
    else for (const field of this.fields(word)) fields.push(field);
  }
  /** The arguments that a word becomes. */
  fields(word) {
    const { parts } = word;
    if (!parts) return [word.value];
    const [first] = parts;
    if (parts.length === 1 && first && first.type !== "BraceExpansion") return this.#fieldsOfPart(first);
    let words = [""];
    for (const part of parts) {
      const choices = part.type === "BraceExpansion" ? braceChoices(this.#part(part), words.length) : [this.#part(part)];
      words = words.flatMap((start) => choices.map((choice) => start + choice));
    }
    return words.length > 1 ? words.map((each) => this.#spend(each, "")) : words;
  }
  /** A word where the shell does not split: an assignment, a redirect. */
  text(word) {
    return literalOf(word) ?? (word.parts ? this.#join(word.parts) : word.value);
  }
  heredoc({ body, operator }) {
    const text = body.parts ? this.#join(body.parts) : body.text;
    return operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
  }
  /** Reads the substitutions in a construct whose own value does not matter. */
  substitutionsIn(node) {
    const pending = [node];
    for (const next of pending) {
      if (next.type === "Script") this.#run(next);
      else (0, (import_shell_syntax$forEachChild ??= (import_shell_syntax ??= require("./shell-syntax.js")).forEachChild))(next, (child) => pending.push(child));
    }
  }
  #fieldsOfPart(part) {
    const quoted = part.type === "DoubleQuoted" && part.parts.length === 1 ? part.parts[0] : void 0;
    const inner = quoted ?? part;
    const value = this.#value(inner);
    if (Array.isArray(value)) return value.map((each) => this.#spend(each, ""));
    const text = this.#settle(inner, value);
    const splits = !quoted && value !== void 0 && inner.type.endsWith("Expansion") && !text.includes("$(");
    return splits ? text.split(/\s+/).filter(Boolean) : [text];
  }
  #join(parts) {
    let text = "";
    for (const part of parts) text += this.#part(part);
    return text;
  }
  #part(part) {
    const value = this.#value(part);
    return this.#settle(part, Array.isArray(value) ? value.join(" ") : value);
  }
  #settle(part, value) {
    if (value === void 0) this.unresolved = true;
    if (value === void 0 || !part.type.endsWith("Expansion")) return value ?? part.text;
    if (value.includes("$")) this.unresolved = true;
    return this.#spend(value, part.text);
  }
  #spend(value, otherwise) {
    const { reading } = this.#context;
    reading.characters -= value.length + 1;
    if (reading.characters >= 0) return value;
    reading.pastLimit = true;
    return otherwise;
  }
  #value(part) {
    switch (part.type) {
      case "DoubleQuoted":
      case "LocaleString":
        return this.#join(part.parts);
      case "SimpleExpansion":
        return variableValue(part.text.slice(1), this.#context);
      case "ParameterExpansion": {
        const operand = part.operation && "operand" in part.operation ? part.operation.operand : void 0;
        return parameterValue(part, this.#context, operand ? this.text(operand) : "");
      }
      case "CommandExpansion":
        return this.#substitute(part.script);
      case "ProcessSubstitution":
      case "ArithmeticExpansion":
        this.substitutionsIn(part);
        return void 0;
      case "BraceExpansion":
      case "ExtendedGlob":
        return part.text;
      default:
        return part.value;
    }
  }
  #substitute(script) {
    const { commands } = this.#context.reading;
    const start = commands.length;
    if (script) this.#run(script);
    const printing = commands.slice(start).filter(({ program }) => program !== "cd");
    return printing.length === 1 && printing[0] ? substitutionValue(printing[0], this.#context) : void 0;
  }
  #run(script) {
    this.#context.reading.walk(script, inSubstitution(this.#context));
  }
};
function braceChoices(text, wordsSoFar) {
  const choices = text.slice(1, -1).split(",");
  const flat = choices.length > 1 && !text.includes("{", 1);
  return flat && choices.length * wordsSoFar <= MAX_BRACE_WORDS ? choices : [text];
}
// src/shell/simple-command.ts
function readPlainCommand(node, outer) {
  const { words, document } = node;
  outer.reading.steps -= node.redirects.length;
  if (document === void 0) addCommand(words, {}, false, withPlainRedirects(node, outer));
  else
    addCommand([...words, readDocument(document, outer)], {}, document.includes("$"), withPlainRedirects(node, outer));
}
function readDocument(document, outer) {
  const context = inSubstitution(outer);
  context.stdin = document;
  addCommand(["cat"], {}, false, context);
  return withoutClosingNewlines(document) ?? "";
}
function readSimpleCommand(node, outer) {
  if (!afford(node, outer)) return;
  const expander = new Expander(outer);
  const env = Object.assign({}, outer.env);
  for (const item of node.prefix) {
    if (item.type !== "Assignment") continue;
    if (node.name && item.value.type === "Word") env[item.name] = expander.text(item.value);
    else assign2(item, outer, expander);
  }
  const words = [];
  if (node.name) expander.addFields(node.name, words);
  const isNamed = words.length > 0;
  for (const arg of node.args) {
    if (arg.type === "Word") expander.addFields(arg, words);
    else words.push(assign2(arg, outer, expander));
  }
  const context = withRedirects(node.redirects, outer, expander);
  if (isNamed || node.redirects.length > 0) addCommand(words, env, expander.unresolved, context);
}
function afford({ pos, end, prefix, args, redirects }, { reading }) {
  reading.characters -= end - pos;
  for (const each of redirects) if (each.type === "HereDoc") reading.characters -= each.body.text.length;
  reading.steps -= prefix.length + redirects.length;
  for (const arg of args) if (arg.type === "Assignment") reading.steps--;
  if (reading.characters >= 0 && reading.steps >= 0) return true;
  reading.pastLimit = true;
  return false;
}
function assign2({ name, value, append }, { scope }, expander) {
  const next = value.type === "Word" ? expander.text(value) : value.elements.flatMap((word) => expander.fields(word));
  if (append || /^(?:\$\(|`)/.test(String(next))) scope.variables.set(name, `$${name}`);
  else scope.variables.set(name, next);
  return `${name}=${next}`;
}
function addCommand(words, env, unresolved, context) {
  const { reading } = context;
  const command = context.depth > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth || --reading.steps < 0 ? null : placeCommand(words, env, context);
  if (!command) {
    reading.pastLimit = true;
    return;
  }
  command.unresolved = unresolved;
  if (startsOthers(command, context)) addStarter(command, context);
  else {
    reading.commands.push(command);
    applyBuiltin(command, context);
  }
}
function addStarter(command, outer) {
  const { program, env, directory, unresolved } = command;
  const context = copyOf(outer);
  context.wrappers = command.wrappers;
  context.remote = command.remote;
  context.env = env;
  context.depth++;
  if (runScript(command, context)) return;
  const started = startedBy(command, outer.source);
  if (program !== "xargs" || started.length === 0) outer.reading.commands.push(command);
  for (const words of started) {
    const inner = behind(program, program === "find" ? unproven(context) : context);
    inner.scope = { ...outer.scope, directory };
    inner.stdin = null;
    addCommand(words, { ...env }, unresolved || words.some((word) => word.includes("$")), inner);
  }
}
function placeCommand(words, env, context) {
  const unwrapped = unwrap(words, env);
  if (!unwrapped) return null;
  const command = (0, (import_shell_command$commandOf ??= (import_shell_command ??= require("./shell-command.js")).commandOf))(unwrapped.words);
  command.wrappers = context.wrappers.length > 0 ? context.wrappers.concat(unwrapped.wrappers) : unwrapped.wrappers;
  command.env = unwrapped.env;
  command.gitConfig = unwrapped.gitConfig;
  command.remote = context.remote || unwrapped.remote;
  command.directory = (0, (import_shell_paths$joinPath ??= (import_shell_paths ??= require("./shell-paths.js")).joinPath))(context.scope.directory, unwrapped.directory);
  if (context.redirects.length > 0) command.redirects = redirectsFor(context, command.directory);
  command.stdin = context.stdin;
  command.captured = context.captured;
  command.runs = context.runs;
  command.after = context.after;
  command.provenBySuccess = context.provenBySuccess;
  command.provenByFailure = context.provenByFailure;
  command.reachedBySuccess = context.reachedBySuccess;
  return command;
}
function readTest(node, context) {
  new Expander(context).substitutionsIn(node);
  addCommand(["test"], {}, false, context);
}
// src/shell/walk.ts
var MAX_TURNS = 32;
var RESERVED_STEPS, make_RESERVED_STEPS = () => (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps / 4;
function walk(node, context) {
  const { reading, scope } = context;
  if (context.depth > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).depth || --reading.steps < 0) {
    reading.pastLimit = true;
    return;
  }
  switch (node.type) {
    case "Plain":
      readPlainCommand(node, context);
      break;
    case "Script":
    case "CompoundList":
      if ("errors" in node && node.errors?.length) reading.analysed = false;
      walkList(node.commands, deeper(context), walk);
      break;
    case "Command":
      readSimpleCommand(node, context);
      break;
    case "AndOr":
      walkChain(node, context, walk);
      break;
    case "Pipeline":
      walkPipeline(node, context, walk);
      break;
    case "Redirected":
      walk(node.command, withRedirects(node.redirects, context, new Expander(context)));
      break;
    case "Subshell":
      walk(node.body, inSubshell(context));
      break;
    case "BraceGroup":
      walk(node.body, context);
      break;
    case "Function":
      scope.functions = new Map(scope.functions).set(node.name.value, node.body);
      break;
    case "If":
      walkIf(node, context);
      break;
    case "For":
      walkFor(node, context);
      break;
    case "While":
      walk(node.clause, unproven(context));
      walk(node.body, conditional(context));
      break;
    case "Case":
      new Expander(context).text(node.word);
      for (const { body } of node.items) walk(body, conditional(context));
      break;
    case "TestCommand":
    case "ArithmeticCommand":
      readTest(node, context);
      break;
    default:
      walk(node.body, conditional(context));
  }
}
function deeper(outer) {
  const context = copyOf(outer);
  context.depth++;
  return context;
}
function walkIf(node, context) {
  walk(node.clause, unproven(context));
  const branches = [node.then, ...node.elif.flatMap((elif) => [elif.clause, elif.then]), node.else];
  for (const branch of branches) if (branch) walk(branch, conditional(context));
}
function walkFor({ name, wordlist = [], body }, context) {
  const expander = new Expander(context);
  const items = wordlist.flatMap((word) => expander.fields(word));
  const { variables } = context.scope;
  const walkAnyTurn = () => {
    variables.delete(name.value);
    walk(body, conditional(context));
  };
  if (items.length === 0 || items.length > MAX_TURNS || items.some((item) => /^[$`]/.test(item))) {
    walkAnyTurn();
    return;
  }
  for (const item of items) {
    if (context.reading.steps < (RESERVED_STEPS ??= make_RESERVED_STEPS())) {
      context.reading.analysed = false;
      walkAnyTurn();
      return;
    }
    variables.set(name.value, item);
    const turn = unproven(context);
    turn.provenBySuccess = context.provenBySuccess && context.scope.errexit;
    walk(body, turn);
  }
}
// src/shell/parse-line.ts
function parseLine(line, { dialect, cwd = null, workspace = null } = {}) {
  if (line.length > (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).length) return (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))([]);
  if (dialect === "powershell") return splitPowerShell(line);
  const reading = {
    commands: (0, []),
    analysed: true,
    folders: (0, { cwd, workspace }),
    steps: (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).steps,
    characters: (import_shell_limits$LIMITS ??= (import_shell_limits ??= require("./shell-limits.js")).LIMITS).expansion,
    temporaryFiles: 0,
    walk
  };
  try {
    const text = line.replaceAll("\r\n", "\n");
    walk(splitPlainLine(text) ?? (0, (import_shell_syntax$parse ??= (import_shell_syntax ??= require("./shell-syntax.js")).parse))(text), topContext(reading));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    reading.pastLimit = true;
  }
  return reading.pastLimit ? (0, (import_shell_command$pastLimit ??= (import_shell_command ??= require("./shell-command.js")).pastLimit))(reading.commands) : { commands: reading.commands, analysed: reading.analysed };
}
function topContext(reading) {
  return {
    reading,
    scope: newScope("."),
    depth: 0,
    redirects: (0, []),
    source: null,
    stdin: null,
    env: (0, {}),
    wrappers: (0, []),
    remote: false,
    captured: false,
    runs: "always",
    after: null,
    provenBySuccess: true,
    provenByFailure: true,
    reachedBySuccess: true
  };
}
module.exports = {
  __esModule: true,
  readFind,
  get SHELLS() {
    return SHELLS ??= make_SHELLS();
  },
  parseLine
};
var import_shell_arguments$names;
var import_shell_command$programOf;
var import_shell_limits$LIMITS;
var import_shell_arguments$readArguments;
var import_shell_paths$joinPath;
var import_shell_command$commandOf;
var import_shell_command$pastLimit;
var import_shell_printed$printedBy;
var import_shell_printed$isSteady;
var import_shell_syntax$parse;
var import_shell_syntax$forEachChild;
