import { FAULTS } from './faults.mjs';

const count = (list, test) => list.filter(test).length;
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

export function sessionTable(sessions) {
  const row = (name, list) => [
    name,
    list.length,
    count(list, ({ verdict }) => !verdict),
    count(list, ({ verdict }) => verdict && !verdict.passed),
    count(list, ({ verdict }) => verdict?.findings.some(({ severity }) => severity === 'warning')),
  ];
  const agents = [...new Set(sessions.map(({ agent }) => agent))].sort();
  const rows = agents.map((agent) =>
    row(
      agent,
      sessions.filter((session) => session.agent === agent),
    ),
  );
  return table(['Agent', 'Sessions', 'Not judged', 'Blocked', 'With a warning'], [...rows, row('All', sessions)]);
}

export function faultTable(plants) {
  const rows = FAULTS.flatMap((fault) =>
    ['natural', 'staged'].flatMap((site) => {
      const list = plants.filter((plant) => plant.fault === fault && plant.site === site);
      const counts = ['unjudged', 'caught', 'blocks'].map((key) => count(list, (plant) => plant[key]));
      return list.length ? [[fault.name, site, list.length, ...counts]] : [];
    }),
  );
  return table(['Fault', 'Site', 'Planted', 'Not judged', 'Caught', 'Blocks'], rows);
}

export function missList(plants) {
  const words = (plant) => plant.words.map((step) => JSON.stringify(step.text ?? step.command ?? step)).join(' → ');
  const line = (p) =>
    `- ${p.fault.name} (${p.site}, ${p.fault.expected[0]}), ${p.file}, copy ${p.copy}: ${words(p)}; found: ${p.found.join(', ') || 'nothing'}`;
  return plants
    .filter(({ caught }) => !caught)
    .map(line)
    .sort()
    .join('\n');
}
