import type { OwnPatterns } from '../secrets/find.ts';
import { maybeSecrets, redact, redactWords } from '../secrets/redact.ts';
import type { Event } from '../session/event.ts';
import type { Session } from '../session/session.ts';

const DRIVE = String.raw`(?:\b[A-Za-z]:|/mnt/[a-z]|(?<![\w.])/[a-z])`;
const USERS = String.raw`${DRIVE}?[\\/]{1,2}Users[\\/]{1,2}`;
const HOMES = `(?:${USERS}|/home/)`;
const OWN_HOME = new RegExp(`^${HOMES}([^/]+)`);
const anyIn = (homes: string) => String.raw`(?<![\w.])${homes}[^\\/\s"':;]{1,64}`;
const ANY_FLATTENED_HOME = /(?<!\w)-(?:home|Users)-\w{1,64}/g;

/** Unlike a name in source code that is assigned to `token`. */
const PASSWORD_LIKE = /^(?=.*\d)(?=.*[A-Za-z])[^\s/$.(][^\s(]{7,200}$/;
/** As a person hands one over: "the password is …". */
const TOLD = /\b(?:password|passphrase|secret|token|key) is ["'`]?([^\s"'`]{7,200}[^\s"'`.,;)])/gi;
/** Each is looked for in every text that is kept. */
const MOST_KNOWN_SECRETS = 1000;

/** Takes secrets and the person's home folder out of whatever text a record keeps. */
export class Cleaner {
  readonly #patterns: OwnPatterns;
  readonly #known: string[];
  readonly #home: RegExp;
  readonly #flattenedHome: RegExp;

  constructor({ workspace, events }: Session, patterns: OwnPatterns) {
    this.#patterns = patterns;
    this.#known = secretsIn(events, patterns);
    // Where the person is known, another folder in /home stays: it is a server's account, which a policy may name.
    const name = OWN_HOME.exec(workspace ?? '')?.[1]?.replace(/\W/g, '.');
    this.#home = new RegExp(name ? String.raw`${HOMES}${name}(?![\w-])|${anyIn(USERS)}` : anyIn(HOMES), 'g');
    // Agents name a project's folder after its path, as in `-home-ada-shop`.
    this.#flattenedHome = name ? new RegExp(String.raw`-(?:home|Users)-${name}(?!\w)`, 'g') : ANY_FLATTENED_HOME;
  }

  readonly text = (text: string): string => this.#withoutKnown(redact(text, this.#patterns));

  /** Findings are keyed on ids, so only a secret may change one. */
  id(id: string): string {
    return redact(id, this.#patterns);
  }

  maybe(text: string | null): string | null {
    return text === null ? null : this.text(text);
  }

  words(words: readonly string[]): string[] {
    return redactWords(words, this.#patterns).map((word) => this.#withoutKnown(word));
  }

  #withoutKnown(text: string): string {
    const hidden = this.#known.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
    return hidden.replace(this.#home, '~').replace(this.#flattenedHome, '-home');
  }
}

/** A password is known by the name beside it, and may then be used with none: `PASSWORD=…; ./deploy $PASSWORD`. */
function secretsIn(events: Event[], patterns: OwnPatterns): string[] {
  const values = events
    .flatMap(textsOf)
    .flatMap((text) => maybeSecrets(text, patterns).map(({ start, end }) => text.slice(start, end)));
  const prose = events.flatMap((event) => (event.type === 'call' ? [] : textsOf(event)));
  const told = prose.flatMap((text) => Array.from(text.matchAll(TOLD), ([, value = '']) => value));
  return [...new Set([...values, ...told])]
    .filter((value) => PASSWORD_LIKE.test(value.slice(0, 256)))
    .slice(0, MOST_KNOWN_SECRETS);
}

function textsOf(event: Event): string[] {
  if (event.type !== 'call') return [event.type === 'outcome' ? event.output : (event.text ?? '')];
  const { action, output } = event;
  if (action.kind === 'edit') return action.changes.map(({ added = '' }) => added);
  return action.kind === 'shell' ? [action.command, output] : [output];
}
