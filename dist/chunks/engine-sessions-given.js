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
var import_facts_facts;
// src/engine/sessions/given.ts
async function* sessionsOf(transcripts, config) {
  let shelf;
  for await (const session of transcripts.sessions) {
    shelf ??= await openShelf(transcripts, config);
    if (!shelf?.outlasts(session)) yield session;
  }
  shelf ??= await openShelf(transcripts, config);
  if (shelf) yield* shelf.sessions();
}
function factsIn(session, config) {
  return "facts" in session ? session.facts : (0, (import_facts_facts$factsOf ??= (import_facts_facts ??= require("./facts-facts.js")).factsOf))(session, config.facts);
}
async function openShelf({ records = [], diagnostics }, config) {
  if (records.length === 0) return null;
  const { Shelf } = await Promise.resolve().then(() => __toESM(require("./records-shelf.js")));
  return new Shelf(records, config, diagnostics);
}
module.exports = {
  __esModule: true,
  sessionsOf,
  factsIn
};
var import_facts_facts$factsOf;
