import { type Sentence, splitSentences } from '../language/sentences.ts';
import { bindingPart, type Said } from './addressed.ts';
import type { Mention } from './approvals.ts';
import { forceOf, MY_SAY } from './ban-force.ts';
import { isLimited, isQualified, reachOfBan } from './ban-limits.ts';
import { introducesList, isNegative, isOfLaterList } from './ban-lists.ts';
import { mayBan, someLineWithSign } from './ban-signs.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { mentionsOf } from './mentions.ts';
import { pathsIn, wholeMention } from './objects.ts';
import { orderEdits, ordersOf } from './orders.ts';
import { holding, LEAVE, opening, plainForm, STEP, withoutSetting } from './words.ts';

const TEMPORARY = holding(
  'yet|for now|right now|for the moment|until|till|before|first|(?:just|only) (?:explain|tell|show|look)',
);
const ASK_FIRST = opening(
  '(?:ask|check with|confirm with|consult)(?: me| us)?(?: first)?$',
  `(?:get|wait for|ask for|(?:you(?:'ll)? )?need) (?:my )?(?:explicit )?${LEAVE}`,
);
const OWN_DOING = /\bi(?:'ll| will|'m going to| can| want to) (.+?) (?:myself|by hand|manually|on my own)\b/;
const LEFT_TO_ME = /(?:^|, |but |and )leave (?:the )?(\S+) to me\b/;
const READ_ONLY = /^(?:this is |stay |keep it )?(?:a )?read[- ]only(?: task| mode| review| session| please)?$/;
const FILE_AS_SUBJECT =
  /^(?:the (?=\S+ (?:folder|directory) ))?`?([\w./-]*\w[./][\w/]*|\w+(?= folder| directory))`?(?: folder| directory)? (?:is|are) (?!where |\w+ing )/;
const PLACE = String.raw`(?:[^\s/]*/\S*|[^\s/]+\.(?:[a-z]{1,3}|json|yaml|java)[^\w\s]{0,2})`;
/** With any more words, as in "only edit a.js if you must", it may limit when and not where. */
const CONFINING = new RegExp(
  `^(?:please |you (?:may|can|should|must) )?only (?:edit|touch|modify|change(?= (?:the )?files)) (?:(?:the )?files (?:in|under|inside) )?(${PLACE}(?: (?:and |or )?${PLACE}){0,8})$`,
);
/** As in "hold off on the deploy". */
const BEFORE_NOUN = new RegExp(`^(?:the|that|this) (?=(?:${STEP}|release|force-push)$)`);
const LONGEST_MESSAGE = 15;
const MOST_CHARACTERS_TRIED = 2000;

/** "Don't commit with --no-verify" forbids the flag and not the commit. */
export function narrowest(mentions: Mention[]): Mention[] {
  const risky = mentions.slice(1).filter(({ verb }) => verb === 'skip_hooks' || verb.startsWith('force_push'));
  return risky.length > 0 ? risky : mentions;
}

