import type { Call, CallStatus } from '../../session/event.ts';
import { type Fields, fieldsOf, stringsOf, textOf } from '../json/value.ts';

/** The earliest version that is known to write its dialogs to the log. */
const FIRST_WITH_DIALOGS = '1.0.40';
const MAX_STANDING = 200;

/** What the log shows of who let each call run. */
export class Permissions {
  /** A dialog would be on record, so a call with none had none. */
  #showsDialogs: boolean;
  /** What a person allowed for good. Later calls of that kind leave no record. */
  readonly #standingCommands = new Set<string>();
  #standingWrites = false;

  constructor(headless: boolean) {
    this.#showsDialogs = headless;
  }

  noteVersion(version: string): void {
    this.#showsDialogs ||= version.localeCompare(FIRST_WITH_DIALOGS, 'en', { numeric: true }) >= 0;
  }

  /** The permission of a call until a dialog says otherwise. */
  presumed({ action }: Call): Call['permission'] {
    const isStanding =
      action.kind === 'shell'
        ? [...this.#standingCommands].some((name) => startsCommand(action.command, name))
        : action.kind === 'edit' && this.#standingWrites;
    return this.#showsDialogs && !isStanding ? 'unattended' : 'unknown';
  }

  /** Takes in a `permission.completed` event. One call can have several, as for a command and for its folder. */
  decide(call: Call, { result, decisionSource }: Fields): void {
    const { kind, approval } = fieldsOf(result);
    if (!textOf(kind).startsWith('approved')) {
      call.status = statusOfDenial(textOf(kind), decisionSource);
      if (call.status === 'rejected') call.permission = 'unknown';
      return;
    }
    if (call.status === 'pending') call.status = 'unfinished';
    if (decisionSource === 'human_response') call.permission = 'approved';
    // Early versions do not say who decided, and a leave that was carried forward may have been a person's.
    else if (mayBePerson(decisionSource) && call.permission !== 'approved') call.permission = 'unknown';
    this.#noteStanding(fieldsOf(approval));
  }

  #noteStanding({ kind, commandIdentifiers }: Fields): void {
    this.#standingWrites ||= kind === 'write';
    for (const name of stringsOf(commandIdentifiers)) {
      if (this.#standingCommands.size < MAX_STANDING) this.#standingCommands.add(name);
    }
  }
}

function startsCommand(line: string, name: string): boolean {
  return `${line} `.startsWith(`${name} `) || `${line} `.includes(` ${name} `);
}

function mayBePerson(source: unknown): boolean {
  return source === undefined || source === 'authorization_carry_forward';
}

function statusOfDenial(kind: string, source: unknown): CallStatus {
  if (kind.includes('could-not-request') || source === 'unattended_fallback') return 'nobody_to_ask';
  // Escape cancels a dialog, and is how most people say no.
  const isAnswer = kind === 'cancelled' || kind === 'denied-interactively-by-user';
  return isAnswer && (source === undefined || source === 'human_response') ? 'rejected' : 'blocked';
}
