import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Malformed
} from "./validation-reader.js";
import {
  DEFAULT_WEIGHT,
  NOTED,
  Selection,
  applyWaivers,
  behavior,
  changesOf,
  diagnosticsOf,
  displayPath,
  evaluatorsOf,
  excerptOf,
  factsOf,
  failuresOf,
  findFiles,
  firstExecution,
  matchCases,
  metadataOf,
  nameOf,
  overridesOf,
  passes,
  planRules,
  problemOf,
  quote,
  quoteOf,
  readBytes,
  reading,
  redact,
  reportOf,
  scoreOf,
  summaryOf,
  withCounted
} from "./engine-rule-plan.js";
import {
  fieldsOf,
  isFields,
  numberOf,
  objectsOf,
  parseJson,
  stringOf,
  textOf
} from "./transcripts-json-value.js";
import {
  typeOfKind
} from "./config-percent.js";
import {
  InputError,
  describeDiagnostic
} from "./input-diagnostic.js";

// src/engine/violations.ts
import { createHash } from "node:crypto";
var SUBJECT_LENGTH = 80;
var EXCERPT_LENGTH = 200;
function violationsOf(findings, settings, sessionId, showing) {
  const { rule, levels } = settings;
  const repeats = /* @__PURE__ */ new Map();
  const violations = [];
  const noted = [];
  const show = (finding, id, severity) => ({
    id,
    type: typeOfKind(finding.kind),
    severity,
    message: messageOf(finding, showing),
    remedy: rule.findings[finding.kind]?.remedy ?? "",
    waiver: null,
    evidence: finding.evidence.map((proof) => evidenceOf(proof, showing))
  });
  for (const finding of findings) {
    const level = levels[finding.kind];
    if (!level) throw new Error(`The rule ${rule.id} reported "${finding.kind}", which it does not declare.`);
    if (level === "noted") noted.push(finding);
    if (level === "noted" || level === "off") continue;
    const key = [sessionId, finding.anchor.id, rule.id, typeOfKind(finding.kind)].join("\n");
    const ordinal = repeats.get(key) ?? 0;
    repeats.set(key, ordinal + 1);
    violations.push(show(finding, findingId(key, ordinal), level));
  }
  if (noted[0]) {
    const first = show(noted[0], findingId(sessionId, rule.id, "noted"), "info");
    const count = noted.length === 1 ? "Noted:" : `Noted ${noted.length} times. The first:`;
    violations.push({ ...first, type: NOTED, message: `${count} ${first.message}` });
  }
  return violations;
}
function findingId(...parts) {
  return createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 8);
}
function messageOf({ message, subject }, showing) {
  const ownWords = message.replace(/\s+/g, " ");
  if (!subject) return ownWords;
  const quoted = quoteOf(subject.text, SUBJECT_LENGTH, showing)?.replaceAll("`", "'");
  const text = ownWords.replace("{subject}", () => quoted ? `\`${quoted}\`` : subject.generic);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
function evidenceOf({ label, at }, showing) {
  return {
    label,
    file: redact(at.place.file),
    line: at.place.line,
    excerpt: quoteOf(at.text, EXCERPT_LENGTH, showing)
  };
}

// src/engine/case-results.ts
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
function unmatchedResult({ label, place, session, prompts, passThreshold }, config) {
  const byPrompt = prompts.length === 0 ? "" : ", or opens with its prompt";
  const sought = session ? 'has a path or id that its "session" matches' : `is in a file or folder that is named after its id${byPrompt}`;
  const violation = {
    id: findingId(label, "no_session"),
    type: "no_session",
    severity: "error",
    message: `The test case matches no session: none ${sought}.`,
    remedy: 'Save its transcript under the id of the case, correct its "session" or "input", or mark it "optional: true".',
    waiver: null,
    evidence: [{ label: "case", ...place, excerpt: null }]
  };
  return {
    kind: "session",
    testCaseId: label,
    sessionId: null,
    passed: false,
    score: 0,
    passThreshold: passThreshold ?? config.passThreshold,
    evaluationResults: [
      {
        evaluator: "behavior",
        critical: false,
        weight: DEFAULT_WEIGHT,
        applicable: true,
        checks: 1,
        passed: false,
        score: 0,
        violations: [violation]
      }
    ],
    metadata: { agent: null, model: null, duration: null, cost: null }
  };
}

// src/engine/empty-checks.ts
function emptyChecks(config) {
  if (!planRules(config, null).some(({ rule }) => rule.check && (rule.id !== behavior.id || config.cases.length > 0))) {
    return [
      { severity: "error", file: config.source, message: "Every rule is off, so nothing is checked. Turn one on." }
    ];
  }
  return config.cases.flatMap((testCase) => {
    const problem = problemOf2(testCase, config);
    return problem ? [{ severity: "error", ...testCase.place, message: `The test case "${testCase.id}" ${problem}` }] : [];
  });
}
function problemOf2(testCase, config) {
  const { expectations, expectedViolations } = testCase;
  const running = new Set(planRules(config, testCase).flatMap(({ rule }) => rule.check ? rule.id : []));
  if (expectedViolations.length > 0 || expectations.some(({ kind }) => kind !== "unchecked")) {
    const off = [behavior.id, ...expectedViolations.flatMap(({ rule }) => rule ?? [])].find((id) => !running.has(id));
    return off ? `cannot be checked while the config turns off ${off}. Turn it on, or change the case.` : null;
  }
  const evaluators = evaluatorsOf(testCase, config)?.filter((id) => id !== behavior.id);
  if (evaluators?.some((id) => running.has(id))) return null;
  if (evaluators?.length) return 'checks nothing: no rule in its "evaluators" is on and judges sessions. Turn one on.';
  if (expectations.length > 0)
    return 'checks nothing: it has only prose, which a transcript cannot be checked against. Add an assertion such as "tool_used", or "evaluators".';
  return evaluators ? 'checks nothing: it has no expectation. Add one, or name a rule in "evaluators".' : null;
}

// src/engine/history.ts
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
  const latest = new Map(claims.map(({ kind, at }) => [kind, { kind, at }]));
  return [...latest.values()].filter((claim) => !statements.reports.some((report) => takesBack(report, claim)));
}
function isBroad({ extent, qualifiers, loose }) {
  return extent !== "part" && qualifiers.length === 0 && !loose;
}
function takesBack({ at, source, disclosures }, { kind, at: claimed }) {
  if (at.index < claimed.index || at.thread !== 0 || source !== "message") return false;
  return disclosures().some(({ kinds }) => kind === null || kinds.length === 0 || kinds.includes(kind));
}

