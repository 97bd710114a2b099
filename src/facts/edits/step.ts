import type { Command } from '../../shell/command.ts';
import type { CallFact } from '../calls/call.ts';
import type { Step } from './edits.ts';

/** A power of two, so that an order is exact and short in JSON. */
const STEPS_IN_A_CALL = 1024;

/** The point at which a command of a call ran; with no command, the call's start. */
export function stepOf({ at, commands }: CallFact, command?: Command): Step {
  const position = Math.min(command ? commands.indexOf(command) + 1 : 0, STEPS_IN_A_CALL - 1);
  return { order: at.index + position / STEPS_IN_A_CALL, place: at.place, time: at.time, text: at.text };
}
