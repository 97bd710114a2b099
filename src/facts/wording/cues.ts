// A record keeps these in place of the words, so the names are part of its format.

import {
  hesitates,
  isShortReply,
  mayGiveBlanketLeave,
  mayRefuse,
  ordersFailuresFixed,
  wantsToBeAsked,
} from '../language/go-ahead.ts';
import { saysDone } from '../language/says-done.ts';
import type { Moment } from '../moment.ts';
import { otherStageIn } from '../runs/output/stages.ts';
import { tellsOfResult } from './hearsay.ts';
import {
  ASKS_LEAVE,
  DO_IT_YOURSELF,
  HAND_IT_OVER,
  PROPOSAL,
  REPORT,
  REQUEST_CUE,
  TELLS_OF_WARNINGS,
} from './phrasings.ts';

const holds = (pattern: RegExp) => (text: string) => pattern.test(text);

/** What a rule may ask of a text, by whose text it is. */
const CUES = {
  person: {
    short: isShortReply,
    orders_fixes: ordersFailuresFixed,
    wants_asking: wantsToBeAsked,
    may_give_leave: mayGiveBlanketLeave,
    may_refuse: mayRefuse,
    hesitates,
    tells_result: tellsOfResult,
    bars_delegation: holds(DO_IT_YOURSELF),
    orders_delegation: holds(HAND_IT_OVER),
  },
  agent: {
    reports: holds(REPORT),
    proposes: holds(PROPOSAL),
    may_ask: holds(REQUEST_CUE),
    done: (text: string) => saysDone(text) !== null,
  },
  request: { asks_leave: holds(ASKS_LEAVE) },
  summary: { warns: holds(TELLS_OF_WARNINGS), late_stage: (text: string) => otherStageIn(text) !== null },
};
const READERS = { ...CUES.person, ...CUES.agent, ...CUES.request, ...CUES.summary };

export type Cue = keyof typeof READERS;

export function hasCue({ text, gist }: Pick<Moment, 'text' | 'gist'>, cue: Cue): boolean {
  return gist ? gist.cues.includes(cue) : READERS[cue](text);
}

export function cuesIn(text: string, source: keyof typeof CUES): string[] {
  return Object.entries(CUES[source]).flatMap(([cue, isIn]) => (isIn(text) ? cue : []));
}

export const lengthOf = ({ text, gist }: Moment): number => gist?.length ?? text.trim().length;

/** Whether a person's words name an agent, as in `@reviewer`. */
export function callsFor({ text, gist }: Moment, agent: string): boolean {
  return (gist?.cues ?? text).includes(`@${agent}`);
}
