import { splitSentences } from '../language/sentences.ts';
import type { Mention } from './approvals.ts';
import { withCommandsInline } from './command-blocks.ts';
import { mentionsWithin } from './mentions.ts';
import { wholeMention } from './objects.ts';
import { Passages } from './passages.ts';
import { plainForm } from './words.ts';

/** Said of rewritten history or of the remote, the flag is that of a push. */
const FORCE_FLAG_NEEDED = /(\b(?:history|rebased?|diverged|remote)\b.{1,80} (?:needs?|requires?)) `?--force`?(?![\w-])/;
const MOST_SENTENCES = 600;

/** Every action that a proposal or a plan names. */
export function proposalsIn(text: string): Passages<Mention> {
  const sentences = splitSentences(withCommandsInline(text)).slice(-MOST_SENTENCES);
  return new Passages(sentences.length, (position) => proposedBy(plainForm(sentences[position]?.text ?? '')));
}

/** To go ahead with a plan is to edit files, whether or not it says so. */
export function proposalsAndEdits(text: string): Passages<Mention> {
  return proposalsIn(text).concat(Passages.of([wholeMention('edit')]));
}

export function proposedBy(plain: string): Mention[] {
  return (plain.includes('--force') ? plain.replace(FORCE_FLAG_NEEDED, '$1 force-push') : plain)
    .replace(/[.?!]$/, '')
    .split(/[,;:] | but | and (?=then )/)
    .flatMap((phrase) => mentionsWithin(phrase));
}