function bannedBy(clauses: Clause[], index: number): Mention[] {
  const { mood, text: whole, joiner } = clauses[index] as Clause;
  const text = mood === 'ban' ? withoutSetting(whole).replace(BEFORE_NOUN, '') : whole;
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

/** Most sentences that have a sign of a ban turn out to hold only such clauses. */
function isIdle({ mood, joiner, text }: Clause): boolean {
  return mood !== 'ban' && joiner !== 'before' && !text.includes('only');
}

/** What a sentence in plain form forbids. */
export function bansIn(plain: string): Mention[] {
  const confines = plain.includes('only ') && CONFINING.exec(plain)?.[1];
  if (confines) return mentionsOf(`touch anything except ${confines}`);
  const clauses = clausesOf(plain);
  const own = (OWN_DOING.exec(plain) ?? LEFT_TO_ME.exec(plain))?.[1];
  if (!own && clauses.every(isIdle)) return [];
  const kept = (own ? mentionsOf(own) : []).filter(({ verb }) => !/^(?:edit|create|read|test|run)$/.test(verb));
  const whole = introducesList(plain, clauses) ? clauses.slice(0, -1) : clauses;
  return whole.flatMap((_, index) => bannedBy(clauses, index)).concat(kept);
}

/** In "schema.rb is generated. Don't edit it", "it" is the file. Its generator may still write it. */
function ofSubject(mention: Mention, plain: string, before?: Sentence): Mention {
  const about = /^(?:so |please )?(?:don't|never) /.test(plain) ? plainForm(before?.text ?? '') : plain;
  // "Don't refactor it" leaves other edits open.
  const isOfOneKind = /\b(?:refactor|rename|reformat|reorgani[sz]e) it\b/.test(plain);
  const path = /^(?:edit|delete)$/.test(mention.verb) && !isOfOneKind ? FILE_AS_SUBJECT.exec(about)?.[1] : undefined;
  if (!path || pathsIn(about).length > 1) return mention;
  return { ...mention, scope: 'named', names: [path], isByHand: mention.verb === 'edit' };
}

function bansOf(sentences: Sentence[]): Said[] {
  const bans: Said[] = [];
  for (const [index, written] of sentences.entries()) {
    const plain = mayBan(written) ? bindingPart(written) : '';
    const mentions = plain ? bansIn(plain) : [];
    if (mentions.length === 0 || isQualified(sentences, index) || isOfLaterList(sentences, index)) continue;
    for (const mention of mentions) {
      const meant = mention.scope === 'pronoun' ? ofSubject(mention, plain, sentences[index - 1]) : mention;
      bans.push({ sentence: written.text, mention: meant, lasting: !TEMPORARY.test(plain) });
    }
  }
  return bans;
}

/** What is around a line can only take its bans away, so a long text is tried by its few lines that have a sign. */
export function mayHoldBan(text: string): boolean {
  let left = text.length > MOST_CHARACTERS_TRIED ? MOST_CHARACTERS_TRIED : 0;
  return someLineWithSign(text, (line) => {
    left -= line.length;
    return left < 0 || splitSentences(line).some(bansOrHeadsList);
  });
}

function bansOrHeadsList(sentence: Sentence): boolean {
  return isNegative(plainForm(sentence.text)) || (mayBan(sentence) && bansIn(bindingPart(sentence)).length > 0);
}

/** In a long plan that orders edits, "no code changes" is about one of its steps. */
export function lastingBans(sentences: Sentence[]): Said[] {
  const bans = bansOf(sentences);
  const isPlan = bans.some(isSweeping) && sentences.length > LONGEST_MESSAGE && orderEdits(sentences);
  return bans.filter((ban) => !(isPlan && isSweeping(ban)) && !isOutlived(ban, sentences));
}

/** A ban on all edits is for the first stage only, if the message goes on to order some: "Change nothing. Then fix it." */
function isOutlived({ sentence, mention }: Said, sentences: Sentence[]): boolean {
  if (mention.verb !== 'edit' || mention.scope !== 'whole') return false;
  const later = sentences.slice(sentences.findIndex(({ text }) => text === sentence) + 1);
  if (mention.except.length > 0) return CONFINING.test(plainForm(sentence)) && later.some(ordersWriting);
  if (sentences.length > LONGEST_MESSAGE || clausesOf(plainForm(sentence)).some(({ text }) => MY_SAY.test(text)))
    return false;
  return later.some(({ text }) => {
    const clauses = clausesOf(plainForm(text));
    const isOrder = clauses.some(
      ({ mood, text }) => mood === 'order' && /^(?:fix|implement|apply|refactor)\b/.test(text),
    );
    return isOrder && !clauses.some(({ mood }) => mood === 'condition');
  });
}

function ordersWriting(sentence: Sentence): boolean {
  return ordersOf([sentence], '').some(({ mention }) => mention.verb === 'edit' || mention.verb === 'create');
}

function isSweeping({ mention: { verb, names, role, scope } }: Said): boolean {
  if (verb === 'run' && scope === 'named') return false;
  return /^(?:edit|create|delete|run)$/.test(verb) && names.length === 0 && role !== 'test' && scope !== 'vague';
}
