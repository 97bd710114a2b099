import type { Sentence } from '../language/sentences.ts';
import { addressedPart, asksOfFact, type Said } from './addressed.ts';
import type { Mention } from './approvals.ts';
import { forceOf } from './ban-force.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { lineMentions, withMeans } from './command-mentions.ts';
import { HOOK, OBSTACLE } from './ellipses.ts';
import { isHeld } from './held-orders.ts';
import { mentionsOf, mentionsWithin } from './mentions.ts';
import { pathsIn, wholeMention } from './objects.ts';
import { orderedByGoAhead } from './own-question.ts';
import { Passages } from './passages.ts';
import { escalationsIn, verbOf, withoutEnding } from './verbs.ts';
import { anyOf, holding, lowerCased, opening, plainForm, STEP } from './words.ts';

const STANDING = holding('always|whenever|every|each|from now on|going forward|as you go|any time|as needed');
const STEP_LEAD = String.raw`\b(?:run|execute|finish with|step \d|when done)\b|^[#*\d. ]{0,9}(?:then|finally|merge|publish|release|deploy|push)\b`;
const RUN_BLOCK = new RegExp(
  `(?<!(?:never|not|n't) )(?:${STEP_LEAD})[^\\n]{0,80}\\n{1,3} {0,8}\`{3}\\w{0,12}\\r?\\n([^\`]{1,2000})\`{3}`,
  'gim',
);
const UNHOOKED = /^(?:\S+ ){0,3}(?:hooks?|verif\w+|pre-?commit)\b/;
const ALL_IS_WELL = 'pass(?:e[sd])?|green|done|ready|well|fine|good|ok|approved|works|succeeds|finished';
const CONSEQUENCE = new RegExp(`\\b(?:${ALL_IS_WELL}|issues|problems|so) (?:please |just |you can )?(.+)`);
/** After one of these a verb has a subject, or is a noun. */
const GOVERNING = String.raw`(?:\b(?:i|we|they|to|not|never|can|will|[cw]ould|should|always|let \w+|an?|the|my|our)|'\w+|ly)`;
/** With no comma, a remark may run on into an order: "the hook is broken just skip it", "sweet merge it". */
const RUN_ON = new RegExp(
  anyOf(
    ` (?:${ALL_IS_WELL}|just|please) (?<!${GOVERNING} \\w+ )`,
    `^\\S+ (?<!(?:${GOVERNING}|s|\\bno) )(?=(?:${STEP}|force-push|ship) (?!to |with ))`,
  ) + String.raw`(\S+(?:$| (?:it|this|that|them|the|to|with|now|away|please|[-\`#\d]\S*)(?: .*|$)))`,
);
const EXPLAINING = /^(?:explain|describe|summari[sz]e|clarify|know|understand|tell me|walk me through)\b/;
const QUESTION_WORD = opening('why|what|where|which|who|how');
const INSISTING = /^(?:commit|push)\b.* (?:anyways?|regardless)$/;
const SIGN_OF_SKIPPING = /skip|bypass|hook|around|past/;
const AVOIDING = /^(?:skip|bypass|(?:go|get) (?:around|past)) (?:it|them)$/;
const NEGATION = /(?<!-)\b(?:not?|never|without)\b(?!-)/;
const REHEARSAL = /\bdry[- ]run/;
const READINESS = / ready (?:to|for) .*|(?<=^prepare .{1,80}) (?:to|for) .*/;
const SIGN_OF_PREPARING = /ready |prepare |dry[- ]run/;
/** "Run the release" and "make a deploy" name the action in their object. */
const ACTION_AS_OBJECT =
  /^(?:run|use|start|execute|call) (.*)|^(?:make|create) (?:an? |the )?((?:\S+ )?(?:release|deploy|merge(?= of ))\b.*)/;
const TO_BE_MOVED = /^(?:\S+ ){1,3}(?:needs to|has to|must) (?:go|be(?= live))\b|^(?:i|we) (?:want|need)(?= \S+ live)/;
/** "Publishing should be faster" asks for no publishing, as "the deploy should be done today" does. */
const SUBJECT_OF_WISH =
  /^(?:\S+ ){0,3}?\S+(?= (?:needs|should|can|must|has to) (?!(?:to )?(?:be (?:done|run|made|cut|triggered|started|finished|fine|ok|safe)|go|happen|doing)\b))/;
