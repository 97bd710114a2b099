import type { GitHub } from './client.ts';
import { isDenied, isNotFound, isUnsupported } from './failure.ts';

export const JOB_TOKEN_LOGIN = 'github-actions[bot]';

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
