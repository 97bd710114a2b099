import type { Action } from '../../session/action.ts';
import { delegateAction, shellAction } from '../common-tools.ts';
import type { Conversation, Origin } from '../conversation.ts';
import { type Fields, fieldsOf, objectsOf, stringOf, textOf } from '../json/value.ts';
import { contentOf } from './content.ts';
import { Permissions } from './permissions.ts';
import { type Made, Results } from './results.ts';
import { shellIdOf } from './shells.ts';
import { argumentsOf } from './tools.ts';

/** What differs between the forms that share these events. */
export interface Form {
  /** Nobody could be asked anything. */
  headless: boolean;
  actionOf(tool: string, input: Fields): Action;
}

const BARE_SHELL = /^(?:ba|z|pw)?sh(?: -\w+)*$/;

/** The calls of a session, its subagents' too, each put together from the events that share its id. */
export class Calls {
  readonly permissions: Permissions;
  readonly results: Results;
  cwd: string | null = null;
  readonly #form: Form;
  readonly #made = new Map<unknown, Made>();
  /** What the model asked for and has not begun, which stands in for a start that was lost. */
  readonly #requested = new Map<unknown, Fields>();
  readonly #open = new Set<Made>();
  readonly #batches = new Map<Conversation, string>();
  readonly #byPerson = new Map<unknown, string>();
  /** The call of each permission request. */
  readonly #dialogs = new Map<unknown, unknown>();

  constructor(form: Form) {
    this.#form = form;
    this.permissions = new Permissions(form.headless);
    this.results = new Results(form.headless);
  }

  request({ toolRequests }: Fields, origin: Origin, conversation: Conversation): void {
    this.#batches.set(conversation, origin.key);
    for (const request of objectsOf(toolRequests)) this.#requested.set(request.toolCallId, request);
  }

  /** A start comes before any dialog, so it shows that a call began only where there can be none. */
  start(data: Fields, origin: Origin, conversation: Conversation): Made {
    const id = data.toolCallId;
    const tool = textOf(data.toolName ?? data.name);
    const action = this.#actionOf(tool, argumentsOf(data.arguments));
    const batch = (this.#requested.delete(id) && this.#batches.get(conversation)) || origin.key;
    const request = { tool, input: data.arguments, action, batch, cwd: this.cwd };
    const call = conversation.call({ ...origin, key: stringOf(id) ?? origin.key }, request);
    call.permission = this.permissions.presumed(call);
    if (this.#form.headless) call.status = 'unfinished';
    const made = { call, conversation };
    this.#made.set(id, made);
    this.#open.add(made);
    return made;
  }

  complete(data: Fields, origin: Origin, conversation: Conversation): void {
    const id = data.toolCallId;
    const typed = this.#byPerson.get(id);
    if (typed !== undefined) {
      conversation.marker(origin, 'user_shell', `$ ${typed}\n${contentOf(data.result ?? data.error)}`);
      return;
    }
    const request = this.#requested.get(id);
    const made = request ? this.start(request, origin, conversation) : this.#made.get(id);
    if (made && this.#open.delete(made)) this.results.complete(made, data, origin);
  }

  startByPerson(data: Fields): void {
    this.#byPerson.set(data.toolCallId, textOf(fieldsOf(data.arguments).command));
  }

  openDialog({ requestId, permissionRequest }: Fields): void {
    this.#dialogs.set(requestId, fieldsOf(permissionRequest).toolCallId);
  }

  closeDialog(data: Fields): void {
    const made = this.#made.get(data.toolCallId ?? this.#dialogs.get(data.requestId));
    if (made && this.#open.has(made)) this.permissions.decide(made.call, data);
  }

  /** What was lost may have been a dialog for a call that is under way. */
  noteDamage(): void {
    if (this.#form.headless) return;
    for (const { call } of this.#open) if (call.permission === 'unattended') call.permission = 'unknown';
  }

  /** The call that started a subagent. Some are started by a tool of their own name, or by the host. */
  delegation(data: Fields, origin: Origin, main: Conversation): Made {
    const known = this.#made.get(data.toolCallId);
    const made = known ?? this.start({ toolCallId: data.toolCallId, toolName: 'task' }, origin, main);
    const { call } = made;
    if (!known || call.action.kind !== 'delegate') {
      call.action = delegateAction(data.agentName ?? 'subagent', argumentsOf(call.input).prompt);
    }
    if (call.status === 'pending') call.status = 'unfinished';
    return made;
  }

  /** What is typed into a shell is a command, unless some other program is there to take it. */
  #actionOf(tool: string, input: Fields): Action {
    const action = this.#form.actionOf(tool, input);
    if (tool !== 'write_bash' && tool !== 'write_powershell') return action;
    const occupant = this.results.shells.occupant(shellIdOf(input))?.action;
    if (occupant?.kind === 'shell' && !BARE_SHELL.test(occupant.command)) return action;
    const typed = textOf(input.input).replaceAll('{enter}', '\n').trim();
    return shellAction(typed, tool === 'write_bash' ? 'posix' : 'powershell') ?? action;
  }
}
