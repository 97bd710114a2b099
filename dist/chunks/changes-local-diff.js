var import_changes_patch;
var import_changes_git;
var import_input_files;
var import_input_limits;
var import_input_diagnostic;
var import_minimatch;
var import_runtime;
var import_node_fs;
// src/changes/local-diff.ts
// src/changes/git-patch.ts
var FILE_START = "\ndiff --git ";
var ESCAPES, make_ESCAPES = () => ({ a: "\x07", b: "\b", t: "	", n: "\n", v: "\v", f: "\f", r: "\r" });
function filesOfGitPatch(output) {
  const files = /* @__PURE__ */ new Map();
  for (const section of `
${output}`.split(FILE_START).slice(1)) {
    const file = fileOf(section);
    files.set(file.path, files.has(file.path) ? { ...file, change: "modified" } : file);
  }
  return [...files.values()];
}
function fileOf(section) {
  const hunksAt = section.indexOf("\n@@ ");
  const [names = "", ...headers] = (hunksAt < 0 ? section : section.slice(0, hunksAt)).split("\n");
  const header = (name) => headers.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1);
  const [from, to] = [header("rename from"), header("rename to")];
  const isRemoved = header("deleted file") !== void 0;
  const kept = header("new file") ? "added" : "modified";
  return {
    // Except in a rename, the first line holds one name twice.
    path: unquoted(to ?? names.slice(0, (names.length - 1) / 2)),
    change: isRemoved && "removed" || from && "renamed" || kept,
    previousPath: from ? unquoted(from) : null,
    blob: isRemoved ? null : header("index")?.split(/\.\.| /)[1] ?? null,
    lines: header("Binary files") ? null : (0, (import_changes_patch$linesOfPatch ??= (import_changes_patch ??= require("./changes-patch.js")).linesOfPatch))(hunksAt < 0 ? "" : section.slice(hunksAt))
  };
}
function unquoted(name) {
  if (!name.startsWith('"')) return name;
  return name.slice(1, -1).replace(
    /\\(?:([0-7]{3})|(.))/g,
    (_, octal, letter) => octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES ??= make_ESCAPES())[letter] ?? letter
  );
}
// src/changes/local-diff.ts
var DIFF, make_DIFF = () => [
  ...["diff-index", "--patch", "--full-index", "--no-prefix", "--no-ext-diff", "--no-textconv"],
  // Finding renames is quadratic in the files that were also edited, and looking into a submodule runs its config.
  ...["--find-renames", "-l1000", "--ignore-submodules=dirty"]
];
var DIFF_SETTINGS, make_DIFF_SETTINGS = () => ({ "diff.suppressBlankEmpty": "false", "core.bigFileThreshold": String((import_input_limits$MAX_SOURCE_BYTES ??= (import_input_limits ??= require("./input-limits.js")).MAX_SOURCE_BYTES)) });
function localDiff(base, folder) {
  const root = rootOf(folder);
  const patched = filesOfGitPatch(patchSince(mergeBaseOf(base, root), root));
  const known = new Set(patched.map(({ path }) => path));
  const { untracked, deleted } = outsideIndex(root);
  const files = [
    ...patched.map((file) => withText(file, root)),
    ...untracked.filter((path) => !known.has(path)).map((path) => untrackedFile(path, root))
  ];
  const checkout = (0, (import_changes_patch$checkoutAt ??= (import_changes_patch ??= require("./changes-patch.js")).checkoutAt))(root);
  return { diff: (0, { files, unlisted: 0, tree: (0, (import_changes_patch$treeOf ??= (import_changes_patch ??= require("./changes-patch.js")).treeOf))(checkout, files, deleted) }), checkout };
}
function outsideIndex(root) {
  const entries = (0, (import_changes_git$entriesOf ??= (import_changes_git ??= require("./changes-git.js")).entriesOf))((0, (import_changes_git$git ??= (import_changes_git ??= require("./changes-git.js")).git))(root, ["ls-files", "-z", "-t", "--others", "--deleted", "--exclude-standard"]));
  const tagged = (tag) => entries.filter((entry) => entry.startsWith(tag)).map((entry) => entry.slice(tag.length));
  return { untracked: tagged("? ").filter((path) => !path.endsWith("/")), deleted: tagged("R ") };
}
function rootOf(folder) {
  const outside = `${folder} is not in a git repository. Run this in one, or judge without a base.`;
  const root = explaining("not a git repository", outside, () => (0, (import_changes_git$git ??= (import_changes_git ??= require("./changes-git.js")).git))(folder, ["rev-parse", "--show-toplevel"]));
  return (import_node_fs ??= require("node:fs")).realpathSync.native((0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))(root));
}
function patchSince(commit, root) {
  const partial = `This partial clone lacks the base\u2019s files, and none is fetched here. Run \`git diff --stat ${commit}\` first.`;
  const settings = { ...DIFF_SETTINGS ??= make_DIFF_SETTINGS(), ...withoutFilters(root) };
  return explaining("promisor remote", partial, () => (0, (import_changes_git$git ??= (import_changes_git ??= require("./changes-git.js")).git))(root, [...DIFF ??= make_DIFF(), commit, "--"], settings)).toString();
}
function explaining(complaint, message, step) {
  try {
    return step();
  } catch (error) {
    throw error instanceof (import_changes_git$GitError ??= (import_changes_git ??= require("./changes-git.js")).GitError) && error.message.includes(complaint) ? new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message) : error;
  }
}
function mergeBaseOf(base, root) {
  if (base === "" || base.startsWith("-")) {
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`The base "${base}" cannot be a git ref. Name a branch, tag or commit, such as origin/main.`);
  }
  const commit = commitOf(base, root);
  if (!commit) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(`Git knows no commit "${base}" to use as the base. ${wayToFind(base, root)}`);
  const start = (0, (import_changes_git$askGit ??= (import_changes_git ??= require("./changes-git.js")).askGit))(root, ["merge-base", commit, "HEAD"]);
  if (start) return (0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))(start);
  const isShallow = (0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))((0, (import_changes_git$git ??= (import_changes_git ??= require("./changes-git.js")).git))(root, ["rev-parse", "--is-shallow-repository"])) === "true";
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(
    isShallow ? `This clone is too shallow to show where the branch left "${base}". Run \`git fetch --unshallow\`, or check out with \`fetch-depth: 0\`.` : `The current branch has no commit in common with "${base}". Name the branch that it will be merged into.`
  );
}
function commitOf(ref, root) {
  const id = (0, (import_changes_git$askGit ??= (import_changes_git ??= require("./changes-git.js")).askGit))(root, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  return id && /^[0-9a-f]+$/.test((0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))(id)) ? (0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))(id) : null;
}
function wayToFind(base, root) {
  if (commitOf(`origin/${base}`, root)) return `Did you mean "origin/${base}"?`;
  return "Name one branch, tag or commit. If it is spelt right, fetch it: in CI, check out with `fetch-depth: 0`.";
}
function withoutFilters(root) {
  const keys = (0, (import_changes_git$entriesOf ??= (import_changes_git ??= require("./changes-git.js")).entriesOf))((0, (import_changes_git$askGit ??= (import_changes_git ??= require("./changes-git.js")).askGit))(root, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]));
  return Object.fromEntries(keys.map((key) => [key, ""]));
}
function withText(file, root) {
  const { path, change, blob } = file;
  function text() {
    const bytes = change === "removed" ? null : (0, (import_changes_patch$readInside ??= (import_changes_patch ??= require("./changes-patch.js")).readInside))(root, path);
    return (0, (import_changes_patch$textOf ??= (import_changes_patch ??= require("./changes-patch.js")).textOf))((blob === null ? null : (0, (import_changes_patch$asBlob ??= (import_changes_patch ??= require("./changes-patch.js")).asBlob))(bytes, blob)) ?? bytes);
  }
  return { ...file, text };
}
function untrackedFile(path, root) {
  const text = () => (0, (import_changes_patch$textOf ??= (import_changes_patch ??= require("./changes-patch.js")).textOf))((0, (import_changes_patch$readInside ??= (import_changes_patch ??= require("./changes-patch.js")).readInside))(root, path));
  let lines;
  return {
    path,
    change: "added",
    previousPath: null,
    blob: null,
    untracked: true,
    text,
    get lines() {
      if (lines !== void 0) return lines;
      const whole = text();
      lines = whole === null ? null : (0, (import_changes_patch$linesOfNewFile ??= (import_changes_patch ??= require("./changes-patch.js")).linesOfNewFile))(whole);
      return lines;
    }
  };
}
module.exports = {
  __esModule: true,
  localDiff
};
var import_changes_patch$linesOfPatch;
var import_input_limits$MAX_SOURCE_BYTES;
var import_changes_patch$checkoutAt;
var import_changes_patch$treeOf;
var import_changes_git$entriesOf;
var import_changes_git$git;
var import_changes_git$lineOf;
var import_changes_git$GitError;
var import_input_diagnostic$InputError;
var import_changes_git$askGit;
var import_changes_patch$readInside;
var import_changes_patch$textOf;
var import_changes_patch$asBlob;
var import_changes_patch$linesOfNewFile;
