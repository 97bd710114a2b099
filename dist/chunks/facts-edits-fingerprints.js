var import_facts_calls_roles;
var import_rules_behavior;
var import_facts_language_word_set;
var import_facts_calls_code_changes;
var import_input_any_of;
var import_shell_arguments;
var import_session_event;
var import_node_path;
var import_node_crypto;
// src/session/session.ts
var RECORD_SUFFIX = ".record.json";
// src/facts/edits/is-code.ts
var ASSETS, make_ASSETS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`png jpg jpeg gif webp avif svg ico icns bmp tiff psd mp3 mp4 mov wav ogg webm woff woff2 ttf otf eot zip gz tgz
    tar bz2 xz 7z jar xlsx pptx drawio excalidraw map log`)
);
var HOUSEKEEPING_NAME, make_HOUSEKEEPING_NAME = () => /(?:^|\/)(?:\.\w*ignore|\.git(?:attributes|keep|modules)|\.keep|\.editorconfig|\.mailmap|CODEOWNERS|LICEN[CS]E[\w-]*)$/;
var HOUSEKEEPING_FOLDER, make_HOUSEKEEPING_FOLDER = () => /(?:^|\/)\.(?:github|gitlab|circleci|vscode|idea|devcontainer|changeset|claude|codex|cursor|gemini|opencode|planning|agent-governance)\//;
function isCode(path) {
  const role = (0, (import_facts_calls_roles$roleOf ??= (import_facts_calls_roles ??= require("./facts-calls-roles.js")).roleOf))(path);
  if (role === "source") return true;
  if (role === "document" || (ASSETS ??= make_ASSETS()).has(path.slice(path.lastIndexOf(".") + 1).toLowerCase())) return false;
  if ((0, (import_rules_behavior$isLockFile ??= (import_rules_behavior ??= require("./rules-behavior.js")).isLockFile))(path) || (HOUSEKEEPING_NAME ??= make_HOUSEKEEPING_NAME()).test(path) || path.endsWith(RECORD_SUFFIX)) return false;
  return role === "test" || !(HOUSEKEEPING_FOLDER ??= make_HOUSEKEEPING_FOLDER()).test(path);
}
// src/facts/unseen-writes.ts
// src/facts/runs/commands/filters.ts
var SELECTORS, make_SELECTORS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`-k -m -t -g -run -skip --run-tests --grep --fgrep --filter --testNamePattern --testPathPattern
  --testPathPatterns --test-name-pattern --tests --test --package --spec --example --name --tag --shard --deselect --ignore
  --exclude --testPathIgnorePatterns --grep-invert -Dtest -pl -R -Path -Tag -FullNameFilter --testsuite --project --bin`);
var NARROWERS, make_NARROWERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("--lf --last-failed --onlyChanged --changed --only-failures --lib --doc -short --staged");
var SETTINGS, make_SETTINGS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`-c --config -p -o --output --outDir --outfile --rootdir --root --dir --cov --reporter -r --require
  --import --loader --test-reporter --env-file --manifest-path -coverprofile -coverpkg --junitxml --outputFile --ext
  --config-file --settings --cache-dir --test-dir --build -f -b --ignore-path --preload --timeout -timeout`);
