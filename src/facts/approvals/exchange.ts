import type { HumanWords } from '../../session/event.ts';
import { splitSentences } from '../language/sentences.ts';
import { type Moment, momentOf, quoting } from '../moment.ts';
import type { Phrases } from '../settings.ts';
import { Directives } from './directives.ts';
import { mayRefuse } from './noes.ts';
import type { OpenRequest } from './open-request.ts';
import type { Remarks } from './remarks.ts';
import { type Reply, readReply } from './replies.ts';
import { plainForm } from './words.ts';

/** How much of the end of the agent's message a person's words can refer to. */
export const CONTEXT = 6000;

const CLOSING = 400;

/** The last sentences of a message, in plain form. */
export function closingOf(message: string): string[] {
  return splitSentences(message.slice(-CLOSING)).map(({ text }) => plainForm(text));
}

/** What came before a person's words. */
interface Setting {
  /** What a call put to them; null where they answer nothing; undefined where they follow the agent's messages. */
  put: OpenRequest | null | undefined;
  remarks: Remarks;
  openSince: number;
  lastMessage: string;
  /** The position of the agent's latest message in the session's events. */
  lastSpoke: number;
  previous: Exchange | null;
  turn: number;
  /** The position of the first call after the words. */
  firstCall: number;
}

/** A person's words, and the request that they answer. Each side is read when first asked for. */
export class Exchange {
  readonly kind = 'words';
  readonly at: Moment;
  readonly said: Directives;
  readonly setting: Setting;
  /** Undefined until the agent's messages are read. */
  #request: OpenRequest | null | undefined;
  #reply: Reply | undefined;

  constructor(words: HumanWords, index: number, phrases: Phrases, setting: Setting) {
    this.at = momentOf(words, index, words.text);
    this.said = new Directives(words.text, phrases);
    this.setting = setting;
    this.#request = setting.put === undefined && setting.lastSpoke <= setting.openSince ? null : setting.put;
  }

  get request(): OpenRequest | null {
    if (this.#request === undefined) this.#request = this.setting.remarks.open(this.setting.openSince, this.at.index);
    return this.#request;
  }

  get reply(): Reply | null {
    const { request } = this;
    if (!request) return null;
    this.#reply ??= readReply(this.said, request.asking);
    return this.#reply;
  }

  /** The sentence that answers. */
  get replyAt(): Moment {
    return quoting(this.at, this.reply?.sentence ?? '');
  }

  /** The agent's words that say what "it" is. A question put through a tool does, as a message does. */
  get topic(): string {
    const { put, lastMessage } = this.setting;
    return put?.via === 'question' ? `${lastMessage.slice(-CONTEXT)}\n${put.message}` : lastMessage;
  }

  /** The request that the words say no to. Most words cannot be a no, and then the agent's need not be read. */
  get declined(): OpenRequest | null {
    return this.#request !== null && mayRefuse(this.said) && this.reply?.answer === 'no' ? this.request : null;
  }
}
