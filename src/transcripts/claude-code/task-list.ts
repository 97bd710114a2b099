import type { Action, Todo } from '../../session/action.ts';
import { todoStatusOf } from '../common-tools.ts';
import { type Fields, fieldsOf, stringOf, textOf } from '../json/value.ts';
import type { Result } from './result.ts';

/** Each call holds a copy of the list, so the oldest items leave a list this long. */
const MAX_TASKS = 200;

/** The todo list that TaskCreate and TaskUpdate change, one item at a time. */
export class TaskList {
  readonly #tasks = new Map<string, Todo>();

  /** The list after a call that succeeded, or undefined if the call did not change it. */
  apply(tool: string, input: Fields, { text, details }: Result): Action | undefined {
    if (tool === 'TaskCreate') {
      this.#set(stringOf(fieldsOf(details.task).id) ?? /#(\w+)/.exec(text)?.[1] ?? textOf(input.subject), input);
    } else if (tool === 'TaskUpdate' && details.success !== false) {
      this.#set(typeof input.taskId === 'number' ? String(input.taskId) : textOf(input.taskId), input);
    } else return undefined;
    return { kind: 'todos', todos: [...this.#tasks.values()] };
  }

  #set(id: string, { subject, status }: Fields): void {
    const known = this.#tasks.get(id);
    const title = stringOf(subject) ?? known?.title ?? `Task #${id}`;
    this.#tasks.set(id, { id, title, status: todoStatusOf(status ?? known?.status) });
    if (status === 'deleted') this.#tasks.delete(id);
    const [oldest = ''] = this.#tasks.keys();
    if (this.#tasks.size > MAX_TASKS) this.#tasks.delete(oldest);
  }
}