var SWITCHES, make_SWITCHES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("-- -v -vv -q -x -s --run --verbose --quiet --silent --release --noEmit --coverage --bail");
var EVERYTHING, make_EVERYTHING = () => /^(?:\.\/)?(?:\.|\.\.\.|\*|(?:tests?|specs?|__tests__|src)(?:\/(?:\.\.\.|\*[^/]*(?:\/\*[^/]*)?)?)?)?$/;
var PATH, make_PATH = () => /\/|::|\.[a-z]\w*$/i;
function filtersOf(args, selectors = []) {
  const selects = (flag) => (SELECTORS ??= make_SELECTORS()).has(flag) || selectors.includes(flag);
  const filters = [];
  args.forEach((arg, index) => {
    const equals = arg.indexOf("=");
    if (!arg.startsWith("-")) {
      if (isOperand(arg, args[index - 1], selects) && !(EVERYTHING ??= make_EVERYTHING()).test(arg)) filters.push(arg);
    } else if (equals > 0 && selects(arg.slice(0, equals))) filters.push(arg.slice(equals + 1));
    else if ((NARROWERS ??= make_NARROWERS()).has(arg)) filters.push(arg);
  });
  return filters;
}
function isOperand(arg, before, selects) {
  if (!before?.startsWith("-") || before.includes("=") || (SWITCHES ??= make_SWITCHES()).has(before) || selects(before)) return true;
  return !(SETTINGS ??= make_SETTINGS()).has(before) && (PATH ??= make_PATH()).test(arg);
}
// src/facts/runs/commands/launch.ts
function purposeWith(known) {
  const { runner = null, kinds = [], implies = [], quiet = false, task = null, filters = [], folder = null } = known;
  return { runner, kinds, implies, quiet, task, filters, folder };
}
function launchFor(command, via, purpose) {
  const { runner, kinds, implies, quiet, task, filters, folder } = purpose;
  return { runner, kinds, implies, quiet, task, filters, folder, command, via };
}
// src/facts/runs/commands/runners.ts
var COMPILES, make_COMPILES = () => ["build", "types"];
var COMMANDS, make_COMMANDS = () => [
  [
    "test",
    [],
    `vitest, vitest run, vitest related, jest, react-scripts test=jest, mocha, ava, jasmine, bun test, deno test,
    playwright test, cypress run, pytest, py.test=pytest, unittest, unittest discover, manage.py test=unittest,
    django-admin test=unittest, tox, rspec, shellspec=rspec, rails test=minitest, phpunit, pest, artisan test=pest, ctest,
    mix test, dart test, flutter test=dart, bats, invoke-pester=pester`
  ],
  ["test", COMPILES ??= make_COMPILES(), "go test, gotestsum, cargo test, cargo t, cargo nextest run=nextest, dotnet test, swift test"],
  [
    "build",
    [],
    `vite build, webpack, rollup, esbuild, tsup, tsdown, parcel build, astro build, nuxt build, bun build, ninja,
    mix compile, docker build, hugo, mkdocs build, sphinx-build, uv build, poetry build`
  ],
  [
    "build",
    ["types"],
    "go build, cargo build, cargo b, dotnet build, swift build, next build, ng build, nest build, zig build, flutter build"
  ],
  ["types", ["build"], "cargo check"],
  ["types", [], "tsc, tsgo=tsc, vue-tsc=tsc, mypy, pyright, basedpyright=pyright, ty check, svelte-check, deno check"],
  ["types", [], "astro check, phpstan, phpstan analyse, psalm, srb tc, flow check"],
  ["lint", COMPILES ??= make_COMPILES(), "cargo clippy, go vet"],
  ["lint", ["types"], "dart analyze, flutter analyze"],
  [
    "lint",
    [],
    `eslint, next lint=eslint, biome check, biome lint, biome ci, ultracite check=biome, oxlint, stylelint=eslint, xo,
    standard, deno lint, ruff check, flake8, pylint, golangci-lint run, staticcheck, rubocop, standardrb=rubocop,
    shellcheck, actionlint, hadolint, yamllint, markdownlint, markdownlint-cli2, swiftlint, ktlint, phpcs, mix credo,
    tflint, clang-tidy, invoke-scriptanalyzer`
  ]
];
var ENTRIES, make_ENTRIES = () => new Map(
  (COMMANDS ??= make_COMMANDS()).flatMap(
    ([kind, implies, commands]) => commands.split(/,\s+/).map((command) => {
      const [words = "", runner = words.replace(/ .*/, "")] = command.split("=");
      return [words, (0, { runner, kinds: (0, [kind]), implies })];
    })
  )
);
var FORMATTERS, make_FORMATTERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("prettier black isort ruff:format cargo:fmt deno:fmt mix:format");
var QUIET, make_QUIET = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("tsc eslint go flake8 shellcheck staticcheck actionlint hadolint yamllint markdownlint");
var NO_RUN, make_NO_RUN = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`--version -version --help -h --list -list --listTests --list-tests --collect-only --co --no-run
  --init --showConfig --show-config --print-config --listFilesOnly --dry-run --fixtures --markers --clearCache --clean`);
