import { folderSource } from '../config/folder-source.ts';
import { loadConfig } from '../config/load.ts';
import { beforeCall } from '../guard/before-call.ts';
import { beforeTodos } from '../guard/evidence/todos.ts';
import type { LiveCall, LiveSession } from '../guard/live.ts';
import { redactOutput } from '../guard/redaction/redaction.ts';
import type { Ruling } from '../guard/ruling.ts';
import { screenOutput } from '../guard/screening/screen.ts';
import { guardConfig } from '../guard/settings.ts';
import { type Fields, fieldsOf, textOf } from '../transcripts/json/value.ts';
import { tellPerson } from './client.ts';
import { hasConsent } from './consent.ts';
import type { Dialogs } from './dialogs.ts';
import { faultIn } from './fault.ts';
import type { CallInput, CallResult } from './host.ts';
import type { Project } from './project.ts';
import { addNote, rewriteResult, shownText } from './result.ts';

/** OpenCode's own words for a deny rule. By them a transcript shows that the call never ran, as opposed to failed. */
const BLOCKED = 'The user has specified a rule which prevents you from using this specific tool call.';
const HOW_TO_ASK =
  'It is held until a person says yes. Ask them, with the question tool or else at the end of your reply, and quote ' +
  'the exact command, path, URL or tool: "May I run `…`?", or edit, read, fetch or use it. A subagent must hand the ' +
  'question to its parent. After a yes, make the same call again.';

/** The hooks on either side of a tool call. */
export class Calls {
  readonly #project: Project;
  readonly #dialogs: Dialogs;
  /** By call. The model can only be told something through the call's result. */
  readonly #reminders = new Map<string, string>();

  constructor(project: Project, dialogs: Dialogs) {
    this.#project = project;
    this.#dialogs = dialogs;
  }

  /** Throwing is the only way to stop a call. Otherwise OpenCode goes on to its own permissions. */
  async before(input: CallInput, args: unknown): Promise<void> {
    const objection = await this.#objectionTo(input, args).catch(async (error) => {
      const fault = faultIn('check this call, so it was not made', error);
      await tellPerson(this.#project.client, fault);
      return fault;
    });
    if (objection !== null) throw new Error(`${BLOCKED}\n${objection}`);
  }

  /** It never throws, since the transcript would then show a call that ran as one that did not. */
  async after(input: CallInput, args: unknown, result: CallResult): Promise<void> {
    const reminder = this.#reminders.get(input.callID);
    await this.#dialogs.ran(input.callID);
    this.#forget(input.callID);
    try {
      await this.#screen(input, args, result);
    } catch (error) {
      const fault = faultIn("screen this call's output, so it is withheld, though the call was made", error);
      await rewriteResult(result, async (texts) => texts.map(() => ''));
      addNote(result, fault);
      await tellPerson(this.#project.client, fault);
    }
    if (reminder) addNote(result, reminder);
  }

  /** No hook follows a call that ends in an error. */
  noteProgress({ callID, state }: Fields): void {
    if (fieldsOf(state).status === 'error') this.#forget(textOf(callID));
  }

  #forget(callID: string): void {
    this.#reminders.delete(callID);
    this.#dialogs.forget(callID);
  }

  async #objectionTo(input: CallInput, args: unknown): Promise<string | null> {
    const live = await this.#project.sessionOf(input.sessionID);
    const call = this.#project.callOf(live, input, args);
    const byPolicy = await beforeCall(live, call);
    const saidYes = byPolicy?.effect === 'review' && (await isApproved(live, call, byPolicy));
    const rulings = byPolicy && !saidYes ? [byPolicy] : [];
    const onEvidence = rulings.some(stopsCall) ? null : await beforeTodos(live, call);
    if (onEvidence) rulings.push(onEvidence);
    for (const ruling of rulings) await this.#project.announce(live, call, ruling);
    const stop = rulings.find(stopsCall);
    if (stop) return stop.effect === 'review' ? `${stop.message}\n${HOW_TO_ASK}` : stop.message;
    if (rulings.length > 0) this.#reminders.set(input.callID, rulings.map(({ message }) => message).join('\n\n'));
    this.#dialogs.expect(input.callID, { live, call, wasAsked: saidYes });
    return null;
  }

  async #screen(input: CallInput, args: unknown, result: CallResult): Promise<void> {
    const live = await this.#project.sessionOf(input.sessionID);
    const call = this.#project.callOf(live, input, args);
    const ruling = await screenOutput(live, call, shownText(result));
    await rewriteResult(result, (texts) => redactOutput(live, call, texts));
    if (!ruling) return;
    await this.#project.announce(live, call, ruling);
    addNote(result, ruling.message);
  }
}

const stopsCall = ({ effect }: Ruling): boolean => effect !== 'remind';

async function isApproved(live: LiveSession, call: LiveCall, review: Ruling): Promise<boolean> {
  // An edit that mends a broken config is held too, and the preset reads the yes to it.
  const preset = () => loadConfig({ source: folderSource(live.workspace), path: null });
  const [session, { facts }] = await Promise.all([live.read(), guardConfig(live.workspace, live.env).catch(preset)]);
  return session !== null && hasConsent(session, call, review, facts);
}
