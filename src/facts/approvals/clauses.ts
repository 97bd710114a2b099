import { isName } from './objects.ts';
import { ruledBy } from './rulings.ts';
import { isVerb, withoutEnding } from './verbs.ts';
import { anyOf, firstWord, LATER, LEAVE, opening, RATHER_NOT } from './words.ts';

/**
 * `order`: an imperative, however polite. `wish`: "I want it published". `ban`: "don't push". `waiver`: "no need to
 * push". `condition`: "once the tests pass". `statement`: anything else.
 */
type Mood = 'order' | 'wish' | 'ban' | 'waiver' | 'condition' | 'statement';

export interface Clause {
  mood: Mood;
  /** Without the words that set its mood, so that an order or a ban starts at its verb. */
  text: string;
  /** The word or mark that joins it to the clause before. */
  joiner: string;
}

const SUBORDINATORS = 'without|until|till|unless|if|once|when|whenever|after|before|as soon as|as long as|provided';
const JOINT = new RegExp(
  `([,;:](?= |$)| [-–]{1,2} |—|\\.{2,3}(?=[a-z ])| \\(|\\)|(?:^| )(?:and|then|but|so|or|nor|&|${SUBORDINATORS})(?= ))`,
);
const SUBORDINATE = new Set(SUBORDINATORS.split('|'));
const LISTING = new Set([',', 'and', 'or', 'nor', ':']);
const SOFTENER = opening(
  "please|kindly|now|just|also|(?:ok(?:ay)?|(?:looks |sounds |all )?good|all green|(?:that(?:'s| is) )?fine)(?! to )|lgtm|perfect|nice|yes|yeah|yep|wait(?= (?:don't|no|cancel|hold) )|nah|nope|no(?: worries| problem|(?= just ))|sure|great|cool|thanks|alright|well|actually|first|next",
  'finally|lastly|afterwards?|simply|only|always|definitely|absolutely|maybe|instead|again|still(?! no )|quickly|hey|oh|@\\w+',
  'from now on|for now|this time|whatever you do|important|note|remember(?! to| not)|go (?:ahead|on)(?= .)|go(?= (?:(?:force-)?push|commit|publish|deploy|merge|release|make|fix|apply|edit|change|update|run))|ever|even|do(?= (?:push|commit|publish|deploy|merge))',
);
const YOU_ARE = "you(?:'re| are)";
const I_WOULD = "(?:i|we)(?:'d| would)";
const ORDER_LEAD = anyOf(
  "(?:can|could|would|will) (?:you|u)(?! not| please not)(?: mind)?|(?:can|could) we|why don't (?:you|we)|why not|how about",
  "(?:do you )?mind(?= \\w+ing)|i(?:'m| am| was) hoping (?:that )?you(?: can| could|'d| would)",
  "(?:all that(?:'s| is) left|the (?:last|final|next) step) is to|any chance (?:that )?you (?:can|could)|i(?:'m| am) (?:asking|telling) you to",
  "let's(?! not)|help me(?: to)?|try(?: to)?(?= \\w+ .)|feel free to|(?:it's )?time to|proceed to|(?:go )?straight to",
  "(?:don't|never) (?:forget|hesitate|be afraid) to|(?:remember|make sure|be sure|ensure) (?:to|you)(?! don't| not| never)",
  `(?:i|we) (?:want|need|allow|authori[sz]e|permit) you to|${I_WOULD} like (?:you )?to|(?:i|we) (?:want|need) to`,
  `(?:you|we) (?:may|can|could|should|must|need to|have to|will)(?! not| never)|(?:you|we)'ll (?:need|have|want) to|need to|gotta`,
  `${YOU_ARE} (?:allowed|free|clear(?:ed)?|authori[sz]ed|good|ok|welcome) to|you have (?:my )?(?:\\w+ to|${LEAVE} for)`,
  "(?:it'?s |it is |we're |we are )?(?:ok|okay|fine|safe|good|ready) to|i approve|approved (?:for|to)|(?:your|the) (?:job|task|goal) is to|i think (?:we|you) (?:should|can)",
);
const BAN_LEAD = anyOf(
  `you (?:don't have|have no) (?:my )?${LEAVE} to`,
  "(?:make sure |be sure |ensure )?(?:you )?(?:don't|never)(?: you)?(?: try to| attempt to| want you to)?",
  // "We can't push" and "you can't push because…" report a fault.
  "(?:you|we) (?:(?:must|should|may|shall|will) (?:not|never)|mustn't|shouldn't)|you (?:can ?not|can never|can't)(?!.{0,80} (?:because|since) )",
  `(?:i|we) don't want (?:you )?to|(?:i|we) don't want you|${RATHER_NOT}`,
  `${YOU_ARE} (?:not (?:allowed |permitted |authori[sz]ed )?|forbidden )to|i forbid you to|let's not`,
  "it(?:'s| is) (?:not allowed|not permitted|forbidden) to",
  '(?:can|could|would) you (?:please )?not|(?:remember|be sure|make sure|be careful|try) not to',
  'under no circumstances(?: should you| may you| are you to)?|avoid|refrain from|hold off(?: on)?|stop(?= \\w+ing)',
);
const WAIVER_LEAD = anyOf("(?:there's |there is )?no need (?:to|for)|(?:you |we )?don't (?:need|have) to|don't bother");
const LEAD = opening(`(${WAIVER_LEAD})`, `(${ORDER_LEAD})`, BAN_LEAD);
const WISH_LEAD = opening(
  `(?:i|we) (?:want|need)|${I_WOULD} like|(?:\\S+ ){1,4}(?:needs? to|should|can|must|has to) be|(?:\\S+ ){1,3}needs`,
  "(?:an? )?new (?:patch |minor |major )?release(?=$| please| v?\\d)|(?:it's )?time for|i(?:'m| am) (?:fine|ok|okay|happy) with",
  '(?:prod|production|staging) (?:deploy|deployment|release)(?= please$)',
  'get(?! rid)|have|do|go (?:with|for|live)|(?:proceed|continue) with|with|finish|perform|trigger|kick off|prepare|cut|take care of|follow (?:\\S+ ){1,4}to',
);
/** What "we" are to do at another time is a plan, and no order. A deadline is no such time. */
const PUT_OFF = new RegExp(`^(?:we|let's)\\b.*(?<! (?:by|for|of|than)) ${LATER}$`);

