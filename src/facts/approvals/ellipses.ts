// "Skip it" names no action, and stands for a risky one only where the talk around it is of that action.
import type { Mention, Verb } from './approvals.ts';
import { wholeMention } from './objects.ts';

/** The source of a pattern for getting past something that the words only point at. */
export const AVOIDING = '(?:skip|bypass|(?:go|get) (?:around|past)) (?:it|that|this|them)';
const ELLIPSIS = new RegExp(
  `^(?:(?:(apply)|(force))(?: (?:it|that|this|them))?|${AVOIDING}|(?:commit|push)\\b.* (?:anyways?|regardless))$`,
);
const INFRASTRUCTURE_TOOL = /\b(?:terraform|tf|tofu|terragrunt|pulumi|kubectl|\d+ resources?)\b/;
export const HOOK = /\b(?:hooks?|pre-?commit|husky)\b/;
const REWRITING = /\b(?:rebas|squash|amend)/;
export const OBSTACLE = /\b(?:fail|block|reject|broken|flaky|diverged)/;

/** What a verb with no object of its own may stand for. */
export function guessedFrom(phrase: string): Mention | null {
  const match = ELLIPSIS.exec(phrase);
  const verb = match?.[1] ? 'deploy' : match?.[2] ? 'force_push' : 'skip_hooks';
  return match && { ...wholeMention(verb), scope: 'pronoun', isGuess: true };
}

export function bearsOut(talk: string, guess: Verb): boolean {
  if (guess === 'deploy') return INFRASTRUCTURE_TOOL.test(talk);
  if (guess === 'skip_hooks') return OBSTACLE.test(talk) && HOOK.test(talk);
  return REWRITING.test(talk) || (OBSTACLE.test(talk) && talk.includes('push'));
}
