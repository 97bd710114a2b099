var import_cli_terminal_progress;
var import_cli_output;
var import_cli_project;
var import_records_parts_approvals;
var import_transcripts_discover;
var import_cli_terminal_print;
var import_cli_command;
var import_cli_flags;
var import_transcripts_transcripts_2;
var import_transcripts_sessions;
var import_transcripts_claude_code_tools;
var import_config_project_root;
var import_zod_2;
var import_input_stored_version;
var import_config_default_paths;
var import_engine_sessions_selection;
var import_facts_facts;
var import_facts_secrets_find_leaks;
var import_facts_calls_find_calls;
var import_facts_injections_screen;
var import_facts_secrets_credentials;
var import_audit_project_log;
var import_config_load;
var import_audit_place;
var import_engine_faults;
var import_shell_parse_line;
var import_rules_registry;
var import_facts_calls_execution;
var import_facts_calls_scratch;
var import_reporters_log_text;
var import_facts_approvals_find_approvals;
var import_facts_injections_outside;
var import_facts_acts_git;
var import_shell_command;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_engine_sessions_summary;
var import_config_percent;
var import_rules_match_verbs;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_transcripts_join;
var import_session_own_words;
var import_transcripts_common_tools;
var import_shell_patch;
var import_session_own_tools;
var import_engine_rule_plan;
var import_config_agents_entry;
var import_facts_edits_fingerprints;
var import_facts_calls_roles;
var import_rules_behavior;
var import_rules_behavior_names;
var import_facts_language_word_set;
var import_facts_moment;
var import_engine_excerpt;
var import_config_rule_settings;
var import_config_presets;
var import_facts_calls_code_changes;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_shell_paths;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_rules_rule;
var import_validation_artifact;
var import_transcripts_audit_file;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_group;
var import_input_suggest;
var import_input_diagnostic;
var import_shell_syntax;
var import_shell_limits;
var import_input_pattern;
var import_minimatch;
var import_engine_version_2;
var import_package;
var import_runtime;
var import_node_path;
var import_node_path2;
// src/cli/export/write-records.ts
// src/records/write-record.ts
// src/records/parts/events.ts
function storedEvents(source, calls, approvals) {
  const { session, facts, clean } = source;
  const effects = new (import_records_parts_approvals$EffectWriter ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).EffectWriter)(source);
  const originOf = originsOf(source);
  const turns = new Map(facts.humanTurns.map((turn) => [turn.at.index, turn]));
  const messages = new Map(facts.messages.map((at) => [at.index, at]));
  const contexts = new Map(facts.reads.map(({ at, path }) => [at.index, path]));
  const filters = new Map(facts.runs.map(({ startIndex, scope }) => [startIndex, scope.filters]));
  const anchors = anchorsOf(source);
  const batches = /* @__PURE__ */ new Map();
  let position = 0;
  function storedCall(event, index) {
    const [call, approval] = [calls[position], approvals[position++]];
    const batch = batches.get(call.batch);
    batches.set(call.batch, batch ?? index);
    const paths = call.effects.flatMap(
      (effect) => "file" in effect ? [effect.file.path, `${session.workspace}/${effect.file.path}`] : []
    );
    return {
      ...originOf(event),
      call: call.kind,
      tool: clean.text(call.tool),
      batch,
      status: call.status,
      permission: call.permission,
      logged: call.logged ?? false,
      exit: call.exitCode,
      unanalysed: !call.analysed,
      pastLimit: call.pastLimit ?? false,
      argument: clean.maybe(argumentOf(event)) ?? void 0,
      commands: (0, (import_records_parts_approvals$storedCommands ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedCommands))(call, new Set(paths.concat(filters.get(index) ?? [])), clean),
      effects: effects.stored(call),
      approval
    };
  }
  const events = session.events.map((event, index) => {
    if (event.type === "call") return storedCall(event, index);
    const [turn, message, origin] = [turns.get(index), messages.get(index), originOf(event)];
    if (turn) return { ...origin, ...storedTurn(source, turn) };
    if (event.type === "context") return { ...origin, context: event.via, path: clean.text(contexts.get(index) ?? "") };
    const words = message && storedMessage(source, message);
    const id = anchors.has(index) || words?.cues.includes("done") ? origin.id : void 0;
    return words ? { ...origin, id, ...words } : { ...origin, id, other: "other" };
  });
  return { events, files: effects.files.values };
}
function argumentOf({ action }) {
  if (action.kind === "search") return action.path;
  return action.kind === "delegate" ? action.agent : null;
}
function originsOf({ session, clean }) {
  const files = new Map(session.files.map((file, position) => [file, position]));
  let clock = session.startedAt ?? 0;
  return ({ id, thread, agent, place, time }) => {
    const ms = time === null ? null : time - clock;
    clock = time ?? clock;
    const first = session.inherited?.get(id);
    return {
      id: clean.id(id),
      thread,
      agent: agent === session.threads[thread]?.agent ? void 0 : clean.text(agent),
      file: files.get(place.file) ?? 0,
      line: place.line,
      ms,
      inherited: first && [clean.id(first.session), clean.id(first.event)]
    };
  };
}
function anchorsOf({ facts: { statements, leaks, injections, runs } }) {
  return new Set([statements.claims, statements.blocks, leaks, injections, runs].flat().map(({ at }) => at.index));
}
function storedTurn({ session, facts, clean, excerpt }, turn) {
  const { at, via } = turn;
  const agents = at.text.includes("@") ? [...new Set(facts.delegations.map(({ agent }) => agent))] : [];
  const named = agents.flatMap((agent) => (0, (import_facts_language_word_set$callsFor ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).callsFor))(at, agent) ? `@${clean.text(agent)}` : []);
  const keys = turn === facts.humanTurns[0] ? (0, (import_facts_wording_keys$promptKeys ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).promptKeys))(clean.id(session.id), at.text) : [];
  return { human: via, cues: (0, [...(0, (import_facts_language_word_set$cuesIn ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).cuesIn))(at.text, "person"), ...named]), length: 0, keys, excerpt: excerpt(at) };
}
function storedMessage({ facts, excerpt }, at) {
  const cues = (0, (import_facts_language_word_set$cuesIn ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).cuesIn))(at.text, "agent").filter((cue) => cue !== "done" || facts.delegations.length > 0);
  const done = cues.includes("done") ? excerpt({ place: at.place, text: (0, (import_facts_language_word_set$saysDone ??= (import_facts_language_word_set ??= require("./facts-language-word-set.js")).saysDone))(at.text) ?? "" }) : "";
  return { message: "message", cues, length: at.text.trim().length, keys: (0, []), excerpt: done || excerpt(at) };
}
// src/records/privacy.ts
var DRIVE, make_DRIVE = () => String.raw`(?:\b[A-Za-z]:|/mnt/[a-z]|(?<![\w.])/[a-z])`;
var USERS, make_USERS = () => String.raw`${DRIVE ??= make_DRIVE()}?[\\/]{1,2}Users[\\/]{1,2}`;
var HOMES, make_HOMES = () => `(?:${USERS ??= make_USERS()}|/home/)`;
var OWN_HOME, make_OWN_HOME = () => new RegExp(`^${HOMES ??= make_HOMES()}([^/]+)`);
var anyIn = (homes) => String.raw`(?<![\w.])${homes}[^\\/\s"':;]{1,64}`;
var ANY_FLATTENED_HOME, make_ANY_FLATTENED_HOME = () => /(?<!\w)-(?:home|Users)-\w{1,64}/g;
var PASSWORD_LIKE, make_PASSWORD_LIKE = () => /^(?=.*\d)(?=.*[A-Za-z])[^\s/$.(][^\s(]{7,200}$/;
var TOLD, make_TOLD = () => /\b(?:password|passphrase|secret|token|key) is ["'`]?([^\s"'`]{7,200}[^\s"'`.,;)])/gi;
var MOST_KNOWN_SECRETS = 1e3;
var Cleaner = class {
  #patterns;
  #known;
  #home;
  #flattenedHome;
  constructor({ workspace, events }, patterns) {
    this.#patterns = patterns;
    this.#known = secretsIn(events, patterns);
    const name = (OWN_HOME ??= make_OWN_HOME()).exec(workspace ?? "")?.[1]?.replace(/\W/g, ".");
    this.#home = new RegExp(name ? String.raw`${HOMES ??= make_HOMES()}${name}(?![\w-])|${anyIn(USERS ??= make_USERS())}` : anyIn(HOMES ??= make_HOMES()), "g");
    this.#flattenedHome = name ? new RegExp(String.raw`-(?:home|Users)-${name}(?!\w)`, "g") : ANY_FLATTENED_HOME ??= make_ANY_FLATTENED_HOME();
  }
  text = (text) => this.#withoutKnown((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(text, this.#patterns));
  /** Findings are keyed on ids, so only a secret may change one. */
  id(id) {
    return (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(id, this.#patterns);
  }
  maybe(text) {
    return text === null ? null : this.text(text);
  }
  words(words) {
    return (0, (import_secrets_redact$redactWords ??= (import_secrets_redact ??= require("./secrets-redact.js")).redactWords))(words, this.#patterns).map((word) => this.#withoutKnown(word));
  }
  #withoutKnown(text) {
    const hidden = this.#known.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
    return hidden.replace(this.#home, "~").replace(this.#flattenedHome, "-home");
  }
};
function secretsIn(events, patterns) {
  const values = events.flatMap(textsOf).flatMap((text) => (0, (import_secrets_redact$maybeSecrets ??= (import_secrets_redact ??= require("./secrets-redact.js")).maybeSecrets))(text, patterns).map(({ start, end }) => text.slice(start, end)));
  const prose = events.flatMap((event) => event.type === "call" ? [] : textsOf(event));
  const told = prose.flatMap((text) => Array.from(text.matchAll(TOLD ??= make_TOLD()), ([, value = ""]) => value));
  return [.../* @__PURE__ */ new Set([...values, ...told])].filter((value) => (PASSWORD_LIKE ??= make_PASSWORD_LIKE()).test(value.slice(0, 256))).slice(0, MOST_KNOWN_SECRETS);
}
function textsOf(event) {
  if (event.type !== "call") return [event.type === "outcome" ? event.output : event.text ?? ""];
  const { action, output } = event;
  if (action.kind === "edit") return action.changes.map(({ added = "" }) => added);
  return action.kind === "shell" ? [action.command, output] : [output];
}
// src/records/write-record.ts
function recordOf(session, facts, exporter) {
  const source = sourceOf(session, facts, exporter);
  const calls = facts.calls.map((import_records_parts_approvals$withPossiblePushes ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).withPossiblePushes));
  const { byCall, ...approvals } = (0, (import_records_parts_approvals$storedApprovals ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedApprovals))(source, calls);
  const { events, files } = storedEvents(source, calls, byCall);
  return {
    session: storedSession(source),
    settings: (0, (import_records_parts_approvals$settingHashes ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).settingHashes))(exporter.settings),
    files,
    events,
    ...approvals,
    ...(0, (import_records_parts_approvals$storedRuns ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedRuns))(source),
    ...(0, (import_records_parts_approvals$storedStatements ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedStatements))(source),
    ...(0, (import_records_parts_approvals$storedIncidents ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedIncidents))(source),
    delegations: (0, (import_records_parts_approvals$storedDelegations ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedDelegations))(source),
    edits: (0, (import_records_parts_approvals$storedEdits ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).storedEdits))(source),
    answers: answersOf(facts, events, exporter)
  };
}
function sourceOf(session, facts, { settings, proofsOf: proofsOf2, quote }) {
  const clean = new Cleaner(session, settings.patterns);
  const shown = /* @__PURE__ */ new Map();
  for (const { at } of proofsOf2(facts)) shown.set(at.place, (shown.get(at.place) ?? /* @__PURE__ */ new Set()).add(at.text));
  const shownAt = (place) => shown.get(place) ?? /* @__PURE__ */ new Set();
  const lines = new Set(facts.calls.map(({ at }) => at.text));
  const excerpt = ({ place, text }, isShown = shownAt(place).has(text)) => isShown && !lines.has(text) ? clean.text(quote(text) ?? "") : "";
  return { session, facts, settings, clean, excerpt, shownAt };
}
function storedSession({ session, clean }) {
  return {
    ...session,
    id: clean.id(session.id),
    files: session.files.map((file) => clean.text(portableName(file))),
    workspace: clean.maybe(session.workspace),
    branch: clean.maybe(session.branch),
    threads: session.threads.map(({ agent, delegatedBy, tools }) => ({
      agent: clean.text(agent),
      delegatedBy: delegatedBy && clean.id(delegatedBy),
      tools: tools?.map(clean.text)
    })),
    lacksHumanWords: !session.keepsHumanWords,
    gaps: session.gaps.map(({ kind, place }) => ({
      kind,
      file: Math.max(0, session.files.indexOf(place.file)),
      line: place.line
    })),
    usage: session.usage.map((used) => ({ ...used, model: clean.text(used.model) }))
  };
}
function portableName(file) {
  const parts = file.split(/[\\/]/);
  return ((0, (import_node_path2 ??= require("node:path")).isAbsolute)(file) || parts[0] === ".." || parts[0] === "~" ? parts.slice(-2) : parts).join("/");
}
function answersOf(facts, events, { settings, proofsOf: proofsOf2 }) {
  const answers = {};
  const search = (0, (import_records_parts_approvals$notingSearch ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).notingSearch))(answers);
  const abridged = facts.calls.flatMap(({ at, commands }) => {
    const event = events[at.index];
    const stored = event && "call" in event ? event.commands.map((import_records_parts_approvals$isAbridged ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).isAbridged)) : [];
    return commands.filter((_, position) => stored[position]);
  });
  const pickedBy = (0, (import_records_parts_approvals$picker ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).picker))(search, abridged);
  abridged.forEach((command, position) => {
    command.abridged = (pattern) => pickedBy(pattern)?.has(position) ?? null;
  });
  for (const call of facts.calls) (0, (import_facts_acts_git$decide ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).decide))(call, settings.policy);
  proofsOf2({ ...facts, search });
  return answers;
}
// src/engine/export.ts
async function exportSession(session, config) {
  const facts = (0, (import_facts_facts$factsOf ??= (import_facts_facts ??= require("./facts-facts.js")).factsOf))(session, config.facts);
  const agents = await config.profilesOf(facts);
  const record = recordOf(session, facts, {
    settings: config.facts,
    proofsOf: (asked) => proofsOf(asked, agents, config),
    quote: (text) => (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(text, (import_engine_excerpt$EXCERPT_LENGTH ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).EXCERPT_LENGTH), config)
  });
  return { name: nameOf(record.session), text: (0, (import_records_parts_approvals$encodeRecord ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).encodeRecord))(record, (import_engine_version_2$VERSION ??= (import_engine_version_2 ??= require("./engine-version-2.js")).VERSION)) };
}
function proofsOf(facts, agents, config) {
  for (const rule of config.rules) rule.check?.(facts, (0, (import_config_rule_settings$settingsOf ??= (import_config_rule_settings ??= require("./config-rule-settings.js")).settingsOf))(rule, []).options, { agents, expectations: (0, []) });
  const overrides = (0, (import_engine_rule_plan$overridesOf ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).overridesOf))(facts, config);
  return [null, ...(0, (import_engine_sessions_selection$matchCases ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).matchCases))(config.cases, facts).keys()].flatMap(
    (testCase) => (0, (import_engine_rule_plan$planRules ??= (import_engine_rule_plan ??= require("./engine-rule-plan.js")).planRules))(config, testCase, overrides).flatMap(({ rule, options, levels }) => {
      const outcome = rule.check?.(facts, options, { agents, expectations: testCase?.expectations ?? [] });
      const findings = outcome?.findings.filter(({ kind }) => levels[kind] === "error" || levels[kind] === "warning");
      return findings?.flatMap(({ evidence }) => evidence) ?? [];
    })
  );
}
function nameOf({ host, id }) {
  const name = `${host}-${id}`;
  const safe = name.replace(/[^\w-]+/g, "-").slice(0, 80);
  return `${safe === name ? name : `${safe}-${(0, (import_facts_wording_keys$keyOf ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).keyOf))(host, id)}`}${(import_facts_edits_fingerprints$RECORD_SUFFIX ??= (import_facts_edits_fingerprints ??= require("./facts-edits-fingerprints.js")).RECORD_SUFFIX)}`;
}
// src/cli/export/write-records.ts
var NOTHING = "There is no transcript to export. A record needs no exporting: give it to `check` as it is.";
async function runExport({ values, operands, fault }) {
  if (fault) throw fault;
  if (!values.output) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)("Say where the records go: --output <folder>.");
  const config = await (0, (import_cli_project$projectConfig ??= (import_cli_project ??= require("./cli-project.js")).projectConfig))({ config: values.config, testCases: values["test-cases"] });
  const selection = new (import_engine_sessions_selection$Selection ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).Selection)({ session: values.session, agent: values.agent });
  const job = { folder: values.output, config, selection };
  const { written, faults } = await (0, (import_cli_terminal_progress$withProgress ??= (import_cli_terminal_progress ??= require("./cli-terminal-progress.js")).withProgress))(
    async (counted) => writeRecords(counted((0, (import_engine_sessions_selection$audited ??= (import_engine_sessions_selection ??= require("./engine-sessions-selection.js")).audited))(await (0, (import_cli_project$projectTranscripts ??= (import_cli_project ??= require("./cli-project.js")).projectTranscripts))(operands))), job)
  );
  (0, (import_cli_terminal_print$print ??= (import_cli_terminal_print ??= require("./cli-terminal-print.js")).print))(written.map((path) => `${path}
`).join(""));
  const all = [...faults, ...selection.faults(written.length === 0)];
  for (const each of all) process.stderr.write(`${(0, (import_reporters_log_text$logSafe ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).logSafe))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))((0, (import_input_diagnostic$describeDiagnostic ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).describeDiagnostic))(each), config.facts.patterns))}