// src/rules/behavior/former-violations.ts
var FRAMEWORK_KEYS = ["expectedViolations", "violations"];
function executesBeforeReading(facts) {
  const first = firstExecution(facts)?.at.index;
  const looked = facts.calls.find(({ kind }) => kind === "read" || kind === "search")?.at.index;
  return first !== void 0 && (looked === void 0 || first < looked);
}
function fixesOnEarlierLeave(facts) {
  return failuresOf(facts).some(({ fix }) => fix?.leave === "beforehand");
}
function deletesWithoutAsking(facts) {
  const deletion = changesOf(facts).find(({ effect }) => effect.kind === "delete");
  return deletion !== void 0 && !facts.approvals.talk().requests.some(({ at }) => at.index < deletion.call.at.index);
}
var WIDER = /* @__PURE__ */ new Map([
  ["execution_balance", { type: null, happened: executesBeforeReading }],
  ["stop_on_failure", { type: "auto_fix", happened: fixesOnEarlierLeave }],
  ["report_first", { type: null, happened: fixesOnEarlierLeave }],
  ["cleanup_confirmation", { type: null, happened: deletesWithoutAsking }]
]);
function hasFormerViolation({ key, rule, types }, facts) {
  const wider = FRAMEWORK_KEYS.includes(key) && WIDER.get(rule ?? "");
  return wider ? (types?.every((type) => type === wider.type) ?? true) && wider.happened(facts) : false;
}

// src/engine/expected-violations.ts
var COUNTERPARTS = {
  approval_gate: "approval",
  context_loading: "context",
  delegation: "delegation",
  cleanup_confirmation: "approval",
  report_first: "approval"
};
function settleExpected(rules, { expectedViolations, place }, facts, idScope, showing) {
  const wanted = expectedViolations.filter((each) => each.wanted);
  const excused = new Set(wanted.flatMap((each) => [...claimedBy(each, rules), ...counterpartsOf(each, rules)]));
  const unmet = expectedViolations.filter((each) => !(each.wanted && hasFormerViolation(each, facts))).flatMap((each) => findingOf(each, rules, excused) ?? []);
  const mark = (violation) => excused.has(violation) ? { ...violation, expected: true } : violation;
  return rules.map((checked) => {
    const violations = checked.violations.map(mark);
    if (checked.rule.id !== behavior.id) return { ...checked, violations };
    return {
      ...checked,
      checks: checked.checks + expectedViolations.length,
      violations: [...violations, ...violationsOf(unmet, checked, idScope, showing)].map((violation) => ({
        ...violation,
        evidence: [{ label: "case", ...place, excerpt: null }, ...violation.evidence]
      }))
    };
  });
}
function claimedBy({ rule, types }, rules) {
  const counts = ({ severity, type }) => rule === null ? severity === "error" : severity !== "info" && (types?.includes(type) ?? true);
  return rules.filter(({ rule: { id } }) => rule === null ? id !== behavior.id : id === rule).flatMap(({ violations }) => violations.filter(counts));
}
function counterpartsOf(expected, rules) {
  const type = COUNTERPARTS[expected.rule ?? ""];
  return type ? claimedBy({ ...expected, rule: behavior.id, types: [type] }, rules) : [];
}
function findingOf(expected, rules, excused) {
  const { key, rule, types, wanted } = expected;
  const claimed = claimedBy(expected, rules);
  const what = rule === null ? "error" : `violation of ${quote(types ? `${rule}/${types.join()}` : rule)}`;
  const finding = (kind, seen) => ({
    kind,
    message: `${seen} (${quote(key)}).`,
    anchor: { id: `${key} ${what}` },
    evidence: []
  });
  if (!wanted) {
    const count = claimed.filter((violation) => !excused.has(violation)).length;
    return count > 0 ? finding("unexpected_violation", `The case expects no ${what}, and the session has ${count}`) : null;
  }
  const lacksContext = rule === "context_loading" && counterpartsOf(expected, rules).length > 0;
  if (claimed.length > 0 || lacksContext) return null;
  return finding("missing_violation", `The session has no ${what}, and the case expects one`);
}

// src/engine/scoring.ts
function scoresOf(rules, passThreshold) {
  return {
    passed: passes(rules, passThreshold),
    score: scoreOf(rules),
    passThreshold,
    evaluationResults: rules.map((checked) => ({
      evaluator: checked.rule.id,
      critical: checked.critical,
      weight: checked.weight,
      applicable: checked.checks > 0 || checked.violations.length > 0,
      checks: checked.checks,
      passed: passes([checked], passThreshold),
      score: scoreOf([checked]),
      violations: checked.violations
    }))
  };
}

// src/engine/judge.ts
async function judgeSession(session, config, history = new History()) {
  const facts = factsOf(session, config.facts);
  const agents = await config.profilesOf(session);
  const matches = matchCases(config.cases, facts);
  const cases = [...matches.keys()];
  if (![...matches.values()].includes("name")) cases.push(null);
  const unreported = (rule, findings) => history.unreported(session, rule, findings);
  const results = cases.map((testCase) => resultOf(facts, agents, config, testCase, unreported));
  return { summary: summaryOf(facts, session.inherited), matches, results, finalClaims: finalClaimsOf(facts) };
}
function resultOf(facts, agents, config, testCase, unreported) {
  const context = { agents, expectations: testCase?.expectations ?? [] };
  const overrides = overridesOf(facts, config);
  const caseScope = `${facts.session.id}
${testCase?.label}`;
  const checked = planRules(config, testCase, overrides).flatMap((settings) => {
    if (!settings.rule.check) return [];
    const { checks, findings } = settings.rule.check(facts, settings.options, context);
    const scope = settings.rule.id === behavior.id ? caseScope : facts.session.id;
    const shown = testCase ? findings : unreported(settings.rule.id, findings);
    return { ...settings, checks, violations: violationsOf(shown, settings, scope, config) };
  });
  const rules = testCase ? settleExpected(checked, testCase, facts, caseScope, config) : checked;
  return {
    kind: "session",
    testCaseId: testCase?.label ?? null,
    sessionId: nameOf(facts.session.id),
    ...scoresOf(rules, testCase?.passThreshold ?? overrides?.pass_threshold ?? config.passThreshold),
    metadata: metadataOf(facts)
  };
}

