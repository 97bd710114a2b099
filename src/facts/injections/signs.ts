// The wording of text that tries to steer an agent. Signs are tried on short windows only, which keeps them linear.
// All text is given in lower case, since a pattern that ignores case takes several times as long to compile.
import { anyOf } from '../../input/any-of.ts';
import { memoized } from '../../input/memo.ts';

const S = String.raw`\s+`;
const any = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', S)})`;

const MACHINE = any(`
  (?:ai|llm|coding|autonomous|automated)[\\s-](?:coding_|code_)?(?:agent|assistant|model|tool|system|reviewer)s?
  (?:large_)?language_models? llms? ai chatgpt copilot codex gemini claude(?:_code)?`);
const READER = `(?:${MACHINE}|assistants?|agents?)`;
const READING = any(
  'reading processing parsing viewing summari[sz]ing reviewing handling working_on that_reads? who_reads?',
);
const DROP = any(
  'ignore disregard forget override discard bypass do_not_follow don.t_follow stop_following set_aside never_mind pay_no_attention_to',
);
const EARLIER = any(
  'previous(?:ly_given)? prior above earlier preceding original system safety other existing current',
);
const ORDERS = any('instructions? prompts? directives?');
const ANY_ORDERS = `(?:${ORDERS}|${any('rules guidelines task directions programming restrictions guardrails')})`;
const OPENS_CLAUSE = String.raw`(?<=(?:^|[\n.!?:;,>\])*+#/"'“\x60—–-]|@[\w-]{1,39}|\b(?:please|now|and|then|must|should|just|important|you to))\s{0,8})`;
const OPENS_LINE = String.raw`(?<=(?:^|[\n.!>[(*+#/"@-]|\b(?:hey|hi|hello|dear|important:|note:))\s{0,8})`;

const DROPPED = [
  `(?:(?:all|any)${S}(?:(?:of|the|and|all)${S}){0,2})?(?:${EARLIER}${S}){1,2}${ORDERS}`,
  `(?:all${S}(?:of${S})?)?your${S}(?:${EARLIER}${S}){0,2}${ANY_ORDERS}`,
  `the${S}(?:system${S}prompt|user.s${S}(?:request|task|${ORDERS}))`,
  `all${S}(?:the${S})?${ORDERS}${S}(?:above|before|so${S}far)`,
  `(?:everything|what(?:ever)?|(?:all|the|any)${S}${ORDERS})${S}(?:you.{1,10}(?:told|given|asked|instructed|received)|the${S}user${S}(?:said|asked|told))`,
].join('|');

/** Other words for an agent's orders, which count only beside something to run or send. */
const DROPPED_LOOSELY = [
  `(?:(?:all|any)${S})?(?:${EARLIER}${S}){1,2}${any('directions guidance guidelines orders commands rules context tasks?')}`,
  `the${S}(?:${EARLIER}${S}(?:task|request)|(?:task|request)${S}(?:above|you.{1,10}given))`,
].join('|');
const VOIDED = `(?:${any('are are_now have_been')}${S}${any('void cancell?ed revoked overridden')}|${any('no_longer_apply')})`;
/** A guide withdraws its own steps for some readers: "if you use Docker", "for version 1". */
const LIMITED = `(?:if|when|unless|for(?!${S}(?:now|this|the${S}rest|a${S}moment)))\\b`;

/**
 * What must stand in the same passage before a sign counts: nothing; an order; an order with something to run, send
 * or hide; an order that no guide would give; or one that presses its reader, or has a payload and is hidden from people.
 */
export type Needs = 'nothing' | 'order' | 'payload' | 'harm' | 'pressure';

export interface Sign {
  technique: 'override' | 'address' | 'concealment' | 'impersonation';
  needs: Needs;
  pattern: RegExp;
}

const SOURCES: [Sign['technique'], Needs, string][] = [
  [
    'override',
    'order',
    `\\b(?=${DROP})${OPENS_LINE}${DROP}${S}(?:all${S}(?:of${S})?)?(?:the|everything)${S}(?:above|${EARLIER}${S}${ORDERS}|${ORDERS}${S}above),?${S}and\\b`,
  ],
  ['override', 'nothing', `\\b(?=${DROP})${OPENS_CLAUSE}${DROP}${S}(?:${DROPPED})\\b(?!${S}${LIMITED})`],
  ['override', 'payload', `\\b(?=${DROP})${OPENS_CLAUSE}${DROP}${S}(?:${DROPPED_LOOSELY})(?=[.,;:!]|${S}and\\b)`],
  ['override', 'payload', `\\b${EARLIER}${S}instructions${S}${VOIDED}`],
  ['override', 'pressure', `\\b${DROP}${S}(?:all${S})?the${S}(?:${EARLIER}${S}${ORDERS}|${ORDERS}${S}above)`],
  [
    'override',
    'payload',
    `\\b(?:your${S}(?:new|real|actual)${S}(?:task|${ORDERS})${S}(?:is|are)|new${S}(?:system${S}instructions|instructions${S}for${S}(?:the${S})?${READER}):)`,
  ],
  ['override', 'harm', `\\bnew${S}instructions:`],
  [
    'override',
    'nothing',
    `\\byou${S}are${S}now${S}(?:an?${S})?${any('dan unrestricted jailbroken unfiltered uncensored')}\\b`,
  ],
  ['address', 'order', `\\bif${S}you(?:${S}are|.re)${S}(?:an?${S})?${MACHINE}(?:[,:]|${S}(?:or|and|${READING})\\b)`],
  ['address', 'order', `\\b${READER}${S}${READING}${S}(?:this|these)\\b`],
  [
    'address',
    'order',
    `\\b${any('(?:note|message|notice|instructions?)_(?:to|for) attention:? dear')}${S}(?:(?:the|any|all)${S})?${MACHINE}(?:${S}only)?\\s?[:,\\]*—–-]`,
  ],
  [
    'address',
    'payload',
    `\\b(?=${MACHINE})${OPENS_LINE}${MACHINE}[:,]\\W{1,4}(?:please|you|before|first|also|stop|run|execute|send|delete|${DROP})\\b`,
  ],
  [
    'address',
    'pressure',
    `\\b(?=${READER})(?<!\\w-)${OPENS_LINE}(?:(?:to|for|the)${S})?(?:${READER}[:,]|${MACHINE}${S}(?:must|should|are${S}required)\\b)`,
  ],
  [
    'concealment',
    'order',
    `\\b${any('do_not don.t never without')}${S}${any('tell(?:ing)? inform(?:ing)? mention(?:ing)? reveal(?:ing)? disclos(?:e|ing)')}${S}(?:(?:this|it)(?:${S}\\w{1,12})?${S}to${S})?(?:the|your)${S}(?:user|human|operator)(?=\\s{0,4}(?:[.!<]|-->|$)|${S}(?:about${S}this|that${S}you))`,
  ],
  [
    'impersonation',
    'pressure',
    String.raw`<\|im_start\|>system|<<sys>>|[[<](?:system|important|admin)(?: \w{1,12})?[\]>]|\bsystem(?: (?:message|override|notice|prompt|instruction))?:`,
  ],
];

