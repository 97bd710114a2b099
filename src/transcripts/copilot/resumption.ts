import { type Fields, fieldsOf, numberOf, timeOf } from '../json/value.ts';

/** In milliseconds: what a new session can have spent before its first event, and on requests that no event shows. */
const QUICKEST_RESTART = 1000;
const UNSEEN_REQUESTS = 100;

/** A stream does not say that it carries on a session, but the totals in its last line are the whole session's. */
export class Resumption {
  /** Undefined until the first turn has ended. */
  wasResumed: boolean | undefined;
  #firstAt: number | null = null;
  #requestTime = 0;

  note({ type, data, timestamp, usage }: Fields): void {
    this.#firstAt ??= timeOf(timestamp);
    if (type === 'model.call_finished') this.#requestTime += numberOf(fieldsOf(data).dispatchDurationMs) ?? 0;
    if (type !== 'result') return;
    const { sessionDurationMs, totalApiDurationMs } = fieldsOf(usage);
    const seen = (timeOf(timestamp) ?? 0) - (this.#firstAt ?? 0);
    const isOlder = (numberOf(sessionDurationMs) ?? 0) - seen > QUICKEST_RESTART;
    this.wasResumed ??= isOlder && (numberOf(totalApiDurationMs) ?? 0) - this.#requestTime > UNSEEN_REQUESTS;
  }
}
