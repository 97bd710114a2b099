import type { Action, Todo } from '../../session/action.ts';
import { todoStatusOf } from '../common-tools.ts';
import { type Filter, type Row, type TodoChange, todoChangesIn } from './sql.ts';

/** Each call holds a copy of the list, so the oldest items leave a list this long. */
const MAX_TODOS = 200;

/** Copilot has no todo tool: the model keeps its list in a table, with SQL. */
export class TodoTable {
  readonly #rows = new Map<string, Row>();

  /** The list after a query that succeeded, or undefined if the query did not plainly change it. */
  apply(query: string): Action | undefined {
    const changes = todoChangesIn(query);
    for (const change of changes) this.#change(change);
    return changes.length ? { kind: 'todos', todos: [...this.#rows].map(todoOf) } : undefined;
  }

  #change(change: TodoChange): void {
    if (change.kind === 'insert') {
      for (const row of change.rows) {
        if (row.id !== undefined && !(change.keepsExisting && this.#rows.has(row.id))) this.#set(row.id, row);
      }
      return;
    }
    for (const id of this.#matching(change.filter)) {
      if (change.kind === 'delete') this.#rows.delete(id);
      else this.#set(id, change.row);
    }
  }

  /** An id counts even if it is not known, since its row may come from a statement that was not read. */
  #matching(filter: Filter): string[] {
    if (filter?.column === 'id') return [...filter.values];
    const matches = ([, row]: [string, Row]) => !filter || filter.values.has(row[filter.column] ?? '');
    return [...this.#rows].filter(matches).map(([id]) => id);
  }

  #set(id: string, { title, status }: Row): void {
    const known = this.#rows.get(id);
    this.#rows.set(id, { title: title ?? known?.title, status: status ?? known?.status ?? 'pending' });
    const [oldest = ''] = this.#rows.keys();
    if (this.#rows.size > MAX_TODOS) this.#rows.delete(oldest);
  }
}

function todoOf([id, { title, status }]: [string, Row]): Todo {
  return { id, title: title ?? id, status: status === 'done' ? 'completed' : todoStatusOf(status) };
}
