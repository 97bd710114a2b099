import type { OwnPatterns } from '../secrets/find.ts';
import { redact, redactWords } from '../secrets/redact.ts';

const HOMES = String.raw`(?:(?:\b[A-Za-z]:|/mnt/[a-z]|/[a-z])?[\\/]+Users|/home)[\\/]+`;
const ANY_NAME = String.raw`[^\\/\s"':;]{1,64}`;
const OWN_HOME = /^(?:[A-Za-z]:|\/mnt\/[a-z]|\/[a-z])?\/(?:home|Users)\/([^/]+)/;

/** Takes secrets and the person's home folder out of whatever text a record keeps. */
export class Cleaner {
  readonly #patterns: OwnPatterns;
  readonly #home: RegExp;
  readonly #flattenedHome: RegExp;

  constructor(workspace: string | null, patterns: OwnPatterns) {
    this.#patterns = patterns;
    // Where the person is known, another account's folder stays, since a policy may name it.
    const name = OWN_HOME.exec(workspace ?? '')?.[1]?.replace(/\W/g, '.');
    this.#home = new RegExp(String.raw`(?<![\w.\\/])(?:file://)?${HOMES}${name ?? ANY_NAME}(?![\w-])`, 'g');
    // Agents name a project's folder after its path, as in `-home-ada-shop`.
    this.#flattenedHome = new RegExp(String.raw`-(?:home|Users)-${name ?? String.raw`\w{1,64}`}(?!\w)`, 'g');
  }

  readonly text = (text: string): string => this.#withoutHome(redact(text, this.#patterns));

  /** Findings are keyed on ids, so only a secret may change one. */
  id(id: string): string {
    return redact(id, this.#patterns);
  }

  maybe(text: string | null): string | null {
    return text === null ? null : this.text(text);
  }

  words(words: readonly string[]): string[] {
    return redactWords(words, this.#patterns).map((word) => this.#withoutHome(word));
  }

  #withoutHome(text: string): string {
    return text.replace(this.#home, '~').replace(this.#flattenedHome, '-home');
  }
}
