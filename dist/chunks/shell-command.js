// src/shell/command.ts
function pastLimit(commands) {
  return { commands, analysed: false, pastLimit: true };
}
function commandOf(words) {
  const executable = words[0] ?? ":";
  const args = words.slice(1);
  const program = programOf(executable);
  return {
    program,
    executable,
    args,
    text: args.length > 0 ? `${program} ${args.join(" ")}` : program,
    wrappers: (0, []),
    env: (0, {}),
    directory: ".",
    redirects: (0, []),
    stdin: null,
    pipedTo: (0, []),
    captured: false,
    provenBySuccess: false,
    provenByFailure: false,
    runs: "always",
    after: null,
    reachedBySuccess: false,
    remote: false,
    gitConfig: (0, {}),
    unresolved: false
  };
}
var FOLDER_OR_EXTENSION, make_FOLDER_OR_EXTENSION = () => /[/\\.]/;
function programOf(executable) {
  if (!(FOLDER_OR_EXTENSION ??= make_FOLDER_OR_EXTENSION()).test(executable)) return executable;
  const name = executable.slice(Math.max(executable.lastIndexOf("/"), executable.lastIndexOf("\\")) + 1);
  return name.replace(/\.(?:exe|cmd|bat)$/i, "") || executable;
}
module.exports = {
  __esModule: true,
  pastLimit,
  commandOf,
  programOf
};
