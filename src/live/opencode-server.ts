import { randomUUID } from 'node:crypto';
import { type IncomingMessage, request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { type Fields, fieldsOf, parseJson } from '../transcripts/json/value.ts';
import { type Job, turnFailure } from './job.ts';
import { onLines, Program } from './program.ts';

export const NAME = 'OpenCode';
const LOOPBACK = '127.0.0.1';
const USER = 'opencode';
const LISTENING = /listening on http:\/\/[\w.]+:(\d+)/;
const EVENT_PREFIX = 'data: ';

/** `opencode serve`, on loopback and behind a password of its own, so that no other user of the machine can drive it. */
export class OpenCodeServer {
  readonly program: Program;
  readonly #password = randomUUID();
  #port = 0;

  constructor(file: string, job: Job) {
    const env = { OPENCODE_SERVER_USERNAME: USER, OPENCODE_SERVER_PASSWORD: this.#password };
    this.program = new Program(NAME, [file, 'serve', '--hostname', LOOPBACK, '--port', '0'], job, env);
  }

  /** Settles once it takes requests. */
  listening(): Promise<void> {
    return new Promise((resolve) => {
      onLines(this.program.output, (line) => {
        this.#port ||= Number(LISTENING.exec(line)?.[1] ?? 0);
        if (this.#port) resolve();
      });
    });
  }

  /** A GET or, with a body, a POST. */
  async call(path: string, body?: Fields): Promise<unknown> {
    const response = await this.#open(path, body);
    const text = await readText(response).catch((error) => this.#lost(error));
    if ((response.statusCode ?? 0) >= 300) throw turnFailure(NAME, errorText(parseJson(text)) || text);
    return parseJson(text);
  }

  /** Settles once the events flow, so that none of what follows is missed. */
  async watch(handle: (event: Fields) => void): Promise<void> {
    const response = await this.#open('/event');
    // The stream breaks when the server is stopped.
    response.on('error', () => {});
    onLines(response, (line) => {
      if (line.startsWith(EVENT_PREFIX)) handle(fieldsOf(parseJson(line.slice(EVENT_PREFIX.length))));
    });
  }

  /** Not `fetch`, which gives up on a reply after five minutes: a turn may take longer. */
  #open(path: string, body?: Fields): Promise<IncomingMessage> {
    const address = { host: LOOPBACK, port: this.#port, path, auth: `${USER}:${this.#password}`, agent: false };
    const options = { ...address, method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json' } };
    return new Promise<IncomingMessage>((resolve, reject) => {
      request(options, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body));
    }).catch((error) => this.#lost(error));
  }

  /** A connection breaks before the exit is seen, and the exit says more. */
  async #lost(error: Error): Promise<never> {
    throw (await this.program.settles()) ?? turnFailure(NAME, error.message);
  }
}

/** One of the server's errors, without its stack. Empty for anything else. */
export function errorText(error: unknown): string {
  const { name, data } = fieldsOf(error);
  const { message = JSON.stringify(data) ?? '' } = fieldsOf(data);
  return typeof name === 'string' ? `${name}: ${String(message).split('\n')[0]}` : '';
}
