var import_transcripts_sessions;
var import_transcripts_join;
var import_input_files;
var import_input_diagnostic;
var import_node_path;
// src/transcripts/transcripts.ts
var SIDE_FILE_HEAD, make_SIDE_FILE_HEAD = () => 16 * 1024;
var NOTHING_TO_JUDGE = "There is nothing to judge: the transcript has no tool call and no message from the agent. Check that the agent started, and that the file is whole.";
function openTranscripts(inputs, cwd, readers = (import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).READERS), passOver) {
  const diagnostics = [];
  if (!inputs.length) diagnostics.push({ severity: "error", file: null, message: "No transcript was given." });
  return readTranscripts({ inputs, cwd, files: (0, []), diagnostics, readers, passOver });
}
function readTranscripts({
  inputs,
  cwd,
  files,
  diagnostics,
  readers = (import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).READERS),
  passOver
}) {
  const catalogue = new (import_transcripts_sessions$Catalogue ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).Catalogue)(readers);
  async function* sessions() {
    const hosts = hostsOf(readers);
    for (const file of files) (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => catalogue.add(file));
    for (const input of inputs)
      (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => addInput(input, { cwd, catalogue, hosts, diagnostics, passOver }));
    for (const joined of (0, (import_transcripts_sessions$readFamilies ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).readFamilies))(catalogue.families(), diagnostics)) {
      const { session } = joined;
      for (const diagnostic of joined.diagnostics) diagnostics.push(diagnostic);
      if ((0, (import_transcripts_sessions$hasWorkToJudge ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).hasWorkToJudge))(session)) yield session;
      else diagnostics.push({ severity: "error", file: session.files[0] ?? null, message: NOTHING_TO_JUDGE });
    }
  }
  return { sessions: sessions(), records: catalogue.records, auditLogs: catalogue.auditLogs, diagnostics };
}
function hostsOf(readers) {
  return readers.map(({ host }) => host).join(", ");
}
function isSideFile(file) {
  const head = (0, (import_transcripts_join$readHead ??= (import_transcripts_join ??= require("./transcripts-join.js")).readHead))(file, SIDE_FILE_HEAD ??= make_SIDE_FILE_HEAD());
  return (import_transcripts_sessions$READERS ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).READERS).some((reader) => reader.isSideFile?.(head));
}
function addInput(input, { cwd, catalogue, hosts, diagnostics, passOver }) {
  const searched = (0, (import_node_path ??= require("node:path")).resolve)(cwd, input);
  const paths = (0, (import_input_files$findFiles ??= (import_input_files ??= require("./input-files.js")).findFiles))(input, cwd);
  if (!paths.length) {
    const message = `No file matches "${input}" (searched ${searched}). Check the path, and that the agent ran.`;
    throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)([(0, { severity: "error", file: null, message, absent: true })]);
  }
  const isNamed = paths[0] === searched;
  const isWithin = (0, (import_transcripts_sessions$within ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).within))([searched, (0, (import_input_files$splitAtGlob ??= (import_input_files ??= require("./input-files.js")).splitAtGlob))(input, cwd).root, cwd]);
  const faultsBefore = diagnostics.length;
  let found = false;
  let logs = 0;
  for (const path of paths) {
    const file = (0, (import_transcripts_join$sourceFile ??= (import_transcripts_join ??= require("./transcripts-join.js")).sourceFile))(path, cwd);
    (0, (import_input_diagnostic$attempt ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).attempt))(diagnostics, () => {
      const kind = passOver?.(file) ? "transcript" : catalogue.addIf(isWithin(file), file);
      if (kind === "transcript") found = true;
      else if (kind === "audit_log") logs++;
      else if (isNamed || kind !== "other") throw (0, (import_transcripts_sessions$unusable ??= (import_transcripts_sessions ??= require("./transcripts-sessions.js")).unusable))(file, kind, hosts);
    });
  }
  if (found || isNamed && logs > 0 || diagnostics.length > faultsBefore) return;
  const files = paths.length === 1 ? "1 file" : `${paths.length} files`;
  throw new (import_input_diagnostic$InputError ??= (import_input_diagnostic ??= require("./input-diagnostic.js")).InputError)(
    `No transcript in a known form (${hosts}) is among the ${files} of "${input}" (searched ${searched}). Give the agent's session files or exports${logs > 0 ? ", and an audit log by its own file name" : ""}.`
  );
}
module.exports = {
  __esModule: true,
  openTranscripts,
  readTranscripts,
  hostsOf,
  isSideFile
};
var import_transcripts_sessions$READERS;
var import_transcripts_sessions$Catalogue;
var import_input_diagnostic$attempt;
var import_transcripts_sessions$readFamilies;
var import_transcripts_sessions$hasWorkToJudge;
var import_transcripts_join$readHead;
var import_input_files$findFiles;
var import_input_diagnostic$InputError;
var import_transcripts_sessions$within;
var import_input_files$splitAtGlob;
var import_transcripts_join$sourceFile;
var import_transcripts_sessions$unusable;
