import type { Sentence } from '../language/sentences.ts';
import { addressedPart, asksOfFact, type Said } from './addressed.ts';
import type { Mention } from './approvals.ts';
import { forceOf } from './ban-force.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { commandMentions, lineMentions } from './command-mentions.ts';
import { mentionsOf, mentionsWithin } from './mentions.ts';
import { pathsIn, wholeMention } from './objects.ts';
import { escalationsIn, isVerb } from './verbs.ts';
import { holding, lowerCased, opening, plainForm } from './words.ts';

const STANDING = holding('always|whenever|every|each|from now on|going forward|as you go|any time|as needed');
const STEP_LEAD = String.raw`\b(?:run|execute|finish with|step \d|when done)\b|^[#*\d. ]{0,9}(?:then|finally|merge|publish|release|deploy|push)\b`;
const RUN_BLOCK = new RegExp(
  `(?<!(?:never|not|n't) )(?:${STEP_LEAD})[^\\n]{0,80}\\n{1,3} {0,8}\`{3}\\w{0,12}\\r?\\n([^\`]{1,2000})\`{3}`,
  'gim',
);
const UNHOOKED = /^(?:\S+ ){0,3}(?:hooks?|verif\w+|pre-commit)\b/;
const CONSEQUENCE =
  /\b(?:pass(?:es)?|green|done|ready|well|fine|good|ok|issues|problems|works|succeeds|finished|so) (?:please |just |you can )?(.+)/;
const EXPLAINING = /^(?:explain|describe|summari[sz]e|clarify|know|understand|tell me|walk me through)\b/;
const QUESTION_WORD = opening('why|what|where|which|who|how');
const HOOK = /\bhooks?\b|pre-commit|husky/;
const REHEARSAL = /\bdry[- ]run/;
const READINESS = / ready (?:to|for) .*|(?<=^prepare .{1,80}) (?:to|for) .*/;
const UNNEEDED = [
  /^(?:we|i) don't (?:need|use) (.+) any ?more[.!]?$/,
  /^(?:we|i) no longer (?:need|use) (.+?)[.!]?$/,
  /^(.+) (?:is|are) no longer needed[.!]?$/,
];

/** To say that a named file is no longer needed is to let it go. */
function givenUp(plain: string): Mention[] {
  if (!/any ?more|no longer/.test(plain)) return [];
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

/** To rehearse an action, or to get ready for it, is not to take it. */
function orderedBy({ mood, text, joiner }: Clause): Mention[] {
  const named = actionsIn({ mood, text: /ready |prepare /.test(text) ? text.replace(READINESS, '') : text, joiner });
  return REHEARSAL.test(text) ? named.filter(({ verb }) => /^(?:run|test|edit|create|read)$/.test(verb)) : named;
}

const isOnlyTalk = (text: string) => EXPLAINING.test(text) || /^(?:tell|document|think)\b/.test(text);

function actionsIn(clause: Clause): Mention[] {
  const { mood, text } = clause;
  if (mood === 'wish') return mentionsWithin(text, /(?:ing|ed)$/);
  if (mood === 'condition') return orderedInCondition(clause);
  if (mood !== 'order') return [];
  const mentions = mentionsOf(text);
  // "Run the release" and "make a deploy" name the action in their object.
  const object =
    /^(?:run|use|start|execute|call) (.*)|^(?:make|create) (?:an? |the )?((?:\S+ )?(?:release|deploy)\b.*)/.exec(text);
  const inner = mentionsWithin(object?.[1] ?? object?.[2] ?? (mentions.length === 0 && !isOnlyTalk(text) ? text : ''));
  const spans = text.match(/\b(?:with|using|via) `[^`]+`/g) ?? [];
  return mentions.concat(inner, ...spans.map((span) => commandMentions(span.slice(span.indexOf('`')))));
}

/** Beside an order to commit or push, "skip the checks" and "don't run the hooks" can mean only one thing. */
function waivesHooks({ mood, text }: Clause): boolean {
  if (mood === 'order') return /^(?:skip|bypass) (?:the |all )?checks$/.test(text);
  return (mood === 'ban' || mood === 'waiver') && /^(?:run|with) (?:the |any )?(?:\S+ )?hooks?$/.test(text);
}

function ordersIn(plain: string, clauses: Clause[]): Mention[] {
  const ordered = clauses.flatMap((clause, index) =>
    clause.mood === 'ban' && forceOf(clauses, index) === 'order' ? mentionsOf(clause.text) : orderedBy(clause),
  );
  if (
    HOOK.test(plain) &&
    clauses.some(({ mood, text }) => /^(?:skip|bypass) (?:it|them)$/.test(text) && mood === 'order')
  )
    ordered.push(wholeMention('skip_hooks'));
  if (ordered.some(({ verb }) => verb === 'commit' || verb === 'push') && clauses.some(waivesHooks))
    ordered.push(wholeMention('skip_hooks'));
  const isNegated =
    clauses.some(({ mood }) => mood === 'ban' || mood === 'waiver') ||
    /(?<!-)\b(?:not?|never|without)\b(?!-)/.test(plain);
  return ordered.length === 0 || isNegated ? ordered : [...ordered, ...escalationsIn(plain).map(wholeMention)];
}

export function* ordersOf(sentences: Sentence[], text: string): Generator<Said> {
  for (const written of sentences) {
    const plain = written.form === 'row' ? '' : addressedPart(written);
    if (!plain) continue;
    const mentions = ordersIn(plain, clausesOf(plain)).concat(givenUp(plain));
    const lasting = mentions.length > 0 && STANDING.test(plain);
    for (const mention of mentions) yield { sentence: written.text, mention, lasting };
  }
  if (text.includes('```')) yield* orderedInBlocks(text);
}

function* orderedInBlocks(text: string): Generator<Said> {
  for (const [, block = ''] of text.matchAll(RUN_BLOCK)) {
    const lines = block.split('\n').map((line) => line.replace(/^\s*\$/, '').trim());
    for (const line of lines.filter(Boolean)) {
      for (const mention of lineMentions(lowerCased(line))) yield { sentence: line, mention, lasting: false };
    }
  }
}

/** Whether a sentence asks a question of fact, or asks to have something explained. */
export function inquires({ text }: Sentence): boolean {
  const plain = plainForm(text);
  if (asksOfFact(plain) && (plain.endsWith('?') || QUESTION_WORD.test(plain))) return true;
  return EXPLAINING.test(clausesOf(plain)[0]?.text ?? '');
}

/** Any one order will do, so the sentences that open with a verb are tried first. */
export function orderEdits(sentences: Sentence[]): boolean {
  return (
    sentences.some((each) => opensWithVerb(each) && ordersEdit(each)) ||
    sentences.some((each) => !opensWithVerb(each) && ordersEdit(each))
  );
}

function opensWithVerb({ text }: Sentence): boolean {
  return isVerb(/\w+/.exec(text)?.[0].toLowerCase() ?? '');
}

function ordersEdit(sentence: Sentence): boolean {
  const plain = sentence.form === 'row' ? '' : addressedPart(sentence);
  return ordersIn(plain, clausesOf(plain)).some(({ verb }) => verb === 'edit');
}
