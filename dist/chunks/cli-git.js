var import_cli_git_2;
var import_changes_git;
var import_input_limits;
var import_input_diagnostic;
var import_runtime;
module.exports = {
  __esModule: true,
  currentBranch: (import_cli_git_2$currentBranch ??= (import_cli_git_2 ??= require("./cli-git-2.js")).currentBranch)
};
var import_cli_git_2$currentBranch;
