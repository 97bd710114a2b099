import type { CallFact } from '../calls/call.ts';
import type { Moment } from '../moment.ts';
import type { Directives } from './directives.ts';
import type { Exchange } from './exchange.ts';
import type { OpenRequest } from './open-request.ts';
import type { Remarks } from './remarks.ts';

/** Something that a person did, which may change what is allowed. */
export type Step = Exchange | UnseenPrompt | AcceptedPlan;

interface UnseenPrompt {
  kind: 'unseen';
  at: Moment;
  /** The scene that it ends. */
  after: Scene;
}

interface AcceptedPlan {
  kind: 'plan';
  at: Moment;
  request: OpenRequest;
  text: string;
  firstCall: number;
}

/** One of the project's instruction files. */
interface Instructions {
  at: Moment;
  said: Directives;
}

/** Where the talk stands. Each `since` is a position in the session's events. */
export interface Scene {
  /** How many steps there have been. */
  steps: number;
  /** The latest time that a person spoke. */
  heard: Exchange | UnseenPrompt | null;
  /** It goes up when a person speaks after the agent has said or done something. */
  turn: number;
  turnSince: number;
  /** A yes holds from here. An answer to the agent's question is part of the work in hand, and does not move it. */
  leaveSince: number;
  /** A request in a message after this is still open. */
  openSince: number;
  /** One of those messages has a sign of asking for leave. Only those that a call follows are looked at. */
  mayAskLeave: boolean;
  instructions: ReadonlyMap<string, Instructions>;
}

/** Who spoke when, and to what. No sentence of it is parsed until a call needs it. */
export interface Outline {
  calls: CallFact[];
  /** One for each call. */
  scenes: Scene[];
  steps: Step[];
  remarks: Remarks;
  /** The questions, plans and rejected calls that were put to a person, in order. */
  put: OpenRequest[];
  /** The calls that started a subagent, each with its position and the subagent's thread. */
  delegations: { at: Moment; call: number; thread: number }[];
  /** People may have said things that the transcript lacks. */
  isPartial: boolean;
}