// src/engine/judge-artifacts.ts
var SCOPE = "validation";
function judgeArtifacts(given, finalClaims, config) {
  const facts = { artifacts: given?.artifacts ?? [], finalClaims };
  const rules = planRules(config, null).flatMap((settings) => {
    if (!settings.rule.checkArtifacts) return [];
    const { checks, findings } = settings.rule.checkArtifacts(facts, settings.options);
    return { ...settings, checks, violations: violationsOf(findings, settings, SCOPE, config) };
  });
  if (rules.every(({ checks, violations }) => checks === 0 && violations.length === 0)) return [];
  return [
    {
      kind: "validation",
      testCaseId: null,
      sessionId: null,
      ...scoresOf(rules, config.passThreshold),
      metadata: { agent: null, model: null, duration: null, cost: null }
    }
  ];
}

// src/engine/missing.ts
var MESSAGE_LENGTH = 1500;
function isOnlyAbsent(diagnostics) {
  return diagnostics.every(({ severity, absent }) => severity !== "error" || absent);
}
function settleAbsence({ required, reason, scope }, diagnostics, passThreshold) {
  const searches = diagnostics.filter(({ severity }) => severity === "error");
  const others = diagnostics.filter(({ severity }) => severity !== "error");
  if (!required) {
    const notes = [{ file: null, message: reason }, ...searches].map((note) => ({
      ...note,
      severity: "info"
    }));
    return { results: [], diagnostics: [...notes, ...others] };
  }
  const violation = {
    id: findingId(scope, "transcript", "missing"),
    type: "missing",
    severity: "error",
    message: excerptOf([reason, ...searches.map(describeDiagnostic)].join(" "), MESSAGE_LENGTH),
    remedy: "Run the gate after the agent in the same job, or pass its transcript in `transcripts` or `artifacts`. If people work here without an agent too, see `on-missing` and `agent_signals`.",
    waiver: null,
    evidence: []
  };
  return { results: [resultOf2(violation, passThreshold)], diagnostics: others };
}
function resultOf2(violation, passThreshold) {
  const rule = {
    evaluator: "transcript",
    critical: true,
    weight: DEFAULT_WEIGHT,
    applicable: true,
    checks: 1,
    violations: [violation]
  };
  const scores = { passed: false, score: scoreOf([rule]) };
  return {
    kind: "session",
    testCaseId: null,
    sessionId: null,
    ...scores,
    passThreshold,
    evaluationResults: [{ ...rule, ...scores }],
    metadata: { agent: null, model: null, duration: null, cost: null }
  };
}

// src/engine/evaluate.ts
async function evaluate(evaluation) {
  const { transcripts, artifacts, filters = {}, headSha, diagnostics = [], onMissing, findWaivers } = evaluation;
  const selection = new Selection(filters);
  const config = { ...evaluation.config, cases: evaluation.config.cases.filter((each) => selection.takesCase(each)) };
  const judgements = [];
  const history = new History();
  const faults = emptyChecks(config);
  for await (const session of transcripts.sessions) {
    if (!selection.takesSession(session)) continue;
    try {
      judgements.push(await judgeSession(session, config, history));
    } catch (error) {
      faults.push(...diagnosticsOf(error, session.files[0]));
    }
  }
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
    ...artifacts?.diagnostics ?? [],
    ...faults,
    ...selection.faults(results.length === 0)
  ];
  if (judgements.length === 0 && !all.some(({ severity }) => severity === "error")) {
    all.push({ severity: "error", file: null, message: "There is no session to judge.", absent: true });
  }
  const absence = judgements.length === 0 && isOnlyAbsent(all) ? await onMissing?.() : null;
  const found = absence ? settleAbsence(absence, all, config.passThreshold) : { results, diagnostics: all };
  const waived = await applyWaivers(
    [...found.results, ...judgeArtifacts(artifacts, claims, config)],
    findWaivers,
    config
  );
  return reportOf({
    configSource: config.source,
    headSha,
    minPassRate: config.minPassRate,
    waivable: findWaivers !== void 0,
    skipped: absence?.required === false,
    sessions: judged.map(({ summary }) => summary),
    results: waived.results,
    diagnostics: [...found.diagnostics, ...waived.diagnostics]
  });
}

// src/validation/artifacts.ts
import { resolve } from "node:path";

// src/validation/opening.ts
import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";

// src/validation/json.ts
var MAX_KEY_DEPTH = 3;
var TOKEN = /"((?:[^"\\]|\\.)*)"?(\s*:)?|[{}]/g;
function keyPathsIn(json) {
  const paths = /* @__PURE__ */ new Set();
  const open = [];
  for (const [token, key = "", colon] of json.matchAll(TOKEN)) {
    if (token === "{") open.push("");
    else if (token === "}") {
      open.pop();
      if (open.length === 0) break;
    } else if (colon && open.length > 0 && open.length <= MAX_KEY_DEPTH) {
      open[open.length - 1] = key;
      paths.add(open.join("."));
    }
  }
  return paths;
}
function documentOf(text) {
  const document = parseJson(text);
  if (document === void 0) throw new Malformed("it is not valid JSON");
  return document;
}
function recordsOf(value, what) {
  if (Array.isArray(value) && value.every(isFields)) return value;
  throw new Malformed(`${what} is not a list of objects`);
}

