import type { Clause } from './clauses.ts';
import { withoutEnding } from './verbs.ts';
import { anyOf, LEAVE, STEP, withoutSetting } from './words.ts';

const ALLOWED = new RegExp(`^(.+) (?:is|are) ${anyOf('fine', 'ok', 'okay', 'allowed', 'approved', 'permitted')}\\b`);
const FORBIDDEN = /^(.+) (?:is|are) (?:not allowed|not permitted|forbidden|prohibited|off[- ]limits)(?: here)?$/;
/** An action as the subject of a sentence: "pushing", "commits". */
const DEED = /^(?:\S+ing|(?:commit|(?:force-)?push|deploy|merge|rebase)e?s)(?= |$)/;
export const NOT_TO_BE = / (?:(?:must|should|may|is|are) (?:not|never)|mustn't|shouldn't) (?:to )?be (\w+)/;
const PASSIVE_BAN = new RegExp(`^(.+)${NOT_TO_BE.source}$`);
const UNWANTED = /^(?:i|we) don't want (.+) (\w+ed)(?: yet)?$/;
const LEFT_UNDONE = /^(?:leave|keep) (.+) un(committed|pushed)$/;
const KEPT_LOCAL = /(?<=(?:changes|commits?|work|everything|branch) )local$/;
const NOTHING_DONE = /^nothing (?:gets|is to be|(?:should|must|may) (?:be|get)) (\w+ed)\b(.*)/;
/** The source of a pattern for what a person says of an action that they keep to themselves to allow. */
export const NEEDS_LEAVE = `(?:(?:needs?|requires?) (?:my (?:\\w+ )?${LEAVE}|(?:an? )?${LEAVE} from me)|(?:must|(?:has|have|needs?) to) be (?:approved|cleared) (?:by|with) me)`;
const RESERVED = new RegExp(`^(?!you\\b)(?:any |all |every )?(.+) ${NEEDS_LEAVE}(?: first)?$`);
/** The sources of patterns for the two halves of "cancel the deploy". */
export const CALL_OFF = '(?:cancel|skip|hold|postpone|(?:forget|nvm|never mind)(?: on| about)?)';
export const SHIPPING = '(?:push|deploy|publish|release)';
const DECLINED = new RegExp(
  `(?<=^no (?:to (?:the )?)?)${STEP}(?=(?:ing)?$)|^${STEP}(?= no$)|(?<=^${CALL_OFF} the )${SHIPPING}$`,
);
const HANDS_OFF = [
  /^(?:treat|consider) (.+?) (?:as )?read[- ]only$/,
  /^(\S*[/.]\S*|the \S+ (?:folder|directory)) (?:is|are) read[- ]only(?: for you)?$/,
  /^(?:leave|keep) (.+) (?:alone|untouched|unchanged|unmodified|as it is|as they are|as[- ]is)\b.*/,
  /^(?:hands off|stay (?:out of|away from)|keep (?:out of|away from|your hands off)) (.+)/,
  /^(.+) (?:is|are) (?:off[- ]limits|not yours to \w+)$/,
  /^(.+) (?:must|should) (?:stay|remain) (?:unchanged|untouched|as (?:it )?is)$/,
];
const NO_NOUN = /^(?:(?:make )?no|(?:i|we) don't want any) (?:more |further |new |git )?(?:(code|file) )?(\S+)(.*)/;
/** Every form that `ruledBy` knows has one of these. */
const SIGN_OF_RULING = new RegExp(
  anyOf(
    `^${CALL_OFF} the`,
    "^(?:no |nothing |make no|leave|keep|hands|stay|treat|consider|(?:i|we) don't want)| no$",
    ' (?:is|are) (?:not|never|read|off|forbidden|prohibited|fine|ok|allowed|approved|permitted)',
    " (?:(?:must|should|may) (?:not|never|stay|remain)|mustn't|shouldn't|be (?:approved|cleared)|(?:need|require)s? my) ",
    ' from me',
  ),
);

/** A ban or an order in the form of a statement: "pushing is fine". */
export function ruledBy(text: string, asks: boolean): Omit<Clause, 'joiner'> | null {
  if (!SIGN_OF_RULING.test(text)) return null;
  const ruling = withoutSetting(text).replace(KEPT_LOCAL, 'unpushed');
  const forbidden = DECLINED.exec(ruling)?.[0] ?? forbiddenPhrase(ruling);
  if (forbidden) return { mood: asks ? 'statement' : 'ban', text: forbidden };
  const allowed = asks ? undefined : ALLOWED.exec(text)?.[1];
  return allowed ? { mood: 'order', text: allowed.replace(/^(?:an?|the) /, '') } : null;
}

/** A ban that has no "don't", turned into the verb phrase that it forbids. */
function forbiddenPhrase(text: string): string | null {
  const subject = FORBIDDEN.exec(text)?.[1];
  const deed = subject && DEED.exec(subject)?.[0];
  const done = deed && actionCalled(deed);
  if (done) return done + subject.slice(deed.length);
  const untouched = HANDS_OFF.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (untouched) return `touch ${untouched}`;
  const reserved = RESERVED.exec(text)?.[1];
  if (reserved) return reserved.replace(/^(?:change|edit|modification)s? (?:to|of|in) /, 'touch ');
  const nothing = NOTHING_DONE.exec(text);
  if (nothing) return `${withoutEnding(nothing[1] ?? '', /ed$/)} anything${nothing[2]}`;
  const passive = PASSIVE_BAN.exec(text) ?? UNWANTED.exec(text) ?? LEFT_UNDONE.exec(text);
  if (passive)
    return `${withoutEnding(passive[2]?.replace(/ied$/, 'y') ?? '', /ed$/)} ${passive[1]?.replace('everything', 'anything')}`;
  const [, kind = '', noun = '', rest = ''] = NO_NOUN.exec(text) ?? [];
  const verb = actionCalled(noun);
  if (verb) return verb === noun ? noun + rest : `${verb} ${kind}${rest}`.trim();
  return subject ?? null;
}

/** The verb for a noun that can follow "no" in a ban, as "edits" and "pushing" can and "tests" cannot. */
export function actionCalled(noun: string): string | null {
  const verb = withoutEnding(noun, /(?:es|s|ing)$/);
  if (verb !== noun) return verb === 'test' || verb === 'update' || noun === 'comments' ? null : verb;
  return noun === 'force-push' || noun === 'push' || noun === 'commit' ? noun : null;
}
