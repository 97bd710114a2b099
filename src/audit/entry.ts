/** Raise it when an earlier release would misread an entry. A new field, or a new `event`, needs no new version. */
export const AUDIT_VERSION = 1;

/** What happened, as the log stores it. */
export type Happening =
  /** `grounds`: the policy entries, or `rule/type`, that it rests on. */
  | { event: 'ruling'; effect: 'remind' | 'review' | 'deny'; grounds: string[] }
  /** The host asked a person. Where it did not say for which call, `key` lets the answer be matched to it. */
  | { event: 'dialog'; key?: string }
  /** `always`: yes, and do not ask again. `key` and `shownAt` are those of the dialog that it was matched to. */
  | { event: 'answer'; answer: Answer; key?: string; shownAt?: string }
  /** The call ran, and the host is known to have asked nobody. */
  | { event: 'no_dialog' };

export type Answer = 'yes' | 'always' | 'no';

export type Entry = Happening & {
  /** ISO 8601, in UTC. */
  time: string;
  host: string;
  session: string;
  /** The host's own id for the call. Both are null where no call is concerned. */
  call: string | null;
  tool: string | null;
  /** Short and redacted. */
  subject?: string;
};
