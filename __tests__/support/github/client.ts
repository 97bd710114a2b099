import { createClient } from '../../../src/github/client.ts';

/** A client of the fake that never waits between tries. */
export const clientOf = (fake, options = {}) =>
  createClient({
    token: 'dummy-token',
    repo: { owner: 'octo', repo: 'demo' },
    baseUrl: fake.url,
    fetch,
    sleep: async () => {},
    ...options,
  });