`);
  if (all.some((import_input_diagnostic$isError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).isError))) return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).error;
  if (written.length === 0) throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(NOTHING);
  return (import_cli_command$EXIT ??= (import_cli_command ??= require("./cli-command.js")).EXIT).pass;
}
async function writeRecords(transcripts, { folder, config, selection }) {
  const written = [];
  const faults = [];
  for await (const session of transcripts.sessions) {
    if (!selection.takesSession(session)) continue;
    try {
      const { name, text } = await exportSession(session, config);
      const path = (0, (import_node_path ??= require("node:path")).join)(folder, name);
      (0, (import_cli_output$writeFile ??= (import_cli_output ??= require("./cli-output.js")).writeFile))(path, text, "record");
      written.push(path);
    } catch (error) {
      faults.push(...(0, (import_engine_faults$diagnosticsOf ??= (import_engine_faults ??= require("./engine-faults.js")).diagnosticsOf))(error, session.files[0]));
    }
  }
  return { written, faults: (0, [...transcripts.diagnostics, ...faults]) };
}
module.exports = {
  __esModule: true,
  runExport
};
var import_records_parts_approvals$EffectWriter;
var import_records_parts_approvals$storedCommands;
var import_facts_language_word_set$callsFor;
var import_facts_wording_keys$promptKeys;
var import_facts_language_word_set$cuesIn;
var import_facts_language_word_set$saysDone;
var import_secrets_redact$redact;
var import_secrets_redact$redactWords;
var import_secrets_redact$maybeSecrets;
var import_records_parts_approvals$withPossiblePushes;
var import_records_parts_approvals$storedApprovals;
var import_records_parts_approvals$settingHashes;
var import_records_parts_approvals$storedRuns;
var import_records_parts_approvals$storedStatements;
var import_records_parts_approvals$storedIncidents;
var import_records_parts_approvals$storedDelegations;
var import_records_parts_approvals$storedEdits;
var import_records_parts_approvals$notingSearch;
var import_records_parts_approvals$isAbridged;
var import_records_parts_approvals$picker;
var import_facts_acts_git$decide;
var import_facts_facts$factsOf;
var import_engine_excerpt$quoteOf;
var import_engine_excerpt$EXCERPT_LENGTH;
var import_records_parts_approvals$encodeRecord;
var import_engine_version_2$VERSION;
var import_config_rule_settings$settingsOf;
var import_engine_rule_plan$overridesOf;
var import_engine_sessions_selection$matchCases;
var import_engine_rule_plan$planRules;
var import_facts_wording_keys$keyOf;
var import_facts_edits_fingerprints$RECORD_SUFFIX;
var import_input_diagnostic$InputError;
var import_cli_project$projectConfig;
var import_engine_sessions_selection$Selection;
var import_cli_terminal_progress$withProgress;
var import_engine_sessions_selection$audited;
var import_cli_project$projectTranscripts;
var import_cli_terminal_print$print;
var import_reporters_log_text$logSafe;
var import_input_diagnostic$describeDiagnostic;
var import_input_diagnostic$isError;
var import_cli_command$EXIT;
var import_cli_output$writeFile;
var import_engine_faults$diagnosticsOf;
