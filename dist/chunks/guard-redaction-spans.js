var import_secrets_settings;
// src/guard/redaction/spans.ts
var KEY_MATERIAL, make_KEY_MATERIAL = () => /[A-Za-z0-9+/]{60}/;
var LEAD_LENGTH = 80;
var VARIABLE, make_VARIABLE = () => /(?:^|[\s:\u2192|])[A-Z0-9_]*(?:PASS(?:WORD|WD|PHRASE)?|SECRET|TOKEN|_KEY)=["']?$/;
var URL_USER, make_URL_USER = () => /:\/\/[^\s:/]*:$/;
var CODE, make_CODE = () => /[\s()[\]{}<>]|^[$/~.]|^[A-Za-z_]\w*(?:[?!]?\.[A-Za-z_]\w{0,30})+\W*$/;
var SHORTEST = 8;
var SHORTEST_UNMARKED = 16;
function secretsToHide(text, patterns) {
  const found = [
    (0, (import_secrets_settings$findSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecrets))(text, { secret: (0, []), not_secret: (0, []) }),
    (0, (import_secrets_settings$findKeyBlocks ??= (import_secrets_settings ??= require("./secrets-settings.js")).findKeyBlocks))(text).filter(({ start, end }) => (KEY_MATERIAL ??= make_KEY_MATERIAL()).test(text.slice(start, end))),
    (0, (import_secrets_settings$findOwnSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findOwnSecrets))(text, patterns.secret),
    (0, (import_secrets_settings$findSecretSettings ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecretSettings))(text).filter((secret) => isLiteral(text, secret))
  ];
  return (0, (import_secrets_settings$merged ??= (import_secrets_settings ??= require("./secrets-settings.js")).merged))(found.flat());
}
function isLiteral(text, { start, end }) {
  const value = text.slice(start, end);
  if (value.length < SHORTEST || (CODE ??= make_CODE()).test(value) || (0, (import_secrets_settings$isPlaceholder ??= (import_secrets_settings ??= require("./secrets-settings.js")).isPlaceholder))(value)) return false;
  const lead = text.slice(Math.max(0, start - LEAD_LENGTH), start);
  return (VARIABLE ??= make_VARIABLE()).test(lead) || (URL_USER ??= make_URL_USER()).test(lead) || value.length >= SHORTEST_UNMARKED && looksRandom(value);
}
var looksRandom = (value) => (value.match(/[A-Za-z]\d/g)?.length ?? 0) >= 3;
module.exports = {
  __esModule: true,
  secretsToHide
};
var import_secrets_settings$findSecrets;
var import_secrets_settings$findKeyBlocks;
var import_secrets_settings$findOwnSecrets;
var import_secrets_settings$findSecretSettings;
var import_secrets_settings$merged;
var import_secrets_settings$isPlaceholder;