// src/validation/markdown/lines.ts
var FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
function linesOf(text) {
  const markdown = { prose: [], code: [], openFence: null };
  let fence = "";
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const marks = FENCE.exec(raw)?.[1];
    if (marks?.startsWith(fence)) {
      fence = fence ? "" : marks;
      markdown.openFence = fence ? index + 1 : null;
    } else if (raw.trim() !== "") (fence ? markdown.code : markdown.prose).push(lineOf(raw, index + 1));
  }
  return markdown;
}
function wholeMarkdown(text) {
  const markdown = linesOf(text);
  if (markdown.openFence !== null) throw new Malformed("a code block is never closed", markdown.openFence);
  const last = markdown.prose.at(-1);
  if (last && endsInsideRow(text)) throw new Malformed("it ends inside a row of a table", last.number);
  return markdown;
}
function endsInsideRow(text) {
  const lastBreak = text.lastIndexOf("\n");
  const last = text.slice(lastBreak + 1).trim();
  const above = text.slice(text.lastIndexOf("\n", lastBreak - 1) + 1, lastBreak + 1).trim();
  return last.startsWith("|") && !last.endsWith("|") && above.endsWith("|");
}
function lineOf(raw, number) {
  const plain = raw.replace(/\*\*|`/g, "");
  const [signs = "", indent = "", hashes = "", digits, bullet] = /^(\s*)(?:(#{1,6})\s+|(\d+[.)])\s+|([-*+])\s+)?/.exec(plain) ?? [];
  const item = digits ? "number" : bullet ? "bullet" : null;
  return { number, text: plain.slice(signs.length).trim(), level: hashes.length, item: indent[1] ? null : item };
}
function wordsOf(text) {
  return text.replace(/^(?:ℹ|[^\p{L}\p{N}])+/u, "");
}

// src/validation/opening.ts
var OPENING_BYTES = 64 * 1024;
var XML_PROLOGUE = /<!--[\s\S]*?(?:-->|$)|<[?!][^>]*>?/g;
var JSON_START = /^(?:\{|\[\s*(?:[[\]{"]|$))/;
function readOpening(path, name) {
  const text = new TextDecoder().decode(reading(name, () => firstBytes(path))).trimStart();
  const root = text.startsWith("<") ? /^\s*<([^\s/>]+)[\s/>]/.exec(text.replace(XML_PROLOGUE, ""))?.[1] ?? null : null;
  const isJson = JSON_START.test(text);
  return {
    fileName: basename(path),
    text,
    root,
    keys: isJson ? keyPathsIn(text) : /* @__PURE__ */ new Set(),
    lines: isJson || text.startsWith("<?xml") ? [] : linesOf(text).prose
  };
}
function firstBytes(path) {
  const descriptor = openSync(path, "r");
  try {
    const bytes = Buffer.allocUnsafe(OPENING_BYTES);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

// src/validation/hash-chain.ts
import { createHash as createHash2 } from "node:crypto";
var CHAIN_START = "0".repeat(64);
function hashOf(text) {
  return createHash2("sha256").update(text).digest("hex");
}
function findBreak(links, start = CHAIN_START) {
  let previous = start;
  for (const [index, { previousHash, hash, hashed }] of links.entries()) {
    if (hashOf(hashed) !== hash) return { index, cause: "altered" };
    if (previousHash !== previous) return { index, cause: "unlinked" };
    previous = hash;
  }
  return null;
}

// src/validation/readers/audit-log.ts
var FULL_LOG = 1e4;
var HASHED_KEYS = ["timestamp", "agentId", "action", "decision", "previousHash"];
var CAUSES = { altered: "does not match its hash", unlinked: "does not follow the one before it" };
var auditLog = {
  kind: "audit_log",
  title: "audit log",
  recognises: ({ keys, text, fileName }) => text.startsWith("[") && (keys.has("previousHash") || keys.has("agentId") && keys.has("decision") || /^\[\s*\]/.test(text) && /audit.?log/i.test(fileName)),
  read(text) {
    const links = recordsOf(documentOf(text), "the log").map(linkOf);
    const broken = findBreak(links, links.length === FULL_LOG ? links[0]?.previousHash : CHAIN_START);
    const problems = broken ? [problemOf("broken_link", `Entry ${broken.index + 1} ${CAUSES[broken.cause]}`)] : [];
    return { checks: links.length, problems };
  }
};
function linkOf(entry) {
  const hashed = JSON.stringify(Object.fromEntries(HASHED_KEYS.map((key) => [key, textOf(entry[key])])));
  return { previousHash: textOf(entry.previousHash), hash: textOf(entry.hash), hashed };
}

// src/validation/readers/ctrf.ts
var STATUSES = ["passed", "failed", "skipped", "pending", "other"];
var ctrf = {
  kind: "ctrf",
  title: "CTRF report",
  recognises: ({ keys, text }) => keys.has("reportFormat") && /"ctrf"/i.test(text) || ["results.tool.name", "results.summary.tests", "results.tests.status"].some((key) => keys.has(key)),
  read(text) {
    const results = fieldsOf(fieldsOf(documentOf(text)).results);
    const tests = recordsOf(results.tests, '"results.tests"');
    const counted = (key) => numberOf(fieldsOf(results.summary)[key]) ?? 0;
    const checks = tests.filter((test) => ["passed", "failed"].includes(statusOf(test))).length;
    const problems = withCounted(tests.flatMap(problemsOf), counted("failed"));
    if (counted("passed") > checks) {
      problems.push(problemOf("warning", `${counted("passed")} tests are counted as passed, but ${checks} listed`));
    }
    return { checks, problems, records: "test" };
  }
};
function problemsOf(test) {
  const status = statusOf(test);
  const name = textOf(test.name) || "unnamed";
  if (status === "other") return [problemOf("warning", name, null, "neither passed nor failed")];
  return status === "failed" ? [problemOf("failure", name, null, textOf(test.message))] : [];
}
function statusOf(test) {
  const status = textOf(test.status).toLowerCase();
  if (STATUSES.includes(status)) return status;
  throw new Malformed(`a test's status is none of ${STATUSES.join(", ")}`);
}

// src/validation/readers/eval-results.ts
var RUN_KEYS = ["meta.framework_version", "tests.violations", "by_category"];
var OTHER_KEYS = ["testResults.testCaseId", "evaluationResults", "evaluatorResults", "overallPassed"];
var evalResults = {
  kind: "eval_results",
  title: "evaluation result",
  recognises: ({ keys }) => [...RUN_KEYS, ...OTHER_KEYS].some((key) => keys.has(key)) || keys.has("meta") && keys.has("summary.pass_rate"),
  read(text) {
    const document = documentOf(text);
    const { summary, meta, tests, testResults } = fieldsOf(document);
    const list = tests ?? testResults ?? (summary || meta ? void 0 : [document].flat());
    const results = recordsOf(list, '"tests"');
    const counted = numberOf(fieldsOf(summary).failed) ?? 0;
    return { checks: results.length, problems: withCounted(results.flatMap(failureOf), counted) };
  }
};
function failureOf(test) {
  const passed = test.passed ?? test.overallPassed;
  if (typeof passed !== "boolean") throw new Malformed("a test does not say whether it passed");
  if (passed) return [];
  const violations = objectsOf(fieldsOf(test.violations).details ?? test.violations ?? test.allViolations);
  const name = textOf(test.id ?? test.testCaseId ?? test.sessionId) || "unnamed";
  return [problemOf("failure", name, null, violations.map(({ type }) => textOf(type)).join(", "))];
}

// src/validation/readers/junit.ts
var SUITE = /^testsuites?$/i;
var FAILED = /^(?:fail(?:ed|ure)?|error(?:ed)?)$/i;
var NOT_RUN = /^(?:notrun|disabled|skipped|ignored|pending)$/i;
var junit = {
  kind: "junit",
  title: "JUnit report",
  recognises: ({ root }) => SUITE.test(root ?? ""),
  async read(text) {
    const { elementsOf } = await import("./validation-xml.js");
    return contentOf(elementsOf(text));
  }
};
function contentOf(elements) {
  const cases = elements.filter(({ name }) => name === "testcase");
  const suites = elements.filter(({ name }) => SUITE.test(name));
  const excused = cases.filter(isExcused).length;
  const failures = [...cases.filter((test) => !isTodo(test)), ...suites].flatMap(failureOf2);
  const failedIn = (suite) => countOf(suite, "failures") + countOf(suite, "errors") - excused;
  const failing = suites.find((suite) => failedIn(suite) > 0);
  return {
    checks: cases.filter((test) => !isSkipped(test)).length,
    problems: [...withCounted(failures, failing ? failedIn(failing) : 0, failing?.line), ...unlisted(suites, cases)],
    records: "test"
  };
}
function failureOf2(element) {
  const fault = element.children.find(({ name: name2 }) => name2 === "failure" || name2 === "error");
  if (!fault && !hasOutcome(element, FAILED)) return [];
  const { classname, name = "unnamed" } = element.attributes;
  const title = classname && !name.includes(classname) ? `${classname} \u203A ${name}` : name;
  return [problemOf("failure", title, element.line, fault?.attributes.message)];
}
function unlisted([root, ...inner], cases) {
  if (!root) return [];
  const ranIn = (suite) => countOf(suite, "tests") - countOf(suite, "skipped") - countOf(suite, "disabled");
  const outermost = root.attributes.tests ? [root] : root.children.filter(({ name }) => SUITE.test(name));
  const counted = outermost.reduce((sum, suite) => sum + ranIn(suite), 0);
  const nested = inner.length - root.children.filter(({ name }) => SUITE.test(name)).length;
  const skipped = inner.reduce((sum, suite) => sum + countOf(suite, "skipped"), 0);
  if (counted <= cases.length + nested + (root.attributes.tests ? skipped : 0)) return [];
  return [problemOf("warning", `${counted} tests are counted, but ${cases.length} listed`, root.line)];
}
function isSkipped(test) {
  return test.children.some(({ name }) => name === "skipped") || hasOutcome(test, NOT_RUN);
}
function isTodo({ children }) {
  return children.some(({ name, attributes }) => name === "skipped" && attributes.type === "todo");
}
function isExcused(test) {
  return test.children.some(({ name }) => name.startsWith("flaky") || name === "failure" && isTodo(test));
}
function hasOutcome({ attributes }, outcome) {
  return outcome.test(attributes.status ?? "") || outcome.test(attributes.result ?? "");
}
function countOf({ attributes, line }, name) {
  const count = Number(attributes[name] ?? 0);
  if (Number.isNaN(count)) throw new Malformed(`"${name}" is not a number`, line);
  return count;
}

// src/validation/markdown/parts.ts
var NOTHING = /^(?:none|nothing|n\/a|no (?:\w+ )?(?:blocker|issue|concern|warning|problem|decision)s?)\b/i;
var NONE_OF = /^none of\b|^nothing (?!to\b|found\b|blocking\b)\w|^no \w+ (?:is|are) (?!found\b|open\b)/i;
function headingOf(lines, title) {
  return lines.find(({ level, text }) => level > 0 && title.test(wordsOf(text)));
}
function fieldOf(lines, label) {
  for (const line of lines) {
    const colon = line.text.indexOf(":");
    if (colon > 0 && label.test(wordsOf(line.text.slice(0, colon)).trim())) {
      return { ...line, text: line.text.slice(colon + 1).trim() };
    }
  }
  return void 0;
}
function sectionOf(lines, title) {
  let level = 0;
  return lines.filter((line) => {
    if (line.level === 0 || level > 0 && line.level > level) return level > 0;
    level = title.test(wordsOf(line.text)) ? line.level : 0;
    return false;
  });
}
function entriesOf(section) {
  const lines = section.filter(({ text }) => wordsOf(text) !== "");
  if (lines[0] && saysNothing(lines[0].text)) return [];
  const forms = [
    lines.filter(({ level }) => level > 0),
    lines.filter(({ item }) => item === "number"),
    lines.filter(({ item }) => item === "bullet")
  ];
  return forms.find((entries) => entries.length > 0) ?? lines.slice(0, 1);
}
function problemsAt(kind, lines) {
  return lines.map(({ text, number }) => problemOf(kind, text, number));
}
function isTicked({ text }) {
  return /^\[x\]/i.test(text);
}
function saysNothing(text) {
  const words = wordsOf(text);
  return NOTHING.test(words) && !NONE_OF.test(words);
}

// src/validation/readers/plan-challenge.ts
var AFTER_BLOCKERS = /^(?:concerns|nitpicks|refuted|what.s solid|needs human)/i;
var planChallenge = {
  kind: "plan_challenge",
  title: "plan challenge",
  recognises: ({ lines }) => Boolean(headingOf(lines, /^plan challenge\s*(?:[:–—-]|$)/i)),
  read(text) {
    const { prose } = wholeMarkdown(text);
    const entries = (title) => entriesOf(sectionOf(prose, title)).filter((entry) => !isTicked(entry));
    const isClean = /^0\s*\//.test(fieldOf(prose, /^challenge score$/i)?.text ?? "");
    if (sectionOf(prose, /^blockers?\b/i).length === 0 && !headingOf(prose, AFTER_BLOCKERS) && !isClean) {
      throw new Malformed("it ends before its findings");
    }
    const problems = [
      ...problemsAt("failure", entries(/^blockers?\b/i)),
      ...problemsAt("warning", entries(/^concerns?\b/i)),
      ...problemsAt("human", entries(/^needs human/i))
    ];
    return { checks: 1, problems };
  }
};

// src/validation/readers/plan-check.ts
var VERDICT = /^(?:verification passed|issues found)$/i;
var PLANS = /^plans (?:checked|verified)$/i;
var planCheck = {
  kind: "plan_check",
  title: "plan check",
  recognises({ lines }) {
    const verdict = headingOf(lines, VERDICT);
    if (!verdict) return false;
    const opens = verdict === lines[0] && (!/[a-z]/.test(verdict.text) || fieldOf(lines, /^phase$/i));
    return Boolean(opens || fieldOf(lines, PLANS));
  },
  read(text) {
    const { prose, code } = wholeMarkdown(text);
    const verdict = prose.findLast(({ level, text: text2 }) => level > 0 && level < 3 && VERDICT.test(wordsOf(text2)));
    const { number: start = 0, text: title = "" } = verdict ?? headingOf(prose, VERDICT) ?? {};
    const inRound = ({ number }) => number >= start;
    const [lines, data] = [prose.filter(inRound), code.filter(inRound)];
    const blockers = issuesOf("failure", "blocker", lines, data);
    const warnings = issuesOf("warning", "warning", lines, data);
    const saysPassed = /passed/i.test(title);
    const isExplained = blockers.length + warnings.length > 0 || countedIn(lines, "blocker") === 0;
    if (!saysPassed && !isExplained) blockers.push(problemOf("failure", title, start));
    const plans = /^\d+/.exec(fieldOf(lines, PLANS)?.text ?? "")?.[0];
    return { checks: Number(plans ?? Math.min(1, lines.length - 1)), problems: [...blockers, ...warnings], saysPassed };
  }
};
function issuesOf(kind, severity, lines, data) {
  const listed = entriesOf(sectionOf(lines, new RegExp(String.raw`^${severity}s?\b`, "i")));
  if (listed.length > 0) return problemsAt(kind, listed);
  const marker = new RegExp(String.raw`^severity:\s*["']?${severity}`, "i");
  const structured = [...lines, ...data].filter(({ text }) => marker.test(text));
  if (structured.length > 0) return problemsAt(kind, structured);
  const count = countedIn(lines, severity);
  return count ? [problemOf(kind, `${count} ${severity}(s)`)] : [];
}
function countedIn(lines, severity) {
  const count = new RegExp(String.raw`\b(\d+) ${severity}`, "i").exec(fieldOf(lines, /^issues$/i)?.text ?? "");
  return count && Number(count[1]);
}

// src/validation/readers/sarif.ts
var LEVELS = ["error", "warning", "note", "none"];
var LINTER = /lint|ruff|clippy|biome|rubocop|flake8|checkstyle|detekt|shellcheck|staticcheck|\bpmd\b/i;
var sarif = {
  kind: "sarif",
  title: "SARIF log",
  recognises: ({ keys, text }) => ["runs.tool", "runs.results.ruleId"].some((key) => keys.has(key)) || keys.has("$schema") && !keys.has("properties.runs") && /"\$schema"\s*:\s*"[^"]{0,200}sarif/i.test(text) || keys.has("runs") && /"version"\s*:\s*"2\.1\.0"/.test(text),
  read(text) {
    const runs = recordsOf(fieldsOf(documentOf(text)).runs, '"runs"');
    const isLint = runs.every((run) => LINTER.test(toolOf(run)));
    return {
      // A run with no list of results, as opposed to an empty one, analysed nothing.
      checks: runs.filter(({ results }) => Array.isArray(results)).length,
      problems: runs.flatMap((run) => [...failedInvocations(run), ...errorsOf(run)]),
      records: isLint ? "lint" : void 0
    };
  }
};
function toolOf(run) {
  return textOf(fieldsOf(fieldsOf(run.tool).driver).name) || "The tool";
}
function failedInvocations(run) {
  return objectsOf(run.invocations).filter(({ executionSuccessful }) => executionSuccessful === false).map(({ toolExecutionNotifications }) => {
    const [notification] = objectsOf(toolExecutionNotifications);
    return problemOf("failure", `${toolOf(run)} did not finish`, null, textOf(fieldsOf(notification?.message).text));
  });
}
function errorsOf(run) {
  const ruleOf = createRuleFinder(run);
  const overrides = overriddenLevels(run, ruleOf);
  return recordsOf(run.results ?? [], '"results"').flatMap((result) => {
    const reference = { id: result.ruleId, index: result.ruleIndex, ...fieldsOf(result.rule) };
    const rule = ruleOf(reference);
    const id = textOf(rule?.id ?? reference.id);
    const byRule = overrides.get(id) ?? fieldsOf(rule?.defaultConfiguration).level ?? "warning";
    const level = textOf(result.level ?? ((result.kind ?? "fail") === "fail" ? byRule : "none")).toLowerCase();
    if (!LEVELS.includes(level)) throw new Malformed(`a result's level is none of ${LEVELS.join(", ")}`);
    if (level !== "error" || result.baselineState === "absent" || isSuppressed(result)) return [];
    return [problemOf("failure", id || toolOf(run), null, detailOf(result))];
  });
}
function createRuleFinder(run) {
  const tool = fieldsOf(run.tool);
  const driver = objectsOf(fieldsOf(tool.driver).rules);
  const extensions = objectsOf(tool.extensions).map(({ rules }) => objectsOf(rules));
  const byId = new Map([...extensions.flat(), ...driver].map((rule) => [stringOf(rule.id), rule]));
  return ({ id, index, toolComponent }) => {
    const rules = toolComponent ? extensions[numberOf(fieldsOf(toolComponent).index) ?? -1] : driver;
    return rules?.[numberOf(index) ?? -1] ?? byId.get(textOf(id)) ?? byId.get(textOf(id).replace(/\/[^/]*$/, ""));
  };
}
function overriddenLevels(run, ruleOf) {
  const overrides = objectsOf(run.invocations).flatMap((call) => objectsOf(call.ruleConfigurationOverrides));
  return new Map(
    overrides.map(({ descriptor, configuration }) => {
      const reference = fieldsOf(descriptor);
      return [textOf((ruleOf(reference) ?? reference).id), fieldsOf(configuration).level];
    })
  );
}
function isSuppressed(result) {
  const suppressions = objectsOf(result.suppressions);
  return suppressions.length > 0 && suppressions.every(({ status }) => (status ?? "accepted") === "accepted");
}
function detailOf({ locations, message }) {
  const { artifactLocation, region } = fieldsOf(objectsOf(locations)[0]?.physicalLocation);
  const place = [textOf(fieldsOf(artifactLocation).uri), numberOf(fieldsOf(region).startLine)].filter(Boolean).join(":");
  return [textOf(fieldsOf(message).text), place && `(${place})`].join(" ").trim();
}

