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
var import_guard_workspace;
var import_input_whole_file;
var import_config_regex;
var import_input_pattern;
var import_node_fs;
var import_node_path;
// src/guard/policy/cache.ts
// src/guard/policy/quick-test.ts
var LITERAL, make_LITERAL = () => String.raw`[\w /:=@,'"~%&;<>!#-]|\\[$()*+./?[\\\]^{|}-]`;
var CLASS, make_CLASS = () => String.raw`\.|\\[dDsSwW]|\[\^?[\w ./-]+\]`;
var BOUNDARY, make_BOUNDARY = () => String.raw`[$^]|\\b`;
var GROUPING, make_GROUPING = () => String.raw`\((?:\?:)?|\)\??|\|`;
var SIMPLE, make_SIMPLE = () => new RegExp(`^(?:(?:${LITERAL ??= make_LITERAL()}|${CLASS ??= make_CLASS()})[*+?]?|${BOUNDARY ??= make_BOUNDARY()}|${GROUPING ??= make_GROUPING()}){1,200}$`);
var SHORT_AND_PLAIN, make_SHORT_AND_PLAIN = () => /^[ -~]{0,200}$/;
var WHOLE_FOLDER, make_WHOLE_FOLDER = () => /^(?:\w[\w-]*\/)+\*\*$/;
var PLAIN_PATH, make_PLAIN_PATH = () => /^\w[\w.-]*(?:\/\w[\w.-]*)*$/;
var MOST_STEPS = 5e6;
function quickTest(recipe, text) {
  if (!(SHORT_AND_PLAIN ??= make_SHORT_AND_PLAIN()).test(text)) return null;
  if ("globs" in recipe) return isInNamedFolder(recipe.globs, text) || null;
  const source = recipe.regex.replace(/^\(\?i\)/, "");
  if (!(SIMPLE ??= make_SIMPLE()).test(source) || worstSteps(source, text) > MOST_STEPS) return null;
  return new RegExp(source, recipe.ignoreCase || source !== recipe.regex ? "i" : "").test(text);
}
function isInNamedFolder(globs, path) {
  return (PLAIN_PATH ??= make_PLAIN_PATH()).test(path) && globs.some((glob) => (WHOLE_FOLDER ??= make_WHOLE_FOLDER()).test(glob) && path.startsWith(glob.slice(0, -2)));
}
function worstSteps(source, text) {
  const count = (signs) => source.split(signs).length - 1;
  return (text.length + 1) ** (1 + count(/[*+]/)) * 2 ** count(/[?|]/) * source.length;
}
// src/guard/policy/stored.ts
function storedPolicy(policy) {
  let isData = true;
  const json = JSON.stringify(policy, (_, value) => {
    if (typeof value === "function") isData = false;
    const recipe = value?.recipe;
    return typeof recipe === "function" ? { $pattern: recipe() } : value;
  });
  return isData ? json : null;
}
function restoredPolicy(json) {
  return JSON.parse(
    json,
    (_, value) => value?.$pattern ? deferred(value.$pattern) : value
  );
}
function deferred(recipe) {
  let pattern;
  const compiled = () => pattern ??= "globs" in recipe ? (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))(recipe.globs, recipe) : (0, (import_config_regex$compileRegex ??= (import_config_regex ??= require("./config-regex.js")).compileRegex))(recipe.regex, recipe);
  const mayMatch = (text) => meets(recipe.needs, text, recipe.ignoreCase);
  return {
    test: (text) => mayMatch(text) && (quickTest(recipe, text) ?? compiled().test(text)),
    spans: (text) => mayMatch(text) ? compiled().spans(text) : []
  };
}
function meets(needs, text, ignoreCase) {
  if (typeof needs === "string")
    return ignoreCase ? text.toLowerCase().includes(needs.toLowerCase()) : text.includes(needs);
  const isMet = (part) => meets(part, text, ignoreCase);
  return "all" in needs ? needs.all.every(isMet) : needs.any.some(isMet);
}
// src/guard/policy/cache.ts
var NAME_LENGTH = 120;
function keptPolicy(folder, place) {
  try {
    const { madeFor, texts, policy } = JSON.parse((0, (import_node_fs ??= require("node:fs")).readFileSync)(fileFor(folder, place), "utf8"));
    if (madeFor !== purposeOf(place) || !texts.every(([path, text]) => textAt(path) === text)) return null;
    return { policy: restoredPolicy(policy), files: texts.map(([path]) => path) };
  } catch {
    return null;
  }
}
function keepPolicy(folder, place, policy, texts) {
  const stored = storedPolicy(policy);
  if (stored === null) return;
  try {
    const kept = { madeFor: purposeOf(place), texts: (0, [...texts]), policy: stored };
    (0, (import_node_fs ??= require("node:fs")).mkdirSync)(folder, { recursive: true });
    (0, (import_input_whole_file$writeWhole ??= (import_input_whole_file ??= require("./input-whole-file.js")).writeWhole))(fileFor(folder, place), JSON.stringify(kept), 384);
  } catch {
  }
}
function fileFor(folder, { root }) {
  return (0, (import_node_path ??= require("node:path")).join)(folder, `policy${root.replace(/\W/g, "-").slice(-NAME_LENGTH)}.json`);
}
function purposeOf({ root, path }) {
  return JSON.stringify([root, path, (0, (import_node_fs ??= require("node:fs")).statSync)(process.argv[1] ?? process.execPath).ctimeMs]);
}
function textAt(path) {
  const stats = (0, (import_node_fs ??= require("node:fs")).statSync)(path, { throwIfNoEntry: false });
  if (!stats) return null;
  return stats.isFile() ? new TextDecoder().decode((0, (import_node_fs ??= require("node:fs")).readFileSync)(path)) : void 0;
}
// src/guard/policy/load.ts
async function policyFor({ workspace, env, cacheFolder }) {
  const place = (0, (import_guard_workspace$placeOfConfig ??= (import_guard_workspace ??= require("./guard-workspace.js")).placeOfConfig))(workspace, env);
  const kept = cacheFolder && keptPolicy(cacheFolder, place);
  if (kept) return kept;
  const { texts, ...loaded } = await (await Promise.resolve().then(() => __toESM(require("./guard-policy-compile.js")))).compilePolicy(place);
  if (cacheFolder && loaded.policy && texts) keepPolicy(cacheFolder, place, loaded.policy, texts);
  return loaded;
}
module.exports = {
  __esModule: true,
  policyFor
};
var import_input_pattern$globPattern;
var import_config_regex$compileRegex;
var import_input_whole_file$writeWhole;
var import_guard_workspace$placeOfConfig;
