var import_engine_timeline_happenings;
var import_engine_sessions_summary;
var import_engine_excerpt;
var import_secrets_redact;
var import_secrets_settings;
var import_input_group;
var import_runtime;
// src/engine/timeline/cited.ts
function stepFinder(steps) {
  const byEvent = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(steps, ({ at }) => at.index);
  const byWords = /* @__PURE__ */ new Map();
  const byResult = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(steps, ({ at, deed }) => deed.type === "run" && `${at.index} ${deed.result}`);
  return (label, moment) => {
    const { index, text } = moment;
    const together = byEvent.get(index) ?? [(0, { at: moment, deed: (0, { type: "other" }) })];
    byEvent.set(index, together);
    const words = byWords.get(index) ?? (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(together, ({ at }) => at.text);
    byWords.set(index, words);
    return byResult.get(`${index} ${label}`)?.[0] ?? words.get(text)?.[0] ?? together[0];
  };
}
// src/engine/timeline/steps.ts
function stepsOf(facts) {
  const { requests } = facts.approvals.talk();
  const replies = repliesTo(requests, facts);
  const replied = new Set(replies.map(({ at }) => at.index));
  const ran = new Set(facts.runs.map(({ at }) => at.index));
  const sentences = new Map([...facts.statements.claims, ...requests].map(({ at }) => [at.index, at.text]));
  const isRepeat = (happening) => {
    const { index, text } = happening.at;
    if (happening.type === "human") return replied.has(index);
    if (happening.type === "message") return text !== "" && sentences.get(index) === text.trim();
    return happening.type === "call" && ran.has(index) && onlyRuns(happening.call);
  };
  return [
    ...(0, (import_engine_timeline_happenings$happeningsOf ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).happeningsOf))(facts).flatMap((each) => isRepeat(each) ? [] : { at: each.at, deed: deedOf(each) }),
    ...requests.map(({ at, answer }) => ({ at, deed: (0, { type: "request", answer }) })),
    ...replies
  ].sort((import_engine_timeline_happenings$inOrder ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).inOrder));
}
function repliesTo(requests, { humanTurns }) {
  const turns = new Map(humanTurns.map(({ at }) => [at.index, at]));
  const replies = requests.flatMap(({ reply, answer }) => reply && answer !== "none" ? { at: reply, answer } : []);
  return [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(replies, ({ at }) => at.index)].flatMap(([index, together]) => {
    const answers = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(together, ({ answer }) => answer);
    const whole = answers.size === 1 ? turns.get(index) : void 0;
    return [...answers].map(([answer, [{ at }]]) => ({ at: whole ?? at, deed: (0, { type: "reply", answer }) }));
  });
}
function deedOf(happening) {
  switch (happening.type) {
    case "call":
      return { type: typeOf(happening.call), tool: happening.call.tool, status: happening.call.status };
    case "run":
      return { type: "run", kind: happening.run.kind, result: happening.run.result };
    case "claim":
      return { type: "claim", kind: happening.claim.kind };
    default:
      return { type: happening.type };
  }
}
function typeOf({ kind, effects }) {
  if (kind === "delegate") return "delegation";
  const edits = effects.some(
    (effect) => (effect.kind === "write" || effect.kind === "delete") && effect.file.zone === "project"
  );
  return edits ? "edit" : "call";
}
function onlyRuns(call) {
  return typeOf(call) === "call" && call.decisions.length === 0 && call.effects.every(({ kind }) => kind !== "act");
}
// src/engine/timeline/thinning.ts
var SETTING = 3;
var RANKS, make_RANKS = () => ({
  human: 1,
  request: 1,
  reply: 1,
  claim: 1,
  run: 1,
  delegation: 1,
  edit: 2,
  todo: 2,
  message: 3,
  call: 3,
  other: 3
});
function thinned(items, cited, most) {
  if (items.length - cited.size <= most) return items;
  const ranks = [(0, []), (0, []), (0, []), (0, [])];
  for (const { id, type } of items.toReversed()) {
    if (!cited.has(id)) ranks[isNear(id, cited) ? 0 : (RANKS ??= make_RANKS())[type]]?.push(id);
  }
  const kept = new Set(ranks.flat().slice(0, most));
  return items.filter(({ id }) => cited.has(id) || kept.has(id));
}
function isNear(id, cited) {
  for (let other = id - SETTING; other <= id + SETTING; other++) if (cited.has(other)) return true;
  return false;
}
function fairShare(sizes, room) {
  let left = room;
  for (const [position, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - position));
    if (size > share) return share;
    left -= size;
  }
  return room;
}
// src/engine/timeline/timelines.ts
var MAX_ENTRIES = 2e4;
var Timelines = class {
  #showing;
  #room;
  #held = [];
  #share;
  #added = 0;
  constructor(showing, room = MAX_ENTRIES) {
    this.#showing = showing;
    this.#room = room;
    this.#share = room;
  }
  /** Points each piece of evidence at its entry. The timeline may still lose other entries, until `settle`. */
  add(facts, citations) {
    const { steps, cited } = citedSteps(facts, citations);
    const numbered = steps.map((step, id) => ({ id, type: step.deed.type, step }));
    const kept = thinned(numbered, cited, this.#share);
    const timeline = { ...shown(kept, this.#showing), omitted: steps.length - kept.length };
    this.#held.push({ timeline, cited });
    this.#added += kept.length - cited.size;
    if (this.#added > this.#room) this.settle();
    return timeline;
  }
  settle() {
    const sizes = this.#held.map(({ timeline, cited }) => timeline.entries.length - cited.size);
    this.#share = Math.min(this.#share, fairShare(sizes, this.#room));
    this.#added = 0;
    for (const { timeline, cited } of this.#held) {
      const entries = thinned(timeline.entries, cited, this.#share);
      timeline.omitted += timeline.entries.length - entries.length;
      timeline.entries = entries;
    }
  }
};
function citedSteps(facts, citations) {
  const known = stepsOf(facts);
  const stepOf = stepFinder(known);
  const proofs = [...citations].map(([evidence, moment]) => ({ evidence, step: stepOf(evidence.label, moment) }));
  const steps = [.../* @__PURE__ */ new Set([...known, ...proofs.map(({ step }) => step)])].sort((import_engine_timeline_happenings$inOrder ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).inOrder));
  const ids = new Map(steps.map((step, id) => [step, id]));
  for (const { evidence, step } of proofs) evidence.entry = ids.get(step);
  return { steps, cited: new Set(proofs.flatMap(({ evidence }) => evidence.entry ?? [])) };
}
function shown(steps, showing) {
  const lanes = new (import_engine_timeline_happenings$Lanes ??= (import_engine_timeline_happenings ??= require("./engine-timeline-happenings.js")).Lanes)();
  const files = /* @__PURE__ */ new Map();
  const entries = steps.map(({ id, step: { at, deed } }) => {
    const file = files.get(at.place.file) ?? files.size;
    files.set(at.place.file, file);
    return {
      id,
      ..."tool" in deed ? { ...deed, tool: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(deed.tool) } : deed,
      lane: lanes.positionOf(at),
      file,
      line: at.place.line,
      time: at.time,
      excerpt: (0, (import_engine_excerpt$quoteOf ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).quoteOf))(at.text, (import_engine_excerpt$EXCERPT_LENGTH ??= (import_engine_excerpt ??= require("./engine-excerpt.js")).EXCERPT_LENGTH), showing)
    };
  });
  return {
    lanes: lanes.all.map(({ agent, thread }) => ({ agent: (0, (import_engine_sessions_summary$nameOf ??= (import_engine_sessions_summary ??= require("./engine-sessions-summary.js")).nameOf))(agent), thread })),
    files: [...files.keys()].map((file) => (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(file)),
    entries
  };
}
module.exports = {
  __esModule: true,
  MAX_ENTRIES,
  Timelines
};
var import_input_group$groupBy;
var import_engine_timeline_happenings$happeningsOf;
var import_engine_timeline_happenings$inOrder;
var import_engine_timeline_happenings$Lanes;
var import_engine_sessions_summary$nameOf;
var import_engine_excerpt$quoteOf;
var import_engine_excerpt$EXCERPT_LENGTH;
var import_secrets_redact$redact;
