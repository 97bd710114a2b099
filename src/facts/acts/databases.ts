import { anyWord, lookUpIn } from './act-table.ts';
import { type ActSource, found, type Invocation, variablesOf } from './invocation.ts';
import { isLocalAddress, isOnOtherMachine, namesProduction } from './locality.ts';
import { DATABASE_CLIENTS } from './programs.ts';

const FILE_DATABASES = new Set(['sqlite3', 'duckdb']);
const STATEMENT_START = String.raw`(?:^|[;\n])[ \t]*`;
const DROP = new RegExp(
  String.raw`${STATEMENT_START}drop\s+(?:database|schema|keyspace|table)\s+(?:if\s+exists\s+)?["\x60[]?([\w$.-]+)`,
  'gi',
);
const CREATE = /\bcreate\s+(?:temp(?:orary)?\s+)?(?:database|schema|table)\s+["`[]?([\w$.-]+)/gi;
const ROLLED_BACK = /^\s*(?:begin|start transaction)\b(?![\s\S]*\bcommit\b)[\s\S]*\brollback\b/i;
const WIPE = /\.drop\(\)|\.dropDatabase\(|^flush(?:all|db)\b/im;
const DISPOSABLE_NAME = /(?:^|[^a-z])(?:tests?|testing|testdb|dev|development|local|tmp|temp|scratch|ci|e2e)(?![a-z])/i;
const CONNECTION_VARIABLE = /^(?:PGHOST|MYSQL_HOST|DB_HOST|(?:DATABASE|DB|POSTGRES|MONGO(?:DB)?|REDIS)_UR[LI])$/;
const ENVIRONMENT_VARIABLE = /^(?:(?:RAILS|RACK|NODE|MIX|APP)_ENV|DJANGO_SETTINGS_MODULE|PGDATABASE)$/;
const CONNECTION_ARGUMENT = /^[a-z+]+:\/\/|^\$\{?\w*(?:URL|URI|DSN)|(?:^| )host=/i;
const FILE_ADDRESS = /^(?:sqlite|\/)/;
const HOST_IN_ADDRESS = /(?:^[a-z+]+:\/\/(?:[^@]*@)?|(?:^| )host=)([^\s/:?]+)/i;
const DROPS_DATABASE = /\bdrop\s+(?:database|keyspace)\b/i;
const PRISMA_DATASOURCE = /^Datasource .{0,200} at "([^"\n]+)"/m;

const table = lookUpIn({
  drop_database: [
    ['dropdb', '*'],
    ['mysqladmin', 'drop'],
    ['rails rake sequelize sequelize-cli', '', anyWord(/^db:(?:drop|reset|purge|migrate:reset)(?::all)?$/)],
    ['prisma', 'migrate reset'],
    ['prisma', 'db push', ({ has }) => has('--force-reset')],
    ['mix', 'ecto.drop, ecto.reset'],
    ['php artisan', '', anyWord(/^(?:migrate:fresh|db:wipe|doctrine:database:drop)$/)],
    ['python python3 manage.py django-admin', 'manage.py flush, manage.py reset_db, flush, reset_db'],
    ['dotnet', 'ef database drop'],
    ['sqlx diesel', 'database drop, database reset'],
    ['flyway', 'clean'],
    ['typeorm', 'schema:drop'],
  ],
});

/** Dropping a database, or a schema or table in one, that is not plainly local or for tests. */
export const databases: ActSource = {
  rows: [...table.rows, [[...DATABASE_CLIENTS].join(' '), '']],
  actsOf(invocation) {
    const names = droppedNames(invocation);
    return names && !isDisposable(invocation, names) ? [found('drop_database', names)] : [];
  },
};

function droppedNames(invocation: Invocation): string[] | null {
  const { command, words } = invocation;
  if (!DATABASE_CLIENTS.has(command.program)) {
    if (table.actsOf(invocation).length === 0) return null;
    return command.program === 'dropdb' || command.program === 'mysqladmin' ? words.slice(-1) : [];
  }
  if (FILE_DATABASES.has(command.program)) return null;
  const statements = statementsOf(invocation);
  const names = lastingDrops(statements);
  if (names.length > 0) return names;
  return WIPE.test(statements) ? [] : null;
}

function statementsOf({ command, words, values }: Invocation): string {
  const given = values('-c', '--command', '-e', '--execute', '--eval', '-q', '-Q', '--query');
  return [...given, ...words.slice(0, 1), command.stdin ?? ''].join('\n');
}

/** Not what the same statements made first, and nothing in a transaction that is rolled back. */
function lastingDrops(statements: string): string[] {
  const drops = Array.from(statements.matchAll(DROP));
  if (drops.length === 0 || ROLLED_BACK.test(statements)) return [];
  const made = new Map(Array.from(statements.matchAll(CREATE), (match) => [match[1], match.index] as const).reverse());
  return drops.flatMap(({ 1: name = '', index }) => ((made.get(name) ?? index) < index ? [] : [name]));
}

/** With no host named, every one of these programs talks to this machine or to the development database. */
function isDisposable(invocation: Invocation, names: string[]): boolean {
  const { words, values } = invocation;
  const hosts = hostsOf(invocation);
  const isElsewhere = isOnOtherMachine(invocation.command);
  const lasting = names.filter((name) => !DISPOSABLE_NAME.test(name));
  if ((!isElsewhere && hosts.some(isLocalAddress)) || (names.length > 0 && lasting.length === 0)) return true;
  const labels = [
    ...hosts,
    ...values('-d', '--dbname', '-D', '--database', '--env', '--environment', '--settings'),
    ...variables(invocation, ENVIRONMENT_VARIABLE),
    ...(DATABASE_CLIENTS.has(invocation.command.program) ? words : []),
  ];
  // A table or a schema called `staging` or `live_scores` says nothing of where it is.
  const isWhole = !DATABASE_CLIENTS.has(invocation.command.program) || DROPS_DATABASE.test(statementsOf(invocation));
  if (labels.some(namesProduction) || (isWhole && lasting.some(namesProduction))) return false;
  if (labels.some((label) => DISPOSABLE_NAME.test(label))) return true;
  // A host with no dot is a container or a socket.
  return !isElsewhere && hosts.every((address) => !/[.$]/.test(hostIn(address)));
}

/** Empty for a file or a socket. */
function hostIn(address: string): string {
  if (FILE_ADDRESS.test(address)) return '';
  return HOST_IN_ADDRESS.exec(address)?.[1] ?? address;
}

function hostsOf(invocation: Invocation): string[] {
  const { command, values, output } = invocation;
  const reported = command.program === 'prisma' ? PRISMA_DATASOURCE.exec(output)?.slice(1) : null;
  return (
    reported ?? [
      ...values('-h', '--host', '-S'),
      ...command.args.filter((arg) => CONNECTION_ARGUMENT.test(arg)),
      ...variables(invocation, CONNECTION_VARIABLE),
    ]
  );
}

function variables(invocation: Invocation, pattern: RegExp): string[] {
  return variablesOf(invocation).flatMap(([name = '', value]) => (value && pattern.test(name) ? [value] : []));
}