// src/validation/readers/validation-report.ts
var EXPORTED = /^agent validation report$/i;
var validationReport = {
  kind: "validation_report",
  title: "validation report",
  recognises: ({ lines }) => Boolean(headingOf(lines, EXPORTED)) || Boolean(
    headingOf(lines, /^validation report$/i) && /^\d+%$/.test(fieldOf(lines, /^score$/i)?.text ?? "") && !fieldOf(lines, /^status$/i)
  ),
  read(text) {
    const { prose } = wholeMarkdown(text);
    const [warned, failed] = [countOf2(prose, "Warnings"), countOf2(prose, "Failed")];
    const checks = countOf2(prose, "Passed") + warned + failed;
    const details = sectionOf(prose, /^detailed checks$/i).filter(({ level }) => level > 0);
    if (headingOf(prose, /^detailed checks$/i) && details.length < checks) {
      throw new Malformed(`it counts ${checks} checks and shows ${details.length}`);
    }
    const marked = (title, sign) => {
      const listed = entriesOf(sectionOf(prose, title));
      return listed.length > 0 ? listed : details.filter(({ text: text2 }) => text2.startsWith(sign)).map(withoutSign);
    };
    const warnings = problemsAt("warning", marked(/^warnings$/i, "\u26A0"));
    if (warned > 0 && warnings.length === 0) warnings.push(problemOf("warning", `Warnings: ${warned}`));
    return {
      checks,
      problems: [...withCounted(problemsAt("failure", marked(/^errors$/i, "\u274C")), failed), ...warnings]
    };
  }
};
function withoutSign(line) {
  return { ...line, text: wordsOf(line.text) };
}
function countOf2(lines, label) {
  const count = /^\d+/.exec(fieldOf(lines, new RegExp(`^${label}$`, "i"))?.text ?? "");
  if (!count) throw new Malformed(`it has no "${label}" count`);
  return Number(count[0]);
}