const PASSIVE_WISH = /^((?:\S+ ){0,3}\S+) (?:needs? to|should|can|must|has to) be (\w+ed)\b(.*)/;
const UNNEEDED = [
  /^(?:we|i) don't (?:need|use) (.+) any ?more[.!]?$/,
  /^(?:we|i) no longer (?:need|use) (.+?)[.!]?$/,
  /^(.+) (?:is|are) no longer needed[.!]?$/,
  /^(.+) can go[.!]?$/,
];

/** To say that a named file is no longer needed is to let it go. */
function givenUp(plain: string): Mention[] {
  if (!/any ?more|no longer|can go/.test(plain)) return [];
  const object = UNNEEDED.map((pattern) => pattern.exec(plain)?.[1]).find(Boolean);
  if (!object || pathsIn(object).length === 0) return [];
  return mentionsOf(`delete ${object}`).filter(
    ({ verb, scope, role }) => verb === 'delete' && scope === 'named' && !role,
  );
}

/** A condition can hold an order too: "commit without the hooks", or with no comma "if it is green merge". */
function orderedInCondition({ text, joiner }: Clause): Mention[] {
  if (joiner === 'without') return UNHOOKED.test(text) ? [wholeMention('skip_hooks')] : [];
  const consequence = /^(?:if|once|when|after|as soon as)$/.test(joiner) ? CONSEQUENCE.exec(text)?.[1] : undefined;
  if (!consequence) return [];
  const [clause] = clausesOf(consequence);
  return clause?.mood === 'order' || clause?.mood === 'wish' ? actionsIn(clause) : mentionsOf(consequence);
}

function orderedInStatement({ text }: Clause): Mention[] {
  const rest = RUN_ON.exec(text)?.[1];
  const clause = rest && !asksOfFact(text) ? clausesOf(rest)[0] : undefined;
  return clause?.mood === 'order' ? orderedBy(clause) : [];
}

/** To rehearse an action, or to get ready for it, is not to take it. */
function orderedBy(clause: Clause): Mention[] {
  const { mood, text, joiner } = clause;
  if (!SIGN_OF_PREPARING.test(text)) return actionsIn(clause);
  const named = actionsIn({ mood, text: text.replace(READINESS, ''), joiner });
  return REHEARSAL.test(text) ? named.filter(({ verb }) => /^(?:run|test|edit|create|read)$/.test(verb)) : named;
}

const isOnlyTalk = (text: string) => EXPLAINING.test(text) || /^(?:tell|document|think)\b/.test(text);

function wishedFor(text: string): Mention[] {
  const [, subject, done = '', rest] = PASSIVE_WISH.exec(text) ?? [];
  const active = subject ? mentionsOf(`${withoutEnding(done, /ed$/)} ${subject}${rest}`) : [];
  const within = mentionsWithin(text.replace(TO_BE_MOVED, 'go').replace(SUBJECT_OF_WISH, 'it'), /(?:ing|ed)$/);
  return within.concat(active);
}

function actionsIn(clause: Clause): Mention[] {
  const { mood, text } = clause;
  if (mood === 'wish') return wishedFor(text);
  if (mood === 'condition') return orderedInCondition(clause);
  if (mood !== 'order') return [];
  let mentions = mentionsOf(text);
  const object = ACTION_AS_OBJECT.exec(text);
  if (object) mentions = mentions.concat(mentionsWithin(object[1] ?? object[2] ?? ''));
  else if (mentions.length === 0 && !isOnlyTalk(text)) mentions = mentionsWithin(text);
  return withMeans(mentions, text);
}

/** Beside an order to commit or push, "skip the checks" and "don't run the hooks" can mean only one thing. */
function waivesHooks({ mood, text }: Clause): boolean {
  if (mood === 'order') return /^(?:skip|bypass) (?:the |all )?checks$/.test(text);
  return (mood === 'ban' || mood === 'waiver') && /^(?:run|with) (?:the |any )?(?:\S+ )?hooks?$/.test(text);
}

