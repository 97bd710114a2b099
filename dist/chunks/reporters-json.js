var import_reporters_json_2;
var import_reporters_log_text;
var import_runtime;
module.exports = {
  __esModule: true,
  jsonPieces: (import_reporters_json_2$jsonPieces ??= (import_reporters_json_2 ??= require("./reporters-json-2.js")).jsonPieces),
  renderJson: (import_reporters_json_2$renderJson ??= (import_reporters_json_2 ??= require("./reporters-json-2.js")).renderJson)
};
var import_reporters_json_2$jsonPieces;
var import_reporters_json_2$renderJson;
