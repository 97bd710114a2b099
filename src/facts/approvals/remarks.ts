import type { Moment } from '../moment.ts';
import type { Phrases } from '../settings.ts';
import { searchBack } from '../timeline.ts';
import { OpenRequest } from './open-request.ts';
import { mayAskLeave, mayOffer } from './request-forms.ts';
import { readAsking, saysItWaits } from './requests.ts';

/** One message of the main agent's. */
export interface Remark {
  at: Moment;
  /** Requests at or before this position in the session's events were closed by then. */
  openSince: number;
  /** These two are undefined until they are read. */
  mayAskLeave: boolean | undefined;
  request: OpenRequest | null | undefined;
}

type Search<Found> = (since: number, until: number) => Found | undefined;

/** What the main agent said, and the requests in it. `since` and `until` are positions in the session's events. */
export class Remarks {
  readonly all: Remark[] = [];
  readonly #phrases: Phrases;
  #latestFirm: Search<OpenRequest> | undefined;
  #latest: Search<OpenRequest> | undefined;
  #latestWaiting: Search<true> | undefined;

  constructor(phrases: Phrases) {
    this.#phrases = phrases;
  }

  add(at: Moment, openSince: number): void {
    this.all.push({ at, openSince, mayAskLeave: undefined, request: undefined });
  }

  mayAskLeave(remark: Remark): boolean {
    remark.mayAskLeave ??= mayAskLeave(remark.at.text, this.#phrases);
    return remark.mayAskLeave;
  }

  /** The open request, if it is one for leave. */
  leaveAsked(since: number, until: number): OpenRequest | null {
    this.#latestFirm ??= searchBack(this.all, (remark) => this.#firmRequestIn(remark));
    const request = this.#latestFirm(since, until);
    return request?.asking.form === 'leave' ? request : null;
  }

  /** The latest request, though an offer does not take the place of a request for leave. */
  open(since: number, until: number): OpenRequest | null {
    this.#latest ??= searchBack(this.all, (remark) => this.#requestIn(remark) ?? undefined);
    return this.leaveAsked(since, until) ?? this.#latest(since, until) ?? null;
  }

  /** The request that a message opens. */
  openedBy(remark: Remark): OpenRequest | null {
    const request = this.#requestIn(remark);
    return request && request === this.open(remark.openSince, remark.at.index) ? request : null;
  }

  /** Whether the agent had said, with its request or since, that it would wait for the reply. */
  waits({ asking, source }: OpenRequest, until: number): boolean {
    this.#latestWaiting ??= searchBack(this.all, ({ at }) => saysItWaits(at.text) || undefined);
    return asking.waits || this.#latestWaiting(source.index, until) === true;
  }

  #firmRequestIn(remark: Remark): OpenRequest | undefined {
    const request = this.mayAskLeave(remark) ? this.#requestIn(remark) : null;
    return request && request.asking.form !== 'offer' ? request : undefined;
  }

  #requestIn(remark: Remark): OpenRequest | null {
    if (remark.request !== undefined) return remark.request;
    const { text } = remark.at;
    const asking = this.mayAskLeave(remark) || mayOffer(text) ? readAsking(text, this.#phrases) : null;
    remark.request = asking && new OpenRequest('prose', remark.at, () => asking);
    return remark.request;
  }
}
