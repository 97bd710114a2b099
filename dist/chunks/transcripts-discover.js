var import_transcripts_sessions;
var import_transcripts_join;
var import_input_files;
var import_input_group;
var import_input_diagnostic;
var import_node_fs;
var import_node_path;
// src/transcripts/discover.ts
function discoverTranscripts(discovery) {
  const { workspace, env, readers = (import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).READERS) } = discovery;
  const diagnostics = [];
  async function* sessions() {
    const locations = readers.flatMap((reader) => reader.locations?.(env, env.HOME || env.USERPROFILE || "") ?? []).filter((location) => (0, (import_node_path ??= require("node:path")).isAbsolute)(location));
    const catalogue = new (import_transcripts_sessions$Catalogue ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).Catalogue)(readers);
    const paths = locations.flatMap((location) => (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => (0, (import_input_files$findFiles ??= (import_input_files ??= require("./input-files.js")).findFiles))(location, workspace)) ?? []);
    for (const path of paths) (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => catalogue.add((0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).sourceFile))(path, workspace)));
    const families = catalogue.families();
    for (const warning of unopenedIn(families, discovery)) diagnostics.push(warning);
    let found = false;
    for (const joined of (0, (import_transcripts_sessions$readFamilies ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).readFamilies))(familiesHere(families, discovery), diagnostics)) {
      if (!isWanted(joined, discovery)) continue;
      for (const diagnostic of joined.diagnostics) diagnostics.push(diagnostic);
      found = true;
      yield joined.session;
    }
    if (found) return;
    diagnostics.push({ severity: "error", file: null, message: nothingFound(locations, discovery), absent: true });
  }
  return { sessions: sessions(), diagnostics };
}
function familiesHere(families, { workspace, since }) {
  const folders = (0, (import_input_files$statOf ??= (import_input_files ??= require("./input-files.js")).statOf))(workspace) ? [workspace, (0, (import_node_fs ??= require("node:fs")).realpathSync)(workspace)] : [workspace];
  const isHere = (path) => path !== null && (0, (import_node_path ??= require("node:path")).isAbsolute)(path) && folders.some((f) => (0, (import_input_files$isInside ??= (import_input_files ??= require("./input-files.js")).isInside))(path, f));
  return families.filter(({ members }) => {
    const pieces = members.flat(2);
    return pieces.some((piece) => isHere(piece.workspace)) && pieces.some(({ activeAt }) => activeAt >= (since ?? 0));
  });
}
function unopenedIn(families, { since }) {
  const unopened = families.map(({ members }) => members.flat(2)).flatMap((pieces) => pieces.every((piece) => piece.unopened) ? pieces : []).filter(({ activeAt }) => activeAt >= (since ?? 0));
  return Array.from(
    (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(unopened, (piece) => piece.unopened),
    ([cause, [{ file }, ...others]]) => {
      const subject = others.length ? `This session and ${others.length} more were` : "This session was";
      return {
        severity: "warning",
        file: file.name,
        message: `${subject} not judged, and may be this project's. ${cause}`
      };
    }
  );
}
function isWanted({ session, branches }, { branch, since }) {
  if (branch && branches.size && !branches.has(branch)) return false;
  if (since && session.endedAt !== null && session.endedAt < since) return false;
  return (0, (import_transcripts_sessions$hasWorkToJudge ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).hasWorkToJudge))(session);
}
function nothingFound(locations, { workspace, branch, since }) {
  const onBranch = branch ? ` on the branch ${branch}` : "";
  const active = since ? ` active since ${new Date(since).toISOString()}` : "";
  const searched = locations.length ? `Searched ${locations.join(", ")}.` : "HOME is not set, so nothing was searched.";
  return `No session of ${workspace}${onBranch}${active} was found. ${searched} Run the agent first, or name its transcript.`;
}
module.exports = {
  __esModule: true,
  discoverTranscripts
};
var import_transcripts_sessions$READERS;
var import_transcripts_sessions$Catalogue;
var import_input_diagnostic$attempt;
var import_input_files$findFiles;
var import_transcripts_join$sourceFile;
var import_transcripts_sessions$readFamilies;
var import_input_files$statOf;
var import_input_files$isInside;
var import_input_group$groupBy;
var import_transcripts_sessions$hasWorkToJudge;
