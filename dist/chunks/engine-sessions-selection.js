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
var import_facts_wording_keys;
var import_engine_sessions_summary;
var import_rules_behavior_names;
var import_input_suggest;
var import_input_pattern;
// src/engine/sessions/audited.ts
function audited(transcripts, given = []) {
  const logArtifacts = [];
  async function open() {
    const files = given.concat(transcripts.auditLogs ?? [], transcripts.projectLog ?? []);
    if (files.length === 0) return () => {
    };
    const { openGuardLogs } = await Promise.resolve().then(() => __toESM(require("./validation-guard-logs.js")));
    const { artifacts, settle } = openGuardLogs(files, transcripts.diagnostics);
    for (const artifact of artifacts) logArtifacts.push(artifact);
    return settle;
  }
  async function* sessions() {
    let settle;
    for await (const session of transcripts.sessions) {
      settle ??= await open();
      settle(session);
      yield session;
    }
    if (!settle) await open();
  }
  return { ...transcripts, sessions: sessions(), logArtifacts };
}
// src/engine/cases/matching.ts
function matchCases(cases, facts) {
  const matches = /* @__PURE__ */ new Map();
  if (cases.length === 0) return matches;
  const { id, files, threads } = facts.session;
  const names = new Set(files.flatMap(namesIn));
  const places = placesOf(id, files);
  const firstPrompt = facts.humanTurns[0]?.at;
  const opens = ({ prompts: [first] }) => firstPrompt !== void 0 && (0, (import_facts_wording_keys$isPrompt ??= (import_facts_wording_keys ??= require("./facts-wording-keys.js")).isPrompt))(firstPrompt, id, first?.text ?? "");
  for (const testCase of cases) {
    const { session } = testCase;
    if (session ? places.some((place) => session.test(place)) : names.has(testCase.id.toLowerCase())) {
      matches.set(testCase, "name");
    } else if (!session && opens(testCase)) matches.set(testCase, "prompt");
  }
  const hasAgent = ({ agent }) => agent === null || (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(agent, threads[0]?.agent ?? "");
  const fitOf = (testCase) => 2 * Number(opens(testCase)) + Number(hasAgent(testCase));
  const rivals = [...matches.keys()].filter(({ session }) => !session);
  for (const testCase of rivals) {
    if (rivals.some((other) => other.id === testCase.id && fitOf(other) > fitOf(testCase))) matches.delete(testCase);
  }
  return matches;
}
function placesOf(id, files) {
  return [id, ...files.flatMap(foldersAndTails)];
}
function namesIn(path) {
  const folders = path.toLowerCase().split(/[\\/]/);
  const parts = (folders.pop() ?? "").split(".");
  return [...folders, ...parts.map((_, index) => parts.slice(0, index + 1).join("."))];
}
function foldersAndTails(path) {
  const parts = path.split(/[\\/]/);
  return parts.flatMap(
    (_, start) => parts.slice(start).map((_2, length) => parts.slice(start, start + length + 1).join("/"))
  );
}
// src/engine/sessions/selection.ts
var NOUNS, make_NOUNS = () => ({ test: "test case", session: "session", agent: "main agent" });
var Selection = class {
  #filters;
  #seen = { test: /* @__PURE__ */ new Set(), session: /* @__PURE__ */ new Set(), agent: /* @__PURE__ */ new Set() };
  #used = { test: /* @__PURE__ */ new Set(), session: /* @__PURE__ */ new Set(), agent: /* @__PURE__ */ new Set() };
  constructor(filters) {
    this.#filters = filters;
  }
  takesCase({ id, label, place }) {
    return this.#takes("test", id, (value) => value === label || fitsGlob(value, placesOf(id, [place.file])));
  }
  takesSession({ id, files, threads }) {
    const agent = threads[0]?.agent ?? "";
    const byPlace = this.#takes("session", id, (value) => fitsGlob(value, placesOf(id, files)));
    return this.#takes("agent", agent, (value) => (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(value, agent)) && byPlace;
  }
  /** Whether the case's session would have been let through, so that having none is its failure. */
  requires({ agent }) {
    const { session, agent: names } = this.#filters;
    return !session && (names?.some((name) => agent !== null && (0, (import_rules_behavior_names$isSameAgent ??= (import_rules_behavior_names ??= require("./rules-behavior-names.js")).isSameAgent))(name, agent)) ?? true);
  }
  /** `isEmpty`: nothing came of the evaluation. */
  faults(isEmpty) {
    const given = Object.keys(NOUNS ??= make_NOUNS()).filter((filter) => this.#filters[filter]);
    const messages = given.flatMap(
      (filter) => (this.#filters[filter] ?? []).filter((value) => !this.#used[filter].has(value)).map((value) => `--${filter} "${value}" matches no ${(NOUNS ??= make_NOUNS())[filter]}. ${offerOf([...this.#seen[filter]])}`)
    );
    if (isEmpty && given.length > 0 && messages.length === 0)
      messages.push(
        `No session is left to judge by ${given.map((name) => `--${name}`).join(" and ")}. Widen the choice.`
      );
    return messages.map((message) => ({ severity: "error", file: null, message }));
  }
  #takes(filter, name, fits) {
    const fitting = this.#filters[filter]?.filter(fits);
    if (!fitting) return true;
    this.#seen[filter].add(name);
    for (const value of fitting) this.#used[filter].add(value);
    return fitting.length > 0;
  }
};
function fitsGlob(glob, names) {
  const pattern = (0, (import_input_pattern$globPattern ??= (import_input_pattern ??= require("./input-pattern.js")).globPattern))([glob], { ignoreCase: true });
  return names.some((name) => name === glob || pattern.test(name));
}
function offerOf(names) {
  return names.length === 0 ? "There is none." : `Use one of: ${(0, (import_input_suggest$firstOf ??= (import_input_suggest ??= require("./input-suggest.js")).firstOf))(names.map((import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf)))}.`;
}
module.exports = {
  __esModule: true,
  audited,
  matchCases,
  Selection
};
var import_facts_wording_keys$isPrompt;
var import_rules_behavior_names$isSameAgent;
var import_input_pattern$globPattern;
var import_input_suggest$firstOf;
var import_engine_sessions_summary$nameOf;
