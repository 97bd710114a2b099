var import_facts_policy_trial;
var import_facts_calls_find_calls;
var import_shell_parse_line;
var import_facts_calls_scratch;
var import_facts_injections_outside;
var import_facts_acts_git;
var import_shell_command;
var import_facts_policy_built_in;
var import_shell_printed;
var import_shell_patch;
var import_facts_calls_roles;
var import_facts_moment;
var import_facts_policy_tool_names;
var import_shell_paths;
var import_input_memo;
var import_shell_arguments;
var import_session_event;
var import_shell_syntax;
var import_shell_limits;
var import_runtime;
// src/guard/screening/outside.ts
function isOutside({ workspace }, call, { facts }) {
  const trial = (0, (import_facts_policy_trial$trialOf ??= (import_facts_policy_trial ??= require("./facts-policy-trial.js")).trialOf))(call, { workspace: workspace.replaceAll("\\", "/"), branch: null });
  return (0, (import_facts_calls_find_calls$findCalls ??= (import_facts_calls_find_calls ??= require("./facts-calls-find-calls.js")).findCalls))(trial, facts).some((import_facts_injections_outside$bringsOutsideContent ??= (import_facts_injections_outside ??= require("./facts-injections-outside.js")).bringsOutsideContent));
}
module.exports = {
  __esModule: true,
  isOutside
};
var import_facts_policy_trial$trialOf;
var import_facts_calls_find_calls$findCalls;
var import_facts_injections_outside$bringsOutsideContent;
