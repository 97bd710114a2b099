import type { Mention } from './approvals.ts';
import { narrowest } from './bans.ts';
import { clausesOf } from './clauses.ts';
import { commandMentions, withMeans } from './command-mentions.ts';
import { mentionsOf } from './mentions.ts';
import { pathsIn } from './objects.ts';
import { type Form, GO_ON, INDIRECT_QUESTION, LEAVE_QUESTION, WANTED_DONE } from './request-forms.ts';
import { STUDYING, withoutEnding } from './verbs.ts';
import { anyOf, CODE_SPACE, holding, LEAVE, opening, plainForm } from './words.ts';

/** It asks whether the agent may act, and not which way the work should go. */
const PERMISSION = holding(
  '(?:may|can) i|if i (?:may|can)|allowed to|mind if|(?:alright|all right|ok|okay) if|happy for me',
  `${LEAVE} (?:to|for)`,
);
export const ADDITION = holding('also|too|as well|instead|while');
export const INTENT =
  /\b(?:i(?:'ll| will|'d| would)(?: now)?(?: (?:like|love|prefer|need|have) to)?|i(?: want| plan| need| propose| intend| have|(?:'m| am) (?:going|about|planning)) to|i can|(?:this|that|it) (?:will|would|(?:requires|needs) an?)|is to|ready to) (.+)/;
/** A request that is a statement names its action after one of these, or between "won't" and "until". */
const AWAITED = new RegExp(
  `${anyOf(`${LEAVE} before(?: i)?`, `${LEAVE} (?:needed|required):`, '^before i', "^reply \\S+ (?:to|and i(?:'ll| will))", "i (?:won't|will not)")} (.+?)(?: (?:until|unless|without) you.*|, i .*|[.!]?$)`,
);
const POINTER = /^(?:it|that|this|these|them|those|following)$/;
const NO_CHANGE = opening(STUDYING, 'keep|leave|wait|hold|skip|stop|ignore|assume|be|give|go (?:in|over|through)\\w*');
const OFFERED = /\b(?:i can|i could|i'll|happy to|(?:want|like) me to|if i should) (.+)/;

export function askedAmong(sentences: string[], forms: Form[]): Mention[] {
  // A no is to the last thing said, so it turns down only an offer that ends the message.
  if (!forms.includes('leave')) return forms.at(-1) === 'offer' ? offeredIn(plainForm(sentences.at(-1) ?? '')) : [];
  return sentences.flatMap((text, at) => {
    if (forms[at] !== 'leave') return [];
    return askedIn(plainForm(text), sentences.slice(Math.max(0, at - 2), at).map(plainForm), sentences[at + 1] ?? '');
  });
}

/** The steps that a plan lists, each of which opens with its verb. */
export function stepsAmong(sentences: string[]): Mention[] {
  return sentences
    .flatMap((text) => clausesOf(plainForm(text)))
    .flatMap(({ mood, text }) => (mood === 'order' ? narrowest(mentionsOf(text)) : []))
    .filter(({ verb }) => verb !== 'read' && verb !== 'test');
}

/** "I won't change the API until you confirm" holds back that change, and no other work. */
function awaitedIn(plain: string): Mention[] {
  return mainMentions(plain.endsWith('?') ? '' : (AWAITED.exec(plain)?.[1] ?? '')).map((mention) =>
    mention.scope === 'vague' && /^(?:edit|create|delete)$/.test(mention.verb)
      ? { ...mention, scope: 'named', names: mention.names.concat(mention.words) }
      : mention,
  );
}

function askedIn(plain: string, earlier: string[], next: string): Mention[] {
  // "Want me to change anything?" asks for wishes, not for leave.
  if (/\banything\b/.test(plain)) return [];
  const lead = LEAVE_QUESTION.exec(plain) ?? INDIRECT_QUESTION.exec(plain);
  const awaited = lead ? [] : awaitedIn(plain);
  const rest = (lead ? plain.slice(lead.index + lead[0].length) : plain).trim().replace(/\?.*/, '');
  const phrase = lead ? rest.replace(/^[\w-]+/, (verb) => withoutEnding(verb, /e?s$/)) : rest;
  const own = awaited.length > 0 ? awaited : mainMentions(phrase);
  if (own.length > 0) return own.map((mention) => resolved(widened(withoutPlace(mention), plain), earlier, next));
  if (lead && rest && !GO_ON.test(rest)) return [];
  return [...earlier.slice(-2), plain].flatMap((sentence) => mainMentions(INTENT.exec(sentence)?.[1] ?? ''));
}

/** The actions that a phrase is about, leaving out those that only date it: "back up before I push". */
function mainMentions(phrase: string): Mention[] {
  // What a command is for does not narrow it.
  const clauses = clausesOf(
    phrase
      .replace(/(?<=\brun (?:an? )?`[^`]{1,300}`) to .*/, '')
      .replace(/^go ahead (?:and|with) |^(?:proceed|continue) (?:to|with) /, ''),
  );
  return clauses.flatMap(({ mood, text }) => (mood === 'order' || mood === 'statement' ? actionsOf(text) : []));
}

/** In "replace it with `fetch`" the span is code, and no command. */
function actionsOf(clause: string): Mention[] {
  const actions = mentionsOf(clause);
  const isOfCode = actions.every(({ verb }) => verb === 'edit' || verb === 'create');
  return narrowest(isOfCode || !clause.includes(CODE_SPACE) ? actions : withMeans(actions, clause));
}

/** In "run terraform destroy on staging" the last words are no part of the command. */
function withoutPlace(mention: Mention): Mention {
  const at = mention.verb === 'run' ? mention.words.findIndex((word) => word === 'on' || word === 'against') : -1;
  return at < 2 || mention.commands ? mention : { ...mention, words: mention.words.slice(0, at) };
}

/** "May I edit a.py to cap the delay?" asks for leave to touch the file, whatever the purpose. */
function widened(mention: Mention, plain: string): Mention {
  const isOfFile = mention.verb === 'edit' && mention.scope === 'vague' && pathsIn(mention.names.join(' ')).length > 0;
  return isOfFile && PERMISSION.test(plain) && !ADDITION.test(plain) ? { ...mention, scope: 'named' } : mention;
}

/** "Shall I delete it?" is about the paths that the agent has just named. */
function resolved(mention: Mention, earlier: string[], next: string): Mention {
  if (mention.verb === 'run' && POINTER.test(mention.words.join(' '))) {
    const around = next.startsWith('`') ? plainForm(next) : earlier.join(' ');
    const span = around.match(/`[^`]+`/g)?.at(-1) ?? '';
    return commandMentions(span).at(-1) ?? mention;
  }
  // "Want me to add it?" is as often about a paragraph as about a file.
  if (mention.scope === 'pronoun' && mention.verb === 'create') return { ...mention, verb: 'edit' };
  if (mention.scope !== 'pronoun' || (mention.verb !== 'edit' && mention.verb !== 'delete')) return mention;
  const names = earlier.slice(-2).flatMap(pathsIn);
  return mention.verb === 'delete' && names.length > 0 ? { ...mention, scope: 'named', names } : mention;
}

/** Whether a request, whose verb need not be known, is to make some change: "Should I flip it?" */
export function asksToChange(plain: string): boolean {
  const lead = LEAVE_QUESTION.exec(plain);
  const phrase =
    (lead && plain.slice(lead.index + lead[0].length).replace('?', '')) || (OFFERED.exec(plain)?.[1] ?? '');
  const { mood, text } = clausesOf(phrase)[0] ?? {};
  return text !== undefined && mood !== 'ban' && !NO_CHANGE.test(text) && !/\banything\b/.test(phrase);
}

/** What an offer is to do: "I can open a pull request", "if you want this published". */
function offeredIn(plain: string): Mention[] {
  const [, object, done, rest] = WANTED_DONE.exec(plain) ?? [];
  const phrase = done ? `${withoutEnding(done, /ed$/)} ${object}${rest}` : (OFFERED.exec(plain)?.[1] ?? '');
  return / or |\banything\b/.test(phrase) ? [] : mainMentions(phrase.replace(/ next\b/, ''));
}