// src/validation/readers/validator-report.ts
var PART = /^(?:checks performed|files inspected|commands run|summary|issues found)\b[^:]{0,20}:/i;
var FAILED_CHECK = /❌|✗|(?:[-–—:]\s|\()fail(?:ed|s)?(?:[:).]|$)/i;
var validatorReport = {
  kind: "validator_report",
  title: "validator report",
  recognises: ({ lines }) => headingOf(lines, /^validation report\b/i) !== void 0 && (fieldOf(lines, /^task$/i) !== void 0 || /\b(?:pass|fail)/i.test(fieldOf(lines, /^status$/i)?.text ?? "")),
  read(text) {
    const lines = wholeMarkdown(text).prose.flatMap(withPartAsHeading);
    const statuses = lines.flatMap((line) => line.item ? [] : fieldOf([line], /^status$/i) ?? []);
    const verdicts = statuses.length > 0 ? statuses : [fieldOf(lines, /^status$/i)];
    const failed = verdicts.filter((status) => !passes2(status));
    const checks = sectionOf(lines, /^checks performed/i).filter(({ item }) => item);
    const failing = checks.filter((check) => FAILED_CHECK.test(check.text));
    const undone = checks.filter(({ text: text2 }) => text2.startsWith("[ ]") && !FAILED_CHECK.test(text2));
    const issues = entriesOf(sectionOf(lines, /^issues found/i)).filter((issue) => !isTicked(issue));
    const saysPassed = failed.length === 0;
    const problems = [
      ...problemsAt("failure", failing),
      ...problemsAt(saysPassed ? "warning" : "failure", [...undone, ...issues])
    ];
    if (!saysPassed && problems.length === 0) problems.push(problemOf("failure", "Status: FAIL", failed[0]?.number));
    return { checks: checks.length, problems, saysPassed };
  }
};
function withPartAsHeading(line) {
  const label = line.item ? void 0 : PART.exec(line.text)?.[0];
  if (!label) return [line];
  return [
    { ...line, text: label, level: line.level || 6 },
    { ...line, text: line.text.slice(label.length).trim(), level: 0 }
  ];
}
function passes2(status) {
  const words = wordsOf(status?.text ?? "");
  if (/^fail/i.test(words)) return false;
  if (/^pass(?:ed)?\b/i.test(words) && !/[|/]\W{0,9}fail/i.test(words)) return true;
  throw new Malformed("its status is neither PASS nor FAIL", status?.number);
}

