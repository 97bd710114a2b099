import { isSameAgent } from '../../rules/behavior/names.ts';

/** What a table such as the config's `agents`, whose names are in lower case, says of one agent. */
export function entryForAgent<Entry>(table: Record<string, Entry>, agent: string): Entry | undefined {
  const wanted = agent.toLowerCase();
  const entries = Object.entries(table);
  return (entries.find(([name]) => name === wanted) ?? entries.find(([name]) => isSameAgent(name, wanted)))?.[1];
}
