import type { GitHub } from './client.ts';
import { isDenied, isNotFound, isUnsupported } from './failure.ts';

const JOB_TOKEN_LOGIN = 'github-actions[bot]';

const logins = new WeakMap<GitHub, string>();

interface Authored {
  user: { login: string } | null;
}

/** Anyone can paste a marker, and the token could edit their comment, so the author must match. */
export async function ownAmong<T extends Authored>(github: GitHub, marked: T[]): Promise<T[]> {
  // Only this repository's workflows can write as the job's token, so it takes no request to trust that login.
  if (marked.every(({ user }) => user?.login === JOB_TOKEN_LOGIN)) return marked;
  const login = logins.get(github) ?? (await ownLogin(github));
  logins.set(github, login);
  return marked.filter(({ user }) => user?.login === JOB_TOKEN_LOGIN || user?.login === login);
}

/** What the token has just written tells its login with no further request. */
export function learnLogin(github: GitHub, { user }: Authored): void {
  if (user) logins.set(github, user.login);
}

/** The login under which the token's comments appear. */
export async function ownLogin(github: GitHub): Promise<string> {
  try {
    return (await github.api.users.getAuthenticated()).data.login;
  } catch (error) {
    if (isDenied(error) || isUnsupported(error)) return appLogin(github);
    throw error;
  }
}

/** REST does not tell an app's token, such as the job's own, who it is. GraphQL does. */
async function appLogin({ api }: GitHub): Promise<string> {
  try {
    return (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
  } catch (error) {
    if (isDenied(error) || isNotFound(error) || isUnsupported(error)) return JOB_TOKEN_LOGIN;
    throw error;
  }
}
