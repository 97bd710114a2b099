import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import "./runtime.js";

// src/cli/git.ts
import { spawnSync } from "node:child_process";
function currentBranch(folder) {
  const { status, stdout } = spawnSync("git", ["symbolic-ref", "--quiet", "--short", "HEAD"], {
    cwd: folder,
    encoding: "utf8"
  });
  return status === 0 ? stdout.trim() : null;
}
export {
  currentBranch
};
