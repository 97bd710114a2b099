import { unescape as decode } from 'node:querystring';
import { joinPath } from '../../shell/paths.ts';
import { type Fields, fieldsOf, folderOf, stringOf, textOf } from '../json/value.ts';

/** The settings under which calls are made. Codex writes them anew for each turn. */
export class Turn {
  cwd: string | null = null;
  model = 'unknown';
  /** Counts the replies of the model. */
  #reply = 0;
  #answered = false;
  #headless: boolean;
  #neverAsks = false;
  #unconfined = false;
  readonly #thread: string;

  constructor(thread: string, headless: boolean) {
    this.#thread = thread;
    this.#headless = headless;
  }

  /** Whether a dialog would have reached a person. */
  get canAsk(): boolean {
    return !this.#headless && !this.#neverAsks;
  }

  get unattended(): boolean {
    return !this.canAsk || this.#unconfined;
  }

  noteSession({ cwd, source, originator }: Fields): void {
    this.cwd = folderOf(cwd);
    this.#headless ||= source === 'exec' || originator === 'codex_exec';
  }

  /** A session that `codex exec` began may be resumed in a terminal, and the other way round. */
  noteStart({ turn_attribution: attribution }: Fields): void {
    const trigger = fieldsOf(attribution).turn_trigger;
    if (trigger === 'exec' || trigger === 'user') this.#headless = trigger === 'exec';
    this.noteResult();
  }

  noteContext({ cwd, model, approval_policy: policy, sandbox_policy, permission_profile }: Fields): void {
    const sandbox = fieldsOf(sandbox_policy);
    const hasNoSandbox =
      (sandbox.type ?? sandbox.mode) === 'danger-full-access' || fieldsOf(permission_profile).type === 'disabled';
    this.cwd = folderOf(cwd) ?? this.cwd;
    this.model = stringOf(model) ?? this.model;
    this.#neverAsks = policy === 'never';
    // `untrusted` asks before each command, with or without a sandbox.
    this.#unconfined = hasNoSandbox && policy !== 'untrusted';
  }

  /** The model has been shown something, so its next call belongs to a new reply. */
  noteResult(): void {
    this.#answered = true;
  }

  batch(): string {
    if (this.#answered) this.#reply++;
    this.#answered = false;
    return `${this.#thread}:${this.#reply}`;
  }

  /** Where a call starts, given the path or `file:` URL that it names. */
  folder(named: unknown): string | null {
    const text = textOf(named);
    const folder = folderOf(text.startsWith('file://') ? pathOfUrl(text) : text);
    return folder === null ? this.cwd : joinPath(this.cwd ?? '.', folder);
  }
}

/** Node's own conversion follows this machine's platform, not the agent's. */
function pathOfUrl(url: string): string {
  return decode(url.slice('file://'.length)).replace(/^\/(?=[A-Za-z]:)/, '');
}
