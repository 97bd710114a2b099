#!/usr/bin/env node
"use strict";

// src/cli/main.ts
var import_node_path3 = require("node:path");

// src/engine/runtime.ts
var HEAP = "--semi-space-growth-factor=16 --no-parallel-scavenge";
var FLAGS = {
  20: `${HEAP} --interrupt-budget=2000000 --no-regexp-tier-up --no-baseline-batch-compilation`,
  24: `${HEAP} --invocation-count-for-maglev=3000 --invocation-count-for-turbofan=30000`
};
var SMALL = "--no-regexp-optimization";
var NEEDED_LATER = ["node:crypto", "node:net"];
function tuneRuntime(isSmall2 = false) {
  const flags = FLAGS[Number.parseInt(process.versions.node, 10)];
  if (!flags) return;
  for (const name of NEEDED_LATER) process.getBuiltinModule(name);
  process.getBuiltinModule("node:v8").setFlagsFromString(isSmall2 ? `${flags} ${SMALL}` : flags);
}

// src/cli/code-cache.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_vm = require("node:vm");

// src/input/whole-file.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function writeWhole(path, content, mode) {
  const draft = (0, import_node_path.join)((0, import_node_path.dirname)(path), `.${crypto.randomUUID()}.tmp`);
  try {
    (0, import_node_fs.writeFileSync)(draft, content, { mode });
    (0, import_node_fs.renameSync)(draft, path);
  } finally {
    (0, import_node_fs.rmSync)(draft, { force: true });
  }
}

// src/cli/code-cache.ts
var STAMP_BYTES = 16;
function cachingRequire(dist, folder, pack) {
  const loaded = /* @__PURE__ */ new Map();
  let packed = {};
  const saves = [];
  process.once("exit", () => {
    for (const save of saves) unlessRefused(save);
  });
  function evaluate(name) {
    const cacheFile = (0, import_node_path2.join)(folder, `${name.replace("chunks/", "")}.${process.versions.v8}`);
    const { script, save } = compile((0, import_node_path2.join)(dist, name), cacheFile, name === pack);
    if (save) saves.push(save);
    return script.runInThisContext();
  }
  function load2(name) {
    if (loaded.has(name)) return loaded.get(name);
    const module2 = { exports: {} };
    const from = name.startsWith("chunks/") ? "chunks/" : "";
    const require2 = (id) => id.startsWith("./") ? load2(from + id.slice(2)) : process.getBuiltinModule(id);
    (packed[name] ?? evaluate(name))(module2, require2);
    loaded.set(name, module2.exports);
    return module2.exports;
  }
  if (pack) packed = load2(pack);
  return load2;
}
function compile(file, cacheFile, inFull) {
  const { size, ctimeMs } = (0, import_node_fs2.statSync)(file);
  const stamp = Buffer.from(Float64Array.of(size, ctimeMs).buffer);
  const cache = unlessRefused(() => (0, import_node_fs2.readFileSync)(cacheFile));
  const cachedData = cache?.subarray(0, STAMP_BYTES).equals(stamp) ? cache.subarray(STAMP_BYTES) : void 0;
  const source = `(function (module, require) { 'use strict'; ${(0, import_node_fs2.readFileSync)(file, "utf8")}
})`;
  const script = new import_node_vm.Script(source, { filename: file, cachedData });
  if (cachedData !== void 0 && !script.cachedDataRejected) return { script, save: null };
  return { script, save: () => writeCache(cacheFile, stamp, () => inFull ? compiledInFull(source) : script) };
}
function compiledInFull(source) {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-lazy");
  const script = new import_node_vm.Script(source, { filename: "hook-pack.js" });
  setFlagsFromString("--lazy");
  return script;
}
function writeCache(cacheFile, stamp, compiled) {
  (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)(cacheFile), { recursive: true });
  writeWhole(cacheFile, Buffer.concat([stamp, compiled().createCachedData()]));
}
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return void 0;
  }
}

// src/cli/command.ts
var EXIT = { pass: 0, fail: 1, error: 2 };

// src/cli/small-check.ts
var import_node_fs3 = require("node:fs");
var SMALL_BYTES = 512 * 1024;
function isSmallCheck([command, ...args2]) {
  if (command !== "check" || args2.some((arg) => arg.startsWith("--base"))) return false;
  const bytes = args2.reduce((sum, arg) => sum + bytesAt(arg), 0);
  return bytes > 0 && bytes <= SMALL_BYTES;
}
function bytesAt(path) {
  try {
    const stats = (0, import_node_fs3.statSync)(path);
    return stats.isFile() ? stats.size : Infinity;
  } catch {
    return path.includes("*") ? Infinity : 0;
  }
}

// src/cli/main.ts
process.argv[1] = __filename;
var args = process.argv.slice(2);
var isBrief = args[0] === "hook";
var isSmall = isSmallCheck(args);
if (!isBrief) tuneRuntime(isSmall);
var load = isBrief ? cachingRequire(__dirname, (0, import_node_path3.join)(__dirname, ".cache", "brief"), "hook-pack.js") : cachingRequire(__dirname, (0, import_node_path3.join)(__dirname, ".cache", isSmall ? "small" : "tuned"));
var { runCli } = load("commands.js");
process.exitCode = EXIT.error;
runCli(args).then((code) => {
  process.exitCode = code;
  if (isBrief && args.length === 1 && code === EXIT.pass) process.exit();
});
