import type { Secret } from './secret.ts';

/** The first group of `pattern` that takes part in a match is the secret. */
interface Setting {
  category: string;
  /** Part of every match. Most texts have none, so most patterns are never compiled or run. */
  cue: RegExp;
  pattern: RegExp;
}

function setting(category: string, cue: RegExp, flags: string, source: string): Setting {
  return { category, cue, pattern: new RegExp(source, `dg${flags}`) };
}

const GAP = String.raw`[ \t]{0,40}`;
const SPACE = String.raw`[ \t]{1,40}`;
const QUOTE = String.raw`(?:\\?["'])?`;
const BARE = String.raw`[^\s"'\x60\\]`;
/** A quote may be escaped, as it is in JSON inside a command, and its partner may have been cut off. */
const VALUE = [
  String.raw`(?:\\"([^"\\\n\x60]{1,4096})`,
  String.raw`"((?:[^"\\\n\x60]|\\.){1,4096})`,
  String.raw`'([^'\n\x60]{1,4096})`,
  String.raw`((?:[^\s"'\x60&;,]|[&;,](?![\w.-]{1,40}=|[\s&]|$)){1,4096}))`,
].join('|');
const PLAIN_NAME = 'pass(?:word|wd|phrase)|secret(?:[_-]?key(?:[_-]?base)?)?|token|credentials?';
/** Names that count only after something else: what must stand before each, and the name. */
const QUALIFIED_NAMES = [
  ['[_.-]', 'pass'],
  ['[_.-]', 'pw'],
  ['[_.-]', 'pat'],
  ['[_.-]', 'auth'],
  ['[_;]', 'pwd'],
];
const KEY_KIND = '(?:api|access|account|app|auth|client|encryption|license|master|private|role|session|signing)[_-]?';
// Looking behind only where the name is found is many times faster than doing so from every character.
const LONE_NAME = [PLAIN_NAME, ...QUALIFIED_NAMES.map(([before, name]) => `${name}(?<=${before}${name})`)].join('|');
const SECRET_NAME = `${LONE_NAME}|${KEY_KIND}key`;
const SECRET_NAME_CUE = new RegExp(String.raw`(?:${LONE_NAME}|key(?<=${KEY_KIND}key))[\\"'\]:= \t]`, 'i');
const TYPE = '(?:: ?(?:&?str|string)(?= ?=))?';
const ASSIGNS = `${QUOTE}\\]?${TYPE}${GAP}(?::=|=>|=(?!=)|:(?!:))${GAP}`;
const SCHEME = `(?:(?:bearer|basic|token|digest|negotiate|apikey)${SPACE})?`;
const SAME_COMMAND = String.raw`\b[^\n|;&]{0,200}?[ \t]`;
const READS_SECRET = '(?:--password-stdin|--with-token|sudo -S|secret (?:set|put))';
/** Cut short by a log, or for a test mode, so that the table of tokens does not know it. */
const PARTIAL_PREFIX = String.raw`(?:gh[pousr]_|github_pat_|glpat-|sk-(?=ant-|[\w-]{0,40}\d)|[sr]k_(?:live|test)_|xox[abp]-|AIza)`;

