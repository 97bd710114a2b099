var import_changes_source_brackets;
var import_runtime;
var import_node_path;
// src/changes/source/go/declarations.ts
var MARK, make_MARK = () => /\/[/*]|["'`()[\]{}\n]/g;
function parseFile(source) {
  return new Scanner(`${source}
`).scan();
}
var Scanner = class {
  #text;
  #declarations = [];
  #brackets = new (import_changes_source_brackets$Brackets ??= (import_changes_source_brackets ??= require("./changes-source-brackets.js")).Brackets)();
  #line = 1;
  #current = emptyDeclaration();
  constructor(text) {
    this.#text = text;
  }
  scan() {
    let at = 0;
    while (at >= 0 && at < this.#text.length) at = this.#step(at);
    const hasClause = /^package\s/.test(this.#declarations[0]?.code ?? "");
    const wellFormed = at >= 0 && this.#brackets.areBalanced && hasClause;
    return { declarations: this.#declarations, comments: this.#current.comments, wellFormed };
  }
  /** Reads up to the next mark and past it. Gives where to go on, or -1 if something is never closed. */
  #step(at) {
    (MARK ??= make_MARK()).lastIndex = at;
    const { 0: mark = "\n", index = this.#text.length } = (MARK ??= make_MARK()).exec(this.#text) ?? {};
    const before = this.#text.slice(at, index);
    if (this.#current.code === "") Object.assign(this.#current, { line: this.#line, code: before.trimStart() });
    else this.#current.code += before;
    if (mark === "\n") this.#endLine();
    else if ("()[]{}".includes(mark)) this.#bracket(mark);
    else return this.#enclosed(mark, index + mark.length);
    return index + 1;
  }
  #endLine() {
    this.#line++;
    if (this.#brackets.areOpen) this.#current.code += "\n";
    else if (this.#current.code !== "") {
      this.#declarations.push(this.#current);
      this.#current = emptyDeclaration();
    }
  }
  #bracket(mark) {
    if (mark === "{" && !this.#brackets.areOpen) this.#current.brace = this.#current.code.length;
    this.#brackets.note(mark);
    this.#current.code += mark;
  }
  #enclosed(mark, from) {
    const end = endOf(mark, this.#text, from);
    if (end < 0) return end;
    const content = this.#text.slice(from, end);
    this.#line += content.split("\n").length - 1;
    if (mark.startsWith("/")) this.#current.comments.push(content);
    else {
      this.#current.strings.push(content);
      this.#current.code += '""';
    }
    return mark === "//" ? end : end + mark.length;
  }
};
function emptyDeclaration() {
  return { line: 0, code: "", strings: (0, []), comments: (0, []), brace: -1 };
}
function endOf(mark, text, from) {
  if (mark === "//") return text.indexOf("\n", from);
  if (mark === "/*") return text.indexOf("*/", from);
  if (mark === "`") return text.indexOf(mark, from);
  for (let at = from; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === mark) return at;
    if (text[at] === "\\") at++;
  }
  return -1;
}
function packageOf({ declarations: [clause] }) {
  return /^package\s+(\w+)/.exec(clause?.code ?? "")?.[1] ?? "";
}
function isImport({ code }) {
  return /^import\b/.test(code);
}
// src/changes/source/go/substance.ts
var REAL, make_REAL = () => ({ is: "real" });
var NEVER_A_STUB, make_NEVER_A_STUB = () => /(?:^|\/)(?:testdata\/|mocks?\/|fakes?\/|doc\.go$)|(?:mock|fake|noop|unimplemented|unsupported)[^/]{0,100}$/;
var SYSTEMS = "aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris wasip1 windows zos";
var PROCESSORS = "386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm";
var FOR_ONE_PLATFORM, make_FOR_ONE_PLATFORM = () => new RegExp(`_(?:${`${SYSTEMS} ${PROCESSORS}`.replaceAll(" ", "|")})(?:_test)?\\.go$`);
var DIRECTIVE, make_DIRECTIVE = () => /^go:|^ \+build |^ Code generated /;
var TO_DO, make_TO_DO = () => /\b(?:TODO|FIXME)\b(?!\()|\b(?:not (?:yet )?implemented|unimplemented|implement (?:me|this|later))\b/i;
var BLANK, make_BLANK = () => String.raw`(?:nil|0|""|true|false|&?[\w.[\]]+\{\})`;
var ERROR, make_ERROR = () => String.raw`(?:(?:errors\.New|fmt\.Errorf)\(""\)|(?:\w+\.)?[Ee]rrNotImplemented)`;
var GIVES_UP, make_GIVES_UP = () => String.raw`(?:panic|t\.Skip)\((?:""|${ERROR ??= make_ERROR()})\)`;
var DOES_NOTHING, make_DOES_NOTHING = () => new RegExp(`^(?:${GIVES_UP ??= make_GIVES_UP()}|return(?: (?:${BLANK ??= make_BLANK()}, ){0,9}(?:${BLANK ??= make_BLANK()}|${ERROR ??= make_ERROR()}))?)?$`);
var SCAFFOLD, make_SCAFFOLD = () => /^type \w+ struct\b|^var _ /;
var CONSTRUCTOR, make_CONSTRUCTOR = () => /^func New\w*\(/;
var BUILDS_A_VALUE, make_BUILDS_A_VALUE = () => /^return &?\w+\{[^{}()]*\}(?:, nil)?$/;
function substanceOf(path, text) {
  if (text.trim() === "" && !(NEVER_A_STUB ??= make_NEVER_A_STUB()).test(path)) return { is: "stub", line: null, sign: "is empty" };
  const file = parseFile(text);
  if (!file.wellFormed) return { is: "not_analysed", why: "syntax" };
  const comments = commentsOf(file);
  if ((NEVER_A_STUB ??= make_NEVER_A_STUB()).test(path) || (FOR_ONE_PLATFORM ??= make_FOR_ONE_PLATFORM()).test(path) || comments.some((each) => (DIRECTIVE ??= make_DIRECTIVE()).test(each)))
    return REAL ??= make_REAL();
  const [clause, ...declarations] = file.declarations;
  if (clause && declarations.length === 0) {
    if (comments.length === 0) return { is: "stub", line: clause.line, sign: "holds only its package clause" };
    if (!file.comments.some((each) => (TO_DO ??= make_TO_DO()).test(each))) return REAL ??= make_REAL();
    return { is: "stub", line: clause.line, sign: "holds only a note of work to do" };
  }
  const work = declarations.filter((each) => !isImport(each) && !isScaffold(each));
  if (!work[0] || !work.every(isPlaceholder)) return REAL ??= make_REAL();
  return { is: "stub", line: work[0].line, sign: "has only functions with a placeholder for a body" };
}
function commentsOf({ declarations, comments }) {
  return declarations.flatMap((each) => each.comments).concat(comments);
}
function isScaffold(declaration) {
  const { code } = declaration;
  return (SCAFFOLD ??= make_SCAFFOLD()).test(code) || (CONSTRUCTOR ??= make_CONSTRUCTOR()).test(code) && (BUILDS_A_VALUE ??= make_BUILDS_A_VALUE()).test(bodyOf(declaration));
}
function isPlaceholder(declaration) {
  const { code, brace, strings, comments } = declaration;
  if (!/^func\b/.test(code) || brace < 0) return false;
  const body = bodyOf(declaration);
  return (DOES_NOTHING ??= make_DOES_NOTHING()).test(body) && (body.includes("NotImplemented") || strings.concat(comments).some((each) => (TO_DO ??= make_TO_DO()).test(each)));
}
function bodyOf({ code, brace }) {
  return code.slice(brace + 1, code.lastIndexOf("}")).replace(/\s+/g, " ").trim();
}
// src/changes/source/go/wiring.ts
var NOT_IMPORTED, make_NOT_IMPORTED = () => /_test\.go$|(?:^|\/)(?:doc\.go$|tools\.go$|testdata\/|vendor\/|examples?\/|[_.])/;
var HOLDS_TESTS, make_HOLDS_TESTS = () => /(?:^|\/)(?:\w*tests?|test\w*|bench\w*|e2e|integration)(?:\/|$)/;
var MODULE_PATH, make_MODULE_PATH = () => /^[ \t]*module[ \t]+"?([^\s"]+)/m;
function wiringIn(tree) {
  let packages;
  return (path) => {
    if ((NOT_IMPORTED ??= make_NOT_IMPORTED()).test(path)) return { is: "wired" };
    packages ??= packagesIn(tree);
    return { is: isLoaded((import_node_path ??= require("node:path")).posix.dirname(path), packages) ? "wired" : "unwired" };
  };
}
function isLoaded(folder, { modules, imported, commands }) {
  if (commands.has(folder) || (HOLDS_TESTS ??= make_HOLDS_TESTS()).test(folder)) return true;
  let root = folder;
  while (root !== "." && !modules.has(root)) root = (import_node_path ??= require("node:path")).posix.dirname(root);
  const module2 = modules.get(root);
  if (module2 === void 0 || root === folder) return true;
  const inModule = root === "." ? folder : folder.slice(root.length + 1);
  if (imported.has(module2 === "std" ? inModule : `${module2}/${inModule}`)) return true;
  return !inModule.split("/").includes("internal") && (module2 === "std" || isLibrary(module2, commands.has(root)));
}
function isLibrary(module2, rootIsCommand) {
  return !rootIsCommand && /^[^/]*\./.test(module2);
}
function packagesIn(tree) {
  const packages = { modules: /* @__PURE__ */ new Map(), imported: /* @__PURE__ */ new Set(), commands: /* @__PURE__ */ new Set() };
  for (const path of tree.paths) {
    if (path.endsWith(".go")) noteFile(packages, path, tree.read(path) ?? "");
    if ((import_node_path ??= require("node:path")).posix.basename(path) !== "go.mod") continue;
    const [, module2] = (MODULE_PATH ??= make_MODULE_PATH()).exec(tree.read(path)?.trimStart() ?? "") ?? [];
    if (module2) packages.modules.set((import_node_path ??= require("node:path")).posix.dirname(path), module2);
  }
  return packages;
}
function noteFile({ commands, imported }, path, text) {
  const file = parseFile(text);
  const [folder, isTest] = [(import_node_path ??= require("node:path")).posix.dirname(path), path.endsWith("_test.go")];
  if (!isTest && packageOf(file) === "main") commands.add(folder);
  for (const name of file.declarations.filter(isImport).flatMap(({ strings }) => strings)) {
    if (!isTest || !`/${name}`.endsWith(`/${folder.split("/").slice(-2).join("/")}`)) imported.add(name);
  }
}
// src/changes/source/go/go.ts
var go = { reads: (path) => path.endsWith(".go"), substanceOf, wiringIn };
module.exports = {
  __esModule: true,
  go
};
var import_changes_source_brackets$Brackets;
