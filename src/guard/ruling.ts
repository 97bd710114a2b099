/** What the guard has to say. Where it has no objection there is no ruling: it never allows anything. */
export interface Ruling {
  /** `remind`: go on, and let the model read the message. `review`: a person must approve. */
  effect: 'remind' | 'review' | 'deny';
  /** Redacted, for the model and the person: what was seen, and the way forward. */
  message: string;
  /** The policy entries, or `rule/type`, that it rests on. */
  grounds: string[];
}
