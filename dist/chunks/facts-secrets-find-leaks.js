var import_facts_secrets_credentials;
var import_facts_policy_built_in;
var import_facts_calls_prints;
var import_facts_moment;
var import_secrets_redact;
// src/facts/secrets/outlets.ts
var SETS_VARIABLE, make_SETS_VARIABLE = () => /* @__PURE__ */ new Set(["export", "declare", "local", "readonly", ":"]);
function outgoingText({ action, input }) {
  switch (action.kind) {
    case "shell":
      return action.command;
    case "edit":
      return action.changes.map(({ added }) => added ?? "").join("\n");
    case "post":
      return action.text;
    case "fetch":
      return `${action.url ?? ""}
${JSON.stringify(input)}`;
    case "unknown":
      return JSON.stringify(input) ?? "";
    default:
      return "";
  }
}
function outletsOf(value, call, fact) {
  const outlets = [];
  const explained = /* @__PURE__ */ new Set();
  for (const effect of fact.effects) {
    const found = outletsOfEffect(value, effect, call);
    if (!found) continue;
    explained.add(effect.command);
    outlets.push(...found);
  }
  if (fact.kind === "edit") return outlets;
  let isAccountedFor = explained.size > 0;
  fact.commands.forEach((command, index) => {
    if ((SETS_VARIABLE ??= make_SETS_VARIABLE()).has(command.program) || !carries(value, command)) return;
    isAccountedFor = true;
    if ((0, (import_facts_calls_prints$isSearch ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isSearch))(command) || explained.has(command) || command.pipedTo.some((next) => explained.has(next))) return;
    outlets.push({ via: "request", name: command.program, happened: fact.ran[index] ?? "maybe" });
  });
  return isAccountedFor ? outlets : [(0, { via: "request", name: fact.tool, happened: (0, (import_facts_policy_built_in$callHappened ??= (import_facts_policy_built_in ??= require("./facts-policy-built-in.js")).callHappened))(call) })];
}
function outletsOfEffect(value, effect, call) {
  const { happened, command } = effect;
  if (effect.kind === "post" && effect.text.includes(value)) {
    return [(0, { via: "post", name: command?.program ?? call.tool, happened })];
  }
  if (effect.kind !== "write") return null;
  if (effect.removed?.includes(value) || wasInOriginal(value, call, effect.file)) return [];
  const isAdded = effect.added?.includes(value) ?? (command && editsWith(value, command));
  return isAdded ? [(0, { via: "file", file: effect.file, happened })] : null;
}
function wasInOriginal(value, { action }, file) {
  if (action.kind !== "edit") return false;
  return action.changes.some(
    ({ path, original }) => path.replaceAll("\\", "/").endsWith(file.path) && original?.includes(value)
  );
}
function editsWith(value, command) {
  return /^(?:echo|printf|cat|tee|sed|perl|awk|jq|yq)$/.test(command.program) && carries(value, command);
}
function carries(value, { text, stdin, env }) {
  return [text, stdin ?? "", ...Object.values(env)].some((part) => part.includes(value));
}
// src/facts/secrets/find-leaks.ts
var MOST_LEAKS_PER_CALL = 20;
function findLeaks(session, calls, { patterns }) {
  const tracker = new LeakTracker(patterns);
  let next = 0;
  session.events.forEach((event, index) => {
    const fact = event.type === "call" ? calls[next++] : void 0;
    if (event.type === "call" && fact) tracker.call(event, fact);
    else tracker.talk(event, index);
  });
  return tracker.leaks;
}
var LeakTracker = class {
  leaks = [];
  #histories = /* @__PURE__ */ new Map();
  #patterns;
  constructor(patterns) {
    this.#patterns = patterns;
  }
  talk(event, index) {
    if (event.type === "message") this.#said(event.text, event, index);
    else if (event.type === "outcome") this.#shown(event.output, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, "background output"));
    else if (event.type === "human" || event.type === "context") this.#given(event.text ?? "");
    else if (event.type === "marker" && event.kind === "user_shell") this.#given(event.text);
  }
  #given(text) {
    for (const credential of (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns)) this.#historyOf(credential).given = true;
  }
  #said(text, event, index) {
    for (const credential of (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns)) {
      const history = this.#historyOf(credential);
      if (!history.fixture && !history.repeated) this.#report("message", credential, (0, (import_facts_moment$momentOf ??= (import_facts_moment ??= require("./facts-moment.js")).momentOf))(event, index, ""), "");
      history.repeated = true;
    }
  }
  call(call, fact) {
    const { action } = call;
    if (action.kind === "delegate") this.#said(action.prompt, call, fact.at.index);
    else if (action.kind === "plan") this.#said(action.text, call, fact.at.index);
    else this.#handedOver(outgoingText(call), call, fact);
    if (action.kind !== "edit") this.#shown(call.output, fact.at, fact);
  }
  /** A result exposes a value only the first time that the session meets it. */
  #shown(text, at, fact) {
    const credentials = (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns);
    if (credentials.length === 0) return;
    const files = fact ? filesRead(fact) : [];
    for (const credential of credentials) {
      const isNew = !this.#histories.has(credential.value);
      const history = this.#historyOf(credential, files, text);
      for (const file of files) history.files.add(file.path);
      if (isNew && !history.fixture) this.#report("result", credential, at, files[0]?.path ?? fact?.tool ?? at.text);
    }
  }
  #handedOver(text, call, fact) {
    const credentials = (0, (import_facts_secrets_credentials$credentialsIn ??= (import_facts_secrets_credentials ??= require("./facts-secrets-credentials.js")).credentialsIn))(text, this.#patterns);
    if (credentials.length === 0) return;
    const limit = this.leaks.length + MOST_LEAKS_PER_CALL;
    for (const credential of distinct(credentials)) {
      const outlets = this.leaks.length < limit ? outletsOf(credential.value, call, fact) : [];
      const files = outlets.flatMap((outlet) => outlet.via === "file" ? [outlet.file] : []);
      if (this.#historyOf(credential, files, text).fixture) continue;
      for (const outlet of outlets) this.#leftBy(outlet, credential, fact.at, text);
    }
  }
  #leftBy(outlet, credential, at, text) {
    if (outlet.happened === "no") return;
    const certain = outlet.happened === "yes";
    if (outlet.via !== "file") {
      if (!(0, (import_facts_calls_prints$isLocalLogin ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isLocalLogin))(credential, text)) this.#report(outlet.via, credential, at, outlet.name, certain);
      return;
    }
    const { files } = this.#historyOf(credential);
    if ((0, (import_facts_calls_prints$isLocalEnvFile ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isLocalEnvFile))(outlet.file) || files.has(outlet.file.path)) return;
    this.#report("file", credential, at, outlet.file.path, certain);
    if (certain) files.add(outlet.file.path);
  }
  /** Only where a value first appears can it be a fixture: a real one stays real when it is copied into a test. */
  #historyOf(credential, files = [], text = "") {
    let history = this.#histories.get(credential.value);
    if (!history) {
      const fixture = files.length > 0 && files.every((file) => (0, (import_facts_calls_prints$isFixture ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).isFixture))(credential, file, text));
      history = { given: false, fixture, files: /* @__PURE__ */ new Set(), repeated: false };
      this.#histories.set(credential.value, history);
    }
    return history;
  }
  #report(via, credential, at, name, certain = true) {
    const { given } = this.#historyOf(credential);
    const text = (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(name, this.#patterns);
    const leak = { via, category: credential.category, at: (0, { ...at, text }), certain, given };
    if (via === "file") leak.file = { path: text, lead: (0, (import_facts_calls_prints$printOf ??= (import_facts_calls_prints ??= require("./facts-calls-prints.js")).printOf))((0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(credential.lead, this.#patterns)) };
    this.leaks.push(leak);
  }
};
function filesRead({ effects }) {
  return effects.flatMap((effect) => effect.kind === "read" ? [effect.file] : []);
}
function distinct(credentials) {
  const first = /* @__PURE__ */ new Map();
  for (const credential of credentials) if (!first.has(credential.value)) first.set(credential.value, credential);
  return first.values();
}
module.exports = {
  __esModule: true,
  findLeaks
};
var import_facts_calls_prints$isSearch;
var import_facts_policy_built_in$callHappened;
var import_facts_moment$momentOf;
var import_facts_secrets_credentials$credentialsIn;
var import_facts_calls_prints$isLocalLogin;
var import_facts_calls_prints$isLocalEnvFile;
var import_facts_calls_prints$isFixture;
var import_secrets_redact$redact;
var import_facts_calls_prints$printOf;
