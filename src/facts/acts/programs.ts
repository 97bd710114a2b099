import { names } from '../../shell/arguments.ts';
import type { Command } from '../../shell/command.ts';

export const isForgeClient = ({ program }: Command): boolean => program === 'gh' || program === 'glab';

export const DATABASE_CLIENTS: ReadonlySet<string> = new Set(
  names(`psql pgcli mysql mariadb mongo mongosh redis-cli valkey-cli sqlite3 duckdb sqlcmd cqlsh clickhouse-client
    cockroach snowsql`),
);
