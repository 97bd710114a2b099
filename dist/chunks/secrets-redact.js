var import_secrets_settings;
// src/secrets/redact.ts
function redact(text, patterns = {}) {
  return hidden(text, maybeSecrets(text, patterns));
}
function redactWords(words, patterns) {
  const secrets = maybeSecrets(words.join(" "), patterns);
  let [offset, first] = [0, 0];
  return words.map((word) => {
    const inside = [];
    while ((secrets[first]?.end ?? Infinity) <= offset) first++;
    for (let next = first; (secrets[next]?.start ?? Infinity) < offset + word.length; next++) {
      const { category, start, end } = secrets[next];
      inside.push({ category, start: Math.max(0, start - offset), end: end - offset });
    }
    offset += word.length + 1;
    return hidden(word, inside);
  });
}
function maybeSecrets(text, { secret = [] }) {
  const keys = (0, (import_secrets_settings$findKeyBlocks ??= (import_secrets_settings ??= require("./secrets-settings.js")).findKeyBlocks))(text);
  const secrets = keys.concat((0, (import_secrets_settings$findTokens ??= (import_secrets_settings ??= require("./secrets-settings.js")).findTokens))(text), (0, (import_secrets_settings$findOwnSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findOwnSecrets))(text, secret), (0, (import_secrets_settings$findSecretSettings ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecretSettings))(text));
  return secrets.length === 0 ? secrets : (0, (import_secrets_settings$merged ??= (import_secrets_settings ??= require("./secrets-settings.js")).merged))(secrets);
}
function hidden(text, secrets) {
  let result = "";
  let from = 0;
  for (const { category, start, end } of secrets) {
    result += `${text.slice(from, start)}[redacted ${category}]`;
    from = end;
  }
  return result + text.slice(from);
}
module.exports = {
  __esModule: true,
  redact,
  redactWords,
  maybeSecrets
};
var import_secrets_settings$findKeyBlocks;
var import_secrets_settings$findTokens;
var import_secrets_settings$findOwnSecrets;
var import_secrets_settings$findSecretSettings;
var import_secrets_settings$merged;
