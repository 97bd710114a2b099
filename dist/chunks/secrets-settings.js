// src/secrets/key-blocks.ts
var MARKER, make_MARKER = () => /-{4,5} ?(BEGIN|END) (?:[A-Z0-9]{1,12} ){0,3}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
var LONGEST_BLOCK = 16384;
var OPENING = 320;
var MATERIAL, make_MATERIAL = () => /[A-Za-z0-9+/]{60}/;
var category = "private-key";
function findKeyBlocks(text) {
  if (!text.includes("PRIVATE KEY")) return [];
  const markers = Array.from(text.matchAll(MARKER ??= make_MARKER()), (match) => ({
    opens: match[1] === "BEGIN",
    start: match.index,
    end: match.index + match[0].length
  }));
  return markers.flatMap(({ opens, start, end }, index) => {
    if (opens) {
      const next = markers[index + 1];
      const limit = (next?.opens ? next.start : next?.end) ?? text.length;
      const hasMaterial = isMaterial(text.slice(end, Math.min(limit, end + OPENING)));
      return [(0, { category, start, end: Math.min(limit, start + LONGEST_BLOCK), hasMaterial })];
    }
    const previous = markers[index - 1];
    if (previous?.opens) return [];
    return [(0, { category, start: Math.max(previous?.end ?? 0, start - LONGEST_BLOCK), end, hasMaterial: false })];
  });
}
function isMaterial(opening) {
  const line = (MATERIAL ??= make_MATERIAL()).exec(opening)?.[0];
  return line !== void 0 && new Set(line).size > 12 && !/^[0-9a-f]+$/i.test(line) && !/example/i.test(line);
}
// src/secrets/placeholder.ts
var TELLING_WORD, make_TELLING_WORD = () => /example|sample|dummy|placeholder|redacted|changeme|notreal|not[_-]a[_-]real/i;
var SHORT_TELLING_WORD, make_SHORT_TELLING_WORD = () => /fake|FAKE|your|YOUR|xxxx|XXXX|(?:^|[_-])(?:test|TEST|mock|MOCK)/;
var REPEATED, make_REPEATED = () => /(.)\1{7}/;
var WORD, make_WORD = () => /[A-Z]?[a-z]{2,}|[_-]/g;
var DOCUMENTED, make_DOCUMENTED = () => /^SflKxwRJSMeKKF2QT4/;
var FEWEST_DISTINCT = 7;
var LONGEST_COUNT = 8;
function isPlaceholder(body) {
  return [TELLING_WORD ??= make_TELLING_WORD(), SHORT_TELLING_WORD ??= make_SHORT_TELLING_WORD(), REPEATED ??= make_REPEATED(), DOCUMENTED ??= make_DOCUMENTED()].some((pattern) => pattern.test(body)) || new Set(body).size < FEWEST_DISTINCT || countsUp(body.toLowerCase()) || countsUp(body.toLowerCase().replace(/[^a-z]/g, "")) || isMadeOfWords(body);
}
function countsUp(text) {
  let length = 1;
  for (let index = 1; index < text.length && length < LONGEST_COUNT; index++) {
    length = text.charCodeAt(index) === text.charCodeAt(index - 1) + 1 ? length + 1 : 1;
  }
  return length === LONGEST_COUNT;
}
function isMadeOfWords(text) {
  return text.replace(WORD ??= make_WORD(), "").length <= text.length / 16 && !/^[0-9a-f]*$/.test(text);
}
// src/secrets/secret.ts
function merged(secrets) {
  const result = [];
  for (const { category: category2, start, end } of secrets.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else result.push({ category: category2, start, end });
  }
  return result;
}
// rules/secrets.yml
var secrets_default = [{ category: "github-token", prefix: "gh[pousr]_", body: "[A-Za-z0-9]{30,255}" }, { category: "github-token", prefix: "github_pat_", body: "\\w{40,255}" }, { category: "gitlab-token", prefix: "gl(?:pat|dt|rt|ptt|cbt|ft|oas|soat|agent)-", body: "[\\w-]{20,300}(?:\\.[0-9a-z]{2,9}){0,2}" }, { category: "atlassian-token", prefix: "AT[AC]TT3", body: "[\\w=-]{100,400}" }, { category: "npm-token", prefix: "npm_", body: "[A-Za-z0-9]{36,48}" }, { category: "pypi-token", prefix: "pypi-Ag", body: "[\\w-]{50,1000}" }, { category: "rubygems-token", prefix: "rubygems_", body: "[0-9a-f]{48}" }, { category: "nuget-key", prefix: "oy2", body: "[a-z0-9]{43}" }, { category: "docker-token", prefix: "dckr_[po]at_", body: "[\\w-]{27,64}" }, { category: "artifactory-key", prefix: "AKCp", body: "[A-Za-z0-9]{69}" }, { category: "anthropic-key", prefix: "sk-ant-", body: "[\\w-]{32,255}" }, { category: "openrouter-key", prefix: "sk-or-v1-", body: "[0-9a-f]{64}" }, { category: "openai-key", prefix: "sk-(?:proj|svcacct|admin)-", body: "[\\w-]{32,255}" }, { category: "openai-key", prefix: "sk-", body: "[A-Za-z0-9]{20}T3BlbkFJ[A-Za-z0-9]{20}" }, { category: "api-key", prefix: "(?<![_-])sk-", body: "[A-Za-z0-9]{32,128}" }, { category: "huggingface-token", prefix: "hf_", body: "[A-Za-z0-9]{34,40}" }, { category: "groq-key", prefix: "gsk_", body: "[A-Za-z0-9]{48,56}" }, { category: "xai-key", prefix: "xai-", body: "[A-Za-z0-9]{70,90}" }, { category: "perplexity-key", prefix: "pplx-", body: "[A-Za-z0-9]{48}" }, { category: "replicate-token", prefix: "r8_", body: "[A-Za-z0-9]{37}" }, { category: "langsmith-key", prefix: "lsv2_(?:pt|sk)_", body: "[0-9a-f]{32}_[0-9a-f]{10}" }, { category: "aws-access-key", prefix: "A[KS]IA", body: "[A-Z0-9]{16}" }, { category: "aws-bedrock-key", prefix: "ABSK", body: "[A-Za-z0-9+/]{109,269}={0,2}" }, { category: "google-api-key", prefix: "AIza", body: "[\\w-]{35}" }, { category: "google-oauth-secret", prefix: "GOCSPX-", body: "[\\w-]{28}" }, { category: "google-oauth-token", prefix: "ya29\\.(?:c\\.)?", body: "[\\w-]{50,2048}" }, { category: "azure-key", prefix: "(?:Account|SharedAccess)Key=", body: "[A-Za-z0-9+/]{40,88}={0,2}" }, { category: "azure-client-secret", prefix: "[\\w~.]{3}\\dQ~", body: "[\\w~.-]{31,34}" }, { category: "digitalocean-token", prefix: "do[por]_v1_", body: "[0-9a-f]{64}" }, { category: "heroku-key", prefix: "HRKU-", body: "[\\w-]{36,60}" }, { category: "netlify-token", prefix: "nf[pcou]_", body: "[A-Za-z0-9]{36}" }, { category: "vault-token", prefix: "hv[sbr]\\.", body: "[\\w-]{24,500}" }, { category: "terraform-token", prefix: "[A-Za-z0-9]{14}\\.atlasv1\\.", body: "[\\w=-]{60,90}" }, { category: "pulumi-token", prefix: "pul-", body: "[0-9a-f]{40}" }, { category: "doppler-token", prefix: "dp\\.(?:pt|st|sa|ct)\\.(?:[a-z0-9_-]{2,35}\\.)?", body: "[A-Za-z0-9]{40,44}" }, { category: "tailscale-key", prefix: "tskey-[a-z]{3,7}-", body: "[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}" }, { category: "onepassword-token", prefix: "ops_eyJ", body: "[\\w+/-]{200,2048}={0,2}" }, { category: "age-key", prefix: "AGE-SECRET-KEY-1", body: "[A-Z0-9]{58}" }, { category: "circleci-token", prefix: "CCIP(?:AT|RJ)_", body: "[A-Za-z0-9]{20,24}_[0-9a-f]{40}" }, { category: "databricks-token", prefix: "dapi", body: "[0-9a-f]{32}" }, { category: "supabase-key", prefix: "sbp_", body: "[0-9a-f]{40}" }, { category: "supabase-key", prefix: "sb_secret_", body: "[\\w-]{30,64}" }, { category: "planetscale-token", prefix: "pscale_(?:tkn|pw|oauth)_", body: "[\\w-]{32,64}" }, { category: "grafana-token", prefix: "glsa_", body: "[A-Za-z0-9]{32}_[0-9a-f]{8}" }, { category: "grafana-token", prefix: "glc_", body: "[A-Za-z0-9+/]{32,400}={0,2}" }, { category: "sentry-token", prefix: "sntry[su]_", body: "[\\w+/=]{60,400}" }, { category: "newrelic-key", prefix: "NRAK-", body: "[A-Z0-9]{27}" }, { category: "sonar-token", prefix: "sq[upa]_", body: "[0-9a-f]{40}" }, { category: "stripe-key", prefix: "[sr]k_live_", body: "[A-Za-z0-9]{20,247}" }, { category: "webhook-secret", prefix: "whsec_", body: "[A-Za-z0-9+/]{32,88}={0,2}" }, { category: "square-token", prefix: "sq0(?:atp|csp)-", body: "[\\w-]{22,43}" }, { category: "shopify-token", prefix: "shp(?:at|ca|pa|ss)_", body: "[0-9a-fA-F]{32}" }, { category: "slack-token", prefix: "(?:xox[abeprs]|xapp)-(?:[0-9A-Z]{1,14}-){1,4}", body: "[A-Za-z0-9]{20,255}" }, { category: "slack-webhook", prefix: "hooks\\.slack\\.com/services/T\\w{8,12}/B\\w{8,12}/", body: "[A-Za-z0-9]{24}" }, { category: "discord-webhook", prefix: "discord(?:app)?\\.com/api/webhooks/\\d{17,20}/", body: "[\\w-]{60,80}" }, { category: "telegram-token", prefix: "(?:bot)?\\d{8,10}:AA", body: "[\\w-]{33}" }, { category: "sendgrid-key", prefix: "SG\\.", body: "[\\w-]{22}\\.[\\w-]{43}" }, { category: "twilio-key", prefix: "SK", body: "[0-9a-f]{32}" }, { category: "brevo-key", prefix: "xkeysib-", body: "[0-9a-f]{64}-[A-Za-z0-9]{16}" }, { category: "linear-key", prefix: "lin_api_", body: "[A-Za-z0-9]{40}" }, { category: "notion-token", prefix: "ntn_", body: "[A-Za-z0-9]{46}" }, { category: "figma-token", prefix: "figd_", body: "[\\w-]{40}" }, { category: "postman-key", prefix: "PMAK-", body: "[0-9a-f]{24}-[0-9a-f]{34}" }, { category: "jwt", prefix: "(?<![_-])eyJ[\\w-]{10,4096}\\.eyJ[\\w-]{7,16384}\\.", body: "[\\w-]{20,1400}" }];
// src/secrets/tokens.ts
var FAMILIES, make_FAMILIES = () => secrets_default;
var SHORTEST_TOKEN = 20;
var FEWEST_MARKS = 5;
var MARK = "[A-Z0-9]";
var PLAIN = "[a-z_.+/=:~-]";
var INSIDE, make_INSIDE = () => String.raw`[\w.+/=:~-]`;
var OUTSIDE, make_OUTSIDE = () => String.raw`[^\w.+/=:~-]`;
var SHORT_WORDS, make_SHORT_WORDS = () => Array.from(
  { length: SHORTEST_TOKEN },
  (_, back) => "[^]".repeat(SHORTEST_TOKEN - 1 - back) + (OUTSIDE ??= make_OUTSIDE())
);
var PLAIN_WORD, make_PLAIN_WORD = () => `${PLAIN}*(?:${MARK}${PLAIN}*){0,${FEWEST_MARKS - 1}}${OUTSIDE ??= make_OUTSIDE()}`;
var NEXT_WORD, make_NEXT_WORD = () => new RegExp(`(?:${(SHORT_WORDS ??= make_SHORT_WORDS()).join("|")}|${PLAIN_WORD ??= make_PLAIN_WORD()}){0,2000}(${INSIDE ??= make_INSIDE()}*)`, "y");
var ENOUGH_MARKS, make_ENOUGH_MARKS = () => new RegExp(`^(?:${PLAIN}*${MARK}){${FEWEST_MARKS}}`);
var BREAK, make_BREAK = () => String.raw`(?:^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|[[;]\d{1,3}m)`;
var WORD_END = "(?![A-Za-z0-9])";
var ROOM, make_ROOM = () => `(?=${"[^]".repeat(SHORTEST_TOKEN)})`;
var ANY_FAMILY, make_ANY_FAMILY = () => (FAMILIES ??= make_FAMILIES()).map(({ prefix, body }) => prefix + body).join("|");
var TOKEN, make_TOKEN = () => new RegExp(`${BREAK ??= make_BREAK()}${ROOM ??= make_ROOM()}(${ANY_FAMILY ??= make_ANY_FAMILY()})${WORD_END}`, "g");
var BODY, make_BODY = () => new RegExp(`(?:${(FAMILIES ??= make_FAMILIES()).map(({ prefix, body }) => `${prefix}(${body})`).join("|")})${WORD_END}`, "y");
var ENCODED_LENGTH = 64;
var ENCODED, make_ENCODED = () => /^(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]*$/;
function findTokens(text) {
  const tokens = [];
  (NEXT_WORD ??= make_NEXT_WORD()).lastIndex = 0;
  while ((NEXT_WORD ??= make_NEXT_WORD()).lastIndex + SHORTEST_TOKEN <= text.length) {
    const word = (NEXT_WORD ??= make_NEXT_WORD()).exec(text)?.[1] ?? "";
    if (word.length >= SHORTEST_TOKEN) collectTokens(text, word, (NEXT_WORD ??= make_NEXT_WORD()).lastIndex, tokens);
  }
  return tokens;
}
function collectTokens(text, word, end, tokens) {
  const offset = Math.max(0, end - word.length - 1);
  const searched = text.slice(offset, end);
  (TOKEN ??= make_TOKEN()).lastIndex = 0;
  let match = (TOKEN ??= make_TOKEN()).exec(searched);
  if (!match || !(ENOUGH_MARKS ??= make_ENOUGH_MARKS()).test(word)) return;
  for (; match; match = (TOKEN ??= make_TOKEN()).exec(searched)) {
    (BODY ??= make_BODY()).lastIndex = (TOKEN ??= make_TOKEN()).lastIndex - (match[1] ?? "").length;
    const place = { start: offset + (BODY ??= make_BODY()).lastIndex, end: offset + (TOKEN ??= make_TOKEN()).lastIndex };
    const bodies = (BODY ??= make_BODY()).exec(searched)?.slice(1) ?? [];
    (TOKEN ??= make_TOKEN()).lastIndex--;
    const index = bodies.findIndex((body) => body !== void 0);
    const family = (FAMILIES ??= make_FAMILIES())[index];
    if (!family || isInEncodedData(text, place.start)) continue;
    tokens.push({ category: family.category, body: bodies[index] ?? "", ...place });
  }
}
function isInEncodedData(text, start) {
  const before = text.slice(Math.max(0, start - ENCODED_LENGTH), start);
  return before.length === ENCODED_LENGTH && (ENCODED ??= make_ENCODED()).test(before);
}
// src/secrets/find.ts
var NO_PATTERNS, make_NO_PATTERNS = () => ({ secret: [], not_secret: [] });
function findSecrets(text, patterns = NO_PATTERNS ??= make_NO_PATTERNS()) {
  const tokens = findTokens(text);
  const blocks = findKeyBlocks(text);
  if (tokens.length + blocks.length + patterns.secret.length === 0) return [];
  const secrets = [
    tokens.filter(({ body }) => !isPlaceholder(body)),
    blocks.filter(({ hasMaterial }) => hasMaterial),
    findOwnSecrets(text, patterns.secret)
  ].flat();
  return merged(secrets).filter(({ start, end }) => !patterns.not_secret.some((it) => it.test(text.slice(start, end))));
}
function findOwnSecrets(text, patterns) {
  const secrets = [];
  for (const pattern of patterns) {
    for (const { start, end } of pattern.spans(text)) if (end > start) secrets.push({ category: "custom", start, end });
  }
  return secrets;
}
// src/secrets/settings.ts
function setting(category2, cue, flags, source) {
  return { category: category2, cue, pattern: new RegExp(source, `dg${flags}`) };
}
var GAP, make_GAP = () => String.raw`[ \t]{0,40}`;
var SPACE, make_SPACE = () => String.raw`[ \t]{1,40}`;
var QUOTE, make_QUOTE = () => String.raw`(?:\\?["'])?`;
var BARE, make_BARE = () => String.raw`[^\s"'\x60\\]`;
var VALUE, make_VALUE = () => [
  String.raw`(?:\\"([^"\\\n\x60]{1,4096})`,
  String.raw`"((?:[^"\\\n\x60]|\\.){1,4096})`,
  String.raw`'([^'\n\x60]{1,4096})`,
  String.raw`((?:[^\s"'\x60&;,]|[&;,](?![\w.-]{1,40}=|[\s&]|$)){1,4096}))`
].join("|");
var SECRET_NAME, make_SECRET_NAME = () => [
  "pass(?:word|wd|phrase)",
  "(?<=[_.-])(?:pass|pw|pat|auth)",
  "(?<=[_;])pwd",
  "secret(?:[_-]?key(?:[_-]?base)?)?",
  "token",
  "credentials?",
  "(?:api|access|account|app|auth|client|encryption|license|master|private|role|session|signing)[_-]?key"
].join("|");
var SECRET_NAME_CUE, make_SECRET_NAME_CUE = () => new RegExp(String.raw`(?:${SECRET_NAME ??= make_SECRET_NAME()})[\\"'\]:= \t]`, "i");
var TYPE = "(?:: ?(?:&?str|string)(?= ?=))?";
var ASSIGNS, make_ASSIGNS = () => `${QUOTE ??= make_QUOTE()}\\]?${TYPE}${GAP ??= make_GAP()}(?::=|=>|=(?!=)|:(?!:))${GAP ??= make_GAP()}`;
var SCHEME, make_SCHEME = () => `(?:(?:bearer|basic|token|digest|negotiate|apikey)${SPACE ??= make_SPACE()})?`;
var SAME_COMMAND, make_SAME_COMMAND = () => String.raw`\b[^\n|;&]{0,200}?[ \t]`;
var READS_SECRET = "(?:--password-stdin|--with-token|sudo -S|secret (?:set|put))";
var PARTIAL_PREFIX, make_PARTIAL_PREFIX = () => String.raw`(?:gh[pousr]_|github_pat_|glpat-|sk-(?=ant-|[\w-]{0,40}\d)|[sr]k_(?:live|test)_|xox[abp]-|AIza)`;
var SETTINGS, make_SETTINGS = () => [
  setting("password", /@/, "", String.raw`://[^\s:/"'\x60]{0,128}:(?!\d{1,5}/)([^\s"'\x60]{1,256})@(?=[\w[$])`),
  setting("token", /@/, "", String.raw`://([\w-]{20,256})@`),
  setting("token", /authorization/i, "i", `authorization${ASSIGNS ??= make_ASSIGNS()}${QUOTE ??= make_QUOTE()}${SCHEME ??= make_SCHEME()}(${BARE ??= make_BARE()}{1,8192})`),
  setting("token", /bearer/i, "i", String.raw`\bbearer${SPACE ??= make_SPACE()}(?=[\w.~+/-]{0,64}\d)([\w.~+/=-]{12,8192})`),
  setting("cookie", /cookie:/i, "i", String.raw`\bcookie:${GAP ??= make_GAP()}([\w.-]{1,64}=[^\n"'\x60]{1,8192})`),
  setting(
    "token",
    /[?&][\w-]{3,15}=/,
    "i",
    String.raw`[?&](?:key|sig|signature|x-amz-signature|auth|code)=([\w%.~+/=-]{12,4096})`
  ),
  setting("secret", SECRET_NAME_CUE ??= make_SECRET_NAME_CUE(), "i", `(?:${SECRET_NAME ??= make_SECRET_NAME()})${ASSIGNS ??= make_ASSIGNS()}${VALUE ??= make_VALUE()}`),
  setting("secret", /_KEY/, "", `[A-Z0-9]_KEY${ASSIGNS ??= make_ASSIGNS()}${VALUE ??= make_VALUE()}`),
  setting(
    "secret",
    SECRET_NAME_CUE ??= make_SECRET_NAME_CUE(),
    "i",
    String.raw`(?<![\w-])--[\w-]{0,40}?(?:${SECRET_NAME ??= make_SECRET_NAME()})${SPACE ??= make_SPACE()}(?![-<>|])${VALUE ??= make_VALUE()}`
  ),
  setting(
    "secret",
    /\bset[ \t]/i,
    "i",
    String.raw`\bset${SPACE ??= make_SPACE()}[\w./:@-]{0,120}?(?:${SECRET_NAME ??= make_SECRET_NAME()})${SPACE ??= make_SPACE()}(?![-<>|=])${VALUE ??= make_VALUE()}`
  ),
  setting("secret", /gh secret/, "", String.raw`\bgh secret set${SAME_COMMAND ??= make_SAME_COMMAND()}(?:-b|--body)[ =]?${VALUE ??= make_VALUE()}`),
  setting("secret", /<\//, "i", String.raw`<(?:${SECRET_NAME ??= make_SECRET_NAME()})>([^<\s\x60]{1,4096})</`),
  setting(
    "password",
    /identified by|password/i,
    "i",
    String.raw`\b(?:identified by|password)${SPACE ??= make_SPACE()}'([^'\s\x60]{1,256})'`
  ),
  setting(
    "secret",
    /ENV|setenv|setx/,
    "",
    String.raw`\b(?:ENV|setenv|setx)${SPACE ??= make_SPACE()}\w{0,60}(?:PASSWORD|SECRET|TOKEN|_KEY)${SPACE ??= make_SPACE()}${VALUE ??= make_VALUE()}`
  ),
  setting("password", /password/, "", String.raw`\blogin\s{1,20}\S{1,128}\s{1,20}password${SPACE ??= make_SPACE()}${VALUE ??= make_VALUE()}`),
  setting(
    "password",
    new RegExp(READS_SECRET),
    "",
    String.raw`\becho (?:-n )?${QUOTE ??= make_QUOTE()}(${BARE ??= make_BARE()}{1,256})${QUOTE ??= make_QUOTE()} ?\|[^\n|]{0,200}?${READS_SECRET}`
  ),
  setting("token", new RegExp(PARTIAL_PREFIX ??= make_PARTIAL_PREFIX()), "", String.raw`\b(${PARTIAL_PREFIX ??= make_PARTIAL_PREFIX()}[\w-]{16,512})`),
  // `-p`, `-a` and `-u` mean something else to most programs.
  setting("password", /mysql|mariadb/, "", String.raw`\b(?:mysql|mariadb)[a-z-]{0,8}${SAME_COMMAND ??= make_SAME_COMMAND()}-p${VALUE ??= make_VALUE()}`),
  setting(
    "password",
    /sshpass|login|mongo/,
    "",
    String.raw`\b(?:sshpass|login|mongo[a-z]{0,7})${SAME_COMMAND ??= make_SAME_COMMAND()}-p${GAP ??= make_GAP()}(?!-)${VALUE ??= make_VALUE()}`
  ),
  setting("password", /redis-cli/, "", String.raw`\bredis-cli${SAME_COMMAND ??= make_SAME_COMMAND()}(?:-a|--pass)${SPACE ??= make_SPACE()}${VALUE ??= make_VALUE()}`),
  setting(
    "password",
    /curl/,
    "",
    String.raw`\bcurl${SAME_COMMAND ??= make_SAME_COMMAND()}(?:-u|--user)[ =]?${QUOTE ??= make_QUOTE()}[^\s:]{0,128}:(${BARE ??= make_BARE()}{1,512})`
  )
];
var ANY_CUE, make_ANY_CUE = () => new RegExp([...new Set((SETTINGS ??= make_SETTINGS()).map(({ cue }) => cue.source))].join("|"), "i");
var VARIABLE, make_VARIABLE = () => /^(?:\$[A-Z_][A-Z0-9_]*\W*$|\$[a-z_]+$|\$[({]|\{\{|%\w+%$|<[\w -]+>?$|process\.env\b|os\.(?:environ|getenv))/;
var NO_VALUE, make_NO_VALUE = () => /^(?:\[redacted|\*+$|\W$|(?:true|false|null|none|nil|undefined|string|str|bearer|basic|token)\W*$)/i;
function findSecretSettings(text) {
  const secrets = [];
  if (!(ANY_CUE ??= make_ANY_CUE()).test(text)) return secrets;
  for (const { category: category2, cue, pattern } of SETTINGS ??= make_SETTINGS()) {
    if (!cue.test(text)) continue;
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0];
      const value = text.slice(start, end);
      if (!(VARIABLE ??= make_VARIABLE()).test(value) && !(NO_VALUE ??= make_NO_VALUE()).test(value)) secrets.push({ category: category2, start, end });
    }
  }
  return secrets;
}
module.exports = {
  __esModule: true,
  findKeyBlocks,
  isPlaceholder,
  merged,
  findTokens,
  findSecrets,
  findOwnSecrets,
  findSecretSettings
};
