// The few shapes of SQL that plainly change the `todos` table. Nothing is run, and any other statement is passed over.

export type Row = Readonly<Record<string, string | undefined>>;

/** The rows whose column has one of these values; null for every row. */
export type Filter = { column: string; values: ReadonlySet<string> } | null;

export type TodoChange =
  | { kind: 'insert'; rows: Row[]; keepsExisting: boolean }
  | { kind: 'update'; row: Row; filter: Filter }
  | { kind: 'delete'; filter: Filter };

const MAX_QUERY_LENGTH = 200_000;
const COMMENT_OR_STRING = /--[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|(?:'[^']*'?)+|(?:"[^"]*"?)+/g;
/** A string is replaced by its number between these marks, so that no pattern below can match inside one. */
const STRING = /^'(\d+)'$/;
const CALL = /\b(?:datetime|date|strftime)\s?\([^()]*\)/g;

const INSERT = /^(?:insert(?: or (\w+))?|replace) into todos ?\(([^()]*)\) ?values ?(\(.*\))$/;
const UPDATE = /^update todos set (.+)$/;
const DELETE = /^delete from todos$/;
const ROW = /\(([^()]*)\)/g;
const CONDITION = /^(id|status|title) ?(?:==? ?([\w']+)|in ?\(([^()]*)\))$/;

export function todoChangesIn(query: string): TodoChange[] {
  if (query.length > MAX_QUERY_LENGTH) return [];
  const strings: string[] = [];
  const hide = (token: string) => (/^['"]/.test(token) ? `'${strings.push(unquoted(token)) - 1}'` : ' ');
  const bare = query.replace(COMMENT_OR_STRING, hide).toLowerCase().replace(/\s+/g, ' ').replace(CALL, 'null');
  const literal: Literal = (term = '') => {
    const index = STRING.exec(term.trim())?.[1];
    return index === undefined ? /^\d+$/.exec(term.trim())?.[0] : strings[Number(index)];
  };
  return bare.split(';').flatMap((statement) => changeOf(statement.trim(), literal) ?? []);
}

/** The value of a term, if it is a string or a number. */
type Literal = (term: string | undefined) => string | undefined;

function unquoted(token: string): string {
  const quote = token.charAt(0);
  return token.slice(1, -1).replaceAll(quote + quote, quote);
}

function changeOf(statement: string, literal: Literal): TodoChange | undefined {
  const [action = '', condition] = statement.split(' where ', 2);
  const [, conflict, columns, rows] = INSERT.exec(statement.split(' on conflict', 1)[0] ?? '') ?? [];
  if (columns && rows) {
    const keepsExisting = conflict === 'ignore' || statement.endsWith('do nothing');
    return { kind: 'insert', rows: rowsOf(columns, rows, literal), keepsExisting };
  }
  const filter = condition === undefined ? null : filterOf(condition, literal);
  if (filter === undefined) return undefined;
  if (DELETE.test(action)) return { kind: 'delete', filter };
  const pairs = UPDATE.exec(action)?.[1]?.split(',');
  const entries = pairs?.map((pair) => pair.split('=')).map(([column = '', term]) => [column.trim(), literal(term)]);
  return entries && { kind: 'update', row: Object.fromEntries(entries), filter };
}

function rowsOf(columns: string, rows: string, literal: Literal): Row[] {
  const names = columns.split(',').map((name) => name.trim());
  return [...rows.matchAll(ROW)].map(([, terms = '']) =>
    Object.fromEntries(terms.split(',').map((term, index) => [names[index], literal(term)])),
  );
}

/** Undefined if the condition is more than a list of values for one column. */
function filterOf(condition: string, literal: Literal): Filter | undefined {
  const tests = condition.split(' or ').map((test) => CONDITION.exec(test.trim()));
  const column = tests[0]?.[1];
  if (!column || tests.some((test) => test?.[1] !== column)) return undefined;
  const terms = tests.flatMap((test) => (test?.[2] ?? test?.[3] ?? '').split(','));
  return { column, values: new Set(terms.flatMap((term) => literal(term) ?? [])) };
}
