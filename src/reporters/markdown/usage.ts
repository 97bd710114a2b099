import type { Report } from '../../engine/report.ts';
import { dollars, lasting } from '../figures.ts';
import { quoted } from '../wording.ts';
import { folded, lesser } from './blocks.ts';
import type { Part } from './fit.ts';
import { row, table, UNKNOWN } from './table.ts';
import { cell } from './text.ts';

const HEADER = ['Session', 'Agent', 'Model', 'Tool calls', 'Human turns', 'Time', 'Cost'];

export function usageFold({ sessions, results }: Report): Part {
  const metadata = new Map(results.map((result) => [result.sessionId, result.metadata]));
  const rows = sessions.map(({ id, format, complete, toolCalls, failedToolCalls, humanTurns }, index) => {
    const { agent, model, duration = null, cost = null } = metadata.get(id) ?? {};
    const cells = [
      quoted(id) + (complete ? '' : ' (incomplete)'),
      agent ? `${quoted(agent)} (${format})` : format,
      model ? quoted(model) : UNKNOWN,
      toolCalls + (failedToolCalls > 0 ? ` (${failedToolCalls} failed)` : ''),
      String(humanTurns),
      duration === null ? UNKNOWN : lasting(duration),
      cost === null ? UNKNOWN : dollars(cost),
    ];
    return lesser(row(cells.map(cell)), index, 'session');
  });
  return folded('Usage and cost', table(HEADER, 'lllrrrr', rows));
}