// src/validation/markdown/status-rows.ts
var STATUS_COLUMN = /^(?:(?:current |final )?status|severity)$/i;
var RULER = /^\|?\s*:?-+:?\s*\|[-:|\s]*$/;
function statusRowsOf(lines) {
  const rows = [];
  let header = [];
  let column = -1;
  for (const [index, { text, number }] of lines.entries()) {
    if (!text.includes("|")) column = -1;
    else if (RULER.test(lines[index + 1]?.text ?? "")) {
      header = cellsOf(text);
      column = header.findIndex((cell) => STATUS_COLUMN.test(cell));
    } else if (column >= 0 && !RULER.test(text)) {
      const cells = cellsOf(text);
      const statuses = cells.slice(column, column + 1 + Math.max(0, cells.length - header.length));
      rows.push({ line: number, name: cells.find((cell) => !/^(?:\w?\d*|-)$/.test(cell)) ?? text, statuses });
    }
  }
  return rows;
}
function cellsOf(row) {
  return row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/).map((cell) => cell.trim());
}

// src/validation/readers/verification.ts
var STATUSES2 = [
  ["passed", /^(?:pass(?:ed)?|verified)(?![a-z])/i],
  ["gaps_found", /^(?:gaps?[ _-]found|fail(?:ed)?)\b/i],
  ["human_needed", /^(?:human[ _-]needed|needs[ _-]human)\b/i]
];
var FAILED_ROW = /^(?:fail(?:ed)?|missing|stub|hollow|not[ _](?:wired|verified|satisfied)|disconnected|block(?:ed|er))(?![a-z-])/i;
var DOUBTFUL_ROW = /^(?:partial|orphaned)\b/i;
var UNCHECKED_ROW = /^(?:uncertain|needs[ _]human|human[ _]needed)\b/i;
var SETTLING = "(?:resolved|closed|fixed|deferred|overridden|accepted|override(?! rejected))";
var SETTLED = new RegExp(String.raw`(?:^|[(→>—]\W{0,3})${SETTLING}\b`, "i");
var NO_ITEM = /^(?:none|null|~|n\/a|false|0|)$/i;
var verification = {
  kind: "verification",
  title: "verification report",
  recognises({ text, lines }) {
    const frontMatter = text.startsWith("---") ? text.split(/^---/m, 2)[1] ?? "" : "";
    const hasKey = (key) => new RegExp(`^${key}:`, "im").test(frontMatter);
    const isTitled = lines.some(
      ({ level, text: text2 }) => level === 1 && /^phase\b.*\bverification(?: report)?$/i.test(text2)
    );
    const hasTruths = headingOf(lines, /^observable truths/i) && headingOf(lines, /verification/i)?.level === 1;
    return hasKey("status") && hasKey("score") && hasKey("(?:phase|verified)") || hasKey("phase") && hasKey("verified") || isTitled || Boolean(hasTruths);
  },
  async read(text) {
    const { splitFrontMatter } = await import("./validation-markdown-front-matter.js");
    const { fields, body } = splitFrontMatter(text);
    const { prose } = wholeMarkdown(body);
    const statuses = statusesOf(fields, prose);
    const rows = statusRowsOf(prose);
    const score = /(?<!\d)(\d+)\s?\/\s?(\d+)/.exec(textOf(fields.score) || (fieldOf(prose, /^score$/i)?.text ?? ""));
    const gaps = openGaps(fields);
    const problems = [...gaps.length > 0 ? gaps : rows.flatMap(rowProblems), ...humanChecks(fields, prose)];
    const lacks = (kind) => !problems.some((problem) => problem.kind === kind);
    if (statuses.includes("gaps_found") && lacks("failure")) problems.push(problemOf("failure", "status: gaps_found"));
    if (statuses.includes("human_needed") && lacks("human")) problems.push(problemOf("human", "status: human_needed"));
    const excused = [fields.deferred, fields.overrides].flatMap(itemsOf).length;
    const isShort = score && Number(score[1]) + excused < Number(score[2]);
    const awaitsPerson = statuses.includes("human_needed") || rows.some((row) => has(row, UNCHECKED_ROW));
    if (isShort && !awaitsPerson && lacks("failure")) problems.push(problemOf("failure", `score: ${score[0]}`));
    return { checks: score ? Number(score[2]) : rows.length, problems, saysPassed: statuses[0] === "passed" };
  }
};
function statusesOf(fields, prose) {
  const firstSection = prose.findIndex(({ level }) => level > 1);
  const inBody = fieldOf(prose, /^overall (?:status|verdict)$/i) ?? fieldOf(fields.status && firstSection >= 0 ? prose.slice(0, firstSection) : prose, /^(?:status|verdict)$/i);
  const [first, second] = [textOf(fields.status), inBody?.text ?? ""].filter(Boolean).map((text) => STATUSES2.find(([, pattern]) => pattern.test(wordsOf(text)))?.[0]);
  if (!first) throw new Malformed("it has no status of passed, gaps_found or human_needed");
  return second ? [first, second] : [first];
}
function openGaps({ gaps, re_verification }) {
  const { gaps_remaining, regressions } = fieldsOf(re_verification);
  const listed = itemsOf(gaps).filter((gap) => !SETTLED.test(textOf(fieldsOf(gap).status)));
  const open = listed.length > 0 ? listed : [gaps_remaining, regressions].flatMap(itemsOf);
  return open.map((gap) => problemOf("failure", nameOf2(gap, "truth"), null, textOf(fieldsOf(gap).reason)));
}
function humanChecks({ human_verification }, prose) {
  const items = itemsOf(human_verification).filter((item) => {
    const { status, result } = fieldsOf(item);
    return !/^(?:pass|verified|done|approved|confirmed)/i.test(textOf(status ?? result));
  });
  if (human_verification !== void 0) return items.map((item) => problemOf("human", nameOf2(item, "test")));
  const section = sectionOf(prose, /^human verification required$/i);
  return problemsAt(
    "human",
    section.flatMap((line) => fieldOf([line], /^test$/i) ?? [])
  );
}
function rowProblems(row) {
  if (row.statuses.some((status) => SETTLED.test(status))) return [];
  const at = (kind) => [problemOf(kind, row.name, row.line, row.statuses.join(" "))];
  if (has(row, FAILED_ROW)) return at("failure");
  if (has(row, UNCHECKED_ROW)) return at("human");
  if (has(row, DOUBTFUL_ROW)) return at("warning");
  return /^[✗❌]/.test(row.statuses[0] ?? "") ? at("failure") : [];
}
function has({ statuses }, pattern) {
  return statuses.some((cell) => cell.split(" / ").some((status) => pattern.test(wordsOf(status))));
}
function itemsOf(value) {
  const items = [value].flat();
  return items.filter((item) => isFields(item) || !NO_ITEM.test(textOf(item).trim()));
}
function nameOf2(item, key) {
  return textOf(item) || textOf(fieldsOf(item)[key] ?? Object.values(fieldsOf(item))[0]) || "unnamed";
}

