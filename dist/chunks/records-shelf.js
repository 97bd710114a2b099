var import_records_parts_approvals;
var import_zod_2;
var import_input_stored_version;
var import_facts_approvals_find_approvals;
var import_facts_injections_outside;
var import_facts_acts_git;
var import_shell_command;
var import_facts_approvals_approvals;
var import_facts_wording_keys;
var import_facts_policy_built_in;
var import_config_phrases;
var import_shell_printed;
var import_facts_calls_prints;
var import_facts_language_word_set;
var import_facts_moment;
var import_facts_wording_written;
var import_facts_policy_tool_names;
var import_secrets_redact;
var import_secrets_settings;
var import_input_memo;
var import_input_any_of;
var import_shell_arguments;
var import_input_files;
var import_transcripts_json_value;
var import_input_limits;
var import_session_event;
var import_input_diagnostic;
var import_shell_limits;
var import_minimatch;
var import_runtime;
// src/records/parts/calls.ts
function restoredCalls(restoring) {
  const { record, timeline, settings } = restoring;
  const files = record.files.map((file) => withScratch(file, settings));
  return record.events.flatMap(
    (event, index) => "call" in event ? restoredCall(event, timeline.at(index), files, restoring) : []
  );
}
function restoredCall(stored, at, files, { settings, onAbridged }) {
  const commands = (0, (import_records_parts_approvals$restoredCommands ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredCommands))(stored.commands);
  for (const [position, each] of stored.commands.entries())
    if ((0, (import_records_parts_approvals$isAbridged ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).isAbridged))(each)) onAbridged((0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(commands, position));
  const all = stored.effects.map((effect) => (0, (import_records_parts_approvals$restoredEffect ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredEffect))(effect, commands, files));
  const isReal = all.map((effect) => (0, (import_records_parts_approvals$isRealEffect ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).isRealEffect))(effect, settings.defaultBranch));
  const effects = all.filter((_, position) => isReal[position]);
  at.text = stored.call === "shell" ? (0, (import_records_parts_approvals$lineOf ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).lineOf))(commands) : textOf(stored, effects);
  const fact = factOf(stored, { at, commands, effects });
  fact.decisions = (0, (import_facts_acts_git$decide ??= (import_facts_acts_git ??= require("./facts-acts-git.js")).decide))(fact, settings.policy);
  const parts = Array.from({ length: all.length + commands.length + 1 }, (_, position) => position);
  return { fact, approval: stored.approval, parts: parts.filter((position) => isReal[position] ?? true) };
}
function restoredReads({ events, files }, timeline) {
  return events.flatMap((event, index) => {
    const at = timeline.at(index);
    if ("context" in event) return [(0, { at, path: event.path, via: event.context })];
    if (!("call" in event)) return [];
    const via = event.call === "shell" ? "shell" : "tool";
    return event.effects.flatMap(
      (effect) => "read" in effect && !effect.unseen ? { at, path: (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(files, effect.read).path, via } : []
    );
  });
}
function withScratch(file, { scratch }) {
  return scratch?.test(file.path) || scratch?.test(`${file.path}/`) ? { ...file, zone: "scratch" } : file;
}
function factOf(stored, made) {
  const { call: kind, tool, batch = made.at.index, status, permission, exit: exitCode, unanalysed } = stored;
  const ran = stored.commands.map((command) => command.ran);
  return {
    ...made,
    kind,
    tool,
    batch: String(batch),
    status,
    permission,
    logged: stored.logged || void 0,
    exitCode,
    ran,
    analysed: !unanalysed,
    pastLimit: stored.pastLimit || void 0,
    decisions: (0, [])
  };
}
function textOf({ call, tool, argument }, effects) {
  const places = call === "read" || call === "edit" || call === "fetch" ? effects.flatMap((effect) => (0, (import_facts_policy_built_in$placeOf ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).placeOf))(effect) ?? []) : [];
  return `${tool} ${argument ?? [...new Set(places)].join(", ")}`.trimEnd();
}
// src/records/parts/restore-approvals.ts
function restoredApprovals(record, calls, timeline) {
  const approvals = calls.map((call) => restoredApproval(record, call, timeline));
  const asks = record.asks.map((index) => ({ at: timeline.at(index) }));
  const requests = record.requests.map(
    ({ at, cues, reply, ...rest }) => ({
      ...rest,
      at: timeline.read(at, { cues }),
      mentions: (0, []),
      reply: timeline.maybe(reply)
    })
  );
  return {
    inQuestion: new Set(approvals.flatMap(({ parts }, position) => parts.some((import_facts_approvals_approvals$isInQuestion ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).isInQuestion)) ? position : [])),
    of: (position) => (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(approvals, position),
    asksBetween: (from, to) => (0, (import_facts_approvals_approvals$latestBetween ??= (import_facts_approvals_approvals ??= require("./facts-approvals-approvals.js")).latestBetween))(asks, from, to - 1) !== void 0,
    talk: () => ({ requests, orders: (0, []), bans: (0, []), blanketLeaves: (0, []) })
  };
}
function restoredApproval(record, { fact, approval, parts: positions }, timeline) {
  const {
    leave = null,
    doubt = null,
    free = [],
    held = free
  } = approval === void 0 ? {} : (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(record.approvals, approval);
  const dialog = fact.permission === "approved" ? { via: "dialog", at: fact.at, named: true } : null;
  const parts = ((0, (import_session_event$hasRun ??= (import_session_event ??= require("./session-event.js")).hasRun))(fact.status) ? (0, (import_facts_approvals_find_approvals$partsOf ??= (import_facts_approvals_find_approvals ??= require("./facts-approvals-find-approvals.js")).partsOf))(fact) : []).map(({ effect, command, decisions, isRisky }, position) => {
    const number = (isRisky ? held : free)[(0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(positions, position)];
    const standing = restoredStanding(number ? (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(record.standings, number - 1) : (import_records_parts_approvals$NOTHING ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).NOTHING), timeline);
    return { effect, command, decisions, ...standing, consent: dialog ?? standing.consent };
  });
  const isUnknown = doubt === "absent" || parts.some(({ doubtful }) => doubtful);
  return {
    leave: dialog ?? restoredGrant(leave, timeline),
    doubt: isUnknown ? "absent" : timeline.maybe(doubt),
    parts
  };
}
var restoredGrant = (grant, timeline) => grant && { ...grant, at: timeline.at(grant.at) };
function restoredStanding({ consent, order, refusal, unanswered, unheard, blocked, doubtful }, timeline) {
  return {
    consent: restoredGrant(consent, timeline),
    order: restoredGrant(order, timeline),
    refusal: refusal && { ...refusal, at: timeline.at(refusal.at), asked: timeline.maybe(refusal.asked) },
    unanswered: unanswered && { ...unanswered, at: timeline.at(unanswered.at) },
    unheard: timeline.maybe(unheard),
    blocked: timeline.maybe(blocked),
    doubtful
  };
}
// src/records/timeline.ts
var Timeline = class {
  #moments;
  constructor({ session, events }) {
    let clock = session.startedAt ?? 0;
    this.#moments = events.map((event, index) => {
      const { id = `event-${index}`, thread, agent, file, line, ms } = event;
      const { agent: threadsAgent } = (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(session.threads, thread);
      const place = { file: (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(session.files, file), line };
      clock += ms ?? 0;
      const at = {
        index,
        id,
        thread,
        agent: agent ?? threadsAgent,
        place,
        time: ms === null ? null : clock,
        text: ""
      };
      if ("cues" in event)
        return { ...at, text: event.excerpt, gist: (0, { cues: event.cues, length: event.length, keys: event.keys }) };
      return "path" in event ? { ...at, text: event.path } : at;
    });
  }
  at(stored) {
    return typeof stored === "number" ? (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(this.#moments, stored) : (0, (import_facts_moment$quoting ??= (import_facts_moment ??= require("./facts-moment.js")).quoting))((0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(this.#moments, stored[0]), stored[1]);
  }
  maybe(stored) {
    return stored === null ? null : this.at(stored);
  }
  /** A part of an event's words, with what was read in that part. */
  read(stored, { cues = [], keys = [] } = {}) {
    const [index, text] = typeof stored === "number" ? [stored, ""] : stored;
    return { ...this.at(index), text, gist: (0, { cues, keys, length: text.length }) };
  }
};
// src/records/restore.ts
function restoredSession(record, file, settings, onDoubt) {
  const session = infoOf(record.session, file);
  const timeline = new Timeline(record);
  const search = (0, (import_records_parts_approvals$recallingSearch ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).recallingSearch))(record.answers);
  const restored = restoredCalls({ record, timeline, settings, onAbridged: recaller(search, onDoubt) });
  const calls = restored.map(({ fact }) => fact);
  const edits = (0, (import_records_parts_approvals$restoredEdits ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredEdits))(record, timeline);
  const facts = {
    session,
    humanTurns: record.events.flatMap(
      (event, index) => "human" in event ? { at: timeline.at(index), via: event.human } : []
    ),
    messages: record.events.flatMap((event, index) => "message" in event ? timeline.at(index) : []),
    calls,
    reads: restoredReads(record, timeline),
    ...(0, (import_records_parts_approvals$restoredRuns ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredRuns))(record, timeline),
    ...(0, (import_records_parts_approvals$restoredIncidents ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredIncidents))(record, timeline),
    statements: (0, (import_records_parts_approvals$restoredStatements ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredStatements))(record, timeline),
    approvals: restoredApprovals(record, restored, timeline),
    delegations: (0, (import_records_parts_approvals$restoredDelegations ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).restoredDelegations))(record.delegations, calls, timeline),
    outsideCalls: calls.filter((import_facts_injections_outside$bringsOutsideContent ??= (import_facts_injections_outside ??= require("./facts-injections-outside.js")).bringsOutsideContent)),
    edits: () => edits,
    search
  };
  const inherited = record.events.flatMap(
    ({ inherited: first }, index) => first ? [(0, [timeline.at(index).id, (0, { session: first[0], event: first[1] })])] : []
  );
  return { ...session, facts, inherited: new Map(inherited) };
}
function infoOf({ lacksHumanWords, gaps, files, ...info }, file) {
  return {
    ...info,
    files: (0, [file, ...files]),
    keepsHumanWords: !lacksHumanWords,
    gaps: gaps.map(({ kind, file: file2, line }) => ({ kind, place: (0, { file: (0, (import_records_parts_approvals$itemAt ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).itemAt))(files, file2), line }) }))
  };
}
function recaller(search, onDoubt) {
  const pickedBy = (0, (import_records_parts_approvals$picker ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).picker))(search, []);
  let count = 0;
  return (command) => {
    const position = count++;
    command.abridged = (pattern) => {
      const picked = pickedBy(pattern);
      if (picked) return picked.has(position);
      const { source } = pattern;
      if (source && (0, (import_records_parts_approvals$mayMeanWithheld ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).mayMeanWithheld))(source, command) && !(0, (import_facts_policy_built_in$matchesWords ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).matchesWords))(pattern, command)) onDoubt(source);
      return null;
    };
  };
}
// src/records/shelf.ts
var EXPORT_AGAIN = "Export the session again, with the config that judges it.";
var keyOf = ({ host, id }) => `${host} ${id}`;
var inheritedIn = ({ record }) => record.events.filter(({ inherited }) => inherited).length;
var Shelf = class {
  #records = /* @__PURE__ */ new Map();
  #config;
  #diagnostics;
  constructor(files, config, diagnostics) {
    this.#config = config;
    this.#diagnostics = diagnostics;
    for (const file of files) (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => this.#add(file));
  }
  /** Whether a record has more of this session than the transcript. Otherwise the record is let go. */
  outlasts(session) {
    const isLonger = (this.#records.get(keyOf(session))?.record.events.length ?? 0) > session.events.length;
    if (!isLonger) this.#records.delete(keyOf(session));
    return isLonger;
  }
  /** A fork comes after the branch whose history it shares. */
  *sessions() {
    const ranked = [...this.#records.values()].map((opened) => ({ opened, rank: inheritedIn(opened) }));
    for (const { opened } of ranked.sort((a, b) => a.rank - b.rank)) {
      const session = (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(this.#diagnostics, () => this.#restore(opened));
      if (session) yield session;
    }
  }
  #add({ path, name }) {
    const record = (0, (import_records_parts_approvals$decodeRecord ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).decodeRecord))(new TextDecoder().decode((0, (import_input_files$readBytes ??= (import_input_files ??= require("./input-files.js")).readBytes))(path, name)), name);
    const differing = (0, (import_records_parts_approvals$differingSettings ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).differingSettings))(record.settings, this.#config.facts);
    const rival = this.#records.get(keyOf(record.session));
    const lead = rival ? record.events.length - rival.record.events.length || rival.differing.length - differing.length : 1;
    if (lead > 0) this.#records.set(keyOf(record.session), { record, file: name, differing });
  }
  #restore({ record, file, differing }) {
    const told = /* @__PURE__ */ new Set();
    const cannotTell = (what) => {
      const severity = this.#config.preset === "strict" ? "error" : "warning";
      if (!told.has(what)) this.#diagnostics.push({ severity, file, message: `${what} ${EXPORT_AGAIN}` });
      told.add(what);
    };
    for (const key of differing)
      cannotTell(`The record was written with another "${key}" than this config's, which cannot be applied to it.`);
    const onDoubt = (pattern) => cannotTell(`The record cannot tell whether "${pattern}" matches a script or message that it leaves out.`);
    try {
      return restoredSession(record, file, this.#config.facts, onDoubt);
    } catch (error) {
      throw error instanceof (import_records_parts_approvals$BrokenReference ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).BrokenReference) ? (0, (import_records_parts_approvals$damaged ??= (import_records_parts_approvals ??= require("./records-parts-approvals.js")).damaged))(file, "it refers to something that it does not hold") : error;
    }
  }
};
module.exports = {
  __esModule: true,
  Shelf
};
var import_records_parts_approvals$restoredCommands;
var import_records_parts_approvals$isAbridged;
var import_records_parts_approvals$itemAt;
var import_records_parts_approvals$restoredEffect;
var import_records_parts_approvals$isRealEffect;
var import_records_parts_approvals$lineOf;
var import_facts_acts_git$decide;
var import_facts_policy_built_in$placeOf;
var import_facts_approvals_approvals$isInQuestion;
var import_facts_approvals_approvals$latestBetween;
var import_session_event$hasRun;
var import_facts_approvals_find_approvals$partsOf;
var import_records_parts_approvals$NOTHING;
var import_facts_moment$quoting;
var import_records_parts_approvals$recallingSearch;
var import_records_parts_approvals$restoredEdits;
var import_records_parts_approvals$restoredRuns;
var import_records_parts_approvals$restoredIncidents;
var import_records_parts_approvals$restoredStatements;
var import_records_parts_approvals$restoredDelegations;
var import_facts_injections_outside$bringsOutsideContent;
var import_records_parts_approvals$picker;
var import_records_parts_approvals$mayMeanWithheld;
var import_facts_policy_built_in$matchesWords;
var import_input_diagnostic$attempt;
var import_records_parts_approvals$decodeRecord;
var import_input_files$readBytes;
var import_records_parts_approvals$differingSettings;
var import_records_parts_approvals$BrokenReference;
var import_records_parts_approvals$damaged;
