import { beforeStop } from '../guard/evidence/stop.ts';
import { screenPrompt } from '../guard/screening/screen.ts';
import { type Fields, fieldsOf, objectsOf, stringOf, textOf } from '../transcripts/json/value.ts';
import { dataOf } from './client.ts';
import type { Prompt, UserMessage } from './host.ts';
import { isHeadless } from './launch.ts';
import type { Project } from './project.ts';
import { messagesOf } from './read-session.ts';

const MOST_OBJECTIONS_IN_A_TURN = 2;

/** The hooks at either end of a turn. Whatever they add is `synthetic`, which the gate never takes for a person's. */
export class Turns {
  readonly #project: Project;
  /** By session: the objections to stopping that were raised since a person last spoke. */
  readonly #raised = new Map<string, Set<string>>();

  constructor(project: Project) {
    this.#project = project;
  }

  async prompted(sessionID: string, { message, parts }: UserMessage): Promise<void> {
    const typed = objectsOf(parts).filter(({ type, synthetic }) => type === 'text' && synthetic !== true);
    if (typed.length === 0) return;
    this.#raised.delete(sessionID);
    const live = await this.#project.sessionOf(sessionID);
    // A subagent's prompt is its parent's call.
    if (live.id !== sessionID) return;
    const ruling = await screenPrompt(live, typed.map(({ text }) => textOf(text)).join('\n'));
    if (!ruling) return;
    // Parts are put in order by their ids.
    const id = `${textOf(fieldsOf(parts.at(-1)).id)}z`;
    parts.push({ id, sessionID, messageID: message.id, type: 'text', text: ruling.message, synthetic: true });
    await this.#project.announce(live, null, ruling);
  }

  /** OpenCode has no hook that can refuse a stop, so the agent is started again. */
  async idle(sessionID: string): Promise<void> {
    const raised = this.#raised.get(sessionID) ?? new Set();
    this.#raised.set(sessionID, raised);
    const live = await this.#project.sessionOf(sessionID);
    if (live.id !== sessionID) return;
    const { client } = this.#project;
    const messages = (await messagesOf(client, sessionID)).map(({ info }) => fieldsOf(info));
    if (!stoppedByItself(messages.at(-1))) return;

    const ruling = await beforeStop(live);
    const personSpoke = this.#raised.get(sessionID) !== raised;
    if (!ruling || personSpoke || raised.has(ruling.key) || raised.size >= MOST_OBJECTIONS_IN_A_TURN) return;
    raised.add(ruling.key);
    await this.#project.announce(live, null, ruling);
    if (ruling.unchecked || isHeadless()) return;
    const body: Prompt = {
      ...settingOf(messages.findLast(({ role }) => role === 'user')),
      noReply: ruling.effect === 'remind',
      parts: [{ type: 'text', text: ruling.message, synthetic: true }],
    };
    await dataOf(client.session.promptAsync({ path: { id: sessionID }, body }), 'pass a message to the agent');
  }
}

/** As opposed to an interruption, a rejected call, an error or a summary: nobody wants the agent restarted then. */
function stoppedByItself({ role, finish, error, summary }: Fields = {}): boolean {
  return role === 'assistant' && finish === 'stop' && error === undefined && summary !== true;
}

/** A prompt that names no agent goes to the default one, which may be allowed more than the one that stopped. */
function settingOf(prompt: Fields = {}): Pick<Prompt, 'agent' | 'model' | 'variant'> {
  const { providerID, modelID, variant } = fieldsOf(prompt.model);
  return {
    agent: stringOf(prompt.agent),
    model: { providerID: textOf(providerID), modelID: textOf(modelID) },
    variant: stringOf(variant),
  };
}