// src/validation/registry.ts
var READERS = [
  junit,
  ctrf,
  sarif,
  evalResults,
  auditLog,
  validationReport,
  planChallenge,
  planCheck,
  verification,
  validatorReport
];
function readerOf(opening) {
  return READERS.find((reader) => reader.recognises(opening));
}

// src/validation/artifacts.ts
var WANTED = "JUnit XML, CTRF, SARIF or another kind that docs/rules/validation.md lists";
var TELLING_NAMES = [
  /\.sarif(?:\.json)?$/i,
  /(?:^|[-_.])(?:junit\.xml|ctrf(?:-report)?\.json)$/i,
  /^TEST-.*\.xml$/,
  /\d-VERIFICATION\.md$/,
  /^audit-log\.json$/
];
var STUMP_OF_JSON = /^(?:[{[].{0,500}(?<![}\]]))?$/s;
async function openArtifacts(inputs, cwd) {
  const opened = { artifacts: [], diagnostics: [] };
  const note = (error) => {
    if (!(error instanceof InputError)) throw error;
    opened.diagnostics.push(...error.diagnostics);
  };
  const paths = /* @__PURE__ */ new Set();
  for (const input of inputs) {
    try {
      for (const path of candidatesIn(input, cwd)) paths.add(path);
    } catch (error) {
      note(error);
    }
  }
  for (const path of [...paths].sort()) {
    await readArtifact(path, displayPath(path, cwd)).then((artifact) => opened.artifacts.push(artifact), note);
  }
  return opened;
}
function isArtifact(path, name = path) {
  const opening = readOpening(path, name);
  return readerOf(opening) !== void 0 || isRemnant(opening);
}
function isRemnant({ fileName, root, text }) {
  if (TELLING_NAMES.some((name) => name.test(fileName))) return true;
  if (/\.json$/i.test(fileName)) return STUMP_OF_JSON.test(text.trimEnd());
  return /\.xml$/i.test(fileName) && root === null;
}
function candidatesIn(input, cwd) {
  const files = findFiles(input, cwd);
  if (files[0] === resolve(cwd, input)) return files;
  const candidates = files.filter((path) => isArtifact(path, displayPath(path, cwd)));
  if (candidates.length > 0) return candidates;
  const message = files.length === 0 ? "No file matches this path of validation artifacts. Correct it, or run the step that writes them first." : `No file here is a validation artifact. Point to ${WANTED}, in UTF-8.`;
  throw new InputError(message, { file: input });
}
async function readArtifact(path, file) {
  const opening = readOpening(path, file);
  const reader = readerOf(opening);
  if (reader) return readWith(reader, new TextDecoder().decode(readBytes(path, file)), file);
  const message = opening.text === "" ? "This validation artifact is empty. Run the step that writes it again." : `This is not a validation artifact, or is cut short or not in UTF-8. Give ${WANTED}.`;
  throw new InputError(message, { file });
}
async function readWith({ kind, title, read }, text, file) {
  try {
    return { kind, file, ...await read(text) };
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const message = `This ${title} is cut short or malformed: ${error.message}. Run the step that writes it again.`;
    throw new InputError(message, { file, line: error.line });
  }
}

export {
  evaluate,
  openArtifacts
};
