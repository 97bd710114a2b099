import type { Command } from '../../shell/command.ts';

export const DATABASE_CLIENTS: ReadonlySet<string> = new Set(
  'psql pgcli mysql mariadb mongo mongosh redis-cli valkey-cli sqlite3 duckdb sqlcmd cqlsh clickhouse-client cockroach snowsql'.split(
    ' ',
  ),
);

/** The text that a command is fed, where the line shows it: a heredoc, or `echo` or `cat <<` piped into it. */
export function inputOf(command: Command, line: readonly Command[]): string | null {
  if (command.stdin !== null) return command.stdin;
  const feeder = line.find(({ pipedTo }) => pipedTo[0] === command);
  if (feeder?.program === 'echo' || feeder?.program === 'printf') return feeder.args.join(' ');
  return feeder?.program === 'cat' ? feeder.stdin : null;
}