function withoutSofteners(clause: string): string {
  let text = clause;
  for (let lead = SOFTENER.exec(text); lead; lead = SOFTENER.exec(text)) text = text.slice(lead[0].length);
  return text;
}

function moodAfterLead(text: string): Omit<Clause, 'joiner'> | null {
  const lead = LEAD.exec(text);
  if (!lead) return null;
  const mood = lead[1] ? 'waiver' : lead[2] ? 'order' : 'ban';
  if (mood === 'order' && PUT_OFF.test(text)) return { mood: 'statement', text };
  const rest = text.slice(lead[0].length);
  // "Don't just edit it" asks for more, not for less.
  if (mood === 'ban' && /^(?:just|only|simply) /.test(rest)) return { mood: 'order', text: withoutSofteners(rest) };
  const inner = mood === 'order' ? moodOf(rest, false) : null;
  return inner && inner.mood !== 'statement' ? inner : { mood, text: withoutSofteners(rest) };
}

function moodOf(words: string, asks: boolean): Omit<Clause, 'joiner'> {
  const text = withoutSofteners(words);
  if (asks && text.startsWith('ready to ')) return { mood: 'statement', text };
  const led = moodAfterLead(text) ?? ruledBy(text, asks);
  if (led) return led;
  if (/^(?:do|have) (?:you|we|i|they)\b/.test(text)) return { mood: 'statement', text };
  if (WISH_LEAD.test(text)) return { mood: 'wish', text };
  return { mood: isImperative(text) ? 'order' : 'statement', text };
}