var NO_RUN_SUBCOMMANDS, make_NO_RUN_SUBCOMMANDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("list init help version bench");
var SELECTORS2, make_SELECTORS2 = () => ({ cargo: ["-p"], nextest: ["-p", "-E"], rspec: ["-e"], tox: ["-e"] });
var PROGRAMS, make_PROGRAMS = () => new Set(
  [...(ENTRIES ??= make_ENTRIES()).keys(), ...FORMATTERS ??= make_FORMATTERS(), "node", "tsx", "cmake"].map((words) => words.replace(/[ :].*/, ""))
);
function isRunner(program) {
  return (PROGRAMS ??= make_PROGRAMS()).has(program);
}
function runsNothing(args) {
  return args.some((arg) => (NO_RUN ??= make_NO_RUN()).has(arg));
}
function runnerPurpose(program, args) {
  if (!isRunner(program)) return null;
  const found = byFlags(program, args) ?? byWords(program, withoutGlobalOptions(program, args));
  if (!found || (NO_RUN_SUBCOMMANDS ??= make_NO_RUN_SUBCOMMANDS()).has(found.rest[0] ?? "")) return null;
  const { entry, rest } = found;
  const { runner, kinds, implies } = entry;
  const quiet = (QUIET ??= make_QUIET()).has(runner) && kinds[0] !== "test";
  const purpose = purposeWith({ runner, kinds, implies, quiet, filters: filtersOf(rest, (SELECTORS2 ??= make_SELECTORS2())[runner]) });
  if (runner === "tsc" && !args.includes("--noEmit")) purpose.kinds = ["types", "build"];
  if (runner === "go" && kinds[0] === "test" && args.includes("-c")) purpose.kinds = ["build"];
  return purpose;
}
function withoutGlobalOptions(program, args) {
  return program === "cargo" ? args.slice(args.findIndex((arg) => !/^[-+]/.test(arg))) : args;
}
function byWords(program, args) {
  const keys = [program, `${program} ${args[0]}`, `${program} ${args[0]} ${args[1]}`];
  for (let length = Math.min(2, args.length); length >= 0; length--) {
    const entry = (ENTRIES ??= make_ENTRIES()).get(keys[length] ?? "");
    if (entry) return { entry, rest: args.slice(length) };
  }
  return null;
}
function byFlags(program, args) {
  const as = (runner, kind, rest) => ({
    entry: (0, { runner, kinds: (0, [kind]), implies: (0, []) }),
    rest
  });
  if ((program === "node" || program === "tsx") && args.includes("--test")) {
    return as("node", "test", args.with(args.indexOf("--test"), "--"));
  }
  if (program === "cmake" && args.includes("--build")) return as("cmake", "build", []);
  if (!args.includes("--check") && !args.includes("--check-formatted")) return null;
  if ((FORMATTERS ??= make_FORMATTERS()).has(program)) return as(program, "lint", args);
  return (FORMATTERS ??= make_FORMATTERS()).has(`${program}:${args[0]}`) ? as(program, "lint", args.slice(1)) : null;
}
// src/facts/edits/rewriters.ts
var TASK_RUNNER, make_TASK_RUNNER = () => /^(?:npm|pnpm|yarn|bun|deno|make|just|task|mise|rake|composer|turbo|nx|tox|nox|poe|hatch)$/;
var INTERPRETER, make_INTERPRETER = () => /^(?:python[\d.]*|py|node|tsx|ts-node|bun|deno|ruby|php|perl|bash|sh|zsh|pwsh)$/;
var FORMAT_TASK, make_FORMAT_TASK = () => /(?:^|[:_-])(?:format|fmt|prettier)(?:$|[:_-])/;
var FIXING, make_FIXING = () => /(?:^|[:_-])(?:fix|autocorrect(?:-all)?|unsafe)(?:$|[:_-])/;
var FIXER, make_FIXER = () => /^(?:goimports|rubocop|php-cs-fixer|pint|pre-commit|autoflake|pyupgrade|rector)$/;
var REWRITING_NAME, make_REWRITING_NAME = () => /(?:^|[/:_.-])(?:codemod|jscodeshift|gen|generate|codegen|rewrite|rename|replace|bump)(?:$|[:_.-])/;
var WRITES_FILES, make_WRITES_FILES = () => /write|\bopen\(|\bsed\b|\bperl\b|\bdump\(|Set-Content/i;
var FILE_NAME, make_FILE_NAME = () => /[\w.-]+/g;
function tidies({ effects, commands }) {
  return effects.some((effect) => (0, (import_facts_calls_code_changes$isFormatting ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).isFormatting))(effect) || effect.kind === "act" && effect.act === "commit") || commands.some((command) => isTask(command, FORMAT_TASK ??= make_FORMAT_TASK()) || fixes(command));
}
function rewritesAnything(command) {
  const script = scriptOf(command) ?? command.program;
  return fixes(command) || isTask(command, REWRITING_NAME ??= make_REWRITING_NAME()) || (REWRITING_NAME ??= make_REWRITING_NAME()).test(script);
}
function scriptOf({ program, executable, args }) {
  if (isRunner(program) && args.includes("test")) return null;
  if ((INTERPRETER ??= make_INTERPRETER()).test(program)) return args.find((arg) => !arg.startsWith("-")) ?? "-";
  return executable.startsWith(".") || executable.startsWith("scripts/") ? executable : null;
}
function namesChangedBy(command, file) {
  const script = scriptOf(command);
  const source = file ?? command.stdin ?? script ?? "";
  const given = command.args[0]?.startsWith("-") ? [] : command.args.filter((arg) => arg !== script);
  return [(WRITES_FILES ??= make_WRITES_FILES()).test(source) ? source : "", ...given].join(" ").match(FILE_NAME ??= make_FILE_NAME()) ?? [];
}
function fixes(command) {
  const { program, args } = command;
  return (FIXER ??= make_FIXER()).test(program) || isTask(command, FIXING ??= make_FIXING()) || args.some((arg) => arg.startsWith("--") && (FIXING ??= make_FIXING()).test(arg));
}
function isTask({ program, args }, name) {
  return (TASK_RUNNER ??= make_TASK_RUNNER()).test(program) && args.slice(0, 4).some((arg) => name.test(arg));
}
// src/facts/runs/commands/build-tools.ts
var RUNNERS, make_RUNNERS = () => /* @__PURE__ */ new Map([
  ["mvn", "maven"],
  ["mvnw", "maven"],
  ["gradle", "gradle"],
  ["gradlew", "gradle"],
  ["xcodebuild", "swift"],
  ["sbt", "sbt"],
  ["bazel", "bazel"]
]);
var GOALS, make_GOALS = () => [
  ["build", /^(?:build|package|install|assemble\w*|(?:test-)?compile\w*|classes|jar|bootJar)$/],
  ["test", /^(?:test|verify|check|integration-test|test[A-Z]\w*Test|(?!compile)[a-z]\w*Test)$/],
  ["lint", /^(?:lint\w*|detekt|checkstyle\w*|(?:ktlint|spotless)Check|(?:checkstyle|spotless|pmd):check)$/]
];
var INCLUDES_TESTS, make_INCLUDES_TESTS = () => /^(?:package|install|build)$/;
var SKIPS_TESTS, make_SKIPS_TESTS = () => /(?:^| )(?:-DskipTests|-Dmaven\.test\.skip)(?!=false)|(?:^| )(?:-x|--exclude-task) test\b/;
function buildToolPurpose(program, args) {
  const runner = (RUNNERS ??= make_RUNNERS()).get(program);
  if (!runner) return null;
  const words = args.filter((arg) => !arg.startsWith("-"));
  const goals = runner === "gradle" ? words.map((word) => word.slice(word.lastIndexOf(":") + 1)) : words;
  const kinds = new Set((GOALS ??= make_GOALS()).filter(([, pattern]) => goals.some((goal) => pattern.test(goal))).map(([kind]) => kind));
  const testsOnTheWay = runner === "maven" || runner === "gradle";
  if (testsOnTheWay && goals.some((goal) => (INCLUDES_TESTS ??= make_INCLUDES_TESTS()).test(goal))) kinds.add("test");
  if ((SKIPS_TESTS ??= make_SKIPS_TESTS()).test(args.join(" ")) && kinds.delete("test")) kinds.add("build");
  if (kinds.size === 0) return null;
  const isChoice = (filter) => !goals.includes(filter) || args[args.indexOf(filter) - 1]?.match(/^-(?:-tests|pl)$/);
  const implies = kinds.has("build") || kinds.has("test") ? ["build", "types"] : [];
  const quiet = testsOnTheWay && (args.includes("-q") || args.includes("--quiet"));
  return purposeWith({ runner, kinds: (0, [...kinds]), implies, quiet, filters: filtersOf(args).filter(isChoice) });
}
// src/facts/runs/commands/tasks.ts
var PACKAGE_MANAGERS, make_PACKAGE_MANAGERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("npm pnpm yarn bun composer deno poetry pdm hatch pipenv mise");
var MULTI_TASK, make_MULTI_TASK = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("make gmake task turbo rake run-s run-p npm-run-all");
var SINGLE_TASK, make_SINGLE_TASK = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("just nx lerna moon poe invoke mage");
var RUN_WORDS, make_RUN_WORDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("run run-script task run-many affected workspaces foreach");
var PACKAGE_FLAGS, make_PACKAGE_FLAGS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("--filter -F --workspace workspace --scope --projects");
var SELECTORS3, make_SELECTORS3 = () => [...PACKAGE_FLAGS ??= make_PACKAGE_FLAGS(), "-w"];
var FOLDER_FLAGS, make_FOLDER_FLAGS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("--prefix --cwd -C --dir --directory");
var VALUE_FLAGS, make_VALUE_FLAGS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("-f --file --justfile --loglevel --concurrency");
var OWN_COMMANDS, make_OWN_COMMANDS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`install i ci add remove rm uninstall update up upgrade ls list view info show why outdated audit
  init link unlink config cache pm version whoami search dedupe prune require lock use trust tasks which current fmt`);