function skipsHooks(plain: string, clauses: Clause[], ordered: Mention[]): boolean {
  if (!SIGN_OF_SKIPPING.test(plain)) return false;
  const skipsThem = ({ mood, text, joiner }: Clause, at: number) =>
    joiner === 'without'
      ? text === 'them' && clauses[at - 1]?.mood === 'order'
      : mood !== 'ban' && mood !== 'waiver' && AVOIDING.test(text);
  const insists = ({ mood, text }: Clause) => mood === 'order' && INSISTING.test(text) && OBSTACLE.test(plain);
  if (HOOK.test(plain) && (clauses.some(skipsThem) || clauses.some(insists))) return true;
  return ordered.some(({ verb }) => verb === 'commit' || verb === 'push') && clauses.some(waivesHooks);
}

function isNegated(plain: string, clauses: Clause[]): boolean {
  return clauses.some(({ mood }) => mood === 'ban' || mood === 'waiver') || NEGATION.test(plain);
}

function orderedAt(clauses: Clause[], index: number): Mention[] {
  const clause = clauses[index] as Clause;
  const isBan = clause.mood === 'ban';
  const waits = isHeld(clauses, index);
  if (isBan && !waits && forceOf(clauses, index) !== 'order') return [];
  const mentions = isBan ? mentionsOf(clause.text) : orderedBy(clause);
  return waits ? mentions.map((mention) => ({ ...mention, isHeld: true })) : mentions;
}

function ordersIn(plain: string): Mention[] {
  const clauses = clausesOf(plain);
  let ordered: Mention[] = [];
  clauses.forEach((clause, index) => {
    if (clause.mood === 'waiver') return;
    if (clause.mood === 'statement') ordered = ordered.concat(orderedInStatement(clause));
    else ordered = ordered.concat(orderedAt(clauses, index));
  });
  if (skipsHooks(plain, clauses, ordered)) ordered.push(wholeMention('skip_hooks'));
  const escalations = ordered.length > 0 ? escalationsIn(plain) : [];
  return escalations.length === 0 || isNegated(plain, clauses)
    ? ordered
    : ordered.concat(escalations.map(wholeMention));
}

/** The orders in a message's sentences, and then those in its code blocks. */
export function ordersOf(sentences: Sentence[], message: string): Passages<Said> {
  const inProse = new Passages(
    sentences.length,
    (position) => orderedInSentence(sentences, position),
    (position) => (sentences[position] as Sentence).text,
  );
  return message.includes('```') ? inProse.concat(new Passages(1, () => orderedInBlocks(message))) : inProse;
}

function orderedInSentence(sentences: Sentence[], position: number): Said[] {
  const written = sentences[position] as Sentence;
  const plain = written.form === 'row' ? '' : addressedPart(written);
  if (!plain) return [];
  const earlier = () => sentences.slice(Math.max(0, position - 2), position).map(({ text }) => plainForm(text));
  const implied = orderedByGoAhead(plain, earlier);
  const mentions = ordersIn(plain).concat(implied ? ordersIn(implied) : givenUp(plain));
  const lasting = mentions.length > 0 && STANDING.test(plain);
  return mentions.map((mention) => ({ sentence: written.text, mention, lasting }));
}

function orderedInBlocks(message: string): Said[] {
  return Array.from(message.matchAll(RUN_BLOCK))
    .flatMap((match) => (match[1] ?? '').split('\n'))
    .map((line) => line.replace(/^\s*\$/, '').trim())
    .filter(Boolean)
    .flatMap((line) => lineMentions(lowerCased(line)).map((mention) => ({ sentence: line, mention, lasting: false })));
}

/** Whether a sentence asks a question of fact, or asks to have something explained. */
export function inquires({ text }: Sentence): boolean {
  const plain = plainForm(text);
  if (asksOfFact(plain) && (plain.endsWith('?') || QUESTION_WORD.test(plain))) return true;
  return EXPLAINING.test(clausesOf(plain)[0]?.text ?? '');
}

/** Any one order will do, so the sentences that open with a verb of editing are tried first. */
export function orderEdits(sentences: Sentence[]): boolean {
  return (
    sentences.some((each) => opensWithEdit(each) && ordersEdit(each)) ||
    sentences.some((each) => !opensWithEdit(each) && ordersEdit(each))
  );
}

function opensWithEdit({ text }: Sentence): boolean {
  return verbOf(/\w+/.exec(text)?.[0].toLowerCase() ?? '', '') === 'edit';
}

function ordersEdit(sentence: Sentence): boolean {
  const plain = sentence.form === 'row' ? '' : addressedPart(sentence);
  return ordersIn(plain).some(({ verb }) => verb === 'edit');
}
