import { groupBy } from '../../input/group.ts';
import { dollars, grouped, lasting } from '../figures.ts';
import { type Content, html } from './markup.ts';
import { type Column, table, UNKNOWN } from './parts.ts';
import { sessionLink } from './sessions.ts';
import type { SessionView, View } from './view.ts';

const TOKENS = [
  ['input', 'Input tokens'],
  ['output', 'Output tokens'],
  ['cacheRead', 'Cache read'],
  ['cacheWrite', 'Cache write'],
] as const;

export function usageTables({ sessions }: View): Content {
  const rows = [...sessions.values()];
  if (rows.length === 0) return null;
  const metadataOf = ({ results }: SessionView) => results[0]?.metadata;
  const costs = rows.flatMap((row) => metadataOf(row)?.cost ?? []);
  const total = dollars(costs.reduce((sum, cost) => sum + cost, 0));
  const known = (value: number | null | undefined, worded: (value: number) => string) =>
    typeof value === 'number' ? worded(value) : UNKNOWN;
  const columns: Column<SessionView>[] = [
    { name: 'Session', kind: 'name', cell: sessionLink },
    { name: 'Agent', cell: (row) => metadataOf(row)?.agent ?? UNKNOWN },
    { name: 'Model', cell: (row) => metadataOf(row)?.model ?? UNKNOWN },
    { name: 'Tool calls', kind: 'number', cell: ({ toolCalls }) => grouped(toolCalls) },
    { name: 'Failed calls', kind: 'number', cell: ({ failedToolCalls }) => grouped(failedToolCalls) },
    { name: 'Human turns', kind: 'number', cell: ({ humanTurns }) => grouped(humanTurns) },
    { name: 'Time', kind: 'number', cell: (row) => known(metadataOf(row)?.duration, lasting) },
    { name: 'Cost', kind: 'number', cell: (row) => known(metadataOf(row)?.cost, dollars) },
  ];
  return html`${costs.length > 1 && html`<p>${total} in all, for the ${costs.length} sessions whose cost is known.</p>`}
    ${table('Usage by session', columns, rows)}${tokenTable(rows)}`;
}

function tokenTable(sessions: SessionView[]): Content {
  const uses = sessions.flatMap(({ usage = [] }) => usage);
  const models = [...groupBy(uses, ({ model }) => model).values()];
  const counts = TOKENS.map(
    ([key, name]): Column<(typeof models)[number]> => ({
      name,
      kind: 'number',
      cell: (same) => grouped(same.reduce((sum, use) => sum + use[key], 0)),
    }),
  );
  return table('Tokens by model', [{ name: 'Model', cell: ([{ model }]) => model }, ...counts], models);
}
