import { resolve } from 'node:path';
import { projectRoot } from '../config/project-root.ts';
import type { LiveCall, LiveSession } from '../guard/live.ts';
import { type LogFault, logRuling } from '../guard/log.ts';
import type { Ruling } from '../guard/ruling.ts';
import { actionOf } from '../transcripts/common-tools.ts';
import { type Fields, fieldsOf, folderOf, stringOf, textOf } from '../transcripts/json/value.ts';
import { openCode } from '../transcripts/opencode/reader.ts';
import { TOOLS } from '../transcripts/opencode/tools.ts';
import { tellPerson } from './client.ts';
import type { CallInput, Client, PluginInput } from './host.ts';
import { infoOf, readSession } from './read-session.ts';

/** The project that OpenCode has open, with its sessions and calls in the guard's terms. */
export class Project {
  readonly client: Client;
  readonly #directory: string;
  readonly #workspace: string;
  readonly #cacheFolder: string;
  /** By session: its topmost ancestor, and the agent of its latest message. */
  readonly #roots = new Map<string, string>();
  readonly #agents = new Map<string, string>();
  #lastLogFault: LogFault = null;

  constructor({ client, directory }: PluginInput, cacheFolder: string) {
    this.#cacheFolder = cacheFolder;
    this.client = client;
    this.#directory = directory;
    this.#workspace = projectRoot(directory);
  }

  /** A subagent belongs to its parent's session. */
  async sessionOf(sessionID: string): Promise<LiveSession> {
    const id = await this.#rootOf(sessionID);
    const workspace = this.#workspace;
    return {
      host: openCode.host,
      id,
      workspace,
      env: process.env,
      cacheFolder: this.#cacheFolder,
      read: () => readSession(this.client, id, workspace),
    };
  }

  callOf(live: LiveSession, { tool, sessionID, callID }: CallInput, input: unknown): LiveCall {
    const fields = fieldsOf(input);
    return {
      id: callID,
      tool,
      input,
      action: actionOf(TOOLS, tool, fields),
      agent: this.#agents.get(sessionID) ?? 'build',
      mainAgent: this.#agents.get(live.id),
      cwd: folderOf(resolve(this.#directory, textOf(fields.workdir))),
    };
  }

  /** The hooks around a call do not say which agent makes it. */
  noteMessage({ role, sessionID, agent }: Fields): void {
    if (role === 'assistant' && typeof agent === 'string') this.#agents.set(textOf(sessionID), agent);
  }

  /** Logs a ruling, and shows it to the person. */
  async announce(live: LiveSession, call: LiveCall | null, ruling: Ruling): Promise<void> {
    await this.logging(logRuling(live, call, ruling));
    await tellPerson(this.client, ruling.message);
  }

  /** A log that cannot be written is told of once, and not at every call. */
  async logging(entry: Promise<LogFault>): Promise<void> {
    const fault = await entry;
    if (fault && fault !== this.#lastLogFault) await tellPerson(this.client, fault);
    this.#lastLogFault = fault;
  }

  async #rootOf(id: string): Promise<string> {
    const known = this.#roots.get(id);
    if (known) return known;
    const parent = stringOf((await infoOf(this.client, id)).parentID);
    const root = parent === undefined ? id : await this.#rootOf(parent);
    this.#roots.set(id, root);
    return root;
  }
}
