#!/usr/bin/env node
"use strict";

// src/cli/main.ts
var import_node_path3 = require("node:path");

// src/engine/runtime.ts
var FLAGS = {
  20: {
    always: "--interrupt-budget=2000000 --regexp-tier-up-ticks=0 --no-baseline-batch-compilation",
    small: "--interrupt-budget-factor-for-feedback-allocation=40"
  },
  24: { always: "--invocation-count-for-maglev=3000 --invocation-count-for-turbofan=30000" }
};
var WORKLOADS = {
  small: "--semi-space-growth-factor=4 --no-parallel-scavenge --no-regexp-optimization",
  large: "--semi-space-growth-factor=16 --no-parallel-scavenge"
};
var NEEDED_LATER = ["node:crypto", "node:net"];
function tuneRuntime(workload2) {
  const flags = FLAGS[Number.parseInt(process.versions.node, 10)];
  if (!flags) return;
  for (const name of NEEDED_LATER) process.getBuiltinModule(name);
  process.getBuiltinModule("node:v8").setFlagsFromString(`${flags.always} ${WORKLOADS[workload2]} ${flags[workload2] ?? ""}`);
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
    (0, import_node_fs.writeFileSync)(draft, content, { mode, flush: true });
    (0, import_node_fs.renameSync)(draft, path);
  } finally {
    (0, import_node_fs.rmSync)(draft, { force: true });
  }
}

// src/cli/code-cache.ts
var HEADER_BYTES = 24;
var FAR_MORE = 3;
function cachingRequire(dist, folder, pack2) {
  const loaded = /* @__PURE__ */ new Map();
  const scripts = [];
  process.once("exit", () => {
    const work = process.cpuUsage().user;
    for (const script of scripts) unlessRefused(() => script.save(work));
  });
  const textOf = (name) => (0, import_node_fs2.readFileSync)((0, import_node_path2.join)(dist, name)).toString("latin1");
  const packed = pack2 ? evaluate(pack2.name, textOf(pack2.name), pack2.inFull) : {};
  function evaluate(name, source, inFull = false) {
    const cacheFile = (0, import_node_path2.join)(folder, `${name.replace("chunks/", "")}.${process.versions.v8}`);
    const cached = cachedScript(source, (0, import_node_path2.join)(dist, name), cacheFile, inFull);
    scripts.push(cached);
    return cached.script.runInThisContext();
  }
  function load2(name) {
    if (loaded.has(name)) return loaded.get(name);
    const module2 = { exports: {} };
    const from = name.startsWith("chunks/") ? "chunks/" : "";
    const require2 = (id) => id.startsWith("./") ? load2(from + id.slice(2)) : process.getBuiltinModule(id);
    const chunk = packed[name] ?? evaluate(name, `(function (module, require) { 'use strict'; ${textOf(name)}
})`);
    chunk(module2, require2);
    loaded.set(name, module2.exports);
    return module2.exports;
  }
  return load2;
}
function cachedScript(source, file, cacheFile, inFull) {
  const { size, ctimeMs } = (0, import_node_fs2.statSync)(file);
  const headerOf = (work) => Buffer.from(Float64Array.of(size, ctimeMs, work).buffer);
  const cache = unlessRefused(() => (0, import_node_fs2.readFileSync)(cacheFile));
  const earlierWork = cache && cache.length > HEADER_BYTES ? cache.readDoubleLE(HEADER_BYTES - 8) : 0;
  const isCurrent = cache?.subarray(0, HEADER_BYTES).equals(headerOf(earlierWork));
  const script = new import_node_vm.Script(source, {
    filename: file,
    cachedData: isCurrent ? cache?.subarray(HEADER_BYTES) : void 0
  });
  const isUsed = isCurrent && !script.cachedDataRejected;
  return {
    script,
    save(work) {
      if (isUsed && (inFull || work < FAR_MORE * earlierWork)) return;
      (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)(cacheFile), { recursive: true });
      const code = (inFull ? compiledInFull(source) : script).createCachedData();
      writeWhole(cacheFile, Buffer.concat([headerOf(work), code]));
    }
  };
}
function compiledInFull(source) {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-lazy");
  const script = new import_node_vm.Script(source, { filename: "pack.js" });
  setFlagsFromString("--lazy");
  return script;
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

// src/cli/start.ts
var import_node_fs3 = require("node:fs");
var HOOK_PACK = { name: "hook-pack.js", inFull: true };
var CHECK_PACK = { name: "check-pack.js", inFull: false };
var READS_SESSIONS = ["export", "inspect", "run"];
var SMALL_BYTES = 512 * 1024;
function startOf([command = "", ...args2]) {
  if (command === "hook") return { workload: "brief", pack: HOOK_PACK };
  if (command === "check") return { workload: isSmall(args2) ? "small" : "large", pack: CHECK_PACK };
  return { workload: READS_SESSIONS.includes(command) ? "large" : "brief" };
}
function isSmall(args2) {
  if (args2.some((arg) => arg.startsWith("--base"))) return false;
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
var { workload, pack } = startOf(args);
if (workload !== "brief") tuneRuntime(workload);
var load = cachingRequire(__dirname, (0, import_node_path3.join)(__dirname, ".cache", workload), pack);
var { runCli } = load("commands.js");
process.exitCode = EXIT.error;
runCli(args).then((code) => {
  process.exitCode = code;
});
process.once("beforeExit", () => process.exit());
