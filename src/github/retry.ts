import { setTimeout } from 'node:timers/promises';
import { isRateLimit, isRefusal, isTransient } from './failure.ts';

const BACKOFF_MS = [500, 1000, 2000];
/** What GitHub asks for when a rate limit names no time. */
const RATE_LIMIT_MS = 60_000;
/** For all of a run's failed tries and waits together, so that a bad day cannot hold a runner for long. */
const PATIENCE_MS = 150_000;

/** Runs `step` until it succeeds or trying again is of no use. `again` says that an earlier try may have landed. */
export type Retry = <T>(step: (again: boolean) => Promise<T>) => Promise<T>;

export type Sleep = (ms: number) => Promise<unknown>;

export function createRetry(sleep: Sleep = setTimeout): Retry {
  let patience = PATIENCE_MS;
  // A step may hold reads that are retried themselves, and their tries must not multiply.
  const givenUp = new WeakSet<Error>();

  return async (step) => {
    for (let tries = 0; ; tries++) {
      const [started, patienceBefore] = [performance.now(), patience];
      try {
        return await step(tries > 0);
      } catch (error) {
        if (!isTransient(error) || givenUp.has(error)) throw error;
        patience = Math.min(patience, patienceBefore - (performance.now() - started));
        const wait = waitAfter(error, tries);
        if (wait > patience) {
          givenUp.add(error);
          throw error;
        }
        patience -= wait;
        await sleep(wait);
      }
    }
  };
}

function waitAfter(error: Error, tries: number): number {
  const backoff = BACKOFF_MS[tries];
  if (backoff === undefined) return Number.POSITIVE_INFINITY;
  if (!isRefusal(error)) return backoff;
  const { headers } = error.response;
  const asked = Number(headers['retry-after']) * 1000;
  if (asked >= 0) return asked;
  if (!isRateLimit(error)) return backoff;
  // By GitHub's clock, since a self-hosted runner's may be wrong.
  const untilReset = Number(headers['x-ratelimit-reset']) * 1000 - (Date.parse(String(headers.date)) || Date.now());
  return headers['x-ratelimit-remaining'] === '0' && !Number.isNaN(untilReset)
    ? Math.max(untilReset, backoff)
    : RATE_LIMIT_MS;
}
