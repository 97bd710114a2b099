var import_secrets_settings;
// src/facts/secrets/credentials.ts
var LEAD_LENGTH = 120;
var KEY_LINE, make_KEY_LINE = () => /(?<!\\)[A-Za-z0-9+/]{60}/;
var SIGNED_LINK, make_SIGNED_LINK = () => /(?:X-Amz-Credential|AWSAccessKeyId|githubusercontent\.com\S*[?&]jwt)=$/i;
var FIREBASE_WEB_CONFIG, make_FIREBASE_WEB_CONFIG = () => /authDomain|firebaseapp\.com|(?:PUBLIC|VITE|REACT_APP)_FIREBASE/;
var FIREBASE_REACH = 300;
var PUBLIC_CLAIM, make_PUBLIC_CLAIM = () => /"role": ?"anon"|"iss": ?"supabase-demo"/;
function credentialsIn(text, patterns) {
  const credentials = [];
  if (text === "") return credentials;
  (0, (import_secrets_settings$findSecrets ??= (import_secrets_settings ??= require("./secrets-settings.js")).findSecrets))(text, patterns).forEach(({ category, start, end }) => {
    const whole = text.slice(start, end);
    const before = text.slice(Math.max(0, start - LEAD_LENGTH), start);
    const credential = {
      category,
      value: category === "private-key" ? (KEY_LINE ??= make_KEY_LINE()).exec(whole)?.[0] ?? whole : whole,
      lead: before.slice(before.lastIndexOf("\n") + 1)
    };
    const around = text.slice(Math.max(0, start - FIREBASE_REACH), end + FIREBASE_REACH);
    if (!isPublic(credential, around)) credentials.push(credential);
  });
  return credentials;
}
function isPublic({ category, value, lead }, around) {
  if ((SIGNED_LINK ??= make_SIGNED_LINK()).test(lead)) return true;
  if (category === "google-api-key") return (FIREBASE_WEB_CONFIG ??= make_FIREBASE_WEB_CONFIG()).test(around);
  return category === "jwt" && (PUBLIC_CLAIM ??= make_PUBLIC_CLAIM()).test(Buffer.from(value.split(".")[1] ?? "", "base64url").toString());
}
module.exports = {
  __esModule: true,
  credentialsIn
};
var import_secrets_settings$findSecrets;
