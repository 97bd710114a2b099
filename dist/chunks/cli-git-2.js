var import_changes_git;
// src/cli/git.ts
function currentBranch(folder) {
  const branch = (0, (import_changes_git$askGit ??= (import_changes_git ??= require("./changes-git.js")).askGit))(folder, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
  return branch && (0, (import_changes_git$lineOf ??= (import_changes_git ??= require("./changes-git.js")).lineOf))(branch);
}
module.exports = {
  __esModule: true,
  currentBranch
};
var import_changes_git$askGit;
var import_changes_git$lineOf;
