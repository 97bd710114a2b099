import type { UsageView } from '../../inspect/usage.ts';
import { dollars, grouped, lasting } from '../figures.ts';
import { counted } from '../wording.ts';
import { section, tally, when } from './layout.ts';

export function usageLines({ agents, switches, models }: UsageView): string[] {
  const agentRows = agents.map(({ name, duration, messages, calls, tools }) => [
    name,
    lasting(duration),
    `${messages}`,
    `${calls}`,
    tally(tools),
  ]);
  const switchRows = switches.map(({ at, from, to, via }) => [when(at), via, `${from} → ${to}`]);
  const modelRows = models.map(({ model, input, output, cacheRead, cacheWrite, cost }) => [
    model,
    ...[input, output, cacheRead, cacheWrite].map(grouped),
    dollars(cost),
  ]);
  return [
    ...section(counted(agents.length, 'agent'), agentRows, ['Agent', 'Active', 'Messages', 'Calls', 'Tools']),
    ...section('Switches', switchRows),
    ...section('Tokens', modelRows, ['Model', 'Input', 'Output', 'Cache read', 'Cache write', 'Cost']),
    ...(models.length === 0 ? ['', 'The transcript does not count tokens.'] : []),
  ];
}
