import { InputError } from '../input/diagnostic.ts';

/** What the input `pull-request` names. */
export type PullReference = { number: number } | { branch: string };

const NUMBER = /^#?(\d+)$/;
const PULL_REF = /^refs\/pull\/(\d+)\/(?:head|merge)$/;
const AFTER_REPOSITORY_URL = /^\/pull\/(\d+)(?:[/?#]|$)/;
/** Git allows none of these in a branch's name. */
const NOT_A_BRANCH = /[\s~^:?*[\\]|\.\./;

export function parsePullReference(text: string, repositoryUrl: string): PullReference {
  const isOwnUrl = text.toLowerCase().startsWith(repositoryUrl.toLowerCase());
  const [, number] = isOwnUrl
    ? (AFTER_REPOSITORY_URL.exec(text.slice(repositoryUrl.length)) ?? [])
    : (NUMBER.exec(text) ?? PULL_REF.exec(text) ?? []);
  if (number) return { number: Number(number) };
  if (!NOT_A_BRANCH.test(text)) return { branch: text.replace(/^refs\/heads\//, '') };
  const given = text.slice(0, 120).replace(/\s+/g, ' ');
  throw new InputError(
    `The input \`pull-request\` is \`${given}\`. Use the number, URL or branch of one pull request of this repository.`,
  );
}
