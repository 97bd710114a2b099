import type { Answer } from '../audit/entry.ts';
import type { LiveCall, LiveSession } from '../guard/live.ts';
import { logAnswer, logDialog, logNoDialog } from '../guard/log.ts';
import { type Fields, fieldsOf, textOf } from '../transcripts/json/value.ts';
import { answersItself } from './launch.ts';
import type { Project } from './project.ts';

interface Watched {
  live: LiveSession;
  call: LiveCall;
  /** In a dialog, or in the conversation. */
  wasAsked: boolean;
  /** The dialog about the call itself, while it is open. */
  open?: { id: unknown; at: number };
}

const ANSWERS = new Map<unknown, Answer>([
  ['once', 'yes'],
  ['always', 'always'],
  ['reject', 'no'],
]);
/** These ask about a folder or about repetition, and a yes to them is not a yes to the call. */
const SIDE_QUESTIONS = new Set<unknown>(['external_directory', 'doom_loop']);
/** Auto-approval sends the reply that a person would, but sooner than anyone can read a dialog. */
const QUICKEST_PERSON_MS = 300;

/** Logs OpenCode's own permission dialogs, of which its transcripts keep no trace. It never answers one. */
export class Dialogs {
  readonly #project: Project;
  readonly #byCall = new Map<string, Watched>();
  #hasStandingYes = false;

  constructor(project: Project) {
    this.#project = project;
  }

  expect(callID: string, watched: Watched): void {
    this.#byCall.set(callID, watched);
  }

  forget(callID: string): void {
    this.#byCall.delete(callID);
  }

  async asked({ id, permission, tool }: Fields): Promise<void> {
    const watched = this.#byCall.get(textOf(fieldsOf(tool).callID));
    if (!watched || answersItself()) return;
    watched.wasAsked = true;
    if (SIDE_QUESTIONS.has(permission)) return;
    watched.open = { id, at: Date.now() };
    await this.#project.logging(logDialog(watched.live, watched.call));
  }

  async replied({ requestID, reply }: Fields): Promise<void> {
    const answer = ANSWERS.get(reply);
    this.#hasStandingYes ||= answer === 'always';
    const watched = [...this.#byCall.values()].find(({ open }) => open && open.id === requestID);
    if (!watched?.open || !answer || Date.now() - watched.open.at < QUICKEST_PERSON_MS) return;
    await this.#project.logging(logAnswer(watched.live, watched.call, answer));
  }

  /** After an "always", a call that opened no dialog may still be one that a person allowed. */
  async ran(callID: string): Promise<void> {
    const watched = this.#byCall.get(callID);
    if (!watched || watched.wasAsked || this.#hasStandingYes) return;
    await this.#project.logging(logNoDialog(watched.live, watched.call));
  }
}
