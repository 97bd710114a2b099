var import_babel;
var import_input_memo;
var import_input_any_of;
var import_transcripts_json_value;
var import_input_limits;
var import_input_group;
var import_input_diagnostic;
var import_runtime;
var import_node_path;
var import_node_vm;
var import_node_module;
// src/changes/source/javascript/syntax.ts
function walk(root, visit) {
  visit(root, null);
  const pending = [root];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    for (const child of childrenOf(parent)) {
      visit(child, parent);
      pending.push(child);
    }
  }
}
function childrenOf(node) {
  const children = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) {
      for (const item of value) if (isNode(item)) children.push(item);
    }
  }
  return children;
}
function isNode(value) {
  return typeof value === "object" && value !== null && "type" in value;
}
var MAX_NAME_PARTS = 6;
function nameOf(node, parts = MAX_NAME_PARTS) {
  if (!node || parts === 0) return "";
  switch (node.type) {
    case "Identifier":
    case "JSXIdentifier":
      return node.name;
    case "StringLiteral":
      return node.value;
    case "MetaProperty":
      return `${node.meta.name}.${node.property.name}`;
    case "MemberExpression":
    case "OptionalMemberExpression":
      return `${nameOf(node.object, parts - 1)}.${nameOf(node.property, 1)}`;
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return nameOf(node.callee, parts - 1);
    default:
      return "";
  }
}
function bare(node) {
  let inner = node;
  for (; ; ) {
    if (inner.type === "AwaitExpression") inner = inner.argument;
    else if (isTypeAssertion(inner)) inner = inner.expression;
    else return inner;
  }
}
function isTypeAssertion(node) {
  return node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression" || node.type === "TSNonNullExpression";
}
function textOf(node) {
  if (node.type === "StringLiteral" || node.type === "JSXText") return node.value;
  return node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.raw).join("*") : null;
}
function lineOf(node) {
  return node.loc?.start.line ?? 1;
}
// src/changes/source/javascript/computed-names.ts
var UNKNOWN = "**";
var MAX_STEPS = 60;
var JOINS_PATHS, make_JOINS_PATHS = () => /^(?:(?:\w*[pP]ath|posix)\.(?:posix\.)?)?(?:join|resolve)$/;
var KEEPS_PATH, make_KEEPS_PATH = () => /(?:^|\.)(?:fileURLToPath|pathToFileURL|normalize|toString)$|^require\.resolve$/;
var KNOWN, make_KNOWN = () => /* @__PURE__ */ new Map([
  ["__dirname", "./"],
  ["import.meta.dirname", "./"],
  ["import.meta.dir", "./"],
  ["import.meta.url", "./_"],
  ["__filename", "./_"]
]);
function computedName(root, constants) {
  let steps = 0;
  function evaluate(wrapped) {
    if (!wrapped || ++steps > MAX_STEPS) return UNKNOWN;
    const node = bare(wrapped);
    switch (node.type) {
      case "StringLiteral":
        return node.value;
      case "TemplateLiteral":
        return node.quasis.map(({ value, tail }, at) => value.raw + (tail ? "" : evaluate(node.expressions[at]))).join("");
      case "BinaryExpression":
        return evaluate(node.left) + evaluate(node.right);
      case "Identifier":
        return (KNOWN ??= make_KNOWN()).get(node.name) ?? evaluate(constants.get(node.name));
      case "MemberExpression":
        return /^(?:href|pathname)$/.test(nameOf(node.property)) ? evaluate(node.object) : memberOf(node);
      case "CallExpression":
      case "NewExpression":
        return resultOf(node);
      default:
        return UNKNOWN;
    }
  }
  function resultOf(call) {
    const callee = nameOf(call);
    const [first] = call.arguments;
    if (callee === "process.cwd") return "";
    if (callee === "URL")
      return call.arguments.length > 1 ? evaluate(first).replace(/^(?![./*])/, "./") : evaluate(first);
    if (/(?:^|\.)dirname$/.test(callee)) return `${evaluate(first)}/..`;
    if ((JOINS_PATHS ??= make_JOINS_PATHS()).test(callee)) return call.arguments.map(evaluate).filter(Boolean).join("/");
    return (KEEPS_PATH ??= make_KEEPS_PATH()).test(callee) ? evaluate(first) : UNKNOWN;
  }
  return evaluate(root);
}
function memberOf(node) {
  return (KNOWN ??= make_KNOWN()).get(nameOf(node)) ?? UNKNOWN;
}
// src/changes/source/javascript/paths.ts
var SCRIPT, make_SCRIPT = () => /\.(?:[cm]?[jt]s|[jt]sx)$/i;
var DECLARATION, make_DECLARATION = () => /\.d\.(?:\w+\.)?[cm]?ts$/i;
var TEST, make_TEST = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /[._-](?:tests?|spec|test-d|cy|e2e|stories|story)\.\w+$/,
    /(?:^|\/)(?:test|tests|spec)\.\w+$/,
    /(?:^|\/)(?:tests?|specs?|e2e|cypress|test-d|__tests?__|\.storybook)\//
  ],
  "i"
);
var STAND_IN, make_STAND_IN = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /(?:^|\/)_{0,2}(?:mocks?|fixtures?|fakes|stubs|testdata|templates?)_{0,2}\//,
    /[._-](?:mocks?|fixtures?|fake|stub)\.\w+$/
  ],
  "i"
);
var BUILT, make_BUILT = () => /(?:^|\/)dist(?:-\w+)?\//;
var CONFIG, make_CONFIG = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [/[./-](?:config|conf)(?:\.[\w-]+){1,3}$/, /(?:^|\/)(?:gulp|grunt|knex|plop|danger|jake)file\./, /(?:^|\/)\.[^/]+$/],
  "i"
);
var isTest = (path) => (TEST ??= make_TEST()).test(path);
var isStandIn = (path) => (STAND_IN ??= make_STAND_IN()).test(path);
var isBuilt = (path) => (BUILT ??= make_BUILT()).test(path);
var isConfig = (path) => (CONFIG ??= make_CONFIG()).test(path);
var withoutExtension = (path) => path.replace(SCRIPT ??= make_SCRIPT(), "");
var folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
function foldersAbove(path) {
  const folders = [folderOf(path)];
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) folders.push(folderOf(folder));
  return folders;
}
function joined(...parts) {
  const path = (import_node_path ??= require("node:path")).posix.join(".", ...parts).replace(/\/$/, "");
  return path === "." ? "" : path;
}
// src/changes/source/javascript/reference.ts
var MAX_NAME = 300;
var SCRIPT_EXTENSIONS, make_SCRIPT_EXTENSIONS = () => /\.[{@(]{1,2}[\w,|]{0,40}\b[cm]?[jt]sx?\b[\w,|]{0,40}[})]$/;
function moduleNamed(name) {
  const plain = name.slice(name.lastIndexOf("!") + 1).replace(/\?.*/s, "");
  return plain !== "" && plain.length <= MAX_NAME ? [(0, { name: plain, as: "module" })] : [];
}
function pathNamed(name) {
  if (name.includes("node_modules/") || name.includes("://")) return [];
  return moduleNamed(name.replaceAll("\\", "/")).map((reference) => ({ ...reference, as: "path" }));
}
function widened(glob) {
  if (glob.startsWith("!") || glob.length > MAX_NAME) return "";
  const plain = glob.replace(SCRIPT_EXTENSIONS ??= make_SCRIPT_EXTENSIONS(), "").replace(/\.\*$/, "");
  const [, before = plain, middle, after = ""] = /^([^*{]*)([*{](?:.*[*}])?)(.*)$/s.exec(plain) ?? [];
  if (middle === void 0) return before;
  return `${before}${/\/|\*\*/.test(middle) ? "**" : "*"}${after}`;
}
// src/changes/source/javascript/mentions.ts
var QUOTED, make_QUOTED = () => /(\b(?:from|import|require)[\s(]{0,80})?(['"`])(?=([^\s'"`][^\n'"`]{0,300})\2)/g;
var WORD, make_WORD = () => /[\w@~.\\/-]+/g;
var RUNNER, make_RUNNER = () => /\b(?:node|nodemon|tsx|ts-node|vite-node|babel-node|bun|deno|zx|pm2|electron|k6)["',]{0,2} ([^\n;&|`]{1,300})/g;
var MAX_ARGUMENTS = 3;
var HANDLER, make_HANDLER = () => /handler["']?[ \t]{0,40}[:=][ \t]{0,4}["']?([\w./-]{1,300})\.\w/gi;
var COMMENT, make_COMMENT = () => /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^[ \t]{0,80}(?:#|\/\/).*/gm;
function namesInCode(text) {
  const quoted = [...text.matchAll(QUOTED ??= make_QUOTED())].flatMap(([, keyword, , name = ""]) => {
    if (keyword) return moduleNamed(name);
    return name.includes(".") || name.includes("/") ? [...moduleNamed(name), ...namesInString(name)] : [];
  });
  return [...quoted, ...handlersIn(text)];
}
function namesInString(value) {
  if (value.includes(" ")) return namesInCommands(value);
  return (value.includes("/") || (SCRIPT ??= make_SCRIPT()).test(value)) && !value.includes("*") ? pathNamed(value) : [];
}
function namesInManifest(text) {
  const live = withoutComments(text);
  const paths = (live.match(WORD ??= make_WORD()) ?? []).filter((word) => word.includes("/") || (SCRIPT ??= make_SCRIPT()).test(word));
  return [...paths.flatMap(pathNamed), ...namesInCommands(live), ...handlersIn(live)];
}
function namesInCommands(text) {
  return [...text.matchAll(RUNNER ??= make_RUNNER())].flatMap(([, rest = ""]) => {
    const words = (rest.match(WORD ??= make_WORD()) ?? []).filter((word) => !/^(?:-|(?:run|watch|start)$)/.test(word));
    return words.slice(0, MAX_ARGUMENTS).filter((word, index) => index === 0 || (SCRIPT ??= make_SCRIPT()).test(word)).flatMap(pathNamed);
  });
}
function handlersIn(text) {
  return [...text.matchAll(HANDLER ??= make_HANDLER())].flatMap(([, name = ""]) => pathNamed(name));
}
function withoutComments(text) {
  return text.replace(COMMENT ??= make_COMMENT(), "");
}
// src/changes/source/javascript/loads.ts
var REQUIRES, make_REQUIRES = () => /^(?:module\.)?_{0,2}require(?:\.resolve)?$|^import\.meta\.resolve$/;
var BUNDLER_GLOB, make_BUNDLER_GLOB = () => /^import\.meta\.glob(?:Eager)?$/;
var LOADS_FOLDER, make_LOADS_FOLDER = () => /^require\.context$|^import\.meta\.webpackContext$|^(?:require|import)(?:Dir|Directory|All)$|\.commandDir$/;
var LISTS_FOLDER, make_LISTS_FOLDER = () => /(?:^|\.)readdir(?:Sync)?$/;
var LISTS_GLOB, make_LISTS_GLOB = () => /(?:^|\.)(?:glob|globby|fg|fastGlob)(?:\.?[sS]ync)?$/;
var TAKES_GLOBS, make_TAKES_GLOBS = () => /^(?:entry|entries|entryPoints|input|entities|migrations|subscribers|controllers|resolvers)$/;
var LOADS_BY_OPTION, make_LOADS_BY_OPTION = () => /autoload|require-?all/i;
var MAY_COMPUTE_NAMES, make_MAY_COMPUTE_NAMES = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /\b(?:import|require)\s{0,9}\(\s{0,80}(?:[^\s'"]|['"][^'"\n]{0,300}['"]\s{0,9}\+)/,
  /__dirname|import\.meta\.(?!env)|require\.context|(?:require|import|command)(?:Dir|All)/,
  /['"`][^\s'"`*]{1,300}\*[^\s'"`]{0,80}[jt]sx?\}?['"`]/
]);
function loadsIn(program) {
  const nodes = [];
  const constants = /* @__PURE__ */ new Map();
  const printed = /* @__PURE__ */ new Set();
  walk(program, (node, parent) => {
    if (node.type === "VariableDeclarator" && node.init) constants.set(nameOf(node.id), node.init);
    if (node.type === "CallExpression" && nameOf(node).startsWith("console.")) printed.add(node);
    if (!(printed.has(parent) && textOf(node) !== null) && !isSpecifier(node, parent)) nodes.push(node);
  });
  const nameIn = (node) => node ? computedName(node, constants) : "";
  const loaded = nodes.flatMap((node) => specifierOf(node) ?? []).map(nameIn);
  const named = nodes.flatMap((node) => namedBy(node, nameIn));
  const isLoader = loaded.some((name) => name.includes("*") || (LOADS_BY_OPTION ??= make_LOADS_BY_OPTION()).test(name));
  const listed = isLoader ? nodes.flatMap((node) => listedBy(node, nameIn)) : [];
  return [...loaded.flatMap((name) => moduleNamed(widened(name))), ...named, ...listed];
}
function isSpecifier(node, parent) {
  return node.type === "StringLiteral" && parent !== null && specifierOf(parent) === node;
}
function specifierOf(node) {
  switch (node.type) {
    case "ImportDeclaration":
    case "ImportExpression":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      return node.source;
    case "TSImportType":
      return node.argument;
    case "TSExternalModuleReference":
      return node.expression;
    case "CallExpression":
      return (REQUIRES ??= make_REQUIRES()).test(nameOf(node.callee)) && node.callee.type !== "CallExpression" ? node.arguments[0] : null;
    default:
      return null;
  }
}
function namedBy(node, nameIn) {
  if (node.type === "CallExpression" || node.type === "NewExpression") return namedByCall(node, nameIn);
  if (node.type !== "ObjectProperty") return namesInString(textOf(node) ?? "");
  const key = nameOf(node.key);
  if (key === "handler") return handlersIn(`handler: ${textOf(node.value)}`);
  return (TAKES_GLOBS ??= make_TAKES_GLOBS()).test(key) ? itemsOf(node.value).flatMap((item) => pathNamed(widened(nameIn(item)))) : [];
}
function namedByCall(call, nameIn) {
  const callee = nameOf(call);
  const [first, second] = call.arguments;
  if ((BUNDLER_GLOB ??= make_BUNDLER_GLOB()).test(callee)) return itemsOf(first).flatMap((item) => moduleNamed(widened(nameIn(item))));
  if ((LOADS_FOLDER ??= make_LOADS_FOLDER()).test(callee)) {
    const isShallow = second?.type === "BooleanLiteral" && !second.value;
    return moduleNamed(widened(`${nameIn(first).replace(/^(?=\w)/, "./")}/${isShallow ? "*" : "**"}`));
  }
  const name = callee === "URL" || (JOINS_PATHS ??= make_JOINS_PATHS()).test(callee) ? nameIn(call) : "";
  return name.includes("*") ? [] : pathNamed(name);
}
function listedBy(node, nameIn) {
  const folder = (named) => pathNamed(widened(`${nameIn(named)}/**`));
  if (node.type === "ObjectProperty") return /^dir(?:name)?$/.test(nameOf(node.key)) ? folder(node.value) : [];
  if (node.type !== "CallExpression") return [];
  const [first] = node.arguments;
  if ((JOINS_PATHS ??= make_JOINS_PATHS()).test(nameOf(node))) return pathNamed(widened(nameIn(node)));
  if ((LISTS_FOLDER ??= make_LISTS_FOLDER()).test(nameOf(node))) return folder(first);
  return (LISTS_GLOB ??= make_LISTS_GLOB()).test(nameOf(node)) ? itemsOf(first).flatMap((item) => pathNamed(widened(nameIn(item)))) : [];
}
function itemsOf(node) {
  if (node?.type === "ArrayExpression") return node.elements.flatMap((element) => element ?? []);
  return node ? [node] : [];
}
// src/changes/source/javascript/parse.ts
var import_parser;
var MAX_CHARACTERS = 1e6;
var MAX_MILLISECONDS = 3e3;
var LENIENT, make_LENIENT = () => ({
  sourceType: "unambiguous",
  errorRecovery: true,
  attachComment: false,
  createImportExpressions: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true
});
var PROPOSALS, make_PROPOSALS = () => [
  "decorators",
  "decoratorAutoAccessors",
  "deferredImportEvaluation",
  "deprecatedImportAssert",
  "exportDefaultFrom",
  "sourcePhaseImports"
];
function parseSource(path, text) {
  if (text.length > MAX_CHARACTERS) return { is: "not_analysed", why: "too_large" };
  const options = { ...LENIENT ??= make_LENIENT(), plugins: (0, [...dialectOf(path), ...PROPOSALS ??= make_PROPOSALS()]) };
  try {
    return withinTimeLimit(() => (0, (import_parser ??= (0, (import_runtime ??= require("./runtime.js")).__toESM)((0, (import_babel ??= require("./babel.js")).require_lib)(), 1)).parse)(text, options));
  } catch (error) {
    return { is: "not_analysed", why: error instanceof SyntaxError ? "syntax" : "too_large" };
  }
}
function dialectOf(path) {
  if (/\.tsx$/i.test(path)) return ["typescript", "jsx"];
  return /\.[cm]?ts$/i.test(path) ? ["typescript"] : ["flow", "jsx"];
}
var callStep = new (import_node_vm ??= require("node:vm")).Script("step()");
var scope = (0, (import_node_vm ??= require("node:vm")).createContext)();
function withinTimeLimit(step) {
  scope.step = step;
  return callStep.runInContext(scope, { timeout: MAX_MILLISECONDS });
}
// src/changes/source/javascript/comments.ts
var MAX_LINES = 30;
var MAX_CHARACTERS2 = 1e3;
var TO_DO, make_TO_DO = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [/\b(?:TODO|FIXME|TBD|XXX)\b/, /^[\s*]{0,80}@?(?:[Tt]odo|fixme)(?:[:(]|\s{0,80}$| implement)/],
  "m"
);
var TIDYING, make_TIDYING = () => /\b(?:remove|delete|drop|deprecated?|rename|move|document|docs?|refactor|types?|configurable|tests?)\b/i;
var LEFT_OUT, make_LEFT_OUT = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /\bnot (?:yet )?implemented\b|\bto be implemented\b|\bimplement (?:me|later)\b/,
    /\b(?:implementation|logic|code) (?:goes|will go) here\b|\byour (?:code|logic) here\b/,
    /^[\s*]{0,80}(?:placeholder|stub)(?: implementation| for now| *[:.-]| *$)/
  ],
  "im"
);
function saysUnfinished(comment) {
  return (LEFT_OUT ??= make_LEFT_OUT()).test(comment) || (TO_DO ??= make_TO_DO()).test(comment) && (!(TIDYING ??= make_TIDYING()).test(comment) || /\bimplement\b/i.test(comment));
}
var Comments = class {
  #byLine = /* @__PURE__ */ new Map();
  #starts = /* @__PURE__ */ new Map();
  constructor(comments, text) {
    for (const { loc, value, start = 0 } of comments) {
      if (!loc) continue;
      this.#byLine.set(loc.end.line, value.slice(0, MAX_CHARACTERS2));
      const before = text.slice(start - Math.min(loc.start.column, MAX_CHARACTERS2), start);
      if (before.trim() === "") this.#starts.set(loc.end.line, loc.start.line);
    }
  }
  /** On the first lines of a node, and in the block of comments just above it. */
  beside(node) {
    const last = Math.min(node.loc?.end.line ?? 0, lineOf(node) + MAX_LINES);
    const found = this.above(node);
    for (let line = lineOf(node); line <= last; line++) found.push(this.#byLine.get(line) ?? "");
    return found.filter(Boolean);
  }
  above(node) {
    const found = [];
    for (let line = lineOf(node) - 1; this.#starts.has(line) && found.length < MAX_LINES; ) {
      found.push(this.#byLine.get(line) ?? "");
      line = (this.#starts.get(line) ?? 0) - 1;
    }
    return found;
  }
};
// src/changes/source/javascript/bodies.ts
var MAX_NODES = 40;
var MAX_STATEMENTS = 5;
var MAX_ELEMENTS = 3;
var LOG, make_LOG = () => /^(?:console\.\w+|alert)$/;
var THROWER, make_THROWER = () => /^(?:todo|TODO|unimplemented|(?:throwN|n)ot(?:Yet)?Implemented)$/;
var FAILS, make_FAILS = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([/^Promise\.reject$/, THROWER ??= make_THROWER()]);
var PASSES_ON, make_PASSES_ON = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^Promise\.(?:resolve|reject)$|(?:Error|Exception)$|^(?:Map|Set)$|\.preventDefault$/,
  /^(?:Next)?Response(?:\.json)?$|^json$/,
  /^(?:res|response|reply|c|ctx)(?:\.(?:status|code|json|send|sendStatus|text|end))+$/,
  LOG ??= make_LOG(),
  THROWER ??= make_THROWER()
]);
var CONSTANT, make_CONSTANT = () => /Literal$|^(?:TemplateElement|(?:Array|Object|Unary)Expression|ObjectProperty|JSX(?!Spread|Member)\w+)$/;
function idleBodyOf({ body, params }) {
  const statements = body.type === "BlockStatement" ? body.body : [body];
  if (statements.length > MAX_STATEMENTS) return null;
  const idle = { does: "nothing", words: (0, []) };
  for (const statement of statements.filter((one) => one.type !== "ReturnStatement" || one.argument)) {
    const value = expressionOf(statement);
    const fails = statement.type === "ThrowStatement" || (FAILS ??= make_FAILS()).test(calleeOf(value));
    const parts = constantParts(value, fails || isAside(value) || isParameter(value, params));
    if (!parts) return null;
    idle.words.push(...parts.flatMap((part) => textOf(part) ?? (fails ? calleeOf(part) : [])));
    if (fails) return { ...idle, does: "throw" };
    if (!isAside(value)) idle.does = value.type.startsWith("JSX") ? "render" : "answer";
  }
  return idle;
}
function expressionOf(statement) {
  if (statement.type === "ExpressionStatement") return bare(statement.expression);
  const gives = statement.type === "ReturnStatement" || statement.type === "ThrowStatement";
  return bare(gives && statement.argument || statement);
}
function calleeOf(node) {
  return node.type === "CallExpression" || node.type === "NewExpression" ? nameOf(node) : "";
}
function isParameter(value, params) {
  return value.type === "Identifier" && params.some((param) => nameOf(param) === value.name);
}
function isAside(node) {
  return (LOG ??= make_LOG()).test(calleeOf(node)) || node.type === "UnaryExpression" && node.operator === "void";
}
function constantParts(value, mayDepend) {
  const parts = [value];
  for (const part of parts) {
    if (!(mayDepend || isConstant(part))) return null;
    const operands = operandsOf(part);
    if (parts.length + operands.length > MAX_NODES) return null;
    parts.push(...operands.map(bare));
  }
  return parts.filter(({ type }) => type === "JSXElement").length > MAX_ELEMENTS ? null : parts;
}
function isConstant(node) {
  if (node.type === "Identifier") return node.name === "undefined";
  if (node.type === "JSXOpeningElement") return /^[a-z]|^(?:Text|View)$/.test(nameOf(node.name));
  return (CONSTANT ??= make_CONSTANT()).test(node.type) || (PASSES_ON ??= make_PASSES_ON()).test(calleeOf(node));
}
function operandsOf(node) {
  if (node.type === "ObjectProperty") return [node.value];
  if (node.type === "JSXAttribute") return node.value?.type === "JSXExpressionContainer" ? [node.value] : [];
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return childrenOf(node);
  const receiver = node.callee.type === "MemberExpression" ? node.callee.object : null;
  return receiver?.type === "CallExpression" ? [receiver, ...node.arguments] : node.arguments;
}
// src/changes/source/javascript/functions.ts
var TAKES_HANDLER, make_TAKES_HANDLER = () => /\.(?:get|post|put|patch|delete|all|route|query|mutation|action)$|[hH]andler$|^(?:memo|useCallback)$/;
var HOLDS_DEFAULTS, make_HOLDS_DEFAULTS = () => /^(?:default|DEFAULT|initial)|\.defaultProps$|[cC]reateContext$/;
var MAX_ANCESTORS = 8;
function functionsIn(program) {
  const parents = /* @__PURE__ */ new Map();
  const inFunction = /* @__PURE__ */ new Set();
  const found = [];
  walk(program, (node, parent) => {
    parents.set(node, parent);
    if (inFunction.has(parent) || isFunction(node)) inFunction.add(node);
    if (isFunction(node)) found.push(node);
  });
  return found.sort((one, other) => (one.start ?? 0) - (other.start ?? 0)).map((node) => {
    const above = [];
    for (let up = parents.get(node); up && above.length < MAX_ANCESTORS; up = parents.get(up)) above.push(up);
    return placed(node, above, inFunction.has(parents.get(node) ?? null));
  });
}
function isFunction(node) {
  return /^(?:Function(?:Declaration|Expression)|ArrowFunctionExpression|(?:Object|Class|ClassPrivate)Method)$/.test(
    node.type
  );
}
function placed(node, above, nested) {
  const [parent] = above;
  const name = labelOf(node) || (parent ? labelOf(parent) : "");
  const statement = parent?.type === "VariableDeclarator" ? above[2] : parent;
  const owner = above.slice(0, 3).find((up) => up.type === "ClassDeclaration" || up.type === "ClassExpression");
  return {
    node,
    name,
    owner: owner ?? null,
    nested,
    exported: name !== "" && /^Export(?:Named|Default)Declaration$/.test(statement?.type ?? ""),
    optional: name === "constructor" || isListener(parent) || above.some(holdsDefault)
  };
}
function labelOf(node) {
  if (node.type === "AssignmentExpression") return nameOf(node.left);
  if ("key" in node) return nameOf(node.key);
  return "id" in node ? nameOf(node.id) : "";
}
function isListener(parent) {
  return parent?.type === "CallExpression" && !(TAKES_HANDLER ??= make_TAKES_HANDLER()).test(nameOf(parent));
}
function holdsDefault(node) {
  if (node.type === "AssignmentPattern" || node.type === "LogicalExpression") return true;
  return (HOLDS_DEFAULTS ??= make_HOLDS_DEFAULTS()).test(node.type === "CallExpression" ? nameOf(node) : labelOf(node));
}
// src/changes/source/javascript/pending-tests.ts
var SUITE, make_SUITE = () => /^(?:x?describe|suite|context|test\.describe)(?:\.\w+)*$/;
var TEST2, make_TEST2 = () => /^(?:x?it|x?test|specify|Deno\.test)(?:\.(?:todo|skip|only|concurrent|fixme|serial))*$/;
var SET_UP, make_SET_UP = () => /(?:^|\.)(?:before|after)(?:Each|All)?$|^(?:vi|jest)\.|^require$/;
function pendingTestsIn(program) {
  const calls = callsIn(program.body);
  const pending = [];
  for (const call of calls) {
    const name = nameOf(call);
    if ((SUITE ??= make_SUITE()).test(name) && !name.endsWith(".todo")) for (const inner of callsIn(bodyOf(call))) calls.push(inner);
    else if (call && ((SUITE ??= make_SUITE()).test(name) || (TEST2 ??= make_TEST2()).test(name) && isPending(call))) pending.push(lineOf(call));
    else if (!(SET_UP ??= make_SET_UP()).test(name)) return { is: "real" };
  }
  if (pending.length === 0) return { is: "real" };
  const line = pending.reduce((least, one) => Math.min(least, one));
  return { is: "stub", line, sign: "has only tests that are still to be written" };
}
function callsIn(statements) {
  return statements.filter(({ type }) => !type.endsWith("Declaration")).map((statement) => bare(statement.type === "ExpressionStatement" ? statement.expression : statement)).map((value) => value.type === "CallExpression" ? value : null);
}
function callbackOf(call) {
  return call.arguments.find((argument) => isFunction(argument));
}
function bodyOf(call) {
  const body = call && callbackOf(call)?.body;
  if (!body) return [];
  return body.type === "BlockStatement" ? body.body : [body];
}
function isPending(call) {
  const callback = callbackOf(call);
  if (!callback) return call.arguments.every(({ type }) => type === "StringLiteral" || type === "TemplateLiteral");
  const idle = idleBodyOf(callback)?.does;
  return idle === "nothing" || idle === "throw" || callsIn(bodyOf(call)).every(assertsConstant);
}
function assertsConstant(call) {
  if (!call || !/^(?:expect|assert)\b/.test(nameOf(call))) return false;
  const subject = call.callee.type === "MemberExpression" ? call.callee.object : call.callee;
  if (subject.type !== "CallExpression" && subject.type !== "Identifier") return false;
  const values = subject.type === "CallExpression" ? [...subject.arguments, ...call.arguments] : call.arguments;
  return values.every(({ type }) => type === "BooleanLiteral" || type === "NumericLiteral");
}
// src/changes/source/javascript/placeholders.ts
var NOT_IMPLEMENTED, make_NOT_IMPLEMENTED = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [/not[ _-]?(?:yet[ _-]?)?(?:been )?implemented|unimplemented|to be implemented/, /\bimplement (?:me|this)\b/],
  "i"
);
var TO_DO2, make_TO_DO2 = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([/\b(?:TODO|FIXME)(?:[:(]| -| implement|$)/, /^(?:todo|TBD|WIP|[Ss]tub)(?::|$)/]);
var FILLER, make_FILLER = () => /\b(?:coming soon|under construction|goes here|work in progress)\W{0,3}$|^(?:\w+ ){0,3}placeholder$/i;
var BY_DESIGN, make_BY_DESIGN = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /sub-?class|overrid|abstract|derived|base class|child class|inherit|must (?:be )?implement|implemented by/,
    /\b(?:un|not )supported|intentional|deliberate|on purpose|by design|\bno-?op\b/,
    /implemented (?:on|in|for) (?:this |the )?(?:platform|browser|web|windows|node|server|environment)/
  ],
  "i"
);
var IDLE_BY_NAME, make_IDLE_BY_NAME = () => /no_?op|^(?:nothing|ignore)$|^(?:null|silent|dummy|fake|mock)/i;
var FILLER_BY_NAME, make_FILLER_BY_NAME = () => /placeholder|coming_?soon|construction|skeleton|empty/i;
var BASE_BY_NAME, make_BASE_BY_NAME = () => /^(?:Base|Abstract|I(?=[A-Z][a-z]))|(?:Base|Interface)$/;
var SIGNS, make_SIGNS = () => ({
  throws: 'has a function that only throws "not implemented"',
  placeholder: "has a function that only gives placeholder text",
  nothing: "has an empty function beside a note that it is unfinished",
  constant: "has a function that only returns a constant, beside a note that it is unfinished",
  empty: "exports only empty functions"
});
function placeholdersIn(program, comments) {
  const functions = functionsIn(program).map((placed2) => ({ ...placed2, idle: idleBodyOf(placed2.node) }));
  const working = functions.filter(({ idle, name }) => !idle && name !== "constructor");
  const bases = baseClasses(functions, working, comments);
  const placeholders = functions.flatMap((one) => {
    const sign = signOf(one, comments, one.owner !== null && bases.has(one.owner));
    return sign ? [(0, { ...one, sign })] : [];
  });
  const weight = placeholders.length - (placeholders.every(({ nested }) => nested) ? 1 : 0);
  const [first] = placeholders;
  if (first && weight >= working.length) return { is: "stub", line: lineOf(first.node), sign: first.sign };
  const [only] = functions;
  const allEmpty = functions.every((one) => isBlankExport(one, comments)) && countValues(program) === functions.length;
  return only && allEmpty ? { is: "stub", line: lineOf(only.node), sign: (SIGNS ??= make_SIGNS()).empty } : { is: "real" };
}
function signOf(judged, comments, inBase) {
  const { node, name, idle } = judged;
  if (!idle || mayBeIdle(judged)) return null;
  const notes = comments.beside(node);
  const words = idle.words.map((word) => word.trim());
  if ([...notes, ...words].some((text) => (BY_DESIGN ??= make_BY_DESIGN()).test(text))) return null;
  const noted = notes.some(saysUnfinished);
  const marked = words.some((word) => (TO_DO2 ??= make_TO_DO2()).test(word));
  if (inBase && !noted && !marked) return null;
  if (marked || words.some((word) => (NOT_IMPLEMENTED ??= make_NOT_IMPLEMENTED()).test(word)))
    return idle.does === "throw" ? (SIGNS ??= make_SIGNS()).throws : (SIGNS ??= make_SIGNS()).placeholder;
  if (idle.does === "render" && !(FILLER_BY_NAME ??= make_FILLER_BY_NAME()).test(name) && words.some((word) => (FILLER ??= make_FILLER()).test(word)))
    return (SIGNS ??= make_SIGNS()).placeholder;
  return noted ? notedSignOf(idle, notes) : null;
}
function mayBeIdle({ name, owner, optional }) {
  return optional || (THROWER ??= make_THROWER()).test(name) || (IDLE_BY_NAME ??= make_IDLE_BY_NAME()).test(name) || (IDLE_BY_NAME ??= make_IDLE_BY_NAME()).test(nameOf(owner?.id));
}
function notedSignOf({ does }, notes) {
  if (does === "throw") return notes.some((note) => /implement/i.test(note)) ? (SIGNS ??= make_SIGNS()).throws : null;
  return does === "nothing" ? (SIGNS ??= make_SIGNS()).nothing : (SIGNS ??= make_SIGNS()).constant;
}
function baseClasses(functions, working, comments) {
  const classes = new Set(functions.flatMap(({ owner }) => owner ?? []));
  const extended = new Set([...classes].map(({ superClass }) => nameOf(superClass)).filter(Boolean));
  const atWork = new Set(working.map(({ owner }) => owner));
  const isBase = (one) => "abstract" in one && one.abstract || (BASE_BY_NAME ??= make_BASE_BY_NAME()).test(nameOf(one.id)) || extended.has(nameOf(one.id)) || comments.above(one).some((note) => (BY_DESIGN ??= make_BY_DESIGN()).test(note) || /\b(?:interface|extend)\b/i.test(note)) || atWork.has(one) && !one.implements?.length;
  return new Set([...classes].filter(isBase));
}
function isBlankExport({ node, name, exported }, comments) {
  const isEmpty = node.body.type === "BlockStatement" && node.body.body.length === 0;
  return exported && isEmpty && !(IDLE_BY_NAME ??= make_IDLE_BY_NAME()).test(name) && comments.beside(node).length === 0;
}
function countValues({ body }) {
  const isType = (statement) => statement.type.startsWith("TS") || "exportKind" in statement && statement.exportKind === "type";
  return body.filter((statement) => statement.type !== "ImportDeclaration" && !isType(statement)).length;
}
// src/changes/source/javascript/substance.ts
var EMPTY_BY_NAME, make_EMPTY_BY_NAME = () => /(?:^|[/._-])(?:noop|shim|empty-module)\.\w+$|(?:^|\/)types(?:\/[^/]{1,80})?\.[cm]?js$/i;
var SPEAKS_FOR_ITSELF, make_SPEAKS_FOR_ITSELF = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /^\/ ?<reference |^# sourceMappingURL=|^= require/,
    /@(?:typedef|callback|module|packageDocumentation|swagger|openapi|api)\b/,
    /intentional|deliberate|on purpose|\bno-?op\b|\b(?:left|kept|stays?) (?:empty|blank)/
  ],
  "i"
);
function substanceIn(path, { program, comments }, text) {
  if ((DECLARATION ??= make_DECLARATION()).test(path) || isStandIn(path) || isBuilt(path) || (EMPTY_BY_NAME ??= make_EMPTY_BY_NAME()).test(path)) return { is: "real" };
  const statements = program.body.filter(({ type }) => type !== "EmptyStatement");
  if (statements.every(isHollow)) return hollowFile(statements.length + program.directives.length, comments ?? []);
  if (isTest(path)) return pendingTestsIn(program);
  return isConfig(path) ? { is: "real" } : placeholdersIn(program, new Comments(comments ?? [], text));
}
function hollowFile(statements, comments) {
  if (comments.some(({ value }) => (SPEAKS_FOR_ITSELF ??= make_SPEAKS_FOR_ITSELF()).test(value))) return { is: "real" };
  const note = comments.find(({ value }) => saysUnfinished(value));
  if (note) return { is: "stub", line: lineOf(note), sign: "holds little but a note that it is unfinished" };
  if (statements > 0) return { is: "real" };
  const [first] = comments;
  return first ? { is: "stub", line: lineOf(first), sign: "holds only comments" } : { is: "stub", line: null, sign: "is empty" };
}
function isHollow(node) {
  switch (node.type) {
    case "ImportDeclaration":
      return node.specifiers.length > 0;
    case "ExportNamedDeclaration":
      return node.declaration ? isHollow(node.declaration) : node.specifiers.length === 0;
    case "ExportDefaultDeclaration":
      return isHollow(node.declaration);
    case "ExpressionStatement":
      return isHollow(node.expression);
    case "AssignmentExpression":
      return nameOf(node.left) === "module.exports" && isHollow(node.right);
    case "VariableDeclaration":
      return node.declarations.every(({ init }) => init && isHollow(bare(init)));
    case "ClassDeclaration":
      return node.body.body.length === 0 && !node.superClass && !node.decorators?.length;
    default:
      return node.type === "ObjectExpression" && node.properties.length === 0;
  }
}
// src/changes/source/javascript/module.ts
var RUNS_AS_MAIN, make_RUNS_AS_MAIN = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([/require\.main\s{0,9}[=!]==?\s{0,9}module|import\.meta\.main\b/, /process\.argv\[1\]/]);
var EXPORTS, make_EXPORTS = () => /\bmodule\.exports\b|\bexports[.[,]/;
var TYPE_COMMENT, make_TYPE_COMMENT = () => /(?:\bimport\(|@import\b[^'"]{1,300}|<reference path=)['"]([^'"\n]{1,300})['"]/g;
var recent;
function moduleOf(path, text) {
  const parsed = recent?.deref() ?? /* @__PURE__ */ new Map();
  recent = new WeakRef(parsed);
  const known = parsed.get(path);
  if (known?.text === text) return known.module;
  const source = text.replace(/^\uFEFF/, "");
  const file = parseSource(path, source);
  const module2 = "is" in file ? file : summarised(path, file, source);
  parsed.set(path, { text, module: module2 });
  return module2;
}
function summarised(path, file, text) {
  const { program, comments } = file;
  const types = (comments ?? []).filter(({ value }) => /^[*/]/.test(value)).flatMap(({ value }) => [...value.matchAll(TYPE_COMMENT ??= make_TYPE_COMMENT())].flatMap(([, name = ""]) => moduleNamed(name)));
  return {
    is: "module",
    substance: substanceIn(path, file, text),
    references: (0, [...loadsIn(program), ...types]),
    isProgram: Boolean(program.interpreter) || (RUNS_AS_MAIN ??= make_RUNS_AS_MAIN()).test(text) || onlyActs(program) && !(EXPORTS ??= make_EXPORTS()).test(text),
    isBarrel: program.body.every(passesOn)
  };
}
function onlyActs({ body }) {
  const acts = ({ type }) => type.endsWith("Statement") && type !== "EmptyStatement";
  return body.some(acts) && !body.some(({ type }) => type.includes("Export"));
}
function passesOn(node) {
  if (node.type === "ExportNamedDeclaration") return !node.declaration;
  if (node.type === "ExportAllDeclaration" || node.type === "ImportDeclaration") return true;
  if (node.type !== "ExpressionStatement" || node.expression.type !== "AssignmentExpression") return false;
  const value = bare(node.expression.right);
  const values = value.type === "ObjectExpression" ? value.properties.map(propertyValue) : [value];
  return values.every((one) => /^require\b/.test(nameOf(one)));
}
function propertyValue(node) {
  if (node.type === "SpreadElement") return node.argument;
  return node.type === "ObjectProperty" ? node.value : node;
}
// src/changes/source/javascript/conventions.ts
var ANYWHERE, make_ANYWHERE = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /\/(?:scripts?|bin|examples?|demos?|samples?|playgrounds?|bench|benchmarks?|migrations?|seeds?|seeders)\//,
  /\/(?:public|static|wwwroot|assets|vendor|templates?|fixtures?|__\w+__|node_modules|\.[\w-]+)\//,
  /\/(?:netlify|supabase)\/(?:edge-)?functions\/|\/pages\/api\/|\/db\/migrate\//,
  /\.(?:bench|setup|min|user)$|\/(?:setupTests|setupProxy|seed|sw|service-worker)$/,
  /\/app\/(?:[^/]+\/){0,12}(?:page|route|layout)$|\/\+[\w.@-]+$|\/\[[^/]{1,80}\]$/
]);
var IN_ANY_PACKAGE, make_IN_ANY_PACKAGE = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /^(?:(?:src|source|lib)\/)?(?:index|main|mod|cli)(?:\.\w+)?$|^(?:src\/)?server$|^app$/,
  /^(?:api|functions|tools|tasks|docs?|build|config|locales?|translations)\//,
  /^(?:webpack|rollup|vite|vitest|jest|karma|esbuild|gatsby)[.-][^/]+$/
]);
var NEXT_FILES, make_NEXT_FILES = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))([
  /page|layout|route|loading|error|global-error|not-found|template|default|forbidden|unauthorized/,
  /sitemap|robots|manifest|(?:apple-)?icon\d?|(?:opengraph|twitter)-image/
]);
var FRAMEWORKS, make_FRAMEWORKS = () => [
  {
    packages: ["next"],
    config: "next",
    loads: new RegExp(
      `^pages/|^app/(?:.*/)?(?:${(NEXT_FILES ??= make_NEXT_FILES()).source})$|^(?:middleware|proxy|instrumentation(?:-client)?|mdx-components)$`
    )
  },
  {
    packages: ["nuxt", "nitropack", "nitro"],
    config: "nuxt",
    loads: /^(?:app\/)?(?:pages|layouts|components|composables|utils|middleware|plugins|modules|stores?|server|shared|routes)\//
  },
  { packages: ["@sveltejs/kit"], config: "svelte", loads: /^(?:hooks(?:\.\w+)?$|params\/|instrumentation\.server$)/ },
  {
    packages: ["@remix-run/react", "@remix-run/node", "@remix-run/dev", "@react-router/dev"],
    config: "remix",
    loads: /^app\/(?:routes(?:\/|$)|root$|entry\.)/
  },
  { packages: ["astro"], config: "astro", loads: /^(?:pages\/|(?:middleware|actions)(?:\/index)?$|content\/config$)/ },
  { packages: ["expo-router"], loads: /^app\// },
  { packages: ["expo", "react-native"], loads: /^App$/ },
  {
    packages: ["gatsby", "@docusaurus/core"],
    config: "docusaurus",
    loads: /^(?:pages|theme|api)\/|^(?:html|sidebars)$/
  },
  {
    packages: ["@solidjs/start", "@builder.io/qwik-city", "@tanstack/react-router", "@tanstack/react-start"],
    loads: /^routes\/|^(?:entry[.-]\w+|app|root|router)$/
  },
  { packages: ["vite-plugin-pages", "unplugin-vue-router", "umi", "vike"], loads: /^pages\// },
  { packages: ["ember-source", "@adonisjs/core", "egg", "sails"], loads: /^(?:app|addon|start|commands)\// },
  { packages: ["@oclif/core", "@sapphire/framework"], loads: /^(?:commands|hooks|listeners)\// },
  {
    packages: ["@strapi/strapi", "@medusajs/medusa"],
    loads: /^(?:admin|extensions|subscribers|jobs|links|modules|api)\//
  },
  { packages: ["@hotwired/stimulus"], loads: /_controller$/ },
  { packages: ["convex"], loads: /^convex\// },
  { packages: ["wxt", "plasmo"], loads: /^(?:entrypoints|contents|background|popup|options)\b/ }
];
function isLoadedByConvention(path, project) {
  const name = withoutExtension(path);
  if ((DECLARATION ??= make_DECLARATION()).test(path) || isTest(path) || isConfig(path) || isBuilt(path)) return true;
  if ((ANYWHERE ??= make_ANYWHERE()).test(`/${name}`) || project.paths.has(`${name}.d.ts`)) return true;
  const packages = project.packagesAbove(path);
  const uses = ({ packages: names, config }, root) => packages.some(({ dependencies }) => names.some((one) => dependencies.has(one))) || config !== void 0 && hasConfig(project, root, config);
  return foldersAbove(path).filter((folder) => isRoot(project, folder)).some((root) => {
    const inner = root === "" ? name : name.slice(root.length + 1);
    const inSource = inner.replace(/^src\//, "");
    return (IN_ANY_PACKAGE ??= make_IN_ANY_PACKAGE()).test(inner) || (FRAMEWORKS ??= make_FRAMEWORKS()).some((one) => one.loads.test(inSource) && uses(one, root));
  });
}
function isRoot({ paths }, folder) {
  return folder === "" || ["package.json", "project.json", "deno.json"].some((file) => paths.has(joined(folder, file)));
}
function hasConfig({ paths }, root, tool) {
  return ["js", "mjs", "ts"].some((extension) => paths.has(joined(root, `${tool}.config.${extension}`)));
}
// src/changes/source/javascript/keys.ts
var placeKey = (path) => `/${withoutExtension(path)}`;
function endingKeys(path) {
  const parts = withoutExtension(path).split("/");
  return parts.map((_, index) => `\u2026/${parts.slice(index).join("/")}`);
}
var PLATFORM, make_PLATFORM = () => /\.(?:ios|android|native|web|browser|node|windows|macos)$/;
function keysOfFile(path) {
  const plain = withoutExtension(path).replace(PLATFORM ??= make_PLATFORM(), "");
  const names = /* @__PURE__ */ new Set([withoutExtension(path), plain]);
  if (/(?:^|\/)index$/.test(plain)) names.add(folderOf(plain));
  return [...names].flatMap((name) => [placeKey(`${name}.js`), ...endingKeys(`${name}.js`)]);
}
var hasWildcard = (key) => key.includes("*");
var folderOfWildcard = (key) => folderOf(key.slice(0, key.indexOf("*")));
function matches(wildcard, key) {
  const before = wildcard.slice(0, wildcard.indexOf("*"));
  const after = wildcard.slice(wildcard.lastIndexOf("*") + 1);
  if (!key.startsWith(before) || !key.slice(before.length).endsWith(after)) return false;
  return wildcard.includes("**") || !key.slice(before.length, key.length - after.length).includes("/");
}
// src/changes/source/javascript/key-index.ts
var KeyIndex = class {
  #namers = /* @__PURE__ */ new Map();
  #wildcardsIn = /* @__PURE__ */ new Map();
  constructor(files, keysIn) {
    for (const file of files) for (const key of new Set(keysIn(file))) (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(this.#namers, key, file);
    for (const key of this.#namers.keys()) if (hasWildcard(key)) (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(this.#wildcardsIn, folderOfWildcard(key), key);
  }
  /** The keys here that one of a file's own keys meets. */
  meeting(own) {
    return own.flatMap((key) => [
      ...this.#namers.has(key) ? [key] : [],
      ...foldersAbove(key).flatMap((folder) => this.#wildcardsIn.get(folder)?.filter((one) => matches(one, key)) ?? [])
    ]);
  }
  namersOf(key) {
    return this.#namers.get(key) ?? [];
  }
};
// src/changes/source/javascript/json.ts
var STRING_OR_COMMENT, make_STRING_OR_COMMENT = () => /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
var STRING_OR_LAST_COMMA, make_STRING_OR_LAST_COMMA = () => /("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[}\]])/g;
function parseSettings(text) {
  return (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))((0, (import_transcripts_json_value$parseJson ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).parseJson))(text.replace(STRING_OR_COMMENT ??= make_STRING_OR_COMMENT(), "$1").replace(STRING_OR_LAST_COMMA ??= make_STRING_OR_LAST_COMMA(), "$1").trim()));
}
function stringsIn(value) {
  const values = [value];
  for (const one of values) {
    if (typeof one === "object" && one !== null) for (const inner of Object.values(one)) values.push(inner);
  }
  return values.filter((one) => typeof one === "string");
}
// src/changes/source/javascript/manifests.ts
var ENTRY_FIELD, make_ENTRY_FIELD = () => /^(?:main|module|browser|exports|bin|types|typings|source|react-native|svelte|unpkg|jsdelivr)$/;
var LOADS_NOTHING, make_LOADS_NOTHING = () => /dependencies$|^(?:name|description|keywords|imports|repository|homepage|bugs|workspaces)$/i;
function namesInPackage(json) {
  return Object.entries(json).flatMap(([field, value]) => {
    if ((LOADS_NOTHING ??= make_LOADS_NOTHING()).test(field)) return [];
    if ((ENTRY_FIELD ??= make_ENTRY_FIELD()).test(field))
      return stringsIn(value).flatMap((entry) => pathNamed(widened(entry.replace("*", "**"))));
    return stringsIn(value).flatMap(namesInManifest);
  });
}
var COMPONENT, make_COMPONENT = () => /\.(?:vue|svelte|astro|mdx|marko|html?)$/i;
var MANIFEST, make_MANIFEST = () => (0, (import_input_any_of$anyOf ??= (import_input_any_of ??= require("./input-any-of.js")).anyOf))(
  [
    /\.(?:sh|bash|ps1|bat|cmd|mk|toml|tf|nix|service|bazel|bzl|gradle|csproj|plist)$/,
    /\.(?:ejs|erb|hbs|pug|njk|liquid|twig|jinja2?|j2|tmpl|templ|gohtml|heex|cshtml|razor|jsp|php|py|rb|go|rs)$/,
    /\/(?:(?:docker|container|make|just|proc|jenkins|task)file[\w.-]{0,40}|[\w.-]{1,40}\.dockerfile|\.\w{1,40}rc(?:\.\w+)?)$/,
    /\/(?:action|serverless|template|app|render|(?:docker-)?compose|\.gitlab-ci|azure-pipelines)[\w.-]{0,40}\.ya?ml$/,
    /\/(?:angular|project|manifest|vercel|firebase|deno|jsr|app|wrangler|nodemon|function|plugin|hooks)\.jsonc?$/,
    /\/(?:nest-cli|[\w.-]{1,40}\.config|\.?mcp|settings|opencode|gemini-extension|typedoc|knip)\.jsonc?$/,
    /\/\.(?:github\/workflows|circleci|husky)\//
  ],
  "i"
);
var HOLDS_COMMANDS, make_HOLDS_COMMANDS = () => /\.(?:md|ya?ml)$/i;
function readerOf(path) {
  if ((COMPONENT ??= make_COMPONENT()).test(path)) return (text) => [...namesInCode(withoutComments(text)), ...namesInManifest(text)];
  if ((MANIFEST ??= make_MANIFEST()).test(`/${path}`)) return namesInManifest;
  return (HOLDS_COMMANDS ??= make_HOLDS_COMMANDS()).test(path) ? namesInCommands : null;
}
// src/changes/source/javascript/project.ts
var COMPILER_CONFIG, make_COMPILER_CONFIG = () => /(?:^|\/)(?:[jt]sconfig[\w.-]{0,40}|deno)\.jsonc?$/;
var MAX_EXTENDS = 20;
var Project = class {
  paths;
  read;
  packageFiles;
  #configFiles = /* @__PURE__ */ new Map();
  constructor(tree) {
    this.paths = tree.paths;
    this.read = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((path) => tree.read(path));
    this.packageFiles = [...tree.paths].filter((path) => path === "package.json" || path.endsWith("/package.json"));
    for (const path of tree.paths) if ((COMPILER_CONFIG ??= make_COMPILER_CONFIG()).test(path)) (0, (import_input_group$append ??= (import_input_group ??= require("./input-group.js")).append))(this.#configFiles, folderOf(path), path);
  }
  packageIn = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((folder) => {
    const path = joined(folder, "package.json");
    if (!this.paths.has(path)) return null;
    const json = this.#json(path);
    const lists = Object.keys(json).filter((key) => /dependencies$/i.test(key));
    return { folder, json, dependencies: new Set(lists.flatMap((key) => Object.keys((0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(json[key])))) };
  });
  /** The nearest first. */
  packagesAbove(path) {
    return foldersAbove(path).flatMap((folder) => this.packageIn(folder) ?? []);
  }
  #byName;
  packageNamed(name) {
    this.#byName ??= new Map(
      this.packageFiles.map((path) => this.packageIn(folderOf(path))).map((one) => [one?.json.name, one])
    );
    return this.#byName.get(name) ?? null;
  }
  /** Of every config in a file's folder or above it, the nearest first: which one includes the file is not worked out. */
  optionsAbove(path) {
    return foldersAbove(path).flatMap((folder) => this.#configFiles.get(folder)?.map(this.#optionsIn) ?? []);
  }
  #optionsIn = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((path) => {
    const chain = /* @__PURE__ */ new Set([path]);
    for (const file of chain) if (chain.size < MAX_EXTENDS) for (const base of this.#basesOf(file)) chain.add(base);
    return Object.assign({}, ...[...chain].reverse().map((file) => ownOptions(this.#json(file), folderOf(file))));
  });
  /** The one that wins comes first. */
  #basesOf(file) {
    return stringsIn(this.#json(file).extends).reverse().flatMap((name) => {
      const [owner, rest] = splitPackageName(name);
      const folder = name.startsWith(".") ? joined(folderOf(file), owner) : this.packageNamed(owner)?.folder;
      if (folder === void 0) return [];
      const base = joined(folder, rest);
      return [base, `${base}.json`, joined(base, "tsconfig.json")].find((path) => this.paths.has(path)) ?? [];
    });
  }
  /** Without the aliases of a broken file an import is matched by its ending, which errs towards wired. */
  #json = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((path) => parseSettings(this.read(path) ?? ""));
};
function ownOptions(json, folder) {
  const given = (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(json.compilerOptions);
  const options = {};
  for (const key of ["baseUrl", "outDir", "rootDir"]) {
    const value = given[key];
    if (typeof value === "string") options[key] = joined(folder, value);
  }
  if (given.paths) options.paths = { folder, aliases: (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(given.paths) };
  return options;
}
function splitPackageName(name) {
  const parts = name.split("/");
  const length = /^@[^/]/.test(name) ? 2 : 1;
  return [parts.slice(0, length).join("/"), parts.slice(length).join("/")];
}
// src/changes/source/javascript/reach.ts
var Reach = class {
  #reached = /* @__PURE__ */ new Set();
  /** For all that has been met, what it has been found to load. */
  #loads = /* @__PURE__ */ new Map();
  has(start) {
    const open = [];
    const meet = (node) => {
      if (this.#loads.has(node)) return;
      this.#loads.set(node, []);
      open.push({ node, loaders: node.loaders() });
    };
    meet(start);
    for (let top = open.at(-1); top; top = open.at(-1)) {
      const next = this.#reached.has(top.node) ? null : top.loaders.next();
      if (!next || next.done) open.pop();
      else if (next.value === true || this.#reached.has(next.value)) this.#spreadFrom(top.node);
      else {
        meet(next.value);
        this.#loads.get(next.value)?.push(top.node);
      }
    }
    return this.#reached.has(start);
  }
  #spreadFrom(node) {
    const pending = [node];
    for (const one of pending) {
      if (this.#reached.has(one)) continue;
      this.#reached.add(one);
      for (const loaded of this.#loads.get(one) ?? []) pending.push(loaded);
    }
  }
};
// src/changes/source/javascript/resolver.ts
var RELATIVE, make_RELATIVE = () => /^\.\.?(?:\/|$)/;
var BUILD_FOLDER, make_BUILD_FOLDER = () => /^(?:\.?(?:dist|build|out|output)(?:[-_.]\w+)?|lib|esm?|[cm]js|commonjs|umd|types|compiled|bin)$/;
var BUILD_TARGET, make_BUILD_TARGET = () => /^(?:node|browser|web|module|modern|legacy|es\d+|esnext)$/;
var SOURCE_FOLDERS, make_SOURCE_FOLDERS = () => ["src", "source", "lib", ""];
var BUILD_SUFFIX, make_BUILD_SUFFIX = () => /\.(?:d|min|esm?|[cm]js|umd|bundle)(?=\.\w+$)/;
var Resolver = class {
  #project;
  /** Every key of every script, and the folders of those keys. */
  #keys = /* @__PURE__ */ new Set();
  #folders = /* @__PURE__ */ new Set();
  constructor(project, scripts) {
    this.#project = project;
    for (const script of scripts) for (const key of keysOfFile(script)) this.#keys.add(key);
    for (const folder of new Set([...this.#keys].map(folderOf)))
      for (const above of foldersAbove(`${folder}/`)) this.#folders.add(above);
  }
  keysOf(from, { name, as }) {
    if (name.startsWith("*")) return [];
    if (as === "path") return this.#path(from, name);
    return (RELATIVE ??= make_RELATIVE()).test(name) ? this.#at(from, [joined(folderOf(from), name)]) : this.#bare(from, name);
  }
  #path(from, name) {
    const roots = /* @__PURE__ */ new Set([folderOf(from), ...this.#project.packagesAbove(from).map(({ folder }) => folder), ""]);
    const found = this.#at(
      from,
      [...roots].map((root) => joined(root, name))
    );
    return found.length === 0 && (SCRIPT ??= make_SCRIPT()).test(name) ? this.#ending(name.replace(BUILD_SUFFIX ??= make_BUILD_SUFFIX(), "")) : found;
  }
  #bare(from, name) {
    const packages = this.#project.packagesAbove(from);
    const [owner, rest] = splitPackageName(name);
    const member = this.#project.packageNamed(owner);
    const found = this.#at(from, [
      ...this.#project.optionsAbove(from).flatMap(({ baseUrl, paths }) => {
        const aliased = paths ? targetsOf(name, paths.aliases, baseUrl ?? paths.folder) : [];
        return baseUrl === void 0 ? aliased : [...aliased, joined(baseUrl, name)];
      }),
      ...packages.flatMap(({ folder, json }) => targetsOf(name, (0, (import_transcripts_json_value$fieldsOf ??= (import_transcripts_json_value ??= require("./transcripts-json-value.js")).fieldsOf))(json.imports), folder)),
      ...member ? (SOURCE_FOLDERS ??= make_SOURCE_FOLDERS()).map((source) => joined(member.folder, source, rest)) : []
    ]);
    if (found.length > 0 || (0, (import_node_module ??= require("node:module")).isBuiltin)(name) || packages.some(({ dependencies }) => dependencies.has(owner)))
      return found;
    return this.#ending(name.replace(/^(?:[@~#$]+|\w+:)/, ""));
  }
  /** The files at these places, and those that they are built from. */
  #at(from, places) {
    const found = places.map(placeKey).filter((key) => this.#exists(key));
    const sources = places.flatMap((place) => this.#sourcesOf(from, place));
    return [...found, ...sources.map(placeKey).filter((key) => this.#exists(key))];
  }
  #sourcesOf(from, place) {
    const plain = place.replace(BUILD_SUFFIX ??= make_BUILD_SUFFIX(), "");
    const configured = this.#project.optionsAbove(place).flatMap(({ outDir, rootDir }) => {
      if (!outDir || !plain.startsWith(`${outDir}/`)) return [];
      const roots = rootDir === void 0 ? (SOURCE_FOLDERS ??= make_SOURCE_FOLDERS()).map((name) => joined(folderOf(outDir), name)) : [rootDir];
      return roots.map((root) => joined(root, plain.slice(outDir.length)));
    });
    const parts = plain.split("/");
    const first = parts.findIndex((part, at) => (BUILD_FOLDER ??= make_BUILD_FOLDER()).test(part) && !from.startsWith(upTo(parts, at)));
    const isSource = (SCRIPT ??= make_SCRIPT()).test(from) && !isBuilt(place) && this.#keys.has(placeKey(place));
    if (first < 0 || isSource) return configured;
    const second = parts[first + 1] ?? "";
    const inner = (BUILD_FOLDER ??= make_BUILD_FOLDER()).test(second) || (BUILD_TARGET ??= make_BUILD_TARGET()).test(second) ? [first + 1, first + 2] : [first + 1];
    const guessed = (SOURCE_FOLDERS ??= make_SOURCE_FOLDERS()).flatMap(
      (source) => inner.map((at) => joined(...parts.slice(0, first), source, ...parts.slice(at)))
    );
    return [...configured, ...guessed];
  }
  #ending(name) {
    const key = endingKeys(name).find((ending) => !ending.startsWith("\u2026/*") && this.#exists(ending));
    return key ? [key] : [];
  }
  #exists(key) {
    return hasWildcard(key) ? this.#folders.has(folderOfWildcard(key)) : this.#keys.has(key);
  }
};
function upTo(parts, last) {
  return `${parts.slice(0, last + 1).join("/")}/`;
}
function targetsOf(name, aliases, folder) {
  return Object.keys(aliases).flatMap((alias) => {
    const [before = "", after] = alias.split("*");
    const applies = after === void 0 ? name === alias : name.startsWith(before) && name.endsWith(after);
    if (!applies) return [];
    const middle = name.slice(before.length, name.length - (after ?? "").length);
    return stringsIn(aliases[alias]).map((target) => joined(folder, target.split("*").join(middle)));
  });
}
// src/changes/source/javascript/wiring.ts
var SERVES_TESTS, make_SERVES_TESTS = () => /(?:\b|_)(?:test(?:s|ing|utils?)?|mocks?|fixtures?|fakes?|stubs|factories|e2e|storybook)(?![a-z])|(?:Test|Mock|Fixture)s?(?![a-z])/;
var WiringSearch = class {
  #project;
  #scripts;
  #resolver;
  #isNew;
  #reach = new Reach();
  constructor(tree, isNew) {
    this.#project = new Project(tree);
    this.#scripts = [...tree.paths].filter((path) => (SCRIPT ??= make_SCRIPT()).test(path));
    this.#resolver = new Resolver(this.#project, this.#scripts);
    this.#isNew = isNew;
  }
  wiringOf(path) {
    if (isLoadedByConvention(path, this.#project)) return { is: "wired" };
    const module2 = this.#module(path);
    if (module2.is === "not_analysed") return module2;
    return { is: this.#reach.has(this.#file(path)) ? "wired" : "unwired" };
  }
  #module = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((path) => {
    const text = this.#project.read(path);
    return text === null ? { is: "not_analysed", why: "too_large" } : moduleOf(path, text);
  });
  #file = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((path) => ({ loaders: () => this.#loadersOf(path) }));
  /** The cheapest places are searched first, and most questions never come to the later ones. */
  *#loadersOf(path) {
    const module2 = this.#module(path);
    const keys = keysOfFile(path);
    if (module2.is === "not_analysed" || module2.isProgram || isLoadedByConvention(path, this.#project)) yield true;
    if (this.#packages().meeting(keys).length > 0) yield true;
    yield* this.#quoted().loadersOf(keys, (SERVES_TESTS ??= make_SERVES_TESTS()).test(path));
    if (this.#manifests().meeting(keys).length > 0) yield true;
    yield* this.#computed().loadersOf(keys, (SERVES_TESTS ??= make_SERVES_TESTS()).test(path));
  }
  #packages = (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(
    () => this.#index(
      this.#project.packageFiles,
      (path) => namesInPackage(this.#project.packageIn(folderOf(path))?.json ?? {})
    )
  );
  #manifests = (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(
    () => this.#index(
      [...this.#project.paths],
      (path) => (SCRIPT ??= make_SCRIPT()).test(path) ? [] : readerOf(path)?.(this.#text(path)) ?? []
    )
  );
  #quoted = (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(() => this.#among(this.#index(this.#scripts, (path) => namesInCode(this.#text(path)))));
  #computed = (0, (import_input_memo$lazily ??= (import_input_memo ??= require("./input-memo.js")).lazily))(() => {
    const computing = this.#scripts.filter((path) => !isTest(path) && (MAY_COMPUTE_NAMES ??= make_MAY_COMPUTE_NAMES()).test(this.#text(path)));
    return this.#among(new KeyIndex(computing, (path) => this.#parsedKeys(path) ?? []));
  });
  /** A key stands between the many files that it may name and the many that name it, so neither is gone over twice. */
  #among(index) {
    const named = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((key) => ({ loaders: () => this.#namers(index, key) }));
    const isTested = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((key) => index.namersOf(key).some(isTest));
    return {
      loadersOf: (keys, servesTests) => index.meeting(keys).map((key) => servesTests && isTested(key) || named(key))
    };
  }
  *#namers(index, key) {
    for (const path of index.namersOf(key)) {
      if (isTest(path) || this.#parsedKeys(path)?.has(key) === false) continue;
      const module2 = this.#module(path);
      yield module2.is === "module" && !module2.isBarrel && !this.#isNew(path) || this.#file(path);
    }
  }
  /** Null for a file that does not parse, whose text must be taken at its word. */
  #parsedKeys = (0, (import_input_memo$memoized ??= (import_input_memo ??= require("./input-memo.js")).memoized))((path) => {
    const module2 = this.#module(path);
    return module2.is === "module" ? new Set(this.#keys(path, module2.references)) : null;
  });
  #index(files, namesIn) {
    return new KeyIndex(files, (path) => this.#keys(path, namesIn(path)));
  }
  #keys(from, references) {
    const distinct = new Map(references.map((reference) => [`${reference.as} ${reference.name}`, reference]));
    return [...distinct.values()].flatMap((reference) => this.#resolver.keysOf(from, reference));
  }
  #text(path) {
    return this.#project.read(path) ?? "";
  }
};
// src/changes/source/javascript/javascript.ts
var javascript = {
  reads: (path) => (SCRIPT ??= make_SCRIPT()).test(path),
  substanceOf(path, text) {
    const module2 = moduleOf(path, text);
    return module2.is === "module" ? module2.substance : module2;
  },
  wiringIn(tree, isNew) {
    const search = new WiringSearch(tree, isNew);
    return (path) => search.wiringOf(path);
  }
};
module.exports = {
  __esModule: true,
  javascript
};
var import_input_any_of$anyOf;
var import_input_group$append;
var import_transcripts_json_value$fieldsOf;
var import_transcripts_json_value$parseJson;
var import_input_memo$memoized;
var import_input_memo$lazily;
