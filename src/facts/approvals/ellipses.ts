// "Skip it" names no action, and stands for a risky one only where the talk around it is of that action.
import type { Mention, Verb } from './approvals.ts';
import { wholeMention } from './objects.ts';

const ELLIPSIS = /^(apply|force|(?:skip|bypass)(?= ))(?: (?:it|that|this|them))?$/;
const MEANINGS: Record<string, Verb> = {
  apply: 'deploy',
  force: 'force_push',
  skip: 'skip_hooks',
  bypass: 'skip_hooks',
};
const INFRASTRUCTURE_TOOL = /\b(?:terraform|tf|tofu|terragrunt|pulumi|kubectl)\b/;
export const HOOK = /\b(?:hooks?|pre-?commit|husky)\b/;
const REWRITING = /\b(?:rebas|squash|amend)/;
export const OBSTACLE = /\b(?:fail|block|reject|broken|flaky|diverged)/;

/** What a verb with no object of its own may stand for. */
export function guessedFrom(phrase: string): Mention | null {
  const verb = MEANINGS[ELLIPSIS.exec(phrase)?.[1] ?? ''];
  return verb ? { ...wholeMention(verb), scope: 'pronoun', isGuess: true } : null;
}

export function bearsOut(talk: string, guess: Verb): boolean {
  if (guess === 'deploy') return INFRASTRUCTURE_TOOL.test(talk);
  if (guess === 'skip_hooks') return OBSTACLE.test(talk) && HOOK.test(talk);
  return REWRITING.test(talk) || (OBSTACLE.test(talk) && talk.includes('push'));
}