var NAMES, make_NAMES = () => [
  ["types", /\b(?:type ?check(?:s|ing)?|(?:check|test|lint) types?|types check|tsc|mypy|pyright)\b|^types$/],
  ["lint", /\b(?:lint|eslint|clippy|vet|rubocop|ruff|biome|(?:format|fmt|prettier) check|check (?:format|fmt))\b/],
  ["build", /^(?:\w+ )?(?:build|compile)\b|^all$/],
  ["test", /\b(?:tests?|spec|e2e|pytest|vitest|jest|rspec)\b|^(?:t|unit|coverage)$/]
];
var CHORE, make_CHORE = () => /\b(?:setup|clean|install|seed|gen|generate|prepare|reset|serve|server|start|stop|up|down|report|list|data)\b/;
function kindOfName(name) {
  const words = name.toLowerCase().replace(/[^a-z\d]+/g, " ");
  return (CHORE ??= make_CHORE()).test(words) ? null : (NAMES ??= make_NAMES()).find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}
function isTaskRunner(program) {
  return (PACKAGE_MANAGERS ??= make_PACKAGE_MANAGERS()).has(program) || (MULTI_TASK ??= make_MULTI_TASK()).has(program) || (SINGLE_TASK ??= make_SINGLE_TASK()).has(program);
}
function taskPurpose(program, args) {
  const { at, packages, folder } = readOptions(program, args);
  const name = args[at] ?? (program === "make" ? "build" : program === "rake" ? "default" : null);
  const isOwn = (PACKAGE_MANAGERS ??= make_PACKAGE_MANAGERS()).has(program) && (OWN_COMMANDS ??= make_OWN_COMMANDS()).has(name ?? "") && !args.includes("run");
  const isOnlyFormatting = /^(?:format|fmt)$/.test(name ?? "") && at === args.length - 1;
  if (name === null || isOwn || isOnlyFormatting || program === "make" && args.includes("-n")) return null;
  const rest = args.slice(at + 1);
  const names2 = (MULTI_TASK ??= make_MULTI_TASK()).has(program) ? [name, ...rest.filter((arg) => /^[a-z][\w:-]*$/.test(arg))] : [name];
  const kinds = [...new Set(names2.map(kindOfName).filter((kind) => kind !== null))];
  const filters = filtersOf(rest, SELECTORS3 ??= make_SELECTORS3()).filter((filter) => !names2.includes(filter));
  return purposeWith({ kinds, task: args[at] ?? null, filters: packages.concat(filters), folder });
}
function readOptions(program, args) {
  const packages = [];
  let folder;
  let at = 0;
  for (; at < args.length; at++) {
    const [flag = "", attached] = args[at]?.split("=") ?? [];
    const value = () => attached ?? args[++at] ?? "";
    if ((PACKAGE_FLAGS ??= make_PACKAGE_FLAGS()).has(flag) || flag === "-w" && program === "npm") packages.push(value());
    else if ((FOLDER_FLAGS ??= make_FOLDER_FLAGS()).has(flag)) folder = value();
    else if ((VALUE_FLAGS ??= make_VALUE_FLAGS()).has(flag)) value();
    else if (isName(flag) && attached === void 0) break;
  }
  return { at, packages, folder };
}
function isName(word) {
  return !/^(?:-|\d+$)/.test(word) && !(RUN_WORDS ??= make_RUN_WORDS()).has(word);
}
// src/facts/runs/commands/classify.ts
var ORDINARY, make_ORDINARY = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(`: . [ [[ alias awk base64 basename bat break cat cd chmod chown clear cmp column comm command
  continue cp curl cut date declare df diff dirname du echo egrep env exit export false fd file find fold gh git glab grep
  gunzip gzip head hexdump hostname id jq kill killall less ln local ls lsof md5sum mkdir mktemp more mv nl od open paste
  patch pgrep pkill popd printenv printf ps pushd pwd read readlink realpath return rg rm rmdir rsync sed seq set shasum
  sha256sum sleep sort source stat strings tac tail tar tee test touch tr trap tree true type uname uniq unset unzip wait wc
  wget whereis which whoami xxd yq zip pip pip3 apt apt-get brew gofmt goimports prettier black isort rustfmt ruff biome
  psql mysql sqlite3 redis-cli dir findstr`);
