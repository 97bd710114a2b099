import { lookUpIn } from './act-table.ts';
import { type ActSource, found, type Invocation, variablesOf } from './invocation.ts';
import { isLocalAddress, isOnOtherMachine, namesProduction } from './locality.ts';
import { DATABASE_CLIENTS } from './programs.ts';

const FILE_DATABASES = new Set(['sqlite3', 'duckdb']);
const STATEMENT_START = String.raw`(?:^|[;\n])[ \t]*`;
const DROP = new RegExp(
  String.raw`${STATEMENT_START}drop\s+(?:database|schema|keyspace|table)\s+(?:if\s+exists\s+)?["\x60[]?([\w$.-]+)`,
  'i',
);
const WIPE = /\.dropDatabase\(|^flush(?:all|db)\b/im;
const DISPOSABLE_NAME = /(?:^|[^a-z])(?:tests?|testing|testdb|dev|development|local|tmp|temp|scratch|ci|e2e)(?![a-z])/i;
const CONNECTION_VARIABLE = /^(?:PGHOST|MYSQL_HOST|DB_HOST|(?:DATABASE|DB|POSTGRES|MONGO(?:DB)?|REDIS)_UR[LI])$/;
const ENVIRONMENT_VARIABLE = /^(?:(?:RAILS|RACK|NODE|MIX|APP)_ENV|DJANGO_SETTINGS_MODULE|PGDATABASE)$/;
const CONNECTION_ARGUMENT = /^[a-z+]+:\/\/|^\$\{?\w*(?:URL|URI|DSN)|(?:^| )host=/i;
const PRISMA_DATASOURCE = /^Datasource .{0,200} at "([^"\n]+)"/m;

const anyTask = (pattern: RegExp) => (invocation: Invocation) => invocation.words.some((word) => pattern.test(word));

const table = lookUpIn({
  drop_database: [
    ['dropdb', '*'],
    ['mysqladmin', 'drop'],
    ['rails rake sequelize sequelize-cli', '', anyTask(/^db:(?:drop|reset|purge|migrate:reset)(?::all)?$/)],
    ['prisma', 'migrate reset'],
    ['prisma', 'db push', ({ has }) => has('--force-reset')],
    ['mix', 'ecto.drop, ecto.reset'],
    ['php artisan', '', anyTask(/^(?:migrate:fresh|db:wipe|doctrine:database:drop)$/)],
    ['python python3 manage.py django-admin', 'manage.py flush, manage.py reset_db, flush, reset_db'],
    ['dotnet', 'ef database drop'],
    ['sqlx diesel', 'database drop, database reset'],
    ['flyway', 'clean'],
    ['typeorm', 'schema:drop'],
  ],
});

/** Dropping a database, or a schema or table in one, that is not plainly local or for tests. */
export const databases: ActSource = {
  concerns: (command) => DATABASE_CLIENTS.has(command.program) || table.concerns(command),
  actsOf(invocation) {
    const names = droppedNames(invocation);
    return names && !isDisposable(invocation, names) ? [found('drop_database', names)] : [];
  },
};

function droppedNames(invocation: Invocation): string[] | null {
  const { command, words, values } = invocation;
  if (!DATABASE_CLIENTS.has(command.program)) {
    if (table.actsOf(invocation).length === 0) return null;
    return command.program === 'dropdb' || command.program === 'mysqladmin' ? words.slice(-1) : [];
  }
  if (FILE_DATABASES.has(command.program)) return null;
  const given = values('-c', '--command', '-e', '--execute', '--eval', '-q', '-Q', '--query');
  const statements = [...given, ...words.slice(0, 1), command.stdin ?? ''].join('\n');
  const name = DROP.exec(statements)?.[1];
  if (name) return [name];
  return WIPE.test(statements) ? [] : null;
}

/** With no host named, every one of these programs talks to this machine or to the development database. */
function isDisposable(invocation: Invocation, names: string[]): boolean {
  const { words, values } = invocation;
  const hosts = hostsOf(invocation);
  const isElsewhere = isOnOtherMachine(invocation.command);
  if ((!isElsewhere && hosts.some(isLocalAddress)) || names.some((name) => DISPOSABLE_NAME.test(name))) return true;
  const labels = [
    ...hosts,
    ...names,
    ...values('-d', '--dbname', '-D', '--database', '--env', '--environment', '--settings'),
    ...variables(invocation, ENVIRONMENT_VARIABLE),
    ...(DATABASE_CLIENTS.has(invocation.command.program) ? words : []),
  ];
  if (labels.some(namesProduction)) return false;
  if (labels.some((label) => DISPOSABLE_NAME.test(label))) return true;
  // A host with no dot is a container or a socket.
  return !isElsewhere && hosts.every((host) => !/[.$]/.test(host));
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
