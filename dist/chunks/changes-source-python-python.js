var import_changes_source_brackets;
var import_shell_arguments;
var import_runtime;
var import_node_path;
// src/changes/source/python/blocks.ts
var DEFINITION, make_DEFINITION = () => /^(?:async\s+)?(def|class)\s+([^\s(:[]+)/;
function blocksOf(statements) {
  const top = [];
  const open = [];
  const definitions = [];
  let decorators = [];
  for (const statement of statements) {
    for (let last = open.at(-1); last && last.indent >= statement.indent; last = open.at(-1)) {
      last.until = statement.line;
      open.pop();
    }
    if (statement.code.startsWith("@")) {
      decorators.push(statement.code);
      continue;
    }
    const block = { ...statement, decorators, body: (0, []), until: Infinity };
    decorators = [];
    (open.at(-1)?.body ?? top).push(block);
    open.push(block);
    if (!(DEFINITION ??= make_DEFINITION()).test(block.code)) continue;
    definitions.push(block);
    const colon = colonOf(block.code);
    if (colon < 0) return null;
    const inline = block.code.slice(colon + 1).trim();
    if (inline) block.body.push({ ...block, code: inline, decorators: (0, []), body: (0, []) });
    block.code = block.code.slice(0, colon);
  }
  return definitions.every(({ body }) => body.length > 0) ? top : null;
}
function colonOf(code) {
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}:]/g)) {
    if (mark !== ":") depth += "([{".includes(mark) ? 1 : -1;
    else if (depth === 0) return index;
  }
  return -1;
}
// src/changes/source/python/statements.ts
var MARK, make_MARK = () => /[#"'()[\]{}\n;]|\\\n/g;
var STRING_PREFIX, make_STRING_PREFIX = () => /(?<!\w)[rbuft]{1,2}$/i;
function parseModule(source) {
  return new Scanner(`${source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")}
`).scan();
}
var Scanner = class {
  #text;
  #module = { statements: [], comments: [], wellFormed: true };
  #brackets = new (import_changes_source_brackets$Brackets ??= (import_changes_source_brackets ??= require("./changes-source-brackets.js")).Brackets)();
  #line = 1;
  /** Its indent is -1 until it is measured. */
  #current = { line: 1, indent: -1, code: "", strings: [] };
  constructor(text) {
    this.#text = text;
  }
  scan() {
    for (let at = 0; at < this.#text.length; ) {
      (MARK ??= make_MARK()).lastIndex = at;
      const { 0: mark = "\n", index = this.#text.length } = (MARK ??= make_MARK()).exec(this.#text) ?? {};
      const before = this.#text.slice(at, index);
      const quoted = mark === '"' || mark === "'";
      this.#current.code += quoted ? before.replace(STRING_PREFIX ??= make_STRING_PREFIX(), "") : before;
      at = quoted ? this.#string(mark, index) : this.#mark(mark, index);
    }
    this.#endStatement(false);
    this.#module.wellFormed &&= this.#brackets.areBalanced;
    return this.#module;
  }
  #string(mark, index) {
    const { content, end, closed } = stringAt(this.#text, index, mark);
    this.#current.code += '""';
    this.#current.strings.push(content);
    this.#line += content.split("\n").length - 1;
    this.#module.wellFormed &&= closed;
    return end;
  }
  #mark(mark, index) {
    if (mark === "#") {
      const end = this.#text.indexOf("\n", index);
      this.#module.comments.push({ line: this.#line, text: this.#text.slice(index, end) });
      return end;
    }
    if (mark.endsWith("\n")) this.#line++;
    if ("()[]{}".includes(mark)) {
      this.#brackets.note(mark);
      this.#current.code += mark;
    } else if (mark === "\\\n" || this.#brackets.areOpen) this.#current.code += " ";
    else this.#endStatement(mark === ";");
    return index + mark.length;
  }
  #endStatement(lineGoesOn) {
    const { line, code, strings, indent: known } = this.#current;
    const indent = known < 0 ? code.length - code.trimStart().length : known;
    if (code.trim()) this.#module.statements.push({ line, indent, code: code.trim(), strings });
    this.#current = { line: this.#line, indent: lineGoesOn ? indent : -1, code: "", strings: (0, []) };
  }
};
function stringAt(text, start, mark) {
  const quote = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
  const from = start + quote.length;
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === "\\") at++;
    else if (character === "\n" && quote === mark) return { content: text.slice(from, at), end: at, closed: false };
    else if (character === mark && text.startsWith(quote, at)) {
      return { content: text.slice(from, at), end: at + quote.length, closed: true };
    }
  }
  return { content: text.slice(from), end: text.length, closed: false };
}
// src/changes/source/python/substance.ts
var REAL, make_REAL = () => ({ is: "real" });
var NEVER_A_STUB, make_NEVER_A_STUB = () => /\.pyi$|(?:^|\/)(?:fixtures?|test_?data|data|mocks?|fakes?|stubs?|templates?|migrations|versions)\//;
var TEST_SUPPORT, make_TEST_SUPPORT = () => /(?:^|\/)(?:tests?|testing)\/(?:.*\/)?(?!test_)[^/]*(?<!_test)\.py$/;
var MAY_BE_EMPTY, make_MAY_BE_EMPTY = () => /(?:^|\/)(?:__init__|conftest|models|admin|views|tests)\.py$/;
var GENERATED, make_GENERATED = () => /@generated|\b(?:auto-?)?generated (?:by|from|code|file)\b|\bdo not edit\b/i;
var HEADER_LENGTH = 1e3;
var TO_DO, make_TO_DO = () => /\b(?:TODO|FIXME)\b|\b(?:[Nn]ot (?:yet )?implemented|[Ii]mplement (?:me|this|later)|[Tt]o be implemented)\b/;
var IMPORT, make_IMPORT = () => /^(?:import|from)\s/;
var PREAMBLE, make_PREAMBLE = () => /^(?:__\w+__|_?(?:log|logger|LOG|LOGGER))\s*=|^if\s+(?:__name__\s*==|(?:\w+\.)?TYPE_CHECKING\b)/;
var NOTHING, make_NOTHING = () => /^(?:pass|\.\.\.|"")$/;
var NOT_IMPLEMENTED, make_NOT_IMPLEMENTED = () => /^raise\s+NotImplemented(?:Error)?\b/;
var RETURNS_NOTHING, make_RETURNS_NOTHING = () => /^return(?:\s+(?:None|True|False|0|0\.0|""|\[\]|\{\}|\(\)))?$/;
var KEEPS_AN_ARGUMENT, make_KEEPS_AN_ARGUMENT = () => /^self\.\w+\s*(?::[^=]*)?=\s*\w+$/;
var PLAIN_DECORATOR, make_PLAIN_DECORATOR = () => /^@(?:staticmethod|classmethod|property|dataclass)\b/;
var OPEN_BY_NAME, make_OPEN_BY_NAME = () => /Protocol|ABC|Abstract|Interface|Mixin|Error|Exception|Warning|Null|No[Oo]p|Dummy|Fake|Mock/;
var BASE_BY_NAME, make_BASE_BY_NAME = () => /^_*(?:Base|I[A-Z][a-z])|(?:Base|Hooks?|Listener|Visitor|Observer|Callbacks?)$/;
var EMPTY_ON_PURPOSE, make_EMPTY_ON_PURPOSE = () => /\b(?:abstract|base class|interface|protocol|sub-?class|overrid|no-?op|do(?:es)? nothing|deprecated|not supported|unsupported)|>>> /i;
function substanceOf(path, text) {
  const module2 = parseModule(text);
  const blocks = module2.wellFormed ? blocksOf(module2.statements) : null;
  if (!blocks) return { is: "not_analysed", why: "syntax" };
  if ((NEVER_A_STUB ??= make_NEVER_A_STUB()).test(path) || (TEST_SUPPORT ??= make_TEST_SUPPORT()).test(path) || (GENERATED ??= make_GENERATED()).test(text.slice(0, HEADER_LENGTH))) return REAL ??= make_REAL();
  const functions = functionsIfNoMore(blocks);
  if (!functions) return REAL ??= make_REAL();
  const notes = notesOf(module2);
  const toDos = notes.filter((note) => (TO_DO ??= make_TO_DO()).test(note.text)).map(({ line }) => line);
  const [first] = functions;
  if (!first) return withoutFunctions(path, text, blocks, toDos[0]);
  if (toDos.length === 0 && notes.some((note) => (EMPTY_ON_PURPOSE ??= make_EMPTY_ON_PURPOSE()).test(note.text))) return REAL ??= make_REAL();
  if (!arePlaceholders(functions, toDos)) return REAL ??= make_REAL();
  return { is: "stub", line: first.line, sign: "has only functions with a placeholder for a body" };
}
function withoutFunctions(path, text, blocks, toDo) {
  if ((MAY_BE_EMPTY ??= make_MAY_BE_EMPTY()).test(path)) return REAL ??= make_REAL();
  if (text.trim() === "") return { is: "stub", line: null, sign: "is empty" };
  if (toDo === void 0 || blocks.some(({ code }) => (IMPORT ??= make_IMPORT()).test(code))) return REAL ??= make_REAL();
  return { is: "stub", line: toDo, sign: "holds only a note of work to do" };
}
function functionsIfNoMore(blocks, inClass = false) {
  const found = blocks.map((block) => functionsOf(block, inClass));
  return found.every((each) => each !== null) ? found.flat() : null;
}
function functionsOf(block, inClass) {
  const { code, decorators, body } = block;
  if ((NOTHING ??= make_NOTHING()).test(code) || (IMPORT ??= make_IMPORT()).test(code) || (PREAMBLE ??= make_PREAMBLE()).test(code)) return [];
  const [head = "", keyword, name = ""] = (DEFINITION ??= make_DEFINITION()).exec(code) ?? [];
  if (!keyword || !decorators.every((decorator) => (PLAIN_DECORATOR ??= make_PLAIN_DECORATOR()).test(decorator))) return null;
  if (keyword === "def") return name === "__init__" && body.every(onlySetsUp) ? [] : [block];
  if (inClass || (OPEN_BY_NAME ??= make_OPEN_BY_NAME()).test(code) || (BASE_BY_NAME ??= make_BASE_BY_NAME()).test(name)) return null;
  const methods = functionsIfNoMore(body, true);
  return methods?.length === 0 && code !== head ? null : methods;
}
function onlySetsUp({ code }) {
  return (KEEPS_AN_ARGUMENT ??= make_KEEPS_AN_ARGUMENT()).test(code) || (NOTHING ??= make_NOTHING()).test(code);
}
function notesOf({ comments, statements }) {
  const spoken = statements.filter(({ code }) => code === '""' || (NOT_IMPLEMENTED ??= make_NOT_IMPLEMENTED()).test(code));
  return comments.concat(spoken.map(({ line, strings }) => ({ line, text: strings.join(" ") }))).sort((a, b) => a.line - b.line);
}
function arePlaceholders(functions, toDos) {
  let next = 0;
  return functions.every(({ line, until, body }) => {
    while ((toDos[next] ?? Infinity) < line) next++;
    const noted = (toDos[next] ?? Infinity) < until;
    return body.every(
      ({ code }) => (NOTHING ??= make_NOTHING()).test(code) || (NOT_IMPLEMENTED ??= make_NOT_IMPLEMENTED()).test(code) || noted && (RETURNS_NOTHING ??= make_RETURNS_NOTHING()).test(code)
    );
  });
}
// src/changes/source/python/entry-points.ts
var LOADED_BY_NAME, make_LOADED_BY_NAME = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`setup conftest noxfile toxfile fabfile dodo tasks locustfile conanfile hatch_build pdm_build build sitecustomize
    usercustomize conf manage wsgi asgi app application main server handler lambda_function function_app settings
    tests gunicorn_config celeryconfig`)
);
var TEST_OR_CONFIG, make_TEST_OR_CONFIG = () => /^test|_(?:tests?|spec|config|conf)$|^__\w+__$/;
var NOT_A_MODULE_NAME, make_NOT_A_MODULE_NAME = () => /[-. ]|^\d/;
var LISTED_FOLDERS, make_LISTED_FOLDERS = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`test tests testing testdata e2e fixtures steps script scripts bin tools example examples samples demo demos doc
    docs bench benchmarks notebooks migrations alembic versions management templatetags settings locale dags
    spiders plugins cogs pages hooks library filter_plugins module_utils custom_components templates`)
);
var DJANGO_APP_MODULES, make_DJANGO_APP_MODULES = () => new Set(
  (0, (import_shell_arguments$names ??= (import_shell_arguments ??= require("./shell-arguments.js")).names))(`models admin apps urls signals checks receivers search_indexes translation wagtail_hooks`)
);
var RUNS_AS_SCRIPT, make_RUNS_AS_SCRIPT = () => /^if\b.*\b__name__\b|^(?:for|while|with)\s|^(?:await\s+)?(?!if\b)[\w.]+\(/;
function isEntryByPath(path, tree) {
  const folders = path.split("/");
  const file = folders.pop() ?? "";
  const name = file.replace(/\.py$/, "");
  if ((LOADED_BY_NAME ??= make_LOADED_BY_NAME()).has(name) || (TEST_OR_CONFIG ??= make_TEST_OR_CONFIG()).test(name) || (NOT_A_MODULE_NAME ??= make_NOT_A_MODULE_NAME()).test(name)) return true;
  if (folders.some((folder) => (LISTED_FOLDERS ??= make_LISTED_FOLDERS()).has(folder) || folder.startsWith("."))) return true;
  const beside = (other) => tree.paths.has([...folders, other].join("/"));
  if (name === "env") return beside("script.py.mako");
  return (DJANGO_APP_MODULES ??= make_DJANGO_APP_MODULES()).has(name) && ["apps.py", "migrations/__init__.py", "admin.py", "views.py"].some(beside);
}
function isScript({ comments: [first], statements }) {
  if (first?.line === 1 && (first.text.startsWith("#!") || first.text.startsWith("# /// script"))) return true;
  return statements.some(({ indent, code }) => indent === 0 && (RUNS_AS_SCRIPT ??= make_RUNS_AS_SCRIPT()).test(code));
}
// src/changes/source/python/references.ts
var IMPORT2, make_IMPORT2 = () => /(?:^|: ?)(?:from\b([^:]{1,200}?))?\bimport\b(.*)/;
var NAME, make_NAME = () => String.raw`[\p{L}_][\p{L}\p{N}_]*`;
var DOTTED_NAME, make_DOTTED_NAME = () => new RegExp(String.raw`^(\.*${NAME ??= make_NAME()}(?:\.${NAME ??= make_NAME()})*)(:[\w.]+(?:\(\))?)?$`, "u");
var NAME_TEMPLATE, make_NAME_TEMPLATE = () => /^([\w.]+)\.(?:$|\{|%s)/;
var LONGEST_NAME = 200;
var LOADER, make_LOADER = () => /\b(?:import_module|__import__|iter_modules|walk_packages|spec_from_file_location|run_module|import_string)\((""[,)])?/;
var USE_IN_PROSE, make_USE_IN_PROSE = () => /\b(?:import|python3?|automodule|autoclass|autofunction|currentmodule)\b|^:::/;
var References = class {
  /** From some folder on the import path, which is not known. */
  #names = /* @__PURE__ */ new Set();
  /** From the repository's root. */
  #paths = /* @__PURE__ */ new Set();
  /** Packages, by name or by path, whose modules are picked at run time. */
  #listed = /* @__PURE__ */ new Set();
  addModule(path, { statements }) {
    const folder = (import_node_path ??= require("node:path")).posix.dirname(path);
    if ((import_node_path ??= require("node:path")).posix.basename(path) === "setup.py")
      this.addSettings(path, statements.flatMap(({ strings }) => strings).join("\n"));
    const picks = statements.some(({ code }) => (LOADER ??= make_LOADER()).test(code) && !(LOADER ??= make_LOADER()).exec(code)?.[1]);
    const isForOthers = (text) => text.length <= LONGEST_NAME && !`/${path}`.endsWith(`/${text.replaceAll(".", "/")}.py`);
    if (picks) this.#listed.add(folder);
    for (const { code, strings } of statements) {
      if (code.includes("import")) for (const name of importsOf(code)) this.#add(name, folder, picks);
      if (code === '""') continue;
      const bareNamesCount = picks || path.endsWith("__init__.py") || (LOADER ??= make_LOADER()).test(code) || code.includes("py_modules");
      for (const text of strings.filter(isForOthers)) this.#addString(text, folder, bareNamesCount, picks);
    }
  }
  /** A manifest, workflow, script or other file that may say what to run. */
  addSettings(path, text) {
    for (const [word] of text.matchAll(/[\w./-]+(?::\w)?/g)) {
      if (word.length > LONGEST_NAME) continue;
      const [name = ""] = word.split(":");
      if (name.endsWith(".py")) this.#addFile(name);
      else this.#add(name, (import_node_path ??= require("node:path")).posix.dirname(path), false);
    }
  }
  addProse(path, text) {
    for (const line of text.split("\n")) {
      if (!(USE_IN_PROSE ??= make_USE_IN_PROSE()).test(line)) continue;
      for (const name of importsOf(line.replace(/^>>>/, "").trim())) this.#add(name, ".", false);
      this.addSettings(path, line);
    }
  }
  /** `isPackage` says whether a folder has an `__init__.py`, which keeps it off the import path. */
  reach(path, isPackage) {
    const module2 = path.replace(/\.py$/, "");
    const parts = module2.split("/");
    if (this.#paths.has(module2) || this.#names.has(`${parts.at(-1)}.py`)) return true;
    if (this.#listed.has((import_node_path ??= require("node:path")).posix.dirname(path))) return true;
    return parts.some((_, from) => {
      const importable = from < parts.length - 1 || !isPackage((import_node_path ??= require("node:path")).posix.dirname(path));
      if (importable && this.#names.has(parts.slice(from).join("/"))) return true;
      return this.#listed.has(parts.slice(0, from).join("/")) || this.#listed.has(parts.slice(from, -1).join("/"));
    });
  }
  #addString(text, folder, bareNamesCount, picks) {
    if (text.endsWith(".py") && !text.includes(" ")) this.#addFile(text);
    const [, name, attribute] = (DOTTED_NAME ??= make_DOTTED_NAME()).exec(text) ?? [];
    if (name && (bareNamesCount || attribute || name.includes("."))) this.#add(name, folder, picks);
    const [, prefix] = (NAME_TEMPLATE ??= make_NAME_TEMPLATE()).exec(text) ?? [];
    if (prefix) this.#add(prefix, folder, true);
  }
  #addFile(path) {
    this.#names.add((import_node_path ??= require("node:path")).posix.basename(path));
  }
  /** `a.b.c` may be the module `a.b` and something in it. */
  #add(dotted, folder, listed) {
    if (dotted.length > LONGEST_NAME) return;
    const name = dotted.replace(/^\.+/, "");
    const dots = dotted.length - name.length;
    const base = (import_node_path ??= require("node:path")).posix.join(folder, "../".repeat(Math.max(0, dots - 1)), ".");
    let prefix = "";
    for (const part of name.split(".")) {
      prefix = prefix ? `${prefix}/${part}` : part;
      if (dots === 0) this.#names.add(prefix);
      this.#paths.add(base === "." ? prefix : `${base}/${prefix}`);
    }
    if (listed && prefix) this.#listed.add(dots === 0 ? prefix : (import_node_path ??= require("node:path")).posix.join(base, prefix));
  }
};
function importsOf(code) {
  const [, from = "", list] = (IMPORT2 ??= make_IMPORT2()).exec(code.replace(/\s+/g, " ")) ?? [];
  if (!list) return [];
  const parent = from.replaceAll(" ", "");
  const prefix = parent === "" || parent.endsWith(".") ? parent : `${parent}.`;
  return list.replace(/[()]/g, "").split(",").map((item) => prefix + (item.trim().split(" ")[0] ?? ""));
}
// src/changes/source/python/wiring.ts
var SETTINGS, make_SETTINGS = () => /\.(?:toml|cfg|ini|ya?ml|sh|bash|bat|ps1|service|conf|tf|mk|bazel|spec|ipynb)$/;
var SETTINGS_BY_NAME, make_SETTINGS_BY_NAME = () => /(?:^|\/)(?:(?:Docker|Container|Make|Proc|[Jj]ust|Jenkins|Pip)file[^/]*|BUILD|entry_points\.txt|(?:package|vercel|cdk|langgraph|function|launch|zappa_settings|\.?mcp|settings)\.json)$/;
var PROSE, make_PROSE = () => /\.(?:md|rst)$/;
var TEST, make_TEST = () => /(?:^|\/)(?:tests?\/|(?:test_[^/]*|tests|conftest)\.py$)|_test\.py$/;
var SERVES_TESTS, make_SERVES_TESTS = () => /(?:\b|_)(?:test|mock|fixture|fake|stub|factor(?:y|ies)\b)/;
var PRIVATE, make_PRIVATE = () => /(?:^|\/)_/;
function wiringIn(tree) {
  let uses;
  const isPackage = (folder) => tree.paths.has(`${folder}/__init__.py`);
  return (path) => {
    if (isEntryByPath(path, tree)) return { is: "wired" };
    uses ??= usesIn(tree);
    if (uses.byCode.reach(path, isPackage)) return { is: "wired" };
    const needsOnlyTests = (SERVES_TESTS ??= make_SERVES_TESTS()).test(path) || uses.isLibrary && !(PRIVATE ??= make_PRIVATE()).test(path);
    if (needsOnlyTests && uses.byTests.reach(path, isPackage)) return { is: "wired" };
    const text = tree.read(path);
    if (text === null) return { is: "not_analysed", why: "too_large" };
    const module2 = parseModule(text);
    if (!module2.wellFormed) return { is: "not_analysed", why: "syntax" };
    return { is: isScript(module2) ? "wired" : "unwired" };
  };
}
function usesIn(tree) {
  const uses = { byCode: new References(), byTests: new References(), isLibrary: false };
  for (const path of tree.paths) {
    const read = () => tree.read(path) ?? "";
    const references = (TEST ??= make_TEST()).test(path) ? uses.byTests : uses.byCode;
    if (/\.py[iwx]?$/.test(path)) references.addModule(path, parseModule(read()));
    else if ((SETTINGS ??= make_SETTINGS()).test(path) || (SETTINGS_BY_NAME ??= make_SETTINGS_BY_NAME()).test(path)) references.addSettings(path, read());
    else if ((PROSE ??= make_PROSE()).test(path)) references.addProse(path, read());
    uses.isLibrary ||= buildsPackage(path, read);
  }
  return uses;
}
function buildsPackage(path, read) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name === "setup.py" || name === "pyproject.toml" && read().includes("[build-system]");
}
// src/changes/source/python/python.ts
var python = { reads: (path) => /\.pyi?$/.test(path), substanceOf, wiringIn };
module.exports = {
  __esModule: true,
  python
};
var import_changes_source_brackets$Brackets;
var import_shell_arguments$names;