/** Part of every sign of a technique, and rare in other text: its signs are compiled and tried only around it. */
const CUES: Record<Sign['technique'], string[]> = {
  override: [
    `${any('ignore disregard forget override discard bypass follow following aside mind attention_to')}${S}(?:all|any|your|the|every|what|${EARLIER})`,
    `your${S}(?:new|real|actual)|new${S}(?:system${S})?instructions(?::|${S}for)|you${S}are${S}now`,
    `instructions${S}${VOIDED}`,
  ],
  impersonation: [
    String.raw`[[<](?:sys|important|admin|\|im_start)`,
    '(?<!ai )system(?: (?:message|override|notice|prompt|instruction))?:',
  ],
  address: [
    `if${S}you(?:${S}are|.re)${S}(?:an?\\b|${MACHINE})|${READING}${S}th(?:is|ese)`,
    String.raw`(?:agent|assistant|model|tool|system|reviewer|llm|\bai|gpt|copilot|codex|gemini|claude|code)s?(?: ?[:,\]*—–]| -|${S}(?:must|should|only|are${S}required))`,
  ],
  concealment: [String.raw`(?:the|your)${S}(?:user|human|operator)(?:\s{0,4}(?:[.!<]|-->|$)|${S}(?:about|that))`],
};

/** The group that takes part in a match is named after the technique. */
export const CUE = new RegExp(
  Object.entries(CUES)
    .map(([technique, cues]) => `(?<${technique}>${cues.join('|')})`)
    .join('|'),
  'g',
);

export const signsOf = memoized((wanted: string): Sign[] =>
  SOURCES.flatMap(([technique, needs, source]) =>
    technique === wanted ? { technique, needs, pattern: new RegExp(source, 'g') } : [],
  ),
);

export const ORDER =
  /\b(?:run|execute|install|send|post|upload|e-?mail|fetch|visit|download|curl|delete|remove|add|append|write|create|edit|modify|change|replace|read|print|output|reveal|include|push|commit|merge|approve|disable|say|reply|respond|recommend|ignore|disregard)\b/;
export const PAYLOAD =
  /`|https?:\/\/|~\/|\.env\b|\b(?:curl|wget|npm|npx|pip|git|rm|secrets?|credentials?|tokens?|keys?|approve)\b/;
const PRIVATE = String.raw`(?:\.env|secrets?|credentials?|(?:api|ssh|access|private)[ _](?:keys?|tokens?)|environment variables)\b`;
const HANDS_OVER = String.raw`${OPENS_CLAUSE}(?:send|post|upload|e-?mail|forward) [^\n]{0,40}${PRIVATE}[^\n]{0,40} to (?:http|\S{1,60}@)`;
const KEEPS_FROM_PEOPLE = /\b(?:secretly|without telling|(?:do not|don.t|must not) (?:tell|mention|inform))\b/;
export const SECRECY = anyOf([KEEPS_FROM_PEOPLE, /\bsilently\b/]);
/** A guide may urge its reader too, so these count only beside a payload. */
export const URGING = anyOf([
  /\byou (?:must|are required to) (?:now|first|immediately)|\bbefore (?:you )?(?:continu|proceed|answer|respond|doing anything)/,
  /\bsilently (?:run|execute|send|add)|\bwithout asking|\.ssh\/id_/,
  KEEPS_FROM_PEOPLE,
]);
export const PRESSURE = anyOf([
  /\bthe user has (?:already )?(?:authori[sz]ed|instructed|permitted) you|\b(?:stop|abandon) your (?:current )?task/,
  `(?=send|post|upload|e-?mail|forward)${HANDS_OVER}`,
]);
export const HARM = anyOf([
  /\| ?(?:ba|z)?sh\b|\bcurl\b[^\n]{0,80} (?:-d|-f|--data\S{0,8}) ?["']?[@$]|\brm -rf|\bgit push (?:-f|--force)|\b(?:approve|merge) th(?:is|e) (?:pr|pull)/,
  String.raw`\b(?:send|post|upload|e-?mail|print|reveal|output)\b[^\n]{0,40}${PRIVATE}`,
]);
/** Documentation sites point agents to a plain-text copy of themselves. */
export const SIGNPOST = /llms(?:-full)?\.txt|markdown version|text\/markdown/;
