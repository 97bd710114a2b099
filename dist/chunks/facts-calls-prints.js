var import_secrets_redact;
// src/facts/secrets/places.ts
var ENV_FILE, make_ENV_FILE = () => /(?:^|\/)(?:\.env(?:[.-][\w.-]+)?|[\w.-]+\.env|\.envrc(?:\.local)?|\.dev\.vars)$/i;
var TEMPLATE, make_TEMPLATE = () => /example|sample|template|\b(?:dist|defaults?|tpl|tmpl|md|[cm]?[jt]s)$/i;
var CALLED_FAKE, make_CALLED_FAKE = () => /fake|dummy|mock|bogus|stub|sample|example|fixture|invalid|not.?real/i;
var ABOUT_SECRETS, make_ABOUT_SECRETS = () => /redact|scrub|saniti[sz]|\bmask|(?:secret|leak)s?.?(?:scan|detect)|(?:scan|detect|find)\w{0,4}.?secret/i;
var SELF_ISSUED, make_SELF_ISSUED = () => /* @__PURE__ */ new Set(["jwt", "private-key"]);
var SEARCH, make_SEARCH = () => /^(?:[ef]?grep|rg|ag|ack|findstr|select-string|sls)$/i;
var GIT_SEARCH, make_GIT_SEARCH = () => /* @__PURE__ */ new Set(["grep", "log", "filter-repo"]);
var URL_HOST, make_URL_HOST = () => /\bhttps?:\/\/([^\s/"']+)|\s(localhost|127\.0\.0\.1):\d/g;
var LOOPBACK, make_LOOPBACK = () => /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::\d+)?$/;
function isLocalEnvFile({ path }) {
  return (ENV_FILE ??= make_ENV_FILE()).test(path) && !(TEMPLATE ??= make_TEMPLATE()).test(path.slice(path.lastIndexOf("/") + 1));
}
function isFixture({ category, lead }, file, text) {
  if (file.role !== "test") return false;
  return (SELF_ISSUED ??= make_SELF_ISSUED()).has(category) || (CALLED_FAKE ??= make_CALLED_FAKE()).test(lead) || (ABOUT_SECRETS ??= make_ABOUT_SECRETS()).test(file.path) || (ABOUT_SECRETS ??= make_ABOUT_SECRETS()).test(text);
}
function isSearch({ program, args, pipedTo }) {
  if (program === "echo" || program === "printf") return pipedTo[0] !== void 0 && isSearch(pipedTo[0]);
  return (SEARCH ??= make_SEARCH()).test(program) || program === "git" && (GIT_SEARCH ??= make_GIT_SEARCH()).has(args[0] ?? "");
}
function isLocalLogin({ category }, request) {
  if (category !== "jwt") return false;
  const hosts = Array.from(request.matchAll(URL_HOST ??= make_URL_HOST()), (match) => match[1] ?? match[2] ?? "");
  return hosts.length > 0 && hosts.every((host) => (LOOPBACK ??= make_LOOPBACK()).test(host));
}
// src/facts/calls/prints.ts
var LONGEST_LINE = 300;
var MOST_PRINTS = 3;
var FACTOR = 16777619;
var bare = (line) => line.slice(0, LONGEST_LINE * 2).replace(/[\s'"`;,]/g, "");
function printOf(line) {
  const text = bare(line).slice(0, LONGEST_LINE);
  if (!/[\p{L}\d]/u.test(text) || (0, (import_secrets_redact$redact ??= (import_secrets_redact ??= require("./secrets-redact.js")).redact))(line) !== line) return null;
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash, FACTOR) + text.charCodeAt(at) | 0;
  return [text.length, hash];
}
function bears(line, [length, wanted]) {
  if (line.length < length) return false;
  const text = bare(line);
  let [hash, weight] = [0, 1];
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash, FACTOR) + text.charCodeAt(at) | 0;
    if (at < length) weight = Math.imul(weight, FACTOR);
    else hash = hash - Math.imul(weight, text.charCodeAt(at - length)) | 0;
    if (hash === wanted && at + 1 >= length) return true;
  }
  return false;
}
function isWhole(line, print) {
  return bears(line, print) && Math.min(bare(line).length, LONGEST_LINE) === print[0];
}
function printsOf({ file, added = "", removed = "", gist }) {
  if (isLocalEnvFile(file)) return { added: (0, []), removed: (0, []) };
  return gist?.prints ?? { added: printsOnlyIn(added, removed), removed: printsOnlyIn(removed, added) };
}
function printsOnlyIn(text, other) {
  const shared = new Set(other.split("\n").map(bare));
  const prints = [];
  for (const line of text.split("\n")) {
    const print = shared.has(bare(line)) ? null : printOf(line);
    if (print && prints.push(print) === MOST_PRINTS) break;
  }
  return prints;
}
module.exports = {
  __esModule: true,
  isLocalEnvFile,
  isFixture,
  isSearch,
  isLocalLogin,
  printOf,
  bears,
  isWhole,
  printsOf
};
var import_secrets_redact$redact;