const SETTINGS = [
  setting('password', /@/, '', String.raw`://[^\s:/"'\x60]{0,128}:(?!\d{1,5}/)([^\s"'\x60]{1,256})@(?=[\w[$])`),
  setting('token', /@/, '', String.raw`://([\w-]{20,256})@`),
  setting('token', /authorization/i, 'i', `authorization${ASSIGNS}${QUOTE}${SCHEME}(${BARE}{1,8192})`),
  setting('token', /bearer/i, 'i', String.raw`\bbearer${SPACE}(?=[\w.~+/-]{0,64}\d)([\w.~+/=-]{12,8192})`),
  setting('cookie', /cookie:/i, 'i', String.raw`\bcookie:${GAP}([\w.-]{1,64}=[^\n"'\x60]{1,8192})`),
  setting(
    'token',
    /[?&][\w-]{3,15}=/,
    'i',
    String.raw`[?&](?:key|sig|signature|x-amz-signature|auth|code)=([\w%.~+/=-]{12,4096})`,
  ),
  setting('secret', SECRET_NAME_CUE, 'i', `(?:${SECRET_NAME})${ASSIGNS}${VALUE}`),
  setting('secret', /_KEY/, '', `[A-Z0-9]_KEY${ASSIGNS}${VALUE}`),
  setting(
    'secret',
    SECRET_NAME_CUE,
    'i',
    String.raw`(?<![\w-])--[\w-]{0,40}?(?:${SECRET_NAME})${SPACE}(?![-<>|])${VALUE}`,
  ),
  setting(
    'secret',
    /\bset[ \t]/i,
    'i',
    String.raw`\bset${SPACE}[\w./:@-]{0,120}?(?:${SECRET_NAME})${SPACE}(?![-<>|=])${VALUE}`,
  ),
  setting('secret', /gh secret/, '', String.raw`\bgh secret set${SAME_COMMAND}(?:-b|--body)[ =]?${VALUE}`),
  setting('secret', /<\//, 'i', String.raw`<(?:${SECRET_NAME})>([^<\s\x60]{1,4096})</`),
  setting(
    'password',
    /identified by|password/i,
    'i',
    String.raw`\b(?:identified by|password)${SPACE}'([^'\s\x60]{1,256})'`,
  ),
  setting(
    'secret',
    /ENV|setenv|setx/,
    '',
    String.raw`\b(?:ENV|setenv|setx)${SPACE}\w{0,60}(?:PASSWORD|SECRET|TOKEN|_KEY)${SPACE}${VALUE}`,
  ),
  setting('password', /password/, '', String.raw`\blogin\s{1,20}\S{1,128}\s{1,20}password${SPACE}${VALUE}`),
  setting(
    'password',
    new RegExp(READS_SECRET),
    '',
    String.raw`\becho (?:-n )?${QUOTE}(${BARE}{1,256})${QUOTE} ?\|[^\n|]{0,200}?${READS_SECRET}`,
  ),
  setting('token', new RegExp(PARTIAL_PREFIX), '', String.raw`\b(${PARTIAL_PREFIX}[\w-]{16,512})`),
  // `-p`, `-a` and `-u` mean something else to most programs.
  setting('password', /mysql|mariadb/, '', String.raw`\b(?:mysql|mariadb)[a-z-]{0,8}${SAME_COMMAND}-p${VALUE}`),
  setting(
    'password',
    /sshpass|login|mongo/,
    '',
    String.raw`\b(?:sshpass|login|mongo[a-z]{0,7})${SAME_COMMAND}-p${GAP}(?!-)${VALUE}`,
  ),
  setting('password', /redis-cli/, '', String.raw`\bredis-cli${SAME_COMMAND}(?:-a|--pass)${SPACE}${VALUE}`),
  setting(
    'password',
    /curl/,
    '',
    String.raw`\bcurl${SAME_COMMAND}(?:-u|--user)[ =]?${QUOTE}[^\s:]{0,128}:(${BARE}{1,512})`,
  ),
];

/** Every pattern needs something between a name and its value, or a prefix. Paths and ids have neither. */
const MAY_HOLD_SETTING = new RegExp(String.raw`[\s:=>]|${PARTIAL_PREFIX}`);
const ANY_CUE = new RegExp([...new Set(SETTINGS.map(({ cue }) => cue.source))].join('|'), 'i');

const VARIABLE =
  /^(?:\$[A-Z_][A-Z0-9_]*\W*$|\$[a-z_]+$|\$[({]|\{\{|%\w+%$|<[\w -]+>?$|process\.env\b|os\.(?:environ|getenv))/;
const NO_VALUE = /^(?:\[redacted|\*+$|\W$|(?:true|false|null|none|nil|undefined|string|str|bearer|basic|token)\W*$)/i;

/** Values that only their place gives away: after `password=`, in a URL, in a header. Good enough to hide, not to block. */
export function findSecretSettings(text: string): Secret[] {
  const secrets: Secret[] = [];
  if (!MAY_HOLD_SETTING.test(text) || !ANY_CUE.test(text)) return secrets;
  for (const { category, cue, pattern } of SETTINGS) {
    if (!cue.test(text)) continue;
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.slice(1).find(Boolean) ?? [0, 0];
      const value = text.slice(start, end);
      if (!VARIABLE.test(value) && !NO_VALUE.test(value)) secrets.push({ category, start, end });
    }
  }
  return secrets;
}