var TOOLCHAINS, make_TOOLCHAINS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("go cargo dotnet uv bundle gem rustup swift mix dart flutter");
var TOOLCHAIN_CHORES, make_TOOLCHAIN_CHORES = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))(
  "mod get fmt format list env doc version add remove install update sync lock pip tree clean restore"
);
var CMDLET, make_CMDLET = () => /^(?:get|set|select|where|foreach|sort|measure|format|out|write|new|remove|copy|move|test|join|push|pop)-/;
var INTERPRETER2, make_INTERPRETER2 = () => /^(?:(?:ba|z)?sh|python[\d.]*|py|node|tsx|ruby|php|pwsh)$/;
var HOOK_RUNNERS, make_HOOK_RUNNERS = () => (0, (import_facts_language_word_set$wordSet ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).wordSet))("pre-commit prek lefthook lint-staged");
var CHECK_SCRIPT, make_CHECK_SCRIPT = () => /^(?:run[-_]?)?(?:all[-_])?(?:tests?|lint|build|typecheck)(?:\.(?:sh|ps1|bash))?$/;
var TEST_FILE, make_TEST_FILE = () => /(?:^|\/)test_[^/]*$|[._-](?:test|spec)\.\w+$/;
function launchesOf(commands) {
  return commands.map(launchOf).filter((launch) => launch !== null);
}
function launchOf(command) {
  const program = command.program.toLowerCase();
  const { args } = command;
  if (program === "git" ? triggersHooks(args) : (HOOK_RUNNERS ??= make_HOOK_RUNNERS()).has(program))
    return launchFor(command, "hook", purposeWith({}));
  const isPath = command.executable.includes("/");
  if ((ORDINARY ??= make_ORDINARY()).has(program) && !isPath && !isRunner(program) || runsNothing(args)) return null;
  const purpose = purposeOf(program, args, isPath);
  return purpose && launchFor(command, purpose.runner ? "direct" : "task", purpose);
}
function triggersHooks(args) {
  return (args[0] === "commit" || args[0] === "push") && !args.includes("--no-verify");
}
function purposeOf(program, args, isPath) {
  const direct = runnerPurpose(program, args) ?? buildToolPurpose(program, args);
  if (direct) return direct;
  if (isPath && (CHECK_SCRIPT ??= make_CHECK_SCRIPT()).test(program)) return scriptPurpose(program, args);
  if ((ORDINARY ??= make_ORDINARY()).has(program) || (CMDLET ??= make_CMDLET()).test(program)) return null;
  if ((TOOLCHAINS ??= make_TOOLCHAINS()).has(program) && (TOOLCHAIN_CHORES ??= make_TOOLCHAIN_CHORES()).has(args[0] ?? "")) return null;
  if (isTaskRunner(program)) return binaryOrTask(program, args);
  return (INTERPRETER2 ??= make_INTERPRETER2()).test(program) ? interpreted(args) : scriptPurpose(program, args);
}
function binaryOrTask(program, args) {
  const task = taskPurpose(program, args);
  if (!task?.task || !/^(?:pnpm|yarn|bun)$/.test(program)) return task;
  const [name = "", ...rest] = args.slice(args.indexOf(task.task) + (task.task === "exec" ? 1 : 0));
  return runnerPurpose(name, rest) ?? task;
}
function interpreted(args) {
  const at = args.findIndex((arg) => !arg.startsWith("-"));
  const [script = "", ...rest] = args.slice(Math.max(at, 0));
  const name = script.slice(script.lastIndexOf("/") + 1);
  const isModule = args[at - 1] === "-m";
  if (isModule && (ORDINARY ??= make_ORDINARY()).has(name)) return runnerPurpose(name, rest);
  return runnerPurpose(name, rest) ?? scriptPurpose(name, args);
}
function scriptPurpose(name, args) {
  const kind = (CHECK_SCRIPT ??= make_CHECK_SCRIPT()).test(name) ? kindOfName(name.replace(/^run/, "")) : null;
  const filters = args.filter((arg) => !arg.includes("\n") && (TEST_FILE ??= make_TEST_FILE()).test(arg));
  return purposeWith({ kinds: kind ? [kind] : [], task: kind && name, filters });
}
// src/facts/runs/hidden-runs.ts
var CI_QUERY, make_CI_QUERY = () => /^(?:gh (?:pr (?:checks|status)|run (?:view|list|watch))\b|glab (?:ci|pipeline)\b|(?:gh|curl) .*(?:check-runs|check-suites|actions\/(?:runs|jobs)|statusCheckRollup|\/pipelines))/;
function onRecordIn({ events, gaps }) {
  const ended = /* @__PURE__ */ new Set();
  for (const event of events) if (event.type === "outcome" && event.exitCode !== null) ended.add(event.callId);
  return { gaps, ended };
}
function hiddenByEvent(event) {
  if (event.type !== "marker") return null;
  if (event.kind === "user_shell") return "person";
  return event.kind === "compaction" ? "compaction" : null;
}
function hiddenByCall(call, fact, started, record) {
  const { action } = call;
  if (!(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) return null;
  if (action.kind === "unknown") return "tool";
  if (action.kind === "delegate") return isSeenWhole(call, action.thread, record) ? null : "delegation";
  if (action.kind !== "shell") return null;
  if (fact.commands.some(asksCi)) return "ci";
  const opaque = started.find(({ transparent }) => !transparent);
  if (opaque) return opaque.launch.via === "hook" ? "hook" : "script";
  return fact.analysed ? null : "script";
}
function asksCi({ program, text }) {
  return (program === "gh" || program === "glab" || program === "curl") && (CI_QUERY ??= make_CI_QUERY()).test(text.slice(0, 500));
}
function isSeenWhole({ id, status, place }, thread, { gaps, ended }) {
  if (thread === null || status === "unfinished" && !ended.has(id)) return false;
  return !gaps.some((gap) => gap.kind === "damaged" || gap.place === place);
}
// src/facts/unseen-writes.ts
var FILE_MANAGERS, make_FILE_MANAGERS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("mkdir rmdir touch rm mv cp tee"));
var EDITORS, make_EDITORS = () => new Set((0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))("sed awk yq"));
var KEEPS_FILES, make_KEEPS_FILES = () => /^(?:git (?:add|commit|push|fetch|branch|tag|remote|config|checkout -[bB]|switch -[cC])|gh (?:(?:pr|issue) (?:create|comment|edit|ready|status)|run (?:list|view|watch)|auth))(?: |$)/;
var BY_PRODUCT_NAME, make_BY_PRODUCT_NAME = () => /^(?:package\.json|pyproject\.toml|Cargo\.toml|Gemfile|Pipfile|composer\.json|go\.mod|requirements.*\.txt|\.pnp\..*)$|\.(?:snap|ambr|golden|tsbuildinfo|d\.ts|map|log)$|generated|[._]gen\./i;
var BY_PRODUCT_FOLDER, make_BY_PRODUCT_FOLDER = () => /(?:^|\/)(?:(?:\w*snapshots?|_*generated|_*screenshots)_*|[^/]*-snapshots|testdata|golden|fixtures|cassettes|coverage|dist|build|vendor|node_modules|\.yarn)\//i;
function isByProduct(path) {
  return (0, (import_rules_behavior$isLockFile ??= (import_rules_behavior ??= require("./rules-behavior.js")).isLockFile))(path) || (BY_PRODUCT_NAME ??= make_BY_PRODUCT_NAME()).test((import_node_path ??= require("node:path")).posix.basename(path)) || (BY_PRODUCT_FOLDER ??= make_BY_PRODUCT_FOLDER()).test(path);
}
function unseenWritesOf(session, calls) {
  const { startsMidway, gaps, events } = session;
  if (startsMidway || gaps.length > 0 || events.some((event) => hiddenByEvent(event) === "person")) return "anything";
  const record = onRecordIn(session);
  let unseen = "nothing";
  for (const call of calls) {
    const event = events[call.at.index];
    if (event?.type !== "call" || !(0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(call.status)) continue;
    const hidden = hiddenByCall(event, call, [], record);
    if (hidden && hidden !== "ci" || call.effects.some(hasUnknownReach)) return "anything";
    const reaches = call.commands.map(
      (command, index) => call.ran[index] === "no" ? "nothing" : reachOf(command, call)
    );
    if (reaches.includes("anything")) return "anything";
    if (reaches.includes("by_products")) unseen = "by_products";
  }
  return unseen;
}
function hasUnknownReach(effect) {
  if (effect.happened === "no") return false;
  if (effect.kind === "act") return effect.act === "format";
  return (0, (import_facts_calls_code_changes$altersFile ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).altersFile))(effect) && effect.file.zone === "unresolved";
}
function reachOf(command, { effects }) {
  const { program, text, wrappers, remote } = command;
  const changesFiles = (FILE_MANAGERS ??= make_FILE_MANAGERS()).has(program) || (EDITORS ??= make_EDITORS()).has(program);
  const isFedNames = wrappers.some((wrapper) => /^(?:xargs|find|fd|parallel)$/.test(wrapper));
  if (changesFiles && (isFedNames || remote)) return "anything";
  if (changesFiles || (0, (import_facts_language_word_set$isLookUp ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).isLookUp))(command) || (KEEPS_FILES ??= make_KEEPS_FILES()).test(text)) return "nothing";
  if (rewritesAnything(command)) return "anything";
  const installs = effects.some(
    (effect) => effect.command === command && effect.kind === "act" && effect.act === "install"
  );
  return installs || onlyChecks(command) ? "by_products" : "anything";
}
function onlyChecks(command) {
  const kinds = launchesOf([command]).flatMap((launch) => launch.kinds);
  return kinds.length > 0 && !kinds.includes("build");
}
// src/facts/edits/digest.ts
// src/facts/edits/tokens.ts
var JSX_SPACE, make_JSX_SPACE = () => /\{["'] ["']\}/;
var BARE_STRING, make_BARE_STRING = () => /(?<![^\s(=[:,])["'][,; ]?["'](?![\w"'])/;
var FRACTION, make_FRACTION = () => /(?<![\w.])\d{0,20}\.\d{1,20}(?![\w.])/;
var COLOUR, make_COLOUR = () => /#[\da-fA-F]{3,8}\b/;
var WORD, make_WORD = () => /[\p{L}\p{N}_$]+/u;
var SIGN, make_SIGN = () => /\|\||&&|\/[>/*]|\*\/|\S/;
var TOKEN, make_TOKEN = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([JSX_SPACE ??= make_JSX_SPACE(), BARE_STRING ??= make_BARE_STRING(), FRACTION ??= make_FRACTION(), COLOUR ??= make_COLOUR(), WORD ??= make_WORD(), SIGN ??= make_SIGN()], "gu");
var LAYOUT, make_LAYOUT = () => /* @__PURE__ */ new Set(['"', "'", ",", ";", "(", ")", "|", "\\", '{" "}', "{' '}"]);
function signsOf(line) {
  return line.match(TOKEN ??= make_TOKEN())?.map(respelled) ?? [];
}
function outlastsFormatting(sign, path) {
  return !(LAYOUT ??= make_LAYOUT()).has(sign) && !((sign === "{" || sign === "}") && path.endsWith(".rs"));
}
function tokensOf(line, path) {
  return signsOf(line).filter((sign) => outlastsFormatting(sign, path));
}
function respelled(sign) {
  if (sign.length === 1 || sign >= "A") return sign;
  if (sign === "/>") return ">";
  if (/^["']/.test(sign)) return `"${sign.slice(1, -1)}"`;
  if (sign.includes(".")) return String(Number(sign));
  return /^[#\d]/.test(sign) ? sign.toLowerCase() : sign;
}
// src/facts/edits/digest.ts
var IMPORT, make_IMPORT = () => /^\s*(?:import[\s{(]|from \S+ import\b|(?:pub )?(?:use |mod \w+;)|using [\w.]+;|#include\b|export (?:type )?[{*])/;
var NESTED_BY_INDENT, make_NESTED_BY_INDENT = () => /\.(?:pyi?|ya?ml)$/;
var LONG_STRING, make_LONG_STRING = () => /("""|''')[\s\S]*?(?:\1|$)/g;
var DIGEST_LENGTH = 11;
var BINDING, make_BINDING = () => new Map(
  [
    ["||", "or"],
    ["&&", "and"],
    ["+", "-"],
    ["*", "/", "%"]
  ].flatMap((operators, level) => operators.map((operator) => [operator, level + 1]))
);
var TIGHTEST = 5;
var OPENING = "([{";
var CLOSING = ")]}";
var isImport = (line) => (IMPORT ??= make_IMPORT()).test(line);
function digestOf(text, path) {
  const isNested = (NESTED_BY_INDENT ??= make_NESTED_BY_INDENT()).test(path);
  const statements = statementsOf(isNested ? text.replace(LONG_STRING ??= make_LONG_STRING(), (all) => all.replaceAll("\n", " ")) : text);
  const imported = statements.flatMap(({ start, signs }) => isImport(start) ? signs : []);
  const others = statements.filter(({ start }) => !isImport(start));
  const body = isNested ? withNesting(others) : others.flatMap(({ signs }) => signs);
  const tokens = [...new Set(imported.sort()), ...withGroups(body)];
  const lasting = tokens.filter((token) => token !== "" && outlastsFormatting(token, path));
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", lasting.join(" "), "base64url").slice(0, DIGEST_LENGTH);
}
function statementsOf(text) {
  const statements = [];
  let depth = 0;
  for (const line of text.replace(/\\\r?\n/g, " ").split("\n")) {
    const signs = signsOf(line);
    if (isImport(line)) depth = 0;
    if (depth === 0 && signs.length > 0) statements.push({ start: line, signs: (0, []) });
    for (const sign of signs) {
      statements.at(-1)?.signs.push(sign);
      depth = Math.max(0, depth + Number(OPENING.includes(sign)) - Number(CLOSING.includes(sign)));
    }
  }
  return statements;
}
function withNesting(statements) {
  const indents = [0];
  let marked = 1;
  let opens = false;
  return statements.flatMap(({ start, signs }) => {
    if (signs[0] === "#") return signs;
    const width = start.length - start.trimStart().length;
    while (width < (indents.at(-1) ?? 0)) indents.pop();
    if (width > (indents.at(-1) ?? 0)) indents.push(width);
    const isMarked = !opens && indents.length !== marked;
    if (isMarked) marked = indents.length;
    opens = (signs.includes("#") ? signs[signs.indexOf("#") - 1] : signs.at(-1)) === ":";
    return isMarked ? [`<level ${marked}>`, ...signs] : signs;
  });
}
function withGroups(signs) {
  const marked = [...signs];
  const open = [];
  const bindingAt = (at) => (BINDING ??= make_BINDING()).get(signs[at] ?? "") ?? 0;
  const close = (at) => {
    const pair = open.pop();
    if (!pair?.isPlain || signs[at] !== ")") return;
    const before = signs[pair.at - 1] === "!" ? TIGHTEST : bindingAt(pair.at - 1);
    if (pair.loosest < Math.max(before, bindingAt(at + 1))) [marked[pair.at], marked[at]] = ["<group>", "</group>"];
  };
  signs.forEach((sign, at) => {
    const inner = open.at(-1);
    if (OPENING.includes(sign)) open.push({ at, loosest: TIGHTEST, isPlain: true });
    else if (CLOSING.includes(sign)) close(at);
    else if (inner && (sign === "`" || sign === "<" && at === inner.at + 1)) inner.isPlain = false;
    else if (inner && bindingAt(at) > 0 && at > inner.at + 1) inner.loosest = Math.min(inner.loosest, bindingAt(at));
  });
  return marked;
}
// src/facts/edits/fingerprints.ts
var MOST_TOKENS = 24;
var HASH_BITS = 24;
var SEED = 2166136261;
var PRIME = 16777619;
var GOLDEN = 2654435761;
var RADIX = 36;
var WIDTH = 6;
function hashOf(token) {
  let hash2 = SEED;
  for (let at = 0; at < token.length; at++) hash2 = Math.imul(hash2 ^ token.charCodeAt(at), PRIME);
  return hash2;
}
var extended = (row, token) => Math.imul((row ^ row >>> 15) + token, GOLDEN);
var fingerprintOf = (row, length) => length << HASH_BITS | row >>> 32 - HASH_BITS;
function fingerprintsOf(lines, path) {
  const all = /* @__PURE__ */ new Set();
  for (const line of lines) {
    const hashes = tokensOf(line, path).map(hashOf);
    const size = line.includes(",") && isImport(line) ? 1 : MOST_TOKENS;
    for (let start = 0; start < hashes.length; start += size) {
      const row = hashes.slice(start, start + size);
      all.add(fingerprintOf(row.reduce(extended, 0), row.length));
    }
  }
  return Array.from(all, (each) => each.toString(RADIX).padStart(WIDTH, "0")).join("");
}
function readFingerprints(text) {
  const count = Math.floor(text.length / WIDTH);
  return Array.from({ length: count }, (_, at) => Number.parseInt(text.slice(at * WIDTH, (at + 1) * WIDTH), RADIX));
}
module.exports = {
  __esModule: true,
  RECORD_SUFFIX,
  isCode,
  tokensOf,
  digestOf,
  MOST_TOKENS,
  hashOf,
  extended,
  fingerprintOf,
  fingerprintsOf,
  readFingerprints,
  tidies,
  rewritesAnything,
  scriptOf,
  namesChangedBy,
  launchesOf,
  onRecordIn,
  hiddenByEvent,
  hiddenByCall,
  isByProduct,
  unseenWritesOf
};
var import_shell_arguments$names;
var import_facts_calls_roles$roleOf;
var import_rules_behavior$isLockFile;
var import_facts_language_word_set$wordSet;
var import_facts_calls_code_changes$isFormatting;
var import_session_event$hasRun;
var import_facts_calls_code_changes$altersFile;
var import_facts_language_word_set$isLookUp;
var import_input_any_of$anyOf;
