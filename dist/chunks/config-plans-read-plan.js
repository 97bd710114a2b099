var import_config_plans_read_plan_2;
var import_config_schema_problems;
var import_validation_yaml_excess;
var import_validation_plan_file;
var import_config_regex;
var import_rules_rule;
var import_transcripts_json_value;
var import_input_limits;
var import_input_suggest;
var import_input_diagnostic;
var import_runtime;
module.exports = {
  __esModule: true,
  readPlan: (import_config_plans_read_plan_2$readPlan ??= (import_config_plans_read_plan_2 ??= require("./config-plans-read-plan-2.js")).readPlan)
};
var import_config_plans_read_plan_2$readPlan;
