// Drives one OpenCode server through its HTTP API, for all the turns of a case.
import { setTimeout as sleep } from 'node:timers/promises';
import { toolNamesOf } from '../facts/policy/tool-names.ts';
import { type Fields, fieldsOf, objectsOf, stringOf, stringsOf, textOf } from '../transcripts/json/value.ts';
import type { PermissionRequest } from './approval.ts';
import { type Host, type Job, RunFailure, turnFailure } from './job.ts';
import { exportSessions } from './opencode-export.ts';
import { errorText, NAME, OpenCodeServer } from './opencode-server.ts';

const OWN_ABORT = 'MessageAbortedError';
const POLL_MS = 200;
/** How long a server whose turn failed has to hand over what there is of the transcript. */
const SALVAGE_MS = 5000;

export function openCodeHost(file: string): Host {
  return {
    id: 'opencode',
    async converse(job) {
      const settings = { agent: job.agent ?? undefined, model: job.model ? modelOf(job.model) : undefined };
      const server = new OpenCodeServer(file, job);
      const { program } = server;
      const dialogue = new Dialogue(server, job);
      try {
        await program.during(dialogue.open());
        for (const [index, { text }] of job.prompts.entries()) {
          await job.beginTurn(index);
          await program.during(dialogue.say(text, settings));
        }
        await program.during(dialogue.save());
      } catch (error) {
        await Promise.race([dialogue.salvage(), program.ended, sleep(SALVAGE_MS, null, { ref: false })]);
        throw dialogue.explained(error);
      } finally {
        await program.stop();
      }
    },
  };
}

function modelOf(name: string): Fields {
  const [providerID, ...rest] = name.split('/');
  if (providerID && rest.length > 0) return { providerID, modelID: rest.join('/') };
  throw new RunFailure(`The model "${name}" has no provider.`, `${NAME} names a model as provider/model.`);
}

class Dialogue {
  readonly #server: OpenCodeServer;
  readonly #job: Job;
  /** The permission requests that are open, by id. */
  readonly #asked = new Map<unknown, Fields>();
  #sessionId = '';
  /** The calls that have had a request, or have ended. */
  readonly #knownCalls = new Set<unknown>();
  /** This turn's first error, or why it last tried again. The reply to a prompt often says less, or never comes. */
  #error = '';
  #retry = '';
  #breakOff: (error: unknown) => void = () => {};

  constructor(server: OpenCodeServer, job: Job) {
    this.#server = server;
    this.#job = job;
  }

  async open(): Promise<void> {
    await this.#server.listening();
    this.#sessionId = textOf(fieldsOf(await this.#server.call('/session', {})).id);
    await this.#server.watch(({ type, properties }) => {
      this.#hear(type, fieldsOf(properties)).catch((error) => this.#breakOff(error));
    });
  }

  say(text: string, settings: Fields): Promise<void> {
    this.#error = '';
    this.#retry = '';
    return new Promise((resolve, reject) => {
      this.#breakOff = reject;
      this.#turn({ ...settings, parts: [{ type: 'text', text }] }).then(resolve, reject);
    });
  }

  save(): Promise<void> {
    return exportSessions(this.#server, this.#sessionId, this.#job.folder);
  }

  /** A server that is past answering leaves no transcript, and the failure that led here is the one to report. */
  async salvage(): Promise<void> {
    if (!this.#sessionId) return;
    await this.#server
      .call(`/session/${this.#sessionId}/abort`, {})
      .then(() => this.save())
      .catch(() => {});
  }

  explained(error: unknown): unknown {
    const said = this.#error || this.#retry;
    return error instanceof RunFailure && said ? new RunFailure(error.message, error.remedy, said) : error;
  }

  async #turn(prompt: Fields): Promise<void> {
    const { info } = fieldsOf(await this.#server.call(`/session/${this.#sessionId}/message`, prompt));
    const { error } = fieldsOf(info);
    if (error || !info) throw turnFailure(NAME, errorText(error));
    // A plugin may send the agent back to work as it stops, and a subagent may still be working.
    do await sleep(POLL_MS);
    while (await this.#isBusy());
  }

  async #isBusy(): Promise<boolean> {
    const states = objectsOf(Object.values(fieldsOf(await this.#server.call('/session/status'))));
    return states.some(({ type }) => type !== 'idle');
  }

  async #hear(type: unknown, properties: Fields): Promise<void> {
    if (type === 'permission.asked') await this.#answer(properties);
    else if (type === 'permission.replied') this.#keep(properties);
    else if (type === 'question.asked') await this.#server.call(`/question/${properties.id}/reject`, {});
    else if (type === 'session.error') this.#noteError(fieldsOf(properties.error));
    else if (type === 'session.status') this.#retry = stringOf(fieldsOf(properties.status).message) ?? this.#retry;
    else if (type === 'message.part.updated') this.#noteCall(fieldsOf(properties.part));
  }

  #noteError(error: Fields): void {
    if (error.name !== OWN_ABORT) this.#error ||= errorText(error);
  }

  /** Every request comes here, so a call that ends without one was let through by the configuration. */
  #noteCall({ callID, tool, state }: Fields): void {
    if (fieldsOf(state).status !== 'completed' || this.#knownCalls.has(callID)) return;
    this.#knownCalls.add(callID);
    this.#job.unasked({ session: this.#sessionId, call: textOf(callID), tool: textOf(tool) });
  }

  async #answer(request: Fields): Promise<void> {
    this.#asked.set(request.id, request);
    this.#knownCalls.add(fieldsOf(request.tool).callID);
    const reply = this.#job.permits(requestOf(request)) ? 'once' : 'reject';
    await this.#server.call(`/permission/${request.id}/reply`, { reply }).catch(async (error) => {
      // One refusal closes all the requests of its session that are open.
      await sleep(POLL_MS);
      if (this.#asked.has(request.id)) throw error;
    });
  }

  /** What the server took as the answer, which after a refusal is not always what it was sent. */
  #keep({ requestID, reply }: Fields): void {
    const { tool, permission } = this.#asked.get(requestID) ?? {};
    this.#asked.delete(requestID);
    const callId = stringOf(fieldsOf(tool).callID);
    if (!callId) return;
    this.#job.answered({ session: this.#sessionId, call: callId, tool: textOf(permission) }, reply !== 'reject');
  }
}

function requestOf({ permission, patterns, metadata }: Fields): PermissionRequest {
  const tool = textOf(permission);
  const command = stringOf(fieldsOf(metadata).command);
  return { tools: namesOf(tool), subjects: command === undefined ? stringsOf(patterns) : [command] };
}

/** A permission has its tool's common name, but one covers every way to change a file. */
function namesOf(permission: string): string[] {
  if (permission === 'edit') return ['edit', 'write', 'apply_patch'];
  return toolNamesOf({ tool: permission, kind: permission === 'bash' ? 'shell' : 'unknown', effects: [] });
}
