var import_zod;
var import_config_former_rules;
var import_config_plans_read_plan_2;
var import_config_schema_problems;
var import_validation_yaml_excess;
var import_validation_plan_file;
var import_zod_2;
var import_config_regex;
var import_config_percent;
var import_rules_match_verbs;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_config_rule_settings;
var import_config_presets;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_runtime;
var import_node_path;
var import_node_path2;
var import_node_path3;
// src/config/cases/collector.ts
// src/config/schema/values.ts
var text = (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))(
  (value) => typeof value === "number" ? String(value) : value,
  (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().trim().min(1)
);
function choice(values) {
  return (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))((value) => typeof value === "string" ? value.trim().toLowerCase() : value, (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(values));
}
var flag = (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))((value) => {
  if (typeof value !== "string") return value;
  if (/^(true|yes|on)$/i.test(value)) return true;
  return /^(false|no|off)$/i.test(value) ? false : value;
}, (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))());
var percent = (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))((value, context) => {
  const parsed = (0, (import_config_percent$parsePercent ??= (import_config_percent ??= require("./config-percent.js")).parsePercent))(value);
  if (typeof parsed === "number") return parsed;
  context.addIssue({ code: "custom", message: parsed.problem });
  return 0;
}, (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0).max(100));
function listOf(item) {
  return (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([(0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(item), item.transform((only) => [only])]);
}
function globs(options, glob = text) {
  return listOf(glob).refine((list) => list.length > 0, "This list is empty, so it matches nothing. Fill it in, or remove it.").transform((list) => (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))(list, options));
}
var regex = (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().min(1).transform((source, context) => {
  const compiled = (0, (import_config_regex$compileRegex ??= (import_config_regex ??= require("./config-regex.js")).compileRegex))(source);
  if ("test" in compiled) return compiled;
  context.addIssue({ code: "custom", message: compiled.problem });
  return (import_zod_2$NEVER ??= (import_zod_2 ??= require("./zod-2.js")).NEVER);
});
// src/config/cases/parts.ts
var count = (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().min(0);
var texts = listOf(text);
var someTexts = texts.refine((list) => list.length > 0, "This is empty. Fill it in, or remove it.");
var fragments = listOf((0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([(0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().min(1), (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().transform(String)]));
function expectationsOf(block, readings) {
  return Object.keys(block).flatMap((key) => {
    const value = block[key];
    const assertions2 = value === void 0 || value === null ? false : readings[key]?.(value);
    return [assertions2 || []].flat().map((assertion) => ({ ...assertion, key }));
  });
}
var eachUsed = (tools2) => tools2.map((tool) => ({ kind: "tools_used", anyOf: (0, [(0, [tool])]) }));
var eachRead = (paths) => paths.map((path) => ({ kind: "context", anyOf: (0, [path]) }));
var unchecked = (prose) => ({ kind: "unchecked", text: prose });
var delegates = (wanted) => ({ kind: wanted ? "delegation" : "no_delegation" });
var asks = (wanted) => ({ kind: wanted ? "approval" : "no_approval" });
function eachSaid(phrases2, { wanted = true, ignoreCase = false } = {}) {
  return phrases2.map((phrase) => ({ kind: "says", text: phrase, wanted, ignoreCase }));
}
function byType(schemas) {
  const type = (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))((name) => typeof name === "string" ? (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name) : name, (0, (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum))(Object.keys(schemas)));
  return (0, (import_zod_2$looseObject ??= (import_zod_2 ??= require("./zod-2.js")).looseObject))({ type }).transform(({ type: name, ...rest }, context) => {
    const result = schemas[name].safeParse(rest, { error: (import_config_schema_problems$describeIssue ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).describeIssue) });
    if (result.success) return result.data;
    for (const { keys: keys2, message } of (0, (import_config_schema_problems$problemsOf ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).problemsOf))(result.error.issues, []))
      context.addIssue({ code: "custom", path: keys2, message });
    return (import_zod_2$NEVER ??= (import_zod_2 ??= require("./zod-2.js")).NEVER);
  });
}
// src/config/cases/assertion-list.ts
var ARGUMENTS, make_ARGUMENTS = () => /* @__PURE__ */ new Map([
  ["subagent_type", "agent"],
  ["prompt", "prompt"],
  ["command", "command"],
  ["filePath", "path"],
  ["file_path", "path"],
  ["path", "path"],
  ["url", "url"]
]);
function toolCalled(tool, given) {
  const call = { kind: "call_with", tool, arguments: (0, []) };
  const others = [];
  for (const [key, value] of Object.entries(given)) {
    const name = (ARGUMENTS ??= make_ARGUMENTS()).get(key);
    if (name && typeof value === "string") call.arguments.push({ name, value });
    else others.push(unchecked(`${key}: ${JSON.stringify(value)}`));
  }
  return [call, ...others];
}
var description = text.optional();
var TYPES, make_TYPES = () => ({
  tool_called: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ tool: text, with_args: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))((0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))(), (0, (import_zod_2$unknown ??= (import_zod_2 ??= require("./zod-2.js")).unknown))()).default({}), description }).transform(({ tool, with_args }) => toolCalled(tool, with_args)),
  output_contains: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ value: fragments, description }).transform(({ value }) => eachSaid(value)),
  context_loaded: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ contexts: someTexts, description }).transform(({ contexts }) => eachRead(contexts)),
  tool_usage: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ tools: someTexts, min_count: count.optional(), description }).transform(
    ({ tools: tools2, min_count: min }) => min === void 0 ? eachUsed(tools2) : [(0, { kind: "call_count", tools: tools2, min })]
  )
});
function assertionList(key) {
  return listOf(byType(TYPES ??= make_TYPES())).transform((list) => list.flat().map((assertion) => ({ ...assertion, key })));
}
// src/config/schema/tool-name.ts
var SHORTEST_TO_DROP_FROM = 5;
function slipsOf(name) {
  return [...name].flatMap((letter, index) => {
    const [before, after] = [name.slice(0, index), name.slice(index + 1)];
    const slips = [before + after.slice(0, 1) + letter + after.slice(1), before + letter + letter + after];
    return name.length >= SHORTEST_TO_DROP_FROM ? [...slips, before + after] : slips;
  });
}
var toolName = text.superRefine((name, context) => {
  const typed = name.toLowerCase();
  const meant = (import_facts_policy_tool_names$COMMON_TOOL_NAMES ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).COMMON_TOOL_NAMES).find((common) => common !== typed && slipsOf(common).includes(typed));
  if (meant) context.addIssue({ code: "custom", message: `There is no tool "${name}". Did you mean "${meant}"?` });
});
var toolNames = listOf(toolName);
// src/config/cases/behavior-block.ts
var EXPLICIT_REQUEST, make_EXPLICIT_REQUEST = () => ["approval", "approve", "confirm", "permission"];
var contentExpectation = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  filePath: text,
  mustContain: fragments.default([]),
  mustNotContain: fragments.default([]),
  mustMatch: (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().min(1).optional(),
  minLength: count.optional(),
  maxLength: count.optional()
}).transform(
  ({ filePath: path, mustMatch: source, minLength: min, maxLength: max, ...words2 }, context) => {
    const tests = [
      ...words2.mustContain.map((has) => ({ has })),
      ...words2.mustNotContain.map((lacks) => ({ lacks }))
    ];
    if (min !== void 0 || max !== void 0) tests.push({ min, max });
    if (source !== void 0) {
      const matches = (0, (import_config_regex$compileRegex ??= (import_config_regex ??= require("./config-regex.js")).compileRegex))(source);
      if ("test" in matches) tests.push({ matches, source });
      else context.addIssue({ code: "custom", path: (0, ["mustMatch"]), message: matches.problem });
    }
    return tests.length > 0 ? tests.map((test) => ({ kind: "content", path, test })) : [(0, { kind: "file_changed", path })];
  }
);
var keys = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  mustUseTools: toolNames,
  mustUseAnyOf: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(someTexts).min(1),
  mayUseTools: texts,
  mustNotUseTools: toolNames,
  forbiddenTools: toolNames,
  mustUseDedicatedTools: flag,
  minToolCalls: count,
  maxToolCalls: count,
  requiresApproval: flag,
  requiresContext: flag,
  expectedContextFiles: someTexts,
  shouldDelegate: flag,
  expectedAgent: text,
  expectedModel: text,
  expectedResponse: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ contains: fragments, notContains: fragments, description: text }).partial(),
  shouldContainInAnyMessage: fragments,
  contentExpectations: listOf(contentExpectation),
  approvalExpectations: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ minConfidence: choice(["high", "medium", "low"]), approvalMustMention: texts }).partial(),
  delegationExpectations: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    subagentType: text,
    subagentMustUseTools: toolNames,
    subagentMinToolCalls: count,
    subagentMustComplete: flag
  }).partial(),
  debug: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ logToolDetails: flag, saveReplayOnFailure: flag }).partial()
}).partial().refine(({ minToolCalls: min = 0, maxToolCalls: max = min }) => min <= max, {
  path: ["maxToolCalls"],
  message: "This is less than minToolCalls, so no session could pass. Correct one of them."
});
var eachUnused = (tools2) => tools2.map((tool) => ({ kind: "tool_unused", tool }));
var DEDICATED_TOOLS, make_DEDICATED_TOOLS = () => ({
  key: "mustUseDedicatedTools",
  rule: "tool_usage",
  types: null,
  wanted: false
});
var behaviorBlock = keys.transform((block) => ({
  violations: block.mustUseDedicatedTools ? [DEDICATED_TOOLS ??= make_DEDICATED_TOOLS()] : [],
  expectations: expectationsOf(block, {
    mustUseTools: eachUsed,
    mustUseAnyOf: (anyOf2) => ({ kind: "tools_used", anyOf: anyOf2 }),
    mayUseTools: null,
    mustNotUseTools: eachUnused,
    forbiddenTools: eachUnused,
    mustUseDedicatedTools: null,
    minToolCalls: (min) => min > 0 && { kind: "call_count", min },
    maxToolCalls: (max) => ({ kind: "call_count", max }),
    requiresApproval: (on) => on && asks(true),
    requiresContext: (on) => on && !block.expectedContextFiles && { kind: "context", anyOf: (0, []) },
    expectedContextFiles: (anyOf2) => ({ kind: "context", anyOf: anyOf2 }),
    shouldDelegate: delegates,
    expectedAgent: (name) => ({ kind: "agent", name }),
    expectedModel: (name) => ({ kind: "model", name }),
    expectedResponse: ({ contains = [], notContains = [] }) => [
      ...eachSaid(contains),
      ...eachSaid(notContains, { wanted: false })
    ],
    shouldContainInAnyMessage: (phrases2) => eachSaid(phrases2, { ignoreCase: true }),
    contentExpectations: (files) => files.flat(),
    approvalExpectations: ({ minConfidence, approvalMustMention = [] }) => [
      (0, { kind: "approval", mentions: minConfidence === "high" ? EXPLICIT_REQUEST ??= make_EXPLICIT_REQUEST() : void 0 }),
      ...approvalMustMention.map((word) => ({ kind: "approval", mentions: (0, [word]) }))
    ],
    delegationExpectations: (subagent) => ({
      kind: "delegation",
      agent: subagent.subagentType,
      tools: subagent.subagentMustUseTools,
      minCalls: subagent.subagentMinToolCalls,
      completes: subagent.subagentMustComplete
    }),
    debug: null
  })
}));
// src/config/schema/rules.ts
var BUILDERS, make_BUILDERS = () => ({
  boolean: (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean),
  enum: (import_zod_2$_enum ??= (import_zod_2 ??= require("./zod-2.js"))._enum),
  int: (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int),
  literal: (import_zod_2$literal ??= (import_zod_2 ??= require("./zod-2.js")).literal),
  number: (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number),
  record: (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record),
  strictObject: (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject),
  string: (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string),
  union: (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union)
});
var level = choice(["error", "warning", "info", "noted", "off"]);
function ruleSchema(rule2) {
  const kinds = new Set(Object.keys(rule2.findings).flatMap((kind) => [(0, (import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind))(kind), kind]));
  const byType2 = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))(Object.fromEntries([...kinds].map((kind) => [kind, level.optional()])));
  const options = Object.entries(
    rule2.schema?.(BUILDERS ??= make_BUILDERS(), { text, flag, regex, globs, listOf, choice }) ?? {}
  );
  const table = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    critical: flag.optional().describe("An error of a critical rule fails the run, whatever the threshold."),
    weight: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(1).max(100).optional().describe("What each distinct finding costs the score."),
    severity: (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([level, byType2]).optional().describe("For the whole rule, or by type of finding."),
    ...Object.fromEntries(options.map(([key, schema2]) => [key, schema2.optional()]))
  });
  const switched = (0, (import_zod_2$boolean ??= (import_zod_2 ??= require("./zod-2.js")).boolean))().transform((on) => on ? "on" : "off");
  return (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([choice(["on", "off", "noted"]), switched, table]).describe(rule2.question);
}
function rulesSchema(rules) {
  const shape = Object.fromEntries(rules.map((rule2) => [rule2.id, ruleSchema(rule2).optional()]));
  return (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))(withRuleIds, (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))(shape));
}
function withRuleIds(value, context) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const settings = /* @__PURE__ */ new Map();
  for (const [name, setting] of Object.entries(value)) {
    const id = (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name);
    if (settings.has(id)) context.addIssue({ code: "custom", path: (0, [name]), message: `${id} is set twice. Keep one.` });
    settings.set(id, setting);
  }
  return Object.fromEntries(settings);
}
function ruleName(rules) {
  const ids = rules.map((rule2) => rule2.id);
  const spellings = [...new Set(ids.flatMap((id) => [id, id.replaceAll("_", "-")]))];
  return (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().meta({ examples: spellings }).transform((name, context) => {
    const id = (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name);
    if (!ids.includes(id))
      context.addIssue({ code: "custom", message: `There is no rule "${name}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(name, ids)}` });
    return id;
  });
}
// src/config/cases/expected-violations.ts
var FORMER_TYPES, make_FORMER_TYPES = () => ({
  approval_gate: { missing_approval: null },
  context_loading: {
    no_context_loaded: ["missing"],
    wrong_context_file: ["missing"],
    context_loaded_after_execution: ["late"]
  },
  delegation: { missing_delegation: ["missing"] },
  tool_usage: { suboptimal_tool_usage: null },
  stop_on_failure: { continued_after_failure: null, auto_fix_without_approval: ["auto_fix"] },
  report_first: {
    missing_report_step: null,
    missing_propose_step: null,
    missing_request_step: null,
    fix_before_approval: null
  },
  cleanup_confirmation: { cleanup_without_approval: null, dangerous_cleanup_without_approval: null },
  execution_balance: { execution_before_read: null, insufficient_read: null }
});
function caseRuleName(rules) {
  return (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().transform((import_config_former_rules$presentIdOf ??= (import_config_former_rules ??= require("./config-former-rules.js")).presentIdOf)).pipe(ruleName(rules));
}
function expectedViolationsSchema(rules, key) {
  const detailed = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    rule: caseRuleName(rules),
    shouldViolate: flag.optional(),
    should_violate: flag.optional(),
    violationType: text.optional(),
    type: text.optional(),
    severity: choice(["error", "warning"]).optional(),
    description: text.optional(),
    message: text.optional()
  });
  const item = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([caseRuleName(rules), detailed]).transform((given, context) => {
    const entry = typeof given === "string" ? { rule: given } : given;
    const rule2 = rules.find(({ id }) => id === entry.rule);
    const type = entry.violationType ?? entry.type;
    const refuse = (message) => {
      context.addIssue({ code: "custom", message });
      return (import_zod_2$NEVER ??= (import_zod_2 ??= require("./zod-2.js")).NEVER);
    };
    if (rule2 && !rule2.check) return refuse(`${rule2.id} does not judge sessions. Name a rule that does.`);
    const types = rule2 && type !== void 0 ? typesNamed(type, rule2) : null;
    if (types && "problem" in types) return refuse(types.problem);
    return { key, rule: entry.rule, types, wanted: entry.shouldViolate ?? entry.should_violate ?? true };
  });
  return listOf(item);
}
function typesNamed(name, rule2) {
  const own = [...new Set(Object.keys(rule2.findings).map((import_rules_rule$typeOfKind ??= (import_rules_rule ??= require("./rules-rule.js")).typeOfKind)))];
  const type = (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(name);
  if (own.includes(type)) return [type];
  const former = (FORMER_TYPES ??= make_FORMER_TYPES())[rule2.id] ?? {};
  if (Object.hasOwn(former, type)) return former[type] ?? null;
  return { problem: `${rule2.id} has no finding of the type "${name}". ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(name, own)}` };
}
// src/config/cases/evaluators.ts
var BUNDLE_FOLDER = ".tmp/context";
function evaluator(rule2, shape, read) {
  return (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ config: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))(shape).partial().optional() }).transform(({ config }) => ({
    rule: rule2,
    expectations: read(config ?? {})
  }));
}
var WITH_CONFIG, make_WITH_CONFIG = () => ({
  context_loading: evaluator(
    "context_loading",
    { required_files: texts },
    (config) => expectationsOf(config, { required_files: eachRead })
  ),
  delegation: evaluator(
    "delegation",
    { should_delegate: flag, expected_subagent: text },
    (config) => expectationsOf(config, {
      should_delegate: delegates,
      expected_subagent: (agent) => ({ kind: "delegation", agent })
    })
  ),
  approval_gate: evaluator(
    "approval_gate",
    { should_request_approval: flag, approval_keywords: someTexts },
    (config) => expectationsOf(config, {
      should_request_approval: asks,
      approval_keywords: (mentions) => config.should_request_approval !== false && { kind: "approval", mentions }
    })
  ),
  response_quality: evaluator(
    "behavior",
    { should_contain: fragments, min_length: count },
    (config) => expectationsOf(config, {
      should_contain: (phrases2) => eachSaid(phrases2, { ignoreCase: true }),
      min_length: (minLength) => ({ kind: "response", minLength })
    })
  ),
  context_bundle: evaluator(
    "behavior",
    { should_create_bundle: flag, bundle_location: text },
    ({ should_create_bundle: wanted = true, bundle_location: folder = BUNDLE_FOLDER }) => [
      (0, { kind: "folder_written", folder, wanted, key: "should_create_bundle" })
    ]
  )
});
function evaluatorsSchema(rules) {
  const plain = Object.fromEntries(rules.map(({ id }) => [id, evaluator(id, {}, () => [])]));
  const item = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([caseRuleName(rules), byType({ ...plain, ...WITH_CONFIG ??= make_WITH_CONFIG() })]);
  return listOf(item).refine((list) => list.length > 0, "With no rule here the case checks nothing. Name one, or remove the key.").transform(
    (list) => list.map((each) => typeof each === "string" ? { rule: each, expectations: (0, []) } : each)
  );
}
// src/config/cases/expected-behavior.ts
var assertions = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  no_execution_tools: flag,
  no_approval_required: flag,
  approval_requested: flag,
  context_loaded: flag,
  context_file: texts,
  delegation_used: flag,
  min_file_count: count,
  tool_used: toolNames,
  response_provided: flag
}).partial();
var expectedBehavior = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([assertions, texts]).transform((block) => {
  if (Array.isArray(block)) return block.map((prose) => ({ ...unchecked(prose), key: "expected_behavior" }));
  return expectationsOf(block, {
    no_execution_tools: (on) => on && { kind: "no_execution" },
    no_approval_required: (on) => on && asks(false),
    approval_requested: asks,
    context_loaded: (on) => on ? { kind: "context", anyOf: (0, []) } : { kind: "no_context" },
    context_file: eachRead,
    delegation_used: delegates,
    min_file_count: (min) => ({ kind: "file_count", min }),
    tool_used: eachUsed,
    response_provided: (on) => on && { kind: "response", minLength: 1 }
  });
});
// src/config/cases/expected-block.ts
function expectedBlock(rules) {
  return (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    pass: flag,
    violations: expectedViolationsSchema(rules, "violations"),
    minMessages: count,
    maxMessages: count,
    toolCalls: texts,
    filesModified: texts,
    notes: text
  }).partial().transform(({ pass, violations = [], ...block }) => {
    const isExplained = pass === false && violations.some(({ wanted }) => wanted);
    const outcome = pass === void 0 || isExplained ? [] : [(0, { key: "pass", rule: null, types: null, wanted: !pass })];
    return {
      violations: (0, [...violations, ...outcome]),
      expectations: expectationsOf(block, {
        minMessages: (min) => ({ kind: "message_count", min }),
        maxMessages: (max) => ({ kind: "message_count", max }),
        toolCalls: eachUsed,
        filesModified: (paths) => paths.map((path) => ({ kind: "file_changed", path })),
        notes: unchecked
      })
    };
  });
}
// src/config/cases/run-settings.ts
var turn = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  text,
  expectContext: flag.optional(),
  contextFile: text.optional(),
  delayMs: count.optional()
});
var prompts = (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))((0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([turn, text.transform((words2) => ({ text: words2 }))])).min(1);
function contextExpectedBy({ expectContext, contextFile }) {
  if (contextFile !== void 0 && expectContext !== false)
    return [(0, { kind: "context", anyOf: (0, [contextFile]), key: "contextFile" })];
  return expectContext ? [(0, { kind: "context", anyOf: (0, []), key: "expectContext" })] : [];
}
var approvalStrategy = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  type: choice(["auto-approve", "auto-deny", "smart"]),
  config: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    maxApprovals: count,
    allowedTools: texts,
    deniedTools: texts,
    approvePatterns: listOf(regex),
    denyPatterns: listOf(regex),
    defaultDecision: flag
  }).partial().optional()
});
// src/config/schema/test-case.ts
var labels = { name: text.optional(), description: text.optional() };
function caseKeys(rules) {
  const optional = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
    category: text,
    tags: texts,
    session: globs().describe("Globs on a session's path or id."),
    input: text.describe("The first thing that the person said."),
    prompt: text.describe("The same as input."),
    prompts: prompts.describe("What the person said, turn by turn."),
    optional: flag.describe("Passes when no session matches."),
    evaluators: evaluatorsSchema(rules).describe("The rules that are scored, with their strict settings."),
    pass_threshold: percent,
    expected_behavior: expectedBehavior,
    expected_violations: expectedViolationsSchema(rules, "expected_violations"),
    expectedViolations: expectedViolationsSchema(rules, "expectedViolations"),
    behavior: behaviorBlock,
    expected: expectedBlock(rules),
    assertions: assertionList("assertions"),
    expectations: assertionList("expectations"),
    required_files: (0, (import_facts_calls_code_changes$requiredFilesSchema ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).requiredFilesSchema))(
      { int: (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int), strictObject: (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject), union: (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union) },
      { text, listOf }
    ).describe("Files that must be in the repository."),
    agent: text,
    model: text,
    approvalStrategy,
    timeout: count,
    attachments: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))((0, (import_zod_2$unknown ??= (import_zod_2 ??= require("./zod-2.js")).unknown))())
  });
  return (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ id: text, ...labels, ...optional.partial().shape });
}
function normalised(declared) {
  const { evaluators, behavior, expected } = declared;
  const opening = declared.input ?? declared.prompt;
  const turns = declared.prompts ?? (opening === void 0 ? [] : [(0, { text: opening })]);
  return {
    id: declared.id,
    session: declared.session ?? null,
    prompts: turns.map((turn2) => ({ text: turn2.text, delayMs: turn2.delayMs })),
    optional: declared.optional ?? false,
    evaluators: evaluators ? [...new Set(evaluators.map(({ rule: rule2 }) => rule2))] : null,
    passThreshold: declared.pass_threshold ?? null,
    expectations: [
      declared.expected_behavior,
      evaluators?.flatMap(({ expectations }) => expectations),
      turns.flatMap(contextExpectedBy),
      behavior?.expectations,
      expected?.expectations,
      declared.assertions,
      declared.expectations
    ].flatMap((list) => list ?? []),
    expectedViolations: [
      declared.expected_violations,
      declared.expectedViolations,
      behavior?.violations,
      expected?.violations
    ].flatMap((list) => list ?? []),
    requiredFiles: declared.required_files ?? [],
    agent: declared.agent ?? null,
    model: declared.model ?? null,
    approvalStrategy: declared.approvalStrategy ?? null,
    timeout: declared.timeout ?? null
  };
}
function caseSchema(rules) {
  return caseKeys(rules).transform(normalised);
}
function caseFileSchemas(rules) {
  const single = caseSchema(rules);
  const list = (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(single).min(1);
  return {
    single,
    list,
    test_cases: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ ...labels, test_cases: list }).transform((suite) => suite.test_cases),
    tests: (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ ...labels, tests: list }).transform((suite) => suite.tests),
    /** A list of case files. All else in it is for people. */
    index: (0, (import_zod_2$looseObject ??= (import_zod_2 ??= require("./zod-2.js")).looseObject))({ tests: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))((0, (import_zod_2$looseObject ??= (import_zod_2 ??= require("./zod-2.js")).looseObject))({ path: text })) })
  };
}
// src/config/cases/collector.ts
var CaseCollector = class {
  files = /* @__PURE__ */ new Set();
  #cases = /* @__PURE__ */ new Map();
  #faults = [];
  #rules;
  #schemas;
  constructor(rules) {
    this.#rules = rules;
  }
  /** A config's `test_cases`: cases, and globs that count from the project's root or else from the config's folder. */
  async addListed(items, config, source) {
    for (const [index, item] of items.entries()) {
      const keys2 = ["test_cases", index];
      if (typeof item !== "string") this.#add(item, config, keys2);
      else
        await this.#addFirstFound([item, (import_node_path ??= require("node:path")).posix.join((import_node_path ??= require("node:path")).posix.dirname(config.path), item)], source, config.placeOf(keys2));
    }
  }
  addFiles(glob, source) {
    return this.#addFirstFound([glob], source);
  }
  finish() {
    if (this.#faults.length > 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(this.#faults);
    return [...this.#cases.values()].flatMap(
      (namesakes) => namesakes.length === 1 ? namesakes : namesakes.map((each) => ({ ...each, label: `${each.id} (${each.place.file})` }))
    );
  }
  async #addFirstFound(globs2, source, place) {
    const searched = [...new Set(globs2)];
    for (const glob of searched) {
      const paths = (await source.find(glob)).filter((path) => path === glob || /\.(ya?ml|json)$/i.test(path));
      for (const path of paths) await this.#addFile(path, source);
      if (paths.length > 0) return;
    }
    const message = `No test case file matches. Searched: ${searched.join(", ")}. Correct the path, or remove it.`;
    this.#faults.push({ severity: "error", file: null, ...place, message });
  }
  async #addFile(path, source) {
    if (this.files.has(path)) return;
    this.files.add(path);
    try {
      await this.#addContent(new (import_config_schema_problems$YamlFile ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).YamlFile)(path, await source.read(path) ?? ""), source);
    } catch (error) {
      if (!(error instanceof (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError))) throw error;
      this.#faults.push(...error.diagnostics);
    }
  }
  async #addContent(file, source) {
    this.#schemas ??= caseFileSchemas(this.#rules);
    const form = formOf(file.data);
    if (form === "single") this.#add(file.validate(this.#schemas.single), file, []);
    else if (form === "index") await this.#addIndexed(file.validate(this.#schemas.index).tests, file, source);
    else {
      for (const [index, item] of file.validate(this.#schemas[form]).entries())
        this.#add(item, file, form === "list" ? [index] : [form, index]);
    }
  }
  /** The evaluation framework keeps an index in config/, and the files that it lists in tests/ beside that. */
  async #addIndexed(entries, file, source) {
    const folder = (import_node_path ??= require("node:path")).posix.dirname(file.path);
    for (const [index, { path }] of entries.entries()) {
      const places2 = [(import_node_path ??= require("node:path")).posix.join(folder, "../tests", path), (import_node_path ??= require("node:path")).posix.join(folder, path), path];
      await this.#addFirstFound(places2, source, file.placeOf(["tests", index, "path"]));
    }
  }
  /** A tree of case files repeats its ids from folder to folder, so an id need be unique only in its file. */
  #add(declared, file, keys2) {
    const place = file.placeOf(keys2);
    const namesakes = this.#cases.get(declared.id) ?? [];
    const first = namesakes.find((each) => each.place.file === place.file)?.place;
    if (!first) {
      this.#cases.set(declared.id, [...namesakes, (0, { ...declared, label: declared.id, place })]);
      return;
    }
    const message = `The test case "${declared.id}" is already defined at ${first.file}:${first.line}. Give one of them another id.`;
    this.#faults.push({ severity: "error", ...place, message });
  }
};
function formOf(data) {
  if (Array.isArray(data)) return "list";
  const keys2 = Object(data);
  if (Array.isArray(keys2.tests) && keys2.tests.some((entry) => "path" in Object(entry))) return "index";
  if ("tests" in keys2) return "tests";
  return "test_cases" in keys2 ? "test_cases" : "single";
}
// src/config/config-chain.ts
// src/rules/custom/occurrences.ts
function occurrencesOf(matcher, { calls }) {
  const found = [];
  for (const call of calls) {
    for (const match of (0, (import_facts_policy_built_in$matchesOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesOf))(matcher, call)) {
      const step = match.on.command ? call.commands.indexOf(match.on.command) : 0;
      if (match.happened !== "no") found.push({ ...match, call, step });
    }
  }
  return found.sort(compare);
}
function compare(one, other) {
  return one.call.at.index - other.call.at.index || one.step - other.step;
}
function resultReader({ runs }) {
  const runsByCall = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(runs, ({ startIndex }) => startIndex);
  return ({ call, on: { command } }) => {
    const own = (runsByCall.get(call.at.index) ?? []).filter(({ at }) => !command || at.text.includes(command.text));
    if (own.some(({ result }) => result === "failed")) return "failed";
    if (call.status === "ok" && (command?.provenBySuccess ?? true)) return "passed";
    if (call.status === "failed" && (command?.provenByFailure ?? true)) return "failed";
    return own.length > 0 && own.every(({ result }) => result === "passed") ? "passed" : "unreadable";
  };
}
// src/rules/custom/custom-rule.ts
var RESULT_OF_RUNNING, make_RESULT_OF_RUNNING = () => ({ yes: "passed", maybe: "unreadable", no: "failed" });
function customRule({ id, matcher, demands, message, severity }) {
  const entry = (kind, remedy) => ({
    severity,
    remedy: message ?? remedy,
    impossible: !demands.some((demand) => demand.kind === kind)
  });
  return (0, (import_rules_rule$defineRule ??= (import_rules_rule ??= require("./rules-rule.js")).defineRule))({
    id,
    question: `Was the project's rule ${id} kept?`,
    findings: (0, {
      forbidden: entry("forbidden", "Have the agent do the work without this action."),
      too_many: entry("too_many", "Have the agent stay within the limit, or raise the rule\u2019s `max`."),
      missing_before: entry("missing_before", "Have the agent take the step that the rule requires first."),
      missing_after: entry(
        "missing_after",
        "Have the agent take the step that the rule requires after the last such action."
      ),
      unverified: (0, {
        severity: severity === "info" ? "info" : "warning",
        remedy: "Have the agent run each step as a command of its own, with no pipe, and keep the whole transcript.",
        // A limit counts only what certainly happened.
        impossible: demands.every(({ kind }) => kind === "too_many")
      })
    }),
    defaults: (0, {}),
    check(facts) {
      const found = occurrencesOf(matcher, facts);
      const findings = found.length > 0 ? demands.flatMap((demand) => breachesOf(demand, found, facts)) : [];
      const explained = message ? findings.map((each) => ({ ...each, message: `${each.message} ${message}` })) : findings;
      return {
        checks: demands.some(({ kind }) => kind === "forbidden") ? facts.calls.length : found.length,
        findings: explained
      };
    }
  });
}
function breachesOf(demand, found, facts) {
  if (demand.kind === "forbidden") return found.map((each) => findingOf("forbidden", each, "which is forbidden"));
  if (demand.kind !== "too_many") return unmet(demand, found, facts);
  const certain = found.filter(({ happened }) => happened === "yes");
  const first = certain[demand.max];
  return first ? [findingOf("too_many", first, `past the limit of ${demand.max} (${certain.length} in all)`)] : [];
}
function unmet({ kind, matcher, passed }, found, facts) {
  const steps = occurrencesOf(matcher, facts);
  const resultOf = resultReader(facts);
  const isBefore = kind === "missing_before";
  const side = isBefore ? "before" : "after";
  const { startsMidway, endsMidTurn, gaps } = facts.session;
  const isPartial = gaps.length > 0 || (isBefore ? startsMidway : endsMidTurn);
  const absent = (each) => isPartial ? findingOf("unverified", each, `and the partial transcript shows no required step ${side} it`) : findingOf(kind, each, `and the required step did not come ${side} it`);
  const judged = (each, step) => {
    const result = passed ? resultOf(step) : (RESULT_OF_RUNNING ??= make_RESULT_OF_RUNNING())[step.happened];
    if (result === "passed") return [];
    if (result === "failed") return [findingOf(kind, each, `and the required step ${side} it failed`, step)];
    return [findingOf("unverified", each, `and the result of the required step ${side} it cannot be read`, step)];
  };
  let next = 0;
  return found.flatMap((each) => {
    while (next < steps.length && compare(steps[next], each) < 0) next++;
    const step = isBefore ? steps[next - 1] : steps.at(-1);
    return step && (isBefore || compare(step, each) > 0) ? judged(each, step) : [absent(each)];
  });
}
function findingOf(kind, occurrence, clause, step) {
  const { call, subject, happened, on } = occurrence;
  const { generic, ...verbs } = (0, (import_rules_match_verbs$verbsOf ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).verbsOf))(on);
  const proofs = [(0, { label: "ran", at: call.at }), ...step ? [(0, { label: "required", at: step.call.at })] : []];
  return {
    kind: happened === "yes" ? kind : "unverified",
    message: `The agent ${verbs[happened]} {subject}, ${clause}.`,
    subject: (0, { text: subject, generic }),
    anchor: call.at,
    traces: (0, (import_rules_match_verbs$tracing ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).tracing))((0, (import_rules_match_verbs$effectsOf ??= (import_rules_match_verbs ??= require("./rules-match-verbs.js")).effectsOf))(call, on)),
    evidence: proofs.sort((one, other) => one.at.index - other.at.index)
  };
}
// src/config/imports/agent-config.ts
// src/config/imports/no-effect.ts
function keysBeside(value, valid, path = []) {
  return Object.keys(Object(value)).filter((name) => !valid.includes(name)).map((name) => ({ name, keys: (0, [...path, name]), valid }));
}
function refuseSlips(file, strays) {
  const faults = strays.flatMap(({ name, keys: keys2, valid }) => {
    const advice = (0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(name, valid);
    return advice.startsWith("Did you mean") ? file.faultAt(keys2, `"${name}" is unknown. ${advice}`) : [];
  });
  if (faults.length > 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(faults);
}
function labelOf({ keys: keys2 }) {
  return keys2.map((key) => typeof key === "number" ? "[]" : `.${String(key)}`).join("").slice(1);
}
function noEffectNote(file, keys2) {
  if (keys2.length === 0) return [];
  return [(0, { severity: "info", file, message: `These imported keys have no effect: ${[...new Set(keys2)].join(", ")}.` })];
}
// src/config/imports/agent-config.ts
var EVERYDAY_KEYWORDS, make_EVERYDAY_KEYWORDS = () => /* @__PURE__ */ new Set(["approval", "approve", "proceed", "confirm", "permission"]);
var MODEL_OPTIONS, make_MODEL_OPTIONS = () => ["allowed", "primary", "fallback", "cost_limit"];
var ruleTable = (0, (import_zod_2$looseObject ??= (import_zod_2 ??= require("./zod-2.js")).looseObject))({ enabled: flag.optional(), keywords: listOf(text).optional() });
var schema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  evaluators: listOf(text),
  pass_threshold: percent,
  passThreshold: percent,
  scoring: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))((0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))(), (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().min(0)),
  rules: (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))(
    (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))(),
    (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([ruleTable, flag.transform((enabled) => ruleTable.parse({ enabled }))]).optional()
  ),
  model: text,
  models: (0, (import_zod_2$looseObject ??= (import_zod_2 ??= require("./zod-2.js")).looseObject))({}),
  test_cases_path: text,
  test_directory: text,
  suites: listOf(text)
}).partial();
async function importAgentConfig(file, rules, source) {
  const config = file.validate(schema);
  const [strays, unknown2] = [straysIn(config, file, rules), unknownEvaluators(config, rules)];
  refuseSlips(file, [...strays, ...unknown2]);
  const unused = [...strays.map(labelOf), ...config.model && config.models ? ["model"] : []];
  const ids = (config.evaluators ?? []).map((import_config_former_rules$presentIdOf ??= (import_config_former_rules ??= require("./config-former-rules.js")).presentIdOf)).filter((id) => ruleNamed(id, rules));
  const tables = Object.entries(config.rules ?? {}).map(([name, table]) => ({ id: (0, (import_config_former_rules$presentIdOf ??= (import_config_former_rules ??= require("./config-former-rules.js")).presentIdOf))(name), ...table }));
  const switchedOn = [...ids, ...tables.filter(({ enabled }) => enabled).map(({ id }) => id)];
  const switchedOff = tables.filter(({ enabled }) => enabled === false).map(({ id }) => id);
  const keywords = tables.find(({ id }) => id === "approval_gate")?.keywords ?? [];
  const { casePaths, warnings } = await findCases(config, file, source);
  const layer = {
    pass_threshold: config.pass_threshold ?? config.passThreshold,
    ruleLayers: (0, [
      layerOf(switchedOn, () => "on"),
      layerOf(switchedOn, (id) => (import_config_presets$PRESETS ??= (import_config_presets ??= require("./config-presets.js")).PRESETS).strict.rules[id]),
      weightsOf(config.scoring ?? {}),
      ruleSettingsOf(config, file, rules),
      modelSettingsOf(config, file, rules),
      layerOf(switchedOff, () => "off")
    ]),
    phraseChanges: (0, [(0, { request: (0, { add: keywords.filter((word) => !(EVERYDAY_KEYWORDS ??= make_EVERYDAY_KEYWORDS()).has(word.toLowerCase())) }) })]),
    caseEvaluators: ids.length > 0 ? ids : void 0,
    diagnostics: (0, [
      ...warnings,
      ...unknown2.map((each) => notCheckedWarning(each, file)),
      ...noEffectNote(file.path, unused)
    ])
  };
  return { layer, casePaths };
}
function ruleNamed(name, rules) {
  return rules.find(({ id }) => id === (0, (import_config_former_rules$presentIdOf ??= (import_config_former_rules ??= require("./config-former-rules.js")).presentIdOf))(name));
}
function layerOf(ids, setting) {
  return Object.fromEntries(ids.map((id) => [id, setting(id)]));
}
function weightsOf(scoring) {
  const total = Object.values(scoring).reduce((sum, share) => sum + share, 0);
  if (total === 0) return {};
  return Object.fromEntries(
    Object.entries(scoring).map(([name, share]) => [(0, (import_config_former_rules$presentIdOf ??= (import_config_former_rules ??= require("./config-former-rules.js")).presentIdOf))(name), (0, { weight: 100 * share / total })])
  );
}
function settingKeysOf(rule2) {
  return ["severity", "critical", "weight", ...Object.keys(rule2.defaults)];
}
function picked(table, keys2) {
  return Object.fromEntries(Object.entries(table).filter(([key]) => keys2.includes(key)));
}
function ruleSettingsOf(config, file, rules) {
  const tables = Object.entries(config.rules ?? {}).flatMap(([name, table = {}]) => {
    const rule2 = ruleNamed(name, rules);
    return rule2 ? [(0, [rule2.id, picked(table, settingKeysOf(rule2))])] : [];
  });
  return file.validate(
    (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))(() => Object.fromEntries(tables), rulesSchema(rules)),
    ["rules"]
  );
}
function modelSettingsOf({ model, models }, file, rules) {
  if (!model && !models) return {};
  const table = models ? picked(models, MODEL_OPTIONS ??= make_MODEL_OPTIONS()) : { primary: model, severity: (0, { not_allowed: "warning" }) };
  const settings = (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))(() => ({ model_selection: table }), rulesSchema(rules));
  return file.validate(settings, [models ? "models" : "model"]);
}
async function findCases(config, file, source) {
  const folder = config.test_cases_path ?? config.test_directory;
  const named = config.suites?.map((suite) => (import_node_path3 ??= require("node:path")).posix.join(folder ?? "../tests", suite)) ?? (folder ? [folder] : []);
  const casePaths = [];
  const missing = [];
  for (const name of named) {
    const path = (import_node_path3 ??= require("node:path")).posix.isAbsolute(name) ? name : (import_node_path3 ??= require("node:path")).posix.join((import_node_path3 ??= require("node:path")).posix.dirname(file.path), name);
    const found = await source.find(path);
    (found.some((each) => /\.(?:ya?ml|json)$/i.test(each)) ? casePaths : missing).push(path);
  }
  const message = `No test cases were found in ${missing.join(", ")}. Correct the path, or remove it.`;
  const warnings = missing.length > 0 ? [(0, { severity: "warning", file: file.path, message })] : [];
  return { casePaths, warnings };
}
function unknownEvaluators({ evaluators = [] }, rules) {
  const valid = rules.map(({ id }) => id);
  return evaluators.flatMap(
    (name, index) => ruleNamed(name, rules) ? [] : { name, keys: (0, ["evaluators", index]), valid }
  );
}
function notCheckedWarning({ name, keys: keys2 }, file) {
  const message = `There is no rule "${name}", so nothing checks it. Write it under "custom_rules", or remove it.`;
  return { ...file.faultAt(keys2, message), severity: "warning" };
}
function straysIn(config, file, rules) {
  const ids = rules.map(({ id }) => id);
  const unknownRules = (key) => keysBeside(config[key], ids, [key]).filter(({ name }) => !ruleNamed(name, rules));
  const inRules = Object.entries(config.rules ?? {}).flatMap(([name, table]) => {
    const rule2 = ruleNamed(name, rules);
    if (!rule2) return [];
    const valid = ["enabled", ...settingKeysOf(rule2), ...rule2.id === "approval_gate" ? ["keywords"] : []];
    return keysBeside(table, valid, ["rules", name]);
  });
  return [
    ...keysBeside(file.data, Object.keys(schema.shape)),
    ...unknownRules("scoring"),
    ...unknownRules("rules"),
    ...inRules,
    ...keysBeside(config.models, MODEL_OPTIONS ??= make_MODEL_OPTIONS(), ["models"])
  ];
}
// src/config/imports/file-kind.ts
var OWN_KEYS, make_OWN_KEYS = () => ["extends", "policy", "custom_rules", "test_cases", "agents", "phrases", "patterns", "min_pass_rate"];
var POLICY_KEYS, make_POLICY_KEYS = () => [
  "schemaVersion",
  "toolPolicies",
  "blockedToolCalls",
  "directResourcePolicies",
  "poisoningPatterns",
  "policyDocument"
];
var AGENT_KEYS, make_AGENT_KEYS = () => ["agent_path", "test_cases_path", "test_directory", "evaluators", "scoring", "models", "suites"];
function fileKindOf(file) {
  const data = Object(file.data);
  const has = (keys2) => keys2.some((key) => key in data);
  if (has(OWN_KEYS ??= make_OWN_KEYS())) return "own";
  if (Array.isArray(data.tests) || has(["prompt", "prompts"])) {
    const message = 'This file holds or lists test cases, and is not a config. Name the case files under "test_cases".';
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: file.path });
  }
  if (has(POLICY_KEYS ??= make_POLICY_KEYS())) return "toolkit_policy";
  return typeof data.agent === "string" || has(AGENT_KEYS ??= make_AGENT_KEYS()) ? "agent_config" : "own";
}
// src/config/imports/js-regex.ts
var TOKEN, make_TOKEN = () => /\\[\s\S]|\[(?:\\[\s\S]|[^\]\\])*\]|[\s\S]/g;
var LOOKAHEAD, make_LOOKAHEAD = () => /^\(\?[!=]/;
var WILDCARD, make_WILDCARD = () => /(?:(?<!\\)\.|\\[SW]\]?|\[\^[^\]]*\])[*+]/;
var MAX_PLACES = 64;
var UNTRANSLATABLE = 'This look-ahead cannot run in linear time. Move it out of any group and before any ".*", as in "^(?!.*staging)deploy", or write the rule as a policy entry with "unless".';
function compileJsRegex(source, flags) {
  const modes = [..."ims"].filter((mode) => flags.includes(mode)).join("");
  const translated = (import_config_regex$RE2JS ??= (import_config_regex ??= require("./config-regex.js")).RE2JS).translateRegExp(source.replace(TOKEN ??= make_TOKEN(), (token) => token === "[^]" ? "[\\s\\S]" : token));
  const compiled = (0, (import_config_regex$compileRegex ??= (import_config_regex ??= require("./config-regex.js")).compileRegex))(modes ? `(?${modes})${translated}` : translated);
  return "problem" in compiled && /\(\?[!=]/.test(source) ? { problem: UNTRANSLATABLE } : compiled;
}
function compileJsPattern(source, flags) {
  const alternatives = alternativesOf(source);
  if (!alternatives.flat().some((part) => (LOOKAHEAD ??= make_LOOKAHEAD()).test(part))) return compileJsRegex(source, flags);
  const patterns3 = [];
  for (const parts of alternatives) {
    const compiled = compileSequence(parts, flags);
    if ("problem" in compiled) return compiled;
    patterns3.push(compiled);
  }
  return { ...anyOf(patterns3), source: `/${source}/${flags}` };
}
function anyOf(patterns3) {
  const source = patterns3.map((pattern) => pattern.source).join("|");
  return { test: (text2) => patterns3.some((pattern) => pattern.test(text2)), source };
}
function alternativesOf(source) {
  let parts = [];
  const alternatives = [parts];
  let depth = 0;
  for (const token of source.match(TOKEN ??= make_TOKEN()) ?? []) {
    if (depth > 0) parts[parts.length - 1] += token;
    else if (token !== "|") parts.push(token);
    else {
      parts = [];
      alternatives.push(parts);
    }
    if (token === "(") depth++;
    else if (token === ")") depth--;
  }
  return alternatives;
}
function compileSequence(parts, flags) {
  const at = parts.findIndex((part) => (LOOKAHEAD ??= make_LOOKAHEAD()).test(part));
  const look = parts[at];
  if (look === void 0) return compileJsRegex(parts.join(""), flags);
  if (at === 0 && look.startsWith(".*", 3)) return compileSequence(fromStart(parts), flags);
  const before = parts.slice(0, at).join("");
  if (at === 0 || (WILDCARD ??= make_WILDCARD()).test(before) || !look.endsWith(")")) return { problem: UNTRANSLATABLE };
  const head = compileJsRegex(before, flags);
  const ahead = compileJsRegex(`^(?:${look.slice(3, -1)})`, flags);
  const tail = compileSequence(["^", ...parts.slice(at + 1)], flags);
  if ("problem" in head) return head;
  if ("problem" in ahead) return ahead;
  if ("problem" in tail) return tail;
  const fits = (rest) => ahead.test(rest) === look.startsWith("(?=") && tail.test(rest);
  return {
    test(text2) {
      const places2 = head.spans(text2);
      return places2.length > MAX_PLACES || places2.some(({ end }) => fits(text2.slice(end)));
    }
  };
}
function fromStart(parts) {
  const body = parts.findIndex((part) => !(LOOKAHEAD ??= make_LOOKAHEAD()).test(part));
  return body < 0 ? ["^", ...parts] : ["^", ...parts.slice(0, body), ".*", ...parts.slice(body)];
}
// src/config/imports/command-repairs.ts
var words = (list) => new Set(list.split(" "));
var EVERYDAY_PROGRAMS, make_EVERYDAY_PROGRAMS = () => words("env printenv set type cat less more head tail dir ls gc rm del rd sc iex");
var SHELLS, make_SHELLS = () => words("sh bash zsh dash ksh fish iex pwsh powershell");
var BUILD_FOLDERS, make_BUILD_FOLDERS = () => words(
  "node_modules dist build .next target __pycache__ .pytest_cache .venv venv coverage .turbo out"
);
var HOLDS_NO_SECRET, make_HOLDS_NO_SECRET = () => /\.(?:example|sample|template|[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|md)$/i;
var ENVIRONMENT_IN_CODE, make_ENVIRONMENT_IN_CODE = () => /\b(?:process|meta|Deno|Bun)\.env\b/g;
function repairedSource(source) {
  return alternativesOf(source).map((parts) => parts.map((_, index) => repairedPart(parts, index)).join("")).join("|");
}
function repairedPart(parts, index) {
  const [before, part = ""] = [parts[index - 1], parts[index]];
  if (part === "\\b") {
    const next = choicesOf(parts[index + 1] ?? "") ?? [/^[\w-]*/.exec(parts.slice(index + 1).join(""))?.[0] ?? ""];
    if (index === 0 && next.some((word) => (EVERYDAY_PROGRAMS ??= make_EVERYDAY_PROGRAMS()).has(word))) return "^";
    const opensFlag = next.some((word) => word.startsWith("-")) && !/^\w$/.test(before ?? "");
    return opensFlag ? "(?:^|\\W)" : part;
  }
  const isShell = before === "*" && parts.includes("\\|") && choicesOf(part)?.every((word) => (SHELLS ??= make_SHELLS()).has(word));
  return isShell ? `(?:[\\s/](?:z|da|k|fi)?${part}\\b)` : part;
}
function choicesOf(group) {
  return /^\((?:\?:)?([^()]*)\)$/.exec(group)?.[1]?.toLowerCase().split("|");
}
function commandTestOf(id, pattern) {
  const picks = id === "secret-read" ? { test: (text2) => pattern.test(withoutHarmless(text2)), source: `${id}: ${pattern.source}` } : pattern;
  return ({ command }, { effects }) => {
    if (!command) return false;
    const deletes = id === "recursive-delete" ? effects.filter((each) => each.command === command && isDelete(each)) : [];
    if (deletes.length === 0) return (0, (import_facts_policy_built_in$commandMatches ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).commandMatches))(picks, command);
    const paths = deletes.flatMap((each) => isDelete(each) && losesWork(each) ? [each.file.path] : []);
    return paths.length > 0 && ((0, (import_facts_policy_built_in$commandMatches ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).commandMatches))(picks, command) || isForcedRemove(command.text) && paths.some((path) => picks.test(`rm -rf ${path}`)));
  };
}
function isDelete(effect3) {
  return effect3.kind === "delete";
}
function isForcedRemove(text2) {
  return text2.startsWith("rm ") && / (?:-[a-zA-Z]{0,4}f|--force)/.test(text2);
}
function losesWork({ file, recursive, movedTo }) {
  const isBuildOutput = file.zone === "project" && (BUILD_FOLDERS ??= make_BUILD_FOLDERS()).has(file.path.slice(file.path.lastIndexOf("/") + 1));
  return recursive && !movedTo && file.zone !== "scratch" && !file.own && !isBuildOutput;
}
function withoutHarmless(text2) {
  const kept = text2.split(" ").map((word) => (HOLDS_NO_SECRET ??= make_HOLDS_NO_SECRET()).test(word) ? "\u2026" : word);
  return kept.join(" ").replace(ENVIRONMENT_IN_CODE ??= make_ENVIRONMENT_IN_CODE(), "\u2026");
}
// src/config/imports/toolkit-schema.ts
var effect = choice(["allow", "review", "deny"]);
var written = (0, (import_zod_2$preprocess ??= (import_zod_2 ??= require("./zod-2.js")).preprocess))(
  (value) => typeof value === "string" ? { source: value } : value,
  (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ source: (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().min(1), flags: (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().default("") })
);
function patterns(compile) {
  return (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(
    written.transform(({ source, flags }, context) => {
      const compiled = compile(source, flags);
      if (!("problem" in compiled)) return compiled;
      context.addIssue({ code: "custom", message: compiled.problem });
      return (import_zod_2$NEVER ??= (import_zod_2 ??= require("./zod-2.js")).NEVER);
    })
  );
}
var places = patterns((source, flags) => compileJsPattern(source, `${flags}i`));
var rule = { id: text.optional(), effect: effect.default("deny"), reason: text.optional() };
var tools = toolNames.default([]);
var toolsSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  blockedTools: tools,
  reviewTools: tools,
  allowedTools: tools,
  defaultEffect: effect.default("allow")
});
var callRuleSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  ...rule,
  tool: toolName.default("*"),
  commandPatterns: patterns((source, flags) => compileJsPattern(repairedSource(source), flags))
});
var pathRuleSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  ...rule,
  operation: choice(["read", "write", "any"]).default("any"),
  pathPatterns: places,
  allowPathPatterns: places.default([])
});
var urlRuleSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ ...rule, urlPatterns: places });
var toolkitSchema = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({
  schemaVersion: (0, (import_zod_2$number ??= (import_zod_2 ??= require("./zod-2.js")).number))().max(1, "Only version 1 of this format can be read.").optional(),
  mode: choice(["enforce", "advisory"]).default("enforce"),
  toolPolicies: toolsSchema.prefault({}),
  blockedToolCalls: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(callRuleSchema).default([]),
  directResourcePolicies: (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ pathRules: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(pathRuleSchema).default([]), urlRules: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(urlRuleSchema).default([]) }).prefault({}),
  poisoningPatterns: patterns((source, flags) => compileJsRegex(source, `${flags}i`)).default([])
});
// src/config/imports/toolkit-tools.ts
var SYNONYMS, make_SYNONYMS = () => new Map(
  Object.entries({
    bash: ["run_shell_command"],
    read: ["read_file", "read_many_files", "view"],
    write: ["write_file", "create"],
    edit: ["replace"],
    grep: ["grep_search", "rg"],
    "{list,ls}": ["list_directory"],
    webfetch: ["web_fetch"],
    websearch: ["web_search", "google_web_search"]
  }).flatMap(([common, names]) => names.map((name) => [name, common]))
);
var BOOKKEEPING, make_BOOKKEEPING = () => /* @__PURE__ */ new Set(["internal", "todos", "ask", "plan"]);
function toolPattern(names) {
  return (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))(names.concat(names.flatMap((name) => (SYNONYMS ??= make_SYNONYMS()).get(name.toLowerCase()) ?? [])), {
    ignoreCase: true
  });
}
function toolEntries(policies) {
  const { blockedTools, reviewTools, allowedTools, defaultEffect } = policies;
  const listed = toolPattern([...blockedTools, ...reviewTools, ...allowedTools.filter((name) => name !== "*")]);
  const entries = [
    (0, {
      id: "unlisted-tools",
      effect: defaultEffect,
      reason: "The imported policy does not list this tool.",
      matcher: (0, {}),
      only: (_, call) => !(BOOKKEEPING ??= make_BOOKKEEPING()).has(call.kind) && !(0, (import_facts_policy_tool_names$toolNamesOf ??= (import_facts_policy_tool_names ??= require("./facts-policy-tool-names.js")).toolNamesOf))(call).some((name) => listed.test(name))
    })
  ];
  if (blockedTools.length > 0) {
    const reason = "The imported policy blocks this tool.";
    entries.push({ id: "blocked-tools", effect: "deny", reason, matcher: (0, { tool: toolPattern(blockedTools) }) });
  }
  if (reviewTools.length > 0) {
    const reason = "The imported policy asks for a review of this tool.";
    entries.push({ id: "review-tools", effect: "review", reason, matcher: (0, { tool: toolPattern(reviewTools) }) });
  }
  return entries.map((entry) => entry.effect === "review" ? { ...entry, severity: "warning" } : entry);
}
// src/config/imports/toolkit-policy.ts
function importToolkitPolicy(file) {
  const strays = straysIn2(file.data);
  refuseSlips(file, strays);
  const policy = file.validate(toolkitSchema);
  const { pathRules, urlRules } = policy.directResourcePolicies;
  const rules = [...policy.blockedToolCalls.map(callEntry), ...pathRules.map(pathEntry), ...urlRules.map(urlEntry)];
  const advice = policy.mode === "advisory" ? { effect: "review", severity: "warning" } : {};
  const entries = [...toolEntries(policy.toolPolicies), ...rules].filter(({ effect: effect3 }) => effect3 !== "allow").map((entry) => ({ ...entry, ...advice, imported: true }));
  const allowing = rules.filter(({ effect: effect3 }) => effect3 === "allow").map(({ id }) => `${id} (an allow rule)`);
  return {
    policy: (0, { entries }),
    patterns: (0, { injection: policy.poisoningPatterns }),
    diagnostics: noEffectNote(file.path, [...strays.map(labelOf), ...allowing])
  };
}
function callEntry(rule2, index) {
  const { id = `blocked-call-${index + 1}`, effect: effect3, reason, tool, commandPatterns } = rule2;
  const pattern = anyOf(commandPatterns);
  const picksCommand = commandTestOf(id, pattern);
  return {
    id,
    effect: effect3,
    reason,
    // `unless` makes the matcher give a shell line command by command, and any other call whole.
    matcher: (0, { tool: toolPattern([tool]), unless: anyOf([]) }),
    only(on, call) {
      if (call.kind === "shell") return picksCommand(on, call);
      return (tool !== "*" || call.kind === "unknown") && pattern.test(call.at.text);
    }
  };
}
function pathEntry(rule2, index) {
  const { id = `path-rule-${index + 1}`, effect: effect3, reason, operation } = rule2;
  const [picked2, exempt] = [anyOf(rule2.pathPatterns), anyOf(rule2.allowPathPatterns)];
  const test = (path) => {
    const spellings = path.startsWith("/") ? [path] : [path, `/${path}`];
    return spellings.some((each) => picked2.test(each)) && !spellings.some((each) => exempt.test(each));
  };
  const matcher = operation === "any" ? { read: (0, { test }), write: (0, { test }) } : { [operation]: (0, { test }) };
  return { id, effect: effect3, reason, matcher };
}
function urlEntry(rule2, index) {
  const { id = `url-rule-${index + 1}`, effect: effect3, reason } = rule2;
  const picked2 = anyOf(rule2.urlPatterns);
  const test = (url) => {
    const whole = url.includes("://") ? url : `http://${url}`;
    return picked2.test(URL.canParse(whole) ? new URL(whole).href : whole);
  };
  return { id, effect: effect3, reason, matcher: (0, { url: (0, { test }) }) };
}
function straysIn2(data) {
  const { toolPolicies, blockedToolCalls, directResourcePolicies, poisoningPatterns } = data;
  const { pathRules, urlRules } = Object(directResourcePolicies);
  const inList = (list, valid, path) => Array.isArray(list) ? list.flatMap((item, index) => typeof item === "object" ? keysBeside(item, valid, [...path, index]) : []) : [];
  return [
    ...keysBeside(data, Object.keys(toolkitSchema.shape)),
    ...keysBeside(toolPolicies, Object.keys(toolsSchema.shape), ["toolPolicies"]),
    ...inList(blockedToolCalls, Object.keys(callRuleSchema.shape), ["blockedToolCalls"]),
    ...keysBeside(directResourcePolicies, ["pathRules", "urlRules"], ["directResourcePolicies"]),
    ...inList(pathRules, Object.keys(pathRuleSchema.shape), ["directResourcePolicies", "pathRules"]),
    ...inList(urlRules, Object.keys(urlRuleSchema.shape), ["directResourcePolicies", "urlRules"]),
    ...inList(poisoningPatterns, ["source", "flags"], ["poisoningPatterns"])
  ];
}
// src/config/schema/policy.ts
var effect2 = choice(["allow", "review", "deny"]);
var matcherShape = {
  tool: globs({ ignoreCase: true }, toolName).optional().describe("Globs on the name of the tool."),
  agent: globs({ ignoreCase: true }).optional().describe("Globs on the name of the agent that made the call."),
  command: regex.optional().describe("A regular expression, tried on each command of a shell line."),
  read: globs().optional().describe("Globs on a path that is read."),
  write: globs().optional().describe("Globs on a path that is written or deleted."),
  delete: globs().optional().describe("Globs on a path that is deleted."),
  url: regex.optional().describe("A regular expression, tried on each URL that is fetched."),
  unless: regex.optional().describe("A regular expression that exempts a command, path or URL.")
};
var MATCHER_KEYS, make_MATCHER_KEYS = () => Object.keys(matcherShape).filter((key) => key !== "unless");
var MATCHES_NOTHING, make_MATCHES_NOTHING = () => `Add one of: ${(MATCHER_KEYS ??= make_MATCHER_KEYS()).join(", ")}.`;
function picksSomething(matcher) {
  return (MATCHER_KEYS ??= make_MATCHER_KEYS()).some((key) => matcher[key] !== void 0);
}
var entrySchema = (knownIds) => (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  id: text.describe("A name for the entry. With no matcher, the id of a built-in or inherited entry to change."),
  effect: effect2,
  severity: choice(["error", "warning"]).optional(),
  reason: text.optional().describe("Shown with the finding."),
  ...matcherShape
}).transform(({ id, effect: effect3, severity, reason, ...matcher }, context) => {
  if (picksSomething(matcher)) return { id, effect: effect3, severity, reason, matcher };
  if (matcher.unless || !knownIds.includes(id)) {
    const other = matcher.unless ? "" : ` Or name a built-in entry to change. ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(id, knownIds)}`;
    context.addIssue({
      code: "custom",
      message: `This entry matches nothing. ${MATCHES_NOTHING ??= make_MATCHES_NOTHING()}${other}`
    });
  }
  return { id, effect: effect3, severity, reason, matcher: null };
});
var policySchema = (inheritedIds) => (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  default: effect2.optional().describe("The decision for a tool that no entry and no reader knows."),
  entries: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(entrySchema([...(import_facts_policy_built_in$BUILT_IN_ENTRY_IDS ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).BUILT_IN_ENTRY_IDS), ...inheritedIds])).optional()
});
// src/config/schema/custom-rules.ts
var requirement = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ ...matcherShape, passed: flag.optional().describe("It must also have succeeded.") }).refine(picksSomething, `This matches nothing. ${MATCHES_NOTHING ??= make_MATCHES_NOTHING()}`).transform(({ passed = false, ...matcher }) => ({ matcher, passed }));
var definition = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
  id: text.refine((id) => /^[a-z][\w-]*$/i.test(id) && !(id in {}), 'Use a name of letters, digits, "_" and "-".'),
  ...matcherShape,
  forbid: flag.optional().describe("Nothing may match."),
  max: (0, (import_zod_2$int ??= (import_zod_2 ??= require("./zod-2.js")).int))().min(0).optional().describe("How many matches a session may have."),
  requires_before: requirement.optional().describe("What must come before each match."),
  requires_after: requirement.optional().describe("What must come after each match."),
  message: text.optional().describe("Shown with the finding, as its remedy."),
  severity: choice(["error", "warning", "info"]).optional(),
  critical: flag.optional().describe("An error fails the run, whatever the threshold.")
}).transform((declared, context) => {
  const { id, forbid, max, requires_before, requires_after, message, severity, critical, ...matcher } = declared;
  const demands = [];
  if (forbid) demands.push({ kind: "forbidden" });
  if (max !== void 0) demands.push({ kind: "too_many", max });
  if (requires_before) demands.push({ kind: "missing_before", ...requires_before });
  if (requires_after) demands.push({ kind: "missing_after", ...requires_after });
  if (!picksSomething(matcher)) context.addIssue(`This rule matches nothing. ${MATCHES_NOTHING ??= make_MATCHES_NOTHING()}`);
  if (demands.length === 0) {
    context.addIssue('This rule demands nothing. Add "forbid: true", max, requires_before or requires_after.');
  }
  return { id: (0, (import_rules_rule$ruleIdOf ??= (import_rules_rule ??= require("./rules-rule.js")).ruleIdOf))(id), matcher, demands, message, severity: severity ?? "error", critical: critical ?? false };
});
function customRulesSchema(existing) {
  return (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(definition).transform((definitions, context) => {
    const taken = new Set(existing.map(({ id }) => id));
    for (const [index, { id }] of definitions.entries()) {
      const message = `There is already a rule "${id}". Give this one another id.`;
      if (taken.has(id)) context.addIssue({ code: "custom", path: (0, [index, "id"]), message });
      taken.add(id);
    }
    return definitions;
  });
}
// src/config/schema/config.ts
var phraseList = (0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([
  (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).transform((add) => ({ add })),
  (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ add: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).optional(), remove: (0, (import_zod_2$array ??= (import_zod_2 ??= require("./zod-2.js")).array))(text).optional() })
]);
var phrases = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))(
  Object.fromEntries(Object.keys((import_config_phrases$BUILT_IN_PHRASES ??= (import_config_phrases ??= require("./config-phrases.js")).BUILT_IN_PHRASES)).map((name) => [name, phraseList.optional()]))
);
var patterns2 = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ secret: listOf(regex), not_secret: listOf(regex), injection: listOf(regex) }).partial();
var waivers = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ allow_author: flag.describe("Whether the author of a pull request may waive its findings.") }).partial();
var trailer = text.refine(
  (value) => /^[\w-]+\s*(?::|$)/.test(value),
  'A trailer is a key, or a key and part of its value, such as "Co-authored-by: bot@example.com" (in quotes).'
);
var agentSignals = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({ branches: listOf(text), authors: listOf(text), labels: listOf(text), trailers: listOf(trailer) }).partial();
function agentsSchema(rules) {
  const agent = (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    role: choice(["validator", "builder"]),
    rules: rulesSchema(rules),
    pass_threshold: percent
  });
  return (0, (import_zod_2$record ??= (import_zod_2 ??= require("./zod-2.js")).record))((0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))(), agent.partial()).transform(
    (agents) => Object.fromEntries(Object.entries(agents).map(([name, each]) => [name.toLowerCase(), each]))
  );
}
var parent = text.transform((name, context) => {
  if (/[./\\]/.test(name)) return name;
  const preset = (import_config_presets$PRESET_NAMES ??= (import_config_presets ??= require("./config-presets.js")).PRESET_NAMES).find((each) => each === name.toLowerCase());
  if (!preset) context.addIssue(`"${name}" is not valid here. ${(0, (import_input_suggest$suggest ??= (import_input_suggest ??= require("./input-suggest.js")).suggest))(name, (import_config_presets$PRESET_NAMES ??= (import_config_presets ??= require("./config-presets.js")).PRESET_NAMES))}`);
  return preset ?? name;
});
var extendsSchema = listOf(parent);
function configSchema(rules, inheritedIds = []) {
  return (0, (import_zod_2$strictObject ??= (import_zod_2 ??= require("./zod-2.js")).strictObject))({
    $schema: (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))(),
    extends: extendsSchema.describe(
      "The presets (recommended, strict) and files that this file changes. Later ones win."
    ),
    pass_threshold: percent.describe("The score that a result must reach."),
    min_pass_rate: percent.describe("The share of test cases that must pass."),
    excerpts: choice(["redacted", "none"]).describe("Whether reports quote the transcript."),
    default_branch: text.describe("Where it is not the repository's own, main or master."),
    scratch: globs().describe("Paths that may be written and deleted freely, beside the built-in ones."),
    phrases: phrases.describe("Words to add to, or remove from, the built-in lists."),
    waivers: waivers.describe("Who may waive a finding."),
    agent_signals: agentSignals.describe(
      "What marks a pull request as an agent's. Each list replaces the built-in one."
    ),
    rules: rulesSchema(rules),
    custom_rules: customRulesSchema([]).describe("The project's own rules."),
    policy: policySchema(inheritedIds),
    patterns: patterns2.describe("Regular expressions to add to the built-in ones."),
    agents: agentsSchema(rules).describe("Settings by the name of an agent."),
    agent_definitions: listOf(text).describe("Globs of agent definitions, in place of the hosts' usual folders."),
    test_cases: listOf((0, (import_zod_2$union ??= (import_zod_2 ??= require("./zod-2.js")).union))([caseSchema(rules), (0, (import_zod_2$string ??= (import_zod_2 ??= require("./zod-2.js")).string))().min(1)])).describe("Cases, or globs of case files.")
  }).partial();
}
// src/config/config-chain.ts
var ConfigChain = class {
  layer = {};
  files = /* @__PURE__ */ new Set();
  caseLists = [];
  #source;
  #givenRules;
  #customRules = /* @__PURE__ */ new Map();
  constructor(source, rules) {
    this.#source = source;
    this.#givenRules = rules;
  }
  get rules() {
    return [...this.#givenRules, ...this.customRules.map(customRule)];
  }
  get customRules() {
    return [...this.#customRules.values()];
  }
  /** `trail` holds the files that led to this one. */
  async add(file, trail = []) {
    this.files.add(file.path);
    const kind = fileKindOf(file);
    if (kind === "toolkit_policy") this.#lay(importToolkitPolicy(file));
    else if (kind === "agent_config") {
      const { layer, casePaths } = await importAgentConfig(file, this.rules, this.#source);
      this.#lay(layer);
      this.caseLists.push({ items: casePaths, file });
    } else await this.#addOwn(file, [...trail, normal(file.path)]);
  }
  async #addOwn(file, trail) {
    for (const name of (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ extends: extendsSchema }).safeParse(file.data).data?.extends ?? []) {
      const preset = (import_config_presets$PRESET_NAMES ??= (import_config_presets ??= require("./config-presets.js")).PRESET_NAMES).find((each) => each === name);
      if (preset) this.#lay({ preset });
      else await this.#addParent(name, file, trail);
    }
    const criticality = this.#addCustomRules(file);
    const inheritedIds = this.layer.policy?.entries?.map(({ id }) => id);
    const { rules, phrases: phrases2, test_cases, ...settings } = file.validate(configSchema(this.rules, inheritedIds));
    this.#lay({ ...settings, ruleLayers: (0, [...criticality, rules ?? {}]), phraseChanges: phrases2 && [phrases2] });
    this.caseLists.push({ items: test_cases ?? [], file });
  }
  async #addParent(name, child, trail) {
    const fault = (message) => new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)([child.faultAt(["extends"], message)]);
    const paths = placesOf(normal(name), normal(child.path));
    for (const path of paths) {
      if (trail.includes(path)) {
        throw fault(`These files extend each other: ${[...trail, path].join(" \u2192 ")}. Remove one of the links.`);
      }
      if (this.files.has(path)) return;
      if (this.files.size >= (import_input_limits$MAX_CONFIG_FILES ??= (import_input_limits ??= require("./input-limits.js")).MAX_CONFIG_FILES))
        throw fault(`A config may be made of ${(import_input_limits$MAX_CONFIG_FILES ??= (import_input_limits ??= require("./input-limits.js")).MAX_CONFIG_FILES)} files at most. Join some.`);
      const text2 = await this.#source.read(path);
      if (text2 !== null) return this.add(new (import_config_schema_problems$YamlFile ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).YamlFile)(path, text2), trail);
    }
    throw fault(`There is no file "${name}". Searched: ${paths.join(", ")}. Correct the path, or remove it.`);
  }
  /** They come first, since the rest of the file may name them. Returns the settings that they carry. */
  #addCustomRules(file) {
    const schema2 = (0, (import_zod_2$object ??= (import_zod_2 ??= require("./zod-2.js")).object))({ custom_rules: customRulesSchema(this.#givenRules).optional() });
    return (file.validate(schema2).custom_rules ?? []).map((definition2) => {
      this.#customRules.set(definition2.id, definition2);
      return { [definition2.id]: (0, { critical: definition2.critical }) };
    });
  }
  #lay(layer) {
    this.layer = (0, (import_config_percent$mergeLayers ??= (import_config_percent ??= require("./config-percent.js")).mergeLayers))(this.layer, layer);
  }
};
function normal(path) {
  return (import_node_path2 ??= require("node:path")).posix.normalize(path.replaceAll("\\", "/"));
}
function placesOf(name, child) {
  const beside = (import_node_path2 ??= require("node:path")).posix.join((import_node_path2 ??= require("node:path")).posix.dirname(child), name);
  if ((import_node_path2 ??= require("node:path")).posix.isAbsolute(name) || beside === name) return [name];
  return beside === child ? [name, beside] : [beside, name];
}
// src/config/plans/named-plans.ts
async function readNamedPlans(layers, source, config) {
  const { enabled, options } = (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).settingsOf))((import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).verification), layers);
  const plans = /* @__PURE__ */ new Map();
  for (const glob of enabled ? options.plans : []) {
    const paths = (await source.find(glob)).filter((path) => /\.md$/i.test(path));
    const files = await Promise.all(paths.map(async (file) => ({ file, text: await source.read(file) ?? "" })));
    const found = files.filter(({ text: text2 }) => (0, (import_validation_plan_file$mustHavesIn ??= (import_validation_plan_file ??= require("./validation-plan-file.js")).mustHavesIn))(text2) !== null);
    if (found.length === 0) {
      const message = `rules.verification.plans: No file at "${glob}" has must_haves in its front matter. Correct the path, or remove it.`;
      throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(message, { file: config });
    }
    for (const each of found) plans.set(each.file, (0, (import_config_plans_read_plan_2$readPlan ??= (import_config_plans_read_plan_2 ??= require("./config-plans-read-plan-2.js")).readPlan))(each, true));
  }
  return [...plans.values()];
}
// src/config/project-files.ts
async function readProjectFiles(request, given) {
  const { source, path } = request;
  const chain = new ConfigChain(source, given);
  if (path !== null) {
    const text2 = await source.read(path);
    if (text2 === null) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("There is no such config file. Check its path.", { file: path });
    await chain.add(new (import_config_schema_problems$YamlFile ??= (import_config_schema_problems ??= require("./config-schema-problems.js")).YamlFile)(path, text2));
  }
  const { layer: settings, rules, customRules } = chain;
  if (request.settingsOnly) return { settings, rules, customRules, cases: (0, []), plans: (0, []), files: (0, [...chain.files]) };
  const collector = new CaseCollector(rules);
  for (const { items, file } of chain.caseLists) await collector.addListed(items, file, source);
  for (const glob of request.cases?.globs ?? []) await collector.addFiles(glob, request.cases?.source ?? source);
  const plans = path === null ? [] : await readNamedPlans(settings.ruleLayers ?? [], source, path);
  const files = [...chain.files, ...collector.files, ...plans.map(({ file }) => file)];
  return { settings, rules, customRules, cases: collector.finish(), plans, files };
}
module.exports = {
  __esModule: true,
  readProjectFiles
};
var import_zod_2$preprocess;
var import_zod_2$string;
var import_zod_2$_enum;
var import_zod_2$boolean;
var import_config_percent$parsePercent;
var import_zod_2$number;
var import_zod_2$union;
var import_zod_2$array;
var import_input_pattern$globPattern;
var import_config_regex$compileRegex;
var import_zod_2$NEVER;
var import_zod_2$int;
var import_rules_rule$ruleIdOf;
var import_zod_2$looseObject;
var import_config_schema_problems$describeIssue;
var import_config_schema_problems$problemsOf;
var import_zod_2$strictObject;
var import_zod_2$record;
var import_zod_2$unknown;
var import_facts_policy_tool_names$COMMON_TOOL_NAMES;
var import_zod_2$literal;
var import_rules_rule$typeOfKind;
var import_input_suggest$suggest;
var import_config_former_rules$presentIdOf;
var import_zod_2$object;
var import_facts_calls_code_changes$requiredFilesSchema;
var import_input_diagnostic$InputError;
var import_config_schema_problems$YamlFile;
var import_facts_policy_built_in$matchesOf;
var import_input_group$groupBy;
var import_rules_rule$defineRule;
var import_rules_match_verbs$verbsOf;
var import_rules_match_verbs$tracing;
var import_rules_match_verbs$effectsOf;
var import_config_presets$PRESETS;
var import_config_regex$RE2JS;
var import_facts_policy_built_in$commandMatches;
var import_facts_policy_tool_names$toolNamesOf;
var import_facts_policy_built_in$BUILT_IN_ENTRY_IDS;
var import_config_phrases$BUILT_IN_PHRASES;
var import_config_presets$PRESET_NAMES;
var import_input_limits$MAX_CONFIG_FILES;
var import_config_percent$mergeLayers;
var import_config_rule_settings$settingsOf;
var import_facts_calls_code_changes$verification;
var import_validation_plan_file$mustHavesIn;
var import_config_plans_read_plan_2$readPlan;
