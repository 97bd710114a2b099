var import_node_crypto;
// src/audit/hash.ts
function hashOf(text) {
  return (0, (import_node_crypto ??= require("node:crypto")).hash)("sha256", text);
}
module.exports = {
  __esModule: true,
  hashOf
};
