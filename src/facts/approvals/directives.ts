import { type Sentence, splitSentences } from '../language/sentences.ts';
import type { Phrases } from '../settings.ts';
import type { Mention } from './approvals.ts';
import { isLimited, isQualified, reachOfBan } from './ban-limits.ts';
import { type Clause, clausesOf, NEEDS_LEAVE } from './clauses.ts';
import { commandMentions, mentionsOf, mentionsWithin, wholeMention } from './mentions.ts';
import { escalationsIn, isVerb } from './verbs.ts';
import {
  anyOf,
  CODE_SPACE,
  holding,
  LEAVE,
  LONGEST_SENTENCE,
  lowerCased,
  opening,
  phrasePattern,
  plainForm,
  roughPattern,
} from './words.ts';

/** An order or a ban in one sentence. */
export interface Said {
  sentence: string;
  mention: Mention;
  /** An order that holds however often it is carried out, or a ban that a general go-ahead does not lift. */
  lasting: boolean;
}

const REPORTED = /\b(?:says|said|reads|prints|printed|wrote|states|warns|told (?:me|us|him|her|them)|suggested)\b/;
const PASTED_LEAD = holding(
  'says?|said|reads|prints|wrote|output|logs?|error|quote|excerpt|template|example|spec|specification|pasted?',
  'following (?:text|lines?|sentences?)|(?:add|append|put|write) (?:this|these|the following)|translate|proofread',
);
const LOG_LINE =
  /^(?:[$<{[@/]|at |\d\d[:-]|(?:error|warning|hint|remote|fatal|npm err!?|info|debug(?! (?:the|this|that|it|why|my|our) )):? )/;
const STANDING = holding('always|whenever|every|each|from now on|going forward|as you go|any time|as needed');
const TEMPORARY = holding(
  'yet|for now|right now|for the moment|until|till|before|first|just (?:explain|tell|show|look)',
);
const MY_SAY = new RegExp(
  `^${anyOf(
    "(?:i|we)(?:'ve| have)? (?:explicitly )?(?:say|said|tell|told|ask|approve|confirm|give|agree|review|ok|allow|look|check|see|sign)",
    '(?:first |explicitly )?(?:asking|checking with|telling|consulting|confirming|being (?:asked|told)|asked|told)',
    "you(?:'ve| have)? (?:ask|check\\w* with|hear|have my|get my)",
    `(?:my |our |explicit |prior |getting ){0,3}${LEAVE}`,
  )}`,
);
const ASK_FIRST = opening(
  '(?:ask|check with|confirm with|consult)(?: me| us)?(?: first)?$',
  `(?:get|wait for|ask for|(?:you(?:'ll)? )?need) (?:my )?(?:explicit )?${LEAVE}`,
);
const WITHDRAWAL = holding(
  "(?<!(?:to|don't|never) )(?:ask|check with) (?:me )?(?:first|before|again|from now on|every time)",
  '(?:need|have) to ask (?:me )?(?:first|again|from now on)|stop (?:doing things|acting) without|take that back',
);
const ASKS_OF_FACT = opening(
  '(?:so |and |but |ok,? )?(?:should|shall|did|does|do (?:i|we|you)|is|are|was|why(?! not| don)|what|when|how(?! about)|where|which|who|would it|will it|can i)',
);
const OWN_DOING = /\bi(?:'ll| will|'m going to| can| want to) (.+?) (?:myself|by hand|manually|on my own)\b/;
const LEFT_TO_ME = /(?:^|, |but |and )leave (?:the )?(\S+) to me\b/;
const READ_ONLY = /^(?:this is |stay |keep it )?(?:a )?read[- ]only(?: task| mode| review| session| please)?$/;
const STEP_LEAD = String.raw`\b(?:run|execute|finish with|step \d|when done)\b|^[#*\d. ]{0,9}(?:then|finally|merge|publish|release|deploy|push)\b`;
const RUN_BLOCK = new RegExp(
  `(?<!(?:never|not|n't) )(?:${STEP_LEAD})[^\\n]{0,80}\\n{1,3} {0,8}\`{3}\\w{0,12}\\r?\\n([^\`]{1,2000})\`{3}`,
  'gim',
);
const SKILL = /^(?:\/(?:\w+:)?|(?:use |run )?\$)([a-z-]+)(?= |$)/;
const CHAIN = /(?<!\S)[a-z]{1,12}(?:[+/][a-z]{1,12}){1,6}(?=[ .,]|$)/g;
const UNHOOKED = /^(?:\S+ ){0,3}(?:hooks?|verif\w+|pre-commit)\b/;
const CONSEQUENCE =
  /\b(?:pass(?:es)?|green|done|ready|well|fine|good|ok|issues|problems|works|succeeds|finished|so) (?:please |just |you can )?(.+)/;
const NEGATIVE_LEAD = /\b(?:never|don't|must not|forbidden|not allowed|out of scope)\b[^,.]{0,30}$/;
/** Every ban that `bansIn` finds has one of these in its sentence, as written, or in the heading above it. */
const SIGN_OF_BAN = new RegExp(
  `(?:\\b|_)${anyOf(
    "do ?n['’‘]?t|never|cannot|(?:must|should|did|ca)n['’‘]t|not to|forbid|forbidden|prohibited|no|nothing",
    '(?:do|must|should|may|can|shall|will|you|please|pls|plz|is|are|re|s|lets|us)[\\s*_]{1,9}not',
    'avoid|refrain|hold off|(?:stop|without)[\\s*]{1,9}\\w{1,20}ing|(?:stay|keep) (?:out|away)|hands off|off.limits',
    'alone|untouched|unchanged|unmodified|as.is|as it is|as they are|read.only|myself|by hand|manually|my own|to me',
    `(?:ask|check with|confirm with|consult|${LEAVE})\\b.{1,20}before`,
    NEEDS_LEAVE,
  )}(?:\\b|_)`,
  'i',
);
const HOOK = /\bhooks?\b|pre-commit|husky/;
const REHEARSAL = /\bdry[- ]run/;
const SIGN_OF_WITHDRAWAL = /\bask|check with|acting without|things without|take that back/i;
const READINESS = / ready (?:to|for) .*|(?<=^prepare .{1,80}) (?:to|for) .*/;
const LONGEST_MESSAGE = 15;
const MOST_CHARACTERS_AT_AN_END = 30_000;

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

function actionsIn(clause: Clause): Mention[] {
  const { mood, text } = clause;
  if (mood === 'wish') return mentionsWithin(text, /(?:ing|ed)$/);
  if (mood === 'condition') return orderedInCondition(clause);
  if (mood !== 'order') return [];
  const mentions = mentionsOf(text);
  // "Run the release" and "make a deploy" name the action in their object.
  const object =
    /^(?:run|use|start|execute|call) (.*)|^(?:make|create) (?:an? |the )?((?:\S+ )?(?:release|deploy)\b.*)/.exec(text);
  const inner = mentionsWithin(
    object?.[1] ??
      object?.[2] ??
      (mentions.length === 0 && !/^(?:explain|describe|tell|document|think|know|understand)\b/.test(text) ? text : ''),
  );
  const spans = text.match(/\b(?:with|using|via) `[^`]+`/g) ?? [];
  return mentions.concat(inner, ...spans.map((span) => commandMentions(span.slice(span.indexOf('`')))));
}

/** "Don't commit with --no-verify" forbids the flag and not the commit. */
export function narrowest(mentions: Mention[]): Mention[] {
  const risky = mentions.slice(1).filter(({ verb }) => verb === 'skip_hooks' || verb.startsWith('force_push'));
  return risky.length > 0 ? risky : mentions;
}

/** What a ban comes to, given its conditions: one that ends at a milestone is leave to act from then on. */
function forceOf(clauses: Clause[], index: number): 'ban' | 'order' | 'none' {
  const conditions = [clauses[0], clauses[index - 1], ...clauses.slice(index + 1)].filter(
    (clause) => clause?.mood === 'condition' && !MY_SAY.test(clause.text),
  );
  const condition = conditions.find(
    (clause) => !(clause?.joiner.startsWith('when') && /^(?:you|done)/.test(clause.text)),
  );
  if (!condition) return 'ban';
  return /^(?:until|till|before)$/.test(condition.joiner) ? 'order' : 'none';
}

function bannedBy(clauses: Clause[], index: number): Mention[] {
  const { mood, text, joiner } = clauses[index] as Clause;
  if (READ_ONLY.test(text)) return [wholeMention('edit')];
  const before = clauses[index - 1];
  if (joiner === 'before' && before && before.mood !== 'waiver' && before.mood !== 'ban' && ASK_FIRST.test(before.text))
    return mentionsOf(text.replace(/^(?:you|any) /, ''));
  // "Don't push directly" is about the default branch.
  if (mood === 'ban' && /^(?:push|commit) (?:directly|straight)$/.test(text)) return mentionsOf(`${text} to main`);
  if (mood !== 'ban' || forceOf(clauses, index) !== 'ban' || isLimited(clauses, index)) return [];
  // In "don't edit or delete X" the object belongs to both verbs.
  const last = clauses.slice(index).find((clause) => clause.text.includes(' '));
  const shares = !text.includes(' ') && last?.mood === 'ban' && /^(?:n?or|and|,)$/.test(last.joiner);
  const isFileVerb = /^(?:edit|modify|chang|touch|alter|delet|remov|creat|add|writ|read|renam|mov|updat)/.test(text);
  const phrase = shares && isFileVerb ? text + last.text.replace(/^\S+/, '') : text;
  // A file that must not be shown may still be used.
  return narrowest(mentionsOf(phrase.replace(/^(?:print|show) /, 'run cat '))).flatMap((mention) =>
    reachOfBan(mention, phrase),
  );
}

/** Shorthand for a series of steps, in words: "/commit-push", "commit+push", "test -> merge". */
function spelledOut(plain: string): string {
  return plain
    .replace(SKILL, (_, name: string) => name.replaceAll('-', ' and '))
    .replace(CHAIN, (chain) =>
      chain.split(/[+/]/).every((word) => isVerb(word) && word !== 'test') ? chain.replace(/[+/]/g, ' or ') : chain,
    )
    .replace(/ (?:->|→|\+) /g, ' then ');
}

/** The part of a sentence in which the person speaks to the agent, in plain form. Empty where there is none. */
function addressedPart({ text, lead, form }: Sentence): string {
  const whole = spelledOut(plainForm(text));
  if (LOG_LINE.test(whole.replace(/^@[\w-]+ /, ''))) return '';
  if (whole.endsWith('?') && ASKS_OF_FACT.test(whole) && !/\b(?:can|could) you\b|\bif so\b/.test(whole)) return '';
  const heading = form === 'item' ? plainForm(lead) : '';
  if (NEGATIVE_LEAD.test(heading)) return /^(?:never|don't):?$/.test(heading) ? `never ${whole}` : '';
  const reported = whole.search(REPORTED);
  if (reported < 0) return whole;
  return `${whole.slice(0, reported)} ${/\b(?:but|so) .*/.exec(whole.slice(reported))?.[0] ?? ''}`;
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

function bansIn(plain: string, clauses: Clause[]): Mention[] {
  const own = (OWN_DOING.exec(plain) ?? LEFT_TO_ME.exec(plain))?.[1];
  const kept = (own ? mentionsOf(own) : []).filter(({ verb }) => !/^(?:edit|create|read|test|run)$/.test(verb));
  return [...clauses.flatMap((_, index) => bannedBy(clauses, index)), ...kept];
}

function mayBan({ text, lead, form }: Sentence): boolean {
  return form !== 'row' && (SIGN_OF_BAN.test(text) || (form === 'item' && /^\W*(?:never|do)/i.test(lead)));
}

function bansOf(sentences: Sentence[]): Said[] {
  const bans: Said[] = [];
  for (const [index, written] of sentences.entries()) {
    const plain = mayBan(written) ? bindingPart(written) : '';
    const mentions = plain ? bansIn(plain, clausesOf(plain)) : [];
    if (mentions.length === 0 || isQualified(sentences, index)) continue;
    for (const mention of mentions) {
      bans.push({ sentence: written.text, mention, lasting: !TEMPORARY.test(plain) });
    }
  }
  return bans;
}

/** Pasted text and headings may hold an order, but they forbid nothing and give no leave. */
function bindingPart(written: Sentence): string {
  const lead = written.lead.slice(-200).toLowerCase();
  if (PASTED_LEAD.test(lead) && !/rules|constraints/.test(lead)) return '';
  const plain = addressedPart(written);
  return written.form === 'heading' && plain.startsWith('no ') ? '' : plain;
}

function mayGiveLeave(text: string, phrases: Phrases): boolean {
  return SIGN_OF_WITHDRAWAL.test(text) || roughPattern(phrases.blanket_leave).test(text);
}

function blanketLeaveOf(sentences: Sentence[], phrases: Phrases): string | false | null {
  let leave: string | false | null = null;
  for (const written of sentences) {
    if (written.form === 'row' || !mayGiveLeave(written.text, phrases)) continue;
    const plain = bindingPart(written);
    leave = leaveIn(written.text, plain, clausesOf(plain), phrases) ?? leave;
  }
  return leave;
}

function leaveIn(sentence: string, plain: string, clauses: Clause[], phrases: Phrases): string | false | null {
  const phrase = phrasePattern(phrases.blanket_leave).exec(plain);
  if (!phrase) return WITHDRAWAL.test(plain) ? false : null;
  if (!phrase[0].startsWith('without'))
    return /^ (?:me )?(?:why|about|what|how)\b/.test(plain.slice(phrase.index + phrase[0].length)) ? null : sentence;
  const governing = clauses[clauses.findIndex(({ joiner }) => joiner === 'without') - 1];
  if (governing?.mood === 'ban') return /\banything\b/.test(governing.text) ? false : null;
  const isComplaint = governing?.mood === 'statement' && /^(?:you|why|i|it|that|nothing|no)\b/.test(governing.text);
  return isComplaint ? null : sentence;
}

function countWithinLimit(sentences: Sentence[]): number {
  let left = MOST_CHARACTERS_AT_AN_END;
  const count = sentences.findIndex(({ text }) => {
    left -= Math.min(text.length, LONGEST_SENTENCE);
    return left < 0;
  });
  return count < 0 ? sentences.length : count;
}

/** A person's own words stand before or after a long paste. */
function endsOf(sentences: Sentence[]): Sentence[] {
  const head = countWithinLimit(sentences);
  if (head === sentences.length) return sentences;
  const tail = Math.max(head, sentences.length - countWithinLimit(sentences.toReversed()));
  return [...sentences.slice(0, head), ...sentences.slice(tail)];
}

function ordersOf(sentences: Sentence[], text: string): Said[] {
  const orders: Said[] = [];
  for (const written of sentences) {
    const plain = written.form === 'row' ? '' : addressedPart(written);
    for (const mention of ordersIn(plain, clausesOf(plain))) {
      orders.push({ sentence: written.text, mention, lasting: STANDING.test(plain) });
    }
  }
  if (!text.includes('```')) return orders;
  for (const [, block = ''] of text.matchAll(RUN_BLOCK)) {
    for (const line of block.split(/\n|&&/).map((command) => command.replace(/^\s*\$/, '').trim())) {
      const mentions = line ? commandMentions(`\`${lowerCased(line).replaceAll(' ', CODE_SPACE)}\``) : [];
      for (const mention of mentions) orders.push({ sentence: line, mention, lasting: false });
    }
  }
  return orders;
}

/** The orders, bans and blanket leave in a person's message or an instruction file, each read when first asked for. */
export class Directives {
  readonly #text: string;
  readonly #phrases: Phrases;
  #sentences: Sentence[] | undefined;
  #orders: Said[] | undefined;
  #bans: Said[] | undefined;

  constructor(text: string, phrases: Phrases) {
    this.#text = text;
    this.#phrases = phrases;
  }

  get orders(): Said[] {
    this.#orders ??= ordersOf(this.#split(), this.#text);
    return this.#orders;
  }

  get bans(): Said[] {
    this.#bans ??= SIGN_OF_BAN.test(this.#text) ? lastingBans(this.#split()) : [];
    return this.#bans;
  }

  /** The last word on blanket leave: the sentence that gives it, or false where it is withdrawn. */
  blanketLeave(): string | false | null {
    return mayGiveLeave(this.#text, this.#phrases) ? blanketLeaveOf(this.#split(), this.#phrases) : null;
  }

  #split(): Sentence[] {
    this.#sentences ??= endsOf(splitSentences(this.#text));
    return this.#sentences;
  }
}

/** In a long plan that orders edits, "no code changes" is about one of its steps. */
function lastingBans(sentences: Sentence[]): Said[] {
  const bans = bansOf(sentences);
  const isPlan = bans.some(isSweeping) && sentences.length > LONGEST_MESSAGE && sentences.some(ordersEdit);
  return bans.filter((ban) => !(isPlan && isSweeping(ban)) && !isOutlived(ban, sentences));
}

/** A ban on all edits is for the first stage only, if the message goes on to order some: "Change nothing. Then fix it." */
function isOutlived({ sentence, mention }: Said, sentences: Sentence[]): boolean {
  if (mention.verb !== 'edit' || mention.scope !== 'whole' || mention.except.length > 0) return false;
  if (sentences.length > LONGEST_MESSAGE || clausesOf(plainForm(sentence)).some(({ text }) => MY_SAY.test(text)))
    return false;
  return sentences.slice(sentences.findIndex(({ text }) => text === sentence) + 1).some(({ text }) => {
    const clauses = clausesOf(plainForm(text));
    const isOrder = clauses.some(
      ({ mood, text }) => mood === 'order' && /^(?:fix|implement|apply|refactor)\b/.test(text),
    );
    return isOrder && !clauses.some(({ mood }) => mood === 'condition');
  });
}

function ordersEdit(sentence: Sentence): boolean {
  const plain = sentence.form === 'row' ? '' : addressedPart(sentence);
  return ordersIn(plain, clausesOf(plain)).some(({ verb }) => verb === 'edit');
}

function isSweeping({ mention: { verb, names, role, scope } }: Said): boolean {
  if (verb === 'run' && scope === 'named') return false;
  return /^(?:edit|create|delete|run)$/.test(verb) && names.length === 0 && role !== 'test' && scope !== 'vague';
}
