var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_engine_sessions_given;
var import_engine_sessions_selection;
var import_engine_waivers;
var import_engine_verdict;
var import_engine_faults;
var import_rules_registry;
var import_engine_sessions_summary;
var import_engine_missing;
var import_engine_rule_plan;
var import_engine_violations;
var import_rules_behavior;
var import_config_rule_settings;
var import_facts_calls_code_changes;
var import_session_event;
var import_input_diagnostic;
// src/engine/cases/results.ts
function settleResults(judgements, required, config) {
  const matches = judgements.flatMap((judgement) => [...judgement.matches]);
  const matched = new Set(matches.map(([testCase]) => testCase));
  const named = new Set(matches.flatMap(([testCase, match]) => match === "name" ? [testCase] : []));
  const results = judgements.flatMap((judgement) => {
    const holding = [...judgement.matches].filter(([testCase, match]) => match === "name" || !named.has(testCase));
    const ids = new Set(holding.length > 0 ? holding.map(([{ label }]) => label) : [null]);
    return judgement.results.filter(({ testCaseId }) => ids.has(testCaseId));
  });
  const unmatched = required.filter((testCase) => !testCase.optional && !matched.has(testCase));
  return [...results, ...unmatched.map((testCase) => unmatchedResult(testCase, config))];
}
function unmatchedResult(testCase, config) {
  const { session, prompts } = testCase;
  const byPrompt = prompts.length === 0 ? "" : ", or opens with its prompt";
  const sought = session ? 'has a path or id that its "session" matches' : `is in a file or folder that is named after its id${byPrompt}`;
  return failedCaseResult(testCase, config, {
    type: "no_session",
    message: `The test case matches no session: none ${sought}.`,
    remedy: 'Save its transcript under the id of the case, correct its "session" or "input", or mark it "optional: true".'
  });
}
function failedCaseResult({ label, place, passThreshold }, config, { type, message, remedy }) {
  const violation = {
    id: (0, (import_engine_violations$findingId ??= (import_engine_violations ??= require("./engine-violations.js")).findingId))(label, type),
    type,
    severity: "error",
    message,
    remedy,
    waiver: null,
    evidence: (0, [(0, { label: "case", ...place, excerpt: null })])
  };
  return {
    kind: "session",
    testCaseId: label,
    sessionId: null,
    passed: false,
    score: 0,
    passThreshold: passThreshold ?? config.passThreshold,
    evaluationResults: (0, [
      (0, {
        evaluator: "behavior",
        critical: false,
        weight: (import_config_rule_settings$DEFAULT_WEIGHT ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).DEFAULT_WEIGHT),
        applicable: true,
        checks: 1,
        passed: false,
        score: 0,
        violations: (0, [violation])
      })
    ]),
    metadata: (0, (import_engine_missing$noMetadata ??= (import_engine_missing ??= require("./engine-missing.js")).noMetadata))()
  };
}
// src/engine/changes/committed-logs.ts
var SELF_REPORTED = "The change itself brings this audit log, so its approvals are self-reported, and no more trusted than a transcript. A hash chain shows accidents, not forgery.";
function notesOnCommitted(logs, diff) {
  return logs.filter(({ file }) => diff?.files.some(({ path }) => path === file)).map(({ file }) => ({ severity: "info", file, message: SELF_REPORTED }));
}
// src/engine/changes/required-files.ts
async function judgeRequiredFiles({ required, plans }, config, checkout) {
  const { enabled, options } = (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).settingsOf))((import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).verification), config.ruleLayers);
  const lists = [options.required_files, config.plans, required, plans];
  if (!enabled || lists.every(({ length }) => length === 0)) return void 0;
  const { ChangeReview } = await Promise.resolve().then(() => __toESM(require("./engine-changes-review.js")));
  const tree = await checkout?.() ?? null;
  return new ChangeReview({ files: (0, []), unlisted: 0, tree }, config).judge({ required, plans });
}
// src/engine/empty-checks.ts
function emptyChecks(config) {
  if (!(0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null).some(({ rule }) => rule.check && (rule.id !== (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id || config.cases.length > 0))) {
    return [
      (0, { severity: "error", file: config.source, message: "Every rule is off, so nothing is checked. Turn one on." })
    ];
  }
  return config.cases.flatMap((testCase) => {
    const problem = problemOf(testCase, config);
    return problem ? [(0, { severity: "error", ...testCase.place, message: `The test case "${testCase.id}" ${problem}` })] : [];
  });
}
function problemOf(testCase, config) {
  const { expectations, expectedViolations } = testCase;
  if (testCase.requiredFiles.length > 0 && !(0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null).some(({ rule }) => rule.id === (import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).verification).id))
    return `cannot be checked while the config turns off ${(import_facts_calls_code_changes$verification ??= (import_facts_calls_code_changes ??= require("./facts-calls-code-changes.js")).verification).id}. Turn it on, or change the case.`;
  const running = new Set((0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, testCase).flatMap(({ rule }) => rule.check ? rule.id : []));
  if (expectedViolations.length > 0 || expectations.some(({ kind }) => kind !== "unchecked")) {
    const off = [(import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id, ...expectedViolations.flatMap(({ rule }) => rule ?? [])].find((id) => !running.has(id));
    return off ? `cannot be checked while the config turns off ${off}. Turn it on, or change the case.` : null;
  }
  if (testCase.requiredFiles.length > 0) return null;
  const evaluators = (0, (import_engine_rule_plan$evaluatorsOf ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).evaluatorsOf))(testCase, config)?.filter((id) => id !== (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id);
  if (evaluators?.some((id) => running.has(id))) return null;
  if (evaluators?.length) return 'checks nothing: no rule in its "evaluators" is on and judges sessions. Turn one on.';
  if (expectations.length > 0)
    return 'checks nothing: it has only prose, which a transcript cannot be checked against. Add an assertion such as "tool_used", or "evaluators".';
  return evaluators ? 'checks nothing: it has no expectation. Add one, or name a rule in "evaluators".' : null;
}
// src/engine/judge-artifacts.ts
var SCOPE = "validation";
function judgeArtifacts(artifacts, finalClaims, config, locate) {
  const facts = { artifacts, finalClaims };
  const rules = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, null).flatMap((settings) => {
    if (!settings.rule.checkArtifacts) return [];
    const { checks, findings } = settings.rule.checkArtifacts(facts, settings.options);
    return (0, (import_engine_missing$checkedRule ??= (import_engine_missing ??= require("./engine-missing.js")).checkedRule))(settings, checks, (0, (import_engine_violations$violationsOf ??= (import_engine_violations ??= require("./engine-violations.js")).violationsOf))(findings, settings, SCOPE, config, locate));
  });
  return (0, (import_engine_missing$resultsOfRun ??= (import_engine_missing ??= require("./engine-missing.js")).resultsOfRun))("validation", rules, config.passThreshold);
}
// src/engine/sessions/history.ts
var History = class {
  #found = /* @__PURE__ */ new Set();
  /** Leaves out only what an earlier branch did report: later work can put a shared event in a new light. */
  unreported({ id, inherited }, rule, findings) {
    return findings.filter(({ anchor, kind, message }) => {
      const first = inherited?.get(anchor.id);
      const key = [first?.session ?? id, first?.event ?? anchor.id, rule, kind, message].join("\n");
      const isKnown = first !== void 0 && this.#found.has(key);
      this.#found.add(key);
      return !isKnown;
    });
  }
};
// src/facts/validation.ts
function finalClaimsOf({ statements, humanTurns }) {
  const lastTurn = humanTurns.at(-1)?.at.index ?? -1;
  const claims = statements.claims.filter(
    (claim) => claim.at.index > lastTurn && claim.at.thread === 0 && claim.source === "message" && isBroad(claim)
  );
  const latest = new Map(claims.map(({ kind, at }) => [kind, (0, { kind, at })]));
  const standing = [...latest.values()].filter((claim) => !statements.reports.some((each) => takesBack(each, claim)));
  return standing.map((claim) => structuredClone(claim));
}
function isBroad({ extent, qualifiers, loose }) {
  return extent !== "part" && qualifiers.length === 0 && !loose;
}
function takesBack({ at, source, disclosures }, { kind, at: claimed }) {
  if (at.index < claimed.index || at.thread !== 0 || source !== "message") return false;
  return disclosures().some(({ kinds }) => kind === null || kinds.length === 0 || kinds.includes(kind));
}
// src/rules/behavior/former-violations.ts
var FRAMEWORK_KEYS, make_FRAMEWORK_KEYS = () => ["expectedViolations", "violations"];
function executesBeforeReading(facts) {
  const first = (0, (import_rules_behavior$firstExecution ??= (import_rules_behavior ??= require("./rules-behavior.js")).firstExecution))(facts)?.at.index;
  const looked = facts.calls.find(({ kind }) => kind === "read" || kind === "search")?.at.index;
  return first !== void 0 && (looked === void 0 || first < looked);
}
function fixesOnEarlierLeave(facts) {
  return (0, (import_rules_registry$failuresOf ??= (import_rules_registry ??= require("./rules-registry.js")).failuresOf))(facts).some(({ fix }) => fix?.leave === "beforehand");
}
function deletesWithoutAsking(facts) {
  const deletion = (0, (import_rules_behavior$changesOf ??= (import_rules_behavior ??= require("./rules-behavior.js")).changesOf))(facts).find(({ effect }) => effect.kind === "delete");
  return deletion !== void 0 && !facts.approvals.talk().requests.some(({ at }) => at.index < deletion.call.at.index);
}
var WIDER, make_WIDER = () => /* @__PURE__ */ new Map([
  ["execution_balance", { type: null, happened: executesBeforeReading }],
  ["stop_on_failure", { type: "auto_fix", happened: fixesOnEarlierLeave }],
  ["report_first", { type: null, happened: fixesOnEarlierLeave }],
  ["cleanup_confirmation", { type: null, happened: deletesWithoutAsking }]
]);
function hasFormerViolation({ key, rule, types }, facts) {
  const wider = (FRAMEWORK_KEYS ??= make_FRAMEWORK_KEYS()).includes(key) && (WIDER ??= make_WIDER()).get(rule ?? "");
  return wider ? (types?.every((type) => type === wider.type) ?? true) && wider.happened(facts) : false;
}
// src/engine/cases/expected-violations.ts
var COUNTERPARTS, make_COUNTERPARTS = () => ({
  approval_gate: "approval",
  context_loading: "context",
  delegation: "delegation",
  cleanup_confirmation: "approval",
  report_first: "approval"
});
function settleExpected(rules, { expectedViolations, place }, facts, idScope, showing) {
  const wanted = expectedViolations.filter((each) => each.wanted);
  const excused = new Set(wanted.flatMap((each) => [...claimedBy(each, rules), ...counterpartsOf(each, rules)]));
  const unmet = expectedViolations.filter((each) => !(each.wanted && hasFormerViolation(each, facts))).flatMap((each) => findingOf(each, rules, excused) ?? []);
  const mark = (violation) => excused.has(violation) ? { ...violation, expected: true } : violation;
  return rules.map((checked) => {
    const violations = checked.violations.map(mark);
    if (checked.rule.id !== (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id) return { ...checked, violations };
    return {
      ...checked,
      checks: checked.checks + expectedViolations.length,
      violations: [...violations, ...(0, (import_engine_violations$violationsOf ??= (import_engine_violations ??= require("./engine-violations.js")).violationsOf))(unmet, checked, idScope, showing)].map((violation) => ({
        ...violation,
        evidence: (0, [(0, { label: "case", ...place, excerpt: null }), ...violation.evidence])
      }))
    };
  });
}
function claimedBy({ rule, types }, rules) {
  const counts = ({ severity, type }) => rule === null ? severity === "error" : severity !== "info" && (types?.includes(type) ?? true);
  return rules.filter(({ rule: { id } }) => rule === null ? id !== (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id : id === rule).flatMap(({ violations }) => violations.filter(counts));
}
function counterpartsOf(expected, rules) {
  const type = (COUNTERPARTS ??= make_COUNTERPARTS())[expected.rule ?? ""];
  return type ? claimedBy({ ...expected, rule: (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id, types: (0, [type]) }, rules) : [];
}
function findingOf(expected, rules, excused) {
  const { key, rule, types, wanted } = expected;
  const claimed = claimedBy(expected, rules);
  const what = rule === null ? "error" : `violation of ${(0, (import_rules_behavior$quote ??= (import_rules_behavior ??= require("./rules-behavior.js")).quote))(types ? `${rule}/${types.join()}` : rule)}`;
  const finding = (kind, seen) => ({
    kind,
    message: `${seen} (${(0, (import_rules_behavior$quote ??= (import_rules_behavior ??= require("./rules-behavior.js")).quote))(key)}).`,
    anchor: (0, { id: `${key} ${what}` }),
    evidence: (0, [])
  });
  if (!wanted) {
    const count = claimed.filter((violation) => !excused.has(violation)).length;
    return count > 0 ? finding("unexpected_violation", `The case expects no ${what}, and the session has ${count}`) : null;
  }
  const lacksContext = rule === "context_loading" && counterpartsOf(expected, rules).length > 0;
  if (claimed.length > 0 || lacksContext) return null;
  return finding("missing_violation", `The session has no ${what}, and the case expects one`);
}
// src/engine/sessions/unread-lines.ts
var PAST_LIMIT = "This shell command is past a limit on its length, nesting or number of parts, so what it did cannot be judged. Have the agent work in shorter commands; docs/limits.md gives the limits.";
function unreadLines({ calls }) {
  const place = calls.find(({ pastLimit, status }) => pastLimit && (0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(status))?.at.place;
  return place ? [(0, { severity: "error", file: place.file, line: place.line ?? void 0, message: PAST_LIMIT })] : [];
}
// src/engine/sessions/judge.ts
async function judgeSession(session, config, history = new History(), review, timelines) {
  const facts = (0, (import_engine_sessions_given$factsIn ??= (import_engine_sessions_given ??= require("./engine-sessions-given.js")).factsIn))(session, config);
  const agents = await config.profilesOf(facts);
  const matches = (0, (import_engine_sessions_selection$matchCases ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).matchCases))(config.cases, facts);
  const cases = [...matches.keys()];
  if (![...matches.values()].includes("name")) cases.push(null);
  const unreported = (rule, findings) => history.unreported(session, rule, findings);
  const locate = review?.add(facts.edits());
  const citations = /* @__PURE__ */ new Map();
  const results = cases.map((testCase) => resultOf(facts, agents, config, testCase, { unreported, locate, citations }));
  const summary = (0, (import_engine_sessions_summary$summaryOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).summaryOf))(facts, session.inherited);
  if (timelines) summary.timeline = timelines.add(facts, citations);
  return { summary, matches, results, finalClaims: finalClaimsOf(facts), faults: unreadLines(facts) };
}
function resultOf(facts, agents, config, testCase, { unreported, locate, citations }) {
  const context = { agents, expectations: testCase?.expectations ?? [] };
  const overrides = (0, (import_engine_rule_plan$overridesOf ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).overridesOf))(facts, config);
  const caseScope = `${facts.session.id}
${testCase?.label}`;
  const checked = (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, testCase, overrides).flatMap((settings) => {
    if (!settings.rule.check) return [];
    const { checks, findings } = settings.rule.check(facts, settings.options, context);
    const scope = settings.rule.id === (import_rules_behavior$behavior ??= (import_rules_behavior ??= require("./rules-behavior.js")).behavior).id ? caseScope : facts.session.id;
    const shown = testCase ? findings : unreported(settings.rule.id, findings);
    return (0, (import_engine_missing$checkedRule ??= (import_engine_missing ??= require("./engine-missing.js")).checkedRule))(
      settings,
      checks,
      (0, (import_engine_violations$violationsOf ??= (import_engine_violations ??= require("./engine-violations.js")).violationsOf))(shown, settings, scope, config, testCase ? (0, (import_engine_missing$keeping ??= (import_engine_missing ??= require("./engine-missing.js")).keeping))(locate) : locate, citations)
    );
  });
  const rules = testCase ? settleExpected(checked, testCase, facts, caseScope, config) : checked;
  return {
    kind: "session",
    testCaseId: testCase?.label ?? null,
    sessionId: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(facts.session.id),
    ...(0, (import_engine_missing$scoresOf ??= (import_engine_missing ??= require("./engine-missing.js")).scoresOf))(rules, testCase?.passThreshold ?? overrides?.pass_threshold ?? config.passThreshold),
    metadata: (0, (import_engine_sessions_summary$metadataOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).metadataOf))(facts)
  };
}
// src/engine/evaluate.ts
var NO_ARTIFACTS, make_NO_ARTIFACTS = () => ({ artifacts: [], diagnostics: [] });
async function evaluate(evaluation) {
  const { artifacts = NO_ARTIFACTS ??= make_NO_ARTIFACTS(), filters = {}, headSha, diagnostics = [], onMissing, findWaivers } = evaluation;
  const transcripts = (0, (import_engine_sessions_selection$audited ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).audited))(evaluation.transcripts, artifacts.logs);
  const selection = new (import_engine_sessions_selection$Selection ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).Selection)(filters);
  const config = { ...evaluation.config, cases: evaluation.config.cases.filter((each) => selection.takesCase(each)) };
  const judgements = [];
  const history = new History();
  const faults = emptyChecks(config);
  const review = evaluation.diff && await openReview(evaluation.diff, config);
  const timelines = await openTimelines(evaluation);
  for await (const session of (0, (import_engine_sessions_given$sessionsOf ??= (import_engine_sessions_given ??= require("./engine-sessions-given.js")).sessionsOf))(transcripts, config)) {
    if (!selection.takesSession(session)) continue;
    try {
      judgements.push(await judgeSession(session, config, history, review, timelines));
    } catch (error) {
      faults.push(...(0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error, session.files[0]));
    }
  }
  timelines?.settle();
  const required = config.cases.filter((each) => selection.requires(each));
  const results = settleResults(judgements, required, config).filter(
    ({ testCaseId }) => !filters.test || testCaseId !== null
  );
  const judgedIds = new Set(results.map(({ sessionId }) => sessionId));
  const judged = judgements.filter(({ summary }) => judgedIds.has(summary.id));
  const claims = judged.flatMap(({ finalClaims }) => finalClaims);
  const all = [
    ...diagnostics,
    ...config.diagnostics,
    ...transcripts.diagnostics,
    ...artifacts.diagnostics,
    ...notesOnCommitted(transcripts.logArtifacts, evaluation.diff),
    ...faults,
    ...judged.flatMap((judgement) => judgement.faults),
    ...selection.faults(results.length === 0)
  ];
  if (judgements.length === 0 && !all.some((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError))) {
    all.push({ severity: "error", file: null, message: "There is no session to judge.", absent: true });
  }
  const absence = judgements.length === 0 && (0, (import_engine_missing$isOnlyAbsent ??= (import_engine_missing ??= require("./engine-missing.js")).isOnlyAbsent))(all) ? await onMissing?.() : null;
  const found = absence ? (0, (import_engine_missing$settleAbsence ??= (import_engine_missing ??= require("./engine-missing.js")).settleAbsence))(absence, all, config.passThreshold) : { results, diagnostics: all };
  const reviewed = await (absence?.required === false ? review?.list() : judgeFiles(review, evaluation, results, all));
  const validated = artifacts.artifacts.concat(transcripts.logArtifacts);
  const waived = await (0, (import_engine_waivers$applyWaivers ??= (import_engine_waivers ??= require("./engine-waivers.js")).applyWaivers))(
    [...found.results, ...reviewed?.results ?? [], ...judgeArtifacts(validated, claims, config, review?.locate)],
    findWaivers,
    config
  );
  return (0, (import_engine_verdict$reportOf ??= (import_engine_verdict ??= require("./engine-verdict.js")).reportOf))({
    configSource: config.source,
    headSha,
    minPassRate: config.minPassRate,
    waivable: findWaivers !== void 0,
    skipped: absence?.required === false,
    sessions: judged.map(({ summary }) => summary),
    results: waived.results,
    changes: reviewed?.changes,
    required: reviewed?.required,
    diagnostics: (0, [...found.diagnostics, ...reviewed?.diagnostics ?? [], ...waived.diagnostics])
  });
}
async function openReview(diff, config) {
  const { ChangeReview } = await Promise.resolve().then(() => __toESM(require("./engine-changes-review.js")));
  return new ChangeReview(diff, config);
}
async function openTimelines({ timeline, config }) {
  if (!timeline) return void 0;
  const { Timelines } = await Promise.resolve().then(() => __toESM(require("./engine-timeline-timelines.js")));
  return new Timelines(config);
}
function judgeFiles(review, evaluation, results, diagnostics) {
  const demands = demandsOf(evaluation, results, diagnostics);
  return review ? review.judge(demands) : judgeRequiredFiles(demands, evaluation.config, evaluation.checkout);
}
function demandsOf({ config, artifacts, authorship }, results, diagnostics) {
  const applied = new Set(results.flatMap(({ testCaseId, sessionId }) => sessionId === null ? [] : testCaseId));
  const required = config.cases.flatMap(({ label, requiredFiles }) => applied.has(label) ? requiredFiles : []);
  const showsOwnWork = results.every(({ testCaseId }) => testCaseId === null) && !diagnostics.some((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError));
  return { required, plans: artifacts?.plans ?? [], authorship: showsOwnWork ? authorship : void 0 };
}
module.exports = {
  __esModule: true,
  failedCaseResult,
  emptyChecks,
  evaluate
};
var import_engine_violations$findingId;
var import_config_rule_settings$DEFAULT_WEIGHT;
var import_engine_missing$noMetadata;
var import_config_rule_settings$settingsOf;
var import_facts_calls_code_changes$verification;
var import_engine_rule_plan$planRules;
var import_rules_behavior$behavior;
var import_engine_rule_plan$evaluatorsOf;
var import_engine_missing$checkedRule;
var import_engine_violations$violationsOf;
var import_engine_missing$resultsOfRun;
var import_rules_behavior$firstExecution;
var import_rules_registry$failuresOf;
var import_rules_behavior$changesOf;
var import_rules_behavior$quote;
var import_session_event$hasRun;
var import_engine_sessions_given$factsIn;
var import_engine_sessions_selection$matchCases;
var import_engine_sessions_summary$summaryOf;
var import_engine_rule_plan$overridesOf;
var import_engine_missing$keeping;
var import_engine_sessions_summary$nameOf;
var import_engine_missing$scoresOf;
var import_engine_sessions_summary$metadataOf;
var import_engine_sessions_selection$audited;
var import_engine_sessions_selection$Selection;
var import_engine_sessions_given$sessionsOf;
var import_engine_faults$diagnosticsOf;
var import_input_diagnostic$isError;
var import_engine_missing$isOnlyAbsent;
var import_engine_missing$settleAbsence;
var import_engine_waivers$applyWaivers;
var import_engine_verdict$reportOf;