const AS_SUBJECT =
  /^\S+ (?:can|may|might|will|would)\b|^\S+ (?:(?!what(?:ever)? )\S+ )?(?:is|are|was|were|has|had|failed|fails|keeps|seems|looks|broke|didn't|doesn't|isn't)\b|^\S+ (?:to|on) \S+ (?:was|took|failed|fails|broke)\b/;

const COMPOUND = opening('merge conflicts?|release notes');
const COMMAND = /^(?:(?:git|gh|npm|terraform)(?: |$)|`\w|--\w|(?:get rid of|take down|bring down) )/;

function isImperative(text: string): boolean {
  return (isVerb(firstWord(text)) || COMMAND.test(text)) && !AS_SUBJECT.test(text) && !COMPOUND.test(text);
}

/** Whether a clause goes on under the "don't" of the one before: "don't commit, push or tag". */
function sharesNegation(before: Clause, clause: Clause, words: string, listsWithOr: boolean): boolean {
  if ((before.mood !== 'ban' && before.mood !== 'waiver') || words !== clause.text) return false;
  if (!isVerb(withoutEnding(firstWord(words), /(?:ing|es|s)$/)) || AS_SUBJECT.test(words)) return false;
  if (clause.joiner === 'or' || clause.joiner === 'nor') return true;
  return clause.joiner === ',' ? listsWithOr : clause.joiner === 'and' && !before.text.includes(' ');
}

/** What the verb of a ban may be done to after all: "don't deploy to prod, staging only". */
const ONLY_THIS = /(?<=^(?:only|just) (?:to |on )?)\S+$|^\S+(?= only$)/;
const DETERMINER = opening('the|an?|any|all|its|their|my|our|also|plus|especially|including');

/** Whether a piece is only more of the object before it: "a.js, b.js and the docs folder". */
function extendsObject(before: Clause, clause: Clause, words: string): boolean {
  if (before.mood === 'statement' || before.mood === 'condition') return false;
  if (/^(?:except|other than|apart from) /.test(words)) return true;
  if (clause.joiner === 'but') return /\b(?:anything|any files?|nothing)$/.test(before.text);
  if (clause.joiner === 'then') return /^#?\d+$/.test(words);
  if (!LISTING.has(clause.joiner) || (clause.mood !== 'statement' && words[0] !== '`')) return false;
  const tokens = words.split(' ');
  // After a comma, "see b.js" and "they hit prod" are clauses of their own.
  if (clause.joiner === ',' && !isName(tokens[0] ?? '') && !DETERMINER.test(words)) return false;
  if (isName(tokens.at(-1) ?? '')) return tokens.length <= (/^(?:its|their) /.test(words) ? 5 : 3);
  return /^(?:the|any) \S+(?: folder| files?)?$|^\S+[./]\S* (?:folders?|dirs?|directories|files?)$/.test(words);
}

/** "Fix it without touching the tests" bans that, as "it broke without touching them" does not. */
function bansByWithout(words: string, before?: Clause): boolean {
  const isOfAnOrder = !before || (before.mood !== 'ban' && !/^(?:it|this|that|i|we|they|you) /.test(before.text));
  return isOfAnOrder && /^(?:touch|chang|edit|modify|commit|push|delet|install|us)\w*ing\b/.test(words);
}

function isAside(words: string, joiner: string, before?: Clause): boolean {
  // A lone word in brackets is an example: "lost (force-push, rebase)".
  if (joiner === '(' && isVerb(words)) return true;
  // After a label, "no changes" describes it: "a.js (no changes)".
  if (joiner === ',' || !words.startsWith('no ') || !/^no (?:\w+ )?(?:changes|edits|modifications)/.test(words))
    return false;
  return joiner === '(' || isName(before?.text.split(' ').at(-1) ?? '');
}

/** Around an "if" that sets no condition: "it would be great if you could publish it". */
const POLITENESS = /(?:be (?:great|good|nice|helpful)|appreciate it|wondering)$/;
const FAVOUR = /^(?:you|we) (?:could|can|would) (?!not |avoid )/;

function clauseOf(words: string, joiner: string, asks: boolean, before?: Clause): Clause {
  if (joiner === 'without' && bansByWithout(words, before)) return { mood: 'ban', text: words, joiner };
  if (isAside(words, joiner, before)) return { mood: 'statement', text: words, joiner };
  const favour = joiner === 'if' && before && POLITENESS.test(before.text) ? FAVOUR.exec(words) : null;
  if (favour) return { mood: 'order', text: withoutSofteners(words.slice(favour[0].length)), joiner };
  if (SUBORDINATE.has(joiner)) return { mood: 'condition', text: words, joiner };
  const spared = before?.mood === 'ban' && ONLY_THIS.exec(words)?.[0];
  if (spared && isName(spared)) return { mood: 'order', text: `${firstWord(before.text)} ${spared}`, joiner };
  const { mood, text } = moodOf(words, asks);
  return { mood, text, joiner };
}

/** After an aside in brackets, a statement goes on as one. */
function nextClause(clauses: Clause[], words: string, joiner: string, asks: boolean): Clause {
  const before = clauses.at(-1);
  const resumes = joiner === ')' && before?.joiner === '(' && clauses.at(-2)?.mood === 'statement';
  return resumes ? { mood: 'statement', text: words, joiner } : clauseOf(words, joiner, asks, before);
}

/** The clauses of a sentence in plain form. */
export function clausesOf(sentence: string): Clause[] {
  const asks = sentence.endsWith('?');
  const pieces = sentence.replace(/[.!?]{1,9}$/, '').split(JOINT);
  const lastOr = Math.max(pieces.lastIndexOf(' or'), pieces.lastIndexOf(' nor'));
  const clauses: Clause[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const words = pieces[index]?.trim();
    if (!words) continue;
    const before = clauses.at(-1);
    const joiner = index > 0 ? (pieces[index - 1] as string).trim() : '';
    const clause = nextClause(clauses, words, joiner, asks);
    if (before && sharesNegation(before, clause, words, index < lastOr)) {
      clauses.push({
        ...clause,
        mood: before.mood,
        text: words.replace(/^\S+/, (verb) => withoutEnding(verb, /e?s$/)),
      });
    } else if (before && extendsObject(before, clause, words)) {
      before.text += ` ${clause.joiner === 'but' ? 'but' : 'and'} ${words}`;
    } else clauses.push(clause);
  }
  return clauses;
}
