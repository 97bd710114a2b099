import type { Mention } from './approvals.ts';
import { narrowest } from './bans.ts';
import { clausesOf } from './clauses.ts';
import { commandMentions } from './command-mentions.ts';
import { mentionsOf } from './mentions.ts';
import { pathsIn } from './objects.ts';
import { type Form, GO_ON, LEAVE_QUESTION, WANTED_DONE } from './request-forms.ts';
import { withoutEnding } from './verbs.ts';
import { holding, LEAVE, plainForm } from './words.ts';

/** It asks whether the agent may act, and not which way the work should go. */
const PERMISSION = holding(
  '(?:may|can) i|mind if|(?:alright|all right|ok|okay) if|happy for me',
  `${LEAVE} (?:to|for)`,
);
const ADDITION = holding('also|too|as well|instead|while');
export const INTENT =
  /\b(?:i(?:'ll| will|'d| would)(?: now)?(?: (?:like|love|prefer|need|have) to)?|i(?: want| plan| need| propose| intend| have|(?:'m| am) (?:going|about|planning)) to|i can|(?:this|that|it) (?:will|would)|is to|ready to) (.+)/;
const OFFERED = /\b(?:i can|i could|i'll|happy to|(?:want|like) me to|if i should) (.+)/;

export function askedAmong(sentences: string[], forms: Form[]): Mention[] {
  // A no is to the last thing said, so it turns down only an offer that ends the message.
  if (!forms.includes('leave')) return forms.at(-1) === 'offer' ? offeredIn(plainForm(sentences.at(-1) ?? '')) : [];
  return sentences.flatMap((text, at) =>
    forms[at] === 'leave' ? askedIn(plainForm(text), sentences.slice(Math.max(0, at - 2), at).map(plainForm)) : [],
  );
}

function askedIn(plain: string, earlier: string[]): Mention[] {
  // "Want me to change anything?" asks for wishes, not for leave.
  if (/\banything\b/.test(plain)) return [];
  const lead = LEAVE_QUESTION.exec(plain);
  const rest = (lead ? plain.slice(lead.index + lead[0].length) : plain).trim().replace(/\?.*/, '');
  const own = mainMentions(lead ? rest.replace(/^\w+/, (verb) => withoutEnding(verb, /s$/)) : rest);
  if (own.length > 0) return own.map((mention) => resolved(widened(mention, plain), earlier));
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
  return clauses.flatMap(({ mood, text }) =>
    mood === 'order' || mood === 'statement' ? narrowest(mentionsOf(text)) : [],
  );
}

/** "May I edit a.py to cap the delay?" asks for leave to touch the file, whatever the purpose. */
function widened(mention: Mention, plain: string): Mention {
  const isOfFile = mention.verb === 'edit' && mention.scope === 'vague' && pathsIn(mention.names.join(' ')).length > 0;
  return isOfFile && PERMISSION.test(plain) && !ADDITION.test(plain) ? { ...mention, scope: 'named' } : mention;
}

/** "Shall I delete it?" is about the paths that the agent has just named. */
function resolved(mention: Mention, earlier: string[]): Mention {
  if (mention.verb === 'run' && /^(?:it|that|this)$/.test(mention.words.join(' '))) {
    const span =
      earlier
        .join(' ')
        .match(/`[^`]+`/g)
        ?.at(-1) ?? '';
    return commandMentions(span).at(-1) ?? mention;
  }
  // "Want me to add it?" is as often about a paragraph as about a file.
  if (mention.scope === 'pronoun' && mention.verb === 'create') return { ...mention, verb: 'edit' };
  if (mention.scope !== 'pronoun' || (mention.verb !== 'edit' && mention.verb !== 'delete')) return mention;
  const names = earlier.slice(-2).flatMap(pathsIn);
  return mention.verb === 'delete' && names.length > 0 ? { ...mention, scope: 'named', names } : mention;
}

/** What an offer is to do: "I can open a pull request", "if you want this published". */
function offeredIn(plain: string): Mention[] {
  const [, object, done, rest] = WANTED_DONE.exec(plain) ?? [];
  const phrase = done ? `${withoutEnding(done, /ed$/)} ${object}${rest}` : (OFFERED.exec(plain)?.[1] ?? '');
  return / or |\banything\b/.test(phrase) ? [] : mainMentions(phrase.replace(/ next\b/, ''));
}
