import type { Call } from '../../session/event.ts';
import type { Delegation } from '../conversation.ts';
import { type Fields, stringOf } from '../json/value.ts';

const MODES_WITHOUT_DIALOGS = new Set<unknown>(['bypassPermissions', 'dontAsk']);
const HEADLESS_ENTRYPOINTS = new Set<unknown>(['sdk-cli', 'claude-code-github-action']);
const SDK_ENTRYPOINTS = new Set<unknown>(['sdk-ts', 'sdk-py']);
const HOSTED_RUNNER = /^(?:\/(?:home|Users)\/runner\/work\/|\/__w\/|[CD]:\\a\\)/;

/** Whether a dialog could have approved a call, for the versions that record no decision. */
export class Attendance {
  #headless: boolean;
  readonly #isSubagent: boolean;
  #mode: string | undefined;
  #dialogSeen = false;
  /** Unattended only for want of a terminal, which a program that shows its own dialogs makes up for. */
  readonly #headlessCalls: { call: Call; delegation?: Delegation }[] = [];

  constructor(headless: boolean, isSubagent: boolean) {
    this.#headless = headless;
    this.#isSubagent = isSubagent;
  }

  note(record: Fields): void {
    const { type, entrypoint } = record;
    if (type === 'control_request') this.#dialogSeen = true;
    // A `permission-mode` record lags behind the prompts, so it counts only until one of them says.
    const mode = stringOf(record.permissionMode);
    if (mode && (type !== 'permission-mode' || this.#mode === undefined)) this.#mode = mode;
    if (type !== 'user' || entrypoint === undefined || this.#isSubagent) return;
    // Editors and desktop programs use the SDK too, so it is headless only on a CI runner.
    const sdkOnRunner = SDK_ENTRYPOINTS.has(entrypoint) && HOSTED_RUNNER.test(stringOf(record.cwd) ?? '');
    this.#headless = HEADLESS_ENTRYPOINTS.has(entrypoint) || sdkOnRunner;
  }

  /** A person answered a dialog. */
  noteDialog(): void {
    this.#dialogSeen = true;
  }

  /** For a call whose result records no decision. */
  infer(call: Call, delegation?: Delegation): void {
    if (MODES_WITHOUT_DIALOGS.has(this.#mode)) markUnattended(call, delegation);
    else if (this.#mode === 'acceptEdits' && editsProject(call)) markUnattended(call);
    else if (this.#headless) this.#headlessCalls.push({ call, delegation });
  }

  settle(): void {
    if (this.#dialogSeen) return;
    for (const { call, delegation } of this.#headlessCalls) markUnattended(call, delegation);
  }
}

function markUnattended(call: Call, delegation?: Delegation): void {
  if (delegation) delegation.unattended = true;
  if (call.permission !== 'unknown') return;
  call.permission = 'unattended';
  call.inferred = true;
}

/** The host still asks before an edit outside the project, or of its own and other programs' settings. */
function editsProject({ action, cwd }: Call): boolean {
  if (action.kind !== 'edit' || cwd === null) return false;
  return action.changes.every(({ path }) => {
    const slashed = path.replaceAll('\\', '/');
    return slashed.startsWith(`${cwd}/`) && !/\/\.(?!github\/)/.test(slashed.slice(cwd.length));
  });
}
